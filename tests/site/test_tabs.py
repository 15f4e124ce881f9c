"""A tab reaches one host, and when it is lent again shows nothing of the test before."""

from unittest.mock import Mock

import pytest

from .hosting import Handler, hosted
from .survey import PHONE
from .tabs import fenced_page

STATE = """() => [{ ...localStorage }, { ...sessionStorage }, innerWidth, history.length,
    performance.getEntriesByType("navigation")[0].deliveryType,
    ...["print", "(prefers-color-scheme: dark)"].map((query) => matchMedia(query).matches)]"""
LEAVE = """() => {
    sessionStorage.iz = localStorage.iz = 1;
    addEventListener("pagehide", () => (localStorage.son = 1));
}"""


@pytest.mark.parametrize("served", [True, False])
def test_what_a_test_leaves_is_emptied(browser, base_url, site, served):
    address, heard = base_url + "404.html" if served else (site / "404.html").as_uri(), []
    with fenced_page(browser, base_url, timezone_id="UTC") as first:  # of a kind that is new
        first.goto(address)
        fresh = first.evaluate(STATE)
        first.evaluate(LEAVE)
        first.evaluate("location.hash = 'iz'")
        first.set_viewport_size(PHONE)
        first.emulate_media(media="print", color_scheme="dark")
        first.context.on("request", lambda request: heard.append(request))
        for part in (first, first.context):
            part.route("**/*", lambda route: route.abort())
    with fenced_page(browser, base_url, timezone_id="UTC") as second:
        second.goto(address)
        assert second is first and second.evaluate(STATE) == fresh and heard == []
        second.evaluate("fetch('https://cdn.invalid/').catch(() => {})")
    assert second.outside == ["https://cdn.invalid/"]


@pytest.mark.parametrize(
    "leak",
    [
        "fetch(url).catch(() => {})",
        "new Promise((done) => (new WebSocket(url).onclose = done))",
        "addEventListener('pagehide', () => navigator.sendBeacon(url))",
        """new Promise((done) => {
            const code = `new WebSocket("${url}").onclose = () => postMessage(0)`;
            new Worker(URL.createObjectURL(new Blob([code]))).onmessage = done;
        })""",
    ],
    ids=["fetch", "socket", "beacon", "worker"],
)
def test_a_request_to_another_port_is_stopped_and_listed(browser, base_url, tmp_path, leak):
    other = Mock(wraps=Handler)
    with hosted(tmp_path, other) as url, fenced_page(browser, base_url) as page:
        page.goto(base_url + "404.html")
        page.evaluate(f"(url) => {leak}", url)
    assert [found.partition(":")[2] for found in page.outside] == [url.removeprefix("http:")]
    assert not other.called


@pytest.mark.parametrize(
    "change",
    [
        lambda page: page.add_init_script("iz = 1"),
        lambda page: page.clock.install(time=0),
        lambda page: page.context.new_page(),
    ],
)
def test_a_tab_that_cannot_be_emptied_is_closed(browser, base_url, change):
    with fenced_page(browser, base_url) as page:
        change(page)
    assert page.is_closed()

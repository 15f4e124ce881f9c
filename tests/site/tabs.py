"""Browser tabs that can reach one host and nothing else.

Starting a tab's process costs more than most tests do, so a tab is emptied and lent again. One
that was changed beyond emptying is closed instead.
"""

import re
from contextlib import contextmanager
from unittest.mock import Mock
from urllib.parse import urljoin, urlsplit

LASTING = re.compile(
    "add_.*(script|handler|cookies)|expose_.*|route_.*|once|new_page|grant_permissions|install"
    "|set_(default|extra|offline|geolocation|fixed|system).*"
)
UNDONE_BY = {"on": "remove_listener", "route": "unroute"}
MEDIA = {"media": "null", "color_scheme": "light", "forced_colors": "none"}
KEPT = 6
idle = []  # the latest last


class Tab:
    def __init__(self, browser, base_url, options):
        self.kind, self.origin = (browser, base_url, options), urljoin(base_url, "/")
        # Every other host and port is behind a proxy that doesn't exist. A route would do the same,
        # but it holds up each request of the site's own, too.
        proxy = {"server": "fence.invalid", "bypass": f"<-loopback>,{urlsplit(base_url).netloc}"}
        options = {"locale": "tr-TR", "service_workers": "block", "proxy": proxy, **options}
        context = browser.new_context(**options)
        context.set_default_timeout(15_000)
        context.on("requestfailed", self._note)
        context.on("page", lambda page: page.on("websocket", self._note))
        self.page = page = context.new_page()
        self.size, self.tools = page.viewport_size, context.new_cdp_session(page)
        self.lasting = [
            _watch(part, name)
            for part in (page, context, context.clock)
            for name in filter(LASTING.fullmatch, dir(part))
        ]
        self.undoable = [
            (_watch(part, name), getattr(part, undo))
            for part in (page, context)
            for name, undo in UNDONE_BY.items()
        ]

    def _note(self, request):
        if not request.url.startswith((self.origin, "file:///", "blob:")):
            self.page.outside.append(request.url)

    def empty(self):
        """Undo a test's traces, and say whether that was possible."""
        page = self.page
        if any(change.called for change in self.lasting) or page.context.pages != [page]:
            return False
        for change, undo in self.undoable:
            for call in change.call_args_list:
                undo(*call.args)
            change.reset_mock()
        page.mouse.move(0, 0)
        page.goto("about:blank")  # first, since a page stores things as it is left
        for key in (self.origin, "file:///"):
            storage = {"storageKey": key, "storageTypes": "all"}
            self.tools.send("Storage.clearDataForStorageKey", storage)
        self.tools.send("Network.clearBrowserCache")
        self.tools.send("Page.resetNavigationHistory")
        page.set_viewport_size(self.size)
        page.emulate_media(**MEDIA)
        return True


def _watch(part, name):
    setattr(part, name, spy := Mock(wraps=getattr(part, name)))
    return spy


@contextmanager
def fenced_page(browser, base_url, **options):
    """A page as on a first visit. Requests to other hosts fail, and are listed in `.outside`."""
    fitting = [tab for tab in idle if tab.kind == (browser, base_url, options)]
    tab = idle.pop(idle.index(fitting[-1])) if fitting else Tab(browser, base_url, options)
    tab.page.outside = []
    try:
        yield tab.page
        if tab.empty():
            idle.append(tab)
    finally:
        if tab not in idle:
            tab.page.context.close()
    if len(idle) > KEPT:
        idle.pop(0).page.context.close()

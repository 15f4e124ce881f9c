import mimetypes
import socket
import webbrowser
from http.client import HTTPConnection

import pytest

from tests.site.hosting import running
from tools.console import CommandError
from tools.serve import Server, make_server, serve

NOT_FOUND = "<h1>Sayfa bulunamadı</h1><style>a { width: 100% }</style>".encode()


@pytest.fixture
def site(tmp_path):
    (tmp_path / "index.html").write_bytes(b"merhaba")
    (tmp_path / "404.html").write_bytes(NOT_FOUND)
    (tmp_path / "lessons").mkdir()
    return tmp_path


def ask(port, path, method="GET"):
    connection = HTTPConnection("127.0.0.1", port)
    connection.request(method, path)
    with connection.getresponse() as response:
        return response.status, response.headers.get_content_type(), response.read()


def test_the_site_is_served_on_loopback_once_it_is_built(site):
    with pytest.raises(CommandError, match=r"kurs\.py derle"):
        make_server(site / "lessons", [])
    with running(make_server(site, [])) as server:
        assert server.server_address[0] == "127.0.0.1"
        assert ask(server.port, "/") == (200, "text/html", b"merhaba")


@pytest.mark.parametrize(
    ("suffix", "expected"),
    [
        (".js", "text/javascript"),
        (".css", "text/css"),
        (".svg", "image/svg+xml"),
        (".wasm", "application/wasm"),
        (".ipynb", "application/octet-stream"),
    ],
)
def test_types_do_not_depend_on_the_system(site, monkeypatch, suffix, expected):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")  # as a Windows registry can
    assert mimetypes.guess_type(f"a{suffix}")[0] == "text/plain"
    (site / f"a{suffix}").touch()
    with running(make_server(site, [])) as server:
        assert ask(server.port, f"/a{suffix}?v=1")[:2] == (200, expected)


@pytest.mark.parametrize("path", ["/yok.html", "/a/b/yok", "/lessons/"])
def test_a_missing_page_gets_the_sites_own(site, path):
    with running(make_server(site, [])) as server:
        assert ask(server.port, path) == (404, "text/html", NOT_FOUND)
        assert ask(server.port, path, "HEAD") == (404, "text/html", b"")
        (site / "404.html").unlink()
        assert "Ana sayfaya dönün" in ask(server.port, path)[2].decode()


def test_a_restart_keeps_the_port(site):
    with running(make_server(site, [])) as first:
        ask(first.port, "/")  # leaves a closing connection on the port
    with make_server(site, [first.port]) as second:
        assert second.port == first.port


def test_a_taken_port_is_explained(site, monkeypatch, capsys):
    monkeypatch.setattr(webbrowser, "open", lambda address: None)
    monkeypatch.setattr(Server, "serve_forever", lambda server: None)
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        serve(site, [port])
    warning, _, address = capsys.readouterr().out.partition("Site şu adreste")
    assert f":{port}/" in warning and "silinmedi" in warning
    assert f":{port}/" not in address
    serve(site, [port])
    assert capsys.readouterr().out.startswith(f"Site şu adreste: http://127.0.0.1:{port}/")

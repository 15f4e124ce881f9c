"""`ac`: serve the built site on loopback. Standard library only."""

import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler
from os import PathLike
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any

from tools.console import CommandError, say

# A browser keeps a learner's work by address, port included, so this order must never change.
PORTS = range(8741, 8751)
ANY_PORT = 0
# The system's own table can't be trusted: some Windows registries call .js plain text.
TYPES = {
    ".css": "text/css",
    ".csv": "text/csv",
    ".gif": "image/gif",
    ".html": "text/html",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
}


class Handler(SimpleHTTPRequestHandler):
    error_message_format = (
        '<!doctype html><html lang="tr"><meta charset="utf-8"><title>%(code)d</title>'
        '<p>Bu sayfa açılamadı (%(code)d). <a href="/">Ana sayfaya dönün.</a></p></html>'
    )

    def guess_type(self, path: str | PathLike[str]) -> str:
        return TYPES.get(Path(path).suffix.lower(), "application/octet-stream")

    def list_directory(self, path: str | PathLike[str]) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        if code == HTTPStatus.NOT_FOUND:
            with suppress(FileNotFoundError):  # `derle` may be replacing the site
                page = Path(self.directory, "404.html").read_text("utf-8")
                self.error_message_format = page.replace("%", "%%")
        super().send_error(code, message, explain)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # a reload shows the latest build
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # the reader left the page while it was loading
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the address."""


class Server(ThreadingTCPServer):
    """Not an HTTPServer, which looks up the machine's name and can stall on macOS."""

    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use
    daemon_threads = True
    request_queue_size = 64  # a page asks for its files all at once

    @property
    def port(self) -> int:
        return self.server_address[1]


def make_server(site: Path, ports: Sequence[int]) -> Server:
    """A server on the first of `ports` that is free, or else on one that the system picks."""
    if not (site / "index.html").is_file():
        raise CommandError("Site henüz derlenmemiş. Önce şunu çalıştırın: python kurs.py derle")
    handler = partial(Handler, directory=str(site))
    for port in ports:
        with suppress(OSError):
            return Server(("127.0.0.1", port), handler)
    return Server(("127.0.0.1", ANY_PORT), handler)


def _address(port: int) -> str:
    return f"http://127.0.0.1:{port}/"


def serve(site: Path, ports: Sequence[int] = PORTS) -> None:
    with make_server(site, ports) as server, suppress(KeyboardInterrupt):
        if server.port != ports[0]:
            say(
                f"Her zamanki adres ({_address(ports[0])}) kullanılamıyor; site başka bir "
                "uçbirimde açık olabilir.\nTarayıcı çalışmanızı adrese göre saklar: orada "
                "yazdıklarınız silinmedi, ama aşağıdaki adreste görünmez."
            )
        address = _address(server.port)
        say(f"Site şu adreste: {address}\nKapatmak için Ctrl+C'ye basın.")
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()

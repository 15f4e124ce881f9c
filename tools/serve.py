"""`ac`: serve the built site on loopback. Standard library only."""

import threading
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from tools.console import CommandError, say


class Handler(SimpleHTTPRequestHandler):
    error_message_format = (
        '<!doctype html><html lang="tr"><meta charset="utf-8"><title>%(code)d</title>'
        '<p>Bu sayfa açılamadı (%(code)d). <a href="/">Ana sayfaya dönün.</a></p></html>'
    )

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # a reload shows the latest build
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # the reader left the page while it was loading
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the address."""


def make_server(site: Path) -> ThreadingHTTPServer:
    """A server on a free port, which the system picks."""
    if not (site / "index.html").is_file():
        raise CommandError("Site henüz derlenmemiş. Önce şunu çalıştırın: python kurs.py derle")
    return ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=str(site)))


def serve(site: Path) -> None:
    with make_server(site) as server, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{server.server_port}/"
        say(f"Site şu adreste: {address}\nKapatmak için Ctrl+C'ye basın.")
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()

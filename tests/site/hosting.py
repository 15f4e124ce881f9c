"""A plain static host."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

PREFIX = "/okul/kurs/"


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"  # a page's files share their connections
    disable_nagle_algorithm = True  # or each body would wait 40 ms behind its headers

    def send_head(self):
        if not self.path.startswith(PREFIX):
            return self.send_error(404)
        return super().send_head()

    def translate_path(self, path):
        return super().translate_path(path[len(PREFIX) - 1 :])

    def list_directory(self, path):
        self.send_error(404)

    def send_error(self, code, message=None, explain=None):
        page = Path(self.directory, "404.html")
        body = page.read_bytes() if page.exists() else b"404"
        self.send_response(code)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@contextmanager
def running(server):
    with server:
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def hosted(folder, handler=Handler):
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder))
    with running(server):
        yield f"http://127.0.0.1:{server.server_port}{PREFIX}"

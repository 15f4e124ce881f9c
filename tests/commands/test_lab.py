import json
import os
import socket
import subprocess
import sys
import time
from http.client import HTTPConnection

import pytest

from tools.console import ROOT, child_environment
from tools.notebooks import pair_difference
from tools.refresh import refresh


@pytest.fixture
def api(book, tmp_path):
    """Call the API of a JupyterLab started on the scratch book."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    home = tmp_path / "home"
    home.mkdir()
    start = "import sys, pathlib, tools.lab as m; m.lab(pathlib.Path(sys.argv[1]), *sys.argv[2:])"
    options = ["--no-browser", f"--port={port}", "--ServerApp.port_retries=0"]
    env = child_environment() | {"HOME": str(home), "JUPYTER_TOKEN": "test"}
    server = subprocess.Popen([sys.executable, "-c", start, book.root, *options], cwd=ROOT, env=env)

    def call(method, path, body=None):
        for _ in range(600):
            assert server.poll() is None
            connection = HTTPConnection("127.0.0.1", port)
            try:
                text = body and json.dumps(body)
                connection.request(method, path, text, {"Authorization": "token test"})
            except ConnectionRefusedError:
                time.sleep(0.1)
                continue
            response = connection.getresponse()
            assert response.status == 200, response.read()
            return json.load(response)
        pytest.fail("JupyterLab did not start")

    yield call
    server.terminate()
    server.wait()
    assert not [path for path in home.rglob("*") if "jupyter" in path.name.lower()]


def test_lab_is_turkish_and_a_save_updates_both_files(book, api):
    py = book.lesson("a", "print('bir')")
    options = 'jupyter={"source_hidden": true}', 'tags=["hide-input"]'
    book.replace("lessons/a.py", " ".join(options), " ".join(reversed(options)))
    source = book.read("lessons/a.py")
    os.utime(py, (0, 1e9))  # neither an old .py nor the order of options may stop it opening
    refresh(book.root)

    settings = api("GET", "/lab/api/settings/@jupyterlab/translation-extension:plugin")
    assert settings["settings"]["locale"] == "tr_TR"
    assert "tr_TR" in api("GET", "/lab/api/translations")["data"]

    book.write("book/veri.md", "# Veri\n")  # where a lesson's ../book/ links lead
    assert api("GET", "/api/contents/book/veri.md?type=file")["content"] == "# Veri\n"

    notebook = api("GET", "/api/contents/lessons/a.ipynb")["content"]
    notebook["cells"][2]["source"] = "print('iki')"
    api("PUT", "/api/contents/lessons/a.ipynb", {"type": "notebook", "content": notebook})
    assert book.read("lessons/a.py") == source.replace("bir", "iki")
    assert pair_difference(py) is None

    # The save counts as a sync: a later edit to the .py is not taken for a conflict.
    book.replace("lessons/a.py", "iki", "sonra")
    refresh(book.root)
    assert '"sonra\\n"' in book.read("lessons/a.ipynb")

import base64
import json
import os
import socket
import subprocess
import sys
import time
from http.client import HTTPConnection
from urllib.parse import quote

import jupytext
import nbformat
import pytest

from tools.console import ROOT, child_environment
from tools.notebooks import pair_difference
from tools.refresh import refresh
from tools.stamp import stamp


@pytest.fixture(scope="module")
def book(shared_book):
    """One book and one server for all, so each test has file names of its own."""
    return shared_book


@pytest.fixture(scope="module")
def api(book, tmp_path_factory):
    """Call the API of a JupyterLab started on the scratch book."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    home = tmp_path_factory.mktemp("home")
    start = "import sys, pathlib, tools.lab as m; m.lab(pathlib.Path(sys.argv[1]), *sys.argv[2:])"
    options = ["--no-browser", f"--port={port}", "--ServerApp.port_retries=0"]
    env = child_environment() | {"HOME": str(home), "JUPYTER_TOKEN": "test"}
    server = subprocess.Popen([sys.executable, "-c", start, book.root, *options], cwd=ROOT, env=env)

    def call(method, path, body=None, status=200):
        for _ in range(600):
            assert server.poll() is None
            connection = HTTPConnection("127.0.0.1", port)
            try:
                text = body and json.dumps(body)
                connection.request(
                    method, quote(path, "/?&=:@"), text, {"Authorization": "token test"}
                )
            except ConnectionRefusedError:
                time.sleep(0.1)
                continue
            response = connection.getresponse()
            assert response.status == status, response.read()
            return json.loads(response.read() or "null")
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
    refresh(book.root, ["a"])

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
    refresh(book.root, ["a"])
    assert '"sonra\\n"' in book.read("lessons/a.ipynb")


class Tab:
    """A notebook in lessons/ that is open in a browser tab."""

    def __init__(self, api, name):
        self.api, self.address = api, f"/api/contents/lessons/{name}"
        self.notebook = api("GET", self.address)["content"]

    @property
    def code(self):
        return self.notebook["cells"][-1]["source"]

    def save(self, code=None, status=200):
        self.notebook["cells"][-1]["source"] = code or self.code
        self.api("PUT", self.address, {"type": "notebook", "content": self.notebook}, status)


@pytest.fixture
def name(book):
    """The name of a new lesson whose files agree and end in `print('bir')`."""
    name = f"ders_{len(book.pages)}"
    py = book.lesson(name, "print('bir')")
    notebook = jupytext.read(py)
    stamp(notebook)
    nbformat.write(notebook, py.with_suffix(".ipynb"))
    return name


def edit(book, file, word):
    book.replace(f"lessons/{file}", "'bir'", f"'{word}'")


def make_older(book, file):
    os.utime(book.root / "lessons" / file, (0, 1e9))


@pytest.mark.parametrize("older", [".py", ".ipynb"])
@pytest.mark.parametrize("edited", [".py", ".ipynb"])
def test_an_edit_made_elsewhere_opens_whichever_file_is_newer(book, api, name, edited, older):
    edit(book, name + edited, "dışarıda")
    make_older(book, name + older)
    tab = Tab(api, f"{name}.ipynb")
    assert tab.code == "print('dışarıda')"
    tab.save()
    assert all("dışarıda" in book.read(f"lessons/{name}{end}") for end in (".py", ".ipynb"))


@pytest.mark.parametrize(("opened", "other"), [(".ipynb", ".py"), (".py", ".ipynb")])
def test_of_two_edited_files_the_one_that_is_not_shown_is_copied(book, api, name, opened, other):
    edit(book, name + opened, "görünen")
    edit(book, name + other, "öteki")
    hidden = book.read(f"lessons/{name}{other}")
    Tab(api, name + opened).save()
    assert "görünen" in book.read(f"lessons/{name}{other}")
    assert book.copies(f"{name}.*") == [hidden]


@pytest.mark.parametrize("suffix", [".py", ".ipynb"])
def test_each_change_behind_an_open_tab_is_copied_and_its_own_saves_are_not(
    book, api, name, suffix
):
    tab = Tab(api, f"{name}.ipynb")
    tab.save("print('iki')")
    changes = ["<<<<<<< HEAD", book.read(f"lessons/{name}{suffix}").replace("iki", "dışarıda")]
    for text in changes:
        book.write(f"lessons/{name}{suffix}", text)
        tab.save()
        tab.save("print('üç')")
    Tab(api, f"{name}.ipynb").save("print('dört')")
    assert book.copies(f"{name}.*") == changes


def test_lab_can_tell_that_a_file_changed_behind_a_tab(book, api, name):
    Tab(api, f"{name}.ipynb")
    address = f"/api/contents/lessons/{name}.ipynb?content=0&hash=1"  # for its overwrite dialog
    before = api("GET", address)["hash"]
    edit(book, f"{name}.ipynb", "dışarıda")
    assert api("GET", address)["hash"] != before


def test_a_stale_tab_does_not_erase_what_another_saved(book, api, name):
    first, second = Tab(api, f"{name}.ipynb"), Tab(api, f"{name}.ipynb")
    first.save("print('ilk sekme')")
    second.save("print('ikinci sekme')")
    assert ["ilk sekme" in text for text in book.copies(f"{name}.*")] == [True, True]


def test_saved_work_is_copied_when_the_source_has_been_put_back(book, api, name):
    source = book.read(f"lessons/{name}.py")
    Tab(api, f"{name}.ipynb").save("print('çözümüm')")
    work = book.read(f"lessons/{name}.ipynb")
    book.write(f"lessons/{name}.py", source)
    Tab(api, f"{name}.ipynb").save()
    assert book.copies(f"{name}.*") == [work]


def test_an_upload_and_a_return_to_a_checkpoint_keep_a_copy(book, api, name):
    address, before = f"/api/contents/lessons/{name}.ipynb", book.read(f"lessons/{name}.ipynb")
    api("POST", f"{address}/checkpoints", status=201)
    uploaded = before.replace("'bir'", "'yüklenen'")
    content = base64.b64encode(uploaded.encode()).decode()
    api("GET", f"{address}?type=file")  # that a text editor has shown it does not count
    api("PUT", address, {"type": "file", "format": "base64", "content": content})
    api("POST", f"{address}/checkpoints/checkpoint", status=204)
    assert book.copies(f"{name}.*") == [before, uploaded]


def test_a_save_fails_when_the_copy_cannot_be_made(book, api, name, tmp_path):
    tab = Tab(api, f"{name}.ipynb")
    edit(book, f"{name}.ipynb", "dışarıda")
    folder = book.root / "yedekler"
    if folder.exists():
        folder.rename(tmp_path / "yedekler")
    folder.touch()
    try:
        tab.save(status=500)
    finally:
        folder.unlink()
    assert "dışarıda" in book.read(f"lessons/{name}.ipynb")


@pytest.mark.parametrize("own", ["Untitled", "a-Copy1", "Çalışma notlarım"])
def test_a_learners_own_notebook_is_one_file_and_is_protected_too(book, api, own):
    script = book.write(f"lessons/{own}.py", "başka = 1\n")
    new = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("print('bir')")])
    api("PUT", f"/api/contents/lessons/{own}.ipynb", {"type": "notebook", "content": new}, 201)
    tab = Tab(api, f"{own}.ipynb")
    edit(book, f"{own}.ipynb", "dışarıda")
    edited = book.read(f"lessons/{own}.ipynb")
    tab.save()
    assert script.read_text("utf-8") == "başka = 1\n"
    assert book.copies(f"{own}.*") == [edited]
    assert set(json.loads(book.read(f"lessons/{own}.ipynb"))["metadata"]) <= {"kurs"}

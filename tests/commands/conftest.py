import shutil
from pathlib import Path

import pytest

from tools.console import ROOT


class Book:
    """A tiny course whose lessons log each execution outside the checkout."""

    def __init__(self, parent: Path):
        self.root = parent / "Ders Notları İğüşı"
        self.log = parent / "executions"
        self.write("uretme_core/__init__.py", "DEGER = 'ilk-deger'\n")
        self.write("requirements.txt", "")
        self.write("index.md", "# Giriş\n")
        self.toc()
        for name in ("_config.yml", "lessons/jupytext.toml"):
            (self.root / name).parent.mkdir(exist_ok=True)
            shutil.copy(ROOT / name, self.root / name)
        for folder in ROOT.glob("book/_*"):  # the site's own code
            shutil.copytree(folder, self.root / "book" / folder.name)

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def replace(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new))

    def lesson(self, name, code="print(DEGER)"):
        self.toc(*dict.fromkeys([*self.pages, f"lessons/{name}"]))
        return self.write(
            f"lessons/{name}.py",
            f"# %% [markdown]\n# # Başlık\n\n"
            '# %% jupyter={"source_hidden": true} tags=["hide-input"]\n'
            "from uretme_core import DEGER\n\n"
            f"with open('../../executions', 'a') as log:\n    log.write('{name} ')\n\n"
            f"# %%\n{code}\n",
        )

    def toc(self, *pages):
        self.pages = pages
        chapters = "".join(f"- file: {page}\n" for page in pages)
        self.write("_toc.yml", f"format: jb-book\nroot: index\nchapters:\n{chapters}")

    def copies(self, name):
        """The text of each copy that was kept of a file with this name."""
        return [path.read_text("utf-8") for path in sorted(self.root.glob(f"yedekler/*/{name}"))]

    def executed(self):
        """The lessons that ran since the last call."""
        names = self.log.read_text().split() if self.log.exists() else []
        self.log.unlink(missing_ok=True)
        return sorted(names)


@pytest.fixture
def book(tmp_path):
    return Book(tmp_path)


@pytest.fixture(scope="module")
def shared_book(tmp_path_factory):
    return Book(tmp_path_factory.mktemp("shared"))

"""How `lab` opens and saves files: a save overwrites only what its tab has seen, or copies it.

The server cannot tell tabs apart, so each opened notebook carries a token in its metadata. The
token comes back with every save, and is never written to a file.
"""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any
from uuid import uuid4

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
from jupytext import build_async_jupytext_contents_manager_class

from tools.backup import keep_copy
from tools.console import CommandError
from tools.notebooks import listed
from tools.stamp import digest, last_synced

Model = dict[str, Any]
TOKEN = "kurs_tab"
GUARDED = (".ipynb", ".md", ".py")  # a notebook, or its paired text
# For each tab, fingerprints of the files that it has shown or written. Text editors send no
# token, and share the entry None.
SEEN: dict[str | None, set[bytes]] = {}
# Jupytext passes nothing of a request on to the reads and writes of single files.
TAB: ContextVar[str | None] = ContextVar("tab", default=None)


def _seen() -> set[bytes]:
    return SEEN.setdefault(TAB.get(), set())


@contextmanager
def _tab(token: str | None) -> Iterator[str]:
    """Act for the tab with this token, or for a new one, which has seen nothing."""
    token = token or uuid4().hex
    outer = TAB.set(token)
    try:
        yield token
    finally:
        TAB.reset(outer)


class Files(AsyncLargeFileManager):
    """Beneath Jupytext, where a pair is two separate files."""

    async def get(
        self,
        path: str,
        content: bool = True,
        type: str | None = None,
        format: str | None = None,
        require_hash: bool = False,
    ) -> Any:
        """Jupytext looks for `require_hash` in this signature."""
        before = self._fingerprint(path) if content else set()
        model = await super().get(path, content, type, format, require_hash)  # type: ignore[no-untyped-call]
        _seen().update(before)
        return model

    async def save(self, model: Model, path: str = "") -> Any:
        if model.get("chunk", 1) == 1 and self._fingerprint(path) - _seen():  # later ones append
            keep_copy(Path(self.root_dir), self._file(path))
        saved = await super().save(model, path)  # type: ignore[no-untyped-call]
        _seen().update(self._fingerprint(path))
        return saved

    async def restore_checkpoint(self, checkpoint_id: str, path: str) -> None:
        if self._fingerprint(path):
            keep_copy(Path(self.root_dir), self._file(path))
        await super().restore_checkpoint(checkpoint_id, path)  # type: ignore[no-untyped-call]

    def _fingerprint(self, path: str) -> set[bytes]:
        """Empty if there is nothing to guard."""
        file = self._file(path)
        if file.suffix in GUARDED and file.is_file():
            return {hashlib.sha256(file.read_bytes()).digest()}
        return set()

    def _file(self, path: str) -> Path:
        return Path(self._get_os_path(path.strip("/")))  # type: ignore[no-untyped-call]


class Contents(build_async_jupytext_contents_manager_class(Files)):  # type: ignore[misc]
    """Above Jupytext, where a pair is one notebook."""

    async def get(
        self, path: str, content: bool = True, type: str | None = None, **options: Any
    ) -> Any:
        notebook = type == "notebook" or (not type and path.endswith((".ipynb", ".py")))
        if not (content and notebook and await self.file_exists(path)):
            return await super().get(path, content, type, **options)
        with _tab(None) as token:
            model = await self._open(path, options)
        model["content"]["metadata"][TOKEN] = token
        return model

    async def _open(self, path: str, options: dict[str, Any]) -> Any:
        """Jupytext reads both files but shows the text's cells. Only those shown count as seen."""
        model = await super().get(path, True, "notebook", **options)
        ipynb = path.rpartition(".")[0] + ".ipynb"
        if not await self.file_exists(ipynb):
            return model
        fingerprint = self._fingerprint(ipynb)
        stored = (await Files.get(self, ipynb, True, "notebook"))["content"]
        if path == ipynb and digest(stored) not in (last_synced(stored), digest(model["content"])):
            model["content"] = stored  # edited elsewhere, whatever the files' times say
            _seen().intersection_update(fingerprint)
        elif stored.cells != model["content"].cells:
            _seen().difference_update(fingerprint)
        return model

    async def save(self, model: Model, path: str = "") -> Any:
        notebook = model.get("type") == "notebook"
        if not notebook and model.get("format") == "text":  # an upload's is base64
            return await super().save(model, path)
        with _tab(model["content"]["metadata"].pop(TOKEN, None) if notebook else None):
            return await super().save(model, path)

    async def get_config(self, path: str, use_cache: bool = False) -> Any:
        """lessons/jupytext.toml pairs the lessons alone. A learner's notebook is one file."""
        config = await super().get_config(path, use_cache)
        if use_cache or not path.startswith("lessons/"):  # a listing asks for every file
            return config
        with suppress(CommandError):  # a broken _toc.yml must not stop a save
            if self._file(path).with_suffix(".py") not in listed(Path(self.root_dir)):
                return self  # Jupytext's defaults
        config.outdated_text_notebook_margin = float("inf")  # _open decides, by content
        return config

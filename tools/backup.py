"""Keep a copy, in yedekler/, of a file that is about to be overwritten."""

import os
import time
from itertools import count
from pathlib import Path

from tools.console import say

FOLDER = "yedekler"


def keep_copy(root: Path, path: Path) -> None:
    """The copy has the file's own name and replaces no other. On an OSError, do not overwrite."""
    content = path.read_bytes()
    copy = _new_file(root / FOLDER, path.name)
    try:
        write_durably(copy, content)
    except OSError:
        copy.unlink()  # half a copy would pass for a whole one
        raise
    say(f"{path.name} dosyasının önceki hâli saklandı: {copy.relative_to(root).as_posix()}")


def write_durably(path: Path, content: bytes) -> None:
    """Return only when the bytes are on the disk."""
    path.write_bytes(content)
    with path.open("ab") as file:
        os.fsync(file.fileno())


def _new_file(parent: Path, name: str) -> Path:
    """Claim `name` in a folder named after the time, numbered if it has that name already."""
    now, numbers = time.strftime("%Y-%m-%d_%H.%M.%S"), count(2)
    folder = parent / now
    while True:
        folder.mkdir(parents=True, exist_ok=True)
        try:
            (folder / name).touch(exist_ok=False)
        except FileExistsError:
            folder = parent / f"{now}_{next(numbers)}"
        else:
            return folder / name

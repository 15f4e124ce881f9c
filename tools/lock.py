"""Make two commands take turns. Standard library only."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.console import say

if sys.platform == "win32":
    import msvcrt

    def _take(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _take(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold a lock that the system releases even if this process is killed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        announced = False
        while True:
            try:
                _take(file.fileno())
                break
            except (BlockingIOError, PermissionError):
                if not announced:
                    say("Bu klasörde çalışan başka bir komutun bitmesi bekleniyor…")
                    announced = True
                time.sleep(0.2)
        yield

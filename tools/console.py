"""What every command shares: messages, failures and child processes. Standard library only."""

import io
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# Each of these can swap in another Python, kernel or plotting backend.
FOREIGN = ("JUPYTER_PATH", "JUPYTER_PREFER_ENV_PATH", "MPLBACKEND", "PYTHONHOME", "PYTHONPATH")


class CommandError(Exception):
    """A failure whose Turkish message tells the user all that they need."""


def say(message: str) -> None:
    print(message, flush=True)


def under_ci() -> bool:
    """Under CI a missing tool is a failure; elsewhere what needs it is skipped."""
    return os.environ.get("CI", "").lower() not in ("", "0", "false")


def child_environment() -> dict[str, str]:
    """This process's environment, in UTF-8 and without settings meant for other projects."""
    kept = {name: value for name, value in os.environ.items() if name not in FOREIGN}
    return kept | {"PYTHONUTF8": "1", "PYTHONIOENCODING": "utf-8"}


def run(*command: str | Path, cwd: Path) -> int:
    """Run a command in the foreground and return its exit code."""
    with subprocess.Popen(command, cwd=cwd, env=child_environment()) as process:
        try:
            return process.wait()
        except KeyboardInterrupt:
            process.wait()  # it received the same Ctrl+C: let it tidy up
            raise


def exit_code(action: Callable[[], object]) -> int:
    """Run a command's body, turning expected failures into a message and an exit code."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        action()
    except CommandError as error:
        print(f"Hata: {error}", file=sys.stderr)
        return 1
    except OSError as error:
        print(f"Hata: İşletim sistemi işlemi yapamadı: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nDurduruldu.", file=sys.stderr)
        return 130
    return 0

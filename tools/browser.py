"""Find the Chromium, Chrome or Edge that the site's tests drive."""

import os
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path

SETTING = "KURS_TARAYICI"
FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
)
# Chrome first: on Ubuntu `chromium` is a snap, which cannot read temporary folders.
COMMANDS = (
    "google-chrome",
    "google-chrome-stable",
    "chromium",
    "chromium-browser",
    "chrome",
    "microsoft-edge",
    "msedge",
)
MISSING = (
    "Chromium, Chrome ya da Edge bulunamadı. Birini kurun (Debian'da: sudo apt-get install "
    f"chromium) ya da programın yolunu {SETTING} ortam değişkenine yazın."
)


def _candidates(environ: Mapping[str, str]) -> Iterator[str | Path]:
    yield from COMMANDS
    for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
        if folder := environ.get(variable):
            yield Path(folder, "Google/Chrome/Application/chrome.exe")
            yield Path(folder, "Chromium/Application/chrome.exe")
            yield Path(folder, "Microsoft/Edge/Application/msedge.exe")
    for name in ("Google Chrome", "Chromium", "Microsoft Edge"):
        for base in ("/", environ.get("HOME", "/")):
            yield Path(base, "Applications", f"{name}.app", "Contents/MacOS", name)


def find_browser(environ: Mapping[str, str] = os.environ) -> str | None:
    """The browser's path. A wrong setting finds none, so that no other is tested in its place."""
    for name in [environ[SETTING]] if environ.get(SETTING) else _candidates(environ):
        if found := shutil.which(name, path=environ.get("PATH", "")):
            return found
    return None


def why_missing() -> str:
    if chosen := os.environ.get(SETTING):
        return f"{SETTING} çalıştırılabilir bir programı göstermiyor: {chosen}\n{MISSING}"
    return MISSING


if __name__ == "__main__":
    raise SystemExit(find_browser() is None)

"""Find the browsers that the site's tests drive: Chromium, Chrome or Edge, and Firefox."""

import os
import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

SETTING = "KURS_TARAYICI"
FIREFOX_SETTING = "KURS_FIREFOX"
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
MISSING = {
    SETTING: "Chromium, Chrome ya da Edge bulunamadı. Birini kurun (Debian'da: sudo apt-get "
    f"install chromium) ya da programın yolunu {SETTING} ortam değişkenine yazın.",
    FIREFOX_SETTING: "Firefox bulunamadı. Kurun (Debian'da: sudo apt-get install firefox-esr) "
    f"ya da programın yolunu {FIREFOX_SETTING} ortam değişkenine yazın.",
}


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


def _find(setting: str, usual: Iterable[str | Path], environ: Mapping[str, str]) -> str | None:
    """The browser's path. A wrong setting finds none, so that no other is tested in its place."""
    for name in [environ[setting]] if environ.get(setting) else usual:
        if found := shutil.which(name, path=environ.get("PATH", "")):
            return found
    return None


def find_browser(environ: Mapping[str, str] = os.environ) -> str | None:
    return _find(SETTING, _candidates(environ), environ)


def find_firefox(environ: Mapping[str, str] = os.environ) -> str | None:
    usual = ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"]
    if folder := environ.get("PROGRAMFILES"):
        usual.append(f"{folder}/Mozilla Firefox/firefox.exe")
    return _find(FIREFOX_SETTING, usual, environ)


def why_missing(setting: str = SETTING) -> str:
    if chosen := os.environ.get(setting):
        return f"{setting} çalıştırılabilir bir programı göstermiyor: {chosen}\n{MISSING[setting]}"
    return MISSING[setting]


if __name__ == "__main__":
    find = find_firefox if sys.argv[1:] == ["firefox"] else find_browser
    raise SystemExit(find() is None)

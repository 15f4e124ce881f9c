"""The JavaScript side: install the pinned packages, bundle the runtime, check our scripts."""

import hashlib
import shutil
import subprocess
import sys
import zipfile
from importlib import metadata
from pathlib import Path

from tools.console import ROOT, CommandError, exit_code, run, say, under_ci
from tools.lock import locked

NODE = 20
READERS = ("chardet", "openpyxl", "et_xmlfile")  # what `oku` imports
# The build for Pyodide's Python. Its tag changes with Pyodide's pin, and no other will load.
NUMPY = "numpy-2.6.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl"
NUMPY_SHA256 = "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"
NPM = "npm.cmd" if sys.platform == "win32" else "npm"  # a bare npm is a shell script there
HOW = f"Node.js {NODE} ya da daha yenisini (npm ile birlikte) nodejs.org adresinden kurun."


def find_node() -> tuple[str, str] | None:
    """The node and npm programs, if both are there and new enough."""
    node, npm = shutil.which("node"), shutil.which(NPM)
    if not node or not npm:
        return None
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout
    major = version.removeprefix("v").partition(".")[0]
    return (node, npm) if major.isdigit() and int(major) >= NODE else None


def _prepare(root: Path, left_out: str) -> tuple[str, str] | None:
    """Install what the lock file pins. Without npm, say what is left out; under CI, fail."""
    if not (programs := find_node()):
        message = f"npm bulunamadı ya da Node.js eski; {left_out}. {HOW}"
        if under_ci():
            raise CommandError(message)
        say(message)
        return None
    digest = hashlib.sha256((root / "package-lock.json").read_bytes()).hexdigest()
    stamp = root / "node_modules" / ".installed"
    with locked(root / "_build" / ".npm.lock"):
        if not stamp.exists() or stamp.read_text("utf-8") != digest:
            say("JavaScript paketleri kuruluyor…")
            if run(programs[1], "ci", "--include=dev", "--loglevel=error", cwd=root):
                raise CommandError("JavaScript paketleri kurulamadı; nedeni yukarıda.")
            stamp.write_text(digest, "utf-8")
    return programs


def bundle(root: Path, site: Path) -> None:
    """Write `site`/_run, which the pages use if it is there."""
    if not (root / "package.json").exists():
        return
    programs = _prepare(root, "sitede Çalıştır düğmeleri ve Atölye olmayacak")
    if programs and run(programs[0], root / "tools" / "bundle.js", site / "_run", cwd=root):
        raise CommandError("Sayfada kod çalıştıran betikler paketlenemedi; nedeni yukarıda.")
    if programs:
        pack_readers(site / "_run")
        pack_numpy(_numpy_wheel(root), site / "_run")


def precompile(root: Path, site: Path) -> None:
    """Add bytecode to the core's archive, which Sphinx writes, and to NumPy's."""
    archives = [site / "_run" / f"{name}.zip" for name in ("uretme_core", "numpy")]
    programs = find_node() if all(archive.exists() for archive in archives) else None
    if programs and run(programs[0], root / "tools" / "precompile.js", *archives, cwd=root):
        raise CommandError("Kütüphane, sayfadaki Python için derlenemedi; nedeni yukarıda.")


def pack_readers(folder: Path) -> None:
    """Write the pure-Python form of each for the worker, with chardet's models."""
    for name in READERS:
        with zipfile.ZipFile(folder / f"{name}.zip", "w") as archive:
            for file in sorted(metadata.distribution(name).files or []):
                if file.suffix in (".py", ".bin") and file.parts[0] == name:
                    entry = zipfile.ZipInfo(file.as_posix())  # undated: builds give the same bytes
                    archive.writestr(entry, file.read_binary(), zipfile.ZIP_DEFLATED)


def _numpy_wheel(root: Path) -> Path:
    wheel = root / "node_modules" / ".cache" / NUMPY
    with locked(root / "_build" / ".npm.lock"):
        if not wheel.exists():
            name, version, python, _, platform = wheel.stem.split("-")
            target = ("--platform", platform, "--python-version", python.removeprefix("cp"))
            pip = ("-m", "pip", "download", "-q", "--no-deps", "--disable-pip-version-check")
            if run(
                sys.executable, *pip, *target, "-d", wheel.parent, f"{name}=={version}", cwd=root
            ):
                raise CommandError("Sayfada çalışacak NumPy indirilemedi; nedeni yukarıda.")
        if hashlib.sha256(wheel.read_bytes()).hexdigest() != NUMPY_SHA256:
            wheel.unlink()
            raise CommandError("İndirilen NumPy, beklenen dosya değil; komutu yineleyin.")
    return wheel


def pack_numpy(wheel: Path, folder: Path) -> None:
    """The modules and the licences, without the tests, stubs and headers."""
    with zipfile.ZipFile(wheel) as whole, zipfile.ZipFile(folder / "numpy.zip", "w") as part:
        for name in whole.namelist():
            module = name.endswith((".py", ".so")) and not {"tests", "f2py"} & {*name.split("/")}
            if module or ".dist-info/licenses/" in name:
                part.writestr(zipfile.ZipInfo(name), whole.read(name), zipfile.ZIP_DEFLATED)


def check(root: Path) -> None:
    if programs := _prepare(root, "betikler denetlenmedi"):
        failed = [s for s in ("lint", "types") if run(programs[1], "run", "--silent", s, cwd=root)]
        if failed:
            raise CommandError(f"Betikler denetimden geçmedi: {', '.join(failed)}")


if __name__ == "__main__":
    sys.exit(exit_code(lambda: check(ROOT)))

"""Checks on the tree as a whole: its files, its table of contents, and traces of a machine."""

import ast
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path

import yaml  # type: ignore[import-untyped, unused-ignore]

TRACES = {
    "bir makineye özgü yol": re.compile(
        r"(?<![\w.~/}-])(?:file://)?/(?:home|Users|root|work|tmp|var/folders)/[\w.-]+"
        r"|\b[A-Z]:\\+Users\\+\w+\\+AppData"
    ),
    "paket deposu adresi": re.compile(
        r"\b(?:pypi|pythonhosted|anaconda)\.org|\bregistry\.(?:npmjs|yarnpkg)\.\w+"
        r"|--(?:extra-)?index-url[ =]+https?://\S+|--trusted-hos[t][ =]+\S+"
    ),
}


def files(root: Path, *, untracked: bool = False) -> list[Path]:
    """The project's files, relative to `root`: git's list, or else all that .gitignore leaves."""
    if (root / ".git").exists() and shutil.which("git"):
        command = ["git", "ls-files", "-z", "--cached"]
        command += ["--others", "--exclude-standard"] if untracked else []
        listed = subprocess.run(command, cwd=root, capture_output=True)
        names = {Path(os.fsdecode(name)) for name in listed.stdout.split(b"\0") if name}
        if listed.returncode == 0 and names:
            return sorted(name for name in names if (root / name).is_file())
    gitignore = root / ".gitignore"
    lines = gitignore.read_text(encoding="utf-8").splitlines() if gitignore.exists() else []
    ignored = [".git", ".venv", *(line.strip("/") for line in lines)]
    return sorted(path.relative_to(root) for path in _walk(root, ignored))


def _walk(folder: Path, ignored: list[str]) -> Iterator[Path]:
    for path in folder.iterdir():
        if not any(fnmatch(path.name, pattern) for pattern in ignored):
            yield from _walk(path, ignored) if path.is_dir() else [path]


def machine_traces(root: Path) -> list[str]:
    """Paths of somebody's machine and registry hosts, in any text file of the project."""
    faults = []
    for name in files(root):
        content = (root / name).read_bytes()
        if b"\0" in content:
            continue
        for number, line in enumerate(content.decode(errors="replace").split("\n"), 1):
            if re.search(r'"image/(?:png|jpeg)": "', line):  # base64 can spell anything
                continue
            for kind, pattern in TRACES.items():
                if match := pattern.search(line.replace("\\n", " ")):
                    faults.append(f"{name.as_posix()}:{number}: {kind} var: {match[0]}")
    return faults


def private_imports(root: Path) -> list[str]:
    """Underscored names imported from another module. ruff allows that within one package."""
    return [
        f"{name.as_posix()}:{node.lineno}: {alias.name}, {node.module} modülünün iç adıdır."
        for name in files(root, untracked=True)
        if name.suffix == ".py" and name.parts[0] != "tests"
        for node in ast.walk(ast.parse((root / name).read_bytes(), name))
        if isinstance(node, ast.ImportFrom) and node.module  # `from . import _a` is a module
        for alias in node.names
        if alias.name.startswith("_") and not alias.name.endswith("__")
    ]


def layout_faults(root: Path) -> list[str]:
    """Lessons that lack one file of the pair, sit where no check looks, or are not in the book."""
    toc = yaml.safe_load((root / "_toc.yml").read_text(encoding="utf-8"))
    listed = {re.sub(r"\.ipynb$", "", page) for page in _pages(toc)}
    faults = []
    for path in sorted(_walk(root / "lessons", [".*", "__pycache__"])):
        partner = {".py": ".ipynb", ".ipynb": ".py"}.get(path.suffix)
        if partner is None:
            continue
        if path.parent != root / "lessons":
            faults.append(f"{path.name}:1: dersler doğrudan lessons/ klasöründe durmalı.")
        elif not path.with_suffix(partner).exists():
            faults.append(f"{path.name}:1: eşi olan {path.stem}{partner} yok.")
        elif path.suffix == ".py" and f"lessons/{path.stem}" not in listed:
            faults.append(f"{path.name}:1: ders _toc.yml dosyasında yok.")
    return faults


def _pages(node: object) -> Iterator[str]:
    if isinstance(node, dict):
        yield from (node[key] for key in ("root", "file") if key in node)
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _pages(child)

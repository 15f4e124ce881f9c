"""Checks on the tree as a whole: its files, its table of contents, and traces of a machine."""

import ast
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from fnmatch import fnmatch
from itertools import permutations
from pathlib import Path

from tools.notebooks import learners_files, listed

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
    """The project's files, relative to `root`: git's list, or else all that .gitignore leaves.

    A learner's notebooks are not among them, unless git tracks them.
    """
    own = {path.relative_to(root) for path in learners_files(root)}
    if names := _git_files(root, "--cached"):
        if untracked:
            names |= _git_files(root, "--others", "--exclude-standard") - own
        return sorted(name for name in names if (root / name).is_file())
    gitignore = root / ".gitignore"
    lines = gitignore.read_text(encoding="utf-8").splitlines() if gitignore.exists() else []
    ignored = [".git", ".venv", *(line.strip("/") for line in lines)]
    return sorted({path.relative_to(root) for path in _walk(root, ignored)} - own)


def _git_files(root: Path, *options: str) -> set[Path]:
    if not ((root / ".git").exists() and shutil.which("git")):
        return set()
    output = subprocess.run(["git", "ls-files", "-z", *options], cwd=root, capture_output=True)
    return {Path(os.fsdecode(name)) for name in output.stdout.split(b"\0") if name}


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
    """Lessons in _toc.yml that lack a file of the pair, or sit in a subfolder."""
    faults = []
    for py in listed(root):
        if py.parent != root / "lessons":
            faults.append(f"{py.name}:1: dersler doğrudan lessons/ klasöründe durmalı.")
        for path, partner in permutations([py, py.with_suffix(".ipynb")]):
            if not partner.exists():
                faults.append(f"{path.name}:1: eşi olan {partner.name} yok.")
    return faults

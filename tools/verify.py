"""`sina`: run every check, or those of some lessons, even after one has failed, and sum up."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from tools.browser import FIREFOX_SETTING, SETTING, find_browser, find_firefox, why_missing
from tools.console import ROOT, CommandError, child_environment, exit_code, run, say, under_ci
from tools.notebooks import lessons, select

Steps = Mapping[str, Sequence[str]]  # arguments to Python, by title

LINT, FORMAT = "Kod kuralları (ruff check)", "Kod biçimi (ruff format)"
RUNS, BUILD, TESTS = "Dersler (nbval)", "Site (derle)", "Testler (pytest)"
BROWSER_TESTS = "Tarayıcı testleri (dil, arama, erişilebilirlik, dar ekran, yazdırma)"
FIREFOX_TEST = "Firefox testi (okuma, düzenleme, çalıştırma)"
RUNS_FILE = "tests/checks/test_lesson_runs.py"
# import-linter has no `python -m`, and .venv's scripts are not on the PATH.
LINT_IMPORTS = "from importlinter.cli import lint_imports_command as main; main()"
# tests/conftest.py forms the groups and puts the long tests first. More workers than cores would
# fill the idle moments, but are slower.
PARALLEL = ("-n", "auto", "--maxprocesses=4", "--dist=loadgroup", "--no-loadscope-reorder")
PYTEST = ("-m", "pytest", *PARALLEL)
# For ruff: all but a learner's files and the copies. A file that is named is never excluded.
SOURCES = ("--config=extend-exclude=['lessons', 'yedekler']", ".", *map(str, lessons(ROOT)))

# nbval's run of a lesson fills the build's cache, and the remaining tests read the built site.
STEPS: Steps = {
    LINT: ("-m", "ruff", "check", *SOURCES),
    FORMAT: ("-m", "ruff", "format", "--check", *SOURCES),
    "Katmanlar (lint-imports)": ("-c", LINT_IMPORTS, "--no-logo"),
    RUNS: (*PYTEST, RUNS_FILE),
    BUILD: ("-m", "tools.build"),
    TESTS: (*PYTEST, "tests", "--ignore=tests/core", f"--ignore={RUNS_FILE}"),
}
# Nothing waits for these, so they start beside the build, which leaves a core idle.
BESIDE: Steps = {
    "Betikler (eslint, tsc)": ("-m", "tools.frontend"),
    "Türler (mypy)": ("-m", "mypy"),
    "Kütüphanenin testleri (pytest)": ("-m", "pytest", "tests/core", "uretme_core"),
}


def lesson_steps(sources: Sequence[Path], site: Path) -> Steps:
    """The tests that have one of these lessons as a parameter, on a preview written to `site`."""
    files, names = [str(py) for py in sources], [py.stem for py in sources]
    chosen = ("-k", " or ".join([*names, "all_lessons"]))
    return {
        LINT: ("-m", "ruff", "check", *files),
        FORMAT: ("-m", "ruff", "format", "--check", *files),
        RUNS: ("-m", "pytest", *(PARALLEL if len(names) > 1 else ()), RUNS_FILE, *chosen),
        "Dersin sayfası": ("-m", "tools.preview", str(site), *names),
        TESTS: (*STEPS[TESTS], *chosen),
    }


def verify(root: Path, steps: Steps, beside: Steps | None = None) -> None:
    outcomes = _run_all(root, steps, beside or {})
    summary = [
        f"  {'KALDI' if code else 'geçti'}  {title}, {seconds:.0f} sn"
        for title, (code, seconds) in outcomes.items()
    ]
    failed = [title for title, (code, _) in outcomes.items() if code]
    ending = "."
    for title, program, setting, words in (
        (FIREFOX_TEST, find_firefox(), FIREFOX_SETTING, "Firefox testi"),
        (BROWSER_TESTS, find_browser(), SETTING, "tarayıcı testleri"),
    ):
        if not program:
            verdict = "KALDI" if under_ci() else "ATLANDI"
            summary.append(f"  {verdict}  {title}\n{why_missing(setting)}")
            ending = f"; ancak {words} atlandı."
            if under_ci():
                failed.append(title)
    say("\n".join(["\nÖzet", *summary]))
    if failed:
        raise CommandError(f"Geçmeyen denetimler: {', '.join(failed)}")
    say(f"Bütün denetimler geçti{ending}")


def _run_all(root: Path, steps: Steps, beside: Steps) -> dict[str, tuple[int, float]]:
    """Each step's exit code and seconds. What ran beside the others is shown after them."""
    outcomes = {}
    pool = ThreadPoolExecutor(1)
    try:
        jobs: dict[str, Future[tuple[subprocess.CompletedProcess[str], float]]] = {}
        for number, title in enumerate([*steps, *beside], start=1):
            if not jobs and (title == BUILD or title in beside):
                jobs = {name: pool.submit(_quietly, root, step) for name, step in beside.items()}
            say(f"\n[{number}/{len(steps) + len(beside)}] {title}")
            if title in jobs:
                result, seconds = jobs[title].result()
                print(result.stdout, end="", flush=True)
                outcomes[title] = result.returncode, seconds
            else:
                start = time.perf_counter()
                code = run(sys.executable, *steps[title], cwd=root)
                outcomes[title] = code, time.perf_counter() - start
    finally:
        pool.shutdown(cancel_futures=True)
    return outcomes


def _quietly(
    root: Path, arguments: Sequence[str]
) -> tuple[subprocess.CompletedProcess[str], float]:
    start = time.perf_counter()
    result = subprocess.run(
        [sys.executable, *arguments],
        cwd=root,
        env=child_environment(),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    return result, time.perf_counter() - start


def main(root: Path, arguments: Sequence[str]) -> None:
    if not (names := [word for word in arguments if word != "--tam"]):
        fewer = {TESTS: (*STEPS[TESTS], "-m", "not tam")}
        verify(root, STEPS if arguments else {**STEPS, **fewer}, BESIDE)
        return
    sources = select(root, names)
    say(f"Yalnızca şu dersler sınanıyor: {', '.join(py.stem for py in sources)}")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        site = Path(scratch, "html")
        os.environ["KURS_SITE"] = str(site)  # the site that the tests read
        verify(root, lesson_steps(sources, site))


if __name__ == "__main__":
    sys.exit(exit_code(lambda: main(ROOT, sys.argv[1:])))

"""`sina`: run every check, even after one has failed, and sum up."""

import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from tools.browser import find_browser, why_missing
from tools.console import ROOT, CommandError, exit_code, run, say, under_ci

# Arguments to Python. The build comes before pytest, so that tests can read the site.
STEPS = {
    "Kod kuralları (ruff check)": ("-m", "ruff", "check", "."),
    "Kod biçimi (ruff format)": ("-m", "ruff", "format", "--check", "."),
    "Türler (mypy)": ("-m", "mypy"),
    "Betikler (eslint, tsc)": ("-m", "tools.frontend"),
    "Site (derle)": ("-m", "tools.build"),
    "Testler (pytest)": ("-m", "pytest", "-n", "auto", "--maxprocesses=4", "--dist=worksteal"),
}
BROWSER_TESTS = "Tarayıcı testleri (dil, arama, erişilebilirlik, dar ekran, yazdırma)"


def verify(root: Path, steps: Mapping[str, Sequence[str]] = STEPS) -> None:
    summary, failed = [], []
    for number, (title, arguments) in enumerate(steps.items(), start=1):
        say(f"\n[{number}/{len(steps)}] {title}")
        start = time.perf_counter()
        code = run(sys.executable, *arguments, cwd=root)
        seconds = time.perf_counter() - start
        summary.append(f"  {'KALDI' if code else 'geçti'}  {title}, {seconds:.0f} sn")
        if code:
            failed.append(title)
    skipped = find_browser() is None
    if skipped:
        verdict = "KALDI" if under_ci() else "ATLANDI"
        summary.append(f"  {verdict}  {BROWSER_TESTS}\n{why_missing()}")
        if under_ci():
            failed.append(BROWSER_TESTS)
    say("\n".join(["\nÖzet", *summary]))
    if failed:
        raise CommandError(f"Geçmeyen denetimler: {', '.join(failed)}")
    say("Bütün denetimler geçti" + ("; ancak tarayıcı testleri atlandı." if skipped else "."))


if __name__ == "__main__":
    sys.exit(exit_code(lambda: verify(ROOT)))

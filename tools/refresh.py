"""`yenile`: write each lesson's executed .ipynb from its .py."""

import base64
import hashlib
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import jupytext
import nbformat
import vl_convert
from jupytext.config import load_jupytext_config
from nbformat import NotebookNode

from tools.attachments import carry_attachments
from tools.backup import keep_copy, write_durably
from tools.console import ROOT, CommandError, exit_code, say
from tools.execute import execute_all
from tools.notebooks import select
from tools.stamp import digest, last_synced, stamp
from uretme_core.sekil.sunum import MIME

KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}


def refresh(root: Path, names: Sequence[str] = ()) -> None:
    """Re-execute the named lessons, or all. If one cannot be refreshed, write none."""
    sources = {py.with_suffix(".ipynb"): _read_source(py) for py in select(root, names)}
    _protect_edits(sources)
    say(f"{len(sources)} ders çalıştırılıyor…")
    results = sorted(execute_all(sources, root), key=lambda result: result.path)
    if errors := [result.error for result in results if result.error]:
        raise CommandError("\n".join([*errors, "Hiçbir dosya değiştirilmedi."]))
    _protect_edits(sources)  # an editor may have saved in the meantime
    changed = [each.path.name for each in results if _write(root, each.path, each.notebook)]
    say(f"Yenilendi: {', '.join(changed)}" if changed else "Değişiklik yok; defterler güncel.")


def _read_source(py: Path) -> NotebookNode:
    try:
        text = py.read_text(encoding="utf-8-sig")
        config = load_jupytext_config(str(py))
        notebook: NotebookNode = jupytext.reads(text, fmt="py:percent", config=config)
    except Exception as error:  # decoding, YAML and nbformat errors share no other base
        raise CommandError(f"{py.name} ders olarak okunamadı: {error}") from error
    notebook.metadata.setdefault("kernelspec", nbformat.from_dict(KERNEL))
    options = notebook.metadata.get("jupytext", {})
    options.pop("text_representation", None)
    if keys := options.get("cell_metadata_filter"):  # Jupytext lists them in a set's order
        options["cell_metadata_filter"] = ",".join(sorted(keys.split(","), reverse=True))
    seen: Counter[str] = Counter()
    for cell in notebook.cells:  # ids follow content, so a new cell renames no other
        seen[cell.source] += 1
        cell.id = hashlib.sha256(f"{seen[cell.source]} {cell.source}".encode()).hexdigest()[:12]
    return notebook


def _protect_edits(sources: dict[Path, NotebookNode]) -> None:
    if refusals := [text for path, source in sources.items() if (text := _refusal(path, source))]:
        raise CommandError("\n".join([*refusals, "Hiçbir dosya değiştirilmedi."]))


def _refusal(ipynb: Path, source: NotebookNode) -> str | None:
    """Why overwriting this .ipynb would lose work, if it would."""
    if not ipynb.exists():
        return None
    name, py = f"lessons/{ipynb.name}", f"lessons/{ipynb.stem}.py"
    discard = f"{name} dosyasını silin, sonra bu komutu yineleyin."
    try:
        existing = nbformat.reads(ipynb.read_text(encoding="utf-8"), as_version=4)
        current = digest(existing)
    except Exception:  # not UTF-8, not JSON (a merge conflict), or not a notebook
        return f"{name} defter olarak okunamadı. İçinde saklanacak bir şey yoksa {discard}"
    source = carry_attachments(source, existing)
    if current in (last_synced(existing), digest(source)):
        return None
    if last_synced(existing) == digest(source):
        python = Path(".venv", "Scripts" if sys.platform == "win32" else "bin", "python")
        keep = f"ders klasöründe {python} -m jupytext --to py:percent {name}"
    else:
        keep = f"{py} de değişmiş olabilir; değişikliği oraya elle taşıyıp defteri silin."
    return (
        f"{name} içinde, {py} dosyasında olmayan bir değişiklik var.\n"
        f"  Korumak için: {keep}\n"
        f"  Atmak için: {discard}"
    )


def add_pictures(notebook: NotebookNode) -> None:
    """Store a PNG beside each figure, for viewers that cannot draw Vega-Lite."""
    for output in (output for cell in notebook.cells for output in cell.get("outputs", [])):
        if spec := output.get("data", {}).get(MIME):
            png = vl_convert.vegalite_to_png(spec, allowed_base_urls=[])
            output.data["image/png"] = base64.b64encode(png).decode()
            output.metadata["image/png"] = {"alt": spec["description"]}


def _write(root: Path, path: Path, notebook: NotebookNode) -> bool:
    """Replace the file in one step, only if its bytes change, and after keeping a copy."""
    old = path.read_bytes().replace(b"\r\n", b"\n") if path.exists() else None
    if old:
        notebook = carry_attachments(notebook, nbformat.reads(old.decode(), as_version=4))
    add_pictures(notebook)
    stamp(notebook)
    content = (nbformat.writes(notebook) + "\n").encode()
    if content == old:
        return False
    draft = path.with_name(f".{path.name}.tmp")
    try:
        write_durably(draft, content)
        if path.exists():
            keep_copy(root, path)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    path.with_suffix(".py").touch()  # Jupytext distrusts a .py older than its notebook
    return True


if __name__ == "__main__":
    sys.exit(exit_code(lambda: refresh(ROOT, sys.argv[1:])))

"""A Vega-Lite output as a picture: one SVG for phones and one for wider screens."""

import hashlib
import json
from html import escape
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import vl_convert
from docutils import nodes
from myst_nb.core.render import MimeData, NbElementRenderer  # type: ignore[import-untyped]
from sphinx.application import Sphinx

from uretme_core.sekil.sunum import MIME

PHONES = "screen and (max-width: 600px)"
NARROW = 328  # what main leaves of a 360 px screen, so that text is not scaled there


def _svg(folder: Path, spec: dict[str, Any], width: int) -> tuple[str, str]:
    """Write the file. Return its name, and the attributes that reserve its room on the page."""
    svg = vl_convert.vegalite_to_svg(spec | {"width": width}, allowed_base_urls=[])
    name = f"{hashlib.sha256(svg.encode()).hexdigest()[:16]}.svg"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(svg.encode())
    size = ElementTree.fromstring(svg).attrib
    return name, f'width="{size["width"]}" height="{size["height"]}"'


_render_other = NbElementRenderer.render_unhandled


def _render(self: NbElementRenderer, data: MimeData) -> list[nodes.Element]:
    if data.mime_type != MIME:
        return list(_render_other(self, data))
    spec, environment = data.content, self.renderer.sphinx_env
    folder, up = Path(environment.app.outdir, "_images"), "../" * environment.docname.count("/")
    (narrow, narrow_size), (wide, wide_size) = (
        _svg(folder, spec, width) for width in (NARROW, spec["width"])
    )
    playable = ""
    if "params" in spec:
        text = json.dumps(spec, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
        playable = f'<script type="application/json">{text}</script>'
    html = (
        '<div class="output chart"><picture>'
        f'<source media="{PHONES}" srcset="{up}_images/{narrow}" {narrow_size}>'
        f'<img src="{up}_images/{wide}" {wide_size} alt="{escape(spec["description"])}">'
        f"</picture>{playable}</div>"
    )
    return [nodes.raw("", html, format="html")]


def setup(app: Sphinx) -> None:
    NbElementRenderer.render_unhandled = _render  # patched for the reason given in markup.py

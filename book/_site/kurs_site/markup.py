"""The HTML that Sphinx and MyST-NB write, where their own is English or needs another host."""

import re
import zlib
from functools import cache
from pathlib import Path
from typing import Any

from docutils import nodes
from latex2mathml.converter import convert
from myst_nb.core.render import MimeData, NbElementRenderer  # type: ignore[import-untyped]
from myst_nb.sphinx_ import HideCodeCellNode  # type: ignore[import-untyped]
from sphinx.application import Sphinx
from sphinx.writers.html5 import HTML5Translator

DECIMAL_COMMA = re.compile(r"(?<=\d)(?:,|\{,\})(?=\d)")


class Translator(HTML5Translator):
    def visit_table(self, node: nodes.Element) -> None:
        self.body.append('<div class="table-box">')  # what tables.js fits the table to
        super().visit_table(node)

    def depart_table(self, node: nodes.Element) -> None:
        super().depart_table(node)
        self.body.append("</div>")


def _open_folded_code(self: HTML5Translator, node: nodes.Element) -> None:
    self.body.append('<details class="folded-code"><summary>Bu hücrenin kodu</summary>')


def _close_folded_code(self: HTML5Translator, node: nodes.Element) -> None:
    self.body.append("</details>")


def _mathml(tex: str, display: str) -> str:
    """A decimal comma is converted disguised as a digit; as an operator it would get a space."""
    digit = "\N{FULLWIDTH DIGIT ZERO}"
    return convert(DECIMAL_COMMA.sub(digit, tex), display=display).replace(digit, ",")


def _inline_math(self: HTML5Translator, node: nodes.math) -> None:
    self.body.append(_mathml(node.astext(), "inline"))
    raise nodes.SkipNode


def _block_math(self: HTML5Translator, node: nodes.math_block) -> None:
    self.body.append(self.starttag(node, "div", CLASS="math"))
    if node.get("number"):
        self.body.append(f'<span class="eqno">({node["number"]})</span>')
    self.body.append(f"{_mathml(node.astext(), 'block')}</div>")
    raise nodes.SkipNode


_render_image = NbElementRenderer.render_image


def _image_with_alt(self: NbElementRenderer, data: MimeData) -> list[nodes.Element]:
    """MyST-NB reads only the size from an output's metadata, and puts the file name in `alt`."""
    images: list[nodes.Element] = _render_image(self, data)
    if alt := data.output_metadata.get(data.mime_type, {}).get("alt"):
        images[0]["alt"] = alt
    return images


@cache
def _checksum(app: Sphinx, name: str) -> str:
    paths = (Path(app.confdir, folder, name) for folder in app.config.html_static_path)
    return f"{zlib.crc32(next(filter(Path.exists, paths)).read_bytes()):08x}"


def _add_asset(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    """Give templates `asset(name)`: an address that changes when the file does."""
    pathto = context["pathto"]
    context["asset"] = lambda name: f"{pathto('_static/' + name, 1)}?v={_checksum(app, name)}"


def setup(app: Sphinx) -> None:
    app.setup_extension("myst_nb")
    # Patched, because MyST-NB takes another renderer only from an installed package's entry point.
    NbElementRenderer.render_image = _image_with_alt
    app.set_translator("html", Translator)
    app.add_node(HideCodeCellNode, override=True, html=(_open_folded_code, _close_folded_code))
    # Browsers draw MathML themselves, so formulas need no script and no font download.
    app.add_html_math_renderer("mathml", (_inline_math, None), (_block_math, None))
    app.connect("html-page-context", _add_asset)

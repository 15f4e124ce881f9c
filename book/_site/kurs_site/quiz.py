"""A quiz page's questions, read from its Markdown for the script that makes them answerable."""

import hashlib
import re
from collections.abc import Iterator
from typing import TypedDict

from docutils import nodes
from sphinx.util import logging

LETTER = re.compile(r"\(([a-z])\)")


class Question(TypedDict):
    id: str
    anchor: str
    title: str
    options: list[str]
    right: str


def _fingerprint(*texts: str) -> str:
    """Of the words alone, so that wrapping a line anew keeps a learner's answer."""
    words = "\n".join(" ".join(text.split()) for text in texts)
    return hashlib.sha256(words.encode()).hexdigest()[:10]


def questions(page: nodes.document) -> Iterator[Question]:
    """A question is known by its wording and an option by its own, wherever either stands."""
    for choices in page.findall(nodes.enumerated_list):
        if "choices" not in choices["classes"]:
            continue
        section = choices.parent
        at = section.index(choices)
        title, *prompt = (node.astext() for node in section.children[:at])
        texts = [option.astext() for option in choices.children]
        options = [_fingerprint(text) for text in texts]
        bold = [b for node in section.children[at + 1 :] for b in node.findall(nodes.strong)]
        letter = LETTER.fullmatch(bold[0].astext()) if bold else None
        right = ord(letter[1]) - ord("a") if letter else len(options)
        if right >= len(options) or len(set(options)) < len(options):
            message = "%s: seçenekler farklı olmalı, yanıt da **(a)** gibi bir harfle başlamalı."
            logging.getLogger(__name__).warning(message, title, location=choices)
            continue
        yield {
            "id": _fingerprint(*prompt, *sorted(options)),
            "anchor": section["ids"][0],
            "title": title,
            "options": options,
            "right": options[right],
        }

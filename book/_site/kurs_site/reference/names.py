"""Which of the library's names a piece of text means on a page. In doubt, none."""

import ast
import inspect
import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pkgutil import resolve_name

LIBRARY = "uretme_core"
MENTION = re.compile(r"(?P<path>[\w.]*\w)(?P<call>\(.*)?", re.DOTALL)
# Outside its own entry, this class's `fit` and `predict` are scikit-learn's.
BORROWED = f"{LIBRARY}.kopru.AgacSiniflandirici."


class Code:
    """What a page's Python does with names."""

    def __init__(self, sources: Iterable[str]) -> None:
        self.imported: dict[str, str] = {}  # from the library, to the full name
        self.own: set[str] = set()  # bound in any other way, in any scope
        self.members: set[str] = set()  # what its own classes and objects define
        self.read: set[str] = set()
        self.dotted: set[str] = set()  # as in prose: `veri.al()`, `sonuc.uyarilar`
        self.attributes: set[str] = set()
        self.words: set[str] = set()  # strings and keywords: columns, keys, options
        for source in sources:
            with suppress(SyntaxError):  # a fragment
                for node in ast.walk(ast.parse(source)):
                    self._note(node)
        for (
            text
        ) in self.dotted:  # after `import uretme_core as uc`, `uc.egit` is as good as an import
            owner, name = text.removesuffix("()").split(".")
            if self.imported.get(owner) == LIBRARY:
                self.imported[name] = f"{LIBRARY}.{name}"

    def _note(self, node: ast.AST) -> None:
        match node:
            case ast.Import(aliases) | ast.ImportFrom(names=aliases):
                for alias in aliases:
                    full = f"{getattr(node, 'module', '')}.{alias.name}".lstrip(".")
                    if full.partition(".")[0] == LIBRARY:
                        self.imported[alias.asname or alias.name] = full
                    else:
                        self.own.add(alias.asname or alias.name)
            case ast.ClassDef(name):
                self.own.add(name)
                self.members |= {f.name for f in node.body if isinstance(f, ast.FunctionDef)}
                fields = (f.target for f in node.body if isinstance(f, ast.AnnAssign))
                self.members |= set(map(ast.unparse, fields))
            case ast.Attribute(_, name, ast.Store()):
                self.members.add(name)
            case ast.FunctionDef(name) | ast.arg(name) | ast.Name(name, ast.Store()):
                self.own.add(name)
            case ast.Name(name):
                self.read.add(name)
            case ast.Call(ast.Attribute(owner, name)):
                self.dotted.add(f"{_last_name(owner)}.{name}()")
            case ast.Attribute(owner, name):
                self.dotted.add(f"{_last_name(owner)}.{name}")
                self.attributes.add(name)
            case ast.Constant(str(word)) | ast.keyword(str(word)):
                self.words.add(word)


def _last_name(node: ast.expr) -> str:
    return node.id if isinstance(node, ast.Name) else "_"


class Library:
    """The reference's entries, given as full names with Sphinx's kind of each."""

    def __init__(self, kinds: dict[str, str]) -> None:
        self.kinds = kinds
        self.names = defaultdict(list)  # functions, classes and modules, by their last name
        self.members = defaultdict(list)  # also those without an entry: they make a name ambiguous
        self.arguments_of: dict[str, set[str]] = defaultdict(set)
        for full, kind in kinds.items():
            if kind in ("function", "class", "module"):
                self.names[full.rpartition(".")[2]].append(full)
            if kind in ("function", "method"):
                self.arguments_of[full] = set(inspect.signature(resolve_name(full)).parameters)
            if kind == "class":
                owner = resolve_name(full)
                for member in {*dir(owner), *inspect.get_annotations(owner)}:
                    self.members[member].append(f"{full}.{member}")
        self.arguments = set().union(*self.arguments_of.values())

    def meaning(self, text: str, code: Code) -> str | None:
        """The entry that `text`, set as code in prose, names on a page with this `code`."""
        if not (mention := MENTION.fullmatch(text)):
            return None
        path, called = mention["path"], bool(mention["call"])
        found = self._dotted(path, called, code) if "." in path else self._bare(path, called, code)
        entry = found[0] if len(found) == 1 else ""
        return entry if entry in self.kinds and not entry.startswith(BORROWED) else None

    def used(self, code: Code) -> set[str]:
        """The entries that `code` imports, calls or reads."""
        reached = {self.meaning(text, code) for text in code.dotted}
        return self.kinds.keys() & {*code.imported.values(), *reached}

    def _bare(self, name: str, called: bool, code: Code) -> list[str]:
        if name in code.own | code.members:
            return []
        if name in code.imported:
            return [code.imported[name]]
        if name in code.words and not called:
            return []
        methods = [m for m in self.members[name] if self.kinds.get(m) == "method"]
        if name in code.attributes:
            is_called = any(text.endswith(f".{name}()") for text in code.dotted)
            return methods if is_called else self.members[name]
        if called:
            return self.names[name] + methods
        if name in self.arguments:
            return []
        if self.names[name]:
            return self.names[name] + [m for m in self.members[name] if m in self.kinds]
        return self.members[name]

    def _dotted(self, path: str, called: bool, code: Code) -> list[str]:
        first, _, rest = path.partition(".")
        starts = [code.imported[first]] if first in code.imported else self.names[first]
        if starts and first not in code.own:
            return [f"{start}.{rest}" for start in starts]
        owner, name = path.split(".")[-2:]
        if name in code.members:
            return []
        if called:
            return [m for m in self.members[name] if self.kinds.get(m) == "method"]
        # The book names a variable after its class, and a comparison `sonuc`.
        kind = "karsilastirma" if owner == "sonuc" else owner
        typed = [m for m in self.members[name] if m.lower().endswith(f".{kind}.{name}")]
        return typed or (self.members[name] if name in code.attributes else [])

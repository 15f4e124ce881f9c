"""The instructor's folder. docs/workshop.md describes its format."""

import hashlib
import json
import secrets
import string
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from tools.console import CommandError
from uretme_core.yazma import dosyaya_yaz

from .roster import Student, folded

FORMAT, VERSION = "uretme-odev", 1
PRIVATE, HANDOUTS, HAND_INS, GRADES = "egitmen", "dagitilacak", "teslimler", "notlar"
MANIFEST = f"{PRIVATE}/sinif.json"
ANSWERS = {"yeni": int, "etiket": int, "olasilik": float}  # a key's other columns are the model's


class Seat(NamedTuple):
    student: Student
    place: int  # in the order of joining; it picks the rules
    slug: str  # names the student's files


@dataclass
class Folder:
    root: Path
    secret: str = field(default_factory=lambda: secrets.token_hex(16))
    seats: list[Seat] = field(default_factory=list)

    @classmethod
    def open(cls, root: Path) -> "Folder":
        if not (root / MANIFEST).is_file():
            raise CommandError(
                f"{root} bir ödev klasörü değil: içinde {MANIFEST} yok. Klasörü odev hazirla "
                f"komutu oluşturur. {PRIVATE} klasörünü taşıdıysanız geri koyun; ödevlerin "
                "anahtarı ondadır."
            )
        try:
            stored = json.loads((root / MANIFEST).read_bytes())
            if (stored["format"], stored["version"]) != (FORMAT, VERSION):
                raise CommandError(f"{root} dersin daha yeni bir sürümüyle hazırlanmış.")
            seats = [
                Seat(Student(entry["number"], entry["name"]), place, entry["slug"])
                for place, entry in enumerate(stored["students"])
            ]
            return cls(root, stored["secret"], seats)
        except (ValueError, KeyError, TypeError):
            raise CommandError(f"{root / MANIFEST} bozulmuş; yedeğinizden geri koyun.") from None

    def save(self) -> None:
        students = [{**seat.student._asdict(), "slug": seat.slug} for seat in self.seats]
        stored = {"format": FORMAT, "version": VERSION, "secret": self.secret, "students": students}
        write(self.root / MANIFEST, json.dumps(stored, ensure_ascii=False, indent=1))

    def admit(self, student: Student) -> None:
        name = folded(f"{student.number} {student.name}").replace(" ", "_")[:50]
        while any(seat.slug == name for seat in self.seats):
            name += "_"
        self.seats.append(Seat(student, len(self.seats), name))

    def rng(self, *purpose: object) -> Generator:
        return np.random.default_rng(int.from_bytes(self._digest(*purpose)))

    def code(self, number: int, seat: Seat) -> str:
        """What the names of these rows begin with. Letters only, which no spreadsheet rewrites."""
        digest = self._digest("code", number, seat.place)
        return "".join(string.ascii_uppercase[byte % 26] for byte in digest[:8])

    def _digest(self, *purpose: object) -> bytes:
        return hashlib.sha256("/".join(map(str, (self.secret, *purpose))).encode()).digest()

    def handout(self, number: int, seat: Seat) -> Path:
        return self.root / HANDOUTS / f"odev_{number}" / seat.slug

    def key(self, number: int, seat: Seat) -> Path:
        """All that grading needs, so that it never depends on a release's generators."""
        return self.root / PRIVATE / f"odev_{number}" / f"{seat.slug}.csv"

    def rule(self, number: int, seat: Seat) -> Path:
        return self.key(number, seat).with_suffix(".txt")


def write(path: Path, content: str | bytes) -> None:
    """Whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    dosyaya_yaz(path, content.encode() if isinstance(content, str) else content)

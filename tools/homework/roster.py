"""Read a class list as a school's system exports it: titles, other columns and all."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tools.console import CommandError, say
from uretme_core.okuma import OkumaHatasi, Secenekler
from uretme_core.okuma.ham_tablo import HamTablo, ac
from uretme_core.veri import sade
from uretme_core.yazma import metni_coz

MOST_STUDENTS = 1000
# Headings, as `folded` leaves them, the likeliest first. "No" alone is often the line's number.
NUMBER = (
    *("ogrenci no", "ogrenci numarasi", "ogr no", "okul no", "okul numarasi", "numara", "numarasi"),
    *("student id", "student number", "student no", "id number", "kimlik numarasi", "no", "id"),
)
FULL_NAME = (
    *("adi soyadi", "ad soyad", "adi ve soyadi", "ad ve soyad", "ogrenci adi soyadi"),
    *("ogrencinin adi soyadi", "isim soyisim", "tam adi", "full name"),
)
FIRST_NAME = ("adi", "ad", "ogrenci adi", "isim", "first name", "name", "ogrenci", "student")
LAST_NAME = ("soyadi", "soyad", "ogrenci soyadi", "soyisim", "last name", "surname")


class Student(NamedTuple):
    number: str
    name: str

    @property
    def identity(self) -> str:
        """Excel drops leading zeros when it saves a list again."""
        return folded(self.number).lstrip("0")


@cache  # each hand-in's path is compared with every student
def folded(text: str) -> str:
    """Lower-case ASCII words, with a space between them."""
    return " ".join(re.findall("[a-z0-9]+", sade(text)))


def read(path: Path) -> list[Student]:
    try:
        table, number, names = _columns(path)
    except (ValueError, OSError) as error:
        raise CommandError(f"Sınıf listesi okunamadı. {cause(error)}") from None
    for note in table.notlar:
        say(f"{path.name}: {note}")
    students = []
    for line, *cells in zip(table.nolar, *(table.sutunlar[name] for name in (number, *names))):
        no, *words = (" ".join(metni_coz(str(cell)).split()) for cell in cells)
        student = Student(re.sub(r'^="|"$|[.,]0$', "", no), " ".join(filter(None, words)))
        if ":" in student.name or not (student.name or re.fullmatch(r"\w*\d[\w./-]*", no)):
            say(f"{path.name}: {line}. satırda öğrenci yok; atlandı.")
        elif not (student.name and student.identity):
            raise CommandError(f"{path.name}: {line}. satırda numara ya da ad eksik.")
        elif re.fullmatch(r"\d[.,]\d+E\+\d+", no):
            raise CommandError(
                f"{path.name}: {line}. satırdaki numarayı Excel kısaltmış ({no}). Listeyi yeniden "
                "indirin ve Excel'de kaydetmeden kullanın."
            )
        else:
            students.append(student)
    students = list(dict.fromkeys(students))
    if not 0 < len(students) <= MOST_STUDENTS:
        raise CommandError(
            f"Listede {len(students)} öğrenci var; 1 ile {MOST_STUDENTS} arası olmalı."
        )
    [(commonest, times)] = Counter(student.identity for student in students).most_common(1)
    if times > 1:
        both = ", ".join(student.name for student in students if student.identity == commonest)
        raise CommandError(f"{path.name}: aynı numara birden çok öğrencide var: {both}.")
    return students


def _columns(path: Path) -> tuple[HamTablo, str, list[str]]:
    """The table, and which columns hold the number and the name."""
    table = ac(path, Secenekler(uymayanlar="oku"), None)
    headings = {folded(heading): heading for heading in table.sutunlar}
    number, full, first, last = (
        [headings[name] for name in names if name in headings][:1]
        for names in (NUMBER, FULL_NAME, FIRST_NAME, LAST_NAME)
    )
    if not (number and (full or first)):
        raise CommandError(
            f"{path.name} dosyasında öğrencinin {'adını' if number else 'numarasını'} taşıyan "
            f"sütun bulunamadı. Görülen başlıklar: {', '.join(table.sutunlar)}. Başlıkları "
            "'Öğrenci No' ve 'Adı Soyadı' yapın."
        )
    return table, number[0], full or first + last


def cause(error: Exception) -> str:
    """Why a file can't be read, without the advice on `oku`'s options."""
    return error.sorun if isinstance(error, OkumaHatasi) else str(error)

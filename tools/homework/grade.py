"""`odev notla`: a line for every file and for every student without one, in a new folder."""

import json
import time
from collections import Counter
from itertools import count
from pathlib import Path

import pandas as pd

from tools.console import say

from . import hand_in, report
from .assignment import ID
from .assignments import ASSIGNMENTS
from .folder import ANSWERS, GRADES, HAND_INS, Folder, Seat, write
from .marking import mark
from .report import GRADED, Line
from .roster import cause

SEEN = "gorulenler.json"


def grade(root: Path) -> Path:
    folder, now = Folder.open(root), time.strftime("%Y-%m-%d_%H.%M.%S")
    owners = {folder.code(n, seat): (seat, n) for n in ASSIGNMENTS for seat in folder.seats}
    lines = [_line(folder, owners, path) for path in hand_in.files(root)]
    lines = _with_absentees(folder, lines)
    _note_lateness(root, lines)
    names = (now if n == 1 else f"{now}_{n}" for n in count(1))
    target = next(path for name in names if not (path := root / GRADES / name).exists())
    write(target / "notlar.xlsx", report.workbook(folder, lines))
    for seat in folder.seats:
        own = [line for line in lines if line.seat == seat]
        write(target / "raporlar" / f"{seat.slug}.txt", report.letter(seat, own))
    write(target / SEEN, json.dumps([[line.number, line.digest] for line in lines if line.digest]))
    for number in sorted({line.number for line in lines}, key=lambda n: n or 99):
        states = Counter(line.state for line in lines if line.number == number)
        counts = "; ".join(f"{state}: {times}" for state, times in states.items())
        say(f"{f'Ödev {number}' if number else 'Ödevi anlaşılamayan dosyalar'} — {counts}")
    if not any(line.file for line in lines):
        say(f"Hiç dosya bulunamadı. Teslimleri şuraya koyun: {root / HAND_INS}")
    say(f"Not tablosu ve öğrenci raporları: {target}")
    return target


def _line(folder: Folder, owners: dict[str, tuple[Seat, int]], path: Path) -> Line:
    suspects, number = hand_in.named(folder, path)
    line = Line(suspects[0] if len(suspects) == 1 else None, number, "okunamadı")
    line.file = path.relative_to(folder.root).as_posix()
    try:
        table, rows = hand_in.open_table(path)
        line.digest = hand_in.digest(path)
        [(code, _)] = Counter(row.partition("-")[0] for row in rows).most_common(1)
        if code not in owners:
            raise ValueError(
                "Satırlar, bu klasörde hazırlanmış hiçbir ödevin değil. Öğrenci derse sonradan "
                "katıldıysa onu listeye ekleyip odev hazirla komutunu yineleyin ve ona kendi "
                "klasörünü verin."
            )
        seat, line.number = owners[code]
        if suspects and seat not in suspects:
            line.state, line.private = "başkasının tablosu", f"Satırların sahibi: {seat.slug}."
            raise ValueError("Dosyadaki satırlar başka bir öğrenciye verilen tablodan.")
        line.seat = seat
        key = _key(folder.key(line.number, seat))
        line.mark, line.state = mark(key, hand_in.read(table, rows, key.index)), GRADED
    except (ValueError, OSError) as error:
        line.notes.append(cause(error))
    except Exception as error:  # whatever one file does, the others are graded
        line.notes.append(
            f"Dosya beklenmedik bir hata yüzünden notlanamadı ({type(error).__name__})."
        )
    return line


def _key(path: Path) -> pd.DataFrame:
    try:
        return pd.read_csv(path, index_col=ID).astype(ANSWERS)
    except (ValueError, KeyError, OSError):
        raise ValueError(
            "Sorun teslimde değil: eğitmenin klasöründeki anahtar eksik ya da bozuk. Anahtarı "
            "silip odev hazirla komutunu yinelemek onu yeniden yazar."
        ) from None


def _with_absentees(folder: Folder, lines: list[Line]) -> list[Line]:
    """In the class's order. An assignment that nobody has handed in is not due yet."""
    graded = Counter((line.seat, line.number) for line in lines if line.mark)
    lines = [
        line
        for line in lines
        if line.mark
        or not hand_in.is_extra(line.file)
        or not any(seat == line.seat and line.number in (None, n) for seat, n in graded)
    ]
    for line in lines:
        if line.mark and (times := graded[line.seat, line.number]) > 1:
            line.notes.append(f"Bu ödev için {times} teslim var; geçerli olanı eğitmen seçer.")
    due = [n for n in ASSIGNMENTS if any(line.number == n for line in lines)] or [min(ASSIGNMENTS)]
    for line in lines:
        if line.number not in due:
            line.number = due[0] if len(due) == 1 else None
    present = {(line.seat, line.number) for line in lines}
    lines += [
        Line(seat, n, "teslim yok", ["Bu ödev için bir dosya bulunamadı."])
        for n in due
        for seat in folder.seats
        if (seat, n) not in present
    ]
    return sorted(lines, key=lambda x: (not x.seat, x.number or 99, x.seat.place if x.seat else 0))


def _note_lateness(root: Path, lines: list[Line]) -> None:
    """Say which files were not there when their assignment was graded before."""
    for record in sorted((root / GRADES).glob(f"*/{SEEN}"), reverse=True):
        try:
            seen = {(number, digest) for number, digest in json.loads(record.read_bytes())}
        except (ValueError, TypeError):
            say(f"{record} okunamadı; o notlamadan sonra gelen dosyalar işaretlenemiyor.")
            continue
        for line in lines:
            was_due = any(number == line.number for number, _ in seen)
            if line.digest and was_due and not line.late and (line.number, line.digest) not in seen:
                line.late = f"Sonradan geldi: bu dosya {record.parent.name} notlamasında yoktu."

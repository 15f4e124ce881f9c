"""The instructor's table and the students' reports."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, field

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from uretme_core import Tablo

from .assignments import ASSIGNMENTS
from .folder import Folder, Seat
from .handout import as_text
from .marking import Mark

GRADED = "notlandı"
GAIN = "0.000"
COLUMNS = (  # heading, width, number format
    *(("ödev", 7, "0"), ("numara", 14, "@"), ("ad soyad", 26, "@"), ("durum", 18, "@")),
    *(("en büyük katkıya oranı", 24, "0%"), ("iddianın durumu", 18, "@"), ("iddia", 9, GAIN)),
    *(("katkı", 9, GAIN), ("hata payı", 12, GAIN), ("en büyük katkı", 16, GAIN)),
    *(("açıklama", 60, "@"), ("gizli kural", 60, "@"), ("dosya", 50, "@")),
)


@dataclass
class Line:
    seat: Seat | None
    number: int | None  # of the assignment
    state: str
    notes: list[str] = field(default_factory=list)
    private: str = ""  # for the instructor alone
    late: str = ""
    file: str = ""
    digest: str = ""
    mark: Mark | None = None


def workbook(folder: Folder, lines: Sequence[Line]) -> bytes:
    """A workbook rather than CSV, where Excel would show a number's guard or drop its zeros."""
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "notlar", "D2"
    rows: list[Sequence[str | float | None]] = [[heading for heading, *_ in COLUMNS]]
    rows += [_cells(folder, line) for line in lines]
    for row, values in enumerate(rows, start=1):
        for column, (value, (_, width, style)) in enumerate(zip(values, COLUMNS), start=1):
            cell = sheet.cell(row, column)
            if isinstance(value, str):
                cell.value = ILLEGAL_CHARACTERS_RE.sub("", value.encode(errors="replace").decode())
                cell.data_type = "s"  # or a name that begins with = would be a formula
            else:
                cell.value = value
            cell.number_format, cell.font = style, Font(name="Calibri", size=11, bold=row == 1)
            sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.auto_filter.ref = sheet.dimensions
    book.save(content := io.BytesIO())
    return content.getvalue()


def _cells(folder: Folder, line: Line) -> list[str | float | None]:
    figures: list[str | float | None] = [None] * 6
    notes, rule = [*line.notes, line.private, line.late], None
    if mark := line.mark:
        claim = None if isinstance(mark.claim, str) else mark.claim
        score = mark.score
        figures = [score.share, mark.verdict, claim, score.gain, mark.margin, score.best]
        notes.insert(0, _why(mark))
    if line.seat and line.number and (path := folder.rule(line.number, line.seat)).exists():
        rule = path.read_text("utf-8", "replace").partition("\n")[0]
    student = line.seat.student if line.seat else (None, None)
    told = " ".join(filter(None, notes))
    return [line.number, *student, line.state, *figures, told or None, rule, line.file or None]


def letter(seat: Seat, lines: Sequence[Line]) -> str:
    """It keeps the rule back, since a student may be allowed another try."""
    paragraphs = [f"{seat.student.number} {seat.student.name}"]
    for line in lines:
        title = f"Ödev {line.number}: {ASSIGNMENTS[line.number].title}" if line.number else ""
        file = line.file.rpartition("/")[2].encode(errors="replace").decode()
        paragraphs += [f"{title}\n{file}".strip(), *(_result(line.mark) if line.mark else ())]
        paragraphs += filter(None, [*line.notes, line.late])
    return as_text(*paragraphs)


def _result(mark: Mark) -> list[str]:
    score, write = mark.score, Tablo.yaz
    result = (
        f"Etiketlerini görmediğiniz satırlarda modelin AUC'si {write(score.before, '.3f')} idi; "
        f"sütunlarınızla {write(score.after, '.3f')} oldu. Katkınız {write(score.gain, '+.3f')}, "
        f"olabilecek en büyük katkı {write(score.best, '+.3f')}. İkisinin oranı "
        f"{write(score.share, '.0%')}."
    )
    if isinstance(mark.claim, str):
        return [result, f"İddianız okunamadı. {mark.claim}"]
    claim = (
        f"İddianız {write(mark.claim, '+.3f')} idi. Rastlantı, katkıyla arasında "
        f"{write(mark.margin, '.3f')} kadar bir farkı açıklayabilir. "
        f"Sonuç: {mark.verdict} bir iddia."
    )
    return [result, f"{claim} {_why(mark)}".strip()]


def _why(mark: Mark) -> str:
    if isinstance(mark.claim, str):
        return mark.claim
    if mark.verdict == "dürüst":
        return ""
    at_home = f"Sütunlar eğitim satırlarında {Tablo.yaz(mark.at_home, '+.3f')} katkı veriyor"
    if abs(mark.claim - mark.at_home) > mark.margin:
        return f"{at_home}; iddia bu sütunların ölçümüne benzemiyor."
    if mark.verdict == "kötümser":
        return f"{at_home}; iddia bununla uyuşuyor. Yeni satırlardaki sonuç daha iyi çıktı."
    return (
        f"{at_home}, ama bu katkı yeni satırlarda sürmüyor. Olağan nedenleri şunlardır: etiketi "
        "ya da tahmin anından sonrasını okuyan bir sütun; iki tabloda farklı hesaplanan bir sütun."
    )

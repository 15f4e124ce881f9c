"""`odev hazirla`: write what is missing from the folder, and change nothing that is there."""

from pathlib import Path

from tools.console import CommandError, say

from . import handout, roster
from .assignment import PAST_ROWS, Rule, problem
from .assignments import ASSIGNMENTS
from .folder import GRADES, HAND_INS, HANDOUTS, PRIVATE, Folder, Seat, write

GUIDE = f"""\
{HANDOUTS}: Her ödev için her öğrenciye bir klasör. Öğrenciye yalnızca kendi klasörünü verin.
{HAND_INS}: Gelen dosyaları buraya koyun. Adları ve alt klasörleri önemli değildir.
{GRADES}: Her notlama buraya yeni bir klasör açar: not tablosu ve öğrenci raporları.
{PRIVATE}: Gizli kurallar ve yeni satırların etiketleri. Paylaşmayın, ama yedekleyin; bu klasör \
olmadan not verilemez.
"""


def prepare(class_list: Path, root: Path) -> None:
    students = roster.read(class_list)
    used = any((root / name).exists() for name in (PRIVATE, HANDOUTS))
    folder = Folder.open(root) if used else Folder(root)
    known = {seat.student.identity: seat.student for seat in folder.seats}
    for student in students:
        if not (old := known.get(student.identity)):
            folder.admit(student)
        elif not {*roster.folded(old.name).split()} & {*roster.folded(student.name).split()}:
            raise CommandError(
                f"{old.number} numarası bu klasörde {old.name} adına kayıtlı; listede ise "
                f"{student.name} yazıyor. Bu başka bir sınıfsa başka bir klasör seçin."
            )
    folder.save()
    _add(root, {"OKUBENI.txt": GUIDE, f"{PRIVATE}/.gitignore": "*\n"})  # keeps it out of a fork
    (root / HAND_INS).mkdir(exist_ok=True)
    for number, assignment in ASSIGNMENTS.items():
        say(f"Ödev {number}: {assignment.title}…")
        for seat in folder.seats:
            _write(folder, number, seat)
    say(
        f"Sınıfta {len(folder.seats)} öğrenci var; {len(folder.seats) - len(known)} tanesi yeni.\n"
        f"{root}\n{GUIDE}Notlamak için: python kurs.py odev notla KLASOR"
    )


def dealt(folder: Folder, number: int, seat: Seat) -> Rule:
    """The rules are dealt like cards, so none recurs until all have been used."""
    rules = ASSIGNMENTS[number].rules
    return rules[int(folder.rng("rules", number).permutation(len(rules))[seat.place % len(rules)])]


def _write(folder: Folder, number: int, seat: Seat) -> None:
    """The key goes last: once it is there, the student may already have the tables."""
    assignment = ASSIGNMENTS[number]
    key, place = folder.key(number, seat), folder.handout(number, seat)
    if key.exists() and place.exists():
        return
    rule, rng = dealt(folder, number, seat), folder.rng("rows", number, seat.place)
    made = problem(assignment, rule, rng, folder.code(number, seat))
    given = made.tables["tablo"][list(assignment.given)]
    answers = given.assign(yeni=[int(row >= PAST_ROWS) for row in range(len(given))])
    text = handout.as_csv(answers.assign(etiket=made.labels, olasilik=made.truth.round(6)))
    files = handout.files(number, assignment, seat, made)
    for path, fresh in ((key, text), (place / handout.PAST, files[handout.PAST])):
        if path.exists() and path.read_bytes() != fresh.encode():
            say(f"{path} değişmiş ya da başka bir sürümle yazılmış; eksikler yeniden üretilemiyor.")
            return
    _add(place, files)
    effect = (
        f"Bu sayı büyüdükçe {assignment.label} olasılığı {'artar' if made.rising else 'azalır'}"
    )
    told = f"{rule.words}. {effect}.\n\n{rule.code}\n"
    _add(key.parent, {folder.rule(number, seat).name: told, key.name: text})


def _add(directory: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        if not (directory / name).exists():
            write(directory / name, text)

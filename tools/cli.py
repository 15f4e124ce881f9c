"""Read the command line, prepare .venv, and hand over to it. Standard library only.

The arguments are read by hand, because argparse's own messages are English.
"""

from difflib import get_close_matches
from pathlib import Path

from tools.console import ROOT, CommandError, exit_code, run, say
from tools.environment import prepare
from tools.serve import serve

HELP = """\
Kullanım: python kurs.py KOMUT

Komutlar:
  derle             Dersleri çalıştırır ve siteyi _build/html içine yazar.
  sina [DERS …]     Siteyi derler ve bütün denetimleri çalıştırır.
                    Ders adı verilirse yalnızca o dersi sınar; _build/html değişmez.
  sina --tam        Bütün dersleri tarayıcıda da çalıştırır; yalın sina yalnızca birkaçını.
  ac                Derlenmiş siteyi tarayıcıda açar.
  lab               Dersleri JupyterLab'de açar.
  yenile [DERS …]   Defterleri (.ipynb) kaynaklarından (.py) yeniden üretir.
                    Ders adı verilmezse hepsini yeniler.
  pdf               Siteyi derler ve bütün dersi tek bir PDF olarak içine yazar.
  odev hazirla SINIF.csv KLASOR
                    Sınıf listesindeki her öğrenciye kendi ödevlerini hazırlar.
  odev notla KLASOR Teslimleri notlar; bir not tablosu ve öğrenci raporları yazar.

DERS, dersin dosya adı ya da adının başıdır: 3_1_oznitelik_uretme, 3_1 ya da 3.1.
Gereken paketler ilk kullanımda .venv klasörüne kurulur; bunun için internet gerekir."""

MODULES = {
    "derle": "tools.build",
    "sina": "tools.verify",
    "lab": "tools.lab",
    "yenile": "tools.refresh",
    "pdf": "tools.pdf",
    "odev": "tools.homework",
}
COMMANDS = [*MODULES, "ac"]
TAKE_LESSONS = ("sina", "yenile")
HOMEWORK = {"hazirla": ["SINIF.csv", "KLASOR"], "notla": ["KLASOR"]}


def main(arguments: list[str]) -> int:
    return exit_code(lambda: _dispatch(arguments))


def _dispatch(arguments: list[str]) -> None:
    if not arguments or {"-h", "--help"} & set(arguments):
        say(HELP)
        return
    command, *rest = arguments
    if command not in COMMANDS:
        close = get_close_matches(command.lower(), COMMANDS, n=1, cutoff=0.5)
        hint = f" Şunu mu demek istediniz: {close[0]}?" if close else ""
        raise CommandError(f"Böyle bir komut yok: {command}.{hint}\n\n{HELP}")
    names = [word for word in rest if (command, word) != ("sina", "--tam")]
    if command == "odev":
        rest = _homework(*rest)
    elif extra := [word for word in names if command not in TAKE_LESSONS or word.startswith("-")]:
        raise CommandError(f"{command} komutu şunu tanımıyor: {' '.join(extra)}\n\n{HELP}")
    if command == "ac":
        serve(ROOT / "_build" / "html")
    else:
        raise SystemExit(run(prepare(ROOT), "-m", MODULES[command], *rest, cwd=ROOT))


def _homework(action: str = "", *paths: str) -> list[str]:
    """With absolute paths, since the command runs in the project's folder and not in the user's."""
    if action not in HOMEWORK or len(paths) != len(HOMEWORK[action]):
        uses = [f"  python kurs.py odev {name} {' '.join(x)}" for name, x in HOMEWORK.items()]
        raise CommandError("\n".join(["Kullanım (boşluk içeren yolları tırnağa alın):", *uses]))
    return [action, *(str(Path(path).expanduser().absolute()) for path in paths)]

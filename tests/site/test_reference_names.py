"""Which entry a name in prose means, given the code of its page."""

import pytest
from kurs_site.reference.names import Code, Library

KINDS = {
    "function": "bol egit ortalama gecmis sekil.yazi sekil.dikey",
    "class": "Veri Model Katki Olcum Dugum",
    "module": "sekil",
    "method": "Veri.sutun Veri.al Model.egit",
    "property": "Katki.ortalama Olcum.egitim Veri.etiketler Dugum.sutun Dugum.esik",
}
LIBRARY = Library({f"uretme_core.{n}": kind for kind in KINDS for n in KINDS[kind].split()})


@pytest.mark.parametrize(
    ("text", "source", "meant"),
    [
        ("bol", "", "bol"),
        ("bol(veri).egitim", "", "bol"),
        ("bol", "def bol(a, b): ...", None),
        ("bol(4, 2)", "from uretme_core import bol\nbol = divmod", None),
        ("bol", "for bol in range(3): ...", None),
        ("bol", "from baska import bol", None),
        ("ayir", "from uretme_core import bol as ayir", "bol"),
        ("gecmis", 'satir["gecmis"]', None),
        ("ortalama", "", None),
        ("ortalama()", "", "ortalama"),
        ("ortalama", "katki.ortalama", "Katki.ortalama"),
        ("egit", "agac().egit(veri)", "Model.egit"),
        ("egit", "import uretme_core as uc\nuc.egit(veri, [])", "egit"),
        ("egit", "from uretme_core import egit\nclass A:\n  def egit(self): ...", None),
        ("yazi", "", None),
        ("sekil.yazi", "", "sekil.yazi"),
        ("sekil.yazi", "sekil = Resim()", None),
        ('egitim.sutun("hane")', "", "Veri.sutun"),
        ("dugum.sutun", "", "Dugum.sutun"),
        ("olcum.etiketler", "olcum.etiketler", None),
        ("model.esik", "self.esik = 0.5\nmodel.esik", None),
        ("dosya.al", "", None),
        ("bol + 1", "", None),
    ],
)
def test_meaning(text, source, meant):
    assert LIBRARY.meaning(text, Code([source])) == (meant and f"uretme_core.{meant}")


def test_code_uses_what_it_imports_and_calls_but_not_its_own_namesakes():
    source = "from uretme_core import bol, sekil\nsekil.dikey(1)\nveri.al([0])\ndef gecmis(): ..."
    used = {name.removeprefix("uretme_core.") for name in LIBRARY.used(Code([source]))}
    assert used == {"bol", "sekil", "sekil.dikey", "Veri.al"}

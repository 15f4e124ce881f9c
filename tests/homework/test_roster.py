import pytest
from openpyxl import Workbook

from tools.console import CommandError
from tools.homework.roster import read

BOTH = [("0241", "Işıl Çağ"), ("242", "Nan Yok")]
LISTS = {
    "plain": "Öğrenci No;Adı Soyadı\n0241;Işıl Çağ\n242;Nan Yok\n",
    "titles and a footer": (
        "T.C. ÖRNEK ÜNİVERSİTESİ;;;;;\nDers Kodu:;BİL101;Şube:;1;;\n;;;;;\n"
        "No;T.C. Kimlik No;ÖĞRENCİ NO;ADI;SOYADI;Doğum Tarihi\n"
        "1;11111111110;0241;Işıl;Çağ;01/02/05\n2;22222222220;242;Nan;Yok;03/04/05\n"
        ";;;;;\nToplam öğrenci sayısı: 2;;;;;\n"
    ),
    "a footer under the names": "S.No;Okul No;Adı;Soyadı\n1;0241;Işıl;Çağ\n2;242;Nan;Yok\n"
    "Kız Öğrenci Sayısı :;1;Erkek Öğrenci Sayısı :;1\n",
    "in English": '"First name","Last name","ID number",Email\nIşıl,Çağ,0241,a@example.org\n'
    "Nan,Yok,242,b@example.org\n",
    "a repeated header": "Numara\tAd Soyad\n0241\t Işıl  Çağ \nNumara\tAd Soyad\n242\tNan Yok\n",
    "a student twice": "Öğr. No;Adı Soyadı\n0241;Işıl Çağ\n242;Nan Yok\n242;Nan Yok\n",
    "from pandas": ",Numara,Ad Soyad\n0,0241,Işıl Çağ\n1,242.0,Nan Yok\n",
    "guarded numbers": 'Öğrenci No;Adı Soyadı\n="0241";Işıl Çağ\n\'242;Nan Yok\n',
}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1254", "utf-16"])
@pytest.mark.parametrize("text", LISTS.values(), ids=LISTS)
def test_every_export_gives_the_same_class(tmp_path, text, encoding):
    (path := tmp_path / "sinif.csv").write_text(text, encoding, newline="\r\n")
    assert read(path) == BOTH


def test_a_workbook_with_numbers_as_numbers(tmp_path):
    book = Workbook()
    for row in (["Sınıf Listesi"], [], ["Öğrenci No", "Adı Soyadı"], [20240000001.0, "Işıl Çağ"]):
        book.active.append(row)
    book.save(tmp_path / "sinif.xlsx")
    assert read(tmp_path / "sinif.xlsx") == [("20240000001", "Işıl Çağ")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Dosya boş"),
        ("Bölüm;Adı Soyadı\nFizik;Işıl Çağ\n", "numarasını taşıyan sütun bulunamadı"),
        ("Öğrenci No;Bölüm\n1;Fizik\n", "adını taşıyan sütun bulunamadı"),
        ("Öğrenci No;Adı Soyadı\n1;Işıl Çağ\n01;Nan Yok\n", "aynı numara.*Işıl Çağ, Nan Yok"),
        ("Öğrenci No;Adı Soyadı\n1;Işıl Çağ\n;Nan Yok\n2;Su Ak\n", "3. satırda numara ya da ad"),
        ("Öğrenci No;Adı Soyadı\n2,024E+11;Işıl Çağ\n", "Excel kısaltmış"),
        ("Öğrenci No;Adı Soyadı\n" + "".join(f"{n};A B\n" for n in range(1, 1002)), "1001 öğrenci"),
    ],
    ids=lambda value: value[:20],
)
def test_a_list_that_cannot_be_used_says_why(tmp_path, text, message):
    (path := tmp_path / "sinif.csv").write_text(text, "utf-8")
    with pytest.raises(CommandError, match=message):
        read(path)

"""What is not data in a file is left out and said, or asked about. All values are invented."""

import random
import warnings
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from uretme_core import bol, incele, oku, satirlari_oku
from uretme_core.okuma import Belirsizlik

FILES = Path(__file__).parent / "files"
HEAD, BODY = (
    "il;m2;fiyat\n",
    "Van;80;1.200,5\nMuş;95;1.500\nVan;120;2.100\nBolu;60;900\nMuş;45;700\n",
)
ROWS = [
    ("Van", 80, 1200.5),
    ("Muş", 95, 1500),
    ("Van", 120, 2100),
    ("Bolu", 60, 900),
    ("Muş", 45, 700),
]
SUMS = "400;6.400,5"


@pytest.fixture
def save(tmp_path):
    def write(text):
        (tmp_path / "t.csv").write_bytes(text.encode("cp1254"))
        return tmp_path / "t.csv"

    return write


def read(path, reader=satirlari_oku, **options):
    """The rows, and all that was said of them."""
    with warnings.catch_warnings(record=True, action="always") as caught:
        rows = [tuple(row.values()) for row in reader(path, **options)]
    assert {warning.filename for warning in caught} <= {__file__}
    notes = [str(warning.message).removeprefix(f"{path.name}: ") for warning in caught]
    assert all(note in repr(incele(path, **options)) for note in notes)
    return rows, " ".join(notes)


def test_the_central_banks_export():
    rows, said = read(FILES / "evds_dipnot.csv")
    assert rows == [(date(2024, 1, day), x) for day, x in [(2, 10.25), (3, 10.31), (4, 10.28)]]
    assert (
        "not olarak duran 4 satır okunmadı. Satır numaraları: 6, 7, 9, 10." in said
        and "gün/ay/yıl" in said
    )


def test_the_statistics_institutes_export(save):
    rows, said = read(FILES / "tuik_pivot.csv")
    assert rows[1:] == [
        ("Uydurma ölçü", "Grup B", 2021, 150, 310),
        ("Uydurma ölçü", "Grup C", 2021, 170, 390),
    ]
    assert "'sutun_2', 'sutun_3'" in said and "üstündeki değeri aldı: Satırlar." in said
    narrow = save(
        "|||Sütunlar|\nSatırlar|||Kuzey|\n||||\nÖlçü|A|2021|1.5|\n||2022|2.5|\n|B|2021|7.5|\n"
    )
    assert read(narrow)[0] == [
        ("Ölçü", "A", 2021, 1.5),
        ("Ölçü", "A", 2022, 2.5),
        ("Ölçü", "B", 2021, 7.5),
    ]


def test_survey_forms():
    with pytest.warns(UserWarning, match="yinelenen"):
        first = satirlari_oku(FILES / "anket_ayni_baslik.csv")[0]
    assert (first["Neden? (1)"], first["Neden? (2)"]) == ("hızlı", "ucuz")
    times = [(5, 11, 15, 9), (6, 6, 40, 0), (6, 9, 5, 30)]
    rows, _ = read(FILES / "form_zaman.csv")
    assert [row[0] for row in rows] == [datetime(2024, 3, *time, tzinfo=UTC) for time in times]


def test_quarters_are_a_time():
    path = FILES / "ceyrek.csv"
    assert (
        bol(oku(path, etiket="Deger", hedef="sayi"), zaman="Tarih").sinama[0]["Tarih"] == "2022-Q1"
    )
    assert "turler={'Tarih': 'tarih'}" in repr(incele(path))
    assert read(path, turler={"Tarih": "tarih"})[0][1] == (date(2021, 4, 1), 12)


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        *(
            (f"{HEAD}{BODY}{name};{SUMS}\n", "7")
            for name in ("", "Toplam Tutar", "Grand Total", "Hepsi")
        ),
        (f"{HEAD}{BODY}TOPLAM;80;6.400,5\n", "7"),
        (f"{HEAD}Türkiye;{SUMS}\n{BODY}", "2"),
        (f"{HEAD}{BODY}Toplam;400\n", "7"),
        (
            HEAD
            + BODY.replace("Bolu", "Ara Toplam;295;4.800,5\nBolu")
            + f"Ara Toplam;105;1.600\n;{SUMS}",
            "5, 8, 9",
        ),
        (HEAD + BODY.replace("Bolu", ";295;4.800,5\nBolu"), "5"),
        (HEAD + BODY.replace("Bolu", "İL;M2;Fiyat\nBolu"), "5"),
        ("Rapor\n" + HEAD + BODY.replace("Bolu", f"Rapor\n{HEAD}Bolu"), "6, 7"),
        (f"{HEAD}{BODY}Kaynak: uydurma;;\n(1) Geçici;;\n", "7, 8"),
        (f"{HEAD}{BODY}\nFiyatlar bin lira olarak verilmiştir\n", "8"),
        (f"{HEAD}{BODY}\nRapor tarihi:;01.02.2024\nKayıt sayısı:;5\n", "8, 9"),
    ],
)
def test_rows_that_the_file_shows_not_to_be_data(save, text, lines):
    rows, said = read(save(text))
    assert rows == ROWS
    assert said.endswith(f"satır okunmadı. Satır numaraları: {lines}.")


@pytest.mark.parametrize(
    "text",
    [
        "marka;lt\nOpet;10\nTotal;10\nBP;7\nTotal;27\nBP;3\n",
        "no;görüş\n1;İyi\n2;Kötü\n3;Ortalama\n",
        "ad;x\nAli Er;10\nCan Su;20\nAyşe Nur Kaya;\n",
        "ad;x\nA;1\nB;2\nC;3\nD;6\n",
        "ad;x\nA;5\nB;-5\nC;7\nD;-3\n;4\nE;9\n",
        "ad;a;b\nAli;1;2\nCan;2;1\nEce;3;3\n",
        "ad;a;b;y\nx;1;2;0\ny;1;1;1\nz;2;1;0\nu;4;4;1\n",
        "birim;kişi;bütçe\nMontaj;10;200\nBoya;20;300\nKaynak;-;-\n",
        "no;;tutar\n1001;;50\n;;60\n1003;;70\n",
        "yorum;y\nbu ürün çok güzel çıktı;1\nNot: iade ettim;0\nkargo çok geç geldi;\n",
        "ad;x\n\nA;1\n\nB;2\n\nC;\n",
        "il;x\nVan;1\n;2\nVan;3\n;4\n;5\nMuş;9\n",
    ],
)
def test_rows_that_only_resemble_them_are_kept_without_a_word(save, text):
    rows, said = read(save(text))
    assert ([str(row[0] or "") for row in rows], said) == (
        [line.partition(";")[0] for line in text.splitlines()[1:] if line],
        "",
    )


@pytest.mark.parametrize("seed", range(40))
def test_plain_tables_lose_no_row_and_a_total_never_stays(save, seed):
    rng = random.Random(seed)
    rows = [
        (rng.choice(["Van", "Muş", "Bolu"]), rng.choice([None, *range(9)]), rng.randint(1, 900))
        for _ in range(rng.choice([6, 20, 200]))
    ]
    text = HEAD + "".join(f"{a};{'' if b is None else b};{c}\n" for a, b, c in rows)
    assert read(save(text)) == (rows, "")
    total = f"{rng.choice(['', 'Toplam'])};{sum(r[1] or 0 for r in rows)};{sum(r[2] for r in rows)}"
    assert read(save(text + total))[0] == rows


def column(cells):
    return "x;y\n" + "".join(f"{cell};{i % 2}\n" for i, cell in enumerate(cells.split("|")))


QUOTED = column("a|b|c") + '"d;1\ne;0\nf";1\ng;0\n'
DUES = "350 TL|1.750 TL|2.3 TL|12.400 TL"
MONTHS = [date(2024, month, 1) for month in (1, 2, 3)]
YEAR = date.today().year


@pytest.mark.parametrize(
    ("text", "shown", "options", "values"),
    [
        (column(DUES), "'1.750 TL'.*'2.3 TL'", {"ondalik": {"x": ","}}, [350, 1750, 2.3, 12400]),
        (column(DUES), "'1.750 TL'.*'2.3 TL'", {"ondalik": {"x": "."}}, [350, 1.75, 2.3, 12.4]),
        (column("1.755|2.3|350"), "'2.3'", {"ondalik": {"x": ","}}, [1755, 2.3, 350]),
        (column("1,750|2,3"), "'2,3'", {"ondalik": {"x": "."}}, [1750, 2.3]),
        (
            column("|".join(f"{i}.125" for i in range(1, 12)) + "|2,5"),
            "'2,5'",
            {"ondalik": {"x": "."}},
            [*(i + 0.125 for i in range(1, 12)), 2.5],
        ),
        (column("1,5|2,5|3.5"), "'3.5'", {"ondalik": {"x": ","}}, [1.5, 2.5, 3.5]),
        (column(" 1,5 | -   "), "muhasebe", {"yerine": {"x": {"-": 0}}}, [1.5, 0]),
        (column(" 1,5 | -   "), "muhasebe", {"eksikler": {"x": ["-"]}}, [1.5, None]),
        (
            column("1|2|3|az|çok"),
            "2 farklı",
            {"eksikler": {"x": ["az", "çok"]}},
            [1, 2, 3, None, None],
        ),
        (
            column("01-01-2024|02-01-2024|03-01-2024"),
            "02.01.2024 ya da",
            {"ay_once": {"x": True}},
            MONTHS,
        ),
        (
            column("2/1/2024 1:00 AM|"),
            "iki türlü",
            {"ay_once": {"x": True}},
            [datetime(2024, 2, 1, 1), None],
        ),
        (
            column("15.03.55|"),
            "1955 ya da 2055",
            {"son_yil": {"x": YEAR}},
            [date(1955, 3, 15), None],
        ),
        (
            column("15.03.55|"),
            "1955 ya da 2055",
            {"son_yil": {"x": 2068}},
            [date(2055, 3, 15), None],
        ),
        (
            QUOTED,
            '5. satırında açılan.*"d;1',
            {"tirnaklar": "harf"},
            [*"abc", '"d', "e", 'f"', "g"],
        ),
        (QUOTED, "7. satırda kapanıyor", {"tirnaklar": "hucre"}, [*"abc", "d;1\ne;0\nf", "g"]),
        (
            'x;y\n1,5;0\n"2,5;1\n"a\nb";0\n'.replace(",5", ",x"),
            "kapanmıyor",
            {"tirnaklar": "harf"},
            ["1,x", '"2,x', "a\nb"],
        ),
        (column("a|b|Ortalama"), "Ortalama \\| 0", {"uymayanlar": "atla"}, ["a", "b"]),
        (column("a|b|Ortalama"), "Ortalama \\| 0", {"uymayanlar": "oku"}, ["a", "b", "Ortalama"]),
        (
            column("a|b") + "c\nd;1;2\ne;1\n",
            "4. satırında 1.*5. satırında 3",
            {"uymayanlar": "atla"},
            [*"abe"],
        ),
        ("x;y\nadet;TL\n1;2\n3;4\n", "adet \\| TL", {"uymayanlar": "atla"}, [1, 3]),
        (column("a|b") + "\nc;\n", "açıklamaya", {"uymayanlar": "oku"}, [*"abc"]),
        (column("Ege|||Doğu|"), "'Ege'", {"asagi_doldur": True}, ["Ege"] * 3 + ["Doğu"] * 2),
        (
            column("Ege|||Doğu|"),
            "'Ege'",
            {"asagi_doldur": False},
            ["Ege", None, None, "Doğu", None],
        ),
    ],
)
def test_a_stop_shows_the_cells_and_names_a_way_on_that_works(save, text, shown, options, values):
    with pytest.raises(Belirsizlik, match=shown) as caught:
        satirlari_oku(path := save(text))
    ((name, value),) = options.items()
    assert f"{name}={value!r}" in caught.value.oneri
    assert [row[0] for row in read(path, **options)[0]] == values


@pytest.mark.parametrize(
    ("rows", "doubted"),
    [
        ("a;100|b;-20|c;50|d;-10|e;300|;420", 1),
        ("a;100|a;200|a;50|;350|b;1|b;7", 1),
        ("a;70|b;90|c;50|Sınıf Ortalaması;70", 1),
        ("a;70|b;90|c;50|GENEL TOPLAM (KDV Dahil) TL;252", 1),
        ("a;10|b;20|c;13|Diğer:;7", 1),
        ("Devreden Bakiye;5|1.1.2024;7|2.1.2024;9|3.1.2024;4|Dönem Sonu Bakiyesi;11", 2),
    ],
)
@pytest.mark.parametrize("margin", ["", ";"])
def test_a_summary_that_the_file_does_not_prove_is_asked_about(save, rows, doubted, margin):
    lines = ["ad;x", *rows.split("|")]
    with pytest.raises(Belirsizlik, match="uymayanlar='atla'"):
        satirlari_oku(path := save("".join(f"{margin}{line}\n" for line in lines)))
    assert len(read(path, uymayanlar="atla")[0]) == len(lines) - 1 - doubted
    assert len(read(path, uymayanlar="oku", turler={"ad": "metin"})[0]) == len(lines) - 1


def test_keeping_a_short_row_does_not_bring_a_proven_total_back(save):
    path = save("ad;x;not\nAli;10;a\nCan;20\nEce;35;c\nToplam;65;\n")
    assert [len(read(path, uymayanlar=how)[0]) for how in ("atla", "oku", "hepsi")] == [2, 3, 4]


def test_a_second_header_row_may_be_numbers_but_not_a_student(save):
    with pytest.warns(UserWarning, match="birleştirildi"):
        rows = satirlari_oku(save("İl;Nüfus;\n;2022;2023\nAdana;700;800\nVan;900;950\n"))
    assert rows[0] == {"İl": "Adana", "Nüfus 2022": 700, "Nüfus 2023": 800}
    path = save("Ad;Not;Not\nAli;G;R\nAyşe;70;80\nCan;60;50\nEce;40;55\n")
    assert read(path, eksikler=["G", "R"], uymayanlar="oku")[0][0] == ("Ali", None, None)


def test_an_open_quote_near_the_top_keeps_the_delimiter(save):
    lines = [f"{i};{i},50;{chr(34) * (i == 3)}Van;{i % 2}\n" for i in range(200)]
    with pytest.raises(Belirsizlik, match=r'5\. satırında açılan.*3;3,50;"Van;1'):
        satirlari_oku(path := save("no;tutar;il;y\n" + "".join(lines)))
    rows, said = read(path, tirnaklar="harf")
    assert (len(rows), rows[3]) == (200, (3, 3.5, '"Van', 1)) and "numaraları: 5." in said


def test_a_mark_that_the_column_contradicts_is_not_forced_on_it(save):
    with pytest.raises(Belirsizlik) as caught:
        satirlari_oku(save(column("41.008|41.0082")), ondalik=",")
    assert caught.value.secimler == (".",)


def test_day_numbers_under_any_name_are_pointed_out(save):
    path = save(column("45292|45300|45011|45367|44990"))
    assert "tarihlere benziyor" in read(path)[1]
    assert (
        read(path, turler={"x": "sayi"})[1] == read(save(column("45292|9|45011|7|44990")))[1] == ""
    )


def test_an_accounting_zero_is_a_zero(save):
    rows, said = read(save(column(" 1.250,50 TL | -   TL |TL-")))
    assert [row[0] for row in rows] == [1250.5, 0, 0] and "sıfır sayıldı" in said


@pytest.mark.parametrize(
    ("positive", "other"), [("ayrıldı", "ayrldı"), ("Evet", "Eevt"), ("Evet", "E")]
)
def test_another_spelling_of_the_positive_label_is_asked_about(save, positive, other):
    path, call = (
        save(f"x;y\n1;{positive}\n2;Hayır\n5;{other}\n"),
        {"etiket": "y", "pozitif": positive},
    )
    with pytest.raises(Belirsizlik, match=f"4. satırında '{other}'") as caught:
        oku(path, **call)
    same, apart = ({"y": dict([pair])} for pair in caught.value.secimler)
    assert read(path, oku, **call, yerine=same) == ([(1, 1), (2, 0), (5, 1)], "")
    rows, said = read(path, oku, **call, yerine=apart)
    assert rows[2] == (5, 0) and other in said and "→ 0" in said


def test_a_numeric_label_is_never_told_to_become_text(save):
    with pytest.raises(Belirsizlik) as caught:
        oku(save("x;y\n1;5\n2;7\n3;az\n"), etiket="y", hedef="sayi")
    assert "metin" not in str(caught.value) and "eksikler={'y': ['az']}" in str(caught.value)


def test_rows_of_data_above_the_header_are_named(save):
    assert read(save("5;0\nx;y\n1;0\n2;1\n"), oku, etiket="y")[1].endswith(
        "1 satır okunmadı. Satır numaraları: 1."
    )

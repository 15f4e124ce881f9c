"""A small table with every type of field that the reader's code can meet."""

from datetime import date, datetime, timedelta

from uretme_core import Veri

EXCEL = [3 + i + (i >= 5) for i in range(60)]  # a title, a header, and a blank row after the fifth


def orders(hedef="sinif"):
    rows = [
        {
            "Müşteri No": 5000 + 37 * (i // 3),
            "posta_kodu": 34000 + i * 11 % 50,
            "tutar": 10.0 + i * i,
            "hane": 1 + i % 4,
            "borc": abs(i - 7),
            "gelir": None if i % 10 == 6 else 100 + 7 * i,
            "sube": "ABC"[i % 3],
            "gun": date(2024, 1, 1) + timedelta(i),
            "an": datetime(2024, 6, 1) + timedelta(hours=5 * i),
            "gecmis": [] if i == 9 else [i, 2 * i + 1],
            "not": f"İPTAL {i}" if i % 2 else f"ISITMA {i}",
            "y": int(i >= 30) if hedef == "sinif" else 1000.0 + i,
        }
        for i in range(60)
    ]
    model = ["Müşteri No", "posta_kodu", "tutar", "hane", "borc", "gelir"]
    return Veri(rows, sutunlar=model, etiket="y", hedef=hedef)

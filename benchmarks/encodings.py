"""How often `oku` misreads small files with few distinct words, and what decoding costs.

`python -m benchmarks.encodings [FILES]`; the peer is charset-normalizer on the same encodings.
"""

import sys
import tempfile
import time
import warnings
from collections.abc import Iterator
from pathlib import Path
from random import Random

from uretme_core import satirlari_oku
from uretme_core.okuma import Secenekler, etiketsiz_ac
from uretme_core.okuma.metin_dosyasi import EN_COK_BAYT, metne_cevir

ENCODINGS = ["utf-8", "utf-8-sig", "cp1254", "cp857", "utf-16", "utf-16-le"]
PEERS = ["utf_8", "cp1254", "cp857", "utf_16", "utf_16_le", "utf_16_be"]
POOLS = [
    *(
        "Kadın Erkek",
        "aylık yıllık",
        "düşük orta yüksek",
        "Evet Hayır",
        "açık kapalı",
        "DOĞRU YANLIŞ",
    ),
    *(
        "Muş Van",
        "İzmir Bolu",
        "Çorum Bursa",
        "Niğde Sivas",
        "Iğdır Kars",
        "Ağrı Rize",
        "Şile Tuzla",
    ),
    *("öğrenci memur", "köy kent", "süt peynir", "kış yaz", "iç dış", "kâr zarar", "ÖZEL KAMU"),
    *(
        "İPTAL ONAY",
        "Ünye Fatsa",
        "m² adet",
        "°C bar",
        "₺ TL",
        "€ USD",
        "5_€ 90_€",
        "“iyi” orta",
        "Ali’nin Veli",
    ),
]
HEADERS = ["no;tutar;grup", "no;tutar;grup", "sıra;ücret;şube", "No;Tutar;Tür"]


def samples(encoding: str, files: int, seed: int) -> Iterator[tuple[str, bytes]]:
    rng = Random(f"{encoding} {seed}")
    while files:
        words, rows = (
            [w.replace("_", " ") for w in rng.choice(POOLS).split()],
            rng.choice([1, 1, 2, 3, 5, 20, 200, 2000]),
        )
        lines = (f"{i};{rng.randint(1, 999)},{rng.randint(10, 99)};" for i in range(rows))
        text = "\r\n".join([rng.choice(HEADERS), *(line + rng.choice(words) for line in lines), ""])
        content = text.encode(encoding, "replace")
        if not text.isascii() and content.decode(encoding) == text:
            files -= 1
            yield text, content


def misread(folder: Path, encoding: str, files: int, seed: int) -> list[tuple[str, str]]:
    """The first wrong word of each misread file, as written and as read."""
    wrong = []
    for text, content in samples(encoding, files, seed):
        (path := folder / "t.csv").write_bytes(content)
        lines = [line.split(";") for line in text.splitlines()]
        with warnings.catch_warnings(action="ignore"):
            names = etiketsiz_ac(path, None, Secenekler()).adlar
            rows = satirlari_oku(path, turler={names[2]: "metin"})
        written = [*lines[0], *(line[2] for line in lines[1:])]
        read = [*rows[0], *([*row.values()][2] for row in rows)]
        wrong += [(a, b) for a, b in zip(written, read) if a != b][:1]
    return wrong


def main() -> None:
    from charset_normalizer import from_bytes

    def peer(content: bytes) -> str:
        return str(from_bytes(content, cp_isolation=PEERS, threshold=1.0).best())

    files = int(sys.argv[1]) if sys.argv[1:] else 500
    with tempfile.TemporaryDirectory() as scratch:
        for encoding in ENCODINGS:
            wrong = misread(Path(scratch), encoding, files, seed=0)
            peers = sum(peer(content) != text for text, content in samples(encoding, files, 0))
            print(f"{encoding}: oku {len(wrong)}, peer {peers} of {files}", sorted(set(wrong)))
    for encoding in ("utf-8", "cp1254", "utf-16"):
        line = "102157;256,57;Kadın;aylık\r\n"
        content = (line * (EN_COK_BAYT // len((line * 100).encode(encoding)) * 100)).encode(
            encoding
        )
        for name, decode in (("oku", lambda data: metne_cevir(data, None)), ("peer", peer)):
            start = time.process_time()
            decode(content)
            seconds = time.process_time() - start
            print(f"{len(content) / 1e6:.0f} MB of {encoding}, {name}: {seconds:.2f} s")


if __name__ == "__main__":
    main()

"""Derslerin şekilleri için ortak görünüm. matplotlib ister; `import uretme_core` onu yüklemez."""

from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from io import BytesIO
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import ScalarFormatter

from .olcum import Katki
from .tablo import goster

__all__ = ["GRI", "MAVI", "TURUNCU", "YESIL", "araliklar", "sun", "tuval"]

# Renk körlüğünde de ayırt edilen tonlar.
MAVI, TURUNCU, YESIL, GRI = "#0b6aa2", "#c4570a", "#1b7f5c", "#6b7280"


class _Virgullu(ScalarFormatter):
    def __call__(self, x: float, pos: int | None = None) -> str:
        return super().__call__(x, pos).replace(".", ",")


def tuval(
    *, en: float = 6.4, boy: float = 3.4, satir: int = 1, sutun: int = 1
) -> tuple[Figure, Any]:
    """Boş bir şekil ile eksenlerini verir. `en` ve `boy` inç cinsindendir."""
    sekil = Figure(figsize=(en, boy), layout="constrained")
    eksenler = sekil.subplots(satir, sutun)
    for eksen in sekil.axes:
        eksen.set_prop_cycle(color=[MAVI, TURUNCU, YESIL, GRI])
        eksen.spines[["top", "right"]].set_visible(False)
        eksen.set_axisbelow(True)
        for yon in (eksen.xaxis, eksen.yaxis):
            yon.set_major_formatter(_Virgullu(useOffset=False))
    return sekil, eksenler


def araliklar(eksen: Axes, katkilar: Mapping[str, Katki]) -> None:
    """Her katkıyı, güven aralığıyla birlikte sıfır çizgisinin yanına çizer."""
    for y, katki in enumerate(katkilar.values()):
        renk = {"kazanç": MAVI, "kayıp": TURUNCU}.get(katki.karar, GRI)
        eksen.plot(katki.aralik, [y, y], "|-", color=renk, markersize=8)
        eksen.plot(katki.ortalama, y, "o", color=renk)
    eksen.axvline(0, color=GRI, linewidth=1, linestyle=":")
    eksen.set_yticks(range(len(katkilar)), list(katkilar))
    eksen.set_ylim(len(katkilar) - 0.5, -0.5)
    eksen.set_xlabel("Katkı ve %95 güven aralığı")


@dataclass(frozen=True, repr=False)
class _Resim:
    png: bytes
    alt: str

    def __repr__(self) -> str:
        return self.alt

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, str], dict[str, Any]]:
        en = int.from_bytes(self.png[16:20]) // 2  # İki kat çözünürlük: yoğun ekranlar için.
        veri = {"image/png": b64encode(self.png).decode(), "text/plain": self.alt}
        return veri, {"image/png": {"alt": self.alt, "width": en}}


def sun(sekil: Figure, *, alt: str) -> None:
    """Şekli gösterir. `alt`, şekli göremeyen okura onun ne anlattığını söyleyen metindir."""
    if not isinstance(alt, str) or not alt.strip():
        raise ValueError("'alt' boş olamaz; şeklin ne gösterdiğini bir iki cümleyle yazın.")
    dosya = BytesIO()
    sekil.savefig(dosya, format="png", dpi=200, facecolor="white", metadata={"Software": None})
    goster(_Resim(dosya.getvalue(), alt))

"""Oynanan bir şekil: okur bir ayarı değiştirir, şekil o duruma ait satırları gösterir."""

from collections.abc import Mapping, Sequence
from math import prod
from textwrap import wrap
from typing import Any

from ..tablo import Tablo
from .katman import Katman


class Oyun:
    """Her durum, ayarların değerlerinden kurulan tek bir sayıyla anılır."""

    def __init__(
        self, katmanlar: Sequence[Katman], ilkler: Mapping[str, Any], yazi: str | None
    ) -> None:
        self._ilkler = ilkler
        satirlar = [s for k in katmanlar for s in k.satirlar if self._oynuyor(s)]
        self._degerler = {ad: list(dict.fromkeys(s[ad] for s in satirlar)) for ad in ilkler}
        for ad, ilk in ilkler.items():
            if ilk not in self._degerler[ad]:
                raise ValueError(f"'oynat': hiçbir satırda {ad!r} alanı {ilk!r} değil.")
            if not isinstance(ilk, str):
                self._degerler[ad].sort()
        yazilar: dict[int | None, str] = {}
        for satir in satirlar:
            if not yazilar.get(durum := self.durum(satir)):
                yazilar[durum] = satir.get(yazi, "") if yazi else self._ayarlar(satir)
        sayi = prod(map(len, self._degerler.values()))
        if eksik := sum(not yazilar.get(durum) for durum in range(sayi)):
            raise ValueError(f"'oynat': {sayi} durumdan {eksik} tanesinin satırı ya da yazısı yok.")
        self.yazilar = [yazilar[durum] for durum in range(sayi)]

    def _oynuyor(self, satir: Mapping[str, Any]) -> bool:
        return all(ad in satir for ad in self._ilkler)

    def _ayarlar(self, satir: Mapping[str, Any]) -> str:
        return ", ".join(f"{ad}: {Tablo.yaz(satir[ad], 'g')}" for ad in self._ilkler)

    def durum(self, satir: Mapping[str, Any]) -> int | None:
        """Satırın göründüğü durum; ayarları taşımayan bir satır hep görünür."""
        if not self._oynuyor(satir):
            return None
        durum = 0
        for ad, degerler in self._degerler.items():
            durum = durum * len(degerler) + degerler.index(satir[ad])
        return durum

    def parametreler(self) -> list[dict[str, Any]]:
        """Evet-hayır için bir kutu, metin için seçenekler, sayı için bir sürgü."""
        sonuc, durum = [], "0"
        for i, (ad, degerler) in enumerate(self._degerler.items()):
            ilk: int = degerler.index(self._ilkler[ad])
            bag: dict[str, Any] = {"input": "range", "min": 0, "max": len(degerler) - 1, "step": 1}
            if isinstance(degerler[0], bool):
                bag, ilk = {"input": "checkbox"}, bool(ilk)
            elif isinstance(degerler[0], str):
                bag = {"input": "select", "options": [*range(len(degerler))], "labels": degerler}
            sonuc.append({"name": f"ayar{i}", "value": ilk, "bind": bag | {"name": ad}})
            durum = f"({durum}) * {len(degerler)} + toNumber(ayar{i})"
        satirlar = [wrap(yazi, 46) for yazi in self.yazilar]
        boy = max(map(len, satirlar))  # Yazı kısalınca şekil yerinden oynamasın.
        yazilar = [[*yazi, *["\u00a0"] * (boy - len(yazi))] for yazi in satirlar]
        return [*sonuc, {"name": "durum", "expr": durum}, {"name": "yazilar", "value": yazilar}]

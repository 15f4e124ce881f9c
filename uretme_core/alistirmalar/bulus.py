"""Açık uçlu bir alıştırma: okur bir öznitelik bulur, denetim onu ölçer."""

from collections.abc import Callable, Mapping
from typing import Any

from ..adim import oznitelik
from ..olcum import Karsilastirma, Tarif, auc, capraz_dogrula
from ..ozdenetim import hatayi_anlat, yazilmamis
from ..tablo import goster
from ..veri import Bolme, hepsi_sayi

AD = "özniteliğiniz"
_denemeler: dict[str, set[tuple[Any, ...]]] = {}


def olc(
    yanit: Callable[..., Any],
    bolme: Bolme,
    taban: Tarif,
    *,
    ders: str,
    yasaklar: Mapping[str, str] = {},
) -> Karsilastirma:
    """Öznitelik geçerliyse katkısını, sınama kümesine dokunmadan AUC ile ölçer ve gösterir.

    `taban` bir modelle biter. `yasaklar`, tahmin anında bilinmeyen alanları nedenlerine eşler.
    """
    assert callable(yanit), "İşlevi çağırmadan, yalnızca adıyla verin."
    veri = bolme.egitim.birlestir(bolme.dogrulama)
    nedenler = {**yasaklar, veri.etiket: "Etiket, tahmin anında bilinmez; onu okumayın."}
    degerler = tuple(_deger(yanit, satir, nedenler) for satir in veri)
    assert hepsi_sayi(degerler), "İşleviniz her satır için tek ve sonlu bir sayı vermeli."
    assert len(set(degerler)) > 1, "Sütun her satırda aynı; modele söyleyeceği bir şey yok."
    for ad in veri.sutunlar:
        assert degerler != veri.sutun(ad), f"Bu, modelin zaten gördüğü '{ad}' sütununun aynısı."
    aday = {AD: [oznitelik(AD, yanit), *taban]}
    sonuc = capraz_dogrula(bolme, aday, taban=taban, olcut=auc)
    goster(sonuc)
    _denemeler.setdefault(ders, set()).add(degerler)
    print(
        f"Bu, ölçtüğünüz {len(_denemeler[ders])}. öznitelik. Çok denerseniz biri şansla da "
        "kazanır; sonucu bildirirken kaç tane denediğinizi de söyleyin."
    )
    print("Alıştırma, kazansın ya da kazanmasın, geçerli bir öznitelik ölçünce tamamlanır.")
    return sonuc


def _deger(yanit: Callable[..., Any], satir: Mapping[str, Any], nedenler: Mapping[str, str]) -> Any:
    try:
        return yanit({ad: deger for ad, deger in satir.items() if ad not in nedenler})
    except Exception as hata:
        if yazilmamis(hata):
            raise
        neden = (
            nedenler.get(str(hata.args[0]), "") if isinstance(hata, KeyError) and hata.args else ""
        )
        raise AssertionError(hatayi_anlat(hata, neden)) from None

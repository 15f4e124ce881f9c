"""Başlığın altındaki satırlardan hangileri veri? Notlar, yinelenen başlıklar ve toplamlar değil."""

from collections import Counter
from collections.abc import Collection, Sequence

from .aciklama_satirlari import Duzen
from .hucre_yazimi import Hucre, sade
from .numarali_satirlar import DosyaSatiri
from .okuma_hatalari import Belirsizlik, OkumaHatasi, kisalt, listele
from .toplam_satirlari import toplamlar

_ACIKLAMA = "satırı veriye değil, bir açıklamaya benziyor"


class Govde:
    """Satırları ayıklar. Dosya belli ediyorsa atıp not düşer; etmiyorsa `uymayanlar`a bakar."""

    def __init__(
        self, ust: Sequence[DosyaSatiri], satirlar: Sequence[DosyaSatiri], ayrik: Collection[int]
    ) -> None:
        """`ust`, başlık ile üstündeki satırlardır; sonuncusu başlıktır."""
        self._ust, self._ayrik, self._baslik = ust, ayrik, ust[-1][1]
        self._satirlar, self._duzen = satirlar, Duzen(satirlar)
        self._atilanlar: dict[int, str] = {}
        self._kuskulular: dict[int, str] = {}
        self._tasanlar: set[int] = set()
        self.notlar: list[str] = []

    def ayikla(self, uymayanlar: str | None) -> set[int]:
        """Veri olmayan satırların numaraları."""
        if len(self._baslik) > 1:
            self._yazilari_bul()
            self._alt_notlari_bul()
        kesinler, olasilar = toplamlar(self._kalanlar(), self._duzen)
        self._atilanlar |= dict.fromkeys(kesinler, "Öbür satırların toplamı olan")
        self._kuskulular |= dict.fromkeys(olasilar, "satırı bir toplam satırına benziyor")
        self._enleri_denetle()
        kuskulular = {no for no in self._kuskulular if no not in self._atilanlar}
        if uymayanlar == "atla":
            self._atilanlar |= dict.fromkeys(sorted(kuskulular), "Tabloya uymayan")
        elif uymayanlar and not self._tasanlar:
            if uymayanlar == "hepsi":
                self._atilanlar.clear()
        elif kuskulular:
            raise self._sor(self._tasanlar if uymayanlar else kuskulular)
        for ne in dict.fromkeys(self._atilanlar.values()):
            nolar = sorted(no for no, neden in self._atilanlar.items() if neden == ne)
            self.notlar.append(
                f"{ne} {len(nolar)} satır okunmadı. Satır numaraları: {listele(nolar)}"
            )
        return set(self._atilanlar)

    def _kalanlar(self) -> list[DosyaSatiri]:
        return [kayit for kayit in self._satirlar if kayit[0] not in self._atilanlar]

    def _yazilari_bul(self) -> None:
        """Yinelenen başlıklar ve tablonun içindeki açıklamalar."""
        ustler = {_yalin(satir) for _, satir in self._ust}
        basliklar = {_yalin(satir) for no, satir in self._ust if no == self._ust[-1][0]}
        adlar, j = _yalin(self._baslik), next(iter(self._duzen.turler), 0)
        ilk_adlar = {yazi[j] if j < len(yazi) else "" for yazi in ustler}
        for no, satir in self._satirlar:
            h = satir[j] if j < len(satir) else ""
            # Satırların çoğu burada geçer; büyük bir dosya bu yüzden yavaşlamaz.
            if (str(h)[-1:].isdigit() or not self._duzen.turler) and sade(h) not in ilk_adlar:
                continue
            yazi = _yalin(satir)
            if yazi in basliklar or (yazi in ustler and not self._duzen.uyar(satir)):
                self._atilanlar[no] = "Başlığı yineleyen"
            elif len(ortaklar := {*yazi} & {*adlar} - {""}) > max(1, len(adlar) / 2):
                if any(ad in ortaklar and ad != eski for ad, eski in zip(yazi, adlar)):
                    raise OkumaHatasi(
                        f"Dosyanın {no}. satırında başlık yineleniyor, ama sütunların sırası "
                        f"başka: {_goster(satir)}. İki tabloyu ayrı dosyalara kaydedin."
                    )
                self._kuskulular[no] = "satırı başlığa benziyor"
            elif self._duzen.sozlerden_mi(satir) or self._duzen.not_kaniti(satir, ayrik=False):
                self._kuskulular[no] = _ACIKLAMA

    def _alt_notlari_bul(self) -> None:
        """Bir açıklamayla başlayan ve dosyanın sonuna kadar hiç veri içermeyen satırlar."""
        bas, en_cok = len(self._satirlar), 0
        for i in range(bas - 1, 0, -1):
            (onceki, _), (no, satir) = self._satirlar[i - 1 : i + 1]
            # Her satırın ardından boşluk bırakan bir dosyada boşluk, hiçbir şeyi ayırmaz.
            ayrik = no in self._ayrik and (i == 1 or onceki not in self._ayrik)
            if kanit := self._duzen.not_kaniti(satir, ayrik=ayrik):
                bas, en_cok = i, max(en_cok, kanit)
            elif self._duzen.bakiye_mi(satir):
                self._kuskulular[no] = _ACIKLAMA
            elif self._duzen.uyar(satir):
                break
        if self._satirlar and self._duzen.bakiye_mi(self._satirlar[0][1]):
            self._kuskulular[self._satirlar[0][0]] = _ACIKLAMA
        for no, _ in self._satirlar[bas:]:
            if en_cok > 1:
                self._atilanlar.setdefault(no, "Tablonun altında not olarak duran")
            else:
                self._kuskulular[no] = _ACIKLAMA

    def _enleri_denetle(self) -> None:
        """Her satır fazladan bir ayırıcıyla bitebilir; birkaçı bitiyorsa hücreler kaymıştır."""
        if not (satirlar := self._kalanlar()):
            return
        en, adli = len(self._baslik), len(_yalin(self._baslik))
        olagan = Counter(len(satir) for _, satir in satirlar).most_common(1)[0][0]
        tasanlar = [no for no, satir in satirlar if any(h != "" for h in satir[adli:])]
        self._tasanlar = {no for no, satir in satirlar if any(h != "" for h in satir[en:])}
        if 2 * len(self._tasanlar) > len(satirlar):
            no, satir = next(kayit for kayit in satirlar if kayit[0] in self._tasanlar)
            raise OkumaHatasi(
                f"Dosyanın {no}. satırında {len(satir)} hücre var, başlıkta {adli}: "
                f"{_goster(satir)}. Satırların çoğu böyle; başlıkta bir ad eksik olabilir ya da "
                "ayırıcı, hücrelerin içinde de geçiyordur.",
                f"Ad eksikse hepsini verin: baslik_satiri={self._ust[-1][0]}, basliklar=[…]. "
                "Başlık başka bir satırdaysa yerini baslik_satiri ile belirtin.",
            )
        if 2 * len(tasanlar) < len(satirlar):
            self._kuskulular |= dict.fromkeys(tasanlar, "satırı adsız bir sütuna taşıyor")
        for no, satir in satirlar:
            if no in self._tasanlar or len(satir) not in (max(olagan, adli), adli, en):
                self._kuskulular[no] = f"satırında {len(satir)} hücre var, başlıkta {adli}"

    def _sor(self, nolar: Collection[int]) -> Belirsizlik:
        ilkler = [kayit for kayit in self._satirlar if kayit[0] in nolar][:3]
        sorun = " ".join(
            f"Dosyanın {no}. {self._kuskulular[no]}: {_goster(satir)}." for no, satir in ilkler
        )
        if len(nolar) > len(ilkler):
            sorun += f" Tabloya uymayan {len(nolar)} satır var: {listele(sorted(nolar))}"
        oneri = "Dosyada düzeltin ya da uymayanlar='atla' ile dışarıda bırakın"
        oneri += "." if self._tasanlar else "; birer gözlemseler uymayanlar='oku' verin."
        secimler = ["atla"] if self._tasanlar else ["atla", "oku"]
        return Belirsizlik(sorun, "uymayanlar", secimler=secimler, oneri=oneri)


def _yalin(satir: Sequence[Hucre]) -> tuple[str, ...]:
    yazilar = list(map(sade, satir))
    while yazilar and not yazilar[-1]:
        yazilar.pop()
    return tuple(yazilar)


def _goster(satir: Sequence[Hucre]) -> str:
    return f"“{kisalt(' | '.join(map(kisalt, satir)).rstrip('| '), 100)}”"

"""Written against release 1.0 (7f40f92), which printed v1_output.txt. Neither may change."""

import copy
import dataclasses
import pickle
from pathlib import Path

from sklearn.linear_model import LogisticRegression
from uretme_core.belirsizlik import Belirsizlik
from uretme_core.ek_alanlar import EKLER

import uretme_core
from uretme_core import (
    Adim,
    Bolme,
    Dugum,
    Eslesme,
    Karisiklik,
    Karsilastirma,
    Katki,
    Model,
    Olcum,
    Tablo,
    Tahminci,
    Veri,
    aboneler,
    agac,
    alistirma,
    auc,
    bagimsiz_karsilastir,
    bol,
    capraz_dogrula,
    cikar,
    cizim,
    cogunluk,
    dengeli_dogruluk,
    dogruluk,
    donustur,
    duyarlilik,
    goster,
    gurultu,
    hazirla,
    incele,
    karisiklik,
    karsilastir,
    kesinlik,
    komsu,
    kopru,
    kullan,
    lojistik,
    mcnemar,
    oku,
    olc,
    ornekle,
    oznitelik,
    oznitelikler,
    sizdir,
    sutun_sec,
)
from uretme_core.rastgele import TOHUM


def yaz(*degerler):
    print(*(Tablo.yaz(deger, ".6g") for deger in degerler))


veri = aboneler(tohum=TOHUM, ekler=list(EKLER))
yaz(len(veri), veri.etiket, veri.sutunlar[:2], veri.etiketler[:5], veri[0]["okuma"], len(veri[0]))
yaz(veri.sutun("mahalle")[:2], veri.sayilar("hane")[:2], len(veri.suz(lambda s: s["hane"] > 4)))
goster(copy.copy(Veri([{"x": 1.5, "y": 0}, {"x": None, "y": 1}], sutunlar=["x"], etiket="y")))
goster(Tablo(["ad", "pay"], [["a", 0.25]], baslik="Başlık", bicim={"pay": ".0%"}, notlar=["Not"]))

bolme = bol(veri, tekrar=3)
oran = oznitelik("oran", lambda s: s["ort_tuketim"] / s["hane"])
ortala = donustur("hane", lambda s, m: s["hane"] - m, ogren=lambda e: min(e.sutun("hane")) - 1)
adimlar = [
    *(oran, ortala, gurultu("g", tohum=2), kullan("depozito"), cikar("donem")),
    oznitelikler("okuma", lambda s: {"ilk": s["okuma"][0]}),
    sutun_sec(lambda e: e.sutunlar[1:]),
    ornekle(lambda e: range(0, len(e), 2)),
]
hazir = hazirla(bolme, adimlar)
yaz(isinstance(oran, Adim), oran.ad, oran, sizdir(ortala), hazir.egitim.sutunlar, hazir.sizintili)
yaz(list(hazir.ogrenilenler), len(hazir.egitim), len(hazir.dogrulama), len(hazir.sinama))
goster(hazirla(Bolme(veri[:900], veri[900:], veri[:0]), [sizdir(ortala)]))
goster(Bolme(*[veri[:9]] * 3, ogrenilenler={"a": 1}, sizintili=True))


class Yari(Model):
    def egit(self, egitim):
        return Yarim()


class Yarim(Tahminci):
    def olasiliklar(self, veri):
        return [0.5] * len(veri)


disaridan = LogisticRegression(solver="newton-cholesky")
modeller = [agac(derinlik=3, yaprak=5), lojistik(ceza=2), komsu(k=9), cogunluk(), Yari()]
for model in [*modeller, disaridan, kopru.adlarla(disaridan)]:
    o = olc(bolme, kume="dogrulama", model=model, olcut=dengeli_dogruluk)
    yaz(isinstance(o, Olcum), o.ayrilmis, o.egitim, o.sizintili, o)
once, sonra = olc(bolme, kume="sinama"), olc(hazir, kume="sinama")
y, p = once.etiketler, once.olasiliklar
yaz(auc(y, p), *(f(y, p, esik=0.3) for f in (dogruluk, kesinlik, duyarlilik, dengeli_dogruluk)))
k = karisiklik(y, p, esik=0.3)
yaz(k == Karisiklik(k.dogru_negatif, k.yanlis_pozitif, k.yanlis_negatif, k.dogru_pozitif), k)
e = mcnemar(once, sonra, esik=0.4)
yaz(e == Eslesme(e.kazanilan, e.kaybedilen, e.p, e.sizintili), e)
kok = once.model
yaz(kok.satir, kok.oran, kok.sutun, kok.esik, kok.sol.satir, kok.sag.satir, len(kok))
yaz(kok.olasiliklar(veri[:3]), kok == Dugum(*kok), repr(agac(derinlik=1).egit(veri)))
yaz(repr(pickle.loads(b"curetme_core.karar_agaci\nDugum\n(I4\nF0.25\ntR.")))
dogrusal = lojistik().egit(bolme.egitim)
yaz(round(dogrusal.sabit, 3), round(dogrusal.katsayilar["hane"], 3))

adaylar = {"oran": [oran], "sığ": [oran, agac(derinlik=2)]}
ortak = {"model": agac(), "olcut": dogruluk, "taban": [cikar("donem")]}
tazeler = (bol(aboneler(tohum=k * 10**6)) for k in range(1, 11))
for sonuc in (
    karsilastir(veri, adaylar, kume="sinama", tekrarlar=range(1, 11), **ortak),
    capraz_dogrula(bolme, adaylar, kat=5, tekrarlar=[1, 2], **ortak),
    bagimsiz_karsilastir(tazeler, adaylar, kume="dogrulama", **ortak),
):
    k = sonuc["sığ"]
    yaz(isinstance(sonuc, Karsilastirma), list(sonuc), len(sonuc), k.once[0], k.sonra[0], k.ortusme)
    yaz(k.katkilar[0], k.ortalama, k.sapma, k.aralik, k.artan, k.ayni, k.azalan, k.karar)
    yaz(k == Katki(k.once, k.sonra, k.ortusme, k.sizintili), dataclasses.replace(k, ortusme=0))
    print(*repr(sonuc.olcutle(auc).tabanla("oran").tablo("AUC")).splitlines()[:4], sep="\n")
kayitlar = [[uretme_core.sonuc.Kayit(y, p, puan, False)] for puan in (0.5, 0.75)]
yaz(Karsilastirma(["elle"], kayitlar, dogruluk, 0.0, "elle")["elle"].ortalama)

Path("t.csv").write_text("Rapor\nil;tutar;y\nMuş;1.250;kaldı\nVan;-9;geçti\n", "cp1254")
secenekler = {"etiket": "y", "pozitif": "kaldı", "sutunlar": ["tutar"], "turler": {"il": "metin"}}
secenekler |= {"ayirici": ";", "kodlama": "cp1254", "baslik_satiri": 2, "sayfa": None}
try:
    oku("t.csv", **secenekler)
except Belirsizlik as hata:
    yaz(isinstance(hata, ValueError), hata.secenek, hata.sutun, hata.secimler)
yaz(*oku("t.csv", ondalik=",", eksikler=[-9], **secenekler))
yaz(isinstance(incele("t.csv", ondalik=",", **secenekler), Tablo))

geri = kopru.cerceveden(kopru.cerceveye(veri), etiket="supheli", sutunlar=["hane", "oynaklik"])
x = [[s["hane"], s["oynaklik"]] for s in geri]
s = kopru.AgacSiniflandirici(derinlik=2, yaprak=3).fit(x, geri.etiketler)
yaz(s.derinlik, s.yaprak, s.classes_.tolist(), s.kok_.esik)
yaz(s.predict(x[:2]).tolist(), s.predict_proba(x[:1]).tolist())

sekil, eksen = cizim.tuval(en=4, boy=2, satir=1, sutun=1)
cizim.araliklar(eksen, sonuc)
cizim.sun(sekil, alt="İki aralık.")
yaz(cizim.GRI, cizim.MAVI, cizim.TURUNCU, cizim.YESIL)


@alistirma
def denetle(yanit):
    assert yanit == 4, "Dört olmalı."


for yanit in (None, 3, 4):
    denetle(yanit)

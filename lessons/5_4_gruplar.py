# %% [markdown]
# # Gruplar
#
# [Geçmiş](5_3_gecmis.ipynb) dersinde 1 Ekim sabahında durduk, her haneden bir satır çıkardık ve
# hanenin sonraki 28 günde markete uğrayıp uğramayacağını tahmin ettik. Aynı işi her ayın ilk günü
# için yapıp tabloları alt alta eklersek satırlarımız çoğalır. Ama hanelerimiz çoğalmaz: aynı hane
# tabloya her ay yeniden girer. Bir hastanın muayeneleri ve bir öğrencinin sınavları da böyledir.
# Aynı kişiye ait satırlara bir grup diyeceğiz.
#
# Sorumuz şu: **Bir hane birçok satırı dolduruyorsa model bir kural mı öğrenir, haneyi mi
# ezberler?**
#
# Dersin sonunda veri bölmesini modelin kullanılacağı yere göre seçebilecek ve bir hanenin eski
# etiketlerinden sızıntısız bir öznitelik üretebileceksiniz.
#
# > Tablo, önceki dersin market kaydından hesaplandı. Tutarlar dolardır. Sonuçlarımızı gerçek
# > müşterilere ilişkin bulgular saymayın ([Veri Sözlüğü](../book/veri.md)).
#
# ## Dokuz Ay, Aynı Haneler
#
# Nisandan aralığa dokuz kesim günümüz var. Aralık ayını sınama kümesi olarak saklıyor ve hiç
# yüklemiyoruz. Hücreler çabuk çalışsın diye `suz` ile hanelerin yarısını, bütün satırlarıyla
# birlikte tutuyoruz. Sonra satırları hanelere dağıtıp bir hanenin sekiz ayına bakıyoruz.

# %%
from datetime import date

from uretme_core.gercek import haneler

gunler = [date(2017, ay, 1) for ay in range(4, 12)]
tablo = haneler(*gunler)  # Yıldız, listedeki günleri tek tek verir.
veri = tablo.suz(lambda satir: satir["hane"] <= 1250)

hane_satirlari = {}
for satir in veri:
    hane_satirlari.setdefault(satir["hane"], []).append(satir)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from statistics import fmean

from uretme_core import Tablo, goster

ORNEK = 4
ALANLAR = ["hane", "tarih", "ilk_sepet", "gecen_gun", "siklik", "harcama", "gelmedi"]
goster(
    Tablo(
        ALANLAR,
        [[s[ad] for ad in ALANLAR] for s in hane_satirlari[ORNEK]],
        bicim={"ilk_sepet": ".2f", "harcama": ".2f"},
        baslik=f"{ORNEK} numaralı hanenin satırları",
        notlar=[
            f"Tuttuğumuz {len(veri)} satır "
            f"{len(hane_satirlari)} haneden geliyor; pozitif oranı "
            f"{Tablo.yaz(fmean(veri.etiketler), '.1%')}."
        ],
    )
)

# %% [markdown]
# Geçen gün, sıklık ve harcama, önceki dersin üç özetidir ve aydan aya değişir. Hanenin numarasıyla
# yılın ilk sepetinin tutarı ise hiç değişmez. Bu ikili, hanenin bu ayki durumunu anlatmaz. Ama bir
# parmak izi gibi, satırın kime ait olduğunu ele verir. Kendi tablonuzda aynı işi doğum tarihiyle
# posta kodu ya da bir evin enlemiyle boylamı görebilir.
#
# ## Izgarayı Bölmenin Üç Yolu
#
# Tabloyu, her sırası bir hane ve her sütunu bir ay olan bir ızgara gibi düşünün. Çapraz
# doğrulamanın beş katını üç yolla kurabiliriz: her nokta için kura çekerek, haneleri bütün olarak
# ayırarak ya da bir ayı ayırıp yalnızca ondan öncekilerle eğiterek. İkincisine **grup bölmesi**
# (*group split*) denir: bir grubun bütün satırları aynı yanda kalır. Üçüncüsü, [Zaman
# Kayması](3_4_zaman_kaymasi.ipynb) dersindeki kayan başlangıçlı doğrulamadır.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from random import Random

from uretme_core import sekil

zar = Random(0)
kura = {(s["hane"], s["tarih"].month): zar.randrange(5) for s in veri}


def yeri(hane, ay, yol, kat):
    if yol == "rastgele":
        return "ayrılmış" if kura[hane, ay] == kat else "eğitim"
    if yol == "haneye göre":
        return "ayrılmış" if hane % 5 == kat else "eğitim"
    if ay > 7 + kat:  # Tarihe göre: ilk katta temmuz ayrılır, son katta kasım.
        return "kullanılmaz"
    return "ayrılmış" if ay == 7 + kat else "eğitim"


AY_ADLARI = ["Oca", "Şub", "Mar", "Nis", "May", "Haz", "Tem", "Ağu", "Eyl", "Eki", "Kas", "Ara"]
AYLAR = dict(enumerate(AY_ADLARI, start=1))
YERLER = ["eğitim", "ayrılmış", "kullanılmaz"]
hane_aylari = {h: sorted(s["tarih"].month for s in ss) for h, ss in hane_satirlari.items()}
gosterilenler = sorted(hane_satirlari)[:10]
hucreler = [
    {"ay": AYLAR[s["tarih"].month], "hane": f"hane {h}", "etiket": str(s["gelmedi"])}
    for h in gosterilenler
    for s in hane_satirlari[h]
]
noktalar = []
for yol in ("rastgele", "haneye göre", "tarihe göre"):
    for kat in range(5):
        taninan, gelecekli = [], []
        for h, aylar in hane_aylari.items():
            yerler = [yeri(h, ay, yol, kat) for ay in aylar]
            for i, yer in enumerate(yerler):
                if yer == "ayrılmış":
                    taninan.append("eğitim" in yerler)
                    gelecekli.append("eğitim" in yerler[i:])
        yazi = (
            f"Bütün tabloda, ayrılmış satırlardan hanesi eğitimde de olanlar: "
            f"{Tablo.yaz(fmean(taninan), '.1%')}. Hanesinin daha sonraki bir ayı eğitimde "
            f"olanlar: {Tablo.yaz(fmean(gelecekli), '.1%')}."
        )
        durum = {"bölme": yol, "kat": kat, "yazı": yazi}
        noktalar += [
            {"ay": AYLAR[ay], "hane": f"hane {h}", "yer": yeri(h, ay, yol, kat), **durum}
            for h in gosterilenler
            for ay in hane_aylari[h]
        ]
noktalar.sort(key=lambda n: YERLER.index(n["yer"]))
(
    sekil.yazi(hucreler, "ay", "hane", "etiket")
    + sekil.nokta(noktalar, "ay", "hane", renk="yer", boy=110)
).sun(
    alt="On hanenin sekiz aylık ızgarası. Her noktanın üstünde etiketi yazıyor; rengi, eğitimde mi "
    "ayrılmış kümede mi olduğunu gösteriyor. Rastgele bölmede ayrılmış noktalar dağınık; "
    "haneye göre bölmede bütün bir haneyi, tarihe göre bölmede bütün bir ayı kaplıyor.",
    oynat={"bölme": "rastgele", "kat": 0},
    yazi="yazı",
    yukseklik=340,
)

# %% [markdown]
# Noktaların üstündeki sayılar etiketlerdir ve 1, hanenin gelmediğini söyler. Bir hanenin satırları
# ilk alışverişinden sonra başlar. 10 numaranın solu bu yüzden boş. Ayrılmış bir noktanın etiketini
# kapatın ve aynı sıradaki eğitim noktalarına bakarak tahmin edin. 7 numaralı hane hep geliyor, 9
# numaralı hane çoğu ay gelmiyor. Alışverişe ilişkin hiçbir şey bilmeden çoğunu tutturursunuz.
# Üstelik rastgele bölmede hanenin sonraki aylarına da bakabiliyorsunuz.
#
# Şimdi bölmeyi "haneye göre" yapın: o sırada bakabileceğiniz tek bir eğitim noktası kalmıyor.
# "Tarihe göre" bölmede ise yalnızca soldakiler kalıyor.
#
# ## Parmak İzini Ölçmek
#
# Haneyi tanımak gözümüze bu kadar yardım ettiyse modele de edebilir. İki adayımız var: yalnızca
# parmak izi ve yalnızca üç özet. İkisini de taban çizgisiyle karşılaştıracağız. O, herkese aynı
# olasılığı verdiği için 0,5000 AUC alır.
#
# `sutunlarla([])` bütün sütunları modelden saklar ve her aday kendi sütunlarını `kullan` ile ister.
# Binden çok haneyi birbirinden ayırmak çok yaprak gerektirdiği için ağacı derin tutuyoruz.

# %%
from uretme_core import agac, auc, capraz_dogrula, cogunluk, kullan

veri = veri.sutunlarla([])
ADAYLAR = {
    "parmak izi": [kullan("hane", "ilk_sepet"), agac(derinlik=12, yaprak=20)],
    "üç özet": [kullan("gecen_gun", "siklik", "harcama"), agac(derinlik=12, yaprak=20)],
}

# %% [markdown]
# `capraz_dogrula`, modelin haneleri tanıyabileceğini görürse kendiliğinden haneye göre böler. Biz
# önce tuzağı görmek istiyoruz ve `rastgele=True` ile satırları tek tek karıştırmasını söylüyoruz.
# İkinci ölçümde `grup="hane"` ile grup bölmesi istiyoruz.

# %%
kurayla = capraz_dogrula(
    veri, ADAYLAR, taban=[cogunluk()], olcut=auc, kat=5, tekrarlar=[1], rastgele=True
)
haneye_gore = capraz_dogrula(
    veri, ADAYLAR, taban=[cogunluk()], olcut=auc, kat=5, tekrarlar=[1], grup="hane"
)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import katki_tablosu

yollar = {"rastgele": kurayla, "haneye göre": haneye_gore}
iki_yolda = {f"{ad}, {yol}": sonuc[ad] for ad in ADAYLAR for yol, sonuc in yollar.items()}
goster(katki_tablosu(iki_yolda, baslik="AUC: derin ağaç, taban çizgisine göre"))

# %% [markdown]
# Rastgele bölmede, bir numarayla aylar önceki bir fişten 0,7219 AUC çıktı ve karar kazanç. Aynı
# ağaç, görmediği hanelerde 0,5073 alıyor. Bu, yazı turadan ayırt edilemez. Demek ki ağaç hangi
# numaranın gelmediğini ezberlemiş. Güven aralığı bizi rastlantıya karşı korur, yanlış kurulmuş bir
# ölçüme karşı korumaz.
#
# Üç özetin puanı ise iki yolda hemen hemen aynı. Ağacın onlardan öğrendiği, görmediği hanelerde de
# işliyor.
#
# ## Yeni Haneler mi, Gelecek Ay mı?
#
# Buradan "her zaman haneye göre bölün" sonucu çıkmaz. Market kuponları gelecek ay yine bu hanelere
# gönderecekse, onları tanımak hile değildir. Her bölme başka bir soruyu yanıtlar:
#
# - Haneye göre: Model, eğitimde görmediği hanelerde ne yapar? Birkaç mağazanın müşterileriyle
#   eğitip başka müşterilere uygulayacaksanız sorunuz budur.
# - Tarihe göre: Çoğunu tanıdığı hanelerde gelecek ay ne yapar? Her ay kupon listesi çıkaran market
#   bunu sorar.
# - Rastgele: Hanenin öncesini de sonrasını da bilirken aradaki bir ayı bulabilir mi? Arşivdeki
#   boşlukları dolduran biri bunu sorabilir. Geleceği tahmin eden sormaz.
#
# İkinci soruyu da ölçelim. Temmuzdan kasıma her ay, kendisinden önceki aylarla eğitilen ağaçla
# tahmin ediliyor.

# %%
tarihe_gore = capraz_dogrula(veri, ADAYLAR, taban=[cogunluk()], olcut=auc, kat=5, zaman="tarih")

# %% jupyter={"source_hidden": true} tags=["hide-input"]
for ad, k in tarihe_gore.items():
    print(f"{ad}: AUC {Tablo.yaz(fmean(k.sonra))}, {k}")

# %% [markdown]
# Parmak izi yine kazandırıyor: AUC 0,6990. Bu kez kazanç sahte değil, çünkü ağaç yalnızca geçmiş
# ayları gördü ve gelecek ay karşısına yine aynı haneler çıkacak. Aynı iki sütun bir soruda işe
# yaradı, öbüründe yaramadı. Bu yüzden bölmeyi ölçmeden önce, modelin kullanılacağı yere bakarak
# seçin. Bizim marketimiz her ay liste çıkaracak. Bundan sonra hep tarihe göre bölüyoruz.
#
# ## Hanenin Kendi Geçmişi
#
# Ağacın parmak izinden, dolambaçlı yoldan öğrendiği şudur: bu hane ayların kaçta kaçında gelmiyor?
# Bir modelin zahmetle ezberlediği şeyi ona sütun olarak verebiliriz.
#
# İlk akla gelen, hanenin öbür satırlarındaki etiketlerin ortalamasıdır. Satırın kendi etiketini
# dışarıda bıraktığı için güvenli görünür. İkinci adayımız yalnızca kapanmış etiketleri, yani 28
# günlük ufku o sabaha kadar bitmiş olanları kullanıyor. Böyle bir satırı olmayan haneye nisanın
# pozitif oranını yazıyoruz. Nisan hep eğitimde kaldığı için bu sayı ayrılmış satırları görmez.

# %%
from datetime import timedelta
from statistics import fmean

UFUK = timedelta(28)
NISAN_ORANI = fmean(veri.suz(lambda satir: satir["tarih"] == gunler[0]).etiketler)


def oran(satirlar):
    return fmean(s["gelmedi"] for s in satirlar) if satirlar else NISAN_ORANI


# %% [markdown]
# İki aday yalnızca hangi satırları seçtiklerinde ayrılıyor. `hesapla` bir fonksiyonu her satıra
# uygular, `ekle` sonucu tabloya yazar.


# %%
def obur_aylar(satir):
    return oran([s for s in hane_satirlari[satir["hane"]] if s["tarih"] != satir["tarih"]])


def kapanmis_aylar(satir):
    return oran([s for s in hane_satirlari[satir["hane"]] if s["tarih"] + UFUK <= satir["tarih"]])


veri = veri.ekle("obur", veri.hesapla(obur_aylar))
veri = veri.ekle("kapanmis", veri.hesapla(kapanmis_aylar))

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Hanenin satırları ters çevrilince de karıştırılınca da aynı oran çıkar.
zar = Random(0)
for diz in (list.reverse, zar.shuffle):
    for ss in hane_satirlari.values():
        diz(ss)
    assert veri.hesapla(kapanmis_aylar) == veri.sutun("kapanmis")
for ss in hane_satirlari.values():
    ss.sort(key=lambda s: s["tarih"])

ornek = veri.suz(lambda satir: satir["hane"] == ORNEK)
goster(
    Tablo(
        ["alan", *(AYLAR[gun.month] for gun in ornek.sutun("tarih"))],
        [
            ["gelmedi", *map(str, ornek.etiketler)],
            ["öbür aylar", *(Tablo.yaz(d, ".2f") for d in ornek.sutun("obur"))],
            ["kapanmış aylar", *(Tablo.yaz(d, ".2f") for d in ornek.sutun("kapanmis"))],
        ],
        baslik=f"{ORNEK} numaralı hanenin etiketleri ve iki oranı",
    )
)

# %% [markdown]
# Temmuz sütununa bakın. O sabah üç etiket kapanmış ve biri 1, yani oran 0,33. Öbür yedi ayda üç
# tane 1 var, yani oran 0,43. Ama bunlardan ikisi ağustosla eylüle aittir ve o sabah henüz
# yaşanmamıştır. İki oranı da lojistik regresyonla ölçelim. `dene`, iki sütun listesini tarihe göre
# bölerek karşılaştırıyor.

# %%
from uretme_core import lojistik, olcekle


def tarif(sutunlar):
    return [kullan(ad) for ad in sutunlar] + [olcekle(), lojistik()]


def dene(once, sonra):
    adaylar = {"aday": tarif(sonra)}
    sonuc = capraz_dogrula(
        veri.sutunlarla([]), adaylar, taban=tarif(once), olcut=auc, kat=5, zaman="tarih"
    )
    return sonuc["aday"]


sizinti = dene(once=["kapanmis"], sonra=["obur"])

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from dataclasses import replace

kasim = veri.suz(lambda satir: satir["tarih"].month == 11)
assert kasim.sutun("obur") == kasim.sutun("kapanmis")
aylik = [
    {"ayrılan ay": ay, "AUC": puan, "oran": ad}
    for ad, puanlar in {"kapanmış aylar": sizinti.once, "öbür aylar": sizinti.sonra}.items()
    for ay, puan in zip(range(7, 12), puanlar, strict=True)
]
sekil.cizgi(aylik, "ayrılan ay", "AUC", renk="oran").sun(
    alt="İki oranın temmuzdan kasıma aldığı AUC. Öbür ayların oranı ilk aylarda açıkça önde; "
    "kasımda iki çizgi birleşiyor."
)
# Kütüphane bu sızıntıyı göremez; işareti kendimiz koyuyoruz.
print(f"kapanmış aylar: AUC {Tablo.yaz(fmean(sizinti.once))}")
print(f"öbür aylar: AUC {Tablo.yaz(fmean(sizinti.sonra))}, {replace(sizinti, sizintili=True)}")

# %% [markdown]
# Öbür aylar önde başlıyor ve fark aydan aya kapanıyor. Kasım tablonun son ayıdır. Orada sızacak bir
# gelecek kalmadığı için iki sütun eşittir. Model kullanılırken de gelecek aylar elinizde olmayacak,
# yani baştaki üstünlüğü hiç göremeyeceksiniz.
#
# Tarihe göre bölmek bu sızıntıyı önleyemedi. Veri bölmesi satırları ayırır, ama bir sütunun içine
# önceden yazılmış geleceği çıkaramaz. Farkın aralığı ne olursa olsun ölçüm geçersizdir ve öbür
# ayları bırakıyoruz.
#
# Kapanmış aylar ise tek başına 0,8045 alıyor. Derin ağaç parmak izinden ancak 0,6990
# çıkarabilmişti. Peki bu sütun, elimizdekilerin üstüne ne katıyor? Özetlerin üçü de birkaç hanede
# çok büyük değerler aldığı için lojistik regresyona [logaritmalarını](5_1_bicim.ipynb) veriyoruz.
# `log1p`, sayıya 1 ekleyip logaritmasını alır ve böylece sıfırda da çalışır.

# %%
from math import log1p

for ad in ["gecen_gun", "siklik", "harcama"]:
    veri = veri.ekle("log_" + ad, [log1p(deger) for deger in veri.sutun(ad)])

# %% [markdown]
# Kapanmış ayları üç ayrı karar öncesi çizginin yanına ekliyoruz.

# %%
GUN, SIKLIK, HARCAMA = "log_gecen_gun", "log_siklik", "log_harcama"
ustune = {
    "geçen günün üstüne": dene([GUN], [GUN, "kapanmis"]),
    "sıklığın üstüne": dene([SIKLIK], [SIKLIK, "kapanmis"]),
    "üç özetin üstüne": dene([GUN, SIKLIK, HARCAMA], [GUN, SIKLIK, HARCAMA, "kapanmis"]),
}

# %% jupyter={"source_hidden": true} tags=["hide-input"]
goster(katki_tablosu(ustune, baslik="AUC, tarihe göre: kapanmış ayların oranını eklemek"))
print(f"Sıklığa öbür iki özeti eklemek: {dene([SIKLIK], [GUN, SIKLIK, HARCAMA])}")

# %% [markdown]
# Karar öncesi çizgi güçlendikçe katkı küçülüyor. Geçen günün üstüne +0,0215 olan katkı, sıklığın
# üstüne +0,0024 oluyor ve üç özetin üstüne belirsiz kalıyor. Olası bir nedeni, sıklığın 84 günlük
# penceresinin son üç etiketin okunduğu günleri büyük ölçüde kapsamasıdır.
#
# Önceki dersten elimizde sıklık kalmıştı. Tablonun altındaki ölçüme göre üç özetin onu geçtiğini
# burada da gösteremiyoruz. [Karar kuralına](1_2_rastlanti.ipynb#karar-kuralı) göre kapanmış ayları
# sıklığın yanına alırız, ama AUC'deki kazancın küçük olduğunu da söyleriz. Üç özeti kullanan bir
# modele ise eklemeyiz. Oradaki aralık dar: ölçüm, AUC'de binde ikilik bir katkıyı bile görebilirdi.
#
# ## İş Başında
#
# Ölçmeden önce tabloda kaç ayrı kişi olduğunu sayın. Model yeni kişilerde kullanılacaksa gruba
# göre, aynı kişilerin geleceğinde kullanılacaksa tarihe göre bölün. Eski etiketleri özellikle
# ayrıntılı bir olay kaydınız yokken deneyin, ama yeni gelen bir kişide bu sütunun boş olacağını
# unutmayın.

# %%
import pandas as pd

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("haneler"), parse_dates=["tarih"])
df = df[df["tarih"] < "2017-12-01"]  # Aralık ayı sınama kümesidir.


def oranla(df):
    df = df.sort_values(["hane", "tarih"], ignore_index=True)
    df["onceki"] = df.groupby("hane")["gelmedi"].shift(1)
    eskiler = df.fillna({"onceki": 0}).groupby("hane")["onceki"]
    df["oran"] = eskiler.cumsum() / eskiler.cumcount()
    return df


aylar = oranla(df)

# %% [markdown]
# `groupby` ardından gelen `shift(1)`, her satıra aynı hanenin bir üstteki etiketini yazar. Üstteki
# satır önceki ay olsun diye önce sıralıyor, `ignore_index=True` ile satırları baştan numaralıyoruz.
# Bir satır kaydırmak burada yeter, çünkü kesim günlerimizin arası ufuktan uzundur. `cumsum` o
# satıra kadarki değerleri toplar, `cumcount` hanenin önceki satırlarını sayar. İlk ayda ikisi de
# sıfırdır ve oran boş kalır. Gradyan artırma boş değeri kabul eder.
#
# Bu kez bütün haneleri kullanıyoruz. Önce parmak izini iki bölmeyle ölçelim. `GroupKFold`,
# scikit-learn'ün grup bölmesidir ve grupları `groups` argümanından öğrenir. Gradyan artırma, büyük
# tablolarda ne zaman duracağını rastgele ayırdığı satırlara bakarak seçer. O bölme haneleri
# gözetmediği için onu `early_stopping=False` ile kapatıyoruz.

# %%
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.model_selection import GroupKFold, KFold, cross_val_score

artirma = HistGradientBoostingClassifier(max_iter=40, max_depth=4, early_stopping=False)
X, y, gruplar = aylar[["hane", "ilk_sepet"]], aylar["gelmedi"], aylar["hane"]
katlar = KFold(5, shuffle=True, random_state=0)
karisik = cross_val_score(artirma, X, y, cv=katlar, scoring="roc_auc")
gruplu = cross_val_score(artirma, X, y, cv=GroupKFold(5), groups=gruplar, scoring="roc_auc")
print(f"rastgele {karisik.mean():.2f}, haneye göre {gruplu.mean():.2f}")

# %% [markdown]
# Gradyan artırma da ezberliyor. Son olarak oranı, tarihe göre bölerek sıklığın yanına ekleyelim.

# %%
from uretme_core.kopru import degerlendir

ekler = {"+ kapanmış aylar": lambda X: X[["oran"]]}
eski = ["siklik"]
artirmada = degerlendir(
    aylar, ekler, etiket="gelmedi", sutunlar=eski, model=artirma, zaman="tarih", scoring="roc_auc"
)
artirmada

# %% jupyter={"source_hidden": true} tags=["hide-input"]
yarisi = aylar[aylar["hane"] <= 1250].sort_values(["tarih", "hane"])
assert (yarisi["oran"].fillna(NISAN_ORANI) - list(veri.sutun("kapanmis"))).abs().max() < 1e-9
for sira in (df.iloc[::-1], df.sample(frac=1, random_state=0)):
    assert oranla(sira).equals(aylar)
assert karisik.min() > gruplu.max()

# %% [markdown]
# Katkı burada da küçük, ama aralık daha geniş ve karar belirsiz. Bu ölçüm ancak 0,0076 kadar bir
# katkıyı güvenle görebilirdi. Gradyan artırmayla çalışsaydık oranı almazdık.
#
# ## Özet
#
# - Bir grubun satırları bölmenin iki yanına dağılırsa model grubu ezberleyebilir. Parmak izi,
#   rastgele bölmede derin ağaca çok kazandırdı. Grup bölmesinde bu katkı kayboldu.
# - Grup bölmesi yeni haneleri, tarihe göre bölme tanıdık hanelerin geleceğini ölçer. İkincisinde
#   parmak izi, sızıntı olmadan taban çizgisini geçti.
# - Hanenin eski etiketlerinden yalnızca kapanmış olanlar kullanılabilir. Sonraki ayları da katmak
#   bir sızıntıdır ve hiçbir veri bölmesi onu önlemez.
# - Ürettiğimiz öznitelik, hanenin kapanmış aylarının kaçta kaçında gelmediğidir. Lojistik
#   regresyonda geçen günün ve sıklığın üstüne kazandırdı. Sıklığın üstündeki kazanç küçüktü. Üç
#   özetin üstüne bir katkı gösteremedik.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Özetteki kararlar, yukarıdaki ölçümlerle uyuşuyor mu?
KARARLAR = {
    "Parmak izi rastgele bölmede kazandırır; haneye göre bölünce dörtte biri bile kalmaz": (
        kurayla["parmak izi"].karar == "kazanç"
        and haneye_gore["parmak izi"].ortalama < kurayla["parmak izi"].ortalama / 4
    ),
    "Tarihe göre bölmede parmak izi yine kazandırır": tarihe_gore["parmak izi"].karar == "kazanç",
    "Kapanmış aylar, geçen günün ve sıklığın üstüne kazandırır": (
        ustune["geçen günün üstüne"].karar == ustune["sıklığın üstüne"].karar == "kazanç"
    ),
    "Kapanmış ayların üç özetin üstüne katkısı gösterilemez": (
        ustune["üç özetin üstüne"].karar == "belirsiz"
    ),
}
assert all(KARARLAR.values())

# %% [markdown]
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri yükler; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core.alistirmalar.ders_5_4 import denetle_1, denetle_2, denetle_3, denetle_4, denetle_5

# %% [markdown]
# ### Alıştırma 1: Tanıdık satırlar
#
# Başkasının kurduğu bir veri bölmesini denetliyorsunuz. `egitim` ile `ayrilmis`, iki kümedeki
# satırların hane numaralarını tutan listelerdir; bir numara birçok kez geçebilir. Ayrılmış
# satırlardan, hanesi eğitimde de bulunanların oranını 0 ile 1 arasında veren `taninan_orani`
# fonksiyonunu yazın.


# %% tags=["alistirma"]
def taninan_orani(egitim, ayrilmis):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_1(taninan_orani)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Eğitimdeki numaraları bir `set` içine koyun. Ayrılmış listedeki yinelemeleri ise atmayın.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def taninan_orani(egitim, ayrilmis):
#     tanidiklar = set(egitim)
#     return sum(hane in tanidiklar for hane in ayrilmis) / len(ayrilmis)
#
#
# denetle_1(taninan_orani)
# ```
#
# Izgaranın üstündeki ilk oran budur. Onu, modelin kullanılacağı yerde beklediğiniz oranla
# karşılaştırın. Gelecek ay tahmin edeceğiniz müşterilerin yarısı yeni olacaksa, hemen herkesi
# tanıyan bir ayrılmış küme o günü anlatmaz.
#
# </details>
#
# ### Alıştırma 2: Haftalık satırlar
#
# Market artık her hafta tahmin istiyor; ufuk ise bir haftadan uzun. Bir hanenin, `gun` sabahında
# kapanmış olan etiketlerinin ortalamasını veren `kapanmis_oran` fonksiyonunu yazın. `satirlar`,
# hanenin eski ve yeni bütün satırlarıdır ve sıralı olmayabilir. Her birinde `tarih` ile `gelmedi`
# bulunur. `ufuk` bir tam sayıdır: satırın etiketi, kendi tarihiyle başlayan bu kadar günden okunur.
# Kapanmış etiket yoksa `None` verin.


# %% tags=["alistirma"]
def kapanmis_oran(satirlar, gun, ufuk):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_2(kapanmis_oran)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# 1 Nisan satırının 28 günlük ufku 28 Nisan akşamı biter. Etiketini ilk kez hangi sabah bilirsiniz?
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def kapanmis_oran(satirlar, gun, ufuk):
#     etiketler = [s["gelmedi"] for s in satirlar if (gun - s["tarih"]).days >= ufuk]
#     if not etiketler:
#         return None
#     return sum(etiketler) / len(etiketler)
#
#
# denetle_2(kapanmis_oran)
# ```
#
# Ufuk 28 günse geçen haftanın satırı eskidir, ama etiketi önümüzdeki üç haftaya da bakar. Bu
# tabloda `shift(1)` sızdırırdı; dört satır kaydırmak gerekir. Aynı nedenle, tarihe göre bölerken
# eğitimle ayrılmış küme arasında da boşluk bırakılır; `capraz_dogrula` fonksiyonunun `bosluk`
# seçeneği bunun içindir.
#
# </details>
#
# ### Alıştırma 3: Grup hangisi?
#
# Kırk okuldan, her satırı bir öğrencinin bir deneme sınavı olan bir tablonuz var. Eğittiğiniz
# model, bu kırk okulun dışındaki okullarda kullanılacak. Satırları nasıl bölersiniz? Yanıtınızı
# `"a"` gibi bir harfle verin.
#
# - (a) Rastgele.
# - (b) Öğrenciye göre.
# - (c) Okula göre.
# - (d) Sınavın tarihine göre.

# %% tags=["alistirma"]
yanit = None
denetle_3(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Model kullanılırken karşısına çıkacak satırın nesi yeni olacak?
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# yanit = "c"
# denetle_3(yanit)
# ```
#
# Gruplar iç içeyse kullanımda yeni olacak en geniş grubu seçin. Okulu ayırmak öğrencilerini de
# ayırır; öğrenciyi ayırmak ise modelin okulu ezberlemesini önlemez. Tabloda yüz bin satır olsa da
# yeni bir okul hakkındaki kanıtınız kırk okuldan gelir.
#
# </details>
#
# ### Alıştırma 4: Haneyi kendisiyle anlatmak
#
# Üç özetle kapanmış ayların oranını gören lojistik regresyonu, tarihe göre bölmede geçmeye çalışın.
# Bu zor bir çizgidir ve alıştırmayı tamamlamak için geçerli bir öznitelik ölçmeniz
# yeter. `ozniteligim` fonksiyonu, etiketi silinmiş bir satırı ve aynı hanenin önceki satırlarını,
# eskiden yeniye dizilmiş olarak alır. Her satırda `tarih`, `gecen_gun`, `siklik`, `harcama` ve
# `kapanmis`, önceki satırlarda ayrıca `gelmedi` vardır; hanenin ilk ayında liste boştur. Bir sayı
# ya da adlardan sayılara bir sözlük verin.


# %% tags=["alistirma"]
def ozniteligim(satir, oncekiler):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_4(ozniteligim)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# On iki haftada beş sepet, hep beş sepet alan hane için olağandır. Eskiden otuz sepet alan hane
# için de öyle mi?
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def ozniteligim(satir, oncekiler):
#     sikliklar = [s["siklik"] for s in oncekiler] + [satir["siklik"]]
#     olagan = sum(sikliklar) / len(sikliklar)
#     return (satir["siklik"] + 1) / (olagan + 1)
#
#
# denetle_4(ozniteligim)
# ```
#
# Bu öznitelik, haneyi öbür hanelerle değil, kendi olağan düzeyiyle karşılaştırır; eklenen 1, sıfıra
# bölmeyi önler. Ama kazanmıyor: katkısı belirsiz. On beşten fazla fikir denedik: bu oran, onun
# harcamayla kurulanı, geçen ayın etiketi, hiç gelmediği bir ay olup olmadığı, yumuşatılmış oran ve
# eski sıklıklarla geçen günlerin çeşitli özetleri. Hiçbiri ölçülebilir bir kazanç vermedi. Bu,
# çizginin geçilemeyeceğini göstermez; beş ay, küçük bir katkıyı görmeye yetmeyebilir. Siz
# geçerseniz kaç fikir denediğinizi de not edin.
#
# </details>
#
# ### Alıştırma 5: Geçen aya göre
#
# Hane eskisinden seyrek mi geliyor? `df` tablosunda `hane`, `tarih` ve `siklik` sütunları var.
# Satırlar herhangi bir sırada olabilir. Her satırın sıklığından, aynı hanenin bir önceki ayındaki
# sıklığı çıkarın. Sonuç, `df` ile aynı dizini taşıyan bir Series olsun. Hanenin ilk ayında değer
# boş kalmalı.

# %% tags=["alistirma"]
import pandas as pd

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("haneler"), parse_dates=["tarih"])


def siklik_degisimi(df):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_5(siklik_degisimi)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Sıralayın, gruplayın, kaydırın. `sort_values` satırların dizinini korur. Tarifteki
# `ignore_index=True` ise onları baştan numaralar, onu burada yazmayın.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# import pandas as pd
#
# from uretme_core import csv_yolu
#
# df = pd.read_csv(csv_yolu("haneler"), parse_dates=["tarih"])
#
#
# def siklik_degisimi(df):
#     sirali = df.sort_values("tarih")
#     return sirali["siklik"] - sirali.groupby("hane")["siklik"].shift(1)
#
#
# denetle_5(siklik_degisimi)
# ```
#
# Sonucu `df["degisim"] = siklik_degisimi(df)` ile tabloya yazabilirsiniz. pandas değerleri sıraya
# göre değil, dizine göre yerleştirdiği için her biri kendi satırına düşer. Sıklık o sabah bilinir.
# Bu yüzden, etiketin tersine, satırın kendi değerini de kullanabildik.
#
# </details>
#
# ## Daha Derine
#
# ### Katkı, sütunun biçimine de bağlıdır
#
# Kapanmış ayları özetlerin logaritmalarının yanında ölçmüştük. Özetleri ham bıraksaydık ne
# bulurduk? Tabloya, logaritmadan etkilenmeyen ağacı da koyduk.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
HAM, YARI = ["gecen_gun", "siklik", "harcama"], ["log_gecen_gun", "siklik", "harcama"]
bicimler = {
    "ham geçen gün": dene(["gecen_gun"], ["gecen_gun", "kapanmis"]),
    "geçen gün, ağaçla": capraz_dogrula(
        veri.sutunlarla(["gecen_gun"]), {"+": [kullan("kapanmis")]}, olcut=auc, kat=5, zaman="tarih"
    )["+"],
    "ham sıklık": dene(["siklik"], ["siklik", "kapanmis"]),
    "ham üç özet": dene(HAM, [*HAM, "kapanmis"]),
    "üç özet, yalnız geçen günün logaritması": dene(YARI, [*YARI, "kapanmis"]),
}
goster(katki_tablosu(bicimler, baslik="AUC, tarihe göre: kapanmış ayların oranını eklemek"))

# %% [markdown]
# Ham geçen günün üstüne katkı +0,0400 çıkıyor. Logaritmayla ve ağaçla bulduğumuz, bunun yarısına
# yakın ve ağaçta karar belirsiz. Karar öncesi çizginin puanı logaritmayla değişmedi, çünkü tek bir
# sütunun sırası aynı kalır. Değişen, iki sütunun modelde nasıl toplandığıdır. Üç özetin üstündeki
# küçük katkıda ise biçim, kararı bile değiştirebiliyor. Bir katkıyı bildirirken hangi modelde ve
# hangi sütunların yanında ölçtüğünüzü de yazın.
#
# ### Hane numarasını hedef kodlamak
#
# Ezberi modelin yerine bir hazırlama adımı da yapabilir. Hane, çok değerli bir kategoridir ve
# [Kategori Kodlama](2_3_kategori_kodlama.ipynb) dersinden sonra akla hedef kodlama gelir.
# `hedef_kodla` yalnızca eğitim satırlarından öğrenir ve hiçbir satırın koduna kendi etiketini
# katmaz. Hanelerin az satırı olduğu için yumuşatmayı küçük tutup kodu üç özetin yanına ekleyelim.

# %%
from uretme_core import hedef_kodla

ozetli = veri.sutunlarla(["gecen_gun", "siklik", "harcama"])
kodsuz = [olcekle(), lojistik()]
kodlu = {"kod": [hedef_kodla("hane", yumusatma=2), olcekle(), lojistik()]}
kod_rastgele = capraz_dogrula(
    ozetli, kodlu, taban=kodsuz, olcut=auc, kat=5, tekrarlar=[1], rastgele=True
)
kod_tarihli = capraz_dogrula(ozetli, kodlu, taban=kodsuz, olcut=auc, kat=5, zaman="tarih")

# %% jupyter={"source_hidden": true} tags=["hide-input"]
kodla = {"rastgele": kod_rastgele["kod"], "tarihe göre": kod_tarihli["kod"]}
goster(katki_tablosu(kodla, baslik="AUC, lojistik: üç özete hanenin hedef kodunu eklemek"))

# %% [markdown]
# Rastgele bölme, üç özetin üstüne bile bir kazanç bildiriyor. Bu kadar
# küçük bir katkı kimsede kuşku uyandırmaz. Oysa rastgele bölmede eğitim satırları hanenin sonraki
# aylarını da içerir ve kod, bizim "öbür aylar" sütunumuzun bir benzeridir. Tarihe göre bölünce bir
# kazanç göremiyoruz. Bir adımın yalnızca eğitim kümesinden öğrenmesi, ancak eğitim kümesi doğru
# seçilmişse sızıntıyı önler.
#
# ### Modele yeni, markete yeni
#
# Grup bölmesinde ayrılan haneler model için yenidir, market için değil: üç özetleri, aylara yayılan
# sepetlerinden hesaplanmıştır. Kartını dün almış bir müşterinin ise ne dolu bir penceresi ne de
# kapanmış bir etiketi vardır. Onu soruyorsanız ölçümü hanelerin ilk satırlarında yapmalısınız.
#
# Grup bölmesi takvimi de gözetmez; eğitimle ayrılmış küme aynı aylardan gelir. Model hem başka
# hanelerde hem de gelecekte kullanılacaksa iki kuralı birleştirin: ızgaranın sol üst köşesiyle
# eğitin, sağ alt köşesinde ölçün. Bunun için `capraz_dogrula` fonksiyonuna `grup="hane"` ile
# `zaman="tarih"` seçeneklerini birlikte verin; her ay, eğitimde hiç satırı olmayan hanelerde
# ölçülür.
#
# ### Satır çok, kanıt az
#
# Bir hanenin sekiz satırı, sekiz ayrı hane kadar bilgi taşımaz. Rastgele bölmenin aralığı bunu
# bilmez; bütün katlarda aynı haneler bulunduğu için katlar birbirine benzer ve aralık yeni haneler
# için fazla dar kalabilir. Tarihe göre bölmenin aralıkları da yalnızca beş aya ve hep aynı hanelere
# dayanıyor. Bir sonucu bildirirken satır sayısının yanına grup ve dönem sayısını da yazın.
#
# ## Sonraki Adım
#
# Bir hanenin eski etiketlerini, ne zaman öğrenildiklerine dikkat ederek özniteliğe çevirdik.
# [Gecikme](5_5_gecikme.ipynb) dersinde tek bir metro istasyonunun binlerce gününe bakacağız. Orada
# başlangıçta hiç sütunumuz olmayacak; hepsini takvimden ve etiketin kendi geçmişinden üreteceğiz.
#
# <!-- slaytlar
# # Soru
# - Geçmiş dersinde 1 Ekim
# - Aynı işi her ayın
# + Ama hanelerimiz çoğalmaz
# - Sorumuz şu
#
# # Değişmeyen iki sütun, hanenin parmak izidir
# çıktı: `numaralı hanenin satırları`
#
# # Bölmenin üç yolu
# - Tabloyu, her sırası bir
# - Çapraz doğrulamanın beş katını
# - İkincisine grup bölmesi
#
# # Ayrılmış etiketi aynı haneden tahmin edin
# çıktı: `oynat={"bölme": "rastgele"`
#
# # İki aday ve grup bölmesi
# kod: `ADAYLAR = {`
# kod: `haneye_gore = capraz_dogrula(`
#
# # Yeni hanelerde parmak izinin katkısı kayboluyor
# çıktı: `AUC: derin ağaç, taban`
# - Demek ki ağaç hangi
# - Güven aralığı bizi rastlantıya
#
# # Tarihe göre bölünce haneyi tanımak hile değil
# - Temmuzdan kasıma her ay
# çıktı: `in tarihe_gore.items()`
# - Bu kez kazanç sahte
#
# # Yeni öznitelik: hanenin gelmediği ayların oranı
# - İlk akla gelen, hanenin
# - İkinci adayımız yalnızca kapanmış
# çıktı: `etiketleri ve iki oranı`
#
# # İki oran, seçtikleri satırlarda ayrılıyor
# kod: `def obur_aylar(`
# kod: `def kapanmis_aylar(`
#
# # Öbür aylar önde, çünkü geleceği görüyor
# çıktı: `aylik = [`
#
# # Kapanmış aylar ne katıyor?
# çıktı: `(ustune, baslik=`
# - Karar öncesi çizgi güçlendikçe
# - Karar kuralına göre kapanmış
#
# # Kural: bölmeyi kullanım yerine göre seçin
# - Ölçmeden önce tabloda kaç
# - Model yeni kişilerde kullanılacaksa
# - Hanenin eski etiketlerinden yalnızca
# + Sonraki ayları da katmak
#
# # Sınıfa soru
# soru: Bir fabrika, aynı kırk makinenin gelecek ayki arızalarını tahmin edecek. Makine numarası,
# soru: tarihe göre bölmede kazandırıyor; makineye göre bölmede kazandırmıyor. Sütunu tutar
# soru: mısınız? Model başka bir fabrikaya satılırsa ne değişir?
# yanıt: Tutarız: aynı makinelerin geleceğini tarihe göre bölme ölçer. Başka fabrikada makineler
# yanıt: yenidir. Orada grup bölmesine bakar, sütunu almayız.
# -->

# %% [markdown]
# # Biçim
#
# Bu kısımda abone tablosundan ayrılıyor, başka tablolarda öznitelik (iş yerindeki adıyla *özellik*)
# üretiyoruz. İlk işimiz, bir evin kaça satılacağını tahmin etmek. Böyle, yanıtı bir sayı olan
# tahmin işlerine **regresyon** (*regression*) denir. Evin ölçüleri tabloda hazır, ama onları modele
# olduğu gibi vermek zorunda değiliz: toplayabilir, logaritmalarını alabilir, parçalara
# ayırabiliriz.
#
# Sorumuz şu: **Hangi model, bir sayıyı hangi biçimde ister?** Dersin sonunda bir modelin hatalarına
# bakarak eksik olan biçimi bulabilecek ve katkısını ölçebileceksiniz.
#
# > Tablo, ABD'nin Ames kentinde 2006 ile 2010 arasında yapılmış 2930 konut satışıdır; Dean De Cock
# > derlemiştir. Sütunlar, kaynak ve lisans [Veri Sözlüğü](../book/veri.md) sayfasındadır.
#
# ## Kaç Dolar, Yüzde Kaç?
#
# Model arsa, oda sayısı ve yapım yılı gibi on bir sütun görüyor. Evin alanı bunlardan üçüne
# dağılmış: girişteki odalar `zemin_kat`, üstteki odalar `ust_kat`, alttakiler `bodrum` sütununda.
# Alanlar fit karedir; bin fit kare yaklaşık 93 metrekare eder. Önce birkaç yüz eğitim evine
# bakalım.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import Tablo, bol, goster, sekil
from uretme_core.gercek import evler

ALAN, FIYAT = "alan (fit kare)", "fiyat (bin dolar)"
ALANLAR = {"girişin alanı": ["zemin_kat"], "toplam alan": ["zemin_kat", "ust_kat", "bodrum"]}
ornek_evler = sorted(list(bol(evler()).egitim)[:350], key=lambda ev: ev["ust_kat"] > 0)
noktalar = [
    {
        ALAN: sum(ev[parca] for parca in parcalar),
        FIYAT: round(ev["fiyat"] / 1000),
        "tür": "üstte oda var" if ev["ust_kat"] else "üstte oda yok",
        "alan": ad,
        "yazı": f"{len(ornek_evler)} ev; yatay eksende {ad}.",
    }
    for ad, parcalar in ALANLAR.items()
    for ev in ornek_evler
]
sekil.nokta(noktalar, ALAN, FIYAT, renk="tür", boy=22).sun(
    alt="Evlerin alanı ve fiyatı. Fiyat alanla birlikte yükseliyor ve yelpaze gibi açılıyor. "
    "Girişi aynı büyüklükteki evlerden üstte odası olanlar daha pahalı; toplam alanda iki tür "
    "iç içe geçiyor.",
    oynat={"alan": "girişin alanı"},
    yazi="yazı",
    yukseklik=280,
)

# %% [markdown]
# Fiyatı dolarına kadar bilemeyiz; bu yüzden ne kadar yanıldığımızı ölçeriz. Gerçek değerden tahmini
# çıkarınca kalana **artık** (*residual*) denir. Artıkların işaretlerini atıp ortalamasını alırsak,
# ilk dersten tanıdığımız ortalama mutlak hatayı (MAE) buluruz. Üç uydurma evde hesaplayalım;
# fiyatlar bin dolardır.

# %%
from math import exp, log

gercekler, tahminler = [110, 510, 500], [100, 500, 550]
artiklar, log_artiklar = [], []
for gercek, tahmin in zip(gercekler, tahminler):
    artiklar.append(gercek - tahmin)
    log_artiklar.append(log(gercek) - log(tahmin))

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from statistics import fmean

oranlar = [g / t for g, t in zip(gercekler, tahminler)]
goster(
    Tablo(
        ["gerçek", "tahmin", "artık", "gerçek / tahmin", "logaritmada artık"],
        zip(gercekler, tahminler, artiklar, oranlar, log_artiklar),
        bicim={"artık": "+d", "gerçek / tahmin": ".2f", "logaritmada artık": "+.3f"},
        notlar=[
            f"Ortalama mutlak hata: {Tablo.yaz(fmean(map(abs, artiklar)), '.1f')} bin dolar; "
            f"logaritmada {Tablo.yaz(fmean(map(abs, log_artiklar)), '.3f')}."
        ],
    )
)

# %% [markdown]
# İlk iki evde onar bin dolar yanıldık. Oysa bu, ucuz ev için ciddi, pahalı ev için küçük bir
# hatadır. Bize farkı değil, oranı ölçen bir cetvel gerekiyor.
#
# **Logaritma** (*logarithm*) böyle bir cetveldir: eşit oranları eşit farklara çevirir. 100'den
# 200'e çıkmak da 500'den 1000'e çıkmak da logaritmayı aynı miktarda artırır. Python'da `log` doğal
# logaritmayı alır, `exp` onu geri çevirir. Son sütunda yüzde onluk sapma 0,095, yüzde ikilik sapma
# 0,020 olmuş. Yani logaritmadaki küçük bir hata, yüzle çarpılınca yaklaşık bir yüzde olarak okunur.
# Etiketimiz bundan sonra fiyatın logaritması olacak. `evler(log=True)`, tabloyu bu etiketle,
# `log_fiyat` ile verir.
#
# ## Toplayan Model, Soran Model
#
# [Kategori Kodlama](2_3_kategori_kodlama.ipynb) dersinde kullandığımız doğrusal regresyon, her
# sütunu bir katsayıyla çarpar ve çarpımları bir sabite ekler. Tek bir sütunla bu, noktaların
# arasından düz bir çizgi geçirmektir. Ağaç ise yine evet–hayır soruları sorar ve her yaprakta,
# oraya düşen eğitim evlerinin ortalamasını söyler.
#
# Şekle dönün. Girişi aynı büyüklükteki evlerden, üstte de odası olanlar daha pahalı. *Şekille
# oynayın* düğmesine basıp toplam alanı seçin: iki bulut iç içe geçiyor. İlk adayımız bu toplam. Onu
# iki modelle de ölçelim. Ağacın derinliğini sonuca bakarak seçmiyor, her zamanki gibi 6'da
# bırakıyoruz. Sınama kümesine (*test kümesi*) bu derste hiç dokunmayacağız.

# %%
from uretme_core import agac, bol, capraz_dogrula, dogrusal, oznitelik
from uretme_core.gercek import evler


def toplam_alan(ev):
    return ev["zemin_kat"] + ev["ust_kat"] + ev["bodrum"]


bolme = bol(evler(log=True))
toplam = oznitelik("toplam", toplam_alan)

# %%
agacta = capraz_dogrula(bolme, {"toplam": [toplam]}, model=agac())
dogrusalda = capraz_dogrula(bolme, {"toplam": [toplam]}, model=dogrusal())

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import katki_tablosu, ortalama

toplamla = {"ağaç: toplam": agacta["toplam"], "doğrusal: toplam": dogrusalda["toplam"]}
goster(katki_tablosu(toplamla, baslik="Ortalama mutlak hata: toplam alanı eklemek", goreli=True))
taban_cizgisi = fmean(capraz_dogrula(bolme, {"aynı": []}, model=ortalama())["aynı"].once)
print("Her eve ortalamayı söyleyen taban çizgisinin hatası:", Tablo.yaz(taban_cizgisi, ".2f"))

# %% [markdown]
# Hata ölçtüğümüz için eksi katkı iyidir. *Göreli* sütunu, hatanın yüzde kaç değiştiğini söyler.
# Hiçbir sütuna bakmayan taban çizgisinin (*baseline*) hatası 0,31. Doğrusal regresyonunki 0,1164,
# yani bu model bir evin fiyatında ortalama yüzde on iki kadar yanılıyor.
#
# Toplam alan, ağacın hatasını %6,6 azalttı. Ağaç her soruda tek bir sütuna bakar. "Ev büyük mü?"
# demek için birkaç soru harcaması gerekir; toplam hazırsa bir soru yeter.
#
# Doğrusal regresyonda ise karar "önemsiz". Bu model sütunları zaten toplar: üç alana aynı katsayıyı
# vererek toplamı kendisi kurabilirdi. [Karar kuralı](1_2_rastlanti.ipynb#karar-kuralı) gereği
# toplamı ağaçta tutuyor, doğrusal regresyonda bırakıyoruz.
#
# ## Artıklar Ne Söylüyor?
#
# Doğrusal regresyonun eksiği başkadır: bir sütunun her birimine aynı değeri biçer, yani eğri
# çizemez. Bunun hangi sütunda sorun olduğunu artıklar gösterir. Eğitim evlerini bir sütuna göre
# sıralayıp on eşit dilime ayıralım. Düz çizgi yetiyorsa her dilimin ortalama artığı sıfıra yakın
# olmalıdır.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from statistics import median

egitim = bolme.egitim
kalanlar = [y - t for y, t in zip(egitim.etiketler, dogrusal().egit(egitim).olasiliklar(egitim))]
DILIM, dilimler = "dilim (1: en küçük değerler, 10: en büyük değerler)", []
for ad in ("arsa", "yapim_yili"):
    sira = sorted(range(len(egitim)), key=egitim.sutun(ad).__getitem__)
    for i in range(10):
        dilim = sira[i * len(sira) // 10 : (i + 1) * len(sira) // 10]
        artik = round(fmean(kalanlar[j] for j in dilim), 3)
        dilimler.append({DILIM: i + 1, "ortalama artık": artik, "sütun": ad})
(sekil.yatay(0) + sekil.cizgi(dilimler, DILIM, "ortalama artık", renk="sütun")).sun(
    alt="Doğrusal regresyonun dilim dilim ortalama artığı. Arsada ilk dilim sıfırın epey "
    "altında, öbürleri sıfıra yakın. Yapım yılında iki uç sıfırın üstünde, orta dilimler altında."
)
arsalar = egitim.sutun("arsa")
print(f"Arsaların ortancası {median(arsalar):.0f}, en büyüğü {max(arsalar)} fit kare.")

# %% [markdown]
# Arsası en küçük evlerde artık eksi: model onlara yüzde altı kadar fazla fiyat biçiyor. Şekil
# nedenini söylemez, ama bir fikir verir. Bin fit kare küçük bir bahçeye çok, bir çiftliğe az şey
# katıyor olabilir. Tabloda ikisi de var: arsaların ortancası (*medyan*) on bin fit kareyi
# bulmazken en büyüğü iki yüz bini aşıyor. Yapım yılındaki çukuru alıştırmalara bırakıp arsayı üç
# biçimde deneyelim:
#
# - Logaritma. Model her fit kareye değil, arsanın her yüzde onluk büyümesine aynı değeri biçer.
# - **Kutulama** (*binning*). Sınırlar koyar, sayının yerine yalnızca hangi sınırları aştığını
#   yazarız. Her sınırın katsayısı bir basamağın yüksekliği olur.
# - **Kırık çizgi** (*piecewise linear function*). Sayıyı tutar, yanına her sınırı ne kadar aştığını
#   yazarız. Her sınırın katsayısı, eğimin orada ne kadar değiştiğini söyler.
#
# Sınırlar 5000 ile 10 000 olsaydı üç arsa modele şöyle görünürdü:
#
# | arsa | kutular | kırık çizgi |
# |---:|---|---|
# | 6000 | 1; 0 | 6000; 1000; 0 |
# | 9000 | 1; 0 | 9000; 4000; 0 |
# | 12 000 | 1; 1 | 12 000; 7000; 2000 |
#
# Kutular ilk iki arsayı ayırt edemiyor. Deneyde dört yuvarlak sınır kullanacağız. `oznitelikler`
# adımı, fonksiyonun verdiği sözlükteki her değeri bir sütun yapar. `donustur` var olan bir sütunu
# değiştirir, `cikar` onu modelden saklar.

# %%
SINIRLAR = [5000, 10_000, 15_000, 20_000]


def kutular(x, sinirlar):
    return {sinir: int(x > sinir) for sinir in sinirlar}


def kiriklar(x, sinirlar):
    return {sinir: max(0, x - sinir) for sinir in sinirlar}


# %%
from uretme_core import cikar, donustur, oznitelikler

log_arsa = donustur("arsa", lambda ev: log(ev["arsa"]))
kutu = oznitelikler("kutu", lambda ev: kutular(ev["arsa"], SINIRLAR))
kirik = oznitelikler("kirik", lambda ev: kiriklar(ev["arsa"], SINIRLAR))
BICIMLER = {"logaritma": [log_arsa], "kutular": [kutu, cikar("arsa")], "kırık çizgi": [kirik]}

# %% [markdown]
# Biçimlerin ne yaptığı, modele yalnızca arsayı verince görülür. Şekilde modeli ve biçimi
# değiştirin. Her seçimden önce çizginin neye benzeyeceğini tahmin edin.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import Bolme, hazirla

ARSA, LOG_FIYAT, SON = "arsa (fit kare)", "fiyatın logaritması", 25_000
yalniz_arsa = [cikar(ad) for ad in egitim.sutunlar if ad != "arsa"]
yerler = range(1250, SON + 1, 250)
cetvel = egitim.al(range(len(yerler))).degistir("arsa", yerler)  # Çizginin hesaplanacağı arsalar
cizgiler = []
for m, model in {"doğrusal": dogrusal(), "üç soruluk ağaç": agac(derinlik=3)}.items():
    for ad, adimlar in {"ham": [], **BICIMLER}.items():
        hazir = hazirla(Bolme(egitim, cetvel), yalniz_arsa + adimlar)
        cizgi = model.egit(hazir.egitim).olasiliklar(hazir.dogrulama)
        durum = {"model": m, "biçim": ad, "yazı": f"Model: {m}. Biçim: {ad}.", "ne": "tahmin"}
        cizgiler += [{ARSA: x, LOG_FIYAT: round(y, 3)} | durum for x, y in zip(yerler, cizgi)]
bulut = [
    {ARSA: ev["arsa"], LOG_FIYAT: round(ev["log_fiyat"], 2), "ne": "eğitim evleri"}
    for ev in list(egitim)[:350]
    if ev["arsa"] <= SON
]
(
    sekil.nokta(bulut, ARSA, LOG_FIYAT, renk="ne", boy=10)
    + sekil.cizgi(cizgiler, ARSA, LOG_FIYAT, renk="ne", noktali=False)
).sun(
    alt="Arsa ile fiyatın logaritması ve modelin çizgisi. Doğrusal regresyon ham arsayla çok "
    "yatık bir doğru, logaritmayla bir eğri, kutularla bir merdiven, kırık çizgiyle eğimi değişen "
    "bir çizgi veriyor. Ağaç her biçimde bir merdiven çiziyor.",
    oynat={"model": "doğrusal", "biçim": "kırık çizgi"},
    yazi="yazı",
    yukseklik=300,
)

agac_tahminleri = [
    agac().egit(hazir.egitim).olasiliklar(hazir.dogrulama)
    for hazir in (bolme, hazirla(bolme, BICIMLER["logaritma"]))
]
degisen = sum(ham != loglu for ham, loglu in zip(*agac_tahminleri))
print(
    f"On bir sütunlu ağaçta arsanın logaritması alınınca, {len(bolme.dogrulama)} doğrulama "
    f"evinden tahmini değişenlerin sayısı: {degisen}"
)

# %% [markdown]
# Ham arsanın çizgisi çok yatık kalıyor, çünkü şeklin dışındaki dev arsalara da uymak zorunda.
# Logaritma bir eğri, kutular bir merdiven çiziyor. Kırık çizginin eğimi her sınırda değişiyor;
# üçüncü sınırdan sonraki inişi az sayıda eve dayanıyor.
#
# Ağaçta ise logaritma tek bir tahmini bile değiştirmedi. "Arsa 9000'den küçük mü?" sorusuyla
# "Logaritması, 9000'in logaritmasından küçük mü?" sorusu aynı evleri ayırır. Ağaç yalnızca evlerin
# sırasına bakar. Toplam ya da oran gibi iki sütunu birleştiren bir öznitelik evleri yeni bir sıraya
# dizer, logaritma dizmez.
#
# Şimdi on bir sütuna dönüp üç biçimi doğrusal regresyonda ölçelim.

# %%
bicimlerle = capraz_dogrula(bolme, BICIMLER, model=dogrusal())

# %% jupyter={"source_hidden": true} tags=["hide-input"]
bicim_katkilari = {f"ham arsa → {ad}": katki for ad, katki in bicimlerle.items()}
bicim_katkilari["logaritma → kırık çizgi"] = bicimlerle.tabanla("logaritma")["kırık çizgi"]
goster(katki_tablosu(bicim_katkilari, baslik="Doğrusal regresyon: arsanın biçimleri", goreli=True))
gorulebilir = bicim_katkilari["logaritma → kırık çizgi"].gorulebilir
print("Son satırda güvenle görülebilecek en küçük katkı:", Tablo.yaz(gorulebilir, ".4f"))

# %% [markdown]
# Üç biçim de ham arsadan iyi. Logaritma hatayı %1,9 azaltıyor; üstelik tek sütunla yetiniyor ve
# sınır seçtirmiyor. Kırık çizginin onu geçip geçmediği belirsiz: aralarında 0,0020 kadar bir fark
# olsaydı büyük olasılıkla görürdük. Daha yalın olanı, logaritmayı tutuyoruz.
#
# ## Metrekare Fiyatı
#
# İlan sitelerinden alınan bir tabloda çoğu zaman hazır bir sütun daha bulunur: metrekare fiyatı. Bu
# birim fiyatı, fit kare başına hesaplayıp tablomuza koyalım. `ekle` yeni sütunu tabloya yazar.
# `sutunlarla` ise onu, biz `kullan` ile isteyene kadar modelden saklar.

# %%
veri = evler(log=True)
birim_fiyatlar = [exp(ev["log_fiyat"]) / toplam_alan(ev) for ev in veri]
ilanlar = bol(veri.ekle("birim_fiyat", birim_fiyatlar).sutunlarla(veri.sutunlar))

# %% [markdown]
# Emlakçının baktığı bir sayı daha var: **emsal** (*comparable*), yani benzer evlerin kaça
# satıldığı. Her eve, mahallesindeki başka evlerin ortalama log fiyatını yazabiliriz. Bu,
# [Kategori Kodlama](2_3_kategori_kodlama.ipynb) dersindeki hedef kodlamadır. `hedef_kodla`,
# ortalamayı yalnızca eğitim evlerinden öğrenir ve hiçbir evin kendi fiyatını ona katmaz.
#
# Emsal mahalleden üretildiğine göre, onu mahalleyi hiç bilmeyen bir modelle yarıştırmak haksızlık
# olur. Bu yüzden önce mahallenin kendisini one-hot kodlamayla veriyor, iki adayı onun üstüne
# ekliyoruz.

# %%
from uretme_core import gosterge, hedef_kodla, kullan

mahalle = gosterge("mahalle")
mahalleli = [log_arsa, mahalle]
EKLER = {
    "kendi birim fiyatı": [log_arsa, mahalle, kullan("birim_fiyat")],
    "emsal": [log_arsa, mahalle, hedef_kodla("mahalle")],
}
mahalleyle = capraz_dogrula(ilanlar, {"mahalle": mahalleli}, taban=[log_arsa], model=dogrusal())
eklerle = capraz_dogrula(ilanlar, EKLER, taban=mahalleli, model=dogrusal())

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from dataclasses import replace

# Kütüphane, hazır gelen bir sütunun etiketten hesaplandığını bilemez; işareti biz koyuyoruz.
birim_katkilari = {"mahalle": mahalleyle["mahalle"]}
for ad, katki in eklerle.items():
    isaretli = replace(katki, sizintili=True) if ad == "kendi birim fiyatı" else katki
    birim_katkilari[f"üstüne {ad}"] = isaretli
goster(katki_tablosu(birim_katkilari, baslik="Doğrusal regresyon, logaritmalı arsa", goreli=True))

# %% [markdown]
# Mahalle, hatayı %9,4 azalttı. Dersin en büyük gerçek kazancı, tabloda zaten duran bir sütundan
# geldi.
#
# İkinci satırda hata neredeyse yarıya iniyor. Ama birim fiyat, fiyatın alana bölümüdür; alanı bilen
# modele yanıtı vermiş olduk. Satılmamış bir evde bu sütun boştur. Çapraz doğrulama bu sızıntıyı
# yakalayamaz, çünkü ayrılmış evler de kendi fiyatlarını taşıyor. Satırı "geçersiz" diye biz
# işaretledik. Hazır gelen her oranın payında ve paydasında ne olduğunu sorun.
#
# Emsal sızıntı değil, ama her mahalleye zaten ayrı bir katsayı veren modele yeni bir şey
# söylemiyor. Karar "kayıp" çıksa da fark, hatanın binde biri kadar. Bu kadar küçük bir farka anlam
# yüklemiyoruz. Doğrusal regresyonda arsanın logaritmasını ve mahalleyi tutuyor, öbür iki sütunu
# bırakıyoruz.
#
# ## İş Başında
#
# Ağaca, sütunları birleştiren toplamlar ve oranlar verin; tek bir sütunun logaritmasıyla vakit
# kaybetmeyin. Doğrusal modelde artıklara bakın ve düz çizginin yetmediği sütunda logaritmayı ya da
# kırık çizgiyi deneyin. Etiket hep artıysa ve hatayı yüzdeyle düşünüyorsanız onun da logaritmasını
# alın.
#
# NumPy'ın `np.log` fonksiyonu bütün bir sütunun logaritmasını alır. Sütunda sıfır ya da eksi sayı
# olmamalıdır.

# %%
import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("evler"))
df["log_fiyat"] = np.log(df["fiyat"])
df_egitim, df_sinama = train_test_split(df, test_size=0.2, random_state=0)
SUTUNLAR = ["zemin_kat", "ust_kat", "bodrum", "garaj", "arsa", "oda", "banyo", "somine"]
SUTUNLAR += ["durum", "yapim_yili", "tadilat_yili"]

# %% [markdown]
# `LinearRegression`, scikit-learn'ün doğrusal regresyonudur. `pd.qcut` satırları bir sütuna göre,
# aşağı yukarı eşit kalabalıkta dilimlere ayırır. `labels=False`, her satıra diliminin numarasını
# yazdırır. Çıktıda iki listenin ilk sayılarını, yani en küçük arsaların artığını karşılaştırın.

# %%
from sklearn.linear_model import LinearRegression


def dilim_artiklari(X, y, sutun):
    artik = y - LinearRegression().fit(X, y).predict(X)
    dilim = pd.qcut(X[sutun], 10, labels=False)
    return artik.groupby(dilim).mean().round(3).tolist()


X, y = df_egitim[SUTUNLAR], df_egitim["log_fiyat"]
X_log = X.assign(arsa=np.log(X["arsa"]))
print("ham:", dilim_artiklari(X, y, "arsa"))
print("log:", dilim_artiklari(X_log, y, "arsa"))

# %% [markdown]
# İş yerinde tek bir ağaçtan çok **gradyan artırma** (*gradient boosting*) ile karşılaşırsınız. Bu
# model ağaçları art arda kurar. Her yeni ağaç, öncekilerin artıklarını tahmin etmeyi öğrenir ve
# tahmini biraz düzeltir. Toplam alan ona da yarar mı? Ayarlarına dokunmadan ölçelim. `scoring`,
# ölçüt olarak ortalama mutlak hatayı seçer. scikit-learn hatayı eksi işaretle verdiği için bu
# tabloda artı katkı iyidir.

# %%
from sklearn.ensemble import HistGradientBoostingRegressor

from uretme_core.kopru import degerlendir

artirmada = degerlendir(
    df_egitim,
    {"toplam": lambda X: X["zemin_kat"] + X["ust_kat"] + X["bodrum"]},
    etiket="log_fiyat",
    sutunlar=SUTUNLAR,
    model=HistGradientBoostingRegressor(random_state=0),
    scoring="neg_mean_absolute_error",
    cv=10,
)
print(artirmada)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Aynı evlerde tarifin doğrusal regresyonu, dersinkiyle aynı tahminleri veriyor mu?
bizim = hazirla(Bolme(veri.al(list(X.index)), veri.al(list(df_sinama.index))), [log_arsa]).egitim
bizimkiler = dogrusal(ceza=1e-6).egit(bizim).olasiliklar(bizim)
assert np.allclose(LinearRegression().fit(X_log, y).predict(X_log), bizimkiler, atol=1e-3)

# %% [markdown]
# Gradyan artırma, ham sütunlarla bile tek ağaçtan çok daha az yanılıyor. Toplamın katkısı belirsiz,
# bu yüzden onu bu modele eklemiyoruz. Ölçüm, ancak 0,0057 kadar bir katkıyı güvenle görebilirdi.
#
# ## Özet
#
# - Sayısal bir etikette ortalama mutlak hatayı ölçeriz. Etiket logaritmaysa küçük bir hata,
#   yaklaşık bir yüzde olarak okunur.
# - Ağaç her soruda tek bir sütuna bakar. Toplam alan ona kazandırdı, arsanın logaritması
#   tahminlerini değiştirmedi. Gradyan artırmada toplamın katkısını gösteremedik.
# - Doğrusal regresyon sütunları kendisi toplar, ama eğri çizemez. Toplam alan ona bir şey katmadı,
#   arsanın logaritması kazandırdı. Hangi sütunun eğri istediğini artıklar gösterir.
# - Evin kendi birim fiyatı sızıntıdır.
# - Ürettiğiniz özniteliği, üretildiği sütunu bilen modelle karşılaştırın. Mahalle kazandırdı, emsal
#   onun üstüne bir şey katmadı.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Özetteki kararlar, yukarıdaki ölçümlerle uyuşuyor mu?
KARARLAR = {
    "Toplam alan, derinliği 6 olan ağaca kazandırır": agacta["toplam"].karar == "kazanç",
    "Arsanın logaritması ağacın tahminlerini değiştirmez": degisen == 0,
    "Toplam alanın doğrusal regresyona katkısı önemsizdir": dogrusalda["toplam"].karar == "önemsiz",
    "Arsanın logaritması doğrusal regresyona kazandırır": bicimlerle["logaritma"].karar == "kazanç",
    "Mahalle doğrusal regresyona kazandırır": mahalleyle["mahalle"].karar == "kazanç",
    "Emsal, mahallenin üstüne kazandırmaz": eklerle["emsal"].karar != "kazanç",
}
assert all(KARARLAR.values())

# %% [markdown]
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri yükler; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core.alistirmalar.ders_5_1 import denetle_1, denetle_2, denetle_3, denetle_4, denetle_5

# %% [markdown]
# ### Alıştırma 1: Büyük bir artık
#
# Bir evin fiyatının logaritması, modelin tahmininden yarım birim büyük çıktı. Ev, modelin tahmin
# ettiği fiyatın yüzde kaç üstünde satılmıştır? Yüzde yirmi için `20` yazın; en yakın tam sayı
# yeter.

# %% tags=["alistirma"]
yanit = None
denetle_1(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# İki logaritmanın farkı, iki sayının oranının logaritmasıdır. Logaritmayı hangi fonksiyon geri
# çevirir?
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# yanit = 100 * (exp(0.5) - 1)
# assert round(yanit) == 65 and round(100 * (1 - exp(-0.5))) == 39
# denetle_1(yanit)
# ```
#
# Ev, tahminin yüzde altmış beş üstünde satılmıştır. Artık aynı büyüklükte, ama eksi olsaydı yüzde
# otuz dokuz altında satılmış olurdu. "Yüzle çarp, yüzde diye oku" kuralı yalnızca küçük artıklarda
# iyi sonuç verir.
#
# </details>
#
# ### Alıştırma 2: Kademeler
#
# Kırık çizgiyi kademeli su tarifesinden tanırsınız: tüketimin her kademeye düşen kısmı ayrı bir
# fiyatla çarpılır. Sıfır ya da artı bir `x` sayısını böyle bölen `kademeler` fonksiyonunu yazın.
# `sinirlar` küçükten büyüğe sıralıdır; sonuç, ondan bir uzun bir listedir. Örneğin
# `kademeler(12, [5, 10])` çağrısı `[5, 5, 2]`, `kademeler(6, [5, 10])` çağrısı `[5, 1, 0]` vermeli.


# %% tags=["alistirma"]
def kademeler(x, sinirlar):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_2(kademeler)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Bir kademeye düşen miktar eksi olamaz, kademenin genişliğini de aşamaz. Son kademenin üst sınırı
# yoktur.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def kademeler(x, sinirlar):
#     parcalar, alt = [], 0
#     for ust in sinirlar:
#         parcalar.append(max(0, min(x, ust) - alt))
#         alt = ust
#     parcalar.append(max(0, x - alt))
#     return parcalar
#
#
# denetle_2(kademeler)
# ```
#
# Bu sütunlarla çizilebilen çizgiler, dersteki `kiriklar` ile çizilebilenlerin aynısıdır. Yalnızca
# katsayıların anlamı değişir: her katsayı, eğimdeki değişimi değil, kendi kademesinin eğimini
# verir.
#
# </details>
#
# ### Alıştırma 3: Hangisi yeni bir şey söyler?
#
# On bir sütunlu doğrusal regresyona şunlardan birini ekleyeceksiniz. Hangisi, modelin şimdi
# veremediği tahminleri verebilmesini sağlar?
#
# - `"a"`: arsanın metrekare cinsinden alanı
# - `"b"`: `tadilat_yili - yapim_yili`
# - `"c"`: `ust_kat` sıfırdan büyükse 1, değilse 0
# - `"d"`: `zemin_kat` ile `ust_kat` sütunlarının ortalaması

# %% tags=["alistirma"]
yanit = None
denetle_3(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Hangileri, eldeki sütunları birer sayıyla çarpıp toplayarak elde edilebilir?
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
# Birim değiştirmek, çıkarmak ve ortalama almak hep çarpıp toplamaktır; model bunları katsayılarıyla
# zaten yapar. "Üstte oda var mı?" ise sınırı sıfırda olan bir kutudur ve çizgiye bir basamak ekler.
# Bu basamağın kazandırıp kazandırmayacağı ayrı bir sorudur; onu ancak ölçerek öğrenirsiniz.
#
# </details>
#
# ### Alıştırma 4: Kendi biçiminiz
#
# Derste tuttuğumuz doğrusal modeli geçmeye çalışın. Bu model, arsa logaritmalı olmak üzere on bir
# sütunu ve mahalleyi biliyor. `ozniteligim` bir ev alır ve bir sayı verir. Birkaç sütun için
# adlardan sayılara bir sözlük de verebilirsiniz. [Veri Sözlüğü](../book/veri.md) sayfasındaki
# alanları, fiyat dışında, kullanabilirsiniz. Arsa size ham hâliyle gelir.


# %% tags=["alistirma"]
def ozniteligim(ev):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_4(ozniteligim)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Artıkların şeklinde yapım yılının çizgisine bakın. Bir yaşındaki evle on bir yaşındaki ev
# arasındaki fark, altmışla yetmiş arasındaki kadar mıdır? Sıfırın ve eksi sayıların logaritması
# olmadığını unutmayın. Bakım durumu gibi bir puanda da basamaklar eşit olmayabilir.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def ozniteligim(ev):
#     return log(ev["durum"])
#
#
# denetle_4(ozniteligim)
# ```
#
# Bu biçim, harap bir evi oturulur duruma getirmenin, iyi bir evi daha iyi yapmaktan çok para
# ettiğini varsayar. Hatayı yüzde bir kadar azaltıyor ve aralığı sıfırı az farkla dışarıda
# bırakıyor. Ama yedi fikir denedik ve öbür altısının katkısı belirsiz çıktı: evin yaşının
# logaritması, giriş alanının logaritması, toplam alanda tek bir kırık, teras ile verandanın
# toplamının karekökü, yatak odası sayısı ve bodrumun olup olmadığı. Yedi denemenin en iyisi için bu
# zayıf bir kanıttır.
#
# Yaşın kazandırmaması şaşırtabilir. Artıkların şeklini mahallesiz modelle çizmiştik; model
# değişince artıklara yeniden bakmak gerekir.
#
# </details>
#
# ### Alıştırma 5: Evin yaşı, pandas ile
#
# Artıkların şekli, yapım yılının da düz bir çizgiye uymadığını gösteriyordu. `yas_bicimleri(df)`,
# aşağıdaki iki sütundan oluşan bir DataFrame versin. Evin yaşı, `satis_yili` ile `yapim_yili`
# arasındaki farktır. Tabloda bitmeden satılmış bir ev de var; eksi çıkan yaşı 0 sayın. Yapım yılı
# boş olan bir ev gelirse iki sütun da boş kalsın.
#
# - `log_yas`: yaşın bir fazlasının logaritması. Sıfırın logaritması olmadığı için 1 ekliyoruz.
# - `elli_ustu`: sınırı 50 olan kırık çizgi sütunu, yani yaşın elliyi ne kadar aştığı.

# %% tags=["alistirma"]
import numpy as np
import pandas as pd

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("evler"))


def yas_bicimleri(df):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_5(yas_bicimleri)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Dersteki `max(0, x)` tek bir sayı içindir. Bir sütunda aynı işi `sutun.clip(lower=0)` yapar. İki
# sütunu `pd.DataFrame({"a": birinci, "b": ikinci})` diye bir araya getirebilirsiniz.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# import numpy as np
# import pandas as pd
#
# from uretme_core import csv_yolu
#
# df = pd.read_csv(csv_yolu("evler"))
#
#
# def yas_bicimleri(df):
#     yas = (df["satis_yili"] - df["yapim_yili"]).clip(lower=0)
#     return pd.DataFrame({"log_yas": np.log(1 + yas), "elli_ustu": (yas - 50).clip(lower=0)})
#
#
# denetle_5(yas_bicimleri)
# assert (df["satis_yili"] < df["yapim_yili"]).sum() == 1
# ```
#
# İlk `clip` olmasaydı yaşı −1 çıkan tek ev için `np.log` eksi sonsuz verir, `LinearRegression` da
# eğitimi reddederdi. Logaritma almadan önce sütunun en küçük değerine bakın. Fonksiyonu
# `degerlendir` çağrısına aday olarak verip iki sütunun katkısını ölçebilirsiniz.
#
# </details>
#
# ## Daha Derine
#
# ### Her alanın logaritması alınır mı?
#
# Arsada işe yarayanı beş alanın hepsine uygulamak akla gelir. Ama bodrumu ya da garajı olmayan
# evlerde alan sıfırdır ve sıfırın logaritması yoktur. Alışılmış çare, sayıya 1 ekleyip
# logaritmasını alan `log1p` fonksiyonudur. Onu bir kez fit kareyle, bir kez de bin fit kareyle
# deneyelim. İkinci adayı, ilkinin sonucunu anlamak için ekledik. `cikar(*BES_ALAN)` yazımındaki
# yıldız, listedeki adları fonksiyona tek tek verir.

# %%
from math import log1p

BES_ALAN = ["zemin_kat", "ust_kat", "bodrum", "garaj", "arsa"]


def logaritmalar(ev, birim):
    return {ad: log1p(ev[ad] / birim) for ad in BES_ALAN}


LOGARITMALAR = {
    "fit kare": [oznitelikler("log", lambda ev: logaritmalar(ev, 1)), cikar(*BES_ALAN)],
    "bin fit kare": [oznitelikler("log", lambda ev: logaritmalar(ev, 1000)), cikar(*BES_ALAN)],
}
goster(capraz_dogrula(bolme, LOGARITMALAR, model=dogrusal()))

# %% jupyter={"source_hidden": true} tags=["hide-input"]
for birim, ad in {1: "fit kare", 1000: "bin fit kare"}.items():
    degerler = "; ".join(Tablo.yaz(log1p(x / birim), ".1f") for x in (0, 500, 1000))
    print(f"0, 500 ve 1000 fit karenin log1p değerleri, birim {ad} iken: {degerler}")

# %% [markdown]
# İlk satırda hata arttı. Tablonun altındaki sayılar bu dönüşümün ne varsaydığını gösteriyor.
# Bodrumsuz bir evle 500 fit karelik bodrumu olan ev arasına 6,2 birim koyuyor, o bodrumu 1000 fit
# kareye büyütmeye ise bir birim bile vermiyor. Sütun, neredeyse bir "var mı, yok mu?" sütununa
# dönüşüyor. Alanları önce bine bölünce sıfırdaki uçurum kapanıyor ve kayıp kazanca dönüyor. Demek
# ki eklenen 1 zararsız bir ayrıntı değildir. Etkisi sütunun birimine bağlıdır.
#
# ### Kutular ne zaman zarar verir?
#
# Kutulama, aynı kutudaki evler arasındaki farkı siler. Fiyat bir sütunu düz ve sıkı biçimde
# izliyorsa bu pahalıya patlar. Modele yalnızca toplam alanı verip deneyelim.

# %%
ALAN_SINIRLARI = [1500, 2000, 2500, 3000]
yalniz_toplam = [toplam, cikar(*bolme.egitim.sutunlar)]
alan_kutusu = oznitelikler("kutu", lambda ev: kutular(ev["toplam"], ALAN_SINIRLARI))
alan_kirigi = oznitelikler("kirik", lambda ev: kiriklar(ev["toplam"], ALAN_SINIRLARI))
PARCALAR = {
    "kutular": [*yalniz_toplam, alan_kutusu, cikar("toplam")],
    "kırık çizgi": [*yalniz_toplam, alan_kirigi],
}
goster(capraz_dogrula(bolme, PARCALAR, taban=yalniz_toplam, model=dogrusal()))

# %% [markdown]
# Kutular hatayı artırdı. Kırık çizgi ise düz çizgiden ayırt edilemiyor: ham sütunu da taşıdığı
# için, eğri gerekmiyorsa düz kalabilir. Doğrusal bir modele eğri çizdirmek istediğinizde kutulardan
# önce kırık çizgiyi deneyin. scikit-learn'de kutuları `KBinsDiscretizer`, kırık çizgiyi
# `SplineTransformer(degree=1)` kurar.
#
# ### Dolara dönerken
#
# Logaritmadaki hatayı dolardaki hatayla doğrudan karşılaştıramazsınız; etiketi ayrı biçimlerde olan
# iki modeli karşılaştırmak için önce tahminleri aynı birime çevirin. `exp` ile geri çevrilen tahmin
# de benzer evlerin ortalama fiyatı değildir. 100 ile 400'ün ortalaması 250'dir; logaritmalarının
# ortalamasını geri çevirirseniz 200 bulursunuz. Tek bir evin tipik fiyatı için bu sorun olmaz, ama
# bin evin tahminini toplayan bir banka, toplam değeri düşük bulma eğiliminde olur.
#
# ## Sonraki Adım
#
# Mahallenin kazancı, evin nerede olduğunun da para ettiğini gösterdi. Tabloda her evin enlemi ile
# boylamı da var. [Konum](5_2_konum.ipynb) dersinde bu iki sayıdan, mahallenin söylemediği bir şey
# çıkarmaya çalışacağız.
#
# <!-- slaytlar
# # Soru
# - İlk işimiz bir evin
# - Evin ölçüleri tabloda hazır
# - Sorumuz şu
#
# # Girişin alanı mı, toplam alan mı?
# çıktı: `oynat={"alan": "girişin alanı"}`
#
# # Logaritma, farkı değil oranı ölçer
# - Gerçek değerden tahmini
# çıktı: `oranlar = [g / t`
# - Etiketimiz bundan sonra
#
# # Toplam alan yalnızca ağaca kazandırıyor
# çıktı: `toplamla = {`
# - Toplam alan ağacın hatasını
# + Ev büyük mü demek
# - Doğrusal regresyon sütunları kendisi
#
# # Doğrusal modelin artıkları: nerede eğri gerek?
# çıktı: `DILIM, dilimler = `
#
# # Arsayı kutulara ve kırık çizgiye çevirmek
# kod: `def kutular(`
# kod: `def kiriklar(`
# - Sınırlar 5000 ile
# blok: arsa kutular kırık çizgi
#
# # Modeli ve arsanın biçimini değiştirin
# çıktı: `ARSA, LOG_FIYAT, SON = `
#
# # Üç biçim de ham arsadan iyi
# çıktı: `bicim_katkilari = {`
# - Daha yalın olanı logaritmayı
#
# # Ağaçta logaritma hiçbir şeyi değiştirmiyor
# - Arsa 9000'den küçük
# - Ağaç yalnızca evlerin
# - Toplam ya da oran gibi
#
# # İki aday daha: birim fiyat ve emsal
# - İlan sitelerinden alınan
# - Emlakçının baktığı bir sayı
# - Emsal mahalleden üretildiğine
#
# # Birim fiyat sızdırıyor, emsal bir şey katmıyor
# çıktı: `birim_katkilari = {`
# - İkinci satırda hata neredeyse
# + Ama birim fiyat fiyatın
# - Emsal sızıntı değil
#
# # Kural
# - Ağaca sütunları birleştiren
# - Doğrusal modelde artıklara
# - Hazır gelen her oranın
# - Ürettiğiniz özniteliği üretildiği
#
# # Sınıfa soru
# soru: Taksi yolculuğunun süresini tahmin ediyorsunuz. Tabloda kalkış ve varıştaki kilometre
# soru: sayacı var. İki aday öneriliyor: sayaçların farkı ve ortalama hız. Hangisini ağaca,
# soru: hangisini doğrusal regresyona verirsiniz?
# yanıt: Farkı ağaçta denerim; doğrusal regresyon onu kendisi kurar. Ortalama hızı ikisine de
# yanıt: vermem: paydasında, tahmin edeceğimiz süre var.
# -->

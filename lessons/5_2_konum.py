# %% [markdown]
# # Konum
#
# Aynı büyüklükte, aynı yaşta iki daireden biri Kadıköy'de, öbürü Esenyurt'ta olsun. Fiyatlarının
# aynı çıkmasını kimse beklemez. Tabloda ise bir evin yeri çoğu zaman iki sayıdan ibarettir: enlem
# ile boylam. Metrekaresi büyüyen ev çoğunlukla pahalanır. Enlemi ya da boylamı büyüyen ev için
# böyle bir kural yoktur.
#
# Sorumuz şu: **İki koordinattan neler üretilebilir?** Dersin sonunda koordinatları uzaklığa, kümeye
# ve komşuların fiyatına çevirebilecek, bunların elinizdeki mahalle sütununa bir şey katıp
# katmadığını ölçebileceksiniz.
#
# > Tablo, Dean De Cock'un derlediği, ABD'deki Ames kentinin 2006 ile 2010 arasındaki konut
# > satışlarıdır. Fiyatlar dolar, alanlar fit karedir; bin fit kare yaklaşık 93 metrekare eder.
# > Kaynak ve lisans [Veri Sözlüğü](../book/veri.md) sayfasındadır.
#
# ## Dereceden Kilometreye
#
# Enlem kuzeye, boylam doğuya doğru büyür. Bir derece enlem her yerde yaklaşık 111 kilometredir.
# Boylam çizgileri ise kutuplara doğru birbirine yaklaşır. Bir derece boylamın uzunluğunu bulmak
# için bu 111 kilometreyi enlemin kosinüsüyle çarparız. Ames, Sinop gibi 42. enlemdedir ve orada bir
# derece boylam 82,6 kilometre tutar. Dereceleri çevirmeden uzaklık hesaplarsanız doğu–batı
# yönündeki farkları abartırsınız.
#
# Her evin çarşıdan, yani kentin merkezinden kaç kilometre doğuda ve kaç kilometre kuzeyde olduğunu
# bulalım. Eksi sayılar batıyı ve güneyi gösterecek. Python'un `cos` fonksiyonu açıyı radyan denen
# birimle ister; dereceyi ona `radians` çevirir.

# %%
from math import cos, dist, log, radians

ENLEM_KM = 111.2
BOYLAM_KM = round(ENLEM_KM * cos(radians(42)), 1)


def kilometre(ev):  # Çarşı (Main Street): yaklaşık −93,615 boylamı, 42,025 enlemi.
    return (ev["boylam"] + 93.615) * BOYLAM_KM, (ev["enlem"] - 42.025) * ENLEM_KM


# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import Tablo

print(f"Bir derece enlem {Tablo.yaz(ENLEM_KM, '.1f')} km, boylam {Tablo.yaz(BOYLAM_KM, '.1f')} km.")

# %% [markdown]
# [Biçim](5_1_bicim.ipynb) dersindeki gibi fiyatın logaritmasını doğrusal regresyonla tahmin edecek
# ve ortalama mutlak hataya bakacağız. Model sekiz sütun görüyor: toplam alanla arsanın
# logaritmaları, bodrum, garaj, şömine, bakım durumu, yapım ve tadilat yılları. Evin yeri, mahallesi
# ve ona verdiğimiz sıra numarası satırda duruyor, ama modele girmiyor.

# %%
from uretme_core import bol, cikar, hazirla, oznitelik
from uretme_core.gercek import evler

veri = evler(log=True)
hazirlik = [
    oznitelik("log_alan", lambda ev: log(ev["zemin_kat"] + ev["ust_kat"] + ev["bodrum"])),
    oznitelik("log_arsa", lambda ev: log(ev["arsa"])),
    oznitelik("yer", kilometre),
    cikar("zemin_kat", "ust_kat", "arsa", "oda", "banyo", "yer", "no"),
]
bolme = hazirla(bol(veri.ekle("no", range(len(veri)))), hazirlik)
egitim = bolme.egitim

# %% [markdown]
# ## Model Nerede Yanılıyor?
#
# Fiyatların haritası bizi yanıltabilir. Bir semt, evleri büyük olduğu için de pahalı görünür ve
# model bunu zaten bilir. Biz modelin bilmediğini arıyoruz. Bu yüzden haritaya, konumu görmeyen
# modelin artıklarını, yani gerçek değerle tahminin farkını koyuyoruz. Yalnızca modelin kabaca yüzde
# ondan çok yanıldığı eğitim evlerini çizdik. Konum önemsiz olsaydı iki renk her yerde birbirine
# karışırdı.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import dogrusal, sekil

assert len(egitim.sutunlar) == 8 and len(set(veri.sutun("mahalle"))) == 28
DOGU, KUZEY = "doğuya km", "kuzeye km"


def haritada(yer, **alanlar):
    return {DOGU: round(yer[0], 2), KUZEY: round(yer[1], 2), **alanlar}


def harita(katmanlar):
    return katmanlar.eksen("x", uclar=(-8, 5)).eksen("y", uclar=(-4.5, 5))


satislar = []
for ev, beklenen in zip(egitim, dogrusal().egit(egitim).olasiliklar(egitim)):
    artik = ev["log_fiyat"] - beklenen
    if abs(artik) > 0.1:
        satis = "beklenenden pahalı" if artik > 0 else "beklenenden ucuz"
        satislar.append(haritada(ev["yer"], satış=satis))
carsi = [haritada((0, 0), satış="çarşı")]
harita(
    sekil.nokta(satislar, DOGU, KUZEY, renk="satış", boy=20)
    + sekil.nokta(carsi, DOGU, KUZEY, renk="satış", boy=220)
).sun(
    alt="Modelin çok yanıldığı eğitim evlerinin haritası. Beklenenden pahalıya ve ucuza satılanlar "
    "yer yer tek renkli küçük lekeler oluşturuyor; bir yöne doğru düzenli bir değişim görülmüyor.",
    yukseklik=400,
)

# %% [markdown]
# Çarşının çevresinde renkler gerçekten karışık. Ama çarşının iki üç kilometre batısında, biraz
# güneyde, neredeyse tümüyle turuncu bir leke var: buradaki evler beklenenden pahalıya satılmış.
# Kuzeybatı ucu da öyle. En güneydeki leke ise çoğunlukla mavi. Yakın evlerde model çoğu kez aynı
# yöne yanılıyor; demek ki konumda kullanılmamış bir bilgi var.
#
# İlk iki adayımız en kolay akla gelenler. Biri, koordinatları modele olduğu gibi vermektir. Öbürü,
# her emlak ilanının övündüğü şeydir: çarşıya yakınlık. `dist`, iki nokta arasındaki kuş uçuşu
# uzaklığı verir. Bu dersin bütün ölçümlerini aynı katlarda yapmak için küçük bir `dene` fonksiyonu
# yazıyoruz.

# %%
from uretme_core import capraz_dogrula, dogrusal, goster, oznitelikler


def dene(adaylar, taban):
    return capraz_dogrula(bolme, adaylar, taban=taban, model=dogrusal(), tekrarlar=[1, 2])


koordinat = oznitelikler("km", lambda ev: {"dogu": ev["yer"][0], "kuzey": ev["yer"][1]})
uzaklik = oznitelik("uzaklik", lambda ev: dist(ev["yer"], (0, 0)))
ilk_olcum = dene({"koordinatlar": [koordinat], "çarşıya uzaklık": [uzaklik]}, taban=[])
goster(ilk_olcum)

# %% [markdown]
# İki karar da belirsiz. Tablonun son notuna göre koordinatlarda 0,0016 kadar küçük bir kazancı bile
# güvenle görebilirdik. Bu, hatanın yüzde ikisinden azdır. [Karar
# kuralı](1_2_rastlanti.ipynb#karar-kuralı) gereği ikisini de bırakıyoruz.
#
# Doğrusal regresyon, koordinatlarla ancak "doğuya gittikçe pahalanır" türünden bir şey
# söyleyebilir. Haritada ise eğim değil, lekeler vardı. Uzaklık da çarşıya eşit uzaklıktaki bütün
# evleri bir tutar. Oysa kuzeybatıdaki turuncu leke de güneydeki mavi leke de çarşıdan dört beş
# kilometre ötede. Başka bir kentte denize ya da metroya uzaklık işe yarayabilir.
#
# ## Haritayı Kümelere Ayırmak
#
# Lekeleri yakalamak için haritayı parçalara bölüp her parçaya ayrı bir fiyat düzeyi tanıyabiliriz.
# Birbirine yakın satırlardan oluşan böyle bir parçaya **küme** (*cluster*), bu parçaları bulmaya
# **kümeleme** (*clustering*) denir. Bu kümelerin, eğitim kümesi ve sınama kümesi gibi veri
# kümeleriyle ilgisi yoktur.
#
# En bilinen kümeleme yöntemi **k-ortalamalar** (*k-means*), k tane merkezle başlar ve iki işi
# sırayla yineler. Önce her evi en yakın merkeze bağlar, sonra her merkezi kendi evlerinin ortasına
# taşır. Düz bir yolun 0, 2, 4, 16 ve 18. kilometrelerinde beş ev olsun. İki küme arayalım ve
# merkezleri ilk iki eve koyalım.
#
# | tur | merkezler | birinciye yakın evler | ikinciye yakın evler | yeni merkezler |
# |---|---|---|---|---|
# | 1 | 0 ve 2 | 0 | 2, 4, 16, 18 | 0 ve 10 |
# | 2 | 0 ve 10 | 0, 2, 4 | 16, 18 | 2 ve 17 |
# | 3 | 2 ve 17 | 0, 2, 4 | 16, 18 | 2 ve 17 |
#
# Kötü bir başlangıca karşın yöntem, gözün gördüğü iki kümeyi buldu ve durdu. Haritada da merkezleri
# ilk k eve koyup aynısını yaparız. Yalnızca ortalamayı iki koordinat için ayrı ayrı alırız.

# %%
from statistics import fmean


def en_yakin(yer, merkezler):
    uzakliklar = [dist(yer, merkez) for merkez in merkezler]
    return uzakliklar.index(min(uzakliklar))


def orta_nokta(yerler):
    return fmean([x for x, y in yerler]), fmean([y for x, y in yerler])


# %% [markdown]
# Aşağıdaki `@cache` satırı yalnızca zaman kazandırır: fonksiyon aynı girdiyle yeniden çağrılırsa
# hesap yinelenmez, eski sonuç verilir.

# %%
from functools import cache


@cache
def k_ortalamalar(yerler, k, tur=5):
    merkezler = yerler[:k]
    for _ in range(tur):
        kumeler = [[] for merkez in merkezler]
        for yer in yerler:
            kumeler[en_yakin(yer, merkezler)].append(yer)
        merkezler = [orta_nokta(kume) for kume in kumeler if kume]
    return merkezler


# %% jupyter={"source_hidden": true} tags=["hide-input"]
yol = ((0, 0), (2, 0), (4, 0), (16, 0), (18, 0))
assert k_ortalamalar(yol, 2, 1) == [(0, 0), (10, 0)]
assert k_ortalamalar(yol, 2, 2) == k_ortalamalar(yol, 2, 3) == [(2, 0), (17, 0)]

yerler = egitim.sutun("yer")
noktalar, isaretler = [], []
for tur in (0, 1, 2, 3, 5, 10):
    merkezler = k_ortalamalar(yerler, 6, tur)
    ortalama_km = fmean(dist(yer, merkezler[en_yakin(yer, merkezler)]) for yer in yerler)
    yazi = f"{tur}. tur: merkeze ortalama {Tablo.yaz(ortalama_km, '.2f')} km."
    for no, merkez in enumerate(merkezler):
        isaretler.append(haritada(merkez, küme=f"küme {no + 1}", tur=tur, yazı=yazi))
    for yer in yerler[::8]:
        noktalar.append(haritada(yer, küme=f"küme {en_yakin(yer, merkezler) + 1}", tur=tur))
harita(
    sekil.nokta(isaretler, DOGU, KUZEY, renk="küme", boy=330)
    + sekil.nokta(noktalar, DOGU, KUZEY, renk="küme", boy=22)
).sun(
    alt="Altı kümeye ayrılmış evlerin haritası. Turlar ilerledikçe merkezler, kendilerine bağlanan "
    "evlerin ortasına kayıyor.",
    oynat={"tur": 10},
    yazi="yazı",
    yukseklik=400,
)

# %% [markdown]
# Şekil için altı küme istedik. Büyük işaretler merkezleri, küçükler her sekiz evden birini
# gösteriyor. Sürgüyü sıfıra çekip turları izleyin. Yöntem fiyatlara hiç bakmaz ve gözün seçeceği
# kümeleri bulacağının güvencesi yoktur. Burada güneydeki iki ayrı semti birleştirip merkezlerini
# aradaki boşluğa koydu.
#
# Kaç küme olacağını biz seçeriz. Tablodaki `mahalle` sütunu kenti 28 parçaya ayırıyor. Biz de bir
# kez 28, bir kez 100 küme deneyelim ve beş turla yetinelim. Merkezler her katta yalnızca eğitim
# evlerinden öğrenilecek. Kümenin numarası bir büyüklük değil, bir addır. Bu yüzden onu da mahalle
# gibi [one-hot kodlamayla](2_3_kategori_kodlama.ipynb) veriyoruz.

# %%
from uretme_core import gosterge


def kume_no(ev, merkezler):
    return en_yakin(ev["yer"], merkezler)


kume_28 = oznitelik("kume", kume_no, ogren=lambda egitim: k_ortalamalar(egitim.sutun("yer"), 28))
kume_100 = oznitelik("kume", kume_no, ogren=lambda egitim: k_ortalamalar(egitim.sutun("yer"), 100))
kodla, mahalle = gosterge("kume"), gosterge("mahalle")

# %% [markdown]
# İki sorumuz var. Kümeler, konumu hiç bilmeyen modele yarıyor mu? Peki, mahalleyi zaten bilen
# modele?

# %%
BOLGELER = {"mahalle": [mahalle], "28 küme": [kume_28, kodla], "100 küme": [kume_100, kodla]}
konumsuza = dene(BOLGELER, taban=[])

BIRLIKTE = {"28 küme": [mahalle, kume_28, kodla], "100 küme": [mahalle, kume_100, kodla]}
mahalleliye = dene(BIRLIKTE, taban=[mahalle])

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import katki_tablosu

bolge_katkilari = {f"konumsuz modele {ad}": katki for ad, katki in konumsuza.items()}
bolge_katkilari |= {f"mahallenin üstüne {ad}": katki for ad, katki in mahalleliye.items()}
goster(katki_tablosu(bolge_katkilari, baslik="Ortalama mutlak hata", goreli=True))
gorulebilir = mahalleliye["28 küme"].gorulebilir
print("Belirsiz satırda güvenle görülebilecek en küçük katkı:", Tablo.yaz(gorulebilir, ".4f"))

# %% [markdown]
# Ham koordinatlardan yararlanamayan model, aynı iki sayıdan üretilen 28 kümeyle hatasını %7,3, 100
# kümeyle %13,0 azalttı. Mahalle sütunumuz olmasaydı kümeler onun yerini tutabilirdi.
#
# Ama o sütun elimizde ve tek başına %12,2 kazandırıyor. Onun üstüne 28 kümenin bir katkısını
# göremiyoruz. Mahalleyi denemeseydik, daha zayıf bir benzerini buluş diye sunacaktık. 100 küme ise
# kenti mahallelerden daha ince bölüyor ve onların üstüne de kazandırıyor. Küme sayısı, ağacın
# derinliği gibi bir ayardır; biz en iyisini aramadık.
#
# ## Komşu Kaça Sattı?
#
# Kümenin de mahallenin de sınırı keskindir: sınırın iki yanındaki kapı komşuları birbirine yabancı
# sayılır. Bir emlakçı ise sınıra değil, yakında satılmış evlere bakar. Biz de her eve, en yakın on
# komşusunun ortalama log fiyatını yazalım. [Biçim](5_1_bicim.ipynb) dersindeki emsal bütün
# mahalleyi özetliyordu. Bu sütun sokaktan sokağa değişebilir.
#
# Önce evlerin numaralarını, verilen bir yere yakınlıklarına göre dizen bir fonksiyon gerekiyor.
# Burada fiyat kullanılmıyor, sınama evleri de listede yok.

# %%
bilinenler = egitim.birlestir(bolme.dogrulama)
YERLER = dict(zip(bilinenler.sutun("no"), bilinenler.sutun("yer")))


@cache
def yakindan_uzaga(yer):
    return tuple(sorted(YERLER, key=lambda no: dist(yer, YERLER[no])))


# %% [markdown]
# Sonra bu sırayı izleyip fiyatı bilinen ilk on evi alıyoruz. `atla` ile numarası verilen ev
# sayılmaz.


# %%
def fiyatlari_ogren(egitim):
    return dict(zip(egitim.sutun("no"), egitim.etiketler))


def ilk_on(ev, fiyatlar, atla=None):
    bulunan = []
    for no in yakindan_uzaga(ev["yer"]):
        if no in fiyatlar and no != atla:
            bulunan.append(fiyatlar[no])
            if len(bulunan) == 10:
                return fmean(bulunan)


# %% [markdown]
# En kolay yol, bu sütunu bütün tabloda bir kez hesaplayıp ölçüme sonra geçmektir. `sizdir` bu
# yanlışı canlandırır. Oysa bir eve en yakın ev kendisidir: on fiyattan biri, tahmin etmeye
# çalıştığımız fiyat olur. Evin kendisini atlasak bile ayrılmış evlerin fiyatları öbür evlerin
# sütununa girer. Doğru yolda fiyatlar yalnızca eğitim evlerinden gelir ve hiçbir ev kendini saymaz.
#
# İki yolu da mahalleyi bilen modelde ölçelim. Ardından, komşu fiyatı varken 100 kümeye gerek kalıp
# kalmadığına bakalım.

# %%
from uretme_core import sizdir

kendisiyle = oznitelik("komsu", ilk_on, ogren=fiyatlari_ogren)
komsu = oznitelik("komsu", lambda ev, f: ilk_on(ev, f, atla=ev["no"]), ogren=fiyatlari_ogren)

YOLLAR = {"yanlış yol": [mahalle, sizdir(kendisiyle)], "doğru yol": [mahalle, komsu]}
komsuyla = dene(YOLLAR, taban=[mahalle])
hepsiyle = dene({"100 küme": [mahalle, komsu, kume_100, kodla]}, taban=[mahalle, komsu])

# %% jupyter={"source_hidden": true} tags=["hide-input"]
komsu_katkilari = {f"komşu fiyatı, {ad}": katki for ad, katki in komsuyla.items()}
komsu_katkilari["komşu fiyatının üstüne 100 küme"] = hepsiyle["100 küme"]
goster(katki_tablosu(komsu_katkilari, baslik="Mahalleyi bilen modelin hatası", goreli=True))
gorulebilir = hepsiyle["100 küme"].gorulebilir
print("Son satırda güvenle görülebilecek en küçük katkı:", Tablo.yaz(gorulebilir, ".4f"))

# %% [markdown]
# Yanlış yol, hatayı %6,8 azaltmış görünüyor. Hata kuşku uyandıracak kadar düşmediği için böyle bir
# sızıntı kolayca gözden kaçar. Doğru yolda kazanç %3,7. Aradaki fark sahtedir, çünkü yarın
# değerlenecek evin fiyatını bilmeyeceğiz.
#
# Komşu fiyatı varken 100 kümenin katkısı belirsiz; bu ölçüm ancak 0,0032 kadar bir katkıyı güvenle
# görebilirdi. Mahalleyi ve komşu fiyatını tutuyor, yüz sütun açan kümeleri bırakıyoruz.
#
# ## İş Başında
#
# Önce ham koordinatları ve elinizdeki il, ilçe, mahalle sütunlarını modele verin; ürettiğiniz
# öznitelik bunları geçmelidir. Doğrusal bir modelde kümeleri ve komşuların etiketini deneyin, ama
# hiç satır görmediğiniz bölgelerde onlardan kazanç beklemeyin. Türkiye'de pek çok ilçenin bir
# Cumhuriyet Mahallesi olduğu için kategoriyi il, ilçe ve mahalleyi birleştirerek kurun.
#
# `KMeans` merkezleri `fit` ile öğrenir, `predict` ile her satırın küme numarasını verir. Bu
# numarayı doğrusal bir modele `OneHotEncoder` ile kodlayarak verirsiniz.

# %%
import numpy as np
import pandas as pd
from sklearn.cluster import KMeans
from sklearn.model_selection import train_test_split

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("evler"))
df["log_fiyat"] = np.log(df["fiyat"])
df["dogu"] = (df["boylam"] + 93.615) * 111.2 * np.cos(np.radians(42))
df["kuzey"] = (df["enlem"] - 42.025) * 111.2
df_egitim, df_sinama = train_test_split(df, test_size=0.2, random_state=0)
KONUM = ["dogu", "kuzey"]

kumeleyici = KMeans(100, random_state=0).fit(df_egitim[KONUM])
kume_numaralari = kumeleyici.predict(df_egitim[KONUM])

# %% [markdown]
# `KNeighborsRegressor`, en yakın komşuların etiketlerini ortalar. `predict(None)` bunu eğitim
# satırları için, hiçbirini kendi komşusu saymadan yapar (scikit-learn 1.6 ya da sonrası gerekir).
# Sütun her katta yeniden öğrenilsin diye onu bir dönüştürücüye koyuyoruz. Eğitim satırları
# `fit_transform`, yeni satırlar `transform` metodundan geçer.

# %%
from sklearn.base import BaseEstimator
from sklearn.neighbors import KNeighborsRegressor


class KomsuFiyati(BaseEstimator):
    def fit(self, X, y):
        self.komsuluk_ = KNeighborsRegressor(10).fit(X[KONUM], y)
        return self

    def fit_transform(self, X, y):
        return X.assign(komsu=self.fit(X, y).komsuluk_.predict(None))

    def transform(self, X):
        return X.assign(komsu=self.komsuluk_.predict(X[KONUM]))


# %% [markdown]
# Şimdi komşu fiyatını gradyan artırmayla ölçelim. Karar öncesi çizgi, evin ölçülerini ve ham
# koordinatları biliyor. Bu tabloda artı katkı iyidir.

# %%
from sklearn.ensemble import HistGradientBoostingRegressor

from uretme_core.kopru import degerlendir

OLCULER = ["zemin_kat", "ust_kat", "bodrum", "garaj", "arsa", "durum", "yapim_yili"]
artirmada = degerlendir(
    df_egitim,
    {"komşu fiyatı": KomsuFiyati()},
    etiket="log_fiyat",
    sutunlar=OLCULER + KONUM,
    model=HistGradientBoostingRegressor(random_state=0),
    scoring="neg_mean_absolute_error",
    cv=10,
)
print(artirmada)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import Bolme

# Tarif, dersin eğitim ve doğrulama evlerinde dersinkiyle aynı sütunları veriyor mu?
bizimki = hazirla(Bolme(egitim, bolme.dogrulama), [komsu])
eskiler, yeniler = (df.loc[list(evleri.sutun("no"))] for evleri in bizimki.kumeler[:2])
donusturucu = KomsuFiyati()
for tarifin, dersin in (
    (donusturucu.fit_transform(eskiler, eskiler["log_fiyat"]), bizimki.egitim),
    (donusturucu.transform(yeniler), bizimki.dogrulama),
):
    # Onuncu ve on birinci komşu hemen hemen eşit uzaklıktaysa hangisinin sayılacağı belli değildir.
    assert np.isclose(tarifin["komsu"], dersin.sutun("komsu")).mean() > 0.97
bulunanlar = kumeleyici.cluster_centers_.tolist()
numaralar = [en_yakin(yer, bulunanlar) for yer in df_egitim[KONUM].to_numpy().tolist()]
assert (kume_numaralari == numaralar).mean() > 0.99

koordinatla = degerlendir(
    df_egitim,
    {"koordinatlar": lambda X: X[KONUM]},
    etiket="log_fiyat",
    sutunlar=OLCULER,
    model=HistGradientBoostingRegressor(random_state=0),
    scoring="neg_mean_absolute_error",
    cv=10,
)["koordinatlar"]
print(f"Konumsuz gradyan artırmaya ham koordinatları eklemek: {koordinatla}")

# %% [markdown]
# Son satırdaki ek ölçüme göre, doğrusal regresyonun yararlanamadığı ham koordinatlar gradyan
# artırmaya kazandırıyor. Ağaçlar, enleme ve boylama eşikler koyarak haritayı kendileri bölebilir.
# (Bu model mahalleyi görmüyor; görseydi kazanç daha küçük çıkabilirdi.) Komşu fiyatının
# koordinatların üstüne katkısı ise belirsiz; 0,0025 kadar bir katkıyı görebilirdik. Gradyan
# artırmada koordinatları tutuyor, komşu fiyatını bırakıyoruz.
#
# ## Özet
#
# - Konumun ne söylediğini görmek için fiyatların değil, artıkların haritasına bakın. Uzaklık
#   hesaplamadan önce dereceleri kilometreye çevirin.
# - Ames'te ham koordinatlar ve çarşıya uzaklık, doğrusal regresyonun hatasını pek değiştirmedi.
#   Aynı koordinatlardan k-ortalamalarla bulunan kümeler kazandırdı.
# - Ürettiğinizi eldeki sütunla karşılaştırın. 28 küme, mahallenin üstüne görülür bir şey katmadı.
# - Komşuların fiyatı, mahalleyi bilen doğrusal regresyona da kazandırdı. Gradyan artırmaya ise ham
#   koordinatlar kazandırdı; komşu fiyatının onların üstüne bir katkısını gösteremedik.
# - Komşu fiyatını her katta eğitim evlerinden, evin kendisini saymadan hesaplayın. Bütün tabloda
#   hesaplanan ve evin kendisini de sayan sütun iyimser sonuç verdi.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Özetteki kararlar, yukarıdaki ölçümlerle uyuşuyor mu?
KARARLAR = {
    "Koordinatlar da çarşıya uzaklık da doğrusal regresyonun hatasını yüzde iki bile azaltmaz": all(
        katki.goreli > -0.02 for katki in ilk_olcum.values()
    ),
    "Kümeler, konumsuz doğrusal regresyona kazandırır": (
        konumsuza["28 küme"].karar == konumsuza["100 küme"].karar == "kazanç"
    ),
    "28 küme, mahallenin üstüne kazanç göstermez": mahalleliye["28 küme"].karar != "kazanç",
    "Komşu fiyatı, mahalleyi bilen doğrusal regresyona kazandırır": (
        komsuyla["doğru yol"].karar == "kazanç"
    ),
    "Evin kendisini de sayan komşu fiyatı iyimser sonuç verir": (
        komsuyla.tabanla("doğru yol")["yanlış yol"].aralik[1] < 0
    ),
}
assert all(KARARLAR.values())

# %% [markdown]
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri yükler; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core.alistirmalar.ders_5_2 import denetle_1, denetle_2, denetle_3, denetle_4, denetle_5

# %% [markdown]
# ### Alıştırma 1: Ankara'dan İstanbul'a
#
# İki nokta arasındaki kuş uçuşu uzaklığı kilometre olarak veren `kac_km` fonksiyonunu yazın. Her
# nokta bir `(enlem, boylam)` çiftidir; örneğin Ankara `(39.93, 32.86)`, İstanbul `(41.01, 28.98)`
# olur. Bir derece enlemi 111,2 kilometre alın. Bir derece boylamın uzunluğunu, iki noktanın
# ortalama enleminde hesaplayın ve dersteki gibi yeryüzünü düz sayın.


# %% tags=["alistirma"]
def kac_km(a, b):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_1(kac_km)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Kuzeye ve doğuya kaç kilometre gidildiğini ayrı ayrı bulun. `cos`, açıyı derece olarak değil,
# radyan olarak alır.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def kac_km(a, b):
#     kuzey = (b[0] - a[0]) * 111.2
#     dogu = (b[1] - a[1]) * 111.2 * cos(radians((a[0] + b[0]) / 2))
#     return dist((0, 0), (dogu, kuzey))
#
#
# denetle_1(kac_km)
# assert round(kac_km((39.93, 32.86), (41.01, 28.98)), -1) == 350
# ```
#
# İki kentin arası yaklaşık 350 kilometre çıkar. Bu hesap yeryüzünü düz sayar. Kıtalar arası
# uzaklıklarda küreyi hesaba katan *haversine* formülü gerekir. Kuş uçuşu uzaklık yolu da bilmez:
# Boğaz'ın iki yakasındaki iki ev, haritada komşu görünebilir.
#
# </details>
#
# ### Alıştırma 2: Elle k-ortalamalar
#
# Bir yolun 0, 2, 4, 9 ve 15. kilometrelerinde beş ev var. İki merkezi 0 ile 2'ye koyun ve
# k-ortalamaları, merkezler artık değişmeyene kadar kâğıt üstünde yürütün. Büyük olan merkez kaçıncı
# kilometrede durur?

# %% tags=["alistirma"]
yanit = None
denetle_2(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# İki merkezin tam ortası, kümelerin sınırıdır. Her turda bu sınırın nereye kaydığına bakın.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# yanit = (9 + 15) / 2
# denetle_2(yanit)
# ```
#
# İlk turda ikinci merkez dört evi alır. İkinci turda 2'deki, üçüncü turda 4'teki ev birinci kümeye
# geçer. Merkezler 2 ile 12'de durur. Büyük merkezin bulunduğu yerde hiç ev olmadığına dikkat edin.
#
# </details>
#
# ### Alıştırma 3: Dördüncü yol
#
# Derste komşu fiyatını hesaplamanın üç yolundan söz ettik. Dördüncüsü, `kendisiyle` adımını
# `sizdir` olmadan kullanmaktır. Fiyatlar yalnızca eğitim evlerinden gelir, ama `atla` verilmez. Bu
# durumda ne olur?
#
# - `"a"`: Hiçbir sorun kalmaz; sütun, doğru yoldakiyle aynı olur.
# - `"b"`: Ayrılmış evlerdeki hata, gerçekte olacağından küçük ölçülür.
# - `"c"`: Ölçüm dürüsttür, ama sütun eğitimde, yeni evlerde olacağından daha bilgili görünür.

# %% tags=["alistirma"]
yanit = None
denetle_3(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Bir eğitim evinin on fiyatı arasında kendi fiyatı var mı? Ayrılmış bir evinkiler arasında var mı?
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
# Ayrılmış evin fiyatı sözlükte olmadığı için ölçüm iyimser çıkmaz. Eğitim evleri ise kendi
# fiyatlarını sayar ve model sütuna hak ettiğinden çok güvenir. Tek bir komşu alsaydık sütun,
# eğitimde hemen hemen etiketin kendisi olurdu. [Kategori Kodlama](2_3_kategori_kodlama.ipynb)
# dersinde hedef kodunu da bu yüzden satırın kendi etiketini katmadan hesaplamıştık.
#
# </details>
#
# ### Alıştırma 4: Komşulardan başka ne öğrenilir?
#
# Koordinatları, mahalleyi ve komşu fiyatını bilen doğrusal regresyonu geçecek
# bir öznitelik bulun. Fonksiyonunuz bir evi ve ona en yakın otuz evi, yakından uzağa dizilmiş
# olarak alır. Her evde [Veri Sözlüğü](../book/veri.md) sayfasındaki alanlar ile `log_alan`,
# `log_arsa` ve `yer` bulunur; sızıntı olmasın diye fiyatlar silinmiştir. Bir sayı ya da adlardan
# sayılara bir sözlük verin.
#
# Denetim, tanıdığımız mahallelerdeki tahminleri ölçer; öbür durumu Daha Derine bölümü ölçüyor.


# %% tags=["alistirma"]
def ozniteligim(ev, komsular):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_4(ozniteligim)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Komşular, semt değerli olduğu için mi pahalı, evleri büyük ve yeni olduğu için mi? Bir emlakçı,
# emsalin fiyatıyla birlikte nesini sorar?
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def ozniteligim(ev, komsular):
#     adlar = "log_alan log_arsa bodrum garaj somine durum yapim_yili tadilat_yili".split()
#     return {ad: fmean([oteki[ad] for oteki in komsular[:10]]) for ad in adlar}
#
#
# denetle_4(ozniteligim)
# ```
#
# Çözüm, modelin sekiz sütununun on komşudaki ortalamasını verir. Model böylece komşu fiyatından,
# komşu evlerin nitelikleriyle açıklanan kısmı düşebilir; geriye, ilk haritadaki artıklara benzer
# bir şey kalır. Altı fikir denedik. Beşinin katkısı belirsiz çıktı: komşuların yalnızca alanı,
# yalnızca yapım yılı, yalnızca bakım durumu, onuncu komşunun uzaklığı ve evin alanının
# komşularınkinden ne kadar saptığı. Bu ise hatayı yüzde bir buçuk kadar azalttı ve aralığı sıfırı
# dışarıda bıraktı. Kazanç küçüktür ve altı denemenin en iyisidir; yeni satışlarda daha da küçük
# çıkabilir.
#
# </details>
#
# ### Alıştırma 5: Kümenin ortasında mı, kıyısında mı?
#
# Bir evin en yakın küme merkezine uzaklığı da bir özniteliktir: ev semtin ortasında mı, kıyısında
# mı? `merkeze_uzaklik(eski, yeni)` fonksiyonunu yazın. İki DataFrame'de de `dogu` ve `kuzey`
# sütunları var. Merkezleri `KMeans(6, random_state=0)` ile, `eski` evlerin bu iki sütunundan
# öğrenin. Sonra `yeni` içindeki her ev için, en yakın merkeze kaç kilometre olduğunu verin.
#
# `KMeans` nesnesinin `transform` metodu, her ev için bir satırı ve her merkez için bir sütunu olan
# bir uzaklık tablosu verir.

# %% tags=["alistirma"]
import pandas as pd
from sklearn.cluster import KMeans

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("evler"))
df["dogu"] = (df["boylam"] + 93.615) * 82.6
df["kuzey"] = (df["enlem"] - 42.025) * 111.2


def merkeze_uzaklik(eski, yeni):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_5(merkeze_uzaklik)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `fit` yalnızca eski evleri, `transform` yalnızca yenileri görmeli. `tablo.min(axis=1)`, bir
# tablonun her satırındaki en küçük sayıyı verir.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# import pandas as pd
# from sklearn.cluster import KMeans
#
# from uretme_core import csv_yolu
#
# df = pd.read_csv(csv_yolu("evler"))
# df["dogu"] = (df["boylam"] + 93.615) * 82.6
# df["kuzey"] = (df["enlem"] - 42.025) * 111.2
#
#
# def merkeze_uzaklik(eski, yeni):
#     kumeleyici = KMeans(6, random_state=0).fit(eski[["dogu", "kuzey"]])
#     uzakliklar = kumeleyici.transform(yeni[["dogu", "kuzey"]])
#     return pd.Series(uzakliklar.min(axis=1), index=yeni.index)
#
#
# denetle_5(merkeze_uzaklik)
# ```
#
# Merkezleri yeni evlerden yeniden öğrenseydik bir evin değeri, onunla birlikte hangi evlerin
# geldiğine bağlı olurdu. `index=yeni.index`, sonuç tabloya eklenirken her uzaklığın kendi evine
# düşmesini sağlar. Bu sütunun fiyat tahminine katkısını ölçmedik. Çok büyük bir değer ise ayrıca
# bir uyarıdır: o ev, bildiğimiz semtlerin hepsinden uzaktadır.
#
# </details>
#
# ## Daha Derine
#
# ### Hiç satış görmediğimiz bir mahalle
#
# Katları rastgele ayırdık; ayrılmış bir evin sokağından başka satışlar eğitimde kaldı. Tanıdığımız
# bir kentte ev değerleyeceksek doğru deney budur. Model hiç satış görmediğimiz bir mahallede
# kullanılacaksa mahalleleri bütün olarak ayırmalıyız. `grup` argümanı bunu yapar; ayrıntısı
# [Gruplar](5_4_gruplar.ipynb) dersindedir.

# %%
ADAY = {"mahalle ve komşu fiyatı": [mahalle, komsu]}
goster(capraz_dogrula(bolme, ADAY, model=dogrusal(), tekrarlar=[1, 2], grup="mahalle"))

# %% [markdown]
# Rastgele katlardaki kazançtan iz kalmadı. Hata ortalamada arttı, ama aralık geniş olduğu için buna
# kesin bir kayıp diyemiyoruz. Yeni bir mahallenin one-hot sütunu yoktur, "komşuları" da başka
# mahallelerin evleridir. Bu dersin kazançları, satışlarını bildiğimiz yerler için geçerlidir.
#
# Zamanı da hesaba katmadık: 2007'de satılan bir evin komşuları arasında 2009'un satışları olabilir.
# Bugünkü bir evi değerlerken yalnızca geçmiş satışları bilirsiniz. Böyle bir modeli kullanıma
# almadan önce emsalleri daha eski satışlarla sınırlayın ve
# [tarihe göre bölerek](3_4_zaman_kaymasi.ipynb) yeniden ölçün.
#
# ### Haritayı döndürmek
#
# Ağaç her soruda tek bir sütuna bakar, yani haritayı ancak kuzey–güney ya da doğu–batı
# doğrultusunda kesebilir. Çapraz uzanan bir kıyıyı, merdiven gibi, birçok soruyla izlemek zorunda
# kalır. (0, 1), (1, 2) ve (2, 3) noktalarındaki evler pahalı; (1, 0), (2, 1) ve (3, 2)
# noktalarındakiler ucuz olsun. Hiçbir koordinat bunları tek eşikle ayıramaz. Oysa "kuzey eksi
# doğu", pahalıların hepsinde 1, ucuzların hepsinde −1 eder. Böyle bir kentte ağaca iki koordinatın
# toplamını ve farkını da vermeyi deneyin. Bu, eksenleri 45 derece döndürmektir.
#
# ## Sonraki Adım
#
# Bu derste bir evin özniteliğini başka satırlardan, haritada ona yakın olanlardan çıkardık ve hangi
# satırlara bakmaya hakkımız olduğunu sorduk. [Geçmiş](5_3_gecmis.ipynb) dersinde aynı soruyu
# takvimde soracağız: bir hanenin yüzlerce alışverişi, geleceği karıştırmadan tek bir satıra nasıl
# özetlenir?
#
# <!-- slaytlar
# # Soru
# - Aynı büyüklükte aynı yaşta
# + Fiyatlarının aynı çıkmasını
# - Tabloda ise bir evin
# - Sorumuz şu
#
# # Önce dereceleri kilometreye çevirin
# - Tablo Dean De Cock'un
# - Bir derece enlem her yerde
# + Ames Sinop gibi
# - Dereceleri çevirmeden uzaklık
#
# # Konumu görmeyen model nerede yanılıyor?
# çıktı: `def haritada(`
#
# # Koordinatlar da çarşıya uzaklık da belirsiz
# çıktı: `goster(ilk_olcum)`
# - Doğrusal regresyon koordinatlarla
# + Haritada ise eğim
#
# # Haritayı kümelere ayırmak
# - En bilinen kümeleme
# + Önce her evi en yakın
# - Düz bir yolun
# blok: tur merkezler birinciye
#
# # Bağla, taşı, yinele
# kod: `def en_yakin(`
# kod: `def orta_nokta(`
# kod: `def k_ortalamalar(`
#
# # Turları izleyin: merkezler nereye gidiyor?
# çıktı: `oynat={"tur": 10}`
#
# # Kümeleri eldeki mahalleyle karşılaştırın
# çıktı: `bolge_katkilari = {`
# - 28 küme mahallenin üstüne
#
# # Komşu kaça sattı?
# - Kümenin de mahallenin de
# - Biz de her eve
# kod: `def ilk_on(`
#
# # Komşu fiyatını hesaplamanın iki yolu
# - En kolay yol bu sütunu
# + Oysa bir eve en yakın
# - Doğru yolda fiyatlar yalnızca
#
# # Komşu fiyatı kazandırıyor, sızıntı abartıyor
# çıktı: `komsu_katkilari = {`
# - Mahalleyi ve komşu fiyatını tutuyor
#
# # Kural
# - Konumun ne söylediğini görmek
# - Önce ham koordinatları ve
# - Komşu fiyatını her katta
#
# # Sınıfa soru
# soru: İstanbul'da kira tahmin eden doğrusal modelinize 40 küme eklediniz; hata, konumu
# soru: görmeyen modele göre açıkça azaldı. Tabloda kullanmadığınız bir ilçe sütunu da var.
# soru: Kümeleri tutar mısınız?
# yanıt: Henüz değil. Kümeler, ilçenin söylediğini yineliyor olabilir. Önce ilçeyi modele
# yanıt: verin; kümeleri ancak onun üstüne de kazandırırlarsa tutun.
# -->

# %% [markdown]
# # Arama
#
# Şimdiye kadar her özniteliği kendimiz düşündük: alanları topladık, bir sayıyı öbürüne böldük. Oysa
# toplamayı ve bölmeyi bilgisayar da bilir, üstelik yorulmaz. Sütunları ikişer ikişer alıp dört
# işlemi deneyebilir ve en iyi görüneni bize verebilir. Buna **öznitelik araması** (*automated
# feature engineering*) denir.
#
# Sorumuz şu: **Öznitelikleri makine bulabilir mi ve bulduğu gerçekte ne eder?** Dersin sonunda
# böyle bir arama yazabilecek, kazananını sınayabilecek ve aramanın katkısını ölçebileceksiniz.
#
# > Tablo, Dean De Cock'un derlediği *Ames* verisidir: ABD'deki bir kentte satılmış evler. Alanlar
# > fit karedir; on bir fit kare, yaklaşık bir metrekare eder. Kaynak ve lisans
# > [Veri Sözlüğü](../book/veri.md) sayfasındadır.
#
# ## Nereye Bakmalı?
#
# [Biçim](5_1_bicim.ipynb) dersindeki gibi fiyatın logaritmasını doğrusal regresyonla tahmin ediyor,
# ortalama mutlak hatayı ölçüyoruz. Yüzlerce adayı tek tek çapraz doğrulamak uzun sürer; önce onları
# dizecek ucuz bir puan gerekiyor.
#
# Yeni bir öznitelik, modelin henüz bilmediği bir şeyi söylemelidir. Modelin bilmedikleri de
# artıklarda, yani etiketle tahminin farkında durur. Bu yüzden puanımız, adayın artıklarla
# korelasyonu olacak. İşaretini atacağız: 0 doğrusal bir ilişki yok, 1 ilişki tam demektir.
# [Öznitelik Seçimi](3_3_oznitelik_secimi.ipynb) dersindeki süzgeç ise etiketle korelasyona
# bakıyordu. İkisinin farkını, metrekaresi bin lira olan dört uydurma arsada görelim. Model yalnızca
# eni ve boyu biliyor.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from statistics import correlation

from uretme_core import Tablo, Veri, dogrusal, goster

arsalar = Veri(
    [{"en": en, "boy": boy, "fiyat": en * boy} for en in (10, 20) for boy in (20, 40)],
    sutunlar=["en", "boy"],
    etiket="fiyat",
    hedef="sayi",
)
tahminleri = dogrusal(ceza=1e-9).egit(arsalar).olasiliklar(arsalar)
kalanlar = [round(y - t) for y, t in zip(arsalar.etiketler, tahminleri)]
ornek = [
    ["en (m)", *arsalar.sutun("en"), None, None],
    ["boy (m)", *arsalar.sutun("boy"), None, None],
    ["fiyat (bin lira)", *arsalar.etiketler, None, None],
    ["tahmin", *(y - r for y, r in zip(arsalar.etiketler, kalanlar)), None, None],
    ["artık", *kalanlar, None, None],
]
for ad, x in {
    "en + boy": [s["en"] + s["boy"] for s in arsalar],
    "en * boy": [s["en"] * s["boy"] for s in arsalar],
}.items():
    ornek.append([ad, *x, correlation(x, arsalar.etiketler), correlation(x, kalanlar)])
goster(
    Tablo(
        ["arsa", "A", "B", "C", "D", "fiyatla korelasyon", "artıkla korelasyon"],
        ornek,
        bicim={"fiyatla korelasyon": ".2f", "artıkla korelasyon": ".2f"},
        baslik="Dört uydurma arsa ve iki aday",
    )
)

# %% [markdown]
# Fiyata bakılırsa iki aday da çok iyi. Şimdi artığı artı olan A ve D ile eksi olan B ve C'yi
# karşılaştırın. Toplamın ortalaması iki grupta da 45; bu aday, modelin nerede yanıldığını bilmiyor.
# Çarpımın ortalaması ise ilk grupta 500, ikincisinde 400. Doğrusal model toplamları ve farkları
# zaten kurabildiği için yalnızca çarpımları ve oranları arayacağız.
#
# ## Bütün Çiftleri Denemek
#
# Her adayı `"oda / arsa"` gibi bir metinle göstereceğiz. `combinations` bütün sütun çiftlerini
# birer kez verir. Payda sıfır olamayacağı için yalnızca her evde sıfırdan büyük olan altı sütuna
# bölüyoruz. `secim`, sınama kümesi dışındaki bütün evlerdir.

# %%
from itertools import combinations

from uretme_core import bol, dogrusal
from uretme_core.gercek import evler

bolme = bol(evler(log=True))
secim = bolme.egitim.birlestir(bolme.dogrulama)

ADAYLAR = [f"{a} * {b}" for a, b in combinations(secim.sutunlar, 2)]
for payda in ["zemin_kat", "arsa", "oda", "durum", "yapim_yili", "tadilat_yili"]:
    ADAYLAR += [f"{pay} / {payda}" for pay in secim.sutunlar if pay != payda]

# %% [markdown]
# `hesapla`, böyle bir metni bir sütuna çevirir. `array`, değerleri bir NumPy dizisine koyar.
# Diziler, pandas sütunları gibi, döngü yazmadan çarpılır ve bölünür. `artiklar`, modeli eğitip
# hatalarını verir. Sayısal bir etikette `olasiliklar` metodunun verdiği, tahminlerin kendisidir.

# %%
from numpy import array, corrcoef


def hesapla(kume, aday):
    a, islem, b = aday.split()
    x, y = array(kume.sutun(a), float), array(kume.sutun(b), float)
    return x * y if islem == "*" else x / y


def artiklar(kume):
    tahminler = dogrusal().egit(kume).olasiliklar(kume)
    return [etiket - tahmin for etiket, tahmin in zip(kume.etiketler, tahminler)]


# %% [markdown]
# Arama, modeli yalnızca bir kez eğitir ve her adaya bir puan verir. `corrcoef(...)[0, 1]`, iki
# dizinin korelasyonudur. Hiç değişmeyen bir sütunun korelasyonu hesaplanamaz; onun puanı sıfırdır.


# %%
def puanla(kume):
    artik, puanlar = array(artiklar(kume)), {}
    for aday in ADAYLAR:
        x = hesapla(kume, aday)
        puanlar[aday] = abs(corrcoef(x, artik)[0, 1]) if x.min() < x.max() else 0
    return puanlar


def ara(kume):
    puanlar = puanla(kume)
    return sorted(puanlar, key=puanlar.get, reverse=True)


# %% jupyter={"source_hidden": true} tags=["hide-input"]
puanlar, siralama = puanla(secim), ara(secim)
goster(
    Tablo(
        ["aday", "puan"],
        [[aday, puanlar[aday]] for aday in siralama[:6]],
        bicim={"puan": ".3f"},
        baslik=f"{len(secim)} evde {len(ADAYLAR)} adayın ilk altısı",
    )
)

# %% [markdown]
# `oda / arsa` için hemen bir öykü uydurabiliriz: arsaya sıkıştırılmış evler ucuzdur. Ama bir yılı
# arsaya bölmenin hiçbir anlamı yok ve o da hemen hemen aynı puanı alıyor. Yıllar evden eve yüzde
# birkaç değişir; bu aday, aşağı yukarı sabit bir sayının arsaya bölümüdür. İlk dört adayın hepsi
# arsaya bölüyor. Makine, Biçim dersinde gördüğümüz şeyi bulmuş: arsanın fiyata etkisi düz bir çizgi
# değil. Elinde logaritma olmadığı için bunu bölmeyle söylüyor.
#
# ## Şansla Kaç Puan Alınır?
#
# Bulunacak hiçbir şey olmasa da bir aramanın birincisi olur. Onun kaç puan alacağını görmek için
# aramayı sahte fiyatlarla yineleyebiliriz. Sahte fiyatları iki yolla üreteceğiz:
#
# - Fiyatları karıştırmak, yani evlere rastgele dağıtmak. Buna **permütasyon testi** (*permutation
#   test*) denir ve ilk akla gelen yoldur.
# - Artıkların işaretini çevirmek. Her ev için yazı tura atarız. Tura gelirse etiketi tahminin öbür
#   yanına geçiririz: tahmin 12, etiket 13 ise etiketten artığı iki kez çıkarır, 11 buluruz. Modelin
#   o evde ne kadar yanıldığı aynı kalır, ama hangi yöne yanıldığını hiçbir formül bilemez.
#
# `birincinin_puani`, evlerin etiketi değiştirilmiş kopyalarından yeni bir tablo (`Veri`) kurar ve
# aramayı baştan yapar. Döngüdeki `sample` bir listeyi karıştırır, `choice` iki değerden birini
# rastgele seçer. İki yolu da yirmişer kez deniyoruz.

# %%
from uretme_core import Veri


def birincinin_puani(etiketler):
    satirlar = [dict(ev, log_fiyat=etiket) for ev, etiket in zip(secim, etiketler)]
    sahte = Veri(satirlar, sutunlar=secim.sutunlar, etiket="log_fiyat", hedef="sayi")
    return max(puanla(sahte).values())


# %%
from random import Random

zar, karistirinca, cevirince = Random(0), [], []
artik = artiklar(secim)
for _ in range(20):
    karisik = zar.sample(secim.etiketler, len(secim))
    karistirinca.append(birincinin_puani(karisik))
    cevrilmis = [zar.choice([y, y - 2 * a]) for y, a in zip(secim.etiketler, artik)]
    cevirince.append(birincinin_puani(cevrilmis))

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import sekil

PUAN = "artıklarla mutlak korelasyon"
noktalar = [
    {"sıra": sira, PUAN: round(puanlar[aday], 4), "işlem": "oran" if "/" in aday else "çarpım"}
    for sira, aday in enumerate(siralama, start=1)
]
(
    sekil.nokta(noktalar, "sıra", PUAN, renk="işlem", boy=25)
    + sekil.yatay(round(max(karistirinca), 4), "fiyatlar karıştırılınca en yüksek puan")
    + sekil.yatay(round(max(cevirince), 4), "işaretler çevrilince en yüksek puan")
).sun(
    alt="Bütün adaylar, puanlarına göre sıralı. Karıştırılmış fiyatların çizgisi alçak ve onlarca "
    "aday onu geçiyor. Çevrilmiş işaretlerin çizgisi çok daha yüksek; onu birkaç aday geçiyor."
)
for ad, sans in {"Karıştırınca": karistirinca, "Çevirince": cevirince}.items():
    gecen = sum(puan > max(sans) for puan in puanlar.values())
    print(f"{ad} en yüksek puan {Tablo.yaz(max(sans), '.3f')}; bunu geçen gerçek aday: {gecen}.")
aldatan = sum(puan > max(karistirinca) for puan in cevirince)
print(f"İşaretleri çevrilmiş 20 tablodan, birincisi alttaki çizgiyi geçen: {aldatan}.")

# %% [markdown]
# Karıştırılmış fiyatlara göre şansla en çok 0,044 puan alınıyor ve 35 adayımız bunu geçiyor. Ama bu
# çizgi yanıltıcıdır. İşaretleri çevrilmiş tablolarda da bulunacak bir şey yok; yine de yirmi
# tablonun on dokuzunda birinci aday bu çizgiyi geçti.
#
# Karıştırma, büyük hataları sıradan evlere dağıtır. Gerçek tabloda ise model en çok sıra dışı
# evlerde yanılıyor ve çarpımlar da en uç değerlerini o evlerde alıyor. Böyle birkaç evin artığı
# şansla aynı yöne düşerse puan yükselir. İşaret çevirme her hatayı kendi evinde bıraktığı için bunu
# hesaba katar. Onun çizgisi 0,133. Birincimiz bunu da geçiyor, ama çok daha az farkla; geçebilen
# adayların sayısı dokuza iniyor.
#
# ## Kazanan Hep Aynı mı?
#
# Bir başka denetim, aramayı on katın her birinde yinelemektir. Her katta başa yakın çıkan bir aday
# güvenilir görünür. Listenin beşincisi `zemin_kat * bodrum` böyle bir aday. Ona yakından bakalım.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
CARPIM = "zemin_kat * bodrum (milyon)"
devsiz = secim.suz(lambda ev: ev["zemin_kat"] + ev["ust_kat"] < 4500)
carpimlar = [
    {
        CARPIM: round(ev["zemin_kat"] * ev["bodrum"] / 1e6, 2),
        "artık": round(kalan, 2),
        "ev": "öbür evler" if ev["zemin_kat"] + ev["ust_kat"] < 4500 else "dev evler",
    }
    for ev, kalan in zip(secim, artik)
]
carpimlar.sort(key=lambda nokta: nokta["ev"] == "dev evler")
(sekil.yatay(0) + sekil.nokta(carpimlar, CARPIM, "artık", renk="ev", boy=25)).sun(
    alt="Çarpım ve artık. Evlerin hemen hepsi solda, sıfırın çevresinde bir bulut oluşturuyor. "
    "Üç dev ev sağda ve çok aşağıda."
)
katlarda = [ara(secim.al([i for i in range(len(secim)) if i % 10 != k])) for k in range(10)]
devsiz_puanlar = puanla(devsiz)
goster(
    Tablo(
        ["aday", "ilk ona girdiği kat sayısı", "puan", "dev evler çıkınca"],
        [
            [aday, sum(aday in sira[:10] for sira in katlarda), puanlar[aday], devsiz_puanlar[aday]]
            for aday in siralama[:6]
        ],
        bicim={"puan": ".3f", "dev evler çıkınca": ".3f"},
        notlar=[f"Bodrumu dışında 4500 fit kareyi bulan dev evler: {len(secim) - len(devsiz)}."],
    )
)

# %% [markdown]
# Çarpım, on katın onunda da ilk ona giriyor. Oysa puanını, büyüklüklerine göre çok ucuza satılmış
# üç dev eve borçlu. O üç ev çıkınca puanı 0,161'den 0,010'a iniyor. Katlar evlerin çoğunu paylaşır;
# aynı dev evler hemen her katın eğitim satırlarındadır. Bu yüzden bir adayın kattan kata
# yinelenmesi, onun sağlam olduğunu göstermez. Şans çizgisi de bizi uyarmamıştı: çarpım onu
# geçiyordu.
#
# Arsaya bölen adaylar ise dev evler olmadan da puanlarının çoğunu koruyor. Bir adaya güvenmeden
# önce şeklini çizin ve en uçtaki birkaç satırı çıkarıp puanını yeniden hesaplayın.
#
# ## Aramayı Ölçmek
#
# Yüksek bir puan, henüz katkı değildir. Katkıyı ölçmek için aramayı bir adıma çevirelim. `Adim`,
# bir ad ve iki fonksiyon alır. İkinci fonksiyon eğitim satırlarına bakıp adayları seçer. İlki,
# seçilenleri hem eğitim satırlarına hem ayrılmış satırlara ekler. Oranlarla çarpımların
# büyüklükleri çok farklı olduğu için ardından sütunları ölçekleyeceğiz.

# %%
from uretme_core import Adim, olcekle


def ekle(kume, secilenler):
    for aday in secilenler:
        kume = kume.ekle(aday, hesapla(kume, aday).tolist())
    return kume


birinci = Adim("arama", ekle, lambda egitim: ara(egitim)[:1])
olcek = olcekle()

# %% [markdown]
# İlk akla gelen yol, eldeki bütün satırlarda bir kez aramak ve birinciyi çapraz doğrulamaya
# vermektir. Bu, katların dışında aramaktır: ayrılmış evlerin fiyatları seçime karışır. `sizdir` bu
# yanlışı canlandırır. Doğru yolda her kat kendi birincisini bulur.
#
# Satırlar azken bir adayın artıklara şansla uyması kolaydır. Bu yüzden iki yolu, evleri ellişerlik
# tablolara ayırarak karşılaştıralım. Bir mahalle emlakçısının tablosu bu kadardır.

# %%
from uretme_core import capraz_dogrula, sizdir

YOLLAR = {"dışarıda": [sizdir(birinci), olcek], "içeride": [birinci, olcek]}
kucuklerde = []
for bas in range(0, len(secim) - 49, 50):
    tablo = secim[bas : bas + 50]
    sonuc = capraz_dogrula(tablo, YOLLAR, taban=[olcek], model=dogrusal(), kat=5, tekrarlar=[1])
    kucuklerde.append(sonuc)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from dataclasses import replace
from statistics import fmean

from uretme_core import bagimsiz_katki, katki_tablosu

# Küçük tabloların ortak satırı yok; her biri tek bir bağımsız ölçüm sayılır.
aramasiz = [fmean(sonuc["içeride"].once) for sonuc in kucuklerde]
disarida = [fmean(sonuc["dışarıda"].sonra) for sonuc in kucuklerde]
iceride = [fmean(sonuc["içeride"].sonra) for sonuc in kucuklerde]
kucukte = {
    "dışarıda aramak": replace(bagimsiz_katki(aramasiz, disarida, kucuk_iyi=True), sizintili=True),
    "içeride aramak": bagimsiz_katki(aramasiz, iceride, kucuk_iyi=True),
    "aradaki fark": replace(bagimsiz_katki(iceride, disarida, kucuk_iyi=True), sizintili=True),
}
baslik = f"Birinci adayı eklemek: elli evlik {len(kucuklerde)} tablonun ortalaması"
goster(katki_tablosu(kucukte, baslik=baslik, goreli=True))
gorulebilir = kucukte["içeride aramak"].gorulebilir
print("Belirsiz satırda güvenle görülebilecek en küçük katkı:", Tablo.yaz(gorulebilir, ".4f"))

# %% [markdown]
# Hatayı ölçtüğümüz için eksi sayılar iyidir. Dışarıda arayan, hatayı %3,5 azalttığını bildirirdi.
# Bu iyimser bir sonuçtur: aynı arama içeride ölçülünce kazanç kalmıyor. Hata ortalamada artıyor,
# ama bu artış belirsiz. Son satırdaki fark, sızıntının yarattığı sahte kazançtır. Elli evle aramayı
# bırakırız. İçeride ölçtüğümüz şeyin belli bir formülün değil, "ara ve birinciyi al" yönteminin
# katkısı olduğuna da dikkat edin.
#
# ## Seçmeye Değer mi?
#
# Büyük tabloya dönelim ve aramaya ilk on adayını birden ekleme hakkı verelim. Kazanırsa bunu iyi
# seçmesine mi borçlu olacak, yoksa herhangi on sütun da aynı işi görür müydü? Anlamak için yanına
# üç rakip koyuyoruz: her katta kurayla çekilen on aday, hiç seçmeden bütün adaylar ve Biçim
# dersinde elle bulduğumuz logaritma.

# %%
from math import log

from uretme_core import goster, oznitelik

kura = Random(0)
RAKIPLER = {
    "aramanın ilk onu": [Adim("arama", ekle, lambda egitim: ara(egitim)[:10]), olcek],
    "kurayla on aday": [Adim("kura", ekle, lambda egitim: kura.sample(ADAYLAR, 10)), olcek],
    "bütün adaylar": [Adim("hepsi", ekle, lambda egitim: ADAYLAR), olcek],
    "arsanın logaritması": [oznitelik("log_arsa", lambda ev: log(ev["arsa"])), olcek],
}
yaris = capraz_dogrula(bolme, RAKIPLER, taban=[olcek], model=dogrusal(), tekrarlar=[1, 2, 3])
goster(yaris)

# %% [markdown]
# Aramanın ilk onu hatayı %3,3 azalttı. Ama kurayla çekilen on aday da ortalamada %1,9 azaltıyor,
# bütün adaylar ise %7,9. Birinin "kazanç", öbürünün "belirsiz" çıkması, ikisinin birbirinden farklı
# olduğunu göstermez. Bunun için rakipleri aynı katlarda ikişer ikişer karşılaştıralım.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
ILK_ON, KURA = "aramanın ilk onu", "kurayla on aday"
HEPSI, LOGARITMA = "bütün adaylar", "arsanın logaritması"
CIFTLER = [(ad, ILK_ON) for ad in RAKIPLER if ad not in (ILK_ON, HEPSI)]
CIFTLER += [(ILK_ON, HEPSI), (LOGARITMA, HEPSI)]
bas_basa = {}
for once, sonra in CIFTLER:
    if once in RAKIPLER and sonra in RAKIPLER:
        bas_basa[f"{once} → {sonra}"] = yaris.tabanla(once)[sonra]
goster(katki_tablosu(bas_basa, baslik="Soldakinin yerine sağdaki konunca hata", goreli=True))
esikler = [katki.gorulebilir for katki in bas_basa.values() if katki.karar == "belirsiz"]
print(
    "Belirsiz satırlarda güvenle görülebilecek en küçük katkı:",
    "; ".join(Tablo.yaz(esik, ".4f") for esik in esikler),
)

# %% [markdown]
# Aramanın seçtiği on adayı ne kurayla çekilen on adaydan ne de tek bir logaritmadan ayırt
# edebiliyoruz. Aralarında küçük bir fark olabilir, çünkü bu ölçüm hatanın yüzde üçünden küçük bir
# farkı güvenle göremezdi. [Karar kuralı](1_2_rastlanti.ipynb#karar-kuralı) gereği, on sütun yerine
# logaritmayı yeğleriz.
#
# Adayların hepsini vermek ise ikisini de geçiyor. Bu tabloda bütün adayları tutuyor, seçmeyi
# bırakıyoruz. Ucuz puanımız iyi adayları kaçırabilir: dört arsada çarpım, fiyatın ta kendisi olduğu
# hâlde yalnızca 0,23 puan almıştı. Listenin başı da aynı fikrin kopyalarıyla doluydu.
#
# Arama yine de boşa gitmedi. Listesini okuyarak arsanın eğrisini ve üç dev evi bulduk. Modelinizi
# birine açıklamanız gerekiyorsa 115 sütun yerine, böyle bir listeden çıkardığınız birkaç özniteliği
# verir, karşılığında biraz daha büyük bir hataya razı olursunuz. Aramanın yalnızca on bir sayısal
# sütunu gördüğünü de unutmayın. Biçim dersinde mahalle, tek başına, bütün adaylar kadar
# kazandırmıştı.
#
# ## İş Başında
#
# Sütunları tanımıyorsanız ve modeliniz doğrusalsa arama iyi bir fikir kaynağıdır; birkaç düzine
# satırla ondan kazanç beklemeyin. Satırınız çoksa, seçmeden önce adayların hepsini vermeyi de
# deneyin. Seçecekseniz aramayı katların içinde yapın ve kaç aday denediğinizi bildirin.
#
# `PAYDALAR`, hiçbir satırda sıfır olmayan sütunlardır.

# %%
import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("evler"))
df["log_fiyat"] = np.log(df["fiyat"])
df_egitim, df_sinama = train_test_split(df, test_size=0.2, random_state=0)
PAYDALAR = ["zemin_kat", "arsa", "oda", "durum", "yapim_yili", "tadilat_yili"]
OBURLERI = ["ust_kat", "bodrum", "garaj", "banyo", "somine"]
SUTUNLAR = PAYDALAR + OBURLERI

# %% [markdown]
# Aşağıdaki fonksiyon bütün adayları bir DataFrame olarak verir. Etikete bakmadığı için katların
# dışında çalışabilir.

# %%
from itertools import combinations


def adaylari_uret(X):
    yeniler = {f"{a} * {b}": X[a] * X[b] for a, b in combinations(SUTUNLAR, 2)}
    for payda in PAYDALAR:
        for pay in SUTUNLAR:
            if pay != payda:
                yeniler[f"{pay} / {payda}"] = X[pay] / X[payda]
    return pd.DataFrame(yeniler)


# %% [markdown]
# Seçim ise etikete bakar, bu yüzden bir dönüştürücü olur: `fit` arar, `transform` ekler.
# `corrwith`, her sütunun verilen Series ile korelasyonunu hesaplar. Satırları dizine göre
# eşleştirdiği için önce `reset_index` ile dizini sıfırlıyor, `np.asarray` ile de etiketi dizinsiz
# bir diziye çeviriyoruz. `pd.concat(..., axis=1)` iki tabloyu yan yana koyar.

# %%
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.linear_model import LinearRegression


class Arama(TransformerMixin, BaseEstimator):
    def fit(self, X, y):
        X = X[SUTUNLAR].reset_index(drop=True)
        kalan = pd.Series(np.asarray(y) - LinearRegression().fit(X, y).predict(X))
        self.secilen_ = list(adaylari_uret(X).corrwith(kalan).abs().nlargest(10).index)
        return self

    def transform(self, X):
        return pd.concat([X, adaylari_uret(X)[self.secilen_]], axis=1)


# %% [markdown]
# Doğrusal modele yarayan adaylar gradyan artırmaya da yarıyor mu? Bu tabloda artı katkı iyidir.

# %%
from sklearn.ensemble import HistGradientBoostingRegressor

from uretme_core.kopru import degerlendir

artirmada = degerlendir(
    df_egitim,
    {"aramanın ilk onu": Arama(), "bütün adaylar": adaylari_uret},
    etiket="log_fiyat",
    sutunlar=SUTUNLAR,
    model=HistGradientBoostingRegressor(random_state=0),
    scoring="neg_mean_absolute_error",
    cv=10,
)
print(artirmada)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Tarif, dersin evlerinde aynı on adayı seçiyor mu? Dizin yinelense, etiket NumPy dizisi olsa da mı?
X_ders = pd.DataFrame({ad: secim.sutun(ad) for ad in secim.sutunlar})
X_yinelenen, y_ders = X_ders.set_axis(X_ders.index // 2), np.array(secim.etiketler)
for X, y in (
    (X_ders, y_ders),
    (X_ders[::-1], pd.Series(y_ders)[::-1]),
    (X_yinelenen, pd.Series(y_ders, index=X_yinelenen.index)),
):
    tarif = Arama().fit(X, y)
    secilenler = [sorted(aday.split()) for aday in tarif.secilen_]
    assert sorted(secilenler) == sorted(sorted(aday.split()) for aday in siralama[:10])
    genis = tarif.transform(X)
    assert genis.shape == (len(X), 21)
    assert np.allclose(genis["oda / arsa"], X["oda"].to_numpy() / X["arsa"].to_numpy())

# %% [markdown]
# Gradyan artırmada aramanın ilk onunun katkısı belirsiz. Ancak 0,0043 kadar bir katkıyı güvenle
# görebilirdik. Bütün adaylar hatayı %3,5 azaltıyor; aralık sıfıra yakın bitse de karar "kazanç".
# Burada da seçmeden hepsini tutuyoruz.
#
# ## Özet
#
# - Arama, adayları modelin artıklarıyla korelasyonlarına göre dizer.
# - Her aramanın bir birincisi olur. Fiyatları karıştırmak, şansla alınabilecek puanı bu tabloda çok
#   düşük gösterdi. Artıkların işaretini çevirmek çok daha yüksek bir çizgi verdi; birincimiz onu da
#   geçti.
# - Kattan kata yinelenen bir aday bile birkaç uç satırın eseri olabilir. O satırları çıkarıp
#   yeniden puanlayın.
# - Arama öğrenen bir adımdır ve katın içinde yapılır. Dışarıda aramak, elli evlik tablolarda
#   iyimser sonuç verdi.
# - Aramanın ilk onu doğrusal modelin hatasını biraz azalttı, ama kurayla çekilen on adaydan da
#   arsanın logaritmasından da iyi olduğunu gösteremedik.
# - İki bini aşkın evle, denediğimiz dört yolun en iyisi hiç seçmeden 115 adayın hepsini vermek
#   oldu: hata %7,9 azaldı.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Özetteki kararlar, yukarıdaki ölçümlerle uyuşuyor mu?
KARARLAR = {
    "İşaretleri çevirmek, karıştırmaktan çok daha yüksek bir şans çizgisi verir": (
        max(cevirince) > 2 * max(karistirinca)
    ),
    "Birincinin puanı, işaretleri çevirerek bulunan çizgiyi geçer": (
        puanlar[siralama[0]] > max(cevirince)
    ),
    "Dışarıda aramak elli evlik tablolarda iyimser sonuç verir": (
        kucukte["aradaki fark"].aralik[1] < 0
    ),
    "Aramanın ilk onu doğrusal modelin hatasını ortalamada azaltır": yaris[ILK_ON].goreli < -0.02,
    "Aramanın ilk onunun, kurayla çekilen on adaydan iyi olduğu gösterilemez": (
        bas_basa[f"{KURA} → {ILK_ON}"].karar != "kazanç"
    ),
    "Aramanın ilk onunun, arsanın logaritmasından iyi olduğu gösterilemez": (
        bas_basa[f"{LOGARITMA} → {ILK_ON}"].karar != "kazanç"
    ),
    "Bütün adaylar, aramanın ilk onunu da arsanın logaritmasını da geçer": all(
        bas_basa[f"{once} → {HEPSI}"].karar == "kazanç" for once in (ILK_ON, LOGARITMA)
    ),
}
assert all(KARARLAR.values())

# %% [markdown]
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri yükler; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core.alistirmalar.ders_5_7 import denetle_1, denetle_2, denetle_3, denetle_4

# %% [markdown]
# ### Alıştırma 1: Çeşitli bir liste
#
# Listemizin başı aynı fikrin kopyalarıyla doluydu. `cesitli(adaylar, k)` fonksiyonunu yazın.
# `adaylar`, en iyiden başlayarak dizilmiş `"oda / arsa"` gibi metinlerdir. Fonksiyon onları sırayla
# dolaşsın ve bir adayı, iki sütunundan hiçbiri daha önce *seçilmiş* bir adayda geçmiyorsa seçsin.
# `k` aday seçince ya da liste bitince seçtiklerini versin.


# %% tags=["alistirma"]
def cesitli(adaylar, k):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_1(cesitli)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `aday.split()` üç parça verir. Kullanılmış sütunları ayrı bir listede biriktirin.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def cesitli(adaylar, k):
#     secilenler, kullanilanlar = [], []
#     for aday in adaylar:
#         a, islem, b = aday.split()
#         if a not in kullanilanlar and b not in kullanilanlar:
#             secilenler.append(aday)
#             kullanilanlar += [a, b]
#     return secilenler[:k]
#
#
# denetle_1(cesitli)
# ```
#
# Bu kural, arsaya bölen adaylardan yalnızca ilkini bırakır. Ama kabadır: aynı sütunun gerçekten
# yeni bir şey söyleyen ikinci bir kullanımını da atar. Daha pahalı bir yol, birinciyi ekleyip
# modeli yeniden eğitmek ve yeni artıklarla bir daha aramaktır. Hangisinin daha iyi olduğunu ancak
# ölçüm söyler.
#
# </details>
#
# ### Alıştırma 2: Seksen makine, üç bin aday
#
# Bir iş arkadaşınız, seksen makinelik bir bakım tablosunun bütün satırlarında üç bin aday aramış.
# Birinciyi tabloya sütun olarak eklemiş, çapraz doğrulama da "kazanç" demiş. Aramanın gerçekte ne
# kazandırdığını hangisi ölçer?
#
# - (a) Tekrar sayısını yüze çıkarmak.
# - (b) Aynı sütunu, başka bir tohumla kurulmuş yeni katlarda ölçmek.
# - (c) Sütunu silip aramayı her katın eğitim satırlarında baştan yapmak.
# - (d) Birincinin puanını permütasyon testiyle denetlemek.

# %% tags=["alistirma"]
yanit = None  # "a", "b", "c" ya da "d"
denetle_2(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Her seçenekte şunu sorun: ayrılmış satırların etiketleri, formül seçilirken görülmüş müydü?
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# yanit = "c"
# denetle_2(yanit)
# ```
#
# Sütunun formülünde etiket geçmez; sızıntı, o formülün üç bin aday arasından seçilmesindedir.
# Satırları yeniden karıştırmak bunu geri almaz. Permütasyon testi ise en iyi durumda puanın şansı
# aşıp aşmadığını söyler; hatanın ne kadar azalacağını söylemez.
#
# </details>
#
# ### Alıştırma 3: Makineyi geçin
#
# Karar öncesi çizgi bu kez, aramanın her katta bulduğu ilk on adayı da gören doğrusal model. Onun
# hatasını azaltacak, aramanın bulamayacağı bir öznitelik düşünün. Fonksiyonunuz bir ev alıp bir
# sayı ya da adlardan sayılara bir sözlük versin. [Veri Sözlüğü](../book/veri.md) sayfasındaki,
# fiyat dışındaki bütün alanları kullanabilirsiniz.


# %% tags=["alistirma"]
def ozniteligim(ev):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_3(ozniteligim)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Arama yalnızca on bir sütunu, ikişer ikişer gördü. `yatak_odasi`, `satis_yili`, `teras` ve
# `mahalle` alanlarından haberi yok; eşik koymayı da bilmiyor.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def ozniteligim(ev):
#     return ev["yatak_odasi"] / ev["oda"]
#
#
# denetle_3(ozniteligim)
# ```
#
# Bu oran, odaların ne kadarının yatak odası olduğunu söyler. Altı fikir denedik. Öbür beşinin
# katkısı belirsiz çıktı: toplam alanın logaritması, toplam alanla bakım durumunun çarpımı, oda
# başına alan, terasla verandanın toplamı ve evin yeniyken satılmış olması. Bu ise hatayı yüzde
# birden biraz çok azalttı ve aralığı sıfırı kıl payı dışarıda bıraktı. Altı fikrin en iyisini
# seçmek de katların dışında yapılmış küçük bir aramadır; bu yüzden sonucu zayıf bir kanıt
# sayıyoruz.
#
# </details>
#
# ### Alıştırma 4: Birkaç ev olmasaydı
#
# Dev evleri şekle bakarak bulmuştuk. Aynı denetimi şekil çizmeden yapan `saglam_puanlar(X, y,
# adaylar)` fonksiyonunu yazın. `X` modelin sütunları, `y` etiket, `adaylar` ise her sütunu bir aday
# olan bir DataFrame'dir. Üçünün dizini aynıdır ve yinelenmez.
#
# 1. `LinearRegression` eğitin ve modelin, hangi yönde olursa olsun, en çok yanıldığı on satırı
#    atın.
# 2. Modeli kalan satırlarda yeniden eğitin.
# 3. Her adayın yeni artıklarla mutlak korelasyonunu bir Series olarak verin.

# %% tags=["alistirma"]
import pandas as pd
from sklearn.linear_model import LinearRegression

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("evler"))


def saglam_puanlar(X, y, adaylar):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_4(saglam_puanlar)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `sutun.nlargest(10).index`, en büyük on değerin bulunduğu satırların adlarını verir.
# `drop(index=...)` o satırları atar. `abs` iki ayrı yerde gerekiyor.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# import numpy as np
# import pandas as pd
# from sklearn.linear_model import LinearRegression
#
# from uretme_core import csv_yolu
#
# df = pd.read_csv(csv_yolu("evler"))
#
#
# def saglam_puanlar(X, y, adaylar):
#     kalan = y - LinearRegression().fit(X, y).predict(X)
#     uclar = kalan.abs().nlargest(10).index
#     X, y = X.drop(index=uclar), y.drop(index=uclar)
#     kalan = y - LinearRegression().fit(X, y).predict(X)
#     return adaylar.drop(index=uclar).corrwith(kalan).abs()
#
#
# denetle_4(saglam_puanlar)
#
# X, y = df.loc[:, "zemin_kat":"tadilat_yili"], np.log(df["fiyat"])
# ikisi = pd.DataFrame({"carpim": X["zemin_kat"] * X["bodrum"], "oran": X["oda"] / X["arsa"]})
# saglam = saglam_puanlar(X, y, ikisi)
# assert saglam["carpim"] < saglam["oran"] / 2
# ```
#
# Son satırlar fonksiyonu dersin iki adayında deniyor. On ev çıkınca çarpımın puanı, oranınkinin
# yarısını bile bulmuyor. Modeli yeniden eğitmek gerekir, çünkü uç evler katsayıları, dolayısıyla
# öbür evlerin artıklarını da etkilemiştir. Bu yalnızca bir denetimdir: modelin çok yanıldığı evleri
# ölçümden atarsanız hatanızı olduğundan küçük bulursunuz.
#
# </details>
#
# ## Daha Derine
#
# ### Elli evle hiç seçmesek?
#
# Büyük tabloda sütun başına on beşten çok eğitim evi düşüyordu. Elli evlik tablolarda ise sütunlar
# evlerden çoktur. Bütün adayları orada da deneyelim.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
secmeden, hepsi = [], {HEPSI: RAKIPLER[HEPSI]}
for bas in range(0, len(secim) - 49, 50):
    tablo = secim[bas : bas + 50]
    sonuc = capraz_dogrula(tablo, hepsi, taban=[olcek], model=dogrusal(), kat=5, tekrarlar=[1])
    secmeden.append(sonuc[HEPSI])
oncekiler, sonrakiler = [fmean(k.once) for k in secmeden], [fmean(k.sonra) for k in secmeden]
kucukte_hepsi = {HEPSI: bagimsiz_katki(oncekiler, sonrakiler, kucuk_iyi=True)}
goster(katki_tablosu(kucukte_hepsi, baslik="Elli evlik tabloların ortalaması", goreli=True))

# %% [markdown]
# Bu kez hata %15,6 arttı. Hiç seçmemek, ancak satırlar sütunlardan çok daha kalabalıkken işe
# yaradı.
#
# ### Bu kazanç da dev evlerden mi geliyor?
#
# Bir puanı üç ev belirleyebildiğine göre, aynı soruyu bütün adayların kazancına da sormalıyız.
# Ölçümü o üç ev olmadan yineleyelim.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
goster(capraz_dogrula(devsiz, hepsi, taban=[olcek], model=dogrusal(), tekrarlar=[1, 2, 3]))

# %% [markdown]
# Kazanç biraz küçülüyor, ama duruyor: dev evler olmadan da hata %6,2 azalıyor.
#
# ### Aramanın göremedikleri
#
# Makine, ancak önüne koyduğumuz adayların içinden seçer. Listemizde yalnızca çiftler vardı; üç
# sütunun toplamı olan toplam alanı bulamazdı. İşlemleri, puanı ya da kaç aday alınacağını sonuçlara
# bakarak değiştirmek de bir aramadır. Çapraz doğrulama bu denemeleri saymaz; sınama kümesini bunun
# için saklarız.
#
# Hazır araçlar aynı işi daha büyük ölçekte yapar. scikit-learn'deki `PolynomialFeatures` çarpımları
# üretir, ama aralarından seçmez. Featuretools, [Geçmiş](5_3_gecmis.ipynb) dersindeki gibi özetleri
# birbirine bağlı tablolardan üretir. Hangi aracı kullanırsanız kullanın, etikete bakan her seçim
# katın içinde kalmalıdır.
#
# ## Sonraki Adım
#
# İster elle bulunsun ister aramayla, bir öznitelik sonunda başkasının eline geçer. O kişi sütunun
# nereden geldiğini, ne zaman bilindiğini ve ne kazandırdığını soracaktır.
# [Teslim](5_8_teslim.ipynb) dersinde modeli bu soruların yanıtlarıyla birlikte teslim edeceğiz.
#
# <!-- slaytlar
# # Soru
# - Şimdiye kadar her özniteliği
# + Oysa toplamayı ve bölmeyi
# - Sütunları ikişer ikişer alıp
# - Sorumuz şu
#
# # İyi aday, modelin nerede yanıldığını bilir
# çıktı: `Dört uydurma arsa ve`
# - Model yalnızca eni ve
#
# # Puan: adayın artıklarla korelasyonu
# kod: `def puanla(`
# kod: `def ara(`
# - Arama, modeli yalnızca bir
#
# # Ev fiyatlarında bütün çarpımlar ve oranlar
# çıktı: `adayın ilk altısı`
# - Makine, Biçim dersinde gördüğümüz
#
# # Şans çizgisi: karıştırmak ya da işaret çevirmek
# - Bulunacak hiçbir şey olmasa
# + Onun kaç puan alacağını
# - Fiyatları karıştırmak, yani evlere
# - Her ev için yazı
# + Tura gelirse etiketi
#
# # Karıştırmak, şansı olduğundan düşük gösteriyor
# çıktı: `PUAN = "artıklarla`
#
# # Beşinci aday, puanını üç dev eve borçlu
# çıktı: `CARPIM = "zemin_kat`
#
# # Kattan kata yinelenmek, sağlamlık değildir
# çıktı 2: `CARPIM = "zemin_kat`
# - Katlar evlerin çoğunu paylaşır
#
# # Katların dışında aramak sahte kazanç verir
# çıktı: `Birinci adayı eklemek`
# - İlk akla gelen yol, eldeki
# + Doğru yolda her kat
# - Hatayı ölçtüğümüz için eksi
#
# # Büyük tabloda dört yol, aramasız modele karşı
# çıktı: `goster(yaris)`
# - Birinin "kazanç", öbürünün
#
# # Hiç seçmemek, seçmekten iyi çıktı
# çıktı: `Soldakinin yerine sağdaki`
# - Bu tabloda bütün adayları
#
# # Kural: arama da öğrenen bir adımdır
# - Satırınız çoksa, seçmeden önce
# - Seçecekseniz aramayı katların içinde
# - Bir adaya güvenmeden önce
#
# # Sınıfa soru
# soru: Bir sigorta şirketi, hasar tutarını tahmin etmek için beş yüz aday aramış. Aynı çarpım,
# soru: on katın onunda da birinci çıkmış. "On ayrı deneme doğruladı" diyorlar. İkna oldunuz mu?
# yanıt: Hayır. Katlar satırların çoğunu paylaşır; birkaç dev hasar hepsinde aynı adayı öne
# yanıt: çıkarabilir. Şeklini çizer, uç satırları çıkarıp puanı yeniden hesaplarız.
# -->

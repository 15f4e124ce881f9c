# %% [markdown]
# # Ölçekleme
#
# Tablomuzda tüketim metreküple, hane kişiyle, memnuniyet puanla yazılıdır. Tüketim litreyle de
# yazılabilirdi ve aboneler hakkında bildiklerimiz aynı kalırdı. Buna karşın bazı modellerin yanıtı
# birimle birlikte değişir. Sütunları birimlerinden kurtarıp birbirine yakın büyüklüklere getirmeye
# **ölçekleme** (*scaling*) denir. İş yerinde *normalizasyon* dendiğini de duyarsınız.
#
# Sorumuz şu: **Ölçekleme hangi modele gerekir, ne zaman kazandırır?**
#
# Dersin sonunda bir sütunu ölçekleyebilecek ve bir modelin birimden etkilenip etkilenmeyeceğini,
# nasıl çalıştığına bakarak söyleyebileceksiniz.
#
# Tabloya bu kez `depozito` alanını da ekliyoruz. Abonenin yatırdığı bu güvence bedeli 500 ile 3000
# TL arasında değişir ve bilerek etiketle ilişkisiz üretilmiştir. Biz sütun yapmadıkça modeller onu
# görmez.

# %%
from math import dist
from statistics import fmean, pstdev

from uretme_core import (
    aboneler,
    auc,
    bol,
    capraz_dogrula,
    donustur,
    goster,
    hazirla,
    komsu,
    kullan,
    lojistik,
    olc,
    olcekle,
)

veri = aboneler(ekler=["depozito"])
bolme = bol(veri)

# %% [markdown]
# ## Kim Kime Yakın?
#
# Birime en duyarlı modellerden biriyle başlayalım. **k-en yakın komşu** (*k-nearest neighbours*,
# KNN), kısaca komşu modeli, yeni bir aboneye en çok benzeyen $k$ eğitim satırını bulur ve onların
# şüpheli oranını olasılık diye verir. Bizim `komsu()` modelimiz on beş komşuya bakar. Üçü
# şüpheliyse olasılık 3/15 olur.
#
# Benzerlik **Öklid uzaklığıyla** (*Euclidean distance*) ölçülür: sütun sütun farkların kareleri
# toplanır, toplamın karekökü alınır. Tüketimleri 4, haneleri 3 farklı olan iki abonenin uzaklığı
# $\sqrt{16 + 9} = 5$ olur. Python'da bu hesabı `dist` yapar.
#
# Şimdi yalnızca tüketimle depozitoya bakalım. Bir abonenin üç aboneye uzaklığını, depozitoyu bir
# kez lirayla, bir kez bin lirayla yazarak hesaplayacağız. Birimi `carpan` belirliyor: lira için 1,
# bin lira için 1/1000. Bu dört aboneyi, fark kolay görülsün diye seçtik.


# %%
def uzaklik(a, b, carpan):
    birinci = [a["ort_tuketim"], a["depozito"] * carpan]
    ikinci = [b["ort_tuketim"], b["depozito"] * carpan]
    return dist(birinci, ikinci)


# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import Tablo, sekil

aranan, satirlar = bolme.egitim[0], []
for s in bolme.egitim.al([0, 1, 2, 6]):
    uzakliklar = [uzaklik(aranan, s, 1), uzaklik(aranan, s, 1 / 1000)]
    satirlar.append([s["no"], s["ort_tuketim"], s["depozito"], *uzakliklar])
goster(
    Tablo(
        ["abone", "tüketim", "depozito", "uzaklık (TL)", "uzaklık (bin TL)"],
        satirlar,
        bicim=dict.fromkeys(["tüketim", "uzaklık (TL)", "uzaklık (bin TL)"], ".2f"),
        baslik="İlk satırdaki aboneye uzaklıklar",
    )
)

# %% [markdown]
# Depozito lirayla yazılınca en yakın abone 11118'dir. İki yüz liralık farkın yanında on metreküpe
# yakın tüketim farkının sözü bile geçmiyor ve uzaklık 200,23 çıkıyor. Bin lirayla yazılınca aynı
# abone en uzağa düşüyor. En yakını bu kez, tüketimi benzeyen 10829 oluyor. Formül birimleri bilmez,
# bir liralık farkla bir metreküplük farkı eşit sayar.
#
# Şekilde bir doğrulama abonesi ve on beş komşusu var. Depozito lirayla yazılıyken komşular yatay
# bir şeride diziliyor. Model "Bu aboneye kim benziyor?" sorusunu "Kim aynı depozitoyu yatırmış?"
# diye anlıyor. Depozitonun çarpanını küçültün: şerit önce abonenin çevresinde toplanır, sonra
# dikleşir. Bu iki sütunu gören modelin AUC'sini de izleyin. AUC tek bir veri bölmesinden geldiği
# için küçük iniş çıkışlarına anlam yüklemeyin.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
X_ADI, Y_ADI = "ortalama tüketim (m³)", "depozito (TL)"
ORTA = {"ort_tuketim": 20, "depozito": 1750}
CARPANLAR = [0.0001, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
yeni_abone = min(bolme.dogrulama, key=lambda s: uzaklik(s, ORTA, 0.01))
iki_sutun = bol(veri.sutunlarla(["ort_tuketim", "depozito"]))


def yer(satir, kim):
    return {X_ADI: satir["ort_tuketim"], Y_ADI: satir["depozito"], "kim": kim}


def durum(carpan):
    yakinlar = sorted(bolme.egitim, key=lambda s: uzaklik(yeni_abone, s, carpan))[:15]
    hazir = hazirla(iki_sutun, [donustur("depozito", lambda s: s["depozito"] * carpan)])
    puan = olc(hazir, kume="dogrulama", model=komsu(), olcut=auc).ayrilmis
    az, cok = (Tablo.yaz(uc(s["ort_tuketim"] for s in yakinlar), ".1f") for uc in (min, max))
    yazi = (
        f"Depozito × {Tablo.yaz(carpan, 'g')}: komşuların tüketimi {az} ile {cok} m³ arasında. "
        f"Doğrulamada AUC {Tablo.yaz(puan, '.2f')}."
    )
    return [yer(s, "komşuları") | {"çarpan": carpan, "yazı": yazi} for s in yakinlar]


(
    sekil.nokta([yer(s, "eğitim satırları") for s in bolme.egitim], X_ADI, Y_ADI, renk="kim", boy=5)
    + sekil.nokta([n for c in CARPANLAR for n in durum(c)], X_ADI, Y_ADI, renk="kim", boy=45)
    + sekil.nokta([yer(yeni_abone, "abone")], X_ADI, Y_ADI, renk="kim", boy=170)
).sun(
    alt="Tüketim ve depozito düzleminde bir abone ve on beş komşusu. Depozito lirayla yazılıyken "
    "komşular yatay bir şeride diziliyor: depozitoları yakın, tüketimleri dağınık. Çarpan "
    "küçüldükçe tüketimleri yakın, depozitoları dağınık olanlar komşu oluyor.",
    oynat={"çarpan": 1},
    yazi="yazı",
)

# %% [markdown]
# ## Birimden Kurtulmak
#
# Her sütuna elle çarpan aramak yerine, bir değerin kendi sütununda ne kadar sıra dışı olduğunu
# yazabiliriz. Bunun için sütunun ne kadar yayıldığını bilmemiz gerekir.
#
# Dört depozito 1100, 1700, 1900 ve 2500 TL olsun. Ortalamaları 1800, ortalamadan farkları −700,
# −100, +100 ve +700'dür. Farkların karelerinin ortalamasını alır, sonra karekökünü bulursak 500
# çıkar. Ortalamadan tipik uzaklığı gösteren bu sayıya **standart sapma** (*standard deviation*),
# kısaca *sapma* denir.
#
# Bir değerden ortalamayı çıkarıp kalanı sapmaya bölmeye **standartlaştırma** (*standardisation*)
# denir. Örneğimizde 2300 TL +1'e, 800 TL −2'ye dönüşür. Depozitolar kuruşla yazılsaydı farklar da
# sapma da yüzle çarpılır, sonuç değişmezdi.
#
# Ortalama ile sapma başka abonelerden hesaplanır. Demek ki bu da, [Eksik
# Değerler](2_1_eksik_deger.ipynb) dersindeki doldurma gibi, öğrenen bir adımdır. İki sayıyı eğitim
# satırlarından öğrenir, ayrılmış satırlara aynen uygularız. Her kümeyi kendi ortalamasıyla
# ölçekleseydik aynı depozito eğitimde bir sayıya, tahminde başka bir sayıya dönüşürdü. Kodda
# `fmean` ortalamayı, `pstdev` sapmayı veriyor.


# %%
def olcegi_ogren(egitim):
    degerler = egitim.sutun("depozito")
    return fmean(degerler), pstdev(degerler)


def standartlastir(satir, olcek):
    ortalama, sapma = olcek
    return (satir["depozito"] - ortalama) / sapma


# %% [markdown]
# Aynı işi modelin bütün sütunlarına yapan hazır adımın adı `olcekle`dir. `kullan` adımıyla
# depozitoyu modelin sütunlarına katalım ve iki yolu da uygulayalım.

# %%
depozitolu = kullan("depozito")
elle = hazirla(bolme, [depozitolu, donustur("depozito", standartlastir, ogren=olcegi_ogren)])
olcekli = hazirla(bolme, [depozitolu, olcekle()])

# %% jupyter={"source_hidden": true} tags=["hide-input"]
assert dist(elle.dogrulama.sutun("depozito"), olcekli.dogrulama.sutun("depozito")) < 1e-9
satirlar = []
for ad in ["ort_tuketim", "oynaklik", "hane", "sifir_okuma", "depozito"]:
    satirlar.append([ad, *olcekli.ogrenilenler["olcekle"][ad], aranan[ad], olcekli.egitim[0][ad]])
goster(
    Tablo(
        ["sütun", "ortalama", "sapma", "ilk abone: ham", "standart"],
        satirlar,
        bicim={"ortalama": ".2f", "sapma": ".2f", "ilk abone: ham": "g", "standart": "+.2f"},
        baslik="Adımın eğitim satırlarından öğrendikleri (on iki sütunun beşi)",
    )
)

# %% [markdown]
# İki yol depozitoyu aynı sayılara çeviriyor. Son sütundaki sayıların birimi yoktur: ilk abonenin
# tüketimi ortalamanın 0,40 sapma altında, depozitosu 1,54 sapma üstündedir. Ham sayılar sıfırla
# binler arasına dağılırken bunlar birbiriyle karşılaştırılabilecek büyüklükte.
#
# Yaygın öbür yöntem **min-maks ölçeklemedir** (*min-max scaling*). Değerden sütunun en küçüğünü
# çıkarır, kalanı en büyük ile en küçüğün farkına böler. Böylece eğitimdeki değerler 0 ile 1 arasına
# yerleşir.
#
# ## Komşu Modeli: Uzaklığı Kim Belirliyor?
#
# İşe yaramadığını bilmeden depozitoyu modele koyduğumuzu düşünelim. Karar öncesi çizgi, bu on iki
# sütunu ham hâliyle gören komşu modeli olsun. İki ölçeklemeyi AUC ile ölçüyoruz.

# %%
OLCEKLER = {
    "standart": [depozitolu, olcekle()],
    "min-maks": [depozitolu, olcekle(yontem="min_maks")],
}
on_iki = capraz_dogrula(bolme, OLCEKLER, taban=[depozitolu], model=komsu(), olcut=auc)
goster(on_iki)

# %% [markdown]
# Ham sütunlarla AUC 0,5770, yani kuradan yalnızca biraz iyi. Komşuları ilgisiz bir sütun seçince
# model, rastgele on beş kişiye danışmış gibi oluyor. Standartlaştırma, tabloya hiçbir bilgi
# eklemeden puanı 0,7392'ye çıkarıyor. Min-maks ölçekleme de kazandırıyor. Bu sütunlarla
# çalışacaksak ölçeklemeyi tutarız.
#
# Peki ölçeklemek her zaman kazandırır mı? Depozitoyu bırakıp her zamanki on bir sütuna dönelim.

# %%
on_bir = capraz_dogrula(bolme, {"standart": [olcekle()]}, model=komsu(), olcut=auc)
goster(on_bir)

# %% [markdown]
# Bu kez karar belirsiz. Ölçüm ancak 0,0472 büyüklüğünde bir katkıyı güvenle görebilirdi. [Karar
# kuralına](1_2_rastlanti.ipynb#karar-kuralı) göre on bir sütunu ham hâliyle bırakırız.
#
# İki sonucun farkını, uzaklığı hangi sütunların belirlediği açıklıyor. Depozito varken, uzaklık
# hesabındaki kareler toplamının [%99,98'i](2_2_olcekleme.ipynb#bir-sütunun-uzaklıktaki-ağırlığı)
# ondan geliyordu. O yokken toplamın %96,03'ü tüketimle oynaklıktan geliyor ve bu ikisi şüpheyi
# gerçekten artıran sütunlardır. Yani birimler, şans eseri, yararlı sütunları öne çıkarmış.
#
# Standartlaştırma ise her sütuna eşit ağırlık verir. Etikete bakmadığı için hangi sütunun işe
# yaradığını bilmez. Depozitoyu da modelden çıkarmaz, yalnızca öbür sütunları bastırmasını önler.
#
# ## Ağaç: Hiçbir Şey Değişmez
#
# Ağaç iki sütunu birbiriyle hiç toplamaz. Her soruda tek bir sütuna bakar ve hangi satırların
# eşiğin altında kaldığını sorar. Ölçeklemeden önce küçük olan değer sonra da küçük kaldığına göre
# tahminler hiç değişmemelidir. Model belirtmezsek `olc` dersin ağacını kullanır. Onu ham ve ölçekli
# tabloda eğitip doğrulama abonelerine verdiği olasılıkları karşılaştıralım.

# %%
ham_agac = olc(bolme, kume="dogrulama")
olcekli_agac = olc(hazirla(bolme, [olcekle()]), kume="dogrulama")
print("Bütün olasılıklar aynı mı?", ham_agac.olasiliklar == olcekli_agac.olasiliklar)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
assert ham_agac.olasiliklar == olcekli_agac.olasiliklar
for ad, kok in [("Ham", ham_agac.model), ("Ölçekli", olcekli_agac.model)]:
    print(f"{ad} tabloda ilk soru: {kok.sutun} < {Tablo.yaz(kok.esik, '.2f')}")

# %% [markdown]
# Eşiğin yazılışı değişiyor, ama her abone aynı olasılığı alıyor. Tüketimi litreyle yazsaydık da
# böyle olurdu. Ağaca ölçekleme adımı eklemeyiz.
#
# ## Lojistik Regresyon: Birim ve Ceza
#
# [Lojistik regresyon](1_3_kapasite.ipynb#lojistik-regresyon) her sütunu bir katsayıyla çarpar.
# Sütunu bine bölerseniz katsayıyı binle çarpıp aynı tahminlere ulaşabilir. Öyleyse birimden
# etkilenmemesi beklenir.
#
# Ne var ki eğitim yalnızca etiketlere uymaya çalışmaz. Aşırı uyumu önlemek için katsayıları küçük
# tutmaya da çalışır: her katsayıya, karesiyle orantılı bir *ceza* yazar. Buna **düzenlileştirme**
# (*regularisation*, regülarizasyon) denir. Ceza da birimleri bilmez. Binle çarpılmış bir katsayı
# aynı işi yapar, ama cezası bir milyonla çarpılır.
#
# Tüketimin bize bin metreküp cinsinden geldiğini düşünelim ve karar öncesi çizgiyi böyle kuralım.
# İlk aday metreküpe geri dönüyor, ikincisi standartlaştırıyor. Üçüncüsü açıklamamızı sınıyor: sorun
# cezadaysa, ceza kalkınca model düzelmelidir. Cezanın gücünü `ceza` argümanı belirler. Olağan
# değeri 1'dir, biz milyarda bire (`1e-9`) indiriyoruz.

# %%
bin_m3 = donustur("ort_tuketim", lambda s: s["ort_tuketim"] / 1000)
CARELER = {
    "metreküp": [],
    "standart": [bin_m3, olcekle()],
    "cezasız": [bin_m3, lojistik(ceza=1e-9)],
}
birim = capraz_dogrula(bolme, CARELER, taban=[bin_m3], model=lojistik(), olcut=auc)
goster(birim)

# %% [markdown]
# Üç aday da kazandırıyor ve hemen hemen aynı puana varıyor. Cezayı kaldırmak yettiğine göre sorun
# gerçekten cezadaymış. Model, gereken büyük katsayının cezasını ödemektense tüketimden vazgeçmiş.
#
# Kendi tablomuzda tüketim zaten metreküple yazılı, bu yüzden ek bir adıma gerek kalmıyor. Ama hangi
# birimin uygun olduğunu her zaman bilemezsiniz. Standartlaştırma, sütun hangi birimle gelirse
# gelsin aynı sayıları verir ve aşırı uyuma karşı cezayı da yerinde bırakır.
#
# İki modelde tehlikenin yönü farklıdır. Komşu modelinde *büyük* sayılarla yazılan sütun öbürlerini
# bastırır. Lojistik regresyonda ise *küçük* sayılarla yazılan yararlı sütun gözden kaçar.
#
# ## İş Başında
#
# Uzaklık hesaplayan ya da katsayılarına ceza uygulayan bir model kullanıyorsanız sütunların
# sapmalarına bakın. Birbirinden çok farklıysalar ilk adayınız standartlaştırma olsun ve ölçeği
# yalnızca eğitim satırlarından öğrenin. Ağaçlarda ölçeklemeye gerek yoktur.
#
# `describe`, her sayı sütununu özetler. `count` dolu değerlerin sayısı, `mean` ortalama, `std`
# sapmadır. Kalan satırlar, sıralanmış sütunun başındaki, dörtte birindeki, ortasındaki, dörtte
# üçündeki ve sonundaki değerleri gösterir.

# %%
import pandas as pd
from sklearn.model_selection import RepeatedKFold, cross_val_score, train_test_split

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("aboneler"))
X, y = df[["ort_tuketim", "oynaklik", "sifir_okuma", "depozito"]], df["supheli"]
X_egitim, X_sinama, y_egitim, y_sinama = train_test_split(X, y, test_size=0.2, random_state=0)
print(X_egitim.describe().round(1))

# %% [markdown]
# Depozitonun sapması öbürlerinden çok büyük. scikit-learn'de standartlaştırmayı `StandardScaler`
# yapar. `fit` metodu ortalamalarla sapmaları öğrenir, `transform` metodu öğrenileni uygular. Sınama
# satırlarına yalnızca `transform` uygulanır. `set_output`, sonucun sütun adlarıyla birlikte, bir
# DataFrame olarak gelmesini sağlar.

# %%
from sklearn.preprocessing import StandardScaler

olcekleyici = StandardScaler().set_output(transform="pandas")
olcekleyici.fit(X_egitim)
olcekli_sinama = olcekleyici.transform(X_sinama)
print(olcekli_sinama.head(3).round(2))

# %% [markdown]
# Soldaki sayılar, satırların dosyadaki sıra numaralarıdır. Bunlara tablonun dizini (*index*) denir.
#
# Çapraz doğrulamada ölçeğin her katta yeniden öğrenilmesi gerekir. Bunun için ölçekleyiciyi modelle
# birlikte bir boru hattına koyarız. `KNeighborsClassifier` komşu modeli, `n_neighbors` komşu
# sayısıdır.

# %%
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline

model = KNeighborsClassifier(n_neighbors=15)
hat = make_pipeline(StandardScaler(), model)
katlar = RepeatedKFold(n_splits=10, n_repeats=5, random_state=0)
once = cross_val_score(model, X_egitim, y_egitim, cv=katlar, scoring="roc_auc")
sonra = cross_val_score(hat, X_egitim, y_egitim, cv=katlar, scoring="roc_auc")
print(f"AUC: ham {once.mean():.2f}, ölçekli {sonra.mean():.2f}")

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Tarif, dersteki iki fonksiyonla aynı sayıları ve benzer bir kazancı buluyor mu?
olcek = olcegi_ogren(veri.al(X_egitim.index.tolist()))
derste = [standartlastir(s, olcek) for s in veri.al(X_sinama.index.tolist())]
assert dist(olcekli_sinama["depozito"].tolist(), derste) < 1e-9
assert abs((sonra - once).mean() - on_iki["standart"].ortalama) < 0.08

# %% [markdown]
# Depozito modeldeyken ölçekleme, burada da AUC'yi açık farkla yükseltiyor.
#
# ## Özet
#
# - Standartlaştırma, değerden ortalamayı çıkarıp kalanı standart sapmaya böler. İki sayı da eğitim
#   satırlarından öğrenilir.
# - Komşu modelinde uzaklığı, sapması büyük olan sütun belirler. İlgisiz depozito modeldeyken
#   standartlaştırma açık farkla kazandırdı.
# - Ölçeklemek her zaman kazandırmaz. Birimleri zaten elverişli olan on bir sütunda komşu modeline
#   katkısını gösteremedik.
# - Ağaç yalnızca değerlerin sırasına bakar. Ölçekleme tek bir tahminini bile değiştirmedi.
# - Lojistik regresyon birimden ceza yoluyla etkilenir. Tüketim çok küçük sayılarla yazılınca
#   standartlaştırma kazandırdı.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Özetteki kararlar, yukarıdaki ölçümlerle uyuşuyor mu?
KARARLAR = {
    "Depozito varken standartlaştırma komşu modeline kazandırır": on_iki["standart"].karar
    == "kazanç",
    "On bir sütunu standartlaştırmanın komşu modeline katkısı belirsizdir": on_bir["standart"].karar
    == "belirsiz",
    "Tüketim bin metreküple yazılınca standartlaştırma lojistik regresyona kazandırır": birim[
        "standart"
    ].karar
    == "kazanç",
}
assert all(KARARLAR.values())

# %% [markdown]
# ## Alıştırmalar

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core.alistirmalar.ders_2_2 import denetle_1, denetle_2, denetle_3, denetle_4

# %% [markdown]
# ### Alıştırma 1: Uçlara aldırmayan bir ölçek
#
# Tek bir çok büyük değer hem ortalamayı hem sapmayı hem de en büyük değeri sürükler. İki sayı veren
# `dayanikli` fonksiyonunu yazın: çıkarılacak sayı olarak ortancayı, bölen olarak üçüncü çeyrekle
# birinci çeyreğin farkını. Çeyrekler, sıralı değerleri dört eşit parçaya ayıran üç sayıdır; onları
# `statistics` modülündeki `quantiles(degerler, n=4, method="inclusive")` verir. Fark sıfırsa bölen
# 1 olsun.


# %% tags=["alistirma"]
def dayanikli(degerler):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_1(dayanikli)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# İkinci çeyrek ortancanın kendisidir. İki sayıyı, `olcegi_ogren` fonksiyonundaki gibi, aralarına
# virgül koyarak verin.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# from statistics import quantiles
#
#
# def dayanikli(degerler):
#     birinci, ortanca, ucuncu = quantiles(degerler, n=4, method="inclusive")
#     if ucuncu == birinci:
#         return ortanca, 1
#     return ortanca, ucuncu - birinci
#
#
# assert dayanikli([1, 2, 4, 7, 1000]) == dayanikli([1, 2, 4, 7, 10])
# assert quantiles(aboneler().sutun("sifir_okuma"), n=4, method="inclusive") == [0, 0, 0]
# denetle_1(dayanikli)
# ```
#
# En büyük değer 10 da olsa 1000 de olsa ölçek değişmiyor. Sıfır bölen önlemi de süs değildir:
# `sifir_okuma` sütununun üç çeyreği de sıfırdır. `olcekle` de hiç değişmeyen bir sütunu 1'e böler.
#
# </details>
#
# ### Alıştırma 2: Aralığın dışında bir abone
#
# Eğitim satırlarında depozito 500 ile 3000 TL arasındaydı. Model kullanıma girdikten sonra 4200 TL
# depozito yatırmış bir abone geliyor. Min-maks adımı bu değeri kaça çevirir? İki ondalık basamak
# yazın.

# %% tags=["alistirma"]
yanit = None

denetle_2(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Adım iki sayısını eğitimde öğrenmişti. Yeni abone bu sayıları değiştirir mi?
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# depozitolar = bol(aboneler(ekler=["depozito"])).egitim.sutun("depozito")
# assert (min(depozitolar), max(depozitolar)) == (500, 3000)
#
# yanit = (4200 - 500) / (3000 - 500)
# assert yanit > 1
# denetle_2(yanit)
# ```
#
# Sonuç 1'den büyüktür ve bu bir hata değildir. "0 ile 1 arası" sözü yalnızca eğitim satırları için
# geçerlidir. Ölçeği yeni aboneye göre yeniden öğrenseydik, modelin eğitimde gördüğü sayıların
# anlamı değişirdi.
#
# </details>
#
# ### Alıştırma 3: Ağırlığı siz seçin
#
# Min-maks ölçeklemeden sonra uzaklığın karesinin yaklaşık üçte ikisi bölge sütunlarından gelir. Bu
# ağırlığı kısmak işe yarar mı? On bir sütunu min-maks ile ölçekleyen ve beş bölge sütununu
# (`b_kuzey`, `b_guney`, `b_dogu`, `b_bati`, `b_merkez`) 10'a bölen adım listesini yazın. Sonra bu
# listenin komşu modelinin AUC'sine katkısını çapraz doğrulamayla ölçün. Karar öncesi çizgiyi
# `taban=[olcekle(yontem="min_maks")]` ile verin.

# %% tags=["alistirma"]
kisik_bolge = None

denetle_3(kisik_bolge)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Dersteki `bin_m3` adımının her bölge için bir benzeri gerekiyor. Sütunun adını alan ve o sütunu
# bölen adımı veren küçük bir fonksiyon yazın, onu döngüde çağırın. Adımların sırasını da düşünün:
# önce bölüp sonra ölçeklerseniz ne olur?
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def ona_bol(ad):
#     return donustur(ad, lambda s: s[ad] / 10)
#
#
# min_maks = olcekle(yontem="min_maks")
# kisik_bolge = [min_maks]
# for ad in ["b_kuzey", "b_guney", "b_dogu", "b_bati", "b_merkez"]:
#     kisik_bolge.append(ona_bol(ad))
# denetle_3(kisik_bolge)
#
# aday = {"kısık bölge": kisik_bolge}
# sonuc = capraz_dogrula(bol(aboneler()), aday, taban=[min_maks], model=komsu(), olcut=auc)
# goster(sonuc)
# assert sonuc["kısık bölge"].karar == "belirsiz"
# ```
#
# Karar "belirsiz", öyleyse bu beş adımı eklemeyiz. Sonucun son notu, ölçümün ne büyüklükte bir
# katkıyı görebileceğini söylüyor. Elle seçilen bir ağırlık da ölçülmesi gereken bir adaydır.
#
# `lambda`yı `ona_bol` içine koymamızın bir nedeni var. Onu doğrudan döngüye yazsaydık beş adım aynı
# `ad` değişkenini paylaşır, çalıştıklarında hepsi onun son değerini okurdu. Böyle yazınca her
# `lambda`, kendisini kuran çağrının `ad` değerini hatırlar. Bu tür bir fonksiyona **kapanış**
# (*closure*) denir.
#
# </details>
#
# ### Alıştırma 4: Yeni satırları eğitimin ölçeğiyle ölçekleyin
#
# Aynı sayı sütunlarını taşıyan iki DataFrame alan `min_maksla` fonksiyonunu yazın. Fonksiyon,
# `yeni` tablosunun her sütununa min-maks ölçekleme uygulasın ve sonucu, dizini `yeni` ile aynı olan
# bir DataFrame olarak versin. En küçük ve en büyük değerler `egitim` tablosundan gelsin. Bir sütun
# eğitimde hiç değişmiyorsa bölen 1 olsun. pandas'ın `min` ve `max` metotlarını da,
# `sklearn.preprocessing` içindeki `MinMaxScaler` ölçekleyicisini de kullanabilirsiniz.

# %% tags=["alistirma"]
import pandas as pd

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("aboneler"))
sayilar = df[["ort_tuketim", "hane", "depozito"]]
egitim, yeni = sayilar.head(100), sayilar.tail(100)  # Denemeniz için ilk ve son yüz satır.


def min_maksla(egitim, yeni):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_4(min_maksla)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `MinMaxScaler`, tarifteki `StandardScaler` gibi kullanılır ve değişmeyen sütunu kendisi ele alır.
# `set_output`, sütun adlarıyla birlikte dizini de korur. pandas ile yazacaksanız `egitim.min()` her
# sütunun en küçüğünü verir, `yeni - egitim.min()` de her sütundan kendi sayısını çıkarır. Sıfır
# olan bölenleri `replace(0, 1)` değiştirir.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# import pandas as pd
# from sklearn.preprocessing import MinMaxScaler
#
# from uretme_core import csv_yolu
#
# df = pd.read_csv(csv_yolu("aboneler"))
# sayilar = df[["ort_tuketim", "hane", "depozito"]]
# egitim, yeni = sayilar.head(100), sayilar.tail(100)
#
#
# def min_maksla(egitim, yeni):
#     olcekleyici = MinMaxScaler().set_output(transform="pandas")
#     olcekleyici.fit(egitim)
#     return olcekleyici.transform(yeni)
#
#
# print(min_maksla(egitim, yeni).describe().round(2))
# denetle_4(min_maksla)
# ```
#
# Ölçekleyici `egitim` ile öğreniyor, `yeni` tablosuna yalnızca uygulanıyor. İnternette sık
# göreceğiniz `fit_transform`, iki işi birden yapar. Onu yeni satırlarla çağırırsanız ölçek o
# satırlardan yeniden öğrenilir ve hiçbir hata iletisi almazsınız.
#
# </details>
#
# ## Daha Derine
#
# ### Bir sütunun uzaklıktaki ağırlığı
#
# Standart sapmanın karesine **varyans** (*variance*) denir. Rastgele iki abonenin bir sütundaki
# farkının karesi, ortalamada, o sütunun varyansının iki katıdır. Uzaklığın karesi bu karelerin
# toplamı olduğuna göre bir sütunun ağırlığı, varyansının bütün varyansların toplamına oranıdır.
# Bunu hesaplamak için model eğitmek gerekmez.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
GRUPLAR = {
    "tüketim, oynaklık": ["ort_tuketim", "oynaklik"],
    "öbür dört sütun": ["hane", "memnuniyet", "donem", "sifir_okuma"],
    "beş bölge": [ad for ad in veri.sutunlar if ad.startswith("b_")],
    "depozito": ["depozito"],
}
satirlar = []
YAZIMLAR = {
    "ham": [],
    "standart": [olcekle()],
    "min-maks": [olcekle(yontem="min_maks")],
    "depozitolu ham": [depozitolu],
    "depozitolu standart": [depozitolu, olcekle()],
}
for ad, adimlar in YAZIMLAR.items():
    hazir = hazirla(bolme, adimlar).egitim
    varyanslar = {sutun: pstdev(hazir.sutun(sutun)) ** 2 for sutun in hazir.sutunlar}
    toplamlar = [sum(varyanslar.get(sutun, 0) for sutun in grup) for grup in GRUPLAR.values()]
    satirlar.append([ad, *(t / sum(toplamlar) if t else None for t in toplamlar)])
goster(
    Tablo(
        ["ölçek", *GRUPLAR],
        satirlar,
        bicim=dict.fromkeys(GRUPLAR, ".2%"),
        baslik="Uzaklığın karesi, ortalamada hangi sütunlardan geliyor?",
    )
)

# %% [markdown]
# Hangi ölçeği seçerseniz seçin, sütunlara bir ağırlık vermiş olursunuz. Ham tabloda ağırlıkları
# birimler belirler. Standartlaştırma her sütuna eşit ağırlık verir, ama bölge beş sütunla yazıldığı
# için beş kez sayılır. Min-maks ölçekleme bölgeleri daha da öne çıkarır, çünkü 0 ya da 1 olan bir
# sütun hep aralığın uçlarında durur, tüketim ise ortalarda toplanır.
#
# Standartlaştırınca depozitonun ağırlığı %8,33'e iniyor, ama sıfırlanmıyor. İlgisiz bir sütunun
# asıl çaresi onu çıkarmaktır. Bunu [Öznitelik Seçimi](3_3_oznitelik_secimi.ipynb) dersinde ele
# alacağız.
#
# ### Ceza katsayıya ne yapıyor?
#
# Katsayının kendisi birime bağlıdır. Farklı birimlerdeki katsayıları karşılaştırmak için onları
# sütunun sapmasıyla çarparız. Çıkan sayı, tüketim bir sapma artınca toplamın ne kadar arttığını
# söyler.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
satirlar = []
for ad, adimlar, ceza in [
    ("ham", [], 1),
    ("standart", [olcekle()], 1),
    ("bin m³", [bin_m3], 1),
    ("bin m³, cezasız", [bin_m3], 1e-9),
    ("bin m³, standart", [bin_m3, olcekle()], 1),
]:
    hazir = hazirla(bolme, adimlar).egitim
    katsayi = lojistik(ceza=ceza).egit(hazir).katsayilar["ort_tuketim"]
    satirlar.append([ad, katsayi, katsayi * pstdev(hazir.sutun("ort_tuketim"))])
goster(
    Tablo(
        ["yazım", "katsayı", "katsayı × sapma"],
        satirlar,
        bicim={"katsayı": ".3f", "katsayı × sapma": ".3f"},
        baslik="Tüketimin katsayısı",
    )
)

# %% [markdown]
# Ham tabloda 0,764 olan etki, bin metreküple 0,002'ye iniyor. Ceza kalkınca katsayı yüzü aşıyor ve
# etki geri geliyor. Standartlaştırılmış iki satır ise birbirinin aynısıdır.
#
# ### scikit-learn'deki karşılıklar
#
# | bu derste | scikit-learn'de |
# |---|---|
# | `komsu()` | `KNeighborsClassifier(n_neighbors=15)`; sayı vermezseniz beş komşuya bakar |
# | `olcekle()` | `StandardScaler()` |
# | `olcekle(yontem="min_maks")` | `MinMaxScaler()` |
# | birinci alıştırmadaki ölçek | `RobustScaler()` |
# | `lojistik()` | `LogisticRegression(max_iter=1000)` |
#
# `LogisticRegression` de, siz bir şey söylemezseniz, bizimkiyle aynı cezayı uygular. Cezanın gücünü
# belirleyen ayarın adı sürüme göre değişir. Eski sürümlerdeki `C`, bizim `ceza` değerinin tersidir:
# `C` büyüdükçe ceza azalır. Yeni sürümlerde onun yerini alan `alpha` ise `ceza` ile aynı sayıdır.
# Sizde hangisinin bulunduğunu `help(LogisticRegression)` gösterir. İkisi de varsa `alpha` ayarını
# kullanın.
#
# Adı ölçekleyicilere benzeyen `Normalizer` başka bir iş yapar: sütunları değil, her satırı kendi
# içinde ölçekler.
#
# ## Sonraki Adım
#
# Bölge, tabloya beş ayrı sütunla yazılmıştı. Bir kategoriyi sayıya çevirmenin tek yolu bu değildir.
# [Kategori Kodlama](2_3_kategori_kodlama.ipynb) dersinde öbür yolları ölçeceğiz.
#
# <!-- slaytlar
# # Soru
# - Tüketim litreyle de
# + Buna karşın bazı
# - Sütunları birimlerinden kurtarıp
# - Sorumuz şu
#
# # Komşu modeli uzaklığa bakar
# - k-en yakın komşu
# - Benzerlik Öklid uzaklığıyla
# - Tüketimleri 4, haneleri
#
# # Birim değişince en yakın abone de değişiyor
# çıktı: `İlk satırdaki aboneye uzaklıklar`
# - Formül birimleri bilmez
#
# # Komşuları, etiketle ilgisiz depozito seçiyor
# çıktı: `oynat={"çarpan": 1}`
#
# # Birimden kurtulmak
# - Dört depozito 1100
# + Ortalamaları 1800, ortalamadan
# - Farkların karelerinin ortalamasını
# + Ortalamadan tipik uzaklığı
# - Bir değerden ortalamayı
# + Örneğimizde 2300 TL
#
# # Standartlaştırma, öğrenen bir adımdır
# kod: `def olcegi_ogren(`
# kod: `def standartlastir(`
# - İki sayıyı eğitim satırlarından
# - Yaygın öbür yöntem
# + Değerden sütunun en küçüğünü
#
# # Komşu modeli: ilgisiz depozito modeldeyken
# çıktı: `goster(on_iki)`
# - Ham sütunlarla AUC
# - Standartlaştırma, tabloya hiçbir
#
# # Komşu modeli: depozito yokken
# çıktı: `goster(on_bir)`
# - Ölçeklemek her zaman kazandırmaz
# + Birimleri zaten elverişli
#
# # Ağaçta hiçbir tahmin değişmiyor
# çıktı: `tabloda ilk soru`
# - Ağaç yalnızca değerlerin
# - Eşiğin yazılışı değişiyor
# - Ağaca ölçekleme adımı
#
# # Lojistik regresyon: birim ve ceza
# - Lojistik regresyon her sütunu
# + Sütunu bine bölerseniz
# - Ne var ki eğitim
# + Aşırı uyumu önlemek
# - Binle çarpılmış bir
#
# # Tüketim bin metreküple yazılınca üç çare
# çıktı: `goster(birim)`
# - Üç aday da kazandırıyor
# + Cezayı kaldırmak yettiğine
#
# # Kural
# - Uzaklık hesaplayan ya da
# - Birbirinden çok farklıysalar
# - Ağaçlarda ölçeklemeye gerek
#
# # Sınıfa soru
# soru: Bir komşu modelinde uzaklığı, sapması çok büyük olan gelir sütunu belirliyor. İşe
# soru: yarayan tek sütun da o, öbür on sütun ilgisiz. Standartlaştırmak kazandırır mı?
# yanıt: Kaybettirebilir. Standartlaştırma etikete bakmaz, ilgisiz on sütunun her birine gelir
# yanıt: kadar ağırlık verir. Ölçekleme de bir adaydır: ölçer, kazanç göstermezse eklemeyiz.
# -->

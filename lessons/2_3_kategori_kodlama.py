# %% [markdown]
# # Kategori Kodlama
#
# Bir evin fiyatını tahmin ederken ilk soracağınız şeylerden biri mahallesidir. Ama mahalle bir
# addır, modellerimiz ise sayılarla çalışır. Değerleri böyle belirli adlardan oluşan alana
# **kategorik değişken** (*categorical variable*), bu adları sayıya çevirmeye **kategori kodlama**
# (*categorical encoding*) denir.
#
# Sorumuz şu: **Bir adı, taşıdığı bilgiyi yitirmeden ve etiketi ele vermeden nasıl sayıya
# çeviririz?**
#
# Dersin sonunda üç kodlamayı yazabilecek, hangisinin ne zaman uygun olduğunu söyleyebilecek ve
# hedef kodlamadaki sızıntıyı önleyebileceksiniz.
#
# ## Bir Ad, Üç Kodlama
#
# `evler` tablosunda, ABD'nin Ames kentinde yapılmış 2930 gerçek konut satışı var. Etiket, dolar
# cinsinden satış fiyatıdır. Model evin alanları, oda sayısı ve yapım yılı gibi on bir sütunu
# görüyor, ama 28 mahalleden hangisinde olduğunu bilmiyor. Ona bunu üç yolla söyleyebiliriz:
#
# - **Sıra kodlama** (*ordinal encoding*) kategorileri dizer ve her birine sıra numarasını verir.
# - **One-hot kodlama** her kategoriye ayrı bir sütun açar. Evin kendi mahallesinin sütunu 1,
#   öbürleri 0 olur.
# - **Hedef kodlama** (*target encoding*) her kategorinin yerine, o kategorideki etiketlerin
#   ortalamasını yazar. Burada bu, mahallenin ortalama fiyatıdır.

# %%
from uretme_core import bol, goster
from uretme_core.gercek import evler

satislar = bol(evler())

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from statistics import fmean

from uretme_core import Tablo

satirlar = []
for sira, ad in enumerate(sorted(set(satislar.egitim.sutun("mahalle")))[:5]):
    fiyatlar = [s["fiyat"] for s in satislar.egitim if s["mahalle"] == ad]
    birler = " ".join(str(int(i == sira)) for i in range(5))
    satirlar.append([ad, len(fiyatlar), sira, f"{birler} …", round(fmean(fiyatlar))])
goster(
    Tablo(
        ["mahalle", "ev", "sıra kodu", "one-hot sütunları", "hedef kodu"],
        satirlar,
        baslik="Eğitim kümesinde, alfabe sırasıyla ilk beş mahalle",
    )
)

# %% [markdown]
# Sıra kodunu ortalama fiyatla yan yana okuyun: kod büyürken fiyat önce iniyor, sonra çıkıyor.
# Fiyatı **doğrusal regresyonla** (*linear regression*), kısaca doğrusal modelle tahmin edeceğiz. Bu
# model lojistik regresyona benzer, ama toplamı olasılığa çevirmez. Her sütunu tek bir katsayıyla
# çarptığı için, kod büyüdükçe tahmini ya hep artırabilir ya hep azaltabilir. One-hot kodlamada her
# mahalle kendi katsayısını alır. Hedef kodunda da mahalleler zaten fiyata göre dizilmiştir.
#
# Üç kodlama da [öğrenen bir adımdır](2_1_eksik_deger.ipynb#öğrenen-bir-adım). İlk ikisi, hangi
# mahallelerin var olduğunu eğitim satırlarından öğrenir. Kodda `index`, bir adın listedeki yerini
# verir. `oznitelikler` ise fonksiyonun verdiği sözlüğün her anahtarına bir sütun açar.

# %%
from uretme_core import oznitelik, oznitelikler


def adlari_ogren(egitim):
    return sorted(set(egitim.sutun("mahalle")))


def sira_kodu(satir, adlar):
    if satir["mahalle"] in adlar:
        return adlar.index(satir["mahalle"])
    return -1  # Eğitimde görülmemiş bir mahalle


def one_hot(satir, adlar):
    return {ad: int(satir["mahalle"] == ad) for ad in adlar}


sirayla = oznitelik("mahalle_sira", sira_kodu, ogren=adlari_ogren)
elle = oznitelikler("mahalle", one_hot, ogren=adlari_ogren)

# %% [markdown]
# Yazdığımız one-hot adımının hazırı `gosterge` adını taşır. Hedef kodlamayı da `hedef_kodla` yapar.
# Onun içine birazdan bakacağız. Önce üçünü de mahalleyi bilmeyen doğrusal modelle karşılaştıralım.
# Ölçüt mutlak hatadır, yani tahminin gerçek fiyattan ortalama kaç dolar saptığıdır.

# %%
from uretme_core import capraz_dogrula, dogrusal, gosterge, hedef_kodla

KODLAMALAR = {
    "sıra": [sirayla],
    "one-hot": [gosterge("mahalle")],
    "hedef": [hedef_kodla("mahalle")],
}
evlerde = capraz_dogrula(satislar, KODLAMALAR, model=dogrusal())
goster(evlerde)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import hazirla

bizimki = hazirla(satislar, [elle]).egitim
hazir = hazirla(satislar, [gosterge("mahalle")]).egitim
assert sorted(map(bizimki.sutun, bizimki.sutunlar)) == sorted(map(hazir.sutun, hazir.sutunlar))

hedefe_gore = evlerde.tabanla("hedef")["one-hot"]
print(
    f"Hedef koduna göre one-hot: {Tablo.yaz(hedefe_gore.ortalama, '+.0f')} dolar, "
    f"%95 aralık {Tablo.yaz(hedefe_gore.aralik, '+.0f')}, karar: {hedefe_gore.karar}"
)

# %% [markdown]
# Aynı bilgi, yazılışına göre işe yarıyor ya da yaramıyor. One-hot kodlama hatayı %14,1, yani ev
# başına 3525 dolar azaltıyor. Hedef kodu tek bir sütunla %9,6 azaltıyor. Sıra kodunun ise katkısını
# gösteremiyoruz, oysa bu ölçüm 162 dolarlık bir farkı bile görebilirdi.
#
# Tablonun altındaki satır iki kazananı karşılaştırıyor. One-hot kodlama, daha az sütunlu olan hedef
# koduna göre de kazandırıyor. [Karar kuralı](1_2_rastlanti.ipynb#karar-kuralı) gereği evlerde onu
# tutuyoruz.
#
# ## Yüz Elli Mahalle
#
# Posta kodu ya da ürün kodu gibi alanlarda yüzlerce kategori olur ve one-hot kodlama yüzlerce sütun
# açar. Hedef kodlama en çok böyle alanlarda kullanılır, ama tuzağı da orada ortaya çıkar.
#
# Bunu abone tablosunda görelim. Oradaki `mahalle` alanı 150 ayrı değer alıyor. Mahalleler abonelere
# kurayla dağıtıldı, yani etiketle hiçbir ilişkileri yok. Bu alandan gelen her kazancın sahte
# olduğunu baştan biliyoruz.
#
# Etiket 0 ya da 1 olduğu için bir mahallenin hedef kodu, oradaki şüpheli oranıdır. Eğitimde
# görülmemiş bir mahalleye eğitim kümesinin şüpheli oranını, kısaca genel oranı yazacağız.
# `Counter`, her anahtarı sıfırdan başlatan bir sözlüktür. `m` argümanını birazdan kullanacağız. O
# sıfırken kod, şüpheli sayısının abone sayısına bölümüdür.

# %%
from collections import Counter


def kodlari_ogren(satirlar, m=0):
    abone, supheli = Counter(), Counter()
    for satir in satirlar:
        abone[satir["mahalle"]] += 1
        supheli[satir["mahalle"]] += satir["supheli"]
    genel = sum(supheli.values()) / len(satirlar)
    kodlar = {"genel": genel}
    for mahalle in abone:
        kodlar[mahalle] = (supheli[mahalle] + m * genel) / (abone[mahalle] + m)
    return kodlar


# %% [markdown]
# Sözlüğün `get` metodu, aranan anahtar yoksa ikinci argümanını verir. Hiçbir önlem almayan bu
# kodlamaya "yalın kod" diyelim.

# %%
from uretme_core import aboneler


def hedef_kodu(satir, kodlar):
    return kodlar.get(satir["mahalle"], kodlar["genel"])


yalin = oznitelik("kod", hedef_kodu, ogren=kodlari_ogren)
bolme = bol(aboneler(ekler=["mahalle"]))

# %% jupyter={"source_hidden": true} tags=["hide-input"]
yalin_kodlar = kodlari_ogren(bolme.egitim)
sayilar = Counter(bolme.egitim.sutun("mahalle"))
satirlar = []
for mahalle in sorted(sayilar)[:5]:
    etiketler = [s["supheli"] for s in bolme.egitim if s["mahalle"] == mahalle]
    satirlar.append([mahalle, " ".join(map(str, etiketler)), yalin_kodlar[mahalle]])
goster(
    Tablo(
        ["mahalle", "abonelerin etiketleri", "hedef kodu"],
        satirlar,
        bicim={"hedef kodu": ".2f"},
        baslik="Eğitim kümesinde ilk beş mahalle",
        notlar=[
            f"Mahalle başına {Tablo.yaz(fmean(sayilar.values()), '.1f')} abone düşüyor.",
            f"Genel oran: {Tablo.yaz(yalin_kodlar['genel'], '.2f')}",
        ],
    )
)

# %% [markdown]
# M003'ün dört abonesinden biri şüpheli, kodu da 0,25. O abone şüpheli olmasaydı kod sıfır olurdu.
# Demek ki abonenin kodunun içinde kendi etiketi var. M005'te durum daha da açık: kodu sıfır olan
# bir eğitim satırı şüpheli olamaz. Bu bir [hedef sızıntısıdır](2_1_eksik_deger.ipynb#sızıntı),
# çünkü yarın gelecek abonenin etiketi kendi koduna giremeyecek.
#
# En kolay yapılan yanlış, kodları bütün tabloda hesaplayıp tabloyu sonra bölmektir. `sizdir` bu
# yanlışı canlandırır. Onu ve yalnızca eğitimden öğrenen yalın kodu, mahalleyi hiç kullanmayan
# ağaçla karşılaştıralım.

# %%
from uretme_core import agac, auc, sizdir

ILK_IKI = {"bütün satırlardan": [sizdir(yalin)], "yalın": [yalin]}
tuzak = capraz_dogrula(bolme, ILK_IKI, model=agac(), olcut=auc)
goster(tuzak)

# %% [markdown]
# İçinde hiçbir bilgi olmayan alan, kodları bütün satırlardan öğrenilince AUC'yi 0,0878 artırmış
# görünüyor. Aralık da bizi uyarmıyor, çünkü ayrılmış satırların etiketleri ölçüm başlamadan
# kodlarına girdi. Kendi işinizde böyle bir sonucun yanında "geçersiz" yazmayacak.
#
# Yalın kodun sonucu daha şaşırtıcı. Yalnızca eğitim satırlarından öğrendik ve ölçüm artık dürüst,
# ama AUC 0,1095 düştü. Eğitim satırlarının kodunda kendi etiketleri hâlâ duruyor. Model bu sütuna
# güvenmeyi öğreniyor, ayrılmış satırlarda ise aynı sütun gürültüden ibaret. İki onarım deneyeceğiz.
#
# ### Birinci onarım: yumuşatmak
#
# Dört aboneden hesaplanan bir orana pek güvenilmez. **Yumuşatma** (*smoothing*), her mahalleye
# şüpheli oranı genel orana eşit olan $m$ hayalî abone ekler:
#
# $$\text{kod} = \frac{\text{şüpheli sayısı} + m \cdot \text{genel oran}}{\text{abone sayısı} + m}$$
#
# Örneğin M005'in, hiçbiri şüpheli olmayan beş abonesine beş hayalî abone eklersek kodu sıfırdan
# genel oranın yarısına çıkar.
#
# Şekilde her nokta, abone sayısı ve kodu aynı olan mahalleleri gösteriyor. Sürgüyle $m$ değerini
# büyütün: kodlar, genel oranı gösteren kesikli çizgiye yaklaşır. Küçük mahalleler daha hızlı
# yaklaşır. Şeklin üstünde yazan AUC'yi de izleyin. Bu sayı kodun, eğitimdeki şüphelileri tek
# başına ne kadar iyi ayırdığını söylüyor.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import sekil

YATAY, DIKEY = "mahalledeki abone sayısı", "hedef kodu"


def mahalle_noktalari(kodlar, ad, kayma):
    yerler = sorted({(sayi, round(kodlar[mahalle], 4)) for mahalle, sayi in sayilar.items()})
    return [{YATAY: sayi + kayma, DIKEY: kod, "kodlama": ad} for sayi, kod in yerler]


noktalar = mahalle_noktalari(yalin_kodlar, "yalın", -0.15)
for m in (0, 1, 2, 5, 10, 20, 50, 100):
    m_ile = kodlari_ogren(bolme.egitim, m)
    sutun = [round(hedef_kodu(s, m_ile), 9) for s in bolme.egitim]
    yazi = (
        f"m = {m}: kodlar {Tablo.yaz(min(sutun), '.2f')} ile {Tablo.yaz(max(sutun), '.2f')} "
        f"arasında. Kodun eğitimdeki AUC'si {Tablo.yaz(auc(bolme.egitim.etiketler, sutun), '.2f')}."
    )
    for nokta in mahalle_noktalari(m_ile, "yumuşatılmış", 0.15):
        noktalar.append({**nokta, "m": m, "yazı": yazi})

(
    sekil.nokta(noktalar, YATAY, DIKEY, renk="kodlama", boy=28) + sekil.yatay(yalin_kodlar["genel"])
).sun(
    alt="Mahallelerin abone sayıları ve hedef kodları. Yalın kodlar sıfırla bir arasına yayılıyor; "
    "yumuşatılmış kodlar, kesikli çizgiyle gösterilen genel oranın çevresinde toplanıyor.",
    oynat={"m": 20},
    yazi="yazı",
)

# %% [markdown]
# Kodlar ne kadar sıkışırsa sıkışsın AUC hemen hiç düşmüyor: yalın kodda 0,78, $m = 100$ iken 0,77.
# Oysa anlamsız bir sütunun AUC'si yazı tura düzeyinde, yani yarıya yakın olmalıydı. Yumuşatma
# kodları birbirine yaklaştırıyor, ama sıralarını büyük ölçüde koruyor. Etiket hâlâ kodun içinde.
#
# ### İkinci onarım: kat dışı kodlamak
#
# **Kat dışı kodlama** (*out-of-fold encoding*) sorunun kaynağına gider: hiçbir satırın kodu kendi
# etiketinden hesaplanmaz. Eğitim satırlarını çapraz doğrulamadaki gibi katlara ayırır, her katın
# kodlarını öbür katlardan öğreniriz. Altı aboneli bir mahalleyi üç kata ayıralım:
#
# | kat | bu kattaki etiketler | öbür katlardaki etiketler | bu katın kodu |
# |---|---|---|---|
# | birinci | 1 0 | 0 0 1 0 | 1/4 |
# | ikinci | 0 0 | 1 0 1 0 | 2/4 |
# | üçüncü | 1 0 | 1 0 0 0 | 1/4 |
#
# Birinci kattaki şüphelinin etiketini 0 yapsanız kendi kodu değişmez. Aynısını bütün eğitim
# kümesinde beş katla yapalım. Bir abonenin katı, numarasının beşe bölümünden kalan olsun.

# %%
kat_disi_kodlar, etiketleri = [], []
for kat in range(5):
    bu_kat = [s for s in bolme.egitim if s["no"] % 5 == kat]
    oburleri = [s for s in bolme.egitim if s["no"] % 5 != kat]
    kodlar = kodlari_ogren(oburleri)
    for satir in bu_kat:
        kat_disi_kodlar.append(hedef_kodu(satir, kodlar))
        etiketleri.append(satir["supheli"])

# %% jupyter={"source_hidden": true} tags=["hide-input"]
print("Kat dışı kodun eğitimdeki AUC'si:", Tablo.yaz(auc(etiketleri, kat_disi_kodlar), ".2f"))

# %% [markdown]
# AUC 0,50'ye indi. Anlamsız alan artık eğitimde de anlamsız görünüyor. Ayrılmış ve yeni satırlar
# için katlara gerek yoktur. Onların etiketi zaten hesaba girmediğinden kodlarını bütün eğitim
# kümesinden alırlar.
#
# ## Ne Kadarı Rastlantı?
#
# Evlerde kullandığımız `hedef_kodla`, iki onarımı birlikte uygular. Kodları kat dışı hesaplar,
# $m = 20$ ile de yumuşatır. Onu, aynı $m$ ile yalnızca yumuşatılmış kodun yanında ölçelim. Mahalle
# anlamsız olduğuna göre iyi bir kodlamanın katkısı sıfıra yakın çıkmalıdır.

# %%
yumusak = oznitelik("kod", hedef_kodu, ogren=lambda egitim: kodlari_ogren(egitim, m=20))
ONARIMLAR = {"yumuşatılmış": [yumusak], "kat dışı ve yumuşatılmış": [hedef_kodla("mahalle")]}
onarim = capraz_dogrula(bolme, ONARIMLAR, model=agac(), olcut=auc)
goster(onarim)

# %% [markdown]
# Yumuşatmak yetmiyor, ağaç hâlâ kaybediyor. Kat dışı kodlamada ise katkı sıfıra yakın ve karar
# belirsiz. Bu ölçüm 0,0421'den küçük bir farkı güvenle göremez, ama yalın koddaki kadar büyük bir
# kaybı görürdü. Karar kuralı gereği abonelerde mahalleyi kullanmıyoruz.
#
# Böylece `hedef_kodla` bilgi taşıyan alanda kazandırdı, bilgi taşımayan alanda
# kazanç uydurmadı.
#
# ## İş Başında
#
# Kategori başına yeterince satır varsa one-hot kodlamayla başlayın. Kategoriler çoksa hedef
# kodlamayı deneyin, ama yalnızca kat dışı biçimiyle. Sıra kodunu "az, orta, çok" gibi gerçekten
# sıralı alanlara saklayın.
#
# Önce kategorileri sayın. `nunique`, bir sütunda kaç ayrı değer olduğunu verir.

# %%
import pandas as pd
from sklearn.model_selection import train_test_split

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("evler"))
egitim_df, sinama_df = train_test_split(df, random_state=0)
print(egitim_df["mahalle"].nunique(), "mahalle")

# %% [markdown]
# Yirmi sekiz mahalleden biri eğitim kümesine hiç düşmemiş. Kodlamanız buna hazır olmalı.
#
# `groupby` satırları mahalleye göre gruplar, `mean` her grubun ortalama fiyatını alır. `map`, her
# evin mahallesini bu sonuçta arar ve karşılığını yazar. Bulamadığında boşluk bırakır, onu da
# `fillna` ile doldururuz. Bu yolla yalnızca ayrılmış ve yeni satırları kodlayın. Eğitim
# satırlarında her evin kendi fiyatı koduna girerdi.

# %%
ortalamalar = egitim_df.groupby("mahalle")["fiyat"].mean()
sinama_kodu = sinama_df["mahalle"].map(ortalamalar).fillna(egitim_df["fiyat"].mean())
print(sinama_kodu.head(3).round().tolist())

# %% [markdown]
# Modele girecek sütunları scikit-learn'e hazırlatın. `make_column_transformer`, her kodlayıcıyı
# yanında yazan sütunlara uygular. `"passthrough"` sütunu olduğu gibi geçirir, adı geçmeyen sütunlar
# atılır. Örnekte, sayıyla yazılmış bir kategori olan satış ayını da one-hot kodluyoruz.

# %%
from sklearn.compose import make_column_transformer
from sklearn.preprocessing import OneHotEncoder, TargetEncoder

kodlayici = make_column_transformer(
    (TargetEncoder(smooth=20, target_type="continuous"), ["mahalle"]),
    (OneHotEncoder(handle_unknown="ignore", sparse_output=False), ["satis_ayi"]),
    ("passthrough", ["oda", "yapim_yili"]),
)
X_egitim = kodlayici.fit_transform(egitim_df, egitim_df["fiyat"])
X_sinama = kodlayici.transform(sinama_df)
print(X_sinama.shape)  # Satır ve sütun sayısı

# %% [markdown]
# Sonuçta bir mahalle kodu, on iki ay sütunu ve iki sayı var. `smooth` bizim $m$ değerimizdir.
# `target_type="continuous"` etiketin bir miktar olduğunu söyler, yoksa her fiyat ayrı bir kategori
# sayılır. Etiketiniz 0 ya da 1 ise `"binary"` yazın. `handle_unknown="ignore"` görülmemiş bir
# kategoriye sıfırlar yazar, `sparse_output=False` sonucu sıradan bir sayı tablosu olarak verir.
#
# `fit_transform`, öğrenmeyi ve uygulamayı tek çağrıda yapar. Eğitim satırlarında mutlaka onu
# çağırın, çünkü kat dışı kodları yalnızca o verir. Önce `fit`, sonra `transform` derseniz, ağaca
# zarar verdiğini gördüğümüz yumuşatılmış kodu alırsınız. Kodlayıcıyı `make_pipeline` ile modelin
# önüne koyarsanız doğru çağrı kendiliğinden yapılır.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import Bolme

# Tarif, aynı satırlarda dersin adımlarıyla aynı kodları veriyor mu?
ayni_bolme = Bolme(evler().al(egitim_df.index.tolist()), evler().al(sinama_df.index.tolist()))
derste = hazirla(ayni_bolme, [hedef_kodla("mahalle"), gosterge("satis_ayi")]).dogrulama
assert abs(X_sinama[:, 0] - derste.sutun("mahalle_kod")).max() < 0.01
for ay in range(1, 13):
    assert tuple(X_sinama[:, ay]) == derste.sutun(f"satis_ayi_{ay}")
derste = hazirla(ayni_bolme, [hedef_kodla("mahalle", yumusatma=0)]).dogrulama
assert abs(sinama_kodu.to_numpy() - derste.sutun("mahalle_kod")).max() < 0.01
assert abs(X_egitim[:, 0] - kodlayici.transform(egitim_df)[:, 0]).max() > 100

# %% [markdown]
# ## Özet
#
# - One-hot kodlama her kategoriye bir sütun açar, hedef kodlama etiketlerin ortalamasını tek bir
#   sütuna yazar. Evlerin mahallesi iki yolla da doğrusal modele kazandırdı, one-hot ile daha çok.
#   Alfabeye göre verilen sıra kodunun katkısını gösteremedik.
# - Bütün satırlardan öğrenilen hedef kodu, anlamsız bir alanı kazançlı gösterdi.
# - Yalnızca eğitim satırlarından öğrenmek ölçümü dürüst kılar, ama her satırın kodunda kendi
#   etiketi kalır. Yalın kod ağaca kaybettirdi. Yumuşatınca da kayıp sürdü.
# - Kat dışı kodlamada hiçbir satırın kodu kendi etiketinden hesaplanmaz. Böyle kodlanan anlamsız
#   alanda ne kazanç ne de kayıp görebildik.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Özetteki kararlar, yukarıdaki ölçümlerle uyuşuyor mu?
KARARLAR = {
    "Evlerde one-hot ve hedef kodu kazandırır": (
        evlerde["one-hot"].karar == evlerde["hedef"].karar == "kazanç"
    ),
    "Evlerde one-hot, hedef kodundan iyidir": hedefe_gore.karar == "kazanç",
    "Evlerde sıra kodunun katkısı gösterilemez": evlerde["sıra"].karar == "belirsiz",
    "Bütün satırlardan öğrenilen kod kazanç gibi görünür": tuzak["bütün satırlardan"].aralik[0] > 0,
    "Yalın kod ağaca kaybettirir": tuzak["yalın"].karar == "kayıp",
    "Yumuşatılmış kod ağaca yine kaybettirir": onarim["yumuşatılmış"].karar == "kayıp",
    "Anlamsız alanın kat dışı kodunda kazanç da kayıp da görülmez": (
        onarim["kat dışı ve yumuşatılmış"].karar == "belirsiz"
    ),
}
assert all(KARARLAR.values())

# %% [markdown]
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri yükler; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core.alistirmalar.ders_2_3 import denetle_1, denetle_2, denetle_3, denetle_4

# %% [markdown]
# ### Alıştırma 1: Elle yumuşatma
#
# Genel oran beşte bir, $m = 10$ olsun. Küçük bir mahallenin 2 abonesinden 1'i, büyük bir mahallenin
# 90 abonesinden 45'i şüpheli. İkisinin yumuşatılmış kodlarını hesaplayın.

# %% tags=["alistirma"]
kucuk = None
buyuk = None
denetle_1(kucuk, buyuk)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# On hayalî abonenin ikisi şüphelidir. Kesrin payı da paydası da büyür.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# kucuk = (1 + 10 * 0.2) / (2 + 10)
# buyuk = (45 + 10 * 0.2) / (90 + 10)
# denetle_1(kucuk, buyuk)
# assert kucuk == 1 / 4 and 0.45 < buyuk < 0.5
# ```
#
# İki mahallede de abonelerin yarısı şüpheli. Küçük mahallenin kodu dörtte bire iniyor, büyük
# mahallenin kodu yarıya yakın kalıyor. Yumuşatma asıl işini böyle, kategorilerin büyüklükleri çok
# farklıyken görür.
#
# </details>
#
# ### Alıştırma 2: Sıklık kodlama
#
# **Sıklık kodlama** (*frequency encoding*), her kategoriye eğitim satırlarının ne kadarının o
# kategoride olduğunu yazar: 200 satırın 50'si bir mahalledense o mahallenin kodu dörtte birdir.
# Abonelerin `mahalle` alanı için iki fonksiyonu tamamlayın; sonucu yuvarlamayın. Görülmemiş bir
# mahallenin kodu 0 olsun. Bu kodlamayı da kat dışı yapmak gerekir mi?


# %% tags=["alistirma"]
def sikliklari_ogren(egitim):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


def siklik_kodu(satir, sikliklar):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_2(sikliklari_ogren, siklik_kodu)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `Counter(egitim.sutun("mahalle"))` aboneleri sayar. Sözlüğün `get` metodu, bulunmayan anahtar
# için sizin seçtiğiniz değeri verir.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def sikliklari_ogren(egitim):
#     sikliklar = {}
#     for mahalle, sayi in Counter(egitim.sutun("mahalle")).items():
#         sikliklar[mahalle] = sayi / len(egitim)
#     return sikliklar
#
#
# def siklik_kodu(satir, sikliklar):
#     return sikliklar.get(satir["mahalle"], 0)
#
#
# denetle_2(sikliklari_ogren, siklik_kodu)
#
# siklik = oznitelik("siklik", siklik_kodu, ogren=sikliklari_ogren)
# sonuc = capraz_dogrula(bol(aboneler(ekler=["mahalle"])), {"sıklık": [siklik]}, olcut=auc)
# goster(sonuc)
# assert sonuc["sıklık"].karar == "belirsiz"
# ```
#
# Gerekmez: sıklık etiketlere bakılmadan hesaplanır, dolayısıyla satırın etiketini ele veremez.
# Çözüm, kodu ağaçla ölçüyor. Karar belirsiz olduğu için sütunu eklemiyoruz. Ne kadar küçük bir
# katkıyı görebileceğimiz, tablonun son notunda yazıyor.
#
# </details>
#
# ### Alıştırma 3: Yalnızca kendi satırını dışarıda bırakmak
#
# Katlarla uğraşmak yerine her aboneye, kendi kategorisindeki *öbür* abonelerin şüpheli oranını
# versek olmaz mı? Bir kategorinin etiketlerini (en az iki tane) alıp bu kodları aynı sırayla, bir
# liste olarak veren fonksiyonu yazın. `[1, 0, 0, 1, 0]` için çıkan kodlara bakın: etiket gerçekten
# gizlendi mi?


# %% tags=["alistirma"]
def oburlerinin_payi(etiketler):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_3(oburlerinin_payi)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Kesrin payı, toplamdan abonenin kendi etiketi çıkınca kalandır. Paydada da o abone sayılmaz.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def oburlerinin_payi(etiketler):
#     toplam = sum(etiketler)
#     return [(toplam - etiket) / (len(etiketler) - 1) for etiket in etiketler]
#
#
# denetle_3(oburlerinin_payi)
#
# kuzey = bol(aboneler()).egitim.suz(lambda s: s["bolge_ad"] == "kuzey").etiketler
# assert auc(kuzey, oburlerinin_payi(kuzey)) == 0
# ```
#
# Gizlenmedi. Bir kategorinin içinde kod yalnızca iki değer alır ve küçük olanı hep şüphelilere
# düşer. Kuzey bölgesinin eğitim satırlarında kodun AUC'si tam sıfırdır; yani sıralama kusursuz,
# yalnızca terstir. Doğru eşiği bulan bir ağaç etiketi buradan okuyabilir. Beş katlı kodlamada ise
# aynı kategoriden olup aynı kata düşen aboneler, etiketleri ne olursa olsun aynı kodu alır.
#
# </details>
#
# ### Alıştırma 4: pandas ile yumuşatılmış kod
#
# 2010'dan önceki satışlar eğitim kümesi, 2010'dakiler yeni gelen evler olsun. `yeni` tablosundaki
# her evin yumuşatılmış mahalle kodunu bir sütun (Series) olarak veren fonksiyonu yazın. $m = 10$
# alın ve sonucu yuvarlamayın. Dersteki formülde şüpheli sayısının yerini mahalledeki fiyatların
# toplamı, genel oranın yerini bütün eğitim evlerinin ortalama fiyatı alır. Eğitimde görülmemiş bir
# mahalleye bu genel ortalamayı yazın.

# %% tags=["alistirma"]
import pandas as pd

from uretme_core import csv_yolu

konutlar = pd.read_csv(csv_yolu("evler"))
eski_evler = konutlar[konutlar["satis_yili"] < 2010]
yeni_evler = konutlar[konutlar["satis_yili"] == 2010]


def mahalle_kodu(egitim, yeni):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_4(mahalle_kodu)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `egitim.groupby("mahalle")["fiyat"]` gruplarında `mean` gibi `sum` ve `count` da çalışır. İki
# sonucu birbirine bölerseniz pandas her mahalleyi kendisiyle eşleştirir.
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
# konutlar = pd.read_csv(csv_yolu("evler"))
# eski_evler = konutlar[konutlar["satis_yili"] < 2010]
# yeni_evler = konutlar[konutlar["satis_yili"] == 2010]
#
#
# def mahalle_kodu(egitim, yeni):
#     genel = egitim["fiyat"].mean()
#     gruplar = egitim.groupby("mahalle")["fiyat"]
#     kodlar = (gruplar.sum() + 10 * genel) / (gruplar.count() + 10)
#     return yeni["mahalle"].map(kodlar).fillna(genel)
#
#
# denetle_4(mahalle_kodu)
# fiyatsiz = yeni_evler[["mahalle"]]
# assert mahalle_kodu(eski_evler, fiyatsiz).equals(mahalle_kodu(eski_evler, yeni_evler))
# ```
#
# Son satır basit bir sızıntı denetimidir: yeni evlerin fiyatı silinince kodları değişmiyor. Bu
# fonksiyon yeni satırlar içindir. `mahalle_kodu(eski_evler, eski_evler)` derseniz her evin kendi
# fiyatı koduna girer. Eğitim satırlarını kat dışı kodlamanız gerekir.
#
# </details>
#
# ## Daha Derine
#
# ### Eğitimde görülmemiş kategori
#
# Model kullanıma girdikten sonra yeni bir mahalle kurulabilir. Adımlarımız bu durumda durmaz: hedef
# kodu genel ortalama, one-hot sütunlarının hepsi 0, sıra kodu −1 olur. Sonuncusuna dikkat edin,
# çünkü model −1'i "ilk mahalleden de önce gelen mahalle" diye okur.
#
# Tanınmayan değer her zaman yeni bir kategori de değildir, bir yazım hatası olabilir. Bu yüzden kaç
# tanınmayan değer geldiğini sayın. `gosterge("mahalle", en_az=10)`, eğitimde satır sayısı 10'dan az
# olan kategorileri tek bir sütunda toplar. Böyle bir sütun varsa tanınmayan değerler de oraya
# gider.
#
# ### Yumuşatma lojistik regresyonu nasıl korudu?
#
# Yumuşatılmış kodu lojistik regresyonla ölçseydik sorun çözülmüş gibi görünürdü. Yumuşatma kodları
# dar bir aralığa sıkıştırır. [Ölçekleme](2_2_olcekleme.ipynb) dersinde gördüğümüz gibi, bu modelin
# dar bir sütundan yararlanması için büyük bir katsayı gerekir ve ceza buna izin vermez. Modeli
# koruyan buysa sütunu ölçeklemek zararı geri getirmelidir.

# %%
from uretme_core import lojistik, olcekle

OLCEKLILER = {
    "yumuşatılmış": [yumusak],
    "yumuşatılmış, ölçekli": [yumusak, olcekle("kod")],
    "kat dışı, ölçekli": [hedef_kodla("mahalle"), olcekle("mahalle_kod")],
}
goster(capraz_dogrula(bolme, OLCEKLILER, model=lojistik(), olcut=auc))

# %% [markdown]
# İlk satırda bir kayıp görünmüyor, ama tablonun altındaki uyarı dar sütuna dikkat çekiyor. İkinci
# satırda sütuna hiçbir bilgi eklemedik, yalnızca birimini değiştirdik ve karar "kayıp" oldu. Demek
# ki etiket kodun içinde duruyordu ve modeli ondan ceza koruyordu. `hedef_kodla` adımının kat dışı
# kodunda ise ölçeklenince de bir kayıp göremiyoruz. Yumuşatma küçük kategorilerin kodunu daha az
# oynak kılar, ama kat dışı kodlamanın yerini tutmaz.
#
# ## Sonraki Adım
#
# Abone tablosunda modelleri AUC ile, yani aboneleri ne kadar iyi sıraladıklarıyla ölçtük. Kimin
# denetleneceğine karar vermek için bir de eşik gerekir. [Dengesizlik](2_4_dengesizlik.ipynb)
# dersinde şüphelilerin azınlıkta olmasının bu kararı nasıl etkilediğine bakacağız.
#
# <!-- slaytlar
# # Soru
# - Bir evin fiyatını
# + Ama mahalle bir addır
# - Sorumuz şu
#
# # Bir ad, üç kodlama
# blok: Sıra kodlama (ordinal
#
# # Beş mahalle, üç kodlamayla
# çıktı: `alfabe sırasıyla ilk beş mahalle`
# - Sıra kodunu ortalama
#
# # Üç kodlama, mahalleyi bilmeyen modele karşı
# çıktı: `goster(evlerde)`
# - One-hot kodlama hatayı
# - Alfabeye göre verilen
#
# # Abonelere kurayla dağıtılmış 150 mahalle
# çıktı: `"abonelerin etiketleri"`
# - M003'ün dört abonesinden
# + O abone şüpheli olmasaydı
# + Demek ki abonenin kodunun
#
# # Anlamsız mahallenin hedef kodunu eklemek
# çıktı: `goster(tuzak)`
# - Bütün satırlardan öğrenilen hedef
# - Yalnızca eğitim satırlarından öğrenmek
# + Yalın kod ağaca
#
# # Birinci onarım: yumuşatmak
# - Dört aboneden hesaplanan
# - Yumuşatma (smoothing)
# blok: kod = şüpheli sayısı
# - Örneğin M005'in
#
# # Kodlar sıkışıyor, ama etiket hâlâ içlerinde
# çıktı: `oynat={"m": 20}`
#
# # İkinci onarım: kat dışı kodlamak
# - Kat dışı kodlamada hiçbir
# - Altı aboneli bir mahalleyi
# blok: kat bu kattaki etiketler
#
# # Her katın kodu öbür katlardan öğrenilir
# kod: `kat_disi_kodlar, etiketleri = `
# kod: `for kat in range(5)`
# çıktı: `Kat dışı kodun eğitimdeki`
# - Anlamsız alan artık
#
# # İki onarım, mahalleyi kullanmayan ağaca karşı
# çıktı: `goster(onarim)`
# - Yumuşatmak yetmiyor
# - Kat dışı kodlamada ise
#
# # Kural
# - Kategori başına yeterince
# - Kategoriler çoksa hedef
# - Sıra kodunu az, orta
#
# # Sınıfa soru
# soru: Bir mağaza, hangi siparişin iade edileceğini tahmin ediyor. Tabloda üç alan var: beden
# soru: (küçük, orta, büyük), dört ödeme türü ve çoğu birkaç kez satılmış beş bin ürünün kodu.
# soru: Her biri için hangi kodlamayı seçersiniz?
# yanıt: Bedene sıra kodunu, ödeme türüne one-hot kodlamayı, ürüne hedef kodlamayı deneriz.
# yanıt: Hedef kodu kat dışı olmalıdır, yoksa az satılan ürünün kodu siparişin etiketini ele verir.
# -->

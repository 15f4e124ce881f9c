# %% [markdown]
# # Aykırı Değerler
#
# Abonelerin çoğu 10 ile 30 m³ arasında su tüketirken tabloda 2400 m³ yazan bir satır görürseniz
# birinin virgülü kaydırdığını düşünürsünüz. Peki 39 m³ yazan satır? O da öbürlerinden uzaktır, ama
# belki de aradığımız abonenin ta kendisidir. Sütunundaki öbür değerlerden çok uzak duran bir değere
# **aykırı değer** (*outlier*) denir.
#
# Sorumuz şu: **Uçtaki bir değer hata mıdır, bilgi midir ve onunla ne yapmalıyız?**
#
# Dersin sonunda aykırı değerleri eğitim satırlarından öğrenilen sınırlarla bulabilecek, onları
# silmenin ya da değiştirmenin katkısını ölçebileceksiniz.
#
# Önce hatalara bakacağız. `tuketim_hatali` alanı, ortalama tüketimin bilerek bozulmuş bir
# kopyasıdır: her değer, etiketten bağımsız olarak, ellide bir olasılıkla yüzle çarpılmıştır.
# `donustur` adımıyla onu `ort_tuketim` sütununun yerine koyuyoruz. Hatalar üç kümede de vardır.

# %%
from uretme_core import aboneler, bol, donustur, goster, hazirla

bolme = bol(aboneler(ekler=["tuketim_hatali"]))
boz = donustur("ort_tuketim", lambda satir: satir["tuketim_hatali"])
bozuk = hazirla(bolme, [boz])

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from statistics import fmean, median

from uretme_core import Tablo


def hatali(satir):
    """Yalnızca kurguda bilinebilir: `bolme` satırları doğru değeri de taşır."""
    return satir["tuketim_hatali"] != satir["ort_tuketim"]


satirlar = []
for ad, b in {"temiz": bolme, "bozuk": bozuk}.items():
    x = b.egitim.sutun("ort_tuketim")
    satirlar.append([ad, fmean(x), median(x), max(x)])
goster(
    Tablo(
        ["sütun", "ortalama", "ortanca", "en büyük"],
        satirlar,
        bicim=dict.fromkeys(["ortalama", "ortanca", "en büyük"], ".1f"),
        baslik="Eğitim kümesinde ortalama tüketim (m³)",
        notlar=[f"{len(bolme.egitim)} satırın {len(bolme.egitim.suz(hatali))} tanesi hatalı."],
    )
)

# %% [markdown]
# On üç hatalı satır, ortalamayı 19,8'den 55,0'a çıkarmaya yetiyor. Ortanca ise pek kıpırdamıyor,
# çünkü uçtaki değerin ne kadar uzakta olduğuna değil, yalnızca hangi yanda olduğuna bakar. Böyle
# özetlere **dayanıklı** (*robust*) denir. Aykırı değeri arayan kural da dayanıklı olmalıdır. Yoksa
# aradığı değer, kuralın sınırını kaydırır.
#
# ## Çeyrek Kuralı
#
# Sıralı değerleri dört eşit parçaya ayıran üç sayıya **çeyrek** (*quartile*) denir. İkinci çeyrek
# ortancadır. Üçüncü çeyrekle birincinin farkı, yani **çeyrekler açıklığı** (*interquartile range*,
# IQR), değerlerin ortadaki yarısının genişliğidir. Çeyrek kuralı, bu iki çeyrekten dışarıya doğru
# bir buçuk açıklık gider ve ötesini aykırı sayar. Dokuz abonenin tüketimiyle deneyelim:
#
# > 12, 13, 14, 14, 17, 17, 24, 27, 2021
#
# Üçüncü değer (14) birinci çeyrek, yedinci değer (24) üçüncü çeyrektir. Açıklık 10, bir buçuk
# açıklık 15 eder. Alt sınır 14 − 15 = −1, üst sınır 24 + 15 = 39 olur. Yalnızca son değer dışarıda
# kalıyor. O değer çok daha büyük olsaydı da sınırlar değişmezdi.
#
# Aynı hesabı bir fonksiyona yazalım. `quantiles` üç çeyreği birden verir. Ortadakini
# kullanmayacağımız için ona `_` adını veriyoruz. `method="inclusive"`, çeyrekleri elle bulduğumuz
# gibi hesaplatır.

# %%
from statistics import quantiles


def sinirlar(degerler, carpan=1.5):
    birinci, _, ucuncu = quantiles(degerler, n=4, method="inclusive")
    aciklik = ucuncu - birinci
    return birinci - carpan * aciklik, ucuncu + carpan * aciklik


dokuz = [12, 13, 14, 14, 17, 17, 24, 27, 2021]
print(sinirlar(dokuz))

# %% [markdown]
# Şimdi sınırları bütün eğitim kümesinden öğrenip kuralın kimleri işaretlediğine bakalım.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
alt, ust = sinirlar(bozuk.egitim.sutun("ort_tuketim"))
ustteki = bolme.egitim.suz(lambda s: s["tuketim_hatali"] > ust)
gruplar = {
    "alt sınırın altı": bolme.egitim.suz(lambda s: s["tuketim_hatali"] < alt),
    "sınırların içi": bolme.egitim.suz(lambda s: alt <= s["tuketim_hatali"] <= ust),
    "üst sınırın üstü, doğru": ustteki.suz(lambda s: not hatali(s)),
    "üst sınırın üstü, hatalı": ustteki.suz(hatali),
}
satirlar = []
for ad, grup in gruplar.items():
    x = grup.sutun("tuketim_hatali")
    satirlar.append([ad, len(grup), len(grup.suz(hatali)), min(x), max(x)])
goster(
    Tablo(
        ["grup", "satır", "hatalı", "en küçük", "en büyük"],
        satirlar,
        bicim={"en küçük": ".0f", "en büyük": ".0f"},
        baslik="Çeyrek kuralı eğitim kümesinde",
        notlar=[f"Çarpan 1,5 iken sınırlar: {Tablo.yaz((alt, ust), '.2f')}"],
    )
)

# %% [markdown]
# Kural on üç hatanın hepsini buluyor, ama değeri doğru yazılmış on üç aboneyi de işaretliyor.
# Hangisinin hata olduğunu ancak satırlara bakınca anlıyoruz: bu kümede 43 ile 1047 arasında tek bir
# değer yok ve büyük değerler yüze bölününce olağan tüketimlere dönüşüyor.
#
# ## Hata İçin Dört Çare
#
# Karar öncesi çizgimiz, değerleri olduğu gibi bırakmaktır. Ona karşı dört aday ölçeceğiz.
#
# - **Silmek.** Sınırların dışındaki eğitim satırlarını atarız.
# - **Kırpmak.** Sınırı aşan değerin yerine sınırı yazarız. Buna **kırpma** (*clipping*) denir.
# - **Logaritma almak.** Sırayı bozmadan büyük değerleri birbirine yaklaştırırız: 20 yaklaşık 3'e,
#   2000 ise 8'in biraz altına iner. Sıfırın logaritması olmadığı için, değere önce 1 ekleyen
#   `log1p` fonksiyonunu kullanırız.
# - **Onarmak.** 100 m³'ü aşan değeri yüze böleriz. Gerçek bir projede hatanın nasıl oluştuğunu
#   kaydı tutanlardan öğrenirsiniz.


# %%
def tuketim_sinirlari(egitim):
    return sinirlar(egitim.sutun("ort_tuketim"))


def icerdekiler(degerler):
    alt, ust = sinirlar(degerler)
    return [i for i, x in enumerate(degerler) if alt <= x <= ust]


def kirp(satir, ogrenilen):
    alt, ust = ogrenilen
    return min(max(satir["ort_tuketim"], alt), ust)


def onar(satir):
    x = satir["ort_tuketim"]
    return round(x / 100, 2) if x > 100 else x


# %% [markdown]
# `enumerate`, her değeri listedeki konumuyla birlikte verir. `icerdekiler` böylece sınırların
# içindeki değerlerin konumlarını toplar. `ornekle` adımı eğitim kümesinde yalnızca bu konumlardaki
# satırları tutar. Kırpma ise sınırları `ogren` ile eğitim satırlarından alır ve her kümeye aynen
# uygular. İçindeki `max` küçük değeri alt sınıra çıkarır, `min` büyük değeri üst sınıra indirir.

# %%
from math import log1p

from uretme_core import ornekle

careler = {
    "sil": [ornekle(lambda egitim: icerdekiler(egitim.sutun("ort_tuketim")))],
    "kırp": [donustur("ort_tuketim", kirp, ogren=tuketim_sinirlari)],
    "logaritma": [donustur("ort_tuketim", lambda satir: log1p(satir["ort_tuketim"]))],
    "onar": [donustur("ort_tuketim", onar)],
}

# %% [markdown]
# Değerlerin büyüklüğüne duyarlı bir modelle, lojistik regresyonla çalışacağız. Puanlardan önce,
# hatanın bu modele ne yaptığını görelim. İlk eğitim abonesinin yalnızca tüketimini değiştiriyor ve
# her çareyle eğitilmiş modele bu abonenin şüpheli olma olasılığını soruyoruz.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import Veri, lojistik, olc, sekil

# Onarım, temiz eğitim sütununu eksiksiz geri getiriyor.
assert [onar(s) for s in bozuk.egitim] == list(bolme.egitim.sutun("ort_tuketim"))

TUKETIMLER = [*range(46), 2000]
kopyalar = Veri(
    [{**bolme.egitim[0], "ort_tuketim": x} for x in TUKETIMLER],
    sutunlar=bolme.egitim.sutunlar,
    etiket=bolme.egitim.etiket,
)
YATAY, DIKEY = "tabloda yazan tüketim (m³)", "şüpheli olma olasılığı"
noktalar, uzakta = [], {}
for ad, adimlar in {"bırak": [], **careler}.items():
    hazir = hazirla(bozuk.kumelerle(dogrulama=kopyalar), adimlar)
    *egri, uzakta[ad] = olc(hazir, kume="dogrulama", model=lojistik()).olasiliklar
    noktalar += [{YATAY: x, DIKEY: p, "çare": ad} for x, p in zip(TUKETIMLER, egri)]
imler = [nokta for nokta in noktalar if nokta[YATAY] % 15 == 0]
(
    sekil.cizgi(noktalar, YATAY, DIKEY, renk="çare", noktali=False)
    + sekil.nokta(imler, YATAY, DIKEY, renk="çare")
).sun(
    alt="Tüketime göre şüpheli olma olasılığı, beş eğri. Hatalar bırakılınca eğri dümdüz. Onarınca "
    "ve silince tüketimle birlikte yükseliyor; kırpınca yükselip üst sınırda düzleşiyor; "
    "logaritmayla yalnızca biraz yükseliyor."
)
print("2000 m³ yazılmış aboneye verilen olasılık")
print("Silince:", Tablo.yaz(uzakta["sil"], ".0%"), "| Onarınca:", Tablo.yaz(uzakta["onar"], ".0%"))

# %% [markdown]
# Hatalar bırakılınca eğri dümdüz. Tüketimin katsayısı olağan değerlere uyacak büyüklükte olsaydı,
# model binlerce metreküp yazan satırlara kesinlikle şüpheli demek zorunda kalırdı. O satırların
# çoğu şüpheli olmadığından eğitim, katsayıyı sıfıra yaklaştırıyor. On üç satır yüzünden model,
# tüketim sütununu bütün aboneler için yitiriyor.
#
# Silmek eğriyi düzeltiyor, ama tahmin anında gelen hataya çare olmuyor. Tüketimi 20 yerine 2000 m³
# yazılmış aboneye bu model %100 olasılık veriyor, onarınca aynı abone %13 alıyor. Şimdi çareleri
# çapraz doğrulamayla ölçelim. Sınırlar her katta yeniden öğrenilir.

# %%
from uretme_core import auc, capraz_dogrula, lojistik

secim = capraz_dogrula(bozuk, careler, model=lojistik(), olcut=auc)
goster(secim)

# %% [markdown]
# Onarmak AUC'yi 0,0291 artırıyor. Kırpmak da, hatanın nedenini hiç bilmeden, buna yakın bir kazanç
# sağlıyor. [Karar kuralına](1_2_rastlanti.ipynb#karar-kuralı) göre ikisi de tutulabilir. Biz nedeni
# bildiğimiz için, hiçbir şey öğrenmesi gerekmeyen onarımı tutuyoruz. Bilmeseydik kırpardık.
#
# Silme ile logaritma belirsiz kalıyor, onları kullanmıyoruz. Bu ölçüm silmede 0,0316'dan,
# logaritmada 0,0129'dan küçük bir katkıyı güvenle göremezdi. Silmenin aralığı sıfırı kıl payı
# içeriyor, yani başka katlarla karar kazanç da çıkabilirdi.
#
# ## Hata Olmayan Uçlar
#
# Şimdi temiz tabloya dönelim. Burada hiçbir değer yanlış değildir, ama kural yine birilerini
# işaretler. Aşağıdaki fonksiyon, tüketimi de oynaklığı da üst sınırı aşmayan satırların konumlarını
# veriyor.


# %%
def kalanlar(egitim, carpan):
    _, tuketim_ustu = sinirlar(egitim.sutun("ort_tuketim"), carpan)
    _, oynaklik_ustu = sinirlar(egitim.sutun("oynaklik"), carpan)
    konumlar = []
    for i, satir in enumerate(egitim):
        if satir["ort_tuketim"] <= tuketim_ustu and satir["oynaklik"] <= oynaklik_ustu:
            konumlar.append(i)
    return konumlar


# %% [markdown]
# Bir buçuk çarpanı yalnızca bir gelenektir. Şekilde çarpanı küçültüp büyütün. Kesikli çizgilerin
# sağında ya da üstünde kalanların ne kadarının şüpheli olduğunu içeridekilerle karşılaştırın.
# Şekildeki her çarpanda şüpheli oranı dışarıda daha yüksek kalıyor.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
YATAY, DIKEY = "ortalama tüketim (m³)", "oynaklık (m³)"
noktalar = []
for s in sorted(bolme.egitim, key=lambda s: s["supheli"]):
    sinif = "şüpheli" if s["supheli"] else "olağan"
    noktalar.append({YATAY: s["ort_tuketim"], DIKEY: s["oynaklik"], "sınıf": sinif})
durumlar = []
for adim in range(11):
    carpan = adim / 4
    kalan = bolme.egitim.al(kalanlar(bolme.egitim, carpan))
    atilan = len(bolme.egitim) - len(kalan)
    supheli = sum(bolme.egitim.etiketler) - sum(kalan.etiketler)
    yazi = (
        f"Çarpan {Tablo.yaz(carpan, 'g')}: dışarıda {atilan} abone var, {supheli} tanesi şüpheli "
        f"({Tablo.yaz(supheli / atilan, '.0%')}). "
        f"İçeride şüpheli oranı {Tablo.yaz(fmean(kalan.etiketler), '.0%')}."
    )
    x, y = (sinirlar(bolme.egitim.sutun(ad), carpan)[1] for ad in ("ort_tuketim", "oynaklik"))
    durumlar.append({"çarpan": carpan, "x": x, "y": y, "yazı": yazi})
bulut = sekil.nokta(noktalar, YATAY, DIKEY, renk="sınıf", boy=16)
(bulut + sekil.dikey(durumlar) + sekil.yatay(durumlar)).sun(
    alt="Temiz eğitim satırları, tüketim ve oynaklık düzleminde; kesikli çizgiler üst sınırları "
    "gösteriyor. Çarpan 1,5 iken şüpheliler sınırların içinde azınlıkta, dışında çoğunlukta.",
    oynat={"çarpan": 1.5},
    yazi="yazı",
)

# %% [markdown]
# Alışılmış çarpanla dışarıda kalan 34 abonenin 23'ü, içeridekilerin ise yalnızca beşte biri
# şüpheli. Bu değerler hatalar gibi kalabalıktan kopmuş değil. Bulutun kenarında duruyorlar ve çoğu,
# aradığımız abonelere ait. Onları eğitimden silersek ne olur?
#
# Bu kez ağaçla ölçüyoruz. Ağaç, eğitimde görmediği kadar yüksek bir değeri, gördüğü en yüksek
# değerlerle bir tutar. Uçlarda ne olduğunu ancak oradaki satırlardan öğrenebilir. Alışılmış
# çarpanın yanına, zararı görünür kılmak için bilerek aşırı bir temizlik koyuyoruz. Çarpan 0,5 iken
# eğitim satırlarının beşte biri, şüphelilerin ise yarıya yakını silinir.

# %%
from uretme_core import agac

temizlikler = {
    "çarpan 1,5": [ornekle(lambda egitim: kalanlar(egitim, 1.5))],
    "çarpan 0,5": [ornekle(lambda egitim: kalanlar(egitim, 0.5))],
}
uclar = capraz_dogrula(bolme, temizlikler, model=agac(), olcut=auc)
goster(uclar)

# %% [markdown]
# Alışılmış çarpanla karar belirsiz. Bu, silmenin zararsız olduğunu göstermez, çünkü ölçüm
# 0,0728'den küçük bir farkı güvenle göremiyor.
#
# Aşırı temizlik ağaca kaybettiriyor, ama bunu her temizliğe genellemeyin. [Aradaki
# çarpanlarla](2_5_aykiri_deger.ipynb#öbür-çarpanlar) karar belirsiz kalıyor. Lojistik regresyonda
# ise aşırı temizliğin bile zararını gösteremiyoruz. Hiçbiri kazandırmadığı için satırları yerinde
# bırakıyoruz.
#
# ## Ayrılmış Satırlar Silinmez
#
# Buraya kadar yalnızca eğitim satırlarını sildik. Sık yapılan bir yanlış, aykırı satırları bütün
# tablodan atıp kalanlarla ölçmektir. Bunu [gerçek konut satışlarında](../book/veri.md#evler)
# deneyelim. Fiyatı aykırı olan evleri eğitimden silip doğrusal bir model eğiteceğiz. Aynı modeli
# bir kez bütün doğrulama kümesinde, bir kez de yalnızca sınırların içindeki evlerde ölçeceğiz.
# `kumelerle` metodu, bir veri bölmesinin istenen kümesini değiştirir.

# %%
from uretme_core import dogrusal, olc
from uretme_core.gercek import evler

satislar = bol(evler())
uclari_sil = ornekle(lambda egitim: icerdekiler(egitim.sutun("fiyat")))
ucsuz = hazirla(satislar, [uclari_sil])

en_ucuz, en_pahali = sinirlar(satislar.egitim.sutun("fiyat"))
olaganlar = satislar.dogrulama.suz(lambda ev: en_ucuz <= ev["fiyat"] <= en_pahali)

hepsinde = olc(ucsuz, kume="dogrulama", model=dogrusal())
icerde = olc(ucsuz.kumelerle(dogrulama=olaganlar), kume="dogrulama", model=dogrusal())

# %% jupyter={"source_hidden": true} tags=["hide-input"]
print(f"{len(satislar.dogrulama)} evin hepsinde ortalama hata: {hepsinde.ayrilmis:.0f} dolar")
print(f"Sınırların içindeki {len(olaganlar)} evde: {icerde.ayrilmis:.0f} dolar")
print("Görünen azalma:", Tablo.yaz(1 - icerde.ayrilmis / hepsinde.ayrilmis, ".0%"))

# %% [markdown]
# Model aynı olduğu hâlde hata %16 azalmış görünüyor. Bu iyimser bir sonuçtur, çünkü yalnızca
# modelin çok yanıldığı pahalı evleri ölçümden çıkardık. Model kullanıma girdiğinde o evler yine
# gelecek. Üstelik fiyatlarını henüz bilmediğimiz için onları ayıklayamayacağız da.
#
# Doğru ölçümde yalnızca eğitim satırları silinir ve iki model aynı evlerde karşılaştırılır.

# %%
durust = capraz_dogrula(satislar, {"uçları sil": [uclari_sil]}, model=dogrusal())
goster(durust)

# %% [markdown]
# Böyle ölçünce silmenin bir yararını gösteremiyoruz, oysa bu ölçüm 1534 dolarlık bir farkı güvenle
# görebilirdi. Pahalı evleri de tabloda bırakıyoruz.
#
# > Ayrılmış bir satırın değerini, eğitimden öğrenilmiş bir kuralla kırpabilir ya da
# > onarabilirsiniz, çünkü aynısını yarın gelen satıra da yapabilirsiniz. Satırın kendisini
# > silemezsiniz.
#
# ## İş Başında
#
# Çeyrek kuralını, silinecek satırları değil, bakılacak satırları bulmak için kullanın. Değer
# hatalıysa ve nedenini biliyorsanız onarın, bilmiyorsanız kırpmayı deneyip katkısını ölçün. Değer
# gerçekse, silmenin kazandırdığını ölçmedikçe yerinde bırakın.
#
# `quantile(0.25)`, değerlerin dörtte birini altında bırakan sayıyı, yani birinci çeyreği verir.
# `between` her değerin sınırların içinde olup olmadığını söyler, `~` işareti bunu tersine çevirir.
# `loc` ise önce hangi satırları, sonra hangi sütunları istediğinizi alır.

# %%
import pandas as pd
from sklearn.model_selection import train_test_split

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("aboneler"))
egitim_df, sinama_df = train_test_split(df, random_state=0)

tuketim = egitim_df["tuketim_hatali"]
q1, q3 = tuketim.quantile(0.25), tuketim.quantile(0.75)
en_az, en_cok = q1 - 1.5 * (q3 - q1), q3 + 1.5 * (q3 - q1)
bakilacak = egitim_df.loc[~tuketim.between(en_az, en_cok), ["no", "tuketim_hatali", "okuma"]]
print(bakilacak.head(6).to_string(index=False))

# %% [markdown]
# Ham okumalar, hangi satırın hatalı olduğunu ele veriyor: ikinci satırda okumaların ortalaması 26
# kadar, tabloda ise 2610 yazıyor. Elinizde böyle bir ipucu yoksa `clip` ile iki kümeyi de eğitimden
# öğrendiğiniz sınırlara kırpın.

# %%
kirpik_egitim = egitim_df["tuketim_hatali"].clip(en_az, en_cok)
kirpik_sinama = sinama_df["tuketim_hatali"].clip(en_az, en_cok)

# %% [markdown]
# Hatanın nedenini biliyorsanız onarın. `loc`, seçtiği hücrelere yazmaya da yarar. Bu kural öbür
# satırlardan bir şey öğrenmediği için bütün tabloya uygulanabilir. Kendi işinizde bunu tabloyu
# bölmeden önce yapın. Özgün sütunu silmeyin.

# %%
df["onarilmis"] = df["tuketim_hatali"]
df.loc[df["tuketim_hatali"] > 100, "onarilmis"] = df["tuketim_hatali"] / 100

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import Bolme

# Tarif, dersteki adımlarla aynı satırları buluyor ve aynı değerleri veriyor mu?
tablo = aboneler(ekler=["tuketim_hatali"])
ayni_bolme = Bolme(tablo.al(egitim_df.index.tolist()), tablo.al(sinama_df.index.tolist()))
derste = hazirla(ayni_bolme, [boz, *careler["kırp"]])
assert abs(kirpik_egitim.to_numpy() - derste.egitim.sutun("ort_tuketim")).max() < 1e-9
assert abs(kirpik_sinama.to_numpy() - derste.dogrulama.sutun("ort_tuketim")).max() < 1e-9
assert len(bakilacak) == len(tuketim) - len(icerdekiler(tuketim.tolist()))
assert (df["onarilmis"] - df["ort_tuketim"]).abs().max() < 1e-9

# %% [markdown]
# ## Özet
#
# - Çeyrek kuralı uzaktaki değerleri bulur, hangisinin hata olduğunu söylemez. Sınırları eğitim
#   satırlarından öğrenilir.
# - Birkaç hatalı satır, lojistik regresyona bir sütunun tamamını kaybettirebilir. Onarmak da
#   kırpmak da AUC'yi artırdı.
# - Temiz eğitim kümesinde alışılmış üst sınırları aşanların çoğu şüpheliydi. Onları silmenin
#   yararını gösteremedik. Satırların beşte birini silen aşırı bir temizlik ağaca
#   kaybettirdi.
# - Ayrılmış kümeden satır silinmez. Pahalı evleri ölçümden çıkarmak aynı modeli daha iyi gösterdi.
#   Yalnızca eğitimden silince bir kazanç göremedik.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Özetteki kararlar, yukarıdaki ölçümlerle uyuşuyor mu?
KARARLAR = {
    "Onarmak lojistik regresyonun AUC'sini artırır": secim["onar"].karar == "kazanç",
    "Kırpmak da artırır": secim["kırp"].karar == "kazanç",
    "Gerçek uçları alışılmış çarpanla silmek kazandırmaz": uclar["çarpan 1,5"].karar != "kazanç",
    "Daha sıkı silmek ağaca kaybettirir": uclar["çarpan 0,5"].karar == "kayıp",
    "Pahalı evleri ölçümden çıkarmak hatayı küçük gösterir": icerde.ayrilmis < hepsinde.ayrilmis,
    "Onları yalnızca eğitimden silmek kazandırmaz": durust["uçları sil"].karar != "kazanç",
}
assert all(KARARLAR.values())

# %% [markdown]
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri yükler; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core.alistirmalar.ders_2_5 import denetle_1, denetle_2, denetle_3, denetle_4

# %% [markdown]
# ### Alıştırma 1: Kâğıt üstünde
#
# Dokuz abonenin tüketimi 20, 3, 24, 1900, 16, 41, 15, 22 ve 18 m³ olsun. Kod çalıştırmadan çeyrek
# kuralının üst sınırını ve aykırı saydığı değerleri bulun. Hangisine hata derdiniz?

# %% tags=["alistirma"]
ust_sinir = None
aykirilar = None  # bir liste
denetle_1(ust_sinir, aykirilar)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Önce değerleri sıralayın. Kuralın bir de alt sınırı vardır.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# ust_sinir = 24 + 1.5 * (24 - 16)
# aykirilar = [3, 41, 1900]
# denetle_1(ust_sinir, aykirilar)
# ```
#
# Çeyrekler 16 ve 24, açıklık 8, sınırlar 4 ve 36'dır. Kural üç değere aynı damgayı vurur. Oysa 1900
# büyük olasılıkla bir yazım hatasıdır; 3 boş duran bir ev, 41 bahçesini sulayan bir abone olabilir.
#
# </details>
#
# ### Alıştırma 2: Hatayı eksik değer saymak
#
# Bir değerin yanlış olduğunu biliyor, ama doğrusunu bilmiyorsak onu
# [eksik değer](2_1_eksik_deger.ipynb) sayıp doldurabiliriz. İlk fonksiyon, `ort_tuketim` sütununun
# ortancasını ve çeyrek kuralının, çarpanı 3 olan üst sınırını eğitim satırlarından öğrensin.
# İkincisi, satırın tüketimi bu sınırı aşıyorsa ortancayı, aşmıyorsa tüketimin kendisini versin.
# Sizce bu adım kırpmaktan iyi midir?


# %% tags=["alistirma"]
def sinir_ve_ortanca(egitim):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


def doldur(satir, ogrenilen):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_2(sinir_ve_ortanca, doldur)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `tuketim_sinirlari` ile `kirp` çiftini örnek alın. İlk fonksiyonun verdiği her şey, ikincisine
# `ogrenilen` adıyla gelir. Ortanca, ikinci çeyrektir.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def sinir_ve_ortanca(egitim):
#     birinci, ortanca, ucuncu = quantiles(egitim.sutun("ort_tuketim"), n=4, method="inclusive")
#     return ucuncu + 3 * (ucuncu - birinci), ortanca
#
#
# def doldur(satir, ogrenilen):
#     ust, ortanca = ogrenilen
#     return ortanca if satir["ort_tuketim"] > ust else satir["ort_tuketim"]
#
#
# denetle_2(sinir_ve_ortanca, doldur)
#
#
# def kirp(satir, ogrenilen):
#     alt, ust = ogrenilen
#     return min(max(satir["ort_tuketim"], alt), ust)
#
#
# def tuketim_sinirlari(egitim):
#     birinci, _, ucuncu = quantiles(egitim.sutun("ort_tuketim"), n=4, method="inclusive")
#     return birinci - 1.5 * (ucuncu - birinci), ucuncu + 1.5 * (ucuncu - birinci)
#
#
# boz = donustur("ort_tuketim", lambda satir: satir["tuketim_hatali"])
# kendi = hazirla(bol(aboneler(ekler=["tuketim_hatali"])), [boz])
# kirpma = donustur("ort_tuketim", kirp, ogren=tuketim_sinirlari)
# aday = {"doldur": [donustur("ort_tuketim", doldur, ogren=sinir_ve_ortanca)]}
# sonuc = capraz_dogrula(kendi, aday, taban=[kirpma], model=lojistik(), olcut=auc)
# goster(sonuc)
# assert sonuc["doldur"].karar == "belirsiz"
# ```
#
# Çözümün ikinci yarısı, dersteki kırpmayı yeniden kurup iki adımı karşılaştırıyor. Hatalar rastgele
# abonelere düştüğü için, hatalı bir aboneyi sıradan saymak onu en çok tüketenlerden saymaktan daha
# akla yakındır. Ama bu tablo farkı gösteremiyor: karar belirsiz. Ölçümün görebileceği en küçük
# katkı son notta yazıyor. Kırpmayı bırakmak için bir nedenimiz yok.
#
# </details>
#
# ### Alıştırma 3: Kuralı her sütuna uygulamak
#
# Bir arkadaşınız çeyrek kuralını bütün sütunlara uygulayıp işaretlenen satırları silmeyi öneriyor.
# Kural, `sifir_okuma` sütununda kaç eğitim satırını işaretler? Bunların kaçı şüphelidir?

# %% tags=["alistirma"]
isaretlenen = None
supheli_sayisi = None
denetle_3(isaretlenen, supheli_sayisi)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Önce `sinirlar(bolme.egitim.sutun("sifir_okuma"))` sonucuna bakın, sonra `suz` ile süzün.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# egitim = bol(aboneler()).egitim
# assert quantiles(egitim.sutun("sifir_okuma"), n=4, method="inclusive") == [0, 0, 0]
#
# disaridakiler = egitim.suz(lambda satir: satir["sifir_okuma"] > 0)
# isaretlenen, supheli_sayisi = len(disaridakiler), sum(disaridakiler.etiketler)
# print(isaretlenen, supheli_sayisi)
# assert supheli_sayisi / isaretlenen > 2 * fmean(egitim.etiketler)
# denetle_3(isaretlenen, supheli_sayisi)
# ```
#
# Çeyreklerin hepsi sıfır olduğundan açıklık sıfırdır ve sıfır okuması olan herkes aykırı sayılır.
# Bu abonelerde şüpheli oranı, eğitim kümesindekinin iki katından fazladır. Silinirlerse sütun sabit
# kalır ve model ondan hiçbir şey öğrenemez. Çeyrek kuralı, 0 ya da 1 olan sütunlar için değildir.
#
# </details>
#
# ### Alıştırma 4: pandas ile arsaları kırpmak
#
# Sınırları çeyrek kuralıyla bulmak şart değildir. Bir başka yol, en küçük ve en büyük yüzde birlik
# dilimleri kırpmaktır. Alt sınır eğitimdeki arsaların yüzde birini, üst sınır yüzde doksan dokuzunu
# altında bırakan değer olsun. `yeni` tablosunun `arsa` sütununu bu sınırlara kırpıp bir sütun
# (Series) olarak veren fonksiyonu yazın. Eksik bir değer varsa eksik kalsın.

# %% tags=["alistirma"]
import pandas as pd

from uretme_core import csv_yolu

konutlar = pd.read_csv(csv_yolu("evler"))
eski_evler = konutlar[konutlar["satis_yili"] < 2010]
yeni_evler = konutlar[konutlar["satis_yili"] == 2010]


def arsayi_kirp(egitim, yeni):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_4(arsayi_kirp)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `quantile`, 0 ile 1 arasında herhangi bir oranı kabul eder. Sınırları hangi tablodan öğrenecek,
# hangi tabloya uygulayacaksınız?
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
# def arsayi_kirp(egitim, yeni):
#     alt = egitim["arsa"].quantile(0.01)
#     ust = egitim["arsa"].quantile(0.99)
#     return yeni["arsa"].clip(alt, ust)
#
#
# denetle_4(arsayi_kirp)
# assert len(arsayi_kirp(eski_evler, yeni_evler)) == len(yeni_evler)
# ```
#
# Hiçbir ev silinmedi, yalnızca uçtaki arsalar sınıra çekildi. Bu yol, sütunda hiç hata olmasa da
# eğitim satırlarının yaklaşık ellide birini değiştirir. Onu da ancak ölçüp kazanç gördüyseniz
# tutun.
#
# </details>
#
# ## Daha Derine
#
# ### Neden üç sapma kuralı değil?
#
# Sık duyulan bir başka kural, ortalamadan üç [standart sapma](2_2_olcekleme.ipynb) uzaktaki
# değerleri aykırı sayar. Onun üst sınırını dokuz değerimizde hesaplayalım.

# %%
from statistics import fmean, pstdev

print(round(fmean(dokuz) + 3 * pstdev(dokuz)))

# %% [markdown]
# Sınır 2021'in üstünde çıkıyor ve hata içeride kalıyor. Ortalama da sapma da dayanıklı olmadığı
# için hata, sınırı kendisini gizleyecek kadar yukarı çekti. Bunda satır sayısının da etkisi var:
# dokuz değerden hiçbiri, ne kadar büyük olursa olsun, ortalamadan üç sapma uzaklaşamaz.
#
# ### Modelleri değiştirseydik
#
# Hataları lojistik regresyonla, gerçek uçları ağaçla ölçtük. Şimdi tersini yapalım. Önce ağaç,
# hatalı tabloda:

# %%
goster(capraz_dogrula(bozuk, careler, model=agac(), olcut=auc))

# %% [markdown]
# Hiçbir çarenin kazancını gösteremiyoruz, ama aralıklar da geniş. Bütün eşiklerin üstünde kalan bir
# değerin 45 ya da 2400 olması ağaç için fark etmez. Hata yalnızca birkaç satırı eşiklerin yanlış
# yanına geçirir. Logaritma, değerlerin sırasını değiştirmediği için puanı hiç oynatmıyor.
#
# Şimdi de lojistik regresyon, temiz tabloda:

# %%
goster(capraz_dogrula(bolme, temizlikler, model=lojistik(), olcut=auc))

# %% [markdown]
# Gerçek uçları silmek burada da kazandırmıyor. Ağaçtaki gibi bir kayıp da görmüyoruz. Olası bir
# neden, lojistik regresyonun ortadaki abonelerden öğrendiği eğimi uçlara da uzatmasıdır. Silmek
# eğitim kümesini de küçültür. Ağaçtaki kaybın ne kadarının bundan geldiğini deneyimiz ayırmıyor.
#
# ### Öbür çarpanlar
#
# Karar, seçtiğimiz çarpana ne kadar bağlı? Temiz tablodaki ağaç deneyini, sıfırdan
# alışılmış değere kadar eşit aralıklı yedi çarpanla yineleyelim.

# %%
tarama = {}
for carpan in [0, 0.25, 0.5, 0.75, 1, 1.25, 1.5]:
    ad = f"çarpan {carpan}".replace(".", ",")
    # c=carpan, döngünün o anki değerini fonksiyonun içinde saklar.
    tarama[ad] = [ornekle(lambda egitim, c=carpan: kalanlar(egitim, c))]
goster(capraz_dogrula(bolme, tarama, model=agac(), olcut=auc))

# %% [markdown]
# Hiçbir çarpan kazandırmıyor. Kaybı ise yalnızca en sıkı üç temizlikte gösterebiliyoruz. Derste
# kullandığımız 0,5 bunların en gevşeğidir ve tabloda iki komşusundan da kötü görünüyor. Aralıklar
# bu kadar genişken böyle bir iniş çıkışa anlam yüklemeyin. Tablo, aşırı temizliğin zarar verdiğini
# gösteriyor, ama zararın büyüklüğünü ancak kabaca söylüyor.
#
# ### Uçtaki aboneler kim?
#
# Bir değerin hata olup olmadığını araştırmak, satırın öbür alanlarına bakmakla başlar. Temiz eğitim
# kümesinde üst sınırları aşanları ötekilerle karşılaştıralım.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
_, tuketim_ustu = sinirlar(bolme.egitim.sutun("ort_tuketim"))
_, oynaklik_ustu = sinirlar(bolme.egitim.sutun("oynaklik"))
kimler = {
    "tüketimi yüksek": bolme.egitim.suz(lambda s: s["ort_tuketim"] > tuketim_ustu),
    "oynaklığı yüksek": bolme.egitim.suz(lambda s: s["oynaklik"] > oynaklik_ustu),
    "ötekiler": bolme.egitim.al(kalanlar(bolme.egitim, 1.5)),
}
KOSULLAR = {
    "şüpheli": lambda s: s["supheli"],
    "doğu bölgesi": lambda s: s["b_dogu"],
    "tek okumalı": lambda s: s["donem"] == 1,
    "sıfır okumalı": lambda s: s["sifir_okuma"],
}
satirlar = []
for ad, grup in kimler.items():
    satirlar.append([ad, len(grup), *(len(grup.suz(k)) / len(grup) for k in KOSULLAR.values())])

goster(
    Tablo(
        ["grup", "satır", *KOSULLAR],
        satirlar,
        bicim=dict.fromkeys(KOSULLAR, ".0%"),
        baslik="Temiz eğitim kümesinde üst sınırları aşanlar",
    )
)

# %% [markdown]
# Tüketimi yüksek on bir abonenin %64'ünün tek bir okuması var, yani yüksek bir okumayı dengeleyecek
# başka okumaları yok. Oynaklığı yüksek olanların %78'inde bir okuma sıfır. Tablo üretilirken en
# yüksek tüketimin verildiği doğu bölgesi de iki grupta daha sık görülüyor. Kısacası bu uçların,
# kayıt hatasından başka açıklamaları var.
#
# Uçtaki aboneleri modele hiç sormayıp bir uzmana göndermek de bir karardır. O zaman kaç abonenin
# ayrıldığını ve onlara ne olduğunu puanla birlikte bildirirsiniz.
#
# ## Sonraki Adım
#
# Hazırlama dersleri burada bitiyor. Boşlukları doldurduk, sütunları ölçekledik, kategorileri
# kodladık, dengesiz sınıflara ve uçtaki değerlere baktık. Her seferinde, bir adımın katkısının
# modele ve tabloya bağlı olduğunu gördük. Eldeki sütunlardan yenilerini türeteceğimiz üçüncü kısma
# geçmeden önce [kısa sınavla](../book/sinav_2.md) kendinizi yoklayın.
#
# <!-- slaytlar
# # Soru
# - Abonelerin çoğu 10 ile
# - Peki 39 m³ yazan
# + O da öbürlerinden uzaktır
# - Sorumuz şu
#
# # Bilerek bozulmuş bir sütun
# - tuketim_hatali alanı ortalama
# çıktı: `Eğitim kümesinde ortalama tüketim (m³)`
# - On üç hatalı satır
#
# # Çeyrek kuralı: dokuz abonenin tüketimi
# kod: `def sinirlar(`
# kod: `dokuz = [12`
# - Üçüncü değer (14)
# + Açıklık 10 bir buçuk
# - Alt sınır 14
#
# # Her aykırı değer hata değildir
# çıktı: `Çeyrek kuralı eğitim kümesinde`
# - Kural on üç hatanın
#
# # Hata için dört çare
# blok: Silmek Sınırların dışındaki
#
# # Hatalar kalırsa model tüketimi kullanamıyor
# çıktı: `TUKETIMLER = [`
#
# # Dört çare, hataları bırakmaya karşı
# çıktı: `goster(secim)`
# - Biz nedeni bildiğimiz için
# + Bilmeseydik kırpardık
#
# # Temiz tabloda uçtakiler kim?
# çıktı: `oynat={"çarpan": 1.5}`
#
# # Gerçek uçları silmek kazandırmıyor
# çıktı: `goster(uclar)`
# - Çarpan 0,5 iken eğitim
# - Aşırı temizlik ağaca
#
# # Konut satışları: pahalı evleri ölçümden atmak
# - Sık yapılan bir yanlış
# çıktı: `Görünen azalma`
# - Model aynı olduğu hâlde
# + Bu iyimser bir sonuçtur
#
# # Pahalı evleri yalnızca eğitimden silersek
# çıktı: `goster(durust)`
# - Böyle ölçünce silmenin
#
# # Kural
# - Çeyrek kuralını silinecek
# - Değer hatalıysa ve nedenini
# - Değer gerçekse silmenin
# - Ayrılmış kümeden satır silinmez
#
# # Sınıfa soru
# soru: Kargo süresini tahmin eden bir ekip, on günü aşan teslimatları bütün tablodan
# soru: siliyor ve hata yarıya iniyor. "Bunlar kar yüzünden gecikti, istisna" diyorlar.
# soru: Model iyileşti mi?
# yanıt: Bu ölçümle bilemeyiz. Gecikmeler gerçek, yine yaşanacak ve tahmin anında
# yanıt: ayıklanamayacak. Yalnızca eğitimden silip iki modeli aynı teslimatlarda ölçün.
# -->

# %% [markdown]
# # Aykırı Değerler
#
# Abonelerin çoğu 10 ile 30 m³ arasında su tüketirken tabloda 2400 m³ yazan bir satır görürseniz
# birinin virgülü kaydırdığını düşünürsünüz. Peki 39 m³ yazan satır? O da öbürlerinden uzaktır, ama
# belki de aradığımız abonenin ta kendisidir. Sütunundaki öbür değerlerden çok uzak duran bir değere
# **aykırı değer** (*outlier*) denir. Tanım değerin nerede durduğunu söyler; oraya nasıl geldiğini
# söylemez.
#
# Sorumuz şu: **Uçtaki bir değer hata mıdır, bilgi midir; her iki durumda onunla ne yapmalıyız?**
#
# Dersin sonunda aykırı değerleri eğitim satırlarından öğrenilen sınırlarla bulabilecek; silmenin,
# kırpmanın, logaritma almanın ve onarmanın katkısını ölçebilecek; ayrılmış kümeden neden satır
# silinmediğini açıklayabileceksiniz.
#
# Önce hatalara bakacağız. `tuketim_hatali` alanı, `ort_tuketim`in **bilerek bozulmuş** bir
# kopyasıdır: her değer, etiketten bağımsız olarak, %2 olasılıkla yüz katı yazılmıştır. Onu
# `ort_tuketim`in yerine koyuyor ve bize tablonun bu hâli verilmiş gibi çalışıyoruz. Hatalar üç
# kümede de vardır.

# %%
from math import log1p
from statistics import fmean, median, pstdev, quantiles

from uretme_core import (
    Tablo,
    Veri,
    aboneler,
    agac,
    auc,
    bagimsiz_karsilastir,
    bagimsiz_katki,
    bol,
    capraz_dogrula,
    dogruluk,
    donustur,
    goster,
    hazirla,
    lojistik,
    olc,
    ornekle,
    taze_tablolar,
)

veri = aboneler(ekler=["tuketim_hatali"])
bolme = bol(veri)
boz = donustur("ort_tuketim", lambda s: s["tuketim_hatali"])
bozuk = hazirla(bolme, [boz])


def hatali(satir):
    """Yalnızca kurguda bilinebilir: `bolme` satırları doğru değeri de taşır."""
    return satir["tuketim_hatali"] != satir["ort_tuketim"]


sutunlar = {"temiz": bolme.egitim.sutun("ort_tuketim"), "bozuk": bozuk.egitim.sutun("ort_tuketim")}
goster(
    Tablo(
        ["sütun", "ortalama", "sapma", "ortanca", "en büyük"],
        [[ad, fmean(x), pstdev(x), median(x), max(x)] for ad, x in sutunlar.items()],
        bicim=dict.fromkeys(["ortalama", "sapma", "ortanca", "en büyük"], ".2f"),
        baslik="Eğitim kümesinde ortalama tüketim (m³)",
        notlar=[
            f"{len(bolme.egitim)} satırın {len(bolme.egitim.suz(hatali))} tanesi hatalı.",
            "Yerleştirilen hata olasılığı: %2",
        ],
    )
)

# %% [markdown]
# On üç satır, ortalamayı 19,77'den 54,97'ye, standart sapmayı 6,20'den 277,89'a çıkarmaya yetiyor.
# Ortanca ise yerinden pek kıpırdamıyor, çünkü uçtaki değerin ne kadar uzakta olduğuna değil,
# yalnızca hangi yanda olduğuna bakar. Böyle özetlere **dayanıklı** (*robust*) denir. Aykırı değeri
# arayan kuralın da dayanıklı olmasını isteriz; yoksa aradığı değer kuralın sınırını kaydırır.
#
# ## Çeyrek Kuralı
#
# Sıralı değerleri dört eşit parçaya ayıran üç sayıya **çeyrek** (*quartile*) denir; ikincisi
# ortancadır. Birinci ve üçüncü çeyreğin farkı, yani **çeyrekler açıklığı** (*interquartile range*),
# değerlerin ortadaki yarısının genişliğidir. Tukey'nin kuralı, çeyreklerden dışarıya doğru bir
# buçuk açıklık gider ve bu sınırların ötesini aykırı sayar. Kuralı, ilk sekiz eğitim satırına ilk
# hatalı satırı ekleyerek deneyelim.


# %%
def sinirlar(degerler, carpan=1.5):
    birinci, _, ucuncu = quantiles(degerler, n=4, method="inclusive")
    aciklik = ucuncu - birinci
    return birinci - carpan * aciklik, ucuncu + carpan * aciklik


dokuz = sorted(s["tuketim_hatali"] for s in [*bolme.egitim[:8], bolme.egitim.suz(hatali)[0]])
print("Sıralı değerler:", Tablo.yaz(dokuz, ".2f"))
print("Çeyrekler açıklığı:", Tablo.yaz(dokuz[6] - dokuz[2], ".2f"))
print("Çeyrek kuralının sınırları:", Tablo.yaz(sinirlar(dokuz), ".3f"))
print("Ortalama + 3 sapma:", Tablo.yaz(fmean(dokuz) + 3 * pstdev(dokuz), ".2f"))

# %% [markdown]
# Dokuz değerin üçüncüsü birinci çeyrek, yedincisi üçüncü çeyrektir: 13,81 ve 23,76. Açıklık 9,95
# olduğuna göre üst sınır şudur:
#
# $$23{,}76 + \tfrac{3}{2} \times 9{,}95 = 38{,}685$$
#
# Yalnızca son değer dışarıda kalıyor. O değer on kat daha büyük olsaydı da sınır değişmezdi.
# Sık duyulan "ortalamadan üç sapma uzaktakiler" kuralı ise burada hatayı kaçırıyor: hatalı değer
# sapmayı öyle şişiriyor ki kendisi sınırın içinde kalıyor. Bunda satır sayısının da payı var: dokuz
# değerden hiçbiri, ne kadar büyük olursa olsun, ortalamadan üç sapma uzaklaşamaz.
#
# Şimdi sınırları bütün eğitim kümesinden öğrenelim ve çeyrek kuralının kimleri işaretlediğine
# bakalım.

# %%
alt, ust = sinirlar(bozuk.egitim.sutun("ort_tuketim"))
gruplar = {
    "alt sınırın altı": bolme.egitim.suz(lambda s: s["tuketim_hatali"] < alt),
    "sınırların içi": bolme.egitim.suz(lambda s: alt <= s["tuketim_hatali"] <= ust),
    "üst sınırın üstü, doğru": bolme.egitim.suz(
        lambda s: s["tuketim_hatali"] > ust and not hatali(s)
    ),
    "üst sınırın üstü, hatalı": bolme.egitim.suz(lambda s: s["tuketim_hatali"] > ust and hatali(s)),
}
goster(
    Tablo(
        ["grup", "satır", "hatalı", "şüpheli", "en küçük", "en büyük"],
        [
            [ad, len(g), len(g.suz(hatali)), sum(g.etiketler)]
            + [uc(g.sutun("tuketim_hatali")) for uc in (min, max)]
            for ad, g in gruplar.items()
        ],
        bicim={"en küçük": ".2f", "en büyük": ".2f"},
        baslik="Çeyrek kuralı eğitim kümesinde",
        notlar=[f"Sınırlar: {Tablo.yaz((alt, ust), '.2f')}"],
    )
)
uc_sapma = fmean(sutunlar["bozuk"]) + 3 * pstdev(sutunlar["bozuk"])
print("Ortalama + 3 sapma:", Tablo.yaz(uc_sapma, ".2f"))

# %% [markdown]
# Çeyrek kuralı on üç hatanın hepsini buluyor. Ama yanlarında, değeri doğru yazılmış on üç aboneyi
# de işaretliyor: dördü alt sınırın altında, dokuzu üst sınırın üstünde. Kural yalnızca "uzak"
# diyebilir. Hatayı ele veren başka bir şeydir: 42,90 ile 1047,00 arasında tek bir değer yoktur ve
# büyük değerler yüze bölününce olağan tüketimlere dönüşür.
#
# Üç sapma kuralının sınırı bu kez o boşluğa, 888,64 değerine düşüyor ve üstünde yalnızca hatalar
# kalıyor. Ama sınırı oraya hataların kendisi taşıdı; daha çok hata olsaydı sınır daha da yükselir,
# küçük hatalar altında kalabilirdi. Biz çeyrek kuralıyla devam ediyoruz.
#
# ## Hata İçin Dört Çare
#
# Değerleri olduğu gibi **bırakmak** karar öncesi çizgimizdir. Ona karşı dört aday ölçeceğiz.
#
# - **Silme.** Sınırların dışındaki eğitim satırlarını atarız. Ayrılmış satırlara dokunmayız.
# - **Kırpma** (*clipping*). Sınırı aşan değerin yerine sınırı yazarız. Sınırlar eğitim
#   satırlarından öğrenilir ve her kümeye aynen uygulanır.
# - **Logaritma alma.** Logaritma büyük değerleri birbirine yaklaştırır. Tüketim sıfır olabildiği
#   için $\log(1 + x)$ kullanırız.
# - **Onarma.** Hatanın nasıl oluştuğunu biliyorsak onu geri alırız: 100 m³'ü aşan değeri yüze
#   böleriz. Gerçek bir projede bu bilgi tablodan değil, kaydı tutanlardan gelir.


# %%
def tuketim_sinirlari(egitim):
    return sinirlar(egitim.sutun("ort_tuketim"))


def icerdekiler(egitim):
    alt, ust = tuketim_sinirlari(egitim)
    return [i for i, x in enumerate(egitim.sutun("ort_tuketim")) if alt <= x <= ust]


def kirp(satir, ogrenilen):
    alt, ust = ogrenilen
    return min(max(satir["ort_tuketim"], alt), ust)


def onar(satir):
    x = satir["ort_tuketim"]
    return round(x / 100, 2) if x > 100 else x


CARELER = {
    "sil": [boz, ornekle(icerdekiler)],
    "kırp": [boz, donustur("ort_tuketim", kirp, ogren=tuketim_sinirlari)],
    "logaritma": [boz, donustur("ort_tuketim", lambda s: log1p(s["ort_tuketim"]))],
    "onar": [boz, donustur("ort_tuketim", onar)],
}
assert [onar(s) for s in bozuk.egitim] == list(bolme.egitim.sutun("ort_tuketim"))

# %% [markdown]
# Son satır, onarımın temiz eğitim sütununu eksiksiz geri getirdiğini doğruluyor. Bu yüzden `onar`
# adayını "hata hiç olmasaydı" diye de okuyabilirsiniz.
#
# Puanlara geçmeden önce hatanın modele ne yaptığını görelim. İlk eğitim abonesini alıyor, öbür
# sütunlarını sabit tutup yalnızca tüketimini değiştiriyor ve her çareyle eğitilmiş lojistik
# regresyona bu abonenin şüpheli olma olasılığını soruyoruz.

# %%
TUKETIMLER = [*range(46), 2000]
kopyalar = Veri(
    [{**bolme.egitim[0], "tuketim_hatali": x} for x in TUKETIMLER],
    sutunlar=veri.sutunlar,
    etiket=veri.etiket,
)
egriler = {}
for ad, adimlar in {"bırak": [boz], **CARELER}.items():
    hazir = hazirla(bolme.kumelerle(dogrulama=kopyalar), adimlar)
    egriler[ad] = dict(zip(TUKETIMLER, olc(hazir, kume="dogrulama", model=lojistik()).olasiliklar))

secilenler = {f"{x} m³": x for x in (10, 20, 30, 40, 2000)}
goster(
    Tablo(
        ["çare", *secilenler],
        [[ad, *(egri[x] for x in secilenler.values())] for ad, egri in egriler.items()],
        bicim=dict.fromkeys(secilenler, ".2f"),
        baslik="Tabloda yazan tüketime göre şüpheli olma olasılığı",
    )
)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import cizim

sekil, eksen = cizim.tuval(boy=3.4)
for ad, renk, cizgi in (
    ("onar", cizim.MAVI, "-"),
    ("sil", "black", ":"),
    ("kırp", cizim.YESIL, "--"),
    ("logaritma", cizim.GRI, "-."),
    ("bırak", cizim.TURUNCU, "-"),
):
    eksen.plot(range(46), [egriler[ad][x] for x in range(46)], cizgi, color=renk, label=ad)
eksen.set(xlim=(0, 45), ylim=(0, None), xlabel="Ortalama tüketim (m³)")
eksen.set_ylabel("Şüpheli olma olasılığı")
eksen.legend(frameon=False)
cizim.sun(
    sekil,
    alt="Tüketime göre şüpheli olma olasılığı, beş eğri. Hatalar bırakılınca eğri dümdüz. Onarınca "
    "ve silince tüketimle birlikte yükseliyor; kırpınca yükselip üst sınırda düzleşiyor; "
    "logaritmayla yalnızca biraz yükseliyor.",
)

# %% [markdown]
# Hatalar bırakılınca eğri dümdüzdür: model 10 m³ ile 40 m³ arasında fark görmüyor. Katsayı olağan
# abonelere uyacak büyüklükte olsaydı, binlerce metreküp yazan satırlara kesinlikle şüpheli demek
# gerekirdi. O satırların çoğu şüpheli olmadığından eğitim, katsayıyı sıfıra yaklaştırıyor. Zarar
# on üç satırla sınırlı kalmıyor; model tüketim sütununu **bütün aboneler için** yitiriyor.
#
# Tablonun son sütunu da silmenin açığını gösteriyor. Silmek eğriyi düzeltiyor, ama tahmin anında
# gelen hatalı değere çare olmuyor: 20 m³ yerine 2000 m³ yazılmış aboneye model 1,00 olasılık
# veriyor.
#
# ### Hangisini seçmeli?
#
# Seçimi çapraz doğrulamayla yapıyoruz. Sınırlar her katta yeniden öğreniliyor.

# %%
secim = capraz_dogrula(
    bolme, CARELER, taban=[boz], model=lojistik(), olcut=auc, tekrarlar=range(1, 5)
)
goster(secim.tablo("Lojistik regresyon: hataları bırakmaya göre"))

# %% [markdown]
# Onarmak +0,0289 AUC kazandırıyor, aralığı [+0,0045; +0,0533]. Kırpmanın katkısı +0,0256, aralığı
# [+0,0029; +0,0483]. Silme ile logaritmanın aralıkları sıfırı içeriyor. Yalnızca bu tablomuz
# olsaydı, hatanın nedenini biliyorsak onarmayı, bilmiyorsak kırpmayı seçerdik.
#
# ### Ne kadarı rastlantı?
#
# Çareleri birbirinden ayırmak için daha dar aralıklar gerekir. Tablo kurgusal olduğu için, gerçek
# bir projede bulamayacağımız otuz taze tablo üretebiliriz. Bu kez ağacı da ölçelim.

# %%
tazeler = [bol(tablo) for tablo in taze_tablolar(30, ekler=["tuketim_hatali"])]
MODELLER = {"lojistik": lojistik(), "ağaç": agac()}


def tazelerde_olc(adaylar, taban=()):
    return {
        ad: bagimsiz_karsilastir(tazeler, adaylar, taban=taban, kume="sinama", model=m, olcut=auc)
        for ad, m in MODELLER.items()
    }


def katki_tablosu(sonuclar, baslik):
    satirlar = []
    for model, sonuc in sonuclar.items():
        for (ad, k), d in zip(sonuc.items(), sonuc.olcutle(dogruluk).values()):
            abone = tuple(252 * uc for uc in d.aralik)
            satirlar.append([f"{model}: {ad}", k.ortalama, k.aralik, 252 * d.ortalama, abone])
    return Tablo(
        ["aday", "AUC katkısı", "%95 aralık", "abone", "abone aralığı"],
        satirlar,
        bicim={"AUC katkısı": "+.4f", "%95 aralık": "+.4f"}
        | {"abone": "+.1f", "abone aralığı": "+.1f"},
        baslik=baslik,
        notlar=["30 taze tablo. Abone: 252 sınama satırında doğru bilinenlerin farkı."],
    )


taze = tazelerde_olc(CARELER, taban=[boz])
assert taze["ağaç"]["logaritma"].karar == "fark yok"
goster(katki_tablosu(taze, "Dört çare: hataları bırakmaya göre"))
goster(taze["lojistik"].tabanla("kırp").tablo("Lojistik regresyon: kırpmaya göre"))

# %% [markdown]
# **Lojistik regresyonda** dört çare de AUC'yi artırıyor. Onarmanın katkısı, yani hataların bedeli,
# +0,0263; aralığı [+0,0207; +0,0318]. Kırpmak, hatanın nedenini bilmeden bunun çoğunu geri alıyor:
# +0,0207, aralığı [+0,0155; +0,0259]. İkinci tabloya göre onarmak kırpmaktan da iyidir: fark
# +0,0056, aralığı [+0,0030; +0,0081]. Kırpılan abone hâlâ en çok tüketenlerden biri gibi görünür;
# onarılan ise gerçek yerine döner. Silmek ise kırpmanın gerisinde kalıyor: fark −0,0058, aralığı
# [−0,0084; −0,0031]. Logaritma yalnızca +0,0034 veriyor, aralığı [+0,0015; +0,0054]: yüz katlık bir
# hata logaritmadan sonra da uzakta kalır. Kazançlar daha çok abonelerin sıralanışındadır; doğru
# bilinen abone sayısı onarımla bile ortalama 1,5 artıyor ve bu artışın aralığı sıfıra dayanıyor:
# [+0,0; +2,9].
#
# **Ağaçta** hiçbir çare AUC'de ölçülebilir bir kazanç vermiyor; onarmanın katkısı bile −0,0014,
# aralığı [−0,0126; +0,0098]. [Ölçekleme](2_2_olcekleme.ipynb) dersinde gördüğümüz gibi ağaç
# yalnızca sıraya bakar. Bütün eşiklerin üstünde kalan bir değerin 45 ya da 2400 olması ağaç için
# fark etmez; hata yalnızca birkaç satırı eşiğin yanlış yanına geçirir. Logaritma sırayı da
# değiştirmediğinden katkısı otuz tablonun hepsinde tam sıfırdır. Kırpmanın ağaçtaki abone aralığı
# sıfırın hemen altında bitiyor: [−3,6; −0,2]. Bu kadar çok aralığa bakınca birinin sıfırı kıl payı
# dışarıda bırakması rastlantı da olabilir; üzerine bir açıklama kurmuyoruz.
#
# ## Hata Olmayan Uçlar
#
# Şimdi temiz tabloya dönelim. Burada hiçbir değer yanlış değildir, ama çeyrek kuralı yine
# birilerini işaretler. Sınırları temiz sütunlardan yeniden öğrenelim ve tüketimi ya da oynaklığı
# üst sınırı aşan eğitim satırlarını tanıyalım.


# %%
def yuksek_mi(egitim, carpan=1.5):
    """Üst sınırları öğrenir; bir satırın onları aşıp aşmadığını söyleyen işlevi verir."""
    ustler = {ad: sinirlar(egitim.sutun(ad), carpan)[1] for ad in ("ort_tuketim", "oynaklik")}
    return lambda satir: any(satir[ad] > ust for ad, ust in ustler.items())


def pay(kume, kosul):
    return len(kume.suz(kosul)) / len(kume)


tuketim_ustu = sinirlar(bolme.egitim.sutun("ort_tuketim"))[1]
oynaklik_ustu = sinirlar(bolme.egitim.sutun("oynaklik"))[1]
yuksek = yuksek_mi(bolme.egitim)
kimler = {
    "tüketimi yüksek": bolme.egitim.suz(lambda s: s["ort_tuketim"] > tuketim_ustu),
    "oynaklığı yüksek": bolme.egitim.suz(lambda s: s["oynaklik"] > oynaklik_ustu),
    "ötekiler": bolme.egitim.suz(lambda s: not yuksek(s)),
}
PAYLAR = {
    "şüpheli": lambda s: s["supheli"],
    "doğu bölgesi": lambda s: s["b_dogu"],
    "tek okumalı": lambda s: s["donem"] == 1,
    "sıfır okumalı": lambda s: s["sifir_okuma"],
}
goster(
    Tablo(
        ["grup", "satır", *PAYLAR],
        [[ad, len(g), *(pay(g, kosul) for kosul in PAYLAR.values())] for ad, g in kimler.items()],
        bicim=dict.fromkeys(PAYLAR, ".0%"),
        baslik="Temiz eğitim kümesinde üst sınırı aşanlar",
        notlar=[
            f"Üst sınırlar: tüketimde {Tablo.yaz(tuketim_ustu, '.2f')}, "
            f"oynaklıkta {Tablo.yaz(oynaklik_ustu, '.2f')} m³"
        ],
    )
)

icerde, disarda = [], []
for b in tazeler:
    asiyor = yuksek_mi(b.egitim)
    disarda.append(fmean(s["supheli"] for s in b.egitim if asiyor(s)))
    icerde.append(fmean(s["supheli"] for s in b.egitim if not asiyor(s)))
fark = bagimsiz_katki(icerde, disarda)
print("Taze tablolarda şüpheli payı, sınırı aşanlarda:", Tablo.yaz(fmean(disarda), ".1%"))
print("Ötekilerde:", Tablo.yaz(fmean(icerde), ".1%"))
print("Fark:", Tablo.yaz(fark.ortalama, "+.3f"), Tablo.yaz(fark.aralik, "+.3f"))

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import cizim

sekil, eksen = cizim.tuval(boy=3.9)
for etiket, ad, renk, isaret in (
    (0, "şüpheli değil", cizim.MAVI, "o"),
    (1, "şüpheli", cizim.TURUNCU, "^"),
):
    for disarida, bicem in ((False, {"s": 9, "alpha": 0.35}), (True, {"s": 32, "label": ad})):
        kume = [s for s in bolme.egitim if s["supheli"] == etiket and yuksek(s) == disarida]
        x, y = [s["ort_tuketim"] for s in kume], [s["oynaklik"] for s in kume]
        eksen.scatter(x, y, color=renk, marker=isaret, linewidths=0, **bicem)
x, y = [-1, tuketim_ustu, tuketim_ustu], [oynaklik_ustu, oynaklik_ustu, -1]
eksen.plot(x, y, "--", color=cizim.GRI, linewidth=1, label="üst sınırlar")
eksen.set(xlabel="Ortalama tüketim (m³)", ylabel="Oynaklık (m³)")
sekil.legend(loc="outside upper center", ncols=3, frameon=False)
cizim.sun(
    sekil,
    alt="Eğitim satırları tüketim ve oynaklık düzleminde; kesikli çizgi üst sınırları gösteriyor. "
    "Sınırların içinde şüpheliler azınlıkta, dışında çoğunlukta.",
)

# %% [markdown]
# Bu değerler hatalar gibi kalabalıktan kopmuş değil; bulutun kenarında, sınırın hemen ötesinde
# duruyorlar. Tüketimi yüksek on bir abonenin %64'ünün tek bir okuması var; ortalama almak onların
# yüksek okumasını yumuşatamamış. Oynaklığı yüksek olanların %78'inde bir okuma sıfır. Tablo
# üretilirken en yüksek tüketimin verildiği doğu bölgesi de iki grupta ötekilere göre daha sık
# görülüyor. Kısacası bu uçların, kayıt hatasından başka açıklamaları var.
#
# En önemlisi şüpheli payıdır. Tek tablodaki gruplar küçük olduğu için taze tablolara bakalım:
# sınırı aşanların %78,5'i, ötekilerin %23,2'si şüpheli; fark +0,554, aralığı [+0,518; +0,589].
# Nedenini biliyoruz: tablo üretilirken şüphe puanına yüksek tüketim ve oynaklık bilerek
# katılmıştır. Üst sınırı aşan aboneler, büyük ölçüde aradığımız abonelerdir.
#
# ### Silmenin bedeli
#
# Bu satırları eğitimden silersek ne olur? Bir buçuk çarpanı yalnızca bir gelenek olduğu için sınırı
# üçüncü çeyreğin yarım açıklık ötesine koyan daha sıkı bir temizliği de ölçelim.


# %%
def yuksekleri_sil(carpan):
    def kalanlar(egitim):
        asiyor = yuksek_mi(egitim, carpan)
        return [i for i, satir in enumerate(egitim) if not asiyor(satir)]

    return ornekle(kalanlar)


TEMIZLIKLER = {f"çarpan {Tablo.yaz(c, 'g')}": [yuksekleri_sil(c)] for c in (1.5, 0.5)}
for ad, adimlar in TEMIZLIKLER.items():
    kalan = hazirla(bolme, adimlar).egitim
    silinen = len(bolme.egitim) - len(kalan)
    supheli = sum(bolme.egitim.etiketler) - sum(kalan.etiketler)
    print(f"{ad}: dersin eğitim kümesinden {silinen} satır siliniyor, {supheli} tanesi şüpheli")

goster(katki_tablosu(tazelerde_olc(TEMIZLIKLER), "Doğal uçları eğitimden silmek: bırakmaya göre"))

# %% [markdown]
# Olağan çarpanla silmenin bedelini ölçemedik. Lojistik regresyonda katkı −0,0005, aralığı
# [−0,0013; +0,0003]; kayıp varsa bile çok küçüktür. Ağaçta −0,0116, ama [−0,0298; +0,0067] aralığı
# sıfırı da, azımsanmayacak bir kaybı da içeriyor. Temizlik sıkılaşınca kayıp açıkça görülüyor.
# Çarpan 0,5 iken ağacın AUC katkısı −0,0655, aralığı [−0,0864; −0,0446]; doğru bildiği abone sayısı
# da ortalama 5,9 azalıyor: [−8,2; −3,6]. Aynı temizliğin lojistik regresyondaki katkısı −0,0051,
# aralığı [−0,0081; −0,0021].
#
# Hatalardan ölçülebilir bir zarar görmeyen ağaç, sıkı temizlikte açıkça geriliyor. Bunun olası bir
# nedeni, iki modelin görmedikleri değerlere nasıl davrandığıdır. Lojistik regresyon, ortadaki
# abonelerden öğrendiği eğimi uçlara da uzatır; tablomuz zaten ilişki uçlarda da sürecek biçimde
# üretilmiştir. Ağaç ise eğitimde görmediği kadar yüksek bir değeri, gördüğü en yüksek değerlerle
# bir tutar. Sıkı temizlik eğitim kümesini de küçültür; kaybın ne kadarının bundan geldiğini bu
# deney ayırmıyor. Dört denemenin hiçbirinde silmek ölçülebilir bir kazanç vermedi.
#
# ## Ayrılmış Satırlar Silinmez
#
# Buraya kadar yalnızca eğitim satırlarını sildik; `ornekle` adımı ayrılmış kümelere dokunmaz.
# Uygulamada sık yapılan yanlış, aykırı satırları bütün tablodan atmak ve kalanlarla ölçmektir. Önce
# bu yanlışı yapalım. Bozuk tabloda `sil` adayını eğitiyor, **aynı tahminleri** bir kez yalnızca
# sınırların içindeki sınama satırlarında, bir kez de hepsinde puanlıyoruz.

# %%
yanlis, dogru, atilanlar = [], [], []
for b in tazeler:
    olcum = olc(hazirla(b, CARELER["sil"]), kume="sinama", model=lojistik(), olcut=auc)
    en_az, en_cok = sinirlar(b.egitim.sutun("tuketim_hatali"))
    kalan = [i for i, x in enumerate(b.sinama.sutun("tuketim_hatali")) if en_az <= x <= en_cok]
    yanlis.append(auc([olcum.etiketler[i] for i in kalan], [olcum.olasiliklar[i] for i in kalan]))
    dogru.append(olcum.ayrilmis)
    atilanlar.append(len(b.sinama) - len(kalan))

sisme = bagimsiz_katki(dogru, yanlis)
goster(
    Tablo(
        ["ölçüm", "puanlanan satır", "AUC"],
        [
            ["yanlış: aykırılar sınamadan da silindi", 252 - fmean(atilanlar), fmean(yanlis)],
            ["doğru: bütün sınama satırları", 252, fmean(dogru)],
        ],
        bicim={"puanlanan satır": ".1f"},
        baslik="Aynı model, iki ayrı puan (30 taze tablonun ortalaması)",
        notlar=[f"Fark: {Tablo.yaz(sisme.ortalama, '+.4f')} {Tablo.yaz(sisme.aralik, '+.4f')}"],
    )
)

# %% [markdown]
# Model hiç değişmediği hâlde puan 0,8058'den 0,8147'ye çıkıyor; şişme +0,0089, aralığı [+0,0051;
# +0,0127]. Silmenin açığı tahmin anında gelen hatalı değerlerdi; yanlış ölçüm tam da o satırları
# gözden saklıyor. Oysa model kullanıma girdiğinde o aboneler yine gelecek ve her biri için bir
# karar verilecek. Temiz tabloda aynı yanlış, çoğu şüpheli olan bir abone grubunu değerlendirmenin
# dışında bırakırdı.
#
# > Ayrılmış bir satırın değerini, eğitimden öğrenilmiş bir kuralla kırpabilir ya da
# > onarabilirsiniz; çünkü aynısını yarın gelen aboneye de yapabilirsiniz. Satırın kendisini
# > silemezsiniz.
#
# Bazı aboneleri modele hiç sormayıp bir uzmana göndermek de bir karardır. O zaman kaç abonenin
# ayrıldığını ve onlara ne olduğunu puanla birlikte bildirirsiniz.
#
# ## Başka Araçlarla
#
# | bu derste | NumPy, pandas ya da scikit-learn ile |
# |---|---|
# | çeyrekler | eğitimde `numpy.percentile(x, [25, 75])` ya da `Series.quantile` |
# | kırpma | öğrenilen sınırlarla `numpy.clip` ya da `Series.clip` |
# | logaritma | `FunctionTransformer(numpy.log1p)` |
# | eğitimden satır silme | `fit` çağrısından önce, yalnızca eğitim satırlarını süzmek |
#
# `RobustScaler` de çeyrekleri kullanır, ama yalnızca ölçekler; aykırı değer, ölçeklendikten sonra
# da aykırı kalır.
#
# ## Özet
#
# - Çeyrek kuralı uzaktaki değerleri bulur; hangisinin hata olduğunu söylemez. Sınırları eğitim
#   satırlarından öğrenilir.
# - Birkaç hatalı satır, lojistik regresyona bir sütunun tamamını kaybettirebilir. Onarmak +0,0263
#   AUC kazandırdı: [+0,0207; +0,0318]. Kırpmak +0,0207 kazandırdı: [+0,0155; +0,0259].
# - Ağaçta aynı çarelerin hiçbiri ölçülebilir bir kazanç vermedi; logaritmanın katkısı tam sıfırdır.
# - Temiz tabloda üst sınırı aşanların çoğu şüphelidir. Onları olağan kuralla silmenin etkisi
#   belirsiz kaldı; daha sıkı silmenin ağaca katkısı −0,0655 oldu: [−0,0864; −0,0446].
# - Ayrılmış kümeden satır silmek modeli değil, ölçülen soruyu değiştirir.
#
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri tanımlar; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import alistirma


@alistirma
def denetle_1(ust_sinir, aykirilar):
    assert ust_sinir != 32, "Açıklığın bir buçuk katını ortancaya değil, üçüncü çeyreğe ekleyin."
    assert ust_sinir == 36, "Çeyrekler, sıralı dokuz değerin üçüncüsü ile yedincisidir."
    assert 3 in aykirilar, "Alt sınırı da hesaplayın."
    assert sorted(aykirilar) == [3, 41, 1900], "Yalnızca iki sınırın dışında kalanları yazın."


@alistirma
def denetle_2(ogren, uygula):
    ogrenilen = ogren(bozuk.egitim)
    orta = median(bozuk.egitim.sutun("ort_tuketim"))
    assert uygula({"ort_tuketim": 25.0}, ogrenilen) == 25, "Olağan bir değer değişmemeli."
    assert uygula({"ort_tuketim": 42.9}, ogrenilen) == 42.9, "Doğal uçlar kalmalı; çarpan 3 olsun."
    yeni = uygula({"ort_tuketim": 2400.0}, ogrenilen)
    assert abs(yeni - orta) < 1e-9, "Sınırı aşan değerin yerine eğitim ortancasını yazın."


@alistirma
def denetle_3(isaretlenen, supheli):
    kume = bolme.egitim.suz(lambda s: s["sifir_okuma"])
    assert isaretlenen == len(kume), "Sınırları yazdırın; tam sınırda duran değer aykırı değildir."
    assert supheli == sum(kume.etiketler), "Yalnızca işaretlenen satırların etiketlerini toplayın."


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
# ust_sinir = 36
# aykirilar = [3, 41, 1900]
# assert sinirlar([20, 3, 24, 1900, 16, 41, 15, 22, 18]) == (4, 36)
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
# [eksik değer](2_1_eksik_deger.ipynb) sayıp doldurabiliriz. Çarpanı 3 olan üst sınırı ve ortancayı
# eğitim satırlarından öğrenen, bu sınırı aşan tüketimin yerine ortancayı yazan iki işlevi
# tamamlayın. Sonra adımı taze tablolarda kırpmayla karşılaştırın.


# %% tags=["alistirma"]
def sinir_ve_ortanca(egitim):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


def doldur(satir, ogrenilen):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_2(sinir_ve_ortanca, doldur)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `tuketim_sinirlari` ile `kirp` çiftini örnek alın. Üst sınır `sinirlar(degerler, 3)[1]` olur.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def sinir_ve_ortanca(egitim):
#     degerler = egitim.sutun("ort_tuketim")
#     return sinirlar(degerler, 3)[1], median(degerler)
#
#
# def doldur(satir, ogrenilen):
#     ust, ortanca = ogrenilen
#     return ortanca if satir["ort_tuketim"] > ust else satir["ort_tuketim"]
#
#
# denetle_2(sinir_ve_ortanca, doldur)
# aday = {"doldur": [boz, donustur("ort_tuketim", doldur, ogren=sinir_ve_ortanca)]}
# sonuc = tazelerde_olc(aday, taban=CARELER["kırp"])
# goster(katki_tablosu(sonuc, "Doldurmak: kırpmaya göre"))
# assert sonuc["lojistik"]["doldur"].karar == "kazanç"
# ```
#
# Lojistik regresyonda doldurmak kırpmaktan iyi çıkıyor; farkın aralığı sıfırın üstünde. Buradaki
# hatalar rastgele abonelere düştüğü için, hatalı bir abonenin tüketimini sıradan saymak onu en çok
# tüketenlerden saymaktan daha iyi bir tahmindir. Geniş sınır da doğal uçları yerinde bırakır.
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
# en_az, en_cok = sinirlar(bolme.egitim.sutun("sifir_okuma"))
# kume = bolme.egitim.suz(lambda s: not en_az <= s["sifir_okuma"] <= en_cok)
# isaretlenen, supheli_sayisi = len(kume), sum(kume.etiketler)
# print(isaretlenen, supheli_sayisi)
# assert en_az == en_cok == 0
# assert supheli_sayisi / isaretlenen > 2 * fmean(bolme.egitim.etiketler)
# denetle_3(isaretlenen, supheli_sayisi)
# ```
#
# İki çeyrek de sıfır olduğundan açıklık sıfırdır ve sıfır okuması olan herkes aykırı sayılır. Bu
# abonelerde şüpheli payı, eğitim kümesindekinin iki katından fazladır. Silinirlerse sütun sabit
# kalır ve model ondan hiçbir şey öğrenemez. Çeyrek kuralı, 0 ya da 1 olan sütunlar için değildir.
#
# </details>
#
# ## Sonraki Adım
#
# Hazırlama dersleri burada bitiyor. Boşlukları doldurduk, sütunları ölçekledik, kategorileri
# kodladık, dengesiz sınıflara ve uçtaki değerlere baktık. Bir adımın katkısının modele ve tabloya
# bağlı olduğunu, bunu da ancak ölçerek öğrenebildiğimizi gördük. Şimdiye kadar eldeki sütunları
# kullanılır hâle getirdik. [Öznitelik Üretme](3_1_oznitelik_uretme.ipynb) dersiyle başlayan üçüncü
# kısımda onlardan yeni sütunlar türetecek ve aynı soruyu soracağız: ayrılmış satırlarda ne
# kazandırıyor?

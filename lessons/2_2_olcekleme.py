# %% [markdown]
# # Ölçekleme
#
# Tablomuzda tüketim metreküple, hane kişiyle, memnuniyet puanla yazılıdır. Tüketim litreyle de
# yazılabilirdi; aboneler aynı aboneler, bildiklerimiz aynı bilgiler olurdu. Buna karşın bazı
# modellerin yanıtı birimle birlikte değişir. Sütunları birimlerinden kurtarıp birbirine yakın
# büyüklüklere getirmeye **ölçekleme** (*scaling*) denir. Çoğu zaman, her işin başında yapılması
# gereken zararsız bir temizlik gibi anlatılır.
#
# Sorumuz şu: **Ölçekleme hangi modele gerekir, ne zaman kazandırır, ne zaman kaybettirir?**
#
# Dersin sonunda iki ölçekleme yöntemini eğitim satırlarından öğrenen birer adım olarak yazabilecek,
# bir uzaklığı hangi sütunların belirlediğini hesaplayabilecek ve bir modelin birimden etkilenip
# etkilenmeyeceğini, nasıl çalıştığına bakarak söyleyebileceksiniz.
#
# [Kapasite](1_3_kapasite.ipynb) dersindeki üç modeli kullanacağız: karar ağacı, k-en yakın komşu
# (kısaca komşu modeli) ve lojistik regresyon. Tabloya bir de ek alan istiyoruz: `depozito`,
# abonenin yatırdığı güvence bedelidir ve 500 ile 3000 TL arasında değişir. Bu alan **bilerek
# etiketle ilişkisiz** üretilmiştir. Biz sütun yapmadıkça modeller onu görmez.

# %%
from math import dist, fsum, sqrt
from statistics import fmean

from uretme_core import (
    Tablo,
    aboneler,
    auc,
    bagimsiz_karsilastir,
    bol,
    capraz_dogrula,
    dogruluk,
    donustur,
    goster,
    hazirla,
    komsu,
    kullan,
    lojistik,
    olc,
    taze_tablolar,
)

veri = aboneler(ekler=["depozito"])
bolme = bol(veri)

# %% [markdown]
# ## Kim Kime Yakın?
#
# Komşu modeli, bir aboneyi ona en yakın on beş eğitim satırına bakarak tahmin eder. Yakınlığı
# Öklid uzaklığıyla ölçtüğünü biliyorsunuz. Bir abonenin üç aboneye uzaklığını üç ayrı yazımla
# hesaplayalım. Bu dört aboneyi, yazımların farkı kolay görülsün diye seçtik.

# %%
aranan, *otekiler = (bolme.egitim[i] for i in (0, 1, 2, 6))
YAZIMLAR = {
    "uzaklık (m³)": lambda s: (s["ort_tuketim"], s["hane"]),
    "uzaklık (bin m³)": lambda s: (s["ort_tuketim"] / 1000, s["hane"]),
    "uzaklık (depozitolu)": lambda s: (s["ort_tuketim"], s["hane"], s["depozito"]),
}
goster(
    Tablo(
        ["abone", "tüketim", "hane", "depozito", *YAZIMLAR],
        [
            [s["no"], s["ort_tuketim"], s["hane"], s["depozito"]]
            + [None if s is aranan else dist(yaz(aranan), yaz(s)) for yaz in YAZIMLAR.values()]
            for s in (aranan, *otekiler)
        ],
        bicim=dict.fromkeys(["tüketim", *YAZIMLAR], ".2f"),
        baslik="Üç abonenin ilk satırdaki aboneye uzaklığı",
    )
)

# %% [markdown]
# Önce yalnızca tüketimle haneye bakalım. İlk abonenin 10829 numaralı aboneye uzaklığı şudur:
#
# $$\sqrt{(17{,}28 - 17{,}04)^2 + (4 - 2)^2} \approx 2{,}01$$
#
# Üçü içinde en yakını odur. Tüketimi bin metreküp cinsinden yazınca tüketim farkları yok denecek
# kadar küçülüyor ve en yakın abone, hanesi aynı olan 11183 oluyor. Metreküpe dönüp depozitoyu da
# hesaba katınca bu kez 11118 öne geçiyor. Oysa tüketimi en uzak olan odur; yalnızca depozitosu
# yakındır.
#
# Üç yazım, üç ayrı komşu verdi. Formül birimleri bilmez: bir liralık farkı, bir kişilik farkı ve
# bir metreküplük farkı eşit sayar. Bu eşitliğe kimse karar vermemiştir; tablo öyle tutulmuştur.
#
# ## İki Ölçek, Tek Kalıp
#
# Birimden kurtulmak için her sütunu kendi yayılımıyla ölçeriz. Yaygın iki yöntem de sütundan bir
# sayı çıkarır ve kalanı başka bir sayıya böler:
#
# | yöntem | çıkarılan | bölen | eğitim kümesinde sonuç |
# |---|---|---|---|
# | **standartlaştırma** (*standardisation*) | ortalama | standart sapma | ortalama 0, sapma 1 |
# | **min-maks ölçekleme** (*min-max scaling*) | en küçük değer | uçların farkı | 0 ile 1 arası |
#
# Bu iki sayı başka abonelerden hesaplandığı için ölçekleme **öğrenen bir adımdır**. Sayıları
# eğitim satırlarından öğrenir, ayrılmış satırlara aynen uygularız. Ayrılmış kümeyi kendi
# ortalamasıyla ölçekleseydik aynı tüketim, eğitimde bir sayıya, tahminde başka bir sayıya
# dönüşürdü. Eğitimde hiç değişmeyen bir sütunun yayılımı sıfırdır; onu 1'e böleriz.


# %%
def standart(degerler):
    ortalama = fmean(degerler)
    return ortalama, sqrt(fmean([(x - ortalama) ** 2 for x in degerler])) or 1


def min_maks(degerler):
    return min(degerler), (max(degerler) - min(degerler)) or 1


def olcek_adimi(ad, yontem):
    def uygula(satir, ogrenilen):
        cikarilan, bolen = ogrenilen
        return (satir[ad] - cikarilan) / bolen

    return donustur(ad, uygula, ogren=lambda egitim: yontem(egitim.sutun(ad)))


def olcekle(yontem, sutunlar=veri.sutunlar):
    return [olcek_adimi(ad, yontem) for ad in sutunlar]


ON_IKI = [*veri.sutunlar, "depozito"]
TARIFLER = {
    "standart": olcekle(standart),
    "min-maks": olcekle(min_maks),
    "depozitolu ham": [kullan("depozito")],
    "depozitolu standart": [kullan("depozito"), *olcekle(standart, ON_IKI)],
}
hazirlar = {"ham": bolme} | {ad: hazirla(bolme, tarif) for ad, tarif in TARIFLER.items()}

olcekli = hazirlar["depozitolu standart"]
goster(
    Tablo(
        ["sütun", "ortalama", "sapma", "ilk abone: ham", "ilk abone: standart"],
        [
            [ad, *olcekli.ogrenilenler[ad], aranan[ad], olcekli.egitim[0][ad]]
            for ad in ("ort_tuketim", "oynaklik", "hane", "sifir_okuma", "depozito")
        ],
        bicim={"ortalama": ".2f", "sapma": ".2f", "ilk abone: ham": "g"}
        | {"ilk abone: standart": "+.2f"},
        baslik="Standartlaştırmanın eğitim satırlarından öğrendikleri",
    )
)

# %% [markdown]
# Son sütundaki sayıların birimi yoktur; abonenin ortalamadan kaç standart sapma uzakta durduğunu
# söylerler. İlk abonenin tüketimi ortalamanın 0,40 sapma altında, depozitosu 1,54 sapma üstündedir.
# Tüketim litreyle yazılsaydı ortalama da sapma da bin katına çıkar, bu sayı değişmezdi.
#
# ## Ağaç: Hiçbir Şey Değişmez
#
# Ağaç iki sütunu birbiriyle hiç toplamaz. Her düğümde tek bir sütuna bakar ve hangi satırların
# eşiğin altında kaldığını sorar. Bir sayı çıkarıp artı bir sayıya bölmek satırların sırasını
# bozmaz. Öyleyse eşiklerin yazılışı dışında hiçbir şey değişmemelidir. Sav bu kadar kesin olunca
# onu eşitlikle sınayabiliriz.


# %%
def iskelet(dugum):
    """Ağacın, eşiklerin sayı değeri dışındaki her şeyi."""
    if dugum is None:
        return None
    return dugum.sutun, dugum.satir, dugum.oran, iskelet(dugum.sol), iskelet(dugum.sag)


agaclar = {ad: olc(hazirlar[ad], kume="dogrulama") for ad in ("ham", "standart", "min-maks")}
for olcum in agaclar.values():
    assert iskelet(olcum.model) == iskelet(agaclar["ham"].model)
    assert olcum.olasiliklar == agaclar["ham"].olasiliklar

goster(
    Tablo(
        ["ölçek", "kökteki sütun", "eşik", "sola giden satır", "doğrulama doğruluğu"],
        [
            [ad, o.model.sutun, o.model.esik, o.model.sol.satir, o.ayrilmis]
            for ad, o in agaclar.items()
        ],
        bicim={"eşik": ".2f"},
        baslik="Üç ölçekte karar ağacı",
    )
)

# %% [markdown]
# Üçü de aynı ağaçtır: her düğümde aynı sütun seçiliyor, satırlar aynı biçimde ayrılıyor ve 252
# doğrulama abonesinin her biri aynı olasılığı alıyor. Burada güven aralığına gerek yok.
# Ölçeklemenin ağaca katkısı "sıfırdan ayırt edilemeyen" bir sayı değil, tam olarak sıfırdır.
#
# ## Komşu Modeli: Uzaklığı Kim Belirliyor?
#
# Komşu modelini eğitmeden önce neye bakacağını hesaplayabiliriz. Rastgele iki abonenin bir
# sütundaki farkının karesi, ortalamada, o sütunun **varyansının** (*variance*, standart sapmanın
# karesi) iki katıdır. Demek ki bir sütunun uzaklığın karesindeki payı, varyansının bütün
# varyansların toplamına bölümüdür.

# %%
GRUPLAR = {
    "tüketim, oynaklık": ["ort_tuketim", "oynaklik"],
    "hane, memnuniyet, dönem": ["hane", "memnuniyet", "donem"],
    "sıfır okuma": ["sifir_okuma"],
    "beş bölge": [ad for ad in veri.sutunlar if ad.startswith("b_")],
    "depozito": ["depozito"],
}


def paylari_bul(egitim):
    varyans = {ad: standart(egitim.sutun(ad))[1] ** 2 for ad in egitim.sutunlar}
    toplam = fsum(varyans.values())
    return [fsum(varyans.get(ad, 0) for ad in grup) / toplam for grup in GRUPLAR.values()]


paylar = {ad: paylari_bul(hazir.egitim) for ad, hazir in hazirlar.items()}
goster(
    Tablo(
        ["ölçek", *GRUPLAR],
        [[ad, *pay] for ad, pay in paylar.items()],
        bicim=dict.fromkeys(GRUPLAR, ".2%"),
        baslik="Sütunların, uzaklığın karesindeki payı",
    )
)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import cizim

sekil, eksen = cizim.tuval(boy=3.2)
renkler = [cizim.MAVI, "#c9ced6", cizim.YESIL, cizim.GRI, cizim.TURUNCU]
for j, (grup, renk) in enumerate(zip(GRUPLAR, renkler)):
    enler = [100 * pay[j] for pay in paylar.values()]
    sollar = [100 * sum(pay[:j]) for pay in paylar.values()]
    cubuklar = eksen.barh(range(5), enler, left=sollar, color=renk, ec="white", label=grup)
    yazilar = [f"%{en:.0f}" if en > 5 else "" for en in enler]
    yazi_rengi = "black" if j == 1 else "white"
    eksen.bar_label(cubuklar, yazilar, label_type="center", color=yazi_rengi, fontsize=9)
eksen.set(xlim=(0, 100), xlabel="Uzaklığın karesindeki pay (%)")
eksen.set_yticks(range(5), list(paylar))
eksen.invert_yaxis()
sekil.legend(loc="outside upper center", ncols=3, frameon=False, fontsize=9)
cizim.sun(
    sekil,
    alt="Beş ölçekte uzaklığın sütunlara dağılımı. Ham tabloda neredeyse tamamı tüketimle "
    "oynaklığın, min-maks ölçeklemede en büyük pay bölgelerin, depozitolu ham tabloda neredeyse "
    "tamamı depozitonun. Standartlaştırma her sütuna eşit pay veriyor.",
)

# %% [markdown]
# Ham tabloda uzaklığın karesinin %96,03'ü iki sütundan geliyor: tüketim ve oynaklık. Model on bir
# sütun görüyor, ama öbür dokuzunun sözü pek geçmiyor. Standartlaştırma her sütuna eşit pay veriyor;
# bölge beş sütunla yazıldığı için beş pay alıyor. Min-maks ölçeklemede bölgelerin payı daha da
# büyük, çünkü 0 ya da 1 olan bir sütun hep aralığının uçlarında durur, tüketim ise ortalarda
# toplanır.
#
# ### On bir sütunla
#
# Hangi paylaşım daha iyi? Bu bir seçim sorusu olduğu için sınama kümesine dokunmadan, çapraz
# doğrulamayla yanıtlıyoruz. Ölçüt AUC, karar öncesi çizgi de ham on bir sütunla eğitilen komşu
# modelidir. Ham depozitoyu da aynı katlarda ölçüyoruz.

# %%
ilk_uc = {ad: TARIFLER[ad] for ad in ("standart", "min-maks", "depozitolu ham")}
secim = capraz_dogrula(bolme, ilk_uc, model=komsu(), olcut=auc, tekrarlar=range(1, 4))
goster(secim.tablo("Komşu modeli: ham on bir sütuna göre"))

# %% [markdown]
# İlk iki satırda ölçeklemenin bir kazancı görünmüyor. Standartlaştırmanın katkısı −0,0015, aralığı
# [−0,0479; +0,0450]; min-maks ölçeklemeninki −0,0215, aralığı [−0,0728; +0,0298]. İki aralık da
# sıfırı içeriyor ve geniş. Bu tablo, on bir sütunu ölçeklemek için de ölçeklememek için de bir
# kanıt vermiyor.
#
# ### İlgisiz bir sütun gelince
#
# Üçüncü satırda ise kuşkuya yer yok. Depozito ham hâliyle eklenince AUC 0,5603 oluyor; katkı
# −0,2003, aralığı [−0,2614; −0,1392]. Rastgele sıralamanın AUC'si yarımdır ve model ona çok
# yaklaşmıştır. Nedenini görmek için yalnızca tüketimle depozitoyu alalım ve ilk doğrulama
# abonesinin on beş komşusunu iki ölçekte bulalım.


# %%
def komsulari_bul(hazir):
    def nokta(s):
        return s["ort_tuketim"], s["depozito"]

    uzakliklar = [dist(nokta(hazir.dogrulama[0]), nokta(s)) for s in hazir.egitim]
    yakinlar = sorted(range(len(uzakliklar)), key=lambda i: uzakliklar[i])[:15]
    return [bolme.egitim[i] for i in yakinlar]


def uclar(satirlar, ad):
    return min(s[ad] for s in satirlar), max(s[ad] for s in satirlar)


yeni_abone = bolme.dogrulama[0]
komsular = {"ham": komsulari_bul(bolme), "standart": komsulari_bul(olcekli)}
goster(
    Tablo(
        ["ölçek", "komşuların tüketimi", "komşuların depozitosu"],
        [[ad, uclar(k, "ort_tuketim"), uclar(k, "depozito")] for ad, k in komsular.items()],
        bicim={"komşuların tüketimi": ".2f"},
        baslik="On beş komşuda en küçük ve en büyük değerler",
        notlar=[
            f"Abonenin kendisi: {Tablo.yaz(yeni_abone['ort_tuketim'], '.2f')} m³, "
            f"{yeni_abone['depozito']} TL"
        ],
    )
)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import cizim

sekil, eksenler = cizim.tuval(boy=3.4, sutun=2)
for eksen, (ad, k), renk in zip(eksenler, komsular.items(), (cizim.TURUNCU, cizim.MAVI)):
    for kume, bicem in (
        (bolme.egitim, {"s": 5, "color": "#c9ced6"}),
        (k, {"s": 16, "color": renk}),
        ([yeni_abone], {"s": 90, "color": "black", "marker": "+"}),
    ):
        eksen.scatter([s["ort_tuketim"] for s in kume], [s["depozito"] for s in kume], **bicem)
    eksen.set(title=f"{ad.capitalize()} ölçekte komşular", xlabel="Ortalama tüketim (m³)")
eksenler[0].set_ylabel("Depozito (TL)")
cizim.sun(
    sekil,
    alt="Tüketim ve depozito düzleminde bir abone ve on beş komşusu. Ham ölçekte komşular "
    "yatay bir şeride diziliyor: depozitoları yakın, tüketimleri dağınık. Standart ölçekte "
    "abonenin çevresinde toplanıyorlar.",
)

# %% [markdown]
# Artı işareti abonenin kendisidir. Ham ölçekte komşuları ince bir şeride diziliyor: depozitoları
# neredeyse aynı, tüketimleri ise 16,58 ile 33,42 m³ arasında. Model "bu aboneye kim benziyor?"
# sorusunu "kim aynı depozitoyu yatırmış?" diye anlıyor. Depozitonun etiketle ilişkisi olmadığı için
# de kurayla seçilmiş on beş kişiye danışmaktan pek ileri gidemiyor. Standart ölçekte komşular
# abonenin çevresinde toplanıyor.
#
# ## Ne Kadarı Rastlantı?
#
# Tek tablo büyük kaybı gösterdi, küçük farkları ise belirsiz bıraktı. Tablomuz kurgusal olduğu için
# gerçek bir projede yapılamayanı yapabilir, aynı adayları aynı kurallarla üretilmiş yirmi taze
# tabloda ölçebiliriz. Adayları birbiriyle karşılaştırmak için iki aralığa bakmakla yetinmiyor,
# eşleştirilmiş farklarını alıyoruz.

# %%
tazeler = [bol(tablo) for tablo in taze_tablolar(20, ekler=["depozito"])]
taze = bagimsiz_karsilastir(tazeler, TARIFLER, kume="sinama", model=komsu(), olcut=auc)
goster(taze.tablo("Komşu modeli, taze tablolarda: ham on bir sütuna göre"))


def fark_satiri(sonuc, aday, taban=None):
    sonuc = sonuc.tabanla(taban) if taban else sonuc
    k, d = sonuc[aday], sonuc.olcutle(dogruluk)[aday]
    abone = tuple(uc * 252 for uc in d.aralik)
    return [f"{aday} − {taban or 'ham'}", k.ortalama, k.aralik, d.ortalama * 252, abone]


def fark_tablosu(satirlar, baslik):
    return Tablo(
        ["fark", "AUC", "AUC aralığı", "abone", "abone aralığı"],
        satirlar,
        bicim={"AUC": "+.4f", "AUC aralığı": "+.4f", "abone": "+.1f", "abone aralığı": "+.1f"},
        baslik=baslik,
        notlar=["Abone: 252 sınama satırında doğru bilinenlerin farkı. Aralıklar %95'liktir."],
    )


ikililer = [
    ("min-maks", None),
    ("min-maks", "standart"),
    ("depozitolu standart", "depozitolu ham"),
    ("depozitolu standart", "standart"),
]
goster(fark_tablosu([fark_satiri(taze, *ikili) for ikili in ikililer], "Eşleştirilmiş farklar"))

# %% [markdown]
# Sonuç hem tablodaki sütunlara hem de ölçekleme yöntemine bağlı.
#
# - **Depozito varken standartlaştırma büyük bir kazançtır:** +0,1987 AUC, aralığı
#   [+0,1787; +0,2187]. Doğru bilinen abone sayısı ortalama 9,3 artıyor: [+6,9; +11,7].
# - **On bir sütunda standartlaştırmanın katkısı sıfırdan ayırt edilemiyor:** +0,0004, aralığı
#   [−0,0112; +0,0120].
# - **On bir sütunda min-maks ölçekleme kaybettiriyor:** −0,0192, aralığı [−0,0334; −0,0050]. Doğru
#   bilinen abone sayısı da ortalama 3,4 azalıyor: [−5,3; −1,4].
#
# Ölçekleme depozitoyu modelden çıkarmaz; payını %99,98'den %8,33'e indirir. Geriye bir zarar kalıp
# kalmadığını bu deney ayırt edemiyor: depozitosuz standart tabloya göre fark −0,0075, aralığı
# [−0,0178; +0,0027]. Hangi sütunların atılabileceğini [Öznitelik
# Seçimi](3_3_oznitelik_secimi.ipynb) dersinde soracağız.
#
# ## Lojistik Regresyon: Birim ve Ceza
#
# Lojistik regresyon her sütunu bir katsayıyla çarpar. Sütunu bine bölerseniz katsayıyı binle çarpıp
# aynı tahminlere ulaşabilir; öyleyse birimden etkilenmemesi beklenir. Ama eğitim, büyük katsayılara
# bir **ceza** (*penalty*) uygular: katsayıların kareleri toplanır ve toplam büyüdükçe model bedel
# öder. Bu yönteme **düzenlileştirme** (*regularisation*) denir. Ceza birimleri bilmez. Bin kat
# büyük bir katsayı, aynı işi yaptığı hâlde bir milyon kat ceza alır.
#
# Tüketimle oynaklığı bin metreküp cinsinden yazalım. Açıklama doğruysa model bu iki sütunu
# kullanamaz olmalı, cezayı neredeyse sıfıra indirince de yeniden kullanabilmelidir.


# %%
def bine_bol(ad):
    return donustur(ad, lambda s: s[ad] / 1000)


BIN = [bine_bol("ort_tuketim"), bine_bol("oynaklik")]
DENEMELER = {  # adımlar ve ceza
    "ham": ([], 1),
    "standart": (olcekle(standart), 1),
    "bin m³": (BIN, 1),
    "bin m³, cezasız": (BIN, 1e-9),
    "bin m³, standart": ([*BIN, *olcekle(standart)], 1),
}

satirlar = []
for ad, (adimlar, ceza) in DENEMELER.items():
    egitim = hazirla(bolme, adimlar).egitim
    katsayi = lojistik(ceza=ceza).egit(egitim).katsayilar["ort_tuketim"]
    satirlar.append([ad, katsayi, katsayi * standart(egitim.sutun("ort_tuketim"))[1]])
goster(
    Tablo(
        ["yazım", "katsayı", "katsayı × sapma"],
        satirlar,
        bicim={"katsayı": ".3f", "katsayı × sapma": ".3f"},
        baslik="Tüketimin katsayısı",
        notlar=["Son sütun: tüketim bir standart sapma artınca ağırlıklı toplamdaki artış."],
    )
)

adaylar = {
    "standart": olcekle(standart),
    "bin m³": BIN,
    "bin m³, cezasız": [*BIN, lojistik(ceza=1e-9)],
}
dogrusal = bagimsiz_karsilastir(tazeler, adaylar, kume="sinama", model=lojistik(), olcut=auc)
goster(
    fark_tablosu(
        [fark_satiri(dogrusal, ad) for ad in adaylar], "Lojistik regresyon, taze tablolarda"
    )
)

# %% [markdown]
# Katsayının kendisi birime bağlıdır; yazımları karşılaştırmak için son sütuna bakın. Ham tabloda
# tüketimin bir sapmalık artışı ağırlıklı toplamı 0,764 artırıyor. Bin metreküple yazılınca bu etki
# 0,002 oluyor: model, gereken büyük katsayının cezasını ödemektense sütundan vazgeçiyor. Taze
# tablolarda iki sütunu bine bölmenin katkısı −0,0574 AUC, aralığı [−0,0665; −0,0483]. Doğru bilinen
# abone sayısı da ortalama 7,3 azalıyor: [−10,1; −4,6]. Cezayı milyarda bire indirince (tabloda
# "cezasız") katsayı 136,322'ye çıkıyor ve kayıp ortadan kalkıyor: ham tabloya göre fark [−0,0010;
# +0,0010] aralığında. Demek ki kaybın nedeni gerçekten cezaymış.
#
# Tablonun kendi birimlerinde ise standartlaştırmanın katkısı [−0,0010; +0,0009] aralığında kalıyor;
# varsa bile çok küçüktür. Bu tabloda ceza hafif, birimler de elverişlidir. Standartlaştırma sizi
# böyle bir şansa bağlı kalmaktan kurtarır: tüketim hangi birimle gelirse gelsin aynı modeli verir.
# Katsayı tablosundaki iki standart satırın eşit çıkması bundandır.
#
# Komşu modelinde **büyük** sayılı sütun öbürlerini bastırıyordu. Cezalı lojistik regresyonda ise
# zarar gören, **küçük** sayılarla yazılmış yararlı sütundur.
#
# ## Ölçeklemek Ağırlık Seçmektir
#
# Uzaklık hesabında çıkarılan sayının önemi yoktur; iki abonenin farkı alınırken sadeleşir. Geriye
# bölen kalır. Bir sütunu $b$ sayısına bölmek, o sütundaki farkın karesine $1/b^2$ ağırlığını
# vermektir. Demek ki ağırlıksız bir uzaklık yoktur. Ham tablo ağırlıkları birimlere,
# standartlaştırma sapmalara, min-maks ölçekleme en uçtaki iki değere bırakır. Üçü de etikete
# bakmaz; hangi sütunun işe yaradığını üçü de bilmez.
#
# Ham on bir sütunun iyi sonuç vermesi bu yüzden bir şanstır. Tablo üretilirken şüphe puanına
# tüketim ve oynaklık bilerek katılmıştı; en büyük sayılarla yazılan sütunlar da onlardır. Min-maks
# ölçekleme bu ikisinin payını %96,03'ten %5,05'e indiriyor ve en büyük payı bölgelere veriyor.
# Bölgelerin payını kısmanın kaybı giderip gidermediğini üçüncü alıştırmada sınayacaksınız.
# Birimlerin işinize yarayacağını bilmiyorsanız standartlaştırma makul bir başlangıçtır; ama o da
# bir adaydır ve öbür adaylar gibi ölçülür.
#
# ## Başka Araçlarla
#
# | bu derste | scikit-learn ile |
# |---|---|
# | `olcekle(standart)` | `StandardScaler()`; o da varyansı satır sayısına bölerek bulur |
# | `olcekle(min_maks)` | `MinMaxScaler()`; aralıktan taşanları `clip=True` demedikçe kırpmaz |
# | birinci alıştırmadaki ölçek | `RobustScaler()` |
# | eğitimden öğrenip uygulamak | eğitimde `fit`, her kümede `transform`; ya da `make_pipeline` |
# | `lojistik(ceza=c)` | `LogisticRegression(C=1 / c)`; yeni sürümlerde `alpha=c` |
#
# Adı benzeyen `Normalizer` başka bir iş yapar: sütunları değil, her satırı kendi içinde ölçekler.
#
# ## Özet
#
# - Ölçekleme öğrenen bir adımdır; çıkarılan sayı da bölen de eğitim satırlarından gelir.
# - Ağaç yalnızca sıraya bakar. Ölçeklemenin ona katkısı tam olarak sıfırdır.
# - Komşu modelinde bir sütunun payını varyansı belirler. İlgisiz ama büyük sayılı depozito varken
#   standartlaştırma +0,1987 AUC kazandırdı: [+0,1787; +0,2187].
# - Lojistik regresyon birimden ceza yoluyla etkilenir. İki sütunu bine bölmenin katkısı −0,0574
#   oldu: [−0,0665; −0,0483]. Sütunlar standartlaştırılırsa birimin etkisi kalmaz.
# - Ölçeklemek ağırlık seçmektir ve kaybettirebilir. On bir sütunda min-maks ölçeklemenin komşu
#   modeline katkısı −0,0192 çıktı: [−0,0334; −0,0050].
#
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri tanımlar; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import alistirma


@alistirma
def denetle_1(yontem):
    sonuc = yontem([1, 2, 4, 7, 1000])
    assert sonuc is not None and len(sonuc) == 2, "İki sayı döndürün: çıkarılan ve bölen."
    assert sonuc[0] == 4, "Çıkarılan sayı ortalama değil, ortanca olmalı."
    assert sonuc[1] == 5, 'Bölen, iki dış çeyreğin farkıdır; method="inclusive" yazın.'
    assert yontem([0, 0, 0, 0, 1])[1] == 1, "Çeyreklerin farkı sıfırsa bölen 1 olmalı."


@alistirma
def denetle_2(sonuc):
    en_az, en_cok = uclar(bolme.egitim, "ort_tuketim")
    assert sonuc != 1, "Adım sonucu 1'de kesmez; yeni aboneden de bir şey öğrenmez."
    beklenen = (60 - en_az) / (en_cok - en_az)
    assert abs(sonuc - beklenen) < 0.005, "Çıkarılanı ve böleni eğitim satırlarından alın."


@alistirma
def denetle_3(adimlar):
    egitim = hazirla(bolme, adimlar).egitim
    assert max(egitim.sutun("ort_tuketim")) == 1, "Önce her sütunu min-maks ile ölçekleyin."
    for ad in GRUPLAR["beş bölge"]:
        assert max(egitim.sutun(ad)) != 1, f"{ad} değişmemiş; ölçekledikten sonra bölün."
        assert max(egitim.sutun(ad)) == 0.1, f"{ad} sütununu 10'a bölün."


# %% [markdown]
# ### Alıştırma 1: Uçlara aldırmayan bir ölçek
#
# Tek bir çok büyük değer hem ortalamayı hem sapmayı hem de en büyük değeri sürükler. Çıkarılan sayı
# olarak ortancayı, bölen olarak üçüncü çeyrekle birinci çeyreğin farkını veren `dayanikli` işlevini
# yazın. Çeyrekler, sıralı değerleri dört eşit parçaya ayıran üç sayıdır; onları `statistics`
# modülündeki `quantiles(degerler, n=4, method="inclusive")` verir. Fark sıfırsa bölen 1 olsun.


# %% tags=["alistirma"]
def dayanikli(degerler):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_1(dayanikli)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# İkinci çeyrek ortancanın kendisidir. Sıfır bölen için `min_maks` işlevinin ne yaptığına bakın.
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
#     return ortanca, (ucuncu - birinci) or 1
#
#
# denetle_1(dayanikli)
# assert dayanikli([1, 2, 4, 7, 1000]) == dayanikli([1, 2, 4, 7, 10])
# assert quantiles(bolme.egitim.sutun("sifir_okuma"), n=4, method="inclusive") == [0, 0, 0]
# ```
#
# En büyük değer 10 da olsa 1000 de olsa ölçek değişmiyor. Sıfır bölen önlemi de süs değildir:
# `sifir_okuma` sütununun üç çeyreği de sıfırdır. Yeni ölçeği `olcekle(dayanikli)` ile
# kullanabilirsiniz.
#
# </details>
#
# ### Alıştırma 2: Aralığın dışında bir abone
#
# Model kullanıma girdikten sonra ortalama tüketimi 60 m³ olan bir abone geliyor. Dersteki min-maks
# adımı bu değeri kaça çevirir?

# %% tags=["alistirma"]
yanit = None
denetle_2(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Adımın öğrendiği iki sayı `hazirlar["min-maks"].ogrenilenler["ort_tuketim"]` içindedir.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# cikarilan, bolen = hazirlar["min-maks"].ogrenilenler["ort_tuketim"]
# yanit = (60 - cikarilan) / bolen
# print(Tablo.yaz(yanit, ".2f"))
# assert yanit > 1
# denetle_2(yanit)
# ```
#
# Sonuç 1'den büyüktür ve bu bir hata değildir. "0 ile 1 arası" sözü yalnızca eğitim satırları için
# verilmiştir. Ölçeği yeni aboneye göre yeniden öğrenseydik, modelin eğitimde gördüğü sayıların
# anlamı değişirdi.
#
# </details>
#
# ### Alıştırma 3: Ağırlığı siz seçin
#
# Min-maks ölçeklemenin kaybı bölgelerin büyük payından geliyorsa, bu payı kısmak kaybı
# azaltmalıdır. Bütün sütunları min-maks ile ölçekleyen ve beş bölge sütununu 10'a bölen adım
# listesini yazın. Sonra bu listeyi taze tablolarda düz min-maks ölçeklemeyle karşılaştırın.

# %% tags=["alistirma"]
kisik_bolge = None
denetle_3(kisik_bolge)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `bine_bol` işlevinin bir benzerini yazın; sütunların adları `GRUPLAR["beş bölge"]` içindedir.
# Adımların sırasını düşünün: önce bölüp sonra ölçeklerseniz ne olur?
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
# kisik_bolge = [*olcekle(min_maks), *map(ona_bol, GRUPLAR["beş bölge"])]
# denetle_3(kisik_bolge)
# sonuc = bagimsiz_karsilastir(
#     tazeler,
#     {"kısık bölge": kisik_bolge},
#     taban=olcekle(min_maks),
#     kume="sinama",
#     model=komsu(),
#     olcut=auc,
# )
# goster(sonuc)
# assert sonuc["kısık bölge"].karar == "belirsiz"
# assert sonuc["kısık bölge"].aralik[1] < -taze["min-maks"].ortalama
# pay = paylari_bul(hazirla(bolme, kisik_bolge).egitim)
# assert pay[1] > 0.5 > pay[0]
# ```
#
# Açıklama akla yatkındı, ama bu deney onu doğrulamıyor. Katkının aralığı sıfırı içeriyor; üst ucu
# bile min-maks ölçeklemenin ortalama kaybını karşılamıyor. `paylari_bul` ile bakarsanız,
# bölgelerden alınan payın çoğunun tüketime değil, hane, memnuniyet ve dönem sütunlarına gittiğini
# görürsünüz. Paylar birbirine bağlıdır: birini kısmak, istediğiniz sütunu öne çıkarmaya
# yetmeyebilir. Elle seçilen ağırlık da ölçülmesi gereken bir adaydır.
#
# </details>
#
# ## Sonraki Adım
#
# Bölge, tabloya beş ayrı sütunla yazıldığı için uzaklıkta beş pay aldı. Bir kategoriyi sayıya
# çevirmenin tek yolu bu değildir. [Kategori Kodlama](2_3_kategori_kodlama.ipynb) dersinde öbür
# yolları ve her birinin bedelini ölçeceğiz.

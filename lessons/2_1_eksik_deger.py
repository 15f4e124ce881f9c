# %% [markdown]
# # Eksik Değerler
#
# Birinci kısımda tablonun her hücresi doluydu. Gerçek tablolar böyle gelmez: sayaç okunamaz, kayıt
# aktarılırken kaybolur, bir alan boş bırakılır. Olması gerektiği hâlde tabloda bulunmayan değere
# **eksik değer** (*missing value*), yerine bir sayı koymaya **eksik değer doldurma** (*imputation*)
# denir.
#
# Sorumuz şu: **Boşlukları neyle doldurmalıyız ve bu seçim sonucu ne kadar değiştirir?**
#
# Dersin sonunda eğitim satırlarından öğrenen bir hazırlama adımı yazabilecek, doldurma yollarını
# birbiriyle karşılaştırabilecek, boşluğun kendisinin ne zaman bilgi taşıdığını söyleyebilecek ve
# bir sızıntıyı tanıyıp puanı ne kadar şişirdiğini ölçebileceksiniz.
#
# ## Boşluklu Bir Tablo
#
# Tabloda `ort_tuketim` sütununun bilerek bozulmuş iki kopyası var. `tuketim_eksik` alanında her
# değer, her şeyden bağımsız olarak dörtte bir olasılıkla silinmiştir. `tuketim_yanli_eksik` alanına
# daha sonra geleceğiz. Boş hücrelerde Python'un `None` değeri durur.
#
# Model sağlam sütunu görmeye devam ederse boşlukların hiçbir önemi kalmaz. Bu yüzden önce
# `ort_tuketim`in üzerine boşluklu kopyayı yazacağız. Tüketimi ham okumalardan yeniden hesaplamak da
# mümkündü; bu ders boyunca o okumalar elimizde yokmuş gibi davranıyoruz. Gerçek bir projede ise ilk
# işiniz, eksik değerin başka bir kayıtta bulunup bulunmadığına bakmak olmalıdır.
#
# Tabloda yapılacak bir değişikliğin tarifine **hazırlama adımı** (*preprocessing step*) diyoruz. Üç
# işlevle çalışacağız:
#
# - `donustur(ad, f)`, var olan bir sütunun her değerini `f(satir)` ile değiştiren bir adım kurar.
# - `oznitelik(ad, f)`, aynı biçimde yeni bir sütun ekleyen bir adım kurar.
# - `hazirla(bolme, adimlar)`, adımları sırayla üç kümeye uygular ve yeni bir veri bölmesi verir.
#   Eldeki bölme değişmez.

# %%
from collections import defaultdict
from statistics import fmean, median

from uretme_core import (
    Tablo,
    aboneler,
    agac,
    auc,
    bagimsiz_karsilastir,
    bol,
    capraz_dogrula,
    dogruluk,
    donustur,
    goster,
    hazirla,
    katki_farki,
    lojistik,
    ornekle,
    oznitelik,
    sizdir,
    taze_tablolar,
)

EKLER = ["tuketim_eksik", "tuketim_yanli_eksik"]
bolme = bol(aboneler(ekler=EKLER))

rastgele_sil = donustur("ort_tuketim", lambda s: s["tuketim_eksik"])
bosluklu = hazirla(bolme, [rastgele_sil])

eksik = bosluklu.egitim.sutun("ort_tuketim").count(None)
print(f"{len(bosluklu.egitim)} eğitim satırında {eksik} boşluk var.")

# %% [markdown]
# Dersin ağacı da lojistik regresyonu da bu tabloyla eğitilemez: `None` ne bir eşikle
# karşılaştırılabilir ne de bir katsayıyla çarpılabilir. Bir karar vermek zorundayız.
#
# ## Elle Doldurmak
#
# Eğitim kümesinin yalnızca ilk sekiz satırdan oluştuğunu düşünelim. Tablo kurgusal olduğu için
# silinen değerleri de yanlarına yazabiliyoruz.

# %%
goster(
    Tablo(
        ["abone", "bölge", "görünen tüketim", "gerçek tüketim"],
        [[s["no"], s["bolge_ad"], s["tuketim_eksik"], s["ort_tuketim"]] for s in bolme.egitim[:8]],
        bicim={"görünen tüketim": ".2f", "gerçek tüketim": ".2f"},
        baslik="İlk sekiz eğitim satırı (m³)",
    )
)

# %% [markdown]
# Üç boşluk için dört yol deneyebiliriz.
#
# - **Satırları atmak.** Geriye beş satır kalır. Üç abonenin sağlam olan on sütunu ve etiketi de
#   boşlukla birlikte gider.
# - **Sıfır yazmak.** Kolaydır, ama "bilmiyoruz" demek yerine "hiç su kullanmadı" demiş oluruz.
# - **Ortancayı yazmak.** Bilinen beş değeri sıralayalım: 12,39; 13,81; 14,15; 17,28; 26,90. Ortada
#   kalan değere **ortanca** (*median*) denir; üç boşluğa da 14,15 yazarız. Ortalamadan farklı
#   olarak ortanca, uçtaki değerin ne kadar büyük olduğundan etkilenmez.
# - **Grubun ortancasını yazmak.** Her aboneye kendi bölgesinin ortancasını veririz. Batıda bilinen
#   üç değerin ortancası 13,81'dir; kuzeyde bilinen tek değer 17,28'dir. Tahmin aboneye
#   yaklaşabilir, ama daha az satıra dayanır.
#
# ## Öğrenen Bir Adım
#
# Sıfır yazmak için satırın kendisine bakmak yeter. Ortanca ise başka satırlardan hesaplanır; yani
# bu adım, tıpkı bir model gibi, veriden bir şey **öğrenir**. Onu iki işlevle yazarız. `ogren`
# argümanına verilen işlev bir kez çağrılır ve yalnızca eğitim kümesini görür. Döndürdüğü değer, her
# satır için çağrılan öbür işleve ikinci argüman olarak gider.


# %%
def bilinenler(kume):
    return [t for t in kume.sutun("ort_tuketim") if t is not None]


def ortancayi_ogren(egitim):
    return median(bilinenler(egitim))


def doldur(satir, deger):
    return deger if satir["ort_tuketim"] is None else satir["ort_tuketim"]


sifirla = donustur("ort_tuketim", lambda s: doldur(s, 0))
ortancayla = donustur("ort_tuketim", doldur, ogren=ortancayi_ogren)

assert ortancayi_ogren(bosluklu.egitim[:8]) == 14.15  # elle bulduğumuz değer
goster(hazirla(bosluklu, [ortancayla]))

# %% [markdown]
# Adım, eğitim satırlarından 19,595 sayısını öğrendi. Doğrulama ve sınama kümelerindeki boşluklara
# da **aynı sayıyı** yazdı; o kümelerin kendi ortancalarını hesaplamadı. Yarın tek bir yeni abone
# geldiğinde yapabileceğimiz de budur. Koşulu `is None` ile yazdığımıza dikkat edin: `if not
# tuketim` deseydik gerçekten sıfır olan tüketimleri de eksik sayardık.
#
# Öğrenilen şey tek bir sayı olmak zorunda değildir. Bölge ortancası bir sözlük öğrenir; eğitimde
# hiç değeri görülmemiş bir bölge için genel ortancayı yedekte tutar.
#
# Satır atmayı `ornekle` ile yazıyoruz. Bu adım, kalacak satırların konumlarını alır ve yalnızca
# eğitim kümesini değiştirir. Ayrılmış satırları atamayız: tüketimi eksik olan abone için de bir
# tahmin istenecek, üstelik adayları ancak aynı abonelerde karşılaştırabiliriz. Demek ki satır atsak
# bile bir doldurma kuralına ihtiyacımız var; ortancayı kullanacağız.


# %%
def grup_ortancalari(egitim, gruplar):
    degerler = defaultdict(list)
    for grup, tuketim in zip(gruplar, egitim.sutun("ort_tuketim")):
        if tuketim is not None:
            degerler[grup].append(tuketim)
    ortancalar = {grup: median(degerler[grup]) for grup in sorted(degerler)}
    return {**ortancalar, "genel": ortancayi_ogren(egitim)}


bolgeyle = donustur(
    "ort_tuketim",
    lambda s, ortancalar: doldur(s, ortancalar.get(s["bolge_ad"], ortancalar["genel"])),
    ogren=lambda egitim: grup_ortancalari(egitim, egitim.sutun("bolge_ad")),
)
satirlari_at = ornekle(
    lambda egitim: [i for i, t in enumerate(egitim.sutun("ort_tuketim")) if t is not None]
)
goster(hazirla(bosluklu, [bolgeyle]))

# %% [markdown]
# ## Hangi Yol Daha İyi?
#
# Boşluklu tabloyla model kurulamadığı için "hiçbir şey yapmamak" diye bir seçeneğimiz yok. Karar
# öncesi çizgi olarak ortancayla doldurmayı alıyoruz; katkılar ona göre ölçülecek. Bir seçim
# yapacağımız için çapraz doğrulama kullanıyoruz; `ogren` her katta, o katın eğitim satırlarıyla
# yeniden çağrılır. Lojistik regresyonla başlayalım. Ölçütümüz AUC.

# %%
ORTANCA = [rastgele_sil, ortancayla]
ADAYLAR = {
    "satırları at": [rastgele_sil, satirlari_at, ortancayla],
    "sıfır": [rastgele_sil, sifirla],
    "bölge ortancası": [rastgele_sil, bolgeyle],
}
secim = capraz_dogrula(
    bolme, ADAYLAR, taban=ORTANCA, model=lojistik(), olcut=auc, tekrarlar=range(1, 5)
)
goster(secim.tablo("Lojistik regresyon: ortancayla doldurmaya göre"))

# %% [markdown]
# Elimizdeki tablo tek bir şeyi ayırt edebiliyor: sıfır yazmak ortancadan kötü. Katkısı −0,0183,
# aralığı [−0,0337; −0,0030]. Öbür iki aralık sıfırı içeriyor. Gerçek bir projede burada durur,
# yalın olduğu için ortancayı seçerdik.
#
# Sıfır neden zarar veriyor? Eğitim satırlarını tüketime göre dilimlere ayıralım ve her dilimdeki
# şüpheli payına bakalım.


# %%
def dilim(ad, kume):
    tuketimler = bilinenler(kume)
    return [ad, len(kume), fmean(tuketimler) if tuketimler else None, fmean(kume.etiketler)]


dolular = bosluklu.egitim.suz(lambda s: s["ort_tuketim"] is not None)
SINIRLAR = {"15'ten az": (0, 15), "15–20": (15, 20), "20–25": (20, 25), "25 ve üstü": (25, 999)}
dilimler = [
    dilim(ad, dolular.suz(lambda s, alt=alt, ust=ust: alt <= s["ort_tuketim"] < ust))
    for ad, (alt, ust) in SINIRLAR.items()
]
eksik_dilimi = dilim("eksik", bosluklu.egitim.suz(lambda s: s["ort_tuketim"] is None))
goster(
    Tablo(
        ["tüketim (m³)", "satır", "ortalama tüketim", "şüpheli payı"],
        [*dilimler, eksik_dilimi],
        bicim={"ortalama tüketim": ".1f", "şüpheli payı": ".1%"},
        baslik="Eğitim kümesinde tüketim ve şüpheli payı",
    )
)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import cizim

sekil, eksenler = cizim.tuval(boy=3.0, sutun=2)
yerler = {"Sıfır yazılınca": 0, "Ortanca yazılınca": ortancayi_ogren(bosluklu.egitim)}
for eksen, (ad, yer) in zip(eksenler, yerler.items()):
    eksen.plot(
        [d[2] for d in dilimler], [100 * d[3] for d in dilimler], "o-", label="tüketimi bilinenler"
    )
    eksen.plot(yer, 100 * eksik_dilimi[3], "D", markersize=9, label="doldurulanlar")
    eksen.set(xlim=(-2, 32), ylim=(0, 55), title=ad, xlabel="Modelin gördüğü tüketim (m³)")
eksenler[0].set_ylabel("Şüpheli payı (%)")
sekil.legend(*eksen.get_legend_handles_labels(), loc="outside upper center", ncols=2, frameon=False)
cizim.sun(
    sekil,
    alt="Şüpheli payı tüketimle birlikte yükseliyor. Doldurulan aboneler, sıfır yazılınca bu "
    "eğrinin çok uzağına, ortanca yazılınca yakınına düşüyor.",
)

# %% [markdown]
# Tüketimi bilinen abonelerde şüpheli payı tüketimle birlikte yükseliyor. Tüketimi eksik olanlar ise
# tablonun rastgele bir örneğidir; payları iki ucun arasında kalıyor. Sıfır yazınca bu sıradan
# aboneleri eksenin en soluna, şüphelinin en seyrek olması gereken yere koyuyoruz. Lojistik
# regresyonun bu sütun için tek bir katsayısı vardır ve hem onlara hem öbür abonelere aynı
# katsayıyla uymak zorundadır. Ortanca ise onları, şüpheli payı kendilerininkine yakın olan
# abonelerin yanına koyar. Ağaç, sıfırları bir düğüm bölmesiyle ayırabilir; bu yüzden sıfır
# yazmaktan daha az etkilenmesini bekleriz. Bunu da ölçelim.
#
# ### Ne kadarı rastlantı?
#
# Küçük farkları tek tabloyla ayırt edemedik. Tablomuz kurgusal olduğu için,
# [Rastlantı](1_2_rastlanti.ipynb) dersindeki gibi otuz taze tablo üretebiliriz. Kurgunun bir
# olanağı daha var: hiçbir değerin silinmediği tabloyu da ölçüp boşlukların bize neye mal olduğunu
# görebiliriz. Gerçek veride ikisini de yapamazsınız.

# %%
tazeler = [bol(tablo) for tablo in taze_tablolar(30, ekler=EKLER)]
MODELLER = {"lojistik": lojistik(), "ağaç": agac()}


def karsilastirma(bolmeler, adaylar, taban, model):
    return bagimsiz_karsilastir(
        bolmeler, adaylar, taban=taban, model=MODELLER[model], olcut=auc, kume="sinama"
    )


taze = {m: karsilastirma(tazeler, {**ADAYLAR, "boşluksuz": []}, ORTANCA, m) for m in MODELLER}
for model, sonuc in taze.items():
    goster(sonuc.tablo(f"Taze tablolarda ortancayla doldurmaya göre: {model}"))

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import cizim

sekil, eksenler = cizim.tuval(boy=2.9, sutun=2)
for eksen, (model, sonuc) in zip(eksenler, taze.items()):
    cizim.araliklar(eksen, sonuc)
    eksen.set(xlim=(-0.033, 0.033), title=model.capitalize(), xlabel="")
eksenler[1].tick_params(labelleft=False)
sekil.supxlabel("Ortancaya göre AUC katkısı ve %95 güven aralığı", fontsize=10)
cizim.sun(
    sekil,
    alt="Dört adayın güven aralıkları. Lojistik regresyonda satırları atmak ve sıfır "
    "yazmak kaybettiriyor; bölge ortancası ile boşluksuz tablo kazandırıyor. Ağaçta aralıklar "
    "daha geniş ve hepsi sıfırı içeriyor.",
)

# %% [markdown]
# Lojistik regresyonda artık her adayın yönü belli.
#
# - Boşluksuz tablonun katkısı +0,0109, aralığı [+0,0070; +0,0147]. Boşlukların
#   bedeli budur. Doldurmak, silinen bilgiyi geri getirmez.
# - Sıfır yazmanın katkısı −0,0134, aralığı [−0,0172; −0,0097]. Yanlış doldurmanın zararı,
#   boşlukların kendi zararıyla aynı büyüklük düzeyinde.
# - Satırları atmanın zararı küçük: −0,0036, [−0,0064; −0,0008]. Ama burada tek bir sütun boşluklu.
#   On bir sütunun her birinde böyle bağımsız boşluklar olsaydı eksiksiz satır pek az kalırdı.
# - Bölge ortancası biraz kazandırıyor: +0,0031, [+0,0014; +0,0048]. Tablo üretilirken her bölgeye
#   ayrı bir tüketim düzeyi verilmişti; bölge, silinen değer hakkında gerçekten bir şey söylüyor.
#
# Ağaçta dört aralığın dördü de sıfırı içeriyor. Sıfır yazmanın katkısı +0,0036, aralığı [−0,0063;
# +0,0135]. Buradan "ağaç için doldurma önemsizdir" diyemeyiz. Ağacın puanı o kadar oynak ki otuz
# tabloyla boşluksuz tabloyu bile ortancadan ayırt edemedik.
#
# Sıfırın lojistik regresyona ağaçtan daha çok zarar verip vermediğini de iki aralığa bakarak
# söyleyemeyiz. Aynı tablolardaki iki katkının farkını almalıyız. `katki_farki`, bu eşleştirilmiş
# farkı ve aralığını hesaplar.

# %%
agacta, lojistikte = (taze[m]["sıfır"] for m in ("ağaç", "lojistik"))
print("Sıfır, lojistik eksi ağaç:", katki_farki(agacta, lojistikte))

# %% [markdown]
# Fark −0,0171, aralığı [−0,0286; −0,0055]. Beklediğimiz gibi, sıfır yazmak lojistik regresyona daha
# çok zarar veriyor. Demek ki bir doldurma yolunun değeri, ardından gelen modele bağlıdır.
#
# Doldurma yolları arasındaki farklar kaç abone eder? Lojistik regresyonun aynı tahminlerini
# doğrulukla yeniden puanlayıp sınama kümesindeki 252 aboneyle çarpalım.


# %%
def ozet_tablosu(sonuclar, baslik):
    satirlar = []
    for ad, (sonuc, aday) in sonuclar.items():
        k, d, n = sonuc[aday], sonuc.olcutle(dogruluk)[aday], len(bolme.sinama)
        satirlar.append([ad, k.ortalama, k.aralik, n * d.ortalama, [n * uc for uc in d.aralik]])
    basliklar = ["ölçüm", "AUC katkısı", "AUC aralığı", "net abone", "abone aralığı"]
    bicim = dict(zip(basliklar[1:], ["+.4f", "+.4f", "+.1f", "+.1f"]))
    not_ = "Net abone: 252 abonede doğru bilinenlerin sayısındaki ortalama değişim. Aralıklar %95."
    return Tablo(basliklar, satirlar, bicim=bicim, baslik=baslik, notlar=[not_])


goster(ozet_tablosu({ad: (taze["lojistik"], ad) for ad in taze["lojistik"]}, "Lojistik regresyon"))

# %% [markdown]
# Dört ortalama da bir aboneden küçük ve abone aralıklarının hepsi sıfırı içeriyor.
# Doldurma yolu, abonelerin şüphe sırasını ölçülebilir biçimde değiştirdi; doğru bilinen abone
# sayısına bir etkisi varsa 252 abonede en çok iki abone kadardır.
#
# ## Boşluk da Bir Bilgi Olabilir
#
# Şimdiye kadar bir değerin silinmesi hiçbir şeye bağlı değildi. Böyle değerlere **tümüyle rastgele
# eksik** (*missing completely at random*) denir. Oysa çoğu zaman bir değerin eksik olmasının bir
# nedeni vardır; örneğin sayacıyla oynayan abone, okuma görevlisine kapıyı açmıyor olabilir.
# `tuketim_yanli_eksik` alanına böyle bir etki bilerek yerleştirildi: değerin silinme olasılığı
# şüphelilerde öbür abonelerdekinin iki katından fazladır. Bu boşluklara *yanlı* diyeceğiz. Etiketle
# ilişkilerini eğitim satırlarını sayarak görebiliriz.

# %%
satirlar = []
for alan in EKLER:
    for durum, bos_mu in (("dolu", False), ("eksik", True)):
        kume = bolme.egitim.suz(lambda s, a=alan, b=bos_mu: (s[a] is None) == b)
        satirlar.append([alan, durum, len(kume), fmean(kume.etiketler)])
goster(
    Tablo(
        ["alan", "değer", "satır", "şüpheli payı"],
        satirlar,
        bicim={"şüpheli payı": ".1%"},
        baslik="Eğitim kümesinde boşluk ve etiket",
    )
)

# %% [markdown]
# Rastgele boşluklarda iki pay birbirine yakın: %21,7 ile %23,8. Yanlı boşluklarda ise değeri dolu
# olanların %16,3'ü, eksik olanların %40,0'ı şüpheli. Ortancayı yazdığımız anda bu ipucunu örteriz:
# doldurulan abone, tüketimi gerçekten ortancaya yakın olanların arasına karışır. Çaresi, değerin
# eksik olup olmadığını ayrı bir sütuna yazmaktır. Bu sütuna **eksiklik göstergesi** (*missing
# indicator*) denir. Yeni bir sütun olduğu için onu `oznitelik` ile kuruyoruz; bir şey öğrenmediği
# için `ogren` vermiyoruz. Sıra önemlidir: gösterge, doldurmadan **önce** hesaplanmalıdır.

# %%
yanli_sil = donustur("ort_tuketim", lambda s: s["tuketim_yanli_eksik"])
gosterge = oznitelik("eksik_mi", lambda s: int(s["ort_tuketim"] is None))
GOSTERGELI = {"gösterge": [gosterge, ortancayla]}

yanlilar = [hazirla(b, [yanli_sil]) for b in tazeler]
yanli = {m: (karsilastirma(yanlilar, GOSTERGELI, [ortancayla], m), "gösterge") for m in MODELLER}
goster(ozet_tablosu(yanli, "Boşluklar etikete bağlıyken göstergenin katkısı, taze tablolarda"))

# %% [markdown]
# Lojistik regresyonda gösterge +0,0311 AUC kazandırıyor; aralığı [+0,0246; +0,0375]. Bu kez fark
# doğrulukta da görülüyor: 252 abonede +4,2 abone, [+2,5; +5,8]. Ağaçta katkı +0,0121, ama aralığı
# sıfırı içeriyor: [−0,0006; +0,0248].
#
# ### Gösterge tahmin anında da orada olacak mı?
#
# Bu kazanca güvenmeden önce boşlukların **ne zaman** oluştuğunu sormalıyız. Tahmini denetimden önce
# yapıyoruz; aynı eğitim tablosunu ise iki ayrı öykü üretmiş olabilir.
#
# 1. Şüpheli abone kapıyı açmıyor. Boşluk denetimden önce oluşur; yeni abonelerde de aynı anlamı
#    taşır.
# 2. Denetimde şüpheli bulunan abonenin tüketim kaydı iptal ediliyor. Bu boşluk etiketin sonucudur.
#    Henüz denetlenmemiş abonelerde yalnızca sıradan, rastgele boşluklar bulunur.
#
# Az önceki ölçüm birinci öyküyü varsayıyordu. İkincisini canlandırmak için modeli yine yanlı
# boşluklarla eğitelim, ama ayrılmış satırlara rastgele boşlukları koyalım.

# %%
sonradanlar = []
for b, gecmis in zip(tazeler, yanlilar):
    yarin = hazirla(b, [rastgele_sil])
    sonradanlar.append(yarin.kumelerle(egitim=gecmis.egitim))

oykuler = {
    "denetimden önce": yanli["lojistik"],
    "denetimden sonra": (
        karsilastirma(sonradanlar, GOSTERGELI, [ortancayla], "lojistik"),
        "gösterge",
    ),
}
goster(ozet_tablosu(oykuler, "Yanlı boşluk ne zaman oluşuyor? Lojistik regresyonda gösterge"))

# %% [markdown]
# Eğitilen modeller aynı, ama kazanç kayba döndü: −0,0151, aralığı [−0,0207; −0,0096]. Doğruluktaki
# kazanç da artık görülmüyor: −0,6 abone, [−2,2; +1,0]. Model, boşluk gördüğü aboneden şüphelenmeyi
# öğrendi; yeni abonelerde ise boşluk hiçbir şey söylemiyor.
#
# Geçmiş kayıtları nasıl bölerseniz bölün bu kaybı göremezsiniz, çünkü ayırdığınız satırlar da
# denetimden geçmiş olur. Hangi öykünün doğru olduğunu kaydı tutanlara sormanız ya da tablonun
# denetimden önceki bir kopyasını bulmanız gerekir.
#
# ## Sızıntı
#
# Ayrılmış satırlardaki ya da tahmin anında bilinemeyecek bir bilginin öğrenmeye karışmasına
# **sızıntı** (*leakage*) denir. İkinci öyküdeki boşluk etiketin sonucuydu ve tahmin anında henüz
# yoktu. Böyle bir bilginin sütunlara girmesine **hedef sızıntısı** (*target leakage*) denir;
# buradaki "hedef", etiketin öbür adıdır.
#
# O öyküde sızıntı verinin içindeydi. Sızıntıyı hazırlık sırasında kendimiz de yaratabiliriz:
# tabloyu önce doldurur, sonra bölersek adım, ayrılmış satırlardan da öğrenmiş olur.
#
# `hazirla`, `ogren` işlevine yalnızca eğitim satırlarını verdiği için bu yanlış kendiliğinden
# yapılmaz. Ne olacağını görmek istediğimizde adımı `sizdir` ile sararız; o zaman adım bütün
# tablodan öğrenir ve sonuçları SIZINTILI diye işaretlenir.

# %%
goster(hazirla(bosluklu, [sizdir(ortancayla)]))

# %% [markdown]
# Ortanca 19,595 yerine 19,52 oldu. Bunun yanına, ilk bakışta akıllıca görünen bir yanlış daha
# koyalım. Bölge ortancası işe yaradığına göre, neden etikete göre gruplayıp şüphelilerin
# boşluklarına şüphelilerin ortancasını, öbürlerininkine öbürlerinin ortancasını yazmayalım? Satırı
# dolduran işlev etiketi göremez; bu yüzden aşağıdaki adım, kime ne yazılacağını öğrenirken abone
# numarasıyla not ediyor. Sızdırıldığında bu liste ayrılmış aboneleri de içerir.
#
# İki yanlışı da, yalnızca eğitimden öğrenen ortancayla karşılaştırıyoruz. Aradaki fark, sızıntının
# puanı ne kadar şişirdiğidir. Bu kez modelimiz ağaç.


# %%
def sinif_ortancalarini_ogren(kume):
    ortancalar = grup_ortancalari(kume, kume.etiketler)
    return {no: ortancalar[etiket] for no, etiket in zip(kume.sutun("no"), kume.etiketler)}


sinifla = donustur(
    "ort_tuketim", lambda s, liste: doldur(s, liste[s["no"]]), ogren=sinif_ortancalarini_ogren
)
SIZANLAR = {
    "ortanca (SIZINTILI)": [rastgele_sil, sizdir(ortancayla)],
    "sınıf ortancası (SIZINTILI)": [rastgele_sil, sizdir(sinifla)],
}
sizinti = karsilastirma(tazeler, SIZANLAR, ORTANCA, "ağaç")
goster(ozet_tablosu({ad: (sizinti, ad) for ad in sizinti}, "Ağaçta şişme, taze tablolarda"))

# %% [markdown]
# Ortancayı sızdırmak ölçülebilir bir şişme yaratmadı: −0,0008, aralığı [−0,0048; +0,0032]. Yüzlerce
# satırdan hesaplanan ve etikete hiç bakmayan tek bir sayı, ayrılmış aboneler hakkında pek az şey
# taşıyabilir.
#
# Sınıf ortancası ise AUC'yi +0,0921 şişiriyor; aralığı [+0,0768; +0,1073]. Model 252 abonede on üç
# abone fazla biliyormuş gibi görünüyor: [+10,6; +15,4]. Dersin en büyük "kazancı" budur ve tümüyle
# sahtedir: boşluğa yazılan sayı, abonenin etiketinin başka bir yazılışıdır. Bu da bir hedef
# sızıntısıdır; bu kez onu kendi elimizle yarattık. Yeni bir abonenin etiketini bilmediğimiz için
# ona hangi ortancayı yazacağımızı da bilemeyiz; nitekim `sinifla` adımını `sizdir` olmadan
# uygularsanız ilk ayrılmış abonede hata alırsınız.
#
# İki yanlış da aynı kuralı çiğnedi; birinin etkisini sıfırdan ayırt edemedik, öbürü ölçümü anlamsız
# kıldı. Her seferinde hangisinin olacağını kestirmeye çalışmak yerine bundan sonraki bütün
# derslerde şu kurala uyacağız:
#
# > Bir adım ne öğrenirse yalnızca eğitim satırlarından öğrenir.
#
# ## Başka Araçlarla
#
# | bu derste | pandas ya da scikit-learn ile |
# |---|---|
# | `ogren` ile `f` | bir dönüştürücünün `fit` ve `transform` yöntemleri |
# | satırları atmak | eğitim kümesinde `DataFrame.dropna` |
# | sıfır | `SimpleImputer(strategy="constant", fill_value=0)` |
# | ortanca | `SimpleImputer(strategy="median")`; varsayılanı ortalamadır |
# | bölge ortancası | eğitimde `groupby(...).median()`, sonra `map` ve `fillna` |
# | eksiklik göstergesi | `SimpleImputer(add_indicator=True)`, `MissingIndicator` |
#
# Bu araçlarda boşluk genellikle `NaN` ile gösterilir. `KNNImputer`, boşluğu benzer satırlara
# bakarak doldurur. `HistGradientBoostingClassifier` gibi bazı modeller ise boşluklu tabloyu
# doldurulmadan kabul eder.
#
# ## Özet
#
# Aşağıdaki katkılar AUC cinsindendir ve otuz taze tabloda ölçülmüştür.
#
# - Öğrenen bir adım iki parçadır: `ogren` eğitim satırlarından öğrenir, `f` öğrenileni her satıra
#   aynen uygular.
# - Lojistik regresyonda sıfır yazmak ortancadan kötü (−0,0134; [−0,0172; −0,0097]), bölge ortancası
#   biraz daha iyi (+0,0031; [+0,0014; +0,0048]). Ağaçta hiçbir yolu ortancadan ayırt edemedik.
# - Satır atmak doldurmanın yerini tutmaz; boşluğu olan yeni abone için de tahmin gerekir.
# - Boşluklar etikete bağlıyken gösterge lojistik regresyona kazandırdı (+0,0311; [+0,0246;
#   +0,0375]). Bu bağ tahmin anında yoksa kaybettirdi (−0,0151; [−0,0207; −0,0096]).
# - Ortancayı sızdırmak ağacın puanını ölçülebilir biçimde şişirmedi; etikete göre doldurmak şişirdi
#   (+0,0921; [+0,0768; +0,1073]).
#
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri tanımlar; alıştırmalardan önce onu çalıştırın.


# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import Veri, alistirma


@alistirma
def denetle_1(ogren):
    satirlar = [{"ort_tuketim": t, "supheli": 0} for t in (0.0, 10.0, None, 50.0)]
    sonuc = ogren(Veri(satirlar, sutunlar=["ort_tuketim"], etiket="supheli"))
    assert sonuc is not None, "İşleviniz bir değer döndürmüyor."
    assert sonuc != 15, "Boşlukları paydaya katmayın; bilinen değerlerin sayısına bölün."
    assert sonuc != 30, "Sıfır gerçek bir değerdir; boşlukları 'is None' ile ayırın."
    assert abs(sonuc - 20) < 1e-9, "Verilen kümedeki bilinen tüketimlerin ortalamasını döndürün."


@alistirma
def denetle_2(adimlar):
    egitim = hazirla(bosluklu, adimlar).egitim
    assert "eksik_mi" in egitim.sutunlar, "Listede gosterge adımı da bulunmalı."
    assert any(egitim.sutun("eksik_mi")), "Gösterge hep sıfır; onu doldurmadan önce hesaplayın."
    beklenen = hazirla(bosluklu, [sifirla]).egitim.sutun("ort_tuketim")
    assert egitim.sutun("ort_tuketim") == beklenen, "Boşlukları sifirla adımıyla doldurun."


@alistirma
def denetle_3(yanit):
    secilen = set(yanit.upper()) & set("ABCD")
    assert "A" not in secilen, "A'da ortanca eğitimden geliyor; onu sınamaya uygulamak doğrudur."
    assert "C" not in secilen, "C'deki boşluk denetimden önce oluşuyor; tahmin anında da bilinir."
    assert "B" in secilen, "Çapraz doğrulamada her katın ayrılmış satırları ortancaya katılıyor mu?"
    assert "D" in secilen, "Denetimden sonra silinen bir değerin boşluğu tahmin anında var mıdır?"


# %% [markdown]
# ### Alıştırma 1: Ortalamayla doldurmak
#
# Verilen kümedeki bilinen `ort_tuketim` değerlerinin ortalamasını döndüren `ortalamayi_ogren`
# işlevini yazın. Sonra onunla bir adım kurun ve lojistik regresyonun AUC'sine katkısını, ortancaya
# göre, çapraz doğrulamayla ölçün.


# %% tags=["alistirma"]
def ortalamayi_ogren(egitim):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_1(ortalamayi_ogren)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `ortancayi_ogren` işlevine bakın. Boşluklar ne toplama ne de paydaya girmelidir; sıfırlar ise
# ikisine de girer.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def ortalamayi_ogren(egitim):
#     return fmean(bilinenler(egitim))
#
#
# denetle_1(ortalamayi_ogren)
# ortalamayla = donustur("ort_tuketim", doldur, ogren=ortalamayi_ogren)
# aday = {"ortalama": [rastgele_sil, ortalamayla]}
# ayarlar = {"model": lojistik(), "olcut": auc, "tekrarlar": range(1, 5)}
# sonuc = capraz_dogrula(bolme, aday, taban=ORTANCA, **ayarlar)
# goster(sonuc)
# assert sonuc["ortalama"].karar == "belirsiz"
# assert abs(ortalamayi_ogren(bosluklu.egitim) - ortancayi_ogren(bosluklu.egitim)) < 1
# ```
#
# Bu sütunda ortalama ile ortanca arasında bir metreküpten az fark var ve iki yolu birbirinden ayırt
# edemiyoruz. Sütunda birkaç çok büyük değer olsaydı ortalama onlara doğru kayardı; böyle değerleri
# [Aykırı Değerler](2_5_aykiri_deger.ipynb) dersinde ele alacağız.
#
# </details>
#
# ### Alıştırma 2: Gösterge sıfırı kurtarır mı?
#
# `bosluklu` bölmesine hem eksiklik göstergesini ekleyen hem de boşluklara sıfır yazan adım
# listesini kurun. Sonra bu listeyi taze tablolarda, lojistik regresyonla, yalnızca sıfır yazmaya
# karşı ölçün. Boşluklar rastgele olduğu hâlde gösterge işe yarayabilir mi? Ölçmeden önce dersin ilk
# şekline bakıp tahmin edin.

# %% tags=["alistirma"]
adimlar = None
denetle_2(adimlar)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `gosterge` ile `sifirla` hazır. İkinci adım, birincinin bıraktığı tabloyu görür.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# adimlar = [gosterge, sifirla]
# denetle_2(adimlar)
# aday = {"gösterge ve sıfır": [rastgele_sil, *adimlar]}
# sonuc = karsilastirma(tazeler, aday, [rastgele_sil, sifirla], "lojistik")
# goster(sonuc)
# assert sonuc["gösterge ve sıfır"].karar == "kazanç"
# ```
#
# Taze tablolarda gösterge kazandırıyor. Boşluk etiket hakkında bir şey söylemiyor; ama göstergenin
# kendi katsayısı, sıfıra konan aboneleri ayrıca düzeltebiliyor. Böylece tüketimin katsayısı onlara
# uymak zorunda kalmıyor.
#
# </details>
#
# ### Alıştırma 3: Hangileri sızıntı?
#
# Sızıntı içeren durumların harflerini tek bir metin olarak yazın, örneğin `"AC"`.
#
# - **A.** Eğitim kümesinin ortancası, sınama kümesindeki boşluklara da yazılıyor.
# - **B.** Eğitim ve doğrulama satırları ortak ortancalarıyla bir kez dolduruluyor, sonra bu
#   satırlarda çapraz doğrulama yapılıyor.
# - **C.** Denetimden önceki son ziyarette sayacın okunamadığını bildiren bir gösterge ekleniyor.
# - **D.** Şüpheli bulunanların memnuniyet puanı sonradan siliniyor; modele bu puanın eksiklik
#   göstergesi veriliyor.

# %% tags=["alistirma"]
yanit = None
denetle_3(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Her durumda iki soru sorun: Ölçümde kullanılan satırlar öğrenmeye katıldı mı? Bu bilgi denetimden
# önce elimizde olur muydu?
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# yanit = "BD"
# denetle_3(yanit)
# ```
#
# B'de sınama kümesine dokunulmuyor, ama her katın ayrılmış satırları ortancaya katılmış oluyor.
# Etkisi küçük olsa da bu bir sızıntıdır; doldurma her katta yeniden öğrenilmelidir. D'de boşluk
# etiketin sonucudur, yani hedef sızıntısı vardır. A doğru yöntemin ta kendisidir; C'deki bilgi de
# tahmin anında elimizdedir.
#
# </details>
#
# ## Sonraki Adım
#
# Artık her hücrede bir sayı var, ama bu sayıların birimleri birbirini tutmuyor: kimi metreküp, kimi
# kişi, kimi puan. [Ölçekleme](2_2_olcekleme.ipynb) dersinde bunun hangi modeller için sorun
# olduğunu soracak, yine eğitim satırlarından öğrenen bir adım yazacağız.

# %% [markdown]
# # Kategori Kodlama
#
# Modellerimiz sayılarla çalışır: ağaç bir sayıyı eşikle karşılaştırır, lojistik regresyon onu bir
# katsayıyla çarpar. Abonenin bölgesi ise bir addır. Değerleri böyle belirli adlardan ya da
# kodlardan oluşan alana **kategorik değişken** (*categorical variable*), bu adları sayıya çevirmeye
# **kategori kodlama** (*categorical encoding*) denir.
#
# Sorumuz şu: **Bir ad, modele olmayan bir sıra dayatmadan ve etiketi ele vermeden nasıl sayıya
# çevrilir?**
#
# Dersin sonunda gösterge, sıra ve hedef kodlamayı yazabilecek, eğitimde görülmemiş bir kategoriye
# ne olacağını belirleyebilecek ve hedef kodlamadaki sızıntıyı ölçüp önleyebileceksiniz. Beş
# bölgeyle başlayacak, sonra 150 mahalleye geçeceğiz.
#
# Ölçütümüz AUC, modellerimiz lojistik regresyon ile derinliği 6 olan ağaç. Karşılaştırmaların
# çoğunu yirmi taze tabloda yapacağız. Bunu yalnızca tablomuz kurgusal olduğu için yapabiliyoruz;
# gerçek bir projede elinizde çapraz doğrulama olur. Dersin kendi sınama kümesinde hiç ölçüm
# yapmayacağız.

# %%
from collections import Counter
from random import Random
from statistics import fmean

from uretme_core import (
    Bolme,
    Tablo,
    aboneler,
    agac,
    auc,
    bagimsiz_karsilastir,
    bol,
    capraz_dogrula,
    cikar,
    dogruluk,
    goster,
    hazirla,
    katki_tablosu,
    lojistik,
    olc,
    oznitelik,
    oznitelikler,
    sizdir,
    taze_tablolar,
)

veri = aboneler(ekler=["mahalle"])
bolme = bol(veri)
tazeler = [bol(tablo) for tablo in taze_tablolar(20, ekler=["mahalle"])]


def tazelerde(adaylar, model, taban=()):
    return bagimsiz_karsilastir(
        tazeler, adaylar, kume="sinama", model=model, olcut=auc, taban=taban
    )


# %% [markdown]
# ## Beş Bölge, İki Kodlama
#
# **Sıra kodlama** (*ordinal encoding*) kategorileri dizer ve her birine sıra numarasını verir. Tek
# bir sütun yeter. **Gösterge kodlama** (*one-hot encoding*) ise her kategoriye ayrı bir sütun açar;
# abonenin kendi kategorisinin sütunu 1, öbürleri 0 olur. Tablodaki `b_kuzey` ve dört kardeşi böyle
# üretilmiştir. Şimdi onları `bolge_ad` alanından kendimiz üreteceğiz.
#
# İki kodlama da bir şey öğrenir: hangi kategorilerin var olduğunu. Bu listeyi eğitim satırlarından
# çıkarıyor ve alfabe sırasına diziyoruz. Göstergeler için `oznitelikler` kullanıyoruz; bu adım,
# işlevin döndürdüğü sözlüğün her anahtarına bir sütun açar.


# %%
def bolgeleri_ogren(egitim):
    return sorted(set(egitim.sutun("bolge_ad")))


def sira_kodu(satir, bolgeler):
    return bolgeler.index(satir["bolge_ad"]) if satir["bolge_ad"] in bolgeler else -1


def gostergeler(satir, bolgeler):
    return {bolge: int(satir["bolge_ad"] == bolge) for bolge in bolgeler}


sira = oznitelik("bolge_sira", sira_kodu, ogren=bolgeleri_ogren)
gosterge = oznitelikler("bolge", gostergeler, ogren=bolgeleri_ogren)

BOLGELER = bolgeleri_ogren(bolme.egitim)
kodlu = hazirla(bolme, [sira, gosterge]).egitim
assert all(kodlu.sutun(f"bolge_{b}") == kodlu.sutun(f"b_{b}") for b in BOLGELER)

satirlar = []
for bolge in BOLGELER:
    grup = kodlu.suz(lambda s, b=bolge: s["bolge_ad"] == b)
    kodlar = " ".join(str(grup[0][f"bolge_{b}"]) for b in BOLGELER)
    satirlar.append([bolge, grup[0]["bolge_sira"], kodlar, len(grup), fmean(grup.etiketler)])
goster(
    Tablo(
        ["bölge", "sıra kodu", "göstergeler", "abone", "şüpheli payı"],
        satirlar,
        bicim={"şüpheli payı": ".1%"},
        baslik="Eğitim kümesinde beş bölge ve kodları",
    )
)

# %% [markdown]
# Hücredeki `assert`, ürettiğimiz göstergelerin tablodakilerle aynı olduğunu doğruluyor.
#
# Sıra kodu, söylemek istemediğimiz şeyler de söyler: güney, doğu ile kuzeyin tam ortasındadır;
# merkez, güneyin iki katıdır. Lojistik regresyon bu sütuna tek bir katsayı verir, dolayısıyla kod
# büyüdükçe olasılığı ya hep artırır ya hep azaltır. Oysa şüpheli payı %7,1'den %47,1'e çıkıyor,
# sonra %10,6'ya iniyor. Göstergelerle her bölge kendi katsayısını alır. Ağaç ise art arda iki
# eşikle ortadaki bir kodu ayırabilir; yanlış sıra ona yalnızca fazladan düğüm bölmesine mal olur.
#
# Bunu iki durumda ölçelim: bölge modelin tek girdisiyken ve öbür altı sütunun yanındayken. Karar
# öncesi çizgi ikisinde de gösterge kodlamadır. Bölgeyi tümüyle atmayı da deneyeceğiz. `cikar`,
# sütunları modelin girdisinden çıkarır; değerleri satırda kalır ve sonraki adımlar onları
# okuyabilir.

# %%
sutunsuz = cikar(*veri.sutunlar)
bolgesiz = cikar(*(f"b_{b}" for b in BOLGELER))
MODELLER = {"lojistik": lojistik(), "ağaç": agac()}

tek_basina, birlikte = {}, {}
for ad, model in MODELLER.items():
    tek_basina |= tazelerde({f"{ad}, sıra kodu": [sutunsuz, sira]}, model, [sutunsuz, gosterge])
    birlikte |= tazelerde(
        {f"{ad}, sıra kodu": [bolgesiz, sira], f"{ad}, bölgesiz": [bolgesiz]}, model
    )
goster(katki_tablosu(tek_basina, baslik="Yalnızca bölge: göstergelere göre AUC, 20 taze tablo"))
goster(
    katki_tablosu(
        birlikte, baslik="Öbür altı sütunla birlikte: göstergelere göre AUC, 20 taze tablo"
    )
)

# %% [markdown]
# Bölge tek girdiyken sıra kodu lojistik regresyonun AUC'sini 0,6993'ten 0,5197'ye, neredeyse yazı
# tura düzeyine indiriyor: fark −0,1796, aralığı [−0,2042; −0,1551]. Ağacın AUC'si ise yirmi
# tablonun hiçbirinde değişmiyor; beş bölgeyi ayırmaya derinliği fazlasıyla yetiyor.
#
# Öbür sütunlar gelince fark küçülüyor. Lojistik regresyonda sıra kodunun bedeli −0,0047, aralığı
# [−0,0091; −0,0003]; sıfırı kıl payı dışarıda bırakıyor. Ağaçtaki +0,0071 ise belirsiz: [−0,0050;
# +0,0192]. Bundan "kodlama önemsizdir" sonucu çıkmaz. Bölgeyi tümüyle atmanın bedelini bile
# sıfırdan ayırt edemiyoruz: lojistik regresyonda −0,0037, aralığı [−0,0085; +0,0012]. Tablo
# üretilirken bölge, şüphe puanına hem doğrudan hem de tüketim düzeyi yoluyla katıldı; ikinci yoldan
# gelen bilgi `ort_tuketim` sütununda zaten var. Bu tabloda bölge öbür sütunlara az şey katıyor;
# sıra kodunun kaybettirebileceği bilgi de az.
#
# Kategoriler azsa ve doğal bir sıraları yoksa göstergelerle başlayın. Sıra kodunu, `memnuniyet`
# gibi gerçekten sıralı alanlara saklayın; o zaman da sırayı alfabeye bırakmayıp kendiniz verin.
#
# ## Eğitimde Görülmemiş Kategori
#
# Model kullanıma girdikten sonra idare yeni bir bölgeye su vermeye başlayabilir. İşlevlerimiz bu
# durumda durmuyor: göstergelerin hepsi 0, sıra kodu −1 oluyor. Peki model bu sayılardan ne anlıyor?
# Bölgeleri sırayla eğitimden çıkaralım ve yalnızca bölgeye bakan lojistik regresyonun, tanımadığı
# bölgenin abonelerine verdiği olasılığa bakalım.

# %%
satirlar = []
for bolge in BOLGELER:
    bilinen = bolme.egitim.suz(lambda s, b=bolge: s["bolge_ad"] != b)
    yeni = bolme.dogrulama.suz(lambda s, b=bolge: s["bolge_ad"] == b)
    eksik = Bolme(bilinen, yeni)
    olasiliklar = [
        olc(hazirla(eksik, [sutunsuz, adim]), kume="dogrulama", model=lojistik()).olasiliklar[0]
        for adim in (gosterge, sira)
    ]
    satirlar.append([bolge, fmean(yeni.etiketler), fmean(bilinen.etiketler), *olasiliklar])
basliklar = ["görülmeyen bölge", "gerçek pay", "eğitimdeki pay", "göstergelerle", "sıra koduyla"]
goster(
    Tablo(
        basliklar,
        satirlar,
        bicim=dict.fromkeys(basliklar[1:], ".1%"),
        baslik="Tanınmayan bölgeye verilen şüphe olasılığı",
        notlar=["Gerçek pay, o bölgenin doğrulama satırlarındandır."],
    )
)

# %% [markdown]
# Göstergelerin hepsi sıfır olunca hiçbir bölgenin katsayısı toplama girmiyor; geriye modelin
# herkese eklediği sabit kalıyor ve olasılık, eğitimdeki şüpheli payına yakın çıkıyor. Bu, "bu
# bölgeyi tanımıyorum" demenin makul bir yoludur, ama doğru yanıtı vermez: doğunun gerçek payı
# %40,4, tahmin %14,8. Sıra kodunda ise model −1'i "ilk bölgeden de önce gelen bölge" diye okuyor ve
# öğrendiği eğilimi oraya uzatıyor. Payı %3,2 olan batıya %39,7, doğuya %4,3 veriyor. Öbür üç
# bölgede gerçeğe göstergelerden daha yakın düşüyor; ancak model o bölgeleri de hiç görmedi, verdiği
# sayı yalnızca kalan adların alfabedeki sırasından doğuyor.
#
# Tanınmayan değer her zaman yeni bir bölge de değildir: "Kuzey" ile "kuzey" işlevlerimiz için iki
# ayrı addır. Bu yüzden tanınmayan değerlere ne vereceğinizi önceden belirleyin ve kaç tane
# geldiklerini sayın.
#
# ## Yüz Elli Mahalle
#
# `mahalle` alanı 150 ayrı değer alıyor. Göstergelerle kodlasak 756 eğitim satırı için, neredeyse
# tamamı sıfır olan yüz elliye yakın sütun açardık. **Hedef kodlama** (*target encoding*) tek
# sütunla yetinir: her kategorinin yerine, o kategorideki şüpheli payını yazar.
#
# Baştan söyleyelim: mahalleler abonelere kurayla dağıtıldı ve **etiketle hiçbir ilişkileri yok**.
# Doğru yanıtı bildiğimiz için yöntemi sınayabiliriz. Mahalleden gelen her kazanç yanılsamadır.
#
# Aşağıdaki `m` şimdilik sıfır; ona birazdan döneceğiz. Görülmemiş bir mahalleye bütün satırların
# şüpheli payını, kısaca *genel payı* veriyoruz.


# %%
def paylari_ogren(kategoriler, etiketler, m=0):
    genel = fmean(etiketler)
    abone = Counter(kategoriler)
    supheli = Counter(k for k, y in zip(kategoriler, etiketler) if y == 1)
    return {k: (supheli[k] + m * genel) / (abone[k] + m) for k in abone}, genel


def hedef_kodu(alan, m=0):
    def ogren(egitim):
        return paylari_ogren(egitim.sutun(alan), egitim.etiketler, m)

    def kodla(satir, ogrenilen):
        paylar, genel = ogrenilen
        return paylar.get(satir[alan], genel)

    return oznitelik("kod", kodla, ogren=ogren)


mahalleler = bolme.egitim.sutun("mahalle")
paylar, genel = paylari_ogren(mahalleler, bolme.egitim.etiketler)
yumusak, _ = paylari_ogren(mahalleler, bolme.egitim.etiketler, m=20)

satirlar = []
for mahalle in sorted(paylar)[:7]:
    etiketler = [s["supheli"] for s in bolme.egitim if s["mahalle"] == mahalle]
    satirlar.append([mahalle, " ".join(map(str, etiketler)), paylar[mahalle], yumusak[mahalle]])
goster(
    Tablo(
        ["mahalle", "abonelerin etiketleri", "hedef kodu", "m = 20 ile"],
        satirlar,
        baslik="Eğitim kümesinde ilk yedi mahalle",
        notlar=[
            f"Eğitimde {len(paylar)} mahalle var; mahalle başına "
            f"{Tablo.yaz(len(mahalleler) / len(paylar), '.1f')} abone düşüyor.",
            f"Genel pay: {Tablo.yaz(genel)}",
        ],
    )
)

# %% [markdown]
# M003'ün dört abonesinden biri şüpheli; kodu 0,2500. O abone şüpheli olmasaydı kod sıfır olurdu.
# Demek ki abonenin kodunun içinde **kendi etiketi** var. M005'te durum daha da açık: kodu sıfır
# olan bir eğitim satırı şüpheli olamaz. Mahalle başına 5,1 abone düştüğüne göre her kodun kabaca
# beşte biri, tahmin etmeye çalıştığımız yanıtın kendisidir. Bu, [Eksik
# Değerler](2_1_eksik_deger.ipynb) dersinde tanıştığımız **hedef sızıntısıdır**: kodun bu parçası
# etiketin sonucudur ve tahmin anında elimizde olmayacaktır.
#
# ### Yanlış yol: payları bütün satırlardan öğrenmek
#
# En kolay yapılan hata, sütunu tablonun tamamında hesaplayıp tabloyu ondan sonra bölmektir.
# `sizdir` bir adımı bilerek böyle çalıştırır. Yanına aynı adımın yalnızca eğitim satırlarından
# öğrenen biçimini koyalım; başka hiçbir önlem almadığı için ona *yalın* kodlama diyeceğiz.

# %%
yalin = hedef_kodu("mahalle")
sizintili = sizdir(yalin)

ILK_IKI = {"bütün satırlardan": [sizintili], "yalın": [yalin]}
capraz = capraz_dogrula(bolme, ILK_IKI, tekrarlar=range(1, 5), model=lojistik(), olcut=auc)
goster(capraz.tablo("Mahallenin hedef kodu, lojistik regresyon"))

# %% [markdown]
# İçinde hiçbir bilgi olmayan alan AUC'yi +0,0701 artırmış görünüyor; aralığı [+0,0489; +0,0914] ve
# yirmi katın yirmisinde artış var. Çapraz doğrulama da güven aralığı da bizi uyarmadı.
# Uyaramazlardı: ayrılmış satırların etiketleri, ölçüm başlamadan kodlarına girmişti. Aralık
# rastlantının payını ölçer, yanlış kurulmuş bir deneyi düzeltmez. Yarın gelecek abonenin etiketi
# ise henüz bilinmediği için koduna giremeyecek.
#
# ### Yetmeyen yol: yalnızca eğitim satırlarından öğrenmek
#
# İkinci satır daha şaşırtıcı. Kurala uyduk ve ölçüm artık dürüst, ama model bozuldu: −0,0524,
# aralığı [−0,0843; −0,0204]. Çünkü eğitim satırlarının kodunda kendi etiketleri hâlâ duruyor. Model
# bu sütuna güvenmeyi öğreniyor; ayrılmış satırlarda ise aynı sütun gürültüden ibaret. İki onarım
# deneyeceğiz.
#
# ### Birinci onarım: yumuşatmak
#
# Dört aboneden hesaplanan bir paya pek güvenilmez. **Yumuşatma** (*smoothing*), her mahalleye
# şüpheli payı genel paya eşit olan $m$ hayalî abone ekler:
#
# $$\text{kod} = \frac{\text{şüpheli sayısı} + m \cdot \text{genel pay}}{\text{abone sayısı} + m}$$
#
# Küçük mahallelerin kodu genel paya yaklaşır, kalabalık mahallelerinki az değişir. Biz $m = 20$
# alıyoruz; bu değeri aramadık, baştan sabitledik. Yukarıdaki tablonun son sütununda M001'in kodu
# 0,5000'den 0,2685'e iniyor, M005'inki sıfırdan 0,1778'e çıkıyor.
#
# ### İkinci onarım: kat dışı kodlamak
#
# **Kat dışı kodlama** (*out-of-fold encoding*) sorunun kaynağına gider: hiçbir satırın kodu kendi
# etiketinden hesaplanmaz. Eğitim satırlarını beş kata ayırır, her katın kodlarını öbür dört kattan
# öğreniriz. Ayrılmış satırlar ise yine bütün eğitim kümesinin paylarını alır.
#
# Bir satırı kodlayan işlev etiketi göremez; etiketleri yalnızca `ogren` görür. Bu yüzden kat dışı
# kodları `ogren` içinde hesaplıyor ve abone numarasıyla saklıyoruz. Numarası sözlükte bulunan satır
# eğitim satırıdır. Bu yol, her abonenin tabloda tek bir satırı olmasına dayanır.


# %%
def kat_disi_kodu(alan, m=0, kat=5):
    def ogren(egitim):
        satirlar = list(zip(egitim.sutun("no"), egitim.sutun(alan), egitim.etiketler))
        Random(0).shuffle(satirlar)
        kodlar = {}
        for k in range(kat):
            _, kategoriler, etiketler = zip(*(s for i, s in enumerate(satirlar) if i % kat != k))
            paylar, genel = paylari_ogren(kategoriler, etiketler, m)
            for no, kategori, _ in satirlar[k::kat]:
                kodlar[no] = paylar.get(kategori, genel)
        return kodlar, *paylari_ogren(egitim.sutun(alan), egitim.etiketler, m)

    def kodla(satir, ogrenilen):
        kodlar, paylar, genel = ogrenilen
        if satir["no"] in kodlar:
            return kodlar[satir["no"]]
        return paylar.get(satir[alan], genel)

    return oznitelik("kod", kodla, ogren=ogren)


DORT = {
    **ILK_IKI,
    "yumuşatılmış": [hedef_kodu("mahalle", m=20)],
    "kat dışı": [kat_disi_kodu("mahalle")],
}

# %% [markdown]
# İki onarımın etkisini ayrı ayrı görebilmek için kat dışı kodu yumuşatmadık. Model eğitmeden önce
# dört sütunun kendisine bakalım. Mahalle anlamsız olduğuna göre şüphelilerin ortalama kodu öbür
# abonelerinkine yakın çıkmalıdır.


# %%
def ortalama_kodlar(kume):
    ciftler = list(zip(kume.sutun("kod"), kume.etiketler))
    return [fmean(kod for kod, y in ciftler if y == etiket) for etiket in (0, 1)]


ortalamalar = {}
for ad, adimlar in DORT.items():
    hazir = hazirla(bolme, adimlar)
    ortalamalar[ad] = ortalama_kodlar(hazir.egitim), ortalama_kodlar(hazir.dogrulama)
goster(
    Tablo(
        ["kodlama", "eğitim, 0", "eğitim, 1", "doğrulama, 0", "doğrulama, 1"],
        [[ad, *egitim, *dogrulama] for ad, (egitim, dogrulama) in ortalamalar.items()],
        baslik="Kümeye ve etikete göre ortalama mahalle kodu (1: şüpheli)",
        notlar=["Bütün satırlardan öğrenen kod SIZINTILIDIR."],
    )
)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import cizim

sekil, eksenler = cizim.tuval(boy=3.2, sutun=4)
for eksen, (ad, (egitimde, dogrulamada)) in zip(eksenler, ortalamalar.items()):
    eksen.plot([0, 1], egitimde, "o-", label="eğitim")
    eksen.plot([0, 1], dogrulamada, "s--", label="doğrulama")
    eksen.set(xlim=(-0.3, 1.3), ylim=(0.1, 0.42))
    eksen.set_xticks([0, 1], ["değil", "şüpheli"])
    eksen.set_title(ad, fontsize=10)
    eksen.label_outer()
eksenler[0].set_ylabel("Ortalama mahalle kodu")
sekil.legend(*eksen.get_legend_handles_labels(), loc="outside upper center", ncols=2, frameon=False)
cizim.sun(
    sekil,
    alt="Dört kodlamada şüpheli olmayanların ve şüphelilerin ortalama kodu. Bütün satırlardan "
    "öğrenince eğitim çizgisi de doğrulama çizgisi de dik; yalın kodda yalnızca eğitimdeki dik. "
    "Yumuşatınca eğitim çizgisinin eğimi azalıyor; kat dışı kodda eğitim çizgisi hafifçe iniyor.",
)

# %% [markdown]
# Yükselen bir çizgi, kodun etiketi ele verdiğini gösterir. İlk panelde iki çizgi de yükseliyor:
# model sahte bir ilişki öğreniyor, doğrulama kümesi de onu onaylıyor. İkincide ilişki yalnızca
# eğitimde var. Yumuşatma eğitimdeki farkı küçültüyor, ama yok etmiyor. Eğitimdeki şüphelilerin daha
# yüksek kod alması yalnızca kat dışı kodlamada son buluyor. Orada eğitim çizgisi hafifçe iniyor;
# ama bu kadar küçük bir eğim rastlantıdan da doğabilir.
#
# ## Ne Kadarı Rastlantı?
#
# Bu şekil tek bir veri bölmesinden geliyor. Dört kodlamayı yirmi taze tabloda, iki modelle ölçelim.
# Karar öncesi çizgi, mahalleyi hiç kullanmayan on bir sütunlu modeldir.

# %%
taze = {ad: tazelerde(DORT, model) for ad, model in MODELLER.items()}
for ad, sonuc in taze.items():
    goster(sonuc.tablo(f"Mahallenin dört hedef kodu: {ad}"))

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import cizim

sekil, eksenler = cizim.tuval(boy=2.8, sutun=2)
for eksen, (ad, sonuc) in zip(eksenler, taze.items()):
    cizim.araliklar(eksen, sonuc)
    eksen.set(xlim=(-0.14, 0.08), title=ad, xlabel="AUC katkısı ve %95 aralığı")
    eksen.set_yticks(range(4), ["bütün satırlardan\n(SIZINTILI)", *list(sonuc)[1:]])
    eksen.label_outer()
cizim.sun(
    sekil,
    alt="Dört kodlamanın AUC katkıları. İki modelde de sızıntılı kod sıfırın sağında, yalın kod "
    "solunda, kat dışı kod sıfıra yakın. Yumuşatılmış kod lojistik regresyonda sıfıra yakın, "
    "ağaçta belirgin biçimde solda.",
)

# %% [markdown]
# Sızıntılı kod iki modelde de kazanç gibi görünüyor, yalın kod ikisinde de kaybettiriyor. Yumuşatma
# lojistik regresyondaki kaybı −0,0020'ye indiriyor, aralığı [−0,0040; −0,0001]; ağaçta ise kayıp
# sürüyor: −0,0752, aralığı [−0,1002; −0,0502]. Kat dışı kodun katkısı lojistik regresyonda −0,0003,
# [−0,0023; +0,0017]; ağaçta +0,0015, [−0,0184; +0,0213]. İkisi de sıfırdan ayırt edilemiyor.
# Anlamsız bir alandan beklediğimiz de buydu; yine de ağacın aralığı küçük bir kaybı dışlayacak
# kadar dar değil. İlk tablonun altındaki ölçek uyarısına birazdan döneceğiz.
#
# Kodlamaları birbiriyle karşılaştırmak için eşleştirilmiş farklarına bakalım. Aynı tahminleri
# doğrulukla da puanlayıp abone sayısına çevirelim.

# %%
farklar = {
    f"{ad}, {aday}": sonuc.tabanla("yalın")[aday]
    for ad, sonuc in taze.items()
    for aday in ("bütün satırlardan", "yumuşatılmış", "kat dışı")
}
goster(katki_tablosu(farklar, baslik="Yalın koda göre AUC"))

satirlar = [
    [f"{ad}, {aday}", 252 * k.ortalama, [252 * uc for uc in k.aralik], k.karar]
    for ad, sonuc in taze.items()
    for aday, k in sonuc.olcutle(dogruluk).items()
]
goster(
    Tablo(
        ["kodlama", "net abone", "%95 aralık", "karar"],
        satirlar,
        bicim={"net abone": "+.1f", "%95 aralık": "+.1f"},
        baslik="Mahallesiz modele göre, 252 abonede doğru bilinenler",
        notlar=["Bütün satırlardan öğrenen kod SIZINTILIDIR."],
    )
)

# %% [markdown]
# Sızıntının yol açtığı şişme, aynı adımın sızıntılı ve dürüst ölçümleri arasındaki farktır.
# Lojistik regresyonda 0,8556 bildirirdik; dürüst ölçüm 0,7518 veriyor. Şişme +0,1037, aralığı
# [+0,0930; +0,1144]. Abone sayısıyla söylersek, 252 abonede 5,7 abone kazandığımızı sanırken 7,4
# abone kaybediyoruz; aralıkları [+4,2; +7,3] ve [−10,1; −4,7]. Yalın koddan kat dışı koda geçmek
# ise AUC'yi lojistik regresyonda +0,0608, [+0,0507; +0,0709]; ağaçta +0,1043, [+0,0803; +0,1283]
# artırıyor.
#
# ### Yumuşatma ağaca neden yetmedi?
#
# Yumuşatma ağaca, yalın koda göre yalnızca +0,0277 kazandırdı; aralığı [+0,0103; +0,0451].
# Mahallelerin hepsi küçük olduğundan yumuşatma bütün kodları genel paya benzer bir oranda
# yaklaştırır. Sütun daralır, ama kodların sırası büyük ölçüde korunur: yukarıdaki yedi mahalleden
# kodu en yüksek olan dördü, yumuşatınca da aynı sırada. Ağaç da yalnızca sıraya bakar. Lojistik
# regresyonun ise dar bir sütundan yararlanmak için büyük bir katsayıya gereksinimi vardır ve cezası
# büyük katsayıları dizginler. Bu açıklama doğruysa sütunu yeniden genişletmek zararı geri
# getirmelidir. Beş abonesi olan bir mahallede yirmi hayalî abone farkları beşte birine indirir;
# öyleyse yumuşatılmış kodu beşle çarpalım.

# %%
bes_kati = [oznitelik("genis_kod", lambda s: 5 * s["kod"]), cikar("kod")]
genis = tazelerde({"kod × 5": [*DORT["yumuşatılmış"], *bes_kati]}, lojistik(), DORT["yumuşatılmış"])
goster(katki_tablosu(genis, baslik="Yumuşatılmış koda göre AUC: lojistik, 20 taze tablo"))

# %% [markdown]
# Sütuna hiçbir bilgi eklemedik, yalnızca birimini değiştirdik; zararın çoğu geri geldi: −0,0452,
# aralığı [−0,0529; −0,0374]. Demek ki etiket yumuşatılmış kodun içinde duruyordu ve modeli ondan
# ceza koruyordu. Sütunu genişleten bir [ölçekleme](2_2_olcekleme.ipynb) adımından da aynı zararı
# beklemeliyiz. Yumuşatma, küçük kategorilerin payını daha az oynak kılar; kat dışı kodlamanın
# yerini tutmaz.
#
# ### Kategori gerçekten bilgi taşıyorsa
#
# Anlamsız bir alanda zarar vermemek yetmez; sütunu atmak da bunu sağlardı. Kat dışı kodlamanın var
# olan bilgiyi koruduğunu da görmeliyiz. Abonelerin, numara sırasıyla ellişer numaralık kayıt
# defterlerine yazıldığını düşünün. Tablo üretilirken şüphe puanına abone numarası bilerek katıldığı
# için defter etiketle ilişkilidir ve on bir sütunun hiçbiri bunu bilmez. Defteri sırasız bir ad
# gibi kodlayalım.

# %%
defter = [oznitelik("defter", lambda s: f"D{(s['no'] - 10001) // 50}"), cikar("defter")]
print("Defter sayısı:", len(set(hazirla(bolme, defter).egitim.sutun("defter"))))
defterle = tazelerde({"defter, kat dışı": [*defter, kat_disi_kodu("defter")]}, lojistik())
goster(defterle.tablo("Bilgi taşıyan bir kategori: lojistik"))

# %% [markdown]
# Bu kez katkı gerçek: +0,0119, aralığı [+0,0089; +0,0150]; AUC yirmi tablonun yirmisinde artıyor.
# Aynı yöntem, bilgi taşımayan alanda kazanç uydurmadı, bilgi taşıyan alanda ise kazancı buldu.
# Yalnız bu ölçümde ayrılmış aboneler eğitimdekilerle aynı defterlerden geliyor. Yeni açılan bir
# defter görülmemiş bir kategoridir ve genel payı alır; zamanla değişen veriyi [Zaman
# Kayması](3_4_zaman_kaymasi.ipynb) dersinde ele alacağız.
#
# ## Başka Araçlarla
#
# | bu derste | scikit-learn ile |
# |---|---|
# | gösterge kodlama | `OneHotEncoder(handle_unknown="ignore")` |
# | sıra kodlama | `OrdinalEncoder(handle_unknown="use_encoded_value", unknown_value=-1)` |
# | yalın ya da yumuşatılmış kod | `TargetEncoder(smooth=m).fit(X, y).transform(X)` |
# | kat dışı kod | `TargetEncoder(smooth=m).fit_transform(X, y)` |
#
# İlk iki kodlayıcı, `handle_unknown` verilmezse görülmemiş kategoride hata verir. `TargetEncoder`
# varsayılan olarak beş kat kullanır ve yumuşatmayı veriden belirler (`smooth="auto"`).
#
# Tablonun son iki satırındaki çağrılar aynı işi yapıyor gibi görünür, ama aralarındaki fark bu
# derste ölçtüğümüz farktır. `Pipeline`, eğitim satırlarında `fit_transform`, ayrılmış satırlarda
# `transform` çağırır.
#
# ## Özet
#
# - Sıra kodu, olmayan bir sırayı modele dayatır. Lojistik regresyonda bunun bedeli bölge tek
#   girdiyken −0,1796 AUC, [−0,2042; −0,1551]; öbür sütunların yanında −0,0047, [−0,0091; −0,0003].
# - Görülmemiş kategoriye verilen kod da bir tahmindir; onu bilerek seçin.
# - Bütün satırlardan öğrenilen hedef kodu, anlamsız bir alanı lojistik regresyonda +0,0426 AUC
#   kazandırıyormuş gibi gösterdi: [+0,0366; +0,0486]. Çapraz doğrulama bu sızıntıyı yakalamadı.
# - Yalnızca eğitim satırlarından öğrenmek ölçümü düzeltir, modeli düzeltmez: −0,0611, [−0,0714;
#   −0,0508]. Yumuşatma da etiketi kodun içinden çıkarmaz.
# - Kat dışı kodlamada hiçbir satırın kodu kendi etiketinden hesaplanmaz. Lojistik regresyonda
#   anlamsız mahallenin katkısı sıfırdan ayırt edilemedi: −0,0003, [−0,0023; +0,0017]. Bilgi taşıyan
#   defter +0,0119 kazandırdı: [+0,0089; +0,0150].
#
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri tanımlar; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import alistirma


@alistirma
def denetle_1(kucuk, buyuk):
    assert (kucuk, buyuk) != (0.5, 0.5), "Bunlar yalın paylar; on hayalî aboneyi de katın."
    assert abs(kucuk - 1 / 12) > 0.001, "Hayalî abonelerin şüphelilerini kesrin payına ekleyin."
    assert abs(kucuk - 0.25) < 0.001, (
        "Küçük mahallede kesrin payı 1 + 10 × 0,2, paydası 2 + 10 olur."
    )
    assert abs(buyuk - 0.47) < 0.001, "Büyük mahalleye de aynı on hayalî aboneyi ekleyin."


@alistirma
def denetle_2(ogren, kodla):
    ogrenilen = ogren(bolme.egitim)
    assert ogrenilen is not None, "sikliklari_ogren bir değer döndürmüyor."
    kod = kodla({"mahalle": "M001"}, ogrenilen)
    assert kod is not None, "siklik_kodu bir değer döndürmüyor."
    assert kod != 4, "Abone sayısını eğitim satırlarının sayısına bölün."
    assert abs(kod - 4 / 756) < 1e-6, (
        "M001'in kodu 4 / 756 olmalı; etiketleri değil, aboneleri sayın."
    )
    try:
        yeni = kodla({"mahalle": "M999"}, ogrenilen)
    except KeyError:
        yeni = None
    assert yeni == 0, "Eğitimde görülmemiş bir mahallenin kodu 0 olmalı."


@alistirma
def denetle_3(f):
    kodlar = f([1, 0, 0, 1, 0])
    assert kodlar is not None, "İşleviniz bir değer döndürmüyor."
    kodlar = [round(kod, 6) for kod in kodlar]
    assert kodlar != [0.4] * 5, "Her abonenin kendi etiketini toplamdan çıkarın."
    assert kodlar != [0.2, 0.4, 0.4, 0.2, 0.4], (
        "Aboneyi paydadan da çıkarın: geriye dört abone kalır."
    )
    assert kodlar == [0.25, 0.5, 0.5, 0.25, 0.5], "Her aboneye öbürlerinin şüpheli payını verin."
    assert list(f([0, 1])) == [1, 0], "İşleviniz başka uzunluktaki listelerde de çalışmalı."


# %% [markdown]
# ### Alıştırma 1: Elle yumuşatma
#
# Genel pay beşte bir, $m = 10$ olsun. Küçük bir mahallenin 2 abonesinden 1'i, büyük bir mahallenin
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
# ```
#
# İki mahallede de abonelerin yarısı şüpheli. Küçük mahallenin kodu dörtte bire iniyor, büyüğünki
# yarıya yakın kalıyor. Yumuşatma asıl işini böyle, kategorilerin büyüklükleri çok farklıyken görür.
#
# </details>
#
# ### Alıştırma 2: Sıklık kodlama
#
# **Sıklık kodlama** (*frequency encoding*), her kategoriye eğitim satırlarının ne kadarının o
# kategoride olduğunu yazar. `mahalle` için iki işlevi tamamlayın; sonucu yuvarlamayın. Görülmemiş
# bir mahallenin kodu 0 olsun. Bu kodlamayı da kat dışı yapmak gerekir mi?


# %% tags=["alistirma"]
def sikliklari_ogren(egitim):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


def siklik_kodu(satir, sikliklar):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_2(sikliklari_ogren, siklik_kodu)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `Counter(egitim.sutun("mahalle"))` aboneleri sayar. Sözlüğün `get` yöntemi, bulunmayan anahtar
# için sizin seçtiğiniz değeri verir.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def sikliklari_ogren(egitim):
#     return {ad: n / len(egitim) for ad, n in Counter(egitim.sutun("mahalle")).items()}
#
#
# def siklik_kodu(satir, sikliklar):
#     return sikliklar.get(satir["mahalle"], 0)
#
#
# denetle_2(sikliklari_ogren, siklik_kodu)
# siklik = oznitelik("siklik", siklik_kodu, ogren=sikliklari_ogren)
# sonuc = capraz_dogrula(bolme, {"sıklık": [siklik]}, olcut=auc)
# goster(sonuc)
# assert sonuc["sıklık"].karar == "belirsiz"
# ```
#
# Gerekmez: sıklık etiketlere bakılmadan hesaplanır, dolayısıyla satırın etiketini ele veremez.
# Ağaca katkısını da sıfırdan ayırt edemiyoruz.
#
# </details>
#
# ### Alıştırma 3: Yalnızca kendi satırını dışarıda bırakmak
#
# Katlarla uğraşmak yerine her aboneye, kendi kategorisindeki *öbür* abonelerin şüpheli payını
# versek olmaz mı? Bir kategorinin etiketlerini (en az iki tane) alıp bu kodları aynı sırayla veren
# işlevi yazın. `[1, 0, 0, 1, 0]` için çıkan kodlara bakın: etiket gerçekten gizlendi mi?


# %% tags=["alistirma"]
def oburlerinin_payi(etiketler):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_3(oburlerinin_payi)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Toplamdan abonenin kendi etiketini, abone sayısından da biri çıkarın.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def oburlerinin_payi(etiketler):
#     toplam = sum(etiketler)
#     return [(toplam - y) / (len(etiketler) - 1) for y in etiketler]
#
#
# denetle_3(oburlerinin_payi)
# kuzey = bolme.egitim.suz(lambda s: s["bolge_ad"] == "kuzey").etiketler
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
# ## Sonraki Adım
#
# Bu derste modelleri çoğunlukla AUC ile, yani aboneleri ne kadar iyi sıraladıklarıyla ölçtük. Kimin
# denetleneceğine karar vermek için bir de eşik gerekir. [Dengesizlik](2_4_dengesizlik.ipynb)
# dersinde şüphelilerin azınlıkta olmasının bu kararı nasıl etkilediğine bakacağız.

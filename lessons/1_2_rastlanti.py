# %% [markdown]
# # Rastlantı
#
# [Taban Çizgisi](1_1_taban_cizgisi.ipynb) dersinde bir karar ağacı eğittik ve onu ayrılmış
# satırlarda ölçtük. Bundan sonra tabloda sık sık bir şey değiştirecek, ağacı yeniden eğitecek ve
# iki puanı birbirinden çıkaracağız. **Karar öncesi çizgi** artık taban çizgisi değil, değişiklikten
# önceki ağaç olacak; **katkı** yine ayrılmış kümede ölçülen farktır. Ne var ki hiçbir işe yaramayan
# bir değişiklik de puanı oynatır.
#
# Sorumuz şu: **Rastlantı ne kadar büyüktür; bir katkıya inanmak için ne görmemiz gerekir?**
#
# Dersin sonunda iki modeli satır satır karşılaştırabilecek, bir katkının güven aralığını hesaplayıp
# okuyabilecek ve çok sayıda denemenin en iyisine neden kuşkuyla bakmak gerektiğini
# gösterebileceksiniz.
#
# ## Hiçbir Şey Bilmeyen Bir Sütun
#
# İlaç denemelerinde hastaların bir kısmına, içinde etkin madde olmayan bir hap verilir. Bizim boş
# hapımız bir **gürültü sütunu** (*noise column*) olacak: `gurultu()` adımı her aboneye 0 ile 1
# arasında rastgele bir sayı yazar. Bu sayının etiketle ilişkisi olmadığını bildiğimiz için onu
# **kontrol** (*control*) olarak kullanabiliriz.
#
# Yanına iki gerçek değişiklik koyalım: `cikar` adımıyla bir kez `ort_tuketim`, bir kez `oynaklik`
# sütununu modelden çıkaralım. Böylece üç adayımız oluyor. `hazirla`, bir adayın adımlarını veri
# bölmesinin üç kümesine de uygular.

# %%
from collections import Counter
from math import comb, sqrt
from statistics import correlation, fmean, stdev

from uretme_core import (
    Tablo,
    aboneler,
    alistirma,
    auc,
    bagimsiz_karsilastir,
    bol,
    cikar,
    goster,
    gurultu,
    hazirla,
    karsilastir,
    mcnemar,
    olc,
)

veri = aboneler()
bolme = bol(veri)
ADAYLAR = {
    "gürültü": [gurultu()],
    "ort_tuketim yok": [cikar("ort_tuketim")],
    "oynaklik yok": [cikar("oynaklik")],
}

once = olc(bolme, kume="dogrulama")
sonra = {ad: olc(hazirla(bolme, adimlar), kume="dogrulama") for ad, adimlar in ADAYLAR.items()}
goster(
    Tablo(
        ["aday", "eğitimde", "doğrulamada", "katkı"],
        [["(karar öncesi çizgi)", once.egitim, once.ayrilmis, None]]
        + [[ad, o.egitim, o.ayrilmis, o.ayrilmis - once.ayrilmis] for ad, o in sonra.items()],
        bicim={"katkı": "+.4f"},
        baslik="Tek bir veri bölmesinde doğruluk",
        notlar=[f"Doğrulama kümesinde bir abone: {Tablo.yaz(1 / len(bolme.dogrulama))}"],
    )
)

# %% [markdown]
# Gürültü, eğitim doğruluğunu 0,8466'dan 0,8571'e çıkarıyor: ağaç, rastgele sayılarda bile eğitim
# satırlarına uyan sorular bulabiliyor. Doğrulamadaki katkısı ise sıfır. `ort_tuketim`i çıkarmak
# +0,0119, yani 252 abonede üç abone kazandırıyor; `oynaklik`ı çıkarmak üç abone kaybettiriyor. Bu
# tabloya bakıp ortalama tüketimi atmalı mıyız?
#
# ## Kazanılan ve Kaybedilen Aboneler
#
# "Üç abone" net bir sayıdır. Eski ağacın yanıldığı, yenisinin bildiği abonelere **kazanılan**,
# tersine **kaybedilen** diyelim. Üç kazanıp hiç kaybetmemek de, yüz üç kazanıp yüz kaybetmek de net
# üç eder. Hangisinin olduğunu görmek için satırları sayalım.


# %%
def bildi_mi(olcum):
    return [(p > 0.5) == y for p, y in zip(olcum.olasiliklar, olcum.etiketler)]


sayimlar = {ad: Counter(zip(bildi_mi(once), bildi_mi(o))) for ad, o in sonra.items()}
goster(
    Tablo(
        ["aday", "ikisi de doğru", "ikisi de yanlış", "kazanılan", "kaybedilen"],
        [
            [ad, s[True, True], s[False, False], s[False, True], s[True, False]]
            for ad, s in sayimlar.items()
        ],
        baslik="Doğrulama satırlarında eski ve yeni ağaç",
    )
)

# %% [markdown]
# İki ağacın birlikte bildiği ya da birlikte yanıldığı satırlar, hangisinin daha iyi olduğunu
# söylemez. `ort_tuketim` çıkarılınca geriye 15 satır kalıyor: dokuzu kazanılmış, altısı
# kaybedilmiş. İki ağaç denk olsaydı bu satırların her biri, bir yazı tura atışı gibi, eşit
# olasılıkla iki yandan birine düşerdi. Öyleyse soru şudur: Hilesiz bir para, 15 atışta ne sıklıkla
# 9'a 6 ya da daha dengesiz bir sonuç verir?
#
# Önce küçük bir örneği elle çözelim. Dört abone kazanıp bir abone kaybetmiş olalım. Beş atışın 32
# dizilişi vardır. Bunların birinde hiç kayıp yoktur, beşinde tek kayıp vardır; altı diziliş eder.
# Öbür ağacın lehine de altı diziliş vardır. Aradığımız olasılık 12/32'dir. İşlev aynı sayımı
# yapıyor; `comb(n, k)`, n atışta tam k tura gelen dizilişlerin sayısıdır.


# %%
def p_degeri(kazanilan, kaybedilen):
    n = kazanilan + kaybedilen
    kuyruk = sum(comb(n, k) for k in range(min(kazanilan, kaybedilen) + 1))
    return min(1.0, 2 * kuyruk / 2**n)


satirlar = [["elle çözülen örnek", 4, 1, p_degeri(4, 1)]]
for ad, s in sayimlar.items():
    p = p_degeri(s[False, True], s[True, False])
    assert p == mcnemar(once, sonra[ad]).p  # Kitaplık da bu sonucu buluyor.
    satirlar.append([ad, s[False, True], s[True, False], p])

goster(Tablo(["aday", "kazanılan", "kaybedilen", "p"], satirlar, baslik="Kesin McNemar testi"))

# %% [markdown]
# Bu hesaba **kesin McNemar testi** (*exact McNemar test*), çıkan olasılığa **p değeri** (*p-value*)
# denir. Denk iki ağaç, 9'a 6 ya da daha dengesiz bir sonucu 0,6072 olasılıkla verir; ortada
# şaşılacak bir şey yok. Bir farkı ciddiye almak için genellikle p değerinin yirmide birden küçük
# olması beklenir.
#
# p değeri, iki ağacın denk olma olasılığı değildir; *denk olsalardı* böyle bir sonucun ne sıklıkla
# görüleceğidir. Ayrıca test yalnızca eğitilmiş bu iki ağacı karşılaştırır. Eğitim satırları başka
# olsaydı ne çıkacağını söylemez.
#
# ## Tabloyu Yeniden Bölmek
#
# Hangi abonenin eğitime, hangisinin doğrulamaya düştüğü de bir rastlantıydı. Önceki derste
# **yeniden bölme** işini `karsilastir` işlevine bırakmıştık; bu kez döngüyü kendimiz yazacağız.
# `bol(veri, tekrar=1)` aynı satırları başka türlü dağıtır. Gürültü deneyini 100 veri bölmesinde
# yineleyelim.

# %%
eskiler, yeniler = [], []
for tekrar in range(1, 101):
    b = bol(veri, tekrar=tekrar)
    eskiler.append(olc(b, kume="dogrulama").ayrilmis)
    yeniler.append(olc(hazirla(b, [gurultu()]), kume="dogrulama").ayrilmis)
farklar = [yeni - eski for eski, yeni in zip(eskiler, yeniler)]

diziler = {"karar öncesi çizgi": eskiler, "gürültüyle": yeniler, "eşleştirilmiş fark": farklar}
# Eşleştirmeseydik: her puandan, öbür bölmelerin puanlarını çıkaralım.
diziler["eşleştirilmemiş fark"] = [
    yeni - eski for i, eski in enumerate(eskiler) for j, yeni in enumerate(yeniler) if i != j
]
goster(
    Tablo(
        ["doğruluk", "ortalama", "standart sapma", "en küçük", "en büyük"],
        [[ad, fmean(d), stdev(d), min(d), max(d)] for ad, d in diziler.items()],
        baslik="100 yeniden bölme",
        notlar=[f"İki puanın korelasyonu: {Tablo.yaz(correlation(eskiler, yeniler), '.2f')}"],
    )
)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import cizim

sekil, (sol, sag) = cizim.tuval(boy=3.1, sutun=2)
sol.axline((0.78, 0.78), slope=1, color=cizim.GRI, linewidth=1, linestyle=":")
sol.plot(eskiler, yeniler, "o", markersize=4, alpha=0.6)
sol.set(xlabel="Karar öncesi çizgi", ylabel="Gürültüyle", title="Her nokta bir veri bölmesi")
kutular = [(k + 0.5) / 252 for k in range(-31, 32, 2)]
sag.hist(farklar, kutular, density=True, label="eşleştirilmiş")
sag.hist(
    diziler["eşleştirilmemiş fark"],
    kutular,
    density=True,
    histtype="step",
    linewidth=1.5,
    label="eşleştirilmemiş",
)
sag.set(xlabel="Doğruluk farkı", yticks=[], ylim=(0, 41), title="Farkların dağılımı")
sag.legend(frameon=False, loc="upper left")
cizim.sun(
    sekil,
    alt="Solda iki ağacın doğrulukları köşegen boyunca birlikte yükseliyor. Sağda eşleştirilmiş "
    "farkların dağılımı, eşleştirilmemiş farklarınkinin yaklaşık yarısı genişliğinde.",
)

# %% [markdown]
# Hiçbir şey bilmeyen sütun bir bölmede 0,0635 (16 abone) kazandırıyor, bir başkasında 0,0556 (14
# abone) kaybettiriyor. Farkların **standart sapması** (*standard deviation*), yani ortalamadan
# tipik uzaklığı 0,0173; bu da dört abone kadardır. Sorumuzun ilk yanıtı budur: bu ağaçla, 252
# satırda, üç dört abonelik bir fark olağandır.
#
# Soldaki şekilde iki puan birlikte inip çıkıyor, çünkü iki ağaç aynı satırlardan öğreniyor ve aynı
# satırlarda ölçülüyor. Tablonun altındaki **korelasyon** (*correlation*) bu birlikteliği ölçer:
# puanlar ilişkisiz olsaydı sıfıra yakın çıkardı, burada 0,73. Kolay bir doğrulama kümesi iki ağaca
# da kolay gelir. Farkı her bölmenin kendi içinde alınca bu ortak pay silinir. Buna **eşleştirilmiş
# karşılaştırma** (*paired comparison*) denir. Puanları ayrı bölmelerden alsaydık sapma 0,0333
# olurdu.
#
# ## Yüz Bölme, Yüz Deney Değildir
#
# Farkların ortalaması −0,0037, yani yaklaşık bir abone. Bunun belirsizliğini bir **güven aralığı**
# (*confidence interval*) ile bildiririz. %95 güven aralığı, yirmi kullanımın on dokuzunda gerçek
# değeri içermesi amaçlanan bir yöntemle kurulur. Bizim için gerçek değer, adayın *bunun gibi
# tablolarda* vereceği ortalama katkıdır.
#
# Birbirinden bağımsız $n$ ölçümün sapması $s$ ise aralık, ortalamanın iki yanına $t \cdot s
# \sqrt{1/n}$ kadar uzanır. Buradaki $t$, Student'ın t dağılımından okunan ve ikiye yakın olan bir
# çarpandır. Buna **saf aralık** (*naive interval*) diyelim. Bölme sayısını artırarak onu
# dilediğimiz kadar daraltabiliriz. Oysa tabloya tek bir abone bile eklemiş olmayız: bütün bölmeler
# aynı 1260 satırdan çekiliyor ve bu satırların bir tuhaflığı varsa hepsinde yineleniyor.
#
# Nadeau ile Bengio (2003), bu örtüşmeye karşılık karekökün içine ayrılmış satırların eğitim
# satırlarına oranını eklemeyi önerir:
#
# $$\text{ortalama} \pm t \cdot s \sqrt{\frac{1}{n} + \frac{252}{756}}$$
#
# İkinci terim $n$ büyüdükçe küçülmez. Buna **düzeltilmiş aralık** (*corrected resampled t
# interval*) diyeceğiz.

# %%
T = {10: 2.262157, 25: 2.063899, 100: 1.984217}  # n ölçüm için t çarpanı
ORTUSME = len(bolme.dogrulama) / len(bolme.egitim)


def aralik(farklar, ortusme):
    n = len(farklar)
    pay = T[n] * stdev(farklar) * sqrt(1 / n + ortusme)
    return fmean(farklar) - pay, fmean(farklar) + pay


goster(
    Tablo(
        ["bölme", "katkı", "saf aralık", "düzeltilmiş aralık"],
        [[n, fmean(farklar[:n]), aralik(farklar[:n], 0), aralik(farklar[:n], ORTUSME)] for n in T],
        bicim=dict.fromkeys(["katkı", "saf aralık", "düzeltilmiş aralık"], "+.4f"),
        baslik="Gürültünün katkısı için iki ayrı %95 aralık",
    )
)

# %% [markdown]
# Yüz bölmede saf aralık sıfırı dışarıda bırakıyor; düzeltilmiş aralık ise onun yaklaşık altı katı
# genişliğinde ve sıfırı içeriyor. Saf aralık daha dar bir soruyu yanıtlar: "*Bu* tabloyu sonsuz kez
# bölseydim ortalama ne çıkardı?" Başka abonelerde ne olacağını hesaba katmaz. Bu, vardığı sonucun
# yanlış olduğunu göstermez; gürültünün gerçekte ne yaptığına dersin sonunda bakacağız.
#
# ## `karsilastir` ve Tablosu
#
# Yazdığımız döngüyü ve düzeltilmiş aralığı bundan sonra `karsilastir` hesaplayacak.

# %%
sonuc = karsilastir(veri, ADAYLAR, kume="dogrulama", tekrarlar=range(1, 101))
assert list(sonuc["gürültü"].katkilar) == farklar
assert all(abs(a - b) < 1e-6 for a, b in zip(sonuc["gürültü"].aralik, aralik(farklar, ORTUSME)))
goster(sonuc)

# %% [markdown]
# İlk satır, elle bulduğumuz sonuçtur. Tabloyu şöyle okuyun:
#
# - **katkı**, eşleştirilmiş farkların ortalamasıdır. 252 ile çarparsanız abone sayısını bulursunuz.
# - **%95 aralık**, düzeltilmiş aralıktır: katkının, ölçümlerle bağdaşan değerleri.
# - **artan / aynı / azalan**, adayın kaç bölmede önde, berabere ve geride olduğunu sayar. Bölmeler
#   bağımsız olmadığı için bu sayılara yazı tura hesabı uygulanmaz.
# - **karar**, aralık bütünüyle sıfırın üstündeyse "kazanç", altındaysa "kayıp", sıfırı içeriyorsa
#   "belirsiz" olur. Puan hiçbir bölmede değişmediyse "fark yok" yazar.
#
# `ort_tuketim`i çıkarmanın üç abonelik kazancından geriye −0,0010 kaldı. Aralığı [−0,0273;
# +0,0253]: yedi abonelik bir kayıp da, altı abonelik bir kazanç da ölçümlerle bağdaşıyor.
#
# > **"Belirsiz", "etkisi yok" demek değildir.** Bu tabloyla etkinin yönünü saptayamadık demektir.
# > Aralığın uçları, etkinin ne kadar büyük olabileceğini söyler.
#
# ## Aralıklar Ne Sıklıkla Yanılır?
#
# Gerçek hayatta tek bir tablomuz olur ve aralığın doğru çıkıp çıkmadığını öğrenemeyiz. Bizim
# tablomuz ise kurgudur: `aboneler`, başka bir **tohumla** (*seed*) aynı kurallara uyan yepyeni
# aboneler üretir. Bunlara **taze tablo** diyeceğiz.
#
# Yirmi araştırmacı düşünün. Her birine bir taze tablo veriyoruz; her biri tablosunu 25 kez bölüp
# iki adayı ölçüyor. Gerçek katkının yerine yirmisinin ortalamasını koyuyoruz. Bu değeri dışarıda
# bırakan aralık ıskalamış olur. Sözünü tutan bir %95 aralık, yirmi tablonun aşağı yukarı birinde
# ıskalar. Aday gerçekte etkisizse ıskalamak **yanlış alarm** (*false alarm*) demektir: araştırmacı,
# olmayan bir farkı gördüğünü sanır.

# %%
tazeler = [aboneler(tohum=20260218 + k * 1_000_000) for k in range(1, 101)]
IKISI = {ad: ADAYLAR[ad] for ad in ("gürültü", "oynaklik yok")}
deneyler = [karsilastir(t, IKISI, kume="dogrulama", tekrarlar=range(1, 26)) for t in tazeler[:20]]
gercek = {ad: fmean(d[ad].ortalama for d in deneyler) for ad in IKISI}


def iskalayan(ad, n, ortusme):
    araliklar = [aralik(d[ad].katkilar[:n], ortusme) for d in deneyler]
    return sum(not alt <= gercek[ad] <= ust for alt, ust in araliklar)


goster(
    Tablo(
        ["aday", "ortalama katkı", "bölme", "saf aralık", "düzeltilmiş aralık"],
        [
            [ad, gercek[ad], n, iskalayan(ad, n, 0), iskalayan(ad, n, ORTUSME)]
            for ad in IKISI
            for n in (10, 25)
        ],
        bicim={"ortalama katkı": "+.4f"},
        baslik="20 taze tablonun kaçında aralık ıskalıyor?",
    )
)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import cizim

sekil, eksenler = cizim.tuval(boy=3.6, sutun=2)
hedef = gercek["oynaklik yok"]
for eksen, ortusme, baslik in zip(eksenler, (0, ORTUSME), ("Saf aralık", "Düzeltilmiş aralık")):
    for y, deney in enumerate(deneyler, start=1):
        alt, ust = aralik(deney["oynaklik yok"].katkilar, ortusme)
        stil = {"color": cizim.GRI} if alt <= hedef <= ust else {"color": cizim.TURUNCU, "lw": 3}
        eksen.plot([alt, ust], [y, y], solid_capstyle="butt", **stil)
    eksen.axvline(hedef, color=cizim.MAVI, linestyle="--", linewidth=1)
    eksen.set(
        xlim=(-0.065, 0.065), xticks=[-0.04, 0, 0.04], yticks=[1, 5, 10, 15, 20], title=baslik
    )
    eksen.set_xlabel("oynaklik yok: katkı")
eksenler[0].set_ylabel("Taze tablo")
cizim.sun(
    sekil,
    alt="Yirmi taze tablonun aralıkları. Soldaki dar saf aralıkların bir kısmı ortalama katkıyı "
    "gösteren dikey çizgiyi ıskalıyor. Sağdaki geniş düzeltilmiş aralıkların hepsi onu kesiyor.",
)

# %% [markdown]
# Gürültüde saf aralığın bir kusuru görünmüyor: on bölmeyle bir tabloda ıskalıyor, 25 bölmeyle hiç
# ıskalamıyor. `oynaklik` çıkarıldığında ise on bölmeyle üç, 25 bölmeyle dört tabloda ıskalıyor.
# Şekildeki kalın çizgiler bu dört aralık; ikisi kıl payı ıskalamış.
#
# Bu sayımı bir kanıt değil, bir örnek olarak okuyun. Deneyi önce yalnızca gürültüyle yaptık; ikinci
# adayı, ilkinde bir kusur çıkmadığını gördükten sonra ekledik. Üstelik yirmi tablo bir oranı ancak
# kabaca gösterir ve gerçek katkı yerine koyduğumuz ortalama da bir kestirimdir. Saf aralığa
# güvenmememizin asıl nedeni formülüdür: bölme sayısı arttıkça genişliği sıfıra gider, oysa tablodan
# tabloya değişen pay yerinde durur.
#
# Düzeltilmiş aralık iki adayda da hiç ıskalamıyor. Bunun bir bedeli var: şekilde görüldüğü gibi, bu
# deneyde gerekenden geniş. Düzeltme kesin bir formül değil, temkinli bir yaklaşımdır. Onunla seyrek
# yanlış alarm verir, buna karşılık küçük ama gerçek etkilere sık sık "belirsiz" deriz.
#
# ## Yirmi Denemenin En İyisi
#
# Aralıklar tek bir aday için kurulur. Uygulamada ise birçok aday denenir ve en iyisi anlatılır.
# Dersin veri bölmesinde yirmi ayrı gürültü sütunu deneyelim, doğrulamada en iyi çıkanı seçelim ve
# onu seçime karışmamış olan sınama kümesinde bir kez ölçelim.

# %%
denemeler = {t: hazirla(bolme, [gurultu(tohum=t)]) for t in range(1, 21)}
netler = {
    t: sum(bildi_mi(olc(b, kume="dogrulama"))) - sum(bildi_mi(once)) for t, b in denemeler.items()
}
en_iyi = max(netler, key=netler.get)
print("Doğrulamada net abone:", Tablo.yaz(sorted(netler.values()), "+d"))

satirlar = []
for ad, kume in (("doğrulama (seçim burada)", "dogrulama"), ("sınama", "sinama")):
    eski, yeni = olc(bolme, kume=kume), olc(denemeler[en_iyi], kume=kume)
    e = mcnemar(eski, yeni)
    satirlar.append([ad, yeni.ayrilmis - eski.ayrilmis, e.kazanilan, e.kaybedilen, e.p])

goster(
    Tablo(
        ["küme", "katkı", "kazanılan", "kaybedilen", "p"],
        satirlar,
        bicim={"katkı": "+.4f"},
        baslik="Yirmi gürültü sütununun en iyisi",
    )
)

# %% [markdown]
# En iyi sütun doğrulamada sekiz abone kazandırıyor: +0,0317. Öbür on dokuzunu görmeseydiniz ve
# sütunun akla yatkın bir adı olsaydı, bunu bir buluş sanabilirdiniz. Sınamada katkısı −0,0198. İki
# fark da McNemar testinde sıfırdan ayırt edilemiyor. Sütunda bir şey bozulmadı; biz, rastlantının
# en çok yardım ettiği denemeyi seçmiştik. Buna **kazananın laneti** (*winner's curse*) denir. Kaç
# aday denediğinizi her zaman bildirin ve kazananı, seçimde kullanmadığınız satırlarda ölçün.
#
# ### Yeniden bölmeler sınama satırlarını da kullanır
#
# `karsilastir`a `kume="dogrulama"` yazdık diye sınama kümesini koruduğumuzu sanmayın. Her yeniden
# bölme bütün tabloyu karıştırır. Dersin 252 sınama abonesinin nereye düştüğüne bakalım.

# %%
saklananlar = set(bolme.sinama.sutun("no"))
satirlar = []
for tekrar in range(4):
    b = bol(veri, tekrar=tekrar)
    kumeler = (b.egitim, b.dogrulama, b.sinama)
    satirlar.append([tekrar, *(len(saklananlar & set(k.sutun("no"))) for k in kumeler)])

goster(
    Tablo(
        ["tekrar", "eğitimde", "doğrulamada", "sınamada"],
        satirlar,
        baslik="Dersin sınama aboneleri yeniden bölmelerde nereye düşüyor?",
        notlar=["Tekrar 0, dersin kendi veri bölmesidir."],
    )
)

# %% [markdown]
# Her yeniden bölmede bu abonelerin yaklaşık beşte dördü eğitime ya da doğrulamaya giriyor.
# Ölçümlerin her biri kendi içinde dürüsttür, çünkü hiçbir ağaç öğrendiği satırda ölçülmez. Ama
# `karsilastir` tablosuna bakarak aday *seçerseniz* sınama satırları seçime karışmış olur. Bu yüzden
# onu, bir sonucun bölmeden bölmeye ne kadar oynadığını görmek için kullanacağız. Seçimleri, sonraki
# derste tanıyacağınız çapraz doğrulamayla yapacağız.
#
# ## Yalnızca Kurgunun İzin Verdiği Ölçüm
#
# Belirsizliği gerçekten azaltan şey yeni satırlardır. `bagimsiz_karsilastir`, her ölçümü ayrı bir
# tabloda yapar. Tabloların ortak satırı olmadığından düzeltme gerekmez; saf aralık burada doğru
# aralıktır. Yüz taze tabloyu birer kez bölelim ve tahminleri hem doğrulukla hem AUC ile
# puanlayalım.

# %%
taze_sonuc = bagimsiz_karsilastir([bol(t) for t in tazeler], ADAYLAR, kume="dogrulama")
goster(taze_sonuc.tablo("100 taze tablo: doğruluk"))
goster(taze_sonuc.olcutle(auc).tablo("100 taze tablo: AUC"))
goster(sonuc.olcutle(auc).tablo("Karşılaştırmak için, bizim tablomuz: AUC"))

# %% [markdown]
# Ölçüm sayısı yine 100, ama aralıklar aşağı yukarı altı kat dar. Gürültü sütunu zararsız değilmiş:
# doğruluğa katkısı −0,0038 [−0,0071; −0,0005], yani 252 abonede bir abone kadar; AUC'ye katkısı
# −0,0123 [−0,0174; −0,0071]. Doğruluktaki aralık sıfıra çok yaklaşıyor; asıl dayanağımız AUC'deki
# açık kayıp. Saf aralık bizim tablomuzda doğru yönü göstermiş. Düzeltilmiş aralığın "belirsiz"
# dediği etki vardı, ama o aralıkla ayırt edilemeyecek kadar küçüktü.
#
# `ort_tuketim`i çıkarmanın doğruluğa etkisi hâlâ belirsiz, ancak aralık artık iki yönde de bir
# abone kadar. AUC'de ise açık bir kayıp var: −0,0221 [−0,0316; −0,0127]. Yüksek tüketimin şüpheyi
# artırması, tabloya bilerek yerleştirilmiş bir ilişkidir. Baştaki üç aboneye güvenseydik, işe
# yarayan bir sütunu atmış olacaktık.
#
# `oynaklik` da etikete bilerek bağlanmıştır; buna karşın onu çıkarmak doğrulukta "kazanç"
# görünüyor: +0,0066 [+0,0018; +0,0115]. Bu sonuca az önce öğrendiğimiz kuşkuyla bakmalıyız. Taze
# tablolarda altı aralığa birden baktık, AUC'de karar belirsiz, üstelik ilk yirmi tabloyu yirmi
# beşer kez böldüğümüzde aynı katkıyı −0,0014 bulmuştuk. Doğru kurulmuş bir aralık da arada bir
# yanılır; bu kazancı, yinelenmedikçe bulgu saymıyoruz.
#
# Hiçbir su idaresi yüz yeni abone tablosu ısmarlayamaz. Taze tabloları, tabloyu üreten sürecin
# gerçekte ne yaptığını görmek için kullanacağız. Kendi verinizde geniş aralıkla yetinmeniz
# gerekecek.
#
# ## Başka Araçlarla
#
# | bu derste | karşılığı |
# |---|---|
# | `p_degeri`, `mcnemar` | SciPy'da `binomtest(kazanilan, kazanilan + kaybedilen).pvalue` |
# | yeniden bölme döngüsü | scikit-learn'de `ShuffleSplit` ile `cross_val_score` |
# | saf aralık | SciPy'da `ttest_rel(yeniler, eskiler).confidence_interval()` |
# | `T` sözlüğü | SciPy'da `t.ppf(0.975, n - 1)` |
#
# `ShuffleSplit` varsayılan olarak on bölme üretir. İki adayın aynı bölmelerde ölçülmesi için
# `random_state` argümanına bir tam sayı verin. `ttest_rel` örtüşmeyi bilmez; düzeltmeyi kendiniz
# eklemelisiniz.
#
# ## Özet
#
# - Rastlantı büyüktür: bir gürültü sütununun katkısı bölmeden bölmeye 0,0173 sapmayla, yani dört
#   abone kadar oynadı.
# - Tek bir veri bölmesinde kazanılan ve kaybedilen satırları sayın; McNemar testi yalnızca onlara
#   bakar.
# - Adayı ve karar öncesi çizgiyi aynı bölmelerde ölçün. Eşleştirmek, sapmayı yaklaşık yarıya
#   indirdi.
# - Yeniden bölmeler bağımsız değildir. Saf aralık fazla dar olabilir; düzeltilmiş aralık
#   temkinlidir.
# - "Belirsiz" ne bir bulgudur ne de etkinin olmadığını gösterir.
# - Çok denemenin en iyisi, seçildiği satırlarda olduğundan iyi görünür.
#
# ## Alıştırmalar


# %% jupyter={"source_hidden": true} tags=["hide-input"]
@alistirma
def denetle_1(yanit):
    assert yanit != 5, "Beş kazanç ancak tek yanlı sayımda yeter; öbür yöndeki dizilişi de sayın."
    assert p_degeri(yanit, 0) < 1 / 20, "Bu kadar kazançla p henüz yirmide birin altına inmiyor."
    assert p_degeri(yanit - 1, 0) >= 1 / 20, "Daha az kazanç da yetiyor; en küçüğünü arayın."


@alistirma
def denetle_2(en_dar_pay):
    assert abs(en_dar_pay(0.02, 100, 400) - 1.96 * 0.01) < 1e-4, (
        "1/n sıfıra gider, ama ayrılmış / eğitim oranı karekökün içinde kalır."
    )
    assert abs(en_dar_pay(0.01, 50, 50) - 1.96 * 0.01) < 1e-4, "Üç argümanı da hesapta kullanın."


@alistirma
def denetle_3(en_az_bir):
    assert abs(en_az_bir(1) - 0.05) < 1e-9, "Tek adayda olasılık yirmide bir olmalı."
    assert abs(en_az_bir(20) - 0.641514) < 1e-5, (
        "Olasılıkları toplamayın; önce hiçbir adayın alarm vermemesi olasılığını bulun."
    )


@alistirma
def denetle_4(yanit):
    assert yanit != "a", "Aralık sıfırı içeriyor, ama sıfırdan uzak değerleri de içeriyor."
    assert yanit != "b", "Bölmeler bağımsız değil; artanları saymak aralığın yerini tutmaz."
    assert yanit == "c", 'Yanıtı "a", "b" ya da "c" olarak yazın.'


# %% [markdown]
# ### Alıştırma 1: En az kaç abone?
#
# Yeni ağaç hiç abone kaybetmiyor. p değerinin yirmide birin altına inmesi için en az kaç abone
# kazanması gerekir?

# %% tags=["alistirma"]
yanit = None
denetle_1(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Bütün atışların aynı gelmesinin iki yolu vardır: hepsi yazı ya da hepsi tura.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# yanit = next(n for n in range(1, 253) if p_degeri(n, 0) < 1 / 20)
# assert yanit == 6
# denetle_1(yanit)
# ```
#
# Beş kazançta p 2/32, altı kazançta 2/64 olur. Demek ki net beş abonelik bir fark, hiç kayıp olmasa
# bile bu testi geçemez.
#
# </details>
#
# ### Alıştırma 2: Sonsuz bölme
#
# Bölme sayısı sonsuza giderken düzeltilmiş aralığın yarı genişliğinin yaklaştığı değeri veren
# işlevi yazın. `ayrilmis` ile `egitim` satır sayılarıdır; t çarpanını `1.96` alın.


# %% tags=["alistirma"]
def en_dar_pay(sapma, ayrilmis, egitim):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_2(en_dar_pay)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Karekökün içindeki iki terimden hangisi bölme sayısına bağlı?
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def en_dar_pay(sapma, ayrilmis, egitim):
#     return 1.96 * sapma * sqrt(ayrilmis / egitim)
#
#
# assert round(252 * en_dar_pay(stdev(farklar), 252, 756)) == 5
# denetle_2(en_dar_pay)
# ```
#
# Gürültü deneyinde bu sınır beş abone kadardır. Tabloyu kaç kez bölerseniz bölün, aralık
# ortalamanın iki yanına aşağı yukarı bu kadar uzanır.
#
# </details>
#
# ### Alıştırma 3: Çok aday, çok alarm
#
# Etkisiz her aday, öbürlerinden bağımsız olarak, yirmide bir olasılıkla yanlış alarm versin. `m`
# adaydan en az birinin alarm verme olasılığını hesaplayan işlevi yazın.


# %% tags=["alistirma"]
def en_az_bir(m):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_3(en_az_bir)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# "En az biri", "hiçbiri"nin tersidir.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def en_az_bir(m):
#     return 1 - (19 / 20) ** m
#
#
# assert en_az_bir(13) < 1 / 2 < en_az_bir(14)
# denetle_3(en_az_bir)
# ```
#
# On dört adayda olasılık yarıyı geçer. Aynı satırlarda ölçülen adaylar tam bağımsız olmadığından bu
# hesap kaba bir yol göstericidir.
#
# </details>
#
# ### Alıştırma 4: Raporun cümlesi
#
# Bizim tablomuzda `ort_tuketim`i çıkarmanın AUC'ye katkısı −0,0253, aralığı [−0,0791; +0,0286]
# çıktı; AUC 100 bölmenin 70'inde azaldı. Elinizde yalnızca bu sonuç olsaydı raporunuza hangisini
# yazardınız?
#
# - `"a"`: Sütunun AUC'ye etkisi yoktur.
# - `"b"`: Bölmelerin çoğunda azaldığına göre kayıp kanıtlanmıştır.
# - `"c"`: Etkinin yönü saptanamadı; büyük bir kayıp da ölçümlerle bağdaşıyor.

# %% tags=["alistirma"]
yanit = None
denetle_4(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Aralığın iki ucuna da bakın.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# yanit = "c"
# denetle_4(yanit)
# ```
#
# Taze tablolar kaybın gerçek olduğunu gösterdi; "etkisi yoktur" yazan yanılmış olurdu. Ama tek
# tabloyla bunu kanıtladığımızı da söyleyemezdik.
#
# </details>
#
# ## Sonraki Adım
#
# Artık bir farkı rastlantının büyüklüğüyle karşılaştırabiliyoruz. [Kapasite](1_3_kapasite.ipynb)
# dersinde ilk seçimimizi yapacağız: Ağaç ne kadar derin olmalı, başka bir model daha mı iyi olurdu?
# Bu seçimi sınama kümesine dokunmadan yapmak için çapraz doğrulamayı öğreneceğiz.

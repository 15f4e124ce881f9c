# %% [markdown]
# # Kapasite
#
# [Taban Çizgisi](1_1_taban_cizgisi.ipynb) dersinde derinliği 6 olan bir karar ağacı kurduk;
# [Rastlantı](1_2_rastlanti.ipynb) dersinde iki ölçüm arasındaki farkın ne zaman ciddiye
# alınacağını gördük. Derinliğin neden 6 olduğunu, modelin neden bir ağaç olduğunu ise hiç sormadık.
#
# Sorumuz şu: **Bu tablo için hangi derinlik, hangi model uygundur ve en iyi seçimle bile nereye
# kadar çıkılabilir?**
#
# Dersin sonunda aşırı uyumu eğitim ve doğrulama doğruluklarından tanıyabilecek, sınama kümesine
# dokunmadan model seçebilecek, iki yeni modelin tahminini elle hesaplayabilecek ve bir doğruluğu
# ulaşılabilecek en yüksek değerle karşılaştırabileceksiniz.

# %%
from math import dist, exp, isclose
from random import Random
from statistics import fmean

from uretme_core import (
    Tablo,
    Veri,
    aboneler,
    agac,
    alistirma,
    bagimsiz_karsilastir,
    bol,
    capraz_dogrula,
    cogunluk,
    dogruluk,
    goster,
    gurultu,
    komsu,
    lojistik,
    olc,
    oznitelik,
    taze_tablolar,
)

veri = aboneler()
bolme = bol(veri)
print(f"Eğitim: {len(bolme.egitim)} satır, doğrulama: {len(bolme.dogrulama)} satır")

# %% [markdown]
# ## Ağaç Derinleştikçe
#
# Derinliği 1 olan bir ağaç tek soru sorar ve aboneleri iki gruba ayırır. Her yeni düzey, grupların
# sayısını en çok ikiye katlar. Bir modelin birbirinden farklı ne kadar çok örüntüye uyabildiğine
# o modelin **kapasitesi** (*capacity*) denir; ağaçta kapasiteyi belirleyen başlıca ayar
# derinliktir. Modelin veriden öğrenmediği, eğitimden önce bizim verdiğimiz böyle ayarlara
# **hiperparametre** (*hyperparameter*) denir.
#
# Aynı eğitim satırlarında giderek derinleşen ağaçlar büyütelim ve her birini iki kez ölçelim: bir
# kez öğrendiği satırlarda, bir kez de hiç görmediği doğrulama satırlarında.


# %%
def yaprak_sayisi(dugum):
    return 1 if dugum.sutun is None else yaprak_sayisi(dugum.sol) + yaprak_sayisi(dugum.sag)


DERINLIKLER = [1, 2, 3, 4, 5, 6, 8, 12, 20]
olcumler = {d: olc(bolme, kume="dogrulama", model=agac(derinlik=d)) for d in DERINLIKLER}
goster(
    Tablo(
        ["derinlik", "yaprak", "eğitimde", "doğrulamada", "doğru bilinen abone"],
        [
            [d, yaprak_sayisi(o.model), o.egitim, o.ayrilmis, round(o.ayrilmis * len(o.etiketler))]
            for d, o in olcumler.items()
        ],
        baslik="Derinliğe göre doğruluk",
        notlar=["Son sütun doğrulama kümesindendir."],
    )
)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import cizim

sekil, eksen = cizim.tuval()
ust, alt = [o.egitim for o in olcumler.values()], [o.ayrilmis for o in olcumler.values()]
eksen.plot(DERINLIKLER, ust, "o-", label="eğitimde")
eksen.plot(DERINLIKLER, alt, "s-", label="doğrulamada")
eksen.fill_between(DERINLIKLER[2:], alt[2:], ust[2:], color=cizim.GRI, alpha=0.12, linewidth=0)
eksen.text(14, 0.84, "yeni abonelere\ntaşınmayan başarı", ha="center", va="center")
eksen.axvline(6, color=cizim.GRI, linestyle=":", label="dersin ağacı")
eksen.set(xticks=DERINLIKLER, xlabel="Derinlik", ylabel="Doğruluk")
eksen.legend(frameon=False, loc="upper left")
cizim.sun(
    sekil,
    alt="Derinlik 1'den 20'ye çıkarken eğitim doğruluğu 0,7778'den 0,9378'e yükseliyor. Doğrulama "
    "doğruluğu ilk beş derinlikte yatay gidiyor, sonra 0,7460'a iniyor.",
)

# %% [markdown]
# Eğitim doğruluğu hiç düşmeden 0,9378'e çıkıyor. Bunda şaşılacak bir şey yok: derin ağaç, sığ
# ağacın yapraklarını bölerek büyür ve bir yaprağı bölmek eğitimdeki yanlışları artıramaz. Bu yüzden
# eğitim doğruluğuna bakarak derinlik seçilmez; yanıt her zaman "en derini" olur.
#
# Doğrulama doğruluğu ise 0,7460'a iniyor. En derin ağaç 756 satırı 143 yaprağa dağıtmış. Birkaç
# satırlık bir yaprağın kararı, oraya hangi abonelerin denk geldiğine bağlıdır. Modelin, eğitim
# satırlarındaki rastlantıları kural diye öğrenip yeni satırlarda kötüleşmesine **aşırı uyum**
# (*overfitting*) denir. Tersi de olur: kapasitesi gerçek örüntüye yetmeyen model **yetersiz uyum**
# (*underfitting*) gösterir ve öğrendiği satırlarda bile başarısız kalır.
#
# Doğrulamada en yüksek sayı derinlik 2'nin. Ama ilk beş derinliğin en iyisiyle en kötüsü arasında
# yalnızca üç abone var. Tek bir doğrulama kümesi bu kadar ince bir seçimi taşımaz. En sığ iki
# ağacın doğrulamada eğitimdekinden iyi çıkması da sizi şaşırtmasın: iki küme ayrı abonelerden
# oluşur ve biri rastlantıyla daha kolay olabilir.
#
# ## Çapraz Doğrulama
#
# Sınama kümesine de bakmak akla gelebilir. Ne var ki dokuz adayı orada ölçüp en yükseğini alırsak,
# iyi olanla birlikte şanslı olanı da seçmiş oluruz; kazananın laneti yüzünden sınama puanı artık
# tarafsız olmaz. Sınama kümesi, bütün seçimler bittikten sonraki ölçüm için saklanır.
#
# Bunun yerine eldeki satırları daha verimli kullanabiliriz. Eğitim ve doğrulama satırlarını
# birleştirir, karıştırır ve beş parçaya ayırırız; her parçaya **kat** (*fold*) denir. Katlardan
# birini ayırıp modeli öbür dördünde eğitir, ayırdığımız katta ölçeriz. Bunu her kat için yapınca
# her abone tam bir kez, onu görmemiş bir modelce tahmin edilmiş olur. Bu yönteme beş katlı **çapraz
# doğrulama** (*cross-validation*) denir. Derinlik 2 ile 6'yı böyle karşılaştıralım.


# %%
def kume_yap(satirlar):
    return Veri(satirlar, sutunlar=veri.sutunlar, etiket=veri.etiket)


havuz = [*bolme.egitim, *bolme.dogrulama]
Random(1).shuffle(havuz)

kat_puanlari = []
for k in range(5):
    ayrilan = kume_yap([s for i, s in enumerate(havuz) if i % 5 == k])
    kalan = kume_yap([s for i, s in enumerate(havuz) if i % 5 != k])
    alti, iki = (
        dogruluk(ayrilan.etiketler, agac(derinlik=d).egit(kalan).olasiliklar(ayrilan))
        for d in (6, 2)
    )
    kat_puanlari.append([k + 1, len(kalan), len(ayrilan), alti, iki, iki - alti])

ortalamalar = [fmean(satir[j] for satir in kat_puanlari) for j in (3, 4, 5)]
goster(
    Tablo(
        ["kat", "eğitim satırı", "ayrılan satır", "derinlik 6", "derinlik 2", "fark"],
        [*kat_puanlari, ["ortalama", None, None, *ortalamalar]],
        bicim={"fark": "+.4f"},
        baslik=f"{len(havuz)} satırda elle çapraz doğrulama",
    )
)

# %% [markdown]
# Derinlik 2 dört katta önde, birinde geride. Yalnızca ilk kata baksaydık derinlik 6'yı seçerdik.
# Ortalama fark +0,0149; ama bu sayı da satırların nasıl karıştığına bağlı ve yanında henüz bir
# aralık yok.
#
# `capraz_dogrula` aynı döngüyü, satırları her tekrarda yeniden karıştırarak çalıştırır. Katların
# eğitim satırları büyük ölçüde ortak olduğundan, önceki dersteki düzeltilmiş aralığı verir.
# Adaylar `karsilastir` işlevindeki gibi birer listedir. Listenin son öğesi bir modelse o aday,
# dersin ağacı yerine bu modelle ölçülür. `taban` vermediğimiz için karar öncesi çizgi dersin ağacı,
# yani derinliği 6 olan ağaçtır.

# %%
TEKRARLAR = range(1, 6)
agaclar = {f"derinlik {d}": [agac(derinlik=d)] for d in DERINLIKLER if d != 6}
derinlik_sonucu = capraz_dogrula(bolme, agaclar, tekrarlar=TEKRARLAR)
goster(derinlik_sonucu.tablo("Öbür derinlikler, derinlik 6'ya karşı"))

# %% [markdown]
# Çok derin ağaçlar kaybediyor: derinlik 20'nin farkı −0,0339, aralığı [−0,0629; −0,0049]. Bu, 252
# abonede sekiz dokuz abone eder. En yüksek ortalama derinlik 2'de: +0,0234, yani altı abone kadar;
# ama aralığı [−0,0030; +0,0498] sıfırı içeriyor. Derinlik 4'ün yanında "kazanç" yazması onu daha
# iyi bir aday yapmaz. Aralığının alt ucu sıfıra değiyor; üstelik sekiz karşılaştırma yaptık ve
# aralıklar bunu hesaba katmıyor. İki adayı birbiriyle karşılaştırmak için kendi aralarındaki farkı
# ölçmeliyiz. `tabanla`, modelleri yeniden eğitmeden, adını verdiğimiz adayı karar öncesi çizgi
# yapar.

# %%
ikiye_karsi = derinlik_sonucu.tabanla("derinlik 2")
for ad in ("derinlik 3", "derinlik 4"):
    print(f"{ad} (derinlik 2'ye karşı):", ikiye_karsi[ad])

# %% [markdown]
# Bu satırlarla derinlik 3'ü de 4'ü de derinlik 2'den ayıramıyoruz. Yine de birini seçmek gerekir.
# Ortalaması en yüksek, üstelik üçünün en yalını olan derinlik 2'yi alıyoruz. Bu bir karardır;
# derinlik 2'nin en iyisi olduğunu göstermiş değiliz.
#
# ## İki Başka Model
#
# Derinlik, kapasitenin ne kadar olacağını belirler. Modelin türü ise o kapasitenin hangi
# örüntülere harcanacağını belirler. Sonraki derslerde de kullanacağımız iki modeli, doğrulama
# kümesinin ilk iki abonesi üzerinde tanıyalım.
#
# ### Lojistik regresyon
#
# **Lojistik regresyon** (*logistic regression*) her sütunu bir **katsayıyla** (*coefficient*)
# çarpar, çarpımları toplar ve bir sabit ekler. Çıkan $z$ toplamı herhangi bir sayı olabilir;
# **sigmoit** (*sigmoid*) işlevi onu 0 ile 1 arasında bir olasılığa çevirir:
#
# $$p = \frac{1}{1 + e^{-z}}$$
#
# Toplam sıfırken olasılık yarıdır; dolayısıyla model, toplamı artı çıkan abonelere "şüpheli" der.
# Eğitim, eğitim satırlarının gerçek etiketlerine en yüksek olasılığı veren katsayıları arar; bu
# sırada büyük katsayılara küçük bir ceza uygular. Aramayı kitaplığa bırakıp tahmini kendimiz
# hesaplayalım.

# %%
dogrusal = lojistik().egit(bolme.egitim)
ornekler = bolme.dogrulama[:2]
birinci, ikinci = ornekler


def toplam(satir):
    return dogrusal.sabit + sum(w * satir[ad] for ad, w in dogrusal.katsayilar.items())


def lojistik_olasiligi(satir):
    return 1 / (1 + exp(-toplam(satir)))


for satir, p in zip(bolme.dogrulama, dogrusal.olasiliklar(bolme.dogrulama)):
    assert isclose(lojistik_olasiligi(satir), p, abs_tol=1e-9)

goster(
    Tablo(
        ["sütun", "katsayı", "1. abone", "1. çarpım", "2. abone", "2. çarpım"],
        [
            *(
                [ad, w, birinci[ad], w * birinci[ad], ikinci[ad], w * ikinci[ad]]
                for ad, w in dogrusal.katsayilar.items()
            ),
            ["sabit", None, None, dogrusal.sabit, None, dogrusal.sabit],
            ["toplam (z)", None, None, toplam(birinci), None, toplam(ikinci)],
            ["olasılık", None, None, lojistik_olasiligi(birinci), None, lojistik_olasiligi(ikinci)],
        ],
        bicim={"1. abone": "g", "2. abone": "g"},
        baslik="İki abonenin olasılığı, terim terim",
        notlar=[f"Gerçek etiketler: {birinci['supheli']} ve {ikinci['supheli']}"],
    )
)

# %% [markdown]
# Birinci abonenin ortalama tüketimi 19,05 m³; 0,1233 katsayısıyla bu sütun toplama 2,3485 ekliyor.
# Bütün terimlerin toplamı −2,2960, olasılık 0,0915. Daha çok tüketen ve okumaları daha oynak olan
# ikinci abonede olasılık 0,2579 çıkıyor. Model ikisine de "şüpheli değil" diyor ve haklı. Hücredeki
# `assert`, hesabımızın bütün doğrulama satırlarında kitaplığınkini tuttuğunu doğruluyor.
#
# Bu modelin öğrendiği her şey on iki sayıdır; ezberleyecek pek yeri yoktur. Buna karşılık her
# sütun toplamı hep bir yöne iter: "tüketim çok düşükse de çok yüksekse de şüphelen" kuralını tek
# bir katsayıyla söyleyemez.
#
# ### k-en yakın komşu
#
# **k-en yakın komşu** (*k-nearest neighbours*) katsayı öğrenmez, eğitim satırlarını saklar. Yeni
# bir abone gelince ona en yakın $k$ satırı bulur ve bunların içindeki şüpheli payını olasılık diye
# verir. İki satırın uzaklığı, sütun sütun farkların kareleri toplamının kareköküdür; buna **Öklid
# uzaklığı** (*Euclidean distance*) denir. İkinci abonenin en yakın beş komşusuna bakalım.


# %%
def nokta(satir):
    return [satir[ad] for ad in veri.sutunlar]


def komsular(satir, k):
    hedef = nokta(satir)
    return sorted(bolme.egitim, key=lambda s: dist(nokta(s), hedef))[:k]


def komsu_olasiligi(satir, k):
    return sum(s["supheli"] for s in komsular(satir, k)) / k


ilk_yirmi = bolme.dogrulama[:20]
kitapliktan = komsu(k=5).egit(bolme.egitim).olasiliklar(ilk_yirmi)
assert [komsu_olasiligi(s, 5) for s in ilk_yirmi] == kitapliktan

yakinlar = komsular(ikinci, 5)
alanlar = ["no", "ort_tuketim", "oynaklik", "hane", "bolge_ad"]
goster(
    Tablo(
        [*alanlar, "uzaklık", "supheli"],
        [
            [*(ikinci[ad] for ad in alanlar), None, "?"],
            *(
                [*(s[ad] for ad in alanlar), dist(nokta(s), nokta(ikinci)), s["supheli"]]
                for s in yakinlar
            ),
        ],
        bicim={"ort_tuketim": ".2f", "oynaklik": ".2f", "uzaklık": ".2f"},
        baslik="İkinci abone ve en yakın beş komşusu",
        notlar=[f"Olasılık: {Tablo.yaz(komsu_olasiligi(ikinci, 5), '.2f')}"],
    )
)
farklar = {ad: yakinlar[0][ad] - ikinci[ad] for ad in veri.sutunlar}
print("En yakın komşuyla farklar:", Tablo.yaz({ad: f for ad, f in farklar.items() if f}, ".2f"))

# %% [markdown]
# En yakın komşu beş sütunda farklı: tüketimde 0,07, oynaklıkta 0,89, üç sütunda da birer birim.
# Bu beş farkın karelerini toplayıp karekökünü alırsanız 1,95 bulursunuz. Beş komşunun dördü
# şüpheli olduğundan olasılık 0,80 çıkıyor. Model "şüpheli" diyor ve bu abonede yanılıyor; tek bir
# abone elbette hangi modelin daha iyi olduğunu göstermez.
#
# Burada kapasiteyi $k$ belirler, ama ters yönde: $k$ küçüldükçe tahmin birkaç satıra bağlanır ve
# kapasite artar; $k$ eğitim satırlarının sayısına ulaşınca model taban çizgisine dönüşür.
# Uzaklıkta metreküple kişi sayısını topladığımıza da dikkat edin. Bunun sonuçlarını
# [Ölçekleme](2_2_olcekleme.ipynb) dersinde ele alacağız.
#
# ### Hangisi?
#
# İki modeli de varsayılan ayarlarıyla (komşu sayısı 15) yarıştıralım. Herkese çoğunluk sınıfını
# söyleyen taban çizgisi de tabloda dursun.

# %%
MODELLER = {
    "taban çizgisi": [cogunluk()],
    "derinlik 2": [agac(derinlik=2)],
    "komşu": [komsu()],
    "lojistik": [lojistik()],
}
model_sonucu = capraz_dogrula(bolme, MODELLER, tekrarlar=TEKRARLAR)
goster(model_sonucu.tablo("Modeller, derinlik 6'ya karşı"))
print("lojistik (derinlik 2'ye karşı):", model_sonucu.tabanla("derinlik 2")["lojistik"])

# %% [markdown]
# Lojistik regresyon dersin ağacını geçiyor: +0,0341, aralık [+0,0142; +0,0541]; 252 abonede sekiz
# dokuz abone. Komşu modelinin ve taban çizgisinin dersin ağacından farkı belirsiz. Seçimimiz
# lojistik regresyon olurdu; ancak onun da derinlik 2'den iyi olduğunu bu satırlarla gösteremiyoruz:
# fark +0,0107, aralık [−0,0129; +0,0343].
#
# ## Ulaşılabilecek En Yüksek Doğruluk
#
# En iyi adayımızın çapraz doğrulamadaki doğruluğu 0,8127. Kalan yanlışlar modelin kusuru mu, yoksa
# bu sütunlarla daha iyisi yapılamaz mı? Gerçek veride bunu kesin olarak bilemeyiz. Bizim tablomuz
# kurgu olduğu için etiketin nasıl üretildiğini biliyoruz. Her aboneye üç parçalı bir puan verilir
# ve puanı $1{,}35$'i aşan abone şüpheli sayılır. Üç parça da tabloya bilerek yerleştirilmiştir:
#
# 1. Sütunlardan hesaplanan pay: tüketim, sıfır okuma, oynaklık, hane, memnuniyet ve bölge.
# 2. Abone numarasıyla birlikte 0'dan $0{,}9$'a yükselen bir kayma. `no` satırda durur, ama
#    modellerin gördüğü on bir sütun arasında **yoktur**.
# 3. Gürültü: 0 ile 1 arasında üç rastgele sayı toplanır, $1{,}5$ çıkarılır, sonuç $1{,}3$ ile
#    çarpılır. İlk derste sözünü ettiğimiz rastlantı payı budur; önceki dersin gürültü
#    sütunuyla ilgisi yoktur. Hiçbir sütun bu parça hakkında bilgi vermez.
#
# Bu kuralı bilen bir *kâhin* düşünelim. Gürültünün hangi değeri aldığını o da bilmez, ama puanı
# eşiğin üstüne çıkarma olasılığını hesaplayabilir. İki kâhin yazacağız. Biri `no` alanını da
# görüyor. Öbürü, modellerimiz gibi, yalnızca on bir sütunu görüyor; kaymayı bilmediği için olası
# kaymalar üzerinden ortalama alıyor. (Tabloda tüketim ve oynaklık iki basamağa yuvarlanmıştır;
# bundan doğan küçük farkı göz ardı ediyoruz.)

# %%
BOLGE_PAYI = {"kuzey": 0.0, "guney": -0.10, "dogu": 0.30, "bati": -0.05, "merkez": 0.05}
ESIK, KAYMA, ORTA, CARPAN = 1.35, 0.9, 1.5, 1.3


def sutun_payi(s):
    return (
        0.052 * (s["ort_tuketim"] - 20)
        + 0.85 * s["sifir_okuma"]
        + 0.026 * s["oynaklik"]
        + 0.24 * (s["hane"] >= 5)
        - 0.20 * (s["memnuniyet"] >= 4)
        + BOLGE_PAYI[s["bolge_ad"]]
    )


def asma_olasiligi(puan):
    """Gürültü eklenince puanın eşiği aşma olasılığı."""
    x = min(3, max(0, (ESIK - puan) / CARPAN + ORTA))  # Üç sayının toplamı bunu aşmalı.
    # Üç rastgele sayının toplamının x'in altında kalma olasılığı (Irwin-Hall dağılımı):
    altinda = (x**3 - 3 * max(x - 1, 0) ** 3 + 3 * max(x - 2, 0) ** 3) / 6
    return 1 - altinda


def numarayla(satir):
    return asma_olasiligi(sutun_payi(satir) + KAYMA * (satir["no"] - 10001) / 1399)


def numarasiz(satir):
    pay = sutun_payi(satir)  # Kayma aralığını on dilime ayırıp her dilimin ortasını deniyoruz.
    return fmean(asma_olasiligi(pay + KAYMA * (j + 0.5) / 10) for j in range(10))


KAHINLER = {"kâhin, on bir sütun": numarasiz, "kâhin, no ile": numarayla}
havuz_etiketleri = [s["supheli"] for s in havuz]
satirlar = []
for ad, kural in KAHINLER.items():
    olasiliklar = [kural(s) for s in havuz]
    beklenen = fmean(max(p, 1 - p) for p in olasiliklar)
    satirlar.append([ad, kural(ikinci), beklenen, dogruluk(havuz_etiketleri, olasiliklar)])

goster(
    Tablo(
        ["tahminci", "2. abonenin olasılığı", "beklenen doğruluk", "gerçekleşen doğruluk"],
        satirlar,
        baslik=f"Kuralı bilen iki tahminci, {len(havuz)} eğitim ve doğrulama satırında",
        notlar=[
            f"Eşik {Tablo.yaz(ESIK, 'g')}; en büyük kayma {Tablo.yaz(KAYMA, 'g')}",
            f"Gürültü: (üç sayının toplamı − {Tablo.yaz(ORTA, 'g')}) × {Tablo.yaz(CARPAN, 'g')}",
        ],
    )
)

# %% [markdown]
# Şüpheli olma olasılığı $p$ olan bir abone için yapılabilecek en iyi şey, daha olası etiketi
# söylemektir. Bu tahmin, $p$ ile $1 - p$ sayılarından büyüğü kadar bir olasılıkla tutar. Örneğin
# ikinci abone için on bir sütunu gören kâhin 0,3683 buluyor ve "şüpheli değil" diyor; böyle
# abonelerin üçte birinden fazlasında yanılacaktır. Tutma olasılıklarının ortalaması, ulaşılabilecek
# en yüksek beklenen doğruluktur. Buna **Bayes doğruluğu** (*Bayes accuracy*) denir; biz kısaca
# *tavan* diyeceğiz.
#
# On bir sütunla tavan 0,8051, `no` da bilinirse 0,8187. Modellerimiz `no` alanını görmediği için
# onları bağlayan ilk sayıdır. Demek ki bu sütunlarla aşağı yukarı her beş aboneden birinde yanılmak
# kaçınılmazdır. Derin ağacın eğitimdeki 0,9378'lik doğruluğu, ancak gürültüyü ezberleyerek elde
# edilebilirdi.
#
# Lojistik regresyonun 0,8127'si tavanın üstünde görünüyor. Bu bir çelişki değildir, çünkü tavan
# bir **beklenen değerdir**; belirli bir tabloda gürültü biraz lehimize ya da aleyhimize düşebilir.
# Nitekim kâhinin kendisi de bu satırlarda beklenenden iyisini yapmış: 0,8145.
#
# ## Ne Kadarı Rastlantı?
#
# Çapraz doğrulamayı kaç kez tekrarlarsak tekrarlayalım, aynı abonelere bakıyoruz. Tabloyu üreten
# süreç için neyin doğru olduğunu görmek üzere kırk taze tablo üretelim; bunu yalnızca kurgu veride
# yapabiliriz. Seçimlerimiz bittiği için bu tabloların sınama kümelerinde ölçüyoruz. `egit` ve
# `olasiliklar` yöntemlerini verdiğimiz kâhinler de birer model gibi yarışa girebilir.


# %%
class Kahin:
    def __init__(self, kural):
        self.kural = kural

    def egit(self, egitim):
        return self  # Kuralı bildiği için öğrenecek bir şeyi yok.

    def olasiliklar(self, kume):
        return [self.kural(satir) for satir in kume]


tazeler = [bol(tablo) for tablo in taze_tablolar(40)]
adaylar = {
    "derinlik 20": [agac(derinlik=20)],
    **MODELLER,
    **{ad: [Kahin(kural)] for ad, kural in KAHINLER.items()},
}
taze_sonuc = bagimsiz_karsilastir(tazeler, adaylar, kume="sinama")
goster(taze_sonuc.tablo("Taze tablolarda, derinlik 6'ya karşı"))

for ad in ("derinlik 2", *KAHINLER):
    print(f"{ad} (lojistik regresyona karşı):", taze_sonuc.tabanla("lojistik")[ad])

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import cizim

sekil, eksen = cizim.tuval()
cizim.araliklar(eksen, taze_sonuc)
eksen.axvline(taze_sonuc["kâhin, on bir sütun"].ortalama, color=cizim.YESIL, linestyle="--")
eksen.text(0.038, 0.2, "on bir sütunun\ntavanı", color=cizim.YESIL, va="center")
eksen.set_xlabel("Derinliği 6 olan ağaçtan fark ve %95 güven aralığı")
cizim.sun(
    sekil,
    alt="Dersin ağacından farklar. Derinlik 20 ile taban çizgisi sıfırın solunda, öbürleri "
    "sağında. Lojistik regresyon on bir sütunu gören kâhinin hizasında; no alanını da gören kâhin "
    "en sağda.",
)

# %% [markdown]
# Aralıklar çok daraldı. Derinlik 2 dersin ağacından gerçekten iyi, ama farkı çapraz doğrulamada
# gördüğümüzün yarısı kadar bile değil: +0,0102, aralık [+0,0020; +0,0184]; iki üç abone. Bu değer
# çapraz doğrulamanın geniş aralığının içindedir; iki ölçüm çelişmiyor.
#
# Komşu modeli de dersin ağacını altı abone kadar geçiyor (+0,0245, aralık [+0,0176; +0,0314]);
# taban çizgisi ise dört abone kadar geride kalıyor (−0,0168, aralık [−0,0251; −0,0085]). İkisi için
# de az önce "belirsiz" demiştik. İlk derste açık kalan soru da böylece yanıtlanıyor: bunun gibi
# tablolarda ağaç, taban çizgisini doğrulukta da geçiyor; tek tablo bunu göstermeye yetmemişti.
#
# On bir sütunu gören kâhinin lojistik regresyondan farkı −0,0003, aralığı [−0,0046; +0,0040].
# Yani bu sütunlarla daha iyi bir model aramanın getirebileceği kazanç, 252 abonede en çok bir abone
# dolayındadır. `no` alanını gören kâhin ise lojistik regresyonu üç dört abone geçiyor: +0,0145,
# aralık [+0,0091; +0,0198]. Tavanı yükselten, yeni bilgidir.
#
# Buradan "lojistik regresyon ağaçtan iyidir" diye genel bir sonuç çıkmaz. Etiketi üreten puan,
# sütunların ağırlıklı toplamına çok yakındır; yani tablo bu modelin varsayımına uygun kurulmuştur.
# Bir sütunun etkisinin keskin eşiklere ya da başka sütunlara bağlı olduğu bir tabloda sıralama
# değişebilir.
#
# ## Derinlik Neden Yine de 6?
#
# Dersin ağacı bu tablonun en iyi modeli değil. Amacımız şüpheli aboneleri bulmak olsaydı lojistik
# regresyonla devam ederdik. Oysa biz hazırlama adımlarının katkısını ölçeceğiz ve model, bu
# ölçümün aletidir. Aletin ölçüme etkisini görmek için üç modele ikişer sütun ekleyelim: boş
# olduğunu bildiğimiz gürültü sütununu ve bilgi taşıdığını bildiğimiz abone numarasını.

# %%
EKLER = {"gürültü": [gurultu()], "numara": [oznitelik("numara", lambda s: s["no"] - 10001)]}
ALETLER = {"derinlik 2": agac(derinlik=2), "derinlik 6": agac(), "lojistik": lojistik()}

satirlar = []
for ad, model in ALETLER.items():
    for ek, k in bagimsiz_karsilastir(tazeler, EKLER, kume="sinama", model=model).items():
        satirlar.append([ad, ek, k.ortalama, k.aralik, k.ayni, k.karar])

goster(
    Tablo(
        ["model", "eklenen", "katkı", "%95 aralık", "puanı değişmeyen tablo", "karar"],
        satirlar,
        bicim={"katkı": "+.4f", "%95 aralık": "+.4f"},
        baslik=f"İki sütunun üç modeldeki katkısı, {len(tazeler)} taze tabloda",
    )
)

# %% [markdown]
# Derinliği 2 olan ağacın bütününde en çok üç soruya yer vardır. Numara eklenince kırk tablonun
# 32'sinde puanı hiç değişmiyor; katkı −0,0010, aralık [−0,0025; +0,0005]. Bu aletle, bilgi taşıyan
# sütunu boş sütundan ayıramazdık. Derinliği 6 olan ağaç aynı sütundan iki abone kadar kazanıyor:
# +0,0084, aralık [+0,0013; +0,0156]. Bunun bedeli kararsızlıktır: gürültü sütunu bile, dördü
# dışında bütün tablolarda puanını değiştiriyor. Lojistik regresyon da numaradan yararlanıyor:
# +0,0118, aralık [+0,0061; +0,0175].
#
# Derinliği 6 olan ağacı üç nedenle sabit tutuyoruz:
#
# - **Bir seferde tek şey değişmelidir.** Her adımda modeli de yeniden seçseydik, farkın adımdan mı
#   modelden mi geldiğini bilemez, derslerin sonuçlarını yan yana koyamazdık.
# - **Bu ağacın yeni bir sütuna yer verecek kapasitesi vardır.** Derinlik 5 ya da 7 de
#   seçilebilirdi; 6'nın bir ayrıcalığı olduğunu ileri sürmüyoruz.
# - **Ağacın içi okunabilir.** Bir sütunun hangi düğümde neyi değiştirdiğini bulabiliriz.
#
# Ölçeceğimiz katkılar bu yüzden *bu ağaca* yapılan katkılardır. Yanıtın modele bağlı olduğu
# derslerde lojistik regresyonu ya da komşu modelini de ölçeceğiz.
#
# ## Başka Araçlarla
#
# Bu derste yaptıklarımızın scikit-learn'deki karşılıkları şunlardır:
#
# - **Ağaç:** `DecisionTreeClassifier(max_depth=6, min_samples_leaf=2)`. Varsayılan derinlik
#   sınırsızdır. Bütün eşikleri denediği için bizimkinden başka bir ağaç büyütebilir.
# - **Lojistik regresyon:** `LogisticRegression()`. Oradaki `C`, bizdeki `ceza` değerinin tersidir;
#   yeni sürümlerde onun yerini alan `alpha` ise `ceza` ile aynıdır. Varsayılan yüz adım bu tabloda
#   aramayı bitirmeye yetmez; `max_iter` değerini artırın.
# - **Komşu:** `KNeighborsClassifier(n_neighbors=15)`. Varsayılan komşu sayısı beştir.
# - **Derinlik tablosu:** `validation_curve`, eğitim ve doğrulama puanlarını kat kat verir.
# - **Çapraz doğrulama:** `cross_val_score` ile `RepeatedKFold`. Yalnızca puanları verirler;
#   eşleştirilmiş farkı ve aralığını siz hesaplarsınız.
# - **Seçim:** `GridSearchCV` en yüksek ortalamayı seçer, farkın belirsizliğine bakmaz.
#
# ## Özet
#
# - Kapasite arttıkça eğitim doğruluğu yükselir; yeni satırlardaki doğruluk bir yerden sonra düşer.
#   En derin ağaç eğitimde 0,9378, doğrulamada 0,7460 verdi.
# - Derinlik de model de çapraz doğrulamayla seçilir; sınama kümesi seçime karışmaz.
# - Lojistik regresyon çapraz doğrulamada dersin ağacını +0,0341 farkla geçti; aralık
#   [+0,0142; +0,0541]. Taze tablolarda, on bir sütunu gören kâhinden ayırt edilemedi.
# - Bu satırlarda on bir sütunla beklenen doğruluk en çok 0,8051'dir. Tavanı daha büyük bir model
#   değil, yeni bilgi yükseltir.
# - Derinliği, en iyisi olduğu için değil, ölçümler karşılaştırılabilsin diye 6'da tutuyoruz. Bir
#   katkı, ölçüldüğü modelle birlikte bildirilir.
#
# ## Alıştırmalar


# %% jupyter={"source_hidden": true} tags=["hide-input"]
@alistirma
def denetle_1(tavan):
    assert isclose(tavan([0.9, 0.7]), 0.8), "Abonelerin tutma olasılıklarının ortalamasını alın."
    assert isclose(tavan([0.1, 0.3]), 0.8), (
        "Olasılık yarıdan küçükse 0 denir; bu tahmin p değil, 1 − p olasılıkla tutar."
    )
    assert isclose(tavan([0.1, 0.5, 0.7]), 0.7), "Önce her abone için seçin, sonra ortalama alın."


@alistirma
def denetle_2(yanit):
    artis = -toplam(birinci) / dogrusal.katsayilar["ort_tuketim"]
    assert abs(yanit - artis) > 0.1, "Bu, gereken artış. Abonenin şimdiki tüketimini de ekleyin."
    assert abs(yanit - birinci["ort_tuketim"] - artis) <= 0.1, (
        "Olasılık, toplam sıfır olduğunda yarıdır. Toplamı sıfıra getiren tüketimi arayın."
    )


@alistirma
def denetle_3(yaprak_katkisi):
    bulunan = yaprak_katkisi(30)
    assert hasattr(bulunan, "katkilar"), "Bütün sonucu değil, adayın katkısını verin: sonuc[ad]."
    assert len(bulunan.katkilar) == 25, "Beş katı, TEKRARLAR ile beş kez tekrarlayın."
    assert bulunan.once == derinlik_sonucu["derinlik 20"].sonra, (
        "Karar öncesi çizgi derinliği 20 olan ağaç olmalı; onu 'taban' ile verin."
    )
    aday = {"aday": [agac(derinlik=20, yaprak=30)]}
    assert bulunan.sonra == capraz_dogrula(bolme, aday, tekrarlar=TEKRARLAR)["aday"].sonra, (
        "Adayın da derinliği 20 olmalı; yalnızca 'yaprak' değişiyor."
    )


# %% [markdown]
# ### Alıştırma 1: Tavanı hesaplayın
#
# Abonelerin gerçek şüpheli olma olasılıklarını bir liste olarak alan ve ulaşılabilecek en yüksek
# beklenen doğruluğu veren `tavan` işlevini yazın. Herkesin olasılığı yarı olsaydı tavan ne olurdu?


# %% tags=["alistirma"]
def tavan(olasiliklar):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_1(tavan)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Tek bir aboneyle başlayın: hangi etiketi söylersiniz ve hangi olasılıkla haklı çıkarsınız?
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def tavan(olasiliklar):
#     return fmean(max(p, 1 - p) for p in olasiliklar)
#
#
# assert tavan([0.5, 0.5]) == 0.5
# denetle_1(tavan)
# ```
#
# Herkesin olasılığı yarıysa hiçbir model yazı turadan iyisini bekleyemez. Tavan, olasılıklar 0'a
# ve 1'e yaklaştıkça yükselir; bilgi taşıyan bir sütunun yaptığı da budur.
#
# </details>
#
# ### Alıştırma 2: Karar nerede döner?
#
# Lojistik regresyon tablosundaki birinci abonenin öbür sütunları değişmesin. Ortalama tüketimi kaç
# m³ olsaydı olasılığı tam yarı çıkardı? Bir ondalık basamak yeter.

# %% tags=["alistirma"]
yanit = None

denetle_2(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Her metreküp, toplamı `ort_tuketim` katsayısı kadar artırır. Toplamın sıfıra ne kadar yolu var?
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# yanit = birinci["ort_tuketim"] - toplam(birinci) / dogrusal.katsayilar["ort_tuketim"]
#
# assert isclose(lojistik_olasiligi({**birinci, "ort_tuketim": yanit}), 0.5)
# assert round(yanit / birinci["ort_tuketim"]) == 2
# denetle_2(yanit)
# ```
#
# Tüketimin yaklaşık iki katına çıkması gerekirdi. Bu sınır her abonede başka yerdedir, çünkü öbür
# sütunların toplamına bağlıdır.
#
# </details>
#
# ### Alıştırma 3: Kapasitenin öbür ayarı
#
# `agac(yaprak=...)`, bir yaprakta en az kaç satır kalacağını belirler. Derinliği 20 olan ağaçta bu
# sayıyı değiştirmenin katkısını veren işlevi yazın. `bolme` ve `TEKRARLAR` ile çapraz doğrulama
# yapın; karar öncesi çizgi `agac(derinlik=20)` olsun. Yaprakta en az 30 satır istemenin
# kazandırdığını söyleyebilir misiniz?


# %% tags=["alistirma"]
def yaprak_katkisi(yaprak):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_3(yaprak_katkisi)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Aday da `taban` da tek öğesi bir model olan listelerdir. Sonuçtan adayınızı adıyla alın.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def yaprak_katkisi(yaprak):
#     aday = {"aday": [agac(derinlik=20, yaprak=yaprak)]}
#     return capraz_dogrula(bolme, aday, taban=[agac(derinlik=20)], tekrarlar=TEKRARLAR)["aday"]
#
#
# katki = yaprak_katkisi(30)
# print(katki)
# assert katki.ortalama > 0 and katki.artan == 21 and katki.karar == "belirsiz"
# denetle_3(yaprak_katkisi)
# ```
#
# Derinlik sınırı değişmedi, ama ağaç artık birkaç satırlık yapraklar kuramıyor; kapasiteyi kısmanın
# tek yolu derinlik değildir. Ortalama fark artı ve aday 25 katın 21'inde önde. Yine de aralık
# sıfırı içeriyor: katlar aynı aboneleri paylaştığı için bunlar 21 ayrı kanıt sayılmaz. Sonuç
# "belirsiz" diye bildirilir.
#
# </details>
#
# ## Sonraki Adım
#
# Ölçmek için gerekenler tamam: bir taban çizgisi, rastlantıyı hesaba katan bir karşılaştırma,
# seçim için çapraz doğrulama ve bir tavan. Öğrendiklerinizi [kısa sınavla](../book/sinav_1.md)
# yoklayabilirsiniz. İkinci kısımda sütunları hazırlamaya geçiyoruz; [Eksik
# Değerler](2_1_eksik_deger.ipynb) dersinde boş hücrelerin nasıl doldurulacağını soracağız.

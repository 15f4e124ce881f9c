# %% [markdown]
# # Metin
#
# Market fişinizde "TAM YAĞLI BEYAZ PEYNİR" yerine `T.YAG.BYZ PEYNIR` yazsa da ne aldığınızı
# anlarsınız. Ürün adları, fatura açıklamaları ve adresler çoğu zaman böyledir: kısaltılmış, yarıda
# kesilmiş, her elden başka türlü çıkmış.
#
# Sorumuz şu: **Gelişigüzel yazılmış bir adın içinde ne var?**
#
# Dersin sonunda modelin daha önce hiç görmediği bir adı sütunlara çevirebilecek, adı nasıl
# parçalayacağınıza ölçerek karar verebileceksiniz.
#
# > Adlar, bir market zincirinin *Complete Journey* verisinden alındı ve İngilizcedir. Veriyi
# > dağıtan paket onu, gerçek alışveriş örüntülerine dayanan, eğitim amaçlı bir benzetim olarak
# > tanıtır. Kaynağı ve ayrıntıları [Veri Sözlüğü](../book/veri.md) sayfasındadır.
#
# ## Her Ad Bir Kez Geçiyor
#
# ABD'deki bir market, yeni bir ürün türünün bakkaliye reyonuna girip girmeyeceğini yalnızca adından
# kestirmek istiyor. Orada bakkaliye, daha çok paketli yiyecek ve içecek demektir. Manav, kasap,
# şarküteri ve bu zincirde şekerleme ayrıdır. Türlerin kategorisi de kayıtlı, ama reyonla birlikte
# belirlendiğini varsayıp onu modele vermiyoruz. Kategori ileride gerekeceği için, o alanı boş olan
# iki satırı çıkarıyoruz.

# %%
from uretme_core import bol, goster
from uretme_core.gercek import urunler

veri = urunler().suz(lambda satir: satir["kategori"] is not None)
bolme = bol(veri)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from statistics import fmean

from uretme_core import Tablo

CEVIRILER = {
    "APPLE SAUCE": "elma püresi",
    "TOMATO SAUCE": "domates sosu",
    "BBQ SAUCE": "barbekü sosu",
    "CHOCOLATE MILK": "çikolatalı süt",
    "CANDY BAGS-CHOCOCLATE W/FLOUR": "poşette unlu çikolata (yazım hatalı)",
    "SEASONAL CANDY BOX NON-CHOCOLA": "özel gün şekeri, çikolatasız (yarıda kesilmiş)",
    "SAL:OLIVES/PICKLS-PRPCK": "salata tezgâhı: paketli zeytin, turşu (kısaltılmış)",
}
etiketi = dict(zip(bolme.egitim.sutun("ad"), bolme.egitim.etiketler))
assert len(set(veri.sutun("ad"))) == len(veri)
goster(
    Tablo(
        ["ad", "Türkçesi", "bakkaliye"],
        [[ad, ceviri, etiketi[ad]] for ad, ceviri in CEVIRILER.items()],
        baslik="Eğitim kümesinden yedi ad",
        notlar=[
            f"{len(veri)} satırda {len(set(veri.sutun('ad')))} ayrı ad var. Eğitimde pozitif oranı "
            f"{Tablo.yaz(fmean(bolme.egitim.etiketler), '.1%')}."
        ],
    )
)

# %% [markdown]
# [Kategori Kodlama](2_3_kategori_kodlama.ipynb) dersindeki one-hot kodlamayla her ada bir sütun
# açabilirdik. Ama hiçbir ad iki kez geçmiyor: ayrılmış her satırın bütün sütunları 0 olurdu. Az
# geçen adları "diğer" diye birleştirsek bu kez herkes "diğer" olurdu.
#
# Oysa siz, tablodaki üç sosu gördükten sonra *SOY SAUCE* (soya sosu) için bir tahmin yürütürsünüz.
# Ad yenidir, ama bir parçası tanıdıktır. Öyleyse satırlar arasında yinelenen parçayı aramalıyız.
# İlk aday sözcüklerdir.

# %%
import re


def sozcukler(metin):
    return re.findall(r"\w+", metin)


# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import sekil

gectigi = {}
for ad, etiket in etiketi.items():
    for sozcuk in dict.fromkeys(sozcukler(ad)):
        gectigi.setdefault(sozcuk, []).append(etiket)
ANLAMLAR = {
    "WINES": "şaraplar",
    "JUICE": "meyve suyu",
    "FRZN": "donmuş",
    "CHEESE": "peynir",
    "AND": "ve",
    "FROZEN": "donmuş",
    "MAGAZINE": "dergi",
}
cubuklar = [
    {
        "sözcük": f"{s} ({anlam}, {len(gectigi[s])}\u00a0ad)",
        "bakkaliye olanların oranı": fmean(gectigi[s]),
    }
    for s, anlam in ANLAMLAR.items()
]
(
    sekil.cubuk(cubuklar, "bakkaliye olanların oranı", "sözcük", bicim=".2f")
    + sekil.dikey(fmean(bolme.egitim.etiketler), "bütün adlar")
).sun(
    alt="Yedi sözcüğün geçtiği eğitim adlarında bakkaliye oranı. Şaraplarda 1, dergilerde 0; 've' "
    "sözcüğünde genel orana yakın. Donmuş anlamındaki FRZN'de yüksek, FROZEN'da düşük."
)
tekler = sum(len(etiketler) == 1 for etiketler in gectigi.values())
print(f"Eğitimde {len(gectigi)} ayrı sözcük var; {tekler} tanesi tek bir adda geçiyor.")

# %% [markdown]
# Her çubuk, o sözcüğün geçtiği adların ne kadarının bakkaliye olduğunu gösteriyor. Kesikli çizgi,
# bütün adlardaki orandır. Kimi sözcük reyonu tek başına söylüyor, kimi hiçbir şey söylemiyor.
# *FRZN* ile *FROZEN* ise aynı sözcüğün iki yazılışı olduğu hâlde çizginin iki ayrı yanında.
# Kısaltmaları düzeltseydik bu farkı silerdik. Temizlik de ölçülmesi gereken bir adımdır.
#
# ## Bir Addan Üç Torba
#
# [Tarih ve Not](3_2_tarih_ve_not.ipynb) dersindeki sözcük torbası her sözcüğe bir sütun açıyordu.
# Burada bini aşkın sütun olur ve bir satırda yalnızca birkaçı sıfırdan farklıdır. Bu yüzden
# sıfırları hiç yazmayacağız: `Counter` sözcükleri sayacak, adın yerini `{"APPLE": 1, "SAUCE": 1}`
# gibi bir sözlük alacak. Buna **seyrek gösterim** (*sparse representation*) denir.

# %%
from collections import Counter

from uretme_core import donustur

tam_ad = donustur("ad", lambda s: {s["ad"]: 1})  # One-hot kodlama: ad tek bir parçadır.
torba = donustur("ad", lambda s: Counter(sozcukler(s["ad"])))

# %% [markdown]
# `seyrek_lojistik`, bu sözlükleri doğrudan okuyan bir lojistik regresyondur. Birkaç ölçümü aynı
# ayarlarla yapacağımız için çağrıyı bir fonksiyona koyuyoruz. `kat=5` ile `tekrarlar=[1, 2]`, beş
# katı iki karıştırmayla, yani on ölçüm ister. `rastgele=True`, yeni adların tanıdığımız
# kategorilerden geleceğini varsayıyor. Bu varsayıma aşağıda döneceğiz.

# %%
from uretme_core import auc, capraz_dogrula, seyrek_lojistik


def dene(bolme, adaylar, taban, ceza=1):
    model = seyrek_lojistik("ad", ceza=ceza)
    return capraz_dogrula(
        bolme, adaylar, taban=taban, model=model, olcut=auc, kat=5, tekrarlar=[1, 2], rastgele=True
    )


parcali = dene(bolme, {"sözcükler": [torba]}, taban=[tam_ad])
goster(parcali)

# %% [markdown]
# Adın tamamıyla AUC 0,5000, yani yazı tura. Aynı adları sözcüklere bölmek onu 0,8964'e çıkarıyor.
# Sözcük torbasını tutuyor ve daha incelikli iki torbayı onunla yarıştırıyoruz.
#
# ### Az geçene çok ağırlık
#
# Bu torbada "ve" gibi sıradan bir sözcükle ayırt edici bir sözcük eşit sayılıyor. **TF-IDF** (*term
# frequency–inverse document frequency*), sözcüğün addaki sayısını (TF), az adda geçtikçe büyüyen
# bir ağırlıkla (IDF) çarpar. İlk tablonun ilk dört adıyla hesaplayalım. Aşağıdaki ln, doğal
# logaritmadır.
#
# 1. *SAUCE* dört adın üçünde geçiyor: ağırlığı ln(4/3) + 1 = 1,29.
# 2. *APPLE* yalnızca birinde geçiyor: ln(4/1) + 1 = 2,39.
# 3. Uzun adlar ağır basmasın diye satırı, değerlerinin kareleri toplamının kareköküne böleriz.
#    *APPLE SAUCE* için bu sayı 2,71'dir.
# 4. Bölünce *APPLE* 0,88, *SAUCE* 0,47 olur.
#
# Ağırlıklar başka satırlara bakılarak bulunduğu için eğitim kümesinden öğrenilir. Aşağıda
# `idf_ogren` ilk iki maddeyi, `agirliklandir` son ikisini yapıyor.

# %%
from math import log, sqrt


def idf_ogren(egitim):
    kac_adda = Counter()
    for sayilar in egitim.sutun("ad"):
        kac_adda.update(sayilar.keys())
    return {parca: log(len(egitim) / n) + 1 for parca, n in kac_adda.items()}


def agirliklandir(satir, idf):
    carpimlar = {parca: n * idf[parca] for parca, n in satir["ad"].items() if parca in idf}
    boy = sqrt(sum(x**2 for x in carpimlar.values()))
    return {parca: round(x / boy, 9) for parca, x in carpimlar.items()}


tfidf = donustur("ad", agirliklandir, ogren=idf_ogren)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from math import hypot

from uretme_core import Bolme, Veri, hazirla

DORT_AD = list(CEVIRILER)[:4]
kucuk = Veri(
    [{"ad": ad, "bakkaliye": 1} for ad in [*DORT_AD, "SOY SAUCE"]], sutunlar=[], etiket="bakkaliye"
)
kucukte = hazirla(Bolme(kucuk[:4], kucuk[4:]), [torba, tfidf])
idf = kucukte.ogrenilenler["ad"]
kucuk_torbalar = kucukte.egitim.sutun("ad") + kucukte.dogrulama.sutun("ad")
goster(
    Tablo(
        ["ad", *idf],
        [
            [ad, *(t.get(s, 0.0) for s in idf)]
            for ad, t in zip([*DORT_AD, "SOY SAUCE (yeni)"], kucuk_torbalar)
        ],
        bicim=dict.fromkeys(idf, ".2f"),
        baslik="Dört addan öğrenilen TF-IDF",
        notlar=[
            f"Ağırlıklar: SAUCE {Tablo.yaz(idf['SAUCE'], '.2f')}, öbürleri "
            f"{Tablo.yaz(idf['APPLE'], '.2f')}. İlk satırın böleni "
            f"{Tablo.yaz(hypot(idf['APPLE'], idf['SAUCE']), '.2f')}."
        ],
    )
)

# %% [markdown]
# ### Sözcükten küçük parçalar
#
# Tablonun son satırında *SOY* kayboldu, çünkü ağırlıkları öğrendiğimiz dört adda geçmiyordu. Yanlış
# yazılmış bir sözcük de böyle kaybolur. Çare olarak sözcüğün üstünde dört harflik bir çerçeve
# kaydırabiliriz. Art arda gelen n öğeye **n-gram** denir. Bizimkiler harf 4-gramlarıdır. Alt çizgi,
# sözcüğün başını ve sonunu gösteriyor.


# %%
def ngramlar(metin, n=4):
    parcalar = []
    for sozcuk in sozcukler(metin):
        cevrili = f"_{sozcuk}_"
        for i in range(len(cevrili) - n + 1):
            parcalar.append(cevrili[i : i + n])
    return parcalar


print(ngramlar("CHOCOLATE"), ngramlar("CHOCOCLATE"), sep="\n")

# %% [markdown]
# Sözcük olarak birbirine yabancı iki yazılışın artık beş ortak parçası var.
#
# ## Hangi Torba?
#
# TF-IDF bir adım, 4-gramlar binlerce sütun ekliyor. En yalını sözcük torbası olduğu için karar
# öncesi çizgi odur.

# %%
ngram_torbasi = donustur("ad", lambda s: Counter(ngramlar(s["ad"])))
torbalar = dene(bolme, {"TF-IDF": [torba, tfidf], "4-gramlar": [ngram_torbasi]}, taban=[torba])
goster(torbalar)

# %% [markdown]
# İki karar da belirsiz. [Karar kuralı](1_2_rastlanti.ipynb#karar-kuralı) gereği sözcük torbasında
# kalıyoruz. Son nota göre bu ölçüm, TF-IDF'de 0,0074, 4-gramlarda 0,0247 büyüklüğünde bir katkıyı
# görebilirdi.
#
# TF-IDF, aynı sözcüğün onlarca kez geçebildiği uzun belgeler için geliştirildi. Bizim adlarımız
# birkaç sözcüklük. Uzun metinlerde ne olacağını bu ölçüm söylemez.
#
# ## Yazım Bozulunca
#
# 4-gramları yazım hataları için düşünmüştük. Hatalar çoğalırsa sonuç değişir mi? Adları aceleyle
# yazılmış bir tabloyu canlandıralım. Kapalı hücre her sözcüğü yarı yarıya bir olasılıkla bozuyor:
# bir harf düşüyor, değişiyor ya da komşusuyla yer değiştiriyor. Sonuç, `hatali` adındaki veri
# bölmesidir.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from string import ascii_uppercase

from uretme_core.rastgele import akis


def boz(metin, zar):
    yazilanlar = []
    for s in sozcukler(metin):
        secildi, i = next(zar) < 0.5, int(next(zar) * (len(s) - 1))
        harf, tur = ascii_uppercase[int(next(zar) * 26)], int(next(zar) * 3)
        if secildi and len(s) > 1:
            s = s[:i] + [s[i + 1], harf + s[i + 1], s[i + 1] + s[i]][tur] + s[i + 2 :]
        yazilanlar.append(s)
    return " ".join(yazilanlar)


zar = akis(0)
bozuklar = {ad: boz(ad, zar) for ad in veri.sutun("ad")}
del zar  # Kalsaydı sayfa, akışı ilerlemiş sayıp bu hücreyi yeniden çalıştırırdı.
hatali = bol(veri.degistir("ad", bozuklar.values()))
assert hatali.sinama.sutun("ad") == tuple(bozuklar[ad] for ad in bolme.sinama.sutun("ad"))
for ad in DORT_AD:
    print(ad, "→", bozuklar[ad])

# %% [markdown]
# İki torbanın sütun sayıları çok farklı. Katsayıları küçük tutan [ceza](2_2_olcekleme.ipynb) birine
# uyup öbürüne uymayabilir. Kazananı cezanın belirleyip belirlemediğini görmek için ölçümü üç ayrı
# cezayla yapalım.

# %%
cezalarla = {}
for ceza in [0.1, 1, 10]:
    cezalarla[ceza] = dene(hatali, {"4-gramlar": [ngram_torbasi]}, taban=[torba], ceza=ceza)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from dataclasses import replace

from uretme_core import katki_tablosu

hatayla = {f"ceza {Tablo.yaz(c, 'g')}": olcum["4-gramlar"] for c, olcum in cezalarla.items()}
# Katlar aynı olduğu için ayrı cezaların puanları kat kat eşleştirilebilir.
en_iyi_sozcukler = max((k.once for k in hatayla.values()), key=fmean)
en_kotu_ngramlar = min(hatayla.values(), key=lambda k: fmean(k.sonra))
hatayla["en iyi sözcükler, en kötü 4-gramlar"] = replace(en_kotu_ngramlar, once=en_iyi_sozcukler)
goster(katki_tablosu(hatayla, baslik="Hatalı adlarda AUC: önce sözcükler, sonra 4-gramlar"))

# %% [markdown]
# Hatalar iki torbayı da geriletiyor, ama sözcükleri daha çok. 4-gramlar üç cezada da kazandırıyor.
# Son satırda sözcüklere en iyi, 4-gramlara en kötü sonuç aldıkları cezayı verdik ve karar
# değişmedi. Adlarımız böyle yazılmış olsaydı 4-gramları tutardık. Hataları biz ürettiğimiz için,
# kendi metinlerinizde kazancın büyüklüğünü yeniden ölçmelisiniz.
#
# ### Model neyi tanıyor?
#
# Türkçede bir sözcük, hatasız yazıldığında da biçim değiştirir: "mühür", "mührü", "mühürler".
# [Tarih ve Not](3_2_tarih_ve_not.ipynb) dersinde sözcükleri bu yüzden ilk üç harflerinden
# kesmiştik. O dersin saha notlarıyla üç ayrı torba eğitip hiç görmedikleri notları soralım. Bu bir
# ölçüm değil, bizim seçtiğimiz birkaç örnektir. Çubuklar, hiç notu olmayan bir aboneye göre artışı
# gösteriyor.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import aboneler

PARCALAYICILAR = {
    "sözcükler": sozcukler,
    "ilk üç harf": lambda metin: [s[:3] for s in sozcukler(metin)],
    "4-gramlar": ngramlar,
}
YENI_NOTLAR = ["mühürlerini sökmüşler", "mhürler sökük", "muhur kirik", "mühendis aradı"]
ARTIS = "şüpheli olasılığındaki artış"
notlu = bol(aboneler(ekler=["notlar", "denetim_tarihi"])).egitim.sutunlarla([])
metinler = [" ".join(m for t, m in s["notlar"] if t < s["denetim_tarihi"]) for s in notlu]
metinler = [m.replace("I", "ı").replace("İ", "i").lower() for m in metinler]
tahminler = []
for ad, parcala in PARCALAYICILAR.items():
    torbali = notlu.degistir("notlar", [Counter(parcala(m)) for m in metinler])
    egitilmis = seyrek_lojistik("notlar").egit(torbali)
    for metin in YENI_NOTLAR:
        artis = egitilmis.olasilik(Counter(parcala(metin))) - egitilmis.olasilik({})
        tahminler.append({"torba": ad, ARTIS: artis, "not": metin})
taninanlar = [[t["torba"] for t in tahminler if t["not"] == m and t[ARTIS]] for m in YENI_NOTLAR]
ikisi = ["ilk üç harf", "4-gramlar"]
assert taninanlar == [ikisi, ["4-gramlar"], [], ikisi]
sekil.cubuk(tahminler, ARTIS, "torba", bicim=".2f").sun(
    alt="Yeni bir notun şüpheli olasılığını üç torbada ne kadar artırdığı. 'Mühürlerini sökmüşler' "
    "notunu sözcük torbası tanımıyor; ilk üç harf ile 4-gramlar tanıyor.",
    oynat={"not": YENI_NOTLAR[0]},
)

# %% [markdown]
# "Mühürlerini" biçimi eğitimde hiç geçmediği için sözcük torbası onu tanımıyor. Öbür ikisi tanıyor.
# Menüden başka notlar seçin. Başı bozuk `mhürler` sözcüğü yalnızca 4-gramlarda küçük bir artış
# veriyor. `muhur kirik` notunu hiçbiri tanımıyor, onun çaresi ikinci alıştırmada. Parçalar anlamı
# da bilmez: "mühendis", ilk üç harfiyle mühürden ayırt edilemiyor ve 4-gramlarda da şüpheyi biraz
# artırıyor.
#
# ## Kardeşi Eğitimde Olan Adlar
#
# Ürün adlarına ve baştaki varsayımımıza dönelim. Aşağıdaki domates suyu ile üzüm suyu aynı
# kategoridedir ve adları aynı kalıpla yazılmıştır.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
KARDESLER = ["TOMATO JUICE (OVER 50% JCE)", "GRAPE JUICE (OVER 50% JUICE)"]
assert [s["kategori"] for s in bolme.egitim if s["ad"] in KARDESLER] == ["CANNED JUICES"] * 2
print(*KARDESLER, sep="\n")

# %% [markdown]
# Biri eğitimdeyken öbürünü bilmek kolaydır. [Gruplar](5_4_gruplar.ipynb) dersindeki gibi, bir
# kategorinin bütün adlarını aynı kata koyalım.

# %%
grupla = capraz_dogrula(
    bolme,
    {"sözcükler": [torba]},
    taban=[tam_ad],
    model=seyrek_lojistik("ad"),
    olcut=auc,
    kat=5,
    tekrarlar=[1, 2],
    grup="kategori",
)
print(grupla["sözcükler"])

# %% [markdown]
# Sözcükler yine kazandırıyor, ama katkıları +0,3964'ten +0,2520'ye iniyor. Hangisini bildirmeli?
# Market var olan kategorilere yeni türler ekleyecekse kardeşler o gün de elde olacaktır ve ilk sayı
# doğrudur. Model hiç tanımadığı bir kategoride kullanılacaksa ikincisini bildirmelisiniz. İki
# durumda da sözcük torbasını tutuyoruz.
#
# ## İş Başında
#
# Bir alanın değerleri hemen hiç yinelenmiyorsa onu parçalayın ve sözcük torbasıyla, doğrusal bir
# modelle başlayın. Harf n-gramlarını yazım dağınıksa, TF-IDF'yi metinler uzunsa deneyin. Az sayıda
# değeri sık sık yinelenen bir alanda ise one-hot kodlama yeter.

# %%
import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("urunler"))
df["ad"] = df["ad"].fillna("")
egitim, sinama = train_test_split(df, test_size=0.2, random_state=0)

hat = make_pipeline(CountVectorizer(token_pattern=r"\w+"), LogisticRegression())
hat.fit(egitim["ad"], egitim["bakkaliye"])
print(hat.predict_proba(["SPICY MANGO SAUCE", "GARDEN MAGAZINE"])[:, 1].round(2))

# %% [markdown]
# Model, hiç görmediği acılı mango sosuna yarıdan yüksek, bahçe dergisine çok düşük bir bakkaliye
# olasılığı veriyor.
#
# `CountVectorizer`, sözcük torbasını seyrek gösterimle kurar. Boru hattının içinde durduğu için
# dağarcığı yalnızca eğitim satırlarından öğrenir. Ona tablo değil, tek bir sütun verilir.
# `token_pattern` yazılmazsa tek harfli sözcükleri atar. Metni `lower()` ile küçülttüğü için
# Türkçede I ve İ harflerini önceden çevirin.
#
# Yerine `TfidfVectorizer` yazarsanız TF-IDF elde edersiniz. İkisinde de `token_pattern` yerine
# `analyzer="char_wb", ngram_range=(4, 4)` yazmak harf 4-gramlarını verir.
#
# Sözcükler gradyan artırmaya da kazandırır mı? Bu model seyrek gösterimi okuyamaz. `min_df=5` ile
# yalnızca en az beş adda geçen sözcükleri alıyor, `sparse_threshold=0` ile sıfırları da
# yazdırıyoruz. Karar öncesi çizgi olan `DummyClassifier`, ada hiç bakmaz.

# %%
from sklearn.compose import make_column_transformer
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import HistGradientBoostingClassifier

from uretme_core.kopru import degerlendir

sayici = CountVectorizer(token_pattern=r"\w+", min_df=5)
artirma = make_pipeline(
    make_column_transformer((sayici, "ad"), sparse_threshold=0),
    HistGradientBoostingClassifier(max_iter=30, learning_rate=0.3, min_samples_leaf=3),
)
adlar, adaylar = egitim[["ad", "bakkaliye"]], {"sözcükler": artirma}
bos = DummyClassifier()
print(degerlendir(adlar, adaylar, etiket="bakkaliye", model=bos, scoring="roc_auc", cv=5))

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from sklearn.base import clone
from sklearn.feature_extraction.text import TfidfVectorizer

eski_adlar, yeni_adlar = bolme.egitim.sutun("ad"), bolme.dogrulama.sutun("ad")
bizimki = hazirla(bolme, [torba])
olasiliklar = clone(hat).fit(eski_adlar, bolme.egitim.etiketler).predict_proba(yeni_adlar)[:, 1]
bizim_olasiliklar = seyrek_lojistik("ad").egit(bizimki.egitim).olasiliklar(bizimki.dogrulama)
assert abs(olasiliklar - bizim_olasiliklar).mean() < 0.02

tartici = TfidfVectorizer(token_pattern=r"\w+", lowercase=False, smooth_idf=False).fit(eski_adlar)
agirliklar = hazirla(bizimki, [tfidf]).dogrulama.sutun("ad")
for degerler, t in zip(tartici.transform(yeni_adlar).toarray(), agirliklar):
    assert all(abs(degerler[tartici.vocabulary_[s]] - x) < 1e-8 for s, x in t.items())

# %% [markdown]
# Sözcükler gradyan artırmaya da kazandırıyor. Yalnızca sık sözcükleri gören bu küçük modelin
# AUC'si, lojistik regresyonla bulduğumuzdan düşük. İkisinden birini seçecekseniz onları aynı
# katlarda karşılaştırın.
#
# ## Özet
#
# - Hiç yinelenmeyen bir ad, one-hot kodlamayla hiçbir şey öğretmedi. Adı sözcüklere bölmek
#   kazandırdı.
# - Bu kısa adlarda TF-IDF'nin ve harf 4-gramlarının sözcük torbasını geçtiği gösterilemedi. Yalın
#   olan sözcük torbasını tuttuk.
# - Sözcüklerin yarısını bozduğumuzda 4-gramlar, denediğimiz üç cezada da sözcükleri geçti.
# - Sözcükler, eğitimde görülmemiş kategorilerde de kazandırdı, ama daha az. Veri bölmesi, modelin
#   nerede kullanılacağına göre seçilir.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Özetteki kararlar, yukarıdaki ölçümlerle uyuşuyor mu?
KARARLAR = {
    "Adın tamamı hiçbir şey öğretmez; sözcükler kazandırır": (
        set(parcali["sözcükler"].once) == {0.5} and parcali["sözcükler"].karar == "kazanç"
    ),
    "TF-IDF ile 4-gramların sözcükleri geçtiği gösterilemez": all(
        katki.karar != "kazanç" for katki in torbalar.values()
    ),
    "Sözcüklerin yarısı hatalıyken 4-gramlar üç cezada da kazandırır": all(
        olcum["4-gramlar"].karar == "kazanç" for olcum in cezalarla.values()
    ),
    "Yeni kategorilerde sözcükler daha az kazandırır": (
        grupla["sözcükler"].karar == "kazanç"
        and grupla["sözcükler"].aralik[1] < parcali["sözcükler"].aralik[0]
    ),
}
assert all(KARARLAR.values())

# %% [markdown]
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri yükler; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core.alistirmalar.ders_5_6 import denetle_1, denetle_2, denetle_3, denetle_4, denetle_5

# %% [markdown]
# ### Alıştırma 1: Sözcük ikilileri
#
# Torba sırayı unutur: "az şekerli bol sütlü" ile "bol şekerli az sütlü" aynı torbayı verir. Sıranın
# bir kısmını korumak için n-gramlar harflerden değil, sözcüklerden de kurulabilir. Bir sözcük
# listesi alıp yan yana duran her iki sözcüğü tek bir metin yapan `ikililer` fonksiyonunu yazın:
# `["az", "şekerli", "kahve"]` için sonuç `["az şekerli", "şekerli kahve"]` olmalı.


# %% tags=["alistirma"]
def ikililer(liste):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_1(ikililer)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Üç sözcükten iki ikili çıkıyor. Döngünüz kaç kez dönmeli?
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def ikililer(liste):
#     sonuc = []
#     for i in range(len(liste) - 1):
#         sonuc.append(liste[i] + " " + liste[i + 1])
#     return sonuc
#
#
# assert ikililer(["YOGURT"]) == []
# denetle_1(ikililer)
# ```
#
# Tek sözcüklü bir addan hiç ikili çıkmaz. Bir ikili de sözcüklerinden daha sık yinelenemez. Bu
# yüzden ikililer sözcüklerin yerine değil, yanına konur.
#
# </details>
#
# ### Alıştırma 2: Türkçe harfi olmayan klavye
#
# Kimileri "mühür" yerine `muhur` yazar. İki yazılışın tek bir ortak 4-gramı yoktur. Ama bu hata
# kurallı olduğu için parçalamadan önce giderilebilir. Metni küçülten ve ç, ğ, ı, ö, ş, ü yerine c,
# g, i, o, s, u yazan `sadelestir` fonksiyonunu yazın. Boşluklar ve noktalama olduğu gibi kalsın.


# %% tags=["alistirma"]
def sadelestir(metin):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_2(sadelestir)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `len("İ".lower())` kaç çıkıyor? O harfi küçültmeden önce, öbürlerini küçülttükten sonra çevirin.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def sadelestir(metin):
#     metin = metin.replace("İ", "i").lower()
#     for eski, yeni in zip("çğıöşü", "cgiosu"):
#         metin = metin.replace(eski, yeni)
#     return metin
#
#
# assert sadelestir("MÜHÜR") == "muhur" and sadelestir("açı") == sadelestir("acı")
# denetle_2(sadelestir)
# ```
#
# Bunun da bir bedeli var: "açı" ile "acı" artık aynı sözcüktür. Kendi metinlerinizde iki yolu da
# ölçün.
#
# </details>
#
# ### Alıştırma 3: Dün çalışan model
#
# Bir iş arkadaşınız dağarcık tutmak istememiş. Her sözcüğün sütununu, Python'un metinden sayı
# üreten `hash` fonksiyonuyla bulmuş: `hash(sozcuk) % 1024`. Çapraz doğrulamada iyi bir puan almış
# ve katsayıları kaydetmiş. Ertesi gün Python'u yeniden açıp aynı adları tahmin ettirince bambaşka
# sonuçlar çıkmış. Neden?
#
# - `"a"`: Sütun sayısı azdır; çok sözcük çakışmıştır.
# - `"b"`: Eğitimde görülmemiş sözcükler gelmiştir.
# - `"c"`: Aynı sözcükler bugün başka sütunlara düşmüştür.

# %% tags=["alistirma"]
yanit = None
denetle_3(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `hash("SAUCE")` sonucunu not edin; Python'u kapatıp açtıktan sonra yeniden bakın.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# yanit = "c"
# denetle_3(yanit)
# ```
#
# Python, metinlerin `hash` değerine her açılışta yeniden seçtiği rastgele bir sayı karıştırır.
# Çapraz doğrulama tek bir oturumda bittiği için bunu göremez. Ertesi gün her sözcük başka bir
# sözcüğün katsayısını okur ve hiçbir hata iletisi çıkmaz. *Daha Derine* bölümündeki `crc32` ise her
# makinede aynı sayıyı verir.
#
# </details>
#
# ### Alıştırma 4: Torbanın attıkları
#
# Bir adı sözcüklere bölerken neleri attık? Onlardan birini sayıya çeviren `ozniteligim`
# fonksiyonunu yazın ve sözcük torbasını geçmeye çalışın. Fonksiyonunuz yalnızca adı alır; bir sayı
# ya da adlardan sayılara bir sözlük verir. Öz denetim zor olan soruyu sorar: katları kategoriye
# göre ayırır. Önce `bolme.egitim.sutun("ad")` içindeki adlara bakın. Adların görünüşünden de
# anlamından da yararlanabilirsiniz; ikincisi için bir İngilizce sözlük yeter.


# %% tags=["alistirma"]
def ozniteligim(ad):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_4(ozniteligim)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Torbada noktalama yok. Adın kaç harf tuttuğu, yarıda kesilip kesilmediği de yok. Torba,
# *BREAD* (ekmek) ile *RICE* (pirinç) arasında bir ortaklık olduğunu da bilmiyor.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# import re
#
# YIYECEKLER = (
#     "BREAD RICE PASTA FLOUR SUGAR SALT OIL SAUCE SOUP BEANS CEREAL MILK CHEESE BUTTER CREAM "
#     "YOGURT EGGS JUICE WATER TEA COFFEE DRINK BEER WINE COOKIES CRACKERS CHIPS SNACK SYRUP HONEY"
# ).split()
#
#
# def ozniteligim(ad):
#     return int(any(sozcuk in YIYECEKLER for sozcuk in re.findall(r"\w+", ad)))
#
#
# denetle_4(ozniteligim)
# ```
#
# On bir fikir denedik. Noktalama, uzunluk, yarıda kesilme gibi, adın görünüşüne bakanların da
# aralarında olduğu on tanesi belirsiz çıktı.
#
# Yalnızca buradaki kazandı: adda, bir alışveriş listesi yazar gibi sıraladığımız otuz yiyecek ve
# içecekten biri geçiyor mu? Pirinç kategorisi bütünüyle ayrılınca model *RICE* için az şey
# öğrenebilir; ama ekmekten ve makarnadan öğrendiğini bu ortak sütunla pirince taşıyabilir. Liste,
# tabloda bulunmayan bir bilgiyi, sözcüklerin anlamını getiriyor.
#
# Bu kazanca temkinli yaklaşın. On bir denemenin en iyisidir ve listeyi, adların bir kısmını
# gördükten sonra yazdık. Katları on kez yeniden çektiğimizde ortalama hep artıydı, ama dördünde
# karar belirsizdi. Rastgele katlarda ise bir katkı göremedik.
#
# </details>
#
# ### Alıştırma 5: scikit-learn ile harf parçaları
#
# `egitim` tablosundan öğrenip `yeni` tablosundaki her adın bakkaliye olma olasılığını veren
# `bakkaliye_olasiligi` fonksiyonunu yazın. Adları, sözcüklerin içinden alınan harf 4-gramlarına
# bölün ve TF-IDF ile ağırlıklandırın. Model `LogisticRegression()` olsun. Başka bir ayarı
# değiştirmeyin. `yeni` tablosunda etiket yoktur.

# %% tags=["alistirma"]
import pandas as pd

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("urunler"))


def bakkaliye_olasiligi(egitim, yeni):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_5(bakkaliye_olasiligi)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `TfidfVectorizer` da `sklearn.feature_extraction.text` içindedir. Onu modelle aynı boru hattına
# koyun. `predict_proba` iki sütun verir. Hangisi etiketin 1 olma olasılığıydı?
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# import pandas as pd
# from sklearn.feature_extraction.text import TfidfVectorizer
# from sklearn.linear_model import LogisticRegression
# from sklearn.pipeline import make_pipeline
#
# from uretme_core import csv_yolu
#
# df = pd.read_csv(csv_yolu("urunler"))
#
#
# def bakkaliye_olasiligi(egitim, yeni):
#     parcalar = TfidfVectorizer(analyzer="char_wb", ngram_range=(4, 4))
#     hat = make_pipeline(parcalar, LogisticRegression())
#     hat.fit(egitim["ad"], egitim["bakkaliye"])
#     return hat.predict_proba(yeni["ad"])[:, 1]
#
#
# yanlis_yazilmis = pd.DataFrame({"ad": ["JUICEE", "MAGAZNE"]})
# meyve_suyu, dergi = bakkaliye_olasiligi(df, yanlis_yazilmis)
# assert meyve_suyu > 0.5 > dergi
# denetle_5(bakkaliye_olasiligi)
# ```
#
# Model, yanlış yazılmış meyve suyunu da dergiyi de parçalarından tanıyor. Boru hattı, yeni adları
# eğitimde öğrendiği dağarcıkla ve ağırlıklarla sütunlara çevirir. Yeni adlarda `fit_transform`
# çağırsaydınız başka bir dağarcık kurulur, sütunlar modelin katsayılarıyla eşleşmezdi.
#
# </details>
#
# ## Daha Derine
#
# ### Dağarcıksız torba
#
# Milyonlarca adda, hangi parçanın hangi sütuna gittiğini tutan dağarcık çok büyür. **Karma**
# (*hashing*) bu listeyi tutmaz. `crc32`, her metinden hep aynı büyük sayıyı üretir. O sayının sütun
# sayısına bölümünden kalan, sözcüğün sütunu olur. Bedeli, ilgisiz sözcüklerin aynı sütuna düşmesi,
# yani çakışmasıdır.

# %%
from zlib import crc32


def karma(ad, sutun_sayisi):
    return Counter(crc32(sozcuk.encode()) % sutun_sayisi for sozcuk in sozcukler(ad))


karmalar = {
    "1024 sütun": [donustur("ad", lambda s: karma(s["ad"], 1024))],
    "16384 sütun": [donustur("ad", lambda s: karma(s["ad"], 16384))],
}
goster(dene(bolme, karmalar, taban=[torba]))

# %% [markdown]
# Eğitimde 1654 ayrı sözcük vardı. Sütunlar sözcüklerden azken karma kaybettiriyor. Her sözcüğe on
# kadar sütun düşünce fark çok küçülüyor. Karma, puanı artırmak için değil, dağarcık belleğe
# sığmadığında kullanılır. Karşılığında bir katsayının hangi sözcüğe ait olduğunu okuyamazsınız.
# scikit-learn'deki adı `HashingVectorizer`.
#
# ## Sonraki Adım
#
# Bu derste binlerce sütunu tek tek düşünmedik; onları üreten bir kural yazdık.
# [Arama](5_7_arama.ipynb) dersinde aynısını sayılar için yapacak, oranları ve
# çarpımları makineye aratacak ve kazananın gerçekte ne ettiğini ölçeceğiz.
#
# <!-- slaytlar
# # Soru
# - Market fişinizde
# - ABD'deki bir market, yeni
# - Sorumuz şu
#
# # Hiçbir ad iki kez geçmiyor
# çıktı: `Eğitim kümesinden yedi ad`
#
# # Ama sözcükler yineleniyor
# çıktı: `ANLAMLAR = {`
#
# # Adı sözcüklere bölmek kazandırıyor
# kod: `def sozcukler(`
# kod: `torba = donustur("ad", lambda s: Counter(sozcukler`
# çıktı: `goster(parcali)`
# - Adın tamamıyla AUC
# + Aynı adları sözcüklere bölmek
#
# # TF-IDF: az geçen sözcüğe çok ağırlık
# çıktı: `Dört addan öğrenilen`
# - Tablonun son satırında
#
# # Harf 4-gramları: sözcükten küçük parçalar
# kod: `def ngramlar(`
# çıktı: `def ngramlar(`
# - Sözcük olarak birbirine yabancı
#
# # Hangi torba? Sözcüklerde kalıyoruz
# çıktı: `goster(torbalar)`
# - Bu kısa adlarda TF-IDF'nin
# + Yalın olan sözcük torbasını
#
# # Yazım bozulunca 4-gramlar kazandırıyor
# - Sözcüklerin yarısını bozduğumuzda
# çıktı: `Hatalı adlarda AUC`
#
# # Türkçede sözcükler biçim değiştirir
# - Türkçede bir sözcük, hatasız
# - Tarih ve Not dersinde sözcükleri
# + O dersin saha notlarıyla
# - Bu bir ölçüm değil
#
# # Yeni bir notu hangi torba tanıyor?
# çıktı: `oynat={"not":`
#
# # Kardeşi eğitimde olan adı bilmek kolay
# çıktı: `KARDESLER = [`
# - Gruplar dersindeki gibi, bir
# - Sözcükler yine kazandırıyor, ama
# - Model hiç tanımadığı bir
#
# # Kural: yinelenen parçayı arayın
# - Bir alanın değerleri hemen
# - Harf n-gramlarını yazım
# - Az sayıda değeri sık
#
# # Sınıfa soru
# soru: Bir kargo şirketinin tablosunda iki metin alanı var: listeden seçilen il ve müşterinin
# soru: telefonda aceleyle yazdığı adres. Bir arkadaşınız ikisini de harf parçalarına bölecek.
# soru: Siz ne yapardınız?
# yanıt: İl sık yinelenir; one-hot kodlama yeter. Adreste sözcük torbasıyla başlarız. Yazım
# yanıt: dağınık olduğu için 4-gramları da ölçer, kazandırırlarsa tutarız.
# -->

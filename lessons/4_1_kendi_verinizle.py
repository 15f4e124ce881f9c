# %% [markdown]
# # Kendi Verinizle
#
# Buraya kadar çoğunlukla, içindeki ilişkileri bizim yerleştirdiğimiz bir tabloyla çalıştık. Kendi
# işinizde doğru yanıtı önceden bilen kimse olmaz. Elinizde tek bir dosya olur, o da çoğu zaman
# istediğinizden küçüktür.
#
# Sorumuz şu: **Öğrendiğimiz yöntem, gerçek ve küçük bir tabloda bize ne söyleyebilir?**
#
# Dersin sonunda gerçek bir tabloda bir özniteliğin (iş yerindeki adıyla *özelliğin*) katkısını
# baştan sona ölçebilecek, kendi dosyanızı okuyabilecek ve yazdığınız bir adımı scikit-learn'e
# taşıyabileceksiniz.
#
# ## Gerçek Bir Tablo
#
# Antarktika'daki Palmer Takımadaları'nda üç türden 344 erişkin penguen ölçülmüş: Adelie, Chinstrap
# ve Gentoo. Her kuşun gaga boyu, gaga derinliği (gaganın üstten alta kalınlığı) ve kanat boyu
# milimetreyle, kütlesi gramla yazılmış. Türünü bildiğimiz bir kuşun cinsiyetini bu dört ölçüden
# tahmin etmeye çalışacağız. Tabloda kuşun ölçüldüğü ada ve yıl da var.
#
# > Veriyi Dr. Kristen Gorman ile Palmer İstasyonu Uzun Dönemli Ekolojik Araştırma (LTER) Programı
# > toplayıp paylaşmış; Allison Horst, Alison Hill ve Kristen Gorman paket olarak yayımlamıştır.
# > Lisansı CC0'dır. Kaynağı ve yaptığımız değişiklikler [Veri Sözlüğü](../book/veri.md)
# > sayfasındadır.
#
# Tablo kütüphaneyle birlikte gelir. `penguenler`, her kuş için bir sözlük verir. Yazılmamış bir
# değerin yerinde `None` durur. Önce her alandaki boşlukları sayalım.

# %%
from uretme_core.gercek import penguenler

OLCULER = ["gaga_boyu", "gaga_derinligi", "kanat", "kutle"]
ham = penguenler()
for alan in ham[0]:
    print(alan, sum(kus[alan] is None for kus in ham))

# %% [markdown]
# On bir kuşun cinsiyeti yazılmamış. Eksik bir ölçü doldurulabilir, ama eksik bir etiket
# doldurulmaz. Yoksa modeli kendi uydurduğumuz yanıtlarla sınamış oluruz. Bu satırları çıkarıyor ve
# sayılarını bildiriyoruz. Sonuçlarımız, cinsiyeti belirlenebilmiş kuşlar için geçerli olacak.
#
# Etiketimiz erkeklerde 1, dişilerde 0. Boş satırları çıkarmadan `== "erkek"` yazsaydık on biri de,
# hiçbir uyarı almadan, dişi sayılırdı. `pop`, cinsiyeti okurken sözlükten de siler. Böylece yanıt,
# satırda ikinci bir adla kalmaz. `Veri`, sözlükleri derslerdeki tabloya çevirir. Hemen ardından
# sınama kümesini (*test kümesi*) ayırıyoruz.

# %%
from uretme_core import Veri, bol

etiketli = [dict(kus) for kus in ham if kus["cinsiyet"] is not None]
for kus in etiketli:
    kus["erkek"] = int(kus.pop("cinsiyet") == "erkek")
    assert None not in kus.values()  # Kalan kuşların ölçüleri eksiksiz.
bolme = bol(Veri(etiketli, sutunlar=OLCULER, etiket="erkek"))

# %% [markdown]
# ## Bir Öznitelik Fikri
#
# Fikir aramak için tabloya bakabilirsiniz, yeter ki sınama satırlarına bakmayın. Eğitim kümesinde
# her türün dişileriyle erkeklerini, ölçülerinin ortancasıyla (*medyan*) karşılaştıralım.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from statistics import median

from uretme_core import Tablo, goster

gruplar = {}
for kus in bolme.egitim:
    gruplar.setdefault((kus["tur"], "erkek" if kus["erkek"] else "dişi"), []).append(kus)
ozetler = [
    [*anahtar, len(grup), *(median(kus[ad] for kus in grup) for ad in OLCULER)]
    for anahtar, grup in sorted(gruplar.items())
]
goster(
    Tablo(
        ["tür", "cinsiyet", "kuş", *OLCULER],
        ozetler,
        bicim=dict.fromkeys(OLCULER, "g"),
        baslik="Eğitim kümesindeki ortancalar",
    )
)

# %% [markdown]
# Her türde erkeklerin dört ortancası da dişilerinkinden büyük. Ama Gentoo dişileri (4700 gram),
# Adelie erkeklerinden (3950 gram) ağır. Öyleyse "Bu kuş ağır mı?" yerine "Bu kuş kendi türüne göre
# ağır mı?" diye sormalıyız. Bunun için her ölçüden o türün ortancasını çıkaracağız.
#
# Elle bir örnek yapalım. Üç Adelie 3400, 3700 ve 4000 gram, üç Gentoo 4600, 5000 ve 5500 gram
# gelsin. Ortancalar 3700 ve 5000'dir. 4000 gramlık Adelie +300, ondan ağır olan 4600 gramlık Gentoo
# ise −400 değerini alır.
#
# Ortancalar satırlardan öğrenildiği için bu, öğrenen bir adımdır. İlk fonksiyon öğrenir ve her
# ortancayı bir (tür, ölçü) çiftinin karşısına yazar: `ortancalar["Gentoo", "kutle"]` gibi.

# %%
from statistics import median


def tur_ortancalari(egitim):
    ortancalar = {}
    for tur in sorted(set(egitim.sutun("tur"))):
        kuslar = [satir for satir in egitim if satir["tur"] == tur]
        for ad in OLCULER:
            ortancalar[tur, ad] = median(kus[ad] for kus in kuslar)
    return ortancalar


# %% [markdown]
# İkinci fonksiyon öğrenileni tek bir satıra uygular. `oznitelikler`, `oznitelik` gibi çalışır, ama
# birkaç sütunu birden üretir. Sütunların adları `fark_kutle`, `fark_kanat` gibi olur.

# %%
from uretme_core import oznitelikler


def farklari_bul(satir, ortancalar):
    return {ad: satir[ad] - ortancalar[satir["tur"], ad] for ad in OLCULER}


ture_gore = oznitelikler("fark", farklari_bul, ogren=tur_ortancalari)

# %% [markdown]
# Şekilde her nokta, eğitimdeki bir kuştur. Başta hepsinden aynı ortanca çıkarılmış durumda. Bu,
# kuşların birbirine göre yerini değiştirmez. Çıkarılanı "türün ortancası" yapın ve iki bulutu
# izleyin.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import sekil

ture_ozgu = tur_ortancalari(bolme.egitim)
genel = {ad: median(bolme.egitim.sutun(ad)) for ad in OLCULER}
YAZILAR = {
    "genel ortanca": "Genel ortancadan fark: iki ayrı bulut var.",
    "türün ortancası": "Türün ortancasından fark: bulutlar birleşiyor.",
}
noktalar = []
for cikarilan, yazi in YAZILAR.items():
    for kus in sorted(bolme.egitim, key=lambda kus: kus["erkek"]):
        fark = farklari_bul(kus, ture_ozgu)
        if cikarilan == "genel ortanca":
            fark = {ad: kus[ad] - genel[ad] for ad in OLCULER}
        noktalar.append(
            {
                "kütle farkı (g)": fark["kutle"],
                "gaga derinliği farkı (mm)": fark["gaga_derinligi"],
                "cinsiyet": "erkek" if kus["erkek"] else "dişi",
                "çıkarılan": cikarilan,
                "yazı": yazi,
            }
        )
sekil.nokta(noktalar, "kütle farkı (g)", "gaga derinliği farkı (mm)", renk="cinsiyet", boy=28).sun(
    alt="Eğitimdeki kuşların kütlesi ve gaga derinliği iki ayrı bulut oluşturuyor; her bulutta "
    "erkekler dişilerin sağ üstünde. Türün ortancası çıkarılınca bulutlar birleşiyor: dişiler sol "
    "altta, erkekler sağ üstte toplanıyor.",
    oynat={"çıkarılan": "genel ortanca"},
    yazi="yazı",
)

# %% [markdown]
# Sağ alttaki ağır ve ince gagalı kuşlar Gentoo'lardır. Türün ortancası çıkarılınca bulutlar üst
# üste geliyor ve tek bir sınır bütün türlerde işe yarayacak gibi duruyor. Şekil ikna edici, ama bir
# ölçüm değil.
#
# ## Ölçmek ve Seçmek
#
# Ölçmeden önce planı yazalım.
#
# - Ölçütümüz doğruluk olacak, çünkü iki cinsiyet başa baş ve iki yanlış da aynı ağırlıkta.
# - Modelimiz, ölçeklenmiş sütunlarda lojistik regresyon olacak. Bir adımın öncesini ve sonrasını
#   hep bu modelle ölçeceğiz. Model de değişirse farkı özniteliğe mal edemeyiz.
# - İki durumu ayrı ayrı soracağız: kuşu yalnızca tartabiliyorsak ve dört ölçüsünü de alabiliyorsak.
#   Türünü ikisinde de biliyoruz.
# - [Karar kuralı](1_2_rastlanti.ipynb#karar-kuralı) gereği bir adayı yalnızca `kazanç` gösterirse
#   tutacağız.
#
# Önce taban çizgisine (*baseline*), yani her kuşa aynı cinsiyeti söyleyen modele bakalım.

# %%
from uretme_core import cogunluk, olc

print(olc(bolme, kume="dogrulama", model=cogunluk()))

# %% [markdown]
# Beklediğimiz gibi, kuşların aşağı yukarı yarısını biliyor. Şimdi ilk durumu ölçelim. Karar öncesi
# çizgi yalnızca kütleyi görüyor. Özniteliğimiz ise türü de kullanıyor, yani kazanırsa bunu yalnızca
# türü bilmesine borçlu olabilir. Bu yüzden hazır bir yolu da deniyoruz: türü, one-hot kodlamayla
# modele doğrudan söylemek.
#
# `cikar`, modelin görmeyeceği sütunları atar. `farklar` listesi dört farkı üretip ham ölçüleri
# atıyor. `ture_gore_kutle`, bunlardan yalnızca kütlenin farkını bırakıyor. Adım listelerini `+` ile
# uç uca ekleyerek birer boru hattı (*pipeline*) kuruyoruz.

# %%
from uretme_core import capraz_dogrula, cikar, goster, gosterge, lojistik, olcekle

MODEL = [olcekle(), lojistik()]
turler = [gosterge("tur")]
farklar = [ture_gore, cikar("gaga_boyu", "gaga_derinligi", "kanat", "kutle")]

ham_kutle = [cikar("gaga_boyu", "gaga_derinligi", "kanat")]
obur_farklari_at = [cikar("fark_gaga_boyu", "fark_gaga_derinligi", "fark_kanat")]
ture_gore_kutle = farklar + obur_farklari_at

adaylar = {"türe göre fark": ture_gore_kutle + MODEL, "tür": ham_kutle + turler + MODEL}
tartinca = capraz_dogrula(bolme, adaylar, taban=ham_kutle + MODEL)
goster(tartinca)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
one_hot = tartinca.tabanla("türe göre fark")["tür"]
alt, ust = (Tablo.yaz(uc, "+.3f") for uc in one_hot.aralik)
print(f"Türe göre farkın yerine tür sütunları: aralık [{alt}; {ust}], {one_hot.karar}.")
print(f"Güvenle görülebilecek en küçük katkı: yüz kuşta {100 * one_hot.gorulebilir:.0f} kuş.")

# %% [markdown]
# İki aday da açık bir `kazanç`. Ham kütleyle her yüz kuşun 61'i, türüne göre kütleyle 85'i doğru
# biliniyor. Ama türü doğrudan söylemek de hemen hemen aynı sonucu veriyor. Demek ki kazancı
# getiren, türü bilmektir.
#
# Kapalı hücre iki adayı birbiriyle karşılaştırıyor ve karar `belirsiz`. Özniteliğimizin hazır
# yoldan daha iyi olduğunu gösteremedik. Kural gereği sütunu az olanı tutuyoruz: one-hot kodlamayla
# model dört sütun görüyor, türe göre farkla tek sütun.
#
# İkinci durumda karar öncesi çizgi dört ham ölçüyü de görüyor. Aynı iki adayı yeniden ölçelim.

# %%
adaylar = {"türe göre fark": farklar + MODEL, "tür": turler + MODEL}
olcunce = capraz_dogrula(bolme, adaylar, taban=MODEL)
goster(olcunce)

# %% [markdown]
# Aynı fikir bu kez `belirsiz`. Aralığa göre, her yüz kuşta bir yanlış fazla yapmak da beş yanlış az
# yapmak da mümkün. Katkı neden küçüldü? Şekildeki bulutları anımsayın: gaga derinliğiyle kütleyi
# birlikte gören, Gentoo'ları zaten ayırt edebilir. Bir özniteliğin katkısı, modelin onsuz ne
# bildiğine bağlıdır.
#
# İki adayı da almıyor, dört ham ölçüde kalıyoruz. Raporumuza katkıyı, aralığını ve son nottaki
# sınırı yazarız: bu tablo, ancak yüz kuşta beş kuşluk bir kazancı güvenle gösterebilirdi.
# Özniteliğin yararsız olduğunu göstermiş değiliz. `kazanç` çıkana kadar başka bölmeler denemek ise
# rastlantıyı bulgu diye sunmak olurdu.
#
# ## Bir Kez Sınamak
#
# Seçimler bitti ve hiç açmadığımız 68 satırımız var. Doğrulama satırlarını eğitime katıp her
# durumda tuttuğumuz hattı bir kez sınayalım.

# %%
from uretme_core import egit

birlesik = bolme.egitim.birlestir(bolme.dogrulama)
terazili = egit(birlesik, ture_gore_kutle + MODEL).sina(bolme.sinama)
dort_olculu = egit(birlesik, MODEL).sina(bolme.sinama)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
sinamalar = {"türüne göre kütle": terazili, "dört ham ölçü": dort_olculu}
goster(
    Tablo(
        ["hat", "doğru bilinen", "doğruluk", "%95 aralık"],
        [[ad, round(s.puan * len(bolme.sinama)), s.puan, s.aralik] for ad, s in sinamalar.items()],
        bicim={"doğruluk": ".0%", "%95 aralık": ".0%"},
        baslik=f"Sınama kümesindeki {len(bolme.sinama)} kuş",
    )
)

# %% [markdown]
# Tür ve kütleyle 68 kuşun 60'ını, dört ölçüyle 62'sini doğru biliyoruz. Aralıklar geniş, çünkü bu
# kadar küçük bir kümede tek bir kuş bile doğruluğu bir buçuk puan oynatır. İki hat, planda
# yazdığımız iki ayrı durum içindir ve ikisinin puanını da bildiriyoruz. Bu puanlara bakıp birini
# seçseydik sınama kümesini seçime karıştırmış olurduk.
#
# Bu kuşların hepsi aynı üç adadan geliyor. Modeli başka bir adada kullanacak olsaydık satırları
# rastgele değil, ada ada ayırmamız gerekirdi. Modeli nerede kullanacağınızı hiçbir fonksiyon
# bilemez. Tablonuza uyan veri bölmesini [Karara Güvenmek](../book/karar.md) sayfasıyla
# seçebilirsiniz.
#
# ## Kendi Dosyanız
#
# Sizin tablonuz büyük olasılıkla Excel'den gelecek. `oku`, Türkçe Excel'in noktalı virgüllü,
# ondalık virgüllü dosyalarını tanır. `incele` de her sütunun nasıl okunacağını gösterir. Uydurma
# bir dosyayı, Türkçe Excel'in karakter kodlamasıyla geçici bir klasöre yazıp deneyelim. Kendi
# dosyanız için yalnızca `incele` ve `oku` satırları gerekir. `yol` yerine dosyanızın adını
# yazarsınız.

# %%
METIN = """Mart ayı üye listesi;;;;;
Üye No;İl;Kayıt;Aidat;Ziyaret;Yeniledi
00417;İzmir;03.02.2024;1.250,50;12;Evet
00418;Muş;15.11.2023;980,00;;HAYIR
00420;Çorum;28.06.2024;1.100,00;7;evet
00423;İzmir;09.01.2022;-;3;Hayır
00431;Iğdır;21.09.2023;2.040,75;15;Evet
"""

# %%
from pathlib import Path
from tempfile import TemporaryDirectory

from uretme_core import goster, incele, oku

with TemporaryDirectory() as klasor:
    yol = Path(klasor) / "uyeler.csv"
    yol.write_text(METIN, encoding="windows-1254")
    goster(incele(yol, etiket="Yeniledi"))
    goster(oku(yol, etiket="Yeniledi"))

# %% [markdown]
# Üstteki başlık yazısı atlandı, boş hücre ile tire eksik sayıldı, "Evet" ile "evet" aynı etiket
# oldu. Üye numarası, sıfırla başladığı için metin sayıldı. Model yalnızca iki sayı sütununu
# görüyor. İl ile kayıt tarihinden öznitelik üretmek size kalıyor.
#
# `oku`, iki türlü okunabilen bir yazım görürse durup sorar, ama sütunların anlamını bilemez.
# "Bilinmiyor" yerine yazılmış bir 999 da, sonuç belli olduktan sonra girilmiş bir tutar da onun
# için geçerli birer sayıdır. Ölçmeden önce her sütunun ne anlama geldiğine bakın. Bütün seçenekler
# [Kendi Dosyanızı Okumak](../book/dosya.md) sayfasındadır.
#
# ## İş Başında
#
# Önce scikit-learn'ün hazır adımlarına bakın. Kendi adımınızı yalnızca, satırlardan öğreniyorsa ve
# hazırı yoksa sınıf olarak yazın. Çapraz doğrulamaya, doldurma dahil öğrenen her adımı içeren hattı
# ve ham tabloyu verin.

# %%
import pandas as pd

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("penguenler"), sep=",", decimal=".")
df = df.dropna(subset=["cinsiyet"])
X, y = df.drop(columns="cinsiyet"), (df["cinsiyet"] == "erkek").astype(int)

# %% [markdown]
# `dropna(subset=...)`, yalnızca adı verilen sütunu boş olan satırları atar. `sep` hücreleri ayıran
# imi, `decimal` ondalık imini söyler. Türkçe Excel'den gelen bir dosyada `sep=";"` ve
# `decimal=","`, çoğu zaman da `encoding="windows-1254"` yazarsınız.
#
# `ture_gore` adımının scikit-learn'de hazırı yok. Onu bir sınıf (*class*) olarak yazacağız. Sözcük
# burada etiketin sınıflarından başka bir anlam taşır. Python'da sınıf, birkaç fonksiyonu ve onların
# ortak kullandığı değerleri bir arada tutan bir kalıptır. İçindeki fonksiyonlara metot denir.
# Kalıptan üretilen her nesne kendi değerlerini saklar, metotlar o nesneye `self` adıyla ulaşır.

# %%
from sklearn.base import BaseEstimator, TransformerMixin


class GrupFarki(TransformerMixin, BaseEstimator):
    def __init__(self, grup, sutunlar):
        self.grup = grup
        self.sutunlar = sutunlar

    def fit(self, X, y=None):
        self.ortancalar_ = X.groupby(self.grup)[self.sutunlar].median()
        return self

    def transform(self, X):
        ortancalar = self.ortancalar_.loc[X[self.grup]]
        return X[self.sutunlar] - ortancalar.to_numpy()


# %% [markdown]
# - `__init__`, nesne üretilirken çalışır. Ayarları aynı adlarla saklar, başka hiçbir şey yapmaz.
# - `fit`, her grubun ortancalarını öğrenir ve nesnenin kendisini verir. Öğrenilen değerin adı alt
#   çizgiyle biter. scikit-learn, nesnenin eğitildiğini bundan anlar.
# - `transform` öğrenileni uygular. Her satır için kendi grubunun ortancalarını bulur (`loc`) ve
#   çıkarır. `to_numpy`, pandas satırları adlarıyla eşlemeye çalışmasın diye yalnızca sayıları alır.
#
# `class` satırındaki iki ad, scikit-learn'ün beklediği öbür metotları hazır getirir. Böyle bir
# nesneye **dönüştürücü** (*transformer*) denir. Boru hattına, hazır adımlar gibi yerleştirilir.

# %%
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

X_egitim, X_sinama, y_egitim, y_sinama = train_test_split(X, y, stratify=y, random_state=0)
sk_ham = make_pipeline(StandardScaler(), LogisticRegression())
sk_hat = make_pipeline(GrupFarki("tur", ["kutle"]), StandardScaler(), LogisticRegression())
once = cross_val_score(sk_ham, X_egitim[["kutle"]], y_egitim, cv=10).mean()
sonra = cross_val_score(sk_hat, X_egitim, y_egitim, cv=10).mean()
print(f"Ham kütleyle {once:.2f}, türüne göre kütleyle {sonra:.2f}")

# %% [markdown]
# Türü bilmenin kazancı burada da görülüyor. Bu tabloda hazır `OneHotEncoder` da aynı işi görürdü.
# `cross_val_score` ortancaları her katta baştan öğrenir, ama aralık vermez. `X_sinama`, seçimler
# bitene kadar bekler. Kendi hattınızla aralık almayı ve tahminleri dosyaya yazmayı [Dosyadan
# Tahmine](../book/uctan_uca.md) sayfası anlatır. Kapalı hücre, dönüştürücünün elle yaptığımız
# hesapla, hattın da bizimkiyle uyuştuğunu sınıyor.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from sklearn.base import clone

from uretme_core.kopru import cerceveye

kutleler = [3400, 3700, 4000, 4600, 5000, 5500]
alti_kus = pd.DataFrame({"tur": ["Adelie"] * 3 + ["Gentoo"] * 3, "kutle": kutleler})
assert GrupFarki("tur", ["kutle"]).fit_transform(alti_kus)["kutle"].tolist()[2:4] == [300, -400]

ikiz = clone(sk_hat).fit(cerceveye(bolme.egitim), list(bolme.egitim.etiketler))
bizimki = egit(bolme.egitim, ture_gore_kutle + MODEL).tahmin(bolme.dogrulama)
assert abs(ikiz.predict_proba(cerceveye(bolme.dogrulama))[:, 1] - bizimki).max() < 0.01
assert len(df) == len(etiketli) and sonra > once + 0.1

# %% [markdown]
# ## Özet
#
# - Yöntem gerçek veride de aynıdır: sınama kümesini ayırın, planı yazın, çapraz doğrulamayla seçin,
#   bir kez sınayın. Etiketi eksik satırları doldurmayın, çıkarıp sayısını bildirin.
# - Model yalnızca kütleyi görürken, kütleyi türüne göre okumak açıkça kazandırdı. Türü one-hot
#   kodlamak da kazandırdı ve aralarında bir fark gösteremedik. Sütunu az olduğu için özniteliği
#   tuttuk.
# - Model dört ölçüyü de görürken aynı fikrin katkısı belirsiz kaldı ve ham ölçülerde kaldık. Birkaç
#   yüz satır, küçük bir katkıyı göstermeye yetmeyebilir.
# - Bir dosyayı ölçmeden önce nasıl okunduğuna ve sütunlarının ne anlama geldiğine bakın.
# - Öğrenen bir adım, scikit-learn'de `fit` ve `transform` metotları olan bir sınıftır.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Özetteki kararlar, yukarıdaki ölçümlerle uyuşuyor mu?
KARARLAR = {
    "Yalnızca kütle varken türe göre fark kazandırır": tartinca["türe göre fark"].karar == "kazanç",
    "Türü one-hot kodlamak da kazandırır, ikisinin farkı gösterilemez": (
        tartinca["tür"].karar == "kazanç" and one_hot.karar == "belirsiz"
    ),
    "Dört ölçü varken katkısı belirsizdir": olcunce["türe göre fark"].karar == "belirsiz",
}
assert all(KARARLAR.values())

# %% [markdown]
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri yükler; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from statistics import median

from uretme_core.alistirmalar.ders_4_1 import (
    denetle_1,
    denetle_2,
    denetle_3,
    denetle_4,
    denetle_5,
    dosyadan,
)

# %% [markdown]
# ### Alıştırma 1: Belirsiz dosya
#
# `dosyadan`, bir metni geçici bir dosyaya yazar ve `oku` fonksiyonunu, verdiğiniz seçeneklerle o
# dosyada çağırır. Aşağıdaki hücre bir dosyayı okumayı deniyor, ama `oku` durup ne istediğini
# söylüyor. Dosyayı doğru okuyun. Aidatlar bin liranın üstündedir; ayrılan üyeleri bulmak istiyoruz.
# Dosyada, `oku` fonksiyonunun size soramayacağı bir sorun daha var; onu da bulup giderin.

# %% tags=["alistirma"]
BELIRSIZ = """Aidat;Yaş;Durum
1.250;34;kaldı
2.400;999;ayrıldı
1.875;51;kaldı
3.100;28;kaldı
"""
uyeler = None
try:
    uyeler = dosyadan(oku, BELIRSIZ, etiket="Durum")  # Seçenekleri buraya ekleyin.
except ValueError as hata:
    print(hata)
denetle_1(uyeler)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# İlk iki seçeneği iletiler söyler. Sonra yaşlara bakın; `eksikler` seçeneği, sütun adını eksik
# sayılacak değerlerin listesine eşleyen bir sözlük alır.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# BELIRSIZ = """Aidat;Yaş;Durum
# 1.250;34;kaldı
# 2.400;999;ayrıldı
# 1.875;51;kaldı
# 3.100;28;kaldı
# """
# uyeler = dosyadan(
#     oku, BELIRSIZ, etiket="Durum", ondalik=",", pozitif="ayrıldı", eksikler={"Yaş": [999]}
# )
# denetle_1(uyeler)
# ```
#
# 999'un "bilinmiyor" yerine yazıldığını ancak sütunun anlamını bilen biri fark eder.
# `eksikler=[999]` da bu dosyada aynı sonucu verir, ama bütün sütunlara uygulanır: aidatı 999 lira
# olan bir üye bulunsaydı onun aidatı da eksik sayılırdı.
#
# </details>
#
# ### Alıştırma 2: Eğitimde görülmeyen tür
#
# `ture_gore` de `GrupFarki` de eğitimde görmedikleri bir türle karşılaşınca hata verir. Seyrek
# kategorileri olan bir tabloda bu sık olur. Yalnızca kütle için daha sağlam bir adım yazın.
# `kutleleri_ogren`, satırlarında `tur` ve `kutle` alanları olan eğitim tablosunu alıp
# öğrendiklerini versin. `kutle_farki`, satırın kütlesinden türünün ortancasını çıkarsın; tür
# eğitimde görülmediyse bütün eğitim satırlarının ortancasını kullansın.


# %% tags=["alistirma"]
def kutleleri_ogren(egitim):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


def kutle_farki(satir, ogrenilen):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_2(kutleleri_ogren, kutle_farki)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# İki şey öğrenin: her türü ortancasına eşleyen bir sözlük ve genel ortanca.
# `sozluk.get(ad, yedek)`, ad sözlükte yoksa yedeği verir.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def kutleleri_ogren(egitim):
#     ortancalar = {}
#     for tur in set(egitim.sutun("tur")):
#         ortancalar[tur] = median(satir["kutle"] for satir in egitim if satir["tur"] == tur)
#     return ortancalar, median(egitim.sutun("kutle"))
#
#
# def kutle_farki(satir, ogrenilen):
#     ortancalar, genel = ogrenilen
#     return satir["kutle"] - ortancalar.get(satir["tur"], genel)
#
#
# denetle_2(kutleleri_ogren, kutle_farki)
# ```
#
# Yedek değer de eğitimden öğrenilir. Yeni türün ortancasını ayrılmış satırlardan hesaplamak sızıntı
# olurdu.
#
# </details>
#
# ### Alıştırma 3: Aynı düğüm bölmesi, ayrı tahmin
#
# Bizim ağacımız eşiğini sütunun kendi değerlerinden seçer ve eşikten küçük olanları sola gönderir.
# scikit-learn'ünki ise ardışık iki değerin orta noktasını seçer; eşiğe eşit olanlar da sola gider.
# Eğitimde 3400 ve 3600 gramlık iki dişi ile 4200 ve 4500 gramlık iki erkek olsun. İki ağaç da
# onları yanlışsız ayırır. Her biri hangi eşiği seçer? İki ağacın ayrı cinsiyet söyleyeceği bir
# kütle bulun.

# %% tags=["alistirma"]
bizim_esik = None
sk_esik = None
ayrisan = None
denetle_3(bizim_esik, sk_esik, ayrisan)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Dört kütleyi bir sayı doğrusuna yerleştirin. İki dişi de solda, iki erkek de sağda kalmalı.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# disiler, erkekler = [3400, 3600], [4200, 4500]
# bizim_esik = min(erkekler)
# sk_esik = (max(disiler) + min(erkekler)) / 2
# ayrisan = 4000
# assert sk_esik < ayrisan < bizim_esik
# denetle_3(bizim_esik, sk_esik, ayrisan)
# ```
#
# Eşikler 4200 ve 3900'dür. 4000 gramlık bir kuşa bizim ağacımız dişi, scikit-learn'ünki erkek der.
# Eğitim satırlarını tıpatıp aynı biçimde ayıran iki ağaç bile yeni satırlarda ayrışabilir.
#
# </details>
#
# ### Alıştırma 4: İlk sınıfınız
#
# İş Başında bölümündeki `GrupFarki` sınıfını örnek alarak, sayı listeleriyle çalışan küçük bir
# dönüştürücü yazın. `fit`, eğitimdeki en büyük değeri öğrensin. `transform`, verilen listeyi, bu
# sınırı aşan değerleri sınıra indirilmiş olarak versin. Sınıfınız
# `Kirpici().fit(egitim).transform(yeniler)` diye kullanılacak.


# %% tags=["alistirma"]
class Kirpici:
    def fit(self, degerler):
        raise NotImplementedError  # Bu satırı silip kodunuzu yazın.

    def transform(self, degerler):
        raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_4(Kirpici)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Bir metotta öğrenilenin öbürüne ulaşması için onu `self` üzerinde saklayın. Ayarı olmayan bir
# sınıfa `__init__` gerekmez. `GrupFarki` içindeki `fit` metodunun ne verdiğine de bakın.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# class Kirpici:
#     def fit(self, degerler):
#         self.sinir_ = max(degerler)
#         return self
#
#     def transform(self, degerler):
#         return [min(deger, self.sinir_) for deger in degerler]
#
#
# denetle_4(Kirpici)
# ```
#
# Her nesne kendi `sinir_` değerini saklar. Çapraz doğrulama her kat için yeni bir nesne üretir; bir
# katta öğrenilen, böylece öbürüne karışmaz.
#
# </details>
#
# ### Alıştırma 5: Türüne göre doldurmak
#
# Yeni gelen kuşların bazıları tartılamamış, bazılarının da türü yazılmamış. `turle_doldur`, iki
# DataFrame alsın ve `yeniler` tablosunun düzeltilmiş hâlini versin. Türü boş olan satırları
# çıkarsın. Boş kütlelerin yerine, o türün `egitim` tablosundaki ortancasını yazsın. Öbür hücrelere
# ve satırların adlarına (dizine) dokunmasın. Yazılmış her türün eğitimde görüldüğünü
# varsayabilirsiniz.

# %% tags=["alistirma"]
import pandas as pd

from uretme_core import csv_yolu

tablo = pd.read_csv(csv_yolu("penguenler"))


def turle_doldur(egitim, yeniler):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_5(turle_doldur)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Ortancaları `groupby` ile öğrenin. `yeniler["tur"].map(ortancalar)`, her satıra kendi türünün
# ortancasını verir. `fillna` tek bir sayı yerine böyle bir sütun da alabilir.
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
# tablo = pd.read_csv(csv_yolu("penguenler"))
#
#
# def turle_doldur(egitim, yeniler):
#     ortancalar = egitim.groupby("tur")["kutle"].median()
#     kalanlar = yeniler.dropna(subset=["tur"])
#     dolgu = kalanlar["tur"].map(ortancalar)
#     return kalanlar.assign(kutle=kalanlar["kutle"].fillna(dolgu))
#
#
# denetle_5(turle_doldur)
# ```
#
# İlk satır bir dönüştürücünün `fit`, kalanlar `transform` metodunun işini görüyor. `subset`
# yazmasaydık `dropna`, herhangi bir hücresi boş olan bütün kuşları, yani doldurmak istediklerimizi
# de atardı. Satır atma işini boru hattından önce yapın, çünkü bir dönüştürücü satırların sayısını
# değiştirmemelidir.
#
# </details>
#
# ### Bitirme Projesi
#
# Bitirme projesi, son ders olan [Proje](6_5_proje.ipynb#bitirme-projesi) dersindedir. Elinizde
# bir tablo varsa ilk adımlarına şimdiden başlayabilirsiniz: soruyu yazın, dosyayı okuyun, sınama
# kümesini ayırın.
#
# ## Daha Derine
#
# ### İki ağaç neden ayrı sayı veriyor?
#
# Planda, bir adımın öncesini ve sonrasını aynı modelle ölçeceğimizi yazmıştık. "Aynı ayarlarla
# kurulmuş iki ağaç" bile aynı model değildir. Dört ham ölçüyle eğitilen kendi ağacımızı karar
# öncesi çizgi yapalım. Önce yalnızca sütunları, sonra yalnızca ağacı, en sonunda ikisini birden
# değiştirelim. `capraz_dogrula`, bir scikit-learn modelini de kabul eder.

# %%
from sklearn.tree import DecisionTreeClassifier

sk_agaci = [DecisionTreeClassifier(max_depth=6, min_samples_leaf=2, random_state=0)]
degisenler = {"sütunlar": farklar, "ağaç": sk_agaci, "ikisi birden": farklar + sk_agaci}
agaclarda = capraz_dogrula(bolme, degisenler)
goster(agaclarda)

# %% [markdown]
# Üç karar da `belirsiz`. Ama ikinci satıra bakın: tek bir sütuna dokunmadan, yalnızca ağacı
# değiştirmek, puanı en az özniteliğimiz kadar oynatıyor. Yalnızca son satırı ölçen biri, gördüğü
# farkın hangisinden geldiğini bilemezdi.
#
# İki ağacın ayrışmasının iki nedeni var. Bizim ağacımız bir düğümde sütun başına en çok dokuz eşik
# dener ve bunları sütunun kendi değerlerinden seçer. scikit-learn ise ardışık her iki değerin orta
# noktasını dener. Ayrıca iki sütun aynı ölçüde iyi ayırıyorsa bizim ağacımız ilkini alır.
# scikit-learn'de hangisinin kalacağı, `random_state` ile verilen tohuma bağlıdır. Bu yüzden bir
# sonucu bildirirken kütüphaneyi, sürümünü ve tohumu da yazın.
#
# ## Sonraki Adım
#
# Öğrendiklerinizi [kısa sınavla](../book/sinav_4.md) yoklayın. Beşinci kısımda daha büyük tablolara
# geçiyor, her birinde başka türden öznitelikler üretiyoruz. [Biçim](5_1_bicim.ipynb) dersi ev
# fiyatlarıyla başlıyor.
#
# <!-- slaytlar
# # Soru
# - Antarktika'daki Palmer Takımadaları'nda
# - Her kuşun gaga boyu
# + Türünü bildiğimiz bir kuşun
# - Sorumuz şu
#
# # Eksik etiket doldurulmaz
# - On bir kuşun cinsiyeti
# + Bu satırları çıkarıyor
# kod: `etiketli = [dict(kus)`
# kod: `for kus in etiketli`
# kod: `bolme = bol(Veri(etiketli`
#
# # Gentoo dişileri, Adelie erkeklerinden ağır
# çıktı: `Eğitim kümesindeki ortancalar`
# - Öyleyse Bu kuş ağır
#
# # Her ölçüden türün ortancasını çıkarmak
# kod: `def tur_ortancalari(`
# kod: `def farklari_bul(`
# kod: `ture_gore = oznitelikler(`
#
# # Türün ortancasını çıkarın, bulutları izleyin
# çıktı: `oynat={"çıkarılan"`
#
# # Ölçmeden önce planı yazın
# - Ölçütümüz doğruluk olacak
# - Modelimiz ölçeklenmiş sütunlarda
# - İki durumu ayrı ayrı
# - Karar kuralı gereği bir adayı
#
# # Ham kütleye karşı: türü bilmek kazandırıyor
# çıktı: `goster(tartinca)`
# - Özniteliğimizin hazır yoldan
# + Kural gereği sütunu az
#
# # Dört ölçü varken aynı fikir belirsiz
# çıktı: `goster(olcunce)`
# - İki adayı da almıyor
# - Bir özniteliğin katkısı modelin
#
# # Bir kez sınamak
# çıktı: `sinamalar = {`
# - Aralıklar geniş çünkü
# - Bu puanlara bakıp birini
#
# # Kendi dosyanız: nasıl okunduğuna bakın
# çıktı: `with TemporaryDirectory()`
# - oku Türkçe Excel'in
# + incele de her sütunun
#
# # Türe göre fark, `scikit-learn` sınıfı olarak
# kod: `class GrupFarki(`
#
# # Kural
# - Yöntem gerçek veride de
# - Birkaç yüz satır küçük
# - Bir dosyayı ölçmeden önce
#
# # Sınıfa soru
# soru: Bir ekip, buzağıların cinsiyetini ırkına göre ağırlığından tahmin ediyor. Yalnızca ham
# soru: ağırlığı gören modele karşı karar "kazanç". "Özniteliğimiz hazır yöntemlerden iyi"
# soru: diyebilirler mi?
# yanıt: Henüz değil. Kazanç yalnızca ırkı bilmekten geliyor olabilir. Irkı one-hot kodlamayla
# yanıt: gören modelle de karşılaştırmalılar; fark belirsizse sütunu az olan kalır.
# -->

# %% [markdown]
# # Boru Hattı
#
# Boşluğa yazılan ortanca, ölçeklemede çıkarılan ortalama, seçilen sütunların listesi: hepsi, tıpkı
# model gibi, satırlardan öğrenilir. Ham satırdan tahmine giden bütün adımların, sondaki modelle
# birlikte eğitilen sıralı listesine **boru hattı** (*pipeline*) denir.
#
# Sorumuz şu: **Tabloyu bir kez hazırlayıp sonra bölmek varken, neden bütün adımları tek bir boru
# hattına koyuyoruz?**
#
# Dersin sonunda bir boru hattı kurabilecek, adımlarını doğru sıraya dizebilecek, onu bir kez
# sınayıp yeni bir aboneye uygulayabileceksiniz.
#
# ## Önce Öğren, Sonra Uygula
#
# Bir adım iki fonksiyondan oluşur. İlki eğitim satırlarına bakıp bir şey öğrenir. İkincisi tek bir
# satırı ve öğrenileni alır, satırın yeni hâlini verir. İki adım yazalım: biri boşluğu ortancayla
# doldursun, öbürü her değerden ortalamayı çıkarsın. `satir | {"x": 5}`, satırın `x` alanı 5
# yapılmış bir kopyasıdır. `boslugu_doldur`, alan boşsa böyle bir kopyayı, değilse satırın kendisini
# verir.

# %%
from statistics import fmean, median


def ortancayi_ogren(egitim):
    return median(satir["x"] for satir in egitim if satir["x"] is not None)


def boslugu_doldur(satir, ortanca):
    return satir | {"x": ortanca} if satir["x"] is None else satir


def ortalamayi_ogren(egitim):
    return fmean(satir["x"] for satir in egitim)


def ortalamayi_cikar(satir, ortalama):
    return satir | {"x": satir["x"] - ortalama}


# %% [markdown]
# Boru hattını eğitmek, bu çiftleri sırayla dolaşmaktır. Eğitimdeki tüketimler 12, boş, 18 ve 36
# olsun. Çalıştırmadan önce, ikinci adımın hangi sayıyı öğreneceğini hesaplayın.

# %%
ADIMLAR = [(ortancayi_ogren, boslugu_doldur), (ortalamayi_ogren, ortalamayi_cikar)]
egitim = [{"x": 12}, {"x": None}, {"x": 18}, {"x": 36}]
egitilmisler = []
for ogren, uygula in ADIMLAR:
    ogrenilen = ogren(egitim)
    egitim = [uygula(satir, ogrenilen) for satir in egitim]
    egitilmisler.append((uygula, ogrenilen))
    print("Öğrenilen:", ogrenilen, "Satırlar:", egitim)

# %% [markdown]
# Ortanca 18'dir. Bilinen üç değerin ortalaması 22 olduğu hâlde ikinci adım 21 öğreniyor, çünkü sıra
# ona geldiğinde boşluğa 18 yazılmıştır. Her adım, kendinden öncekilerin çıktısından öğrenir.
#
# Yeni bir satır gelince hiçbir şey öğrenilmez; saklanan sayılar aynı sırayla uygulanır.

# %%
for yeni in [{"x": None}, {"x": 50}]:
    for uygula, ogrenilen in egitilmisler:
        yeni = uygula(yeni, ogrenilen)
    print(yeni)

# %% [markdown]
# Boş satıra 18 yazılıyor, sonra iki satırdan da 21 çıkarılıyor. Ayrılmış kümedeki bir abone de,
# yarın gelecek bir abone de bu ikinci döngüden geçer. Ölçtüğümüz şeyle kullanacağımız şey böylece
# aynı olur.
#
# ## Adımların Sırası
#
# İkinci kısımdaki hazır adımları kullanacağız: `doldur`, `gosterge`, `olcekle` ve `hedef_kodla`.
# Onlara iş düşsün diye tabloyu, iş yerinde karşılaşacağınız hâline yaklaştıralım. Tüketimin,
# şüphelilerde daha sık boş kalan kopyasını (`tuketim_yanli_eksik`) ve bölgenin yalnızca adını
# (`bolge_ad`) kullanacağız. `sutunlarla`, modelin başlangıçta göreceği sütunları belirler. Öbür
# alanlar satırda kalır.

# %%
from uretme_core import aboneler, bol, doldur, goster, hazirla, oznitelik

EKLER = ["tuketim_yanli_eksik", "baslangic", "denetim_tarihi", "notlar", "mahalle"]
SAYILAR = ["tuketim_yanli_eksik", "oynaklik", "hane", "memnuniyet", "donem", "sifir_okuma"]
veri = aboneler(ekler=EKLER).sutunlarla(SAYILAR)
bolme = bol(veri)

# %% [markdown]
# [Eksik Değerler](2_1_eksik_deger.ipynb) dersindeki iki adımı, boşluğu bir eksiklik göstergesiyle
# işaretlemeyi ve doldurmayı, iki sırayla da deneyelim. `doldur()`, boşluğu olan her sütuna
# eğitimdeki ortancasını yazar. `hazirla` da yukarıdaki iki döngüyü bizim yerimize çalıştırır.

# %%
isaretle = oznitelik("eksik", lambda satir: int(satir["tuketim_yanli_eksik"] is None))
SIRALAR = {"doldur, işaretle": [doldur(), isaretle], "işaretle, doldur": [isaretle, doldur()]}
for sira, adimlar in SIRALAR.items():
    isaretliler = sum(hazirla(bolme, adimlar).egitim.sutun("eksik"))
    print(f"{sira}: {isaretliler} satır işaretli")

# %% [markdown]
# Önce doldurursak işaretlenecek boşluk kalmıyor. Hata iletisi de almıyoruz. Bu sütunu ölçen biri,
# işaretlemenin işe yaramadığını sanırdı.
#
# Sırayı bulmak için her adımda iki şey sorun: Neye ihtiyacı var, neyi siliyor? Yanıtlar çoğu zaman
# şu sıraya götürür.
#
# | sıra | iş | neden burada? |
# |---|---|---|
# | 1 | Satırları bölmek | Adımlar yalnızca eğitimden öğrenmelidir. |
# | 2 | Sütun üretmek, boşlukları işaretlemek | Doldurma ve kırpma, ham değeri siler. |
# | 3 | Doldurmak, kırpmak, kodlamak | Sonraki adımlar eksiksiz sayılar ister. |
# | 4 | Ölçeklemek | Kırpılmamış bir aykırı değer ölçeği bozar. |
# | 5 | Sütun seçmek | Adayların hepsi üretilmiş olmalıdır. |
# | 6 | Eğitim satırlarını çoğaltmak | Kopyalar, öğrenilen sayıları kaydırır. |
# | 7 | Modeli eğitmek | Model, bütün adımların çıktısını görür. |
#
# ## Önce Hazırlayıp Sonra Bölersek
#
# İşe satırları bölerek başlamamanın bedelini, doğru yanıtını bildiğimiz bir deneyle ölçelim. Her
# beş aboneden birinin etiketini alıyor, sütunlarının yerine bin tane gürültü sütunu koyuyoruz. Bu
# tablodan öğrenilecek hiçbir şey yoktur. Dürüst bir ölçüm, yazı turanın AUC'sine, yani yarıma yakın
# çıkmalıdır. `zar.random()`, 0 ile 1 arasında rastgele bir sayı çeker. `Veri`, satırların
# listesinden bir tablo kurar.

# %%
from random import Random

from uretme_core import Veri

zar, satirlar = Random(1), []
ADLAR = [f"g{i}" for i in range(1000)]
for etiket in veri.etiketler[::5]:
    gurultuler = {ad: zar.random() for ad in ADLAR}
    satirlar.append(gurultuler | {"supheli": etiket})
gurultulu = Veri(satirlar, sutunlar=ADLAR, etiket="supheli")

# %% [markdown]
# Tek adımımız, [Öznitelik Seçimi](3_3_oznitelik_secimi.ipynb) dersindeki gibi bir süzgeç olacak.
# Şüphelilerle olağan abonelerin ortalaması hangi on sütunda en çok ayrışıyorsa onları tutacak.
# `suz`, koşula uyan satırları verir. `en_iyi_on`, sütunları farkın büyüklüğüne göre, işaretine
# bakmadan sıralar.


# %%
def ortalama_farklari(kume):
    supheliler = kume.suz(lambda satir: satir["supheli"] == 1)
    olaganlar = kume.suz(lambda satir: satir["supheli"] == 0)
    return {ad: fmean(supheliler.sutun(ad)) - fmean(olaganlar.sutun(ad)) for ad in ADLAR}


def en_iyi_on(kume):
    farklar = ortalama_farklari(kume)
    return sorted(ADLAR, key=lambda ad: abs(farklar[ad]), reverse=True)[:10]


# %% [markdown]
# `sutun_sec`, bu fonksiyonu bir adıma çevirir. Karar öncesi çizgimiz doğru yolu izliyor: önce
# bölüyor, sonra seçiyor. Adaydaki `sizdir` ise seçimi, ayrılmış satırlar dahil bütün tabloya
# bakarak yaptırıyor. İki yolda da model yalnızca eğitim satırlarıyla eğitiliyor.

# %%
from uretme_core import auc, capraz_dogrula, lojistik, sizdir, sutun_sec

sec = sutun_sec(en_iyi_on)
dogru_yol = [sec, lojistik()]
yanlis_yol = {"önce seç, sonra böl": [sizdir(sec), lojistik()]}
secim = capraz_dogrula(gurultulu, yanlis_yol, taban=dogru_yol, olcut=auc)
goster(secim)

# %% [markdown]
# İçinde hiçbir bilgi olmayan tablo, doğru yolda 0,4402 AUC veriyor. Bu, küçük bir tabloda yazı
# turadan beklenecek bir puandır. Yanlış yolda ise 0,7994 çıkıyor. Ayrılmış satırlardan gelen bir
# sızıntı, gürültüyü işe yarar bir model gibi gösterdi. (Nottaki *tabakalı*, şüpheli oranının her
# katta aynı tutulduğunu söyler.)
#
# Aralığın bütünüyle sıfırın üstünde olmasına dikkat edin. Elli ölçüm bizi uyarmadı, çünkü hepsinde
# aynı yanlış yineleniyor. Aralık yalnızca rastlantıyı ölçer. `geçersiz` kararını ve SIZINTILI
# damgasını, `sizdir` yazdığımız için görüyoruz. İş yerinde aynı yanlışı yaparsanız ekranda yalnızca
# bu iyimser sonuç olur.
#
# Şekil tek bir veri bölmesini gösteriyor. Her nokta bir sütundur. Yatay eksen iki grubun
# ortalamaları arasındaki farkı eğitimde, dikey eksen aynı farkı doğrulamada ölçüyor. Sağ üstteki ve
# sol alttaki sütunlarda fark iki kümede de aynı yöndedir. Yolu değiştirin ve seçilen on sütunun
# nerelere düştüğüne bakın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
parca = bol(gurultulu)
egitimde, dogrulamada = ortalama_farklari(parca.egitim), ortalama_farklari(parca.dogrulama)
secilenler = {
    "önce seç, sonra böl": en_iyi_on(gurultulu),
    "önce böl, sonra seç": en_iyi_on(parca.egitim),
}

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import Tablo, sekil

EKSENLER = ("eğitimdeki fark", "doğrulamadaki fark")
bulut = {}
for ad in ADLAR:
    konum = round(egitimde[ad], 4), round(dogrulamada[ad], 4)
    bulut[ad] = dict(zip(EKSENLER, konum)) | {"tür": "bin sütun"}
vurgular = []
for yol, adlar in secilenler.items():
    uyan = sum(egitimde[ad] * dogrulamada[ad] > 0 for ad in adlar)
    yazi = f"{yol.capitalize()}: seçilenlerin {uyan} tanesi iki kümede de aynı yönde."
    vurgular += [bulut[ad] | {"tür": "seçilen on sütun", "yol": yol, "yazı": yazi} for ad in adlar]
(
    sekil.nokta(bulut.values(), *EKSENLER, renk="tür", boy=5)
    + sekil.yatay(0)
    + sekil.dikey(0)
    + sekil.nokta(vurgular, *EKSENLER, renk="tür", boy=90)
).sun(
    alt="Bin gürültü sütununun eğitimdeki ve doğrulamadaki farkları biçimsiz bir bulut "
    "oluşturuyor. Bölmeden önce seçilenler sağ üstte ve sol altta toplanıyor. Bölmeden sonra "
    "seçilenler bulutun iki ucunda, yatay çizginin hem üstüne hem altına dağılıyor.",
    oynat={"yol": "önce seç, sonra böl"},
    yazi="yazı",
)

# %% [markdown]
# Yalnızca eğitime bakan seçim, bulutun sağ ve sol uçlarını alıyor. Bu sütunlar doğrulamada iki yöne
# de gidebiliyor. Bütün tabloya bakan seçim ise rastlantıyla iki kümede de aynı yöne gitmiş
# sütunları kayırıyor. Model doğrulama etiketlerini hiç görmedi, ama o etiketler sütunların listesi
# yoluyla ona ulaştı.
#
# Her sızıntı sonucu bu kadar değiştirmez. Ama hangisinin zararsız olduğunu tek tek tartmanız
# gerekmez: boru hattının içindeki bir adım, ayrılmış satırlardan öğrenemez.
#
# ## Son Boru Hattı
#
# Abonelere dönelim. [Tarih ve Not](3_2_tarih_ve_not.ipynb) dersinden iki öznitelik alıyoruz:
# sözleşmenin yaşı ve mühürden söz eden bir saha notunun varlığı. Her not bir (gün, metin) çiftidir.
# Yalnızca denetimden önce yazılmış olanları okuyoruz. Boru hattı, bir alanın tahmin anında elde
# olup olmayacağını bilemez. Onu düşünmek bize kalır.


# %%
def muhur_notu_var(satir):
    for gun, metin in satir["notlar"]:
        kucuk = metin.lower()
        if gun < satir["denetim_tarihi"] and ("mühür" in kucuk or "mühr" in kucuk):
            return 1
    return 0


muhur = oznitelik("muhur", muhur_notu_var)
yas = oznitelik("yas", lambda satir: (satir["denetim_tarihi"] - satir["baslangic"]).days / 365.25)

# %% [markdown]
# Yalın bir hatla başlıyoruz: boşlukları dolduruyor, bölgeyi one-hot kodluyor, ölçekliyor ve modeli
# eğitiyor. Dört adayımız var. İlk üçünün yakaladığı ilişkiler tabloya bilerek yerleştirilmiştir,
# mahallenin ise etiketle ilişkisi yoktur.

# %%
from uretme_core import gosterge, hedef_kodla, olcekle

YALIN = [doldur(), gosterge("bolge_ad"), olcekle(), lojistik()]
ADAYLAR = {"eksik": isaretle, "yaş": yas, "mühür": muhur, "mahalle": hedef_kodla("mahalle")}

# %% [markdown]
# Adayları sırayla deniyoruz. Her birini o ana kadar tuttuğumuz hatla karşılaştırıyor, [karar
# kuralı](1_2_rastlanti.ipynb#karar-kuralı) gereği yalnızca `kazanç` gösterirse tutuyoruz. Yeni
# adımlar ham alanları okuduğu için hattın başına giriyor. `capraz_dogrula`, her katta bütün hattı
# baştan eğitir ve sınama kümesine dokunmaz.
#
# Hattı, eğitimdekilerle aynı yıllarda sözleşme yapmış abonelerde kullanacağımız için
# `rastgele=True` yazıyoruz. Sonraki yılların abonelerinde kullanacak olsaydık [tarihe
# göre](3_4_zaman_kaymasi.ipynb) bölerdik. Önceki derste yılın kazancı o ölçümde kalmamıştı, yaş
# için de aynısını beklerdik.

# %%
secilen, olcumler = YALIN, {}
for ad, adim in ADAYLAR.items():
    aday = secilen.copy()
    aday.insert(0, adim)  # Listenin başına ekler.
    sonuc = capraz_dogrula(bolme, {ad: aday}, taban=secilen, olcut=auc, rastgele=True)
    olcumler[ad] = sonuc[ad]
    if sonuc[ad].karar == "kazanç":
        secilen = aday

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import katki_tablosu

goster(katki_tablosu(olcumler, baslik="Her adayın, o ana kadar tutulan hattın AUC'sine katkısı"))
print(
    "Mahallede güvenle görülebilecek en küçük katkı:",
    Tablo.yaz(olcumler["mahalle"].gorulebilir, ".3f"),
)

# %% [markdown]
# Eksiklik göstergesi, yaş ve mühür notu hatta giriyor. Üçü birlikte AUC'yi 0,7811'den 0,9048'e
# çıkarıyor.
#
# Mahallenin kararı `belirsiz`, bu yüzden onu almıyoruz. Bu ölçüm, 0,004 kadar küçük bir katkıyı
# bile görebilirdi. Bir yöntemi biliyor olmak, onu boru hattına eklemek için yeterli neden değildir.
#
# ## Sınamak ve Kullanmak
#
# Seçim bittiğine göre doğrulama satırlarını da eğitime katabiliriz. `egit`, adımlarla modeli
# birlikte eğitip tek bir nesnede saklar. O nesnenin `sina` metoduyla sınama kümesini bir kez
# açıyoruz. Ne çıkarsa çıksın, dönüp başka aday denemeyeceğiz.

# %%
from uretme_core import egit

birlesik = bolme.egitim.birlestir(bolme.dogrulama)
hat = egit(birlesik, secilen)
sinama = hat.sina(bolme.sinama, olcut=auc)
goster(sinama)

# %% [markdown]
# Bildireceğimiz AUC 0,8810'dur. Yanına tablodaki aralığı da yazarız. Bu aralık, sınamaya başka
# aboneler düşseydi puanın ne kadar oynayacağını anlatır. Çapraz doğrulamanın puanı daha yüksekti,
# ama bildirilecek olan, seçime katılmamış satırlarda ölçülen puandır.
#
# > "Bir kez" sözü bu ders için doğru, kitabın bütünü için doğru değil. Önceki dersler de bu 252
# > satıra baktı ve adaylarımızı o derslerden aldık. Gerçek bir projede sınama satırlarını ilk gün
# > ayırır, son güne kadar açmazsınız.
#
# Eğitilmiş hat ham satırları kabul eder. Bir aboneyi alıp tüketimini silelim. Boşluğu işaretlemek
# de doldurmak da hattın işidir.

# %%
abone = dict(bolme.sinama[0]) | {"tuketim_yanli_eksik": None}
olasiliklar = hat.tahmin([abone])
print("Şüpheli olma olasılığı:", round(olasiliklar[0], 2))

# %% [markdown]
# ## İş Başında
#
# Satırlardan bir şey öğrenen her adımı boru hattının içine koyun, çapraz doğrulamaya da ham tabloyu
# ve hattın tamamını verin. Yaş gibi, yalnızca o abonenin tahmin anında bilinen kayıtlarından
# hesaplanan bir sütunu önceden üretebilirsiniz. Bu sızıntı değildir, ama aynı hesabı yeni
# satırlarda da yapmanız gerekir.

# %%
import pandas as pd

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("aboneler"), parse_dates=["baslangic", "denetim_tarihi"])
df["yas"] = (df["denetim_tarihi"] - df["baslangic"]).dt.days / 365.25

df_not = pd.read_csv(csv_yolu("notlar"), parse_dates=["tarih"])
df_not = df_not.merge(df[["no", "denetim_tarihi"]], on="no")
df_not = df_not[df_not["tarih"] < df_not["denetim_tarihi"]]
muhurlu = df_not[df_not["metin"].str.lower().str.contains("mühür|mühr", na=False)]
df["muhur"] = df["no"].isin(muhurlu["no"]).astype(int)

# %% [markdown]
# Bu iki sütunu [Tarih ve Not](3_2_tarih_ve_not.ipynb) dersinin tarifindeki gibi ürettik. Geri kalan
# her şey satırlardan öğrenir, bu yüzden hattın içine girer.

# %%
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

sayilar = ["tuketim_yanli_eksik", "oynaklik", "hane", "memnuniyet", "donem", "sifir_okuma"]
sayilar += ["yas", "muhur"]
hazirlik = make_column_transformer(
    (SimpleImputer(strategy="median", add_indicator=True), sayilar),
    (OneHotEncoder(handle_unknown="ignore", sparse_output=False), ["bolge_ad"]),
)
sk_hat = make_pipeline(hazirlik, StandardScaler(), LogisticRegression())

# %% [markdown]
# `make_column_transformer` her adımı yanında yazan sütunlara uygular, adını anmadığınız sütunları
# atar. Buradaki adımlar art arda çalışmaz: her biri ham sütunları okur ve sonuçları yan yana konur.
# İlk adım boşlukları işaretleyip doldurur. İkincisi bölgeyi kodlar ve `handle_unknown="ignore"`
# sayesinde, eğitimde görmediği bir bölge gelince hata vermez. `sparse_output=False`, sonucun
# ölçeklenebilecek sıradan bir tablo olmasını sağlar. `make_pipeline`, adımlarla modeli tek bir
# `Pipeline` nesnesinde sıraya dizer. Bu nesne bir model gibi kullanılır.

# %%
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import cross_val_score, train_test_split

X, y = df.drop(columns="supheli"), df["supheli"]
X_egitim, X_sinama, y_egitim, y_sinama = train_test_split(X, y, stratify=y, random_state=0)
katlarda = cross_val_score(sk_hat, X_egitim, y_egitim, scoring="roc_auc")

sk_hat.fit(X_egitim, y_egitim)  # Seçimler bittikten sonra, bir kez
sinamada = roc_auc_score(y_sinama, sk_hat.predict_proba(X_sinama)[:, 1])
print(f"Katlarda AUC {katlarda.mean():.2f}, sınamada {sinamada:.2f}")

# %% [markdown]
# `cross_val_score` hattı her katta baştan eğitir. `fit` bütün adımlara öğretir, `predict_proba` ise
# yalnızca öğrenilenleri uygular. `roc_auc_score`, etiketlerle olasılıklardan AUC'yi hesaplar. Tarif
# satırları başka türlü böldüğü için puanı bizimkinden biraz farklıdır. Aynı satırlarla eğitilince
# iki hattın uyuştuğunu kapalı hücre sınıyor.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from sklearn.base import clone

numarali = df.set_index("no")
ogrenilecek, sinanacak = (numarali.loc[list(k.sutun("no"))] for k in (birlesik, bolme.sinama))
ikiz = clone(sk_hat).fit(ogrenilecek, ogrenilecek["supheli"])
assert abs(ikiz.predict_proba(sinanacak)[:, 1] - hat.tahmin(bolme.sinama)).max() < 0.01

# %% [markdown]
# ## Özet
#
# - Boru hattında her adım, önceki adımlardan geçmiş eğitim satırlarından öğrenir ve öğrendiğini
#   yeni satırlara aynen uygular. Ölçülen de kullanılan da hattın tamamıdır.
# - Adımların sırası önemlidir. Doldurmadan sonra gelen işaretleme hata vermez, ama hiçbir şeyi de
#   işaretlemez.
# - Bin gürültü sütunu arasından bölmeden önce seçmek iyimser bir sonuç verdi. Çapraz doğrulama bu
#   yanlışı yakalamadı.
# - Eksiklik göstergesi, yaş ve mühür notu sırayla kazandırdı ve hatta girdi. Mahallenin bir şey
#   kattığı gösterilemedi. Seçilen hattın sınamadaki AUC'si 0,8810 çıktı.
# - Bir sonucu bildirirken adımları, sıralarını, aralığı ve sınama kümesine daha önce bakılıp
#   bakılmadığını da yazın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Özetteki kararlar, yukarıdaki ölçümlerle uyuşuyor mu?
KARARLAR = {
    "Bölmeden önce sütun seçmek iyimser sonuç verir": secim["önce seç, sonra böl"].aralik[0] > 0,
    "Eksiklik göstergesi, yaş ve mühür notu sırayla kazandırır": all(
        olcumler[ad].karar == "kazanç" for ad in ("eksik", "yaş", "mühür")
    ),
    "Mahalle kodu kazanç göstermez": olcumler["mahalle"].karar != "kazanç",
}
assert all(KARARLAR.values())

# %% [markdown]
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri yükler; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core.alistirmalar.ders_3_5 import denetle_1, denetle_2, denetle_3, denetle_4, denetle_5

# %% [markdown]
# ### Alıştırma 1: Kendi adımınız
#
# Dersin başındaki döngü için, `x` alanını eğitimdeki en küçük değer 0, en büyük değer 1 olacak
# biçimde ölçekleyen bir adım yazın. `uclari_ogren`, eğitim satırlarının listesini alsın; satırlarda
# boşluk yoktur ve değerlerin hepsi aynı değildir. `uclara_gore`, bir satırla öğrenileni alıp
# satırın yeni hâlini versin; öbür alanlara dokunmasın, değeri de kırpmasın. Eğitimdeki uçlar 12 ve
# 36 iken 60 gelirse ne olur?


# %% tags=["alistirma"]
def uclari_ogren(egitim):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


def uclara_gore(satir, uclar):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_1(uclari_ogren, uclara_gore)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `ortalamayi_ogren` ile `ortalamayi_cikar` fonksiyonlarını örnek alın. Bu kez iki sayı
# öğreneceksiniz; ikisini bir çift olarak verin. Satırlar sıralı gelmez.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def uclari_ogren(egitim):
#     degerler = [satir["x"] for satir in egitim]
#     return min(degerler), max(degerler)
#
#
# def uclara_gore(satir, uclar):
#     alt, ust = uclar
#     return satir | {"x": (satir["x"] - alt) / (ust - alt)}
#
#
# assert uclara_gore({"x": 60}, (12, 36)) == {"x": 2}
# denetle_1(uclari_ogren, uclara_gore)
# ```
#
# 60 için sonuç 2 olur. Bu bir yanlış değildir: uçlar eğitimden öğrenildi, yeni satır onların dışına
# düştü. Ayrılmış değerler her veri bölmesinde 0 ile 1 arasında kalıyorsa uçların nereden
# öğrenildiğine bir kez daha bakın.
#
# </details>
#
# ### Alıştırma 2: Kopyalar ortancayı kaydırır mı?
#
# Aşağıdaki `cogalt` adımı, iki sınıf eşitlenene kadar eğitimdeki şüphelileri kopyalar. `doldur()`
# ile `cogalt` adımlarını `bosluklu` bölmesine iki sırayla da uygulayın. Tüketim için her birinde
# hangi ortanca öğreniliyor? `hazirla` fonksiyonunun verdiği bölme, adımların öğrendiklerini
# `ogrenilenler` sözlüğünde saklar; sayıları oradan, yuvarlamadan alın. Aradaki fark bir sızıntı
# mıdır?


# %% tags=["alistirma"]
from uretme_core import ornekle


def dengele(kume):
    supheliler = [i for i, etiket in enumerate(kume.etiketler) if etiket == 1]
    kopyalar = Random(1).choices(supheliler, k=len(kume) - 2 * len(supheliler))
    return list(range(len(kume))) + kopyalar


cogalt = ornekle(dengele)
bosluklu = bol(aboneler(ekler=["tuketim_yanli_eksik"]).sutunlarla(["tuketim_yanli_eksik"]))

once_doldurunca = None
once_cogaltinca = None
denetle_2(once_doldurunca, once_cogaltinca)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `hazirla(bosluklu, adimlar).ogrenilenler["doldur"]`, her sütunun ortancasını tutan bir sözlüktür.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# from uretme_core import ornekle
#
#
# def dengele(kume):
#     supheliler = [i for i, etiket in enumerate(kume.etiketler) if etiket == 1]
#     kopyalar = Random(1).choices(supheliler, k=len(kume) - 2 * len(supheliler))
#     return list(range(len(kume))) + kopyalar
#
#
# cogalt = ornekle(dengele)
# bosluklu = bol(aboneler(ekler=["tuketim_yanli_eksik"]).sutunlarla(["tuketim_yanli_eksik"]))
#
#
# def ogrenilen_ortanca(adimlar):
#     return hazirla(bosluklu, adimlar).ogrenilenler["doldur"]["tuketim_yanli_eksik"]
#
#
# once_doldurunca = ogrenilen_ortanca([doldur(), cogalt])
# once_cogaltinca = ogrenilen_ortanca([cogalt, doldur()])
# assert once_cogaltinca > once_doldurunca + 1
# denetle_2(once_doldurunca, once_cogaltinca)
# ```
#
# Önce çoğaltınca ortanca bir metreküpten fazla yükseliyor, çünkü kopyalanan şüpheliler daha çok
# tüketiyor. Bu bir sızıntı değildir; iki sırada da yalnızca eğitim satırları kullanıldı. Ama ikinci
# ortanca gerçek aboneleri değil, şüphelileri çoğaltılmış yapay bir kitleyi anlatır.
#
# </details>
#
# ### Alıştırma 3: Boru hattının yakalayamadığı sızıntı
#
# Bir arkadaşınız boru hattına "notlarda tutanak geçiyor mu?" sütununu eklemeyi öneriyor. Adım
# hiçbir şey öğrenmiyor ve hattın içinde duruyor. `notlu.egitim` içinde kaç abonenin notlarında
# `tutana` geçtiğini, kaçında böyle bir notun denetimden önce yazıldığını sayın. (Son harfi
# yazmıyoruz ki "tutanağı" da bulunsun.) Öneriyi kabul eder misiniz?

# %% tags=["alistirma"]
notlu = bol(aboneler(ekler=["notlar", "denetim_tarihi"]))

notu_olan = None
onceden_olan = None
denetle_3(notu_olan, onceden_olan)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `muhur_notu_var` fonksiyonunu örnek alın. Bazı notlar büyük harfle yazılmıştır.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# notlu = bol(aboneler(ekler=["notlar", "denetim_tarihi"]))
#
#
# def tutanak_gunleri(satir):
#     return [gun for gun, metin in satir["notlar"] if "tutana" in metin.lower()]
#
#
# notu_olan, onceden_olan = 0, 0
# for satir in notlu.egitim:
#     gunler = tutanak_gunleri(satir)
#     if gunler:
#         notu_olan += 1
#         if min(gunler) < satir["denetim_tarihi"]:
#             onceden_olan += 1
# denetle_3(notu_olan, onceden_olan)
#
# tutanak = oznitelik("tutanak", lambda satir: len(tutanak_gunleri(satir)))
# sonuc = capraz_dogrula(notlu, {"tutanak": [tutanak]}, model=lojistik(), olcut=auc)
# goster(sonuc)
# assert sonuc["tutanak"].karar == "kazanç" and not sonuc.uyarilar and onceden_olan == 0
# ```
#
# Çapraz doğrulama "kazanç" diyor ve hiçbir uyarı vermiyor. Oysa bu notların biri bile denetimden
# önce yazılmamış; tahmin günü sütun herkeste sıfır olacak. Bu bir **hedef sızıntısıdır**. Satırları
# doğru bölmek onu önlemez, çünkü yanıt satırın kendi içindedir.
#
# </details>
#
# ### Alıştırma 4: Bir öznitelik daha
#
# Bu alıştırmanın tek bir doğru yanıtı yok. Seçilen hattın görmediği ya da ifade edemediği bir şey
# bulun ve onu, bir satırdan tek bir sayı hesaplayan bir fonksiyon olarak yazın. Alanların listesi
# [veri sözlüğünde](../book/veri.md). Ek alanlardan bu dersin `EKLER` listesindekileri
# kullanabilirsiniz; boşluksuz `ort_tuketim` ise kapalı. Denetim, özniteliğinizi hattın en başına
# koyup çapraz doğrulamayla ölçer; orada tüketim henüz doldurulmamış, yaş ile mühür sütunları da
# üretilmemiştir. Çalıştırmadan önce ne beklediğinizi yazın.


# %% tags=["alistirma"]
def bulusum(satir):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_4(bulusum)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Hat, `okuma` listesini ve mühürden söz etmeyen notları hiç görmüyor. Lojistik regresyon da iki
# sütunun oranını ya da çarpımını kendisi kuramaz.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def bulusum(satir):
#     return max(satir["okuma"])
#
#
# denetle_4(bulusum)
# ```
#
# Bu, olası yanıtlardan yalnızca biri. Gerekçesi şu: tüketimi boş olan aboneye hat ortancayı
# yazıyor, oysa okumalar o abonenin ne kadar tükettiği hakkında hâlâ bir şey söylüyor. (Boşlukları
# tabloya sonradan açtığımız için okumalar yerinde duruyor; gerçek bir tabloda onlar da eksik
# olabilirdi.) Sizin özniteliğiniz kazanırsa, bu kazancı bildirmek için yeni satırlar gerekir;
# dersin sınama kümesini açtık.
#
# </details>
#
# ### Alıştırma 5: Yeni aboneleri puanlamak
#
# `puanla(eskiler, yeniler)`, `eskiler` tablosuyla bir boru hattı eğitsin ve `yeniler` tablosundaki
# her abonenin şüpheli olma olasılığını versin. İkisi de DataFrame'dir. Etiket yalnızca ilkinde
# vardır. Hat üç sütun kullansın:
#
# - `tuketim_eksik` ile `oynaklik` önce ortancayla doldurulsun, sonra ölçeklensin. Eksiklik
#   göstergesi eklemeyin.
# - `bolge_ad` one-hot kodlansın, ama tariften farklı olarak ölçeklenmesin. Yeni abonelerde,
#   eğitimde görülmemiş bir bölge olabilir.
#
# Model, ayarlarına dokunulmamış `LogisticRegression()` olsun.

# %% tags=["alistirma"]
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from uretme_core import csv_yolu

tablo = pd.read_csv(csv_yolu("aboneler"))


def puanla(eskiler, yeniler):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_5(puanla)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Bir boru hattı, başka bir hattın adımı olabilir. Doldurmayla ölçeklemeyi küçük bir `make_pipeline`
# içinde birleştirin ve onu yalnızca iki sayı sütununa uygulatın.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# import pandas as pd
# from sklearn.compose import make_column_transformer
# from sklearn.impute import SimpleImputer
# from sklearn.linear_model import LogisticRegression
# from sklearn.pipeline import make_pipeline
# from sklearn.preprocessing import OneHotEncoder, StandardScaler
#
# from uretme_core import csv_yolu
#
# tablo = pd.read_csv(csv_yolu("aboneler"))
#
#
# def puanla(eskiler, yeniler):
#     sayi_hatti = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
#     sutun_adimlari = make_column_transformer(
#         (sayi_hatti, ["tuketim_eksik", "oynaklik"]),
#         (OneHotEncoder(handle_unknown="ignore"), ["bolge_ad"]),
#     )
#     model = make_pipeline(sutun_adimlari, LogisticRegression())
#     model.fit(eskiler.drop(columns="supheli"), eskiler["supheli"])
#     return model.predict_proba(yeniler)[:, 1]
#
#
# tek_basina = puanla(tablo.head(1000), tablo.tail(1))
# birlikte = puanla(tablo.head(1000), tablo.tail(260))
# assert abs(tek_basina[0] - birlikte[-1]) < 1e-9
# denetle_5(puanla)
# ```
#
# `fit` yalnızca bir kez, eski abonelerle çağrılıyor. Bu yüzden bir abonenin olasılığı, yanında
# hangi abonelerin puanlandığına bağlı değildir. Sondaki `assert` bunu sınıyor. Aynı sınamayı kendi
# hatlarınızda da yapabilirsiniz.
#
# </details>
#
# ## Daha Derine
#
# ### Bölmeden önce çoğaltmak
#
# [Dengesizlik](2_4_dengesizlik.ipynb) dersindeki çoğaltma, hiçbir sayı hesaplamadığı için zararsız
# görünür. Onu da iki yolla yapalım ve doğrulama kümesine kimlerin düştüğüne abone numaralarından
# bakalım. Bu kez asıl on bir sütunu kullanıyoruz.

# %%
from uretme_core import ornekle


def dengele(kume):
    supheliler = [i for i, etiket in enumerate(kume.etiketler) if etiket == 1]
    kopyalar = Random(1).choices(supheliler, k=len(kume) - 2 * len(supheliler))
    return list(range(len(kume))) + kopyalar


cogalt = ornekle(dengele)
COGALTMALAR = {"önce çoğalt, sonra böl": [sizdir(cogalt)], "önce böl, sonra çoğalt": [cogalt]}

# %% jupyter={"source_hidden": true} tags=["hide-input"]
sayimlar = []
for yol, adimlar in COGALTMALAR.items():
    b = hazirla(bol(aboneler()), adimlar)
    gorulenler = set(b.egitim.sutun("no"))
    numaralar = [satir["no"] for satir in b.dogrulama if satir["supheli"]]
    kopyali = sum(no in gorulenler for no in numaralar)
    sayimlar.append([yol, len(b.dogrulama), len(numaralar), kopyali])
basliklar = ["yol", "satır", "şüpheli", "eğitimde kopyası olan şüpheli"]
goster(Tablo(basliklar, sayimlar, baslik="Doğrulama kümesinde kimler var?"))

# %% [markdown]
# Yanlış yolda doğrulamadaki 183 şüpheli satırın 160'ı, eğitimde de bulunan bir abonenin kopyası.
# Üstelik kümenin neredeyse yarısı şüpheli olmuş. İki yolun şüpheli oranları ayrı olduğu için
# doğruluklarını karşılaştıramayız, ama AUC bu orana bağlı değildir. Bu kez ağaçla ölçüyoruz, çünkü
# satırları ezberleyebilen bir model kopyalardan yararlanabilir. Karar öncesi çizgi, çoğaltma
# yapılmadan eğitilen ağaçtır.

# %%
cogaltma = capraz_dogrula(bol(aboneler()), COGALTMALAR, olcut=auc)
goster(cogaltma)

# %% [markdown]
# Yanlış yol, çoğaltmanın AUC'ye +0,1197 kattığını söylüyor. Doğru yolda aynı adımın kararı
# `belirsiz`. Üstelik bu ölçüm o büyüklükte bir kazancı görebilirdi. Çoğaltmayı almıyoruz. Sızıntı,
# yararı gösterilemeyen bir adımı çok yararlı sandıracaktı.
#
# scikit-learn'de bölmeden önce bütün tabloda `fit_transform` çağırmak, bu dersteki `sizdir` ile
# aynı şeydir. scikit-learn'ün boru hattı satır çoğaltmaz. Bunun için imbalanced-learn paketinin
# `Pipeline` sınıfı kullanılır.
#
# ### Tek bir sınamanın aralığı
#
# `sina`, AUC'nin aralığını **bootstrap** ile bulur. Sınamadaki 252 satırdan, her çektiğimizi yerine
# koyarak 252 satır çekeriz. Bazı aboneler birkaç kez gelir, bazıları hiç gelmez. Puanı bu
# satırlarda yeniden hesaplarız. Bunu bin kez yapınca puanların ortada kalan %95'i aralığı verir.
#
# Bu aralık yalnızca sınamaya hangi abonelerin düştüğünden gelen belirsizliği içerir. Hattı başka
# satırlarla eğitmenin getireceği oynamayı da, sınama kümesine önceden bakmış olmayı da hesaba
# katmaz.
#
# ## Sonraki Adım
#
# Üçüncü kısım burada bitiyor. Öğrendiklerinizi [kısa sınavla](../book/sinav_3.md) yoklayın.
# Sınavdan sonra [Kendi Verinizle](4_1_kendi_verinizle.ipynb) dersinde aynı yolu, dosyayı açmaktan
# son puana kadar, gerçek bir tabloda yürüyeceğiz.
#
# <!-- slaytlar
# # Soru
# - Boşluğa yazılan ortanca
# - Ham satırdan tahmine giden
# - Sorumuz şu
#
# # Her adım önce öğrenir, sonra uygular
# - Bir adım iki fonksiyondan
# + İlki eğitim satırlarına
# + İkincisi tek bir satırı
# kod: `def ortancayi_ogren(`
# kod: `def boslugu_doldur(`
# kod: `def ortalamayi_ogren(`
# kod: `def ortalamayi_cikar(`
#
# # İkinci adım hangi sayıyı öğrenir?
# kod: `ADIMLAR = [(`
# kod: `egitim = [{"x": 12}`
# kod: `egitilmisler = []`
# kod: `for ogren, uygula in ADIMLAR`
# yanıt: Boşluğa önce ortanca, yani 18 yazılır. İkinci adım bu yüzden 22 değil, 21 öğrenir.
#
# # Boşluğu önce işaretleyin, sonra doldurun
# çıktı: `SIRALAR = {`
# - Önce doldurursak işaretlenecek
# + Hata iletisi de
# - Sırayı bulmak için her
#
# # Adımların alışılmış sırası
# blok: sıra iş neden burada
#
# # Deney: bin gürültü sütunundan onunu seçmek
# - Her beş aboneden birinin
# + Bu tablodan öğrenilecek
# - Tek adımımız Öznitelik
# + Şüphelilerle olağan abonelerin ortalaması
# - Dürüst bir ölçüm yazı
#
# # Bölmeden önce seçmek gürültüyü iyi gösterir
# çıktı: `goster(secim)`
# - İçinde hiçbir bilgi olmayan
# - Elli ölçüm bizi uyarmadı
#
# # Seçilen on sütun nereye düşüyor?
# çıktı: `EKSENLER = (`
#
# # Abonelerde: yalın hat ve dört aday
# kod: `YALIN = [`
# kod: `ADAYLAR = {"eksik"`
# - Adayları sırayla deniyoruz
# + Her birini o ana
#
# # Üç aday hatta giriyor, mahalle girmiyor
# çıktı: `o ana kadar tutulan hattın`
# - Eksiklik göstergesi yaş ve mühür notu hatta
# + Üçü birlikte AUC'yi
#
# # Seçilen hattı bir kez sınamak
# çıktı: `goster(sinama)`
# - Çapraz doğrulamanın puanı daha
# - Bir sonucu bildirirken adımları
#
# # Kural
# - Satırlardan bir şey öğrenen
# - Ölçülen de kullanılan da
# - Boru hattı bir alanın tahmin
# + Onu düşünmek bize
#
# # Sınıfa soru
# soru: Bir arkadaşınız, tabloyu bölmeden önce üç iş yapmış: borcu gelire bölmüş, boşlukları
# soru: ortancayla doldurmuş, etiketle ilişkisi zayıf sütunları atmış. Hangileri boru hattına
# soru: taşınmalı?
# yanıt: Doldurma ile seçim, çünkü ikisi de başka satırlardan öğrenir. Oran tek satırdan
# yanıt: hesaplanır; borç ile gelir tahmin anında biliniyorsa önceden üretilebilir.
# -->

# %% [markdown]
# # Rastlantı
#
# [İlk derste](0_1_ilk_kazanc.ipynb) beton tablosuna bir sütun ekledik ve modelin hatası azaldı. Ama
# kimi ölçümlerde anlamsız bir sütun da hatayı azaltıyordu. Orada açık bıraktığımız soruya
# dönüyoruz: **Bir kazancın rastlantı olmadığını nereden biliriz?**
#
# Dersin sonunda bir karşılaştırmanın sonucunu okuyabilecek, yeni bir sütunu tutup tutmayacağınıza
# karar verebileceksiniz. Kitabın geri kalanındaki her fikri bu yolla sınayacağız.
#
# ## Üç Aday
#
# Tabloda modelden önce yapılan bir değişikliğe **hazırlama adımı** (*preprocessing step*), kısaca
# adım denir. `oznitelik`, tabloya yeni bir sütun ekleyen adımı kurar. Üç adım hazırlayalım.

# %%
from uretme_core import gurultu, oznitelik

su_orani = oznitelik("su_orani", lambda s: s["su"] / (s["cimento"] + s["curuf"] + s["ucucu_kul"]))
toplam = oznitelik("toplam", lambda s: s["ort_tuketim"] * s["donem"])
rastgele = gurultu()

# %% [markdown]
# `lambda`, tek satırlık, adsız bir fonksiyon yazmanın yoludur. İki noktanın solunda fonksiyonun
# aldığı, sağında verdiği değer durur. Burada `s`, tablodaki tek bir satırı tutar. İkinci adımın
# fonksiyonunu `def` ile şöyle yazardık:
#
# ```python
# def toplami_bul(s):
#     return s["ort_tuketim"] * s["donem"]
# ```
#
# İlk adım, betondaki suyun bağlayıcıya oranını hesaplıyor. İkincisi abone tablosu için: ortalama
# tüketimi okuma sayısıyla çarpıp toplam tüketimi buluyor. Üçüncüsü her satıra rastgele bir sayı
# yazıyor. Bu **gürültü sütunu** (*noise column*), ilaç denemelerindeki boş hap gibidir. İşe
# yaramadığını baştan biliriz ve yararsız bir sütunun ölçümde nasıl göründüğünü ondan öğreniriz.
#
# Denediğimiz her değişikliğe **aday** (*candidate*) diyoruz. Adayı, o değişiklik yapılmadan
# eğitilen modelle karşılaştırırız. Karar vermeden önce elimizde olan bu modelin adı **karar öncesi
# çizgidir**. Taban çizgisi hiçbir sütuna bakmıyordu, bu model ise eski sütunların hepsini görür. İş
# yerinde ikisine de *baseline* denir. Adayın ayrılmış satırlardaki puanından karar öncesi çizginin
# puanını çıkarınca adayın **katkısını** (*contribution*) buluruz.
#
# Katkıyı tek bir doğrulama kümesinde ölçmek yetmez. Yeni bir sütun bazı tahminleri düzeltir,
# bazılarını bozar. Diyelim dokuz abonenin tahmini düzeldi, altı abonenin tahmini bozuldu. Üç abone
# öndeyiz, ama on beş yazı tura atışında dokuz yazı gelmesine de kimse şaşırmaz. Daha çok satırda
# ölçmemiz gerekir.
#
# ## Her Satırda Ölçmek
#
# Satırları karıştırıp on parçaya ayıralım. Her parçaya **kat** (*fold*) denir. Modeli dokuz katta
# eğitir, ayırdığımız katta ölçeriz. Sonra başka bir katı ayırır, modeli baştan eğitiriz. On ölçümün
# sonunda her satır bir kez, onu hiç görmemiş bir modele sorulmuş olur. Bu yöntemin adı **çapraz
# doğrulamadır** (*cross-validation*).

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import Tablo, sekil

kareler = []
for olcum in range(1, 11):
    for kat in range(1, 11):
        gorev = "model burada ölçülür" if kat == olcum else "model burada eğitilir"
        kareler.append({"kat": kat, "ölçüm": f"{olcum}. ölçüm", "görev": gorev})
sekil.nokta(kareler, "kat", "ölçüm", renk="görev", boy=260).sun(
    alt="On satır ve on sütunluk bir çizelge. Her satır bir ölçüm, her sütun bir kat. Birinci "
    "ölçümde birinci kat, ikincisinde ikinci kat ayrılıyor ve bu böyle sürüyor. Model her "
    "seferinde öbür dokuz katta eğitiliyor.",
    yukseklik=240,
)

# %% [markdown]
# Şeklin her satırı bir ölçüm, her sütunu bir kattır. `capraz_dogrula` bu on ölçümü beş ayrı
# karıştırmayla yineler, yani elli ölçüm yapar. Her ölçümde hem karar öncesi çizgiyi hem adayları
# aynı satırlarla eğitir ve aynı katta puanlar. Böylece bir kat kolaysa hepsi için kolaydır.
#
# Adayları bir sözlükle veririz. Anahtar adayın adı, değer de adımlarının listesidir. Model
# belirtmediğimiz için dersin ağacı kullanılır. İlk dersteki gibi, aynı karışımın örneklerini bir
# arada tutuyoruz.

# %%
from uretme_core import capraz_dogrula, goster
from uretme_core.gercek import beton

adaylar = {"su oranı": [su_orani], "gürültü": [rastgele]}
betonda = capraz_dogrula(beton(), adaylar, grup="karisim")

# %% [markdown]
# Önce ölçümlere tek tek bakalım. Şekildeki her nokta, bir adayın bir ölçümdeki katkısıdır. Betonda
# puanımız bir hata olduğu için *eksi* katkı iyidir: sıfırın altındaki noktalarda hata azalmıştır.
# *Şekille oynayın* düğmesine basıp ölçümler arasında gezinin. Yalnızca o ölçümü görseydiniz neye
# karar verirdiniz?

# %% jupyter={"source_hidden": true} tags=["hide-input"]
noktalar, secilen = [], []
for i in range(50):
    once, oranla = betonda["su oranı"].once[i], betonda["su oranı"].sonra[i]
    yazi = (
        f"{i + 1}. ölçümde hata {Tablo.yaz(once, '.2f')}. Su oranıyla {Tablo.yaz(oranla, '.2f')}, "
        f"gürültüyle {Tablo.yaz(betonda['gürültü'].sonra[i], '.2f')} oluyor."
    )
    for ad in adaylar:
        noktalar.append(
            {"ölçümün sırası": i + 1, "katkı (MPa)": betonda[ad].katkilar[i], "aday": ad}
        )
        secilen.append(noktalar[-1] | {"ölçüm": i + 1, "yazı": yazi})
(
    sekil.yatay(0)
    + sekil.dikey(secilen[:: len(adaylar)], x="ölçümün sırası")
    + sekil.nokta(noktalar, "ölçümün sırası", "katkı (MPa)", renk="aday", boy=30)
    + sekil.nokta(secilen, "ölçümün sırası", "katkı (MPa)", renk="aday", boy=200)
).sun(
    alt="İki adayın elli ölçümdeki katkıları. Su oranının noktaları geniş bir alana yayılıyor, ama "
    "biri dışında hepsi sıfırın altında. Gürültünün noktaları sıfırın hemen iki yanında duruyor.",
    oynat={"ölçüm": 1},
    yazi="yazı",
)

# %% [markdown]
# Su oranı elli ölçümün 49'unda hatayı azaltıyor, birinde artırıyor. Gürültü de 15 ölçümde hatayı
# azaltmış. Tek bir ölçüme baksaydık iyi bir sütunu atabilir, yararsız bir sütunu tutabilirdik. Bu
# yüzden elli katkının ortalamasını alırız.
#
# ## Ortalamaya Ne Kadar Güvenebiliriz?
#
# Ortalama da kesin değildir. Laboratuvar başka karışımlar dökseydi biraz başka bir sayı bulurduk.
# Anketlerde olduğu gibi, ortalamanın iki yanına bir **hata payı** (*margin of error*) ekleriz.
# Çıkan aralığa **güven aralığı** (*confidence interval*) denir ve "Gerçek katkı büyük olasılıkla bu
# iki sayının arasındadır" diye okunur. Ölçümler birbirinden ne kadar farklıysa aralık o kadar geniş
# olur.

# %%
goster(betonda)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
sekil.araliklar(betonda, x="katkı ve %95 aralık (MPa)").sun(
    alt="Su oranının aralığı bütünüyle sıfırın solunda, hatanın azaldığı yanda. Gürültünün aralığı "
    "çok dar ve sıfırı içeriyor.",
    yukseklik=90,
)
yakin, uzak = -betonda["su oranı"].aralik[1], -betonda["su oranı"].aralik[0]
print(
    f"Su oranı hatayı ortalama {Tablo.yaz(-betonda['su oranı'].ortalama, '.1f')} MPa azaltıyor. "
    f"Aralığın uçları: {Tablo.yaz(yakin, '.1f')} ve {Tablo.yaz(uzak, '.1f')} MPa."
)

# %% [markdown]
# Tabloda üç sütuna bakın: *katkı*, *%95 aralık* ve *karar*. Öbürleri adayın kendi hatasını,
# katkının yüzde olarak büyüklüğünü ve kaç ölçümün iyileştiğini gösterir. Şekil aynı katkıları
# nokta, aralıkları çizgi olarak çiziyor. Sorulacak soru şudur: Aralık sıfırı içeriyor mu?
#
# Su oranının aralığı sıfırı içermiyor. Hatadaki azalma 0,7 MPa kadar küçük de olabilir, 1,8 MPa
# kadar büyük de. İki uçta da kazançlıyız, bu yüzden karar *kazanç*. İlk dersin sorusu yanıtlandı:
# bu büyüklükte bir azalmayı rastlantıyla açıklayamayız.
#
# Gürültünün aralığı ise sıfırı içeriyor. Hatayı biraz azaltmış da olabilir, artırmış da. Karar
# *belirsiz*.
#
# Aralığın adındaki %95, yöntemin hedefidir: böyle kurulan yirmi aralıktan on dokuzu gerçek katkıyı
# içermelidir. Elli yerine bin ölçüm yapmak aralığı pek daraltmaz, çünkü hepsinde aynı satırları
# kullanırız. Aralığı daraltan, yeni satırlardır.
#
# ## Sınama Kümesine Dokunmadan Seçmek
#
# Sıra abonelerin toplam tüketiminde. Bu akla yatkın bir fikir: çok su harcayan aboneyi ortalamadan
# daha iyi gösterebilir. Ölçmeden önce sütunun doğru hesaplandığına bakalım. `hazirla`, adımları bir
# veri bölmesinin üç kümesine de uygular.

# %%
from uretme_core import aboneler, bol, hazirla

veri = aboneler()
bolme = bol(veri)
goster(hazirla(bolme, [toplam]).egitim)

# %% [markdown]
# Yeni sütun sağda, etiketten hemen önce duruyor. `bolme` değişmedi, çünkü `hazirla` yeni bir bölme
# verir.
#
# Betonda tek bir fikri denemek için bütün tabloyu kullandık. Abone tablosunda ise kitap boyunca
# birçok seçim yapacağız. Bu yüzden `capraz_dogrula` fonksiyonuna tabloyu değil, veri bölmesini
# veriyoruz. Katlar o zaman yalnızca eğitim ve doğrulama satırlarından kurulur, sınama kümesi
# dışarıda kalır. Siz de kendi işinizde böyle yapın.
#
# Ölçüt olarak [önceki dersteki](1_1_taban_cizgisi.ipynb#doğruluğun-gizledikleri) AUC'yi seçelim.
# AUC'nin büyüğü iyi olduğundan bu kez *artı* bir katkı arıyoruz.

# %%
from uretme_core import auc

abonelerde = capraz_dogrula(bolme, {"toplam": [toplam], "gürültü": [rastgele]}, olcut=auc)
goster(abonelerde)

# %% [markdown]
# Toplam tüketimin katkısı sıfıra çok yakın, aralığı da sıfırın iki yanına uzanıyor. Akla yatkın
# fikrimiz, gürültüyle aynı kararı aldı: belirsiz.
#
# Bu, sütunun hiçbir etkisi olmadığını kanıtlamaz. Tablonun son notuna göre bu ölçüm, AUC'de ancak
# 0,0294 ya da daha büyük bir katkıyı güvenle görebilirdi. Daha küçük bir yarar gözümüzden kaçmış
# olabilir. Yine de bir karar vermemiz gerekiyor.
#
# ## Karar Kuralı
#
# Her yeni sütun bir yüktür. Hesaplanması, denetlenmesi ve model kullanıldıkça güncel tutulması
# gerekir. Bu yüzden kitap boyunca tek bir kural uygulayacağız:
#
# > Bir adayı yalnızca kazanç gösterdiyse tutarız. Göstermediyse yalın modelde kalırız.
#
# | karar | ne görülmüştür? | ne yaparız? |
# |---|---|---|
# | kazanç | Aralığın tamamı sıfırın iyi yanında. | Adayı tutarız. |
# | kayıp | Aralığın tamamı sıfırın kötü yanında. | Adayı atarız. |
# | önemsiz | Aralığın tamamı, uğraşmaya değmeyecek kadar sıfıra yakın. | Adayı atarız. |
# | fark yok | Puan hiçbir ölçümde değişmemiş. | Adayı atarız. |
# | belirsiz | Aralık sıfırı içeriyor ya da ölçümler çok az. | Yalın modelde kalırız. |
# | geçersiz | Ölçüm [yanlış kurulmuş](../book/karar.md). | Ölçümü düzeltip yineleriz. |
#
# Yalın model, sütunu ya da adımı daha az olandır. Elle yazılmış bir kural da eğitilmiş bir modelden
# yalındır. Karşılaştırmayı, yalın olan karar öncesi çizgi olacak biçimde kurun. Karar belirsizse,
# ölçümün ne büyüklükte bir katkıyı görebileceğini de bildirin. Bu sayı sonucun son notunda yazar.
#
# Kurala göre su oranını tutuyor, toplam tüketimi ve gürültüyü eklemiyoruz. Raporumuza da "Toplam
# tüketim yararsızdır" değil, "Toplam tüketimin yararını gösteremedik" yazıyoruz.
#
# ## Yirmi Denemenin En İyisi
#
# Geriye bir tuzak kalıyor. İş yerinde çoğu zaman birçok aday denenir ve yalnızca en iyisi
# anlatılır. Bunun sonucunu görmek için abone tablosuna yirmi ayrı gürültü sütununu birer birer
# ekleyelim. Doğrulama kümesinde doğruluğu en çok artıranı seçelim, sonra onu sınama kümesinde
# de ölçelim.
#
# Bilgisayar, rastgele sayıları **tohum** (*seed*) denen bir başlangıç sayısından üretir. Aynı tohum
# hep aynı sayıları verir, `gurultu(tohum=1)` ile `gurultu(tohum=2)` ise ayrı sütunlardır.
#
# Kapalı hücre, deneyi elli veri bölmesinde, her birinde yeni sütunlarla yapıp ortalamasını çiziyor.
# Bin kadar ağaç gerektiği için her birini eğitim satırlarının üçte biriyle eğitiyor. Bu sütunların
# hiçbirini tutmayacağımız için sınama satırlarına bakmamızda sakınca yok. *Şekille oynayın*
# düğmesine basıp denenen sütun sayısını önce bire indirin, sonra yavaş yavaş artırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from statistics import fmean

from uretme_core import Bolme, dogruluk, olc


def bilinenler(b):
    """Ağacın doğrulama ve sınama kümelerinde doğru bildiği abonelerin sayısı."""
    olculen = olc(b, kume="dogrulama")
    sinamada = dogruluk(b.sinama.etiketler, olculen.model.olasiliklar(b.sinama))
    return round(len(b.dogrulama) * olculen.ayrilmis), round(len(b.sinama) * sinamada)


deneyler = []
for tekrar in range(1, 51):
    b = bol(veri, tekrar=tekrar)
    b = Bolme(b.egitim[: len(b.egitim) // 3], b.dogrulama, b.sinama)
    eskiler, deney = bilinenler(b), []
    for tohum in range(20 * tekrar, 20 * tekrar + 20):
        yeniler = bilinenler(hazirla(b, [gurultu(tohum=tohum)]))
        deney.append({"doğrulamada": yeniler[0] - eskiler[0], "sınamada": yeniler[1] - eskiler[1]})
    deneyler.append(deney)

YATAY, DIKEY = "denenen gürültü sütunu", "en iyisinin katkısı (abone)"
noktalar, secilen = [], []
for sayi in range(1, 21):
    kazananlar = [max(deney[:sayi], key=lambda d: d["doğrulamada"]) for deney in deneyler]
    lanet = {kume: fmean(k[kume] for k in kazananlar) for kume in ("doğrulamada", "sınamada")}
    yazi = (
        f"{sayi} gürültü sütununun en iyisi: katkı doğrulamada "
        f"{Tablo.yaz(lanet['doğrulamada'], '+.1f')}, sınamada "
        f"{Tablo.yaz(lanet['sınamada'], '+.1f')} abone."
    )
    noktalar += [{YATAY: sayi, DIKEY: lanet[kume], "küme": kume} for kume in lanet]
    secilen.append({YATAY: sayi, "sütun sayısı": sayi, "yazı": yazi})
(
    sekil.yatay(0)
    + sekil.dikey(secilen, x=YATAY)
    + sekil.cizgi(noktalar, YATAY, DIKEY, renk="küme")
).sun(
    alt="Denenen gürültü sütunları çoğaldıkça en iyisinin doğrulamadaki katkısı yükseliyor. Aynı "
    "sütunun sınamadaki katkısı sıfırın yakınında kalıyor.",
    oynat={"sütun sayısı": 20},
    yazi="yazı",
)
onde = {kume: sum(k[kume] > 0 for k in kazananlar) for kume in lanet}
print(
    f"Yirmi sütunun en iyisi, doğrulamada {onde['doğrulamada']} bölmede, "
    f"sınamada {onde['sınamada']} bölmede önde."
)

# %% [markdown]
# Yirmi sütunun en iyisiyle doğrulamada ortalama yedi abone daha doğru biliniyor. Üstelik bu sütun
# elli bölmenin hepsinde önde. Sınamada ise fark bir abonenin altına iniyor ve sütun, yazı tura
# atılmış gibi, bölmelerin yalnızca yarısında önde kalıyor. Çünkü iyi bir sütunu değil, şansı en çok
# yaver gideni seçtik. Buna **kazananın laneti** (*winner's curse*) denir: çok denemenin en iyisi,
# seçildiği satırlarda olduğundan iyi görünür.
#
# Çapraz doğrulama bu yanılgıyı küçültür, ama yok etmez. Sınama kümesi bu yüzden bekler. Bütün
# seçimler bitince kazananı, hiçbir seçime karışmamış bu satırlarda bir kez ölçeriz.
#
# ## İş Başında
#
# Bir sütunu modele almadan önce katkısını aralığıyla birlikte ölçün ve kaç aday denediğinizi not
# edin. Geleceği tahmin ediyorsanız satırları böyle rastgele karıştırmayın. O durumu [Zaman
# Kayması](3_4_zaman_kaymasi.ipynb) dersinde ele alacağız.
#
# Aşağıdaki fonksiyonu kendi projenize kopyalayabilirsiniz. Kütüphanemize gerek duymaz,
# scikit-learn'ün modelleri ve ölçütleriyle çalışır. `X_eski` ile `X_yeni`, tablonun aday eklenmeden
# önceki ve sonraki hâlidir. İkisinde de `y` ile aynı satırlar, aynı sırayla durmalıdır.

# %%
import numpy as np
from sklearn.model_selection import cross_val_score


def katki_olc(model, X_eski, X_yeni, y, katlar, olcut, gruplar=None):
    """Katkıyı ve %95 aralığının iki ucunu verir. Artı bir katkı iyidir."""
    bolmeler = list(katlar.split(X_eski, y, gruplar))  # İki yanda da aynı katlar.
    once = cross_val_score(model, X_eski, y, cv=bolmeler, scoring=olcut, error_score="raise")
    sonra = cross_val_score(model, X_yeni, y, cv=bolmeler, scoring=olcut, error_score="raise")
    farklar = sonra - once
    n, katki = len(farklar), farklar.mean()
    ortusme = np.mean([len(ayrilan) / len(egitim) for egitim, ayrilan in bolmeler])
    carpan = 1.96 + 2.4 / (n - 2)  # En az üç ölçüm ister; ölçüm azaldıkça büyür.
    hata_payi = carpan * farklar.std(ddof=1) * np.sqrt(1 / n + ortusme)
    return katki, katki - hata_payi, katki + hata_payi


# %% [markdown]
# `cross_val_score`, modeli her ölçüm için baştan eğitir ve puanları bir dizi olarak verir.
# `error_score="raise"`, bir ölçüm yapılamazsa hata verip durmasını sağlar. Dizi, sayısal hesap
# kütüphanesi NumPy'ın listeye benzeyen türüdür. İki dizi, pandas sütunları gibi birbirinden
# çıkarılabilir. Buradaki fark, her ölçümdeki katkıdır. Kalan satırlar [aralığı
# hesaplar](1_2_rastlanti.ipynb#aralık-nasıl-hesaplanır). Fonksiyonu kullanmak için o hesabı
# bilmeniz gerekmez.
#
# Şimdi toplam tüketimi ölçelim. `assign`, tablonun yeni sütun eklenmiş bir kopyasını verir.
# `RepeatedKFold`, on katı beş karıştırmayla kurar.

# %%
import pandas as pd
from sklearn.model_selection import RepeatedKFold, train_test_split
from sklearn.tree import DecisionTreeClassifier

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("aboneler"))
calisma, sinama = train_test_split(df, test_size=0.2, random_state=0)  # Sınama kümesi bekler.
X = calisma[["ort_tuketim", "oynaklik", "hane", "memnuniyet", "donem", "sifir_okuma"]]
X_yeni = X.assign(toplam=X["ort_tuketim"] * X["donem"])
model = DecisionTreeClassifier(max_depth=6, min_samples_leaf=2, random_state=0)
katlar = RepeatedKFold(n_splits=10, n_repeats=5, random_state=0)
katki, alt, ust = katki_olc(model, X, X_yeni, calisma["supheli"], katlar, "roc_auc")
print(f"katkı {katki:+.3f}, aralık [{alt:+.3f}; {ust:+.3f}]")

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Aynı model ve aynı katlarla kütüphane de aynı aralığı buluyor mu?
from uretme_core.kopru import degerlendir

bizdeki = degerlendir(
    X.assign(supheli=calisma["supheli"]),
    {"toplam": lambda t: t["ort_tuketim"] * t["donem"]},
    etiket="supheli",
    model=model,
    cv=katlar,
    scoring="roc_auc",
)["toplam"]
assert np.allclose([katki, alt, ust], [bizdeki.ortalama, *bizdeki.aralik], rtol=0, atol=1e-4)
assert bizdeki.karar == abonelerde["toplam"].karar == "belirsiz"

# %% [markdown]
# Kısa olsun diye bölge sütunlarını almadık, katlar da bizimkilerden farklı. Karar değişmedi: aralık
# sıfırı içeriyor, yalın modelde kalıyoruz. Sütunu tutmamız için alt ucun sıfırdan büyük olması
# gerekirdi.
#
# Etiketiniz bir miktarsa ölçüt olarak `"neg_mean_absolute_error"` yazın. scikit-learn hatayı eksi
# işaretle verdiği için artı katkı yine iyidir. Betondaki gibi bir arada kalması gereken
# satırlarınız varsa katları `GroupKFold(10)` ile kurun ve o sütunu `gruplar` olarak verin. Sınama
# kümesini ayırırken de grupları bölmeyin. Şüpheliler çok azsa bir kata hiç şüpheli düşmeyebilir ve
# AUC hesaplanamaz (`nan`). O zaman, onları katlara eşit dağıtan `RepeatedStratifiedKFold` ile
# ölçün.
#
# ## Özet
#
# - Katkı, adayın ayrılmış satırlardaki puanının karar öncesi çizgiden farkıdır. Çapraz doğrulama
#   ikisini aynı katlarda, birçok kez ölçer.
# - Tek bir ölçüm yanıltabilir. Ortalama katkıya ve aralığının sıfırı içerip içermediğine bakarız.
# - Su oranı betonda kazanç gösterdi, onu tuttuk. Gürültü kazanç göstermedi. Toplam tüketim
#   abonelerde belirsiz kaldı, onu eklemedik.
# - "Belirsiz", etkinin olmadığını göstermez. Elimizdeki satırlarla etkinin yönünün saptanamadığını
#   söyler.
# - Yirmi gürültü sütununun en iyisi doğrulamada kazançlı göründü. Sınamada bu kazancın çoğu
#   kayboldu. Sınama kümesini bu yüzden seçimlere karıştırmayız.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Özetteki kararlar, yukarıdaki ölçümlerle uyuşuyor mu?
KARARLAR = {
    "Su oranı betonda kazandırır": betonda["su oranı"].karar == "kazanç",
    "Gürültü iki tabloda da kazanç göstermez": (
        betonda["gürültü"].karar != "kazanç" and abonelerde["gürültü"].karar != "kazanç"
    ),
    "Toplam tüketimin AUC'ye katkısı belirsizdir": abonelerde["toplam"].karar == "belirsiz",
    "Yirmi gürültü sütununun en iyisi doğrulamada öndedir, sınamada kazancının çoğunu yitirir": (
        lanet["doğrulamada"] > 3 and lanet["sınamada"] < lanet["doğrulamada"] / 2
    ),
}
assert all(KARARLAR.values())

# %% [markdown]
# ## Alıştırmalar

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from math import sqrt

from uretme_core.alistirmalar.ders_1_2 import denetle_1, denetle_2, denetle_3, denetle_4, denetle_5

# %% [markdown]
# ### Alıştırma 1: En Az Kaç Abone?
#
# Yeni ağaç birkaç abonenin tahminini düzeltiyor, hiçbirininkini bozmuyor. İki ağaç denk olsaydı bu,
# o kadar yazı tura atışının hepsinde aynı yüzün gelmesine benzerdi. Hepsinin aynı gelme olasılığı
# (hepsi yazı ya da hepsi tura) en az kaç atışta yirmide birin altına iner?

# %% tags=["alistirma"]
yanit = None

denetle_1(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Üç atışın 2 × 2 × 2 = 8 dizilişi vardır; ikisinde bütün atışlar aynıdır. Her yeni atış, diziliş
# sayısını ikiye katlar.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# yanit = 1
# while 2 / 2**yanit >= 1 / 20:
#     yanit += 1
#
# assert yanit == 6
# denetle_1(yanit)
# ```
#
# Olasılık beş atışta 2/32, altı atışta 2/64 olur. Demek ki tek bir bölmedeki beş abonelik fark,
# hiçbir tahmin bozulmamış olsa bile bu sınırı geçemez.
#
# </details>
#
# ### Alıştırma 2: Sonsuz Bölme
#
# Hata payının formülü [Daha Derine](1_2_rastlanti.ipynb#aralık-nasıl-hesaplanır) bölümünde
# anlatılıyor. $n$ ölçümde hata payı şu kadardır:
#
# $$\text{çarpan} \cdot \text{sapma} \cdot \sqrt{1/n + \text{ayrılmış} / \text{eğitim}}$$
#
# Tabloyu durmadan yeniden bölüp ölçseydik hata payı hangi değere yaklaşırdı? Bu değeri veren
# fonksiyonu yazın. `sapma` katkıların ne kadar dağıldığını gösteren sayı, `ayrilmis` ile `egitim`
# iki kümenin satır sayılarıdır. Çarpanı `1.96` alın. Karekök için `sqrt` fonksiyonu hazır.


# %% tags=["alistirma"]
def en_dar_pay(sapma, ayrilmis, egitim):
    # Çarpan: 1.96
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_2(en_dar_pay)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Karekökün içindeki iki terimden hangisi ölçüm sayısına bağlı? $n$ çok büyüyünce o terime ne olur?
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
# assert round(en_dar_pay(0.75, 103, 927), 2) == 0.49
# denetle_2(en_dar_pay)
# ```
#
# Su oranının sapmasıyla bu sınır yarım MPa kadardır. Elli ölçümle ona zaten çok yaklaşmıştık.
#
# </details>
#
# ### Alıştırma 3: Çok Aday, Çok Alarm
#
# Etkisiz bir adaya "kazanç" ya da "kayıp" demeye **yanlış alarm** (*false alarm*) denir. Etkisiz
# her aday, öbürlerinden bağımsız olarak, yirmide bir olasılıkla yanlış alarm versin. `m` adaydan en
# az birinin alarm verme olasılığını hesaplayan fonksiyonu yazın.


# %% tags=["alistirma"]
def en_az_bir(m):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_3(en_az_bir)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Bağımsız olayların birlikte gerçekleşme olasılığı, olasılıklarının çarpımıdır. İki adayın ikisi de
# 19/20 × 19/20 olasılıkla sessiz kalır. "En az biri", "hiçbiri"nin tersidir.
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
# ### Alıştırma 4: Raporun Cümlesi
#
# Abone tablosunda gürültü sütununun AUC'ye katkısı −0,0176 çıktı. Aralığı [−0,0449; +0,0097] idi ve
# AUC elli ölçümün 34'ünde azaldı. Bu sütunun ne olduğunu bilmeseydiniz raporunuza hangisini
# yazardınız?
#
# - `"a"`: Aralık sıfırı içerdiğine göre sütunun AUC'ye etkisi yoktur.
# - `"b"`: Ölçümlerin çoğunda azaldığına göre kayıp kanıtlanmıştır.
# - `"c"`: Etkinin yönü saptanamadı. Büyük bir kayıp da olabilir.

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
#
# denetle_4(yanit)
# ```
#
# Aralık hem sıfırı hem de hatırı sayılır bir kaybı içeriyor. Azalanları saymak da kaybı kanıtlamaz,
# çünkü elli ölçüm aynı satırlarla yapıldı ve elli ayrı yazı tura atışı sayılamaz. [Karar
# kuralına](1_2_rastlanti.ipynb#karar-kuralı) göre sütunu eklemeyiz.
#
# </details>
#
# ### Alıştırma 5: scikit-learn ile Katkılar
#
# Bu kez betonun 28 günlük örneklerini, her karışımdan bir satır alarak kullanıyoruz. Adayımız,
# suyun yalnızca çimentoya oranı: `su / cimento`. Adayın her ölçümdeki katkısını veren fonksiyonu
# yazın. Karar öncesi çizgi `SUTUNLAR` listesindeki sütunları, aday bunlarla birlikte yeni sütunu
# görsün. Etiket `dayanim`, ölçüt `"neg_mean_absolute_error"` olsun. `DecisionTreeRegressor`, ağacın
# miktar tahmin eden türüdür. Ortalama almayın: sonuç, her ölçüm için bir sayı taşıyan bir dizi
# olmalı.

# %% tags=["alistirma"]
import pandas as pd
from sklearn.model_selection import RepeatedKFold, cross_val_score
from sklearn.tree import DecisionTreeRegressor

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("beton"))
df = df[df["yas"] == 28].drop_duplicates("karisim")  # Her karışımdan tek bir örnek.
SUTUNLAR = ["cimento", "curuf", "ucucu_kul", "su", "akiskanlastirici", "cakil", "kum"]
model = DecisionTreeRegressor(max_depth=6, min_samples_leaf=2, random_state=0)
katlar = RepeatedKFold(n_splits=10, n_repeats=5, random_state=0)


def katkilari_bul(df, model, katlar):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_5(katkilari_bul)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `cross_val_score` fonksiyonunu iki kez çağırın ve ikisine de `cv=katlar` ile `scoring` verin.
# `assign` tabloyu değiştirmez, yeni bir tablo verir. Etiket, modelin gördüğü sütunların arasına
# karışmasın.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# import pandas as pd
# from sklearn.model_selection import RepeatedKFold, cross_val_score
# from sklearn.tree import DecisionTreeRegressor
#
# from uretme_core import csv_yolu
#
# df = pd.read_csv(csv_yolu("beton"))
# df = df[df["yas"] == 28].drop_duplicates("karisim")  # Her karışımdan tek bir örnek.
# SUTUNLAR = ["cimento", "curuf", "ucucu_kul", "su", "akiskanlastirici", "cakil", "kum"]
# model = DecisionTreeRegressor(max_depth=6, min_samples_leaf=2, random_state=0)
# katlar = RepeatedKFold(n_splits=10, n_repeats=5, random_state=0)
#
#
# def katkilari_bul(df, model, katlar):
#     X, y = df[SUTUNLAR], df["dayanim"]
#     X_yeni = X.assign(su_cimento=X["su"] / X["cimento"])
#     once = cross_val_score(model, X, y, cv=katlar, scoring="neg_mean_absolute_error")
#     sonra = cross_val_score(model, X_yeni, y, cv=katlar, scoring="neg_mean_absolute_error")
#     return sonra - once
#
#
# katkilar = katkilari_bul(df, model, katlar)
# assert katkilar.min() < 0 < katkilar.max()
# denetle_5(katkilari_bul)
# ```
#
# scikit-learn hatayı eksi işaretle verdiği için burada artı bir katkı, hatanın azaldığını gösterir.
# Elli katkının kimi artı, kimi eksi çıkıyor. Karar vermek için aralık gerekir: aynı iki tabloyu
# `katki_olc` fonksiyonuna verip deneyin.
#
# </details>
#
# ## Daha Derine
#
# ### Aralık nasıl hesaplanır?
#
# Hata payı, katkıların ne kadar dağıldığına bağlıdır. Bunu **standart sapma** (*standard
# deviation*) ile ölçeriz: değerlerin ortalamadan tipik uzaklığı. Bütün katkılar aynı çıksaydı sapma
# sıfır olurdu.
#
# Her biri başka satırlarla yapılmış $n$ ölçümün sapması $s$ ise hata payı yaklaşık $2 s \sqrt{1/n}$
# olur. Ölçüm çoğaldıkça küçülür, çünkü artı ve eksi yöndeki rastlantılar ortalamada birbirini
# götürür. Böyle kurulan aralığa **saf aralık** (*naive interval*) diyoruz.
#
# Oysa bizim elli ölçümümüz aynı satırlarla yapıldı. Bu satırların bir tuhaflığı varsa hepsinde
# yinelenir. Nadeau ile Bengio'nun (2003) önerdiği **düzeltilmiş aralık** (*corrected interval*), bu
# *örtüşme* için karekökün içine bir terim ekler. Terim, ayrılmış satırların eğitim satırlarına
# oranıdır ve on katta 1/9 eder:
#
# $$\text{hata payı} = t \cdot s \sqrt{\frac{1}{n} + \frac{\text{ayrılmış}}{\text{eğitim}}}$$
#
# Baştaki $t$ çarpanı, Student'ın t dağılımından gelir. Elli ölçümde 2'ye çok yakındır, ölçüm
# azaldıkça büyür. Tarifteki `carpan` satırı onu yaklaşık olarak hesaplar. SciPy'daki `t.ppf(0.975,
# n - 1)` tam değerini verir. Su oranının hata payını iki yolla da bulalım.

# %%
from math import sqrt
from statistics import stdev

sapma = stdev(betonda["su oranı"].katkilar)
saf_hata_payi = 2 * sapma * sqrt(1 / 50)
hata_payi = 2 * sapma * sqrt(1 / 50 + 1 / 9)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
uclar = betonda["su oranı"].aralik
assert abs(hata_payi / ((uclar[1] - uclar[0]) / 2) - 1) < 0.01
satirlar = []
for n in (10, 50, 1000):
    satirlar.append([n, 2 * sapma * sqrt(1 / n), 2 * sapma * sqrt(1 / n + 1 / 9)])
assert satirlar[1][1:] == [saf_hata_payi, hata_payi]
goster(
    Tablo(
        ["ölçüm sayısı", "saf", "düzeltilmiş"],
        satirlar,
        bicim={"saf": ".2f", "düzeltilmiş": ".2f"},
        baslik=f"Sapma {Tablo.yaz(sapma, '.2f')} iken hata payı (MPa)",
    )
)

# %% [markdown]
# Ortadaki satır bizim elli ölçümümüzü gösteriyor. Düzeltilmiş hata payı, `capraz_dogrula`
# fonksiyonunun bulduğuyla uyuşuyor. Öbür iki satır, aynı sapmayla daha az ya da daha çok ölçüm
# yapsaydık ne olacağını gösteriyor. Saf hata payı sıfıra doğru gidiyor. Ona inansaydık, yalnızca
# bilgisayarı daha uzun çalıştırarak en küçük farkı bile bir bulguya çevirebilirdik. Düzeltilmiş
# hata payı ise bir yerden sonra küçülmüyor.
#
# Düzeltme kesin bir formül değil, bir yaklaşımdır. Aralığın ucu sıfıra çok yakınsa karara temkinle
# bakın.
#
# ### Eşleştirmenin yararı
#
# Katkıyı her ölçümün kendi içinde, aynı katta hesapladık. Buna **eşleştirilmiş karşılaştırma**
# (*paired comparison*) denir. İki modeli ayrı katlarda ölçseydik ne olurdu? Gürültülü modelin her
# puanından, karar öncesi çizginin *başka* ölçümlerdeki puanlarını çıkaralım.

# %%
eslesmemis = []
for i, yeni in enumerate(betonda["gürültü"].sonra):
    for j, eski in enumerate(betonda["gürültü"].once):
        if i != j:
            eslesmemis.append(yeni - eski)

print("Aynı katlarda sapma:", round(stdev(betonda["gürültü"].katkilar), 2))
print("Ayrı katlarda sapma:", round(stdev(eslesmemis), 2))

# %% [markdown]
# Eşleştirmeyince sapma çok büyüyor. Kimi kat kolay, kimi kat zordur ve iki modelin hatası birlikte
# inip çıkar. Farkı aynı katın içinde alınca bu ortak oynama silinir.
#
# ### Yazı tura hesabı
#
# Dokuz düzelen, altı bozulan tahminin şaşırtıcı olmadığını söylemiştik. İki ağaç denk olsaydı bu on
# beş abonenin her biri, yazı tura atılmış gibi iki yandan birine düşerdi. En az dokuza altı kadar
# dengesiz dizilişleri sayalım. `comb(n, k)`, n atışta tam k tura gelen dizilişlerin sayısıdır.

# %%
from math import comb

dengesizler = 0
for tura in range(16):
    if tura <= 6 or tura >= 9:
        dengesizler += comb(15, tura)

print(f"Bütün dizilişlerin %{round(100 * dengesizler / 2**15)} kadarı")

# %% [markdown]
# Denk iki ağaç, böyle ya da daha dengesiz bir sonucu %61 olasılıkla verir. Bu hesaba **kesin
# McNemar testi** (*exact McNemar test*), çıkan olasılığa **p değeri** (*p-value*) denir. Bir farkı
# ciddiye almak için genellikle p değerinin yirmide birden küçük olması beklenir. p değeri, iki
# ağacın denk olma olasılığı değildir. Denk *olsalardı* böyle bir sonucun ne sıklıkla görüleceğini
# söyler.
#
# ## Sonraki Adım
#
# Artık bir kazancı rastlantıdan ayırabiliyoruz. [Kapasite](1_3_kapasite.ipynb) dersinde aynı kuralı
# modelin kendisine uygulayacağız: Ağaç ne kadar derin olmalı, başka bir model daha mı iyi olurdu?
#
# <!-- slaytlar
# # Soru
# - İlk derste beton tablosuna
# - Ama kimi ölçümlerde
# - Orada açık bıraktığımız
#
# # Aday, karar öncesi çizgi, katkı
# - Denediğimiz her değişikliğe
# - Adayı, o değişiklik
# + Karar vermeden önce elimizde
# - Adayın ayrılmış satırlardaki puanından
#
# # Tek bir ölçüm yetmez
# - Yeni bir sütun bazı
# - Diyelim dokuz abonenin
# - Üç abone öndeyiz
# - Daha çok satırda
#
# # Çapraz doğrulama: her kat bir kez ayrılır
# çıktı: `kareler = []`
#
# # İki aday: su oranı ve rastgele sayılar
# kod: `rastgele = gurultu()`
# kod: `adaylar = {"su oranı"`
# kod: `betonda = `
# - capraz_dogrula bu on ölçümü
# - Her ölçümde hem karar
#
# # Elli ölçüm: sıfırın altında hata azalıyor
# çıktı: `oynat={"ölçüm": 1}`
#
# # Güven aralığı sıfırı içeriyor mu?
# çıktı: `x="katkı ve %95 aralık (MPa)"`
# - Anketlerde olduğu gibi
# + Çıkan aralığa güven
#
# # Betonda su oranı kazanç, gürültü belirsiz
# çıktı: `goster(betonda)`
# - Su oranının aralığı sıfırı
# + Hatadaki azalma
#
# # Abonelerde toplam tüketimi eklemek
# çıktı: `goster(abonelerde)`
# - Akla yatkın fikrimiz
# + Bu, sütunun hiçbir
#
# # Kural: yalnızca kazanç gösteren adayı tutarız
# blok: karar ne görülmüştür
#
# # Yirmi gürültü sütununun en iyisini seçersek
# çıktı: `oynat={"sütun sayısı": 20}`
#
# # Kazananın laneti
# - Yirmi gürültü sütununun en iyisi
# + Sınamada bu kazancın
# - Çünkü iyi bir sütunu
# - Sınama kümesi bu yüzden
# + Bütün seçimler bitince
#
# # Sınıfa soru
# soru: Bir ekip, çapraz doğrulamayla kırk sütun denemiş. Yalnızca birinin aralığı, kıl payı,
# soru: sıfırın iyi yanında kalmış. Raporda yalnızca o sütun var. Ekipten ne istersiniz?
# yanıt: Kaç aday denediklerini yazmalarını ve kazananı sınama kümesinde bir kez ölçmelerini.
# yanıt: Kırk yararsız sütunun en iyisi de, seçildiği satırlarda kazançlı görünebilir.
# -->

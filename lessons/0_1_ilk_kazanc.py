# %% [markdown]
# # İlk Kazanç
#
# Bir betonun ne kadar sağlam olduğunu öğrenmek için ondan bir örnek döker, haftalarca bekler, sonra
# örneği presle kırarsınız. Sonucu beklemeden, karışımdaki malzemelere bakarak tahmin edebilsek iyi
# olurdu.
#
# Bu kısa derste böyle bir tahmini daha isabetli yapacağız. Sorumuz şu: **Hiç yeni ölçüm yapmadan,
# tabloya tek bir sütun ekleyerek hatayı azaltabilir miyiz?** Temel Python bilmeniz yeter, bir şey
# kurmanız da gerekmez.
#
# ## Beton Tablosu
#
# Aşağıdaki gibi kod kutularına *hücre* diyoruz. Her hücrenin çıktısı hemen altında durur. Sitede
# *Çalıştır* düğmesiyle hücreyi çalıştırabilir, *Düzenle* ile değiştirebilirsiniz. Bir şeyi
# bozarsanız *Sıfırla* dersin kodunu geri getirir.
#
# Kitabın araçları `uretme_core` adlı kütüphanededir. İlk hücrede `beton` tabloyu getiriyor,
# `goster` de ilk beş satırını yazıyor.

# %%
from uretme_core import goster
from uretme_core.gercek import beton

veri = beton()
goster(veri)

# %% [markdown]
# Bunlar, I-Cheng Yeh'in derlediği [gerçek laboratuvar ölçümleridir](../book/veri.md). 1030 satırın
# her biri, kırılmış bir beton örneğidir. İlk yedi sütun, bir metreküp betonda her malzemeden kaç
# kilogram bulunduğunu gösterir. `yas`, betonun kaç günlükken kırıldığıdır. `dayanim` ise betonun
# dayanabildiği basınçtır ve megapaskal (MPa) ile ölçülür.
#
# Tahmin etmek istediğimiz sütuna **etiket** (*label*) denir. Bizim etiketimiz `dayanim`. Tahmin
# ederken baktığımız öbür sekiz sütunun her biri bir **özniteliktir** (*feature*; iş yerinde
# *özellik* de denir). Bilgisayarın örneklerden çıkardığı, özniteliklere bakıp etiketi tahmin eden
# kurala da **model** diyoruz. Kuralı böyle örneklerden çıkarma işinin adı **makine öğrenmesidir**
# (*machine learning*).
#
# ## Bir Fikir
#
# Ustalar, fazla suyun betonu zayıflattığını bilir. Tabloda da öyle mi? Beton bekledikçe sertleştiği
# için yalnızca aynı yaştaki, 28 günlük örneklere bakalım.
#
# Aşağıdaki hücre kapalı, çünkü yalnızca bir şekil çiziyor. Kapalı hücrelerin kodunu okumanız
# gerekmez. Dersi bir Jupyter defterinde izliyorsanız onları çalıştırıp geçin.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import Tablo, sekil

aylik = [satir for satir in veri if satir["yas"] == 28]
noktalar = [{"su (kg)": satir["su"], "dayanım (MPa)": satir["dayanim"]} for satir in aylik]
sekil.nokta(noktalar, "su (kg)", "dayanım (MPa)", boy=22).sun(
    alt="28 günlük örneklerde su miktarı ve dayanım. Su arttıkça dayanım biraz düşüyor, ama "
    "noktalar geniş bir bulut hâlinde dağılıyor."
)

# %% [markdown]
# Her nokta bir örnektir. Sağa gittikçe noktalar biraz alçalıyor, ama çok dağınıklar. Aynı miktarda
# suyla zayıf bir beton da dökülmüş, sağlam bir beton da.
#
# Ayran yaparken de suyun miktarı tek başına bir şey söylemez: bir bardak su, bir kaşık yoğurda çok,
# bir kova yoğurda azdır. Betonun yoğurdu, suyla birleşip sertleşen *bağlayıcılardır*: çimento,
# cüruf ve uçucu kül. Öyleyse suyu, bağlayıcıların toplamına bölelim.
#
# Bunun için sıradan bir Python fonksiyonu yeter. Fonksiyon, tablonun bir satırını alıyor ve onu
# sözlük gibi okuyor.


# %%
def su_orani(satir):
    baglayici = satir["cimento"] + satir["curuf"] + satir["ucucu_kul"]
    return satir["su"] / baglayici


su_orani(veri[0])

# %% [markdown]
# Hücrenin son satırındaki değer kendiliğinden yazılır. İlk örnekte 162 kilogram suya 540 kilogram
# bağlayıcı düşüyor. Aynı noktaları bu kez su oranına göre çizelim.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
noktalar = [{"su oranı": su_orani(satir), "dayanım (MPa)": satir["dayanim"]} for satir in aylik]
sekil.nokta(noktalar, "su oranı", "dayanım (MPa)", boy=22).sun(
    alt="Aynı örneklerde suyun bağlayıcıya oranı ve dayanım. Noktalar, sol üstten sağ alta inen "
    "bir eğrinin çevresinde toplanıyor: oran büyüdükçe dayanım düşüyor."
)

# %% [markdown]
# Bulut toparlandı. Oran küçükse beton sağlam, büyükse zayıf. Tabloda zaten bulunan dört sayıdan
# yeni bir öznitelik ürettik. Bakalım modelin de işine yarayacak mı?
#
# ## Hata Azaldı mı?
#
# Modelimiz, "Çimento 300 kilogramdan az mı?" gibi sorular sorarak bir tahmine varıyor. Her soruda
# tek bir sütuna bakabiliyor, sütunları birbirine bölemiyor.
#
# Ne kadar yanıldığını şöyle ölçeriz. Örneklerin bir kısmını saklar, modelin kalanlardan öğrenmesini
# sağlar, sonra sakladıklarımızı ona sorarız. Dayanımı 40 olan bir örneğe 34 de dese, 46 da dese 6
# MPa yanılmıştır. Bu yanılmaların ortalamasına **ortalama mutlak hata** (*mean absolute error*),
# kısaca hata diyeceğiz.
#
# Aşağıda `oznitelik`, fonksiyonumuzu yeni bir sütunun tarifine çeviriyor. `fikirler` sözlüğüne
# fikrimizin adını ve eklenecek sütunların listesini yazıyoruz. `capraz_dogrula`, hatayı hem bu
# sütun olmadan hem de onunla ölçüyor. Bunu, her seferinde başka örnekleri saklayarak elli kez
# yapıyor.
#
# Her satırda, yukarıda gösterilmeyen bir `karisim` numarası da var. Aynı karışımdan dökülen
# örnekleri `grup="karisim"` ile hep birlikte saklıyoruz, yoksa model sorduğumuz karışımı önceden
# görmüş olurdu.

# %%
from uretme_core import capraz_dogrula, oznitelik

yeni_sutun = oznitelik("su_orani", su_orani)
fikirler = {"su oranı": [yeni_sutun]}
sonuc = capraz_dogrula(veri, fikirler, grup="karisim")
print(sonuc["su oranı"].karar)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from statistics import fmean

eski_hata, yeni_hata = fmean(sonuc["su oranı"].once), fmean(sonuc["su oranı"].sonra)
cubuklar = [
    {"model": "sekiz sütunla", "ortalama hata (MPa)": eski_hata},
    {"model": "su oranı eklenince", "ortalama hata (MPa)": yeni_hata},
]
sekil.cubuk(cubuklar, "ortalama hata (MPa)", "model", bicim=".2f").sun(
    alt="İki çubuk. Modelin hatası sekiz sütunla 6,65 MPa, su oranı eklenince 5,42 MPa.",
    yukseklik=80,
)
print(
    f"Hata {Tablo.yaz(eski_hata, '.2f')} iken {Tablo.yaz(yeni_hata, '.2f')} oldu. "
    f"Değişim: {Tablo.yaz(sonuc['su oranı'].goreli, '+.0%')}."
)

# %% [markdown]
# Model eskiden ortalama 6,65 MPa yanılıyordu, şimdi 5,42 MPa yanılıyor. Hata %18 azaldı.
# Kütüphanenin kararı da *kazanç*, yani sütunu tutuyoruz.
#
# Ne yeni bir örnek kırdık ne de modeli değiştirdik. Yalnızca beton hakkında bildiğimiz bir şeyi,
# modelin kullanabileceği bir sütuna çevirdik. Buna **öznitelik üretme** (*feature engineering*,
# özellik mühendisliği) denir ve bu kitabın konusudur.
#
# ## Ya Rastlantıysa?
#
# Son bir deneme yapalım. Tabloya su oranı yerine, rastgele sayılarla dolu, anlamsız bir sütun
# ekleyelim. Kapalı hücre, aynı elli ölçümü bu sütunla yapıyor.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import gurultu

bosuna = capraz_dogrula(veri, {"anlamsız": [gurultu()]}, grup="karisim")["anlamsız"]
print(f"Anlamsız sütunla ortalama hata: {Tablo.yaz(fmean(bosuna.sonra), '.2f')}")
print(f"Hata {bosuna.artan} ölçümde azaldı, {bosuna.azalan} ölçümde arttı.")

# %% [markdown]
# Ortalama hata hemen hemen aynı kalıyor, yedi ölçümde hata hiç değişmiyor. Ama elli ölçümün 15'inde
# anlamsız sütun da hatayı azaltmış. Yalnızca onlardan birini görseydik bir şey bulduğumuzu
# sanabilirdik.
#
# Su oranının etkisi çok daha büyüktü, ama her fikir böyle açık bir sonuç vermez. **Bir kazancın
# rastlantı olmadığını nereden biliriz?** Önümüzdeki iki ders bu soruyu yanıtlıyor.
#
# ## İş Başında
#
# Bir miktar ancak başka bir miktarın yanında anlam kazanıyorsa oranlarını deneyin: borcun gelire,
# kiranın metrekareye oranı gibi. Bölen sıfır olabiliyorsa önce o satırlarda ne yazacağınıza karar
# verin.
#
# İş yerinde tablolar çoğunlukla *pandas* kütüphanesiyle işlenir. Bu yüzden her dersin sonunda aynı
# işi onunla da yapacağız. pandas kullanan hücreler sayfada çalışmaz. Onları şimdilik okumanız
# yeter. Denemek isterseniz dersin defterini indirip kendi bilgisayarınızda ya da hiçbir şey
# kurmadan Google Colab'da çalıştırın. İki yol da [Kurulum](../book/kurulum.md) sayfasında
# anlatılıyor.

# %%
import pandas as pd

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("beton"))
baglayici = df["cimento"] + df["curuf"] + df["ucucu_kul"]
df["su_orani"] = df["su"] / baglayici
ilk_satirlar = df[["su", "su_orani", "dayanim"]].head(3)
print(ilk_satirlar.round(2))

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# pandas, her satırda dersteki fonksiyonla aynı oranı buluyor mu?
assert (df["su_orani"] - [su_orani(satir) for satir in veri]).abs().max() < 1e-9

# %% [markdown]
# - CSV, değerleri virgülle ayrılmış bir metin dosyasıdır. `read_csv` onu okuyup **DataFrame** denen
#   tabloya çevirir. `csv_yolu`, dersin dosyasının yerini verir. Kendi işinizde oraya dosyanızın
#   adını yazarsınız.
# - `df["su"]` tek bir sütundur. Sütunlarla yapılan işlem her satıra ayrı ayrı uygulanır, döngü
#   gerekmez. Sonucu yeni bir ada atayınca tabloya sütun eklenir.
# - Köşeli paranteze bir ad listesi yazmak birkaç sütunu seçer. `head(3)` ilk üç satırı verir,
#   `round(2)` sayıları yuvarlar. Çıktının solundaki 0, 1 ve 2, satırların numaralarıdır.
#
# ## Özet
#
# - Model, özniteliklere bakarak etiketi tahmin eder. Hatasını, görmediği örneklerde ölçeriz.
# - Eldeki sütunlardan yeni bir öznitelik üretilebilir. Suyun bağlayıcıya oranı, betonda hatayı
#   azalttı.
# - Anlamsız bir sütun da hatayı biraz oynatır. Bu yüzden her fikri ölçerek sınarız.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Özetteki kararlar, yukarıdaki ölçümlerle uyuşuyor mu?
KARARLAR = {
    "Su oranı hatayı azaltır": sonuc["su oranı"].karar == "kazanç",
    "Anlamsız bir sütun hatayı kimi ölçümde azaltır, kimi ölçümde artırır": (
        bosuna.artan > 0 and bosuna.azalan > 0
    ),
}
assert all(KARARLAR.values())

# %% [markdown]
# ## Alıştırmalar
#
# Alıştırmalar her derste aynı biçimde işler. Hücrede `None` ya da `raise NotImplementedError` yazan
# yere yanıtınızı yazın ve hücreyi çalıştırın. Son satırdaki denetim size şunlardan birini söyler:
#
# - *Yanıt bekleniyor.* Hücreye henüz bir şey yazmadınız.
# - *Henüz değil:* Yanıt yanlış. Ardından nereye bakmanız gerektiği yazar.
# - *Kodunuz hata verdi:* Ardından Python'un iletisi ve Türkçe bir açıklama gelir.
# - *Doğru.*
#
# İstediğiniz kadar deneyebilirsiniz. Takılırsanız önce ipucunu, sonra çözümü açın. Alıştırmalar
# birbirinden bağımsızdır. Defterde çalışıyorsanız önce, denetimleri getiren şu kapalı hücreyi
# çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core.alistirmalar.ders_0_1 import denetle_1, denetle_2, denetle_3

# %% [markdown]
# ### Alıştırma 1: Ortalama Hata
#
# Üç örneğin gerçek dayanımları 30, 45 ve 20 MPa. Model bunlara sırasıyla 34, 35 ve 21 demiş.
# Ortalama mutlak hatası kaç MPa olur? Sayıyı ya da doğrudan işlemin kendisini yazabilirsiniz.

# %% tags=["alistirma"]
yanit = None

denetle_1(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Her örnekte modelin kaç MPa yanıldığını bulun. Fazla ya da eksik söylemiş olması fark etmez.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# yanit = (4 + 10 + 1) / 3
#
# denetle_1(yanit)
# ```
#
# Farkları işaretleriyle toplasaydık fazla ve eksik tahminler birbirini götürür, model olduğundan
# iyi görünürdü.
#
# </details>
#
# ### Alıştırma 2: Sıra Sizde
#
# Beton ilk günlerde hızla, sonra gitgide daha yavaş sertleşir. Üçüncü günle yedinci gün arasında
# çok şey değişir, üç yüzüncü günden sonraki dört günde ise hemen hiçbir şey değişmez.
#
# Bu kez başka bir model kullanacağız. Bu model her sütunu bir sayıyla çarpıp sonuçları topluyor, bu
# yüzden geçen her günün dayanıma aynı miktarı eklediğini sanıyor. Ona yardım edin: `satir["yas"]`
# değerinden, önce hızlı, sonra yavaş büyüyen bir sayı üretin. Denetim, sütununuzu tabloya ekleyip
# hatayı ölçecek. Hedefiniz hatayı en az beşte bir azaltmak. Birden çok doğru yanıt var.


# %% tags=["alistirma"]
def olgunluk(satir):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_2(olgunluk)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Karekök (`math.sqrt`) ve logaritma (`math.log`) böyle büyür. Onları kullanmak için hücrenin başına
# `import math` yazın. Örneğin 1, 100 ve 400 sayılarının karekökleri 1, 10 ve 20 olur. Yaşı bir
# yerde durdurmayı da deneyebilirsiniz: `min` işinize yarar.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# import math
#
#
# def olgunluk(satir):
#     return math.log(satir["yas"])
#
#
# denetle_2(olgunluk)
# ```
#
# Logaritma, yaş her ikiye katlandığında aynı miktarda artar. Böylece model, 7 günden 14 güne
# geçmeyi 180 günden 360 güne geçmekle bir tutabilir. Hata üçte bire yakın azalır. Karekökü de
# deneyin, o da benzer bir sonuç verir. Gitgide hızlanarak büyüdüğü hâlde yaşın karesi bile işe
# yarar, çünkü model onu eksi bir sayıyla çarparak artışı yavaşlatabilir. Ama hatayı bu ikisi kadar
# azaltmaz.
#
# </details>
#
# ### Alıştırma 3: pandas ile Bir Oran
#
# Betonun taneli kısmı kum ile çakıldan oluşur. Her satırda kumun, kum ile çakılın toplamına oranını
# veren fonksiyonu yazın. Fonksiyon bir DataFrame alsın ve tek bir sütun versin.

# %% tags=["alistirma"]
import pandas as pd

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("beton"))


def kum_orani(df):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_3(kum_orani)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Sütunların adları `kum` ve `cakil`. Döngü gerekmez. Python'un bölmeyi toplamadan önce yaptığını
# unutmayın.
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
# df = pd.read_csv(csv_yolu("beton"))
#
#
# def kum_orani(df):
#     return df["kum"] / (df["kum"] + df["cakil"])
#
#
# denetle_3(kum_orani)
# ```
#
# pandas'ta tek bir sütuna *Series* denir. `df["kum_orani"] = kum_orani(df)` yazarak onu tabloya
# ekleyebilirsiniz. Modele yarayıp yaramadığını ise ancak ölçerek öğreniriz.
#
# </details>
#
# ## Sonraki Adım
#
# Bu derste ölçmeyi kütüphaneye bıraktık. [Taban Çizgisi](1_1_taban_cizgisi.ipynb) dersinde modelin
# içine bakacak, satırları kendimiz saklayacak ve bir modelin bir şey öğrenip öğrenmediğini
# anlamanın yolunu göreceğiz.
#
# <!-- slaytlar
# # Soru
# - Bir betonun ne kadar
# - Sonucu beklemeden, karışımdaki
# - Sorumuz şu
#
# # Her satır, kırılmış bir beton örneği
# çıktı: `veri = beton()`
# - İlk yedi sütun
# - dayanim ise betonun
#
# # Etiket, öznitelik, model
# - Tahmin etmek istediğimiz
# + Bizim etiketimiz
# - Tahmin ederken baktığımız
# - Bilgisayarın örneklerden çıkardığı
#
# # Su ve dayanım: 28 günlük örnekler çok dağınık
# çıktı: `aylik = [`
#
# # Su, neye göre çok?
# - Ayran yaparken de
# - Betonun yoğurdu, suyla
# - Öyleyse suyu, bağlayıcıların
#
# # Dört sayıdan yeni bir öznitelik
# kod: `def su_orani(`
# - İlk örnekte 162
# kod: `su_orani(veri[0])`
# çıktı: `su_orani(veri[0])`
#
# # Su oranına göre çizince bulut toparlanıyor
# çıktı: `{"su oranı": su_orani(satir)`
#
# # Model ne kadar yanılıyor?
# - Modelimiz, Çimento 300
# + Her soruda tek bir
# - Örneklerin bir kısmını saklar
# + Dayanımı 40 olan
# - Bu yanılmaların ortalamasına
#
# # Yeni sütunla ve onsuz, elli ölçüm
# kod: `yeni_sutun = `
# kod: `fikirler = `
# kod: `sonuc = capraz_dogrula(`
# - capraz_dogrula, hatayı hem
# + Bunu, her seferinde
# - Aynı karışımdan dökülen
#
# # Su oranı hatayı azalttı
# çıktı: `cubuklar = [`
# - Hata %18 azaldı
# + Kütüphanenin kararı da
#
# # Ya rastlantıysa?
# - Tabloya su oranı yerine
# çıktı: `bosuna = `
# - Ortalama hata hemen hemen
# - Ama elli ölçümün
# + Yalnızca onlardan birini
#
# # Kural: bildiğinizi sütuna çevirin, sonra ölçün
# - Eldeki sütunlardan yeni
# + Buna öznitelik üretme
# - Bir miktar ancak başka
# - Anlamsız bir sütun da hatayı biraz
# + Bu yüzden her fikri
#
# # Sınıfa soru
# soru: Bir kamyonun ne kadar yakıt harcayacağını tahmin ediyorsunuz. Tabloda yol da süre de
# soru: var. Bir arkadaşınız "Hızı eklemek boşuna, yeni bir bilgi getirmez" diyor. Haklı mı?
# yanıt: Yeni bilgi getirmez, ama işe yarayabilir, çünkü modelimiz yolu süreye kendisi bölemez.
# yanıt: Karar vermek için hatayı, hız sütunuyla ve onsuz, birçok kez ölçeriz.
# -->

# %% [markdown]
# # Gecikme
#
# Bir metro istasyonunda yarının vardiyasını planlıyorsunuz. Akşam olmuş, turnikelerin bugünkü
# sayımı gelmiş. Elinizde her gün için bir tarih ve bir sayı var. Böyle, düzenli aralıklarla ölçülüp
# zaman sırasına dizilmiş sayılara **zaman serisi** (*time series*) denir. Modele verilecek hazır
# bir sütun yok. Hepsini biz üreteceğiz.
#
# Sorumuz şu: **Dün ve takvim, yarın hakkında ne söyler?**
#
# Dersin sonunda bir seriden takvim ve geçmiş sütunları üretebilecek, bunları modelsiz bir tahminle
# yarıştırabilecek ve bir sütunun tahmin anında bilinip bilinmediğini söyleyebileceksiniz.
#
# > Tablo, Chicago'daki Clark/Lake istasyonuna 2001 ile 2016 arasında her gün kaç bin kişinin
# > girdiğini gösterir. Sayımlar Chicago Transit Authority'nindir; Kuhn ile Johnson derlemiştir
# > ([kaynak ve lisans](../book/veri.md)).
#
# ## Önce Seriye Bakalım
#
# Tarihten yolcu sayısına bir sözlük kuralım. `once(gun, 7)`, o günden yedi gün önceki sayıyı
# versin. `timedelta(7)`, yedi günlük bir süredir. Geriye bakacağımız için, altı haftalık geçmişi
# olmayan ilk günleri dışarıda bırakıyor, kalanını [tarihe göre](3_4_zaman_kaymasi.ipynb) bölüyoruz.

# %%
from datetime import date, timedelta

from uretme_core import bol, goster
from uretme_core.gercek import yolcular

veri = yolcular()
seri = dict(zip(veri.sutun("tarih"), veri.etiketler))
bolme = bol(veri.suz(lambda s: s["tarih"] - timedelta(42) in seri), zaman="tarih")


def once(gun, kac):
    return seri[gun - timedelta(kac)]


# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import Tablo, sekil

GUNLER = ["pazartesi", "salı", "çarşamba", "perşembe", "cuma", "cumartesi", "pazar"]
Y = "yolcu (bin kişi)"
kasim = [date(2009, 11, 2) + timedelta(i) for i in range(28)]
assert kasim[-1] <= max(bolme.egitim.sutun("tarih"))
X_KASIM = "Kasım 2009'un günleri"
noktalar = [
    {X_KASIM: g.day, Y: seri[g], "gün": "hafta içi" if g.weekday() < 5 else "hafta sonu"}
    for g in kasim
]
(
    sekil.cizgi(noktalar, X_KASIM, Y, noktali=False)
    + sekil.nokta(noktalar, X_KASIM, Y, renk="gün", boy=70)
    + sekil.dikey(26, "Şükran Günü")
).eksen("x", uclar=(1, 30)).sun(
    alt="Eğitim kümesinden dört haftanın günlük yolcu sayıları. Hafta içi 19 bin, hafta sonu 5 bin "
    "dolayında. 26 Kasım perşembe Şükran Günü; o gün ve ertesi gün sayı hafta sonu düzeyine iniyor."
)

# %% [markdown]
# Eğitim kümesinden aldığımız bu dört haftada seri yedi günde bir kendini yineliyor: beş kalabalık
# günü iki tenha gün izliyor. Düzeni en çok 26 Kasım bozuyor, çünkü o gün Amerika'da tatil. İlk iki
# öznitelik fikrimiz bunlar: haftanın günü ve tatil.
#
# Tabloda sıcaklık, yağmur ve kar da var. Ama bunlar o günün kendi ölçümleridir ve bir gün önceden
# bilinmez. Onları modele vermeyeceğiz.
#
# ## Modelsiz Tahminler
#
# İstasyon şefi model kurmaz, geçmişteki bir sayıyı yineler. Buna **naif tahmin** (*naive forecast*)
# denir. Akla ilk geleni, en taze bilgiyi kullanmaktır: her güne dünkü sayıyı yazmak. İkincisi,
# geçen haftanın aynı gününü yazmaktır. Dört günde elle deneyelim.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
goster(
    Tablo(
        ["gün", "gerçek", "dün", "geçen hafta"],
        [
            [f"{g.day} Kasım {GUNLER[g.weekday()]}", seri[g], once(g, 1), once(g, 7)]
            for g in kasim[11:15]
        ],
        bicim=dict.fromkeys(["gerçek", "dün", "geçen hafta"], ".1f"),
        baslik="Dört gün ve iki naif tahmin, bin kişi",
    )
)

# %% [markdown]
# Dünkü sayı, cumartesiyi cuma kadar kalabalık, pazartesiyi pazar kadar tenha sanıyor. Üçüncü bir
# aday daha var: geçen yılın aynı tarihi hem mevsimi hem yılbaşını bilir.
#
# Üçünü de, her güne eğitim günlerinin ortalamasını yazan taban çizgisiyle, yani `ortalama()`
# modeliyle karşılaştıralım. Ölçütümüz ortalama mutlak hata. `capraz_dogrula`, art arda on dönemin
# her birini kendinden önceki günlerle eğiterek ölçecek. Kapalı hücredeki `Naif`, günden tahmine
# giden bir fonksiyonu, hiçbir şey öğrenmeyen bir model olarak ölçmemizi sağlıyor.


# %% jupyter={"source_hidden": true} tags=["hide-input"]
class Naif:
    ad = "elle yazılmış kural"

    def __init__(self, kural):
        self.kural = kural

    def egit(self, egitim):
        return self

    def olasiliklar(self, tablo):
        return [self.kural(gun) for gun in tablo.sutun("tarih")]


# %%
from uretme_core import capraz_dogrula, ortalama

naifler = {
    "dün": [Naif(lambda gun: once(gun, 1))],
    "geçen hafta": [Naif(lambda gun: once(gun, 7))],
    "geçen yıl": [Naif(lambda gun: once(gun, 365))],
}
modelsiz = capraz_dogrula(bolme, naifler, taban=[ortalama()])
goster(modelsiz)

# %% [markdown]
# Hatanın birimi bin kişi. Taban çizgisi günde 6550, dünkü sayı 4366, geçen haftanınki yalnızca 1325
# kişi yanılıyor. Geçen yıl dünden iyi değil, çünkü 365 yediye bölünmez: bir pazartesinin 365 gün
# öncesi pazardır.
#
# Demek ki ortalamayı geçmek bir başarı sayılmaz. Elle yazılmış bir kural, bir modelden daha
# yalındır. [Karar kuralı](1_2_rastlanti.ipynb#karar-kuralı) gereği, model ancak geçen haftayı
# geçerse onun yerini alabilir.
#
# ## Takvim
#
# Haftanın her gününe [one-hot kodlamayla](2_3_kategori_kodlama.ipynb) bir sütun açacağız. Bir sütun
# da Amerika'da çoğu iş yerinin kapandığı altı tatili gösterecek. Yılbaşının, 4 Temmuz'un ve Noel'in
# tarihi sabittir. Anma Günü mayısın son pazartesisi, Emek Günü eylülün ilk pazartesisi, Şükran Günü
# kasımın dördüncü perşembesidir. Bir ayın dördüncü perşembesi, 22'si ile 28'i arasına düşer.
# `weekday`, pazartesiye 0, perşembeye 3 der.

# %%
from uretme_core import oznitelik, oznitelikler


def tatil(gun):
    sabit = (gun.month, gun.day) in [(1, 1), (7, 4), (12, 25)]
    anma = gun.month == 5 and gun.weekday() == 0 and gun.day >= 25
    emek = gun.month == 9 and gun.weekday() == 0 and gun.day <= 7
    sukran = gun.month == 11 and gun.weekday() == 3 and 22 <= gun.day <= 28
    return int(sabit or anma or emek or sukran)


hafta = [oznitelikler("gun", lambda s: {g: int(s["tarih"].weekday() == g) for g in range(7)})]
takvim = [*hafta, oznitelik("tatil", lambda s: tatil(s["tarih"]))]

# %% [markdown]
# Yıldız, bir listenin öğelerini yeni listenin içine açar: `[*hafta, ...]`, `hafta` listesindeki
# adımlarla başlar. Takvimin sonuna ölçeklemeyi ve doğrusal regresyonu ekleyip modeli geçen haftayla
# yarıştıralım.

# %%
from uretme_core import dogrusal, olcekle

model = [olcekle(), dogrusal()]
takvimli = capraz_dogrula(bolme, {"takvim": [*takvim, *model]}, taban=naifler["geçen hafta"])
print(takvimli["takvim"])

# %% [markdown]
# Artı bir katkı, hatanın büyümesi demektir. Takvimi bilen model, istasyon şefinden günde bin kişi
# kadar fazla yanılıyor. Şefin bildiği, takvimin bilmediği ne var? Dört hafta yerine yıllara
# bakalım.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from statistics import fmean

yillik = []
for yil in range(2001, 2010):
    is_gunleri = [g for g in seri if g.year == yil and g.weekday() < 5 and not tatil(g)]
    if is_gunleri:
        yillik.append({"yıl": yil, Y: fmean(seri[g] for g in is_gunleri)})
sekil.cizgi(yillik, "yıl", Y).sun(
    alt="Eğitim yıllarında bir iş gününün ortalama yolcu sayısı. Sayı 2004'te 15 binin "
    "altındayken 2008'de 18 bini aşıyor.",
    yukseklik=170,
)

# %% [markdown]
# İstasyon 2004'ten sonra kalabalıklaşmış. Takvim modeli ise her salıya, geçmiş yılların bütün
# salılarının ortalamasını yazıyor. Naif tahmin tatilleri bilmiyor, ama bugünlerdeki düzeyi biliyor.
# Bu bilgiyi modele de vermeliyiz.
#
# ## Geçmişi Sütun Yapmak
#
# Serinin belli sayıda gün önceki değerine **gecikme** (*lag*) denir. Dün ile geçen hafta, 1 ve 7
# günlük gecikmelerdir. Sütun olduklarında hangisine ne kadar güveneceğini model öğrenir.
#
# Tek bir gün tatile ya da fırtınaya denk gelebilir. Düzeyi daha sağlam ölçmek için son günlerin
# ortalamasını alırız. Pencere her satırda bir gün ilerlediği için buna **hareketli ortalama**
# (*moving average*; kayan ortalama da denir) adı verilir. Pencereyi 28 gün tutuyoruz. Böylece
# içinde haftanın her gününden dört tane bulunuyor. 16 Kasım pazartesinin üç sütununa
# bakalım.

# %%
from statistics import fmean


def pencere(gun, ilk, son):
    """Günden `ilk` ile `son` gün önceki sayıların ortalaması; iki uç da dahil."""
    return fmean([once(gun, kac) for kac in range(ilk, son + 1)])


pazartesi = date(2009, 11, 16)
print(once(pazartesi, 1), once(pazartesi, 7), round(pencere(pazartesi, 1, 28), 3))

# %% [markdown]
# İlk iki sayıyı, yuvarlanmış olarak, dört günlük tablonun son satırında da görebilirsiniz. Pencere
# 0'dan değil 1'den başlıyor, çünkü 0 gün önceki sayı etiketin kendisidir. Şimdi sütunları birer
# birer ekleyelim.

# %%
gecikme_1 = oznitelik("gecikme_1", lambda s: once(s["tarih"], 1))
gecikme_7 = oznitelik("gecikme_7", lambda s: once(s["tarih"], 7))
ortalama_28 = oznitelik("ortalama_28", lambda s: pencere(s["tarih"], 1, 28))
gecikmeli = [*takvim, gecikme_1, gecikme_7]
hepsi = [*gecikmeli, ortalama_28]

adaylar = {
    "haftanın günü": [*hafta, *model],
    "+ tatil": [*takvim, *model],
    "+ iki gecikme": [*gecikmeli, *model],
    "+ hareketli ortalama": [*hepsi, *model],
}
gecmisli = capraz_dogrula(bolme, adaylar, taban=naifler["geçen hafta"])

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from itertools import pairwise

from uretme_core import katki_tablosu

basamaklar = {ad: gecmisli.tabanla(onceki)[ad] for onceki, ad in pairwise(gecmisli)}
basamaklar["geçen hafta yerine hepsi"] = gecmisli["+ hareketli ortalama"]
goster(katki_tablosu(basamaklar, baslik="Doğrusal modelin hatası, bin kişi", goreli=True))

# %% [markdown]
# Kapalı hücrenin kurduğu tablo, haftanın gününü bilen modelden başlıyor. İlk üç satırı, her
# eklemeyi bir öncekiyle karşılaştırıyor. Üçü de kazandırıyor. En büyük adım gecikmelerde: hata
# neredeyse yarıya iniyor. Son satıra göre model artık geçen haftadan da iyi, günde üç yüz kişi
# kadar daha az yanılıyor.
#
# Gecikmeler, ayrılmış dönemdeki başka günlerin etiketlerini okuyor. Bu sızıntı değildir: her akşam
# yalnızca yarını tahmin ediyoruz ve o akşam bugünün sayısı gerçekten elimizde.
#
# Ortalama hata, modelin nerede yanıldığını söylemez. Doğrulama kümesindeki ilk Şükran Günü'ne
# bakalım. Menüden tahmini değiştirin. Tatili, ertesi günü ve bir hafta sonrasını izleyin.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import hazirla, olc

sukran_gunu = min(g for g in bolme.dogrulama.sutun("tarih") if g.month == 11 and tatil(g))
iki_hafta = [sukran_gunu + timedelta(i) for i in range(-3, 11)]
bu_gunlerle = bolme.kumelerle(dogrulama=bolme.dogrulama.suz(lambda s: s["tarih"] in iki_hafta))
secenekler = {f"naif: {ad}": tarif for ad, tarif in naifler.items()} | adaylar

X_TATIL = f"Şükran Günü'nden bu yana geçen gün ({sukran_gunu.year})"
cizgiler = [{X_TATIL: i - 3, Y: seri[g], "çizgi": "gerçek"} for i, g in enumerate(iki_hafta)]
for ad, tarif in secenekler.items():
    olcum = olc(hazirla(bu_gunlerle, tarif[:-1]), kume="dogrulama", model=tarif[-1])
    hatalar = [abs(p - y) for p, y in zip(olcum.olasiliklar, olcum.etiketler)]
    en_kotu = iki_hafta[hatalar.index(max(hatalar))]
    yazi = (
        f"Bu iki haftada ortalama hata {Tablo.yaz(olcum.ayrilmis, '.1f')} bin kişi. En büyüğü "
        f"{Tablo.yaz(max(hatalar), '.1f')} bin: {en_kotu.day} "
        f"{'Kasım' if en_kotu.month == 11 else 'Aralık'} {GUNLER[en_kotu.weekday()]}."
    )
    cizgiler += [
        {X_TATIL: i - 3, Y: round(p, 2), "çizgi": "tahmin", "tahmin": ad, "yazı": yazi}
        for i, p in enumerate(olcum.olasiliklar)
    ]
(sekil.cizgi(cizgiler, X_TATIL, Y, renk="çizgi") + sekil.dikey(0, "Şükran Günü")).sun(
    alt="Şükran Günü'nü içeren iki haftada gerçek yolcu sayısı ve seçilen tahmin. Bütün sütunları "
    "gören model tatildeki düşüşü yakalıyor, ama ertesi günü olduğundan kalabalık bekliyor.",
    oynat={"tahmin": "+ hareketli ortalama"},
    yazi="yazı",
)

# %% [markdown]
# Geçen haftayı yineleyen tahmin tatilde iki kez yanılıyor: önce tatili kaçırıyor, bir hafta sonra
# da sıradan bir perşembeyi tatil sanıyor. Modelin bu iki haftadaki en büyük hatası ise tatilin
# ertesindeki cuma. Birçok kişi o gün de çalışmaz, ama bunu söyleyen bir sütunumuz yok. Yeni
# öznitelikler çoğu zaman böyle, en kötü günlere bakarak bulunur.
#
# ## Daha Dikkatli Bir Şef
#
# Yarış pek adil olmadı: tatilleri modele söyledik, şefe söylemedik. Oysa gerçek bir şef, Şükran
# Günü'ne sıradan bir perşembenin sayısını yazmaz. Onun iki yanılgısını da modelsiz düzeltelim.
# Tatillere son pazarın sayısını yazsın. Öbür günlerde son dört haftanın aynı günlerine baksın ve
# [ortancalarını](2_1_eksik_deger.ipynb) alsın. Dördünden biri tatilse ortanca pek etkilenmez.

# %%
from statistics import median


def dikkatli(gun):
    if tatil(gun):
        return once(gun, gun.weekday() + 1)  # Son pazar
    return median([once(gun, 7), once(gun, 14), once(gun, 21), once(gun, 28)])


sef = [Naif(dikkatli)]
sefle = capraz_dogrula(bolme, {"doğrusal model": [*hepsi, *model]}, taban=sef)
goster(sefle)

# %% [markdown]
# İki maddelik kural günde 888, modelimiz 1008 kişi yanılıyor. Karar belirsiz, bu yüzden yalın
# olanı, yani şefin kuralını tutuyoruz. Son nota göre bu ölçüm, günde 260 kişi kadarlık bir farkı
# görebilirdi. Yalnızca geçen haftayla yarışsaydık modeli kazanmış sayacaktık.
#
# Ürettiğimiz bilgi boşa gitmedi: şefin kuralı da takvimden ve gecikmelerden kuruluyor.
# Gösteremediğimiz şey, bunları birleştirmek için bir model gerektiğidir.
#
# ## Geleceği Gören Ortalama
#
# Grafiklerde bir seriyi düzleştirmek için çoğu zaman günü pencerenin ortasına koyarız: üç gün
# öncesi, günün kendisi ve üç gün sonrası. Bu ortalanmış pencereyi de sütun yapalım. Yanına, dün
# biten yedi günlük pencereyi koyalım.

# %%
ortalanmis = oznitelik("ortalanmis", lambda s: pencere(s["tarih"], -3, 3))
dun_biten = oznitelik("ortalama_7", lambda s: pencere(s["tarih"], 1, 7))

adaylar = {"ortalanmış": [*hepsi, ortalanmis, *model], "dün biten": [*hepsi, dun_biten, *model]}
pencereli = capraz_dogrula(bolme, adaylar, taban=[*hepsi, *model])
for ad in adaylar:
    print(f"{ad}: {pencereli[ad]}")

# %% [markdown]
# Ortalanmış pencere kazandırmış görünüyor, ama bu ölçüm geçersizdir. Yedi sayıdan biri etiketin
# kendisi, üçü de ondan sonraki günlerdir. Bu akşam yarının sütununu dolduramazsınız. Pencereyi düne
# çekince kazanç kayboluyor. Aralık on kişilik bir kazanca bile yer bırakmıyor, sütunu almıyoruz.
#
# Kütüphane uyarmadı, çünkü `seri` sözlüğünden hangi günü okuduğumuzu bilemez. Kazanç da kuşku
# uyandıracak kadar büyük değil. Bu sızıntıyı ancak pencerenin uçlarına bakarak yakalarsınız.
#
# ## İki Hafta Sonrası
#
# Kaç gün ilerisini tahmin ettiğimize **tahmin ufku** (*forecast horizon*) denir. Vardiya çizelgesi
# iki hafta önceden asılıyorsa ufuk 1 değil 14'tür. 30 Kasım'ı 16 Kasım akşamı tahmin ederiz. O
# akşam ne 29 Kasım'ın sayısını biliriz ne 23 Kasım'ınkini. Ufuktan kısa bir gecikme kullanılamaz,
# pencere de 14 gün önce bitmelidir. Takvim ise yıllar öncesinden bellidir.
#
# Sütunları bu ufka göre yeniden kurup öncekilerle karşılaştıralım. `bosluk=13`, aradaki 13 günü
# eğitim satırlarının sonundan da çıkarıyor, çünkü ilk tahmini yaparken onların etiketini de
# bilmeyiz.

# %%
uzak = [
    *takvim,
    oznitelik("gecikme_14", lambda s: once(s["tarih"], 14)),
    oznitelik("gecikme_21", lambda s: once(s["tarih"], 21)),
    oznitelik("ortalama_28", lambda s: pencere(s["tarih"], 14, 41)),
]
ufuklu = capraz_dogrula(bolme, {"14 gün": [*uzak, *model]}, taban=[*hepsi, *model], bosluk=13)
print(ufuklu["14 gün"])

# %% [markdown]
# Hata günde iki yüz kişi, yani beşte bir kadar büyüyor. Burada bir seçim yapmıyoruz, çünkü ufku
# işin kendisi belirler. Bir günlük ufukta ölçüp iki haftalık çizelge için söz verseydik sözümüzü
# tutamazdık.
#
# ## İş Başında
#
# Önce tahmin ufkunu belirleyin, sonra o ufukta naif tahminleri ve işi bilen birinin kuralını ölçün.
# Takvimi ve ufuktan kısa olmayan gecikmeleri modele birlikte verin. Kuralı geçemeyen bir modeli
# kullanmayın.

# %%
import pandas as pd

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("yolcular"), parse_dates=["tarih"])
y = df.set_index("tarih")["yolcu"].sort_index().asfreq("D")

gunluk = pd.DataFrame({"yolcu": y, "gun": y.index.day_of_week})
gunluk["gecikme_1"] = y.shift(1)
gunluk["gecikme_7"] = y.shift(7)
gunluk["ortalama_28"] = y.shift(1).rolling(28).mean()
gunluk = gunluk.dropna(subset="yolcu").reset_index()

# %% [markdown]
# `set_index` satırlara tarihlerini ad olarak verir. `shift(7)` her satıra yedi satır yukarıdaki
# sayıyı getirir. Bunun yedi gün öncesi olması için `sort_index` günleri sıraya dizer, `asfreq("D")`
# de dosyada olmayan günlere boş satır açar. Her tarih dosyada bir kez geçmelidir.
#
# `rolling(28)` günün kendisini de pencereye alır. Önündeki `shift(1)` unutulursa etiket sütuna
# sızar. `day_of_week` haftanın gününü verir. `pd.DataFrame`, sözlüğün her anahtarından bir sütun
# kurar. Son satır, sayısı bilinmeyen günleri atıp tarihi yeniden sütun yapıyor.
#
# Bu sütunlar [gradyan artırmaya](5_1_bicim.ipynb) da kazandırır mı? Son üç yılı sınama kümesi
# olarak saklayıp ölçelim. `max_iter` ağaç sayısını, `learning_rate` her ağacın tahmini ne kadar
# düzelteceğini belirler.

# %%
from sklearn.ensemble import HistGradientBoostingRegressor

from uretme_core.kopru import degerlendir

artirma = HistGradientBoostingRegressor(max_iter=40, learning_rate=0.2, random_state=0)
ekler = {"geçmiş": lambda X: X[["gecikme_1", "gecikme_7", "ortalama_28"]]}
eski = gunluk[gunluk["tarih"] < "2013-07-24"]
sonuc = degerlendir(eski, ekler, etiket="yolcu", model=artirma, sutunlar=["gun"], zaman="tarih")
print(sonuc)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
assert min(bolme.sinama.sutun("tarih")) == date(2013, 7, 24) and sonuc["geçmiş"].karar == "kazanç"
for kume in hazirla(bolme, hepsi).kumeler:
    ayni_gunler = gunluk.set_index("tarih").loc[pd.to_datetime(list(kume.sutun("tarih")))]
    for ad in ("gecikme_1", "gecikme_7", "ortalama_28"):
        assert abs(ayni_gunler[ad].to_numpy() - kume.sutun(ad)).max() < 1e-6

guclu = capraz_dogrula(bolme, {"artırma": [*hepsi, artirma]}, taban=sef)["artırma"]
assert guclu.karar == "belirsiz"
print("Dikkatli şef yerine, dersin sütunlarıyla gradyan artırma:", guclu)

# %% [markdown]
# Geçmiş sütunları, yalnızca haftanın gününü bilen gradyan artırmanın hatasını yarıya indiriyor. Ama
# vardığı hata, geçen haftayı yineleyen tahminin hatasına yakın. Kapalı hücre aynı modele tatilleri
# de verip onu dikkatli şefle karşılaştırıyor. Karar yine belirsiz: aralık, iki yönde de iki yüz
# kişiye yakın bir farka yer bırakıyor. Şefin kuralında kalıyoruz.
#
# ## Özet
#
# - Bir seride önce modelsiz tahminleri ölçün. Geçen haftanın aynı günü, dünden de geçen yılın aynı
#   tarihinden de çok daha iyiydi.
# - Takvim tek başına geçen haftaya yetişemedi. Tatil, gecikmeler ve hareketli ortalama birbirinin
#   üstüne kazandırdı. Hepsini gören doğrusal model geçen haftayı geçti.
# - Modele verdiğiniz bilgiyi rakibine de verin. Model, tatilleri bilen kuraldan iyi olduğunu
#   gösteremedi. Kuralı tuttuk.
# - Ortalanmış pencere etiketi ve geleceği içerir. Hatayı olduğundan küçük gösterdi.
# - Kullanılabilecek gecikmeleri ufuk belirler. Ufuk 14 güne çıkınca modelin hatası büyüdü.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Özetteki kararlar, yukarıdaki ölçümlerle uyuşuyor mu?
KARARLAR = {
    "Geçen hafta, dünden de geçen yıldan da iyi bir naif tahmindir": all(
        modelsiz.tabanla("geçen hafta")[ad].karar == "kayıp" for ad in ("dün", "geçen yıl")
    ),
    "Takvim tek başına geçen haftanın gerisinde kalır": takvimli["takvim"].karar == "kayıp",
    "Tatil, gecikmeler ve hareketli ortalama kazandırır; model geçen haftayı geçer": all(
        katki.karar == "kazanç" for katki in basamaklar.values()
    ),
    "Model, tatilleri bilen kuralı geçemez": sefle["doğrusal model"].karar != "kazanç",
    "Ortalanmış pencere hatayı küçük gösterir": pencereli["ortalanmış"].aralik[1] < 0,
    "Ufuk uzayınca modelin hatası büyür": ufuklu["14 gün"].karar == "kayıp",
}
assert all(KARARLAR.values())

# %% [markdown]
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri yükler; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core.alistirmalar.ders_5_5 import denetle_1, denetle_2, denetle_3, denetle_4

# %% [markdown]
# ### Alıştırma 1: Hangi hafta?
#
# Bu akşam, bugünün sayısını öğrendikten sonra, `ufuk` gün sonrasını tahmin edeceksiniz. Naif
# tahmininiz, tahmin edilen günle haftanın aynı gününe düşen ve sayısı bilinen en yeni gün olsun.
# Bu, kaç günlük bir gecikmedir? Yanıtı veren `en_kisa_gecikme` fonksiyonunu yazın; ufuk 1 için 7
# vermeli.


# %% tags=["alistirma"]
def en_kisa_gecikme(ufuk):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_1(en_kisa_gecikme)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Pazartesi akşamındasınız. Gelecek pazartesi (ufuk 7) için hangi günün sayısını yazarsınız? Ondan
# sonraki salı (ufuk 8) için yarının sayısını kullanabilir misiniz?
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def en_kisa_gecikme(ufuk):
#     gecikme = 7
#     while gecikme < ufuk:
#         gecikme += 7
#     return gecikme
#
#
# denetle_1(en_kisa_gecikme)
# ```
#
# Gecikme ufka eşit olabilir; o zaman bugünün sayısını kullanırsınız. Sayımlar merkeze iki gün geç
# ulaşsaydı bu iki günü de ufka eklemeniz gerekirdi.
#
# </details>
#
# ### Alıştırma 2: Yer değiştiren bayramlar
#
# Aynı modeli İstanbul'da bir istasyon için kuracaksınız. 23 Nisan ya da 29 Ekim için ay ile gün
# yeter. Ramazan ve Kurban bayramları ise ay takvimine bağlıdır ve her yıl on bir gün kadar öne
# gelir. İlk günleri aşağıda. Ramazan Bayramı üç, Kurban Bayramı dört gün sürer; ikisinden önceki
# gün de arifedir ve öğleden sonrası tatildir.
#
# 1. Bir gün için `{"arife": 0, "bayram": 1}` biçiminde iki sütun veren `bayram` fonksiyonunu
#    yazın.
# 2. Bu sütunları görmeyen bir model, 2022, 2023 ve 2024'te bayrama denk gelen tarihleri ay ve gün
#    olarak ezberlemiş olsun. 2025'in yedi bayram gününden kaçını bilir? Sayıyı
#    `tutan` adına yazın.
#
# Denetim, iki yanıtı da yazdığınızda çalışır.

# %% tags=["alistirma"]
RAMAZAN = [date(2022, 5, 2), date(2023, 4, 21), date(2024, 4, 10), date(2025, 3, 30)]
KURBAN = [date(2022, 7, 9), date(2023, 6, 28), date(2024, 6, 16), date(2025, 6, 6)]


def bayram(gun):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


tutan = None
denetle_2(bayram, tutan)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `(gun - ilk).days`, bayramın ilk gününde 0, arifede −1 olur. İkinci soru için bayram günlerinin
# `(gun.month, gun.day)` çiftlerini bir listede toplayın.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# RAMAZAN = [date(2022, 5, 2), date(2023, 4, 21), date(2024, 4, 10), date(2025, 3, 30)]
# KURBAN = [date(2022, 7, 9), date(2023, 6, 28), date(2024, 6, 16), date(2025, 6, 6)]
#
# bayram_gunleri = []
# for ilk_gunler, sure in [(RAMAZAN, 3), (KURBAN, 4)]:
#     for ilk in ilk_gunler:
#         bayram_gunleri += [ilk + timedelta(i) for i in range(sure)]
#
#
# def bayram(gun):
#     arife = gun + timedelta(1) in RAMAZAN + KURBAN
#     return {"arife": int(arife), "bayram": int(gun in bayram_gunleri)}
#
#
# ezber = [(g.month, g.day) for g in bayram_gunleri if g.year < 2025]
# tutan = sum((g.month, g.day) in ezber for g in bayram_gunleri if g.year == 2025)
# assert tutan == 0 and len(ezber) == 21
# denetle_2(bayram, tutan)
# ```
#
# Ezber, yedi günün hiçbirini bilmiyor; üstelik 2025'in başka 21 gününü Ramazan ya da Kurban
# Bayramı sanıyor. Ay ya da yılın günü gibi sütunlar bu tatillerin yerini tutamaz; tarihleri modele
# siz vermelisiniz. Diyanet İşleri Başkanlığı onları yıllar öncesinden yayımlar. Bayram tatilini
# uzatan idari izinler ise çoğu zaman kısa süre önce duyurulur; onları ancak tahmin gününde
# duyurulmuşlarsa kullanabilirsiniz.
#
# </details>
#
# ### Alıştırma 3: Kendi sütununuz
#
# Takvimi, iki gecikmeyi ve hareketli ortalamayı gören doğrusal modeli geçmeye çalışın. Ufuk bir
# gün.
#
# Fonksiyonunuz tahmin edilen günü ve ondan önceki günlerin yolcu sayılarını, eskiden yeniye
# dizilmiş olarak alır: `onceki[-1]` dün, `onceki[-7]` geçen haftadır. Listede en az 42, en çok 400
# sayı bulunur. Dersteki `seri` sözlüğünü ve `once` fonksiyonunu kullanmayın; onlar geleceği de
# görebilir. Bir sayı ya da adlardan sayılara bir sözlük verin.


# %% tags=["alistirma"]
def ozniteligim(gun, onceki):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_3(ozniteligim)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Şükran Günü'nün ertesindeki cumaya en çok benzeyen gün hangisidir? Geçen yıl fikri kötü müydü,
# yoksa yalnızca bir gün mü şaşmıştı? Listenin kısa olduğu ilk günleri de düşünün.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def ozniteligim(gun, onceki):
#     if len(onceki) < 364:  # Serinin ilk yılında geçen haftayla yetiniyoruz.
#         return onceki[-7]
#     return onceki[-364]
#
#
# denetle_3(ozniteligim)
# ```
#
# 364 gün tam 52 haftadır. Bu gecikme hem mevsimi hem haftanın gününü tutturur; Şükran Günü'nün
# ertesini de çoğu yıl geçen yılınkiyle eşler. Hatayı sekizde bir kadar azaltıyor ve on dönemin
# dokuzunda kazandırıyor. Yine de vardığı hata, dikkatli şefinkine çok yakın. Sütunu modelde
# tutarız, ama modelin kuralın yerini alması için onu da geçmesi gerekir.
#
# Bu yanıt, denediğimiz sekiz fikrin en iyilerinden biridir. Kazancını biraz iyimser ölçmüş
# olabiliriz. Dikkatli şefin tahminini sütun yapmayı da deneyebilirsiniz.
#
# </details>
#
# ### Alıştırma 4: pandas ile iki hafta önceden
#
# Ufuk 14 gün. Her satır için, o günden 14 gün önce biten yedi günlük pencerenin ortalamasını veren
# `uzak_ortalama` fonksiyonunu yazın. 30 Kasım'ın penceresi 10 ile 16 Kasım arasıdır.
#
# Dosya karışık sırada olabilir, bazı günler de dosyada bulunmayabilir. Penceresinde eksik gün olan
# satırın değeri boş kalsın. Sonuç, `df` tablosuna sütun olarak eklenebilecek bir Series olsun.

# %% tags=["alistirma"]
import pandas as pd

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("yolcular"), parse_dates=["tarih"])


def uzak_ortalama(df):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_4(uzak_ortalama)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Tarifteki gibi, günleri sıralı ve eksiksiz bir seri kurun ve ortalamayı onda hesaplayın. Bu
# serinin satır adları tarihtir. `df["tarih"].map(...)`, her satıra kendi tarihinin değerini
# getirir.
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
# df = pd.read_csv(csv_yolu("yolcular"), parse_dates=["tarih"])
#
#
# def uzak_ortalama(df):
#     y = df.set_index("tarih")["yolcu"].sort_index().asfreq("D")
#     return df["tarih"].map(y.shift(14).rolling(7).mean())
#
#
# df["uzak_ortalama"] = uzak_ortalama(df)
# denetle_4(uzak_ortalama)
# ```
#
# `df["yolcu"].shift(14).rolling(7).mean()` bu dosyada aynı sonucu verir, çünkü dosya sıralı ve
# eksiksiz. Yeniden eskiye dizilmiş bir dosyada ise aynı kod, hiçbir hata iletisi vermeden iki hafta
# sonrasını okur.
#
# </details>
#
# ## Daha Derine
#
# ### Geleceği silme sınaması
#
# İş yerinde sızıntı çoğu zaman unutulmuş bir `shift` yüzünden olur. Onu model kurmadan
# yakalayabilirsiniz. Bir gün seçin ve sütunu iki kez hesaplayın: bir kez bütün seriyle, bir kez de
# yalnızca tahmin anında bilinen günlerle. İki sayı farklıysa sütun geleceği okuyordur.


# %%
def bilinenle(bilinen, gun, ilk, son):
    gunler = [gun - timedelta(kac) for kac in range(ilk, son + 1)]
    return fmean([bilinen[g] for g in gunler if g in bilinen])


def sizdiriyor(gun, ufuk, ilk, son):
    o_aksam = {g: sayi for g, sayi in seri.items() if g <= gun - timedelta(ufuk)}
    return bilinenle(seri, gun, ilk, son) != bilinenle(o_aksam, gun, ilk, son)


# %% jupyter={"source_hidden": true} tags=["hide-input"]
PENCERELER = {
    "ortalanmış 28 gün": (-13, 14),
    "günün kendisiyle biten 28 gün": (0, 27),
    "dün biten 28 gün": (1, 28),
    "14 gün önce biten 28 gün": (14, 41),
}
sinamalar = [
    [ad] + ["sızdırıyor" if sizdiriyor(pazartesi, ufuk, *uclar) else "geçti" for ufuk in (1, 14)]
    for ad, uclar in PENCERELER.items()
]
goster(Tablo(["pencere", "ufuk 1 gün", "ufuk 14 gün"], sinamalar, baslik="16 Kasım 2009'un sütunu"))

# %% [markdown]
# Üçüncü satıra dikkat edin: aynı sütun bir ufukta doğru, öbüründe sızıntıdır. Sınamayı birkaç ayrı
# günde yineleyin. Tek bir günde geçmesi, sütunun her gün doğru olduğunu göstermez.
#
# ### Dikkatli şef, iki hafta önceden
#
# İki haftalık ufukta da modelin rakibi şefin kuralıdır. Kuralı, en az 14 gün önceki sayılara
# bakacak biçimde uyarlayalım.


# %%
def dikkatli_14(gun):
    if tatil(gun):
        return once(gun, 14 + (gun.weekday() + 1) % 7)  # Sayısı bilinen son pazar
    return median([once(gun, 14), once(gun, 21), once(gun, 28), once(gun, 35)])


goster(
    capraz_dogrula(bolme, {"doğrusal model": [*uzak, *model]}, taban=[Naif(dikkatli_14)], bosluk=13)
)

# %% [markdown]
# Model şeften günde iki yüz elli kişi kadar fazla yanılıyor ve bu kez karar kayıp. İki haftalık
# çizelgeyi de şefin kuralıyla hazırlardık.
#
# ### Ölçümün söylemedikleri
#
# Her modeli dönemin başında bir kez eğittik ve dokuz ay kadar öyle kullandık. Gecikmeler her gün
# tazelendi, ama model yeniden eğitilmedi. Daha sık eğitilen bir modelin hatası başka çıkabilir.
# Dikkatli şefin kuralını da aynı yıllarda denediğimiz birkaç kuralın arasından seçtik. Hatasını
# biraz iyimser ölçmüş olabiliriz.
#
# Dönemlerin hataları birbirinden çok farklı olabildiği için aralıklar göreli farklardan hesaplanır.
# Katkı bu yüzden aralığının tam ortasına düşmeyebilir.
#
# Hava durumunu kullanmak isterseniz ölçülen havayı değil, bir gün önce yayımlanmış hava tahminini
# saklamalısınız. Ölçülen havayla yapılan bir deney, yarının havasını kusursuz bildiğinizi varsayar.
#
# ## Sonraki Adım
#
# Bu derste bütün sütunları bir tarihten ve bir sayıdan çıkardık. [Metin](5_6_metin.ipynb) dersinde
# elimizde sayı da olmayacak: sütunları, kısaltmalarla dolu ürün adlarından üreteceğiz.
#
# <!-- slaytlar
# # Soru
# - Bir metro istasyonunda yarının
# + Akşam olmuş, turnikelerin
# - Elinizde her gün için
# + Modele verilecek hazır
# - Sorumuz şu
#
# # Seri yedi günde bir kendini yineliyor
# çıktı: `X_KASIM = "Kasım`
#
# # Modelsiz tahmin: dün mü, geçen hafta mı?
# - İstasyon şefi model kurmaz
# + Buna naif tahmin
# çıktı: `Dört gün ve iki naif`
#
# # Ortalamayı geçmek kolay: asıl rakip geçen hafta
# çıktı: `goster(modelsiz)`
# - Hatanın birimi bin kişi
# + Taban çizgisi günde 6550
#
# # Geçmişi sütun yapmak
# - Serinin belli sayıda gün
# kod: `def once(`
# kod: `def pencere(`
# kod: `gecikme_7 = oznitelik(`
# kod: `ortalama_28 = oznitelik(`
#
# # Takvim ve geçmiş birlikte, geçen haftayı geçiyor
# çıktı: `Doğrusal modelin hatası, bin`
# - Takvim tek başına geçen
# + Tatil, gecikmeler ve hareketli
#
# # Model, tatilin ertesi gününde yanılıyor
# çıktı: `oynat={"tahmin":`
#
# # Tatilleri şefe de söyleyelim
# - Yarış pek adil olmadı
# kod: `def dikkatli(gun)`
# - Tatillere son pazarın sayısını
# - Öbür günlerde son dört
#
# # Modelin şefi geçtiğini gösteremedik
# çıktı: `goster(sefle)`
# - İki maddelik kural günde
# + Karar belirsiz, bu yüzden
#
# # Ortalanmış pencere geleceği görüyor
# - Grafiklerde bir seriyi düzleştirmek
# çıktı: `ortalanmis = oznitelik(`
# - Ortalanmış pencere kazandırmış görünüyor
# + Yedi sayıdan biri etiketin
# - Pencereyi düne çekince
#
# # Ufuk uzayınca dünü bilemeyiz
# - Kaç gün ilerisini tahmin
# - Vardiya çizelgesi iki hafta
# + Ufuktan kısa bir gecikme
# - Ufuk 14 güne çıkınca
# çıktı: `print(ufuklu["14 gün"])`
#
# # Kural: önce ufuk, sonra rakip, sonra model
# - Önce tahmin ufkunu belirleyin
# - Takvimi ve ufuktan kısa
# - Modele verdiğiniz bilgiyi rakibine
# - Kuralı geçemeyen bir modeli
#
# # Sınıfa soru
# soru: Bir büfe, yarının satışını tahmin ediyor. Maç günlerini bilen model, geçen haftayı
# soru: yineleyen tahmini açık farkla geçti. Büfeci de maç günlerini biliyor. Modeli kullanmaya
# soru: başlar mısınız?
# yanıt: Henüz değil. Kazanç modelden değil, maç bilgisinden geliyor olabilir. Önce maçları bilen
# yanıt: bir el kuralını ölçeriz. Model onu da geçerse kullanırız.
# -->

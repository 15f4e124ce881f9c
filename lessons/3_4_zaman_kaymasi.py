# %% [markdown]
# # Zaman Kayması
#
# Şimdiye kadar satırları karıştırarak böldük, bu yüzden ayrılmış kümedeki aboneler eğitimdekilerle
# aynı yıllardan geldi. Oysa bir model çoğu zaman eldeki abonelerle eğitilir, sonradan gelenlere
# uygulanır. Modelin kullanıldığı satırların, eğitildiği satırlara benzememesine **dağılım kayması**
# (*distribution shift*) denir.
#
# Sorumuz şu: **Eski abonelerden öğrenilen, yeni abonelerde de geçerli mi?**
#
# Dersin sonunda bir tabloyu tarihe göre bölebilecek, kaymaya karşı iki çare deneyebilecek ve
# bunları geleceğe bakmadan ölçebileceksiniz.
#
# > Abone tablosundaki kayma bilerek yerleştirildi: sözleşme ne kadar yeniyse abonenin şüpheli çıkma
# > olasılığı o kadar yüksek. Ardından gerçek bir tabloya da bakacağız.
#
# ## Tarihe Göre Bölmek
#
# **Tarihe göre bölme** (*temporal split*) satırları karıştırmaz, sıralar. Satırların en eski beşte
# üçü eğitime, sonraki beşte biri doğrulamaya, en yeni beşte biri sınamaya gider. Bunun için `bol`
# fonksiyonuna tarihi tutan alanın adını vermek yeter. Aşağıdaki tablo, iki bölmenin farkını on
# abone üzerinde gösteriyor.

# %%
from uretme_core import aboneler, bol, goster

veri = aboneler(ekler=["baslangic"])  # Sözleşmenin başladığı gün
karisik = bol(veri)
tarihli = bol(veri, zaman="baslangic")

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import Tablo


def kumesi(abone, b):
    kumeler = zip(["eğitim", "doğrulama", "sınama"], b.kumeler)
    return next(ad for ad, kume in kumeler if abone["no"] in kume.sutun("no"))


gunler = veri.sutun("baslangic")
on_abone = veri.al(sorted(range(len(veri)), key=lambda konum: gunler[konum]))[::126]
onlu_karisik, onlu_tarihli = bol(on_abone), bol(on_abone, zaman="baslangic")
goster(
    Tablo(
        ["abone", "başlangıç", "rastgele bölmede", "tarihe göre bölmede"],
        [
            [s["no"], s["baslangic"], kumesi(s, onlu_karisik), kumesi(s, onlu_tarihli)]
            for s in on_abone
        ],
        baslik="On abonelik bir tablo, iki veri bölmesi",
    )
)

# %% [markdown]
# Üçüncü sütunda bir "sınama" bulun ve altındaki satırlara bakın. Model, sınandığı aboneden daha
# yeni abonelerle eğitilmiş oluyor. Gelecek yılın abonelerini bekleyen bir modelin böyle bir olanağı
# yoktur. Dördüncü sütunda ise eğitim satırlarının hepsi sınama satırlarından eskidir.
#
# ## Ne Kayıyor?
#
# Kaymayı gösterebilmek için bu derste en yeni abonelere de bakıyoruz. Kendi işinizde sınama
# satırlarını seçimler bitene kadar açmayın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from statistics import fmean

for ad, kume in {"Eğitimdeki eski": tarihli.egitim, "Sınamadaki yeni": tarihli.sinama}.items():
    tuketim = Tablo.yaz(fmean(kume.sutun("ort_tuketim")), ".1f")
    oran = Tablo.yaz(fmean(kume.etiketler), ".0%")
    print(f"{ad} aboneler: ortalama tüketim {tuketim} m³, şüpheli oranı {oran}")

# %% [markdown]
# Şüpheli oranı %16'dan %35'e çıkmış. Tüketim ise pek değişmemiş. Daha Derine bölümünde öbür
# sütunların da yerinde durduğunu göreceksiniz.
#
# Sütunların değerleri değişir, etiketle ilişkileri aynı kalırsa buna **girdi kayması** (*covariate
# shift*) denir. Yeni aboneler daha çok su tüketseydi böyle olurdu. Bizde ise ilişki değişiyor:
# sütunları tıpatıp aynı iki aboneden yeni olanı daha sık şüpheli çıkıyor. Bunun adı **kavram
# kaymasıdır** (*concept drift*). Onu sütunları izleyerek göremezsiniz, yeni abonelerin etiketlerini
# de öğrenmeniz gerekir.
#
# Şekilde lojistik regresyon yalnızca sınırın solundaki abonelerle eğitildi. Bir yılın abonelerine
# verdiği olasılıkların ortalaması, o yıl için beklediği şüpheli oranıdır. Olasılıkların toplamı da
# beklediği şüpheli sayısını verir. Sınırı kaydırın. Beklenen sayı, gerçekte çıkana herhangi bir
# sınırda yetişiyor mu?

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import lojistik, sekil

SINIRLAR = range(2017, 2024)
yillar = {y: veri.suz(lambda s, y=y: s["baslangic"].year == y) for y in range(2015, 2025)}
gercekler = [
    {"başlangıç yılı": y + 0.5, "şüpheli oranı": fmean(v.etiketler), "çizgi": "gerçek"}
    for y, v in yillar.items()
]
beklenenler, sinir_cizgileri = [], []
for sinir in SINIRLAR:
    egitilen = lojistik().egit(veri.suz(lambda s, y=sinir: s["baslangic"].year < y))
    p = {y: egitilen.olasiliklar(v) for y, v in yillar.items()}
    beklenenler += [
        {
            "başlangıç yılı": y + 0.5,
            "şüpheli oranı": fmean(p[y]),
            "çizgi": "modelin beklediği",
            "sınır": sinir,
        }
        for y in yillar
    ]
    beklenen = sum(sum(p[y]) for y in yillar if y >= sinir)
    cikan = sum(sum(yillar[y].etiketler) for y in yillar if y >= sinir)
    assert beklenen < cikan
    yazi = f"Sınır {sinir} başı. Sonrasında model {beklenen:.0f} şüpheli bekliyor; {cikan} çıkıyor."
    sinir_cizgileri.append({"x": sinir, "sınır": sinir, "yazı": yazi})

egriler = sekil.cizgi(gercekler + beklenenler, "başlangıç yılı", "şüpheli oranı", renk="çizgi")
(egriler + sekil.dikey(sinir_cizgileri, "geçmiş | gelecek")).eksen("y", uclar=(0, 0.5)).sun(
    alt="Başlangıç yılına göre gerçek şüpheli oranı ve modelin beklediği oran. Gerçek oran yıllar "
    "içinde yükseliyor; modelin beklediği, sınırdan sonra da geçmişin düzeyinde kalıyor.",
    oynat={"sınır": 2021},
    yazi="yazı",
)

# %% [markdown]
# Hiçbir sınırda yetişmiyor. Model, geleceğin de geçmişin ortalaması gibi olacağını sanıyor.
#
# ## Rastgele Bölmenin İyimserliği
#
# Satırları karıştıran biri bunu fark eder miydi? Aynı modeli iki bölmenin doğrulama kümelerinde
# ölçelim.

# %%
from uretme_core import lojistik, olc

rastgelede = olc(karisik, kume="dogrulama", model=lojistik())
tarihlide = olc(tarihli, kume="dogrulama", model=lojistik())

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from math import sqrt

sayimlar = []
for ad, o in {"rastgele": rastgelede, "tarihe göre": tarihlide}.items():
    yakalanan = sum(y for y, p in zip(o.etiketler, o.olasiliklar) if p > 0.5)
    sayimlar.append([ad, sum(o.etiketler), yakalanan, 1 - fmean(o.etiketler), o.ayrilmis])
goster(
    Tablo(
        ["bölme", "şüpheli", "yakalanan", "taban çizgisi", "doğruluk"],
        sayimlar,
        bicim={"taban çizgisi": ".0%", "doğruluk": ".0%"},
        baslik="Lojistik regresyon, doğrulama kümesinde",
    )
)
vaat = fmean(
    olc(bol(veri, tekrar=t), kume="dogrulama", model=lojistik()).ayrilmis for t in range(1, 51)
)
sonradan = tarihlide.ayrilmis
dusus = vaat - sonradan
dusus_payi = 1.96 * sqrt(
    vaat * (1 - vaat) / len(veri) + sonradan * (1 - sonradan) / len(tarihli.dogrulama)
)
print(f"Elli başka rastgele bölmede ortalama doğruluk {Tablo.yaz(vaat, '.0%')}.")
puanca, payi = (Tablo.yaz(100 * x, ".1f") for x in (dusus, dusus_payi))
print(f"Bu ortalamaya göre düşüş {puanca} puan, hata payı {payi} puan.")

# %% [markdown]
# Bu rastgele bölme %84, elli başka rastgele bölmenin ortalaması %82 doğruluk vaat ediyor. Sonradan
# gelen abonelerde ise %74 çıkıyor ve düşüş, hata payından büyük. Model bu abonelerdeki 69
# şüpheliden yalnızca 10'unu yakalıyor. Rastgele bölmenin puanı yanlış hesaplanmış değildir, ama
# başka bir sorunun yanıtıdır: aynı yılların görülmemiş abonelerinde ne olur?
#
# Düşüşün tamamını modele yormayın. Taban çizgisi de düşmüş, çünkü yeni abonelerde herkese "olağan"
# demek daha seyrek doğru çıkıyor. Bir doğruluğu hep kendi kümesinin taban çizgisiyle birlikte
# okuyun.
#
# ## İki Çare
#
# İlk çare modele zamanı söylemektir. Başlangıç tarihini kesirli bir yıla çevirip sütun yaparız.
# Sayının kesri, o yılın ne kadarının geçtiğini gösterir.
#
# İkinci çare eskiyen satırları atmaktır. Eğitim kümesi tarih sırasında olduğu için son 252 satırı
# tutmak yeter. `ornekle`, konumlarını verdiğimiz eğitim satırlarını tutan adımdır. Kalan satırlar
# geleceğe daha çok benzer, ama model daha az satırdan öğrenir.

# %%
from datetime import date

from uretme_core import ornekle, oznitelik


def kesirli_yil(gun):
    return 2015 + (gun - date(2015, 1, 1)).days / 365.25


yil = oznitelik("yil", lambda satir: kesirli_yil(satir["baslangic"]))
son_252 = ornekle(lambda egitim: range(len(egitim) - 252, len(egitim)))

# %% [markdown]
# Yıl, öbür sütunlara benzemez: gelecekteki bütün değerleri, eğitimde görülenlerin ötesindedir.
# Görülen aralığın dışı için tahmin yapmaya **dışdeğerleme** (*extrapolation*) denir. Şekil, yılı
# gören iki modelin, öbür sütunlar aynı kalırken her yıl için beklediği şüpheli oranını gösteriyor.
# Sınırı oynatın ve sağında iki çizginin nasıl ayrıldığına bakın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import agac

yilli = veri.ekle("yil", map(kesirli_yil, gunler))
ileriler, ileri_sinirlari = [], []
for sinir in SINIRLAR:
    onceki = yilli.suz(lambda s, y=sinir: s["baslangic"].year < y)
    sonda = []
    for ad, model in {"lojistik": lojistik(), "ağaç": agac()}.items():
        egitilen = model.egit(onceki)
        egri = {
            y / 2: fmean(egitilen.olasiliklar(onceki.degistir("yil", [y / 2] * len(onceki))))
            for y in range(2 * 2015 + 1, 2 * 2025)
        }
        assert ad != "ağaç" or len({oran for y, oran in egri.items() if y >= sinir}) == 1
        ileriler += [
            {"başlangıç yılı": y, "şüpheli oranı": oran, "çizgi": ad, "sınır": sinir}
            for y, oran in egri.items()
        ]
        sonda.append(f"{ad} {Tablo.yaz(egri[2024.5], '.2f')}")
        assert (egri[2024.5] > 0.95) == (ad == "lojistik" and sinir == 2017)
    yazi = f"Sınır {sinir} başı. 2024 için beklenen oran: {'; '.join(sonda)}."
    ileri_sinirlari.append({"x": sinir, "sınır": sinir, "yazı": yazi})

(
    sekil.nokta(gercekler, "başlangıç yılı", "şüpheli oranı", renk="çizgi", boy=55)
    + sekil.cizgi(ileriler, "başlangıç yılı", "şüpheli oranı", renk="çizgi", noktali=False)
    + sekil.dikey(ileri_sinirlari, "geçmiş | gelecek")
).sun(
    alt="Yılı gören iki modelin beklediği şüpheli oranı. Sınırdan sonra ağacın çizgisi yatay "
    "kalıyor; lojistik regresyonunki, gerçek oranla birlikte yükselmeyi sürdürüyor.",
    oynat={"sınır": 2021},
    yazi="yazı",
)

# %% [markdown]
# Ağaç yalnızca "yıl şu eşikten küçük mü?" diye sorabilir. Bütün eşikleri geçmişin içinde olduğu
# için gelecekteki yılları birbirinden ayıramaz. Lojistik regresyon ise öğrendiği eğimi, doğru da
# olsa yanlış da olsa sürdürür. Sınırı 2017'ye çekin: iki yıldan kısa bir geçmişten öğrendiği eğimle
# 2024'te hemen herkesi şüpheli sanıyor.
#
# ## Geleceğe Bakmadan Seçmek
#
# Yıl, şüphelileri öne sıralamaya yardım ediyor mu? Önce yanlış yoldan, katları karıştırarak
# ölçelim. `birlestir`, eğitim ve doğrulama kümelerini uç uca ekler. `rastgele=True`, zamanı
# gözetmeden karıştırmak istediğimizi söyler.

# %%
from uretme_core import auc, capraz_dogrula

eskiler = tarihli.egitim.birlestir(tarihli.dogrulama)  # En eski 1008 abone
karistirinca = capraz_dogrula(eskiler, {"yıl": [yil]}, model=lojistik(), olcut=auc, rastgele=True)
goster(karistirinca)

# %% [markdown]
# Karar `kazanç`. Ama bu katlarda model yine ölçüldüğü abonelerin geleceğini gördü. Doğrusu,
# geçmişte bir gün seçip o güne kadarki abonelerle eğitmek ve hemen ardından gelenlerde ölçmektir.
# Sonra günü ileri alıp yineleriz. Buna **kayan başlangıçlı doğrulama** (*rolling-origin
# validation*) denir.
#
# Bunu elle yazalım. `Bolme`, verdiğimiz iki dilimi eğitim ve doğrulama kümesi yapar. Her turda 126
# abone ilerliyoruz.

# %%
from uretme_core import Bolme, hazirla

puanlar = []
for n in range(378, 1008, 126):
    donem = Bolme(eskiler[:n], eskiler[n : n + 126])
    once = olc(donem, kume="dogrulama", model=lojistik(), olcut=auc).ayrilmis
    sonra = olc(hazirla(donem, [yil]), kume="dogrulama", model=lojistik(), olcut=auc).ayrilmis
    puanlar.append((once, sonra))
    print(f"İlk {n} aboneyle eğitince AUC: yılsız {once:.2f}, yılla {sonra:.2f}")

# %% [markdown]
# İki puan her dönemde hemen hemen aynı. `capraz_dogrula` fonksiyonuna `zaman` verirseniz bu döngüyü
# her aday için kurar. Satırların en eski beşte ikisini yalnızca eğitimde kullanır, kalanını on
# döneme ayırır.

# %%
careler = {"yıl": [yil], "son 252": [son_252]}
ileriye = capraz_dogrula(eskiler, careler, model=lojistik(), olcut=auc, zaman="baslangic")
goster(ileriye)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import duyarlilik

yakalama = ileriye.olcutle(duyarlilik)["yıl"]
yilsiz_oran, yilla_oran = (Tablo.yaz(fmean(p), ".0%") for p in (yakalama.once, yakalama.sonra))
assert yakalama.karar == "belirsiz"
print(f"Aynı dönemlerde duyarlılık: yılsız {yilsiz_oran}, yılla {yilla_oran}; {yakalama.karar}.")
print(f"Duyarlılıkta güvenle görülebilecek en küçük katkı: {100 * yakalama.gorulebilir:.0f} puan.")

# %% [markdown]
# Yılın AUC'ye katkısı sıfıra indi. Üstelik son nota göre bu ölçüm, az önceki kazançtan çok daha
# küçüğünü görebilirdi. Karışık bir katta her yıldan abone vardır ve yıl, yenileri eskilerin önüne
# geçirir. Aynı dönemde gelen abonelerin yılı ise birbirine çok yakındır, aralarındaki sırayı pek
# değiştirmez. Demek ki kullanıma benzemeyen bir bölme, kullanımda görülmeyecek bir kazanç
# gösterebilir.
#
# [Tarih ve Not](3_2_tarih_ve_not.ipynb) dersinde tuttuğumuz sözleşme yaşı, yılla hemen hemen aynı
# bilgiyi taşır. Orada her yıldan aboneyi birlikte sıraladığımız için kazandırmıştı.
#
# Yıl, sırayı değiştirmese de herkesin olasılığını yükseltip daha çok şüpheliyi eşikten geçirebilir.
# Duyarlılık %20'den %33'e çıkıyor, ama bu karar da `belirsiz`: on dönem, ancak 25 puanlık
# bir artışı güvenle gösterebilirdi. Son 252 satırla eğitmek ise AUC'de `kayıp`. [Karar
# kuralı](1_2_rastlanti.ipynb#karar-kuralı) gereği iki çareyi de almıyor, yalın modeli tutuyoruz.
#
# ## Çareler Ne Zaman İşe Yarar?
#
# Şimdi geçmişi daha uzun, gerçek bir tabloya bakalım. `yolcular()`, Chicago'daki bir metro
# istasyonuna on beş yıl boyunca her gün kaç bin kişinin girdiğini verir. Yolcular yıllar içinde
# artmıştır. Etiket bir miktar olduğu için ortalama hataya bakıyoruz. Modelimiz, her sütunu bir
# katsayıyla çarpıp toplayan doğrusal regresyondur. Karar öncesi çizgi yalnızca günün hafta sonu
# olup olmadığını biliyor (`weekday()`, cumartesi için 5, pazar için 6 verir). İki aday, bu sütunun
# yanına birer çare ekliyor.

# %%
from uretme_core import dogrusal
from uretme_core.gercek import yolcular

hafta_sonu = oznitelik("hafta_sonu", lambda satir: int(satir["tarih"].weekday() >= 5))
gunun_yili = oznitelik("yil", lambda satir: kesirli_yil(satir["tarih"]))
son_365 = ornekle(lambda egitim: range(len(egitim) - 365, len(egitim)))

seri = bol(yolcular(), zaman="tarih")
adaylar = {"yıl": [hafta_sonu, gunun_yili], "son 365 gün": [hafta_sonu, son_365]}
metroda = capraz_dogrula(seri, adaylar, taban=[hafta_sonu], model=dogrusal(), zaman="tarih")
goster(metroda)

# %% [markdown]
# Burada iki çare de `kazanç`: yıl hatayı %36,0, son 365 günle eğitmek %39,6 azaltıyor. Yıl sütunu,
# eğilimin süreceğini varsayar. Biz, böyle bir varsayım yapmayan ve sütun da eklemeyen ikinci çareyi
# tutuyoruz. Karşılığında modeli düzenli olarak yeniden eğitmemiz gerekecek.
#
# ## İş Başında
#
# Model gelecekte kullanılacaksa tarihe göre bölün, seçimleri de ileriye doğru yapın. Aynı dönemin
# başka satırlarında kullanılacaksa buna gerek yoktur. Kullanımda, modelin beklediği pozitif
# sayısını gerçekte çıkanla düzenli olarak karşılaştırın.

# %%
import pandas as pd

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("aboneler"), parse_dates=["baslangic"])
df = df.sort_values(["baslangic", "no"])
df["yil"] = 2015 + (df["baslangic"] - pd.Timestamp("2015-01-01")).dt.days / 365.25

sinama_basi = pd.Timestamp("2022-08-18")
df_eski = df[df["baslangic"] < sinama_basi]
df_sinama = df[df["baslangic"] >= sinama_basi]  # Seçimler bitene kadar açılmaz.
print(len(df_eski), len(df_sinama))

# %% [markdown]
# `sort_values`, satırları tarihe, tarihi aynı olanları da numaraya göre dizer. `pd.Timestamp` tek
# bir tarihtir. Sütunu onunla karşılaştırınca o günden önceki ya da sonraki satırları süzebiliriz.
# Buradaki gün, en yeni beşte biri sınamaya ayırıyor.

# %%
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import TimeSeriesSplit, cross_val_score

sutunlar = ["ort_tuketim", "oynaklik", "hane", "memnuniyet", "donem", "sifir_okuma"]
sutunlar += ["b_kuzey", "b_guney", "b_dogu", "b_bati", "b_merkez"]
X, y = df_eski[sutunlar], df_eski["supheli"]
X_yilla = X.assign(yil=df_eski["yil"])

donemler = TimeSeriesSplit(n_splits=5, test_size=126)
sk_model = LogisticRegression(solver="newton-cholesky")
sk_once = cross_val_score(sk_model, X, y, cv=donemler, scoring="roc_auc")
sk_sonra = cross_val_score(sk_model, X_yilla, y, cv=donemler, scoring="roc_auc")
print(sk_once.round(2), sk_sonra.round(2))

# %% jupyter={"source_hidden": true} tags=["hide-input"]
assert df_eski["no"].tolist() == list(eskiler.sutun("no"))
assert abs(sk_once - [ikili[0] for ikili in puanlar]).max() < 0.002
assert abs(sk_sonra - [ikili[1] for ikili in puanlar]).max() < 0.002

# %% [markdown]
# `TimeSeriesSplit`, elle yazdığımız döngüdeki beş dönemi kurar ve aynı puanlar çıkar. Tarihlere
# bakmaz, satırların sırasına güvenir. Sıralamayı unutursanız uyarmaz. `solver`, ölçeklenmemiş
# sütunlarda da sonuca ulaşan bir hesap yolu seçer.
#
# Aralığı ve kararı da görmek için `degerlendir` fonksiyonunu `df_eski` tablosuyla çağırın ve
# `zaman="baslangic"` yazın. Etiketler otuz gün geç belli oluyorsa `bosluk=30` ekleyin. Eğitimle
# ölçüm arasında o kadar gün boş kalır.
#
# ## Özet
#
# - Veri bölmesi, modelin kullanılacağı duruma benzemelidir. Gelecekte kullanılacak bir model tarihe
#   göre bölünerek ölçülür, adayları kayan başlangıçlı doğrulamayla seçilir.
# - Sütunlar yerinde dururken etiketle ilişkileri değişebilir. Abonelerde şüpheli oranı %16'dan
#   %35'e çıktı ve rastgele bölme doğruluğu iyimser gösterdi.
# - Yıl, karışık katlarda AUC'yi artırdı. İleriye doğru ölçünce bu kazanç kalmadı, son satırlarla
#   eğitmek de AUC'yi düşürdü. Yalın modeli tuttuk.
# - Metro yolcularında hem yıl sütunu hem de son günlerle eğitmek hatayı azalttı.
# - Ağaç bir eğilimi ileriye taşıyamaz. Doğrusal modeller taşır, ama eğilimin süreceğini varsayar.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Özetteki kararlar, yukarıdaki ölçümlerle uyuşuyor mu?
KARARLAR = {
    "Rastgele bölme doğruluğu iyimser gösterir": dusus > dusus_payi,
    "Yıl, karışık katlarda AUC'yi artırır": karistirinca["yıl"].karar == "kazanç",
    "İleriye doğru ölçünce bu kazanç kalmaz": ileriye["yıl"].karar != "kazanç",
    "Abonelerde son satırlarla eğitmek AUC'yi düşürür": ileriye["son 252"].karar == "kayıp",
    "Yolcularda iki çare de hatayı azaltır": all(k.karar == "kazanç" for k in metroda.values()),
}
assert all(KARARLAR.values())

# %% [markdown]
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri yükler; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core.alistirmalar.ders_3_4 import denetle_1, denetle_2, denetle_3, denetle_4, denetle_5

# %% [markdown]
# ### Alıştırma 1: Geç gelen etiketler
#
# Denetim sonuçları geç geliyorsa en yeni aboneler eğitime yetişmez. Tarih sırasındaki `eskiler`
# tablosunun ilk `n` satırını eğitime alan, sonraki `bosluk` satırı atlayan ve ardından gelen 126
# satırı doğrulamaya ayıran `bosluklu_kat` fonksiyonunu yazın. Fonksiyonunuz, sınama kümesi boş bir
# `Bolme` versin.

# %% tags=["alistirma"]
ayrim = bol(aboneler(ekler=["baslangic"]), zaman="baslangic")
eskiler = ayrim.egitim.birlestir(ayrim.dogrulama)


def bosluklu_kat(n, bosluk):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_1(bosluklu_kat)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Dersteki döngünün `donem` satırından başlayın. Doğrulama diliminin iki ucu da kayacak.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# ayrim = bol(aboneler(ekler=["baslangic"]), zaman="baslangic")
# eskiler = ayrim.egitim.birlestir(ayrim.dogrulama)
#
#
# def bosluklu_kat(n, bosluk):
#     ilk = n + bosluk
#     return Bolme(eskiler[:n], eskiler[ilk : ilk + 126])
#
#
# denetle_1(bosluklu_kat)
# ```
#
# Atlanan satırlar hiçbir kümeye girmez. Onları eğitime katmak, tahmin günü henüz bilinmeyen
# etiketlerden öğrenmek, yani sızıntı olurdu. Kütüphanenin `bosluk` seçeneği satır değil, gün sayar
# ve boşluğu eğitimin sonundan keser.
#
# </details>
#
# ### Alıştırma 2: Seksen denetimlik bütçe
#
# İdare eşik kullanmıyor, en yeni 252 aboneden olasılığı en yüksek 80'ini denetliyor. Lojistik
# regresyonu `tarihli` bölmesinin sınama kümesinde bir kez yılsız, bir kez `yil` adımıyla ölçün. Her
# birinde bu 80 abonenin kaçı şüphelidir? Hesaplamadan önce tahmin edin: yılı gören model daha çok
# şüpheli yakalar mı?

# %% tags=["alistirma"]
yilsiz = None
yilla = None
denetle_2(yilsiz, yilla)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `olcum = olc(tarihli, kume="sinama", model=lojistik())` ile başlayın. `olcum.olasiliklar` ile
# `olcum.etiketler` listelerini `zip` ile eşleyin, çiftleri büyükten küçüğe sıralayın ve ilk 80
# çiftin etiketlerini toplayın.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def yakalanan(adimlar):
#     b = bol(aboneler(ekler=["baslangic"]), zaman="baslangic")
#     olcum = olc(hazirla(b, adimlar), kume="sinama", model=lojistik())
#     ciftler = sorted(zip(olcum.olasiliklar, olcum.etiketler), reverse=True)
#     return sum(etiket for _olasilik, etiket in ciftler[:80])
#
#
# gecen_yil = oznitelik("yil", lambda s: (s["baslangic"] - date(2015, 1, 1)).days / 365.25)
# yilsiz = yakalanan([])
# yilla = yakalanan([gecen_yil])
# print(yilsiz, yilla)
# assert yilla == yilsiz
# denetle_2(yilsiz, yilla)
# ```
#
# İki model de aynı sayıda şüpheli yakalıyor. Bütçe sabitse yalnızca sıra önemlidir, AUC de sırayı
# ölçer. Yıl, kime önce gidileceğinden çok kaç şüpheli beklenmesi gerektiğini söylüyor. Hangi ölçüte
# bakacağınızı, modelle vereceğiniz karar belirler.
#
# </details>
#
# ### Alıştırma 3: Dışdeğerlemeyi kapatmak
#
# Eğilimin süreceğine güvenmiyorsanız yılı, eğitimde görülen en büyük değerde durdurabilirsiniz.
# `duran_yil` adlı sütunu ekleyen adımı yazın: değeri dersteki kesirli yıl olsun, ama bu sınırı
# aşmasın. Sizce bu temkin, modelin yeni abonelerde beklediği şüpheli sayısını nasıl değiştirir?

# %% tags=["alistirma"]
duran_yil = None
denetle_3(duran_yil)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Sınır her veri bölmesinde başkadır. Onu `oznitelik` fonksiyonunun `ogren` argümanıyla öğrenin.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def yili(satir):
#     return 2015 + (satir["baslangic"] - date(2015, 1, 1)).days / 365.25
#
#
# def son_yil(egitim):
#     return max(yili(satir) for satir in egitim)
#
#
# duran_yil = oznitelik("duran_yil", lambda s, sinir: min(yili(s), sinir), ogren=son_yil)
# denetle_3(duran_yil)
#
# b = bol(aboneler(ekler=["baslangic"]), zaman="baslangic")
# beklenen = []
# for adimlar in [[], [duran_yil], [oznitelik("yil", yili)]]:
#     olcum = olc(hazirla(b, adimlar), kume="sinama", model=lojistik())
#     beklenen.append(round(sum(olcum.olasiliklar)))
# print("Beklenen:", beklenen, "Çıkan:", sum(b.sinama.etiketler))
# assert beklenen[0] < beklenen[1] < sum(b.sinama.etiketler) < beklenen[2]
# ```
#
# Duran yılla model, yılsız modelden çok, ama gerçekte çıkandan az şüpheli bekliyor. Süren yılla
# arasındaki fark bütünüyle dışdeğerlemeden gelir, çünkü eğitim satırları ikisinde de aynıdır. Bu
# tabloda eğilim gerçekten sürdüğü için temkinli tahmin düşük kalıyor. Eğilimin durduğu bir tabloda
# süren yıl fazla şüpheli beklerdi.
#
# </details>
#
# ### Alıştırma 4: Kendi özniteliğiniz
#
# Yıl, yeni abonelerin sırasını pek değiştirmedi. Onları daha iyi sıralayacağını düşündüğünüz bir
# öznitelik bulun; `baslangic` alanını, `okuma` listesini ve öbür sütunları kullanabilirsiniz. Öz
# denetim onu, yılı zaten gören lojistik regresyonun üstünde, ileriye doğru on dönemde AUC ile
# ölçecek.


# %% tags=["alistirma"]
def ozniteligim(satir):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_4(ozniteligim)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Herkesi aynı miktarda yükselten bir sütun sırayı değiştirmez. Bir sütunun etkisi yıllar içinde
# büyüyor ya da küçülüyor olabilir mi? Bunu, o sütunu geçen süreyle çarparak deneyebilirsiniz.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def ozniteligim(satir):
#     gecen_yil = (satir["baslangic"] - date(2015, 1, 1)).days / 365.25
#     return gecen_yil * satir["sifir_okuma"]
#
#
# denetle_4(ozniteligim)
# ```
#
# Bu, olası yanıtlardan yalnızca biri: sıfır okumanın etkisi zamanla değişiyor mu? Tabloya böyle bir
# değişim yerleştirilmedi; bu yüzden kazanç beklemiyoruz. Karar `belirsiz` çıkarsa özniteliği
# almayın. Tablonun altındaki not, on dönemle ne büyüklükte bir katkıyı görebileceğinizi söyler.
#
# </details>
#
# ### Alıştırma 5: Son bir yılın satırları
#
# Modeli belli günlerde, yalnızca son bir yılın aboneleriyle yeniden eğiteceksiniz. `son_bir_yil`
# fonksiyonu, `df` tablosunda sözleşmesi `gun` tarihinden önceki 365 günde başlamış abonelerin
# satırlarını, eskiden yeniye sıralı bir DataFrame olarak versin. Tam 365 gün önce başlayanlar
# dahildir, `gun` tarihinde başlayanlar değildir. `gun` bir `pd.Timestamp` olarak gelir. Tablo
# sıralı olmayabilir.

# %% tags=["alistirma"]
import pandas as pd

from uretme_core import csv_yolu

tablo = pd.read_csv(csv_yolu("aboneler"), parse_dates=["baslangic"])


def son_bir_yil(df, gun):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_5(son_bir_yil)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `(gun - df["baslangic"]).dt.days`, her sözleşmenin kaç gün önce başladığını verir. Bu sayı hangi
# iki değerin arasında olmalı? Süzdükten sonra sıralayın.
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
# tablo = pd.read_csv(csv_yolu("aboneler"), parse_dates=["baslangic"])
#
#
# def son_bir_yil(df, gun):
#     kac_gun_once = (gun - df["baslangic"]).dt.days
#     return df[kac_gun_once.between(1, 365)].sort_values("baslangic")
#
#
# assert len(son_bir_yil(tablo, pd.Timestamp("2020-01-01"))) < 200
# denetle_5(son_bir_yil)
# ```
#
# Son 365 satırı almak aynı işi görmezdi, çünkü bu tabloda bir yıla 365'ten çok daha az abone
# düşüyor. Yolcu tablosunda satırları saymak yetmişti, çünkü orada her güne tam bir satır düşer.
#
# </details>
#
# ## Daha Derine
#
# ### Sütunlar gerçekten yerinde mi?
#
# Her sütunun eğitimdeki ve sınamadaki ortalamasını karşılaştıralım. Aralık, iki ortalama arasındaki
# farkın ne kadarının rastlantıdan gelebileceğini gösteriyor.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from statistics import variance

kaymalar = []
for alan in [*veri.sutunlar, "supheli"]:
    eski, yeni = tarihli.egitim.sutun(alan), tarihli.sinama.sutun(alan)
    fark = fmean(yeni) - fmean(eski)
    hata_payi = 1.96 * sqrt(variance(eski) / len(eski) + variance(yeni) / len(yeni))
    kaymalar.append([alan, fmean(eski), fmean(yeni), fark, (fark - hata_payi, fark + hata_payi)])
assert [alan for alan, *_, (alt, ust) in kaymalar if not alt < 0 < ust] == ["supheli"]
goster(
    Tablo(
        ["alan", "eğitimde", "sınamada", "fark", "%95 aralık"],
        kaymalar,
        bicim={"eğitimde": ".3f", "sınamada": ".3f", "fark": "+.3f", "%95 aralık": "+.3f"},
        baslik="Eski ve yeni abonelerde ortalamalar",
    )
)

# %% [markdown]
# On bir sütunun hepsinde aralık sıfırı içeriyor, yalnızca etiketin aralığı içermiyor. Ortalamaların
# yakın çıkması sütunların hiç kaymadığını kanıtlamaz. Burada kaymadıklarını, tabloyu üreten
# kurallardan biliyoruz.
#
# ### Hangi ölçüt neyi görür?
#
# Olasılıklarını kendi yazdığımız altı aboneye bakalım. İkinci model, herkese ilkinin verdiğinin
# yarısını versin.

# %%
gercek = [0, 0, 1, 0, 1, 1]
yerinde = [0.1, 0.3, 0.4, 0.6, 0.8, 0.9]
yarisi = [olasilik / 2 for olasilik in yerinde]

# %% jupyter={"source_hidden": true} tags=["hide-input"]
goster(
    Tablo(
        ["olasılıklar", "AUC", "duyarlılık"],
        [[Tablo.yaz(o, ".2f"), auc(gercek, o), duyarlilik(gercek, o)] for o in (yerinde, yarisi)],
    )
)

# %% [markdown]
# Üç şüpheli ile üç olağan abone dokuz çift oluşturur. İki modelde de bu çiftlerin sekizi doğru
# sıradadır. Ama ilk model şüphelilerin ikisini yakalarken ikincisinde kimse eşiği geçemez. Yalnızca
# AUC'yi izleyen biri, herkesin olasılığını birlikte düşük bırakan bir kaymayı göremez. Böyle bir
# kayma, [Dengesizlik](2_4_dengesizlik.ipynb) dersinde gördüğümüz kalibrasyonu, yani olasılıkların
# gerçek oranlarla uyuşmasını bozar. Onu denetlemenin en kolay yolu, beklenen şüpheli sayısını
# çıkanla karşılaştırmaktır.
#
# ### On dönemin göremediği
#
# Yılın duyarlılığa katkısı `belirsiz` çıkmıştı. Katkı gerçekten yok mu, yoksa tablomuz mu küçük?
# Abonelerimiz kurgusal olduğu için aynı kurallarla yüz yeni tablo üretip bakabiliriz. İş yerinde
# böyle taze tablolarınız olmaz. Her birini tarihe göre bölüyor, yılı en yeni abonelerde ölçüyoruz.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import bagimsiz_karsilastir, dogruluk, katki_tablosu, kesinlik, taze_tablolar

tazeler = [bol(t, zaman="baslangic") for t in taze_tablolar(100, ekler=["baslangic"])]
surec = bagimsiz_karsilastir(tazeler, {"yıl": [yil]}, kume="sinama", model=lojistik())
OLCUTLER = {"duyarlılık": duyarlilik, "kesinlik": kesinlik, "doğruluk": dogruluk, "AUC": auc}
katkilar = {ad: surec.olcutle(olcut)["yıl"] for ad, olcut in OLCUTLER.items()}
assert [k.karar for k in katkilar.values()][:3] == ["kazanç", "kayıp", "kazanç"]
goster(katki_tablosu(katkilar, baslik="Yılın lojistik regresyona katkısı, yüz taze tablo"))

# %% [markdown]
# Katkı gerçekten varmış. Yıl, duyarlılığı iki katından fazlasına çıkarıyor ve doğruluğu da
# artırıyor. Bunun bedeli kesinliğin düşmesi, yani boş denetimlerin çoğalmasıdır. AUC ise hemen hiç
# değişmiyor.
#
# Karar kuralı bu kez, şüphelileri eşikle yakalayan bir idarenin işine yarayacak bir sütunu dışarıda
# bıraktı. `belirsiz` bir kararı "işe yaramıyor" diye değil, "bu veriyle gösteremedik" diye
# yazmamızın nedeni budur. Yeni dönemler biriktikçe aynı adayı yeniden ölçün.
#
# ### Ne kadar ileriye?
#
# Kayan başlangıçlı doğrulamada her dönem, eğitimin bittiği günden en çok altı ay kadar ileriye
# uzanıyordu. Taze tablolarda ise araya doğrulama yılları girdi ve model kabaca iki ile dört yıl
# ileriyi tahmin etti. Kayma zamanla biriktiği için iki ölçüm aynı soruyu sormaz. Kendi işinizde bu
# uzaklığı, modeli yeniden eğitmeden ne kadar süre kullanacağınıza göre belirleyin.
#
# Ayrıca bir abonenin etiketini, sözleşmesinin başladığı gün biliyormuş gibi davrandık. Gerçekte
# denetime kadar geçen süre de boşluğa eklenir. `TimeSeriesSplit` boşluğu `gap`, eğitimde tutulacak
# son satırları `max_train_size` seçeneğiyle alır. İkisi de gün değil, satır sayar. Hangi tabloya
# hangi bölmenin uyduğunu [Karara Güvenmek](../book/karar.md) sayfasında bulabilirsiniz.
#
# ## Sonraki Adım
#
# Bu derste hangi satırlardan öğrenip hangilerinde ölçeceğimize karar verdik. [Boru
# Hattı](3_5_boru_hatti.ipynb) dersinde bütün hazırlama adımlarını tek bir zincirde toplayacak ve
# bir adım bu sınırı aştığında sonucun ne kadar iyimser çıktığını ölçeceğiz.
#
# <!-- slaytlar
# # Soru
# - Şimdiye kadar satırları karıştırarak
# + Oysa bir model çoğu
# - Modelin kullanıldığı satırların
# - Sorumuz şu
#
# # Tarihe göre bölme karıştırmaz, sıralar
# çıktı: `On abonelik bir tablo`
#
# # Ne kayıyor?
# çıktı: `"Eğitimdeki eski"`
# - Sütunların değerleri değişir
# - Bizde ise ilişki değişiyor
# + Bunun adı kavram
#
# # Geçmişle eğitilen model geride kalıyor
# çıktı: `beklenenler, sinir_cizgileri = `
#
# # Rastgele bölme iyimser sonuç veriyor
# çıktı: `Lojistik regresyon, doğrulama kümesinde`
# - Düşüşün tamamını modele
# + Taban çizgisi de düşmüş
#
# # İki çare: yılı söylemek, eski satırları atmak
# kod: `def kesirli_yil(`
# kod: `yil = oznitelik("yil", lambda satir: kesirli_yil(satir["baslangic"]))`
# kod: `son_252 = ornekle(`
# - İlk çare modele zamanı
# - İkinci çare eskiyen
# + Kalan satırlar geleceğe
#
# # Ağaç, yılı görse de eğilimi sürdüremez
# çıktı: `ileriler, ileri_sinirlari = `
#
# # Karışık katlarda yıl kazandırıyor
# çıktı: `goster(karistirinca)`
# - Ama bu katlarda model
#
# # Kayan başlangıçlı doğrulama
# - Doğrusu geçmişte bir gün
# + Sonra günü ileri alıp
# kod: `for n in range(378`
#
# # İleriye doğru ölçünce kazanç kalmıyor
# çıktı: `goster(ileriye)`
# - Demek ki kullanıma benzemeyen
# - Karar kuralı gereği iki çareyi
#
# # Metro yolcularında iki çare de kazandırıyor
# - yolcular() Chicago'daki
# + Yolcular yıllar içinde
# çıktı: `goster(metroda)`
#
# # Kural
# - Veri bölmesi modelin kullanılacağı
# - Model gelecekte kullanılacaksa
# + Aynı dönemin başka satırlarında
# - Kullanımda modelin beklediği
#
# # Sınıfa soru
# soru: Bir banka, dolandırıcılık modelinin sütunlarını her ay izliyor ve hiçbiri kaymıyor.
# soru: "Model hâlâ geçerli, yeni etiket toplamaya gerek yok" diyorlar. Haklılar mı?
# yanıt: Hayır. Sütunlar yerinde dururken etiketle ilişkileri değişebilir. Kavram kaymasını
# yanıt: görmek için yeni etiketler gerekir: modelin beklediği sayıyı çıkanla karşılaştırın.
# -->

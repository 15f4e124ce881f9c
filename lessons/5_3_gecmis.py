# %% [markdown]
# # Geçmiş
#
# Markette sadakat kartınızı her okuttuğunuzda bir tabloya bir satır eklenir: kim, ne zaman, ne
# kadarlık alışveriş yaptı. Her satırı bir olay olan böyle bir tabloya **olay kaydı** (*event log*)
# denir. Market, önümüzdeki dört hafta hiç uğramayacak haneleri önceden bilmek ve onlara kupon
# göndermek istiyor. Model her hane için tek bir satır bekler. Kayıtta ise kimi hanenin bir, kiminin
# yüzlerce satırı var. Etiketi de öznitelikleri de bizim çıkarmamız gerekiyor.
#
# Sorumuz şu: **Bir olay kaydı, o gün bilindiği kadarıyla, nasıl tek bir satıra dönüşür?**
#
# Dersin sonunda bir kaydı, geleceği karıştırmadan Python, SQL ve pandas ile özetleyebileceksiniz.
#
# > Kayıt, ABD'deki bir market zincirinin bir yılını anlatan *Complete Journey* verisinden alındı.
# > Tutarlar dolardır. 2017 tarihleri kayda sonradan verildiği için tatillerin ve haftanın
# > günlerinin burada bir anlamı yoktur. Sonuçlarımızı gerçek müşterilere ilişkin bulgular saymayın.
# > Kaynak ve lisans [Veri Sözlüğü](../book/veri.md) sayfasındadır.
#
# ## Takvimi İkiye Kesmek
#
# Kayıttaki her alışverişe sepet diyeceğiz. Önce sepetleri hanelere dağıtalım. `setdefault`, hanenin
# listesini verir. Hane sözlükte yoksa önce ona boş bir liste açar.

# %%
from uretme_core.gercek import sepetler


def hanelere_dagit(kayit):
    listeler = {}
    for sepet in kayit:
        listeler.setdefault(sepet["hane"], []).append(sepet)
    return listeler


kayit = sepetler()
hane_sepetleri = hanelere_dagit(kayit)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import Tablo, goster

goster(
    Tablo(
        list(kayit[0]),
        [s.values() for s in hane_sepetleri[12]],
        bicim={"tutar": ".2f", "indirim": ".2f"},
        baslik="12 numaralı hanenin bütün sepetleri",
        notlar=[f"Kayıtta {len(hane_sepetleri)} hanenin {len(kayit)} sepeti var."],
    )
)

# %% [markdown]
# Takvimde bir gün seçer ve o günün sabahında durduğumuzu düşünürüz. Bu güne **kesim günü**
# (*cut-off date*) denir; bizimki 1 Ekim 2017. Öznitelikler yalnızca ondan önceki sepetlerden
# hesaplanır. Etiket ise o günle başlayan 28 günden, yani **tahmin ufkundan** (*forecast horizon*)
# okunur: hane bu sürede hiç gelmediyse 1'dir. Ufuktan sonrası hiçbir yerde kullanılmaz.
#
# Şekilde her nokta, bir hanenin markete geldiği bir gündür. Kesim gününü kaydırın: aynı sepet bir
# kesim gününde etiketi belirlerken sonrakinde geçmişin parçası oluyor. Etiket, hanenin marketi
# bıraktığını söylemez: 9 numaralı hane ekimdeki ufukta yok, ama sonra dönüyor.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from datetime import date

from uretme_core import sekil

ORNEKLER = [3, 6, 7, 9, 10, 11]  # Eğitim kümesinin en küçük numaralı haneleri
AYLAR = {6: "Haziran", 7: "Temmuz", 8: "Ağustos", 9: "Eylül", 10: "Ekim", 11: "Kasım"}
gelisler = {
    h: sorted({(s["tarih"] - date(2016, 12, 31)).days for s in hane_sepetleri[h]}) for h in ORNEKLER
}
noktalar, kesimler = [], []
for ay, ay_adi in AYLAR.items():
    kesim = (date(2017, ay, 1) - date(2016, 12, 31)).days
    gelmeyenler, taninmayanlar = [], []
    for h, gunler in gelisler.items():
        yerler = [
            "geçmiş" if g < kesim else "ufuk" if g < kesim + 28 else "sonrası" for g in gunler
        ]
        noktalar += [
            {"yılın günü": g, "hane": f"hane {h}", "yer": yer, "ay": ay}
            for g, yer in zip(gunler, yerler)
        ]
        if "geçmiş" not in yerler:
            taninmayanlar.append(str(h))
        elif "ufuk" not in yerler:
            gelmeyenler.append(str(h))
    yazi = f"Kesim günü 1 {ay_adi}. Ufukta gelmeyen hane: {', '.join(gelmeyenler) or 'yok'}."
    if taninmayanlar:
        yazi += f" Henüz tanımadığımız hane: {', '.join(taninmayanlar)}."
    kesimler.append({"x": kesim - 0.5, "son": kesim + 27.5, "ay": ay, "yazı": yazi})

(
    sekil.nokta(noktalar, "yılın günü", "hane", renk="yer")
    + sekil.dikey(kesimler, "kesim günü")
    + sekil.dikey(kesimler, x="son")
).sun(
    alt="Altı hanenin yıl boyunca markete geldiği günler. İki dikey çizgi, kesim günüyle başlayan "
    "ufku gösteriyor. Geçmişte sık gelen üç hane ufukta da geliyor; seyrek gelen ve uzun süredir "
    "görünmeyen üç hane gelmiyor.",
    oynat={"ay": 10},
    yazi="yazı",
)

# %% [markdown]
# Şimdi 1 Ekim çizgisinin sağını elinizle kapatın. Kimin gelmeyeceğini söyleyebilir miydiniz, neye
# bakardınız? Öznitelik bulmanın yolu, bu soruya verdiğiniz yanıtı bir sayıya çevirmektir.
#
# - "Uzun süredir uğramadı": son sepetten beri geçen gün.
# - "Zaten seyrek gelir": son 84 gündeki, yani on iki haftadaki sepet sayısı. Geriye doğru
#   baktığımız bu süreye **pencere** (*window*) denir.
# - "Asıl alışverişini bizden yapmıyor": aynı penceredeki toplam harcama.
#
# Pazarlamacılar bu üçlüye, İngilizce baş harfleriyle RFM der (*recency, frequency, monetary*).
# Yanlarına dördüncü bir aday koyalım: son sepetin tutarı. Son gelişinde az şey alan hane belki de
# marketten soğumuştur.
#
# ## Bir Haneden Bir Satır
#
# Son sepet hangisidir? `sepetleri[-1]` yazmak kolaydır, ama o yalnızca listenin sonundaki sepettir.
# Kayıt bir gün yeniden eskiye dizilmiş gelirse bu kod hiç hata vermeden ilk sepeti alır. Tarihe
# bakmak da yetmez, çünkü kayıtta saat yok ve bir hane aynı gün iki kez gelebiliyor. Bu yüzden bir
# tanım yapıyoruz: son sepet, en son gelinen günün en büyük sepetidir. Aşağıda `key`, `max`
# fonksiyonuna sepetleri neye göre karşılaştıracağını söylüyor: önce tarihe, tarihler eşitse tutara.
#
# İki tarihin farkı bir süredir ve `timedelta(84)`, 84 günlük süre demektir. Eşitsizliklere dikkat
# edin: kesim gününde alınan bir sepet geçmişe değil, ufka düşer.

# %%
from datetime import date, timedelta

GUN, PENCERE, UFUK = date(2017, 10, 1), timedelta(84), timedelta(28)


def satir_kur(sepetleri, gun):
    onceki = [s for s in sepetleri if s["tarih"] < gun]
    pencerede = [s for s in onceki if s["tarih"] >= gun - PENCERE]
    ufukta = [s for s in sepetleri if gun <= s["tarih"] < gun + UFUK]
    son = max(onceki, key=lambda s: (s["tarih"], s["tutar"]))
    return {
        "hane": son["hane"],
        "son_sepet": son["tutar"],
        "gecen_gun": (gun - son["tarih"]).days,
        "siklik": len(pencerede),
        "harcama": round(sum(s["tutar"] for s in pencerede), 2),
        "gelmedi": int(len(ufukta) == 0),
    }


# %% [markdown]
# Kimlere satır açacağımız da o sabah bilinenlere bağlıdır. İlk sepetini daha sonra alacak bir
# haneyi henüz tanımıyoruz, ona satır açmayız. Aylardır görünmeyen bir haneyi ise tanıyoruz ve onun
# satırı olur. `Veri`, satırları dersin tablosuna çevirir. `sutunlar=[]` yazdığımız için model
# şimdilik hiçbir sütunu görmüyor.

# %%
from uretme_core import Veri


def satirlari_kur(kayit, gun):
    satirlar = []
    for sepetleri in hanelere_dagit(kayit).values():
        if any(s["tarih"] < gun for s in sepetleri):
            satirlar.append(satir_kur(sepetleri, gun))
    return sorted(satirlar, key=lambda satir: satir["hane"])


satirlar = satirlari_kur(kayit, GUN)
veri = Veri(satirlar, sutunlar=[], etiket="gelmedi")

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from random import Random
from statistics import fmean

from uretme_core import bol
from uretme_core.gercek import haneler

ters, karisik = kayit[::-1], Random(0).sample(kayit, len(kayit))
assert satirlari_kur(ters, GUN) == satirlari_kur(karisik, GUN) == satirlar
OZETLER, hazir = ["gecen_gun", "siklik", "harcama"], haneler(GUN)
assert all(veri.sutun(ad) == hazir.sutun(ad) for ad in ["hane", *OZETLER, "gelmedi"])
egitim = bol(veri).egitim
assert sorted(egitim.sutun("hane"))[:7] == [*ORNEKLER, 12]
goster(
    Tablo(
        list(satirlar[0]),
        [s.values() for s in satirlar if s["hane"] in [*ORNEKLER, 12]],
        bicim={"son_sepet": ".2f", "harcama": ".2f"},
        baslik="Şekildeki altı hane ile 12 numaralı hane, 1 Ekim sabahı",
        notlar=[
            f"Tabloda {len(veri)} hane var. Eğitim kümesinde gelmeyenlerin oranı "
            f"{Tablo.yaz(fmean(egitim.etiketler), '.1%')}.",
            "Kayıt ters çevrilince de karıştırılınca da aynı satırlar çıkıyor.",
        ],
    )
)

# %% [markdown]
# Son satırı, dersin başındaki üç sepetten kendiniz hesaplayın. Sonraki derste üç özeti ve etiketi
# `haneler` fonksiyonundan hazır alacağız.
#
# ## Basamak Basamak Ölçmek
#
# Market bizi beklemeden de bir liste yapabilir: en uzun süredir gelmeyeni başa yazar. Karar öncesi
# çizgimiz bu el kuralıdır. Ölçütümüz [AUC](1_1_taban_cizgisi.ipynb) yalnızca sıraya bakar: gelmeyen
# bir haneyi, gelen birinin önüne ne sıklıkla koyduğumuzu ölçer. Tek sütunlu bir lojistik regresyon
# da haneleri o sütuna göre sıralamaktan başka bir şey yapmaz. Bu yüzden el kuralını, yalnızca
# `gecen_gun` sütununu gören bir modelle ölçebiliriz.
#
# İlk basamakta öbür üç sütunu da birer el kuralı olarak deniyoruz. `kullan`, adı verilen sütunu
# modele gösterir. `kat=10` ile `tekrarlar=[1, 2]`, on katı iki ayrı karıştırmayla kurar.

# %%
from uretme_core import auc, bol, capraz_dogrula, kullan, lojistik, olcekle


def tarif(sutunlar):
    return [kullan(ad) for ad in sutunlar] + [olcekle(), lojistik()]


def dene(adaylar, taban):
    return capraz_dogrula(bol(veri), adaylar, taban=taban, olcut=auc, kat=10, tekrarlar=[1, 2])


# %%
KURALLAR = {
    "son sepet": tarif(["son_sepet"]),
    "sıklık": tarif(["siklik"]),
    "harcama": tarif(["harcama"]),
}
tek_basina = dene(KURALLAR, taban=tarif(["gecen_gun"]))
goster(tek_basina)

# %% [markdown]
# Geçen gün kuralının AUC'si tablonun altında yazıyor: 0,7980. Son sepet onun çok gerisinde, yazı
# turaya yakın. Sıklık ise AUC'yi 0,8583 yapıyor ve kararı kazanç. Geçen gün tek bir sepete dayanır,
# sıklık ise on iki haftanın alışkanlığını özetler. Yeni kuralımız şu: en seyrek geleni başa yaz.
#
# Marketin müdürü AUC'yi değil, kuponların kaç gelmeyene ulaşacağını sorar. Şekil bunu aynı ayrılmış
# satırlardan hesaplıyor.


# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import egit

# Tek sütunlu model, el kuralıyla aynı AUC'yi alır.
modelden = egit(egitim, tarif(["gecen_gun"])).tahmin(egitim)
elden = [gecen / 365 for gecen in egitim.sutun("gecen_gun")]
assert auc(egitim.etiketler, modelden) == auc(egitim.etiketler, elden)


def ulasilan(yuzde):
    def olcut(etiketler, olasiliklar):
        sira = sorted(range(len(etiketler)), key=lambda i: -round(olasiliklar[i], 9))
        return sum(etiketler[i] for i in sira[: len(sira) * yuzde // 100]) / sum(etiketler)

    olcut.kucuk_iyi = False
    return olcut


X_ADI, Y_ADI = "kupon gönderilen hanelerin yüzdesi", "ulaşılan gelmeyenlerin yüzdesi"
kuponla = {yuzde: tek_basina.olcutle(ulasilan(yuzde)) for yuzde in range(10, 101, 10)}
LISTELER = ["son sepet", "geçen gün", "sıklık"]
egriler, butceler = [{X_ADI: 0, Y_ADI: 0, "liste": ad} for ad in LISTELER], []
for yuzde, sonuc in kuponla.items():
    puanlar = sonuc["son sepet"].sonra, sonuc["son sepet"].once, sonuc["sıklık"].sonra
    yuzdeler = {ad: round(100 * fmean(p), 6) for ad, p in zip(LISTELER, puanlar)}
    egriler += [{X_ADI: yuzde, Y_ADI: y, "liste": ad} for ad, y in yuzdeler.items()]
    kimler = ", ".join(f"{ad} {y:.0f}" for ad, y in yuzdeler.items())
    yazi = f"Her 100 hanenin {yuzde} tanesine kupon. Gelmeyecek 100 haneden ulaşılan: {kimler}."
    butceler.append({"x": yuzde, "kupon": yuzde, "yazı": yazi})
(sekil.cizgi(egriler, X_ADI, Y_ADI, renk="liste") + sekil.dikey(butceler[:-1])).sun(
    alt="Kupon gönderilen haneler çoğaldıkça ulaşılan gelmeyenlerin yüzdesi. Son sepetin çizgisi "
    "köşegene yakın. Geçen gününki çok daha yukarıda, sıklığınki en üstte.",
    oynat={"kupon": 30},
    yazi="yazı",
)

# %% [markdown]
# Her 100 hanenin 30'una kupon gönderilirse geçen gün kuralı, gelmeyecek her 100 hanenin 68'ine
# ulaşıyor. Sıklık kuralı aynı sayıda kuponla 73'üne ulaşıyor. Kupon azken iki kural birbirine çok
# yakın. Bu sayıların aralığını hesaplamadık.
#
# İkinci basamakta sıklığın yanına başka sütunlar koyuyoruz. Artık gerçek bir model eğitiyoruz ve
# geçmesi gereken çizgi, yeni kuralımızdır.

# %%
MODELLER = {
    "sıklık + geçen gün": tarif(["siklik", "gecen_gun"]),
    "sıklık + harcama": tarif(["siklik", "harcama"]),
    "dört sütun": tarif(["siklik", "gecen_gun", "harcama", "son_sepet"]),
}
SIKLIK = tarif(["siklik"])
birlikte = dene(MODELLER, taban=SIKLIK)
goster(birlikte)

# %% [markdown]
# Üç karar da belirsiz. Harcama tek başına sıklığa yakın bir puan almıştı, ama sık gelen hane
# çoğunlukla çok da harcar. İşe yarayan bir sütun, benzerinin yanında gereksiz kalabilir.
#
# [Karar kuralı](1_2_rastlanti.ipynb#karar-kuralı) karar belirsizken yalın olanı tutmamızı söyler:
# sıklık kuralıyla kalıyoruz. Bu ölçüm AUC'de 0,0103 kadar bir katkıyı güvenle görebilirdi, daha
# küçüğünü kaçırmış olabilir. Buradaki kazanç bir model eğitmekten değil, kayıttan doğru özeti
# çıkarmaktan geldi.
#
# ## Yılın Tamamını Saymak
#
# Elimizin altında bir sayı daha var: hanenin kayıttaki toplam sepet sayısı. Sadakatin doğal bir
# ölçüsüne benziyor ve tek satırda hesaplanıyor. Onu sıklığın yanına ekleyelim. İkinci adayımız aynı
# sayımı kesim gününde durduruyor.

# %%
from uretme_core import oznitelik


def butun_kayit(satir):
    return len(hane_sepetleri[satir["hane"]])


def o_gune_kadar(satir):
    return sum(s["tarih"] < GUN for s in hane_sepetleri[satir["hane"]])


# %% [markdown]
# `sum`, her `True` değerini 1 sayar. İki sayımı da `oznitelik` ile birer sütun yapıyoruz.

# %%
SAYIMLAR = {
    "bütün kayıt": [kullan("siklik"), oznitelik("sayi", butun_kayit), olcekle(), lojistik()],
    "o güne kadar": [kullan("siklik"), oznitelik("sayi", o_gune_kadar), olcekle(), lojistik()],
}
sayimla = dene(SAYIMLAR, taban=SIKLIK)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from dataclasses import replace

from uretme_core import katki_tablosu

# Kütüphane bu sızıntıyı göremez; işareti kendimiz koyuyoruz.
sayimlar = {**sayimla, "bütün kayıt": replace(sayimla["bütün kayıt"], sizintili=True)}
goster(katki_tablosu(sayimlar, baslik="AUC: sıklığın yanına sepet sayısını eklemek"))

# %% [markdown]
# Bütün kayıttan sayınca AUC 0,8885 oluyor ve aralık sıfırdan uzak. Oysa bu sayıyı 1 Ekim sabahı
# kimse bilemezdi. İçinde ufuktaki sepetler, yani etiketin kendisi var. Bu bir sızıntıdır ve satırı
# "geçersiz" diye biz işaretledik. Sayım kesim gününde durunca katkı belirsiz kalıyor, bu sütunu da
# almıyoruz.
#
# Çapraz doğrulama bizi koruyamazdı, çünkü ayrılmış satırlar da aynı sızıntıyı taşıyor. Böyle bir
# hatayı her sütuna şunu sorarak bulursunuz: **Kesim gününü ve sonrasını kayıttan silsem bu sayı
# değişir mi?**
#
# ## Aynı Özet, SQL ile
#
# İş yerinde olay kayıtları çoğunlukla bir veritabanında durur ve özet orada çıkarılır. Veritabanına
# soru sorulan dilin adı **SQL**'dir (*Structured Query Language*). Kapalı hücre, Python'la birlikte
# gelen `sqlite3` ile bellekte `db` adlı bir veritabanı açıyor. İçindeki `sepet` tablosunun
# sütunları `hane`, `tarih` ve `tutar`. Tarihler `2017-10-01` biçiminde metinlerdir. Böyle yazılınca
# metinlerin sırası takvimin sırasıyla aynı olur.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
import sqlite3


def veritabani(kayit):
    db = sqlite3.connect(":memory:")
    db.execute("CREATE TABLE sepet (hane INTEGER, tarih TEXT, tutar REAL)")
    degerler = ((s["hane"], s["tarih"].isoformat(), s["tutar"]) for s in kayit)
    db.executemany("INSERT INTO sepet VALUES (?, ?, ?)", degerler)
    return db


db = veritabani(kayit)

# %%
SORGU = """
SELECT hane,
       julianday(:gun) - julianday(MAX(tarih))            AS gecen_gun,
       SUM(CASE WHEN tarih >= :bas THEN 1     ELSE 0 END) AS siklik,
       SUM(CASE WHEN tarih >= :bas THEN tutar ELSE 0 END) AS harcama
FROM sepet
WHERE tarih < :gun
GROUP BY hane
"""
gunler = {"gun": str(GUN), "bas": str(GUN - PENCERE)}
sql_ozeti = db.execute(SORGU, gunler).fetchall()

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from contextlib import closing

sql_ozetleri = [sql_ozeti]
for sira in (ters, karisik):
    with closing(veritabani(sira)) as baska_db:
        sql_ozetleri.append(baska_db.execute(SORGU, gunler).fetchall())
for ozet in sql_ozetleri:
    sqlden = {h: [gecen, siklik, round(harcama, 2)] for h, gecen, siklik, harcama in ozet}
    assert sqlden == {s["hane"]: [s[ad] for ad in OZETLER] for s in satirlar}
print(f"{len(sql_ozeti)} hanede üç özet, kayıt hangi sırada olursa olsun, bizimkilerle aynı.")

# %% [markdown]
# Sorguyu `FROM` satırından başlayarak okuyun:
#
# 1. `FROM` tabloyu seçer.
# 2. `WHERE` yalnızca koşula uyan satırları bırakır; bu, bizim `onceki` listemizdir. `:gun` ile
#    `:bas` yerine sözlükte verdiğimiz değerler konur.
# 3. `GROUP BY` kalan satırları hanelere dağıtır.
# 4. `SELECT` her haneden tek bir satır çıkarır. `MAX` en son tarihi, `SUM` toplamı bulur; `AS`
#    sütuna ad verir. `CASE WHEN`, Python'daki `if` gibidir: pencerenin dışındaki sepetlere 0 yazar.
#    SQLite'a özgü `julianday` ise tarihi gün sayısına çevirir.
#
# ## İş Başında
#
# Tahmin edeceğiniz müşterinin, hastanın ya da makinenin bir olay kaydı varsa önce şu üçünü deneyin:
# son olaydan beri geçen süre, bir penceredeki olay sayısı ve toplam. Kaydı kesim gününde kesin,
# özetleri ondan sonra çıkarın. Kaydınız pencereden kısaysa ya da eski satırları sonradan
# değiştiriliyorsa bu özetlere güvenmeyin.

# %%
import pandas as pd

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("sepetler"), parse_dates=["tarih"])


def ozetle(df, gun):
    once = df[df["tarih"] < gun].sort_values(["tarih", "tutar"])
    tablo = once.groupby("hane").agg(son_sepet=("tutar", "last"), son_gun=("tarih", "max"))
    tablo["gecen_gun"] = (gun - tablo["son_gun"]).dt.days
    pencere = once[once["tarih"] >= gun - pd.Timedelta(days=84)]
    toplamlar = pencere.groupby("hane").agg(siklik=("tutar", "size"), harcama=("tutar", "sum"))
    return tablo.drop(columns="son_gun").join(toplamlar).fillna(0).round(2)


# %% [markdown]
# `pd.Timedelta`, pandas'ta bir süredir. `agg` içindeki her
# `ad=("sütun", "işlem")` yeni bir sütun kurar. `"size"` satırları sayar. `"last"` grubun en alttaki
# değerini alır, bu yüzden önce `sort_values` ile sıralıyoruz.
#
# `groupby`, hane numarasını sonucun dizini, yani satır adı yapar. `join` iki tabloyu bu adlara göre
# yan yana koyar. Pencerede sepeti olmayan hanenin toplamları boş kalır ve `fillna(0)` onları sıfır
# yapar.
#
# Kesim gününü `pd.Timestamp` ile yazıyor, etiketi `isin` ile kuruyoruz: hanenin numarası ufuktaki
# sepetlerde geçiyor mu? `~` yanıtı tersine çevirir.

# %%
kesim_gunu = pd.Timestamp("2017-10-01")
rfm = ozetle(df, kesim_gunu)
ufuk = df[(df["tarih"] >= kesim_gunu) & (df["tarih"] < kesim_gunu + pd.Timedelta(days=28))]
rfm["gelmedi"] = (~rfm.index.isin(ufuk["hane"])).astype(int)
print(rfm.loc[[9, 12]])

# %% [markdown]
# İki hanenin satırı da yukarıdakiyle aynı. Şimdi sınama satırlarını ayırıp sıklığı [gradyan
# artırmayla](5_1_bicim.ipynb) ölçüyoruz. Model yalnızca `sutunlar` listesindeki geçen günü görüyor,
# aday ona sıklığı ekliyor.

# %%
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.model_selection import RepeatedKFold, train_test_split

from uretme_core.kopru import degerlendir

secim, sinama = train_test_split(rfm, random_state=0)
artirma = HistGradientBoostingClassifier(max_iter=40, max_depth=3, random_state=0)
katlar = RepeatedKFold(n_splits=10, n_repeats=2, random_state=0)
ekler = {"+ sıklık": lambda X: X[["siklik"]]}
eski = ["gecen_gun"]
artirmada = degerlendir(
    secim, ekler, etiket="gelmedi", sutunlar=eski, model=artirma, cv=katlar, scoring="roc_auc"
)
artirmada

# %% jupyter={"source_hidden": true} tags=["hide-input"]
assert artirmada["+ sıklık"].karar == "kazanç"
assert rfm.reset_index().to_dict("records") == satirlar
for sira in (df.iloc[::-1], df.sample(frac=1, random_state=0)):
    assert ozetle(sira, kesim_gunu).equals(rfm.drop(columns="gelmedi"))

# %% [markdown]
# Sıklık bu modele de kazandırıyor. Güçlü bir model bile kendisine verilmeyen geçmişi bilemez.
#
# ## Özet
#
# - Kesim günü takvimi ikiye böler: öznitelikler öncesinden, etiket ufuktan gelir. Kime satır
#   açılacağı da o gün bilinenlere bağlıdır.
# - "Son" sözünü satırların sırasına bırakmayın. Kaydı karıştırınca aynı tablo çıkmalıdır.
# - İşe yarayan öznitelik sıklık, yani kesim gününden önceki 84 günün sepet sayısı oldu. Ona göre
#   sıralamak, son sepetten beri geçen güne göre sıralamayı geçti. Son sepetin tutarı çok geride
#   kaldı.
# - Dört sütunlu modelin sıklık kuralını geçtiğini gösteremedik ve kuralı tuttuk.
# - Sepetleri bütün kayıttan saymak bir sızıntıydı ve iyimser bir sonuç verdi. Önce kesin, sonra
#   özetleyin.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Özetteki kararlar, yukarıdaki ölçümlerle uyuşuyor mu?
KARARLAR = {
    "Sıklık kuralı, geçen gün kuralını geçer": tek_basina["sıklık"].karar == "kazanç",
    "Son sepet, geçen gün kuralının çok gerisindedir": tek_basina["son sepet"].aralik[1] < -0.1,
    "Dört sütunlu modelin sıklık kuralını geçtiği gösterilemez": (
        birlikte["dört sütun"].karar == "belirsiz"
    ),
    "Bütün kayıttan saymak iyimser bir sonuç verir": (
        sayimla.tabanla("o güne kadar")["bütün kayıt"].aralik[0] > 0
    ),
}
assert all(KARARLAR.values())

# %% [markdown]
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri yükler; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core.alistirmalar.ders_5_3 import denetle_1, denetle_2, denetle_3, denetle_4

# %% [markdown]
# ### Alıştırma 1: Ortalama sepet
#
# Bir hanenin, kesim gününden önceki `pencere` günde aldığı sepetlerin ortalama tutarını veren
# `ortalama_sepet` fonksiyonunu yazın. `pencere` bir tam sayıdır. `sepetleri` listesinde hanenin
# bütün sepetleri, herhangi bir sırayla bulunur. Kesim gününden sonrakiler de oradadır. Pencerede
# hiç sepet yoksa `None` verin.


# %% tags=["alistirma"]
def ortalama_sepet(sepetleri, gun, pencere):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_1(ortalama_sepet)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Pencerenin ilk günü `gun - timedelta(pencere)` olur ve pencereye dahildir. `gun` dahil değildir.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def ortalama_sepet(sepetleri, gun, pencere):
#     bas = gun - timedelta(pencere)
#     tutarlar = [s["tutar"] for s in sepetleri if bas <= s["tarih"] < gun]
#     if not tutarlar:
#         return None
#     return sum(tutarlar) / len(tutarlar)
#
#
# denetle_1(ortalama_sepet)
# ```
#
# Boş bir pencerede sayı ile toplam gerçekten sıfırdır, ama ortalama tanımsızdır. Bu sütunu bir
# modele vermeden önce [Eksik Değer](2_1_eksik_deger.ipynb) dersindeki gibi doldurmanız gerekir.
#
# </details>
#
# ### Alıştırma 2: İki hatalı sorgu
#
# Bir iş arkadaşınız, her hanenin son 28 gündeki sepet sayısını bulmak için aşağıdaki sorguyu
# yazmış. `:bas`, kesim gününden 28 gün öncesidir; `COUNT(*)` satırları sayar.
#
# ```sql
# SELECT hane, COUNT(*)
# FROM sepet
# WHERE tarih >= :bas AND tarih <= :gun
# GROUP BY hane
# ```
#
# Sorgu çalışıyor, ama iki hatası var. Doğrusunu bir metin olarak `sorgum` değişkenine yazın. Kesim
# gününden önce alışveriş yapmış her hane için bir satır ve iki sütun çıkmalı: hane ile sepet
# sayısı.

# %% tags=["alistirma"]
sorgum = None
denetle_2(sorgum)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Kesim gününde alınan bir sepete ne oluyor? Son 28 günde hiç gelmemiş bir haneye ne oluyor?
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# sorgum = """
# SELECT hane, SUM(CASE WHEN tarih >= :bas THEN 1 ELSE 0 END)
# FROM sepet
# WHERE tarih < :gun
# GROUP BY hane
# """
# denetle_2(sorgum)
# ```
#
# `<=`, ufkun ilk gününü özniteliğe katıyordu; o gün gelen bir hanenin etiketi ise kesinlikle 0'dır.
# Pencereyi `WHERE` içine yazmak da son 28 günde gelmeyen haneleri sonuçtan siliyordu. Oysa marketin
# en çok merak ettiği haneler onlardır.
#
# </details>
#
# ### Alıştırma 3: Kendi özetiniz
#
# Dersin ilk şekline dönün: gözünüzün gördüğü, ama dört sütunun söylemediği ne var? Onu bir sayıya
# çeviren `ozniteligim` fonksiyonunu yazın ve dört sütunlu lojistik regresyonu geçmeye çalışın.
#
# Fonksiyonunuz kesim gününü ve bir hanenin yalnızca o günden önceki sepetlerini, eskiden yeniye
# dizilmiş olarak alır. Aynı günün sepetleri küçükten büyüğe sıralıdır. Listede en az bir sepet
# bulunur; bazı hanelerde yalnızca bir tane vardır. Her sepette `tarih`, `tutar`, `kalem` (fişteki
# ürün satırlarının sayısı) ve `indirim` alanları vardır. Bir sayı verin; birkaç sütunu birlikte
# denemek isterseniz adlardan sayılara bir sözlük de verebilirsiniz.


# %% tags=["alistirma"]
def ozniteligim(sepetleri, gun):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_3(ozniteligim)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# On sepetini aynı haftada alan haneyle on ayrı haftada alan hane aynı ölçüde mi bağlıdır?
# Pencereden eski sepetler bir şey söylüyor olabilir mi?
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def ozniteligim(sepetleri, gun):
#     haftalar = set()
#     for sepet in sepetleri:
#         haftalar.add(((gun - sepet["tarih"]).days - 1) // 7)
#     return len(haftalar)
#
#
# denetle_3(ozniteligim)
# ```
#
# Bu öznitelik, hanenin yıl başından beri kaç ayrı haftada geldiğini sayar. Sekiz fikir denedik.
# Öbür yedisinin katkısı belirsiz çıktı: dört haftalık dönemlerin kaçında geldiği, son 28 günün
# sepet sayısı, bütün geçmişin sepet sayısı, sıklığın logaritması, geçen günün hanenin olağan geliş
# aralığına oranı, ortalama sepet ve indirim oranı. Bu ise AUC'ye yüzde bire yakın bir katkı yaptı
# ve aralığı sıfırı kıl payı dışarıda bıraktı. Sekiz denemenin en iyisi için bu zayıf bir kanıttır;
# başka bir kesim gününde yeniden ölçmeden ona güvenmezdik.
#
# </details>
#
# ### Alıştırma 4: Kıdem ve indirim
#
# `df` bütün sepetlerdir ve satırları herhangi bir sırada olabilir. `gun` bir `pd.Timestamp`
# değeridir. O günden önce alışveriş yapmış her haneye bir satır açan, dizini hane numarası olan bir
# DataFrame verin. İki sütunu olsun:
#
# - `kidem`: hanenin ilk sepetinden `gun` sabahına kadar geçen gün sayısı.
# - `indirim`: `gun` sabahından önceki 28 günde aldığı indirimlerin toplamı. Bu sürede hiç
#   gelmediyse 0.

# %% tags=["alistirma"]
import pandas as pd

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("sepetler"), parse_dates=["tarih"])


def kidem_ve_indirim(df, gun):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_4(kidem_ve_indirim)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# İki ayrı `groupby` gerekiyor: biri bütün geçmişte, öbürü pencerede. İlk sepet, en üstteki satır
# değil, tarihi en küçük olandır. Hangi tablo bütün haneleri içeriyorsa `join` ona uygulanır.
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
# df = pd.read_csv(csv_yolu("sepetler"), parse_dates=["tarih"])
#
#
# def kidem_ve_indirim(df, gun):
#     once = df[df["tarih"] < gun]
#     tablo = once.groupby("hane").agg(ilk_gun=("tarih", "min"))
#     tablo["kidem"] = (gun - tablo["ilk_gun"]).dt.days
#     pencere = once[once["tarih"] >= gun - pd.Timedelta(days=28)]
#     indirimler = pencere.groupby("hane").agg(indirim=("indirim", "sum"))
#     return tablo[["kidem"]].join(indirimler).fillna(0)
#
#
# denetle_4(kidem_ve_indirim)
# ```
#
# `"min"` ile `"sum"` satırların sırasına bakmadığı için sıralamak gerekmedi. Kayıt ocakta başlıyor.
# Bu yüzden on yıllık bir müşterinin kıdemi de ekimde en çok dokuz ay görünür.
#
# </details>
#
# ## Daha Derine
#
# ### Kolay haneler çıkınca
#
# Aylardır görünmeyen bir hanenin gelecek ay da gelmeyeceğini bilmek büyük bir başarı sayılmaz.
# Satırları, son 28 günde en az bir kez gelmiş hanelerle sınırlayıp iki kuralı yeniden
# karşılaştıralım. Bu koşul kesim gününde bilindiği için sızıntı değildir.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Tabloyu baştan bölseydik eski sınama satırları ölçüme karışırdı; üç kümeyi ayrı ayrı süzüyoruz.
bolme = bol(veri)
kumeler = [kume.suz(lambda satir: satir["gecen_gun"] <= 28) for kume in bolme.kumeler]
gelenlerde = capraz_dogrula(
    bolme.kumelerle(*kumeler),
    {"sıklık": tarif(["siklik"])},
    taban=tarif(["gecen_gun"]),
    olcut=auc,
    kat=10,
    tekrarlar=[1, 2],
)
goster(gelenlerde)

# %% [markdown]
# Bu hanelerde geçen gün kuralının AUC'si 0,6862'ye düşüyor, sıklık ise yine kazandırıyor. Demek ki
# sıklığın başarısı yalnızca çoktan gitmiş haneleri tanımasından gelmiyor.
#
# ### Kayıt o gün de böyle miydi?
#
# Bir sepetin, alındığı günün akşamında kayda geçtiğini ve bir daha değişmediğini varsaydık.
# Satışlar merkeze iki gün geç ulaşıyorsa kesim gününün sabahında son iki günü göremezsiniz. Eğitim
# tablosunu da onları görmeden kurmalısınız. Sonradan yapılan bir iade eski sepetin tutarını
# değiştiriyorsa tarihe göre süzmek de yetmez, çünkü eski tarihli satır artık geleceği taşır.
#
# Öbür uçta da bir sınır vardır: ufuk, kayıt bitmeden bitmelidir. Kesim gününü 25 Aralık seçseydik
# ocak ortasında gelecek bir haneye "gelmedi" derdik.
#
# ### Hazır bir adım
#
# Dersin kütüphanesinde bu özetleri `gecmis` adımı çıkarır. Kesim gününü her satırın `tarih`
# alanından okur ve yalnızca ondan önceki olaylara bakar. `ozet="gecen_sure"` geçen günü,
# `ozet="toplam"` harcamayı verir. Geç ulaşan kayıtlar için de `bosluk` seçeneği vardır. Biz sıklığı
# isteyelim.

# %%
from uretme_core import gecmis, hazirla

adim = gecmis("yeni", kayit, zaman="tarih", anahtar="hane", ozet="sayi", pencere=84)
ozetli = hazirla(bol(haneler(GUN)), [adim]).egitim
assert ozetli.sutun("yeni") == ozetli.sutun("siklik")

# %% [markdown]
# ## Sonraki Adım
#
# Tek bir kesim günü kullandık ve her haneden tek bir satır çıktı. Aralıklarımız da yalnızca o günü
# anlatıyor; modelin başka bir ayda ne yapacağını ölçmedik. Oysa ilk şekildeki sürgünün her konumu
# yeni bir tablo verir. [Gruplar](5_4_gruplar.ipynb) dersinde bu tabloları alt alta ekleyecek ve
# aynı hane birçok satırda göründüğünde ölçümün nasıl yapılması gerektiğine bakacağız.
#
# <!-- slaytlar
# # Soru
# - Market, önümüzdeki dört hafta
# - Model her hane için
# + Kayıtta ise kimi
# - Sorumuz şu
#
# # Olay kaydı: her alışverişe bir satır
# çıktı: `12 numaralı hanenin bütün`
# - Kayıttaki her alışverişe sepet
#
# # Takvimi ikiye kesmek
# - Takvimde bir gün seçer
# + Bu güne kesim günü
# - Öznitelikler yalnızca ondan
# - Etiket ise o günle
#
# # Her nokta, hanenin markete geldiği bir gün
# çıktı: `oynat={"ay": 10}`
#
# # Kim gelmeyecek? Neye bakardınız?
# blok: Uzun süredir uğramadı
# - Yanlarına dördüncü bir aday
#
# # Bir haneden bir satır
# kod: `GUN, PENCERE, UFUK =`
# kod: `def satir_kur(`
#
# # Her haneye dört öznitelik ve bir etiket
# çıktı: `Şekildeki altı hane ile`
#
# # Sıklık, geçen günden iyi sıralıyor
# - Market bizi beklemeden de
# + Karar öncesi çizgimiz bu
# çıktı: `goster(tek_basina)`
# - Yeni kuralımız şu
#
# # Kuponlar kaç gelmeyene ulaşır?
# çıktı: `oynat={"kupon": 30}`
#
# # Sıklığın yanına başka sütunlar koysak?
# çıktı: `goster(birlikte)`
# - Dört sütunlu modelin sıklık
#
# # Yılın tamamını saymak sızıntıdır
# - Elimizin altında bir sayı
# + Oysa bu sayıyı 1 Ekim
# + İçinde ufuktaki sepetler
# çıktı: `sıklığın yanına sepet sayısını`
#
# # Kural: önce kesin, sonra özetleyin
# - Kesim günü takvimi ikiye
# - Sepetleri bütün kayıttan saymak
# + Çapraz doğrulama bizi koruyamazdı
# - Böyle bir hatayı her sütuna
#
# # Sınıfa soru
# soru: Bir arkadaşınız, hanenin eylül harcamasını o yılki aylık ortalamasına bölüyor.
# soru: "Eylül, kesim gününden önce bitti; sızıntı olmaz" diyor. Haklı mı?
# yanıt: Hayır. Kesim gününü ve sonrasını kayıttan silince payda değişir. Ortalama da
# yanıt: yalnızca 1 Ekim'den önceki aylardan hesaplanmalıdır.
# -->

# %% [markdown]
# # Türkiye: Excel, İller, Bayramlar, Enflasyon
#
# Sekiz ilde birer şubesi olan bir baklavacı, yarın hangi şubede kaç kilo satacağını bu akşamdan
# bilmek istiyor. Elinizde, Türkçe Excel'den kaydedilmiş yedi yıllık bir satış dökümü var.
#
# Sorumuz şu: **Türkiye'de tutulmuş bir tabloda nelere ayrıca dikkat etmek gerekir?**
#
# Dersin sonunda böyle bir dosyayı bozmadan okuyabileceksiniz. Kendi verinize kopyalayabileceğiniz
# üç de fonksiyonunuz olacak: iller, tatiller ve enflasyon için.
#
# > Baklavacı, satışları ve fiyat endeksi kurgusaldır. Takvim ile iller gerçektir ([veri
# > sayfası](../book/veri.md)). Etkileri tabloya biz yerleştirdik. Bu yüzden kazançların büyüklüğü
# > gerçek bir işletme hakkında bir şey söylemez, ama sütunlarımızın doğru etkiyi bulup bulmadığını
# > sınayabiliriz.
#
# ## Excel'in CSV'si
#
# Yalın bir `pd.read_csv`, bu dosyada `UnicodeDecodeError` verip durur. Dosyalar harfleri sayı
# olarak saklar. Hangi sayının hangi harf olduğunu **karakter kodlaması** (*encoding*) belirler.
# pandas UTF-8 bekler, Türkçe Windows'taki Excel ise Windows-1254 (`cp1254`) yazar. `read_text` ile
# dosyayı düz metin olarak açıp ilk iki satırına iki ayrı kodlamayla bakalım.

# %%
import pandas as pd

from uretme_core import csv_yolu

yol = csv_yolu("satislar")
for kodlama in ("latin-1", "cp1254"):
    print("\n".join(yol.read_text(encoding=kodlama).splitlines()[:2]))

# %% [markdown]
# Forumlarda sık önerilen `latin-1` hatayı susturuyor, ama İ, ı ve ş harflerini bozuyor. Doğru
# okunan satırlarda üç şey daha görüyoruz: sütunları noktalı virgül ayırıyor (`sep`), ondalık imi
# virgül (`decimal`), binlikleri de nokta ayırıyor (`thousands`). Tarihte gün önce geliyor. Bunu
# `format` ile söyleriz: `%d` gün, `%m` ay, `%Y` yıldır.

# %%
metinler = {"Tarih": str, "İl": str}
df = pd.read_csv(yol, encoding="cp1254", sep=";", decimal=",", thousands=".", dtype=metinler)
df.columns = ["tarih", "yazim", "fiyat", "kg"]
df["tarih"] = pd.to_datetime(df["tarih"], format="%d.%m.%Y")
gecmis = df["tarih"] < "2025-01-01"  # 2025, sınama kümesidir.

# %% [markdown]
# `dtype`, iki sütunun metin olarak okunmasını sağlıyor. Bu ayarların çoğu unutulduğunda hata
# iletisi almazsınız. Kapalı hücre, eksik ayarlarla birer değer okuyor.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from io import StringIO

try:
    pd.read_csv(yol)
except UnicodeDecodeError:
    pass
else:
    raise AssertionError("Dosya UTF-8 olarak okunmamalıydı.")
assert len(df) == 8 * 2557 and df.notna().all(axis=None) and df["fiyat"].max() > 1000


def tek_deger(yazi, **ayarlar):
    deger = pd.read_csv(StringIO(f"a\n{yazi}"), sep=";", **ayarlar)["a"].tolist()[0]
    return f"{deger} ({'metin' if isinstance(deger, str) else 'sayı'})"


assert pd.to_datetime("01.05.2024").month == 1
pd.DataFrame(
    [
        ["thousands", "1.250,50", tek_deger("1.250,50", decimal=",")],
        ["decimal ve thousands", "1.250", tek_deger("1.250")],
        ["dtype", "01.05.2024", tek_deger("01.05.2024", decimal=",", thousands=".")],
        ["format", "01.05.2024", "5 Ocak 2024"],
    ],
    columns=["unutulan", "dosyada", "okunan"],
).set_index("unutulan")

# %% [markdown]
# İkinci satırda tutar binde birine iniyor. Üçüncüde tarihin noktaları binlik ayırıcı sanılıyor.
# Sonuncuda 1 Mayıs, 5 Ocak oluyor.
#
# ## Sekiz İl, Kaç Yazım?
#
# Şubeler, illerinin adını yıllar içinde başka başka yazmış. Akla gelen ilk çare, `strip` ile
# uçlardaki boşlukları atıp `lower` ile harfleri küçültmektir.

# %%
print("DİYARBAKIR".lower(), "İzmir".lower() == "izmir", len("İ".lower()))
df["il"] = df["yazim"].map(lambda yazi: yazi.strip().lower())
print(df.loc[gecmis, ["yazim", "il"]].nunique().to_dict())

# %% [markdown]
# Python, Türkçenin kuralını uygulamaz. I harfini ı değil i yapar. İ harfinden de iki karakter
# çıkarır: bir i ve üstüne eklenen bir nokta. Bu yüzden ekranda aynı görünen iki ad eşit
# çıkmayabilir. Üstelik dosyada Urfa, İçel gibi başka adlar ve plaka numaraları da var. Sekiz ilin
# 36 yazımı ancak 32'ye iniyor.
#
# Her yazımı, yalnızca eşleştirmede kullanacağımız sade bir biçime indirelim. `normalize("NFKD", …)`
# Ş harfini S ile çengeline, İ harfini I ile noktasına ayırır. `encode("ascii", "ignore")` bu imleri
# atar. Böylece "Şanlıurfa" da "sanliurfa" da SANLIURFA olur. Doğru adı bir sözlükten buluruz.

# %%
from unicodedata import normalize

# Plaka sırasıyla. Bir ilin öbür adları, eğik çizgiyle ve boşluksuz eklenir.
ILLER = """Adana Adıyaman Afyonkarahisar/Afyon Ağrı Amasya Ankara Antalya Artvin Aydın Balıkesir
Bilecik Bingöl Bitlis Bolu Burdur Bursa Çanakkale Çankırı Çorum Denizli Diyarbakır Edirne Elazığ
Erzincan Erzurum Eskişehir Gaziantep/Antep/G.Antep Giresun Gümüşhane Hakkâri Hatay/Antakya Isparta
Mersin/İçel İstanbul İzmir Kars Kastamonu Kayseri Kırklareli Kırşehir Kocaeli/İzmit Konya Kütahya
Malatya Manisa Kahramanmaraş/Maraş/K.Maraş Mardin Muğla Muş Nevşehir Niğde Ordu Rize
Sakarya/Adapazarı Samsun Siirt Sinop Sivas Tekirdağ Tokat Trabzon Tunceli Şanlıurfa/Urfa/Ş.Urfa Uşak
Van Yozgat Zonguldak Aksaray Bayburt Karaman Kırıkkale Batman Şırnak Bartın Ardahan Iğdır Yalova
Karabük Kilis Osmaniye Düzce"""


def il_adi(yazilar):
    def sade(yazi):
        return normalize("NFKD", "".join(str(yazi).upper().split())).encode("ascii", "ignore")

    sozluk = {}
    for plaka, il in zip(range(1, 82), ILLER.split(), strict=True):
        for yazi in [*il.split("/"), plaka, f"{plaka:02}", float(plaka)]:
            sozluk[sade(yazi)] = il.split("/")[0]
    iller = yazilar.astype(object).map(sade).map(sozluk)
    if iller.isna().any():
        raise ValueError(f"Tanınmayan il: {yazilar[iller.isna()].unique().tolist()}")
    return iller


# %% [markdown]
# `zip`, illeri plakalarla eşler ve tam 81 il yoksa durur. `*`, bir listenin öğelerini
# yerine açar. Plakayı sözlüğe üç biçimde yazıyoruz: 6, 06 ve ondalıklı sayı
# olarak. pandas, boş değeri olan bir tam sayı sütununu ondalıklı okur. `map`, sözlükte bulamadığı
# yazımı sessizce boş bırakır. Bu yüzden fonksiyon, tanımadığı ya da boş bir değer görünce `raise`
# ile duruyor ve onu gösteriyor. En yakın adı tahmin etmiyor, çünkü Kırıkkale ile Kırklareli de
# birbirine yakındır.
#
# Temizlik tahmine yarıyor mu? Satıştaki etkiler çarpılarak birleşir: kalabalık bir gün, büyük
# şubeye daha çok kilo ekler. `TransformedTargetRegressor` bu yüzden doğrusal modeli (`Ridge`)
# satışın logaritmasıyla eğitir, tahmini de kiloya geri çevirir. Model ili, haftanın gününü, yılı ve
# fiyatın logaritmasını görecek. Yarının fiyatı bu akşamdan bellidir. `handle_unknown="ignore"`,
# eğitimde görülmemiş bir yazımın bütün one-hot sütunlarını sıfır yapar.

# %%
import numpy as np
from sklearn.compose import TransformedTargetRegressor, make_column_transformer
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

one_hot = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
kodla = make_column_transformer((one_hot, ["il", "gun"]), remainder="passthrough")
model = make_pipeline(kodla, TransformedTargetRegressor(Ridge(), func=np.log, inverse_func=np.exp))

# %%
from uretme_core.kopru import degerlendir

df = df.assign(gun=df["tarih"].dt.day_of_week, yil=df["tarih"].dt.year, log_f=np.log(df["fiyat"]))
ayar = {"etiket": "kg", "model": model, "zaman": "tarih", "sutunlar": ["il", "gun", "yil", "log_f"]}
illi = degerlendir(df[gecmis], {"il adı": lambda X: X.assign(il=il_adi(X["yazim"]))}, **ayar)
illi

# %% [markdown]
# `**ayar`, sözlüktekileri adlarıyla argüman yapar. Adayın `il` sütunu, eskisinin yerine geçiyor.
# Ölçüt, eksi işaretli mutlak hata: artı katkı iyidir. Hata dört kilo kadar azalıyor. Bir şube yeni
# bir yazıma geçtiğinde eski model onu tanımıyordu. [Karar
# kuralına](1_2_rastlanti.ipynb#karar-kuralı) göre temiz adları tutuyoruz.
#
# ## Bayram, Arife, Köprü
#
# Ramazan ve Kurban bayramları her yıl on bir gün kadar öne gelir. Ay ve gün sütunları onları
# yakalayamaz. Tarihlerini `holidays` kütüphanesi bilir (`pip install holidays`). Verdiği takvim,
# bir sözlük gibi sorgulanır. `"public"` tam gün tatilleri, `"half_day"` yarım günleri getirir.

# %%
import holidays

takvim = holidays.Turkey(language="tr", categories=("public", "half_day"))
for gun in ("2023-04-20", "2023-04-21", "2023-04-23"):
    print(gun, takvim.get(gun))

# %% [markdown]
# Arife de bayramın adını taşıyor, 23 Nisan 2023'e ise iki tatil birden düşüyor. Adları olduğu gibi
# kategori yapsaydık model o günü yepyeni bir tatil sanırdı. Bunun yerine her soruya bir sütun
# açalım. İki tatilin ya da bir tatille hafta sonunun arasında kalan tek iş gününe **köprü günü**
# (*bridge day*) denir. Birçok kişi o gün izin alır.

# %%
import holidays
import pandas as pd


def tatil_sutunlari(tarihler):
    if tarihler.dt.tz is not None:  # Saat dilimi varsa Türkiye saatine çevirir.
        tarihler = tarihler.dt.tz_convert("Europe/Istanbul").dt.tz_localize(None)
    gunler = tarihler.dt.normalize()  # Saati atar.
    if not gunler.between("1936-01-01", "2076-12-31").all():
        raise ValueError("Boş ya da takvimin kapsamadığı bir tarih var.")
    hepsi = pd.date_range(gunler.min() - pd.Timedelta(days=1), gunler.max() + pd.Timedelta(days=1))
    tam = holidays.Turkey(language="tr")
    yarim = holidays.Turkey(language="tr", categories=("half_day",))
    adlar = pd.Series([tam.get(gun, "") for gun in hepsi], index=hepsi)
    t = pd.DataFrame({"tatil": adlar != "", "bayram": adlar.str.contains("Ramazan|Kurban")})
    t["yarim_gun"] = ~t["tatil"] & pd.Series([gun in yarim for gun in hepsi], index=hepsi)
    t["arife"] = ~t["bayram"] & t["bayram"].shift(-1, fill_value=False)
    izin = t["tatil"] | t["yarim_gun"] | (hepsi.day_of_week >= 5)
    t["kopru"] = ~izin & izin.shift(1, fill_value=False) & izin.shift(-1, fill_value=False)
    return t.loc[gunler].set_axis(tarihler.index).astype(int)


# %% [markdown]
# `tatil` her tam gün resmî tatilde, `bayram` yalnızca iki dinî bayramda 1 olur. `yarim_gun`,
# arifeleri ve 28 Ekim'i gösterir. Köprüyü ararken yarım günleri de tatil sayıyoruz.
#
# `date_range`, iki ucundan birer gün taşan eksiksiz bir takvim kurar. Böylece `shift(-1)` hep
# yarını, `shift(1)` hep dünü getirir. `~` "değil", `&` "ve", `|` "ya da" demektir. Son satırda
# `loc` her kaydın gününü bulur, `set_axis` de eski satır adlarını geri koyar. Yarına bakmak burada
# sızıntı değildir, çünkü takvim önceden bellidir.

# %%
ilk, df = df, df.assign(il=il_adi(df["yazim"]))
aday = {"tatiller": lambda X: tatil_sutunlari(X["tarih"])}
donemlik = degerlendir(df[gecmis], aday, **ayar)
donemlik

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Aynı dönemlerde, puan yerine bayram günlerini sayıyoruz.
from sklearn.dummy import DummyRegressor

sayim = degerlendir(
    df[gecmis].assign(bayram=tatil_sutunlari(df.loc[gecmis, "tarih"])["bayram"]),
    {"aynısı": DummyRegressor()},
    etiket="kg",
    model=DummyRegressor(),
    zaman="tarih",
    sutunlar=["bayram"],
    scoring=lambda _, X, y: float(X["bayram"].sum()),
)
bayramsiz = [satir == 0 for satir in sayim["aynısı"].once]
assert bayramsiz == [katki < 0 for katki in donemlik["tatiller"].katkilar] and sum(bayramsiz) == 4
print(f"Bayramsız dönem: {sum(bayramsiz)} / {len(bayramsiz)}")

# %% [markdown]
# Karar belirsiz. Bu ölçüm ancak üç kiloya yakın bir katkıyı güvenle görebilirdi. On dönemin
# dördüne hiç bayram düşmüyor, sütunlar da yalnızca o dördünde kazandırmamış. Yılda birkaç gün işe
# yarayan bir sütunu baştan tam yıllarla ölçmeliydik. Nasıl yapıldığını görelim: `cv` listesindeki
# her çift, eğitilecek ve ölçülecek satırları seçiyor.

# %%
yil = df.loc[gecmis, "yil"]
yillik = degerlendir(df[gecmis], aday, cv=[(yil < y, yil == y) for y in range(2020, 2025)], **ayar)
yillik

# %% [markdown]
# Beş yılın beşinde de hata azalıyor. Ama ilk karar kazanç olsaydı bu ölçümü yapmayacaktık. Aynı
# satırlarda kazanana kadar ölçersek yararsız bir aday da sonunda kazanabilir. Bu yüzden ilk karar
# geçerlidir: yalın modelde kalıyoruz. Tatiller aday olarak bekleyecek.
#
# Hükümetin bayram tatilini uzatmak için verdiği **idari izin** kütüphanede yoktur. Çoğu kez birkaç
# hafta, bazen birkaç gün önce duyurulur. Gerekiyorsa o günleri duyuru tarihleriyle birlikte
# kendiniz listeleyin ve yalnızca duyurudan sonraki tahminlerde kullanın.
#
# ## Hangi Yılın Lirası?
#
# Kasada ödenen fiyata **nominal** fiyat denir. Enflasyon varken aynı sayı bir yıl pahalı, ertesi
# yıl ucuzdur. **Fiyat endeksi** (*price index*), genel fiyat düzeyini, 100 sayılan bir döneme göre
# ölçer. Tutarı endekse bölüp 100 ile çarpınca o dönemin lirasıyla **reel** tutarı buluruz. Endeks
# 200 iken 300 lira ile endeks 400 iken 600 lira aynı fiyattır: 150 lira.
#
# Her satırı kendi ayının endeksine bölelim. Kurgusal endeksimizde Ocak 2018, 100 sayılıyor.
# `index_col`, ayları satır adı yapar. `to_period("M")`, bir tarihi ayına çevirir.

# %%
endeks = pd.read_csv(csv_yolu("endeks"), index_col="ay")["endeks"]
df["kendi_ayi"] = 100 * df["fiyat"] / df["tarih"].dt.to_period("M").astype(str).map(endeks)

# %%
# Şekil: İstanbul şubesinde nominal kilo fiyatı altı yılda basamak basamak yükseliyor. Reel fiyat
# aynı düzeyin çevresinde kalıyor: her zamla sıçrıyor, sonra yavaş yavaş iniyor.
import matplotlib.pyplot as plt

plt.rcParams.update({"figure.figsize": (4, 2.8), "figure.dpi": 150})
plt.rcParams["figure.constrained_layout.use"] = True
sube = df[gecmis & (df["il"] == "İstanbul")].set_index("tarih").sort_index()
cizgiler = sube[["fiyat", "kendi_ayi"]].set_axis(["nominal", "reel"], axis=1)
cizgiler.plot(subplots=True, style=["--", "-"], xlabel="yıl", ylabel="TL / kg")
plt.show()

# %% jupyter={"source_hidden": true} tags=["hide-input"]
zam = sube["fiyat"].diff() > 0
assert sube["fiyat"].is_monotonic_increasing and sube["fiyat"].iloc[-1] > 5 * sube["fiyat"].iloc[0]
assert (
    sube["kendi_ayi"].between(90, 170).all()
    and (sube["kendi_ayi"].diff()[~zam].dropna() <= 0).all()
)

# %% [markdown]
# Bir DataFrame'in `plot` metodu, `subplots=True` ile her sütunu ayrı bir eksene çizer. Eksenlerin
# ölçeği farklıdır. Nominal fiyat hep yükseliyor. Reel fiyat ise zamlarla sıçrıyor, iki zam arasında
# eriyor.
#
# Ama böyle hesaplanan reel fiyatta bir sızıntı var. Bir ayın endeksi, o ay bittikten sonra
# yayımlanır. 20 Mart'ın satışını tahmin ederken mart endeksini bilemezsiniz. TÜİK, tüketici fiyat
# endeksini (TÜFE) genellikle ertesi ayın 3'ünde, araya hafta sonu ya da bayram girerse birkaç gün
# sonra açıklar. Demek ki 2 Mart'ta şubatınki de belli değildir. Tarihten beş gün geri gidip bir
# önceki ayı alalım: 5 Mart'a kadar ocağın, 6 Mart'tan başlayarak şubatın endeksini kullanırız.

# %%
import pandas as pd


def reel_tutar(tutarlar, tarihler, endeks, bekleme=5):
    if not tutarlar.index.equals(tarihler.index):
        raise ValueError("Tutarlar ile tarihler aynı satırlardan gelmeli.")
    if tarihler.dt.tz is not None:
        tarihler = tarihler.dt.tz_convert("Europe/Istanbul").dt.tz_localize(None)
    aylar = (tarihler - pd.Timedelta(days=bekleme)).dt.to_period("M") - 1
    endeks_aylari = pd.to_datetime(endeks.index.astype(str), format="ISO8601").to_period("M")
    bilinen = aylar.map(endeks.astype(float).set_axis(endeks_aylari))
    if not (bilinen > 0).all():
        raise ValueError(f"Endekste eksik ay: {sorted(set(map(str, aylar[~(bilinen > 0)])))}")
    return 100 * tutarlar / bilinen


# %% [markdown]
# `endeks`, satır adları `2024-03` gibi aylar olan bir Series'tir. `ISO8601`, yılın başta
# yazılmasını şart koşar. Gereken bir ay eksikse fonksiyon durur. İki reel fiyatı da nominal fiyatın
# yerine koyup ölçelim. Karar öncesi çizgi yılı da gördüğü için düzenli bir artışı kendisi
# öğrenebilir.

# %%
df["reel"] = reel_tutar(df["fiyat"], df["tarih"], endeks)
adaylar = {"kendi ayı (sızıntı)": lambda X: X.assign(log_f=np.log(X["kendi_ayi"]))}
adaylar["yayımlanmış ay"] = lambda X: X.assign(log_f=np.log(X["reel"]))
reelli = degerlendir(df[gecmis], adaylar, **ayar)
reelli

# %% jupyter={"source_hidden": true} tags=["hide-input"]
sizinti = reelli.tabanla("yayımlanmış ay")["kendi ayı (sızıntı)"]
print("İki adayın farkı:", sizinti)

# %% [markdown]
# İkisi de kazandırıyor. Sızıntılı sütun biraz önde, ama bu fark belirsiz. Demek ki bu
# sızıntıyı puandan anlayamazdık. `degerlendir` de uyarmadı, çünkü endeksin ne zaman yayımlandığını
# bilemez. Tahmin akşamı hesaplayabileceğimiz sütunu, yani ikincisini tutuyoruz.
#
# ## Yerleştirdiğimizi Bulduk mu?
#
# Seçimler bitti. İlk tabloyu, tuttuğumuzu ve bekleyen tatilli adayı 2025'te bir kez sınayalım.

# %%
tutulan = df.assign(log_f=np.log(df["reel"]))[ayar["sutunlar"]]
tatilli, hatalar = tutulan.assign(**tatil_sutunlari(df["tarih"])), {}
for ad, X in {"ilk": ilk[ayar["sutunlar"]], "tutulan": tutulan, "tatilli": tatilli}.items():
    tahmin = model.fit(X[gecmis], df.loc[gecmis, "kg"]).predict(X[~gecmis])
    hatalar[ad] = (df.loc[~gecmis, "kg"] - tahmin).abs().mean()
    print(f"{ad}: {hatalar[ad]:.1f} kg")

# %% [markdown]
# Şube başına günlük hata 18,1 kilodan 15,6 kiloya iniyor. Tatilli aday üç kilo kadar daha iyi. Tek
# yıl karar vermeye yetmez, ama adayı destekliyor. Baklavacıya üç ölçümü de bildirir, tatilli modeli
# öbürünün yanında denemesini öneririz.
#
# Tatillerin etkisini biz yerleştirdiğimiz için gerçek olduğunu biliyoruz. Demek ki dönemleri
# düşünmeden seçtiğimiz için iyi bir adayı kaçırdık. Belirsiz, katkı yok demek değildir.
#
# Model logaritmayla çalıştığı için her katsayısı, `np.exp` ile bir çarpana çevrilebilir. Çarpan 2
# ise o gün satış ikiye katlanır. Kapalı hücre, tatilli modelin çarpanlarını tabloyu üretirken
# kullandıklarımızın yanına koyuyor.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
katsayilar = pd.Series(model[-1].regressor_.coef_[-6:], index=tatilli.columns[-6:])
assert list(katsayilar.index) == ["log_f", "tatil", "bayram", "yarim_gun", "arife", "kopru"]
carpanlar = pd.DataFrame(
    {
        "yerleştirilen": [1.1**-1.5, 1.2, 1.5, 1.0, 2.5, 0.8],
        "bulunan": [1.1 ** katsayilar["log_f"], *np.exp(katsayilar.iloc[1:])],
    },
    index=["reel fiyat %10 artınca", "tatil", "bayram", "yarım gün", "arife", "köprü"],
)
carpanlar.round(2)

# %% [markdown]
# Bulunan çarpanlar yerleştirilenlere yakın. Aynı güne düşenler çarpılır: bayram günü hem `tatil`
# hem `bayram` sütununu taşır. Yarım güne etki yerleştirmemiştik, onun çarpanı da bire çok yakın
# çıktı.
#
# ## İş Başında
#
# Üç fonksiyonun hücresi de tek başına kopyalanabilir. Katkılarını kendi tablonuzda yeniden ölçün.
# Tatiller için tam yılları, hiçbir sonuca bakmadan seçin. Birkaç aylık bir tabloda model bayramı
# öğrenemez, enflasyon düzeltmesi de pek bir şey değiştirmeyebilir.
#
# - Dosyaya önce düz metin olarak bakın. Excel'de "CSV UTF-8" seçilerek kaydedildiyse
#   `encoding="utf-8-sig"` yazın. Kimlik, telefon ve posta kodu sütunlarını metin olarak okuyun.
# - İl adlarını, gruplamadan ve birleştirmeden önce düzeltin. Tanınmayan bir yazımı inceleyip
#   `ILLER` metnine ekleyin. Boş değerleri bilerek geçirmek için `il_adi(df["il"].dropna())` yazın.
# - Saat dilimi yazılmamış tarihler Türkiye saati sayılır. Aslında UTC iseler önce
#   `dt.tz_localize("UTC")` yazın.
# - Gerçek TÜFE'yi [TÜİK Veri Portalı](https://data.tuik.gov.tr)'ndan ya da Merkez Bankası'nın
#   [EVDS](https://evds2.tcmb.gov.tr) sitesinden indirin. Yüzde değişimi değil, endeksin kendisini
#   alın. Baz yılları farklı iki seriyi uç uca eklemeyin.
# - Daha erken tahmin ediyorsanız ya da yayım ayın 5'ini geçtiyse `bekleme` değerini artırın.
#   Geçmişi raporlarken ise ayın kendi endeksini kullanmak doğrudur.
#
# Kapalı hücre, üç fonksiyonu dersin tablosunda bulunmayan girdilerle sınıyor.


# %% jupyter={"source_hidden": true} tags=["hide-input"]
def durur(fonksiyon, *girdiler):
    """Fonksiyonun hata iletisi. Hata vermediyse boş metin."""
    try:
        fonksiyon(*girdiler)
    except (KeyError, ValueError) as hata:
        return str(hata)
    return ""


# İller: 81 ilin her yazımı, öbür adlar ve tanınmaması gerekenler
resmi = pd.read_csv(csv_yolu("iller"))
turkcesiz = str.maketrans("çğıöşüâÇĞİÖŞÜ", "cgiosuaCGIOSU")
for yaz in (
    str.lower,
    str.upper,
    lambda ad: ad.replace("i", "İ").upper(),
    lambda ad: ad.translate(turkcesiz),
    lambda ad: f"\xa0 {normalize('NFD', ad)}\t",
):
    assert il_adi(resmi["il"].map(yaz)).tolist() == resmi["il"].tolist()
for tur in (int, float, str, "Int64", "category"):
    assert il_adi(resmi["plaka"].astype(tur)).tolist() == resmi["il"].tolist()
oburleri = pd.Series(["ANTEP", "maras", "K. Maraş", "Gazi Antep", "içel", "01"])
assert il_adi(oburleri).str[:4].tolist() == ["Gazi", "Kahr", "Kahr", "Gazi", "Mers", "Adan"]
for yabanci in ("Kadıköy", "Ýzmir", "Ankra", "", 0, 82, 3.4, None):
    assert "Tanınmayan il" in durur(il_adi, pd.Series(["Van", yabanci]))

# Tatiller: saatler, yıl sonları, aynı güne düşen tatiller ve yinelenen satır adları
beklenenler = {
    "2006-12-30 23:59": {"yarim_gun", "arife"},
    "2007-01-01 09:30": {"tatil", "bayram"},  # Hem yılbaşı hem Kurban Bayramı
    "2007-01-03 00:00": {"tatil", "bayram"},  # Önceki yıl başlayan bayramın son günü
    "2018-12-31 18:00": {"kopru"},  # Tatil, ertesi yılda
    "2015-01-02 08:00": {"kopru"},  # Tatil, önceki gün
    "2012-10-28 12:00": {"tatil", "bayram"},  # Yarım gün, bayrama düşmüş
    "2026-10-28 12:00": {"yarim_gun"},
    "2027-05-19 12:00": {"tatil", "bayram"},
    "2016-07-15 12:00": set(),  # 2017'den beri tatil
}
anlar = pd.Series(pd.to_datetime(list(beklenenler)), index=[0] * len(beklenenler))
birlikte = tatil_sutunlari(anlar.dt.tz_localize("Europe/Istanbul").dt.tz_convert("UTC"))
for i, beklenen in enumerate(beklenenler.values()):
    tek = tatil_sutunlari(anlar.iloc[[i]])
    assert set(tek.columns[tek.iloc[0] == 1]) == beklenen and tek.equals(birlikte.iloc[[i]])
for bozuk in (None, "1900-01-01"):
    assert "kapsamadığı" in durur(tatil_sutunlari, pd.Series(pd.to_datetime(["2024-01-01", bozuk])))

# Enflasyon: sırasız bir endeks, yayım gününün iki yanı, eksik ve boş aylar
baska = pd.Series({"2010-01": 250, "2009-11": 125, "2009-12": 200})
anlar = pd.Series(pd.to_datetime(["2010-01-05 23:00", "2010-01-06 00:00", "2010-02-28 10:00"]))
for aylik in (baska, baska.set_axis(pd.to_datetime(baska.index) + pd.offsets.MonthEnd())):
    assert reel_tutar(pd.Series([500, 500, -500]), anlar, aylik).tolist() == [400, 250, -200]
for eksikli in (baska.drop("2009-12"), baska.where(baska != 200), baska.replace(200, 0)):
    assert "2009-12" in durur(reel_tutar, pd.Series([1, 1, 1]), anlar, eksikli)
utc = anlar.dt.tz_localize("Europe/Istanbul").dt.tz_convert("UTC")
assert reel_tutar(pd.Series([500, 500, -500]), utc, baska).tolist() == [400, 250, -200]
assert "aynı satırlardan" in durur(reel_tutar, pd.Series([1, 1]), anlar, baska)
assert durur(
    reel_tutar, pd.Series([1]), anlar[2:].reset_index(drop=True), pd.Series({"01.02.2010": 1})
)

# %% [markdown]
# ## Özet
#
# - Türkçe Excel'in dosyasında kodlamayı, ayırıcıları ve tarihin biçimini açıkça yazın. Yanlış bir
#   ayar çoğu zaman hata vermez.
# - `lower`, il adlarını birleştirmeye yetmedi. Bütün yazımları 81 ada bağlamak kazandırdı.
# - Tatil sütunları kısa dönemlerde belirsiz kaldı. Tam yıllarda kazandırdılar, ama o ölçümü
#   sonradan seçtiğimiz için saymadık. Dönemleri ölçmeden önce seçin.
# - Reel fiyat, nominal fiyattan iyiydi. Ayın kendi endeksi sızıntıdır, ama puandaki izi belirsizdi.
#   Onu yayım takvimine bakarak yakaladık.
# - Model, yerleştirdiğimiz çarpanlara yakın değerler buldu.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Özetteki kararlar, yukarıdaki ölçümlerle uyuşuyor mu?
KARARLAR = {
    "İl adlarını birleştirmek kazandırır": illi["il adı"].karar == "kazanç",
    "Tatil sütunları kısa dönemlerde belirsiz kalır": donemlik["tatiller"].karar == "belirsiz",
    "Tatil sütunları tam yıllarda kazandırır": (
        yillik["tatiller"].karar == "kazanç" and hatalar["tatilli"] < hatalar["tutulan"]
    ),
    "Reel fiyat, nominal fiyattan iyidir": reelli["yayımlanmış ay"].karar == "kazanç",
    "Ayın kendi endeksinin puandaki izi belirsizdir": sizinti.karar == "belirsiz",
    "Bulunan çarpanlar yerleştirilenlere yakındır": (
        (carpanlar["bulunan"] / carpanlar["yerleştirilen"]).between(0.9, 1.1).all()
    ),
}
assert all(KARARLAR.values())

# %% [markdown]
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri yükler. Alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core.alistirmalar.ders_6_3 import denetle_1, denetle_2, denetle_3

# isort: split

# %% [markdown]
# ### Alıştırma 1: Metin kalan tutarlar
#
# Excel'de para birimi biçimi verilmiş hücreler dosyaya `1.250,50 TL` ya da `₺1.250` diye yazılır.
# `decimal` ile `thousands` bunları sayıya çeviremez. Böyle metinlerden oluşan bir Series'i sayılara
# çeviren `tutar_oku` fonksiyonunu yazın. İadeler eksi işaretlidir. Boş değerler boş kalsın. `yok`
# gibi okunamayan bir yazı ise sessizce boşluğa dönüşmesin, `ValueError` versin.

# %% tags=["alistirma"]
import pandas as pd

from uretme_core import csv_yolu

ham = pd.read_csv(csv_yolu("satislar"), encoding="cp1254", sep=";", dtype=str)
ornek = ham["Kilo Fiyatı"] + " TL"


def tutar_oku(yazilar):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_1(tutar_oku)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `yazilar.str.replace("TL", "")`, her değerden bir parçayı siler. Noktayla virgülü hangi sırayla
# ele almalısınız? `astype(float)`, okuyamadığı bir yazıda durur.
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
# ham = pd.read_csv(csv_yolu("satislar"), encoding="cp1254", sep=";", dtype=str)
# ornek = ham["Kilo Fiyatı"] + " TL"
#
#
# def tutar_oku(yazilar):
#     for parca in ("TL", "₺", " ", "."):
#         yazilar = yazilar.str.replace(parca, "")
#     return yazilar.str.replace(",", ".").astype(float)
#
#
# assert tutar_oku(ornek).max() > 1000
# denetle_1(tutar_oku)
# ```
#
# Önce binlik noktalarını siler, sonra virgülü nokta yaparız. Bu fonksiyon her noktayı binlik
# ayırıcı sayar. Sütuna İngilizce biçimde, ondalığı noktayla yazılmış bir tutar karışmışsa onu on ya
# da yüz misli büyük okur. Çevirdikten sonra en küçük ve en büyük değerlere bakın.
#
# </details>
#
# ### Alıştırma 2: O gün bilinen enflasyon
#
# Her tarih için, o gün bilinen yıllık enflasyonu yüzde olarak veren `yillik_enflasyon` fonksiyonunu
# yazın. Yıllık enflasyon, endeksin on iki ay öncesine göre artışıdır: 200'den 300'e çıktıysa 50.
# Dersteki gibi, bir ayın endeksi ertesi ayın 6'sından başlayarak biliniyor. Endeksin satırları
# karışık sırada olabilir. Sonuç, `tarihler` ile aynı satır adlarını taşıyan bir Series olsun.

# %% tags=["alistirma"]
import pandas as pd

from uretme_core import csv_yolu

endeks = pd.read_csv(csv_yolu("endeks"), index_col="ay")["endeks"]


def yillik_enflasyon(tarihler, endeks):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_2(yillik_enflasyon)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Bilinen ayı `reel_tutar` fonksiyonundaki gibi bulun. Bir aydan 12 çıkarınca önceki yılın aynı
# ayına varırsınız.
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
# endeks = pd.read_csv(csv_yolu("endeks"), index_col="ay")["endeks"]
#
#
# def yillik_enflasyon(tarihler, endeks):
#     endeks = endeks.set_axis(pd.PeriodIndex(endeks.index, freq="M"))
#     aylar = (tarihler - pd.Timedelta(days=5)).dt.to_period("M") - 1
#     return 100 * (aylar.map(endeks) / (aylar - 12).map(endeks) - 1)
#
#
# denetle_2(yillik_enflasyon)
# ```
#
# `PeriodIndex`, satır adlarını aya çevirir. `endeks.shift(12)` ay değil, satır sayar. Dosya yeniden
# eskiye dizilmişse bir yıl sonrasını getirir. Ayı adıyla aradığımızda sıranın önemi kalmaz.
#
# </details>
#
# ### Alıştırma 3: Kendi sütununuz
#
# Tabloya, dersin sütunlarının görmediği iki takvim etkisi daha yerleştirdik. Birini bulmaya
# çalışın. Fonksiyonunuz `tarih`, `il`, `fiyat` ve dersin beş tatil sütununu taşıyan bir tablo
# alacak, her satır için bir sayı verecek. Denetim, bu sütunu dersin tatilli modeline ekleyip 2020
# ile 2024 arasındaki tam yıllarda ölçer.

# %% tags=["alistirma"]
import pandas as pd

from uretme_core import csv_yolu

bicim = {"encoding": "cp1254", "sep": ";", "decimal": ",", "thousands": "."}
satis = pd.read_csv(csv_yolu("satislar"), dtype={"Tarih": str, "İl": str}, **bicim)
satis["tarih"] = pd.to_datetime(satis["Tarih"], format="%d.%m.%Y")
gunluk = satis[satis["tarih"] < "2025-01-01"].groupby("tarih")["Satış (kg)"].sum()  # Buna bakın.


def ozniteligim(X):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_3(ozniteligim)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `gunluk` serisinin bir yılını çizin. İki bayramdan önceki haftalar birbirine benziyor mu? Ayın
# günlerine göre ortalamalara da bakın. Bayram tarihlerini tablonun sonraki satırlarından değil,
# `holidays` kütüphanesinden alın. Denetim, sonraki satırlara bakan bir sütunu kabul etmez.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# import holidays
# import pandas as pd
#
#
# def ozniteligim(X):
#     yillar = range(X["tarih"].min().year, X["tarih"].max().year + 2)
#     bayram = pd.to_datetime(holidays.Turkey(years=yillar, language="tr").get_named("Ramazan"))
#     oncesi = []
#     for gun in bayram:
#         if gun - pd.Timedelta(days=1) not in bayram:  # Bayramın ilk günü
#             oncesi += list(pd.date_range(end=gun - pd.Timedelta(days=2), periods=28))
#     return X["tarih"].isin(oncesi).astype(int)
#
#
# denetle_3(ozniteligim)
# ```
#
# `get_named`, adında o sözcük geçen tatillerin tarihlerini verir. Sütun, arifeden önceki dört
# haftayı, yani aşağı yukarı ramazan ayını işaretliyor ve kazandırıyor. Ramazan tatil olmadığı için
# takvimde yazmaz, ama tarihi bayramdan hesaplanabilir. Öbür etki daha küçüktür: kamuda maaşların
# ödendiği ayın 15'inde ve sonraki iki günde satış artar.
#
# </details>
#
# ## Daha Derine
#
# ### Türkçe küçültmek ve sıralamak
#
# Harflerin imlerini atmak il adlarında güvenlidir, çünkü 81 adın sade biçimleri birbirinden
# farklıdır. Serbest metinde ise "kır" ile "kir" aynı sözcük olur. Orada imleri koruyun ve iki harfi
# `lower` çağrısından önce kendiniz çevirin. Sıralama da Türkçeye uymaz: Python Ç, İ ve Ş harflerini
# Z'den sonraya koyar. `sorted` fonksiyonuna `key` ile harflerin abecedeki yerlerini verebilirsiniz.


# %%
import pandas as pd

from uretme_core import csv_yolu


def kucult(yazi):
    return yazi.replace("İ", "i").replace("I", "ı").lower()


def abece_sirasi(yazi):
    return ["abcçdefgğhıijklmnoöpqrsştuüvwxyz".find(h) for h in kucult(yazi).replace("â", "a")]


il_adlari = pd.read_csv(csv_yolu("iller"))["il"]
print(kucult("IĞDIR İZMİR"))
print(sorted(il_adlari)[-3:])
print(sorted(il_adlari, key=abece_sirasi)[-3:])

# %% [markdown]
# ### Excel'e geri yazmak
#
# Sonuçlarınızı Türkçe Excel'de açacak birine `df.to_csv("tahmin.csv", sep=";", decimal=",",
# date_format="%d.%m.%Y", encoding="utf-8-sig", index=False)` ile yazın. `utf-8-sig`, dosyanın
# başına Excel'in kodlamayı tanımasını sağlayan bir im koyar. `cp1254` ise ₺ imini yazamaz.
#
# ### Etiket de bir tutarsa
#
# Kilo yerine ciroyu tahmin etseydik enflasyon etikette olurdu. O zaman etiketi `reel_tutar` ile
# çevirip modeli onunla eğitin. Tahmini liraya döndürmek için aynı, yayımlanmış endeksle çarpıp
# 100'e bölün. Hataları da reel tutarlarla karşılaştırın. Yoksa son yılın hataları, yalnızca sayılar
# büyüdüğü için ortalamaya egemen olur.
#
# ### Ölçümün söylemedikleri
#
# Tabloyu çarpanlarla ürettik ve çarpanlarla çalışan bir model kullandık. Müşterilerimiz de tam
# elimizdeki endekse göre davranıyor. Gerçek bir tabloda ikisi de böyle denk düşmez. Modele [geçmiş
# satışları](5_5_gecikme.ipynb) da vermedik. Onlar şubenin düzeyini ve fiyatın etkisini bir ölçüde
# taşıyacağı için katkılar değişebilir.
#
# `holidays`, uzak yılların dinî bayramlarını hesapla kestirir ve adlarına "(tahmini)" ekler. Yeni
# bir tatil yasalaşınca kütüphaneyi güncellemeniz gerekir. Okul tatilleri de bu takvimde yoktur.
#
# ## Sonraki Adım
#
# Bu derste her sütunu, ne işe yarayacağını bilerek ürettik. [İnceleme](6_4_inceleme.ipynb) dersinde
# yüzlerce hazır sütunla başlayacak ve hangilerinin önemli olduğunu soracağız.
#
# <!-- slaytlar
# # Soru
# - Sekiz ilde birer şubesi
# + Elinizde, Türkçe Excel'den
# - Baklavacı, satışları ve fiyat
# - Sorumuz şu
#
# # Excel'in dosyasını doğru okumak
# - Yalın bir pd.read_csv
# + Forumlarda sık önerilen
# çıktı: `for kodlama in (`
# kod: `metinler = {`
# kod: `df = pd.read_csv(yol, encoding="cp1254"`
# kod: `df["tarih"] = pd.to_datetime(df["tarih"]`
#
# # Unutulan ayar çoğu zaman hata vermez
# çıktı: `def tek_deger(`
# - İkinci satırda tutar
# + Üçüncüde tarihin noktaları
# + Sonuncuda 1 Mayıs
#
# # İl adlarını küçültmek yetmiyor
# kod: `lambda yazi: yazi.strip().lower()`
# - Python, Türkçenin kuralını
# + I harfini ı değil
# - Üstelik dosyada Urfa
# - Sekiz ilin 36 yazımı
#
# # Yazımları tek bir ada bağlamak kazandırıyor
# - Her yazımı, yalnızca eşleştirmede
# + Böylece "Şanlıurfa" da
# + Doğru adı bir sözlükten
# çıktı: `illi = degerlendir(`
#
# # Bayram, arife, köprü: karar belirsiz
# - Ramazan ve Kurban bayramları
# + Tarihlerini holidays
# çıktı: `donemlik = degerlendir(`
# - On dönemin dördüne hiç
#
# # Tatilleri tam yıllarla yeniden ölçsek?
# çıktı: `yillik = degerlendir(`
# - Aynı satırlarda kazanana kadar
# + Bu yüzden ilk karar
#
# # Hangi yılın lirası?
# - Kasada ödenen fiyata
# - Fiyat endeksi (price index)
# + Tutarı endekse bölüp
# - Endeks 200 iken
#
# # Nominal fiyat yükseliyor, reel fiyat salınıyor
# çıktı: `Şekil: İstanbul şubesinde`
#
# # Nominal yerine reel fiyat: hangi ayın endeksi?
# - 20 Mart'ın satışını
# çıktı: `reelli = degerlendir(`
# - Tahmin akşamı hesaplayabileceğimiz
#
# # Sınama yılında şube başına günlük hata
# - İlk tabloyu, tuttuğumuzu
# çıktı: `tatilli, hatalar =`
# - Tatillerin etkisini biz yerleştirdiğimiz
# + Demek ki dönemleri düşünmeden
#
# # Kural: dosya, iller, takvim, enflasyon
# - Türkçe Excel'in dosyasında
# - İl adlarını, gruplamadan
# - Tatiller için tam yılları
# - Ayın kendi endeksi sızıntıdır
# + Onu yayım takvimine
#
# # Sınıfa soru
# soru: Bir otobüs şirketi, yolcu sayısını bir ay önceden tahmin ediyor. İki aday da ölçümde
# soru: kazandırıyor: "o gün arife mi?" ve "o gün idari izin mi?" İkisini de alır mısınız?
# yanıt: Arifeyi alırız, çünkü takvim önceden bellidir. İdari izin çoğu kez birkaç hafta ya da
# yanıt: birkaç gün önce duyurulur. Yalnızca tahmin gününde duyurulmuş izinlerle yeniden ölçeriz.
# -->

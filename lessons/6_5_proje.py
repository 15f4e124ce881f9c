# %% [markdown]
# # Proje
#
# Bir kredi kuruluşunda, gelen başvurulardan hangilerinin yakından inceleneceğini seçmeniz
# isteniyor. Elinizde eski başvuruların dosyası var. Teslim edeceğiniz model, defteriniz kapalıyken,
# henüz görmediğiniz dosyalarda çalışacak.
#
# Sorumuz şu: **Ham bir dosyadan, başkasının çalıştırabileceği bir modele nasıl varılır?**
#
# Bu ders, [bitirme projesinin](6_5_proje.ipynb#bitirme-projesi) çözülmüş bir örneğidir. Sonunda bir
# boru hattını (*pipeline*) kaydedebilecek, başka yerde yükleyebilecek ve aynı puanları verdiğini
# sınayabileceksiniz.
#
# > Başvuruları Lluís Belanche derlemiş, Gaston Sanchez aktarmıştır ([kaynak, lisans ve
# > sütunlar](../book/veri.md)). Kaynak, birimleri ve tarihleri vermiyor. Kuruluşun isteğini biz
# > kurguladık.
#
# ## Dosya ve Plan
#
# Her satır bir başvurudur. Başvuru anında, `durum` etiketinin "kötü" olup olmayacağını tahmin
# edeceğiz. Öbür sütunların o anda bilindiğini varsayıyoruz. Numarası dışında her şeyi aynı olan
# satırları teke indirip sınama kümesini hemen ayıralım. Tarih de kişi numarası da olmadığı için
# rastgele bölüyoruz.

# %%
import pandas as pd
from sklearn.model_selection import RepeatedStratifiedKFold, train_test_split

from uretme_core import csv_yolu

KATEGORILER = ["konut", "sicil", "calisma"]
ham = pd.read_csv(csv_yolu("krediler"), dtype=dict.fromkeys(KATEGORILER, str))
df = ham.drop_duplicates(ham.columns.drop("basvuru"))
df = df.assign(durum=df["durum"].map({"iyi": 0, "kötü": 1}))
egitim, sinama = train_test_split(df, test_size=0.25, stratify=df["durum"], random_state=0)
print(f"{len(ham)} satır, {len(ham) - len(df)} kopya; eğitim {len(egitim)}, sınama {len(sinama)}")

# %%
print(egitim.isna().sum().loc[lambda bos: bos > 0].to_string())

# %% [markdown]
# Bu satır, her sütunun boşluklarını sayıp boşluğu olanları yazdırıyor. En çok gelir eksik. Bu
# boşluk bir ipucu olabilir. İkinci ipucu istenen tutarda: 846'lık bir mal için 800 isteyen kişi
# hemen hiç peşinat vermiyor, 1658'lik bir mal için 1000 isteyen ise epey veriyor. Tutarın fiyata
# bölümüne kredi oranı diyelim ve eğitim satırlarını bu orana göre beş dilime ayıralım.

# %%
import matplotlib.pyplot as plt

plt.rcParams.update(
    {"figure.figsize": (4, 2.8), "figure.dpi": 150, "figure.constrained_layout.use": True}
)

# %%
# Şekil: Kredi oranı büyüdükçe kötü başvuruların oranı genellikle artıyor. Geliri boş olan
# başvurularda bu oran her dilimde daha yüksek.
dilim = pd.qcut(egitim["tutar"] / egitim["fiyat"], 5, labels=False) + 1
gelir = egitim["gelir"].isna().map({True: "boş", False: "dolu"})
oranlar = egitim.groupby([dilim, gelir])["durum"].mean().unstack()
oranlar.plot(style=["s--", "o-"], xlabel="kredi oranının dilimi", ylabel="kötülerin oranı")
plt.xticks(oranlar.index)
plt.show()

# %% jupyter={"source_hidden": true} tags=["hide-input"]
assert (oranlar["boş"] > oranlar["dolu"]).all() and oranlar["dolu"].is_monotonic_increasing
assert oranlar.loc[5, "boş"] > oranlar.loc[1, "boş"] and df["durum"].notna().all()
assert {(846, 800), (1658, 1000)} <= set(zip(ham["fiyat"], ham["tutar"]))
print("Sayı olmayan sütunlar:", *egitim.select_dtypes(exclude="number"))
print(f"Eğitimde kötülerin oranı %{100 * egitim['durum'].mean():.0f}")
print(f"Varlık: ortanca {egitim['varlik'].median():.0f}, en büyük {egitim['varlik'].max():.0f}")

# %% [markdown]
# `unstack`, gelirin iki durumunu iki sütuna açıyor, `plot` da her sütunu bir çizgi yapıyor. İki
# ipucu da umut veriyor. Varlık sütununda ise birkaç dev değer var. Planımızı ölçmeden önce yazalım:
#
# - Başvuruları sıralayacağımız için ölçüt AUC. Karar öncesi çizgi, ham sütunlu lojistik regresyon.
# - Üç aday var. Kredi oranı, peşinatın azlığını gösterir. Gelirin göstergesi, doldururken silinen
#   bilgiyi korur. Para sütunlarının **yüzdelik dönüşümü** (*quantile transform*), her değerin
#   yerine eğitimdeki değerlerin ne kadarını geçtiğini yazar ve dev değerleri öbürlerine
#   yaklaştırır.
# - Adayları önce tek tek, sonra üçünü birlikte ölçecek ve [karar
#   kuralıyla](1_2_rastlanti.ipynb#karar-kuralı) seçeceğiz.
# - Yaş ile medeni durum, kazandırsalar da modele girmeyecek. Hataları 30 yaş sınırına ve evliliğe
#   göre dökeceğiz.
# - Kötü çıkma olasılığı, yani puanı yarıyı aşan başvuru incelemeye gidecek.
# - Sonucu gradyan artırmayla ve otomatik boru hatlarıyla kıyaslayacağız. Kazanç gösteren olursa ona
#   geçeceğiz.
#
# ## Adayları Ölçmek
#
# Kategorileri one-hot kodluyor, sayıların boşluklarını ortancayla dolduruyoruz. `sirala`, aday
# olarak deneyeceğimiz dönüşümdür. `remainder`, adı anılmayan bütün sütunlara uygulanacak adımdır.
# Böylece eklenen adaylar da modele ulaşır.

# %%
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, QuantileTransformer, StandardScaler

PARALAR = ["gider", "gelir", "varlik", "borc", "tutar", "fiyat"]
kodla = (OneHotEncoder(handle_unknown="ignore", sparse_output=False), KATEGORILER)
sirala = (QuantileTransformer(n_quantiles=100), PARALAR)
hazirlik = make_column_transformer(kodla, remainder=SimpleImputer(strategy="median"))
dogrusal = make_pipeline(hazirlik, StandardScaler(), LogisticRegression())

# %% [markdown]
# `degerlendir` ayarlarını bir sözlükte topluyoruz. `**ayarlar`, sözlüğün öğelerini bir fonksiyona
# adlı argümanlar olarak verir. Bütün ölçümlerimiz böylece aynı katlarda yapılacak.

# %%
import numpy as np
from sklearn.dummy import DummyClassifier

from uretme_core.kopru import degerlendir

SUTUNLAR = KATEGORILER + PARALAR + ["kidem", "vade"]
katlar = RepeatedStratifiedKFold(n_splits=5, n_repeats=2, random_state=0)
ayarlar = {"etiket": "durum", "sutunlar": SUTUNLAR, "cv": katlar, "scoring": "roc_auc"}

# %% [markdown]
# Yüzdelik dönüşümü satırlardan öğrenir, bu yüzden onu her katta yeniden eğitilecek bir dönüştürücü
# olarak veriyoruz. `n_quantiles`, öğreneceği sınırların sayısıdır.
# `verbose_feature_names_out=False` sütunların adını korur, yeni değerler de eskilerin yerine geçer.
# Gürültü sütununu NumPy'ın rastgele sayılarıyla dolduruyoruz.

# %%
adaylar = {
    "kredi oranı": lambda X: X["tutar"] / X["fiyat"],
    "gelir boş": lambda X: X["gelir"].isna().rename("gelir_bos"),
    "yüzdelik": make_column_transformer(sirala, verbose_feature_names_out=False),
    "gürültü": lambda X: np.random.default_rng(0).random(len(X)),
}
dogrusalda = degerlendir(egitim, adaylar | {"taban": DummyClassifier()}, model=dogrusal, **ayarlar)
dogrusalda

# %% [markdown]
# Ham sütunlar, hiçbir sütuna bakmayan taban çizgisinden çok daha iyi. Adaylarımızın ise üçü de
# belirsiz. Şekildeki ilişkiler gerçek olabilir, ama model tutarı, fiyatı ve öbür sütunları zaten
# görüyor. Katkı, bunların üstüne eklenendir. Ağaçta da ölçelim.

# %%
from sklearn.tree import DecisionTreeClassifier

agac = DecisionTreeClassifier(max_depth=6, min_samples_leaf=30, random_state=0)
agacta = degerlendir(egitim, adaylar, model=make_pipeline(hazirlik, agac), **ayarlar)
agacta

# %% [markdown]
# Ağaçta da kazanan yok. Plandaki lojistik regresyonla sürdürüyoruz. Planın son ölçümü
# kaldı: üçü birlikte. Onu, kazanırsa olduğu gibi teslim edebileceğimiz bir boru hattı olarak
# kuralım.
#
# ## Kod Modelle Birlikte Gider
#
# Yeni sütunları boru hattı kendisi üretmeli. Yoksa modeli kullanan kişi aynı hesabı yeniden
# yazar ve başka türlü yazabilir. Bunun için bir fonksiyon gerekiyor. Önce onu defterde tanımlayıp
# kaydetmeyi deneyelim. `joblib.dump` bir nesneyi dosyaya yazar, `joblib.load` geri okur.
#
# Defterde geri okumak bir şey kanıtlamaz, çünkü fonksiyon zaten bellektedir. Defterden habersiz,
# yeni bir Python başlatmalıyız. Çalışan her programa **süreç** (*process*) denir. `subprocess.run`
# yeni bir süreç başlatır. `sys.executable` defterin kullandığı Python, `cwd` sürecin çalışacağı
# klasör, `-c` de çalıştıracağı koddur. Dosyalarımızı, verinin durduğu geçici klasöre yazıyoruz.

# %%
import subprocess
import sys

import joblib

klasor = csv_yolu("krediler").parent


# %%
def kredi_orani(X):
    return X["tutar"] / X["fiyat"]


joblib.dump(kredi_orani, klasor / "deneme.joblib")
komut = [sys.executable, "-c", "import joblib; joblib.load('deneme.joblib')"]
deneme = subprocess.run(komut, cwd=klasor, capture_output=True, text=True)
print(deneme.stderr.splitlines()[-1].split(":")[0])  # Hatanın türü

# %% [markdown]
# Yeni süreç hata verdi. Dosyaya fonksiyonun kodu değil, yalnızca adı ve nerede tanımlandığı
# yazılmıştı. Bu fonksiyonu içeren bir boru hattı da yüklenemezdi. Bir `lambda` ise hiç
# kaydedilemez.
#
# İki çare var: yalnızca kütüphanelerin hazır adımlarını kullanmak ya da kendi kodunuzu bir
# **modüle** (*module*), yani `import` edilebilen bir `.py` dosyasına koyup modelin yanında teslim
# etmek. İkincisini yapıyoruz. Siz bu dosyayı bir düzenleyicide yazarsınız. `sys.path`, Python'ın
# modül aradığı klasörlerin listesidir.

# %%
(klasor / "kredi.py").write_text(f"""
def turet(ham):
    X = ham[{SUTUNLAR}].copy()
    X[{KATEGORILER}] = X[{KATEGORILER}].astype(object)
    return X.assign(kredi_orani=X["tutar"] / X["fiyat"], gelir_bos=X["gelir"].isna())
""")
sys.path.append(str(klasor))
from kredi import turet
from sklearn.preprocessing import FunctionTransformer

# %% [markdown]
# `write_text` metni dosyaya yazıyor, süslü parantezlerin yerine de sütun listelerimiz geliyor.
# `turet`, sütunları adlarıyla seçtiği için dosyadaki sıraları önemsizdir. pandas, bütünüyle boş bir
# sütunu sayı sanar. `astype(object)`, kategorileri bundan korur. `FunctionTransformer` bu
# fonksiyonu boru hattının ilk adımı yapar. Aşağıdaki `"passthrough"`, kalan sütunları değiştirmeden
# geçirir.

# %%
sutunlara = make_column_transformer(kodla, sirala, remainder="passthrough")
adimlar = [FunctionTransformer(turet), sutunlara, SimpleImputer(strategy="median")]
hat = make_pipeline(*adimlar, StandardScaler(), LogisticRegression())
birlikte = degerlendir(egitim, {"hat": hat}, model=dogrusal, **ayarlar)["hat"]
birlikte

# %% [markdown]
# Üçü birlikte kazanç gösteriyor ve kurala göre hattı bir bütün olarak tutuyoruz. Bu aday planda
# yazılıydı. Sonuçları gördükten sonra biri kazanana kadar birleşim deneseydik bu karara
# güvenemezdik.
#
# Yine de kazanç küçük, aralığın alt ucu
# da sıfıra değmek üzere. Başka katlarda karar belirsiz çıkabilir. Bunu rapora yazacağız.
#
# ## Otomatik Bir Rakip
#
# Bu emeğe değdi mi? skrub kütüphanesinin `tabular_pipeline` fonksiyonu, sütunların türüne bakarak
# boru hattını kendisi kurar. `"classifier"` derseniz gradyan artırma kullanır. Lojistik regresyon
# verirseniz kodlamayı, göstergeli doldurmayı ve uç değerleri bastıran bir ölçeklemeyi ekler.
# İkisini de, bizim adımlarımızı kullanan küçük bir gradyan artırmayı da aynı katlarda ölçelim.
# Karar öncesi çizgi bu kez hattımız.

# %%
from sklearn.ensemble import HistGradientBoostingClassifier
from skrub import tabular_pipeline

artirma = HistGradientBoostingClassifier(max_iter=50, max_depth=3, random_state=0)
rakipler = {
    "artırma": make_pipeline(*adimlar, artirma),
    "skrub, artırma": tabular_pipeline("classifier"),
    "skrub, lojistik": tabular_pipeline(LogisticRegression()),
}
yaris = degerlendir(egitim, rakipler, model=hat, **ayarlar)
yaris

# %% [markdown]
# Gradyan artırmanın hattımızı geçtiğini gösteremedik. skrub'ın gradyan artırması bu tabloda biraz
# geride kaldı, ama o karar da sınırda. skrub'ın lojistik regresyonu ise tek satırla bizimle hemen
# hemen aynı puana vardı. Demek ki elle ürettiğimiz sütunlar, iyi bir otomatik hazırlığın üstüne
# gösterilebilir bir şey katmadı.
#
# Hiçbir rakip kazanç göstermediği için hattımızda kalıyoruz. Ama karar öncesi çizgimiz skrub'ın
# lojistik hattı olsaydı aynı kural bizi onda bırakırdı. Kendi işinizde otomatik hattı en başta
# ölçün ve karar öncesi çizginiz yapın.
#
# ## Bir Kez Sınamak
#
# Seçimler bitti. Hattı bütün eğitim satırlarıyla eğitip sınama kümesini açıyoruz. Aralığı
# [bootstrap](3_5_boru_hatti.ipynb) ile buluyoruz: `sample`, sınama satırlarından aynı sayıda
# satırı, her çektiğini yerine koyarak çeker.

# %%
from sklearn.metrics import roc_auc_score

hat.fit(egitim[SUTUNLAR], egitim["durum"])
sinanan = sinama.assign(puan=hat.predict_proba(sinama)[:, 1])
cekilenler = [sinanan.sample(frac=1, replace=True, random_state=i) for i in range(300)]
alt, ust = np.quantile([roc_auc_score(c["durum"], c["puan"]) for c in cekilenler], [0.025, 0.975])
print(f"AUC {roc_auc_score(sinanan['durum'], sinanan['puan']):.2f}, aralık [{alt:.2f}; {ust:.2f}]")

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from scipy.stats import binomtest


def oran_bul(hatalar):
    aralik = binomtest(int(hatalar.sum()), len(hatalar)).proportion_ci(method="wilson")
    return hatalar.mean(), aralik.low, aralik.high


def fark_yaz(birinci, ikinci):
    """İki oranın farkı ve Newcombe'un aralığı, yüzde puan olarak."""
    (a, a_alt, a_ust), (b, b_alt, b_ust) = oran_bul(birinci), oran_bul(ikinci)
    asagi, yukari = np.hypot(a - a_alt, b_ust - b), np.hypot(a_ust - a, b - b_alt)
    return f"{100 * (a - b):+.1f} [{100 * (a - b - asagi):+.1f}; {100 * (a - b + yukari):+.1f}]"


genc, evli = sinanan["yas"] < 30, sinanan["medeni"] == "evli"
gruplar = {"herkes": genc | ~genc, "30 yaş altı": genc, "30 ve üstü": ~genc}
gruplar |= {"evli": evli, "öbürleri": ~evli}
isaret, kotu = sinanan["puan"] > 0.5, sinanan["durum"] == 1
dokum = pd.DataFrame(index=list(gruplar))
for hata, hatalar in {"kaçan kötü": ~isaret[kotu], "boşuna incelenen iyi": isaret[~kotu]}.items():
    grupta = {ad: hatalar[grup.loc[hatalar.index]] for ad, grup in gruplar.items()}
    dokum[hata] = [f"{h.sum()} / {len(h)}, %{100 * h.mean():.0f}" for h in grupta.values()]
    print(f"{hata.capitalize()}: fark ve aralığı, yüzde puan")
    for ad, obur in [("30 yaş altı", "30 ve üstü"), ("evli", "öbürleri")]:
        print(f"  {ad} − {obur}: {fark_yaz(grupta[ad], grupta[obur])}")
dokum

# %% [markdown]
# Sınamada AUC 0,85. Katlarda bulduğumuz puan bu sonucun aralığının içinde. Seçtiğimiz eşikte 313
# kötü başvurunun 153'ü kaçıyor, 800 iyi başvurunun 64'ü boşuna inceleniyor.
#
# Hatalar gruplara eşit dağılmıyor. Evlilerde kötü başvuruların %43'ü, öbürlerinde %59'u kaçıyor.
# İyi başvuruların boşuna incelenme oranı 30 yaşın altında %12, 30 ve üstünde %7. Bu ikinci farkın
# aralığı sıfıra çok yakın ve dört farka birden baktık. Yeni başvurularda yeniden ölçülmesi gerekir.
#
# Model yaşı da medeni durumu da görmüyor. Peki gördüğü sütunlar onların [vekili](5_8_teslim.ipynb)
# mi? Kapalı hücre, eğitim satırlarında aynı hatla bu iki özelliği tahmin ediyor.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from dataclasses import replace

from sklearn.model_selection import cross_val_score

assert alt < np.mean(birlikte.sonra) < ust
vekiller = {}
for ad, ozellik in {"30 yaş altı": egitim["yas"] < 30, "evli": egitim["medeni"] == "evli"}.items():
    vekiller[ad] = cross_val_score(hat, egitim[SUTUNLAR], ozellik, scoring="roc_auc")
    uclar = replace(birlikte, once=(0,) * 5, sonra=tuple(vekiller[ad])).aralik
    print(f"{ad}: AUC {vekiller[ad].mean():.2f}, aralık [{uclar[0]:.2f}; {uclar[1]:.2f}]")

# %% [markdown]
# Kalan sütunlardan ikisi de iyi tahmin ediliyor. İki sütunu çıkarmak, taşıdıkları bilgiyi tablodan
# silmedi. Rapora "Model yaştan bağımsızdır" yazamayız.
#
# ## Yeni Dosya, Yeni Süreç
#
# Eğitilmiş hattı, öğrendiği her şeyle birlikte kaydediyoruz. Yanına kütüphanelerin sürümlerini ve
# bir dosyayı puanlayan kısa bir program koyuyoruz. Program, kategorileri eğitimdeki gibi metin
# olarak okuyor. Yoksa "7" gibi bir kod sayı okunur ve uyarısız, görülmemiş sayılırdı.

# %%
from importlib.metadata import version

surumler = [f"{ad}=={version(ad)}" for ad in ["scikit-learn", "pandas", "numpy", "scipy", "joblib"]]
(klasor / "requirements.txt").write_text("\n".join(surumler))
(klasor / "puanla.py").write_text(f"""
import joblib, pandas as pd
yeni = pd.read_csv("yeni.csv", index_col="basvuru", dtype=dict.fromkeys({KATEGORILER}, str))
yeni["puan"] = joblib.load("hat.joblib").predict_proba(yeni)[:, 1]
yeni["puan"].to_csv("puanlar.csv")
""")
kaydedilen = joblib.dump(hat, klasor / "hat.joblib")

# %% [markdown]
# Elimizde yeni başvuru olmadığı için sınama satırlarını etiketsiz kullanacağız. Satırları
# karıştırıyor, sütunları ters çeviriyoruz. İki de zor başvuru ekliyoruz: birinin çalışma türü
# eğitimde hiç geçmiyor, öbürünün eğitimde hep dolu olan fiyatı boş. `check=True`, program hata
# verirse defteri de durdurur.

# %%
ilk = sinama.head(1)
zorlar = [ilk.assign(basvuru=-1, calisma="emekli"), ilk.assign(basvuru=-2, fiyat=np.nan)]
yeni = pd.concat([sinama, *zorlar]).drop(columns="durum").sample(frac=1, random_state=0)
yeni[yeni.columns[::-1]].to_csv(klasor / "yeni.csv", index=False)
subprocess.run([sys.executable, "puanla.py"], cwd=klasor, check=True)
gelen = pd.read_csv(klasor / "puanlar.csv", index_col="basvuru")["puan"]
assert np.allclose(gelen.loc[sinanan["basvuru"]], sinanan["puan"])
assert gelen.loc[[-1, -2]].between(0, 1).all()
print(f"{len(gelen)} başvuru puanlandı.")

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from io import StringIO

assert deneme.returncode and "kredi_orani" in deneme.stderr
assert "emekli" not in set(egitim["calisma"]) and egitim["fiyat"].notna().all()
yuklenen = joblib.load(klasor / "hat.joblib")
for tohum in range(3):
    karisik = yeni.sample(frac=1, random_state=tohum).sample(frac=1, axis=1, random_state=tohum)
    assert np.allclose(yuklenen.predict_proba(karisik)[:, 1], gelen.loc[karisik["basvuru"]])

# Tek satırlık bir dosya da, kategorilerinin hepsi boş olsa bile, aynı puanı alıyor mu?
boslu = yeni.copy().reset_index(drop=True)
boslu.loc[0, KATEGORILER] = np.nan
for i in (0, 1):
    tek = pd.read_csv(StringIO(boslu.iloc[[i]].to_csv(index=False)))
    assert np.allclose(yuklenen.predict_proba(tek)[0], hat.predict_proba(boslu)[i])

# %% [markdown]
# İlk `assert`, yeni sürecin her başvuruya defterdeki puanı verdiğini sınıyor. İkincisi, zor
# başvuruların da puan aldığını gösteriyor. Görülmemiş kategorinin one-hot sütunları sıfır kaldı,
# boş fiyat ortancayla dolduruldu. Hata çıkmaması bu iki puanın isabetli olduğunu göstermez. Kapalı
# hücre başka sıraları ve tek satırlık dosyaları da deniyor.
#
# ## İş Başında
#
# Model başka bir gün ya da başka bir yerde çalışacaksa yalnızca son adımı değil, ham satırları alan
# hattın tamamını kaydedin. Tek seferlik bir incelemede defter yeter. Teslimden önce şunlara bakın:
#
# - Yalnızca güvendiğiniz dosyayı yükleyin. `joblib.load`, dosyanın istediği her kodu sizin
#   yetkilerinizle çalıştırır.
# - Yükleyen ortamda Python'ın ve kütüphanelerin sürümleri aynı olmalı. Başka bir sürümde hat
#   yüklenmeyebilir ya da başka puanlar verebilir. `pip install -r requirements.txt`, yazdığımız
#   sürümleri kurar. Sürüm yükseltirken yeniden eğitin.
# - Modülü modelle birlikte saklayın. `kredi.py` değişirse eski model, uyarmadan yeni kodu çağırır.
# - Her yeni dosyada boşlukları ve görülmemiş kategorileri sayın.
#
# ## Özet
#
# - Planı ölçmeden önce yazdık. Üç adayın birlikte katkısı artı yönde, ama küçük çıktı. Kararlar
#   sınırdaydı ve başka katlarda değişebilir.
# - Gradyan artırmanın hattımızı geçtiğini gösteremedik. skrub'ın otomatik lojistik hattını da
#   bizimkinden ayırt edemedik.
# - Yaşı ve medeni durumu modele vermedik, ama kalan sütunlar ikisinin de vekili.
# - Defterde tanımlanan fonksiyon başka bir süreçte yüklenemez. Hattı, modülü ve sürümleri birlikte
#   teslim edin, teslimi de yeni bir süreçte sınayın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Özetteki kararlar, yukarıdaki ölçümlerle uyuşuyor mu?
KARARLAR = {
    "Üç adayın birlikte katkısı artı yönde, ama küçüktür": 0 < birlikte.ortalama < 0.02,
    "skrub'ın lojistik hattı bizimkinden ayırt edilemez": yaris["skrub, lojistik"].karar
    == "belirsiz",
    "Gradyan artırma hattı geçemez": all(
        yaris[ad].karar != "kazanç" for ad in ["artırma", "skrub, artırma"]
    ),
    "Kalan sütunlar yaşın ve medeni durumun vekilidir": all(
        v.mean() > 0.75 for v in vekiller.values()
    ),
}
assert all(KARARLAR.values())

# %% [markdown]
# ### Bitirme Projesi
#
# Sıra sizde. Kullanma hakkınız bulunan, en az birkaç yüz satırlık bir tablo ya da bir olay kaydı
# seçin. Etiket iki değerli de olabilir, bir sayı da. Kişileri tanıtan alanlar içermeyen bir kaynak
# kullanın. Böyle bir alana yine de rastlarsanız onu baştan çıkarın. Projeniz, pandas ve
# scikit-learn ile şu adımları izleyen tek bir defter ve onun yazdığı dosyalar olacak.
#
# 1. **Soruyu yazın.** Bir satır neyi anlatıyor, tahmin ne zaman yapılacak, o anda hangi alanlar
#    biliniyor? Verinin kaynağını ve lisansını belirtin.
# 2. **Okuyun.** Dosyayı `pd.read_csv` ile okuyun. Türlere, boşluklara ve kopyalara bakın.
#    Çıkardığınız satırları sayın.
# 3. **Sınama kümesini ayırın.** Model gelecekte kullanılacaksa tarihe, aynı birimin birçok satırı
#    varsa ve model yeni birimlerde kullanılacaksa gruba göre [bölün](../book/karar.md).
# 4. **Planı yazın.** Eğitim satırlarını çizin. Ölçütü, karar öncesi çizgiyi ve gerekçeleriyle en az
#    üç özniteliği ölçmeden önce belirleyin. Seçimi [karar
#    kuralıyla](1_2_rastlanti.ipynb#karar-kuralı) yapacaksınız. Adaylardan en az biri öğrenen bir
#    adım olsun. Fikir için [Öznitelik Rehberi](../book/rehber.md) sayfasına bakın.
# 5. **Ölçün ve seçin.** Adayları aynı katlarda, ağaçla ve doğrusal bir modelle ölçün. Taban
#    çizgisini ve bir gürültü sütununu da tabloya katın. Seçtiğinizi gradyan artırmayla da deneyin.
#    Bir arama yaptıysanız onu katların içinde yapın.
# 6. **Bir kez sınayın.** Sonucu aralığıyla, etiket iki değerliyse satır sayısı olarak da verin.
#    Hataları, önceden belirlediğiniz en az iki grupta, satır sayılarıyla birlikte dökün.
# 7. **Teslim edin.** Ham satırları alan boru hattını `joblib` ile kaydedin. Yanına modülünüzü ve
#    kütüphanelerin sürümlerini koyun. Etiketsiz bir dosyayı yeni bir süreçte puanlayın. Satırların
#    ve sütunların sırasının puanları değiştirmediğini, görülmemiş bir kategorinin ve bir boşluğun
#    hattı durdurmadığını sınayın. Elediğiniz adayları da öznitelik kaydına yazın.
# 8. **Bir sayfada anlatın.** Ne buldunuz, neyi gösteremediniz, sonuç kimler için geçerli? Model
#    insanlarla ilgili kararlarda kullanılacaksa hangi sütunlar korunan bir özelliğe vekil olabilir?
#
# Projenizi aşağıdaki yüz puanlık çizelgeyle değerlendirin. Her satırda iki koşul var ve her biri o
# satırın puanının yarısını getirir. Kazancın büyüklüğü puan getirmez. Bütün adayları "belirsiz"
# çıkan bir proje de tam puan alabilir.
#
# | başlık | puan | birinci koşul | ikinci koşul |
# |---|---:|---|---|
# | Soru ve veri | 10 | Soru ve tahmin anı açık. | Kaynak ve çıkarılan satırlar yazılı. |
# | Veri bölmesi | 10 | Modelin kullanımına uygun. | Sınama kümesi en sonda, bir kez açılmış. |
# | Sızıntı | 20 | Adımlar yalnızca eğitimden öğreniyor. | Her alan tahmin anında biliniyor. |
# | Öznitelikler | 20 | Üç adayın da gerekçesi var. | Beşinci adımın ölçümleri tam. |
# | Belirsizlik | 10 | Her fark aralığıyla verilmiş. | Yorumlar aralıklarla tutarlı. |
# | Teslim | 20 | Kaydedilen hat yeni süreçte sınanmış. | Kayıt ve hata dökümü verilmiş. |
# | Rapor | 10 | Defter baştan sona çalışıyor. | Bütün denemeler, sınırlar ve vekiller yazılı. |
#
# ### Bizim Raporumuz
#
# Önce [öznitelik kaydı](5_8_teslim.ipynb). Bütün sütunlar başvuru dosyasından geliyor. Başvuru
# anında bilindiklerini varsaydık, ama doğrulayamadık.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
KAYNAKLAR = {
    "kredi oranı": "tutar, fiyat",
    "gelir boş": "gelir",
    "yüzdelik": "altı para sütunu",
    "ilk üçü birlikte": "altı para sütunu",
    "gürültü": "rastgele sayı",
}
kayit = pd.DataFrame({"kaynak": KAYNAKLAR, "lojistikte katkı": "", "hatta": ""})
for ad in KAYNAKLAR:
    k = birlikte if ad == "ilk üçü birlikte" else dogrusalda[ad]
    yazi = f"{k.ortalama:+.4f} [{k.aralik[0]:+.4f}; {k.aralik[1]:+.4f}]"
    kayit.loc[ad, "lojistikte katkı"] = yazi
    kayit.loc[ad, "hatta"] = "yok" if ad == "gürültü" else "var"
kayit

# %% [markdown]
# **Ne teslim ediyoruz?** Başvuruları kötü çıkma olasılığına göre puanlayan bir lojistik regresyon.
# Dosyaları `hat.joblib`, `kredi.py`, `puanla.py` ve `requirements.txt`. Veri, MIT lisanslı
# `modeldata` paketindendir. 4454 satırdan iki kopyayı attık, 3339 satırla eğittik.
#
# **Ne bulduk?** Ayırdığımız 1113 başvuruda AUC 0,85, aralığı [0,83; 0,87]. Kötü başvuruların %49'u
# kaçıyor, iyilerin %8'i boşuna inceleniyor. İki hatanın bedelini bilmediğimiz için eşiği
# ayarlamadık.
#
# **Neyi gösteremedik?** Üç adayı ve gürültüyü iki modelde denedik. Hiçbiri tek başına kazanç
# göstermedi. Gelirin göstergesinde ancak 0,0133 kadar bir katkıyı güvenle görebilirdik. Üçü
# birlikte kıl payı kazandı, ama hangisinin gerekli olduğunu bilmiyoruz. Adayları aynı satırları
# çizerek bulduğumuz için bu kazanç iyimser de olabilir. İki gradyan artırmadan ve skrub'ın lojistik
# hattından hiçbiri hattımıza göre kazanç göstermedi. Sonuncusu daha az kodla aynı düzeye vardı.
# Ayar araması yapmadık.
#
# **Kimler için geçerli?** Bu dosyadakilere benzeyen başvurular için. Tarih olmadığından puanın
# zamanla nasıl değiştiğini ölçemedik. Etiketin nasıl verildiğini ve reddedilen başvuruların dosyada
# bulunup bulunmadığını bilmiyoruz. Sicil ya da gelir sonradan güncellendiyse sonucumuz iyimserdir.
#
# **Kimi nasıl etkiler?** Kalan sütunlar birlikte, yaşın ve medeni durumun güçlü birer vekili. Akla
# ilk kıdem, konut ve gider geliyor, ama onları tek tek ölçmedik. Evli olmayanların kötü başvuruları
# daha sık kaçtı. Gençlerin iyi başvuruları daha sık incelemeye gidiyor olabilir. Puan, bir insanın
# inceleyeceği başvuruları seçmek içindir. Kendiliğinden ret için kullanılmamalıdır.
#
# ### Kendimize Kaç Puan Veriyoruz?
#
# | başlık | puan | gerekçe |
# |---|---:|---|
# | Soru ve veri | 10 / 10 | Soru, tahmin anı, kaynak ve atılan iki kopya yazılı. |
# | Veri bölmesi | 5 / 10 | Bir kez sınadık. Ama model gelecek için ve tarihe göre bölemedik. |
# | Sızıntı | 10 / 20 | Öğrenen adımlar hatta. Alanların ne zaman bilindiği ise bir varsayım. |
# | Öznitelikler | 20 / 20 | Gerekçeler yazılı. İki model, taban, gürültü ve artırma ölçüldü. |
# | Belirsizlik | 10 / 10 | Farklar aralıklı. Sınırdaki kararların sınırda olduğu yazılı. |
# | Teslim | 20 / 20 | Hat yeni bir süreçte aynı puanları verdi. Kayıt ve döküm var. |
# | Rapor | 10 / 10 | Defter çalışıyor. Denemeler, sınırlar ve vekiller yazılı. |
# | Toplam | 85 / 100 | Yitirilen puanlar, verinin nasıl toplandığını bilmemekten geliyor. |
#
# Bu on beş puan daha çok kodla geri alınamaz. Kendi projenizde, toplayanlara soru sorabileceğiniz
# bir tablo seçin. Çizelgenin puan kırmadığı bir kusurumuz da var: otomatik hattı en sonda ölçtük.
# Onunla başlasaydık kendi modülümüze gerek kalmazdı.
#
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri yükler; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core.alistirmalar.ders_6_5 import denetle_1, denetle_2, denetle_3

# isort: split

# %% [markdown]
# ### Alıştırma 1: Sessiz bozulma
#
# Başvuru formu değişir ve "kadrolu" yerine "Kadrolu" yazılmaya başlarsa hattımız hata vermez. Bunu
# yakalayacak denetimi yazın. Fonksiyonunuz, `yeni` tablosundaki satırların ne kadarının `sutun`
# sütununda, `egitim` tablosunda hiç geçmeyen bir değer taşıdığını 0 ile 1 arasında bir sayı olarak
# versin. Boş hücreler görülmemiş sayılmasın, ama paydaya bütün satırlar girsin.

# %% tags=["alistirma"]
import pandas as pd

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("krediler"))


def gorulmemis_orani(egitim, yeni, sutun):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_1(gorulmemis_orani)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `isin` ve `notna` ile iki koşul kurup `&` ile birleştirin. `True` ve `False` değerlerinin
# ortalaması bir orandır.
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
# df = pd.read_csv(csv_yolu("krediler"))
#
#
# def gorulmemis_orani(egitim, yeni, sutun):
#     return (yeni[sutun].notna() & ~yeni[sutun].isin(egitim[sutun])).mean()
#
#
# assert gorulmemis_orani(df, df.replace("kadrolu", "Kadrolu"), "calisma") > 0.5
# denetle_1(gorulmemis_orani)
# ```
#
# Tek bir harf, başvuruların yarısından çoğunun çalışma türünü tanınmaz yapıyor. Bu denetim etiket
# istemez, bu yüzden dosyanın geldiği gün çalıştırılabilir.
#
# </details>
#
# ### Alıştırma 2: Dosyaya bağlı olmayan bir öznitelik
#
# Bir başvuranın gelirini, aynı çalışma türündekilerin ortanca gelirine bölmek istiyorsunuz. Sonuç,
# o günkü dosyada başka kimlerin bulunduğuna bağlı olmamalı. `yeni` tablosunun her satırı için bu
# oranı bir Series olarak verin. Çalışma türü boşsa ya da eğitimde geçmiyorsa eğitimdeki bütün
# gelirlerin ortancasına bölün. Geliri boş olan satır boş kalsın.

# %% tags=["alistirma"]
import pandas as pd

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("krediler"))


def goreli_gelir(egitim, yeni):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_2(goreli_gelir)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Ortancaları `groupby` ile eğitimden bulun ve `map` ile yeni satırlara taşıyın. `map`, bulamadığı
# türün yerini boş bırakır.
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
# df = pd.read_csv(csv_yolu("krediler"))
#
#
# def goreli_gelir(egitim, yeni):
#     ortancalar = egitim.groupby("calisma")["gelir"].median()
#     payda = yeni["calisma"].map(ortancalar).fillna(egitim["gelir"].median())
#     return yeni["gelir"] / payda
#
#
# denetle_2(goreli_gelir)
# ```
#
# Ortancayı yeni dosyadan alsaydık tek satırlık bir dosyada oran hep 1 çıkardı. Bu hesap satırlardan
# öğrendiği için `turet` fonksiyonuna konamaz. Onu [Kendi Verinizle](4_1_kendi_verinizle.ipynb)
# dersindeki gibi bir dönüştürücü sınıfı olarak yazar, sınıfı da `kredi.py` modülüne koyarsınız.
#
# </details>
#
# ### Alıştırma 3: Kendi özniteliğiniz
#
# Teslim ettiğimiz hattı geçmeye çalışın. Fonksiyonunuz etiketsiz başvuruları alsın ve tek bir sayı
# sütunu versin. Boşluk kalabilir, hat onu doldurur. Yaşı ve medeni durumu kullanmayın. Denetim
# yalnızca eğitim satırlarında, beş katla ölçer.

# %% tags=["alistirma"]
import pandas as pd

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("krediler"))


def ozniteligim(df):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_3(ozniteligim)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Tutarı vadeye bölünce ne bulursunuz? Aynı taksit herkese aynı ağırlıkta mı gelir?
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
# df = pd.read_csv(csv_yolu("krediler"))
#
#
# def ozniteligim(df):
#     return df["tutar"] / df["vade"] / df["gelir"]
#
#
# denetle_3(ozniteligim)
# ```
#
# Bu sütun, faiz sayılmazsa bir taksitin gelire oranıdır. Birimleri bilmediğimiz için büyüklüğünü
# yorumlayamayız, ama başvuruları yine de sıralar. Denetimde karar belirsiz çıkıyor, bu yüzden onu
# hatta eklemiyoruz. Kazansaydı bile yeni hattı sınamak için yeni satırlar gerekirdi, çünkü sınama
# kümesini açtık.
#
# </details>
#
# ## Daha Derine
#
# ### Sizin tablonuz bundan farklıysa
#
# Bu defteri kendi projenize iskelet yaparken şu dört yere bakın.
#
# - Aynı görünen satırlar, bir kafilenin odaları gibi ayrı kayıtlar da olabilir. Silmeden önce
#   `ham[ham.duplicated(keep=False)]` ile bakın. Gerçekseler tutun, ama bölmenin aynı yanında
#   bırakın.
# - Etiket bir sayıysa taban çizgisi `DummyRegressor(strategy="median")` olur. `predict_proba`
#   yerine `predict` yazın. `stratify` seçeneğini ve tabakalı katları kullanmayın.
# - CSV'den gelen tarih metindir. Onu `turet` içinde çevirin ki yeni süreçte de çevrilsin:
#   `pd.to_datetime(ham["tarih"], format="%Y-%m-%d").dt.day_of_week`. Böyle bir hattı ölçerken
#   tarihi `sutunlar` listesine de yazın.
# - Tarihe ya da gruba göre böldüyseniz sınama aralığı için satır çekmeyin. Aynı haftanın ya da aynı
#   kişinin hataları birbirine benzer ve aralık olduğundan dar çıkar. Haftaları ya da kişileri
#   çekin.
#
# Sonuncusunu metro yolcularında görelim. Tahminimiz geçen haftanın aynı günü olsun. Son yılın
# ortalama mutlak hatası için önce günleri, sonra ayları çekiyoruz.

# %%
import pandas as pd

from uretme_core import csv_yolu


def hata_araligi(hatalar, gruplar):
    ozet = hatalar.groupby(gruplar).agg(["sum", "count"])
    toplamlar = [ozet.sample(frac=1, replace=True, random_state=i).sum() for i in range(300)]
    return np.quantile([t["sum"] / t["count"] for t in toplamlar], [0.025, 0.975])


seri = pd.read_csv(csv_yolu("yolcular"), index_col="tarih", parse_dates=True)["yolcu"].sort_index()
hatalar = (seri - seri.shift(7)).abs().tail(365)
gunlerle = hata_araligi(hatalar, hatalar.index)
aylarla = hata_araligi(hatalar, hatalar.index.to_period("M"))
print("Günleri çekince:", gunlerle.round(1), "Ayları çekince:", aylarla.round(1))
assert np.ptp(aylarla) > np.ptp(gunlerle)

# %% [markdown]
# Ayları çekince aralık genişliyor. Raporunuza geniş olanı yazın.
#
# ## Sonraki Adım
#
# Dersler burada bitiyor. Bu kısımda öğrendiklerinizi [kısa sınavla](../book/sinav_6.md) yoklayın,
# sonra kendi projenize başlayın. Hangi tür sütunda neyi deneyeceğinizi [Öznitelik
# Rehberi](../book/rehber.md) tek sayfada toplar. Yeni bir sütun aklınıza geldiğinde soracaklarınız
# hep aynı olacak: Tahmin anında biliniyor mu, ayrılmış satırlarda ne kattı ve bunun ne kadarı
# rastlantı?
#
# <!-- slaytlar
# # Soru
# - Bir kredi kuruluşunda, gelen
# + Başvuru anında, durum etiketinin
# - Teslim edeceğiniz model, defteriniz
# - Sorumuz şu
#
# # İki ipucu: tutarın fiyata oranı ve boş gelir
# çıktı: `Şekil: Kredi oranı büyüdükçe`
#
# # Ölçmeden önce plan: bir ölçüt, üç aday
# - Başvuruları sıralayacağımız için
# + Karar öncesi çizgi, ham
# - Kredi oranı, peşinatın
# - Gelirin göstergesi, doldururken
# - Para sütunlarının yüzdelik
#
# # Tek tek ölçünce üç aday da belirsiz
# çıktı: `dogrusalda = degerlendir(`
#
# # Defterdeki fonksiyon yeni süreçte yüklenmiyor
# kod: `def kredi_orani(`
# kod: `joblib.dump(kredi_orani`
# kod: `komut = [`
# kod: `deneme = subprocess.run(`
# çıktı: `def kredi_orani(`
# - Dosyaya fonksiyonun kodu değil
#
# # Çare: `turet` fonksiyonunu bir modüle koymak
# kod: `adimlar = [`
# kod: `hat = make_pipeline(*adimlar`
# - Yeni sütunları boru hattı
# + Yoksa modeli kullanan kişi
#
# # Üç aday birlikte, ham sütunlara karşı
# çıktı: `birlikte = degerlendir(`
# - Üçü birlikte kazanç gösteriyor
# + Bu aday planda yazılıydı
# - Yine de kazanç küçük
#
# # Otomatik lojistik hat da aynı düzeye vardı
# çıktı: `yaris = degerlendir(`
# - Hiçbir rakip kazanç göstermediği
# + Kendi işinizde otomatik hattı
#
# # Sınamada hatalar gruplara eşit dağılmıyor
# çıktı 2: `def fark_yaz(`
# - Sınamada AUC
# + Evlilerde kötü başvuruların
#
# # Sütunu çıkarmak bilgiyi silmiyor
# - Yaşı ve medeni durumu modele
# çıktı: `vekiller = {}`
# - Rapora "Model yaştan
#
# # Teslimi yeni bir süreçte sınamak
# kod: `kaydedilen = joblib.dump(`
# kod: `subprocess.run([sys.executable, "puanla.py"]`
# kod: `gelen = pd.read_csv(`
# kod: `assert np.allclose(gelen.loc[sinanan`
# - Elimizde yeni başvuru olmadığı
# + Satırları karıştırıyor, sütunları
# - İlk assert, yeni sürecin
#
# # Kural: hattın tamamını teslim edin
# - Model başka bir gün
# - Hattı, modülü ve sürümleri
# - Yalnızca güvendiğiniz dosyayı
# - Her yeni dosyada boşlukları
#
# # Sınıfa soru
# soru: Teslimden bir ay sonra bir arkadaşınız, modüldeki kredi oranını yüzle çarpıyor.
# soru: "Kaydedilen modele dokunmadım, program da hata vermiyor" diyor. Puanlar aynı kalır mı?
# yanıt: Hayır. Kayıtta fonksiyonun yalnızca adı ve yeri vardır; eski model, uyarmadan yeni kodu
# yanıt: çağırır. Modül değişince hattı yeniden eğitir ve yeni bir süreçte sınarız.
# -->

# %% [markdown]
# # İnceleme
#
# Elinize, sütunu satırından çok olan bir tablo geçti. 252 kişi "a" sesini çıkarmış, bir yazılım da
# kayıtlardan yüzlerce ölçüm hesaplamış. Etiket (`hasta`), kişinin Parkinson hastası olup olmadığını
# söylüyor. Bu kadar sütunu tek tek çizemez, her birine çıkarma deneyi yapamazsınız.
#
# Sorumuz şu: **Yüzlerce sütundan hangileri önemli?**
#
# Dersin sonunda geniş bir tabloyu tarayıp özetleyebilecek, bir modelin hangi sütunlara dayandığını
# ölçebilecek ve ikiden çok sınıfla çalışabileceksiniz.
#
# > Kayıtları Sakar ve arkadaşları (2019), İstanbul Üniversitesi Cerrahpaşa Tıp Fakültesi'nde
# > toplamıştır ([kaynak ve lisans](../book/veri.md)). Sütunlar İngilizce adlarını taşır. Burada
# > kuracağımız model bir tanı aracı değildir.
#
# Sütunlara bakmadan önce sınama kümesini (*test kümesi*) ayırıyoruz.

# %%
import pandas as pd
from sklearn.model_selection import train_test_split

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("sesler"))
calisma, sinama = train_test_split(df, test_size=0.2, stratify=df["hasta"], random_state=0)
X, y = calisma.drop(columns="hasta"), calisma["hasta"]
print(X.shape, y.groupby(X["gender"]).mean().round(2).to_dict())

# %% [markdown]
# Elimizde 201 satır ve 751 sütun var. Hasta oranı, `gender` sütunundaki iki cinsiyetin birinde
# 0,67, öbüründe 0,83. Ses cinsiyete göre de değiştiği için bir sütun, yalnızca cinsiyeti ele
# vererek önemli görünebilir. Bu dersteki ölçümler o iki durumu birbirinden ayırmaz.
#
# ## Karşılıklı Bilgi
#
# [Öznitelik Seçimi](3_3_oznitelik_secimi.ipynb#sütunlara-tek-tek-bakmak) dersindeki korelasyon
# süzgeci bir sütunu kaçırmıştı. Sütun iki olağan abonede 0, iki şüphelide −8 ve 8 idi. Korelasyonu
# sıfırdı, oysa değerini öğrenen biri etiketi de öğreniyordu.
#
# **Karşılıklı bilgi** (*mutual information*), bir sütunu öğrenmenin etiketteki belirsizliği ne
# kadar azalttığını ölçer. İlişkinin düz bir çizgi olmasını istemez. `mutual_info_score` onu, değer
# çiftlerini sayarak hesaplar.

# %%
from sklearn.metrics import mutual_info_score

for sutun in ([0, 0, -8, 8], [0, 0, 0, 8], [0, 8, 0, 8]):
    print(sutun, round(mutual_info_score(sutun, [0, 0, 1, 1]), 2))

# %% [markdown]
# İlk sütun belirsizliğin tamamını gideriyor. Aldığı 0,69, iki eşit sınıfta alınabilecek en yüksek
# puandır. İkincisi yalnızca bir aboneyi ele veriyor. Üçüncüsünde hangi değeri görürseniz görün,
# etiket hâlâ yazı turadır.
#
# Ses ölçümlerinde aynı değer pek yinelenmediği için saymak işe yaramaz. `mutual_info_classif`,
# değerleri birbirine yakın satırların etiketlerine bakarak her sütun için bir kestirim yapar.

# %%
from sklearn.feature_selection import mutual_info_classif

bilgi = pd.Series(mutual_info_classif(X, y, random_state=0), index=X.columns)
ilkler = pd.DataFrame({"bilgi": bilgi, "korelasyon": X.corrwith(y)}).nlargest(5, "bilgi")
ilkler.round(2)

# %% [markdown]
# `corrwith`, her sütunun etiketle korelasyonunu verir. İlk beşten ikisinin korelasyonu zayıf, yani
# korelasyon süzgeci onları öne çıkarmazdı. Ama puanlar birbirine çok yakın ve 201 satırdan
# kestirildi. 751 denemenin en iyileri arasında şansı yaver gidenler de olur. Bu listeyi bir sonuç
# değil, önce bakılacak sütunlar sayın.
#
# ## Karıştırılmış Etiketle Deneme
#
# Akla gelen ilk iş, en iyi yirmi sütunu alıp çapraz doğrulamaya vermektir. Bu yolun ne kadar
# yanıltacağını kendi tablonuzda görebilirsiniz. `sample(frac=1)` etiketleri karıştırır, `to_numpy`
# de satır adlarını atar. Artık öğrenilecek bir şey yoktur ve AUC yarıma yakın çıkmalıdır.
#
# Karşılıklı bilgiyi her katta hesaplamak yavaş olduğundan, buradan sonra `SelectKBest` adımının
# hazır korelasyon süzgecini kullanacağız. Önce yanlış yolu, beş ayrı karıştırmayla deneyelim.

# %%
from sklearn.feature_selection import SelectKBest
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

lojistik = make_pipeline(StandardScaler(), LogisticRegression(max_iter=1000))
sahteler = [y.sample(frac=1, random_state=tohum).to_numpy() for tohum in range(5)]
disarida = []
for sahte in sahteler:
    secilmis = SelectKBest(k=20).fit_transform(X, sahte)  # Yanlış: bütün etiketleri görüyor.
    disarida.append(cross_val_score(lojistik, secilmis, sahte, scoring="roc_auc").mean())
print(pd.Series(disarida).round(2).tolist())

# %% [markdown]
# Anlamsız etiketleri tahmin edebiliyor gibiyiz. Bu, [Boru
# Hattı](3_5_boru_hatti.ipynb#önce-hazırlayıp-sonra-bölersek) dersindeki sızıntıdır: seçim, ayrılmış
# katların etiketlerini de gördü. Süzgeci boru hattının (*pipeline*) içine alalım.

# %%
suzgecli = make_pipeline(SelectKBest(k=20), lojistik)
iceride = [cross_val_score(suzgecli, X.to_numpy(), s, scoring="roc_auc").mean() for s in sahteler]
print(pd.Series(iceride).round(2).tolist())

# %% [markdown]
# Puanlar artık yarımın iki yanına dağılıyor. Geniş bir tabloda ölçüm düzeninize güvenmeden önce onu
# böyle deneyin.
#
# ## Seçmek Yerine Özetlemek
#
# Sütunların birçoğu birbirine benziyorsa onları birleştirebiliriz. **Temel bileşen analizi**
# (*principal component analysis*, PCA), satırların en çok yayıldığı yönü bulur. Her satırın bu
# yöndeki konumu yeni bir sütun olur ve birinci **bileşen** (*component*) adını alır. İkinci
# bileşen, ona dik yönler içinde yayılımı en büyük olandır.
#
# Bunu, ses şiddetindeki titremeyi (*shimmer*) ölçen iki sütunda görelim. PCA birime duyarlı olduğu
# için önce ölçekliyoruz. `components_` bulunan yönleri tutar. `scatter` her satır için bir nokta,
# `axline` iki noktadan geçen doğruyu çizer. `legend` çizgilerin adlarını yazar.

# %%
# Şekil: Ölçeklenmiş iki ses ölçümü, çapraz duran dar bir bulut oluşturuyor. Birinci bileşenin yönü
# bulut boyunca uzanıyor, ikincisininki onu dik kesiyor.
import matplotlib.pyplot as plt
from sklearn.decomposition import PCA

plt.rcParams.update(
    {"figure.figsize": (4, 2.8), "figure.dpi": 150, "figure.constrained_layout.use": True}
)
ikili = StandardScaler().fit_transform(X[["locShimmer", "apq11Shimmer"]])
pca = PCA().fit(ikili)
fig, ax = plt.subplots()
ax.scatter(ikili[:, 0], ikili[:, 1], s=8, alpha=0.5)
ax.axline((0, 0), pca.components_[0], color="black", label="1. bileşen")
ax.axline((0, 0), pca.components_[1], color="black", linestyle="--", label="2. bileşen")
ax.set(xlabel="ölçekli locShimmer", ylabel="ölçekli apq11Shimmer", aspect="equal")
fig.legend(loc="outside upper center", ncols=2)
plt.show()

# %% jupyter={"source_hidden": true} tags=["hide-input"]
assert pca.explained_variance_ratio_[0] > 0.9
assert abs(abs(pca.components_[0]) - 0.5**0.5).max() < 1e-6
assert pca.components_[0].prod() > 0 and abs(pca.components_[0] @ pca.components_[1]) < 1e-9

# %% [markdown]
# Her nokta bir kişi. Bir kişinin kesiksiz çizgi boyunca nerede durduğunu bilirseniz iki ölçümünü de
# aşağı yukarı bilirsiniz. Burada birinci bileşen, iki sütunun eşit ağırlıklı toplamı, ikincisi de
# farkıdır. Ölçekli değerleri 1 ve −1 olan birinin birinci bileşeni sıfır çıkar. Yalnızca o bileşeni
# tutarsak bu kişiyi ortalama birinden ayıramayız.
#
# Yayılımı varyansla, yani standart sapmanın karesiyle ölçeriz. `explained_variance_ratio_`, toplam
# varyansın ne kadarının hangi bileşende olduğunu söyler. Aynı hesabı bütün tabloda da yapalım.

# %%
ozet = PCA(20, svd_solver="full").fit(StandardScaler().fit_transform(X))
print(f"2 sütundan 1 bileşen: %{100 * pca.explained_variance_ratio_[0]:.0f}")
print(f"751 sütundan 20 bileşen: %{100 * ozet.explained_variance_ratio_.sum():.0f}")

# %% [markdown]
# Yirmi bileşen, varyansın %71 kadarını taşıyor. (`svd_solver="full"`, yaklaşık hesap yerine tam
# hesabı seçer.) Ama PCA etikete bakmaz. Koruduğu yayılımın hastalıkla ilgili olup olmadığını
# ölçmemiz gerekir.
#
# ## Rastgele Orman
#
# Bir yol da bütün sütunları modele bırakmaktır. **Rastgele orman** (*random forest*), birçok derin
# ağacın tahminlerinin ortalamasını alır. Her ağaç, satırlardan yerine koyarak çekilmiş başka bir
# örnekle eğitilir ve her düğümde rastgele seçilmiş bazı sütunlara bakar. Ağaçlar ayrı ayrı yerlerde
# yanıldığı için ortalamaları tek bir ağaçtan daha az oynar. `n_estimators` ağaç sayısıdır.
#
# En yalın yol, yirmi sütunla yetinen süzgeçtir. Bileşenler de orman da 751 ölçümün hepsini ister.
# Bu yüzden karar öncesi çizgimiz süzgeç. Yirmi sayısını baştan belirledik, başkasını denemedik.
# `degerlendir` fonksiyonuna bu kez aday olarak yeni sütunlar değil, iki model veriyoruz.

# %%
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import RepeatedStratifiedKFold

from uretme_core.kopru import degerlendir

orman = RandomForestClassifier(n_estimators=50, random_state=0)
bilesenli = make_pipeline(StandardScaler(), PCA(20, svd_solver="full"), LogisticRegression())
adaylar = {"20 bileşen": bilesenli, "orman": orman}
katlar = RepeatedStratifiedKFold(n_splits=5, n_repeats=3, random_state=0)
sonuc = degerlendir(calisma, adaylar, etiket="hasta", model=suzgecli, cv=katlar, scoring="roc_auc")
sonuc

# %% [markdown]
# İki karar da belirsiz. [Karar kuralı](1_2_rastlanti.ipynb#karar-kuralı) gereği süzgeçte kalıyoruz.
# Bu, üç yolun denk olduğunu göstermez. Son nota göre bu kadar az satırla, ormanın ancak 0,0776 ya
# da daha büyük bir katkısını güvenle görebilirdik.
#
# ## İkiden Çok Sınıf
#
# Bir modelin içine bakmayı önce küçük bir tabloda öğrenelim. [Palmer
# penguenlerinin](4_1_kendi_verinizle.ipynb) türünü dört ölçüden tahmin edeceğiz. Üç tür olduğu için
# bu bir **çok sınıflı sınıflandırmadır** (*multiclass classification*). Kod değişmez:
# `predict_proba` her türe bir sütun açar, `predict` en olası türü verir. Bu tabloda seçim
# yapmayacağımız için tek bir doğrulama kümesi ayırıyoruz.

# %%
kuslar = pd.read_csv(csv_yolu("penguenler")).dropna(subset="kanat")
K, tur = kuslar[["gaga_boyu", "gaga_derinligi", "kanat", "kutle"]], kuslar["tur"]
K_egitim, K_dog, tur_egitim, tur_dog = train_test_split(K, tur, stratify=tur, random_state=0)
tahmin = orman.fit(K_egitim, tur_egitim).predict(K_dog)
pd.crosstab(tur_dog, tahmin, rownames=["gerçek"], colnames=["tahmin"])

# %% [markdown]
# Karışıklık matrisi artık üçe üç. Köşegenin dışı, hangi türün hangisiyle karıştığını gösteriyor.
# Tek yanlış, Chinstrap sanılan bir Adelie.
#
# Tek bir pozitif sınıf kalmadığından her türün kendi duyarlılığı vardır. Bunların ortalamasına
# **dengeli doğruluk** (*balanced accuracy*) denir. Az görülen tür de bu ortalamada öbürleri kadar
# ağırlık taşır. Hep aynı türü söyleyen taban çizgisi üçte bir alır.
#
# ## Permütasyon Önemi
#
# Orman hangi ölçüye dayanıyor? Doğrulama kümesinde bir sütunun değerlerini kuşlar arasında
# karıştıralım ve modeli yeniden eğitmeden puanlayalım. Puandaki düşüş, o sütunun **permütasyon
# önemidir** (*permutation importance*). `permutation_importance` bunu her sütun için beş kez yapar.
# Düşüşlerin ortalaması `importances_mean` içindedir.
#
# Deneyi bir kez de gaga boyunun santimetre ve inç cinsinden kopyalarını ekleyerek yapacağız.

# %%
from sklearn.inspection import permutation_importance

kopyali = K.assign(gaga_cm=K["gaga_boyu"] / 10, gaga_inc=K["gaga_boyu"] / 25.4)
onemler = {}
for ad, tablo in {"dört sütun": K, "kopyalarla": kopyali}.items():
    orman.fit(tablo.loc[K_egitim.index], tur_egitim)
    olcum = permutation_importance(
        orman, tablo.loc[K_dog.index], tur_dog, scoring="balanced_accuracy", random_state=0
    )
    onemler[ad] = pd.Series(olcum.importances_mean, index=tablo.columns)
pd.DataFrame(onemler).loc[kopyali.columns].round(2)

# %% [markdown]
# Dört sütunlu orman en çok gaga boyuna dayanıyor: onu karıştırınca dengeli doğruluk 0,34 düşüyor.
# (Kopyalar o modelde olmadığı için yerleri boş.) Kopyalar eklenince aynı sütunun önemi 0,00
# çıkıyor. Kopyaların önemini buna ekleseniz de ilk sayının çok altında kalırsınız. Yalnızca bu
# ikinci ölçümü gören biri, gaga boyunun gereksiz olduğunu sanırdı.
#
# Oysa bilgi yerinde duruyor. Ağaçlar onu üç ayrı sütundan okuyor. Biri karıştırılınca öbür ikisini
# kullanan ağaçlar doğru yanıt vermeyi sürdürüyor. [Çıkarma
# deneyini](3_3_oznitelik_secimi.ipynb#sütunları-birer-birer-çıkarmak) yanıltan yinelenen bilgi, bu
# ölçümü de yanıltıyor.
#
# Çare, benzer sütunları birlikte karıştırmaktır. Aşağıdaki fonksiyon, verilen sütunların hepsini
# aynı yeni sıraya sokuyor. `get_scorer`, bir ölçütün adını, modeli puanlayan bir fonksiyona
# çevirir. Fonksiyonu, en son eğittiğimiz kopyalı ormanda deniyoruz.

# %%
from sklearn.metrics import get_scorer


def ortak_onem(model, X, y, sutunlar, olcut, tekrar=5):
    puanla, karisik, puanlar = get_scorer(olcut), X.copy(), []
    for tohum in range(tekrar):
        karisik.loc[:, sutunlar] = X[sutunlar].sample(frac=1, random_state=tohum).to_numpy()
        puanlar.append(puanla(model, karisik, y))
    return puanla(model, X, y) - sum(puanlar) / tekrar


gagalar = ["gaga_boyu", "gaga_cm", "gaga_inc"]
ucu = ortak_onem(orman, kopyali.loc[K_dog.index], tur_dog, gagalar, "balanced_accuracy")
print(round(ucu, 2))

# %% [markdown]
# Üçü birlikte karıştırılınca düşüş 0,32 oluyor. Gaga boyunun önemi yeniden görünüyor.
#
# ## Seslere Dönelim
#
# Ses tablosunda benzer sütunlar hazır geliyor. Adları, onları hesaplayan yöntemi söylüyor: `tqwt`
# ailesi sesi frekans bantlarına ayırır, MFCC ailesi tınısını özetler. `filter`, adı bir kalıba
# (`regex`) uyan sütunları seçer. Kalıptaki `|`, "ya da" demektir. Adında `delta` ya da `Log_energy`
# geçen sütunlar da MFCC ailesindendir. Bu iki aileyi ve karşılıklı bilginin birincisini (`idxmax`)
# beş katın her birinde karıştıralım. `split` her katın satır konumlarını verir, `iloc` da o
# konumlardaki satırları alır.

# %%
aileler = {"birinci sütun": [bilgi.idxmax()], "tqwt": X.filter(regex="tqwt").columns}
aileler["MFCC"] = X.filter(regex="MFCC|delta|Log_energy").columns
dususler = pd.DataFrame(columns=list(aileler), dtype=float)
for kat, (egitim, ayrilan) in enumerate(list(katlar.split(X, y))[:5], start=1):
    orman.fit(X.iloc[egitim], y.iloc[egitim])
    for ad, aile in aileler.items():
        dususler.loc[kat, ad] = ortak_onem(orman, X.iloc[ayrilan], y.iloc[ayrilan], aile, "roc_auc")
dususler.rename_axis("kat").round(3)

# %% [markdown]
# Karşılıklı bilginin birincisini karıştırmak, ormanın AUC'sini neredeyse hiç değiştirmiyor. Bu,
# sütunun bilgi taşımadığını göstermez, çünkü ormanın dayanabileceği yüzlerce başka sütun var.
# `tqwt` ailesini karıştırmak ise her katta büyük bir düşüşe yol açıyor. MFCC ailesinin düşüşü daha
# küçük. Ancak `tqwt` ailesi, sütunların yarısından çoğunu oluşturuyor, yani ağaçların karşısına da
# daha sık çıkıyor. Tablo bu ormanın neye dayandığını gösterir. O aile olmadan eğitilen bir ormanın
# ne kadar başarılı olacağını söylemez.
#
# Seçimimiz bitti. Tuttuğumuz süzgeçli modeli eğitip sınama kümesini bir kez açıyoruz.

# %%
puan = get_scorer("roc_auc")(suzgecli.fit(X, y), sinama[X.columns], sinama["hasta"])
print(f"Sınamada AUC: {puan:.2f}")

# %% jupyter={"source_hidden": true} tags=["hide-input"]
import numpy as np

olasilik = suzgecli.predict_proba(sinama[X.columns])[:, 1]
hastalar, saglamlar = olasilik[sinama["hasta"] == 1], olasilik[sinama["hasta"] == 0]
zar, cekilenler = np.random.RandomState(0), []
for _ in range(1000):
    ciftler = zar.choice(hastalar, (len(hastalar), 1)) > zar.choice(saglamlar, len(saglamlar))
    cekilenler.append(ciftler.mean())
alt, ust = np.quantile(cekilenler, [0.025, 0.975])
print(f"%95 aralık: [{alt:.2f}; {ust:.2f}]")
assert len(saglamlar) == 13 and alt < puan < ust and ust - alt > 0.15
assert (ilkler["korelasyon"].abs() < 0.25).sum() == 2 and (tahmin != tur_dog).sum() == 1
assert dususler["tqwt"].min() > 0.05 > dususler["birinci sütun"].abs().max()
assert dususler["tqwt"].mean() > dususler["MFCC"].mean() and len(aileler["tqwt"]) > 751 / 2

# %% [markdown]
# AUC 0,84. Kapalı hücrenin [bootstrap](3_5_boru_hatti.ipynb#tek-bir-sınamanın-aralığı) ile bulduğu
# aralık geniş, çünkü sınamada yalnızca 13 sağlıklı kişi var. Kayıtların hepsi aynı yerde alındığı
# için başka bir hastanede ne çıkacağını da bilmiyoruz.
#
# ## İş Başında
#
# Bu araçlar ayrı sorulara yanıt verir. Karşılıklı bilgi bir sütunun tek başına ne söylediğine, PCA
# sütunların ne kadar örtüştüğüne, permütasyon önemi de eğitilmiş bir modelin neye dayandığına
# bakar. Hiçbiri neden sonuç ilişkisi göstermez.
#
# - Seçimi de PCA'yı da boru hattına koyun. Düzeni karıştırılmış etiketle deneyin.
# - Korelasyonun kaçıracağı ilişkiler bekliyorsanız `SelectKBest(mutual_info_classif, k=20)` adımını
#   da aday yapın. Biz onun katkısını ölçmedik.
# - Daha az ölçüm toplamak ya da sütunları adlarıyla anlatmak istiyorsanız PCA kullanmayın.
# - Önemi ayrılmış satırlarda, benzer sütunları birlikte karıştırarak ölçün. Ormanın hazır
#   `feature_importances_` değerleri eğitim satırlarından gelir ve ezberi de önem sayar.
# - Bir sütunu atmaya önemine bakarak değil, modeli onsuz yeniden eğitip ölçerek karar verin.
#
# ## Özet
#
# - Karşılıklı bilgi, korelasyonun kaçırdığı ilişkileri de görebilir. O da sütunlara tek tek bakar.
# - Karıştırılmış etiketlerde, katların dışında yapılan seçim iyimser sonuç verdi. Katların içinde
#   AUC yarıma yakın kaldı.
# - PCA, benzer sütunları etikete bakmadan özetler. Yirmi bileşen de orman da süzgecin yirmi
#   sütununa göre kazanç göstermedi. Süzgeci tuttuk.
# - İkiden çok sınıfta karışıklık matrisine ve her sınıfın duyarlılığına bakın.
# - Kopyaları eklenince gaga boyunun permütasyon önemi düştü. Seslerde de orman, karşılıklı bilginin
#   birincisinden çok `tqwt` ailesine dayanıyordu. Benzer sütunları birlikte karıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Özetteki kararlar, yukarıdaki ölçümlerle uyuşuyor mu?
KARARLAR = {
    "Karıştırılmış etiketle, katların dışında seçmek iyimser sonuç verir": (
        pd.Series(disarida).mean() > max(0.6, pd.Series(iceride).mean() + 0.05)
    ),
    "Katların içinde seçince AUC yarıma yakın kalır": abs(pd.Series(iceride).mean() - 0.5) < 0.08,
    "Yirmi bileşen süzgece göre kazanç göstermez": sonuc["20 bileşen"].karar != "kazanç",
    "Orman süzgece göre kazanç göstermez": sonuc["orman"].karar != "kazanç",
    "Kopyaları, gaga boyunun permütasyon önemini düşürür": (
        onemler["kopyalarla"]["gaga_boyu"] < min(onemler["dört sütun"]["gaga_boyu"], ucu) / 2
    ),
    "Orman, karşılıklı bilginin birincisinden çok tqwt ailesine dayanır": (
        dususler["tqwt"].mean() > dususler["birinci sütun"].mean() + 0.05
    ),
}
assert all(KARARLAR.values())

# %% [markdown]
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri yükler; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core.alistirmalar.ders_6_4 import denetle_1, denetle_2, denetle_3

# isort: split

# %% [markdown]
# ### Alıştırma 1: Kaç bileşen?
#
# `bilesen_sayisi(X, oran)` fonksiyonunu yazın. Fonksiyon `X` tablosunun sütunlarını ölçeklesin ve
# varyansın en az `oran` kadarını taşımak için kaç bileşen gerektiğini versin. Ses tablosunda
# varyansın onda dokuzu için kaç bileşen gerekiyor?

# %% tags=["alistirma"]
import pandas as pd
from sklearn.decomposition import PCA
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("sesler"))
calisma, sinama = train_test_split(df, test_size=0.2, stratify=df["hasta"], random_state=0)


def bilesen_sayisi(X, oran):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_1(bilesen_sayisi)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Sayı verilmeyen `PCA()` bütün bileşenleri hesaplar. Bir dizinin `cumsum` metodu, her konuma oraya
# kadarki değerlerin toplamını yazar. Toplamların kaçı `oran` değerinin altında kalıyor?
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# import pandas as pd
# from sklearn.decomposition import PCA
# from sklearn.model_selection import train_test_split
# from sklearn.preprocessing import StandardScaler
#
# from uretme_core import csv_yolu
#
# df = pd.read_csv(csv_yolu("sesler"))
# calisma, sinama = train_test_split(df, test_size=0.2, stratify=df["hasta"], random_state=0)
#
#
# def bilesen_sayisi(X, oran):
#     pca = PCA().fit(StandardScaler().fit_transform(X))
#     return (pca.explained_variance_ratio_.cumsum() < oran).sum() + 1
#
#
# assert bilesen_sayisi(calisma.drop(columns="hasta"), 0.9) == 65
# denetle_1(bilesen_sayisi)
# ```
#
# 65 bileşen gerekiyor. `PCA(0.9)` yazarsanız scikit-learn bu sayıyı kendisi bulur. Ama varyansın
# onda dokuzunu korumak, etiket hakkındaki bilginin onda dokuzunu korumak demek değildir. Bir model
# için bileşen sayısını çapraz doğrulamayla seçin.
#
# </details>
#
# ### Alıştırma 2: Her türün duyarlılığı
#
# Başlangıç hücresi her kuşa, adasında en sık görülen türü yazıyor. `duyarliliklar` fonksiyonunu
# yazın. Fonksiyon, `tur` ve `tahmin` sütunları olan bir tablodan her türün duyarlılığını
# hesaplasın. Sonuç, satır adları türler olan bir Series olsun. Hiç tahmin edilmeyen bir tür de
# sonuçta bulunsun.

# %% tags=["alistirma"]
import pandas as pd

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("penguenler"))
df["tahmin"] = df["ada"].map({"Biscoe": "Gentoo", "Dream": "Chinstrap", "Torgersen": "Adelie"})


def duyarliliklar(df):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_2(duyarliliklar)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Önce her kuş için tahminin doğru olup olmadığını bulun. `True` ve `False` değerlerinin ortalaması,
# doğruların oranıdır. Bu ortalamayı hangi sütunun gruplarında almalısınız?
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
# df = pd.read_csv(csv_yolu("penguenler"))
# df["tahmin"] = df["ada"].map({"Biscoe": "Gentoo", "Dream": "Chinstrap", "Torgersen": "Adelie"})
#
#
# def duyarliliklar(df):
#     dogru = df["tur"] == df["tahmin"]
#     return dogru.groupby(df["tur"]).mean()
#
#
# assert duyarliliklar(df).round(2).to_dict() == {"Adelie": 0.34, "Chinstrap": 1, "Gentoo": 1}
# denetle_2(duyarliliklar)
# ```
#
# Kural iki türün bütün kuşlarını buluyor, üç adada da yaşayan Adelie'lerin ise yalnızca üçte
# birini. Tek bir ortalama bu farkı göstermezdi. scikit-learn'deki `classification_report`, her
# sınıfın duyarlılığını ve kesinliğini birlikte yazar.
#
# </details>
#
# ### Alıştırma 3: Kendi özetiniz
#
# Bir aileyi PCA olmadan, anlamı belli tek bir sütunla da özetleyebilirsiniz. Lojistik regresyon bu
# kez yalnızca `gender`, `PPE`, `DFA` ve `RPDE` sütunlarını görüyor. Fonksiyonunuza bu dördü ile
# adında `MFCC` ya da `delta` geçen sütunlar verilecek. Onlardan, her kişi için tek bir sayı üretin.
# Denetim, katkısını sınama kümesine dokunmadan ölçecek.

# %% tags=["alistirma"]
import pandas as pd

from uretme_core import csv_yolu

adlar = pd.read_csv(csv_yolu("sesler"), nrows=0).filter(regex="MFCC|delta").columns
print(adlar[::20].tolist())  # Yirmi sütunda bir örnek


def ozetim(X):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_3(ozetim)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `mean_` ile başlayan sütunlar bir ölçümün kayıt boyunca ortalamasını, `std_` ile başlayanlar ne
# kadar oynadığını gösterir. `delta`, bir andan sonrakine değişimdir. Sesi sabit tutamamak
# hangilerine yansır? `mean(axis=1)`, her satırın kendi ortalamasını alır.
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
# adlar = pd.read_csv(csv_yolu("sesler"), nrows=0).filter(regex="MFCC|delta").columns
#
#
# def ozetim(X):
#     return X.filter(regex="std_.*delta").mean(axis=1)
#
#
# denetle_3(ozetim)
# ```
#
# Bu, olası yanıtlardan yalnızca biri. Kalıp, adında önce `std_`, sonra `delta` geçen sütunları
# seçer. Ortalamaları, tınının ne kadar oynadığını tek bir sayıyla söyler. Katkı artı çıkıyor, ama
# aralık sıfırı içeriyor. Karar belirsiz olduğu için sütunu almıyoruz. Aralığın alt ucu sıfıra yakın
# olduğundan, benzer bir özetle karar kazanca dönebilir. Kazanç çıkana kadar özet denerseniz iyimser
# sonuç alırsınız. Aileyi de aynı satırlara bakarak seçtiğimizi unutmayın.
#
# </details>
#
# ## Sonraki Adım
#
# Artık bir modelin neye dayandığını da sorabiliyoruz. [Proje](6_5_proje.ipynb) dersinde ham
# dosyadan başlayıp kaydedilmiş bir modele ve raporuna kadar bütün yolu yürüyeceğiz.
#
# <!-- slaytlar
# # Soru
# - 252 kişi
# + Etiket (hasta), kişinin
# - Bu kadar sütunu tek
# - Sorumuz şu
#
# # Sütun, etiketi ne kadar ele veriyor?
# - Karşılıklı bilgi (mutual information)
# kod: `for sutun in ([0, 0, -8, 8]`
# çıktı: `for sutun in ([0, 0, -8, 8]`
# - İlk sütun belirsizliğin tamamını
# - Karşılıklı bilgi, korelasyonun kaçırdığı
#
# # Karıştırılmış etiketle AUC yarım çıkmalı
# kod: `for sahte in sahteler:`
# çıktı: `for sahte in sahteler:`
# - Anlamsız etiketleri tahmin
# + Bu, Boru Hattı dersindeki
#
# # Süzgeç boru hattına girince sızıntı bitiyor
# kod: `suzgecli = make_pipeline(`
# kod: `iceride = [`
# çıktı: `suzgecli = make_pipeline(`
# - Puanlar artık yarımın
#
# # Seçmek yerine özetlemek
# - Temel bileşen analizi
# + Her satırın bu yöndeki
# - Yirmi bileşen, varyansın
# - PCA, benzer sütunları etikete
#
# # İki benzer sütun, tek bir yön
# çıktı: `Şekil: Ölçeklenmiş iki ses`
#
# # Seçmek mi, özetlemek mi, hepsini vermek mi?
# - Rastgele orman (random forest)
# çıktı: `sonuc = degerlendir(`
# - Yirmi bileşen de orman
# + Süzgeci tuttuk
#
# # Küçük bir tabloda orman: üç sınıf
# - Palmer penguenlerinin türünü
# çıktı: `pd.crosstab(tur_dog`
# - Tek bir pozitif sınıf
# + Bunların ortalamasına
#
# # Permütasyon önemi: model neye dayanıyor?
# - Doğrulama kümesinde bir sütunun
# + Puandaki düşüş, o sütunun
# - Deneyi bir kez de
#
# # Kopyaları, gaga boyunun önemini gizliyor
# çıktı: `kopyali = K.assign(`
# - Çare, benzer sütunları birlikte
# + Üçü birlikte karıştırılınca
#
# # Seslerde karıştırınca AUC ne kadar düşüyor?
# çıktı: `aileler = {`
# - Seslerde de orman, karşılıklı
# - Tablo bu ormanın neye
# + O aile olmadan eğitilen
#
# # Kural: geniş tabloda ölçümü de denetleyin
# - Seçimi de PCA'yı da
# + Düzeni karıştırılmış etiketle
# - Önemi ayrılmış satırlarda
# - Bir sütunu atmaya önemine
#
# # Sınıfa soru
# soru: Bir laboratuvar, beş yüz ölçümü yirmi bileşene indirmiş ve puanı düşmemiş. Müdür,
# soru: "Öyleyse artık yirmi ölçüm yeter" diyor. Haklı mı? Masrafı azaltmak için ne önerirsiniz?
# yanıt: Hayır. Bileşenleri hesaplamak için ölçümlerin hepsi gerekir. Yirmi sütun seçen bir
# yanıt: süzgeci boru hattına koyar, modeli o sütunlarla yeniden eğitip ölçeriz.
# -->

# %% [markdown]
# # Taban Çizgisi
#
# Bir su idaresinde çalıştığınızı düşünün. Bazı abonelerin sayacı bozuk ya da kurcalanmış olabilir,
# ama denetim ekibi her kapıyı çalamaz. Geçmiş denetimlerden bir model çıkarıp ekibi şüpheli
# abonelere göndermek istiyorsunuz.
#
# [Önceki derste](0_1_ilk_kazanc.ipynb) ölçmeyi kütüphaneye bırakmıştık. Şimdi bu işi adım adım
# kendimiz yapacağız. Sorumuz şu: **Veriden öğrenen bir model, hiçbir şeye bakmadan "kimse şüpheli
# değil" demekten daha mı iyidir?** Dersin sonunda küçük bir modeli okuyabilecek, onu görmediği
# satırlarda ölçebilecek ve doğruları saymanın neyi gizlediğini gösterebileceksiniz.
#
# ## Abone Tablosu
#
# Kitabın ilk üç kısmında çoğunlukla bu tabloyla çalışacağız.

# %%
from uretme_core import aboneler, goster

veri = aboneler()
goster(veri)

# %% [markdown]
# 1260 satırın her biri bir abonedir. Tablo kurgusaldır, satırlarını [bir program
# üretir](../book/veri.md). Program, örneğin yüksek tüketimi şüpheyle ilişkilendirir. Ama sonuca
# rastlantı da kattığı için hiçbir model her aboneyi bilemez.
#
# Bu kez etiket bir miktar değil, bir evet ya da hayır. `supheli` sütunu, abone denetimde şüpheli
# bulunduysa 1, olağan bulunduysa 0 değerini alır. Öbür on bir sütun özniteliklerdir:
#
# | öznitelik | anlamı |
# |---|---|
# | `ort_tuketim` | Sayaç okumalarının ortalaması (m³) |
# | `oynaklik` | En büyük ve en küçük okumanın farkı (m³) |
# | `hane` | Hanedeki kişi sayısı |
# | `memnuniyet` | 1 ile 5 arasında bir puan |
# | `donem` | Okuma sayısı |
# | `sifir_okuma` | Okumalardan biri sıfırsa 1 |
# | `b_` ile başlayanlar | Abone o bölgedeyse 1 |
#
# ## Neden Satır Ayırırız?
#
# Bir öğrenciyi derste çözdüğü sorularla sınarsanız konuyu anladığını mı, yanıtları ezberlediğini mi
# ayırt edemezsiniz. Model için de böyledir. Bu yüzden satırları karıştırır, bir kısmını modelden
# saklarız. Buna **veri bölmesi** (*data split*) denir.

# %%
from uretme_core import bol

bolme = bol(veri)
goster(bolme)

# %% [markdown]
# - Model **eğitim kümesinden** (*training set*) öğrenir. Bunlar derste çözülen sorulardır.
# - Fikirlerimizi **doğrulama kümesinde** (*validation set*) ölçer, seçimlerimizi ona göre yaparız.
#   Bu, deneme sınavıdır.
# - **Sınama kümesi** (*test set*, test kümesi) asıl sınavdır. Bütün seçimler bitene kadar bekler.
#
# Son ikisine **ayrılmış küme** (*held-out set*) denir. Bu derste doğrulama kümesini kullanacağız.
# `bol(veri)` hep aynı bölmeyi verir, bu yüzden sizin sayılarınız da buradakilerle aynı çıkar.
# Kitabın iki ilkesi var:
#
# > Veride yapılan bir değişikliğin değeri, ayrılmış satırlarda ölçülen yararı kadardır. Öğrenilecek
# > her şey yalnızca eğitim satırlarından öğrenilir.
#
# ## Hiçbir Şeye Bakmayan Model
#
# En basit model, herkese eğitimde en sık gördüğü etiketi söyler. Bizim tablomuzda bu, "kimse
# şüpheli değil" demektir. Bu modele **taban çizgisi** (*baseline*) diyoruz. Kütüphanedeki adı
# `cogunluk`.
#
# Modeli puanlamak için bir ölçüt gerekir. İlk ölçütümüz **doğruluk** (*accuracy*): doğru bilinen
# satırların bütün satırlara oranı. `olc`, modeli eğitim kümesinde eğitir. Sonra doğruluğunu hem
# orada hem de `kume` ile seçtiğimiz ayrılmış kümede ölçer.

# %%
from uretme_core import cogunluk, olc

taban = olc(bolme, kume="dogrulama", model=cogunluk())
goster(taban)

# %% [markdown]
# Doğrulamadaki 252 abonenin 205'i olağan, 47'si şüpheli. Taban çizgisi tek bir şüpheli bulmadan 205
# aboneyi doğru biliyor. Doğruluğu 205/252, yani 0,8135. Hiçbir şey bilmeyen bir model de yüksek bir
# puan alabiliyor. Bu yüzden bir doğruluk değeri duyduğunuzda ilk sorunuz "Taban çizgisi kaç?"
# olsun.
#
# ## Ağacın Kendisi
#
# Şimdi özniteliklere bakan bir model kuralım. **Karar ağacı** (*decision tree*), "Oynaklık 10'dan
# küçük mü?" gibi sorularla aboneleri gruplara ayırır. Soruları kendisi bulur: eğitim satırlarında
# birçok soru dener ve şüphelileri olağan abonelerden en iyi ayıranı seçer. Sonra oluşan iki grupta
# aynı işi yineler.
#
# Art arda sorabileceği en çok soru sayısı, ağacın **derinliğidir** (*depth*). Derinliği 2 olan bir
# ağacı `egit` metoduyla eğitelim ve içine bakalım.

# %%
from uretme_core import agac

kucuk_agac = agac(derinlik=2).egit(bolme.egitim)
print(kucuk_agac)

# %% [markdown]
# Çıktının her satırı bir abone grubudur ve `oran`, o gruptaki şüphelilerin oranıdır. En üstteki
# `kök`, eğitimdeki 756 abonenin hepsidir. Ağaç onları önce oynaklığa göre ikiye ayırmış, sonra iki
# gruba ayrı birer soru sormuş. Artık bölünmeyen, en içerideki dört gruba **yaprak** (*leaf*) denir.
#
# Yeni bir aboneyi ağaçta birlikte yürütelim. Oynaklığı 15 olsun ve doğuda otursun:
#
# 1. Oynaklığı 11,69'dan küçük mü? Hayır. Öyleyse 245 satırlık gruba geçeriz.
# 2. Doğuda mı oturuyor? Evet, `b_dogu` değeri 1. Son satırdaki yaprağa varırız.
#
# O yaprakta oran 0,65. Ağaç bu sayıyı, abonenin şüpheli olma olasılığı olarak verir: "Buna benzeyen
# yüz aboneden 65'i şüpheli çıkar." Olasılık yarıdan büyükse ağacın tahmini "şüpheli" olur. Siz de
# oynaklığı 5, ortalama tüketimi 12 olan bir aboneyi yürütün. Oranı 0,04 olan yaprağa varmalısınız.
#
# Kitapta derinliği 6 olan ağacı kullanacak, ona dersin ağacı diyeceğiz. Önceki derste betonun
# dayanımını tahmin eden de böyle bir ağaçtı. Onun yapraklarında oran yerine ortalama dayanım
# yazıyordu. Dersin ağacı taban çizgisini geçiyor mu?

# %%
olcum = olc(bolme, kume="dogrulama", model=agac(derinlik=6))
goster(olcum)

# %% [markdown]
# Ağaç eğitimde taban çizgisinin önünde, ama o satırları zaten görmüştü. Doğrulamada ise 0,7897 ile
# *geride*: taban çizgisinden altı abone eksik biliyor. Öyleyse hiçbir şey öğrenmedi mi?
#
# ## Doğruluğun Gizledikleri
#
# Ağacın kimlere şüpheli dediğine bakalım.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import Tablo, sekil

gosterilenler = [etiket for etiket, p in zip(olcum.etiketler, olcum.olasiliklar) if p > 0.5]
supheli_orani = sum(olcum.etiketler) / len(olcum.etiketler)
print(f"Ağacın şüpheli dediği abone: {len(gosterilenler)}")
print(f"Bunlardan gerçekten şüpheli olan: {sum(gosterilenler)}")
print(f"Rastgele seçilen o kadar abonede beklenen: {supheli_orani * len(gosterilenler):.0f}")

# %% [markdown]
# Ağaç 40 kapı gösteriyor ve 17'sinde haklı çıkıyor. Doğruluğa bakarsak ağaç zarardadır: taban
# çizgisinin kaçırdığı 17 aboneyi bilmiş, ama onun bildiği 23 abonede yanılmıştır. Altı abonelik
# fark buradan geliyor.
#
# Oysa denetim ekibi bu sonuca sevinirdi. Rastgele 40 kapı çalsa yedi kadar şüpheli bulacaktı.
# Ekibin asıl istediği, hangi kapıdan başlayacağını söyleyen bir listedir. Aboneleri ağacın verdiği
# olasılığa göre, büyükten küçüğe dizelim ve listede aşağı indikçe bulunan şüphelileri sayalım.
# Taban çizgisi herkese aynı olasılığı verdiği için onunla kapıları ancak rastgele seçebiliriz.
#
# *Şekille oynayın* düğmesine basıp çalınan kapı sayısını değiştirin. Şüphelilerin yarısını bulmak
# için kaç kapı gerekiyor?

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Olasılığı eşit olan aboneler, doğrulama kümesindeki karışık sıralarıyla kalır.
liste = sorted(zip(olcum.olasiliklar, olcum.etiketler), key=lambda abone: -abone[0])
YATAY, DIKEY = "çalınan kapı", "bulunan şüpheli"
egriler, secilen = [], []
for kapi in [*range(0, 250, 10), 252]:
    bulunan, beklenen = sum(etiket for _, etiket in liste[:kapi]), supheli_orani * kapi
    yazi = (
        f"{kapi} kapı: ağacın listesiyle {bulunan} şüpheli bulunuyor. "
        f"Rastgele seçimle {beklenen:.0f} kadar bulunurdu."
    )
    for ad, sayi in [("ağacın listesi", bulunan), ("taban çizgisi", beklenen)]:
        egriler.append({YATAY: kapi, DIKEY: sayi, "model": ad})
        secilen.append(egriler[-1] | {"kapı": kapi, "yazı": yazi})
(
    sekil.dikey(secilen[::2], x=YATAY)
    + sekil.cizgi(egriler, YATAY, DIKEY, renk="model", noktali=False)
    + sekil.nokta(secilen, YATAY, DIKEY, renk="model", boy=130)
).sun(
    alt="Çalınan kapı sayısına göre bulunan şüpheliler. Taban çizgisi düz bir çizgiyle yükseliyor. "
    "Ağacın eğrisi başta çok daha dik yükseliyor. Bütün kapılar çalınınca ikisi 47 şüphelide "
    "buluşuyor.",
    oynat={"kapı": 40},
    yazi="yazı",
)

# %% [markdown]
# Ağaç, şüphelileri listenin başına doğru taşımış. **AUC**, bir listenin ne kadar iyi sıralandığını
# tek bir sayıyla söyler. Bir şüpheli ile bir olağan aboneden oluşan bütün çiftlere bakarız. AUC, bu
# çiftlerin ne kadarında şüphelinin önde olduğudur. Olasılıkları eşit olan çift yarım sayılır.
#
# Dört abonelik bir liste şüpheli, olağan, şüpheli, olağan diye sıralansın. İlk şüpheli iki olağanın
# da önündedir, ikincisi yalnızca birinin. Dört çiftin üçü doğru sıralandığı için AUC 3/4 olur.
# `auc` fonksiyonu da aynı sonucu verir. Olasılıkları değiştirip AUC'yi 1 yapmayı deneyin.

# %%
from uretme_core import auc

etiketler = [1, 0, 1, 0]
olasiliklar = [0.9, 0.7, 0.4, 0.2]
auc(etiketler, olasiliklar)

# %% [markdown]
# Kusursuz bir listenin AUC'si 1'dir. Herkese aynı olasılığı veren taban çizgisi tam 1/2 alır. Şimdi
# `olc` fonksiyonundan doğruluk yerine AUC isteyelim.

# %%
agac_auc = olc(bolme, kume="dogrulama", model=agac(derinlik=6), olcut=auc)
goster(agac_auc)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
assert auc([1, 0, 1, 0], [0.9, 0.7, 0.4, 0.2]) == 3 / 4
assert auc(taban.etiketler, taban.olasiliklar) == 1 / 2
print(f"Doğrulamada ağacın doğru sıraladığı çiftler: {Tablo.yaz(agac_auc.ayrilmis, '.0%')}")

# %% [markdown]
# Ağaç, hiç görmediği abonelerde çiftlerin %75'ini doğru sıralıyor. Taban çizgisi ise yazı tura
# atmaktan farksız. Demek ki ağaç, doğruluğun göstermediği bir şey öğrenmiş. Yola ağaçla devam
# ediyoruz.
#
# ## Bunun Ne Kadarı Rastlantı?
#
# Doğrulama kümesine hangi abonelerin düşeceğini bir karıştırma belirledi. Başka bir karıştırma
# başka bir sonuç verebilirdi. `bol(veri, tekrar=1)`, `bol(veri, tekrar=2)` gibi her çağrı, aynı
# satırları başka türlü dağıtır.
#
# Kapalı hücre, iki modeli böyle elli bölmede baştan eğitip ölçüyor. Sınama satırları da karışıyor,
# ama burada bir seçim yapmıyoruz. Yalnızca sonucun ne kadar oynadığına bakıyoruz.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import dogruluk

farklar, noktalar = {"doğruluk": [], "AUC": []}, []
for tekrar in range(1, 51):
    yeni_bolme = bol(veri, tekrar=tekrar)
    t = olc(yeni_bolme, kume="dogrulama", model=cogunluk())
    a = olc(yeni_bolme, kume="dogrulama", model=agac(derinlik=6))
    for ad, olcut in [("doğruluk", dogruluk), ("AUC", auc)]:
        fark = olcut(a.etiketler, a.olasiliklar) - olcut(t.etiketler, t.olasiliklar)
        farklar[ad].append(fark)
        noktalar.append({"veri bölmesi": tekrar, "ağaç eksi taban çizgisi": fark, "ölçüt": ad})
(
    sekil.yatay(0) + sekil.nokta(noktalar, "veri bölmesi", "ağaç eksi taban çizgisi", renk="ölçüt")
).sun(
    alt="Elli veri bölmesinde ağacın taban çizgisinden farkı. Doğrulukta noktalar sıfır çizgisinin "
    "iki yanına dağılıyor. AUC'de hepsi çizginin üstünde."
)
for ad, olculenler in farklar.items():
    onde, geride = sum(f > 0 for f in olculenler), sum(f < 0 for f in olculenler)
    print(f"{ad}: ağaç {onde} bölmede önde, {geride} bölmede geride")

# %% [markdown]
# Her nokta bir bölmedir ve sıfırın üstündeki noktalarda ağaç öndedir. Doğrulukta ağaç 21 bölmede
# önde, 26 bölmede geride, kalan üçünde berabere. Az önceki altı abonelik fark, bu oynamanın içinde
# kayboluyor.
#
# AUC'de ise ağaç elli bölmenin hepsinde, açık arayla önde. Doğrulamada gördüğümüz üstünlük o
# bölmeye özgü değilmiş. Sorumuzun yanıtı evet: ekibe bir öncelik listesi gerekiyorsa ağaç, taban
# çizgisinden iyidir.
#
# ## İş Başında
#
# Her modeli ayrılmış satırlarda, taban çizgisinin yanında ölçün. Biz farklarını göstermek için iki
# ölçüte de baktık, ama siz ölçütü sonuçları görmeden, işinize göre seçin. Her yanlış tahminin
# bedeli aynıysa doğruluk, bir öncelik listesi gerekiyorsa AUC uygundur.
#
# İş yerinde modeller için çoğunlukla *scikit-learn* kütüphanesi kullanılır. Aşağıdaki hücreler
# sayfada değil, [kendi bilgisayarınızda ya da Colab'da](../book/kurulum.md) çalışır. Önce pandas
# ile etiketi tanıyalım.

# %%
import pandas as pd

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("aboneler"))
sayilar = df["supheli"].value_counts().to_dict()
oynaklar = df[df["oynaklik"] >= 12]
oran = oynaklar["supheli"].mean()
print(f"Etiketler: {sayilar}. Oynak abonelerde şüpheli oranı: {oran:.2f}")

# %% [markdown]
# `value_counts` her değerin kaç kez geçtiğini sayar, `to_dict` sonucu bir sözlüğe çevirir. Köşeli
# paranteze bir koşul yazınca yalnızca koşulu sağlayan satırlar kalır. `mean` ortalamayı verir.
# Sıfır ve birlerden oluşan bir sütunun ortalaması, birlerin oranıdır.
#
# Şimdi satırları ayıralım. `train_test_split` tabloyu karıştırıp ikiye böler, bu yüzden üç küme
# için iki kez çağrılır. `test_size`, ikinci parçaya düşecek satırların oranıdır. `random_state`,
# karıştırmanın her çalıştırmada aynı çıkmasını sağlar. Dosyada başka sütunlar da bulunduğu için on
# bir özniteliği adlarıyla seçiyoruz. Özniteliklere `X`, etikete `y` demek gelenektir.

# %%
from sklearn.model_selection import train_test_split

calisma, sinama = train_test_split(df, test_size=0.2, random_state=0)
egitim, dogrulama = train_test_split(calisma, test_size=0.25, random_state=0)
sutunlar = ["ort_tuketim", "oynaklik", "hane", "memnuniyet", "donem", "sifir_okuma"]
sutunlar += ["b_kuzey", "b_guney", "b_dogu", "b_bati", "b_merkez"]
X_egitim, y_egitim = egitim[sutunlar], egitim["supheli"]
X_dogrulama, y_dogrulama = dogrulama[sutunlar], dogrulama["supheli"]

# %% [markdown]
# `DummyClassifier` taban çizgisi, `DecisionTreeClassifier` karar ağacıdır. Dersin ağacındaki gibi
# derinliği 6 ile sınırlıyor, her yaprakta en az iki satır istiyoruz. `fit` modeli eğitir, `score`
# doğruluğunu verir. `predict_proba(...)[:, 1]` her abonenin şüpheli olma olasılığını,
# `roc_auc_score` da bu olasılıkların AUC'sini hesaplar.

# %%
from sklearn.dummy import DummyClassifier
from sklearn.metrics import roc_auc_score
from sklearn.tree import DecisionTreeClassifier

karar_agaci = DecisionTreeClassifier(max_depth=6, min_samples_leaf=2, random_state=0)
for ad, model in [("taban çizgisi", DummyClassifier()), ("ağaç", karar_agaci)]:
    model.fit(X_egitim, y_egitim)
    puan = model.score(X_dogrulama, y_dogrulama)
    siralama = roc_auc_score(y_dogrulama, model.predict_proba(X_dogrulama)[:, 1])
    print(f"{ad}: doğruluk {puan:.2f}, AUC {siralama:.2f}")

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Aynı satırlar ve aynı model verilince olc da aynı puanları buluyor mu?
from uretme_core import Bolme

ayni_satirlar = Bolme(veri.al(egitim.index.tolist()), veri.al(dogrulama.index.tolist()))
bizim = olc(ayni_satirlar, kume="dogrulama", model=karar_agaci)
assert abs(bizim.ayrilmis - puan) < 1e-9
assert abs(auc(bizim.etiketler, bizim.olasiliklar) - siralama) < 1e-9

# %% [markdown]
# Sayılar bizimkilerden biraz farklı, çünkü scikit-learn satırları başka türlü karıştırır ve ağacı
# kurarken daha çok soru dener. Bu bölmede ağaç doğrulukta da az farkla önde. Büyük fark yine
# AUC'de.
#
# ## Özet
#
# - Bir model, öğrenirken görmediği satırlarda ölçülür. Eğitim kümesi öğrenmek, doğrulama kümesi
#   seçmek, sınama kümesi son ölçüm içindir.
# - Bir puan, taban çizgisinin yanında anlam kazanır. Kimseye şüpheli demeyen model bile beş
#   aboneden dördünü doğru biliyor.
# - Karar ağacı, sorularla satırları yapraklara ayırır ve her yaprağın şüpheli oranını olasılık
#   olarak verir.
# - Doğrulukta ağaç, kimi bölmede taban çizgisinin önünde, kimi bölmede gerisinde kalıyor.
# - AUC, sıralamayı ölçer. Bu ölçütte ağaç, taban çizgisini elli bölmenin hepsinde geçiyor.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Özetteki kararlar, yukarıdaki ölçümlerle uyuşuyor mu?
KARARLAR = {
    "Doğrulukta ağaç kimi bölmede taban çizgisinin önünde, kimi bölmede gerisindedir": (
        min(farklar["doğruluk"]) < 0 < max(farklar["doğruluk"])
    ),
    "AUC'de ağaç taban çizgisini her bölmede geçer": min(farklar["AUC"]) > 0,
}
assert all(KARARLAR.values())

# %% [markdown]
# ## Alıştırmalar
#
# Alıştırmalar [önceki dersteki](0_1_ilk_kazanc.ipynb#alıştırmalar) gibi işler. Kimi çözümlerde
# `assert` satırları göreceksiniz. Böyle bir satır, koşulu doğruysa sessizce geçer, yanlışsa hata
# verir. Metinde söylenenleri böyle sınıyoruz.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core.alistirmalar.ders_1_1 import denetle_1, denetle_2, denetle_3, denetle_4

# %% [markdown]
# ### Alıştırma 1: Kâğıt Üzerinde Gini
#
# Ağaç, sorularını *Gini kazancına* bakarak seçer. Şüpheli oranı $p$ olan bir grubun *safsızlığı*,
# yani ne kadar karışık olduğu, $2p(1-p)$ ile ölçülür. Bir sorunun kazancı, baştaki safsızlıktan iki
# yanın ortalama safsızlığını çıkararak bulunur. Ortalamada her yan, abone sayısı kadar sayılır.
# Çözülmüş bir örnek [Daha Derine](1_1_taban_cizgisi.ipynb#elle-bir-soru-seçmek) bölümünde var.
#
# Bir grupta 20 abone var, 8'i şüpheli. Bir soru bunları ikiye ayırıyor: evet diyen 12 abonenin
# 2'si, hayır diyen 8 abonenin 6'sı şüpheli. Sorunun Gini kazancını hesaplayın. Sonucu en az üç
# ondalık basamakla ya da doğrudan işlemin kendisini yazın. Python'da ondalık ayırıcı noktadır.

# %% tags=["alistirma"]
yanit = None

denetle_1(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Üç safsızlık gerekiyor: bütün grubunki ve iki yanınki. Ortalamada evet yanı 12, hayır yanı 8 kez
# sayılır.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# basta = 2 * (8 / 20) * (12 / 20)
# evette = 2 * (2 / 12) * (10 / 12)
# hayirda = 2 * (6 / 8) * (2 / 8)
# yanit = basta - (12 * evette + 8 * hayirda) / 20
#
# denetle_1(yanit)
# ```
#
# Yanları abone sayısı kadar saymasaydık, birkaç satırlık saf bir yan yüzlerce satırlık karışık bir
# yan kadar ağır basar, ağaç da kenardan birkaç satır koparan soruları yeğlerdi.
#
# </details>
#
# ### Alıştırma 2: Kökten Yaprağa
#
# Derste bir aboneyi ağaçta elle yürüttük. Şimdi aynı işi yapan ve varılan yaprağın oranını veren
# fonksiyonu yazın. `satir` abonedir ve sözlük gibi okunur: `satir["hane"]`.
#
# Ağaçtaki her gruba *düğüm* denir. `dugum`, başlangıçta en üstteki düğüm, yani köktür. Bir düğümün
# sorusu, `dugum.sutun` sütununu `dugum.esik` sayısıyla karşılaştırır. Değeri bu eşikten küçük olan
# abone `dugum.sol`, ötekiler `dugum.sag` düğümüne gider. Şüpheli oranı `dugum.oran` alanındadır.
# Yapraklarda `dugum.sutun` değeri `None` olur.


# %% tags=["alistirma"]
def olasilik_ver(dugum, satir):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_2(olasilik_ver)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Bir `while` döngüsünde `satir[dugum.sutun]` değerini `dugum.esik` ile karşılaştırın ve `dugum`
# değişkenine iki daldan birini atayın.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def olasilik_ver(dugum, satir):
#     while dugum.sutun is not None:
#         if satir[dugum.sutun] < dugum.esik:
#             dugum = dugum.sol
#         else:
#             dugum = dugum.sag
#     return dugum.oran
#
#
# denetle_2(olasilik_ver)
# ```
#
# Denetim, fonksiyonunuzu dersin ağacında ve 252 doğrulama abonesinin hepsinde deniyor. Eğitilmiş
# bir ağaçla tahmin yapmak bu birkaç satırdan ibarettir.
#
# </details>
#
# ### Alıştırma 3: Hataların Bedeli
#
# Her denetim, sonucu ne olursa olsun 1 birime mal olsun. Yakalanan her şüpheli de idareye 4 birim
# getirsin. Şimdiye dek olasılığı yarıdan büyük olanlara şüpheli dedik, ama bu sınırı
# değiştirebiliriz. Olasılığı `esik` değerinden büyük olan aboneler denetlendiğinde elde kalan net
# getiriyi veren fonksiyonu yazın. İki liste, abonelerin gerçek etiketlerini ve ağacın onlara
# verdiği olasılıkları aynı sırayla tutar.
#
# Sonra fonksiyonu, doğrulama kümesinin listeleri olan `olcum.etiketler` ve `olcum.olasiliklar` ile,
# `0.5` ve `0.25` eşiklerinde deneyin. Taban çizgisinin getirisi nedir?


# %% tags=["alistirma"]
def net_getiri(etiketler, olasiliklar, esik):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_3(net_getiri)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# İki listeyi birlikte dolaşın: `for etiket, olasilik in zip(etiketler, olasiliklar)`. Denetlenen
# her abone için 1 çıkarın. Etiketi 1 ise ayrıca 4 ekleyin.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def net_getiri(etiketler, olasiliklar, esik):
#     getiri = 0
#     for etiket, olasilik in zip(etiketler, olasiliklar):
#         if olasilik > esik:
#             getiri += 4 * etiket - 1
#     return getiri
#
#
# olcum = olc(bol(aboneler()), kume="dogrulama", model=agac(derinlik=6))
# assert net_getiri(olcum.etiketler, olcum.olasiliklar, 0.5) == 28
# assert net_getiri(olcum.etiketler, olcum.olasiliklar, 0.25) == 38
# denetle_3(net_getiri)
# ```
#
# Taban çizgisinin herkese verdiği 0,22 iki eşiğin de altındadır. Kimse denetlenmez ve getiri sıfır
# olur. Doğrulukta onun gerisinde kalan ağaç, aynı satırlarda `0.5` eşiğiyle 28, `0.25` eşiğiyle 38
# birim getiriyor. Hataların bedeli değişince modellerin sırası da değişebilir. Bu sayılar tek bir
# veri bölmesinden geldiği için hangi eşiğin daha iyi olduğunu henüz göstermez.
#
# </details>
#
# ### Alıştırma 4: pandas ile Taban Çizgisi
#
# Taban çizgisini bu kez hazır bir model kullanmadan, pandas ile ölçün. Fonksiyonunuz iki DataFrame
# alsın. `supheli` sütununda en sık geçen etiketi `egitim` tablosundan öğrensin ve herkese bu
# etiketi söylemenin `dogrulama` tablosundaki doğruluğunu versin. Denetim, şüphelilerin çoğunlukta
# olduğu tabloları da deneyecek.

# %% tags=["alistirma"]
import pandas as pd
from sklearn.model_selection import train_test_split

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("aboneler"))
calisma, sinama = train_test_split(df, test_size=0.2, random_state=0)
egitim, dogrulama = train_test_split(calisma, test_size=0.25, random_state=0)


def taban_dogrulugu(egitim, dogrulama):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_4(taban_dogrulugu)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Eğitimde `supheli` sütununun ortalaması yarıdan büyükse en sık etiket 1'dir. Doğrulamada o etiketi
# taşıyan satırları bir koşulla seçin. `len`, bir DataFrame'in satır sayısını verir.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# import pandas as pd
# from sklearn.model_selection import train_test_split
#
# from uretme_core import csv_yolu
#
# df = pd.read_csv(csv_yolu("aboneler"))
# calisma, sinama = train_test_split(df, test_size=0.2, random_state=0)
# egitim, dogrulama = train_test_split(calisma, test_size=0.25, random_state=0)
#
#
# def taban_dogrulugu(egitim, dogrulama):
#     tahmin = 1 if egitim["supheli"].mean() > 0.5 else 0
#     bilinenler = dogrulama[dogrulama["supheli"] == tahmin]
#     return len(bilinenler) / len(dogrulama)
#
#
# assert round(taban_dogrulugu(egitim, dogrulama), 2) == 0.78
# denetle_4(taban_dogrulugu)
# ```
#
# Sonuç, tarifteki `DummyClassifier` modelinin doğruluğuyla aynıdır. Bu en basit model bile bir şey
# öğrenir ve onu yalnızca eğitim satırlarından öğrenmelidir. En sık etiketi
# `egitim["supheli"].value_counts().idxmax()` ile de bulabilirsiniz.
#
# </details>
#
# ## Daha Derine
#
# Bu bölüm her derste isteğe bağlıdır. İlk okuyuşta atlayabilirsiniz.
#
# ### Elle bir soru seçmek
#
# Ağaçtaki her gruba **düğüm** (*node*), ilkine **kök** (*root*) denir. Her soru bir sütunu bir
# **eşikle** (*threshold*) karşılaştırır ve düğümü ikiye ayırır. Buna **düğüm bölmesi** (*node
# split*) diyoruz. Peki ağaç, hangi sorunun iyi olduğunu nereden bilir?
#
# İyi bir soru şüphelileri bir yanda, olağanları öbür yanda toplar. Bir gruptaki şüpheli oranı $p$
# ise grubun ne kadar karışık olduğunu **Gini safsızlığı** (*Gini impurity*), yani $2p(1-p)$ ölçer.
# Bu sayı herkesin etiketi aynıyken sıfırdır, grup yarı yarıyayken en büyük değerini alır.
#
# Dördü şüpheli olan on abone düşünün. Safsızlık 2 × 4/10 × 6/10, yani 48/100 olur. Bir soru bunları
# beşer kişilik iki yana ayırsın ve şüphelilerin hepsi aynı yana düşsün. O yanın safsızlığı 32/100,
# öbürününki sıfırdır. Her yanı abone sayısı kadar sayarak ortalama alırsak 16/100 kalır. Aradaki
# 32/100, sorunun **Gini kazancıdır** (*Gini gain*). Aynı hesabı Python'a yaptıralım. `zip`, iki
# listenin aynı sıradaki değerlerini eşler.


# %%
def gini(etiketler):
    p = sum(etiketler) / len(etiketler)
    return 2 * p * (1 - p)


def gini_kazanci(degerler, etiketler, esik):
    evet, hayir = [], []
    for deger, etiket in zip(degerler, etiketler):
        if deger < esik:
            evet.append(etiket)
        else:
            hayir.append(etiket)
    kalan = (len(evet) * gini(evet) + len(hayir) * gini(hayir)) / len(etiketler)
    return gini(etiketler) - kalan


oynakliklar = [1, 3, 5, 7, 9, 11, 13, 15, 17, 19]
supheliler = [0, 0, 0, 0, 0, 1, 0, 1, 1, 1]
for esik in [4, 8, 10, 12, 16]:
    print(f"eşik {esik}: kazanç {gini_kazanci(oynakliklar, supheliler, esik):.2f}")

# %% [markdown]
# Elle hesapladığımız soru, eşiği 10 olandır ve kazancı en büyük olan da odur. Dersin ağacı her
# düğümde, her sütun için en çok dokuz eşik dener ve kazancı en büyük soruyu seçer. scikit-learn'ün
# ağacı bütün eşikleri dener.
#
# ### İki tür hata
#
# Aynı etiketi taşıyan satırlar bir **sınıf** (*class*) oluşturur. Tıp testlerindeki gibi, aranan
# sınıfa *pozitif* denir. Olağan bir aboneye şüpheli demek **yanlış pozitif** (*false positive*),
# yani boş bir denetimdir. Bir şüpheliyi kaçırmak **yanlış negatiftir** (*false negative*). Doğruluk
# ikisini birlikte, **karışıklık matrisi** (*confusion matrix*) ayrı ayrı sayar.

# %%
from uretme_core import karisiklik

goster(karisiklik(olcum.etiketler, olcum.olasiliklar))

# %% [markdown]
# Satırlar gerçek etiketi, sütunlar ağacın tahminini gösterir. Bu sayılardan iki ölçüt daha çıkar:
#
# - **Kesinlik** (*precision*): Şüpheli dediklerimizin ne kadarı gerçekten şüpheli? 17/40.
# - **Duyarlılık** (*recall*): Gerçek şüphelilerin ne kadarını yakaladık? 17/47.
#
# Yani ağaç, taban çizgisini geçse de bu bölmede şüphelilerin çoğunu kaçırıyor. Bu ölçütlere
# [Dengesizlik](2_4_dengesizlik.ipynb) dersinde döneceğiz.
#
# AUC'nin adı da bu iki hatadan gelir. Listede aşağı inerken olağanların denetlenen oranını yatay,
# şüphelilerin yakalanan oranını düşey eksene çizerseniz, dersteki şekle benzeyen ROC eğrisini elde
# edersiniz. **ROC eğrisi altındaki alan** (*area under the ROC curve*), çiftleri sayarak bulduğumuz
# orana eşittir.
#
# ### Ezberleyen bir model
#
# Eğitimdeki puanın neden bir şey kanıtlamadığını en açık biçimde ezberci bir model gösterir. Bu
# model, eğitimdeki abonelerin numaralarını ve etiketlerini bir sözlüğe yazıyor. Tanımadığı aboneye
# de 0 diyor.

# %%
ezber = {}
for satir in bolme.egitim:
    ezber[satir["no"]] = satir["supheli"]

for ad, kume in [("Eğitimde", bolme.egitim), ("Doğrulamada", bolme.dogrulama)]:
    bilinen = sum(ezber.get(satir["no"], 0) == satir["supheli"] for satir in kume)
    print(f"{ad} {len(kume)} aboneden {bilinen} tanesini biliyor.")

# %% [markdown]
# Eğitimde kusursuz. Doğrulamada ise kimseyi tanımadığı için taban çizgisinden farkı kalmıyor.
#
# ## Sonraki Adım
#
# Küçük bir farkın, satırlar yeniden karıştırılınca yön değiştirebildiğini gördük.
# [Rastlantı](1_2_rastlanti.ipynb) dersinde betondaki kazancımıza dönecek ve bir farka ne zaman
# inanabileceğimizi öğreneceğiz.
#
# <!-- slaytlar
# # Soru
# - Bir su idaresinde
# + Bazı abonelerin sayacı
# - Geçmiş denetimlerden bir model
# - Sorumuz şu
#
# # 1260 aboneyi üç kümeye ayırırız
# blok: Model eğitim kümesinden
# - Son ikisine ayrılmış
#
# # Taban çizgisi: "Kimse şüpheli değil"
# kod: `taban = olc(`
# çıktı: `taban = olc(`
# - İlk ölçütümüz doğruluk
# - Doğrulamadaki 252 abonenin
# + Taban çizgisi tek bir
#
# # Karar ağacı, sorularla gruplara ayırır
# çıktı: `kucuk_agac = `
# - Çıktının her satırı
# - Artık bölünmeyen, en
# - Art arda sorabileceği
#
# # Oynaklığı 15 olan, doğuda oturan bir abone
# çıktı: `kucuk_agac = `
# - Son satırdaki yaprağa
# + O yaprakta oran
# - Ağaç bu sayıyı
#
# # Derinliği 6 olan ağaç, bu bölmede geride
# kod: `olcum = olc(`
# çıktı: `goster(olcum)`
# - Ağaç eğitimde taban
# + Doğrulamada ise 0,7897
# - Öyleyse hiçbir şey öğrenmedi
#
# # Doğruluğun gizledikleri
# - Ağaç 40 kapı
# - Doğruluğa bakarsak ağaç
# - Oysa denetim ekibi
# + Rastgele 40 kapı
# - Ekibin asıl istediği
#
# # Kapıları en şüpheliden başlayarak çalın
# çıktı: `oynat={"kapı": 40}`
#
# # AUC, sıralamayı ölçer
# - Bir şüpheli ile bir
# + AUC, bu çiftlerin
# - Dört abonelik bir liste
# + İlk şüpheli iki
# + Dört çiftin üçü
# - Kusursuz bir listenin
# + Herkese aynı olasılığı veren
#
# # Elli ayrı veri bölmesinde ağacın farkı
# çıktı: `farklar, noktalar = `
#
# # Ağaç, AUC'de her bölmede önde
# çıktı 2: `farklar, noktalar = `
# - Az önceki altı abonelik
# - AUC'de ise ağaç elli
# - Sorumuzun yanıtı evet
#
# # Kural
# - Her modeli ayrılmış satırlarda
# - Öğrenilecek her şey
# - Her yanlış tahminin bedeli
#
# # Sınıfa soru
# soru: Bir fabrikada yüz parçadan biri kusurlu. Günde yalnızca elli parça incelenebiliyor.
# soru: Bir model yüz parçanın 99'unu, öbürü 95'ini doğru biliyor. Hangisini seçersiniz?
# yanıt: Bu sayılarla seçemeyiz. "Hiçbiri kusurlu değil" diyen de 99 parçayı doğru bilir.
# yanıt: Bize bir öncelik listesi gerekiyor: iki modelin AUC'sini ayrılmış satırlarda ölçeriz.
# -->

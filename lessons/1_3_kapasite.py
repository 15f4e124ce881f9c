# %% [markdown]
# # Kapasite
#
# Şimdiye kadar abone tablosunu derinliği 6 olan bir karar ağacıyla ölçtük. Daha derin bir ağaç daha
# çok şey öğrenmez mi? Ya da ağaçtan büsbütün başka bir model?
#
# Sorumuz şu: **Bu tabloya hangi model uyar?**
#
# Dersin sonunda ezberleyen bir modeli tanıyabilecek ve sınama kümesine dokunmadan model
# seçebileceksiniz. Bu arada ağacı açık farkla geçen bir model bulacağız. Bu model, bir sütunun
# işe yarayıp yaramadığını görmemizi de kolaylaştıracak.

# %%
from math import exp

from uretme_core import (
    aboneler,
    agac,
    auc,
    bol,
    capraz_dogrula,
    cikar,
    goster,
    gurultu,
    lojistik,
    olc,
)

veri = aboneler()
bolme = bol(veri)

# %% [markdown]
# ## Ağaç Derinleştikçe
#
# Uydurma sekiz aboneyle başlayalım.
#
# | tüketim (m³) | 10 | 12 | 14 | 16 | 18 | 30 | 32 | 34 |
# |---|---:|---:|---:|---:|---:|---:|---:|---:|
# | şüpheli | 0 | 0 | 1 | 0 | 0 | 1 | 1 | 1 |
#
# "Tüketim 24'ü aşıyor mu?" sorusu yedisini doğru ayırır. İki soru daha sorup 13 ile 15 arasını da
# şüpheli sayarsak sekizini de biliriz. Ama bu ikinci kural tek bir aboneye dayanır. O abone
# rastlantıyla oradaysa, 14 m³ tüketen her yeni aboneden boşuna şüpheleniriz.
#
# Bir modelin ne kadar ince ayrıntıya uyabildiğine **kapasite** (*capacity*) denir. Ağaçta
# kapasiteyi derinlik, yani art arda sorulabilecek soru sayısı belirler. Derinliği model öğrenmez,
# biz veririz. Böyle ayarlara **hiperparametre** (*hyperparameter*) denir.
#
# Kendi tablomuzda giderek derinleşen ağaçlar eğitelim. Her birini hem öğrendiği satırlarda hem
# doğrulama kümesinde ölçeceğiz. Denetim ekibi en şüpheli aboneden başlayacağı için ölçütümüz AUC
# olsun. Hatırlarsanız AUC, şüphelileri öbür abonelerin önüne ne kadar iyi dizdiğimizi ölçer:
# kurayla dizen yarım, kusursuz dizen 1 alır.

# %%
DERINLIKLER = [1, 2, 3, 4, 5, 6, 8, 12, 20]
olcumler = {}
for derinlik in DERINLIKLER:
    olcumler[derinlik] = olc(bolme, kume="dogrulama", model=agac(derinlik=derinlik), olcut=auc)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import Tablo, sekil


def yaprak_sayisi(dugum):
    if dugum.sutun is None:
        return 1
    return yaprak_sayisi(dugum.sol) + yaprak_sayisi(dugum.sag)


satirlar, puanlar = [], []
for d, o in olcumler.items():
    if d not in (2, 3, 5, 8, 12):  # Bunlar yalnızca şekilde görünür.
        satirlar.append([d, yaprak_sayisi(o.model), o.egitim, o.ayrilmis])
    puanlar.append({"derinlik": d, "AUC": o.egitim, "küme": "eğitimde"})
    puanlar.append({"derinlik": d, "AUC": o.ayrilmis, "küme": "doğrulamada"})
dersteki_gibi = (len(olcumler), len(satirlar)) == (9, 4)
goster(
    Tablo(
        ["derinlik", "yaprak", "eğitimde", "doğrulamada"],
        satirlar,
        bicim={"eğitimde": ".2f", "doğrulamada": ".2f"},
        baslik="Dokuz ağaçtan dördünün AUC'si" if dersteki_gibi else "Ağaçların AUC'si",
    )
)
sekil.cizgi(puanlar, "derinlik", "AUC", renk="küme").sun(
    alt="Derinlik 1'den 20'ye çıkarken eğitimdeki AUC durmadan yükselip 0,99'a varıyor. "
    "Doğrulamadaki AUC derinlik 5'e kadar yükseliyor, sonra 0,59'a iniyor."
)

# %% [markdown]
# En derin ağaç eğitimde neredeyse kusursuz: 0,99. Görmediği abonelerde ise 0,59 alıyor, yani
# kuradan yalnızca biraz iyi. Eğitim puanına bakarak seçseydik dokuz ağacın en kötüsünü seçmiş
# olurduk. Bu ağaç 756 aboneyi 143 yaprağa dağıtmış. Yaprak başına beş altı abone düşüyor ve
# kuralların çoğu, baştaki 14 m³ kuralı gibi, birkaç kişiye dayanıyor.
#
# Modelin, eğitim satırlarındaki rastlantıyı kural diye ezberlemesine **aşırı uyum** (*overfitting*,
# aşırı öğrenme) denir. Belirtisi, eğitim puanı yükselirken doğrulama puanının düşmesidir. Şeklin
# sol ucunda bunun tersi var. Tek soruluk ağacın kapasitesi gerçek ilişkiyi öğrenmeye yetmiyor ve
# iki puanı da düşük kalıyor. Buna da **yetersiz uyum** (*underfitting*) denir.
#
# Ezberi gözle görmek için ağaca yalnızca tüketimi gösterelim. Aşağıdaki çizgi, ağacın her tüketime
# verdiği olasılık, yani o tüketimin düştüğü yapraktaki şüpheli oranıdır. Kareler, ağacın görmediği
# doğrulama abonelerindeki oranı gösteriyor. Derinliği 1'den 20'ye doğru artırın. Çizgi önce
# karelerin genel gidişini yakalar, sonra tek tek eğitim abonelerinin peşinden inip çıkmaya başlar.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from statistics import fmean

X_ADI, Y_ADI = "ortalama tüketim (m³)", "şüpheli olasılığı"
tek_sutun = bol(veri.sutunlarla(["ort_tuketim"]))


def basamaklar(dugum, sol, sag):
    """Her yaprağın iki ucu ve olasılığı, soldan sağa."""
    if dugum.sutun is None:
        return [(sol + 0.001, dugum.oran), (sag, dugum.oran)]
    return basamaklar(dugum.sol, sol, dugum.esik) + basamaklar(dugum.sag, dugum.esik, sag)


tuketimler, cizgiler = bolme.egitim.sutun("ort_tuketim"), []
for d in DERINLIKLER:
    o = olc(tek_sutun, kume="dogrulama", model=agac(derinlik=d), olcut=auc)
    yazi = (
        f"Derinlik {d}, {yaprak_sayisi(o.model)} yaprak. AUC eğitimde "
        f"{Tablo.yaz(o.egitim, '.2f')}, doğrulamada {Tablo.yaz(o.ayrilmis, '.2f')}."
    )
    for x, p in basamaklar(o.model, min(tuketimler), max(tuketimler)):
        cizgiler.append({X_ADI: x, Y_ADI: p, "ne": "ağaç", "derinlik": d, "yazı": yazi})

sirali, oranlar = sorted(bolme.dogrulama, key=lambda s: s["ort_tuketim"]), []
for i in range(0, len(sirali), 42):
    x, p = (fmean(s[ad] for s in sirali[i : i + 42]) for ad in ("ort_tuketim", "supheli"))
    oranlar.append({X_ADI: x, Y_ADI: p, "ne": "doğrulamada 42'şer abonenin şüpheli oranı"})
(
    sekil.cizgi(cizgiler, X_ADI, Y_ADI, renk="ne", noktali=False)
    + sekil.nokta(oranlar, X_ADI, Y_ADI, renk="ne", boy=90)
).sun(
    alt="Yalnızca tüketime bakan ağacın verdiği olasılık. Sığ ağaçta birkaç geniş basamak var; "
    "derinlik arttıkça çizgi dar sıçramalarla doluyor. Doğrulamadaki şüpheli oranı ise düşük "
    "tüketimlerde yatay gidiyor, yüksek tüketimlerde artıyor.",
    oynat={"derinlik": 6},
    yazi="yazı",
)

# %% [markdown]
# ## Lojistik Regresyon
#
# Ağaç, aboneleri sorularla gitgide küçülen gruplara ayırır. **Lojistik regresyon** (*logistic
# regression*) ise her aboneye bir şüphe puanı hesaplar. Her sütunu bir **katsayıyla**
# (*coefficient*) çarpar, çarpımları toplar ve üstüne sabit bir sayı ekler. Katsayısı artı olan
# sütun büyüdükçe şüphe artar, eksi olan büyüdükçe azalır.
#
# Bu toplama $z$ diyelim. Toplam her sayı olabilir, oysa olasılık 0 ile 1 arasında kalmalıdır.
# Çeviriyi **sigmoit** (*sigmoid*) denen $1 / (1 + e^{-z})$ formülü yapar. Toplam sıfırsa olasılık
# yarıdır. Toplam 2 ise olasılık onda dokuza, −2 ise onda bire yakındır. Python'da $e^{-z}$,
# `exp(-z)` diye yazılır.
#
# Modeli eğitmek, etiketlere en iyi uyan katsayıları aramaktır. Aramayı `egit` metoduna bırakalım ve
# ilk doğrulama abonesinin olasılığını kendimiz hesaplayalım. `katsayilar`, her sütunun katsayısını
# tutan bir sözlüktür.

# %%
egitilmis = lojistik().egit(bolme.egitim)
birinci = bolme.dogrulama[0]

z = egitilmis.sabit
for ad, katsayi in egitilmis.katsayilar.items():
    z += katsayi * birinci[ad]
olasilik = 1 / (1 + exp(-z))

# %% jupyter={"source_hidden": true} tags=["hide-input"]
assert abs(olasilik - egitilmis.olasiliklar(bolme.dogrulama)[0]) < 1e-9
satirlar = [[ad, w, birinci[ad], w * birinci[ad]] for ad, w in egitilmis.katsayilar.items()]
satirlar += [["sabit", None, None, egitilmis.sabit], ["toplam (z)", None, None, z]]
goster(
    Tablo(
        ["sütun", "katsayı", "değer", "çarpım"],
        satirlar,
        bicim={"değer": "g"},
        baslik="Birinci abonenin toplamı, terim terim",
        notlar=[f"Olasılık: {Tablo.yaz(olasilik, '.0%')}. Gerçek etiket: {birinci['supheli']}."],
    )
)

# %% [markdown]
# Tüketim bu abonenin toplamını yükseltiyor, memnuniyet düşürüyor. Toplam −2,2960, olasılık %9
# çıkıyor. Abone gerçekten de şüpheli değil.
#
# Model yalnızca bu on bir katsayıyı ve sabiti öğrenir. On iki sayıyla 756 abone ezberlenemez. Bunun
# bir bedeli de var: bir sütun büyüdükçe şüphe ya hep artar ya hep azalır. "Tüketim çok düşükse de
# çok yüksekse de şüphelen" kuralını ağaç iki soruyla öğrenir. Lojistik regresyon ise ancak biz ona
# uygun bir öznitelik üretirsek öğrenebilir.
#
# ## Hangisini Seçmeli?
#
# Eğitim puanı ezberi ödüllendirir. Tek bir doğrulama kümesinde rastlantının etkisi büyüktür. Sınama
# kümesini de son ölçüme saklıyoruz. Bu yüzden modeli, [Rastlantı](1_2_rastlanti.ipynb) dersindeki
# çapraz doğrulamayla seçeriz.
#
# Bir adayın listesine model yazarsak aday o modelle ölçülür. Karar öncesi çizginin listesini de
# `taban` argümanıyla veririz. Oraya yalın bir model, derinliği 2 olan ağacı koyuyoruz. Öbür
# modeller onu geçebildiklerini göstermek zorunda.

# %%
MODELLER = {
    "derinlik 4": [agac(derinlik=4)],
    "derinlik 6": [agac(derinlik=6)],
    "derinlik 20": [agac(derinlik=20)],
    "lojistik": [lojistik()],
}
secim = capraz_dogrula(bolme, MODELLER, taban=[agac(derinlik=2)], olcut=auc)
goster(secim)

# %% [markdown]
# Derinliği 2'den 4'e çıkarmak az bir farkla kazandırıyor. Derinlik 6'nın kararı belirsiz. Derinlik
# 20 ise açıkça kaybediyor, demek ki gördüğümüz aşırı uyum tek bir veri bölmesine özgü değilmiş. En
# büyük kazanç lojistik regresyonda: AUC 0,7183'ten 0,8010'a çıkıyor.
#
# İki aday kazandı, ama bu tablo onları birbiriyle karşılaştırmıyor. Bunun için birini karar öncesi
# çizgi yapıp yeniden ölçeriz.

# %%
son_tur = capraz_dogrula(bolme, {"lojistik": [lojistik()]}, taban=[agac(derinlik=4)], olcut=auc)
print(son_tur["lojistik"])

# %% [markdown]
# Aralık yine bütünüyle sıfırın üstünde. [Karar kuralına](1_2_rastlanti.ipynb#karar-kuralı) göre
# seçimimiz lojistik regresyondur.
#
# Buradan "lojistik regresyon ağaçtan iyidir" diye genel bir kural çıkmaz. Bizim kurgusal
# etiketimiz, sütunları katsayılarla çarpıp toplayan bir formülle üretilmiştir, yani tablo bu modele
# çok uygundur. Etiketi keskin eşiklerin belirlediği bir tabloda ağaç öne geçebilir.
#
# ## Model, Ölçümün Aletidir
#
# Bundan sonra modelleri değil, sütunları karşılaştıracağız. Model bizim terazimiz olacak. İyi bir
# terazi, bilgi taşıyan bir sütunu gürültüden ayırabilmelidir. Bunu, yanıtını bildiğimiz bir soruyla
# deneyelim: tabloyu biz kurduğumuz için yüksek tüketimin şüpheyi artırdığından eminiz.
#
# Karar öncesi çizgide tüketim sütununu `cikar` adımıyla çıkaralım. `taban` listesindeki adımlar
# adaylara uygulanmaz, her aday tam tablodan başlar. İlk aday tüketimi yerinde bıraktığı için
# listesi boş. İkinci aday tüketimin yerine bir gürültü sütunu koyuyor. Önce dersin ağacıyla, yani
# derinlik 6 ile ölçelim.

# %%
tuketimsiz = [cikar("ort_tuketim")]
SUTUN_ADAYLARI = {"tüketim": [], "gürültü": [cikar("ort_tuketim"), gurultu()]}

agacla = capraz_dogrula(bolme, SUTUN_ADAYLARI, taban=tuketimsiz, model=agac(), olcut=auc)
goster(agacla)

# %% [markdown]
# Ağaç, işe yaradığını bildiğimiz sütuna da gürültüye de "belirsiz" diyor. Tablonun son notuna göre,
# tüketimin katkısını güvenle görebilmesi için bu katkının en az 0,0877 olması gerekirdi. Yalnızca
# modeli değiştirip aynı soruyu yeniden soralım.

# %%
lojistikle = capraz_dogrula(bolme, SUTUN_ADAYLARI, taban=tuketimsiz, model=lojistik(), olcut=auc)
goster(lojistikle)


# %% jupyter={"source_hidden": true} tags=["hide-input"]
def genislik(katki):
    return katki.aralik[1] - katki.aralik[0]


assert round(genislik(agacla["tüketim"]) / genislik(lojistikle["tüketim"])) == 3
araliklar = {}
for ad in SUTUN_ADAYLARI:
    araliklar[f"{ad}, ağaçla"] = agacla[ad]
    araliklar[f"{ad}, lojistikle"] = lojistikle[ad]
sekil.araliklar(araliklar, "AUC'ye katkı ve %95 aralık").sun(
    alt="Tüketimin ve gürültünün iki modeldeki katkısı. Ağacın iki aralığı da geniş ve sıfırı "
    "içeriyor. Lojistik regresyonda tüketimin aralığı sıfırın sağında, gürültününki sıfırın "
    "çevresinde ve çok dar."
)

# %% [markdown]
# Bu kez tüketim "kazanç" çıkıyor, gürültünün aralığı ise sıfırın çevresine sıkışıyor. Tüketimi
# tutuyor, gürültüyü almıyoruz.
#
# Tüketimin ortalama katkısı iki modelde hemen hemen aynı. Değişen, aralığın genişliğidir: lojistik
# regresyonunki ağacınkinin üçte biri kadar. Ağaçta üstteki bir soru değişince altındaki bütün
# dallar yeniden kurulur, bu yüzden katkı kattan kata çok oynar. Lojistik regresyonda yararsız bir
# sütun küçük bir katsayı alır ve öbür katsayıları pek bozmaz.
#
# Ölçüt de önemlidir. AUC, abonelerin sırasındaki her düzelmeyi sayar. Doğruluk ise ancak bir
# olasılık yarının öbür yanına geçince değişir. Aynı deneyi doğrulukla yapınca tüketimin kazancı
# [görünmez oluyor](1_3_kapasite.ipynb#doğrulukla-ölçseydik). Hazırlama adımlarının katkısı çoğu
# zaman küçük olduğu için ikinci kısımda çoğunlukla lojistik regresyonu ve AUC'yi kullanacağız.
#
# ### Derinlik neden yine de 6?
#
# Ağacı büsbütün bırakmıyoruz, çünkü bir adım bir modele yararken öbürüne yaramayabilir. Ağaçla
# ölçtüğümüz yerlerde, başka bir şey söylemedikçe derinlik 6 olacak. Bu sayı en iyisi değil,
# yukarıda derinlik 4 daha yüksek bir puan aldı. 6'yı, derslerin sonuçları yan yana konabilsin diye
# baştan sabitledik.
#
# ## İş Başında
#
# Modeli ve kapasitesini çapraz doğrulamayla seçin, sınama kümesine yalnızca seçim bittikten sonra
# bakın. Eğitim puanı ezberi tanımaya yarar, ama model seçmeye yaramaz. Bir sütunun katkısını da
# gerçekte kullanacağınız modelle ölçün.
#
# Tarif dosyayı okuyor, modelin göreceği sütunları seçiyor ve satırların beşte birini sınama için
# ayırıyor. Ayrı bir doğrulama kümesi gerekmez, onun işini katlar görecek.

# %%
import pandas as pd
from sklearn.model_selection import RepeatedKFold, cross_val_score, train_test_split

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("aboneler"))
sutunlar = ["ort_tuketim", "oynaklik", "hane", "memnuniyet", "donem", "sifir_okuma"]
sutunlar += ["b_kuzey", "b_guney", "b_dogu", "b_bati", "b_merkez"]
X, y = df[sutunlar], df["supheli"]
X_egitim, X_sinama, y_egitim, y_sinama = train_test_split(X, y, test_size=0.2, random_state=0)

# %% [markdown]
# Sonra modelleri bir sözlüğe koyup hepsini aynı katlarda ölçüyoruz. `max_depth` derinliktir. Onu
# yazmazsanız scikit-learn ağacı sınırsız büyütür. `LogisticRegression` lojistik regresyonu kurar,
# `max_iter` de katsayı aramasına bitirecek kadar süre tanır. `scoring="roc_auc"`, doğruluk yerine
# AUC ile ölçmeyi sağlar.

# %%
from sklearn.linear_model import LogisticRegression
from sklearn.tree import DecisionTreeClassifier

modeller = {
    "derinlik 4": DecisionTreeClassifier(max_depth=4, random_state=0),
    "sınırsız ağaç": DecisionTreeClassifier(random_state=0),
    "lojistik": LogisticRegression(max_iter=1000),
}
katlar = RepeatedKFold(n_splits=10, n_repeats=5, random_state=0)
ortalamalar = {}
for isim, model in modeller.items():
    kat_puanlari = cross_val_score(model, X_egitim, y_egitim, cv=katlar, scoring="roc_auc")
    ortalamalar[isim] = kat_puanlari.mean()
    print(f"{isim}: {ortalamalar[isim]:.2f}")

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Satırlar ve ağaçlar dersinkilerden biraz farklı; sıralama aynı, puanlar yakın olmalı.
assert ortalamalar["lojistik"] > ortalamalar["derinlik 4"] > ortalamalar["sınırsız ağaç"]
for isim in ["derinlik 4", "lojistik"]:
    assert abs(ortalamalar[isim] - fmean(secim[isim].sonra)) < 0.04

# %% [markdown]
# Sıralama dersteki gibi. Bu döngü aralık vermez. Aralık için [önceki
# dersin](1_2_rastlanti.ipynb#iş-başında) `katki_olc` fonksiyonuna ikinci bir model argümanı ekleyin
# ve onu `sonra` satırında kullanın. İki yana da aynı sütunları verin. Karar belirsizse yalın
# modelde kalın.
#
# Son olarak seçtiğimiz modeli bütün eğitim satırlarıyla eğitip sınama kümesinde bir kez ölçüyoruz.

# %%
from sklearn.metrics import roc_auc_score

secilen = modeller["lojistik"].fit(X_egitim, y_egitim)
sinama_olasiliklari = secilen.predict_proba(X_sinama)[:, 1]
print(f"sınamada AUC: {roc_auc_score(y_sinama, sinama_olasiliklari):.2f}")

# %% [markdown]
# ## Özet
#
# - Kapasite arttıkça eğitim puanı yükselir. Yeni satırlardaki puan ise bir yerden sonra düşer.
#   Derinliği 20 olan ağaç, derinliği 2 olanın gerisinde kaldı.
# - Lojistik regresyon sütunları katsayılarla çarpıp toplar ve toplamı olasılığa çevirir.
# - Model de hiperparametre de çapraz doğrulamayla seçilir. Bu tabloda lojistik regresyon,
#   karşılaştırdığımız ağaçların en iyisini de geçti.
# - Bir katkıyı görebilmek modele ve ölçüte bağlıdır. Tüketimin AUC'ye katkısı ağaçla belirsiz
#   kaldı, lojistik regresyonla kazanç çıktı. Bu yüzden bir katkıyı, modeli ve ölçütüyle birlikte
#   bildirin.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Özetteki kararlar, yukarıdaki ölçümlerle uyuşuyor mu?
KARARLAR = {
    "Derinlik 20, derinlik 2'nin gerisinde kalır": secim["derinlik 20"].karar == "kayıp",
    "Lojistik regresyon, derinliği 4 olan ağacı geçer": son_tur["lojistik"].karar == "kazanç",
    "Tüketimin AUC'ye katkısı ağaçla belirsizdir": agacla["tüketim"].karar == "belirsiz",
    "Tüketim, lojistik regresyonun AUC'sine kazandırır": lojistikle["tüketim"].karar == "kazanç",
}
assert all(KARARLAR.values())

# %% [markdown]
# ## Alıştırmalar

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core.alistirmalar.ders_1_3 import denetle_1, denetle_2, denetle_3, denetle_4

# %% [markdown]
# ### Alıştırma 1: Tavanı hesaplayın
#
# Her abonenin gerçek şüpheli olma olasılığını bildiğinizi düşünün. Yapabileceğiniz en iyi şey, daha
# olası etiketi söylemektir; yine de ara sıra yanılırsınız. Böyle tahmin edince abonelerin
# ortalamada ne kadarını doğru bilirsiniz? Hiçbir model bundan fazlasını bekleyemeyeceği için bu
# doğruluğa *tavan* diyelim. Olasılıkları bir liste olarak alan ve tavanı, yuvarlamadan, 0 ile 1
# arasında bir sayı olarak veren fonksiyonu yazın. Herkesin olasılığı yarı olsaydı sonuç ne olurdu?


# %% tags=["alistirma"]
def tavan(olasiliklar):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_1(tavan)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Olasılığı onda iki olan tek bir aboneyle başlayın: hangi etiketi söylersiniz ve hangi olasılıkla
# haklı çıkarsınız?
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def tavan(olasiliklar):
#     toplam = 0
#     for p in olasiliklar:
#         toplam += max(p, 1 - p)
#     return toplam / len(olasiliklar)
#
#
# assert tavan([0.5, 0.5]) == 0.5
# denetle_1(tavan)
# ```
#
# Herkesin olasılığı yarıysa hiçbir model yazı turadan iyisini bekleyemez. Olasılıklar 0'a ve 1'e
# yaklaştıkça tavan yükselir. Kendi tablomuzun tavanını aşağıda, Daha Derine bölümünde bulacağız.
#
# </details>
#
# ### Alıştırma 2: Karar nerede döner?
#
# Lojistik regresyon tablosundaki birinci abonenin öbür sütunları değişmesin. Ortalama tüketimi kaç
# m³ olsaydı olasılığı tam yarı çıkardı? Bir ondalık basamak yeter.

# %% tags=["alistirma"]
yanit = None

denetle_2(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Her metreküp, toplamı `ort_tuketim` katsayısı kadar artırır. Toplamın sıfıra ne kadar yolu var?
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# yanit = 19.05 + 2.2960 / 0.1233
#
# assert round(yanit / 19.05) == 2
# denetle_2(yanit)
# ```
#
# Tüketimin yaklaşık iki katına çıkması gerekirdi. Bu sınır her abonede başka yerdedir, çünkü öbür
# sütunların toplamına bağlıdır.
#
# </details>
#
# ### Alıştırma 3: Kapasitenin öbür ayarı
#
# Kapasiteyi kısmanın tek yolu derinlik değildir. `agac(yaprak=...)`, bir yaprakta en az kaç satır
# kalacağını belirler. Derinliği 20 olan ağaçta bu sayıyı değiştirmenin katkısını ölçen fonksiyonu
# yazın. `bol(aboneler())` bölmesinde çapraz doğrulama yapın ve karar öncesi çizgiyi
# `taban=[agac(derinlik=20)]` ile verin. Doğrulukla da AUC ile de ölçebilirsiniz. Fonksiyonunuz,
# sonuçtan adayın adıyla aldığı katkıyı (`sonuc["aday"]` gibi) versin. Yaprakta en az 30 satır
# istemek kazandırıyor mu?


# %% tags=["alistirma"]
def yaprak_katkisi(yaprak):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_3(yaprak_katkisi)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Adaylar, `MODELLER` gibi bir sözlüktür. Sizin tek adayınız var. `capraz_dogrula`, başka bir şey
# söylemezseniz on katla beş tekrar yapar.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def yaprak_katkisi(yaprak):
#     adaylar = {"aday": [agac(derinlik=20, yaprak=yaprak)]}
#     sonuc = capraz_dogrula(bol(aboneler()), adaylar, taban=[agac(derinlik=20)], olcut=auc)
#     return sonuc["aday"]
#
#
# katki = yaprak_katkisi(30)
# print(katki)
# assert katki.karar == "kazanç"
# denetle_3(yaprak_katkisi)
# ```
#
# Karar "kazanç", öyleyse bu ayarı tutarız. Derinlik sınırı değişmedi, ama ağaç artık birkaç aboneye
# özel yapraklar kuramıyor.
#
# </details>
#
# ### Alıştırma 4: Ezberi scikit-learn ile yakalayın
#
# Aşırı uyumu tanımak için iki puanı yan yana görmek gerekir. Bir DataFrame ile bir derinlik alan
# `iki_puan` fonksiyonunu yazın. Model `DecisionTreeClassifier(max_depth=derinlik, random_state=0)`
# olsun ve yalnızca `ort_tuketim`, `oynaklik`, `hane` sütunlarını, bu sırayla görsün. Fonksiyon iki
# *doğruluk* versin:
#
# 1. Verilen bütün satırlarla eğitilen ağacın, aynı satırlardaki doğruluğu.
# 2. `RepeatedKFold(n_splits=5, n_repeats=2, random_state=0)` katlarındaki ortalama doğruluk.
#
# Sonra fonksiyonu 2 ve 20 derinlikleriyle çağırın. İki puanın arası hangisinde açılıyor?

# %% tags=["alistirma"]
import pandas as pd

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("aboneler"))


def iki_puan(df, derinlik):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_4(iki_puan)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `import` satırlarını tariften alın. İlk puan için `fit` ile `score` metotlarına aynı satırları
# verin. `cross_val_score`, `scoring` yazmazsanız doğruluğu ölçer ve her kat için ayrı bir puan
# verir. İki sonucu `return birinci, ikinci` diye verebilirsiniz.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# import pandas as pd
# from sklearn.model_selection import RepeatedKFold, cross_val_score
# from sklearn.tree import DecisionTreeClassifier
#
# from uretme_core import csv_yolu
#
# df = pd.read_csv(csv_yolu("aboneler"))
#
#
# def iki_puan(df, derinlik):
#     X, y = df[["ort_tuketim", "oynaklik", "hane"]], df["supheli"]
#     model = DecisionTreeClassifier(max_depth=derinlik, random_state=0)
#     katlar = RepeatedKFold(n_splits=5, n_repeats=2, random_state=0)
#     egitimde = model.fit(X, y).score(X, y)
#     katlarda = cross_val_score(model, X, y, cv=katlar).mean()
#     return egitimde, katlarda
#
#
# sig_egitim, sig_kat = iki_puan(df, 2)
# derin_egitim, derin_kat = iki_puan(df, 20)
# print(f"derinlik 2: {sig_egitim:.2f}, {sig_kat:.2f}")
# print(f"derinlik 20: {derin_egitim:.2f}, {derin_kat:.2f}")
# assert sig_egitim - sig_kat < 0.03
# assert derin_egitim > 0.97 and derin_kat < sig_kat
# denetle_4(iki_puan)
# ```
#
# Sığ ağacın iki puanı birbirine yakın. Derin ağaç öğrendiği satırların hemen hepsini biliyor, ama
# katlarda sığ ağacın gerisine düşüyor. Modeli önceden `fit` ile eğitmiş olmanız ikinci puanı
# bozmaz, çünkü `cross_val_score` her katta eğitilmemiş bir kopyayla başlar.
#
# </details>
#
# ## Daha Derine
#
# ### Doğrulukla ölçseydik
#
# `olcut` yazmazsak `capraz_dogrula` bu tabloda doğruluğu kullanır. Dersin iki kazancını bir de
# böyle ölçelim.

# %%
model_farki = capraz_dogrula(bolme, {"lojistik": [lojistik()]}, taban=[agac(derinlik=2)])
sutun_farki = capraz_dogrula(bolme, {"tüketim": []}, taban=tuketimsiz, model=lojistik())
goster(model_farki)
goster(sutun_farki)

# %% [markdown]
# Satırlar da tahminler de aynı, ama iki karar da belirsiz. Bir şüphelinin olasılığını onda ikiden
# onda dörde çıkaran model onu denetim listesinde yukarı taşır. Doğruluk ise iki tahmini de aynı
# ölçüde yanlış sayar. Ölçütü, tahminlerle ne yapacağınıza bakarak ve ölçmeden önce seçin. Kazanç
# çıkana kadar ölçüt değiştirirseniz kazananın lanetine yakalanırsınız.
#
# ### En çok nereye çıkılabilir?
#
# En iyi modelimiz bile aşağı yukarı her beş aboneden birinde yanılıyor. Kusur modelde mi, yoksa bu
# sütunlarla daha iyisi yapılamaz mı? Gerçek veride bunu bilemeyiz. Burada ise etiketin [nasıl
# üretildiğini](../book/veri.md#etiket-nasıl-üretildi) biliyoruz. Her abonenin şüphe puanı üç
# parçadan oluşur: sütunlardan gelen parça, abone numarasıyla birlikte yükselen bir parça ve şans.
#
# Bu formülü bilen bir kâhin düşünelim. Şansın ne getireceğini o da bilmez, ama her abonenin şüpheli
# çıkma olasılığını hesaplayabilir. Aşağıdaki kâhinlerden ilki, modellerimiz gibi, yalnızca on bir
# sütunu görüyor. İkincisi abone numarasını da görüyor.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import dogruluk

BOLGELER = {"kuzey": 0.0, "guney": -0.10, "dogu": 0.30, "bati": -0.05, "merkez": 0.05}
ESIK, KAYMA = 1.35, 0.9


def sutun_puani(s):
    return (
        0.052 * (s["ort_tuketim"] - 20)
        + 0.85 * s["sifir_okuma"]
        + 0.026 * s["oynaklik"]
        + 0.24 * (s["hane"] >= 5)
        - 0.20 * (s["memnuniyet"] >= 4)
        + BOLGELER[s["bolge_ad"]]
    )


def asma_olasiligi(puan):
    """Şans parçası, (0 ile 1 arasında üç rastgele sayının toplamı − 1,5) × 1,3 kadardır."""
    x = min(3, max(0, (ESIK - puan) / 1.3 + 1.5))  # Üç sayının toplamı bunu aşmalı.
    altinda = (x**3 - 3 * max(x - 1, 0) ** 3 + 3 * max(x - 2, 0) ** 3) / 6  # Irwin-Hall dağılımı
    return 1 - altinda


def numarayla(satir):
    return asma_olasiligi(sutun_puani(satir) + KAYMA * (satir["no"] - 10001) / 1399)


def numarasiz(satir):
    puan = sutun_puani(satir)  # Kaymayı on dilime ayırıp her dilimin ortasını deniyoruz.
    return fmean(asma_olasiligi(puan + KAYMA * (j + 0.5) / 10) for j in range(10))


KAHINLER = {"kâhin, on bir sütun": numarasiz, "kâhin, numarayla": numarayla}
havuz = bolme.egitim.birlestir(bolme.dogrulama)  # Çapraz doğrulamanın kullandığı satırlar.

satirlar = []
for ad, kural in KAHINLER.items():
    tahminler = [kural(s) for s in havuz]
    beklenen = fmean(max(p, 1 - p) for p in tahminler)
    satirlar.append([ad, beklenen, dogruluk(havuz.etiketler, tahminler)])
goster(
    Tablo(
        ["tahminci", "beklenen doğruluk", "gerçekleşen doğruluk"],
        satirlar,
        baslik=f"Kuralı bilen iki tahminci, {len(havuz)} eğitim ve doğrulama satırında",
    )
)

# %% [markdown]
# Beklenen doğruluk, birinci alıştırmadaki hesaptır. Eldeki sütunlarla beklenebilecek bu en yüksek
# değere **Bayes doğruluğu** (*Bayes accuracy*), kısaca *tavan* denir. Tavan bir ortalamadır ve
# belirli bir tabloda şans biraz lehimize düşebilir. Nitekim on bir sütunu gören kâhin bu satırlarda
# 0,8145 almış. Lojistik regresyonun aynı satırlardaki doğruluğu 0,8153 idi. Modelimiz, formülü
# bilen kâhinle başa baş.
#
# Öyleyse bu sütunlarla daha güçlü bir model aramanın doğruluğa katacağı pek bir şey kalmamış.
# Tavanı yeni bilgi yükseltir: numara da bilinince beklenen doğruluk 0,8051'den 0,8187'ye çıkıyor.
#
# ### scikit-learn'deki karşılıklar
#
# | bu derste | scikit-learn'de |
# |---|---|
# | `agac(derinlik=6, yaprak=2)` | `DecisionTreeClassifier(max_depth=6, min_samples_leaf=2)` |
# | `lojistik()` | `LogisticRegression(max_iter=1000)` |
# | `katsayilar`, `sabit` | `coef_`, `intercept_` |
# | derinliğe göre eğitim ve doğrulama puanları | `validation_curve` |
# | hiperparametreler üzerinde döngü | `GridSearchCV` |
#
# `GridSearchCV`, verdiğiniz her değeri çapraz doğrulamayla dener ve ortalaması en yüksek olanı
# seçer. Farkların hata payına bakmaz. Kazananın puanı da biraz iyimserdir, bu yüzden son ölçümü
# yine sınama kümesinde yapın. İş Başında tarifinin satırlarıyla ve katlarıyla şöyle kullanılır:

# %%
from sklearn.model_selection import GridSearchCV

denenecekler = {"max_depth": [2, 4, 6]}
arama = GridSearchCV(
    DecisionTreeClassifier(random_state=0), denenecekler, cv=katlar, scoring="roc_auc"
)
arama.fit(X_egitim, y_egitim)
print(arama.best_params_)

# %% [markdown]
# ## Sonraki Adım
#
# Ölçmek için gerekenler tamam: bir taban çizgisi, rastlantıyı hesaba katan bir karşılaştırma ve
# huyunu bildiğimiz iki model. Sütunları hazırlamaya geçmeden önce öğrendiklerinizi [kısa
# sınavla](../book/sinav_1.md) yoklayın.
#
# <!-- slaytlar
# # Soru
# - Şimdiye kadar abone tablosunu
# - Daha derin bir ağaç daha
# + Ya da ağaçtan
# - Sorumuz şu
#
# # Sekiz abone: kural mı, ezber mi?
# blok: tüketim (m³) 10 12
# - Tüketim 24'ü aşıyor
# - İki soru daha sorup
# + Ama bu ikinci kural
#
# # Ağaç derinleştikçe iki puan ayrışıyor
# çıktı 2: `Dokuz ağaçtan dördünün`
#
# # Kapasite ve aşırı uyum
# - Bir modelin ne kadar ince
# + Ağaçta kapasiteyi derinlik
# - Modelin, eğitim satırlarındaki
# + Belirtisi, eğitim puanı
#
# # Yalnızca tüketime bakan ağacı derinleştirin
# çıktı: `oynat={"derinlik": 6}`
#
# # Başka bir model: lojistik regresyon
# - Lojistik regresyon sütunları katsayılarla
# - Katsayısı artı olan sütun
# - Tüketim çok düşükse de
# + Lojistik regresyon ise ancak
#
# # On bir katsayıdan bir abonenin olasılığına
# kod: `egitilmis = `
# kod: `birinci = bolme`
# kod: `z = egitilmis.sabit`
# kod: `z += katsayi`
# kod: `olasilik = 1 /`
# - Model yalnızca bu on bir
# + On iki sayıyla
# - Bunun bir bedeli de
#
# # Modeli çapraz doğrulamayla seçeriz
# kod: `MODELLER = {`
# kod: `secim = `
# - Eğitim puanı ezberi ödüllendirir
# + Tek bir doğrulama kümesinde
#
# # Dört model, derinliği 2 olan ağaca karşı
# çıktı: `goster(secim)`
# - Derinliği 20 olan ağaç, derinliği
# - En büyük kazanç lojistik
#
# # Lojistik regresyon, derinlik 4'ü de geçiyor
# çıktı: `son_tur = `
# - Karar kuralına göre seçimimiz
# - Buradan lojistik regresyon
# + Bizim kurgusal etiketimiz
#
# # Hangi model tüketimi gürültüden ayırıyor?
# çıktı: `def genislik(`
# - Tüketimin AUC'ye katkısı ağaçla
#
# # Kural
# - Modeli ve kapasitesini
# - Eğitim puanı ezberi tanımaya
# - Bir katkıyı görebilmek
# + Bu yüzden bir katkıyı
#
# # Sınıfa soru
# soru: Bir hastanede risk, ateş çok düşükken de çok yüksekken de artıyor. Bir arkadaşınız
# soru: "Derste lojistik regresyon kazandı, burada da onu kullanalım" diyor. Ne dersiniz?
# yanıt: Lojistik regresyonda ateş yükseldikçe risk ya hep artar ya hep azalır. Ağacı da,
# yanıt: olağan ateşten uzaklık gibi bir özniteliği de dener, çapraz doğrulamayla seçeriz.
# -->

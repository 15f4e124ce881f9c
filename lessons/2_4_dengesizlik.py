# %% [markdown]
# # Dengesizlik
#
# Tablomuzda her beş aboneden yaklaşık biri şüpheli. Etiketi aynı olan satırlara *sınıf* deriz:
# burada şüpheliler ve olağan aboneler. Bir sınıfın öbüründen belirgin biçimde az olmasına **sınıf
# dengesizliği** (*class imbalance*, dengesiz veri) denir. Böyle bir tabloda model, az olan sınıfın
# çoğunu kaçırabilir. Sık verilen öğüt, eğitimden önce sınıfları eşitlemektir.
#
# Sorumuz şu: **Model şüphelilerin çoğunu kaçırıyorsa eğitim satırlarını mı değiştirmeliyiz,
# verdiğimiz kararı mı?**
#
# Dersin sonunda bir modelin iki tür hatasını ayrı ayrı sayabilecek ve kimin denetleneceğini bu
# hataların bedelinden hesaplayabileceksiniz.
#
# ## İki Tür Hata
#
# Tıp testlerindeki gibi, aradığımız sonuca *pozitif* deriz. Olağan bir aboneye şüpheli demek
# **yanlış pozitiftir** (*false positive*): ekip gider, denetim boş çıkar. Bir şüpheliyi kaçırmak
# ise **yanlış negatiftir** (*false negative*). Doğruluk iki hatayı bir arada sayar, **karışıklık
# matrisi** (*confusion matrix*) ise ayırır.
#
# [Kapasite](1_3_kapasite.ipynb) dersinde seçtiğimiz lojistik regresyonu doğrulama kümesinde
# ölçelim. `karisiklik` fonksiyonu matrisi, gerçek etiketlerle modelin verdiği olasılıklardan kurar.

# %%
from uretme_core import aboneler, bol, goster, karisiklik, lojistik, olc

bolme = bol(aboneler())
once = olc(bolme, kume="dogrulama", model=lojistik())
goster(karisiklik(once.etiketler, once.olasiliklar))

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import Tablo, dogruluk, duyarlilik, kesinlik

for ad, olcut in [("Doğruluk", dogruluk), ("Kesinlik", kesinlik), ("Duyarlılık", duyarlilik)]:
    print(f"{ad}: {Tablo.yaz(olcut(once.etiketler, once.olasiliklar), '.0%')}")

# %% [markdown]
# Satırlar gerçek etiketi, sütunlar modelin tahminini gösterir. Alt satırdaki 47 şüphelinin 18'i
# yakalanmış, 29'u kaçmış. Üst satırdaki olağan abonelerin 12'sine boş yere şüpheli denmiş. Bu
# sayılardan iki ölçüt çıkar:
#
# - **Kesinlik** (*precision*): Denetlediklerimizin ne kadarı gerçekten şüpheli? 18 + 12 = 30 kapı
#   çaldık ve 18'inde haklı çıktık. Kesinlik 18/30, yani %60.
# - **Duyarlılık** (*recall*): Gerçek şüphelilerin ne kadarını yakaladık? 18/47, yani %38.
#
# Doğruluğu %84 olan model, aradığımız abonelerin çoğunu kaçırıyor. Az gördüğü sınıfı öğrenememiş
# mi? Bu yargıya varmadan önce verdiği olasılıklara bakalım.
#
# ## On İki Abone, İki Eşik
#
# Model aslında kimseye "şüpheli" demez, her aboneye bir olasılık verir. Yukarıdaki matriste
# olasılığı %50'yi aşanları şüpheli saydık. Bu sınıra **karar eşiği** (*decision threshold*) denir
# ve onu model değil, biz seçeriz. Ağacın sorularındaki eşiklerle ilgisi yoktur. Doğrulama kümesinin
# ilk on iki abonesini olasılığa göre dizelim ve daha düşük bir eşik deneyelim.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
satirlar = []
for no, p, etiket in zip(bolme.dogrulama[:12].sutun("no"), once.olasiliklar, once.etiketler):
    satirlar.append([no, p, etiket == 1, p > 0.5, p > 0.2])
goster(
    Tablo(
        ["abone", "olasılık", "şüpheli", "%50'yi aşıyor", "%20'yi aşıyor"],
        sorted(satirlar, key=lambda satir: -satir[1]),
        bicim={"olasılık": ".0%"},
        baslik="İlk on iki doğrulama satırı",
    )
)

# %% [markdown]
# Bu on iki satırda sıralama kusursuz: iki şüpheli de en üstte. Yine de %50 eşiği ikincisini
# kaçırıyor. Eşiği %20'ye indirince onu da yakalıyoruz. Karşılığında, olasılığı %26 olan aboneyi boş
# yere denetliyoruz.
#
# Elle sayın. Duyarlılık 1/2'den 2/2'ye çıkıyor, kesinlik 1/1'den 2/3'e iniyor. Eşik inince
# duyarlılık hiçbir zaman azalmaz, çünkü eskiden yakalanan herkes yine yakalanır. Kesinlik ise çoğu
# zaman düşer. Sıralamaya dokunmadığımız için AUC değişmez. Model yeni bir şey öğrenmedi, biz
# listeyi başka bir yerden kestik.
#
# ## Eşiği Bedellerden Seçmek
#
# Listeyi nereden keseceğimiz, hangi hatanın daha pahalı olduğuna bağlıdır. Kaçan bir şüphelinin su
# idaresine 1800 TL'ye, boş bir denetimin 200 TL'ye mal olduğunu varsayalım. Doğru kararların ek bir
# bedeli olmasın. Bu tutarları biz uydurduk. Gerçek bir projede onları işi bilenlere sorarsınız.
# Aşağıdaki fonksiyon, bir eşiğin abone başına bedelini hesaplıyor. `zip`, iki listenin aynı
# sıradaki değerlerini eşler.

# %%
KACAN, BOS_DENETIM = 1800, 200


def bedel(etiketler, olasiliklar, esik):
    toplam = 0
    for etiket, olasilik in zip(etiketler, olasiliklar):
        if etiket == 1 and olasilik <= esik:
            toplam += KACAN
        if etiket == 0 and olasilik > esik:
            toplam += BOS_DENETIM
    return toplam / len(etiketler)


# %% [markdown]
# Şekilde her nokta bir doğrulama abonesidir. Olasılık ekseni 0'dan 1'e gidiyor, yani %50 tam
# ortada. Kesikli çizginin sağındakiler denetlenir. Eşiği adım adım indirin ve üstteki sayıları
# izleyin. Yakalanan her yeni şüpheli için kaç boş denetim yapılıyor? Bedel hangi eşikte en düşük?

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from collections import Counter

from uretme_core import sekil

noktalar, yiginlar = [], Counter()
for etiket, p in sorted(zip(once.etiketler, once.olasiliklar), reverse=True):
    kutu = int(p * 40)
    yiginlar[kutu] += 1
    noktalar.append(
        {
            "modelin verdiği olasılık": (kutu + 0.5) / 40,
            "abone sayısı": yiginlar[kutu],
            "sınıf": "şüpheli" if etiket else "olağan",
        }
    )
durumlar = []
for adim in range(19):
    t = adim / 20
    m = karisiklik(once.etiketler, once.olasiliklar, esik=t)
    yazi = (
        f"Eşik {Tablo.yaz(t, '.0%')}: {m.dogru_pozitif} şüpheli yakalanıyor, "
        f"{m.yanlis_negatif} şüpheli kaçıyor, {m.yanlis_pozitif} denetim boş çıkıyor. "
        f"Bedel abone başına {bedel(once.etiketler, once.olasiliklar, t):.0f} TL."
    )
    durumlar.append({"eşik": t, "yazı": yazi})
yigin = sekil.nokta(
    noktalar[::-1], "modelin verdiği olasılık", "abone sayısı", renk="sınıf", boy=28
)
(yigin + sekil.dikey(durumlar, "eşik", x="eşik")).eksen("x", uclar=(0, 1)).sun(
    alt="Doğrulama aboneleri, aldıkları olasılığa göre yığılmış. Olağan aboneler sıfıra yakın "
    "toplanıyor, şüpheliler bütün eksene yayılıyor. Eşik %50 iken çoğu şüpheli eşiğin solunda "
    "kalıyor. Eşik indikçe yakalananlar da boş denetimler de artıyor.",
    oynat={"eşik": 0.5},
    yazi="yazı",
)

# %% [markdown]
# Bu kadar az abonede en ucuz eşiğin yerini biraz da rastlantı belirler. Neyse ki eşiği aramak
# zorunda değiliz, hesaplayabiliriz. Olasılığı %26 olan aboneyi düşünün. Böyle yüz abonenin yaklaşık
# 26'sı şüphelidir. Hiçbirini denetlemezsek 26 × 1800 = 46 800 TL kaybederiz. Hepsini denetlersek
# kaybımız 74 × 200 = 14 800 TL olur. Büyük olasılıkla boş çıkacağını bile bile denetlemeliyiz.
#
# Genel olarak, olasılığı $p$ olan aboneyi denetlememek ortalama $1800\,p$ TL, denetlemek
# $200\,(1-p)$ TL tutar. İkisinin eşit olduğu $p$, aradığımız eşiktir:
#
# $$\frac{\text{boş denetim}}{\text{boş denetim} + \text{kaçan}} = \frac{200}{2000}$$
#
# Demek ki olasılığı %10'u aşan herkesi denetlemeliyiz. İki bedel eşit olsaydı eşik %50 çıkardı.
# Alışılmış eşiği kullanan kişi, farkında olmadan iki hatayı aynı ölçüde pahalı sayar.
#
# Bu eşikle modelin ne kazandırdığını çapraz doğrulamayla ölçelim. Etiketlerle olasılıkları alıp tek
# bir sayı veren her fonksiyon ölçüt olabilir. Karar öncesi çizgi, sütunlara hiç bakmayan `cogunluk`
# modelidir. O herkese aynı olasılığı, eğitimdeki şüpheli oranını verir. Bu oran eşiğimizi aştığı
# için de herkesi denetletir.

# %%
from uretme_core import capraz_dogrula, cogunluk

ESIK = BOS_DENETIM / (BOS_DENETIM + KACAN)


def lira(etiketler, olasiliklar):
    return bedel(etiketler, olasiliklar, ESIK)


lira.ad = "bedel (TL)"  # Ölçütün sonuç tablosunda görünecek adı.
modelle = capraz_dogrula(bolme, {"lojistik": [lojistik()]}, taban=[cogunluk()], olcut=lira)
goster(modelle)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from dataclasses import replace
from statistics import fmean


def farki_yaz(baslik, katki):
    print(
        f"{baslik}: abone başına {fmean(katki.once):.0f} TL yerine {fmean(katki.sonra):.0f} TL.\n"
        f"Farkın %95 aralığı {Tablo.yaz(katki.aralik, '+.0f')}: {katki.karar}."
    )


yarida = modelle.olcutle(lambda y, p: bedel(y, p, 0.5))["lojistik"].sonra
indirmek = replace(modelle["lojistik"], once=yarida)
farki_yaz(f"Aynı katlarda %50 eşiğinden {Tablo.yaz(ESIK, '.0%')} eşiğine geçmek", indirmek)

# %% [markdown]
# Herkesi denetlemek abone başına 157 TL tutuyor. Model, hesapladığımız eşikle bunu 117 TL'ye
# indiriyor, yani bedelin dörtte biri gidiyor. Aynı model %50 eşiğiyle 274 TL'ye mal olurdu, bu da
# hiç model kullanmamaktan pahalıdır. Ne bir sütun ekledik ne modeli değiştirdik. Yalnızca eşiği
# doğru seçerek bedeli yarıdan fazla azalttık.
#
# ## Sınıfları Eşitlemek
#
# Baştaki öğüt ise eşiği %50'de bırakır ve eğitim satırlarını değiştirir. Bunun en yalın yolu
# **çoğaltmadır** (*oversampling*): iki sınıf eşitlenene kadar, rastgele seçilen şüpheli satırlar
# kopyalanır. Aşağıdaki fonksiyon, yeni eğitim kümesine girecek satırların konumlarını veriyor.
# `choices`, bir listeden `k` kez rastgele seçim yapar ve aynı öğeyi yeniden seçebilir. `Random(0)`
# sayesinde seçimler her çalıştırmada aynı çıkar.

# %%
from random import Random


def konumlar(egitim, sinif):
    return [i for i, etiket in enumerate(egitim.etiketler) if etiket == sinif]


def cogalt(egitim):
    olagan, supheli = konumlar(egitim, 0), konumlar(egitim, 1)
    kopyalar = Random(0).choices(supheli, k=len(olagan) - len(supheli))
    return olagan + supheli + kopyalar


# %% [markdown]
# `ornekle`, böyle bir fonksiyonu hazırlama adımına çevirir. Adım yalnızca eğitim satırlarına
# uygulanır, çünkü modelin sahada karşılaşacağı aboneler eşitlenmiş olmayacak.
#
# > **Önce bölün, sonra çoğaltın.** Tersini yaparsanız aynı abonenin bir kopyası eğitime, öbürü
# > sınamaya düşebilir. Bu bir sızıntıdır.
#
# Şikâyetimiz kaçan şüpheliler olduğuna göre çoğaltmayı önce duyarlılıkla ölçelim. Hazır
# `duyarlilik` ölçütü %50 eşiğini kullanır.

# %%
from uretme_core import auc, duyarlilik, ornekle

COGALTMA = {"çoğaltma": [ornekle(cogalt)]}
duyarlilikta = capraz_dogrula(bolme, COGALTMA, model=lojistik(), olcut=duyarlilik)
goster(duyarlilikta)

# %% [markdown]
# Öğüt tutmuş görünüyor: yüz şüpheliden otuzu yerine yetmişi yakalanıyor. Ama duyarlılık tek başına
# yanıltır, çünkü herkesi denetleyen kural da bütün şüphelileri yakalar. Model şüphelileri gerçekten
# daha iyi tanısaydı sıralaması düzelir, AUC artardı.

# %%
siralamada = capraz_dogrula(bolme, COGALTMA, model=lojistik(), olcut=auc)
goster(siralamada)

# %% [markdown]
# Karar belirsiz ve aralık çok dar. Ölçüm, 0,0088 kadar küçük bir katkıyı bile güvenle görebilirdi.
# Kopyalar tabloya yeni bir abone getirmediği için buna şaşmamalı.
#
# ## Hangisi Daha İyi?
#
# Daha çok şüpheli yakalanıyor, ama sıralama pek değişmiyor. Eşiği indirince de böyle olmuştu. İki
# yolu yan yana koyalım. Tablonun son satırında eğitim satırlarına dokunmadık, yalnızca eşiği
# eğitimdeki şüpheli oranına indirdik.


# %% jupyter={"source_hidden": true} tags=["hide-input"]
def toplamlar(say):
    """Her abone bir kez tahmin edilince çıkan toplam: çoğaltmasız ve çoğaltmalı modelde."""
    katki = siralamada.olcutle(say)["çoğaltma"]
    return 10 * fmean(katki.once), 10 * fmean(katki.sonra)


def sayimlar(esik, model):
    dolu = toplamlar(lambda y, p: karisiklik(y, p, esik=esik).dogru_pozitif)[model]
    bos = toplamlar(lambda y, p: karisiklik(y, p, esik=esik).yanlis_pozitif)[model]
    return [esik, round(dolu), round(bos), round(beklenen[model])]


gercek, beklenen = toplamlar(lambda y, p: sum(y))[0], toplamlar(lambda y, p: sum(p))
yollar = [
    ["çoğaltmasız", *sayimlar(0.5, 0)],
    ["çoğaltmalı", *sayimlar(0.5, 1)],
    ["çoğaltmasız", *sayimlar(fmean(bolme.egitim.etiketler), 0)],
]
goster(
    Tablo(
        ["model", "eşik", "yakalanan", "boş denetim", "olasılıkların toplamı"],
        yollar,
        bicim={"eşik": ".0%"},
        baslik=f"Çapraz doğrulamadaki {len(bolme.egitim) + len(bolme.dogrulama)} abonede",
        notlar=[f"Gerçek şüpheli sayısı: {gercek:.0f}. Sayılar, beş tekrarın ortalamasıdır."],
    )
)

# %% [markdown]
# Son iki satırda yakalananlar da boş denetimler de birbirine çok yakın. Satırları kopyalayarak
# vardığımız yere tek bir sayıyı değiştirerek de varıyoruz.
#
# ### Olasılıklara ne oluyor?
#
# İki yolun farkı son sütunda. Olasılıkların toplamı, modelin beklediği şüpheli sayısıdır: on
# aboneye %50 veren model, beşinin şüpheli çıkmasını bekler. Çoğaltmasız model gerçek sayıyı, 215'i
# tutturuyor. Çoğaltmalı model ise 417 şüpheli bekliyor, çünkü eğitimde abonelerin yarısını şüpheli
# gördü. Duyarlılığı artıran da budur. Olasılıklar topluca yükselmiş ve daha çok abone eşiği
# aşmıştır.
#
# Olasılıkların gerçekte görülen oranlarla uyuşmasına **kalibrasyon** (*calibration*) denir. Eşiği
# hesaplarken, olasılığı %26 olan yüz aboneden 26'sını şüpheli sayarak bu uyuma güvenmiştik.
# Çoğaltma o uyumu bozuyor. Son kararı, asıl ölçütümüz olan bedelle verelim.

# %%
bedelde = capraz_dogrula(bolme, COGALTMA, model=lojistik(), olcut=lira)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
farki_yaz(f"Eşik {Tablo.yaz(ESIK, '.0%')} iken çoğaltmak", bedelde["çoğaltma"])

# %% [markdown]
# Yükselmiş olasılıklara düşük bir eşik uygulayınca gereğinden çok abone denetleniyor ve bedel
# artıyor. Çoğaltmalı modele [ayrı bir eşik](2_4_dengesizlik.ipynb#bütün-eşikler) arasak bile ancak
# çoğaltmasız modelin bedeline dönüyoruz. [Karar kuralına](1_2_rastlanti.ipynb#karar-kuralı) göre
# çoğaltmayı atıyoruz. Elimizde, satırlarına dokunulmamış model ve %10 eşiği kalıyor.
#
# ## İş Başında
#
# Modeli satırlara dokunmadan eğitin ve eşiği iki hatanın bedelinden hesaplayın. Olasılıkların
# toplamı doğrulama kümesindeki pozitif sayısından çok uzaksa bu hesaba güvenmeyin, eşiği çapraz
# doğrulamayla seçin. Çoğaltmayı yalnızca, eşiği indirilmiş modeli geçtiğini ölçtüyseniz kullanın.
#
# Bir sınıf çok seyrekse rastgele bölme, ayrılmış kümelere ondan pek az satır bırakabilir.
# `stratify` argümanına etiketi verirseniz şüpheli oranı her kümede aynı kalır. Eşiğe güvenip
# güvenmemek de bir seçim olduğu için sınama kümesini bir yana ayırıyoruz.

# %%
import pandas as pd
from sklearn.model_selection import train_test_split

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("aboneler"))
sutunlar = ["ort_tuketim", "oynaklik", "hane", "memnuniyet", "donem", "sifir_okuma"]
sutunlar += ["b_kuzey", "b_guney", "b_dogu", "b_bati", "b_merkez"]
calisma, sinama = train_test_split(df, test_size=0.2, stratify=df["supheli"], random_state=0)
X, y = calisma[sutunlar], calisma["supheli"]
X_egitim, X_dogrulama, y_egitim, y_dogrulama = train_test_split(X, y, stratify=y, random_state=0)

# %% [markdown]
# Modelin `predict` metodu hep %50 eşiğini kullanır. Kendi eşiğimiz için olasılıkları
# `predict_proba` ile alırız. Bu metot her sınıf için bir sütun verir, `[:, 1]` de bütün satırların
# ikinci sütununu, yani şüpheli olasılığını seçer. `pd.crosstab`, iki sütundaki değer çiftlerini
# sayarak karışıklık matrisini kurar. Çıktıda satırlar gerçek etiketi, `True` sütunu denetlenenleri
# gösterir.

# %%
from sklearn.linear_model import LogisticRegression

model = LogisticRegression(max_iter=1000).fit(X_egitim, y_egitim)
liste = X_dogrulama.assign(supheli=y_dogrulama, olasilik=model.predict_proba(X_dogrulama)[:, 1])
liste["denetle"] = liste["olasilik"] > 200 / (200 + 1800)  # boş denetim / (boş denetim + kaçan)
print(pd.crosstab(liste["supheli"], liste["denetle"]))
print("Beklenen şüpheli:", round(liste["olasilik"].sum()), "gerçek:", liste["supheli"].sum())

# %% [markdown]
# Ekip ancak belli sayıda eve gidebiliyorsa eşiğe gerek yoktur, listenin başından o kadar abone
# alırsınız. `nlargest`, bir sütunda en büyük değerleri taşıyan satırları seçer.

# %%
ilk_otuz = liste.nlargest(30, "olasilik")
print("Otuz denetimde yakalanan:", ilk_otuz["supheli"].sum())

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Dersin modeli, aynı satırlarla eğitilince aynı olasılıkları veriyor mu?
from uretme_core import Bolme

ayni_bolme = Bolme(aboneler().al(X_egitim.index.tolist()), aboneler().al(liste.index.tolist()))
derste = olc(ayni_bolme, kume="dogrulama", model=lojistik())
assert (liste["olasilik"] - list(derste.olasiliklar)).abs().max() < 0.01

# %% [markdown]
# ## Özet
#
# - Karışıklık matrisi iki hatayı ayrı sayar. Kesinlik denetimlerin ne kadarının sonuç verdiğini,
#   duyarlılık şüphelilerin ne kadarının yakalandığını söyler.
# - Model olasılık verir, karar eşiğini biz seçeriz. Düşük duyarlılık, tek başına, modelin az olan
#   sınıfı öğrenemediğini göstermez.
# - Bedeller biliniyorsa ve olasılıklar güvenilirse eşik hesaplanır. Varsaydığımız bedellerle bu
#   eşik, alışılmış eşikten de herkesi denetlemekten de ucuza geldi.
# - Çoğaltma duyarlılığı artırdı, ama AUC'de bir kazanç göstermedi. Olasılıkları gerçeğin üstüne
#   çıkardı ve hesapladığımız eşikte bedeli artırdı.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Özetteki kararlar, yukarıdaki ölçümlerle uyuşuyor mu?
KARARLAR = {
    "Hesaplanan eşik, alışılmış eşikten ucuzdur": indirmek.karar == "kazanç",
    "Hesaplanan eşik, herkesi denetlemekten ucuzdur": modelle["lojistik"].karar == "kazanç",
    "Çoğaltma duyarlılığı artırır": duyarlilikta["çoğaltma"].karar == "kazanç",
    "Çoğaltma AUC'de kazanç göstermez": siralamada["çoğaltma"].karar != "kazanç",
    "Çoğaltma olasılıkları gerçeğin üstüne çıkarır": beklenen[1] > 1.5 * gercek,
    "Çoğaltma, hesaplanan eşikte bedeli artırır": bedelde["çoğaltma"].karar == "kayıp",
}
assert all(KARARLAR.values())

# %% [markdown]
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri yükler; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core.alistirmalar.ders_2_4 import denetle_1, denetle_2, denetle_3, denetle_4

# %% [markdown]
# ### Alıştırma 1: Başka bedeller
#
# Bu kez her denetim, sonucu ne olursa olsun 300 TL tutsun. Kaçan şüphelinin bedeli 1200 TL olsun;
# yakalanan şüphelide bu zarar hiç doğmasın. Olasılığı kaçı aşan aboneler denetlenmelidir?

# %% tags=["alistirma"]
yanit = None
denetle_1(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Formülü ezberden uygulamayın. Denetlemenin bedeli artık $p$'ye bağlı mı?
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# yanit = 300 / 1200
# denetle_1(yanit)
# ```
#
# Denetlemek her durumda 300 TL'ye, denetlememek ortalama $1200\,p$ TL'ye mal olur; ikisi
# $p = 1/4$ olduğunda eşitlenir. Dersteki formül de aynı sonucu verir, yeter ki her hatanın
# bedelini doğru karara göre ölçün: bir şüpheliyi kaçırmak, onu denetlemekten $1200 - 300$ TL daha
# pahalıdır.
#
# </details>
#
# ### Alıştırma 2: Ekip yalnızca otuz eve gidebiliyor
#
# Olasılığı en yüksek `k` abone denetlendiğinde kaç şüphelinin yakalandığını veren fonksiyonu yazın.
# Olasılıklar eşitse önce gelen satır seçilsin. Sonra fonksiyonunuzu doğrulama kümesinde
# (`once.etiketler`, `once.olasiliklar`), `k` için 30 vererek deneyin. Bütün olasılıkları ikiye
# bölseydiniz sonuç değişir miydi?


# %% tags=["alistirma"]
def yakalanan(etiketler, olasiliklar, k):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_2(yakalanan)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Satırların konumlarını `sorted(..., key=...)` ile, yalnızca olasılığa bakarak dizin. `sorted`
# eşit öğelerin sırasını korur.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def yakalanan(etiketler, olasiliklar, k):
#     sira = sorted(range(len(etiketler)), key=lambda i: -olasiliklar[i])
#     return sum(etiketler[i] for i in sira[:k])
#
#
# denetle_2(yakalanan)
#
# olcum = olc(bol(aboneler()), kume="dogrulama", model=lojistik())
# yarilar = [p / 2 for p in olcum.olasiliklar]
# assert yakalanan(olcum.etiketler, olcum.olasiliklar, 30) == 18
# assert yakalanan(olcum.etiketler, yarilar, 30) == 18
# ```
#
# İki durumda da 18 şüpheli yakalanıyor, çünkü sıralama aynı. Denetim sayısı sabitse olasılıkları
# topluca büyütmek ya da küçültmek hiçbir şeyi değiştirmez. Daha çok şüpheli yakalamak için
# sıralamayı iyileştirmek gerekir.
#
# </details>
#
# ### Alıştırma 3: Şüphelilerin seyrek olduğu bir kent
#
# Bir kural her on şüpheliden yedisini yakalıyor, olağan abonelerin de dörtte birini boş yere
# denetletiyor. Bu iki oranın değişmediğini varsayın. Her elli aboneden birinin şüpheli olduğu bir
# kentte kuralın kesinliği kaç olur? Yanıtı 0 ile 1 arasında, en az üç ondalık basamaklı bir sayı
# olarak verin.

# %% tags=["alistirma"]
yanit = None
denetle_3(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# On bin abone düşünün. Kaçı şüpheli, kaçı olağan? Her gruptan kaçı denetlenir?
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# dolu, bos = 200 * 0.70, 9800 * 0.25
# yanit = dolu / (dolu + bos)
# assert 18 < 1 / yanit < 19
# denetle_3(yanit)
# ```
#
# On sekiz on dokuz denetimden yalnızca biri sonuç verir. Kural da duyarlılığı da aynı kaldığı hâlde
# kesinlik çok düşüktür. Bunu eğitim satırlarını eşitleyerek gideremezsiniz. Sınama kümesini
# eşitlerseniz yalnızca gizlemiş olursunuz.
#
# </details>
#
# ### Alıştırma 4: Bir el kuralının iki ölçütü
#
# Kesinlik ve duyarlılık, modelsiz bir kural için de hesaplanır. Kuralımız şu olsun: `sutun`
# sütunundaki değeri `esik` sayısından *büyük* olan aboneler denetlenir, değeri eksik olanlar
# denetlenmez. Kuralın önce kesinliğini, sonra duyarlılığını veren fonksiyonu pandas ile yazın.
# Kimse denetlenmiyorsa kesinlik 0 sayılsın. Sonra `"oynaklik"` sütununda 10 ve 20 eşiklerini
# deneyin.

# %% tags=["alistirma"]
import pandas as pd

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("aboneler"))


def kurali_olc(df, sutun, esik):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_4(kurali_olc)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `df[df[sutun] > esik]` denetlenen satırları verir. Eksik bir değer hiçbir sayıdan büyük sayılmaz.
# İki ölçütün de payı, bu satırlardaki şüpheli sayısıdır. Paydaları nedir?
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
# df = pd.read_csv(csv_yolu("aboneler"))
#
#
# def kurali_olc(df, sutun, esik):
#     denetlenen = df[df[sutun] > esik]
#     if len(denetlenen) == 0:
#         return 0, 0
#     bulunan = denetlenen["supheli"].sum()
#     return bulunan / len(denetlenen), bulunan / df["supheli"].sum()
#
#
# kesinlik_10, duyarlilik_10 = kurali_olc(df, "oynaklik", 10)
# kesinlik_20, duyarlilik_20 = kurali_olc(df, "oynaklik", 20)
# print(f"eşik 10: kesinlik {kesinlik_10:.2f}, duyarlılık {duyarlilik_10:.2f}")
# print(f"eşik 20: kesinlik {kesinlik_20:.2f}, duyarlılık {duyarlilik_20:.2f}")
# assert kesinlik_20 > kesinlik_10 and duyarlilik_20 < duyarlilik_10
# denetle_4(kurali_olc)
# ```
#
# Eşik yükselince denetimler daha sık sonuç veriyor, ama daha çok şüpheli kaçıyor. Burada bütün
# satırlara baktık. İki eşikten birini seçecek olsaydık sınama satırlarını önce ayırırdık.
#
# </details>
#
# ## Daha Derine
#
# ### Kalibrasyon eğrisi
#
# Olasılıkların toplamı kaba bir denetimdir. Bazı abonelere fazla, bazılarına az olasılık veren bir
# model de toplamı tutturabilir. Daha yakından bakmak için ayrılmış satırları, aldıkları olasılığa
# göre beş dilime ayırırız. Her dilimin ortalama olasılığını, o dilimdeki gerçek şüpheli oranıyla
# karşılaştırınca **kalibrasyon eğrisi** (*calibration curve*) çıkar.


# %% jupyter={"source_hidden": true} tags=["hide-input"]
def dilimin_toplami(dilim, terim):
    def say(etiketler, olasiliklar):
        ciftler = zip(etiketler, olasiliklar)
        return sum(terim(e, p) for e, p in ciftler if min(int(5 * p), 4) == dilim)

    return toplamlar(say)


X_ADI, Y_ADI = "modelin verdiği olasılık", "gerçek şüpheli oranı"
MODELLER, egriler = ["çoğaltmasız", "çoğaltmalı"], []
for dilim in range(5):
    sayilar = dilimin_toplami(dilim, lambda e, p: 1)
    verilenler = dilimin_toplami(dilim, lambda e, p: p)
    gorulenler = dilimin_toplami(dilim, lambda e, p: e)
    for ad, n, verilen, gorulen in zip(MODELLER, sayilar, verilenler, gorulenler):
        egriler.append({X_ADI: round(verilen / n, 3), Y_ADI: round(gorulen / n, 3), "model": ad})
for nokta in egriler[4:6]:
    verilen, gorulen = (Tablo.yaz(nokta[ad], ".0%") for ad in (X_ADI, Y_ADI))
    print(f"Orta dilim, {nokta['model']}: olasılık {verilen}, gerçek oran {gorulen}")
kosegen = [{X_ADI: uc, Y_ADI: uc, "model": "tam uyum"} for uc in (0, 1)]
(
    sekil.cizgi(egriler, X_ADI, Y_ADI, renk="model")
    + sekil.cizgi(kosegen, X_ADI, Y_ADI, renk="model", noktali=False)
).sun(
    alt="İki modelin kalibrasyon eğrisi. Çoğaltmasız modelin eğrisi köşegene yakın gidiyor. "
    "Çoğaltmalı modelin eğrisi her dilimde köşegenin altında."
)

# %% [markdown]
# Olasılıklar gerçek oranlarla tam uyuşsaydı eğri köşegene otururdu. Çoğaltmasız modelin eğrisi
# köşegene yakın, yani dengesiz satırlarla eğitilmek olasılıklarını bozmamış. Çoğaltmalı model ise
# her dilimde gerçek oranın üstünde bir olasılık veriyor.
#
# Olasılıklar her tabloda bu kadar iyi çıkmaz. Bizim etiketimiz lojistik regresyona çok uygun bir
# formülle üretildi. Kendi verinizde, hesapladığınız eşiğe güvenmeden önce bu eğriyi çizin.
#
# ### Bütün eşikler
#
# Hesapladığımız eşik gerçekten ucuz mu? Çapraz doğrulamadaki tahminleri başka eşiklerde de
# puanlayalım.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
tarama = []
for adim in range(13):
    t = adim / 20
    katki = siralamada.olcutle(lambda y, p, t=t: bedel(y, p, t))["çoğaltma"]
    for ad, tutarlar in zip(MODELLER, [katki.once, katki.sonra]):
        tarama.append({"karar eşiği": t, "bedel (TL)": round(fmean(tutarlar), 2), "model": ad})
for ad in MODELLER:
    en_ucuz = min((n for n in tarama if n["model"] == ad), key=lambda n: n["bedel (TL)"])
    yeri = Tablo.yaz(en_ucuz["karar eşiği"], ".0%")
    print(f"En ucuz eşik, {ad}: {yeri} (abone başına {en_ucuz['bedel (TL)']:.0f} TL)")
(
    sekil.cizgi(tarama, "karar eşiği", "bedel (TL)", renk="model")
    + sekil.dikey(ESIK, "hesaplanan eşik")
).sun(
    alt="Eşiğe göre abone başına bedel. Çoğaltmasız modelin eğrisi hesaplanan eşikte en alçak "
    "noktasına inip yükseliyor. Öbür eğri benzer bir düzeye daha büyük bir eşikte iniyor."
)

# %% [markdown]
# Çoğaltmasız modelde, denediğimiz eşiklerin en ucuzu hesapladığımız eşik. Çoğaltmalı model de
# benzer bir bedele inebiliyor, ama dersteki formül onun eşiğini vermiyor. Ya olasılıklarını
# düzeltmek ya da eşiğini deneyerek bulmak gerekiyor.
#
# ### Ağaçta da böyle mi?
#
# Eğitim satırlarını böyle değiştiren yöntemlerin genel adı **yeniden örneklemedir** (*resampling*).
# Çoğaltmanın tersi olan **azaltma** (*undersampling*), olağan satırlardan yalnızca şüpheliler
# kadarını tutar. `sample`, `choices` gibi rastgele seçer, ama bir öğeyi en çok bir kez alır. İki
# yöntemi bu kez dersin ağacıyla ölçelim.


# %%
def azalt(egitim):
    olagan, supheli = konumlar(egitim, 0), konumlar(egitim, 1)
    return Random(0).sample(olagan, len(supheli)) + supheli


ORNEKLEMELER = {"çoğaltma": [ornekle(cogalt)], "azaltma": [ornekle(azalt)]}
goster(capraz_dogrula(bolme, ORNEKLEMELER, olcut=auc))

# %% [markdown]
# Ağaçta da iki yöntemin sıralamayı düzelttiğini gösteremiyoruz, bu yüzden ikisini de eklemeyiz. Bu
# ölçüm lojistik regresyondaki kadar hassas değil. Son notta yazandan küçük bir katkı gözümüzden
# kaçmış olabilir.
#
# ### scikit-learn'deki karşılıkları
#
# | bu derste | scikit-learn'de |
# |---|---|
# | karışıklık matrisi | `confusion_matrix` |
# | kesinlik, duyarlılık | `precision_score`, `recall_score` |
# | eşiği modele bağlamak | `FixedThresholdClassifier` |
# | eşiği çapraz doğrulamayla seçmek | `TunedThresholdClassifierCV`; ölçütü `scoring` ile verin |
# | `cogalt`, `azalt` | eğitim satırlarında `sklearn.utils.resample`; azaltırken `replace=False` |
# | kalibrasyon eğrisi | `calibration_curve` |
#
# Birçok modelde bulunan `class_weight="balanced"` seçeneği, satırları kopyalamak yerine
# ağırlıklandırır ve olasılıkları çoğaltmayla aynı yönde kaydırır. Yapay satır üreten SMOTE gibi
# yöntemler ayrı bir kütüphanede, imbalanced-learn'de bulunur. Onları burada ölçmedik. Denerseniz
# karşılarına eşiği indirilmiş modeli koyun.
#
# ## Sonraki Adım
#
# Bu derste seyrek olan şey bir etiketti. [Aykırı Değerler](2_5_aykiri_deger.ipynb) dersinde
# sütunlardaki seyrek değerlere bakacak, öbürlerinden çok uzak düşen bir sayının ne zaman bir hata,
# ne zaman aradığımız işaret olduğunu soracağız.
#
# <!-- slaytlar
# # Soru
# - Tablomuzda her beş aboneden
# - Bir sınıfın öbüründen belirgin
# + Sık verilen öğüt
# - Sorumuz şu
#
# # Model, şüphelilerin çoğunu kaçırıyor
# çıktı: `goster(karisiklik(once`
# blok: Kesinlik precision Denetlediklerimizin
#
# # Olasılığı model verir, eşiği biz seçeriz
# - Model aslında kimseye
# - Eşik inince duyarlılık
# + Kesinlik ise çoğu
# - Düşük duyarlılık tek başına
#
# # On iki abone, iki karar eşiği
# çıktı: `İlk on iki doğrulama satırı`
#
# # Bir eşiğin abone başına bedeli
# - Kaçan bir şüphelinin su
# kod: `KACAN, BOS_DENETIM = 1800`
# kod: `def bedel(`
#
# # Eşiği indirin: bedel nerede en düşük?
# çıktı: `oynat={"eşik": 0.5}`
#
# # Eşik, bedellerden hesaplanır
# - Genel olarak olasılığı
# + İkisinin eşit olduğu
# blok: boş denetim boş denetim kaçan
# - Demek ki olasılığı
#
# # %10 eşikli model, herkesi denetlemeye karşı
# çıktı: `goster(modelle)`
# - Herkesi denetlemek abone başına
# + Model hesapladığımız eşikle
# - Aynı model %50 eşiğiyle
#
# # Öbür yol: şüpheli satırları çoğaltmak
# kod: `def konumlar(`
# kod: `def cogalt(`
# - Çoğaltma duyarlılığı artırdı
#
# # Eşiği indirmek de aynı yere varıyor
# çıktı: `def toplamlar(`
# - Olasılıkların toplamı modelin beklediği
#
# # Çoğaltma, bedeli artırıyor
# - Olasılıkların gerçekte görülen
# + Çoğaltma o uyumu
# - Yükselmiş olasılıklara düşük
# çıktı: `iken çoğaltmak`
#
# # Kural
# - Modeli satırlara dokunmadan
# - Olasılıkların toplamı doğrulama kümesindeki
# - Çoğaltmayı yalnızca eşiği
#
# # Sınıfa soru
# soru: Bir fabrikada kaçan arıza 9000 TL, boş bakım 1000 TL tutuyor. Model, doğrulama
# soru: kümesinde 120 arıza bekliyor; gerçekte 40 arıza var. Eşiği %10 yapar mısınız?
# yanıt: Hemen değil. Bedeller %10 verir, ama bu hesap olasılıklara güvenir. Model gerçeğin
# yanıt: üç katını bekliyor. Eğitimde çoğaltma yapılıp yapılmadığına bakın; olasılıklar
# yanıt: düzelmiyorsa eşiği çapraz doğrulamayla seçin.
# -->

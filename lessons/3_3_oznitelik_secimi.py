# %% [markdown]
# # Öznitelik Seçimi
#
# Son iki derste tabloya sütun ekledik. Şimdi ters yöne gideceğiz. Her sütunun bir bedeli vardır:
# birisi onu toplar, temizler, bozulunca onarır. Hangi sütunların modelde kalacağına karar vermeye
# **öznitelik seçimi** (*feature selection*) denir.
#
# Sorumuz şu: Hangi sütunlardan vazgeçebiliriz ve vazgeçince en çok ne kaybederiz?
#
# Dersin sonunda sütun seçen bir adım yazabilecek ve kısa bir listenin yetip yetmediğini
# ölçebileceksiniz. [Karar kuralı](1_2_rastlanti.ipynb#karar-kuralı) değişmiyor. Yalın model, sütunu
# az olandır. Bu yüzden kısa listeyi karar öncesi çizgi, bütün sütunları aday yapacağız: fazladan
# sütunlar, ancak kazanç gösterirlerse kalacak. Küçük farklar arayacağımız için lojistik regresyonu
# ve AUC'yi kullanıyoruz.

# %%
from statistics import correlation

from uretme_core import aboneler, auc, bol, capraz_dogrula, cikar, goster, lojistik, sutun_sec

veri = aboneler()
bolme = bol(veri)

# %% [markdown]
# ## Sütunlara Tek Tek Bakmak
#
# En ucuz yol, her sütuna model eğitmeden bir puan verip en yüksek puanlıları tutmaktır. Böyle
# yöntemlere **süzgeç** (*filter*) denir. Bizim puanımız sütunun etiketle **korelasyonu**
# (*correlation*) olacak. Bu sayı, sütunun büyük değerleri şüphelilerde toplanıyorsa 1'e, olağan
# abonelerde toplanıyorsa −1'e yaklaşır. İki grubun ortalaması eşitse sıfırdır. Dört uydurma abonede
# deneyelim.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import Tablo, sekil

ornek = {
    "metreküp": [10, 20, 20, 30],
    "litre": [10_000, 20_000, 20_000, 30_000],
    "değişim": [0, 0, -8, 8],
}
goster(
    Tablo(
        ["sütun", "olağan 1", "olağan 2", "şüpheli 1", "şüpheli 2", "korelasyon"],
        [[ad, *degerler, correlation(degerler, [0, 0, 1, 1])] for ad, degerler in ornek.items()],
        bicim={"korelasyon": ".2f"},
        baslik="Dört uydurma abone ve üç sütunun etiketle korelasyonu",
    )
)

# %% [markdown]
# Olağan aboneler ortalama 15, şüpheliler 25 m³ tüketiyor ve korelasyon 0,71. Öbür iki satır
# süzgecin kör noktalarını gösteriyor. `litre`, `metreküp` sütununun kopyasıdır ve aynı puanı alır.
# İki sütun seçen bir süzgeç ikisini de tutar. `değişim` ise yalnızca şüphelilerde sıfırdan
# farklıdır, yani onları kusursuz ayırır. Ama düşüşle artış birbirini götürdüğü için puanı sıfırdır.
#
# Şimdi süzgeci abone tablosu için yazalım. Eksi bir korelasyon da artısı kadar işe yaradığından
# mutlak değere bakıyoruz. `egitim.sutunlar` sütunların adlarını, `egitim.etiketler` satırların
# etiketlerini verir. `correlation` korelasyonu hesaplıyor, `sorted` da adları puanlarına göre
# büyükten küçüğe diziyor. Şimdilik ilk dördünü alalım. Kaç sütun gerektiğini sonra ölçeceğiz.


# %%
def suzgec_sirasi(egitim):
    puanlar = {}
    for ad in egitim.sutunlar:
        x = egitim.sutun(ad)
        degisiyor = len(set(x)) > 1  # Hiç değişmeyen sütunun korelasyonu hesaplanamaz.
        puanlar[ad] = abs(correlation(x, egitim.etiketler)) if degisiyor else 0
    return sorted(puanlar, key=puanlar.get, reverse=True)


suzulen = suzgec_sirasi(bolme.egitim)[:4]


# %% jupyter={"source_hidden": true} tags=["hide-input"]
cubuklar = []
for ad in suzgec_sirasi(bolme.egitim):
    r = correlation(bolme.egitim.sutun(ad), bolme.egitim.etiketler)
    cubuklar.append({"sütun": ad, "etiketle korelasyon": r})
sekil.cubuk(cubuklar, "etiketle korelasyon", "sütun", bicim="+.2f").sun(
    alt="On bir sütunun eğitim satırlarında etiketle korelasyonu, süzgecin sırasıyla. İlk dört "
    "sırada oynaklik, b_dogu, ort_tuketim ve sifir_okuma, son sırada hane var."
)

# %% [markdown]
# Süzgecin ilk dördü `oynaklik`, `b_dogu`, `ort_tuketim` ve `sifir_okuma`. Bu sıra, tıpkı bir
# ortanca gibi, eğitim satırlarından öğrenilmiştir. Sütunları bütün tabloda seçip satırları sonra
# bölerseniz ayrılmış satırların etiketleri seçime karışır, yani sızıntı olur. Bu yüzden seçim,
# çapraz doğrulamanın her katında baştan yapılmalıdır. `sutun_sec` adımı bunu sağlar: verdiğimiz
# fonksiyonu katın eğitim satırlarıyla çağırır ve yalnızca onun seçtiği sütunları bırakır.
#
# Süzgeci, sütunların çoğunun işe yaramadığı bir tabloda deneyelim. On bir sütuna elli gürültü
# sütunu katıyoruz. Süzgeç hangilerinin gürültü olduğunu bilmiyor. Adayın adım listesi boş, çünkü o
# bütün sütunları olduğu gibi kullanıyor.

# %%
from uretme_core import gurultu, hazirla

gurultulu = hazirla(bolme, [gurultu(f"gurultu_{i}") for i in range(50)])
suzgec = sutun_sec(lambda egitim: suzgec_sirasi(egitim)[:4])
elemesiz = capraz_dogrula(gurultulu, {"61 sütun": []}, taban=[suzgec], model=lojistik(), olcut=auc)
goster(elemesiz)

# %% [markdown]
# Süzgecin dört sütunuyla AUC 0,8039, bütün sütunlarla 0,7732. Karar "kayıp" olduğu için dört
# sütunda kalıyoruz. Model, her gürültü sütununa küçük ve rastgele bir katsayı verir. Bunlar
# birikince tahminler bozulur. Böyle bir tabloda seçim, modeli küçültmekle kalmaz, iyileştirebilir.
#
# ## Sütunları Birer Birer Çıkarmak
#
# Süzgeç, bir sütunun tek başına ne söylediğine bakar. Öbürlerinin yanında ne kattığını öğrenmek
# için modeli bir kez o sütun olmadan, bir kez de onunla eğitiriz. Buna **çıkarma deneyi**
# (*ablation*) denir. Aşağıdaki fonksiyon, adları verilen sütunları çıkarıyor ve geri konmalarının
# katkısını ölçüyor.


# %%
def geri_koyunca(tablo, adlar):
    cikarilmis = [cikar(ad) for ad in adlar]
    sonuc = capraz_dogrula(tablo, {"hepsi": []}, taban=cikarilmis, model=lojistik(), olcut=auc)
    return sonuc["hepsi"]


# %% [markdown]
# İş yerinde devralınan tablolarda, aynı şeyin birkaç ayrı özeti sık bulunur. Böyle bir tablo kurmak
# için [Öznitelik Üretme](3_1_oznitelik_uretme.ipynb) dersindeki `okuma_sapmasi` sütununu ekleyelim.
# O da `oynaklik` gibi, okumaların birbirinden ne kadar farklı olduğunu söyler. Bunu kısmen
# `sifir_okuma` da söylediği için, örnek yalın kalsın diye onu çıkarıyoruz. Bu tablonun dört
# sütununu birer birer deneyelim.

# %%
from statistics import pstdev

from uretme_core import oznitelik

okuma_sapmasi = oznitelik("okuma_sapmasi", lambda s: round(pstdev(s["okuma"]), 2))
devralinan = hazirla(bolme, [cikar("sifir_okuma"), okuma_sapmasi])
tek_tek = {}
for ad in ["ort_tuketim", "hane", "oynaklik", "okuma_sapmasi"]:
    tek_tek[ad] = geri_koyunca(devralinan, [ad])


# %% jupyter={"source_hidden": true} tags=["hide-input"]
def katkilari_goster(katkilar, ilk_sutun, baslik, notlar=()):
    goster(
        Tablo(
            [ilk_sutun, "katkı", "%95 aralık", "karar"],
            [[ad, k.ortalama, k.aralik, k.karar] for ad, k in katkilar.items()],
            bicim={"katkı": "+.4f", "%95 aralık": "+.4f"},
            baslik=baslik,
            notlar=notlar,
        )
    )


katkilari_goster(tek_tek, "sütun", "Öbürleri yerindeyken her sütunun AUC'ye katkısı")

# %% [markdown]
# Dördü de "belirsiz". Süzgecin birincisi olan `oynaklik` bile bir kazanç gösteremiyor, üstelik
# aralığı çok dar. Kural, belirsiz kalan sütunu atmamızı söylüyor. Öyleyse `oynaklik` ile
# `okuma_sapmasi` sütunlarının ikisini de atabilir miyiz?

# %%
ikisi = geri_koyunca(devralinan, ["oynaklik", "okuma_sapmasi"])
print("İkisi birlikte:", ikisi)

# %% [markdown]
# Atamayız. Tek tek kazanç göstermeyen iki sütun, birlikte AUC'ye 0,0508 katıyor. Biri çıkınca
# öbürü onun yerini tutuyordu. Birden çok sütunun aynı şeyi söylemesine **yinelenen bilgi**
# (*redundancy*) diyoruz.
#
# Çıkarma deneyi "Bu sütun değerli mi?" sorusunu değil, "Öbürlerinin hepsi yerindeyken bu sütun
# gerekli mi?" sorusunu yanıtlar. Bir sütunu attığınız anda, kalanlar için verilmiş kararlar eskir.
# Doğru yol, birini atıp kalanları yeniden ölçmektir.

# %%
sapmasiz = hazirla(devralinan, [cikar("okuma_sapmasi")])
tek_kalinca = geri_koyunca(sapmasiz, ["oynaklik"])
print("Sapma atıldıktan sonra oynaklik:", tek_kalinca)

# %% [markdown]
# Aynı sütunun kararı artık "kazanç". Bu tabloda sapmayı atıyor, `oynaklik` sütununu tutuyoruz.
# Tersini de yapabilirdik. Böyle bir çiftten, toplaması ve anlatması kolay olanı tutun.
# `ort_tuketim` ile `hane` için de karar vermeden önce yeniden ölçmek gerekir.
#
# Şeklin son satırı, işaretlediğiniz sütunları birlikte çıkarıp geri koymanın katkısıdır. Bir çift
# daha var: tüketim bölgeden bölgeye değiştiği için bölge sütunları ile `ort_tuketim` de kısmen
# birbirinin yerini tutuyor. Onları önce ayrı ayrı, sonra birlikte işaretleyin.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from itertools import product

from uretme_core import katki_farki

gruplar = {ad: [ad] for ad in ["oynaklik", "okuma_sapmasi", "ort_tuketim"]}
gruplar["beş bölge"] = [ad for ad in veri.sutunlar if ad.startswith("b_")]
kutu_durumlari, eksikler = {}, {}
for kutular in product([False, True], repeat=len(gruplar)):
    secilenler = [ad for ad, kutu in zip(gruplar, kutular) if kutu]
    ad = " + ".join(secilenler) or "hiçbiri"
    kutu_durumlari[ad] = dict(zip(gruplar, kutular))
    eksikler[ad] = [cikar(sutun) for grup in secilenler for sutun in gruplar[grup]]
# Her eksik tablo bir kez ölçülür, sonra sırayla karar öncesi çizgi yapılır.
olculenler = capraz_dogrula(devralinan, eksikler | {"hepsi": []}, model=lojistik(), olcut=auc)
birlikte = {ad: olculenler.tabanla(ad)["hepsi"] for ad in eksikler}
durumlar = []
for ad, katki in birlikte.items():
    yazi = f"İşaretlenenlerin katkısı {Tablo.yaz(katki.ortalama, '+.4f')}: {katki.karar}."
    durumlar.append(dict(kutu_durumlari[ad], aday="işaretlenenler", katki=katki, yazı=yazi))
# Bölgelerin katkısı, tüketim yokken gerçekten daha mı büyük?
tuketimsiz = olculenler.tabanla("ort_tuketim + beş bölge")["ort_tuketim"]
assert katki_farki(birlikte["beş bölge"], tuketimsiz).karar == "kazanç"
assert birlikte["oynaklik + okuma_sapmasi"].aralik == ikisi.aralik

sabitler = [{"aday": f"yalnız {ad}", "katki": birlikte[ad]} for ad in gruplar]
sekil.araliklar(sabitler + durumlar, "AUC'ye katkı ve %95 aralık").sun(
    alt="Geri konan sütunların katkısı. oynaklik ile okuma_sapmasi tek tek sıfırın hemen yanında, "
    "birlikte ise sıfırdan açıkça uzakta.",
    oynat={ad: ad in ("oynaklik", "okuma_sapmasi") for ad in gruplar},
    yazi="yazı",
)

# %% [markdown]
# ## İleri Seçim
#
# Dersin on bir sütununa dönelim. Yinelenen bilgiyi hesaba katmanın bir yolu da boş bir listeyle
# başlamaktır. **İleri seçim** (*forward selection*) her turda kalan sütunları birer birer dener ve
# seçilmiş olanların yanında en yüksek puanı vereni listeye ekler. Seçilmiş bir sütunun kopyası
# puanı artırmadığı için geride kalır.
#
# Bir listenin puanı, yalnızca o sütunlarla eğitilen modelin eğitim satırlarındaki AUC'si olsun. Bu
# bir kestirmedir. Bir turda yarışan modellerin hepsi küçük ve aynı boyda olduğu için burada iş
# görür. Ayrılmış satırları, seçimin sonucunu ölçmeye saklıyoruz. `olasiliklar`, modelin her satıra
# verdiği şüphe olasılığını hesaplar.


# %%
def egitim_puani(egitim, adlar):
    dar = egitim.sutunlarla(adlar)  # aynı satırlar, yalnızca bu sütunlar
    model = lojistik().egit(dar)
    return auc(dar.etiketler, model.olasiliklar(dar))


# %%
def ileri_sec(egitim, k):
    secilen = []
    for _ in range(k):
        puanlar = {}
        for ad in egitim.sutunlar:
            if ad not in secilen:
                deneme = secilen.copy()
                deneme.append(ad)
                puanlar[ad] = egitim_puani(egitim, deneme)
        secilen.append(max(puanlar, key=puanlar.get))  # puanı en yüksek olan ad
    return secilen


ileri = ileri_sec(bolme.egitim, 4)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
assert set(ileri) == set(suzulen)
ikili = list(zip(ileri, suzgec_sirasi(bolme.egitim)))
goster(
    Tablo(
        ["sıra", "ileri seçim", "eğitimde AUC", "süzgeç"],
        [
            [k, ileride, egitim_puani(bolme.egitim, ileri[:k]), suzgecte]
            for k, (ileride, suzgecte) in enumerate(ikili, start=1)
        ],
        baslik=f"İki yöntemin ilk {'dört' if len(ileri) == 4 else len(ileri)} sütunu",
    )
)

# %% [markdown]
# Tablodaki AUC, ileri seçimin o satıra kadar aldığı sütunların birlikte puanıdır. İki yöntem aynı
# dört sütuna varıyor, ama ayrı sıralarla. Süzgecin ikincisi olan `b_dogu`, ileri seçimde dördüncü.
#
# ## Kaç Sütun Yeter?
#
# Nerede duracağımızı eğitimdeki AUC söyleyemez, çünkü işe yaramayan bir sütun bile onu çoğu zaman
# biraz artırır. Her uzunluk için şunu soracağız: ileri seçimin ilk `k` sütunu elimizdeyken, geri
# kalanları eklemek kazandırıyor mu?
#
# Her listeyi bir sonrakiyle değil, on bir sütunun tamamıyla karşılaştırıyoruz. Çünkü tek tek
# görülemeyecek kadar küçük katkılar birikebilir.
#
# Arama her katta baştan yapılır ve biraz sürer. Ama her `k` için yinelenmesi gerekmez, çünkü kısa
# listeler uzun listenin başıdır. Bir katta bulduğumuz sırayı, o katın eğitimindeki abone
# numaralarını anahtar yaparak bir sözlükte saklıyoruz.


# %%
EN_COK = 4
siralar = {}


def ilk_sutunlar(egitim, k):
    numaralar = tuple(egitim.sutun("no"))
    if numaralar not in siralar:
        siralar[numaralar] = ileri_sec(egitim, EN_COK)
    return siralar[numaralar][:k]


def gerisini_ekleyince(k):
    secim = sutun_sec(lambda egitim: ilk_sutunlar(egitim, k))
    sonuc = capraz_dogrula(bolme, {"hepsi": []}, taban=[secim], model=lojistik(), olcut=auc)
    return sonuc["hepsi"]


gerisi = {}
for k in range(1, EN_COK + 1):
    gerisi[f"ileri {k}"] = gerisini_ekleyince(k)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# İkinci alıştırmanın yanıtı, bu tabloyla uyuşuyor mu?
assert [ad for ad in gerisi if gerisi[ad].aralik[1] < 0.02] == ["ileri 4"]
gorulebilir = Tablo.yaz(gerisi["ileri 3"].gorulebilir)
katkilari_goster(
    gerisi,
    "kısa liste",
    "Kısa listenin üstüne, geri kalan bütün sütunların AUC'ye katkısı",
    [f"İleri 3 için bu ölçümün güvenle görebileceği en küçük katkı: {gorulebilir}."],
)

# %% [markdown]
# "İleri 3", ileri seçimin ilk üç sütunu demektir. Bir ya da iki sütunun üstüne geri kalanlar
# kazandırıyor, yani bu listeler yetmiyor. Üç sütunun üstüne ise kalan sekiz sütun bir kazanç
# gösteremiyor. Kurala göre yalın modelde kalıyor ve `oynaklik`, `ort_tuketim` ve `sifir_okuma`
# sütunlarını tutuyoruz.
#
# Bu, "Öbür sekiz sütun yararsız" demek değildir. Yeterince az satırla her fark belirsiz çıkar. Bu
# yüzden kararın yanına, ölçümün neyi kaçırmış olabileceğini de yazarız. Güvenle görebileceğimiz en
# küçük katkı 0,0290 idi. Aralığın üst ucuna göre, attığımız sütunlarla birlikte 0,0257 kadar
# AUC'den vazgeçmiş olabiliriz. Bu büyüklükte bir fark işiniz için önemliyse daha çok satırla
# yeniden ölçün.
#
# ## Bu Seçimin Ne Kadarı Rastlantı?
#
# Liste eğitim satırlarından öğrenildiğine göre, satırlar değişince o da değişebilir. Buna ne kadar
# dayandığına seçimin **kararlılığı** (*stability*) denir. Katlarda hangi üçlülerin seçildiğini
# sayalım.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from collections import Counter

ucluler = Counter(", ".join(sorted(sira[:3])) for sira in siralar.values())
assert ucluler.total() == len(gerisi["ileri 3"].katkilar)
for uclu, sayi in ucluler.most_common():
    print(f"{sayi} katta: {uclu}")

# %% [markdown]
# Elli katın 49'u bizim üçlümüzü buldu. Ancak katlar satırlarının çoğunu paylaşır, bu yüzden elli
# bağımsız onay sayılmazlar. Satırlar azalınca listenin nasıl değiştiğini üçüncü alıştırmada
# göreceksiniz.
#
# Listeyi, şüphenin nedenleri diye de okumayın. Tablo üretilirken `hane` ile `memnuniyet` de
# [etikete katıldı](../book/veri.md#etiket-nasıl-üretildi), ama ikisi de listeye giremedi.
#
# ## İş Başında
#
# Sütunlar pahalıysa ya da satırlara göre çok fazlaysa seçim yapın. Az sayıda ucuz sütununuz varsa
# seçimden puan artışı beklemeyin. Birkaç sütunu birden atacaksanız, kalan listeyi başlangıçtaki
# tabloyla karşılaştırın.
#
# Önce sınama kümesini ayırıp kalan satırlara bakalım. `corr`, her sütunun öbür her sütunla
# korelasyonunu bir tablo olarak verir. Bu tablonun `supheli` sütunu süzgecin puanlarıdır. `drop`,
# adı verilen satırı atar. Burada onunla, etiketin kendi satırını atıyoruz. Bir sütunu atmak için
# `drop(columns=...)` yazılır. `abs` mutlak değerleri alır, `nlargest(4)` en büyük dördünü verir.

# %%
import pandas as pd
from sklearn.model_selection import train_test_split

from uretme_core import csv_yolu

sutunlar = ["ort_tuketim", "oynaklik", "hane", "memnuniyet", "donem", "sifir_okuma"]
sutunlar += ["b_kuzey", "b_guney", "b_dogu", "b_bati", "b_merkez", "supheli"]
df = pd.read_csv(csv_yolu("aboneler"))[sutunlar]
secim_df, sinama_df = train_test_split(df, test_size=0.2, random_state=0)

etiketle = secim_df.corr()["supheli"].drop("supheli")
print(etiketle.abs().nlargest(4).round(2).to_dict())

# %% [markdown]
# Bu listeyi elle modele yazıp aynı satırlarda ölçmeyin. Seçimi boru hattına koyun ki her katta
# yeniden yapılsın. `SelectKBest(k=4)`, iki sınıflı bir etikette bizim süzgecimiz gibi, mutlak
# korelasyonu en büyük dört sütunu seçer. Dersteki süzgeçle karşılaştırabilmek için dört sütun
# istiyoruz. Siz `k` değerini küçükten büyüğe deneyerek bulun. `degerlendir` fonksiyonuna aday
# olarak bir model de verilebilir. Burada karar öncesi çizgi seçim yapan model, aday ise bütün
# sütunları kullanan modeldir.

# %%
from sklearn.feature_selection import SelectKBest
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from uretme_core.kopru import degerlendir

secimli = make_pipeline(StandardScaler(), SelectKBest(k=4), LogisticRegression())
adaylar = {"bütün sütunlar": make_pipeline(StandardScaler(), LogisticRegression())}
sonuc = degerlendir(secim_df, adaylar, etiket="supheli", model=secimli, scoring="roc_auc")
print(sonuc)

# %% [markdown]
# Öbür yedi sütun bir kazanç göstermediği için seçim yapan model kalıyor. Onu son bir kez eğitip
# hangi sütunları tuttuğunu soralım. `secimli[:-1]`, boru hattının modelden önceki adımlarıdır.
# `get_feature_names_out`, bu adımlardan çıkan sütunların adlarını verir.

# %%
secimli.fit(secim_df.drop(columns="supheli"), secim_df["supheli"])
tutulanlar = secimli[:-1].get_feature_names_out().tolist()
print(tutulanlar)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Tarif, dersteki süzgeçle aynı dört sütunu buluyor mu?
assert set(tutulanlar) == set(etiketle.abs().nlargest(4).index) == set(suzulen)
assert sonuc["bütün sütunlar"].karar != "kazanç"

# %% [markdown]
# ## Özet
#
# - Seçimde yalın model kısa listedir. Fazladan sütunlar, ancak kazanç gösterirlerse kalır.
# - Seçim, etikete bakarak öğrenen bir adımdır. Her katta yalnızca eğitim satırlarıyla yeniden
#   yapılır.
# - Korelasyon süzgeci ucuzdur, ama kopyaları ayıklayamaz ve hem düşüşü hem artışı şüpheli olan bir
#   sütunu kaçırabilir. Elli gürültü sütunu eklenmiş tabloda süzgecin dört sütunu, bütün sütunlardan
#   iyi sonuç verdi.
# - Aynı şeyi söyleyen iki sütun, çıkarma deneyinde birbirini gizler. `oynaklik` ile `okuma_sapmasi`
#   tek tek kazanç göstermedi, birlikte gösterdi. Her seferinde bir sütun atın ve kalanları yeniden
#   ölçün.
# - İleri seçimin iki sütunu yetmedi. Üç sütunun üstüne geri kalanlar kazanç göstermediği için üç
#   sütunu tuttuk. Böyle bir kararı, ölçümün kaçırmış olabileceği katkıyla birlikte bildirin.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Özetteki kararlar, yukarıdaki ölçümlerle uyuşuyor mu?
KARARLAR = {
    "Gürültülü tabloda bütün sütunlar, süzgecin dördüne göre kaybettirir": (
        elemesiz["61 sütun"].karar == "kayıp"
    ),
    "Oynaklık ile okuma sapması tek tek kazanç göstermez": all(
        tek_tek[ad].karar != "kazanç" for ad in ["oynaklik", "okuma_sapmasi"]
    ),
    "Oynaklık ile okuma sapması birlikte kazandırır": ikisi.karar == "kazanç",
    "İleri seçimin iki sütununun üstüne geri kalanlar kazandırır": gerisi["ileri 2"].karar
    == "kazanç",
    "Üç sütunun üstüne geri kalanlar kazanç göstermez": gerisi["ileri 3"].karar != "kazanç",
}
assert all(KARARLAR.values())

# %% [markdown]
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri yükler; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core.alistirmalar.ders_3_3 import (
    denetle_1,
    denetle_2,
    denetle_3,
    denetle_4,
    denetle_5,
    ilk_dort,
)

# %% [markdown]
# ### Alıştırma 1: Kopyaları ayıklayan süzgeç
#
# `ayikla(egitim, sira, esik)` fonksiyonunu yazın. Fonksiyon, `sira` listesindeki sütun adlarını
# baştan sona dolaşsın. Bir sütunu, o ana kadar tutulanların her biriyle mutlak korelasyonu `esik`
# değerinden küçükse tutsun. Sonunda tutulanların listesini versin. Sonra onu eğitim satırlarında,
# süzgecin ilk dört sütunu (`suzulen`) ve `esik=0.4` ile deneyin. Hangi sütun gidiyor? Gitmeli
# miydi?


# %% tags=["alistirma"]
def ayikla(egitim, sira, esik):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_1(ayikla)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Boş bir listeyle başlayın. İki sütunun korelasyonunu
# `correlation(egitim.sutun(a), egitim.sutun(b))` verir. Her yeni sütun için, tutulanları dolaşan
# ikinci bir döngü gerekir.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def ayikla(egitim, sira, esik):
#     tutulan = []
#     for ad in sira:
#         benzeri_var = False
#         for eski in tutulan:
#             if abs(correlation(egitim.sutun(ad), egitim.sutun(eski))) >= esik:
#                 benzeri_var = True
#         if not benzeri_var:
#             tutulan.append(ad)
#     return tutulan
#
#
# denetle_1(ayikla)
# dortlu = ["oynaklik", "b_dogu", "ort_tuketim", "sifir_okuma"]
# kalanlar = ayikla(bol(aboneler()).egitim, dortlu, 0.4)
# print(kalanlar)
# assert kalanlar == dortlu[:3]
# sifirsiz = [cikar("sifir_okuma")]
# geri = capraz_dogrula(bol(aboneler()), {"hepsi": []}, taban=sifirsiz, model=lojistik(), olcut=auc)
# assert geri["hepsi"].karar == "kazanç"
# ```
#
# `oynaklik` sütununa benzeyen `sifir_okuma` gidiyor. Oysa gitmemeliydi: son satırlardaki çıkarma
# deneyi, onun öbür on sütunun üstüne kazandırdığını gösteriyor. Birbirine benzeyen iki sütun,
# birbirinin kopyası olmak zorunda değildir. Atmadan önce ölçün.
#
# </details>
#
# ### Alıştırma 2: En çok ne kaybederiz?
#
# İdare size şunu soruyor: "Attığınız sütunların katkısının `0.02` AUC'den küçük olduğunu
# söyleyebilir misiniz?" "Kaç Sütun Yeter?" bölümündeki tabloya göre, "evet" diyebileceğiniz en kısa
# liste hangisidir?

# %% tags=["alistirma"]
yanit = None  # "ileri 1", "ileri 2", "ileri 3" ya da "ileri 4"
denetle_2(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Her liste için, atılan sütunların katkısının en çok ne olabileceğini aralıktan okuyun.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# yanit = "ileri 4"
# denetle_2(yanit)
# ```
#
# Üç sütunun üstüne ortalama katkı +0,0064 ve karar "belirsiz". Ama aralığın üst ucu +0,0257, yani
# ölçüm, sorulandan büyük bir katkıyı dışlayamıyor. Dört sütunda üst uç +0,0090. Karar kuralı hangi
# listeyi tutacağınızı söyler. O liste için neyin sözünü verebileceğinizi ise aralık söyler.
#
# </details>
#
# ### Alıştırma 3: Az satırla seçim
#
# Eğitim kümesini, ortak satırı olmayan 63 satırlık on iki parçaya ayırdık. `ilk_dort(parca)`,
# süzgecin bir parçada seçtiği dört sütunu verir. On iki parçadan kaç ayrı dörtlü çıkar? Sütunların
# sırası önemli değil. Önce tahmin edin.

# %% tags=["alistirma"]
egitimdekiler = bol(aboneler()).egitim
parcalar = [egitimdekiler[i : i + 63] for i in range(0, 756, 63)]
print(ilk_dort(parcalar[0]))

dortlu_sayisi = None
denetle_3(dortlu_sayisi)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Her dörtlüyü `sorted` ile alfabe sırasına sokun ve daha önce görmediyseniz bir listeye ekleyin.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# egitimdekiler = bol(aboneler()).egitim
# parcalar = [egitimdekiler[i : i + 63] for i in range(0, 756, 63)]
#
# gorulenler = []
# for parca in parcalar:
#     dortlu = sorted(ilk_dort(parca))
#     if dortlu not in gorulenler:
#         gorulenler.append(dortlu)
# dortlu_sayisi = len(gorulenler)
# print(dortlu_sayisi)
# denetle_3(dortlu_sayisi)
# assert dortlu_sayisi == 8
# ```
#
# On iki parçadan sekiz ayrı dörtlü çıkıyor. Aboneler aynı tablodan geliyor, yöntem de aynı.
# Yalnızca satırlar az. Küçük bir tabloda seçilen listenin önemli bir kısmı rastlantıdır.
#
# </details>
#
# ### Alıştırma 4: Beşinci sütun sizden
#
# Diyelim ki modelde yalnızca süzgecin dört sütunu kaldı ve bir sütunluk daha yeriniz var. Attığımız
# sütunlardan ya da ham alanlardan, dörtlünün söylemediği bir şeyi söyleyen tek bir sayı üretin.
# Denetim, katkısını dört sütunun üstünde, sınama kümesine dokunmadan ölçecek.


# %% tags=["alistirma"]
def besinci(satir):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_4(besinci)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Dört sütun tüketimi ve bölgeyi anlatıyor, haneyi anlatmıyor. `satir["hane"]`,
# `satir["memnuniyet"]`, `satir["bolge_ad"]` ve `satir["okuma"]` hâlâ elinizde. Birkaç zayıf işareti
# tek bir puanda toplayabilirsiniz.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def besinci(satir):
#     kalabalik = int(satir["hane"] >= 5)
#     memnun_degil = int(satir["memnuniyet"] <= 3)
#     return kalabalik + memnun_degil
#
#
# denetle_4(besinci)
# dort_sutun = sutun_sec(lambda egitim: ["oynaklik", "ort_tuketim", "sifir_okuma", "b_dogu"])
# besli = {"beşinci": [dort_sutun, oznitelik("besinci", besinci)]}
# olculen = capraz_dogrula(bol(aboneler()), besli, taban=[dort_sutun], model=lojistik(), olcut=auc)
# assert olculen["beşinci"].karar == "belirsiz"
# ```
#
# Bu, olası yanıtlardan yalnızca biri: atılan iki sütunu tek bir puana indiriyor. Karar "belirsiz"
# olduğu için onu eklemiyor, dört sütunda kalıyoruz.
#
# </details>
#
# ### Alıştırma 5: pandas ile zayıf sütunları atmak
#
# Bu süzgeç, belli sayıda sütun tutmak yerine bir eşik kullansın. `zayiflari_at(egitim_df, etiket,
# esik)` fonksiyonunu yazın. Fonksiyon, etiketle mutlak korelasyonu `esik` değerinden küçük olan
# sütunları atsın ve kalan tabloyu, etiketiyle birlikte versin. Hiç değişmeyen bir sütunun
# korelasyonu hesaplanamaz. pandas onun yerine boş değer (`NaN`) yazar. Böyle sütunlar da atılsın.
#
# Başlangıç hücresi, beton tablosunun 28 günlük örneklerinin beşte dördünü `sample` ile rastgele
# seçip eğitim kümesi yapıyor. Bu tabloda etiket `dayanim` sütunudur.

# %% tags=["alistirma"]
import pandas as pd

from uretme_core import csv_yolu

beton_df = pd.read_csv(csv_yolu("beton")).drop(columns="karisim")
egitim_df = beton_df[beton_df["yas"] == 28].sample(frac=0.8, random_state=0)


def zayiflari_at(egitim_df, etiket, esik):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_5(zayiflari_at)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Korelasyonları `egitim_df.corr()[etiket]` verir. Boş bir değerle yapılan `<` karşılaştırması hep
# yanlış çıkar, bu yüzden önce `fillna` kullanın. Bir koşulu sağlayan adları `puanlar[kosul].index`
# ile alabilirsiniz.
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
# beton_df = pd.read_csv(csv_yolu("beton")).drop(columns="karisim")
# egitim_df = beton_df[beton_df["yas"] == 28].sample(frac=0.8, random_state=0)
#
#
# def zayiflari_at(egitim_df, etiket, esik):
#     puanlar = egitim_df.corr()[etiket].abs().fillna(0)
#     zayiflar = puanlar[puanlar < esik].index
#     return egitim_df.drop(columns=zayiflar)
#
#
# denetle_5(zayiflari_at)
# kalanlar = list(zayiflari_at(egitim_df, "dayanim", 0.25))
# print(kalanlar)
# assert "su" in kalanlar and "yas" not in kalanlar
# ```
#
# `su` kalıyor, çünkü korelasyonu eksi olsa da güçlü. `yas` gidiyor, çünkü bu satırların
# hepsinde 28. Etiketin kendisiyle korelasyonu 1 olduğundan onu ayrıca korumak gerekmedi. Ayrılmış
# satırlarda fonksiyonu yeniden çağırmayın, eğitimde kalan sütunları kullanın.
#
# </details>
#
# ## Daha Derine
#
# ### Korelasyon nasıl hesaplanır?
#
# $$r = \frac{\sum (x - \bar{x})(y - \bar{y})}{\sqrt{\sum (x - \bar{x})^2 \, \sum (y -
# \bar{y})^2}}$$
#
# Üstü çizgili harfler ortalamalardır. Dört uydurma abonede tüketimin ortalamadan sapmaları −10, 0,
# 0 ve 10'dur. Etiketin sapmaları ilk iki abonede −1/2, son ikisinde 1/2'dir. Sapmaların çarpımları
# toplanınca 10, kareleri toplanınca 200 ve 1 çıkar. Öyleyse $r = 10 / \sqrt{200}$, yani 0,71.
# Sütunu binle çarpmak payı da paydayı da binle çarpar. `litre` bu yüzden aynı puanı aldı. `değişim`
# sütununda ise iki şüphelinin çarpımları birbirini götürür ve pay sıfır olur. Korelasyon, ilişkinin
# yalnızca doğrusal, yani düz bir çizgiyle anlatılabilen kısmını görür.
#
# ### Tablonun kendi yedekleri
#
# Birbirini gizleyen iki sütunu tabloya biz koymuştuk. Dersin on bir sütununda durum nasıl? Her
# birine çıkarma deneyi yapalım, sonra kazanç göstermeyenlerin hepsini birden çıkaralım.

# %%
kazandirmayanlar = []
for ad in veri.sutunlar:
    if geri_koyunca(bolme, [ad]).karar != "kazanç":
        kazandirmayanlar.append(ad)
print(kazandirmayanlar)
print("Hepsi birlikte:", geri_koyunca(bolme, kazandirmayanlar))

# %% [markdown]
# Dokuz sütunun hiçbiri, öbür on sütun yerindeyken kazanç göstermiyor. Beş bölgenin beşi de bunların
# arasında, çünkü dördü bilinince beşincisi de bellidir. Dokuzunun birlikte katkısı +0,0188 ve karar
# yine "belirsiz". Yani burada toplu atmanın zararını gösteremiyoruz, ama aralık +0,0424'e kadar
# uzanıyor.
#
# Kalan iki sütunu (`ort_tuketim` ile `sifir_okuma`), ileri seçimin üçlüsüne rakip de sayamayız.
# Onları, ölçümde kullandığımız satırların hepsine bakarak seçtik ve bu, puanlarını iyimser
# yapabilir. Adil bir karşılaştırma için elemenin de her katta baştan yapılması gerekirdi.
#
# ### Aramanın bedeli
#
# Adayları modelin kendisiyle puanlayan, ileri seçim gibi yöntemlere **sarmalayıcı** (*wrapper*)
# denir. Pahalıdırlar: dört tur için 11 + 10 + 9 + 8 = 38 model eğittik ve bunu elli katta
# yineledik. İleri seçim verdiği karardan dönmediği için en iyi listeyi bulacağının güvencesi de
# yoktur.
#
# Eğitim puanıyla aramak her modele uymaz. Derin bir ağaçta, ezberlemeye en elverişli sütunu öne
# çıkarabilir. scikit-learn'deki `SequentialFeatureSelector` bu yüzden puanı, eğitim satırlarının
# içinde yaptığı bir çapraz doğrulamadan alır. Boru hattında `SelectKBest` yerine konabilir.
#
# ### scikit-learn'deki karşılıkları
#
# | bu derste | scikit-learn'de |
# |---|---|
# | süzgecin ilk `k` sütunu | `SelectKBest(k=k)` |
# | aynısı, etiket bir miktarsa | `SelectKBest(f_regression, k=k)` |
# | doğrusal olmayan ilişkiyi de görebilen süzgeç | `SelectKBest(mutual_info_classif, k=k)` |
# | ileri seçim | `SequentialFeatureSelector(model, n_features_to_select=k)` |
# | birer birer atıp yeniden ölçmek | `SequentialFeatureSelector(model, direction="backward")` |
#
# ## Sonraki Adım
#
# Bu derste eğitim satırlarıyla ayrılmış satırlar hep aynı torbadan, rastgele çekildi. Oysa bir
# model eski abonelerle eğitilir, yenilerinde kullanılır. [Zaman Kayması](3_4_zaman_kaymasi.ipynb)
# dersinde tabloyu tarihe göre bölecek ve ölçtüklerimizin yeni abonelerde de geçerli olup olmadığını
# soracağız.
#
# <!-- slaytlar
# # Soru
# - Her sütunun bir bedeli
# - Sorumuz şu
# - Seçimde yalın model kısa
# + Fazladan sütunlar ancak
#
# # Süzgeç: her sütuna tek başına bir puan
# çıktı: `Dört uydurma abone ve üç sütunun`
# - Korelasyon süzgeci ucuzdur
#
# # Abone tablosunda süzgecin sırası
# çıktı: `cubuklar = []`
#
# # Gürültülü tabloda dört sütun, hepsinden iyi
# - On bir sütuna elli
# çıktı: `goster(elemesiz)`
# - Süzgecin dört sütunuyla AUC
#
# # Çıkarma deneyi: sütunu çıkar, geri koy
# kod: `def geri_koyunca(`
# - Çıkarma deneyi Bu sütun
#
# # Aynı şeyi söyleyen iki sütun birbirini gizler
# çıktı: `def katkilari_goster(`
# - oynaklik ile okuma_sapmasi tek tek
# + Biri çıkınca öbürü
#
# # Oynaklık ile sapmayı birlikte çıkarınca
# çıktı: `kutu_durumlari, eksikler = `
#
# # İleri seçim: her turda en iyi sütunu ekle
# kod: `def ileri_sec(`
# - Seçilmiş bir sütunun kopyası
#
# # Aynı dört sütun, ayrı sıralarla
# çıktı: `İki yöntemin ilk`
# - Nerede duracağımızı eğitimdeki
#
# # Kaç sütun yeter?
# çıktı: `gorulebilir = Tablo.yaz(gerisi`
# - İleri 3 ileri seçimin
#
# # Üç sütunu tutuyoruz; ne kaybetmiş olabiliriz?
# - Kurala göre yalın modelde
# - Bu Öbür sekiz sütun
# + Yeterince az satırla
# - Aralığın üst ucuna göre
#
# # Kural
# - Seçim etikete bakarak
# + Her katta yalnızca eğitim
# - Her seferinde bir sütun
# - Birkaç sütunu birden atacaksanız
#
# # Sınıfa soru
# soru: Bir klinik, 80 hastada on iki tahlili üç tahlille karşılaştırıyor ve karar "belirsiz"
# soru: çıkıyor. Rapora "Dokuz tahlil gereksizdir" yazılıyor. İmzalar mısınız?
# yanıt: Hayır. Az satırla büyük bir fark da belirsiz çıkabilir. Kural üç tahlili tutar, ama
# yanıt: rapora aralığın üst ucu da yazılır. O kadar kayıp önemliyse daha çok hastayla ölçün.
# -->

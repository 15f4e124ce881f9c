# %% [markdown]
# # Zaman Kayması
#
# Şimdiye kadar satırları karıştırarak böldük. Böylece ayrılmış kümedeki aboneler, eğitimdekilerle
# aynı yıllardan geldi. Oysa bir model çoğu zaman eldeki abonelerle eğitilir, sonradan gelenlere
# uygulanır. Modelin kullanıldığı satırların, eğitildiği satırlardan düzenli biçimde farklı olmasına
# **dağılım kayması** (*distribution shift*) denir; bu derste kaymanın zamanla gelenine bakacağız.
#
# Sorumuz şu: **Eski abonelerden öğrenilen, yeni abonelerde de geçerli mi?**
#
# Dersin sonunda bir tabloyu tarihe göre bölüp neyin kaydığını bulabilecek, rastgele bölmenin ne
# kadar iyimser olduğunu ölçebilecek ve kaymaya karşı çareler arasında geleceğe bakmadan seçim
# yapabileceksiniz.
#
# > Bu dersteki kayma tabloya **bilerek yerleştirilmiştir**. Şüphe puanı abone numarasıyla birlikte
# > düz bir çizgi boyunca artar; sözleşmenin başlangıç tarihi olan `baslangic` da numaradan
# > türetilmiştir. Gerçek abonelere ilişkin bir bulgu değil, bir ölçme yöntemi öğreneceksiniz.

# %%
from datetime import date
from math import sqrt
from statistics import fmean, variance

from uretme_core import (
    Bolme,
    Tablo,
    Veri,
    aboneler,
    agac,
    auc,
    bagimsiz_karsilastir,
    bagimsiz_katki,
    bol,
    cogunluk,
    dogruluk,
    donustur,
    duyarlilik,
    goster,
    hazirla,
    karisiklik,
    kesinlik,
    lojistik,
    mcnemar,
    olc,
    ornekle,
    oznitelik,
    taze_tablolar,
)

veri = aboneler(ekler=["baslangic"])

# %% [markdown]
# ## Tarihe Göre Bölmek
#
# **Tarihe göre bölme** (*temporal split*) satırları karıştırmaz, sıralar. En eski beşte üç eğitime,
# sonraki beşte bir doğrulamaya, en yeni beşte bir sınamaya gider. Bir `Veri`nin dilimi de `Veri`
# olduğundan üç dilimi `Bolme`ye vermek yeter. Aynı gün başlayan aboneleri numaralarına göre
# diziyoruz. Önce on abonede deneyip rastgele bölmeyle yan yana koyalım.


# %%
def tarihle_sirala(tablo):
    satirlar = sorted(tablo, key=lambda s: (s["baslangic"], s["no"]))
    return Veri(satirlar, sutunlar=tablo.sutunlar, etiket=tablo.etiket)


def tarihle_bol(tablo):
    dizili, n = tarihle_sirala(tablo), len(tablo)
    ilk_sinir, son_sinir = 3 * n // 5, 4 * n // 5
    return Bolme(dizili[:ilk_sinir], dizili[ilk_sinir:son_sinir], dizili[son_sinir:])


def kumesi(abone, b):
    kumeler = {"eğitim": b.egitim, "doğrulama": b.dogrulama, "sınama": b.sinama}
    return next(ad for ad, kume in kumeler.items() if abone["no"] in kume.sutun("no"))


sirali = tarihle_sirala(veri)
on_abone = sirali[::126]
goster(
    Tablo(
        ["abone", "başlangıç", "rastgele bölmede", "tarihe göre bölmede"],
        [
            [s["no"], s["baslangic"], kumesi(s, bol(on_abone)), kumesi(s, tarihle_bol(on_abone))]
            for s in on_abone
        ],
        baslik="On abone, iki veri bölmesi",
    )
)

# %% [markdown]
# Üçüncü sütunda bir "sınama" bulun ve altındaki satırlara bakın: model, sınandığı aboneden daha
# yeni abonelerle eğitilmiş oluyor. Gelecek yılın abonelerini bekleyen bir modelin böyle bir olanağı
# yoktur. Dördüncü sütunda ise eğitim satırlarının hepsi sınama satırlarından eskidir.
#
# Bunun bir bedeli var. Bir tablo sayısız biçimde karıştırılabilir, ama tarih sırası tektir. Yeniden
# bölmelerle aralık hesaplayamayacağız; rastlantının payını McNemar testiyle ve taze tablolarla
# ölçeceğiz.
#
# ## Ne Kayıyor?
#
# Bütün tabloyu eskiden yeniye beş eşit dilime ayıralım ve her dilimde şüphelilerin payına, yani
# **yaygınlığa** bakalım.

# %%
tarihli = tarihle_bol(veri)
dilimler = [sirali[i : i + 252] for i in range(0, len(sirali), 252)]
goster(
    Tablo(
        ["küme", "ilk başlangıç", "son başlangıç", "abone", "şüpheli", "yaygınlık"],
        [
            [
                *(kumesi(d[0], tarihli), d[0]["baslangic"], d[-1]["baslangic"]),
                *(len(d), sum(d.etiketler), fmean(d.etiketler)),
            ]
            for d in dilimler
        ],
        baslik="Eskiden yeniye beş dilim",
    )
)

# %% [markdown]
# En eski 252 abonenin 32'si, en yeni 252 abonenin 89'u şüpheli. Yeni aboneler daha çok mu
# tüketiyor, sayaçları daha sık mı sıfır gösteriyor? Her sütunun eğitimdeki ve sınamadaki
# ortalamasını karşılaştıralım. İki kümede ayrı aboneler olduğu için farkın varyansı (standart
# sapmasının karesi), iki ortalamanın varyanslarının toplamıdır; aralığı buradan hesaplıyoruz.

# %%
satirlar, kayanlar = [], []
for ad in [*veri.sutunlar, veri.etiket]:
    eski, yeni = tarihli.egitim.sutun(ad), tarihli.sinama.sutun(ad)
    fark = fmean(yeni) - fmean(eski)
    pay = 1.96 * sqrt(variance(eski) / len(eski) + variance(yeni) / len(yeni))
    satirlar.append([ad, fmean(eski), fmean(yeni), fark, (fark - pay, fark + pay)])
    if abs(fark) > pay:
        kayanlar.append(ad)

assert kayanlar == ["supheli"]
goster(
    Tablo(
        ["alan", "eğitimde", "sınamada", "fark", "%95 aralık"],
        satirlar,
        bicim={"eğitimde": ".3f", "sınamada": ".3f", "fark": "+.3f", "%95 aralık": "+.3f"},
        baslik="Eski ve yeni abonelerde ortalamalar",
    )
)

# %% [markdown]
# On bir sütunun on birinde de aralık sıfırı içeriyor. Yaygınlık ise 0,156'dan 0,353'e çıkmış;
# farkın aralığı [+0,133; +0,262]. Ortalamaların yakın çıkması sütunların hiç kaymadığını
# kanıtlamaz; burada kaymadıklarını, tabloyu üreten kurallardan biliyoruz.
#
# Sütunların dağılımı değişir, etiketle ilişkileri aynı kalırsa buna **girdi kayması** (*covariate
# shift*) denir. Bizde ise sütunlar yerinde duruyor, ilişki değişiyor: sütunları tıpatıp aynı iki
# aboneden yeni olanın şüpheli çıkma olasılığı daha yüksek. Bunun adı **kavram kaymasıdır**
# (*concept drift*). Girdi kaymasını etiketleri beklemeden görebilirsiniz. Buradaki kaymayı ise on
# bir sütunu ne kadar dikkatle izleseniz göremezsiniz; yeni abonelerin bir kısmını denetleyip
# etiketlerini öğrenmeniz gerekir.
#
# ## Rastgele Bölmenin İyimserliği
#
# Aynı modelleri iki veri bölmesinde de ölçelim. Küme büyüklükleri aynı; yalnızca hangi abonenin
# hangi kümeye düştüğü değişiyor.

# %%
OLCUTLER = {"doğruluk": dogruluk, "AUC": auc, "duyarlılık": duyarlilik, "kesinlik": kesinlik}
MODELLER = {"ağaç": agac(), "lojistik": lojistik()}


def puanlar(olcum):
    return [olcut(olcum.etiketler, olcum.olasiliklar) for olcut in OLCUTLER.values()]


goster(
    Tablo(
        ["model", "veri bölmesi", *OLCUTLER],
        [
            [ad, yol, *puanlar(olc(b, kume="sinama", model=model))]
            for ad, model in MODELLER.items()
            for yol, b in (("rastgele", bol(veri)), ("tarihe göre", tarihli))
        ],
        baslik="Sınama kümesindeki puanlar",
    )
)

# %% [markdown]
# Ağacın doğruluğu rastgele bölmede 0,7778, tarihe göre bölmede 0,6786: 252 abonede 25 abone daha
# az. Ancak iki sınama kümesi farklı abonelerden oluşuyor; McNemar testi ise aynı satırları ister.
# Farkın rastlantı olup olmadığını görmek için 40 taze tablo üretip her birini iki biçimde de
# bölelim. Bunu yalnızca tablomuz kurgusal olduğu için yapabiliyoruz. `bagimsiz_katki`, bağımsız
# tablolarda ölçülmüş iki puan dizisinden eşleştirilmiş farkı ve aralığını hesaplar.

# %%
tazeler = taze_tablolar(40, ekler=["baslangic"])
taze_rastgele = [bol(tablo) for tablo in tazeler]
taze_tarihli = [tarihle_bol(tablo) for tablo in tazeler]


yalinlar = {"çoğunluk": [cogunluk()], **{ad: [model] for ad, model in MODELLER.items()}}
rastgelede = bagimsiz_karsilastir(taze_rastgele, yalinlar, kume="sinama")
tarihlide = bagimsiz_karsilastir(taze_tarihli, yalinlar, kume="sinama")

satirlar = []
for olcut_adi, olcut in OLCUTLER.items():
    r, t = rastgelede.olcutle(olcut), tarihlide.olcutle(olcut)
    for ad in yalinlar if olcut is dogruluk else MODELLER:
        k = bagimsiz_katki(r[ad].sonra, t[ad].sonra)
        satirlar.append([olcut_adi, ad, fmean(k.once), fmean(k.sonra), k.ortalama, k.aralik])
goster(
    Tablo(
        ["ölçüt", "model", "rastgele", "tarihe göre", "fark", "%95 aralık"],
        satirlar,
        bicim={"fark": "+.4f", "%95 aralık": "+.4f"},
        baslik="40 taze tabloda iki veri bölmesi",
    )
)

# %% [markdown]
# Fark rastlantı değil. Tarihe göre bölünce ağacın doğruluğu −0,0910 [−0,1023; −0,0798], lojistik
# regresyonunki −0,1103 [−0,1212; −0,0995] değişiyor: 252 abonede yaklaşık 23 ve 28 abone. Rastgele
# bölmenin puanını "yeni abonelerde de böyle olur" diye bildirseydik bu kadar iyimser olacaktık.
# O puan yanlış hesaplanmış değildir; başka bir sorunun, "aynı yılların görülmemiş abonelerinde ne
# olur?" sorusunun yanıtıdır.
#
# Çoğunluk sınıfının doğruluğu da düşüyor: −0,1331 [−0,1459; −0,1203]. Çünkü yeni abonelerde
# "şüpheli değil" yanıtı daha seyrek doğru çıkıyor. Bu yüzden bir doğruluğu hep kendi kümesinin
# taban çizgisiyle birlikte okuyun.
#
# ### AUC'nin göstermediği
#
# Ölçütler aynı şeyi söylemiyor. Lojistik regresyonun duyarlılığı −0,1664 [−0,1939; −0,1390]
# değişirken AUC'sindeki fark yalnızca −0,0130 ve aralığı sıfırı ucundan içeriyor:
# [−0,0260; +0,0001]. Kesinlik ise yükseliyor: +0,1927 [+0,1567; +0,2287]. Duyarlılık bu kadar
# düşerken AUC'nin nasıl bu kadar az değişebildiğini, olasılıklarını kendi yazdığımız altı abonede
# görelim. İkinci model, herkese ilkinin verdiğinin yarısını versin.

# %%
gercek = [0, 0, 1, 0, 1, 1]
yerinde = [0.1, 0.3, 0.4, 0.6, 0.8, 0.9]
yarisi = [p / 2 for p in yerinde]
goster(
    Tablo(
        ["olasılıklar", "AUC", "duyarlılık"],
        [[Tablo.yaz(p, ".2f"), auc(gercek, p), duyarlilik(gercek, p)] for p in (yerinde, yarisi)],
        notlar=[f"Gerçek etiketler: {Tablo.yaz(gercek)}"],
    )
)

# %% [markdown]
# Üç şüpheli ile öbür üç abone dokuz çift oluşturur; iki modelde de bu çiftlerin sekizi doğru
# sıradadır. Ama ilk model üç şüphelinin ikisini yakalarken ikincisinde kimse eşiği geçemez. AUC
# yalnızca sıraya bakar; olasılıkların hep birlikte düşük kalmasını göremez.
#
# Eski abonelerle eğitilen modelin başına gelen de buna benzer. Bunu yakalamanın kolay bir yolu,
# modelin verdiği olasılıkların ortalamasını gerçek yaygınlıkla karşılaştırmaktır. İkisinin
# uyuşması, [Dengesizlik](2_4_dengesizlik.ipynb) dersinde gördüğümüz **kalibrasyonun** ilk
# koşuludur.

# %%
yalin = olc(tarihli, kume="sinama", model=lojistik())
goster(
    Tablo(
        ["yeni abonelerde", "oran", "abone"],
        [
            ["modelin beklediği şüpheli", fmean(yalin.olasiliklar), round(sum(yalin.olasiliklar))],
            ["gerçek şüpheli", fmean(yalin.etiketler), sum(yalin.etiketler)],
        ],
    )
)
goster(karisiklik(yalin.etiketler, yalin.olasiliklar))

# %% [markdown]
# Model 40 şüpheli bekliyor, gerçekte 89 şüpheli var. Yalnızca 15 aboneyi işaretliyor ve 14'ünde
# haklı çıkıyor; 75 şüpheliyi ise kaçırıyor. Yalnızca AUC'yi ve kesinliği izleyen biri her şeyin
# yolunda olduğunu sanırdı.
#
# ## İki Çare
#
# ### Tarihi öznitelik yapmak
#
# Değişen şey zamansa modele zamanı söyleyebiliriz. [Tarih ve Not](3_2_tarih_ve_not.ipynb) dersinde
# tarihten sayı çıkarmıştık; burada onu kesirli bir yıla çeviriyoruz. Yalnız bu kez sınamadaki bütün
# değerler, eğitimde görülenlerin ötesinde kalacak. Görülen aralığın dışı için tahmin yapmaya
# **dışdeğerleme** (*extrapolation*) denir.
#
# Modellerin orada ne yaptığını görmek için eğitimdeki abonelerin öbür sütunlarına dokunmadan
# hepsinin yılını aynı değere çevirelim ve verilen olasılıkların ortalamasını alalım.


# %%
def kesirli_yil(satir):
    return round(2015 + (satir["baslangic"] - date(2015, 1, 1)).days / 365.25, 2)


yil = oznitelik("yil", kesirli_yil)
yilli = hazirla(tarihli, [yil])
son_yil = max(yilli.egitim.sutun("yil"))
egitilmis = {ad: model.egit(yilli.egitim) for ad, model in MODELLER.items()}


def yil_olsaydi(deger):
    satirlar = hazirla(yilli, [donustur("yil", lambda s: deger)]).egitim
    return {ad: fmean(model.olasiliklar(satirlar)) for ad, model in egitilmis.items()}


egriler = {ay / 12: yil_olsaydi(ay / 12) for ay in range(2015 * 12 + 6, 2025 * 12 + 1)}
assert len({p["ağaç"] for deger, p in egriler.items() if deger >= son_yil}) == 1
goster(
    Tablo(
        ["yıl", "ağaç", "lojistik"],
        [[deger, *egriler[deger].values()] for deger in range(2016, 2026)],
        baslik="Herkes o yılın başında abone olsaydı ortalama olasılık",
        notlar=[f"Eğitimdeki en büyük yıl değeri: {Tablo.yaz(son_yil, '.2f')}"],
    )
)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import cizim

sekil, eksen = cizim.tuval()
eksen.axvspan(son_yil, 2025, color=cizim.GRI, alpha=0.1, linewidth=0)
eksen.text(son_yil + 0.1, 0.02, "eğitimde görülmeyen yıllar", color=cizim.GRI)
eksen.plot(list(egriler), [p["lojistik"] for p in egriler.values()], label="lojistik + yıl")
eksen.plot(list(egriler), [p["ağaç"] for p in egriler.values()], "--", label="ağaç + yıl")
eksen.plot(
    [fmean(map(kesirli_yil, d)) for d in dilimler],
    [fmean(d.etiketler) for d in dilimler],
    "o",
    color="black",
    label="dilimin gerçek yaygınlığı",
)
eksen.set(xlabel="Başlangıç yılı", ylabel="Ortalama olasılık", xlim=(2015.5, 2025), ylim=(0, 0.5))
eksen.legend(frameon=False, loc="upper left")
cizim.sun(
    sekil,
    alt="Başlangıç yılına göre ortalama olasılık. Eğitim yılları bitince ağacın çizgisi yatay "
    "kalıyor; lojistik regresyonunki, gerçek yaygınlıkla birlikte yükselmeyi sürdürüyor.",
)

# %% [markdown]
# Ağaç yalnızca "yıl şu eşikten küçük mü?" diye sorabilir ve bütün eşikleri eğitim yıllarının
# içindedir. Son eşikten sonraki her tarih aynı yanıtları alır; ağaç için 2021 ile 2025 arasında
# fark yoktur. Lojistik regresyon ise yıla bir katsayı verir ve öğrendiği eğimi sürdürür.
#
# Çizgi son iki noktayı izleyebiliyor, çünkü yerleştirdiğimiz kayma hep aynı hızla sürüyor; tam
# üstlerinden geçmesinde ise rastlantının da payı var. Eğilim 2021'de dursaydı ya da tersine
# dönseydi model yine aynı çizgiyi çizerdi. Dışdeğerleme, eğilimin süreceği varsayımına dayanır ve
# bu varsayım eğitim satırlarıyla doğrulanamaz.
#
# ### Yalnızca yeni satırlarla eğitmek
#
# İkinci çare, eskiyen satırları atmaktır. Eğitim kümesi tarih sırasında olduğu için son 252 satırı
# seçmek yeter. Kalan satırlar geleceğe daha çok benzer, ama model üçte bir kadar satırdan öğrenir.
# İki modeli yalın hâlleriyle ve iki çareyle deneyince altı aday ediyor.

# %%
son_252 = ornekle(lambda egitim: range(len(egitim) - 252, len(egitim)))
ADAYLAR = {
    ad + ek: [*adimlar, model]
    for ad, model in MODELLER.items()
    for ek, adimlar in (("", []), (" + yıl", [yil]), (", son 252", [son_252]))
}


def dene(ad, b, kume):
    *adimlar, model = ADAYLAR[ad]
    return olc(hazirla(b, adimlar), kume=kume, model=model)


# %% [markdown]
# ## Geleceğe Bakmadan Seçmek
#
# Hangisini kullanacağız? Kaymayı göstermek için sınama kümesine baktık; yukarıdaki şekilde bir
# adayın oradaki yaygınlığı tutturduğunu bile gördük. Gerçek bir projede bu bakışları seçimden
# sonraya bırakın. Biz seçimi, sınama satırlarını kullanmayan bir kuralla yapacak, sonucu da taze
# tablolarda sınayacağız.
#
# `capraz_dogrula` bu işe uymaz, çünkü satırları karıştırır ve adayları hiç
# dışdeğerleme yaptırmadan ölçer.
#
# Onun yerine geçmişte bir gün seçer, o güne kadarki abonelerle eğitir, hemen ardından gelenlerde
# ölçeriz; sonra günü ileri alıp yineleriz. Buna **kayan başlangıçlı doğrulama** (*rolling-origin
# validation*) denir. Sınama dışındaki 1008 satırın ilk 504'üyle başlayacak, her katta 126 abone
# ilerleyeceğiz. Kuralımız, toplamda en çok aboneyi doğru bilen adayı seçmek.

# %%
gecmis = sirali[:1008]
katlar = [Bolme(gecmis[:n], gecmis[n : n + 126]) for n in range(504, 1008, 126)]
goster(
    Tablo(
        ["kat", "eğitim satırı", "eğitimin sonu", "doğrulamanın sonu"],
        [
            [i, len(kat.egitim), kat.egitim[-1]["baslangic"], kat.dogrulama[-1]["baslangic"]]
            for i, kat in enumerate(katlar, start=1)
        ],
    )
)

katlarda = {ad: [dene(ad, kat, "dogrulama") for kat in katlar] for ad in ADAYLAR}
dogrular = {ad: [round(o.ayrilmis * 126) for o in olcumler] for ad, olcumler in katlarda.items()}
secilen = max(dogrular, key=lambda ad: sum(dogrular[ad]))
assert secilen == "lojistik + yıl"

eslesmeler = list(map(mcnemar, katlarda["lojistik"], katlarda[secilen]))
goster(
    Tablo(
        ["aday", "1. kat", "2. kat", "3. kat", "4. kat", "toplam"],
        [[ad, *sayilar, sum(sayilar)] for ad, sayilar in dogrular.items()],
        baslik="Her katta, 126 aboneden doğru bilinenler",
        notlar=[
            f"Seçilen: {secilen}. Yalın lojistiğe karşı, kat kat McNemar p değerleri: "
            + Tablo.yaz([e.p for e in eslesmeler], ".2f")
        ],
    )
)

# %% [markdown]
# Kural, yılı da gören lojistik regresyonu seçiyor: 504 abonede 400 doğru. Yalın lojistik
# regresyonla arasında yalnızca altı abone var ve hiçbir katta fark rastlantıdan ayırt edilemiyor.
# Elimizdeki bir seçimdir; üstünlüğün kanıtı değildir.
#
# Katların sorduğu soru da sınamanınkinden biraz kolay: onlar en çok bir yıl ileriye bakıyor.
# Sınamada ise model yalnızca eğitim kümesinden öğreniyor; araya doğrulama yılları girdiği için
# kabaca iki ile dört yıl ileriye bakıyor. Kendi işinizde bu uzaklığı, modeli yeniden eğitmeden ne
# kadar süre kullanacağınıza göre belirleyin. Etiketler geç öğreniliyorsa o gecikmeyi de eğitimle
# doğrulama arasında boşluk olarak bırakın; biz bir abonenin etiketini sözleşmenin başladığı gün
# biliyormuş gibi davrandık.
#
# ## Ne Kadarı Rastlantı?
#
# Seçtiğimiz adayı şimdi sınama kümesinde yalın lojistik regresyonla karşılaştıralım. Aboneler aynı
# olduğu için McNemar testini kullanabiliriz. Testi şüphelilerde ve öbürlerinde ayrı ayrı da
# yapıyoruz; yalnızca şüphelilerden oluşan bir kümede doğruluk, duyarlılığın ta kendisidir.

# %%
secilenle = dene(secilen, tarihli, "sinama")
goster(
    Tablo(
        ["aday", *OLCUTLER, "ortalama olasılık"],
        [
            [ad, *puanlar(olcum), fmean(olcum.olasiliklar)]
            for ad, olcum in (("lojistik", yalin), (secilen, secilenle))
        ],
        baslik="En yeni 252 abonede",
    )
)

satirlar = []
for ad, kume in (
    ("hepsi", tarihli.sinama),
    ("şüpheliler", tarihli.sinama.suz(lambda s: s["supheli"] == 1)),
    ("öbürleri", tarihli.sinama.suz(lambda s: s["supheli"] == 0)),
):
    b = tarihli.kumelerle(sinama=kume)
    e = mcnemar(dene("lojistik", b, "sinama"), dene(secilen, b, "sinama"))
    p = "< 0,0001" if e.p < 0.0001 else e.p
    satirlar.append([ad, len(kume), e.kazanilan, e.kaybedilen, p])
goster(Tablo(["kimde", "abone", "kazanılan", "kaybedilen", "p"], satirlar, baslik="Yıl eklenince"))

# %% [markdown]
# Ortalama olasılık 0,1606'dan 0,3674'e, gerçek yaygınlık olan 0,3532'nin yakınına geldi. Duyarlılık
# 0,1573'ten 0,5506'ya çıktı: 35 şüpheli daha yakalanıyor. Karşılığında şüpheli olmayan 30 abone
# daha boş yere işaretleniyor. İki değişim de rastlantıyla açıklanamayacak kadar büyük, ama
# doğrulukta geriye beş abone kalıyor ve bu, sıfırdan ayırt edilemiyor (p = 0,6201).
#
# Tek tablonun söyleyebildiği bu kadar. Tabloyu üreten süreçte neyin doğru olduğunu, tarihe göre
# bölünmüş taze tablolara soralım. Her çareyi kendi modelinin yalın hâliyle karşılaştırıyoruz. Son
# 252 satırın yeniliğini azlığından ayırmak için en eski 252 satırla eğitilen bir model de
# ekliyoruz.

# %%
ilk_252 = ornekle(lambda egitim: range(252))
surec = bagimsiz_karsilastir(
    taze_tarihli, {**ADAYLAR, "lojistik, ilk 252": [ilk_252, lojistik()]}, kume="sinama"
)

katkilar = {}
for olcut_adi in ("doğruluk", "AUC", "duyarlılık"):
    sonuc = surec.olcutle(OLCUTLER[olcut_adi])
    katkilar[olcut_adi] = {
        model + ek: sonuc.tabanla(model)[model + ek]
        for model in MODELLER
        for ek in (" + yıl", ", son 252")
    }
goster(
    Tablo(
        ["ölçüt", "aday", "puan", "katkı", "%95 aralık", "karar"],
        [
            [olcut_adi, ad, fmean(k.sonra), k.ortalama, k.aralik, k.karar]
            for olcut_adi, adaylar in katkilar.items()
            for ad, k in adaylar.items()
        ],
        bicim={"katkı": "+.4f", "%95 aralık": "+.4f"},
        baslik="Tarihe göre bölünmüş 40 taze tabloda çarelerin katkısı",
    )
)
print("Lojistik regresyonda")
print("  yıl, kesinlik:", surec.olcutle(kesinlik).tabanla("lojistik")["lojistik + yıl"])
print(
    "  ilk 252 yerine son 252, doğruluk:", surec.tabanla("lojistik, ilk 252")["lojistik, son 252"]
)
print("  son 252 yerine yıl, doğruluk:", surec.tabanla("lojistik, son 252")["lojistik + yıl"])

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import cizim

sekil, eksenler = cizim.tuval(boy=3.8, satir=2)
for eksen, olcut_adi in zip(eksenler, ("AUC", "duyarlılık")):
    cizim.araliklar(eksen, katkilar[olcut_adi])
    eksen.set_xlim(-0.08, 0.42)
    eksen.set_title(olcut_adi, loc="left")
eksenler[0].set_xlabel("")
cizim.sun(
    sekil,
    alt="Dört adayın AUC'ye ve duyarlılığa katkısı, aynı ölçekte. AUC katkıları sıfıra yakın ya da "
    "eksi; duyarlılık dördünde de artıyor, en çok da yılı gören lojistik regresyonda.",
)

# %% [markdown]
# **Yıl, lojistik regresyonda işe yarıyor.** Doğruluğa katkısı +0,0412 [+0,0318; +0,0507], yani 252
# abonede on abone kadar. Duyarlılık +0,3707 [+0,3369; +0,4045] artıyor; bedeli kesinlikte −0,1875
# [−0,2117; −0,1633]. AUC'ye katkı ise yalnızca +0,0016 [+0,0003; +0,0029]. Yıl, yeni abonelerin
# sırasını pek değiştirmiyor, hepsinin olasılığını birlikte yükseltiyor. Adayları AUC ile
# karşılaştırsaydık bu sütunu önemsiz sayardık.
#
# **Yeni satırlarla eğitmek daha az kazandırıyor.** Lojistik regresyonun doğruluğuna katkısı +0,0208
# [+0,0141; +0,0275], beş abone kadar. Kazanç satırların yeniliğinden geliyor: son 252 satır, ilk
# 252 satırdan +0,0443 [+0,0347; +0,0539] daha iyi. Ama satır atınca AUC −0,0129 [−0,0182; −0,0076]
# değişiyor ve yılı eklemek doğrulukta bu çareyi +0,0204 [+0,0097; +0,0311] geçiyor.
#
# **Ağaçta iki çare de doğruluğa ölçülebilir bir katkı vermiyor.** İkisi de duyarlılığı artırıyor:
# yıl +0,0801 [+0,0454; +0,1147], son 252 satır +0,0734 [+0,0460; +0,1007]. İkisi de AUC'yi
# düşürüyor: sırasıyla −0,0129 [−0,0239; −0,0019] ve −0,0433 [−0,0610; −0,0256]. Peki ağaca yıl
# eklemeyi rastgele bölmeyle değerlendirseydik ne görürdük?

# %%
karisik = bagimsiz_karsilastir(taze_rastgele, {"ağaç + yıl": [yil]}, kume="sinama", olcut=auc)
aradan, ileriye = karisik["ağaç + yıl"], katkilar["AUC"]["ağaç + yıl"]
goster(
    Tablo(
        ["veri bölmesi", "katkı", "%95 aralık"],
        [
            [ad, k.ortalama, k.aralik]
            for ad, k in (
                ("rastgele", aradan),
                ("tarihe göre", ileriye),
                ("ikisinin farkı", bagimsiz_katki(aradan.katkilar, ileriye.katkilar)),
            )
        ],
        bicim={"katkı": "+.4f", "%95 aralık": "+.4f"},
        baslik="Yılın, ağacın AUC'sine katkısı (40 taze tablo)",
    )
)

# %% [markdown]
# Aynı sütun rastgele bölmede +0,0250 [+0,0138; +0,0361] kazandırıyor, tarihe göre bölmede −0,0129
# [−0,0239; −0,0019] ile kayba dönüyor; iki katkının farkı −0,0379 [−0,0525; −0,0232]. Rastgele
# bölmede ağaç, sınandığı yılları eğitimde de görmüştür; yeni abonelerde bu olanağı yoktur. Demek ki
# kullanıma uymayan bir veri bölmesi yalnızca puanı şişirmez, bir öznitelik hakkındaki kararı da
# tersine çevirebilir.
#
# ## Başka Araçlarla
#
# | bu derste | pandas ya da scikit-learn ile |
# |---|---|
# | `tarihle_sirala` | `DataFrame.sort_values(["baslangic", "no"])` |
# | sıralı tabloyu dilimlemek | `train_test_split(..., shuffle=False)`; varsayılanı karıştırır |
# | kayan başlangıçlı katlar | `TimeSeriesSplit(n_splits=4, test_size=126)` |
# | son 252 satır; aradaki boşluk | `TimeSeriesSplit` içinde `max_train_size=252`; `gap` |
# | `yil_olsaydi` | `partial_dependence`; varsayılanı, verilen satırların aralığı dışına çıkmaz |
#
# `TimeSeriesSplit` tarihlere bakmaz, satırların sırasına güvenir; tabloyu önceden siz sıralarsınız.
# Dersin kitaplığında aynı işi `bol` ile `capraz_dogrula` işlevlerinin `zaman` seçeneği yapar; onu
# [Karara Güvenmek](../book/karar.md) sayfasında bulabilirsiniz.
#
# ## Özet
#
# - Veri bölmesi, modelin kullanılacağı durumu taklit etmelidir. Model yeni abonelere uygulanacaksa
#   tarihe göre bölünür, seçim de kayan başlangıçlı doğrulamayla yapılır.
# - Sütunlar yerinde dururken etiketle ilişkileri değişebilir. Yerleştirdiğimiz kayma, yaygınlığı
#   0,156'dan 0,353'e çıkardı.
# - Rastgele bölmeden tarihe göre bölmeye geçince lojistik regresyonun doğruluğu taze tablolarda
#   −0,1103 [−0,1212; −0,0995] değişti.
# - AUC, olasılıkların hep birlikte düşük kaldığını göstermez. Yanında duyarlılığa ve ortalama
#   olasılığa da bakılır.
# - Lojistik regresyon bir eğilimi ileriye taşıyabilir, ağaç taşıyamaz. Yılın doğruluğa katkısı
#   ilkinde +0,0412 [+0,0318; +0,0507], ikincisinde −0,0006 [−0,0089; +0,0076] çıktı. İlkindeki
#   kazanç, eğilimin sürmesine bağlıdır.
# - Yalnızca yeni satırlarla eğitmek lojistik regresyonun doğruluğunu artırdı (+0,0208 [+0,0141;
#   +0,0275]), AUC'sini düşürdü (−0,0129 [−0,0182; −0,0076]).
#
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri tanımlar; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import alistirma


@alistirma
def denetle_1(f):
    for n, bosluk in ((504, 126), (630, 50), (756, 0)):
        b = f(n, bosluk)
        assert isinstance(b, Bolme), "İşleviniz bir Bolme döndürmeli."
        egitim, dogrulama = b.egitim.sutun("no"), b.dogrulama.sutun("no")
        assert egitim == gecmis[:n].sutun("no"), "Eğitim kümesi, gecmis'in ilk n satırı olmalı."
        assert len(dogrulama) == 126, "Doğrulama kümesi 126 satır olmalı; sonunu da kaydırın."
        beklenen = gecmis[n + bosluk :][:126].sutun("no")
        assert dogrulama == beklenen, "Doğrulama kümesi n + bosluk konumundan başlamalı."
        assert not b.sinama, "Sınama kümesini boş bırakın: gecmis[:0]."


@alistirma
def denetle_2(yilsiz, yilla):
    assert (yilsiz, yilla) != (14, 49), "Eşiği geçenleri değil, en yüksek 80 olasılığı sayın."
    for yanit, olcum, ad in ((yilsiz, yalin, "yalin"), (yilla, secilenle, "secilenle")):
        sinir = sorted(olcum.olasiliklar)[-80]
        beklenen = sum(y for y, p in zip(olcum.etiketler, olcum.olasiliklar) if p >= sinir)
        assert yanit == beklenen, f"{ad} ölçümünde olasılıkları büyükten küçüğe sıralayıp sayın."


@alistirma
def denetle_3(adim):
    for b in (tarihli, katlar[0]):
        hazir = hazirla(b, [adim])
        yeniler = [ad for ad in hazir.egitim.sutunlar if ad not in veri.sutunlar]
        assert yeniler == ["duran_yil"], "Adım, duran_yil adında tek bir sütun eklemeli."
        yillar = tuple(map(kesirli_yil, b.egitim))
        assert hazir.egitim.sutun("duran_yil") == yillar, "Eğitimdeki yıllar değişmemeli."
        assert set(hazir.dogrulama.sutun("duran_yil")) == {max(yillar)}, (
            "Yeni aboneler, o bölmenin eğitimindeki en büyük yılı almalı; sınırı ogren ile öğrenin."
        )


# %% [markdown]
# ### Alıştırma 1: Geç gelen etiketler
#
# Denetim sonuçları geç geliyorsa en yeni aboneler eğitime yetişmez. `gecmis` tablosunun ilk `n`
# satırını eğitime alan, sonraki `bosluk` satırı atlayan ve ardından gelen 126 satırı doğrulamaya
# ayıran `bosluklu_kat` işlevini yazın. Sınama kümesi boş kalsın.


# %% tags=["alistirma"]
def bosluklu_kat(n, bosluk):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_1(bosluklu_kat)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `katlar` listesini kuran satırdan başlayın. Doğrulama diliminin iki ucu da kayacak.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def bosluklu_kat(n, bosluk):
#     ilk = n + bosluk
#     return Bolme(gecmis[:n], gecmis[ilk : ilk + 126])
#
#
# denetle_1(bosluklu_kat)
# ```
#
# Atlanan satırlar o katta hiçbir kümeye girmez. Onları eğitime katmak, tahmin günü henüz
# bilinmeyen etiketlerden öğrenmek, yani sızıntı olurdu.
#
# </details>
#
# ### Alıştırma 2: Seksen denetimlik bütçe
#
# İdare eşik kullanmıyor; yeni abonelerden olasılığı en yüksek 80'ini denetliyor. `yalin` ve
# `secilenle` ölçümlerinin her birinde bu 80 abonenin kaçı şüphelidir? Hesaplamadan önce tahmin
# edin: yılı gören model burada da 35 şüpheli fazla yakalar mı?

# %% tags=["alistirma"]
yilsiz = None
yilla = None
denetle_2(yilsiz, yilla)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `zip(olcum.olasiliklar, olcum.etiketler)` çiftlerini büyükten küçüğe sıralayın.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def yakalanan(olcum):
#     ciftler = sorted(zip(olcum.olasiliklar, olcum.etiketler), reverse=True)
#     return sum(etiket for _, etiket in ciftler[:80])
#
#
# yilsiz, yilla = yakalanan(yalin), yakalanan(secilenle)
# print(yilsiz, yilla)
# assert abs(yilla - yilsiz) <= 3
# denetle_2(yilsiz, yilla)
# ```
#
# Fark neredeyse bütünüyle kayboluyor. Bütçe sabitse yalnızca sıra önemlidir; AUC'nin ölçtüğü de
# sıradır. Yıl, kime önce gidileceğinden çok kaç şüpheli beklenmesi gerektiğini söylüyor. Hangi
# ölçüte bakacağınızı, modelle vereceğiniz karar belirler.
#
# </details>
#
# ### Alıştırma 3: Dışdeğerlemeyi kapatmak
#
# Eğilimin süreceğine güvenmiyorsanız yılı, eğitimde görülen en büyük değerde durdurabilirsiniz.
# `duran_yil` adlı sütunu ekleyen adımı yazın: değeri `kesirli_yil` olsun, ama bu sınırı aşmasın.
# Sonra lojistik regresyonun duyarlılığını `taze_tarihli` üzerinde `yil` ile karşılaştırın.

# %% tags=["alistirma"]
duran_yil = None
denetle_3(duran_yil)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Sınır her veri bölmesinde başkadır. Onu `oznitelik` işlevinin `ogren` argümanıyla öğrenin.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# duran_yil = oznitelik(
#     "duran_yil",
#     lambda satir, sinir: min(kesirli_yil(satir), sinir),
#     ogren=lambda egitim: max(map(kesirli_yil, egitim)),
# )
# denetle_3(duran_yil)
# sonuc = bagimsiz_karsilastir(
#     taze_tarihli,
#     {"duran yıl": [duran_yil]},
#     taban=[yil],
#     kume="sinama",
#     model=lojistik(),
#     olcut=duyarlilik,
# )
# goster(sonuc)
# assert sonuc["duran yıl"].karar == "kayıp"
# ```
#
# Duyarlılık düşüyor; aralığın tamamı sıfırın altında. Eğitim satırları değişmediği için katsayılar
# aynıdır; aradaki fark, dışdeğerlemenin payıdır. Bu tabloda eğilim gerçekten sürdüğü için temkin
# kaybettiriyor. Sürmediği bir tabloda sonuç başka olabilirdi.
#
# </details>
#
# ## Sonraki Adım
#
# Bu derste hangi satırlardan öğrenip hangilerinde ölçeceğimize karar verdik.
# [Boru Hattı](3_5_boru_hatti.ipynb) dersinde bütün hazırlama adımlarını tek bir zincirde toplayacak
# ve bir adım bu sınırı aştığında puanın ne kadar şiştiğini ölçeceğiz.

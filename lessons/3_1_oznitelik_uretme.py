# %% [markdown]
# # Öznitelik Üretme
#
# Hazırlama derslerinde eldeki sütunlarla çalıştık: [eksik değerleri](2_1_eksik_deger.ipynb)
# doldurduk, sütunları [ölçekledik](2_2_olcekleme.ipynb), kategorileri
# [kodladık](2_3_kategori_kodlama.ipynb), [dengesiz sınıflara](2_4_dengesizlik.ipynb) ve [aykırı
# değerlere](2_5_aykiri_deger.ipynb) baktık. Bu derste modele yeni sütunlar vereceğiz. Eldeki
# alanlardan yeni bir öznitelik hesaplamaya **öznitelik üretme** (*feature generation*) denir. İş
# yerinde özniteliğe *özellik*, bu işe de *özellik mühendisliği* dendiğini duyarsınız.
#
# Sorumuz şu: Eldeki sütunlardan aritmetikle türetilen bir sayı modele bilgi mi verir, yoksa
# yalnızca arayacak daha çok yer mi?
#
# Dersin sonunda bir öznitelik fikri bulabilecek, onu yazabilecek ve tutup tutmayacağınıza karar
# verebileceksiniz. Her derste olduğu gibi iki kurala bağlıyız:
#
# > 1. Bir hazırlama adımının değeri, ayrılmış satırlarda ölçülen katkısı kadardır. Sıfır ve eksi
# >    çıkan sonuçlar da bildirilir.
# > 2. Bir adım ne öğrenirse yalnızca eğitim satırlarından öğrenir.
#
# Ölçümlerimiz yedi varsayıma dayanıyor.
#
# - **OS1.** Veri, kurgusal su abonesi tablosudur. Onu üreten program, rastgele sayılarına hep aynı
#   *tohumdan* (20260218) başlar. Satırların 756'sı eğitime, 252'si doğrulamaya, 252'si sınamaya
#   ayrılır. Bu derste *ayrılmış küme*, sınama kümesidir (iş yerindeki adıyla *test kümesi*).
# - **OS2.** Model sabittir: derinliği 6 olan bir karar ağacı. Yalnızca sütunlar değişir. Herkese
#   çoğunluk sınıfını söyleyen **taban çizgisinin** (*baseline*) doğruluğu 0,7579'dur.
# - **OS3.** On bir sütunla eğitilen ağaca **karar öncesi çizgi** diyoruz. Doğruluğu eğitimde
#   0,8466, sınama kümesinde 0,7778'dir.
# - **OS4.** Ham sayaç okumaları tabloda, `okuma` alanında durur. Model onları değil, `ort_tuketim`
#   ve `oynaklik` gibi özetlerini görür. Bu özetleri seçmek de bir öznitelik kararıydı; ders o
#   kararı yeniden açar.
# - **OS5.** Satır düzeyindeki öznitelikler (oran, fark, çarpım, sabit eşik) hiçbir şey öğrenmez;
#   değerleri veri bölmesine bağlı değildir.
# - **OS6.** Bir sayı öğrenen öznitelik, o sayıyı eğitim kümesinden okur ve üç kümeye de aynen
#   uygular.
# - **OS7.** **Katkı**, ayrılmış kümedeki doğruluğun karar öncesi çizgiden farkıdır. 252 satırda tek
#   bir abone 0,0040 eder.

# %%
from uretme_core import aboneler, bol, cogunluk, goster, hazirla, olc, oznitelik

veri = aboneler()
bolme = bol(veri)
taban = olc(bolme, kume="sinama", model=cogunluk())  # taban çizgisi
once = olc(bolme, kume="sinama")  # karar öncesi çizgi

# %% [markdown]
# ## Aynı Sütunlardan Altı Yeni Sayı
#
# ### Bir öznitelik nasıl bulunur?
#
# Sütunları gelişigüzel çarpıp bölmek yerine iki soru sorun.
#
# *Model neyi görmüyor?* Ham kaydı, modele giden sütunlarla yan yana koyun; her özet bir şeyleri
# dışarıda bırakır. Okumaları 10, 20, 30 olan aboneyle 30, 20, 10 olanın ortalaması da oynaklığı da
# aynıdır. Birinin tüketimi artarken öbürününki azalıyor, ama model bunu bilemez.
#
# *Model gördüğü hâlde neyi ifade edemiyor?* Bunun yanıtı modele bağlıdır. Lojistik regresyon
# sütunları katsayılarla çarpıp toplar. İki sütunu birbiriyle çarpamaz, "25'ten büyük mü?" diye de
# soramaz. Ağaç böyle sorular sorar, ama her *düğümde*, yani ikiye ayırdığı her grupta, tek bir
# sütunu bir sayıyla (*eşikle*) karşılaştırır. Şu dört uydurma evde bunun sonucunu görebilirsiniz:
#
# | tüketim (m³) | kişi | kişi başına | şüpheli mi? |
# |---:|---:|---:|---|
# | 10 | 2 | 5 | hayır |
# | 12 | 1 | 12 | evet |
# | 25 | 5 | 5 | hayır |
# | 40 | 4 | 10 | evet |
#
# Evleri tüketime göre de dizseniz, kişi sayısına göre de dizseniz, evetlerle hayırlar birbirine
# karışıyor; tek bir eşik onları ayıramıyor. "Kişi başına tüketim 8'den az mı?" sorusu ise ayırıyor.
# Oran yeni bir bilgi taşımaz, çünkü payı da paydası da tablodadır. Ama ağaç, birkaç düğümle ancak
# yaklaşabileceği bir soruyu artık tek düğümde sorabilir. [İlk dersteki](0_1_ilk_kazanc.ipynb) su
# oranı da böyle bir öznitelikti.
#
# Bu iki soru birçok aday doğurur. Hangilerinin denemeye değdiğini **alan bilgisi** (*domain
# knowledge*), yani işi yapanların bildikleri söyler. Bir denetçiye hangi aboneden, neden
# kuşkulandığını sorun ve yanıtını tek bir sayıya çevirin. O sayının tahmin anında
# hesaplanabildiğinden de emin olun.
#
# ### Altı aday
#
# Bir su idaresinde bu soruları sorduğumuzu ve beş türden altı fikirle döndüğümüzü düşünelim.
#
# - *Oran.* Aynı tüketim tek kişilik bir evde çok, kalabalık bir evde az sayılabilir. `kisi_basi`,
#   tüketimin kişi sayısına bölümüdür.
# - *Fark.* `oynaklik`, en büyük okumayla en küçüğünün farkıdır; değişimin yönünü söylemez.
#   `son_ilk_fark` söyler.
# - *Öğrenilmiş öznitelik.* Bir bölgede olağan olan tüketim başka bir bölgede yüksek olabilir.
#   `bolge_ustu`, abonenin kendi bölgesinin ortancasını (*medyanını*) aşıp aşmadığını gösterir.
# - *Eşik.* Tarife 25 m³'te ve 40 m³'te kademe atlar. `esik_25` ile `esik_40` bu kademeleri
#   işaretler. İki sayı da tablodan değil, alan bilgisinden gelir.
# - **Etkileşim** (*interaction*). Bir sütunun anlamı başka bir sütuna bağlı olabilir. Belki
#   kalabalık bir hane, ancak memnun değilse şüphelidir. `hane_memnuniyet`, bu iki sütunun
#   çarpımıdır. Arkasında bir tahminden fazlası yok.
#
# Altı adayın beşi tek bir satıra bakılarak hesaplanır. Okumalar eskiden yeniye sıralı olduğu için
# `[0]` ilkini, `[-1]` sonuncusunu verir. `int`, doğruyu 1'e, yanlışı 0'a çevirir.

# %%
kisi_basi = oznitelik("kisi_basi", lambda s: round(s["ort_tuketim"] / s["hane"], 3))
son_ilk_fark = oznitelik("son_ilk_fark", lambda s: round(s["okuma"][-1] - s["okuma"][0], 2))
esik_25 = oznitelik("esik_25", lambda s: int(s["ort_tuketim"] > 25))
esik_40 = oznitelik("esik_40", lambda s: int(s["ort_tuketim"] > 40))
hane_memnuniyet = oznitelik("hane_memnuniyet", lambda s: s["hane"] * s["memnuniyet"])

# %% [markdown]
# `bolge_ustu` için tek satır yetmez, çünkü ortanca başka abonelerden hesaplanır. Bu yüzden iki
# fonksiyon yazıyoruz. İlki, her bölgenin ortancasını eğitim satırlarından öğrenir. Bölgenin adı
# `bolge_ad` alanındadır. Ayrılmış satırları da bu hesaba katsaydık **sızıntı** olurdu.
# `median_high`, ortada iki değer kalırsa büyüğünü alır.

# %%
from statistics import median_high


def ortancalari_ogren(egitim):
    ortancalar = {"genel": median_high(egitim.sutun("ort_tuketim"))}
    for bolge in sorted(set(egitim.sutun("bolge_ad"))):
        tuketimler = [s["ort_tuketim"] for s in egitim if s["bolge_ad"] == bolge]
        ortancalar[bolge] = median_high(tuketimler)
    return ortancalar


# %% [markdown]
# İkincisi, öğrenileni bir satıra uygular. Eğitimde hiç görülmemiş bir bölgeyle karşılaşırsa genel
# ortancayı kullanır. `ogren=`, iki fonksiyonu tek bir adımda birleştirir. `hazirla` da adımları
# veri bölmesinin üç kümesine uygular.


# %%
def ortancanin_ustunde(satir, ortancalar):
    ortanca = ortancalar.get(satir["bolge_ad"], ortancalar["genel"])
    return int(satir["ort_tuketim"] > ortanca)


bolge_ustu = oznitelik("bolge_ustu", ortancanin_ustunde, ogren=ortancalari_ogren)
ALTI = [kisi_basi, son_ilk_fark, bolge_ustu, esik_25, hane_memnuniyet, esik_40]
genis = hazirla(bolme, ALTI)

# %% [markdown]
# Ölçmeden önce yeni sayıları iki abonede elle denetleyelim. Yanlış yazılmış bir formül çoğu zaman
# hata vermez, yalnızca yanlış bir sütun üretir.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import Tablo, sekil

KAC = "altı" if len(ALTI) == 6 else str(len(ALTI))
ornekler = genis.egitim[:2]
alanlar = ["bolge_ad", "okuma", "ort_tuketim", "hane", "memnuniyet"] + [adim.ad for adim in ALTI]
ogrenilen = genis.ogrenilenler.get("bolge_ustu", {})
ogrenilen_yazisi = "; ".join(f"{ad} {Tablo.yaz(ogrenilen[ad], 'g')}" for ad in ogrenilen)
goster(
    Tablo(
        ["alan", "ilk abone", "ikinci abone"],
        [[alan, *ornekler.sutun(alan)] for alan in alanlar],
        bicim={"ilk abone": "g", "ikinci abone": "g"},
        baslik=f"İki eğitim satırında eski alanlar ve {KAC} yeni sayı",
        notlar=[f"Eğitimden öğrenilen ortancalar: {ogrenilen_yazisi}"] if ogrenilen else [],
    )
)

# %% [markdown]
# İlk abonenin 17,28 m³'ü dört kişiye bölününce 4,32 ediyor. Okumaları azaldığı için `son_ilk_fark`
# eksi. Tüketimi kuzeyin ortancasının altında kaldığından `bolge_ustu` sıfır. İkinci aboneyi siz
# denetleyin.
#
# `son_ilk_fark` her veri bölmesinde aynı çıkar. `bolge_ustu` ise küçük bir model gibidir: eğitim
# satırları değişirse o da değişir. Böyle bir özniteliğin neyi nereden öğrendiği, sonuçla birlikte
# bildirilir. [Boru Hattı](3_5_boru_hatti.ipynb) (*pipeline*) dersi bu ilke üzerine kuruludur.
#
# ### Birer birer ölçmek
#
# Her özniteliği on bir sütunun yanına tek başına ekliyor, ağacı yeniden eğitiyor ve ayrılmış
# kümedeki doğruluktan karar öncesi çizgiyi çıkarıyoruz.
#
# > Burada sınama kümesine, tek bir veri bölmesinin neler gösterebildiğini öğrenmek için bakıyoruz.
# > Sonuçlar ne çıkarsa çıksın altı adayın altısı da çapraz doğrulamaya girecek ve kararı orada
# > vereceğiz. Kendi işinizde sırayı ters çevirin: önce seçin, sınama kümesini en sonda bir kez
# > açın.

# %%
tek_tek = {}
katkilar = {}
for adim in ALTI:
    olcum = olc(hazirla(bolme, [adim]), kume="sinama")
    tek_tek[adim.ad] = olcum
    katkilar[adim.ad] = olcum.ayrilmis - once.ayrilmis

# %% jupyter={"source_hidden": true} tags=["hide-input"]
TURLER = {
    "kisi_basi": "oran",
    "son_ilk_fark": "fark",
    "bolge_ustu": "öğrenilmiş",
    "esik_25": "eşik",
    "hane_memnuniyet": "etkileşim",
    "esik_40": "eşik",
}
satirlar = [["(yok)", f"{len(veri.sutunlar)} sütun", once.egitim, once.ayrilmis, None]]
for ad, olcum in tek_tek.items():
    satirlar.append([ad, TURLER.get(ad), olcum.egitim, olcum.ayrilmis, katkilar[ad]])
goster(
    Tablo(
        ["öznitelik", "tür", "eğitimde", "ayrılmış", "katkı"],
        satirlar,
        bicim={"katkı": "+.4f"},
        baslik=f"{KAC.capitalize()} öznitelik, birer birer",
        notlar=[
            f"Taban çizgisi: {Tablo.yaz(taban.ayrilmis)}",
            f"25 m³ üstünde {sum(t > 25 for t in veri.sutun('ort_tuketim'))} satır",
            f"40 m³ üstünde {sum(t > 40 for t in veri.sutun('ort_tuketim'))} satır",
        ],
    )
)

# %% [markdown]
# Üç öznitelik artı, ikisi eksi, biri tam sıfır verdi. Sayıları aboneye çevirelim: `kisi_basi` ile
# üç, `son_ilk_fark` ve `bolge_ustu` ile birer abone daha doğru biliniyor. `esik_25` ile dört,
# çarpımla altı abone daha az. Bir abonelik fark "işe yaradı" diye değil, "ölçüldü, sıfırdan ayırt
# edilemedi" diye bildirilir. Öbürlerinin daha sağlam olup olmadığını bu tablo söylemiyor.
#
# ## Sıfırın Ayrı Nedenleri
#
# Bir öznitelik kazandırmadığında üç şeye bakın: Model onu kullanabiliyor mu? Sütun yeni bir şey
# söylüyor mu? Sonuç başka satırlarda da aynı mı? Kazandırmayan üç adayımız bunlara birer örnek.
#
# ### Sütun bölünemiyor: `esik_40`

# %%
assert tek_tek["esik_40"].model == once.model
print("Eğitimde 40 m³ üstündeki abone sayısı:", sum(genis.egitim.sutun("esik_40")))

# %% [markdown]
# `assert`, yanındaki koşul yanlışsa hata verir. Vermediğine göre iki ağaç düğümü düğümüne aynı. 40
# m³'ü aşan iki aboneden yalnızca biri eğitim kümesine düşmüş. Ağacımız her yaprakta en az iki satır
# istediği için bu sütunu hiç kullanamıyor. Fikrin kötü olduğunu değil, bu satırlarla sınanamadığını
# öğrendik. Bir eşik sütunu ürettiğinizde önce kaç satırda 1 olduğunu sayın.
#
# ### Bilgi zaten tabloda: `esik_25`
#
# Bu sütunun söylediği her şey `ort_tuketim` içinde var ve ağaç, eşik sorularını zaten kendisi
# soruyor. Yine de ağaç değişti. Çünkü ağacımız bir düğümde her sütun için en çok dokuz eşik dener
# ve `esik_25` bunlara bir yenisini ekler.


# %% jupyter={"source_hidden": true} tags=["hide-input"]
def degisen_sorular(eski, yeni):
    """İki ağacı kökten aşağı birlikte izler ve ilk ayrıldıkları düğümleri verir."""
    if (eski.sutun, eski.esik) != (yeni.sutun, yeni.esik):
        return [(eski, yeni)]
    if eski.sutun is None:
        return []
    return degisen_sorular(eski.sol, yeni.sol) + degisen_sorular(eski.sag, yeni.sag)


for eski, yeni in degisen_sorular(once.model, tek_tek["esik_25"].model):
    soru = f"{eski.sutun} < {Tablo.yaz(eski.esik, 'g')}"
    print(f"{eski.satir} eğitim satırlık düğümde eski soru: {soru}; yeni sütun: {yeni.sutun}")

# %% [markdown]
# Yeni sütun, eğitim satırlarında daha iyi göründüğü iki düğümde seçilmiş. Birinde yaptığı tek şey,
# eşiği 24,32'den 25'e kaydırmak. Modelin zaten sorduklarına bu kadar benzeyen bir sorudan kazanç
# beklemeyin. Ama bu, dört abonelik kaybın kalıcı olduğunu da göstermez.
#
# ### Kayıp rastlantı olabilir: `hane_memnuniyet`
#
# En büyük kayıp çarpımda. İnsan hemen bir açıklama bulmak ister. Ama önce, açıklanacak bir şey olup
# olmadığına bakalım: aynı iki ağacı bu kez doğrulama kümesindeki 252 abonede ölçelim.

# %%
carpimsiz = olc(bolme, kume="dogrulama")
carpimli = olc(hazirla(bolme, [hane_memnuniyet]), kume="dogrulama")
print("Doğrulama kümesindeki katkı:", round(carpimli.ayrilmis - carpimsiz.ayrilmis, 4))

# %% [markdown]
# Ağaçlar aynı, aboneler başka ve kayıp ortadan kalktı. Tek bir bölmedeki kayba bakıp özniteliği
# onarmaya girişmeyin. Önce ölçümü yineleyin.
#
# ## Katkılar Toplanmaz
#
# Tek tek ölçülen katkıları toplayıp sütunların birlikte ne vereceğini bulabilir miyiz? Çok yararlı
# bir sütunu ve onun kopyasını düşünün. Her biri tek başına kazandırır, ama biri tablodayken
# öbürünün ekleyeceği bir şey kalmaz. Katkı, sütunun değişmez bir değeri değildir. Yanında hangi
# sütunların bulunduğuna bağlıdır.
#
# Ağaçta bunun bir nedeni daha var. Ağaç **açgözlü** (*greedy*) çalışır: her düğümde o an en iyi
# görünen soruyu seçer ve bu seçime bir daha dönmez. Yeni bir sütun tek bir soruyu değiştirirse o
# düğümün altı baştan kurulur. Altı sütunu, yazdığımız sırayla üst üste ekleyelim.

# %%
biriken = []
for k in range(1, len(ALTI) + 1):
    ilk_k = ALTI[:k]
    biriken.append(olc(hazirla(bolme, ilk_k), kume="sinama"))


# %% jupyter={"source_hidden": true} tags=["hide-input"]
def ozetle(olcum):
    return (
        f"eğitimde {Tablo.yaz(olcum.egitim)}, ayrılmış {Tablo.yaz(olcum.ayrilmis)}, "
        f"katkı {Tablo.yaz(olcum.ayrilmis - once.ayrilmis, '+.4f')}"
    )


satirlar = []
for k, (adim, olcum) in enumerate(zip(ALTI, biriken), start=len(veri.sutunlar) + 1):
    satirlar.append([adim.ad, k, olcum.egitim, olcum.ayrilmis, olcum.ayrilmis - once.ayrilmis])
artilar, notlar = [adim for adim in ALTI if katkilar[adim.ad] > 0], []
for k, hangileri in {2: "ilk ikisi", 3: "üçü birden" if len(artilar) == 3 else "ilk üçü"}.items():
    if k <= len(artilar):
        olcum = olc(hazirla(bolme, artilar[:k]), kume="sinama")
        notlar.append(f"Artı verenlerin {hangileri}: {ozetle(olcum)}")
goster(
    Tablo(
        ["eklenen", "sütun", "eğitimde", "ayrılmış", "katkı"],
        satirlar,
        bicim={"katkı": "+.4f"},
        baslik=f"{KAC.capitalize()} öznitelik, üst üste",
        notlar=notlar,
    )
)

# %% [markdown]
# İlk üç sütunun tek tek katkıları beş abone ediyordu, birlikte katkıları ise sıfır. Buradan bu
# sütunların birbirini bozduğu sonucu çıkmaz, çünkü birkaç abonelik farkları rastlantı da üretir.
# Çıkan ders şudur: birlikte kullanacağınız sütunları birlikte ölçün. Rastlantıyla açıklanamayacak
# bir örneği dersin sonunda göreceğiz.
#
# Eğitim doğruluğu ise hiç düşmeden 0,8466'dan 0,8677'ye çıkıyor ve ayrılmış kümedeki doğruluk onu
# izlemiyor. Yeni sütunlar ağaca deneyecek yeni sorular verir, bunların bazıları da eğitim
# satırlarına rastlantıyla uyar. Öznitelik eklemek, derinliği artırmak gibi, modelin
# **kapasitesini** artırır. Yalnızca eğitim doğruluğuna baksaydık altı sütunu da tutardık.
#
# Aşağıdaki şekilde altı özniteliğin 64 birleşiminin hepsi var. Kesikli çizgi, karar öncesi
# çizgidir. Kutuları açıp kapatın ve noktayı sağa götürmenin, yukarı götürmekten ne kadar kolay
# olduğuna bakın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from itertools import product

X, Y = "eğitimde doğruluk", "ayrılmış kümede doğruluk"
hepsi, secili = [], []
for kutular in product([False, True], repeat=len(ALTI)):
    acik = [adim for adim, kutu in zip(ALTI, kutular) if kutu]
    olcum = olc(hazirla(bolme, acik), kume="sinama")
    net = round((olcum.ayrilmis - once.ayrilmis) * len(bolme.sinama))
    toplam = round(sum(katkilar[adim.ad] for adim in acik) * len(bolme.sinama))
    yazi = f"Birlikte {Tablo.yaz(net, '+d')} abone; tek tek toplamı {Tablo.yaz(toplam, '+d')}."
    yazi = f"{len(acik)} öznitelik açık. {yazi}"
    yer = {X: olcum.egitim, Y: olcum.ayrilmis}
    hepsi.append(yer | {"tür": "bütün birleşimler"})
    secili.append(yer | dict(zip(tek_tek, kutular)) | {"tür": "seçiminiz", "yazı": yazi})

(
    sekil.yatay(once.ayrilmis)
    + sekil.nokta(hepsi, X, Y, renk="tür", boy=30)
    + sekil.nokta(secili, X, Y, renk="tür", boy=220)
).sun(
    alt="Altı özniteliğin 64 birleşimi; yatay eksende eğitim doğruluğu, dikey eksende ayrılmış "
    "kümedeki doğruluk. Tek tek artı veren üç öznitelik birlikte seçilince nokta sağa kayıyor, "
    "ama karar öncesi çizginin hizasında kalıyor.",
    oynat={adim.ad: adim in ALTI[:3] for adim in ALTI},
    yazi="yazı",
)

# %% [markdown]
# En yukarıdaki noktayı seçmeyin. Altmış dört denemenin en iyisi, [kazananın
# laneti](1_2_rastlanti.ipynb#yirmi-denemenin-en-iyisi) yüzünden olduğundan iyi görünür.
#
# ## Bu Katkıların Ne Kadarı Rastlantı?
#
# Sıra kararda. Altı adayı birer birer ve hep birlikte, sınama kümesine dokunmayan çapraz
# doğrulamayla ölçüyoruz. `bolge_ustu`, ortancalarını her katta yeniden öğrenecek.

# %%
from uretme_core import capraz_dogrula

ADAYLAR = {}
for adim in ALTI:
    ADAYLAR[adim.ad] = [adim]
ADAYLAR["altısı birden"] = ALTI
altili = capraz_dogrula(bolme, ADAYLAR)
goster(altili)

# %% [markdown]
# Tek bölmedeki sıralamadan bir şey kalmadı. Orada birinci olan `kisi_basi` burada eksi, sonuncu
# olan çarpım ise birinci. Bu yeni sıralamaya da anlam yüklemeyin, çünkü bütün aralıklar sıfırı
# içeriyor.
#
# [Karar kuralını](1_2_rastlanti.ipynb#karar-kuralı) uygulayalım. `esik_40` için karar "fark yok",
# öbürleri için "belirsiz". İki durumda da daha yalın olan model kalır: altı adayın hiçbirini
# tutmuyoruz. Tablonun son notuna göre bu ölçüm, yüz abonede üç abonelik bir katkıyı her adayda
# güvenle görebilirdi. Daha küçük bir katkı gözümüzden kaçmış olabilir.
#
# ### Gerçek bir kazanç: OS4'ü yeniden açmak
#
# Öyleyse öznitelik üretmek boşuna mı? Altı adayı, okumaları zaten özetlenmiş bir tabloya ekledik.
# Oysa `oynaklik` ile `sifir_okuma` da üretilmiş özniteliklerdir. Birisi onları bizden önce
# düşünmüş. Düşünmemiş olsaydı?
#
# İkisini çıkaralım ve yeniden soralım: model neyi görmüyor? Kalan dokuz sütun için okumaları 20,
# 20, 20 olan aboneyle 0, 20, 40 olan aynıdır. Bir denetçi ise ikincisinin kapısını çalardı. Aradaki
# farkı iki yolla sayıya çevirebiliriz. Okuma aralığı, en büyük okumayla en küçüğünün farkıdır, yani
# `oynaklik` sütununu yeniden bulmuş oluyoruz. Standart sapma (`pstdev`), okumaların kendi
# ortalamalarından tipik uzaklığıdır. İkisi de ilk abonede sıfır, ikincisinde büyük çıkar.

# %%
from statistics import pstdev

from uretme_core import auc, cikar, lojistik

dokuz_sutun = cikar("oynaklik", "sifir_okuma")
okuma_araligi = oznitelik("okuma_araligi", lambda s: round(max(s["okuma"]) - min(s["okuma"]), 2))
okuma_sapmasi = oznitelik("okuma_sapmasi", lambda s: round(pstdev(s["okuma"]), 2))

# %% [markdown]
# Ağacın doğruluğu kattan kata çok oynuyor. Bu yüzden burada OS2'nin dışına çıkıp, ikinci kısımdaki
# gibi lojistik regresyon ve AUC ile ölçüyoruz. `taban=`, adına karşın taban çizgisinin değil, karar
# öncesi çizginin adımlarını alır. Bu adımlar adaylara kendiliğinden eklenmez, onları her adaya da
# yazarız.

# %%
dokuza_ek = {
    "okuma_araligi": [dokuz_sutun, okuma_araligi],
    "okuma_sapmasi": [dokuz_sutun, okuma_sapmasi],
    "son_ilk_fark": [dokuz_sutun, son_ilk_fark],
}
dokuzda = capraz_dogrula(bolme, dokuza_ek, taban=[dokuz_sutun], model=lojistik(), olcut=auc)
goster(dokuzda)

# %% [markdown]
# Bu kez bir kazanç var. Tek satırlık bir formül AUC'yi 0,7260'tan 0,7784'e çıkardı ve güven aralığı
# sıfırdan uzak. Sapma da hemen hemen aynı ölçüde kazandırıyor. İkisini birden eklersek iki kazanç
# toplanır mı? `okuma_araligi` sütununu karar öncesi çizgiye alıp sapmayı onun üstüne ölçelim.

# %%
aralikli = [dokuz_sutun, okuma_araligi]
sapma_da = {"sapma da eklenince": [dokuz_sutun, okuma_araligi, okuma_sapmasi]}
ustune = capraz_dogrula(bolme, sapma_da, taban=aralikli, model=lojistik(), olcut=auc)
goster(ustune)

# %% [markdown]
# Tek başına +0,0520 veren sapmanın katkısı −0,0016'ya indi, üstelik güven aralığı çok dar. İki
# sütun aynı şeyi söylüyor ve katkıları toplanmıyor.
#
# İlk altı adaydan bu yana hem modeli hem de başlangıçtaki sütunları değiştirdik. Kazancı hangisine
# borçluyuz? Aynı model ve ölçütle, dokuz ve on bir sütunu yan yana koyalım.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
hepsi_birer = {adim.ad: [adim] for adim in [*ALTI, son_ilk_fark, okuma_araligi]}
on_birde = capraz_dogrula(bolme, hepsi_birer, model=lojistik(), olcut=auc)
agacla = capraz_dogrula(bolme, {"aralık": aralikli}, taban=[dokuz_sutun])
kazananlar = [adim.ad for adim in ALTI if on_birde[adim.ad].karar == "kazanç"]
print("İlk altı adaydan, on bir sütunun üstünde lojistik regresyona kazandıran:", len(kazananlar))
print("Dokuz sütun + okuma_araligi, ağaç ve doğruluk:", agacla["aralık"].karar)
print("Dokuz sütun + okuma_araligi, ağaç ve AUC:", agacla.olcutle(auc)["aralık"].karar)

tek_tabloda = {
    "9 sütun + okuma_araligi": dokuzda["okuma_araligi"],
    "11 sütun + okuma_araligi": on_birde["okuma_araligi"],
    "9 sütun + son_ilk_fark": dokuzda["son_ilk_fark"],
    "11 sütun + son_ilk_fark": on_birde["son_ilk_fark"],
}
sekil.araliklar(tek_tabloda, "AUC'ye katkı ve %95 aralık").sun(
    alt="Lojistik regresyonda okuma_araligi dokuz sütunun üstünde kazandırıyor, on bir sütunun "
    "üstünde tam sıfır veriyor. son_ilk_fark iki durumda da sıfırdan ayırt edilemiyor."
)

# %% [markdown]
# On bir sütunun üstünde `okuma_araligi` tam sıfır veriyor, çünkü `oynaklik` sütununun kopyası. İlk
# altı aday da orada lojistik regresyona kazandırmıyor. Demek ki belirleyici olan, modelin o ana
# kadar neyi görmediğiydi. Ama görmediği her şeyin işe yarayacağını sanmayın: `son_ilk_fark` iki
# durumda da belirsiz. Okuma aralığının dokuz sütundaki kazancı ağacın AUC'sinde de görülüyor, daha
# kaba bir ölçüt olan doğruluğunda ise belirsiz kalıyor.
#
# Kararımız şu: Dokuz sütunla çalışan lojistik regresyona `okuma_araligi` sütununu ekliyoruz.
# Sapmayı ve `son_ilk_fark` sütununu almıyoruz. On bir sütunlu tabloya ise hiçbir şey eklemiyoruz.
#
# Baştaki soruya dönelim. Türetilen bir sayı tabloya bilgi eklemez. Ama etiketle ilişkili olup
# modelin görmediği ya da ifade edemediği bir şeyi ona ulaştırabilir. Bunu yapmıyorsa yalnızca
# arayacak yeri genişletir.
#
# ## İş Başında
#
# Önce ham kayıtlarda durup hiçbir sütuna geçmemiş olanı arayın. Modelin zaten gördüğü sütunları
# çarpıp bölmeyi, bir gerekçeniz yoksa sona bırakın. Her adayı gerçekten kullanacağınız modelle
# ölçün, tutacaklarınızı bir kez de birlikte ölçün.
#
# Ham kayıtlar çoğu zaman ayrı bir dosyadadır. `okumalar` dosyasında her okuma bir satırdır.
# `groupby("no")` aynı abonenin satırlarını bir araya getirir, `agg` her abone için adı verilen
# özetleri hesaplar. `map` de bu özetleri abone numarasına göre asıl tabloya taşır.

# %%
import pandas as pd

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("aboneler"))
okumalar = pd.read_csv(csv_yolu("okumalar"))
ozet = okumalar.groupby("no")["okuma"].agg(["min", "max"])
df["en_dusuk"] = df["no"].map(ozet["min"])
df["en_yuksek"] = df["no"].map(ozet["max"])
print(df[["no", "okuma", "en_dusuk", "en_yuksek"]].head(3))

# %% [markdown]
# Her adayı, tabloyu alıp yeni bir sütun veren bir fonksiyon olarak yazıyoruz. `astype(int)`, doğru
# ve yanlışlardan oluşan bir sütunu 1 ve 0'lara çevirir. `sutunlar`, dersteki dokuz sütundur.

# %%
adaylar = {
    "okuma_araligi": lambda X: X["en_yuksek"] - X["en_dusuk"],
    "kisi_basi": lambda X: X["ort_tuketim"] / X["hane"],
    "esik_25": lambda X: (X["ort_tuketim"] > 25).astype(int),
}
sutunlar = ["ort_tuketim", "hane", "memnuniyet", "donem"]
sutunlar += ["b_kuzey", "b_guney", "b_dogu", "b_bati", "b_merkez"]

# %% [markdown]
# `degerlendir`, `capraz_dogrula` fonksiyonunun bir DataFrame ve bir scikit-learn modeliyle çalışan
# karşılığıdır. Karar öncesi çizgi yalnızca `sutunlar` listesindekileri görür ve her aday bunlara
# kendi sütununu ekler. `scoring="roc_auc"`, ölçütü AUC yapar. `degerlendir` verilen bütün satırları
# kullandığı için sınama kümesini önceden ayırıyoruz.

# %%
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from uretme_core.kopru import degerlendir

secim_df, sinama_df = train_test_split(df, test_size=0.2, random_state=0)
model = make_pipeline(StandardScaler(), LogisticRegression())
sonuc = degerlendir(
    secim_df, adaylar, etiket="supheli", model=model, sutunlar=sutunlar, scoring="roc_auc"
)
print(sonuc)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Tarifin sütunları ve kararı, dersinkilerle aynı mı?
for dersteki in hazirla(genis, [okuma_araligi]).kumeler:
    ayni_aboneler = df.set_index("no").loc[list(dersteki.sutun("no"))]
    for ad, formul in adaylar.items():
        assert (formul(ayni_aboneler) - list(dersteki.sutun(ad))).abs().max() < 0.001
assert [ad for ad in adaylar if sonuc[ad].karar == "kazanç"] == ["okuma_araligi"]

# %% [markdown]
# Ayrılan satırlar başka olduğu için sayılar biraz farklı, ama karar aynı: yalnızca `okuma_araligi`
# kalıyor. `bolge_ustu` gibi başka abonelerden öğrenen bir özniteliği böyle bir fonksiyonla
# yazmayın. Fonksiyon bütün satırları birden gördüğü için sızıntı olur. Onun yeri [boru
# hattıdır](3_5_boru_hatti.ipynb).
#
# ## Özet
#
# - Öznitelik ararken iki soru sorun: model neyi görmüyor, gördüğü hâlde neyi ifade edemiyor? Oran,
#   fark, eşik ve çarpım tek satırdan hesaplanır. Bir sayı öğrenen öznitelik ise onu eğitim
#   satırlarından öğrenir.
# - Bir öznitelik, model onu kullanamadığı ya da bilgisi zaten tabloda olduğu için
#   kazandırmayabilir. Tek bölmedeki bir kayıp ise rastlantı olabilir. Açıklamadan önce ölçümü
#   yineleyin.
# - Öznitelik eklemek kapasite eklemektir. Eğitim doğruluğunun artması bir kazanç göstermez.
# - Karar çapraz doğrulamayla verilir. On bir sütunun üstünde altı adayın hiçbiri kazanç göstermedi
#   ve hiçbirini tutmadık.
# - Katkı, karar öncesi çizgiye bağlıdır. `okuma_araligi`, dokuz sütunun üstünde lojistik
#   regresyonun AUC'sini artırdı. On bir sütunun üstünde hiçbir şeyi değiştirmedi.
# - Katkılar toplanmaz. Tek başına kazandıran `okuma_sapmasi`, `okuma_araligi` tablodayken
#   kazandırmadı.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Özetteki kararlar, yukarıdaki ölçümlerle uyuşuyor mu?
KARARLAR = {
    "On bir sütunun üstünde altı adayın hiçbiri kazanç göstermez": all(
        altili[ad].karar != "kazanç" for ad in ADAYLAR
    ),
    "Okuma aralığı dokuz sütunun üstünde kazandırır": dokuzda["okuma_araligi"].karar == "kazanç",
    "Okuma aralığı on bir sütunun üstünde hiçbir şeyi değiştirmez": (
        on_birde["okuma_araligi"].karar in ("fark yok", "önemsiz")
    ),
    "Okuma sapması tek başına kazandırır, aralığın üstüne kazandırmaz": (
        dokuzda["okuma_sapmasi"].karar == "kazanç"
        and ustune["sapma da eklenince"].karar != "kazanç"
    ),
}
assert all(KARARLAR.values())

# %% [markdown]
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri yükler; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from statistics import correlation  # noqa: F401 (üçüncü alıştırma için)

from uretme_core import sizdir
from uretme_core.alistirmalar.ders_3_1 import (
    bolge_adimi,
    denetle_1,
    denetle_2,
    denetle_3,
    denetle_4,
    denetle_5,
    denetle_6,
)

# %% [markdown]
# ### Alıştırma 1: Bir oran daha
#
# Bir abonenin satırını alan ve son okumasını `ort_tuketim` değerine bölen `son_oran` fonksiyonunu
# yazın. Ortalama tüketimi sıfır olan abonede sonuç 1 olsun.


# %% tags=["alistirma"]
def son_oran(satir):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_1(son_oran)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Okumalar `satir["okuma"]` içinde, eskiden yeniye sıralıdır ve sayıları aboneden aboneye değişir.
# Bölmeden önce paydaya bakın.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def son_oran(satir):
#     if satir["ort_tuketim"] == 0:
#         return 1
#     return satir["okuma"][-1] / satir["ort_tuketim"]
#
#
# denetle_1(son_oran)
# oranli = capraz_dogrula(bol(aboneler()), {"son_oran": [oznitelik("son_oran", son_oran)]})
# goster(oranli)
# assert oranli["son_oran"].karar == "belirsiz"
# ```
#
# Ortalaması sıfır olan abonenin son okuması da sıfırdır, yani ortalamasına eşittir. Ona bu yüzden 1
# veriyoruz. Her oran için böyle bir karar gerekir. Son satırlar katkıyı çapraz doğrulamayla
# ölçüyor. Karar "belirsiz" olduğu için bu sütunu eklemiyoruz.
#
# </details>
#
# ### Alıştırma 2: Ortancalar bütün satırlardan öğrenilseydi
#
# `bolge_adimi()`, dersteki `bolge_ustu` adımını verir. `sizdir` ise bir adımın, ayrılmış satırlar
# dahil bütün tablodan öğrenmesine yol açar. Bunu yapınca `bolge_ustu` üç kümede toplam kaç satırda
# değişir? Sızıntılı sütunun sınama kümesindeki katkısı kaç olur? Önce tahmin edin.

# %% tags=["alistirma"]
ham = bol(aboneler())
temiz = hazirla(ham, [bolge_adimi()])
sizintili = hazirla(ham, [sizdir(bolge_adimi())])

degisen = None
sizintili_katki = None
denetle_2(degisen, sizintili_katki)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `temiz.kumeler` üç kümeyi sırayla verir ve satırlar iki bölmede de aynı sıradadır; onları `zip`
# ile yan yana dolaşın. Katkı için `olc(..., kume="sinama").ayrilmis` değerini `sizintili` ile `ham`
# üzerinde hesaplayın.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# ham = bol(aboneler())
# temiz = hazirla(ham, [bolge_adimi()])
# sizintili = hazirla(ham, [sizdir(bolge_adimi())])
#
# degisen = 0
# for temiz_kume, sizintili_kume in zip(temiz.kumeler, sizintili.kumeler):
#     for a, b in zip(temiz_kume, sizintili_kume):
#         if a["bolge_ustu"] != b["bolge_ustu"]:
#             degisen += 1
# sizintili_katki = olc(sizintili, kume="sinama").ayrilmis - olc(ham, kume="sinama").ayrilmis
# denetle_2(degisen, sizintili_katki)
# assert degisen == 19 and sizintili_katki == 0
# ```
#
# On dokuz satır değişiyor ve katkı +0,0040'tan sıfıra iniyor. Sızıntı her zaman iyimser bir sonuç
# vermez. Sayı hangi yöne giderse gitsin, yanlış olan yöntemdir: ayrılmış satırlar öğrenmeye
# katıldığı anda ölçüm, görülmemiş abonelerde yapılmış bir ölçüm olmaktan çıkar.
#
# </details>
#
# ### Alıştırma 3: Oran neyi arındırır?
#
# "Kişi başına tüketim, hane büyüklüğünün etkisini tüketimden arındırır." Bu cümleyi sınayın.
# **Korelasyon**, iki sütunun ne ölçüde birlikte artıp azaldığını −1 ile 1 arasında bir sayıyla
# söyler; onu `statistics` modülündeki `correlation` hesaplar. Eğitim satırlarında `hane` sütununun
# önce `ort_tuketim` ile, sonra kişi başına tüketimle korelasyonunu hesaplayın. Cümle doğruysa
# hangisi sıfıra yakın çıkmalı?

# %% tags=["alistirma"]
egitimdekiler = bol(aboneler()).egitim

tuketimle = None
oranla = None
denetle_3(tuketimle, oranla)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `correlation(x, y)` aynı boyda iki sayı dizisi alır. Bir sütunu `egitimdekiler.sutun("hane")` ile
# alabilir, oranları bir döngüyle hesaplayabilirsiniz.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# egitimdekiler = bol(aboneler()).egitim
#
# kisiler = egitimdekiler.sutun("hane")
# oranlar = [s["ort_tuketim"] / s["hane"] for s in egitimdekiler]
# tuketimle = correlation(kisiler, egitimdekiler.sutun("ort_tuketim"))
# oranla = correlation(kisiler, oranlar)
# print(round(tuketimle, 2), round(oranla, 2))
# denetle_3(tuketimle, oranla)
# assert abs(tuketimle) < 0.1 and oranla < -0.6
# ```
#
# Cümle doğru olsaydı ikincisi sıfıra yakın çıkardı; tersi çıkıyor. Bu tabloda tüketim hane
# büyüklüğünden bağımsız üretilmiştir, yani arındırılacak bir etki yoktur. Bölmek, olmayan bir
# ilişkiyi yaratıyor: kalabalık hanelerin oranı küçük çıkıyor. Akla yatkın bir gerekçe de tabloya
# bakılarak sınanmalıdır.
#
# </details>
#
# ### Alıştırma 4: Hangi cümle rapora girer?
#
# Dersin veri bölmesi için yazılmış şu dört cümleden yalnızca biri doğru. Hangisi?
#
# - (a) 40 m³'ü aşan iki abone bir yaprak kurmaya yetmediği için `esik_40` kullanılmadı.
# - (b) Üst üste eklenen altı sütunun her biri eğitim doğruluğunu biraz daha yükseltti.
# - (c) `esik_25`, tabloya bilgi eklemediği hâlde ağacın sorularını değiştirdi.
# - (d) Ağaç 25 m³ eşiğini zaten denediği için `esik_25` ona yeni bir soru sunmadı.

# %% tags=["alistirma"]
yanit = None  # "a", "b", "c" ya da "d"
denetle_4(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Her cümleyi dersteki bir çıktıyla karşılaştırın. Ağacın yalnızca eğitim satırlarını gördüğünü
# unutmayın.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# yanit = "c"
# denetle_4(yanit)
# ```
#
# `esik_25`, `ort_tuketim` sütunundan hesaplanıyor, ama ağacın denediği dokuz eşiğe bir yenisini
# eklediği için iki düğümde seçiliyor; (d) de bu yüzden yanlış. Bir yaprağa iki satır yeterdi, ancak
# o iki aboneden yalnızca biri eğitimde. Altıncı sütun ise eğitim doğruluğunu değiştirmiyor.
#
# </details>
#
# ### Alıştırma 5: Kendi özniteliğiniz
#
# Dokuz sütunlu tabloya dönün: `oynaklik` ile `sifir_okuma` yok, ham okumalar `satir["okuma"]`
# içinde duruyor. Modelin görmediği bir şeyi bulun ve onu tek bir sayıya çevirin; derste
# denediklerimizden başka bir şey olsun. Denetim, katkısını lojistik regresyon ve AUC ile, sınama
# kümesine dokunmadan ölçecek. Çalıştırmadan önce gerekçenizi ve beklediğiniz sonucu bir yere yazın.


# %% tags=["alistirma"]
def bulusum(satir):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_5(bulusum)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Ortalamaları aynı olan iki abone düşünün; biri sizi kuşkulandırsın, öbürü kuşkulandırmasın.
# Okumalarında ne farklı? Tek okuması olan aboneler de var; fonksiyonunuz onlar için de bir sayı
# vermeli.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def bulusum(satir):
#     return min(satir["okuma"])
#
#
# denetle_5(bulusum)
# dokuzlu = hazirla(bol(aboneler()), [cikar("oynaklik", "sifir_okuma")])
# en_dusuk = {"en düşük": [oznitelik("en_dusuk", bulusum)]}
# olculen = capraz_dogrula(dokuzlu, en_dusuk, model=lojistik(), olcut=auc)
# assert olculen["en düşük"].karar == "kazanç"
# ```
#
# Bu, olası yanıtlardan yalnızca biri. Gerekçesi şöyle: sayacıyla oynanan bir abonenin okumalarından
# biri çok düşük çıkabilir ve ortalama bunu gizler. Ölçüm "kazanç" diyor. Sizinki "belirsiz"
# çıktıysa sütunu eklemeyin, ama sonucu kaç fikir denediğinizle birlikte bildirin.
#
# </details>
#
# ### Alıştırma 6: pandas ile bir düşüş işareti
#
# Bir denetçi, okumalarından biri kendi ortalamasının yarısının altına inen abonelerden
# kuşkulandığını söylüyor. `okumalar` tablosunu alan ve her abone için bir değer veren `dusus_var`
# fonksiyonunu yazın: abonenin en düşük okuması, kendi okumalarının ortalamasının yarısından küçükse
# 1, değilse 0. Sonuç, satır adları (dizini) abone numaraları olan tek bir sütun olsun.
# `groupby("no")` sonucu zaten böyle verir.

# %% tags=["alistirma"]
import pandas as pd

from uretme_core import csv_yolu

okumalar = pd.read_csv(csv_yolu("okumalar"))


def dusus_var(okumalar):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_6(dusus_var)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `agg` içinde ortalamanın adı `"mean"` olur. Önce her abonenin iki özetini hesaplayın, sonra bu iki
# sütunu karşılaştırın.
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
# okumalar = pd.read_csv(csv_yolu("okumalar"))
#
#
# def dusus_var(okumalar):
#     ozet = okumalar.groupby("no")["okuma"].agg(["min", "mean"])
#     return (ozet["min"] < ozet["mean"] / 2).astype(int)
#
#
# denetle_6(dusus_var)
# df = pd.read_csv(csv_yolu("aboneler"))
# df["dusus"] = df["no"].map(dusus_var(okumalar))
# print(pd.crosstab(df["dusus"], df["sifir_okuma"]))
# assert (df["dusus"] == df["sifir_okuma"]).mean() > 0.95
# ```
#
# Her abone yalnızca kendi okumalarıyla karşılaştırıldığı için bu öznitelik başka abonelerden bir
# şey öğrenmez. Son satırlar onu asıl tabloya taşıyıp `sifir_okuma` ile yan yana koyuyor.
# İşaretlenen abonelerin çoğunun sıfır okuması var. Denetçinin fikri, başka bir adla büyük ölçüde
# zaten tablodaymış.
#
# </details>
#
# ## Daha Derine
#
# ### Çarpımı onarmak kazandırır mı?
#
# Çarpımın tek bölmedeki kaybına akla yatkın bir açıklama bulmak kolaydır. Yalnız yaşayan memnun bir
# abone (1 × 4) ile hiç memnun olmayan dört kişilik bir hane (4 × 1) aynı çarpımı alır. Sorun bu
# olsaydı, haneleri karıştırmayan bir sütun çarpımdan daha iyi sonuç verirdi. `cift_kodu`, her hane
# ve memnuniyet çiftine ayrı bir sayı veriyor. `grup_isareti` ise yalnızca kalabalık ve pek memnun
# olmayan haneleri işaretliyor. İkisini de çarpımla karşılaştıralım.

# %%
cift_kodu = oznitelik("cift_kodu", lambda s: 10 * s["hane"] + s["memnuniyet"])
grup_isareti = oznitelik("grup_isareti", lambda s: int(s["hane"] >= 5 and s["memnuniyet"] <= 3))
onarimlar = {"cift_kodu": [cift_kodu], "grup_isareti": [grup_isareti]}
onarilmis = capraz_dogrula(bolme, onarimlar, taban=[hane_memnuniyet])
goster(onarilmis)
assert all(onarilmis[ad].karar != "kazanç" for ad in onarimlar)

# %% [markdown]
# İkisi de çarpımı geçemiyor, yani ölçüm bu açıklamayı desteklemiyor. Zaten `hane` ile `memnuniyet`
# tabloda durduğu için ağaç o iki aboneyi yine ayırabilir. Bir açıklama da öznitelik gibi bir
# adaydır ve sınanması gerekir.
#
# ### İki yüz yeniden bölme
#
# Dersin veri bölmesi ne kadar sıradandı? Aynı satırları üç kümeye 200 kez yeniden dağıtıp ilk
# tablodaki ölçümü her seferinde yineleyelim. Buna **yeniden bölme** (*repeated hold-out*) denir.
# Sınama satırları da karıştığı için bunu seçim yapmakta değil, yalnızca katkıların ne kadar
# oynadığını görmekte kullanıyoruz.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import gurultu, karsilastir, mcnemar

birer_birer = {adim.ad: [adim] for adim in ALTI}
yeniden = karsilastir(veri, birer_birer, kume="sinama", tekrarlar=range(1, 201))
satirlar = []
for adim in ALTI:
    e = mcnemar(once, tek_tek[adim.ad])
    dogrulamada = olc(hazirla(bolme, [adim]), kume="dogrulama")
    k = yeniden[adim.ad]
    satirlar.append(
        [
            adim.ad,
            f"{e.kazanilan} / {e.kaybedilen}",
            dogrulamada.ayrilmis - carpimsiz.ayrilmis,
            round(sum(k.katkilar) * len(bolme.sinama)),
            k.ortalama,
            k.sapma,
            f"{k.artan} / {k.ayni} / {k.azalan}",
        ]
    )
tek_bolme = ["kazanılan / kaybedilen", "doğrulama katkısı"]
goster(
    Tablo(
        ["öznitelik", *tek_bolme, "net abone", "ortalama", "sapma", "artan / aynı / azalan"],
        satirlar,
        bicim={"doğrulama katkısı": "+.4f", "ortalama": "+.4f"},
        baslik=f"{KAC.capitalize()} öznitelik: dersin veri bölmesi ve 200 yeniden bölme",
        notlar=[
            "Kazanılan: eski ağacın yanıldığı, yenisinin bildiği sınama satırı. Kaybedilen: tersi.",
            "Son dört sütun 200 yeniden bölmenin sınama kümelerindendir; net abone toplamdır.",
            "Ortalama ve sapma: 200 katkının ortalaması ve standart sapması.",
        ],
    )
)

yetisenler, kisi_basiyla = 0, olc(hazirla(bolme, [kisi_basi]), kume="sinama")
for tohum in range(200):
    olcum = olc(hazirla(bolme, [gurultu(tohum=tohum)]), kume="sinama")
    yetisenler += olcum.ayrilmis >= kisi_basiyla.ayrilmis
print("Dersin veri bölmesinde en az üç abonelik katkı veren gürültü sütunu:", yetisenler, "/ 200")

# %% [markdown]
# `kisi_basi` ile gelen üç abone, kazanılan on satırla kaybedilen yedi satırın farkıymış. Bu sütunun
# katkısı 80 bölmede artı, 91 bölmede eksi. Hiçbir bilgi taşımayan 200 gürültü sütununun 34'ü de
# dersin veri bölmesinde en az onun kadar katkı veriyor. Çarpımın orada −0,0238 olan katkısı ise
# ortalamada yalnızca −0,0013.
#
# ### Taze tablolar
#
# "Belirsiz" kararların arkasında küçük etkiler saklı olabilir. Tablomuz kurgusal olduğu için, iş
# yerinde yapamayacağımız bir şeyi yapıp aynı kurallarla 250 yeni tablo üretebiliriz. Bu *taze
# tabloların* aboneleri ayrı olduğundan aralıklar çok daralır. Aşağıda model yine ağaç, ölçüt
# doğruluk.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import bagimsiz_karsilastir, katki_tablosu, taze_tablolar

tazeler = [bol(tablo) for tablo in taze_tablolar(250)]
dokuzlular = {ad: dokuza_ek[ad] for ad in ["okuma_araligi", "son_ilk_fark"]}
on_birliler = {adim.ad: [adim] for adim in [son_ilk_fark, hane_memnuniyet]}
on_birliler["altısı birden" if len(ALTI) == 6 else "hepsi birden"] = ALTI
taze_9 = bagimsiz_karsilastir(tazeler, dokuzlular, taban=[dokuz_sutun], kume="sinama")
taze_11 = bagimsiz_karsilastir(tazeler, on_birliler, kume="sinama")
taze = {f"9 sütun + {ad}": katki for ad, katki in taze_9.items()}
taze |= {f"11 sütun + {ad}": katki for ad, katki in taze_11.items()}
goster(katki_tablosu(taze, baslik="Ağacın doğruluğuna katkılar, 250 taze tabloda"))

# %% [markdown]
# Dokuz sütunun üstünde `okuma_araligi` ile, 252 abonede dört beş abone daha doğru biliniyor. Tek
# tabloda ağacın doğruluğuyla gösteremediğimiz kazanç gerçekmiş: "belirsiz", "etkisiz" demek
# değildir. `son_ilk_fark` da orada ağaca biraz kazandırıyor, on bir sütunun üstünde ise bir kazanç
# göstermiyor.
#
# Çarpımın altı abonelik kaybından iz yok. Altı sütunu birden eklemek ise 252 abonede bir iki
# abonelik, küçük ama gerçek bir kayba yol açıyor. Dersin bölmesinde eğitim doğruluğunu en çok
# artıran, bu seçenekti.
#
# ## Sonraki Adım
#
# Bu dersteki özniteliklerin hepsi sayılardan türetildi. [Tarih ve Not](3_2_tarih_ve_not.ipynb)
# dersi, modelin hiç görmediği ve sayı olmayan iki alanı ele alıyor: sözleşmenin başlangıç tarihini
# ve saha ekibinin kısa notunu. Orada, bu alanlardan çıkarılabilecek sayıların katkısını ölçeceğiz.
#
# Kendi fikirlerinizi denemek isterseniz [Öznitelik Avı](../book/av.md) bulmacalarını çözebilir
# ya da [Atölye](../book/atolye.md) sayfasında kendi tablonuzla çalışabilirsiniz.
#
# <!-- slaytlar
# # Soru
# - Eldeki alanlardan yeni bir
# - Sorumuz şu
# - Öznitelik ararken iki soru
#
# # Dört uydurma ev: oran tek soruda ayırıyor
# blok: tüketim (m³) kişi
# - Evleri tüketime göre de
# + Kişi başına tüketim 8'den
#
# # Beş aday tek satırdan hesaplanır
# kod: `kisi_basi = oznitelik(`
# kod: `son_ilk_fark = oznitelik(`
# kod: `esik_25 = oznitelik(`
# kod: `esik_40 = oznitelik(`
# kod: `hane_memnuniyet = oznitelik(`
#
# # Altıncı aday eğitim satırlarından öğrenir
# kod: `def ortancalari_ogren(`
# kod: `def ortancanin_ustunde(`
# kod: `bolge_ustu = oznitelik(`
#
# # Tek bir veri bölmesinde ağacın doğruluğu
# çıktı: `öznitelik, birer birer`
#
# # Bir öznitelik neden kazandırmaz?
# - Bir öznitelik model onu
# - Tek bölmedeki bir kayıp ise
# + Açıklamadan önce ölçümü
# - Öznitelik eklemek kapasite
# + Eğitim doğruluğunun artması
#
# # Altı adayın 64 birleşimi: katkılar toplanmaz
# çıktı: `hepsi, secili = [], []`
#
# # Çapraz doğrulama: hiçbirini tutmuyoruz
# çıktı: `goster(altili)`
#
# # İki özeti çıkaralım: model neyi görmüyor?
# kod: `dokuz_sutun = cikar(`
# kod: `okuma_araligi = oznitelik(`
# kod: `okuma_sapmasi = oznitelik(`
# - Kalan dokuz sütun için
# + Bir denetçi ise
#
# # Dokuz sütunun üstünde kazanç var
# çıktı: `goster(dokuzda)`
# - Tek başına kazandıran okuma_sapmasi
#
# # Katkı, modelin ne gördüğüne bağlı
# çıktı 2: `tek_tabloda = {`
#
# # Kural
# - Türetilen bir sayı tabloya
# + Ama etiketle ilişkili olup
# - Önce ham kayıtlarda durup
# - Her adayı gerçekten kullanacağınız
#
# # Sınıfa soru
# soru: Kredi gecikmesini tahmin eden ağaç, geliri ve son altı ayın ortalama borcunu görüyor.
# soru: İki adaydan hangisini önce denersiniz: gelirin bir eşiği aşması mı, borcun altı ayda
# soru: ne kadar arttığı mı?
# yanıt: Borcun artışını, çünkü ortalama bunu gizler. Eşik sorularını ağaç zaten sorar. Yine de
# yanıt: modelin görmediği her şey kazandırmaz; kararı çapraz doğrulama verir.
# -->

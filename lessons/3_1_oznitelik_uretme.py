# %% [markdown]
# # Öznitelik Üretme
#
# Hazırlama derslerinde eldeki sütunlarla çalıştık: [eksik değerleri](2_1_eksik_deger.ipynb)
# doldurduk, sütunları [ölçekledik](2_2_olcekleme.ipynb), kategorileri
# [kodladık](2_3_kategori_kodlama.ipynb), [dengesiz sınıflara](2_4_dengesizlik.ipynb) ve
# [aykırı değerlere](2_5_aykiri_deger.ipynb) baktık. Bu derste modele yeni sütunlar vereceğiz.
# Eldeki alanlardan yeni bir öznitelik hesaplamaya **öznitelik üretme** (*feature generation*)
# denir.
#
# Sorumuz şu: **Eldeki sütunlardan aritmetikle türetilen bir sayı modele bilgi mi verir, yoksa
# yalnızca arayacak daha çok yer mi?**
#
# Dersin sonunda oran, fark, eşik, etkileşim ve öğrenilmiş öznitelik yazabilecek, her birinin
# katkısını ölçebilecek ve katkı vermeyen bir sütunun ağaçta neyi değiştirdiğini bulabileceksiniz.
# Her derste olduğu gibi iki kurala bağlıyız:
#
# > 1. Bir hazırlama adımının değeri, ayrılmış satırlarda ölçülen katkısı kadardır. Sıfır ve eksi
# >    çıkan sonuçlar da bildirilir.
# > 2. Bir adım ne öğrenirse yalnızca eğitim satırlarından öğrenir.
#
# Aşağıdaki bütün sayılar yedi varsayıma dayanıyor.
#
# - **OS1.** Veri, kurgusal su abonesi tablosudur (tohum 20260218). Satırların 756'sı eğitime,
#   252'si doğrulamaya, 252'si sınamaya ayrılır. Bu derste *ayrılmış küme* sınama kümesidir.
# - **OS2.** Model sabittir: derinliği 6 olan bir karar ağacı. Yalnızca sütunlar değişir. Herkese
#   çoğunluk sınıfını söyleyen **taban çizgisinin** doğruluğu 0,7579'dur.
# - **OS3.** On bir sütunla eğitilen ağaca **karar öncesi çizgi** diyoruz. Doğruluğu eğitimde
#   0,8466, sınama kümesinde 0,7778'dir.
# - **OS4.** Ham sayaç okumaları tabloda durur. `ort_tuketim` ile `oynaklik` bu okumaların
#   özetidir. Bu özetleri seçmek de bir öznitelik kararıydı; ders o kararı yeniden açar.
# - **OS5.** Satır düzeyindeki öznitelikler (oran, fark, çarpım, sabit eşik) hiçbir şey öğrenmez;
#   değerleri veri bölmesine bağlı değildir.
# - **OS6.** Bir sayı öğrenen öznitelik, o sayıyı eğitim kümesinden okur ve üç kümeye de aynen
#   uygular.
# - **OS7.** **Katkı**, ayrılmış kümedeki doğruluğun karar öncesi çizgiden farkıdır. 252 satırda
#   tek bir abone 0,0040 eder.

# %%
from collections import defaultdict
from statistics import median_high

from uretme_core import (
    Tablo,
    aboneler,
    auc,
    bagimsiz_karsilastir,
    bol,
    cikar,
    cogunluk,
    goster,
    gurultu,
    hazirla,
    karsilastir,
    lojistik,
    mcnemar,
    olc,
    oznitelik,
    taze_tablolar,
)

veri = aboneler()
bolme = bol(veri)
taban = olc(bolme, kume="sinama", model=cogunluk())
once = olc(bolme, kume="sinama")  # karar öncesi çizgi

goster(
    Tablo(
        ["çizgi", "eğitimde", "ayrılmış"],
        [
            ["taban çizgisi", taban.egitim, taban.ayrilmis],
            ["karar öncesi çizgi", once.egitim, once.ayrilmis],
        ],
        baslik="Yeni sütun eklemeden önceki doğruluklar",
        notlar=[f"Sınama kümesinde bir abone: {Tablo.yaz(1 / len(bolme.sinama))}"],
    )
)

# %% [markdown]
# ## Aynı Sütunlardan Altı Yeni Sayı
#
# Şüpheli aboneleri arayan bir su idaresinde çalıştığınızı düşünün. Tabloya bakınca aklınıza şunlar
# gelebilir:
#
# - **Oran.** Aynı tüketim tek kişilik bir evde çok, kalabalık bir evde az sayılır. `kisi_basi`,
#   ortalama tüketimin hanedeki kişi sayısına bölümüdür.
# - **Fark.** `oynaklik`, en büyük okumayla en küçüğü arasındaki farktır; tüketimin arttığını mı
#   azaldığını mı söylemez. `son_ilk_fark` değişimin yönünü de taşır.
# - **Öğrenilmiş öznitelik.** Bir bölgede olağan sayılan tüketim başka bir bölgede yüksek olabilir.
#   `bolge_ustu`, abonenin kendi bölgesinin ortancasını aşıp aşmadığını gösterir.
# - **Eşik.** Tarife 25 m³'te ve 40 m³'te kademe atlar. `esik_25` ile `esik_40` bu kademeleri
#   işaretler.
# - **Etkileşim** (*interaction*). Hane büyüklüğünün anlamı memnuniyete göre değişiyor olabilir.
#   `hane_memnuniyet` ikisinin çarpımıdır. Bunun arkasında bir tahminden fazlası yok.
#
# Beş türden altı öznitelik ediyor. Beşi, tek bir satıra bakılarak hesaplanır.

# %%
kisi_basi = oznitelik("kisi_basi", lambda s: round(s["ort_tuketim"] / s["hane"], 3))
son_ilk_fark = oznitelik("son_ilk_fark", lambda s: round(s["okuma"][-1] - s["okuma"][0], 2))
esik_25 = oznitelik("esik_25", lambda s: int(s["ort_tuketim"] > 25))
esik_40 = oznitelik("esik_40", lambda s: int(s["ort_tuketim"] > 40))
hane_memnuniyet = oznitelik("hane_memnuniyet", lambda s: s["hane"] * s["memnuniyet"])

# %% [markdown]
# `bolge_ustu` için tek satır yetmez, çünkü bölgenin ortancası başka abonelerden hesaplanır. Bu
# yüzden öznitelik iki işlevden oluşur: biri eğitim satırlarından ortancaları öğrenir, öbürü
# öğrenileni bir satıra uygular. Eğitimde hiç görülmemiş bir bölge çıkarsa bütün eğitim
# satırlarının ortancasını kullanırız.


# %%
def ortancalari_ogren(egitim):
    tuketimler = defaultdict(list)
    for bolge, tuketim in zip(egitim.sutun("bolge_ad"), egitim.sutun("ort_tuketim")):
        tuketimler[bolge].append(tuketim)
    ortancalar = {bolge: median_high(tuketimler[bolge]) for bolge in sorted(tuketimler)}
    return {**ortancalar, "genel": median_high(egitim.sutun("ort_tuketim"))}


def ortancanin_ustunde(satir, ortancalar):
    return int(satir["ort_tuketim"] > ortancalar.get(satir["bolge_ad"], ortancalar["genel"]))


bolge_ustu = oznitelik("bolge_ustu", ortancanin_ustunde, ogren=ortancalari_ogren)
goster(hazirla(bolme, [bolge_ustu]))

# %% [markdown]
# Tablonun altındaki not, adımın neyi nereden öğrendiğini gösteriyor. `son_ilk_fark` satırın kendi
# içinde hesaplanır ve her veri bölmesinde aynı çıkar. `bolge_ustu` ise küçük bir model gibidir:
# eğitim satırları değişirse ortancalar da değişir. Demek ki üretilen bir öznitelik öğrenilmiş bir
# nesne olabilir ve nereden öğrendiği, bildirilecek sonucun bir parçasıdır. Bu kısmın beşinci dersi
# olan [Boru Hattı](3_5_boru_hatti.ipynb) bu ilke üzerine kuruludur.
#
# Ölçmeden önce yeni sayıları birkaç abonede görelim.

# %%
ALTI = [kisi_basi, son_ilk_fark, bolge_ustu, esik_25, hane_memnuniyet, esik_40]
TURLER = ["oran", "fark", "öğrenilmiş", "eşik", "etkileşim", "eşik"]

genis = hazirla(bolme, ALTI)
ornekler = genis.egitim[:3]
alanlar = ["bolge_ad", "okuma", "ort_tuketim", "hane", "memnuniyet", *(adim.ad for adim in ALTI)]
goster(
    Tablo(
        ["alan", *(f"abone {s['no']}" for s in ornekler)],
        [[alan, *ornekler.sutun(alan)] for alan in alanlar],
        bicim={f"abone {s['no']}": "g" for s in ornekler},
        baslik="İlk üç eğitim satırında eski alanlar ve altı yeni sayı",
    )
)

# %% [markdown]
# İlk abonenin ortalama tüketimi 17,28 m³, hanesi dört kişi; kişi başına 4,32 m³ düşüyor. Okumaları
# 18,68'den 15,85'e indiği için `son_ilk_fark` −2,83 çıkıyor. Kuzey bölgesinin ortancasının altında
# kaldığından `bolge_ustu` sıfır.
#
# Şimdi ölçebiliriz. Her özniteliği on bir sütunun yanına **tek başına** ekliyor, ağacı yeniden
# eğitiyor ve ayrılmış kümedeki doğruluktan karar öncesi çizgiyi çıkarıyoruz. Bütün yöntem bu döngü
# ile bu çıkarmadan ibarettir.

# %%
tek_tek = {}
satirlar = [["(yok)", f"{len(veri.sutunlar)} sütun", once.egitim, once.ayrilmis, None]]
for adim, tur in zip(ALTI, TURLER):
    olcum = olc(hazirla(bolme, [adim]), kume="sinama")
    katki = olcum.ayrilmis - once.ayrilmis
    satirlar.append([adim.ad, tur, olcum.egitim, olcum.ayrilmis, katki])
    tek_tek[adim.ad] = olcum

tuketimler = veri.sutun("ort_tuketim")
goster(
    Tablo(
        ["öznitelik", "tür", "eğitimde", "ayrılmış", "katkı"],
        satirlar,
        bicim={"katkı": "+.4f"},
        baslik="Altı öznitelik, birer birer",
        notlar=[
            f"Taban çizgisi: {Tablo.yaz(taban.ayrilmis)}",
            f"25 m³ üstünde {sum(t > 25 for t in tuketimler)} satır",
            f"40 m³ üstünde {sum(t > 40 for t in tuketimler)} satır",
        ],
    )
)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import cizim

sekil, eksen = cizim.tuval(boy=3.0)
katkilar = [olcum.ayrilmis - once.ayrilmis for olcum in tek_tek.values()]
renkler = [cizim.MAVI if k > 0 else cizim.TURUNCU for k in katkilar]
cubuklar = eksen.barh(range(6), katkilar, color=renkler, height=0.6)
eksen.bar_label(cubuklar, [Tablo.yaz(k, "+.4f") for k in katkilar], padding=4)
eksen.set_yticks(range(6), list(tek_tek))
eksen.axvline(0, color=cizim.GRI, linewidth=1)
eksen.set(xlim=(-0.033, 0.021), xlabel="Sınama doğruluğuna katkı")
eksen.invert_yaxis()
cizim.sun(
    sekil,
    alt="Altı özniteliğin katkısını gösteren çubuklar. kisi_basi, son_ilk_fark ve bolge_ustu "
    "sıfırın sağında, esik_25 ile hane_memnuniyet solunda; esik_40 tam sıfırda.",
)

# %% [markdown]
# Üç işaret de var: üç öznitelik artı, ikisi eksi, biri tam sıfır. Hepsinin akla yatkın bir
# gerekçesi vardı; hangisinin ne vereceğini gerekçelere bakarak bilemezdik.
#
# En büyük katkı `kisi_basi`nın: +0,0119, yani 252 abonede üç abone. Oysa bu sütun yeni hiçbir bilgi
# taşımıyor; payı da paydası da zaten tablodaydı. Yine de ağacı değiştirebilir, çünkü ağaç her
# düğümde **tek bir sütuna** bakar. "Tüketim, kişi sayısının sekiz katından az mı?" sorusunu eski
# sütunlarla tek adımda soramaz; oran hazır verilince sorabilir. Öznitelik üretmek tabloya bilgi
# eklemez, var olan bilgiyi modelin erişebileceği bir biçime sokar.
#
# `son_ilk_fark` ile `bolge_ustu` +0,0040 veriyor. Bu tek bir abonedir. Böyle bir sonuç "işe yaradı"
# diye değil, **"ölçüldü, sıfırdan ayırt edilemedi"** diye bildirilir. Üç abonenin bundan daha
# sağlam olup olmadığını dersin sonunda soracağız.
#
# ## Sıfırın Ayrı Nedenleri
#
# Üç öznitelik hiçbir şey kazandırmadı. Tabloda birbirine benzeyen bu üç sonucun arkasında üç ayrı
# durum var ve her biri başka bir önlem gerektiriyor. Görmek için ağaçların içine bakacağız.
# Aşağıdaki işlev iki ağacı kökten başlayarak birlikte dolaşır ve ayrıldıkları düğümleri, oraya
# ulaşan sınama satırlarıyla birlikte verir.


# %%
def ayrilan_dugumler(eski, yeni, sinama):
    if (eski.sutun, eski.esik) != (yeni.sutun, yeni.esik):
        yield eski, yeni, sinama
    elif eski.sutun is not None:
        sol = sinama.suz(lambda s: s[eski.sutun] < eski.esik)
        sag = sinama.suz(lambda s: s[eski.sutun] >= eski.esik)
        yield from ayrilan_dugumler(eski.sol, yeni.sol, sol)
        yield from ayrilan_dugumler(eski.sag, yeni.sag, sag)


def dogru_sayisi(dugum, kume):
    return sum((p > 0.5) == y for p, y in zip(dugum.olasiliklar(kume), kume.etiketler))


def soru(dugum):
    return f"{dugum.sutun} < {Tablo.yaz(dugum.esik, 'g')}"


def fark_tablosu(eski, yeni, baslik):
    satirlar = [
        [soru(e), soru(y), e.satir, len(kume), dogru_sayisi(y, kume) - dogru_sayisi(e, kume)]
        for e, y, kume in ayrilan_dugumler(eski.model, yeni.model, genis.sinama)
    ]
    basliklar = ["eski soru", "yeni soru", "eğitim satırı", "sınama satırı", "net abone"]
    return Tablo(basliklar, satirlar, bicim={"net abone": "+d"}, baslik=baslik)


# %% [markdown]
# ### Sütun bölünemiyor: `esik_40`

# %%
assert tek_tek["esik_40"].model == once.model
print("Eğitimde 40 m³ üstündeki abone sayısı:", sum(genis.egitim.sutun("esik_40")))

# %% [markdown]
# Hücredeki `assert`, iki ağacın düğümü düğümüne aynı olduğunu doğruluyor. Tabloda 40 m³'ü aşan iki
# abone var ve yalnızca biri eğitim kümesine düşmüş. Ağacımız her yaprakta en az iki satır ister;
# tek satırı ayıran bir düğüm bölmesi hiç denenmez. Burada katkı gerçekten sıfırdır, çünkü sütun hiç
# kullanılmamıştır. Bu bize fikrin kötü olduğunu söylemez, yalnızca bu tabloyla sınanamadığını
# söyler. Çaresi, o kademeden daha çok abone bulmaktır.
#
# ### Bilgi zaten tabloda: `esik_25`

# %%
goster(fark_tablosu(once, tek_tek["esik_25"], "esik_25 eklenince değişen düğümler"))

# %% [markdown]
# 25 m³'ü aşan 243 abone var, dolayısıyla bu sütun bölünebiliyor. Ama söylediği her şey
# `ort_tuketim` içinde zaten vardı. Ağaç her düğümde bir sütun için en çok dokuz eşik dener;
# `esik_25` bunlara bir eşik daha ekler, o kadar. Bu yeni aday her düğümde yarışa girer ve eğitim
# satırlarında azıcık daha iyi göründüğü iki düğümde kazanır. Birinde sınama sonucu değişmez.
# Öbüründe, 166 eğitim satırlık bir düğümde, 24,32 eşiğinin yerini alır. Kaybedilen dört abonenin
# tamamı bu düğümün altındadır.

# %%
eski, yeni, ulasan = max(
    ayrilan_dugumler(once.model, tek_tek["esik_25"].model, genis.sinama), key=lambda d: d[0].satir
)
goster(
    Tablo(
        ["soru", "evet: satır", "evet: şüpheli", "hayır: satır", "hayır: şüpheli", "doğru"],
        [
            [soru(d), d.sol.satir, d.sol.oran, d.sag.satir, d.sag.oran, dogru_sayisi(d, ulasan)]
            for d in (eski, yeni)
        ],
        bicim={"evet: şüpheli": ".1%", "hayır: şüpheli": ".1%"},
        baslik="Aynı düğüm, iki ayrı soru",
        notlar=[
            "Satır sayıları ve şüpheli payları eğitim kümesindendir.",
            f"Son sütun: düğüme ulaşan {len(ulasan)} sınama satırından doğru bilinenler.",
        ],
    )
)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import cizim

sekil, eksenler = cizim.tuval(boy=2.9, sutun=2)
for eksen, dugum, ad, renk in zip(
    eksenler, (eski, yeni), ("On bir sütunla", "esik_25 eklenince"), (cizim.MAVI, cizim.TURUNCU)
):
    kutu = {"boxstyle": "round,pad=0.5", "facecolor": "white", "edgecolor": renk}
    orta = {"ha": "center", "va": "center"}
    eksen.text(0.5, 0.85, f"{soru(dugum)}\n{dugum.satir} eğitim satırı", bbox=kutu, **orta)
    for x, dal, yanit in ((0.24, dugum.sol, "evet"), (0.76, dugum.sag, "hayır")):
        eksen.plot([0.5, x], [0.78, 0.4], color=cizim.GRI, linewidth=1)
        eksen.text(x, 0.58, yanit, color=cizim.GRI, **orta)
        metin = f"{dal.satir} satır\n{Tablo.yaz(dal.oran, '.1%')} şüpheli"
        eksen.text(x, 0.32, metin, bbox={**kutu, "edgecolor": cizim.GRI}, **orta)
    sonuc = f"Sınamada {dogru_sayisi(dugum, ulasan)} / {len(ulasan)} doğru"
    eksen.text(0.5, 0.04, sonuc, color=renk, weight="bold", **orta)
    eksen.set(xlim=(0, 1), ylim=(0, 1), title=ad)
    eksen.axis("off")
cizim.sun(
    sekil,
    alt="Aynı düğümün iki hâli yan yana. Solda 24,32 eşiği 166 satırı 132 ve 34 olarak, sağda "
    "esik_25 aynı satırları 138 ve 28 olarak ayırıyor. Sağdaki, sınamada dört abone eksik biliyor.",
)

# %% [markdown]
# Eşik 24,32'den 25'e kayınca yalnızca altı eğitim satırı taraf değiştiriyor. Ama alttaki düğümler
# bu satırlara göre yeniden kuruluyor ve sınamada dört abone kaybediliyor. Önlem bellidir: modelin
# zaten gördüğü bir sütunun kaba bir kopyasını eklemek için, ölçülmüş bir nedeniniz olmalıdır.
#
# ### İki sütun, daha kaba tek bir sütuna dönüşüyor: `hane_memnuniyet`

# %%
ciftler = defaultdict(set)
for s in genis.egitim:
    ciftler[s["hane_memnuniyet"]].add((s["hane"], s["memnuniyet"]))
print(
    sum(map(len, ciftler.values())), "ayrı (hane, memnuniyet) çifti,", len(ciftler), "ayrı çarpım"
)
print("Çarpımı 4 olan çiftler:", sorted(ciftler[4]))

goster(fark_tablosu(once, tek_tek["hane_memnuniyet"], "hane_memnuniyet eklenince değişen düğümler"))

# %% [markdown]
# Yalnız yaşayan memnun bir abone ile dört kişilik, hiç memnun olmayan bir hane aynı sayıyı alıyor:
# 4. Çarpım, birbirine benzemeyen haneleri aynı kefeye koyuyor. Ağaç bu kaba sütunu üç düğümde
# seçiyor; kaybedilen altı abonenin beşi, 34 eğitim satırlık tek bir düğümde gidiyor. Burada
# düzeltilecek olan tanımın kendisidir. "Kalabalık ve memnuniyetsiz haneler" gibi belirli bir
# gruptan kuşkulanıyorsanız, çarpım yerine doğrudan o grubu işaretleyen bir sütun yazın ve onu
# ölçün.
#
# Bu üç inceleme, **bu** veri bölmesinde ne olduğunu anlatıyor. Aynı kayıpların başka bir bölmede
# de görüleceğini göstermiyor; o soruya birazdan geleceğiz.
#
# ## Katkılar Toplanmaz
#
# Üç öznitelik tek başına artı verdi: üç, bir ve bir abone. Üçünü birlikte eklersek beş abone
# kazanır mıyız? Bu kez sütunları üst üste ekleyelim.

# %%
biriken, satirlar = [], []
for k, adim in enumerate(ALTI, start=1):
    hazir = hazirla(bolme, ALTI[:k])
    olcum = olc(hazir, kume="sinama")
    katki = olcum.ayrilmis - once.ayrilmis
    satirlar.append([adim.ad, len(hazir.egitim.sutunlar), olcum.egitim, olcum.ayrilmis, katki])
    biriken.append(olcum)


def ozetle(olcum):
    return (
        f"eğitimde {Tablo.yaz(olcum.egitim)}, ayrılmış {Tablo.yaz(olcum.ayrilmis)}, "
        f"katkı {Tablo.yaz(olcum.ayrilmis - once.ayrilmis, '+.4f')}"
    )


goster(
    Tablo(
        ["eklenen", "sütun", "eğitimde", "ayrılmış", "katkı"],
        satirlar,
        bicim={"katkı": "+.4f"},
        baslik="Altı öznitelik, üst üste",
        notlar=[
            f"Artı verenlerin ilk ikisi: {ozetle(biriken[1])}",
            f"Artı verenlerin üçü birden: {ozetle(biriken[2])}",
        ],
    )
)

# %% [markdown]
# Tek tek kazandıran üç sütun, birlikte hiçbir şey kazandırmıyor: katkı +0,0000. İkinci sütun
# birincinin üstüne bir şey koymuyor, üçüncüsü ise kazanılanı geri alıyor. Üçüncü sütunun, yani
# `bolge_ustu`nun ne yaptığına bakalım.

# %%
goster(fark_tablosu(once, tek_tek["bolge_ustu"], "bolge_ustu tek başına eklenince"))
goster(fark_tablosu(biriken[1], biriken[2], "bolge_ustu üçüncü sütun olarak eklenince"))

assert {soru(o.model) for o in [*tek_tek.values(), *biriken]} == {soru(once.model)}
print("Bütün ağaçların kökü:", soru(once.model))

# %% [markdown]
# Kök hiç değişmiyor. `bolge_ustu` iki durumda da, 22 eğitim ve 5 sınama satırının ulaştığı tek bir
# düğümü değiştiriyor. Tek başına eklendiğinde o düğümü `ort_tuketim`den alıyor ve bir abone
# kazandırıyor. Üçüncü sütun olarak eklendiğinde ise aynı düğümü `kisi_basi`ndan alıyor ve üç abone
# kaybettiriyor. Sütun aynı, düğüm aynı; değişen tek şey, kimin yerine geçtiği.
#
# Ağaç **açgözlü** (*greedy*) çalışır: her düğümde eğitim satırlarında o an en iyi görünen soruyu
# seçer ve bu seçime bir daha dönmez. Bu yüzden katkı, sütunun yanında taşıdığı sabit bir değer
# değildir. Sütunun bu aramaya yaptığı etkidir ve aramada başka hangi sütunların bulunduğuna
# bağlıdır. Böyle etkiler toplanmaz.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import cizim

sekil, eksen = cizim.tuval()
sutun_sayilari, olcumler = range(11, 18), [once, *biriken]
eksen.plot(sutun_sayilari, [o.egitim for o in olcumler], "o-", label="eğitimde")
eksen.plot(sutun_sayilari, [o.ayrilmis for o in olcumler], "s-", label="ayrılmış kümede")
eksen.axhline(once.ayrilmis, color=cizim.GRI, linestyle="--", label="karar öncesi çizgi")
eksen.set(xlabel="Sütun sayısı", ylabel="Doğruluk")
eksen.legend(frameon=False, loc="center right")
cizim.sun(
    sekil,
    alt="Sütun sayısı 11'den 17'ye çıkarken eğitim doğruluğu 0,8466'dan 0,8677'ye yükseliyor. "
    "Ayrılmış kümedeki doğruluk 12 ve 13 sütunda 0,7897'ye çıkıp 0,7698'e iniyor.",
)

# %% [markdown]
# İki eğri birbirinden uzaklaşıyor. Eğitim doğruluğu hiç düşmeden 0,8466'dan 0,8677'ye çıkıyor.
# Ayrılmış kümedeki doğruluk 12 ve 13 sütunda en yüksek değerine ulaşıyor, sonra başladığı yerin iki
# abone altına iniyor. Yeni sütunlar ağaca deneyecek yeni sorular verir ve bunlardan bazıları
# eğitim satırlarına rastlantıyla uyar. Yani öznitelik eklemek, derinliği artırmak gibi, modelin
# **kapasitesini** artırır.
#
# Ölçmeseydik altı sütun da tabloda kalırdı, çünkü hepsinin bir gerekçesi vardı. Yalnızca eğitim
# doğruluğuna baksaydık bu kararın doğru olduğuna da inanırdık.
#
# ## Bu Katkıların Ne Kadarı Rastlantı?
#
# Elimizde işe yarar görünen tek bir öznitelik kaldı: `kisi_basi`. Onun "üç abonesi" bir net
# sayıdır. Eski ağacın yanıldığı, yenisinin bildiği abonelere *kazanılan*, tersine *kaybedilen*
# diyelim. Bunları ayrı ayrı sayalım, aynı ölçümü doğrulama kümesinde de yapalım ve kontrol olarak
# 200 gürültü sütununu birer birer deneyelim.

# %%
once_dogrulama = olc(bolme, kume="dogrulama")
eslesmeler, dogrulama_katkilari = {}, {}
for adim in ALTI:
    eslesmeler[adim.ad] = mcnemar(once, tek_tek[adim.ad])
    olcum = olc(hazirla(bolme, [adim]), kume="dogrulama")
    dogrulama_katkilari[adim.ad] = olcum.ayrilmis - once_dogrulama.ayrilmis

gurultuler = [olc(hazirla(bolme, [gurultu(tohum=t)]), kume="sinama") for t in range(200)]
yetisenler = sum(g.ayrilmis >= tek_tek["kisi_basi"].ayrilmis for g in gurultuler)
goster(
    Tablo(
        ["öznitelik", "kazanılan", "kaybedilen", "McNemar p", "doğrulama katkısı"],
        [
            [ad, e.kazanilan, e.kaybedilen, e.p, dogrulama_katkilari[ad]]
            for ad, e in eslesmeler.items()
        ],
        bicim={"McNemar p": ".2f", "doğrulama katkısı": "+.4f"},
        baslik="Dersin veri bölmesine ikinci bir bakış",
        notlar=[f"En az kisi_basi kadar kazandıran gürültü sütunu: 200'de {yetisenler}"],
    )
)

# %% [markdown]
# `kisi_basi` on abone kazanıyor, yedi abone kaybediyor. On yedi kez yazı tura atsanız, en az bu
# kadar dengesiz bir sonuç görme olasılığınız 0,63'tür. Öbür beş satırda da rastlantıyla
# açıklanamayacak bir dengesizlik yok. `bolge_ustu`nun işareti doğrulama kümesinde eksiye dönüyor,
# `hane_memnuniyet`in altı abonelik kaybı ise orada hiç görünmüyor. Üstelik içinde hiçbir bilgi
# bulunmayan 200 gürültü sütununun 34'ü en az `kisi_basi` kadar kazandırıyor.
#
# ### İki yüz yeniden bölme
#
# Tek bir veri bölmesi bu soruyu yanıtlayamıyor. [Rastlantı](1_2_rastlanti.ipynb) dersindeki gibi
# tabloyu 200 kez yeniden bölelim. Her seferinde ortancalar yeniden öğrenilecek, ağaçlar yeniden
# eğitilecek.

# %%
ADAYLAR = {adim.ad: [adim] for adim in ALTI}
yeniden = karsilastir(veri, ADAYLAR, kume="sinama")

satirlar = [
    [
        ad,
        f"{eslesmeler[ad].kazanilan} / {eslesmeler[ad].kaybedilen}",
        dogrulama_katkilari[ad],
        round(sum(k.katkilar) * len(bolme.sinama)),
        k.ortalama,
        k.sapma,
        f"{k.artan} / {k.ayni} / {k.azalan}",
    ]
    for ad, k in yeniden.items()
]
tek_bolme = ["kazanılan / kaybedilen", "doğrulama katkısı"]
goster(
    Tablo(
        ["öznitelik", *tek_bolme, "net abone", "ortalama", "sapma", "artan / aynı / azalan"],
        satirlar,
        bicim={"doğrulama katkısı": "+.4f", "ortalama": "+.4f"},
        baslik="Altı öznitelik: dersin veri bölmesi ve 200 yeniden bölme",
        notlar=["Son dört sütun 200 yeniden bölmenin sınama kümelerindendir; net abone toplamdır."],
    )
)
goster(yeniden.tablo("Aynı 200 yeniden bölme, güven aralıklarıyla"))

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from collections import Counter

from uretme_core import cizim

sekil, eksenler = cizim.tuval(boy=4.8, satir=3, sutun=2)
for eksen, (ad, k) in zip(eksenler.flat, yeniden.items()):
    sayilar = Counter(round(fark * 252) for fark in k.katkilar)
    eksen.bar(list(sayilar), list(sayilar.values()), label="yeniden bölmeler")
    dersteki = eslesmeler[ad].kazanilan - eslesmeler[ad].kaybedilen
    eksen.axvline(dersteki, color=cizim.TURUNCU, linestyle="--", label="dersin veri bölmesi")
    eksen.set_xlim(-16, 16)
    eksen.set_title(ad, fontsize=10)
sekil.supxlabel("Sınama kümesinde net abone", fontsize=10)
sekil.supylabel("Bölme sayısı", fontsize=10)
sekil.legend(*eksen.get_legend_handles_labels(), loc="outside upper center", ncols=2, frameon=False)
cizim.sun(
    sekil,
    alt="Altı özniteliğin 200 yeniden bölmedeki katkılarının dağılımı. Hepsi sıfırın çevresinde "
    "toplanıyor; esik_40 hep tam sıfır. Dersin veri bölmesindeki sonuçlar bu dağılımların içinde.",
)

# %% [markdown]
# Dersin veri bölmesinde +0,0119 veren `kisi_basi`, 200 yeniden bölmede ortalama −0,0017 veriyor;
# aralığı [−0,0186; +0,0152]. Seksen bölmede kazandırıyor, doksan bir bölmede kaybettiriyor. Tek
# bölmede öne çıkan öznitelik, bölme değişince üstünlüğünü koruyamadı. Kayıplar için de aynısı
# geçerli: `hane_memnuniyet`in −0,0238'i ortalamada −0,0013 oluyor; aralığı [−0,0160; +0,0135].
# Önceki bölümlerde incelediğimiz düğümler gerçekti, ama yalnızca o veri bölmesinin düğümleriydi.
#
# Burada iki noktayı açıkça söylemeliyiz. Birincisi, yeniden bölmeler yeni veri değildir: aynı 1260
# satırı, dersin sınama satırları da içinde olmak üzere, yeniden dağıtır. İkincisi, altı adayı
# sınama kümesinde ölçüp en iyisini seçseydik sınama kümesini seçim için harcamış olurduk; kazananın
# oradaki puanı artık tarafsız bir ölçüm sayılmazdı. Bu ders hiçbir şey seçmiyor, yalnızca
# bildiriyor. Seçim yapacağınız zaman doğrulama satırlarını ya da çapraz doğrulamayı kullanın.
#
# ### Taze tablolar
#
# Tablomuz kurgusal olduğu için gerçek bir projede yapamayacağımız bir şeyi yapabiliriz: aynı
# kurallarla, birbirinden bağımsız yüz yeni tablo üretip her birinde bir kez ölçmek.

# %%
tazeler = [bol(tablo) for tablo in taze_tablolar(100)]
taze = bagimsiz_karsilastir(tazeler, {**ADAYLAR, "gürültü": [gurultu()]}, kume="sinama")
goster(taze.tablo("Altı öznitelik ve bir gürültü sütunu, taze tablolarda"))

# %% [markdown]
# Aralıklar artık çok daha dar. En yüksek üst uç +0,0040, yani bir abone kadar. Demek ki bu
# özniteliklerden birinin ağaca katkısı varsa bile, ortalamada 252 abonede bir aboneyi pek aşmıyor.
#
# `esik_40` satırında "kazanç" yazdığını fark etmişsinizdir. Aralığı sıfırı kıl payı dışarıda
# bırakıyor ve ortalaması +0,0004, yani on sınama kümesinde bir abone. Yedi adaya birden bakınca
# böyle sınırda bir sonuç rastlantıyla da çıkabilir; gerçek olsa bile bir kararı değiştirmez.
#
# ### Gerçek bir kazanç: OS4'ü yeniden açmak
#
# Öyleyse öznitelik üretmek boşuna mı? Altı adayın ortak yanı, zaten iyi özetlenmiş bir tabloya
# eklenmeleriydi. OS4'ü hatırlayın: `oynaklik` ile `sifir_okuma` da ham okumalardan üretilmiş
# özniteliklerdir; birisi onları bizden önce düşünmüştü. Düşünmemiş olsaydı ne olurdu? İkisini
# tablodan çıkaralım, en büyük okumayla en küçüğünün farkını kendimiz üretelim. Karar öncesi çizgi
# artık kalan dokuz sütunla eğitilen modeldir. Bu kez ağacın
# yanında [Kapasite](1_3_kapasite.ipynb) dersindeki lojistik regresyonu da ölçelim.

# %%
dokuz_sutun = [cikar("oynaklik", "sifir_okuma")]
okuma_araligi = oznitelik("okuma_araligi", lambda s: round(max(s["okuma"]) - min(s["okuma"]), 2))

aday = {"okuma_araligi": [*dokuz_sutun, okuma_araligi]}
agacla = {"taban": dokuz_sutun, "kume": "sinama"}
lojistikle = {**agacla, "model": lojistik(), "olcut": auc}
deneyler = [
    ("ağaç, doğruluk", "yeniden bölme", karsilastir(veri, aday, **agacla)),
    ("ağaç, doğruluk", "taze tablo", bagimsiz_karsilastir(tazeler, aday, **agacla)),
    (
        "lojistik, AUC",
        "yeniden bölme",
        karsilastir(veri, aday, tekrarlar=range(1, 61), **lojistikle),
    ),
    ("lojistik, AUC", "taze tablo", bagimsiz_karsilastir(tazeler[:40], aday, **lojistikle)),
]

satirlar = []
for model, yol, sonuc in deneyler:
    k = sonuc["okuma_araligi"]
    satirlar.append([model, f"{len(k.katkilar)} {yol}", k.ortalama, k.aralik, k.artan, k.karar])
goster(
    Tablo(
        ["model, ölçüt", "ölçüm", "katkı", "%95 aralık", "artan", "karar"],
        satirlar,
        bicim={"katkı": "+.4f", "%95 aralık": "+.4f"},
        baslik="Okuma aralığının, kalan dokuz sütuna katkısı",
    )
)

# %% [markdown]
# Lojistik regresyonda kazanç açık: AUC 60 yeniden bölmenin 58'inde artıyor; katkı +0,0423, aralığı
# [+0,0178; +0,0669]. Ağacın doğruluğundaki +0,0076'yı ise elimizdeki tek tabloyla sıfırdan ayırt
# edemiyoruz; aralığı [−0,0224; +0,0376]. Taze tablolar onun da gerçek olduğunu gösteriyor: +0,0183,
# aralığı [+0,0133; +0,0233], yani 252 abonede dört beş abone. "Belirsiz" kararının "etkisiz" demek
# olmadığının iyi bir örneği bu.
#
# Bu sütunu öbürlerinden ayıran nedir? Ham okumalarda duran, ama kalan dokuz sütundan
# hesaplanamayan bir şeyi modele taşıyor ve etiket o şeye gerçekten bağlı. Bunu biliyoruz, çünkü
# tablo üretilirken şüphe puanına oynaklık ve sıfır okuma bilerek katıldı. `son_ilk_fark` da ham
# okumalardan geliyordu, ama değişimin yönü şüphe puanında yok. Baştaki sorunun yanıtı da budur:
# türetilen bir sayı, modelin erişemediği ve etiketle ilişkili bir şeyi taşıyorsa bilgi verir;
# taşımıyorsa yalnızca arayacak yeri genişletir. Hangisinin geçerli olduğunu ölçüm söyler.
#
# ## Başka Araçlarla
#
# | bu derste | pandas ya da scikit-learn ile |
# |---|---|
# | satır düzeyinde `oznitelik` | `DataFrame.assign`, `FunctionTransformer` |
# | sabit eşik | `Binarizer` |
# | çarpım | `PolynomialFeatures(interaction_only=True)` |
# | bölge ortancası | eğitimde `groupby(...).quantile(interpolation="higher")`, sonra `map` |
# | yeniden bölmeler | `ShuffleSplit` ile `cross_val_score` |
#
# ## Özet
#
# - Var olan sütunlardan türetilen bir sütun tabloya bilgi eklemez; modelin sorabileceği soruları
#   değiştirir.
# - Bir öznitelik sayı öğreniyorsa onu eğitim satırlarından öğrenir ve bu, sonuçla birlikte
#   bildirilir.
# - Katkı vermemenin ayrı nedenleri vardır: sütun bölünemiyor olabilir, bilgisi zaten tabloda
#   olabilir ya da iki sütunu daha kaba tek bir sütuna indiriyor olabilir.
# - Katkılar toplanmaz. Tek tek artı veren üç sütunun birlikte katkısı +0,0000 çıktı. Altısı birden
#   eğitim doğruluğunu 0,8677'ye çıkardı, ayrılmış doğruluğu 0,7698'e indirdi.
# - Tek bölmenin en iyisi olan +0,0119, 200 yeniden bölmede −0,0017 oldu: [−0,0186; +0,0152].
# - Gerçek kazanç, modelin görmediği ham okumalardan geldi: lojistik regresyonda +0,0423 AUC,
#   [+0,0178; +0,0669].
#
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri tanımlar; alıştırmalardan önce onu çalıştırın.


# %% jupyter={"source_hidden": true} tags=["hide-input"]
from statistics import correlation

from uretme_core import alistirma, capraz_dogrula, sizdir


@alistirma
def denetle_1(f):
    assert f({"okuma": (0.0,), "ort_tuketim": 0.0}) == 1, "Ortalama sıfırsa sonuç 1 olmalı."
    sonuc = f({"okuma": (10.0, 30.0, 5.0), "ort_tuketim": 15.0})
    assert sonuc is not None, "İşleviniz bir değer döndürmüyor."
    assert abs(sonuc - 1 / 3) < 0.001, "Son okumayı (okuma[-1]) ortalama tüketime bölün."
    assert sonuc == 0.333, "Sonucu üç basamağa yuvarlayın."
    goster(capraz_dogrula(bolme, {"son_oran": [oznitelik("son_oran", f)]}))


@alistirma
def denetle_2(degisen, katki):
    assert degisen != 15, "Yalnızca eğitim kümesini saydınız; üç kümeyi de sayın."
    assert degisen == 19, "İki bölmede bolge_ustu değeri farklı olan satırları sayın."
    assert abs(katki) < 1e-9, "Sızıntılı bölmenin sınama doğruluğundan once.ayrilmis'i çıkarın."


@alistirma
def denetle_3(tuketimle, oranla):
    hane = genis.egitim.sutun("hane")
    for yanit, ad in ((tuketimle, "ort_tuketim"), (oranla, "kisi_basi")):
        beklenen = correlation(hane, genis.egitim.sutun(ad))
        assert abs(yanit - beklenen) < 0.005, f"hane ile {ad} korelasyonunu eğitimde hesaplayın."


# %% [markdown]
# ### Alıştırma 1: Kendi oranınız
#
# Son okumayı ortalama tüketime bölen ve sonucu üç basamağa yuvarlayan `son_oran` işlevini yazın.
# Ortalaması sıfır olan abonede sonuç 1 olsun. İşlev doğruysa denetim, katkısını çapraz doğrulamayla
# ölçecek. Çalıştırmadan önce sonucu tahmin edin.


# %% tags=["alistirma"]
def son_oran(satir):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_1(son_oran)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Okumalar `satir["okuma"]` içinde, eskiden yeniye sıralıdır. Bölmeden önce paydaya bakın.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def son_oran(satir):
#     if satir["ort_tuketim"] == 0:
#         return 1
#     return round(satir["okuma"][-1] / satir["ort_tuketim"], 3)
#
#
# denetle_1(son_oran)
# sonuc = capraz_dogrula(bolme, {"son_oran": [oznitelik("son_oran", son_oran)]})
# assert sonuc["son_oran"].karar == "belirsiz"
# ```
#
# Ortalaması sıfır olan abonenin bütün okumaları sıfırdır; son okuması ortalamasına eşit olduğu için
# ona 1 veriyoruz. Her oran için böyle bir karar gerekir. Katkının aralığı sıfırı içeriyor: ölçüldü,
# sıfırdan ayırt edilemedi.
#
# </details>
#
# ### Alıştırma 2: Ortancalar bütün satırlardan öğrenilseydi
#
# `sizdir(bolge_ustu)`, ortancaları ayrılmış satırlar dahil bütün tablodan öğrenir. Bunu yapınca
# `bolge_ustu` üç kümede toplam kaç satırda değişir? Sınama kümesindeki katkı kaç olur?

# %% tags=["alistirma"]
temiz = hazirla(bolme, [bolge_ustu])
sizintili = hazirla(bolme, [sizdir(bolge_ustu)])

degisen = None
sizintili_katki = None
denetle_2(degisen, sizintili_katki)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# İki bölmede satırlar aynı sıradadır. `[*temiz.egitim, *temiz.dogrulama, *temiz.sinama]` listesini
# sızıntılı bölmenin aynı listesiyle `zip` kullanarak yan yana dolaşın.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# temiz = hazirla(bolme, [bolge_ustu])
# sizintili = hazirla(bolme, [sizdir(bolge_ustu)])
#
#
# def degerler(b):
#     return [s["bolge_ustu"] for s in [*b.egitim, *b.dogrulama, *b.sinama]]
#
#
# degisen = sum(a != b for a, b in zip(degerler(temiz), degerler(sizintili)))
# sizintili_katki = olc(sizintili, kume="sinama").ayrilmis - once.ayrilmis
# denetle_2(degisen, sizintili_katki)
# ```
#
# On dokuz satır değişiyor ve katkı +0,0040'tan sıfıra iniyor. Sızıntı puanı her zaman şişirmez.
# Yanlış olan, sayının hangi yöne gittiği değil, yöntemdir: ayrılmış satırlar öğrenmeye katıldığı
# anda ölçüm, görülmemiş abonelerde yapılmış bir ölçüm olmaktan çıkar.
#
# </details>
#
# ### Alıştırma 3: Oran neyi arındırır?
#
# "Kişi başına tüketim, hane büyüklüğünün etkisini tüketimden arındırır." Bu cümleyi sınayın.
# `genis.egitim` satırlarında `hane`nin `ort_tuketim` ile ve `kisi_basi` ile korelasyonunu
# hesaplayın. Cümle doğruysa hangisi sıfıra yakın olmalıdır?

# %% tags=["alistirma"]
tuketimle = None
oranla = None
denetle_3(tuketimle, oranla)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `correlation(x, y)` iki sayı dizisi alır. Bir sütunu `genis.egitim.sutun("hane")` ile alırsınız.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# hane = genis.egitim.sutun("hane")
# tuketimle = correlation(hane, genis.egitim.sutun("ort_tuketim"))
# oranla = correlation(hane, genis.egitim.sutun("kisi_basi"))
# print(Tablo.yaz(tuketimle, "+.2f"), Tablo.yaz(oranla, "+.2f"))
# assert abs(tuketimle) < 0.1 and oranla < -0.6
# denetle_3(tuketimle, oranla)
# ```
#
# Cümle doğru olsaydı ikincisi sıfıra yakın çıkardı; tersi çıkıyor. Bu tabloda tüketim, hane
# büyüklüğünden bağımsız üretilmiştir; arındırılacak bir etki yoktur. Tüketimi haneye bölmek
# ilişkiyi ortadan kaldırmıyor, olmayan bir ilişkiyi yaratıyor: kalabalık hanelerin oranı küçük
# çıkıyor. Akla yatkın bir gerekçe de tabloya bakılarak sınanmalıdır.
#
# </details>
#
# ## Sonraki Adım
#
# Bu dersteki altı öznitelik de sayılardan türetildi. Sıradaki ders olan
# [Tarih ve Not](3_2_tarih_ve_not.ipynb), sayı olmayan iki alanı ele alıyor:
# sözleşmenin başlangıç tarihini ve saha ekibinin kısa notunu. Orada, bu alanlardan çıkarılabilecek
# sayıların katkısını ölçeceğiz.

# %% [markdown]
# # Öznitelik Üretme
#
# Hazırlama derslerinde eldeki sütunlarla çalıştık: eksik değerleri doldurduk, sütunları ölçekledik,
# kategorileri kodladık, dengesiz sınıflara ve aykırı değerlere baktık. Bu derste modele yeni
# sütunlar vereceğiz. Modelin girdi olarak gördüğü her sütuna **öznitelik** (*feature*), var
# olanlardan yenisini hesaplamaya da **öznitelik üretme** (*feature generation*) denir.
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

from uretme_core import Tablo, aboneler, bol, cogunluk, goster, hazirla, olc, oznitelik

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
# olan boru hattı dersi bu ilke üzerine kuruludur.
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
# İki çizgi birbirinden uzaklaşıyor. Eğitim doğruluğu hiç düşmeden 0,8466'dan 0,8677'ye çıkıyor.
# Ayrılmış kümedeki doğruluk 12 ve 13 sütunda en yüksek değerine ulaşıyor, sonra başladığı yerin iki
# abone altına iniyor. Her yeni sütun ağaca deneyecek yeni sorular verir ve bunlardan bazıları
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
# diyelim. Bunları ayrı ayrı sayalım ve aynı ölçümü doğrulama kümesinde de yapalım.


# %%
def bilinenler(olcum):
    return {i for i, y in enumerate(olcum.etiketler) if (olcum.olasiliklar[i] > 0.5) == y}


once_dogrulama = olc(bolme, kume="dogrulama")
satirlar = []
for adim in ALTI:
    eskiden, simdi = bilinenler(once), bilinenler(tek_tek[adim.ad])
    katki = olc(hazirla(bolme, [adim]), kume="dogrulama").ayrilmis - once_dogrulama.ayrilmis
    satirlar.append([adim.ad, len(simdi - eskiden), len(eskiden - simdi), katki])

goster(
    Tablo(
        ["öznitelik", "kazanılan", "kaybedilen", "doğrulama katkısı"],
        satirlar,
        bicim={"doğrulama katkısı": "+.4f"},
        baslik="Dersin veri bölmesine ikinci bir bakış",
    )
)

# %% [markdown]
# `kisi_basi` on abone kazanıyor, yedi abone kaybediyor. On yedi kez yazı tura atıp on kez yazı
# bulmak kimseyi şaşırtmaz. `bolge_ustu`nun işareti doğrulama kümesinde eksiye dönüyor,
# `hane_memnuniyet`in altı abonelik kaybı ise orada hiç görünmüyor.
#
# Bir sorun daha var. Altı adayı sınama kümesinde ölçüp en iyisini seçersek, sınama kümesini seçim
# için harcamış oluruz; kazananın oradaki puanı artık tarafsız bir ölçüm sayılmaz. Seçimler
# doğrulama satırlarında yapılır.
#
# ## Özet
#
# - Türetilmiş bir sütun tabloya bilgi eklemez; modelin sorabileceği soruları değiştirir.
# - Bir öznitelik sayı öğreniyorsa onu eğitim satırlarından öğrenir ve bu, sonuçla birlikte
#   bildirilir.
# - Katkı vermemenin ayrı nedenleri vardır: sütun bölünemiyor olabilir, bilgisi zaten tabloda
#   olabilir ya da iki sütunu daha kaba tek bir sütuna indiriyor olabilir.
# - Katkılar toplanmaz. Tek tek artı veren üç sütunun birlikte katkısı +0,0000 çıktı.
# - Altı sütun eğitim doğruluğunu 0,8677'ye çıkardı, ayrılmış doğruluğu 0,7698'e indirdi.
#
# ## Alıştırmalar
#
# 1. Bölge ortancalarını `sizdir(bolge_ustu)` ile bütün satırlardan öğrenin. Sütun kaç satırda
#    değişiyor, katkı ne oluyor? Katkının düşmesi yöntemi doğru kılar mı?
# 2. "Kişi başına tüketim, hane büyüklüğünün etkisini tüketimden arındırır." Bu cümleyi, `hane` ile
#    `ort_tuketim` ve `hane` ile `kisi_basi` arasındaki korelasyonları hesaplayarak sınayın.
# 3. Son okumanın ortalama tüketime oranını veren bir öznitelik yazın ve katkısını doğrulama
#    kümesinde ölçün. Ortalaması sıfır olan abonelerde ne yapacağınıza önceden karar verin.
#
# ## Sonraki Adım
#
# Bu dersteki altı öznitelik de sayılardan türetildi. Sonraki derste sayı olmayan iki alanı,
# sözleşmenin başlangıç tarihini ve saha ekibinin kısa notunu ele alacak, bunlardan çıkarılabilecek
# sayıları aynı yöntemle ölçeceğiz.

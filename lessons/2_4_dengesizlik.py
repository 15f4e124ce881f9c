# %% [markdown]
# # Dengesizlik
#
# Tablomuzda her beş aboneden yaklaşık biri şüpheli. Bir sınıfın öbüründen belirgin biçimde az
# olmasına **sınıf dengesizliği** (*class imbalance*), etiketi 1 olan satırların payına da
# **yaygınlık** (*prevalence*) denir. Böyle bir tabloda sık verilen öğüt, eğitimden önce sınıfları
# eşitlemektir. Bu derste o öğüdü ölçeceğiz.
#
# Sorumuz şu: **Dengesizlik bize neye mal oluyor; çaresi satırları değiştirmek mi, kararı
# değiştirmek mi?**
#
# Dersin sonunda eşiği eğitim satırlarından öğrenen bir model yazabilecek, onu satır çoğaltma ve
# azaltmayla karşılaştırabilecek, bu işlemlerin olasılıkları nasıl bozduğunu gösterebilecek ve iki
# hatanın bedelinden bir eşik hesaplayabileceksiniz.
#
# Olasılıkların kendisiyle ilgileneceğimiz için asıl modelimiz [Kapasite](1_3_kapasite.ipynb)
# dersindeki lojistik regresyon olacak. Ana deneyi ağaçla da yineleyeceğiz.

# %%
from dataclasses import dataclass
from functools import partial
from random import Random
from statistics import fmean

from uretme_core import (
    Tablo,
    aboneler,
    agac,
    auc,
    bagimsiz_karsilastir,
    bagimsiz_katki,
    bol,
    capraz_dogrula,
    dengeli_dogruluk,
    dogruluk,
    duyarlilik,
    goster,
    hazirla,
    karisiklik,
    kesinlik,
    lojistik,
    olc,
    ornekle,
    taze_tablolar,
)


def yayginlik(kume):
    return fmean(kume.etiketler)


bolme = bol(aboneler())
once = olc(bolme, kume="dogrulama", model=lojistik())
print("Eğitim kümesinde yaygınlık:", Tablo.yaz(yayginlik(bolme.egitim)))
goster(karisiklik(once.etiketler, once.olasiliklar))

# %% [markdown]
# Model, doğrulama kümesindeki 47 şüpheliden yalnızca 18'ini yakalıyor; 29'unu kaçırıyor. İlk
# bakışta, az gördüğü sınıfı öğrenememiş gibi duruyor. Bu yargıya varmadan önce verdiği olasılıklara
# bakalım.
#
# ## On İki Abone, İki Eşik
#
# Model kimseye "şüpheli" demez; her aboneye bir olasılık verir. Olasılığı 0,5'i aşanlara ekip
# göndermek bizim kararımızdır. Bu sınıra **karar eşiği** (*decision threshold*) denir; ağacın
# düğümlerindeki eşiklerle ilgisi yoktur. Doğrulama kümesinin ilk on iki abonesini olasılığa göre
# dizelim ve ikinci bir eşik deneyelim: eğitim kümesindeki yaygınlık.

# %%
on_iki = zip(bolme.dogrulama[:12].sutun("no"), once.olasiliklar, once.etiketler)
goster(
    Tablo(
        ["abone", "olasılık", "şüpheli", "0,5'i aşıyor", "yaygınlığı aşıyor"],
        [
            [no, p, y == 1, p > 0.5, p > yayginlik(bolme.egitim)]
            for no, p, y in sorted(on_iki, key=lambda uclu: -uclu[1])
        ],
        bicim={"olasılık": ".2f"},
        baslik="İlk on iki doğrulama satırı",
    )
)

# %% [markdown]
# Sıralama kusursuz: iki şüpheli en üstte. Yine de 0,5 eşiği ikincisini kaçırıyor, çünkü olasılığı
# 0,35. Eşiği 0,2222'ye indirince onu da yakalıyoruz; karşılığında olasılığı 0,26 olan aboneye boş
# yere gidiyoruz. Elle sayın: duyarlılık 1/2'den 2/2'ye çıkıyor, kesinlik 1/1'den 2/3'e iniyor,
# doğruluk iki eşikte de 11/12. Sıralamaya dokunmadığımız için AUC değişmiyor.
#
# İki eşik iki ayrı soru soruyor. 0,5 eşiği "Bu abonenin şüpheli olması, olmamasından daha mı
# olası?" der; şüpheliler azınlıktayken yanıt çoğunlukla hayırdır. Yaygınlık eşiği ise "Bu abonenin
# şüpheli olması, rastgele bir aboneninkinden daha mı olası?" der. Olasılıklar doğruysa ilki
# doğruluğu, ikincisi dengeli doğruluğu en yükseğe çıkarır.
#
# ## Üç Çare
#
# ### Eşiği kaydırmak
#
# Yaygınlık veriden öğrenilen bir sayıdır; öyleyse her veri bölmesinde yalnızca eğitim satırlarından
# öğrenilmelidir. Bunu sağlamanın yolu, eşiği modelin içine koymaktır.
#
# Ölçütlerimiz, başka bir şey söylenmedikçe 0,5'te keser. Bu yüzden olasılığı, seçtiğimiz $t$ eşiği
# tam 0,5'e gelecek biçimde dönüştüreceğiz:
#
# $$\frac{p\,(1-t)}{p\,(1-t) + (1-p)\,t}$$
#
# $p = t$ olduğunda paydadaki iki terim eşittir ve sonuç 0,5 çıkar. $p$ büyüdükçe sonuç da büyür,
# yani sıralama korunur. Çıkan sayı artık bir olasılık değil, karar vermeye yarayan bir puandır.
#
# Kitaplık, `egit` yöntemi olan her nesneyi model sayar; eğitilmiş modelden de yalnızca
# `olasiliklar` yöntemini bekler. Başka bir modeli saran iki küçük sınıf yeter.


# %%
def kaydir(p, esik):
    return p * (1 - esik) / (p * (1 - esik) + (1 - p) * esik)


@dataclass
class Esikli:
    """Sardığı modeli eğitir; eşiği de aynı eğitim satırlarından öğrenir."""

    model: object
    esik_bul: object

    def egit(self, egitim):
        return EsikliTahminci(self.model.egit(egitim), self.esik_bul(egitim))


@dataclass
class EsikliTahminci:
    tahminci: object
    esik: float

    def olasiliklar(self, veri):
        return [kaydir(p, self.esik) for p in self.tahminci.olasiliklar(veri)]


esikli = olc(bolme, kume="dogrulama", model=Esikli(lojistik(), yayginlik))
matris = karisiklik(esikli.etiketler, esikli.olasiliklar)
assert matris == karisiklik(once.etiketler, once.olasiliklar, esik=yayginlik(bolme.egitim))
goster(matris)

# %% [markdown]
# Hücredeki `assert`, `Esikli` sınıfının, eşiği elle verdiğimizde çıkan matrisin aynısını ürettiğini
# doğruluyor. Yakalanan şüpheli sayısı 18'den 32'ye, boş ziyaret sayısı 12'den 60'a çıktı. Model
# yeni hiçbir şey öğrenmedi.
#
# ### Satırları çoğaltmak ya da azaltmak
#
# Öbür iki çare eşiği yerinde bırakır, eğitim satırlarını değiştirir; ortak adları **yeniden
# örnekleme**dir (*resampling*). **Çoğaltma** (*oversampling*), sınıflar eşitlenene kadar rastgele
# seçilen şüpheli satırları kopyalar. **Azaltma** (*undersampling*), olağan satırlardan yalnızca
# şüpheliler kadarını tutar. `ornekle` adımına, kalacak satırların konumlarını veren bir işlev
# yazmamız yeterlidir.


# %%
def siniflar(egitim):
    """Olağan ve şüpheli satırların konumları."""
    return [[i for i, y in enumerate(egitim.etiketler) if y == sinif] for sinif in (0, 1)]


def cogalt(egitim):
    olagan, supheli = siniflar(egitim)
    return olagan + supheli + Random(0).choices(supheli, k=len(olagan) - len(supheli))


def azalt(egitim):
    olagan, supheli = siniflar(egitim)
    return Random(0).sample(olagan, len(supheli)) + supheli


satirlar = []
for ad, adimlar in [("(yok)", []), ("çoğaltma", [ornekle(cogalt)]), ("azaltma", [ornekle(azalt)])]:
    b = hazirla(bolme, adimlar)
    ayri_abone = len(set(b.egitim.sutun("no")))
    satirlar.append([ad, *map(len, siniflar(b.egitim)), ayri_abone, yayginlik(b.dogrulama)])
goster(
    Tablo(
        ["adım", "olağan", "şüpheli", "ayrı abone", "doğrulamada yaygınlık"],
        satirlar,
        baslik="Yeniden örneklemeden sonra eğitim satırları",
    )
)

# %% [markdown]
# Çoğaltmadan sonra 588 şüpheli satır var, ama bunlar hâlâ aynı 168 abone. Azaltma ise 756 aboneden
# yalnızca 336'sını bırakıyor. Son sütun değişmiyor: `ornekle` ayrılmış kümelere dokunmaz, çünkü
# modelin sahada karşılaşacağı aboneler de eşitlenmiş olmayacak.
#
# > **Önce bölün, sonra çoğaltın.** Tersini yaparsanız aynı abonenin bir kopyası eğitime, öbürü
# > sınamaya düşebilir. Bu sızıntının puanı ne kadar şişirdiğini
# > [Boru Hattı](3_5_boru_hatti.ipynb) dersinde ölçeceğiz.
#
# ## Aynı Tahminler, Beş Ölçüt
#
# Üç çareyi beş katlı çapraz doğrulamayla, dört tekrarda karşılaştıralım. Karar öncesi çizgi, 0,5
# eşiğini kullanan yalın modeldir. Her aday her katta bir kez eğitilir; `olcutle` aynı tahminleri
# başka ölçütlerle yeniden puanlar.
#
# Ders boyunca aynı satırlarla aynı modeli birçok kez eğiteceğiz. Beklememek için modeli saran bir
# sınıf daha yazıyoruz: `Hatirlayan`, daha önce gördüğü bir eğitim kümesi gelince hazır modeli
# verir. Sonuçları değiştirmez.


# %%
class Hatirlayan:
    def __init__(self, model):
        self.model, self.hazir = model, {}

    def egit(self, egitim):
        anahtar = (egitim.etiketler, *map(egitim.sutun, egitim.sutunlar))
        if anahtar not in self.hazir:
            self.hazir[anahtar] = self.model.egit(egitim)
        return self.hazir[anahtar]


LOJISTIK = Hatirlayan(lojistik())
OLCUTLER = {
    "duyarlılık": duyarlilik,
    "kesinlik": kesinlik,
    "doğruluk": dogruluk,
    "dengeli doğruluk": dengeli_dogruluk,
    "AUC": auc,
}


def careler(model):
    return {
        "eşik": [Esikli(model, yayginlik)],
        "çoğaltma": [ornekle(cogalt), model],
        "azaltma": [ornekle(azalt), model],
    }


def katki_tablosu(katkilar, basliklar, baslik, bicim=".4f"):
    """Anahtarları iki addan oluşan bir katkı sözlüğünün tablosu."""
    return Tablo(
        [*basliklar, "önce", "sonra", "katkı", "%95 aralık", "karar"],
        [
            [*adlar, fmean(k.once), fmean(k.sonra), k.ortalama, k.aralik, k.karar]
            for adlar, k in katkilar.items()
        ],
        bicim={"önce": bicim, "sonra": bicim, "katkı": f"+{bicim}", "%95 aralık": f"+{bicim}"},
        baslik=baslik,
    )


capraz = capraz_dogrula(bolme, careler(LOJISTIK), taban=[LOJISTIK], tekrarlar=range(1, 5))
bes_olcut = {
    (olcut_adi, ad): katki
    for olcut_adi, olcut in OLCUTLER.items()
    for ad, katki in capraz.olcutle(olcut).items()
}
goster(katki_tablosu(bes_olcut, ["ölçüt", "çare"], "Lojistik regresyon, çapraz doğrulama"))

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import cizim

sekil, eksenler = cizim.tuval(boy=4.6, satir=5)
for eksen, olcut_adi in zip(eksenler, OLCUTLER):
    cizim.araliklar(eksen, {ad: bes_olcut[olcut_adi, ad] for ad in capraz})
    eksen.set(xlim=(-0.4, 0.5), xlabel="")
    eksen.set_title(olcut_adi, loc="left", fontsize=10, weight="bold", pad=2)
    eksen.tick_params(labelbottom=eksen is eksenler[-1], labelsize=9)
eksenler[-1].set_xlabel("Katkı ve %95 güven aralığı")
cizim.sun(
    sekil,
    alt="Üç çarenin beş ölçütteki katkıları. Üçü de duyarlılığı ve dengeli doğruluğu artırıyor, "
    "kesinliği ve doğruluğu düşürüyor; AUC'ye katkıları sıfır ya da sıfıra çok yakın.",
)

# %% [markdown]
# Eşiği kaydırmak duyarlılığı 0,3049'dan 0,7020'ye çıkarıyor: +0,3971, aralığı [+0,3263; +0,4680].
# Yüz şüpheliden otuzu yerine yetmişi yakalanıyor. Karşılığında kesinlik düşüyor: −0,2170, aralığı
# [−0,3331; −0,1009]. Doğruluğa katkı da eksi: −0,0878, aralığı [−0,1239; −0,0517], yani 252
# abonede yaklaşık 22 yanlış karar daha. Dengeli doğruluk ise artıyor: +0,0890, aralığı
# [+0,0481; +0,1298]. Aynı tahminler bir ölçütte kazanç, öbüründe kayıptır; ölçütü sonuçları
# görmeden seçmeniz bu yüzden gerekir.
#
# Çoğaltma ile azaltma da buna çok benzeyen sonuçlar veriyor. AUC'de ise hiçbiri sıfırdan ayırt
# edilebilen bir katkı vermiyor. Yalnızca çoğaltmayı deneyip yalnızca duyarlılığa baksaydık, modelin
# şüphelileri daha iyi öğrendiğini sanabilirdik. Oysa sıralamanın düzeldiğine dair bir bulgumuz yok.
#
# ## Ne Kadarı Rastlantı?
#
# Yeniden örneklemenin gerçek rakibi yalın model değil, eşiği kaydırılmış modeldir. İki aralığa
# bakıp "benziyorlar" demek yetmez; `tabanla` ile eşleştirilmiş farkı ölçelim. Küçük farkları
# görebilmek için, yalnızca kurgusal verinin izin verdiği yola da başvuralım: kırk taze tablo.

# %%
tazeler = [bol(tablo) for tablo in taze_tablolar(40)]
taze = bagimsiz_karsilastir(tazeler, careler(LOJISTIK), taban=[LOJISTIK], kume="sinama")
taze_agac = bagimsiz_karsilastir(tazeler, careler(agac()), taban=[agac()], kume="sinama")

DENEYLER = {"lojistik, çapraz": capraz, "lojistik, taze": taze, "ağaç, taze": taze_agac}
for olcut_adi in ("dengeli doğruluk", "AUC"):
    farklar = {
        (deney, ad): katki
        for deney, sonuc in DENEYLER.items()
        for ad, katki in sonuc.tabanla("eşik").olcutle(OLCUTLER[olcut_adi]).items()
    }
    goster(katki_tablosu(farklar, ["deney", "çare"], f"Eşiği kaydırmaya göre {olcut_adi}"))

# %% [markdown]
# On iki karşılaştırmanın hiçbirinde "kazanç" yazmıyor. Dengeli doğrulukta altı aralık da sıfırı
# içeriyor. Bu, fark olmadığını göstermez, ama farka bir sınır koyar: taze tablolarda çoğaltmanın
# eşiğe üstünlüğü, varsa bile, %95 güvenle lojistik regresyonda 0,0017'yi, ağaçta 0,0078'i geçmiyor.
#
# Taze tablolar, lojistik regresyonun AUC'sinde iki küçük kaybı da ortaya çıkarıyor: çoğaltmada
# −0,0015, aralığı [−0,0028; −0,0002]; azaltmada −0,0046, aralığı [−0,0068; −0,0024]. İkincisi, her
# bin şüpheli–olağan çiftinde fazladan dört ya da beş çiftin yanlış sıralanması demektir. İlki
# sıfırı kıl payı dışarıda bırakıyor; on iki aralığa birden bakarken ona fazla güvenmemek gerekir.
#
# ### Oran mı, sayı mı?
#
# Tablomuzun dengesizliği ılımlı. Daha ağırı sıralamayı bozar mıydı? Her taze tablonun eğitim
# kümesinden 30 şüpheli ile 30 olağan abone alıp dengeli bir kümeyle başlayalım. Sonra aynı otuz
# şüpheliyi tutup yalnızca olağan aboneleri artıralım. Denge, satır sayısından daha önemliyse AUC
# düşmelidir.


# %%
def kucult(supheli_sayisi, olagan_sayisi):
    def sec(egitim):
        olagan, supheli = siniflar(egitim)
        zar = Random(0)
        return zar.sample(supheli, supheli_sayisi) + zar.sample(olagan, olagan_sayisi)

    return [ornekle(sec)]


boyutlar = {f"{s} şüpheli, {o} olağan": kucult(s, o) for s, o in [(30, 270), (30, 500), (120, 120)]}
seyrek = bagimsiz_karsilastir(
    tazeler, boyutlar, taban=kucult(30, 30), kume="sinama", model=lojistik(), olcut=auc
)
goster(seyrek.tablo("30 şüpheli ve 30 olağan aboneyle eğitmeye göre"))

# %% [markdown]
# Tersi oluyor. Otuz şüphelinin yanına 500 olağan abone koymak kümeyi iyice dengesizleştiriyor, ama
# AUC'yi artırıyor: +0,0200, aralığı [+0,0130; +0,0270]. Dengeyi koruyarak iki sınıfı birden
# büyütmek de artırıyor: +0,0283, aralığı [+0,0196; +0,0371]. Bu deney oranın hiç önemi olmadığını
# göstermez, çünkü oranla birlikte satır sayısı da değişti. Gösterdiği şudur: yeni aboneler, dengeyi
# bozsalar bile sıralamayı iyileştirdi. Kopyalamak yeni abone getirmez; azaltmak ise eldekileri de
# atar.
#
# ## Olasılıklara Ne Oluyor?
#
# Modelin 0,30 dediği abonelerin gerçekten yaklaşık onda üçü şüpheli çıkıyorsa olasılıklara
# güvenebiliriz. Bu uyuma **kalibrasyon** (*calibration*) denir. Sınamak için kırk taze
# tablonun sınama satırlarını, aldıkları olasılığa göre beş dilime ayıracağız.
#
# Eşitlenmiş satırlarla eğitilen model, abonelerin yarısının şüpheli olduğu bir dünya görmüştür.
# Bunu geri almayı da deneyelim. `kaydir(p, 1 - t)`, `kaydir(p, t)` işleminin tersidir: 0,5'i
# yeniden $t$'ye, yani asıl yaygınlığa götürür.

# %%
tahminler = {"yalın": [], "çoğaltma": [], "azaltma": [], "çoğaltma, düzeltilmiş": []}
for b in tazeler:
    for ad, adimlar in [
        ("yalın", []),
        ("çoğaltma", [ornekle(cogalt)]),
        ("azaltma", [ornekle(azalt)]),
    ]:
        tahminler[ad].append(LOJISTIK.egit(hazirla(b, adimlar).egitim).olasiliklar(b.sinama))
    t = yayginlik(b.egitim)
    tahminler["çoğaltma, düzeltilmiş"].append([kaydir(p, 1 - t) for p in tahminler["çoğaltma"][-1]])


def dilimle(tablolar):
    """Her dilim için (ortalama olasılık, gerçek şüpheli payı)."""
    dilimler = [[] for _ in range(5)]
    for b, olasiliklar in zip(tazeler, tablolar):
        for p, y in zip(olasiliklar, b.sinama.etiketler):
            dilimler[min(int(p * 5), 4)].append((p, y))
    return [tuple(map(fmean, zip(*dilim))) for dilim in dilimler]


egriler = {ad: dilimle(tablolar) for ad, tablolar in tahminler.items()}
goster(
    Tablo(
        ["model", "0–0,2", "0,2–0,4", "0,4–0,6", "0,6–0,8", "0,8–1"],
        [
            [ad, *(f"{Tablo.yaz(p, '.2f')} → {Tablo.yaz(pay, '.2f')}" for p, pay in egri)]
            for ad, egri in egriler.items()
        ],
        baslik="Her dilimde: ortalama olasılık → gerçek şüpheli payı",
    )
)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import cizim

sekil, eksen = cizim.tuval(boy=3.8)
eksen.plot([0, 1], [0, 1], color=cizim.GRI, linewidth=1, linestyle=":", label="tam uyum")
for (ad, egri), bicim in zip(egriler.items(), ("o-", "s-", "^-", "x--")):
    eksen.plot(*zip(*egri), bicim, label=ad)
eksen.set(xlim=(0, 1), ylim=(0, 1), xlabel="Modelin verdiği olasılık", ylabel="Gerçek şüpheli payı")
eksen.legend(frameon=False)
cizim.sun(
    sekil,
    alt="Dört kalibrasyon eğrisi. Yalın modelin eğrisi köşegeni izliyor. Çoğaltma ile azaltmanın "
    "eğrileri köşegenin çok altında; düzeltilen eğri köşegene dönüyor.",
)

# %% [markdown]
# Yalın modelin eğrisi köşegeni izliyor: 0,49 dediği dilimde gerçek pay 0,48. Dengesiz satırlarla
# eğitilmek olasılıklarını bozmamış. Bozan, çarenin kendisi: çoğaltılmış modelin 0,50 dediği dilimde
# gerçek pay yalnızca 0,25.
#
# Bozulmayı aralığıyla görmek için iki sayı hesaplayalım. İlki olasılıkların toplamıdır: modelin bir
# sınama kümesinde beklediği şüpheli sayısı. İkincisi **Brier puanıdır** (*Brier score*): olasılıkla
# etiket arasındaki farkın karesinin ortalaması. Bu bir hata ölçüsüdür, küçüğü iyidir.
# `bagimsiz_katki`, iki puan dizisinden eşleştirilmiş farkı ve aralığını hesaplar.


# %%
def brier(etiketler, olasiliklar):
    return fmean((p - y) ** 2 for y, p in zip(etiketler, olasiliklar))


brierler = {
    ad: tuple(brier(b.sinama.etiketler, p) for b, p in zip(tazeler, tablolar))
    for ad, tablolar in tahminler.items()
}
satirlar = []
for ad, tablolar in tahminler.items():
    k = bagimsiz_katki(brierler["yalın"], brierler[ad], kucuk_iyi=True)
    fark = [None, None] if ad == "yalın" else [k.ortalama, k.aralik]
    satirlar.append([ad, fmean(map(sum, tablolar)), fmean(k.sonra), *fark])
gercek = fmean(sum(b.sinama.etiketler) for b in tazeler)
goster(
    Tablo(
        ["model", "beklenen şüpheli", "Brier", "fark", "%95 aralık"],
        satirlar,
        bicim={"beklenen şüpheli": ".0f", "fark": "+.4f", "%95 aralık": "+.4f"},
        baslik="Kırk taze tabloda olasılıkların hatası",
        notlar=[f"Bir sınama kümesindeki gerçek şüpheli sayısı ortalama {gercek:.0f}."],
    )
)

# %% [markdown]
# Gerçekte ortalama 64 şüpheli varken yalın model 62, çoğaltılmış model 106 şüpheli bekliyor.
# Ekiplerini bu sayıya göre planlayan bir idare çok yanılırdı. Brier puanı çoğaltmayla 0,0344
# kötüleşiyor, aralığı [+0,0309; +0,0380]; azaltmada da durum benzer. Düzeltme, bozulmanın tamamını
# değilse de çok büyük kısmını geri alıyor: kalan fark +0,0006, aralığı [+0,0001; +0,0011].
#
# Düzeltmenin işe yaraması, üç çarenin neden bu kadar benzediğini de açıklıyor. Lojistik regresyonda
# sınıfları eşitlemek, olasılıklara aşağı yukarı `kaydir` işlevini uygulamaktır; yani eşiği dolaylı
# yoldan kaydırır. `Esikli`nin puanları da olasılık diye okunamaz, ama orada asıl olasılıklar içteki
# `tahminci` nesnesinde bozulmadan durur.
#
# ## Eşiği Bedellerden Seçmek
#
# Yaygınlık eşiği dengeli doğruluğa hizmet eder. Su idaresinin derdi ise dengeli doğruluk değil,
# paradır. Kaçırılan bir şüphelinin 1800 TL'ye, boş bir ziyaretin 200 TL'ye mal olduğunu, doğru
# kararların ek bir bedeli olmadığını varsayalım. Bu tutarları biz uydurduk; gerçek bir projede
# onları işi bilenlere sorarsınız.
#
# Olasılığı $p$ olan aboneye gitmezsek beklenen bedel $1800\,p$, gidersek $200\,(1-p)$ olur. Örneğin
# olasılığı 0,26 olan aboneye gitmemek ortalama 468 TL'ye, gitmek 148 TL'ye mal olur; büyük
# olasılıkla boş çıkacağını bile bile gitmeliyiz. İki bedelin eşitlendiği yer eşiği verir:
#
# $$t = \frac{\text{boş ziyaret}}{\text{boş ziyaret} + \text{kaçan şüpheli}} = 0{,}10$$
#
# Formülde yaygınlık yok; o zaten $p$'nin içinde. 0,5 eşiğini kullanmak da iki hatanın bedelini eşit
# saymak demekmiş. Ölçütümüz, kimseye gitmemeye göre abone başına tasarruf olsun. Adaylara, modelsiz
# de uygulanabilecek "herkese git" kuralını ve çoğaltmayla bedel eşiğini birlikte kullanmayı
# ekleyelim.

# %%
KACAN, BOS_ZIYARET = 1800, 200
BEDEL_ESIGI = BOS_ZIYARET / (BOS_ZIYARET + KACAN)


def tasarruf(etiketler, olasiliklar, esik=0.5):
    gidilenler = [y for y, p in zip(etiketler, olasiliklar) if p > esik]
    return sum(KACAN if y else -BOS_ZIYARET for y in gidilenler) / len(etiketler)


class HerkeseGit:
    def egit(self, egitim):
        return self

    def olasiliklar(self, veri):
        return [1.0] * len(veri)


bedelli = Esikli(LOJISTIK, lambda egitim: BEDEL_ESIGI)
kurallar = {
    "0,5 eşiği": [LOJISTIK],
    "yaygınlık eşiği": [Esikli(LOJISTIK, yayginlik)],
    "herkese git": [HerkeseGit()],
    "çoğaltma + bedel eşiği": [ornekle(cogalt), bedelli],
}
secim = capraz_dogrula(bolme, kurallar, taban=[bedelli], olcut=tasarruf, tekrarlar=range(1, 5))
goster(
    Tablo(
        ["kural", "tasarruf", "fark", "%95 aralık", "karar"],
        [[ad, fmean(k.sonra), k.ortalama, k.aralik, k.karar] for ad, k in secim.items()],
        bicim={"tasarruf": ".0f", "fark": "+.0f", "%95 aralık": "+.0f"},
        baslik="Bedel eşiğine göre abone başına tasarruf (TL), çapraz doğrulama",
        notlar=[f"Bedel eşiğinin tasarrufu: {fmean(secim['herkese git'].once):.0f} TL"],
    )
)

# %% [markdown]
# Bedel eşiği abone başına 268 TL tasarruf sağlıyor. Doğrulukta önde olan 0,5 eşiği onun 159 TL
# gerisinde; farkın aralığı [−216; −102]. Üstelik modelsiz "herkese git" kuralı bile 227 TL
# sağlıyor. Bu bedellerle modelin asıl değeri, o kurala üstünlüğü kadardır: kuralın bedel eşiğinden
# farkı −41 TL, aralığı [−62; −20]. Yaygınlık eşiği (−42 TL, [−82; −2]) ile çoğaltmanın üstüne
# uygulanan bedel eşiği de (−26 TL, [−49; −2]) geride, ama bu iki aralık sıfıra çok yaklaşıyor.
#
# Eşiği aramadık, hesapladık. Hesabın tutup tutmadığını, taze tablolardaki hazır tahminleri farklı
# eşiklerde puanlayarak görebiliriz. Bu tarama yalnızca göstermek içindir; eşiği deneyerek
# seçecekseniz bunu sınama kümesinde değil, çapraz doğrulamayla yapın.

# %%
ESIKLER = [0, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.7]
tarama = {t: taze.olcutle(partial(tasarruf, esik=t))["çoğaltma"] for t in ESIKLER}

satirlar = []
for t, k in tarama.items():
    satir = [t]
    for puanlar in (k.once, k.sonra):  # yalın model, çoğaltılmış model
        fark = bagimsiz_katki(tarama[BEDEL_ESIGI].once, puanlar)
        satir += [fmean(puanlar), fark.aralik]
    satirlar.append(satir)
taze_yayginlik = fmean(yayginlik(b.sinama) for b in tazeler)
basliklar = ["eşik", "yalın", "yalın: fark", "çoğaltma", "çoğaltma: fark"]
goster(
    Tablo(
        basliklar,
        satirlar,
        bicim=dict(zip(basliklar, [".2f", ".0f", "+.0f", ".0f", "+.0f"])),
        baslik="Kırk taze tabloda abone başına tasarruf (TL)",
        notlar=[
            "Fark: bedel eşiğindeki yalın modele göre %95 aralık.",
            f"Sınama kümelerinde yaygınlık: {Tablo.yaz(taze_yayginlik)}",
        ],
    )
)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import cizim

sekil, eksen = cizim.tuval()
eksen.plot(ESIKLER, [fmean(k.once) for k in tarama.values()], "o-", label="yalın")
eksen.plot(ESIKLER, [fmean(k.sonra) for k in tarama.values()], "s-", label="çoğaltma")
eksen.axvline(BEDEL_ESIGI, color=cizim.GRI, linestyle="--", linewidth=1, label="bedel eşiği")
eksen.axhline(fmean(tarama[0].once), color=cizim.GRI, linestyle=":", label="herkese git")
eksen.set(xlabel="Karar eşiği", ylabel="Abone başına tasarruf (TL)", ylim=(0, None))
eksen.legend(frameon=False, loc="lower center", ncols=2)
cizim.sun(
    sekil,
    alt="Eşiğe göre tasarruf. Yalın modelin eğrisi bedel eşiği dolayında tepe yapıp iniyor. "
    "Çoğaltılmış modelin eğrisi benzer bir yüksekliğe daha büyük bir eşikte ulaşıyor.",
)

# %% [markdown]
# Yalın modelin eğrisi, hesapladığımız 0,10 eşiğinde en yüksek değerini alıyor: 325 TL. Komşusu 0,05
# ondan ayırt edilemiyor; 0,20 eşiği ise geride, farkın aralığı [−36; −19]. Tutarları önceki
# tabloyla karşılaştırmayın: taze tablolarda yaygınlık 0,2504, yani yakalanacak daha çok şüpheli
# var.
#
# Çoğaltılmış model de 325 TL'ye ulaşıyor, ama taramaya bakarak bulduğumuz 0,25 eşiğinde; oradaki
# farkın aralığı [−3; +2]. Hesaplanan eşikte ise geride kalıyor: [−20; −6]. Formül doğru olasılıklar
# ister. Şişmiş olasılıklara uygulanınca eşik iki kez indirilmiş olur. Yalın modelin olasılıkları da
# her veride bu kadar iyi çıkmaz: bizim etiketimiz, lojistik regresyona çok uygun olan toplamsal bir
# puandan üretildi. Kendi verinizde formülü kullanmadan önce kalibrasyon eğrisine bakın.
#
# Hesap, ekibin her çağrıya yetişebildiğini de varsayıyor. Ziyaret sayısı sınırlıysa eşiği bedeller
# değil, o sınır belirler; ikinci alıştırma bu durumu ele alıyor.
#
# ## Başka Araçlarla
#
# | bu derste | scikit-learn ile |
# |---|---|
# | sabit eşikli `Esikli` | `FixedThresholdClassifier(model, threshold=0.1)` |
# | eşiği çapraz doğrulamayla aramak | `TunedThresholdClassifierCV` |
# | `cogalt`, `azalt` | eğitim satırlarında `sklearn.utils.resample`; azaltırken `replace=False` |
# | `dilimle` | `calibration_curve`; varsayılanı eşit genişlikte beş dilim |
# | `brier` | `brier_score_loss` |
#
# Tablodaki ilk iki araç yalnızca `predict` sonucunu değiştirir; `predict_proba` asıl olasılıkları
# verir. Eşik ararken varsayılan ölçüt dengeli doğruluktur. Birçok modelde bulunan
# `class_weight="balanced"` seçeneği, satırları kopyalamak yerine ağırlıklandırır ve olasılıkları
# çoğaltmayla aynı yönde kaydırır. Yapay satır üreten SMOTE gibi yöntemler ayrı bir kitaplıkta,
# imbalanced-learn'de bulunur. Onları burada ölçmedik; denerseniz karşılarına eşiği kaydırılmış
# modeli koyun.
#
# ## Özet
#
# - Model olasılık verir, kararı eşik verir. Düşük duyarlılık, tek başına, modelin az olan sınıfı
#   öğrenemediğini göstermez.
# - Eşiği yaygınlığa indirmek duyarlılığa +0,3971 [+0,3263; +0,4680], doğruluğa −0,0878
#   [−0,1239; −0,0517] katkı verdi. AUC hiç değişmedi.
# - Çoğaltma ile azaltma, bu tabloda ve bu iki modelde, eşiği kaydırmaya göre ölçülebilir bir kazanç
#   vermedi. Azaltma lojistik regresyonun AUC'sini biraz düşürdü: −0,0046 [−0,0068; −0,0024].
# - Yeniden örnekleme olasılıkları şişirir. Çoğaltılmış model 64 şüphelinin olduğu yerde 106 şüpheli
#   bekledi; Brier puanındaki artış +0,0344 [+0,0309; +0,0380] oldu.
# - Bedeller biliniyorsa ve olasılıklar güvenilirse eşik hesaplanır. Varsaydığımız bedellerle 0,5
#   eşiğinde kalmanın hesaplanan eşiğe göre farkı abone başına −159 TL [−216; −102] çıktı.
#
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri tanımlar; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import alistirma


@alistirma
def denetle_1(esik):
    assert abs(esik - 0.2) > 0.002, "Ziyaretin 300 TL'si şüpheli yakalandığında da ödeniyor."
    assert abs(esik - 0.75) > 0.002, "Bu, ziyaretin boş çıkma olasılığı; eşik p için soruluyor."
    assert abs(esik - 0.25) < 0.002, "Gitmenin ve gitmemenin beklenen bedellerini eşitleyin."


@alistirma
def denetle_2(f):
    etiketler, olasiliklar = [0, 1, 0, 1, 1], [0.1, 0.4, 0.3, 0.9, 0.2]
    assert f(etiketler, olasiliklar, 2) is not None, "İşleviniz bir değer döndürmüyor."
    sayilar = [f(etiketler, olasiliklar, k) for k in (1, 2, 3, 4)]
    assert sayilar != [0, 1, 1, 2], "En düşük olasılıklardan başladınız; büyükten küçüğe dizin."
    assert sayilar == [1, 2, 2, 3], "Olasılığı en yüksek k abonenin etiketlerini toplayın."
    assert f([0, 1], [0.5, 0.5], 1) == 0, "Eşitlikte etikete bakmayın; önce gelen satırı seçin."


@alistirma
def denetle_3(yanit):
    assert abs(yanit - 0.7) > 0.002, "0,70 duyarlılıktır; kesinliğin paydası ziyaret sayısıdır."
    assert abs(yanit - 140 / 2450) > 0.001, "Paydaya yakalanan şüphelileri de katın."
    assert abs(yanit - 140 / 2590) < 0.001, (
        "Yakalananları bütün ziyaretlere bölün; boş ziyaretler 9800 olağan abonenin dörtte biridir."
    )


# %% [markdown]
# ### Alıştırma 1: Başka bedeller
#
# Bu kez her ziyaret, sonucu ne olursa olsun 300 TL tutsun. Kaçırılan şüphelinin bedeli 1200 TL
# olsun; yakalanan şüphelide bu zarar hiç doğmasın. Olasılığı kaçı aşan abonelere gidilmelidir?

# %% tags=["alistirma"]
yanit = None
denetle_1(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Formülü ezberden uygulamayın. Gitmenin bedeli artık $p$'ye bağlı mı?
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
# Gitmek her durumda 300 TL'ye, gitmemek ortalama $1200\,p$ TL'ye mal olur; ikisi $p = 0{,}25$
# olduğunda eşitlenir. Dersteki formül de aynı sonucu verir, yeter ki her hatanın bedelini doğru
# karara göre ölçün: bir şüpheliyi kaçırmak, ona gitmekten $1200 - 300$ TL daha pahalıdır.
#
# </details>
#
# ### Alıştırma 2: Ekip yalnızca otuz eve gidebiliyor
#
# Olasılığı en yüksek `k` aboneye gidildiğinde kaç şüphelinin yakalandığını veren işlevi yazın.
# Olasılıklar eşitse önce gelen satır seçilsin. Sonra `k` için 30 vererek `once` ile `esikli`
# ölçümlerini karşılaştırın. Çalıştırmadan önce sonucu tahmin edin.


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
# assert [yakalanan(o.etiketler, o.olasiliklar, 30) for o in (once, esikli)] == [18, 18]
# denetle_2(yakalanan)
# ```
#
# İkisi de 18 şüpheli yakalıyor, çünkü sıralamaları aynı. Ziyaret sayısı sabitse eşiği kaydırmak
# hiçbir şeyi değiştirmez; daha çok şüpheli yakalamak için sıralamayı iyileştirmek gerekir.
#
# </details>
#
# ### Alıştırma 3: Şüphelilerin seyrek olduğu bir kent
#
# Bir kural her on şüpheliden yedisini yakalıyor, olağan abonelerin de dörtte birine boş yere ekip
# gönderiyor. Bu iki oranın değişmediğini varsayın. Her elli aboneden birinin şüpheli olduğu bir
# kentte kuralın kesinliği kaç olur? Yanıtı 0 ile 1 arasında, en az üç ondalık basamaklı bir sayı
# olarak verin.

# %% tags=["alistirma"]
yanit = None
denetle_3(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# On bin abone düşünün. Kaçı şüpheli, kaçı olağan? Her gruptan kaçına gidilir?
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
# On sekiz on dokuz ziyaretten yalnızca biri sonuç verir. Duyarlılık da dengeli doğruluk da aynı
# kaldığı hâlde kesinlik çok düşüktür. Dengesizliğin bu bedelini eğitim satırlarını eşitleyerek
# gideremezsiniz; sınama kümesini eşitlerseniz yalnızca gizlemiş olursunuz.
#
# </details>
#
# ## Sonraki Adım
#
# Bu derste seyrek olan şey bir etiketti. [Aykırı Değerler](2_5_aykiri_deger.ipynb) dersinde
# sütunlardaki seyrek değerlere bakacak, öbürlerinden çok uzak düşen bir sayının ne zaman bir hata,
# ne zaman aradığımız işaret olduğunu soracağız.

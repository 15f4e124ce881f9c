# %% [markdown]
# # Boru Hattı
#
# [Öznitelik Üretme](3_1_oznitelik_uretme.ipynb) dersinde bir ilkeyle karşılaşmıştık: bir öznitelik
# öğrenilmiş bir nesne olabilir ve nereden öğrendiği, bildirilecek sonucun bir parçasıdır. Bu ilke
# yalnızca öznitelikler için geçerli değildir. Boşluğa yazılan ortanca da, ölçeklemede kullanılan
# ortalama da, seçilen sütunların listesi de satırlardan öğrenilir. Ham satırdan tahmine giden bütün
# adımların, sondaki modelle birlikte tek parça olarak eğitilen ve uygulanan sıralı listesine **boru
# hattı** (*pipeline*) denir.
#
# Sorumuz şu: **Tabloyu bir kez hazırlayıp sonra bölmek varken, neden bütün adımları tek bir boru
# hattına koyuyoruz?**
#
# Dersin sonunda bir boru hattının döngüsünü kendiniz yazabilecek, bölmeden önce atılan bir adımın
# puanı ne kadar şişirdiğini ölçebilecek ve seçtiğiniz boru hattının sonucunu belirsizliğiyle
# birlikte bildirebileceksiniz.
#
# Ölçütümüz AUC olacak. Dersin tablosunun yanında otuz taze tablo da hazırlıyoruz; bunu yalnızca
# verimiz kurgusal olduğu için yapabiliyoruz. Son boru hattını sınama kümesine bakmadan seçeceğiz.
# Ondan önceki iki sızıntı deneyi ise, yanlışı göstermek için, sınama satırlarını da kullanacak.

# %%
from itertools import compress
from random import Random
from statistics import fmean, median, pstdev, quantiles

from uretme_core import (
    Bolme,
    Tablo,
    Veri,
    aboneler,
    agac,
    auc,
    bagimsiz_karsilastir,
    bol,
    capraz_dogrula,
    donustur,
    goster,
    hazirla,
    karsilastir,
    lojistik,
    olc,
    ornekle,
    oznitelik,
    sizdir,
    sutun_sec,
    taze_tablolar,
)

EKLER = ["tuketim_yanli_eksik", "baslangic", "denetim_tarihi", "notlar"]
veri = aboneler(ekler=EKLER)
bolme = bol(veri)
tazeler = [bol(tablo) for tablo in taze_tablolar(30, ekler=EKLER)]
goster(bolme)

# %% [markdown]
# ## Önce Öğren, Sonra Uygula
#
# Her adım iki işlevden oluşur. İlki eğitim satırlarına bakar ve bir şey öğrenir. İkincisi tek bir
# satırı ve öğrenileni alır, satırın yeni hâlini verir. Boru hattı, bu çiftleri sırayla dolaşan iki
# kısa döngüdür.


# %%
def ogren(adimlar, egitim):
    """Her adım, önceki adımlardan geçmiş eğitim satırlarından öğrenir."""
    ogrenilenler = []
    for ogrenme, uygulama in adimlar:
        ogrenilen = ogrenme(egitim)
        egitim = [uygulama(satir, ogrenilen) for satir in egitim]
        ogrenilenler.append(ogrenilen)
    return ogrenilenler


def uygula(adimlar, ogrenilenler, satir):
    """Tek bir satırı aynı adımlardan aynı sırayla geçirir; hiçbir şey öğrenmez."""
    for (_, uygulama), ogrenilen in zip(adimlar, ogrenilenler):
        satir = uygulama(satir, ogrenilen)
    return satir


# %% [markdown]
# `uygula` yalnızca bir satır görür. O satırın yanında başka hangi satırların bulunduğunu bilmediği
# için onlardan bir şey öğrenemez. Yarın gelecek tek bir abone de, ayrılmış kümedeki bir abone de
# aynı işlemden geçer.
#
# Dört eğitim satırında deneyelim. Tüketimler 12, boş, 18 ve 36 olsun. İlk adım boşluğu işaretlesin,
# ikincisi ortancayla doldursun, üçüncüsü her değerden ortalamayı çıkarsın. Çalıştırmadan önce
# üçüncü adımın hangi sayıyı öğreneceğini hesaplayın.

# %%
ISARETLE = (lambda egitim: None, lambda s, _: {**s, "eksik": int(s["x"] is None)})
DOLDUR = (
    lambda egitim: median(s["x"] for s in egitim if s["x"] is not None),
    lambda s, ortanca: {**s, "x": ortanca if s["x"] is None else s["x"]},
)
ORTALA = (lambda egitim: fmean(s["x"] for s in egitim), lambda s, orta: {**s, "x": s["x"] - orta})

HAT = [ISARETLE, DOLDUR, ORTALA]
kucuk_egitim = [{"x": 12}, {"x": None}, {"x": 18}, {"x": 36}]
kucuk_yeni = [{"x": None}, {"x": 50}]

ogrenilenler = ogren(HAT, kucuk_egitim)
satirlar = []
for kume, ham_satirlar in (("eğitim", kucuk_egitim), ("yeni", kucuk_yeni)):
    for ham in ham_satirlar:
        hazir = uygula(HAT, ogrenilenler, ham)
        satirlar.append([kume, ham["x"], hazir["eksik"], hazir["x"]])
goster(
    Tablo(
        ["satır", "ham x", "eksik", "hazır x"],
        satirlar,
        bicim={"hazır x": "+g"},
        baslik="Üç adımlı bir boru hattından geçen altı satır",
        notlar=[
            f"Öğrenilen ortanca: {ogrenilenler[1]}; ortalama: {Tablo.yaz(ogrenilenler[2], 'g')}"
        ],
    )
)

# %% [markdown]
# Ortanca 18'dir. Bilinen üç değerin ortalaması 22 olduğu hâlde üçüncü adım 21 öğreniyor, çünkü sıra
# ona geldiğinde boşluğa 18 yazılmıştır. Her adım, kendinden öncekilerin çıktısından öğrenir. Yeni
# gelen 50 ise bu iki sayıyı değiştirmiyor; ondan da 21 çıkarılıyor.
#
# Derslerde kullandığımız `hazirla` da bu işi yapar. Aynı üç adımı kitaplıkla yazalım ve tüketimin
# boşluklu kopyasında iki yolun aynı sonucu verdiğini doğrulayalım.

# %%
bosluklu = donustur("ort_tuketim", lambda s: s["tuketim_yanli_eksik"])
isaretle = oznitelik("eksik", lambda s: int(s["ort_tuketim"] is None))
doldur = donustur(
    "ort_tuketim",
    lambda s, ortanca: ortanca if s["ort_tuketim"] is None else s["ort_tuketim"],
    ogren=lambda egitim: median(x for x in egitim.sutun("ort_tuketim") if x is not None),
)
ortala = donustur(
    "ort_tuketim",
    lambda s, orta: s["ort_tuketim"] - orta,
    ogren=lambda egitim: fmean(egitim.sutun("ort_tuketim")),
)
kitaplikla = hazirla(bolme, [bosluklu, isaretle, doldur, ortala])

elle_ogrenilenler = ogren(HAT, [{"x": x} for x in bolme.egitim.sutun("tuketim_yanli_eksik")])
for s in kitaplikla.dogrulama:
    elle = uygula(HAT, elle_ogrenilenler, {"x": s["tuketim_yanli_eksik"]})
    assert elle == {"x": s["ort_tuketim"], "eksik": s["eksik"]}
goster(kitaplikla)

# %% [markdown]
# Tablonun altındaki iki not, ilkenin istediği bildirimdir: ne öğrenildi (önce ortanca, sonra
# ortalama), nereden öğrenildi. Şimdi bu düzeni iki kez bilerek bozacağız. `sizdir(adim)`, adımın
# ayrılmış satırlar dahil bütün tablodan öğrenmesine yol açar. Tabloyu önce hazırlayıp sonra
# böldüğünüzde olan da budur; sonucu **sızıntıdır**.
#
# ## Birinci Sızıntı: Bölmeden Önce Seçmek
#
# Doğru yanıtını önceden bildiğimiz bir deney kuralım. Abonelerin etiketlerini tutup bütün
# sütunlarını atıyor, yerlerine bin tane rastgele sütun koyuyoruz. Bu tabloyla eğitilen hiçbir
# modelin yeni abonelerde yazı turadan iyi olması beklenemez; beklenen AUC 0,50'dir.
#
# [Öznitelik seçimi](3_3_oznitelik_secimi.ipynb) için basit bir süzgeç kullanacağız: şüphelilerle
# öbürlerinin ortalaması hangi on sütunda en çok ayrışıyorsa model yalnızca onları görecek.
# Sütunların hepsi aynı ölçekte olduğu için farkları doğrudan karşılaştırabiliriz.

# %%
zar = Random(1)
ADLAR = [f"g{j}" for j in range(1000)]
gurultulu = Veri(
    ({**{ad: zar.random() for ad in ADLAR}, "supheli": y} for y in veri.etiketler),
    sutunlar=ADLAR,
    etiket="supheli",
)


def farklar(kume):
    """Her sütunda, şüphelilerin ortalaması eksi öbürlerinin ortalaması."""
    y, sonuc = kume.etiketler, {}
    supheli = sum(y)
    for ad in kume.sutunlar:
        toplam = sum(compress(kume.sutun(ad), y))
        sonuc[ad] = toplam / supheli - (sum(kume.sutun(ad)) - toplam) / (len(y) - supheli)
    return sonuc


def en_iyi_on(kume):
    fark = farklar(kume)
    return sorted(fark, key=lambda ad: -abs(fark[ad]))[:10]


sec = sutun_sec(en_iyi_on)

# %% [markdown]
# Önce yanlış yolu, sonra doğrusunu ölçelim. İkisinde de model yalnızca eğitim satırlarıyla
# eğitiliyor; tek fark, on sütunun hangi satırlara bakılarak seçildiği. Karar öncesi çizgi,
# etiketlere hiç bakmadan ilk on sütunu alıyor.


# %%
def sismeyi_yaz(sonuc):
    """Yanlış yolun doğru yoldan eşleştirilmiş farkı."""
    yanlis, dogru = sonuc
    k = sonuc.tabanla(dogru)[yanlis]
    print(f"Şişme: {Tablo.yaz(k.ortalama, '+.4f')}, %95 aralık {Tablo.yaz(k.aralik, '+.4f')}")


SECIMLER = {"önce seç, sonra böl": [sizdir(sec)], "önce böl, sonra seç": [sec]}
secim = karsilastir(
    gurultulu,
    SECIMLER,
    taban=[sutun_sec(lambda egitim: ADLAR[:10])],
    kume="dogrulama",
    tekrarlar=range(1, 11),
    model=lojistik(),
    olcut=auc,
)
goster(secim.tablo("Bin gürültü sütunundan onunu seçmek"))
sismeyi_yaz(secim)
print("Bilgi taşımayan bir sıralamanın AUC'si:", Tablo.yaz(auc([0, 1], [0.5, 0.5]), ".2f"))

# %% [markdown]
# İçinde hiçbir bilgi bulunmayan tablo, yanlış yolda 0,6630 AUC veriyor. Doğru yolda puan 0,4850;
# 0,50'den uzaklığı, karar öncesi çizgininki gibi, rastlantıdan başka bir şey olamaz. İki yolun
# eşleştirilmiş farkına **şişme** diyeceğiz. Burada şişme +0,1780, aralığı [+0,0699; +0,2862].
#
# Yanlış yolun satırında "kazanç" yazmasına dikkat edin. Yeniden bölmeler de güven aralığı da bizi
# uyarmadı, çünkü her bölmede aynı hata yineleniyor. Aralık rastlantının payını ölçer, yöntemin
# yanlışını ölçmez. Şişmenin nereden geldiğini görmek için tek bir veri bölmesinde her sütunun
# farkını eğitimde ve doğrulamada ayrı ayrı hesaplayalım.

# %%
gurultu_bolmesi = bol(gurultulu)
egitimde, dogrulamada = farklar(gurultu_bolmesi.egitim), farklar(gurultu_bolmesi.dogrulama)
secilenler = {yol: hazirla(gurultu_bolmesi, a).egitim.sutunlar for yol, a in SECIMLER.items()}
goster(
    Tablo(
        ["yol", "seçilen", "farkının işareti iki kümede aynı olan"],
        [
            [yol, len(adlar), sum(egitimde[ad] * dogrulamada[ad] > 0 for ad in adlar)]
            for yol, adlar in secilenler.items()
        ],
        baslik="Seçilen sütunlar, eğitimde ve doğrulamada",
    )
)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import cizim

sekil, eksenler = cizim.tuval(boy=3.3, sutun=2)
for eksen, (yol, adlar), renk in zip(eksenler, secilenler.items(), (cizim.TURUNCU, cizim.MAVI)):
    eksen.scatter(egitimde.values(), dogrulamada.values(), s=5, color=cizim.GRI, alpha=0.25, lw=0)
    eksen.scatter([egitimde[ad] for ad in adlar], [dogrulamada[ad] for ad in adlar], color=renk)
    eksen.axhline(0, color=cizim.GRI, linewidth=1)
    eksen.axvline(0, color=cizim.GRI, linewidth=1)
    eksen.set(title=yol, xlabel="Eğitimdeki fark")
eksenler[0].set_ylabel("Doğrulamadaki fark")
cizim.sun(
    sekil,
    alt="Bin gürültü sütununun eğitimdeki ve doğrulamadaki farkları ilişkisiz bir bulut "
    "oluşturuyor. Bölmeden önce seçilenler, iki farkın aynı işaretli olduğu sağ üst ve sol alt "
    "çeyreklerde toplanıyor. Bölmeden sonra seçilenler yatay eksenin iki yanına dağılıyor.",
)

# %% [markdown]
# Gri bulut bin sütunun tamamıdır: bir sütunun eğitimdeki farkı, doğrulamadaki farkı hakkında hiçbir
# şey söylemiyor. Yalnızca eğitime bakan seçim bulutun sağ ve sol uçlarını alıyor; seçtiği on
# sütunun beşi doğrulamada ters yöne gidiyor. Bütün tabloya bakan seçim ise rastlantı sonucu **iki
# kümede de** aynı yöne gitmiş sütunları kayırıyor; onun on sütunundan dokuzu böyle. Model doğrulama
# etiketlerini hiç görmedi, ama o etiketler sütunların listesi yoluyla modele ulaştı.
#
# ## İkinci Sızıntı: Bölmeden Önce Çoğaltmak
#
# Asıl tabloya dönelim. [Dengesizlik](2_4_dengesizlik.ipynb) karşısında başvurulan yollardan biri,
# sınıflar eşitlenene kadar şüpheli satırları kopyalamaktır. Bu **çoğaltma**, hiçbir sayı
# hesaplamadığı için zararsız görünür. Onu da bir bölmeden önce, bir bölmeden sonra yapalım ve
# doğrulama kümesine kimlerin düştüğüne abone numaralarından bakalım.


# %%
def dengele(kume):
    """Bütün satırlar ve iki sınıfı eşitleyecek kadar şüpheli kopyası."""
    supheliler = [i for i, y in enumerate(kume.etiketler) if y == 1]
    kopyalar = Random(1).choices(supheliler, k=len(kume) - 2 * len(supheliler))
    return [*range(len(kume)), *kopyalar]


cogalt = ornekle(dengele)
COGALTMALAR = {"önce çoğalt, sonra böl": [sizdir(cogalt)], "önce böl, sonra çoğalt": [cogalt]}

satirlar = []
for yol, adimlar in COGALTMALAR.items():
    b = hazirla(bolme, adimlar)
    gorulenler = set(b.egitim.sutun("no"))
    supheliler = list(compress(b.dogrulama.sutun("no"), b.dogrulama.etiketler))
    satirlar.append(
        [yol, len(b.dogrulama), len(supheliler), sum(no in gorulenler for no in supheliler)]
    )
goster(
    Tablo(
        ["yol", "satır", "şüpheli", "eğitimde kopyası olan şüpheli"],
        satirlar,
        baslik="Doğrulama kümesinde kimler var?",
    )
)

# %% [markdown]
# Yanlış yolda doğrulama kümesindeki 183 şüpheli satırın 160'ı, eğitimde de bulunan bir abonenin
# kopyası. Model bu abonelerle ilk kez karşılaşmıyor. Üstelik kümenin neredeyse yarısı şüpheli
# olmuş; sahada böyle bir abone kitlesi yok. Doğru yolda yalnızca eğitim satırları çoğaltılıyor,
# doğrulama kümesi olduğu gibi kalıyor.
#
# İki yolun şüpheli payları farklı olduğu için doğruluklarını karşılaştıramayız. AUC bu paya bağlı
# değildir. Derinliği 6 olan ağacımızla taze tablolarda ölçelim. Karar öncesi çizgi, hiç çoğaltma
# yapılmadan eğitilen ağaçtır.

# %%
cogaltma = bagimsiz_karsilastir(tazeler, COGALTMALAR, kume="dogrulama", olcut=auc)
goster(cogaltma.tablo("Şüphelileri çoğaltmak: ağaç, taze tablolarda"))
sismeyi_yaz(cogaltma)

# %% [markdown]
# Yanlış yol, çoğaltmanın AUC'ye +0,0872 kattığını söylüyor; aralığı [+0,0709; +0,1035]. Doğru yolda
# aynı adım küçük bir kayıp veriyor: −0,0170, aralığı [−0,0301; −0,0040]. Şişme +0,1042, aralığı
# [+0,0875; +0,1210]. Doğru yoldaki küçük kayba fazla güvenmeyin; aynı adım
# [Dengesizlik](2_4_dengesizlik.ipynb) dersinde, başka kopyalarla ve başka ayrılmış satırlarla
# "belirsiz" çıkmıştı. İki ölçümde de kazanç yok. Sızıntı burada puanı büyütmekle kalmadı, **kararı
# değiştirdi**: yararını gösteremediğimiz bir adımı çok yararlı sanıp kullanacaktık.
#
# Her sızıntı bu kadar büyük değildir; puanı hiç şişirmeyeni de olur. Bu ikisinin ortak yanı,
# ayrılmış satırların etiketlerini modele taşımalarıdır. Yine de hangi adımın zararsız olduğunu tek
# tek tartmanız gerekmez. Bütün adımlar boru hattının içindeyse hiçbiri ayrılmış satırlardan
# öğrenemez.
#
# ## Adımların Sırası
#
# Boru hattı sıralı bir listedir; aynı adımlar başka bir sırayla başka bir tablo üretir. [Eksik
# Değerler](2_1_eksik_deger.ipynb) dersindeki iki adımı, işaretlemeyi ve doldurmayı, iki sırayla da
# deneyelim; bunun için ilk on taze tabloyu kullanacağız. Karar öncesi çizgi yalnızca dolduruyor.

# %%
SIRALAR = {
    "doldur, işaretle": [bosluklu, doldur, isaretle],
    "işaretle, doldur": [bosluklu, isaretle, doldur],
}
for ad, adimlar in SIRALAR.items():
    print(f"{ad}: eğitimde {sum(hazirla(bolme, adimlar).egitim.sutun('eksik'))} satır işaretli")

sira = bagimsiz_karsilastir(
    tazeler[:10], SIRALAR, taban=[bosluklu, doldur], kume="dogrulama", model=lojistik(), olcut=auc
)
assert sira["doldur, işaretle"].karar == "fark yok"
goster(sira.tablo("Aynı iki adım, iki ayrı sırayla: lojistik regresyon"))

# %% [markdown]
# Önce doldurursak işaretlenecek boşluk kalmıyor. `eksik` sütunu baştan sona sıfır oluyor ve katkısı
# tam sıfır çıkıyor. Hiçbir hata iletisi de almıyoruz; tabloya bakan biri işaretlemenin işe
# yaramadığını sanırdı. Oysa doğru sırayla 190 satır işaretleniyor ve katkı +0,0293, aralığı
# [+0,0190; +0,0396]. Bu kazanç tabloya bilerek yerleştirilmiştir: bu kopyada şüphelilerin tüketimi
# daha sık eksiktir.
#
# Sırayı bulmak için her adımda iki şey sorun: Neye ihtiyacı var, neyi siliyor? Yanıtlar çoğu zaman
# şu sıraya götürür.
#
# | sıra | adım | neden burada? |
# |---|---|---|
# | 1 | Satırları bölmek | Sonraki adımlar yalnızca eğitimden öğrenmelidir. |
# | 2 | Ham alandan sütun üretmek, boşlukları işaretlemek | Doldurma ve kırpma, ham değeri siler. |
# | 3 | Doldurmak, kırpmak, kodlamak | Sonraki adımlar eksiksiz sayılar ister. |
# | 4 | Ölçeklemek | Kırpılmamış bir aykırı değer ortalamayı ve sapmayı bozar. |
# | 5 | Sütun seçmek | Adayların hepsi üretilmiş olmalıdır. |
# | 6 | Eğitim satırlarını çoğaltmak | Kopyalar, önceki adımların öğrendiği sayıları kaydırır. |
# | 7 | Modeli eğitmek | Model, bütün adımların çıktısını görür. |
#
# ## Son Boru Hattı
#
# Artık öğrendiklerimizi birleştirebiliriz. Asıl on bir sütunda boşluk ya da birim hatası yok;
# doldurmaya ve kırpmaya gerek kalmıyor. [Tarih ve Not](3_2_tarih_ve_not.ipynb) dersinden iki fikir
# alıyoruz: sözleşmenin denetim günündeki yaşı ve mühürden söz eden bir saha notunun varlığı.
# İkisinin de etiketle ilişkisi tabloya bilerek yerleştirilmiştir. İkinci kısımdan da
# [ölçeklemeyi](2_2_olcekleme.ipynb) deneyeceğiz.
#
# Notlardan yalnızca `denetim_tarihi`nden önce yazılanları okuyoruz. Boru hattı bir adımın **hangi
# satırlardan** öğrendiğini güvenceye alır; bir alanın tahmin anında **var olup olmadığını**
# bilemez. Onu düşünmek bize kalır.


# %%
def muhur_notu_var(satir):
    onceki_notlar = (metin for gun, metin in satir["notlar"] if gun < satir["denetim_tarihi"])
    metin = " ".join(onceki_notlar).replace("İ", "i").replace("I", "ı").lower()
    return int("mühür" in metin or "mühr" in metin)


def olcekle(ad):
    return donustur(
        ad,
        lambda s, olcek: (s[ad] - olcek[0]) / olcek[1],
        ogren=lambda egitim: (fmean(egitim.sutun(ad)), pstdev(egitim.sutun(ad))),
    )


yas = oznitelik("yas", lambda s: (s["denetim_tarihi"] - s["baslangic"]).days / 365.25)
muhur = oznitelik("muhur", muhur_notu_var)

ADAYLAR = {
    "on bir sütun": [],
    "yaş": [yas],
    "mühür": [muhur],
    "yaş, mühür": [yas, muhur],
    "yaş, mühür, ölçekleme": [yas, muhur, *map(olcekle, ["ort_tuketim", "oynaklik", "yas"])],
}

# %% [markdown]
# ### Çapraz doğrulamayla seçmek
#
# Beş adayın da sonunda lojistik regresyon var. Karar öncesi çizgi, ilk dersten beri kullandığımız
# on bir sütunlu ağaç. `capraz_dogrula` her katta bütün boru hattını baştan eğitir ve sınama
# satırlarını kullanmaz. Seçimi göz kararıyla değil, bir kuralla yapıyoruz: ortalama AUC'si en
# iyinin en çok `0.005` altında kalan adaylardan, adımı en az olanı alacağız.

# %%
capraz = capraz_dogrula(
    bolme, ADAYLAR, taban=[agac()], tekrarlar=range(1, 5), model=lojistik(), olcut=auc
)
puanlar = {ad: fmean(k.sonra) for ad, k in capraz.items()}
yakinlar = [ad for ad in ADAYLAR if puanlar[ad] >= max(puanlar.values()) - 0.005]
secilen = min(yakinlar, key=lambda ad: len(ADAYLAR[ad]))
assert secilen == "yaş, mühür"

goster(capraz.tablo("Lojistik regresyonlu beş boru hattı, on bir sütunlu ağaca karşı"))
goster(capraz.tabanla(secilen).tablo(f"Öbür adaylar, seçilene ({secilen}) karşı"))

# %% [markdown]
# Kural, yaş ile mühür notunu kullanan adayı seçiyor. İkinci tablo her adımın yerini hak edip
# etmediğini gösteriyor. Mühür notunu çıkarmanın ("yaş" satırı) etkisi −0,0616, aralığı [−0,0862;
# −0,0369]. Yaşı çıkarmanın etkisi −0,0221; aralığı [−0,0434; −0,0009], yani sıfırı ancak kıl payı
# dışarıda bırakıyor. Ölçeklemenin katkısı +0,0000, aralığı [−0,0004; +0,0005]; onu almıyoruz.
# Böylece son boru hattında satırlardan öğrenen tek parça modelin kendisi oluyor. Bir yöntemi
# biliyor olmak, onu hatta eklemek için yeterli bir neden değildir.
#
# ### Sınama kümesinde bir kez ölçmek
#
# Seçim bittiğine göre doğrulama satırlarını da eğitime katabiliriz. Seçilen boru hattını ve ağacı
# bu satırlarla eğitip sınama kümesinde bir kez ölçeceğiz. Sonuç ne çıkarsa çıksın, dönüp başka bir
# aday denemeyeceğiz. AUC'nin yanına abone cinsinden bir ölçüt de koyuyoruz: ekip yalnızca en yüksek
# olasılıklı 50 aboneyi denetleyebilseydi kaç şüpheli bulurdu?
#
# Tek bir ölçümün belirsizliğini **önyükleme** (*bootstrap*) ile kestirebiliriz. Sınama kümesinin
# 252 satırından, çektiğimizi yerine koyarak 252 satır çeker ve puanı yeniden hesaplarız. Bunu bin
# kez yapınca, puanların ortada kalan %95'i aralığı verir. İki modeli hep aynı çekilişte
# puanladığımız için farkları eşleştirilmiş olur.


# %%
def son_bolme(b):
    """Doğrulama satırlarını eğitime katar; sınama kümesi aynı kalır."""
    return Bolme(b.egitim.birlestir(b.dogrulama), sinama=b.sinama)


def ilk_elli(etiketler, olasiliklar):
    """En yüksek olasılıklı 50 abone içindeki şüpheli sayısı; eşitlikte önce gelen satır alınır."""
    sirali = sorted(zip(olasiliklar, etiketler), key=lambda cift: -cift[0])
    return sum(y for _, y in sirali[:50])


son = son_bolme(bolme)
eski = olc(son, kume="sinama", olcut=auc)
yeni = olc(hazirla(son, ADAYLAR[secilen]), kume="sinama", model=lojistik(), olcut=auc)

uclular = list(zip(yeni.etiketler, eski.olasiliklar, yeni.olasiliklar))
zar = Random(1)
orneklemler = [zar.choices(uclular, k=len(uclular)) for _ in range(1000)]


def puanla(olcut, satirlar):
    y, agacla, hatla = zip(*satirlar)
    once, sonra = olcut(y, agacla), olcut(y, hatla)
    return once, sonra, sonra - once


satirlar = []
for ad, olcut, bicim in (("AUC", auc, ".4f"), ("ilk 50'de şüpheli", ilk_elli, ".0f")):
    dagilimlar = zip(*(puanla(olcut, orneklem) for orneklem in orneklemler))
    for kim, puan, dagilim in zip(
        ("ağaç", "boru hattı", "fark"), puanla(olcut, uclular), dagilimlar
    ):
        alt, *_, ust = quantiles(dagilim, n=40)
        yazim = "+" + bicim if kim == "fark" else bicim
        satirlar.append([ad, kim, Tablo.yaz(puan, yazim), Tablo.yaz((alt, ust), yazim)])
goster(
    Tablo(
        ["ölçüt", "ölçülen", "sınamada", "%95 aralık"],
        satirlar,
        baslik="Sınama kümesindeki tek ölçüm",
        notlar=[
            f"Eğitimde {len(son.egitim)} abone var.",
            f"Sınamadaki {len(son.sinama)} abonenin içinde {sum(yeni.etiketler)} şüpheli var.",
            f"Aralıklar {len(orneklemler)} önyükleme örneklemindendir.",
        ],
    )
)

# %% [markdown]
# Boru hattının sınama AUC'si 0,8587, aralığı [0,8001; 0,9083]. Ağaçtan farkı +0,1336, aralığı
# [+0,0644; +0,2086]. Elli denetimde ağaç 23, boru hattı 34 şüpheli buluyor; on bir abonelik farkın
# aralığı [+5; +19]. Bu aralıklar yalnızca sınamaya hangi abonelerin düştüğünden gelen belirsizliği
# içerir; modeller yeniden eğitilmedi.
#
# Puan, çapraz doğrulamadaki 0,9000 değerinin altında, ama aralığı o değeri de içeriyor. İkisinden
# yüksek olanı değil, seçime katılmamış satırlarda ölçüleni bildiriyoruz.
#
# ## Ne Kadarı Rastlantı?
#
# "Bir kez ölçtük" sözü bu ders için doğru, kitabın bütünü için doğru değil. Önceki dersler bu 252
# satıra defalarca baktı; yeniden bölmeler onları eğitimde de kullandı. Lojistik regresyonu, yaşı ve
# mühür notunu aday yaparken o dersleri biliyorduk. Dolayısıyla sınama kümemiz el değmemiş sayılmaz
# ve önyükleme aralığı bunu hesaba katmaz. Gerçek bir projede sınama satırlarını ilk gün ayırır, son
# güne kadar açmazsınız; açtıysanız yeni veri toplarsınız.
#
# Biz yeni veriyi üretebiliyoruz. Seçtiğimiz boru hattını hiç değiştirmeden otuz taze tablonun her
# birinde yeniden eğitip o tablonun sınama kümesinde ölçelim. Kazancın ne kadarının modelden, ne
# kadarının iki yeni sütundan geldiğini görmek için on bir sütunlu lojistik regresyonu da ekleyelim.

# %%
taze = bagimsiz_karsilastir(
    map(son_bolme, tazeler),
    {"on bir sütun": [], "boru hattı": ADAYLAR[secilen]},
    taban=[agac()],
    kume="sinama",
    model=lojistik(),
    olcut=auc,
)
satirlar = []
for ad, sonuc, bicim in (
    ("AUC", taze, ".4f"),
    ("ilk 50'de şüpheli", taze.olcutle(ilk_elli), ".1f"),
):
    for rakip, s in (("ağaç", sonuc), ("lojistik", sonuc.tabanla("on bir sütun"))):
        k = s["boru hattı"]
        puan_yazilari = [Tablo.yaz(fmean(p), bicim) for p in (k.once, k.sonra)]
        fark_yazilari = [Tablo.yaz(f, "+" + bicim) for f in (k.ortalama, k.aralik)]
        satirlar.append([ad, rakip, *puan_yazilari, *fark_yazilari])
taze_puanlar = taze["boru hattı"].sonra
goster(
    Tablo(
        ["ölçüt", "rakip", "rakibin puanı", "boru hattı", "fark", "%95 aralık"],
        satirlar,
        baslik="Seçilen boru hattı, on bir sütunlu iki modele karşı: 30 taze tablo",
        notlar=[
            f"Boru hattının en düşük AUC'si: {Tablo.yaz(min(taze_puanlar))}",
            f"Boru hattının en yüksek AUC'si: {Tablo.yaz(max(taze_puanlar))}",
        ],
    )
)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import cizim

sekil, eksen = cizim.tuval(boy=2.6)
for y, (aucler, olcum, renk) in enumerate(
    [(taze["boru hattı"].once, eski, cizim.GRI), (taze_puanlar, yeni, cizim.MAVI)]
):
    kaymalar = [y + (i % 5 - 2) * 0.07 for i in range(len(aucler))]
    eksen.scatter(
        aucler, kaymalar, s=18, color=renk, alpha=0.7, label=None if y else "taze tablolar"
    )
    eksen.scatter(
        olcum.ayrilmis,
        y,
        s=70,
        marker="D",
        color=cizim.TURUNCU,
        label=None if y else "dersin sınama kümesi",
    )
eksen.set_yticks([0, 1], ["ağaç", "boru hattı"])
eksen.set(ylim=(1.5, -0.5), xlabel="Sınama kümesinde AUC")
sekil.legend(loc="outside upper center", ncols=2, frameon=False)
cizim.sun(
    sekil,
    alt="Ağacın ve boru hattının 30 taze tablodaki AUC değerleri iki nokta bulutu olarak çizilmiş. "
    "Boru hattının bulutu sağda. Dersin sınama kümesindeki puan, ağaçta bulutun içinde, boru "
    "hattında bulutun sol ucunda.",
)

# %% [markdown]
# Kazanç taze tablolarda da var. Boru hattı ağacı +0,1585 AUC geçiyor, aralığı [+0,1449; +0,1720];
# elli denetimde 10,3 şüpheli daha buluyor, aralığı [+8,8; +11,8]. Bu kazancın yaklaşık yarısı iki
# yeni sütundan geliyor: aynı modelin on bir sütunlu hâline göre fark +0,0754, aralığı [+0,0664;
# +0,0844]; elli denetimde 5,7 şüpheli, aralığı [+4,6; +6,8].
#
# Taze tabloların ortalaması 0,8938. Dersin sınama kümesindeki 0,8587, otuz puanın en düşüğünün de
# biraz altında; yine de önyükleme aralığı bu ortalamayı içeriyor. Yani o satırlara önceden bakmış
# olmanın puanı şişirdiğine dair bir belirti görmüyoruz. Bunu ancak ölçerek öğrenebilirdik. Aynı
# boru hattının tablodan tabloya 0,8594 ile 0,9356 arasında puan alması, tek bir sayının neden
# aralığıyla bildirildiğini de gösteriyor. Taze tabloların tohumlarını önceki dersler de kullandı;
# kimsenin bakmadığı tablolar isterseniz ilk hücredeki `range(1, 31)` yerine `range(1001, 1031)`
# yazın.
#
# Bütün bunlar, aynı kurallarla üretilmiş aboneler için geçerlidir. Aboneler zamanla değişiyorsa
# [Zaman Kayması](3_4_zaman_kaymasi.ipynb) dersindeki gibi tarihe göre bölerek de ölçmeniz gerekir.
#
# ## Başka Araçlarla
#
# | bu derste | scikit-learn ile |
# |---|---|
# | bir adımın öğrenmesi ve uygulanması | `fit` ve `transform` |
# | adımların listesi ve sonundaki model | `Pipeline`, `make_pipeline` |
# | bir adımı yalnızca bazı sütunlara uygulamak | `ColumnTransformer` |
# | işaretleyip doldurmak | `SimpleImputer(strategy="median", add_indicator=True)` |
# | on sütunu süzgeçle seçmek | `SelectKBest(f_classif, k=10)`; farkı yayılıma göre tartar |
# | `capraz_dogrula` ile seçmek | `GridSearchCV`; `cv=RepeatedKFold(...)`, `scoring="roc_auc"` |
#
# Çapraz doğrulamayı her zaman ham tabloyla ve boru hattının tamamıyla çalıştırın. Önce bütün
# tabloda `fit_transform` çağırmak, bu dersteki `sizdir` ile aynı şeydir ve sonucu kimse sızıntılı
# diye işaretlemez. scikit-learn'ün `Pipeline` sınıfı satır çoğaltmaz; bunun için imbalanced-learn
# paketinin aynı adlı sınıfı kullanılır.
#
# ## Özet
#
# - Boru hattında her adım, önceki adımlardan geçmiş eğitim satırlarından öğrenir; öğrendiğini her
#   satıra aynen uygular. Ölçülen şey yalnızca model değil, hattın tamamıdır.
# - Bin gürültü sütunu arasından bölmeden önce seçmek AUC'yi +0,1780 şişirdi: [+0,0699; +0,2862].
#   Yeniden bölmeler bu hatayı yakalamadı.
# - Bölmeden önce çoğaltmak AUC'yi +0,1042 şişirdi, [+0,0875; +0,1210], ve kazandırmayan bir adımı
#   kazançlı gösterdi.
# - Sıra, boru hattının bir parçasıdır. Doldurmadan sonra gelen işaretleme hata vermez, ama hiçbir
#   şeyi de işaretlemez.
# - Çapraz doğrulama yaşı, mühür notunu ve lojistik regresyonu içeren hattı seçti. Sınama AUC'si
#   0,8587 çıktı: [0,8001; 0,9083]. Ağaca üstünlüğü taze tablolarda da görüldü: +0,1585, [+0,1449;
#   +0,1720].
# - Bir sonucu bildirirken adımları ve sıralarını, hangi satırlardan öğrendiklerini, seçimin nasıl
#   yapıldığını, aralığı ve sınama kümesine daha önce bakılıp bakılmadığını da yazın.
#
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri tanımlar; alıştırmalardan önce onu çalıştırın.


# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import alistirma


@alistirma
def denetle_1(ogrenme, uygulama):
    hat = [ISARETLE, DOLDUR, (ogrenme, uygulama)]
    sayilar = ogren(hat, [{"x": 12}, {"x": None}, {"x": 18}, {"x": 36}])
    alt, bos, buyuk = (uygula(hat, sayilar, {"x": x}) for x in (12, None, 60))
    assert isinstance(alt, dict), "Uygulama işlevi satırın yeni hâlini, bir sözlük olarak vermeli."
    assert "eksik" in alt, "Satırın öbür alanlarını koruyun: {**satir, 'x': ...}."
    assert alt["x"] == 0, "Eğitimin en küçük değeri 0 olmalı; önce en küçüğü çıkarın."
    assert abs(bos["x"] - 0.25) < 1e-9, "En büyüğe değil, en büyükle en küçüğün farkına bölün."
    assert abs(buyuk["x"] - 2) < 1e-9, "Eğitimin dışına taşan değeri kırpmayın; 60, 2 olmalı."


@alistirma
def denetle_2(once_doldurunca, once_cogaltinca):
    assert once_doldurunca != once_cogaltinca, "İki sıra ayrı ortancalar öğrenir; ikisini de kurun."
    assert abs(once_doldurunca - 19) < 0.005, "İlk sıra: bosluklu, doldur, cogalt."
    assert abs(once_cogaltinca - 20.43) < 0.005, "İkinci sıra: bosluklu, cogalt, doldur."


@alistirma
def denetle_3(notu_olan, onceden_olan):
    beklenen = sum(any("tutana" in m.lower() for _, m in s["notlar"]) for s in bolme.egitim)
    assert notu_olan == beklenen, "Eğitimde, küçük harfli notunda 'tutana' geçen aboneleri sayın."
    assert onceden_olan == 0, "İkinci sayımda yalnızca denetim_tarihi'nden önceki notları okuyun."


# %% [markdown]
# ### Alıştırma 1: Kendi adımınız
#
# Elle yazdığımız döngü için, `x` alanını eğitimdeki en küçük değer 0, en büyük değer 1 olacak
# biçimde ölçekleyen bir adım yazın. `uclari_ogren` eğitim satırlarının listesini alsın;
# `uclara_gore` bir satırla öğrenileni alıp satırın yeni hâlini versin. Değerleri kırpmayın.
# Eğitimde en çok 36 görülmüşken 60 gelirse ne olur?


# %% tags=["alistirma"]
def uclari_ogren(egitim):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


def uclara_gore(satir, uclar):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_1(uclari_ogren, uclara_gore)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `ORTALA` adımını örnek alın. Bu kez iki sayı öğreneceksiniz; ikisini bir çift olarak döndürün.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def uclari_ogren(egitim):
#     degerler = [satir["x"] for satir in egitim]
#     return min(degerler), max(degerler)
#
#
# def uclara_gore(satir, uclar):
#     alt, ust = uclar
#     return {**satir, "x": (satir["x"] - alt) / (ust - alt)}
#
#
# denetle_1(uclari_ogren, uclara_gore)
# ```
#
# 60 için sonuç 2 olur. Bu bir hata değildir: uçlar eğitimden öğrenildi ve yeni satır onların dışına
# düştü. Ayrılmış değerler her veri bölmesinde 0 ile 1 arasında kalıyorsa uçların nereden
# öğrenildiğine bir kez daha bakın.
#
# </details>
#
# ### Alıştırma 2: Kopyalar ortancayı kaydırır mı?
#
# `bosluklu` adımının ardından `doldur` ile `cogalt` adımlarını iki sırayla da `bolme`ye uygulayın.
# `doldur` her birinde hangi ortancayı öğreniyor? Aradaki fark bir sızıntı mıdır?

# %% tags=["alistirma"]
once_doldurunca = None
once_cogaltinca = None
denetle_2(once_doldurunca, once_cogaltinca)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Öğrenilen ortanca `hazirla(bolme, adimlar).ogrenilenler["ort_tuketim"]` içindedir.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# once_doldurunca = hazirla(bolme, [bosluklu, doldur, cogalt]).ogrenilenler["ort_tuketim"]
# once_cogaltinca = hazirla(bolme, [bosluklu, cogalt, doldur]).ogrenilenler["ort_tuketim"]
# print(Tablo.yaz(once_doldurunca, ".2f"), Tablo.yaz(once_cogaltinca, ".2f"))
# assert once_cogaltinca > once_doldurunca + 1
# denetle_2(once_doldurunca, once_cogaltinca)
# ```
#
# Önce çoğaltınca ortanca bir metreküpten fazla yükseliyor, çünkü kopyalanan şüpheliler daha çok
# tüketiyor. Bu bir sızıntı değildir; iki sırada da yalnızca eğitim satırları kullanıldı. Ama ikinci
# ortanca gerçek aboneleri değil, yarısı şüpheli olan yapay bir kitleyi anlatır.
#
# </details>
#
# ### Alıştırma 3: Boru hattının yakalayamadığı sızıntı
#
# Bir arkadaşınız son boru hattına "notlarda tutanak geçiyor mu?" sütununu eklemeyi öneriyor. Adım
# hiçbir şey öğrenmiyor ve hattın içinde duruyor. `bolme.egitim` içinde kaç abonenin notlarında
# `tutana` geçtiğini, kaçında böyle bir notun `denetim_tarihi`nden önce yazıldığını sayın. Öneriyi
# kabul eder misiniz?

# %% tags=["alistirma"]
notu_olan = None
onceden_olan = None
denetle_3(notu_olan, onceden_olan)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `satir["notlar"]`, (gün, metin) çiftlerinden oluşur. Bazı notlar büyük harfle yazılmıştır.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def tutanak_gunleri(satir):
#     return [gun for gun, metin in satir["notlar"] if "tutana" in metin.lower()]
#
#
# notu_olan = sum(bool(tutanak_gunleri(s)) for s in bolme.egitim)
# onceden_olan = sum(any(g < s["denetim_tarihi"] for g in tutanak_gunleri(s)) for s in bolme.egitim)
# denetle_3(notu_olan, onceden_olan)
#
# tutanak = oznitelik("tutanak", lambda s: int(bool(tutanak_gunleri(s))))
# hat = [yas, muhur]
# aday = {"tutanak": [*hat, tutanak]}
# sonuc = capraz_dogrula(bolme, aday, taban=hat, tekrarlar=[1], model=lojistik(), olcut=auc)
# goster(sonuc)
# assert sonuc["tutanak"].karar == "kazanç" and not sonuc["tutanak"].sizintili
# ```
#
# Çapraz doğrulama "kazanç" diyor ve hiçbir uyarı vermiyor. Oysa bu notların biri bile denetimden
# önce yazılmamış; tahmin günü sütun herkeste sıfır olacak. Bu bir hedef sızıntısıdır. Satırları
# doğru bölmek onu önlemez, çünkü yanıt satırın kendi içindedir.
#
# </details>
#
# ## Sonraki Adım
#
# Üçüncü kısım burada bitiyor; öğrendiklerinizi [kısa sınavla](../book/sinav_3.md)
# yoklayabilirsiniz. Buraya kadar, içindeki her ilişkiyi bildiğimiz kurgusal bir tabloyla çalıştık.
# Sıradaki ders [Kendi Verinizle](4_1_kendi_verinizle.ipynb); orada ne yerleştirilmiş etkilerin
# listesi olacak ne de taze tablolar.
# İlk iş olarak sınama satırlarını ayırın. Her alan için tahmin anında bilinip bilinmediğini sorun.
# Taban çizgisini ve en yalın boru hattını ölçün; sonra adımları birer birer ekleyip çapraz
# doğrulamayla seçin. Sınama kümesini en sonda, bir kez açın ve çıkan sayıyı aralığıyla birlikte
# yazın.

# %% [markdown]
# # Tarih ve Not
#
# [Öznitelik Üretme](3_1_oznitelik_uretme.ipynb) dersinde sayılardan yeni sayılar türettik. Oysa bir
# su idaresinin kayıtlarında sayı olmayan alanlar da bulunur: sözleşmenin başladığı gün, saha
# ekibinin kapıda yazdığı iki üç sözcük. Model bunları olduğu gibi okuyamaz; içlerinden hangi
# sayıların çıkarılacağına biz karar veririz.
#
# Sorumuz şu: **Bir tarihte ve bir notta kaç sayı vardır, bu sayılar birlikte ne kazandırır?**
#
# Dersin sonunda bir tarihten süre ve takvim öznitelikleri çıkarabilecek, Türkçe bir metni
# sütunlara çevirebilecek ve tahmin anında henüz var olmayan bir bilginin modele sızdığını
# anlayabileceksiniz.
#
# Tabloya üç ham alan katıyoruz. `baslangic` sözleşmenin başlangıç tarihi, `notlar` saha ekibinin
# (tarih, metin) çiftleri, `denetim_tarihi` ise abonenin denetlendiği, yani etiketin belirlendiği
# gündür. Modelin işi kimin denetleneceğini seçmektir; tahmin o günün sabahında yapılıyor diye
# düşünün. Aksini söylemedikçe modelimiz lojistik regresyon, ölçütümüz AUC, karar öncesi çizgimiz de
# on bir sütunla eğitilen modeldir.

# %%
import re
from collections import Counter
from functools import cache
from math import cos, sin, tau
from statistics import fmean

from uretme_core import (
    Bolme,
    Tablo,
    aboneler,
    auc,
    bagimsiz_karsilastir,
    bagimsiz_katki,
    bol,
    capraz_dogrula,
    dogruluk,
    donustur,
    duyarlilik,
    goster,
    hazirla,
    katki_farki,
    lojistik,
    olc,
    oznitelik,
    oznitelikler,
    sizdir,
    taze_tablolar,
)

EKLER = ["baslangic", "notlar", "denetim_tarihi"]
bolme = bol(aboneler(ekler=EKLER))
LOJISTIK = {"model": lojistik(), "olcut": auc}

ornekler = bolme.egitim[:5]
goster(
    Tablo(
        ["abone", "başlangıç", "denetim", "notlar"],
        [
            [s["no"], s["baslangic"], s["denetim_tarihi"], " / ".join(m for _, m in s["notlar"])]
            for s in ornekler
        ],
        baslik="İlk beş eğitim satırının ham alanları",
    )
)

# %% [markdown]
# ## Bir Tarihte Kaç Sayı Var?
#
# İlk abonenin sözleşmesi 5 Ağustos 2019'da başlamış. Bu tarihten en az üç sayı çıkar:
#
# - **Sözleşmenin yaşı.** Denetim gününe kadar 2184 gün, yani yaklaşık altı yıl geçmiş.
# - **Ay.** Yılın sekizinci ayı. Yazın açılan abonelikler yazlıklara ait olabilir.
# - **Haftanın günü.** Pazartesi. Python günleri pazartesiden başlayarak 0'dan 6'ya kadar sayar.
#
# Yaşı `date.today()` ile hesaplamıyoruz. Öyle yapsaydık aynı satır her gün başka bir değer alırdı.
# Süre, o satır için tahminin yapıldığı güne göre ölçülür.
#
# Ay ile günde başka bir güçlük var: aralık ayı ile ocak ayı komşudur, ama 12 ile 1 birbirine en
# uzak iki değerdir. **Döngüsel kodlama** (*cyclical encoding*) ayları bir saatin kadranına dizer ve
# her ayı kadrandaki yerinin iki koordinatıyla, bir açının sinüsü ve kosinüsüyle gösterir. Böylece
# ocak, şubata ne kadar yakınsa aralığa da o kadar yakın olur.


# %%
def gecen_gun(satir):
    return (satir["denetim_tarihi"] - satir["baslangic"]).days


def kadran(deger, devir):
    aci = tau * deger / devir  # tau, tam bir turdur: 2π
    return {"sin": round(sin(aci), 3), "cos": round(cos(aci), 3)}


yas = oznitelik("yas", lambda s: round(gecen_gun(s) / 365.25, 2))
ay = oznitelikler("ay", lambda s: kadran(s["baslangic"].month, 12))
gun = oznitelikler("gun", lambda s: kadran(s["baslangic"].weekday(), 7))

YENILER = ["yas", "ay_sin", "ay_cos", "gun_sin", "gun_cos"]
goster(
    Tablo(
        ["başlangıç", "geçen gün", *YENILER],
        [
            [s["baslangic"], gecen_gun(s), *(s[ad] for ad in YENILER)]
            for s in hazirla(bolme, [yas, ay, gun]).egitim[:5]
        ],
        bicim=dict.fromkeys(YENILER, ".2f"),
        baslik="Bir tarihten beş sütun",
    )
)

# %% [markdown]
# Yıl, çeyrek, bayrama kalan gün derken liste uzatılabilir. Hangilerini tutacağımız bir seçim olduğu
# için çapraz doğrulamayla ölçüyoruz; sınama kümesine dokunmuyoruz.

# %%
CAPRAZ = {"tekrarlar": [1, 2], **LOJISTIK}
tarihler = capraz_dogrula(bolme, {"yaş": [yas], "ay": [ay], "haftanın günü": [gun]}, **CAPRAZ)
goster(tarihler.tablo("Tarihten çıkan öznitelikler, birer birer"))

# %% [markdown]
# Yaş, AUC'yi on katın dokuzunda artırıyor; ortalama katkısı +0,0390. Ama aralığı, [−0,0029;
# +0,0809], sıfırı içeriyor: bu ölçümle kazançtan söz edemeyiz. Ay ile gün için de karar "belirsiz",
# fakat aralıkları başka bir şey söylüyor: üst uçları +0,0016 ve +0,0041. Bu ikisinin bir katkısı
# varsa bile çok küçüktür; yaşınki ise büyük olabilir. Ay ile günü bırakıyor, yaşı dersin sonunda
# yeniden ölçmek üzere tutuyoruz.
#
# Tabloya ne yerleştirildiğini de söyleyelim. Şüphe puanı abone numarasıyla birlikte artıyor,
# başlangıç tarihi de numaradan üretiliyor; yani yeni sözleşmeler daha sık şüpheli çıkıyor. Aya ve
# güne ise hiçbir etki konmadı. Başka bir tabloda, örneğin bir lokantanın satışlarında, asıl bilgi
# haftanın gününde olabilir.
#
# ## Nottan Sözcüklere
#
# Bir notu sayıya çevirmenin en yalın yolu, içinde hangi sözcüklerin geçtiğine bakmaktır. Bunun için
# önce iki yazılışın ne zaman aynı sözcük sayılacağına karar vermeliyiz. Türkçede burada iki engel
# çıkar.
#
# ### Büyük ve küçük harf
#
# Ekipten kimi büyük harfle yazmış, kimi küçük harfle. Akla ilk gelen çözüm `lower()` yöntemidir.


# %%
def kucult(metin):
    return metin.replace("I", "ı").replace("İ", "i").lower()


def sozcukler(metin):
    return re.findall(r"\w+", kucult(metin))


goster(
    Tablo(
        ["metin", "lower() ile sözcükler", "kucult ile sözcükler"],
        [
            [m, re.findall(r"\w+", m.lower()), sozcukler(m)]
            for m in ("Sayaç tıkalı.", "SAYAÇ TIKALI.", "KAPI ZİLİ")
        ],
    )
)
print('"İ".lower() uzunluğu:', len("İ".lower()))

# %% [markdown]
# `"TIKALI".lower()` bize "tıkalı" değil "tikali" veriyor, çünkü `lower()` metnin dilini bilmez ve
# I harfini İngilizcedeki gibi i yapar. İ harfi ise iki karaktere dönüşür: bir i ve üstüne eklenen
# ayrı bir nokta. Bu nokta harf sayılmadığı için "ZİLİ" ortasından bölünüyor. Hiçbiri hata iletisi
# vermez; aynı sözcük sessizce ayrı sütunlara dağılır. `kucult` bu iki harfi önce kendisi çeviriyor.
#
# ### Türkçenin ekleri
#
# "Mühür", "mühürde" ve "mühürler" bilgisayar için üç ayrı sözcüktür. Ekleri atıp ortak bir gövdeye
# inmeye **gövdeleme** (*stemming*) denir. En kaba biçimi, her sözcüğün ilk birkaç harfini almaktır.
# Kaç harf alacağımızı eğitim notlarındaki sözcüklere bakarak belirleyelim.

# %%
egitim_notlari = [metin for s in bolme.egitim for _, metin in s["notlar"]]
ayri_sozcukler = sorted({s for metin in egitim_notlari for s in sozcukler(metin)})

AILELER = ["mühür mührü mühürde", "tutanak tutanağı", "tıkalı tıkanmış", "tutanak tutuldu"]
assert set(" ".join(AILELER).split()) <= set(ayri_sozcukler)
goster(
    Tablo(
        ["sözcükler", "ilk 7 harf", "ilk 5 harf", "ilk 3 harf"],
        [[a.split(), *(sorted({s[:n] for s in a.split()}) for n in (7, 5, 3))] for a in AILELER],
        baslik="Sözcükleri kesince geriye kalanlar",
        notlar=[
            f"Eğitimde {len(egitim_notlari)} not var. Ayrı sözcük sayısı:",
            f"boşluklardan bölünce {len({s for m in egitim_notlari for s in m.split()})}, "
            f"küçültüp noktalamayı atınca {len(ayri_sozcukler)}, "
            f"üç harfe kesince {len({s[:3] for s in ayri_sozcukler})}",
        ],
    )
)

# %% [markdown]
# Türkçede ek, gövdeyi de değiştirebilir. "Tutanağı" sözcüğünde k yumuşayıp ğ olmuş; beş harf bunu
# atlatmaya yetiyor. "Mührü" sözcüğünde ise ünlü düşmüş ve "mühür" ile ortak yalnızca üç harf
# kalmış. Üç harfe inince bu aile de birleşiyor, ama bir bedeli var: "tutanak" ile "tutuldu" artık
# ayırt edilemiyor. Notlarımızın söz varlığı çok dar olduğu için bu bedeli göze alıp üç harf
# kullanacağız. Gerçek metinlerde üç harf "mühür" ile "mühendis"i de birleştirir; orada daha uzun
# bir kesim ya da Türkçenin eklerini tanıyan bir çözümleyici gerekir.
#
# ### Sözcük torbası
#
# **Sözcük torbası** (*bag of words*) her gövdeye bir sütun ayırır: gövde abonenin notlarında
# geçiyorsa 1, geçmiyorsa 0. Sözcüklerin sırası kaybolur; "torba" denmesinin nedeni budur.
# Sütunların listesine **dağarcık** (*vocabulary*) denir. Dağarcık başka satırlara bakılarak
# kurulduğu için öğrenilen bir şeydir ve yalnızca eğitim satırlarından öğrenilir. En az 20 abonede
# geçen gövdeleri alıyoruz; daha seyrek bir gövdenin katsayısı bir avuç satıra dayanırdı.


# %%
@cache  # Aynı metin her katta yeniden parçalanmasın.
def metnin_govdeleri(metin):
    return [sozcuk[:3] for sozcuk in sozcukler(metin)]


def govdeler(satir):
    return {govde for _, metin in satir["notlar"] for govde in metnin_govdeleri(metin)}


def dagarcigi_ogren(egitim, en_az=20):
    sayilar = Counter(govde for satir in egitim for govde in govdeler(satir))
    return sorted(govde for govde, sayi in sayilar.items() if sayi >= en_az)


def torbala(satir, dagarcik):
    gecenler = govdeler(satir)
    return {govde: int(govde in gecenler) for govde in dagarcik}


torba = oznitelikler("not", torbala, ogren=dagarcigi_ogren)

kucuk = dagarcigi_ogren(ornekler, en_az=2)
yeni_abone = {"notlar": [(None, "SAYACIN MÜHRÜ KIRIK.")]}
goster(
    Tablo(
        ["abone", *kucuk],
        [[s.get("no", "yeni"), *torbala(s, kucuk).values()] for s in [*ornekler, yeni_abone]],
        baslik="Küçük bir torba: ilk beş satırın en az ikisinde geçen gövdeler",
    )
)

# %% [markdown]
# Bu küçük örneği dersin ilk tablosuyla karşılaştırarak elle doğrulayabilirsiniz. Notu olmayan
# abonenin bütün sütunları sıfır. Son satırdaki yeni abonenin notu "SAYACIN MÜHRÜ KIRIK." Bu notun
# üç gövdesinden yalnızca `müh` dağarcıkta var; öbür ikisi için sütun açılmıyor, çünkü model onlar
# için bir katsayı öğrenmiş değil.
#
# ## Önce Yanlış Yol: Bütün Notlar
#
# Şimdi dağarcığı bütün eğitim kümesinden öğrenip torbayı doğrulama kümesinde ölçelim.


# %%
def puanlar(etiketler, olasiliklar):
    return [olcut(etiketler, olasiliklar) for olcut in (auc, dogruluk, duyarlilik)]


OLCUTLER = ["AUC", "doğruluk", "duyarlılık"]
torbali = hazirla(bolme, [torba])
once = olc(bolme, kume="dogrulama", **LOJISTIK)
parlak = olc(torbali, kume="dogrulama", **LOJISTIK)

katsayilar = {ad: k for ad, k in parlak.model.katsayilar.items() if ad.startswith("not_")}
en_buyukler = sorted(katsayilar, key=katsayilar.get, reverse=True)[:3]
goster(
    Tablo(
        ["sütunlar", *OLCUTLER],
        [
            ["on bir sütun", *puanlar(once.etiketler, once.olasiliklar)],
            ["bütün notlarla", *puanlar(parlak.etiketler, parlak.olasiliklar)],
        ],
        baslik="Doğrulama kümesinde sözcük torbası",
        notlar=[
            f"Dağarcıkta {len(katsayilar)} gövde var.",
            "En büyük katsayılar: " + Tablo.yaz({a: katsayilar[a] for a in en_buyukler}, "+.2f"),
        ],
    )
)

# %% [markdown]
# AUC 0,7994'ten 0,9690'a, doğruluk 0,8373'ten 0,9484'e çıktı. Bu tek bir veri bölmesinin sonucu;
# sıçramayı birazdan aralığıyla birlikte ölçeceğiz. Böyle bir sıçrama gördüğünüzde sevinmeden önce
# modelin neye dayandığına bakın. En büyük katsayı `tut` gövdesine, yani tutanaktan söz eden notlara
# ait. Tutanak ne zaman tutulur? Şimdiye kadar notların yalnızca metnini okuduk; dört gövde için
# tarihlerine de bakalım.

# %%
IZLENENLER = {"köp": "köpek", "tık": "tıkalı", "müh": "mühür", "tut": "tutanak"}
zamanlar = {
    govde: [
        ((tarih - s["denetim_tarihi"]).days, s["supheli"])
        for s in bolme.egitim
        for tarih, metin in s["notlar"]
        if govde in metnin_govdeleri(metin)
    ]
    for govde in IZLENENLER
}
goster(
    Tablo(
        ["gövde", "not sayısı", "en erken gün", "en geç gün", "şüpheli payı"],
        [[g, len(z), min(z)[0], max(z)[0], fmean(y for _, y in z)] for g, z in zamanlar.items()],
        bicim={"en erken gün": "+d", "en geç gün": "+d", "şüpheli payı": ".1%"},
        baslik="Eğitim notları denetim gününe göre ne zaman yazılmış?",
        notlar=[
            f"Eğitim kümesinde şüpheli payı: {Tablo.yaz(fmean(bolme.egitim.etiketler), '.1%')}"
        ],
    )
)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from random import Random

from uretme_core import cizim

sekil, eksen = cizim.tuval(boy=3.6)
zar = Random(0)  # Noktalar üst üste binmesin diye dikeyde dağıtılıyor.
for etiket, ad, renk, im in (
    (0, "şüpheli değil", cizim.MAVI, "o"),
    (1, "şüpheli", cizim.TURUNCU, "^"),
):
    noktalar = [
        (fark, sira + 0.6 * (zar.random() - 0.5))
        for sira, z in enumerate(zamanlar.values())
        for fark, y in z
        if y == etiket
    ]
    eksen.scatter(*zip(*noktalar), s=14, color=renk, marker=im, alpha=0.8, linewidths=0, label=ad)
eksen.axvspan(0, 26, color=cizim.GRI, alpha=0.12, linewidth=0)
eksen.axvline(0, color=cizim.GRI, linewidth=1)
eksen.text(-2, -0.55, "tahmin anı", ha="right", va="center", color=cizim.GRI)
eksen.set_yticks(range(4), list(IZLENENLER.values()))
eksen.set(xlim=(-185, 26), ylim=(3.5, -0.75), xlabel="Notun yazıldığı gün (denetim günü = 0)")
sekil.legend(loc="outside upper center", ncols=2, frameon=False, markerscale=1.6)
cizim.sun(
    sekil,
    alt="Dört tür notun yazılma zamanı. Köpek, tıkalı ve mühür notları denetimden "
    "önceki altı aya yayılıyor. Tutanak notlarının hepsi denetimden sonra yazılmış ve büyük "
    "çoğunluğu şüpheli abonelere ait.",
)

# %% [markdown]
# Tutanak notu olan abonelerin %95,1'i şüpheli. Ama bu notların hepsi çizginin sağında, yani
# denetimden sonra yazılmış; tabloya bilerek böyle yerleştirildiler. Bu notlar denetimin
# sonucunu önceden haber vermiyor, olup bittikten sonra kaydediyor. Etiketin bir sonucu olan ve
# tahmin anında elde bulunmayan bir bilginin özniteliklere karışmasına **hedef sızıntısı** (*target
# leakage*) denir.
#
# ### Not henüz yazılmamışken
#
# Bu modeli kullanıma alsaydık karşısına denetlenmemiş aboneler çıkacaktı; hiçbirinin tutanağı
# olmayacaktı. O günü canlandırabiliriz. `o_gun` adımı her satırda yalnızca denetimden önce yazılmış
# notları bırakır. Onunla üç durumu ölçeceğiz:
#
# | durum | eğitimdeki notlar | ayrılmış kümedeki notlar |
# |---|---|---|
# | kâğıt üstünde | hepsi | hepsi |
# | kullanımda | hepsi | denetimden öncekiler |
# | doğru yol | denetimden öncekiler | denetimden öncekiler |
#
# İlk iki durumda model aynıdır; yalnızca önüne gelen satırlar değişir. Farkların ne kadarının
# rastlantı olduğunu görmek için deneyi on iki taze tabloda yapıyoruz. Bunu yalnızca tablomuz
# kurgusal olduğu için yapabiliyoruz.


# %%
def onceki_notlar(satir):
    return [(tarih, metin) for tarih, metin in satir["notlar"] if tarih < satir["denetim_tarihi"]]


o_gun = donustur("notlar", onceki_notlar)


def uc_durum(b):
    b = Bolme(b.egitim, sinama=b.sinama)  # Doğrulama satırları burada gerekmiyor.
    temiz = hazirla(b, [o_gun])
    kagitta = olc(hazirla(b, [torba]), kume="sinama", **LOJISTIK)
    gelenler = hazirla(temiz.kumelerle(egitim=b.egitim), [torba]).sinama
    dogrusu = olc(hazirla(temiz, [torba]), kume="sinama", **LOJISTIK)
    y = b.sinama.etiketler
    return {
        "kâğıt üstünde": puanlar(y, kagitta.olasiliklar),
        "kullanımda": puanlar(y, kagitta.model.olasiliklar(gelenler)),
        "doğru yol": puanlar(y, dogrusu.olasiliklar),
    }


tazeler = [bol(tablo) for tablo in taze_tablolar(12, ekler=EKLER)]
deneyler = [uc_durum(b) for b in tazeler]
# Her durum ve her ölçüt için, tablo tablo on iki puan:
durumlar = {ad: dict(zip(OLCUTLER, zip(*(d[ad] for d in deneyler)))) for ad in deneyler[0]}

supheli_sayisi = fmean(sum(b.sinama.etiketler) for b in tazeler)
goster(
    Tablo(
        ["durum", *OLCUTLER, "yakalanan şüpheli"],
        [
            [
                ad,
                *map(fmean, p.values()),
                fmean(d * sum(b.sinama.etiketler) for d, b in zip(p["duyarlılık"], tazeler)),
            ]
            for ad, p in durumlar.items()
        ],
        bicim={"yakalanan şüpheli": ".1f"},
        baslik="Sözcük torbası: on iki taze tablonun ortalaması",
        notlar=[f"252 sınama satırında ortalama {Tablo.yaz(supheli_sayisi, '.1f')} şüpheli var."],
    )
)

satirlar = []
for ad in ("kâğıt üstünde", "kullanımda"):
    for olcut in OLCUTLER:
        k = bagimsiz_katki(durumlar["doğru yol"][olcut], durumlar[ad][olcut])
        satirlar.append([ad, olcut, k.ortalama, k.aralik])
kagit, kullanim = (durumlar[ad]["duyarlılık"] for ad in ("kâğıt üstünde", "kullanımda"))
dusus = bagimsiz_katki(kagit, kullanim)
goster(
    Tablo(
        ["durum", "ölçüt", "fark", "%95 aralık"],
        satirlar,
        bicim={"fark": "+.4f", "%95 aralık": "+.4f"},
        baslik="Sızıntılı modelin doğru yoldan farkı, aynı tablolarda",
        notlar=[f"Duyarlılık, kâğıt üstündekine göre kullanımda: {dusus}"],
    )
)

# %% [markdown]
# Kâğıt üstünde doğruluk 0,9390. Bu, doğru yolun 0,1049 üstünde; şişmenin aralığı [+0,0925;
# +0,1173], yani 252 abonede yaklaşık 26 abone. Aynı model kullanıma girince duyarlılığı 0,8120'den
# 0,1552'ye düşüyor; fark −0,6568, aralığı [−0,7040; −0,6096]. Ortalama 62 şüphelinin 50'sini
# bulacağını sandığımız model ancak 10 kadarını buluyor. Tutanakları hiç görmemiş model ise 31'ini
# buluyor. Sızıntılı model kullanımda onun da gerisinde: duyarlılık farkı −0,3497, aralığı [−0,4081;
# −0,2914].
#
# Demek ki zarar, iyimser bir rapordan ibaret değil; elimizdeki model de daha kötü. Eğitimde
# şüphelilerin çoğunun tutanağı vardı ve model "tutanağı yoksa büyük olasılıkla temizdir" kuralını
# öğrendi. Kullanımda ise kimsenin tutanağı yok; olasılıklar topluca
# düşüyor ve pek az abone eşiği aşabiliyor. Yalnızca sıralamaya bakan AUC'de kayıp bu yüzden çok
# daha küçük: −0,0164, aralığı [−0,0249; −0,0079].
#
# ### Kitaplık neden uyarmadı?
#
# Kitaplık, `sizdir` ile yapılan ölçümleri sızıntılı diye işaretler. Bu kez hiçbir uyarı almadık.
# Karşılaştırmak için notları süzelim, ama dağarcığı `sizdir` ile bütün satırlardan öğrenelim.

# %%
yollar = {
    "bütün notlar, dağarcık eğitimden": parlak,
    "önceki notlar, dağarcık bütün satırlardan": olc(
        hazirla(bolme, [o_gun, sizdir(torba)]), kume="dogrulama", **LOJISTIK
    ),
    "önceki notlar, dağarcık eğitimden": olc(
        hazirla(bolme, [o_gun, torba]), kume="dogrulama", **LOJISTIK
    ),
}
goster(
    Tablo(
        ["yol", "doğrulamada AUC", "sızıntılı diye işaretli mi?"],
        [[ad, olcum.ayrilmis, olcum.sizintili] for ad, olcum in yollar.items()],
    )
)

# %% [markdown]
# İşaret ikinci satırda; asıl tehlikeli olan ilk satır ise temiz görünüyor. Çünkü `sizdir` bir
# sızıntı algılayıcısı değildir. Yalnızca, bir adımın ayrılmış **satırlardan** da öğrenmesini sağlar
# ve bunu kayda geçirir. İlk satırda böyle bir şey olmadı: dağarcık eğitimden öğrenildi, `torbala`
# etiketi hiç görmedi. Sızan bilgi başka bir satırdan değil, **aynı satırın geleceğinden** geldi.
#
# Çapraz doğrulama da bunu yakalayamaz, çünkü tabloyu nasıl bölerseniz bölün, tutanaklar hem
# eğitimde hem ayrılmış kümede bulunur. Bir alanın ne zaman dolduğunu kitaplık bilemez. Her alan
# için şu soruyu sizin sormanız gerekir: **Tahminin yapılacağı anda bu değer elimde olacak mı?**
# `not_tut` sütununu silmek bu sorunun yerini tutmaz; nedenini üçüncü alıştırmada göreceksiniz.
#
# ## Doğru Yol: Hangi Not Ne Veriyor?
#
# Bundan sonra notları kullanmadan önce hep `o_gun` adımıyla süzeceğiz. Denetimden önce yazılan
# notlar tabloya üç tür olarak yerleştirildi:
#
# - **Dolgu.** Adres, zil, köpek. Hiçbir şeyle ilişkisi yoktur.
# - **Yineleyen.** Tıkalı sayaç notları çoğunlukla sıfır okuması olan abonelere yazılır.
# - **Yararlı.** Mühür notları, şüphe puanının hiçbir sütunda görünmeyen payıyla ilişkilidir.
#
# Her türden bir gövdeyi tek başına, sonra da torbanın tamamını ölçelim.


# %%
def geciyor(govde):
    return oznitelik(f"not_{govde}", lambda s: int(govde in govdeler(s)))


NOTLAR = {
    "dolgu (köp)": [o_gun, geciyor("köp")],
    "yineleyen (tık)": [o_gun, geciyor("tık")],
    "yararlı (müh)": [o_gun, geciyor("müh")],
    "bütün torba": [o_gun, torba],
}
notlar = capraz_dogrula(bolme, NOTLAR, **CAPRAZ)
goster(notlar.tablo("Denetimden önceki notların katkısı"))
print("Tek müh sütununa göre bütün torba:", notlar.tabanla("yararlı (müh)")["bütün torba"])

# %% [markdown]
# Mühür notu tek başına +0,0784 kazandırıyor; aralığı [+0,0417; +0,1152]. Dolgunun ve yineleyen
# notun katkıları sıfırdan ayırt edilemiyor; aralıklarının üst uçları +0,0032 ve +0,0042.
#
# Yineleyen not üzerinde durmaya değer. Eğitim kümesinde şüphelilerin payı %22,2 iken tıkalı sayaç
# notu olanlarda %38,8 idi. Yalnızca bu oranlara baksaydık notu yararlı sanırdık. Oysa notun
# söylediğini model `sifir_okuma` sütunundan zaten biliyor. Etiketle ilişkili olmak yetmez; bir
# sütun, öbür sütunların söylemediği bir şeyi söylemelidir.
#
# Torbanın tamamı +0,0738 veriyor; aralığı [+0,0398; +0,1078]. Tek `müh` sütunundan farkı belirsiz:
# −0,0047, [−0,0131; +0,0038]. Torbanın değeri, hangi sözcüğün önemli olduğunu önceden bilmenizi
# gerektirmemesidir. Biz yola, daha yalın olan tek sütunla devam edeceğiz.
#
# ## Tarih ile Not Birlikte
#
# Elimizde iki sütun kaldı: sözleşmenin yaşı ve mühür notu. Önceki derste
# katkıların kendiliğinden toplanmadığını görmüştük; bu yüzden ikisini birlikte de ölçmeliyiz.

# %%
muhur = [o_gun, geciyor("müh")]
birlikte = capraz_dogrula(bolme, {"tarih ve not": [yas, *muhur]}, **CAPRAZ)
goster(birlikte.tablo("Yaş ile mühür notu birlikte"))

# Katlar hep aynı olduğu için bu puanları önceki ölçümlerle eşleştirebiliriz.
ikisi = birlikte["tarih ve not"]
for soru, teki in (
    ("Tarih varken notu eklemek:", tarihler["yaş"]),
    ("Not varken tarihi eklemek:", notlar["yararlı (müh)"]),
):
    assert teki.once == ikisi.once
    print(soru, katki_farki(teki, ikisi))

# %% [markdown]
# İkisi birlikte AUC'yi 0,8005'ten 0,8996'ya çıkarıyor: +0,0991, aralığı [+0,0530; +0,1451]. Ama bu,
# ikisinin de gerekli olduğunu göstermez; onun için her birini, öbürü zaten modeldeyken ölçtük. Not,
# tarihin üstüne +0,0601 ekliyor; aralığı [+0,0300; +0,0902]. Tarihin nota eklediği +0,0206 ise
# belirsiz: [−0,0106; +0,0519]. Gerçek bir projede seçtiğimiz modeli sınama kümesinde bir kez ölçer,
# raporumuza da şunu yazardık: not kazandırıyor, tarih için daha çok veri gerekiyor.
#
# ### Ne kadarı rastlantı?
#
# Bu iki sütunu, katkılarını ölçtüğümüz satırlara bakarak seçtik; üstelik tek bir tablonun
# aralıkları geniş. Seçimde hiç payı olmayan taze tablolarda yeniden ölçelim. Doğruluğa da bakalım
# ve dersin karar ağacını yanına koyalım.

# %%
IKILI = {"tarih": [yas], "not": muhur, "tarih ve not": [yas, *muhur]}
taze = bagimsiz_karsilastir(tazeler, IKILI, kume="sinama", **LOJISTIK)
goster(taze.tablo("Taze tablolarda lojistik regresyon"))

toplam = tuple(map(sum, zip(taze["tarih"].katkilar, taze["not"].katkilar)))
toplamdan_fark = bagimsiz_katki(toplam, taze["tarih ve not"].katkilar)
print("Not varken tarihi eklemek:", taze.tabanla("not")["tarih ve not"])
print("Birlikte katkı eksi iki katkının toplamı:", toplamdan_fark, end="\n\n")

dogruluklar = {
    "lojistik": taze.olcutle(dogruluk),
    "ağaç": bagimsiz_karsilastir(tazeler, IKILI, kume="sinama"),
}
goster(
    Tablo(
        ["model", "aday", "katkı", "%95 aralık", "252 abonede", "karar"],
        [
            [model, ad, k.ortalama, k.aralik, 252 * k.ortalama, k.karar]
            for model, sonuc in dogruluklar.items()
            for ad, k in sonuc.items()
        ],
        bicim={"katkı": "+.4f", "%95 aralık": "+.4f", "252 abonede": "+.1f"},
        baslik="Aynı taze tablolarda doğruluğa katkı",
    )
)

# %% [markdown]
# Taze tablolar açık kalan soruyu yanıtlıyor. Tarih tek başına AUC'ye +0,0243 katıyor, aralığı
# [+0,0140; +0,0346]; not modeldeyken de +0,0232 katıyor, aralığı [+0,0162; +0,0302]. İkisinin
# birlikte katkısı +0,0758, aralığı [+0,0612; +0,0904]. Bu, kendi tablomuzda ölçtüğümüzden küçük,
# ama o ölçümün aralığının içinde.
#
# Birlikte katkı, ayrı ayrı katkıların toplamına çok yakın: fark −0,0011, aralığı [−0,0064;
# +0,0042]. Tablo üretilirken tarih ile mühür notu şüphe puanının birbirinden bağımsız iki payına
# bağlanmıştı; biri öbürünün söylediğini yinelemiyor. Bunu bir kural sanmayın. Yineleyen notta
# gördüğümüz gibi, aynı şeyi söyleyen iki sütunun ikincisinden pek bir şey gelmez.
#
# Doğrulukla söylersek, iki sütun lojistik regresyona 252 abonede yaklaşık on iki, ağaca yaklaşık on
# bir abone kazandırıyor; aralıklar [+0,0299; +0,0668] ve [+0,0262; +0,0619]. Tarihin tek başına
# doğruluğa katkısını ise on iki tabloyla iki modelde de sıfırdan ayırt edemiyoruz.
#
# Baştaki sorunun yanıtı şu: bir tarihten beş, notlardan 35 sütun çıkardık; katkısını
# gösterebildiğimiz, tarihten bir, nottan bir sayı oldu. En parlak görünen sütun ise hiç
# kullanılmaması gerekendi.
#
# ## Başka Araçlarla
#
# | bu derste | pandas ya da scikit-learn ile |
# |---|---|
# | tarih sütunu | önce `pd.to_datetime` ile çevrilir; `.dt` ancak bundan sonra çalışır |
# | geçen gün | `(df["denetim_tarihi"] - df["baslangic"]).dt.days` |
# | ay, haftanın günü | `.dt.month`, `.dt.day_of_week` |
# | döngüsel kodlama | sinüs ve kosinüs için birer `FunctionTransformer` |
# | `torba` | `CountVectorizer(binary=True, min_df=20, analyzer=metnin_govdeleri)` |
# | `o_gun` | notlar tablosunu, abonelere göre birleştirmeden önce tarihe göre süzmek |
#
# `CountVectorizer` her abone için tek bir metin bekler; dağarcığı `fit` sırasında öğrenir.
# Varsayılan ayarlarıyla metni `lower()` ile küçültür, yani bu dersteki I ve İ sorunu onda da
# vardır. Yalnızca bunu düzeltmek için `preprocessor=kucult` verebilirsiniz.
#
# ## Özet
#
# - Bir tarihten süreler ve takvim öznitelikleri çıkar. Süre, tahminin yapıldığı güne göre ölçülür;
#   ay ve gün bir kadrana dizilebilir.
# - `lower()` Türkçedeki I ve İ harflerini bozar; ekler de bir sözcüğü birçok sütuna dağıtır.
#   Sözcükleri saymadan önce ikisi için de bir karar verin.
# - Sözcük torbasının dağarcığı öğrenilen bir şeydir; eğitim satırlarından öğrenilir.
# - Denetimden sonra yazılan notlar doğruluğu 0,1049 şişirdi: [+0,0925; +0,1173]. Notlar henüz
#   yazılmamışken aynı modelin duyarlılığı 0,8120'den 0,1552'ye düştü; farkın aralığı [−0,7040;
#   −0,6096].
# - Hedef sızıntısını veri bölmesi de `sizdir` işareti de göstermez. Her alanın ne zaman dolduğunu
#   sormak gerekir.
# - Sözleşmenin yaşı ile mühür notu, taze tablolarda birlikte +0,0758 AUC kazandırdı: [+0,0612;
#   +0,0904]. Ayın, günün, dolgunun ve yineleyen notun katkısı sıfırdan ayırt edilemedi.
#
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri tanımlar; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from datetime import date

from uretme_core import alistirma


@alistirma
def denetle_1(f):
    assert f("mühür") is not None, "İşleviniz bir değer döndürmüyor."
    assert f("mühür") == "MÜHÜR", "Bütün harfleri büyütmelisiniz: mühür, MÜHÜR olmalı."
    assert f("zili") == "ZİLİ", "upper() i harfini I yapar; önce i harfini İ ile değiştirin."
    assert f("tıkalı") == "TIKALI", "Noktasız ı büyüyünce noktasız kalmalı: TIKALI."


@alistirma
def denetle_2(f):
    def dene(*gunler):
        kayitlar = [(date(2025, 8, g), "Mühür gevşek.") for g in gunler]
        return f({"denetim_tarihi": date(2025, 8, 20), "notlar": kayitlar})

    assert dene(15) == 5, "Denetim tarihinden notun tarihini çıkarıp .days ile güne çevirin."
    assert dene(1, 15) == 5, "İlk notu değil, denetimden önceki son notu kullanın."
    assert dene(15, 25) == 5, "Denetimden sonraki notu da saydınız; bu, hedef sızıntısıdır."
    assert dene(15, 20) == 5, "Denetim günü yazılan not da tahmin anında elinizde değildir."
    assert dene() == dene(25) == 365, "Denetimden önce notu olmayan abonede sonuç 365 olmalı."


@alistirma
def denetle_3(yanit):
    temiz = dagarcigi_ogren(hazirla(bolme, [o_gun]).egitim)
    beklenen = set(dagarcigi_ogren(bolme.egitim)) - set(temiz)
    assert set(yanit) != {"tut"}, "Tutanak notlarında başka sözcükler de geçiyor."
    assert not set(yanit) & set(temiz), "Süzülmüş notların dağarcığındaki gövdeleri çıkarın."
    assert set(yanit) == beklenen, "İki dağarcığı da eğitim kümesinden öğrenip farklarını alın."


# %% [markdown]
# ### Alıştırma 1: Ters yönde
#
# `kucult` işlevinin tersini yazın: `buyut`, bir metni Türkçenin kurallarıyla büyük harfe çevirsin.
# Önce `"zili".upper()` ile `"tıkalı".upper()` sonuçlarına bakın. Hangisi yanlış?


# %% tags=["alistirma"]
def buyut(metin):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_1(buyut)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `upper()` tek bir harfte yanılır. O harfi, `upper()` çağrısından önce kendiniz çevirin.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def buyut(metin):
#     return metin.replace("i", "İ").upper()
#
#
# assert "zili".upper() == "ZILI" and "tıkalı".upper() == "TIKALI"
# denetle_1(buyut)
# ```
#
# `upper()` hem i hem ı harfini I yapar. Ondan sonra hangisinin hangisi olduğu bilinemeyeceği için
# değiştirmeyi önce yapmak gerekir.
#
# </details>
#
# ### Alıştırma 2: Notun da bir yaşı var
#
# Son nottan denetime kadar geçen gün sayısını veren `son_nottan_beri` işlevini yazın. İşleviniz
# süzülmemiş bir satır alacak ve yalnızca tahmin anında bilinenleri kullanacak. Böyle bir notu
# olmayan abonede sonuç 365 olsun.


# %% tags=["alistirma"]
def son_nottan_beri(satir):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_2(son_nottan_beri)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `onceki_notlar(satir)` ile başlayın. `min` işlevinin `default` argümanı boş listede işe yarar.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def son_nottan_beri(satir):
#     gunler = [(satir["denetim_tarihi"] - tarih).days for tarih, _ in onceki_notlar(satir)]
#     return min(gunler, default=365)
#
#
# denetle_2(son_nottan_beri)
# ```
#
# Süzmeyi unutsaydınız tutanağı olan her abonede sonuç eksi çıkardı. Tek bir sözcük okumadan,
# sayının işaretiyle etiketi sızdırmış olurdunuz. Not sayısı ve not uzunluğu için de aynı dikkat
# gerekir.
#
# </details>
#
# ### Alıştırma 3: Bir sütunu silmek yeter mi?
#
# Bir arkadaşınız tarihlerle uğraşmak yerine `not_tut` sütununu silmeyi öneriyor. Eğitim kümesinde,
# bütün notlardan öğrenilen dağarcıkta bulunan, ama `o_gun` adımından sonra öğrenilen dağarcıkta
# bulunmayan gövdeleri bulun. Öneri sızıntıyı giderir mi?

# %% tags=["alistirma"]
sonradan_gelenler = None
denetle_3(sonradan_gelenler)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `dagarcigi_ogren` işlevini bir `bolme.egitim` ile, bir de `hazirla(bolme, [o_gun]).egitim` ile
# çağırın. Sonuçları `set` yapıp birbirinden çıkarın.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# hepsinden = set(dagarcigi_ogren(bolme.egitim))
# oncekilerden = set(dagarcigi_ogren(hazirla(bolme, [o_gun]).egitim))
# sonradan_gelenler = sorted(hepsinden - oncekilerden)
# print(sonradan_gelenler)
# assert {"tut", "imz", "kaç", "ile"} <= set(sonradan_gelenler) and "abo" in oncekilerden
# denetle_3(sonradan_gelenler)
# ```
#
# Gidermez. "İmzaladı", "kaçak" ve "iletildi" sözcükleri de aynı haberi taşıyor. Bu listenin
# tamamını silmek bile yetmez: `abo` gövdesi listede yok, çünkü bir dolgu notunda da geçiyor; ama
# "Tutanağı abone imzaladı." notu o sütunu da etkiliyor. Sızıntının kaynağı sözcük değil, notun
# yazıldığı zamandır; süzmeyi de zamana göre yapmak gerekir.
#
# </details>
#
# ## Sonraki Adım
#
# Bu derste onlarca sütun ürettik ve ikisini tuttuk. Hangilerine bakacağımızı, tablonun nasıl
# üretildiğini bildiğimiz için kolayca bulduk. [Öznitelik Seçimi](3_3_oznitelik_secimi.ipynb)
# dersinde bu elemeyi bir yönteme bağlayacağız. Yeni abonelerin eskilerden farklı olmasının ölçüme
# ne yaptığını ise [Zaman Kayması](3_4_zaman_kaymasi.ipynb) dersinde göreceğiz.

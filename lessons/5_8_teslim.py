# %% [markdown]
# # Teslim
#
# [Geçmiş](5_3_gecmis.ipynb) dersinde, bir markete 28 gün boyunca uğramayacak haneleri tahmin ettik.
# Şimdi bu işi bir iş arkadaşımıza devrediyoruz. Arkadaşımız her ayın başında bir liste çıkaracak ve
# listedekilere indirim kuponu gönderecek. Bütçesi, her beş haneden birine yetiyor. Bir şey ters
# giderse hesabını o vereceği için puanımızı duymakla yetinmiyor, beş soru soruyor.
#
# Bizim sorumuz şu: **Bir tahmin işi devredilirken neler teslim edilir?**
#
# Dersin sonunda neyi teslim edeceğinize ölçerek karar verebilecek, özniteliklerinizi
# belgeleyebilecek ve hataların kimde toplandığını gösterebileceksiniz.
#
# > Tablolar, Geçmiş dersindeki market kaydından geliyor. Tutarlar dolardır. Sonuçlarımızı gerçek
# > müşterilere ilişkin bulgular saymayın ([Veri Sözlüğü](../book/veri.md)).
#
# ## Elimizde Kimler Var?
#
# Seçimleri 1 Ekim 2017'nin satırlarıyla yapacak, sınamak için 1 Kasım'ı saklayacağız. Bazı
# hanelerin yaş dilimini de biliyoruz. Bu bilgiyi bir üyelik formundan gelmiş gibi düşünelim ve o
# hanelere formlu, öbürlerine formsuz diyelim. İki grup birbirine benziyor mu?

# %%
from datetime import date, timedelta

from uretme_core.gercek import hane_bilgileri, sepetler

EKIM, KASIM = date(2017, 10, 1), date(2017, 11, 1)
kayit = sepetler()
formlar = {form["hane"]: form for form in hane_bilgileri()}

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from statistics import fmean, median

from uretme_core import Tablo, goster, sekil
from uretme_core.gercek import haneler

ekim = haneler(EKIM)
formlu = ekim.suz(lambda s: s["hane"] in formlar)
formsuz = ekim.suz(lambda s: s["hane"] not in formlar)
iki_grup = {"formsuz": formsuz, "formlu": formlu}
sikliklar = {ad: [min(n, 60) for n in v.sutun("siklik")] for ad, v in iki_grup.items()}
sekil.dagilim(sikliklar, "son 84 günde sepet sayısı (60 ve üstü bir arada)", "hane", en=3).sun(
    alt="Son 84 gündeki sepet sayısının iki gruptaki dağılımı. Formsuz haneler sıfırın yakınında "
    "yığılıyor; formlu hanelerin çoğunun ondan fazla sepeti var."
)
for ad, v in iki_grup.items():
    print(
        f"{ad}: {len(v)} hane, ortanca {median(v.sutun('siklik')):g} sepet; "
        f"gelmeyen {sum(v.etiketler)} ({Tablo.yaz(fmean(v.etiketler), '.1%')})"
    )

# %% [markdown]
# Hiç benzemiyor. Formlu haneler marketin müdavimleri: 801 haneden yalnızca dördü gelmemiş. Formsuz
# hanelerde bu oran %26,4. Demek ki formlular rastgele bir örneklem değil. Onlarda bulacağımız bir
# sonucu bütün hanelere yayamayız.
#
# ## Sepetlerden Satırlara
#
# Arkadaşımızın elinde hazır bir tablo değil, yalnızca sepetler olacak. Öyleyse ilk teslim
# edeceğimiz şey, sepetlerden satır kuran koddur. Sepetlerin ona hangi sırayla geleceğini
# bilmiyoruz. Bu yüzden son sepeti, Geçmiş dersindeki gibi, son günün en büyük sepeti diye
# tanımlıyoruz. Dört sütuna iki yeni aday ekledik: alınan indirimin harcamaya oranı ve hanenin formu
# olup olmadığı. `max(harcama, 1)`, sıfıra bölmeyi önlüyor.


# %%
def ozetle(onceki, gun):
    son = max(onceki, key=lambda sepet: (sepet["tarih"], sepet["tutar"]))
    baslangic = gun - timedelta(84)
    pencere = [sepet for sepet in onceki if sepet["tarih"] >= baslangic]
    harcama = round(sum(sepet["tutar"] for sepet in pencere), 2)
    indirim = round(sum(sepet["indirim"] for sepet in pencere), 2)
    return {
        "hane": son["hane"],
        "siklik": len(pencere),
        "gecen_gun": (gun - son["tarih"]).days,
        "harcama": harcama,
        "son_sepet": son["tutar"],
        "indirim_orani": indirim / max(harcama, 1),
        "formu_var": int(son["hane"] in formlar),
    }


# %% [markdown]
# `sabah`, verilen günden önceki sepetleri hanelere dağıtır ve etiketsiz satırları hane numarası
# sırasıyla kurar.


# %%
def sabah(kayit, gun):
    gecmisler = {}
    for sepet in kayit:
        if sepet["tarih"] < gun:
            gecmisler.setdefault(sepet["hane"], []).append(sepet)
    return [ozetle(gecmisler[hane], gun) for hane in sorted(gecmisler)]


# %% [markdown]
# Etiket ancak 28 gün sonra belli olduğu için onu ayrı bir fonksiyon ekler. `|` iki sözlüğü
# birleştirir.

# %%
from uretme_core import Veri


def etiketle(satirlar, kayit, gun):
    bitis = gun + timedelta(28)
    gelenler = {sepet["hane"] for sepet in kayit if gun <= sepet["tarih"] < bitis}
    etiketli = [s | {"gelmedi": int(s["hane"] not in gelenler)} for s in satirlar]
    return Veri(etiketli, sutunlar=[], etiket="gelmedi")


egitim = etiketle(sabah(kayit, EKIM), kayit, EKIM)

# %% [markdown]
# ## "Model Gerekli mi?"
#
# İki seçeneğimiz var: en seyrek geleni başa yazan sıklık kuralı ve dört sütunlu lojistik regresyon.
# Ölçütü sonuçlara bakmadan, verilecek karara göre seçiyoruz. AUC bütün sıralamayı puanlar, oysa
# kupon yalnızca listenin ilk beşte birine gidecek. Öyleyse ölçütümüz, gelmeyenlerin ne kadarının bu
# beşte bire girdiğidir. Kendi ölçütünüzü, etiketleri ve olasılıkları alan bir fonksiyon olarak
# yazabilirsiniz. Aşağıda `sira`, satır numaralarını büyük olasılıktan küçüğe dizer. Eşitlikte
# üstteki satır önde kalır, bu yüzden tablonuz etikete göre sıralı olmamalıdır.


# %%
def ulasilan(etiketler, olasiliklar):
    sira = sorted(range(len(etiketler)), key=lambda i: -olasiliklar[i])
    kuponlular = sira[: len(sira) // 5]
    return sum(etiketler[i] for i in kuponlular) / sum(etiketler)


# %% [markdown]
# Kuralı yine, yalnızca sıklığı gören bir modelle ölçüyoruz. Yalın olan o olduğu için karar öncesi
# çizgi de odur.

# %%
from uretme_core import capraz_dogrula, kullan, lojistik, olcekle

KURAL = [kullan("siklik"), olcekle(), lojistik()]
MODEL = [kullan("siklik", "gecen_gun", "harcama", "son_sepet"), olcekle(), lojistik()]


def dene(tablo, adaylar):
    return capraz_dogrula(tablo, adaylar, taban=KURAL, olcut=ulasilan, kat=5, tekrarlar=[1, 2])


# %% [markdown]
# ### Önce yanlış yol
#
# Eğitim tablosunu kendi kodumuzla kurmak yerine başka bir birimden istediğimizi düşünün. 1 Ekim'in
# tablosunu istedik, ama rapor 8 Ekim'de, o günün değerleriyle alındı. Sütunların adı doğru,
# değerleri de akla yatkın.

# %%
ekimdekiler = set(egitim.sutun("hane"))
rapor = [s for s in sabah(kayit, date(2017, 10, 8)) if s["hane"] in ekimdekiler]
gec_tablo = etiketle(rapor, kayit, EKIM)
raporla = dene(gec_tablo, {"dört sütunlu model": MODEL})

# %% jupyter={"source_hidden": true} tags=["hide-input"]
ORTAK = ["hane", "siklik", "gecen_gun", "harcama", "gelmedi"]
assert all(egitim.sutun(ad) == ekim.sutun(ad) for ad in ORTAK)
assert gec_tablo.sutun("hane") == egitim.sutun("hane")
uzaktakiler = [(s, g) for s, g in zip(egitim, gec_tablo) if 20 <= s["gecen_gun"] <= 30]
ornekler = [cift for cift in uzaktakiler if cift[1]["gecen_gun"] <= 7][:2]
ornekler += [cift for cift in uzaktakiler if cift[0]["gelmedi"]][:1]
goster(
    Tablo(
        ["hane", "1 Ekim'de gecen_gun", "raporda gecen_gun (SIZINTILI)", "gelmedi"],
        [[s["hane"], s["gecen_gun"], g["gecen_gun"], s["gelmedi"]] for s, g in ornekler],
        baslik="Üç dört haftadır uğramamış üç hane",
        notlar=[
            "Raporla ölçünce (SIZINTILI) model, gelmeyenlerin şu kadarına ulaşıyor: "
            f"{Tablo.yaz(fmean(raporla['dört sütunlu model'].sonra), '.0%')}."
        ],
    )
)
assert not any(g["gelmedi"] for g in gec_tablo if g["gecen_gun"] <= 7)

# %% [markdown]
# Bu ölçüme bakarak arkadaşımıza %69 sözü verirdik. Oysa tablodaki ilk iki hanenin `gecen_gun`
# değeri raporda küçülmüş, çünkü o hafta alışveriş yapmışlar. O hafta, etiketin baktığı 28 günün
# içindedir. Ölçüm geçersizdir. Çapraz doğrulama bunu yakalayamaz, çünkü bütün katlar aynı rapordan
# gelir.
#
# ### Aynı kodla
#
# Ölçümü, arkadaşımızın da çalıştıracağı kodla kurduğumuz tabloda yineleyelim.

# %%
secim = dene(egitim, {"dört sütunlu model": MODEL})
goster(secim)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
modelin = secim["dört sütunlu model"]
kuralla, modelle = (Tablo.yaz(fmean(p), ".1%") for p in (modelin.once, modelin.sonra))
print(f"Ulaşılan gelmeyenler: kuralla {kuralla}, modelle {modelle}.")

# %% [markdown]
# Tablodaki puan, bizim ölçütümüzdür. Kural gelmeyenlerin %60,5'ine, model %61,4'üne ulaşıyor ve
# karar belirsiz. [Karar kuralı](1_2_rastlanti.ipynb#karar-kuralı) yalın olanı tutmamızı söyler:
# modeli değil, sıklık kuralını teslim ediyoruz. Bu ölçüm ancak her yüz gelmeyen için beş altı
# hanelik bir farkı güvenle görebilirdi. Model bundan az kazandırıyor olabilir, bunu da nota
# yazacağız.
#
# AUC ile ölçseydik model kıl payı kazanacaktı (*Daha Derine*). Ama ölçütü sonucu gördükten sonra
# değiştirirsek hep istediğimiz yanıtı buluruz.
#
# ## "Bu Sütunlar Nereden Geliyor?"
#
# Arkadaşımız bir sütun bozulduğunda nereye bakacağını bilmek istiyor. Yanıtımız **öznitelik
# kaydıdır** (*feature registry*): her özniteliğin kaynağını, ne zaman bilindiğini ve ölçülmüş
# katkısını gösteren bir tablo. Denenip alınmayanlar da kayda girer, yoksa bizden sonra gelen onları
# yeniden dener. Her adayı sıklığın yanına ekliyoruz. Sıklığın kendi katkısı için de kuralı, hiçbir
# sütuna bakmayan listeyle karşılaştırıyoruz.

# %%
from uretme_core import cogunluk

adaylar = {"sütunsuz": [cogunluk()]}
for ad in ["gecen_gun", "harcama", "son_sepet", "indirim_orani", "formu_var"]:
    adaylar[ad] = [kullan("siklik", ad), olcekle(), lojistik()]
olcumler = dene(egitim, adaylar)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from dataclasses import replace

KAYNAKLAR = {
    "siklik": ("kasa, 84 gün", "o sabah"),
    "gecen_gun": ("kasa, son sepet", "o sabah"),
    "harcama": ("kasa, 84 gün", "o sabah"),
    "son_sepet": ("kasa, son sepet", "o sabah"),
    "indirim_orani": ("kasa, 84 gün", "o sabah"),
    "formu_var": ("üyelik formu", "bilinmiyor"),
}
sutunsuz = olcumler["sütunsuz"]  # Çıkarmanın kaybı, sütunun katkısıdır.
katkilar = {"siklik": replace(sutunsuz, once=sutunsuz.sonra, sonra=sutunsuz.once), **olcumler}
goster(
    Tablo(
        ["öznitelik", "kaynak", "bilindiği an", "katkı", "%95 aralık", "karar"],
        [
            [ad, *KAYNAKLAR.get(ad, (None, None)), katki.ortalama, katki.aralik, katki.karar]
            for ad, katki in katkilar.items()
            if ad != "sütunsuz"
        ],
        bicim={"katkı": "+.3f", "%95 aralık": "+.3f"},
        baslik="Öznitelik kaydı, 1 Ekim 2017: ulaşılan gelmeyenlerin oranına katkı",
    )
)

# %% [markdown]
# Sıklık, rastgele bir listeye göre çok kazandırıyor. Öbür satırlar, o sütunun tek başına ne
# yaptığını değil, sıklığa ne eklediğini gösteriyor. Hepsi belirsiz olduğu için yalnızca sıklığı
# tutuyoruz. `formu_var` sütununu ise kazandırsa da almazdık. Formlarda tarih yok. Bu 801 hane yıl
# bittikten sonra, sürekli gelenler arasından seçildiyse sütun geleceği taşıyor demektir. Ne zaman
# bilindiğini yazamadığınız bir sütunu teslim etmeyin.
#
# [Gruplar](5_4_gruplar.ipynb) dersinde kapanmış ayların oranı, sıklığın AUC'sini biraz artırmıştı.
# O ölçüm başka bir ölçütle yapıldı ve kasımı da kullandı. Bu yüzden oranı bu teslime katmıyor,
# notumuza sıradaki aday olarak yazıyoruz.
#
# ## "Yeni Satırları Nasıl Puanlayacağım?"
#
# 1 Kasım sabahı arkadaşımız aynı `sabah` fonksiyonunu çağırır ve satırları sıralar. Birçok hanenin
# sıklığı eşittir. Eşitlikte küçük numarayı öne alıyoruz, yoksa kuponu kimin alacağını dosyanın
# sırası belirlerdi. Model teslim etseydik sıralamayı `egit(egitim, MODEL).tahmin(yeniler)`
# olasılıklarıyla yapacaktık.


# %%
def kupon_listesi(satirlar):
    sirali = sorted(satirlar, key=lambda s: (s["siklik"], s["hane"]))
    return [s["hane"] for s in sirali[: len(sirali) // 5]]


yeniler = sabah(kayit, KASIM)  # Bu satırlarda etiket yok.
liste = kupon_listesi(yeniler)
kasim = etiketle(yeniler, kayit, KASIM)  # Bunu ancak 28 gün sonra yapabiliriz.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from math import sqrt
from random import Random

from uretme_core import egit

for sira in (kayit[::-1], Random(0).sample(kayit, len(kayit))):
    siradan = sabah(sira, KASIM)
    assert siradan == yeniler and kupon_listesi(siradan[::-1]) == liste
print(f"{len(yeniler)} haneye {len(liste)} kupon. Kayıt ters ya da karışık gelince de liste aynı.")


def oran_araligi(sayi, toplam):
    """Wilson aralığı; Daha Derine bölümünde anlatılıyor."""
    orta = (sayi + 1.92) / (toplam + 3.84)
    hata_payi = 1.96 * sqrt(sayi * (toplam - sayi) / toplam + 0.96) / (toplam + 3.84)
    return max(0.0, orta - hata_payi), min(1.0, orta + hata_payi)


def oran_yaz(sayi, toplam):
    aralik = Tablo.yaz(oran_araligi(sayi, toplam), ".0%")
    return f"{sayi} / {toplam}, {Tablo.yaz(sayi / toplam, '.0%')} {aralik}"


gelmeyenler = {s["hane"] for s in kasim if s["gelmedi"]}
bulunan = len(gelmeyenler.intersection(liste))
gec_oran = ulasilan(kasim.etiketler, egit(gec_tablo, MODEL).tahmin(yeniler))
gec_bulunan = round(gec_oran * len(gelmeyenler))
print("Kasımda ulaşılan gelmeyenler ve %95 aralık")
print(f"  sıklık kuralı: {oran_yaz(bulunan, len(gelmeyenler))}")
print(f"  geç raporla eğitilen model: {oran_yaz(gec_bulunan, len(gelmeyenler))}")

# %% [markdown]
# Bu derste kasımı bir kez, bütün seçimler bittikten sonra açtık. Kural 417 gelmeyenin 256'sına,
# yani %61'ine ulaştı. Ekimde ölçtüğümüz %60,5, bu puanın aralığının içinde. Geç raporla eğitilen
# model de hemen hemen aynı yere vardı, ama onun için %69 sözü vermiştik.
#
# ## "Model Kimde Yanılıyor?"
#
# Teslim ettiğimiz bir kural olsa da soru aynıdır. İki hata var: gelmeyecek bir haneyi kaçırmak ve
# zaten gelecek bir haneye boşuna kupon göndermek. Şekil, kasımın hanelerini gruplara ayırıp iki
# hatayı da sayıyor. Yeni bir seçim yapmıyor, aynı sınamanın dökümünü çıkarıyoruz. Son 84 günde en
# az üç sepeti olan hanelere düzenli, öbürlerine seyrek diyoruz.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
YASLILAR = ["55-64", "65+"]
SIRA = ["herkes", "seyrek", "düzenli", "formsuz", "formlu", "55 altı", "55 ve üstü"]
gruplar = {grup: (set(), set()) for grup in SIRA}  # Gelenler ve gelmeyenler
for s in yeniler:
    adlar = ["herkes", "düzenli" if s["siklik"] >= 3 else "seyrek"]
    if form := formlar.get(s["hane"]):
        adlar += ["formlu", "55 ve üstü" if form["yas"] in YASLILAR else "55 altı"]
    else:
        adlar.append("formsuz")
    for grup in adlar:
        gruplar[grup][s["hane"] in gelmeyenler].add(s["hane"])

sirali = [hane for _, hane in sorted((s["siklik"], s["hane"]) for s in yeniler)]
noktalar, dokum, uclar = [], {}, {grup: [] for grup in SIRA}
for yuzde in (10, 20, 30, 40, 50):
    kuponlu = set(sirali[: len(sirali) * yuzde // 100])
    for hata in ("kaçan", "boşa kupon"):
        dokum[yuzde, hata] = sayilar = {
            grup: (len(yok - kuponlu), len(yok))
            if hata == "kaçan"
            else (len(var & kuponlu), len(var))
            for grup, (var, yok) in gruplar.items()
        }
        seyrek, sik = (Tablo.yaz(sayilar[g][0] / sayilar[g][1], ".0%") for g in SIRA[1:3])
        yazi = f"100 haneye {yuzde} kupon; {hata}: seyreklerde {seyrek}, düzenlilerde {sik}."
        for grup, (sayi, toplam) in sayilar.items():
            ortak = {"grup": grup, "kupon": yuzde, "hata": hata, "yazı": yazi}
            noktalar.append(ortak | {"hata oranı": sayi / toplam, "sayı": f"{sayi}/{toplam}"})
            uclar[grup] += [ortak | {"hata oranı": uc} for uc in oran_araligi(sayi, toplam)]

cizim = sekil.nokta(noktalar, "hata oranı", "grup", boy=80)
for satirlar in uclar.values():
    cizim += sekil.cizgi(satirlar, "hata oranı", "grup", noktali=False)
(cizim + sekil.yazi(noktalar, "hata oranı", "grup", "sayı")).eksen("x", uclar=(-0.08, 1.08)).sun(
    alt="Yedi grupta hata oranı, sayıları ve aralığıyla. Düzenli hanelerde "
    "gelmeyenlerin çoğu kaçıyor. Formlu hanelerde sayılar çok küçük, aralıklar çok geniş.",
    oynat={"hata": "kaçan", "kupon": 20},
    yazi="yazı",
    yukseklik=290,
)
for grup in ("düzenli", "55 ve üstü"):
    sayi, toplam = dokum[20, "kaçan"][grup]
    print(f"Kaçan, {grup}: {oran_yaz(sayi, toplam)}")

# %% [markdown]
# Genel puan, hatanın nerede toplandığını gizliyordu. Kural yalnızca sıklığa baktığı için kuponlar
# düzenli hanelere pek kalmıyor: onlarda gelmeyenlerin %88'i kaçıyor. Arkadaşımızın derdi düzenli
# müşteriyi kaybetmemekse bu liste ona yetmez. Seyrek gelenlerin ise hepsine, gelecek olsalar da
# kupon gidiyor. Sürgüyle kuponları çoğaltın: kaçanlar azalırken boşa giden kuponlar artıyor.
#
# Yaş gruplarında bir fark göremiyoruz. Ama 55 ve üstünde yalnızca beş gelmeyen var ve beş haneyle
# iki grubun eşit olduğu gösterilemez.
#
# ## "Yaşı Kullanmıyor, Değil mi?"
#
# Yaş, cinsiyet ya da engellilik gibi, insanlara ayrımcılık yapılmasına gerekçe olmaması gereken bir
# niteliğe **korunan özellik** (*protected attribute*) denir. Kural da model de yaşı görmüyor. Ama
# gördükleri sütunlardan yaş tahmin edilebiliyorsa o bilgi hâlâ tablodadır. Başka bir bilginin
# yerini tutan böyle bir sütuna **vekil sütun** (*proxy variable*) denir.
#
# Bunu ölçmek için etiketi değiştiririz: formlu hanelerde, aynı sütunlarla yaşın 55 ve üstü olup
# olmadığını tahmin ederiz.

# %%
from uretme_core import auc

yaslar = []
for satir in egitim.suz(lambda s: s["formu_var"]):
    yaslar.append(dict(satir) | {"yasli": int(formlar[satir["hane"]]["yas"] in ["55-64", "65+"])})
yas_tablosu = Veri(yaslar, sutunlar=[], etiket="yasli")
ikisi = {"sıklık": KURAL, "dört sütun": MODEL}
vekil = capraz_dogrula(yas_tablosu, ikisi, taban=[cogunluk()], olcut=auc, kat=5, tekrarlar=[1, 2])

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from math import erfc, exp, log

DORT_SUTUN = ["siklik", "gecen_gun", "harcama", "son_sepet"]


def p_degeri(tablo, sutun=None):
    """Dört sütun ya da tek bir sütun için olabilirlik oranı testi; Daha Derine'de anlatılıyor."""
    y, tarif = tablo.etiketler, [kullan(*([sutun] if sutun else DORT_SUTUN)), olcekle(), lojistik()]
    sutunlu, sutunsuz = (
        sum(log(p if etiket else 1 - p) for etiket, p in zip(y, olasiliklar))
        for olasiliklar in (egit(tablo, tarif).tahmin(tablo), [fmean(y)] * len(y))
    )
    fark = sutunlu - sutunsuz
    # Bir ve dört serbestlik dereceli ki-kare dağılımlarının kuyrukları
    return erfc(sqrt(fark)) if sutun else exp(-fark) * (1 + fark)


for ad, k in vekil.items():
    print(f"{ad}: AUC {Tablo.yaz(fmean(k.sonra), '.2f')}, {k}")
yas_p = p_degeri(yas_tablosu)
print("Yaşla bu kadar ilişkinin yalnızca rastlantıyla görülme olasılığı")
print(f"  dört sütun birlikte: {Tablo.yaz(yas_p, '.1%')}")
for ad in DORT_SUTUN:
    print(f"  yalnız {ad}: {Tablo.yaz(p_degeri(yas_tablosu, ad), '.1%')}")

# %% [markdown]
# İki karar da belirsiz, ama burada durursak arkadaşımızı yanıltırız. Bu kez bir sütun seçmiyor, bir
# risk arıyoruz. Belirsiz, "ilişki yok" demek değildir ve aralıklar çok geniş. Bütün formlu haneleri
# birden kullanan daha duyarlı bir test (*Daha Derine*) dört sütunda zayıf bir ilişki buluyor:
# yalnızca rastlantıyla bu kadarı ancak %1,5 olasılıkla görülürdü. Sütunlara tek tek bakınca ilişki
# harcamada çıkıyor, sıklıkta çıkmıyor.
#
# Yanıtımız şudur: "Yaşı bilinen hanelerde dört sütun, yaşın zayıf bir vekili. Teslim ettiğimiz
# sıklıkta böyle bir ilişki göremedik. Modele geçersen yeniden bak." Bir vekilin bulunması
# ayrımcılığı kanıtlamaz. Kararların kimi nasıl etkilediğini, hataların gruplara göre dökümü
# gösterir.
#
# > Türkiye'de bir kişiyle ilişkilendirilebilen alışveriş kaydı da yaş da kişisel veridir. İşlenmesi
# > 6698 sayılı Kişisel Verilerin Korunması Kanunu'na (KVKK) tabidir. Adı silip yerine müşteri
# > numarası yazmak, numaradan kişiye ulaşılabildikçe veriyi anonim yapmaz. Kanunun 11. maddesine
# > göre kişi, verilerinin yalnızca otomatik sistemlerle analizinden aleyhine bir sonuç çıkmasına
# > itiraz edebilir. Buradaki ölçümler hukuki bir değerlendirme değildir. Hangi veriyi hangi amaçla
# > kullanabileceğinizi kurumunuzun hukukçusuna danışın.
#
# ## İş Başında
#
# Başkasının çalıştıracağı her işi, satırları kuran kodla, öznitelik kaydıyla, bir kez ölçülmüş
# puanıyla ve hataların dökümüyle birlikte teslim edin. Eğitimde ve kullanımda aynı fonksiyonu
# çağırın. Yalın bir kuralı geçtiğini gösteremediğiniz modeli teslim etmeyin.

# %%
import pandas as pd

from uretme_core import csv_yolu

yol = csv_yolu("sepetler")
df = pd.read_csv(yol, parse_dates=["tarih"])


def kuponla(df, gun):
    once = df[df["tarih"] < gun]
    once = once.assign(fark=(gun - once["tarih"]).dt.days)
    once = once.assign(yakin=once["tarih"] >= gun - pd.Timedelta(days=84))
    tablo = once.groupby("hane").agg(siklik=("yakin", "sum"), gecen_gun=("fark", "min"))
    tablo["kupon"] = tablo["siklik"].rank(method="first") <= len(tablo) // 5
    return tablo.reset_index()


# %% [markdown]
# `yakin`, penceredeki sepetlerde `True` olur ve toplamı sıklığı verir. `rank` her haneye sıklığına
# göre bir sıra numarası verir. `groupby` haneleri numaralarına göre dizdiği için `method="first"`
# eşitlikte küçük numarayı öne alır. `reset_index` hane numarasını yeniden sütun yapar.
#
# `to_csv` listeyi bir dosyaya yazıyor. `Path(yol).with_name`, o dosyayı sepetlerle aynı klasöre
# koyar. Döküm için formları ekliyoruz. `how="left"` formsuz haneleri de tutar. Bir hanenin iki
# formu olsaydı tabloya fark ettirmeden iki kez girerdi. `validate` o durumda hata verir.

# %%
from pathlib import Path

sonuc = kuponla(df, pd.Timestamp("2017-11-01"))
sonuc[sonuc["kupon"]].to_csv(Path(yol).with_name("kuponlar.csv"), index=False)
bilgiler = pd.read_csv(csv_yolu("hane_bilgileri"))
formlarla = sonuc.merge(bilgiler, on="hane", how="left", validate="one_to_one")
print(formlarla.fillna({"yas": "formsuz"}).groupby("yas")["kupon"].agg(["size", "sum"]))

# %% [markdown]
# `size` haneleri, `sum` kuponları sayıyor. Kuponların hemen hepsi formsuzlara gidiyor. Son olarak
# geçen günü [gradyan artırmada](5_1_bicim.ipynb), kendi ölçütümüzle deneyelim. scikit-learn'de bir
# ölçüt fonksiyonu üç şey alır: eğitilmiş model, ayrılmış satırlar ve etiketleri. `nlargest`,
# olasılığı en yüksek beşte biri seçiyor.

# %%
from sklearn.ensemble import HistGradientBoostingClassifier

from uretme_core.kopru import degerlendir


def oran(model, X, y):
    puanlar = pd.Series(model.predict_proba(X)[:, 1], index=y.index)
    return y[puanlar.nlargest(len(y) // 5).index].sum() / y.sum()


tablo = kuponla(df, pd.Timestamp("2017-10-01"))
gelenler = df[(df["tarih"] >= "2017-10-01") & (df["tarih"] < "2017-10-29")]["hane"]
tablo["gelmedi"] = (~tablo["hane"].isin(gelenler)).astype(int)
artirma = HistGradientBoostingClassifier(max_iter=40, max_depth=3)
ekler = {"+ geçen gün": lambda X: X[["gecen_gun"]]}
degerlendir(tablo, ekler, etiket="gelmedi", sutunlar=["siklik"], model=artirma, scoring=oran)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
assert sorted(pd.read_csv(yol.with_name("kuponlar.csv"))["hane"]) == sorted(liste)
assert all(
    tuple(tablo[ad]) == egitim.sutun(ad) for ad in ["hane", "siklik", "gecen_gun", "gelmedi"]
)
for sirasi in (df.iloc[::-1], df.sample(frac=1, random_state=0)):
    assert kuponla(sirasi, pd.Timestamp("2017-11-01")).equals(sonuc)

# %% [markdown]
# Karar burada da belirsiz. Güçlü model de geçen günü eklemek için bir neden vermiyor.
#
# ## Özet
#
# Arkadaşımıza kodla ve öznitelik kaydıyla birlikte şu notu bırakıyoruz:
#
# - Kupon, hanelerin son 84 günde en az sepeti olan beşte birine gider. Dört sütunlu modelin bu
#   kuraldan daha çok gelmeyene ulaştığını gösteremedik. Küçük bir kazancı kaçırmış olabiliriz. Yeni
#   aylar biriktikçe yeniden ölç ve [Gruplar](5_4_gruplar.ipynb) dersindeki kapanmış ayları da dene.
# - Kural, kasımda gelmeyenlerin %61'ine ulaştı. Rastgele bir liste beşte birine ulaşırdı. Kural
#   başka bir ayda sınanmadı.
# - Satırları hep `sabah` ile kur. Bir hafta geç alınan raporla ölçünce puan olduğundan yüksek
#   çıktı.
# - Liste, düzenli hanelerde gelmeyenlerin çoğunu kaçırıyor.
# - Dört sütun yaşın zayıf bir vekili. Sıklıkta böyle bir ilişki göremedik. İkisini de yalnızca
#   formlu hanelerde ölçebildik.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Özetteki kararlar, yukarıdaki ölçümlerle uyuşuyor mu?
KARARLAR = {
    "Modelin kuraldan daha çok gelmeyene ulaştığı gösterilemez": modelin.karar == "belirsiz",
    "Geç raporun verdirdiği söz kasımda tutulamaz": (
        fmean(raporla["dört sütunlu model"].sonra) > oran_araligi(gec_bulunan, len(gelmeyenler))[1]
    ),
    "Liste, düzenli hanelerde gelmeyenlerin çoğunu kaçırır": (
        oran_araligi(*dokum[20, "kaçan"]["düzenli"])[0] > 0.5
    ),
    "Dört sütun yaşın zayıf bir vekilidir": yas_p < 0.05 and vekil["dört sütun"].ortalama < 0.1,
}
assert all(KARARLAR.values())

# %% [markdown]
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri yükler; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core.alistirmalar.ders_5_8 import denetle_1, denetle_2, denetle_3, denetle_4, denetle_5

# %% [markdown]
# ### Alıştırma 1: İki tablo aynı mı?
#
# Geç raporu yakalayacak denetimi yazın. `eski`, size verilen eğitim tablosu; `yeni`, aynı gün için
# kendi kodunuzla kurduğunuz tablodur. İkisi de sözlüklerden oluşan birer listedir; sıraları aynı
# olmayabilir. `eski` tablodaki hanelerden, `yeni` tabloda bulunmayanların ya da `sutun` değerleri
# arasındaki fark binde biri aşanların numaralarını küçükten büyüğe sıralı bir liste olarak verin.


# %% tags=["alistirma"]
def uyusmayanlar(eski, yeni, sutun):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_1(uyusmayanlar)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Önce `yeni` tablodan, hane numarasını değere eşleyen bir sözlük kurun. Değer büyümüş de olabilir,
# küçülmüş de.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def uyusmayanlar(eski, yeni, sutun):
#     degerler = {satir["hane"]: satir[sutun] for satir in yeni}
#     bulunanlar = []
#     for satir in eski:
#         hane = satir["hane"]
#         if hane not in degerler or abs(satir[sutun] - degerler[hane]) > 0.001:
#             bulunanlar.append(hane)
#     return sorted(bulunanlar)
#
#
# denetle_1(uyusmayanlar)
# ```
#
# Bu denetim model de etiket de istemez. Onu dersteki `rapor` ile `sabah(kayit, EKIM)` üzerinde de
# deneyin. Liste boş değilse, nedenini bulmadan model eğitmeyin.
#
# </details>
#
# ### Alıştırma 2: Kaçan oranı
#
# Kuponları bir modelin olasılıklarına göre gönderdiğinizi düşünün. `ciftler`, bir gruptaki her hane
# için bir `(etiket, olasılık)` çifti tutuyor; gelmeyenlerin etiketi 1'dir. Kupon, olasılığı `esik`
# değerini aşan hanelere gidiyor. Gelmeyenlerin ne kadarının kupon alamadığını 0 ile 1 arasında bir
# sayı olarak verin. Grupta hiç gelmeyen yoksa `None` verin.


# %% tags=["alistirma"]
def kacan_orani(ciftler, esik):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_2(kacan_orani)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Etiketi 0 olan haneler ne paya ne paydaya girer.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def kacan_orani(ciftler, esik):
#     gelmeyenler = [olasilik for etiket, olasilik in ciftler if etiket == 1]
#     if not gelmeyenler:
#         return None
#     return sum(olasilik <= esik for olasilik in gelmeyenler) / len(gelmeyenler)
#
#
# denetle_2(kacan_orani)
# ```
#
# Bütün hanelere bölseydik, gelmeyeni az olan bir grupta hata hep küçük görünürdü. Dersteki formlu
# haneler böyledir: gelmeyenleri çok azdır, ama liste onların hemen hepsini kaçırır.
#
# </details>
#
# ### Alıştırma 3: Nota ne yazılır?
#
# Yöneticiniz, teslim notuna yaşla ilgili tek bir cümle istiyor. Dersin ölçümleri hangisini
# destekler?
#
# - (a) Yaş sütunu modelde olmadığı için kararlar yaşla ilişkili olamaz.
# - (b) Çapraz doğrulamanın aralığı sıfırı içerdiği için dört sütun yaş hakkında bilgi taşımıyor.
# - (c) Yaşı bilinen hanelerde, dört sütun yaşın zayıf bir vekili, öbür hanelerde ise bunu
#   ölçemedik.
# - (d) Marketin bütün müşterilerinde, dört sütun yaşın olsa olsa zayıf bir vekilidir.

# %% tags=["alistirma"]
yanit = None  # "a", "b", "c" ya da "d"
denetle_3(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Ölçüm hangi hanelerde yapıldı? Çapraz doğrulamadan sonra yaptığımız test ne buldu?
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# yanit = "c"
# denetle_3(yanit)
# ```
#
# Cümle hem ilişkinin gücünü hem de ölçümün kimleri kapsadığını söylüyor. Formsuz hanelerin yaşını
# bilmiyoruz; dersin ilk şekli de onların formlulara benzemediğini gösteriyor.
#
# </details>
#
# ### Alıştırma 4: Düzenli müşteri için bir öznitelik
#
# Listemiz, son 84 günde en az üç sepeti olan hanelerde gelmeyenlerin çoğunu kaçırdı. Düzenli bir
# müşterinin uzaklaşacağı nereden anlaşılır? Yanıtınızı bir sayıya çeviren `ozniteligim`
# fonksiyonunu yazın ve dört sütunlu lojistik regresyonu geçmeye çalışın; bizim denediklerimiz
# geçemedi. Denetim, AUC'yi ekimin yalnızca bu hanelerinde ölçer; kasıma dokunmaz.
#
# Fonksiyonunuz bir hanenin önceki sepetlerini eskiden yeniye dizilmiş olarak ve
# kesim gününü alır. Her sepette `tarih`, `tutar`, `kalem` ve `indirim` alanları vardır. Bir sayı ya
# da adlardan sayılara bir sözlük verin. Sonuç ne çıkarsa çıksın, özniteliğinizin kayıttaki satırını
# da yazın: kaynağı, bilindiği an, katkısı ve aralığı.


# %% tags=["alistirma"]
def ozniteligim(onceki, gun):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_4(ozniteligim)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Hane daha önce de uzun bir ara vermiş mi? Gelişleri son haftalarda seyrelmiş mi?
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def ozniteligim(onceki, gun):
#     gunler = sorted(sepet["tarih"] for sepet in onceki)
#     aralar = []
#     for i in range(1, len(gunler)):
#         aralar.append((gunler[i] - gunler[i - 1]).days)
#     return max(aralar)
#
#
# denetle_4(ozniteligim)
# ```
#
# Bu çözüm geçerlidir, ama modeli geçtiğini gösteremedik. Öznitelik, hanenin iki sepet arasında
# verdiği en uzun aradır. Kaynağı, yıl başından beri kasadan geçen sepetlerdir; o sabah bilinir;
# katkısı belirsizdir. Beş fikir denedik ve hiçbiri kazanmadı; beşi de belirsiz çıktı. Öbürleri son
# 28 günün sepetlerinin penceredekilere oranı, ilk sepetten beri geçen gün, sıklığın logaritması ve
# hanenin kaç ayrı haftada geldiğiydi. Beşi de öznitelik kaydına "denendi, katkısı gösterilemedi"
# diye girer.
#
# </details>
#
# ### Alıştırma 5: Gelire göre döküm
#
# `df` tablosunda her hanenin birkaç satırı ve `gelmedi` etiketi var. `bilgiler` tablosunda bazı
# hanelerin `gelir` dilimi yazıyor. Bir form yanlışlıkla iki kez kaydedilmiş olabilir. O zaman iki
# satır birbirinin aynısıdır. Her gelir diliminde gelmeyen satırların oranını, dizini dilimler olan
# bir Series olarak verin. Formu olmayan haneler de `"formsuz"` adlı bir dilim olsun.

# %% tags=["alistirma"]
import pandas as pd

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("haneler"))
bilgiler = pd.read_csv(csv_yolu("hane_bilgileri"))


def gelire_gore(df, bilgiler):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_5(gelire_gore)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `drop_duplicates()` yinelenen satırları atar. Solda bir hanenin birçok, sağda tek bir satırı
# olacağı için `validate="many_to_one"` yazın. `groupby`, dilimi boş olan satırları saymaz.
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
# df = pd.read_csv(csv_yolu("haneler"))
# bilgiler = pd.read_csv(csv_yolu("hane_bilgileri"))
#
#
# def gelire_gore(df, bilgiler):
#     tekil = bilgiler.drop_duplicates()
#     tablo = df.merge(tekil, on="hane", how="left", validate="many_to_one")
#     return tablo.fillna({"gelir": "formsuz"}).groupby("gelir")["gelmedi"].mean()
#
#
# denetle_5(gelire_gore)
# ```
#
# Bir hanenin birbirinden farklı iki formu olsaydı `drop_duplicates` ikisini de bırakır, `validate`
# de bizi durdururdu. Hangi formun doğru olduğuna kod değil, siz karar vermelisiniz.
#
# </details>
#
# ### Bitirme Projesi
#
# Bitirme projesinin adımları ve puan çizelgesi, son ders olan
# [Proje](6_5_proje.ipynb#bitirme-projesi) dersindedir. Bu derste hazırladığımız öznitelik kaydını
# ve hata dökümünü orada da kullanacaksınız.
#
# ## Daha Derine
#
# ### Başka bir ölçütle
#
# Aynı tahminleri AUC ile de puanlayalım.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
goster(secim.olcutle(auc))

# %% [markdown]
# Bu ölçütte karar kazanç, ama aralığın alt ucu sıfıra değmek üzere. Geçmiş dersinde, aynı günün
# satırlarının bir bölümüyle hemen hemen aynı katkıyı bulmuştuk ve karar belirsiz çıkmıştı.
# Arkadaşımızın işi bütün haneleri sıralamak olsaydı baştan AUC'yi seçer, bu ölçüme göre de modeli
# teslim ederdik. Onun işi ise listenin başıyla ilgili. Ölçütün ölçmeden önce yazılması bu yüzden
# önemlidir.
#
# ### Veri geç gelirse
#
# Eğitim tablosu doğru olsa da kullanım gününün kaydı eksik kalabilir. Kasa kayıtları merkeze bir
# hafta gecikmeyle ulaşıyor olsun. 1 Kasım sabahı son yedi gün henüz yok. Aynı kodu eksik kayıtta
# çalıştıralım.

# %%
ulasanlar = [sepet for sepet in kayit if sepet["tarih"] < date(2017, 10, 25)]
eksikle = sabah(ulasanlar, KASIM)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
gunler = {"1 Ekim": egitim, "1 Kasım, kayıt tam": yeniler, "1 Kasım, son hafta eksik": eksikle}
izlenenler = []
for ad, gunun_satirlari in gunler.items():
    gecenler = [s["gecen_gun"] for s in gunun_satirlari]
    izlenenler.append([ad, len(gecenler), min(gecenler), round(median(gecenler))])
goster(
    Tablo(
        ["satırlar", "hane", "en küçük gecen_gun", "ortanca gecen_gun"],
        izlenenler,
        baslik="Etiketi beklemeden izlenebilenler",
        notlar=[
            f"Eksik kayıtla listeden düşen hane: {len(set(liste) - set(kupon_listesi(eksikle)))}."
        ],
    )
)

# %% [markdown]
# Kod hata vermedi, ama liste değişti. Bozukluğu görmek için etiketleri beklemek gerekmiyor. En
# küçük `gecen_gun` 8 olmuş, yani bir haftadır markete kimse gelmemiş görünüyor. Her çalıştırmada
# sütunların en küçük, ortanca ve en büyük değerlerini eğitimdekilerle karşılaştırın. Gecikme
# kalıcıysa eğitim tablosunu da son yedi günü görmeden kurun.
#
# ### Kupon işe yarıyor mu?
#
# Listemiz kimin gelmeyeceğini tahmin ediyor. Kuponun kimi geri getireceğini ise söylemiyor. Üstelik
# kasımın etiketleri, bizim kuponlarımız gönderilmeden oluştu. Kuponlar gitmeye başlayınca, doğru
# bulunmuş bir hane kupon sayesinde gelebilir ve dökümde "boşa kupon" görünür. Bu yüzden hanelerin
# rastgele seçilmiş bir bölümüne, listeye girseler de, kupon göndermeyin. Listeyi onlarda sınayın.
# Kuponun etkisini de onları öbür hanelerle karşılaştırarak ölçün.
#
# ### Küçük bir grubun aralığı
#
# Beş gelmeyenin beşi de kaçtıysa oran %100'dür. Ama gerçek oran daha düşükken de beşte beş
# görülebilir. Oranların yanına yazdığımız Wilson aralığı, gördüğümüz sayıyı şaşırtıcı kılmayan
# bütün oranları içerir. Beşte beş için alt ucu %57 çıkıyor. Küçük bir grupta oranı tek başına
# vermeyin, sayıları da yazın.
#
# ### Başka yaş sınırları
#
# Çapraz doğrulama, sütunlardan yaşın ne kadar iyi tahmin edildiğini ölçer. Yalnızca bir ilişkinin
# var olup olmadığını soruyorsak olabilirlik oranı testi (*likelihood-ratio test*) daha duyarlıdır.
# Model bütün satırlarla eğitilir ve gerçek etiketlere, sütunsuz bir modelden ne kadar yüksek
# olasılık verdiğine bakılır. Dört rastgele sütun da uyumu biraz artırırdı. Test, gördüğümüz kadar
# büyük bir artışın yalnızca rastlantıyla çıkma olasılığını, yani p değerini verir.
#
# Yaşı 55'ten ayırmak bir seçimdi. İki sınır daha denedik.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
for ad, dilimler in {"35 altı": ["19-24", "25-34"], "65 ve üstü": ["65+"]}.items():
    dilimli = [s | {"yasli": int(formlar[s["hane"]]["yas"] in dilimler)} for s in yaslar]
    print(f"{ad}: p = {Tablo.yaz(p_degeri(Veri(dilimli, sutunlar=[], etiket='yasli')), '.3f')}")
print(f"55 ve üstü: p = {Tablo.yaz(yas_p, '.3f')}")

# %% [markdown]
# Alışılmış sınır yirmide birdir. 35 yaşın altında bir ilişki görünmüyor, 65 ve üstünde sonuç
# sınırda. Üç sınır denediğimiz için en küçük p değerini üçle çarpmak yerinde olur. O zaman da
# yirmide birin hemen altında kalıyor. İlişki de kanıtı da zayıftır, ama "yaşla ilgisi yok" demeye
# engeldir.
#
# ## Sonraki Adım
#
# Beşinci kısım burada bitiyor. Öğrendiklerinizi [kısa sınavla](../book/sinav_5.md) yoklayın.
# Altıncı kısımda iş yerindeki gibi, pandas ve scikit-learn ile çalışacağız.
# [Keşif](6_1_kesif.ipynb) dersi, ilk kez açtığınız bir dosyada ne olduğunu ve nelerin bozuk
# olduğunu bulmakla başlıyor.
#
# <!-- slaytlar
# # Soru
# - Geçmiş dersinde, bir markete
# + Şimdi bu işi bir
# - Arkadaşımız her ayın başında
# + Bütçesi, her beş haneden
# - Bizim sorumuz şu
#
# # Üyelik formu olanlar öbürlerine benzemiyor
# çıktı: `iki_grup = {`
#
# # İlk teslim: sepetlerden satır kuran kod
# kod: `def sabah(`
# - Arkadaşımızın elinde hazır bir
# - Eğitimde ve kullanımda aynı
#
# # Model gerekli mi? Önce ölçütü seçelim
# - İki seçeneğimiz var
# - AUC bütün sıralamayı puanlar
# + Öyleyse ölçütümüz, gelmeyenlerin
# kod: `def ulasilan(`
#
# # Yanlış yol: bir hafta geç alınan rapor
# - 1 Ekim'in tablosunu istedik
# çıktı: `Üç dört haftadır uğramamış`
# - O hafta, etiketin baktığı
# + Ölçüm geçersizdir
#
# # Doğru tabloda modelin üstünlüğü belirsiz
# çıktı: `goster(secim)`
# - Kural gelmeyenlerin
# - Karar kuralı yalın olanı
#
# # Öznitelik kaydı: alınmayanlar da yazılır
# çıktı: `KAYNAKLAR = {`
# - Her adayı sıklığın yanına
# + Hepsi belirsiz olduğu için
#
# # Kasımda bir kez sınadık
# çıktı: `def oran_araligi(`
# - Kural 417 gelmeyenin
# + Ekimde ölçtüğümüz
# - Geç raporla eğitilen model
#
# # Liste kimde yanılıyor?
# - İki hata var
# - Son 84 günde en az üç sepeti olan hanelere
# - Genel puan, hatanın nerede
#
# # Düzenli hanelerde gelmeyenlerin çoğu kaçıyor
# çıktı: `oynat={"hata":`
#
# # Yaşı kullanmıyor, değil mi?
# - Kural da model de
# + Ama gördükleri sütunlardan yaş
# + Başka bir bilginin yerini
# - Dört sütun yaşın zayıf
# + Sıklıkta böyle bir ilişki
# + İkisini de yalnızca formlu
#
# # Kural: puan tek başına teslim edilmez
# - Başkasının çalıştıracağı her işi
# - Ne zaman bilindiğini yazamadığınız
# - Yalın bir kuralı geçtiğini
#
# # Sınıfa soru
# soru: Bir çağrı merkezi, listenin yalnızca ilk yüz müşterisini arayabiliyor. Baştan seçtiğiniz
# soru: ölçüt de bu yüz kişiye bakıyor ve modelin el kuralına katkısı belirsiz. Sonra AUC'ye
# soru: baktınız: kazanç. Hangisini teslim edersiniz?
# yanıt: El kuralını. Ölçüt, verilecek karara göre ve sonucu görmeden seçilir. Modelin küçük bir
# yanıt: kazancını kaçırmış olabileceğimizi de nota yazarız.
# -->

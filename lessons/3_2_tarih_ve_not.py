# %% [markdown]
# # Tarih ve Not
#
# [Öznitelik Üretme](3_1_oznitelik_uretme.ipynb) dersinde sayılardan yeni sayılar türettik. Oysa bir
# su idaresinin kayıtlarında sayı olmayan alanlar da bulunur: sözleşmenin başladığı gün, saha
# ekibinin kapıda yazdığı iki üç sözcük. Model bunları olduğu gibi okuyamaz.
#
# Sorumuz şu: **Bir tarihten ve bir nottan hangi sayılar çıkar, bunların hangisi işe yarar?**
#
# Dersin sonunda bir tarihi ve Türkçe bir metni sütunlara çevirebilecek, tahmin anında henüz var
# olmayan bir bilginin modele sızdığını fark edebileceksiniz.
#
# Tabloya üç ham alan katıyoruz. `baslangic` sözleşmenin başladığı gündür. `notlar`, saha ekibinin
# yazdıklarını (tarih, metin) çiftleri olarak tutar. `denetim_tarihi` ise abonenin denetlendiği,
# yani etiketin belli olduğu gündür. Modelin işi kimin denetleneceğini seçmektir. Tahmini o günün
# sabahında yapıyoruz.

# %%
from uretme_core import aboneler, auc, bol, capraz_dogrula, goster, lojistik

bolme = bol(aboneler(ekler=["baslangic", "notlar", "denetim_tarihi"]))

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import Tablo

ornekler = bolme.egitim[:5]
goster(
    Tablo(
        ["abone", "başlangıç", "denetim", "notların metni"],
        [
            [s["no"], s["baslangic"], s["denetim_tarihi"], " / ".join(m for _, m in s["notlar"])]
            for s in ornekler
        ],
        baslik="İlk beş eğitim satırının ham alanları",
    )
)

# %% [markdown]
# ## Tarihten Sayılara
#
# Bir tarihe iki soru sorabilirsiniz: üstünden ne kadar zaman geçti, takvimin neresine düşüyor?
# Python'da iki tarihin farkı bir süredir ve `.days` onu gün olarak verir. Ayı `month`, haftanın
# gününü `weekday` söyler. İlk abonede deneyelim.

# %%
ilk = bolme.egitim[0]
sure = ilk["denetim_tarihi"] - ilk["baslangic"]
print(sure.days, ilk["baslangic"].month, ilk["baslangic"].weekday())

# %% [markdown]
# Sözleşme denetim gününde 2184 günlük, yani altı yaşında. Yılın sekizinci ayında ve bir pazartesi
# günü başlamış (`weekday` günleri 0'dan 6'ya kadar sayar). Yaşı tahminin yapıldığı güne göre
# ölçtük. Bugüne göre ölçseydik aynı satır her gün başka bir değer alırdı.
#
# Ay numarasının bir kusuru var: aralık ayı ile ocak ayı komşudur, ama 12 ile 1 birbirine en uzak
# iki değerdir. **Döngüsel kodlama** (*cyclical encoding*) ayları bir saatin kadranına dizer ve her
# ayı iki sayıyla gösterir: merkezin ne kadar sağında (sinüs), ne kadar yukarısında (kosinüs)? Mart
# saat üçte, yani (1; 0) noktasındadır. Aralık tepede, (0; 1) noktasında durur ve ocak hemen yanına
# düşer. Haftanın günleri de yedi dilimli bir kadrana dizilir.
#
# Aşağıda `2 * pi` tam bir turun açısıdır. `oznitelikler`, fonksiyonun verdiği sözlüğün her anahtarı
# için bir sütun ekler. Yaşı yıla çevirmek için gün sayısını bir yılın ortalama uzunluğuna
# bölüyoruz.

# %%
from math import cos, pi, sin

from uretme_core import oznitelik, oznitelikler


def kadran(deger, dilim):
    aci = 2 * pi * deger / dilim
    return {"sin": sin(aci), "cos": cos(aci)}


yas = oznitelik("yas", lambda s: (s["denetim_tarihi"] - s["baslangic"]).days / 365.25)
ay = oznitelikler("ay", lambda s: kadran(s["baslangic"].month, 12))
gun = oznitelikler("gun", lambda s: kadran(s["baslangic"].weekday(), 7))

# %% [markdown]
# Üç adayı lojistik regresyonla ölçeceğiz, çünkü katsayıları modelin hangi sütuna dayandığını
# gösterir. Aboneleri denetim sırasına koymak istediğimiz için ölçütümüz AUC.
#
# `rastgele=True`, modeli eğitimdekilerle aynı yıllarda sözleşme yapmış abonelerde kullanacağımızı
# bildirir. Yazmasaydık kütüphane, yaşın kazancını daha yeni abonelerde de görmek isterdi. O durum
# [Zaman Kayması](3_4_zaman_kaymasi.ipynb) dersinin konusu.

# %%
adaylar = {"yaş": [yas], "ay": [ay], "haftanın günü": [gun]}
tarihler = capraz_dogrula(bolme, adaylar, model=lojistik(), olcut=auc, rastgele=True)
goster(tarihler)

# %% [markdown]
# Sözleşmenin yaşı AUC'yi 0,8010'dan 0,8403'e çıkarıyor.
# [Karar kuralı](1_2_rastlanti.ipynb#karar-kuralı) gereği onu tutuyoruz. Bundan sonraki adayları
# yaşın üstünde ölçeceğiz.
#
# Ay ile gün belirsiz kaldığı için onları almıyoruz. Tablonun altındaki nota göre bu ölçüm, binde
# altılık bir katkıyı bile görebilirdi. Bu kurgusal tabloda aya ve güne zaten hiçbir etki konmadı.
# Kadranın işe yaradığı bir tabloyu *Daha Derine* bölümünde bulacaksınız.
#
# ## Nottan Sayılara
#
# Bir notu sayıya çevirmenin en yalın yolu, içinde hangi sözcüklerin geçtiğine bakmaktır. Bunun için
# önce iki yazılışın ne zaman aynı sözcük sayılacağına karar vermeliyiz. Türkçede iki engel çıkar.
#
# İlki büyük harflerdir. `lower()` metnin dilini bilmez: "TIKALI" sözcüğünü "tikali" yapar, İ
# harfini de bir i ile ayrı bir noktaya böler. Hata iletisi de vermez. Bu iki harfi önceden kendimiz
# çevireceğiz.
#
# İkincisi eklerdir. "Mühür", "mührü" ve "mühürde" bilgisayar için üç ayrı sözcüktür. Ekleri atıp
# ortak bir gövdeye inmeye **gövdeleme** (*stemming*) denir. En kaba yolu, her sözcüğün ilk birkaç
# harfini almaktır. Notlarımızda az sayıda sözcük geçtiği için üç harfle yetineceğiz. Aşağıdaki
# `re.findall` çağrısı, noktalamayı atıp sözcükleri bir liste olarak verir.

# %%
import re


def govdeler(metin):
    kucuk = metin.replace("I", "ı").replace("İ", "i").lower()
    return [sozcuk[:3] for sozcuk in re.findall(r"\w+", kucuk)]


print("SAYACIN MÜHRÜ KIRIK.".lower(), govdeler("SAYACIN MÜHRÜ KIRIK."))

# %% [markdown]
# **Sözcük torbası** (*bag of words*) her gövdeye bir sütun ayırır: gövde abonenin notlarında
# geçiyorsa 1, geçmiyorsa 0. Sözcüklerin sırası kaybolduğu için adı torbadır. Sütun açılan
# gövdelerin listesine **dağarcık** (*vocabulary*) denir. En az 20 abonede geçen gövdeleri alıyoruz,
# çünkü daha seyrek bir gövdenin katsayısı bir avuç satıra dayanırdı.
#
# `gecenler`, bir abonenin gövdelerini bir `set` içinde toplar. `set` aynı değeri iki kez tutmaz.
# `Counter` ise sayım tutan bir sözlüktür: `update`, verilen her gövdenin sayısını bir artırır.

# %%
from collections import Counter


def gecenler(satir):
    bulunanlar = set()
    for _tarih, metin in satir["notlar"]:
        bulunanlar.update(govdeler(metin))
    return bulunanlar


def dagarcigi_ogren(egitim, en_az=20):
    sayilar = Counter()  # Her gövde kaç abonede geçiyor?
    for satir in egitim:
        sayilar.update(gecenler(satir))
    return sorted(govde for govde in sayilar if sayilar[govde] >= en_az)


# %% [markdown]
# Dağarcık başka satırlara bakılarak kurulduğu için torba, öğrenen bir adımdır. `ogren=` ile
# verdiğimiz fonksiyon yalnızca eğitim satırlarını görür. Bulduğu dağarcık, her satırla birlikte
# `torbala` fonksiyonuna geçer.


# %%
def torbala(satir, dagarcik):
    bulunanlar = gecenler(satir)
    return {govde: int(govde in bulunanlar) for govde in dagarcik}


torba = oznitelikler("not", torbala, ogren=dagarcigi_ogren)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
kucuk_dagarcik = dagarcigi_ogren(ornekler, en_az=2)
yeni_abone = {"no": "yeni", "notlar": [(None, "SAYACIN MÜHRÜ KIRIK.")]}
goster(
    Tablo(
        ["abone", *kucuk_dagarcik],
        [[s["no"], *torbala(s, kucuk_dagarcik).values()] for s in [*ornekler, yeni_abone]],
        baslik="Küçük bir torba: ilk beş satırın en az ikisinde geçen gövdeler",
    )
)

# %% [markdown]
# Bu küçük torbayı dersin ilk tablosuna bakarak elle doğrulayabilirsiniz. Son satırdaki yeni
# abonenin notu "Sayacın mührü kırık". Üç gövdesinden yalnızca `müh` dağarcıkta var. Öbür ikisi için
# sütun açılmıyor.
#
# ## Fazla İyi Bir Sonuç
#
# Şimdi torbayı ölçelim. `taban=[yas]`, yaşı gören modeli karar öncesi çizgi yapar. Adayın da yaşı
# görmesi için onu adayın listesine ayrıca yazıyoruz.

# %%
adaylar = {"bütün notlar": [yas, torba]}
hepsi = capraz_dogrula(bolme, adaylar, taban=[yas], model=lojistik(), olcut=auc, rastgele=True)
goster(hepsi)

# %% [markdown]
# AUC 0,9750'ye çıktı. Böyle bir sıçramaya sevinmeden önce modelin neye dayandığına bakın. Puan
# kusursuza yaklaştığı için kütüphane de uyarıyor ve `not_tut` sütununu gösteriyor. Bu, tutanaktan
# söz eden notların sütunudur.
#
# Peki tutanak ne zaman tutulur? Şimdiye kadar notların yalnızca metnini okuduk. Şekil, kapıdaki
# köpekten, tıkalı sayaçtan, mühürden ve tutanaktan söz eden notların tarihlerini gösteriyor. Her
# nokta bir nottur ve model yalnızca kesikli çizginin solundaki notları görüyor. Sınırı ileri alın
# ve denetim günü geçilince doğrulama kümesindeki AUC'nin nasıl değiştiğini izleyin.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from datetime import timedelta
from statistics import fmean

from uretme_core import donustur, hazirla, olc, sekil


def sinirli_auc(sinir):
    def gorulenler(s):
        return [(t, m) for t, m in s["notlar"] if t < s["denetim_tarihi"] + timedelta(sinir)]

    hazir = hazirla(bolme, [yas, donustur("notlar", gorulenler), torba])
    return olc(hazir, kume="dogrulama", model=lojistik(), olcut=auc).ayrilmis


noktalar, oranlar = [], {}
for govde, tur in {"köp": "köpek", "tık": "tıkalı", "müh": "mühür", "tut": "tutanak"}.items():
    gunler = [
        (t - s["denetim_tarihi"]).days
        for s in bolme.egitim
        for t, m in s["notlar"]
        if govde in govdeler(m)
    ]
    assert min(gunler) > 0 if govde == "tut" else max(gunler) < 0
    noktalar += [{"notun yazıldığı gün (denetim: 0)": g, "tür": tur} for g in gunler]
    oranlar[tur] = fmean(s["supheli"] for s in bolme.egitim if govde in gecenler(s))

cizgiler = [
    {
        "x": sinir,
        "sınır günü": sinir,
        "yazı": (f"Sınır: denetimden {abs(sinir)} gün " if sinir else "Sınır: denetim ")
        + ("önce" if sinir < 0 else "sonra" if sinir else "sabahı")
        + f". Doğrulama kümesinde AUC {Tablo.yaz(sinirli_auc(sinir), '.4f')}.",
    }
    for sinir in range(-28, 22, 7)
]
serit = sekil.nokta(noktalar, "notun yazıldığı gün (denetim: 0)", "tür", boy=24)
(serit + sekil.dikey(cizgiler, "sınır")).sun(
    alt="Dört tür notun yazıldığı günler. Köpek, tıkalı ve mühür notları denetimden önceki altı "
    "aya yayılıyor. Tutanak notlarının hepsi denetimden sonraki üç haftada yazılmış.",
    oynat={"sınır günü": 0},
    yazi="yazı",
)
print("Eğitimde şüpheli oranı:", Tablo.yaz(fmean(bolme.egitim.etiketler), ".0%"))
for tur, oran in oranlar.items():
    print(f"  {tur} notu olanlarda:", Tablo.yaz(oran, ".0%"))

# %% [markdown]
# Tutanak notu olanların %95'i şüpheli, ama bu notların hepsi denetimden sonra yazılmış. Sonucu
# önceden haber vermiyor, olup bittikten sonra kaydediyorlar. Etiketin sonucu olan ve tahmin anında
# elde bulunmayan bir bilginin sütunlara girmesine **hedef sızıntısı** (*target leakage*) denir.
#
# Çapraz doğrulama buna "kazanç" dedi, çünkü tabloyu nasıl bölerseniz bölün tutanaklar iki yanda da
# bulunur. Uyarıya da bel bağlamayın: puanı daha az yükselten bir sızıntıda çıkmaz. Bir alanın ne
# zaman dolduğunu, tabloyu tutanlara sizin sormanız gerekir.
#
# Bu ölçüm geçersizdir. Onarmak için her satırı tahmin sabahındaki hâline döndürmeliyiz. `donustur`,
# `oznitelik` gibi yazılır, ama yeni bir sütun eklemek yerine var olan alanı değiştirir.

# %%
from uretme_core import donustur


def onceki_notlar(satir):
    denetim = satir["denetim_tarihi"]
    return [(tarih, metin) for tarih, metin in satir["notlar"] if tarih < denetim]


o_gun = donustur("notlar", onceki_notlar)

# %% [markdown]
# ### Sızıntıyı fark etmeseydik
#
# Bütün notlarla eğitilen model, kullanıma girince henüz tutanağı olmayan abonelerle karşılaşacaktı.
# Aşağıdaki hücre o günü canlandırıyor: çapraz doğrulamada yalnızca ayrılmış satırların notlarını
# süzüyor ve şüphelilerin kaçının yakalandığına, yani duyarlılığa bakıyor. Olasılığı yarıdan büyük
# olan aboneye şüpheli diyoruz.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from types import SimpleNamespace

from uretme_core import duyarlilik


class Sizintili:
    """Bütün notlarla eğitilen, ama tahmin ederken yalnızca önceki notları bulan model."""

    def egit(self, egitim):
        dagarcik = dagarcigi_ogren(egitim)
        model = lojistik().egit(torba.uygula(egitim, dagarcik))

        def olasiliklar(tablo):
            suzulmus = tablo.degistir("notlar", map(onceki_notlar, tablo))
            return model.olasiliklar(torba.uygula(suzulmus, dagarcik))

        return SimpleNamespace(olasiliklar=olasiliklar)


kullanim = capraz_dogrula(
    bolme,
    {"sızıntılı": [yas, Sizintili()]},
    taban=[yas, o_gun, torba],
    model=lojistik(),
    olcut=auc,
    rastgele=True,
)
zarar = kullanim.olcutle(duyarlilik)["sızıntılı"]
print("Yakalanan şüphelilerin oranı")
for durum, puanlar in {
    "sızıntılı model, kâğıt üstünde": hepsi.olcutle(duyarlilik)["bütün notlar"].sonra,
    "sızıntılı model, kullanımda": zarar.sonra,
    "süzülmüş notlarla eğitilen model": zarar.once,
}.items():
    print(f"  {durum}: {Tablo.yaz(fmean(puanlar), '.0%')}")
print("Kullanımda sızıntılı modelin öbüründen farkı")
print("  duyarlılıkta", zarar)
print("  AUC'de", kullanim["sızıntılı"])

# %% [markdown]
# Şüphelilerin %83'ünü bulacağını sandığımız model, kullanımda %15'ini buluyor. Tutanakları hiç
# görmemiş model ise %53'ünü buluyor. Demek ki zarar iyimser bir rapordan ibaret değil. Model,
# tutanağı olmayanın büyük olasılıkla olağan bir abone olduğunu öğrendi, kullanımda ise kimsenin
# tutanağı yok. Bu yüzden pek az abonenin olasılığı yarıyı aşıyor. Yalnızca sıralamaya bakan AUC'de
# iki modelin farkı küçük ve belirsiz.
#
# ## Hangi Not Ne Veriyor?
#
# Bundan sonra notları hep `o_gun` adımından geçireceğiz. Bir gövdenin katsayısı ne kadar büyükse,
# notlarda geçmesi aboneyi o kadar şüpheli gösterir. Modeli eğitim kümesinde eğitip torbanın en
# büyük katsayılı sütununu bulalım. `key=katsayilar.get`, `max` fonksiyonuna adları değil,
# katsayılarını karşılaştırmasını söyler.

# %%
from uretme_core import hazirla

hazir = hazirla(bolme, [yas, o_gun, torba])
katsayilar = lojistik().egit(hazir.egitim).katsayilar
not_sutunlari = [ad for ad in katsayilar if ad.startswith("not_")]
print(max(not_sutunlari, key=katsayilar.get))

# %% [markdown]
# Model en çok, sayacın mühründen söz eden notlara dayanıyor. Belki bütün torba yerine bu tek sütun
# yeter. Onu, şekildeki tıkalı sayaç notunu ve süzülmüş torbayı ölçelim.

# %%
muhur = oznitelik("muhur", lambda s: int("müh" in gecenler(s)))
tikali = oznitelik("tikali", lambda s: int("tık" in gecenler(s)))

adaylar = {
    "torba": [yas, o_gun, torba],
    "mühür": [yas, o_gun, muhur],
    "tıkalı": [yas, o_gun, tikali],
}
notlar = capraz_dogrula(bolme, adaylar, taban=[yas], model=lojistik(), olcut=auc, rastgele=True)
goster(notlar)

# %% [markdown]
# Torba, sızıntı olmadan da kazandırıyor. Tek mühür sütunu da öyle: AUC'yi 0,8403'ten 0,9022'ye
# çıkarıyor. Bu sütunu eğitim satırlarına bakarak seçtiğimiz için katkısını biraz iyimser ölçmüş
# olabiliriz.
#
# Tıkalı sayaç notu ise belirsiz, onu almıyoruz. Oysa şüpheli oranı bütün eğitim kümesinde %22, bu
# notu olanlarda %39 idi. Yalnızca buna baksaydık notu yararlı sanırdık. Tabloda bu not çoğunlukla
# sıfır okuması olanlara yazılıyor ve model onları `sifir_okuma` sütunundan zaten tanıyor. Yeni bir
# sütunun etiketle ilişkili olması yetmez. Öbür sütunlarda olmayan bir bilgi de taşımalıdır.
#
# Kazandıran iki adaydan birini seçmeliyiz. Yalın olanı, yani tek sütunu karar öncesi çizgi yapalım.

# %%
yalin = [yas, o_gun, muhur]
adaylar = {"mühür yerine torba": [yas, o_gun, torba]}
secim = capraz_dogrula(bolme, adaylar, taban=yalin, model=lojistik(), olcut=auc, rastgele=True)
goster(secim)

# %% [markdown]
# Torba, tek sütundan iyi değil. Az farkla kaybettiriyor bile. Yaşı ve mühür notunu tutuyoruz. Torba
# yine de boşa gitmedi: hangi sözcüğün önemli olduğunu bize o gösterdi.
#
# ## İş Başında
#
# Her alan için şunu sorun: tahminin yapılacağı anda bu değer elimde olacak mı? Kayıtları önce o ana
# göre süzün, süreleri de o ana göre ölçün. Sözcük aramak kısa notlarda iyi bir başlangıçtır, ama
# "mühür kırık" ile "mühür kırık değil" notlarını ayıramaz.
#
# CSV dosyasında tarihler metin olarak durur. `parse_dates`, adını verdiğiniz sütunları tarihe
# çevirir. Tarih ve süre sütunlarının parçalarına `.dt` ile ulaşılır: `.dt.days`, `.dt.month` gibi.

# %%
import pandas as pd

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("aboneler"), parse_dates=["baslangic", "denetim_tarihi"])
df["yas"] = (df["denetim_tarihi"] - df["baslangic"]).dt.days / 365.25

# %% [markdown]
# Dosyanızda tarihler 05.08.2019 biçimindeyse `date_format="%d.%m.%Y"` ekleyin. Yoksa pandas günü ay
# sanabilir.
#
# Notlar iş yerinde çoğu zaman ayrı bir dosyada, her satırda bir not olarak durur. `merge`, iki
# tablonun `no` değeri aynı olan satırlarını eşleştirir. Böylece her notun yanına abonesinin denetim
# tarihi gelir. `.str`, bir metin metodunu bütün sütuna uygular.

# %%
kayit = pd.read_csv(csv_yolu("notlar"), parse_dates=["tarih"])
kayit = kayit.merge(df[["no", "denetim_tarihi"]], on="no")
bilinen = kayit[kayit["tarih"] < kayit["denetim_tarihi"]]

kucuk = bilinen["metin"].str.replace("I", "ı").str.replace("İ", "i").str.lower()
muhurlu = bilinen[kucuk.str.contains("mühür|mühr", na=False)]
df["muhur"] = df["no"].isin(muhurlu["no"]).astype(int)
print(len(kayit), len(bilinen), df["muhur"].sum())

# %% jupyter={"source_hidden": true} tags=["hide-input"]
tarifteki = df.set_index("no")
for kume in hazirla(bolme, yalin).kumeler:
    for ad in ("yas", "muhur"):
        degerler = tarifteki.loc[list(kume.sutun("no")), ad].to_numpy()
        assert abs(degerler - kume.sutun(ad)).max() < 1e-9

# %% [markdown]
# `contains` içindeki `|` "ya da" demektir. `na=False`, metni boş olan notları eşleşmemiş sayar.
# `isin`, her abonenin numarasını mühür notlarının numaraları arasında arar. Dosyadaki 1254 notun
# 1024'ü denetimden önce yazılmış ve 199 abonenin mühür notu var. İki sütun da derste
# ürettiklerimizle aynı. Bütün bir torbayı scikit-learn ile [Metin](5_6_metin.ipynb) dersinde
# kuracağız.
#
# ## Özet
#
# - Bir tarihten süre ve takvim öznitelikleri çıkar. Bu tabloda sözleşmenin yaşı kazandırdı. Ayın ve
#   haftanın gününün kazandırdığı gösterilemedi.
# - Türkçe bir metinde önce büyük harfler ve ekler için bir karar verilir. Dağarcık yalnızca eğitim
#   satırlarından öğrenilir.
# - Hedef sızıntısını çapraz doğrulama göstermez. Her alanın ne zaman dolduğunu sorun. Denetimden
#   sonra yazılan notlarla eğitilen model, kullanımda aynı eşikle daha az şüpheli yakaladı.
# - Mühür notu yaşın üstüne kazandırdı. Tıkalı sayaç notunun kazandırdığı gösterilemedi. Bütün torba
#   da tek mühür sütununu geçemedi. Yaşı ve mühür notunu tuttuk.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Özetteki kararlar, yukarıdaki ölçümlerle uyuşuyor mu?
KARARLAR = {
    "Sözleşmenin yaşı kazandırır": tarihler["yaş"].karar == "kazanç",
    "Ayın ve haftanın gününün kazandırdığı gösterilemez": all(
        tarihler[aday].karar != "kazanç" for aday in ("ay", "haftanın günü")
    ),
    "Sızıntılı model kullanımda daha az şüpheli yakalar": zarar.karar == "kayıp",
    "Mühür notu yaşın üstüne kazandırır": notlar["mühür"].karar == "kazanç",
    "Tıkalı sayaç notunun kazandırdığı gösterilemez": notlar["tıkalı"].karar != "kazanç",
    "Torbanın tek mühür sütunundan iyi olduğu gösterilemez": (
        secim["mühür yerine torba"].karar != "kazanç"
    ),
}
assert all(KARARLAR.values())

# %% [markdown]
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri yükler; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core.alistirmalar.ders_3_2 import denetle_1, denetle_2, denetle_3, denetle_4, denetle_5

# %% [markdown]
# ### Alıştırma 1: Ters yönde
#
# Bir metni Türkçenin kurallarıyla büyük harfe çeviren `buyut` fonksiyonunu yazın. Önce
# `"zili".upper()` ile `"tıkalı".upper()` sonuçlarına bakın. Hangisi yanlış?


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
# Son nottan denetime kadar geçen gün sayısını veren `son_nottan_beri` fonksiyonunu yazın.
# Fonksiyonunuz süzülmemiş bir satır alacak, ama yalnızca tahmin sabahında bilinen notları
# kullanacak. Denetim günü yazılan not bunlardan sayılmaz. Bilinen bir notu olmayan abonede sonuç
# 365 olsun.


# %% tags=["alistirma"]
def son_nottan_beri(satir):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_2(son_nottan_beri)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Denetimden önceki her not için geçen günü bir listeye ekleyin. `min` fonksiyonunun `default`
# argümanı, liste boş kalınca işe yarar.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def son_nottan_beri(satir):
#     gunler = []
#     for tarih, _metin in satir["notlar"]:
#         if tarih < satir["denetim_tarihi"]:
#             gunler.append((satir["denetim_tarihi"] - tarih).days)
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
# Bir arkadaşınız, tarihlerle uğraşmak yerine `not_tut` sütununu silmeyi öneriyor. Eğitim kümesinden
# iki dağarcık öğrenin: birini bütün notlardan, öbürünü yalnızca denetimden öncekilerden. İlkinde
# olup ikincisinde olmayan gövdeleri bir liste olarak verin. Öneri sızıntıyı giderir mi?

# %% tags=["alistirma"]
sonradan_gelenler = None
denetle_3(sonradan_gelenler)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `dagarcigi_ogren` fonksiyonunu bir `bolme.egitim` ile, bir de `hazirla(bolme, [o_gun]).egitim` ile
# çağırın. Sonuçları `set` yapıp birbirinden çıkarın.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# Bu çözüm tek başına çalışsın diye dağarcığı baştan kuruyor; siz dersin fonksiyonlarını
# kullanabilirsiniz.
#
# ```python
# def dagarcik(yalniz_oncekiler):
#     sayilar = Counter()
#     for satir in bol(aboneler(ekler=["notlar", "denetim_tarihi"])).egitim:
#         bulunanlar = set()
#         for tarih, metin in satir["notlar"]:
#             if tarih < satir["denetim_tarihi"] or not yalniz_oncekiler:
#                 kucuk = metin.replace("I", "ı").replace("İ", "i").lower()
#                 bulunanlar.update(sozcuk[:3] for sozcuk in re.findall(r"\w+", kucuk))
#         sayilar.update(bulunanlar)
#     return {govde for govde in sayilar if sayilar[govde] >= 20}
#
#
# oncekilerden = dagarcik(yalniz_oncekiler=True)
# sonradan_gelenler = sorted(dagarcik(yalniz_oncekiler=False) - oncekilerden)
# print(sonradan_gelenler)
# assert {"tut", "imz", "kaç", "ile"} <= set(sonradan_gelenler) and "abo" in oncekilerden
# denetle_3(sonradan_gelenler)
# ```
#
# Gidermez. "İmzaladı", "kaçak" ve "iletildi" sözcükleri de aynı haberi taşıyor. Bu listenin
# tamamını silmek bile yetmez: `abo` gövdesi denetimden önceki notlarda da geçtiği için listede yok,
# ama "Tutanağı abone imzaladı" notu o sütunu da değiştiriyor. Sızıntının kaynağı sözcük değil,
# notun yazıldığı zamandır.
#
# </details>
#
# ### Alıştırma 4: Kendi özniteliğiniz
#
# Tarihlerden ya da notlardan, derste denemediğimiz bir sayı çıkarın. Fonksiyonunuz süzülmemiş bir
# satır alacak. Öz denetim önce geleceği okuyup okumadığınıza bakacak, sonra özniteliğinizi, yaşı ve
# mühür notunu zaten gören lojistik regresyonun üstünde ölçecek. Ölçmeden önce sonucu tahmin edin.


# %% tags=["alistirma"]
def ozniteligim(satir):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_4(ozniteligim)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Notların sayısı, uzunluğu, yazıldıkları mevsim ya da mühür notunun ne kadar yeni olduğu
# denenebilir. Hangisini seçerseniz seçin, işe notları süzerek başlayın.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def ozniteligim(satir):
#     sayi = 0
#     for tarih, _metin in satir["notlar"]:
#         if tarih < satir["denetim_tarihi"]:
#             sayi += 1
#     return sayi
#
#
# denetle_4(ozniteligim)
# ```
#
# Bu, olası yanıtlardan yalnızca biri: denetimden önce yazılmış notların sayısı. Kazanç çıkmazsa
# şaşırmayın, sütunu da almayın. Tabloda notlara yerleştirilen tek yeni bilgi mühürdür ve model onu
# zaten görüyor. `if` satırını kaldırırsanız öz denetim, sayıya tutanakların da girdiğini yakalar.
#
# </details>
#
# ### Alıştırma 5: pandas ile yakın tarihli notlar
#
# Eski bir tıkanıklık çoktan giderilmiş olabilir. Her abone için, denetimden önceki 90 günde
# yazılmış ve içinde "tık" geçen notları sayan `tikali_sayisi` fonksiyonunu yazın. Denetimden 90 gün
# önceki not sayılır, denetim günü yazılan sayılmaz. Notlar büyük harfle de yazılmış olabilir.
#
# Sonuç, `df` tablosuna sütun olarak eklenebilecek bir Series olsun. Böyle bir notu olmayan abonede
# değer 0'dır.

# %% tags=["alistirma"]
import pandas as pd

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("aboneler"), parse_dates=["denetim_tarihi"])
kayit = pd.read_csv(csv_yolu("notlar"), parse_dates=["tarih"])


def tikali_sayisi(df, kayit):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_5(tikali_sayisi)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `merge` ile notlara denetim tarihini getirin ve aradaki günü `.dt.days` ile bulun. İki koşulu
# `and` ile değil `&` ile birleştirin ve her birini paranteze alın: `(a > 0) & (b > 0)`. Kalan
# notların `no` sütununda `value_counts` her abonenin sayısını verir. Bu sayıları
# `df["no"].map(...)` ile abonelerin satırlarına taşıyın.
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
# df = pd.read_csv(csv_yolu("aboneler"), parse_dates=["denetim_tarihi"])
# kayit = pd.read_csv(csv_yolu("notlar"), parse_dates=["tarih"])
#
#
# def tikali_sayisi(df, kayit):
#     kayit = kayit.merge(df[["no", "denetim_tarihi"]], on="no")
#     gecen = (kayit["denetim_tarihi"] - kayit["tarih"]).dt.days
#     kucuk = kayit["metin"].str.replace("I", "ı").str.replace("İ", "i").str.lower()
#     sayilanlar = kayit[gecen.between(1, 90) & kucuk.str.contains("tık", na=False)]
#     return df["no"].map(sayilanlar["no"].value_counts()).fillna(0)
#
#
# df["tikali"] = tikali_sayisi(df, kayit)
# denetle_5(tikali_sayisi)
# ```
#
# Yalnızca `gecen <= 90` yazsaydınız denetimden sonraki notlar da sayılırdı, çünkü onlarda gün
# sayısı eksidir. `value_counts`, notu olmayan aboneyi hiç görmez. `map` o abonelere boşluk yazar.
# Burada boşluk "bilinmiyor" değil "hiç yok" demek olduğu için onu sıfırla dolduruyoruz.
#
# </details>
#
# ## Daha Derine
#
# ### Kadran nerede işe yarar?
#
# Döngüsel kodlamanın kazandırması için etiketin gerçekten mevsimle değişmesi gerekir. Hava
# sıcaklığı böyledir. Chicago'da 2001 ile 2016 arasında ölçülmüş [günlük
# sıcaklıkları](../book/veri.md#yolcular) yalnızca aya bakarak tahmin edelim. Modelimiz, sütunları
# katsayılarla çarpıp toplayan *doğrusal regresyon*. Karar öncesi çizgi ayı 1'den 12'ye bir sayı
# olarak, aday ise kadrandaki yeriyle görsün. Kapalı hücre, etiketi santigrat derece olan `hava`
# tablosunu kuruyor. `zaman="tarih"`, her ölçümde modeli eski günlerde eğitip sonraki günlerde
# puanlar.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import Veri
from uretme_core.gercek import yolcular

olcumler = [{"tarih": s["tarih"], "derece": (s["sicaklik"] - 32) / 1.8} for s in yolcular()]
hava = Veri(olcumler, sutunlar=[], etiket="derece", hedef="sayi")

# %%
from uretme_core import dogrusal

ay_sayisi = oznitelik("ay", lambda s: s["tarih"].month)
ay_kadrani = oznitelikler("ay", lambda s: kadran(s["tarih"].month, 12))
adaylar = {"kadran": [ay_kadrani]}
goster(capraz_dogrula(hava, adaylar, taban=[ay_sayisi], model=dogrusal(), zaman="tarih"))

# %% [markdown]
# Ortalama hata dokuz dereceden dört derecenin altına iniyor. Ayı tek sayı olarak gören doğrusal
# model, sıcaklığın ocaktan aralığa ya hep arttığını ya hep azaldığını varsaymak zorundadır. Sinüs
# ve kosinüsle yazın yükselip kışın alçalan bir dalga çizebilir. Bu tabloda kadranı tutardık. Her
# aya bir sütun açan one-hot kodlama da böyle bir dalgayı izleyebilir, ama iki yerine on iki
# sütunla.
#
# ### Kaç harf almalı?
#
# Gövdeyi üç harfte kesmek bir seçimdi. Eğitim notlarında geçen birkaç sözcüğü başka uzunluklarda da
# keselim.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
metinler = [m for s in bolme.egitim for _, m in s["notlar"]]
butun_metin = " ".join(metinler)
sozcukler = set(re.findall(r"\w+", butun_metin.replace("I", "ı").replace("İ", "i").lower()))
AILELER = ["mühür mührü mühürde", "tutanak tutanağı", "tıkalı tıkanmış", "tutanak tutuldu"]
assert set(" ".join(AILELER).split()) <= sozcukler
assert re.findall(r"\w+", "ZİLİ".lower()) == ["zi", "li"]
goster(
    Tablo(
        ["sözcükler", "ilk 7 harf", "ilk 5 harf", "ilk 3 harf"],
        [
            [", ".join(a), *(", ".join(sorted({s[:n] for s in a})) for n in (7, 5, 3))]
            for a in map(str.split, AILELER)
        ],
        baslik="Sözcükleri kesince geriye kalanlar",
        notlar=[
            f"Eğitimdeki {len(metinler)} notta ayrı sözcük sayısı: boşluklardan bölünce "
            f"{len(set(butun_metin.split()))}, küçültüp noktalamayı atınca {len(sozcukler)}, "
            f"üç harfe kesince {len(set(govdeler(butun_metin)))}."
        ],
    )
)

# %% [markdown]
# Türkçede ek, gövdeyi de değiştirebilir. "Tutanağı" sözcüğünde k yumuşamış; beş harf bunu atlatmaya
# yetiyor. "Mührü" sözcüğünde ise ünlü düşmüş ve "mühür" ile ortak yalnızca üç harf kalmış. Üç harfe
# inmenin bedeli, "tutanak" ile "tutuldu" sözcüklerinin artık ayırt edilememesidir. Gerçek
# metinlerde üç harf "mühür" ile "mühendis"i de birleştirir; orada daha uzun bir kesim ya da
# Türkçenin eklerini tanıyan bir çözümleyici gerekir.
#
# Küçültmeyi `lower()` metoduna bıraksaydık kesmeye sıra gelmeden sözcükler bozulurdu: İ harfinden
# artan nokta harf sayılmadığı için "ZİLİ" ortasından ikiye bölünür.
#
# ## Sonraki Adım
#
# Bu derste onlarca sütun ürettik ve ikisini tuttuk. Hangisine bakacağımızı en büyük katsayıdan
# bulduk. [Öznitelik Seçimi](3_3_oznitelik_secimi.ipynb) dersinde bu elemeyi bir yönteme
# bağlayacağız.
#
# <!-- slaytlar
# # Soru
# çıktı: `İlk beş eğitim satırının ham alanları`
# - Sorumuz şu
#
# # Tarihten üç aday: yaş, ay, haftanın günü
# kod: `def kadran(`
# kod: `yas = oznitelik(`
# kod: `ay = oznitelikler("ay", lambda s: kadran(s["baslangic"]`
# kod: `gun = oznitelikler(`
# - Döngüsel kodlama cyclical
#
# # Yaş kazandırıyor; ay ve gün belirsiz
# çıktı: `goster(tarihler)`
# - Sözleşmenin yaşı AUC'yi
# - Bundan sonraki adayları
#
# # Nottan gövdelere
# kod: `def govdeler(`
# - lower() metnin dilini
# - Mühür mührü ve mühürde
# + Ekleri atıp ortak
#
# # Gövdelerden sözcük torbasına
# - Sözcük torbası bag
# çıktı: `kucuk_dagarcik = `
#
# # Torbayla fazla iyi bir sonuç
# çıktı: `goster(hepsi)`
# - Böyle bir sıçramaya
#
# # Tutanak ne zaman tutulur?
# çıktı: `oynat={"sınır günü": 0}`
#
# # Tahmin denetim sabahı yapılır: notları süzün
# - Tutanak notu olanların
# - Etiketin sonucu olan
# kod: `def onceki_notlar(`
# kod: `o_gun = donustur(`
#
# # Sızıntıyı fark etmeseydik
# - Şüphelilerin %83'ünü bulacağını
# - Tutanakları hiç görmemiş
# - Model tutanağı olmayanın
# - Yalnızca sıralamaya bakan
#
# # Süzülmüş notlar, yaşın üstüne ne katıyor?
# çıktı: `goster(notlar)`
# - Mühür notu yaşın üstüne
# + Tıkalı sayaç notunun kazandırdığı
#
# # Torba, tek mühür sütununu geçemiyor
# çıktı: `goster(secim)`
# - Yaşı ve mühür notunu tutuyoruz
# - Torba yine de boşa
#
# # Kural
# - Her alan için şunu
# - Kayıtları önce o ana
# - Hedef sızıntısını çapraz doğrulama
# - Dağarcık yalnızca eğitim
#
# # Sınıfa soru
# soru: Acile gelen hastalardan hangisinin yatırılacağını kapıda tahmin edeceksiniz. Bir
# soru: arkadaşınız "Notların metni sızdırır, yalnızca dosyadaki not sayısını kullanalım"
# soru: diyor. Sızıntı önlenir mi?
# yanıt: Hayır. Yatan hastaya sonradan daha çok not yazılır; sayı da sonucu ele verir. Yalnızca
# yanıt: hasta kapıya gelmeden önce yazılmış notları sayın.
# -->

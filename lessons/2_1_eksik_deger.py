# %% [markdown]
# # Eksik Değerler
#
# Birinci kısımda tablonun her hücresi doluydu. Gerçek tablolar böyle gelmez: sayaç okunamaz, kayıt
# kaybolur, bir alan boş bırakılır. Tabloda olması gerekirken bulunmayan değere **eksik değer**
# (*missing value*), yerine bir sayı koymaya **eksik değer doldurma** (*imputation*) denir.
#
# Sorumuz şu: **Boşlukları neyle doldurmalıyız ve doldururken kendimizi nasıl kandırabiliriz?**
#
# Dersin sonunda eğitim satırlarından öğrenen bir adım yazabilecek, boşluğun kendisinden bir
# öznitelik (iş yerindeki adıyla özellik) üretebilecek ve bir sızıntıyı tanıyabileceksiniz.
#
# ## Boşluklu Bir Tablo
#
# Abone tablosunun `tuketim_eksik` alanı, `ort_tuketim` sütununun bilerek bozulmuş bir kopyasıdır:
# her değer dörtte bir olasılıkla silinmiş, yerine `None` konmuştur. Böyle ek alanları `ekler`
# argümanıyla isteriz. Sağlam sütunun üzerine bu kopyayı yazalım ve sayacın ham okumaları da
# elimizde yokmuş gibi davranalım. `donustur`, var olan bir sütunu değiştiren bir adım kurar.
# `hazirla` ise adımları eğitim, doğrulama ve sınama (test) kümelerine uygular.

# %%
from uretme_core import aboneler, bol, donustur, goster, hazirla

bolme = bol(aboneler(ekler=["tuketim_eksik", "tuketim_yanli_eksik"]))
rastgele_sil = donustur("ort_tuketim", lambda s: s["tuketim_eksik"])
bosluklu = hazirla(bolme, [rastgele_sil])

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import Tablo

bos_sayisi = bosluklu.egitim.sutun("ort_tuketim").count(None)
goster(
    Tablo(
        ["abone", "görünen tüketim", "gerçek tüketim"],
        [[s["no"], s["tuketim_eksik"], s["ort_tuketim"]] for s in bolme.egitim[:8]],
        bicim={"görünen tüketim": ".2f", "gerçek tüketim": ".2f"},
        baslik="İlk sekiz eğitim satırı (m³)",
        notlar=[f"{len(bosluklu.egitim)} eğitim satırının {bos_sayisi} tanesinde boşluk var."],
    )
)

# %% [markdown]
# Modellerimiz bu tabloyla eğitilemez, çünkü `None` ne bir eşikle karşılaştırılabilir ne de bir
# sayıyla çarpılabilir. Eğitim kümesi bu sekiz satırdan ibaret olsaydı şunları deneyebilirdik:
#
# - **Sütunu atmak.** En yalın yoldur, ama üç boşlukla birlikte bilinen beş değer de gider.
# - **Satırları atmak.** Üç abonenin sağlam sütunları ve etiketleri de gider. Üstelik yarın tüketimi
#   eksik bir abone geldiğinde onun için yine tahmin istenecektir.
# - **Sıfır yazmak.** Kolaydır, ama "bilmiyoruz" yerine "hiç su kullanmadı" demiş oluruz.
# - **Sıradan bir değer yazmak.** Bilinen beş değeri küçükten büyüğe dizin. Ortada kalana
#   **ortanca** (medyan, *median*) denir ve burada 14,15'tir. Değerler çift sayıda olsaydı ortadaki
#   ikisinin ortalamasını alırdık. En büyük değeri yüzle çarpsanız ortalama fırlar, ortanca ise
#   yerinde kalır.
#
# ## Öğrenen Bir Adım
#
# Sıfır yazmak için satırın kendisine bakmak yeter. Ortanca ise başka satırlardan hesaplanır. Bir
# model gibi veriden bir şey öğrenen böyle bir adımı iki fonksiyonla yazarız. `ogren` argümanına
# verdiğimiz fonksiyon bir kez çağrılır ve yalnızca eğitim kümesini görür. Bulduğu sonuç, her satır
# için çağrılan öbür fonksiyona ikinci argüman olarak gider. Kodda `sutun` metodu bir sütunun bütün
# değerlerini verir, `median` de ortancayı bulur.

# %%
from statistics import median


def ortancayi_ogren(egitim):
    bilinenler = [t for t in egitim.sutun("ort_tuketim") if t is not None]
    return median(bilinenler)


def bossa_yaz(satir, dolgu):
    if satir["ort_tuketim"] is None:
        return dolgu
    return satir["ort_tuketim"]


elle = donustur("ort_tuketim", bossa_yaz, ogren=ortancayi_ogren)
goster(hazirla(bosluklu, [elle]))

# %% [markdown]
# Adım, eğitim satırlarının ortancasını 19,595 buldu ve doğrulama ile sınama kümelerindeki
# boşluklara da aynı sayıyı yazdı. Yarın tek bir yeni abone geldiğinde elimizde olacak sayı da
# budur. Koşuldaki `is None` önemlidir: `if not` deseydik gerçekten sıfır olan tüketimleri de eksik
# sayardık.
#
# Bu adımın hazırı `doldur` adını taşır. Bundan sonra onu kullanacağız.

# %%
from uretme_core import doldur

ortancayla = doldur("ort_tuketim")
sifirla = doldur("ort_tuketim", deger=0)

# %% [markdown]
# Şekil, hangi tüketimde kaç eğitim satırı bulunduğunu gösteriyor. Doldurma yolunu değiştirin ve
# boşlukların nereye yığıldığına bakın. Şeklin üstünde, yazılan sayıların silinen değerlerden
# ortalama ne kadar uzak düştüğünü görüyorsunuz.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from collections import Counter
from statistics import fmean

from uretme_core import sekil

assert ortancayi_ogren(bosluklu.egitim[:8]) == 14.15  # elle bulduğumuz değer
for bizimki, hazir in zip(
    hazirla(bosluklu, [elle]).kumeler, hazirla(bosluklu, [ortancayla]).kumeler
):
    assert bizimki.sutun("ort_tuketim") == hazir.sutun("ort_tuketim")


def sayimlar(tuketimler, ad):
    kutular = Counter(2 * round(t / 2) for t in tuketimler)
    return [{"tüketim (m³)": t, "satır sayısı": kutular[t], "sütun": ad} for t in range(0, 46, 2)]


gercekler = bolme.egitim.sutun("ort_tuketim")
assert max(gercekler) < 45  # Şeklin dışında kalan satır yok.
noktalar = sayimlar(gercekler, "silinmeden önce")
for yol, adim in {"ortanca": ortancayla, "sıfır": sifirla}.items():
    gorunenler = hazirla(bosluklu, [adim]).egitim.sutun("ort_tuketim")
    yanilma = sum(abs(a - b) for a, b in zip(gorunenler, gercekler)) / bos_sayisi
    yazi = f"{yol.capitalize()}: ortalama yanılma {Tablo.yaz(yanilma, '.1f')} m³."
    for nokta in sayimlar(gorunenler, "modelin gördüğü"):
        noktalar.append({**nokta, "yol": yol, "yazı": yazi})

sekil.cizgi(noktalar, "tüketim (m³)", "satır sayısı", renk="sütun").sun(
    alt="Tüketimin, değerler silinmeden önceki ve doldurulduktan sonraki dağılımı. Ortanca "
    "yazılınca bütün boşluklar 20 m³ dolayında tek bir sivri tepede toplanıyor.",
    oynat={"yol": "ortanca"},
    yazi="yazı",
)

# %% [markdown]
# ## Hangi Yol Daha İyi?
#
# En yalın yol sütunu atmak olduğu için karar öncesi çizgimiz (iş yerinde *baseline*) o olsun.
# `cikar` bir sütunu modelden çıkarır, `taban` argümanı da karar öncesi çizginin adımlarını alır.
# Küçük farkları görebilmek için AUC ile ve [lojistik regresyonla](1_3_kapasite.ipynb) ölçüyoruz. Bu
# model her sütunu bir katsayıyla çarpar, sonuçları toplar ve toplamı bir olasılığa çevirir. Çapraz
# doğrulama, ortancayı her katta o katın eğitim satırlarından yeniden öğrenir.

# %%
from uretme_core import auc, capraz_dogrula, cikar, lojistik

YOLLAR = {"sıfır": [sifirla], "ortanca": [ortancayla]}
secim = capraz_dogrula(bosluklu, YOLLAR, taban=[cikar("ort_tuketim")], model=lojistik(), olcut=auc)
goster(secim)

# %% [markdown]
# Ortancayla doldurulan sütun kazandırıyor: AUC 0,7741'den 0,7905'e çıkıyor. Değerlerinin dörtte
# biri silinmiş bir sütun hâlâ işe yarıyor. Ama aralığın alt ucu sıfıra yakın, yani kazanç çok küçük
# de olabilir.
#
# Aynı sütunu sıfırla doldurunca bir katkı gösteremiyoruz. Oysa tablonun son notuna göre bu ölçüm,
# 0,0070 kadar küçük bir katkıyı bile görebilirdi. [Karar kuralı](1_2_rastlanti.ipynb#karar-kuralı)
# gereği sütunu tutuyor ve ortancayla dolduruyoruz.
#
# Sıfır yazmanın sakıncası ne? Tüketimi bilinen eğitim satırlarını dört dilime ayırıp şüpheli
# oranlarına bakalım. Şekildeki iki kare aynı aboneleri, tüketimi silinenleri gösteriyor. Yalnızca
# boşluklarına yazılan sayı farklı.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
YATAY, DIKEY = "modelin gördüğü tüketim (m³)", "şüpheli oranı (%)"
dolular = bosluklu.egitim.suz(lambda s: s["ort_tuketim"] is not None)
dilimler = []
for alt, ust in [(0, 15), (15, 20), (20, 25), (25, 999)]:
    dilim = dolular.suz(lambda s, alt=alt, ust=ust: alt <= s["ort_tuketim"] < ust)
    dilimler.append(
        {
            YATAY: fmean(dilim.sutun("ort_tuketim")),
            DIKEY: 100 * fmean(dilim.etiketler),
            "kim": "bilinen",
        }
    )

bos_orani = 100 * fmean(bosluklu.egitim.suz(lambda s: s["ort_tuketim"] is None).etiketler)
dolgular = [
    {YATAY: 0, DIKEY: bos_orani, "kim": "doldurulan", "ad": "sıfır"},
    {
        YATAY: ortancayi_ogren(bosluklu.egitim),
        DIKEY: bos_orani,
        "kim": "doldurulan",
        "ad": "ortanca",
    },
]
egri = sekil.cizgi(dilimler, YATAY, DIKEY, renk="kim") + sekil.nokta(
    dolgular, YATAY, DIKEY, renk="kim", boy=90
)
(egri + sekil.yazi(dolgular, YATAY, DIKEY, "ad")).eksen("x", uclar=(-3, 32)).eksen(
    "y", uclar=(0, 45)
).sun(
    alt="Şüpheli oranı tüketimle birlikte yükseliyor. Doldurulan aboneler, sıfır yazılınca bu "
    "eğrinin çok uzağına, ortanca yazılınca yakınına düşüyor."
)

# %% [markdown]
# Şüpheli oranı tüketimle birlikte yükseliyor. Tüketimi silinenler ise sıradan abonelerdir. Sıfır
# yazınca onları şüphelinin en seyrek olması gereken yere koyuyoruz. Model de tek bir katsayıyla hem
# onlara hem öbürlerine uymak zorunda kalıyor.
#
# ## Boşluk da Bir Bilgi Olabilir
#
# Şimdiye kadar hangi değerin silineceği kurayla belirlenmişti. Böyle değerlere **tümüyle rastgele
# eksik** (*missing completely at random*) denir. Oysa boşluğun çoğu zaman bir nedeni vardır.
# Örneğin sayacıyla oynayan abone, görevliye kapıyı açmıyor olabilir. `tuketim_yanli_eksik` alanında
# şüphelilerin değerleri bilerek daha sık silinmiştir. Şimdi tabloya bu boşlukları koyalım.

# %%
yanli_sil = donustur("ort_tuketim", lambda s: s["tuketim_yanli_eksik"])
yanli = hazirla(bolme, [yanli_sil])

# %% jupyter={"source_hidden": true} tags=["hide-input"]
dolu_orani = fmean(s["supheli"] for s in yanli.egitim if s["ort_tuketim"] is not None)
eksik_orani = fmean(s["supheli"] for s in yanli.egitim if s["ort_tuketim"] is None)
print("Tüketimi bilinen eğitim satırlarında şüpheli oranı:", Tablo.yaz(dolu_orani, ".0%"))
print("Tüketimi eksik olanlarda:", Tablo.yaz(eksik_orani, ".0%"))

# %% [markdown]
# Tüketimi bilinenlerin %16'sı, eksik olanların %40'ı şüpheli. Ortancayı yazınca bu ipucunu örteriz.
# Onu korumak için yeni bir sütun açar, değer eksikse 1, değilse 0 yazarız. Bu sütuna **eksiklik
# göstergesi** (*missing indicator*) denir. Adımların sırası önemlidir: gösterge doldurmadan önce
# hesaplanmalıdır, çünkü sonra hiçbir değer `None` olmaz. Kodda `int`, doğru olan koşulu 1'e, yanlış
# olanı 0'a çevirir.

# %%
from uretme_core import oznitelik

eksik_mi = oznitelik("eksik_mi", lambda s: int(s["ort_tuketim"] is None))
GOSTERGELI = {"gösterge": [eksik_mi, ortancayla]}
gostergeyle = capraz_dogrula(yanli, GOSTERGELI, taban=[ortancayla], model=lojistik(), olcut=auc)
goster(gostergeyle)

# %% [markdown]
# Tek satırlık bu öznitelik AUC'yi 0,0321 artırıyor ve karar "kazanç". Ama onu tutmadan önce
# boşlukların ne zaman oluştuğunu sormalıyız.
#
# ## Sızıntı
#
# Tahmini, abone denetlenmeden önce yapıyoruz. Elimizdeki tablo ise denetimlerden sonra derlendi ve
# onu iki ayrı öykü üretmiş olabilir:
#
# 1. Şüpheli abone, sayacı okumaya gelen görevliye kapıyı açmıyor. Boşluk denetimden önce oluşur ve
#    yeni abonelerde de aynı anlamı taşır.
# 2. Denetimde şüpheli bulunan abonenin okumaları iptal ediliyor. Boşluk denetimin sonucudur. Henüz
#    denetlenmemiş bir abonede bu ipucu bulunmaz.
#
# Birinci öyküde göstergeyi tutarız. İkincisinde ölçtüğümüz kazanç sahtedir. Tahmin anında
# bilinemeyecek ya da ayrılmış satırlardan gelen bir bilginin öğrenmeye karışmasına **sızıntı**
# (*data leakage*) denir. Sızan bilgi, ikinci öyküdeki gibi etiketten geliyorsa adı **hedef
# sızıntısıdır** (*target leakage*). "Hedef", etiketin öbür adıdır.
#
# Çapraz doğrulama bu iki öyküyü birbirinden ayıramaz, çünkü ayırdığı satırlar da denetimden
# geçmiştir. Hangisinin doğru olduğunu kaydı tutanlara sormanız gerekir.
#
# Sızıntı her zaman tabloyla birlikte gelmez. Tabloyu önce doldurup sonra bölersek onu kendimiz
# yaratırız. Boşlukları kurayla açılmış ilk tabloya dönelim ve iki yanlışı deneyelim:
#
# - Ortancayı bütün tablodan hesaplamak.
# - Şüphelilerin boşluklarına şüphelilerin ortancasını, öbürlerininkine öbürlerinin ortancasını
#   yazmak. Daha isabetli bir doldurma gibi görünür.
#
# İkincisi için her aboneye hangi sayının yazılacağını, numarasıyla bir sözlüğe not ediyoruz. `suz`
# metodu, koşula uyan satırları verir.


# %%
def etikete_gore_ogren(kume):
    supheli_ortancasi = ortancayi_ogren(kume.suz(lambda s: s["supheli"] == 1))
    olagan_ortancasi = ortancayi_ogren(kume.suz(lambda s: s["supheli"] == 0))
    dolgular = {}
    for satir in kume:
        dolgular[satir["no"]] = supheli_ortancasi if satir["supheli"] == 1 else olagan_ortancasi
    return dolgular


def kendi_dolgusunu_yaz(satir, dolgular):
    return bossa_yaz(satir, dolgular[satir["no"]])


etikete_gore = donustur("ort_tuketim", kendi_dolgusunu_yaz, ogren=etikete_gore_ogren)

# %% [markdown]
# `sizdir`, bir adımı bilerek yanlış çalıştırır: ona ayrılmış satırları da gösterir. İki yanlışı,
# yalnızca eğitim satırlarından öğrenilen ortancayla karşılaştıralım.

# %%
from uretme_core import sizdir

SIZANLAR = {"bütün tablodan": [sizdir(ortancayla)], "etikete göre": [sizdir(etikete_gore)]}
sizinti = capraz_dogrula(bosluklu, SIZANLAR, taban=[ortancayla], model=lojistik(), olcut=auc)
goster(sizinti)

# %% [markdown]
# Etikete göre doldurmak AUC'yi 0,0305 artırmış görünüyor ve aralığı sıfırdan uzak. Oysa boşluğa
# yazdığımız sayı, abonenin etiketini ele veriyor. Yeni bir abonenin etiketini bilmediğimiz için ona
# hangi ortancayı yazacağımızı da bilemeyiz. Böyle, kullanımda elde edilemeyecek kadar iyi çıkan bir
# puana **iyimser sonuç** denir. Bu sahte artış, göstergenin katkısıyla hemen hemen aynı büyüklükte.
# Demek ki sızıntıyı her zaman puana bakarak tanıyamazsınız.
#
# Ortancayı bütün tablodan hesaplamak ise puanı neredeyse hiç oynatmadı. Etikete bakmayan tek bir
# sayı, ayrılmış aboneler hakkında pek az şey taşır. Yine de yöntem yanlıştır ve daha çok şey
# öğrenen bir adımda aynı alışkanlık pahalıya gelir.
#
# İki karar da "geçersiz", yani ölçümün düzeltilmesi gerekiyor. Kütüphane bunu, `sizdir`
# kullandığımız için biliyor. Kendi işinizde böyle bir uyarı çıkmayacak. Bu yüzden her sütun ve her
# adım için iki soru sorun:
#
# > Bu bilgi, tahmini yapacağım anda elimde olacak mı?
# >
# > Bu adım, öğrendiğini yalnızca eğitim satırlarından mı öğrendi?
#
# ## İş Başında
#
# Önce değerin neden eksik olduğunu ve başka bir kayıtta bulunup bulunmadığını sorun. Bulunmuyorsa
# eğitim kümesinin ortancasıyla başlayın, sıfırı yalnızca boşluk "hiç yok" demekse yazın.
# Göstergeyi, boşluk tahmin anında da aynı nedenle oluşuyorsa deneyin.
#
# pandas, dosyadaki boş hücreyi `NaN` diye okur. `isna` her hücrenin boş olup olmadığını söyler,
# `sum` da boşları sütun sütun sayar.

# %%
import pandas as pd
from sklearn.model_selection import train_test_split

from uretme_core import csv_yolu

df = pd.read_csv(csv_yolu("aboneler"))
X = df[["tuketim_yanli_eksik", "oynaklik", "hane", "memnuniyet"]]
X_egitim, X_sinama, y_egitim, y_sinama = train_test_split(X, df["supheli"], random_state=0)
print(X_egitim.isna().sum().to_string())  # to_string, sonucu düz metin olarak verir.

# %% [markdown]
# `median`, boşlukları atlayarak her sütunun ortancasını bulur. `fillna` bu sayıları boşluklara
# yazar. Eski tabloyu değiştirmez, dolu bir kopyasını verir.

# %%
ortancalar = X_egitim.median()
dolu_egitim = X_egitim.fillna(ortancalar)
dolu_sinama = X_sinama.fillna(ortancalar)  # Sınama kümesine de eğitimin ortancaları yazılır.

# %% [markdown]
# Çapraz doğrulamada bunu her katta yeniden yapmak gerekir. scikit-learn'de doldurma adımı
# `SimpleImputer` adını taşır ve `add_indicator=True` ile göstergeyi de ekler. `make_pipeline`, onu
# modelle tek bir nesnede birleştirir. Buna **boru hattı** (*pipeline*) denir. Boru hattına
# doldurulmamış tabloyu verirsiniz, o da ortancayı her katın eğitim satırlarından öğrenir.

# %%
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline

doldurucu = SimpleImputer(strategy="median", add_indicator=True)
hat = make_pipeline(doldurucu, LogisticRegression(max_iter=1000))
puanlar = cross_val_score(hat, X_egitim, y_egitim, cv=10, scoring="roc_auc")
print("Ortalama AUC:", round(puanlar.mean(), 2))

# %% [markdown]
# `max_iter`, modelin katsayıları ararken yapabileceği deneme sayısını sınırlar. Bu tek puan,
# göstergenin işe yaradığını göstermez. Onu tutmadan önce, göstergesiz boru hattıyla aynı katlarda
# karşılaştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import Bolme

tablo = aboneler(ekler=["tuketim_yanli_eksik"])
ayni_bolme = Bolme(tablo.al(X_egitim.index.tolist()), tablo.al(X_sinama.index.tolist()))
derste = hazirla(ayni_bolme, [yanli_sil, eksik_mi, ortancayla]).dogrulama
tarifte = doldurucu.fit(X_egitim).transform(X_sinama)
assert abs(dolu_sinama["tuketim_yanli_eksik"].to_numpy() - derste.sutun("ort_tuketim")).max() < 1e-9
assert abs(tarifte[:, 0] - derste.sutun("ort_tuketim")).max() < 1e-9
assert tuple(tarifte[:, -1]) == derste.sutun("eksik_mi")

# %% [markdown]
# ## Özet
#
# - Öğrenen bir adım iki parçadır. Biri eğitim satırlarından öğrenir, öbürü öğrenileni her satıra
#   aynen uygular.
# - Boşluklu sütun, ortancayla doldurulunca lojistik regresyona kazandırdı. Sıfırla doldurulunca
#   katkısını gösteremedik.
# - Boşluklar şüphelilerde daha sık olduğunda eksiklik göstergesi kazandırdı. Bu kazanç, ancak
#   boşluk tahmin anından önce oluşuyorsa gerçektir.
# - Sızıntı, tahmin anında bilinemeyecek ya da ayrılmış satırlardan gelen bilginin öğrenmeye
#   karışmasıdır. Etikete göre doldurmak iyimser bir sonuç verdi. Ortancayı bütün tablodan öğrenmek
#   puanı neredeyse hiç oynatmadı, ama o da bir sızıntıdır.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
# Özetteki kararlar, yukarıdaki ölçümlerle uyuşuyor mu?
KARARLAR = {
    "Ortancayla doldurulan sütun kazandırır": secim["ortanca"].karar == "kazanç",
    "Sıfırla doldurulan sütunun katkısı gösterilemez": secim["sıfır"].karar == "belirsiz",
    "Boşluk etikete bağlıysa gösterge kazandırır": gostergeyle["gösterge"].karar == "kazanç",
    "Etikete göre doldurmak iyimser sonuç verir": sizinti["etikete göre"].aralik[0] > 0,
    "Ortancayı bütün tablodan öğrenmek puanı neredeyse hiç oynatmaz": (
        max(map(abs, sizinti["bütün tablodan"].aralik)) < 0.005
    ),
}
assert all(KARARLAR.values())

# %% [markdown]
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri yükler; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core.alistirmalar.ders_2_1 import denetle_1, denetle_2, denetle_3, denetle_4

# %% [markdown]
# ### Alıştırma 1: Ortalamayla doldurmak
#
# Verilen kümedeki bilinen `ort_tuketim` değerlerinin ortalamasını, yuvarlamadan veren
# `ortalamayi_ogren` fonksiyonunu yazın. Sizce bu sütunda ortalamayla doldurmak, ortancayla
# doldurmaktan farklı bir sonuç verir mi?


# %% tags=["alistirma"]
def ortalamayi_ogren(egitim):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_1(ortalamayi_ogren)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `egitim.sutun("ort_tuketim")` bütün değerleri verir. Boşluklar ne toplama ne de paydaya
# girmelidir; sıfırlar ise ikisine de girer.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def ortalamayi_ogren(egitim):
#     degerler = [t for t in egitim.sutun("ort_tuketim") if t is not None]
#     return sum(degerler) / len(degerler)
#
#
# denetle_1(ortalamayi_ogren)
#
# sil = donustur("ort_tuketim", lambda s: s["tuketim_eksik"])
# kendi = bol(aboneler(ekler=["tuketim_eksik"]))
# assert abs(ortalamayi_ogren(hazirla(kendi, [sil]).egitim) - 19.595) < 1
#
# aday = {"ortalama": [sil, doldur(yontem="ortalama")]}
# sonuc = capraz_dogrula(kendi, aday, taban=[sil, doldur()], model=lojistik(), olcut=auc)
# goster(sonuc)
# alt, ust = sonuc["ortalama"].aralik
# assert -0.005 < alt < 0 < ust < 0.005
# ```
#
# Sütun adı verilmeyen `doldur` bütün sütunları doldurur. Bu sütunda ortalama ile ortanca arasında
# bir metreküpten az fark var. AUC'deki fark da, aralığın hangi ucunu alırsanız alın, binde beşten
# küçük. Aralık sıfırı içerdiği için ortancayı bırakmaya bir neden yok.
#
# Sütunda birkaç çok büyük değer olsaydı ortalama onlara doğru kayar, ortanca yerinde kalırdı; böyle
# değerleri [Aykırı Değerler](2_5_aykiri_deger.ipynb) dersinde ele alacağız.
#
# </details>
#
# ### Alıştırma 2: Gösterge sıfırı kurtarır mı?
#
# `ort_tuketim` sütunu boşluklu olan bir tabloya hem eksiklik göstergesini ekleyen hem de boşluklara
# sıfır yazan adım listesini kurun. Boşluklar tümüyle rastgele olduğu hâlde bu liste, yalnızca sıfır
# yazmaktan iyi olabilir mi? Çözümü açmadan önce dersin ikinci şekline bakıp tahmin edin.

# %% tags=["alistirma"]
adimlar = None
denetle_2(adimlar)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Göstergeyi `oznitelik` ile, doldurmayı `doldur` ile kurabilirsiniz. İkinci adım, birincinin
# bıraktığı tabloyu görür.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# eksik_mi = oznitelik("eksik_mi", lambda s: int(s["ort_tuketim"] is None))
# sifir_yaz = doldur("ort_tuketim", deger=0)
# adimlar = [eksik_mi, sifir_yaz]
# denetle_2(adimlar)
#
# sil = donustur("ort_tuketim", lambda s: s["tuketim_eksik"])
# kendi = hazirla(bol(aboneler(ekler=["tuketim_eksik"])), [sil])
# aday = {"gösterge ve sıfır": adimlar}
# sonuc = capraz_dogrula(kendi, aday, taban=[sifir_yaz], model=lojistik(), olcut=auc)
# goster(sonuc)
# assert sonuc["gösterge ve sıfır"].karar == "kazanç"
# ```
#
# Gösterge kazandırıyor. Boşluk etiket hakkında bir şey söylemiyor, ama göstergenin kendi katsayısı
# sıfıra konan aboneleri ayrıca düzeltebiliyor. Böylece tüketimin katsayısı onlara uymak zorunda
# kalmıyor. `doldur("ort_tuketim", deger=0, bayrak=True)` bu iki adımı birlikte yapar.
#
# </details>
#
# ### Alıştırma 3: Hangileri sızıntı?
#
# Sızıntı içeren durumların harflerini tek bir metin olarak yazın, örneğin `"AC"`.
#
# - **A.** Eğitim kümesinin ortancası, sınama kümesindeki boşluklara da yazılıyor.
# - **B.** Eğitim ve doğrulama satırları ortak ortancalarıyla bir kez dolduruluyor, sonra bu
#   satırlarda çapraz doğrulama yapılıyor.
# - **C.** Denetimden önceki son ziyarette sayacın okunamadığını bildiren bir gösterge ekleniyor.
# - **D.** Şüpheli bulunanların memnuniyet puanı sonradan siliniyor; modele bu puanın eksiklik
#   göstergesi veriliyor.

# %% tags=["alistirma"]
yanit = None
denetle_3(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Her durumda iki soru sorun: Ölçümde kullanılan satırlar öğrenmeye katıldı mı? Bu bilgi denetimden
# önce elimizde olur muydu?
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# yanit = "BD"
# denetle_3(yanit)
# ```
#
# B'de sınama kümesine dokunulmuyor, ama her katın ayrılmış satırları ortancaya katılmış oluyor.
# Etkisi küçük olsa da bu bir sızıntıdır; doldurma her katta yeniden öğrenilmelidir. D'de boşluk
# etiketin sonucudur, yani hedef sızıntısı vardır. A doğru yöntemin kendisidir; C'deki bilgi de
# tahmin anında elimizdedir.
#
# </details>
#
# ### Alıştırma 4: pandas ile yeni yılın ölçümleri
#
# Penguen tablosunda 2007 ve 2008 ölçümleri eğitim kümesi, 2009 ölçümleri yeni gelen satırlar olsun.
# `yeni` tablosunu şu üç değişiklikle veren fonksiyonu yazın. Öbür sütunlara dokunmayın.
#
# - `kutle_eksik` adlı yeni sütun, kütlesi eksik olan kuşlarda 1, öbürlerinde 0 olsun.
# - `kutle` sütunundaki boşluklar, sızıntıya yol açmadan ortancayla dolsun.
# - `cinsiyet` sütunu bir sayı olmadığı için boşluklarına `"bilinmiyor"` yazılsın.

# %% tags=["alistirma"]
import pandas as pd

from uretme_core import csv_yolu

kuslar = pd.read_csv(csv_yolu("penguenler"))
eski_kuslar = kuslar[kuslar["yil"] < 2009]
yeni_kuslar = kuslar[kuslar["yil"] == 2009]  # Fonksiyonunuzu bu iki tabloyla deneyebilirsiniz.


def bosluklari_doldur(egitim, yeni):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_4(bosluklari_doldur)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `isna`, `median` ve `fillna` tek bir sütunda da çalışır: `yeni["kutle"].isna()` gibi. `True` ile
# `False`, 1 ile 0 sayılır. `yeni.assign(ad=...)`, o sütunu eklenmiş ya da değiştirilmiş bir kopya
# verir.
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
# kuslar = pd.read_csv(csv_yolu("penguenler"))
# eski_kuslar = kuslar[kuslar["yil"] < 2009]
# yeni_kuslar = kuslar[kuslar["yil"] == 2009]
#
#
# def bosluklari_doldur(egitim, yeni):
#     return yeni.assign(
#         kutle_eksik=yeni["kutle"].isna(),
#         kutle=yeni["kutle"].fillna(egitim["kutle"].median()),
#         cinsiyet=yeni["cinsiyet"].fillna("bilinmiyor"),
#     )
#
#
# denetle_4(bosluklari_doldur)
# assert bosluklari_doldur(eski_kuslar, yeni_kuslar)["kutle_eksik"].sum() == 1
# ```
#
# Yeni satırlarda kütlesi eksik tek bir kuş var. O kuş tek başına gelseydi `yeni` tablosundan bir
# ortanca hesaplanamazdı. Eğitim kümesinin ortancası ise her zaman elimizdedir. Eğitim satırlarını
# da aynı fonksiyonla hazırlarsınız: `bosluklari_doldur(eski_kuslar, eski_kuslar)`.
#
# </details>
#
# ## Daha Derine
#
# ### İkinci öykü doğruysa
#
# Tablomuz kurgusal olduğu için ikinci öyküdeki modelin kullanımda ne yapacağını canlandırabiliriz.
# Eğitim satırlarına şüphelilerde sıklaşan boşlukları koyalım. Ayrılmış satırlar ise henüz
# denetlenmemiş aboneler olsun ve yalnızca rastgele boşlukları taşısın.


# %%
def oykudeki_tuketim(satir, denetlenenler):
    if satir["no"] in denetlenenler:
        return satir["tuketim_yanli_eksik"]
    return satir["tuketim_eksik"]


oyku = donustur("ort_tuketim", oykudeki_tuketim, ogren=lambda egitim: set(egitim.sutun("no")))
aday = {"gösterge": [oyku, eksik_mi, ortancayla]}
goster(capraz_dogrula(bolme, aday, taban=[oyku, ortancayla], model=lojistik(), olcut=auc))

# %% [markdown]
# Geçmiş kayıtlarda 0,0321 olan katkı burada −0,0037 çıkıyor. Karar belirsiz ve bu ölçüm 0,0329'dan
# küçük bir farkı güvenle göremez, dolayısıyla göstergenin zarar verdiğini söyleyemeyiz. Ama geçmiş
# kayıtların vaat ettiği kazanç aralığın dışında kalıyor. Model, boşluk gördüğü aboneden
# şüphelenmeyi öğrendi, yeni abonelerde ise boşluk hiçbir şey söylemiyor.
#
# ### Her bölgeye kendi ortancası
#
# Bir adımın öğrendiği şey bir sözlük de olabilir. Aşağıdaki adım boşluğa, abonenin kendi bölgesinin
# ortancasını yazar. Bu sayı aboneye daha yakın düşebilir, ama daha az satıra dayanır.


# %%
def bolgeleri_ogren(egitim):
    sozluk = {}
    for bolge in set(egitim.sutun("bolge_ad")):
        sozluk[bolge] = median(
            s["ort_tuketim"]
            for s in egitim
            if s["bolge_ad"] == bolge and s["ort_tuketim"] is not None
        )
    return sozluk


bolgeyle = donustur(
    "ort_tuketim", lambda s, sozluk: bossa_yaz(s, sozluk[s["bolge_ad"]]), ogren=bolgeleri_ogren
)
aday = {"bölge ortancası": [bolgeyle]}
goster(capraz_dogrula(bosluklu, aday, taban=[ortancayla], model=lojistik(), olcut=auc))

# %% [markdown]
# Karar belirsiz. Bu ölçüm 0,0097'den küçük bir katkıyı güvenle göremezdi, biz de daha yalın olduğu
# için genel ortancayı tutuyoruz. Böyle bir adımı kullanacaksanız eğitimde görülmemiş bir bölge için
# de bir yedek değer belirleyin.
#
# ### Ağaçta sızıntı
#
# Etikete göre doldurunca bütün boşluklara iki sayıdan biri yazılır. Ağaç, böyle bir sayıyı iki
# eşikle komşularından ayırıp etiketi oradan okuyabilir. Aynı iki yanlışı ağaçla ölçelim.

# %%
from uretme_core import agac

goster(capraz_dogrula(bosluklu, SIZANLAR, taban=[ortancayla], model=agac(), olcut=auc))

# %% [markdown]
# Etikete göre doldurmanın sahte katkısı bu kez 0,0973. Bir modelin esnek olması onu sızıntıdan
# korumaz.
#
# ### Çok sütunda boşluk varsa
#
# Burada tek bir sütun boşlukluydu ve satırların yaklaşık dörtte üçü eksiksizdi. On bir sütunun her
# biri, öbürlerinden bağımsız olarak aynı olasılıkla silinseydi, boşluklu satırları atınca elimizde
# pek az satır kalırdı.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
print("Eksiksiz kalan satırlar:", Tablo.yaz(0.75**11, ".1%"))

# %% [markdown]
# Böyle tablolarda sütun adı vermeden `doldur()` diyerek hepsini birden doldurabilirsiniz.
# scikit-learn'deki `HistGradientBoostingClassifier` gibi bazı modeller ise boşluklu tabloyu olduğu
# gibi kabul eder. Bu modeller boşluğun kendisinden de öğrenir, dolayısıyla boşluğun ne zaman
# oluştuğunu yine sormanız gerekir.
#
# ## Sonraki Adım
#
# Artık her hücrede bir sayı var, ama bu sayıların birimleri birbirini tutmuyor: kimi metreküp, kimi
# kişi, kimi puan. [Ölçekleme](2_2_olcekleme.ipynb) dersinde bunun hangi modeller için sorun
# olduğunu soracak, yine eğitim satırlarından öğrenen bir adım yazacağız.
#
# <!-- slaytlar
# # Soru
# - Tabloda olması gerekirken
# - Sorumuz şu
#
# # Tüketimlerin dörtte birini kurayla sildik
# çıktı: `İlk sekiz eğitim satırı`
#
# # Üç boşluğa sıfır mı yazalım, ortanca mı?
# - Sıfır yazmak için satırın
# + Kolaydır, ama bilmiyoruz
# - Bilinen beş değeri küçükten
# + Ortada kalana ortanca
# - En büyük değeri yüzle
#
# # Ortancayı eğitimden öğren, her satıra uygula
# kod: `def ortancayi_ogren(`
# kod: `def bossa_yaz(`
# kod: `elle = donustur(`
# - Adım, eğitim satırlarının ortancasını
#
# # Doldurulan değerler nereye yığılıyor?
# çıktı: `oynat={"yol": "ortanca"}`
#
# # İki doldurma yolu, sütunu atmaya karşı
# çıktı: `goster(secim)`
# - Ortancayla doldurulan sütun
# - Aynı sütunu sıfırla
#
# # Sıfır, sıradan aboneleri en uca koyuyor
# çıktı: `dilimler = []`
#
# # Ya boşluk şüphelilerde daha sıksa?
# - Tüketimi bilinenlerin %16
# + Ortancayı yazınca bu
# - Onu korumak için
# + Bu sütuna eksiklik
# çıktı: `goster(gostergeyle)`
#
# # Kazanç gerçek mi? İki öykü
# blok: Şüpheli abone, sayacı
# - Birinci öyküde göstergeyi
# + İkincisinde ölçtüğümüz kazanç
#
# # Sızıntı ve onu yaratan iki yanlış
# - Tahmin anında bilinemeyecek
# + Boşlukları kurayla açılmış
# blok: Ortancayı bütün tablodan hesaplamak
#
# # İki yanlış, eğitimin ortancasına karşı
# çıktı: `goster(sizinti)`
# - Etikete göre doldurmak AUC
# + Oysa boşluğa yazdığımız
# - Ortancayı bütün tablodan öğrenmek
#
# # Kural: her sütuna ve her adıma iki soru sorun
# - Bu bilgi, tahmini
# - Bu adım, öğrendiğini
#
# # Sınıfa soru
# soru: Acil serviste, kimin hastaneye yatacağını daha kapıda tahmin edeceksiniz. Geçmiş
# soru: kayıtlarda "kan tahlili eksik" göstergesi kazanç veriyor. Göstergeyi tutar mısınız?
# yanıt: Önce tahlilin ne zaman yapıldığını sorarız. Hasta geldikten sonra yapılıyorsa tahmin
# yanıt: anında herkesinki eksiktir ve kazanç sahtedir. Çapraz doğrulama bunu gösteremez.
# -->

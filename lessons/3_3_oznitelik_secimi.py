# %% [markdown]
# # Öznitelik Seçimi
#
# Son iki derste tabloya sütun ekledik. Bu derste ters yöne gideceğiz. Her sütunun bir bedeli
# vardır: birisi onu toplar, temizler, bozulunca onarır; model de sınırlı sayıda satırdan onun için
# bir katsayı öğrenir. Sütunlardan hangilerinin modelde kalacağına karar vermeye **öznitelik
# seçimi** (*feature selection*) denir.
#
# Sorumuz şu: **Hangi sütunlardan vazgeçebiliriz ve vazgeçince en çok ne kaybederiz?**
#
# Dersin sonunda bir seçim yöntemini eğitim satırlarından öğrenen bir adım olarak yazabilecek,
# örtüşen sütunların birbirini nasıl gizlediğini gösterebilecek ve "daha az sütun yetiyor" savını,
# kaybı sınırlayan bir aralıkla sınayabileceksiniz.
#
# Model ders boyunca [Kapasite](1_3_kapasite.ipynb) dersindeki lojistik regresyon, ölçüt AUC olacak.
# Bir karar daha veriyoruz: daha küçük bir tablo uğruna en çok 0,01 AUC kaybetmeyi göze
# alıyoruz. Buna **kayıp payı** (*non-inferiority margin*) diyeceğiz. Payı istatistik belirlemez;
# bir sütunu toplamanın ve bir şüpheliyi kaçırmanın maliyetini bilen kişi belirler. Doğrusu, payı
# hiçbir sonucu görmeden belirlemektir. Biz ise bu dersin payını, aşağıdaki korelasyonlara ve
# sütunları birer birer çıkarmanın sonuçlarına bir kez baktıktan sonra belirledik; paya dayanan
# yargıları bunu bilerek okuyun.

# %%
from collections import Counter
from statistics import correlation, fmean

from uretme_core import (
    Bolme,
    Tablo,
    aboneler,
    auc,
    bagimsiz_karsilastir,
    bol,
    capraz_dogrula,
    cikar,
    dogruluk,
    goster,
    gurultu,
    hazirla,
    katki_farki,
    lojistik,
    sutun_sec,
    taze_tablolar,
)

veri = aboneler()
bolme = bol(veri)
LOJISTIK = {"model": lojistik(), "olcut": auc}
PAY = 0.01  # göze aldığımız en büyük AUC kaybı

# %% [markdown]
# ## Sütunlara Tek Tek Bakmak
#
# En ucuz yol, her sütuna model eğitmeden bir puan verip en yüksek puanlıları tutmaktır. Böyle
# yöntemlere **süzgeç** (*filter*) denir. Bizim puanımız, sütunun etiketle **korelasyonu**
# (*correlation*) olacak:
#
# $$r = \frac{\sum (x - \bar{x})(y - \bar{y})}{\sqrt{\sum (x - \bar{x})^2 \, \sum (y -
# \bar{y})^2}}$$
#
# Dört abonede elle hesaplayalım. Tüketimler 10, 20, 20 ve 30 m³ olsun; son iki abone şüpheli.
# Tüketimin ortalamadan sapmaları −10, 0, 0 ve 10'dur. Etiketin sapmaları ilk iki abonede −1/2, son
# ikisinde 1/2'dir. Sapmaların çarpımları toplanınca 10, kareleri toplanınca 200 ve 1 çıkar. Öyleyse
# $r = 10 / \sqrt{200}$, yani 0,71. Aynı hesabı iki sütun için daha yapalım.

# %%
etiket = [0, 0, 1, 1]
ornek = {
    "metreküp": [10, 20, 20, 30],
    "litre": [10_000, 20_000, 20_000, 30_000],
    "değişim": [0, 0, -8, 8],
}
goster(
    Tablo(
        ["sütun", "olağan 1", "olağan 2", "şüpheli 1", "şüpheli 2", "r"],
        [[ad, *degerler, correlation(degerler, etiket)] for ad, degerler in ornek.items()],
        bicim={"r": ".2f"},
        baslik="Dört uydurma abone ve üç sütunun etiketle korelasyonu",
    )
)

# %% [markdown]
# Bu küçük tablo süzgecin iki kör noktasını gösteriyor. `litre`, `metreküp` sütununun kopyasıdır ve
# aynı puanı alır. İki sütun seçecek bir süzgeç ikisini de alır, oysa ikincisi yeni hiçbir şey
# söylemez. `değişim` ise şüphelileri kusursuz ayırır: yalnızca onlarda sıfırdan farklıdır. Ama biri
# düşüş, öbürü artış olduğu için korelasyonu sıfırdır. Korelasyon yalnızca doğrusal ilişkiyi görür.
#
# Şimdi süzgeci abone tablosu için yazalım. Eksi bir korelasyon da artısı kadar bilgi taşıdığından
# sütunları mutlak değere göre sıralıyoruz. `sutun_sec`, verdiğimiz işlevi eğitim satırlarıyla
# çağırır ve üç kümede de yalnızca o işlevin adını verdiği sütunları bırakır.


# %%
def korelasyonlar(egitim):
    """Her sütunun etiketle korelasyonu. Hiç değişmeyen bir sütun için 0."""
    sutunlar = {ad: egitim.sutun(ad) for ad in egitim.sutunlar}
    return {
        ad: correlation(x, egitim.etiketler) if len(set(x)) > 1 else 0.0
        for ad, x in sutunlar.items()
    }


def suzgec_sirasi(egitim):
    r = korelasyonlar(egitim)
    return sorted(r, key=lambda ad: -abs(r[ad]))


def suzgec(k):
    return sutun_sec(lambda egitim: suzgec_sirasi(egitim)[:k])


r = korelasyonlar(bolme.egitim)
goster(
    Tablo(
        ["sütun", "r"],
        [[ad, r[ad]] for ad in suzgec_sirasi(bolme.egitim)],
        bicim={"r": "+.2f"},
        baslik="Eğitim satırlarında etiketle korelasyon",
    )
)
goster(hazirla(bolme, [suzgec(3)]))

# %% [markdown]
# Son satıra dikkat edin: seçilen üç ad, tıpkı bir ortanca gibi, **eğitimden öğrenilmiştir**.
# Üstelik bu adım öğrenirken etikete de bakar. Sütunları bütün tabloda seçip satırları sonra
# bölerseniz, ayrılmış satırların etiketleri seçime karışır. Bu bir sızıntıdır; puanı ne kadar
# şişirdiğini [Boru Hattı](3_5_boru_hatti.ipynb) dersinde ölçeceğiz.
#
# ## Sütunları Birer Birer Çıkarmak
#
# Süzgeç, bir sütunun tek başına ne söylediğine bakar. Öbürlerinin yanında ne kattığını öğrenmek
# için sütunu çıkarıp modeli yeniden eğitebiliriz. Buna **çıkarma deneyi** (*ablation*) denir. Bir
# seçime hazırlandığımız için çapraz doğrulama kullanıyoruz. Bölge göstergelerinden yalnızca
# korelasyonu en yüksek olanı tek başına deneyeceğiz; son üç adayda ise birkaç sütunu birlikte
# çıkaracağız.

# %%
BOLGELER = [ad for ad in veri.sutunlar if ad.startswith("b_")]
TEKLER = [ad for ad in veri.sutunlar if ad not in BOLGELER] + ["b_dogu"]
cikarmalar = {ad: [cikar(ad)] for ad in TEKLER} | {
    "beş bölge": [cikar(*BOLGELER)],
    "beş bölge ve ort_tuketim": [cikar(*BOLGELER, "ort_tuketim")],
    "oynaklik ve sifir_okuma": [cikar("oynaklik", "sifir_okuma")],
}
eksik = capraz_dogrula(bolme, cikarmalar, tekrarlar=[1, 2], **LOJISTIK)
goster(eksik.tablo("Adı yazılan sütunlar çıkarılınca"))

# %% [markdown]
# Süzgecin birincisi olan `oynaklik` çıkarılınca katkı −0,0047, aralığı [−0,0175; +0,0081]; bir
# kayıp gösteremiyoruz. İkincisi olan `b_dogu` için de öyle: +0,0004, aralığı [−0,0028; +0,0037].
# Tek başına çıkarılan yedi sütundan yalnızca `sifir_okuma` "kayıp" kararı alıyor, o da kıl payı. Bu
# satırlara bakıp "belirsiz" yazan her sütunu atsaydık, atılanlar arasında `ort_tuketim` ile beş
# bölge de olurdu. Oysa bunlar birlikte çıkarılınca katkı −0,0865, aralığı [−0,1353; −0,0377].
#
# ### Örtüşen sütunlar birbirini gizler
#
# Çıkarma deneyi "Bu sütun değerli mi?" sorusunu değil, "**Öbürlerinin hepsi yerindeyken** bu sütun
# gerekli mi?" sorusunu yanıtlar. İki sütun aynı bilgiyi taşıyorsa, hangisini çıkarırsanız çıkarın
# öbürü boşluğu doldurur. Buna **sütun örtüşmesi** (*redundancy*) diyoruz. Aynı sütunu bir kez
# ortağı modeldeyken, bir kez de ortağı yokken çıkaralım.

# %%
assert all(sum(s[ad] for ad in BOLGELER) == 1 for s in veri)
for a, b in [("oynaklik", "sifir_okuma"), ("ort_tuketim", "b_dogu")]:
    ikili = correlation(bolme.egitim.sutun(a), bolme.egitim.sutun(b))
    print(f"{a} ile {b} arasındaki korelasyon:", Tablo.yaz(ikili, "+.2f"))
for ad, ortak in [("oynaklik", "sifir_okuma"), ("beş bölge", "ort_tuketim")]:
    varken, yokken = eksik[ad], eksik.tabanla(ortak)[f"{ad} ve {ortak}"]
    fark = katki_farki(varken, yokken)
    print(f"Çıkarılan: {ad}; ortağı: {ortak}")
    print("  ortağı modeldeyken:", varken)
    print("  ortağı yokken:     ", yokken)
    print("  ikisinin farkı:    ", fark)

# %% [markdown]
# `oynaklik` sütununu çıkarmanın katkısı, ortağı modeldeyken "belirsiz" kalıyor; ortağı yokken
# −0,0521, aralığı [−0,0992; −0,0049]. İki ayrı karar, iki katkının farklı olduğunu göstermeye
# yetmez; bu yüzden eşleştirilmiş farklarını da ölçtük: −0,0474, aralığı [−0,0849; −0,0099]. Bu iki
# sütunun neden örtüştüğü bellidir: okumalardan biri sıfırsa en büyük okumayla en küçüğü arasındaki
# fark da çoğu zaman büyür. Beş bölgeyi çıkarmak da ortakları yokken daha pahalı: fark −0,0549,
# aralığı [−0,0835; −0,0263]. Tablo üretilirken her bölgeye ayrı bir tüketim düzeyi verildiğinden,
# bölge ile tüketim birbirini ele veriyor.
#
# En uç örnek `b_dogu`dur. Hücredeki `assert`, beş göstergenin toplamının her satırda 1 olduğunu
# doğruluyor. Öbür dördü sıfırsa abone doğudadır; bu sütunu tek başına çıkarmak tablodan hiçbir
# bilgi eksiltmez. Demek ki bir sütunun, yanındakilerden bağımsız bir "önemi" yoktur. Çıkarma
# deneyiyle sütun atacaksanız her seferinde birini atın ve kalanları yeniden ölçün.
#
# ## İleri Seçim
#
# Örtüşmeyi hesaba katmanın bir yolu da boş bir listeyle başlamaktır. **İleri seçim** (*forward
# selection*) her turda kalan sütunları birer birer dener ve o ana kadar seçilenlerin yanında en
# yüksek puanı vereni listeye ekler. Seçilmiş bir sütunun kopyası puanı artırmayacağı için geride
# kalır. Adayları modelin kendisiyle puanlayan böyle yöntemlere **sarmalayıcı** (*wrapper*) denir.
#
# Aramayı kısa tutmak için adayları eğitim satırlarındaki AUC ile puanlayacağız. Bir turdaki
# adayların hepsi aynı sayıda katsayısı olan küçük modeller olduğundan bu kestirme yol burada iş
# görür. Derin bir ağaçta ise ezberlemeye en elverişli sütunu öne çıkarabilirdi; orada puanı, eğitim
# satırlarının içinde yapılan bir çapraz doğrulamadan almak gerekir.


# %%
def yalniz(adlar):
    return sutun_sec(lambda egitim: adlar)


def egitim_puani(egitim, adlar):
    dar = hazirla(Bolme(egitim), [yalniz(adlar)]).egitim
    return auc(dar.etiketler, lojistik().egit(dar).olasiliklar(dar))


def ileri_sec(egitim, k):
    secilen = []
    for _ in range(k):
        kalan = [ad for ad in egitim.sutunlar if ad not in secilen]
        secilen.append(max(kalan, key=lambda ad: egitim_puani(egitim, [*secilen, ad])))
    return secilen


ileri = ileri_sec(bolme.egitim, 4)
suzulen = suzgec_sirasi(bolme.egitim)[:4]
assert set(ileri) == set(suzulen)
goster(
    Tablo(
        ["sıra", "ileri seçim", "eğitimde AUC", "süzgeç"],
        [
            [i + 1, ileri[i], egitim_puani(bolme.egitim, ileri[: i + 1]), suzulen[i]]
            for i in range(4)
        ],
        baslik="İki yöntemin ilk dört sütunu",
    )
)

# %% [markdown]
# İki yöntem aynı dört sütuna varıyor, ama aynı sırayla değil. Süzgeç `b_dogu`yu ikinci sıraya
# koyuyor; ileri seçim ise onu dördüncülüğe bırakıp `sifir_okuma`yı öne alıyor. Üç sütunda dursaydık
# elimizde iki ayrı liste olacaktı. Hangisinin daha iyi olduğunu birazdan ölçeceğiz.
#
# İleri seçim pahalıdır: dört tur için 11 + 10 + 9 + 8 = 38 model eğitti. Verdiği bir karardan geri
# dönmediği için en iyi dörtlüyü bulacağının güvencesi de yoktur. Nerede duracağımızı da eğitimdeki
# AUC söyleyemez, çünkü işe yaramayan bir sütun bile onu çoğu zaman biraz artırır. Bunun için
# ayrılmış satırlar gerekir.
#
# ## Kaç Sütun Yeter?
#
# "Dört sütunla on bir sütun arasındaki fark belirsiz çıktı, demek ki dört sütun yetiyor" diyemeyiz.
# Yeterince az satırla ölçerseniz her fark belirsiz çıkar. Bakmamız gereken, aralığın sıfıra göre
# değil, **kayıp payına göre** nerede durduğudur:
#
# - Alt uç −0,01'in üstündeyse kayıp **payın içindedir**; küçük liste yeter.
# - Üst uç −0,01'in altındaysa kayıp **payı aşar**; küçük liste yetmez.
# - Aralık −0,01'i içeriyorsa yanıt **bilinmiyor** demektir.
#
# Az önceki listeyi çapraz doğrulamaya olduğu gibi veremeyiz, çünkü onu seçerken gördüğümüz satırlar
# katlarda ayrılmış küme olacak. Aramayı her katta, o katın eğitim satırlarıyla baştan yapıyoruz.


# %%
def pay_tablosu(sonuc, baslik):
    satirlar = []
    for ad, k in sonuc.items():
        alt, ust = k.aralik
        hukum = "payın içinde" if alt > -PAY else "payı aşıyor" if ust < -PAY else "bilinmiyor"
        satirlar.append([ad, k.ortalama, k.aralik, k.karar, hukum])
    return Tablo(
        ["aday", "katkı", "%95 aralık", "karar", "paya göre"],
        satirlar,
        bicim={"katkı": "+.4f", "%95 aralık": "+.4f"},
        baslik=baslik,
        notlar=[
            f"On bir sütunla AUC: {Tablo.yaz(fmean(k.once))}",
            f"Kayıp payının sınırı: {Tablo.yaz(-PAY, '+.2f')}",
        ],
    )


kat_secimleri = {}  # Arama her katta bir kez yapılır; dört aday aynı sırayı kullanır.


def katta_ileri(k):
    def sec(egitim):
        if egitim not in kat_secimleri:
            kat_secimleri[egitim] = ileri_sec(egitim, 4)
        return kat_secimleri[egitim][:k]

    return sutun_sec(sec)


adaylar = {f"ileri {k}": [katta_ileri(k)] for k in range(1, 5)}
katlarda = capraz_dogrula(bolme, adaylar, tekrarlar=[1, 2], **LOJISTIK)
goster(pay_tablosu(katlarda, "Her katta yeniden yapılan ileri seçim, on bir sütuna karşı"))

# %% [markdown]
# Tek sütun yetmiyor: aralığı, [−0,1524; −0,0218], bütünüyle payın ötesinde. İki sütun da
# kaybettiriyor, [−0,0670; −0,0085], ama kaybın payı aşıp aşmadığını bilmiyoruz. Üç sütun için karar
# "belirsiz", ama aralık 0,0327'lik bir kaybı, yani payın üç katından fazlasını dışlayamıyor. Dört
# sütunda katkı +0,0035, aralığı [−0,0111; +0,0180]. Elimizdeki tabloyla kurabileceğimiz cümle
# şudur: **dört sütuna inmenin kaybı, %95 güvenle, en çok 0,0111'dir.** Bu, payımızın biraz üstünde.
# Sonucu gördükten sonra payı genişletmek, ölçüyü sonuca uydurmak olur; "bilinmiyor" deyip aralığı
# bildiriyoruz.
#
# ### Taze tablolar
#
# Gerçek bir projede bundan sonrası için yeni satırlar toplamak gerekirdi. Tablomuz kurgusal
# olduğundan biz otuz taze tablo üretebiliriz. Dersin tablosunda seçtiğimiz listeleri değiştirmeden
# bu tablolara götürelim; her birinde yalnızca katsayılar yeniden öğrenilecek.

# %%
tazeler = [bol(tablo) for tablo in taze_tablolar(30)]
listeler = {
    "süzgeç 3": [yalniz(suzulen[:3])],
    "ileri 3": [yalniz(ileri[:3])],
    "ileri 4": [yalniz(ileri)],
}
taze = bagimsiz_karsilastir(tazeler, listeler, kume="sinama", **LOJISTIK)
goster(pay_tablosu(taze, "Dersin tablosunda seçilen listeler, 30 taze tabloda"))
print("ileri 3, süzgeç 3'e göre:", taze.tabanla("süzgeç 3")["ileri 3"])


def abone_farklari(sonuc):
    print("252 abonede doğru bilinenlerin sayısındaki değişim")
    for ad, k in sonuc.olcutle(dogruluk).items():
        aralik = [252 * uc for uc in k.aralik]
        print(f"  {ad}:", Tablo.yaz(252 * k.ortalama, "+.1f"), Tablo.yaz(aralik, "+.1f"))


abone_farklari(taze)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import cizim

sekil, eksen = cizim.tuval(boy=3.4)
cizim.araliklar(
    eksen,
    {f"katlar: {ad}": katlarda[ad] for ad in ("ileri 2", "ileri 3", "ileri 4")}
    | {f"taze: {ad}": k for ad, k in taze.items()},
)
eksen.axvspan(-PAY, 0, color=cizim.YESIL, alpha=0.15, linewidth=0)
eksen.axvline(-PAY, color=cizim.YESIL, linewidth=1)
eksen.axhline(2.5, color=cizim.GRI, linewidth=0.5)
eksen.text(-PAY / 2, -0.6, "kayıp payı", color=cizim.YESIL, ha="center")
eksen.set_xlabel("On bir sütuna göre AUC farkı ve %95 güven aralığı")
cizim.sun(
    sekil,
    alt="Altı güven aralığı ve sıfırın solunda kayıp payını gösteren şerit. Çapraz doğrulamanın "
    "üç aralığı da payın sınırını kesiyor. Bütünüyle şeridin içinde kalan tek aralık, taze "
    "tablolarda ölçülen dört sütunlu listeninki.",
)

# %% [markdown]
# Dört sütunun katkısı −0,0042, aralığı [−0,0081; −0,0004]. Karar "kayıp", ama kayıp payın içinde.
# İkisi çelişmez: attığımız yedi sütun bir şey taşıyordu, taşıdıkları da göze aldığımızdan azdı.
# Tablo üretilirken şüphe puanına `hane` ile `memnuniyet` için küçük etkiler konmuştu; küçük bir
# kayıp bu yüzden şaşırtıcı değil. Doğru bilinen abone sayısındaki değişim 252 abonede −0,3, aralığı
# [−1,4; +0,8]. **Bu payla, dört sütun on bir sütunun yerini tutuyor.**
#
# Üç sütun için aynı şeyi söyleyemiyoruz: katkı −0,0090 ve aralık, [−0,0142; −0,0038], payın
# sınırının iki yanına da uzanıyor. Hangi üç sütun olduğu da önemli. İleri seçimin üçlüsü
# süzgecinkinden 0,0168 daha iyi; eşleştirilmiş farkın aralığı [+0,0101; +0,0235]. Tek başına en iyi
# görünen üç sütun, en iyi üçlü değilmiş.
#
# ## Seçim Ne Kadar Rastlantı?
#
# Seçilen liste eğitim satırlarından öğrenildiğine göre, satırlar değişince o da değişebilir.
# Listenin bu değişime ne kadar dayandığına seçimin **kararlılığı** (*stability*) denir. İleri
# seçimin on kattaki listeleri elimizde. Süzgeç ucuz olduğundan onu otuz yeniden bölmede ve otuz
# taze tabloda çalıştırabiliriz.

# %%
secimler = {
    "ileri, 10 kat": list(kat_secimleri.values()),
    "süzgeç, 30 bölme": [suzgec_sirasi(bol(veri, tekrar=t).egitim)[:4] for t in range(1, 31)],
    "süzgeç, 30 tablo": [suzgec_sirasi(b.egitim)[:4] for b in tazeler],
}
sayimlar = [Counter(ad for liste in hepsi for ad in liste) for hepsi in secimler.values()]
satirlar = [[ad, *(sayim[ad] for sayim in sayimlar)] for ad in suzgec_sirasi(bolme.egitim)]
ayni = [sum(set(liste) == set(ileri) for liste in hepsi) for hepsi in secimler.values()]
ayri = [len(set(map(frozenset, hepsi))) for hepsi in secimler.values()]
goster(
    Tablo(
        ["sütun", *secimler],
        [*satirlar, ["(bizim dörtlümüz)", *ayni], ["(ayrı dörtlü sayısı)", *ayri]],
        baslik="Her sütun kaç kez ilk dörde girdi?",
    )
)

# %% [markdown]
# `oynaklik`, `b_dogu` ve `ort_tuketim` her seferinde ilk dörtte. Dördüncü yer o kadar sağlam değil:
# süzgeç `sifir_okuma`yı otuz yeniden bölmenin sekizinde, otuz taze tablonun yedisinde dışarıda
# bırakıp yerine bir bölge göstergesi alıyor. İleri seçim on katın onunda da aynı dörtlüyü buluyor.
# Ancak bu katlar satırlarının çoğunu paylaşır; on bağımsız onay sayılmazlar ve başka bir tabloda
# aynı dörtlünün çıkacağını göstermezler.
#
# Bir listeyi bildirirken her sütunun kaç kez seçildiğini de yazın. Listeyi bir nedenler listesi
# gibi de okumayın: `memnuniyet` şüphe puanına gerçekten katılıyor, ama ilk dörde bir kez bile
# girmedi.
#
# ## Elli Gürültü Sütunu
#
# Şimdiye kadar seçim bize daha küçük bir tablo verdi; daha yüksek bir puan verdiğini göremedik.
# Peki sütunların çoğu işe yaramaz olsaydı? İlk on taze tabloya, etiketle hiçbir ilişkisi olmayan
# ellişer sütun ekleyelim. Süzgeç hangi sütunların gürültü olduğunu bilmeyecek. Ona bir kez on bir,
# bir kez de dört sütun seçtireceğiz. Bu hücre birkaç saniye sürer.

# %%
gurultululer = [
    hazirla(b, [gurultu(f"gurultu_{i}", tohum=k) for i in range(1, 51)])
    for k, b in enumerate(tazeler[:10], start=1)
]
adaylar = {"61 sütun": [], "süzgeç 11": [suzgec(11)], "süzgeç 4": [suzgec(4)]}
kalabalik = bagimsiz_karsilastir(
    gurultululer, adaylar, taban=[yalniz(veri.sutunlar)], kume="sinama", **LOJISTIK
)
goster(kalabalik.tablo("Elli gürültü sütunu eklenince, temiz on bir sütuna göre"))
goster(kalabalik.tabanla("61 sütun").tablo("Seçimin geri aldığı: 61 sütuna göre"))
abone_farklari(kalabalik)

# %% [markdown]
# Gürültü bedava değil: katkısı −0,0377, aralığı [−0,0572; −0,0182]. Doğru bilinen abone sayısı da
# azalıyor: 252 abonede −4,4, aralığı [−8,0; −0,8]. Bu elli sütunun doğru katsayısı sıfırdır, ama
# model 756 satırdan tam sıfırı bulamaz. Her biri küçük, rastgele bir katsayı alır ve ayrılmış
# satırların sıralamasını biraz bozar.
#
# Burada seçim gerçekten kazandırıyor. On bir sütun seçen süzgeç 0,0255 geri alıyor; aralığı
# [+0,0045; +0,0465]. Bu, ortalamada kaybın üçte ikisi kadardır, ama aralık geniş olduğundan orana
# fazla güvenmeyin. Dört sütun seçen süzgeç de 0,0272 geri alıyor: [+0,0028; +0,0515]. Yine de kayıp
# bütünüyle kapanmıyor; on bir temiz sütuna göre ikisinin de aralığı sıfırın altında. Süzgecin
# neleri içeri aldığına bakalım.

# %%
siralar = [suzgec_sirasi(b.egitim) for b in gurultululer]
for k in (4, 11):
    girenler = [sum(ad not in veri.sutunlar for ad in sira[:k]) for sira in siralar]
    print(f"İlk {k} sütun içindeki gürültü sütunları, tablo tablo:", *girenler)

ilk = {ad: abs(deger) for ad, deger in korelasyonlar(gurultululer[0].egitim).items()}
en_sansli = max(deger for ad, deger in ilk.items() if ad not in veri.sutunlar)
goster(
    Tablo(
        ["sütun", "mutlak korelasyon"],
        [[ad, ilk[ad]] for ad in siralar[0] if ad in veri.sutunlar],
        bicim={"mutlak korelasyon": ".3f"},
        baslik="İlk taze tablonun eğitim satırlarında gerçek sütunlar",
        notlar=[f"Elli gürültü sütununun en büyüğü: {Tablo.yaz(en_sansli, '.3f')}"],
    )
)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import cizim

sekil, eksen = cizim.tuval(boy=3.2)
for gercek, renk, ad in ((True, cizim.MAVI, "gerçek sütun"), (False, cizim.TURUNCU, "gürültü")):
    yerler = [i for i, s in enumerate(siralar[0]) if (s in veri.sutunlar) == gercek]
    boylar = [ilk[siralar[0][i]] for i in yerler]
    eksen.bar([i + 1 for i in yerler], boylar, color=renk, label=ad)
    if gercek:
        eksen.plot([i + 1 for i in yerler], [boy + 0.012 for boy in boylar], "v", color=renk, ms=4)
eksen.axvline(11.5, color=cizim.GRI, linestyle="--", linewidth=1)
eksen.text(12.2, 0.3, "ilk on bir sütunun sınırı", color=cizim.GRI)
eksen.set(xlim=(0, 62), xlabel="Süzgeçteki sıra", ylabel="Mutlak korelasyon")
eksen.legend(frameon=False)
cizim.sun(
    sekil,
    alt="İlk taze tablonun 61 sütunu, mutlak korelasyona göre sıralı. İlk yedi sırada gerçek "
    "sütunlar, sonraki dört sırada gürültü var. Kalan dört gerçek sütun daha geride.",
)

# %% [markdown]
# İlk dörde hiçbir tabloda gürültü girmiyor; dört sütunlu süzgecin kaybı, attığı gerçek sütunlardan
# geliyor. İlk on bire ise her tabloda iki ile dört arasında gürültü sütunu giriyor. Şekildeki
# tabloda elli gürültü sütununun en şanslısı 0,081'e ulaşıp dört gerçek sütunu geride bırakıyor.
# Bunlardan biri olan `hane`nin etkisi gerçek, ama korelasyonu yalnızca 0,028. Bu,
# [Rastlantı](1_2_rastlanti.ipynb) dersindeki kazananın lanetidir: çok aday denerseniz bazıları
# rastlantıyla iyi görünür. Bu kadar satırla süzgeç güçlü sütunları buluyor, zayıf olanları
# gürültüden ayıramıyor. "Nasılsa seçim ayıklar" diyerek tabloya sütun yığmanın bir bedeli kalır.
#
# ## Başka Araçlarla
#
# | bu derste | pandas ya da scikit-learn ile |
# |---|---|
# | `korelasyonlar` | `DataFrame.corrwith`, `r_regression` |
# | `suzgec(k)` | `SelectKBest(f_classif, k=k)` |
# | doğrusal olmayan ilişkiyi de gören süzgeç | `SelectKBest(mutual_info_classif, k=k)` |
# | `ileri_sec` | `SequentialFeatureSelector(model, n_features_to_select=k, scoring="roc_auc")` |
# | birer birer atıp yeniden ölçmek | aynı sınıf, `direction="backward"` ile |
# | seçimi her katta yeniden yapmak | `Pipeline` ile `cross_val_score` |
#
# Etiket iki sınıflıysa `f_classif`, sütunları mutlak korelasyonla aynı sıraya dizer.
# `SequentialFeatureSelector` ise adayları eğitimdeki puanla değil, varsayılan olarak beş katlı
# çapraz doğrulamayla karşılaştırır. Bu yüzden bizimkinden başka bir sıra bulabilir.
#
# ## Özet
#
# - Seçim, etikete bakarak öğrenen bir adımdır; her veri bölmesinde yalnızca eğitim satırlarıyla
#   yeniden yapılır.
# - Korelasyon süzgeci ucuzdur, ama örtüşmeyi ve doğrusal olmayan ilişkiyi görmez. İleri seçimin
#   üçlüsü süzgecinkini taze tablolarda 0,0168 AUC geçti: [+0,0101; +0,0235].
# - Örtüşen sütunlar birbirini gizler. Tek tek çıkarılabilen sütunlar birlikte çıkarılamayabilir.
# - "Belirsiz", "yeter" demek değildir. Önce kayıp payını belirleyin, sonra aralığın alt ucuna
#   bakın. Dört sütunun kaybını dersin tablosu 0,0111 ile, taze tablolar 0,0081 ile sınırladı.
# - Seçilen liste de bir ölçüm sonucudur: süzgeç, otuz taze tablonun yedisinde başka bir dörtlü
#   buldu.
# - Elli gürültü sütununun katkısı −0,0377 oldu: [−0,0572; −0,0182]. On bir sütun seçen süzgeçten
#   sonra geriye −0,0123 kaldı: [−0,0190; −0,0055].
#
# ## Alıştırmalar
#
# Aşağıdaki kapalı hücre öz denetimleri tanımlar; alıştırmalardan önce onu çalıştırın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import Veri, alistirma


@alistirma
def denetle_1(f):
    x, z = [1, 1, -1, -1], [1, -1, 1, -1]
    satirlar = [
        {"x": a, "z": b, "ters": -a, "toplam": a + b, "y": int(a > 0)} for a, b in zip(x, z)
    ]
    kucuk = Veri(satirlar, sutunlar=["x", "z", "ters", "toplam"], etiket="y")
    sonuc = f(kucuk, ["z", "x"], 0.5)
    assert sonuc is not None, "İşleviniz bir değer döndürmüyor."
    assert list(sonuc) == ["z", "x"], "İlişkisiz sütunlar, verilen sırayla kalmalı."
    assert list(f(kucuk, ["x", "ters"], 0.5)) == ["x"], (
        "Korelasyonu −1 olan sütun da bir kopyadır; mutlak değere bakın."
    )
    assert list(f(kucuk, ["x", "z", "ters"], 0.5)) == ["x", "z"], (
        "Sütunu yalnızca sonuncuyla değil, tutulanların hepsiyle karşılaştırın."
    )
    assert list(f(kucuk, ["x", "toplam", "z"], 0.5)) == ["x", "z"], (
        "Sütunu yalnızca tutulanlarla karşılaştırın; atılmış bir sütun başkasını eleyemez."
    )
    assert list(f(kucuk, ["x", "toplam"], 0.9)) == ["x", "toplam"], "Verilen eşiği kullanın."


@alistirma
def denetle_2(yanit):
    assert yanit in katlarda, 'Yanıtı "ileri 1" gibi, tablodaki adıyla yazın.'
    assert katlarda[yanit].aralik[0] > -0.02, (
        "Bu adayın aralığı yeni paydan büyük bir kaybı dışlamıyor. Ortalamaya ya da karara değil, "
        "alt uca bakın."
    )


@alistirma
def denetle_3(sayi):
    listeler = [suzgec_sirasi(bolme.egitim[i : i + 63])[:4] for i in range(0, 756, 63)]
    beklenen = len(set(map(frozenset, listeler)))
    assert sayi <= beklenen, "Fazla saydınız. Yalnızca sırası farklı olan listeler aynı dörtlüdür."
    assert sayi == beklenen, "Eksik saydınız. Süzgeci on iki parçanın her birinde ayrı çalıştırın."


# %% [markdown]
# ### Alıştırma 1: Kopyaları ayıklayan süzgeç
#
# `ayikla(egitim, sira, esik)` işlevini yazın. İşlev `sira` listesindeki sütunları baştan sona
# dolaşsın. Bir sütunu, o ana kadar tutulanların her biriyle mutlak korelasyonu `esik` değerinden
# küçükse tutsun ve tutulanların listesini döndürsün. Sonra süzgecin ilk dört sütununda `esik=0.4`
# ile deneyin. Hangi sütun gidiyor? Gitmeli miydi?


# %% tags=["alistirma"]
def ayikla(egitim, sira, esik):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_1(ayikla)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Boş bir listeyle başlayın. İki sütunun korelasyonu `correlation(egitim.sutun(a), egitim.sutun(b))`
# ile bulunur. `all(...)`, boş bir liste için `True` verir.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def ayikla(egitim, sira, esik):
#     tutulan = []
#     for ad in sira:
#         x = egitim.sutun(ad)
#         if all(abs(correlation(x, egitim.sutun(t))) < esik for t in tutulan):
#             tutulan.append(ad)
#     return tutulan
#
#
# denetle_1(ayikla)
# assert ayikla(bolme.egitim, suzulen, 0.4) == suzulen[:3]
# print(taze.tabanla("ileri 4")["süzgeç 3"])
# assert taze.tabanla("ileri 4")["süzgeç 3"].aralik[1] < -PAY
# ```
#
# `oynaklik` ile korelasyonu +0,47 olan `sifir_okuma` gidiyor ve geriye süzgecin üçlüsü kalıyor.
# Taze tablolarda bu üçlünün dörtlüye göre kaybı payı aşıyor. Örtüşen iki sütun birbirinin kopyası
# olmak zorunda değildir; eşik de ölçülerek seçilmelidir.
#
# </details>
#
# ### Alıştırma 2: Başka bir pay
#
# Başka bir idare, ölçüme başlamadan önce kayıp payını `0.02` olarak belirlemiş olsun. Elinde taze
# tablo yok, yalnızca `katlarda` sonucu var. "Yeter" diyebileceği en küçük aday hangisidir?

# %% tags=["alistirma"]
yanit = None  # "ileri 1", "ileri 2", "ileri 3" ya da "ileri 4"
denetle_2(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Her aday için, aralığın dışlayamadığı en büyük kaybı bulun.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# yanit = next(ad for ad, k in katlarda.items() if k.aralik[0] > -0.02)
# assert yanit == "ileri 4"
# denetle_2(yanit)
# ```
#
# Üç sütunun ortalaması, −0,0151, yeni payın içinde ve kararı "belirsiz". Ama alt ucu −0,0327; bu
# ölçüm, paydan büyük bir kaybı dışlayamıyor. Dört sütunun alt ucu olan −0,0111 ise yeni payın
# içinde.
#
# </details>
#
# ### Alıştırma 3: Az satırla seçim
#
# Eğitim kümesini 63 satırlık, ortak satırı olmayan on iki parçaya ayırdık. Süzgeç her parçada dört
# sütun seçerse kaç ayrı dörtlü çıkar? Sütunların sırası önemli değil. Önce tahmin edin.

# %% tags=["alistirma"]
parcalar = [bolme.egitim[i : i + 63] for i in range(0, 756, 63)]

dortlu_sayisi = None
denetle_3(dortlu_sayisi)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `frozenset(liste)` sırayı unutur ve bir kümenin öğesi olabilir.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# parcalar = [bolme.egitim[i : i + 63] for i in range(0, 756, 63)]
#
# dortlu_sayisi = len({frozenset(suzgec_sirasi(parca)[:4]) for parca in parcalar})
# print(dortlu_sayisi)
# assert dortlu_sayisi > len(parcalar) / 2
# denetle_3(dortlu_sayisi)
# ```
#
# 756 eğitim satırıyla otuz taze tabloda üç ayrı dörtlü çıkmıştı. 63 satırla, ayrı dörtlülerin
# sayısı parça sayısının yarısını geçiyor. Süreç de yöntem de aynı; değişen yalnızca satır sayısı.
# Küçük bir tabloda seçilen listenin önemli bir kısmı rastlantıdır.
#
# </details>
#
# ## Sonraki Adım
#
# Bu derste eğitim satırlarıyla ayrılmış satırlar hep aynı torbadan, rastgele çekildi. Oysa bir
# model eski abonelerle eğitilir, yenilerinde kullanılır. [Zaman Kayması](3_4_zaman_kaymasi.ipynb)
# dersinde tabloyu tarihe göre bölecek ve ölçtüklerimizin yeni abonelerde de geçerli olup olmadığını
# soracağız.

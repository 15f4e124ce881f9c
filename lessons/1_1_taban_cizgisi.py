# %% [markdown]
# # Taban Çizgisi
#
# Bir su idaresinde çalıştığınızı düşünün. Bazı abonelerin sayacı bozuk ya da kurcalanmış olabilir,
# ama denetim ekibi her kapıyı çalamaz. Elinizde geçmiş denetimlerin sonuçları var. Bunlardan bir
# kural çıkarıp ekibi şüpheli abonelere göndermek istiyorsunuz. Böyle bir kuralı örneklerden
# çıkarmaya **makine öğrenmesi** (*machine learning*), çıkan kurala **model** denir.
#
# Bu kitap, veriyi modele vermeden önce yapılan hazırlıkları anlatır. Bir hazırlığın işe yarayıp
# yaramadığını söyleyebilmek için önce ölçmeyi öğrenmemiz gerekiyor. İlk sorumuz şu: **Veriden
# öğrenen bir model, hiçbir şeye bakmadan "kimse şüpheli değil" demekten daha mı iyidir?**
#
# Dersin sonunda bir modeli görmediği satırlarda ölçebilecek, bir karar ağacının sorularını nasıl
# seçtiğini elle hesaplayabilecek ve doğru bilinenleri saymanın neyi gizlediğini
# gösterebileceksiniz. Temel Python bilmeniz yeterli. Kod hücrelerini yukarıdan aşağıya sırayla
# çalıştırın.
#
# ## Tablo, Etiket ve Sütunlar
#
# Kitap boyunca aynı abone tablosuyla çalışacağız. Tablo **kurgusaldır**: satırları bir program
# üretir, hiçbiri gerçek bir kişiyi anlatmaz. Tabloyu ve ölçme araçlarını kitabın küçük
# kitaplığından, `uretme_core`dan alıyoruz. `Tablo` ile `goster` yalnızca sonuçları düzgün
# yazdırmaya yarar.

# %%
from uretme_core import Tablo, aboneler, goster

veri = aboneler()
ornekler = veri[:4]
goster(
    Tablo(
        ["alan", *(f"abone {s['no']}" for s in ornekler)],
        [[alan, *ornekler.sutun(alan)] for alan in [*veri.sutunlar, veri.etiket]],
        bicim={f"abone {s['no']}": "g" for s in ornekler},
        baslik="Tablonun ilk dört satırı (sığması için yan çevrildi)",
        notlar=[
            f"{len(veri)} abone, {len(veri.sutunlar)} sütun",
            f"Şüpheli: {sum(veri.etiketler)} abone, "
            f"{Tablo.yaz(sum(veri.etiketler) / len(veri), '.1%')}",
        ],
    )
)

# %% [markdown]
# Her satır bir abonedir ve sözlük gibi okunur: `veri[0]["hane"]`, ilk abonenin evinde kaç kişi
# yaşadığını verir. Tahmin etmek istediğimiz alana **etiket** (*label*) denir. Bizim etiketimiz
# `supheli`: abone denetimde şüpheli bulunduysa 1, bulunmadıysa 0. Aynı etiketi taşıyan satırlar bir
# **sınıf** (*class*) oluşturur. 1260 abonenin 276'sı, yani %21,9'u şüpheli sınıfında.
#
# Modelin tahmin yaparken bakabildiği on bir sütunun her birine **öznitelik** (*feature*) denir:
#
# | sütun | anlamı |
# |---|---|
# | `ort_tuketim` | Sayaç okumalarının ortalaması (m³) |
# | `oynaklik` | En büyük okuma ile en küçük okuma arasındaki fark (m³) |
# | `hane` | Hanedeki kişi sayısı |
# | `memnuniyet` | 1 ile 5 arasında memnuniyet puanı |
# | `donem` | Okuma sayısı |
# | `sifir_okuma` | Okumalardan en az biri sıfırsa 1 |
# | `b_` ile başlayan beş sütun | Abone o bölgedeyse 1 |
#
# Sütunlarla etiket arasındaki ilişkiler bilerek yerleştirilmiştir. Örneğin yüksek tüketim, oynaklık
# ve sıfır okuma şüpheyi artırır. Etikete, hiçbir sütundan kestirilemeyen bir rastlantı payı da
# katılmıştır; bu yüzden hiçbir model her aboneyi doğru bilemez. Ayrıntılar [Veri
# Sözlüğü](../book/veri.md) sayfasında.
#
# ## Neden Satır Ayırırız?
#
# Bir öğrenciyi derste çözdüğü soruların aynısıyla sınarsanız konuyu anladığını mı, yanıtları
# ezberlediğini mi ayırt edemezsiniz. Model için de böyledir: bize, henüz denetlenmemiş abonelerde
# ne yapacağı gerekir. Bunu öğrenmek için satırları karıştırır, bir kısmını modelden saklarız. Bu
# işleme **veri bölmesi** (*data split*) denir.

# %%
from uretme_core import bol

bolme = bol(veri)
kumeler = {"eğitim": bolme.egitim, "doğrulama": bolme.dogrulama, "sınama": bolme.sinama}
goster(
    Tablo(
        ["küme", "satır", "tablodaki payı"],
        [[ad, len(kume), len(kume) / len(veri)] for ad, kume in kumeler.items()],
        bicim={"tablodaki payı": ".0%"},
        baslik="Dersin veri bölmesi",
    )
)

# %% [markdown]
# - Model **eğitim kümesinden** (*training set*) öğrenir.
# - Denemelerimizi **doğrulama kümesinde** (*validation set*) ölçer, seçimlerimizi ona göre yaparız.
# - **Sınama kümesi** (*test set*), seçimler bittikten sonraki son ölçüm içindir.
#
# Son ikisine **ayrılmış küme** (*held-out set*) denir. Neden bir tanesi yetmiyor? Yirmi fikir
# deneyip doğrulamada en iyi çıkanı seçerseniz, seçtiğiniz fikir biraz da o satırlarda şansı yaver
# gittiği için kazanmıştır. Gerçek başarısını ancak seçime hiç karışmamış satırlar gösterir. Bu
# derste ayrılmış kümemiz doğrulama kümesi olacak.
#
# İlk ölçütümüz **doğruluk** (*accuracy*): doğru bilinen satırların bütün satırlara oranı. Onu,
# hiçbir şey anlamayan bir modelde deneyelim. Bu model eğitimdeki abonelerin numaralarını ve
# etiketlerini ezberliyor, tanımadığı aboneye de 0 diyor.

# %%
ezber = {s["no"]: s["supheli"] for s in bolme.egitim}


def ezberin_dogrulugu(kume):
    return sum(ezber.get(s["no"], 0) == s["supheli"] for s in kume) / len(kume)


print("Eğitimde:   ", Tablo.yaz(ezberin_dogrulugu(bolme.egitim)))
print("Doğrulamada:", Tablo.yaz(ezberin_dogrulugu(bolme.dogrulama)))

# %% [markdown]
# Ezberci model eğitimde kusursuz, oysa yeni bir abone hakkında söyleyecek hiçbir sözü yok. Demek ki
# eğitimdeki başarı tek başına bir şey kanıtlamaz. Kitabın iki kuralı buradan çıkar:
#
# > 1. Bir hazırlama adımının değeri, ayrılmış satırlarda ölçülen katkısı kadardır. Sıfır ve eksi
# >    çıkan sonuçlar da bildirilir.
# > 2. Bir adım ne öğrenirse yalnızca eğitim satırlarından öğrenir.
#
# *Hazırlama adımı*, boş hücreleri doldurmak ya da yeni bir sütun hesaplamak gibi, tabloya modelden
# önce yaptığımız her işlemdir. **Katkı**, ayrılmış satırlardaki puanın o adımla ne kadar
# değiştiğidir. İkinci kural birincisini korur: boş hücreleri bütün tablonun ortalamasıyla
# doldurursanız, sakladığınız satırlar eğitime karışmış olur.
#
# ## Hiçbir Şeye Bakmayan Model
#
# Ezberci modelin doğrulamada aldığı 0,8135 yine de yüksek görünüyor. Oysa oradaki abonelerin
# hiçbirini tanımıyordu ve hepsine 0 dedi. Abonelerin çoğu şüpheli olmadığı için çoğunu bilmiş oldu.
#
# Herkese eğitimde en sık görülen etiketi, yani **çoğunluk sınıfını** (*majority class*) söyleyen
# modele **taban çizgisi** (*baseline*) diyoruz. Kitaplıktaki adı `cogunluk`. `olc` işlevi,
# verdiğimiz modeli eğitim kümesinde eğitir ve adını verdiğimiz ayrılmış kümede ölçer.

# %%
from uretme_core import cogunluk, olc

taban = olc(bolme, kume="dogrulama", model=cogunluk())
assert taban.ayrilmis == ezberin_dogrulugu(bolme.dogrulama)

print("Taban çizgisi:", taban)
for ad in ("eğitim", "doğrulama"):
    etiketler = kumeler[ad].etiketler
    print(f"{ad}: {etiketler.count(0)} olağan, {etiketler.count(1)} şüpheli abone")

# %% [markdown]
# Şüpheli olmayan abonelere kısaca *olağan* diyelim. Doğrulamadaki 252 abonenin 205'i olağan; taban
# çizgisinin bütün başarısı bu. Eğitimde daha düşük, 0,7778 almasının nedeni de yalnızca
# şüphelilerin payının o kümede daha yüksek çıkmış olması. Bir doğruluk değeri duyduğunuzda ilk
# sorunuz "Taban çizgisi kaç?" olsun.
#
# ## Elle Bir Düğüm Bölmesi
#
# Şimdi sütunlara bakan bir model kuralım. **Karar ağacı** (*decision tree*), aboneye "Oynaklığı
# 12'den küçük mü?" gibi sorular sorar. Her soru bir sütunu bir **eşikle** (*threshold*)
# karşılaştırır. Sorunun sorulduğu yere **düğüm** (*node*), oradaki satırların yanıta göre ikiye
# ayrılmasına **düğüm bölmesi** denir.
#
# İyi bir soru, şüphelileri bir yanda, olağanları öbür yanda toplar. Bunu sayıya dökmek için bir
# grubun ne kadar karışık olduğunu ölçeriz. Gruptaki şüphelilerin payı $p$ ise grubun **Gini
# safsızlığı** (*Gini impurity*) $2p(1-p)$ olur. Bu, gruptan geri koyarak rastgele çekilen iki
# abonenin etiketlerinin farklı çıkma olasılığıdır. Herkesin etiketi aynıysa sıfırdır; grup yarı
# yarıyaysa en büyük değerini alır.
#
# Hesabı, bu iş için uydurduğumuz on abonede yapalım.

# %%
on_abone = [
    {"oynaklik": oynaklik, "hane": hane, "supheli": supheli}
    for oynaklik, hane, supheli in zip(
        [1, 3, 4, 6, 8, 12, 14, 17, 21, 28],  # oynaklik
        [3, 2, 5, 4, 4, 2, 3, 5, 3, 4],  # hane
        [0, 0, 0, 0, 0, 1, 0, 1, 1, 1],  # supheli
    )
]


def gini(etiketler):
    p = sum(etiketler) / len(etiketler)
    return 2 * p * (1 - p)


def ayir(satirlar, sutun, esik):
    evet = [s["supheli"] for s in satirlar if s[sutun] < esik]
    hayir = [s["supheli"] for s in satirlar if s[sutun] >= esik]
    return evet, hayir


def gini_kazanci(evet, hayir):
    kalan = (len(evet) * gini(evet) + len(hayir) * gini(hayir)) / len(evet + hayir)
    return gini(evet + hayir) - kalan


satirlar = []
for sutun, esik in [("oynaklik", 12), ("oynaklik", 17), ("hane", 4)]:
    evet, hayir = ayir(on_abone, sutun, esik)
    yanlar = [f"{sum(evet)} / {len(evet)}", gini(evet), f"{sum(hayir)} / {len(hayir)}", gini(hayir)]
    satirlar.append([f"{sutun} < {esik}", *yanlar, gini_kazanci(evet, hayir)])

goster(
    Tablo(
        ["soru", "evet: şüpheli", "evet: Gini", "hayır: şüpheli", "hayır: Gini", "kazanç"],
        satirlar,
        baslik="On abone, üç aday soru",
        notlar=[f"Bölmeden önce Gini: {Tablo.yaz(gini([s['supheli'] for s in on_abone]))}"],
    )
)

# %% [markdown]
# İlk satırı birlikte hesaplayalım. On abonenin dördü şüpheli; safsızlık 2 × 4/10 × 6/10 = 0,4800.
# `oynaklik < 12` sorusuna evet diyen beş abonenin hiçbiri şüpheli değil, o yanın safsızlığı sıfır.
# Hayır diyen beş abonenin dördü şüpheli: 2 × 4/5 × 1/5 = 0,3200. İki yanın safsızlığını, satır
# sayılarıyla ağırlıklandırarak ortalarız. Burada yanlar eşit büyüklükte olduğundan geriye 0,3200'ün
# yarısı kalır. Baştaki safsızlıktan bunu çıkarınca sorunun **Gini kazancını** buluruz: 0,3200.
#
# `oynaklik < 17` biraz daha az kazandırıyor. `hane < 4` ise hiçbir şey kazandırmıyor, çünkü iki
# yanı da baştaki grup kadar karışık.
#
# Ağacın öğrenmesi bu hesabın yinelenmesinden ibarettir: her sütunda birkaç eşik dener, kazancı en
# büyük soruyu seçer. Kitaplıktaki ağaç, sütunun farklı değerlerini sıralar ve aralarından eşit
# adımlarla en çok dokuzunu dener. Aynı aramayı 756 eğitim satırında kendimiz yapalım.


# %%
def en_iyi_esik(satirlar, sutun):
    degerler = sorted({s[sutun] for s in satirlar})
    n = len(degerler)
    esikler = degerler[1:] if n < 10 else [degerler[k * n // 10] for k in range(1, 10)]
    kazanclar = {esik: gini_kazanci(*ayir(satirlar, sutun, esik)) for esik in esikler}
    esik = max(kazanclar, key=kazanclar.get)
    return sutun, esik, kazanclar[esik]


sorular = [en_iyi_esik(bolme.egitim, sutun) for sutun in veri.sutunlar]
sorular.sort(key=lambda soru: soru[2], reverse=True)
goster(
    Tablo(
        ["sütun", "eşik", "kazanç"],
        sorular[:5],
        bicim={"eşik": "g"},
        baslik="Eğitim kümesinde en çok kazandıran beş sütun",
    )
)

# %% [markdown]
# ## Ağacın Kendisi
#
# Kazanan soru `oynaklik` sütunundan geldi; eşiği 11,69. Bu soru ağacın ilk düğümüne, **köke**
# (*root*) yerleşir. Sonra aynı arama iki yanda ayrı ayrı yapılır ve ağaç böylece dallanır. Artık
# bölünmeyen düğüme **yaprak** (*leaf*) denir. Kökten yaprağa giderken sorulabilecek en çok soru
# sayısı ağacın **derinliğidir** (*depth*). Kitap boyunca kullanacağımız ağaçta derinlik 6'dır ve
# her yaprakta en az iki eğitim satırı kalır. Ona *dersin ağacı* diyeceğiz; başka bir model
# vermezseniz `olc` bu ağacı eğitir.

# %%
from uretme_core import agac

olcum = olc(bolme, kume="dogrulama", model=agac(derinlik=6))
kok = olcum.model
assert (kok.sutun, kok.esik) == sorular[0][:2]  # Kitaplık da bizim bulduğumuz soruyu seçti.

print(agac(derinlik=3).egit(bolme.egitim))  # Yalnızca ilk üç soru düzeyi.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import cizim

sekil, eksen = cizim.tuval(en=7.2, boy=4.2)


def ciz(dugum, x, duzey):
    metin = f"{dugum.satir} satır\noran {Tablo.yaz(dugum.oran, '.2f')}"
    if duzey < 3:
        metin = f"{dugum.sutun} < {Tablo.yaz(dugum.esik, 'g')}\n" + metin.replace("\n", ", ")
        for dal, yon, yanit in ((dugum.sol, -1, "evet"), (dugum.sag, 1, "hayır")):
            kayma = yon / 2 ** (duzey + 2)
            eksen.plot([x, x + kayma], [-duzey, -duzey - 1], color=cizim.GRI, linewidth=1)
            zemin = {"facecolor": "white", "edgecolor": "none", "pad": 1}
            eksen.text(x + kayma / 2, -duzey - 0.55, yanit, ha="center", size=9, bbox=zemin)
            ciz(dal, x + kayma, duzey + 1)
    renk, kalinlik = (cizim.TURUNCU, 2.5) if dugum.oran > 0.5 else (cizim.MAVI, 1)
    kutu = {"boxstyle": "round,pad=0.4", "fc": "white", "ec": renk, "linewidth": kalinlik}
    eksen.text(x, -duzey, metin, ha="center", va="center", size=9, bbox=kutu)


ciz(kok, 0.5, 0)
eksen.set(xlim=(0, 1), ylim=(-3.3, 0.3))
eksen.axis("off")
cizim.sun(
    sekil,
    alt="Ağacın ilk üç soru düzeyi. Kök, 756 satırı oynaklığı 11,69'dan küçük olan 511 ve olmayan "
    "245 satıra ayırıyor. En alttaki sekiz düğümde şüpheli oranı 0,03 ile 0,78 arasında; yalnızca "
    "ikisinde yarıyı aşıyor.",
)

# %% [markdown]
# Şekil ağacın üst kısmını gösteriyor; en alttaki kutulardan sonra en çok üç soru daha var. *Oran*,
# düğüme ulaşan eğitim satırları içinde şüphelilerin payıdır. Yarıyı aştığı düğümler kalın, turuncu
# çerçeveli. `b_dogu < 1`, "Abone doğu bölgesinin dışında mı?" demektir.
#
# Oynaklığı yüksek, doğuda oturan ve memnuniyeti 4'ten düşük bir aboneyi izleyin: hayır, hayır,
# evet. Vardığı düğümde 32 eğitim satırı var ve oran 0,78. En soldaki düğümde ise oran 0,03.
#
# Yeni bir abone böyle inerek bir yaprağa varır. Ağaç, o yaprağın oranını abonenin şüpheli olma
# **olasılığı** olarak verir. Olasılık yarıdan büyükse tahmin 1, değilse 0 olur.
#
# ## Ağaç Taban Çizgisini Geçiyor mu?

# %%
n = len(bolme.dogrulama)
goster(
    Tablo(
        ["model", "eğitimde", "doğrulamada", "doğru bilinen abone"],
        [
            [ad, o.egitim, o.ayrilmis, round(o.ayrilmis * n)]
            for ad, o in [("taban çizgisi", taban), ("ağaç", olcum)]
        ],
        baslik="İki modelin doğruluğu",
        notlar=[f"Doğrulamadaki fark: {Tablo.yaz(olcum.ayrilmis - taban.ayrilmis, '+.4f')}"],
    )
)

# %% [markdown]
# Eğitimde ağaç önde. Doğrulamada ise taban çizgisinin **gerisinde**: fark −0,0238, yani 252 abonede
# altı abone.
#
# "Ağaç daha kötü" demeden önce duralım. Doğrulama kümesine hangi abonelerin düşeceğini bir
# karıştırma belirledi; başka bir karıştırma başka bir sonuç verebilirdi. `karsilastir` bunu dener:
# tabloyu yeniden böler, iki modeli baştan eğitir, farkı kaydeder. Buna **yeniden bölme** (*repeated
# hold-out*) denir; elli kez yineleyelim. Denediğimiz modele ya da değişikliğe *aday* diyoruz;
# adayın neyle karşılaştırılacağını `taban` argümanı söyler.
#
# Yeniden bölmeler, sınama için ayırdığımız satırları da karıştırır; bu yüzden onları bir seçim
# yapmak için değil, sonucun ne kadar oynadığını görmek için kullanıyoruz.

# %%
from uretme_core import karsilastir

sonuc = karsilastir(
    veri,
    {"ağaç": [agac(derinlik=6)]},
    taban=[cogunluk()],
    kume="dogrulama",
    tekrarlar=range(1, 51),
)
goster(sonuc.tablo("Ağaç ile taban çizgisi, elli veri bölmesinde"))

farklar = [round(fark * n) for fark in sonuc["ağaç"].katkilar]
print("Abone olarak en küçük ve en büyük fark:", Tablo.yaz((min(farklar), max(farklar)), "+d"))

# %% [markdown]
# Adayın karşılaştırıldığı modele **karar öncesi çizgi** diyoruz; ortalama puanı tablonun altında
# yazıyor. Burada o model taban çizgisi; ileride, bir hazırlama adımı eklenmeden önceki model
# olacak.
#
# Ağaç elli bölmenin 21'inde önde, 26'sında geride; üçünde iki model eşit. Ortalama fark −0,0033,
# yani bir aboneden az. Yanındaki [−0,0285; +0,0220] aralığı bu ortalamanın belirsizliğini gösterir.
# Nasıl hesaplandığını [Rastlantı](1_2_rastlanti.ipynb) dersinde göreceğiz. Şimdilik şunu bilmek
# yeter: aralık sıfırı içeriyorsa hangi modelin önde olduğunu söyleyemeyiz ve karar "belirsiz" olur.
# Bu, iki modelin eşit olduğunu kanıtlamaz; doğrulukla onları ayırt edemediğimizi söyler.
#
# Ağaç en kötü bölmesinde 12 abone geride, en iyi bölmesinde 11 abone önde. İlk gördüğümüz
# altı abonelik fark, bu oynamanın yanında sıradan kalıyor.
#
# Öyleyse ağaç hiçbir şey öğrenmedi mi? Bunu anlamak için doğruları saymayı bırakıp hatalara
# bakmalıyız.
#
# ## Doğruluğun Gizledikleri
#
# İki tür hata vardır: olağan bir abonenin kapısını boşuna çalmak ve şüpheli bir aboneyi kaçırmak.
# Doğruluk ikisini aynı kefeye koyar. **Karışıklık matrisi** (*confusion matrix*) ise ayrı ayrı
# sayar. Yine uydurma on aboneyle başlayalım; bu kez elimizde gerçek etiketleri ve bir modelin
# verdiği olasılıklar var.

# %%
gercek = [1, 0, 0, 1, 1, 0, 0, 0, 0, 0]
olasilik = [0.9, 0.8, 0.7, 0.6, 0.3, 0.3, 0.2, 0.1, 0.1, 0.0]
tahmin = [int(p > 0.5) for p in olasilik]

ADLAR = {
    (1, 1): "doğru pozitif",
    (0, 1): "yanlış pozitif",
    (1, 0): "yanlış negatif",
    (0, 0): "doğru negatif",
}
ciftler = list(zip(gercek, tahmin))
goster(
    Tablo(
        ["abone", "olasılık", "gerçek", "tahmin", "sonuç"],
        [[ad, p, *cift, ADLAR[cift]] for ad, p, cift in zip("ABCDEFGHIJ", olasilik, ciftler)],
        bicim={"olasılık": ".1f"},
        baslik="On abone, olasılık sırasıyla",
    )
)

# %% [markdown]
# *Pozitif*, modelin "şüpheli" dediği anlamına gelir; *doğru* ve *yanlış* da haklı çıkıp çıkmadığını
# söyler. Yanlış pozitif boşa giden bir denetim, yanlış negatif kaçan bir şüphelidir. Karışıklık
# matrisi bu dört sonucun sayılarından oluşur. Onlardan üç yeni ölçüt çıkar:
#
# - **Kesinlik** (*precision*): Şüpheli dediklerimizin ne kadarı gerçekten şüpheli? Dört kapı
#   çaldık, ikisinde haklıydık: 2/4.
# - **Duyarlılık** (*recall*): Gerçek şüphelilerin ne kadarını yakaladık? Üç şüpheliden ikisini:
#   2/3.
# - **Dengeli doğruluk** (*balanced accuracy*): Doğruluğu iki sınıfta ayrı ayrı hesaplar,
#   ortalamasını alırız. Şüphelilerde 2/3, olağanlarda 5/7. Böylece kalabalık sınıf sonucu tek
#   başına belirleyemez.
#
# Bu üç ölçüt, olasılıkları nereden kestiğimize bağlıdır. Oysa ekip listenin başından başlayıp gücü
# yettiği yere kadar inecekse önemli olan sıralamadır. **AUC** bunu ölçer: biri şüpheli, biri olağan
# iki abone alırız ve şüphelinin daha yüksek olasılık alıp almadığına bakarız. Bunu bütün çiftler
# için yapar, eşitlikleri yarım sayarız. Burada 3 × 7 = 21 çift var. A yedi olağanın hepsini, D
# beşini geçiyor; E dördünü geçiyor, biriyle de eşit. Toplam 16,5 çift eder.

# %%
from uretme_core import auc, dengeli_dogruluk, dogruluk, duyarlilik, karisiklik, kesinlik

dp, yp, yn, dn = (ciftler.count(cift) for cift in ADLAR)
supheliler = [p for y, p in zip(gercek, olasilik) if y == 1]
olaganlar = [p for y, p in zip(gercek, olasilik) if y == 0]
puanlar = [1 if s > o else 0.5 if s == o else 0 for s in supheliler for o in olaganlar]

elle = {
    "doğruluk": (dp + dn) / len(gercek),
    "kesinlik": dp / (dp + yp),
    "duyarlılık": dp / (dp + yn),
    "dengeli doğruluk": (dp / (dp + yn) + dn / (dn + yp)) / 2,
    "AUC": sum(puanlar) / len(puanlar),
}
OLCUTLER = dict(zip(elle, [dogruluk, kesinlik, duyarlilik, dengeli_dogruluk, auc]))
assert all(elle[ad] == olcut(gercek, olasilik) for ad, olcut in OLCUTLER.items())

goster(karisiklik(gercek, olasilik))
goster(
    Tablo(
        ["ölçüt", "model", "herkese 0 diyen"],
        [[ad, elle[ad], olcut(gercek, [0.0] * 10)] for ad, olcut in OLCUTLER.items()],
        baslik="On abonede beş ölçüt",
        notlar=[f"Doğru sıralanan çift: {Tablo.yaz(sum(puanlar), 'g')} / {len(puanlar)}"],
    )
)

# %% [markdown]
# Hücredeki `assert`, elle bulduklarımızın kitaplığın işlevleriyle uyuştuğunu doğruluyor. Üç
# şüpheliden ikisini yakalayan model ile hiçbirini yakalamayan modelin doğruluğu aynı: 0,7000. Öbür
# dört ölçüt aradaki farkı görüyor.
#
# Herkese aynı olasılığı veren bir modelde dengeli doğruluk da AUC de 0,5000 çıkar; sınıfların payı
# bunu değiştirmez. Kusursuz bir model ikisinden de 1 alır. Kimseye şüpheli demeyen modelin
# kesinliği ise aslında tanımsızdır; kitaplık onu sıfır sayar.
#
# AUC, **ROC eğrisi altındaki alan** (*area under the ROC curve*) teriminin İngilizce kısaltmasıdır.
# Listede aşağı inerken boşuna denetlenen olağanların payını yatay, yakalanan şüphelilerin payını
# düşey eksene çizerseniz bu eğriyi elde edersiniz. Altında kalan alan, çiftleri sayarak bulduğumuz
# sayıya eşittir.
#
# Şimdi aynı gözle ağacımızın doğrulama kümesindeki tahminlerine bakalım.

# %%
goster(karisiklik(olcum.etiketler, olcum.olasiliklar))
goster(
    Tablo(
        ["ölçüt", "taban çizgisi", "ağaç"],
        [
            [ad, *(olcut(o.etiketler, o.olasiliklar) for o in (taban, olcum))]
            for ad, olcut in OLCUTLER.items()
        ],
        baslik="Doğrulama kümesinde beş ölçüt",
        notlar=[f"Şüphelilerin payı: {Tablo.yaz(sum(olcum.etiketler) / n)}"],
    )
)

# %% [markdown]
# Altı abonelik farkın nereden geldiği artık görünüyor. Ağaç, taban çizgisinin kaçırdığı 47
# şüpheliden 17'sini yakalıyor; karşılığında 23 olağan aboneye boşuna şüpheli diyor. Doğruluk bu iki
# sayıyı birbirinden çıkarır ve bize yalnızca kalanı söyler.
#
# Ekibin gözüyle bakınca durum başka. Ağacın gösterdiği 40 kapıda şüphelilerin payı 0,4250; kapılar
# rastgele seçilseydi 0,1865 beklenirdi. Ama ağaç, doğrulukta öne geçmek için şüpheli dediklerinin
# **yarısından çoğunda** haklı çıkmak zorundadır. Şüphelilerin az olduğu bir tabloda bu ağır bir
# koşuldur.
#
# ## Bunun Ne Kadarı Rastlantı?
#
# Bu sayılar da tek bir veri bölmesinden geldi. Elli bölmenin tahminleri elimizde duruyor; `olcutle`
# onları, modelleri yeniden eğitmeden, başka bir ölçütle yeniden puanlar. Taban çizgisinde tanımsız
# olduğu için kesinliğin farkını almıyor, yalnızca ağaçtaki ortalamasını yazıyoruz.

# %%
from statistics import fmean

katkilar = {ad: sonuc.olcutle(olcut)["ağaç"] for ad, olcut in OLCUTLER.items()}
goster(
    Tablo(
        ["ölçüt", "taban çizgisi", "ağaç", "fark", "%95 aralık", "karar"],
        [
            [ad, fmean(k.once), fmean(k.sonra), k.ortalama, k.aralik, k.karar]
            for ad, k in katkilar.items()
            if ad != "kesinlik"
        ],
        bicim={"fark": "+.4f", "%95 aralık": "+.4f"},
        baslik="Elli veri bölmesinin ortalaması",
        notlar=[
            f"Ağacın ortalama kesinliği: {Tablo.yaz(fmean(katkilar['kesinlik'].sonra))}",
            f"Ağacın AUC'de önde olduğu bölme sayısı: {katkilar['AUC'].artan}",
        ],
    )
)

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import cizim

sekil, eksen = cizim.tuval(boy=3.2)
cizilenler = ["doğruluk", "dengeli doğruluk", "AUC"]
for y, ad in enumerate(cizilenler):
    noktalar = katkilar[ad].katkilar
    yerler = [y - 0.25 + i / 100 for i in range(len(noktalar))]
    eksen.plot(noktalar, yerler, "o", color=cizim.MAVI, markersize=4, alpha=0.7)
    fark = OLCUTLER[ad](olcum.etiketler, olcum.olasiliklar)
    fark -= OLCUTLER[ad](taban.etiketler, taban.olasiliklar)
    eksen.plot(fark, y, "D", color=cizim.TURUNCU, markersize=8, markeredgecolor="white")
eksen.legend(["bir yeniden bölme", "dersin bölmesi"], loc="upper right")
eksen.axvline(0, color=cizim.GRI, linewidth=1)
eksen.set_yticks(range(3), cizilenler)
eksen.set(xlabel="Ağacın puanı eksi taban çizgisinin puanı", ylim=(2.5, -0.5))
cizim.sun(
    sekil,
    alt="Elli veri bölmesinde ağacın taban çizgisinden farkı. Doğrulukta noktalar sıfırın iki "
    "yanına dağılıyor; dengeli doğrulukta ve AUC'de hepsi sıfırın sağında.",
)

# %% [markdown]
# Şeklin üç sırası da aynı tahminlerden hesaplandı. Doğrulukta noktalar sıfırın iki yanına
# dağılıyor. Dengeli doğrulukta fark +0,0875 [+0,0524; +0,1227], AUC'de +0,2100 [+0,1589; +0,2611];
# iki aralık da sıfırın üstünde. Demek ki ağaç bir şey öğrenmiş: şüphelileri olağan abonelerin önüne
# koymayı bir ölçüde başarıyor. Ortalama kesinliği ise 0,4929, yani şüpheli dediklerinin aşağı
# yukarı yarısında haklı. Yakaladığı her şüpheliye karşılık yaklaşık bir kez yanıldığı için,
# öğrendiği şey doğruluğa yansımıyor.
#
# Bu, ağacın iyi bir model olduğunu göstermez. Ortalama duyarlılığı 0,2478: dört şüpheliden üçünü
# kaçırıyor. Dersin bölmesinde gördüğümüz 0,3617 iyimser bir değermiş.
#
# Buradan "beğendiğiniz sonucu veren ölçütü seçin" dersini de çıkarmayın. Ölçüt, sonuçları görmeden
# önce ve işin gereğine göre seçilir. İki hata aynı derecede pahalıysa doğruluk uygundur. Şüpheli
# kaçırmak pahalıysa duyarlılığa, boş denetim pahalıysa kesinliğe bakılır; bu ikisi birlikte
# bildirilir, çünkü herkese şüpheli diyen modelin de duyarlılığı tamdır. İstenen bir öncelik
# listesiyse AUC işe yarar.
#
# ## Başka Araçlarla
#
# Bu derste yaptıklarımızın, yaygın makine öğrenmesi kitaplığı scikit-learn'deki karşılıkları
# şunlardır:
#
# | bu derste | scikit-learn'de |
# |---|---|
# | `bol` | `train_test_split` (üç küme için iki kez çağrılır) |
# | `cogunluk()` | `DummyClassifier(strategy="prior")` |
# | `agac()` | `DecisionTreeClassifier(max_depth=6, min_samples_leaf=2)` |
# | ağacın çizimi | `plot_tree`, `export_text` |
# | `karisiklik` | `confusion_matrix` |
# | `dogruluk`, `dengeli_dogruluk` | `accuracy_score`, `balanced_accuracy_score` |
# | `kesinlik`, `duyarlilik` | `precision_score`, `recall_score` |
# | `auc` | `roc_auc_score` |
#
# scikit-learn'ün ağacı da Gini safsızlığını kullanır, ama dokuz eşikle yetinmez, komşu değerlerin
# arasındaki bütün eşikleri dener; bu yüzden sayıları bizimkilerden farklı çıkabilir. Siz
# belirtmezseniz derinliği de sınırlamaz. Oradaki ölçütlerden `roc_auc_score` olasılıkları, ötekiler
# 0 ve 1 biçimindeki tahminleri alır.
#
# ## Özet
#
# - Bir model, öğrenirken görmediği satırlarda ölçülür. Eğitim kümesi öğrenmek, doğrulama kümesi
#   seçmek, sınama kümesi son ölçüm içindir.
# - Bir puan, taban çizgisinin yanında anlam kazanır. Kimseye şüpheli demeyen model doğrulamada
#   0,8135 aldı.
# - Karar ağacı her düğümde, denediği sorulardan Gini kazancı en büyük olanı seçer.
# - Tek bir veri bölmesi yanıltabilir. Ağaç doğrulamada altı abone gerideydi; elli bölmede doğruluk
#   farkı −0,0033 [−0,0285; +0,0220], yani belirsiz çıktı.
# - Doğruluk iki tür hatayı birbirine katar. Aynı tahminler AUC'de taban çizgisini +0,2100 [+0,1589;
#   +0,2611] geçiyor; yine de şüphelilerin çoğu kaçıyor.
#
# ## Alıştırmalar
#
# Alıştırmalar her derste aynı biçimde işler. Önce dersin hücrelerini ve hemen aşağıdaki kapalı
# hücreyi çalıştırın; yanıtlarınızı denetleyen işlevler oradadır. Sonra alıştırmanın hücresinde
# `None` ya da `raise NotImplementedError` yazan yere kendi yanıtınızı yazıp hücreyi çalıştırın. Son
# satırdaki denetim size şunlardan birini söyler:
#
# - **Yanıt bekleniyor.** Hücreye henüz bir şey yazmadınız.
# - **Henüz değil:** Yanıt yanlış; ardından nereye bakmanız gerektiği yazar.
# - **Kodunuz hata verdi:** Ardından Python'un hata iletisi gelir.
# - **Doğru.**
#
# İstediğiniz kadar deneyebilirsiniz. Takılırsanız önce *İpucu*'nu, sonra *Çözüm*'ü açın.
# Alıştırmalar birbirinden bağımsızdır. Dersleri kendi bilgisayarınızda çalıştırmak için
# [Kurulum](../book/kurulum.md) sayfasına bakın.

# %% jupyter={"source_hidden": true} tags=["hide-input"]
from uretme_core import Dugum, alistirma


@alistirma
def denetle_1(yanit):
    assert isinstance(yanit, int | float), "Tek bir sayı yazın; Python'da ondalık ayırıcı noktadır."
    evet, hayir = [1] * 2 + [0] * 10, [1] * 6 + [0] * 2
    once, kazanc = gini(evet + hayir), gini_kazanci(evet, hayir)
    assert abs(yanit - (once - (gini(evet) + gini(hayir)) / 2)) > 0.001, (
        "İki yan aynı büyüklükte değil; safsızlıkları satır sayılarıyla ağırlıklandırın."
    )
    assert abs(yanit - (once - kazanc)) > 0.001, (
        "Bu, bölmeden sonra kalan safsızlık. Onu baştaki safsızlıktan çıkarın."
    )
    assert abs(yanit - kazanc) < 0.001, (
        "Şüpheli payları başta 8/20, yanlarda 2/12 ve 6/8. Sonucu en az üç basamakla yazın."
    )


@alistirma
def denetle_2(olasilik_ver):
    kucuk = Dugum(10, 0.4, "oynaklik", 12, Dugum(5, 0.0), Dugum(5, 0.8))
    assert olasilik_ver(kucuk, {"oynaklik": 20}) == 0.8, (
        "Varılan yaprağın oran değerini döndürün; değeri eşikten büyük olan satır sağa gider."
    )
    assert olasilik_ver(kucuk, {"oynaklik": 12}) == 0.8, (
        "Değeri eşiğe eşit olan satır sağa gider; soru 'küçük mü?' diye sorulur."
    )
    assert [olasilik_ver(kok, s) for s in bolme.dogrulama] == kok.olasiliklar(bolme.dogrulama), (
        "Tek soruda durmayın; sutun alanı None olan bir düğüme varana kadar inin."
    )


@alistirma
def denetle_3(net_getiri):
    assert net_getiri([0, 0], [0.9, 0.1], 0.5) == -1, (
        "Boşa giden denetim 1 birime mal olur; denetlenmeyen abonenin maliyeti yoktur."
    )
    assert net_getiri([1, 1], [0.9, 0.1], 0.5) == 3, (
        "Şüpheli çıkan abonenin denetimi de 1 birime mal olur: geriye 4 değil, 3 birim kalır."
    )
    getiriler = [net_getiri(olcum.etiketler, olcum.olasiliklar, esik) for esik in (0.5, 0.25)]
    assert getiriler == [28, 38], (
        "Verilen eşiği kullanın ve yalnızca olasılığı eşikten büyük olanları denetleyin."
    )


# %% [markdown]
# ### Alıştırma 1: Kâğıt Üzerinde Gini
#
# Bir düğümde 20 abone var, 8'i şüpheli. Bir soru bunları ikiye ayırıyor: evet diyen 12 abonenin
# 2'si, hayır diyen 8 abonenin 6'sı şüpheli. Sorunun Gini kazancını dersteki işlevleri kullanmadan
# hesaplayın. En az üç ondalık basamak ya da doğrudan işlemin kendisini yazın.

# %% tags=["alistirma"]
yanit = None

denetle_1(yanit)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Üç safsızlık gerekiyor: bütün düğümünki ve iki yanınki. Yanların ağırlıkları 12/20 ile 8/20'dir.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# basta = 2 * (8 / 20) * (12 / 20)
# evette = 2 * (2 / 12) * (10 / 12)
# hayirda = 2 * (6 / 8) * (2 / 8)
# yanit = basta - (12 * evette + 8 * hayirda) / 20
#
# denetle_1(yanit)
# ```
#
# Ağırlıklar olmasaydı, birkaç satırlık saf bir yan yüzlerce satırlık karışık bir yan kadar sayılır,
# ağaç da kenardan birkaç satır koparan soruları yeğlerdi.
#
# </details>
#
# ### Alıştırma 2: Kökten Yaprağa
#
# Bir satırı ağaçta aşağı indiren ve vardığı yaprağın oranını döndüren işlevi yazın. Her düğümün
# `sutun`, `esik`, `oran`, `sol` ve `sag` alanları vardır. Değeri eşikten küçük olan satır sola,
# ötekiler sağa gider. Yapraklarda `sutun` alanı `None` olur.


# %% tags=["alistirma"]
def olasilik_ver(dugum, satir):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_2(olasilik_ver)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# Bir `while` döngüsünde `satir[dugum.sutun]` değerini `dugum.esik` ile karşılaştırın ve `dugum`
# değişkenine iki daldan birini atayın.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def olasilik_ver(dugum, satir):
#     while dugum.sutun is not None:
#         dugum = dugum.sol if satir[dugum.sutun] < dugum.esik else dugum.sag
#     return dugum.oran
#
#
# denetle_2(olasilik_ver)
# ```
#
# Denetim, işlevinizin 252 doğrulama satırının hepsinde kitaplıkla aynı olasılığı verdiğine bakıyor.
# Eğitilmiş bir ağaçla tahmin yapmak bu üç satırdan ibarettir.
#
# </details>
#
# ### Alıştırma 3: Hataların Bedeli
#
# Her denetim, sonucu ne olursa olsun 1 birime mal olsun; yakalanan her şüpheli de idareye 4 birim
# getirsin. Olasılığı `esik` değerinden büyük olan aboneler denetlendiğinde elde kalan net getiriyi
# hesaplayan işlevi yazın. Sonra onu `olcum.etiketler` ve `olcum.olasiliklar` ile, `0.5` ve `0.25`
# eşiklerinde deneyin. Taban çizgisinin getirisi nedir?


# %% tags=["alistirma"]
def net_getiri(etiketler, olasiliklar, esik):
    raise NotImplementedError  # Bu satırı silip kodunuzu yazın.


denetle_3(net_getiri)

# %% [markdown]
# <details><summary>İpucu</summary>
#
# `karisiklik(etiketler, olasiliklar, esik=esik)` sonucunun `dogru_pozitif` ve `yanlis_pozitif`
# alanlarını kullanın. Denetim sayısı bu ikisinin toplamıdır.
#
# </details>
#
# <details><summary>Çözüm</summary>
#
# ```python
# def net_getiri(etiketler, olasiliklar, esik):
#     k = karisiklik(etiketler, olasiliklar, esik=esik)
#     return 4 * k.dogru_pozitif - (k.dogru_pozitif + k.yanlis_pozitif)
#
#
# assert net_getiri(taban.etiketler, taban.olasiliklar, 0.5) == 0
# denetle_3(net_getiri)
# ```
#
# Taban çizgisi kimseyi denetletmez; getirisi sıfırdır. Doğrulukta onun gerisinde kalan ağaç, aynı
# satırlarda `0.5` eşiğiyle 28, `0.25` eşiğiyle 38 birim getiriyor. Hataların bedeli değişince
# modellerin sırası da değişebilir. Bu sayılar tek bir veri bölmesinden geldiği için hangi eşiğin
# daha iyi olduğunu henüz göstermez.
#
# </details>
#
# ## Sonraki Adım
#
# Bu derste altı abonelik bir farkın, satırlar yeniden karıştırılınca yön değiştirebildiğini gördük.
# [Rastlantı](1_2_rastlanti.ipynb) dersinde bu oynamanın büyüklüğünü ölçecek ve tablolardaki
# aralığın nereden geldiğini öğreneceğiz. Derinliğin neden 6 olduğunu ve başka modellerin ne
# yaptığını ise [Kapasite](1_3_kapasite.ipynb) dersinde soracağız.

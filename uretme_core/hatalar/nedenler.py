"""Olağan yanlışlar ve okura söylenenler. Sayfa, ters tırnakların arasını kod olarak dizer."""

from dataclasses import dataclass
from enum import Enum, unique

_HARFLER = "Python ı ile i'yi, ş ile s'yi, büyük harfle küçük harfi ayrı sayar."


@dataclass(frozen=True)
class Aciklama:
    ileti: str
    neden: "Neden | None" = None  # Yanlış tanınmadıysa None.


@unique
class Neden(Enum):
    def __call__(self, *adlar: str) -> Aciklama:
        return Aciklama(self.value.format(*adlar), self)

    # Adlar
    HARF = "`{}` değil, `{}` yazın. " + _HARFLER
    IKI_YAZIM = "Bu ad önce `{}`, burada `{}` diye yazılmış. " + _HARFLER
    YAZIM = "`{}` bulunamadı. En yakın ad: `{}`."
    TIRNAK = 'Python tırnaksız yazılanı bir değişkenin adı sayar. Metni tırnak içine alın: `"{}"`.'
    YUKLENMEMIS = "`{}` henüz yüklenmemiş. Kodun başına `{}` yazın."
    KARSILIK = "Burada `{}` yerine `{}` yazılır."
    CIFT_ESITTIR = "Bir ada değer vermek için tek eşittir (=) yazılır; iki eşittir karşılaştırır."
    DEGERSIZ = "`{}`, değer verilmeden kullanılıyor. Ona daha yukarıda bir başlangıç değeri verin."
    ICERIDEKI = "`{}` yalnızca `{}` fonksiyonunun içinde tanımlı. Değerini `return` ile verin."
    DISARIDAKI = (
        "Fonksiyon `{}` adına değer verdiği için dışarıdaki aynı adlı değişkeni göremiyor. Ona "
        "fonksiyonun başında bir değer verin ya da onu argüman olarak alın."
    )
    GOLGE = (
        "`{}` hazır bir fonksiyonun adı; aynı adı bir değişkene verince fonksiyona ulaşılamıyor. "
        "Değişkeninize başka bir ad verin."
    )

    # Çağrılar ve parantezler
    KOSELI = "`{0}` bir fonksiyon değil. İçindekiler köşeli parantezle okunur: `{0}[…]`."
    YUVARLAK = "Bir fonksiyon köşeli değil, yuvarlak parantezle çağrılır: `len(x)`."
    MODUL = "`{0}` bir kütüphane. İçindeki fonksiyonu noktayla çağırın: `{0}.ad(…)`."
    FONKSIYON_DEGIL = (
        "`{}` bir fonksiyon değil, bir değer; ardından parantez açılamaz. Çarpmak için araya `*` "
        "koyun. Aynı adda bir fonksiyon varsa değişkeninize başka bir ad verin."
    )
    CARPMA = (
        "Çarpma her zaman `*` ile yazılır: `2a` ya da `2(a + b)` değil, `2 * a`, `2 * (a + b)`."
    )
    PARANTEZ_FAZLA = "Noktadan sonraki ad bir metot değil, bir değer. Sonundaki `()` fazla."
    PARANTEZ_EKSIK = "Bir fonksiyonun ya da metodun sonunda parantez eksik: `ad` değil, `ad()`."
    ARGUMAN_SAYISI = (
        "Fonksiyonun aldığı argümanlarla ona verilenlerin sayısı tutmuyor. Tanımıyla çağrısını "
        "karşılaştırın."
    )
    ARGUMAN_ADI = "Fonksiyonun bu adda bir argümanı yok. Eşittirin solundaki adın yazımına bakın."
    YAZILMAMIS = "Bu fonksiyon henüz yazılmamış. `raise` satırını silip kodunuzu yazın."
    RAISE_KALMIS = (
        "Kodunuzu yazmışsınız, ama `raise NotImplementedError` satırı duruyor ve fonksiyonu "
        "durduruyor. O satırı silin."
    )
    RAISE_DEGIL = "`raise` hata vermek içindir. Fonksiyonun sonucunu `return` ile verin."

    # Sayılar ve metinler
    ONDALIK = "Ondalık sayı yazdıysanız virgül yerine nokta kullanın: `0,5` değil, `0.5`."
    US = "Python'da üs yalnızca `**` ile alınır: `x ** 2`."
    LOGARITMA = "Sıfırın ve eksi sayıların logaritması alınamaz."
    KAREKOK = "Eksi bir sayının karekökü alınamaz."
    TAM_SAYI = (
        "Burada tam sayı gerekiyor. `/` hep ondalıklı sonuç verir; `//` ya da `int(x)` yazın."
    )
    METIN_SAYI = (
        "Bir metinle sayı gibi işlem yapılıyor. İçinde sayı yazıyorsa metni `float(metin)` ile "
        "çevirin; bir sayıyı metne katmak için `str(x)` yazın."
    )
    VIRGULLU_METIN = (
        "Python, metindeki ondalık virgülünü okuyamaz. Onu önce noktaya çevirin: "
        '`float(metin.replace(",", "."))`.'
    )
    ONDALIKLI_METIN = "`int`, noktalı bir metni okuyamaz; `float(metin)` yazın."
    CEVRILEMEYEN = "Sayı beklenen yerde, sayıya çevrilemeyen bir metin var."
    NONE = (
        "Değeri `None` olan bir şeyle işlem yapılıyor. Bu bir eksik değer ya da `return` ile sonuç "
        "vermeyen bir fonksiyonun sonucu olabilir."
    )
    VE_VEYA = "Koşulları `&` ve `|` yerine `and` ve `or` ile bağlayın."

    # Listeler ve sözlükler
    YERINDE = (
        "`sort` ve `append` listeyi yerinde değiştirir, sonuç olarak `None` verir. Onları ayrı bir "
        "satırda çağırın; sıralı bir kopya için `sorted(x)` yazın."
    )
    TEK_SAYI = "Bu değer tek bir sayı, liste değil."
    SAYIDA_DONGU = "`for` tek bir sayıyı gezemez. Sayarak dönmek için `range(n)` yazın."
    LISTE_SAYI = (
        "Bir liste, sayı gibi kullanılmış. Öğelerini `for` ile gezin, birini (`x[-1]`) seçin ya da "
        "bir özetini (`sum(x)`, `len(x)`) alın."
    )
    DIZI_CARPIMI = (
        "Çarpılanlardan biri sayı değil, liste ya da metin. Listenin öğelerini `for` ile tek tek "
        "çarpın; metni `float(metin)` ile çevirin."
    )
    LISTE_METIN = "Bu değer bir liste. Metin metotlarını öğelerine tek tek uygulayın."
    BOS_LISTE = "Bu liste boş ya da hesap için çok kısa. Önce uzunluğuna bakın: `len(x)`."
    LISTEDE_YOK = "Aranan değer listede yok. Önce `in` ile var olup olmadığına bakın."
    OLMAYAN_KONUM = "Listede olmayan bir konuma değer verilemez. Sona eklemek için `append` yazın."
    ADLA = (
        "Bir liste ya da metin adla değil, konumla okunur: `x[0]`. Elinizde satırların listesi "
        "varsa önce onu `for` ile gezin."
    )
    KONUMLA = 'Bir sözlük ya da satır konumla değil, adla okunur: `satir["ad"]`.'
    ALAN = "Bir alan, köşeli parantez ve tırnak içindeki adıyla okunur: `{}`."
    NOKTAYLA = "Bu değerin alanları köşeli parantezle değil, noktayla okunur: `x.ad`."
    ILK_DEGER = (
        "Bu anahtar sözlükte henüz yok; ona önce bir başlangıç değeri verin. Sayarken "
        "`d[k] = d.get(k, 0) + 1` yazabilirsiniz."
    )
    DEGISMEZ = "Metinler ve demetler değiştirilemez. Yenisini kurun ya da `list(x)` ile çevirin."
    ANAHTAR_OLAMAZ = "Bir liste, sözlük anahtarı ya da küme öğesi olamaz; `tuple(x)` ile çevirin."
    ACMA = "Değerler birkaç ada dağıtılıyor, ama adların sayısıyla değerlerin sayısı tutmuyor."

    # Tarihler
    TARIH_SIRASI = "Bir tarih `date(2025, 1, 31)` diye yazılır: önce yıl, sonra ay, sonra gün."
    TARIH_METNI = "Bu değer tarih değil, metin. Tarih `date(2025, 1, 31)` diye yazılır."
    TARIH_SAYI = (
        "Tarih bir sayı değildir. `.year` ya da `.month` gibi bir parçasını alın, iki tarihin "
        "farkını güne çevirin (`(son - ilk).days`) ya da tarihe süre ekleyin: `timedelta(days=7)`."
    )
    TARIH_PARCASI = "Tarihin parçaları İngilizce okunur: `.year`, `.month`, `.day`, `.weekday()`."
    GUN = "Ayın gününü `.day` verir. `.days` iki tarihin farkı içindir: `(son - ilk).days`."
    SURE = "İki tarihin farkı bir süredir, sayı değildir. Gün sayısını `(son - ilk).days` verir."
    SURE_PARCASI = "Bir süre gün olarak okunur: `.days`. Yıl için bunu `365.25` sayısına bölün."
    SAATSIZ = "Bu değer saatsiz bir tarih; saati yok ve `.date()` istemez."
    SAATLI = "Tarihlerden biri saatli, öteki saatsiz. Saatli olanın sonuna `.date()` ekleyin."
    SAAT_DILIMI = (
        "Saatlerden yalnızca birinin saat dilimi var. Onun sonuna `.replace(tzinfo=None)` ekleyin."
    )

    # pandas ve scikit-learn
    SUTUN_KOSULU = (
        "Bir sütun `if`, `and`, `or` ya da `not` ile kullanılamaz. Koşulları paranteze alıp & ya "
        "da | ile birleştirin."
    )
    KOSUL_PARANTEZI = "`&` ve `|` ile bağlanan koşulları paranteze alın: `(a > 0) & (b > 0)`."
    SUTUN_SAYI = (
        "Bu fonksiyon tek bir sayı alır, bütün bir sütunu değil. Sütun için `astype(int)` ya da "
        "`np.log` gibi karşılığını kullanın."
    )
    ERISIMCI = "Bir sütunda bu, `{}` diye yazılır."
    YUZDELIK = "`quantile` bir yüzde değil, 0 ile 1 arasında bir oran ister."
    METIN_SUTUNU = "Bu hesap metin sütunlarında yapılamaz. Önce sayı sütunlarını seçin."
    TARIH_SUTUNU = "Bu sütunun türü tarih değil. Onu önce `pd.to_datetime` ile çevirin."
    CIFT_KOSELI = 'Birkaç sütun, iç içe iki köşeli parantezle seçilir: `df[["a", "b"]]`.'
    ILOC = "pandas köşeli parantezin içindekini ad sayar. Konumla seçmek için `.iloc[…]` yazın."
    EKSEN = "pandas bu adı satırlarda arıyor. Sütun atmak için `drop(columns=…)` yazın."
    IKI_BOYUT = 'Burada tek bir sütun değil, bir tablo bekleniyor: `df["a"]` değil, `df[["a"]]`.'
    BOSLUK = "Verilen değerlerde boşluk (NaN) var. Önce boşlukları doldurun."
    UZUNLUK = "Yan yana getirilen değerlerin satır sayıları tutmuyor. Uzunluklarına bakın."
    EGITILMEMIS = "Model ya da dönüştürücü henüz eğitilmemiş; önce fit metodunu çağırın."
    YENI_KATEGORI = 'Eğitimde görülmemiş bir kategori var; `handle_unknown="ignore"` gerekir.'


# Yanlış tanınmadığında söylenen. Bunlar bir neden ileri sürmez.
GENEL: dict[type[BaseException], str] = {
    ZeroDivisionError: "Bir sayı sıfıra bölünüyor; böleni sıfır olan durumu ayrıca ele alın.",
    OverflowError: "Sonuç, Python'un tutabileceğinden büyük bir sayı oldu.",
    KeyError: "Sözlükte, satırda ya da tabloda olmayan bir ad aranıyor.",
    IndexError: "Listede olmayan bir konum isteniyor; ilk öğe 0, son öğe -1 konumundadır.",
    NameError: "Tanımlanmamış bir ad kullanılıyor. Yazımına ve ona değer verdiğiniz yere bakın.",
    AttributeError: "Bu değerin böyle bir alanı ya da metodu yok. Noktadan sonraki adın yazımına "
    "ve değerin türüne bakın.",
    TypeError: "Bir işlem, türü uymayan bir değere uygulanıyor.",
    ValueError: "Bir fonksiyona, kullanamayacağı bir değer veriliyor.",
    ImportError: "Bu adda bir kütüphane ya da kütüphanede böyle bir ad yok; yazımını denetleyin.",
    RecursionError: "Bir fonksiyon durmadan kendini çağırıyor. Durma koşulunu denetleyin.",
    AssertionError: "`assert` satırındaki koşul doğru çıkmadı. Koşuldaki değerleri yazdırıp bakın.",
}

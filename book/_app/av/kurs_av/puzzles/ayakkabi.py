"""A leak that hides an honest gain."""

from random import Random
from statistics import median

from ..puzzle import Puzzle, Row


def draw(rng: Random) -> tuple[Row, float]:
    foot = rng.randint(37, 44)
    kept = tuple(foot + rng.choice((-1, *[0] * 14, 1)) for _ in range(rng.choice((3, 5))))
    size = foot + rng.choice((-2, -1, -1, 0, 0, 0, 0, 0, 1, 1, 2))
    price, discount = rng.randrange(800, 4000, 50), rng.choice((0, 10, 20, 30, 40))
    row = {
        "fiyat": price,
        "indirim": discount,
        "numara": size,
        "eski_numaralar": kept,
        "destek_aramasi": rng.choice((0, 0, 0, 1, 1, 2, 3)),
    }
    misfit = abs(size - median(kept))
    return row, -2.1 + 1.7 * misfit + 0.0006 * (price - 2400) - 0.03 * (discount - 20)


def afterwards(rng: Random, row: Row, returned: int) -> Row:
    return {"destek_aramasi": row["destek_aramasi"] + returned * rng.randint(2, 4)}


PUZZLE = Puzzle(
    id="ayakkabi",
    title="Geri Dönen Ayakkabılar",
    level="zor",
    story=(
        "İnternetten ayakkabı satan bir mağazada iadeler kârı eritiyor. Üstelik her iade, destek "
        "hattında birkaç telefon görüşmesi demek. Mağaza, geri dönecek siparişi müşteri daha ödeme "
        "sayfasındayken tanımak ve ona bir uyarı göstermek istiyor.",
        "Eldeki model fiyatı ve indirimi görüyor. Tablo geçen yılın siparişlerinden oluşuyor; "
        "dün, sipariş kayıtlarıyla müşteri kartları birleştirilerek hazırlandı.",
    ),
    fields={
        "fiyat": "Ayakkabının fiyatı, lira olarak.",
        "indirim": "Siparişteki indirim, yüzde olarak.",
        "numara": "Sipariş edilen ayakkabının numarası.",
        "eski_numaralar": "Müşterinin daha önce alıp kullandığı numaralar; bir sayı dizisi.",
        "destek_aramasi": "Müşteri kartındaki sayaç: destek hattını toplam kaç kez aradığı.",
    },
    columns=("fiyat", "indirim"),
    label="iade",
    label_text="Ayakkabı iade edildiyse 1, edilmediyse 0.",
    starter='satir["numara"]',
    hints=(
        "Her alan için sorun: müşteri ödeme sayfasındayken burada hangi değer yazıyordu?",
        "Müşteri kartı dünkü durumu gösteriyor; iadeden sonra olanlar da içinde. Sipariş anında "
        "bilinenlerle yetinin: bir ayakkabı en çok neden geri gönderilir?",
        "Sipariş edilen numara, müşterinin her zamanki numarasından ne kadar uzak? Büyük gelen de "
        "küçük gelen de geri döner; `median` ve `abs` işinizi görür.",
    ),
    debrief=(
        "Ayakkabılar ayağa uymadığı için dönüyordu: sipariş edilen numara müşterinin her zamanki "
        "numarasından, hangi yöne olursa olsun, uzaklaştıkça iade artıyordu.",
        "`destek_aramasi` ise bir sızıntıydı. Tablodaki sayaç, iade için yapılan aramaları da "
        "içeriyordu. Sipariş anında o aramalar henüz yapılmamıştır; sayaca güvenen model, eskiden "
        "başka nedenlerle aramış müşterileri işaretler ve eskisinden de kötü olur.",
        "Çapraz doğrulama bunu yakalayamaz, çünkü sızıntı her katta aynı biçimde vardır. "
        "Yakalamanın yolu, her alanın ne zaman yazıldığını sormaktır.",
    ),
    lessons=("3_2_tarih_ve_not", "5_3_gecmis"),
    answer='abs(satir["numara"] - median(satir["eski_numaralar"]))',
    variants=('abs(satir["numara"] - mean(satir["eski_numaralar"]))',),
    decoys=('satir["destek_aramasi"]', 'satir["numara"] - median(satir["eski_numaralar"])'),
    draw=draw,
    afterwards=afterwards,
)

"""A ratio."""

from random import Random

from ..puzzle import Puzzle, Row


def draw(rng: Random) -> tuple[Row, float]:
    area = round(40 * 30 ** rng.random())
    hens = round(area * rng.uniform(4, 12))
    age, heat = rng.randint(20, 70), round(rng.gauss(22, 3), 1)
    row = {"yas": age, "sicaklik": heat, "tavuk": hens, "alan": area, "isik": rng.randint(13, 17)}
    return row, -0.6 + 0.65 * (hens / area - 8) + 0.035 * (age - 45) + 0.15 * (heat - 22)


PUZZLE = Puzzle(
    id="kumes",
    title="Kümesler",
    level="kolay",
    story=(
        "Bir yumurta kooperatifinin tek veterineri var, kümesleri ise saymakla bitmiyor. Kimi bir "
        "evin arka bahçesinde, kimi bir hangar büyüklüğünde. Kooperatif, verimin düşeceği "
        "kümesleri ay başında bilmek ve veterineri önce oralara göndermek istiyor.",
        "Eldeki model sürünün yaşına ve kümesin sıcaklığına bakıyor. Üreticiler ise huzursuz "
        "tavuğun yumurtlamadığını söylüyor. Tavuğu huzursuz eden ne olabilir?",
    ),
    fields={
        "yas": "Sürünün yaşı, hafta olarak.",
        "sicaklik": "Kümesin ay başındaki sıcaklığı, derece olarak.",
        "tavuk": "Kümesteki tavuk sayısı.",
        "alan": "Kümesin taban alanı, metrekare olarak.",
        "isik": "Işıkların günde kaç saat yandığı.",
    },
    columns=("yas", "sicaklik"),
    label="verim_dustu",
    label_text="O ay yumurta verimi düştüyse 1, düşmediyse 0.",
    starter='satir["isik"]',
    hints=(
        "Modelin görmediği alanları tek tek çizdirin. Hiçbiri tek başına pek bir şey söylemiyorsa "
        "ikisini birlikte düşünün.",
        "Bin tavuk çok mudur? Yanıt, onları nereye koyduğunuza bağlı.",
        "Bir metrekareye kaç tavuk düştüğünü hesaplayın.",
    ),
    debrief=(
        "Verimi sıkışıklık düşürüyordu: metrekareye düşen tavuk sayısı. Büyük kümeste tavuk da "
        "çok, yer de çok olduğu için bu iki alan tek başına daha çok kümesin büyüklüğünü anlatır. "
        "Birini öbürüne bölünce büyüklük aradan çıkar, geriye sıkışıklık kalır.",
        "Bir sayının çok mu, az mı olduğunu söyleyemiyorsanız “neye göre?” diye sorun. Yanıt çoğu "
        "zaman aradığınız paydadır.",
    ),
    lessons=("3_1_oznitelik_uretme", "5_1_bicim"),
    answer='satir["tavuk"] / satir["alan"]',
    variants=('satir["alan"] / satir["tavuk"]', 'log(satir["tavuk"] / satir["alan"])'),
    decoys=('satir["tavuk"]', 'satir["tavuk"] * satir["alan"]', 'satir["tavuk"] - satir["alan"]'),
    draw=draw,
)

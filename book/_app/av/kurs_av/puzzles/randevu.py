"""A difference of dates."""

from datetime import date, timedelta
from random import Random

from ..puzzle import Puzzle, Row


def draw(rng: Random) -> tuple[Row, float]:
    visit = date(2025, 1, 6) + timedelta(weeks=rng.randrange(50), days=rng.randrange(6))
    wait = 1 + int(60 * rng.random() ** 1.5)
    age, distance = rng.randint(18, 80), round(rng.uniform(0.5, 25), 1)
    row = {
        "yas": age,
        "uzaklik": distance,
        "kayit_tarihi": visit - timedelta(days=wait),
        "randevu_tarihi": visit,
        "saat": rng.randint(9, 17),
    }
    return row, -0.9 + 0.075 * (wait - 24) - 0.025 * (age - 49) + 0.06 * (distance - 13)


PUZZLE = Puzzle(
    id="randevu",
    title="Boş Kalan Koltuk",
    level="kolay",
    story=(
        "Bir diş polikliniğinde hastaların bir bölümü randevusuna gelmiyor, koltuk boş kalıyor. "
        "Danışmadaki görevli herkesi arayıp hatırlatamıyor; kimi arayacağını randevudan bir gün "
        "önce seçmesi gerekiyor.",
        "Eldeki model hastanın yaşını ve ne kadar uzakta oturduğunu biliyor. Görevli suçu "
        "pazartesilere atıyor. Gelmeyenlere sorulduğunda ise yanıt hep aynı: “Aklımdan çıkmış.”",
    ),
    fields={
        "yas": "Hastanın yaşı.",
        "uzaklik": "Evinin polikliniğe uzaklığı, kilometre olarak.",
        "kayit_tarihi": "Hastanın randevuyu aldığı gün; bir tarih (`date`).",
        "randevu_tarihi": "Muayene günü; bir tarih (`date`).",
        "saat": "Muayenenin saati, 9 ile 17 arasında.",
    },
    columns=("yas", "uzaklik"),
    label="gelmedi",
    label_text="Hasta gelmediyse 1, geldiyse 0.",
    starter='satir["randevu_tarihi"].month',
    hints=(
        "Görevlinin kuşkusunu sınayın: bir tarihin `.weekday()` değeri pazartesi için 0 olur. "
        "Sonra hastaların yanıtını düşünün.",
        "Yarınki randevusunu unutan azdır. İnsan hangi randevuyu unutur?",
        "İki tarihi birbirinden çıkarın. Çıkan sürenin `.days` alanı gün sayısını verir.",
    ),
    debrief=(
        "Randevu ne kadar önceden alındıysa o kadar çok unutuluyordu. Haftanın günü de ay da "
        "etkisizdi; pazartesilerin bir suçu yoktu.",
        "Bir tarih, takvimde bir noktadır ve tek başına çoğu zaman az şey söyler. İki tarihin "
        "farkı ise bir süredir: bekleme, yaş, kıdem. Üstelik tarihler eskir, süreler gelecek yıl "
        "da aynı anlama gelir.",
    ),
    lessons=("3_2_tarih_ve_not",),
    answer='(satir["randevu_tarihi"] - satir["kayit_tarihi"]).days',
    variants=('sqrt((satir["randevu_tarihi"] - satir["kayit_tarihi"]).days)',),
    decoys=('satir["randevu_tarihi"].weekday() == 0', 'satir["kayit_tarihi"].toordinal()'),
    draw=draw,
)

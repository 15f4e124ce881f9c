"""Three ideas in one: a distance over a difference of times."""

from datetime import datetime, timedelta
from math import cos, hypot, sin, tau
from random import Random

from ..puzzle import Puzzle, Row


def draw(rng: Random) -> tuple[Row, float]:
    x, y = round(rng.uniform(0, 20), 1), round(rng.uniform(0, 20), 1)
    minutes = round(12 * 5 ** rng.random())
    reach, angle = minutes * rng.uniform(0.08, 0.22), rng.uniform(0, tau)
    to_x, to_y = round(x + reach * cos(angle), 1), round(y + reach * sin(angle), 1)
    leaves = datetime(2025, 4, 1, 11) + timedelta(rng.randrange(180), minutes=rng.randrange(660))
    months, rain = rng.randint(1, 36), int(rng.random() < 0.25)
    row = {
        "kidem": months,
        "yagmur": rain,
        "lokanta": (x, y),
        "adres": (to_x, to_y),
        "cikis": leaves,
        "soz": leaves + timedelta(minutes=minutes),
        "tutar": rng.randrange(150, 900, 5),
    }
    speed = hypot(to_x - x, to_y - y) / minutes
    return row, -0.9 + 38 * (speed - 0.15) - 0.045 * (months - 18) + 0.9 * rain


PUZZLE = Puzzle(
    id="kurye",
    title="Soğuyan Yemek",
    level="zor",
    story=(
        "Bisikletli kuryelerle çalışan bir kooperatif, kentin lokantalarından evlere yemek "
        "taşıyor. Teslim saatini müşteriye lokanta söylüyor, hem de göz kararıyla. Kooperatif, "
        "gecikecek siparişi kurye yola çıkarken bilmek ve müşteriye haber vermek istiyor.",
        "Eldeki model kuryenin kıdemini ve yağmuru görüyor. Yöneticiler uzak adreslerden "
        "kuşkulanıyor. Kuryeler ise kentin öbür ucuna rahat rahat yetiştikleri, iki mahalle öteye "
        "geç kaldıkları günleri anlatıyor.",
    ),
    fields={
        "kidem": "Kuryenin kaç aydır çalıştığı.",
        "yagmur": "Yola çıkarken yağmur yağıyorsa 1, yağmıyorsa 0.",
        "lokanta": "Lokantanın haritadaki yeri; kilometre olarak iki sayı: doğuya ve kuzeye.",
        "adres": "Müşterinin aynı haritadaki yeri; yine iki sayı.",
        "cikis": "Kuryenin lokantadan çıktığı an; tarih ve saat (`datetime`).",
        "soz": "Müşteriye söz verilen teslim anı; tarih ve saat (`datetime`).",
        "tutar": "Siparişin tutarı, lira olarak.",
    },
    columns=("kidem", "yagmur"),
    label="gecikti",
    label_text="Sipariş söz verilen andan sonra ulaştıysa 1, yetiştiyse 0.",
    starter='satir["cikis"].hour',
    hints=(
        "Kendinizi kuryenin yerine koyun. Yola çıkarken yetişip yetişemeyeceğinizi anlamak için "
        "hangi iki şeyi bilmek istersiniz?",
        "İki nokta arasındaki uzaklığı `dist` verir. İki anın farkını `.total_seconds()` saniyeye "
        "çevirir. Bu ikisi tek başına yetmiyor.",
        "Sözün tutulması için kuryenin hangi hızla gitmesi gerektiğini hesaplayın.",
    ),
    debrief=(
        "Gecikmeyi, sözü tutmak için gereken hız belirliyordu: yolun, eldeki süreye oranı. "
        "Lokantalar uzak adreslere genellikle daha uzun süre tanıdığı için uzaklık tek başına "
        "bunun ancak bir bölümünü anlatır.",
        "Bu öznitelik üç adımda kuruluyor: konumlardan bir uzaklık, anlardan bir süre, ikisinden "
        "bir oran. Bu kadar derindeki bir birleşime sütunları rastgele eşleyerek varmak zordur; "
        "işin nasıl yürüdüğünü düşünmek daha kısa yoldur.",
    ),
    lessons=("5_2_konum", "3_2_tarih_ve_not", "5_7_arama"),
    answer=(
        'yol = dist(satir["lokanta"], satir["adres"])\n'
        'sure = (satir["soz"] - satir["cikis"]).total_seconds() / 3600\n'
        "yol / sure"
    ),
    variants=('(satir["soz"] - satir["cikis"]).seconds / dist(satir["lokanta"], satir["adres"])',),
    decoys=(
        'dist(satir["lokanta"], satir["adres"])',
        '(satir["soz"] - satir["cikis"]).total_seconds()',
    ),
    draw=draw,
)

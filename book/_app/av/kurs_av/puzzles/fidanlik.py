"""Nothing helps: the truth is linear in the model's columns."""

from datetime import date, timedelta
from random import Random

from ..puzzle import Puzzle, Row


def draw(rng: Random) -> tuple[Row, float]:
    root, moisture = rng.randint(12, 40), rng.randint(15, 45)
    planted = date(2025, 3, 1) + timedelta(days=rng.randrange(60))
    row = {
        "kok": root,
        "toprak_nemi": moisture,
        "boy": rng.randint(30, 110),
        "sokum_tarihi": planted - timedelta(days=rng.randint(1, 14)),
        "dikim_tarihi": planted,
        "yamac_yonu": rng.randrange(360),
        "sulamalar": tuple(rng.randint(2, 9) for _ in range(4)),
    }
    # As weak as the other puzzles' baselines, so that its score gives nothing away.
    return row, -0.6 - 0.048 * (root - 26) - 0.032 * (moisture - 30)


PUZZLE = Puzzle(
    id="fidanlik",
    title="Fidanlık",
    level="orta",
    story=(
        "Bir fidanlık, yamaçlara diktiği fidanlardan kuruyanları sonbaharda ücretsiz yeniliyor. "
        "Yedekleri zamanında ayırmak için hangi fidanın kuruyacağını daha dikim günü kestirmek "
        "istiyor.",
        "Eldeki model kökün uzunluğunu ve toprağın nemini görüyor. Bahçıvanların her birinin ayrı "
        "bir açıklaması var: biri boyuna göre kökü kısa kalan fidanlardan, biri sökülüp "
        "bekletilenlerden, biri de güneye bakan yamaçlardan yakınıyor.",
    ),
    fields={
        "kok": "Kökün uzunluğu, santimetre olarak.",
        "toprak_nemi": "Dikim yerindeki toprağın nemi, yüzde olarak.",
        "boy": "Fidanın boyu, santimetre olarak.",
        "sokum_tarihi": "Fidanın fidanlıktan söküldüğü gün; bir tarih (`date`).",
        "dikim_tarihi": "Yamaca dikildiği gün; bir tarih (`date`).",
        "yamac_yonu": "Yamacın baktığı yön, derece olarak: 0 kuzey, 180 güney.",
        "sulamalar": "Sökümden önceki dört haftada verilen su, litre olarak; bir sayı dizisi.",
    },
    columns=("kok", "toprak_nemi"),
    label="kurudu",
    label_text="Fidan sonbahara kadar kuruduysa 1, tuttuysa 0.",
    starter='satir["boy"]',
    hints=(
        "Bahçıvanların üç açıklamasını birer özniteliğe çevirip ölçün.",
        "Bir öznitelik, modelin zaten bildiği bir şeyi yinelediği için de resimde iyi görünebilir. "
        "Katkıya ve aralığına bakın.",
        "Çok sayıda denemenin en iyisi, rastlantıyla da sıfırın biraz üstüne çıkar. Hiçbiri açıkça "
        "kazandırmıyorsa bunu söylemek de bir yanıttır.",
    ),
    debrief=(
        "Bulunacak bir şey yoktu. Kuruma olasılığı yalnızca köke ve toprağın nemine bağlıydı; "
        "model ikisini de doğru biçimde kullanıyordu. Öbür alanlar etiketten bağımsız üretildi. "
        "Kökün boya oranı resimde umut verebilir, ama bunu içindeki kök uzunluğuna borçludur.",
        "“Denedik, katkı görmedik” de bir sonuçtur ve işe yaramayan bir sütunun yıllarca "
        "taşınmasını önler. Gerçek bir tabloda hiçbir şeyin işe yaramayacağını kanıtlayamazsınız; "
        "neleri denediğinizi ve ölçümünüzün ne büyüklükte bir katkıyı görebileceğini "
        "söyleyebilirsiniz.",
    ),
    lessons=("1_2_rastlanti", "5_7_arama"),
    answer=None,
    decoys=(
        'satir["kok"] / satir["boy"]',
        '(satir["dikim_tarihi"] - satir["sokum_tarihi"]).days',
        'cos(radians(satir["yamac_yonu"]))',
    ),
    draw=draw,
)

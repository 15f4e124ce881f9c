"""A trend in a history."""

from random import Random
from statistics import linear_regression

from ..puzzle import Puzzle, Row

WEEKS = range(8)


def draw(rng: Random) -> tuple[Row, float]:
    level, drift = rng.uniform(110, 400), rng.gauss(0, 8)
    minutes = tuple(max(0, round(rng.gauss(level + drift * (w - 3.5), 30))) for w in WEEKS)
    months = rng.randint(3, 48)
    row = {
        "uyelik_ayi": months,
        "toplam_sure": sum(minutes),
        "haftalar": minutes,
        "yas": rng.randint(18, 65),
        "aidat": rng.choice((900, 1200, 1500)),
    }
    slope = linear_regression(WEEKS, minutes).slope
    return row, -0.8 - 0.17 * slope - 0.035 * (months - 25) - 0.0006 * (sum(minutes) - 2000)


PUZZLE = Puzzle(
    id="salon",
    title="Spor Salonu",
    level="orta",
    story=(
        "Bir spor salonu, üyeliğini yenilemeyecek kişilere süreleri dolmadan bir indirim önermek "
        "istiyor. Turnike kayıtlarından, her üyenin son sekiz haftada salonda kaç dakika "
        "geçirdiği biliniyor.",
        "Eldeki model üyeliğin kaç aylık olduğunu ve bu sekiz haftanın toplamını görüyor. Oysa "
        "toplamı aynı olan iki üyeden biri kalıyor, öbürü gidiyor. Çalıştırıcılar, gidecek olanı "
        "haftalar öncesinden sezdiklerini söylüyor.",
    ),
    fields={
        "uyelik_ayi": "Kişinin kaç aydır üye olduğu.",
        "toplam_sure": "Son sekiz haftada salonda geçirdiği süre, dakika olarak.",
        "haftalar": "Aynı sürenin haftalara dağılımı; eskiden yeniye sekiz sayı.",
        "yas": "Üyenin yaşı.",
        "aidat": "Aylık aidatı, lira olarak.",
    },
    columns=("uyelik_ayi", "toplam_sure"),
    label="ayrildi",
    label_text="Üyeliğini yenilemediyse 1, yenilediyse 0.",
    starter='max(satir["haftalar"])',
    hints=(
        "İlk satırlarda ayrılanların ve kalanların haftalarını soldan sağa okuyun. Toplam, bu "
        "sayıların nesini yitiriyor?",
        "Sekiz sayıyı karıştırsanız toplam da ortalama da en büyük değer de aynı kalır. Sıraya "
        "bağlı bir özet gerekiyor; tek bir hafta ise fazla oynak.",
        'Son dört haftayı ilk dört haftayla karşılaştırın. `satir["haftalar"][:4]` ilk dördünü, '
        '`satir["haftalar"][4:]` son dördünü verir.',
    ),
    debrief=(
        "Ayrılanlar, salondan yavaş yavaş ayağını kesenlerdi. Kural, haftalık sürelere oturtulan "
        "doğrunun eğimine bakıyordu. Aşağıdaki ağırlıklı toplam o eğimle orantılıdır; son dört "
        "haftadan ilk dördünü çıkarmak da ona çok yaklaşır. Yalnızca son dört haftayı toplamak "
        "bile yeter: model sekiz haftanın toplamını zaten gördüğü için farkı kendisi alır.",
        "Bir geçmişin düzeyi, yönü ve oynaklığı ayrı bilgilerdir. Toplam yalnızca ilkini taşır. "
        "Yönü ölçerken birkaç haftayı birlikte kullanmak, tek bir haftanın rastlantısını azaltır.",
    ),
    lessons=("5_3_gecmis", "5_5_gecikme"),
    answer='sum((i - 3.5) * sure for i, sure in enumerate(satir["haftalar"]))',
    variants=('sum(satir["haftalar"][4:]) - sum(satir["haftalar"][:4])',),
    decoys=(
        'mean(satir["haftalar"])',
        'max(satir["haftalar"]) - min(satir["haftalar"])',
        'satir["haftalar"][-1] - satir["haftalar"][-2]',
    ),
    draw=draw,
)

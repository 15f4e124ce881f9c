"""A deviation from one's group."""

from random import Random

from ..puzzle import Puzzle, Row

# A site's usual output. The stride shuffles the sites, so that their names tell nothing.
USUAL = {f"S{n:02}": 24 + 2 * (n * 11 % 24) for n in range(1, 25)}


def draw(rng: Random) -> tuple[Row, float]:
    site = rng.choice(list(USUAL))
    output, age = round(USUAL[site] * rng.gauss(1, 0.06), 1), rng.randint(1, 15)
    row = {
        "yas": age,
        "uretim": output,
        "saha": site,
        "sira": rng.randint(1, 8),
        "egim": rng.randint(20, 35),
    }
    return row, -1 - 27 * (output / USUAL[site] - 1) + 0.14 * (age - 8)


PUZZLE = Puzzle(
    id="panel",
    title="Güneş Tarlaları",
    level="orta",
    story=(
        "Bir bakım şirketi, ülkenin dört yanındaki yirmi dört sahada güneş panellerinin üretimini "
        "uzaktan okuyor. Gözle görülmeyen bir çatlağı bulmak için paneli sökmek gerekiyor; şirket "
        "hangisini sökeceğini önceden bilmek istiyor. Tablodaki her satır, sökülüp incelenmiş bir "
        "panel.",
        "Çatlak panel az üretir; eldeki model de üretimi ve panelin yaşını görüyor. Yine de "
        "ekipler, yağmurlu kıyılarda sapasağlam panelleri söküp duruyor.",
    ),
    fields={
        "yas": "Panelin yaşı, yıl olarak.",
        "uretim": "Sökümden önceki bir yılda aylık ortalama üretimi, kilovat saat olarak.",
        "saha": "Kurulu olduğu sahanın kodu; bir metin. Bir sahanın panelleri aynı modeldir.",
        "sira": "Sahada önden kaçıncı sırada durduğu.",
        "egim": "Panelin eğimi, derece olarak.",
    },
    columns=("yas", "uretim"),
    label="catlak",
    label_text="Panel çatlak çıktıysa 1, sağlam çıktıysa 0.",
    starter='satir["egim"]',
    hints=(
        "Üretimi çatlaktan başka ne düşürür? İlk satırlarda üretimin ne kadar değiştiğine bakın.",
        "Bir sahada düşük sayılan üretim, başka bir sahada rekor olabilir. Bir paneli hangi "
        "panellerle karşılaştırmak adil olur?",
        "Panelin üretimini kendi sahasının ortalamasıyla karşılaştırın. O ortalamayı "
        '`grup_ortalamasi("uretim", "saha")` verir.',
    ),
    debrief=(
        "Çatlağı ele veren, panelin kendi sahasındaki panellerden geri kalmasıydı. Üretim sahadan "
        "sahaya üç katına çıkıyor, çatlak panellerde ise yalnızca yüzde birkaç düşük kalıyordu. "
        "Sahanın ortalamasına bölmek, iklimin ve panel modelinin etkisini siler.",
        "Yalnızca sahanın ortalamasını vermek de işe yarar: model üretimi zaten gördüğü için farkı "
        "kendisi alır. Bütün tablonun ortalamasını çıkarmak ise hiçbir şeyi değiştirmez, çünkü her "
        "satırdan aynı sayı çıkar. Grup ortalaması öğrenilen bir değerdir; bu yüzden her katta "
        "yalnızca eğitim satırlarından hesaplanır.",
    ),
    lessons=("3_5_boru_hatti", "5_2_konum"),
    answer='satir["uretim"] / grup_ortalamasi("uretim", "saha")',
    variants=(
        'satir["uretim"] - grup_ortancasi("uretim", "saha")',
        'grup_ortalamasi("uretim", "saha")',
    ),
    decoys=('satir["uretim"] - 47', 'satir["uretim"] < 35', 'satir["saha"]'),
    draw=draw,
)

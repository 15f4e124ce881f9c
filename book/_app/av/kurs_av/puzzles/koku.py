"""A cycle."""

from math import cos, radians
from random import Random

from ..puzzle import Puzzle, Row


def draw(rng: Random) -> tuple[Row, float]:
    heat, speed = round(rng.gauss(18, 6), 1), round(rng.uniform(3, 30), 1)
    direction = rng.randrange(360)
    row = {
        "sicaklik": heat,
        "ruzgar_hizi": speed,
        "ruzgar_yonu": direction,
        "nem": rng.randint(30, 95),
        "basinc": round(rng.gauss(1013, 6)),
    }
    return row, -0.7 + 2 * cos(radians(direction)) + 0.09 * (heat - 18) - 0.05 * (speed - 16)


PUZZLE = Puzzle(
    id="koku",
    title="Kasabadaki Koku",
    level="kolay",
    story=(
        "Kasabanın dışındaki arıtma tesisi bazı akşamlar kokuyor, belediyenin telefonları "
        "susmuyor. Kokuyu bastıran düzenek pahalı; yalnızca gerekli akşamlarda çalıştırılacak. "
        "Karar, akşamüstü yapılan hava ölçümüne göre veriliyor.",
        "Eldeki model sıcaklığı ve rüzgârın hızını görüyor. Belediye rüzgârın yönünü de eklemiş, "
        "puan değişmeyince geri çıkarmış. Kasabanın yaşlıları buna gülüyor.",
    ),
    fields={
        "sicaklik": "Hava sıcaklığı, derece olarak.",
        "ruzgar_hizi": "Rüzgârın hızı, saatte kilometre olarak.",
        "ruzgar_yonu": "Rüzgârın geldiği yön, dereceyle: 0 kuzey, 90 doğu, 180 güney, 270 batı.",
        "nem": "Bağıl nem, yüzde olarak.",
        "basinc": "Hava basıncı, milibar olarak.",
    },
    # Beside the direction itself, any curve of it would let the model draw the dip.
    columns=("sicaklik", "ruzgar_hizi"),
    label="sikayet",
    label_text="O akşam koku şikâyeti geldiyse 1, gelmediyse 0.",
    starter='satir["nem"]',
    hints=(
        "Belediyenin vazgeçtiği alanı çizdirin. Bu model bir sütundan yalnızca “arttıkça "
        "artar” ya da “arttıkça azalır” sonucunu çıkarabilir.",
        "359 derece ile 1 derece sayı olarak birbirine çok uzak. Pusulada da öyle mi?",
        "Rüzgârın kuzeye ne kadar yakın olduğunu söyleyen bir sayı yazın. `cos` işinizi görür; "
        "dereceyi önce `radians` ile çevirin.",
    ),
    debrief=(
        "Tesis kasabanın kuzeyindeydi; kokuyu kuzey rüzgârı getiriyordu. Kuzey, derece ölçeğinin "
        "iki ucuna birden düşer. Şikâyetler iki uçta çok, ortada az olunca model yönü etkisiz "
        "sandı.",
        "Kosinüs, ölçeğin iki ucunu birleştirir. Saat, haftanın günü ve ay da böyle başa döner. "
        "Tepenin nerede olduğunu bilmiyorsanız modele sinüsü ve kosinüsü birlikte verin.",
        "Kuzeye kaç derece kaldığını hesaplamak da, yönü pusulanın dilimlerine ayırıp kategori "
        "yapmak da işe yarar. Yönün karesi ya da karekökü yaramaz: ikisinde de 359 ile 1 "
        "birbirinden uzak kalır.",
    ),
    lessons=("3_2_tarih_ve_not", "5_1_bicim"),
    answer='cos(radians(satir["ruzgar_yonu"]))',
    variants=(
        'abs(satir["ruzgar_yonu"] - 180)',
        'min(satir["ruzgar_yonu"], 360 - satir["ruzgar_yonu"])',
        'str(round(satir["ruzgar_yonu"] / 45) % 8)',
    ),
    decoys=(
        'satir["ruzgar_yonu"] * satir["ruzgar_hizi"]',
        'cos(satir["ruzgar_yonu"])',
        'sqrt(satir["ruzgar_yonu"])',
        'satir["ruzgar_yonu"] ** 2',
    ),
    draw=draw,
)

"""A word in a note, unless the note denies it."""

from random import Random

from ..puzzle import Puzzle, Row

SIGNS = ("titreşim", "gürültü", "pas", "ısınma", "koku")
SEEN = ("{} var", "hafif {} var", "{} artmış", "{} fark edildi", "yer yer {} başlamış")
CHORES = ("raylar yağlandı", "lamba değişti", "kapı ayarlandı", "kuyu temizlendi")


def draw(rng: Random) -> tuple[Row, float]:
    seen = {sign: rng.random() < 0.45 for sign in rng.sample(SIGNS, 3)}
    remarks = [(rng.choice(SEEN) if seen[sign] else "{} yok").format(sign) for sign in seen]
    remarks.insert(rng.randrange(4), rng.choice(CHORES))
    note = ", ".join(remarks) + "."
    age, trips = rng.randint(1, 30), rng.randrange(50, 600, 10)
    row = {"yas": age, "sefer": trips, "durak": rng.randint(4, 16), "bakim_notu": note.capitalize()}
    shaking = seen.get("titreşim", False)
    return row, -1.7 + 3.2 * shaking + 0.06 * (age - 15) + 0.003 * (trips - 320)


PUZZLE = Puzzle(
    id="asansor",
    title="Asansör Defteri",
    level="zor",
    story=(
        "Bir asansör servisinin ustaları her bakımın sonunda deftere bir satır not düşüyor. "
        "Servis, bir sonraki bakıma kalmadan bozulacak asansörleri bakım günü belirleyip onlara "
        "bir kez daha uğramak istiyor.",
        "Eldeki model asansörün yaşını ve ne kadar çalıştığını görüyor; notları bugüne kadar kimse "
        "okumamış. Ustalar titiz: neye baktılarsa, sonuç ne olursa olsun yazıyorlar.",
    ),
    fields={
        "yas": "Asansörün yaşı, yıl olarak.",
        "sefer": "Bir günde yaptığı ortalama sefer sayısı.",
        "durak": "Durduğu kat sayısı.",
        "bakim_notu": "Ustanın bakım günü yazdığı not; bir metin.",
    },
    columns=("yas", "sefer"),
    label="bozuldu",
    label_text="Asansör bir sonraki bakımdan önce bozulduysa 1, bozulmadıysa 0.",
    starter='"lamba" in satir["bakim_notu"]',
    hints=(
        "İlk satırlardaki notları okuyun. Ustalar hep aynı birkaç belirtiden söz ediyor; her "
        "birini ayrı ayrı deneyin.",
        "Bir sözcüğün notta geçmesi, o belirtinin görüldüğü anlamına gelmez. Ayrıca notun ilk "
        "harfi büyük; Python için bu başka bir harftir.",
        "Notu `.lower()` ile küçük harfe çevirin. İçinde “titreşim” geçen, ama “titreşim yok” "
        "geçmeyen notları işaretleyin.",
    ),
    debrief=(
        "Arızanın habercisi titreşimdi; öbür belirtiler etkisizdi. Ancak sözcüğün geçtiği "
        "notların aşağı yukarı yarısı “titreşim yok” diyordu. Yalnızca sözcüğü aramak, sağlam "
        "asansörleri bozulacak olanlarla aynı kefeye koyar.",
        "Metinden öznitelik çıkarmadan önce metni okuyun: olumsuzluk, büyük harf ve ekler, basit "
        "bir aramayı sessizce yanıltır. Türkçede bir tuzak daha var: `.lower()`, “Isınma” "
        "sözcüğünün ilk harfini `ı` değil, `i` yapar.",
    ),
    lessons=("3_2_tarih_ve_not", "5_6_metin"),
    answer=(
        'metin = satir["bakim_notu"].lower()\n"titreşim" in metin and "titreşim yok" not in metin'
    ),
    variants=(
        'parcalar = satir["bakim_notu"].lower().split(",")\n'
        'sum("titre" in p and "yok" not in p for p in parcalar)',
    ),
    decoys=(
        '"titreşim" in satir["bakim_notu"].lower()',
        '"gürültü" in satir["bakim_notu"].lower()',
        'len(satir["bakim_notu"])',
    ),
    draw=draw,
)

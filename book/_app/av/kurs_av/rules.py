"""The hunt's fixed numbers, and the Turkish paragraphs that state them."""

OWN_ROWS, FRESH_ROWS, SHOWN_ROWS = 1000, 4000, 15
FOLDS, REPEATS = 5, 3
SOLVED_PERCENT = 80
LONGEST_SEED = 40

RULES = (
    f"Her bulmacada {OWN_ROWS} satırlık bir tablonuz ve birkaç sütunu gören bir lojistik regresyon "
    "var. Siz modele tek bir sütun eklersiniz. Katkı, AUC'deki değişimdir. Ölçekleme ve eksik "
    "değerlerin doldurulması sizin yerinize yapılır.",
    f"Kendi tablonuzda dilediğiniz kadar ölçebilirsiniz: ölçüm, {REPEATS} kez yinelenen {FOLDS} "
    "katlı çapraz doğrulamadır. Yanıtınızı gönderince model bütün tablonuzla eğitilir ve hiç "
    f"görmediğiniz {FRESH_ROWS} taze satırda puanlanır. Taze satırlar, tahminin yapılacağı anda "
    "nasılsa öyledir.",
    "Tablolar kurgusal olduğu için her satırın gerçek olasılığı bilinir. Bu olasılıkların taze "
    "satırlardaki AUC'si ile eldeki modelin AUC'si arasındaki fark, olabilecek en büyük katkıdır. "
    f"Bunun en az %{SOLVED_PERCENT} kadarını alan öznitelik bulmacayı çözer. Modele zarar veren "
    "bir öznitelikte bu oran eksi çıkar. Tahmin anında bilinmeyen bir değere dayanan öznitelik "
    "ise, oranı ne olursa olsun, bulmacayı çözmez.",
    "Her bulmacada, hiçbir özniteliğin işe yaramadığını da söyleyebilirsiniz. Bulunacak bir şey "
    "gerçekten yoksa bulmacayı yalnızca bu yanıt çözer.",
)

// The latest attempt in full.
import { tableNode } from "../cells/output.js";
import { element, fold } from "../shared/dom.js";
import { codeNode, LEAK, method, range, score, signed } from "./wording.js";
/** @import { Report } from "../cells/python.js" */
/** @import { Attempt } from "../shared/study.js" */

/** @type {Record<string, string>} */
const MEANINGS = {
  kazanç: "Aralığın tamamı iyi yanda: öznitelik bu tabloda bu modele yarıyor. Tahmin anında bilinmeyen bir şeyi kullanmadığından eminseniz kabul edin; ölçüm bunu denetleyemez.",
  kayıp: "Aralığın tamamı kötü yanda: öznitelik bu tabloda bu modele zarar veriyor. Kabul etmeyin.",
  belirsiz: "Aralık sıfırı içeriyor. Bu, “etkisi yok” demek değildir: katkı ya yok ya da bu ölçümün ayırt edemeyeceği kadar küçük. Kabul etmeyin; daha yalın modelde kalın.",
  "fark yok": "Puan hiçbir katta değişmedi: öznitelik bu modele yeni bir şey katmıyor. Kabul etmeyin.",
  önemsiz: "Aralığın tamamı, puanın binde birinden küçük: bir fark varsa da uğraşmaya değmez.",
  geçersiz: "Bu ölçümden bir karar çıkmaz; nedeni yukarıda yazıyor. Onu giderip yeniden ölçün.",
};
const NO_INTERVAL = "Bu ölçümlerden bir aralık hesaplanamadı; nedeni uyarılarda yazıyor.";

/** @param {Attempt} attempt */
export const verdict = ({ gain, leak }) => (leak ? `${gain.verdict} (${LEAK})` : gain.verdict);

/** @param {Report} report */
export const provisionalNode = ({ mean, baseline, folds }) =>
  element("p", "workshop-provisional", `Geçici sonuç: ilk ${folds} katta ortalama katkı ${signed(mean, baseline)}. Karar için ölçümün bitmesini bekleyin.`);

/** @param {Attempt} attempt @param {string} table the core's own, as HTML @param {Node} actions @param {Node[]} remedies */
export function resultNodes(attempt, table, actions, remedies) {
  const { code, base, baseline, gain, noise, warnings, remark } = attempt;
  const figures = [
    `Öznitelik yokken puan ${score(baseline, baseline)}.`,
    `Ortalama katkı ${signed(gain.mean, baseline)}${gain.interval ? `, %95 aralık ${range(gain.interval, baseline)}` : ""}.`,
    `Gürültü sütununun katkısı ${signed(noise.mean, baseline)}.`,
    attempt.smaller_is_better ? "Bu ölçüt bir hatadır; eksi bir katkı iyidir." : "",
  ];
  const meaning = gain.interval || gain.verdict === "geçersiz" ? MEANINGS[gain.verdict] : NO_INTERVAL;
  return [
    element("h3", "", `Karar: ${verdict(attempt)}`),
    element("p", "", `${method(attempt)}${base.length ? `; kabul ettiğiniz ${base.length} özniteliğin üstüne` : ""}: `, codeNode(code)),
    ...warnings.map((text) => element("p", "workshop-warning", text)),
    ...(remedies.length ? [element("div", "run-bar", ...remedies)] : []),
    element("div", "workshop-verdict", ...[figures.join(" "), remark, meaning].map((text) => text && element("p", "", text))),
    actions,
    fold("Ölçümün ayrıntıları", element("div", "cell_output", tableNode(table))),
  ];
}

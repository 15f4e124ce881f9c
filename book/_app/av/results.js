// Lay out what kurs_av/job.py reports. No number is formatted here.
import { tableNode } from "../cells/output.js";
import { button, element, fold, paragraph } from "../shared/dom.js";
/** @import { Report } from "../cells/python.js" */
/** @import { HuntTry } from "../shared/records.js" */

export const NOTHING = "Hiçbir öznitelik yaramıyor";

/** @param {string} html a Tablo */
const table = (html) => element("div", "cell_output", tableNode(html));

/** The box may hold other code by the time this is read. @param {string} label @param {string | null} code */
export const subject = (label, code) =>
  element("p", "hunt-subject", `${label}: `, code === null ? `“${NOTHING}”` : element("code", code.trim().includes("\n") ? "lines" : "", code.trim()));

/** They fill several screens of a phone, so they can be folded away. @param {Report} report */
export const rowsNode = ({ text, html }) => Object.assign(fold("İlk satırlar", paragraph(text), table(html)), { open: true });

/** @param {Report} report */
export const measuredNodes = ({ text, html }) => [paragraph(text, "hunt-verdict"), table(html)];

/** @param {Report} report */
export const measuredWords = ({ gain_text, interval_text, verdict }) => `katkı ${gain_text}, aralık ${interval_text}; ${verdict}.`;

/** @param {any} report */
export function scoredNodes({ solved, share, share_text, headline, text, html }) {
  const meter = element("progress", { max: 1, value: Math.max(0, share ?? 0), ariaHidden: "true" });
  const score = element("p", "hunt-share", element("b", "", share_text), " katkınızın, olabilecek en büyük katkıya oranı", meter);
  const verdict = element("div", `verdict ${solved ? "right" : "wrong"}`, paragraph(headline));
  const onward = solved ? "" : "Yeniden deneyebilir, bir ipucu açabilir ya da aşağıdan çözüme bakabilirsiniz.";
  const paragraphs = [...text, onward].filter(Boolean).map((words) => paragraph(words));
  return [verdict, ...(share === null ? [] : [score]), table(html), ...paragraphs];
}

/** @param {HuntTry} made @param {string} seed the page's @param {(code: string) => void} reuse */
export function tryNode({ code, submitted, words, seed: its }, seed, reuse) {
  const line = paragraph(`${its === seed ? "" : `Tohum ${its}: `}${words} `);
  if (code !== null) line.append(button("Kutuya al", () => reuse(code)));
  return element("li", "", subject(submitted ? "Yanıt" : "Ölçüm", code), line);
}

// The names of models and metrics, and scores written as the core's tables write them.
import { element } from "../shared/dom.js";
import { splitOf } from "../shared/study.js";
/** @import { Setup } from "../shared/study.js" */

/** The first of each is the default. @type {Record<"sinif" | "sayi", Record<string, string>>} */
export const MODELS = {
  sinif: { agac: "Karar ağacı", lojistik: "Lojistik regresyon", komsu: "En yakın komşu" },
  sayi: { agac: "Karar ağacı", dogrusal: "Doğrusal regresyon", komsu: "En yakın komşu" },
};
/** @type {typeof MODELS} */
export const METRICS = {
  sinif: { auc: "AUC", dogruluk: "doğruluk", dengeli_dogruluk: "dengeli doğruluk" },
  sayi: { mutlak_hata: "mutlak hata", karesel_hata: "karesel hata", r2: "R²" },
};
export const LEAK = "sızıntı kuşkusu";

/** @param {{model: string, metric: string}} how */
export const method = ({ model, metric }) =>
  `${MODELS.sinif[model] ?? MODELS.sayi[model] ?? model}, ${METRICS.sinif[metric] ?? METRICS.sayi[metric] ?? metric}`;

/** The digits suit the size of the baseline's score. @param {number} value @param {number} baseline */
export function score(value, baseline, sign = "") {
  const size = Math.abs(baseline);
  const digits = size >= 10_000 ? 0 : size >= 100 ? 2 : 4;
  const text = size > 0 && size < 0.01 ? Math.abs(value).toPrecision(3) : Math.abs(value).toFixed(digits);
  return (value < -1e-14 ? "−" : sign) + text.replace(".", ",").replace("-", "−");
}

/** @param {number} value @param {number} baseline */
export const signed = (value, baseline) => score(value, baseline, "+");

/** @param {number[]} ends @param {number} baseline */
export const range = (ends, baseline, write = signed) => `[${ends.map((end) => write(end, baseline)).join(";\u00a0")}]`;

/** @param {string} text */
export const codeNode = (text) => element("code", "workshop-code", text);

/** @param {Setup} setup */
export function splitWords(setup) {
  const split = splitOf(setup);
  if (!split) return "tablonun kendi bölmesi";
  const kind = { tekil: "rastgele, kopyasız", ikisi: "grup ve zaman", karistir: "istenerek rastgele" }[split.by] ?? split.by;
  return [kind, split.column, split.time].filter(Boolean).join(", ");
}

/** What tells one setup of a table from another. @param {Setup} setup */
export function describe(setup) {
  const { name, label, answers, ticks } = setup;
  const columns = (/** @type {boolean} */ state) => Object.keys(ticks).filter((column) => ticks[column] === state).join(", ");
  const parts = [
    label && `etiket: ${label}`,
    splitOf(setup) && `bölme: ${splitWords(setup)}`,
    columns(true) && `modele eklenen: ${columns(true)}`,
    columns(false) && `modelden çıkarılan: ${columns(false)}`,
    answers.length && `${answers.length} okuma ayarı`,
  ].filter(Boolean);
  return parts.length ? `${name} (${parts.join("; ")})` : name;
}

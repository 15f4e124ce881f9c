// The attempts of all models in one table, the best beside the best noise, and what was accepted.
import { button, element, fold } from "../shared/dom.js";
import { isSuspect } from "../shared/study.js";
import { flagged, footnotes, grid } from "./grid.js";
import { codeNode, describe, LEAK, method, range, signed, splitWords } from "./wording.js";
/** @import { Attempt, Study } from "../shared/study.js" */

/** @typedef {{reuse: (code: string) => void, accept?: (code: string, accepted: boolean) => void}} Actions */

/** The page gives focus back to the button with the same `data-place` after redrawing.
 * @param {string} label @param {string} subject @param {() => void} action */
function control(label, subject, action, place = `${label} ${subject}`) {
  const node = button(label, action, { ariaLabel: `${label}: ${subject}` });
  node.dataset.place = place;
  return node;
}

/** @param {Study} study @param {string} code @param {string} subject @param {NonNullable<Actions["accept"]>} accept */
export function acceptButton({ accepted }, code, subject, accept) {
  const taken = accepted.includes(code);
  return control(taken ? "Kabulü geri al" : "Kabul et", subject, () => accept(code, !taken), subject);
}

/** Attempts with the same code stand together. @param {Study} study @param {Actions} actions */
function attemptsTable(study, { reuse, accept }) {
  const { attempts } = study;
  const first = (/** @type {string} */ code) => attempts.findIndex((attempt) => attempt.code === code) + 1;
  const { notes, mark } = footnotes(attempts);
  const rows = attempts
    .toSorted((a, b) => first(a.code) - first(b.code))
    .map((attempt) => {
      const { code, base, baseline, gain, noise } = attempt;
      const name = `${attempts.indexOf(attempt) + 1}. deneme`;
      const buttons = [control("Kutuya al", name, () => reuse(code)), accept && acceptButton(study, code, name, accept)];
      return [
        [name, codeNode(code), element("div", "run-bar", ...buttons)],
        [method(attempt), attempt.split ?? splitWords(study.setup), base.length ? `${base.map((other) => `${first(other)}.`).join(", ")} denemenin üstüne` : ""],
        [signed(gain.mean, baseline), gain.interval ? range(gain.interval, baseline) : ""],
        [signed(noise.mean, baseline)],
        [gain.verdict, isSuspect(study, attempt) ? flagged(LEAK) : "", mark(attempt)],
      ];
    });
  const errors = attempts.some((attempt) => attempt.smaller_is_better) ? ["Hata ölçütlerinde eksi bir katkı iyidir."] : [];
  const heads = ["deneme", "model, ölçüt ve bölme", "katkı ve %95 aralık", "gürültü", "karar"];
  return grid(`Denemeler: ${describe(study.setup)}`, heads, rows, [...errors, ...notes]);
}

/** @param {Attempt[]} attempts of one metric @param {"gain" | "noise"} side @returns {Attempt | undefined} */
const best = (attempts, side) => attempts.toSorted((a, b) => (a[side].mean - b[side].mean) * (a.smaller_is_better ? 1 : -1))[0];

/** @param {Study} study */
function bestTable(study) {
  const sound = (/** @type {Attempt} */ attempt) => !isSuspect(study, attempt);
  const groups = [...new Set(study.attempts.map(method))].map((name) => {
    const tried = study.attempts.filter((attempt) => method(attempt) === name);
    return { name, tried, own: best(tried.filter((attempt) => sound(attempt) && attempt.gain.verdict !== "geçersiz"), "gain"), noise: best(tried, "noise") };
  });
  const { notes, mark } = footnotes(groups.flatMap(({ own }) => own ?? []));
  const rows = groups.map(({ name, tried, own, noise }) => {
    const suspects = tried.length - tried.filter(sound).length;
    return [
      [name],
      [String(tried.length), suspects ? flagged(`${suspects} tanesinde ${LEAK}`) : ""],
      own ? [signed(own.gain.mean, own.baseline), `${study.attempts.indexOf(own) + 1}. deneme, ${own.gain.verdict}`, mark(own)] : ["yok"],
      [noise ? signed(noise.noise.mean, noise.baseline) : ""],
    ];
  });
  const leftOut = study.attempts.every(sound) ? [] : ["Sızıntı kuşkusu taşıyan bir öznitelik en iyi sayılmaz."];
  const heads = ["model ve ölçüt", "deneme sayısı", "en iyi öznitelik", "en iyi gürültü"];
  return grid("En iyiniz ve şansın en iyisi", heads, rows, [...leftOut, ...notes]);
}

/** @param {Study} study @param {Study[]} others @param {Actions} actions */
export function attemptsNodes(study, others, actions) {
  const own = study.attempts.length ? [attemptsTable(study, actions), bestTable(study)] : [element("p", "", "Henüz bir deneme yok.")];
  const earlier = others.filter(({ attempts }) => attempts.length);
  if (!earlier.length) return own;
  const count = earlier.flatMap(({ attempts }) => attempts).length;
  const summary = `Bu tablonun başka ayarlarıyla yaptığınız ${count} deneme`;
  const words = element("p", "", "Başka sütunlarla ya da başka bir bölmeyle alınan puanlar bunlarla karşılaştırılamaz. O ayarlara dönerseniz kaldığınız yerden sürdürürsünüz.");
  return [...own, fold(summary, words, ...earlier.map((other) => attemptsTable(other, { reuse: actions.reuse })))];
}

/** @param {Study} study @param {NonNullable<Actions["accept"]>} accept */
export function acceptedNodes(study, accept) {
  if (!study.accepted.length) return [];
  const items = study.accepted.map((code, index) => {
    const suspect = isSuspect(study, { code, base: study.accepted }) ? [" ", flagged(LEAK)] : [];
    return element("li", "", codeNode(code), ...suspect, " ", acceptButton(study, code, `${index + 1}. öznitelik`, accept));
  });
  return [element("p", "", "Yeni öznitelikler, kabul ettiklerinizin üstüne ölçülür:"), element("ol", "", ...items)];
}

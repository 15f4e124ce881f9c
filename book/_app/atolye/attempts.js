// The attempts of all models in one table, the best beside the best noise, and what was accepted.
import { button, element, fold } from "../shared/dom.js";
import { attemptsOf, beneath, carried, featureOf } from "../shared/features.js";
import { isSuspect } from "../shared/study.js";
import { flagged, footnotes, grid } from "./grid.js";
import { codeNode, describe, LEAK, method, range, signed, splitWords } from "./wording.js";
/** @import { Attempt, Study } from "../shared/study.js" */

/**
 * @typedef {object} Actions
 * @property {(code: string, from: Study) => void} reuse puts it in the box
 * @property {(code: string, from: Study) => void} remeasure
 * @property {(text: string) => void} type
 * @property {(attempt: Attempt) => void} accept
 * @property {(code: string) => void} withdraw
 */

/** The page gives focus back to the button with the same `data-place` after redrawing.
 * @param {string} label @param {string} subject @param {() => void} action */
function control(label, subject, action, place = `${label} ${subject}`) {
  const node = button(label, action, { ariaLabel: `${label}: ${subject}` });
  node.dataset.place = place;
  return node;
}

/** @param {Study} study @param {Attempt} attempt @param {string} subject @param {Actions} actions */
export const acceptButton = ({ accepted }, attempt, subject, { accept, withdraw }) =>
  accepted.includes(attempt.code)
    ? control("Kabulü geri al", subject, () => withdraw(attempt.code), subject)
    : control("Kabul et", subject, () => accept(attempt), subject);

/** Attempts with the same code stand together. @param {Study} study @param {Actions} actions @param {boolean} inHand */
function attemptsTable(study, actions, inHand) {
  const { attempts } = study;
  const first = (/** @type {string} */ code) => attempts.findIndex((attempt) => attempt.code === code) + 1;
  const { notes, mark } = footnotes(attempts);
  const rows = attempts
    .toSorted((a, b) => first(a.code) - first(b.code))
    .map((attempt) => {
      const { code, base, baseline, gain, noise } = attempt;
      const name = `${attempts.indexOf(attempt) + 1}. deneme`;
      const buttons = [control("Kutuya al", name, () => actions.reuse(code, study)), inHand && acceptButton(study, attempt, name, actions)];
      const under = base.map((other) => attemptsOf(study, other).map((place) => `${place + 1}.`).join("/")).join(", ");
      return [
        [[name, featureOf(study, code)?.name].filter(Boolean).join(": "), codeNode(code), element("div", "run-bar", ...buttons)],
        [method(attempt), attempt.split ?? splitWords(study.setup), under && `${under} denemenin üstüne`],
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
  const own = study.attempts.length ? [attemptsTable(study, actions, true), bestTable(study)] : [element("p", "", "Henüz bir deneme yok.")];
  const earlier = others.filter(({ attempts }) => attempts.length);
  if (!earlier.length) return own;
  const count = earlier.flatMap(({ attempts }) => attempts).length;
  const summary = `Bu tablonun başka ayarlarıyla yaptığınız ${count} deneme`;
  const words = element("p", "", "Başka sütunlarla ya da başka bir bölmeyle alınan puanlar bunlarla karşılaştırılamaz. O ayarlara dönerseniz kaldığınız yerden sürdürürsünüz.");
  return [...own, fold(summary, words, ...earlier.map((other) => attemptsTable(other, actions, false)))];
}

/** @param {Study} study @param {Actions} actions */
export function acceptedNodes(study, { type, withdraw }) {
  const items = (study.features ?? [])
    .filter(({ code }) => study.accepted.includes(code))
    .map(({ name, code }) => {
      const read = beneath(study, code).map((feature) => feature.name);
      const buttons = [control("Koda ekle", name, () => type(`satir["${name}"]`)), control("Kabulü geri al", name, () => withdraw(code))];
      const suspect = isSuspect(study, { code, base: study.accepted }) && flagged(` ${LEAK}`);
      return element("li", "", element("b", "", name), read.length && ` (${read.join(", ")} üstüne kurulu)`, ": ", codeNode(code), suspect, element("div", "run-bar", ...buttons));
    });
  const words = "Yeni öznitelikler, kabul ettiklerinizin üstüne ölçülür. Kodunuz onları da birer alan gibi okuyabilir:";
  return items.length ? [element("p", "", words), element("ul", "", ...items)] : [];
}

/** What was tried before the file's contents changed, and not since. The accepted come first. @param {Study} study @param {Study[]} earlier @param {Actions} actions @param {boolean} open */
export function earlierNodes(study, earlier, { remeasure }, open) {
  const [scratch, seen] = [structuredClone(study), new Set(study.attempts.map(({ code }) => code))];
  const items = earlier.flatMap((from) =>
    [...from.accepted, ...from.attempts.map(({ code }) => code)].flatMap((code) => {
      const here = carried(code, from, scratch);
      if (seen.has(here)) return [];
      seen.add(here);
      const state = from.accepted.includes(code) ? "kabul etmiştiniz" : "denemiştiniz";
      const suspect = isSuspect(from, { code, base: from.accepted }) && flagged(` ${LEAK}`);
      return [{ code, from, words: [codeNode(here), ` (${from.setup.name}; ${state})`, suspect] }];
    }),
  );
  if (!items.length) return [];
  const list = items.map(({ code, from, words }, index) =>
    element("li", "", ...words, element("div", "run-bar", control("Yeniden ölç", `önceki ${index + 1}. öznitelik`, () => remeasure(code, from)))),
  );
  const words = "Bu dosya, daha önce çalıştığınız bir dosyanın değişmiş hâline benziyor. Eski puanlar bu tablo için geçerli değil; öznitelikleri yeniden ölçebilirsiniz.";
  return [Object.assign(fold(`Önceki dosyada denediğiniz ${items.length} öznitelik`, element("p", "", words), element("ol", "", ...list)), { open })];
}

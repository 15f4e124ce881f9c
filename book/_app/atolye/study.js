// The stored work's shape, as in kurs_atolye/study.py, and the changes that a reader makes to it.

/** @typedef {import("./table.js").Setup} Setup */
/** @typedef {{mean: number, interval: number[] | null, verdict: string}} Gain */
/** @typedef {{model: string, metric: string, baseline: number, leak: boolean, warnings: string[], time: number}} Measured */
/** @typedef {Measured & {code: string, base: string[], seed: number, smaller_is_better: boolean, gain: Gain, noise: Gain, split?: string}} Attempt */
/** @typedef {Measured & {features: string[], score: number, interval: number[], rows: number}} Scoring */
/** @typedef {{setup: Setup, attempts: Attempt[], accepted: string[], scorings: Scoring[], time: number}} Study */

/** @typedef {(value: any) => boolean} Check */
/** @param {string} type @returns {Check} */
const a = (type) => (value) => typeof value === type && value !== null;
/** @param {Check} check @returns {Check} */
const list = (check) => (value) => Array.isArray(value) && value.every(check);
/** @param {Record<string, Check>} fields @returns {Check} */
const shape = (fields) => (value) => a("object")(value) && Object.entries(fields).every(([name, check]) => check(value[name]));

const [text, number, flag] = ["string", "number", "boolean"].map(a);
const gain = shape({ mean: number, interval: (value) => value === null || list(number)(value), verdict: text });
const measured = { model: text, metric: text, baseline: number, leak: flag, warnings: list(text), time: number };
export const isSetup = shape({ table: text, name: text, digest: text, answers: list(a("object")), ticks: a("object") });
export const isWork = shape({
  version: (value) => value === 1,
  studies: list(
    shape({
      setup: isSetup,
      attempts: list(shape({ ...measured, code: text, base: list(text), seed: number, smaller_is_better: flag, gain, noise: gain })),
      accepted: list(text),
      scorings: list(shape({ ...measured, features: list(text), score: number, interval: list(number), rows: number })),
      time: number,
    }),
  ),
});
export const isDraft = shape({ setup: isSetup, code: text, shelved: list(text), model: text, metric: text });

/** @param {Study} study */
export const isEmpty = ({ attempts, accepted, scorings }) => !(attempts.length + accepted.length + scorings.length);

/** A feature keeps its noise column, so that measuring again gives noise no second chance. @param {Study} study @param {string} code */
export const seedFor = ({ attempts }, code) =>
  attempts.find((attempt) => attempt.code === code)?.seed ?? Math.max(-1, ...attempts.map(({ seed }) => seed)) + 1;

/** The same measurement again keeps its place; it replaces one whose file was read, or whose rows were split, otherwise. @param {Study} study @param {Attempt} attempt */
export function record({ attempts }, attempt) {
  const identify = (/** @type {Attempt} */ { code, base, model, metric }) => JSON.stringify([code, base, model, metric]);
  const place = attempts.map(identify).indexOf(identify(attempt));
  if (place < 0) attempts.push(attempt);
  else if (attempts[place].split !== attempt.split || Math.abs(attempts[place].baseline - attempt.baseline) + Math.abs(attempts[place].gain.mean - attempt.gain.mean) > 1e-9) attempts[place] = attempt;
}

/** @param {Study} study @param {string} code @param {boolean} accepted */
export function accept(study, code, accepted) {
  if (!accepted) study.accepted = study.accepted.filter((other) => other !== code);
  else if (!study.accepted.includes(code)) study.accepted.push(code);
}

/**
 * A leak that one model found is there for every model, and on top of more features too.
 * @param {Study} study @param {{code: string, base: string[]}} feature
 */
export const isSuspect = ({ attempts }, { code, base }) =>
  attempts.some((other) => other.leak && other.code === code && other.base.every((under) => base.includes(under)));

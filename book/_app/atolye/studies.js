// Finding a setup's study among the stored ones, and the changes that a reader makes to it.
import { keep, myStudies, myWork } from "../shared/store.js";
import { attemptKey, setupKey, tableId } from "../shared/study.js";
/** @import { Attempt, Setup, Study } from "../shared/study.js" */

/** @param {Study} study */
const isEmpty = ({ attempts, accepted, scorings }) => !(attempts.length + accepted.length + scorings.length);

/** The setup's study, and those of the same table's other setups. @param {Setup} setup */
export function studiesOf(setup, { studies } = myWork("atolye", tableId(setup))) {
  const own = studies.find((study) => setupKey(study.setup) === setupKey(setup));
  /** @type {Study} */
  const study = own ?? { setup, attempts: [], accepted: [], scorings: [], time: 0 };
  return { study, others: studies.filter((other) => other !== own && !isEmpty(other)) };
}

/** The study that was last in hand, of one table or of any. @param {string} [id] */
export const lastStudy = (id) => (id ? myWork("atolye", id).studies : myStudies()).toSorted((a, b) => a.time - b.time).at(-1);

/** Take the setup in hand, and change its study. @param {Setup} setup @param {(study: Study) => void} [change] */
export function keepStudy(setup, change) {
  const time = Date.now();
  return keep("atolye", tableId(setup), (record) => {
    const { study, others } = studiesOf(setup, record);
    change?.(study);
    return { studies: [...others, { ...study, setup, time }] };
  });
}

/** A feature keeps its noise column, so that measuring again gives noise no second chance. @param {Study} study @param {string} code */
export const seedFor = ({ attempts }, code) =>
  attempts.find((attempt) => attempt.code === code)?.seed ?? Math.max(-1, ...attempts.map(({ seed }) => seed)) + 1;

/** The same measurement again keeps its place; it replaces one whose file was read, or whose rows were split, otherwise. @param {Study} study @param {Attempt} attempt */
export function addAttempt({ attempts }, attempt) {
  const place = attempts.map(attemptKey).indexOf(attemptKey(attempt));
  const old = attempts[place];
  if (!old) attempts.push(attempt);
  else if (old.split !== attempt.split || Math.abs(old.baseline - attempt.baseline) + Math.abs(old.gain.mean - attempt.gain.mean) > 1e-9) attempts[place] = attempt;
}

/** @param {Study} study @param {string} code @param {boolean} accepted */
export function setAccepted(study, code, accepted) {
  if (!accepted) study.accepted = study.accepted.filter((other) => other !== code);
  else if (!study.accepted.includes(code)) study.accepted.push(code);
}

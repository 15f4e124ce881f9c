// Finding a setup's study among the stored ones, and the changes that a reader makes to it.
import { acceptedWithout, acceptOnly, beneath, named } from "../shared/features.js";
import { keep, myStudies, myWork } from "../shared/store.js";
import { attemptKey, FILE, sameSetup, tableId } from "../shared/study.js";
/** @import { Attempt, Setup, Study } from "../shared/study.js" */

/** @param {Study} study */
const hasWork = ({ attempts, accepted, scorings }) => attempts.length + accepted.length + scorings.length > 0;

/** @param {Study[]} studies */
const newestFirst = (studies) => studies.toSorted((a, b) => a.time - b.time).reverse();

/** The study that was last in hand, of one table or of any. @param {string} [id] */
export const lastStudy = (id) => newestFirst(id ? myWork("atolye", id).studies : myStudies()).at(0);

/** The studies of the reader's own files, newest first. */
export const fileStudies = () => newestFirst(myStudies().filter(({ setup }) => setup.table === FILE));

/** @param {Setup} setup @param {Study[]} studies of its table */
function among(setup, studies) {
  const own = studies.find((study) => sameSetup(study.setup, setup));
  /** @type {Study} */
  const study = { attempts: [], accepted: [], scorings: [], time: 0, ...own, setup: { ...own?.setup, ...setup } };
  for (const code of study.accepted) named(study, code);
  return { study, others: studies.filter((other) => other !== own && hasWork(other)) };
}

/** Whether a file may be an earlier one, edited: it has that one's name or label, and most of its columns. @param {Setup} now @param {Setup} then */
function resembles({ name, label, columns = [] }, then) {
  const before = then.columns ?? [String(then.label)];
  return (name === then.name || label === then.label) && 2 * before.filter((column) => columns.includes(column)).length > before.length;
}

/** The setup's study, those of the same table's other setups, and those of the file before it was edited. @param {Setup} setup */
export function studiesOf(setup) {
  const { studies } = myWork("atolye", tableId(setup));
  const { study, others } = among(setup, studies);
  const elsewhere = setup.table === FILE ? fileStudies().filter((other) => tableId(other.setup) !== tableId(setup)) : [];
  // Work on one table can begin under two ids, as in two browsers.
  const hashes = (/** @type {{setup: Setup}} */ { setup: { digest, contents = digest } }) => [digest, contents];
  const own = [study, ...studies].flatMap(hashes);
  const ids = elsewhere.filter((other) => hashes(other).some((hash) => own.includes(hash))).map((other) => tableId(other.setup));
  const same = elsewhere.filter((other) => ids.includes(tableId(other.setup)));
  const earlier = elsewhere.filter((other) => !same.includes(other) && resembles(setup, other.setup));
  return { study, others: [...others, ...same.filter(hasWork)], earlier };
}

/** @param {Setup} setup */
const isBegun = (setup) => myWork("atolye", tableId(setup)).studies.some(hasWork);

/** The stored setup to go on from, if a file without work turns out, once read, to hold a table that has some. @param {Setup} picked @param {string} contents */
export const twinOf = (picked, contents) =>
  picked.id && isBegun(picked) ? undefined : fileStudies().find(({ setup }) => setup.contents === contents && isBegun(setup))?.setup;

/** Take the setup in hand, and change its study. @param {Setup} setup @param {(study: Study) => void} [change] */
export function keepStudy(setup, change) {
  const time = Date.now();
  return keep("atolye", tableId(setup), ({ studies }) => {
    const { study, others } = among(setup, studies);
    change?.(study);
    return { studies: [...others, { ...study, time }] };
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

/** Accept an attempt's feature, with all that it reads. @param {Study} study @param {Attempt} attempt @param {number} time */
export function accept(study, attempt, time) {
  const features = [...beneath(study, attempt.code), named(study, attempt.code)];
  const place = study.attempts.map(attemptKey).indexOf(attemptKey(attempt));
  if (place >= 0) named(study, attempt.code).attempt = place;
  for (const feature of features) feature.time = time;
  acceptOnly(study, [...study.accepted, ...features.map(({ code }) => code)]);
}

/** Withdraw a feature, with all that read it. @param {Study} study @param {string} code @param {number} time */
export function withdraw(study, code, time) {
  const staying = acceptedWithout(study, code);
  for (const other of study.accepted) if (!staying.includes(other)) named(study, other).time = time;
  study.accepted = staying;
}

// How two records of a kind become one, when a work file is added.
import { acceptOnly, carried, featureOf, named } from "../shared/features.js";
import { cellKey, editKey, puzzleIn } from "../shared/records.js";
import { attemptKey, sameSetup } from "../shared/study.js";
import { readBy, withRead } from "./share-read.js";
/** @import { HuntPuzzle, Kind, QuizAttempt, Records } from "../shared/records.js" */
/** @import { Scoring, Study } from "../shared/study.js" */

/**
 * All of `mine`, then those of `theirs` that are new.
 * @template T @param {T[]} mine @param {T[]} theirs @param {(item: T) => string} identify
 */
function union(mine, theirs, identify = String) {
  const seen = new Set(mine.map(identify));
  return [...mine, ...theirs.filter((item) => !seen.has(identify(item)) && seen.add(identify(item)))];
}

/** @param {Records["read"]} mine @param {Records["read"]} theirs */
function mergeReading(mine, theirs) {
  const [path, done] = [mine.path ?? theirs.path, mine.done || theirs.done];
  if (path) return withRead(path, { ...mine, done }, readBy(path, theirs));
  return { paragraphs: union(mine.paragraphs, theirs.paragraphs), percent: Math.max(mine.percent, theirs.percent), done };
}

/** The attempt in hand is the last. It stays so, unless the other side went on from it. @param {QuizAttempt[]} mine @param {QuizAttempt[]} theirs */
function mergeAttempts(mine, theirs) {
  const [kept, inHand] = [structuredClone(mine), mine.at(-1)];
  const added = theirs.filter(({ started, answers }) => {
    const agrees = (/** @type {[string, string]} */ [question, choice]) => (answers[question] ?? choice) === choice;
    const twin = kept.find((own) => own.started === started && Object.entries(own.answers).every(agrees));
    if (twin) Object.assign(twin.answers, answers);
    return !twin;
  });
  const wentOn = theirs.some(
    ({ started, answers }) =>
      started === inHand?.started && Object.entries(inHand.answers).every(([question, choice]) => answers[question] === choice),
  );
  return wentOn ? [...kept, ...added] : [...added, ...kept];
}

/** The code in the box stays, and the other side's goes on its shelf. @param {HuntPuzzle} mine @param {HuntPuzzle} theirs */
function mergePuzzle(mine, theirs) {
  const code = mine.code || theirs.code;
  const others = [...theirs.shelved, theirs.code].filter((other) => other.trim() && other !== code);
  const tries = union(mine.tries, theirs.tries, (made) => JSON.stringify([made.time, made.seed, made.code, made.submitted]));
  return {
    id: mine.id,
    code,
    shelved: union(mine.shelved, others),
    hints: Math.max(mine.hints, theirs.hints),
    revealed: mine.revealed || theirs.revealed,
    tries: tries.sort((a, b) => a.time - b.time),
  };
}

/** Two equal scorings on one side are two looks at the test rows. @param {Scoring[]} mine @param {Scoring[]} theirs */
function mergeScorings(mine, theirs) {
  const identify = (/** @type {Scoring} */ { time, features, model, metric }) => JSON.stringify([time, features, model, metric]);
  const unmatched = mine.map(identify);
  const added = theirs.filter((scoring) => {
    const twin = unmatched.indexOf(identify(scoring));
    return twin < 0 || !unmatched.splice(twin, 1);
  });
  return [...mine, ...added];
}

/** Attempts and features here keep their numbers, and the later decision on a feature holds. @param {Study} own is changed @param {Study} other */
function mergeStudy(own, other) {
  const [hadNames, tried] = [own.features ?? other.features, own.attempts.map(({ code }) => code)];
  own.setup = { ...own.setup, ...other.setup, ...own.setup };
  const accepted = new Set(own.accepted.map((code) => named(own, code).code));
  const here = (/** @type {string} */ code) => carried(code, other, own);
  const decided = union((other.features ?? []).map(({ code }) => code), other.accepted).map((code) => ({ code, mine: named(own, here(code)) }));
  const attempts = other.attempts.map((attempt) => ({ ...attempt, code: here(attempt.code), base: attempt.base.map(here) }));
  own.attempts = union(own.attempts, attempts, attemptKey);
  own.scorings = mergeScorings(own.scorings, other.scorings.map((scoring) => ({ ...scoring, features: scoring.features.map(here) })));
  for (const { code, mine } of decided) {
    const [{ time = 0, attempt = -1 } = {}, taken] = [featureOf(other, code), other.accepted.includes(code)];
    // Where no decision is dated, code that was tried here and left out stays out, unless the other side is newer.
    if (time || mine.time ? time <= mine.time : !taken || (tried.includes(mine.code) && other.time <= own.time)) continue;
    accepted[taken ? "add" : "delete"](mine.code);
    mine.time = time;
    if (attempts[attempt]) mine.attempt = own.attempts.map(attemptKey).indexOf(attemptKey(attempts[attempt]));
  }
  acceptOnly(own, [...accepted]);
  if (!hadNames) delete own.features;
  own.time = Math.max(own.time, other.time);
}

/** Studies of the same setup become one. @param {Study[]} mine @param {Study[]} theirs */
function mergeStudies(mine, theirs) {
  const studies = structuredClone(mine);
  for (const other of structuredClone(theirs)) {
    const own = studies.find((study) => sameSetup(study.setup, other.setup));
    if (own) mergeStudy(own, other);
    else studies.push(other);
  }
  return studies;
}

/** @type {{[K in Kind]: (mine: Records[K], theirs: Records[K]) => Records[K]}} */
export const MERGE = {
  edits: (mine, theirs) => ({ edits: union(mine.edits, theirs.edits, cellKey) }), // file.js keeps the rest as drafts
  drafts: (mine, theirs) => ({ edits: union(mine.edits, theirs.edits, editKey) }),
  read: mergeReading,
  place: (mine, theirs) => (theirs.time > mine.time ? theirs : mine),
  solved: (mine, theirs) => ({ exercises: union(mine.exercises, theirs.exercises) }),
  measured: (mine, theirs) => ({ features: union(mine.features, theirs.features) }),
  quiz: (mine, theirs) => ({ attempts: mergeAttempts(mine.attempts, theirs.attempts) }),
  hunt: (mine, theirs) => ({
    puzzles: union(mine.puzzles, theirs.puzzles, ({ id }) => id).map(({ id }) => mergePuzzle(puzzleIn(mine.puzzles, id), puzzleIn(theirs.puzzles, id))),
    seed: mine.seed ?? theirs.seed,
  }),
  atolye: (mine, theirs) => ({ studies: mergeStudies(mine.studies, theirs.studies) }),
};

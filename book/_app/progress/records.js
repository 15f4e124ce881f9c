// The kinds of work that are kept: each one's shape, and how two records of it become one.
/* exported KINDS, RECORD_VERSION, recordKey, parseKey, isKind, isObject, isRecord, cellOf, puzzleIn */

const RECORD_VERSION = 1;
const MOST_ATTEMPTS = 5000;

/** @param {WorkKind} kind @param {string} page */
const recordKey = (kind, page) => `uretme-${kind}-v${RECORD_VERSION}:${page}`;

/** @param {string} key */
function parseKey(key) {
  const match = /^uretme-([a-z-]+)-v([1-9]\d*)(?::(.+))?$/.exec(key);
  return match && { kind: match[1], version: Number(match[2]), page: match[3] ?? "" };
}

/** @param {any} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @param {any} value */
const isText = (value) => typeof value === "string";
/** @param {any} value */
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
/** @param {any} value */
const isTime = (value) => isCount(value) && !Number.isNaN(new Date(value).getTime());
/** @param {any} value @param {(item: any) => boolean} isItem */
const isList = (value, isItem) => Array.isArray(value) && value.every(isItem);
/** @param {any} edit */
const isCodeEdit = (edit) => isText(edit?.original) && isCount(edit.occurrence) && isCount(edit.of) && isText(edit.code);
/** @param {any} attempt */
const isAttempt = (attempt) => isTime(attempt?.started) && isObject(attempt.answers) && Object.values(attempt.answers).every(isText);

/** @param {any} made */
const isTry = (made) =>
  isTime(made?.time) &&
  [made.seed, made.code ?? "", made.words].every(isText) &&
  made.code !== undefined &&
  isCount(made.hints) &&
  [made.submitted, made.solved, made.revealed].every((flag) => typeof flag === "boolean");
/** @param {any} puzzle */
const isPuzzle = (puzzle) =>
  isText(puzzle?.id) &&
  isText(puzzle.code) &&
  isList(puzzle.shelved, isText) &&
  isCount(puzzle.hints) &&
  typeof puzzle.revealed === "boolean" &&
  isList(puzzle.tries, isTry);

/** @param {HuntPuzzle[]} puzzles @param {string} id @returns {HuntPuzzle} */
const puzzleIn = (puzzles, id) =>
  puzzles.find((puzzle) => puzzle.id === id) ?? { id, code: "", shelved: [], hints: 0, revealed: false, tries: [] };

/** @param {CodeEdit} edit */
const cellOf = ({ original, occurrence, of }) => JSON.stringify([original, occurrence, of]);

/**
 * All of `mine`, then those of `theirs` that are new.
 * @template T @param {T[]} mine @param {T[]} theirs @param {(item: T) => string} identify
 */
function union(mine, theirs, identify = String) {
  const seen = new Set(mine.map(identify));
  return [...mine, ...theirs.filter((item) => !seen.has(identify(item)) && seen.add(identify(item)))];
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

/** @param {any} result an attempt or a scoring of the Atölye */
const isResult = (result) =>
  isTime(result?.time) &&
  isList([result.model, result.metric], isText) &&
  Number.isFinite(result.baseline) &&
  typeof result.leak === "boolean" &&
  isList(result.warnings, isText);
/** @param {any} gain */
const isGain = (gain) =>
  Number.isFinite(gain?.mean) &&
  (gain.interval === null || isList(gain.interval, Number.isFinite)) &&
  ["kazanç", "kayıp", "belirsiz", "fark yok", "önemsiz", "geçersiz"].includes(gain.verdict);
/** @param {any} setup */
const isSetup = (setup) =>
  isObject(setup) &&
  isList([setup.table, setup.name, setup.digest, setup.label === null ? "" : setup.label], isText) &&
  isList(setup.answers, (answer) => isText(answer?.option) && "column" in answer && "value" in answer) &&
  isObject(setup.ticks) &&
  (setup.split === null || (isText(setup.split?.by) && "column" in setup.split));
/** @param {any} made */
const isMeasurement = (made) =>
  isResult(made) &&
  isText(made.code) &&
  isList(made.base, isText) &&
  isCount(made.seed) &&
  typeof made.smaller_is_better === "boolean" &&
  isList([made.gain, made.noise], isGain);
/** @param {any} made */
const isScoring = (made) =>
  isResult(made) && isList(made.features, isText) && Number.isFinite(made.score) && isList(made.interval, Number.isFinite) && isCount(made.rows);
/** @param {any} study */
const isStudy = (study) =>
  isSetup(study?.setup) &&
  isList(study.attempts, isMeasurement) &&
  isList(study.accepted, isText) &&
  isList(study.scorings, isScoring) &&
  isTime(study.time);

/** Two equal scorings on one side are two looks at the test rows. @param {Study["scorings"]} mine @param {Study["scorings"]} theirs */
function mergeScorings(mine, theirs) {
  const identify = (/** @type {Study["scorings"][0]} */ { time, features, model, metric }) => JSON.stringify([time, features, model, metric]);
  const unmatched = mine.map(identify);
  const added = theirs.filter((scoring) => {
    const twin = unmatched.indexOf(identify(scoring));
    return twin < 0 || !unmatched.splice(twin, 1);
  });
  return [...mine, ...added];
}

/** Studies of the same setup become one, and attempts here keep their numbers. @param {Study[]} mine @param {Study[]} theirs */
function mergeStudies(mine, theirs) {
  const setupOf = (/** @type {Study} */ { setup }) => JSON.stringify([setup.label, setup.answers, setup.ticks, setup.split]);
  const studies = structuredClone(mine);
  for (const other of theirs) {
    const own = studies.find((study) => setupOf(study) === setupOf(other));
    if (!own) {
      studies.push(structuredClone(other));
      continue;
    }
    own.attempts = union(own.attempts, other.attempts, ({ code, base, model, metric, seed }) => JSON.stringify([code, base, model, metric, seed]));
    own.accepted = union(own.accepted, other.accepted);
    own.scorings = mergeScorings(own.scorings, other.scorings);
    own.time = Math.max(own.time, other.time);
  }
  return studies;
}

/** @param {string} code */
const asEdits = (code) => ({ edits: [{ original: "", occurrence: 0, of: 0, code }] });

/**
 * A kind that holds code has `salvage`, which makes a record of a damaged one's text: code is never dropped.
 * @type {{[K in WorkKind]: {
 *   empty: WorkRecords[K],
 *   valid: (record: any) => boolean,
 *   merge: (mine: WorkRecords[K], theirs: WorkRecords[K]) => WorkRecords[K],
 *   salvage?: (text: string) => WorkRecords[K],
 * }}}
 */
const KINDS = {
  edits: {
    empty: { edits: [] },
    valid: ({ edits }) => isList(edits, isCodeEdit),
    merge: (mine, theirs) => ({ edits: union(mine.edits, theirs.edits, cellOf) }), // file.js keeps the rest as drafts
    salvage: asEdits,
  },
  drafts: {
    empty: { edits: [] },
    valid: ({ edits }) => isList(edits, isCodeEdit),
    merge: (mine, theirs) => ({ edits: union(mine.edits, theirs.edits, (edit) => cellOf(edit) + edit.code) }),
    salvage: asEdits,
  },
  read: {
    empty: { paragraphs: [], percent: 0, done: false },
    valid: ({ paragraphs, percent, done }) =>
      isList(paragraphs, isText) && isCount(percent) && percent <= 100 && typeof done === "boolean",
    merge: (mine, theirs) => ({
      paragraphs: union(mine.paragraphs, theirs.paragraphs),
      percent: Math.max(mine.percent, theirs.percent),
      done: mine.done || theirs.done,
    }),
  },
  place: {
    empty: { section: "", heading: "", block: 0, time: 0 },
    valid: ({ section, heading, block, time }) => isText(section) && isText(heading) && isCount(block) && isTime(time),
    merge: (mine, theirs) => (theirs.time > mine.time ? theirs : mine),
  },
  solved: {
    empty: { exercises: [] },
    valid: ({ exercises }) => isList(exercises, isText),
    merge: (mine, theirs) => ({ exercises: union(mine.exercises, theirs.exercises) }),
  },
  quiz: {
    empty: { attempts: [] },
    valid: ({ attempts }) => isList(attempts, isAttempt) && attempts.length <= MOST_ATTEMPTS,
    merge: (mine, theirs) => ({ attempts: mergeAttempts(mine.attempts, theirs.attempts) }),
  },
  hunt: {
    empty: { puzzles: [] },
    valid: ({ puzzles }) => isList(puzzles, isPuzzle) && new Set(puzzles.map((/** @type {HuntPuzzle} */ { id }) => id)).size === puzzles.length,
    merge: (mine, theirs) => ({
      puzzles: union(mine.puzzles, theirs.puzzles, ({ id }) => id).map(({ id }) =>
        mergePuzzle(puzzleIn(mine.puzzles, id), puzzleIn(theirs.puzzles, id)),
      ),
    }),
    salvage: (code) => ({ puzzles: [{ ...puzzleIn([], ""), code }] }),
  },
  // Its "page" is a table. The Atölye itself offers a damaged record back.
  atolye: {
    empty: { studies: [] },
    valid: ({ studies }) => isList(studies, isStudy),
    merge: (mine, theirs) => ({ studies: mergeStudies(mine.studies, theirs.studies) }),
  },
};

/** @param {string} name @returns {name is WorkKind} */
const isKind = (name) => Object.hasOwn(KINDS, name);

/** @param {WorkKind} kind @param {any} record */
const isRecord = (kind, record) => record?.version === RECORD_VERSION && KINDS[kind].valid(record);

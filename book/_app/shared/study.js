// The Atölye's record: its fields, and when two of its parts are the same. It never holds a row.
import { beneath } from "./features.js";
import { COUNT, FLAG, listOf, NUMBER, orNull, shape, tableOf, TEXT, TIME } from "./schema.js";
/** @import { Of, Schema } from "./schema.js" */

/** The `table` of the reader's own file. */
export const FILE = "dosya";

/** @type {Schema<string | number | boolean>} */
const CHOICE = (value) => TEXT(value) || NUMBER(value) || FLAG(value);
const ANSWER = shape({ option: TEXT, column: orNull(TEXT), value: CHOICE });

/** All that decides a table. kurs_atolye/table.py says what each choice does. */
const SETUP = shape(
  {
    table: TEXT,
    name: TEXT,
    digest: TEXT,
    label: orNull(TEXT),
    answers: listOf(ANSWER),
    ticks: tableOf(FLAG),
    split: orNull(shape({ by: TEXT, column: orNull(TEXT) }, { time: orNull(TEXT) })),
  },
  { id: TEXT, contents: TEXT, columns: listOf(TEXT) },
);

/** `baseline` is the score without the features. A result that is a `leak` is never shown as the best. */
const RESULT = { model: TEXT, metric: TEXT, baseline: NUMBER, leak: FLAG, warnings: listOf(TEXT), time: TIME };
const GAIN = shape({ mean: NUMBER, interval: orNull(listOf(NUMBER)), verdict: TEXT });

/** One feature on top of the code in `base`, beside the noise column of `seed`. */
const ATTEMPT = shape(
  { ...RESULT, code: TEXT, base: listOf(TEXT), seed: COUNT, smaller_is_better: FLAG, gain: GAIN, noise: GAIN },
  { split: TEXT, remark: TEXT }, // `split` as the core words it; without it, exactly as the setup says
);

/** One look at the test rows. None is ever removed. */
const SCORING = shape(
  { ...RESULT, features: listOf(TEXT), score: NUMBER, interval: listOf(NUMBER), rows: COUNT },
  { guarded: FLAG }, // whether test rows that the model had met were looked for
);

/** Code that has been accepted or read, with when it was last accepted or withdrawn (0: unknown), and the accepted attempt's place. */
const FEATURE = shape({ name: TEXT, code: TEXT, time: TIME }, { attempt: COUNT });

/** All that was done with one setup, oldest first, and when it was last in hand. */
export const STUDY = shape(
  { setup: SETUP, attempts: listOf(ATTEMPT), accepted: listOf(TEXT), scorings: listOf(SCORING), time: TIME },
  { features: listOf(FEATURE) },
);

/** What stands in the Atölye's form. */
export const DRAFT = shape({ setup: SETUP, code: TEXT, shelved: listOf(TEXT), model: TEXT, metric: TEXT });

/** @typedef {Of<typeof ANSWER>} Answer @typedef {Of<typeof SETUP>} Setup @typedef {Of<typeof STUDY>} Study */
/** @typedef {Of<typeof ATTEMPT>} Attempt @typedef {Of<typeof SCORING>} Scoring @typedef {Of<typeof FEATURE>} Feature */

/** Which table it is, whatever the reader chose for it. @param {Setup} setup */
export const tableId = ({ table, digest, id }) => id || digest || table;

/** A file whose split was never chosen was shuffled. @param {Setup} setup @returns {Setup["split"]} */
export const splitOf = ({ table, split }) => split ?? (table === FILE ? { by: "rastgele", column: null } : null);

/** Whether they give the same measurements. Answers matter only through the contents, where those are known. @param {Setup} a @param {Setup} b */
export function sameSetup(a, b) {
  const [first, second] = [a, b].map((setup) => {
    const split = splitOf(setup);
    const rows = a.contents && b.contents ? setup.contents : [tableId(setup), setup.label, setup.answers];
    return JSON.stringify([rows, setup.ticks, split?.by, split?.column, split?.time]);
  });
  return first === second;
}

/** The seed is no part of it, so that measuring again gives noise no second chance. @param {Attempt} attempt */
export const attemptKey = ({ code, base, model, metric }) => JSON.stringify([code, base, model, metric]);

/**
 * A leak that one model found is there for every model, on top of more features, and in whatever reads it.
 * @param {Study} study @param {{code: string, base: string[]}} feature
 */
export function isSuspect(study, { code, base }) {
  const codes = [code, ...beneath(study, code).map((feature) => feature.code)];
  return study.attempts.some((other) => other.leak && codes.includes(other.code) && other.base.every((under) => base.includes(under)));
}

/** @param {Study} study @param {Scoring} scoring */
export const isSuspectScoring = (study, { leak, features }) => leak || features.some((code) => isSuspect(study, { code, base: features }));

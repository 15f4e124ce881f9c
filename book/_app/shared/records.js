// The kinds of work that are kept, and the fields of each.
import { COUNT, FLAG, listOf, orNull, shape, tableOf, TEXT, TIME, where } from "./schema.js";
import { STUDY } from "./study.js";
/** @import { Of, Schema } from "./schema.js" */

export const RECORD_VERSION = 1;
const MOST_ATTEMPTS = 5000;

/** The reader's `code` for the `occurrence`th, from 0, of the `of` cells whose own code is `original`. */
const EDIT = shape({ original: TEXT, occurrence: COUNT, of: COUNT, code: TEXT });
/** `answers` leads from a question's id to an option's. */
const QUIZ_ATTEMPT = shape({ started: TIME, answers: tableOf(TEXT) });
/** A measurement or a submission. `code` is null for "nothing helps"; `hints` and `revealed` are the help had by then. */
const TRY = shape({ time: TIME, seed: TEXT, code: orNull(TEXT), submitted: FLAG, solved: FLAG, words: TEXT, hints: COUNT, revealed: FLAG });
/** A lesson's main path as its reader last met it: each paragraph's hash, its length, and whether it is of the last section. */
const PATH = where(listOf(shape({ id: TEXT, words: where(COUNT, Boolean), ending: FLAG })), (all) => all.length > 0);
const PUZZLE = shape({ id: TEXT, code: TEXT, shelved: listOf(TEXT), hints: COUNT, revealed: FLAG, tries: listOf(TRY) });

/** @typedef {Of<typeof EDIT>} CodeEdit @typedef {Of<typeof QUIZ_ATTEMPT>} QuizAttempt */
/** @typedef {Of<typeof TRY>} HuntTry @typedef {Of<typeof PUZZLE>} HuntPuzzle @typedef {Of<typeof PATH>} Path */

/**
 * @template T @param {Schema<T>} schema @param {NoInfer<T>} empty
 * @param {(text: string) => NoInfer<T>} [salvage] makes a record of a damaged one's text, so that no code is dropped
 */
const kind = (schema, empty, salvage) => ({ schema, empty, salvage });

const CODE = kind(shape({ edits: listOf(EDIT) }), { edits: [] }, (code) => ({ edits: [{ original: "", occurrence: 0, of: 0, code }] }));
const PERCENT = where(COUNT, (percent) => percent <= 100);
const PUZZLES = where(listOf(PUZZLE), (all) => new Set(all.map(({ id }) => id)).size === all.length);

export const KINDS = {
  edits: CODE,
  drafts: CODE,
  read: kind(shape({ paragraphs: listOf(TEXT), percent: PERCENT, done: FLAG }, { path: PATH }), { paragraphs: [], percent: 0, done: false }),
  place: kind(shape({ section: TEXT, heading: TEXT, block: COUNT, time: TIME }), { section: "", heading: "", block: 0, time: 0 }),
  solved: kind(shape({ exercises: listOf(TEXT) }), { exercises: [] }),
  measured: kind(shape({ features: listOf(TEXT) }), { features: [] }), // a mark for each that an open exercise measured
  quiz: kind(shape({ attempts: where(listOf(QUIZ_ATTEMPT), (all) => all.length <= MOST_ATTEMPTS) }), { attempts: [] }),
  hunt: kind(shape({ puzzles: PUZZLES }, { seed: TEXT }), { puzzles: [] }, (code) => ({ puzzles: [{ ...puzzleIn([], ""), code }] })),
  atolye: kind(shape({ studies: listOf(STUDY) }), { studies: [] }), // its "page" is a table
};

/** @typedef {keyof typeof KINDS} Kind @typedef {{[K in Kind]: (typeof KINDS)[K]["empty"]}} Records */
/** @typedef {<K extends Kind>(kind: K, page: string) => Records[K]} Work Somebody's work: this browser's, or a file's. */

/** @param {string} name @returns {name is Kind} */
export const isKind = (name) => Object.hasOwn(KINDS, name);

/** @param {Kind} kind @param {any} record */
export const isRecord = (kind, record) => record?.version === RECORD_VERSION && KINDS[kind].schema(record);

/** @param {Kind} kind @param {string} page */
export const recordKey = (kind, page) => `uretme-${kind}-v${RECORD_VERSION}:${page}`;

/** @param {string} key */
export function parseKey(key) {
  const match = /^uretme-([a-z-]+)-v([1-9]\d*)(?::(.+))?$/.exec(key);
  return match && { kind: match[1], version: Number(match[2]), page: match[3] ?? "" };
}

/** @param {Omit<CodeEdit, "code">} edit */
export const cellKey = ({ original, occurrence, of }) => JSON.stringify([original, occurrence, of]);

/** @param {CodeEdit} edit */
export const editKey = (edit) => cellKey(edit) + edit.code;

/** @param {HuntPuzzle[]} puzzles @param {string} id @returns {HuntPuzzle} */
export const puzzleIn = (puzzles, id) =>
  puzzles.find((puzzle) => puzzle.id === id) ?? { id, code: "", shelved: [], hints: 0, revealed: false, tries: [] };

/** On any table, and with any help. @param {HuntPuzzle} puzzle */
export const isSolved = ({ tries }) => tries.some(({ solved }) => solved);

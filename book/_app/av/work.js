// The hunt's record, a puzzle at a time.
import { keepPlace, keepProgress } from "../progress/keep.js";
import { thisPage } from "../progress/pages.js";
import { puzzleIn } from "../shared/records.js";
import { myWork } from "../shared/store.js";
/** @import { CoursePage } from "../progress/outline.js" */
/** @import { HuntPuzzle } from "../shared/records.js" */

const page = /** @type {CoursePage} */ (thisPage);

/** @param {string} id */
export const myPuzzle = (id) => puzzleIn(myWork("hunt", page.name).puzzles, id);

/** @param {string} id @param {(old: HuntPuzzle) => Partial<HuntPuzzle>} change */
export function changePuzzle(id, change) {
  visit(id);
  keepProgress("hunt", page, ({ puzzles, seed }) => {
    const old = puzzleIn(puzzles, id);
    const changed = { ...old, ...change(old) };
    return { puzzles: puzzles.includes(old) ? puzzles.with(puzzles.indexOf(old), changed) : [...puzzles, changed], seed };
  });
}

/** If this has to wait, what another tab stores meanwhile goes on the shelf. @param {string} id @param {{code: string, shelved: string[]}} box */
export function keepCode(id, { code, shelved }) {
  const written = (/** @type {HuntPuzzle} */ puzzle) => [...puzzle.shelved, puzzle.code].filter((text) => text.trim());
  const seen = written(myPuzzle(id));
  changePuzzle(id, (old) => ({ code, shelved: [...shelved, ...written(old).filter((text) => !seen.includes(text))] }));
}

/** @param {string} id */
export const visit = (id) => keepPlace(page, { section: id, heading: page.puzzles.find(({ anchor }) => anchor === id)?.title ?? "", block: 0 });

export const lastVisited = () => myWork("place", page.name).section;

/** The seed of the reader's latest try. */
export const lastTried = () =>
  myWork("hunt", page.name).puzzles.flatMap(({ tries }) => tries).sort((a, b) => b.time - a.time).at(0)?.seed;

export const mySeed = () => myWork("hunt", page.name).seed ?? lastTried();

/** @param {string} seed */
export const keepSeed = (seed) => keepProgress("hunt", page, ({ puzzles }) => ({ puzzles, seed }));

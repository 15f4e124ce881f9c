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
  keepProgress("hunt", page, ({ puzzles }) => {
    const old = puzzleIn(puzzles, id);
    const changed = { ...old, ...change(old) };
    return { puzzles: puzzles.includes(old) ? puzzles.with(puzzles.indexOf(old), changed) : [...puzzles, changed] };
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

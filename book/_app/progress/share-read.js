// How much of a lesson was read. A record carries the lesson's path, so this needs no open lesson.
/** @import { Path, Records } from "../shared/records.js" */

export const ENOUGH_PERCENT = 80;

/** @param {Path} path */
const wordsIn = (path) => path.reduce((sum, { words }) => sum + words, 0);

/** @param {Path} path @param {Set<string>} ids */
export const percentOf = (path, ids) => Math.floor((100 * wordsIn(path.filter(({ id }) => ids.has(id)))) / wordsIn(path));

/**
 * A paragraph is known by its words, so what lasts through an edit is the share that was read.
 * Whatever of it was reworded is made up from the top of the lesson.
 * @param {Path} path @param {Records["read"]} record
 */
export function readBy(path, record) {
  const ids = new Set(record.paragraphs);
  for (const { id } of path) if (percentOf(path, ids) < record.percent) ids.add(id);
  return ids;
}

/** @param {Path} path @param {Records["read"]} record @param {Iterable<string>} more @returns {Records["read"]} */
export function withRead(path, record, more) {
  const ids = new Set([...readBy(path, record), ...more]);
  const percent = percentOf(path, ids);
  const done = record.done || (percent >= ENOUGH_PERCENT && path.some(({ id, ending }) => ending && ids.has(id)));
  return { paragraphs: [...ids], percent, done, path };
}

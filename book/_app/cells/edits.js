// A reader's code for one lesson: what stands in its cells, and what was set aside from them.
import { cellKey, editKey, recordKey } from "../shared/records.js";
import { keep, keepAllOrNone, myWork } from "../shared/store.js";
/** @import { CodeEdit } from "../shared/records.js" */

/** @typedef {{edit: CodeEdit, shelf: "edits" | "drafts"}} Kept */

export class Edits {
  /**
   * @param {string} lesson @param {string[]} sources the lesson's own code cells
   * @param {boolean[]} editable which of them have an editor
   */
  constructor(lesson, sources, editable) {
    this.lesson = lesson;
    // A cell is known by its code, so an edit follows it when cells move and leaves it when it changes.
    this.cells = sources.map((original, index) => ({
      original,
      occurrence: sources.slice(0, index).filter((source) => source === original).length,
      of: sources.filter((source) => source === original).length,
    }));
    this.homes = this.cells.filter((_, index) => editable[index]).map(cellKey);
  }

  /** @param {number} index */
  code(index) {
    return this.#ofCell("edits", index)[0]?.edit.code ?? this.cells[index].original;
  }

  /** What is refused stays in the cell alone. @param {number} index @param {string} code @returns whether the browser stored it */
  save(index, code) {
    const cell = this.cells[index];
    const others = myWork("edits", this.lesson).edits.filter((edit) => cellKey(edit) !== cellKey(cell));
    const edits = code === cell.original ? others : [...others, { ...cell, code }];
    return !keepAllOrNone(new Map([[recordKey("edits", this.lesson), { edits }]]));
  }

  /** Keep code that is leaving its cell. @param {number} index @param {string} code */
  setAside(index, code) {
    const cell = this.cells[index];
    return code === cell.original || !code.trim() || this.shelve({ edit: { ...cell, code }, shelf: "drafts" }, true);
  }

  /** Put code last on its shelf, or take it off. @param {Kept} kept @param {boolean} wanted @returns whether the browser stored that */
  shelve({ edit, shelf }, wanted) {
    return !keep(shelf, this.lesson, ({ edits }) => ({ edits: [...edits.filter((other) => editKey(other) !== editKey(edit)), ...(wanted ? [edit] : [])] }));
  }

  /** What was set aside from a cell, newest first. @param {number} index */
  drafts(index) {
    return this.#ofCell("drafts", index).reverse();
  }

  /** Code whose cell the lesson no longer has, or no longer runs in the page. */
  orphans() {
    return [...this.#on("edits"), ...this.#on("drafts")].filter(({ edit }) => !this.homes.includes(cellKey(edit)));
  }

  /** @param {Kept["shelf"]} shelf @returns {Kept[]} */
  #on(shelf) {
    return myWork(shelf, this.lesson).edits.map((edit) => ({ edit, shelf }));
  }

  /** @param {Kept["shelf"]} shelf @param {number} index */
  #ofCell(shelf, index) {
    return this.#on(shelf).filter(({ edit }) => cellKey(edit) === cellKey(this.cells[index]));
  }
}

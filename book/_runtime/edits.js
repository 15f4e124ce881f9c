// A reader's edits to one lesson, in localStorage. docs/runtime.md describes the format.

/** @typedef {{original: string, occurrence: number, of: number, code: string}} Edit */

const VERSION = 1;

/** @param {any} edit */
const isEdit = (edit) => typeof edit?.original === "string" && typeof edit.code === "string";

/** @param {Omit<Edit, "code">} a @param {Omit<Edit, "code">} b */
const sameCell = (a, b) => a.original === b.original && a.occurrence === b.occurrence && a.of === b.of;

export class Edits {
  /**
   * @param {string} lesson @param {string[]} sources the lesson's own code cells
   * @param {boolean[]} editable which of them have an editor
   */
  constructor(lesson, sources, editable) {
    this.editable = editable;
    this.key = `uretme-edits-v${VERSION}:${lesson}`;
    // A cell is known by its code, so an edit follows it when cells move and leaves it when it changes.
    this.cells = sources.map((original, index) => ({
      original,
      occurrence: sources.slice(0, index).filter((source) => source === original).length,
      of: sources.filter((source) => source === original).length,
    }));
  }

  /** Read afresh each time, so that two tabs do not undo each other's other cells. @returns {Edit[]} */
  #read() {
    let text = null;
    try {
      text = localStorage.getItem(this.key);
      const { version, edits } = JSON.parse(text ?? "");
      if (version === VERSION && edits.every(isEdit)) return edits;
    } catch {
      // Nothing is stored, storage is blocked, or the value is damaged.
    }
    return text ? [{ original: "", occurrence: 0, of: 0, code: text }] : []; // offered back as it is
  }

  /** @param {Edit[]} edits @returns {boolean} whether the browser kept them */
  #write(edits) {
    try {
      if (edits.length) localStorage.setItem(this.key, JSON.stringify({ version: VERSION, edits }));
      else localStorage.removeItem(this.key);
      return true;
    } catch {
      return false;
    }
  }

  /** @param {number} index */
  code(index) {
    const cell = this.cells[index];
    return this.#read().find((edit) => sameCell(edit, cell))?.code ?? cell.original;
  }

  /** @param {number} index @param {string} code */
  save(index, code) {
    const cell = this.cells[index];
    const others = this.#read().filter((edit) => !sameCell(edit, cell));
    return this.#write(code === cell.original ? others : [...others, { ...cell, code }]);
  }

  /** Edits whose cell the lesson no longer has, or no longer runs in the page. */
  orphans() {
    const homes = this.cells.filter((_, index) => this.editable[index]);
    return this.#read().filter((edit) => !homes.some((cell) => sameCell(edit, cell)));
  }

  /** @param {Edit} orphan */
  discard(orphan) {
    return this.#write(this.#read().filter((edit) => !sameCell(edit, orphan)));
  }
}

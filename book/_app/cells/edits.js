// A reader's code for one lesson, in localStorage. docs/runtime.md describes the formats.

/** @typedef {{original: string, occurrence: number, of: number, code: string}} Edit */
/** @typedef {{edit: Edit, shelf: Shelf}} Kept */

const VERSION = 1;

/** @param {any} edit */
const isEdit = (edit) => typeof edit?.original === "string" && typeof edit.code === "string";

/** @param {Omit<Edit, "code">} a @param {Omit<Edit, "code">} b */
const sameCell = (a, b) => a.original === b.original && a.occurrence === b.occurrence && a.of === b.of;

/** @param {Edit} a @param {Edit} b */
const same = (a, b) => sameCell(a, b) && a.code === b.code;

/** One stored list of edits. */
export class Shelf {
  /** @type {Edit[]} What the browser refused to store lasts as long as the page. */
  #unsaved = [];

  /** @param {string} key */
  constructor(key) {
    this.key = key;
  }

  /** Read afresh each time, since another tab may have written. @returns {Edit[]} */
  read() {
    let text = null;
    try {
      text = localStorage.getItem(this.key);
      const { version, edits } = JSON.parse(text ?? "");
      if (version === VERSION && edits.every(isEdit)) return [...edits, ...this.#unsaved];
    } catch {
      // Nothing is stored, storage is blocked, or the value is damaged.
    }
    const damaged = text ? [{ original: "", occurrence: 0, of: 0, code: text }] : []; // offered back as it is
    return [...damaged, ...this.#unsaved];
  }

  /** @param {Edit[]} edits @returns {boolean} whether the browser kept them */
  write(edits) {
    try {
      if (edits.length) localStorage.setItem(this.key, JSON.stringify({ version: VERSION, edits }));
      else localStorage.removeItem(this.key);
      this.#unsaved = [];
      return true;
    } catch {
      return false;
    }
  }

  /** @param {Edit} edit */
  add(edit) {
    const kept = this.write([...this.read().filter((other) => !same(other, edit)), edit]);
    if (!kept) this.#unsaved = [...this.#unsaved.filter((other) => !same(other, edit)), edit];
    return kept;
  }

  /** @param {Edit} edit */
  remove(edit) {
    this.#unsaved = this.#unsaved.filter((other) => !same(other, edit));
    this.write(this.read().filter((other) => !same(other, edit)));
  }
}

export class Edits {
  /**
   * @param {string} lesson @param {string[]} sources the lesson's own code cells
   * @param {boolean[]} editable which of them have an editor
   */
  constructor(lesson, sources, editable) {
    this.editable = editable;
    this.current = new Shelf(`uretme-edits-v${VERSION}:${lesson}`);
    this.aside = new Shelf(`uretme-drafts-v${VERSION}:${lesson}`);
    // A cell is known by its code, so an edit follows it when cells move and leaves it when it changes.
    this.cells = sources.map((original, index) => ({
      original,
      occurrence: sources.slice(0, index).filter((source) => source === original).length,
      of: sources.filter((source) => source === original).length,
    }));
  }

  /** @param {number} index */
  code(index) {
    const cell = this.cells[index];
    return this.current.read().find((edit) => sameCell(edit, cell))?.code ?? cell.original;
  }

  /** @param {number} index @param {string} code */
  save(index, code) {
    const cell = this.cells[index];
    const others = this.current.read().filter((edit) => !sameCell(edit, cell));
    return this.current.write(code === cell.original ? others : [...others, { ...cell, code }]);
  }

  /** Keep code that is leaving its cell. @param {number} index @param {string} code */
  setAside(index, code) {
    const cell = this.cells[index];
    return code === cell.original || !code.trim() || this.aside.add({ ...cell, code });
  }

  /** What was set aside from a cell, newest first. @param {number} index @returns {Kept[]} */
  drafts(index) {
    const own = this.aside.read().filter((edit) => sameCell(edit, this.cells[index]));
    return own.reverse().map((edit) => ({ edit, shelf: this.aside }));
  }

  /** Code whose cell the lesson no longer has, or no longer runs in the page. @returns {Kept[]} */
  orphans() {
    const homes = this.cells.filter((_, index) => this.editable[index]);
    return [this.current, this.aside]
      .flatMap((shelf) => shelf.read().map((edit) => ({ edit, shelf })))
      .filter(({ edit }) => !homes.some((cell) => sameCell(edit, cell)));
  }
}

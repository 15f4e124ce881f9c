// One code cell's code: its controls, its editor, and keeping what the reader writes.
import { button, element, setText, the } from "../shared/dom.js";
import { draftsPanel } from "./kept.js";
import { Status } from "./output.js";
import { loadEditor, whyNot } from "./site.js";

const UNSAVED = "Tarayıcı düzenlemenizi saklayamadı. Kaybetmemek için defteri indirin.";
const DRAFT_UNSAVED = "Tarayıcı kodunuzu saklayamadı; yalnızca bu sayfa açıkken aşağıda duruyor.";

export class Cell {
  status = new Status();
  /** Answers a press of Çalıştır during the run, which the status line is too busy to do. */
  aside = element("span", { className: "run-status", ariaLive: "polite" });
  /** Says that the browser refused some code, for as long as that is so. */
  unsaved = element("p", { className: "run-unsaved", role: "alert" });
  /** @type {ReturnType<typeof import("./editor.js").createEditor> | undefined} */
  editor;

  /**
   * @param {import("./result.js").Result} result @param {import("./edits.js").Edits} edits
   * @param {{run: (cell: Cell) => void, stop: (cell: Cell) => void, changed: () => void}} lesson
   */
  constructor(result, edits, lesson) {
    const { root, index } = result;
    this.result = result;
    this.index = index;
    this.edits = edits;
    this.lesson = lesson;
    this.original = edits.cells[index].original;
    /** What the browser held for this cell when this tab last looked or wrote. */
    this.stored = this.code = edits.code(index);
    this.input = the(".cell_input", root);
    this.pre = the("pre", this.input);
    this.highlighted = [...this.pre.childNodes];

    // The buttons that come and go stand last, so that none takes another's place.
    this.runButton = button("Çalıştır", () => lesson.run(this), { className: "run" });
    this.resetButton = button("Sıfırla", () => this.reset());
    this.stopButton = button("Durdur", () => lesson.stop(this), { hidden: true });
    const buttons = [this.runButton, button("Düzenle", () => this.edit()), this.resetButton, this.stopButton];
    const bar = element("div", { className: "run-bar", role: "group", ariaLabel: `${index + 1}. hücre` }, ...buttons, this.status.node, this.aside);
    this.drafts = draftsPanel(edits, index, (kept) => this.#restore(kept));
    this.input.after(bar, this.unsaved, this.drafts);
    this.pre.addEventListener("click", ({ x, y }) => {
      if (getSelection()?.isCollapsed) this.edit({ x, y }); // selecting text is not a wish to edit
    });

    this.#showCode();
    if (this.code !== this.original) {
      this.reveal();
      this.status.say("Düzenlemeniz geri yüklendi. Sonucunu görmek için çalıştırın.");
    }
  }

  get busy() {
    return !this.stopButton.hidden;
  }

  /** @param {{x: number, y: number} | number} [place] where the reader clicked, or a line */
  async edit(place) {
    try {
      const { createEditor } = await loadEditor();
      this.editor ??= createEditor(this.input, {
        code: this.code,
        label: `${this.index + 1}. hücrenin kodu`,
        onChange: (code) => this.#change(code),
        onRun: () => this.lesson.run(this),
      });
    } catch {
      this.status.say(await whyNot("Düzenleyici", "editor.js"));
      return;
    }
    this.input.classList.add("editing");
    if (!this.busy) this.status.say("Shift+Enter çalıştırır. Çıkmak için Esc, sonra Tab.");
    this.editor.focus(place);
  }

  reset() {
    this.lesson.stop(this);
    const edited = this.code !== this.original;
    this.result.restart(this.result.builtBasis);
    this.#replace(this.original);
    this.status.say(edited ? "Dersin kodu geri getirildi. Sizinki aşağıda duruyor." : "Dersin çıktısı geri getirildi.");
    this.drafts.open ||= edited;
    this.runButton.focus();
  }

  /** Take over what another tab has stored. */
  follow() {
    const stored = this.edits.code(this.index);
    if (stored === this.stored) return;
    if (this.code !== this.stored) this.edits.setAside(this.index, this.code); // it was never stored
    this.stored = this.code = stored;
    setText(this.unsaved, "");
    this.editor?.set(stored);
    this.#showCode();
    if (stored !== this.original) this.reveal();
    if (!this.busy) this.status.say("Bu hücre başka bir sekmede değişti.");
  }

  /** Open the cell if its code is folded. */
  reveal() {
    this.input.closest("details")?.setAttribute("open", "");
  }

  /** From here on the cell shows live output. @param {import("./stale.js").Basis} basis */
  clearOutput(basis) {
    this.result.restart(basis);
    this.drafts.open = false; // it would stand between the code and its output
    this.#showButtons();
  }

  /** @param {boolean} busy */
  setBusy(busy) {
    if (!busy && document.activeElement === this.stopButton) this.runButton.focus();
    this.stopButton.hidden = !busy;
    this.result.live.ariaBusy = String(busy); // on the whole cell it would silence the status line
    this.#showButtons();
  }

  /** @param {import("./edits.js").Kept} kept */
  #restore({ edit, shelf }) {
    this.#replace(edit.code);
    if (this.stored === edit.code) this.edits.shelve({ edit, shelf }, false);
    this.status.say("Kodunuz hücreye geri kondu.");
    this.runButton.focus();
  }

  /** Put `code` in the cell and set aside what was there. @param {string} code */
  #replace(code) {
    const kept = this.edits.setAside(this.index, this.code);
    this.#change(code);
    this.editor?.set(code);
    if (!kept && this.stored === code) setText(this.unsaved, DRAFT_UNSAVED);
  }

  /** @param {string} code */
  #change(code) {
    const theirs = this.edits.code(this.index);
    if (theirs !== this.stored) this.edits.setAside(this.index, theirs); // another tab wrote it, and this one has not heard yet
    this.code = code;
    const saved = this.edits.save(this.index, code);
    this.stored = saved ? code : theirs;
    this.#showCode();
    this.lesson.changed();
    setText(this.unsaved, this.stored === code ? "" : UNSAVED);
  }

  /** The plain block always holds the current code: Kopyala and printing read it. */
  #showCode() {
    const edited = this.code !== this.original;
    this.pre.replaceChildren(...(edited ? [this.code] : this.highlighted));
    this.pre.dataset.lines = this.code.trimEnd().split("\n").map((_, line) => line + 1).join("\n");
    this.result.root.classList.toggle("edited", edited);
    this.#showButtons();
  }

  #showButtons() {
    this.resetButton.hidden = this.code === this.original && !this.result.isLive && !this.busy;
  }
}

// One code cell's controls, editor and live output.
import { Status } from "./output.js";
import { stop } from "./python.js";
import { button, element, loadEditor } from "./site.js";

export class Cell {
  status = new Status();
  live = element("div", "cell_output live");
  /** @type {ReturnType<typeof import("./editor.js").createEditor> | undefined} */
  editor;

  /**
   * @param {HTMLElement} root @param {number} index
   * @param {import("./edits.js").Edits} edits @param {(cell: Cell) => void} run
   */
  constructor(root, index, edits, run) {
    this.root = root;
    this.index = index;
    this.edits = edits;
    this.original = edits.cells[index].original;
    this.code = edits.code(index);
    this.run = () => run(this);
    this.input = /** @type {HTMLElement} */ (root.querySelector(".cell_input"));
    this.built = /** @type {HTMLElement | null} */ (root.querySelector(".cell_output"));
    this.pre = /** @type {HTMLElement} */ (this.input.querySelector("pre"));
    this.highlighted = [...this.pre.childNodes];

    this.runButton = button("Çalıştır", this.run, "run");
    this.stopButton = button("Durdur", stop);
    this.resetButton = button("Sıfırla", () => this.reset());
    this.stopButton.hidden = true;
    const edit = button("Düzenle", () => this.edit());
    const buttons = [this.runButton, this.stopButton, edit, this.resetButton];
    const bar = element("div", "run-bar", ...buttons, this.status.node);
    Object.assign(bar, { role: "group", ariaLabel: `${index + 1}. hücre` });
    this.input.after(bar);
    root.append(this.live);
    this.pre.addEventListener("click", ({ x, y }) => {
      if (getSelection()?.isCollapsed) this.edit({ x, y }); // selecting text is not a wish to edit
    });

    this.#showCode();
    if (this.code !== this.original) {
      this.reveal();
      this.status.say("Düzenlemeniz geri yüklendi. Sonucunu görmek için çalıştırın.");
    }
  }

  /** @param {{x: number, y: number}} [point] */
  async edit(point) {
    try {
      const { createEditor } = await loadEditor();
      this.editor ??= createEditor(this.input, {
        code: this.code,
        label: `${this.index + 1}. hücrenin kodu`,
        onChange: (code) => this.#change(code),
        onRun: this.run,
      });
    } catch {
      this.status.say("Düzenleyici indirilemedi. Bağlantınızı denetleyip yeniden deneyin.");
      return;
    }
    this.input.classList.add("editing");
    if (this.stopButton.hidden) this.status.say("Shift+Enter çalıştırır. Çıkmak için Esc, sonra Tab.");
    this.editor.focus(point);
  }

  reset() {
    if (!this.stopButton.hidden) stop();
    if (this.editor) this.editor.set(this.original);
    else this.#change(this.original);
    this.live.replaceChildren();
    if (this.built) this.built.hidden = false;
    this.#showCode();
    this.status.say("Dersin kodu geri getirildi.");
    this.runButton.focus();
  }

  /** Open the cell if its code is folded. */
  reveal() {
    this.input.closest("details")?.setAttribute("open", "");
  }

  /** From here on the cell shows live output in place of the built one. */
  clearOutput() {
    if (this.built) this.built.hidden = true;
    this.live.replaceChildren();
    this.#showCode();
  }

  /** @param {boolean} busy */
  setBusy(busy) {
    if (!busy && document.activeElement === this.stopButton) this.runButton.focus();
    this.stopButton.hidden = !busy;
    this.live.ariaBusy = String(busy); // on the whole cell it would silence the status line
  }

  /** @param {string} code */
  #change(code) {
    this.code = code;
    this.#showCode();
    if (!this.edits.save(this.index, code)) {
      this.status.say("Tarayıcı düzenlemenizi saklayamadı. Kaybetmemek için defteri indirin.");
    }
  }

  /** The plain block always holds the current code: Kopyala and printing read it. */
  #showCode() {
    const edited = this.code !== this.original;
    this.pre.replaceChildren(...(edited ? [this.code] : this.highlighted));
    this.root.classList.toggle("edited", edited);
    this.resetButton.hidden = !edited && !this.built?.hidden;
  }
}

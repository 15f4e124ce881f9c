// The box where the reader writes a feature, with its suggestions, fields and error.
import { appendFigure } from "../cells/figure.js";
import { button, element, fold, paragraph } from "../shared/dom.js";
/** @import { Report } from "../cells/python.js" */

/**
 * @typedef {{title: string, code: string}} Suggestion
 * @typedef {{code: string, holds: string, example: string}} Field
 * @typedef {{fields: Field[], suggestions: Suggestion[]}} Offer what `fields.offer` gives
 * @typedef {{text: string, line?: number, quoted?: string}} Problem what `FeatureError.event` gives
 */

const READY = [
  "Son satırın değeri özniteliktir: bir sayı, `True` ya da `False`, bir metin (kategori) ya da `None` (eksik). `if` ve `else` bölümleri de yazabilirsiniz.",
  "Hazır fonksiyonlar: `log`, `log1p`, `sqrt`, `sin`, `cos`, `pi` ve `math` kütüphanesindeki öbürleri; listeler için `mean`, `median`, `stdev`; tarihler için `date`, `timedelta`; metinler için `re` ile, I ve İ harflerini Türkçeye göre küçülten `kucuk_harf`.",
  '`grup_ortalamasi("tutar", "sube")`, bu satırla aynı şubedeki satırların ortalama tutarıdır; adların yerine kendi alanlarınızı yazın. `grup_ortancasi` ile `grup_sapmasi` (standart sapma) da böyle çağrılır. `grup_payi("sube")`, satırların ne kadarının o şubede olduğunu verir. Hepsi yalnızca eğitim satırlarından öğrenilir.',
];

/** The figure and its caption. @param {any} report what `picture.event` gives */
export function pictureNode({ spec, caption, warnings = [] }) {
  const figure = element("figure", "feature-picture");
  appendFigure(figure, JSON.stringify(spec));
  figure.append(element("figcaption", "", caption));
  return element("div", "", ...warnings.map((/** @type {string} */ text) => element("p", "feature-warning", text)), figure);
}

export class FeatureBox {
  input = element("textarea");
  #suggestions = element("div", { className: "run-bar feature-suggestions", role: "group", ariaLabel: "Öneriler", hidden: true });
  #back = button("Yazdığım koda dön", () => this.#unshelve(), { className: "feature-back", hidden: true });
  #problem = element("div", "feature-error");
  #fields = element("ul", "feature-fields");
  /** @type {string[]} */
  #shelved = [];
  /** @type {Set<string>} Code that a button brings back anyway. */
  #offered = new Set();
  #onChange;

  /**
   * The page puts `node` in place, with its own buttons and `pictureNode` below it.
   * @param {{id: string, label?: string, code?: string, onRun: () => void, onChange?: (code: string) => void}} options
   *   `id` is the textarea's, and `${id}-hata` the error's. Shift+Enter calls `onRun`.
   */
  constructor({ id, label = "Özniteliğiniz (Shift+Enter ölçer)", code = "", onRun, onChange }) {
    this.#onChange = onChange;
    Object.assign(this.input, { id, value: code, rows: 5, spellcheck: false, autocapitalize: "none" });
    this.input.setAttribute("autocorrect", "off");
    this.input.setAttribute("aria-describedby", `${id}-hata`);
    this.input.addEventListener("input", () => this.#onChange?.(this.code));
    this.input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      if (event.shiftKey) onRun();
      else this.#newLine();
    });
    Object.assign(this.#problem, { id: `${id}-hata`, role: "alert" });
    this.node = element(
      "div",
      "feature-box",
      this.#suggestions,
      element("label", { htmlFor: id }, label),
      this.input,
      this.#back,
      this.#problem,
      fold("Alanlar", element("p", "", "Bir alana basınca koda eklenir."), this.#fields),
      fold("Neler yazabilirim?", ...READY.map((text) => paragraph(text))),
    );
  }

  get code() {
    return this.input.value;
  }

  /** For stored code, when the page opens. A button calls `write`. */
  set code(text) {
    this.input.value = text;
  }

  /** Typed code that `write` replaced, oldest first. Store it with `code`, in `onChange`. */
  get shelved() {
    return [...this.#shelved];
  }

  set shelved(texts) {
    this.#shelved = [...texts];
    this.#back.hidden = !texts.length;
  }

  /** Show a table's fields and suggestions. The code stays. @param {Offer} offer */
  offer({ fields, suggestions }) {
    this.#offered = new Set(suggestions.map(({ code }) => code));
    this.#suggestions.hidden = !suggestions.length;
    this.#suggestions.replaceChildren("Öneriler:", ...suggestions.map(({ title, code }) => button(title, () => this.write(code))));
    this.#fields.replaceChildren(
      ...fields.map(({ code, holds, example }) => {
        const sample = example ? [" · örnek: ", element("code", "", example)] : [];
        return element("li", "", button(code, () => this.type(code)), element("span", "", holds, ...sample));
      }),
    );
  }

  /** Replace the code. Ctrl+Z and a button bring back what was typed. @param {string} text */
  write(text) {
    const kept = this.#shelved.filter((code) => code !== text && code !== this.code);
    this.shelved = this.#typed() && this.code !== text ? [...kept, this.code] : kept;
    this.#replace(text);
  }

  /** @param {Problem | Report} problem */
  showError({ text, line, quoted }) {
    this.#problem.replaceChildren(paragraph(text), ...(quoted ? [element("pre", "", quoted)] : []));
    this.input.ariaInvalid = "true";
    if (!line) return;
    const end = this.code.split("\n").slice(0, line).join("\n").length;
    this.input.setSelectionRange(end, end);
  }

  clearError() {
    this.#problem.replaceChildren();
    this.input.ariaInvalid = null;
  }

  #typed() {
    return Boolean(this.code.trim()) && !this.#offered.has(this.code);
  }

  /** What stands in the box goes to the far end of the shelf, so that pressing again reaches all. */
  #unshelve() {
    const rest = this.#shelved.filter((code) => code !== this.code);
    const text = rest.pop() ?? this.code;
    this.shelved = this.#typed() && this.code !== text ? [this.code, ...rest] : rest;
    this.#replace(text);
  }

  /** @param {string} text */
  #replace(text) {
    this.clearError();
    this.input.select();
    this.type(text);
  }

  #newLine() {
    const line = this.code.slice(0, this.input.selectionStart).split("\n").at(-1) ?? "";
    this.type(`\n${line.match(/^\s*/)?.[0]}${line.trimEnd().endsWith(":") ? "    " : ""}`);
  }

  /** Write at the caret. Only execCommand enters the browser's undo history. @param {string} text */
  type(text) {
    this.input.focus();
    if (document.activeElement === this.input && document.execCommand("insertText", false, text)) return;
    this.input.setRangeText(text, this.input.selectionStart, this.input.selectionEnd, "end"); // it is hidden
    this.#onChange?.(this.code);
  }
}

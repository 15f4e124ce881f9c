// Show what Python reports.
import { appendFigure } from "./figure.js";
import { element } from "./site.js";

/** @typedef {{cell: number, line: number, code: string}} Place */

/** @param {number} cell @param {number} [line] */
export function cellLink(cell, line) {
  const link = element("a", "", `${cell + 1}. hücre${line ? `, ${line}. satır` : ""}`);
  link.href = `#hucre-${cell + 1}`;
  Object.assign(link.dataset, { cell, line: line ?? "" });
  return link;
}

/** @param {Place[]} places */
const quote = (places) => places.flatMap(({ cell, line, code }) => [cellLink(cell, line), `: ${code}\n`]);

/** A long output scrolls, so it takes focus. @param {string} className @param {(Node | string)[]} parts */
const block = (className, parts) => Object.assign(element("pre", className, ...parts), { tabIndex: 0 });

/** @param {string} why */
function advice(why) {
  const parts = why.split("`").map((part, index) => (index % 2 ? element("code", "", part) : part));
  return why ? [element("p", "why", ...parts)] : [];
}

/** @param {HTMLElement} area @param {import("./python.js").Report} report */
export function append(area, { kind, text, places = [], why, right }) {
  if (kind === "html") {
    const table = element("div", "output text_html");
    table.innerHTML = text; // only the core's Tablo is sent as HTML, and it escapes every cell
    area.append(table);
    if (table.scrollWidth > table.clientWidth) table.tabIndex = 0;
  } else if (kind === "figure") {
    appendFigure(area, text);
  } else if (kind === "text" && area.lastElementChild?.matches("pre.printed")) {
    area.lastElementChild.append(text);
  } else if (kind === "text") {
    area.append(block("output printed", [text]));
  } else if (kind === "error" || kind === "warning") {
    const python = block(kind === "error" ? "traceback" : "quoted", [...quote(places), text ?? ""]);
    area.append(element("div", `output problem ${kind}`, python.textContent && python, ...advice(why)));
  } else if (kind === "verdict") {
    const where = places.map((/** @type {Place} */ { cell, line }) => element("p", "", cellLink(cell, line)));
    const words = element("p", "words", text.trimEnd());
    area.append(element("div", `output verdict ${right ? "right" : "wrong"}`, words, ...advice(why), ...where));
  } else if (kind === "note") {
    area.append(element("p", "run-note", text));
  }
}

/** A line that says what is going on, with a bar while Python downloads. */
export class Status {
  words = element("span", "");
  bar = element("progress", "");
  node = element("span", "run-status", this.words, this.bar);

  constructor() {
    this.words.role = "status";
    Object.assign(this.bar, { max: 100, hidden: true, ariaLabel: "İndirme" });
  }

  /** @param {string} text */
  say(text) {
    if (this.words.textContent !== text) this.words.textContent = text;
    this.bar.hidden = true;
  }

  /** @param {import("./python.js").Report} report */
  follow({ kind, text, percent }) {
    if (kind === "loading") {
      this.say(percent < 100 ? "Python indiriliyor…" : "Python başlatılıyor…");
      Object.assign(this.bar, { value: percent, hidden: false });
    } else if (kind === "ready" || kind === "progress") {
      this.say(text || "Çalışıyor…");
    }
  }
}

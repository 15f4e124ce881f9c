// Show what Python reports.
import { element, link, paragraph, setText } from "../shared/dom.js";
import { appendFigure } from "./figure.js";
/** @import { Report } from "./python.js" */

/** @typedef {{cell: number, line: number, code: string}} Place */

/** @param {number} cell @param {number} [line] */
export function cellLink(cell, line) {
  const node = link(`#hucre-${cell + 1}`, `${cell + 1}. hücre${line ? `, ${line}. satır` : ""}`);
  Object.assign(node.dataset, { cell, line: line ?? "" });
  return node;
}

/** @param {Place[]} places */
const quote = (places) => places.flatMap(({ cell, line, code }) => [cellLink(cell, line), `: ${code}\n`]);

/** A long output scrolls, so it takes focus. @param {string} className @param {(Node | string)[]} parts */
const block = (className, parts) => element("pre", { className, tabIndex: 0 }, ...parts);

/** Only the core's Tablo is sent as HTML, and it escapes every cell. @param {string} innerHTML */
export const tableNode = (innerHTML) => element("div", { className: "output text_html", innerHTML });

/** @param {HTMLElement} area @param {Report} report */
export function append(area, { kind, text, places = [], why, right }) {
  if (kind === "html") {
    const table = area.appendChild(tableNode(text));
    if (table.scrollWidth > table.clientWidth) table.tabIndex = 0;
  } else if (kind === "figure") {
    appendFigure(area, text);
  } else if (kind === "text" && area.lastElementChild?.matches("pre.printed")) {
    area.lastElementChild.append(text);
  } else if (kind === "text") {
    area.append(block("output printed", [text]));
  } else if (kind === "error" || kind === "warning") {
    const python = block(kind === "error" ? "traceback" : "quoted", [...quote(places), text ?? ""]);
    area.append(element("div", `output problem ${kind}`, python.textContent && python, why && paragraph(why, "why")));
  } else if (kind === "verdict") {
    const where = places.map((/** @type {Place} */ { cell, line }) => element("p", "", cellLink(cell, line)));
    const words = paragraph(text.trimEnd(), "words");
    area.append(element("div", `output verdict ${right ? "right" : "wrong"}`, words, ...where));
  } else if (kind === "remark") {
    area.append(paragraph(text, "output remark"));
  } else if (kind === "note") {
    area.append(element("p", "run-note", text));
  }
}

/** A line that says what is going on, with a bar while Python downloads. */
export class Status {
  words = element("span", { role: "status" });
  bar = element("progress", { max: 100, hidden: true, ariaLabel: "İndirme" });
  node = element("span", "run-status", this.words, this.bar);

  /** @param {string} text */
  say(text) {
    setText(this.words, text);
    this.bar.hidden = true;
  }

  /** @param {Report} report */
  follow({ kind, text, percent }) {
    if (kind === "loading") {
      this.say(percent < 100 ? "Python indiriliyor…" : "Python başlatılıyor…");
      Object.assign(this.bar, { value: percent, hidden: false });
    } else if (kind === "ready" || kind === "progress") {
      this.say(text || "Çalışıyor…");
    }
  }
}

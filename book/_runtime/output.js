// Show what Python reports.
import { appendFigure } from "./figure.js";
import { element } from "./site.js";

/** @param {HTMLElement} area @param {import("./python.js").Report} report */
export function append(area, { kind, text }) {
  if (kind === "html") {
    const table = element("div", "output text_html");
    table.innerHTML = text; // only the core's Tablo is sent as HTML, and it escapes every cell
    area.append(table);
    if (table.scrollWidth > table.clientWidth) table.tabIndex = 0;
  } else if (kind === "figure") {
    appendFigure(area, text);
  } else if (kind === "text" && area.lastElementChild?.matches("pre.printed")) {
    area.lastElementChild.append(text);
  } else if (kind === "text" || kind === "error") {
    const box = element("pre", `output ${kind === "text" ? "printed" : "traceback"}`, text);
    box.tabIndex = 0; // a long output scrolls
    area.append(box);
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

// A table of results, with their warnings numbered under it.
import { element } from "../shared/dom.js";

/** @typedef {(Node | string)[]} Cell each part takes a line */

/** @param {string} caption @param {string[]} heads @param {Cell[][]} rows @param {string[]} [notes] */
export function grid(caption, heads, rows, notes = []) {
  const cell = (/** @type {Cell} */ parts) => element("td", "", ...parts.filter(Boolean).map((part) => element("div", "", part)));
  const note = (/** @type {string} */ text) => element("tr", "", element("td", { colSpan: heads.length }, text));
  const table = element(
    "table",
    "",
    element("caption", "", caption),
    element("thead", "", element("tr", "", ...heads.map((head) => element("th", { scope: "col" }, head)))),
    element("tbody", "", ...rows.map((cells) => element("tr", "", ...cells.map(cell)))),
    notes.length && element("tfoot", "", ...notes.map(note)),
  );
  return element("div", "table-box", table);
}

/** Each warning is written out once, and a result carries the numbers of its own. @param {{warnings: string[]}[]} results */
export function footnotes(results) {
  const all = [...new Set(results.flatMap(({ warnings }) => warnings))];
  return {
    notes: all.map((text, index) => `Uyarı ${index + 1}: ${text}`),
    /** @param {{warnings: string[]}} result */
    mark: ({ warnings }) => (warnings.length ? flagged(`Uyarı ${warnings.map((text) => all.indexOf(text) + 1).join(", ")}`) : ""),
  };
}

/** @param {string} text */
export const flagged = (text) => element("strong", "workshop-flag", text);

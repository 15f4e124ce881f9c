// Labelled controls.
import { element } from "../cells/site.js";

/** @param {string} id @param {string} label @param {HTMLElement} control */
export function field(id, label, control) {
  control.id = id;
  return element("div", "", Object.assign(element("label", "", label), { htmlFor: id }), control);
}

/** @param {string[][]} options each a value and its label */
export const optionNodes = (options) => options.map(([value, label]) => new Option(label, value));

/** @param {string[][]} options */
export const select = (options) => element("select", "", ...optionNodes(options));

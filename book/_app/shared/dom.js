// Making elements. A string becomes text, never markup.

/** @typedef {Node | string | false | 0 | null | undefined} Child One that is false or empty is left out. */

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {string | Partial<HTMLElementTagNameMap[T]>} properties or only its class
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function element(tag, properties = "", ...children) {
  const node = document.createElement(tag);
  node.append(...present(children));
  return Object.assign(node, properties && typeof properties === "string" ? { className: properties } : properties);
}

/** @param {Child[]} children */
export const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/** @param {string} label @param {() => unknown} onclick @param {Partial<HTMLButtonElement>} [properties] */
export const button = (label, onclick, properties) => element("button", { type: "button", onclick, ...properties }, label);

/** @param {string} href @param {string} label */
export const link = (href, label) => element("a", { href }, label);

/** @param {string} summary @param {...Child} content */
export const fold = (summary, ...content) => element("details", "", element("summary", "", summary), ...content);

/** @param {string} id @param {string} label @param {HTMLElement} control */
export const field = (id, label, control) => element("div", "", element("label", { htmlFor: id }, label), Object.assign(control, { id }));

/** @param {string[][]} options each a value and its label */
export const optionNodes = (options) => options.map(([value, label]) => new Option(label, value));

/** Text between backticks is set as code. @param {string} text */
export const paragraph = (text, className = "") =>
  element("p", className, ...text.split(/`([^`]*)`/).map((part, index) => (index % 2 ? element("code", "", part) : part)));

/** Writing the same words again would make a screen reader repeat them. @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** An element that the page is known to have. @param {string} selector @param {ParentNode} within */
export const the = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));

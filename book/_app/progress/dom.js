// Where this page is in the course, and making elements.
/* global outline */
/* exported RESUME, linkTo, pageAt, thisPage, make, makeButton, makeLink, setText */

/** The fragment that asks a page to go to where its reader was. */
const RESUME = "#devam";

const siteRoot = new URL(document.documentElement.dataset.content_root ?? "", location.href);

/** @param {CoursePage} page */
const linkTo = (page, fragment = "") => new URL(page.url + fragment, siteRoot).href;

/** Some hosts drop `.html` from addresses. @param {{pathname: string}} address */
const pageAt = ({ pathname }) => outline.find(({ url }) => [pathname, `${pathname}.html`].some((path) => path.endsWith(`/${url}`)));

const thisPage = pageAt(location);

/**
 * Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Partial<HTMLElementTagNameMap[T]>} properties @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[T]}
 */
function make(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} label @param {() => unknown} onclick */
const makeButton = (label, onclick, className = "") => make("button", { type: "button", className, onclick }, label);

/** @param {string} href @param {string} label */
const makeLink = (href, label) => make("a", { href }, label);

/** Writing the same words again would make a screen reader repeat them. @param {Node} node @param {string} text */
function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

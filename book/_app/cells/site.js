// What the page tells its script.
import { element } from "../shared/dom.js";
import { diagnose, explain } from "./faults.js";

const script = /** @type {HTMLScriptElement} */ (document.currentScript);

/** A file next to this script, of the same build. @param {string} name */
export const bundled = (name) => new URL(name + new URL(script.src).search, script.src).href;

/** An address that the template put on the script tag. @param {string} name */
export const address = (name) => new URL(script.dataset[name] ?? "", location.href).href;

/** Workers need a server. Without one the page stays as it was built. */
export const canRun = location.protocol !== "file:" && "Worker" in window && "WebAssembly" in window;

/** @type {Record<string, number>} */
const attempts = {};

/** A bundle that is fetched on first use. @param {string} name */
async function load(name) {
  try {
    return await import(`${bundled(name)}&deneme=${attempts[name] ?? 0}`);
  } catch (error) {
    attempts[name] = (attempts[name] ?? 0) + 1; // a browser remembers a failed import by its address
    throw error;
  }
}

/** The message for a bundle that failed to load. @param {string} subject @param {string} name */
export const whyNot = async (subject, name) => explain(subject, await diagnose(bundled(name)));

/** @returns {Promise<typeof import("./editor.js")>} */
export const loadEditor = () => load("editor.js");

/** As a classic script, which loads from file:// too. @returns {Promise<typeof import("./vega.js")>} */
export async function loadVega() {
  if (!("kursVega" in window)) {
    await new Promise((onload, onerror) => document.head.append(element("script", { src: bundled("vega.js"), onload, onerror })));
  }
  return kursVega;
}

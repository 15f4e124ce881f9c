// Handing a file to the browser.
import { element } from "./dom.js";

/** @param {string} name @param {string} text @returns {string} what to tell the reader */
export function download(name, text, type = "") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `${name} hazırlandı; tarayıcınızın indirdiği dosyalar arasında bulabilirsiniz.`;
}

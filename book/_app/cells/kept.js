// Code that is in no cell, offered back: a cell's drafts, and the edits whose cell is gone.
import { button, element } from "../shared/dom.js";
import { editKey } from "../shared/records.js";
import { watchPart } from "../shared/store.js";
/** @import { Edits, Kept } from "./edits.js" */

/** @param {Kept} kept */
const identity = ({ edit, shelf }) => shelf + editKey(edit);

/** @param {Edits} edits @param {Kept} kept @param {(kept: Kept) => void} [use] puts the code back in its cell */
function keptNode(edits, kept, use) {
  const rows = Math.min(12, kept.edit.code.split("\n").length + 1);
  const code = element("textarea", { value: kept.edit.code, readOnly: true, rows, ariaLabel: "Eski kodunuz" });
  const restore = use ? [button("Hücreye geri koy", () => use(kept))] : [];
  const remove = button("Bu kodu sil", () => {
    const deleted = item.classList.toggle("deleted");
    edits.shelve(kept, !deleted);
    for (const part of [code, ...restore]) part.hidden = deleted;
    remove.textContent = deleted ? "Silmeyi geri al" : "Bu kodu sil";
  });
  const item = element("div", "", code, element("div", "kept-actions", ...restore, remove));
  return item;
}

/**
 * List code at the end of `node`. A deleted item stays, as its undo button, until the page is left.
 * @template {HTMLElement} T @param {T} node @param {() => Kept[]} read @param {(kept: Kept) => HTMLElement} itemOf
 */
function panel(node, read, itemOf) {
  const list = node.appendChild(element("div", "kept"));
  /** @type {Map<string, HTMLElement>} */
  const items = new Map();
  watchPart(read, (all) => {
    const wanted = new Set(all.map(identity));
    for (const [key, item] of items) {
      if (wanted.has(key) !== item.matches(".deleted")) continue;
      item.remove();
      items.delete(key);
    }
    for (const kept of all.toReversed()) {
      if (!items.has(identity(kept))) items.set(identity(kept), list.insertBefore(itemOf(kept), list.firstChild));
    }
    node.hidden = !items.size;
  });
  return node;
}

/** A fold under a cell. @param {Edits} edits @param {number} index @param {(kept: Kept) => void} use */
export function draftsPanel(edits, index, use) {
  const node = element("details", "drafts", element("summary", "", "Bu hücreye önceden yazdıklarınız"));
  return panel(node, () => edits.drafts(index), (kept) => keptNode(edits, kept, use));
}

/** A panel at the top of the lesson. @param {Edits} edits */
export function orphanPanel(edits) {
  const heading = element("strong", "", "Bu ders, siz düzenledikten sonra değişti.");
  const words = "Aşağıdaki kodları yazdığınız hücreler artık aynı değil. Kodunuzu istediğiniz hücreye kopyalayabilirsiniz; siz silene kadar burada durur.";
  const node = element("div", "orphans", element("p", "", heading), element("p", "", words));
  return panel(node, () => edits.orphans(), (kept) => keptNode(edits, kept));
}

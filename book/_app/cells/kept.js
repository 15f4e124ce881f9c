// Code that is in no cell, offered back: a cell's drafts, and the edits whose cell is gone.
import { button, element } from "./site.js";

/** @typedef {import("./edits.js").Kept} Kept */

/** @param {Kept} kept */
const identity = ({ edit, shelf }) => JSON.stringify([shelf.key, edit]);

class List {
  node = element("div", "kept");
  /** @type {Map<string, HTMLElement>} */
  #items = new Map();

  /** @param {(kept: Kept) => void} [use] puts the code back in its cell */
  constructor(use) {
    this.use = use;
  }

  /** A deleted item stays, as its undo button, until the page is left. @param {Kept[]} all */
  show(all) {
    const wanted = new Set(all.map(identity));
    for (const [key, item] of this.#items) {
      if (wanted.has(key) === item.matches(".deleted")) {
        item.remove();
        this.#items.delete(key);
      }
    }
    for (const kept of [...all].reverse()) {
      if (this.#items.has(identity(kept))) continue;
      const item = this.#item(kept);
      this.#items.set(identity(kept), item);
      this.node.prepend(item);
    }
    return this.#items.size;
  }

  /** @param {Kept} kept */
  #item(kept) {
    const code = element("textarea", "");
    const rows = Math.min(12, kept.edit.code.split("\n").length + 1);
    Object.assign(code, { value: kept.edit.code, readOnly: true, rows, ariaLabel: "Eski kodunuz" });
    const use = this.use ? [button("Hücreye geri koy", () => this.use?.(kept))] : [];
    const remove = button("Bu kodu sil", () => {
      const deleted = item.classList.toggle("deleted");
      if (deleted) kept.shelf.remove(kept.edit);
      else kept.shelf.add(kept.edit);
      for (const part of [code, ...use]) part.hidden = deleted;
      remove.textContent = deleted ? "Silmeyi geri al" : "Bu kodu sil";
    });
    const item = element("div", "", code, element("div", "kept-actions", ...use, remove));
    return item;
  }
}

/** A fold under a cell. @param {() => Kept[]} read @param {(kept: Kept) => void} use */
export function draftsPanel(read, use) {
  const list = new List(use);
  const node = element("details", "drafts", element("summary", "", "Bu hücreye önceden yazdıklarınız"), list.node);
  return { node, update: () => void (node.hidden = !list.show(read())) };
}

/** A panel at the top of the lesson. @param {() => Kept[]} read */
export function orphanPanel(read) {
  const list = new List();
  const node = element(
    "div",
    "orphans",
    element("p", "", element("strong", "", "Bu ders, siz düzenledikten sonra değişti.")),
    element(
      "p",
      "",
      "Aşağıdaki kodları yazdığınız hücreler artık aynı değil. Kodunuzu istediğiniz hücreye " +
        "kopyalayabilirsiniz; siz silene kadar burada durur.",
    ),
    list.node,
  );
  return { node, update: () => void (node.hidden = !list.show(read())) };
}

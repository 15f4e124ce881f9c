// Getting edits back out: as a notebook, and as text once their cell is gone.
import { address, button, element } from "./site.js";

/**
 * Download the lesson's notebook with the reader's code in it.
 * @param {string} name @param {import("./edits.js").Edits} edits @param {string[]} codes
 */
export async function downloadNotebook(name, edits, codes) {
  const response = await fetch(address("notebook"), { cache: "no-cache" });
  if (!response.ok) throw new Error(String(response.status));
  const notebook = await response.json();
  const cells = notebook.cells.filter((/** @type {any} */ cell) => cell.cell_type === "code");
  const strays = edits.orphans().map((edit) => edit.code);
  edits.cells.forEach(({ original }, index) => {
    if (codes[index] === original) return;
    if ([cells[index]?.source].flat().join("") === original) {
      Object.assign(cells[index], { source: codes[index], outputs: [], execution_count: null });
    } else {
      strays.push(codes[index]); // the site was rebuilt while this page was open
    }
  });
  for (const [number, code] of strays.entries()) {
    const source = `# Dersin önceki bir sürümünde yazdığınız kod:\n${code}`;
    notebook.cells.push({ cell_type: "raw", id: `eski-${number}`, metadata: {}, source });
  }
  const link = element("a", "");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(notebook, null, 1)]));
  link.download = `${name}.ipynb`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A panel with the edits that match no cell, or nothing. @param {import("./edits.js").Edits} edits */
export function orphanPanel(edits) {
  const orphans = edits.orphans();
  if (!orphans.length) return [];
  const panel = element(
    "div",
    "orphans",
    element("p", "", element("strong", "", "Bu ders, siz düzenledikten sonra değişti.")),
    element(
      "p",
      "",
      "Aşağıdaki kodları yazdığınız hücreler artık aynı değil. Kodunuzu istediğiniz hücreye " +
        "kopyalayabilirsiniz; siz silene kadar burada durur.",
    ),
  );
  for (const orphan of orphans) {
    const code = element("textarea", "");
    const rows = Math.min(12, orphan.code.split("\n").length + 1);
    Object.assign(code, { value: orphan.code, readOnly: true, rows, ariaLabel: "Eski kodunuz" });
    const remove = button("Bu kodu sil", () => {
      if (!edits.discard(orphan)) return;
      item.remove();
      if (!edits.orphans().length) panel.remove();
      document.querySelector("main")?.focus({ preventScroll: true });
    });
    const item = element("div", "", code, remove);
    panel.append(item);
  }
  return [panel];
}

// Fit each table to its box: as it is, tightened, or as one labelled block a row.
(() => {
  const BOX = ".table-box, .output.text_html";
  const PAPER = 50; // rem: A4 inside print.css's margins
  /** Boxes whose reader chose to scroll the grid. @type {WeakSet<Element>} */
  const scrolled = new WeakSet();
  /** Each box's width when it was last fitted. @type {WeakMap<Element, number>} */
  const widths = new WeakMap();
  let printing = false;

  const rem = () => parseFloat(getComputedStyle(document.documentElement).fontSize);
  /** @param {HTMLTableElement} table */
  const columns = (table) => {
    const rows = [...table.querySelectorAll("tbody tr")];
    return [...table.rows[0].cells].map((heading, index) => ({
      heading,
      cells: /** @type {HTMLElement[]} */ (rows.flatMap((row) => row.children[index] ?? [])),
    }));
  };

  /** @param {HTMLElement} box */
  function fit(box) {
    const table = box.querySelector("table");
    widths.set(box, box.clientWidth);
    if (!table?.rows.length || !box.clientWidth) return;
    const room = printing ? PAPER * rem() : box.clientWidth;
    const fits = ["roomy", "tight"].some((layout) => {
      box.dataset.layout = layout;
      table.style.width = "min-content";
      return table.offsetWidth <= room;
    });
    table.removeAttribute("style");
    const scrolls = !fits && !printing && scrolled.has(box);
    if (!fits) box.dataset.layout = scrolls ? "scroll" : "blocks";
    if (!fits && !scrolls) label(table);
    if (fits) box.querySelector(".table-note")?.remove();
    else explain(box, scrolls);
    if (scrolls) box.tabIndex = 0;
    else box.removeAttribute("tabindex");
    blankCutColumns(box, table);
  }

  /** Give each cell its heading, and its column's width so that blocks line up.
   * @param {HTMLTableElement} table */
  function label(table) {
    if (table.querySelector("[data-label]")) return;
    const all = columns(table);
    for (const { heading, cells } of all) {
      for (const cell of cells) if (cell.textContent.trim()) cell.dataset.label = heading.textContent;
    }
    const widest = all.map(({ cells }) => Math.max(...cells.map((cell) => cell.offsetWidth + 1)));
    const unit = rem();
    all.forEach(({ cells }, index) => {
      for (const cell of cells) cell.style.setProperty("--width", `${widest[index] / unit}rem`);
    });
  }

  /** @param {HTMLElement} box @param {boolean} scrolls */
  function explain(box, scrolls) {
    let note = box.querySelector(".table-note");
    if (!note) {
      note = Object.assign(document.createElement("div"), { className: "table-note" });
      const button = Object.assign(document.createElement("button"), { type: "button" });
      button.addEventListener("click", () => {
        if (!scrolled.delete(box)) scrolled.add(box);
        fit(box);
      });
      note.append(document.createElement("span"), button);
      box.prepend(note);
    }
    const [words, button] = note.children;
    words.textContent = scrolls ? "Tablo sığmıyor; devamı için yana kaydırın." : "";
    button.textContent = scrolls ? "Satır satır göster" : "Tablo olarak göster";
  }

  /** Part of −0,0017 reads as another number, so a column shows whole or not at all.
   * @param {HTMLElement} box @param {HTMLTableElement} table */
  function blankCutColumns(box, table) {
    if (box.dataset.layout !== "scroll") return;
    const [names, ...others] = columns(table);
    const { right: start, width } = names.heading.getBoundingClientRect();
    const end = box.getBoundingClientRect().right;
    const places = others.map(({ heading }) => heading.getBoundingClientRect());
    box.style.scrollPaddingLeft = `${width}px`;
    others.forEach(({ heading, cells }, index) => {
      const { left, right } = places[index];
      heading.classList.toggle("cut", left < start - 2);
      for (const cell of cells) cell.classList.toggle("cut", left < start - 2 || right > end + 2);
    });
  }

  const boxes = () => /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(BOX));
  function fitChanged() {
    for (const box of boxes()) {
      if (widths.get(box) === box.clientWidth) continue;
      if (!widths.has(box)) watch(box);
      fit(box);
    }
  }

  // Fitting changes a box's height, which an observer may not do in the frame that it is told in.
  const resizes = new ResizeObserver(() => requestAnimationFrame(fitChanged));
  /** @param {HTMLElement} box */
  function watch(box) {
    resizes.observe(box);
    box.addEventListener("scroll", () => {
      const table = box.querySelector("table");
      if (table) blankCutColumns(box, table);
    });
  }

  new MutationObserver(() => {
    if ([...boxes()].some((box) => !widths.has(box))) fitChanged();
  }).observe(document.body, { childList: true, subtree: true });
  for (const event of ["beforeprint", "afterprint"]) {
    addEventListener(event, () => {
      printing = event === "beforeprint";
      boxes().forEach(fit);
    });
  }
  fitChanged();
})();

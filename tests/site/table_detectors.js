// Whether tables can be read at this width, judged by where their text is painted.
(() => {
  const WORD = /[+−]?%?[\p{L}\p{N}_]+(?:[.,]\d+)*/gu;
  const frame = () => new Promise((done) => requestAnimationFrame(done));
  const painted = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const scrolls = (box) => getComputedStyle(box).overflowX !== "visible" && box.scrollWidth > box.clientWidth + 1;
  const scroller = (box) => box && (scrolls(box) ? box : scroller(box.parentElement));

  function textBox(cell) {
    const range = new Range();
    range.selectNodeContents(cell);
    return range.getBoundingClientRect();
  }

  function pieces(text, start, length) {
    const range = new Range();
    range.setStart(text, start);
    range.setEnd(text, start + length);
    return [...range.getClientRects()];
  }

  function* brokenWords(table) {
    const walker = document.createTreeWalker(table, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const text = walker.currentNode;
      if (text.parentElement.closest("thead")?.clientWidth <= 1) continue; // for screen readers alone
      for (const { 0: run, index: start } of text.data.matchAll(/\S+/g)) {
        const lines = pieces(text, start, run.length);
        const width = lines.reduce((sum, line) => sum + line.width, 0);
        if (lines.length < 2 || width > innerWidth * 0.75) continue; // code as wide as the page must break
        for (const { 0: word, index } of run.matchAll(WORD)) {
          const parts = pieces(text, start + index, word.length);
          if (parts.some((part) => part.top > parts[0].top + 2)) yield word;
        }
      }
    }
  }

  /** Each filled cell of a row that is on show, and whether all of it is. */
  function* onShow(row, box) {
    const edges = box?.getBoundingClientRect() ?? { left: 0, right: document.documentElement.clientWidth };
    const pinned = getComputedStyle(row.cells[0]).position === "sticky";
    for (const cell of row.cells) {
      if (!cell.textContent.trim() || !painted(cell)) continue;
      const start = pinned && cell.cellIndex ? row.cells[0].getBoundingClientRect().right : edges.left;
      const { left, right } = textBox(cell);
      if (right > start && left < edges.right) yield [cell, left > start - 1 && right < edges.right + 1];
    }
  }

  /** Scroll positions with each column just beside the names, and with its sign under them. */
  function stops(box, row) {
    box.style.scrollSnapType = "none"; // a finger can hold the table anywhere
    box.scrollLeft = 0;
    const start = row.cells[0].getBoundingClientRect().right;
    const places = [...row.cells].slice(1).flatMap((cell) => [cell.getBoundingClientRect().left, textBox(cell).left + 6]);
    const end = box.scrollWidth - box.clientWidth;
    return new Set([...places.map((left) => Math.min(left - start, end)), end, 0]);
  }

  async function faults(table) {
    const box = scroller(table.parentElement);
    const rows = [...table.querySelectorAll("tbody tr")];
    const filled = (cell) => cell.textContent.trim();
    const apart = new Set(rows.flatMap((row) => [...row.cells].filter(filled)));
    const clipped = new Set();
    for (const stop of box && rows.length ? stops(box, rows[0]) : [null]) {
      if (stop !== null) {
        box.scrollLeft = stop;
        await frame();
      }
      for (const row of rows) {
        const cells = new Map(onShow(row, box));
        const named = cells.get(row.cells[0]) || !filled(row.cells[0]);
        for (const [cell, whole] of cells) {
          if (!whole) clipped.add(cell);
          else if (named && cell.getBoundingClientRect().top - row.getBoundingClientRect().top < innerHeight) apart.delete(cell);
        }
      }
    }
    box?.style.removeProperty("scroll-snap-type");
    const some = (cells) => [...cells].slice(-3).map((cell) => filled(cell).slice(0, 30));
    const found = {
      clipped: some(clipped),
      "never beside the row's name": some(apart),
      "cut off without a word": box && !/kaydır/.test(box.innerText) ? [`${box.scrollWidth} px`] : [],
      broken: [...brokenWords(table)].slice(0, 3),
    };
    const title = table.textContent.trim().replace(/\s+/g, " ").slice(0, 40);
    return Object.entries(found).flatMap(([kind, what]) => (what.length ? `${kind}: ${what.join(" | ")} in <table> ${title}` : []));
  }

  window.detect.tables = async () => {
    const tables = [...document.querySelectorAll("table")].filter(painted);
    // A resize is noticed in one frame and met in the next.
    for (let n = 0; n < 3 && tables.length; n++) await frame();
    const printed = [...document.querySelectorAll(".cell_output pre:not(.traceback)")].filter(scrolls);
    return [
      ...(await Promise.all(tables.map(faults))).flat(),
      ...printed.map((lines) => `a printed result scrolls: ${lines.textContent.slice(0, 40)}`),
    ];
  };
})();

// Fit each table to its box: as it is, tightened, or as one labelled block a row.
// The reader can turn blocks into a grid that scrolls, if each column fits beside the names.
import { button, element, the } from "../../../_app/shared/dom.js";

const BOX = ".table-box, .output.text_html";
const PAPER = 50; // rem: A4 inside print.css's margins
/** Boxes whose reader chose to scroll the grid. @type {WeakSet<Element>} */
const scrolled = new WeakSet();
/** Each box's width in rem when it was last fitted. @type {WeakMap<Element, number>} */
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

/** The width that a table may take. A list or a quotation indents it on paper too. @param {HTMLElement} box */
function roomIn(box) {
  const indent = (box.closest("main > *") ?? box).clientWidth - box.clientWidth;
  return printing ? PAPER * rem() - indent : box.clientWidth;
}

/** @param {HTMLElement} box */
function fit(box) {
  const table = box.querySelector("table");
  widths.set(box, box.clientWidth / rem());
  if (!table?.rows.length || !box.clientWidth) return;
  const room = roomIn(box);
  table.style.width = "min-content";
  const fits = ["roomy", "tight"].some((layout) => {
    box.dataset.layout = layout;
    return table.offsetWidth <= room;
  });
  const [names, ...others] = [...table.rows[0].cells].map((cell) => cell.offsetWidth + 1);
  table.removeAttribute("style");
  const spare = room - Math.max(0, ...others);
  const canScroll = !fits && !printing && names <= spare;
  const scrolls = canScroll && scrolled.has(box);
  if (scrolls) {
    box.dataset.layout = "scroll";
    box.style.setProperty("--names", `${Math.max(names, Math.min(room / 3, spare))}px`);
    box.tabIndex = 0;
    blankCutColumns(box);
  } else {
    box.removeAttribute("tabindex");
    if (!fits) makeBlocks(box, table);
  }
  if (canScroll) offerSwitch(box, scrolls);
  else box.querySelector(".table-note")?.remove();
}

/** Give each cell its heading, and its column's width so that blocks line up. @param {HTMLElement} box @param {HTMLTableElement} table */
function makeBlocks(box, table) {
  box.dataset.layout = "blocks";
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
function offerSwitch(box, scrolls) {
  const flip = () => {
    if (!scrolled.delete(box)) scrolled.add(box);
    fit(box);
  };
  if (!box.querySelector(".table-note")) box.prepend(element("div", "table-note", element("span"), button("", flip)));
  const [words, toggle] = the(".table-note", box).children;
  words.textContent = scrolls ? "Tablo sığmıyor; devamı için yana kaydırın." : "";
  toggle.textContent = scrolls ? "Satır satır göster" : "Tablo olarak göster";
}

/** Part of −0,0017 reads as another number, so a column shows whole or not at all. @param {HTMLElement} box */
function blankCutColumns(box) {
  const table = box.querySelector("table");
  if (!table || box.dataset.layout !== "scroll") return;
  const [names, ...others] = columns(table);
  const start = names.heading.getBoundingClientRect().right;
  const end = box.getBoundingClientRect().right;
  const places = others.map(({ heading }) => heading.getBoundingClientRect());
  others.forEach(({ heading, cells }, index) => {
    const { left, right } = places[index];
    heading.classList.toggle("cut", left < start - 2);
    for (const cell of cells) cell.classList.toggle("cut", left < start - 2 || right > end + 2);
  });
}

const boxes = () => /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(BOX));
function fitChanged() {
  for (const box of boxes()) {
    if (widths.get(box) === box.clientWidth / rem()) continue;
    if (!widths.has(box)) watch(box);
    fit(box);
  }
}

// Fitting changes a box's height, which an observer may not do in the frame that it is told in.
const resizes = new ResizeObserver(() => requestAnimationFrame(fitChanged));
/** @param {HTMLElement} box */
function watch(box) {
  resizes.observe(box);
  box.addEventListener("scroll", () => blankCutColumns(box));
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

// Makes a lesson's cells runnable. Python and the editor load only when the reader asks.
import { button, element, link } from "../shared/dom.js";
import { watchWork } from "../shared/store.js";
import { Cell } from "./cell.js";
import { Edits } from "./edits.js";
import { offerPlay } from "./figure.js";
import { orphanPanel } from "./kept.js";
import { downloadNotebook } from "./notebook.js";
import { Status } from "./output.js";
import { ENDS, Queue } from "./queue.js";
import { Result } from "./result.js";
import { address, canRun } from "./site.js";
import { unseen } from "./stale.js";

/** @type {{name: string, cells: {source: string, missing: string[], basis: {cells: number[], names: string[]}}[]}} */
const lesson = JSON.parse(document.getElementById("lesson-data")?.textContent ?? "");
const roots = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("main div.cell")]);
const originals = lesson.cells.map((cell) => cell.source);
const exercises = [...roots.keys()].filter((index) => roots[index].matches(".tag_alistirma"));
const edits = new Edits(lesson.name, originals, lesson.cells.map((cell) => !cell.missing.length));
const forJupyter = lesson.cells.every((cell) => cell.missing.length);
/** @type {Map<number, Cell>} Those that run in the page. */
const cells = new Map();
/** @type {Result[]} */
const results = [];

const codes = () => originals.map((source, index) => cells.get(index)?.code ?? source);
const queue = new Queue(cells, { name: lesson.name, codes, originals, exercises, changed });
const setupLink = () => link(address("setup"), "bilgisayarınızda ya da Colab’da");
const staleCells = () => [...cells.values()].filter((cell) => cell.result.stale);

/** Bring every output's notice up to date with the code. */
function changed() {
  const now = codes();
  const edited = [...now.keys()].filter((index) => now[index] !== originals[index] && !exercises.includes(index));
  for (const result of results) {
    const status = cells.get(result.index)?.status;
    const ended = Object.values(ENDS).some((end) => status?.words.textContent?.startsWith(end));
    if (result.mark(now, edited, exercises) && ended) status?.say("");
  }
  const count = staleCells().length;
  for (const { refresh } of results) {
    if (refresh) refresh.textContent = count > 1 ? `Eski çıktıları yenile (${count})` : "Çıktıyı yenile";
  }
}

/** @param {number} index the cell whose button was pressed; the button goes with its notice */
function refresh(index) {
  roots[index].focus({ preventScroll: true });
  for (const cell of staleCells()) queue.add(cell);
}

function follow() {
  for (const cell of cells.values()) cell.follow();
  changed();
}

/** @param {HTMLElement} root @param {number} index */
function prepare(root, index) {
  const { missing, basis } = lesson.cells[index];
  Object.assign(root, { id: `hucre-${index + 1}`, tabIndex: -1 });
  const fold = root.querySelector(".folded-code > summary");
  if (fold) fold.textContent = `${index + 1}. hücrenin kodu`;
  else root.prepend(element("div", "cell-number", `${index + 1}. hücre`));
  const rerun = missing.length ? undefined : () => refresh(index);
  const result = new Result(root, index, { codes: originals, ...basis }, rerun);
  results.push(result);
  if (rerun) {
    cells.set(index, new Cell(result, edits, { run: (cell) => queue.add(cell), stop: (cell) => queue.remove(cell), changed }));
    return;
  }
  if (forJupyter) return;
  const why = `Bu hücre ${missing.join(" ve ")} gerektirdiği için tarayıcıda çalışmaz. `;
  const note = exercises.includes(index)
    ? [why, "Dersin defterini indirip ", setupLink(), " çözebilirsiniz. Şimdilik atlarsanız ilerlemenizden bir şey eksilmez."]
    : [why, "Çıktısı, site derlenirken üretildi."];
  root.querySelector(".cell_input")?.after(element("p", "run-note", ...note));
}

/** A message's link opens its cell, at the line if it names one. @param {MouseEvent} event */
function openPlace({ target }) {
  const link = target instanceof Element && target.closest("a[data-cell]");
  if (!(link instanceof HTMLElement)) return;
  const cell = cells.get(Number(link.dataset.cell));
  cell?.reveal();
  if (link.dataset.line) setTimeout(() => cell?.edit(Number(link.dataset.line))); // after the link's own jump
}

function start() {
  offerPlay();
  roots.forEach(prepare);
  const status = new Status();
  const download = button("Defteri düzenlemelerimle indir", () => {
    follow();
    const outdated = results.map(({ builtBasis }) => unseen(builtBasis, codes(), exercises).length > 0);
    downloadNotebook(lesson.name, edits, codes(), outdated).then(
      () => status.say(""),
      () => status.say("Defter indirilemedi. Bağlantınızı denetleyip yeniden deneyin."),
    );
  });
  const intro = "Kodu bu sayfada değiştirip çalıştırabilirsiniz. Dersin metni hep özgün kodu anlatır.";
  const away = ["Bu dersin kodu sayfada çalışmaz. Burada çıktılarıyla okuyabilir, defterini indirip ", setupLink(), " çalıştırabilirsiniz."];
  const bar = element("div", "run-bar run-intro", ...(forJupyter ? [element("span", "", ...away)] : [element("span", "", intro), download, status.node]));
  document.querySelector("main h1")?.after(bar, orphanPanel(edits));
  watchWork((elsewhere) => elsewhere && follow());
  document.addEventListener("click", openPlace);
}

if (canRun) start();

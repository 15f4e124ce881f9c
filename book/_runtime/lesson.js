// Makes a lesson's cells runnable. Python and the editor load only when the reader asks.
import { Cell } from "./cell.js";
import { Edits } from "./edits.js";
import { offerPlay } from "./figure.js";
import { downloadNotebook, orphanPanel } from "./notebook.js";
import { Status, append } from "./output.js";
import { MESSAGES, runJob } from "./python.js";
import { button, canRun, element } from "./site.js";

/** @type {{name: string, cells: {source: string, missing: string[]}[]}} */
const lesson = JSON.parse(document.getElementById("lesson-data")?.textContent ?? "");
const sources = lesson.cells.map((cell) => cell.source);
const editable = lesson.cells.map((cell) => !cell.missing.length);
const edits = new Edits(lesson.name, sources, editable);
/** @type {Map<number, Cell>} */
const cells = new Map();
/** @type {Cell[]} The first is running; the others wait their turn. */
const queue = [];

const codes = () => sources.map((source, index) => cells.get(index)?.code ?? source);

/** @param {Cell} cell */
async function enqueue(cell) {
  if (queue.includes(cell)) return;
  cell.setBusy(true);
  cell.status.say("Sırada bekliyor…");
  if (queue.push(cell) > 1) return;
  while (queue.length) {
    const outcome = await execute(queue[0]);
    for (const ended of queue.splice(0, outcome === "done" ? 1 : queue.length)) {
      ended.runButton.textContent = outcome === "unavailable" ? "Yeniden dene" : "Çalıştır";
      if (outcome !== "done") ended.status.say(MESSAGES[outcome]);
      ended.setBusy(false);
    }
  }
}

/** @param {Cell} target */
async function execute(target) {
  let current = target;
  let failed = false;
  const outcome = await runJob("kurs_runtime.session", { sources: codes(), target: target.index }, (report) => {
    target.status.follow(report);
    if (report.kind === "cell") {
      current = cells.get(report.index) ?? target;
      current.clearOutput();
      if (!queue.includes(current)) current.status.say("");
      const first = `Önce ${report.index + 1}. hücre çalışıyor…`;
      target.status.say(current === target ? "Çalışıyor…" : first);
    }
    failed ||= report.kind === "error";
    append(current.live, report);
    if (report.kind === "error" && current !== target) {
      current.reveal();
      target.clearOutput();
      append(target.live, report);
    }
  });
  const where = current === target ? "Hata verdi." : "Dayandığı bir hücre hata verdi.";
  if (outcome === "done") target.status.say(failed ? where : "Bitti.");
  return outcome;
}

function start() {
  offerPlay();
  document.querySelectorAll("main div.cell").forEach((root, index) => {
    const { missing } = lesson.cells[index];
    if (!missing.length) {
      cells.set(index, new Cell(/** @type {HTMLElement} */ (root), index, edits, enqueue));
      return;
    }
    const why = `Bu hücre ${missing.join(" ve ")} gerektirdiği için tarayıcıda çalışmaz.`;
    const note = element("p", "run-note", `${why} Çıktısı, site derlenirken üretildi.`);
    root.querySelector(".cell_input")?.after(note);
  });

  const status = new Status();
  const download = button("Defteri düzenlemelerimle indir", () =>
    downloadNotebook(lesson.name, edits, codes()).then(
      () => status.say(""),
      () => status.say("Defter indirilemedi. Bağlantınızı denetleyip yeniden deneyin."),
    ),
  );
  const intro = element("span", "", "Kodu bu sayfada değiştirip çalıştırabilirsiniz.");
  const bar = element("div", "run-bar run-intro", intro, download, status.node);
  document.querySelector("main h1")?.after(bar, ...orphanPanel(edits));
}

if (canRun) start();

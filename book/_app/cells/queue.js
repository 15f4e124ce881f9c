// Cells waiting for Python, which runs one at a time.
import { keep, myWork } from "../shared/store.js";
import { append } from "./output.js";
import { MESSAGES, runJob, stop } from "./python.js";
/** @import { Cell } from "./cell.js" */

export const ENDS = { done: "Bitti.", failed: "Hata verdi.", blocked: "Dayandığı bir hücre hata verdi." };

export class Queue {
  /** @type {Cell[]} The first is running; the others wait their turn. */
  #waiting = [];
  /** @type {string[]} The code that the running cell was started with. */
  #started = [];

  /**
   * @param {Map<number, Cell>} cells
   * @param {{name: string, codes: () => string[], originals: string[], exercises: number[], changed: () => void}} lesson
   */
  constructor(cells, lesson) {
    this.cells = cells;
    this.lesson = lesson;
  }

  /** @param {Cell} cell */
  async add(cell) {
    const waiting = this.#waiting;
    if (waiting.includes(cell, 1)) return;
    if (waiting[0] === cell) {
      const changed = this.lesson.codes().some((code, index) => code !== this.#started[index]);
      cell.aside.textContent = changed ? "Bitince yeni kodla yeniden çalışacak." : "Bu kod zaten çalışıyor.";
      if (changed) waiting.push(cell);
      return;
    }
    cell.setBusy(true);
    cell.status.say("Sırada bekliyor…");
    if (waiting.push(cell) > 1) return;
    while (waiting.length) {
      const outcome = await this.#execute(waiting[0]);
      for (const ended of waiting.splice(0, outcome === "done" ? 1 : waiting.length)) {
        ended.runButton.textContent = outcome === "unavailable" ? "Yeniden dene" : "Çalıştır";
        ended.aside.textContent = "";
        if (outcome !== "done") ended.status.say(MESSAGES[outcome]);
        if (waiting.includes(ended)) ended.status.say("Sırada bekliyor…");
        else ended.setBusy(false);
      }
      this.lesson.changed();
    }
  }

  /** A waiting cell leaves the queue alone; the running one takes the others with it. @param {Cell} cell */
  remove(cell) {
    const place = this.#waiting.indexOf(cell);
    if (place === 0) stop();
    if (place < 1) return;
    this.#waiting.splice(place, 1);
    cell.setBusy(false);
    cell.status.say("Sıradan çıkarıldı.");
  }

  /** @param {Cell} target */
  async #execute(target) {
    const { name, originals, exercises } = this.lesson;
    const codes = (this.#started = this.lesson.codes());
    /** @type {string[]} */
    const skipped = [];
    let [current, end] = [target, ENDS.done];
    const request = { sources: codes, target: target.index, originals, exercises, measured: myWork("measured", name).features };
    const outcome = await runJob("kurs_runtime.session", request, (report) => {
      target.status.follow(report);
      if (report.kind === "cell") {
        current = this.cells.get(report.index) ?? target;
        current.clearOutput({ codes, ...report.basis });
        this.lesson.changed();
        if (!current.busy) current.status.say("");
        target.status.say(current === target ? "Çalışıyor…" : `Önce ${report.index + 1}. hücre çalışıyor…`);
      }
      if (current.result.isLive) append(current.result.live, report); // unless it was reset meanwhile
      if (report.measured?.length) keep("measured", name, ({ features }) => ({ features: [...new Set([...features, ...report.measured])] }));
      if (report.kind === "verdict" && report.right && exercises.includes(current.index)) {
        current.result.root.dispatchEvent(new Event("uretme-solved", { bubbles: true }));
      }
      if (report.kind !== "error") return;
      current.reveal();
      if (report.skipped) {
        skipped.push(`${current.index + 1}. hücredeki alıştırma hata verdiği için atlandı.`);
      } else if (current === target) {
        end = ENDS.failed;
      } else {
        [current, end] = [target, ENDS.blocked];
        target.clearOutput({ codes, ...report.basis });
        append(target.result.live, report);
      }
    });
    if (outcome === "done") target.status.say([end, ...skipped].join(" "));
    return outcome;
  }
}

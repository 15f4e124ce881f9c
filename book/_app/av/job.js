// The page has one Python, so the puzzles take turns.
import { stop } from "../cells/python.js";
/** @import { JobBar } from "../cells/job-bar.js" */
/** @import { Report } from "../cells/python.js" */

const BUSY = "Önceki hesap sürüyor. Bitmesini bekleyin ya da Durdur düğmesine basın.";
const RESULTS = ["rows", "picture", "measured", "scored", "error"];

/** @type {{puzzle: string, bar: JobBar, ended: Promise<unknown>} | undefined} */
let running;

/**
 * A job of another puzzle is stopped, since its Durdur is out of sight.
 * @param {JobBar} bar @param {{action: string, puzzle: string, seed: string, code?: string | null}} request
 * @param {(report: Report) => string} show is given the job's result or error, and returns the status
 */
export async function runInTurn(bar, request, show) {
  if (running?.puzzle === request.puzzle) return running.bar === bar ? undefined : bar.status.say(BUSY);
  if (running) {
    stop();
    await running.ended;
  }
  const ended = bar.run("kurs_av.job", request, (report) => (RESULTS.includes(report.kind) ? show(report) : ""));
  running = { puzzle: request.puzzle, bar, ended };
  await ended;
  running = undefined;
  for (const words of document.querySelectorAll(".job-bar [role=status]")) {
    if (words.textContent === BUSY) words.textContent = "";
  }
}

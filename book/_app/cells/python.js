// The page's side of the worker: start it on first use, run one job at a time, stop it.
import { diagnose, explain } from "./faults.js";
import { bundled } from "./site.js";

/** @typedef {{kind: string, text: string, index: number, percent: number, [key: string]: any}} Report */
/** @typedef {"done" | "stopped" | "crashed" | "unavailable"} Outcome */

/** @type {import("./faults.js").Fault} Why the last job that ended as "unavailable" did so. */
let fault = { cause: "connection" };

export const MESSAGES = {
  stopped: "Durduruldu.",
  crashed: "Python beklenmedik biçimde kapandı. Bellek yetmemiş olabilir.",
  get unavailable() {
    return explain("Python", fault);
  },
};

/** @type {Worker | undefined} */
let worker;
/** @type {((outcome: Outcome) => void) | undefined} */
let finish;

/**
 * Call `run` in the Python module `job`. The caller waits for one to end before the next.
 * @param {string} job @param {object} request @param {(report: Report) => void} onReport
 * @returns {Promise<Outcome>}
 */
export function runJob(job, request, onReport) {
  return new Promise((resolve) => {
    if (!worker) onReport(/** @type {Report} */ ({ kind: "loading", percent: 0 }));
    const url = bundled("worker.js");
    const mine = (worker ??= new Worker(url, { type: "module" }));
    finish = (outcome) => {
      mine.onmessage = mine.onerror = null;
      finish = undefined;
      if (outcome !== "done") {
        mine.terminate();
        worker = undefined;
      }
      resolve(outcome);
    };
    mine.onerror = async () => {
      fault = await diagnose(url);
      if (worker === mine) finish?.("unavailable"); // unless it was stopped meanwhile
    };
    mine.onmessage = ({ data }) => {
      const report = JSON.parse(data);
      fault = report.fault ?? fault;
      if (report.kind === "end") finish?.(report.outcome);
      else onReport(report);
    };
    mine.postMessage({ job, request });
  });
}

/** Without special server headers, ending the worker is the only way to stop a loop. */
export const stop = () => finish?.("stopped");

// A row of buttons that run Python, with its own Durdur and status line.
import { Status } from "../cells/output.js";
import { MESSAGES, runJob, stop } from "../cells/python.js";
import { button, element } from "../cells/site.js";

/** @typedef {import("../cells/python.js").Report} Report */

/** @type {{puzzle: string, ended: Promise<unknown>} | undefined} The page has one Python. */
let running;

const BUSY = "Önceki hesap sürüyor. Bitmesini bekleyin ya da Durdur düğmesine basın.";

export class Bar {
  #status = new Status();
  #stop = Object.assign(button("Durdur", stop), { hidden: true });

  /** @param {...HTMLButtonElement} buttons */
  constructor(...buttons) {
    this.buttons = buttons;
    this.node = element("div", "run-bar hunt-actions", ...buttons, this.#stop, this.#status.node);
  }

  /**
   * A job of another puzzle is stopped, since its Durdur is out of sight.
   * @param {{action: string, puzzle: string, seed: string, code?: string | null}} request
   * @param {(report: Report) => string} show is given the job's result or error, and returns the status
   */
  async run(request, show) {
    if (running?.puzzle === request.puzzle) return this.#stop.hidden ? this.#status.say(BUSY) : undefined;
    if (running) {
      stop();
      await running.ended;
    }
    const opener = document.activeElement;
    let ending = "";
    this.#busy(true);
    this.#status.say("Çalışıyor…");
    const ended = runJob("kurs_av.job", request, (report) => {
      this.#status.follow(report);
      if (["rows", "picture", "measured", "scored", "error"].includes(report.kind)) ending = show(report);
    });
    running = { puzzle: request.puzzle, ended };
    const outcome = await ended;
    running = undefined;
    if (document.activeElement === this.#stop && opener instanceof HTMLElement) opener.focus();
    this.#busy(false);
    this.#status.say(outcome === "done" ? ending : MESSAGES[outcome]);
    for (const words of document.querySelectorAll(".hunt-actions [role=status]")) {
      if (words.textContent === BUSY) words.textContent = "";
    }
  }

  /** A disabled button would lose the focus. @param {boolean} busy */
  #busy(busy) {
    this.#stop.hidden = !busy;
    for (const node of this.buttons) node.ariaDisabled = busy ? "true" : null;
  }
}

// Buttons that start Python jobs, with their Durdur, their status line and their error.
import { button, element } from "../shared/dom.js";
import { Status } from "./output.js";
import { MESSAGES, runJob, stop } from "./python.js";
/** @import { Report } from "./python.js" */

export class JobBar {
  status = new Status();
  problem = element("p", { className: "job-error", role: "alert" });
  #stop = button("Durdur", stop, { hidden: true });

  /** @param {...HTMLButtonElement} buttons */
  constructor(...buttons) {
    this.buttons = buttons;
    this.node = element("div", "", element("div", "run-bar job-bar", ...buttons, this.#stop, this.status.node), this.problem);
  }

  /** Not `disabled`, which would take the focus away. @param {boolean} value */
  set busy(value) {
    for (const node of this.buttons) node.ariaDisabled = value ? "true" : null;
  }

  clear() {
    this.status.say("");
    this.problem.textContent = "";
  }

  /**
   * @param {string} job @param {object} request
   * @param {(report: Report) => string | void} onReport may return what to say at the end. An error that
   *   it has nothing to say about is shown here.
   */
  async run(job, request, onReport) {
    const pressed = this.buttons.find((node) => node === document.activeElement) ?? this.buttons.find((node) => node.matches(".run"));
    let ending = "";
    this.clear();
    [this.busy, this.#stop.hidden] = [true, false];
    this.status.say("Çalışıyor…");
    const outcome = await runJob(job, request, (report) => {
      this.status.follow(report);
      const said = onReport(report);
      if (report.kind === "error" && !said) this.problem.textContent = report.text;
      ending = said || (report.kind === "error" ? "Tamamlanamadı." : ending);
    });
    if (document.activeElement === this.#stop) (pressed ?? this.buttons[0]).focus();
    [this.busy, this.#stop.hidden] = [false, true];
    this.status.say(outcome === "done" ? ending : MESSAGES[outcome]);
    return outcome;
  }
}

// Buttons that start Python jobs, with their Durdur, their status line and their error.
import { Status } from "../cells/output.js";
import { MESSAGES, runJob, stop } from "../cells/python.js";
import { button, element } from "../cells/site.js";

/** @typedef {import("../cells/python.js").Report} Report */

export class JobBar {
  status = new Status();
  problem = Object.assign(element("p", "workshop-error"), { role: "alert" });
  #stop = Object.assign(button("Durdur", stop), { hidden: true });

  /** @param {...HTMLButtonElement} buttons */
  constructor(...buttons) {
    this.buttons = buttons;
    this.node = element("div", "", element("div", "run-bar workshop-actions", ...buttons, this.#stop, this.status.node), this.problem);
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
    let ending = "";
    this.clear();
    this.#stop.hidden = false;
    this.status.say("Çalışıyor…");
    const outcome = await runJob(`kurs_atolye.${job}`, request, (report) => {
      this.status.follow(report);
      const said = onReport(report);
      if (report.kind === "error" && !said) this.problem.textContent = report.text;
      ending = said || (report.kind === "error" ? "Tamamlanamadı." : ending);
    });
    if (document.activeElement === this.#stop) this.buttons[0].focus();
    this.#stop.hidden = true;
    this.status.say(outcome === "done" ? ending : MESSAGES[outcome]);
    return outcome;
  }
}

// The three downloads. Python writes each file; this hands it to the browser.
import { button, element } from "../cells/site.js";
import { JobBar } from "./job-bar.js";

/**
 * @typedef {object} Work
 * @property {object} setup `Setup` of kurs_atolye/table.py
 * @property {string | null} content the reader's file, as `load` takes it
 * @property {object} study `InHand` of kurs_atolye/study.py
 */

const LABELS = { report: "Raporu indir", table: "Tabloyu indir", notebook: "Defteri indir" };
const CONTENTS = [
  ["Rapor", " bütün denemeleri, uyarıları ve sınama puanlarını içeren tek bir HTML dosyasıdır. Satırlarınız içinde yer almaz."],
  ["Tablo", " okunan satırları ve kabul ettiğiniz öznitelikleri içerir; Excel'in açtığı bir CSV dosyasıdır. İki değerli bir etiket 0 ve 1 diye yazılır."],
  ["Defter", " rapordaki sayıları kendi bilgisayarınızda, Jupyter'de yeniden hesaplar."],
];

/** @param {import("../cells/python.js").Report} report */
function save({ name, type, text }) {
  const link = Object.assign(element("a", ""), { href: URL.createObjectURL(new Blob([text], { type })), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Put `node` in the page, and set `disabled` while another job runs. */
export class Downloads {
  #busy = false;
  #bar = new JobBar(...Object.entries(LABELS).map(([file, label]) => button(label, () => this.#make(file))));
  node = element(
    "div",
    "",
    element("ul", "", ...CONTENTS.map(([name, words]) => element("li", "", element("b", "", name), words))),
    this.#bar.node,
  );

  /**
   * @param {() => Work | undefined} work what the page holds at the moment of the click
   * @param {(busy: boolean) => void} onBusy while it is true, the page must start no other job
   */
  constructor(work, onBusy) {
    this.work = work;
    this.onBusy = onBusy;
  }

  /** @param {boolean} value */
  set disabled(value) {
    this.#busy = this.#bar.busy = value;
  }

  /** @param {string} file */
  async #make(file) {
    if (this.#busy) return;
    const work = this.work();
    if (!work) {
      this.#bar.clear();
      this.#bar.problem.textContent = "Tablo henüz hazır değil. “Tabloyu seçin” bölümündeki adımları tamamlayın.";
      return;
    }
    const today = new Date().toLocaleDateString("tr", { dateStyle: "long" });
    this.onBusy(true);
    await this.#bar.run("downloads", { ...work, file, today }, (report) => {
      if (report.kind !== "download") return undefined;
      save(report);
      return `${report.name} hazırlandı; tarayıcınızın indirdiği dosyalar arasında bulabilirsiniz. ${report.note}`.trim();
    });
    this.onBusy(false);
  }
}

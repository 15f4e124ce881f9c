// The three downloads. Python writes each file; this hands it to the browser.
import { JobBar } from "../cells/job-bar.js";
import { button, element } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { studiesOf } from "./studies.js";
/** @import { Job } from "./workshop.js" */

const LABELS = { report: "Raporu indir", table: "Tabloyu indir", notebook: "Defteri indir" };
const CONTENTS = [
  ["Rapor", " bütün denemeleri, uyarıları ve sınama puanlarını içeren tek bir HTML dosyasıdır. Satırlarınız içinde yer almaz."],
  ["Tablo", " okunan satırları ve kabul ettiğiniz öznitelikleri içerir; Excel'in açtığı bir CSV dosyasıdır. İki değerli bir etiket 0 ve 1 diye yazılır."],
  ["Defter", " rapordaki sayıları kendi bilgisayarınızda, Jupyter'de yeniden hesaplar."],
];

/** @param {(bar: JobBar, job: Job) => void} start runs the job once the table is ready and the worker is free */
export function downloadsPanel(start) {
  /** @param {string} file @returns {Job} */
  const writing = (file) => (table) => {
    const { study, others } = studiesOf(table.setup);
    const today = new Date().toLocaleDateString("tr", { dateStyle: "long" });
    return bar.run("kurs_atolye.downloads", { ...table, study: { ...study, others }, file, today }, ({ kind, name, text, type, note }) =>
      kind === "download" ? `${download(name, text, type)} ${note}`.trim() : "",
    );
  };
  /** @type {JobBar} */
  const bar = new JobBar(...Object.entries(LABELS).map(([file, label]) => button(label, () => start(bar, writing(file)))));
  const contents = element("ul", "", ...CONTENTS.map(([name, words]) => element("li", "", element("b", "", name), words)));
  return { bar, node: element("div", "", contents, bar.node) };
}

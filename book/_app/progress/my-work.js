// The controls of the page Çalışmam.
import { button, element } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { myRecords, watchWork, whyUnsaved } from "../shared/store.js";
import { mergeWorkFile, readWorkFile, RefusedFile, writeWorkFile } from "./file.js";
import { longDate, workReport } from "./report.js";
/** @import { WorkFile } from "./file.js" */

function statusLine() {
  const line = element("p", { className: "work-status", role: "status" });
  /** @param {string} words */
  const say = (words, failed = false) => Object.assign(line, { textContent: words }).classList.toggle("failed", failed);
  return { line, say };
}

/** @param {Element} home */
function showMyWork(home) {
  let shown = "";
  watchWork(() => {
    let report;
    try {
      report = workReport(myRecords());
    } catch (error) {
      report = element("p", "work-status failed", `${whyUnsaved(error)} Bu yüzden çalışmanız saklanamıyor.`);
    }
    if (report.textContent !== shown) home.replaceChildren(report); // otherwise open folds stay open
    shown = report.textContent;
  });
}

/** @param {Element} home */
function offerSaving(home) {
  const { line, say } = statusLine();
  const name = element("input", { type: "text", autocomplete: "name", maxLength: 80 });

  function save() {
    let records;
    try {
      records = myRecords();
    } catch (error) {
      return say(`${whyUnsaved(error)} Kaydedilecek bir çalışma yok.`, true);
    }
    if (!records.size) return say("Bu tarayıcıda henüz kaydedilecek bir çalışma yok.");
    const day = new Date().toLocaleDateString("sv"); // year first, so that files sort by date
    const words = ["calismam", ...(name.value.match(/[\p{L}\p{N}]+/gu) ?? []), day];
    say(download(`${words.join("-")}.json`, writeWorkFile(records, name.value.trim()), "application/json"));
  }

  const label = element("label", "", "Adınız (isterseniz)", name);
  const form = element("form", "work-bar", label, element("button", "main-action", "Dosyaya kaydet"));
  form.addEventListener("submit", (event) => (event.preventDefault(), save()));
  home.replaceChildren(form, line);
}

/** @param {WorkFile} file @param {() => void} close */
function fileView(file, close) {
  const { line, say } = statusLine();

  function merge() {
    const { refusal, changed, setAside } = mergeWorkFile(file);
    if (refusal) return say(`Dosya eklenemedi. ${refusal} Hiçbir şey değişmedi.`, true);
    if (!changed) return say("Dosyadaki çalışmanın hepsi bu tarayıcıda zaten var.");
    const aside = ` ${setAside} hücrede dosyadaki kod buradakinden farklıydı. Buradaki yerinde kaldı; dosyadakini derste, o hücrenin altında bulabilirsiniz.`;
    say(`Dosyadaki çalışma sizinkine eklendi.${setAside ? aside : ""}`);
  }

  const unknown = `Dosyada, sitenin bu sürümünün tanımadığı türden ${file.unknown} kayıt da var. Bunlar gösterilmez ve eklenmez; dosyayı saklayın.`;
  return element(
    "div",
    "work-file",
    element("h3", "", file.name ? `Dosyadaki çalışma: ${file.name}` : "Dosyadaki çalışma"),
    element("p", "", `${longDate(file.saved)} tarihinde kaydedilmiş.`),
    file.unknown && element("p", "", unknown),
    element("div", "work-bar", button("Çalışmama ekle", merge), button("Dosyayı kapat", close)),
    line,
    workReport(file.records),
  );
}

/** @param {Element} home */
function offerOpening(home) {
  const { line, say } = statusLine();
  const view = element("div");
  const picker = element("input", { type: "file", hidden: true, onchange: open });
  const choose = button("Dosya seç", () => picker.click());
  /** @type {File | undefined} */
  let latest;

  function close() {
    view.replaceChildren();
    say("");
    choose.focus();
  }

  async function open() {
    const chosen = picker.files?.[0];
    if (!chosen) return;
    latest = chosen;
    picker.value = ""; // so that the same file can be chosen again
    close();
    try {
      const file = await readWorkFile(chosen);
      if (chosen !== latest) return;
      view.replaceChildren(fileView(file, close));
      say(`${chosen.name} açıldı. “Çalışmama ekle” düğmesine basmadıkça sizin çalışmanız değişmez.`);
    } catch (error) {
      if (!(error instanceof RefusedFile)) throw error;
      if (chosen === latest) say(`${chosen.name} açılamadı. ${error.message} Çalışmanızda hiçbir şey değişmedi.`, true);
    }
  }

  home.replaceChildren(element("div", "work-bar", choose, picker), line, view);
}

document.querySelectorAll(".work-mine").forEach(showMyWork);
document.querySelectorAll(".work-save").forEach(offerSaving);
document.querySelectorAll(".work-open").forEach(offerOpening);

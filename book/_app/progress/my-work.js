// The controls of the page Çalışmam.
/* global make, makeButton, myRecords, watchWork, whyUnsaved, workReport, longDate */
/* global RefusedFile, writeWorkFile, readWorkFile, mergeWorkFile */

function statusLine() {
  const line = make("p", { className: "work-status", role: "status" });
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
      report = make("p", { className: "work-status failed" }, `${whyUnsaved(error)} Bu yüzden çalışmanız saklanamıyor.`);
    }
    if (report.textContent !== shown) home.replaceChildren(report); // otherwise open folds stay open
    shown = report.textContent;
  });
}

/** @param {Element} home */
function offerSaving(home) {
  const { line, say } = statusLine();
  const name = make("input", { type: "text", autocomplete: "name", maxLength: 80 });

  function save() {
    let records;
    try {
      records = myRecords();
    } catch (error) {
      return say(`${whyUnsaved(error)} Kaydedilecek bir çalışma yok.`, true);
    }
    if (!records.size) return say("Bu tarayıcıda henüz kaydedilecek bir çalışma yok.");
    const day = new Date().toLocaleDateString("sv"); // year first, so that files sort by date
    const download = `${["calismam", ...(name.value.match(/[\p{L}\p{N}]+/gu) ?? []), day].join("-")}.json`;
    make("a", { href: URL.createObjectURL(writeWorkFile(records, name.value.trim())), download }).click();
    say(`${download} hazırlandı; tarayıcınızın indirdiği dosyalar arasında bulabilirsiniz.`);
  }

  const label = make("label", {}, "Adınız (isterseniz)", name);
  const form = make("form", { className: "work-bar" }, label, make("button", { className: "main-action" }, "Dosyaya kaydet"));
  form.addEventListener("submit", (event) => (event.preventDefault(), save()));
  home.replaceChildren(form, line);
}

/** @param {WorkFile} file @param {() => void} close */
function fileView(file, close) {
  const { line, say } = statusLine();

  function merge() {
    try {
      const { changed, setAside } = mergeWorkFile(file);
      if (!changed) return say("Dosyadaki çalışmanın hepsi bu tarayıcıda zaten var.");
      const aside = ` ${setAside} hücrede dosyadaki kod buradakinden farklıydı. Buradaki yerinde kaldı; dosyadakini derste, o hücrenin altında bulabilirsiniz.`;
      say(`Dosyadaki çalışma sizinkine eklendi.${setAside ? aside : ""}`);
    } catch (error) {
      say(`Dosya eklenemedi. ${whyUnsaved(error)} Hiçbir şey değişmedi.`, true);
    }
  }

  const unknown = `Dosyada, sitenin bu sürümünün tanımadığı türden ${file.unknown} kayıt da var. Bunlar gösterilmez ve eklenmez; dosyayı saklayın.`;
  return make(
    "div",
    { className: "work-file" },
    make("h3", {}, file.name ? `Dosyadaki çalışma: ${file.name}` : "Dosyadaki çalışma"),
    make("p", {}, `${longDate(file.saved)} tarihinde kaydedilmiş.`),
    ...(file.unknown ? [make("p", {}, unknown)] : []),
    make("div", { className: "work-bar" }, makeButton("Çalışmama ekle", merge), makeButton("Dosyayı kapat", close)),
    line,
    workReport(file.records),
  );
}

/** @param {Element} home */
function offerOpening(home) {
  const { line, say } = statusLine();
  const view = make("div");
  const picker = make("input", { type: "file", hidden: true, onchange: open });
  const choose = makeButton("Dosya seç", () => picker.click());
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

  home.replaceChildren(make("div", { className: "work-bar" }, choose, picker), line, view);
}

document.querySelectorAll(".work-mine").forEach(showMyWork);
document.querySelectorAll(".work-save").forEach(offerSaving);
document.querySelectorAll(".work-open").forEach(offerOpening);

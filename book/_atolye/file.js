// The reader's own table. Its bytes stay in this page's memory and go only to the worker.
import { Status } from "../_runtime/output.js";
import { MESSAGES, runJob, stop } from "../_runtime/python.js";
import { button, element } from "../_runtime/site.js";
import { field, optionNodes, select } from "./form.js";
import { table } from "./result.js";

/** @typedef {import("../_runtime/python.js").Report} Report */
/** @typedef {{option: string, column: string | null, value: string | number | boolean}} Answer */
/** @typedef {{data: string, label: string | null, answers: Answer[], left_out: string[]}} Source */
/** @typedef {{source: Source, title: string, examples: Record<string, string>, fields: string}} Own */

const MEGABYTES = 10;
const UNCHOSEN = ["", "Seçin…"];

/** @param {File} file @returns {Promise<string>} base64, because requests are JSON */
const encode = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",").pop() ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file.slice(0, file.size, "application/octet-stream"));
  });

/** @param {File} file */
function refusal({ name, size }) {
  if (/\.(xls[xmb]?|ods|numbers)$/i.test(name)) {
    return "Atölye Excel dosyalarını ve öbür hesap tablolarını okuyamıyor. Tabloyu “Farklı Kaydet” ile CSV olarak kaydedip o dosyayı seçin.";
  }
  if (size > MEGABYTES * 2 ** 20) {
    return `Dosya çok büyük: atölye en çok ${MEGABYTES} MB okur. Satırların rastgele bir bölümünü ayrı bir dosyaya kaydedip onu seçin.`;
  }
  return size ? "" : "Dosya boş.";
}

export class FilePanel {
  picker = Object.assign(element("input", ""), { type: "file", accept: ".csv,.tsv,.txt,.xlsx,.xls" });
  label = select([]);
  labelField = field("atolye-etiket", "Etiket sütunu (tahmin edilecek sütun)", this.label);
  questions = element("div", "workshop-questions");
  columns = element("fieldset", "workshop-columns");
  summary = element("div", "workshop-summary");
  decisions = element("div", "");
  problem = Object.assign(element("p", "workshop-error"), { role: "alert" });
  status = new Status();
  stopButton = button("Durdur", stop);
  retry = button("Yeniden dene", () => this.read());
  back = button("Abone tablosuna dön", () => {
    this.reset();
    this.picker.value = "";
    this.picker.focus();
    this.status.say("Abone tablosuna dönüldü.");
    this.onChange("subscribers");
  });
  node = element(
    "fieldset",
    "",
    field("atolye-dosya", "Kendi CSV dosyanız", this.picker),
    this.labelField,
    this.questions,
    element("div", "run-bar", this.back, this.stopButton, this.retry, this.status.node),
    this.problem,
    this.columns,
    this.decisions,
    this.summary,
  );

  /** @type {Source | undefined} */
  source;
  name = "";
  /** Counts changes, so that an answer to an older state is dropped. */
  version = 0;
  reading = false;

  /** @param {(table: Own | "subscribers" | "unready") => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    this.stopButton.hidden = true;
    this.reset();
    // Without this, picking the same file again after mending it would do nothing.
    this.picker.addEventListener("click", () => (this.picker.value = ""));
    this.picker.addEventListener("change", () => this.pick());
    this.label.addEventListener("change", () => {
      // Answers about the whole file come first and stay. Those about a column may not hold now.
      const answers = this.source?.answers.filter(({ column }) => column === null) ?? [];
      this.keepQuestions(answers.length);
      this.update({ label: this.label.value || null, answers, left_out: [] });
    });
  }

  reset() {
    this.version += 1;
    this.source = undefined;
    for (const node of [this.labelField, this.columns, this.back, this.retry]) node.hidden = true;
    for (const node of [this.questions, this.summary, this.decisions, this.problem]) node.replaceChildren();
    this.status.say("");
  }

  /** @param {number} count */
  keepQuestions(count) {
    while (this.questions.children[count]) this.questions.lastChild?.remove();
    this.columns.hidden = true;
  }

  async pick() {
    const file = this.picker.files?.[0];
    if (!file) return; // the dialog was cancelled
    this.reset();
    this.back.hidden = false;
    this.onChange("unready");
    const version = this.version;
    const refused = refusal(file);
    const data = refused ? "" : await encode(file).catch(() => "");
    if (version !== this.version) return;
    if (!data) {
      this.status.say(`${file.name}: Kullanılamıyor.`);
      this.problem.textContent = refused || "Dosya açılamadı. Başka bir programda açıksa kapatıp yeniden seçin.";
      return;
    }
    this.name = file.name;
    this.source = { data, label: null, answers: [], left_out: [] };
    this.read();
  }

  /** @param {Partial<Source>} change */
  update(change) {
    this.source &&= { ...this.source, ...change };
    this.version += 1;
    this.onChange("unready");
    this.read();
  }

  async read() {
    if (this.reading || !this.source) return;
    const { source, version } = this;
    const retried = document.activeElement === this.retry;
    this.reading = this.retry.hidden = true;
    this.stopButton.hidden = false;
    if (retried) this.stopButton.focus();
    this.problem.textContent = "";
    this.status.say("Dosya okunuyor…");
    const outcome = await runJob("kurs_atolye.own_file", { source }, (report) => {
      if (version !== this.version) return;
      if (report.kind === "file") this.show(source, report);
      else this.status.follow(report);
    });
    const focused = document.activeElement === this.stopButton;
    this.reading = false;
    this.stopButton.hidden = true;
    if (version !== this.version) return void this.read();
    if (outcome !== "done") {
      this.retry.hidden = false;
      this.status.say(MESSAGES[outcome]);
    }
    if (focused) (this.retry.hidden ? this.back : this.retry).focus();
  }

  /** @param {Source} source @param {Report} report */
  show(source, { names, question, error, decisions, columns, notes, examples, fields }) {
    if (names && this.labelField.hidden) {
      this.label.replaceChildren(...optionNodes([UNCHOSEN, ...names.map((/** @type {string} */ n) => [n, n])]));
      this.labelField.hidden = false;
    }
    if (question) this.ask(question);
    this.problem.textContent = error ?? "";
    this.decisions.replaceChildren(...(decisions ? [table(decisions)] : []));
    this.summary.replaceChildren(...(notes ?? []).map((/** @type {string} */ text) => element("p", "", text)));
    if (!columns?.length) this.columns.hidden = true;
    else if (this.columns.hidden) this.offer(columns, source.left_out);
    const next = question ? "Soruyu yanıtlayın." : "Etiket sütununu seçin.";
    this.status.say(`${this.name}: ${error ? "Kullanılamıyor." : fields ? "Tablo hazır." : next}`);
    if (!fields) return;
    const choices = [
      `etiket: ${source.label}`,
      ...[...this.questions.querySelectorAll("select")].map((s) => `${s.dataset.topic}: ${s.selectedOptions[0].text}`),
      ...(source.left_out.length ? [`model dışında: ${source.left_out.join(", ")}`] : []),
    ];
    this.onChange({ source, title: `${this.name} (${choices.join("; ")})`, examples, fields });
  }

  /** @param {{column: string | null, topic: string, text: string, choices: string[][]}} question */
  ask({ column, topic, text, choices }) {
    const index = this.source?.answers.length ?? 0;
    const control = select([UNCHOSEN, ...choices]);
    control.dataset.topic = topic;
    control.addEventListener("change", () => {
      // Later questions arose from this answer, so they are asked afresh.
      this.keepQuestions(index + 1);
      const answers = this.source?.answers.slice(0, index) ?? [];
      if (control.value) answers.push(JSON.parse(control.value));
      if (column === null) this.labelField.hidden = true; // the names may change
      this.update(column === null ? { answers, label: null } : { answers });
    });
    if (!this.questions.children[index]) this.questions.append(field(`atolye-soru-${index}`, text, control));
  }

  /** @param {string[]} names the columns that a model can see @param {string[]} leftOut */
  offer(names, leftOut) {
    const boxes = names.map((value) =>
      Object.assign(element("input", ""), { type: "checkbox", value, checked: !leftOut.includes(value) }),
    );
    this.columns.onchange = () => this.update({ left_out: boxes.filter((b) => !b.checked).map((b) => b.value) });
    this.columns.replaceChildren(
      element("legend", "", "Modelin gördüğü sütunlar"),
      element("p", "", "Kayıt numaralarının ve tahmin anında bilinmeyen sütunların işaretini kaldırın."),
      ...boxes.map((box) => element("label", "", box, box.value)),
    );
    this.columns.hidden = false;
  }
}

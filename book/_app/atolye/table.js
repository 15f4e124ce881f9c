// The Atölye's first step: which table, and how it is read.
import { Status } from "../cells/output.js";
import { MESSAGES, runJob, stop } from "../cells/python.js";
import { button, element, field, link, optionNodes } from "../shared/dom.js";
import { FILE, tableId } from "../shared/study.js";
import { COURSE_TABLES } from "./course-tables.js";
import { MEGABYTES, openFile } from "./file.js";
import { fileStudies, lastStudy, twinOf } from "./studies.js";
import { formNodes } from "./table-form.js";
/** @import { Setup } from "../shared/study.js" */

/**
 * A table that is ready. Jobs pass `setup` and `content` (base64; never to be stored) to `load`.
 * @typedef {{setup: Setup, content: string | null, title: string, target: "sinif" | "sayi"}} Chosen
 */
/** @typedef {Record<string, any>} View what kurs_atolye/table_view.py reports */

/** @param {string} table @param {string} name @returns {Setup} */
const untouched = (table, name) => ({ table, name, digest: "", label: null, answers: [], ticks: {}, split: null });

export class TablePanel {
  tables = element("select", "", ...optionNodes([...Object.entries(COURSE_TABLES).map(([key, { title }]) => [key, title]), [FILE, "Kendi dosyam"]]));
  picker = element("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx,.xlsm,.xls" });
  about = element("p", "table-about");
  status = new Status();
  readButton = button("Sütunları göster", () => this.read());
  stopButton = button("Durdur", stop, { hidden: true });
  problem = element("p", { className: "table-problem", role: "alert" });
  form = element("div");
  /** Set its `disabled` while another job runs. */
  node = element(
    "fieldset",
    "table-panel",
    element(
      "div",
      "table-controls",
      field("atolye-tablo", "Tablo", this.tables),
      field("atolye-dosya", `Kendi dosyanız (CSV ya da .xlsx, en çok ${MEGABYTES} MB)`, this.picker),
    ),
    this.about,
    element("div", "run-bar", this.readButton, this.stopButton, this.status.node),
    this.problem,
    this.form,
  );

  /** True while the panel's own job runs; start no other then. */
  reading = false;
  /** The reader's choices, with those that have no effect for now. */
  setup = untouched(FILE, "");
  /** @type {{setup: Setup, content: string | null} | undefined} The file, kept while another table is on show. */
  file;
  /** Counts changes, so that an answer to an older state is dropped. */
  version = 0;

  /**
   * @param {(chosen: Chosen | undefined) => void} onChange undefined while no table is ready; a ready
   *   table is announced when the worker is free
   */
  constructor(onChange) {
    this.onChange = onChange;
    // Without this, picking the same file again after mending it would do nothing.
    this.picker.addEventListener("click", () => (this.picker.value = ""));
    this.picker.addEventListener("change", () => this.pick());
    this.tables.addEventListener("change", () => {
      const key = this.tables.value;
      this.turnTo(key === FILE ? (this.file?.setup ?? untouched(FILE, "")) : (lastStudy(key)?.setup ?? untouched(key, COURSE_TABLES[key].title)));
      this.read();
    });
  }

  get content() {
    return (this.setup.table === FILE && this.file?.content) || null;
  }

  /**
   * Show a stored setup, or else the subscribers. It starts no Python: one of the course's tables is
   * ready at once, and for a file the reader is asked to pick it again. Call it once at the start.
   * @param {Setup} [stored]
   */
  open(stored) {
    const known = stored && (stored.table === FILE || Object.hasOwn(COURSE_TABLES, stored.table));
    const setup = known ? stored : untouched("aboneler", COURSE_TABLES.aboneler.title);
    if (setup.table === FILE) this.file = { setup, content: null };
    this.turnTo(setup);
    if (setup.table === FILE) return;
    this.readButton.hidden = false;
    this.onChange({ setup, content: null, title: setup.name, target: COURSE_TABLES[setup.table].target });
  }

  /** @param {Setup} setup of another table */
  turnTo(setup) {
    this.change(setup);
    this.tables.value = setup.table;
    this.readButton.hidden = true;
    for (const node of [this.form, this.problem, this.about]) node.replaceChildren();
    this.status.say("");
    if (setup.table !== FILE) {
      const { about, anchor } = COURSE_TABLES[setup.table];
      this.about.append(`${about} `, link(`veri.html#${anchor}`, "Alanları ve kaynağı"));
    } else if (!this.content) {
      this.status.say(setup.digest ? `Kaldığınız yerden sürdürmek için ${setup.name} dosyasını yeniden seçin.` : "Bir dosya seçin.");
    }
  }

  /** @param {Partial<Setup>} change */
  change(change) {
    this.setup = { ...this.setup, ...change };
    if (this.file && this.setup.table === FILE) this.file.setup = this.setup;
    this.version += 1;
    this.onChange(undefined);
  }

  /** @param {Setup["split"]} split */
  async splitBy(split) {
    this.change({ split });
    await this.read();
    document.getElementById("atolye-bolme")?.focus();
  }

  async pick() {
    const file = this.picker.files?.[0];
    if (!file) return; // the dialog was cancelled
    const earlier = this.file?.setup.name === file.name ? this.file.setup : untouched(FILE, file.name);
    const picked = (this.file = { setup: earlier, content: /** @type {string | null} */ (null) });
    this.turnTo({ ...earlier, digest: "", id: undefined });
    const { content, error } = await openFile(file);
    if (picked !== this.file) return;
    picked.content = content ?? null;
    if (this.setup.table !== FILE) return;
    if (error) this.show({ error });
    else this.read();
  }

  async read() {
    if (this.reading || (this.setup.table === FILE && !this.content)) return;
    const { setup, content, version } = this;
    const pressed = document.activeElement === this.readButton;
    this.reading = this.readButton.hidden = true;
    this.stopButton.hidden = false;
    if (pressed) this.stopButton.focus();
    this.status.say("Tablo okunuyor…");
    /** @type {View} */
    let view = {};
    const stored = content && !setup.digest ? fileStudies().map((study) => study.setup) : [];
    const outcome = await runJob("kurs_atolye.table_view", { setup, content, stored }, (report) => {
      if (report.kind === "loading") this.status.follow(report);
      else if (report.kind === "ready") this.status.say("Tablo okunuyor…");
      else view = report;
    });
    const focused = document.activeElement === this.stopButton;
    this.reading = false;
    if (outcome === "done" && version === this.version) this.resume(view);
    const stale = version !== this.version && outcome !== "stopped";
    if (stale && (this.setup.table !== FILE || this.content)) return void this.read();
    this.stopButton.hidden = true;
    if (!stale && outcome === "done") {
      this.show(view);
    } else if (!stale) {
      Object.assign(this.readButton, { hidden: false, textContent: "Yeniden dene" });
      this.status.say(MESSAGES[/** @type {keyof typeof MESSAGES} */ (outcome)]);
    }
    if (focused) (this.readButton.hidden ? this.tables : this.readButton).focus();
  }

  /** Go on from stored work, if the file is known by its bytes or, once read, by its contents. @param {View} view */
  resume({ kind, setup, ready }) {
    if (kind === "recognised") return this.change(setup);
    if (!ready?.contents) return;
    const twin = twinOf(this.setup, ready.contents);
    if (twin) this.change({ id: tableId(twin), ticks: twin.ticks, split: twin.split });
    else this.setup.id = ready.id; // it stays the same table under other answers
  }

  /** @param {View} view */
  show(view) {
    const { setup, content } = this;
    /** @param {(setup: Setup) => Partial<Setup>} how */
    const edit = (how) => {
      this.change(how(this.setup));
      this.read();
    };
    this.redraw(formNodes(view, setup, Boolean(content), edit));
    this.problem.textContent = view.error ?? "";
    const asked = view.questions?.length;
    const next = view.error ? "Henüz kullanılamıyor." : asked ? `Yanıt bekleyen ${asked} soru var.` : "Etiket sütununu seçin.";
    this.status.say(`${setup.name}: ${view.ready ? "Tablo hazır." : next}`);
    if (view.ready) this.onChange({ setup: view.ready, content, title: setup.name, target: view.target });
  }

  /** Replace the form, and keep the focus and the folds where they were. @param {(Node | string)[]} nodes */
  redraw(nodes) {
    const focused = this.form.contains(document.activeElement) && document.activeElement;
    const folds = new Map([...this.form.querySelectorAll("details")].map(({ id, open }) => [id, open]));
    this.form.replaceChildren(...nodes);
    for (const fold of this.form.querySelectorAll("details")) fold.open = folds.get(fold.id) ?? fold.open;
    if (!focused) return;
    const same = focused.id && document.getElementById(focused.id);
    const next = this.form.querySelector(".table-question button") ?? this.form.querySelector("select, summary");
    /** @type {HTMLElement} */ (same || next || this.tables).focus({ preventScroll: Boolean(same) });
  }
}

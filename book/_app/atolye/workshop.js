// The page of Öznitelik Atölyesi: it holds the state and joins the parts. Python loads with the first job.
import { button, canRun, element } from "../cells/site.js";
import { acceptButton, acceptedNodes, attemptsNodes } from "./attempts.js";
import { Downloads } from "./downloads.js";
import { FeatureBox, pictureNode } from "./feature-box.js";
import { field, optionNodes, select } from "./form.js";
import { JobBar } from "./job-bar.js";
import { provisionalNode, resultNodes, verdict } from "./result.js";
import { scoringsNodes } from "./scorings.js";
import { Store } from "./store.js";
import { accept, isSuspect, record, seedFor } from "./study.js";
import { setupKey, TablePanel } from "./table.js";
import { method, METRICS, MODELS, score } from "./wording.js";

/** @typedef {import("../cells/python.js").Report} Report */
/** @typedef {import("./table.js").Chosen} Chosen */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {HTMLSelectElement} control @param {Record<string, string>} options @param {string} wanted */
function refill(control, options, wanted) {
  control.replaceChildren(...optionNodes(Object.entries(options)));
  if (Object.hasOwn(options, wanted)) control.value = wanted;
}

class Workshop {
  store = new Store(() => this.show());
  panel = new TablePanel((chosen) => this.use(chosen), (id) => this.store.last(id)?.setup);
  box = new FeatureBox({ id: "atolye-kod", onRun: () => this.measure(), onChange: () => this.keepDraft() });
  downloads = new Downloads(() => this.inHand(), (busy) => this.setBusy(busy));
  offerBar = new JobBar(button("Önerileri ve alanları göster", () => this.offer()));
  mainBar = new JobBar(button("Ölç", () => this.measure(), "run"), button("Çiz", () => this.draw()));
  testBar = new JobBar(button("Sınama kümesini puanla", () => this.score()));
  model = select([]);
  metric = select([]);
  accepted = element("div", "workshop-accepted");
  picture = element("div", "");
  result = element("div", "workshop-result");
  resultActions = element("div", "run-bar workshop-actions");
  toScore = element("p", "");
  scorings = element("div", "");

  /** @type {Chosen | undefined} The table, while it is ready. */
  chosen;
  /** @type {import("./table.js").Setup | undefined} Whose work is on show; a file's stays until it is picked again. */
  setup;
  /** The code of the result and of the picture on show. */
  shown = { result: "", picture: "" };
  busy = false;
  /** @type {Promise<unknown> | undefined} The job that fetches suggestions; others wait for it. */
  offering;
  /** Whether the reader has chosen a table since the page opened. */
  touched = false;

  constructor() {
    const [draft, last] = [this.store.draft, this.store.last()];
    const recent = draft ?? last?.attempts.at(-1);
    this.box.code = recent?.code ?? "";
    this.box.shelved = draft?.shelved ?? [];
    refill(this.model, { ...MODELS.sinif, ...MODELS.sayi }, recent?.model ?? "");
    refill(this.metric, { ...METRICS.sinif, ...METRICS.sayi }, recent?.metric ?? "");
    const choices = element("div", "workshop-choices", field("atolye-model", "Model", this.model), field("atolye-olcut", "Ölçüt", this.metric));
    choices.addEventListener("change", () => {
      this.keepDraft();
      this.show();
    });
    byId("workshop-file").replaceChildren(this.panel.node);
    byId("workshop").replaceChildren(this.accepted, this.offerBar.node, this.box.node, choices, this.mainBar.node, this.store.node, this.result, this.picture);
    byId("workshop-test").replaceChildren(this.toScore, this.testBar.node, this.scorings);
    byId("workshop-downloads").replaceChildren(this.downloads.node);

    this.setup = draft?.setup ?? last?.setup;
    this.panel.open(this.setup);
    for (const event of ["change", "click"]) this.panel.node.addEventListener(event, () => (this.touched = true), true);
    // Suggestions need Python. They come unasked only once choosing a table has started it.
    this.box.node.querySelector("details")?.addEventListener("toggle", () => this.offer());
    new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && this.touched && this.chosen && !this.panel.reading && this.offer()).observe(this.box.input);
    this.show();
  }

  /** @param {Chosen | undefined} chosen */
  use(chosen) {
    for (const node of [this.picture, this.result]) node.replaceChildren();
    if (chosen && !(this.setup && setupKey(this.setup) === setupKey(chosen.setup))) {
      this.box.offer({ fields: [], suggestions: [] });
      this.box.clearError();
      this.offerBar.node.hidden = false;
    }
    for (const bar of [this.offerBar, this.mainBar, this.testBar]) bar.clear();
    this.chosen = chosen;
    if (!chosen) return;
    this.setup = chosen.setup;
    refill(this.model, MODELS[chosen.target], this.model.value);
    refill(this.metric, METRICS[chosen.target], this.metric.value);
    if (!this.touched) return this.show();
    this.keepDraft();
    this.store.update(chosen.setup);
  }

  get how() {
    return { model: this.model.value, metric: this.metric.value };
  }

  keepDraft() {
    if (this.setup) this.store.draft = { setup: this.setup, code: this.box.code, shelved: this.box.shelved, ...this.how };
  }

  /** Redraw all that comes from the stored work. */
  show() {
    const { setup } = this;
    if (!setup) return;
    const { study, others } = this.store.read(setup);
    const place = /** @type {HTMLElement | null} */ (document.activeElement)?.dataset.place;
    /** @param {string} code @param {boolean} taken */
    const decide = (code, taken) => {
      this.store.update(setup, (fresh) => accept(fresh, code, taken));
      if (!this.busy) this.mainBar.status.say(taken ? "Öznitelik kabul edildi." : "Kabul geri alındı.");
    };
    this.accepted.replaceChildren(...acceptedNodes(study, decide));
    this.resultActions.replaceChildren(acceptButton(study, this.shown.result, "son ölçülen öznitelik", decide));
    byId("workshop-attempts").replaceChildren(...attemptsNodes(study, others, { reuse: (code) => this.box.write(code), accept: decide }));
    const count = study.accepted.length;
    this.toScore.textContent = `Puanlanacak olan: ${method(this.how)}; ${count ? `kabul ettiğiniz ${count} öznitelikle` : "öznitelik eklenmeden (henüz hiçbirini kabul etmediniz)"}.`;
    this.scorings.replaceChildren(...scoringsNodes(study, others));
    document.querySelector(".workshop-subscribers")?.toggleAttribute("hidden", setup.table !== "aboneler");
    if (!place) return;
    /** @type {HTMLElement} */ (document.querySelector(`[data-place="${place}"]`) ?? this.box.input).focus({ preventScroll: true });
  }

  inHand() {
    if (!this.chosen || this.panel.reading) return undefined;
    const { setup, content } = this.chosen;
    const { study, others } = this.store.read(setup);
    return { setup, content, study: { ...study, others } };
  }

  /** The worker takes one job at a time. @param {boolean} busy */
  setBusy(busy) {
    this.busy = this.panel.node.disabled = this.downloads.disabled = busy;
    for (const bar of [this.offerBar, this.mainBar, this.testBar]) bar.busy = busy && (!this.offering || bar === this.offerBar);
  }

  /** Run `job` if the table is ready and the worker is free.
   * @param {JobBar} bar @param {(table: {setup: Chosen["setup"], content: string | null}) => Promise<unknown>} job */
  async start(bar, job) {
    if (bar !== this.offerBar && (await this.offering) === "stopped") return;
    if (this.busy) return;
    if (!this.chosen || this.panel.reading) {
      bar.problem.textContent = this.panel.reading
        ? "Tablonun okunması sürüyor; bitince yeniden deneyin."
        : "Tablo henüz hazır değil. “Tabloyu seçin” bölümündeki adımları tamamlayın.";
      return;
    }
    const { setup, content } = this.chosen;
    const running = job({ setup, content });
    if (bar === this.offerBar) this.offering = running;
    this.setBusy(true);
    await running;
    this.offering = undefined;
    this.setBusy(false);
  }

  offer() {
    if (this.offerBar.node.hidden) return;
    this.start(this.offerBar, (table) =>
      this.offerBar.run("offering", table, (report) => {
        if (report.kind !== "offer") return;
        const focused = this.offerBar.node.contains(document.activeElement);
        this.box.offer({ fields: report.fields, suggestions: report.suggestions });
        this.offerBar.node.hidden = true;
        if (focused) /** @type {HTMLElement} */ (this.box.node.querySelector("button:not([hidden]), textarea")).focus();
      }),
    );
  }

  /** The box's code, for a job that runs it. A picture of other code would mislead. */
  takeCode() {
    const code = this.box.code.trimEnd();
    this.box.clearError();
    if (code !== this.shown.picture) this.picture.replaceChildren();
    return code;
  }

  /** @param {Report} report */
  blameCode(report) {
    if (report.kind !== "error" || !report.in_code) return undefined;
    this.box.showError(report);
    return "Kodda bir sorun var.";
  }

  draw() {
    this.start(this.mainBar, (table) => {
      const code = this.takeCode();
      this.result.replaceChildren();
      return this.mainBar.run("preview", { ...table, code }, (report) => {
        if (report.kind !== "picture") return this.blameCode(report);
        this.shown.picture = code;
        this.picture.replaceChildren(pictureNode(report));
        return "Çizildi.";
      });
    });
  }

  measure() {
    this.start(this.mainBar, async (table) => {
      const [code, { study }] = [this.takeCode(), this.store.read(table.setup)];
      const base = study.accepted.filter((other) => other !== code);
      const request = { ...table, ...this.how, code, base, seed: seedFor(study, code), time: Date.now() };
      this.result.replaceChildren();
      await this.mainBar.run("workshop", request, (report) => {
        if (report.kind === "provisional") this.result.replaceChildren(provisionalNode(report));
        if (report.kind !== "result") return this.blameCode(report);
        this.shown.result = code;
        const attempt = { ...report.attempt, leak: report.attempt.leak || isSuspect(study, report.attempt) };
        const remedies = report.remedies.map((/** @type {any} */ { split, words }) => button(words, () => this.splitBy(split)));
        this.result.replaceChildren(...resultNodes(attempt, report.table, this.resultActions, remedies));
        this.store.update(table.setup, (fresh) => record(fresh, report.attempt));
        return `Bitti. Karar: ${verdict(attempt)}.`;
      });
      this.result.querySelector(".workshop-provisional")?.remove();
    });
  }

  /** @param {Chosen["setup"]["split"]} split */
  splitBy(split) {
    this.touched = true;
    if (!this.busy) this.panel.splitBy(split);
  }

  score() {
    this.start(this.testBar, (table) => {
      const features = this.store.read(table.setup).study.accepted;
      return this.testBar.run("scoring", { ...table, ...this.how, features, time: Date.now() }, ({ kind, scoring }) => {
        if (kind !== "scored") return undefined;
        this.store.update(table.setup, (fresh) => fresh.scorings.push(scoring));
        return `Bitti. Sınama puanı ${score(scoring.score, scoring.baseline)}.`;
      });
    });
  }
}

if (canRun) {
  new Workshop();
} else {
  const why =
    location.protocol === "file:"
      ? "sayfa dosyadan açılmış; tarayıcı Python'u yalnızca bir sunucudan yükler. Sitenin klasöründe “python -m http.server” komutunu çalıştırıp verdiği adresi açın."
      : "bu tarayıcı, Python için gereken WebAssembly'yi çalıştırmıyor.";
  byId("workshop").replaceChildren(element("p", "workshop-warning", `Atölye ölçüm yapamıyor: ${why}`));
}

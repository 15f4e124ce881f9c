// The page of Öznitelik Atölyesi: it holds the state and joins the parts. Python loads with the first job.
import { JobBar } from "../cells/job-bar.js";
import { canRun } from "../cells/site.js";
import { button, element, field, optionNodes, the } from "../shared/dom.js";
import { acceptedWithout, carried } from "../shared/features.js";
import { keepDraft, myDraft, watchPart } from "../shared/store.js";
import { isSuspect, sameSetup } from "../shared/study.js";
import { acceptButton, acceptedNodes, attemptsNodes, earlierNodes } from "./attempts.js";
import { downloadsPanel } from "./downloads.js";
import { FeatureBox, pictureNode } from "./feature-box.js";
import { provisionalNode, resultNodes, verdict } from "./result.js";
import { earlierScoringsNode, scoringsNodes } from "./scorings.js";
import { storageNotice } from "./storage-notice.js";
import { accept, addAttempt, keepStudy, lastStudy, seedFor, studiesOf, withdraw } from "./studies.js";
import { TablePanel } from "./table.js";
import { method, METRICS, MODELS, score } from "./wording.js";
/** @import { Report } from "../cells/python.js" */
/** @import { Attempt, Setup, Study } from "../shared/study.js" */
/** @import { Actions } from "./attempts.js" */
/** @import { Chosen } from "./table.js" */

/** @typedef {(table: Pick<Chosen, "setup" | "content">) => Promise<unknown>} Job */

/** @param {HTMLSelectElement} control @param {Record<string, string>} options @param {string} wanted */
function refill(control, options, wanted) {
  control.replaceChildren(...optionNodes(Object.entries(options)));
  if (Object.hasOwn(options, wanted)) control.value = wanted;
}

class Workshop {
  notice = storageNotice();
  panel = new TablePanel((chosen) => this.use(chosen));
  box = new FeatureBox({ id: "atolye-kod", onRun: () => this.measure(), onChange: () => this.keepDraft() });
  downloads = downloadsPanel((bar, job) => this.start(bar, job));
  offerBar = new JobBar(button("Önerileri ve alanları göster", () => this.offer()));
  mainBar = new JobBar(button("Ölç", () => this.measure(), { className: "run" }), button("Çiz", () => this.draw()));
  testBar = new JobBar(button("Sınama kümesini puanla", () => this.score()));
  model = element("select");
  metric = element("select");
  accepted = element("div", "workshop-accepted");
  earlier = element("div", "workshop-earlier");
  picture = element("div");
  result = element("div", "workshop-result");
  resultActions = element("div", "run-bar job-bar");
  toScore = element("p");
  scorings = element("div");

  /** @type {Chosen | undefined} The table, while it is ready. */
  chosen;
  /** @type {Setup | undefined} Whose work is on show; a file's stays until it is picked again. */
  setup;
  /** @type {{result?: Attempt, picture?: string}} The attempt on show, and the picture's code. */
  shown = {};
  busy = false;
  /** @type {Promise<unknown> | undefined} The job that fetches suggestions; others wait for it. */
  offering;
  /** Whether the reader has chosen a table since the page opened. */
  touched = false;

  constructor() {
    const [draft, last] = [myDraft(), lastStudy()];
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
    the("#workshop-file").replaceChildren(this.panel.node);
    the("#workshop").replaceChildren(this.accepted, this.offerBar.node, this.box.node, choices, this.mainBar.node, this.notice.node, this.result, this.picture, this.earlier);
    the("#workshop-test").replaceChildren(this.toScore, this.testBar.node, this.scorings);
    the("#workshop-downloads").replaceChildren(this.downloads.node);

    this.setup = draft?.setup ?? last?.setup;
    this.panel.open(this.setup);
    for (const event of ["change", "click"]) this.panel.node.addEventListener(event, () => (this.touched = true), true);
    // Suggestions need Python. They come unasked only once choosing a table has started it.
    this.box.node.querySelector("details")?.addEventListener("toggle", () => this.offer());
    new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && this.touched && this.chosen && !this.panel.reading && this.offer()).observe(this.box.input);
    watchPart(() => this.setup && studiesOf(this.setup), () => this.show());
  }

  /** @param {Chosen | undefined} chosen */
  use(chosen) {
    for (const node of [this.picture, this.result]) node.replaceChildren();
    if (chosen && !(this.setup && sameSetup(this.setup, chosen.setup))) {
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
    if (this.touched) {
      this.keepDraft();
      this.keep(chosen.setup);
    }
    this.show();
  }

  /** @param {Setup} setup @param {(study: Study) => void} [change] */
  keep(setup, change) {
    this.notice.ofWork(keepStudy(setup, change));
  }

  get how() {
    return { model: this.model.value, metric: this.metric.value };
  }

  keepDraft() {
    if (this.setup && !keepDraft({ setup: this.setup, code: this.box.code, shelved: this.box.shelved, ...this.how })) this.notice.ofDraft();
  }

  /** Change what is accepted, and name all that it changed. @param {Setup} setup @param {(study: Study, time: number) => void} change @param {string} words */
  decide(setup, change, words) {
    const [before, time] = [studiesOf(setup).study.accepted, Date.now()];
    this.keep(setup, (fresh) => change(fresh, time));
    const { features = [], accepted } = studiesOf(setup).study;
    const names = features.filter(({ code }) => before.includes(code) !== accepted.includes(code)).map(({ name }) => name);
    if (!this.busy) this.mainBar.status.say(`${words}: ${names.join(", ")}.${names.length > 1 ? " Bir öznitelik, okuduğu öznitelikler olmadan modelde kalamaz." : ""}`);
  }

  /** @param {Setup} setup @returns {Actions} */
  actions(setup) {
    /** @type {Actions["reuse"]} */
    const reuse = (code, from) => {
      this.box.write(carried(code, from, studiesOf(setup).study));
      this.keep(setup, (fresh) => carried(code, from, fresh)); // which names what the code reads
    };
    return {
      reuse,
      remeasure: (code, from) => (reuse(code, from), this.measure()),
      type: (text) => this.box.type(text),
      accept: (attempt) => this.decide(setup, (study, time) => accept(study, attempt, time), "Kabul edildi"),
      withdraw: (code) => this.decide(setup, (study, time) => withdraw(study, code, time), "Kabul geri alındı"),
    };
  }

  /** Redraw all that comes from the stored work. */
  show() {
    const { setup } = this;
    if (!setup) return;
    const [{ study, others, earlier }, actions] = [studiesOf(setup), this.actions(setup)];
    const place = /** @type {HTMLElement | null} */ (document.activeElement)?.dataset.place;
    this.accepted.replaceChildren(...acceptedNodes(study, actions));
    this.earlier.replaceChildren(...earlierNodes(study, earlier, actions, this.earlier.querySelector("details")?.open ?? true));
    this.resultActions.replaceChildren(this.shown.result ? acceptButton(study, this.shown.result, "son ölçülen öznitelik", actions) : "");
    the("#workshop-attempts").replaceChildren(...attemptsNodes(study, others, actions));
    const count = study.accepted.length;
    this.toScore.textContent = `Puanlanacak olan: ${method(this.how)}; ${count ? `kabul ettiğiniz ${count} öznitelikle` : "öznitelik eklenmeden (henüz hiçbirini kabul etmediniz)"}.`;
    this.scorings.replaceChildren(...scoringsNodes(study, others), earlierScoringsNode(earlier));
    document.querySelector(".workshop-subscribers")?.toggleAttribute("hidden", setup.table !== "aboneler");
    if (!place) return;
    /** @type {HTMLElement} */ (document.querySelector(`[data-place="${place}"]`) ?? this.box.input).focus({ preventScroll: true });
  }

  /** The worker takes one job at a time. @param {boolean} busy */
  setBusy(busy) {
    this.busy = this.panel.node.disabled = busy;
    for (const bar of [this.offerBar, this.mainBar, this.testBar, this.downloads.bar]) bar.busy = busy && (!this.offering || bar === this.offerBar);
  }

  /** Run `job` if the table is ready and the worker is free. @param {JobBar} bar @param {Job} job */
  async start(bar, job) {
    if (bar !== this.offerBar && (await this.offering) === "stopped") return;
    if (this.busy) return;
    if (!this.chosen || this.panel.reading) {
      bar.clear();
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
      this.offerBar.run("kurs_atolye.offering", table, (report) => {
        if (report.kind !== "offer") return;
        const focused = this.offerBar.node.contains(document.activeElement);
        this.box.offer({ fields: report.fields, suggestions: report.suggestions });
        this.offerBar.node.hidden = true;
        if (focused) the("button:not([hidden]), textarea", this.box.node).focus();
      }),
    );
  }

  /** The box's code, for a job that runs it. A picture or a verdict of other code would mislead. */
  takeCode() {
    const code = this.box.code.trimEnd();
    this.box.clearError();
    if (code !== this.shown.picture) this.picture.replaceChildren();
    if (code !== this.shown.result?.code) this.result.replaceChildren();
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
      const [code, { study }] = [this.takeCode(), studiesOf(table.setup)];
      return this.mainBar.run("kurs_atolye.preview", { ...table, code, base: acceptedWithout(study, code), named: study.features }, (report) => {
        if (report.kind !== "picture") return this.blameCode(report);
        this.shown.picture = code;
        this.picture.replaceChildren(pictureNode(report));
        return "Çizildi.";
      });
    });
  }

  measure() {
    this.start(this.mainBar, async (table) => {
      const [code, { study }] = [this.takeCode(), studiesOf(table.setup)];
      const request = { ...table, ...this.how, code, base: acceptedWithout(study, code), named: study.features, seed: seedFor(study, code), time: Date.now() };
      this.result.replaceChildren();
      await this.mainBar.run("kurs_atolye.workshop", request, (report) => {
        if (report.kind === "provisional") this.result.replaceChildren(provisionalNode(report));
        if (report.kind !== "result") return this.blameCode(report);
        this.shown.result = report.attempt;
        const attempt = { ...report.attempt, leak: report.attempt.leak || isSuspect(study, report.attempt) };
        const remedies = report.remedies.map((/** @type {any} */ { split, words }) => button(words, () => this.splitBy(split)));
        this.result.replaceChildren(...resultNodes(attempt, report.table, this.resultActions, remedies));
        this.keep(table.setup, (fresh) => addAttempt(fresh, report.attempt));
        return `Bitti. Karar: ${verdict(attempt)}.`;
      });
      this.result.querySelector(".workshop-provisional")?.remove();
    });
  }

  /** @param {Setup["split"]} split */
  splitBy(split) {
    this.touched = true;
    if (!this.busy) this.panel.splitBy(split);
  }

  score() {
    this.start(this.testBar, (table) => {
      const { accepted: features, features: named } = studiesOf(table.setup).study;
      return this.testBar.run("kurs_atolye.scoring", { ...table, ...this.how, features, named, time: Date.now() }, ({ kind, scoring }) => {
        if (kind !== "scored") return undefined;
        this.keep(table.setup, (fresh) => fresh.scorings.push(scoring));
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
  the("#workshop").replaceChildren(element("p", "workshop-warning", `Atölye ölçüm yapamıyor: ${why}`));
}

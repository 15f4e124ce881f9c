// The form of Öznitelik Atölyesi. Python loads with the first measurement.
import { Status } from "../_runtime/output.js";
import { MESSAGES, runJob, stop } from "../_runtime/python.js";
import { button, canRun, element } from "../_runtime/site.js";
import { FilePanel } from "./file.js";
import { field, select } from "./form.js";
import { historyNode, resultNodes, table } from "./result.js";

const MODELS = { agac: "Karar ağacı", lojistik: "Lojistik regresyon", komsu: "En yakın komşu" };
const METRICS = { dogruluk: "doğruluk", dengeli_dogruluk: "dengeli doğruluk", auc: "AUC" };
const EXAMPLES = {
  "Kişi başı tüketim": 'satir["ort_tuketim"] / satir["hane"]',
  Logaritma: 'log1p(satir["oynaklik"])',
  "Okuma farkı": 'okuma = satir["okuma"]\nokuma[-1] - okuma[0]',
  "Eksik mi?": 'satir["tuketim_yanli_eksik"] is None',
  "Mühür notu":
    'eski = [m for t, m in satir["notlar"] if t < satir["denetim_tarihi"]]\nany("müh" in m.lower() for m in eski)',
};

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {HTMLElement} root @param {HTMLElement} list */
function start(root, list) {
  const code = element("textarea", "");
  const [model, metric] = [MODELS, METRICS].map((options) => select(Object.entries(options)));
  const [status, problem] = [new Status(), element("p", "workshop-error")];
  const result = element("div", "workshop-result");
  const [runButton, stopButton] = [button("Ölç", measure, "run"), button("Durdur", stop)];
  /** @type {Map<string, {attempts: object[], node: HTMLElement}>} by table, model and metric */
  const groups = new Map();
  /** @type {string[]} the contents of the files measured so far; two files can share a name */
  const files = [];
  /** @type {Parameters<FilePanel["onChange"]>[0]} */
  let current = "subscribers";
  /** @type {Record<string, string>} */
  let offered = {};
  const examples = Object.assign(element("div", "run-bar"), { role: "group", ariaLabel: "Örnekler" });
  const panel = new FilePanel(use);

  /** @param {typeof current} next */
  function use(next) {
    current = next;
    const own = typeof next === "object" ? next : undefined;
    for (const node of document.querySelectorAll(".workshop-subscribers")) {
      node.toggleAttribute("hidden", next !== "subscribers");
    }
    const waiting = next === "unready" ? [element("p", "", "Dosyanız okununca alanları burada listelenir.")] : [];
    byId("workshop-fields").replaceChildren(...(own ? [table(own.fields)] : waiting));
    for (const node of [result, problem]) node.replaceChildren();
    code.ariaInvalid = null;
    status.say("");
    examples.hidden = next === "unready";
    if (examples.hidden) return;
    const untouched = !code.value || Object.values(offered).includes(code.value);
    offered = own?.examples ?? EXAMPLES;
    if (untouched && !Object.values(offered).includes(code.value)) code.value = Object.values(offered)[0] ?? "";
    const buttons = Object.entries(offered).map(([name, text]) => button(name, () => write(text)));
    examples.replaceChildren("Örnekler:", ...buttons);
  }

  /** The heading of an attempts list: all that a score depends on, apart from the feature. */
  function describe() {
    const how = `${model.selectedOptions[0].text}, ${metric.selectedOptions[0].text}`;
    if (typeof current !== "object") return `Abone tablosu · ${how}`;
    if (!files.includes(current.source.data)) files.push(current.source.data);
    return `${files.indexOf(current.source.data) + 1}. dosya: ${current.title} · ${how}`;
  }

  /** @param {string} text */
  function write(text) {
    code.value = text;
    code.focus();
  }

  /** @param {string} setting @param {import("../_runtime/python.js").Report} report */
  function record(setting, report) {
    const node = historyNode(setting, report, write);
    if (!groups.size) list.replaceChildren();
    groups.get(setting)?.node.remove();
    groups.set(setting, { attempts: report.attempts, node });
    list.prepend(node);
  }

  async function measure() {
    if (!stopButton.hidden) return;
    if (current === "unready" || panel.reading) {
      problem.textContent = panel.reading
        ? "Dosyanın okunması sürüyor; bitince yeniden deneyin."
        : "Dosyanız henüz ölçüme hazır değil. Yukarıdaki adımları tamamlayın ya da abone tablosuna dönün.";
      return;
    }
    const setting = describe();
    const source = current === "subscribers" ? null : current.source;
    const earlier = groups.get(setting)?.attempts ?? [];
    const request = { code: code.value, model: model.value, metric: metric.value, earlier, source };
    let ending = "Ölçülemedi.";
    stopButton.hidden = false;
    runButton.ariaDisabled = "true";
    panel.node.disabled = true;
    problem.textContent = "";
    code.ariaInvalid = null;
    result.replaceChildren();
    status.say("Çalışıyor…");
    const outcome = await runJob("kurs_atolye.workshop", request, (report) => {
      status.follow(report);
      if (report.kind === "error") {
        problem.textContent = report.text;
        code.ariaInvalid = "true";
      } else if (report.kind === "result") {
        result.replaceChildren(...resultNodes(request.code.trim(), setting, report));
        record(setting, report);
        ending = `Bitti. Karar: ${report.verdict.word}.`;
      }
    });
    if (document.activeElement === stopButton) runButton.focus();
    stopButton.hidden = true;
    runButton.ariaDisabled = null;
    panel.node.disabled = false;
    runButton.textContent = outcome === "unavailable" ? "Yeniden dene" : "Ölç";
    status.say(outcome === "done" ? ending : MESSAGES[outcome]);
  }

  Object.assign(code, { rows: 4, spellcheck: false, autocapitalize: "none" });
  code.setAttribute("autocorrect", "off");
  code.setAttribute("aria-describedby", "atolye-hata");
  code.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.shiftKey) return;
    event.preventDefault();
    measure();
  });
  Object.assign(problem, { id: "atolye-hata", role: "alert" });
  stopButton.hidden = true;
  use(current);
  byId("workshop-file").replaceChildren(panel.node);
  root.replaceChildren(
    examples,
    field("atolye-kod", "Özniteliğiniz (Shift+Enter ölçer)", code),
    element("div", "workshop-choices", field("atolye-model", "Model", model), field("atolye-olcut", "Ölçüt", metric)),
    element("div", "run-bar workshop-actions", runButton, stopButton, status.node),
    problem,
    result,
  );
}

const [root, list] = ["workshop", "workshop-attempts"].map(byId);
if (canRun) {
  start(root, list);
} else {
  const why =
    location.protocol === "file:"
      ? "sayfa dosyadan açılmış; tarayıcı Python'u yalnızca bir sunucudan yükler. Sitenin klasöründe “python -m http.server” komutunu çalıştırıp verdiği adresi açın."
      : "bu tarayıcı, Python için gereken WebAssembly'yi çalıştırmıyor.";
  root.replaceChildren(element("p", "workshop-warning", `Atölye ölçüm yapamıyor: ${why}`));
}

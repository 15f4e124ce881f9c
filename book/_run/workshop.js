// The form of Öznitelik Atölyesi. Python loads with the first measurement.
import { Status } from "./output.js";
import { MESSAGES, runJob, stop } from "./python.js";
import { button, canRun, element } from "./site.js";
import { historyNode, resultNodes } from "./workshop-result.js";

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

/** @param {string} id @param {string} label @param {HTMLElement} control */
function field(id, label, control) {
  control.id = id;
  return element("div", "", Object.assign(element("label", "", label), { htmlFor: id }), control);
}

/** @param {Record<string, string>} options */
const select = (options) =>
  element("select", "", ...Object.entries(options).map(([value, label]) => new Option(label, value)));

/** @param {HTMLElement} root @param {HTMLElement} list */
function start(root, list) {
  const [code, model, metric] = [element("textarea", ""), select(MODELS), select(METRICS)];
  const [status, problem] = [new Status(), element("p", "workshop-error")];
  const result = element("div", "workshop-result");
  const [runButton, stopButton] = [button("Ölç", measure, "run"), button("Durdur", stop)];
  /** @type {Map<string, {attempts: object[], node: HTMLElement}>} by model and metric */
  const groups = new Map();

  /** @param {string} text */
  function write(text) {
    code.value = text;
    code.focus();
  }

  /** @param {string} setting @param {import("./python.js").Report} report */
  function record(setting, report) {
    const node = historyNode(setting, report, write);
    if (!groups.size) list.replaceChildren();
    groups.get(setting)?.node.remove();
    groups.set(setting, { attempts: report.attempts, node });
    list.prepend(node);
  }

  async function measure() {
    if (!stopButton.hidden) return;
    const setting = `${model.selectedOptions[0].text}, ${metric.selectedOptions[0].text}`;
    const earlier = groups.get(setting)?.attempts ?? [];
    const request = { code: code.value, model: model.value, metric: metric.value, earlier };
    let ending = "Ölçülemedi.";
    stopButton.hidden = false;
    runButton.ariaDisabled = "true";
    problem.textContent = "";
    code.ariaInvalid = null;
    result.replaceChildren();
    status.say("Çalışıyor…");
    const outcome = await runJob("workshop", request, (report) => {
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
    runButton.textContent = outcome === "unavailable" ? "Yeniden dene" : "Ölç";
    status.say(outcome === "done" ? ending : MESSAGES[outcome]);
  }

  Object.assign(code, { value: Object.values(EXAMPLES)[0], rows: 4, spellcheck: false, autocapitalize: "none" });
  code.setAttribute("autocorrect", "off");
  code.setAttribute("aria-describedby", "atolye-hata");
  code.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.shiftKey) return;
    event.preventDefault();
    measure();
  });
  Object.assign(problem, { id: "atolye-hata", role: "alert" });
  stopButton.hidden = true;
  const examples = Object.entries(EXAMPLES).map(([name, text]) => button(name, () => write(text)));
  root.replaceChildren(
    Object.assign(element("div", "run-bar", "Örnekler:", ...examples), { role: "group", ariaLabel: "Örnekler" }),
    field("atolye-kod", "Özniteliğiniz (Shift+Enter ölçer)", code),
    element("div", "workshop-choices", field("atolye-model", "Model", model), field("atolye-olcut", "Ölçüt", metric)),
    element("div", "run-bar workshop-actions", runButton, stopButton, status.node),
    problem,
    result,
  );
}

const [root, list] = ["workshop", "workshop-attempts"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
if (canRun) {
  start(root, list);
} else {
  const why =
    location.protocol === "file:"
      ? "sayfa dosyadan açılmış; tarayıcı Python'u yalnızca bir sunucudan yükler. Sitenin klasöründe “python -m http.server” komutunu çalıştırıp verdiği adresi açın."
      : "bu tarayıcı, Python için gereken WebAssembly'yi çalıştırmıyor.";
  root.replaceChildren(element("p", "workshop-warning", `Atölye ölçüm yapamıyor: ${why}`));
}

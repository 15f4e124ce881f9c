// Lay out what kurs_runtime/workshop.py reports. No number is formatted here.
import { append } from "../_runtime/output.js";
import { button, element } from "../_runtime/site.js";
import { drawChart } from "./chart.js";

/** @typedef {import("../_runtime/python.js").Report} Report */

/** @param {string} html a Tablo */
export function table(html) {
  const area = element("div", "cell_output");
  append(area, /** @type {Report} */ ({ kind: "html", text: html }));
  /** @type {HTMLElement} */ (area.firstElementChild).tabIndex = 0; // it scrolls on a phone
  return area;
}

/** @param {string} code @param {string} setting @param {Report} report */
export function resultNodes(code, setting, { warning, verdict, validation, resplits, chart, values }) {
  const legend =
    "Her nokta bir bölmedeki katkıdır. Noktaların altındaki çubuk ortalamayı ve %95 aralığını gösterir.";
  return [
    element("h3", "", `Karar: ${verdict.word}`),
    element("p", "workshop-subject", `${setting}: `, element("code", "", code)),
    ...(warning ? [element("p", "workshop-warning", warning)] : []),
    element("p", "workshop-verdict", verdict.text),
    element("h3", "", "Tek bir bölmede"),
    element("p", "", validation.text),
    table(validation.table),
    element("h3", "", "Yeniden bölmelerde"),
    element("figure", "workshop-chart", drawChart(chart), element("figcaption", "", legend)),
    table(resplits),
    element("p", "run-note", "Bölmeler aynı satırları yeniden kullanır; bağımsız deneyler değildir. Aralık buna göre genişletilmiştir."),
    element("details", "", element("summary", "", "Şekildeki sayılar"), table(values)),
  ];
}

/** @param {string} setting @param {Report} report @param {(code: string) => void} reuse */
export function historyNode(setting, { attempts, history }, reuse) {
  const items = attempts.map((/** @type {{code: string}} */ { code }, /** @type {number} */ i) => {
    const again = button("Kutuya al", () => reuse(code));
    again.ariaLabel = `Kutuya al: ${i + 1}. deneme`;
    return element("li", "", element("code", "", code), element("p", "", history.lines[i], " ", again));
  });
  return element(
    "div",
    "",
    element("h3", "", setting),
    element("ol", "", ...items),
    table(history.best),
    element("p", "workshop-reminder", history.reminder),
  );
}

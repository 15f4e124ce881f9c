// Each column's type and spread, whether the model sees it, and how it is read.
import { element, the } from "../shared/dom.js";
import { answering, namedFold, setAnswer, typing } from "./table-controls.js";
/** @import { Setup } from "../shared/study.js" */
/** @import { Edit } from "./table-controls.js" */

/** @typedef {{name: string, kind: string, spread: string, bars: number[], remark: string, label: boolean, usual?: boolean | null}} Column */

const KINDS = Object.entries({ sayi: "Sayı", metin: "Metin (kategori)", tarih: "Tarih" });
const DECIMALS = Object.entries({ ",": "Virgül (1.250,5)", ".": "Nokta (1,250.5)" });
const ORDERS = [[false, "Gün/ay/yıl"], [true, "Ay/gün/yıl"]];

/** The sentence beside it says the same. @param {number[]} heights */
function barsNode(heights) {
  const bars = heights.map((height) => {
    const bar = element("span");
    bar.style.height = `${height && Math.max(6, (100 * height) / Math.max(...heights))}%`;
    return bar;
  });
  return element("div", { className: "table-bars", ariaHidden: "true" }, ...bars);
}

/** @param {string} id @param {Column} column @param {Setup} setup @param {Edit} edit */
function nameNode(id, { name, usual }, setup, edit) {
  if (typeof usual !== "boolean") return element("span", "table-name table-unseen", name);
  const checked = Object.hasOwn(setup.ticks, name) ? setup.ticks[name] : usual;
  const box = element("input", { type: "checkbox", id, checked });
  box.addEventListener("change", () => edit(({ ticks }) => ({ ticks: { ...ticks, [name]: box.checked } })));
  return element("label", "table-name", box, name);
}

/** @param {string} id @param {Column} column @param {string[]} classes @param {Setup} setup @param {Edit} edit */
function readingNode(id, { name, kind, label }, classes, setup, edit) {
  const answer = answering(id, name, setup, edit);
  const controls = label && classes.length ? [answer("pozitif", "1 sayılan değer", classes.map((value) => [value, value]))] : [];
  if (!controls.length) {
    if (!label) controls.push(answer("turler", "Tür", KINDS));
    if (kind === "sayı") controls.push(answer("ondalik", "Ondalık imi", DECIMALS));
    if (kind === "tarih") controls.push(answer("ay_once", "Sıra", ORDERS));
    const mark = (/** @type {string} */ value) => edit((now) => setAnswer(now, { option: "eksikler", column: name, value }));
    controls.push(typing(`${id}-eksik`, "Eksik sayılacak değer (-999 gibi)", "", mark));
  }
  const node = namedFold(`${id}-okunus`, "Değiştir", element("div", "table-controls", ...controls));
  the("summary", node).ariaLabel = `Değiştir: ${name}`;
  return node;
}

/** @param {import("./table.js").View} view @param {Setup} setup @param {boolean} own @param {Edit} edit */
export function columnsNode({ columns, classes, split }, setup, own, edit) {
  const items = columns.map((/** @type {Column} */ column, /** @type {number} */ index) => {
    const id = `atolye-sutun-${index}`;
    const kind = column.label ? "etiket" : column.kind;
    const remark = column.remark ? [" ", element("em", "", `(${column.remark})`)] : [];
    return element(
      "li",
      "",
      nameNode(id, column, setup, edit),
      barsNode(column.bars),
      element("p", "", element("b", "", kind), column.spread && ` · ${column.spread}`, ...remark),
      own && readingNode(id, column, classes, setup, edit),
    );
  });
  const advice = !split ? "Modelin sütunlarını, soruları yanıtladıktan sonra seçebilirsiniz." : "Model, işaretli sütunları görür; metinler kategori olarak girer. Tahmin anında bilinmeyen sütunların işaretini kaldırın.";
  const node = namedFold("atolye-sutunlar", `Sütunlar (${columns.length})`, element("p", "table-aside", advice), element("ul", "table-columns", ...items));
  return Object.assign(node, { open: true });
}

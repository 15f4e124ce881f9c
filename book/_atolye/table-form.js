// The controls for a table that has been read, in the order in which a reader needs them.
import { append } from "../_runtime/output.js";
import { button, element } from "../_runtime/site.js";
import { answering, choosing, fold, setAnswer, typing, withoutAnswer } from "./table-controls.js";
import { columnsNode } from "./table-columns.js";

/** @typedef {import("./table.js").Setup} Setup @typedef {import("./table.js").View} View */
/** @typedef {import("./table-controls.js").Edit} Edit */
/** @typedef {{answer: import("./table.js").Answer, words: string}} Choice */

const UNCHOSEN = ["", "Seçin…"];
const SPLITS = { rastgele: "Hayır, bağımsızlar", grup: "Aynı kişi ya da grup yineleniyor", zaman: "Zaman içinde sıralılar" };
/** @type {Record<string, string[]>} */
const RULES = {
  rastgele: ["", "Satırlar rastgele bölünür."],
  grup: ["Kişiyi gösteren sütun", "Bir kişinin (ya da hane, mağaza gibi bir grubun) bütün satırları aynı kümede kalır; model hiç görmediklerinde ölçülür."],
  zaman: ["Zamanı gösteren sütun", "Model eski satırlardan öğrenir, sonrakilerde ölçülür."],
};
const SEPARATORS = { ";": "Noktalı virgül", ",": "Virgül", "\t": "Sekme", "|": "Dik çizgi", " ": "Boşluk" };
const MISFITS = { atla: "Atlansın", oku: "Kuşkulular okunsun", hepsi: "Hepsi okunsun" };
const ENCODINGS = ["utf-8", "windows-1254", "windows-1252", "utf-16", "cp857"];

/** @param {string[]} names */
const named = (names) => [UNCHOSEN, ...names.map((name) => [name, name])];

/** @param {string} className @param {{text: string, choices: Choice[]}} question @param {Edit} edit */
function questionNode(className, { text, choices }, edit) {
  const buttons = choices.map(({ answer, words }) => button(words, () => edit((setup) => setAnswer(setup, answer))));
  const group = Object.assign(element("div", "table-buttons", ...buttons), { role: "group", ariaLabel: text });
  return element("div", className, element("p", "", text), ...(buttons.length ? [group] : []));
}

/** @param {Choice[]} given @param {Edit} edit */
function givenNode(given, edit) {
  const items = given.map(({ answer, words }) => {
    const text = answer.column === null ? words : `${answer.column}: ${words}`;
    const undo = button("Geri al", () => edit((setup) => withoutAnswer(setup, answer)));
    undo.ariaLabel = `Geri al: ${text}`;
    return element("li", "", element("span", "", text), undo);
  });
  return Object.assign(element("ul", "table-given", ...items), { ariaLabel: "Yanıtlarınız" });
}

/** @param {View} view @param {Edit} edit */
function splitNodes({ split: { by, column }, candidates }, edit) {
  const [label, meaning] = RULES[by];
  const controls = [
    choosing("atolye-bolme", "Satırlar birbirine bağlı mı?", Object.entries(SPLITS), by, (value) =>
      edit(() => ({ split: { by: value, column: null } })),
    ),
  ];
  if (label) {
    controls.push(
      choosing("atolye-bolme-sutunu", label, named(candidates[by]), column ?? "", (value) =>
        edit(() => ({ split: { by, column: value || null } })),
      ),
    );
  }
  return [element("div", "table-controls", ...controls), element("p", "table-aside", meaning)];
}

/** @param {View} view @param {Setup} setup @param {Edit} edit */
function fileNode({ how, decisions }, setup, edit) {
  const answer = answering("atolye", null, setup, edit);
  const header = setup.answers.find(({ option }) => option === "baslik_satiri");
  const headerRow = typing("atolye-baslik", "Başlık satırı (başlık yoksa 0)", String(header?.value ?? ""), (text) =>
    edit((now) => setAnswer(now, { option: "baslik_satiri", column: null, value: text && Math.max(0, Math.trunc(Number(text))) })),
  );
  Object.assign(headerRow.querySelector("input") ?? {}, { type: "number", min: 0 });
  const ofText = /\.xls.?$/i.test(setup.name)
    ? []
    : [answer("ayirici", "Ayırıcı", Object.entries(SEPARATORS)), answer("kodlama", "Kodlama", ENCODINGS.map((name) => [name, name]))];
  const misfits = answer("uymayanlar", "Toplam ve not satırları", Object.entries(MISFITS));
  const report = element("div", "cell_output");
  if (decisions) {
    append(report, /** @type {import("../_runtime/python.js").Report} */ ({ kind: "html", text: decisions }));
    /** @type {HTMLElement} */ (report.firstElementChild).tabIndex = 0; // it scrolls on a phone
    report.prepend(element("p", "table-aside", "Aşağıdaki dökümü kitaplığın incele işlevi yazdı; notlarındaki seçenekler Python içindir."));
  }
  return fold("atolye-okunus", `Dosyanın okunuşu${how ? ` (${how})` : ""}`, element("div", "table-controls", headerRow, ...ofText, misfits), report);
}

/** @param {View} view @param {Setup} setup @param {boolean} own whether it is a file @param {Edit} edit */
export function formNodes(view, setup, own, edit) {
  const { names, questions = [], given = [], summary, warnings = [], columns, credit } = view;
  const label = names?.includes(setup.label) ? String(setup.label) : "";
  const columnList = columns && columnsNode(view, setup, own, edit);
  return [
    names && choosing("atolye-etiket", "Etiket sütunu (tahmin edilecek sütun)", named(names), label, (value) => edit(() => ({ label: value || null }))),
    ...questions.map((/** @type {any} */ question) => questionNode("table-question", question, edit)),
    given.length && givenNode(given, edit),
    ...(view.split ? splitNodes(view, edit) : []),
    summary && element("p", "table-summary", summary),
    ...warnings.map((/** @type {any} */ warning) => questionNode("table-warning", warning, edit)),
    columnList,
    own && fileNode(view, setup, edit),
    credit && element("p", "table-aside", `Kaynak: ${credit}`),
  ].filter(Boolean);
}

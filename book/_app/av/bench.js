// One puzzle's controls: look at the rows, write and measure a feature, and answer.
import { FeatureBox, pictureNode } from "../atolye/feature-box.js";
import { JobBar } from "../cells/job-bar.js";
import { button, element, paragraph } from "../shared/dom.js";
import { watchPart, watchWork } from "../shared/store.js";
import { runInTurn } from "./job.js";
import { measuredNodes, measuredWords, NOTHING, rowsNode, scoredNodes, subject, tryNode } from "./results.js";
import { changePuzzle, keepCode, myPuzzle, visit } from "./work.js";
/** @import { Report } from "../cells/python.js" */
/** @import { HuntTry } from "../shared/records.js" */

/** @param {Element} section @param {string} seed */
export function addBench(section, seed) {
  const puzzle = section.id;
  const [rows, picture, measured, scored] = ["rows", "picture", "measured", "scored"].map((name) => element("div", `hunt-${name}`));
  const box = new FeatureBox({ id: `av-kod-${puzzle}`, onRun: measure, onChange: () => keepCode(puzzle, box) });
  const looking = new JobBar(button("İlk satırları göster", look));
  const trying = new JobBar(button("Çiz", draw), button("Ölç", measure, { className: "run" }));
  const answering = new JobBar(button("Özniteliğimi gönder", () => submit(box.code), { className: "run" }), button(NOTHING, () => submit(null)));
  const [count, list] = [element("summary"), element("ol")];
  const tries = element("details", "hunt-tries", count, list);

  /**
   * @param {JobBar} bar @param {HTMLElement} area @param {string} action @param {string | null} code
   * @param {(report: Report) => string} show
   */
  function run(bar, area, action, code, show) {
    visit(puzzle);
    runInTurn(bar, { action, puzzle, seed, code }, (report) => {
      if (code !== null) box.clearError();
      if (report.kind !== "error") return show(report);
      area.replaceChildren();
      if (code !== null) box.showError(report);
      if (bar === trying) return "Kod çalıştırılamadı.";
      area.append(paragraph(report.text, "hunt-warning")); // the box is out of sight
      return bar === answering ? "Yanıt puanlanamadı." : "Tablo gösterilemedi.";
    });
  }

  /** A repeated try is listed once. @param {Pick<HuntTry, "code" | "submitted" | "solved" | "words">} made */
  function record(made) {
    const repeats = (/** @type {HuntTry} */ old) => old.seed === seed && old.code === made.code && old.submitted === made.submitted;
    const time = Date.now();
    changePuzzle(puzzle, ({ tries, hints, revealed }) =>
      tries.some((old) => repeats(old) && old.words === made.words) ? {} : { tries: [...tries, { time, seed, ...made, hints, revealed }] },
    );
  }

  function look() {
    run(looking, rows, "rows", null, (report) => {
      rows.replaceChildren(rowsNode(report));
      return "Satırlar aşağıda.";
    });
  }

  function draw() {
    const { code } = box;
    run(trying, picture, "picture", code, (report) => {
      picture.replaceChildren(subject("Çizilen", code), pictureNode(report.picture));
      trying.node.after(picture);
      return "Çizildi.";
    });
  }

  function measure() {
    const { code } = box;
    run(trying, measured, "measure", code, (report) => {
      measured.replaceChildren(subject("Ölçülen", code), ...measuredNodes(report));
      trying.node.after(measured);
      record({ code, submitted: false, solved: false, words: measuredWords(report) });
      return `Ölçüldü. Karar: ${report.verdict}.`;
    });
  }

  /** @param {string | null} code */
  function submit(code) {
    run(answering, scored, "submit", code, (report) => {
      scored.replaceChildren(subject("Yanıtınız", code), ...scoredNodes(report));
      record({ code, submitted: true, solved: report.solved, words: report.headline });
      if (report.solved) section.querySelector(".solution")?.setAttribute("open", "");
      return report.solved ? "Bulmaca çözüldü." : "Puanlandı; bu yanıt bulmacayı çözmüyor.";
    });
  }

  box.offer(JSON.parse(section.querySelector(":scope > script")?.textContent ?? ""));
  watchWork((elsewhere) => {
    if (!elsewhere) return;
    const { code, shelved } = myPuzzle(puzzle);
    if (box.code !== code) box.code = code;
    box.shelved = shelved;
  });
  const myTries = () => myPuzzle(puzzle).tries;
  watchPart(myTries, (all) => {
    tries.hidden = !all.length;
    count.textContent = `Denemeleriniz (${all.length})`;
    list.replaceChildren(...all.map((made) => tryNode(made, seed, (code) => box.write(code))));
  });

  section.querySelector(".hint")?.before(
    element(
      "div",
      "hunt-bench",
      element("h4", "", "Tabloya bakın"),
      element("p", "", `Tablonuzun tohumu: ${seed}. İlk kullanımda Python indirildiği için biraz beklersiniz.`),
      looking.node,
      rows,
      element("h4", "", "Bir öznitelik deneyin"),
      paragraph('Kodunuz her satır için bir kez çalışır; alanları `satir["ad"]` biçiminde okur. Çiz, yazdığınız değeri etiketle birlikte gösterir; tek bir alanı da çizebilirsiniz. Ölç, modele ne kattığını söyler.'),
      box.node,
      trying.node,
      picture,
      measured,
      tries,
    ),
  );
  section.querySelector(".solution")?.before(
    element(
      "div",
      "hunt-bench",
      element("h4", "", "Yanıtınızı verin"),
      element("p", "", "Kutudaki özniteliği taze satırlarda puanlatın ya da bu tabloda bulunacak bir şey olmadığını söyleyin."),
      answering.node,
      scored,
    ),
  );
}

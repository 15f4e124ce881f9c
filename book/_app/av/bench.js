// One puzzle's controls: look at the rows, write and measure a feature, and answer.
import { FeatureBox, pictureNode } from "../atolye/feature-box.js";
import { button, element } from "../cells/site.js";
import { Bar } from "./bar.js";
import { NOTHING, measuredNodes, measuredWords, paragraph, rowsNode, scoredNodes, subject, tryNode } from "./results.js";

/** @typedef {import("../cells/python.js").Report} Report */

/** @param {Element} section @param {string} seed @param {HuntWork} work */
export function addBench(section, seed, work) {
  const puzzle = section.id;
  const [rows, picture, measured, scored] = ["rows", "picture", "measured", "scored"].map((name) => element("div", `hunt-${name}`));
  const box = new FeatureBox({
    id: `av-kod-${puzzle}`,
    onRun: measure,
    onChange: (code) => work.change(puzzle, () => ({ code, shelved: box.shelved })),
  });
  const looking = new Bar(button("İlk satırları göster", look));
  const trying = new Bar(button("Çiz", draw), button("Ölç", measure, "run"));
  const answering = new Bar(button("Özniteliğimi gönder", () => submit(box.code), "run"), button(NOTHING, () => submit(null)));
  const [count, list] = [element("summary", ""), element("ol", "")];
  const tries = element("details", "hunt-tries", count, list);

  /**
   * @param {Bar} bar @param {HTMLElement} area @param {string} action @param {string | null} code
   * @param {(report: Report) => string} show
   */
  function run(bar, area, action, code, show) {
    work.visit(puzzle);
    bar.run({ action, puzzle, seed, code }, (report) => {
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
    work.change(puzzle, ({ tries, hints, revealed }) =>
      tries.some((old) => repeats(old) && old.words === made.words) ? {} : { tries: [...tries, { time: Date.now(), seed, ...made, hints, revealed }] },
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
  let listed = "";
  work.watch((elsewhere) => {
    const mine = work.of(puzzle);
    if (elsewhere && box.code !== mine.code) box.code = mine.code;
    if (elsewhere) box.shelved = mine.shelved;
    if (JSON.stringify(mine.tries) === listed) return;
    listed = JSON.stringify(mine.tries);
    tries.hidden = !mine.tries.length;
    count.textContent = `Denemeleriniz (${mine.tries.length})`;
    list.replaceChildren(...mine.tries.map((made) => tryNode(made, seed, (code) => box.write(code))));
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

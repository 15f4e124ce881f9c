// Every look at a table's test rows, under whichever setup.
import { element } from "../shared/dom.js";
import { isSuspectScoring } from "../shared/study.js";
import { flagged, footnotes, grid } from "./grid.js";
import { codeNode, describe, LEAK, method, range, score } from "./wording.js";
/** @import { Study } from "../shared/study.js" */

/** An edit leaves most rows as they were. @param {Study[]} earlier */
export function earlierScoringsNode(earlier) {
  const count = earlier.flatMap(({ scorings }) => scorings).length;
  const words = `Bu dosyaya benzeyen önceki bir dosyanın sınama kümesini ${count} kez puanlamıştınız. Satırlar ortaksa o puanlar da seçiminize karışmış olabilir.`;
  return count ? element("p", "workshop-warning", words) : "";
}

/** @param {Study} study @param {Study[]} others */
export function scoringsNodes(study, others) {
  const all = [study, ...others].flatMap((each) => each.scorings.map((scoring) => ({ ...scoring, setup: each.setup, leak: isSuspectScoring(each, scoring) })));
  if (!all.length) return [element("p", "", "Bu tablonun sınama kümesi henüz puanlanmadı.")];
  all.sort((a, b) => a.time - b.time);
  const { notes, mark } = footnotes(all);
  const rows = all.map((scoring, index) => {
    const { features, baseline, setup } = scoring;
    return [
      [`${index + 1}. puanlama`, ...(features.length ? features.map(codeNode) : ["öznitelik eklenmeden"])],
      [method(scoring), `${scoring.rows} satır`, setup === study.setup ? "" : `Başka ayarlarla: ${describe(setup)}`],
      [score(scoring.score, baseline), range(scoring.interval, baseline, score), scoring.leak ? flagged(LEAK) : "", mark(scoring)],
      [score(baseline, baseline)],
    ];
  });
  const count = `Bu tablonun sınama kümesi ${all.length} kez puanlandı.`;
  const caution = " Önceki puanlara bakarak seçim yaptıysanız sonrakiler olduğundan iyi görünür.";
  return [
    all.length > 1 ? element("p", "workshop-warning", count, caution) : element("p", "", count),
    grid("Sınama puanları", ["puanlama", "model ve ölçüt", "puan ve %95 aralık", "öznitelikler olmadan"], rows, notes),
  ];
}

// Somebody's work, page by page, to be read: a learner's own, or a file's.
import { element, fold, link } from "../shared/dom.js";
import { attemptsOf, featureOf } from "../shared/features.js";
import { isSuspect, isSuspectScoring } from "../shared/study.js";
import { pagesIn, workIn, WORKSHOP } from "./file.js";
import { outline } from "./outline.js";
import { totalsList } from "./overview.js";
import { linkTo } from "./pages.js";
import { scoreOf, scoreWords, solvedIn, standing } from "./standing.js";
/** @import { CodeEdit, HuntPuzzle, Work } from "../shared/records.js" */
/** @import { Attempt, Scoring, Study } from "../shared/study.js" */
/** @import { CoursePage } from "./outline.js" */

/** @param {Date | number} time */
export const longDate = (time) => new Date(time).toLocaleString("tr", { dateStyle: "long", timeStyle: "short" });

/** @param {Work} work @param {CoursePage} page */
function attemptLines(work, page) {
  const attempts = work("quiz", page.name).attempts.toSorted((a, b) => a.started - b.started);
  return attempts.flatMap((attempt) => {
    const score = scoreOf(page, attempt);
    const missed = score.missed.length ? ` Yanlışlar: ${score.missed.map(({ title }) => title).join(", ")}.` : "";
    return score.answered.length ? [`${longDate(attempt.started)}: ${scoreWords(score)}.${missed}`] : [];
  });
}

/** @param {string} label @param {CodeEdit[]} edits @param {CoursePage} page */
function codeFold(label, edits, page) {
  if (!edits.length) return [];
  const node = fold(`${label} (${edits.length})`);
  for (const { original, code } of edits) {
    const exercise = page.exercises.find(({ source }) => source === original);
    const cell = original ? `“${original.split("\n")[0]}” diye başlayan hücre` : "Hücresi bilinmeyen kod";
    node.append(element("p", "", exercise?.title ?? cell), element("pre", "", code));
  }
  return [node];
}

/** @param {{hints: number, revealed: boolean}} help */
const helpWords = ({ hints, revealed }) => (revealed ? "çözüme bakarak" : hints ? `${hints} ipucuyla` : "ipucu almadan");

/** @param {HuntPuzzle} puzzle @param {CoursePage} page */
function puzzleFold({ id, code, shelved, tries, ...help }, page) {
  const written = [code, ...shelved].filter((text) => text.trim());
  if (!written.length && !tries.length) return [];
  const title = page.puzzles.find(({ anchor }) => anchor === id)?.title ?? `Bilinmeyen bulmaca ${id}`.trim();
  const answers = tries.filter(({ submitted }) => submitted);
  const first = answers.find(({ solved }) => solved);
  const state = first ? `${answers.indexOf(first) + 1}. yanıtta, ${helpWords(first)} çözüldü` : `çözülmedi${help.revealed ? ", çözüme bakıldı" : ""}`;
  const node = fold(`${title}: ${state}`);
  for (const { time, seed, submitted, words, code: tried } of tries) {
    node.append(element("p", "", `${longDate(time)}, tohum ${seed}. ${submitted ? "Yanıt" : "Ölçüm"}: ${words}`));
    node.append(tried === null ? element("p", "", "“Hiçbir öznitelik yaramıyor” dendi.") : element("pre", "", tried));
  }
  for (const text of written.filter((text) => !tries.some((made) => made.code === text))) {
    node.append(element("p", "", "Yazılan, ama denenmeyen kod"), element("pre", "", text));
  }
  return [node];
}

/** @param {number} value @param {"always" | "auto"} signDisplay */
const figure = (value, signDisplay) =>
  value.toLocaleString("tr", { signDisplay, maximumFractionDigits: 4, useGrouping: false }).replace("-", "−");

/** All setups of one table. @param {Study[]} studies */
function tableFold(studies) {
  const [attempts, scorings] = [studies.flatMap((study) => study.attempts), studies.flatMap((study) => study.scorings)];
  if (!attempts.length && !scorings.length) return [];
  const looks = scorings.length ? `${scorings.length} kez puanlandı` : "puanlanmadı";
  const node = fold(`${studies[0].setup.name}: ${attempts.length} deneme, sınama kümesi ${looks}`);
  /** @param {Attempt | Scoring} result @param {boolean} leak @param {string} words @param {string[]} codes */
  function show({ time, model, metric, warnings }, leak, words, codes) {
    const how = [element("code", "", model), " modeli, ", element("code", "", metric), " ölçütü: "];
    node.append(element("p", "", `${longDate(time)}, `, ...how, `${words}${leak ? " (sızıntı kuşkusu)" : ""}.`));
    node.append(...warnings.map((warning) => element("p", "", `Uyarı: ${warning}`)), ...codes.map((code) => element("pre", "", code)));
  }
  for (const study of studies) {
    for (const attempt of study.attempts) {
      const { code, gain, noise } = attempt;
      const words = `katkı ${figure(gain.mean, "always")}, gürültü ${figure(noise.mean, "always")}; ${gain.verdict}`;
      const taken = study.accepted.includes(code) && attemptsOf(study, code).includes(study.attempts.indexOf(attempt));
      show(attempt, isSuspect(study, attempt), [words, taken && "kabul edildi", featureOf(study, code)?.name].filter(Boolean).join(", "), [code]);
    }
  }
  for (const study of studies) {
    for (const scoring of study.scorings) show(scoring, isSuspectScoring(study, scoring), `sınama puanı ${figure(scoring.score, "auto")}`, scoring.features);
  }
  return [node];
}

/** @param {Work} work @param {CoursePage} page */
function pageReport(work, page) {
  const lines = [...solvedIn(work, page).map(({ title }) => `Çözüldü: ${title}`), ...attemptLines(work, page)];
  const folds = [
    ...codeFold("Yazılan kod", work("edits", page.name).edits, page),
    ...codeFold("Önceden yazılanlar", work("drafts", page.name).edits, page),
    ...work("hunt", page.name).puzzles.flatMap((puzzle) => puzzleFold(puzzle, page)),
  ];
  const words = standing(work, page);
  if (!words && !lines.length && !folds.length) return [];
  const title = page.url ? link(linkTo(page), page.title) : page.title;
  const heading = element("p", "", element("b", "", title), " ", element("small", "standing", words));
  return [element("li", "", heading, ...lines.map((line) => element("p", "", line)), ...folds)];
}

/** @param {Map<string, any>} records */
export function workReport(records) {
  const work = workIn(records);
  const gone = [...pagesIn(records)]
    .filter((name) => !outline.some((page) => page.name === name))
    .map((name) => ({ name, url: "", title: `${name} (bu sitede olmayan bir sayfa)`, lesson: false, exercises: [], questions: [], puzzles: [] }));
  const pages = element("ul", "work-pages");
  for (const page of [...outline, ...gone]) pages.append(...pageReport(work, page));
  const tables = [...pagesIn(records)].flatMap((table) => tableFold(work("atolye", table).studies));
  if (tables.length) pages.append(element("li", "", element("p", "", element("b", "", link("atolye.html", WORKSHOP))), ...tables));
  return element("div", "", totalsList(work), pages.children.length ? pages : element("p", "", "Henüz okunan, çözülen ya da yazılan bir şey yok."));
}

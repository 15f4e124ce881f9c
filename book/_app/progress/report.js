// Somebody's work, page by page, to be read: a learner's own, or a file's.
/* global WORKSHOP, outline, linkTo, make, makeLink, workIn, pagesIn, standing, solvedIn, scoreOf, scoreWords, totalsList */
/* exported workReport, longDate */

/** @param {Date | number} time */
const longDate = (time) => new Date(time).toLocaleString("tr", { dateStyle: "long", timeStyle: "short" });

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
  const fold = make("details", {}, make("summary", {}, `${label} (${edits.length})`));
  for (const { original, code } of edits) {
    const exercise = page.exercises.find(({ source }) => source === original);
    const cell = original ? `“${original.split("\n")[0]}” diye başlayan hücre` : "Hücresi bilinmeyen kod";
    fold.append(make("p", {}, exercise?.title ?? cell), make("pre", {}, code));
  }
  return [fold];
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
  const fold = make("details", {}, make("summary", {}, `${title}: ${state}`));
  for (const { time, seed, submitted, words, code: tried } of tries) {
    fold.append(make("p", {}, `${longDate(time)}, tohum ${seed}. ${submitted ? "Yanıt" : "Ölçüm"}: ${words}`));
    fold.append(tried === null ? make("p", {}, "“Hiçbir öznitelik yaramıyor” dendi.") : make("pre", {}, tried));
  }
  for (const text of written.filter((text) => !tries.some((made) => made.code === text))) {
    fold.append(make("p", {}, "Yazılan, ama denenmeyen kod"), make("pre", {}, text));
  }
  return [fold];
}

/** @param {number} value @param {"always" | "auto"} signDisplay */
const figure = (value, signDisplay) =>
  value.toLocaleString("tr", { signDisplay, maximumFractionDigits: 4, useGrouping: false }).replace("-", "−");

/** All setups of one table. @param {Study[]} studies */
function tableFold(studies) {
  const [attempts, scorings] = [studies.flatMap((study) => study.attempts), studies.flatMap((study) => study.scorings)];
  if (!attempts.length && !scorings.length) return [];
  const looks = scorings.length ? `${scorings.length} kez puanlandı` : "puanlanmadı";
  const fold = make("details", {}, make("summary", {}, `${studies[0].setup.name}: ${attempts.length} deneme, sınama kümesi ${looks}`));
  /** @param {Study["attempts" | "scorings"][0]} result @param {string} words @param {string[]} codes */
  function show({ time, model, metric, leak, warnings }, words, codes) {
    const how = [make("code", {}, model), " modeli, ", make("code", {}, metric), " ölçütü: "];
    fold.append(make("p", {}, `${longDate(time)}, `, ...how, `${words}${leak ? " (sızıntı kuşkusu)" : ""}.`));
    fold.append(...warnings.map((warning) => make("p", {}, `Uyarı: ${warning}`)), ...codes.map((code) => make("pre", {}, code)));
  }
  for (const { attempts: own, accepted } of studies) {
    for (const attempt of own) {
      const { code, gain, noise } = attempt;
      const words = `katkı ${figure(gain.mean, "always")}, gürültü ${figure(noise.mean, "always")}; ${gain.verdict}`;
      show(attempt, accepted.includes(code) ? `${words}, kabul edildi` : words, [code]);
    }
  }
  for (const scoring of scorings) show(scoring, `sınama puanı ${figure(scoring.score, "auto")}`, scoring.features);
  return [fold];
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
  const title = page.url ? makeLink(linkTo(page), page.title) : page.title;
  const heading = make("p", {}, make("b", {}, title), " ", make("small", { className: "standing" }, words));
  return [make("li", {}, heading, ...lines.map((line) => make("p", {}, line)), ...folds)];
}

/** @param {Map<string, any>} records */
function workReport(records) {
  const work = workIn(records);
  const gone = [...pagesIn(records)]
    .filter((name) => !outline.some((page) => page.name === name))
    .map((name) => ({ name, url: "", title: `${name} (bu sitede olmayan bir sayfa)`, lesson: false, exercises: [], questions: [], puzzles: [] }));
  const pages = make("ul", { className: "work-pages" });
  for (const page of [...outline, ...gone]) pages.append(...pageReport(work, page));
  const tables = [...pagesIn(records)].flatMap((table) => tableFold(work("atolye", table).studies));
  if (tables.length) pages.append(make("li", {}, make("p", {}, make("b", {}, makeLink("atolye.html", WORKSHOP))), ...tables));
  return make("div", {}, totalsList(work), pages.children.length ? pages : make("p", {}, "Henüz okunan, çözülen ya da yazılan bir şey yok."));
}

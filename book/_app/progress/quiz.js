// Makes a quiz's lists answerable, and scores them.
import { button, element, fold, link, setText, the } from "../shared/dom.js";
import { myWork, watchPart } from "../shared/store.js";
import { keepProgress } from "./keep.js";
import { scoreOf, scoreWords } from "./standing.js";
/** @import { QuizAttempt } from "../shared/records.js" */
/** @import { CoursePage, QuizQuestion } from "./outline.js" */

/** @returns {QuizAttempt} */
const newAttempt = () => ({ started: Date.now(), answers: {} });

/** print.css leaves out what is marked so, unless answers are asked for. @template {HTMLElement} T @param {T} node */
const telling = (node) => (node.toggleAttribute("data-answer", true), node);

/** @param {QuizQuestion} question @param {string} option */
const letterOf = ({ options }, option) => `(${String.fromCharCode(97 + options.indexOf(option))})`;

/** The first answer stands, even if another tab gave it. @param {CoursePage} page @param {QuizQuestion} question @param {string} choice */
function keepAnswer(page, { id, options }, choice) {
  const fresh = newAttempt();
  keepProgress("quiz", page, ({ attempts }) => {
    const { started, answers } = attempts.at(-1) ?? fresh;
    const first = options.includes(answers[id]) ? answers[id] : choice;
    return { attempts: [...attempts.slice(0, -1), { started, answers: { ...answers, [id]: first } }] };
  });
}

/** @param {CoursePage} page @param {QuizQuestion} question */
function ask(page, question) {
  const { id, anchor, title, options, right } = question;
  const section = /** @type {HTMLElement} */ (document.getElementById(anchor));
  const list = the("ol.choices", section);
  const explanation = /** @type {HTMLDetailsElement} */ (section.querySelector("details"));
  const choices = [...list.children].map((item, index) => {
    const radio = element("input", { type: "radio", name: id, value: options[index] });
    const note = telling(element("small"));
    const words = element("span", "", ...(item.querySelector("p") ?? item).childNodes, " ", note);
    item.replaceChildren(element("label", "", radio, words));
    return { item, radio, note };
  });
  const verdict = telling(element("span", { className: "quiz-verdict", role: "status", tabIndex: -1 }));
  const submit = button("Yanıtla", answer);
  const group = element("div", { className: "question", role: "group", ariaLabel: title });
  list.replaceWith(group);
  group.append(list, element("div", "question-bar", submit, verdict));
  list.addEventListener("keydown", ({ key }) => key === "Enter" && answer());
  list.addEventListener("change", () => setText(verdict, ""));

  function answer() {
    const chosen = choices.find(({ radio }) => radio.checked);
    if (!chosen) return setText(verdict, "Önce bir seçenek işaretleyin.");
    keepAnswer(page, question, chosen.radio.value);
    verdict.focus();
  }

  const inHand = () => options.find((option) => option === myWork("quiz", page.name).attempts.at(-1)?.answers[id]) ?? "";
  // A choice that is not yet submitted stays.
  watchPart(inHand, (given) => {
    for (const { item, radio, note } of choices) {
      Object.assign(radio, { checked: radio.value === given, disabled: Boolean(given) });
      const isRight = Boolean(given) && radio.value === right;
      item.className = isRight ? "right" : radio.checked ? "wrong" : "";
      setText(note, [radio.checked && "sizin yanıtınız", isRight && "doğru yanıt"].filter(Boolean).join(", "));
    }
    submit.hidden = explanation.open = Boolean(given);
    explanation.classList.toggle("withheld", !given);
    verdict.dataset.verdict = given && (given === right ? "right" : "wrong");
    setText(verdict, given && (given === right ? "✓ Doğru." : `✗ Yanlış. Doğru yanıt ${letterOf(question, right)}.`));
  });
}

/** The sections that the explanations of the missed questions link to. @param {QuizQuestion[]} missed */
function rereading(missed) {
  const links = missed.flatMap(({ anchor, title }) =>
    [...document.querySelectorAll(`[id="${anchor}"] details a[href*="lessons/"]`)].map((node) => ({ node, title })),
  );
  const items = [...Map.groupBy(links, ({ node }) => node.getAttribute("href") ?? "")].map(([href, same]) =>
    element("li", "", link(href, same[0].node.textContent), ` (${same.map(({ title }) => title).join(", ")})`),
  );
  return items.length ? [element("p", "", "Şu bölümleri yeniden okuyun:"), element("ul", "", ...items)] : [];
}

/** What went wrong in each attempt but the one in hand. It tells no right answer. @param {CoursePage} page @param {QuizAttempt[]} attempts */
function otherAttempts(page, attempts) {
  const begun = attempts.slice(0, -1).filter((attempt) => scoreOf(page, attempt).answered.length);
  return begun.map((attempt, index) => {
    const score = scoreOf(page, attempt);
    const title = `${index + 1}. denemeniz: ${scoreWords(score)}`;
    if (!score.missed.length) return element("p", "", title);
    const wrong = score.missed.map((question) =>
      element("li", "", link(`#${question.anchor}`, question.title), `: ${letterOf(question, attempt.answers[question.id])} demiştiniz.`),
    );
    const node = fold(title, element("p", "", "Yanlış yanıtladığınız sorular:"), element("ul", "", ...wrong), ...rereading(score.missed));
    return Object.assign(node, { open: index === begun.length - 1 && scoreOf(page, attempts.at(-1)).blank > 0 });
  });
}

/** @param {CoursePage} page */
function showResult(page) {
  const details = element("div");
  const retake = button("Sınavı yeniden çöz", () => {
    const fresh = newAttempt();
    keepProgress("quiz", page, ({ attempts }) => ({ attempts: [...attempts, fresh] }));
    document.getElementById(page.questions[0].anchor)?.scrollIntoView();
    document.getElementsByName(page.questions[0].id)[0].focus({ preventScroll: true });
  });
  const score = element("p", { className: "score", role: "status" });
  const result = element("div", "quiz-result", element("h2", "", "Sonuç"), score, details, retake);
  document.querySelector("main > section")?.append(telling(result));

  const myAttempts = () => myWork("quiz", page.name).attempts;
  watchPart(myAttempts, (attempts) => {
    const { answered, missed, right, blank } = scoreOf(page, attempts.at(-1));
    const count = page.questions.length;
    setText(score, blank ? `Yanıtlanan soru: ${answered.length}/${count}. Hepsini yanıtlayınca puanınız burada görünür.` : `Puanınız: ${right}/${count}`);
    score.classList.toggle("final", !blank);
    const open = page.questions.find((question) => !answered.includes(question));
    details.replaceChildren(
      ...(open ? [element("p", "", link(`#${open.anchor}`, `Sıradaki: ${open.title}`))] : []),
      ...rereading(missed),
      ...otherAttempts(page, attempts),
    );
    retake.hidden = !answered.length;
  });
}

/** @param {CoursePage} page */
export function offerQuiz(page) {
  for (const question of page.questions) ask(page, question);
  showResult(page);
}

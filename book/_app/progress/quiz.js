// Makes a quiz's lists answerable, and scores them.
/* global thisPage, make, makeButton, makeLink, setText, myWork, keep, watchWork, scoreOf, scoreWords */

/** @param {CoursePage} page */
const attemptInHand = (page) => myWork("quiz", page.name).attempts.at(-1);

/** print.css leaves out what is marked so, unless answers are asked for. @template {HTMLElement} T @param {T} node */
const telling = (node) => (node.toggleAttribute("data-answer", true), node);

/** The first answer stands, even if another tab gave it. @param {CoursePage} page @param {QuizQuestion} question @param {string} choice */
function keepAnswer(page, { id, options }, choice) {
  keep("quiz", page.name, ({ attempts }) => {
    const { started, answers } = attempts.at(-1) ?? { started: Date.now(), answers: {} };
    const first = options.includes(answers[id]) ? answers[id] : choice;
    return { attempts: [...attempts.slice(0, -1), { started, answers: { ...answers, [id]: first } }] };
  });
}

/** @param {CoursePage} page @param {QuizQuestion} question */
function ask(page, question) {
  const { id, anchor, title, options, right } = question;
  const section = /** @type {HTMLElement} */ (document.getElementById(anchor));
  const list = /** @type {HTMLElement} */ (section.querySelector("ol.choices"));
  const explanation = /** @type {HTMLDetailsElement} */ (section.querySelector("details"));
  const choices = [...list.children].map((item, index) => {
    const radio = make("input", { type: "radio", name: id, value: options[index] });
    const note = telling(make("small"));
    const words = make("span", {}, ...(item.querySelector("p") ?? item).childNodes, " ", note);
    item.replaceChildren(make("label", {}, radio, words));
    return { item, radio, note };
  });
  const verdict = telling(make("span", { className: "quiz-verdict", role: "status", tabIndex: -1 }));
  const submit = make("button", { type: "button", onclick: answer }, "Yanıtla");
  const group = make("div", { className: "question", role: "group", ariaLabel: title });
  list.replaceWith(group);
  group.append(list, make("div", { className: "question-bar" }, submit, verdict));
  list.addEventListener("keydown", ({ key }) => key === "Enter" && answer());
  list.addEventListener("change", () => setText(verdict, ""));

  function answer() {
    const chosen = choices.find(({ radio }) => radio.checked);
    if (!chosen) return setText(verdict, "Önce bir seçenek işaretleyin.");
    keepAnswer(page, question, chosen.radio.value);
    verdict.focus();
  }

  /** @type {string | undefined} */
  let shown;
  watchWork(() => {
    const stored = attemptInHand(page)?.answers[id] ?? "";
    const given = options.includes(stored) ? stored : "";
    if (given === shown) return; // a choice that is not yet submitted stays
    shown = given;
    for (const { item, radio, note } of choices) {
      Object.assign(radio, { checked: radio.value === given, disabled: Boolean(given) });
      const isRight = Boolean(given) && radio.value === right;
      item.className = isRight ? "right" : radio.checked ? "wrong" : "";
      setText(note, [radio.checked && "sizin yanıtınız", isRight && "doğru yanıt"].filter(Boolean).join(", "));
    }
    submit.hidden = explanation.open = Boolean(given);
    explanation.classList.toggle("withheld", !given);
    verdict.dataset.verdict = given && (given === right ? "right" : "wrong");
    const letter = String.fromCharCode(97 + options.indexOf(right));
    setText(verdict, given && (given === right ? "✓ Doğru." : `✗ Yanlış. Doğru yanıt (${letter}).`));
  });
}

/** The sections that the explanations of the missed questions link to. @param {QuizQuestion[]} missed */
function rereading(missed) {
  const links = missed.flatMap(({ anchor, title }) =>
    [...document.querySelectorAll(`[id="${anchor}"] details a[href*="lessons/"]`)].map((link) => ({ link, title })),
  );
  const items = [...Map.groupBy(links, ({ link }) => link.getAttribute("href") ?? "")].map(([href, same]) =>
    make("li", {}, makeLink(href, same[0].link.textContent), ` (${same.map(({ title }) => title).join(", ")})`),
  );
  return items.length ? [make("p", {}, "Şu bölümleri yeniden okuyun:"), make("ul", {}, ...items)] : [];
}

/** @param {CoursePage} page */
function showResult(page) {
  const details = make("div");
  const retake = makeButton("Sınavı yeniden çöz", () => {
    keep("quiz", page.name, ({ attempts }) => ({ attempts: [...attempts, { started: Date.now(), answers: {} }] }));
    document.getElementById(page.questions[0].anchor)?.scrollIntoView();
    document.getElementsByName(page.questions[0].id)[0].focus({ preventScroll: true });
  });
  const score = make("p", { className: "score", role: "status" });
  const result = make("div", { className: "quiz-result" }, make("h2", {}, "Sonuç"), score, details, retake);
  document.querySelector("main > section")?.append(telling(result));

  let shown = "";
  watchWork(() => {
    const { attempts } = myWork("quiz", page.name);
    if (JSON.stringify(attempts) === shown) return;
    shown = JSON.stringify(attempts);
    const { answered, missed, right, blank } = scoreOf(page, attempts.at(-1));
    const count = page.questions.length;
    setText(score, blank ? `Yanıtlanan soru: ${answered.length}/${count}. Hepsini yanıtlayınca puanınız burada görünür.` : `Puanınız: ${right}/${count}`);
    score.classList.toggle("final", !blank);
    const open = page.questions.find((question) => !answered.includes(question));
    const others = attempts.slice(0, -1).map((attempt) => scoreOf(page, attempt)).filter((other) => other.answered.length);
    details.replaceChildren(
      ...(open ? [make("p", {}, makeLink(`#${open.anchor}`, `Sıradaki: ${open.title}`))] : []),
      ...rereading(missed),
      ...(others.length ? [make("p", {}, `Öbür denemeleriniz: ${others.map(scoreWords).join("; ")}.`)] : []),
    );
    retake.hidden = !answered.length;
  });
}

if (thisPage?.questions.length) {
  for (const question of thisPage.questions) ask(thisPage, question);
  showResult(thisPage);
}

// What was read and solved on this page. A paragraph is read once it has been on the screen for
// as long as a very fast reader needs, so neither opening a page nor scrolling through it counts.
import { button, element, setText, the } from "../shared/dom.js";
import { KINDS } from "../shared/records.js";
import { myWork, watchWork } from "../shared/store.js";
import { keepProgress } from "./keep.js";
import { ENOUGH_PERCENT, percentOf, readBy, withRead } from "./share-read.js";
import { solvedIn } from "./standing.js";
/** @import { CoursePage } from "./outline.js" */

const WORDS_A_SECOND = 12;

/** FNV-1a. @param {string} text */
function fingerprint(text) {
  const hash = [...text].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16777619), 2166136261);
  return (hash >>> 0).toString(36);
}

/** A lesson's main path ends with its summary; another page's, with the page. */
function mainPath() {
  const whole = the("main > section");
  const parts = [...whole.querySelectorAll(":scope > section")];
  const end = parts.find((part) => part.querySelector("h2")?.textContent === "Özet#") ?? parts.at(-1) ?? whole;
  const prose = [...whole.querySelectorAll("p:not(.cell *, details *)")];
  const paragraphs = prose.slice(0, prose.findLastIndex((node) => end.contains(node)) + 1).map((node) => {
    const words = node.textContent.trim().split(/\s+/);
    return { node, id: fingerprint(words.join(" ")), words: words.length, unread: words.length };
  });
  return { end, paragraphs };
}

/** @param {CoursePage} page */
export function followReading(page) {
  const { end, paragraphs } = mainPath();
  const path = paragraphs.map(({ id, words, node }) => ({ id, words, ending: end.contains(node) }));

  /** @param {string[]} ids */
  const add = (ids) => keepProgress("read", page, (old) => withRead(path, old, ids));

  // Two records that were merged without a path hold more than they say.
  const stored = myWork("read", page.name);
  if (percentOf(path, new Set(stored.paragraphs)) > stored.percent) add([]);

  function readForASecond() {
    if (document.hidden) return;
    const before = readBy(path, myWork("read", page.name));
    const finished = [];
    let words = WORDS_A_SECOND;
    for (const paragraph of paragraphs.filter(({ id }) => !before.has(id))) {
      const { top, bottom } = paragraph.node.getBoundingClientRect();
      if (!words || bottom <= 0 || top >= innerHeight) continue;
      const spent = Math.min(words, paragraph.unread);
      words -= spent;
      paragraph.unread -= spent;
      if (paragraph.unread) continue;
      paragraph.unread = paragraph.words; // for a reader who starts the page over
      finished.push(paragraph.id);
    }
    if (finished.length) add(finished);
  }

  // For one who read on paper or in Jupyter, or wants to start over.
  const toggle = button("", () => {
    const done = !myWork("read", page.name).done;
    keepProgress("read", page, (old) => (!done && old.percent >= ENOUGH_PERCENT ? KINDS.read.empty : { ...old, done }));
  });
  const state = element("span");
  end.append(element("div", "read-mark", toggle, state));
  watchWork(() => {
    const { done, percent } = myWork("read", page.name);
    setText(toggle, done ? "Okundu işaretini kaldır" : "Okundu olarak işaretle");
    setText(state, done ? "✓ Okundu" : `Buraya kadarki metinden okunan: %${percent}`);
  });
  setInterval(readForASecond, 1000);
  for (const exercise of page.exercises) followExercise(page, exercise);
}

/** @param {CoursePage} page @param {CoursePage["exercises"][number]} exercise */
function followExercise(page, exercise) {
  const { id, anchor } = exercise;
  const section = document.getElementById(anchor);
  section?.addEventListener("uretme-solved", () => keepProgress("solved", page, (old) => ({ exercises: [...new Set([...old.exercises, id])] })));
  const marks = [0, 1].map(() => element("small", "standing finished"));
  section?.querySelector(".headerlink")?.before(marks[0]);
  document.querySelector(`.menu.contents a[href="#${anchor}"]`)?.append(marks[1]);
  watchWork(() => {
    const solved = solvedIn(myWork, page).includes(exercise);
    for (const mark of marks) setText(mark, solved ? " ✓ çözüldü" : "");
  });
}

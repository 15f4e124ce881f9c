// Controls that change a setup, and the changes to its answers.
import { element, field, optionNodes } from "../shared/dom.js";
/** @import { Answer, Setup } from "../shared/study.js" */

/** @typedef {(how: (setup: Setup) => Partial<Setup>) => void} Edit applies a change to the newest setup */

/** A column can have many marks for "missing" and many replacements, and one answer to anything else. @param {Answer} a @param {Answer} b */
const rival = (a, b) => a.option === b.option && a.column === b.column && (!["eksikler", "yerine"].includes(a.option) || a.value === b.value);

/** @param {Setup} setup @param {Answer} answer */
export const withoutAnswer = ({ answers }, answer) => ({ answers: answers.filter((other) => !rival(other, answer)) });

/** An empty value leaves the decision to the library again. @param {Setup} setup @param {Answer} answer */
export const setAnswer = (setup, answer) => ({
  answers: [...withoutAnswer(setup, answer).answers, ...(answer.value === "" ? [] : [answer])],
});

/** @param {string} id @param {string} label @param {string[][]} options @param {string} value @param {(value: string) => void} onChange */
export function choosing(id, label, options, value, onChange) {
  const control = element("select", { value, onchange: () => onChange(control.value) }, ...optionNodes(options));
  return field(id, label, control);
}

/** @param {string} id @param {string} label @param {string} value @param {(value: string) => void} onChange */
export function typing(id, label, value, onChange) {
  const control = element("input", { value, autocomplete: "off" });
  control.onchange = () => onChange(control.value.trim());
  return field(id, label, control);
}

/** Makes lists for the options of `oku`. @param {string} id @param {string | null} column @param {Setup} setup @param {Edit} edit */
export const answering =
  (id, column, setup, edit) =>
  (/** @type {string} */ option, /** @type {string} */ label, /** @type {(string | boolean)[][]} */ choices) => {
    const given = setup.answers.find((answer) => answer.option === option && answer.column === column);
    const options = [["", "Kendiliğinden"], ...choices.map((choice) => choice.map(String))];
    return choosing(`${id}-${option}`, label, options, String(given?.value ?? ""), (text) => {
      const value = choices.find(([choice]) => String(choice) === text)?.[0] ?? "";
      edit((now) => setAnswer(now, { option, column, value }));
    });
  };

/** One that keeps its state and the focus when the form is redrawn. @param {string} id @param {string} summary @param {...Node} content */
export const namedFold = (id, summary, ...content) =>
  element("details", { id }, element("summary", { id: `${id}-ozet` }, summary), ...content);

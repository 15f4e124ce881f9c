// A puzzle's hints, one after another, and its solution, once that is earned or asked for.
import { button, element } from "../cells/site.js";

/** @param {HuntPuzzle} puzzle */
export const isSolved = ({ tries }) => tries.some(({ solved }) => solved);

/** @param {Element} section @param {HuntWork} work */
export function guardHelp(section, work) {
  const hints = [...section.querySelectorAll("details")].filter((fold) => fold.matches(".hint"));
  const solution = /** @type {HTMLDetailsElement} */ (section.querySelector(".solution"));
  const reveal = button("Çözümü göster", () => {
    work.change(section.id, () => ({ revealed: true }));
    solution.querySelector("summary")?.focus();
  });
  const warning = "Bu bulmacayı henüz çözmediniz. Çözüme bakarsanız çalışmanıza böyle yazılır; sonra yine de yanıt verebilirsiniz.";
  solution.append(element("div", "solution-gate", element("p", "", warning), element("p", "", reveal)));

  hints.forEach((hint, index) =>
    hint.addEventListener("toggle", () => {
      if (hint.open && work.of(section.id).hints <= index) work.change(section.id, () => ({ hints: index + 1 }));
    }),
  );
  work.watch(() => {
    const mine = work.of(section.id);
    hints.forEach((hint, index) => hint.classList.toggle("withheld", index > mine.hints));
    solution.classList.toggle("locked", !mine.revealed && !isSolved(mine));
  });
}

// A puzzle's hints, one after another, and its solution, once that is earned or asked for.
import { button, element, the } from "../shared/dom.js";
import { isSolved } from "../shared/records.js";
import { watchWork } from "../shared/store.js";
import { changePuzzle, myPuzzle } from "./work.js";

/** @param {Element} section */
export function guardHelp(section) {
  const hints = [...section.querySelectorAll("details")].filter((fold) => fold.matches(".hint"));
  const solution = the(".solution", section);
  const reveal = button("Çözümü göster", () => {
    changePuzzle(section.id, () => ({ revealed: true }));
    solution.querySelector("summary")?.focus();
  });
  const warning = "Bu bulmacayı henüz çözmediniz. Çözüme bakarsanız çalışmanıza böyle yazılır; sonra yine de yanıt verebilirsiniz.";
  solution.append(element("div", "solution-gate", element("p", "", warning), element("p", "", reveal)));

  hints.forEach((hint, index) =>
    hint.addEventListener("toggle", () => {
      if (hint.open && myPuzzle(section.id).hints <= index) changePuzzle(section.id, (old) => ({ hints: Math.max(old.hints, index + 1) }));
    }),
  );
  watchWork(() => {
    const mine = myPuzzle(section.id);
    hints.forEach((hint, index) => hint.classList.toggle("withheld", index > mine.hints));
    solution.classList.toggle("locked", !mine.revealed && !isSolved(mine));
  });
}

// The page of Öznitelik Avı: shows one puzzle at a time. Python loads with the first button.
import { canRun } from "../cells/site.js";
import { RESUME } from "../progress/pages.js";
import { element, link, the } from "../shared/dom.js";
import { isSolved } from "../shared/records.js";
import { watchWork } from "../shared/store.js";
import { addBench } from "./bench.js";
import { guardHelp } from "./help.js";
import { seedForm, settleSeed } from "./seed.js";
import { lastVisited, myPuzzle, visit } from "./work.js";

const sections = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("section.puzzle")]);
const given = settleSeed();

/** @param {string} id */
const choiceOf = (id) => the(`.puzzle-list a[href="#${id}"]`);
/** @param {string} id */
const sectionOf = (id) => sections.find((section) => section.id === id);

/** Why no table can be had, or nothing. @returns {(Node | string)[]} */
function obstacle() {
  if (given.fault) return [`${given.fault} `, link("#av-tohum", "Geçerli bir tohum yazın"), "."];
  if (canRun) return [];
  return [
    location.protocol === "file:"
      ? "Ölçüm yapılamıyor: sayfa dosyadan açılmış. Sitenin klasöründe “python -m http.server” komutuyla bir sunucu başlatıp onun adresini açın."
      : "Ölçüm yapılamıyor: bu tarayıcıda WebAssembly çalışmıyor.",
  ];
}

/** @param {HTMLElement} section */
function prepare(section) {
  const why = obstacle();
  if (why.length) section.querySelector(".hint")?.before(element("p", "hunt-bench hunt-warning", ...why));
  else addBench(section, given.seed);
  guardHelp(section);
  const next = sections[sections.indexOf(section) + 1];
  const onward = next && link(`#${next.id}`, `Sıradaki bulmaca: ${choiceOf(next.id).textContent}`);
  section.append(element("p", "puzzle-onward", onward, link("#bulmacalar", "Bütün bulmacalar")));
}

/** @param {HTMLElement} chosen */
function show(chosen) {
  if (!chosen.querySelector(".hunt-bench")) prepare(chosen);
  for (const section of sections) {
    section.classList.toggle("put-away", section !== chosen);
    choiceOf(section.id).ariaCurrent = section === chosen ? "true" : null;
  }
}

const whereLeft = () => sectionOf(lastVisited()) ?? sections.find(({ id }) => !isSolved(myPuzzle(id))) ?? sections[0];

/** The browser cannot go to a section that was put away. @param {Event} [choice] is missing on arrival, which may be only a look */
function followAddress(choice) {
  if (location.hash === RESUME) history.replaceState(null, "", `#${whereLeft().id}`);
  const section = sectionOf(location.hash.slice(1));
  if (!section) return;
  show(section);
  if (choice) visit(section.id);
  section.tabIndex = -1;
  section.scrollIntoView();
  section.focus({ preventScroll: true });
}

for (const { id } of sections) {
  const mark = element("small", "standing finished");
  choiceOf(id).parentElement?.append(mark);
  watchWork(() => (mark.textContent = isSolved(myPuzzle(id)) ? "✓ çözüldü" : ""));
}
document.getElementById("hunt-seed")?.append(seedForm(given));
show(sectionOf(location.hash.slice(1)) ?? whereLeft());
followAddress();
addEventListener("hashchange", followAddress);

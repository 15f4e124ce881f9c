// Progress in the menu and on the home page, and their offer to continue.
import { element, setText } from "../shared/dom.js";
import { myWork, watchWork } from "../shared/store.js";
import { linkTo, pageAt, RESUME, thisPage } from "./pages.js";
import { lastPlace, nextUnfinished, standing, totals } from "./standing.js";
/** @import { Work } from "../shared/records.js" */
/** @import { CoursePage } from "./outline.js" */

/** @param {Work} work */
export function totalsList(work) {
  const items = totals(work).map(([label, value, max]) =>
    element("li", "", `${label} `, element("b", "", `${value}/${max}`), element("progress", { max: max || 1, value, ariaHidden: "true" })),
  );
  return element("ul", "totals", ...items);
}

/** A link whose words change in place, so that it keeps the focus. @param {string} label */
function offerLink(label) {
  const where = element("span");
  const link = element("a", { className: "offer", hidden: true }, element("b", "", label), " ", where);
  /** @param {CoursePage} [page] */
  const point = (page, fragment = "", heading = "") => {
    link.hidden = !page;
    if (!page) return;
    link.href = linkTo(page, fragment);
    setText(where, heading ? `${page.title} › ${heading}` : page.title);
  };
  return { link, point };
}

function markLinks() {
  for (const link of document.querySelectorAll(".menu.lessons li a, .home .parts a")) {
    if (!(link instanceof HTMLAnchorElement)) continue;
    const page = link.ariaCurrent ? thisPage : pageAt(link);
    if (!page) continue;
    const mark = element("small", "standing");
    (link.closest("p") ?? link).append(" ", mark);
    watchWork(() => {
      setText(mark, standing(myWork, page));
      mark.classList.toggle("finished", mark.textContent.startsWith("✓"));
    });
  }
}

function offerInMenu() {
  const { link, point } = offerLink("Devam edin");
  document.querySelector(".menu.lessons")?.prepend(link);
  watchWork((elsewhere) => elsewhere && point(lastPlace(myWork)?.page, RESUME));
}

function offerAtHome() {
  const start = document.querySelector(".home .start");
  if (!start) return;
  const [resume, next] = [offerLink("Kaldığınız yerden devam edin"), offerLink("Sıradakine geçin")];
  const counts = element("div");
  const panel = element("div", "welcome", element("div", "offers", resume.link, next.link), counts);
  start.before(panel);
  watchWork(() => {
    const place = lastPlace(myWork);
    resume.point(place?.page, RESUME, place?.heading);
    next.point(place && nextUnfinished(myWork, place.page));
    counts.replaceChildren(totalsList(myWork));
    panel.hidden = !place && totals(myWork).every(([, done]) => !done);
  });
}

export function showOverview() {
  markLinks();
  offerInMenu();
  offerAtHome();
}

// Progress in the menu and on the home page, and their offer to continue.
/* global RESUME, linkTo, pageAt, thisPage, make, setText, myWork, watchWork, standing, totals, lastPlace, nextUnfinished */
/* exported totalsList */

/** @param {Work} work */
function totalsList(work) {
  const items = totals(work).map(([label, value, max]) =>
    make("li", {}, `${label} `, make("b", {}, `${value}/${max}`), make("progress", { max: max || 1, value, ariaHidden: "true" })),
  );
  return make("ul", { className: "totals" }, ...items);
}

/** A link whose words change in place, so that it keeps the focus. @param {string} label */
function offerLink(label) {
  const where = make("span");
  const link = make("a", { className: "offer", hidden: true }, make("b", {}, label), " ", where);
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
    const mark = make("small", { className: "standing" });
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
  const counts = make("div");
  const panel = make("div", { className: "welcome" }, make("div", { className: "offers" }, resume.link, next.link), counts);
  start.before(panel);
  watchWork(() => {
    const place = lastPlace(myWork);
    resume.point(place?.page, RESUME, place?.heading);
    next.point(place && nextUnfinished(myWork, place.page));
    counts.replaceChildren(totalsList(myWork));
    panel.hidden = !place && totals(myWork).every(([, done]) => !done);
  });
}

markLinks();
offerInMenu();
offerAtHome();

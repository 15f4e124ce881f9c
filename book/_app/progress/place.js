// Where the reader is on this page, and taking them back there. A place is a block of a section,
// not a distance, so it holds on a screen of another width.
/* global RESUME, thisPage, make, setText, myWork, keep, watchWork, lastPlace */
/* exported placeTime */

/** A device whose clock ran ahead must not keep its place the newest for ever. */
const placeTime = () => Math.max(Date.now(), (lastPlace(myWork)?.time ?? 0) + 1);

/** @param {CoursePage} page */
function keepPlace(page) {
  // Listed before other scripts add blocks of their own.
  const blocks = [...document.querySelectorAll("main section")].flatMap((section) => {
    const heading = section.querySelector(":scope > :is(h2, h3, h4)")?.textContent.replace(/#$/, "") ?? "";
    const own = [...section.querySelectorAll(":scope > :not(section, span)")];
    return own.map((node, block) => ({ node, place: { section: section.id, heading, block } }));
  });
  let left = myWork("place", page.name);
  let timer = 0;

  function remember() {
    clearTimeout(timer);
    timer = 0;
    const edge = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
    const top = blocks.find(({ node }) => node.getBoundingClientRect().bottom > edge + 1) ?? blocks[blocks.length - 1];
    keep("place", page.name, (old) => ({ ...(top === blocks[0] && old.time ? old : top.place), time: placeTime() }));
  }

  function resume() {
    if (location.hash !== RESUME) return;
    history.replaceState(null, "", location.pathname + location.search);
    const inSection = blocks.filter(({ place }) => place.section === left.section);
    const shown = inSection.slice(0, left.block + 1).findLast(({ node }) => node.checkVisibility());
    if (!(shown?.node instanceof HTMLElement)) return;
    shown.node.tabIndex = -1;
    shown.node.scrollIntoView();
    shown.node.focus({ preventScroll: true });
  }

  const link = make("a");
  const offer = make("p", { className: "resume" }, link);
  document.querySelector("main > section")?.before(offer);
  watchWork((elsewhere) => {
    if (!elsewhere) return; // this visit's own scrolling must not move the place that is on offer
    left = myWork("place", page.name);
    offer.hidden = !left.heading && !left.block;
    if (offer.hidden) return;
    link.href = RESUME;
    setText(link, `Bu sayfada kaldığınız yere gidin${left.heading && `: ${left.heading}`}`);
  });

  const soon = () => void (timer ||= window.setTimeout(remember, 500));
  addEventListener("scroll", soon);
  for (const type of ["click", "input"]) document.querySelector("main > section")?.addEventListener(type, soon);
  document.addEventListener("visibilitychange", () => timer && remember());
  addEventListener("pagehide", () => timer && remember());
  addEventListener("load", resume); // by then the figures have their heights
  addEventListener("hashchange", resume);
}

if (thisPage && !thisPage.puzzles.length) keepPlace(thisPage);

// Where the reader is on this page, and taking them back there. A place is a block of a section,
// not a distance, so it holds on a screen of another width. It moves by reading on from it, by
// reading steadily somewhere else, or by writing an answer; looking something up leaves it.
import { element, setText, the } from "../shared/dom.js";
import { myWork, watchWork } from "../shared/store.js";
import { keepPlace } from "./keep.js";
import { RESUME } from "./pages.js";
import { lastPlace } from "./standing.js";
/** @import { CoursePage } from "./outline.js" */

// In seconds with the same block at the top of the screen.
const PAUSE = 2; // anything shorter is scrolling past
const LONGEST_STAY = 15; // the rest may be a page left open
const STEADY = 45; // of stays that follow one another down the page
const LONGEST_SKIP = 2; // in screens

/** Whether a reader of one block could have come to the other without a jump. @param {Element | undefined} from @param {Element} to */
function leadsTo(from, to) {
  if (!from) return false;
  const [before, after] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  return after.top >= before.top && after.top - before.bottom <= LONGEST_SKIP * innerHeight;
}

/** Whether it is in the section that a link led to. @param {Element} node */
const isLookedUp = (node) => document.querySelector(":target")?.closest("section section")?.contains(node);

/** @param {CoursePage} page */
export function followPlace(page) {
  // Listed before other scripts add blocks of their own.
  const blocks = [...document.querySelectorAll("main section")].flatMap((section) => {
    const heading = section.querySelector(":scope > :is(h2, h3, h4)")?.textContent.replace(/#$/, "") ?? "";
    const own = [...section.querySelectorAll(":scope > :not(section, span)")];
    return own.map((node, block) => ({ node, place: { section: section.id, heading, block } }));
  });
  const whole = the("main > section");

  /** A section that was renamed or merged leaves its id on the one that took its place. */
  function myBlock() {
    const { section, block } = myWork("place", page.name);
    const now = document.getElementById(section)?.closest("section")?.id;
    const inSection = blocks.filter(({ place }) => place.section === now);
    return inSection.slice(0, now === section ? block + 1 : 1).findLast(({ node }) => node.checkVisibility());
  }

  function topBlock() {
    const edge = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
    return blocks.find(({ node }) => node.getBoundingClientRect().bottom > edge + 1) ?? blocks[blocks.length - 1];
  }

  /** @param {(typeof blocks)[number]} block */
  function moveTo(block) {
    if (lastPlace(myWork)?.page !== page || block !== myBlock()) keepPlace(page, block.place);
  }

  let [top, stay, steady] = [blocks[0], 0, 0];

  function watchForASecond() {
    if (document.hidden) return;
    const before = top;
    top = topBlock();
    stay = top === before ? stay + 1 : 0;
    if (stay >= LONGEST_STAY) return;
    const lookedUp = isLookedUp(top.node);
    steady = leadsTo(before.node, top.node) && !lookedUp ? steady + 1 : 0;
    if (stay < PAUSE) return;
    const last = lastPlace(myWork);
    const readsOn = last ? last.page === page && leadsTo(myBlock()?.node, top.node) : top !== blocks[0] && !lookedUp;
    if (readsOn || steady >= STEADY) moveTo(top);
  }

  function resume() {
    if (location.hash !== RESUME) return;
    history.replaceState(null, "", location.pathname + location.search);
    const block = myBlock();
    if (!(block?.node instanceof HTMLElement)) return;
    block.node.tabIndex = -1;
    block.node.scrollIntoView();
    block.node.focus({ preventScroll: true });
    moveTo(block);
  }

  const link = element("a");
  const offer = element("p", "resume", link);
  whole.before(offer);
  watchWork(() => {
    const { heading = "", block } = myBlock()?.place ?? {};
    offer.hidden = !heading && !block;
    if (offer.hidden) return;
    link.href = RESUME;
    setText(link, `Bu sayfada kaldığınız yere gidin${heading && `: ${heading}`}`);
  });

  setInterval(watchForASecond, 1000);
  whole.addEventListener("input", ({ target }) => target instanceof Element && target.closest(".cell_input, .question") && moveTo(topBlock()));
  addEventListener("load", resume); // by then the figures have their heights
  addEventListener("hashchange", resume);
}

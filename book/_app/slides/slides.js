// Shows a deck one slide at a time. Without this script the slides follow each other down the page.
import { offerPlay } from "../cells/figure.js";
import { the } from "../shared/dom.js";

const deck = the(".deck");
deck.classList.add("reveal");
offerPlay();
const show = new Reveal(deck, {
  ...{ width: 1280, height: 720, margin: 0, minScale: 0.1, maxScale: 4, center: false },
  ...{ hash: true, hashOneBasedIndex: true, slideNumber: "c/t", transition: "none" },
  ...{ controls: false, help: false, pause: false, jumpToSlide: false }, // their words are English
  scrollActivationWidth: 0,
  // Space presses a focused button, as it does everywhere else.
  keyboardCondition: (event) => !(event.key === " " && event.target instanceof HTMLButtonElement),
});
show.initialize().then(() => the(":scope > .controls", deck).remove()); // hidden, and in English

// A figure's control keeps the arrow keys. A clicker's keys, and Esc, lead out of it.
addEventListener(
  "keydown",
  (event) => {
    const control = event.target;
    if (!(control instanceof HTMLElement && control.closest(".controls") && /^(Page|Escape)/.test(event.key))) return;
    control.blur();
    if (event.key === "Escape") event.stopPropagation();
  },
  { capture: true },
);

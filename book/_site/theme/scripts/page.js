// Small aids for reading. Every page is complete without them.
import { button, element } from "../../../_app/shared/dom.js";

// A menu that covers the page closes when a link in it is followed, or focus leaves it.
for (const menu of document.querySelectorAll(".menu")) {
  if (!(menu instanceof HTMLElement) || !menu.hidePopover) continue;
  const close = () => menu.matches(":popover-open") && menu.hidePopover();
  menu.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")) close();
  });
  document.addEventListener("focusin", ({ target: next }) => {
    if (next instanceof Element && !menu.contains(next) && !next.closest(".top")) close();
  });
  matchMedia("(min-width: 60rem)").addEventListener("change", close);
  matchMedia("(min-width: 80rem)").addEventListener("change", close);
}

// The list of lessons is taller than a screen, so it starts where the current page is in view.
const lessons = document.querySelector(".menu.lessons");
const showCurrent = () => {
  const current = lessons?.querySelector("[aria-current]");
  if (!lessons || !(current instanceof HTMLElement)) return;
  if (current.offsetTop + current.offsetHeight > lessons.clientHeight) {
    lessons.scrollTop = current.offsetTop - lessons.clientHeight / 2;
  }
};
showCurrent();
lessons?.addEventListener("toggle", showCurrent);

// What scrolls sideways must be reachable by keyboard; what fits must not cost a Tab press.
const scrollers = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
    else target.removeAttribute("tabindex");
  }
});
for (const box of document.querySelectorAll("pre, .table-box, .output.text_html, div.math")) {
  scrollers.observe(box);
}

for (const code of document.querySelectorAll("div.highlight > pre")) {
  if (!navigator.clipboard || code.closest(".cell_output")) continue;
  const copy = button("Kopyala", copyCode, { className: "copy", ariaLive: "polite" });
  async function copyCode() {
    try {
      await navigator.clipboard.writeText((code.textContent ?? "").trimEnd());
      copy.textContent = "Kopyalandı";
    } catch {
      copy.textContent = "Kopyalanamadı";
    }
    setTimeout(() => (copy.textContent = "Kopyala"), 2000);
  }
  code.before(copy);
}

// A search result's address names the words to mark in its section. Answers are left alone.
const words = new URLSearchParams(location.search).get("vurgu")?.match(/\S+/g);
const target = document.getElementById(location.hash.slice(1));
if (words && target) {
  const escaped = words.map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(${escaped.join("|")})(?![\\p{L}\\p{N}])`, "u");
  const parts = target.matches("dt") ? [target, target.nextElementSibling] : [target];
  const texts = parts
    .flatMap((part) => (part ? [part, ...part.querySelectorAll("*")] : []))
    .filter((part) => part.closest("section") === target.closest("section"))
    .filter((part) => !part.closest("details, button, math, script, textarea, .cm-editor"))
    .flatMap((part) => [...part.childNodes].filter((node) => node instanceof Text));
  for (const text of texts.filter(({ data }) => pattern.test(data))) {
    text.replaceWith(...text.data.split(pattern).map((piece, i) => (i % 2 ? element("mark", "", piece) : piece)));
  }
  // In a long section the first word may lie below the screen. A reload keeps the reader's place.
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  addEventListener("load", () => {
    const first = target.querySelector("mark");
    if (!first || arrival?.type !== "navigate") return;
    const depth = first.getBoundingClientRect().bottom - target.getBoundingClientRect().top;
    if (depth > innerHeight * 0.75) first.scrollIntoView({ block: "center" });
  });
}

// Mark the section being read in the page's own menu.
const links = [...document.querySelectorAll(".contents li li a")];
const headings = links.map((link) =>
  document.getElementById(decodeURIComponent(link.getAttribute("href") ?? "").slice(1)),
);
addEventListener("scroll", () => {
  const tops = headings.map((heading) => heading?.getBoundingClientRect().top ?? Infinity);
  const reading = tops.filter((top) => top < innerHeight / 3).length - 1;
  links.forEach((link, index) => link.classList.toggle("reading", index === reading));
});

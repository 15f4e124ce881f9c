// The seed, which decides the rows of every table. It stays until an address or the form gives another.
import { element, link } from "../shared/dom.js";
import { keepSeed, lastTried, mySeed } from "./work.js";

const NAME = "tohum";
const USUAL = "1";
const LONGEST = 40;

/** Why this is no seed, or nothing. @param {string} seed */
function faultOf(seed) {
  if (!seed) return "Tohum boş.";
  if ([...seed].length > LONGEST) return `Tohum en çok ${LONGEST} karakter olabilir.`;
  const [stray] = seed.match(/[^\p{L}\p{N}_-]/u) ?? [];
  return stray ? `Tohumda ${stray.trim() ? `“${stray}”` : "boşluk"} olamaz; yalnızca harf, rakam, - ve _ kullanın.` : "";
}

/** A letter that one keyboard composes and another doesn't must give the same table. @param {string} text */
const tidy = (text) => text.trim().normalize();

/** @param {string} seed */
function addressWith(seed) {
  const address = new URL(location.href);
  address.searchParams.set(NAME, seed);
  return address.href;
}

const inAddress = () => new URLSearchParams(location.search).getAll(NAME).map(tidy);

/** The address's seed becomes the reader's, and an address without one is given theirs. `fault` is empty if it can be used. */
export function settleSeed() {
  const mine = mySeed();
  if (!inAddress().length && mine && mine !== USUAL) history.replaceState(null, "", addressWith(mine));
  const [seed = USUAL, ...others] = inAddress();
  const fault = others.some((other) => other !== seed) ? "Birden çok tohum verilmiş." : faultOf(seed);
  if (!fault && inAddress().length) keepSeed(seed);
  return { seed, fault: fault && `Adresteki tohum kullanılamıyor. ${fault}` };
}

/** @param {ReturnType<typeof settleSeed>} given */
export function seedForm({ seed, fault }) {
  const input = element("input", { id: "av-tohum", value: seed, size: 10, autocapitalize: "none", autocomplete: "off" });
  const problem = element("p", { className: "hunt-warning", id: "av-tohum-hata", role: "alert" });
  const label = element("label", { htmlFor: input.id }, "Tohum");
  const note = element("p", "run-note", "Size bir tohum verildiyse buraya yazın; verilmediyse olduğu gibi bırakın.");
  const form = element("form", "", element("div", "run-bar", label, input, element("button", "", "Bu tohumu kullan")), problem, note);

  /** @param {string} text */
  function complain(text) {
    problem.textContent = text;
    input.ariaInvalid = text ? "true" : null;
  }

  /** @param {string} next */
  function use(next) {
    complain(faultOf(next));
    if (!faultOf(next)) location.search = new URL(addressWith(next)).search;
  }

  input.setAttribute("aria-describedby", problem.id);
  complain(fault);
  form.addEventListener("submit", (event) => (event.preventDefault(), use(tidy(input.value))));
  const last = lastTried();
  if (last && last !== seed) {
    const back = link(addressWith(last), `${last} tohumuna dönün`);
    back.addEventListener("click", () => (back.href = addressWith(last))); // the puzzle may have changed
    note.append(" En son başka bir tabloda çalışmıştınız: ", back, ".");
  }
  return form;
}

// A cell's output, built or live, and the notice that says which code it came from.
import { button, element } from "../shared/dom.js";
import { cellLink } from "./output.js";
import { unseen } from "./stale.js";
/** @import { Basis } from "./stale.js" */

/** "2. hücre, 3. hücre ve 5. hücre", as links. @param {number[]} cells */
const links = (cells) =>
  new Intl.ListFormat("tr")
    .formatToParts(cells.map(String))
    .map(({ type, value }) => (type === "element" ? cellLink(Number(value)) : value));

export class Result {
  live = element("div", "cell_output live");
  notice = element("div", { className: "origin", hidden: true });
  /** Whether the output would have to be made again to match the code. */
  stale = false;
  #said = "";

  /**
   * @param {HTMLElement} root @param {number} index @param {Basis} basis of the built output
   * @param {(() => void) | undefined} refresh reruns every stale cell; none if this cell cannot run
   */
  constructor(root, index, basis, refresh) {
    this.root = root;
    this.index = index;
    this.basis = this.builtBasis = basis;
    this.built = /** @type {HTMLElement | null} */ (root.querySelector(".cell_output"));
    this.refresh = refresh && button("", refresh);
    root.append(this.notice, ...(this.built ? [this.built] : []), this.live);
  }

  get isLive() {
    return this.basis !== this.builtBasis;
  }

  /** Empty the live output. With the built basis, the built output returns. @param {Basis} basis */
  restart(basis) {
    this.basis = basis;
    this.live.replaceChildren();
    if (this.built) this.built.hidden = this.isLive;
  }

  /**
   * Say whether the output is older than the code, or else whether it parts from the prose.
   * @param {string[]} codes @param {number[]} edited the changed cells that are no exercise @param {number[]} exercises
   * @returns {boolean} whether the code has changed since the cell last ran, output or none
   */
  mark(codes, edited, exercises) {
    const missed = unseen(this.basis, codes, exercises);
    const shown = this.isLive ? this.live.hasChildNodes() : Boolean(this.built);
    const own = this.isLive ? edited.filter((index) => this.basis.cells.includes(index)) : [];
    this.stale = shown && missed.length > 0;
    this.root.classList.toggle("stale", this.stale);
    this.notice.hidden = !this.stale && !(shown && own.length);
    const prose = missed.some((index) => edited.includes(index));
    const said = JSON.stringify([missed, own, prose]);
    if (said !== this.#said) this.notice.replaceChildren(...(missed.length ? this.#old(missed, prose) : this.#own(own)));
    this.#said = said;
    return missed.length > 0;
  }

  /** @param {number[]} missed @param {boolean} prose */
  #old(missed, prose) {
    const where = missed[0] === this.index ? ["bu hücre"] : links(missed);
    const words = [element("strong", "", "Eski çıktı:"), " ", ...where, " sonradan değişti."];
    if (prose) words.push(" Dersin metni de özgün kodu anlatır.");
    if (!this.refresh) words.push(" Yenilemek için defteri indirip bilgisayarınızda çalıştırın.");
    return [element("span", "", ...words), ...(this.refresh ? [this.refresh] : [])];
  }

  /** @param {number[]} own */
  #own(own) {
    const words = ["Bu çıktı sizin kodunuzdan geliyor (", ...links(own), "). Dersin metni özgün kodun sonuçlarını anlatır."];
    return [element("span", "", ...words)];
  }
}

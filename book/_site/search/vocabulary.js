// The book's words, and which of them a half-typed or mistyped word stands for.
import { remembered, spellingFits, stemmer } from "./words.js";
/** @import { Word } from "./words.js" */

/** @param {Word[][]} texts All of the book. @param {Word[]} names The words of the glossary's names. */
export function vocabulary(texts, names) {
  const uses = Map.groupBy(/** @type {Word[]} */ ([]).concat(...texts), ({ spelt }) => spelt); // flat() is slow
  // The likeliest to be looked for come first: the glossary's words, then the commonest.
  const likely = [
    ...names.toSorted((a, b) => a.form.length - b.form.length),
    ...[...uses.values()].sort((a, b) => b.length - a.length).map(([word]) => word),
  ];
  const forms = [...new Set(likely.map(({ form }) => form))];
  const { stem, possible } = stemmer([...new Set(forms.flatMap((form) => form.split("_")))]);
  /** What a word is found by, with spaces between. An identifier is found by its parts too. */
  const terms = remembered((form) => (form.includes("_") ? [form, ...form.split("_").map(stem)].join(" ") : stem(form)));
  const known = new Set(forms.map(terms).join(" ").split(" "));
  /** @param {Word} word */
  const has = ({ form }) => known.has(stem(form));
  /** @type {import("minisearch/SearchableMap").default<number> | undefined} */
  let tree;

  /** The likeliest of the words that are one slip away, or two from a long one. @param {string} typed */
  function nearest(typed) {
    tree ??= globalThis.SearchableMap?.from(forms.map((form, rank) => [form, rank]));
    const letters = (/** @type {string} */ form) => [...form].sort().join("");
    const [best] = [...(tree?.fuzzyGet(typed, 2) ?? [])]
      .map(([form, [rank, edits]]) => ({ form, rank, slips: letters(form) === letters(typed) ? 1 : edits }))
      .filter(({ slips }) => typed.length >= 4 * slips)
      .sort((a, b) => a.slips - b.slips || a.rank - b.rank);
    return best && likely.find(({ form }) => form === best.form);
  }

  /** The book's word that was meant, if it is not the one typed. @param {Word} typed @returns {Word | undefined} */
  function meant(typed) {
    if (!/^\p{L}.+\D$/u.test(typed.form)) return; // too short to tell, or esik_4, which is not esik_40
    const begun = likely.filter(({ form }) => form.startsWith(typed.form));
    const fitting = begun.filter((word) => spellingFits(typed, word));
    if (has(typed)) {
      // Unless only its Turkish letters part it from a word of the book: sızın is not sizin.
      const same = (/** @type {Word} */ { form }) => stem(form) === stem(typed.form);
      return begun.some(same) && !fitting.some(same) ? fitting[0] : undefined;
    }
    // The book may lack the inflection too, so the slip is also looked for in each stem.
    const stems = possible(typed.form).filter((stem) => /^\w{6,}$/.test(stem));
    return fitting[0] ?? begun[0] ?? [typed.form, ...stems].map(nearest).find(Boolean);
  }

  return { stem, terms, has, meant };
}

// The index and its ranking, which are MiniSearch's. They see only stems.

/** @typedef {string[][]} Phrase The terms of each way to say one part of a query. */

const BOOST = { title: 2.5, defined: 2, text: 1, page: 0.5, code: 0.5 };
const BM25 = { k: 2, b: 0.4, d: 0.5 }; // length counts for little, or one-line definitions would beat the lessons

/**
 * A function that gives the positions of the documents that answer some phrases, the best first.
 * @param {Record<string, string>[]} documents Each field's terms, with spaces between.
 * @returns {(phrases: Phrase[], boostDocument: (id: number) => number) => number[]}
 */
export function ranker(documents) {
  /** @param {string[]} terms @param {Phrase[]} phrases */
  const holdsAll = (terms, phrases) => phrases.every((ways) => ways.some((way) => way.every((x) => terms.includes(x))));
  if (!globalThis.MiniSearch) {
    // Built without Node.js: what holds every phrase, in reading order.
    const terms = documents.map((fields) => Object.values(fields).join(" ").split(" "));
    return (phrases) => [...terms.keys()].filter((id) => phrases.length && holdsAll(terms[id], phrases));
  }
  const index = new globalThis.MiniSearch({
    fields: Object.keys(BOOST),
    tokenize: (terms) => terms.split(" "),
    processTerm: (term) => term,
  });
  index.addAll(documents.map((fields, id) => ({ ...fields, id })));

  return (phrases, boostDocument) => {
    // MiniSearch rewards each matching term, but a phrase should count once however many it has.
    const shares = new Map(phrases.flatMap((ways) => ways.flat().map((term) => [term, 1 / new Set(ways.flat()).size])));
    const boostTerm = (/** @type {string} */ term) => shares.get(term) ?? 1;
    const found = index
      .search([...shares.keys()].join(" "), { boost: BOOST, bm25: BM25, boostTerm, boostDocument })
      .map(({ id, score, queryTerms: terms }) => {
        const met = phrases.filter((ways) => ways.flat().some((term) => terms.includes(term)));
        return { id, terms, score: (score * met.length) / terms.length };
      })
      .sort((a, b) => b.score - a.score);
    // What lacks a phrase must score well to be shown.
    return found.filter(({ terms, score }) => holdsAll(terms, phrases) || score > found[0].score * 0.4).map(({ id }) => id);
  };
}

// Which entries answer a query, and in what order.
"use strict";

/**
 * @typedef {{ url: string, page: string, title: string, text: string, codeStart: number }} Entry
 * Its text is its prose and then, from codeStart on, its code.
 */
/** @typedef {{ start: number, end: number, term: number, exact: boolean }} Hit */
/** @typedef {{ entry: Entry, inTitle: Hit[], inText: Hit[], rank: number[] }} Result */

/* global SearchWords */
/* exported searcher */
/**
 * @param {Entry[]} entries In reading order, which settles ties.
 * @returns {(query: string) => Result[]}
 */
function searcher(entries) {
  const { split, knownNouns, stems } = SearchWords;
  const book = entries.map((entry) => ({
    entry,
    title: split(entry.title),
    text: split(entry.text),
  }));
  const forms = new Set(book.flatMap(({ title, text }) => [...title, ...text].map((w) => w.form)));
  const nouns = knownNouns(forms);
  const vocabulary = Array.from(forms, (form) => ({ form, own: [...stems(form, nouns)] }));

  /**
   * A query's terms. A term is one word in any of its forms, or the exact parts of an identifier.
   * @param {string} query
   */
  function parse(query) {
    /** @type {string[][]} */
    const terms = [];
    split(query).forEach((word, i, words) => {
      const joined = i > 0 && /^_+$/.test(query.slice(words[i - 1].end, word.start));
      if (joined) terms[terms.length - 1].push(word.form);
      else terms.push([word.form]);
    });
    return Array.from(new Map(terms.map((parts) => [parts.join(), parts])).values(), (parts) => {
      const wanted = stems(parts[0], nouns);
      const kin = vocabulary.filter(({ own }) => own.some((stem) => wanted.has(stem)));
      return { parts, kin: new Set(parts.length > 1 ? [] : kin.map(({ form }) => form)) };
    });
  }

  /**
   * @param {Word[]} words
   * @param {ReturnType<typeof parse>} terms
   */
  function find(words, terms) {
    /** @type {Hit[]} */
    const hits = [];
    words.forEach(({ form, start }, i) => {
      terms.forEach(({ parts, kin }, term) => {
        const exact = parts.every((part, k) => words[i + k]?.form === part);
        if (exact || kin.has(form)) {
          hits.push({ start, end: words[i + parts.length - 1].end, term, exact });
        }
      });
    });
    return hits;
  }

  /** @param {Hit[]} hits */
  const termsIn = (hits) => new Set(hits.map((hit) => hit.term)).size;

  return (query) => {
    const terms = parse(query);
    /** @type {Result[]} */
    const results = [];
    for (const { entry, title, text } of book) {
      const inTitle = find(title, terms);
      const inText = find(text, terms);
      const hits = [...inTitle, ...inText];
      if (!terms.length || termsIn(hits) < terms.length) continue;
      const rank = [
        termsIn(inTitle),
        inTitle.length / (title.length || 1),
        termsIn(hits.filter((hit) => hit.exact)),
        inText.length / Math.sqrt(text.length || 1),
      ];
      results.push({ entry, inTitle, inText, rank });
    }
    return results.sort((a, b) => b.rank.map((n, i) => n - a.rank[i]).find(Boolean) ?? 0);
  };
}

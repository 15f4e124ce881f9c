// Which entries answer a query, and in what order: what it names, then MiniSearch's ranking.
import { ranker } from "./engine.js";
import { queryReader } from "./query.js";
import { vocabulary } from "./vocabulary.js";
import { remembered, split } from "./words.js";
/** @import { Word } from "./words.js" */

/**
 * @typedef {object} Entry A section, a glossary entry or a name of the library.
 * @property {string} url
 * @property {string} page The page's title.
 * @property {string} [lesson] The page's number, such as 3.1.
 * @property {string} title
 * @property {string} text
 * @property {string} [code]
 * @property {string[]} [names] A glossary term's English and everyday names.
 * @property {string} [taught] The url of the section that defines that term.
 * @property {boolean} [library]
 */
/** @typedef {{ start: number, end: number, term: string }} Hit */
/**
 * @typedef {{ entry: Entry, inTitle: Hit[], inText: Hit[], inCode: Hit[], defines?: string }} Result
 * `defines` is the term of the query that this section defines.
 */

const ASKS = /^(Alıştırma|Soru \d)/; // sections that use a word without teaching it

/** @param {Entry[]} entries In reading order. */
export function searcher(entries) {
  const glossary = entries.filter(({ names }) => names);
  const taughtIn = Map.groupBy(glossary, ({ taught }) => taught);
  const fields = entries.map(({ url, title, text, page, code }) => ({
    title: split(title),
    defined: split(taughtIn.get(url)?.flatMap((term) => [term.title, term.names]).join(" ") ?? ""),
    text: split(text),
    page: split(page ?? ""),
    code: split(code ?? ""),
  }));
  const book = vocabulary(
    fields.flatMap(({ title, text, code }) => [title, text, code]),
    fields.flatMap(({ defined }) => defined),
  );
  const read = queryReader(book, glossary);
  /** @param {[string, Word[]]} field */
  const indexed = ([name, words]) => [name, words.map(({ form }) => book.terms(form)).join(" ")];
  const rank = ranker(fields.map((own) => Object.fromEntries(Object.entries(own).map(indexed))));
  /** @param {Word[]} words */
  const stems = (words) => words.map(({ form }) => book.stem(form));
  /** @param {(entry: Entry, id: number) => unknown} test */
  const where = (test) => [...entries.keys()].filter((id) => test(entries[id], id));

  /** The entries that the whole query names. @param {ReturnType<typeof read>} query */
  function named({ searched, phrases }) {
    const words = phrases.flatMap(({ words }) => words);
    const name = searched.slice(words[0]?.start, words.at(-1)?.end);
    const asCode = /[_(`]|\.\p{L}/u.test(searched);
    // sonuc.uyarilar is Karsilastirma.uyarilar, and gercek.evler is evler.
    const ends = (/** @type {string} */ end) => where(({ library, url }) => asCode && library && url.endsWith(`.${end}`));
    const terms = (phrases.length === 1 && phrases[0].terms) || [];
    const title = stems(split(searched)).join();
    return [
      where(({ lesson }) => lesson && lesson === name.replace(",", ".")),
      ends(name),
      ends(name.replace(/^.*\./, "")),
      ...terms.map((term) => [...where(({ url }) => url === term.taught), entries.indexOf(term)]),
      where((entry) => entry.library && entry.title.toLowerCase() === name.toLowerCase()),
      where((_, id) => fields[id].title.length > 1 && stems(fields[id].title).join() === title),
    ].flat();
  }

  return (/** @type {string} */ text) => {
    const query = read(text);
    // A lesson's number beside other words puts that lesson's sections first.
    const lesson = split(text).find(({ form }) => entries.some(({ lesson }) => lesson === form))?.form;
    const subjects = query.phrases.filter(({ words }) => words[0].form !== lesson);
    const phrases = subjects.filter(({ words, terms }) => terms || book.has(words[0]));
    const terms = phrases.flatMap((phrase) => phrase.terms ?? []);
    // A term is also looked for in the book's own words: medyan as ortanca.
    const wordings = phrases.map(({ words, terms }) => [words, ...(terms ?? []).map(({ title }) => split(title))].map(stems));
    const wanted = new Set(wordings.flat(2));
    const ranked = rank(
      wordings,
      (id) => (lesson && entries[id].lesson === lesson ? 100 : 1) * (ASKS.test(entries[id].title) ? 0.6 : 1),
    );

    const termOf = remembered((form) => book.terms(form).split(" ").find((term) => wanted.has(term)) ?? "");
    /** @param {Word[]} words @returns {Hit[]} */
    const hits = (words) =>
      words.filter(({ form }) => termOf(form)).map(({ form, start, end }) => ({ start, end, term: termOf(form) }));
    /** @type {Result[]} */
    const results = Array.from(new Set([...named(query), ...ranked]), (id) => ({
      entry: entries[id],
      inTitle: hits(fields[id].title),
      inText: hits(fields[id].text),
      inCode: hits(fields[id].code),
      defines: terms.find(({ taught }) => taught === entries[id].url)?.title,
    }));
    const absent = subjects.filter((phrase) => !phrases.includes(phrase)).map(({ words }) => words[0].spelt);
    return { results, searched: query.searched, absent };
  };
}

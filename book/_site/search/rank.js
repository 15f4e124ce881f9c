// Which entries answer a query, and in what order.
import { queryReader } from "./query.js";
import { split } from "./words.js";
/** @import { Term } from "./query.js" */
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
/** @typedef {{ start: number, end: number, term: Term, fit: number }} Hit */
/**
 * @typedef {{ entry: Entry, inTitle: Hit[], inText: Hit[], inCode: Hit[], defines?: string }} Result
 * `defines` is the term of the query that this section defines.
 */

/**
 * @param {Entry[]} entries In reading order, which settles ties.
 * @returns {(query: string) => { results: Result[], absent: string[] }}
 * The best first, and the query's words that the book does not have.
 */
export function searcher(entries) {
  // What puts an entry ahead of all that only hold the words.
  // A term's defining section stands at its place, and its glossary entry just behind.
  const PLACE = { lesson: 7, asCode: 6, term: 5, library: 4, termBegun: 3, title: 2, inLesson: 1 };
  const ASKS = /^(Alıştırma|Soru \d|Sonraki Adım)/; // sections that use a word without teaching it
  const book = entries.map((entry) => ({
    entry,
    title: split(entry.title),
    text: split(entry.text),
    code: split(entry.code ?? ""),
    page: split(entry.page ?? ""),
  }));
  const read = queryReader(
    book.flatMap(({ title, text, code }) => [...title, ...text, ...code]),
    entries.filter((entry) => entry.names),
  );
  const usualLength = book.reduce((sum, { text }) => sum + text.length, 1) / book.length;

  /** @param {Word[]} words @param {Term} term */
  function find(words, term) {
    const { parts, fits } = term;
    /** @type {Hit[]} */
    const hits = [];
    words.forEach(({ spelt, end }, last) => {
      const fit = fits.get(spelt);
      const first = last - parts.length + 1;
      if (fit && parts.slice(0, -1).every(({ form }, i) => words[first + i]?.form === form)) {
        hits.push({ start: words[first].start, end, term, fit });
      }
    });
    return hits;
  }

  /**
   * One term's hits and score in every entry, and its weight: the rarer, the heavier.
   * Repeats count for less and less, and for less in a long section, as in BM25.
   * @param {Term} term
   */
  function measure(term) {
    /** @param {Hit[]} hits */
    const sum = (hits) => hits.reduce((total, { fit }) => total + fit, 0);
    const found = book.map(({ title, text, code, page }) => {
      const [inTitle, inText, inCode] = [title, text, code].map((words) => find(words, term));
      const count = sum(inText) + sum(inCode) / 2;
      let score = count / (count + 0.6 + (0.6 * text.length) / usualLength);
      if (inTitle.length) score += sum(inTitle) * (0.7 / inTitle.length + 0.6 / title.length);
      if (score && find(page, term).length) score += 0.2;
      return { inTitle, inText, inCode, score };
    });
    const holders = found.filter(({ score }) => score).length;
    return { found, holders, weight: Math.log(1 + book.length / (holders + 1)) };
  }

  /**
   * Each entry's score for one wording of the query. An entry may lack a third of the terms, or
   * more if no entry has that many.
   * @param {ReturnType<typeof measure>[]} terms
   */
  function scores(terms) {
    const total = terms.reduce((sum, { weight }) => sum + weight, 0);
    const held = book.map((_, i) => terms.filter(({ found }) => found[i].score));
    const needed = Math.min(Math.ceil((terms.length * 2) / 3), Math.max(...held.map((t) => t.length)));
    return held.map((own, i) => {
      if (!own.length || own.length < needed) return 0;
      const share = own.reduce((sum, { weight }) => sum + weight, 0) / total;
      const mean = own.reduce((sum, { weight, found }) => sum + weight * found[i].score, 0) / total;
      return mean * share * (ASKS.test(book[i].entry.title) ? 0.6 : 1);
    });
  }

  /**
   * The place that a name of the library earns by being what was typed.
   * @param {Entry} entry
   * @param {string} query
   * @param {Term[]} typed
   */
  function libraryPlace({ url, title }, query, typed) {
    const name = query.slice(typed[0].parts[0].start, typed.at(-1)?.parts.at(-1)?.end);
    const asCode = /[_(`]|\.\w/.test(query);
    if (title === name) return asCode ? PLACE.asCode : PLACE.library;
    if (title.toLowerCase() === name.toLowerCase()) return PLACE.title;
    if (asCode && title.startsWith(name)) return PLACE.termBegun;
    // sonuc.uyarilar is Karsilastirma.uyarilar, and gercek.evler is evler.
    const ends = (/** @type {string} */ end) => asCode && url.endsWith(`.${end}`);
    return ends(name) ? PLACE.asCode : ends(name.replace(/^.*\./, "")) ? PLACE.library : 0;
  }

  /** Whether the query is this title of several words, in any inflection. @param {Word[]} title @param {Term[]} terms */
  const isTitle = (title, terms) =>
    title.length > 1 &&
    title.length === terms.length &&
    title.every(({ spelt }, i) => terms[i].fits.get(spelt));

  return (query) => {
    const { all, typed, translated, namings } = read(query);
    if (!typed.length) return { results: [], absent: [] };
    const measured = new Map([...typed, ...translated].map((term) => [term, measure(term)]));
    /** @param {Term[]} terms */
    const of = (terms) => terms.flatMap((term) => measured.get(term) ?? []);

    // A lesson's number alone lists the lesson; beside other words it puts its sections first.
    const number = typed.find(({ parts }) => entries.some((e) => e.lesson === parts[0].form));
    const lesson = number?.parts[0].form;
    const narrowed = Boolean(number) && typed.length > 1;
    const wordings = [typed, translated].map((terms) =>
      scores(of(terms.filter((term) => !narrowed || term !== number))),
    );

    const results = book.map(({ entry, title }, i) => {
      let place = isTitle(title, all) ? PLACE.title : 0;
      if (entry.library) place = libraryPlace(entry, query, typed);
      let score = Math.max(...wordings.map((wording) => wording[i]));
      let defines;
      for (const { from, to, entries: terms, whole } of namings) {
        const taught = terms.find((term) => term.taught === entry.url);
        if (!taught && !terms.includes(entry)) continue;
        defines ??= taught?.title;
        const own = (whole ? PLACE.term : PLACE.termBegun) - (taught ? 0 : 0.5);
        // A term among other words lifts its definition only by its share of the query.
        if (to - from === typed.length) place = Math.max(place, own);
        else score += ((taught ? 0.8 : 0.4) * (to - from)) / typed.length;
      }
      if (lesson && entry.lesson === lesson) {
        place = Math.max(place, narrowed && !score ? 0 : PLACE.inLesson);
        if (!narrowed) [place, score] = [PLACE.lesson, 0];
      }
      const hits = [...measured.values()].map(({ found }) => found[i]);
      /** @param {"inTitle" | "inText" | "inCode"} where */
      const inOrder = (where) => hits.flatMap((hit) => hit[where]).sort((a, b) => a.start - b.start);
      const [inTitle, inText, inCode] = [inOrder("inTitle"), inOrder("inText"), inOrder("inCode")];
      return { entry, inTitle, inText, inCode, defines, place, score };
    });
    const absent = translated
      .filter((term) => term !== number && !measured.get(term)?.holders)
      .map(({ parts }) => query.slice(parts[0].start, parts[parts.length - 1].end));
    return {
      results: results
        .filter(({ place, score }) => place || score)
        .sort((a, b) => b.place - a.place || b.score - a.score),
      absent,
    };
  };
}

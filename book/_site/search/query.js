// What a query asks for: the words that count, and the glossary's terms that it names.
import { knownNouns, spellingFits, split, stems } from "./words.js";
/** @import { Entry } from "./rank.js" */
/** @import { Word } from "./words.js" */

/**
 * @typedef {{ parts: Word[], fits: Map<string, number>, begun: boolean }} Term
 * One word, or the parts of an identifier. `fits` says how well, from 0 to 1, each of the book's
 * spellings stands for the last part. A term is `begun` when it may be half-typed.
 */
/**
 * @typedef {{ from: number, to: number, entries: Entry[], whole: boolean }} Naming
 * The terms of a query from `from` up to `to` name these glossary entries, in whole or in part.
 */

/** @param {Word[]} words Every word of the book. @param {Entry[]} glossary */
export function queryReader(words, glossary) {
  const FIT = { same: 1, completed: 0.9, inflected: 0.8, longerTerm: 0.4 };
  const MOST_NAMED = 3; // the most sections that a half-typed term may point to
  // Words that make a question or a sentence but name no subject, folded.
  const FILLERS = new Set(
    `acaba ama anlama anlami bana ben benim bir biz bu bunu da de demek demektir ders dersi gelir
     gerekir gibi hangi hangisi hem icin ile ise kac kadar ki lazim mi midir mu mudur nasil ne
     neden nedir neler nelerdir nerede neye neyi nicin niye olur su tanimi ve veya ya yapar
     yaparim yapilir yapmali yapmaliyim yarar
     an and are do does for how in is it mean means of the to what when which why`.split(/\s+/),
  );
  const FILLER_PAIRS = new Set(["ne zaman", "ne ise"]);

  const spellings = [...new Map(words.map((word) => [word.spelt, word])).values()];
  const forms = new Set(spellings.map(({ form }) => form));
  const nouns = knownNouns(forms);
  const stemsOf = new Map(Array.from(forms, (form) => [form, [...stems(form, nouns)]]));

  /** A name as one word, in American spelling: one-hot is onehot, and neighbour is neighbor. @param {Word[]} name */
  const squeeze = (name) =>
    name
      .map(({ form }) => form)
      .join("")
      .replace(/iz(?=ation|ing)/, "is")
      .replace("bour", "bor");
  const names = glossary.flatMap((entry) =>
    [entry.title, ...(entry.names ?? [])]
      .map(split)
      .map((name) => ({ entry, name, squeezed: squeeze(name) })),
  );
  const inNames = new Set(names.flatMap(({ name }) => name.map(({ form }) => form)));

  /** An identifier's last part may be cut anywhere, but esik_4 is not esik_40. @param {Word[]} parts @returns {Term} */
  function identifier(parts) {
    const last = parts[parts.length - 1].form;
    const longer = /\D$/.test(last) ? FIT.completed : 0;
    const found = spellings.filter(({ form }) => form.startsWith(last));
    const fits = new Map(found.map(({ form, spelt }) => [spelt, form === last ? FIT.same : longer]));
    return { parts, fits, begun: false };
  }

  /** @param {Word} typed @returns {Term} */
  function oneWord(typed) {
    const wanted = stems(typed.form, nouns);
    /** @param {Word} word */
    const completes = ({ form }) => /^\p{L}{3}/u.test(typed.form) && form.startsWith(typed.form);
    /** @param {Word} word */
    const inflects = ({ form }) => stemsOf.get(form)?.some((stem) => wanted.has(stem));
    const near = spellings.filter((word) => completes(word) || inflects(word));
    const fitting = near.filter((word) => spellingFits(typed, word));
    const begun = !fitting.some(({ form }) => form === typed.form);
    // Half a word is held to its Turkish letters; a whole one is not, so ağaç finds agac in code.
    const found = begun && fitting.some(completes) ? fitting : near;
    /** @param {Word} word */
    const fit = (word) => {
      if (word.form === typed.form) return FIT.same;
      if (begun && completes(word)) return FIT.completed;
      if (inflects(word)) return FIT.inflected;
      return typed.form.length > 3 && inNames.has(word.form) ? FIT.longerTerm : 0;
    };
    return { parts: [typed], fits: new Map(found.map((word) => [word.spelt, fit(word)])), begun };
  }

  /** @param {string} query @returns {Term[]} */
  function terms(query) {
    /** @type {Word[][]} */
    const found = [];
    split(query).forEach((word, i, all) => {
      const joined = i > 0 && /^_+$/.test(query.slice(all[i - 1].end, word.start));
      if (joined) found[found.length - 1].push(word);
      else found.push([word]);
    });
    return found.map((parts) => (parts.length > 1 ? identifier(parts) : oneWord(parts[0])));
  }

  /**
   * The entries that `span` names: in any inflection, written as one word or, if `begun`, in part.
   * @param {Term[]} span
   * @param {boolean} begun
   */
  function named(span, begun) {
    if (span.some(({ parts }) => parts.length > 1)) return; // an identifier means itself
    const typed = squeeze(span.flatMap(({ parts }) => parts));
    /** @param {(name: (typeof names)[number]) => boolean} test */
    const where = (test) => [...new Set(names.filter(test).map(({ entry }) => entry))];

    const singular = typed.replace(/(?<=.{4})s$/, "");
    const same = where(({ squeezed }) => squeezed === typed || squeezed === singular);
    if (same.length) return { entries: same, whole: true };
    const inflected = where(
      ({ name }) =>
        name.length === span.length &&
        name.every(({ spelt }, i) => (span[i].fits.get(spelt) ?? 0) >= FIT.inflected),
    );
    if (inflected.length) return { entries: inflected, whole: false };
    if (!begun || typed.length < 4) return;
    // A beginning must point one way: gini does, and hata (payı, matrisi) does not.
    const longer = where(({ squeezed }) => squeezed.startsWith(typed));
    const sections = new Set(longer.map(({ taught }) => taught)).size;
    const most = span[span.length - 1].begun ? MOST_NAMED : 1;
    return sections && sections <= most ? { entries: longer, whole: false } : undefined;
  }

  /** @param {string} query */
  function read(query) {
    const all = terms(query);
    const texts = all.map(({ parts }) => parts.map(({ form }) => form).join("_"));
    const filler = texts.map(
      (text, i) =>
        FILLERS.has(text) || /^\p{L}$/u.test(text) || FILLER_PAIRS.has(`${texts[i - 1]} ${text}`),
    );
    /** @type {Naming[]} */
    const namings = [];
    for (let from = 0; from < all.length; from++) {
      for (let to = all.length; to > from; to--) {
        if (filler[to - 1] && to - from === 1) continue;
        const alone = filler.every((is, i) => is || (i >= from && i < to));
        const found = named(all.slice(from, to), alone || to - from > 1 || all[from].begun);
        if (!found) continue;
        namings.push({ from, to, ...found });
        filler.fill(false, from, to);
        from = to - 1;
        break;
      }
    }
    if (filler.every(Boolean)) filler.fill(false);
    const typed = all.filter((_, i) => !filler[i]);
    // The same query in the book's own words: medyan becomes ortanca.
    const translated = all.flatMap((own, i) => {
      const naming = namings.find(({ from, to }) => i >= from && i < to);
      if (naming) return i === naming.from ? terms(naming.entries[0].title) : [];
      return filler[i] ? [] : [own];
    });
    return { all, typed, translated, namings };
  }

  return read;
}

// What a query asks for: the words that count, and the glossary's terms that it names.
import { split } from "./words.js";
/** @import { Entry } from "./rank.js" */
/** @import { vocabulary } from "./vocabulary.js" */
/** @import { Word } from "./words.js" */

// Words that make a question or a sentence but name no subject, folded.
const FILLERS = new Set(
  `acaba ama anlama anlami bana ben benim bir biz bu bunu da daha de demek demektir ders dersi diye
   en gelir gerekir gibi hangi hangisi hem icin ile ise kac kadar ki lazim mi midir miyim miyiz mu
   mudur muyum nasil ne neden nedir neler nelerdir nerede neye neyi nicin niye olan olur su tanimi
   ve veya ya yarar
   an and are do does for how in is it mean means of the to what when which why`.split(/\s+/),
);

/** One of those, a lone letter, a form of yapmak, or "ne zaman". @param {Word} word @param {number} i @param {Word[]} all */
const isFiller = ({ form }, i, all) =>
  FILLERS.has(form) || /^(\p{L}$|yap(ar|il[im]|iyor|m))/u.test(form) || (form === "zaman" && all[i - 1]?.form === "ne");

/** A name as one word, in one spelling: one-hot is onehot, and neighbours is neighbor. @param {Word[]} name */
const squeezed = (name) =>
  name
    .map(({ form }) => form)
    .join("")
    .replace(/iz(?=ation|ing)/, "is")
    .replace("bour", "bor")
    .replace(/(?<=.{4})s$/, "");

/** @param {ReturnType<typeof vocabulary>} book @param {Entry[]} glossary */
export function queryReader({ stem, meant }, glossary) {
  /** @param {Word[]} name */
  const stemmed = (name) => name.map(({ form }) => stem(form)).join(" ");
  const names = glossary.flatMap((entry) =>
    [entry.title, ...(entry.names ?? [])].map((name) => ({ entry, name: split(name) })),
  );
  const exact = Map.groupBy(names, ({ name }) => squeezed(name));
  const inflected = Map.groupBy(names, ({ name }) => stemmed(name));
  /** @param {Word[]} span */
  const named = (span) => (exact.get(squeezed(span)) ?? inflected.get(stemmed(span)))?.map(({ entry }) => entry);

  /** The words that count, in runs: the longest that names a term, or else one word. @param {string} query */
  function phrases(query) {
    const all = split(query);
    const found = [];
    for (let from = 0, to; from < all.length; from = to) {
      for (to = all.length; to > from + 1 && !named(all.slice(from, to)); ) to--;
      const words = all.slice(from, to);
      if (words.length > 1 || !isFiller(all[from], from, all)) found.push({ words, terms: named(words) });
    }
    return found.length ? found : all.map((word) => ({ words: [word], terms: undefined }));
  }

  return (/** @type {string} */ query) => {
    const unnamed = phrases(query).flatMap(({ words, terms }) => (terms ? [] : words));
    const searched = unnamed.reduceRight((text, word) => {
      const other = meant(word);
      return other ? text.slice(0, word.start) + other.spelt + text.slice(word.end) : text;
    }, query);
    return { searched, phrases: phrases(searched) };
  };
}

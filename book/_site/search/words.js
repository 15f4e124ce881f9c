// When two Turkish words are the same word: the only definition of the matching rules.

/**
 * @typedef {{ form: string, spelt: string, start: number, end: number }} Word
 * A word folded to plain lower-case letters, as it was written, and its place.
 */

// Suffixes are written as grammars write them, on folded letters. A and I are the vowels that
// follow harmony, D is d or t, and Y, S and N are the buffer letters that come after a vowel.
// Loan words take e after a (saatler), so A allows that.
/** @type {Record<string, string>} */
const SOUNDS = {
  A: "(?:(?<!e[^aeiou]*)a|e)",
  I: "(?:(?<![ou][^aeiou]*)i|(?<![aei][^aeiou]*)u)",
  D: "(?:(?<![fhkpt])d|(?<=[cfhkpst])t)",
  Y: "(?:(?<=[aeiou])y|(?<![aeiou]))",
  S: "(?:(?<=[aeiou])s|(?<![aeiou]))",
  N: "(?:(?<=[aeiou])n|(?<![aeiou]))",
  J: "(?:(?<=[aeiou])|(?<![aeiou])[iu])", // a linking vowel, absent after a vowel
};
const KI = "(?:ki(?:ler(?:i|e|in|de|den)?|n(?:i|e|in|de|den)|yle)?)?";
const CASE = `(?:YI|YA|DA${KI}|DAn|NIn${KI}|YlA)?`;
const OWNED = `SI(?:nI|nA|ndA${KI}|ndAn|nIn${KI}|ylA)?`;
// "My" and "your" (singular) are left out: they would make verim a form of veri.
const NOUN = `(?:lI)?(?:lAr)?(?:${OWNED}|(?:J[mn]Iz)?${CASE})(?:DIr|YsA|ydI|yken)?`;
const PERSON = "(?:YIm|sIn|YIz|sInIz|lAr)?(?:DIr|Y?DI(?:m|k|nIz)?|YsA(?:m|k|nIz)?|Yken)?";
const TENSE = [
  `(?:Jyor|Jr|mAz|mIs|YAcA[kg]|mAlI|mAktA)${PERSON}`,
  "(?:DI|sA)(?:m|n|k|nIz|lAr)?(?:ysA|ydI)?",
  `(?:mAk?|DI[kg]|YAcA[kg]|YAn)${NOUN}`,
  "YArAk|YIp|YIncA|DIkcA|YAlIm|YIn(?:Iz)?|sIn",
].join("|");
const PASSIVE = "(?:(?<![aeioul])Il|(?<=l)In|(?<=[aeiou])n)?";
const VERB = `${PASSIVE}(?:YAbil|(?:YA)?m(?:A|(?=Iyor)))?(?:${TENSE})|(?<![aeiou])Ar${PERSON}`;

/** @param {string} grammar */
const ending = (grammar) =>
  new RegExp(`(?:${grammar.replace(/[A-Z]/g, (sound) => SOUNDS[sound])})$`, "y");
const NOUN_ENDING = ending(NOUN);
const VERB_ENDING = ending(VERB);

/** @type {Record<string, string>} */
const HARD = { b: "p", d: "t", g: "k" }; // c and ç fold to one letter already
// Stems that lose a vowel or double a consonant. A rule would also turn eski into eşik.
const IRREGULAR = new Map(
  `agz:agiz akl:akil asl:asil cism:cisim fikr:fikir hakk:hak hatt:hat hiss:his ism:isim
   kayb:kayip kayd:kayit kesf:kesif kesr:kesir kism:kisim metn:metin omr:omur resm:resim
   sehr:sehir sekl:sekil sirr:sir zihn:zihin`
    .split(/\s+/)
    .map((pair) => /** @type {[string, string]} */ (pair.split(":"))),
);
// Nouns that look like a shorter word with a suffix: kişi is not kış, sorun is not soru.
const WHOLE = ["hata", "ilke", "kisi", "sorun", "veri", "yazi"];
const LONGEST_WORD = 40;
const WORD = /(\d+(?:[.,]\d+)+|[\p{L}\p{N}](?:_*[\p{L}\p{N}\p{M}])*)(?:['’‘´][\p{L}\p{M}]+)?/gu;

/** `work`, done once for each text: the book says most words many times. @template T @param {(text: string) => T} work */
export function remembered(work) {
  /** @type {Map<string, T>} */
  const done = new Map();
  return (/** @type {string} */ text) => done.get(text) ?? /** @type {T} */ (done.set(text, work(text)).get(text));
}

const fold = remembered((spelt) =>
  spelt.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").replaceAll("ı", "i").replaceAll(",", "."),
);

/** The words of a text, without case, accents or the suffix after an apostrophe. kisi_basi is one word. @param {string} text @returns {Word[]} */
export const split = (text) =>
  Array.from(text.matchAll(WORD), ({ 0: whole, 1: spelt, index }) => ({
    form: fold(spelt),
    spelt,
    start: index,
    end: index + whole.length,
  }));

/** Every beginning of `form` that leaves a valid ending, the shortest first. @param {string} form @param {RegExp} suffixes */
function beginnings(form, suffixes) {
  const found = [];
  if (form.length > LONGEST_WORD) return [];
  // Two letters make a stem only in the shape of ay, ek or ol.
  for (let cut = /^[aeiou][^aeiou]/.test(form) ? 2 : 3; cut < form.length; cut++) {
    suffixes.lastIndex = cut;
    if (suffixes.test(form)) found.push(form.slice(0, cut));
  }
  return found;
}

/** The nouns that a text shows to be whole words by using their plural: sayılar proves sayı. @param {Iterable<string>} forms */
function knownNouns(forms) {
  const nouns = new Set(WHOLE);
  for (const form of forms) {
    for (const stem of beginnings(form, NOUN_ENDING)) {
      const plural = /^l[ae]r/.test(form.slice(stem.length));
      if (plural && !/([dt][ae]|[iu]n)ki$/.test(stem)) nouns.add(stem);
    }
  }
  return nouns;
}

/**
 * Every stem that `form` may have. A verb's ends in a hyphen, which keeps verir (ver-) apart from veri.
 * @param {string} form
 * @param {Set<string>} nouns From knownNouns; these are not cut any shorter.
 */
function stems(form, nouns) {
  const found = new Set([form]);
  const cuts = beginnings(form, NOUN_ENDING);
  const noun = [...cuts, form].findLast((stem) => nouns.has(stem)) ?? "";
  /** @param {string} stem */
  const hardened = (stem) =>
    /[aeiou]/.test(form[stem.length]) ? stem.replace(/[bdg]$/, (soft) => HARD[soft]) : stem;

  for (const stem of cuts) {
    // A plural is evidence enough, whatever else the word could be: ekler is ek too.
    if (stem.length < noun.length && !form.startsWith("l", stem.length)) continue;
    found.add(stem).add(IRREGULAR.get(stem) ?? stem);
    if (!/^..?d$/.test(stem)) found.add(hardened(stem)); // short stems keep d: adı, kodu
  }
  for (const stem of beginnings(form, VERB_ENDING)) {
    if (/^[aeiu]?[nr]$/.test(noun.slice(stem.length))) continue; // değer is not değ-
    if (stem === `${noun}l` || noun === `${stem}m`) continue; // veriler, eğitime
    found.add(`${stem}-`).add(`${hardened(stem)}-`);
    // -yor narrows a final a or e: hesaplıyor is hesapla-, but veriyor is not vere-.
    if (stem.length > 3 && /^[iu]yor/.test(form.slice(stem.length))) {
      found.add(`${stem}a-`).add(`${stem}e-`);
    }
  }
  // A bare verb: ölç, hesapla. Two letters are too few to tell: ay is not the stem of ayar.
  if (!noun && /..[^iu]$/.test(form)) found.add(`${form}-`);
  return found;
}

/**
 * A word's one stem: of those that it may have, the one that most of the book's forms share.
 * @param {string[]} forms The book's, each once.
 */
export function stemmer(forms) {
  const nouns = knownNouns(forms);
  const possible = remembered((form) => (/[\d_]/.test(form) ? [form] : [...stems(form, nouns)]));
  /** @type {Map<string, number>} */
  const sharing = new Map();
  const shared = (/** @type {string} */ stem) => sharing.get(stem) ?? 0;
  for (const form of forms) for (const stem of possible(form)) sharing.set(stem, shared(stem) + 1);
  const stem = remembered((form) => possible(form).toSorted((a, b) => shared(b) - shared(a) || a.length - b.length)[0]);
  return { stem, possible };
}

/**
 * Whether the Turkish letters that were typed are in the book's word too: sizin may begin
 * sızıntı, but sızın is not sizin. ç is not held to, as it softens to c.
 * @param {Word} typed
 * @param {Word} word
 */
export const spellingFits = (typed, word) =>
  [...typed.spelt.toLowerCase()].every(
    (letter, i) => !/[ğıöşü]/.test(letter) || letter === word.spelt[i]?.toLocaleLowerCase("tr"),
  );

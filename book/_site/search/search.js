// The search page. Everything it shows is added as text, never as HTML.
import { element, the } from "../../_app/shared/dom.js";
import { searcher } from "./rank.js";
import { split } from "./words.js";
/** @import { Entry, Hit, Result } from "./rank.js" */

const BEFORE = 160; // the most characters of an excerpt before its first hit
const AFTER = 150;
const LONGEST_QUERY = 200;
const input = /** @type {HTMLInputElement} */ (document.getElementById("search-query"));
const status = the("#search-status");
const list = the("#search-results");
const packed = /** @type {{ searchIndex?: string }} */ (window).searchIndex;
/** @type {Promise<ReturnType<typeof searcher>> | undefined} */
let search;
let shown = "";

/** The entries that kurs_site/search.py packed. @param {string} base64 @returns {Promise<Entry[]>} */
function unpack(base64) {
  const text = atob(base64);
  const bytes = new Blob([new Uint8Array(text.length).map((_, i) => text.charCodeAt(i))]);
  return new Response(bytes.stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/** The text between `from` and `to`, with its hits marked. @param {string} text @param {Hit[]} hits */
function marked(text, hits, from = 0, to = text.length) {
  const pieces = [];
  for (const { start, end } of hits) {
    if (start < from || end > to) continue;
    pieces.push(text.slice(from, start), element("mark", "", text.slice(start, end)));
    from = end;
  }
  return [...pieces, text.slice(from, to)];
}

/** The first stretch of prose that holds the most terms, from the start of its sentence. @param {string} text @param {Hit[]} hits */
function excerpt(text, hits) {
  const variety = hits.map(({ start }) => {
    const near = hits.filter((hit) => hit.start >= start && hit.end <= start + AFTER);
    return new Set(near.map((hit) => hit.term)).size;
  });
  const at = hits[variety.indexOf(Math.max(...variety))]?.start ?? 0;
  const sentence = text.slice(0, at).match(/^.*[.?!] /)?.[0].length ?? 0;
  const cut = at - sentence > BEFORE;
  const from = at < BEFORE / 2 ? 0 : cut ? text.indexOf(" ", at - BEFORE) + 1 : sentence;
  const space = text.indexOf(" ", at + AFTER);
  const to = space < 0 ? text.length : space;
  return [cut ? "… " : "", ...marked(text, hits, from, to), space < 0 ? "" : " …"];
}

/** The line of code that holds the first hit. @param {string} code @param {Hit[]} hits */
function codeLine(code, hits) {
  const from = code.lastIndexOf("\n", hits[0].start) + 1;
  return element("code", "", ...marked(code, hits, from, `${code}\n`.indexOf("\n", from)));
}

/** The entry's address, with the words that page.js is to mark there. @param {Result} result */
function address({ entry, inTitle, inText, inCode }) {
  /** @type {(text: string, hits: Hit[]) => string[]} */
  const spelt = (text, hits) => hits.map(({ start, end }) => text.slice(start, end));
  const words = new Set([
    ...spelt(entry.title, inTitle),
    ...spelt(entry.text, inText),
    ...spelt(entry.code ?? "", inCode),
  ]);
  const marks = new URLSearchParams({ vurgu: [...words].join(" ") });
  return words.size ? entry.url.replace("#", `?${marks}#`) : entry.url;
}

/** @param {Result} result */
function item(result) {
  const { entry, inTitle, inText, inCode, defines } = result;
  const link = element("a", { href: address(result) }, ...marked(entry.title, inTitle));
  const row = element("li", "", link);
  const place = [
    entry.lesson && `Ders ${entry.lesson}`,
    entry.page !== entry.title && entry.page,
    defines && `“${defines}” burada anlatılıyor`,
  ].filter(Boolean);
  if (place.length) row.append(element("small", "", place.join(" · ")));
  if (inCode.length && !inText.length && !inTitle.length) {
    row.append(element("p", "", codeLine(entry.code ?? "", inCode)));
  } else if (entry.names) {
    row.append(element("p", "", ...marked(entry.text, inText))); // a definition is shown whole
  } else if (entry.text) {
    row.append(element("p", "", ...excerpt(entry.text, inText)));
  }
  return row;
}

/** @param {string} query @param {ReturnType<ReturnType<typeof searcher>>} found */
function summary(query, { results, searched, absent }) {
  if (!results.length) {
    const advice = "Yazımı denetleyin ya da sözcüğün yalnızca başını yazın.";
    return `“${query}” için sonuç bulunamadı. ${advice}`;
  }
  const without = absent.length ? ` Kitapta geçmediği için aranmayan: ${absent.join(", ")}.` : "";
  const subject = searched === query ? `“${query}” için` : `“${query}” yerine “${searched}” arandı;`;
  return `${subject} ${results.length} sonuç bulundu.${without}`;
}

async function show() {
  shown = location.search;
  input.value = new URLSearchParams(shown).get("q") ?? "";
  const query = input.value.trim().normalize();
  list.replaceChildren();
  if (!packed) {
    status.textContent = "Arama dizini yüklenemedi. Bağlantınızı denetleyip sayfayı yenileyin.";
  } else if (!split(query).length) {
    status.textContent =
      "Aramak istediğiniz sözcüğü yazın. Bir soru, bir ders numarası ya da terimin " +
      "İngilizcesi de olur. Türkçe harf kullanmanız gerekmez.";
    input.focus();
  } else if (query.length > LONGEST_QUERY) {
    status.textContent = `En çok ${LONGEST_QUERY} karakter aranabilir. Daha kısa yazın.`;
  } else {
    const asked = shown;
    list.ariaBusy = "true";
    const found = (await (search ??= unpack(packed).then(searcher)))(query);
    list.ariaBusy = null;
    if (asked !== shown) return;
    list.replaceChildren(...found.results.map(item));
    status.textContent = summary(query, found);
  }
}

// Staying on the page keeps the focus in the box and lets a screen reader announce the count.
input.form?.addEventListener("submit", (event) => {
  event.preventDefault();
  const address = `?${new URLSearchParams({ q: input.value })}`;
  if (address !== location.search) history.pushState(null, "", address);
  show();
});
addEventListener("popstate", () => {
  if (shown !== location.search) show(); // the skip link fires popstate too
});
show();

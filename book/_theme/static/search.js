// The search page. Everything it shows is added as text, never as HTML.
"use strict";

/* global SearchWords, searcher */
(() => {
  const BEFORE = 70; // characters of an excerpt before its first hit
  const AFTER = 170;
  const input = /** @type {HTMLInputElement} */ (document.getElementById("search-query"));
  const status = /** @type {HTMLElement} */ (document.getElementById("search-status"));
  const list = /** @type {HTMLElement} */ (document.getElementById("search-results"));
  const index = /** @type {{ searchIndex?: Entry[] }} */ (window).searchIndex;
  /** @type {ReturnType<typeof searcher> | undefined} */
  let search;
  let shown = "";

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {...(Node | string)} children
   */
  function element(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  }

  /**
   * The text between `from` and `to`, with its hits marked.
   * @param {string} text
   * @param {Hit[]} hits
   */
  function marked(text, hits, from = 0, to = text.length) {
    const pieces = [];
    for (const { start, end } of hits) {
      if (start < from || end > to) continue;
      pieces.push(text.slice(from, start), element("mark", text.slice(start, end)));
      from = end;
    }
    return [...pieces, text.slice(from, to)];
  }

  /**
   * The first stretch of the text that holds the most terms, in prose if prose has a hit.
   * @param {Entry} entry
   * @param {Hit[]} hits
   */
  function excerpt({ text, codeStart }, hits) {
    const inCode = hits.length > 0 && hits[0].start >= codeStart;
    if (!inCode) text = text.slice(0, codeStart);
    hits = hits.filter((hit) => hit.end <= text.length);
    const variety = hits.map(({ start }) => {
      const near = hits.filter((hit) => hit.start >= start && hit.end <= start + AFTER);
      return new Set(near.map((hit) => hit.term)).size;
    });
    const at = hits[variety.indexOf(Math.max(...variety))]?.start ?? 0;
    const from = at > BEFORE ? text.lastIndexOf(" ", at - BEFORE) + 1 : 0;
    const space = text.indexOf(" ", at + AFTER);
    const to = space < 0 ? text.length : space;
    const parts = [from ? "… " : "", ...marked(text, hits, from, to), space < 0 ? "" : " …"];
    return inCode ? [element("code", ...parts)] : parts;
  }

  /** @param {Result} result */
  function item({ entry, inTitle, inText }) {
    const link = element("a", ...marked(entry.title, inTitle));
    link.href = entry.url;
    const row = element("li", link);
    if (entry.page !== entry.title) row.append(element("small", entry.page));
    if (entry.text) row.append(element("p", ...excerpt(entry, inText)));
    return row;
  }

  function show() {
    shown = location.search;
    input.value = new URLSearchParams(shown).get("q") ?? "";
    const query = input.value.trim();
    list.replaceChildren();
    if (!index) {
      status.textContent = "Arama dizini yüklenemedi. Bağlantınızı denetleyip sayfayı yenileyin.";
    } else if (!SearchWords.split(query).length) {
      status.textContent = "Aramak istediğiniz sözcüğü yazın. Türkçe harf kullanmanız gerekmez.";
      input.focus();
    } else {
      const results = (search ??= searcher(index))(query);
      list.append(...results.map(item));
      status.textContent = results.length
        ? `“${query}” için ${results.length} sonuç bulundu.`
        : `“${query}” için sonuç bulunamadı. Sözcükleri tam yazın ya da daha az sözcükle arayın.`;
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
})();

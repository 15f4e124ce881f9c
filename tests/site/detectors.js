// What only the browser can measure. Each function returns a list of findings.
(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const name = (element) => `<${element.localName}> ${element.textContent.trim().slice(0, 60)}`;
  const shown = (element) => element.checkVisibility();
  const CODE = "script, style, pre, code, kbd, math, .sig, [lang=en]";
  const AUTHORED = "main section :is(p:not(.admonition-title, .rubric), td, th), #search-results p";

  function textOutside(selector) {
    const walker = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) {
      const { parentElement, data } = walker.currentNode;
      if (!parentElement.closest(selector)) texts.push(data);
    }
    return texts;
  }

  function beyondTheEdge(mayScroll) {
    const width = document.documentElement.clientWidth;
    const scrolls = (box) => mayScroll && /auto|scroll/.test(getComputedStyle(box).overflowX);
    const held = (box) => box && (scrolls(box) || held(box.parentElement));
    const found = all("body *")
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        return (left < -1 || right > width + 1) && shown(element) && !held(element.parentElement);
      })
      .map(name);
    if (document.documentElement.scrollWidth > width) found.push("the page scrolls sideways");
    return found.slice(-5);
  }

  window.detect = {
    interfaceText: () => [
      ...textOutside(`${CODE}, ${AUTHORED}`),
      ...["title", "placeholder", "aria-label", "aria-description", "alt"].flatMap((attribute) =>
        all(`[${attribute}]`)
          .filter((element) => attribute !== "title" || !element.matches("a.reference"))
          .map((element) => element.getAttribute(attribute)),
      ),
      ...all("input:is([type=submit], [type=button])").map((input) => input.value),
      ...all("a, button, summary").flatMap((element) =>
        ["::before", "::after"].map((part) => getComputedStyle(element, part).content),
      ),
    ],

    // latex2mathml copies a command that it doesn't know into the formula.
    maths: () => [
      ...textOutside("script, style, pre, code, .sig").filter((text) =>
        /\\[a-zA-Z]{2,}|\\[([]|\$\$/.test(text),
      ),
      ...all(".math:not(:has(math)), merror").map(name),
      // A comma between digits is spaced as an operator is, unless it is part of the number.
      ...all("math :is(mo, mi)")
        .filter((sign) => sign.textContent === ",")
        .map((comma) => (comma.matches(":only-child") ? comma.parentElement : comma))
        .filter((comma) => comma.matches("mn + :has(+ mn)"))
        .map((comma) => `a split decimal in ${name(comma.closest("math"))}`),
    ],

    bytes: () =>
      [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
        .filter((entry) => !entry.name.includes("/_images/"))
        .reduce((sum, entry) => sum + entry.decodedBodySize, 0),

    links: () => all("a[href]").map((link) => link.href),

    alt: () =>
      all("img")
        .filter((image) => !image.alt.trim() || /\.(png|svg|jpe?g|gif)$/.test(image.alt))
        .map((image) => image.src),

    // A column in which every filled cell is a number, other than a first column of labels.
    numbers: () =>
      all("table").flatMap((table) => {
        const rows = [...table.tBodies].flatMap((body) => [...body.rows]);
        return [...(rows[0]?.cells ?? [])].slice(1).flatMap(({ cellIndex }) => {
          const cells = rows
            .map((row) => row.cells[cellIndex])
            .filter((cell) => cell && !/^[\s–—-]*$/.test(cell.textContent));
          const number = /^(?!\d\d\.\d\d\.\d{4}$)[+−±%-]*\d[\d.,]*$/; // a date is not one
          const numeric = cells.every((cell) => number.test(cell.textContent.trim()));
          const stray = cells.find((cell) => !/right|end/.test(getComputedStyle(cell).textAlign));
          return numeric && stray ? [`${name(stray)} in ${name(table)}`] : [];
        });
      }),

    // Pictures that are mostly light once their own filter is applied.
    glaring: () =>
      all("main img")
        .filter((image) => {
          const paper = new OffscreenCanvas(32, 32).getContext("2d");
          paper.filter = getComputedStyle(image).filter;
          paper.drawImage(image, 0, 0, 32, 32);
          const { data } = paper.getImageData(0, 0, 32, 32);
          const light = data.reduce((sum, value, at) => sum + (at % 4 < 3 ? (value * data[at | 3]) / 255 : 0), 0);
          return shown(image) && light / (3 * 32 * 32) > 128;
        })
        .map((image) => image.src),

    overflow: () => beyondTheEdge(true),

    print: () => [
      ...all("nav, button, form, body > header, body > footer, .headerlink, a[download]")
        .filter((element) => shown(element) && !element.matches("main section a[download]"))
        .map(name),
      ...all("main *")
        .filter((box) => box.clientWidth > 1 && box.scrollWidth > box.clientWidth + 1)
        .filter((box) => getComputedStyle(box).overflowX !== "visible")
        .map(name),
      ...all("summary")
        .filter((summary) => shown(summary) && /^(İpucu|Çözüm|Yanıt)/.test(summary.textContent.trim()))
        .map(name),
      ...beyondTheEdge(false),
    ],

    // A page holds thousands of texts that are painted exactly alike, and axe's contrast rule is
    // slow. Of each kind it is shown the three longest; the rest are marked.
    markTwins() {
      const PAINT = ["color", "backgroundColor", "backgroundImage", "opacity", "filter", "font"];
      PAINT.push("textShadow", "mixBlendMode", "position", "transform", "visibility");
      const [kinds, known] = [new Map(), new Map()];
      const kindOf = (element) => {
        if (!element) return 0;
        if (!known.has(element)) {
          const style = getComputedStyle(element);
          const key = [kindOf(element.parentElement), ...PAINT.map((name) => style[name])].join("|");
          known.set(element, kinds.get(key) ?? kinds.set(key, kinds.size + 1).get(key));
        }
        return known.get(element);
      };
      const own = (element) => [...element.childNodes].map((node) => node.data ?? "").join("");
      const letters = (element) => own(element).replace(/[^\p{L}\p{N}]/gu, "").length;
      const leaves = all("main *").filter((element) => own(element).trim() && shown(element));
      all("[data-twin]").forEach((element) => delete element.dataset.twin);
      for (const alike of Map.groupBy(leaves, kindOf).values()) {
        alike.sort((a, b) => letters(b) - letters(a));
        alike.slice(3).forEach((element) => (element.dataset.twin = ""));
      }
    },

    // Code tokens are most of a lesson's elements, and axe walks them all in each of its runs.
    // Of those with the same classes under the same ancestors, three stay and the rest become text.
    unwrapTokens() {
      const path = (element) => (element ? `${path(element.parentElement)} ${element.localName}.${element.className}` : "");
      const plain = all(".highlight pre > span").filter((span) => span.attributes.length < 2 && !span.children.length);
      for (const alike of Map.groupBy(plain, path).values()) {
        alike.sort((a, b) => b.textContent.length - a.textContent.length);
        alike.slice(3).forEach((span) => span.replaceWith(span.textContent));
      }
      all(".highlight pre").forEach((pre) => pre.normalize());
    },

    // Whether a page arrived whole: its text, styles, script-made buttons and figures.
    // The controls for running code, and its cell numbers, need a server, so they are left out.
    appearance() {
      const numbers = ".cell-number, .folded-code > summary";
      const running = `.run-bar, .run-note, .origin, .drafts, .orphans, ${numbers}, .hunt-bench, div[id^=workshop]`;
      const body = document.body.cloneNode(true);
      body.querySelectorAll(running).forEach((part) => part.remove());
      // How much was read depends on how long the page has been open.
      body.querySelectorAll(".standing, .read-mark span").forEach((part) => part.remove());
      return {
        text: body.textContent.replace(/\s/g, ""), // the runtime moves outputs past blank text
        font: getComputedStyle(document.querySelector("h1") ?? document.body).font,
        buttons: all("button").filter((button) => shown(button) && !button.closest(running)).length,
        figures: all("img").map((image) => image.naturalWidth),
      };
    },
  };
})();

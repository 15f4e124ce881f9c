// One dot for each re-split. Widths are percentages, so the text keeps its size on a phone.

/** @typedef {{name: string, values: number[], mean: number, interval: number[]}} Series */

const [BAND, STACK, BINS] = [125, 62, 60];

/** @param {string} tag @param {Record<string, string | number>} attributes @param {string} [text] */
function shape(tag, attributes, text = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.textContent = text;
  return node;
}

/** @param {{ticks: {value: number, label: string}[], series: Series[], description: string}} data */
export function drawChart({ ticks, series, description }) {
  const [low, high] = [ticks[0].value, ticks[ticks.length - 1].value];
  const share = (/** @type {number} */ value) => (value - low) / (high - low);
  const x = (/** @type {number} */ value) => `${7 + 86 * share(value)}%`;
  const bottom = BAND * series.length;
  const svg = shape("svg", { role: "img", "aria-label": description, height: bottom + 42 });
  for (const { value, label } of ticks) {
    svg.append(shape("text", { x: x(value), y: bottom + 16, class: "tick" }, label));
  }
  svg.append(shape("text", { x: "50%", y: bottom + 36, class: "tick" }, "katkı"));

  const stacks = series.map(({ values }) => {
    const heights = new Array(BINS + 1).fill(0);
    return values.map((value) => heights[Math.round(share(value) * BINS)]++);
  });
  const rise = Math.min(6, STACK / Math.max(1, ...stacks.flat()));
  series.forEach(({ name, values, mean, interval }, row) => {
    const [top, base] = [row * BAND, (row + 1) * BAND];
    const group = shape("g", { class: row ? "noise" : "feature" });
    group.append(
      shape("text", { x: 0, y: top + 20 }, name),
      ...ticks.map(({ value }) => {
        const [at, kind] = [x(value), value ? "grid" : "zero"];
        return shape("line", { x1: at, x2: at, y1: top + 27, y2: base, class: kind });
      }),
      ...values.map((value, i) =>
        shape("circle", { cx: x(value), cy: base - 28 - rise * stacks[row][i], r: 3, class: "dot" }),
      ),
      shape("line", { x1: x(interval[0] ?? mean), x2: x(interval[1] ?? mean), y1: base - 12, y2: base - 12, class: "span" }),
      shape("line", { x1: x(mean), x2: x(mean), y1: base - 19, y2: base - 5, class: "span" }),
    );
    svg.append(group);
  });
  return svg;
}

// Which edits an output has not seen. Python says what an output rests on; this needs no Python.

/**
 * Every cell's code when the output was made, the cells that it rests on, and the names they use.
 * @typedef {{codes: string[], cells: number[], names: string[]}} Basis
 */

const TEXT_OR_COMMENT = /("""|'''|"|')(?:\\[^]|[^\\])*?\1|#.*/g;
const BODY = /^((?:def|class) +[^\s(:]+).*(?:\n(?:[ \t].*)?$)*/gm;
const NAME = /[\p{L}_][\p{L}\p{N}_]*/gu;
const BINDING = [
  /^[^=\n]*(?:=[^=\n]+)*(?<![=!<>])=(?!=)/gm, // a, b = c = …; a[…] += …
  /^\s*[^\s.]+(?=\.\S*\(\)$)/gm, // a.append(…)
  /\b(?:def|class|import|del|global|as) .*|\bfor .*? in /g,
];

/** The names that `code` may bind or change. It errs towards too many. @param {string} code */
export function bindings(code) {
  let text = code.replace(TEXT_OR_COMMENT, "").replace(/\\\n/g, " ");
  const inner = text.match(/[^\s(]+(?=\s*:=)|\bglobal .*/g) ?? [];
  // Arguments bind nothing. Innermost calls go first, as a mark that the next round passes over.
  const call = /(?<=[\p{L}\p{N}_\]§])\((?:[^()]|\([^()]*\))*\)/gu;
  while (call.test(text)) text = text.replace(call, "§");
  text = text.replace(/\([^()]*\)/g, (group) => group.replace(/\s+/g, " "));
  text = text.replace(BODY, "$1").replace(/§/g, "()").replace(/[ \t]+$/gm, "").replace(/;/g, "\n");
  const places = [...inner, ...BINDING.flatMap((pattern) => text.match(pattern) ?? [])];
  return new Set([...(places.join(" ").match(NAME) ?? []), ...(/import +\*/.test(text) ? ["*"] : [])]);
}

/** @type {Map<string, Set<string>>} */
const known = new Map();

/** @param {string} code */
function bound(code) {
  if (known.size > 500) known.clear();
  if (!known.has(code)) known.set(code, bindings(code));
  return /** @type {Set<string>} */ (known.get(code));
}

/**
 * The cells whose code in `codes` could make the output differ.
 * @param {Basis} basis @param {string[]} codes @param {number[]} exercises which replace none of the lesson's names
 */
export function unseen({ codes: then, cells, names }, codes, exercises) {
  return [...codes.keys()].filter((index) => {
    if (index > Math.max(...cells) || codes[index].trimEnd() === then[index].trimEnd()) return false;
    if (cells.includes(index)) return true;
    if (exercises.includes(index)) return false;
    const added = [...bound(codes[index])].filter((name) => !bound(then[index]).has(name));
    return added.some((name) => name === "*" || names.includes(name));
  });
}

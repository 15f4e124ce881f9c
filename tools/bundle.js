// Bundle Python, its worker, the editor, Vega, MiniSearch and reveal.js: `node tools/bundle.js OUT`. tools/frontend.py calls it.
// The pages' own scripts need no npm; kurs_site/scripts.py joins them.
import { copyFileSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";
import { version } from "pyodide";

import { compiledLibrary, digest } from "./precompile.js";

const out = process.argv[2];
const root = fileURLToPath(new URL("..", import.meta.url));
const [runtime, atolye, av] = ["cells", "atolye", "av"].map((name) => join(root, "book", "_app", name));
const pyodide = `pyodide-${version}`;
const COPIED = ["pyodide.asm.wasm", "pyodide-lock.json"];

mkdirSync(join(out, pyodide), { recursive: true });
for (const name of ["pyodide.mjs", "pyodide.asm.mjs", ...COPIED]) {
  // Stock nginx has no type for .mjs, and a browser refuses a module that comes without one.
  copyFileSync(join(root, "node_modules", "pyodide", name), join(out, pyodide, name.replace(/\.mjs$/, ".js")));
}
// Named after its content, so that a browser's cached copy of another is never taken for it.
const library = await compiledLibrary(join(root, "node_modules", ".cache"));
const stdlib = `python_stdlib-${digest(library)}.zip`;
writeFileSync(join(out, pyodide, stdlib), library);
const FETCHED = [...COPIED, stdlib];

/** @param {string} folder @param {string} ending */
const read = (folder, ending) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll(sep, "/"))
    .filter((name) => name.endsWith(ending))
    .sort()
    .map((name) => [name, readFileSync(join(folder, name), "utf8")]);

/** @param {string} folder @param {string} name */
const pythonPackage = (folder, name) =>
  read(join(folder, name), ".py").map(([file, text]) => [`${name}/${file}`, text]);

const python = Object.fromEntries([
  ...pythonPackage(runtime, "kurs_runtime"),
  ...pythonPackage(atolye, "kurs_atolye"),
  ...pythonPackage(av, "kurs_av"),
]);
const scripts = read(join(root, "book", "_app"), ".js");
const stamp = digest(JSON.stringify([python, scripts, stdlib, read(root, "package-lock.json")]));
const sizes = Object.fromEntries(FETCHED.map((n) => [n, statSync(join(out, pyodide, n)).size]));
const common = { absWorkingDir: runtime, outdir: out, bundle: true, minify: true, target: "es2022" };
// These are classic scripts, since a module would not load from file://.
await build({ ...common, entryPoints: ["vega.js"], format: "iife", globalName: "kursVega" });
await build({ ...common, entryPoints: [join(root, "book", "_site", "search", "minisearch.js")], format: "iife" });
for (const name of ["reveal.js", "reveal.css"]) copyFileSync(join(root, "node_modules", "reveal.js", "dist", name), join(out, name));
await build({
  ...common,
  entryPoints: ["editor.js", "worker.js"],
  format: "esm",
  define: {
    PYODIDE: JSON.stringify({ folder: pyodide, stdlib, sizes }),
    PYTHON_FILES: JSON.stringify(python),
  },
});
writeFileSync(join(out, "stamp.txt"), stamp);

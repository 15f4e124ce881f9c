// Compile beforehand the modules that the page's Python always imports; a reader's first click
// would otherwise wait for that. `node tools/precompile.js ARCHIVE…` does it for packages.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

import { loadPyodide, version } from "pyodide";

// Pyodide's own imports, and those of the core and the runtime. A module left out is only slower.
const SCRIPT = `
import ast, csv, dataclasses, datetime, difflib, hashlib, heapq, html, json, pathlib, pickle, random
import shutil, statistics, tempfile, traceback, typing, zipfile
import encodings.cp437, importlib.resources.readers, xml.etree.ElementTree
import ctypes, platform, sysconfig  # NumPy's
import importlib.util, marshal, sys

[archive] = [path for path in sys.path if path.endswith(".zip")]
loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
with zipfile.ZipFile(archive) as old, zipfile.ZipFile("/compiled.zip", "w") as new:
    for name in old.namelist():
        content = old.read(name)
        if f"{archive}/{name}" in loaded:
            code = compile(content, f"{archive}/{name}", "exec", dont_inherit=True)
            name, content = f"{name}c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        new.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
`;

// The source stays, for tracebacks. Nothing edits it in the page, so it needn't be compared.
const PACKAGE = `
import importlib, importlib.util, os, py_compile, sys, zipfile

with zipfile.ZipFile("/package.zip", "a") as archive:
    archive.extractall()
    importlib.invalidate_caches()
    importlib.import_module(package)
    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    for name in archive.namelist():
        if name.endswith(".py") and os.path.abspath(name) in loaded:
            compiled = py_compile.compile(name, invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)
            with open(compiled, "rb") as file:
                archive.writestr(zipfile.ZipInfo(compiled), file.read(), zipfile.ZIP_DEFLATED)
`;

/** @param {string | Uint8Array} content */
export const digest = (content) => createHash("sha256").update(content).digest("hex").slice(0, 8);

/** The archive's bytes. They are kept in `cache` until Pyodide or the script changes. @param {string} cache */
export async function compiledLibrary(cache) {
  const kept = join(cache, `stdlib-${digest(version + SCRIPT)}.zip`);
  if (!existsSync(kept)) {
    const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
    python.runPython(SCRIPT);
    mkdirSync(cache, { recursive: true });
    writeFileSync(`${kept}.${process.pid}`, python.FS.readFile("/compiled.zip"));
    renameSync(`${kept}.${process.pid}`, kept);
  }
  return readFileSync(kept);
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  for (const archive of process.argv.slice(2)) {
    python.FS.writeFile("/package.zip", readFileSync(archive));
    python.globals.set("package", basename(archive, ".zip"));
    python.runPython(PACKAGE);
    writeFileSync(archive, python.FS.readFile("/package.zip"));
  }
}

// Pyodide's standard library, with the modules that every start imports compiled beforehand.
// Compiling them took most of the time from a reader's first click to the first output.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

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

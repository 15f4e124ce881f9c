// Python, off the page's thread. It is stopped by terminating the worker.
import { diagnose, policyOr } from "./faults.js";

const indexURL = new URL(`${PYODIDE.folder}/`, import.meta.url).href;
// Fetched at their first import: NumPy and the readers of text and .xlsx files, which tools/frontend.py
// packs, and each real table, which kurs_site/runnable.py takes out of the wheel.
const ON_DEMAND = ["numpy", "chardet", "openpyxl", "et_xmlfile", "uretme_core.gercek.tablolar.*"];

/** @param {string} name */
const archive = (name) => new URL(`${name}.zip`, import.meta.url).href;

/** @param {object} event */
const post = (event) => postMessage(JSON.stringify(event));

class Unavailable extends Error {
  /** @param {import("./faults.js").Fault} fault */
  constructor(fault) {
    super(fault.cause);
    this.fault = fault;
  }
}

/** The page ends this worker and offers a retry. @param {import("./faults.js").Fault} fault */
const giveUp = (fault) => post({ kind: "end", outcome: "unavailable", fault });

/** @returns {Promise<never>} */
async function disconnected() {
  throw new Unavailable(await policyOr("connection"));
}

/** @param {string} url @param {(bytes: number) => void} count @param {RequestInit} [options] */
async function download(url, count, options) {
  const response = await fetch(url, options).catch(disconnected);
  if (!response.ok || !response.body) throw new Unavailable({ cause: "status", url, detail: response.status });
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer().catch(disconnected);
}

/** @param {string} name */
const importModule = (name) =>
  import(indexURL + name).catch(async () => {
    throw new Unavailable(await diagnose(indexURL + name));
  });

/** Python's `import` cannot wait for a promise, so this request blocks the worker. @param {string} url */
function downloadPackage(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.setRequestHeader("Cache-Control", "no-cache"); // its name outlives its contents
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    throw new Unavailable({ cause: "connection" });
  }
  if (request.status !== 200) throw new Unavailable({ cause: "status", url, detail: request.status });
  return request.response;
}

async function load() {
  // Pyodide shows no progress, and hangs if its WebAssembly fails to arrive. So fetch for it.
  const names = Object.keys(PYODIDE.sizes);
  const total = Object.values(PYODIDE.sizes).reduce((sum, size) => sum + size);
  let [received, shown] = [0, 0];
  /** @param {number} bytes */
  const count = (bytes) => {
    const percent = Math.floor((100 * (received += bytes)) / total);
    if (percent > shown) post({ kind: "loading", percent: (shown = percent) });
  };
  const [{ loadPyodide }, { default: createPyodideModule }, core, ...files] = await Promise.all([
    importModule("pyodide.js"),
    importModule("pyodide.asm.js"),
    download(archive("uretme_core"), () => {}, { cache: "no-cache" }),
    ...names.map((name) => download(indexURL + name, count)),
  ]);
  const damaged = names.find((name, index) => files[index].byteLength !== PYODIDE.sizes[name]);
  if (damaged) throw new Unavailable({ cause: "damaged", url: damaged });
  self.fetch = async (url) => {
    const name = String(url).slice(indexURL.length);
    if (!names.includes(name)) throw new TypeError("Sayfadaki Python ağa bağlanamaz.");
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(files[names.indexOf(name)], { headers: { "Content-Type": type } });
  };
  // It also hangs if the browser refuses the WebAssembly.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...parts) => {
    const instance = instantiate(...parts);
    instance.catch(() => policyOr("browser").then(giveUp));
    return instance;
  };

  const python = await loadPyodide({
    createPyodideModule,
    indexURL,
    stdLibURL: indexURL + PYODIDE.stdlib,
    env: { PYTHONHASHSEED: "0" },
    stdin: () => null,
  });
  const extractDir = python.FS.cwd();
  /** @param {ArrayBuffer} bytes @param {string} url */
  const unpack = (bytes, url) => {
    try {
      python.unpackArchive(bytes, "zip", { extractDir });
    } catch {
      throw new Unavailable({ cause: "damaged", url });
    }
  };
  unpack(core, archive("uretme_core"));
  for (const [path, text] of Object.entries(PYTHON_FILES)) {
    python.FS.mkdirTree(`${extractDir}/${path.slice(0, path.lastIndexOf("/"))}`);
    python.FS.writeFile(path, text);
  }
  /** @param {string} name */
  const fetchPackage = (name) => {
    try {
      unpack(downloadPackage(archive(name)), archive(name));
    } catch (error) {
      giveUp(/** @type {Unavailable} */ (error).fault);
    }
  };
  const { offer } = python.pyimport("kurs_runtime.on_demand");
  for (const pattern of ON_DEMAND) offer(pattern, fetchPackage);
  return python.pyimport("kurs_runtime.jobs").handle;
}

/** @type {((job: string, request: string, post: (event: string) => void) => void) | undefined} */
let handle;

addEventListener("message", async ({ data: { job, request } }) => {
  try {
    const run = (handle ??= await load());
    post({ kind: "ready" });
    run(job, JSON.stringify(request), (/** @type {string} */ text) => postMessage(text));
    post({ kind: "end", outcome: "done" });
  } catch (error) {
    if (handle) post({ kind: "end", outcome: "crashed" });
    else giveUp(error instanceof Unavailable ? error.fault : await policyOr("browser"));
  }
});

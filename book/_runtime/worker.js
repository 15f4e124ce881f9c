// Python, off the page's thread. It is stopped by terminating the worker.
const indexURL = new URL(`${PYODIDE.folder}/`, import.meta.url).href;
// The core imports it when it reads a text file. tools/frontend.py packs it.
const DECODER = "charset_normalizer";

/** @param {object} event */
const post = (event) => postMessage(JSON.stringify(event));

/** @param {string} url @param {(bytes: number) => void} count @param {RequestInit} [options] */
async function download(url, count, options) {
  const response = await fetch(url, options);
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** Python's `import` cannot wait for a promise, so this request blocks the worker. @param {string} name */
function downloadLibrary(name) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(`${name}.zip`, import.meta.url), false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${name}: ${request.status}`);
  return request.response;
}

/** @param {string} wheelURL */
async function load(wheelURL) {
  // Pyodide shows no progress, and hangs if its WebAssembly fails to arrive. So fetch for it.
  const names = Object.keys(PYODIDE.sizes);
  const total = Object.values(PYODIDE.sizes).reduce((sum, size) => sum + size);
  let [received, shown] = [0, 0];
  /** @param {number} bytes */
  const count = (bytes) => {
    const percent = Math.floor((100 * (received += bytes)) / total);
    if (percent > shown) post({ kind: "loading", percent: (shown = percent) });
  };
  const [{ loadPyodide }, wheel, ...files] = await Promise.all([
    import(`${indexURL}pyodide.mjs`),
    download(wheelURL, () => {}, { cache: "no-cache" }), // its name outlives its contents
    ...names.map((name) => download(indexURL + name, count)),
  ]);
  if (received !== total) throw new Error("incomplete download");
  self.fetch = async (url) => {
    const name = String(url).slice(indexURL.length);
    if (!names.includes(name)) throw new TypeError("Sayfadaki Python ağa bağlanamaz.");
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(files[names.indexOf(name)], { headers: { "Content-Type": type } });
  };

  const python = await loadPyodide({
    indexURL,
    stdLibURL: indexURL + PYODIDE.stdlib,
    env: { PYTHONHASHSEED: "0" },
    stdin: () => null,
  });
  python.unpackArchive(wheel, "wheel");
  for (const [path, text] of Object.entries(PYTHON_FILES)) {
    python.FS.mkdirTree(`${python.FS.cwd()}/${path.split("/")[0]}`);
    python.FS.writeFile(path, text);
  }
  python.pyimport("kurs_runtime.on_demand").offer(DECODER, () => {
    try {
      python.unpackArchive(downloadLibrary(DECODER), "zip");
    } catch {
      post({ kind: "end", outcome: "unavailable" }); // the page ends this worker and offers a retry
    }
  });
  return python.pyimport("kurs_runtime.jobs").handle;
}

/** @type {((job: string, request: string, post: (event: string) => void) => void) | undefined} */
let handle;

addEventListener("message", async ({ data: { wheel, job, request } }) => {
  try {
    const run = (handle ??= await load(wheel));
    post({ kind: "ready" });
    run(job, JSON.stringify(request), (/** @type {string} */ text) => postMessage(text));
    post({ kind: "end", outcome: "done" });
  } catch {
    post({ kind: "end", outcome: handle ? "crashed" : "unavailable" });
  }
});

// Constants that tools/bundle.js writes into the worker.
declare const PYODIDE: { folder: string; stdlib: string; sizes: Record<string, number> };
declare const PYTHON_FILES: Record<string, string>;
// What the classic scripts in _run define.
declare const kursVega: typeof import("./vega.js");
declare const Reveal: typeof import("reveal.js").default;

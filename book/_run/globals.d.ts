// Constants that build.js writes into the bundles.
declare const STAMP: string;
declare const PYODIDE: { folder: string; sizes: Record<string, number> };
declare const PYTHON_FILES: Record<string, string>;

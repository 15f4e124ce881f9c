import js from "@eslint/js";
import globals from "globals";

const built = { PYODIDE: "readonly", PYTHON_FILES: "readonly" };

export default [
  { ignores: [".venv/", "_build/", "build/", "dist/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["tests/**"], languageOptions: { sourceType: "script" } },
  { files: ["book/_app/cells/worker.js"], languageOptions: { globals: built } },
  { files: ["book/_app/**"], languageOptions: { globals: { kursVega: "readonly", Reveal: "readonly" } } },
  { files: ["tools/**"], languageOptions: { globals: globals.node } },
];

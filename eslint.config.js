import js from "@eslint/js";
import globals from "globals";

const built = { STAMP: "readonly", PYODIDE: "readonly", PYTHON_FILES: "readonly" };

export default [
  { ignores: [".venv/", "_build/", "build/", "dist/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["book/_site/theme/**", "book/_app/progress/**", "tests/**"], languageOptions: { sourceType: "script" } },
  { files: ["book/_app/cells/**"], languageOptions: { globals: built } },
  { files: ["tools/**"], languageOptions: { globals: globals.node } },
];

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-unused-vars": ["error", { argsIgnorePattern: "^_" }] } },
  {
    files: ["web/loader.js", "public/*.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, wasm_bindgen: "readonly" } },
  },
  { files: ["web/maximin.js"], languageOptions: { globals: { ...globals.browser, bindings: "readonly", PACKED: "readonly" } } },
  // These run in Node.js, and hand functions to the browser.
  {
    files: ["*.js", "scripts/**/*.js", "tests/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];

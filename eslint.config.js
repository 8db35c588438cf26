import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

/**
 * The oldest browsers in docs/reference/compatibility.md have the CSS that was in every engine by 2022. Anything newer is
 * listed here, once it is known that they have it too, or that the page does without it.
 */
const CSS_BASELINE = {
  available: 2022,
  allowAtRules: ["container", "page", "property"],
  allowFunctions: ["color-mix", "fit-content"],
  allowProperties: [
    ...["accent-color", "container-type", "outline", "resize"],
    // Some of them lack these, or want a prefix.
    ...["contain-intrinsic-size", "content-visibility", "field-sizing", "hyphens", "overflow-anchor", "overflow-clip-margin"],
    ...["print-color-adjust", "scrollbar-width", "user-select", "zoom"],
  ],
  allowPropertyValues: { "align-content": ["safe"], "break-after": ["avoid"] },
  allowSelectors: ["fullscreen", "has"],
  allowUnits: ["lh"],
};

export default [
  { ignores: ["dist/", "target/", "test-results/"] },
  {
    files: ["**/*.js"],
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "prefer-const": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
    },
  },
  {
    files: ["web/*.js", "public/*.js"],
    languageOptions: { sourceType: "script", ecmaVersion: 2022, globals: { ...globals.browser, wasm_bindgen: "readonly" } },
  },
  { files: ["web/support.js"], languageOptions: { ecmaVersion: 5, globals: { Uint8Array: "readonly" } } },
  {
    files: ["web/library/*.js"],
    languageOptions: { globals: { ...globals.browser, ...globals.worker, bindings: "readonly", PACKED: "readonly", WORKER_SOURCE: "readonly" } },
  },
  // These run in Node.js, and hand functions to the browser.
  {
    files: ["*.js", "scripts/**/*.js", "tests/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ["{style,public}/*.css"],
    plugins: { css },
    language: "css/css",
    rules: {
      "css/use-baseline": ["error", CSS_BASELINE],
      "no-restricted-syntax": [
        "error",
        { selector: "Declaration[property='text-decoration'] > Value[children.length>1]", message: "WebKit takes only the line here. Use the longhands." },
      ],
    },
  },
];

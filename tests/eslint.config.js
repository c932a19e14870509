import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/results/"] },
  js.configs.recommended,
  { files: ["frontend/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["frontend/static/browser-check.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { Uint8Array: "readonly" } },
    // In ES5, a `catch` must name what it caught.
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

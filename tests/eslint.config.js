import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/results/"] },
  js.configs.recommended,
  { files: ["frontend/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

// Run from the top of the checkout.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["src/lesson/page/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  { files: ["tests/**/*.js", "tests/**/*.cjs", "src/adapters/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["tests/lesson/*.js"], languageOptions: { globals: globals.browser } },
];

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["check/**/*.js"], languageOptions: { sourceType: "commonjs" } },
  {
    // The page's scripts share one scope. The type checker sees them together, and finds bad names.
    files: ["cli/page/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
];

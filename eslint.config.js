import js from "@eslint/js";
import stylistic from "@stylistic/eslint-plugin";
import { defineConfig } from "eslint/config";
import globals from "globals";

// Scripts are served through rjsmin, which takes these two for code and strips their spaces.
const MISREAD_BY_THE_MINIFIER = [
  {
    selector: "TemplateLiteral TemplateLiteral",
    message: "The minifier spoils a template within a template. Give the inner one a name.",
  },
  {
    selector: "ArrowFunctionExpression[expression=true] :matches(.body, .object)[regex]",
    message: "The minifier spoils a regular expression after =>. Give it a name.",
  },
];

export default defineConfig([
  {
    plugins: { js, stylistic },
    extends: ["js/recommended"],
    rules: {
      curly: "error",
      eqeqeq: ["error", "smart"],
      "no-multi-assign": "error",
      "no-nested-ternary": "error",
      "no-restricted-syntax": ["error", ...MISREAD_BY_THE_MINIFIER],
      "no-return-assign": "error",
      "no-sequences": ["error", { allowInParentheses: false }],
      "no-unused-expressions": "error",
      "no-var": "error",
      "prefer-const": "error",
      "stylistic/max-len": ["error", 110],
      "stylistic/max-statements-per-line": "error",
    },
  },
  { files: ["static/js/**"], languageOptions: { globals: globals.browser } },
  { files: ["static/js/**/*worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["static/js/pocket/support.js"], rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] } },
  { files: ["tests/js/**", "companion/**"], languageOptions: { globals: globals.node } },
]);

// `make lint-script` installs what scripts/eslint/ lists, and runs ESLint with this file.
"use strict";

const { configs } = require("@eslint/js");
const globals = require("globals");

const PAGE_PARTS = "src/report/specimen/**/*.js";
const WHOLE_PAGE = "specimen-script.js";
const WHOLE_WORKER = "specimen-worker.js";

module.exports = [
  { ignores: ["build*/"] },
  configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      curly: ["error", "multi-line"],
      eqeqeq: "error",
      "no-implicit-coercion": "error",
      "no-nested-ternary": "error",
      "no-return-assign": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    ignores: [PAGE_PARTS, WHOLE_PAGE, WHOLE_WORKER],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
  },
  {
    files: [PAGE_PARTS, WHOLE_PAGE],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
  },
  { files: [WHOLE_WORKER], languageOptions: { ecmaVersion: 2022, globals: globals.worker } },
  // The parts use each other's names, so these two rules can only judge them once they are joined.
  { files: [PAGE_PARTS], rules: { "no-undef": "off", "no-unused-vars": "off" } },
];

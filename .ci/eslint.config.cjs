const js = require("@eslint/js");

module.exports = [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, sourceType: "script" },
    rules: {
      "no-undef": "off", // the scripts share their names, and tsc checks those across the files
      "eqeqeq": "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "max-len": ["error", 120],
    },
  },
];

const js = require('@eslint/js');
const globals = require('globals');

module.exports = [
  js.configs.recommended,
  {languageOptions: {globals: {...globals.browser, ...globals.node}}},
  // The page's files are joined into one script, so they use each other's top-level names. tsc checks those.
  {
    files: ['src/**/*.js'],
    languageOptions: {sourceType: 'script'},
    rules: {'no-undef': 'off', 'no-unused-vars': ['error', {vars: 'local'}]},
  },
];

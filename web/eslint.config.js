const { configs } = require('@eslint/js');
const globals = require('globals');

module.exports = [
  configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ['**/tests/web/*.js', '**/eslint.config.js'], languageOptions: { sourceType: 'commonjs', globals: globals.node } },
];

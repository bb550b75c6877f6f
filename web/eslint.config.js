const { configs } = require('@eslint/js');
const globals = require('globals');

module.exports = [
  configs.recommended,
  { languageOptions: { globals: { ...globals.browser, tr: 'readonly', pageLanguage: 'readonly' } } },
  { files: ['**/tests/web/*.js', '**/eslint.config.js'], languageOptions: { sourceType: 'commonjs', globals: globals.node } },
];

// Translates the page's own few words, which must be there even if the engine is not. It uses old JavaScript, as
// support.js needs it. The build fills in the words from the catalogues.
(function () {
  /** @type {Record<string, {files: string[], words: Record<string, string>}>} */
  var languages = {/* LANGUAGES */};

  /** @param {readonly string[]} locales */
  function firstKnown(locales) {
    var partOf = function (/** @type {string} */ locale) { return locale.toLowerCase().split(/[-_.@]/)[0]; };
    var codes = Object.keys(languages);
    for (var i = 0; i < locales.length; ++i) {
      var found = codes.map(partOf).indexOf(partOf(locales[i]));
      if (found >= 0) return codes[found];
    }
    return 'en';
  }

  function chosenInSettings() {
    try {
      return String(JSON.parse(localStorage.getItem('slosh:settings.json') || '{}').language || '');
    } catch (error) { // eslint-disable-line no-unused-vars
      return '';
    }
  }

  var language = {
    code: 'en',
    browserCode: firstKnown(navigator.languages || [navigator.language]),
    filesOf: function (/** @type {string} */ code) { return languages[code].files; },
    set: function (/** @type {string} */ code) {
      language.code = code;
      document.documentElement.lang = code.replace('_', '-');
      var reload = document.getElementById('reload');
      if (reload) reload.textContent = tr('Start again');
    },
  };

  /** @param {string} text Each {} stands for one more argument. */
  function tr(text) {
    var values = Array.prototype.slice.call(arguments, 1);
    return (languages[language.code].words[text] || text).replace(/\{\}/g, function () { return values.shift(); });
  }

  Object.assign(window, { pageLanguage: language, tr: tr });
  language.set(chosenInSettings() ? firstKnown([chosenInSettings()]) : language.browserCode);
})();

// Languages and scripts on the page.

const assert = require('node:assert/strict');
const { serve } = require('./browser.js');
const { buttons, linkTo, onAPhone, tank } = require('./suite.js');

async function serveAndWatch() {
  const fetched = new Set();
  const host = await serve((name, bytes) => {
    if (name.startsWith('locale/')) fetched.add(name);
    return bytes;
  });
  return { ...host, fetched };
}

onAPhone("the browser's language alone is fetched, and is kept for offline play", async (phone) => {
  const host = await serveAndWatch();
  await phone.open(host.url);
  assert.equal(await phone.page.evaluate(() => document.documentElement.lang), 'ja');
  await phone.page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    while (!(await caches.match('locale/ja.po') && await caches.match('locale/fonts/ja.otf'))) await new Promise(requestAnimationFrame);
  });
  assert.deepEqual([...host.fetched].sort(), ['locale/fonts/ja.otf', 'locale/ja.po']);
  host.stop();
  await phone.open(host.url);
  await phone.tap(...buttons.settings);
  await phone.shows('Slosh: 設定');
}, { locale: 'ja-JP' });

onAPhone('a language that is chosen comes into use at once, and is there at the next visit', async (phone) => {
  const host = await serveAndWatch();
  await phone.open(host.url);
  await phone.tap(...buttons.settings);
  await phone.tap(...buttons.language);
  await phone.shows('Slosh: Language');
  assert.equal(host.fetched.size, 0);
  await phone.tap(195, 190);
  await phone.shows('Slosh: Sprache');
  await phone.open(host.url);
  await phone.tap(...buttons.settings);
  await phone.shows('Slosh: Optionen');
  host.stop();
});

onAPhone("a script that the game's fonts lack is drawn by the browser", async (phone, url) => {
  await phone.open(url);
  await phone.page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.words = [];
    CanvasRenderingContext2D.prototype.fillText = function (word, ...place) {
      window.words.push(word);
      fillText.call(this, word, ...place);
    };
  });
  await phone.follow(linkTo({ ...tank, name: 'Tank نافورة फव्वारा' }));
  await phone.until(() => ['نافورة', 'फव्वारा'].every((word) => window.words.includes(word)));
});

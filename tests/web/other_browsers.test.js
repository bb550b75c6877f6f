const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { test } = require('node:test');
const { setTimeout: sleep } = require('node:timers/promises');
const { root, serve } = require('./browser.js');
const { withBrowser } = require('./drivers.js');
const { sceneRuns, solutionRuns, hashInPage } = require('./hashes.js');

const skip = !process.env.SLOSH_FULL && 'only in tools/web test full';
const firstFile = fs.readFileSync(path.join(root, 'levels/order.txt'), 'utf8').match(/^[^#\n].*/m)[0];
const first = `Slosh: ${JSON.parse(fs.readFileSync(path.join(root, 'levels', firstFile))).name}`;

// WebKit's driver reports no errors, so this goes ahead of the page's first script.
function collectErrors() {
  window.errors = [];
  addEventListener('error', (event) => window.errors.push(event.message ?? `${event.target.outerHTML} did not load`), true);
  addEventListener('unhandledrejection', (event) => window.errors.push(String(event.reason)));
  addEventListener('securitypolicyviolation', (event) => window.errors.push(`${event.violatedDirective} forbids ${event.blockedURI}`));
  const { error } = console;
  console.error = (...words) => {
    window.errors.push(words.join(' '));
    error(...words);
  };
}

// The page catches the engine's errors, and shows them as a message.
const errorsInPage = () => [...window.errors, document.getElementById('message').textContent].filter(Boolean);

// The canvas can be read only in the frame that drew it.
const waterInPage = () => new Promise((resolve) => requestAnimationFrame(() => {
  const copy = new OffscreenCanvas(100, 100).getContext('2d');
  copy.drawImage(document.getElementById('canvas'), 0, 0, 100, 100);
  const { data } = copy.getImageData(0, 20, 100, 70);
  resolve(data.filter((blue, i) => i % 4 === 2 && blue > 190 && data[i - 2] < 120).length / 7000);
}));

async function until(browser, isSo, value) {
  for (const end = Date.now() + 120_000; !await browser.evaluate(isSo, value); await sleep(100)) {
    assert.deepEqual(await browser.evaluate(errorsInPage), []);
    if (Date.now() > end) assert.fail(`never saw ${value ?? isSo}; the title is ${await browser.evaluate(() => document.title)}`);
  }
}

const shows = (browser, title) => until(browser, (wanted) => document.title === wanted, title);

async function winFirstLevel(browser) {
  await browser.keyDown('Enter');
  await browser.keyUp('Enter');
  await shows(browser, first);
  const water = await browser.evaluate(waterInPage);
  assert.ok(water > 0.01, `water covers ${water} of the canvas`);
  await browser.keyDown('ArrowRight');
  await shows(browser, `${first} (poured)`);
  await browser.keyUp('ArrowRight');
}

let runs;

for (const name of ['Firefox', 'WebKit']) {
  test(`${name} wins a level, and gives the same hashes as the native program`, { skip }, async (t) => {
    const host = await serve((file, bytes) => (file === 'engine.js' ? `(${collectErrors})();${bytes}` : bytes));
    await withBrowser(name, async (browser) => {
      await browser.open(host.url);
      await until(browser, () => Boolean(window.engine));
      await winFirstLevel(browser);

      runs ??= [...sceneRuns(), ...solutionRuns()];
      const hashes = {};
      for (const run of runs) hashes[run.name] = await browser.evaluate(hashInPage, run);
      assert.deepEqual(hashes, Object.fromEntries(runs.map((run) => [run.name, run.hash])));
      assert.deepEqual(await browser.evaluate(errorsInPage), []);
      t.diagnostic(`${browser.version} matches ${runs.length} hashes`);
    });
  });
}

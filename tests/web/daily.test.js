// The daily labyrinth on the page.

const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { root } = require('./browser.js');
const { buttons, linkTo, onAPhone } = require('./suite.js');

/** Returns the level and the solution that the native program writes. */
function nativeDaily(date) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'slosh-'));
  execFileSync(path.join(root, 'build/slosh'), ['daily', '--date', date, '-o', path.join(folder, 'day.json')]);
  const files = ['day.json', 'day.replay.json'].map((name) => fs.readFileSync(path.join(folder, name), 'utf8'));
  fs.rmSync(folder, { recursive: true });
  return files;
}

onAPhone('the page makes the same labyrinths as the native program', async (phone, url) => {
  await phone.open(url);
  for (let day = 10; day < 31; ++day) {
    const date = `2027-03-${day}`;
    assert.equal(await phone.page.evaluate((text) => window.engine.ccall('slosh_daily', 'string', ['string'], [text]), date), nativeDaily(date)[0]);
  }
});

onAPhone("the calendar opens today's labyrinth, and a link to a run opens as that day's", async (phone, url) => {
  await phone.open(url);
  await phone.tap(...buttons.daily);
  await phone.shows('Slosh: Daily labyrinth');
  await phone.tap(195, 104);
  await phone.until(() => window.engine.FS.readdir('/home/slosh/daily').length === 3);
  await phone.open(url + linkTo(...nativeDaily('2026-01-05')));
  await phone.until(() => document.title.endsWith('(replay)') && window.engine.FS.readdir('/home/slosh/daily').includes('2026-01-05.json'));
});

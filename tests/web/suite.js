// What the tests on a phone share.

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { after, test } = require('node:test');
const zlib = require('node:zlib');
const { root, serve, launch, Phone } = require('./browser.js');

const shipped = fs.readFileSync(path.join(root, 'levels/order.txt'), 'utf8').match(/^[^#\n].*/gm).map((name) => path.join(root, 'levels', name));
const shippedText = (name) => {
  const folder = path.dirname(shipped.find((file) => path.basename(file, '.json') === name.replace('.replay', '')));
  return fs.readFileSync(path.join(folder, `${name}.json`), 'utf8');
};
const [first, second] = shipped.slice(0, 2).map((file) => `Slosh: ${JSON.parse(fs.readFileSync(file)).name}`);
const tank = { format: 1, name: 'Tank', size: [2, 2], max_tilt: 180, pools: [{ rect: [0, 0, 2, 0.3] }] };

const example = (name) => fs.readFileSync(path.join(root, 'docs/examples', `${name}.json`), 'utf8');

/** Dresses a level so that its walls and its frame are the only pale things in the world. */
function paleOnDark(level) {
  const material = 'porcelain';
  return { ...level, theme: 'alchemy', frame: { material }, walls: (level.walls ?? []).map((wall) => ({ ...wall, material })) };
}
const isPale = (red, green, blue) => red > 200 && green > 190 && blue > 150;

const textOf = (content) => (typeof content === 'string' ? content : JSON.stringify(content));
const packed = (content) => zlib.deflateSync(textOf(content)).toString('base64url');
const linkTo = (level, replay) => `#level=${packed(level)}${replay ? `&replay=${packed(replay)}` : ''}`;
const asFile = (name, content) => ({ name, mimeType: 'application/json', buffer: Buffer.from(textOf(content)) });

// These are the places of buttons on an upright phone.
const buttons = {
  play: [195, 582],
  daily: [300, 582],
  language: [320, 39],
  sandbox: [265, 640],
  settings: [125, 695],
  open: [195, 745],
  back: [36, 35],
  pause: [29, 29],
};
const pauseMenu = { resume: [195, 644], restart: [125, 694], hint: [265, 694], share: [300, 793] };

async function pauseAndTap(phone, button) {
  await phone.tap(...buttons.pause);
  await phone.until(() => document.title.endsWith('(paused)'));
  await phone.tap(...button);
}

/** Asks for a hint, and goes on from the nudge to the start of the solution. */
async function watchHint(phone) {
  await pauseAndTap(phone, pauseMenu.hint);
  await phone.until(() => document.title.endsWith('(nudge)'));
  await phone.page.keyboard.press('h');
}

let started;
after(async () => {
  const [browser, host] = await started ?? [];
  await browser?.close();
  host?.stop();
});

/** Runs `body(phone, url)` as a test, in a new profile. */
function onAPhone(name, body, options) {
  test(name, async () => {
    const [browser, host] = await (started ??= Promise.all([launch(), serve()]));
    const phone = await Phone.make(browser, options);
    try {
      await body(phone, host.url);
      assert.deepEqual(phone.errors, []);
    } catch (error) {
      await phone.page.screenshot({ path: path.join(root, 'build/web/failures', `${name.replace(/\W+/g, '-')}.png`) });
      throw error;
    } finally {
      await phone.context.close();
    }
  });
}

module.exports = { asFile, buttons, example, first, isPale, linkTo, onAPhone, paleOnDark, pauseAndTap, pauseMenu, second, shipped, shippedText, tank, watchHint };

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

const textOf = (content) => (typeof content === 'string' ? content : JSON.stringify(content));
const packed = (content) => zlib.deflateSync(textOf(content)).toString('base64url');
const linkTo = (level, replay) => `#level=${packed(level)}${replay ? `&replay=${packed(replay)}` : ''}`;
const asFile = (name, content) => ({ name, mimeType: 'application/json', buffer: Buffer.from(textOf(content)) });

// These are the places of buttons on an upright phone.
const buttons = {
  play: [195, 582],
  sandbox: [265, 640],
  settings: [125, 695],
  open: [195, 745],
  back: [36, 35],
  rewind: [100, 803],
  restart: [161, 803],
  hint: [222, 803],
  pause: [283, 803],
};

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

module.exports = { asFile, buttons, first, linkTo, onAPhone, second, shipped, shippedText, tank };

// Packs and loose levels, which the browser keeps.

const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { root } = require('./browser.js');
const { asFile, buttons, onAPhone, tank } = require('./suite.js');

const puddle = { format: 1, size: [2, 1], pools: [{ rect: [0, 0, 0.5, 0.3] }], goals: [{ id: 'cup', rect: [1.2, 0, 0.8, 1], need: 0.5 }] };

function packOf(...names) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'slosh-'));
  fs.mkdirSync(`${folder}/sink`);
  names.forEach((name, index) => fs.writeFileSync(`${folder}/sink/${index}.json`, JSON.stringify({ ...puddle, name })));
  execFileSync(path.join(root, 'build/slosh'), ['pack', 'sink', '-o', 'a.slosh'], { cwd: folder, stdio: 'ignore' });
  const buffer = fs.readFileSync(`${folder}/a.slosh`);
  fs.rmSync(folder, { recursive: true });
  return { name: 'a.slosh', mimeType: 'application/octet-stream', buffer };
}

async function storedLevelsComeTo(phone, names) {
  const read = () => phone.page.evaluate(() => new Promise((resolve) => {
    indexedDB.open('slosh').onsuccess = ({ target: { result } }) => {
      result.transaction('levels').objectStore('levels').getAllKeys().onsuccess = ({ target }) => resolve(target.result);
    };
  }));
  for (let tries = 0; tries < 50 && `${await read()}` !== `${names}`; ++tries) await phone.frames(2);
  assert.deepEqual(await read(), names);
}

async function press(phone, ...keys) {
  for (const key of keys) {
    await phone.page.keyboard.press(key);
    await phone.frames(3);
  }
}

onAPhone('a pack is kept, updated without losing its wins, and removed', async (phone, url) => {
  await phone.open(url);
  const pack = packOf('One');
  await phone.choose(buttons.open, { ...pack, buffer: pack.buffer.subarray(0, -9) });
  await phone.says('"a.slosh" was not added. The cause: it is damaged');
  await phone.choose(buttons.open, pack);
  await phone.says('Sink is on your map');
  await press(phone, 'Enter');
  await phone.shows('Slosh: One');
  await phone.page.keyboard.down('ArrowRight');
  await phone.shows('Slosh: One (poured)');
  await phone.page.keyboard.up('ArrowRight');
  await phone.stored('best/packs/sink/0.replay.json');
  await storedLevelsComeTo(phone, ['sink.slosh']);

  await phone.page.reload();
  await phone.shows('Slosh');
  await phone.until(() => window.engine);
  await phone.choose(buttons.open, packOf('One', 'Two'));
  await phone.says('Sink is updated');
  await press(phone, 'ArrowDown', 'Enter');
  await phone.shows('Slosh: Your packs');
  await press(phone, 'ArrowDown', 'ArrowRight', 'Enter');
  await storedLevelsComeTo(phone, []);
  assert.deepEqual(Object.keys((await phone.stored('progress.json')).levels), ['packs/sink/0']);
});

onAPhone('a loose level is still there after a reload', async (phone, url) => {
  await phone.open(url);
  await phone.choose(buttons.open, asFile('mine.json', tank));
  await storedLevelsComeTo(phone, ['tank.json']);
  await phone.page.reload();
  await phone.until(() => window.engine);
  await phone.choose(buttons.open, asFile('a.replay.json', { format: 1, level: 'tank.json', tilt: [[1, 10]] }));
  await phone.shows('Slosh: Tank (replay)');
});

// What the player makes is kept, or the player is told that it is not.

const assert = require('node:assert/strict');
const fs = require('node:fs');
const { asFile, buttons, example, isPale, linkTo, onAPhone, paleOnDark, shippedText, tank } = require('./suite.js');

const lab = { ink: [195, 400], wall: [195, 449], undo: [72, 597], clear: [195, 597], save: [318, 597], scenes: [195, 646] };
const firstOwnScene = 359;
const tools = { cork: [360, 712], wall: [266, 762], erase: [30, 812], undo: [171, 812], clear: [218, 812] };
const isWall = (red, green) => green < 150; // The meadow is lighter than stone or wood.
const isCork = (red, green, blue) => red > 190 && green > 90 && green < 170 && blue < 110;
const inside = [0.1, 0.1, 0.9, 0.745];
const aboveTheCork = [0.1, 0.1, 0.9, 0.7];

async function openToy(phone, url, y, title) {
  await phone.open(url);
  await phone.tap(...buttons.sandbox);
  await phone.tap(195, y);
  await phone.shows(`Slosh: ${title}`);
}

const openLab = (phone, url) => openToy(phone, url, 325, 'Ink Lab');
const openTank = (phone, url) => openToy(phone, url, 120, 'Tank');

async function showScenes(phone) {
  await phone.tap(...lab.scenes);
  await phone.shows('Slosh: Scenes');
}

onAPhone('a saved scene has what the Ink brush painted, is listed, and can be deleted and brought back', async (phone, url) => {
  const greenInk = () => phone.share((red, green, blue) => green > 120 && red < 0.5 * green && blue < 0.8 * green, [0.05, 0.13, 0.95, 0.35]);
  await openLab(phone, url);
  await phone.tap(...lab.clear);
  await phone.tap(...lab.ink);
  await phone.stroke([80, 200], [200, 180], [300, 220]);
  await phone.doubleTap(...lab.save);
  await phone.says('Saved as Scene 1');
  assert.deepEqual(await phone.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('ink/'))), ['slosh:ink/scene-1.json']);

  await openLab(phone, url);
  assert.equal(await greenInk(), 0);
  await showScenes(phone);
  await phone.tap(100, firstOwnScene);
  await phone.shows('Slosh: Ink Lab');
  await phone.frames(3);
  assert.ok(await greenInk() > 0.02);

  await showScenes(phone);
  await phone.doubleTap(354, firstOwnScene);
  await phone.until(() => !localStorage.getItem('slosh:ink/scene-1.json'));
  await phone.tap(354, firstOwnScene);
  assert.equal((await phone.stored('ink/scene-1.json')).marks[0].tool, 'ink');
});

onAPhone('a scene that does not fit in the storage is not said to be saved, and costs no ghost', async (phone, url) => {
  await phone.store('best/swing.replay.json', {});
  await openLab(phone, url);
  await phone.page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0;) {
      try {
        localStorage.setItem(`filler ${++key}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await phone.tap(...lab.save);
  await phone.says('Not saved');
  await phone.seconds(1);
  assert.deepEqual(phone.notes.filter((note) => note.startsWith('Saved')), []);
  assert.deepEqual(await phone.page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('slosh:'))), ['slosh:best/swing.replay.json']);
});

onAPhone("the lab's drawing and dials survive a double tap on Clear, and a change of scene", async (phone, url) => {
  await openLab(phone, url);
  await phone.tap(...lab.wall);
  await phone.stroke([80, 200], [150, 200]);
  await phone.doubleTap(...lab.clear);
  await phone.tap(...lab.undo);
  await phone.tap(...lab.save);
  const first = await phone.stored('ink/scene-1.json');
  assert.equal(first.marks.at(-1).tool, 'wall');

  const press = async (...keys) => {
    for (const key of keys) await phone.page.keyboard.press(key).then(() => phone.frames(2));
  };
  await press(...Array(7).fill('ArrowDown'), 'ArrowRight');
  assert.equal(await phone.page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true }))), false);
  await press(...Array(6).fill('ArrowUp'), 'Enter', 'Enter');
  await phone.says('was not saved');
  await press('z', 'ArrowUp', 'ArrowRight', 'Enter');
  assert.equal((await phone.stored('ink/scene-2.json')).speed, first.speed + 20);
});

onAPhone('in the tank, a wall spares a cork, a fast eraser misses nothing, and Clear can be undone', async (phone, url) => {
  await openTank(phone, url);
  await phone.tap(...tools.cork);
  await phone.tap(195, 600);
  await phone.seconds(1);
  await phone.tap(...tools.wall);
  await phone.stroke([195, 200], [195, 650]);
  assert.ok(await phone.share(isCork, inside) > 0);
  const wall = await phone.share(isWall, aboveTheCork);
  assert.ok(wall > 0.01, 'the wall shows');

  await phone.doubleTap(...tools.clear);
  assert.equal(await phone.share(isWall, aboveTheCork), 0);
  await phone.tap(...tools.undo);
  assert.ok(await phone.share(isWall, aboveTheCork) > 0.9 * wall);
  await phone.tap(...tools.erase);
  await phone.stroke([195, 190], [195, 660]);
  assert.equal(await phone.share(isWall, aboveTheCork), 0);
});

onAPhone('in the tank, a cancelled touch builds nothing, and a stray tap is no step to undo', async (phone, url) => {
  await openTank(phone, url);
  await phone.tap(...tools.wall);
  await phone.touch('touchStart', 100, 200);
  await phone.touch('touchMove', 100, 600);
  await phone.touch('touchCancel');
  await phone.seconds(0.2);
  assert.equal(await phone.share(isWall, aboveTheCork), 0);

  await phone.stroke([195, 200], [195, 650]);
  assert.ok(await phone.share(isWall, aboveTheCork) > 0.01, 'the wall shows');
  await phone.tap(...tools.erase);
  await phone.tap(195, 8);
  await phone.tap(...tools.undo);
  assert.equal(await phone.share(isWall, aboveTheCork), 0);
});

for (const sensor of [false, true]) {
  onAPhone(`the tank turns with the phone, ${sensor ? 'right round with' : 'without'} the sensor`, async (phone, url) => {
    if (sensor) await phone.fitSensors();
    await openTank(phone, url);
    await phone.touch('touchStart', 195, 500);
    await phone.seconds(1);
    await phone.touch('touchEnd');
    await (sensor ? phone.turn(180) : phone.rotateScreen(90));
    await phone.seconds(5);
    if (sensor) return assert.ok(await phone.water([0, 0, 1, 0.25]) > 5 * await phone.water([0, 0.25, 1, 0.75]));
    for (const left of [0.2, 0.7]) assert.ok(await phone.water([left, 0.6, left + 0.1, 0.82]) > 0, 'it fills the wide screen');
    assert.ok(await phone.water([0, 0.6, 1, 0.82]) > 5 * await phone.water([0, 0.1, 1, 0.6]));
  });
}

onAPhone('a waypoint survives a reload', async (phone, url) => {
  await phone.open(url + linkTo(example('waypoints')));
  await phone.touch('touchStart', 150, 300);
  await phone.touch('touchMove', 220, 300);
  await phone.until(() => Object.keys(localStorage).some((key) => key.startsWith('slosh:waypoints/')));
  await phone.touch('touchEnd');
  const before = await phone.clock();

  await phone.page.reload();
  await phone.shows('Slosh: Three terraces');
  await phone.says('You are at your last waypoint');
  const after = await phone.clock();
  assert.ok(after > 1 && after <= before, `the clock was ${before}, and is ${after}`);
});

onAPhone('an export has the wins of another tab', async (phone, url) => {
  await phone.open(url);
  await phone.tap(...buttons.settings);
  await phone.stroke([100, 800], [100, 100]);
  const other = await phone.context.newPage();
  await other.goto(`${url}page.css`);
  const levels = { swing: { medals: [], saved: 1, seconds: 9, stars: 0 } };
  await other.evaluate((text) => localStorage.setItem('slosh:progress.json', text), JSON.stringify({ format: 1, levels, lessons: [] }));
  await other.close();
  await phone.seconds(0.5);
  const [download] = await Promise.all([phone.page.waitForEvent('download'), phone.tap(195, 754)]);
  assert.deepEqual(JSON.parse(fs.readFileSync(await download.path())).levels, levels);
});

onAPhone('a photo is full size and high quality on a slow device, and its camera is not kept', async (phone, url) => {
  await phone.store('settings.json', { view_3d: true, quality_3d: 1 });
  await phone.page.addInitScript(() => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, text) {
      window.hasHighQuality ||= text.includes('#define SHAFTS');
      shaderSource.call(this, shader, text);
    };
    // Each frame seems to take longer than the one before, so no resolution is ever low enough.
    const next = requestAnimationFrame;
    let time = performance.now();
    let step = 60;
    window.requestAnimationFrame = (callback) => next(() => callback(time += callback.name === 'next' ? (step *= 1.002) : 0));
  });
  await phone.open(url + linkTo(paleOnDark(tank)));
  await phone.until(() => document.getElementById('canvas').width < 200);
  await phone.frames(60);
  const leftWall = () => phone.share(isPale, [0, 0.3, 0.3, 0.7]);
  const before = await leftWall();
  assert.ok(before > 0 && !await phone.page.evaluate(() => window.hasHighQuality));

  await phone.page.keyboard.press('c');
  await phone.shows('Slosh: Photo');
  await phone.stroke([60, 200], [160, 230]);
  const [download] = await Promise.all([phone.page.waitForEvent('download'), phone.page.keyboard.press('Enter')]);
  const png = fs.readFileSync(await download.path());
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [240, 400]);
  assert.ok(await phone.page.evaluate(() => window.hasHighQuality));
  await phone.page.keyboard.press('Escape');
  await phone.frames(60);
  assert.ok(Math.abs(await leftWall() / before - 1) < 0.15);
}, { viewport: { width: 240, height: 400 } });

onAPhone('F2 downloads a replay that the game opens', async (phone, url) => {
  await phone.open(url + linkTo(shippedText('swing')));
  await phone.stroke([100, 300], [200, 300]);
  const [download] = await Promise.all([phone.page.waitForEvent('download'), phone.page.keyboard.press('F2')]);
  assert.equal(download.suggestedFilename(), 'swing.replay.json');
  await phone.open(url);
  await phone.choose(buttons.open, asFile('swing.replay.json', fs.readFileSync(await download.path(), 'utf8')));
  await phone.shows('Slosh: Bath time (replay)');
});

// Touches, keys and the browser's own controls.

const assert = require('node:assert/strict');
const { serve } = require('./browser.js');
const { buttons, example, first, linkTo, onAPhone, pauseMenu, shippedText, tank } = require('./suite.js');

const iPhone = { userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)' };
const back = (phone) => phone.page.evaluate(() => history.back());

onAPhone('Back pauses or goes back one screen, and leaves only from the title', async (phone, url) => {
  await phone.open(url);
  await phone.tap(...buttons.play);
  await phone.shows(first);
  await phone.stroke([200, 300], [200, 330]);
  await back(phone);
  await phone.shows(`${first} (paused)`);
  await phone.page.keyboard.press('Escape');
  await phone.shows(first);
  assert.ok(await phone.clock() > 0);
  for (const title of [`${first} (paused)`, 'Slosh: Levels']) {
    await back(phone);
    await phone.shows(title);
  }

  await phone.open(url);
  await phone.tap(...buttons.sandbox);
  await phone.tap(195, 120);
  for (const title of ['Slosh: Tank', 'Slosh: Sandbox']) {
    await phone.shows(title);
    await back(phone);
  }
  await phone.shows('Slosh');
  await phone.until(() => history.state.depth === 0);
  await back(phone);
  await phone.page.waitForURL('about:blank');
});

onAPhone('a cancelled touch is no tap, and a double tap stays on its screen', async (phone, url) => {
  await phone.page.addInitScript(() => { navigator.share = async () => { window.shared = true; }; });
  await phone.open(url + linkTo(shippedText('swing')));
  await phone.touch('touchStart', ...buttons.pause);
  await phone.touch('touchCancel');
  assert.equal(await phone.page.title(), 'Slosh: Bath time');

  await phone.doubleTap(...buttons.pause);
  assert.equal(await phone.page.title(), 'Slosh: Bath time (paused)');
  await phone.tap(...pauseMenu.share);
  await phone.until(() => window.shared);

  const levels = [105, 640]; // On the map, a locked level is in the same place.
  await phone.open(url);
  await phone.doubleTap(...levels);
  assert.equal(await phone.page.title(), 'Slosh: Levels');
  assert.deepEqual(phone.notes.filter((note) => note.includes('Win an earlier level')), []);
  await phone.tap(...levels);
  await phone.says('Win an earlier level');
});

onAPhone('a second finger takes nothing from the one that steers, but can press a button', async (phone, url) => {
  await phone.open(url + linkTo({ ...tank, max_tilt: 30 }));
  await phone.fingers('touchStart', { 0: [100, 300] });
  await phone.fingers('touchMove', { 0: [300, 300] });
  await phone.fingers('touchStart', { 0: [300, 300], 1: [200, 500] });
  await phone.fingers('touchMove', { 0: [300, 300], 1: [50, 500] });
  await phone.seconds(1);
  assert.equal(await phone.tilt(), 30);
  await phone.fingers('touchEnd', { 1: [50, 500] });
  await phone.fingers('touchStart', { 0: [300, 300], 2: buttons.pause });
  await phone.fingers('touchEnd', { 2: buttons.pause });
  await phone.shows('Slosh: Tank (paused)');
});

onAPhone('a finger digs sand, and the water flows down the hole', async (phone, url) => {
  const belowTheSand = [0, 0.6, 0.85, 0.8];
  await phone.open(url + linkTo(example('sand')));
  await phone.shows('Slosh: Burrow');
  await phone.page.keyboard.press('Enter');
  await phone.seconds(1.5);
  assert.equal(await phone.water(belowTheSand), 0);
  await phone.stroke([210, 480], [230, 440], [238, 375], [107, 290]);
  await phone.seconds(3);
  assert.ok(await phone.water(belowTheSand) > 0.02);
  assert.equal(await phone.tilt(), 0, 'a drag that digs does not tilt');
});

onAPhone("the browser keeps its own keys and its zoom", async (phone, url) => {
  await phone.open(url + linkTo(tank));
  await phone.page.keyboard.press('ArrowRight');
  const isCancelled = (type, init) => phone.page.evaluate(([name, options]) => {
    const event = new (name === 'wheel' ? WheelEvent : KeyboardEvent)(name, { bubbles: true, cancelable: true, ...options });
    return !document.getElementById('stage').dispatchEvent(event);
  }, [type, init]);
  await phone.seconds(1);
  const before = await phone.clock();
  for (const [key, code, modifier] of [['Tab', 'Tab'], ['F5', 'F5'], ['l', 'KeyL', 'ctrlKey'], ['+', 'Equal', 'ctrlKey'], ['r', 'KeyR', 'ctrlKey'],
    ['r', 'KeyR', 'metaKey'], ['ArrowLeft', 'ArrowLeft', 'altKey']]) {
    assert.equal(await isCancelled('keydown', { key, code, [modifier]: true }), false, code);
  }
  assert.equal(await isCancelled('wheel', { deltaY: 100, ctrlKey: true }), false);
  assert.ok(await phone.clock() >= before);
  assert.equal(await isCancelled('keydown', { key: 'r', code: 'KeyR' }), true);
  assert.equal(await phone.clock(), 0);
});

onAPhone('Tab is the game\'s if the player has bound it', async (phone, url) => {
  await phone.store('settings.json', { keys: { pause: ['P', 'Tab'] } });
  await phone.open(url + linkTo(tank));
  await phone.page.keyboard.press('Tab');
  await phone.shows('Slosh: Tank (paused)');
});

onAPhone('the setting follows the browser out of full screen', async (phone, url) => {
  await phone.open(url);
  await phone.page.keyboard.press('F11');
  await phone.until(() => document.fullscreenElement);
  await phone.stored('settings.json', (settings) => settings.full_screen);
  await phone.page.evaluate(() => document.exitFullscreen());
  assert.equal((await phone.stored('settings.json', (settings) => !settings.full_screen)).full_screen, false);
});

onAPhone("a control's only key cannot be taken from it", async (phone, url) => {
  await phone.store('settings.json', { keys: { left: ['', 'A'] } });
  await phone.open(url);
  const press = async (...keys) => {
    for (const key of keys) await phone.page.keyboard.press(key).then(() => phone.frames(2));
  };
  await phone.tap(...buttons.settings);
  await press(...Array(15).fill('ArrowDown'), 'Enter');
  await phone.shows('Slosh: Keys');
  await press('Enter', 'r');
  await phone.says('the only key for Restart');
  await press('Enter', 'd');
  const { keys } = await phone.stored('settings.json', (settings) => settings.keys.right);
  assert.deepEqual([keys.left, keys.right, keys.restart], [['D', 'A'], ['Right', ''], ['R', '']]);
});

onAPhone('sound has no gap when frames take 50 ms, even without warning', async (phone, url) => {
  await phone.open(url);
  const chunks = await phone.page.evaluate(async () => {
    const { Sound } = await import('./sound.js');
    const played = [];
    const clock = { state: 'running', currentTime: 0, resume: async () => {}, createBuffer: (numberOfChannels, length, sampleRate) => new AudioBuffer({ numberOfChannels, length, sampleRate }) };
    clock.createBufferSource = () => ({
      connect() {},
      start(at) { played.push({ at, now: clock.currentTime, seconds: this.buffer.duration, peak: Math.max(...this.buffer.getChannelData(0)) }); },
    });
    window.AudioContext = function () { return clock; };
    const sound = new Sound(window.engine);
    window.engine.page.queueSound = (samples) => sound.queue(samples);
    sound.resume();
    for (let frame = 0; frame < 300; ++frame) {
      sound.fill();
      clock.currentTime += frame === 100 || frame > 200 ? 0.05 + 1 / 60 : 1 / 60;
    }
    return played;
  });
  assert.ok(chunks.length > 250 && chunks.some(({ peak }) => peak > 0.001));
  for (const [i, chunk] of chunks.slice(1).entries()) {
    assert.ok(Math.abs(chunk.at - chunks[i].at - chunks[i].seconds) < 1e-9 && chunk.at > chunk.now + 0.01, `chunk ${i}`);
    assert.ok(chunk.at + chunk.seconds - chunk.now < 0.11, 'it lags the picture little');
  }
});

onAPhone('an iPhone that accepts the request for motion only at touchend is asked then', async (phone, url) => {
  await phone.page.addInitScript(() => {
    (window.DeviceMotionEvent ?? {}).requestPermission = async () => {
      if (window.event.type !== 'touchend') throw new DOMException('', 'NotAllowedError');
      window.granted = (window.granted ?? 0) + 1;
      return 'granted';
    };
  });
  await phone.open(url);
  await phone.tap(195, 200);
  await phone.tap(195, 300);
  assert.equal(await phone.page.evaluate(() => window.granted), 1);
}, iPhone);

onAPhone('an installed app on iOS 17 plays a video to keep the screen on', async (phone, url) => {
  await phone.open(url);
  await phone.tap(195, 200);
  assert.equal(await phone.page.locator('video').count(), 0);
  await phone.page.evaluate(() => { navigator.standalone = true; });
  await phone.tap(195, 300);
  await phone.until(() => !document.querySelector('video').paused && document.querySelector('video').videoWidth > 0);
  assert.deepEqual(await phone.page.evaluate(() => document.querySelector('video').srcObject.getTracks().map(({ kind }) => kind).sort()), ['audio', 'video']);
  await phone.setHidden(true);
  assert.ok(await phone.page.evaluate(() => document.querySelector('video').paused));
}, iPhone);

onAPhone('a browser that calculates wrongly is told so', async (phone, url) => {
  await phone.open(url);
  assert.deepEqual(phone.notes.filter((note) => note.includes('wrongly')), []);
  // To the check, a changed checkpoint is the same as a changed result.
  const [, hash] = JSON.parse(shippedText('first-pour.replay')).checkpoints.hashes[1];
  const faulty = await serve((name, bytes) => (name === 'engine.wasm' ? Buffer.from(bytes.toString('latin1').replace(hash, '0'.repeat(16)), 'latin1') : bytes));
  await phone.open(faulty.url);
  await phone.says('calculates the liquid wrongly');
  faulty.stop();
});

const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { after, before, test } = require('node:test');
const zlib = require('node:zlib');
const { root, serve, launch, Phone } = require('./browser.js');

const shipped = fs.readFileSync(path.join(root, 'levels/order.txt'), 'utf8').match(/^[^#\n].*/gm).map((name) => path.join(root, 'levels', name));
const [first, second] = shipped.map((file) => `Slosh: ${JSON.parse(fs.readFileSync(file)).name}`);
const tank = { format: 1, name: 'Tank', size: [2, 2], max_tilt: 180, pools: [{ rect: [0, 0, 2, 0.3] }] };
const linkTo = (level) => `#level=${zlib.deflateSync(typeof level === 'string' ? level : JSON.stringify(level)).toString('base64url')}`;
const asFile = (name, content) => ({ name, mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(content)) });

// Of buttons, on an upright phone.
const play = [195, 582];
const open = [195, 745];
const settings = [125, 695];

let browser;
let host;
before(async () => { [browser, host] = await Promise.all([launch(), serve()]); });
after(async () => {
  await browser.close();
  host.stop();
});

function onAPhone(name, body, options) {
  test(name, async () => {
    const phone = await Phone.make(browser, options);
    try {
      await body(phone);
      assert.deepEqual(phone.errors, []);
    } finally {
      await phone.context.close();
    }
  });
}

async function choose(phone, button, files) {
  const [chooser] = await Promise.all([phone.page.waitForEvent('filechooser'), phone.tap(...button)]);
  await chooser.setFiles(files);
}

async function tiltComesTo(phone, degrees) {
  let tilt;
  for (let look = 0; look < 100 && !(Math.abs((tilt = await phone.tilt()) - degrees) < 1); ++look) await phone.frames(2);
  assert.ok(Math.abs(tilt - degrees) < 1, `the tilt is ${tilt}, not ${degrees}`);
}

onAPhone('the sensor alone wins a level', async (phone) => {
  await phone.fitSensors();
  await phone.open(host.url);
  await phone.tap(...play);
  await phone.shows(first);
  await phone.turn(30);
  await phone.shows(`${first} (poured)`);
});

onAPhone('touch alone wins a level, which is kept, can be shared, and is there with no network', async (phone) => {
  const own = await serve();
  await phone.page.addInitScript(() => {
    navigator.share = async ({ url }) => { window.shared = url; };
    navigator.vibrate = () => { window.vibrated = true; };
  });
  await phone.open(own.url);
  await phone.tap(...play);
  await phone.shows(first);
  assert.equal(await phone.page.evaluate(() => window.engine.SDL2.audioContext.state), 'running');
  await phone.touch('touchStart', 100, 400);
  await phone.touch('touchMove', 300, 400);
  await phone.shows(`${first} (poured)`);
  await phone.touch('touchEnd');
  assert.deepEqual(await phone.page.evaluate(() => [window.vibrated, scrollX, scrollY, visualViewport.scale]), [true, 0, 0, 1]);
  await phone.frames(8);
  await phone.tap(300, 795);
  await phone.until(() => window.shared);
  const link = await phone.page.evaluate(() => window.shared);

  await phone.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  own.stop();
  await phone.context.setOffline(true);
  await phone.open(own.url);
  await phone.tap(...play);
  await phone.shows(second);
  await phone.open(link);
  await phone.shows(`${first} (replay)`);
});

onAPhone('tilt is right in all four rotations, and a screen that rotates in play changes nothing', async (phone) => {
  await phone.fitSensors();
  await phone.open(host.url);
  for (const angle of [90, 180, 270, 0]) {
    await phone.page.keyboard.press('Escape');
    await phone.turn(-angle);
    await phone.rotateScreen(angle);
    await phone.page.evaluate((hash) => { location.hash = hash; }, linkTo(tank));
    await phone.shows('Slosh: Tank');
    await phone.turn(20 - angle);
    await tiltComesTo(phone, 20);
  }
  await phone.turn(-80);
  await phone.rotateScreen(90);
  await tiltComesTo(phone, -80);
  const [transform, upright] = await phone.page.evaluate(() => [document.getElementById('stage').style.transform, document.getElementById('canvas').width < document.getElementById('canvas').height]);
  assert.match(transform, /rotate\(270deg\)/);
  assert.ok(upright);
  await phone.tap(844 - 42, 390 - 286); // where Pause now is
  await phone.shows('Slosh: Tank (paused)');
});

onAPhone('an iPhone is asked on a tap, and its readings have the other sign', async (phone) => {
  await phone.fitSensors();
  await phone.turn(25, -1);
  await phone.page.addInitScript(() => {
    (window.DeviceMotionEvent ?? {}).requestPermission = async () => { window.askedInATap = navigator.userActivation.isActive; return 'granted'; };
  });
  await phone.open(host.url + linkTo(tank));
  assert.equal(await phone.page.evaluate(() => window.askedInATap), undefined);
  await phone.tap(195, 400);
  assert.equal(await phone.page.evaluate(() => window.askedInATap), true);
  await tiltComesTo(phone, 25);
}, { userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)' });

onAPhone('after a refusal or null readings touch steers; and it pauses when hidden, and survives a lost context', async (phone) => {
  await phone.page.addInitScript(() => { (window.DeviceMotionEvent ?? {}).requestPermission = async () => 'denied'; });
  await phone.open(host.url + linkTo({ ...tank, max_tilt: 30 }));
  await phone.tap(195, 400);
  await phone.says('slide a finger');
  await phone.page.evaluate(() => dispatchEvent(new DeviceMotionEvent('devicemotion', { accelerationIncludingGravity: {} })));
  await phone.touch('touchStart', 300, 400);
  await phone.touch('touchMove', 50, 400);
  await tiltComesTo(phone, -30);
  await phone.touch('touchEnd');

  const setHidden = (value) => phone.page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);
  await setHidden(true);
  await phone.shows('Slosh: Tank (paused)');
  await setHidden(false);
  await phone.page.keyboard.press('Escape');
  await phone.shows('Slosh: Tank');

  await phone.page.evaluate(() => (window.loser = document.getElementById('canvas').getContext('webgl2').getExtension('WEBGL_lose_context')).loseContext());
  await phone.until(() => !document.getElementById('cover').hidden);
  assert.equal(await phone.water(), 0);
  await phone.page.evaluate(() => window.loser.restoreContext());
  await phone.shows('Slosh: Tank (paused)');
  await phone.page.keyboard.press('Escape');
  await phone.shows('Slosh: Tank');
  assert.ok(await phone.water() > 0.01);
});

onAPhone('progress is imported and exported, and a new version keeps it', async (phone) => {
  let isNew = false;
  const own = await serve((name, bytes) => !isNew ? bytes
    : name === 'index.html' ? String(bytes).replace('<body>', '<body class="new">')
      : name === 'offline.js' ? String(bytes).replace(/("index.html": ")\w{6}/, '$1000000') : bytes);
  const progress = JSON.parse(fs.readFileSync(path.join(root, 'tests/saves/format-1/progress.json')));
  await phone.open(own.url);
  await phone.tap(...settings);
  await phone.shows('Slosh: Settings');
  await phone.touch('touchStart', 100, 800);
  await phone.touch('touchMove', 100, 100);
  await phone.touch('touchEnd');
  await choose(phone, [195, 803], asFile('a.json', { format: 1 }));
  await phone.says('Nothing is imported');
  await choose(phone, [195, 803], asFile('a.json', progress));
  await phone.says('Imported');
  const [download] = await Promise.all([phone.page.waitForEvent('download'), phone.tap(195, 754)]);
  assert.deepEqual(JSON.parse(fs.readFileSync(await download.path())), progress);

  await phone.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  isNew = true;
  await phone.open(own.url);
  await phone.says('A new version');
  assert.equal(await phone.page.evaluate(() => document.body.className), '');
  await phone.page.reload();
  await phone.until(() => window.engine && document.body.className === 'new');
  await phone.tap(...play);
  await phone.shows(second);
  own.stop();
});

for (const floats of [true, false]) {
  onAPhone(`the vector look, a flood and the ink lab show, ${floats ? 'with' : 'without'} float targets`, async (phone) => {
    await phone.page.addInitScript((hasFloats) => {
      if (location.protocol !== 'about:') localStorage.setItem('slosh:settings.json', '{"format": 1, "vector_look": true}');
      const { getExtension } = WebGL2RenderingContext.prototype;
      if (!hasFloats) WebGL2RenderingContext.prototype.getExtension = function (name) { return /color_buffer|float_blend/.test(name) ? null : getExtension.call(this, name); };
    }, floats);
    const blueInk = { flood: { cell: 0.1 }, liquids: [{ id: 'ink', colour: '#28f' }] };
    for (const level of [{ ...tank, name: 'Dry' }, { ...tank, name: 'Wet', ...blueInk }]) {
      await phone.open(host.url + linkTo(level));
      await phone.shows(`Slosh: ${level.name}`);
      await phone.page.keyboard.press('ArrowRight');
      await phone.frames(5);
      assert.ok(await phone.water() > 0.01, level.name);
    }
    await phone.open(host.url);
    await phone.tap(265, 640);
    await phone.shows('Slosh: Sandbox');
    await phone.tap(195, 325);
    await phone.shows('Slosh: Ink Lab');
    await phone.frames(30);
    assert.ok(await phone.water() > 0);
    assert.equal(phone.notes.some((note) => note.includes('runs on its CPU')), !floats);
    assert.deepEqual(phone.notes.filter((note) => /INVALID_/.test(note)), []);
  });
}

onAPhone('the 3D view shows each kind of level, and hands over a photo', async (phone) => {
  await phone.page.addInitScript(() => {
    if (location.protocol !== 'about:') localStorage.setItem('slosh:settings.json', '{"format": 1, "view_3d": true, "quality_3d": 2}');
    const { getProgramParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getProgramParameter = function (program, name) {
      const answer = getProgramParameter.call(this, program, name);
      if (name === 0x91B1) window.waitsForShader = !answer;
      return answer;
    };
  });
  const mixed = { ...tank, name: 'Mixed', pools: [...tank.pools, { liquid: 'oil', rect: [0, 0.3, 2, 0.1] }] };
  const icy = { ...tank, name: 'Icy', freezers: [{ rect: [0, 1, 1, 1] }] };
  const flooded = { ...tank, name: 'Flooded', flood: {}, pools: [{ liquid: 'heavy', circle: [1, 1, 0.4] }] };
  // Each kind has a shader of its own, and WebGL refuses some of what glslang accepts.
  for (const level of [mixed, icy, flooded, tank]) {
    await phone.open(host.url + linkTo(level));
    await phone.shows(`Slosh: ${level.name}`);
    await phone.until(() => window.waitsForShader !== true);
    await phone.frames(3);
    if (!level.flood) assert.ok(await phone.water() > 0.001, level.name);
  }
  await phone.page.keyboard.press('c');
  await phone.shows('Slosh: Photo');
  const [download] = await Promise.all([phone.page.waitForEvent('download', { timeout: 120000 }), phone.page.keyboard.press('Enter')]);
  assert.equal(fs.readFileSync(await download.path()).subarray(-8, -4).toString(), 'IEND');
  assert.deepEqual(phone.notes.filter((note) => /INVALID_|stays flat/.test(note)), []);
}, { viewport: { width: 240, height: 400 } });

onAPhone('the board stays flat and playable while a slow 3D shader compiles', async (phone) => {
  await phone.page.addInitScript(() => {
    if (location.protocol !== 'about:') localStorage.setItem('slosh:settings.json', '{"format": 1, "view_3d": true, "quality_3d": 1}');
    const gl = WebGL2RenderingContext.prototype;
    const { getProgramParameter, getSupportedExtensions, useProgram } = gl;
    const awaited = new Set();
    gl.getSupportedExtensions = function () { return [...new Set([...getSupportedExtensions.call(this), 'KHR_parallel_shader_compile'])]; };
    gl.getProgramParameter = function (program, name) {
      if (name === 0x91B1) awaited.add(program);
      if (name === 0x91B1) return window.isCompiled === true;
      window.hasBlocked ||= awaited.has(program) && !window.isCompiled;
      return getProgramParameter.call(this, program, name);
    };
    gl.useProgram = function (program) {
      window.isIn3d ||= awaited.has(program);
      useProgram.call(this, program);
    };
  });
  await phone.open(host.url + linkTo(tank));
  await phone.shows('Slosh: Tank');
  await phone.page.keyboard.down('ArrowRight');
  await phone.frames(10);
  await phone.page.keyboard.up('ArrowRight');
  assert.ok(await phone.tilt() > 0);
  assert.ok(await phone.water() > 0.001);
  assert.deepEqual(await phone.page.evaluate(() => [window.hasBlocked, window.isIn3d]), [false, false]);
  await phone.page.evaluate(() => { window.isCompiled = true; });
  await phone.until(() => window.isIn3d);
}, { viewport: { width: 240, height: 400 } });

onAPhone('lasting storage is asked for once, however often progress is saved', async (phone) => {
  let requests = 0;
  await phone.page.exposeFunction('countRequest', () => ++requests);
  await phone.page.addInitScript(() => { if (navigator.storage) navigator.storage.persist = window.countRequest; });
  for (const lesson of ['first', 'second']) {
    await phone.open(host.url);
    await phone.page.evaluate((text) => window.engine.FS.writeFile('/home/slosh/progress.json', text), JSON.stringify({ format: 1, levels: {}, lessons: [lesson] }));
    await phone.until((word) => localStorage.getItem('slosh:progress.json').includes(word), lesson);
    await phone.frames(2);
  }
  assert.equal(requests, 1);
});

onAPhone('files and links are not trusted', async (phone) => {
  await phone.open(host.url);
  const follow = (hash) => phone.page.evaluate((given) => { location.hash = given; }, hash);
  for (const [hash, words] of [['#level=%%%', 'damaged'], [linkTo(' '.repeat(9e6)), 'more than 8 MB'], [linkTo('{"format": 1}'), 'name'],
    [linkTo({ ...tank, size: [30, 30], pools: [{ rect: [0, 0, 30, 20] }] }), 'too many']]) {
    await follow(hash);
    await phone.says(words);
  }
  const replay = { format: 1, level: '../../home/slosh/progress.json', tilt: [[1, 10]] };
  await choose(phone, open, asFile('a.replay.json', replay));
  await phone.says('Choose that file together');
  const name = '<img src=x onerror=alert(1)>';
  await choose(phone, open, [asFile('a.replay.json', replay), asFile('..', { ...tank, name })]);
  await phone.shows(`Slosh: ${name} (replay)`);
  assert.equal(await phone.page.locator('img').count(), 1);
});

onAPhone('it keeps clear of a notch, and the screen awake', async (phone) => {
  await phone.cdp.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
  await phone.page.addInitScript(() => { (navigator.wakeLock ?? {}).request = async (kind) => { window.awake = kind; }; });
  await phone.open(host.url + linkTo(tank));
  await phone.tap(195, 400);
  assert.deepEqual(await phone.page.locator('#canvas').boundingBox(), { x: 0, y: 47, width: 390, height: 763 });
  assert.equal(await phone.page.evaluate(() => window.awake), 'screen');
});

onAPhone('a browser without WebGL 2 is told so', async (phone) => {
  await phone.page.addInitScript(() => { HTMLCanvasElement.prototype.getContext = () => null; });
  await phone.page.goto(host.url);
  assert.match(await phone.page.textContent('#message'), /needs WebGL 2/);
});

onAPhone('slow frames lower the number of pixels, unless that does not help, and quick ones raise it', async (phone) => {
  await phone.open(host.url);
  const densities = await phone.page.evaluate(async () => {
    const { Stage } = await import('./stage.js');
    return [(density) => density * 0.008, (density) => density * density * 0.015, () => 1 / 30, (density, frame) => (frame < 40 ? 0.05 : 0.016)].map((secondsAt) => {
      let now = 0;
      const stage = new Stage({ _slosh_resize: (width, height, density) => { now = density; } }, document.body, document.createElement('div'));
      for (let frame = 0; frame < (secondsAt.length === 2 ? 2300 : 1000); ++frame) {
        stage.fit();
        stage.judge(secondsAt(now, frame));
      }
      return now;
    });
  });
  assert.deepEqual(densities, [2, 1.2, 2, 2]);
}, { deviceScaleFactor: 3, viewport: { width: 200, height: 300 } });

onAPhone('WebAssembly gives the same hashes as the native program', async (phone) => {
  await phone.open(host.url + linkTo({ ...tank, pools: [] }));
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'slosh-'));
  const runs = fs.readdirSync(path.join(root, 'tests/scenes')).map((name) => {
    const level = path.join(root, 'tests/scenes', name);
    const axes = /"view": "top"/.test(fs.readFileSync(level, 'utf8')) ? 2 : 1;
    const rest = /"freezers"/.test(fs.readFileSync(level, 'utf8')) ? 1.6 : 0; // for ice to set
    const tilt = [[0, 0, 0], [0.7, 25, -10], [1.9, -30, 15], [3, 0, 0]]
      .map(([time, ...angles]) => [rest + time, ...angles.slice(0, axes)]);
    fs.writeFileSync(path.join(scratch, name), JSON.stringify({ format: 1, level: name, tilt }));
    return [level, path.join(scratch, name), 5];
  });
  if (process.env.SLOSH_FULL) runs.push(...shipped.map((level) => [level, level.replace(/json$/, 'replay.json'), level.endsWith('bay.json') ? 6 : 60]));
  assert.ok(runs.length >= 5);
  for (const [level, script, seconds] of runs) {
    const native = JSON.parse(execFileSync(path.join(root, 'build/slosh'), ['run', level, '--script', script, '--seconds', String(seconds)]));
    assert.equal((await phone.run(level, script, seconds)).hash, native.hash, level);
  }
  fs.rmSync(scratch, { recursive: true });
});

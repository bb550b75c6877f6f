const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { root, serve } = require('./browser.js');
const { hashInPage, sceneRuns, solutionRuns } = require('./hashes.js');
const { asFile, buttons: { play, settings }, first, linkTo, onAPhone, second, tank } = require('./suite.js');

onAPhone('the sensor alone wins a level', async (phone, url) => {
  await phone.fitSensors();
  await phone.open(url);
  await phone.tap(...play);
  await phone.shows(first);
  await phone.seconds(0.3);
  await phone.turn(30);
  await phone.shows(`${first} (poured)`);
});

onAPhone('touch alone wins a level, which is kept, can be shared, and is there with no network', async (phone) => {
  const own = await serve();
  await phone.page.addInitScript(() => {
    navigator.share = async ({ url }) => { window.shared = url; };
    AudioBufferSourceNode.prototype.start = function () { window.sounded ||= this.context.state === 'running'; };
    navigator.vibrate = () => { window.vibrated = true; };
  });
  await phone.open(own.url);
  await phone.tap(...play);
  await phone.shows(first);
  await phone.until(() => window.sounded);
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

onAPhone('tilt is right in all four rotations, and a screen that rotates in play changes nothing', async (phone, url) => {
  await phone.fitSensors();
  await phone.open(url);
  for (const angle of [90, 180, 270, 0]) {
    await phone.page.keyboard.press('Escape');
    await phone.turn(-angle);
    await phone.rotateScreen(angle);
    await phone.seconds(0.5);
    await phone.follow(linkTo({ ...tank, name: `At ${angle}` }));
    await phone.shows(`Slosh: At ${angle}`);
    await phone.frames(2);
    await phone.turn(20 - angle);
    await phone.tiltComesTo(20);
  }
  await phone.turn(-80);
  await phone.rotateScreen(90);
  await phone.tiltComesTo(-80);
  const [transform, upright] = await phone.page.evaluate(() => [document.getElementById('stage').style.transform, document.getElementById('canvas').width < document.getElementById('canvas').height]);
  assert.match(transform, /rotate\(270deg\)/);
  assert.ok(upright);
  await phone.tap(29, 390 - 29); // where Pause now is
  await phone.shows('Slosh: At 0 (paused)');
});

onAPhone('an iPhone is asked on a tap, and its readings have the other sign', async (phone, url) => {
  await phone.fitSensors();
  await phone.turn(0, -1);
  await phone.page.addInitScript(() => {
    (window.DeviceMotionEvent ?? {}).requestPermission = async () => { window.askedInATap = navigator.userActivation.isActive; return 'granted'; };
  });
  await phone.open(url + linkTo(tank));
  assert.equal(await phone.page.evaluate(() => window.askedInATap), undefined);
  await phone.tap(195, 400);
  assert.equal(await phone.page.evaluate(() => window.askedInATap), true);
  await phone.turn(25, -1);
  await phone.tiltComesTo(25);
}, { userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)' });

onAPhone('after a refusal or null readings touch steers; and it pauses when hidden, and survives a lost context', async (phone, url) => {
  await phone.page.addInitScript(() => { (window.DeviceMotionEvent ?? {}).requestPermission = async () => 'denied'; });
  await phone.open(url + linkTo({ ...tank, max_tilt: 30 }));
  await phone.tap(195, 400);
  await phone.says('slide a finger');
  await phone.page.evaluate(() => dispatchEvent(new DeviceMotionEvent('devicemotion', { accelerationIncludingGravity: {} })));
  await phone.touch('touchStart', 300, 400);
  await phone.touch('touchMove', 50, 400);
  await phone.tiltComesTo(-30);
  await phone.touch('touchEnd');

  await phone.setHidden(true);
  await phone.shows('Slosh: Tank (paused)');
  await phone.setHidden(false);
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
  await phone.choose([195, 803], asFile('a.json', { format: 1 }));
  await phone.says('is not a file of progress');
  await phone.choose([195, 803], asFile('a.json', progress));
  await phone.says('Imported');
  const [download] = await Promise.all([phone.page.waitForEvent('download'), phone.tap(195, 754)]);
  assert.deepEqual(JSON.parse(fs.readFileSync(await download.path())), { ...progress, opened: ['round-the-bend', 'run-up', 'swing', 'the-mill'] });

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
  onAPhone(`the vector look, a flood and the ink lab show, ${floats ? 'with' : 'without'} float targets`, async (phone, url) => {
    await phone.page.addInitScript((hasFloats) => {
      if (location.protocol !== 'about:') localStorage.setItem('slosh:settings.json', '{"format": 1, "vector_look": true}');
      const { getExtension } = WebGL2RenderingContext.prototype;
      if (!hasFloats) WebGL2RenderingContext.prototype.getExtension = function (name) { return /color_buffer|float_blend/.test(name) ? null : getExtension.call(this, name); };
    }, floats);
    const blueInk = { flood: { cell: 0.1 }, liquids: [{ id: 'ink', colour: '#28f' }] };
    for (const level of [{ ...tank, name: 'Dry' }, { ...tank, name: 'Wet', ...blueInk }]) {
      await phone.open(url + linkTo(level));
      await phone.shows(`Slosh: ${level.name}`);
      await phone.page.keyboard.press('ArrowRight');
      await phone.frames(5);
      assert.ok(await phone.water() > 0.01, level.name);
    }
    await phone.open(url);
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

onAPhone('the 3D view shows each kind of level, and hands over a photo', async (phone, url) => {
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
    await phone.open(url + linkTo(level));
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

onAPhone('the board stays flat and playable while a slow 3D shader compiles', async (phone, url) => {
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
  await phone.open(url + linkTo(tank));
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

onAPhone('a menu has its backdrop', async (phone, url) => {
  await phone.open(url);
  await phone.tap(...settings);
  await phone.shows('Slosh: Settings');
  await phone.touch('touchStart', 3, 400); // An idle menu is not drawn again, and so cannot be read.
  assert.ok(await phone.share((red, green, blue) => blue > 20, [0, 0, 0.02, 1]) > 0.9, 'the margin is not black');
});

onAPhone('lasting storage is asked for once, however often progress is saved', async (phone, url) => {
  let requests = 0;
  await phone.page.exposeFunction('countRequest', () => ++requests);
  await phone.page.addInitScript(() => { if (navigator.storage) navigator.storage.persist = window.countRequest; });
  for (const lesson of ['first', 'second']) {
    await phone.open(url);
    await phone.page.evaluate((text) => window.engine.FS.writeFile('/home/slosh/progress.json', text), JSON.stringify({ format: 1, levels: {}, lessons: [lesson] }));
    await phone.until((word) => localStorage.getItem('slosh:progress.json').includes(word), lesson);
    await phone.frames(2);
  }
  assert.equal(requests, 1);
});

onAPhone('it keeps clear of a notch, and the screen awake', async (phone, url) => {
  await phone.cdp.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
  await phone.page.addInitScript(() => { (navigator.wakeLock ?? {}).request = async (kind) => { window.awake = kind; }; });
  await phone.open(url + linkTo(tank));
  await phone.tap(195, 400);
  assert.deepEqual(await phone.page.locator('#canvas').boundingBox(), { x: 0, y: 47, width: 390, height: 763 });
  assert.equal(await phone.page.evaluate(() => window.awake), 'screen');
});

onAPhone('a browser without WebGL 2 is told so', async (phone, url) => {
  await phone.page.addInitScript(() => { HTMLCanvasElement.prototype.getContext = () => null; });
  await phone.page.goto(url);
  assert.match(await phone.page.textContent('#message'), /needs WebGL 2/);
});

onAPhone('slow frames lower the number of pixels, unless that does not help, and quick ones raise it', async (phone, url) => {
  await phone.open(url);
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

onAPhone('WebAssembly gives the same hashes as the native program', async (phone, url) => {
  await phone.open(url + linkTo({ ...tank, pools: [] }));
  const runs = [...sceneRuns(), ...(process.env.SLOSH_FULL ? solutionRuns() : [])];
  assert.ok(runs.length >= 5);
  for (const run of runs) assert.equal(await phone.page.evaluate(hashInPage, run), run.hash, run.name);
});

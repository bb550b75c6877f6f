// Chromium as a phone, and a plain host that has the site in a folder of its own.

const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');
const zlib = require('node:zlib');
const { chromium } = require('playwright-core');

const root = path.resolve(__dirname, '../..');
const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** `changed` may give other bytes for a file. With `gzip`, files are compressed as a public host would. */
async function serve(changed = (name, bytes) => bytes, { site = path.join(root, 'build/web/site'), gzip = false } = {}) {
  const packed = new Map(gzip ? fs.readdirSync(site).filter((name) => name !== 'locale').map((name) => [name, zlib.gzipSync(fs.readFileSync(path.join(site, name)))]) : []);
  const folder = '/some/folder/';
  const server = http.createServer((request, response) => {
    const name = path.normalize(`/${request.url.replace(/\?.*/, '').slice(folder.length)}`).slice(1) || 'index.html';
    const file = path.join(site, name);
    if (!request.url.startsWith(folder) || !fs.existsSync(file)) return response.writeHead(404).end();
    response.setHeader('Content-Type', types[path.extname(name)] ?? 'application/octet-stream');
    if (packed.has(name)) response.setHeader('Content-Encoding', 'gzip');
    response.end(packed.get(name) ?? changed(name, fs.readFileSync(file)));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  server.unref(); // a failed test must not keep Node running
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}${folder}`, stop };
}

function launch() {
  return chromium.launch({
    executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    args: ['--enable-unsafe-swiftshader', '--use-angle=swiftshader', '--disable-background-networking', '--disable-quic'],
  });
}

class Phone {
  size = { width: 390, height: 844 };
  errors = [];
  lastTap = [-100, -100];

  static async make(browser, options = {}) {
    const phone = new Phone();
    phone.context = await browser.newContext({ viewport: phone.size, isMobile: true, hasTouch: true, deviceScaleFactor: 1, locale: 'en-GB', ...options });
    phone.context.setDefaultTimeout(120_000);
    phone.page = await phone.context.newPage();
    phone.page.on('pageerror', (error) => phone.errors.push(error.message));
    phone.notes = [];
    phone.page.on('console', (message) => phone.notes.push(message.text()));
    phone.cdp = await phone.context.newCDPSession(phone.page);
    return phone;
  }

  async open(url) {
    await this.page.goto('about:blank');
    await this.page.goto(url);
    await this.until(() => window.engine);
    await this.frames(2);
  }

  // Playwright's own way to wait needs eval, which the page forbids.
  async until(test, value, what = test) {
    for (const end = Date.now() + 120_000; Date.now() < end; await new Promise((resolve) => setTimeout(resolve, 100))) {
      if (await this.page.evaluate(`Boolean((${test})(${JSON.stringify(value)}))`).catch(() => false)) return;
    }
    throw new Error(`never saw ${what}; the title is ${await this.page.title()}; ${[...this.errors, ...this.notes].join('; ')}`);
  }

  shows(title) {
    return this.until((wanted) => document.title === wanted, title, title);
  }

  async says(words) {
    for (let frame = 0; frame < 200 && !this.notes.some((note) => note.includes(words)); ++frame) await this.frames(1);
    if (!this.notes.some((note) => note.includes(words))) throw new Error(`never told "${words}", but: ${this.notes.join('; ')}`);
  }

  async frames(count) {
    for (; count > 0; --count) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Each finger is [x, y]. One that is lifted is named in a touchEnd; with none named, all are lifted. */
  async fingers(type, fingers) {
    const touchPoints = Object.entries(fingers).map(([id, [x, y]]) => ({ id: Number(id), x, y }));
    await this.cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
    await this.frames(2);
  }

  touch(type, x, y) {
    return this.fingers(type, x === undefined ? {} : { 0: [x, y] });
  }

  async tap(x, y) {
    // Two taps in one place with no pause between them would be a double tap.
    if (Math.hypot(x - this.lastTap[0], y - this.lastTap[1]) < 50) await this.seconds(0.5);
    this.lastTap = [x, y];
    await this.frames(2);
    await this.touch('touchStart', x, y);
    await this.touch('touchEnd');
  }

  async doubleTap(x, y) {
    await this.seconds(0.5);
    this.lastTap = [x, y];
    const send = (type) => this.cdp.send('Input.dispatchTouchEvent', { type, touchPoints: type === 'touchEnd' ? [] : [{ x, y }] });
    await Promise.all(['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].map(send));
    await this.frames(4);
  }

  async stroke(from, ...points) {
    await this.touch('touchStart', ...from);
    for (const point of points) await this.touch('touchMove', ...point);
    await this.touch('touchEnd');
  }

  /** Waits for this much of the game's time, in which a frame counts for at most a tenth of a second. */
  seconds(seconds) {
    return this.page.evaluate(async (left) => {
      for (let last = await new Promise(requestAnimationFrame); left > 0;) {
        const now = await new Promise(requestAnimationFrame);
        left -= Math.min((now - last) / 1000, 0.1);
        last = now;
      }
    }, seconds);
  }

  async choose(button, files) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.tap(...button)]);
    await chooser.setFiles(files);
  }

  /** Follows a link without loading the page again. */
  follow(hash) {
    return this.page.evaluate((given) => { location.hash = given; }, hash);
  }

  /** Comes before the page is opened. A file that is stored already is kept. */
  store(name, content) {
    return this.page.addInitScript(([key, text]) => {
      if (location.protocol !== 'about:' && !localStorage.getItem(key)) localStorage.setItem(key, text);
    }, [`slosh:${name}`, JSON.stringify({ format: 1, ...content })]);
  }

  async stored(name, test = () => true) {
    await this.until(`([key]) => localStorage.getItem(key) && (${test})(JSON.parse(localStorage.getItem(key)))`, [`slosh:${name}`]);
    return JSON.parse(await this.page.evaluate((key) => localStorage.getItem(key), `slosh:${name}`));
  }

  setHidden(value) {
    return this.page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  }

  /** Comes before the page is opened. */
  async fitSensors() {
    for (const type of ['accelerometer', 'linear-acceleration', 'gyroscope']) {
      await this.cdp.send('Emulation.setSensorOverrideEnabled', { enabled: true, type });
      await this.cdp.send('Emulation.setSensorOverrideReadings', { type, reading: { xyz: { x: 0, y: 0, z: 0 } } });
    }
    await this.turn(0);
  }

  /** Upright, and turned clockwise by so many degrees from its natural way up. */
  turn(degrees, sign = 1) {
    const angle = degrees * Math.PI / 180;
    const xyz = { x: -9.8 * sign * Math.sin(angle), y: 9.8 * sign * Math.cos(angle), z: 0 };
    return this.cdp.send('Emulation.setSensorOverrideReadings', { type: 'accelerometer', reading: { xyz } });
  }

  /** Lying on its back, with its right side and its top lowered by so many degrees. */
  lean(right, top = 0) {
    const [x, y] = [right, top].map((degrees) => -9.8 * Math.sin(degrees * Math.PI / 180));
    const xyz = { x, y, z: Math.sqrt(9.8 ** 2 - x ** 2 - y ** 2) };
    return this.cdp.send('Emulation.setSensorOverrideReadings', { type: 'accelerometer', reading: { xyz } });
  }

  /** As the system does when the device is turned anticlockwise. */
  async rotateScreen(angle) {
    const [width, height] = angle % 180 ? [844, 390] : [390, 844];
    const type = { 0: 'portraitPrimary', 90: 'landscapePrimary', 180: 'portraitSecondary', 270: 'landscapeSecondary' }[angle];
    await this.cdp.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor: 1, mobile: true, screenOrientation: { type, angle } });
    await this.frames(3);
  }

  /** Returns the replay of the attempt so far, which F2 would download. */
  async attempt() {
    await this.page.evaluate(() => {
      const { page } = window.engine;
      window.handOver ??= page.handOver;
      window.attempt = undefined;
      page.handOver = (name, bytes) => { window.attempt ??= JSON.parse(new TextDecoder().decode(bytes)); };
    });
    await this.page.keyboard.press('F2');
    await this.until(() => window.attempt);
    return this.page.evaluate(() => {
      window.engine.page.handOver = window.handOver;
      return window.attempt;
    });
  }

  /** The time on the level's clock. */
  async clock() {
    return (await this.attempt()).checkpoints.hashes.at(-1)[0];
  }

  /** The tilt that the game has recorded last, on one axis. */
  async tilt(axis = 0) {
    return (await this.attempt()).tilt.at(-1)?.[1 + axis] ?? 0;
  }

  async tiltComesTo(degrees, axis = 0) {
    let tilt;
    for (let look = 0; look < 100 && !(Math.abs((tilt = await this.tilt(axis)) - degrees) < 1); ++look) await this.frames(2);
    assert.ok(Math.abs(tilt - degrees) < 1, `the tilt is ${tilt}, not ${degrees}`);
  }

  /** The share of a box on the canvas that passes a test of red, green and blue. The box is in shares too. */
  share(test, [left, top, right, bottom] = [0, 0.2, 1, 0.9]) {
    return this.page.evaluate(`new Promise((resolve) => requestAnimationFrame(function read(time, tries = 0) {
      const canvas = document.getElementById('canvas');
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData(${left} * canvas.width, ${top} * canvas.height, ${right - left} * canvas.width, ${bottom - top} * canvas.height);
      // The canvas reads as black after a frame that was not drawn, although the page still shows the last one.
      // It stays black while the context is lost.
      if (tries < 200 && !data.some((value, i) => i % 4 < 3 && value > 0)) return requestAnimationFrame(() => read(0, tries + 1));
      resolve(data.filter((red, i) => i % 4 === 0 && (${test})(red, data[i + 1], data[i + 2])).length / (data.length / 4));
    }))`);
  }

  water(box) {
    return this.share((red, green, blue) => blue > 190 && red < 120, box);
  }

  /** As `slosh run`. Returns the hash and the milliseconds. */
  run(level, script, seconds, freeze = true) {
    return this.page.evaluate((given) => {
      const { engine } = window;
      engine.FS.writeFile('/tmp/level.json', given.level);
      engine.FS.writeFile('/tmp/script.json', given.script);
      const start = performance.now();
      const hash = engine.ccall('slosh_run', 'string', ['string', 'string', 'number', 'boolean'], ['/tmp/level.json', '/tmp/script.json', given.seconds, given.freeze]);
      return { hash, ms: performance.now() - start };
    }, { level: fs.readFileSync(level, 'utf8'), script: fs.readFileSync(script, 'utf8'), seconds, freeze });
  }
}

module.exports = { root, serve, launch, Phone };

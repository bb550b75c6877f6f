// Chromium as a phone, and a plain host that has the site in a folder of its own.

const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');
const { chromium } = require('playwright-core');

const root = path.resolve(__dirname, '../..');
const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** `changed` may give other bytes for a file. */
async function serve(changed = (name, bytes) => bytes) {
  const folder = '/some/folder/';
  const server = http.createServer((request, response) => {
    const name = path.basename(request.url.replace(/\?.*/, '').slice(folder.length)) || 'index.html';
    const file = path.join(root, 'build/web/site', name);
    if (!request.url.startsWith(folder) || !fs.existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { 'Content-Type': types[path.extname(name)] ?? 'application/octet-stream' }).end(changed(name, fs.readFileSync(file)));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  server.unref(); // a failed test must not keep Node running
  const stop = () => server.close().closeAllConnections();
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

  static async make(browser, options = {}) {
    const phone = new Phone();
    phone.context = await browser.newContext({ viewport: phone.size, isMobile: true, hasTouch: true, deviceScaleFactor: 1, ...options });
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

  async touch(type, x, y) {
    await this.cdp.send('Input.dispatchTouchEvent', { type, touchPoints: type === 'touchEnd' ? [] : [{ x, y }] });
    await this.frames(1);
  }

  async tap(x, y) {
    await this.frames(2);
    await this.touch('touchStart', x, y);
    await this.touch('touchEnd');
    await this.frames(2);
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

  /** As the system does when the device is turned anticlockwise. */
  async rotateScreen(angle) {
    const [width, height] = angle % 180 ? [844, 390] : [390, 844];
    const type = { 0: 'portraitPrimary', 90: 'landscapePrimary', 180: 'portraitSecondary', 270: 'landscapeSecondary' }[angle];
    await this.cdp.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor: 1, mobile: true, screenOrientation: { type, angle } });
    await this.frames(3);
  }

  /** The tilt that the game has recorded last. */
  async tilt() {
    await this.page.keyboard.press('F2');
    await this.frames(2);
    return this.page.evaluate(() => {
      const { FS } = window.engine;
      const name = FS.readdir('/home/slosh/saved').sort().at(-1);
      return JSON.parse(FS.readFile(`/home/slosh/saved/${name}`, { encoding: 'utf8' })).tilt.at(-1)?.[1] ?? 0;
    });
  }

  /** The share of the canvas that shows water. */
  water() {
    return this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => {
      const copy = new OffscreenCanvas(100, 100).getContext('2d');
      copy.drawImage(document.getElementById('canvas'), 0, 0, 100, 100);
      const { data } = copy.getImageData(0, 20, 100, 70);
      resolve(data.filter((blue, i) => i % 4 === 2 && blue > 190 && data[i - 2] < 120).length / 7000);
    })));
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

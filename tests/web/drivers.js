// Debian's Firefox and WebKit, behind the same few functions. Playwright drives only its own builds of them.
// They need a library each, as Selenium needs geckodriver, which Debian 12 lacks, and Puppeteer cannot drive WebKit.

const { execFileSync, spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const puppeteer = require('puppeteer-core');
const { Key, WebDriver } = require('selenium-webdriver');
const { Executor, HttpClient } = require('selenium-webdriver/http');
const { findFreePort } = require('selenium-webdriver/net/portprober');
const { DriverService } = require('selenium-webdriver/remote');

// Both browsers take WebDriver's codes, in which ENTER is the one on the keypad.
const keys = { Enter: Key.RETURN, ArrowRight: Key.ARROW_RIGHT };
const longestCall = 600_000;
const find = (program) => execFileSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).trim();

/** Makes a screen and a home folder, so that a browser has WebGL 2 from Mesa and leaves the user's own alone. */
async function openDesktop(atEnd) {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'slosh-'));
  atEnd(() => fs.rmSync(home, { recursive: true, maxRetries: 5 }));
  const screen = spawn(find('Xvfb'), ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1024x768x24'], { stdio: ['ignore', 'pipe', 'ignore'] });
  atEnd(() => screen.kill());
  const [number] = await once(screen.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
  return { PATH: process.env.PATH, HOME: home, DISPLAY: `:${String(number).trim()}`, LIBGL_ALWAYS_SOFTWARE: '1' };
}

async function firefox(env, atEnd) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: find('firefox-esr'),
    headless: false,
    env,
    defaultViewport: null,
    protocolTimeout: longestCall,
    // Puppeteer switches off telemetry and updates. With no proxy and no DNS, the other services cannot call home either.
    extraPrefsFirefox: { 'network.proxy.type': 0, 'network.dns.disabled': true, 'network.trr.mode': 5 },
  });
  atEnd(() => browser.close());
  const [page] = await browser.pages();
  return {
    version: await browser.version(),
    open: (url) => page.goto(url),
    evaluate: (code, value) => page.evaluate(code, value),
    keyDown: (key) => page.keyboard.down(keys[key]),
    keyUp: (key) => page.keyboard.up(keys[key]),
  };
}

// The driver starts WebKit's MiniBrowser, which has no telemetry and no updates.
async function webKit(env, atEnd) {
  const port = await findFreePort('127.0.0.1');
  const service = new DriverService(find('WebKitWebDriver'), { hostname: '127.0.0.1', port, args: [`--port=${port}`, '--host=127.0.0.1'], env });
  atEnd(() => service.kill());
  const driver = WebDriver.createSession(new Executor(new HttpClient(await service.start())), { timeouts: { script: longestCall } });
  const capabilities = await driver.getCapabilities();
  atEnd(() => driver.quit());
  return {
    version: `WebKitGTK ${capabilities.getBrowserVersion()}`,
    open: (url) => driver.get(url),
    evaluate: (code, value) => driver.executeScript(code, value),
    keyDown: (key) => driver.actions().keyDown(keys[key]).perform(),
    keyUp: (key) => driver.actions().keyUp(keys[key]).perform(),
  };
}

/** Calls `body` with the browser of that name, and then closes all that it needed, even after a failure. */
async function withBrowser(name, body) {
  const endings = [];
  const atEnd = (ending) => endings.unshift(ending);
  try {
    await body(await { Firefox: firefox, WebKit: webKit }[name](await openDesktop(atEnd), atEnd));
  } finally {
    for (const ending of endings) await Promise.resolve().then(ending).catch(console.error);
  }
}

module.exports = { withBrowser };

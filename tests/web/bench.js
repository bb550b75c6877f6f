// The dam break beside LiquidFun's in one Chromium; and the game's frames on a slowed processor.

const fs = require('node:fs');
const path = require('node:path');
const zlib = require('node:zlib');
const { root, serve, launch, Phone } = require('./browser.js');

const seconds = 5;
const iterations = 11; // the fewest with which LiquidFun keeps its volume here
const dam = path.join(root, 'assets/bench/dam.json');
const share = (values, part) => [...values].sort((a, b) => a - b)[Math.floor(part * (values.length - 1))];
const linkTo = (url, name) =>
  `${url}#level=${zlib.deflateSync(fs.readFileSync(path.join(root, 'levels', name))).toString('base64url')}`;

// In the page. The same 100 by 100 particles in the same tank, as tests/trials/liquidfun sets them up.
async function timePeer(given) {
  const B = await window.Box2D({ wasmBinary: Uint8Array.from(atob(given.wasm), (letter) => letter.charCodeAt(0)) });
  const spacing = 0.0375;
  const [width, height] = [300 * spacing, 200 * spacing];
  const world = new B.b2World(new B.b2Vec2(0, -10));
  const ground = world.CreateBody(new B.b2BodyDef());
  for (const [x, y, w, h] of [[-1, -1, width + 2, 1], [-1, height, width + 2, 1], [-1, -1, 1, height + 2], [width, -1, 1, height + 2]]) {
    const box = new B.b2PolygonShape();
    box.SetAsBox(w / 2, h / 2, new B.b2Vec2(x + w / 2, y + h / 2), 0);
    ground.CreateFixture(box, 0);
  }
  const system = new B.b2ParticleSystemDef();
  system.radius = spacing / 1.5;
  const liquid = world.CreateParticleSystem(system);
  const particle = new B.b2ParticleDef();
  for (let i = 0; i < 10_000; ++i) {
    particle.position.Set((i % 100 + 0.5) * spacing, (Math.floor(i / 100) + 0.5) * spacing);
    liquid.CreateParticle(particle);
  }
  const start = performance.now();
  for (let tick = 0; tick < 60 * given.seconds; ++tick) world.Step(1 / 60, 8, 3, given.iterations);
  return performance.now() - start;
}

async function raceThePeer(browser, url) {
  const phone = await Phone.make(browser, { bypassCSP: true });
  await phone.open(url);
  await phone.page.evaluate(() => { window.requestAnimationFrame = () => 0; });
  const peer = path.join(root, 'build/node/node_modules/liquidfun-wasm/dist/umd/Box2D.simd');
  await phone.page.addScriptTag({ path: `${peer}.js` });
  const wasm = fs.readFileSync(`${peer}.wasm`, 'base64');
  for (let round = 0; round < 3; ++round) {
    const { ms } = await phone.run(dam, dam.replace(/json$/, 'replay.json'), seconds, false);
    const theirs = await phone.page.evaluate(timePeer, { wasm, seconds, iterations });
    console.log(`dam: ${(ms / 60 / seconds).toFixed(2)} ms a tick, LiquidFun ${(theirs / 60 / seconds).toFixed(2)}: ${(theirs / ms).toFixed(1)} times as fast`);
  }
  await phone.context.close();
}

// Each frame is given one tick, whatever the clock says, so that this is the work of a frame at 60 Hz.
async function timeFrames(browser, url, name, rate) {
  const phone = await Phone.make(browser);
  await phone.open(linkTo(url, name));
  await phone.cdp.send('Emulation.setCPUThrottlingRate', { rate });
  await phone.page.keyboard.down('ArrowRight');
  const { work, gaps } = await phone.page.evaluate(() => new Promise((resolve) => {
    const frame = window.engine._slosh_frame;
    const times = { work: [], gaps: [] };
    let last = performance.now();
    window.engine._slosh_frame = () => {
      const start = performance.now();
      const result = frame(1 / 60);
      times.work.push(performance.now() - start);
      times.gaps.push(start - last);
      last = start;
      if (times.work.length === 180) resolve(times);
      return result;
    };
  }));
  await phone.context.close();
  return { work: share(work, 0.5), slowWork: share(work, 0.95), gap: share(gaps, 0.5) };
}

// A new context has an empty cache. The link leads straight to a level, which can be steered once it is drawn.
async function timeStart(browser, url, name) {
  const phone = await Phone.make(browser);
  await phone.cdp.send('Network.enable');
  await phone.cdp.send('Network.emulateNetworkConditions',
    { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 });
  await phone.cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const start = performance.now();
  await phone.open(linkTo(url, name));
  const seconds = (performance.now() - start) / 1000;
  await phone.context.close();
  return seconds;
}

/** Returns the longest time that a day of one week took to make, in ms. */
async function timeDaily(browser, url) {
  const phone = await Phone.make(browser);
  await phone.open(url);
  await phone.cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const times = await phone.page.evaluate(() => [4, 5, 6, 7, 8, 9, 10].map((day) => {
    const start = performance.now();
    window.engine.ccall('slosh_daily', 'string', ['string'], [`2027-01-${String(day).padStart(2, '0')}`]);
    return performance.now() - start;
  }));
  await phone.context.close();
  return Math.max(...times);
}

/** Returns the mean time of a tick in the first 5 s of the largest journey's solution, and in the next 55 s. */
async function timeHugeJourney(browser, url) {
  const phone = await Phone.make(browser);
  await phone.open(url);
  const [loading, opening, whole] = await phone.page.evaluate(() => [0, 5, 60].map((seconds) => {
    const name = '/data/levels/journeys/under-the-lakes';
    const start = performance.now();
    window.engine.ccall('slosh_run', 'string', ['string', 'string', 'number', 'boolean'], [`${name}.json`, `${name}.replay.json`, seconds, true]);
    return performance.now() - start;
  }));
  await phone.context.close();
  return [(opening - loading) / 300, (whole - opening) / 3300].map((ms) => ms.toFixed(1));
}

(async () => {
  const earlier = process.env.SLOSH_EARLIER_SITE; // tools/compare sets this.
  const [browser, ...hosts] = await Promise.all([
    launch(), serve(undefined, { gzip: true }), ...(earlier ? [serve(undefined, { site: earlier, gzip: true })] : [])]);
  console.log(`Chromium ${browser.version()}`);
  await timeStart(browser, hosts[0].url, 'waterworks/first-pour.json'); // The browser's own start is not counted.
  if (!earlier) await raceThePeer(browser, hosts[0].url);
  if (!earlier) console.log(`The slowest daily labyrinth of a week, CPU slowed 4 times: ${(await timeDaily(browser, hosts[0].url)).toFixed(0)} ms`);
  if (!earlier) console.log(`under-the-lakes, ms a tick at first and then: ${(await timeHugeJourney(browser, hosts[0].url)).join(', ')}`);
  for (const host of hosts) {
    console.log(host === hosts[0] ? 'This build:' : 'The earlier build:');
    const seconds = await timeStart(browser, host.url, 'waterworks/first-pour.json');
    console.log(`  from a cold cache to steering, at 10 Mbit/s with the CPU slowed 4 times: ${seconds.toFixed(1)} s`);
    for (const name of ['waterworks/the-mill.json', 'alchemy/causeway.json']) {
      for (const rate of earlier ? [4] : [1, 4]) {
        const { work, slowWork, gap } = await timeFrames(browser, host.url, name, rate);
        console.log(`  ${name}, CPU slowed ${rate} times: work ${work.toFixed(1)} ms (95%: ${slowWork.toFixed(1)}); ` +
          `frame to frame ${gap.toFixed(0)} ms`);
      }
    }
    host.stop();
  }
  await browser.close();
})();

// Loads the engine, connects the page's modules to it, and runs the frame loop.

import { Files } from './files.js';
import { History } from './history.js';
import { shareKeys } from './keys.js';
import { Library } from './library.js';
import { Locale } from './locale.js';
import { followMotion } from './motion.js';
import { Phone } from './phone.js';
import { followPointers } from './pointers.js';
import { Sound } from './sound.js';
import { Stage } from './stage.js';
import { Store } from './store.js';
import { drawWord, measureWord } from './text.js';
import { keepUpToDate } from './updates.js';

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const canvas = /** @type {HTMLCanvasElement} */ (byId('canvas'));
const bar = /** @type {HTMLProgressElement} */ (byId('bar'));

/** @param {string} text A message that covers the game. An empty one uncovers it. */
function announce(text) {
  byId('message').textContent = text;
  byId('cover').hidden = !text;
  byId('reload').hidden = !text;
  bar.hidden = true;
}

/**
 * @param {string} text
 * @param {unknown} cause It is for programmers, so it goes to the console.
 */
function giveUp(text, cause) {
  console.error(cause);
  announce(text);
}

/** @param {number} bits */
function pageStatus(bits) {
  const [steersByMotion, canGoBack, showsLink, takesPhoto, hasUnsavedWork] = [1, 2, 4, 8, 16].map((bit) => (bits & bit) !== 0);
  return { steersByMotion, canGoBack, showsLink, takesPhoto, hasUnsavedWork };
}

// The browser compiles the engine while it arrives.
async function download() {
  const response = await fetch('engine.wasm');
  if (!response.ok || !response.body) throw new Error(`the host answered ${response.status} for engine.wasm`);
  const counter = new TransformStream({
    transform(chunk, controller) {
      bar.value += chunk.length;
      controller.enqueue(chunk);
    },
  });
  // Not every host knows this type.
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers: { 'Content-Type': 'application/wasm' } }));
}

async function start() {
  /** @type {Tell} */
  let tell = () => {};
  /** @type {(text: string) => void} */
  let warn = () => {};
  /** @type {Partial<Page>} */
  const page = {};
  const code = await download();
  /** @type {Engine} */
  const engine = await new Promise((resolve, reject) => {
    window.makeEngine({
      canvas,
      page,
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(code, imports).then(receive).catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
  const store = new Store(engine, (text) => warn(text));
  const library = new Library(engine, (text) => tell(text, true));
  await library.load();
  const sound = new Sound(engine);
  const phone = new Phone(engine, sound, (text) => tell(text));
  const files = new Files(engine, /** @type {HTMLInputElement} */ (byId('chooser')), (text, isWarning) => tell(text, isWarning));
  const locale = new Locale(engine, (text, isWarning) => tell(text, isWarning));
  page.askForLanguage = (code) => locale.askFor(code);
  page.measureWord = measureWord;
  page.drawWord = drawWord;
  page.setFullScreen = (full) => phone.setFullScreen(full);
  page.vibrate = (strength) => phone.vibrate(strength);
  page.askFor = (purpose) => files.askFor(purpose);
  page.commit = (file) => store.commit(file);
  page.commitLibrary = () => library.save();
  page.queueSound = (samples) => sound.queue(samples);
  page.handOver = (name, bytes) => files.handOver(name, bytes);
  page.share = (level, replay) => files.share(level, replay);

  const failure = engine.ccall('slosh_start', 'string', ['string'], [pageLanguage.browserCode]);
  if (failure) throw new Error(failure);
  tell = (text, isWarning = false) => engine.ccall('slosh_tell', null, ['string', 'boolean'], [text, isWarning]);
  warn = (text) => engine.ccall('slosh_warn', null, ['string'], [text]);
  const stage = new Stage(engine, byId('safe'), byId('stage'));
  const openLink = async (/** @type {string} */ hash) => history.showLink(await files.openLink(hash) ? hash : history.link);
  const history = new History(() => engine._slosh_go_back(), openLink);

  let status = pageStatus(0);
  let lost = false;
  let broken = false;
  /** @param {number} seconds */
  const frame = (seconds) => {
    if (lost || broken) return;
    try {
      stage.fit();
      status = pageStatus(engine._slosh_frame(seconds));
      sound.fill();
      stage.hold(status.steersByMotion);
      stage.sharp = status.takesPhoto;
      history.update(status.canGoBack, status.showsLink);
    } catch (error) {
      if (canvas.getContext('webgl2')?.isContextLost()) return; // The context-lost event will follow.
      broken = true;
      store.save();
      history.showLink('');
      giveUp(tr('Slosh has stopped because of a fault. The device may be short of memory.'), error);
    }
  };
  // Events are queued until a frame, and each frame handles one click. A browser allows some actions only
  // while it handles a tap, so two frames are run at once.
  const catchUp = () => [0, 0].forEach(frame);

  const askForMotion = followMotion(engine, () => stage.quarters, tell);
  followPointers(engine, byId('stage'), () => {
    askForMotion();
    phone.tapped();
    catchUp();
    history.refill();
  });
  shareKeys(engine, byId('cover'), () => {
    phone.tapped();
    history.refill();
  });
  window.addEventListener('beforeunload', (event) => status.hasUnsavedWork && !broken && event.preventDefault());
  document.addEventListener('visibilitychange', () => {
    engine._slosh_set_seen(!document.hidden);
    catchUp();
    store.save();
  });
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault();
    lost = true;
    engine._slosh_set_seen(false);
    announce(tr('The browser has taken the graphics away. The game waits for them.'));
  });
  canvas.addEventListener('webglcontextrestored', () => {
    if (broken) return;
    // A restored context has no extensions.
    for (const name of ['EXT_color_buffer_float', 'KHR_parallel_shader_compile']) canvas.getContext('webgl2')?.getExtension(name);
    engine._slosh_renew_graphics();
    engine._slosh_set_seen(!document.hidden);
    lost = false;
    announce('');
  });

  // On a slow line the game starts in English, and changes when the language has arrived.
  await Promise.race([locale.arrival, new Promise((resolve) => setTimeout(resolve, 3000))]);
  // A link is opened first, so that no time goes on drawing the title.
  await openLink(location.hash);
  let last = performance.now();
  requestAnimationFrame(function next(now) {
    const seconds = Math.max(0, now - last) / 1000;
    last = now;
    stage.judge(seconds);
    frame(seconds);
    requestAnimationFrame(next);
  });
  announce('');
  keepUpToDate(tell);
  // Some browsers have had faults in WebAssembly's SIMD, among them Safari on iOS 16.4 and 16.5.
  if (!engine._slosh_computes_correctly()) warn(tr('This browser calculates the liquid wrongly, so levels and shared runs may misbehave. Please update it, or your iOS.'));
  window.engine = engine;
}

byId('reload').addEventListener('click', () => location.reload());
if (!byId('message').textContent) start().catch((error) => giveUp(tr('Slosh could not start. Check your connection, and try again.'), error));

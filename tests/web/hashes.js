// Runs whose hashes must be the same in every browser as in the native program.

const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { root } = require('./browser.js');

const read = (name) => fs.readFileSync(path.join(root, name), 'utf8');

function sceneRun(name) {
  const level = read(name);
  const axes = /"view": "top"/.test(level) ? 2 : 1;
  const rest = /"freezers"/.test(level) ? 1.6 : 0; // Ice needs this long to set.
  const tilt = [[0, 0, 0], [0.7, 25, -10], [1.9, -30, 15], [3, 0, 0]].map(([time, ...angles]) => [rest + time, ...angles.slice(0, axes)]);
  return { name, level, script: JSON.stringify({ format: 1, level: path.basename(name), tilt }), seconds: 5 };
}

function solutionRun(name) {
  // The bay is so large that its whole solution would take too long.
  return { name, level: read(name), script: read(name.replace(/json$/, 'replay.json')), seconds: name.endsWith('/bay.json') ? 6 : 60 };
}

function withNativeHash(run) {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'slosh-'));
  try {
    const script = path.join(scratch, 'script.json');
    fs.writeFileSync(script, run.script);
    const words = ['run', path.join(root, run.name), '--script', script, '--seconds', String(run.seconds)];
    return { ...run, hash: JSON.parse(execFileSync(path.join(root, 'build/slosh'), words)).hash };
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}

/** Returns a run of each test scene, with the native program's hash. */
function sceneRuns() {
  return fs.readdirSync(path.join(root, 'tests/scenes')).map((name) => withNativeHash(sceneRun(`tests/scenes/${name}`)));
}

/** Returns a run of each shipped solution, with the native program's hash. */
function solutionRuns() {
  return read('levels/order.txt').match(/^[^#\n].*/gm).map((name) => withNativeHash(solutionRun(`levels/${name}`)));
}

/** Returns the engine's hash for a run. It is evaluated in the page, so it can use nothing else from this file. */
function hashInPage({ level, script, seconds }) {
  const { engine } = window;
  engine.FS.writeFile('/tmp/level.json', level);
  engine.FS.writeFile('/tmp/script.json', script);
  return engine.ccall('slosh_run', 'string', ['string', 'string', 'number', 'boolean'], ['/tmp/level.json', '/tmp/script.json', seconds, true]);
}

module.exports = { sceneRuns, solutionRuns, hashInPage };

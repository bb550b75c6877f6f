// Starting, resuming and failing a level.

const assert = require('node:assert/strict');
const { buttons, isPale, linkTo, onAPhone, paleOnDark, pauseAndTap, pauseMenu, shippedText, tank, watchHint } = require('./suite.js');

const tray = { ...tank, size: [2, 2], view: 'top', max_tilt: 30 }; // A wide one would be turned.

async function staysStill(phone, why) {
  const before = await phone.clock();
  await phone.seconds(2);
  assert.equal(await phone.clock(), before, why);
}

onAPhone('a tray waits in any pose, and that pose is level at every start and resume', async (phone, url) => {
  await phone.fitSensors();
  await phone.lean(10);
  await phone.open(url + linkTo(tray));
  await phone.lean(12);
  await phone.seconds(2);
  assert.equal(await phone.clock(), 0);
  await phone.lean(20);
  await phone.tiltComesTo(10);

  await pauseAndTap(phone, pauseMenu.restart);
  await staysStill(phone, 'after Restart');
  await phone.lean(14);
  await phone.tiltComesTo(-6);

  await phone.tap(...buttons.pause);
  await phone.lean(-5);
  await phone.seconds(0.5);
  await phone.tap(...pauseMenu.resume);
  await phone.shows('Slosh: Tank');
  await staysStill(phone, 'after a pause');
  await phone.lean(3);
  await phone.tiltComesTo(8);
});

onAPhone('straightening the phone after Restart is not steering', async (phone, url) => {
  await phone.fitSensors();
  await phone.lean(0);
  await phone.open(url + linkTo(tray));
  await phone.seconds(0.5);
  await phone.lean(15);
  await phone.tiltComesTo(15);
  await pauseAndTap(phone, pauseMenu.restart);
  await phone.lean(0);
  await staysStill(phone, 'after straightening');
  await phone.lean(-8);
  await phone.tiltComesTo(-8);
});

onAPhone('a touch, looking round in 3D and Play again do not start the clock', async (phone, url) => {
  await phone.store('settings.json', { view_3d: true, quality_3d: 1 });
  await phone.open(url + linkTo({ ...tank, max_tilt: 30, goals: [{ id: 'all', rect: [0, 0, 2, 1], need: 0.5 }] }));
  await phone.seconds(0.5);
  await phone.stroke([200, 300], [204, 302]);
  await phone.fingers('touchStart', { 0: [100, 400], 1: [250, 400] });
  await phone.fingers('touchMove', { 0: [160, 380], 1: [330, 380] });
  await phone.fingers('touchEnd', { 1: [330, 380] });
  await phone.fingers('touchMove', { 0: [220, 380] });
  await phone.touch('touchEnd');
  assert.equal(await phone.clock(), 0);

  await phone.page.keyboard.press('v');
  await phone.stroke([200, 300], [230, 300]);
  await phone.shows('Slosh: Tank (poured)');
  await phone.tap(195, 745);
  await phone.shows('Slosh: Tank');
  await phone.seconds(2);
  assert.equal(await phone.clock(), 0);
});

// A hard lean to the right spills the water short of the cup.
const runUp = {
  format: 1, name: 'Run-up', size: [10, 5.6], max_tilt: 28, spacing: 0.03,
  walls: [
    { path: 'M 1.7 5.7 C 0.6 5.6 0.05 5 0.05 4.2 C 0.05 3.4 0.5 3.05 1.3 2.9 C 1.6 2.85 1.8 2.8 2.1 2.75 C 2.8 2.6 3.5 1.95 4.5 1.95 C 5.15 1.95 5.55 2.3 5.95 2.75', width: 0.2 },
    { path: 'M 7.75 3.1 C 7.8 2.7 7.7 2.4 7.75 2.1 C 7.85 1.55 8.3 1.4 8.85 1.4 C 9.5 1.4 9.95 1.8 9.95 2.6 V 3.1 V 3.6 A 2.1 2.1 0 0 1 7.9 5.7', width: 0.2 },
  ],
  pools: [{ path: 'M 2.1 2.75 C 2.8 2.6 3.5 1.95 4.5 1.95 C 5.15 1.95 5.55 2.3 5.95 2.75 Z' }],
  drains: [{ rect: [5.2, 0, 4.8, 0.22] }],
  goals: [{ id: 'cup', path: 'M 7.75 3.1 C 7.8 2.7 7.7 2.4 7.75 2.1 C 7.85 1.55 8.3 1.4 8.85 1.4 C 9.5 1.4 9.95 1.8 9.95 2.6 V 3.1 Z', need: 0.6 }],
};

onAPhone('a tap on Rewind undoes the whole spill, which the banner does not cover', async (phone, url) => {
  await phone.open(url + linkTo(paleOnDark(runUp)));
  await phone.stroke([200, 300], [200, 330]);
  await phone.seconds(3);
  await phone.touch('touchStart', 300, 200);
  await phone.touch('touchMove', 500, 200);
  await phone.shows('Slosh: Run-up (spilled)');
  await phone.touch('touchEnd');
  await phone.seconds(1.5);
  assert.ok(await phone.share(isPale, [0.6, 0.28, 0.635, 0.38]) > 0.1, "the board's right side is beside the banner");
  assert.equal(await phone.share(isPale, [0.65, 0, 1, 0.18]), 0, 'and no part of it is behind');

  await phone.tap(550, 245);
  await phone.shows('Slosh: Run-up');
  await phone.seconds(1.5);
  await staysStill(phone, 'after a rewind');
  assert.ok(await phone.clock() > 1);
  await phone.stroke([400, 200], [400, 230]);
  await phone.seconds(5);
  assert.equal(await phone.page.title(), 'Slosh: Run-up');
}, { viewport: { width: 750, height: 340 } });

onAPhone("a lesson does not hide the level's words on a sideways phone", async (phone, url) => {
  const swing = { ...JSON.parse(shippedText('swing')), theme: 'alchemy', wordless: false, decor: [], hint: 'The lip is too high to pour over: rock in time with the wave, and it will grow.' }; // Only text is pale there.
  const textBeside = async (level) => {
    await phone.open(url + linkTo(level));
    await phone.shows('Slosh: Bath time');
    await phone.seconds(0.5);
    return phone.share((red) => red > 150, [0.83, 0.15, 1, 0.85]);
  };
  const lessonAlone = await textBeside({ ...swing, hint: undefined });
  assert.ok(lessonAlone > 0);
  assert.ok(await textBeside(swing) > 1.8 * lessonAlone);
}, { viewport: { width: 750, height: 340 } });

onAPhone("a finger's turn of a free board stays, and the sensor turns it from there", async (phone, url) => {
  await phone.fitSensors();
  await phone.open(url + linkTo(tank));
  await phone.touch('touchStart', 150, 300);
  await phone.touch('touchMove', 150 + 0.35 * 390 / 2, 300);
  await phone.tiltComesTo(90);
  await phone.seconds(0.5);
  await phone.touch('touchEnd');
  await phone.seconds(2);
  await phone.tiltComesTo(90);
  assert.ok(await phone.water([0, 0.55, 1, 0.8]) > 3 * await phone.water([0, 0.2, 1, 0.55]), 'the water lies at the bottom of the screen');
  await phone.turn(20);
  await phone.tiltComesTo(110);
});

onAPhone('tipping resumes a paused hint', async (phone, url) => {
  await phone.fitSensors();
  await phone.open(url + linkTo(shippedText('swing')));
  await watchHint(phone);
  await phone.shows('Slosh: Bath time (hint)');
  await phone.setHidden(true);
  await phone.setHidden(false);
  const clockFace = () => phone.share(isPale, [0.18, 0.022, 0.32, 0.046]);
  const paused = await clockFace();
  await phone.seconds(1);
  assert.equal(await clockFace(), paused);
  await phone.turn(15);
  await phone.seconds(1);
  assert.notEqual(await clockFace(), paused);
});

onAPhone('calibrating at a lean leaves side views true', async (phone, url) => {
  await phone.store('settings.json', { motion: true, rest: [-0.342, 0.94, 0] });
  await phone.fitSensors();
  await phone.open(url + linkTo({ ...tank, max_tilt: 30 }));
  await phone.seconds(0.5);
  await phone.turn(10);
  await phone.tiltComesTo(10);
});

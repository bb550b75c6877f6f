// Links and files, which are not trusted.

const assert = require('node:assert/strict');
const path = require('node:path');
const { asFile, buttons, first, linkTo, onAPhone, second, shipped, shippedText, tank, watchHint } = require('./suite.js');

const firstName = path.basename(shipped[0], '.json');
const playThisLevel = [195, 704];

function assertPlainWords(phone) {
  assert.deepEqual(phone.notes.filter((note) => /[\da-f]{16}|\/(tmp|home|data)\/|level\.json|choices are|exception|\(\)/.test(note)), []);
}

onAPhone('a link to a shipped level survives a reload, stores the win, and leads to the next level', async (phone, url) => {
  await phone.open(url + linkTo(shippedText(firstName).replaceAll('\n', '\r\n')));
  await phone.page.reload();
  await phone.shows(first);
  await watchHint(phone);
  await phone.shows(`${first} (hint)`);
  await phone.page.keyboard.press('Escape');
  await phone.touch('touchStart', 100, 400);
  await phone.touch('touchMove', 300, 400);
  await phone.shows(`${first} (poured)`);
  await phone.touch('touchEnd');
  assert.deepEqual(Object.keys((await phone.stored('progress.json')).levels), [firstName]);
  await phone.tap(195, 745);
  await phone.shows(second);
  await phone.until(() => !location.hash);
});

onAPhone('a changed copy of a shipped level earns nothing', async (phone, url) => {
  await phone.open(url + linkTo({ ...JSON.parse(shippedText(firstName)), gravity: 11 }));
  await watchHint(phone);
  await phone.says('no solution to show');
});

onAPhone('a link opens as mail and chat leave it, and one that is cut says so', async (phone, url) => {
  const run = linkTo(tank, { format: 1, level: 'tank.json', tilt: [[1, 10]] });
  await phone.open(url);
  const leave = async () => {
    await phone.page.evaluate(() => history.back());
    await phone.shows('Slosh');
    await phone.until(() => history.state.depth === 0 && !location.hash);
  };
  for (const hash of [`${run}.`, `${run}),`, run.replace('&', '&amp;'), run.replaceAll('=', '%3D').replace('&', '%26'), `${run.slice(0, 40)}%0A${run.slice(40)}==`]) {
    await phone.follow(hash);
    await phone.shows('Slosh: Tank (replay)');
    await leave();
  }
  for (const length of [4, 7, 30, 31, 32, 33, run.indexOf('&') - 1]) {
    // The same message is not logged twice in a row.
    await phone.follow(linkTo('[]'));
    await phone.says('does not hold a level');
    phone.notes.length = 0;
    await phone.follow(run.slice(0, length));
    await phone.says('cut short');
    assert.equal(await phone.page.title(), 'Slosh');
  }
  await phone.follow(run.slice(0, -5));
  await phone.says('the level but not the run');
  await phone.shows('Slosh: Tank');
});

onAPhone('a reload escapes a link that hung the page', async (phone, url) => {
  await phone.open(url + linkTo(tank));
  await phone.frames(4);
  await phone.page.evaluate(() => sessionStorage.setItem('slosh-opening-a-link', location.hash.slice(-100)));
  await phone.page.reload();
  await phone.says('stopped the game last time');
  assert.equal(await phone.page.title(), 'Slosh');
});

onAPhone('someone who is sent a run can play its level', async (phone, url) => {
  await phone.open(url + linkTo(shippedText('swing'), shippedText('swing.replay')));
  await phone.shows('Slosh: Bath time (replay)');
  await phone.tap(...playThisLevel);
  await phone.shows('Slosh: Bath time');
  assert.equal(await phone.clock(), 0);
  await watchHint(phone);
  await phone.shows('Slosh: Bath time (hint)');
});

onAPhone('a file that is not a level is told where it belongs, in plain words', async (phone, url) => {
  await phone.open(url);
  for (const [name, content, words] of [
    ['progress.json', { format: 1, levels: {}, lessons: [] }, 'not a level. It holds your progress: import it in Settings'],
    ['scene.json', { format: 1, name: 'Scene 1', marks: [] }, 'not a level. It is a drawing from the Ink Lab'],
    ['plan.svg', '<svg xmlns="http://www.w3.org/2000/svg"/>', 'not a level. It is a drawing. The editor'],
    ['notes.txt', 'Buy milk', '"notes.txt" is not a level'],
    ['word.json', '"hello"', '"word.json" is not a level'],
    ['empty.json', '', '"empty.json" is not a level'],
    ['cut.json', JSON.stringify(tank).slice(0, -9), '"cut.json" cannot be opened. Line 1'],
    ['odd.json', { ...tank, flavour: 1 }, 'flavour'],
    ['new.json', { ...tank, format: 2 }, 'needs a newer version'],
    ['a.replay.json', { format: 1, level: '../../home/slosh/progress.json', tilt: [[1, 10]] }, 'Open the two files together'],
  ]) {
    await phone.choose(buttons.open, asFile(name, content));
    await phone.says(words);
  }
  for (const [hash, words] of [['#level=%%%', 'damaged'], [linkTo(' '.repeat(9e6)), 'more than 8 MB'], [linkTo({ ...tank, name: undefined }), 'name'],
    [linkTo({ ...tank, size: [30, 30], pools: [{ rect: [0, 0, 30, 20] }] }), 'too many']]) {
    await phone.follow(hash);
    await phone.says(words);
  }
  assertPlainWords(phone);

  const name = '<img src=x onerror=alert(1)>';
  await phone.choose(buttons.open, [asFile('a.replay.json', { format: 1, level: 'b.json', tilt: [[1, 10]] }), asFile('..', { ...tank, name })]);
  await phone.shows(`Slosh: ${name} (replay)`);
  assert.equal(await phone.page.locator('img').count(), 1);
});

onAPhone('a damaged save is reported without a path', async (phone, url) => {
  await phone.store('progress.json', { levels: 'none' });
  await phone.open(url);
  await phone.says('progress.json is damaged');
  assertPlainWords(phone);
});

onAPhone('a new message replaces the old at once', async (phone, url) => {
  await phone.open(url);
  await phone.tap(...buttons.settings);
  await phone.follow('#level=e');
  await phone.says('cut short');
  const isEdge = (red, green) => red > 100 && red > 1.4 * green;
  assert.ok(await phone.share(isEdge, [0, 0.112, 1, 0.17]) > 0, 'a message of two lines');
  await phone.follow(linkTo('[]'));
  await phone.says('does not hold a level');
  assert.equal(await phone.share(isEdge, [0, 0.112, 1, 0.17]), 0, 'a message of one line');
});

onAPhone('a dropped file opens', async (phone, url) => {
  const drop = (content) => phone.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'dropped.json'));
    return document.getElementById('stage').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, JSON.stringify(content));
  await phone.open(url);
  assert.equal(await drop(tank), false, 'the browser must not show the file itself');
  await phone.shows('Slosh: Tank');
  await drop({ format: 1, marks: [] });
  await phone.says('Added to the Ink Lab');
});

onAPhone('with every level won, Continue opens the map', async (phone, url) => {
  const won = shipped.filter((file) => !file.endsWith('bay.json')).map((file) => [path.basename(file, '.json'), { medals: [], saved: 1, seconds: 9, stars: 0 }]);
  await phone.store('progress.json', { levels: Object.fromEntries(won), lessons: [] });
  await phone.open(url);
  await phone.tap(...buttons.play);
  await phone.shows('Slosh: Levels');
});

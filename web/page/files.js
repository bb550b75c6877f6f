// Opens, downloads and shares files. The page treats incoming files only as bytes: the engine parses them,
// within its limits.

import { filesInLink, linkTo } from './links.js';

// These are the numbers of FilePurpose in the engine.
const dropped = 0;
const link = 1;
const levelOrReplay = 2;

// This is the limit of a pack, which is the largest file that the engine opens.
const mostBytes = 32 << 20;

const openingKey = 'slosh-opening-a-link';

/**
 * Sets a mark that outlives the page, and returns the old one.
 * @param {string} mark
 */
function exchangeMark(mark) {
  try {
    const old = sessionStorage.getItem(openingKey);
    sessionStorage.setItem(openingKey, mark);
    return old;
  } catch {
    return null; // Storage is switched off.
  }
}

export class Files {
  #purpose = levelOrReplay;
  #opened = 0;
  /** The mark is still there if a link hung the page, and a reload must then escape that link. */
  #hungLink = exchangeMark('');

  /**
   * @param {Engine} engine
   * @param {HTMLInputElement} chooser
   * @param {Tell} tell
   */
  constructor(engine, chooser, tell) {
    this.engine = engine;
    this.chooser = chooser;
    this.tell = tell;
    chooser.addEventListener('change', () => this.#take([...chooser.files ?? []], this.#purpose));
    window.addEventListener('dragover', (event) => event.preventDefault());
    window.addEventListener('drop', (event) => {
      event.preventDefault();
      this.#take([...event.dataTransfer?.files ?? []], dropped);
    });
  }

  /** @param {number} purpose */
  askFor(purpose) {
    this.#purpose = purpose;
    this.chooser.multiple = purpose === levelOrReplay;
    this.chooser.value = '';
    this.chooser.click();
  }

  /**
   * @param {File[]} chosen
   * @param {number} purpose
   */
  async #take(chosen, purpose) {
    const mostFiles = 20;
    if (chosen.length > mostFiles) return this.tell(tr('Too many files. The most at a time is {}.', mostFiles), true);
    /** @type {[string, Uint8Array][]} */
    const files = [];
    for (const file of chosen) {
      if (file.size > mostBytes) return this.tell(`"${file.name}" is larger than ${mostBytes >> 20} MB, which is too much to open.`, true);
      const bytes = await file.arrayBuffer().catch(() => null);
      if (!bytes) return this.tell(`"${file.name}" cannot be read. It may be a folder.`, true);
      files.push([file.name, new Uint8Array(bytes)]);
    }
    this.#open(files, purpose);
  }

  /**
   * @param {[string, Uint8Array][]} files
   * @param {number} purpose
   */
  #open(files, purpose) {
    if (files.length === 0) return false;
    const folder = `/tmp/${++this.#opened}`;
    this.engine.FS.mkdirTree(folder);
    for (const [name, bytes] of files) this.engine.FS.writeFile(`${folder}/${name.replace(/^\.|[/\0]/g, '_')}`, bytes);
    return this.engine.ccall('slosh_open_folder', 'boolean', ['string', 'number'], [folder, purpose]);
  }

  /**
   * Returns whether the link is now on the screen.
   * @param {string} hash
   */
  async openLink(hash) {
    const { files, problem } = await filesInLink(hash);
    const mark = hash.slice(-100);
    if (files.length > 0 && this.#hungLink === mark) {
      this.#hungLink = null;
      this.tell(tr('This link stopped the game last time, so it was not opened. Follow it again to try once more.'), true);
      return false;
    }
    exchangeMark(mark);
    const opened = this.#open(files, link);
    // A tab in the background draws no frames.
    if (document.hidden) exchangeMark('');
    requestAnimationFrame(() => requestAnimationFrame(() => exchangeMark('')));
    if (problem) this.tell(problem, true);
    return opened;
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  handOver(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: name.endsWith('.png') ? 'image/png' : 'application/json' }));
    Object.assign(document.createElement('a'), { download: name, href }).click();
  }

  /**
   * @param {Uint8Array<ArrayBuffer>} level
   * @param {Uint8Array<ArrayBuffer>} replay
   */
  async share(level, replay) {
    const url = await linkTo({ level, replay });
    try {
      if (navigator.share) return await navigator.share({ title: 'Slosh', url });
      await navigator.clipboard.writeText(url);
      this.tell(tr('The link is copied.'));
    } catch (error) {
      if (!(error instanceof Error && error.name === 'AbortError')) prompt(tr('Copy this link:'), url);
    }
  }
}

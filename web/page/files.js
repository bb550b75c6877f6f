// Opens, downloads and shares files. The page treats incoming files only as bytes: the engine parses them,
// within its limits.

import { filesInLink, linkTo, mostBytes } from './links.js';

export class Files {
  #wantsProgress = false;
  #opened = 0;

  /**
   * @param {Engine} engine
   * @param {HTMLInputElement} chooser
   * @param {Tell} tell
   */
  constructor(engine, chooser, tell) {
    this.engine = engine;
    this.chooser = chooser;
    this.tell = tell;
    chooser.addEventListener('change', () => this.#takeChosen().catch((error) => tell(`That cannot be opened: ${error.message}.`, true)));
  }

  /** @param {boolean} progress */
  askFor(progress) {
    this.#wantsProgress = progress;
    this.chooser.multiple = !progress;
    this.chooser.value = '';
    this.chooser.click();
  }

  async #takeChosen() {
    const chosen = [...this.chooser.files ?? []].slice(0, 3);
    if (chosen.some((file) => file.size > mostBytes)) throw new Error(`it is larger than ${mostBytes >> 20} MB`);
    /** @type {[string, Uint8Array][]} */
    const files = await Promise.all(chosen.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())]));
    if (!this.#wantsProgress || files.length === 0) return this.#open(files);
    this.engine.FS.writeFile('/tmp/progress.json', files[0][1]);
    this.engine.ccall('slosh_import_progress', null, ['string'], ['/tmp/progress.json']);
  }

  /** @param {[string, Uint8Array][]} files */
  #open(files) {
    if (files.length === 0) return;
    const folder = `/tmp/${++this.#opened}`;
    this.engine.FS.mkdirTree(folder);
    for (const [name, bytes] of files) this.engine.FS.writeFile(`${folder}/${name.replace(/^\.|[/\0]/g, '_')}`, bytes);
    this.engine.ccall('slosh_open_folder', null, ['string'], [folder]);
  }

  async openLink() {
    const hash = location.hash;
    if (!hash) return;
    // The link is removed from the address, so that a reload escapes a level that is too heavy for the
    // device.
    history.replaceState(null, '', location.pathname + location.search);
    try {
      this.#open(await filesInLink(hash));
    } catch (error) {
      this.tell(`This link cannot be opened: ${error instanceof Error && error.name === 'Error' ? error.message : 'it is cut short or damaged'}.`, true);
    }
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  handOver(name, bytes) {
    const link = document.createElement('a');
    link.download = name;
    link.href = URL.createObjectURL(new Blob([bytes], { type: name.endsWith('.png') ? 'image/png' : 'application/json' }));
    link.click();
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
      this.tell('The link is copied.');
    } catch (error) {
      if (!(error instanceof Error && error.name === 'AbortError')) prompt('Copy this link:', url);
    }
  }
}

// Mirrors the player's packs and levels in IndexedDB, as they are too large for local storage. Each file is
// one record, so it is stored whole or not at all.

const folder = '/home/slosh/levels';

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

function openDatabase() {
  const request = indexedDB.open('slosh');
  request.onupgradeneeded = () => request.result.createObjectStore('levels', { keyPath: 'name' });
  return resultOf(request);
}

export class Library {
  /** @type {Map<string, number>} When each file that is stored was written. */
  #stored = new Map();
  #saving = Promise.resolve();

  /**
   * @param {Engine} engine
   * @param {(text: string) => void} warn
   */
  constructor(engine, warn) {
    this.fs = engine.FS;
    this.warn = warn;
    this.fs.mkdirTree(folder);
  }

  /** @param {string} name */
  #timeOf(name) {
    return this.fs.stat(`${folder}/${name}`).mtime.getTime();
  }

  async load() {
    try {
      const database = await openDatabase();
      for (const { name, bytes } of await resultOf(database.transaction('levels').objectStore('levels').getAll())) {
        this.fs.writeFile(`${folder}/${name}`, bytes);
        this.#stored.set(name, this.#timeOf(name));
      }
      database.close();
    } catch {
      // The first save will report the problem.
    }
  }

  save() {
    this.#saving = this.#saving.then(() => this.#saveChanges());
  }

  // Only what this tab has changed is written, so it cannot undo what another tab has done.
  async #saveChanges() {
    try {
      const database = await openDatabase();
      const names = this.fs.readdir(folder).filter((name) => !name.startsWith('.'));
      const times = new Map(names.map((name) => [name, this.#timeOf(name)]));
      const transaction = database.transaction('levels', 'readwrite');
      const store = transaction.objectStore('levels');
      for (const name of this.#stored.keys()) if (!times.has(name)) store.delete(name);
      for (const [name, time] of times) if (this.#stored.get(name) !== time) store.put({ name, bytes: this.fs.readFile(`${folder}/${name}`) });
      database.close();
      await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
      this.#stored = times;
    } catch {
      this.warn(tr('The browser will not store this change to your packs, so it lasts only until you leave. Its storage is full or switched off.'));
    }
  }
}

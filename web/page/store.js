// Mirrors the player's folder in the browser's local storage. Each key is written synchronously and whole, so
// a page that is killed leaves no partial file.

const home = '/home/slosh';
const prefix = 'slosh:';
const askedKey = 'slosh-asked-to-persist';
const saveSeconds = 0.5;

// A waypoint's snapshot is binary, and is stored with one character for each byte. The game can do without it.
const isSnapshot = (/** @type {string} */ path) => path.endsWith('.state');

export class Store {
  /** @type {Map<string, number>} When each snapshot that has been dealt with was written. They are large. */
  #snapshotTimes = new Map();

  /** @type {Map<string, string>} The contents of the local storage, by path. */
  #stored = new Map();

  /**
   * @param {Engine} engine
   * @param {(text: string) => void} warn
   */
  constructor(engine, warn) {
    this.fs = engine.FS;
    this.warn = warn;
    this.fs.mkdirTree(home);
    this.#read();
    // Another tab may have saved, even while this one was suspended. The game merges those changes before it
    // saves.
    window.addEventListener('storage', ({ key, newValue }) => this.#take(key, newValue));
    window.addEventListener('pageshow', () => this.#read());
    document.addEventListener('visibilitychange', () => document.hidden || this.#read());
    window.addEventListener('pagehide', () => this.save());
    setInterval(() => this.save(), 1000 * saveSeconds);
  }

  #read() {
    try {
      for (const key of Object.keys(localStorage)) this.#take(key, localStorage.getItem(key));
    } catch {
      // The first save will report the problem.
    }
  }

  /**
   * @param {string | null} key
   * @param {string | null} text
   */
  #take(key, text) {
    if (!key?.startsWith(prefix)) return;
    const path = key.slice(prefix.length);
    if (text === null) return path.includes('/') && this.#forget(path); // Another tab deleted a scene or a ghost.
    if (this.#stored.get(path) === text) return;
    this.fs.mkdirTree(`${home}/${path}`.replace(/\/[^/]*$/, ''));
    this.fs.writeFile(`${home}/${path}`, isSnapshot(path) ? Uint8Array.from(text, (letter) => letter.charCodeAt(0)) : text);
    this.#stored.set(path, text);
  }

  /**
   * Returns the files to store. Space is limited, so progress and settings come first, and replays of
   * attempts are left out. So are the ghosts of daily labyrinths, which would fill it in time.
   * @returns {string[]}
   */
  #paths() {
    const isFolder = (/** @type {string} */ path) => this.fs.isDir(this.fs.stat(`${home}/${path}`).mode);
    const pathsIn = (/** @type {string} */ folder) => this.fs.readdir(`${home}/${folder}`).filter((name) => name !== '.' && name !== '..').map((name) => folder + name);
    /** @type {(path: string) => string[]} */
    const filesUnder = (path) => (isFolder(path) ? pathsIn(`${path}/`).flatMap(filesUnder) : [path]);
    const folders = ['waypoints', 'best', 'ink'].filter((folder) => this.fs.readdir(home).includes(folder));
    return [...pathsIn('').filter((path) => !isFolder(path)), ...folders.flatMap(filesUnder).filter((path) => !path.startsWith('best/daily/'))];
  }

  /** @param {string} path */
  #forget(path) {
    this.#stored.delete(path);
    if (this.#paths().includes(path)) this.fs.unlink(`${home}/${path}`);
  }

  /** @param {string} path */
  #drop(path) {
    this.#forget(path);
    localStorage.removeItem(prefix + path);
  }

  // Firefox prompts the player at each request, so it is made once on a device.
  #askToPersist() {
    if (localStorage.getItem(askedKey)) return;
    localStorage.setItem(askedKey, 'yes');
    navigator.storage?.persist?.().catch(() => {});
  }

  /**
   * Returns whether the file is now stored.
   * @param {string} path
   */
  #write(path) {
    if (!isSnapshot(path)) return this.#writeText(path, this.fs.readFile(`${home}/${path}`, { encoding: 'utf8' }));
    const time = this.fs.stat(`${home}/${path}`).mtime.getTime();
    if (this.#snapshotTimes.get(path) !== time) {
      this.#writeText(path, Array.from(this.fs.readFile(`${home}/${path}`), (byte) => String.fromCharCode(byte)).join(''));
    }
    this.#snapshotTimes.set(path, time);
    return true;
  }

  /**
   * Snapshots are dropped to make room for anything else.
   * @param {string} path
   * @param {string} text
   * @returns {boolean}
   */
  #writeText(path, text) {
    if (this.#stored.get(path) === text) return true;
    try {
      localStorage.setItem(prefix + path, text);
      this.#stored.set(path, text);
      if (!path.startsWith('settings')) this.#askToPersist();
    } catch {
      // The storage is full or switched off.
      const snapshot = [...this.#stored.keys()].find((other) => isSnapshot(other) && other !== path);
      if (snapshot) {
        this.#drop(snapshot);
        return this.#writeText(path, text);
      }
    }
    return this.#stored.get(path) === text;
  }

  #dropDeleted() {
    const paths = this.#paths();
    for (const path of [...this.#stored.keys()].filter((each) => !paths.includes(each))) this.#drop(path);
  }

  /**
   * Stores one file at once, and returns whether that worked.
   * @param {string} file
   */
  commit(file) {
    this.#dropDeleted();
    return this.#write(file.slice(home.length + 1));
  }

  save() {
    this.#dropDeleted();
    const ghost = () => [...this.#stored.keys()].find((path) => path.startsWith('best/'));
    for (const path of this.#paths().filter((each) => !each.includes('/'))) {
      // Ghosts are deleted to make room for the progress and the settings, and for nothing else.
      for (let other; !this.#write(path); this.#drop(other)) {
        if (!(other = ghost())) return this.warn(tr('The browser will not store your progress: its storage is full or switched off. You can export it in the settings.'));
      }
    }
    // Writing one file may drop a snapshot that is later in the list.
    const paths = this.#paths();
    const isStored = paths.filter((path) => !isSnapshot(path)).every((path) => this.#write(path));
    for (const path of paths.filter(isSnapshot)) if (this.#paths().includes(path)) this.#write(path);
    if (!isStored) this.warn(tr("Your best run or your waypoint is not stored, because the browser's storage is full. Deleting a scene in the Ink Lab makes room."));
  }
}

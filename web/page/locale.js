// Fetches a language's catalogue and font when the game asks for them.

export class Locale {
  /** It settles when the last language that was asked for has arrived, or has failed to. */
  arrival = Promise.resolve();

  /**
   * @param {Engine} engine
   * @param {Tell} tell
   */
  constructor(engine, tell) {
    this.fs = engine.FS;
    this.tell = tell;
    this.fs.mkdirTree('/data/locale/fonts');
  }

  /** @param {string} code */
  askFor(code) {
    pageLanguage.set(code);
    this.arrival = this.#fetch(pageLanguage.filesOf(code)).catch(() => {
      this.tell(tr('This language could not be downloaded. Check your connection, and choose it again.'), true);
    });
  }

  /** @param {string[]} names */
  async #fetch(names) {
    const files = await Promise.all(names.map(async (name) => {
      const response = await fetch(name);
      if (!response.ok) throw new Error(`the host answered ${response.status} for ${name}`);
      return new Uint8Array(await response.arrayBuffer());
    }));
    names.forEach((name, i) => this.fs.writeFile(`/data/${name}`, files[i]));
    // On a first visit the worker starts later, and so has not seen these requests.
    navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(names));
  }
}

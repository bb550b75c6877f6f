// Gives the browser's Back button to the game, and keeps a link in the address while it is being played.

// Browsers skip history entries that a page adds without a tap, so a few are added in advance. When they are
// used up, Back leaves the page, and the player is never trapped.
const spareEntries = 4;

export class History {
  /** The number of our entries before the present one. */
  #depth = history.state?.depth ?? 0;
  #link = '';
  #canGoBack = false;
  #unwinding = false;

  /**
   * @param {() => void} goBack
   * @param {(hash: string) => void} openLink
   */
  constructor(goBack, openLink) {
    history.replaceState({ depth: this.#depth }, '');
    window.addEventListener('popstate', ({ state }) => {
      const unwound = this.#unwinding;
      this.#unwinding = false;
      if (state?.depth === undefined) { // The player has followed another link.
        history.replaceState({ depth: ++this.#depth }, '');
        return openLink(location.hash);
      }
      const wentBack = state.depth < this.#depth && !unwound;
      this.#depth = state.depth;
      this.showLink(this.#link);
      if (wentBack) goBack();
      if (unwound) this.refill();
    });
  }

  get link() {
    return this.#link;
  }

  /** @param {string} hash It is empty for no link. */
  showLink(hash) {
    this.#link = hash;
    if (location.hash !== hash) history.replaceState({ depth: this.#depth }, '', location.pathname + location.search + hash);
  }

  /**
   * Call this after each frame.
   * @param {boolean} canGoBack
   * @param {boolean} showsLink
   */
  update(canGoBack, showsLink) {
    if (this.#link && !showsLink) this.showLink('');
    const couldGoBack = this.#canGoBack;
    this.#canGoBack = canGoBack;
    if (canGoBack && !couldGoBack) this.refill();
    if (canGoBack || this.#depth === 0 || this.#unwinding || location.hash) return;
    this.#unwinding = true;
    history.go(-this.#depth);
  }

  /** Call this at each tap or key. */
  refill() {
    while (this.#canGoBack && !this.#unwinding && this.#depth < spareEntries) history.pushState({ depth: ++this.#depth }, '');
  }
}

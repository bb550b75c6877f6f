// Controls full screen, the wake lock, audio and vibration. A browser may lack or refuse any of them, and the
// game then runs without it.

const ignoreError = () => {};

export class Phone {
  #wantsFullScreen = false;
  #touched = false;
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  #awake;

  /**
   * @param {Engine} engine
   * @param {Tell} tell
   */
  constructor(engine, tell) {
    this.engine = engine;
    this.tell = tell;
    document.addEventListener('visibilitychange', () => {
      this.#awake = undefined; // The browser releases the wake lock.
      if (document.hidden) engine.SDL2?.audioContext?.suspend().catch(ignoreError);
      else if (this.#touched) this.#wake();
    });
  }

  tapped() {
    const first = !this.#touched;
    this.#touched = true;
    this.#wake();
    if (first && this.#wantsFullScreen) this.setFullScreen(true);
  }

  #wake() {
    this.engine.SDL2?.audioContext?.resume().catch(ignoreError);
    if (this.#awake) return;
    this.#awake = navigator.wakeLock?.request('screen').catch(() => { this.#awake = undefined; });
  }

  /** @param {boolean} full */
  setFullScreen(full) {
    this.#wantsFullScreen = full;
    if (!full && document.fullscreenElement) document.exitFullscreen().catch(ignoreError);
    if (full && !document.fullscreenEnabled) this.tell('For the whole screen, add Slosh to your home screen.');
    else if (full) document.documentElement.requestFullscreen({ navigationUI: 'hide' }).catch(ignoreError);
  }

  /** @param {number} strength */
  vibrate(strength) {
    if (this.#touched && strength > 0.2) navigator.vibrate?.(Math.round(60 * strength));
  }
}

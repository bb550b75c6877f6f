// Controls full screen and vibration, and starts what a browser allows only after a tap. A browser may lack
// or refuse any of them, and the game then runs without it.

import { Awake } from './awake.js';

export class Phone {
  #wantsFullScreen = false;
  #touched = false;
  #awake = new Awake();

  /**
   * @param {Engine} engine
   * @param {import('./sound.js').Sound} sound
   * @param {Tell} tell
   */
  constructor(engine, sound, tell) {
    this.engine = engine;
    this.sound = sound;
    this.tell = tell;
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) return this.#touched && this.#wake();
      this.#awake.release();
      sound.suspend();
    });
    document.addEventListener('fullscreenchange', () => this.#reportFullScreen());
  }

  /** Call this at each tap or key. */
  tapped() {
    const first = !this.#touched;
    this.#touched = true;
    this.#wake();
    if (first && this.#wantsFullScreen) this.setFullScreen(true);
  }

  #wake() {
    this.sound.resume();
    this.#awake.hold();
  }

  #reportFullScreen() {
    this.engine._slosh_set_full_screen(Boolean(document.fullscreenElement));
  }

  /** @param {boolean} full */
  async setFullScreen(full) {
    this.#wantsFullScreen = full;
    if (!this.#touched) return; // The stored setting waits for the first tap.
    try {
      if (full) await document.documentElement.requestFullscreen({ navigationUI: 'hide' });
      else if (document.fullscreenElement) await document.exitFullscreen();
    } catch {
      await null; // The engine is still changing the setting.
      if (full && !document.fullscreenEnabled) this.tell(tr('For the whole screen, add Slosh to your home screen.'));
      this.#reportFullScreen();
    }
  }

  /** @param {number} strength */
  vibrate(strength) {
    if (this.#touched && strength > 0.2) navigator.vibrate?.(Math.round(60 * strength));
  }
}

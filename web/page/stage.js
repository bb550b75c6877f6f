// The canvas: its size, its sharpness, and which way up it is.

const densities = [2, 1.5, 1.2, 1, 0.8];
const slowSeconds = 1 / 45;
const sampleSeconds = 1.5;
const firstPatience = 30; // seconds before a change that failed is tried again; it doubles each time

/** The quarter turns, anticlockwise, by which the device is turned from its natural way up. */
function screenQuarters() {
  const degrees = typeof window.orientation === 'number' ? window.orientation : screen.orientation?.angle ?? 0;
  return Math.round(degrees / 90) & 3;
}

export class Stage {
  /** @type {number | undefined} */
  #held;
  #locked = false;
  #fitted = '';
  #step = 0;
  /** @type {number[]} */
  #frames = [];
  #sharpSeconds = 0;
  #quickSeconds = 0;
  #waitSeconds = 0;
  #patience = firstPatience;

  /**
   * @param {Engine} engine
   * @param {HTMLElement} safe
   * @param {HTMLElement} stage
   */
  constructor(engine, safe, stage) {
    this.engine = engine;
    this.safe = safe;
    this.stage = stage;
  }

  /** Of the picture in the device. */
  get quarters() {
    return this.#held ?? screenQuarters();
  }

  /**
   * While motion steers, the screen is locked. Where that is refused, the picture is turned back against it.
   * @param {boolean} holds
   */
  hold(holds) {
    if (holds === (this.#held !== undefined)) return;
    this.#held = holds ? this.quarters : undefined;
    const orientation = /** @type {{type: string, lock?: (type: string) => Promise<void>, unlock(): void} | undefined} */ (screen.orientation);
    if (holds) orientation?.lock?.(orientation.type).then(() => { this.#locked = true; }, () => {});
    else if (this.#locked) orientation?.unlock();
  }

  fit() {
    const turn = (this.quarters - screenQuarters()) & 3;
    const room = [this.safe.clientWidth, this.safe.clientHeight].map((side) => Math.max(side, 64));
    const [width, height] = turn % 2 ? room.reverse() : room;
    const density = this.#densities()[this.#step] ?? 1;
    const fitted = [width, height, turn, density].join();
    if (fitted === this.#fitted) return;
    this.#fitted = fitted;
    this.stage.style.width = `${width}px`;
    this.stage.style.height = `${height}px`;
    this.stage.style.transform = `translate(-50%, -50%) rotate(${90 * turn}deg)`;
    this.engine._slosh_resize(Math.round(width * density), Math.round(height * density), density);
  }

  #densities() {
    const best = Math.min(devicePixelRatio, densities[0]);
    return [best, ...densities.filter((density) => density < best)];
  }

  /**
   * Draws fewer pixels while frames are slow, and tries more after a long time of quick ones. If the fewest are no
   * faster, as under a cap that saves power, it goes back at once.
   * @param {number} seconds Since the last frame.
   */
  judge(seconds) {
    this.#waitSeconds -= seconds;
    this.#frames.push(seconds);
    if (this.#frames.length < 5 || this.#frames.reduce((a, b) => a + b) < sampleSeconds) return;
    const frames = this.#frames.splice(0).sort((a, b) => a - b);
    const usual = frames[frames.length >> 1];
    this.#quickSeconds = usual < slowSeconds ? this.#quickSeconds + sampleSeconds : 0;
    if (this.#step > 0 && this.#quickSeconds > this.#patience) {
      --this.#step;
      this.#quickSeconds = 0;
      this.#patience *= 2;
    }
    if (usual < slowSeconds || this.#waitSeconds > 0) return;
    if (this.#step === 0) this.#sharpSeconds = usual;
    if (this.#step + 1 < this.#densities().length) {
      ++this.#step;
    } else if (Math.abs(usual / this.#sharpSeconds - 1) < 0.05) {
      this.#step = 0;
      this.#waitSeconds = this.#patience *= 2;
    }
  }
}

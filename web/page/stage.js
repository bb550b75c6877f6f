// Manages the size, the resolution and the rotation of the canvas.

const densities = [2, 1.5, 1.2, 1, 0.8];
const slowSeconds = 1 / 45;
const sampleSeconds = 1.5;
// A change that failed is retried after this many seconds. The delay doubles each time.
const firstRetrySeconds = 30;

/** Returns the device's rotation from its natural orientation, in anticlockwise quarter turns. */
function screenQuarters() {
  const degrees = typeof window.orientation === 'number' ? window.orientation : screen.orientation?.angle ?? 0;
  return Math.round(degrees / 90) & 3;
}

export class Stage {
  /** @type {number | undefined} */
  #held;
  #locked = false;
  /** While this is set, the canvas has its full resolution, however slow the frames are. */
  sharp = false;
  #fitted = '';
  #step = 0;
  /** @type {number[]} */
  #frames = [];
  #sharpSeconds = 0;
  #quickSeconds = 0;
  #waitSeconds = 0;
  #retrySeconds = firstRetrySeconds;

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

  /** Returns the picture's rotation on the device, in quarter turns. */
  get quarters() {
    return this.#held ?? screenQuarters();
  }

  /**
   * Locks the screen's orientation while motion steers. If the browser refuses, the picture is rotated to
   * cancel the screen's rotation.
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
    const density = this.#densities()[this.sharp ? 0 : this.#step] ?? 1;
    const fitted = [width, height, turn, density, this.quarters].join();
    if (fitted === this.#fitted) return;
    this.#fitted = fitted;
    this.stage.style.width = `${width}px`;
    this.stage.style.height = `${height}px`;
    this.stage.style.transform = `translate(-50%, -50%) rotate(${90 * turn}deg)`;
    this.engine._slosh_resize(Math.round(width * density), Math.round(height * density), density, this.quarters);
  }

  #densities() {
    const best = Math.min(devicePixelRatio, densities[0]);
    return [best, ...densities.filter((density) => density < best)];
  }

  /**
   * Lowers the resolution while frames are slow, and tries a higher one after a long run of fast frames. If
   * the lowest is no faster, as under a power-saving frame cap, it returns to the highest at once.
   * @param {number} seconds The time since the last frame.
   */
  judge(seconds) {
    if (this.sharp) return;
    this.#waitSeconds -= seconds;
    this.#frames.push(seconds);
    if (this.#frames.length < 5 || this.#frames.reduce((a, b) => a + b) < sampleSeconds) return;
    const frames = this.#frames.splice(0).sort((a, b) => a - b);
    const median = frames[frames.length >> 1];
    this.#quickSeconds = median < slowSeconds ? this.#quickSeconds + sampleSeconds : 0;
    if (this.#step > 0 && this.#quickSeconds > this.#retrySeconds) {
      --this.#step;
      this.#quickSeconds = 0;
      this.#retrySeconds *= 2;
    }
    if (median < slowSeconds || this.#waitSeconds > 0) return;
    if (this.#step === 0) this.#sharpSeconds = median;
    if (this.#step + 1 < this.#densities().length) {
      ++this.#step;
    } else if (Math.abs(median / this.#sharpSeconds - 1) < 0.05) {
      this.#step = 0;
      this.#waitSeconds = this.#retrySeconds *= 2;
    }
  }
}

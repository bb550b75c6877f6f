// The canvas: its size, its sharpness, and which way up it is.

const densities = [2, 1.5, 1.2, 1, 0.8];
const slowSeconds = 1 / 45;
const sampleSeconds = 1.5;
const patience = 60; // seconds for which fewer pixels are not tried again, once they did not help

/** The quarter turns, anticlockwise, by which the device is turned from its natural way up. */
function screenQuarters() {
  const degrees = typeof window.orientation === 'number' ? window.orientation : screen.orientation?.angle ?? 0;
  return Math.round(degrees / 90) & 3;
}

export class Stage {
  /** @type {number | undefined} */
  #held;
  #fitted = '';
  #step = 0;
  /** @type {number[]} */
  #frames = [];
  #sharpSeconds = 0;
  #waitSeconds = 0;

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
   * Few browsers can lock the screen's rotation, so while motion steers, the picture is turned back against it.
   * @param {boolean} holds
   */
  hold(holds) {
    this.#held = holds ? this.quarters : undefined;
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
   * Draws fewer pixels while frames are slow. If the fewest are no faster, as under a cap that saves power, it goes back.
   * @param {number} seconds Since the last frame.
   */
  judge(seconds) {
    this.#waitSeconds -= seconds;
    this.#frames.push(seconds);
    if (this.#frames.length < 5 || this.#frames.reduce((a, b) => a + b) < sampleSeconds) return;
    const frames = this.#frames.splice(0).sort((a, b) => a - b);
    const usual = frames[frames.length >> 1];
    if (usual < slowSeconds || this.#waitSeconds > 0) return;
    if (this.#step === 0) this.#sharpSeconds = usual;
    if (this.#step + 1 < this.#densities().length) {
      ++this.#step;
    } else if (Math.abs(usual / this.#sharpSeconds - 1) < 0.05) {
      this.#step = 0;
      this.#waitSeconds = patience;
    }
  }
}

// Plays the engine's sound. It is queued ahead on the browser's audio clock, so a slow frame leaves no gap.

const sampleRate = 48000; // This is the rate of audio::Synth.
const minLeadSeconds = 0.1;
const maxLeadSeconds = 0.4;
const leadDecay = 0.1; // The lead shrinks by this many seconds each second, as it also delays the sound.

export class Sound {
  /** @type {AudioContext | undefined} */
  #context;
  /** The end of the queue, in frames on the audio clock. */
  #end = 0;
  #leadSeconds = minLeadSeconds;
  #filledAt = 0;

  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
  }

  /** A browser allows this only after a tap or a key. */
  resume() {
    this.#context ??= window.AudioContext && new AudioContext({ sampleRate });
    this.#context?.resume().catch(() => {});
  }

  suspend() {
    this.#context?.suspend().catch(() => {});
  }

  /** Call this after each frame. */
  fill() {
    if (this.#context?.state !== 'running') return;
    const now = this.#context.currentTime;
    const elapsed = now - this.#filledAt;
    this.#filledAt = now;
    // The queue must outlast a frame that is somewhat slower than the slowest recent one.
    this.#leadSeconds = Math.min(Math.max(this.#leadSeconds - leadDecay * elapsed, 1.5 * elapsed, minLeadSeconds), maxLeadSeconds);
    if (this.#end < now * sampleRate) this.#end = Math.ceil((now + 0.02) * sampleRate);
    const frames = Math.floor((now + this.#leadSeconds) * sampleRate) - this.#end;
    if (frames >= 256) this.engine._slosh_render_sound(frames);
  }

  /** @param {Float32Array} samples Left and right alternate. */
  queue(samples) {
    const context = /** @type {AudioContext} */ (this.#context);
    const buffer = context.createBuffer(2, samples.length / 2, sampleRate);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let i = 0; i < channel.length; ++i) channel[i] = samples[2 * i + side];
    }
    const source = context.createBufferSource();
    source.buffer = buffer;
    source.connect(context.destination);
    source.start(this.#end / sampleRate);
    this.#end += buffer.length;
  }
}

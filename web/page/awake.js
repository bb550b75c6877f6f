// Keeps the screen on during play. Tipping a phone is not a touch, so it would otherwise go to sleep.

// Before iOS 18.4, a wake lock does nothing in an installed app.
function lacksWakeLock() {
  if (!(/** @type {{standalone?: boolean}} */ (navigator)).standalone) return false;
  const [, major = 0, minor = 0] = /OS (\d+)_(\d+) like/.exec(navigator.userAgent) ?? /Version\/(\d+)\.(\d+)/.exec(navigator.userAgent) ?? [];
  return 100 * Number(major) + Number(minor) < 1804;
}

// WebKit keeps the screen on for a video that has picture and sound, and does not loop. A live stream of one
// pixel and of silence needs no file.
function endlessVideo() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  const tracks = [...canvas.captureStream().getTracks(), ...new AudioContext().createMediaStreamDestination().stream.getTracks()];
  canvas.getContext('2d')?.fillRect(0, 0, 1, 1);
  return document.body.appendChild(Object.assign(document.createElement('video'), { id: 'awake', playsInline: true, srcObject: new MediaStream(tracks) }));
}

export class Awake {
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  #lock;
  /** @type {HTMLVideoElement | undefined} */
  #video;

  /** A browser may allow this only after a tap. */
  hold() {
    if (!this.#lock) this.#lock = navigator.wakeLock?.request('screen').catch(() => { this.#lock = undefined; });
    if (lacksWakeLock()) (this.#video ??= endlessVideo()).play().catch(() => {});
  }

  /** Call this when the page is hidden, which also ends the wake lock. */
  release() {
    this.#lock = undefined;
    this.#video?.pause();
  }
}

// Gives the engine the direction of gravity. Without it, touch steers.

const silentSeconds = 1.5;

// Their readings point down, and everyone else's up. An iPad calls itself a Macintosh.
const isIos = /iPhone|iPad|iPod/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

/**
 * @param {Engine} engine
 * @param {() => number} quarters How the picture is turned in the device.
 * @param {Tell} tell
 * @returns {() => void} For each tap: some browsers give no reading until they are asked in one.
 */
export function followMotion(engine, quarters, tell) {
  const forget = () => engine._slosh_feel(0, 0, 0, 0);
  let silence = 0;
  window.addEventListener('devicemotion', ({ accelerationIncludingGravity: all, acceleration: shake }) => {
    if (all?.x == null || all.y == null || all.z == null) return;
    const sign = isIos ? -1 : 1;
    engine._slosh_feel(sign * (all.x - (shake?.x ?? 0)), sign * (all.y - (shake?.y ?? 0)), sign * (all.z - (shake?.z ?? 0)), quarters());
    clearTimeout(silence);
    silence = setTimeout(forget, 1000 * silentSeconds);
  });

  const motion = /** @type {{requestPermission?: () => Promise<string>} | undefined} */ (/** @type {unknown} */ (window.DeviceMotionEvent));
  let asked = false;
  return () => {
    if (asked || !motion?.requestPermission || navigator.maxTouchPoints === 0) return;
    asked = true;
    motion.requestPermission().then(
      (answer) => answer === 'granted' || tell('Motion is not allowed, so slide a finger to tilt.'),
      () => { asked = false; }); // that was no tap, as the browser sees it
  };
}

// Gives the engine the direction of gravity. Without a motion sensor, the player steers by touch.

const silentSeconds = 1.5;

// Readings on iOS point down, and all others point up. An iPad reports itself as a Macintosh.
const isIos = /iPhone|iPad|iPod/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

/**
 * @param {Engine} engine
 * @param {() => number} quarters Returns the picture's rotation on the device, in quarter turns.
 * @param {Tell} tell
 * @returns {() => void} Call this at each tap. Some browsers need permission to be requested during a tap.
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
  let answered = false;
  // One tap gives several events, and Safari accepts the request in only some of them. So each asks until there
  // is an answer.
  return () => {
    if (answered || !motion?.requestPermission || navigator.maxTouchPoints === 0) return;
    motion.requestPermission().then((answer) => {
      if (!answered && answer !== 'granted') tell(tr('Motion is not allowed, so slide a finger to tilt.'));
      answered = true;
    }, () => {});
  };
}

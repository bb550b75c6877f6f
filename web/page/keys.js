// SDL cancels every key that it sees, so the keys that belong to the browser are kept from it.

const browserKeys = /^(Tab|F1|F[5-9]|F10|F12|ContextMenu|Browser.*|AudioVolume.*|Media.*)$/;

/**
 * @param {Engine} engine
 * @param {KeyboardEvent} event
 */
function isForBrowser(engine, { key, code, ctrlKey, metaKey, altKey }) {
  if (/^(Control|Meta|Alt)$/.test(key)) return false;
  const isGameShortcut = altKey ? key === 'Enter' : code === 'KeyZ';
  if (ctrlKey || metaKey || altKey) return !isGameShortcut;
  return browserKeys.test(key) && !engine.ccall('slosh_claims_key', 'boolean', ['string'], [key]);
}

/**
 * @param {Engine} engine
 * @param {HTMLElement} cover While it shows, its button needs every key.
 * @param {() => void} pressed This is called for each key that the game gets.
 */
export function shareKeys(engine, cover, pressed) {
  window.addEventListener('keydown', (event) => (!cover.hidden || isForBrowser(engine, event) ? event.stopImmediatePropagation() : pressed()), true);
  window.addEventListener('keyup', (event) => cover.hidden || event.stopImmediatePropagation(), true);
}

/**
 * Sends mouse and touch events to the engine, and keeps the browser from scrolling or pinching with them.
 * @param {Engine} engine
 * @param {HTMLElement} stage
 * @param {() => void} lifted
 */
export function followPointers(engine, stage, lifted) {
  let buttons = 0;
  /**
   * @param {number} phase
   * @param {PointerEvent} event Its offsets already include the stage's rotation.
   */
  const send = (phase, event) => {
    const [x, y] = [event.offsetX / stage.clientWidth, event.offsetY / stage.clientHeight];
    if (event.pointerType !== 'mouse') return engine._slosh_point(phase, event.pointerId & 0xFFFFFFF, x, y);
    // A second button arrives as a move event, so presses are found by comparing the held buttons.
    const held = phase >= 2 ? 0 : phase === 0 || buttons ? event.buttons : 0;
    for (const button of [1, 2]) {
      if ((held ^ buttons) & button) engine._slosh_point(held & button ? 0 : 2, -button, x, y);
    }
    if (held === buttons) engine._slosh_point(1, -1, x, y);
    buttons = held;
  };
  stage.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 && event.pointerType !== 'mouse') return;
    stage.setPointerCapture(event.pointerId);
    send(0, event);
  });
  stage.addEventListener('pointermove', (event) => send(1, event));
  stage.addEventListener('pointercancel', (event) => send(3, event));
  stage.addEventListener('pointerup', (event) => {
    send(2, event);
    lifted();
  });
  stage.addEventListener('touchend', lifted); // Safari may count only this event as a tap.
  stage.addEventListener('wheel', (event) => {
    if (event.ctrlKey || event.metaKey) return; // The browser zooms.
    event.preventDefault();
    engine._slosh_scroll(event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3));
  }, { passive: false });
  // Safari zooms and magnifies regardless of the style sheet.
  for (const name of ['contextmenu', 'gesturestart', 'touchmove', 'dblclick']) {
    document.addEventListener(name, (event) => event.preventDefault(), { passive: false });
  }
}

/**
 * Gives the engine the mouse and the fingers, and keeps the browser from scrolling or zooming with them.
 * @param {Engine} engine
 * @param {HTMLElement} stage
 * @param {() => void} lifted
 */
export function followPointers(engine, stage, lifted) {
  /**
   * @param {number} phase
   * @param {PointerEvent} event Its offsets allow for how the stage is turned.
   */
  const send = (phase, event) => {
    const finger = event.pointerType === 'mouse' ? -1 : event.pointerId & 0xFFFFFFF;
    engine._slosh_point(phase, finger, event.offsetX / stage.clientWidth, event.offsetY / stage.clientHeight);
  };
  stage.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    stage.setPointerCapture(event.pointerId);
    send(0, event);
  });
  stage.addEventListener('pointermove', (event) => send(1, event));
  stage.addEventListener('pointercancel', (event) => send(2, event));
  stage.addEventListener('pointerup', (event) => {
    send(2, event);
    lifted();
  });
  stage.addEventListener('touchend', lifted); // Safari may count only this as a tap
  stage.addEventListener('wheel', (event) => {
    event.preventDefault();
    engine._slosh_scroll(event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3));
  }, { passive: false });
  // Safari zooms and magnifies whatever the styles say.
  for (const name of ['contextmenu', 'gesturestart', 'touchmove', 'dblclick']) {
    document.addEventListener(name, (event) => event.preventDefault(), { passive: false });
  }
}

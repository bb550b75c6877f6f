// Draws words with the browser's fonts, for the scripts that the game's own fonts lack.

const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement('canvas').getContext('2d', { willReadFrequently: true }));
const fontOf = (/** @type {boolean} */ isBold, /** @type {number} */ pixels) => `${isBold ? 600 : 400} ${pixels}px sans-serif`;

/** @type {Page['measureWord']} */
export function measureWord(word, isBold) {
  pen.font = fontOf(isBold, 100);
  return pen.measureText(word).width / 100;
}

/** @type {Page['drawWord']} */
export function drawWord(word, isBold, fontPixels, [width, height], [x, y]) {
  Object.assign(pen.canvas, { width, height });
  pen.font = fontOf(isBold, fontPixels);
  pen.textAlign = 'left';
  pen.fillText(word, x, y);
  const { data } = pen.getImageData(0, 0, width, height);
  return Uint8Array.from({ length: width * height }, (_, i) => data[4 * i + 3]);
}

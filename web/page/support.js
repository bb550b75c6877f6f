// Tells the player which feature the browser lacks. It uses old JavaScript, so that it runs in old browsers.
(function () {
  // These are the smallest modules that have a SIMD instruction and a try block.
  var head = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0];
  var simd = head.concat([10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11]);
  var exceptions = head.concat([10, 8, 1, 6, 0, 6, 64, 25, 11, 11]);

  var lack = '';
  if (!window.WebAssembly) lack = 'WebAssembly';
  else if (!WebAssembly.validate(new Uint8Array(simd))) lack = 'WebAssembly SIMD';
  else if (!WebAssembly.validate(new Uint8Array(exceptions))) lack = 'WebAssembly exceptions';
  else if (!window.DecompressionStream) lack = 'compression streams';
  else if (!document.createElement('canvas').getContext('webgl2')) lack = 'WebGL 2';

  var message = document.getElementById('message');
  var bar = document.getElementById('bar');
  if (!lack || !message || !bar) return;
  bar.hidden = true;
  message.textContent = tr('Slosh needs {}, which this browser lacks or has switched off. Chrome, Firefox and Safari have had all that it needs since 2023.', lack);
})();

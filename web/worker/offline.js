// Serves the game from a copy of one whole version. The build fills in its files, with their SHA-256.

/** @type {Record<string, string>} */
const digests = {/* DIGESTS */};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const family = `slosh ${worker.registration.scope} `;
const version = family + Object.values(digests).map((digest) => digest.slice(0, 6)).join('');

/**
 * A host that is half way through an update must not leave us with parts of two versions.
 * @param {string} name
 */
async function fetchTrue(name) {
  const response = await fetch(name, { cache: 'no-cache' });
  const bytes = await response.arrayBuffer();
  const digest = Array.from(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)), (byte) => byte.toString(16).padStart(2, '0'));
  // Some hosts add to pages.
  if (!response.ok || (digest.join('') !== digests[name] && name !== 'index.html')) throw new Error(`${name} is not of this version`);
  return new Response(bytes, { headers: { 'Content-Type': response.headers.get('Content-Type') ?? '' } });
}

worker.addEventListener('install', (event) => event.waitUntil((async () => {
  const cache = await caches.open(version);
  await Promise.all(Object.keys(digests).map(async (name) => cache.put(name, await fetchTrue(name))));
})()));

worker.addEventListener('message', () => worker.skipWaiting());

worker.addEventListener('activate', (event) => event.waitUntil((async () => {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== version) await caches.delete(name);
  }
})()));

worker.addEventListener('fetch', (event) => {
  const address = event.request.url.replace(/[?#].*/, '');
  const name = address.startsWith(worker.registration.scope) && (address.slice(worker.registration.scope.length) || 'index.html');
  if (name && name in digests) event.respondWith(caches.match(name, { cacheName: version }).then((copy) => copy ?? fetch(event.request)));
});

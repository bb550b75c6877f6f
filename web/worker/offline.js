// Serves the game from the oldest complete version in the cache. A new version is downloaded beside it, and
// the old one is deleted when the page next starts. The build fills in the list of files and their SHA-256
// digests.

/** @type {Record<string, string>} */
const digests = {/* DIGESTS */};

/** @type {Record<string, string>} These are kept only once the player has needed them. */
const languageDigests = {/* LANGUAGE_DIGESTS */};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const cachePrefix = `slosh ${worker.registration.scope} `;
const languageCache = `${cachePrefix}languages`;
const completeMarker = 'whole';

/**
 * Fetches a file and checks its digest, so that a server in the middle of an update cannot leave the cache
 * with files from two versions.
 * @param {string} name
 */
async function fetchVerified(name) {
  const response = await fetch(name, { cache: 'no-cache' });
  const bytes = await response.arrayBuffer();
  const digest = Array.from(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)), (byte) => byte.toString(16).padStart(2, '0'));
  // Some hosts inject content into HTML pages, so the digest of index.html is not checked.
  if (!response.ok || (digest.join('') !== (digests[name] ?? languageDigests[name]) && name !== 'index.html')) throw new Error(`${name} is not of this version`);
  return new Response(bytes, { headers: { 'Content-Type': response.headers.get('Content-Type') ?? '' } });
}

/** Returns the names of the complete cached versions, oldest first. */
async function completeCaches() {
  const names = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  const marks = await Promise.all(names.map((cacheName) => caches.match(completeMarker, { cacheName })));
  return names.filter((name, i) => marks[i]);
}

/** @param {string[]} names */
async function keepLanguageFiles(names) {
  const cache = await caches.open(languageCache);
  await Promise.all(names.filter((name) => name in languageDigests).map(async (name) => cache.put(name, await fetchVerified(name))));
}

/** @param {boolean} areKept Whether to return the files of languages that are in the cache, or those that are not. */
async function languageFiles(areKept) {
  const names = Object.keys(languageDigests);
  const copies = await Promise.all(names.map((name) => caches.match(name, { cacheName: languageCache })));
  return names.filter((name, i) => Boolean(copies[i]) === areKept);
}

async function install() {
  const names = Object.keys(digests);
  const responses = await Promise.all(names.map(fetchVerified));
  await keepLanguageFiles(await languageFiles(true));
  const cache = await caches.open(cachePrefix + Date.now());
  await Promise.all(names.map((name, i) => cache.put(name, responses[i])));
  await cache.put(completeMarker, new Response());
  if ((await completeCaches()).length > 1) {
    const pages = await worker.clients.matchAll({ includeUncontrolled: true });
    for (const page of pages.filter(({ url }) => url.startsWith(worker.registration.scope))) page.postMessage('new');
  }
  worker.skipWaiting();
}

/**
 * @param {Request} request
 * @param {string} name
 */
async function answer(request, name) {
  if (name in languageDigests) return await caches.match(name, { cacheName: languageCache }) ?? fetch(request);
  const copies = await completeCaches();
  if (request.mode === 'navigate') await Promise.all(copies.splice(0, copies.length - 1).map((old) => caches.delete(old)));
  return (copies.length > 0 && await caches.match(name, { cacheName: copies[0] })) || fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));

// The page names the files of a language that it has fetched.
worker.addEventListener('message', (event) => {
  event.waitUntil(languageFiles(false).then((missing) => keepLanguageFiles(missing.filter((name) => event.data.includes(name)))));
});

worker.addEventListener('fetch', (event) => {
  const address = event.request.url.replace(/[?#].*/, '');
  const { scope } = worker.registration;
  if (event.request.method === 'GET' && address.startsWith(scope)) event.respondWith(answer(event.request, address.slice(scope.length) || 'index.html'));
});

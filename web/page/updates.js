/**
 * Keeps a copy of the game for when there is no network. A new version is fetched in the background, and
 * takes over at the next start: never in the middle of a game.
 * @param {Tell} tell
 */
export async function keepUpToDate(tell) {
  const workers = navigator.serviceWorker; // there are none without HTTPS
  const waiting = workers?.controller && (await workers.getRegistration())?.waiting;
  if (waiting) {
    workers.addEventListener('controllerchange', () => location.reload());
    waiting.postMessage('take over');
    await new Promise((resolve) => setTimeout(resolve, 3000));
  }
  workers?.register('offline.js', { updateViaCache: 'none' }).then((registration) => {
    registration.addEventListener('updatefound', () => registration.installing?.addEventListener('statechange', () => {
      if (registration.waiting && workers.controller) tell('A new version is here. It starts the next time that you do.');
    }));
    const look = () => document.hidden || registration.update().catch(() => {});
    document.addEventListener('visibilitychange', look);
    look();
  }, () => {});
}

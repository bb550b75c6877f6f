/**
 * Caches the game for offline play, and checks for a new version whenever the page is shown.
 * @param {Tell} tell
 */
export function keepUpToDate(tell) {
  const workers = navigator.serviceWorker; // Service workers need HTTPS.
  if (!workers) return;
  workers.onmessage = () => tell(tr('A new version is here. It starts the next time that you do.'));
  workers.register('offline.js', { updateViaCache: 'none' }).then((registration) => {
    const look = () => document.hidden || registration.update().catch(() => {});
    document.addEventListener('visibilitychange', look);
    look();
  }, () => {});
}

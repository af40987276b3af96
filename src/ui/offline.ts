/** Lets the first moves have the network and the processor to themselves. */
const START_DELAY_MS = 1000;

async function register(offerUpdate: (install: () => void) => void): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register('./service-worker.js');

  function offer(): void {
    if (!registration.waiting || !registration.active) return;
    offerUpdate(() => {
      // Another tab may have switched to the new version already.
      if (!registration.waiting) return location.reload();
      serviceWorker.addEventListener('controllerchange', () => location.reload());
      registration.waiting.postMessage('take-over');
    });
  }

  const watch = (): void => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', watch);
  watch();
  offer();
  // An installed app can stay open for weeks without a page load, which is when browsers check.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().then(offer, offer);
  });
}

/** Caches the whole app once the page is idle. A new version is offered, never forced. */
export function workOffline(offerUpdate: (install: () => void) => void): void {
  if (!('serviceWorker' in navigator)) return;
  navigator.serviceWorker.controller?.postMessage('page-loaded');
  // Without a service worker the app still works, only not offline.
  const start = (): void => void register(offerUpdate).catch(() => {});
  setTimeout(() => (window.requestIdleCallback ?? setTimeout)(start), START_DELAY_MS);
}

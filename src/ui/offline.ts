import { create } from 'zustand';

interface Offline {
  /** The whole app is cached, and opens without a network. */
  readonly ready: boolean;
  /** A newer version is cached, and waits for `switchVersion`. */
  readonly updateWaits: boolean;
  /** Reloads this tab on the newest version. Other tabs stay on theirs. */
  readonly switchVersion: () => void;
}

/** Lets the first moves have the network and the processor to themselves. */
const START_DELAY_MS = 1000;
const FIRST_RETRY_MS = 3000;
const LONGEST_RETRY_MS = 10 * 60_000;

let registration: ServiceWorkerRegistration | undefined;
let retryMs = FIRST_RETRY_MS;
let retry: ReturnType<typeof setTimeout> | undefined;

function switchVersion(): void {
  // Another tab may have switched to the new version already.
  if (!registration?.waiting) return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  registration.waiting.postMessage('take-over');
}

const useOfflineStore = create<Offline>(() => ({
  ready: false,
  updateWaits: false,
  switchVersion,
}));

export function useOffline(): Offline {
  return useOfflineStore();
}

function report(): void {
  const ready = Boolean(registration?.active);
  // An offer stands when another tab takes it, since this tab still runs the old version.
  useOfflineStore.setState(({ updateWaits }) => ({
    ready,
    updateWaits: updateWaits || (ready && Boolean(registration?.waiting)),
  }));
}

function retryLater(): void {
  clearTimeout(retry);
  retry = setTimeout(download, retryMs);
  retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
}

function onStateChange({ target }: Event): void {
  report();
  if ((target as ServiceWorker).state === 'redundant') retryLater();
}

function watch(): void {
  const newest = registration?.installing ?? registration?.waiting;
  newest?.addEventListener('statechange', onStateChange);
  report();
}

/** Fetches the app, or a newer version of it, unless that is cached or on its way. */
async function download(): Promise<void> {
  try {
    // A browser forgets a registration whose first download has failed.
    if (registration?.active) await registration.update();
    else registration = await navigator.serviceWorker.register('./service-worker.js');
    registration.addEventListener('updatefound', watch);
    watch();
  } catch {
    if (!registration?.active) retryLater();
  }
}

/** Call once at the start. Caches the whole app; a new version only waits. */
export function workOffline(): void {
  if (!('serviceWorker' in navigator)) return;
  const { controller } = navigator.serviceWorker;
  controller?.postMessage('page-loaded');
  useOfflineStore.setState({ ready: controller !== null });
  setTimeout(download, START_DELAY_MS);
  addEventListener('online', download);
  // An installed app can stay open for weeks without a page load, which is when browsers check.
  document.addEventListener('visibilitychange', () => document.hidden || download());
}

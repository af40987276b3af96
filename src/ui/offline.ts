// Has the service worker cache the whole app, and keeps track of that and of new versions.
import { create } from 'zustand';

interface Offline {
  /** `ready` means that the service worker has just found the whole app in its cache. */
  readonly status: 'checking' | 'ready' | 'notYet' | 'needsHttps' | 'unsupported';
  /** A newer version is cached, and waits for `switchVersion`. */
  readonly updateWaits: boolean;
}

/** Caching starts after this delay, so that it does not slow down the first screen. */
const START_DELAY_MS = 1000;
const FIRST_RETRY_MS = 3000;
const LONGEST_RETRY_MS = 10 * 60_000;

let registration: ServiceWorkerRegistration | undefined;
let retryMs = FIRST_RETRY_MS;
let retry: ReturnType<typeof setTimeout> | undefined;

export const useOffline = create<Offline>(() => ({ status: 'notYet', updateWaits: false }));

/** Reloads this tab on the newest version. Other tabs stay on theirs. */
export function switchVersion(): void {
  // Another tab may have switched to the new version already.
  if (!registration?.waiting) return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  registration.waiting.postMessage('take-over');
}

/** Asks the service worker whether the whole app is still cached. It fetches what is missing. */
export function checkCache(): void {
  if (!navigator.serviceWorker)
    return useOffline.setState({ status: isSecureContext ? 'unsupported' : 'needsHttps' });
  const worker = registration?.active ?? navigator.serviceWorker.controller;
  useOffline.setState({ status: worker ? 'checking' : 'notYet' });
  worker?.postMessage('check-cache');
}

function onCacheChecked({ data }: MessageEvent): void {
  useOffline.setState({ status: data === 'cache-whole' ? 'ready' : 'notYet' });
  if (data === 'cache-incomplete') retryLater();
}

function retryLater(): void {
  clearTimeout(retry);
  retry = setTimeout(download, retryMs);
  retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
}

function noteUpdate(): void {
  // This is never reset: after another tab has updated, this one still runs the old version.
  if (registration?.active && registration.waiting) useOffline.setState({ updateWaits: true });
}

function onStateChange({ target }: Event): void {
  const { state } = target as ServiceWorker;
  noteUpdate();
  if (state === 'activated') checkCache();
  if (state === 'redundant') retryLater();
}

function watchNewestWorker(): void {
  const newest = registration?.installing ?? registration?.waiting;
  newest?.addEventListener('statechange', onStateChange);
  noteUpdate();
}

/** Fetches the app, or a newer version of it, unless that is cached or on its way. */
async function download(): Promise<void> {
  try {
    // A browser forgets a registration whose first download has failed.
    if (registration?.active) await registration.update();
    else registration = await navigator.serviceWorker.register('./service-worker.js');
    registration.addEventListener('updatefound', watchNewestWorker);
    watchNewestWorker();
  } catch {
    if (!registration?.active) retryLater();
  }
  registration?.active?.postMessage('check-cache');
}

/** Starts caching the app. Call it once. A new version is cached too, but does not take over. */
export function workOffline(): void {
  if (!('serviceWorker' in navigator)) return;
  navigator.serviceWorker.controller?.postMessage('page-loaded');
  navigator.serviceWorker.onmessage = onCacheChecked;
  setTimeout(download, START_DELAY_MS);
  addEventListener('online', download);
  // Browsers look for a new version on a page load, but an installed app can stay open for weeks.
  document.addEventListener('visibilitychange', () => document.hidden || download());
}

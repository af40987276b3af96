import { PrecacheController, PrecacheRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

// The DOM and service-worker type libraries cannot be loaded together, so the few
// service-worker types that this file needs are declared here.
interface LastingEvent extends Event {
  readonly data?: unknown;
  readonly source?: { postMessage(message: unknown): void };
  waitUntil(work: Promise<unknown>): void;
}

declare const self: {
  /** Every file of this version, filled in by the build. Scripts and data carry a checksum. */
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; matchAll(options: object): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: LastingEvent) => void): void;
};

const FILES = self.__WB_MANIFEST;
const { scope } = self.registration;
/** Version 1.0 had a cache for each build, with a name that starts like this. */
const FORMER_CACHES = `cat-and-mouse ${scope} `;

/** Whether a response may be cached. The page has no checksum, but must name this version's files. */
async function isSound(request: Request, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  if (!new URL(request.url).pathname.endsWith('.html')) return true;
  const page = await response.clone().text();
  const used = [...page.matchAll(/\.\/([\w/.-]+-[\w-]{8}\.(?:js|css))\b/g)];
  return used.length > 0 && used.every(([, path]) => FILES.some(({ url }) => url === path));
}

const precache = new PrecacheController({
  plugins: [
    {
      cacheWillUpdate: async ({ request, response }) =>
        (await isSound(request, response)) ? response : null,
    },
  ],
});
precache.addToCacheList(FILES);

/** Deletes the files of older versions, unless another tab is open that may still need them. */
async function dropOlderVersions(event: LastingEvent): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  // A newer version shares the cache, and would lose its files too.
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  await precache.activate(event);
  for (const name of await caches.keys()) {
    if (name.startsWith(FORMER_CACHES)) await caches.delete(name);
  }
}

/**
 * Tells the asking page whether every file is cached, and fetches any that is not. Another app on
 * the same origin can clear the cache, and the browser does not install this worker again for that.
 */
async function checkCache(event: LastingEvent): Promise<void> {
  const cache = await caches.open(precache.strategy.cacheName);
  const cached = new Set((await cache.keys()).map(({ url }) => url));
  if ([...precache.getURLsToCacheKeys().values()].some((key) => !cached.has(key))) {
    event.source?.postMessage('cache-incomplete');
    // Workbox stores missing files only for an event of the type `install`.
    const waitUntil = event.waitUntil.bind(event);
    await precache.install(Object.assign(new Event('install'), { waitUntil }));
  }
  event.source?.postMessage('cache-whole');
}

registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/(?:)/] }));
// A tab on an older version asks for files that this one does not list, and the host may have lost.
registerRoute(
  ({ url }) => url.href.startsWith(scope),
  async ({ request }) =>
    (await caches.match(request, { ignoreSearch: true, ignoreVary: true })) ?? fetch(request),
);

self.addEventListener('install', precache.install);
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
// Pages of earlier versions send these messages too, so their names must stay.
self.addEventListener('message', (event) => {
  if (event.data === 'take-over') event.waitUntil(self.skipWaiting());
  if (event.data === 'page-loaded') event.waitUntil(dropOlderVersions(event));
  if (event.data === 'check-cache') event.waitUntil(checkCache(event));
});

// The DOM and service-worker type libraries cannot be loaded together, so this names what it uses.
interface LastingEvent extends Event {
  readonly data: unknown;
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  /** Every file of this version, filled in by the build. */
  readonly __WB_MANIFEST: readonly { url: string; revision: string | null }[];
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void>; matchAll(options: object): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: LastingEvent) => void): void;
};

const FILES = self.__WB_MANIFEST;
const { scope } = self.registration;
// One origin may host several copies under different paths.
const FAMILY = `cat-and-mouse ${scope} `;
const CACHE =
  FAMILY +
  [...JSON.stringify(FILES)].reduce(
    (hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 2 ** 47,
    0,
  );
const PAGE = new URL('index.html', scope).href;

async function cacheFiles(): Promise<void> {
  const cache = await caches.open(CACHE);
  // A file without a revision has a hash in its name, so any copy of it is right.
  await cache.addAll(
    FILES.map(
      ({ url, revision }) => new Request(url, { cache: revision ? 'no-cache' : 'default' }),
    ),
  );
}

/** Older versions stay for as long as another tab, which may be running one, is open. */
async function dropOlderVersions(): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (tabs.length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  await Promise.all(
    names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)),
  );
}

async function respond(request: Request): Promise<Response> {
  const [address] = request.url.split(/[?#]/);
  const file = address === scope ? PAGE : address;
  const cached =
    (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ??
    (await caches.match(file, { ignoreVary: true }));
  if (!cached) return fetch(request);
  // Some hosts redirect index.html, and a browser refuses such a response as a page.
  return cached.redirected ? new Response(cached.body, cached) : cached;
}

self.addEventListener('install', (event) => event.waitUntil(cacheFiles()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  if (event.data === 'take-over') event.waitUntil(self.skipWaiting());
  if (event.data === 'page-loaded') event.waitUntil(dropOlderVersions());
});
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(scope)) event.respondWith(respond(event.request));
});

export {};

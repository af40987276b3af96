// Downloads the engine's data files (kernel, weights and book) inside the worker.
import type { AssetLoader } from '../engine/core/engine';

const URLS = import.meta.glob<string>('../engine/assets/*', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** A download is given up after this long without a byte. A slow one may take as long as it needs. */
const STALL_MS = 11_000;

/** `onAlive` is called as a download starts, and as each part of it arrives. */
export function createDownloader(onAlive: () => void): AssetLoader {
  const tried = new Set<string>();

  return async (name) => {
    const stall = new AbortController();
    let deadline: ReturnType<typeof setTimeout> | undefined;
    function alive(): void {
      clearTimeout(deadline);
      deadline = setTimeout(() => stall.abort(), STALL_MS);
      onAlive();
    }
    // A retry bypasses the HTTP cache, which may hold an error page served with status 200.
    const cache = tried.has(name) ? 'no-cache' : 'default';
    tried.add(name);
    try {
      alive();
      const url = URLS[`../engine/assets/${name}`];
      const { ok, status, body } = await fetch(url, { signal: stall.signal, cache });
      if (!ok || !body) throw new Error(`${name}: HTTP ${status}`);
      const watched = new TransformStream<Uint8Array, Uint8Array>({
        transform(part, output) {
          alive();
          output.enqueue(part);
        },
      });
      const whole = new Response(body.pipeThrough(watched, { signal: stall.signal }));
      return new Uint8Array(await whole.arrayBuffer());
    } finally {
      clearTimeout(deadline);
    }
  };
}

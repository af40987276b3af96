import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { loadAsset } from '../cli/assets';
import { GAMES, usualSetup } from '../engine/games';
import { createAnswerer } from './answer';
import { createDownloader } from './assets';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const NAME = 'reversi-weights.bin';

it.each([
  [
    'before the first byte',
    (signal) => new Promise((_, reject) => (signal.onabort = () => reject(signal.reason))),
  ],
  [
    'halfway',
    () => new Response(new ReadableStream({ start: (to) => to.enqueue(Uint8Array.of(1)) })),
  ],
])('gives up within 15 s on a download that stalls %s', async (_, respond) => {
  vi.stubGlobal('fetch', async (_, { signal }) => respond(signal));
  const result = createDownloader(() => {})(NAME).catch((error) => error.name);
  await vi.advanceTimersByTimeAsync(15_000);
  expect(await result).toBe('AbortError');
});

it('finishes a slow download, and tells of each part', async () => {
  let stream;
  vi.stubGlobal(
    'fetch',
    async () => new Response(new ReadableStream({ start: (to) => (stream = to) })),
  );
  const onAlive = vi.fn();
  const result = createDownloader(onAlive)(NAME);
  for (const byte of [1, 2, 3, 4, 5]) {
    await vi.advanceTimersByTimeAsync(10_000);
    stream.enqueue(Uint8Array.of(byte));
  }
  stream.close();
  expect([...(await result)]).toEqual([1, 2, 3, 4, 5]);
  expect(onAlive).toHaveBeenCalledTimes(6);
});

it('lets a stand-in play while the network is bad, and the strong engine once it is back', async () => {
  const position = GAMES.reversi.start(usualSetup('reversi'));
  const offline = () => Promise.reject(new Error('Offline'));
  const network = vi.fn(offline);
  const answer = createAnswerer(network);
  const request = { kind: 'choose', game: 'reversi', position, level: '1', seed: 1 };
  const standsIn = async () => (await answer(request, () => {})).degraded;

  expect(await standsIn()).toBe(true);
  network.mockClear();
  expect(await standsIn()).toBe(true);
  expect(network).not.toHaveBeenCalled();

  // A new try that hangs does not hold up the move.
  let release;
  const released = new Promise((resolve) => (release = resolve));
  network.mockImplementation((name) => released.then(() => loadAsset(name)));
  vi.advanceTimersByTime(30_000);
  const meanwhile = standsIn();
  await vi.advanceTimersByTimeAsync(2000);
  expect(await meanwhile).toBe(true);

  release();
  await expect.poll(standsIn, { timeout: 20_000 }).toBe(false);
}, 30_000);

import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createWorkerClient } from './client';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function setUp() {
  const workers = [];
  function spawn() {
    const worker = {
      postMessage: vi.fn(),
      terminate: vi.fn(),
      say: (data) => worker.onmessage({ data }),
      crash: () => worker.onerror(new Event('error')),
    };
    workers.push(worker);
    return worker;
  }
  const engine = createWorkerClient(spawn);
  async function ask(name, fields) {
    const controller = new AbortController();
    const listener = { signal: controller.signal, onProgress: vi.fn(), onTrouble: vi.fn() };
    const request = { kind: 'choose', name, ...fields };
    const result = engine.ask(request, listener).catch((error) => error.name);
    await vi.advanceTimersByTimeAsync(0);
    return { result, ...listener, cancel: () => controller.abort() };
  }
  return { workers, ask };
}

it('starts a worker when first asked, and passes on progress and the answer', async () => {
  const { workers, ask } = setUp();
  expect(workers).toHaveLength(0);
  const job = await ask('a');
  workers[0].say({ kind: 'progress', progress: 'half' });
  workers[0].say({ kind: 'answer', answer: 'done' });
  expect([await job.result, job.onProgress.mock.calls]).toEqual(['done', [['half']]]);
});

it('replaces a worker that goes on with a cancelled search, without calling it trouble', async () => {
  const { workers, ask } = setUp();
  const old = await ask('old');
  old.cancel();
  const next = await ask('next');
  await vi.advanceTimersByTimeAsync(400);
  workers[1].say({ kind: 'answer', answer: 'fresh' });
  expect([await old.result, await next.result]).toEqual(['AbortError', 'fresh']);
  expect(workers[0].terminate).toHaveBeenCalled();
  expect(old.onTrouble).not.toHaveBeenCalled();
});

it('keeps a worker whose cancelled search ends at once, but drops that answer', async () => {
  const { workers, ask } = setUp();
  const old = await ask('old');
  old.cancel();
  const next = await ask('next');
  workers[0].say({ kind: 'answer', answer: 'stale' });
  await vi.advanceTimersByTimeAsync(400);
  workers[0].say({ kind: 'answer', answer: 'fresh' });
  expect([await old.result, await next.result, workers.length]).toEqual(['AbortError', 'fresh', 1]);
});

it('gives a worker no time to finish keeping a list after Cancel', async () => {
  const { workers, ask } = setUp();
  const job = await ask('Club', { kind: 'keepList' });
  job.cancel();
  await vi.advanceTimersByTimeAsync(0);
  expect(workers[0].terminate).toHaveBeenCalled();
  expect([await job.result, workers.length]).toEqual(['AbortError', 1]);
});

it.each([
  ['crashes', (worker) => worker.crash()],
  ['throws', (worker) => worker.say({ kind: 'failure', message: 'no' })],
  ['goes silent', (worker) => (worker.say({ kind: 'alive' }), vi.advanceTimersByTime(30_000))],
])('reports a worker that %s, tries a new one, then gives up', async (_, spoil) => {
  const { workers, ask } = setUp();
  const job = await ask('a');
  for (const index of [0, 1]) {
    spoil(workers[index]);
    await vi.advanceTimersByTimeAsync(0);
  }
  expect(await job.result).toBe('Error');
  expect(job.onTrouble).toHaveBeenCalledTimes(1);
});

it('gives up within 15 s on a worker whose script does not come, and starts anew when asked', async () => {
  const { workers, ask } = setUp();
  const job = await ask('a');
  await vi.advanceTimersByTimeAsync(15_000);
  expect([await job.result, workers.length]).toEqual(['Error', 1]);
  const next = await ask('b');
  workers[1].say({ kind: 'answer', answer: 'done' });
  expect(await next.result).toBe('done');
});

it('waits for as long as a download goes on', async () => {
  const { workers, ask } = setUp();
  const job = await ask('a');
  for (let part = 0; part < 10; part++) {
    workers[0].say({ kind: 'alive' });
    await vi.advanceTimersByTimeAsync(10_000);
  }
  workers[0].say({ kind: 'answer', answer: 'done' });
  expect([await job.result, job.onProgress.mock.calls]).toEqual(['done', []]);
});

it('answers for a script that is stuck, and gives the next one a new worker', async () => {
  const { workers, ask } = setUp();
  const job = await ask('a', { watchdog: { ms: 10_000, answer: 'stuck' } });
  workers[0].say({ kind: 'progress' });
  await vi.advanceTimersByTimeAsync(10_000);
  await ask('b');
  expect([await job.result, workers.length]).toEqual(['stuck', 2]);
  expect(workers[0].terminate).toHaveBeenCalled();
});

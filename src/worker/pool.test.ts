import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createPool, poolSize } from './pool';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it.each([
  [{ hardwareConcurrency: 1 }, 1],
  [{ hardwareConcurrency: 16 }, 4],
  [{ hardwareConcurrency: 8, deviceMemory: 2 }, 2],
  [{ hardwareConcurrency: 8, deviceMemory: 0.5 }, 1],
])('on %j has %i workers', (device, size) => {
  expect(poolSize(device)).toBe(size);
});

it('keeps its workers busy, skips what was cancelled, and ends them when idle', async () => {
  const workers = [];
  const pool = createPool(2, () => {
    const worker = { asked: [], terminate: vi.fn(), postMessage: (one) => worker.asked.push(one) };
    workers.push(worker);
    return worker;
  });
  const cancel = new AbortController();
  const ask = (request, { signal } = new AbortController()) =>
    pool.ask(request, { signal }).catch(() => 'cancelled');
  const finish = async (worker) => {
    worker.onmessage({ data: { kind: 'answer', answer: worker.asked.at(-1).toUpperCase() } });
    await vi.advanceTimersByTimeAsync(0);
  };

  const answers = Promise.all([ask('a'), ask('b'), ask('c', cancel), ask('d')]);
  await vi.advanceTimersByTimeAsync(0);
  cancel.abort();
  for (const index of [1, 1, 0]) await finish(workers[index]);
  expect(await answers).toEqual(['A', 'B', 'cancelled', 'D']);
  expect(workers.map(({ asked }) => asked)).toEqual([['a'], ['b', 'd']]);

  await vi.runAllTimersAsync();
  for (const { terminate } of workers) expect(terminate).toHaveBeenCalledOnce();
  void ask('e');
  await vi.advanceTimersByTimeAsync(0);
  expect(workers[2].asked).toEqual(['e']);
});

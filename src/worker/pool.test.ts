import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { usualSetup, lastPosition } from '../engine/games';
import { randomGame } from '../engine/records/testing/samples';
import { realEngine } from '../store/testing/real-engine';
import { createPool, poolSize, solveOn } from './pool';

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

it.each([1, 2, 3])(
  'solves move by move to the same values as at once, with seed %i',
  async (seed) => {
    const game = randomGame(usualSetup('reversi'), seed);
    const position = lastPosition({ ...game, moves: game.moves.slice(0, 45) });
    const request = { kind: 'analyse', game: 'reversi', position, seed, timeMs: Infinity };
    // With no time for the first look, every move is left to a search of its own.
    const ask = (one, listener) => realEngine.ask(one.only ? one : { ...one, timeMs: 0 }, listener);
    const fractions = [];
    const onProgress = ({ fraction }) => fraction === undefined || fractions.push(fraction);
    const apart = await solveOn({ ask }, request, {
      signal: new AbortController().signal,
      onProgress,
    });
    const scores = ({ values }) =>
      values.map(({ move, score, proven }) => `${score} ${move.to} ${proven}`).sort();
    expect(scores(apart)).toEqual(scores(await realEngine.ask(request, {})));
    expect(fractions.at(-1)).toBe(1);
  },
);

// What the Reversi suites share.
import { loadAsset } from '../../cli/assets';
import type { AssetLoader, Engine, Choice, SearchOptions } from '../../engine/core/engine';
import { DEFAULT_SIZE } from '../../engine/core/notation';
import { seededRandom } from '../../engine/core/random';
import * as today from '../../engine/reversi/computer/engine';
import { BOOK_ASSET } from '../../engine/reversi/computer/book';
import { reversi } from '../../engine/reversi/rules/rules';
import type { Move, Position, Side } from '../../engine/core/types';
import { checkOut } from '../revision';

export type Contestant = (position: Position) => Move | Promise<Move>;

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Its clock counts CPU time, so other work on the machine does not weaken a timed search. */
export function seededOptions(seed: number): SearchOptions {
  return { random: seededRandom(seed), now: () => 1000 * cpuSeconds() };
}

export function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

function withKernel<T extends { readonly degraded?: boolean }>(computer: T): T {
  return computer.degraded
    ? refuse('The kernel did not load. Run: node scripts/build-kernel.mjs')
    : computer;
}

export async function loadEngine(): Promise<Engine> {
  return withKernel(await today.createEngine(DEFAULT_SIZE, loadAsset));
}

/** So many plies (`Infinity` solves), or so many milliseconds of CPU time up to level 8's own limit. */
export type Limit = { readonly depth: number } | { readonly timeMs: number };
export type Searcher = (position: Position) => Choice;

export function describeLimit(limit: Limit): string {
  return 'depth' in limit ? `Depth ${limit.depth}` : `${limit.timeMs} ms a move`;
}

/** Null unless the one that counts is a whole number above zero. */
export function parseLimit({ depth = '6', time }: { depth?: string; time?: string }): Limit | null {
  if (!/^[1-9]\d*$/.test(time ?? depth)) return null;
  return time === undefined ? { depth: Number(depth) } : { timeMs: Number(time) };
}

/** Today's engine or a git revision's, with no book. It uses only what every revision offers. */
export async function loadSearcher(limit: Limit, revision?: string): Promise<Searcher> {
  const earlier = revision === undefined ? undefined : checkOut(revision);
  const { createEngine, createSearcher } =
    (await earlier?.load<typeof today>('engine.ts')) ?? today;
  const assets: AssetLoader = (name) =>
    name === BOOK_ASSET
      ? Promise.reject(new Error('Withheld'))
      : (earlier?.loadAsset ?? loadAsset)(name);
  const options = seededOptions(1);
  if ('depth' in limit) {
    const searcher = withKernel(await createSearcher(DEFAULT_SIZE, assets));
    return (position) => searcher.toDepth(position, limit.depth, { ...options, now: () => 0 });
  }
  const engine = withKernel(await createEngine(DEFAULT_SIZE, assets));
  return (position) => engine.choose(position, '8', { ...options, ...limit });
}

/** Plays to the end, and returns the disc lead of `side`, which `player` moves for. */
export async function playOut(
  position: Position,
  side: Side,
  player: Contestant,
  opponent: Contestant,
): Promise<number> {
  while (!reversi.outcome(position)) {
    position = reversi.play(position, await (position.turn === side ? player : opponent)(position));
  }
  return position.cells.reduce(
    (lead, cell) => lead + (cell === null ? 0 : cell === side ? 1 : -1),
    0,
  );
}

export function describeMatch(leads: readonly number[]): string {
  const [won, drawn, lost] = [1, 0, -1].map(
    (sign) => leads.filter((lead) => Math.sign(lead) === sign).length,
  );
  const mean = leads.reduce((sum, lead) => sum + lead, 0) / leads.length;
  const error = Math.sqrt(leads.reduce((sum, lead) => sum + (lead - mean) ** 2, 0)) / leads.length;
  const percent = (100 * (won + drawn / 2)) / leads.length;
  return `${won}–${drawn}–${lost} (${percent.toFixed(1)}%), ${mean.toFixed(1)} ± ${error.toFixed(1)} discs a game`;
}

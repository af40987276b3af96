// Loads today's or an earlier Reversi engine for the benchmarks, and plays and scores matches.
import { loadAsset } from '../../cli/assets';
import type { AssetLoader, Choice, SearchOptions } from '../../engine/core/engine';
import { DEFAULT_SIZE } from '../../engine/core/notation';
import { seededRandom } from '../../engine/core/random';
import * as today from '../../engine/reversi/computer/engine';
import { BOOK_ASSET } from '../../engine/reversi/computer/book';
import { reversi } from '../../engine/reversi/rules/rules';
import { countPieces, type Move, type Position, type Side } from '../../engine/core/types';
import { refuse } from '../options';
import { checkOut } from '../revision';
import { cpuSeconds } from './measure';

export type Contestant = (position: Position) => Move | Promise<Move>;

/** Search options whose clock is CPU time, so that other load does not weaken a timed search. */
export function seededOptions(seed: number): SearchOptions {
  return { random: seededRandom(seed), now: () => 1000 * cpuSeconds() };
}

export function withKernel<T extends { readonly degraded?: boolean }>(computer: T): T {
  return computer.degraded
    ? refuse('The kernel did not load. Run: node scripts/build-kernel.mjs')
    : computer;
}

/** A search's depth in plies (`Infinity` solves), unless `time` gives milliseconds of CPU time. */
interface Limit {
  readonly depth: number;
  readonly time: number;
}
export type Searcher = (position: Position) => Choice;

/** Loads today's engine, or that of a git revision, without its opening book. */
export async function loadSearcher({ depth, time }: Limit, revision = ''): Promise<Searcher> {
  const earlier = revision ? checkOut(revision) : undefined;
  // Up to 913934a, `createEngine` was `createBrain` in `brain.ts`.
  const code: typeof today & { createBrain?: typeof today.createEngine } =
    (await earlier?.load('computer/engine.ts', 'brain.ts')) ?? today;
  const assets: AssetLoader = (name) =>
    name === BOOK_ASSET
      ? Promise.reject(new Error('Withheld'))
      : (earlier?.loadAsset ?? loadAsset)(name);
  const options = seededOptions(1);
  if (!time) {
    const searcher = withKernel(await code.createSearcher(DEFAULT_SIZE, assets));
    return (position) => searcher.toDepth(position, depth, { ...options, now: () => 0 });
  }
  const engine = withKernel(await (code.createBrain ?? code.createEngine)(DEFAULT_SIZE, assets));
  return (position) => engine.choose(position, '8', { ...options, timeMs: time });
}

/** Plays to the end, and returns the disc lead of `side`, which `player` moves for. */
export async function playForLead(
  position: Position,
  side: Side,
  player: Contestant,
  opponent: Contestant,
): Promise<number> {
  while (!reversi.outcome(position)) {
    position = reversi.play(position, await (position.turn === side ? player : opponent)(position));
  }
  return countPieces(position, side) - countPieces(position, side === 'black' ? 'white' : 'black');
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

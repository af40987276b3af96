// What the Reversi suites share.
import { loadAsset } from '../../cli/assets';
import type { Brain, Thought } from '../../engine/brain';
import { DEFAULT_SIZE } from '../../engine/notation';
import { seededRandom } from '../../engine/random';
import { createBrain, createSearcher, type Searcher } from '../../engine/reversi/brain';
import { reversi } from '../../engine/reversi/rules';
import type { Move, Position, Side } from '../../engine/types';
import { yardstickSeconds } from './yardstick';

export type Player = (position: Position) => Move | Promise<Move>;

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Its clock counts CPU time, so other work on the machine does not weaken a timed search. */
export function seededThought(seed: number): Thought {
  return { random: seededRandom(seed), now: () => 1000 * cpuSeconds() };
}

export function describeTime(seconds: number): string {
  return `${seconds.toFixed(2)} s, ${(seconds / yardstickSeconds()).toFixed(2)} yardsticks`;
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

export async function loadBrain(): Promise<Brain> {
  return withKernel(await createBrain(DEFAULT_SIZE, loadAsset));
}

export async function loadSearcher(): Promise<Searcher> {
  return withKernel(await createSearcher(DEFAULT_SIZE, loadAsset));
}

/** Plays to the end, and returns the disc lead of `side`, which `player` moves for. */
export async function playOut(
  position: Position,
  side: Side,
  player: Player,
  opponent: Player,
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

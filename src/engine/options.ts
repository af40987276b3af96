import type { Level } from './brain';
import type { Side } from './types';

export const MIN_SECONDS = 10;
export const MAX_SECONDS = 99;

/** How a game is played, apart from its board. */
export interface Options {
  /** The user's side against the computer, or `both` for two players. */
  readonly human: Side | 'both';
  /** The toggle: off is Random. */
  readonly strategy: boolean;
  readonly level: Level;
  /** Time per move; null is off. Each kind of opponent keeps its own. */
  readonly secondsTwoPlayers: number | null;
  readonly secondsComputer: number | null;
  readonly flipped: boolean;
}

export function isTimePerMove(seconds: number): boolean {
  return Number.isInteger(seconds) && seconds >= MIN_SECONDS && seconds <= MAX_SECONDS;
}

export function secondsKey(options: Options): 'secondsTwoPlayers' | 'secondsComputer' {
  return options.human === 'both' ? 'secondsTwoPlayers' : 'secondsComputer';
}

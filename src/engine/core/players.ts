import type { Level } from './engine';
import type { Outcome } from './types';

export type Computer =
  { readonly kind: 'random' } | { readonly kind: 'engine'; readonly level: Level };

/** Who makes one side's moves. A person is at this screen; a friend answers by link. */
export type Player =
  { readonly kind: 'person' } | { readonly kind: 'friend'; readonly gameId: string } | Computer;

/** In the order of the game's `sides`. At least one is a person. */
export type Players = readonly [Player, Player];

export const PERSON: Player = { kind: 'person' };
export const RANDOM: Computer = { kind: 'random' };

export function isComputer(player: Player): player is Computer {
  return player.kind === 'random' || player.kind === 'engine';
}

/** The record of a finished game. It stays as it is when the players are changed afterwards. */
export interface Finish {
  readonly outcome: Outcome;
  readonly players: Players;
  /** Whether the opponent made all its side's moves, from the usual start. */
  readonly whole: boolean;
}

export type TimeControl =
  | { readonly per: 'move'; readonly seconds: number }
  | { readonly per: 'game'; readonly minutes: number; readonly increment: number };

/** The least and the most, in whole numbers. The increment is in seconds. */
export const TIME_RANGES = { seconds: [10, 99], minutes: [1, 60], increment: [0, 60] } as const;

export function isInRange(field: keyof typeof TIME_RANGES, value: number): boolean {
  const [least, most] = TIME_RANGES[field];
  return Number.isInteger(value) && value >= least && value <= most;
}

/** What carries over from one game to the next, apart from the board and the players. */
export interface Options {
  /** The computer that played last, which Play the computer brings back. */
  readonly computer: Computer;
  /** The level that the toggle switches to. */
  readonly level: Level;
  /** Null is no clock. Each kind of opponent keeps its own. */
  readonly timeTwoPlayers: TimeControl | null;
  readonly timeComputer: TimeControl | null;
  readonly flipped: boolean;
  /** New game starts from a balanced opening, picked by chance, where the game has those. */
  readonly randomOpening?: boolean;
}

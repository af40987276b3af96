import type { Level } from './engine';
import type { Outcome, Side } from './types';

export type Computer =
  { readonly kind: 'random' } | { readonly kind: 'engine'; readonly level: Level };

/** Who makes one side's moves. A person is at this screen; a friend is elsewhere. */
export type Player =
  { readonly kind: 'person' } | { readonly kind: 'friend'; readonly gameId: string } | Computer;

/** The two players, in the order of the game's `sides`. At least one is a person. */
export type Players = readonly [Player, Player];

export const PERSON: Player = { kind: 'person' };
export const RANDOM: Computer = { kind: 'random' };

export function isComputer(player: Player): player is Computer {
  return player.kind === 'random' || player.kind === 'engine';
}

/** What one device knows of the invitation that a game with a friend belongs to. */
export interface Live {
  /** The `gameId` of the invitation's first game. */
  readonly id: string;
  /** 128 bits in hexadecimal. Whoever has them can read and write the games on the relay. */
  readonly secret: string;
  /** The host has invited, the guest came first, and a watcher came later. */
  readonly seat: 'host' | 'guest' | 'watcher';
  /** The host's side in this game. */
  readonly host: Side;
  /** The number of games before this one, and how many of them the host and the guest won. */
  readonly round: number;
  readonly score: readonly [number, number];
  /** The token of the browser that has taken the guest's seat. */
  readonly guest?: string;
}

/** How a game ended and who played it. Changing the players afterwards does not alter it. */
export interface Finish {
  readonly outcome: Outcome;
  readonly players: Players;
  /** Whether the game began at a start that the rules allow, and this opponent played all of it. */
  readonly whole: boolean;
}

export type TimeControl =
  | { readonly per: 'move'; readonly seconds: number }
  | { readonly per: 'game'; readonly minutes: number; readonly increment: number };

/** The lowest and highest value of each field of a `TimeControl`. The increment is in seconds. */
export const TIME_RANGES = { seconds: [10, 99], minutes: [1, 60], increment: [0, 60] } as const;

export function isInRange(field: keyof typeof TIME_RANGES, value: number): boolean {
  const [least, most] = TIME_RANGES[field];
  return Number.isInteger(value) && value >= least && value <= most;
}

/** What carries over from one game to the next, apart from the board and the players. */
export interface Options {
  /** The last computer opponent. The button "Play the computer" brings it back. */
  readonly computer: Computer;
  /** The level that plays when the Random/Strategy toggle is on Strategy. */
  readonly level: Level;
  /** The time controls for two people and against the computer. Null means no clock. */
  readonly timeTwoPlayers: TimeControl | null;
  readonly timeComputer: TimeControl | null;
  readonly flipped: boolean;
  /** Whether a new game starts from a random balanced opening, if the game has those. */
  readonly randomOpening?: boolean;
}

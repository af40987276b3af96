import { sameMove } from './notation';
import type { Random } from './random';
import type { Move, Position } from './types';

export const CAT_AND_MOUSE_LEVELS = [
  'rules-of-thumb',
  'easy',
  'medium',
  'hard',
  'perfect',
] as const;
export const REVERSI_LEVELS = ['1', '2', '3', '4', '5', '6', '7', '8'] as const;
/** The cats that are made of workshop cards. Only the app offers them. */
export type CardLevel = 'nosy' | 'dainty' | 'patch' | 'nanny' | 'skipper' | 'shadow';
export type CatAndMouseLevel = (typeof CAT_AND_MOUSE_LEVELS)[number] | CardLevel;
export type ReversiLevel = (typeof REVERSI_LEVELS)[number];
export type Level = CatAndMouseLevel | ReversiLevel;
/** A level that the library and the command line offer too. */
export type PublicLevel = Exclude<Level, CardLevel>;

/** What a move is worth to the side that plays it. */
export interface Value {
  /** Above zero is winning. In Reversi it counts discs; in Cat and Mouse it is from -1 to 1. */
  readonly score: number;
  /** Whether the result is certain, rather than an estimate. */
  readonly proven: boolean;
  /** Plies to the end of the game, this move included, where that is known exactly. */
  readonly plies?: number;
}

export interface MoveValue extends Value {
  readonly move: Move;
  /** How many plies ahead the search looked. */
  readonly depth?: number;
  /** Set where the value comes from the opening book. */
  readonly book?: true;
  /** Best play for both sides, starting with `move`. */
  readonly line?: readonly Move[];
}

export interface Choice {
  readonly move: Move;
  /** The value of the position with best play, if this level works that out. */
  readonly value?: Value;
  readonly nodes?: number;
}

export type Progress =
  | { readonly kind: 'solving' | 'reading'; readonly fraction: number }
  | {
      readonly kind: 'search';
      readonly depth: number;
      readonly value: Value;
      readonly line: readonly Move[];
    }
  | { readonly kind: 'values'; readonly values: readonly MoveValue[] };

export interface SearchOptions {
  readonly random: Random;
  /** The current time in milliseconds. Only differences matter. */
  readonly now: () => number;
  /**
   * The most time to search for. The one-off solving of a board does not count toward it.
   * With `Infinity`, `analyse` goes on to the exact result and reports `solving`.
   */
  readonly timeMs?: number;
  /** Makes `analyse` turn `timeMs` into a node count, so that all devices get the same values. */
  readonly repeatable?: boolean;
  /** Makes `analyse` value only this move, in a game that `searchesInParallel`. */
  readonly only?: Move;
  readonly onProgress?: (progress: Progress) => void;
}

/** A game's computer player. Calls block, and are only made on unfinished positions. */
export interface Engine<L extends Level = Level> {
  /** True if the strong engine failed to load, so that a weaker one plays instead. */
  readonly degraded?: boolean;
  choose(position: Position, level: L, options: SearchOptions): Choice;
  /** Values every legal move, best first, reporting `values` as they are refined. */
  analyse(position: Position, options: SearchOptions): MoveValue[];
  /**
   * Both sides' moves on the way to a sure win for the side to move, or null if none is found. It
   * counts on the habits of the opponent `against`, if that leaves nothing to chance.
   */
  findWin?(position: Position, against: L | null, options: SearchOptions): Move[] | null;
}

/** Reads a file of `src/engine/assets` by its name. */
export type AssetLoader = (name: string) => Promise<Uint8Array<ArrayBuffer>>;

export function isProvenWin(value: Value): boolean {
  return value.proven && value.score > 0;
}

export function valueOf(move: Move, values: readonly MoveValue[]): MoveValue {
  const value = values.find((candidate) => sameMove(candidate.move, move));
  if (!value) throw new Error('Every legal move must have a value.');
  return value;
}

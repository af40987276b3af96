import type { Engine, MoveValue } from '../core/engine';
import type { Order, Puzzle } from './puzzles';
import type { Random } from '../core/random';
import type { Position } from '../core/types';
import type { Mover } from '../core/movers';

export type Kind = Pick<Puzzle, 'theme' | 'difficulty'>;

/** A position from a game, in which exactly one of several moves wins. */
export interface Candidate {
  readonly position: Position;
  /** The position before the last move. */
  readonly previous: Position;
  readonly solution: MoveValue;
}

/** What makes a good puzzle in one game. */
export interface Recipe {
  readonly themes: readonly Puzzle['theme'][];
  /** Picks players for a plausible game, in which to look for puzzles. */
  createPlayers(engine: Engine, random: Random): Mover;
  /** A cheap filter, so that most positions need not be solved. An order narrows it further. */
  isWorthSolving(position: Position, engine: Engine, order?: Order & Kind): boolean;
  /** The puzzle's theme and difficulty, or null if it would be a poor one. */
  classify(candidate: Candidate, engine: Engine): Kind | null;
  /** How long the solution is. It orders the puzzles of one difficulty. */
  length(candidate: Candidate): number;
  /** A key that is equal for positions that pose the same problem, such as mirror images. */
  shapeKey(position: Position): string;
}

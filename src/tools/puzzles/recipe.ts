import type { Engine, MoveValue } from '../../engine/core/engine';
import type { Puzzle } from '../../engine/learn/puzzles';
import type { Random } from '../../engine/core/random';
import type { Move, Position } from '../../engine/core/types';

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
  /** Picks the two players of a plausible game, and gives the move of whichever is on turn. */
  createPlayers(engine: Engine, random: Random): (position: Position) => Move;
  /** A quick look that spares solving most positions. */
  isWorthSolving(position: Position): boolean;
  /** Null for a position that would make a poor puzzle. */
  classify(candidate: Candidate, engine: Engine): Kind | null;
  /** Orders the puzzles of one difficulty. */
  length(candidate: Candidate): number;
  /** The same for positions that pose the same problem, such as mirror images. */
  essence(position: Position): string;
}

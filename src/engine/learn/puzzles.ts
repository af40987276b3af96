import { usualSetup, type Rules } from '../core/rules';
import type { Exercise } from './lessons';
import { parseMoves } from '../records/moves';
import type { Game } from '../core/types';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

/** The player takes the side to move, which has exactly one winning move, and plays to the end. */
export interface Puzzle {
  /** Links and progress refer to it. A stored puzzle's is a hash of its position. */
  readonly id: string;
  /** A move list from the usual 8x8 start. */
  readonly moves: string;
  readonly theme: 'escape' | 'hold' | 'onlyWin';
  readonly difficulty: (typeof DIFFICULTIES)[number];
}

/** Asks for a puzzle to be made. The same order gives the same puzzle on every device. */
export interface Order extends Pick<Puzzle, 'id' | 'difficulty'> {
  readonly seed: number;
  /** Its place among the endless puzzles of its difficulty, from 1. A puzzle of the day has 0. */
  readonly number: number;
}

/** A puzzle's number among those of its difficulty, and how many of those there are. */
export function placeOf(
  puzzle: Puzzle,
  puzzles: readonly Puzzle[],
): { number: number; total: number } {
  const alike = puzzles.filter(({ difficulty }) => difficulty === puzzle.difficulty);
  return { number: alike.indexOf(puzzle) + 1, total: alike.length };
}

/** Reads one of the app's own move lists, such as a lesson's. Throws if it is illegal. */
export function gameFromStart(rules: Rules, text: string): Game {
  const setup = usualSetup(rules);
  const moves = parseMoves(rules, setup, text);
  if (!moves.ok) throw new Error(`Not a legal game: ${text}`);
  return { setup, moves: moves.value };
}

export function exerciseOf(rules: Rules, { id, moves }: Puzzle): Exercise {
  return { id, game: gameFromStart(rules, moves) };
}

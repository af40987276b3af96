import { usualSetup, type Rules } from '../core/rules';
import type { Exercise } from './lessons';
import { parseMoves } from '../records/moves';
import type { Game } from '../core/types';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

/** The player takes the side to move, which has exactly one winning move, and plays to the end. */
export interface Puzzle {
  /** Derived from the position. Links and progress rely on it, so a puzzle is never taken out. */
  readonly id: string;
  /** A move list from the usual 8x8 start. */
  readonly moves: string;
  readonly theme: 'escape' | 'hold' | 'onlyWin';
  readonly difficulty: (typeof DIFFICULTIES)[number];
}

/** Its number among the puzzles of its difficulty, and how many those are. */
export function placeOf(
  puzzle: Puzzle,
  puzzles: readonly Puzzle[],
): { number: number; total: number } {
  const alike = puzzles.filter(({ difficulty }) => difficulty === puzzle.difficulty);
  return { number: alike.indexOf(puzzle) + 1, total: alike.length };
}

/** For the move lists that the app brings along. */
export function gameFromStart(rules: Rules, text: string): Game {
  const setup = usualSetup(rules);
  const moves = parseMoves(rules, setup, text);
  if (!moves.ok) throw new Error(`Not a legal game: ${text}`);
  return { setup, moves: moves.value };
}

export function exerciseOf(rules: Rules, { id, moves }: Puzzle): Exercise {
  return { id, game: gameFromStart(rules, moves) };
}

import { usualSetup, type Rules } from '../core/rules';
import type { Exercise } from './lessons';
import { parseMoves } from '../records/moves';
import type { Game } from '../core/types';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

/** The player takes the side to move, which has exactly one winning move, and plays to the end. */
export interface Puzzle {
  /** A hash of the position. Links and progress refer to it, so a puzzle is never removed. */
  readonly id: string;
  /** A move list from the usual 8x8 start. */
  readonly moves: string;
  readonly theme: 'escape' | 'hold' | 'onlyWin';
  readonly difficulty: (typeof DIFFICULTIES)[number];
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

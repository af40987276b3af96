import type { GameId } from './types';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

/** The player takes the side to move, which has exactly one winning move, and plays to the end. */
export interface Puzzle {
  /** Derived from the position, so that progress and links survive a new set of puzzles. */
  readonly id: string;
  /** A move list from the usual 8x8 start. */
  readonly moves: string;
  readonly theme: 'escape' | 'hold' | 'onlyWin';
  readonly difficulty: (typeof DIFFICULTIES)[number];
}

const FILES: Readonly<Record<GameId, () => Promise<{ default: unknown }>>> = {
  'cat-and-mouse': () => import('./cat-and-mouse/puzzles.json'),
  reversi: () => import('./reversi/puzzles.json'),
};

/** Ordered from easy to hard. `npm run puzzles` writes the files. */
export async function loadPuzzles(game: GameId): Promise<readonly Puzzle[]> {
  return (await FILES[game]()).default as readonly Puzzle[];
}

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

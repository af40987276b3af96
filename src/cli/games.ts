import type { GameId, Side } from '../engine/core/types';
import { loadAsset } from './assets';
import type { ExplainedChoice, ChooserLoader, LevelName } from './computer';

/** What differs per game in a terminal. */
interface TerminalGame {
  /** The opponent that `play` offers first. */
  readonly usualLevel: LevelName;
  /** The character for an empty square. */
  emptySquare(row: number, column: number): string;
  /** The fields that follow `move` in an answer of `best`. */
  details(choice: Omit<ExplainedChoice, 'move'>, mover: Side, opponent: Side, ms: number): object;
  /** Serves `--depth` and `--time`. In a game without it, `--exact` is the strongest level. */
  readonly searcher?: (limit: { depth: number } | { timeMs: number }) => ChooserLoader;
}

export const PIECES: Readonly<Record<Side, string>> = {
  mouse: 'M',
  cats: 'C',
  black: 'X',
  white: 'O',
};

export const TERMINAL_GAMES: Readonly<Record<GameId, TerminalGame>> = {
  'cat-and-mouse': {
    usualLevel: 'random',
    emptySquare: (row, column) => ((row + column) % 2 === 0 ? '.' : ' '),
    details: ({ value, reason }, mover, opponent) => ({
      ...(value?.proven && { winner: value.score > 0 ? mover : opponent, plies: value.plies }),
      reason,
    }),
  },
  reversi: {
    usualLevel: 'strategy',
    emptySquare: () => '.',
    details: ({ value, nodes }, _mover, _opponent, ms) =>
      value ? { score: Number(value.score.toFixed(2)), exact: value.proven, nodes, ms } : {},
    searcher: (limit) => async (size) => {
      const { createSearcher } = await import('../engine/reversi/computer/engine');
      const searcher = await createSearcher(size, loadAsset);
      return {
        degraded: searcher.degraded,
        choose: (position, options) =>
          'depth' in limit
            ? searcher.toDepth(position, limit.depth, options)
            : searcher.forTime(position, limit.timeMs, options),
      };
    },
  },
};

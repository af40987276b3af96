import { GAMES } from '../engine/games';
import type { Options } from '../engine/options';
import type { Level } from '../engine/brain';
import type { GameId, Side, Size } from '../engine/types';

/** How each game is hosted. */
export interface Profile {
  readonly options: Options;
  /** The least time the computer takes, so that the user sees their own move first. */
  readonly replyMs: number;
  /** The levels to climb, easiest first. */
  readonly ladder: readonly Level[];
  /** Whether the computer is proven to win from the start, whatever the user does. */
  neverLoses(size: Size, level: Level, computer: Side): boolean;
}

export const PROFILES: Readonly<Record<GameId, Profile>> = {
  'cat-and-mouse': {
    options: {
      human: 'mouse',
      strategy: false,
      level: GAMES['cat-and-mouse'].defaultLevel,
      secondsTwoPlayers: null,
      secondsComputer: null,
      flipped: false,
    },
    replyMs: 0,
    ladder: ['easy', 'medium', 'hard', 'perfect'],
    neverLoses: GAMES['cat-and-mouse'].neverLoses,
  },
  reversi: {
    options: {
      human: 'both',
      strategy: true,
      level: GAMES.reversi.defaultLevel,
      secondsTwoPlayers: 30,
      secondsComputer: null,
      flipped: false,
    },
    replyMs: 700,
    ladder: GAMES.reversi.levels,
    neverLoses: () => false,
  },
};

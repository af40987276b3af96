import { lastPosition } from '../games';
import { makeBoardLine } from '../reversi/board-line';
import { makePgn } from '../reversi/records/pgn';
import type { Game, GameId } from '../types';
import type { Tags } from './entry';
import { makeMoveList } from './move-list';

export interface Export {
  readonly id: 'moveList' | 'boardLine' | 'pgn';
  /** Without the dot. */
  readonly extension: string;
  make(game: Game, tags: Tags): string;
}

const MOVE_LIST: Export = { id: 'moveList', extension: 'txt', make: makeMoveList };

export const EXPORTS: Readonly<Record<GameId, readonly Export[]>> = {
  'cat-and-mouse': [MOVE_LIST],
  reversi: [
    MOVE_LIST,
    { id: 'boardLine', extension: 'txt', make: (game) => makeBoardLine(lastPosition(game)) },
    { id: 'pgn', extension: 'pgn', make: makePgn },
  ],
};

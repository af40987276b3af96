import { GAMES } from '../games';
import { makeMove } from '../core/notation';
import type { Result } from '../core/result';
import type { Game, Move, Setup } from '../core/types';
import type { Problem } from './problem';
import { playTokens, movesOf, startReplay } from './replay';
import { plainText, scanMoves } from './scan';

/** Reads bare moves for a known setup, and checks them against the rules. */
export function parseMoves(setup: Setup, text: string): Result<Move[], Problem> {
  return movesOf(playTokens(startReplay(setup), scanMoves(plainText(text).trim())));
}

export function makeMoves({ setup, moves }: Game): string {
  return moves.map((move) => makeMove(setup.size, move)).join(GAMES[setup.game].moveSeparator);
}

import type { Rules } from '../core/rules';
import { makeMove } from '../core/notation';
import type { Result } from '../core/result';
import type { Game, Move, Setup } from '../core/types';
import type { Problem } from '../core/problem';
import { playTokens, movesOf, startReplay } from './replay';
import { plainText, scanMoves } from './scan';

/** Reads bare moves for a known setup, and checks them against the rules. */
export function parseMoves(rules: Rules, setup: Setup, text: string): Result<Move[], Problem> {
  return movesOf(playTokens(startReplay(rules, setup), scanMoves(plainText(text).trim())));
}

export function makeMoves(rules: Rules, { setup, moves }: Game): string {
  return moves.map((move) => makeMove(setup.size, move)).join(rules.moveSeparator);
}

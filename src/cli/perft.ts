import { legalMoves, play, startPosition, type Position } from '../engine';
import { parseGameCall, wholeNumber } from './arguments';
import type { Command } from './terminal';

/** A depth beyond the length of any game. */
const MAX_DEPTH = 999;

/** Counts the leaves of the game tree. A pass is a ply, and a finished game is one leaf. */
export function perft(position: Position, depth: number): number {
  if (depth <= 0) return 1;
  const moves = legalMoves(position);
  if (depth === 1 || moves.length === 0) return Math.max(moves.length, 1);
  let leaves = 0;
  for (const move of moves) {
    const next = play(position, move);
    leaves += perft(next, depth - (next.turn === position.turn ? 2 : 1));
  }
  return leaves;
}

export const countLeaves: Command = async (args, terminal) => {
  const { rules, size, operands } = parseGameCall(args, { operands: ['DEPTH'] });
  const depth = wholeNumber('DEPTH', operands[1], 0, MAX_DEPTH);
  await terminal.write(`${perft(startPosition(rules.id, size), depth)}\n`);
  return 0;
};

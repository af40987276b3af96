import { legalMoves, play, startPosition, type Position } from '../engine';
import { parseCall, rulesNamed, sizeOption, wholeNumber } from './arguments';
import type { Command } from './terminal';

/** Longer than any game. */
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
  const { operands, options } = parseCall(args, { operands: ['GAME', 'DEPTH'], options: ['size'] });
  const rules = rulesNamed(operands[0]);
  const depth = wholeNumber('DEPTH', operands[1], 0, MAX_DEPTH);
  const start = startPosition(rules.id, sizeOption(rules, options.size));
  await terminal.write(`${perft(start, depth)}\n`);
  return 0;
};

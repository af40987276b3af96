import type { Position, Rules } from './types';

/** Counts the leaves of the game tree. A pass is a ply, and a finished game is one leaf. */
export function perft(rules: Rules, position: Position, depth: number): number {
  if (depth <= 0) return 1;
  const moves = rules.legalMoves(position);
  if (depth === 1 || moves.length === 0) return Math.max(moves.length, 1);
  let leaves = 0;
  for (const move of moves) {
    const next = rules.play(position, move);
    leaves += perft(rules, next, depth - (next.turn === position.turn ? 2 : 1));
  }
  return leaves;
}

// The Strategy level: simple rules for both sides, with no solver and no search.
import type { CardLevel } from '../../core/engine';
import { applyMove, mouseMoves, type Board, type Pieces, type PieceMove } from '../rules/board';
import { freePathLength } from '../rules/paths';
import { ourRules } from '../workshop/presets';
import { chooseCatMove } from '../workshop/rule-set';
import { CARD_OPPONENTS, isCardLevel } from './card-opponents';

/** Scores a mouse move by four rules, each outweighing those below it. Higher is better. */
function scoreMouseMove(board: Board, before: Pieces, move: PieceMove): number {
  const { row, column } = board;
  const after = applyMove(before, move);
  const pathToTop = freePathLength(board, after) + Math.min(row[after.cats[0]], row[move.to]);
  return (
    // 1. Take the shortest free path to the top.
    -1000 * Math.min(pathToTop, row.length) +
    // 2. Keep two ways out, so that one cat move cannot trap you.
    100 * Math.min(mouseMoves(board, after).length, 2) +
    // 3. Go up.
    -10 * row[move.to] +
    // 4. Stay near the middle.
    -Math.abs(column[move.to] - (board.columns - 1) / 2)
  );
}

/** A level that plays by rules alone, and so leaves nothing to chance. */
export type RulesLevel = CardLevel | 'rules-of-thumb';

export function playsByRules(level: string): level is RulesLevel {
  return level === 'rules-of-thumb' || isCardLevel(level);
}

/** The move that the level's rules prefer. Ties go to the first move in reading order. */
export function chooseByRules(
  board: Board,
  pieces: Pieces,
  catsToMove: boolean,
  level: RulesLevel = 'rules-of-thumb',
): PieceMove {
  const rules = isCardLevel(level) ? CARD_OPPONENTS[level] : ourRules(board.columns);
  if (catsToMove) return chooseCatMove(board, pieces, rules);
  const moves = mouseMoves(board, pieces);
  const scores = moves.map((move) => scoreMouseMove(board, pieces, move));
  return moves[scores.indexOf(Math.max(...scores))];
}

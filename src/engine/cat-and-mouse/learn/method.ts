// The cats' method that the lessons teach: habits in order of priority, and a few exact patterns
// that override them.
import { HABITS, type Habit, type RuleStep } from '../../learn/lessons';
import { makeMove, makeSquare } from '../../core/notation';
import type { Square } from '../../core/types';
import {
  applyMove,
  catMoves,
  driftOf,
  laneOf,
  mouseMoves,
  type Board,
  type Formation,
  type Pieces,
  type PieceMove,
} from '../rules/board';
import { freePathLength, UNSTOPPABLE_STEPS } from '../rules/paths';

export interface Method {
  readonly habits: readonly Habit[];
  /** Positions with the move to play in them, in the text form of `patternOf`. */
  readonly patterns: readonly string[];
}

interface Recommendation {
  /** The moves that the method allows. It rates them all the same. */
  readonly moves: readonly PieceMove[];
  /** The rules that led to these moves, in the order in which they were applied. */
  readonly ruleSteps: readonly RuleStep[];
}

/** `npm run patterns` finds the patterns that these habits need on 8x8. */
export const METHOD: Method = {
  habits: HABITS,
  patterns: ['e1 d2 c3 e3 / c5: c3-b4', 'g1 d2 c3 e3 / c5: c3-b4', 'g1 d2 f2 c3 / d4: f2-e3'],
};

/** Shifts a square up until the rearmost cat is on row 1. An odd shift mirrors it, to stay dark. */
function shiftedUp({ columns, row, column }: Board, cats: Formation, square: Square): Square {
  const shift = row[cats[0]];
  const across = shift % 2 === 0 ? column[square] : columns - 1 - column[square];
  return (row[square] - shift) * columns + across;
}

/** Writes a position and move as text that is equal for shifted and mirrored copies. */
export function patternOf(board: Board, { cats, mouse }: Pieces, { from, to }: PieceMove): string {
  const shift = (square: Square): Square => shiftedUp(board, cats, square);
  const names = [...cats.map(shift).sort((a, b) => a - b), shift(mouse)].map((square) =>
    makeSquare(board, square),
  );
  const move = makeMove(board, { from: shift(from), to: shift(to) });
  return `${names.slice(0, -1).join(' ')} / ${names.at(-1)}: ${move}`;
}

/** Whether the cats form a straight row, or are stepping to the next one in turn from the wall. */
function isFence(board: Board, cats: Formation): boolean {
  const squares = cats.map((cat) => shiftedUp(board, cats, cat));
  const ahead = squares.filter((square) => board.row[square] > 0).length;
  return squares.every((_, lane) =>
    squares.includes(lane < ahead ? board.columns + 2 * lane + 1 : 2 * lane),
  );
}

/** How well a move suits a habit; higher is better. */
function fitOf(habit: Habit, board: Board, before: Pieces, move: PieceMove): number {
  const { cats, mouse } = before;
  const after = applyMove(before, move);
  const apart = (square: Square): number => Math.abs(board.column[square] - board.column[mouse]);
  switch (habit) {
    case 'trap':
      return Number(mouseMoves(board, after).length === 0);
    case 'fence':
      return Number(isFence(board, after.cats) && freePathLength(board, after) === Infinity);
    case 'gap': {
      const path = freePathLength(board, after);
      return Number(path > UNSTOPPABLE_STEPS) + Number(path === Infinity);
    }
    case 'back':
      return -board.row[move.from];
    case 'spare': {
      const isInTheWay = cats.some(
        (cat) => board.below[cat].includes(mouse) && laneOf(board, cat) === laneOf(board, mouse),
      );
      const isFarthest = cats.every((cat) => apart(cat) <= apart(move.from));
      return Number(isInTheWay && isFarthest && apart(move.to) < apart(move.from));
    }
    case 'lane':
      return -driftOf(board, after.cats);
    case 'near':
      return -apart(move.from);
  }
}

/** Applies the method for the cats, who are to move. It uses no search and no solver. */
export function advise(board: Board, pieces: Pieces, { habits, patterns }: Method): Recommendation {
  const legal = catMoves(board, pieces);
  const matching = legal.filter((move) => patterns.includes(patternOf(board, pieces, move)));
  if (matching.length > 0)
    return { moves: matching, ruleSteps: [{ rule: 'pattern', moves: matching }] };
  const ruleSteps: RuleStep[] = [];
  let moves = legal;
  for (const rule of habits) {
    const fits = moves.map((move) => fitOf(rule, board, pieces, move));
    const best = moves.filter((_, index) => fits[index] === Math.max(...fits));
    if (best.length < moves.length) ruleSteps.push({ rule, moves: best });
    moves = best;
  }
  return { moves, ruleSteps };
}

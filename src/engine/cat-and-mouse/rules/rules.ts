import { CAT_AND_MOUSE_LEVELS } from '../../core/engine';
import { findBoardLine, makeBoardLine, parseBoardLine } from './board-line';
import { SIZES, usualCells } from './start';
import { columnOf, rowOf } from '../../core/notation';
import type { Rules } from '../../core/rules';
import type { Move, Outcome, Position, Refusal, Setup, Square } from '../../core/types';

function start({ size, first, cells }: Setup): Position {
  return cells ? { size, cells, turn: first } : { size, cells: usualCells(size), turn: 'mouse' };
}

function hasEscaped({ size, cells }: Position): boolean {
  return cells.indexOf('mouse') < size.columns;
}

function addMoves({ size, cells }: Position, from: Square, rowStep: number, moves: Move[]): void {
  const straight = from + rowStep * size.columns;
  if (straight < 0 || straight >= cells.length) return;
  const column = columnOf(size, from);
  if (column > 0 && cells[straight - 1] === null) moves.push({ from, to: straight - 1 });
  if (column < size.columns - 1 && cells[straight + 1] === null)
    moves.push({ from, to: straight + 1 });
}

function legalMoves(position: Position): Move[] {
  const moves: Move[] = [];
  if (hasEscaped(position)) return moves;
  const { cells, turn } = position;
  for (let from = cells.indexOf(turn); from >= 0; from = cells.indexOf(turn, from + 1)) {
    if (turn === 'mouse') addMoves(position, from, -1, moves);
    addMoves(position, from, 1, moves);
  }
  return moves;
}

function outcome(position: Position): Outcome | null {
  if (hasEscaped(position)) return { winner: 'mouse', ending: 'escaped' };
  if (legalMoves(position).length > 0) return null;
  return position.turn === 'mouse'
    ? { winner: 'cats', ending: 'mouseTrapped' }
    : { winner: 'mouse', ending: 'catsStuck' };
}

function faultOf({ size, cells, turn }: Position, { from, to }: Move): Refusal | null {
  if (from === null || cells[from] !== turn) return 'notYourPiece';
  const down = rowOf(size, to) - rowOf(size, from);
  const across = Math.abs(columnOf(size, to) - columnOf(size, from));
  if (across === 0 || across !== Math.abs(down)) return 'notDiagonal';
  if (across > 1) return 'tooFar';
  if (turn === 'cats' && down < 0) return 'backwards';
  return cells[to] === null ? null : 'occupied';
}

function refusal(position: Position, move: Move): Refusal | null {
  const fault = faultOf(position, move);
  // If the move itself is fine, its side is not stuck, so only an escape can have ended the game.
  return (fault ? outcome(position) : hasEscaped(position)) ? 'gameOver' : fault;
}

function play({ size, cells, turn }: Position, { from, to }: Move): Position {
  const next = cells.slice();
  if (from !== null) next[from] = null;
  next[to] = turn;
  return { size, cells: next, turn: turn === 'mouse' ? 'cats' : 'mouse' };
}

export const catAndMouse: Rules = {
  id: 'cat-and-mouse',
  sides: ['mouse', 'cats'],
  firstMovers: ['mouse'],
  sizes: SIZES,
  placesPieces: false,
  moveSeparator: ' ',
  boardText: { find: findBoardLine, parse: parseBoardLine, make: makeBoardLine },
  levels: CAT_AND_MOUSE_LEVELS,
  cardLevels: ['nosy', 'dainty', 'patch', 'nanny', 'skipper', 'shadow'],
  start,
  legalMoves,
  refusal,
  play,
  outcome,
};

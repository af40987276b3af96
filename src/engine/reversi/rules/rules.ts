import { REVERSI_LEVELS } from '../../core/engine';
import { findBoardLine, makeBoardLine, parseBoardLine } from './board-line';
import { SIZES, usualCells } from './start';
import { DIRECTIONS, stepFrom, type Direction } from './directions';
import type { Rules } from '../../core/rules';
import {
  countPieces,
  type Cell,
  type Move,
  type Outcome,
  type Position,
  type Refusal,
  type Setup,
  type Side,
  type Size,
  type Square,
} from '../../core/types';

type Ray = readonly Square[];

const raysByWidth: Ray[][][] = [];

function rayFrom(size: Size, origin: Square, direction: Direction): Ray {
  const next = stepFrom(size, origin, direction);
  return next === null ? [] : [next, ...rayFrom(size, next, direction)];
}

/** For each square, the lines leading away from it that are long enough to outflank on. */
export function raysOf(size: Size): Ray[][] {
  return (raysByWidth[size.columns] ??= Array.from(
    { length: size.rows * size.columns },
    (_, origin) =>
      DIRECTIONS.map((direction) => rayFrom(size, origin, direction)).filter(
        (ray) => ray.length > 1,
      ),
  ));
}

function other(side: Side): Side {
  return side === 'black' ? 'white' : 'black';
}

/** How many discs along the ray the side would flip. */
function outflanked(cells: readonly Cell[], ray: Ray, side: Side): number {
  for (let step = 0; step < ray.length; step++) {
    const cell = cells[ray[step]];
    if (cell === null) return 0;
    if (cell === side) return step;
  }
  return 0;
}

function canPlace(cells: readonly Cell[], rays: Ray[][], square: Square, side: Side): boolean {
  if (cells[square] !== null) return false;
  for (const ray of rays[square]) if (outflanked(cells, ray, side) > 0) return true;
  return false;
}

function canMove(size: Size, cells: readonly Cell[], side: Side): boolean {
  const rays = raysOf(size);
  return cells.some((_, square) => canPlace(cells, rays, square, side));
}

/** Gives the turn to `next`, unless that side must pass. */
function withTurn(size: Size, cells: readonly Cell[], next: Side): Position {
  const passes = !canMove(size, cells, next) && canMove(size, cells, other(next));
  return { size, cells, turn: passes ? other(next) : next };
}

function start({ size, first, cells }: Setup): Position {
  return withTurn(size, cells ?? usualCells(size), first);
}

function legalMoves({ size, cells, turn }: Position): Move[] {
  const rays = raysOf(size);
  const moves: Move[] = [];
  for (let to = 0; to < cells.length; to++) {
    if (canPlace(cells, rays, to, turn)) moves.push({ from: null, to });
  }
  return moves;
}

function outcome(position: Position): Outcome | null {
  if (canMove(position.size, position.cells, position.turn)) return null;
  const black = countPieces(position, 'black');
  const white = countPieces(position, 'white');
  const winner = black === white ? null : black > white ? 'black' : 'white';
  if (winner && (black === 0 || white === 0)) return { winner, ending: 'wipeOut' };
  return { winner, ending: black + white === position.cells.length ? 'boardFull' : 'blocked' };
}

function refusal(position: Position, { from, to }: Move): Refusal | null {
  const { size, cells, turn } = position;
  if (from === null && canPlace(cells, raysOf(size), to, turn)) return null;
  if (outcome(position)) return 'gameOver';
  return cells[to] === null ? 'flipsNothing' : 'occupied';
}

function play({ size, cells, turn }: Position, { to }: Move): Position {
  const next = cells.slice();
  next[to] = turn;
  for (const ray of raysOf(size)[to]) {
    for (let step = outflanked(cells, ray, turn) - 1; step >= 0; step--) next[ray[step]] = turn;
  }
  return withTurn(size, next, other(turn));
}

export const reversi: Rules = {
  id: 'reversi',
  sides: ['black', 'white'],
  firstMovers: ['black', 'white'],
  sizes: SIZES,
  placesPieces: true,
  moveSeparator: '',
  boardText: { find: findBoardLine, parse: parseBoardLine, make: makeBoardLine },
  levels: REVERSI_LEVELS,
  start,
  legalMoves,
  refusal,
  play,
  outcome,
};

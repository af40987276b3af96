// Finds the positions in which a strategy first throws a won game away.
import type { Move, Position } from '../../core/types';
import { catsWin, type Solution } from '../computer/solver';
import { applyMove, catMoves, mouseMoves, positionOf } from '../rules/board';
import type { Board, PieceMove, Pieces } from '../rules/board';
import type { Start } from './distribution';
import { extend, movesOf, type MouseLines, type Trail } from './mouse-lines';

/** A position that the mouse reaches without an earlier slip, where the cats' move loses a won game. */
export interface Slip {
  readonly position: Position;
  /** The moves from the start to the position. */
  readonly way: readonly Move[];
  /** What the cats play there. */
  readonly move: Move;
  /** The moves that would have kept the win, fastest first. */
  readonly holds: readonly Move[];
  /** The chance that a game against the random mouse has this slip as its first. */
  readonly chance: number;
}

export interface Slips {
  /** The chance that a game against the random mouse meets no slip. */
  readonly flawless: number;
  /** How many slips there are. */
  readonly slips: number;
  /** The likeliest slips, likeliest first: all of them, up to 1,000. */
  readonly slipList: readonly Slip[];
}

export const NO_SLIPS: Slips = { flawless: 1, slips: 0, slipList: [] };
const MAX_LISTED = 1000;

/** A position with the cats to move: one way there, and the chance of all ways together. */
interface Reached {
  readonly trail: Trail;
  chance: number;
}

/** Follows every line of the mouse up to its first slip. The solution must be exact. */
export async function findSlips(
  board: Board,
  solution: Solution,
  lines: MouseLines,
  start: Start,
): Promise<Slips> {
  const lastPly = (pieces: Pieces, move: PieceMove): number =>
    solution.lastPly(applyMove(pieces, move)) ?? 1;
  const holdingMoves = (pieces: Pieces): PieceMove[] =>
    catMoves(board, pieces)
      .filter((move) => catsWin(lastPly(pieces, move)))
      .sort((a, b) => lastPly(pieces, a) - lastPly(pieces, b));
  const found: (Reached & Pick<Slip, 'move' | 'holds'>)[] = [];
  let flawless = 0;
  let next = new Map<number, Reached>();

  function reach(trail: Trail, chance: number): void {
    const key = lines.keyOf(trail.pieces);
    const known = next.get(key);
    if (known) known.chance += chance;
    else next.set(key, { trail, chance });
  }

  function moveMouse(trail: Trail, chance: number): void {
    const moves = mouseMoves(board, trail.pieces);
    if (moves.length === 0) flawless += chance;
    for (const move of moves) reach(extend(trail, move), chance / moves.length);
  }

  (start.catsFirst ? reach : moveMouse)({ pieces: start.pieces }, 1);
  while (next.size > 0) {
    const turn = next;
    next = new Map();
    for (const { trail, chance } of turn.values()) {
      const { pieces } = trail;
      const move = lines.isKnownToHold(pieces) ? null : await lines.answer(pieces);
      const holds = move && !catsWin(lastPly(pieces, move)) ? holdingMoves(pieces) : [];
      if (!move) flawless += chance;
      else if (holds.length > 0) found.push({ trail, chance, move, holds });
      else moveMouse(extend(trail, move), chance);
    }
  }
  if (found.length === 0) return NO_SLIPS;

  const likeliest = found.sort((a, b) => b.chance - a.chance).slice(0, MAX_LISTED);
  const slipList = likeliest.map(({ trail, ...slip }) => ({
    position: positionOf(board, trail.pieces, 'cats'),
    way: movesOf(trail),
    ...slip,
  }));
  return { flawless, slips: found.length, slipList };
}

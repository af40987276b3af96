// Finds the reason to show for a Cat and Mouse move: what it achieves, or what is wrong with it.
import {
  because,
  marked,
  type Explainer,
  type Explanation,
  type Fault,
  type Mark,
  type Merit,
} from '../../learn/reasons';
import type { Move, Position, Square } from '../../core/types';
import {
  applyMove,
  catMoves,
  createBoard,
  driftOf,
  mouseMoves,
  piecesOf,
  type Board,
  type Pieces,
  type PieceMove,
} from '../rules/board';
import { freePath, freePathLength, UNSTOPPABLE_STEPS } from '../rules/paths';

/** A move, the positions before and after it, and in `others` those after each other move. */
interface Played {
  readonly board: Board;
  readonly move: PieceMove;
  readonly before: Pieces;
  readonly after: Pieces;
  readonly others: readonly Pieces[];
}

function playedOf(position: Position, { from, to }: Move): Played {
  const board = createBoard(position.size);
  const before = piecesOf(position);
  const move = { from: from ?? before.mouse, to };
  const others = (position.turn === 'cats' ? catMoves : mouseMoves)(board, before)
    .filter((other) => other.from !== move.from || other.to !== to)
    .map((other) => applyMove(before, other));
  return { board, move, before, after: applyMove(before, move), others };
}

function isClosed(board: Board, pieces: Pieces): boolean {
  return freePathLength(board, pieces) === Infinity;
}

function closingMove(board: Board, pieces: Pieces): PieceMove | undefined {
  return catMoves(board, pieces).find((move) => isClosed(board, applyMove(pieces, move)));
}

function trappingMove(board: Board, pieces: Pieces): PieceMove | undefined {
  if (board.row[pieces.mouse] === 0) return undefined;
  return catMoves(board, pieces).find(
    (move) => mouseMoves(board, applyMove(pieces, move)).length === 0,
  );
}

/** Marks the mouse's free path, and the gap: its first square near the cats that all paths use. */
export function gapMarks(board: Board, pieces: Pieces): Mark[] {
  const squares = freePath(board, pieces);
  if (!squares || squares.length < 2) return [];
  const { cats, mouse } = pieces;
  const isGap = (square: Square): boolean =>
    board.row[square] <= board.row[cats[cats.length - 1]] + 1 &&
    isClosed(board, { cats: [...cats, square], mouse });
  const gap = squares.slice(1).find(isGap) ?? squares[squares.length - 1];
  return [{ kind: 'path', squares }, ...marked('gap', [gap])];
}

/** Marks the mouse's former path, up to the square where the cat has just blocked it. */
function blockedMarks({ board, before, move }: Played): Mark[] {
  const path = freePath(board, before) ?? [];
  const squares = path.slice(0, path.indexOf(move.to) + 1);
  return squares.length > 1 ? [{ kind: 'path', squares }] : [];
}

/** The cat move that stops a run for the gap, provided that every mouse move can be answered. */
function guardOf(board: Board, pieces: Pieces): PieceMove | undefined {
  const { cats } = pieces;
  const path = freePath(board, pieces);
  if (!path || path.length < 2) return undefined;
  const isHeld = mouseMoves(board, pieces).every(({ to }) =>
    closingMove(board, { cats, mouse: to }),
  );
  return isHeld ? closingMove(board, { cats, mouse: path[1] }) : undefined;
}

function catMerit(played: Played): Explanation<Merit> {
  const { board, move, before, after, others } = played;
  const { row, column } = board;
  const { cats, mouse } = after;
  const [was, is] = [freePathLength(board, before), freePathLength(board, after)];
  const frontRow = row[before.cats[cats.length - 1]];

  if (mouseMoves(board, after).length === 0) return because('trapMouse');
  if ([after, ...others].every((pieces) => freePathLength(board, pieces) <= UNSTOPPABLE_STEPS))
    return because('tooLate', ...gapMarks(board, after));
  if (was < Infinity && is === Infinity) return because('closeGap', ...blockedMarks(played));
  if (was <= UNSTOPPABLE_STEPS && is > UNSTOPPABLE_STEPS) {
    return because('blockEscape', ...blockedMarks(played));
  }
  if (others.length === 0) return because('onlyMove');
  if (is === Infinity && cats.every((square) => row[square] === row[move.to]))
    return because('formFence');
  const guard = guardOf(board, after);
  if (guard) return because('guardGap', ...gapMarks(board, after), { kind: 'arrow', ...guard });
  if (board.below[move.to].includes(mouse)) return because('blockAhead');
  if (is === Infinity && others.some((other) => !isClosed(board, other)))
    return because('keepClosed');
  if (row[move.from] === row[before.cats[0]] && row[move.from] < frontRow)
    return because('keepLine');
  if (driftOf(board, cats) === 0) return because('keepLanes');
  const apart = (square: Square): number => Math.abs(column[square] - column[mouse]);
  return because(apart(move.to) < apart(move.from) ? 'nearMouse' : 'farFromMouse');
}

function catFault({ board, move, before, after, others }: Played): Explanation<Fault> | null {
  const { row } = board;
  const is = freePathLength(board, after);
  const best = Math.max(0, ...others.map((other) => freePathLength(board, other)));
  const cat = marked('bad', [move.to]);
  const moves = catMoves(board, before);

  if (is <= UNSTOPPABLE_STEPS && best > UNSTOPPABLE_STEPS) {
    return because('allowEscape', ...gapMarks(board, after));
  }
  if (is < Infinity && best === Infinity) {
    return because(isClosed(board, before) ? 'openGap' : 'leaveGap', ...gapMarks(board, after));
  }
  const passes = ({ from }: PieceMove): boolean => row[from] === row[after.mouse];
  if (passes(move) && !moves.every(passes)) return because('passMouse', ...cat);
  const runsAhead = ({ from }: PieceMove): boolean => row[from] > row[before.cats[0]];
  if (runsAhead(move) && !moves.every(runsAhead)) return because('runAhead', ...cat);
  const inLanes = ({ cats }: Pieces): boolean => driftOf(board, cats) === 0;
  if (inLanes(before) && !inLanes(after) && others.some(inLanes)) {
    return because('leaveLane', ...cat);
  }
  return null;
}

function mouseMerit({ board, move, before, after, others }: Played): Explanation<Merit> {
  const { row, column } = board;
  const [was, is] = [freePathLength(board, before), freePathLength(board, after)];
  const replies = catMoves(board, after);
  const goesUp = row[move.to] < row[move.from];
  const gap = gapMarks(board, after);

  if (row[move.to] === 0) return because('escape');
  if (replies.length === 0) return because('stopCats');
  if (goesUp && is < UNSTOPPABLE_STEPS) return because('slipThrough', ...gap);
  if (others.length === 0) return because('onlyMove');
  if (!closingMove(board, after)) {
    if (is === Infinity) return because('forceGap');
    if (is > 0 && is <= was) return because('openWay', ...gap);
  }
  if (is < was) return because('runForGap', ...gap);
  if (after.cats.some((cat) => board.below[cat].includes(move.to))) return because('blockCat');
  const deadEnds = others.filter((other) => trappingMove(board, other)).map(({ mouse }) => mouse);
  if (deadEnds.length > 0 && !trappingMove(board, after)) {
    return because('keepRoom', ...marked('bad', deadEnds));
  }
  if (goesUp) return because('pressForward');
  const offCentre = (square: Square): number => Math.abs(2 * column[square] - board.columns + 1);
  return because(offCentre(move.to) < offCentre(move.from) ? 'stayCentral' : 'stepBack');
}

function mouseFault({ board, move, before, after, others }: Played): Explanation<Fault> | null {
  const { row } = board;
  if (row[move.to] === 0) return null;
  const trap = trappingMove(board, after);
  if (trap && others.some((other) => !trappingMove(board, other))) {
    return because('deadEnd', { kind: 'arrow', ...trap });
  }
  const [was, is] = [freePathLength(board, before), freePathLength(board, after)];
  if (was > 0 && was < Infinity && is >= was) return because('missGap', ...gapMarks(board, before));
  const couldGoUp = others.some(({ mouse }) => row[mouse] < row[move.from]);
  return row[move.to] > row[move.from] && couldGoUp ? because('giveGround') : null;
}

export const explainer: Explainer = {
  merit: (before, move) => (before.turn === 'cats' ? catMerit : mouseMerit)(playedOf(before, move)),
  fault: (before, move) => (before.turn === 'cats' ? catFault : mouseFault)(playedOf(before, move)),
};

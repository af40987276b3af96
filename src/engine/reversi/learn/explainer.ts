// Finds the reason to show for a Reversi move: what it achieves, or what is wrong with it.
import { columnOf, rowOf, squareAt } from '../../core/notation';
import {
  because,
  marked,
  type Explainer,
  type Explanation,
  type Fault,
  type Merit,
} from '../../learn/reasons';
import type { Move, Position, Side, Size, Square } from '../../core/types';
import { reversi } from '../rules/rules';

/** The endgame starts when at most this share of the board is empty. Regions matter from then. */
const ENDGAME_SHARE = 1 / 4;

type Direction = readonly [down: number, across: number];
const AXES: readonly Direction[] = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

/** The two neighbours along an axis; null off the board. */
function neighboursAlong(size: Size, square: Square, [down, across]: Direction): (Square | null)[] {
  const [row, column] = [rowOf(size, square), columnOf(size, square)];
  return [-1, 1].map((way) => squareAt(size, row + way * down, column + way * across));
}

function neighbours(size: Size, square: Square): Square[] {
  return AXES.flatMap((axis) => neighboursAlong(size, square, axis)).filter(
    (next) => next !== null,
  );
}

function cornersOf({ rows, columns }: Size): Square[] {
  return [0, columns - 1, (rows - 1) * columns, rows * columns - 1];
}

/** The neighbours along the edge, for a square on an edge that is no corner. */
function edgeNeighbours(size: Size, square: Square): Square[] {
  const inside = AXES.map((axis) => neighboursAlong(size, square, axis)).filter(
    (pair): pair is Square[] => !pair.includes(null),
  );
  return inside.length === 1 ? inside[0] : [];
}

function isBetween({ size, cells }: Position, square: Square, side: Side): boolean {
  const pair = edgeNeighbours(size, square);
  return pair.length > 0 && pair.every((next) => cells[next] === side);
}

function emptyCornerBeside({ size, cells }: Position, square: Square): Square | undefined {
  return cornersOf(size).find(
    (corner) => cells[corner] === null && neighbours(size, corner).includes(square),
  );
}

/** The connected region of empty squares around `square`. Empty before the endgame. */
function regionOf({ size, cells }: Position, square: Square): Square[] {
  if (cells.filter((cell) => cell === null).length > cells.length * ENDGAME_SHARE) return [];
  const region = new Set([square]);
  for (const member of region) {
    for (const next of neighbours(size, member)) if (cells[next] === null) region.add(next);
  }
  return [...region];
}

/** Stable discs: along every axis they touch the edge of the board or another stable disc. */
function safeDiscs({ size, cells }: Position, side: Side): Square[] {
  const safe = new Set<Square>();
  const isAnchored = (square: Square): boolean =>
    AXES.every((axis) =>
      neighboursAlong(size, square, axis).some((next) => next === null || safe.has(next)),
    );
  const candidates = new Set(cornersOf(size));
  for (const square of candidates) {
    candidates.delete(square);
    if (cells[square] !== side || safe.has(square) || !isAnchored(square)) continue;
    safe.add(square);
    for (const next of neighbours(size, square)) candidates.add(next);
  }
  return [...safe];
}

function targetsOf(position: Position, turn: Side): Square[] {
  return reversi.legalMoves({ ...position, turn }).map(({ to }) => to);
}

/** A legal move and its consequences. */
interface Option {
  readonly square: Square;
  readonly after: Position;
  readonly flipped: readonly Square[];
  /** Where the other side can then play, and the corners among those squares. */
  readonly replies: readonly Square[];
  readonly corners: readonly Square[];
}

interface Played extends Option {
  readonly opponent: Side;
  readonly others: readonly Option[];
  /** Where the other side could have played, had it been its turn. */
  readonly threats: readonly Square[];
}

function playedOf(before: Position, { to }: Move): Played {
  const opponent = before.turn === 'black' ? 'white' : 'black';
  const optionAt = (square: Square): Option => {
    const after = reversi.play(before, { from: null, to: square });
    const replies = targetsOf(after, opponent);
    return {
      square,
      after,
      replies,
      flipped: [...before.cells.keys()].filter(
        (disc) => disc !== square && after.cells[disc] !== before.cells[disc],
      ),
      corners: cornersOf(before.size).filter((corner) => replies.includes(corner)),
    };
  };
  const others = targetsOf(before, before.turn).filter((square) => square !== to);
  const threats = targetsOf(before, opponent);
  return { ...optionAt(to), opponent, others: others.map(optionAt), threats };
}

function merit(before: Position, move: Move): Explanation<Merit> | null {
  const { size, turn } = before;
  const played = playedOf(before, move);
  const { square, after, flipped, replies, corners, opponent, others, threats } = played;
  const disc = marked('good', [square]);
  const isLeast = (measure: (option: Option) => number): boolean =>
    others.every((other) => measure(other) >= measure(played)) &&
    others.some((other) => measure(other) > measure(played));

  const outcome = reversi.outcome(after);
  if (outcome?.winner === turn) return because('finishAhead');
  if (cornersOf(size).includes(square)) return because('takeCorner', ...disc);
  if (others.length === 0) return because('onlyMove');
  if (outcome) return null;
  if (replies.length === 0) return because('forcePass');
  const threatened = cornersOf(size).filter((corner) => threats.includes(corner));
  if (threatened.length > 0 && corners.length === 0) {
    return because('saveCorner', ...marked('good', threatened));
  }
  if (isBetween(after, square, opponent)) return because('wedge', ...disc);
  const region = regionOf(before, square);
  if (region.length === 1) return because('lastInRegion', ...disc);
  const wereSafe = safeDiscs(before, turn);
  const madeSafe = safeDiscs(after, turn).filter((safe) => !wereSafe.includes(safe));
  if (madeSafe.length > 0) return because('safeDiscs', ...marked('good', madeSafe));
  if (region.length % 2 === 1 && others.some((other) => !region.includes(other.square))) {
    return because('oddRegion', ...marked('good', region));
  }
  if (isLeast((option) => option.replies.length)) {
    return because('fewestReplies', ...marked('gap', replies));
  }
  const isInside = (inner: Square): boolean =>
    neighbours(size, inner).every((next) => after.cells[next] !== null);
  if (flipped.every(isInside)) return because('quietMove', ...marked('good', flipped));
  if (replies.length < threats.length) {
    const taken = threats.filter((threat) => !replies.includes(threat));
    return because('takeMoves', ...marked('good', taken));
  }
  const atRisk = new Set(others.flatMap((other) => other.corners));
  if (corners.length === 0 && atRisk.size > 0) {
    return because('keepCorners', ...marked('good', [...atRisk]));
  }
  if (isLeast((option) => option.flipped.length)) {
    return because('fewFlips', ...marked('good', flipped));
  }
  const gained = targetsOf(after, turn).length > others.length + 1;
  if (gained) return because('gainMoves');
  if (edgeNeighbours(size, square).length > 0) return because('takeEdge', ...disc);
  const risky = [played, ...others]
    .map((option) => option.square)
    .filter((target) => emptyCornerBeside(before, target) !== undefined);
  if (risky.length === 0 || risky.includes(square)) return null;
  return because('avoidCorners', ...marked('bad', risky));
}

function fault(before: Position, move: Move): Explanation<Fault> | null {
  const { size, turn } = before;
  const played = playedOf(before, move);
  const { square, replies, others, threats } = played;
  const isAvoidable = (holds: (option: Option) => boolean): boolean =>
    holds(played) && !others.every(holds);

  const given = ({ corners }: Option): Square[] =>
    corners.filter((corner) => !threats.includes(corner));
  if (isAvoidable((option) => given(option).length > 0)) {
    return because('giveCorner', ...marked('bad', given(played)));
  }
  const open = cornersOf(size).filter((corner) => others.some((other) => other.square === corner));
  if (open.length > 0 && !cornersOf(size).includes(square)) {
    return because('missCorner', ...marked('good', open));
  }
  const corner = emptyCornerBeside(before, square);
  const isBeside = (option: Option): boolean =>
    emptyCornerBeside(before, option.square) !== undefined;
  if (corner !== undefined && isAvoidable(isBeside)) {
    return because('besideCorner', ...marked('bad', [corner]));
  }
  const wedges = (option: Option): Square[] =>
    option.replies.filter(
      (reply) =>
        edgeNeighbours(size, reply).includes(option.square) && isBetween(option.after, reply, turn),
    );
  if (isAvoidable((option) => wedges(option).length > 0)) {
    return because('allowWedge', ...marked('gap', wedges(played)));
  }
  if (isAvoidable((option) => regionOf(before, option.square).length % 2 === 0)) {
    const rest = regionOf(before, square).filter((empty) => empty !== square);
    return because('evenRegion', ...marked('bad', rest));
  }
  const isGenerous = others.some((other) => other.replies.length + 2 <= replies.length);
  return isGenerous ? because('moreReplies', ...marked('gap', replies)) : null;
}

export const explainer: Explainer = { merit, fault };

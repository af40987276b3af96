// Explores every line that the mouse can play against one strategy of the cats.
import {
  applyMove,
  catMovesMade,
  mouseMoves,
  type Board,
  type Pieces,
  type PieceMove,
} from '../rules/board';
import { createKeys } from '../computer/formations';
import { usualStart, type Start } from './distribution';

/** A strategy on the engine's own board type. It is only called when the cats have a move. */
export type CatStrategy = (board: Board, pieces: Pieces) => PieceMove | Promise<PieceMove>;
/** A strategy that answers at once, as cards and scripts do. */
export type InstantCats = (board: Board, pieces: Pieces) => PieceMove;

/**
 * The search of the mouse's lines; its positions all have the cats to move. The strategy is asked
 * once per position, so that cats who play by chance are judged as one fixed strategy.
 */
export interface MouseLines {
  readonly keyOf: (pieces: Pieces) => number;
  /** The cats' move, or null if the mouse has won. */
  answer(pieces: Pieces): PieceMove | null | Promise<PieceMove>;
  answered(): number;
  /** Whether the cats win from this position against every line of the mouse. */
  holds(pieces: Pieces): Promise<boolean>;
  isKnownToHold(pieces: Pieces): boolean;
  /** A shortest game from the start that the mouse wins, or null if there is none. */
  shortestEscape(): Promise<PieceMove[] | null>;
}

/** Limits memory to about 400 MB. Only cats that play by chance on a large board come near it. */
const MAX_POSITIONS = 3_000_000;
const PROGRESS_INTERVAL = 64;

export class TooManyPositions extends RangeError {
  constructor() {
    super(`judging these cats takes over ${MAX_POSITIONS} positions; try a smaller board`);
  }
}

/** A game as a linked list, from its last position backward. */
export interface Trail {
  readonly pieces: Pieces;
  /** The move that led here, and the game before it. Absent at the start. */
  readonly last?: { readonly move: PieceMove; readonly before: Trail };
}

export function extend(before: Trail, move: PieceMove): Trail {
  return { pieces: applyMove(before.pieces, move), last: { move, before } };
}

export function movesOf({ last }: Trail): PieceMove[] {
  return last ? [...movesOf(last.before), last.move] : [];
}

function hasMouseWon({ row, below }: Board, { cats, mouse }: Pieces): boolean {
  const isFree = (square: number): boolean => square !== mouse && !cats.includes(square);
  return row[mouse] === 0 || !cats.some((cat) => below[cat].some(isFree));
}

/**
 * A lower bound on the mouse's moves to a win. It must reach the top, or wait until the cats are
 * stuck. It can block one cat itself; the others only get stuck in a pile on the bottom row.
 */
function leastMovesToWin({ row, rows }: Board, { cats, mouse }: Pieces): number {
  let untilStuck = 0;
  for (const cat of cats.slice(1)) untilStuck += Math.max(rows - cats.length - row[cat], 0);
  return Math.min(row[mouse], untilStuck);
}

export function createMouseLines(
  board: Board,
  cats: CatStrategy,
  onProgress: (answered: number) => void,
  start: Start = usualStart(board),
): MouseLines {
  const keyOf = createKeys(board);
  const answers = new Map<number, PieceMove>();
  const held = new Map<number, boolean>();

  function keep(key: number, move: PieceMove): PieceMove {
    answers.set(key, move);
    if (answers.size > MAX_POSITIONS) throw new TooManyPositions();
    if (answers.size % PROGRESS_INTERVAL === 0) onProgress(answers.size);
    return move;
  }

  function answer(pieces: Pieces, key = keyOf(pieces)): PieceMove | null | Promise<PieceMove> {
    const known = answers.get(key);
    if (known) return known;
    if (hasMouseWon(board, pieces)) return null;
    const move = cats(board, pieces);
    return move instanceof Promise ? move.then((given) => keep(key, given)) : keep(key, move);
  }

  /** Depth-first search. Upward mouse moves come first, since they find an escape soonest. */
  async function holds(pieces: Pieces, key = keyOf(pieces)): Promise<boolean> {
    const move = await answer(pieces, key);
    if (!move) return false;
    const after = applyMove(pieces, move);
    let result = true;
    for (const mouseMove of mouseMoves(board, after)) {
      const next = applyMove(after, mouseMove);
      const nextKey = keyOf(next);
      result = held.get(nextKey) ?? (await holds(next, nextKey));
      if (!result) break;
    }
    held.set(key, result);
    return result;
  }

  /** A* search. All routes to a position are equally long, so each is visited only once. */
  async function shortestEscape(): Promise<PieceMove[] | null> {
    const seen = new Set<number>();
    const byLeastLength: Trail[][] = [];
    const add = (trail: Trail): void => {
      const { pieces } = trail;
      if (seen.has(keyOf(pieces))) return;
      seen.add(keyOf(pieces));
      const length = catMovesMade(board, pieces.cats) + leastMovesToWin(board, pieces);
      (byLeastLength[length] ??= []).push(trail);
    };
    const addMouseMoves = (trail: Trail): void => {
      for (const move of mouseMoves(board, trail.pieces).reverse()) add(extend(trail, move));
    };

    (start.catsFirst ? add : addMouseMoves)({ pieces: start.pieces });
    for (let length = 0; length < byLeastLength.length; length++) {
      for (let trail; (trail = byLeastLength[length]?.pop());) {
        const move = await answer(trail.pieces);
        if (!move) return movesOf(trail);
        addMouseMoves(extend(trail, move));
      }
    }
    return null;
  }

  return {
    keyOf,
    answer,
    answered: () => answers.size,
    holds,
    isKnownToHold: (pieces) => held.get(keyOf(pieces)) === true,
    shortestEscape,
  };
}

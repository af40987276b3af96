import { afterHop, catMovesMade, mouseHops, type Board, type Pieces, type Hop } from './board';
import { createKeys, startingPieces } from './chances';

/** A cats' strategy in the computer's terms. It is only asked where the cats have a move. */
export type Cats = (board: Board, pieces: Pieces) => Hop | Promise<Hop>;

/**
 * The lines that the mouse can play against one strategy. All positions have the cats to move.
 * Each is put to the cats once and their answer kept, so that cats who play by chance are judged
 * as one fixed strategy.
 */
export interface MouseLines {
  readonly keyOf: (pieces: Pieces) => number;
  /** The cats' move, or null if the mouse has won. */
  answer(pieces: Pieces): Hop | null | Promise<Hop>;
  answered(): number;
  /** Whether no line of the mouse wins. */
  holds(pieces: Pieces): Promise<boolean>;
  isKnownToHold(pieces: Pieces): boolean;
  /** From the usual start. Null if there is none. */
  shortestEscape(): Promise<Hop[] | null>;
}

/** About 400 MB at most. Only cats that play by chance on a large board come near it. */
const MAX_POSITIONS = 3_000_000;
const PROGRESS_INTERVAL = 64;

export class TooManyPositions extends RangeError {
  constructor() {
    super(`judging these cats takes over ${MAX_POSITIONS} positions; try a smaller board`);
  }
}

/** A game so far, from its last move backward. */
interface Trail {
  readonly hop: Hop;
  readonly pieces: Pieces;
  readonly previous: Trail | null;
}

function hopsOf(trail: Trail | null): Hop[] {
  return trail ? [...hopsOf(trail.previous), trail.hop] : [];
}

function hasMouseWon({ row, below }: Board, { cats, mouse }: Pieces): boolean {
  const isFree = (square: number): boolean => square !== mouse && !cats.includes(square);
  return row[mouse] === 0 || !cats.some((cat) => below[cat].some(isFree));
}

/**
 * The mouse cannot win in fewer moves. It must reach the top, or wait until the cats are stuck. It
 * can block one cat by itself; the others only get stuck in a pile on the bottom row.
 */
function leastMovesToWin({ row, rows }: Board, { cats, mouse }: Pieces): number {
  let untilStuck = 0;
  for (const cat of cats.slice(1)) untilStuck += Math.max(rows - cats.length - row[cat], 0);
  return Math.min(row[mouse], untilStuck);
}

export function createMouseLines(
  board: Board,
  cats: Cats,
  onProgress: (answered: number) => void,
): MouseLines {
  const keyOf = createKeys(board);
  const answers = new Map<number, Hop>();
  const held = new Map<number, boolean>();

  function keep(key: number, hop: Hop): Hop {
    answers.set(key, hop);
    if (answers.size > MAX_POSITIONS) throw new TooManyPositions();
    if (answers.size % PROGRESS_INTERVAL === 0) onProgress(answers.size);
    return hop;
  }

  function answer(pieces: Pieces, key = keyOf(pieces)): Hop | null | Promise<Hop> {
    const known = answers.get(key);
    if (known) return known;
    if (hasMouseWon(board, pieces)) return null;
    const hop = cats(board, pieces);
    return hop instanceof Promise ? hop.then((given) => keep(key, given)) : keep(key, hop);
  }

  /** The mouse's upward hops come first, so a beaten strategy is found out soon. */
  async function holds(pieces: Pieces, key = keyOf(pieces)): Promise<boolean> {
    const hop = await answer(pieces, key);
    if (!hop) return false;
    const after = afterHop(pieces, hop);
    let result = true;
    for (const mouseHop of mouseHops(board, after)) {
      const next = afterHop(after, mouseHop);
      const nextKey = keyOf(next);
      result = held.get(nextKey) ?? (await holds(next, nextKey));
      if (!result) break;
    }
    held.set(key, result);
    return result;
  }

  /** A* search. A position's ply follows from its formation, so the first way to it is as short as any. */
  async function shortestEscape(): Promise<Hop[] | null> {
    const seen = new Set<number>();
    const byLeastLength: Trail[][] = [];
    const addMouseHops = (before: Pieces, previous: Trail | null): void => {
      for (const hop of mouseHops(board, before).reverse()) {
        const pieces = afterHop(before, hop);
        if (seen.has(keyOf(pieces))) continue;
        seen.add(keyOf(pieces));
        const length = catMovesMade(board, pieces.cats) + leastMovesToWin(board, pieces);
        (byLeastLength[length] ??= []).push({ hop, pieces, previous });
      }
    };

    addMouseHops(startingPieces(board), null);
    for (let length = 0; length < byLeastLength.length; length++) {
      for (let trail; (trail = byLeastLength[length]?.pop());) {
        const hop = await answer(trail.pieces);
        if (!hop) return hopsOf(trail);
        const pieces = afterHop(trail.pieces, hop);
        addMouseHops(pieces, { hop, pieces, previous: trail });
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

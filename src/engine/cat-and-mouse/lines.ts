import { afterStep, catMovesMade, mouseSteps, type Board, type Pieces, type Step } from './board';
import { createKeys, usualStart } from './chances';

/** A cats' strategy in the computer's terms. It is only asked where the cats have a move. */
export type Cats = (board: Board, pieces: Pieces) => Step | Promise<Step>;

/**
 * The lines that the mouse can play against one strategy. All positions have the cats to move.
 * Each is put to the cats once and their answer kept, so that cats who play by chance are judged
 * as one fixed strategy.
 */
export interface Lines {
  readonly keyOf: (pieces: Pieces) => number;
  /** The cats' move, or null if the mouse has won. */
  answer(pieces: Pieces): Step | null | Promise<Step>;
  answered(): number;
  /** Whether no line of the mouse wins. */
  holds(pieces: Pieces): Promise<boolean>;
  isKnownToHold(pieces: Pieces): boolean;
  /** From the usual start. Null if there is none. */
  shortestEscape(): Promise<Step[] | null>;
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
  readonly step: Step;
  readonly pieces: Pieces;
  readonly previous: Trail | null;
}

function stepsOf(trail: Trail | null): Step[] {
  return trail ? [...stepsOf(trail.previous), trail.step] : [];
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

export function createLines(
  board: Board,
  cats: Cats,
  onProgress: (answered: number) => void,
): Lines {
  const keyOf = createKeys(board);
  const answers = new Map<number, Step>();
  const held = new Map<number, boolean>();

  function keep(key: number, step: Step): Step {
    answers.set(key, step);
    if (answers.size > MAX_POSITIONS) throw new TooManyPositions();
    if (answers.size % PROGRESS_INTERVAL === 0) onProgress(answers.size);
    return step;
  }

  function answer(pieces: Pieces, key = keyOf(pieces)): Step | null | Promise<Step> {
    const known = answers.get(key);
    if (known) return known;
    if (hasMouseWon(board, pieces)) return null;
    const step = cats(board, pieces);
    return step instanceof Promise ? step.then((given) => keep(key, given)) : keep(key, step);
  }

  /** The mouse's upward steps come first, so a beaten strategy is found out soon. */
  async function holds(pieces: Pieces, key = keyOf(pieces)): Promise<boolean> {
    const step = await answer(pieces, key);
    if (!step) return false;
    const after = afterStep(pieces, step);
    let result = true;
    for (const mouseStep of mouseSteps(board, after)) {
      const next = afterStep(after, mouseStep);
      const nextKey = keyOf(next);
      result = held.get(nextKey) ?? (await holds(next, nextKey));
      if (!result) break;
    }
    held.set(key, result);
    return result;
  }

  /** A* search. A position's ply follows from its formation, so the first way to it is as short as any. */
  async function shortestEscape(): Promise<Step[] | null> {
    const seen = new Set<number>();
    const byLeastLength: Trail[][] = [];
    const addMouseSteps = (before: Pieces, previous: Trail | null): void => {
      for (const step of mouseSteps(board, before).reverse()) {
        const pieces = afterStep(before, step);
        if (seen.has(keyOf(pieces))) continue;
        seen.add(keyOf(pieces));
        const length = catMovesMade(board, pieces.cats) + leastMovesToWin(board, pieces);
        (byLeastLength[length] ??= []).push({ step, pieces, previous });
      }
    };

    addMouseSteps(usualStart(board), null);
    for (let length = 0; length < byLeastLength.length; length++) {
      for (let trail; (trail = byLeastLength[length]?.pop());) {
        const step = await answer(trail.pieces);
        if (!step) return stepsOf(trail);
        const pieces = afterStep(trail.pieces, step);
        addMouseSteps(pieces, { step, pieces, previous: trail });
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

import {
  afterMouseMoves,
  applyMove,
  catMoves,
  type Board,
  type Pieces,
  type PieceMove,
} from '../../engine/cat-and-mouse/rules/board';
import type { Habit } from '../../engine/learn/lessons';
import { advise, patternOf, type Method } from '../../engine/cat-and-mouse/learn/method';
import { catsWin, type Solution } from '../../engine/cat-and-mouse/computer/solver';
import { startingPieces } from '../../engine/cat-and-mouse/workshop/distribution';

/** The search gives up at this many patterns, since nobody would learn a longer list. */
export const MAX_PATTERNS = 60;
/** The cost of a pattern that the previous round also used. A new pattern costs 1. */
const SHARED_COST = 0.3;

const keyOf = ({ cats, mouse }: Pieces): string => String.fromCharCode(mouse, ...cats);

/**
 * Plays every line of the mouse, by the rules alone, against every move that the method allows.
 * Gives the positions with the cats to move, or null if the mouse wins a line.
 */
export function positionsHeld(board: Board, method: Method): Pieces[] | null {
  const starts = afterMouseMoves(board, startingPieces(board));
  const reached = new Map(starts.map((pieces) => [keyOf(pieces), pieces]));
  for (const pieces of reached.values()) {
    const { moves } = advise(board, pieces, method);
    if (board.row[pieces.mouse] === 0 || moves.length === 0) return null;
    for (const next of moves.flatMap((move) => afterMouseMoves(board, applyMove(pieces, move)))) {
      reached.set(keyOf(next), next);
    }
  }
  return [...reached.values()];
}

function withoutRedundant(board: Board, habits: readonly Habit[], found: string[]): string[] {
  return found.reduce((kept, pattern) => {
    const patterns = kept.filter((other) => other !== pattern);
    return positionsHeld(board, { habits, patterns }) ? patterns : kept;
  }, found);
}

/**
 * Finds a short list of patterns with which the habits never lose, or null. Working back from the
 * end, each position either follows the habits or becomes a pattern, whichever needs fewer. Lines
 * choose independently, so later rounds favour the patterns that are already in use.
 */
export function findPatterns(
  board: Board,
  solution: Solution,
  habits: readonly Habit[],
): string[] | null {
  /** The patterns needed to win from a position, or null if too many are. */
  type Needs = ReadonlySet<string> | null;

  function round(inUse: ReadonlySet<string>): Needs {
    const known = new Map<string, Needs>();
    const costOf = (needs: Needs): number =>
      needs
        ? [...needs].reduce((sum, one) => sum + (inUse.has(one) ? SHARED_COST : 1), 0)
        : Infinity;

    function needsOfAll(positions: readonly Pieces[], own: readonly string[]): Needs {
      const all = new Set(own);
      for (const pieces of positions) {
        const needs = needsOf(pieces);
        needs?.forEach((pattern) => all.add(pattern));
        if (!needs || all.size > MAX_PATTERNS) return null;
      }
      return all;
    }

    function needsOf(pieces: Pieces): Needs {
      const key = keyOf(pieces);
      const remembered = known.get(key);
      if (remembered !== undefined) return remembered;
      const wins = (move: PieceMove): boolean =>
        catsWin(solution.lastPly(applyMove(pieces, move)) ?? 1);
      const replies = (move: PieceMove): Pieces[] =>
        afterMouseMoves(board, applyMove(pieces, move));
      const { moves } = advise(board, pieces, { habits, patterns: [] });
      let best = moves.every(wins) ? needsOfAll(moves.flatMap(replies), []) : null;
      for (const move of best && best.size <= 1 ? [] : catMoves(board, pieces).filter(wins)) {
        const needs = needsOfAll(replies(move), [patternOf(board, pieces, move)]);
        if (costOf(needs) < costOf(best)) best = needs;
      }
      known.set(key, best);
      return best;
    }

    return needsOfAll(afterMouseMoves(board, startingPieces(board)), []);
  }

  for (let best = round(new Set()); best;) {
    const next = round(best);
    if (!next || next.size >= best.size) return withoutRedundant(board, habits, [...best].sort());
    best = next;
  }
  return null;
}

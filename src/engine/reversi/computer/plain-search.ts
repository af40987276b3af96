// Alpha-beta in TypeScript, for boards other than 8×8 and for when the kernel fails to load.
import type { Position, Square } from '../../core/types';
import { MOVER, PlainBoard } from './plain-board';
import { evaluate, finalScore } from './plain-evaluation';
import { CERTAIN, roundsUpTo, type Round, type Search } from './search';
import { INFINITE } from './aspiration';

const HINT_BITS = 18;
const NODES_BETWEEN_CHECKS = 128;
/** With less depth or fewer empty squares than these, sorting costs more than it saves. */
const SORTING_DEPTH = 3;
const SORTING_EMPTIES = 6;
/** Within this many plies of the end, searching to the very end costs about the same. */
const ENDGAME_LEAP = 7;

function hintSlot(board: PlainBoard, side: number): number {
  return Math.imul(board.hash, side) >>> (32 - HINT_BITS);
}

function sortedMoves(board: PlainBoard, moves: readonly number[], side: number): number[] {
  const scored = moves.map((place) => {
    const flips = board.play(place, side);
    const score = evaluate(board, side);
    board.undo(place, flips);
    return { place, score };
  });
  return scored.sort((a, b) => b.score - a.score).map(({ place }) => place);
}

export function plainSearch(): Search {
  /** Best moves of earlier searches, by hash. They only order moves, so collisions are safe. */
  const hints = new Uint8Array(2 ** HINT_BITS);
  let board: PlainBoard;
  let checkTime: () => void;
  let nodes = 0;

  function orderedMoves(side: number, depth: number): number[] {
    let moves: number[] = [];
    for (const place of board.openPlaces) if (board.canPlay(place, side)) moves.push(place);
    if (moves.length < 2) return moves;
    if (depth >= SORTING_DEPTH && board.empties >= SORTING_EMPTIES)
      moves = sortedMoves(board, moves, side);
    const hinted = moves.indexOf(hints[hintSlot(board, side)]);
    if (hinted > 0) moves.unshift(...moves.splice(hinted, 1));
    return moves;
  }

  function scoreAfter(
    place: number,
    side: number,
    alpha: number,
    beta: number,
    depth: number,
  ): number {
    const flips = board.play(place, side);
    const score = -search(-side, -beta, -alpha, depth - 1, false);
    board.undo(place, flips);
    return score;
  }

  function search(
    side: number,
    alpha: number,
    beta: number,
    depth: number,
    afterPass: boolean,
  ): number {
    if (++nodes % NODES_BETWEEN_CHECKS === 0) checkTime();
    if (depth === 0) return evaluate(board, side);
    const moves = orderedMoves(side, depth);
    if (moves.length === 0) {
      return afterPass ? finalScore(board, side) : -search(-side, -beta, -alpha, depth, true);
    }
    let best = -INFINITE;
    for (const place of moves) {
      const score = scoreAfter(place, side, Math.max(alpha, best), beta, depth);
      if (score <= best) continue;
      best = score;
      if (score > alpha) hints[hintSlot(board, side)] = place;
      if (score >= beta) break;
    }
    return best;
  }

  return {
    begin(position, check) {
      board = new PlainBoard(position);
      checkTime = check;
      nodes = 0;
    },
    forget: () => void hints.fill(0),
    rounds: (empties: number): Round[] => [
      ...roundsUpTo(Math.max(1, empties - ENDGAME_LEAP), CERTAIN),
      { depth: empties, certainty: CERTAIN },
    ],
    scoreMove: (square, alpha, beta, { depth }) =>
      scoreAfter(board.places[square], MOVER, alpha, beta, depth),
    rememberedMove(position: Position): Square | null {
      const asked = new PlainBoard(position);
      const square = asked.squareOf(hints[hintSlot(asked, MOVER)]);
      return square < 0 ? null : square;
    },
    nodes: () => nodes,
    nodesPerMs: () => 330,
  };
}

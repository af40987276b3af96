// Solves a board by working backward through a table of all positions, one byte for each.
import type { Square } from '../../core/types';
import { catMovesMade, darkSquare, laneOf, moveCat, type Board, type Pieces } from '../rules/board';
import { solvableFormations, type FormationSet } from './formations';

/**
 * The ply on which the game ends, counted from the start, when the winner hurries and the loser
 * delays. Whoever moves last wins, so it is even when the cats win and odd when the mouse does.
 */
export type LastPly = number;

export function catsWin(lastPly: LastPly): boolean {
  return lastPly % 2 === 0;
}

export interface Solution {
  /**
   * Whether every answer is exact. If not, the cats were limited to tight formations: a win for
   * them is still proven, though a faster one may exist, and nothing else is known.
   */
  readonly exact: boolean;
  /**
   * When the game ends with best play, or null if that is unknown. The mouse must be to move and
   * below the top row, and the position must have this board's `parity`.
   */
  lastPly(pieces: Pieces): LastPly | null;
}

// A grade is one byte that the cats want high and the mouse low. It holds the winner and the number
// of cat moves in the whole game (at most 120), so it passes from position to position unchanged.
const NEVER_FOR_CATS = 0;
const NEVER_FOR_MOUSE = 255;
const mouseWinsAfter = (catMoves: number): number => 1 + catMoves;
const catsWinAfter = (catMoves: number): number => 255 - catMoves;
const lastPlyOf = (grade: number): LastPly => (grade < 128 ? 2 * grade - 1 : 2 * (255 - grade));

const PROGRESS_INTERVAL = 1 << 15;

/**
 * The place of the mouse's square among a formation's grades. The mouse changes row on every move, so
 * the number of cat moves tells whether it is on an odd or an even row. Half of the slots will do.
 */
function slotOf(board: Board, square: Square): number {
  return (board.row[square] >> 1) * board.laneCount + laneOf(board, square);
}

/** Four neighbouring slots for each slot on rows of one parity; an edge repeats a neighbour. */
function neighbourSlots(board: Board, parity: number): Uint8Array {
  const slots: number[] = [];
  for (let row = parity; row < board.rows; row += 2) {
    for (let lane = 0; lane < board.laneCount; lane++) {
      const around = board.around[darkSquare(board, row, lane)];
      for (let side = 0; side < 4; side++) slots.push(slotOf(board, around[side % around.length]));
    }
  }
  return Uint8Array.from(slots);
}

/** Bytes per formation, rounded up to whole 32-bit words. */
function strideOf(board: Board): number {
  return Math.ceil(((board.rows / 2) * board.laneCount) / 4) * 4;
}

/** The higher of each of four pairs of bytes, without a branch to mispredict. */
function higherBytes(a: number, b: number): number {
  const lowBitsAtLeast = ((a | 0x80808080) - (b & 0x7f7f7f7f)) | 0;
  const atLeast = ((a & ~b) | (~(a ^ b) & lowBitsAtLeast)) & 0x80808080;
  const keepA = Math.imul(atLeast >>> 7, 0xff);
  return (a & keepA) | (b & ~keepA);
}

/** `Math.min` for small integers, without a branch. */
function lower(a: number, b: number): number {
  return b + ((a - b) & ((a - b) >> 31));
}

function gradeMouseMoves(
  catsToMove: Uint8Array,
  neighbours: Uint8Array,
  trapped: number,
  grades: Uint8Array,
  start: number,
): void {
  for (let at = 0; at < neighbours.length; at += 4) {
    const one = lower(catsToMove[neighbours[at]], catsToMove[neighbours[at + 1]]);
    const other = lower(catsToMove[neighbours[at + 2]], catsToMove[neighbours[at + 3]]);
    grades[start + (at >> 2)] = lower(trapped, lower(one, other));
  }
}

/**
 * Grades every position with the mouse to move. Cats never go back, so one sweep from the last
 * formation to the first finds each successor already graded.
 */
function gradeAll(
  board: Board,
  formations: FormationSet,
  onProgress?: (fraction: number) => void,
): Uint8Array {
  const { catCount, laneCount, below, row } = board;
  const stride = strideOf(board);
  const words = stride / 4;
  const neighbours = [neighbourSlots(board, 0), neighbourSlots(board, 1)];
  const grades = new Uint8Array(formations.count * stride);
  const gradeWords = new Int32Array(grades.buffer);
  const catsToMove = new Uint8Array(stride);
  const catsToMoveWords = new Int32Array(catsToMove.buffer);
  const cats = Array.from({ length: catCount }, (): Square => 0);
  const next = cats.slice();
  /** For each square, the last formation seen with a cat on it. */
  const occupiedIn = new Int32Array(row.length).fill(-1);

  for (let index = formations.count - 1; index >= 0; index--) {
    if (index % PROGRESS_INTERVAL === 0) onProgress?.(1 - index / formations.count);
    if (!formations.read(index, cats)) continue;
    for (let cat = 0; cat < catCount; cat++) occupiedIn[cats[cat]] = index;
    const catMoves = catMovesMade(board, cats);
    const mouseParity = (catMoves + board.parity) & 1;

    // 1. The cats' best move, for every square the mouse may have stepped to.
    // Cats that cannot move have lost.
    const lost = mouseWinsAfter(catMoves);
    for (let word = 0; word < words; word++) catsToMoveWords[word] = lost * 0x01010101;
    for (let cat = 0; cat < catCount; cat++) {
      const targets = below[cats[cat]];
      for (let side = 0; side < targets.length; side++) {
        if (occupiedIn[targets[side]] === index) continue;
        const successor = formations.indexOf(moveCat(cats, cats[cat], targets[side], next));
        if (successor < 0) continue;
        for (let word = 0; word < words; word++) {
          const after = gradeWords[successor * words + word];
          catsToMoveWords[word] = higherBytes(catsToMoveWords[word], after);
        }
      }
    }

    // 2. The mouse's best move from every square. It wins on the top row, and cannot step onto a cat.
    if (mouseParity === 1) for (let lane = 0; lane < laneCount; lane++) catsToMove[lane] = lost;
    for (const cat of cats) {
      if ((row[cat] & 1) !== mouseParity) catsToMove[slotOf(board, cat)] = NEVER_FOR_MOUSE;
    }
    const start = index * stride;
    gradeMouseMoves(catsToMove, neighbours[mouseParity], catsWinAfter(catMoves), grades, start);

    // 3. Mark the squares where a cat would land on the mouse, so step 1 never picks such a move.
    for (const cat of cats) {
      if ((row[cat] & 1) === mouseParity) grades[start + slotOf(board, cat)] = NEVER_FOR_CATS;
    }
  }
  return grades;
}

export function solve(
  board: Board,
  onProgress?: (fraction: number) => void,
  formations: FormationSet = solvableFormations(board),
): Solution {
  const grades = gradeAll(board, formations, onProgress);
  const stride = strideOf(board);
  return {
    exact: formations.complete,
    lastPly({ cats, mouse }) {
      const index = formations.indexOf(cats);
      if (index < 0) return null;
      const lastPly = lastPlyOf(grades[index * stride + slotOf(board, mouse)]);
      return formations.complete || catsWin(lastPly) ? lastPly : null;
    },
  };
}

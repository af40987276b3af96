// Probability distributions over positions, from which the judge computes its percentages.
import type { Random } from '../../core/random';
import {
  afterMouseMoves,
  applyMove,
  catMoves,
  mouseMoves,
  piecesOf,
  type Board,
  type Pieces,
  type PieceMove,
} from '../rules/board';
import { createKeys } from '../computer/formations';
import { catAndMouse } from '../rules/rules';
import { catsWin, type Solution } from '../computer/solver';

/** A position, and the probability that a game reaches it. */
interface WeightedPosition {
  readonly pieces: Pieces;
  readonly chance: number;
}

export type Distribution = readonly WeightedPosition[];
/** Reduces a distribution to a sample of it, if it is too large. */
export type Sampler = (all: Distribution) => Distribution;

/** In a scrambled start the cats have made from one to this many random moves. */
const SCRAMBLE_MOVES = 8;

export function startingPieces(size: Board): Pieces {
  return piecesOf(catAndMouse.start({ game: catAndMouse.id, size, first: 'mouse' }));
}

/** Where the judged games begin. */
export interface Start {
  readonly pieces: Pieces;
  readonly catsFirst: boolean;
}

export function usualStart(board: Board): Start {
  return { pieces: startingPieces(board), catsFirst: false };
}

/** The positions in which the cats get their first turn, if the mouse moves at random. */
export function firstTurns(board: Board, { pieces, catsFirst }: Start): Distribution {
  const reached = catsFirst ? [pieces] : afterMouseMoves(board, pieces);
  return reached.map((one) => ({ pieces: one, chance: 1 / reached.length }));
}

export function totalOf(chances: Distribution): number {
  return chances.reduce((sum, { chance }) => sum + chance, 0);
}

/** The distribution one ply later, if all moves of a position are equally likely. */
export function afterPly(
  chances: Distribution,
  movesOf: (pieces: Pieces) => readonly PieceMove[],
  keyOf: (pieces: Pieces) => number,
): Distribution {
  const reached = new Map<number, { pieces: Pieces; chance: number }>();
  for (const { pieces: before, chance } of chances) {
    const moves = movesOf(before);
    for (const move of moves) {
      const pieces = applyMove(before, move);
      const key = keyOf(pieces);
      const known = reached.get(key);
      if (known) known.chance += chance / moves.length;
      else reached.set(key, { pieces, chance: chance / moves.length });
    }
  }
  return [...reached.values()];
}

/** Reduces a distribution to at most `limit` positions by systematic sampling. */
export function sampleOf(chances: Distribution, limit: number, random: Random): Distribution {
  if (chances.length <= limit) return chances;
  const unit = totalOf(chances) / limit;
  let reach = random();
  return chances.flatMap(({ pieces, chance }) => {
    reach += chance / unit;
    const draws = Math.floor(reach);
    reach -= draws;
    return draws > 0 ? [{ pieces, chance: draws * unit }] : [];
  });
}

/**
 * Positions, with the cats to move, after one to eight turns of random play by both sides. Only
 * those that the solver proves won for the cats count. `sample` may thin them out after each move.
 */
export function scrambledStarts(
  board: Board,
  solution: Solution,
  sample: Sampler = (all) => all,
  start: Start = usualStart(board),
): Distribution {
  const keyOf = createKeys(board);
  const goingOn = (reached: Distribution): Distribution =>
    sample(reached.filter(({ pieces }) => board.row[pieces.mouse] > 0));
  const afterMouse = (chances: Distribution): Distribution =>
    goingOn(afterPly(chances, (pieces) => mouseMoves(board, pieces), keyOf));
  const canBeWon = ({ pieces }: WeightedPosition): boolean =>
    catMoves(board, pieces).some((move) => catsWin(solution.lastPly(applyMove(pieces, move)) ?? 1));

  const starts: Distribution[] = [];
  let chances = goingOn(firstTurns(board, start));
  while (starts.length < SCRAMBLE_MOVES) {
    chances = afterMouse(afterPly(chances, (pieces) => catMoves(board, pieces), keyOf));
    starts.push(chances.filter(canBeWon));
  }
  return starts.flat();
}

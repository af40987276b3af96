import { describe, expect, it } from 'vitest';
import { loadAsset } from '../../../cli/assets';
import { seededRandom } from '../../core/random';
import type { Position, Square } from '../../core/types';
import { reversi } from '../rules/rules';
import { bitboardsOf, kernelSearch, loadKernel } from './kernel-search';
import { CERTAIN, type Search } from './search';
import { playedPosition, scatteredPosition } from './testing/positions';
import { INFINITE } from './aspiration';

const kernel = await loadKernel(loadAsset);
const SQUARES = Array.from({ length: 64 }, (_, square) => square);

function squaresOf(bits: bigint): Square[] {
  return SQUARES.filter((square) => (bits >> BigInt(square)) & 1n);
}

function samples(count: number): Position[] {
  const random = seededRandom(1);
  return Array.from({ length: count }, (_, index) =>
    (index % 3 ? scatteredPosition : playedPosition)(1 + Math.floor(random() * 59), random),
  );
}

function minimax(position: Position, depth: number): number {
  if (depth === 0 || reversi.outcome(position)) return kernel.estimate(...bitboardsOf(position));
  const scores = reversi.legalMoves(position).map((move) => {
    const next = reversi.play(position, move);
    return minimax(next, depth - 1) * (next.turn === position.turn ? 1 : -1);
  });
  return Math.max(...scores);
}

function bestScore(search: Search, position: Position, depth: number): number {
  search.forget();
  search.begin(position, () => {});
  const round = { depth, certainty: CERTAIN };
  return Math.max(
    ...reversi
      .legalMoves(position)
      .map(({ to }) => search.scoreMove(to, -INFINITE, INFINITE, round)),
  );
}

describe('the kernel', () => {
  it('finds the moves and flips of the plain rules', () => {
    for (const position of samples(1500)) {
      const [own, other] = bitboardsOf(position);
      const moves = reversi.legalMoves(position);
      expect(squaresOf(kernel.moves(own, other))).toEqual(moves.map(({ to }) => to));
      const flipped = moves.map((move) => {
        const { cells } = reversi.play(position, move);
        return SQUARES.filter(
          (square) => square !== move.to && cells[square] !== position.cells[square],
        );
      });
      expect(moves.map(({ to }) => squaresOf(kernel.flips(own, other, to)))).toEqual(flipped);
    }
  });

  it('estimates a position like its turned and mirrored images', () => {
    for (const position of samples(100)) {
      const estimates = [
        (square: Square) => square,
        (square: Square) => square ^ 7,
        (square: Square) => (square % 8) * 8 + (square >> 3),
      ].map((image) => {
        const cells = SQUARES.map((square) => position.cells[image(square)]);
        return kernel.estimate(...bitboardsOf({ ...position, cells }));
      });
      expect(new Set(estimates).size).toBe(1);
    }
  });

  it('gives the score of plain minimax when it skips nothing', () => {
    const random = seededRandom(2);
    for (const empties of [56, 48, 40, 32, 24, 16, 10]) {
      const position = playedPosition(empties, random);
      expect(bestScore(kernelSearch(kernel), position, 4) + 0).toBe(minimax(position, 4) + 0);
    }
  });
});

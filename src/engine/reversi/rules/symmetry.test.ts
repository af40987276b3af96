import { expect, it } from 'vitest';
import { lastPosition, usualSetup } from '../../games';
import { DEFAULT_SIZE, makeMove, parseMove } from '../../core/notation';
import { seededRandom } from '../../core/random';
import { playedPosition } from '../computer/testing/positions';
import { reversi } from './rules';
import { inverseOf, SYMMETRIES, turnMove, turnPosition } from '../../core/symmetry';
import { canonicalKey, turnedToF5 } from './symmetry';

function gameOf(text: string, setup = usualSetup('reversi')) {
  return { setup, moves: text.match(/../g)!.map((name) => parseMove(setup.size, name)!) };
}

it.each(reversi.sizes)('has eight images on $rows×$columns, which play alike', (size) => {
  const position = playedPosition(size.rows ** 2 - 11, seededRandom(1), size);
  const images = SYMMETRIES.map((symmetry) => turnPosition(position, symmetry));
  expect(new Set(images.map(({ cells }) => cells.join())).size).toBe(8);
  expect(new Set(images.map(canonicalKey)).size).toBe(1);
  SYMMETRIES.forEach((symmetry, index) => {
    expect(turnPosition(images[index], inverseOf(symmetry))).toEqual(position);
    for (const move of reversi.legalMoves(position)) {
      expect(reversi.play(images[index], turnMove(size, move, symmetry))).toEqual(
        turnPosition(reversi.play(position, move), symmetry),
      );
    }
  });
});

it('counts the known 1, 3, 14, 60 and 322 different positions after one to five moves', () => {
  let positions = [reversi.start(usualSetup('reversi'))];
  const counts = [1, 2, 3, 4, 5].map(() => {
    positions = positions.flatMap((position) =>
      reversi.legalMoves(position).map((move) => reversi.play(position, move)),
    );
    return new Set(positions.map(canonicalKey)).size;
  });
  expect(counts).toEqual([1, 3, 14, 60, 322]);
});

it('keys the side to move', () => {
  const position = lastPosition(gameOf('f5d6'));
  expect(canonicalKey({ ...position, turn: 'white' })).not.toBe(canonicalKey(position));
});

it.each(['f5d6c3', 'e6f4c3', 'd3c5f6', 'c4e3f6'])('turns %s to f5d6c3', (text) => {
  const { moves } = turnedToF5(gameOf(text));
  expect(moves.map((move) => makeMove(DEFAULT_SIZE, move)).join('')).toBe('f5d6c3');
});

it('leaves a game alone that cannot begin with f5', () => {
  const usual = usualSetup('reversi');
  for (const game of [
    { setup: usual, moves: [] },
    gameOf('e3', { ...usual, first: 'white' }),
    gameOf('c2', usualSetup('reversi', { rows: 6, columns: 6 })),
    gameOf('d3', { ...usual, cells: reversi.start(usual).cells.with(1, 'black') }),
  ]) {
    expect(turnedToF5(game)).toBe(game);
  }
});

import { expect, it } from 'vitest';
import { lastPosition, positionsOf, usualSetup } from '../../games';
import { DEFAULT_SIZE, makeMove, parseMove } from '../../core/notation';
import { namedContinuations, nameOfOpening, nameOfPosition, OPENINGS } from './openings';
import { reversi } from '../rules/rules';
import { SYMMETRIES, turnPosition } from '../../core/symmetry';

const setup = usualSetup('reversi');
const gameOf = (text: string) => ({
  setup,
  moves: (text.match(/../g) ?? []).map((name) => parseMove(DEFAULT_SIZE, name)!),
});

it('knows 68 legal openings, each by its own name in every orientation', () => {
  expect(OPENINGS).toHaveLength(68);
  for (const { name, moves } of OPENINGS) {
    const positions = positionsOf({ setup, moves });
    expect(moves.filter((move, ply) => reversi.refusal(positions[ply], move))).toEqual([]);
    for (const symmetry of SYMMETRIES) {
      expect(nameOfPosition(turnPosition(positions.at(-1)!, symmetry))).toBe(name);
    }
  }
});

it.each([
  ['', null],
  ['f5', null],
  ['f5d6c3', 'Perpendicular Opening'],
  ['f5d6c3d3c4', 'Tiger'],
  ['f5d6c4d3c3', 'Tiger'],
  ['d3c5f6f5e6', 'Tiger'],
  ['f5d6c3d3c4g5g6', 'Tiger'],
])('names the game "%s" %s', (text, name) => {
  expect(nameOfOpening(gameOf(text))).toBe(name);
});

it('lists the named continuations in the orientation of the board, the nearest first', () => {
  const after = (text: string) =>
    namedContinuations(lastPosition(gameOf(text))).map(
      ({ move, names, movesLeft }) => `${makeMove(DEFAULT_SIZE, move)} ${names} ${movesLeft}`,
    );
  expect(after('d3')).toEqual([
    'c3 Diagonal Opening 0',
    'e3 Parallel Opening 0',
    'c5 Perpendicular Opening 0',
  ]);
  expect(after('f5d6c3d3c4')).toEqual(['b3 Aubrey 0', "f4 Brightwell,Leader's Tiger,Stephenson 1"]);
  expect(after('f5d6c3d3c4g5g6')).toEqual([]);
});

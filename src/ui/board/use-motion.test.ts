// @vitest-environment happy-dom
import { expect, it } from 'vitest';
import { positionsOf } from '../../engine/games';
import { makeSquare } from '../../engine/core/notation';
import { parseLink } from '../../engine/game-records';
import { changesBetween } from './use-motion';

it.each([
  ['#/cat-and-mouse?moves=d8-c7 a1-b2', 0, 2, ['slide a1 b2', 'slide d8 c7']],
  ['#/cat-and-mouse?moves=d8-c7 a1-b2', 2, 0, ['slide b2 a1', 'slide c7 d8']],
  ['#/cat-and-mouse?size=4x4&moves=b4-c3 a1-b2 c3-d4 b2-c3', 2, 4, ['slide b2 c3', 'slide c3 d4']],
  ['#/reversi?moves=f5', 0, 1, ['flip e5', 'appear f5']],
  ['#/reversi?moves=f5', 1, 0, ['flip e5']],
])('in %s, from ply %i to %i shows %j', (address, from, to, expected) => {
  const positions = positionsOf(parseLink(address).value.game);
  const { size } = positions[0];
  const changes = changesBetween(size, positions[from].cells, positions[to].cells);
  const names = (change) =>
    [change.from, change.square]
      .filter((square) => square !== undefined)
      .map((square) => makeSquare(size, square));
  expect(changes.map((change) => [change.kind, ...names(change)].join(' '))).toEqual(expected);
});

import { describe, expect, it } from 'vitest';
import { makeLink, parseLink } from '../game-records';

describe('a link', () => {
  it.each([
    '#/',
    '#/games',
    '#/reversi',
    '#/reversi/learn',
    '#/cat-and-mouse/analyse',
    '#/reversi/analyse?size=8x8&timeout=1&moves=f5',
    '#/cat-and-mouse?friend=k3x9&size=8x8&moves=d8-c7',
    '#/reversi?friend=k3x9&size=8x8',
    '#/reversi?puzzle=a1b2',
    '#/cat-and-mouse?size=6x8&moves=d6-c5+a1-b2',
    '#/reversi?size=8x8&first=white&moves=e3',
    '#/reversi?size=4x4&board=XO--------------+X&moves=c1',
  ])('%s is written as it was read', (address) => {
    expect(makeLink(parseLink(address).value)).toBe(address);
  });

  it.each([
    ['#/chess', 'badSetup'],
    ['#/reversi/kitchen', 'badSetup'],
    ['#/reversi?friend=%3Cb%3E', 'badSetup'],
    ['#/cat-and-mouse?size=7x8', 'badSize'],
    ['#/cat-and-mouse?first=cats', 'badSetup'],
    ['#/cat-and-mouse?board=XO--------------+X', 'badCatBoard'],
    ['#/reversi?size=8x8&board=XO--------------+X', 'badSetup'],
    ['#/reversi?board=XO', 'badBoard'],
    ['#/reversi?moves=f5f5', 'occupied'],
    ['#/reversi?moves=%E0%A4%A', 'unreadable'],
  ])('%s is refused as %s', (address, code) => {
    expect(parseLink(address).error.code).toBe(code);
  });

  it.each([
    ['#/cat-and-mouse?board=4x4+C-C----------M--+M', 'b4-a3'],
    ['#/reversi?board=XO--------------+X', 'c1'],
    ['#/reversi?size=4x4&board=+[4+*O--+----+----+----+*]+', 'c1'],
  ])('%s may have %s in its board line', (address, move) => {
    expect(parseLink(`${address}+${move}`).value.game.moves).toHaveLength(1);
    expect(parseLink(`${address}+${move}`)).toEqual(parseLink(`${address}&moves=${move}`));
  });

  it.each(['d8-c7%20a1-b2', 'd8-c7 a1-b2', 'd8-c7+a1-b2.', 'd8-c7+a1-b2)!'])(
    'with the moves %s, as version 1 or a chat gives them, is the same game',
    (moves) => {
      const { value } = parseLink(`#/cat-and-mouse?moves=${moves}`);
      expect(makeLink(value)).toBe('#/cat-and-mouse?size=8x8&moves=d8-c7+a1-b2');
    },
  );
});

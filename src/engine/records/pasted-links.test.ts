import { expect, it } from 'vitest';
import { GAMES } from '../games';
import { recordedResult } from './tags';
import { listsIn, recordIn } from './testing/samples';

const APP = 'https://example.org/play/';

it.each([
  ['#/reversi?moves=f5d6', 'f5d6'],
  [`${APP}#/reversi/analyse?size=6x6&amp;moves=c2`, '6x6 c2'],
  [`${APP}#/cat-and-mouse?friend=k3&moves=d8-c7%20a1-b2`, 'd8-c7 a1-b2'],
  [`${APP}#/cat-and-mouse?moves=d8-c7 a1-b2 c7-d6`, 'd8-c7 a1-b2 c7-d6'],
  [`${APP}#/reversi?board=XO-------------- X&moves=c1`, 'XO-------------- X c1'],
  [
    `${APP}#/cat-and-mouse?board=4x4 -----C---------M C&moves=b2-c3`,
    '4x4 -----C---------M C b2-c3',
  ],
  [`[12:03] Ann: c4 was bad! Your turn (${APP}#/reversi?moves=f5d6).\nBen: ok`, 'f5d6'],
  [`${APP}#/reversi?moves=f5d6 c3 is next, I think`, 'f5d6'],
  [`[${APP}#/reversi?moves=f5](${APP}#/reversi?moves=f5)`, 'f5'],
  [`${APP}#/reversi/analyse?size=8x8&moves=f5d6c\r\n3d3\r\nBye`, 'f5d6c3d3'],
  [`${APP}#/reversi?moves=f5d6\nc3`, 'f5d6'],
  [`# from ${APP}#/reversi\nf5`, 'f5'],
])('%j gives its game', async (text, list) => {
  expect(await listsIn(text)).toEqual([list]);
});

it.each(['cat-and-mouse', 'reversi'])('a puzzle of %s gives its position', async (game) => {
  const [{ id, moves }] = await GAMES[game].loadPuzzles();
  expect(await listsIn(`${APP}#/${game}?puzzle=${id}`)).toEqual([moves]);
});

it('a loss on time is the side to move’s', async () => {
  const { tags } = await recordIn(`${APP}#/cat-and-mouse?timeout=1&moves=d8-c7`);
  expect(recordedResult(GAMES['cat-and-mouse'], tags)).toEqual({ winner: 'mouse', by: 'time' });
});

it.each([
  ['#/', 'emptyLink'],
  ['#/games', 'emptyLink'],
  ['#/reversi/learn', 'emptyLink'],
  ['#/cat-and-mouse/workshop', 'emptyLink'],
  ['#/reversi?puzzle=none', 'unknownPuzzle'],
  ['#/reversi?puzzle=today', 'madePuzzle'],
  ['#/reversi?puzzle=hard-12', 'madePuzzle'],
  ['#/reversi?moves=f5f5', 'occupied'],
  ['', 'unknownFormat'],
])('the address %j is refused as %s', async (hash, code) => {
  expect(await listsIn(APP + hash)).toMatchObject([{ code }]);
});

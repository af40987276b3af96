import { afterAll, describe, expect, it, vi } from 'vitest';
import { movesAt } from '../../engine/records/listing';
import { countMoves } from '../../engine/core/tree';
import { walk } from '../analyse/actions';
import { makeLink, parseLink } from '../../engine/game-records';
import { follow } from '../navigation';
import { sharedInView } from './saving';
import { importAll } from './importing';
import { searchList } from './search';
import { openApp } from '../testing/harness';
import { realEngine } from '../testing/real-engine';

// A game that was opened may still be loading its computer.
afterAll(() => vi.dynamicImportSettled());

async function imported(...sources) {
  const app = openApp({ engine: realEngine });
  const result = await importAll(app, sources, {
    signal: new AbortController().signal,
    onProgress() {},
  });
  return { app, ...result };
}

describe('a pasted link', () => {
  const link = (moves) => `https://example.org/#/reversi?friend=abc&moves=${moves}`;

  it.each([
    ['alone', link('f5d6c3')],
    ['at the end of a sentence', `Your turn: ${link('f5d6c3')}.`],
    ['as the last of a chat', `${link('f5')}\nNice! ${link('f5d6')}\n${link('f5d6c3')}`],
  ])('from a friend is followed, %s', async (_, text) => {
    const { app } = await imported(text);
    expect([app.state().place.name, app.moves()]).toEqual(['play', 'f5 d6 c3']);
    expect(app.match().players).toEqual([{ kind: 'friend', gameId: 'abc' }, { kind: 'person' }]);
  });

  it('to a game leaves the game in Play alone', async () => {
    const { app } = await imported('https://example.org/#/reversi?moves=f5d6');
    expect([app.state().place.name, app.moves()]).toEqual(['analyse', '']);
  });
});

it('hands variations to Analyse', async () => {
  const { app } = await imported('(;GM[2]SZ[8];B[fe](;W[df];B[cc])(;W[ff]))');
  expect(countMoves(sharedInView(app).record.tree)).toBe(4);
});

it('shares a position without the moves and the result that come after it', async () => {
  const { app } = await imported('[Black "A"]\n[Result "0-1"]\n1. F5 D6');
  expect(sharedInView(app).record.tags.Result).toBe('0-1');
  const before = sharedInView(app);
  app.update(walk(-1));
  const whole = sharedInView(app);
  const { link, record } = whole.part;
  expect([link.game.moves.length, countMoves(record.tree), record.tags]).toEqual([
    1,
    1,
    { Black: 'A' },
  ]);
  expect([whole.link.game, whole.record.tags]).toEqual([before.link.game, before.record.tags]);
});

it('shares the whole annotated game from a side line, and the line itself without the players', async () => {
  const { app } = await imported('[Black "A"]\n1. F5 {usual} D6 (1... F6) *');
  const whole = sharedInView(app);
  app.update(walk(-1));
  app.play('f6');
  const { part, ...shared } = sharedInView(app);
  expect(shared).toEqual(whole);
  expect([countMoves(part.record.tree), part.record.tags]).toEqual([2, {}]);
});

it.each([
  ['White resigns', { Result: '1-0', Termination: 'resignation' }],
  ['Black resigns', { Result: '0-1', Termination: 'resignation' }],
  ['Black wins on time', { Result: '1-0', Termination: 'time forfeit' }],
  ['1/2-1/2', { Result: '1/2-1/2' }],
])('a shared link carries the result %j, followed or pasted', async (words, tags) => {
  const { link } = sharedInView((await imported(`f5d6 ${words}`)).app);
  const { app } = await imported('d3');
  await follow(app, parseLink(makeLink(link)).value);
  expect(sharedInView(app).record.tags).toEqual(tags);
  expect(sharedInView((await imported(makeLink(link))).app).record.tags).toEqual(tags);
});

it('makes one list of several files, in the order of their names', async () => {
  const { list } = await imported(new File(['e6'], '10.txt'), new File(['f5'], '9.txt'));
  expect([0, 1].map((at) => movesAt(list, at))).toEqual(['f5', 'e6']);
});

it('names the files that hold no games, and does not count them or hide that', async () => {
  const files = Object.entries({ 'a.pdf': '%PDF-1.4', 'b.txt': 'f5', 'c.txt': 'Hello' });
  const { list } = await imported(...files.map(([name, text]) => new File([text], name)));
  expect(list.setups).toHaveLength(1);
  expect(list.unread).toEqual([{ code: 'unknownFormat', file: 'a.pdf, c.txt' }]);
});

describe('searching a list', async () => {
  const game = (black, white, moves) => `[Black "${black}"]\n[White "${white}"]\n${moves}\n\n`;
  const { list } = await imported(
    new File(
      [
        game('Đặng Thái', 'Émile', '1. F5 D6 2. C3'),
        game('Emile', 'R2D2 b2', '1. C4 E3 2. F6'),
        game('Zed', 'Emile', '1. F5 F6'),
      ],
      'a.pgn',
    ),
    new File(['d8-c7 a1-b2'], 'b.txt'),
  );

  it.each([
    ['', [0, 1, 2, 3]],
    ['emile', [0, 1, 2]],
    ['dang EMILE', [0]],
    ['f5d6c3', [0, 1]],
    ['1. E6 f4 2. c3', [0, 1]],
    ['d3 c3', [2]],
    ['emile f5 f6', [2]],
    ['c3', []],
    ['b2', [1]],
    ['d8-c7', [3]],
    ['3', [2]],
    ['black', []],
    ['nobody', []],
  ])('for "%s" finds %j', (text, found) => expect(searchList(list, text)).toEqual(found));
});

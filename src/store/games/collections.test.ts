import { afterEach, expect, it, vi } from 'vitest';
import { makeMove } from '../../engine/core/notation';
import { SYMMETRIES, turnMove, turnPosition } from '../../engine/core/symmetry';
import { makeMoves } from '../../engine/game-records';
import { GAMES, positionsOf, usualSetup } from '../../engine/games';
import { boardName } from '../../engine/position-index';
import { gameAt, listGames } from '../../engine/records/listing';
import { randomGame } from '../../engine/records/testing/samples';
import { download } from '../../storage/download';
import { promote, walk } from '../analyse/actions';
import { claimSide } from '../analyse/review';
import { analysisOf } from '../analyse/state';
import { openApp } from '../testing/harness';
import { realEngine } from '../testing/real-engine';
import * as collections from './collections';
import { explore, openAt, readSources } from './explorer';
import { importAll } from './importing';
import { emptyWholeBin } from './my-games';

vi.mock('../../storage/download', async (original) => ({
  ...(await original()),
  download: vi.fn(),
}));
afterEach(() => vi.clearAllMocks());

const listener = { signal: new AbortController().signal, onProgress() {} };
const ALL = { source: '', player: '', seat: null };
const SMALL = { rows: 4, columns: 4 };
const listOf = (records) =>
  listGames(
    GAMES,
    records.map((value) => ({ ok: true, value })),
  ).value;
const gamesOf = (list) => list.setups.map((_, index) => gameAt(list, index).value);

function randomRecords(setup, count) {
  return Array.from({ length: count }, (_, seed) => ({
    game: randomGame(setup, seed + 1),
    tags: { Black: `Zoë ${seed % 12}`, White: `Anh ${seed % 5}`, Event: `Round ${seed}` },
  }));
}

function opened() {
  const app = openApp({ engine: realEngine });
  return {
    ...app,
    keep: (records, name = 'Club', how = listener) =>
      collections.keepList(app, listOf(records), name, how),
    async ask(setup, position, filter = {}) {
      const sources = await readSources(app, boardName(setup), () => ({}));
      const moves = GAMES[setup.game].legalMoves(position);
      return explore(sources, { ...ALL, ...filter }, { game: setup.game, position, moves }, 3);
    },
  };
}

it.each(['reversi', 'cat-and-mouse'])(
  'counts %s as a search of every position does',
  async (id) => {
    const rules = GAMES[id];
    const setup = usualSetup(id, id === 'reversi' ? SMALL : { rows: 6, columns: 6 });
    const records = randomRecords(setup, 250);
    const app = opened();
    await app.keep(records.slice(0, 220));
    await app.keep(records.slice(200), 'Overlapping');
    const images = (position) =>
      rules.isSymmetric ? SYMMETRIES.map((one) => turnPosition(position, one)) : [position];
    const keyOf = (position) => images(position).map(rules.boardText.make).sort()[0];
    const lines = records.map(({ game }) => positionsOf(game));
    const keys = lines.map((line) => line.map(keyOf));

    for (const position of lines.slice(0, 4).flat()) {
      const [key, expected] = [keyOf(position), {}];
      for (const [game, line] of keys.entries()) {
        const next = line.includes(key) && line[line.indexOf(key) + 1];
        const { winner } = rules.outcome(lines[game].at(-1));
        if (next) (expected[next] ??= [0, 0, 0, 0])[winner ? 2 * rules.sides.indexOf(winner) : 1]++;
      }
      const { moves, total } = await app.ask(setup, images(position).at(-1));
      const found = moves.map(({ move, results }) => [
        keyOf(rules.play(images(position).at(-1), move)),
        results,
      ]);
      expect(Object.fromEntries(found)).toEqual(expected);
      expect(total).toBe(keys.filter((line) => line.includes(key)).length);
    }
  },
);

it('adds no doubles, and narrows to a collection, a player and a colour', async () => {
  const setup = usualSetup('reversi', SMALL);
  const records = randomRecords(setup, 60);
  const app = opened();
  expect(await app.keep([...records.slice(0, 40), records[0]])).toEqual({ added: 40, doubles: 1 });
  expect(await app.keep(records.slice(30))).toEqual({ added: 20, doubles: 10 });
  await app.keep(records.slice(0, 7), 'Few');
  const [, few] = await collections.listCollections(app);
  const totals = [
    {},
    { source: few.id },
    { player: 'zoe 1' },
    { player: 'anh', seat: 0 },
    { player: 'an 1', seat: 1 },
  ];
  const start = GAMES.reversi.start(setup);
  const found = await Promise.all(totals.map((filter) => app.ask(setup, start, filter)));
  expect(found.map(({ total }) => total)).toEqual([60, 7, 5, 0, 12]);
});

it.each([
  ['numbers', 'names'],
  ['names', 'numbers'],
])('knows a year with %s again when it comes with %s', async (first, second) => {
  const setup = usualSetup('reversi', SMALL);
  const game = randomGame(setup, 1);
  // Different players made the same moves, so these are different games.
  const year = (kind, count, Date = '2025') =>
    Array.from({ length: count }, (_, at) => {
      const name = (id) => (kind === 'names' ? `Player ${id}` : `#${id}`);
      return { game, tags: { Black: name(at), White: name(at + 1), Event: name(9), Date } };
    });
  const app = opened();
  expect(await app.keep(year(first, 3))).toEqual({ added: 3, doubles: 0 });
  expect(await app.keep(year(second, 3))).toEqual({ added: 0, doubles: 3 });
  await app.keep(year(second, 3), 'Other');
  expect((await app.ask(setup, GAMES.reversi.start(setup))).total).toBe(3);
  expect(await app.keep(year(second, 4))).toEqual({ added: 1, doubles: 3 });
  expect(await app.keep(year(second, 2, '2024'))).toEqual({ added: 2, doubles: 0 });
});

it('counts own finished games once, and opens one at the position', async () => {
  const app = opened();
  app.open('#/reversi?moves=d3c3b3d2e1d6d7e3');
  app.play('f4');
  await app.open('#/reversi/analyse');
  const { tree } = analysisOf(app.state());
  await app.open('#/reversi/analyse?moves=f5');
  const { board, path } = analysisOf(app.state());
  const { moves, total, games } = await app.ask(tree.setup, board);
  expect([total, makeMove(board.size, moves[0].move)]).toEqual([1, 'f6']);
  await openAt(app, games[0].game, board);
  const shown = analysisOf(app.state());
  expect([shown.recorded.length, shown.path]).toEqual([
    9,
    [turnMove(board.size, path[0], SYMMETRIES[7])],
  ]);
});

it('finds a pasted game under the colour that the user says they had', async () => {
  const app = opened();
  await app.open('#/reversi/analyse?moves=d3c3b3d2e1d6d7e3f4');
  app.update(claimSide('white'));
  const setup = usualSetup('reversi');
  const totalAs = async (seat) =>
    (await app.ask(setup, GAMES.reversi.start(setup), { seat })).total;
  expect([await totalAs(0), await totalAs(1)]).toEqual([0, 1]);
});

it('counts a collection of several parts', async () => {
  const setup = usualSetup('reversi', SMALL);
  // The games of the second part are shorter than those that stood in their places in the first.
  const [long, short] = [randomGame(setup, 1, 2), randomGame(setup, 1, 1)];
  const app = opened();
  await app.keep(
    Array.from({ length: 32_100 }, (_, at) => ({
      game: at < 16_000 ? long : short,
      tags: { Black: String(at) },
    })),
  );
  const { total, moves } = await app.ask(setup, positionsOf(long)[1]);
  expect([total, moves.map(({ count }) => count)]).toEqual([32_100, [16_000]]);
});

it('leaves nothing of an import that is cut off', async () => {
  const records = randomRecords(usualSetup('reversi', SMALL), 1100);
  const app = opened();
  await app.keep(records.slice(0, 10));
  const { blocks } = await collections.collectionsOf(app);
  const before = [await collections.listCollections(app), await blocks.count()];
  function onProgress(fraction) {
    if (fraction > 0.5) throw new Error('Cut off');
  }
  for (const name of ['Club', 'New'])
    expect(await app.keep(records, name, { ...listener, onProgress })).toBe('refused');
  expect([await collections.listCollections(app), await blocks.count()]).toEqual(before);
});

it.each([
  ['reversi', 'Club.pgn'],
  ['cat-and-mouse', 'Club.json'],
])('exports %s as one file that imports as the same games', async (id, name) => {
  const records = randomRecords(usualSetup(id), 5);
  const [{ game }] = records;
  const noted = (ply) => ({
    comment: ply === 1 ? 'A note' : undefined,
    branches: game.moves[ply] ? [{ move: game.moves[ply], ...noted(ply + 1) }] : [],
  });
  records[0].tree = { setup: game.setup, ...noted(0) };
  const app = opened();
  await app.keep(records);
  const [collection] = await collections.listCollections(app);
  const listed = gamesOf(await collections.listOfCollection(app, collection, listener));
  expect(listed.map(({ moves }) => moves)).toEqual(records.map((one) => makeMoves(one.game)));

  await collections.downloadCollection(app, 'Club', collection, listener);
  const [fileName, file] = download.mock.lastCall;
  const { list } = await importAll(app, [new File([file], fileName)], listener);
  expect([fileName, gamesOf(list)[0].tree.branches[0].comment]).toEqual([name, 'A note']);
  expect(await collections.keepList(app, list, 'Club', listener)).toEqual({ added: 0, doubles: 5 });
});

it('keeps a deleted collection in the bin, out of the counts, until that is emptied', async () => {
  const setup = usualSetup('reversi', SMALL);
  const app = opened();
  await app.keep(randomRecords(setup, 5));
  const [collection] = await collections.listCollections(app);
  const totals = [];
  for (const deleted of [true, false, true]) {
    await collections.changeCollection(app, collection, { deleted });
    totals.push((await app.ask(setup, GAMES.reversi.start(setup))).total);
  }
  await emptyWholeBin(app);
  const { blocks } = await collections.collectionsOf(app);
  expect([totals, await collections.listCollections(app), await blocks.count()]).toEqual([
    [0, 5, 0],
    [],
    0,
  ]);
});

it('tells rounds apart, lets a game without names stand for one game only, and keeps names unique', async () => {
  const app = opened();
  const game = randomGame(usualSetup('reversi', SMALL), 1);
  const keep = (name, ...all) =>
    app.keep(
      all.map((tags) => ({ game, tags })),
      name,
    );
  await keep('Club', { Black: 'Ann' });
  expect(await keep('Club', { Black: '#1' }, { Black: 'Cy' })).toEqual({ added: 1, doubles: 1 });
  expect(await keep('Cup', { Round: '1' }, { Round: '2' }, { Title: 'Final' })).toEqual({
    added: 3,
    doubles: 0,
  });
  const [, cup] = await collections.listCollections(app);
  await collections.changeCollection(app, cup, { name: 'Club' });
  expect((await collections.listCollections(app)).map(({ name }) => name)).toEqual([
    'Club',
    'Club 2',
  ]);
  const changes = [{ name: 'Open' }, { deleted: true }];
  await Promise.all(changes.map((change) => collections.changeCollection(app, cup, change)));
  expect((await collections.listCollections(app)).at(-1).name).toBe('Open');
});

it('counts the same moves with other results apart', async () => {
  const app = opened();
  for (const result of ['1-0', '0-1'])
    await app.open(`#/reversi/analyse?moves=f5d6c3&result=${result}&by=resignation`);
  const setup = usualSetup('reversi');
  expect((await app.ask(setup, GAMES.reversi.start(setup))).moves[0].results).toEqual([1, 0, 1, 0]);
  app.update(walk(-1));
  app.play('c4');
  app.update(promote);
  expect((await app.ask(setup, GAMES.reversi.start(setup))).moves[0].results).toEqual([1, 0, 0, 0]);
});

// Whatever the app writes reads back the same, for any names and comments.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { makeLink, makeSavedGame } from '../game-records';
import { GAMES, lastPosition } from '../games';
import { treeOf, withComment, withPath } from '../core/tree';
import { anyGames, entriesIn, randomGame, reversiGames } from './testing/samples';

const RUNS = { seed: 2026, numRuns: 300 };

/** Pieces that mean something in one of the formats. */
const PIECES = [
  ...'{}()[]"\\;&%$*?>#:|,   \n\r\t\0\xa0\u2028\ufeffé“”😀',
  ...['&#125;', '"]', '\n\n[Event "x"]', '[Size "4x4"]', 'Club [A "team"]', ' 1-0 1. f5', 'f5d6c3'],
  ...['(;GM[2];B[fe])', '(;GM[Othello]B[f5];)', '{"a":', '{"format":"cat-and-mouse"}'],
  ...['https://example.org/#/reversi?moves=f5d6', ' White: Ben', 'Ann vs Ben', 'White moves first'],
  ...['XO-------------- X', '|1|2|3|4|', 'a remark that fills much of a line '],
];
const text = fc
  .array(
    fc.oneof(
      { arbitrary: fc.constantFrom(...PIECES), weight: 5 },
      fc.string({ unit: 'grapheme', maxLength: 3 }),
    ),
    { minLength: 1 },
  )
  .map((pieces) => pieces.join(''));
const names = fc.record({ Event: text, Black: text, White: text }, { requiredKeys: [] });

/** A game with variations and comments. */
const trees = (games) =>
  fc.tuple(games, fc.array(fc.tuple(fc.nat(), fc.nat(6), text))).map(([game, remarks]) => ({
    game,
    tree: remarks.reduce((tree, [seed, length, comment]) => {
      const { moves } = randomGame(game.setup, seed, Math.min(length, game.moves.length));
      return withComment(withPath(tree, moves), moves, comment);
    }, treeOf(game)),
  }));

const writer = (id) => async (tree, tags) =>
  (await GAMES[tree.setup.game].loadFormats()).writers
    .find((known) => known.id === id)
    .make(tree, tags);

/** Writes games, and hands `check` what was read back and what was given. */
function roundTrip(games, write, check) {
  const records = fc.tuple(trees(games), names).map(([record, tags]) => ({ ...record, tags }));
  return fc.assert(
    fc.asyncProperty(records, fc.boolean(), async (given, asFile) => {
      const written = await write(given.tree, given.tags, given.game);
      const entries = await entriesIn(asFile ? Buffer.from(written) : written);
      expect(entries).toMatchObject([{ ok: true }]);
      check({ tree: treeOf(entries[0].value.game), ...entries[0].value }, given);
    }),
    RUNS,
  );
}

/** The names as a format with one line for each holds them, without those that are `unknown`. */
function namesIn(tags, tidy = (name) => name, unknown = undefined) {
  return ['Event', 'Black', 'White']
    .map((name) => tags[name] && tidy(tags[name].replace(/[\p{Cc}\u2028\u2029]/gu, ' ')))
    .map((name) => (name === unknown ? undefined : name));
}

it('PGN keeps the game, its variations, comments and names', () =>
  roundTrip(reversiGames, writer('pgn'), ({ game, tree, tags }, given) => {
    expect([game, tree]).toEqual([given.game, given.tree]);
    expect([tags.Event, tags.Black, tags.White]).toEqual(namesIn(given.tags, undefined, '?'));
  }));

it('a score sheet keeps the game and its names', () =>
  roundTrip(reversiGames, writer('scoreSheet'), ({ game, tags }, given) => {
    expect(game).toEqual(given.game);
    expect([tags.Event, tags.Black, tags.White]).toEqual(
      namesIn(given.tags, (name) => name.trim(), ''),
    );
  }));

it('a saved game keeps everything', () =>
  roundTrip(
    anyGames,
    (tree, tags, game) =>
      makeSavedGame({
        kind: 'analysis',
        name: tags.Event ?? 'A',
        savedAt: '2026-01-01T00:00:00.000Z',
        game,
        tree,
        tags,
        path: [],
      }),
    (read, given) => expect({ game: read.game, tree: read.tree, tags: read.tags }).toEqual(given),
  ));

it.each([
  ['a move list', writer('moveList')],
  ['a link', (_tree, _tags, game) => makeLink({ kind: 'game', place: 'analyse', game })],
])('%s keeps the game', (_, write) =>
  roundTrip(anyGames, write, ({ game }, given) => expect(game).toEqual(given.game)),
);

it('a board line keeps the last position', () =>
  roundTrip(anyGames, writer('boardLine'), ({ game }, given) =>
    expect(lastPosition(game)).toEqual(lastPosition(given.game)),
  ));

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GAMES } from '../games';
import { countMoves, nodeAt } from '../core/tree';
import { makeMoves, makeSavedGame } from '../game-records';
import { parseSavedGame } from './saved-game';

const [VERSION_1, MATCH, ANALYSIS] = ['1-reversi', '2-match', '2-analysis'].map((name) =>
  readFileSync(new URL(`fixtures/version-${name}.CR`, import.meta.url), 'utf8'),
);
const edited = (text, change) => JSON.stringify({ ...JSON.parse(text), ...change });
const withOptions = (change) => ({ options: { ...JSON.parse(VERSION_1).options, ...change } });

describe('a saved game of version 1', () => {
  it('opens whole', () => {
    const saved = parseSavedGame(GAMES, VERSION_1).value;
    expect(saved).toMatchObject({
      name: 'Club night',
      game: { setup: { game: 'reversi', size: { rows: 6, columns: 6 }, first: 'white' } },
      undone: [{ from: null, to: 7 }],
      players: [{ kind: 'person' }, { kind: 'person' }],
      options: { computer: { level: '5' }, level: '5', timeTwoPlayers: { seconds: 45 } },
      clock: { usedMs: 45_000 - 17_250 },
      tags: { Event: 'Winter cup' },
    });
    expect(makeMoves(saved.game)).toBe('d2c2');
    expect(parseSavedGame(GAMES, makeSavedGame(saved)).value).toEqual(saved);
  });

  it.each([
    [
      withOptions({ human: 'white', strategy: false }),
      { players: [{ kind: 'random' }, { kind: 'person' }] },
    ],
    [{ timedOut: true }, { finish: { outcome: { winner: 'black', ending: 'time' } } }],
    [{ imported: true }, { kind: 'analysis', game: { moves: { length: 3 } }, path: { length: 2 } }],
    [
      {
        game: 'cat-and-mouse',
        first: undefined,
        moves: '',
        undone: '',
        ...withOptions({ level: 'strategy' }),
      },
      { options: { level: 'rules-of-thumb' } },
    ],
  ])('with %j has %j', (change, fields) => {
    expect(parseSavedGame(GAMES, edited(VERSION_1, change)).value).toMatchObject(fields);
  });
});

describe('a saved game of version 2', () => {
  it.each([MATCH, ANALYSIS])('is written as it was read', (text) => {
    expect(makeSavedGame(parseSavedGame(GAMES, text).value)).toBe(text);
  });

  it('holds variations at any depth, with their comments', () => {
    const { tree, path } = parseSavedGame(GAMES, ANALYSIS).value;
    expect(countMoves(tree)).toBe(6);
    expect(nodeAt(tree, path).branches.map(({ comment }) => comment)).toEqual([
      'Diagonal',
      undefined,
    ]);
  });
});

it.each([
  [VERSION_1, { version: 3, moves: [] }, { code: 'newerVersion', text: '3' }],
  [VERSION_1, { format: 'other' }, { code: 'damagedSave', text: 'format' }],
  [VERSION_1, { clockMs: 'soon' }, { code: 'damagedSave', text: 'clockMs' }],
  [VERSION_1, withOptions({ human: 'mouse' }), { code: 'damagedSave', text: 'options.human' }],
  [VERSION_1, withOptions({ level: 'hard' }), { code: 'damagedSave' }],
  [VERSION_1, { size: '7x7' }, { code: 'badSize', text: '7x7' }],
  [VERSION_1, { moves: 'd2a1' }, { code: 'flipsNothing', move: 2, text: 'a1' }],
  [VERSION_1, { undone: 'd2' }, { code: 'occupied', move: 3 }],
  [MATCH, { players: [{ kind: 'random' }, { kind: 'random' }] }, { text: 'players' }],
  [MATCH, { fixedPly: 3 }, { text: 'fixedPly' }],
  [ANALYSIS, { variations: [{ after: 9, moves: '' }] }, { text: 'variations' }],
  [ANALYSIS, { path: 'f5f4' }, { text: 'path' }],
])('refuses damage %#', (text, change, problem) => {
  expect(parseSavedGame(GAMES, edited(text, change)).error).toMatchObject(problem);
});

it.each([VERSION_1, MATCH, ANALYSIS])(
  'reads fixture %# with any field replaced, or refuses it',
  (text) => {
    const fields = fc.constantFrom('board', ...Object.keys(JSON.parse(text)));
    const property = fc.property(fields, fc.jsonValue(), (field, value) => {
      const saved = parseSavedGame(GAMES, edited(text, { [field]: value }));
      if (saved.ok) expect(parseSavedGame(GAMES, makeSavedGame(saved.value)).ok).toBe(true);
      else expect(saved.error.code).toBeTypeOf('string');
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  },
);

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makeMoves } from './moves';
import { makeSavedGame, parseSavedGame } from './saved-game';

const VERSION_1 = readFileSync(new URL('fixtures/version-1-reversi.CR', import.meta.url), 'utf8');
const edited = (change) => JSON.stringify({ ...JSON.parse(VERSION_1), ...change });

describe('a saved game', () => {
  it('of version 1 opens whole', () => {
    const saved = parseSavedGame(VERSION_1).value;
    expect(saved).toMatchObject({
      name: 'Club night',
      game: { setup: { game: 'reversi', size: { rows: 6, columns: 6 }, first: 'white' } },
      undone: [{ from: null, to: 7 }],
      options: { human: 'both', level: '5', secondsTwoPlayers: 45 },
      clockMs: 17250,
      tags: { Event: 'Winter cup' },
    });
    expect(makeMoves(saved.game)).toBe('d2c2');
    expect(makeSavedGame(saved)).toBe(VERSION_1);
  });

  it.each([
    [
      { version: 2, moves: [] },
      { code: 'newerVersion', text: '2' },
    ],
    [{ format: 'other' }, { code: 'damagedSave', text: 'format' }],
    [{ clockMs: 'soon' }, { code: 'damagedSave', text: 'clockMs' }],
    [{ game: 'cat-and-mouse' }, { code: 'damagedSave', text: 'options.level' }],
    [{ size: '7x7' }, { code: 'badSize', text: '7x7' }],
    [{ moves: 'd2a1' }, { code: 'flipsNothing', move: 2, text: 'a1' }],
    [{ undone: 'd2' }, { code: 'occupied', move: 3 }],
  ])('with %j is refused', (change, problem) => {
    expect(parseSavedGame(edited(change)).error).toMatchObject(problem);
  });

  it('with any field replaced is read, or refused with a code', () => {
    const fields = fc.constantFrom('board', ...Object.keys(JSON.parse(VERSION_1)));
    const property = fc.property(fields, fc.jsonValue(), (field, value) => {
      const saved = parseSavedGame(edited({ [field]: value }));
      if (saved.ok) expect(parseSavedGame(makeSavedGame(saved.value)).ok).toBe(true);
      else expect(saved.error.code).toBeTypeOf('string');
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

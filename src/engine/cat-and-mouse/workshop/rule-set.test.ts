import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makeMove } from '../../core/notation';
import { createBoard, piecesOf } from '../rules/board';
import { CARDS, type Card } from './cards';
import { ourRules } from './presets';
import { makeRuleFile, makeRuleText, parseRuleFile, parseRuleText } from './rule-file';
import { chooseCatMove, MAX_POINTS, MODES, scoreMoves } from './rule-set';
import { catAndMouse } from '../rules/rules';
import { positionWith, randomPositions, sizeOf } from '../testing/positions';

const size = sizeOf('8x8');
const board = createBoard(size);
const ruleSets = fc.record({
  name: fc.string({ unit: 'binary', maxLength: 20 }),
  mode: fc.constantFrom(...MODES),
  rules: fc.uniqueArray(
    fc.record({ card: fc.constantFrom(...CARDS), points: fc.integer({ min: 1, max: MAX_POINTS }) }),
    { selector: ({ card }) => card, minLength: 1 },
  ),
});

describe('a rule card', () => {
  // The cats and the mouse, then two moves with what the card gives each.
  const examples: Record<Card, [string, string, Record<string, number>]> = {
    blockEscape: ['b2 c1 f2 h2', 'e3', { 'c1-d2': 0, 'b2-a3': -1 }],
    closeGap: ['a1 c1 e1 g1', 'c7', { 'a1-b2': 0, 'c1-b2': -6 }],
    blockAhead: ['c3 e3 g3 b2', 'e5', { 'c3-d4': -1, 'b2-a3': -2 }],
    rearCat: ['b2 c3 e1 g1', 'd8', { 'e1-f2': 0, 'c3-d4': -2 }],
    twoRows: ['b2 d2 f2 g1', 'd8', { 'g1-h2': 0, 'b2-a3': -1 }],
    keepLanes: ['a1 c1 d2 g1', 'c7', { 'a1-b2': -1, 'g1-f2': -4 }],
    stayInReach: ['b2 d2 f2 h2', 'b6', { 'f2-e3': -2, 'f2-g3': -4 }],
    towardMouse: ['a1 c1 e1 g1', 'c7', { 'e1-d2': 1, 'e1-f2': 0 }],
    farthestCat: ['b2 d2 f2 h2', 'b4', { 'h2-g3': 6, 'b2-a3': 2 }],
    farFromMouse: ['a1 c1 e1 g1', 'c7', { 'g1-h2': 5, 'c1-d2': 1 }],
    nearMouse: ['a1 c1 e1 g1', 'c7', { 'c1-d2': 0, 'g1-h2': -4 }],
    avoidEdge: ['b2 d2 f2 g1', 'd8', { 'b2-c3': 0, 'b2-a3': -1, 'g1-h2': -1 }],
    holdEdge: ['a1 c1 e1 h2', 'c7', { 'c1-d2': 0, 'a1-b2': -1, 'h2-g3': -1 }],
    sideBySide: ['b2 d2 e1 g1', 'd8', { 'e1-f2': 2, 'g1-h2': 1 }],
    stayAbove: ['b2 d2 f2 g3', 'd4', { 'b2-c3': 0, 'g3-h4': -1 }],
    towardMiddle: ['a1 c1 d2 g1', 'c7', { 'g1-f2': 1, 'g1-h2': 0, 'd2-e3': 0 }],
  };

  it.each(CARDS)('%s measures what it says', (card) => {
    const [cats, mouse, expected] = examples[card];
    const pieces = piecesOf(positionWith(size, cats, mouse, 'cats'));
    const scored = scoreMoves(board, pieces, { mode: 'priority', rules: [{ card, points: 7 }] });
    const measures = scored.map(({ move, total }) => [makeMove(size, move), total]);
    expect(Object.fromEntries(measures)).toMatchObject(expected);
  });
});

describe('a rule set', () => {
  it('plays the move that heads its table of points', () => {
    const positions = randomPositions(size, 20).filter(({ turn }) => turn === 'cats');
    fc.assert(
      fc.property(ruleSets, fc.constantFrom(...positions.map(piecesOf)), (set, pieces) => {
        expect(chooseCatMove(board, pieces, set)).toEqual(scoreMoves(board, pieces, set)[0].move);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('lets a later rule outvote an earlier one only by points', () => {
    const pieces = piecesOf(positionWith(size, 'a1 c1 e1 g1', 'c7', 'cats'));
    const rules = [
      { card: 'nearMouse', points: 1 },
      { card: 'farFromMouse', points: 10 },
    ] as const;
    const moves = MODES.map((mode) =>
      makeMove(size, chooseCatMove(board, pieces, { mode, rules })),
    );
    expect(moves).toEqual(['c1-b2', 'g1-h2']);
  });

  it('of ours has at most nine rules on every board', () => {
    const counts = catAndMouse.sizes.map(({ columns }) => ourRules(columns).rules.length);
    expect(Math.max(...counts)).toBeLessThanOrEqual(9);
  });
});

describe('files and links of rules', () => {
  const fixture = readFileSync(new URL('fixtures/version-1-rules.json', import.meta.url), 'utf8');

  it('give back the rules', () => {
    fc.assert(
      fc.property(ruleSets, (set) => {
        expect(parseRuleFile(makeRuleFile(set))).toEqual({ ok: true, value: set });
        const rules = set.rules.map((rule) =>
          set.mode === 'points' ? rule : { ...rule, points: 1 },
        );
        expect(parseRuleText(makeRuleText(set), set.name)).toEqual({
          ok: true,
          value: { ...set, rules },
        });
      }),
      { seed: 1 },
    );
  });

  it('open from version 1', () => {
    const link = 'blockEscape.9999-closeGap.6-blockAhead.12-rearCat.11-keepLanes.9-farFromMouse.1';
    expect(parseRuleFile(`\ufeff${fixture}`)).toEqual(parseRuleText(link, 'My cats'));
    expect(parseRuleFile(fixture.replace('"points",', '" Points",'))).toEqual(
      parseRuleFile(fixture),
    );
    expect(parseRuleFile(fixture).ok).toBe(true);
  });

  it.each([
    ['1 }', '1, }', { code: 'badJson', text: expect.any(String) }],
    ['cat-and-mouse-rules', 'cat-and-mouse', { code: 'notRules' }],
    ['"version": 1', '"version": 2', { code: 'newerRules', text: '2' }],
    ['"mode": "points"', '"mode": "order"', { code: 'damagedRules', text: 'mode' }],
    ['closeGap', 'constructor', { code: 'unknownCard', text: 'constructor' }],
    ['closeGap', 'rearCat', { code: 'repeatedCard', text: 'rearCat' }],
    ['"points": 6', '"points": 0.5', { code: 'badPoints', text: 'closeGap' }],
    [', "points": 6', '', { code: 'badPoints', text: 'closeGap' }],
  ])('are refused with %s changed to %j', (from, to, error) => {
    expect(parseRuleFile(fixture.replace(from, to))).toEqual({ ok: false, error });
  });
});

import { describe, expect, it } from 'vitest';
import { usualSetup, GAMES } from '../../games';
import { recordedResult, timeForfeitTags } from '../../records/tags';
import { listsIn, outline, randomGame, recordIn } from '../../records/testing/samples';
import { countMoves, treeOf, withComment, withPath } from '../../core/tree';
import { makePgn } from './pgn-writer';

const SETUP = usualSetup('reversi');
const treeWith = (seeds, length) =>
  seeds.reduce(
    (tree, seed) => withPath(tree, randomGame(SETUP, seed, length).moves),
    treeOf({ setup: SETUP, moves: [] }),
  );

describe('PGN as programs write it', () => {
  it.each([
    ['[Date "2024.??.??"]\n[Date "0.0.0"]\n1. f5 d6', ['f5d6']],
    ['[Event "a"]\n[Date "1"]\n[Event "b"]\n\n1. f5', ['f5']],
    ['[Event "a"]\n[Date "1"]\n\n[Event "b"]\n1. f5', ['reversi *', 'f5']],
    ['[Event "a"]\n1) f5 d6 ([1... f6]) 2) c3', ['f5d6c3']],
    ['[Variant "xot"]\n1. f5 d6', ['f5d6']],
    ['[FEN "4/4/4/pP2 b - - 0 1"]\n1. c1', ['XO-------------- X c1']],
    [
      '[Event "a"] 1. f5 d6 1-0 [Event "b"] 1. d3 {x} [Event "c"] 1. c4 * 1. e6 *',
      ['f5d6', 'd3', 'c4', 'e6'],
    ],
    ['[Event "a"]\n[Moves "f5d6"]', ['f5d6']],
    ['[Event "a"]\nsee below\n[Size "6x6"]\n?? x\n[Date "1"]\n1. c2', ['6x6 c2']],
    ['[Black "Ann "the cat" ]"]\n[White "b"]\n1. f5', ['f5']],
    ['[Event "a"]\nnot played\n[Event "b"]\n1. f5', ['reversi *', 'f5']],
    ['[Event "a"]\n*\n[Date "b"]\n1. f5', ['reversi *', 'f5']],
    ['[Event "a"]\n1. f5 d6 1-0\n\n1. c4 *', ['f5d6', 'c4']],
    ['[Event "a"]\n1. f5 d6\n1-0\nc3 was next, I think', ['f5d6']],
    ['[Event "a"]\n[Size "6x6"]\n\n[Event "a"]\n1. c2', ['6x6 c2']],
    ['[Board "2"]\n[FEN ""]\n1. f5', ['f5']],
    ['[Position "XO-------------- X"]\n*', ['XO-------------- X']],
    ['[Event "a"]\nｆ５ｄ６\n\n[Event "a"]\nｃ４', ['f5d6', 'c4']],
    ['[Event "a"]\n[Black "b"]\n\n[Event "a"]\n[Black "c"]\n1. f5', ['reversi *', 'f5']],
  ])('reads %j', async (text, lists) => {
    expect(await listsIn(text)).toEqual(lists);
  });
});

describe('variations and comments', () => {
  it.each([
    [
      '{Hi} 1. f5 {good\nmove} (1. d3 c3 ({or} 1... c5)) (1. c4) d6 ; so',
      '{Hi} f5 {good move} (d3 c3 (c5 {or})) (c4) d6 {so}',
    ],
    ['1. f5 d6 Perpendicular\n2. c3', 'f5 d6 {Perpendicular} c3'],
    ['1. f5 {a { b} d6', 'f5 {a { b} d6'],
    ['1. f5 (the usual) d6', 'f5 {the usual} d6'],
    ['1. f5 d6 (1... a1 (f6) 2. b2) c3', 'f5 d6 {1... a1 f6 2. b2} c3'],
    ['1. f5 (f5 f6) d6', 'f5 d6 (f6)'],
  ])('are read from %j', async (moves, expected) => {
    expect(outline((await recordIn(`[Event "x"]\n${moves}\n*`)).tree)).toBe(expected);
  });

  it('leave a plain game without a tree', async () => {
    expect(await recordIn('[Event "x"] 1. f5 $1 {} d6')).not.toHaveProperty('tree');
  });

  it('come back for 5,000 moves', async () => {
    const tree = treeWith([...Array(90).keys()], Infinity);
    expect(countMoves(tree)).toBeGreaterThan(5000);
    expect(outline((await recordIn(makePgn(tree, {}))).tree)).toBe(outline(tree));
  });
});

describe('the export format', () => {
  const game = randomGame(SETUP, 1, 3);

  it('has the seven tags, then the others in order, and ends with its result', async () => {
    const tags = { Zone: 'z', Result: '-12.00', Black: 'Ann', Annotator: 'a', Date: '2026-3-1' };
    expect(makePgn(treeOf((await recordIn('f5d6c3')).game), tags)).toBe(
      '[Event "?"]\n[Site "?"]\n[Date "2026.03.01"]\n[Round "?"]\n[White "?"]\n[Black "Ann"]\n' +
        '[Result "0-1"]\n[Annotator "a"]\n[Zone "z"]\n\n1. F5 D6 2. C3 0-1\n\n',
    );
  });

  it.each([
    ['1977', { Date: '1977.??.??' }],
    ['2024.??.??', { Date: '2024.??.??' }],
    ['2003.12.15_12:33:18.MST', { Date: '2003.12.15', DateText: '2003.12.15_12:33:18.MST' }],
    ['01/02/2024', { DateText: '01/02/2024' }],
    ['1071491598', { DateText: '1071491598' }],
  ])('writes the date %j with dots, and loses nothing of it', async (Date, tags) => {
    expect((await recordIn(makePgn(treeOf(game), { Date }))).tags).toEqual(tags);
  });

  it('keeps its lines under 80 characters, also in comments', () => {
    const tree = withComment(treeWith([1, 2, 3], Infinity), [], 'a long remark, '.repeat(20));
    const lengths = makePgn(tree, {})
      .split('\n')
      .map(({ length }) => length);
    expect(Math.max(...lengths)).toBe(79);
  });
});

it('carries a loss on time, and a resignation from another format', async () => {
  const game = randomGame(SETUP, 1, 3);
  const travelled = async (tags) =>
    recordedResult(GAMES.reversi, (await recordIn(makePgn(treeOf(game), tags))).tags);
  expect(makePgn(treeOf(game), timeForfeitTags(GAMES[game.setup.game], game))).toContain(
    '[Result "1-0"]\n[Termination "time forfeit"]',
  );
  expect(await travelled(timeForfeitTags(GAMES[game.setup.game], game))).toEqual({
    winner: 'black',
    by: 'time',
  });
  expect(await travelled({ Result: 'W+R' })).toEqual({ winner: 'white', by: 'resignation' });
});

import { expect, it } from 'vitest';
import { entriesIn, listsIn, outline, recordIn, WITH_PASS } from '../../records/testing/samples';

const BEFORE_PASS = ';B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1]';

it.each([
  ['(;FF[4]GM[2]SZ[8]AB[e4][d5]AW[d4][e5]PL[B]\nB[F5];W[d6];)', 'f5d6'],
  ['(\n;GaMe[2]\n;Black[fe]\n;White[df]\n)', 'f5d6'],
  ['(;;GM[2];B[fe];W[df])', 'f5d6'],
  ['(;(;B[f5])(;B[d3]))', 'f5'],
  ['(;GM[2];W[fd])', 'first=white f4'],
  ['(;GM[2]SZ[4]AB[aa:ba]AW[bb] [ca];B[da])', 'XXO--O---------- X d1'],
  ['(;GM[2]SZ[4]AB[aa])', 'X----OX--XO----- X'],
  ...['', ';B[]', ';B[tt]', ';B[PA]'].map((pass) => [
    `(;GM[2]${BEFORE_PASS}${pass};W[e3])`,
    WITH_PASS,
  ]),
])('reads %j', async (text, list) => {
  expect(await listsIn(text)).toEqual([list]);
});

it('keeps variations, comments and the result', async () => {
  const { tree, tags } = await recordIn(
    '(;GM[2]PB[A\\]]RE[W+R]C[(;B[c4\\])];B[fe](;W[df](;B[cc])(;B[ce]C[so\\\nlid]))(;W[ff];B[aa];W[bb]))',
  );
  expect(outline(tree)).toBe('{(;B[c4])} f5 d6 (f6 {B[aa] W[bb]}) c3 (c5 {solid})');
  expect(tags).toEqual({ Black: 'A]', Result: 'W+R' });
});

it.each([
  ['(;GM[1]SZ[19];B[pd])', { code: 'otherGame', text: 'Go' }],
  ['(;GM[2];B[fe];B[df])', { code: 'wrongSide', move: 2 }],
  ['(;GM[2];B[fe];W[d])', { code: 'unreadable', move: 2 }],
  ['(;GM[2];B[fe];AB[aa];W[df])', { code: 'unreadable', text: 'AB[aa]' }],
  ['(;GM[2]AB[zz])', { code: 'badSetup' }],
  ['(;GM[2];B[fe]?(;W[df])(;W[ff]))', { code: 'unreadable' }],
])('names the mistake in %j and reads on', async (text, problem) => {
  expect(await listsIn(`${text}\n(;GM[2];B[dc])`)).toMatchObject([problem, 'd3']);
});

it('notices a file that ends anywhere inside a game', async () => {
  const game = '(;GM[2];B[fe](;W[df])(;W[ff]))';
  for (let length = 1; length < game.length; length++)
    expect(await listsIn(game + game.slice(0, length))).toEqual([
      'f5d6',
      { code: 'truncated', game: 2 },
    ]);
});

it.each([
  ['(;B[f5];W[d6])', {}],
  ['(;GM[Othello]PB[Ann];B[f5];W[d6];B[resign])', { Black: 'Ann', Result: 'W+R' }],
  ['(;GM[2]PB[?]PW[?]RE[Void]B[f5];W[d6];)', {}],
  ['(;GM[othello]PB[?]PW[?]RE[-127.000]B[F5]W[D6];)', {}],
])('%s has its moves, and only the tags that say something', async (text, tags) => {
  expect(await listsIn(text)).toEqual(['f5d6']);
  expect((await recordIn(text)).tags).toEqual(tags);
});

it('decodes each game in the charset that it declares', async () => {
  // In Shift_JIS, 表 ends in the byte of a backslash.
  const bytes = Buffer.concat([
    Buffer.from('(;GM[2]PB[Zoë];B[dc])'),
    Buffer.from('(;GM[2]PB[\x95\\]CA[Shift_JIS];B[fe]C[\x95\\];W[df])', 'latin1'),
    Buffer.from('(;GM[2]CA[ISO-8859-1]PB[Zoë];B[cd])', 'latin1'),
    Buffer.from('(;GM[2]CA[no-such]PB[Zoë];B[ef])'),
  ]);
  expect(await listsIn(bytes)).toEqual(['d3', 'f5d6', 'c4', 'e6']);
  const names = (await entriesIn(bytes)).map(({ value }) => value.tags.Black);
  expect(names).toEqual(['Zoë', '表', 'Zoë', 'Zoë']);
});

it('refuses a game whose letters are lost to a charset that it does not know', async () => {
  const bytes = Buffer.from('(;GM[2]CA[cp-9];B[fe]C[\x95\\];W[df])(;GM[2];B[cd])', 'latin1');
  expect(await listsIn(bytes)).toEqual([{ code: 'unknownCharset', text: 'cp-9', game: 1 }, 'c4']);
});

it('gives each of the games that are merged in one tree, with its own players', async () => {
  const text =
    '(;GM[2]EV[Cup];B[f5](;W[d6]PB[A]RE[B+2])(;W[f4])(;W[f6];B[e6](;W[f4]PB[B](;B[e3])(;B[c3]))(;PB[C]W[d6])))';
  const records = (await entriesIn(text)).map(({ value }) => value);
  expect(await listsIn(text)).toEqual(['f5d6', 'f5f6e6f4e3', 'f5f6e6d6']);
  expect(records.map(({ tags }) => tags)).toEqual([
    { Event: 'Cup', Black: 'A', Result: 'B+2' },
    { Event: 'Cup', Black: 'B' },
    { Event: 'Cup', Black: 'C' },
  ]);
  expect(records.map(({ tree }) => tree && outline(tree))).toEqual([
    'f5 d6 (f4)',
    'f5 f6 e6 f4 e3 (c3)',
    undefined,
  ]);
});

import { describe, expect, it } from 'vitest';
import { usualSetup } from '../games';
import { parseMoves } from '../game-records';
import { entriesIn, listsIn, recordIn, WIPE_OUT, WITH_PASS } from './testing/samples';

const TIGER = 'f5d6c3d3c4';
const CHASE = 'd8-c7 a1-b2 c7-d6';
const ROWS = [
  '--------',
  '--------',
  '--X-----',
  '---XX---',
  '---XO---',
  '--------',
  '--------',
  '-------O',
];
const BOARD = `${ROWS.join('')} O`;

describe('a move list as people write it', () => {
  it.each([
    'F5D6C3D3C4',
    'f5, d6, c3, d3, c4.',
    'f5;d6;c3;d3;c4',
    'f5\td6\u00a0c3 | d3 / c4',
    'f5-d6-c3-d3-c4',
    'f5–d6 c3—d3 c4',
    'f5 -> d6 → c3 d3 c4',
    'ｆ５ｄ６ｃ３\u200bｄ３ｃ４',
    '["f5","d6","c3","d3","c4"]',
    '1. F5 d6 2. C3 d3 3. c4',
    '1.f5 2.d6 3.c3 4.d3 5.c4',
    '1) f5 d6\n2) c3 d3\n3) c4',
    '1 f5 d6 2 c3 d3 3 c4',
    '1. f5\n1... d6\n2. c3\n2... d3\n3. c4',
    'f5\nd6\nc3\nd3\nc4',
    'f5 d6\r\rc3 d3\r\rc4\r',
    'f5! d6?! c3 d3 c4 # the Tiger',
    '1. f5 {or d3} d6 2. c3! {+0.5} d3 3. c4',
    'Moves: f5 d6 c3 d3 c4',
    'Black: f5\nWhite: d6\nBlack: c3\nWhite: d3\nBlack: c4',
    `Club final\n--------\n2026-03-01\n\n${TIGER}\n\nResult: 34-30\n`,
    `Reversi\nVán cờ hay\n${TIGER}\nBlack wins`,
    `# f5 f6\n${TIGER}\n1-0`,
    `${TIGER} 34–30`,
    `${TIGER} Parallel Opening`,
    `${TIGER} tiger`,
    `${TIGER}\t虎`,
    'f5 d6 c3 d3 c4 (Tiger)',
    `Tiger ${TIGER}`,
    `${TIGER} = Tiger`,
    '1. Black - f5\n2. White plays d6\n3. X c3\n4. ○ d3\n5. c4 Black',
    `Ann 34-30 Ben ${TIGER}`,
    'Ann - Ben 34-30 f5\nd6\nc3\nd3\nc4',
    'Final 1. Black f5\n2. White d6\n3. c3 d3 c4',
    `abc12 vs r2d2 34:30 ${TIGER}`,
    'Ann - Ben, 2026-03-01, 34-30, 1. f5 d6 2. c3 d3 3. c4',
    '1. Black f5\n2. White d6\n3. Black c3\n4. White d3\n5. Black c4',
    '1. Black f5\n1. White d6\n2. B c3 2. W d3\n3. Black: c4',
    `A vs B\n${TIGER}\nB+4`,
    `${TIGER} (Black wins)`,
    `${TIGER} ½-½\x1a`,
    `${TIGER}\n33 31`,
    '1.\tBlack\tF5\n2.\tWhite\tD6\n3.\tBlack\tC3\n4.\tWhite\tD3\n5.\tBlack\tC4',
    'Move,Side,Square\n1,Black,f5,\n"2","White","d6"\n3,Black,c3\n4,White,d3\n5,Black,c4',
    '1. Black (X) f5 (4-1)\n2. White (O) d6 (3-3)\n3. Black c3 (5-2)\n4. d3 5. c4',
  ])('reads %j as Reversi', async (text) => {
    expect(await listsIn(text)).toEqual([TIGER]);
  });

  it.each([
    'D8-C7 A1-B2 C7-D6',
    'd8c7a1b2c7d6',
    'd8 – c7, a1 − b2, c7--d6',
    '1. d8-c7 a1-b2\n2. c7-d6',
    `Cat and Mouse (8×8)\n${CHASE}\nThe cats win`,
  ])('reads %j as Cat and Mouse', async (text) => {
    expect(await listsIn(text)).toEqual([CHASE]);
  });

  it.each(['PA', 'pa', ' pass ', ' -- ', '\nPASS\n'])('takes %j for a pass', async (pass) => {
    expect(await listsIn(WITH_PASS.replace('e3', `${pass}e3`))).toEqual([WITH_PASS]);
  });

  it.each([
    ['8x6 d8-c7', '8x6 d8-c7'],
    ['A game on 8 × 6 squares\n\nd8-c7', '8x6 d8-c7'],
    ['Size: 6x6\nc2', '6x6 c2'],
    ['first=white\nf4', 'first=white f4'],
    ['1. White f4', 'first=white f4'],
    [`${BOARD};E3F3`, `${BOARD} e3f3`],
    [`${BOARD}; moves: e3 f3`, `${BOARD} e3f3`],
    [`${BOARD};Ann;Ben;E3F3;`, `${BOARD} e3f3`],
    [`setboard ${BOARD};E3F3`, `${BOARD} e3f3`],
    [`${BOARD}; e3; f3; a remark`, `${BOARD} e3f3`],
    [`${ROWS.join('\n')}\nO;E3`, `${BOARD} e3`],
    ['4x4 C-C----------M-- M b4-a3', '4x4 b4-a3'],
    ['Try: 4x4 c.c. .... .... .m.. cats a1-b2', '4x4 C-C----------M-- C a1-b2'],
    ['Size 4x4\n-----C---------M C\nb2-c3', '4x4 -----C---------M C b2-c3'],
    ['10x10 e4 d4', '10x10 e4d4'],
    [`${BOARD}\ne3`, `${BOARD} e3`],
  ])('takes the setup in %j', async (text, list) => {
    expect(await listsIn(text)).toEqual([list]);
  });
});

describe('a board', () => {
  const spaced = ROWS.map(
    (row, index) => `${index + 1} ${[...row.replaceAll('-', '.')].join(' ')}`,
  );

  it.each([
    BOARD.toLowerCase(),
    `${BOARD}; E3:+2; C5:-4;`,
    `Position: ${BOARD}`,
    `${BOARD}; from the game f5d6c3`,
    `${ROWS.join('')} (White to move)`,
    `${ROWS.join('')}, White to play`,
    `White to move: ${ROWS.join('')}`,
    `${ROWS.join('\n')}\nWhite (O) to move`,
    `Puzzle 3 ${BOARD}`,
    `id;board;side;notes\n7;${ROWS.join('')};w;e3 is best`,
    `id,board,side,notes\n7,"${ROWS.join('')}","White","hard"`,
    `12. ${BOARD}`,
    `"${BOARD}"`,
    `${BOARD}; e3 is best`,
    BOARD.replace(' ', ''),
    BOARD.replaceAll('X', 'B').replaceAll('O', 'W'),
    BOARD.replaceAll('X', 'b').replaceAll('O', 'w').replace(' ', ''),
    `${ROWS.join('\n').replaceAll('X', 'B').replaceAll('O', 'W')}\nW`,
    `BO[8 ${ROWS.join(' ').replaceAll('X', '*')} O]`,
    `[8\n${ROWS.join('\n').replaceAll('X', '*')}\nO]`,
    '7P/8/8/3pP3/3pp3/2p5/8/8 w - - 0 1',
    `${ROWS.join('')}\u00a0White\u00a0to\u202fmove`,
    `${spaced.join('\n')}\nWhite\u00a0to\u00a0move`,
    spaced
      .map((row, at) => `${row} ${at + 1} ${['', 'O to move', '', '*: discs =  4'][at] ?? ''}`)
      .join('\n'),
    spaced
      .map(
        (row, at) => `${row} ${at + 1}  ${at === 4 ? "White's turn (O)" : ''}  ${at + 1} |  |  |`,
      )
      .join('\n'),
    `${ROWS.join(' ')} white`,
    `${ROWS.join('')}\nO`,
    `${ROWS.join('\n')} O`,
    `Puzzle\n------\n${ROWS.join('\r\n\r\n')}\r\n\r\nO\r\n`,
    `  a b c d e f g h\n${spaced.join('\n')}\nWhite to move`,
    `White to move\n\n  a b c d e f g h\n${spaced.join('\n')}`,
    `White to move\n${ROWS.join('\n')}\nO`,
    `White to move\n${ROWS.join('')}`,
    `|   A B C D E F G H\n| ${spaced.join('\n| ')}\n|\n|O to move`,
    `Ann wrote:\n> ${spaced.join('\n> ')}\n>\n> White to move\n\nAny idea?`,
    `${ROWS.join('\n').replaceAll('X', '⚫\ufe0f').replaceAll('O', '⚪').replaceAll('-', '🟩')}\nO`,
    `White to move\n${BOARD.replace(' ', '')}`,
    `${spaced.toReversed().join('\n')}\nO`,
    `h g f e d c b a\n${ROWS.map((row) => [...row].reverse().join(' ')).join('\n')}\nO`,
    `${spaced.join('\n').replaceAll('X', '●').replaceAll('O', '○').replaceAll('.', '·')}\nWhite to play`,
  ])('is read from %j', async (text) => {
    expect(await listsIn(text)).toEqual([BOARD]);
  });

  it('takes the side above it, not the one above the next board', async () => {
    const text = ['White', 'Black'].map((side) => `${side} to move\n${ROWS.join('\n')}\n`);
    expect(await listsIn(text.join('\n'))).toEqual([BOARD, BOARD.replace(/O$/, 'X')]);
  });

  it.each([
    ['no side', ROWS.join('')],
    ['rows and no side', ROWS.join('\n')],
    ['a square too few', BOARD.slice(1)],
    ['a stray letter', BOARD.replace('---', 'XZX')],
    ['a row too few', `${ROWS.slice(1).join('\n')}\nO`],
    ['a square in the wrong row', `${ROWS.join('\n').replace('-\n--X', '\n---X')}\nO`],
  ])('is refused with %s', async (_, text) => {
    expect(await listsIn(text)).toMatchObject([{ code: 'badBoard' }]);
  });
});

describe('a mistake', () => {
  it.each([
    ['f5d6c3a1', { code: 'flipsNothing', move: 4, text: 'a1', line: 1 }],
    ['f5 d6\nc3 d3\nf5\n', { code: 'occupied', move: 5, text: 'f5', line: 3 }],
    ['f5d6j9', { code: 'offBoard', move: 3, text: 'j9' }],
    ['f5 pass d6', { code: 'badPass', move: 2 }],
    ['pass', { code: 'badPass', move: 1 }],
    [`${WIPE_OUT}a1`, { code: 'gameOver', move: 10 }],
    ['f5d6c', { code: 'unreadable', move: 3, text: 'c' }],
    ['f5 d6 \u04213', { code: 'unreadable', move: 3 }],
    [`${BOARD};E3F`, { code: 'unreadable', move: 2 }],
    ['f5 d6 33 c3', { code: 'unreadable', move: 3 }],
    ['f5 d6 33 43', { code: 'unreadable', move: 3 }],
    ['f5d6 Then c3', { code: 'unreadable', move: 3 }],
    ['f5d6  Tiger (c3 d3)', { code: 'unreadable', move: 3 }],
    ['f5 d6 banana c3', { code: 'unreadable', move: 3 }],
    ['f5  d6  Banana  c3', { code: 'unreadable', move: 3 }],
    ['f5 d6 cc3 Tiger', { code: 'unreadable', move: 3 }],
    ['f5 d6 cx3 Black wins', { code: 'unreadable', move: 3 }],
    ['f5 xd6 34-30', { code: 'unreadable', move: 2 }],
    ['f5 banana d3 c3', { code: 'unreadable', move: 2 }],
    ['f5 d6\ncc3\nd3', { code: 'unreadable', line: 2 }],
    ['f5 d6\nc3 was better', { code: 'unreadable', line: 2 }],
    ['f5 d6\nThen c4 e3', { code: 'unreadable', line: 2 }],
    ['f5\nd6\nc', { code: 'unreadable', line: 3 }],
    ['f5 d6\nthen c3', { code: 'unreadable', line: 2 }],
    ['f5 d6 1-0 c3', { code: 'unreadable' }],
    ['f5 d6 (c3 d3) c4', { code: 'unreadable' }],
    ['1. Black f5 2. Black d6', { code: 'wrongSide', move: 2 }],
    ['f5 d6 banana c3 d3 c4 f4', { code: 'unreadable', move: 3 }],
    [`${BOARD};E3A1`, { code: 'flipsNothing', move: 2 }],
    ['4x4 C-C----------M-M M', { code: 'mouseCount' }],
    ['4x4 C-X----------M-- M', { code: 'badCatBoard' }],
    ['C-C----------M-- M', { code: 'squareCount' }],
    ['d8-d7', { code: 'notDiagonal', move: 1, text: 'd8-d7' }],
    ['a1-b2', { code: 'notYourPiece', move: 1, text: 'a1-b2' }],
    ['d8-c7 a1-', { code: 'unreadable', move: 2 }],
    ['7x7 f5', { code: 'badSize', text: '7x7' }],
    ['first=green f5', { code: 'badSetup' }],
    ['Dear reader,\nnothing here.', { code: 'unknownFormat' }],
  ])('in %j is named with its place', async (text, problem) => {
    expect(await listsIn(text)).toMatchObject([problem]);
  });

  it.each([
    ['1. Black f5\n2. White d6\n3. Black cc', 'f5d6', '3. Black cc'],
    ['1. Blcak f5\n2. White d6', 'first=white d6', '1. Blcak f5'],
    ['Club final, round A1\nf5d6', 'f5d6', 'Club final, round A1'],
  ])('that could hide in a remark of %j is told', async (written, list, text) => {
    expect(await listsIn(written)).toEqual([list, { code: 'leftOut', text }]);
  });

  it.each(['c and 5', 'and 5', 'C and', '35 Tiger', '5 Ann 34-30 Ben'])(
    'that could pass for the words %j is told',
    async (text) => {
      expect(await listsIn(`c4, c3 ${text}`)).toEqual(['c4c3', { code: 'leftOut', text }]);
    },
  );

  it('is found in bare moves too', () => {
    expect(parseMoves(usualSetup('reversi'), 'f5 6x6')).toMatchObject({ error: { move: 2 } });
  });
});

describe('several games', () => {
  it.each([
    `${TIGER}\n${WITH_PASS}`,
    `1. ${TIGER}\n2. ${WITH_PASS}`,
    `1. ${TIGER} 1-0 1. ${WITH_PASS} 0-1`,
    `Ann 34-30 Ben ${TIGER}\nBen 20-44 Ann ${WITH_PASS}`,
    `Al 34-30 Bo\n${TIGER}\nBo 20-44 Al\n${WITH_PASS}`,
    `2026-03-01 ${TIGER}\n2026-03-02 ${WITH_PASS}`,
    `Ann,Ben,34,30,${TIGER}\nBen,Ann,20.0,44.0,${WITH_PASS}`,
    `Game 1: ${TIGER}\nGame 2: ${WITH_PASS}`,
    'f5d6\nc3d3c4\n\nd3c3\nb3b2f5a3a1c1e3',
    'First\nf5d6\nc3d3c4\nSecond\nd3c3\nb3b2f5a3a1c1e3',
  ])('are told apart in %j', async (text) => {
    expect(await listsIn(text)).toEqual([TIGER, WITH_PASS]);
  });

  it.each([
    [
      'Al vs Bo\nf5d6\nResult: 1-0\n\nCy vs Di\nd3c3',
      [
        { Black: 'Al', White: 'Bo', Result: '1-0' },
        { Black: 'Cy', White: 'Di' },
      ],
    ],
    ['f5d6\nBlack: Al\nWhite: Bo\n\nd3c3', [{}, {}]],
    ['Tiger\tf5d6c3d3c4\nDiagonal\tf5f6', [{ Title: 'Tiger' }, { Title: 'Diagonal' }]],
  ])('never take the words of another in %j', async (text, tags) => {
    expect((await entriesIn(text)).map(({ value }) => value.tags)).toEqual(tags);
  });

  it('are read past a bad one', async () => {
    expect(await listsIn(`${WIPE_OUT}\na1b2\nf5f5\n${CHASE}`)).toMatchObject([
      WIPE_OUT,
      { game: 2, line: 2, move: 1 },
      { game: 3, line: 3, move: 2 },
      CHASE,
    ]);
  });

  it('share a size that stands above them all', async () => {
    expect(await listsIn('8x6\nd8-c7\nd8-e7')).toEqual(['8x6 d8-c7', '8x6 d8-e7']);
  });
});

it.each([
  [`Ann Lee 34-30 Ben ${TIGER}`, { Black: 'Ann Lee', White: 'Ben', Result: '34-30' }],
  [`Ann vs. Ben (0-1): ${TIGER}`, { Black: 'Ann', White: 'Ben', Result: '0-1' }],
  [`Ann (34) - Ben (30) ${TIGER}`, { Title: 'Ann (34) - Ben (30)' }],
  [`Round 2, Table 3 ${TIGER}`, { Title: 'Round 2, Table 3' }],
  [`Game 1: ${TIGER}`, { Title: 'Game 1' }],
  [`Table 1 ${TIGER}`, { Title: 'Table 1' }],
  ['Table 4 1 f5 2 d6 3 c3', { Title: 'Table 4' }],
  [`Final: Ann vs Ben ${TIGER}`, { Title: 'Final: Ann vs Ben', Black: 'Ann', White: 'Ben' }],
  [`${TIGER} Zwart wint`, { Opening: 'Zwart wint' }],
  [`Ann\tBen\t34-30\t${TIGER}`, { Black: 'Ann', White: 'Ben', Result: '34-30' }],
  [`${TIGER}   Tiger`, { Opening: 'Tiger' }],
  [`${TIGER} Tiger, b3 variation`, { Opening: 'Tiger, b3 variation' }],
  [`${TIGER} Aubrey (b3)`, { Opening: 'Aubrey (b3)' }],
  [`Club night 19:00 sharp\nGames 11-20 of the year\n${TIGER}`, {}],
  ['1. Black f5 0:03\n2. White d6 0-1', { Result: '0-1' }],
  [`${TIGER} 33 31`, { Result: '33-31' }],
  [`${TIGER},33,31`, { Result: '33-31' }],
  [`${TIGER} -2`, { Result: '-2' }],
  ...[
    `Ann,Ben,34,30,${TIGER}`,
    `"Ann","Ben","34","30","${TIGER}"`,
    `12. Ann\tBen\t34\t30\t${TIGER}`,
    `Black: Ann White: Ben 34-30 ${TIGER}`,
    `${TIGER} Ann 34-30 Ben`,
    `Club night - round 2\nAnn 34-30 Ben\n\n${TIGER}`,
    `Black: Ann\nWhite: Ben\nResult: 34-30\n${TIGER}`,
  ].map((text) => [text, { Black: 'Ann', White: 'Ben', Result: '34-30' }]),
  [`${TIGER} 0-1`, { Result: '0-1' }],
  [`${TIGER}\nWhite resigns`, { Result: '1-0', Termination: 'resignation' }],
  [`${TIGER} White wins on time`, { Result: '0-1', Termination: 'time forfeit' }],
])('the words in %j become tags', async (text, tags) => {
  expect((await recordIn(text)).tags).toEqual(tags);
});

describe.each(['', ' ', ', ', '  '])('an opening list with %j between its moves', (gap) => {
  const moves = TIGER.match(/../g).join(gap);
  const names = ['banana', '8-Shot', 'Hổ', 'Side line - C3', 'Tiger, b3 variation', 'Aubrey (b3)'];

  it.each(names)('keeps the name %j on either side', async (name) => {
    for (const [line, tags] of [
      [`${moves} ${name}`, { Opening: name }],
      [`${moves} | ${name}`, { Opening: name }],
      [`${name} | ${moves}`, { Title: name }],
      [`${name}\t${moves}`, { Title: name }],
    ]) {
      expect(await listsIn(`${line}\n${line}`), line).toEqual([TIGER, TIGER]);
      expect((await recordIn(line)).tags).toEqual(tags);
    }
  });

  it.each(['B3 line', 'Side line - B3'])('takes %j behind a tab for a name', async (name) => {
    expect(await listsIn(`${moves}\t${name}\n${name}\t${moves}`)).toEqual([TIGER, TIGER]);
  });
});

it('takes a semicolon behind numbered moves for a comment only if words follow', async () => {
  expect(await listsIn('1. f5 d6 ; c3 wins')).toEqual(['f5d6']);
  expect(await listsIn('1. f5 d6 ; c3 d3')).toEqual(['f5d6c3d3']);
});

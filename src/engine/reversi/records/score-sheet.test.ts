import { describe, expect, it } from 'vitest';
import { usualSetup } from '../../games';
import { makeMoves } from '../../game-records';
import { gamesIn, listsIn, randomGame, recordIn, WITH_PASS } from '../../records/testing/samples';
import { makeScorePicture, makeScoreSheet } from './score-sheet-writer';

const GAME = randomGame(usualSetup('reversi'), 1);
const SHEET = makeScoreSheet(GAME, {});

function rowsOf(game, [black, white, empty = '']) {
  const marks = Array(64).fill(empty).fill(white, 27, 37).fill(black, 28, 36).fill(empty, 29, 35);
  game.moves.forEach(({ to }, at) => (marks[to] = String(at + 1)));
  return Array.from({ length: 8 }, (_, row) => marks.slice(8 * row, 8 * row + 8));
}

describe('a score sheet', () => {
  const layouts = {
    spaces: (row) => row.map((mark) => mark.padStart(2)).join(' '),
    slashes: (row) => `/${row.join('/')}/`,
    'bars and no frame': (row) => row.join('|'),
    tabs: (row) => row.join('\t'),
    'commas and row numbers': (row, at) => [at + 1, ...row].join(','),
    'quotes and semicolons': (row) => `"${row.join('";"')}"`,
    'numbers on both sides': (row, at) => `${at + 1} |${row.join('|')}| ${at + 1}`,
    'a frame': (row) => `+--+--+--+\r\n| ${row.join(' | ')} |\r`,
    'box drawing': (row, at) => `${at + 1}│${row.join('│')}│\n ├──┼──┤`,
  };
  const centres = [
    ['X', 'O'],
    ['O', 'X'],
    ['●', '○'],
    ['B', 'W'],
    ['*', '*'],
    ['0', '0'],
    ['Z', 'W'],
    ['◉', '◎'],
    ['黒', '白'],
    ['??', '??'],
    ['--', '--'],
    ['.', '.'],
    ['', ''],
  ];

  it.each(Object.entries(layouts))(
    'is read with %s, whatever marks the centre',
    async (_, layout) => {
      for (const centre of centres) {
        const text = `Club final\n  a b c d e f g h\n${rowsOf(GAME, centre).map(layout).join('\n')}`;
        expect(await listsIn(text), text).toEqual([makeMoves(GAME)]);
      }
    },
  );

  it.each(Object.entries(layouts))('is read unfinished with %s', async (name, layout) => {
    const [game] = await gamesIn(WITH_PASS);
    for (const empty of name === 'spaces' ? ['', '.', '-', '--', '*', '00'] : ['', '.', '--']) {
      const text = rowsOf(game, ['X', 'O', empty]).map(layout).join('\n');
      expect(await listsIn(text), text).toEqual([WITH_PASS]);
    }
  });

  it.each(['|', ',', ';', '\t', ' '])('is read with %j and a column of remarks', async (sign) => {
    const remarks = { 1: 'blunder, 17 was better', 2: 'ok', 6: 'time trouble!' };
    const rows = rowsOf(GAME, ['X', 'O']).map((row, at) => [at + 1, ...row, remarks[at] ?? '']);
    const text = [['', ...'abcdefgh', 'Remarks'], ...rows].map((row) => row.join(sign)).join('\n');
    expect(await listsIn(text)).toEqual([makeMoves(GAME)]);
  });

  it('is read by its coordinates, from whichever side it is drawn', async () => {
    const rows = rowsOf(GAME, ['##', '()']);
    const drawn = (mirror) => rows.map((row, at) => `${at + 1}|${mirror(row).join('|')}|`);
    const [plain, mirrored] = [drawn((row) => row), drawn((row) => row.toReversed())];
    for (const lines of [
      ['H G F E D C B A', '+---+', ...mirrored],
      ['h,g,f,e,d,c,b,a', ...mirrored.toReversed()],
      [...mirrored, 'h g f e d c b a'],
      ['a b c d e f g h', ...plain.toReversed()],
    ])
      expect(await listsIn(lines.join('\r\n')), lines[0]).toEqual([makeMoves(GAME)]);
  });

  it.each(['35 - 29', '2026/03/01 19:00', '=== === ==='])(
    'is read between lines of %s',
    async (line) => {
      const rows = rowsOf(GAME, ['X', 'O']).map(layouts.spaces);
      expect(await listsIn([line, ...rows, line].join('\n'))).toEqual([makeMoves(GAME)]);
    },
  );

  it('is read where a row begins like a score', async () => {
    const [game] = await gamesIn('c4c5b6');
    const rows = rowsOf(game, ['X', 'O', '-']).map((row, at) => [at + 1, ...row].join(' '));
    expect(rows[5]).toBe('6 - 3 - - - - - -');
    expect(await listsIn(rows.join('\n'))).toEqual(['c4c5b6']);
  });

  it('is read with blank squares between spaces, where its columns line up', async () => {
    const game = { ...GAME, moves: GAME.moves.slice(0, 55) };
    const text = rowsOf(game, ['X', 'O']).map(layouts.spaces).join('\n');
    expect(await listsIn(text)).toEqual([makeMoves(game)]);
  });

  it.each([1, 5, 20, 40])('is read with only %i squares filled between spaces', async (length) => {
    const game = { ...GAME, moves: GAME.moves.slice(0, length) };
    const drawn = (centre, pad) =>
      rowsOf(game, centre).map((row) => row.map(pad).join(' ').trimEnd());
    const [right, left] = [(mark) => mark.padStart(2), (mark) => mark.padEnd(2)];
    const numbered = (rows) => rows.map((row, at) => `${at + 1} ${row}`);
    for (const lines of [
      drawn(['##', '()'], right),
      numbered(drawn(['X', 'O'], left)),
      ['   a  b  c  d  e  f  g  h', ...numbered(drawn(['', ''], right))],
      ['A  B  C  D  E  F  G  H', ...numbered(drawn(['●', '○'], right))],
    ]) {
      const text = lines.join('\r\n').trimEnd();
      expect(await listsIn(text), text).toEqual([makeMoves(game)]);
    }
  });

  it('is read with dashes between squares, numbered columns, or names beside it', async () => {
    const rows = rowsOf(GAME, ['00', '00']);
    const names = { 3: '\u3000● 黒番 35', 4: ' Ben Roe 29' };
    for (const lines of [
      rows.map((row) => row.join('-')),
      ['1 2 3 4 5 6 7 8', ...rows.map(layouts.spaces)],
      rows.map((row, at) => layouts.spaces(row) + (names[at] ?? '')),
    ])
      expect(await listsIn(lines.join('\n')), lines[3]).toEqual([makeMoves(GAME)]);
  });

  it("gives the game on Edax's screen, unless it does not lead to the board beside it", async () => {
    const [game] = await gamesIn('f5');
    const board = { 3: '- - - O * . - -', 4: '- - - * * * - -' };
    const screen = rowsOf(game, ['##', '()'])
      .map(
        (row, at) =>
          `${at + 1} ${board[at] ?? '- - - - - - - -'} ${at + 1}   ${at === 4 ? "White's turn (O)" : ''}   ${layouts['numbers on both sides'](row, at)}`,
      )
      .join('\n');
    expect(await listsIn(screen)).toEqual(['f5']);
    expect(await listsIn(screen.replace('1 -', '1 O'))).toEqual([
      expect.stringMatching(/^O-+OX-+XXX-+ O$/),
    ]);
  });

  it('takes its players from above or below', async () => {
    for (const text of [`Ann 35-29 Ben\n${SHEET}`, `${SHEET}\nBlack: Ann\nWhite: Ben`])
      expect((await recordIn(text.replace(/^Result.*/m, ''))).tags).toMatchObject({
        Black: 'Ann',
        White: 'Ben',
      });
  });

  it.each([
    [SHEET.replace('|17|', '|  |'), { code: 'missingNumber', text: '17' }],
    [SHEET.replace('|17|', '|18|'), { code: 'repeatedNumber', text: '18' }],
    [SHEET.replace('|17|', '|'), { code: 'badSheet' }],
    [SHEET.replace(/\| ([12])\|/g, (_, number) => `| ${3 - number}|`), { code: 'flipsNothing' }],
  ])('names a mistake', async (text, problem) => {
    expect(await listsIn(text)).toMatchObject([problem]);
  });

  it('keeps the players and a resignation', async () => {
    const tags = { Black: 'Ann', White: 'Ben', Result: '0-1', Termination: 'resignation' };
    expect((await recordIn(makeScoreSheet(GAME, tags))).tags).toEqual(tags);
  });
});

describe('its picture', () => {
  it('colours each number as its mover, also after a pass', async () => {
    const [game] = await gamesIn(WITH_PASS);
    const inks = [...makeScorePicture(game, {}).matchAll(/fill="(white|black)">(\d+)</g)];
    const onBlack = inks.filter(([, ink]) => ink === 'white').map(([, , number]) => number);
    expect(inks).toHaveLength(9);
    expect(onBlack.sort()).toEqual(['1', '3', '5', '7']);
  });

  it('keeps names as text', () => {
    const picture = makeScorePicture(GAME, { Black: '<script>&\0"' });
    expect(picture).toContain('>&#60;script&#62;&#38; &#34;</text>');
  });
});

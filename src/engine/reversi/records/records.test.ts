import { describe, expect, it } from 'vitest';
import { usualSetup } from '../../games';
import { makeMoves } from '../../game-records';
import {
  entriesIn,
  listsIn,
  makeGgf,
  makeWthor,
  randomGame,
  WIPE_OUT,
} from '../../records/testing/samples';
import { treeOf } from '../../core/tree';
import { makePgn } from './pgn-writer';

const GAMES = [1, 2, 3].map((seed) => randomGame(usualSetup('reversi'), seed));
const LISTS = GAMES.map(makeMoves);

async function tagsIn(input: Uint8Array | string) {
  return (await entriesIn(input)).map((entry) => entry.ok && entry.value.tags);
}

/** Every way of cutting the input within its last `length` characters or bytes. */
function cuts<T extends Uint8Array | string>(input: T, length: number): T[] {
  return Array.from({ length }, (_, index) => input.slice(0, -1 - index) as T);
}

describe('PGN', () => {
  it.each([
    '[Event "x"]\n1. F5 D6\n2. C3',
    '[Event "x"] [Result "1-0"] 1. f5 d6 2.\nc3 1-0',
    'Club games\n\n[Event "x"]\r\n\r\n[Result "34-30"]\r\n1. F5 D6 2. C3\r\nResult: 34-30',
    '[Event "x"]\n1. F5 {not\n(f6} D6 $1 (1... F6 2. E6 {or f4)}) 2. C3 ; better than c4\n*',
    '[Event "x"]\n1. F5 D6 ; c4 wins\n;d3\n2. C3',
    '% [Size "6x6"] (\n[Event "x"]\n% checked (twice\n1. F5 D6\n%c4\n2. C3 *',
    '[Event"x"]\n[ Black\n "A" ]\n1.F5 D6 2.C3*',
    '{ [Size "6x6"] }\n[Event "x"]\n1. F5 D6 {as in\n\n[Event "y"]\n1. d3 *} 2. C3 *',
    '[Event “x”]\n[Black "(;GM[Othello]"]\n1. F5 D6 2. C3',
  ])('reads %j', async (text) => {
    expect(await listsIn(text)).toEqual(['f5d6c3']);
  });

  it('keeps tags, even with unescaped quotes', async () => {
    const text = '[black "A "B" C"]\n[White "\\"D\\" \\\\"]\n[Date "?"]\n[Size "6"]\n1. C2';
    expect(await tagsIn(text)).toEqual([{ Black: 'A "B" C', White: '"D" \\' }]);
  });

  it.each([
    ['[Event "x"]\n1. F5 D6\n2. A1', { code: 'flipsNothing', game: 1, line: 3, move: 3 }],
    ['[Event "x"]\n1. F5 {open\nD6', { code: 'unreadable', game: 1, line: 2 }],
    ['[Event "x"]\n[Size "6x6\n1. F5', { code: 'unreadable', game: 1, line: 2 }],
    ['[Event "x"]\n1. F5 d and 6', { code: 'unreadable', game: 1, line: 2, move: 2 }],
    ['[Event "x"]\n1. F5 (1. D3', { code: 'unreadable', game: 1, text: '(' }],
    ['[Event "x"]\n1. e4 e5 2. Nf3', { code: 'otherGame', game: 1 }],
    ['[Variant "Anti"]\n1. F5', { code: 'otherGame', game: 1 }],
    ['[FEN "8/8/8 b"]\n1. F5', { code: 'badBoard', game: 1 }],
  ])('names the mistake in %j and reads on', async (text, problem) => {
    expect(await listsIn(`${text}\n\n[Event "y"]\n1. D3`)).toMatchObject([problem, 'd3']);
  });

  it('does not let a comment without its brace swallow the next game', async () => {
    const text = '[Event "x"]\n1. F5 {open *\n\n[Event "y"]\n1. C4 {closed} E3 *';
    expect(await listsIn(text)).toMatchObject([{ code: 'unreadable', line: 2 }, 'c4e3']);
  });

  it('notices a file that ends anywhere inside a game', async () => {
    const texts = GAMES.map((game) => makePgn(treeOf(game), {}).replace(/\s\d+-\d+\s+$/, ''));
    for (const cut of cuts(texts.join('\n\n'), texts[2].length - 1)) {
      expect(await listsIn(cut), cut.slice(-20)).toEqual([
        LISTS[0],
        LISTS[1],
        { code: 'truncated', game: 3 },
      ]);
    }
  });

  it('writes the score with the empty squares given to the winner', async () => {
    const [entry] = await entriesIn(WIPE_OUT);
    expect(entry.ok && makePgn(treeOf(entry.value.game), { Result: '1-0' })).toContain(
      '[Result "64-0"]',
    );
  });
});

describe('GGF', () => {
  it('gives a date in seconds as a date', async () => {
    expect(await tagsIn('(;GM[Othello]DT[1000000000]B[F5];)')).toEqual([{ Date: '2001.09.09' }]);
  });

  it('keeps names and the result', async () => {
    const text = '(;GM[Othello]PB[A [1\\]]PW[B;)]RE[+2.00]C[W[f6\\]]B[F5];)';
    expect(await listsIn(text)).toEqual(['f5']);
    expect(await tagsIn(text)).toEqual([{ Black: 'A [1]', White: 'B;)', Result: '+2.00' }]);
  });

  it.each([
    ['(;GM[Othello]B[f5]B[d6];)', { code: 'wrongSide', move: 2, text: 'd6' }],
    ['(;GM[Othello]B[f5]W[PA];)', { code: 'badPass', move: 2 }],
    ['(;GM[Othello]B[f5]W[];)', { code: 'unreadable', move: 2 }],
    ['(;GM[Othello]B[f5]Wd6];)', { code: 'unreadable' }],
    ['(;GM[Othello]B[f5]', { code: 'unreadable' }],
    [';GM[Othello]B[f5];)', { code: 'unreadable' }],
    ['(;GM[Chess]B[f5];)', { code: 'otherGame' }],
    ['(;GM[Othello]TY[8a]B[f5];)', { code: 'otherGame' }],
    ['(;GM[Othello]TY[12]B[f5];)', { code: 'badSize' }],
    ['(;GM[Othello]BO[8 ---O*--- *];)', { code: 'badBoard' }],
  ])('names the mistake in %j and reads on', async (text, problem) => {
    expect(await listsIn(`${text}\n(;GM[Othello]B[d3];)`)).toMatchObject([
      { ...problem, game: 1 },
      'd3',
    ]);
  });

  it('notices a file that ends anywhere inside a game', async () => {
    const texts = GAMES.map((game) => makeGgf(game).slice(2, -1));
    for (const cut of cuts(texts.join('\n'), texts[2].length - 1)) {
      expect(await listsIn(cut), cut.slice(-20)).toEqual([
        LISTS[0],
        LISTS[1],
        { code: 'truncated', game: 3 },
      ]);
    }
  });
});

describe('WTHOR', () => {
  it('gives the year, the numbers of the players and the score', async () => {
    expect(await tagsIn(makeWthor([GAMES[0]]))).toEqual([
      { Event: '#1', Date: '2026', Black: '#2', White: '#3', Result: '40-24' },
    ]);
  });

  const names = (width, ...list) =>
    Buffer.concat([
      Buffer.from([20, 26, 1, 2, 0, 0, 0, 0, list.length, 0, 0, 0, 0, 0, 0, 0]),
      Buffer.from(list.map((name) => name.padEnd(width, '\0')).join(''), 'latin1'),
    ]);

  it('takes names from the files alongside, as far as they go', async () => {
    const files = [names(26, '', 'Cup'), makeWthor([GAMES[0]]), names(20, '', '', 'Zoë')];
    expect(await entriesIn(...files)).toMatchObject([
      { value: { tags: { Event: 'Cup', Black: 'Zoë', White: '#3' } } },
    ]);
  });

  it('says what a file of names or of solitaires is', async () => {
    expect(await listsIn(names(20, ...Array(99).fill('Ann')))).toEqual([{ code: 'nameFile' }]);
    expect(await listsIn(makeWthor(GAMES).fill(1, 13, 14))).toEqual([{ code: 'solitaires' }]);
  });

  it('notices a file that ends inside or just before a game', async () => {
    for (const cut of cuts(makeWthor(GAMES), 68)) {
      expect(await listsIn(cut)).toEqual([LISTS[0], LISTS[1], { code: 'truncated', game: 3 }]);
    }
  });

  it('lets no side pass that has a move', async () => {
    const [{ setup }] = GAMES;
    // f4 is white's move to make, not black's.
    expect(await listsIn(makeWthor([{ setup, moves: [{ from: null, to: 29 }] }]))).toMatchObject([
      { code: 'flipsNothing' },
    ]);
  });

  it('does not take a gap in the moves for their end', async () => {
    const bytes = makeWthor(GAMES).fill(0, 34, 35);
    expect(await listsIn(bytes)).toMatchObject([
      { code: 'offBoard', move: 11 },
      LISTS[1],
      LISTS[2],
    ]);
  });

  it('reads the games beyond a count that is too low', async () => {
    expect(await listsIn(makeWthor(GAMES).fill(1, 4, 5))).toEqual(LISTS);
  });
});

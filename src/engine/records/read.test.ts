import fc from 'fast-check';
import { Zip, ZipPassThrough, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { lastPosition, GAMES } from '../games';
import { makePgn } from '../reversi/records/pgn-writer';
import { makeScoreSheet } from '../reversi/records/score-sheet-writer';
import { treeOf } from '../core/tree';
import type { Game } from '../core/types';
import { makeMoveList } from '../library/records';
import { makeNextMoveList } from './move-list-writer';
import { MAX_INPUT_BYTES } from './format';
import { makeLink } from '../game-records';
import { readRecords } from './read';
import { MAX_TAG_LENGTH, MAX_TAGS } from './tags';
import {
  anyGames,
  entriesIn,
  gamesIn,
  listsIn,
  makeGgf,
  makeQuest,
  makeSgf,
  makeWthor,
  recordIn,
  reversiGames,
  usualReversiGames,
} from './testing/samples';

const SAVED = readFileSync(new URL('fixtures/version-1-reversi.CR', import.meta.url), 'utf8');
const RUNS = { seed: 2026, numRuns: 150 };

function several(games: fc.Arbitrary<Game>, maxLength = 5): fc.Arbitrary<Game[]> {
  return fc.array(games, { minLength: 1, maxLength });
}

function makeLists(games: readonly Game[]): string {
  return games
    .map((game, index) => `${makeNextMoveList(GAMES, games[index - 1], game)}\n`)
    .join('');
}

function makePgns(games: readonly Game[]): string {
  return games.map((game) => makePgn(treeOf(game), {})).join('\n');
}

function makeGgfs(games: readonly Game[]): string {
  return games.map(makeGgf).join('');
}

const each = (make) => (games) => games.map(make).join('\n');
const makeLinks = each(
  (game) => `See https://example.org/${makeLink({ kind: 'game', place: 'play', game })}`,
);
const makeSheets = each((game) => makeScoreSheet(game, { Black: 'A' }));
const makeZip = (games) => zipSync({ 'a.wtb': makeWthor(games) }, { mtime: '2026-01-01' });
const WRITTEN = [
  ['move lists', anyGames, makeLists],
  ['links', anyGames, makeLinks],
  ['PGN', reversiGames, makePgns],
  ['GGF', reversiGames, makeGgfs],
  ['SGF', reversiGames, each(makeSgf)],
  ['Othello Quest', usualReversiGames, each(makeQuest)],
  ['score sheets', reversiGames, makeSheets],
  ['WTHOR', usualReversiGames, makeWthor],
  ['a zip', usualReversiGames, makeZip],
];

describe('what is written is read back the same', () => {
  const shortGames = anyGames.map(({ setup, moves }) => ({ setup, moves: moves.slice(0, 2) }));
  it.each([...WRITTEN, ['short move lists', shortGames, makeLists]])(
    'for several games as %s',
    async (_, games, make) => {
      await fc.assert(
        fc.asyncProperty(
          several(games),
          async (written) => void expect(await gamesIn(make(written))).toEqual(written),
        ),
        RUNS,
      );
    },
  );

  it('for a game that could pass for more of the one above', async () => {
    const games = [...(await gamesIn('f5d6')), ...(await gamesIn('c4'))] as Game[];
    expect(makeLists(games)).toBe('f5d6\nreversi c4\n');
    expect(await gamesIn(makeLists(games))).toEqual(games);
  });
});

describe('bytes', () => {
  const text = 'Café\r\nf5–d6\r\n';
  const wide = (written: string) => Buffer.from(written, 'utf16le');

  it.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16 LE with a mark', wide(`\ufeff${text}`)],
    ['UTF-16 BE with a mark', wide(`\ufeff${text}`).swap16()],
    ['UTF-16 LE', wide(text)],
    ['UTF-16 BE', wide(text).swap16()],
    ['Windows-1252', Buffer.from(text.replace('–', '\x96'), 'latin1')],
  ])('are read as %s', async (_, bytes) => {
    expect(await listsIn(bytes)).toEqual(['f5d6']);
  });

  it.each([
    ['8\xd76\xa0d8\x96c7 a1\x97b2', '8x6 d8-c7 a1-b2'],
    ['1.\xa0f5\xa0\xa0d6\xa02.\xa0c3\x85 34\x9630', 'f5d6c3'],
    ['f5 d6 \xbd-\xbd', 'f5d6'],
    ['[Event \x93Caf\xe9\x94]\n1. f5 d6', 'f5d6'],
    [`XO${'\x96'.repeat(14)} X`, 'XO-------------- X'],
  ])('keep the moves of %j in Windows-1252', async (written, list) => {
    expect(await listsIn(Buffer.from(written, 'latin1'))).toEqual([list]);
  });

  it.each(['utf8', 'utf16le'])('keep accented names in %s', async (encoding) => {
    const bytes = Buffer.from('\ufeff[Black "Nguyễn"]\n1. f5', encoding);
    expect(await recordIn(bytes)).toHaveProperty('tags.Black', 'Nguyễn');
  });

  it('are refused over the limit, and read up to it', async () => {
    const refusal = [{ code: 'tooLarge', text: '20 MB' }];
    expect(await gamesIn(new Uint8Array(MAX_INPUT_BYTES + 1))).toEqual(refusal);
    expect(await gamesIn('é'.repeat(MAX_INPUT_BYTES / 2 + 1))).toEqual(refusal);
    expect(await listsIn('f5'.padEnd(MAX_INPUT_BYTES))).toEqual(['f5']);
  });
});

describe('a limit', () => {
  it('cuts tags that are too long or too many, and keeps the game', async () => {
    const many = Array.from({ length: 99 }, (_, at) => `[Tag${at} "x"]`).join('');
    const { tags, game } = await recordIn(`[Black "${'n'.repeat(9999)}"]${many} 1. f5`);
    expect(Object.keys(tags)).toHaveLength(MAX_TAGS);
    expect(tags.Black).toBe(`${'n'.repeat(MAX_TAG_LENGTH - 1)}…`);
    expect(game.moves).toHaveLength(1);
  });

  it('holds for the tags of an imported save too', async () => {
    const text = JSON.stringify({ ...JSON.parse(SAVED), tags: { Event: 'n'.repeat(9999) } });
    expect((await recordIn(text)).saved.tags.Event).toHaveLength(MAX_TAG_LENGTH);
  });

  it('on games ends the reading, at once where the file tells their number', async () => {
    const refusal = { ok: false, error: { code: 'tooManyGames', text: '2' } };
    const read = async (input) => [
      ...(await readRecords(GAMES, [{ content: input }], { maxGames: 2 })),
    ];
    const games = await gamesIn('f5\nf5\nf5');
    expect(await read('f5\nf5')).toMatchObject([{ ok: true }, { ok: true }]);
    expect(await read('f5\n'.repeat(9))).toMatchObject([{ ok: true }, { ok: true }, refusal]);
    expect(await read(makeWthor(games))).toEqual([refusal]);
  });
});

it.each(WRITTEN)('progress through %s rises to the end', async (_, games, make) => {
  const fractions = [];
  const input = make(fc.sample(games, { seed: 1, numRuns: 20 }));
  Array.from(
    await readRecords(GAMES, [{ content: input }], {
      onProgress: (fraction) => fractions.push(fraction),
    }),
  );
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.length).toBeGreaterThan(10);
  expect(fractions.at(-1)).toBeCloseTo(0.96, 1);
});

describe('a zip', () => {
  const zip = (files) =>
    zipSync(
      Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
    );

  it('gives the games of all its files, and passes over the rest', async () => {
    const files = {
      'read me': 'Hello there',
      'a/b.pgn': '[Event "x"] 1. f5',
      '__MACOSX/._b': 'c4',
      c: 'd3',
    };
    expect(await listsIn(zip(files))).toEqual(['f5', 'd3']);
  });

  it('in a zip is read too, and a problem names its file', async () => {
    const year = zip({ a: 'f5', b: 'a1' });
    expect(await listsIn(zip({ year, c: 'd3' }))).toMatchObject([
      'f5',
      { file: 'b', game: 2 },
      'd3',
    ]);
    expect(await listsIn(zip({ all: zip({ year }) }))).toEqual([{ code: 'badZip', file: 'year' }]);
  });

  it('is refused if a file has been changed', async () => {
    const bytes = Buffer.from(zipSync({ a: Buffer.from('f5d6') }, { level: 0 }));
    expect(await listsIn(bytes)).toEqual(['f5d6']);
    bytes.write('f5f6', bytes.indexOf('f5d6'));
    expect(await listsIn(bytes)).toEqual([{ code: 'badZip' }]);
  });

  it('is read by its directory, where only that has the sizes', async () => {
    const chunks = [];
    const stream = new Zip((_, chunk) => chunks.push(chunk));
    const year = zip({ a: 'f5', 'notes.docx': zip({ 'word/document.xml': 'c4' }) });
    for (const name of ['2025.zip', '2026.zip']) {
      const file = new ZipPassThrough(name);
      stream.add(file);
      file.push(year, true);
    }
    stream.end();
    expect(await listsIn(Buffer.concat(chunks))).toEqual(['f5', 'f5']);
  });

  it('is refused by what it unpacks to, even if it understates that', async () => {
    const bytes = Buffer.from(zip({ a: 'f5'.padEnd(5000) }));
    const stating = (size) => {
      bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02') + 24);
      return listsIn(bytes);
    };
    expect(await stating(100)).toEqual([{ code: 'badZip' }]);
    expect(await stating(5000)).toEqual(['f5']);
    expect(await listsIn(bytes, ' '.repeat(MAX_INPUT_BYTES - 4999))).toMatchObject([
      { code: 'tooLarge' },
    ]);
    expect(await listsIn(bytes.subarray(0, 40))).toEqual([{ code: 'badZip' }]);
  });

  it('without records is a foreign file', async () => {
    expect(await listsIn(zip({ 'a.xml': '<w:p id="a1 b2"/>' }))).toEqual([
      { code: 'unknownFormat' },
    ]);
  });
});

it.each([
  ['JSON', '{"name": "x", "cells": ["f5", "d6"]}'],
  ['a web page', '<!doctype html>\n<h1 id="a1 b2">Hello</h1>'],
  ['a PDF', '%PDF-1.4\n1 0 obj /F1 12 Tf'],
  ['a table', 'name,age\nAnn,12\nBen,14'],
  ['a picture', Uint8Array.from({ length: 999 }, (_, at) => at * 37 + 137)],
])('%s is called foreign, once', async (_, input) => {
  expect(await listsIn(input)).toEqual([{ code: 'unknownFormat' }]);
});

describe('a text that mixes formats', async () => {
  const [game] = (await gamesIn('d3c3')) as Game[];
  const records = [
    ...WRITTEN.map(([, , make]) => make([game])).filter((text) => typeof text === 'string'),
    'XO-------------- X\n',
    '. . . .\n. O X .\n. X O X\n. . . .\nWhite to move\n',
  ];

  it.each(records)('keeps %j beside any other', async (record) => {
    // GGF and SGF open alike, so each reports the other's games as damaged.
    const opensAlike = (text) => text.includes('(;') && record.includes('(;');
    for (const other of records.filter((text) => text !== record && !opensAlike(text)))
      expect(await listsIn(`${record}\n\n${other}`), other).toEqual(await listsIn(record, other));
  });

  const PGN = '[Event "Club"]\n1. f5 f6 2. e6 f4 *';
  const GGF = '(;GM[Othello]B[f5]W[f6]B[e6]W[f4];)';

  it.each([
    'Tiger games (f5 d6 c3 d3 c4)',
    '(f5 d6 c3 d3)',
    '{f5 d6 c3 d3}',
    'All these games open with f5 d6 c3 d3 c4.',
    'Best was  d3 c4',
  ])('takes %j beside a game for a remark, and says so', async (remark) => {
    const note = { code: 'leftOut', text: expect.stringMatching(/^(f5|d3)/) };
    for (const game of [PGN, GGF]) {
      // In PGN, braces hold a comment.
      const notes = game === PGN && remark.startsWith('{') ? [] : [note];
      expect(await listsIn(`${remark}\n${game}`)).toEqual(['f5f6e6f4', ...notes]);
      expect(await listsIn(`${game}\n${remark}\n${game}`)).toEqual([
        'f5f6e6f4',
        'f5f6e6f4',
        ...notes,
      ]);
    }
  });

  it('takes a cross table above the games for no score sheet', async () => {
    const table = 'Cross table\n x 1 0 1\n 0 x 1 1\n 1 0 x 0\n 0 0 1 x\n';
    for (const game of [PGN, GGF]) expect(await listsIn(`${table}\n${game}`)).toEqual(['f5f6e6f4']);
  });

  it('takes a PGN comment line for no game, also without a space', async () => {
    expect(await listsIn(`;Tiger: f5 d6 c3 d3 c4\n${PGN}`)).toEqual(['f5f6e6f4']);
  });

  it.each([
    ['Second game: f5 d6 c3', 'f5d6c3'],
    ['Ann vs ben f5 d6 c3', 'f5d6c3'],
    ['Then we played f5d6c3d3c4f4c5b4b5c6f3e6e3', 'f5d6c3d3c4f4c5b4b5c6f3e6e3'],
  ])('takes %j beside a game for another one', async (line, moves) => {
    for (const game of [PGN, GGF])
      expect(await listsIn(`${game}\n${line}`)).toEqual(['f5f6e6f4', moves]);
  });

  it.each(records)('reads %j as mail quotes it', async (record) => {
    for (const marks of ['> ', '>', '> > '])
      expect(await entriesIn(`Ann wrote:\n${record.replace(/^/gm, marks)}\nThanks`)).toEqual(
        await entriesIn(record),
      );
  });

  it.each(['[Black "Ann"]\n1. f5 {Ben said:\n> no} *', '(;GM[2]SZ[8];B[f5]C[Ben said:\n> no])'])(
    'keeps a quotation in a comment of %j',
    async (record) => {
      const [{ value }] = await entriesIn(record);
      expect(value.tree.branches[0].comment).toMatch(/^Ben said:\s> no$/);
    },
  );
});

describe('a saved game', () => {
  it.each([
    ['{"format":"cat-and-mouse","version":99}', 'newerVersion'],
    ['{\n  "format": "cat-and-mouse",\n  "moves": "f5d6",', 'damagedSave'],
    ['{"moves":"f5d6"}', 'unknownFormat'],
  ])('%j is never taken for a move list', async (text, code) => {
    expect(await gamesIn(text)).toMatchObject([{ code }]);
  });
});

describe('damaged input gives legal games or coded problems', () => {
  const telling = fc.constantFrom(...Buffer.from('[]{}();"\\\n -*.0189xXOapB'));
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(4),
    fc.array(fc.oneof(telling, fc.nat(255)), { maxLength: 3 }),
  );
  const rows = ([game]: Game[]) =>
    GAMES[game.setup.game].boardText.make(lastPosition(game)).replace(/.{8}/g, '$&\n');

  function expectLegal({ setup, moves }: Game): void {
    const rules = GAMES[setup.game];
    let position = rules.start(setup);
    for (const move of moves) {
      if (rules.refusal(position, move))
        throw new Error(`Illegal: ${makeMoveList({ setup, moves })}`);
      position = rules.play(position, move);
    }
  }

  const annotated = () => '[Event "x"]\n{a} 1. F5 {b} (1. D3 C3 (1... C5) ; c\n) D6 $1 1-0';
  const branching = () => '(;GM[2]C[a\\]]AB[aa:ba];B[fe](;W[df];B[cc])(;W[ff]C[b]))';

  it.each([
    ...WRITTEN,
    ['a saved game', usualReversiGames, () => SAVED],
    ['rows', usualReversiGames, rows],
    [
      'rows under a heading',
      usualReversiGames,
      (games) => `White to move\nhgfedcba\n${rows(games)}`,
    ],
    ['a board with remarks', usualReversiGames, () => 'Try XO-------------- X; so: c1 {a}; b'],
    [
      'a sheet with blanks',
      usualReversiGames,
      () => '  a b c d\n1 2 1\n2 3 O X\n3   X O\n4\nAl 3 2 Bo',
    ],
    ['PGN with variations', usualReversiGames, annotated],
    ['SGF with variations', usualReversiGames, branching],
  ])('as %s', async (_, games, make) => {
    await fc.assert(
      fc.asyncProperty(
        several(games, 2),
        fc.array(edit, { minLength: 1, maxLength: 4 }),
        async (written, edits) => {
          const bytes = [...Buffer.from(make(written))];
          for (const [at, removed, added] of edits)
            bytes.splice(at % bytes.length, removed, ...added);
          const read = structuredClone(await gamesIn(Uint8Array.from(bytes)));
          expect(read).not.toHaveLength(0);
          for (const game of read) {
            if ('code' in game) expect(game.text?.length ?? 0).toBeLessThan(50);
            else expectLegal(game);
          }
        },
      ),
      RUNS,
    );
  });
});

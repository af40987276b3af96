import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lastPosition, GAMES, usualSetup } from '../games';
import { makePgn } from '../reversi/records/pgn-writer';
import { treeOf } from '../tree';
import type { Game } from '../types';
import { BOARD_LINE, makeMoveList, makeNextMoveList } from './move-list';
import { MAX_INPUT_BYTES } from './format';
import {
  anyGames,
  entriesIn,
  gamesIn,
  listsIn,
  makeGgf,
  makeWthor,
  randomGame,
  reversiGames,
  usualReversiGames,
} from './testing/samples';

const RUNS = { seed: 2026, numRuns: 300 };

function several(games: fc.Arbitrary<Game>, maxLength = 5): fc.Arbitrary<Game[]> {
  return fc.array(games, { minLength: 1, maxLength });
}

function makeLists(games: readonly Game[]): string {
  return games.map((game, index) => `${makeNextMoveList(games[index - 1], game)}\n`).join('');
}

function makePgns(games: readonly Game[]): string {
  return games.map((game) => makePgn(treeOf(game), {})).join('\n');
}

function makeGgfs(games: readonly Game[]): string {
  return games.map(makeGgf).join('');
}

describe('what is written is read back the same', () => {
  it('for every export', async () => {
    await fc.assert(
      fc.asyncProperty(anyGames, async (game) => {
        for (const { id, make } of (await GAMES[game.setup.game].loadFormats()).writers) {
          if (id === 'scorePicture') continue;
          const read = await gamesIn(make(treeOf(game), {}));
          if (id === 'boardLine')
            expect((read as Game[]).map(lastPosition)).toEqual([lastPosition(game)]);
          else expect(read).toEqual([game]);
        }
      }),
      RUNS,
    );
  });

  const shortGames = anyGames.map(({ setup, moves }) => ({ setup, moves: moves.slice(0, 2) }));
  it.each([
    ['move lists', anyGames, makeLists],
    ['short move lists', shortGames, makeLists],
    ['PGN', reversiGames, makePgns],
    ['GGF', reversiGames, makeGgfs],
    ['WTHOR', usualReversiGames, makeWthor],
  ])('for several games as %s', async (_, games, make) => {
    await fc.assert(
      fc.asyncProperty(
        several(games),
        async (written) => void expect(await gamesIn(make(written))).toEqual(written),
      ),
      RUNS,
    );
  });

  it('for a game that could pass for more of the one above', async () => {
    const games = [...(await gamesIn('f5d6')), ...(await gamesIn('c4'))] as Game[];
    expect(makeLists(games)).toBe('f5d6\nreversi c4\n');
    expect(await gamesIn(makeLists(games))).toEqual(games);
  });

  it('for tags with any text, where control characters become spaces', async () => {
    const game = randomGame(usualSetup('reversi'), 1, 5);
    const pieces = [
      '"',
      '\\',
      ']',
      '"]',
      '”]',
      '[Size "4x4"]',
      '\n',
      '{',
      ';',
      '(;GM[',
      '{"a":',
      ' ',
      'f5',
      '–é',
    ];
    const text = fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(''));
    await fc.assert(
      fc.asyncProperty(text, async (value) => {
        const tags = { Event: value, Round: value, Size: '4x4', 'bad]name': 'x' };
        const read = value.replaceAll('\n', ' ');
        expect(await entriesIn(makePgn(treeOf(game), tags))).toEqual([
          { ok: true, value: { game, tags: { Event: read, Round: read } } },
        ]);
      }),
      RUNS,
    );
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

  it('are refused over the limit, and read up to it', async () => {
    const refusal = [{ code: 'tooLarge', text: '20 MB' }];
    expect(await gamesIn(new Uint8Array(MAX_INPUT_BYTES + 1))).toEqual(refusal);
    expect(await gamesIn('é'.repeat(MAX_INPUT_BYTES / 2 + 1))).toEqual(refusal);
    expect(await listsIn('f5'.padEnd(MAX_INPUT_BYTES))).toEqual(['f5']);
  });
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
  const rows = ([game]: Game[]) => BOARD_LINE.make(treeOf(game), {}).replace(/.{8}/g, '$&\n');

  function expectLegal({ setup, moves }: Game): void {
    const rules = GAMES[setup.game];
    let position = rules.start(setup);
    for (const move of moves) {
      if (rules.refusal(position, move))
        throw new Error(`Illegal: ${makeMoveList({ setup, moves })}`);
      position = rules.play(position, move);
    }
  }

  it.each([
    ['move lists', anyGames, makeLists],
    ['rows', usualReversiGames, rows],
    ['PGN', reversiGames, makePgns],
    ['GGF', reversiGames, makeGgfs],
    ['WTHOR', usualReversiGames, makeWthor],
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

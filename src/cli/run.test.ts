import { mkdtemp, rm, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { version } from '../../package.json';
import { call } from './testing/call';

describe('a call', () => {
  it.each([
    ['dance', 'dance'],
    ['constructor', 'constructor'],
    ['--colour', '--colour'],
    ['serve --port', 'needs a value'],
    ['serve --port 70000', '65535'],
    ['perft chess 1', 'chess'],
    ['perft reversi', 'DEPTH'],
    ['perft reversi 1.5', '1.5'],
    ['perft reversi -1', '-1'],
    ['perft reversi 1 2', '"2"'],
    ['perft reversi 1 --size 6x8', '6x8'],
    ['perft cat-and-mouse 1 --size 7x7', 'even'],
    ['best reversi --level perfect', 'perfect'],
    ['best reversi --depth 0', '--depth'],
    ['best reversi --depth 2 --exact', 'only one'],
    ['best reversi --time 0', '--time'],
    ['best reversi --time 50 --level 8', 'only one'],
    ['best cat-and-mouse --time 50', '--time'],
    ['gtp --level perfect', '--level'],
    ['best reversi --exact=no', '--exact=no'],
    ['best reversi --seed x', '--seed'],
    ['best cat-and-mouse --depth 2', '--depth'],
    ['play reversi --players 3', '--players'],
    ['play reversi --side cats', 'black, white'],
    ['convert', 'FILE'],
    ['convert no-such-file.pgn', 'no such file'],
    ['convert .', 'folder'],
    ['red\n\x1b[31m', 'red\\u000a\\u001b[31m'],
  ])('%j is wrong, and exits 2 with one line', async (command, hint) => {
    expect(await call(command)).toEqual({
      code: 2,
      out: '',
      warnings: [expect.stringContaining(hint)],
    });
  });

  it('can ask for help or the version', async () => {
    expect(await call('best --help')).toMatchObject({
      code: 0,
      out: expect.stringContaining('convert FILE'),
    });
    expect(await call('--version')).toMatchObject({ code: 0, out: `${version}\n` });
  });
});

describe('perft', () => {
  it.each([
    ['cat-and-mouse 5', 1032],
    ['cat-and-mouse 12 --size 4x4', 478],
    ['--size=6x6 cat-and-mouse 4', 168],
    ['reversi 0', 1],
    ['reversi 6', 8200],
  ])('%s prints only the count', async (args, leaves) => {
    expect(await call(`perft ${args}`)).toEqual({ code: 0, out: `${leaves}\n`, warnings: [] });
  });
});

describe('convert', () => {
  it('prints the good games, names the bad ones and exits 1', async () => {
    expect(await call('convert -', '1. F5 D6', '1. F5 A1', '1. F5 \x1b[2J', '6x6 d6-c5')).toEqual({
      code: 1,
      out: 'f5d6\n6x6 d6-c5\n',
      warnings: [
        'game 2, line 2: move 2 (a1) flips nothing',
        'game 3, line 3: move 2 ("\\u001b[2J") cannot be read',
      ],
    });
  });

  it('reads several files as one list, and names the file of a problem', async () => {
    const folder = await mkdtemp(join(tmpdir(), 'convert-'));
    onTestFinished(() => rm(folder, { recursive: true }));
    const names = Buffer.alloc(36).fill(Buffer.from([20, 26, 1, 1, 0, 0, 0, 0, 1]), 0, 9);
    const files = Object.entries({ a: 'f5', b: 'Hello there', c: 'a1', JOU: names });
    for (const [name, content] of files) await writeFile(join(folder, name), content);
    expect(await call(['convert', ...files.map(([name]) => join(folder, name))])).toEqual({
      code: 1,
      out: 'f5\n',
      warnings: [
        `${join(folder, 'c')}: game 2, line 1: move 1 (a1) flips nothing`,
        expect.stringContaining(`${join(folder, 'b')}: no game was found`),
      ],
    });
  });

  it('reads a file, unless it is over the limit', async () => {
    const folder = await mkdtemp(join(tmpdir(), 'convert-'));
    onTestFinished(() => rm(folder, { recursive: true }));
    const path = join(folder, 'game.pgn');
    await writeFile(path, '\ufeff[Event "x"]\r\n1. F5 D6', 'utf16le');
    expect(await call(['convert', path])).toEqual({ code: 0, out: 'f5d6\n', warnings: [] });
    await truncate(path, 21 * 1024 * 1024);
    expect(await call(['convert', path])).toEqual({
      code: 1,
      out: '',
      warnings: ['the input is over the limit of 20 MB'],
    });
  });
});

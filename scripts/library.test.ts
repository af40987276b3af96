import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build, type Rolldown } from 'vite';
import { afterAll, beforeAll, expect, it } from 'vitest';

const manual = fs.readFileSync('docs/library.md', 'utf8');
const examples = [...manual.matchAll(/```js\n(.*?)```\n\n```text\n(.*?)```/gs)];

/** A user's project, with the built package among its modules. */
const project = fs.mkdtempSync(join(tmpdir(), 'library-'));
const node = (...args: string[]) =>
  execFileSync(process.execPath, args, { cwd: project, encoding: 'utf8' });

function file(name: string, content: string): string {
  fs.writeFileSync(join(project, name), content);
  return join(project, name);
}

beforeAll(() => {
  execFileSync(process.execPath, ['scripts/build.mjs', 'library']);
  fs.mkdirSync(join(project, 'node_modules'));
  fs.symlinkSync(resolve(), join(project, 'node_modules/cat-and-mouse'), 'junction');
});
afterAll(() => fs.rmSync(project, { recursive: true }));

it('has an output for every example in the manual, and names every export', () => {
  expect(examples).toHaveLength(manual.match(/```js/g)!.length);
  const listing = "console.log(Object.keys(await import('cat-and-mouse')).join())";
  for (const name of node(file('names.mjs', listing)).trim().split(','))
    expect(manual).toMatch(new RegExp(`\`${name}\\b`));
});

it.each(examples.map(([, code, output], index) => [index + 1, code, output]))(
  'prints what the manual says for example %i',
  (_, code, output) => expect(node(file('example.mjs', code))).toBe(output),
);

it('runs Reversi on the kernel, and refuses what a program gets wrong', () => {
  const code = `
    import assert from 'node:assert';
    import { judge, legalMoves, loadComputer, makeMove, makeMoveList, outcome, parseMove, play, positionsOf, readGames, startPosition } from 'cat-and-mouse';
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (...args) => instantiate(...args).then((made) => (console.log('kernel'), made));
    const computer = await loadComputer('reversi');
    const start = startPosition('reversi');
    for (const wrong of [
      () => startPosition('chess'),
      () => startPosition('reversi', null),
      () => makeMove(start, { from: null, to: 19 }),
      () => makeMove(start.size, { from: null, to: 999 }),
      () => parseMove('8x8', 'f5'),
      () => legalMoves({ ...start, cells: start.cells.slice(1) }),
      () => outcome({ ...start, turn: 'mouse' }),
      () => outcome(undefined),
      () => makeMoveList(start),
      () => computer.choose(start, { timeMs: '9' }),
      () => play(start, { from: null, to: 0 }),
      () => play(start, null),
      () => play(start, { from: null, to: '19' }),
      () => play(start, { from: null, to: 64 }),
      () => play(startPosition('cat-and-mouse'), { from: 59, to: 66 }),
      () => positionsOf({ setup: { game: 'reversi', size: start.size, first: 'black' }, moves: [{ from: null, to: 0 }] }),
      () => computer.choose(start, { level: 'perfect' }),
      () => computer.analyse(startPosition('cat-and-mouse')),
    ]) assert.throws(wrong, RangeError);
    assert.throws(() => computer.choose(start, { level: 8 }), /"7","8"], not 8/);
    assert.throws(() => startPosition('reversi', '8x8'), /^RangeError: A size is { rows, columns }, not "8x8"/);
    assert.throws(() => legalMoves({ ...start, turn: 'Black' }), /^RangeError: The turn is .*, not "Black"/);
    assert.throws(() => computer.analyse(start, { timeMs: NaN }), /^RangeError: timeMs .*, not NaN/);
    assert.throws(() => computer.analyse(start, null), RangeError);
    await assert.rejects(readGames(42), RangeError);
    await assert.rejects(judge(() => {}, null), RangeError);
    await assert.rejects(judge(42), RangeError);
    await assert.rejects(loadComputer('reversi', { seed: 'x' }), RangeError);
    await assert.rejects(judge(() => {}, { size: { rows: 3, columns: 3 } }), RangeError);`;
  expect(node(file('wrong.mjs', code))).toBe('kernel\n');
});

it('reads an ArrayBuffer, and gives its games as often as they are asked for', () => {
  const code = `
    import { readGames } from 'cat-and-mouse';
    const games = await readGames(new TextEncoder().encode('f5d6 1-0\\nd3').buffer);
    console.log(games.next().value.value.tags.Result, [...games].length, [...games].length);`;
  expect(node(file('twice.mjs', code))).toBe('1-0 2 2\n');
});

it.each([
  ['typed.mts', '--module nodenext --lib es2023'],
  [
    'typed.ts',
    '--module esnext --moduleResolution node10 --ignoreDeprecations 6.0 --target es2020',
  ],
])('has types for %s with %s', (name, options) => {
  const code = `
    import { judge, legalMoves, StrategyError, type Verdict } from 'cat-and-mouse';
    export const verdict: Verdict = await judge((position) => legalMoves(position)[0]);
    export const causeOf = (error: StrategyError) => error.cause;
    // @ts-expect-error A move is no text.
    await judge(() => 'a1-b2');`;
  const tsc = [resolve('node_modules/typescript/bin/tsc'), '--noEmit', '--strict'];
  expect(node(...tsc, ...options.split(' '), file(name, code))).toBe('');
});

it('gives a bundler of the rules alone no computer and no weights', async () => {
  const code = "export { legalMoves, makeMove, play, startPosition } from 'cat-and-mouse';";
  const [{ output }] = (await build({
    root: project,
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry: file('rules.js', code), formats: ['es'] } },
  })) as Rolldown.RolldownOutput[];
  expect(output).toHaveLength(1);
  expect(output[0].code.length).toBeLessThan(15_000);
});

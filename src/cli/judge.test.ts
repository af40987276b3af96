import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { CLASSIC_RULES, ourRules } from '../engine/cat-and-mouse/workshop/presets';
import { makeRuleFile } from '../engine/cat-and-mouse/workshop/rule-file';
import { runCli } from './run';
import { call } from './testing/call';

const folder = mkdtempSync(join(tmpdir(), 'judge-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, content: string | Uint8Array): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const judge = (size: string, ...args: string[]) =>
  call(['judge', 'cat-and-mouse', '--size', size, ...args]);

it('gives one verdict for a level, its rules file and a program that plays it', async () => {
  const rules = makeRuleFile({ name: '', ...ourRules(6) });
  const best = `"${process.execPath}" --import=tsx src/cli/main.ts best cat-and-mouse`;
  const level = await judge('6x6', '--level', 'strategy');
  expect(level).toMatchObject({ code: 0, warnings: [] });
  expect(JSON.parse(level.out)).toMatchObject({
    unbeatable: false,
    escape: expect.stringMatching(/^d6-[ce]5( \w\d-\w\d)+$/),
    againstRandom: expect.closeTo(0.997, 3),
    recovers: expect.closeTo(0.673, 3),
  });
  expect(await judge('6x6', '--rules', file('ours.json', rules))).toEqual(level);
  const wide = Buffer.from(`\ufeff${rules.replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(await judge('6x6', '--rules', file('wide.json', wide))).toEqual(level);
  expect(await judge('6x6', '--program', best)).toEqual(level);
});

it('leaves out the escape where there is none', async () => {
  const { out } = await judge('4x4', '--level', 'perfect');
  expect(out).toBe('{"unbeatable":true,"againstRandom":1,"recovers":1}\n');
});

it('shows a person the position that was lost, which best confirms', async () => {
  let out = '';
  const rules = file('classic.json', makeRuleFile({ name: '', ...CLASSIC_RULES }));
  await runCli(['judge', 'cat-and-mouse', '--rules', rules], {
    readLine: () => expect.unreachable(),
    readBytes: () => expect.unreachable(),
    write: async (text) => void (out += text),
    warn: expect.unreachable,
    isScreen: true,
  });
  expect(out).toMatch(/^Beatable on 8x8.*\n {3}a b c d e f g h\n/s);
  const [, lost, holds] = /, (\S+), lost the game\. (\S+) /.exec(out)!;
  const board = out.trim().split('\n').at(-1);
  const answers = await call('best cat-and-mouse --exact', `${board} ${lost}`, `${board} ${holds}`);
  expect(answers.out.match(/"winner":"\w+"/g)).toEqual(['"winner":"mouse"', '"winner":"cats"']);
});

it.each([
  [['reversi', '--level', '1'], 'only cat-and-mouse'],
  [['cat-and-mouse'], 'exactly one of'],
  [['cat-and-mouse', '--level', 'easy', '--program', 'x'], 'exactly one of'],
  [['cat-and-mouse', '--program', ' '], 'needs a command'],
  [['cat-and-mouse', '--rules', join(folder, 'none')], 'no such file'],
  [['cat-and-mouse', '--rules', file('run.json', '{"program":"x"}')], 'not a rules file'],
  [['cat-and-mouse', '--rules', file('large.json', ' '.repeat(200_000))], 'over the limit'],
])('refuses %j', async (args, why) => {
  const warnings = [expect.stringContaining(why)];
  expect(await call(['judge', ...args])).toEqual({ code: 2, out: '', warnings });
});

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // In a container with no init process, an ended orphan stays behind as a zombie.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

describe.skipIf(process.platform === 'win32')('a program', () => {
  it.each([
    ['crashes', 'read line; exit 3', 'ended with exit code 3'],
    ['hangs', 'sleep 60', 'no answer in 1 s'],
    ['plays an illegal move', 'read line; echo a1-a2; sleep 60', 'a1-a2 is not diagonal'],
    ['greets', 'echo Hello; sleep 60', '"Hello", which is not a move'],
    [
      'chatters',
      'read line; printf "a1-b2\\nhm\\n"; sleep 60',
      'more than one line ("a1-b2", "hm")',
    ],
    ['never ends its line', 'cat /dev/zero', 'a line that does not end'],
  ])('that %s is reported with the position, and stopped', async (what, script, fault) => {
    const pidFile = join(folder, 'pid');
    const command = `sleep 60 & echo $! > "${pidFile}"; ${script}`;
    const seconds = what === 'hangs' ? '1' : '100';
    const { code, out, warnings } = await judge('4x4', '--timeout', seconds, '--program', command);
    expect([code, out, warnings]).toEqual([1, '', [expect.stringContaining(fault)]]);
    expect(warnings[0]).toMatch(/in the position 4x4 C-C-----[M-]{8} C$/);
    const pid = Number(readFileSync(pidFile, 'utf8'));
    await expect.poll(() => isRunning(pid)).toBe(false);
  });

  it.skipIf(spawnSync('python3', ['-V']).error)('copied from the manual is judged', async () => {
    const [, code] = /```python\n(.*?)```/s.exec(readFileSync('docs/command-line.md', 'utf8'))!;
    const { out, warnings } = await judge('6x4', '--program', `python3 "${file('cats.py', code)}"`);
    expect(warnings).toEqual([]);
    expect(JSON.parse(out).againstRandom).toBeGreaterThan(0.5);
  });
});

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { CLASSIC_RULES, ourRules } from '../engine/cat-and-mouse/workshop/presets';
import { makeRuleFile } from '../engine/cat-and-mouse/workshop/rule-file';
import { scriptFromCards } from '../engine/cat-and-mouse/workshop/script-writer';
import { makeMoves, parseLink } from '../engine/game-records';
import { outcomeOf } from '../engine/games';
import { providePrograms } from '../tools/programs';
import { watchProgress } from './judge-progress';
import { runCli } from './run';
import { call } from './testing/call';

const folder = mkdtempSync(join(tmpdir(), 'judge-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, content: string | Uint8Array): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** Leaves out the progress, which a busy machine may get to show. */
async function judge(size: string, ...args: string[]) {
  const result = await call(['judge', 'cat-and-mouse', '--size', size, ...args]);
  const warnings = result.warnings.filter((line) => !/positions\)$|Judging goes on/.test(line));
  return { ...result, warnings };
}

const rowsIn = (out: string) =>
  out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

async function onScreen(...args: string[]) {
  let out = '';
  await runCli(['judge', 'cat-and-mouse', ...args], {
    readLine: () => expect.unreachable(),
    readBytes: () => expect.unreachable(),
    write: async (text) => void (out += text),
    warn: () => {},
    isScreen: true,
  });
  return out;
}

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
  const wide = Buffer.from(`\ufeff${rules.replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(await judge('6x6', '--rules', file('wide.json', wide))).toEqual(level);
  const small = await judge('4x6', '--level', 'strategy');
  expect(await judge('4x6', '--program', best)).toEqual(small);
});

it('leaves out the escape where there is none', async () => {
  const { out } = await judge('4x4', '--level', 'perfect');
  expect(out).toBe('{"unbeatable":true,"flawless":1,"slips":0,"againstRandom":1,"recovers":1}\n');
});

it('shows a person the position that was lost, which best confirms', async () => {
  const rules = file('classic.json', makeRuleFile({ name: '', ...CLASSIC_RULES }));
  const out = await onScreen('--rules', rules);
  expect(out).toContain('Flawless games: 1.11%\nSlips: 24\n');
  expect(out).toMatch(/^Beatable on 8x8.*\n {3}a b c d e f g h\n/s);
  const [, lost, holds] = /, (\S+), lost the game\. (\S+) /.exec(out)!;
  const board = out.trim().split('\n').at(-1);
  const answers = await call('best cat-and-mouse --exact', `${board} ${lost}`, `${board} ${holds}`);
  expect(answers.out.match(/"winner":"\w+"/g)).toEqual(['"winner":"mouse"', '"winner":"cats"']);
});

it.each([
  [['reversi', '--level', '1'], 'only cat-and-mouse'],
  [['cat-and-mouse'], 'give a FILE'],
  [['cat-and-mouse', '--level', 'easy', '--level', 'x'], '--level'],
  [['cat-and-mouse', 'cats.py'], '--run'],
  [['cat-and-mouse', '--level', 'easy', '--start', 'a8'], 'dark square'],
  [['cat-and-mouse', '--level', 'easy', '--start', 'a1'], 'below the top row'],
  [['cat-and-mouse', '--level', 'easy', '--first', 'dogs'], '--first'],
  [['cat-and-mouse', '--program', ' '], 'needs a command'],
  [['cat-and-mouse', '--rules', join(folder, 'none')], 'no such file'],
  [['cat-and-mouse', '--rules', file('run.json', '{"program":"x"}')], 'not a rules file'],
  [['cat-and-mouse', '--rules', file('large.json', ' '.repeat(200_000))], 'over the limit'],
])('refuses %j', async (args, why) => {
  const warnings = [expect.stringContaining(why)];
  expect(await call(['judge', ...args])).toEqual({ code: 2, out: '', warnings });
});

it('finds Strategy unbeatable from another square, with the cats first', async () => {
  const { out } = await judge('8x8', '--level', 'strategy', '--start', 'h8', '--first', 'cats');
  expect(JSON.parse(out)).toMatchObject({ unbeatable: true, flawless: 1, slips: 0 });
});

describe('a class', () => {
  const classic = makeRuleFile({ name: '', ...CLASSIC_RULES });
  const script = scriptFromCards(CLASSIC_RULES, String);

  it('gets a line each in the order given, and a broken one stops nobody', async () => {
    const files = [
      file('an.json', classic),
      file('bo.js', '\nfunction chooseMove(p) { return p.x.y; }'),
      file('cas.JS', Buffer.from(`\ufeff${script.replaceAll('\n', '\r\n')}`, 'utf16le')),
      join(folder, 'missing.js'),
      file('eve.py', ''),
    ];
    const programs = ['--program', 'exit 3', '--program', 'exit 4'];
    const { code, out } = await judge(
      '6x4',
      '--start',
      'd6',
      '--first',
      'cats',
      ...programs,
      ...files,
    );
    const rows = rowsIn(out);
    expect([code, ...rows.map(({ name }) => name)]).toEqual([1, 'exit 3', 'exit 4', ...files]);
    const [three, four, an, bo, cas, missing, eve] = rows;
    expect([three, four, bo, missing, eve].map(({ error }) => error)).toEqual(
      [
        /code 3/,
        /code 4/,
        /^line 2: TypeError.* position 6x4 C-C-+M C$/,
        /no such file/,
        /--run/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    expect(cas).toEqual({ ...an, name: cas.name, msPerMove: expect.any(Number) });
  });

  it('gets links that replay the escapes, from any start', async () => {
    const options = ['--start', 'd6', '--first', 'cats', '--app', 'https://example.org/cats/'];
    const { out } = await judge(
      '6x4',
      ...options,
      file('none.json', makeRuleFile({ name: '', mode: 'points', rules: [] })),
    );
    const { link, escape } = JSON.parse(out);
    const [address, hash] = link.split('#');
    const { game } = parseLink(hash).value;
    expect([address, game.setup.first, makeMoves(game)]).toEqual([
      'https://example.org/cats/',
      'cats',
      escape,
    ]);
    expect(outcomeOf(game).winner).toBe('mouse');
  });

  it('is ranked in a terminal, where equals share a rank', async () => {
    const levels = ['random', 'perfect', 'nonsense.json', 'perfect'];
    const out = await onScreen(
      '--size',
      '6x4',
      ...levels.flatMap((one) => (/\./.test(one) ? one : ['--level', one])),
    );
    expect(out).toMatch(
      /^# +Name +Flawless.*\n(1 +perfect +100\.00% +0 +yes.*\n){2}3 +random.*\n +http.*\n +nonsense.*no such file/,
    );
  });

  it.skipIf(process.platform === 'win32')(
    'has names that stay text, in the shell and in CSV',
    async () => {
      const name = `it's "$(exit 1)" \`x\`; $HOME *.sh`;
      const { out } = await judge(
        '4x4',
        '--csv',
        '--run',
        'sh',
        file(name, 'exit 7'),
        '--',
        '=1+1',
        '-a;@b.js',
      );
      const [header, ...rows] = out.trim().split('\n');
      expect(header).toBe(
        'name,unbeatable,flawless,slips,againstRandom,recovers,msPerMove,escape,link,error,estimated',
      );
      expect(rows[0]).toContain(
        `${name.replaceAll('"', '""')}",,,,,,,,,"the program ended with exit code 7`,
      );
      expect(rows.slice(1).map((row) => row.split(',')[0])).toEqual(["'=1+1", `"'-a;'@b.js"`]);
    },
  );
});

it('shows a slow program’s progress, and its escape once, until its time is up', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const warnings = [];
  const watch = { size: { rows: 4, columns: 4 }, name: 'an.py', isCode: true, limitSeconds: 9 };
  const tell = watchProgress({ warn: (line) => warnings.push(line) }, watch);
  const after = (seconds, escape) => {
    vi.advanceTimersByTime(seconds * 1000);
    tell({ stage: 'escape', fraction: 0, positions: 5, escape });
  };
  const escape = [{ from: 13, to: 8 }];
  for (const [seconds, found] of [[0], [2], [2], [1, escape], [1, escape]]) after(seconds, found);
  expect(warnings).toEqual([
    'an.py: Trying every line of the mouse (5 positions)',
    'an.py: The mouse escapes with b4-a3. Judging goes on.',
  ]);
  expect(() => after(4)).toThrow('limit of 9 s');
});

const hasTools = providePrograms(['python3', 'g++']);

it.skipIf(!hasTools && !process.env.CI)('gives the three starters one verdict', async () => {
  const compiled = join(folder, 'cats');
  execFileSync('g++', ['-o', compiled, 'docs/starters/cats.cpp']);
  const files = ['docs/starters/cats.js', 'docs/starters/cats.py'];
  const { out } = await judge('6x6', '--run', 'python3', ...files, '--program', `"${compiled}"`);
  const rows = rowsIn(out).map((row) => ({ ...row, name: '', msPerMove: 0 }));
  expect(rows).toEqual(Array(3).fill({ ...rows[0], escape: expect.any(String) }));
  // A board line of 8x8 has no size.
  const input = `--C-C-C--C${'-'.repeat(40)}M${'-'.repeat(13)} C\n`;
  expect(String(execFileSync(compiled, { input }))).toBe('c1-d2\n');
  expect(String(execFileSync('python3', [files[1]], { input }))).toBe('c1-d2\n');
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
    ['says why it crashes', 'read line; echo Oops >&2; exit 3', 'error was "Oops"'],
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

  it('is the file that was named, and never one of that name on PATH', async () => {
    const { out } = await judge('4x4', '--run', 'exec', 'true');
    expect(JSON.parse(out).error).toContain('exit code 127');
  });

  it.skipIf(!hasTools)('copied from the manual is judged', async () => {
    const [, code] = /```python\n(.*?)```/s.exec(readFileSync('docs/command-line.md', 'utf8'))!;
    const { out, warnings } = await judge('6x4', '--program', `python3 "${file('cats.py', code)}"`);
    expect(warnings).toEqual([]);
    expect(JSON.parse(out).againstRandom).toBeGreaterThan(0.5);
  });
});

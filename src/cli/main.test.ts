import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';

const MAIN = ['--import=tsx', 'src/cli/main.ts'];

/** The real process, since pipes and exits cannot be seen from inside one. */
function start(...args: string[]) {
  const child = spawn(process.execPath, [...MAIN, ...args]);
  onTestFinished(() => void child.kill());
  const ending = Promise.all([once(child, 'exit').then(([code]) => code), text(child.stderr)]);
  return { child, ending };
}

it('answers a line before the input ends, and stops quietly when its reader leaves', async () => {
  const { child, ending } = start('best', 'cat-and-mouse', '--level', 'random');
  child.stdin.write('\r\n');
  const [answer] = await once(createInterface({ input: child.stdout }), 'line');
  expect(answer).toMatch(/^\{"move":"d8-[ce]7"\}$/);
  await once(child.stdout.destroy(), 'close');
  child.stdin.write('d8-c7\n');
  expect(await ending).toEqual([0, '']);
});

it('exits on quit while the input is still open', async () => {
  const { child, ending } = start('play', 'reversi');
  child.stdin.write('quit\n');
  expect(await ending).toEqual([0, '']);
});

it('refuses an endless line at once, and answers the next', async () => {
  const { child, ending } = start('best', 'cat-and-mouse');
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  child.stdin.write('x'.repeat(3_000_000));
  expect((await answers.next()).value).toBe(
    '{"error":"the input is over the limit of 1 MB a line"}',
  );
  child.stdin.end('xxx\n2x2');
  expect((await answers.next()).value).toBe('{"move":null,"winner":"cats"}');
  expect(await ending).toEqual([0, '']);
});

it('converts everything, and fails, when the reader of its warnings has left', async () => {
  const child = spawn(process.execPath, [...MAIN, 'convert', '-']);
  await once(child.stderr.destroy(), 'close');
  child.stdin.end('reversi f5 a1\nreversi f5 d6\n'.repeat(50));
  const [out, [code]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  expect([out.match(/d6/g)?.length, code]).toEqual([50, 1]);
});

it.runIf(process.platform === 'linux').each([
  ['is full', 'exec "$@" >/dev/full', 'the disk is full'],
  ['fills up during the last write', 'ulimit -f 1; exec "$@" >"$0"', 'file too large'],
])('says in one line that the disk %s', (_, script, cause) => {
  const file = join(tmpdir(), `full-${process.pid}`);
  onTestFinished(() => rmSync(file, { force: true }));
  const { status, stderr } = spawnSync(
    'sh',
    ['-c', script, file, process.execPath, ...MAIN, 'convert', '-'],
    {
      input: 'reversi f5 d6\n'.repeat(500),
      encoding: 'utf8',
      env: { ...process.env, TSX_DISABLE_CACHE: '1' },
    },
  );
  expect(stderr).toMatch(new RegExp(`^cat-and-mouse: cannot write .*${cause}.*\n$`));
  expect(status).toBe(1);
});

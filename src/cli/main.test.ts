import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';

/** The real process, since pipes and exits cannot be seen from inside one. */
function start(...args: string[]) {
  const child = spawn(process.execPath, ['--import=tsx', 'src/cli/main.ts', ...args]);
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

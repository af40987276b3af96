// Times the workshop's code: Run in the page, and a class of thirty scripts in the page and the command.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Page } from 'playwright';
import { ourRules } from '../../engine/cat-and-mouse/workshop/presets';
import { scriptFromCards } from '../../engine/cat-and-mouse/workshop/script-writer';
import { median } from './measure';
import { withChromium } from './page-browser';

const CLASS_SIZE = 30;
const RUNS = 3;
const LONG = { timeout: 300_000 };
/** Calls the two slowest helpers for every move. */
const PATH_SCRIPT = `function chooseMove(position) {
  const steps = (move) => freePath(positionAfter(position, move))?.length ?? 99;
  return bestMove(position.moves, (move) => [steps(move), -move.from.row]);
}`;

/** All differ: the first few of our cards, with other points. Each measures every move by every card. */
function writeClass(folder: string): string[] {
  return Array.from({ length: CLASS_SIZE }, (_, pupil) => {
    const rules = ourRules(8)
      .rules.slice(0, 3 + (pupil % 6))
      .map((rule) => ({ ...rule, points: rule.points + pupil }));
    const path = join(folder, `pupil-${pupil}.js`);
    writeFileSync(path, scriptFromCards({ mode: 'points', rules }, String));
    return path;
  });
}

async function seconds(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

export async function run(args: string[]): Promise<void> {
  const options = { classes: { type: 'string', default: String(RUNS) } } as const;
  const classes = Number(parseArgs({ args, options }).values.classes);
  async function report(what: string, count: number, once: () => Promise<number>): Promise<void> {
    const times: number[] = [];
    while (times.length < count) times.push(await once());
    if (count > 0) console.log(`| ${what} | ${median(times).toFixed(1)} | ${count} |`);
  }

  const folder = mkdtempSync(join(tmpdir(), 'class-'));
  const files = writeClass(folder);
  console.log('| What | Median seconds | Runs |');
  try {
    await withChromium(async (open) => {
      const press = (page: Page, name: string): Promise<void> =>
        page.getByRole('button', { name, exact: true }).click();
      /** Opens the workshop on a first visit, so that each run loads QuickJS anew. */
      async function workshop(...buttons: string[]): Promise<Page> {
        const { page } = await open('');
        await page.evaluate(() => (location.hash = '#/cat-and-mouse/workshop'));
        await page.getByText('Can be beaten').waitFor();
        for (const name of buttons) await press(page, name);
        return page;
      }
      const timeRun = (buttons: string[], code?: string) => async (): Promise<number> => {
        const page = await workshop(...buttons);
        const editor = page.getByRole('textbox', { name: 'Your code' });
        await (code ? editor.fill(code) : editor.waitFor());
        return seconds(async () => {
          await press(page, 'Run');
          await page.waitForFunction(() => document.body.textContent.includes('Flawless games'));
        });
      };
      await report('Run, the starter', RUNS, timeRun(['Code']));
      await report(
        'Run, our own cats as code',
        RUNS,
        timeRun(['Our own cats', 'Write as JavaScript']),
      );
      await report('Run, a free path after every move', RUNS, timeRun(['Code'], PATH_SCRIPT));
      await report('Thirty scripts in the page', classes, async () => {
        const page = await workshop('Mark a class');
        return seconds(async () => {
          await page.setInputFiles('main [type=file]', files);
          await page.getByText(`${CLASS_SIZE} of ${CLASS_SIZE} marked`).waitFor(LONG);
        });
      });
    });
    execFileSync(process.execPath, ['scripts/build.mjs', 'cli']);
    const call = ['lib/cli/main.js', 'judge', 'cat-and-mouse', ...files];
    await report('Thirty scripts on the command line', classes, () =>
      seconds(() => execFileSync(process.execPath, call, { stdio: 'ignore' })),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

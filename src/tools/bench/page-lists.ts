// Long lists: My games, and that of a file as large as the whole WTHOR base.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { usualSetup } from '../../engine/games';
import { treeOf } from '../../engine/core/tree';
import { makeSavedGame } from '../../engine/game-records';
import { randomGame } from '../../engine/records/testing/samples';
import { median } from './measure';
import { observe, showImport, usage, withChromium, type OpenTab } from './page-browser';
import { makeBase } from './records';

const GAMES = 20_000;
const RUNS = 3;
const RELOADS = 7;

type Figures = Readonly<Record<string, number>>;

/** Until a list shows its first game. */
async function measureList(page: Page, act: () => Promise<void>): Promise<Figures> {
  const tasks = await observe(page, 'longtask');
  const before = await usage(page);
  const start = performance.now();
  await act();
  await page.waitForFunction(() => document.querySelector('.card'));
  const ms = performance.now() - start;
  const after = await usage(page);
  return {
    ms,
    'ms of CPU time': after.cpuMs - before.cpuMs,
    'ms in the longest task': Math.max(0, ...(await tasks())),
    'MB before': before.peakMb,
    'MB at the peak': after.peakMb,
  };
}

/** A backup of version 1, which is the simplest way in for so many games. */
function makeBackup(): string {
  const saved = Array.from({ length: GAMES }, (_, index) => {
    const game = randomGame(usualSetup('reversi'), index + 1);
    const tags = { Black: `Player ${index}`, White: 'Engine' };
    const about = { name: '', savedAt: new Date(index * 60_000).toISOString(), tags };
    const text = makeSavedGame({ ...about, kind: 'analysis', game, tree: treeOf(game), path: [] });
    return { id: String(index), text };
  });
  return JSON.stringify({
    format: 'cat-and-mouse-backup',
    version: 1,
    saved,
    recent: [],
    settings: {},
  });
}

/** The time from a reload until the board is in the page. */
async function firstScreenMs(page: Page): Promise<number> {
  const times: number[] = [];
  while (times.length < RELOADS) {
    await page.reload();
    await page.getByRole('grid').waitFor();
    times.push(await page.evaluate(() => Number(document.body.dataset.drawnAt)));
  }
  return median(times);
}

/** Times `act` in the page, until the text of the open dialog matches `shown`. */
async function timeDialog(page: Page, act: () => Promise<void>, shown: string): Promise<number> {
  const timer = await page.evaluateHandle((shown) => {
    let start = 0;
    for (const type of ['keydown', 'input'])
      addEventListener(type, ({ timeStamp }) => (start ||= timeStamp), true);
    const ms = new Promise<number>((resolve) =>
      new MutationObserver(() => {
        if (document.querySelector('dialog')?.textContent.includes(shown))
          resolve(performance.now() - start);
      }).observe(document.body, { subtree: true, childList: true, characterData: true }),
    );
    return { ms };
  }, shown);
  await act();
  return timer.evaluate(({ ms }) => ms);
}

async function listMyGames(open: OpenTab, backup: string): Promise<Figures> {
  const { page } = await open('#/reversi?moves=f5');
  await page.addInitScript(() =>
    new MutationObserver(() => {
      if (document.querySelector('[role=grid]'))
        document.body.dataset.drawnAt ??= String(performance.now());
    }).observe(document, { subtree: true, childList: true }),
  );
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const empty = await firstScreenMs(page);
  await showImport(page);
  const tasks = await observe(page, 'longtask');
  const start = performance.now();
  await page.setInputFiles('[type=file]', backup);
  await page.locator('.restored').waitFor({ timeout: 0 });
  const restoring = performance.now() - start;
  const longestTask = Math.max(0, ...(await tasks()));
  // A new page has none of the games in memory.
  const full = await firstScreenMs(page);
  const opening = await timeDialog(page, () => page.keyboard.press('F4'), 'Player 19999');
  const shownAt = performance.now();
  await page.getByText('of 20,001').waitFor();
  const rest = performance.now() - shownAt;
  // The time that a hand needs to reach the search field.
  await page.waitForTimeout(2000);
  const search = (): Promise<void> => page.getByRole('searchbox').fill('engine 12345');
  const searching = await timeDialog(page, search, 'Player 12345');
  const backUp = performance.now();
  const download = page.waitForEvent('download', { timeout: 0 });
  await page.getByRole('button', { name: 'Back up' }).click();
  await download;
  return {
    'ms to the first screen with one game': empty,
    'ms to the first screen with all': full,
    'ms to open the list': opening,
    'ms more until it is all read': rest,
    'ms to search': searching,
    'ms to restore': restoring,
    'ms in the longest task of restoring': longestTask,
    'ms to back up': performance.now() - backUp,
  };
}

async function listFile(open: OpenTab, path: string): Promise<Figures> {
  const { page } = await open('#/reversi');
  await showImport(page);
  const figures = await measureList(page, () => page.setInputFiles('[type=file]', path));
  await page.getByText('138,000 games found').waitFor();
  return figures;
}

async function report(name: string, measure: () => Promise<Figures>): Promise<void> {
  const runs: Figures[] = [];
  while (runs.length < RUNS) runs.push(await measure());
  const medians = Object.keys(runs[0]).map((unit) => {
    const values = runs.map((figures) => figures[unit]).sort((a, b) => a - b);
    return `${Math.round(values[RUNS >> 1])} ${unit}`;
  });
  console.log(`${name}, median of ${RUNS}: ${medians.join(', ')}`);
}

export async function run(): Promise<void> {
  // From a real file, since Playwright would pass a buffer through the page's own memory.
  const folder = await mkdtemp(join(tmpdir(), 'page-lists-'));
  const path = join(folder, 'base.wtb');
  const backup = join(folder, 'backup.json');
  await writeFile(path, makeBase());
  await writeFile(backup, makeBackup());
  await withChromium(async (open) => {
    await report(`My games with ${GAMES} games`, () => listMyGames(open, backup));
    await report('138,000 WTHOR games', () => listFile(open, path));
  }).finally(() => rm(folder, { recursive: true }));
}

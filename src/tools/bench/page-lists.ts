// Long lists: of saves, and of a file as large as the whole WTHOR base.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { usualSetup } from '../../engine/games';
import { treeOf } from '../../engine/core/tree';
import { makeSavedGame } from '../../engine/game-records';
import { randomGame } from '../../engine/records/testing/samples';
import { importFile, observe, showImport, withChromium, type OpenTab } from './page-browser';
import { makeBase } from './records';

const SAVES = 5000;
const RUNS = 3;

type Figures = Readonly<Record<string, number>>;

/** Of the tab's process, its workers included. Only Linux tells the most memory that it has had. */
async function usage(page: Page): Promise<{ cpuMs: number; peakMb: number }> {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send('SystemInfo.getProcessInfo')) ?? {};
  // Chromium keeps an idle process ready for the next tab.
  const [{ id, cpuTime }] = processInfo
    .filter(({ type }) => type === 'renderer')
    .sort((a, b) => b.cpuTime - a.cpuTime);
  const status = await readFile(`/proc/${id}/status`, 'utf8').catch(() => '');
  return { cpuMs: cpuTime * 1000, peakMb: Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024 };
}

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

/** Stores the saves as a user could, by restoring a backup that holds them. */
async function listSaves(open: OpenTab): Promise<Figures> {
  const { page } = await open('#/reversi');
  const saved = Array.from({ length: SAVES }, (_, index) => {
    const game = randomGame(usualSetup('reversi'), index + 1);
    const about = { name: `Game ${index}`, savedAt: new Date().toISOString(), tags: {} };
    const text = makeSavedGame({ ...about, kind: 'analysis', game, tree: treeOf(game), path: [] });
    return { id: String(index), text };
  });
  const backup = { format: 'cat-and-mouse-backup', version: 1, saved, recent: [], settings: {} };
  await importFile(page, 'backup.json', JSON.stringify(backup));
  await page.locator('.restored').waitFor();
  // A new page has none of the games in memory.
  await page.reload();
  await page.getByRole('grid').waitFor();
  const figures = await measureList(page, () => page.keyboard.press('F4'));
  // The peak of memory would be that of the restore, not of the list.
  return Object.fromEntries(Object.entries(figures).filter(([unit]) => !unit.startsWith('MB')));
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
  await writeFile(path, makeBase());
  await withChromium(async (open) => {
    await report(`${SAVES} saves`, () => listSaves(open));
    await report('138,000 WTHOR games', () => listFile(open, path));
  }).finally(() => rm(folder, { recursive: true }));
}

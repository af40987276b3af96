// Keeps a file as large as the whole WTHOR base as a collection, and looks positions up after a restart.
import { mkdtemp, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright';
import { seededRandom } from '../../engine/core/random';
import { makeMoves } from '../../engine/game-records';
import { usualSetup } from '../../engine/games';
import { makeWthor, randomGame } from '../../engine/records/testing/samples';
import { withBuiltApp } from '../built-app';
import { launchOptions } from '../chromium';
import { median } from './measure';
import { observe, showImport, usage } from './page-browser';

const SIZES = [13_800, 138_000];
const RUNS = 3;
const NAMES = 5000;
const STEPS = 40;
const setup = usualSetup('reversi');

type Figures = Record<string, number>;

/** Random games, all different, so that neither the games nor the index compress well. */
function makeGames(count: number): Buffer[] {
  const random = seededRandom(1);
  return Array.from({ length: count }, (_, seed) => {
    const game = Buffer.from(makeWthor([randomGame(setup, seed)]).subarray(16));
    for (const field of [0, 2, 4]) game.writeUInt16LE(Math.floor(random() * NAMES), field);
    return game;
  });
}

async function megabytesIn(folder: string): Promise<number> {
  const names = await readdir(folder, { recursive: true });
  const files = await Promise.all(names.map((name) => stat(join(folder, name))));
  return files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0) / 1e6;
}

/** Starts a browser on the profile, which keeps its storage on disk, and closes it afterwards. */
async function inBrowser(
  profile: string,
  address: string,
  use: (page: Page) => Promise<Figures>,
): Promise<Figures> {
  const options = { ...launchOptions(), locale: 'en', reducedMotion: 'reduce' } as const;
  const context = await chromium.launchPersistentContext(profile, options);
  try {
    const [page] = context.pages();
    await page.goto(address);
    await page.getByRole('grid').waitFor();
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    return await use(page);
  } finally {
    await context.close();
  }
}

async function keep(page: Page, path: string): Promise<Figures> {
  await showImport(page);
  const tasks = await observe(page, 'longtask');
  const start = performance.now();
  await page.setInputFiles('[type=file]', path);
  await page.getByRole('button', { name: 'Keep as a collection' }).click({ timeout: 0 });
  await page.getByText(/games added/).waitFor({ timeout: 0 });
  return {
    'Seconds to read, keep and index': (performance.now() - start) / 1000,
    'Longest task, ms': Math.max(0, ...(await tasks())),
    'Peak of the tab, MB': (await usage(page)).peakMb,
  };
}

/** The time in the page from a press until the explorer has drawn its next answer. */
function answerMs(page: Page, role: 'tab' | 'button', name: string): Promise<number> {
  return page.getByRole(role, { name, exact: true }).evaluate(
    (button: HTMLElement) =>
      new Promise<number>((resolve) => {
        const start = performance.now();
        const observer = new MutationObserver(() => {
          if (!document.querySelector('.explorer[aria-busy=false] .games-found')) return;
          observer.disconnect();
          resolve(performance.now() - start);
        });
        observer.observe(document.body, { subtree: true, childList: true, attributes: true });
        button.click();
      }),
  );
}

async function lookUp(page: Page): Promise<Figures> {
  await page.getByRole('button', { name: 'Start of the game' }).click();
  const first = await answerMs(page, 'tab', 'Games');
  const times: number[] = [];
  while (times.length < STEPS) times.push(await answerMs(page, 'button', 'Next move'));
  return {
    'First position after a restart, ms': first,
    [`Median of ${STEPS} more, ms`]: median(times),
    'Slowest of those, ms': Math.max(...times),
  };
}

async function measure(address: string, path: string, profile: string): Promise<Figures> {
  const moves = makeMoves(randomGame(setup, 0, STEPS));
  return {
    ...(await inBrowser(profile, `${address}#/reversi`, (page) => keep(page, path))),
    'On disk, MB': await megabytesIn(join(profile, 'Default', 'IndexedDB')),
    ...(await inBrowser(profile, `${address}#/reversi/analyse?moves=${moves}`, lookUp)),
  };
}

export async function run(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'page-collections-'));
  const games = makeGames(Math.max(...SIZES));
  await withBuiltApp(async (address) => {
    for (const count of SIZES) {
      const path = join(folder, `${count}.wtb`);
      await writeFile(path, Buffer.concat([makeWthor([]), ...games.slice(0, count)]));
      const runs: Figures[] = [];
      while (runs.length < RUNS) runs.push(await measure(address, path, `${path}-${runs.length}`));
      console.log(`${count} games: the median, and each run`);
      for (const name of Object.keys(runs[0])) {
        const all = runs.map((figures) => Number(figures[name].toFixed(1)));
        console.log(`  ${name}: ${median(all)} (${all.join(', ')})`);
      }
    }
  }).finally(() => rm(folder, { recursive: true }));
}

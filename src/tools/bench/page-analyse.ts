// Times a review on one worker and on two, and a step and a key in trees of variations.
import { usualSetup } from '../../engine/games';
import { pick, seededRandom } from '../../engine/core/random';
import { makeMoves, makeSavedGame } from '../../engine/game-records';
import { countMoves, mainGame, treeOf, withPath, type Path } from '../../engine/core/tree';
import type { Game } from '../../engine/core/types';
import { playOut, randomPlayer } from '../opponents';
import { median } from './measure';
import { importFile, withChromium, type OpenTab } from './page-browser';

const RUNS = 5;
const TREE_MOVES = [50, 5000];
const STEPS = 40;
const setup = usualSetup('reversi');
const random = seededRandom(1);

const playedOut = (moves: Path): Game => playOut({ setup, moves }, randomPlayer, random);

interface Timing {
  readonly seconds: number;
  /** The time until the review's quick first pass has filled the graph. */
  readonly graphSeconds: number;
  readonly verdict: string;
}

/** Times a review from the click to the summary, including the start of the workers. */
async function review(open: OpenTab, game: Game, workers: number): Promise<Timing> {
  const { page, devTools } = await open(`#/reversi/analyse?moves=${makeMoves(game)}`);
  await devTools.send('Emulation.setHardwareConcurrencyOverride', { hardwareConcurrency: workers });
  const button = page.getByRole('button', { name: 'Review' });
  await button.waitFor();
  // Waits for the service worker, whose download would otherwise slow the review.
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  // Timed in the page, since Playwright polls only twice a second.
  const times = await button.evaluate(
    (element: HTMLElement) =>
      new Promise<Pick<Timing, 'seconds' | 'graphSeconds'>>((resolve) => {
        const start = performance.now();
        let graphSeconds = 0;
        new MutationObserver(() => {
          const seconds = (performance.now() - start) / 1000;
          if (document.querySelector('.plot[aria-valuetext]')) graphSeconds ||= seconds;
          if (document.querySelector('.graph:not(:has(progress))'))
            resolve({ seconds, graphSeconds });
        }).observe(document.body, { subtree: true, childList: true, attributes: true });
        element.click();
      }),
  );
  if (page.workers().length !== workers) throw new Error(`The review had no ${workers} workers.`);
  const verdict = await page.locator('[role=status], .move-list').allTextContents();
  return { ...times, verdict: verdict.join() };
}

/** Both runs may use all cores, so the one-worker time is better than a one-core device's. */
async function compareWorkers(open: OpenTab): Promise<void> {
  const game = playedOut([]);
  const runs: [Timing[], Timing[]] = [[], []];
  for (let run = 0; run < 2 * RUNS; run++)
    runs[run % 2].push(await review(open, game, 1 + (run % 2)));
  const [one, two] = runs.map((timings, index) => {
    const seconds = median(timings.map((timing) => timing.seconds));
    const graph = median(timings.map((timing) => timing.graphSeconds));
    const times = `${seconds.toFixed(2)} s, the graph after ${graph.toFixed(2)} s`;
    console.log(`Review on ${index + 1} worker(s), median of ${RUNS}: ${times}`);
    return seconds;
  });
  const verdicts = new Set(runs.flat().map(({ verdict }) => verdict));
  if (verdicts.size > 1) throw new Error(`The reviews gave ${verdicts.size} different verdicts.`);
  console.log(`Two are ${(one / two).toFixed(2)} times as fast as one, with the same verdict`);
}

async function workInTree(open: OpenTab, size: number): Promise<void> {
  const lines = [playedOut([])];
  let tree = treeOf(lines[0]);
  while (countMoves(tree) < size) {
    const { moves } = pick(lines, random);
    lines.push(playedOut(moves.slice(0, Math.floor(random() * moves.length))));
    tree = withPath(tree, lines[lines.length - 1].moves);
  }
  const saved = { name: 'Tree', savedAt: new Date().toISOString(), tags: {}, edited: true };
  const { moves: path } = lines[lines.length - 1];
  const text = makeSavedGame({ ...saved, kind: 'analysis', game: mainGame(tree), tree, path });

  const { page, devTools } = await open('#/reversi/analyse');
  await importFile(page, 'tree.CR', text);
  await page.waitForSelector('.move[aria-current]');
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function busyMs(): Promise<number> {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  }
  // Turns animations off, so that flipping discs do not count toward a step.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  async function medianMs(act: () => Promise<void>): Promise<string> {
    const times: number[] = [];
    while (times.length < STEPS) {
      const before = await busyMs();
      await act();
      await page.evaluate(() => new Promise((go) => requestAnimationFrame(() => setTimeout(go))));
      times.push((await busyMs()) - before);
    }
    return median(times).toFixed(1);
  }
  await page.getByRole('textbox', { name: /^Comment/ }).focus();
  const key = await medianMs(() => page.keyboard.press('a'));
  const step = await medianMs(() =>
    page.evaluate(() => document.querySelector<HTMLElement>('.step')?.click()),
  );
  console.log(
    `In a tree of ${countMoves(tree)} moves, the main thread's CPU time, median of ${STEPS}: ` +
      `${step} ms for a step, ${key} ms for a key in a comment`,
  );
}

export async function run(): Promise<void> {
  await withChromium(async (open) => {
    for (const size of TREE_MOVES) await workInTree(open, size);
    await compareWorkers(open);
  });
}

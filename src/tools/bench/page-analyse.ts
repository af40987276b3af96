// A review on one worker and on two, and a step through a large tree.
import type { Page } from 'playwright';
import { GAMES, lastPosition, usualSetup } from '../../engine/games';
import { pick, seededRandom } from '../../engine/core/random';
import { makeMoves, makeSavedGame } from '../../engine/game-records';
import { countMoves, mainGame, treeOf, withPath, type Path } from '../../engine/core/tree';
import type { Game } from '../../engine/core/types';
import { importFile, withChromium, type OpenTab } from './page-browser';

const RUNS = 5;
const TREE_MOVES = 5000;
const STEPS = 40;
const setup = usualSetup('reversi');
const random = seededRandom(1);

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

function playedOut(start: Path): Game {
  const moves = [...start];
  let position = lastPosition({ setup, moves });
  while (!GAMES.reversi.outcome(position)) {
    moves.push(pick(GAMES.reversi.legalMoves(position), random));
    position = GAMES.reversi.play(position, moves[moves.length - 1]);
  }
  return { setup, moves };
}

interface Timing {
  readonly seconds: number;
  /** Of all of the browser's processes. */
  readonly cpuSeconds: number;
  /** Until the quick pass has filled the graph. */
  readonly sketchSeconds: number;
  readonly verdict: string;
}

async function cpuSecondsOf(page: Page): Promise<number> {
  const session = await page.context().browser()?.newBrowserCDPSession();
  if (!session) throw new Error('The page has no browser.');
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** From the click to the summary, with the start of the workers. */
async function review(open: OpenTab, game: Game, workers: number): Promise<Timing> {
  const { page, devTools } = await open(`#/reversi/analyse?moves=${makeMoves(game)}`);
  await devTools.send('Emulation.setHardwareConcurrencyOverride', { hardwareConcurrency: workers });
  const button = page.getByRole('button', { name: 'Review' });
  await button.waitFor();
  // Storing the app for offline use would otherwise run beside the review.
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const cpuBefore = await cpuSecondsOf(page);
  // Timed in the page, since Playwright looks only twice a second.
  const times = await button.evaluate(
    (element: HTMLElement) =>
      new Promise<Pick<Timing, 'seconds' | 'sketchSeconds'>>((resolve) => {
        const start = performance.now();
        let sketchSeconds = 0;
        new MutationObserver(() => {
          const seconds = (performance.now() - start) / 1000;
          if (document.querySelector('.plot[aria-valuetext]')) sketchSeconds ||= seconds;
          if (document.querySelector('.graph:not(:has(progress))'))
            resolve({ seconds, sketchSeconds });
        }).observe(document.body, { subtree: true, childList: true, attributes: true });
        element.click();
      }),
  );
  const cpuSeconds = (await cpuSecondsOf(page)) - cpuBefore;
  if (page.workers().length !== workers) throw new Error(`The review had no ${workers} workers.`);
  const verdict = await page.locator('[role=status], .move-list').allTextContents();
  return { ...times, cpuSeconds, verdict: verdict.join() };
}

/**
 * Both runs have all of the machine's cores, so with one worker the page is drawn on another one
 * for free. A device with one core would need the CPU time of that run.
 */
async function compareWorkers(open: OpenTab): Promise<void> {
  const game = playedOut([]);
  const runs: [Timing[], Timing[]] = [[], []];
  for (let run = 0; run < 2 * RUNS; run++)
    runs[run % 2].push(await review(open, game, 1 + (run % 2)));
  const [one, two] = runs.map((timings, index) => {
    const [seconds, cpu, sketch] = (['seconds', 'cpuSeconds', 'sketchSeconds'] as const).map(
      (field) => median(timings.map((timing) => timing[field])),
    );
    console.log(
      `Review on ${index + 1} worker(s), median of ${RUNS}: ${seconds.toFixed(2)} s, the graph ` +
        `after ${sketch.toFixed(2)} s; ${cpu.toFixed(2)} s of CPU time, so ` +
        `${(cpu / seconds).toFixed(2)} cores were busy`,
    );
    return seconds;
  });
  const verdicts = new Set(runs.flat().map(({ verdict }) => verdict));
  if (verdicts.size > 1) throw new Error(`The reviews gave ${verdicts.size} different verdicts.`);
  console.log(`Two are ${(one / two).toFixed(2)} times as fast as one, with the same verdict`);
}

async function stepThroughLargeTree(open: OpenTab): Promise<void> {
  const lines = [playedOut([])];
  let tree = treeOf(lines[0]);
  while (countMoves(tree) < TREE_MOVES) {
    const { moves } = pick(lines, random);
    lines.push(playedOut(moves.slice(0, Math.floor(random() * moves.length))));
    tree = withPath(tree, lines[lines.length - 1].moves);
  }
  const saved = { name: 'Tree', savedAt: new Date().toISOString(), tags: {}, edited: true };
  const { moves: path } = lines[lines.length - 1];
  const text = makeSavedGame({ ...saved, kind: 'analysis', game: mainGame(tree), tree, path });

  const { page, devTools } = await open('#/reversi/analyse');
  await importFile(page, 'tree.CR', text);
  await page.waitForSelector('.variation [aria-current]');
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function busyMs(): Promise<number> {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  }
  // Discs that turn over would be counted too.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const times: number[] = [];
  for (let step = 0; step < STEPS; step++) {
    const before = await busyMs();
    await page.evaluate(() => {
      document.querySelector<HTMLElement>('.step')?.click();
      return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    });
    times.push((await busyMs()) - before);
  }
  console.log(
    `A step in a tree of ${countMoves(tree)} moves: ` +
      `${median(times).toFixed(1)} ms of the main thread's CPU time, median of ${STEPS}`,
  );
}

export async function run(): Promise<void> {
  await withChromium(async (open) => {
    await stepThroughLargeTree(open);
    await compareWorkers(open);
  });
}

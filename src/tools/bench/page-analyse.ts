// A review on one worker and on two, and a step through a large tree.
import { GAMES, lastPosition, usualSetup } from '../../engine/games';
import { pick, seededRandom } from '../../engine/random';
import { makeMoves } from '../../engine/records/moves';
import { makeSavedGame } from '../../engine/records/saved-text';
import { countMoves, mainGame, treeOf, withPath, type Path } from '../../engine/tree';
import type { Game } from '../../engine/types';
import { withChromium, type OpenTab } from './page-browser';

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

async function review(
  open: OpenTab,
  game: Game,
  cores: number,
): Promise<{ seconds: number; verdict: string }> {
  const { page, devTools } = await open(`#/reversi/analyse?moves=${makeMoves(game)}`);
  await devTools.send('Emulation.setHardwareConcurrencyOverride', { hardwareConcurrency: cores });
  await page.getByRole('button', { name: 'Review' }).click();
  const start = performance.now();
  await page.waitForSelector('.graph:not(:has(progress))', { timeout: 0 });
  const seconds = (performance.now() - start) / 1000;
  if (page.workers().length !== cores) throw new Error(`The review had no ${cores} workers.`);
  const verdict = await page.locator('[role=status], .move-list').allTextContents();
  return { seconds, verdict: verdict.join() };
}

async function compareWorkers(open: OpenTab): Promise<void> {
  const game = playedOut([]);
  const seconds: [number[], number[]] = [[], []];
  const verdicts = new Set<string>();
  for (let run = 0; run < 2 * RUNS; run++) {
    const result = await review(open, game, 1 + (run % 2));
    seconds[run % 2].push(result.seconds);
    verdicts.add(result.verdict);
  }
  const [one, two] = seconds.map(median);
  console.log(
    `Review, median of ${RUNS}: ${one.toFixed(2)} s on one worker, ${two.toFixed(2)} s on two, ` +
      `${(one / two).toFixed(2)} times as fast; ${verdicts.size} distinct verdict(s)`,
  );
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
  await page.evaluate(
    (entry) => sessionStorage.setItem('cat-and-mouse.current.analysis.reversi', entry),
    JSON.stringify({ id: 'tree', text }),
  );
  await page.reload();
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
    `A step in a tree of ${countMoves(tree)} moves, stored and drawn: ` +
      `${median(times).toFixed(1)} ms of the main thread's CPU time, median of ${STEPS}`,
  );
}

export async function run(): Promise<void> {
  await withChromium(async (open) => {
    await stepThroughLargeTree(open);
    await compareWorkers(open);
  });
}

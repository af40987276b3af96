import type { Page } from 'playwright';
import { withChromium, type Tab } from './page-browser';

/** As many games as the recent list holds, so that it stops growing after the first round. */
const GAMES_PER_ROUND = 200;
const ROUNDS = 3;

/** Plays whole games, of each kind in turn, from inside the page. */
async function playGames(page: Page, count: number): Promise<void> {
  await page.evaluate(async (count) => {
    for (let game = 0; game < count; game++) {
      location.hash = game % 2 === 0 ? '#/cat-and-mouse' : '#/reversi';
      await new Promise(requestAnimationFrame);
      document.querySelector<HTMLElement>('.controls button:last-child')?.click();
      let turn = 0;
      do {
        await new Promise((resolve) => setTimeout(resolve));
        const choices = document.querySelectorAll<HTMLElement>(
          document.querySelector('.target') ? '.target' : '.movable',
        );
        choices[(game * 7 + turn++) % choices.length]?.click();
      } while (!document.querySelector('.message:is(.won, .lost, .drawn)'));
    }
  }, count);
}

async function describeMemory({ devTools }: Tab): Promise<string> {
  for (let pass = 0; pass < 3; pass++) await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devTools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devTools.send('Memory.getDOMCounters');
  return `heap ${(usedSize / 1e6).toFixed(2)} MB, ${nodes} nodes, ${jsEventListeners} listeners`;
}

export async function run(): Promise<void> {
  await withChromium(async (open) => {
    const tab = await open('');
    for (let round = 1; round <= ROUNDS; round++) {
      await playGames(tab.page, GAMES_PER_ROUND);
      await tab.page.getByRole('button', { name: 'New game' }).click();
      console.log(`After ${round * GAMES_PER_ROUND} games: ${await describeMemory(tab)}`);
    }
  });
}

import type { Page } from 'playwright';
import { click, observe, withChromium } from './page-browser';

const SLOWDOWN = 4;
const TURNS = 12;
/** A person's pace, which also lets each animation end. */
const PAUSE_MS = 400;

const SCENES = [
  { hash: '#/cat-and-mouse', opponentButton: '.toggle', level: 'perfect' },
  { hash: '#/cat-and-mouse?size=16x16', opponentButton: '.toggle', level: 'perfect' },
  { hash: '#/reversi', opponentButton: '.invite', level: '8' },
];

async function playTurns(page: Page): Promise<number> {
  let clicks = 0;
  for (let turn = 0; turn < TURNS; turn++) {
    for (const selector of ['.movable', '.target']) {
      if (await click(page, selector)) clicks++;
      await page.waitForTimeout(PAUSE_MS);
    }
    await page.waitForFunction(
      () => !document.querySelector('.headline')?.textContent.includes('thinking'),
      null,
      { polling: 200 },
    );
  }
  return clicks;
}

export async function run(): Promise<void> {
  console.log(
    `CPU slowed ${SLOWDOWN} times; click to paint by the Event Timing API, in steps of 8 ms.`,
  );
  await withChromium(async (open) => {
    for (const { hash, opponentButton, level } of SCENES) {
      const { page } = await open(hash, SLOWDOWN);
      await click(page, opponentButton);
      await page.selectOption('.opponent select', level);
      await page.waitForTimeout(2000);
      const [events, tasks, shifts] = await Promise.all([
        observe(page, 'event'),
        observe(page, 'longtask'),
        observe(page, 'layout-shift'),
      ]);
      const clicks = await playTurns(page);
      // Clicks under 16 ms are not reported at all.
      const slowestFirst = (await events()).sort((a, b) => b - a);
      const [median, slowest] = [slowestFirst[Math.floor(clicks / 2)] ?? 16, slowestFirst[0] ?? 16];
      const long = await tasks();
      const shift = (await shifts()).reduce((sum, score) => sum + score, 0);
      console.log(
        `${hash}, level ${level}: ${clicks} clicks, median ${median} ms, slowest ${slowest} ms;`,
        `tasks over 50 ms: ${long.join(', ') || 'none'}; layout shift ${shift.toFixed(4)}`,
      );
    }
  });
}

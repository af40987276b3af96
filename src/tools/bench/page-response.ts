// Measures how soon a click is drawn and how much the layout shifts, beside any other build.
import type { Page } from 'playwright';
import { readOptions } from '../options';
import { median } from './measure';
import { click, observe, withChromium, type OpenTab } from './page-browser';

const SLOWDOWN = 4;
const TURNS = 8;
/** The pause between clicks: a person's pace, which also lets each animation end. */
const PAUSE_MS = 500;
/** The Event Timing API does not report a quicker click. */
const QUICKEST_MS = 16;

const SCENES = [
  { hash: '#/cat-and-mouse', button: null },
  { hash: '#/cat-and-mouse?size=16x16', button: 'Random' },
  { hash: '#/reversi', button: 'Play the computer' },
];

interface Sample {
  readonly clicks: number[];
  readonly frames: number[];
  readonly shifts: number[];
}

/**
 * Starts to time each click until the page has drawn the next frame, more finely than the Event
 * Timing API does. A click is a press and a release, and counts as the slower.
 */
async function timeFrames(page: Page): Promise<() => Promise<number[]>> {
  const times = await page.evaluateHandle(() => {
    const found: number[] = [];
    for (const type of ['pointerdown', 'pointerup']) {
      addEventListener(
        type,
        ({ timeStamp }) => {
          const index = (type === 'pointerdown' ? found.push(0) : found.length) - 1;
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => {
            found[index] = Math.max(found[index], performance.now() - timeStamp);
          };
          requestAnimationFrame(() => port2.postMessage(null));
        },
        true,
      );
    }
    return found;
  });
  return () => times.jsonValue();
}

/** Plays by the labels that every release has, so any build can be measured. Counts the clicks. */
async function playTurns(page: Page): Promise<number> {
  let clicks = 0;
  for (let turn = 0; turn < TURNS; turn++) {
    for (const words of [', mouse', 'legal target']) {
      if (await click(page, `[data-square][aria-label*="${words}"]`)) clicks++;
      await page.waitForTimeout(PAUSE_MS);
    }
    await page.waitForFunction(
      () => !document.querySelector('[role=status]')?.textContent.includes('thinking'),
      null,
      { polling: 200 },
    );
  }
  return clicks;
}

async function sample(open: OpenTab, { hash, button }: (typeof SCENES)[number]): Promise<Sample> {
  const { page } = await open(hash, SLOWDOWN);
  if (button) await page.getByRole('button', { name: button }).click();
  // Waits out the service worker's first download, which would slow the clicks.
  await page.waitForTimeout(4000);
  const [frames, events, shifts] = await Promise.all([
    timeFrames(page),
    observe(page, 'event'),
    observe(page, 'layout-shift'),
  ]);
  const count = await playTurns(page);
  const reported = await events();
  const clicks = Array.from({ length: count }, (_, index) => reported[index] ?? QUICKEST_MS);
  return { clicks, frames: await frames(), shifts: await shifts() };
}

function describe(samples: readonly Sample[]): string {
  const all = (field: keyof Sample): number[] => samples.flatMap((one) => one[field]);
  const clicks = all('clicks');
  const shift = all('shifts').reduce((sum, score) => sum + score, 0) / samples.length;
  return [
    `${clicks.length} clicks`,
    `median ${median(all('frames')).toFixed(1)} ms until drawn`,
    `median ${median(clicks)} ms until on screen, slowest ${Math.max(...clicks)} ms`,
    `layout shift ${shift.toFixed(4)} a game`,
  ].join('; ');
}

export async function run(args: string[]): Promise<void> {
  const { against, games } = readOptions(args, { against: '', games: 5 }, { strict: false });
  const builds = against ? ['dist', against] : ['dist'];
  console.log(
    `CPU slowed ${SLOWDOWN} times; "on screen" is by the Event Timing API, in steps of 8 ms.`,
  );
  await withChromium(async (...openers) => {
    for (const scene of SCENES) {
      const samples = builds.map((): Sample[] => []);
      // The builds take turns, so that both meet the same load on the machine.
      for (let game = 0; game < games; game++)
        for (const [index, open] of openers.entries())
          samples[index].push(await sample(open, scene));
      builds.forEach((build, index) =>
        console.log(`${scene.hash}, ${build}: ${describe(samples[index])}`),
      );
    }
  }, builds.slice(1));
}

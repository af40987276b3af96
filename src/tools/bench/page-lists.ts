import type { Page } from 'playwright';
import { GAMES, usualSetup } from '../../engine/games';
import { pick, seededRandom } from '../../engine/random';
import { makeMoves } from '../../engine/records/moves';
import type { Move } from '../../engine/types';
import { observe, withChromium } from './page-browser';

const SAVES = 5000;
const IMPORTS = 10_000;

function randomGame(seed: number): string {
  const [rules, setup, random] = [GAMES.reversi, usualSetup('reversi'), seededRandom(seed)];
  const moves: Move[] = [];
  for (let position = rules.start(setup); !rules.outcome(position);) {
    moves.push(pick(rules.legalMoves(position), random));
    position = rules.play(position, moves[moves.length - 1]);
  }
  return makeMoves({ setup, moves });
}

async function time(
  page: Page,
  name: string,
  act: () => Promise<void>,
  done: string,
): Promise<void> {
  const tasks = await observe(page, 'longtask');
  const start = performance.now();
  await act();
  await page.waitForFunction((selector) => document.querySelector(selector), done);
  const elapsed = Math.round(performance.now() - start);
  console.log(`${name}: ${elapsed} ms; tasks over 50 ms: ${(await tasks()).join(', ') || 'none'}`);
}

async function copyTheSave(page: Page): Promise<void> {
  await page.evaluate(async (count) => {
    const opening = indexedDB.open('cat-and-mouse');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const games = opening.result.transaction('games', 'readwrite').objectStore('games');
    const reading = games.getAll();
    await new Promise((resolve) => reading.addEventListener('success', resolve));
    for (let copy = 1; copy < count; copy++) games.put(reading.result[0], String(copy));
    await new Promise((resolve) => games.transaction.addEventListener('complete', resolve));
  }, SAVES);
}

export async function run(): Promise<void> {
  const file = Array.from({ length: IMPORTS }, (_, seed) => randomGame(seed)).join('\n');
  await withChromium(async (open) => {
    const { page } = await open(`#/reversi?moves=${randomGame(1)}`);
    const press = (name: string): Promise<void> =>
      page.getByRole('button', { name, exact: true }).last().click();
    await time(
      page,
      'Review a whole Reversi game',
      () => press('Review'),
      '.game:has(.graph):not(:has(.job))',
    );
    await page.keyboard.press('F3');
    await page.getByText('Saved as').waitFor();
    await copyTheSave(page);
    await time(page, `Open the list of ${SAVES} saves`, () => page.keyboard.press('F4'), '.card');
    await press('From a file');
    const upload = { name: 'games.txt', mimeType: 'text/plain', buffer: Buffer.from(file) };
    await time(
      page,
      `Import ${IMPORTS} games`,
      () => page.setInputFiles('[type=file]', upload),
      '.card',
    );
  });
}

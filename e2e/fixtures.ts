import { readFile } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';

export { expect };

/** Works out the number of moves from the squares' labels, since Play lists only the last few. */
async function countMoves(page) {
  const labels = await page
    .locator('[data-square]')
    .evaluateAll((squares) => squares.map((square) => square.ariaLabel));
  const rowsOf = (piece) =>
    labels
      .flatMap((label) => new RegExp(`^[a-p](\\d+), ${piece}`).exec(label)?.[1] ?? [])
      .map(Number);
  const [mouseRow] = rowsOf('mouse');
  // Each Reversi move adds one disc to the first four.
  if (!mouseRow) return rowsOf('(black|white)').length - 4;
  // A cat goes down one row a move. The mouse starts on an even row and changes row each move,
  // so its row tells whether it is one move ahead of the cats.
  const catMoves = rowsOf('cat').reduce((sum, row) => sum + row - 1, 0);
  return 2 * catMoves + ((mouseRow + catMoves) % 2);
}

export function gameOn(page) {
  const square = (name) => page.locator(`[data-square="${name}"]`);
  const labelled = (words) =>
    page
      .locator(`[data-square][aria-label*="${words}"]`)
      .evaluateAll((squares) => squares.map((one) => one.dataset.square));
  const dialog = page.getByRole('dialog');
  const status = page.getByRole('status');
  const button = (name, within = page) => within.getByRole('button', { name, exact: true });

  async function menu(name) {
    await button('Menu').click();
    await button(name, dialog).click();
  }
  const myGames = () => menu('Load from My games');
  async function showImport() {
    await myGames();
    await button('Import', dialog).click();
  }

  return {
    page,
    menu,
    myGames,
    showImport,
    /** The rows of the list in the open dialog. */
    rows: dialog.getByRole('listitem'),
    async importFile({ name = 'file', text }) {
      await showImport();
      const file = { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
      await dialog.locator('[type=file]').setInputFiles(file);
    },
    /** Presses a button, and returns the file that it downloads. */
    async download(name, within = page) {
      const [file] = await Promise.all([
        page.waitForEvent('download'),
        button(name, within).click(),
      ]);
      return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
    },
    square,
    labelled,
    dialog,
    status,
    button,
    /** Waits until the board shows a game that has had so many moves since the usual start. */
    hasMoves: (count, options = {}) =>
      expect.poll(() => countMoves(page), { intervals: [20, 50, 100], ...options }).toBe(count),
    goTo: (name) => page.getByRole('link', { name, exact: true }).click(),
    notice: page.locator('.notice:not(.loading)'),
    async open(address = '') {
      await page.goto(`./${address}`);
      await expect(page.getByRole('main')).toBeVisible();
      // A link's game or rules leave the address once they are taken in.
      await expect(page).not.toHaveURL(/moves=|rules=/);
    },
    async click(...names) {
      for (const name of names) await square(name).click();
    },
    /** Presses a button of the open dialog, or else of the page. */
    async press(name) {
      await button(name, (await dialog.count()) > 0 ? dialog : page).click();
    },
    async show(name) {
      await button(name).click();
      await expect(dialog).toBeVisible();
    },
    /** Presses a button of the dialog for choosing an opponent or a side. */
    async choose(name) {
      if ((await dialog.count()) === 0)
        await page.getByRole('button', { name: /^Opponent/ }).click();
      await dialog.getByRole('button', { name }).click();
    },
    holds: (name, piece) =>
      expect(square(name)).toHaveAttribute('aria-label', new RegExp(`^${name}, ${piece}`)),
  };
}

/** Every test also fails on a console error, or on a request to another origin. */
export const test = base.extend({
  serviceWorkers: 'block',
  expectedErrors: [null, { option: true }],
  game: async ({ page, context, expectedErrors }, use) => {
    const faults = [];
    context.on('weberror', (event) => faults.push(event.error().message));
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    const origins = new Set();
    context.on('request', (request) => origins.add(new URL(request.url()).origin));
    await use(gameOn(page));
    expect(faults.filter((fault) => !expectedErrors?.test(fault))).toEqual([]);
    expect(origins.size).toBeLessThanOrEqual(1);
  },
  /** Opens a page in a browser of its own, as on another device. */
  newDevice: async ({ browser }, use) => {
    const pages = [];
    await use(async () => {
      pages.push(await browser.newPage({ serviceWorkers: 'block' }));
      return gameOn(pages.at(-1));
    });
    for (const page of pages) await page.close();
  },
});

export const WIPE_OUT = '#/reversi?moves=d3c3b3d2e1d6d7e3f4';
export const MISSED_ESCAPE =
  '#/cat-and-mouse?size=4x4&moves=b4-a3 c1-d2 a3-b2 d2-c3 b2-a3 a1-b2 a3-b4 b2-a3';

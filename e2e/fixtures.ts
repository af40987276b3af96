import { test as base, expect } from '@playwright/test';

export { expect };

export function gameOn(page) {
  const square = (name) => page.locator(`[data-square="${name}"]`);
  const labelled = (words) =>
    page
      .locator(`[data-square][aria-label*="${words}"]`)
      .evaluateAll((squares) => squares.map((one) => one.dataset.square));
  const dialog = page.getByRole('dialog');
  const status = page.getByRole('status');
  const button = (name, within = page) => within.getByRole('button', { name, exact: true });

  return {
    square,
    labelled,
    dialog,
    status,
    button,
    /** The moves of the game in Play, as the autosave has them. */
    moves: (game = 'cat-and-mouse') =>
      page.evaluate(
        (key) => JSON.parse(JSON.parse(sessionStorage[key]).text).moves,
        `cat-and-mouse.current.${game}`,
      ),
    /** Waits until the game in Play has so many moves. */
    hasMoves: (count, options = {}) =>
      expect
        .poll(
          () =>
            page.evaluate(() => {
              const entry = sessionStorage[`cat-and-mouse.current.${location.hash.slice(2)}`];
              const moves = entry ? JSON.parse(JSON.parse(entry).text).moves : '';
              return moves.match(/[a-p]\d+(-[a-p]\d+)?/g)?.length ?? 0;
            }),
          { intervals: [20, 50, 100], ...options },
        )
        .toBe(count),
    goTo: (name) => page.getByRole('link', { name, exact: true }).click(),
    notice: page.locator('.notice'),
    async open(address = '') {
      await page.goto(`./${address}`);
      await expect(page.getByRole('main')).toBeVisible();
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
    async menu(name) {
      await button('Menu').click();
      await button(name, dialog).click();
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
});

export const WIPE_OUT = '#/reversi?moves=d3c3b3d2e1d6d7e3f4';
export const MISSED_ESCAPE =
  '#/cat-and-mouse?size=4x4&moves=b4-a3 c1-d2 a3-b2 d2-c3 b2-a3 a1-b2 a3-b4 b2-a3';

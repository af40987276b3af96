import { gzipSync } from 'node:zlib';
import { expect, test } from './fixtures';

const WINDOWS = [
  [320, 568],
  [360, 640],
  [640, 360],
  [768, 1024],
  [1440, 900],
];
const BOARDS = [
  ...['8x8', '2x2', '16x2', '2x16', '16x16'].map((size) => `#/cat-and-mouse?size=${size}`),
  '#/cat-and-mouse?size=4x4&moves=b4-c3 a1-b2 c3-d4 c1-d2 d4-c3 b2-a3 c3-d4 d2-c3',
  '#/cat-and-mouse?friend=a&moves=d8-c7',
  '#/reversi?moves=d3c3b3b2f5a3a1c1',
  '#/reversi?size=10x10',
  '#/reversi?moves=d3c3b3d2e1d6d7e3f4',
];

function faultsOfLayout() {
  const faults = [];
  if (document.documentElement.scrollWidth > innerWidth) faults.push('the page scrolls sideways');
  if (document.documentElement.scrollHeight > innerHeight) faults.push('the page scrolls');
  for (const element of document.querySelectorAll('.message, [role=grid], button, a')) {
    const { top, left, bottom, right } = element.getBoundingClientRect();
    if (top < 0 || left < 0 || bottom > innerHeight || right > innerWidth)
      faults.push(`${element.className} is out of view`);
  }
  for (const element of document.querySelectorAll(
    'header, .message, [role=status], .offer-bar, .tools, button, .scoreboard',
  )) {
    const spills =
      element.scrollWidth > element.clientWidth + 1 ||
      element.scrollHeight > element.clientHeight + 1;
    if (spills) faults.push(`"${element.textContent}" spills over`);
  }
  const { width, height } = document.querySelector('[data-square]').getBoundingClientRect();
  if (width !== height || width < (innerWidth < 360 ? 14 : 16))
    faults.push(`a square is ${width} by ${height}`);
  return faults;
}

for (const locale of ['en', 'nl', 'vi']) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test('message, board and buttons fit every window without scrolling', async ({
      game,
      page,
    }) => {
      for (const address of BOARDS) {
        await game.open(address);
        await expect(page).not.toHaveURL(/\?/);
        for (const [width, height] of WINDOWS) {
          await page.setViewportSize({ width, height });
          expect
            .soft(await page.evaluate(faultsOfLayout), `${address} at ${width}x${height}`)
            .toEqual([]);
        }
      }
    });
  });
}

test('nothing moves when the message changes', async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open('#/cat-and-mouse?size=4x4&moves=b4-a3 c1-d2 a3-b2 d2-c3');
  const places = () =>
    Promise.all([page.getByRole('grid').boundingBox(), game.button('Undo').boundingBox()]);
  const before = await places();
  await game.click('b2', 'b1');
  expect(await places()).toEqual(before);
  await game.click('c1');
  await expect(game.status).toContainText('You win');
  expect(await places()).toEqual(before);
});

test('a first visit has twelve controls besides the board, and little to download', async ({
  game,
  page,
}) => {
  const scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.body()),
  );
  await game.open();
  const controls = page.locator('a, button, select, input, [tabindex="0"]:not([data-square])');
  await expect(controls).toHaveCount(12);
  await game.click('c7');
  await expect(game.status).toContainText('The cats played');
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeLessThanOrEqual(100_000);
});

test('a hint hides no button', async ({ game }) => {
  await game.open('#/cat-and-mouse?moves=d8-c7 a1-b2');
  await game.press('New game');
  await game.press('Hint');
  await expect(game.status).toContainText('Hint again');
  await expect(game.button('Previous game')).toBeVisible();
});

test('on a phone a notice covers no control, and goes with New game', async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open('#/cat-and-mouse?moves=d8-d7');
  await expect(game.notice).toBeVisible();
  const overlap = async () => {
    const [hint, notice] = [
      await game.button('Hint').boundingBox(),
      await game.notice.boundingBox(),
    ];
    return hint.y + hint.height - notice.y;
  };
  await expect.poll(overlap).toBeLessThanOrEqual(0);
  await game.press('New game');
  await expect(game.notice).toHaveCount(0);
});

import { expect, test } from './fixtures';

const WINDOWS = [
  [360, 640],
  [640, 360],
  [768, 1024],
  [1440, 900],
];
const BOARDS = [
  ...['8x8', '2x2', '16x2', '2x16', '16x16'].map((size) => `#/cat-and-mouse?size=${size}`),
  '#/reversi?size=10x10',
  '#/reversi?moves=d3c3b3d2e1d6d7e3f4',
];

function faultsOfLayout() {
  const faults = [];
  if (document.documentElement.scrollWidth > innerWidth) faults.push('the page scrolls sideways');
  for (const element of document.querySelectorAll('.message, [role=grid], .controls button')) {
    const { top, left, bottom, right } = element.getBoundingClientRect();
    if (top < 0 || left < 0 || bottom > innerHeight || right > innerWidth)
      faults.push(`${element.className} is out of view`);
  }
  for (const element of document.querySelectorAll(
    'header, .message, [role=status], .controls button, .scoreboard, .opponent, .more',
  )) {
    const spills =
      element.scrollWidth > element.clientWidth + 1 ||
      element.scrollHeight > element.clientHeight + 1;
    if (spills) faults.push(`"${element.textContent}" spills over`);
  }
  const { width, height } = document.querySelector('[data-square]').getBoundingClientRect();
  if (width !== height || width < 16) faults.push(`a square is ${width} by ${height}`);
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
  await expect(game.status).toContainText('wins');
  expect(await places()).toEqual(before);
});

import { expect, test } from './fixtures';

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('a mouse that always heads up loses to Strategy, and can undo the whole game', async ({
  game,
}) => {
  await game.open();
  await game.press('Random');
  let turns = 0;
  while (!/win/.test(await game.status.textContent())) {
    await game.click(...(await game.labelled(', mouse')));
    await game.click((await game.labelled('legal target'))[0]);
    await expect(game.moves).toHaveCount(2 * ++turns);
  }
  await expect(game.status).toContainText(/The cats win! The mouse is trapped.* The cats played/);
  for (let turn = 0; turn < turns; turn++) await game.press('Undo');
  await game.holds('d8', 'mouse');
  await expect(game.button('Undo')).toBeDisabled();
  await game.press('Redo');
  await expect(game.moves).toHaveCount(2);
});

test('the mouse can be dragged', async ({ game }) => {
  await game.open();
  await game.square('d8').dragTo(game.square('d7'));
  await expect(game.status).toContainText('not diagonal');
  await game.square('d8').dragTo(game.square('e7'));
  await game.holds('e7', 'mouse');
  await expect(game.status).toContainText('The cats played');
});

test('the keyboard plays, also on a flipped board', async ({ game, page }) => {
  await game.open();
  await game.square('d8').focus();
  for (const key of ['Enter', 'ArrowUp', 'ArrowLeft', 'Space']) await page.keyboard.press(key);
  await game.holds('c7', 'mouse');
  await game.show('Options');
  await page.getByLabel('Flip the board').check();
  await game.press('Close');
  await game.square('c7').focus();
  for (const key of ['Enter', 'ArrowDown', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await game.holds('d6', 'mouse');
});

test('Undo during a long solve drops the answer, and the next move is answered', async ({
  game,
  page,
}) => {
  await game.open('#/cat-and-mouse?size=16x16');
  await game.press('Random');
  await page.getByLabel('Level').selectOption('Perfect');
  await game.click('h16', 'g15');
  await game.press('Undo');
  await expect(game.moves).toHaveCount(0);
  await game.click('h16', 'i15');
  await expect(game.moves).toHaveCount(2, { timeout: 100_000 });
  await game.holds('i15', 'mouse');
});

test('the user can play the cats on another size', async ({ game, page }) => {
  await game.open();
  await game.show('Options');
  await page.getByRole('combobox', { name: 'Rows' }).selectOption('6');
  await page.getByRole('combobox', { name: 'Players' }).selectOption('You play the cats');
  await game.press('Close');
  await expect(page.getByRole('gridcell')).toHaveCount(48);
  await expect(game.status).toContainText('Your turn, cats');
  await game.click('a1', 'b2');
  await expect(game.moves).toHaveCount(3);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  async function swipe(page, from, to) {
    const input = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) =>
      input.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', [from]);
    for (let step = 1; step <= 8; step++) {
      await touch('touchMove', [
        { x: from.x + ((to.x - from.x) * step) / 8, y: from.y + ((to.y - from.y) * step) / 8 },
      ]);
    }
    await touch('touchEnd', []);
  }

  test('taps move, a drag of the piece does not scroll, and a swipe elsewhere does', async ({
    game,
    page,
  }) => {
    await game.open();
    await game.square('d8').tap();
    await game.square('c7').tap();
    await expect(game.moves).toHaveCount(2);
    await swipe(page, await middleOf(game.square('c7')), await middleOf(game.square('d6')));
    await game.holds('d6', 'mouse');
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await swipe(page, await middleOf(game.square('g7')), await middleOf(game.square('g4')));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });
});

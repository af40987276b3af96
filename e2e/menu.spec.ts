import { expect, test } from './fixtures';

test('Esc opens and closes the menu, arrows and Enter work in it, and focus returns', async ({
  game,
  page,
}) => {
  await game.open();
  await game.square('d8').focus();
  await page.keyboard.press('Escape');
  await expect(game.button('Resume')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(game.square('d8')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(game.button('Resume')).toBeFocused();
  for (const key of ['ArrowUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(game.dialog).toContainText(/Cat and Mouse \d+\.\d+\.\d+/);
  await page.keyboard.press('Escape');
  await expect(game.square('d8')).toBeFocused();
});

test('help stays for Tab and the scrolling keys, and closes for any other', async ({
  game,
  page,
}) => {
  await game.open('#/reversi');
  await page.keyboard.press('F1');
  await expect(game.dialog).toContainText('common pool');
  for (const key of ['ArrowDown', 'PageDown', 'Space', 'End', 'Shift+Tab'])
    await page.keyboard.press(key);
  await expect(game.dialog).toBeVisible();
  await page.keyboard.press('x');
  await expect(game.dialog).toHaveCount(0);
});

test('function keys act, F5 only on the board, and can be switched off', async ({ game, page }) => {
  const isTaken = (key) =>
    page.evaluate(
      (key) =>
        !document.activeElement.dispatchEvent(
          new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }),
        ),
      key,
    );
  await game.open('#/reversi');
  expect(await isTaken('F5')).toBe(false);
  await game.click('f5');
  await page.keyboard.press('F3');
  await expect(game.notice).toContainText('Saved as');
  await page.keyboard.press('F2');
  await game.hasMoves(0);
  await page.keyboard.press('F5');
  await expect(game.dialog).toHaveAccessibleName('About');
  await page.keyboard.press('F4');
  await expect(game.dialog).toContainText('1 move');
  await game.press('Close');
  await game.show('Options');
  await page.getByLabel('Function keys').uncheck();
  await game.press('Close');
  expect(await isTaken('F1')).toBe(false);
});

test('Quit asks about unsaved moves: cancel, save, or leave them in My games', async ({
  game,
  page,
}) => {
  async function quit(answer) {
    await game.show('Menu');
    await game.press('Quit');
    await expect(game.dialog).toHaveAccessibleName('Quit');
    await game.press(answer);
  }
  const backToReversi = () => page.getByRole('link', { name: /Outflank/ }).click();
  await game.open('#/reversi?moves=f5');
  await quit('Cancel');
  await game.hasMoves(1);
  await quit('Save');
  await backToReversi();
  await game.click('d6');
  await quit('Don’t save');
  await backToReversi();
  await game.holds('f5', 'empty');
  await game.myGames();
  await expect(game.rows).toHaveText([/2 moves/, /1 move.*Saved/]);
});

test.describe('with a Dutch browser', () => {
  test.use({ locale: 'nl-NL' });

  test('the page is Dutch, and another language is remembered', async ({ game, page }) => {
    await game.open();
    await expect(page).toHaveTitle('Kat en Muis');
    await game.holds('d8', 'muis');
    await game.show('Opties');
    await page.getByLabel('Taal').selectOption('Tiếng Việt');
    await page.reload();
    await game.holds('d8', 'chuột');
    await expect(page.locator('html')).toHaveAttribute('lang', 'vi');
  });
});

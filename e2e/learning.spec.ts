import { expect, MISSED_ESCAPE, test, WIPE_OUT } from './fixtures';

test('a hint and move values tell the truth about the start', async ({ game, page }) => {
  await game.open();
  await game.press('Hint');
  await expect(page.getByText(/^Best is d8-[ce]7: it loses in 22 moves\.$/)).toBeVisible();
  await page.getByRole('switch', { name: 'Move values' }).check();
  await expect(page.locator('.badge.proven')).toHaveCount(2);
  await expect(game.square('c7')).toHaveAccessibleName(/from d8 loses in \d+ moves/);
});

test('a game can be walked through by click and by key, and left as it was', async ({
  game,
  page,
}) => {
  await game.open('#/reversi?moves=f5d6c3d3');
  await game.moves.first().click();
  await game.holds('d6', 'empty');
  await page.keyboard.press('ArrowRight');
  await game.holds('d6', 'white');
  await page.keyboard.press('Shift+ArrowLeft');
  await game.click('f6');
  await expect(game.status).toContainText('another line');
  await game.press('Back to game');
  await game.holds('f6', 'empty');
  await game.holds('d3', 'white');
});

test('a review names the missed escape, and lets it be found', async ({ game }) => {
  await game.open(MISSED_ESCAPE);
  await game.press('Review');
  await expect(game.status).toContainText(/You could have escaped at move 5 with b2-c1\./);
  await expect(game.moves.nth(4)).toContainText('b2-c1');
  await game.press('Try again');
  await expect(game.moves.nth(4)).not.toContainText('b2-c1');
  await game.click('b2', 'a3');
  await expect(game.status).toContainText('Not that one');
  await game.click('b2', 'c1');
  await expect(game.status).toContainText('Well found!');
});

test('a Reversi review marks mistakes, and its graph jumps to a move', async ({ game, page }) => {
  await game.open(WIPE_OUT);
  await game.press('Review');
  await expect(game.status).toContainText(/White .* move \d/);
  await expect(page.locator('.mistake').last()).toContainText('better was');
  await page.getByRole('slider').click({ position: { x: 2, y: 20 } });
  await expect(game.status).toContainText('The start of the game');
});

for (const name of ['cat-and-mouse', 'reversi']) {
  test(`a ${name} puzzle has a link, is won by following hints, and is remembered`, async ({
    game,
    page,
  }) => {
    await game.open(`#/${name}`);
    await game.show('Puzzles');
    await game.press('Puzzle 1');
    await expect(page).toHaveURL(/\?puzzle=/);
    await page.reload();
    await expect(page.getByText('Puzzle · Easy')).toBeVisible();
    while (!(await game.status.textContent()).includes('Solved')) {
      const played = await game.moves.count();
      await game.press('Hint');
      const hint = await page.getByText(/^Best is .* wins/).textContent();
      await game.click(...hint.match(/[a-h]\d/g));
      await expect.poll(() => game.moves.count()).toBeGreaterThan(played);
      await expect(game.status).toContainText(/Your turn|Solved/);
    }
    await page.reload();
    await game.show('Puzzles');
    await expect(game.button('Puzzle 1, solved')).toBeVisible();
  });
}

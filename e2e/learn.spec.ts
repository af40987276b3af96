import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './fixtures';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

test.use({ viewport: { width: 360, height: 640 }, contextOptions: { reducedMotion: 'reduce' } });

async function expectUsable(page) {
  const scrolls = await page
    .locator('html:has(.board), [role=status]')
    .evaluateAll((boxes) => boxes.filter((box) => box.scrollHeight > box.clientHeight + 1).length);
  const { violations } = await new AxeBuilder({ page })
    .withTags(WCAG_22_AA)
    .setLegacyMode()
    .analyze();
  expect([scrolls, violations.map(({ id }) => id)]).toEqual([0, []]);
}

async function solveByHints(game) {
  while (!(await game.status.textContent()).includes('Solved')) {
    await game.press('Hint');
    await game.press('Hint');
    await expect(game.status).toContainText('Try');
    await game.click(...(await game.labelled('hint')));
    await expect(game.status).toContainText(/Your turn.*The cats played|Solved/);
  }
}

test('Continue leads through a lesson, and the path remembers it', async ({ game, page }) => {
  await game.open('#/cat-and-mouse/learn');
  await expectUsable(page);
  await expect(game.button('Continue')).toHaveAccessibleDescription('To the cheese');
  await page.getByRole('link', { name: 'Run and catch' }).click();
  await game.click('d2');
  await expect(game.status).toContainText(/Your turn.*The cats played/);
  await game.click('e1');
  await game.press('Continue');
  await expect(game.status).toContainText('leave the mouse no move');
  await page.reload();
  await game.click('b6', 'c7');
  await expect(game.status).toContainText('Lesson done!');
  await game.press('All lessons and puzzles');
  await expect(page.getByRole('link', { name: /Run and catch ?, done/ })).toBeVisible();
  await expect(game.button('Continue')).toBeFocused();
});

test('a slip is played out, and a hint gives the rule before the move', async ({ game, page }) => {
  await game.open('#/cat-and-mouse/learn?lesson=fence&step=4');
  await game.click('b4', 'a5');
  await expect(game.status).toContainText('You played b4-a5. Rule 1: make a fence.');
  await game.holds('g5', 'mouse');
  await game.press('Try again');
  await game.press('Hint');
  await expect(game.status).toContainText(/Rule 1: make a fence.* Hint again/);
  expect(await game.labelled('hint')).toEqual([]);
  await game.press('Hint');
  await expect(game.status).toContainText('Try f4-g5.');
  await expect(game.square('a5')).toHaveAttribute('tabindex', '0');
  const keys = [
    'ArrowUp',
    ...Array(5).fill('ArrowRight'),
    'Enter',
    'ArrowDown',
    'ArrowRight',
    'Enter',
  ];
  for (const key of keys) await page.keyboard.press(key);
  // The first three exercises were skipped.
  await game.press('Continue');
  await expect(page).toHaveURL(/lesson=fence&step=1/);
});

test('the practice game has the rules at hand, and the test has no help', async ({
  game,
  page,
}) => {
  await game.open('#/cat-and-mouse/learn?lesson=test');
  await page.getByText('Rules', { exact: true }).click();
  await expect(page.getByText(/^Rule \d/)).toHaveCount(6);
  await expectUsable(page);
  await game.click('a1', 'b2');
  await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
  await game.holds('b2', 'cat');
  await game.press('Next exercise');
  await expect(game.status).toContainText('on your own');
  await expect(page.getByText(/^(Hint|Rules)$/)).toHaveCount(0);
});

test('a failed Reversi ending says whose move is whose', async ({ game }) => {
  await game.open('#/reversi/learn?lesson=count');
  await game.click('a8');
  await expect(game.status).toContainText(/Your a8 loses by 10 discs\..* White played b6\./);
});

test('a puzzle has a link and a number, and stays solved', async ({ game, page }) => {
  await game.open('#/cat-and-mouse/learn');
  await page.getByRole('link', { name: 'Easy 0 of 40' }).click();
  await expect(page).toHaveURL(/\?puzzle=/);
  await expect(page.getByRole('heading', { name: 'Easy puzzle 1 of 40' })).toBeVisible();
  await solveByHints(game);
  await expect(game.status).toContainText('will come back later');
  await game.open('#/cat-and-mouse/learn');
  await page.reload();
  await expect(page.getByRole('link', { name: 'Easy 1 of 40' })).toBeVisible();
});

test('the puzzle of the day is made, solved, stepped through and shared', async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.setFixedTime(new Date(2027, 1, 1, 12));
  await game.open('#/cat-and-mouse/learn');
  await page.getByRole('link', { name: /Puzzle of the day/ }).click();
  await expect(game.status).toContainText('Your turn');
  await solveByHints(game);
  await expectUsable(page);
  await game.press('Share result');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /February 1, 2027.\nHints showed \d moves. Streak: 1 day.\nhttp.*#\/cat-and-mouse\?puzzle=2027-02-01$/,
  );
  await game.press('Step back');
  await expect(game.status).toContainText(/Move \d of \d/);
  await game.press('Open in Analyse');
  await expect(page).toHaveURL(/analyse/);
});

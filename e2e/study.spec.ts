import AxeBuilder from '@axe-core/playwright';
import { expect, MISSED_ESCAPE, test } from './fixtures';

const GAMES = [
  ['Ada', 'f5 d6 c3 d3 c4', '40-24'],
  ['Bo', 'c4 e3 f6 e6 f5 c5', '20-44'],
  ['Cas', 'f5 f6 e6', '32-32'],
].map(
  ([name, moves, result]) =>
    `[Black "${name}"]\n[White "Dee"]\n[Result "${result}"]\n\n${moves} ${result}\n`,
);

test('a list is kept as a collection, and Games finds its moves after a reload', async ({
  game,
  page,
}) => {
  const rows = page.getByRole('table', { name: 'Moves played' }).locator('tbody tr');
  await game.open('#/reversi');
  await game.importFile({ text: GAMES.join('\n') });
  await game.press('Keep as a collection');
  await expect(page.getByRole('alert')).toContainText('3 games added');

  await game.open('#/reversi/analyse?moves=f5');
  await page.getByRole('tab', { name: 'Games' }).click();
  await page.reload();
  await expect(rows).toHaveText(['d6 2 1–0–1', 'f6 1 0–1–0']);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.getByRole('textbox', { name: 'Player' }).fill('bo');
  await expect(rows).toHaveText(['d6 1 0–0–1']);
  await page.getByRole('button', { name: /Bo – Dee/ }).click();
  await expect(game.status).toContainText('Black played c4');

  await game.myGames();
  await game.press('Collections');
  await expect(game.dialog).toContainText('A backup leaves out your collections');
  await page.getByRole('button', { name: /^Imported games/ }).click();
  await page.getByRole('searchbox').fill('cas');
  await expect(game.rows).toHaveCount(1);
});

test('a review from My games shows its verdict, and its mistake is a puzzle', async ({
  game,
  page,
}) => {
  await game.open(MISSED_ESCAPE.replace('?', '/analyse?'));
  await game.myGames();
  await game.press('Review 1 game');
  await expect(game.rows).toContainText('The mouse could have escaped at move 5.');
  await page.reload();
  await page.getByRole('tab', { name: 'Review' }).click();
  await game.press('I was the mouse');
  await game.goTo('Learn');
  await page.getByRole('link', { name: /^My mistakes/ }).click();
  await expect(game.status).toContainText('you played b2-a3');
  await game.click('c1');
  await expect(game.status).toContainText('will not come back');
});

test('a practice game ends with a word on how it went', async ({ game, page }) => {
  await game.open('#/cat-and-mouse/analyse?size=4x4&moves=b4-a3 c1-d2 a3-b2 d2-c3');
  await game.show('Play from here');
  await page.getByRole('checkbox', { name: /^Practise/ }).check();
  await game.press('Play as the mouse');
  await game.click('c1');
  await expect(game.status).toContainText(
    'wins in 1 move. Against best play, you gave nothing away.',
  );
});

test('ten rows of moves fit beside the engine, and a long comment fits a phone', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await game.open('#/reversi/analyse?moves=f5d6c3');
  await page.getByRole('switch', { name: 'Engine' }).click();
  await game.press('Review');
  const list = page.getByRole('group', { name: 'Moves', exact: true });
  await expect(page.getByRole('slider')).toBeVisible();
  const row = await list.getByRole('button').first().boundingBox();
  expect((await list.boundingBox()).height).toBeGreaterThan(10.4 * row.height);

  await page.setViewportSize({ width: 360, height: 640 });
  const field = page.getByRole('textbox', { name: /^Comment/ });
  await field.fill('This comment goes on and on. '.repeat(12));
  await field.press('x');
  const bar = await page.getByRole('link', { name: 'Learn' }).boundingBox();
  await expect
    .poll(() => field.evaluate((one) => one.getBoundingClientRect().bottom))
    .toBeLessThan(bar.y + 1);
  expect(await field.evaluate((one) => one.scrollHeight - one.clientHeight)).toBe(0);
});

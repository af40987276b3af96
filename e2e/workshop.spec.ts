import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './fixtures';

async function audit(page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const { violations } = await new AxeBuilder({ page }).withTags(tags).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, colorScheme: 'dark' });

  test('the classic rules are beaten, and the replay shows where', async ({ game, page }) => {
    await game.open();
    await game.goTo('Learn');
    await page.getByRole('link', { name: /workshop/i }).tap();
    await expect(game.status).toContainText('Can be beaten on 8×8');
    await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(3);
    await audit(page);

    await game.button('Watch the escape').tap();
    await expect(game.status).toContainText('Your cats play d2-c3, which loses. h2-g3 would hold.');
    await expect(page.getByRole('row', { name: 'Farthest cat first 4 2' })).toBeInViewport();
    await audit(page);
    await game.button('To the end').tap();
    await expect(game.status).toContainText('The mouse wins');

    await page.goBack();
    await page.getByRole('checkbox', { name: 'Toward the middle' }).tap();
    await expect(game.status).toBeInViewport();
    await expect(game.button('Switch off: Toward the middle')).toBeAttached();
  });
});

test('cats are designed by keyboard, played against, kept and shared', async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.open('#/cat-and-mouse/workshop');
  await game.button('Move down: Stay on two rows').press('Enter');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('listitem').nth(2)).toHaveText('Stay on two rows');

  await game.button('Our own cats').press('Enter');
  await expect(game.status).toContainText(/Unbeatable on 8×8.*100%.*8\d\.\d%/s);
  await page.getByLabel('Points: Back cat first').fill('1');
  await expect(game.status).toContainText('Can be beaten');
  await game.press('Undo');
  await expect(game.status).toContainText('Unbeatable');

  await game.button('Play against them').press('Enter');
  await expect(page.getByRole('grid').locator(':focus')).toHaveCount(1);
  await game.click('c7');
  await expect(game.status).toContainText('The cats played');
  await game.button('Change rules').press('Enter');
  await expect(page.getByRole('heading', { name: 'The workshop' })).toBeFocused();

  await page.getByLabel('Name of these cats').fill('Tom <3');
  await page.keyboard.press('Enter');
  await game.press('Copy link');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const [download] = await Promise.all([page.waitForEvent('download'), game.press('Download')]);
  expect(download.suggestedFilename()).toBe('Tom-3.json');

  const file = await download.path();
  for (const reopen of [
    () => page.reload().then(() => game.press('Tom <3 8 rules')),
    () => page.goto(link),
    () => page.locator('main input[type=file]').setInputFiles(file),
  ]) {
    await game.press('The classic three');
    await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(3);
    await reopen();
    await expect(page.getByRole('heading', { name: 'Tom <3' })).toBeVisible();
    await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(8);
  }
});

test('judging a large board shows progress and can be cancelled', async ({ game, page }) => {
  await game.open('#/cat-and-mouse/workshop?size=16x16&rules=closeGap.5-blockAhead.19-rearCat.17');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await game.press('Cancel');
  await expect(game.status).toContainText('Not judged');
  await page.getByRole('combobox', { name: 'Rows' }).selectOption('2');
  await page.getByRole('combobox', { name: 'Columns' }).selectOption('4');
  await expect(game.status).toContainText('Unbeatable on 2×4');
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('code is written, run, mended and played against by keyboard', async ({
    game,
    page,
    context,
  }) => {
    await game.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.goto('./#/cat-and-mouse/workshop');
    await expect(game.status).toContainText('24 slips');
    await game.button('Write as JavaScript').press('Enter');
    await game.button('Run').press('Enter');
    await expect(game.status).toContainText('Flawless games: 1.11% · 24 slips');
    await expect(game.button('0 gone')).toBeVisible();

    const editor = page.getByRole('textbox', { name: 'Your code' });
    await editor.fill(
      'function chooseMove({ moves }) {\n  console.log(moves.length);\n  return move[0];\n}',
    );
    await editor.press('ControlOrMeta+Enter');
    await expect(game.status).toContainText("Line 3: ReferenceError: 'move' is not defined");
    await expect(page.getByRole('log')).toHaveText('7');
    await audit(page);
    await game.button('Go to line 3').press('Enter');
    await page.keyboard.type('return moves[0];');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect(game.status).toContainText('22 slips');
    await game.button('Play against them').press('Enter');
    await game.click('c7');
    await expect(game.status).toContainText('The cats played');
    await game.holds('b2', 'cat');
  });
});

test('a dropped class is ranked, whatever its scripts do, and can be downloaded', async ({
  game,
  page,
}) => {
  await game.open('#/cat-and-mouse/workshop');
  await expect(game.status).toContainText('Can be beaten');
  const files = {
    'loop.js': 'function chooseMove() { for (;;); }',
    'deep.js': 'function chooseMove() { return [1].map(chooseMove); }',
    '=first.js': 'function chooseMove({ moves }) { return moves[0]; }',
  };
  await page.getByRole('main').evaluate((main, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, code] of Object.entries(files))
      dataTransfer.items.add(new File([code], name));
    main.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, files);
  await expect(game.status).toContainText('1 of 3 marked', { timeout: 30_000 });
  await expect(page.getByRole('row')).toHaveText([
    /Flawless/,
    /^1=first.js0\.00%22no/,
    /too long/,
    /too deep/,
  ]);
  await audit(page);
  expect((await game.download('Download CSV')).text).toContain("\n'=first.js,false,0,22,");
  await page.getByRole('link', { name: 'Replay' }).click();
  await expect(page.getByRole('grid')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('row')).toHaveCount(4);
});

import AxeBuilder from '@axe-core/playwright';
import { expect, MISSED_ESCAPE, test } from './fixtures';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

async function audit(page, screen) {
  const { violations } = await new AxeBuilder({ page })
    .withTags(WCAG_22_AA)
    .setLegacyMode()
    .analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  expect.soft(found, screen).toEqual([]);
}

for (const [colorScheme, viewport] of [
  ['light', { width: 1280, height: 800 }],
  ['dark', { width: 360, height: 640 }],
]) {
  test.describe(`in ${colorScheme}`, () => {
    test.use({ colorScheme, viewport, contextOptions: { reducedMotion: 'reduce' } });

    test('the playing screens have no WCAG violation', async ({ game, page }) => {
      await game.open();
      await game.click('d8', 'd7');
      await audit(page, 'a refused move');
      await game.open(MISSED_ESCAPE);
      await expect(game.button('Review')).toBeVisible();
      await audit(page, 'a result');
      await game.open('#/reversi?moves=f5d6');
      await game.press('Hint');
      await game.press('Hint');
      await expect(game.status).toContainText('Try ');
      await audit(page, 'a hint');
      await game.open('#/games');
      await game.open('#/nowhere');
      await expect(game.notice).toBeVisible();
      await audit(page, 'home with a notice');
    });

    test('the dialogs have no WCAG violation', async ({ game, page }) => {
      async function check(name, content) {
        await expect(game.dialog).toContainText(content);
        await audit(page, name);
        await game.press('Close');
      }
      await game.open('#/reversi?moves=f5');
      await game.menu('Save');
      await game.click('d6');
      await game.button('Close', game.notice).click();
      for (const [name, content] of Object.entries({
        Menu: 'Resume',
        'Opponent Two players': 'Level 8',
      })) {
        await game.show(name);
        await check(name, content);
      }
      for (const [name, content] of Object.entries({
        Options: 'Sound',
        Help: 'Rules',
        'Load from My games': '1 move',
        Share: 'Copy link',
        About: 'no tracking',
        Quit: 'Save it first',
      })) {
        await game.menu(name);
        await check(name, content);
      }
      await game.showImport();
      await game.dialog.getByRole('textbox').fill('[Event "A"]\nf5d6\n\n[Event "B"]\nf5a1');
      await game.press('Open');
      await check('Import', '2 games found');
    });
  });
}

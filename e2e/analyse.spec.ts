import AxeBuilder from '@axe-core/playwright';
import { expect, MISSED_ESCAPE, test, WIPE_OUT } from './fixtures';

const move = (page, name) =>
  page.getByRole('group', { name: 'Moves', exact: true }).getByRole('button', { name });
const lines = (page) => page.getByRole('group', { name: 'Best lines' });
const engine = (page) => page.getByRole('switch', { name: 'Engine' });

async function tool(game, name) {
  await game.show('Tools');
  await game.press(name);
}

test('a game is walked by click and key, and its variations outlast a reload', async ({
  game,
  page,
}) => {
  await game.open('#/reversi/analyse?moves=f5d6c3d3c4');
  await expect(page.getByText('Tiger', { exact: true })).toBeVisible();
  await move(page, '1. f5').click();
  await page.keyboard.press('ArrowRight');
  await expect(move(page, '2. d6')).toBeFocused();
  await game.square('a1').focus();
  await page.keyboard.press('Shift+ArrowLeft');
  await game.click('f6', 'e6');
  await page.getByRole('textbox', { name: 'Comment on e6' }).fill('<b>Sharp</b>');
  await tool(game, 'Delete from e6 on');
  await expect(move(page, 'e6')).toHaveCount(0);
  await game.press('Undo');
  await page.reload();
  await expect(game.status).toContainText('<b>Sharp</b>');

  await move(page, '2. f6').click();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('End');
  await expect(move(page, '5. c4')).toBeFocused();
  await game.holds('f6', 'empty');
});

test('the engine says which cat moves, and a line is played into the tree', async ({
  game,
  page,
}) => {
  await game.open('#/cat-and-mouse/analyse?moves=d8-c7');
  await engine(page).click();
  await expect(game.square('b2')).toHaveAccessibleName(/from a1 \w+ in \d+ moves/);
  await expect(game.square('b2')).toHaveAccessibleName(/from c1 \w+ in \d+ moves/);
  await expect(lines(page).getByRole('button')).toHaveCount(3);
  await lines(page).getByRole('button').first().click();
  await game.press('Last move');
  await expect(game.status).toContainText('The cats win!');
  // The list keeps the move in view when it loses room.
  await page.setViewportSize({ width: 1280, height: 480 });
  await expect(page.locator('.move[aria-current]')).toBeInViewport();
});

test('a dark square stays dark when the board is mirrored', async ({ game }) => {
  await game.open('#/cat-and-mouse/analyse');
  const dark = await game.square('e5').screenshot();
  const light = await game.square('d5').screenshot();
  await tool(game, 'Mirror the board');
  await expect(game.dialog).toBeHidden();
  const mirrored = await game.square('e5').screenshot();
  expect([mirrored.equals(dark), mirrored.equals(light)]).toEqual([true, false]);
});

test('on a phone, a review names the missed escape and lets it be found', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open(MISSED_ESCAPE);
  const { width } = await page.getByRole('grid').boundingBox();
  await game.press('Review');
  await expect(game.status).toContainText('The mouse could have escaped at move 5.');
  await game.press('Show move 5');
  await expect(game.status).toContainText('5. b2-a3?? loses a won game');
  for (const part of [game.status, game.button('Try again'), game.button('Next move')])
    await expect(part).toBeInViewport({ ratio: 1 });
  expect((await page.getByRole('grid').boundingBox()).width).toBeGreaterThanOrEqual(width);
  await page.getByRole('textbox').scrollIntoViewIfNeeded();
  await expect(game.status).toBeInViewport({ ratio: 1 });
  await move(page, '5. b2-a3').click();
  await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });

  await game.click('b1');
  await expect(game.status).toContainText(/^The cats’ turn/);

  await game.press('Try again');
  await game.click('a3');
  await expect(game.status).toContainText('Not that one');
  await game.click('c1');
  await expect(game.status).toContainText('Well found!');
});

test('a pasted Reversi game’s review prices moves, has a graph to jump by, and passes axe', async ({
  game,
  page,
}) => {
  await game.open('#/reversi/analyse');
  await expect(game.button('Import a game')).toBeVisible();
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, WIPE_OUT.split('moves=')[1]);
  await game.press('Review');
  await expect(game.status).toContainText(/White .* move \d/);
  await expect(move(page, /^8\. e3, costs .*discs, a blunder/)).toBeVisible();
  await page.getByRole('slider').click({ position: { x: 1, y: 20 } });
  await expect(game.status).toContainText('The start of the game');
  await engine(page).click();
  await expect(lines(page).getByRole('button')).toHaveCount(3);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('a position is set up by click, drag and key, and practised as either side', async ({
  game,
  page,
}) => {
  await game.open('#/cat-and-mouse/analyse?size=4x4');
  await tool(game, 'Mirror the board');
  await expect(page.getByRole('gridcell').first()).toHaveAttribute('data-square', 'd1');
  await tool(game, 'Set up a position');
  await game.press('Clear');
  await expect(game.status).toContainText('There must be exactly one mouse.');
  await game.click('d4');
  await game.press('Place cats');
  await game.square('b1').focus();
  await page.keyboard.press('Enter');
  await expect(game.status).toContainText('b1 stands on a light square');
  await game.square('b1').dragTo(game.square('c1'));
  await page.getByRole('combobox', { name: 'Side to move' }).selectOption('cats');
  await game.press('Use this position');

  await game.show('Play from here');
  await page.getByRole('checkbox', { name: /^Practise/ }).check();
  await game.press('Play as the cats');
  await game.click('c1', 'b2');
  await game.holds('c3', 'mouse');
  await game.press('New game');
  await game.holds('c1', 'cat');
  await game.holds('d4', 'mouse');
});

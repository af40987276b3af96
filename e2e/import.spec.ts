import { readFile, writeFile } from 'node:fs/promises';
import { expect, test, WIPE_OUT } from './fixtures';

async function paste(game, text) {
  await game.dialog.getByRole('textbox').fill(text);
  await game.press('Open');
}

const pick = (page, ...buffers) =>
  page
    .locator('input[type=file]')
    .setInputFiles(
      buffers.map((buffer, at) => ({ name: `${at}`, mimeType: 'text/plain', buffer })),
    );

/** A WTHOR file of games that open f5 d6, between players 0 and 1. */
function wthor(count) {
  const header = Buffer.from([20, 26, 1, 1, 0, 0, 0, 0, 0, 0, 234, 7, 8, 0, 22, 0]);
  header.writeUInt32LE(count, 4);
  const game = Buffer.alloc(68);
  game.set([0, 0, 0, 0, 1, 0, 20, 20, 56, 64]);
  return Buffer.concat([header, Buffer.alloc(68 * count, game)]);
}

test('pasted text opens in the right game, and an error names its place', async ({
  game,
  page,
}) => {
  await game.open();
  await game.showImport();
  await paste(game, '1. F5 D6 2. A1');
  await expect(page.getByRole('alert')).toContainText(/move 3: a1 flips nothing/i);
  await game.holds('d8', 'mouse');
  await paste(game, 'Last night\n1. F5 D6\n2. C3');
  await game.holds('c3', 'black');
  await expect(page).toHaveURL(/#\/reversi\/analyse$/);
});

test('a long list can be searched, and is as it was left after a look at a game', async ({
  game,
  page,
}) => {
  const record = (number) =>
    `[Black "<i>Player ${number}</i>"]\n[White "Engine"]\n[Result "0-1"]\n[Termination "resignation"]\n` +
    `1. ${number === 2 ? 'F5 A1' : number % 100 === 0 ? 'C4 C3' : 'F5 D6'}\n\n`;
  const rows = game.dialog.getByRole('listitem');
  await game.open();
  await game.showImport();
  await pick(page, Buffer.from(Array.from({ length: 3000 }, (_, at) => record(at + 1)).join('')));
  await expect(game.dialog).toContainText('3,000 games found');
  await expect(rows.first()).toContainText('White won · by resignation');
  await expect(rows.nth(1)).toContainText(/Game 2.*move 2/);
  await page.getByRole('searchbox').fill('nobody');
  await expect(game.dialog).toContainText('No game matches');
  await page.getByRole('searchbox').fill('f5 f6');
  await expect(game.dialog).toContainText('1–20 of 30');
  await game.press('Next page');
  const chosen = game.dialog.getByRole('button', { name: '<i>Player 2900</i>' });
  await chosen.click();
  await game.holds('c3', 'white');
  await game.press('Back to the list');
  await expect(chosen).toBeFocused();
  await expect(chosen).toBeInViewport();
  await expect(page.getByRole('searchbox')).toHaveValue('f5 f6');
});

test('a name file picked alongside names the players', async ({ game, page }) => {
  const names = Buffer.alloc(16 + 2 * 20);
  names.set([20, 26, 1, 1, 0, 0, 0, 0, 2]);
  names.write('Lucky', 16);
  names.write('Engine', 36);
  await game.open();
  await game.showImport();
  await pick(page, wthor(2), names);
  await expect(game.dialog.getByRole('listitem')).toHaveText([/Lucky – Engine/, /Lucky – Engine/]);
});

test('input over a limit is refused, with the limit', async ({ game, page }, testInfo) => {
  await game.open();
  await game.showImport();
  for (const [limit, bytes] of [
    ['20 MB', Buffer.alloc(21 * 1024 * 1024, ' ')],
    ['200,000 games', wthor(200_001)],
  ]) {
    // Playwright is slow to hand over a large buffer, but not a file.
    await writeFile(testInfo.outputPath(limit), bytes);
    await page.locator('input[type=file]').setInputFiles(testInfo.outputPath(limit));
    await expect(page.getByRole('alert')).toContainText(limit);
  }
});

test('reading can be cancelled, and then opens nothing', async ({ game, page, context }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route('**/engine.worker-*', (route) => released.then(() => route.continue()));
  await game.open();
  await game.showImport();
  await paste(game, 'f5');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await game.press('Cancel');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  release();
  await pick(page, wthor(2));
  await expect(game.dialog).toContainText('2 games found');
  await game.holds('d8', 'mouse');
});

test('each format reads back as the same board', async ({ game }) => {
  await game.open('#/reversi?size=6x6&first=white&moves=d2c2b2');
  const black = await game.labelled(', black');
  await game.menu('Share');
  await expect(game.dialog.getByRole('textbox')).toHaveCount(1);
  await game.press('Other formats');
  const texts = [];
  for (const name of ['Link', 'Move list', 'Board line', 'PGN', 'Score sheet'])
    texts.push(await game.dialog.getByRole('textbox', { name }).inputValue());
  await game.press('Close');
  for (const text of texts) {
    await game.open('#/cat-and-mouse');
    await game.showImport();
    await paste(game, text);
    await expect.poll(() => game.labelled(', black')).toEqual(black);
  }
});

test('the score sheet is shown, and downloads as a picture', async ({ game, page }) => {
  await game.open(WIPE_OUT);
  await game.menu('Share');
  await game.press('Other formats');
  const picture = game.dialog.getByRole('img', { name: /number of each move/ });
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(200);
  for (const [button, start] of [
    ['PNG to post', /^.PNG/],
    ['SVG to print', /^<svg/],
  ]) {
    const [file] = await Promise.all([page.waitForEvent('download'), game.press(button)]);
    expect(await readFile(await file.path(), 'latin1')).toMatch(start);
  }
});

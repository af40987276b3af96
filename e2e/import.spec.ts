import { expect, test } from './fixtures';

async function paste(game, text) {
  await game.dialog.getByRole('textbox').fill(text);
  await game.press('Open');
}

const pick = (page, buffer) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'games.pgn', mimeType: 'text/plain', buffer });

test('pasted text opens in the right game, and an error names its place', async ({
  game,
  page,
}) => {
  await game.open();
  await game.show('Import');
  await paste(game, '1. F5 D6 2. A1');
  await expect(page.getByRole('alert')).toContainText(/move 3: a1 flips nothing/i);
  await game.holds('d8', 'mouse');
  await paste(game, 'Last night\n1. F5 D6\n2. C3');
  await expect(game.moves).toHaveCount(3);
  await expect(page.getByRole('timer')).toHaveCount(0);
});

test('a file of 10,000 games is a list to pick from, despite a bad one', async ({ game, page }) => {
  const record = (number) =>
    `[Black "<i>Player ${number}</i>"]\n[White "Engine"]\n1. F5 ${number === 2 ? 'A1' : 'D6'}\n\n`;
  await game.open();
  await game.show('Import');
  await pick(
    page,
    Buffer.from(Array.from({ length: 10_000 }, (_, index) => record(index + 1)).join('')),
  );
  await expect(game.dialog).toContainText('10000 games found');
  await expect(game.dialog.getByRole('listitem').nth(1)).toContainText(/Game 2.*move 2/);
  await page.getByRole('searchbox').fill('player 9876<');
  await game.dialog.getByRole('button', { name: '<i>Player 9876</i>' }).click();
  await expect(page.getByText('<i>Player 9876</i> – Engine')).toBeVisible();
  await expect(game.moves).toHaveCount(2);
});

test('a file over the limit is refused, with the limit', async ({ game, page }) => {
  await game.open();
  await game.show('Import');
  await pick(page, Buffer.alloc(21 * 1024 * 1024, ' '));
  await expect(page.getByRole('alert')).toContainText('20 MB');
});

test('each export reads back as the same board', async ({ game }) => {
  await game.open('#/reversi?size=6x6&first=white&moves=d2c2b2');
  const black = await game.labelled(', black');
  await game.show('Share');
  const texts = [];
  for (const name of ['Move list', 'Board line', 'PGN'])
    texts.push(await game.dialog.getByRole('textbox', { name }).inputValue());
  await game.press('Close');
  for (const text of texts) {
    await game.press('New game');
    await game.show('Import');
    await paste(game, text);
    await expect(game.dialog).toHaveCount(0);
    expect(await game.labelled(', black')).toEqual(black);
  }
});

import { zipSync } from 'fflate';
import backup1 from '../src/storage/fixtures/version-1-backup.json' with { type: 'json' };
import { expect, gameOn, test } from './fixtures';

async function backupOf(game) {
  await game.myGames();
  const file = await game.download('Back up');
  await game.press('Close');
  return file;
}

async function restore(game, file, says) {
  await game.importFile(file);
  await expect(game.dialog.getByRole('alert')).toContainText(says);
  await game.press('Close');
}

test('a later backup brings later moves, a name, a sent move and the rules, and doubles nothing', async ({
  game,
  page,
  context,
  newDevice,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const other = await newDevice();
  await other.open();
  await game.open('#/reversi/analyse?moves=c4');
  await game.holds('c4', 'black');
  await game.open('#/reversi?moves=f5');
  await game.open('#/cat-and-mouse?friend=abc&moves=d8-c7');
  await game.click('a1', 'b2');
  await restore(other, await backupOf(game), 'It added 3 games.');

  await game.press('Send your move');
  await expect(game.button('Undo')).toBeDisabled();
  await game.open('#/reversi/analyse');
  await game.click('c3');
  await game.goTo('Play');
  await game.click('d6');
  await game.myGames();
  await game.button('Rename', game.rows.first()).click();
  await page.keyboard.type('Sunday\n');
  await game.press('Close');
  await game.open('#/cat-and-mouse/workshop');
  await page.getByRole('checkbox', { name: 'Toward the middle' }).click();
  const later = await backupOf(game);
  await restore(other, later, /1 set of cats.*3 items were brought up to date/);
  await restore(other, later, 'It added no games.');
  await other.myGames();
  await expect(other.rows).toHaveText([/Sunday.*2 moves/, /Analysis.*2 moves/, /friend’s turn/]);
  await other.press('Close');
  await other.open('#/cat-and-mouse/workshop');
  await expect(other.page.getByRole('checkbox', { checked: true })).toHaveCount(4);
});

test('a tab that was open before a restore keeps the restored progress', async ({
  game,
  page,
  context,
}) => {
  await game.open('#/cat-and-mouse/learn');
  await page.getByRole('link', { name: 'Easy 0 of 40' }).click();
  await expect(page).toHaveURL(/puzzle=/);
  const solvedPuzzles = [`cat-and-mouse/${page.url().split('puzzle=')[1]}`];
  await game.goTo('Learn');
  await page.getByRole('link', { name: /^Hard 0 of/ }).click();
  const other = gameOn(await context.newPage());
  await other.open('#/reversi');
  const text = JSON.stringify({ ...backup1, settings: { version: 1, solvedPuzzles } });
  await restore(other, { text }, 'progress is restored');
  // A shown move counts as a miss, so this tab writes its progress.
  await game.press('Hint');
  await game.press('Hint');
  await game.goTo('Learn');
  await page.reload();
  await expect(page.getByRole('link', { name: 'Easy 1 of 40' })).toBeVisible();
});

test('a backup is known in a zip and in any key order, and counts what it cannot read', async ({
  game,
}) => {
  const { format, ...rest } = backup1;
  const text = JSON.stringify({ ...rest, format }).replace('f5d6c3', 'f5a1');
  await game.open();
  const zip = zipSync({ 'backup.json': Buffer.from(text) });
  await restore(game, { text: zip }, 'It added 1 game. 1 item cannot be read');
});

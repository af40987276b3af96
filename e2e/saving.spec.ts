import { expect, gameOn, test } from './fixtures';

test('a link is taken in once, so a reload keeps later moves and the redo stack', async ({
  game,
  page,
}) => {
  await game.open('#/reversi?size=6x6&first=white&moves=d2');
  await game.click('c2', 'b2');
  await game.press('Undo');
  await page.reload();
  await game.holds('b2', 'empty');
  await game.press('Redo');
  await game.holds('b2', 'white');
  await game.open();
  await expect(page).toHaveURL(/#\/reversi$/);
  await game.holds('b2', 'white');
});

test('Back and Forward move between games and across a followed link', async ({ game, page }) => {
  await game.open();
  await page.getByRole('link', { name: 'Reversi' }).click();
  await game.click('f5');
  await game.open('#/reversi?moves=c4c3');
  await game.holds('c3', 'white');
  await page.reload();
  await game.holds('c3', 'white');
  await page.goBack();
  await game.holds('f5', 'black');
  await page.goBack();
  await game.holds('d8', 'mouse');
  await page.goForward();
  await game.holds('f5', 'black');
  await page.goForward();
  await game.holds('c3', 'white');
});

test('Back returns from one analysis to the one before', async ({ game, page }) => {
  for (const move of ['f5', 'c4']) await game.open(`#/reversi/analyse?moves=${move}`);
  for (const [index, square] of [
    [1, 'f5'],
    [0, 'c4'],
  ]) {
    await game.myGames();
    await game.rows
      .nth(index)
      .getByRole('button', { name: /1 move/ })
      .click();
    await game.holds(square, 'black');
  }
  await page.goBack();
  await game.holds('f5', 'black');
});

test('a bad link is named, and the game stays', async ({ game }) => {
  await game.open('#/reversi?moves=f5');
  await game.open('#/reversi?moves=c4a1');
  await expect(game.notice).toContainText('Move 2: a1 flips nothing.');
  await game.holds('f5', 'black');
});

test('Copy link reopens the game', async ({ game, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.open('#/reversi?first=white&moves=e3f3');
  await game.menu('Share');
  await game.press('Copy link');
  await expect(game.dialog).toContainText('Copied.');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await game.press('Close');
  await game.press('New game');
  await page.goto(link);
  await game.holds('f3', 'black');
});

test('two tabs keep their own games', async ({ game, page, context }) => {
  await game.open('#/reversi?moves=f5');
  const otherPage = await context.newPage();
  const other = gameOn(otherPage);
  await other.open();
  await other.press('New game');
  await other.click('c4');
  await game.click('f6');
  await Promise.all([page.reload(), otherPage.reload()]);
  await game.holds('f6', 'white');
  await other.holds('c4', 'black');
  await game.holds('c4', 'empty');
});

test('a save is named by its players and time, and can be renamed, deleted, put back, downloaded and dropped', async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime(new Date('2026-12-25T14:03:59'));
  await game.open('#/reversi?moves=f5d6');
  await game.menu('Save');
  await expect(game.notice).toContainText('Saved as Two players, 2026-12-25 14:03:59');
  await game.press('New game');
  await game.myGames();
  await game.press('Rename');
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>Club</b> night');
  await page.keyboard.press('Enter');
  await expect(game.dialog).toContainText('<b>Club</b> night');
  await game.press('Delete');
  await game.press('Put it back');
  const file = await game.download('Download');
  expect(file.name).toBe('-b-Club--b- night.CR');
  await page.reload();
  await game.myGames();
  await game.dialog
    .getByRole('button', { name: /night Reversi 8×8 · 2 moves · Unfinished/ })
    .click();
  await game.holds('d6', 'white');

  await game.press('New game');
  const dataTransfer = await page.evaluateHandle(({ name, text }) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], name));
    return transfer;
  }, file);
  await page.getByRole('grid').dispatchEvent('drop', { dataTransfer });
  await game.holds('d6', 'white');
});

test('a move survives closing the tab at once', async ({ game, page, context }) => {
  await game.open('#/reversi');
  // The database never answers this tab, so only the journal can carry the move.
  await page.evaluate(() => (IDBFactory.prototype.open = () => ({})));
  await game.click('f5');
  await page.close();
  const next = gameOn(await context.newPage());
  await next.open();
  await next.holds('f5', 'black');
  await next.press('New game');
  await next.myGames();
  await expect(next.rows).toHaveText([/1 move/]);
});

test('with storage blocked, play goes on, the page says so, and a backup works', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });
  await game.open();
  await game.click('d8', 'c7');
  await expect(game.notice).toContainText('Saving failed');
  expect((await game.download('Back up')).text).toContain('d8-c7');
  await game.myGames();
  await expect(page.getByRole('alert')).toContainText('blocked or full');
  await expect(game.rows).toHaveCount(1);
});

test('when storage is full, the page says so and offers a backup', async ({ game, page }) => {
  await game.open('#/reversi?moves=f5');
  await page.evaluate(() => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full.', 'QuotaExceededError');
    };
  });
  await game.click('d6');
  await expect(game.notice).toContainText('blocked or full');
  expect((await game.download('Back up')).text).toContain('f5d6');
});

test('a connection that Safari has closed in the background reopens', async ({ game, page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...rest) {
      window.connection = this;
      return transaction.apply(this, rest);
    };
  });
  await game.open('#/reversi?moves=f5');
  await game.menu('Save');
  await expect(game.notice).toContainText('Saved as');
  await game.press('Close');
  await page.evaluate(() => window.connection.close());
  await game.click('d6');
  await game.menu('Save');
  await expect(game.notice).toContainText('Saved as');
  await game.myGames();
  await expect(game.rows).toHaveText([/2 moves.*Saved/, /1 move.*Saved/]);
  await expect(game.dialog.getByRole('alert')).toHaveCount(0);
});

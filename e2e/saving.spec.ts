import { readFile } from 'node:fs/promises';
import { expect, gameOn, test } from './fixtures';

async function download(page, start) {
  const [file] = await Promise.all([page.waitForEvent('download'), start()]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
}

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
  await other.click('d6');
  await game.click('f6');
  await Promise.all([page.reload(), otherPage.reload()]);
  await game.holds('f6', 'white');
  await other.holds('d6', 'white');
  await game.holds('d6', 'empty');
});

test('a save is named by its time, and can be renamed, deleted, put back, downloaded and dropped', async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime(new Date('2026-12-25T14:03:59'));
  await game.open('#/reversi?moves=f5d6');
  await game.menu('Save');
  await expect(game.notice).toContainText('Saved as 2026-12-25 14:03:59');
  await game.press('New game');
  await game.menu('Load');
  await game.press('Rename');
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>Club</b> night');
  await page.keyboard.press('Enter');
  await expect(game.dialog).toContainText('<b>Club</b> night');
  await game.press('Delete');
  await game.press('Put it back');
  const file = await download(page, () => game.press('Download'));
  expect(file.name).toBe('-b-Club--b- night.CR');
  await page.reload();
  await game.menu('Load');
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

test('damaged entries are set aside, and hide nothing else', async ({ game, page }) => {
  await game.open('#/reversi?moves=f5');
  await game.menu('Save');
  await expect(game.notice).toContainText('Saved as');
  await page.evaluate(async () => {
    sessionStorage.clear();
    for (const key of Object.keys(localStorage))
      if (key.includes('autosave')) localStorage.setItem(key, '{"format":');
    const opening = indexedDB.open('cat-and-mouse');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction('games', 'readwrite');
    transaction.objectStore('games').put(42, 'y');
    transaction.objectStore('games').put('{"format":"cat-and-mouse","version":9}', 'z');
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  });
  await page.reload();
  await expect(game.notice).toContainText('set aside');
  await game.click('c4');
  await game.menu('Load');
  await expect(game.dialog.getByRole('listitem')).toHaveText([
    /newer version/,
    /damaged/,
    /1 move/,
  ]);
  await game.press('Recent');
  await expect(game.dialog.getByRole('listitem')).toHaveText([/1 move/, /damaged/]);
});

test('with storage blocked, play goes on, the page says so, and download works', async ({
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
  const { text } = await download(page, () => game.press('Download'));
  expect(JSON.parse(text).moves).toMatch(/^d8-c7/);
  await game.menu('Load');
  await expect(page.getByRole('alert')).toContainText('blocked or full');
});

test('Save works after Safari has closed the database in the background', async ({
  game,
  page,
}) => {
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
  await game.menu('Save');
  await expect(game.notice).toContainText('Saved as');
  await game.menu('Load');
  await expect(game.dialog.getByRole('listitem')).toHaveCount(2);
});

test('a backup brings saves and games by link to another browser, where they can be found', async ({
  game,
  page,
  browser,
}) => {
  await game.open('#/cat-and-mouse?moves=d8-c7+a1-b2');
  await game.menu('Save');
  await expect(game.notice).toContainText('Saved as');
  await game.open('#/reversi?friend=abc&moves=f5');
  await game.holds('f5', 'black');
  await game.menu('Load');
  const { name, text } = await download(page, () => game.press('Back up'));

  const otherPage = await browser.newPage({ serviceWorkers: 'block' });
  const other = gameOn(otherPage);
  const rows = other.dialog.getByRole('listitem');
  await other.open();
  await other.menu('Import');
  await otherPage.setInputFiles('[type=file]', {
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(text),
  });
  await expect(otherPage.getByRole('alert')).toContainText('3 new games');
  await other.press('Show my games');
  await otherPage.getByRole('searchbox').fill('lucky d8-c7');
  await expect(rows).toHaveText([/You \(mouse\) – Lucky/]);
  await otherPage.getByRole('searchbox').fill('lucky d8-e7');
  await expect(other.dialog).toContainText('No game matches');
  await other.press('By link (1)');
  await rows.getByRole('button', { name: 'Your turn' }).click();
  await other.click('d6');
  await expect(other.button('Send your move')).toBeVisible();
  await otherPage.close();
});

test('a game that was quit without saving is under Recent', async ({ game }) => {
  await game.open('#/reversi?moves=f5d6');
  await game.menu('Quit');
  await game.button('Don’t save').click();
  await expect(game.dialog).toHaveCount(0);
  await game.menu('Load');
  await game.press('Recent');
  await expect(game.dialog.getByRole('listitem')).toHaveText([/2 moves/]);
});

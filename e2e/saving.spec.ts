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
  await expect(game.moves).toHaveCount(2);
  await game.press('Redo');
  await game.holds('b2', 'white');
  await game.open();
  await expect(page).toHaveURL(/#\/reversi$/);
  await expect(game.moves).toHaveCount(3);
});

test('Back and Forward move between games and across a followed link', async ({ game, page }) => {
  await game.open();
  await page.getByRole('link', { name: 'Reversi' }).click();
  await game.click('f5');
  await game.open('#/reversi?moves=c4c3');
  await expect(game.moves).toHaveCount(2);
  await page.reload();
  await expect(game.moves).toHaveCount(2);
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
  await game.show('Share');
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
  await expect(game.moves).toHaveText([/f5/, /f6/]);
  await expect(other.moves).toHaveText([/f5/, /d6/]);
});

test('a save is named by its time, and can be renamed, deleted, put back, downloaded and dropped', async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime(new Date('2026-12-25T14:03:59'));
  await game.open('#/reversi?moves=f5d6');
  await game.press('Save');
  await expect(game.notice).toContainText('Saved as 2026-12-25 14:03:59');
  await game.press('New game');
  await game.show('Load');
  await game.press('Rename');
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>Club</b> night');
  await page.keyboard.press('Enter');
  await expect(game.dialog).toContainText('<b>Club</b> night');
  await game.press('Delete');
  await game.press('Put it back');
  const file = await download(page, () => game.press('Download'));
  expect(file.name).toBe('2026-12-25_14-03-59.CR');
  await page.reload();
  await game.show('Load');
  await game.dialog
    .getByRole('button', { name: /night Reversi 8×8 · 2 moves · Unfinished/ })
    .click();
  await expect(game.moves).toHaveCount(2);

  await game.press('New game');
  const dataTransfer = await page.evaluateHandle(({ name, text }) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], name));
    return transfer;
  }, file);
  await page.getByRole('grid').dispatchEvent('drop', { dataTransfer });
  await expect(game.moves).toHaveCount(2);
});

test('damaged entries are set aside, and hide nothing else', async ({ game, page }) => {
  await game.open('#/reversi?moves=f5');
  await game.press('Save');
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
  await game.show('Load');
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
  await expect(game.moves).toHaveCount(2);
  await expect(game.notice).toContainText('Saving failed');
  const { text } = await download(page, () => game.press('Download'));
  expect(JSON.parse(text).moves).toMatch(/^d8-c7 /);
  await game.show('Load');
  await expect(page.getByRole('alert')).toContainText('blocked or full');
});

// The fixture is all that a browser held after a visit to 913934a.
import stored from '../src/storage/fixtures/version-2-browser.json' with { type: 'json' };
import { expect, test } from './fixtures';

/** Writes as a tab with that release would. It leaves its connection open, as such a tab does. */
function writeAsOldTab(page, data) {
  return page.evaluate(async (data) => {
    Object.assign(localStorage, data.localStorage);
    Object.assign(sessionStorage, data.sessionStorage);
    const opening = indexedDB.open('cat-and-mouse');
    opening.onupgradeneeded = () => opening.result.createObjectStore('games');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction('games', 'readwrite');
    for (const [id, text] of Object.entries(data.saves))
      transaction.objectStore('games').put(text, id);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, data);
}

async function blankPage(page) {
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('./blank');
  return page;
}

test('all that the last release stored opens whole', async ({ game, page }) => {
  await writeAsOldTab(await blankPage(page), stored);
  await game.open();
  await game.hasMoves(2);
  await game.myGames();
  await expect(game.rows).toHaveText([
    /Lucky.*2 moves/,
    /With variations or comments/,
    /Your turn/,
    /3 moves/,
    /2 moves.*Saved/,
  ]);
  await game.press('Close');
  await game.goTo('Learn');
  await expect(page.getByRole('link', { name: /Run and catch ?, done/ })).toBeVisible();
  await game.open('#/reversi/analyse');
  await expect(page.getByRole('textbox', { name: /^Comment/ })).toHaveValue('The diagonal');
  await game.open('#/cat-and-mouse/workshop');
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(2);
  await expect(game.button('Gap closers 1 rule')).toBeVisible();
});

test('what an old tab writes later arrives too, even if it is damaged', async ({
  game,
  context,
}) => {
  const old = await blankPage(await context.newPage());
  await writeAsOldTab(old, stored);
  await game.open();
  await game.myGames();
  await expect(game.rows).toHaveCount(5);
  await game.press('Close');
  const longer = JSON.stringify(stored).replace('f5d6c3', 'f5d6c3d3');
  await writeAsOldTab(old, { ...JSON.parse(longer), saves: { damaged: '{"format":' } });
  await game.myGames();
  await expect(game.rows).toHaveText([/./, /./, /./, /4 moves/, /Saved/, /Cannot be read/]);
});

import { expect, test } from './fixtures';

test.use({ expectedErrors: /Failed to (load resource|fetch)|ERR_FAILED|worker stopped/ });

const FAULTS = { stalls: () => {}, fails: (route) => route.abort() };

/** Breaks the matching requests until the returned function is called. Held ones stay held. */
async function breakRequests(page, fault, pattern = '**/assets/*') {
  let isBroken = true;
  await page
    .context()
    .route(pattern, (route) => (isBroken ? FAULTS[fault](route) : route.continue()));
  return () => (isBroken = false);
}

const bar = (page) => page.getByRole('progressbar');
const failure = (page) => page.getByText('Part of the app could not load');
const signOf = (page, fault) => (fault === 'stalls' ? bar(page) : failure(page));

const PARTS = {
  Learn: [(game) => game.goTo('Learn'), (page) => page.getByRole('heading', { name: 'Lessons' })],
  Analyse: [(game) => game.goTo('Analyse'), (page) => page.getByRole('button', { name: /f5/ })],
  Menu: [(game) => game.press('Menu'), (page) => page.getByRole('dialog')],
  Save: [(_, page) => page.keyboard.press('F3'), (page) => page.getByText('Saved as')],
};

/** Starts a game of Reversi in which White has 30 seconds, on a clock that the test moves. */
async function startTimedGame(game, page) {
  await page.clock.install();
  await game.open('#/reversi');
  await game.click('f5');
  await expect(page.getByRole('timer')).toBeVisible();
}

for (const fault of Object.keys(FAULTS)) {
  test.describe(`when a download ${fault}`, () => {
    for (const file of ['index-*.js', '*.css', 'restore-*.js']) {
      test(`of ${file} at the start, the page says so and keeps the game`, async ({
        game,
        page,
      }) => {
        await startTimedGame(game, page);
        const repair = await breakRequests(page, fault, `**/assets/${file}`);
        await page.reload({ waitUntil: 'commit' });
        await page.locator('#startup progress[aria-label]').waitFor({ state: 'attached' });
        await page.clock.fastForward(6000);
        const words = fault === 'stalls' ? 'is taking long' : 'could not load';
        await expect(page.getByRole('alert')).toContainText(words);
        repair();
        await game.press('Try again');
        await game.holds('f5', 'black');
        await expect(page.getByRole('alert')).toHaveCount(0);
      });
    }

    for (const [name, [ask, shown]] of Object.entries(PARTS)) {
      test(`${name} says so, stops the clock, and comes on Try again`, async ({ game, page }) => {
        await startTimedGame(game, page);
        const repair = await breakRequests(page, fault);
        await ask(game, page);
        await expect(signOf(page, fault)).toBeVisible();
        const time = await page.getByRole('timer').textContent();
        await page.clock.fastForward(60_000);
        await expect(page.getByRole('timer')).toHaveText(time);
        await expect(game.status).not.toContainText('win');
        repair();
        await game.press('Try again');
        await expect(shown(page).first()).toBeVisible();
        await expect(bar(page).or(failure(page))).toHaveCount(0);
      });
    }

    test('a friend’s link stays in the address, and opens on a reload', async ({ game, page }) => {
      const repair = await breakRequests(page, fault, '**/assets/open-item-*');
      await page.goto('./#/cat-and-mouse?friend=g&moves=d8-c7');
      await expect(signOf(page, fault)).toBeVisible();
      expect(page.url()).toContain('friend=g&moves=d8-c7');
      repair();
      await page.reload();
      await game.holds('c7', 'mouse');
    });

    test('a random opening says so, in the dialog too', async ({ game, page }) => {
      await game.open('#/reversi');
      const repair = await breakRequests(page, fault, '**/assets/random-opening-*');
      await game.menu('Options');
      await page.getByLabel('Start from a random').check();
      await expect(signOf(game.dialog, fault)).toBeVisible();
      await game.press('Close');
      await expect(signOf(page, fault)).toBeVisible();
      repair();
      await game.press('Try again');
      await expect.poll(async () => (await game.labelled(', empty')).length).toBeLessThan(60);
    });
  });
}

test('a normal start shows no words of its own', async ({ game, page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await breakRequests(page, 'stalls', '**/assets/index-*.js');
  await page.goto('./', { waitUntil: 'commit' });
  await page.locator('#startup progress[aria-label]').waitFor({ state: 'attached' });
  await page.clock.runFor(500);
  await expect(bar(page).or(game.button('Try again'))).toHaveCount(0);
  await page.clock.runFor(500);
  await expect(bar(page)).toBeVisible();
});

test('Cancel goes back to the game, and its clock runs again', async ({ game, page }) => {
  await startTimedGame(game, page);
  await breakRequests(page, 'stalls');
  await game.press('Menu');
  await game.press('Cancel');
  await expect(bar(page)).toHaveCount(0);
  await page.clock.fastForward(60_000);
  await expect(game.status).toContainText('ran out of time');
});

test('a second failure offers a reload, for browsers that remember one', async ({ game, page }) => {
  await game.open();
  const repair = await breakRequests(page, 'fails');
  await game.goTo('Learn');
  await game.press('Try again');
  await expect(game.button('Reload')).toBeVisible();
  repair();
  await game.press('Reload');
  await expect(page.getByRole('heading', { name: 'Lessons' })).toBeVisible();
});

test('a hint that failed does not claim to be looking, and comes on Try again', async ({
  game,
  page,
}) => {
  await game.open();
  const repair = await breakRequests(page, 'fails');
  await game.press('Hint');
  await expect(failure(page)).toBeVisible();
  await expect(game.status).toContainText('No answer');
  repair();
  await game.press('Try again');
  await expect(game.status).toContainText(/Hint again|Try \w\d|best chance/);
  await expect(failure(page)).toHaveCount(0);
});

test('on plain http, About says why it cannot work offline', async ({ game, page }) => {
  await page.route('http://classroom.test/**', (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({ path: `dist${pathname === '/' ? '/index.html' : pathname}` });
  });
  await page.goto('http://classroom.test/');
  await game.menu('About');
  await expect(game.dialog).toContainText('needs an address that starts with https');
});

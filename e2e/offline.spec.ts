import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { test as base, expect, gameOn } from './fixtures';

const PATH = '/some/where/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** A plain host that serves the build under a sub-path, and can release it again under new names. */
const test = base.extend({
  serviceWorkers: 'allow',
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    let assets = 'assets/';
    const server = createServer(async (request, response) => {
      const name = request.url.slice(PATH.length) || 'index.html';
      const current =
        request.url.startsWith(PATH) && (!name.includes('/') || name.startsWith(assets));
      const file =
        current && (await readFile(`dist/${name.replace(assets, 'assets/')}`).catch(() => null));
      if (!file) return response.writeHead(404).end();
      const body = /^(index\.html|service-worker\.js)$/.test(name)
        ? String(file).replaceAll('assets/', assets)
        : file;
      response
        .writeHead(200, { 'content-type': TYPES[extname(name)] ?? 'application/octet-stream' })
        .end(body);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const stop = () => server.close().closeAllConnections();
    await use({
      address: `http://127.0.0.1:${server.address().port}${PATH}`,
      stop,
      release: () => (assets = 'second/'),
    });
    stop();
  },
  baseURL: ({ host }, use) => use(host.address),
});

const untilCached = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller !== null);

test('after one visit under a sub-path it is installable, and all of it works offline', async ({
  game,
  page,
  host,
}) => {
  await game.open();
  await untilCached(page);
  const devTools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  host.stop();
  await page.reload();
  await game.press('Random');
  await page.getByLabel('Level').selectOption('Perfect');
  await game.click('d8', 'c7');
  await expect(game.moves).toHaveCount(2);
  await game.open('#/reversi');
  await game.press('Play the computer');
  await game.click('f5');
  await expect(game.moves).toHaveCount(2);
  await game.show('Puzzles');
  await expect(game.button('Puzzle 1')).toBeVisible();
  await expect(game.notice).toHaveCount(0);
});

test('a new version is offered, keeps the game, and leaves another tab working', async ({
  game,
  page,
  context,
  host,
}) => {
  const script = (tab) => tab.locator('script[type=module]');
  await game.open('#/reversi?moves=f5');
  await untilCached(page);
  host.release();

  const newPage = await context.newPage();
  const newTab = gameOn(newPage);
  await newTab.open();
  await expect(newTab.notice).toContainText('A new version is ready');
  await expect(script(newPage)).toHaveAttribute('src', /assets\//);
  await newTab.press('Update');
  await expect(script(newPage)).toHaveAttribute('src', /second\//);
  await expect(newTab.moves).toHaveCount(1);

  await game.press('Play the computer');
  await game.click('d6');
  await expect(game.moves).toHaveCount(3);
  await game.show('Help');
  await expect(script(page)).toHaveAttribute('src', /assets\//);
});

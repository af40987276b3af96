import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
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
const PAGE = readFileSync('dist/index.html', 'utf8');

/** A plain host that serves the build under a sub-path, and can release it again under new names. */
const test = base.extend({
  serviceWorkers: 'allow',
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    let assets = 'assets/';
    let faulty = null;
    let faults = 0;
    const server = createServer(async (request, response) => {
      const name = request.url.slice(PATH.length).split('?')[0] || 'index.html';
      const inFolder = name.includes('/');
      // As hosts are often set up, this goes by the address, whatever the answer is.
      if (inFolder) response.setHeader('cache-control', 'max-age=31536000, immutable');
      if (faulty?.test(name)) {
        faults++;
        return response.setHeader('content-type', 'text/html').end(PAGE);
      }
      const current = request.url.startsWith(PATH) && (!inFolder || name.startsWith(assets));
      const file =
        current && (await readFile(`dist/${name.replace(assets, 'assets/')}`).catch(() => null));
      if (!file) return response.writeHead(404, { 'cache-control': 'no-store' }).end();
      const body = /^(index\.html|service-worker\.js)$/.test(name)
        ? String(file)
            .replaceAll('assets/', assets)
            .replace(/"revision":"/g, `$&${assets.length}`)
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
      release: () => (assets = 'release-2/'),
      /** Answers the matching files with the first release's page, until `repair`. */
      fallBack: (file) => (faulty = file),
      repair: () => (faulty = null),
      faults: () => faults,
    });
    stop();
  },
  baseURL: ({ host }, use) => use(host.address),
});

const script = (tab) => tab.locator('script[type=module]');
const offer = (tab) => tab.getByText('A new version is ready');
const update = (tab) => tab.getByRole('button', { name: 'Update', exact: true }).click();
const untilCached = (tab) => tab.waitForFunction(() => navigator.serviceWorker.controller !== null);
const cachedFiles = (tab) =>
  tab.evaluate(async () => {
    const files = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(files)).flat().map(({ url }) => url);
  });

/** Has the browser fetch the service worker, and gives the state in which its install ends. */
const install = (tab) =>
  tab.evaluate(async () => {
    const registration = await navigator.serviceWorker.register('./service-worker.js');
    if (!registration.installing) await registration.update();
    const worker = registration.installing;
    await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    return worker.state;
  });

/** The computer answers a move in Reversi, for which it loads its worker, kernel and weights. */
async function playReversi(game) {
  await game.press('Play the computer');
  await game.click('d6');
  await expect.poll(async () => (await game.labelled(', empty')).length).toBe(57);
}

test('after one visit under a sub-path it is installable, and all of it works offline', async ({
  game,
  page,
  host,
}) => {
  await game.open();
  await untilCached(page);
  const devTools = await page.context().newCDPSession(page);
  const { errors, data } = await devTools.send('Page.getAppManifest');
  const { display, start_url, icons } = JSON.parse(data);
  expect([errors, display, start_url]).toEqual([[], 'standalone', './']);
  for (const { src, sizes } of icons) {
    const width = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return image.width;
    }, src);
    expect(sizes).toBe(`${width}x${width}`);
  }
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));

  host.stop();
  const needed = readdirSync('dist/assets').filter((name) => !name.endsWith('.gz'));
  const cached = (await cachedFiles(page)).join();
  expect(needed.filter((name) => !cached.includes(name))).toEqual([]);
  await game.open('?from=a-friend#/reversi?moves=f5');
  await playReversi(game);
});

test('a new version is offered, keeps the game, and leaves another tab working', async ({
  game,
  page,
  context,
  host,
}) => {
  await game.open('#/reversi?moves=f5');
  await untilCached(page);
  host.release();

  const newPage = await context.newPage();
  const newTab = gameOn(newPage);
  await newTab.open();
  await expect(offer(newPage)).toBeVisible();
  await expect(script(newPage)).toHaveAttribute('src', /assets\//);
  await update(newPage);
  await expect(script(newPage)).toHaveAttribute('src', /release-2\//);
  await newTab.holds('f5', 'black');

  await playReversi(game);
  await expect(script(page)).toHaveAttribute('src', /assets\//);

  await page.close();
  await newPage.reload();
  await expect.poll(async () => (await cachedFiles(newPage)).join()).not.toContain('/assets/');
});

test('the offer outlasts another notice and a reload, and then works offline', async ({
  game,
  page,
  host,
}) => {
  await game.open();
  await untilCached(page);
  host.release();
  await install(page);
  await game.open('#/reversi?moves=a1');
  await expect(offer(page)).toBeVisible();
  host.stop();
  await game.open('?again#/reversi?moves=f5');
  await update(page);
  await expect(script(page)).toHaveAttribute('src', /release-2\//);
  await playReversi(game);
});

test.describe('when the host answers with its fallback page', () => {
  test.use({ expectedErrors: /integrity|Failed to fetch|bad-precaching-response/ });

  test('an update fails, the old version stays, and it is tried again', async ({
    game,
    page,
    host,
  }) => {
    await game.open();
    await untilCached(page);
    host.release();
    // In the order of their download, since what has arrived whole is not fetched again.
    for (const file of [/^index\.html/, /weights/, /index-.*\.js/]) {
      host.fallBack(file);
      expect(await install(page), String(file)).toBe('redundant');
    }
    await game.open('?again');
    await expect(script(page)).toHaveAttribute('src', /assets\//);

    host.repair();
    await update(page);
    await expect(script(page)).toHaveAttribute('src', /release-2\//);
    await game.holds('d8', 'mouse');
  });

  test('after another app has cleared the caches, About says so until they are refilled', async ({
    game,
    page,
    host,
  }) => {
    await game.open();
    await untilCached(page);
    await game.menu('About');
    await expect(game.dialog).toContainText('Ready to play offline');
    await game.press('Close');
    await page.evaluate(async () =>
      Promise.all((await caches.keys()).map((name) => caches.delete(name))),
    );
    host.fallBack(/weights/);
    await game.menu('About');
    await expect(game.dialog).toContainText('Not ready to play offline');
    host.repair();
    await expect(game.dialog).toContainText('Ready to play offline');
    host.stop();
    await game.open('?again#/reversi?moves=f5');
    await playReversi(game);
  });

  test('a first download is tried again, and About tells when it is done', async ({
    game,
    host,
  }) => {
    host.fallBack(/weights/);
    await game.open();
    await game.show('Menu');
    await game.press('About');
    await expect(game.dialog).toContainText('Not ready to play offline');
    await expect.poll(() => host.faults()).toBeGreaterThan(0);
    host.repair();
    await expect(game.dialog).toContainText('Ready to play offline');
  });
});

test('no chunk imports from the entry of a worker, which Safari would run again', () => {
  const scripts = readdirSync('dist/assets').filter((name) => name.endsWith('.js'));
  const entries = scripts.filter((name) => name.includes('.worker-'));
  expect(entries).not.toEqual([]);
  const importers = scripts.filter((name) => {
    const code = readFileSync(`dist/assets/${name}`, 'utf8');
    return entries.some((entry) => new RegExp(`(from|import\\(?).\\./${entry}`).test(code));
  });
  expect(importers).toEqual([]);
});

base('a browser that is too old gets a message instead of the game', async ({ page }) => {
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('too old');
  await expect(page.getByRole('grid')).toHaveCount(0);
});

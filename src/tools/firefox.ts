// Plays a game of each kind against the computer in Firefox: npm run firefox
import { deepStrictEqual } from 'node:assert';
import { launch, type Page } from 'puppeteer-core';
import { onPath } from '../../scripts/chromium.mjs';
import { withBuiltApp } from './built-app';

const GAMES = [
  { id: 'cat-and-mouse', opponentButton: '.toggle' },
  { id: 'reversi', opponentButton: '.invite' },
];

async function playToTheEnd(page: Page): Promise<string> {
  for (let played = 0; ;) {
    await page.waitForFunction(
      (least) =>
        document.querySelectorAll('.moves li').length >= least &&
        /Your turn|win|draw/.test(document.querySelector('.headline')?.textContent ?? ''),
      {},
      played,
    );
    const status = await page.$eval('[role=status]', (box) => box.textContent);
    if (!status.startsWith('Your turn'))
      return `${status} (${(await page.$$('.moves li')).length} moves)`;
    played = (await page.$$('.moves li')).length + 1;
    await (await page.$('.movable'))?.click();
    await page.locator('.target').click();
  }
}

const executablePath = process.env.FIREFOX_PATH ?? onPath('firefox') ?? onPath('firefox-esr');
if (!executablePath) throw new Error('Install Firefox, or set FIREFOX_PATH.');

await withBuiltApp(async (address) => {
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1280, height: 800 },
  });
  try {
    console.log(await browser.version());
    for (const { id, opponentButton } of GAMES) {
      const page = await browser.newPage();
      const faults: string[] = [];
      page.on('pageerror', (error) => faults.push(String(error)));
      page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      await page.goto(`${address}#/${id}`);
      await page.locator(opponentButton).click();
      console.log(`${id}: ${await playToTheEnd(page)}`);
      await page.screenshot({ path: `.cache/firefox-${id}.png` });
      const notices = await page.$$eval('.notice', (shown) =>
        shown.map((notice) => notice.textContent),
      );
      deepStrictEqual([...faults, ...notices], []);
    }
  } finally {
    await browser.close();
  }
});

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import lighthouse from 'lighthouse';
import { launch } from 'puppeteer-core';
import { launchOptions } from '../../../scripts/chromium.mjs';
import { withBuiltApp } from '../built-app';
import { click, withChromium } from './page-browser';

const LIGHTHOUSE_RUNS = 3;

async function measureScripts(): Promise<void> {
  await withChromium(async (open) => {
    const { page } = await open('');
    await click(page, '.movable');
    await click(page, '.target');
    await page.getByText('The cats played').waitFor();
    const addresses = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    const scripts = addresses
      .map((address) => new URL(address).pathname)
      .filter((path) => path.endsWith('.js'));
    const bytes = scripts.reduce(
      (sum, path) => sum + gzipSync(readFileSync(`dist${path}`)).length,
      0,
    );
    console.log(
      `Scripts for the first move and its reply: ${(bytes / 1000).toFixed(1)} kB gzipped`,
    );
  });
}

async function runLighthouse(address: string): Promise<void> {
  const { executablePath, args } = launchOptions();
  // Chromium refuses to start its sandbox as root.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const browser = await launch({ executablePath, args: [...args, ...asRoot] });
  try {
    const flags = { onlyCategories: ['performance', 'accessibility', 'best-practices'] };
    const result = await lighthouse(address, flags, undefined, await browser.newPage());
    if (!result) throw new Error('Lighthouse gave no result.');
    const { categories, audits } = result.lhr;
    const scores = Object.values(categories).map(
      ({ title, score }) => `${title} ${Math.round(100 * (score ?? 0))}`,
    );
    const timings = [
      'largest-contentful-paint',
      'total-blocking-time',
      'cumulative-layout-shift',
    ].map((id) => `${audits[id].title} ${audits[id].displayValue}`);
    console.log(`Lighthouse, mobile: ${scores.join(', ')} (${timings.join(', ')})`);
  } finally {
    await browser.close();
  }
}

export async function run(): Promise<void> {
  await measureScripts();
  await withBuiltApp(async (address) => {
    for (let round = 0; round < LIGHTHOUSE_RUNS; round++) await runLighthouse(address);
  });
}

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { click, withChromium } from './page-browser';

export async function run(): Promise<void> {
  await withChromium(async (open) => {
    const { page } = await open('');
    await click(page, '.target');
    await page.getByText('The cats played').waitFor();
    const addresses = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    const bytes = addresses
      .map((address) => new URL(address).pathname)
      .filter((path) => path.endsWith('.js'))
      .reduce((sum, path) => sum + gzipSync(readFileSync(`dist${path}`)).length, 0);
    console.log(`Scripts for the first move and its reply: ${(bytes / 1e3).toFixed(1)} kB gzipped`);
  });
}

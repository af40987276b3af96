import { readFile } from 'node:fs/promises';
import { chromium, type CDPSession, type Page } from 'playwright';
import { LOOPBACK } from '../../cli/addresses';
import { startServer } from '../../cli/static-server';
import { launchOptions } from '../chromium';
import { withBuiltApp } from '../built-app';

export interface Tab {
  readonly page: Page;
  readonly devTools: CDPSession;
}

/** Opens a first visit to an address such as `#/reversi`, on a phone-sized screen. */
export type OpenTab = (hash: string, slowdown?: number) => Promise<Tab>;

/** Runs `use` with a tab opener for this build, and one for each folder in `otherBuilds`. */
export async function withChromium(
  use: (open: OpenTab, ...others: OpenTab[]) => Promise<void>,
  otherBuilds: readonly string[] = [],
): Promise<void> {
  await withBuiltApp(async (address) => {
    const others = await Promise.all(otherBuilds.map((folder) => startServer(folder, 0)));
    const browser = await chromium.launch(launchOptions());
    const opener =
      (base: string): OpenTab =>
      async (hash, slowdown = 1) => {
        await browser.contexts()[0]?.close();
        const page = await browser.newPage({ viewport: { width: 360, height: 640 }, locale: 'en' });
        const devTools = await page.context().newCDPSession(page);
        await devTools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
        await page.goto(base + hash);
        await page.waitForSelector('[role=grid]');
        return { page, devTools };
      };
    try {
      await use(
        opener(address),
        ...others.map(({ port }) => opener(`http://${LOOPBACK}:${port}/`)),
      );
    } finally {
      await browser.close();
      for (const { server } of others) server.close().closeAllConnections();
    }
  });
}

/**
 * Starts to collect the durations of performance entries, or the scores of layout shifts. Unlike
 * the usual metric, this counts shifts just after a click: in a board game nearly all are.
 */
export async function observe(
  page: Page,
  type: 'event' | 'longtask' | 'layout-shift',
): Promise<() => Promise<number[]>> {
  const values = await page.evaluateHandle((type) => {
    type Entry = PerformanceEntry & { value?: number; interactionId?: number };
    const found = new Map<number, number>();
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries() as Entry[]) {
        if (entry.interactionId === 0) continue;
        // One click is several events, and counts as its slowest.
        const key = entry.interactionId ?? found.size;
        found.set(key, Math.max(found.get(key) ?? 0, entry.value ?? entry.duration));
      }
    }).observe({
      type,
      buffered: type === 'layout-shift',
      durationThreshold: 16,
    } as PerformanceObserverInit);
    return found;
  }, type);
  return () => values.evaluate((found) => [...found.values()]);
}

/** Clicks with the mouse, skipping Playwright's own checks, which would load the slowed page. */
export async function click(page: Page, selector: string): Promise<boolean> {
  const middle = await page.evaluate((selector) => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, selector);
  if (middle) await page.mouse.click(middle.x, middle.y, { delay: 60 });
  return middle !== undefined;
}

/** Opens Import by way of My games, and waits until it can take a file. */
export async function showImport(page: Page): Promise<void> {
  await page.keyboard.press('F4');
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await page.getByRole('textbox', { name: /paste/i }).waitFor();
}

export async function importFile(page: Page, name: string, text: string): Promise<void> {
  await showImport(page);
  const file = { name, mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.setInputFiles('[type=file]', file);
}

/** Of the tab's process, its workers included. Only Linux tells the most memory that it has had. */
export async function usage(page: Page): Promise<{ cpuMs: number; peakMb: number }> {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send('SystemInfo.getProcessInfo')) ?? {};
  // Chromium keeps an idle process ready for the next tab.
  const [{ id, cpuTime }] = processInfo
    .filter(({ type }) => type === 'renderer')
    .sort((a, b) => b.cpuTime - a.cpuTime);
  const status = await readFile(`/proc/${id}/status`, 'utf8').catch(() => '');
  return { cpuMs: cpuTime * 1000, peakMb: Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024 };
}

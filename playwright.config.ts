import { defineConfig } from '@playwright/test';
import { launchOptions } from './src/tools/chromium';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  // One more than a small machine has cores, since a test often waits for an animation or a reply.
  workers: 3,
  reporter: 'list',
  // Only guards against hangs: speed is measured by the benchmarks.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { baseURL: process.env.APP_ADDRESS, locale: 'en-GB', launchOptions: launchOptions() },
  webServer: {
    command: 'node scripts/cli.mjs serve --port 0',
    // Playwright hands the named group to its workers as APP_ADDRESS.
    wait: { stdout: /(?<app_address>http:\/\/\S+)/ },
    timeout: 600_000,
  },
});

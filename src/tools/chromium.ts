import { existsSync } from 'node:fs';
import { chromium, type LaunchOptions } from 'playwright';
import { canUseApt, installWithApt, onPath, runInstaller } from './programs';

// The headless shell comes first: it opens no windows, which makes the tests a third faster.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

function findChromium(): string | undefined {
  const found = NAMES.map(onPath).find(Boolean) ?? [chromium.executablePath()].find(existsSync);
  return process.env.CHROMIUM_PATH || found;
}

function installChromium(): void {
  console.error('Installing Chromium…');
  // Ubuntu has apt too, but its package only points to a snap.
  if (canUseApt && !existsSync('/etc/dpkg/origins/ubuntu'))
    installWithApt(['chromium-headless-shell', 'fonts-dejavu-core']);
  else runInstaller(`npx playwright install ${canUseApt ? '--with-deps' : ''} --no-shell chromium`);
}

/** Options for Playwright's `chromium.launch`. Installs Chromium if there is none. */
export function launchOptions(): LaunchOptions {
  if (!findChromium()) installChromium();
  return { executablePath: findChromium(), args: ['--disable-quic'] };
}

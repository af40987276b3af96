import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from 'playwright';

// The headless shell comes first: it opens no windows, which makes the tests a third faster.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** The full path of a program on PATH. */
export function onPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

function findChromium(): string | undefined {
  const found = NAMES.map(onPath).find(Boolean) ?? [chromium.executablePath()].find(existsSync);
  return process.env.CHROMIUM_PATH || found;
}

function installChromium(): void {
  console.error('Installing Chromium…');
  const canUseApt = process.getuid?.() === 0 && onPath('apt-get');
  // Ubuntu has apt too, but its package only points to a snap.
  const command =
    canUseApt && !existsSync('/etc/dpkg/origins/ubuntu')
      ? 'apt-get update && apt-get install -y --no-install-recommends chromium-headless-shell fonts-dejavu-core'
      : `npx playwright install ${canUseApt ? '--with-deps' : ''} --no-shell chromium`;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execSync(command, { stdio: 'inherit', env });
}

/** Options for Playwright's `chromium.launch`. Installs Chromium if there is none. */
export function launchOptions(): LaunchOptions {
  if (!findChromium()) installChromium();
  return { executablePath: findChromium(), args: ['--disable-quic'] };
}

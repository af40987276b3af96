import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { run, runTool } from './project.mjs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

export function onPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

function playwrightChromium() {
  const path = createRequire(import.meta.url)('playwright').chromium.executablePath();
  return existsSync(path) ? path : undefined;
}

function findChromium() {
  return process.env.CHROMIUM_PATH || (NAMES.map(onPath).find(Boolean) ?? playwrightChromium());
}

export function launchOptions() {
  return { executablePath: findChromium(), args: ['--disable-quic'] };
}

export function ensureChromium() {
  if (findChromium()) return;
  console.error('Installing Chromium…');
  // Ubuntu has apt too, but its package only points to a snap.
  const hasDebianPackage = onPath('apt-get') && !existsSync('/etc/dpkg/origins/ubuntu');
  if (process.getuid?.() === 0 && hasDebianPackage) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update'], { env });
    run('apt-get', ['install', '-y', '--no-install-recommends', 'chromium', 'fonts-dejavu-core'], {
      env,
    });
  } else {
    const systemLibraries = process.getuid?.() === 0 && onPath('apt-get') ? ['--with-deps'] : [];
    runTool('playwright', ['install', ...systemLibraries, '--no-shell', 'chromium']);
  }
}

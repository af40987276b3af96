import { existsSync, readFileSync } from 'node:fs';
import { ASIDE, inProject, run } from './project.mjs';

function packagesOf(lockfile) {
  const path = inProject(lockfile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

export function isInstalled() {
  const installed = packagesOf('node_modules/.package-lock.json');
  return Object.entries(packagesOf('package-lock.json')).every(
    ([path, { version, optional }]) =>
      path === '' || optional || installed[path]?.version === version,
  );
}

export function install() {
  console.error('Installing dependencies…');
  // The flags override what an enclosing `npm install -g` or `npm pack --dry-run` passes down.
  const overrides = ['--include=dev', '--global=false', '--location=project', '--dry-run=false'];
  // No dependency needs an install script, and this project's own would start the build again.
  const args = ['ci', '--prefix=.', '--ignore-scripts', '--no-audit', '--no-fund', ...overrides];
  run('npm', [...args, '--loglevel=error'], { ...ASIDE, shell: process.platform === 'win32' });
}

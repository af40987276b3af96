// Gets a checkout ready to build. It runs before any package is there, so it uses only Node.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const inProject = (...parts) =>
  join(fileURLToPath(new URL('..', import.meta.url)), ...parts);

export const remove = (path) => fs.rmSync(path, { recursive: true, force: true });

/** Runs a program with no input and its output on stderr. If it fails, this process exits too. */
export function run(program, args, options) {
  const settings = { cwd: inProject(), stdio: ['ignore', 2, 2], ...options };
  const { status, error } = spawnSync(program, args, settings);
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Exits unless Node is in the range of `engines` in package.json, which npm does not enforce. */
export function requireNode() {
  const version = process.versions.node;
  const [major, minor] = version.split('.').map(Number);
  if (major > 23 || minor >= { 20: 19, 22: 12 }[major]) return;
  console.error(`This needs Node 20.19+, 22.12+, or 24 or later. Found ${version}.`);
  process.exit(1);
}

function packagesOf(lockfile) {
  const path = inProject(lockfile);
  return fs.existsSync(path) ? JSON.parse(fs.readFileSync(path, 'utf8')).packages : {};
}

/** Whether every package in the lockfile is on disk, in the locked version. */
export function isInstalled() {
  const installed = packagesOf('node_modules/.package-lock.json');
  return Object.entries(packagesOf('package-lock.json')).every(([path, { version, optional }]) =>
    installed[path]
      ? installed[path].version === version && fs.existsSync(inProject(path, 'package.json'))
      : path === '' || optional,
  );
}

/**
 * An interrupted npm lives on for a while, and deletes what it finds in `node_modules`. So each
 * install has a folder of its own, and only a finished one is moved into place.
 */
export function install() {
  console.error('Installing dependencies…');
  fs.mkdirSync(inProject('.cache/installs'), { recursive: true });
  const cwd = fs.mkdtempSync(inProject('.cache/installs/try-'));
  for (const name of ['package.json', 'package-lock.json', '.npmrc']) {
    if (fs.existsSync(inProject(name))) fs.copyFileSync(inProject(name), join(cwd, name));
  }
  // The flags override what an enclosing `npm install -g` or `npm pack --dry-run` passes down.
  const overrides = ['--include=dev', '--global=false', '--location=project', '--dry-run=false'];
  // No dependency needs an install script, and this project's own would start the build again.
  const args = ['ci', '--prefix=.', '--ignore-scripts', '--no-audit', '--no-fund', ...overrides];
  run('npm', [...args, '--loglevel=error'], { cwd, shell: process.platform === 'win32' });
  remove(inProject('node_modules/.package-lock.json'));
  remove(inProject('node_modules'));
  fs.renameSync(join(cwd, 'node_modules'), inProject('node_modules'));
  // This fails while an interrupted npm still writes there, and is then left to the next install.
  fs.rm(inProject('.cache/installs'), { recursive: true }, () => {});
}

const LOCK = inProject('.cache/build.lock');
/** A lock older than this counts as abandoned, since a crashed build's process id can be reused. */
const LONGEST_BUILD_MS = 10 * 60_000;

function isAbandoned() {
  try {
    const owner = Number(fs.readFileSync(LOCK, 'utf8'));
    if (owner > 0) process.kill(owner, 0);
    return owner === process.pid || Date.now() - fs.statSync(LOCK).mtimeMs > LONGEST_BUILD_MS;
  } catch (error) {
    return error.code === 'ESRCH';
  }
}

/** Runs `work` under a lock file, so that concurrent commands take turns to install and build. */
export async function withLock(work) {
  fs.mkdirSync(inProject('.cache'), { recursive: true });
  for (;;) {
    try {
      fs.writeFileSync(LOCK, String(process.pid), { flag: 'wx' });
      break;
    } catch (error) {
      if (error.code !== 'EEXIST') throw error;
      if (isAbandoned()) remove(LOCK);
      else await setTimeout(200);
    }
  }
  work();
  remove(LOCK);
}

import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { inProject } from './project.mjs';

const LOCK = inProject('.cache', 'build.lock');
/** A process number can be reused after a crash, so an old lock is never trusted. */
const LONGEST_BUILD_MS = 10 * 60_000;

function isAbandoned() {
  try {
    const owner = Number(readFileSync(LOCK, 'utf8'));
    if (owner > 0) process.kill(owner, 0);
    return owner === process.pid || Date.now() - statSync(LOCK).mtimeMs > LONGEST_BUILD_MS;
  } catch (error) {
    return error.code === 'ESRCH';
  }
}

function tryLock() {
  try {
    writeFileSync(LOCK, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (error.code !== 'EEXIST') throw error;
    if (isAbandoned()) rmSync(LOCK, { force: true });
    return false;
  }
}

/** Lets commands that start together take turns at installing and building. */
export async function withLock(work) {
  mkdirSync(inProject('.cache'), { recursive: true });
  while (!tryLock()) await setTimeout(200);
  const unlock = () => rmSync(LOCK, { force: true });
  process.once('exit', unlock);
  work();
  process.off('exit', unlock);
  unlock();
}

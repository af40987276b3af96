// Finds the programs that tests and benchmarks run, and installs missing ones where apt allows it.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The full path of a program on PATH. */
export function onPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

export const canUseApt = process.getuid?.() === 0 && onPath('apt-get') !== undefined;

/** Runs an installer, which must ask no questions. */
export function runInstaller(command: string): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execSync(command, { stdio: ['ignore', 'inherit', 'inherit'], env });
}

export function installWithApt(packages: readonly string[]): void {
  // A machine that has just started may still be running apt itself.
  const apt = 'apt-get -o DPkg::Lock::Timeout=300';
  runInstaller(`${apt} update && ${apt} install -y --no-install-recommends ${packages.join(' ')}`);
}

/** Whether all these programs are on PATH, once apt has installed the missing ones by their names. */
export function providePrograms(names: readonly string[]): boolean {
  const missing = names.filter((name) => !onPath(name));
  if (missing.length > 0 && canUseApt) installWithApt(missing);
  return missing.every(onPath);
}

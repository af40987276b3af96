import { execSync } from 'node:child_process';
import { onPath } from './chromium';

/** Whether a program is on PATH. As root with apt, a missing one is first installed by that name. */
export function provideProgram(name: 'python3' | 'g++'): boolean {
  if (!onPath(name) && process.getuid?.() === 0 && onPath('apt-get')) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    execSync(`apt-get update && apt-get install -y --no-install-recommends ${name}`, { env });
  }
  return onPath(name) !== undefined;
}

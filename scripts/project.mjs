import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export function inProject(...parts) {
  return join(ROOT, ...parts);
}

/** Set-up must neither read a command's input nor write among its results. */
export const ASIDE = { stdio: ['ignore', 2, 2] };

/** Runs a program in the project's folder. If it fails, so does this process. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

const TOOLS = {
  eslint: 'eslint/bin/eslint.js',
  playwright: '@playwright/test/cli.js',
  prettier: 'prettier/bin/prettier.cjs',
  tsc: 'typescript/bin/tsc',
  tsx: 'tsx/dist/cli.mjs',
  vite: 'vite/bin/vite.js',
  vitest: 'vitest/vitest.mjs',
};

/** Runs an installed tool without a shell, so that it works the same on Windows. */
export function runTool(name, args, options) {
  run(process.execPath, [inProject('node_modules', TOOLS[name]), ...args], options);
}

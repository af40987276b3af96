import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';

const PACKAGES = { packages: { '': {}, 'node_modules/vite': { version: '1.0.0' } } };

/** Installs two packages. With SLOW set it acts as an interrupted npm: it waits, then rolls back. */
const NPM = `#!/usr/bin/env node
const fs = require('node:fs');
const modules = process.cwd() + '/node_modules';
fs.mkdirSync(modules + '/vite', { recursive: true });
if (process.env.SLOW) {
  process.on('SIGUSR2', () => (fs.rmSync(modules + '/vite', { recursive: true, force: true }), process.exit(1)));
  setTimeout(() => {}, 60_000);
  console.log('npm is ' + process.pid);
} else {
  fs.writeFileSync(modules + '/vite/package.json', '{}');
  const quickjs = modules + '/@jitl/quickjs-wasmfile-release-sync/dist';
  fs.mkdirSync(quickjs, { recursive: true });
  fs.writeFileSync(quickjs + '/emscripten-module.wasm', '');
  fs.copyFileSync('package-lock.json', modules + '/.package-lock.json');
}`;

/** A project with the real scripts, but a stand-in for npm and for the kernel's compiler. */
function checkout() {
  const cwd = fs.mkdtempSync(join(tmpdir(), 'checkout-'));
  onTestFinished(() => fs.rmSync(cwd, { recursive: true }));
  fs.cpSync('scripts', join(cwd, 'scripts'), { recursive: true });
  fs.writeFileSync(join(cwd, 'scripts/build-kernel.mjs'), '');
  fs.mkdirSync(join(cwd, 'src/engine/assets'), { recursive: true });
  fs.writeFileSync(join(cwd, 'package.json'), '{}');
  fs.writeFileSync(join(cwd, 'package-lock.json'), JSON.stringify(PACKAGES));
  fs.writeFileSync(join(cwd, 'npm'), NPM, { mode: 0o755 });
  const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH };
  const args = ['scripts/build.mjs', 'kernel'];
  return {
    vite: join(cwd, 'node_modules/vite'),
    startSlowly: () => spawn(process.execPath, args, { cwd, env: { ...env, SLOW: '1' } }),
    build: (...flags: string[]) =>
      spawnSync(process.execPath, [...flags, ...args], { cwd, env, encoding: 'utf8' }),
  };
}

// The stand-in for npm is a script with a #! line.
const onUnix = it.skipIf(process.platform === 'win32');

onUnix('an interrupted install that lives on cannot harm the next one', async () => {
  const { vite, startSlowly, build } = checkout();
  const first = startSlowly();
  let said = '';
  while (!/npm is \d+/.test(said)) said += (await once(first.stderr, 'data'))[0];
  first.kill('SIGINT');
  const npmHasEnded = text(first.stderr);
  await once(first, 'exit');

  expect(build().status).toBe(0);
  process.kill(Number(/npm is (\d+)/.exec(said)![1]), 'SIGUSR2');
  await npmHasEnded;
  expect(fs.readdirSync(vite)).toEqual(['package.json']);
});

onUnix('installs again only when a package has gone', () => {
  const { vite, build } = checkout();
  build();
  expect(build().stderr).not.toContain('Installing');
  fs.rmSync(vite, { recursive: true });
  expect(build().stderr).toContain('Installing');
  expect(fs.existsSync(vite)).toBe(true);
});

onUnix.each([
  ...['18.20.0', '20.18.3', '21.7.3', '22.11.0', '23.11.0'].map((version) => [version, 1]),
  ...['20.19.0', '22.12.0', '24.0.0'].map((version) => [version, 0]),
])('on Node %s exits with %i', (version, code) => {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const { status, stderr } = checkout().build(`--import=data:text/javascript,${pretend}`);
  expect(status).toBe(code);
  if (code) expect(stderr).toMatch(/^This needs Node .*\n$/);
});

it.skipIf(!fs.existsSync('.git'))('keeps its line ends under Git for Windows', () => {
  const args = ['-c', 'core.autocrlf=true', 'cat-file', '--filters', 'HEAD:package.json'];
  expect(execFileSync('git', args, { encoding: 'utf8' })).not.toContain('\r');
});

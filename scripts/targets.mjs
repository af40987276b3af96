import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { install, isInstalled } from './install.mjs';
import { withLock } from './lock.mjs';
import { ASIDE, inProject, run, runTool } from './project.mjs';

const ASSETS = 'src/engine/assets';
const SETTINGS = ['package.json', 'package-lock.json', 'tsconfig.json', 'scripts/targets.mjs'];

function viteBuild(...args) {
  // Test runners set NODE_ENV, which would put React's development build into the app.
  const env = { ...process.env, NODE_ENV: 'production' };
  runTool('vite', ['build', '--logLevel=warn', ...args], { ...ASIDE, env });
}

/** The app and the command line hold the kernel, so it is always built first. */
const TARGETS = {
  kernel: {
    inputs: ['src/engine/reversi/kernel', 'scripts/build-kernel.mjs', 'package-lock.json'],
    output: `${ASSETS}/reversi-kernel.wasm`,
    build: () => run(process.execPath, ['scripts/build-kernel.mjs'], ASIDE),
  },
  cli: {
    inputs: ['src/cli', 'src/engine', 'vite.cli.config.ts', ...SETTINGS],
    output: 'lib/cli/main.js',
    build() {
      rmSync(inProject('lib'), { recursive: true, force: true });
      viteBuild('--config=vite.cli.config.ts');
      cpSync(inProject(ASSETS), inProject('lib/engine/assets'), { recursive: true });
    },
  },
  app: {
    inputs: ['src', 'public', 'index.html', 'vite.config.ts', ...SETTINGS],
    output: 'dist/index.html',
    build: () => viteBuild(),
  },
};

function describeFiles(path) {
  const stats = statSync(inProject(path), { throwIfNoEntry: false });
  if (!stats || /\.test\.tsx?$/.test(path)) return [];
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(inProject(path)).flatMap((name) => describeFiles(join(path, name)));
}

function fingerprint(name) {
  const files = TARGETS[name].inputs.flatMap(describeFiles);
  return createHash('sha1').update(files.join('\n')).digest('hex');
}

function stampOf(name) {
  return inProject('.cache', `${name}.stamp`);
}

function isFresh(name) {
  const built = existsSync(inProject(TARGETS[name].output)) && existsSync(stampOf(name));
  return built && readFileSync(stampOf(name), 'utf8') === fingerprint(name);
}

function build(name) {
  // Taken first, so that a file edited during the build leaves it out of date.
  const stamp = fingerprint(name);
  rmSync(stampOf(name), { force: true });
  console.error(`Building the ${name}…`);
  TARGETS[name].build();
  writeFileSync(stampOf(name), stamp);
}

/** Installs what is missing, then builds the kernel and the named targets where out of date. */
export async function ensureBuilt(...names) {
  const wanted = ['kernel', ...names];
  if (isInstalled() && wanted.every(isFresh)) return;
  await withLock(() => {
    if (!isInstalled()) install();
    for (const name of wanted) if (!isFresh(name)) build(name);
  });
}

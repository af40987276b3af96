// The build targets, and the checks that skip a target whose inputs have not changed.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { inProject, install, isInstalled, remove, requireNode, run, withLock } from './install.mjs';

const ASSETS = 'src/engine/assets';
const SETTINGS = ['package.json', 'package-lock.json', 'tsconfig.json', 'scripts/targets.mjs'];

function node(...args) {
  // Test runners set NODE_ENV, which would put React's development build into the app.
  run(process.execPath, args, { env: { ...process.env, NODE_ENV: 'production' } });
}

const vite = (...args) => node('node_modules/vite/bin/vite.js', 'build', '-l', 'warn', ...args);

/** Built in this order, each when its output is missing or one of its inputs has changed. */
const TARGETS = {
  kernel: {
    inputs: ['src/engine/reversi/kernel', 'scripts/build-kernel.mjs', 'package-lock.json'],
    output: `${ASSETS}/reversi-kernel.wasm`,
    build: () => node('scripts/build-kernel.mjs'),
  },
  quickjs: {
    inputs: ['package-lock.json'],
    output: `${ASSETS}/quickjs.wasm`,
    build() {
      const source = 'node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm';
      fs.copyFileSync(inProject(source), inProject(this.output));
    },
  },
  cli: {
    inputs: ['src/cli', 'src/engine', 'src/relay', 'vite.cli.config.ts', ...SETTINGS],
    output: 'lib/cli/main.js',
    build() {
      vite('--config=vite.cli.config.ts');
      remove(inProject('lib/engine/assets'));
      fs.cpSync(inProject(ASSETS), inProject('lib/engine/assets'), { recursive: true });
    },
  },
  library: {
    inputs: ['src/engine', 'vite.library.config.ts', 'tsconfig.library.json', ...SETTINGS],
    output: 'lib/library/index.d.ts',
    build() {
      vite('--config=vite.library.config.ts');
      node('node_modules/typescript/bin/tsc', '--project', 'tsconfig.library.json');
      const inLibrary = (name) => inProject('lib/library', name);
      fs.writeFileSync(inLibrary('package.json'), '{ "type": "module", "sideEffects": false }\n');
      // Node's module resolution, which a user's TypeScript may follow, wants file endings.
      for (const name of fs.readdirSync(inLibrary('.'), { recursive: true })) {
        if (!name.endsWith('.d.ts')) continue;
        const types = fs.readFileSync(inLibrary(name), 'utf8');
        fs.writeFileSync(inLibrary(name), types.replace(/(['"])(\.\.?\/[^'"]+)\1/g, '$1$2.js$1'));
      }
    },
  },
  app: {
    inputs: ['src', 'public', 'index.html', 'vite.config.ts', ...SETTINGS],
    variables: ['VITE_RELAY_URL'],
    output: 'dist/index.html',
    build: () => vite(),
  },
};

function describeFiles(path) {
  const stats = fs.statSync(inProject(path), { throwIfNoEntry: false });
  if (!stats || /\.test\.tsx?$/.test(path)) return [];
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return fs.readdirSync(inProject(path)).flatMap((name) => describeFiles(join(path, name)));
}

function fingerprint(name) {
  const { inputs, variables = [] } = TARGETS[name];
  const lines = [...inputs.flatMap(describeFiles), ...variables.map((one) => process.env[one])];
  return createHash('sha1').update(lines.join('\n')).digest('hex');
}

const stampOf = (name) => inProject('.cache', `${name}.stamp`);

function isFresh(name) {
  const built = fs.existsSync(inProject(TARGETS[name].output)) && fs.existsSync(stampOf(name));
  return built && fs.readFileSync(stampOf(name), 'utf8') === fingerprint(name);
}

function build(name) {
  // Fingerprint the inputs first, so that a file edited during the build triggers another one.
  const stamp = fingerprint(name);
  remove(stampOf(name));
  console.error(`Building the ${name}…`);
  TARGETS[name].build();
  fs.writeFileSync(stampOf(name), stamp);
}

/** Installs what is missing, then builds the engine's assets and the named targets, or else all. */
export async function ensureBuilt(...names) {
  requireNode();
  const wanted = ['kernel', 'quickjs', ...(names.length > 0 ? names : Object.keys(TARGETS))];
  if (isInstalled() && wanted.every(isFresh)) return;
  await withLock(() => {
    if (!isInstalled()) install();
    for (const name of wanted) if (!isFresh(name)) build(name);
  });
}

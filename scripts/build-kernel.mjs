// Compiles the Reversi kernel to WebAssembly.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { main } from 'assemblyscript/asc';

const script = fileURLToPath(import.meta.url);
const sources = resolve(script, '../../src/engine/reversi/kernel');
const output = resolve(script, '../../src/engine/assets/reversi-kernel.wasm');
// Warning 112 is about passing SIMD vectors to JavaScript, which the kernel never does.
const OPTIONS = '-O3 --noAssert --runtime stub --enable simd --use abort= --disableWarning 112';

/** TypeScript's tools reject decorators on functions, so the sources carry them as comments. */
function readSource(name, folder) {
  const path = resolve(folder, name);
  if (!existsSync(path)) return null;
  return readFileSync(path, 'utf8').replaceAll(/^\/\/ @inline$/gm, '@inline');
}

/** Writes through a temporary file, so that a concurrent reader never sees half a kernel. */
function writeWhole(_name, bytes) {
  const draft = `${output}.${process.pid}.wasm`;
  writeFileSync(draft, bytes);
  renameSync(draft, output);
}

const { error } = await main(
  ['index.ts', '--baseDir', sources, '-o', output, ...OPTIONS.split(' ')],
  {
    stdout: process.stderr,
    stderr: process.stderr,
    readFile: readSource,
    writeFile: writeWhole,
  },
);
console.error(error ? `The Reversi kernel did not compile: ${error.message}` : 'Kernel built.');
process.exitCode = error ? 1 : 0;

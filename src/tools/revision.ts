// The Reversi engine of any git revision, to run beside today's.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { AssetLoader } from '../engine/core/engine';

interface Revision {
  readonly loadAsset: AssetLoader;
  /** Imports the first of these files in its `src/engine/reversi` that exists. The type is unchecked. */
  load<Module>(...paths: string[]): Promise<Module>;
}

/** Unpacks a revision under `.cache`, and builds its kernel with today's compiler. */
export function checkOut(revision: string): Revision {
  const name = ['rev-parse', '--verify', '--end-of-options', `${revision}^{commit}`];
  const commit = execFileSync('git', name, { encoding: 'utf8' }).trim();
  const folder = resolve('.cache/revisions', commit);
  const assets = `${folder}/src/engine/assets`;
  if (!existsSync(`${assets}/reversi-kernel.wasm`)) {
    mkdirSync(folder, { recursive: true });
    const paths = ['package.json', 'scripts', 'src/engine'];
    execFileSync('git', ['archive', `--output=${folder}/files.tar`, commit, ...paths]);
    execFileSync('tar', ['-xf', 'files.tar'], { cwd: folder });
    execFileSync(process.execPath, ['scripts/build-kernel.mjs'], { cwd: folder });
  }
  return {
    loadAsset: async (asset) => new Uint8Array(await readFile(`${assets}/${asset}`)),
    load(...paths) {
      const files = paths.map((path) => `${folder}/src/engine/reversi/${path}`);
      return import(pathToFileURL(files.find(existsSync) ?? files[0]).href);
    },
  };
}

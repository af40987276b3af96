// Long jobs keep their results as they go, so that a second run resumes the first.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { format } from 'prettier';
import { loadAsset } from '../../cli/assets';
import { WEIGHTS_ASSET } from '../../engine/reversi/computer/kernel';

/** Writes through a temporary file, so that an interrupted run leaves no half-written one. */
export function writeAtomically(path: string, content: NodeJS.ArrayBufferView | string): void {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(`${path}.draft`, content);
  fs.renameSync(`${path}.draft`, path);
}

export async function writeJson(path: string, value: unknown): Promise<void> {
  writeAtomically(path, await format(JSON.stringify(value, null, 2), { parser: 'json' }));
}

/** Reads a file, after making it if it does not exist. */
export function cachedFile(path: string, make: () => NodeJS.ArrayBufferView): ArrayBuffer {
  if (!fs.existsSync(path)) writeAtomically(path, make());
  return new Uint8Array(fs.readFileSync(path)).buffer;
}

type Journal<T> = (key: string, search: () => T) => T;

/** Remembers the results of searches, a line each, for as long as the weights stay the same. */
export async function openJournal<T>(name: string): Promise<Journal<T>> {
  const weights = createHash('sha1').update(await loadAsset(WEIGHTS_ASSET));
  const path = `.cache/${name}-${weights.digest('hex').slice(0, 8)}.jsonl`;
  const whole = fs.existsSync(path) ? fs.readFileSync(path, 'utf8').split('\n').slice(0, -1) : [];
  writeAtomically(path, whole.map((line) => `${line}\n`).join(''));
  const results = new Map(whole.map((line) => JSON.parse(line) as [string, T]));
  return (key, search) => {
    let result = results.get(key);
    if (result === undefined) {
      results.set(key, (result = search()));
      fs.appendFileSync(path, `${JSON.stringify([key, result])}\n`);
    }
    return result;
  };
}

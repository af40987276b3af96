// Long jobs keep their results as they go, so that a second run resumes the first.
import { createHash } from 'node:crypto';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { loadAsset } from '../../cli/assets';
import { WEIGHTS_ASSET } from '../../engine/reversi/computer/kernel';

/** An interrupted run leaves no half of a file. */
export function writeWhole(path: string, content: NodeJS.ArrayBufferView | string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.draft`, content);
  renameSync(`${path}.draft`, path);
}

/** Makes the file unless it exists. */
export function workFile(path: string, make: () => NodeJS.ArrayBufferView): ArrayBuffer {
  if (!existsSync(path)) writeWhole(path, make());
  return new Uint8Array(readFileSync(path)).buffer;
}

type Journal<T> = (key: string, search: () => T) => T;

/** Remembers the results of searches, a line each, for as long as the weights stay the same. */
export async function openJournal<T>(name: string): Promise<Journal<T>> {
  const weights = createHash('sha1').update(await loadAsset(WEIGHTS_ASSET));
  const path = `.cache/${name}-${weights.digest('hex').slice(0, 8)}.jsonl`;
  const whole = existsSync(path) ? readFileSync(path, 'utf8').split('\n').slice(0, -1) : [];
  writeWhole(path, whole.map((line) => `${line}\n`).join(''));
  const results = new Map(whole.map((line) => JSON.parse(line) as [string, T]));
  return (key, search) => {
    let result = results.get(key);
    if (result === undefined) {
      results.set(key, (result = search()));
      appendFileSync(path, `${JSON.stringify([key, result])}\n`);
    }
    return result;
  };
}

import { readFile } from 'node:fs/promises';
import type { AssetLoader } from '../engine/core/engine';

/** The build keeps `cli` and `engine/assets` side by side, as they are in the source. */
export const loadAsset: AssetLoader = async (name) =>
  new Uint8Array(await readFile(new URL(`../engine/assets/${name}`, import.meta.url)));

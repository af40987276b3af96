import type { AssetLoader } from '../core/engine';

/** Each file becomes a module of its own: the one way to load it that Node and all bundlers share. */
const DATA_URLS = import.meta.glob<string>('../assets/*', { query: '?url', import: 'default' });

export const loadInlinedAsset: AssetLoader = async (name) => {
  const url = await DATA_URLS[`../assets/${name}`]();
  return Uint8Array.from(atob(url.slice(url.indexOf(',') + 1)), (byte) => byte.charCodeAt(0));
};

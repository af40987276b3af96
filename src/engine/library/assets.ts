import type { AssetLoader } from '../core/engine';

/** Each asset is built into a module with a data URL, which Node and every bundler can load. */
const DATA_URLS = import.meta.glob<string>('../assets/reversi-*', {
  query: '?url',
  import: 'default',
});

export const loadInlinedAsset: AssetLoader = async (name) => {
  const url = await DATA_URLS[`../assets/${name}`]();
  return Uint8Array.from(atob(url.slice(url.indexOf(',') + 1)), (byte) => byte.charCodeAt(0));
};

import type { AssetLoader } from '../engine/brain';

const URLS = import.meta.glob<string>('../engine/assets/*', {
  query: '?url',
  import: 'default',
  eager: true,
});

export const fetchAsset: AssetLoader = async (name) => {
  const response = await fetch(URLS[`../engine/assets/${name}`]);
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
};

import { expect, it } from 'vitest';
import { loadAsset } from '../../../cli/assets';
import { WEIGHTS_ASSET } from './kernel';
import { makeWeights, parseWeights } from './weights';

it('writes the weight file that it read', async () => {
  const file = await loadAsset(WEIGHTS_ASSET);
  expect(Buffer.compare(makeWeights(parseWeights(file)), file)).toBe(0);
});

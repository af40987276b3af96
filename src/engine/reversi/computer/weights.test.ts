import { expect, it } from 'vitest';
import { loadAsset } from '../../../cli/assets';
import { WEIGHTS_ASSET } from './kernel';
import { findFamilies } from './patterns';
import { makeWeights, parseWeights } from './weights';

it('writes the weight file that it read', async () => {
  const [file, families] = [await loadAsset(WEIGHTS_ASSET), findFamilies()];
  expect(Buffer.compare(makeWeights(parseWeights(file, families), families), file)).toBe(0);
});

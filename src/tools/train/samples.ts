// Training positions. Packed, each is five 32-bit words: the mover's bitboard, the opponent's, and
// the target in 32nds of a disc.
import { DISC } from '../../engine/reversi/computer/search';

export const SAMPLE_WORDS = 5;
const SAMPLE_BYTES = 4 * SAMPLE_WORDS;

export interface Sample {
  readonly own: bigint;
  readonly other: bigint;
  readonly empties: number;
  /** What the evaluation should learn to say: discs for the side to move. */
  readonly target: number;
}

export function packSamples(samples: readonly Sample[]): Int32Array {
  const view = new DataView(new ArrayBuffer(samples.length * SAMPLE_BYTES));
  samples.forEach(({ own, other, target }, index) => {
    view.setBigInt64(index * SAMPLE_BYTES, own, true);
    view.setBigInt64(index * SAMPLE_BYTES + 8, other, true);
    view.setInt16(index * SAMPLE_BYTES + 16, Math.round(target * DISC), true);
  });
  return new Int32Array(view.buffer);
}

// Training positions, five 32-bit words each: the mover's bitboard, the opponent's, and two scores.
import { DISC } from '../../engine/reversi/computer/search';
import type { Random } from '../../engine/random';

export const SAMPLE_WORDS = 5;
const NO_RESULT = -(2 ** 15);

/** Scores are in discs, for the side to move. */
export interface Sample {
  readonly own: bigint;
  readonly other: bigint;
  /** What the evaluation should learn to say. */
  readonly target: number;
  /** How the game ended, unless a random move came later and spoiled the comparison. */
  readonly result: number | null;
}

export function packSamples(samples: readonly Sample[]): Int32Array {
  const view = new DataView(new ArrayBuffer(samples.length * SAMPLE_WORDS * 4));
  samples.forEach(({ own, other, target, result }, index) => {
    const at = index * SAMPLE_WORDS * 4;
    view.setBigInt64(at, own, true);
    view.setBigInt64(at + 8, other, true);
    view.setInt16(at + 16, Math.round(target * DISC), true);
    view.setInt16(at + 18, result ?? NO_RESULT, true);
  });
  return new Int32Array(view.buffer);
}

export function targetAt(words: Int32Array, at: number): number {
  return ((words[at + 4] << 16) >> 16) / DISC;
}

export function resultAt(words: Int32Array, at: number): number | null {
  const result = words[at + 4] >> 16;
  return result === NO_RESULT ? null : result;
}

function countBits(word: number): number {
  word -= (word >>> 1) & 0x55555555;
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function emptiesAt(words: Int32Array, at: number): number {
  return 64 - countBits(words[at] | words[at + 2]) - countBits(words[at + 1] | words[at + 3]);
}

export function joinSamples(parts: readonly Int32Array[]): Int32Array {
  const words = new Int32Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    words.set(part, at);
    at += part.length;
  }
  return words;
}

export function shuffleSamples(words: Int32Array, random: Random): void {
  for (let last = words.length / SAMPLE_WORDS - 1; last > 0; last--) {
    const [a, b] = [last * SAMPLE_WORDS, Math.floor(random() * (last + 1)) * SAMPLE_WORDS];
    for (let word = 0; word < SAMPLE_WORDS; word++) {
      const kept = words[a + word];
      words[a + word] = words[b + word];
      words[b + word] = kept;
    }
  }
}

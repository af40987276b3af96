// The weight file. docs/reversi-engine.md describes its layout.
import type { Families } from './patterns';

/** The stages (empty squares divided by four) that have weights. Those between are blended. */
export const ANCHOR_STAGES = [1, 3, 5, 7, 9, 13];
export const STAGE_COUNT = 16;
/** A blend takes this many shares from its two anchors together. */
export const BLEND_SHARES = 16;
/** Stored pattern weights count eighths of a disc, so blended ones count 128ths. */
export const PATTERN_UNITS = 8;
export const MOBILITY_UNITS = PATTERN_UNITS * BLEND_SHARES;
export const MOBILITY_STEPS = 32;
/** By empty squares, then side (the mover first), then number of moves. */
export const MOBILITY_COUNT = 64 * 2 * MOBILITY_STEPS;

export interface Weights {
  readonly mobility: Int16Array;
  /** For each anchor and family, the part of a weight that changes sign with the colours. */
  readonly odd: readonly Int8Array[];
  /** The part that does not. */
  readonly even: readonly Int8Array[];
}

/** A stage takes `nextShares` from the anchor after `anchor`, and the rest from `anchor`. */
export function blendOf(stage: number): { anchor: number; nextShares: number } {
  const anchor = ANCHOR_STAGES.slice(1, -1).filter((inner) => inner <= stage).length;
  const [from, to] = ANCHOR_STAGES.slice(anchor);
  const fraction = Math.max(0, Math.min(1, (stage - from) / (to - from)));
  return { anchor, nextShares: fraction * BLEND_SHARES };
}

function fileLength(families: Families): number {
  return 2 * MOBILITY_COUNT + 2 * ANCHOR_STAGES.length * families.count;
}

/** Neighbouring anchors are alike, so their differences compress better than they do. */
export function makeWeights({ mobility, odd, even }: Weights, families: Families): Uint8Array {
  const file = new Uint8Array(fileLength(families));
  file.set(new Uint8Array(mobility.buffer));
  let at = mobility.byteLength;
  for (const anchors of [odd, even]) {
    anchors.forEach((weights, anchor) => {
      for (let family = 0; family < families.count; family++) {
        file[at++] = weights[family] - (anchor === 0 ? 0 : anchors[anchor - 1][family]);
      }
    });
  }
  return file;
}

export function parseWeights(file: Uint8Array, families: Families): Weights {
  if (file.length !== fileLength(families)) throw new Error('The weights do not fit the patterns.');
  const { buffer } = new Uint8Array(file);
  const [odd, even] = [0, ANCHOR_STAGES.length].map((first) => {
    const anchors = ANCHOR_STAGES.map(
      (_, anchor) =>
        new Int8Array(
          buffer,
          2 * MOBILITY_COUNT + (first + anchor) * families.count,
          families.count,
        ),
    );
    for (let anchor = 1; anchor < anchors.length; anchor++)
      addTo(anchors[anchor], anchors[anchor - 1]);
    return anchors;
  });
  return { mobility: new Int16Array(buffer, 0, MOBILITY_COUNT), odd, even };
}

function addTo(sums: Int8Array, terms: Int8Array): void {
  for (let index = 0; index < sums.length; index++) sums[index] += terms[index];
}

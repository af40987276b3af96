import type { Kernel } from '../../engine/reversi/computer/kernel';
import { DISC } from '../../engine/reversi/computer/search';
import { emptiesAt, resultAt, SAMPLE_WORDS } from './samples';

const BAND = 10;

/** The root mean square of the estimate minus the final result, by tens of empty squares. */
export function describeErrors(kernel: Kernel, words: Int32Array): string {
  const view = new DataView(words.buffer, words.byteOffset);
  const bands = Array.from({ length: 60 / BAND }, () => ({ squares: 0, count: 0 }));
  for (let at = 0; at < words.length; at += SAMPLE_WORDS) {
    const result = resultAt(words, at);
    if (result === null) continue;
    const estimate = kernel.estimate(
      view.getBigInt64(4 * at, true),
      view.getBigInt64(4 * at + 8, true),
    );
    const band = bands[Math.floor((emptiesAt(words, at) - 1) / BAND)];
    band.squares += (estimate / DISC - result) ** 2;
    band.count++;
  }
  return bands
    .map(
      ({ squares, count }, band) =>
        `≤${(band + 1) * BAND}: ${Math.sqrt(squares / count).toFixed(2)}`,
    )
    .join('  ');
}

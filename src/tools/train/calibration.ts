// Corrects two biases of the trained network, measured on deeper games: its scores are too close
// to zero, and they favour the side that moved last. Both come from learning on shallow games.
import type { Kernel } from '../../engine/reversi/computer/kernel';
import { CERTAIN, DISC } from '../../engine/reversi/computer/search';
import { HEADS, UNITS } from '../../engine/reversi/computer/weights';
import type { Model } from './model';
import type { Sample } from './samples';

const PLIES = 2;
/** The discs that one unit of the model's output stands for, as in kernel/learning.ts. */
const OUTPUT_DISCS = 16;
/** Opening stages (`empties >> 3`) above this use its slope: their scores vary too little. */
const LAST_SLOPE_STAGE = 5;

interface Observation {
  /** The head that judged the search's leaves. */
  readonly head: number;
  readonly searched: number;
  readonly target: number;
}

function mean(points: readonly Observation[], value: (point: Observation) => number): number {
  return points.reduce((sum, point) => sum + value(point), 0) / Math.max(1, points.length);
}

function observe(kernel: Kernel, samples: readonly Sample[]): Observation[] {
  return samples.flatMap(({ own, other, empties, target }) => {
    if (empties <= PLIES) return [];
    kernel.forget();
    const searched = kernel.scorePosition(own, other, PLIES, CERTAIN) / DISC;
    return { head: 2 * ((empties - PLIES) >> 3) + (empties & 1), searched, target };
  });
}

/** Scales and shifts each head, so that a short search fits the samples. `kernel` runs `model`. */
export function calibrate(model: Model, kernel: Kernel, samples: readonly Sample[]): void {
  const points = observe(kernel, samples);
  for (let head = 0; head < HEADS; head++) {
    const ofStage = points.filter(
      (point) => point.head >> 1 === Math.min(head >> 1, LAST_SLOPE_STAGE),
    );
    const slope =
      mean(ofStage, ({ searched, target }) => searched * target) /
      mean(ofStage, ({ searched }) => searched ** 2);
    const shift = mean(
      points.filter((point) => point.head === head),
      ({ searched, target }) => target - slope * searched,
    );
    const first = head * UNITS;
    for (let unit = first; unit < first + UNITS; unit++) model.outputs[unit] *= slope;
    // The first unit is linear, so its bias moves the result.
    model.biases[first] += shift / (OUTPUT_DISCS * model.outputs[first]);
  }
}

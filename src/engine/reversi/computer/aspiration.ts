import { DISC, type Round } from './search';

/** Larger than any score, on boards up to 10×10. */
export const INFINITE = 101 * DISC;
/** Below this depth, a search that misses its window costs more than a narrow window saves. */
const MIN_DEPTH = 5;

/**
 * Finds a score with aspiration windows: narrow searches that start around `guess`.
 * `probe` gives the score if it is between `alpha` and `beta`, and otherwise a bound on it.
 */
export function aspirationSearch(
  guess: number,
  round: Round,
  empties: number,
  probe: (alpha: number, beta: number) => number,
): number {
  if (round.depth < MIN_DEPTH) return probe(-INFINITE, INFINITE);
  // Final scores are even, so a window of one disc each way holds exactly one of them.
  const toTheEnd = round.depth >= empties;
  let centre = toTheEnd ? 2 * DISC * Math.round(guess / (2 * DISC)) : guess;
  for (let misses = 0; ; misses++) {
    // Selective searches can contradict each other for ever, unless the window grows.
    const reach = DISC * (toTheEnd ? Math.max(1, 2 * misses - 3) : 2 ** misses);
    const [alpha, beta] = [Math.max(-INFINITE, centre - reach), Math.min(INFINITE, centre + reach)];
    const score = probe(alpha, beta);
    if (score > alpha && score < beta) return score;
    centre = score;
  }
}

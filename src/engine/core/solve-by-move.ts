import type { MoveValue, Progress, SearchOptions } from './engine';

/** A first look, long enough to order the moves and to solve what is easy. */
const FIRST_LOOK_MS = 100;

/** Runs `Engine.analyse` on whichever of several engines is free first. */
export type AnalyseAnywhere = (
  options: Pick<SearchOptions, 'timeMs' | 'only' | 'onProgress'>,
) => Promise<readonly MoveValue[]>;

/** Proves the value of every move, each as a search of its own, so that all cores have work. */
export async function solveByMove(
  analyse: AnalyseAnywhere,
  onProgress: (progress: Progress) => void = () => {},
): Promise<MoveValue[]> {
  const values = [...(await analyse({ timeMs: FIRST_LOOK_MS }))];
  const fractions = values.map(({ proven }) => Number(proven));
  const bestFirst = (): MoveValue[] => values.toSorted((a, b) => b.score - a.score);

  function report(index: number, fraction: number): void {
    fractions[index] = fraction;
    const sum = fractions.reduce((a, b) => a + b);
    onProgress({ kind: 'solving', fraction: sum / fractions.length });
  }

  async function solve({ move, proven }: MoveValue, index: number): Promise<void> {
    if (proven) return;
    [values[index]] = await analyse({
      timeMs: Infinity,
      only: move,
      onProgress: (progress) => progress.kind === 'solving' && report(index, progress.fraction),
    });
    report(index, 1);
    onProgress({ kind: 'values', values: bestFirst() });
  }

  await Promise.all(values.map(solve));
  return bestFirst();
}

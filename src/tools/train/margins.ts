// Measures how far ProbCut's shallow searches are off the deep ones that they stand in for.
import { loadAsset } from '../../cli/assets';
import { seededRandom } from '../../engine/core/random';
import type { Kernel, Margins } from '../../engine/reversi/computer/kernel';
import { loadKernel } from '../../engine/reversi/computer/kernel-search';
import { CERTAIN } from '../../engine/reversi/computer/search';
import { readOptions } from '../options';
import type { Sample } from './samples';
import { samplePositions } from './self-play';
import { writeJson } from './work-files';

const OUTPUT = 'src/engine/reversi/computer/margins.json';
const STAGES = 7;
const MIDGAME_EMPTIES = { fewest: 10, most: 8 * STAGES - 1 };
const ENDGAME_EMPTIES = { fewest: 14, most: 18 };
const TABLE_BITS = 16;

/** By how much a deep search's score differs from the shallow one's. */
interface Gap {
  readonly stage: number;
  readonly depth: number;
  readonly size: number;
}

function rootMeanSquare(values: readonly number[]): number {
  return Math.sqrt(values.reduce((sum, value) => sum + value ** 2, 0) / values.length);
}

function gapsOf(kernel: Kernel, { own, other, empties }: Sample, depths: readonly number[]): Gap[] {
  return depths.map((depth) => {
    kernel.forget();
    const shallow = kernel.scorePosition(own, other, kernel.shallowDepth(depth, empties), CERTAIN);
    const size = kernel.scorePosition(own, other, depth, CERTAIN) - shallow;
    return { stage: empties >> 3, depth, size };
  });
}

export async function run(args: string[]): Promise<void> {
  const { positions, depth } = readOptions(args, { positions: 300, depth: 8 });
  const kernel = await loadKernel(loadAsset);
  const [midgames, endgames] = [MIDGAME_EMPTIES, ENDGAME_EMPTIES].map(({ fewest, most }) => {
    const span = most - fewest + 1;
    const counts = Array.from({ length: positions }, (_, at) => fewest + (at % span));
    return samplePositions(kernel, counts, seededRandom(fewest));
  });
  kernel.shrinkTable(TABLE_BITS);
  const depths = Array.from({ length: depth }, (_, index) => index + 1);
  const depthsFor = ({ empties }: Sample): number[] => depths.filter((plies) => plies < empties);
  const gaps = midgames.flatMap((sample) => gapsOf(kernel, sample, depthsFor(sample)));
  // Stage 0, the last eight plies, is always solved exactly, so it takes the margin of stage 1.
  const byStage = Array.from({ length: STAGES }, (_, stage) =>
    rootMeanSquare(gaps.filter((gap) => gap.stage === Math.max(1, stage)).map(({ size }) => size)),
  );
  const byDepth = depths.map((plies) =>
    rootMeanSquare(
      gaps
        .filter((gap) => gap.depth === plies)
        .map(({ stage, size }) => (100 * size) / byStage[stage]),
    ),
  );
  const endings = endgames.flatMap((sample) => gapsOf(kernel, sample, [sample.empties]));
  const margins: Margins = {
    byStage: byStage.map(Math.round),
    byDepth: byDepth.map(Math.round),
    toTheEnd: Math.round(rootMeanSquare(endings.map(({ size }) => size))),
  };
  await writeJson(OUTPUT, margins);
}

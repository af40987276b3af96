// Measures who wins each board size, and the time and memory that solving it takes.
import { createEngine } from '../../engine/cat-and-mouse/computer/engine';
import { solvableFormations } from '../../engine/cat-and-mouse/computer/formations';
import { createBoard } from '../../engine/cat-and-mouse/rules/board';
import { catAndMouse } from '../../engine/cat-and-mouse/rules/rules';
import type { Value } from '../../engine/core/engine';
import { makeSize } from '../../engine/core/notation';
import { seededRandom } from '../../engine/core/random';
import type { Size } from '../../engine/core/types';
import { cpuSeconds, inNewProcess } from './measure';

export function solveOne(size: Size): { value?: Value; seconds: number; peakBytes: number } {
  const start = catAndMouse.start({ game: catAndMouse.id, size, first: 'mouse' });
  const before = cpuSeconds();
  const options = { random: seededRandom(1), now: () => 0 };
  const { value } = createEngine(size).choose(start, 'perfect', options);
  return {
    value,
    seconds: cpuSeconds() - before,
    peakBytes: process.resourceUsage().maxRSS * 1024,
  };
}

export function run(): void {
  console.log('| Size | Winner | Plies | Formations | CPU seconds | Process MB |');
  console.log('|---|---|---|---|---|---|');
  // With two rows the game is over before it starts.
  for (const size of catAndMouse.sizes.filter(({ rows }) => rows > 2)) {
    const { value, seconds, peakBytes } = inNewProcess(import.meta.url, solveOne, size);
    const cells = [
      makeSize(size),
      value ? (value.score > 0 ? 'mouse' : 'cats') : 'unproven',
      value?.plies ?? '',
      solvableFormations(createBoard(size)).count,
      seconds.toFixed(2),
      Math.round(peakBytes / 1e6),
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
}

// Who wins each size, and what it costs to find out.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Value } from '../../engine/core/engine';
import { createBoard } from '../../engine/cat-and-mouse/rules/board';
import { solvableFormations } from '../../engine/cat-and-mouse/computer/formations';
import { catAndMouse } from '../../engine/cat-and-mouse/rules/rules';
import { makeSize } from '../../engine/core/notation';

interface Measured {
  readonly value?: Value;
  readonly seconds: number;
  readonly peakBytes: number;
}

export function run(): void {
  const script = fileURLToPath(new URL('cat-and-mouse-solve-one.ts', import.meta.url));
  console.log('| Size | Winner | Plies | Formations | CPU seconds | Process MB |');
  console.log('|---|---|---|---|---|---|');
  // With two rows the game is over before it starts.
  for (const size of catAndMouse.sizes.filter(({ rows }) => rows > 2)) {
    const args = ['--import', 'tsx', script, `${size.rows}`, `${size.columns}`];
    const output = execFileSync(process.execPath, args, { encoding: 'utf8' });
    const { value, seconds, peakBytes } = JSON.parse(output) as Measured;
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

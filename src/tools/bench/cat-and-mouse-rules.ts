// Judges the Strategy cats on each size, and times that. `--size S` picks one.
import { parseArgs } from 'node:util';
import { createJudge } from '../../engine/cat-and-mouse/workshop/judge';
import { ourRules } from '../../engine/cat-and-mouse/workshop/presets';
import { chooseCatMove } from '../../engine/cat-and-mouse/workshop/rule-set';
import { catAndMouse } from '../../engine/cat-and-mouse/rules/rules';
import { makeSize } from '../../engine/core/notation';

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export async function run(args: string[]): Promise<void> {
  const wanted = parseArgs({ args, options: { size: { type: 'string' } } }).values.size;
  console.log('| Size | Unbeatable | Against random | Recovers | CPU seconds |');
  for (const size of catAndMouse.sizes) {
    if (wanted !== undefined && wanted !== makeSize(size)) continue;
    const started = process.cpuUsage();
    const verdict = await createJudge(size)((board, pieces) =>
      chooseCatMove(board, pieces, ourRules(size.columns)),
    );
    const cells = [
      makeSize(size),
      verdict.unbeatable ? 'yes' : 'no',
      percent(verdict.againstRandom),
      verdict.noStarts
        ? 'no starts'
        : `${verdict.estimated ? 'about ' : ''}${percent(verdict.recovers)}`,
      (process.cpuUsage(started).user / 1e6).toFixed(2),
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
}

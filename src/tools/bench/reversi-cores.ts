// Times Analyse's Solve, which proves every move, on one core and on two.
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { loadAsset } from '../../cli/assets';
import type { MoveValue, SearchOptions } from '../../engine/core/engine';
import { DEFAULT_SIZE } from '../../engine/core/notation';
import { seededRandom } from '../../engine/core/random';
import { solveByMove } from '../../engine/core/solve-by-move';
import type { Position } from '../../engine/core/types';
import { createEngine } from '../../engine/reversi/computer/engine';
import { readOptions, refuse } from '../options';
import { parseLine } from './reversi-positions';

type Question = Pick<SearchOptions, 'timeMs' | 'only'> & { readonly position: Position };

/** Child processes stand in for the page's workers. They run this same file. */
async function answerParent(): Promise<void> {
  const engine = await createEngine(DEFAULT_SIZE, loadAsset);
  const tools = { random: seededRandom(1), now: () => performance.now() };
  process.on('message', ({ position, ...options }: Question) =>
    process.send?.(engine.analyse(position, { ...tools, ...options })),
  );
  process.send?.('ready');
}

async function solveAll(positions: readonly Position[], cores: number): Promise<string[]> {
  const children = Array.from({ length: cores }, () =>
    fork(fileURLToPath(import.meta.url), { serialization: 'advanced' }),
  );
  await Promise.all(children.map((child) => once(child, 'message')));
  const free = [...children];
  const waiting: ((child: ChildProcess) => void)[] = [];
  async function ask(question: Question): Promise<MoveValue[]> {
    const child = free.pop() ?? (await new Promise<ChildProcess>((take) => waiting.push(take)));
    child.send(question);
    const [values] = await once(child, 'message');
    (waiting.shift() ?? ((one) => free.push(one)))(child);
    return values;
  }

  const [results, seconds]: [string[], number[]] = [[], []];
  for (const position of positions) {
    const start = performance.now();
    const values = await (cores === 1
      ? ask({ position, timeMs: Infinity })
      : solveByMove(({ timeMs, only }) => ask({ position, timeMs, only })));
    seconds.push((performance.now() - start) / 1000);
    results.push(String(values.map(({ move, score }) => `${move.to}:${score}`).sort()));
  }
  for (const child of children) child.kill();
  const total = seconds.reduce((a, b) => a + b);
  console.log(
    `${cores} core(s): ${total.toFixed(1)} s (${seconds.map((one) => one.toFixed(1)).join(', ')})`,
  );
  return results;
}

export async function run(args: string[]): Promise<void> {
  const options = readOptions(args, { positions: '', count: Infinity, cores: 0 });
  if (!options.positions) refuse('Options: --positions FILE [--count N] [--cores N]');
  const lines = readFileSync(options.positions, 'utf8').trim().split('\n').slice(0, options.count);
  const positions = lines.map((line, index) => parseLine(line, index).position);
  const results = new Set<string>();
  for (const cores of options.cores ? [options.cores] : [1, 2])
    results.add((await solveAll(positions, cores)).join());
  if (results.size > 1) throw new Error('One core and two gave different values.');
}

if (process.send && process.argv[1] === fileURLToPath(import.meta.url)) await answerParent();

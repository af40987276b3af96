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

/** The ways to solve. The second shows how much of the gain comes from the split and not the core. */
const WAYS = {
  whole: { cores: 1, byMove: false },
  'one-core': { cores: 1, byMove: true },
  'two-cores': { cores: 2, byMove: true },
};

async function solveAll(positions: readonly Position[], way: keyof typeof WAYS): Promise<string[]> {
  const { cores, byMove } = WAYS[way];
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
    const values = await (byMove
      ? solveByMove(({ timeMs, only }) => ask({ position, timeMs, only }))
      : ask({ position, timeMs: Infinity }));
    seconds.push((performance.now() - start) / 1000);
    results.push(String(values.map(({ move, score }) => `${move.to}:${score}`).sort()));
  }
  for (const child of children) child.kill();
  const total = seconds.reduce((a, b) => a + b);
  console.log(`${way}: ${total.toFixed(1)} s (${seconds.map((one) => one.toFixed(1)).join(', ')})`);
  return results;
}

export async function run(args: string[]): Promise<void> {
  const options = readOptions(args, { positions: '', count: Infinity, way: '' });
  const all = Object.keys(WAYS) as (keyof typeof WAYS)[];
  const ways = all.filter((way) => !options.way || way === options.way);
  if (!options.positions || ways.length === 0)
    refuse(`Options: --positions FILE [--count N] [--way ${all.join('|')}]`);
  const lines = readFileSync(options.positions, 'utf8').trim().split('\n').slice(0, options.count);
  const positions = lines.map((line, index) => parseLine(line, index).position);
  const results = new Set<string>();
  for (const way of ways) results.add((await solveAll(positions, way)).join());
  if (results.size > 1) throw new Error('The ways gave different values.');
}

if (process.send && process.argv[1] === fileURLToPath(import.meta.url)) await answerParent();

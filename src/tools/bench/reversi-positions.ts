// Searches the positions of `.obf` files: a board line, then `; MOVE:score` for each move.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { DEFAULT_SIZE, makeMove, sameSize } from '../../engine/core/notation';
import { parseBoardLine } from '../../engine/reversi/rules/board-line';
import { reversi } from '../../engine/reversi/rules/rules';
import type { Position } from '../../engine/core/types';
import { readOptions, refuse } from '../options';
import { cpuSeconds } from './measure';
import { loadSearcher, type Searcher } from './reversi-measure';

interface ScoredPosition {
  readonly position: Position;
  /** The exact score of each move that the line lists. */
  readonly scores: ReadonlyMap<string, number>;
}

interface Measurement {
  readonly isBest: boolean;
  readonly error: number;
  readonly nodes: number;
  readonly seconds: number;
}

export function parseLine(line: string, index: number): ScoredPosition {
  const setup = parseBoardLine(line);
  if (!setup.ok || !sameSize(setup.value.size, DEFAULT_SIZE)) {
    refuse(`Line ${index + 1} is no 8x8 board line.`);
  }
  const position = reversi.start(setup.value);
  const listed = [...line.toLowerCase().matchAll(/([a-h][1-8]):([+-]?\d+)/g)];
  if (listed.length === 0 || position.turn !== setup.value.first || reversi.outcome(position)) {
    refuse(`Line ${index + 1} has no move with a score.`);
  }
  return { position, scores: new Map(listed.map(([, move, score]) => [move, Number(score)])) };
}

function measure(engine: Searcher, { position, scores }: ScoredPosition): Measurement {
  const start = cpuSeconds();
  const { move, value, nodes = 0 } = engine(position);
  const best = Math.max(...scores.values());
  return {
    seconds: cpuSeconds() - start,
    isBest: scores.get(makeMove(position.size, move)) === best,
    error: Math.abs((value?.score ?? NaN) - best),
    nodes,
  };
}

function total(results: readonly Measurement[], field: keyof Measurement): number {
  return results.reduce((sum, one) => sum + Number(one[field]), 0);
}

function describe(results: readonly Measurement[]): string {
  return [
    `best move in ${total(results, 'isBest')} of ${results.length}`,
    `mean error ${(total(results, 'error') / results.length).toFixed(2)} discs`,
    `${(total(results, 'nodes') / 1e6).toFixed(1)} M nodes`,
    `${total(results, 'seconds').toFixed(2)} s`,
  ].join(', ');
}

export async function run(args: string[]): Promise<void> {
  const usual = { positions: [], count: Infinity, depth: Infinity, time: 0, revision: '' };
  const { positions, count, revision, ...limit } = readOptions(args, usual);
  const solves = limit.depth === Infinity && !limit.time;
  if (positions.length === 0) {
    refuse('Options: --positions FILE... [--count N] [--depth N | --time MS] [--revision REV]');
  }
  const engine = await loadSearcher(limit);
  const earlier = revision ? await loadSearcher(limit, revision) : null;
  for (const file of positions) {
    const lines = readFileSync(file, 'utf8').trim().split('\n').slice(0, count);
    const [ours, theirs]: Measurement[][] = [[], []];
    // Taking turns gives both engines the same share of whatever else the machine does.
    for (const problem of lines.map(parseLine)) {
      ours.push(measure(engine, problem));
      if (earlier) theirs.push(measure(earlier, problem));
    }
    console.log(`${basename(file)}: ${describe(ours)}`);
    if (solves && ours.some(({ isBest, error }) => !isBest || error !== 0)) process.exitCode = 1;
    if (!earlier) continue;
    const field = solves ? 'seconds' : 'error';
    const ratio = (total(ours, field) / total(theirs, field)).toFixed(2);
    console.log(`${revision}: ${describe(theirs)}\nRatio of the ${field}: ${ratio}`);
  }
}

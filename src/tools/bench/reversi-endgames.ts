// Solves the positions of `.obf` files: a board line, then `; MOVE:score` for each move, best first.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { DEFAULT_SIZE, makeMove, sameSize } from '../../engine/notation';
import { parseBoardLine } from '../../engine/reversi/board-line';
import type { Searcher } from '../../engine/reversi/brain';
import { countEmpties } from '../../engine/reversi/computer/search';
import { reversi } from '../../engine/reversi/rules';
import { cpuSeconds, describeTime, loadSearcher, refuse, seededThought } from './reversi-measure';

/** Undefined where the line gives no scores. */
function agreesWithLine(line: string, move: string, score: number): boolean | undefined {
  const listed = [...line.toLowerCase().matchAll(/([a-h][1-8]):([+-]?\d+)/g)];
  if (listed.length === 0) return undefined;
  const ofMove = listed.find(([, name]) => name === move) ?? listed[0];
  return Number(listed[0][2]) === score && Number(ofMove[2]) === score;
}

function solveFile(searcher: Searcher, file: string, count: number): void {
  const lines = readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.trim())
    .slice(0, count);
  const total = { nodes: 0, seconds: 0, right: 0 };
  console.log('| Line | Empty | Move | Score | As listed | Nodes | Seconds |');
  console.log('|---|---|---|---|---|---|---|');
  lines.forEach((line, index) => {
    const setup = parseBoardLine(line);
    if (!setup.ok || !sameSize(setup.value.size, DEFAULT_SIZE))
      refuse(`Line ${index + 1} is no 8x8 board line.`);
    const position = reversi.start(setup.value);
    if (reversi.outcome(position)) refuse(`The game on line ${index + 1} is over.`);
    const start = cpuSeconds();
    const { move, value, nodes } = searcher.exact(position, { ...seededThought(1), now: () => 0 });
    const seconds = cpuSeconds() - start;
    const score = position.turn === setup.value.first ? value.score : -value.score;
    const name = makeMove(position.size, move);
    const agrees = agreesWithLine(line, name, score);
    if (agrees === false) process.exitCode = 1;
    const verdict = agrees === undefined ? '' : agrees ? 'yes' : 'NO';
    console.log(
      `| ${[index + 1, countEmpties(position), name, score, verdict, nodes, seconds.toFixed(2)].join(' | ')} |`,
    );
    total.nodes += nodes;
    total.seconds += seconds;
    total.right += Number(agrees === true);
  });
  const nodes = `${(total.nodes / 1e6).toFixed(1)} M nodes`;
  console.log(
    `\n${basename(file)}: ${total.right} of ${lines.length} as listed, ${nodes}, ${describeTime(total.seconds)}\n`,
  );
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      positions: { type: 'string', multiple: true },
      count: { type: 'string', default: 'Infinity' },
    },
  });
  const count = Number(values.count);
  if (!values.positions || !(count >= 1)) refuse('Options: --positions FILE... [--count N]');
  const searcher = await loadSearcher();
  for (const file of values.positions) solveFile(searcher, file, count);
}

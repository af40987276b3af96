import { cpus } from 'node:os';
import { refuse } from '../options';

// Each suite is a module of that name, whose `run` takes the options after the suites' names.
const QUICK = [
  'cat-and-mouse-solver',
  'cat-and-mouse-rules',
  'cat-and-mouse-levels',
  'cat-and-mouse-ladder',
  'reversi-footprint',
  'puzzles',
  'records',
  'page-load',
  'page-response',
  'page-lists',
  'page-analyse',
];
/** These suites run only when named, since they take many minutes or need options. */
const ON_REQUEST = [
  'reversi-positions',
  'reversi-match',
  'reversi-levels',
  'reversi-cores',
  'page-memory',
  'page-collections',
  'relay',
  'workshop',
];

const args = process.argv.slice(2);
const firstOption = args.findIndex((arg) => arg.startsWith('-'));
const named = firstOption < 0 ? args : args.slice(0, firstOption);
const all = [...QUICK, ...ON_REQUEST];

if (args.length > 0 && (named.length === 0 || !named.every((name) => all.includes(name)))) {
  refuse(`Usage: npm run bench -- [SUITE...] [OPTIONS]. Suites: ${all.join(', ')}`);
}

console.log(`${cpus()[0]?.model.trim()}, Node ${process.version}`);
for (const name of named.length > 0 ? named : QUICK) {
  console.log(`\n## ${name}\n`);
  await (await import(`./${name}.ts`)).run(args.slice(named.length));
}
if (named.length === 0) console.log(`\nRun only when named: ${ON_REQUEST.join(', ')}`);

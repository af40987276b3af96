import { cpus } from 'node:os';

interface Suite {
  /** A module whose `run` takes the options that follow the suites' names. */
  readonly load: () => Promise<{ run(args: string[]): void | Promise<void> }>;
  /** The options that a suite cannot run without, such as a file from outside the project. */
  readonly needs?: string;
  /** Takes many minutes, so it runs only when named. */
  readonly slow?: boolean;
}

const SUITES: Readonly<Record<string, Suite>> = {
  'cat-and-mouse-solver': { load: () => import('./cat-and-mouse-solver') },
  'cat-and-mouse-rules': { load: () => import('./cat-and-mouse-rules') },
  'cat-and-mouse-levels': { load: () => import('./cat-and-mouse-levels') },
  'reversi-positions': { load: () => import('./reversi-positions'), needs: '--positions FILE' },
  'reversi-match': {
    load: () => import('./reversi-match'),
    needs: '--revision REV',
  },
  'reversi-footprint': { load: () => import('./reversi-footprint') },
  'reversi-levels': { load: () => import('./reversi-levels'), slow: true },
  records: { load: () => import('./records') },
  'page-load': { load: () => import('./page-load') },
  'page-response': { load: () => import('./page-response') },
  'page-memory': { load: () => import('./page-memory'), slow: true },
  'page-lists': { load: () => import('./page-lists') },
  'page-analyse': { load: () => import('./page-analyse') },
};

const args = process.argv.slice(2);
const firstOption = args.findIndex((arg) => arg.startsWith('-'));
const named = firstOption < 0 ? args : args.slice(0, firstOption);
const all = Object.keys(SUITES);

if (args.length > 0 && (named.length === 0 || !named.every((name) => all.includes(name)))) {
  console.error(`Usage: npm run bench -- [SUITE...] [OPTIONS]. Suites: ${all.join(', ')}`);
  process.exit(2);
}

console.log(`${cpus()[0]?.model.trim()}, Node ${process.version}`);
for (const name of named.length > 0 ? named : all) {
  const { load, needs = '', slow } = SUITES[name];
  console.log(`\n## ${name}\n`);
  const leftOut = named.length === 0 && (needs || slow);
  if (leftOut) console.log(`Not run. Use: npm run bench -- ${name} ${needs}`);
  else await (await load()).run(args.slice(named.length));
}

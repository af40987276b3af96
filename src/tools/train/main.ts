// Makes what the Reversi computer knows. Each job builds on the ones before it.
const JOBS = new Map<string, () => Promise<{ run(args: string[]): Promise<void> }>>([
  ['network', () => import('./network')],
  ['margins', () => import('./margins')],
  ['ordering', () => import('./ordering')],
  ['book', () => import('./book')],
  ['openings', () => import('./openings')],
]);

const args = process.argv.slice(2);
const load = JOBS.get(args[0]?.startsWith('-') === false ? (args.shift() ?? '') : 'network');
if (!load) {
  console.error(`Usage: npm run train -- [${[...JOBS.keys()].join(' | ')}] [OPTIONS]`);
  process.exit(2);
}
await (await load()).run(args);

export {};

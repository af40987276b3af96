import { execFileSync } from 'node:child_process';

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Calls an export of the module at `url` in a new process, where nothing is compiled or loaded. */
export function inNewProcess<Args extends unknown[], Result>(
  url: string,
  exported: (...args: Args) => Result,
  ...args: Args
): Awaited<Result> {
  const call = `(await import(${JSON.stringify(url)})).${exported.name}(...${JSON.stringify(args)})`;
  const script = `console.log(JSON.stringify(await ${call}))`;
  const flags = ['--import', 'tsx', '--input-type=module', '--eval', script];
  return JSON.parse(execFileSync(process.execPath, flags, { encoding: 'utf8' }));
}

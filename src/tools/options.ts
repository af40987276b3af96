import { parseArgs } from 'node:util';

/** Ends a tool that was called wrongly. */
export function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

/** Reads a tool's options. Each has its default's type; numbers are whole and at least `least`. */
export function readOptions<T extends Record<string, number | string | boolean | string[]>>(
  args: string[],
  defaults: T,
  { least = 1, ...config }: { least?: number; strict?: boolean; allowPositionals?: boolean } = {},
): T & { operands: string[] } {
  const options = Object.entries(defaults).map(([name, value]) => [
    name,
    { type: typeof value === 'boolean' ? 'boolean' : 'string', multiple: Array.isArray(value) },
  ]);
  const parsed = parseArgs({ args, options: Object.fromEntries(options), ...config });
  const given = Object.entries(parsed.values).map(([name, text]) => {
    if (typeof defaults[name] !== 'number') return [name, text];
    if (/^-?\d+$/.test(String(text)) && Number(text) >= least) return [name, Number(text)];
    refuse(`--${name} takes a whole number${least > -Infinity ? ` from ${least}` : ''}.`);
  });
  return { ...defaults, ...Object.fromEntries(given), operands: parsed.positionals };
}

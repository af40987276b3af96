import { parseArgs } from 'node:util';

/** Reads options that each take a whole number above zero. */
export function wholeOptions<Name extends string>(
  args: string[],
  defaults: Record<Name, number>,
): Record<Name, number> {
  const options = Object.fromEntries(
    Object.keys(defaults).map((name) => [name, { type: 'string' as const }]),
  );
  const given = Object.entries(parseArgs({ args, options }).values).map(([name, text]) => {
    if (!/^[1-9]\d*$/.test(String(text)))
      throw new Error(`--${name} takes a whole number above 0.`);
    return [name, Number(text)];
  });
  return { ...defaults, ...Object.fromEntries(given) };
}

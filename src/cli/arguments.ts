import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import type { Definition } from '../engine/definition';
import { GAMES } from '../engine/games';
import { DEFAULT_SIZE, parseSize } from '../engine/core/notation';
import { seededRandom, type Random } from '../engine/core/random';
import { hasSize, type Rules } from '../engine/core/rules';
import { isGameId, type Size } from '../engine/core/types';
import { TEXT } from './messages';

/** A mistake in the arguments. The program prints its message and exits with code 2. */
export class UsageError extends Error {}

/** The options given, by name. A switch has the empty string as its value. */
export type Options = Partial<Record<string, string>>;

interface Call {
  readonly operands: string[];
  readonly options: Options;
  /** Every option and operand as given, repeats included. An operand has no name. */
  readonly sequence: readonly { readonly name?: string; readonly value: string }[];
}

type GameCall = Call & { readonly rules: Definition; readonly size: Size };

interface Syntax {
  readonly operands?: readonly string[];
  /** Whether the last operand may be given more than once. */
  readonly repeats?: boolean;
  readonly options?: readonly string[];
  readonly switches?: readonly string[];
}

export function parseCall(args: string[], syntax: Syntax): Call {
  const { operands = [], options = [], switches = [] } = syntax;
  // Strict parsing would throw messages of several lines, so the tokens are checked here.
  const { tokens, positionals } = parseArgs({
    args,
    options: Object.fromEntries(options.map((name) => [name, { type: 'string' }])),
    strict: false,
    tokens: true,
  });
  const given: Options = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, value, index } = token;
    if (options.includes(name) && value === undefined) throw new UsageError(TEXT.needsValue(name));
    const isKnown = options.includes(name) || (switches.includes(name) && value === undefined);
    if (!isKnown) throw new UsageError(TEXT.unknownOption(args[index]));
    given[name] = value ?? '';
  }
  if (positionals.length < operands.length)
    throw new UsageError(TEXT.missing(operands[positionals.length]));
  if (positionals.length > operands.length && !syntax.repeats)
    throw new UsageError(TEXT.unexpected(positionals[operands.length]));
  const sequence = tokens.flatMap((token) =>
    token.kind === 'option-terminator' ? [] : { ...token, value: token.value ?? '' },
  );
  return { operands: positionals, options: given, sequence };
}

export function wholeNumber(name: string, text: string, least: number, most: number): number {
  const number = /^-?\d+$/.test(text) ? Number(text) : NaN;
  if (number >= least && number <= most) return number;
  throw new UsageError(TEXT.badNumber(name, text, least, most));
}

export function oneOf<T extends string>(name: string, text: string, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === text.toLowerCase());
  if (choice === undefined) throw new UsageError(TEXT.badChoice(name, text, choices));
  return choice;
}

/** Reads `6x8`, or `8` for a square board. Null unless the game has that size. */
export function findSize(rules: Rules, text: string): Size | null {
  const size = parseSize(text.replace(/^\d+$/, '$&x$&').replace(/^(\d+)[ ,]+(\d+)$/, '$1x$2'));
  return size && hasSize(rules, size) ? size : null;
}

/** Parses a call whose first operand is GAME, and which takes `--size`. */
export function parseGameCall(args: string[], syntax: Syntax): GameCall {
  const operands = ['GAME', ...(syntax.operands ?? [])];
  const options = ['size', ...(syntax.options ?? [])];
  const call = parseCall(args, { ...syntax, operands, options });
  const [[id], { size: text }] = [call.operands, call.options];
  if (!isGameId(id)) throw new UsageError(TEXT.badChoice('GAME', id, Object.keys(GAMES)));
  const size = text === undefined ? DEFAULT_SIZE : findSize(GAMES[id], text);
  if (!size) throw new UsageError(TEXT.badSize(id, text ?? ''));
  return { ...call, rules: GAMES[id], size };
}

export function seedOption(text: string | undefined): Random {
  const limit = Number.MAX_SAFE_INTEGER;
  return seededRandom(
    text === undefined ? randomInt(2 ** 32) : wholeNumber('--seed', text, -limit, limit),
  );
}

/** Reads a file named in the arguments. It stops just past `limit` bytes, enough to refuse it. */
export async function readOperand(
  name: string,
  source: AsyncIterable<Uint8Array>,
  limit: number,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  try {
    for await (const chunk of source) {
      chunks.push(chunk);
      if ((limit -= chunk.length) < 0) break;
    }
  } catch (error) {
    throw new UsageError(TEXT.unreadableFile(name, error as Error));
  }
  return Buffer.concat(chunks);
}

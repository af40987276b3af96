import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import type { Definition } from '../engine/definition';
import { GAMES } from '../engine/games';
import { DEFAULT_SIZE, parseSize } from '../engine/core/notation';
import { seededRandom, type Random } from '../engine/core/random';
import type { Level } from '../engine/core/engine';
import { hasSize, type Rules } from '../engine/core/rules';
import { isGameId, type Size } from '../engine/core/types';
import { TEXT } from './messages';

/** A wrong call, which ends with its message and exit code 2. */
export class UsageError extends Error {}

export interface Call {
  readonly operands: string[];
  /** A switch that is given has the empty string as its value. */
  readonly options: Partial<Record<string, string>>;
}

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
  const given: Call['options'] = {};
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
  return { operands: positionals, options: given };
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

export function rulesNamed(text: string): Definition {
  if (!isGameId(text)) throw new UsageError(TEXT.badChoice('GAME', text, Object.keys(GAMES)));
  return GAMES[text];
}

/** Reads `6x8`, or `8` for a square board. Null unless the game has that size. */
export function findSize(rules: Rules, text: string): Size | null {
  const size = parseSize(text.replace(/^\d+$/, '$&x$&').replace(/^(\d+)[ ,]+(\d+)$/, '$1x$2'));
  return size && hasSize(rules, size) ? size : null;
}

export function sizeOption(rules: Rules, text: string | undefined): Size {
  const size = text === undefined ? DEFAULT_SIZE : findSize(rules, text);
  if (!size) throw new UsageError(TEXT.badSize(rules.id, text ?? ''));
  return size;
}

/** What `--level` takes. As on the page's toggle, `strategy` is the game's default level. */
export type LevelName = Exclude<Level, 'rules-of-thumb'> | 'random' | 'strategy';

export function levelsOf({ levels }: Definition): LevelName[] {
  return ['random', 'strategy', ...levels.filter((level) => level !== 'rules-of-thumb')];
}

export function seedOption(text: string | undefined): Random {
  const limit = Number.MAX_SAFE_INTEGER;
  return seededRandom(
    text === undefined ? randomInt(2 ** 32) : wholeNumber('--seed', text, -limit, limit),
  );
}

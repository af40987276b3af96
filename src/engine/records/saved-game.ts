import * as v from 'valibot';
import { GAMES } from '../games';
import { isTimePerMove, type Options } from '../options';
import { fail, ok, type Result } from '../result';
import { GAME_IDS, SIDES, type Game, type Move } from '../types';
import { makeMoves, parseMoves } from './moves';
import type { Problem } from './problem';
import { makeSetupFields, parseSetupFields } from './setup';

const FORMAT = 'cat-and-mouse';
const VERSION = 1;

export interface SavedGame {
  readonly game: Game;
  /** Moves that were taken back and can be redone, the next one first. */
  readonly undone: readonly Move[];
  readonly options: Options;
  /** What was left of the time for this move; null for all of it. */
  readonly clockMs: number | null;
  /** Whether the side to move ran out of time. */
  readonly timedOut: boolean;
  readonly imported: boolean;
  readonly tags: Readonly<Record<string, string>>;
  readonly name: string;
  /** ISO 8601. */
  readonly savedAt: string;
}

const Header = v.object({
  format: v.literal(FORMAT),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});
const Seconds = v.nullable(v.pipe(v.number(), v.check(isTimePerMove)));

const Body = v.object({
  name: v.string(),
  savedAt: v.pipe(v.string(), v.isoTimestamp()),
  game: v.picklist(GAME_IDS),
  size: v.string(),
  first: v.optional(v.string()),
  board: v.optional(v.string()),
  moves: v.string(),
  undone: v.string(),
  options: v.object({
    human: v.picklist([...SIDES, 'both']),
    strategy: v.boolean(),
    level: v.string(),
    secondsTwoPlayers: Seconds,
    secondsComputer: Seconds,
    flipped: v.boolean(),
  }),
  clockMs: v.nullable(v.pipe(v.number(), v.minValue(0))),
  timedOut: v.boolean(),
  imported: v.boolean(),
  tags: v.record(v.string(), v.string()),
});

function storedName(level: Options['level']): string {
  return level === 'rules-of-thumb' ? 'strategy' : level;
}

export function makeSavedGame(saved: SavedGame): string {
  const { setup } = saved.game;
  const document = {
    format: FORMAT,
    version: VERSION,
    name: saved.name,
    savedAt: saved.savedAt,
    game: setup.game,
    ...makeSetupFields(setup),
    moves: makeMoves(saved.game),
    undone: makeMoves({ setup, moves: saved.undone }),
    options: { ...saved.options, level: storedName(saved.options.level) },
    clockMs: saved.clockMs,
    timedOut: saved.timedOut,
    imported: saved.imported,
    tags: saved.tags,
  };
  return `${JSON.stringify(document, null, 2)}\n`;
}

function damaged(field: string | null): Result<never, Problem> {
  return fail({ code: 'damagedSave', text: (field ?? 'JSON').slice(0, 40) });
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Validates a saved game and replays its moves through the rules. */
export function parseSavedGame(text: string): Result<SavedGame, Problem> {
  const json = parseJson(text);
  const header = v.safeParse(Header, json);
  if (!header.success) return damaged(v.getDotPath(header.issues[0]));
  if (header.output.version > VERSION)
    return fail({ code: 'newerVersion', text: String(header.output.version) });
  const body = v.safeParse(Body, json, { abortEarly: true });
  if (!body.success) return damaged(v.getDotPath(body.issues[0]));

  const { game, size, first, board, moves, undone, ...rest } = body.output;
  const { sides, levels } = GAMES[game];
  if (![...sides, 'both'].includes(rest.options.human)) return damaged('options.human');
  const level = levels.find((known) => storedName(known) === rest.options.level);
  if (!level) return damaged('options.level');
  const setup = parseSetupFields(game, { size, first, board });
  if (!setup.ok) return setup;
  const played = parseMoves(setup.value, moves);
  if (!played.ok) return played;
  const all = undone === '' ? played : parseMoves(setup.value, `${moves} ${undone}`);
  if (!all.ok) return all;
  return ok({
    ...rest,
    options: { ...rest.options, level },
    game: { setup: setup.value, moves: played.value },
    undone: all.value.slice(played.value.length),
  });
}

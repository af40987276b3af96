// Reads `.CR` files of every version.
import * as v from 'valibot';
import { outcomeOf, positionsOf, type Rules, type Games } from '../core/rules';
import { isInRange, type Finish } from '../core/players';
import { fail, ok, type Result } from '../core/result';
import { mainGame, nodeAt, treeOf, withComment, withPath, type Tree } from '../core/tree';
import { GAME_IDS, SIDES, type Game, type GameId, type Setup } from '../core/types';
import { FRIEND_ID } from './link';
import { makeMoves, parseMoves } from './moves';
import type { Problem } from '../core/problem';
import {
  FORMAT,
  parseJson,
  VERSION,
  type Saved,
  type SavedAnalysis,
  type SavedGame,
  type SavedMatch,
} from './saved-text';
import { fromVersion1, Version1 } from './saved-version-1';
import { parseSetupFields } from './setup';
import { limitedTags, MAX_TAG_LENGTH, MAX_TAGS } from './tags';

const Amount = v.pipe(v.number(), v.minValue(0));
const Ply = v.pipe(Amount, v.integer());

const Source = v.optional(v.pipe(v.string(), v.maxLength(300)));

const Token = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));

const Header = v.object({
  format: v.literal(FORMAT),
  version: v.pipe(Ply, v.minValue(1)),
});

const Common = v.object({
  name: v.string(),
  savedAt: v.pipe(v.string(), v.isoTimestamp()),
  game: v.picklist(GAME_IDS),
  size: v.string(),
  first: v.optional(v.string()),
  board: v.optional(v.string()),
  moves: v.string(),
  tags: v.record(v.string(), v.string()),
});

/** The comments of a line, keyed by the number of moves played before each. */
const Comments = v.optional(v.record(v.string(), v.string()));

/** A variation branches off the one listed before it (or the main game) `after` that many moves. */
const SavedTree = v.object({
  comments: Comments,
  variations: v.optional(v.array(v.object({ after: Ply, moves: v.string(), comments: Comments }))),
});
type SavedTree = v.InferOutput<typeof SavedTree>;

const Analysis = v.object({
  ...SavedTree.entries,
  kind: v.literal('analysis'),
  path: v.string(),
  user: v.optional(v.picklist(SIDES)),
  givenPlies: v.optional(Ply),
  recorded: v.optional(v.string()),
  source: Source,
});

const ranged = (field: Parameters<typeof isInRange>[0]): v.GenericSchema<number> =>
  v.custom<number>((value) => isInRange(field, value as number));

const Time = v.nullable(
  v.variant('per', [
    v.object({ per: v.literal('move'), seconds: ranged('seconds') }),
    v.object({
      per: v.literal('game'),
      minutes: ranged('minutes'),
      increment: ranged('increment'),
    }),
  ]),
);

type MatchFields = Omit<SavedMatch, keyof Saved | 'undone' | 'finish'> & {
  undone: string;
  finish: (Omit<Finish, 'outcome'> & { ending: string; winner?: unknown }) | null;
};

/** The schema of a saved match. It depends on the game, because the levels do. */
function matchSchema({
  levels,
  cardLevels = [],
  sides,
}: Rules): v.GenericSchema<unknown, MatchFields> {
  const level = v.picklist([...levels, ...cardLevels]);
  const computers = [
    v.object({ kind: v.literal('random') }),
    v.object({ kind: v.literal('engine'), level }),
  ];
  const player = v.variant('kind', [
    ...computers,
    v.object({ kind: v.literal('person') }),
    v.object({ kind: v.literal('friend'), gameId: v.pipe(v.string(), v.regex(FRIEND_ID)) }),
  ]);
  const players = v.pipe(
    v.tuple([player, player]),
    v.check((both) => both.some(({ kind }) => kind === 'person')),
  );
  return v.object({
    kind: v.literal('match'),
    undone: v.string(),
    players,
    options: v.object({
      computer: v.variant('kind', computers),
      level,
      timeTwoPlayers: Time,
      timeComputer: Time,
      flipped: v.boolean(),
      randomOpening: v.optional(v.boolean()),
    }),
    clock: v.object({
      bankMs: v.nullable(v.tuple([Amount, Amount])),
      usedMs: Amount,
      earlierMs: v.optional(v.array(v.nullable(v.tuple([Amount, Amount])))),
    }),
    finish: v.nullable(
      v.object({
        ending: v.string(),
        winner: v.optional(v.unknown()),
        players,
        whole: v.boolean(),
      }),
    ),
    seatedPly: Ply,
    fixedPly: Ply,
    practice: v.boolean(),
    live: v.optional(
      v.object({
        id: v.pipe(v.string(), v.regex(FRIEND_ID)),
        secret: Token,
        seat: v.picklist(['host', 'guest', 'watcher']),
        host: v.picklist(sides),
        round: Ply,
        score: v.tuple([Ply, Ply]),
        guest: v.optional(Token),
      }),
    ),
    givenPlies: v.optional(Ply),
    helped: v.optional(v.boolean()),
    replayed: v.optional(v.boolean()),
    source: Source,
  });
}

const matchSchemas: Partial<Record<GameId, ReturnType<typeof matchSchema>>> = {};

function matchFields(rules: Rules, json: unknown): Result<MatchFields, Problem> {
  return check((matchSchemas[rules.id] ??= matchSchema(rules)), json);
}

function damaged(field: string | null): Result<never, Problem> {
  return fail({ code: 'damagedSave', text: (field ?? 'JSON').slice(0, 40) });
}

function check<T>(schema: v.GenericSchema<unknown, T>, json: unknown): Result<T, Problem> {
  const checked = v.safeParse(schema, json, { abortEarly: true });
  return checked.success ? ok(checked.output) : damaged(v.getDotPath(checked.issues[0]));
}

function parseMatch(rules: Rules, saved: Saved, json: unknown): Result<SavedMatch, Problem> {
  const { setup, moves } = saved.game;
  const fields = matchFields(rules, json);
  if (!fields.ok) return fields;
  const { undone, finish, players, fixedPly } = fields.value;
  if (fixedPly > moves.length) return damaged('fixedPly');
  const all =
    undone === ''
      ? ok(moves)
      : parseMoves(rules, setup, `${makeMoves(rules, saved.game)} ${undone}`);
  if (!all.ok) return all;
  const winner = rules.sides.find((side) => side === finish?.winner);
  const resigned =
    winner && finish?.ending === 'resignation'
      ? ({ winner, ending: 'resignation' } as const)
      : null;
  const outcome = outcomeOf(rules, saved.game, finish?.ending === 'time') ?? resigned;
  return ok({
    ...saved,
    ...fields.value,
    undone: all.value.slice(moves.length),
    finish: outcome && { outcome, players: finish?.players ?? players, whole: !!finish?.whole },
  });
}

/** Rebuilds a game tree. Null if a variation or a comment does not fit the game. */
function parseSavedTree(
  rules: Rules,
  main: Game,
  { comments, variations = [] }: SavedTree,
): Tree | null {
  const positions = positionsOf(rules, main);
  let tree = treeOf(main);
  let path = main.moves;
  for (const line of [{ after: path.length, moves: '', comments }, ...variations]) {
    if (line.after > path.length) return null;
    const { cells, turn } = positions[line.after];
    const moves = parseMoves(rules, { ...main.setup, cells, first: turn }, line.moves);
    if (!moves.ok) return null;
    path = [...path.slice(0, line.after), ...moves.value];
    positions.length = line.after + 1;
    for (const move of moves.value)
      positions.push(rules.play(positions[positions.length - 1], move));
    tree = withPath(tree, path);
    for (const [ply, text] of Object.entries(line.comments ?? {})) {
      if (!/^\d+$/.test(ply) || Number(ply) > path.length) return null;
      tree = withComment(tree, path.slice(0, Number(ply)), text);
    }
  }
  return nodeAt(tree, main.moves)?.branches[0] ? { ...tree, end: main.moves } : tree;
}

function parseAnalysis(rules: Rules, saved: Saved, json: unknown): Result<SavedAnalysis, Problem> {
  const fields = check(Analysis, json);
  if (!fields.ok) return fields;
  const tree = parseSavedTree(rules, saved.game, fields.value);
  if (!tree) return damaged('variations');
  const path = parseMoves(rules, tree.setup, fields.value.path);
  if (!path.ok || !nodeAt(tree, path.value)) return damaged('path');
  const { kind, source, user, givenPlies, recorded: text } = fields.value;
  const recorded = text === undefined ? ok(undefined) : parseMoves(rules, tree.setup, text);
  if (!recorded.ok) return damaged('recorded');
  const own = { tree, path: path.value, source, user, givenPlies, recorded: recorded.value };
  return ok({ ...saved, ...own, kind, game: mainGame(tree) });
}

interface Head {
  readonly rules: Rules;
  readonly setup: Setup;
  readonly common: v.InferOutput<typeof Common>;
  readonly json: unknown;
}

function parseBody({ rules, setup, common, json }: Head): Result<SavedGame, Problem> {
  const { name, savedAt } = common;
  // Version 1 did not limit tags, so keep them whole unless they would fill up the storage.
  const fit = JSON.stringify(common.tags).length <= 2 * MAX_TAGS * MAX_TAG_LENGTH;
  const tags = fit ? common.tags : limitedTags(common.tags);
  const moves = parseMoves(rules, setup, common.moves);
  if (!moves.ok) return moves;
  const saved = { name, savedAt, tags, game: { setup, moves: moves.value } };
  return (v.is(v.pick(Analysis, ['kind']), json) ? parseAnalysis : parseMatch)(rules, saved, json);
}

/** Checks the fields that every saved game has, after upgrading an older version. */
function parseHead(games: Games, text: string): Result<Head, Problem> {
  let json = parseJson(text);
  const header = check(Header, json);
  if (!header.ok) return header;
  const { version } = header.value;
  if (version > VERSION) return fail({ code: 'newerVersion', text: String(version) });
  if (version === 1) {
    const old = check(Version1, json);
    if (!old.ok) return old;
    const rules = games[old.value.game];
    if (![...rules.sides, 'both'].includes(old.value.options.human))
      return damaged('options.human');
    json = fromVersion1(rules, old.value);
  }
  const common = check(Common, json);
  if (!common.ok) return common;
  const rules = games[common.value.game];
  const setup = parseSetupFields(rules, common.value);
  return setup.ok ? ok({ rules, setup: setup.value, common: common.value, json }) : setup;
}

/** Validates a saved game of any version, and replays its moves through the rules. */
export function parseSavedGame(games: Games, text: string): Result<SavedGame, Problem> {
  const head = parseHead(games, text);
  return head.ok ? parseBody(head.value) : head;
}

// Looks a position up in the collections and in the player's own games.
import type { GameId, Move, Position } from '../../engine/core/types';
import { parseMoves } from '../../engine/game-records';
import { GAMES } from '../../engine/games';
import { ANALYSIS } from '../../engine/analysis-definitions';
import {
  addTrace,
  boardName,
  createIndex,
  lookupOf,
  traceOf,
  type Lookup,
  type Trace,
} from '../../engine/position-index';
import type { ListedGame } from '../../engine/records/listing';
import {
  blockReader,
  playerNamesOf,
  sizeOf,
  storedPart,
  type Facts,
  type Part,
} from '../../storage/collections';
import { identitiesOf, SeenGames } from '../../storage/doubles';
import { goTo as goToPath, showTab } from '../analyse/actions';
import { inOrder, nothing } from '../actions';
import type { App } from '../app';
import { goTo } from '../navigation';
import {
  collectionsOf,
  listCollections,
  ownGames,
  type MatchTags,
  type OwnGame,
} from './collections';
import { analyseRow, openRecord } from './open-in-analyse';
import { folded } from './search';

export const OWN = 'own';
/** The index has this in front of the user's own name. */
const USER = '\0';
/** So many of the player's own games are replayed between two looks at the user's input. */
const BATCH = 200;

export type FoundGame = ListedGame | OwnGame;

/** A collection, or the player's own games. */
export interface Source {
  readonly id: string;
  readonly name: string;
  readonly count: number;
  /** Only those for the board that it was read for. */
  readonly parts: readonly Part<FoundGame>[];
}

export interface Filter {
  /** The id of a source. Empty for all. */
  readonly source: string;
  /** Without a player, `seat` is the user's. */
  readonly player: string;
  /** An index into the game's `sides`, or null for either. */
  readonly seat: number | null;
}

export interface Tally {
  count: number;
  /** Games won by the first side, drawn, won by the second side, and without a result. */
  readonly results: number[];
}

export interface Explored {
  /** The most played first. */
  readonly moves: readonly (Tally & { readonly move: Move })[];
  /** Also counts the games that ended here. */
  readonly total: number;
  /** The ones that were added last, each with the move that it went on with and its index in `results`. */
  readonly games: readonly {
    readonly game: FoundGame;
    readonly move?: Move;
    readonly result: number;
  }[];
}

const traces = new Map<string, Trace>();
const storedParts = new Map<string, Part>();

async function ownPart(games: readonly OwnGame[]): Promise<Part<FoundGame>> {
  const identities = identitiesOf(games.length, (index) => games[index]);
  const positions = createIndex(games.length);
  for (const [index, game] of games.entries()) {
    const key = `${identities.lines[index]} ${game.tags.Result} ${game.tags.Termination}`;
    const known = traces.get(key);
    const trace = known ?? traceOf(game);
    addTrace(positions, index, trace);
    traces.set(key, trace);
    if (!known && index % BATCH === BATCH - 1) await new Promise((resolve) => setTimeout(resolve));
  }
  const { columns, results } = positions;
  const players = playerNamesOf(games.length, (index) => {
    const { tags, summary } = games[index];
    return [tags.Black, tags.White].map(
      (name = '', seat) => (GAMES[summary.game].sides[seat] === summary.user ? USER : '') + name,
    );
  });
  return {
    column: async (stage) => columns.get(stage),
    facts: async () => ({ results, ...identities }),
    players: async () => players,
    game: async (index) => games[index],
  };
}

async function storedSources(app: App, board: string): Promise<Source[]> {
  const [database, collections] = await Promise.all([collectionsOf(app), listCollections(app)]);
  if (!database) return [];
  const read = blockReader(database);
  return collections.flatMap(({ id, name, parts: all, deletedAt }) => {
    const refs = all.filter((part) => part.board === board);
    for (const ref of refs)
      if (!storedParts.has(ref.key)) storedParts.set(ref.key, storedPart(read, ref));
    const parts = refs.flatMap(({ key }) => storedParts.get(key) ?? []);
    return deletedAt ? [] : { id, name, count: sizeOf({ parts: refs }), parts };
  });
}

/** Reads what every look-up on a board needs, so that the first is as quick as the rest. */
export async function prepareExplorer(app: App, board: string): Promise<void> {
  const sources = await storedSources(app, board);
  await Promise.all(sources.flatMap(({ parts }) => parts.map((part) => part.facts())));
}

/** All that is kept for a board, which `boardName` names. The player's own games come first. */
export async function readSources(
  app: App,
  board: string,
  matchTags: MatchTags,
): Promise<Source[]> {
  const [stored, all] = await Promise.all([storedSources(app, board), ownGames(app, matchTags)]);
  const own = all.filter(({ setup }) => boardName(setup) === board);
  const first = { id: OWN, name: '', count: own.length, parts: [await ownPart(own)] };
  return [first, ...stored].filter(({ count }) => count > 0);
}

const wordsOf = (text: string): string[] => folded(text).match(/[\p{L}\p{N}]+/gu) ?? [];
const nameWords = new WeakMap<readonly string[], string[][]>();

/** Tells which games of a part pass the filter. A typed word starts a word of the name; a number is whole. */
async function sieveOf(
  part: Part<FoundGame>,
  { player, seat }: Filter,
): Promise<(game: number) => boolean> {
  const typed = wordsOf(player);
  if (typed.length === 0 && seat === null) return () => true;
  const { names, seats } = await part.players();
  const words = nameWords.get(names) ?? names.map(wordsOf);
  nameWords.set(names, words);
  const tests = typed.map(
    (one) => (word: string) => (/\d$/.test(one) ? word === one : word.startsWith(one)),
  );
  const hits = names.map((name, at) =>
    tests[0] ? tests.every((test) => words[at].some(test)) : name.startsWith(USER),
  );
  return (game) =>
    (seat !== 1 && hits[seats[2 * game]]) || (seat !== 0 && hits[seats[2 * game + 1]]);
}

/** What a look-up needs of a part. */
interface Reading {
  readonly part: Part<FoundGame>;
  /** The columns of the position's stage and of the next. */
  readonly here?: Int32Array;
  readonly next?: Int32Array;
  readonly facts: Facts;
  readonly passes: (game: number) => boolean;
}

async function readPart(part: Part<FoundGame>, stage: number, filter: Filter): Promise<Reading> {
  const [here, next, facts, passes] = await Promise.all([
    part.column(stage),
    part.column(stage + 1),
    part.facts(),
    sieveOf(part, filter),
  ]);
  return { part, here, next, facts, passes };
}

/** The tallies of a look-up, by the hash of the position that comes next. 0 is for games that ended. */
type Tallies = ReadonlyMap<number, Tally & { readonly move?: Move }>;

/** Adds a part's games with the position to the tallies, and returns their indices, the last first. */
function countPart(
  { here, next, facts, passes }: Reading,
  { hash }: Lookup,
  tallies: Tallies,
  seen: SeenGames,
): number[] {
  const found: number[] = [];
  for (let at = (here?.length ?? 0) - 1; here && at >= 0; at--) {
    if (here[at] !== hash) continue;
    // A game that goes on with a move that is not legal here had another position with this hash.
    const tally = tallies.get(next ? next[at] : 0);
    if (!tally || !passes(at) || seen.match(facts, at)) continue;
    tally.count++;
    tally.results[facts.results[at]]++;
    found.push(at);
  }
  return found;
}

/**
 * Counts what was played in a position, in any orientation and by any order of moves. Of `moves`
 * that come to the same by symmetry, the first stands for all. A game in several sources counts once.
 */
export async function explore(
  sources: readonly Source[],
  filter: Filter,
  { game, position, moves }: { game: GameId; position: Position; moves: readonly Move[] },
  gamesWanted: number,
): Promise<Explored> {
  const lookup = lookupOf(game, position, moves);
  // With the largest source last, the fewest games have to be remembered.
  const chosen = sources
    .filter(({ id }) => !filter.source || id === filter.source)
    .sort((a, b) => Number(b.id === OWN) - Number(a.id === OWN) || a.count - b.count);
  const readings = await Promise.all(
    chosen.map(({ parts }) =>
      Promise.all(parts.toReversed().map((part) => readPart(part, lookup.stage, filter))),
    ),
  );

  const tallies: Tallies = new Map(
    [...lookup.moves, [0, undefined] as const].map(([hash, move]) => [
      hash,
      { move, count: 0, results: [0, 0, 0, 0] },
    ]),
  );
  const games: Promise<Explored['games'][number]>[] = [];
  const seen = new SeenGames();
  for (const source of readings) {
    const found = source.map((reading) => countPart(reading, lookup, tallies, seen));
    for (const [index, { part, next, facts }] of source.entries()) {
      for (const at of found[index].slice(0, gamesWanted - games.length))
        games.push(
          part.game(at).then((game) => ({
            game,
            move: lookup.moves.get(next?.[at] ?? 0),
            result: facts.results[at],
          })),
        );
      if (source !== readings.at(-1)) for (const at of found[index]) seen.add(facts, at);
    }
  }
  return {
    moves: [...tallies.values()]
      .flatMap(({ move, ...tally }) => (move && tally.count > 0 ? { move, ...tally } : []))
      .sort((a, b) => b.count - a.count || a.move.to - b.move.to),
    total: [...tallies.values()].reduce((sum, { count }) => sum + count, 0),
    games: await Promise.all(games),
  };
}

/** Opens a game in Analyse, at the move where it had the position or an image of it. */
export function openAt(app: App, found: FoundGame, position: Position): Promise<boolean> {
  const { setup, tags, tree } = found;
  const { stageOf } = ANALYSIS[setup.game];
  const ply = stageOf(position) - stageOf(GAMES[setup.game].start(setup));
  return goTo(app, async () => {
    const moves = parseMoves(setup, found.moves);
    if (!moves.ok) return nothing;
    const record = { game: { setup, moves: moves.value }, tags, tree };
    const open = 'row' in found ? analyseRow(app, found.row) : openRecord(app, record, 'explored');
    return inOrder(await open, goToPath(moves.value.slice(0, ply)), showTab('moves'));
  });
}

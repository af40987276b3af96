// What storage has to know about the text of each kind of item: how to read it, how to sum it up
// for a list, and when one version holds all of another.
import {
  designKey,
  makeDesignText,
  parseDesignText,
} from '../engine/cat-and-mouse/workshop/design';
import type { NamedDesign } from '../engine/cat-and-mouse/workshop/design';
import { sameMove } from '../engine/core/notation';
import type { Live, Players } from '../engine/core/players';
import { isPlain, type Node } from '../engine/core/tree';
import { countPieces, type GameId, type Side } from '../engine/core/types';
import { sameSetup, startsWith } from '../engine/core/rules';
import { makeMoves, makeSavedGame } from '../engine/game-records';
import { GAMES, lastPosition } from '../engine/games';
import type { Tags } from '../engine/records/format';
import { parseSavedGame } from '../engine/records/saved-game';
import type { SavedGame, SavedMatch } from '../engine/records/saved-text';
import { makeSetupFields } from '../engine/records/setup';
import { recordedResult } from '../engine/records/tags';
import { idFromText, type ItemKind } from './item';
import { outranks, parseReview, type KeptReview, type ReviewSummary } from './kept-review';

export type Content = SavedGame | KeptReview | ({ readonly kind: 'rules' } & NamedDesign);

/** What a list shows of a game and searches in, without replaying it. */
export interface GameSummary {
  readonly kind: SavedGame['kind'];
  readonly game: GameId;
  readonly setup: ReturnType<typeof makeSetupFields>;
  readonly moves: string;
  readonly plies: number;
  readonly tags: Tags;
  /** Of a match. */
  readonly players?: Players;
  /** The user's side, if they had one. */
  readonly user?: Side;
  /** Absent while the game goes on. The winner is null after a draw. */
  readonly result?: {
    readonly winner: Side | null;
    readonly by?: 'resignation' | 'time';
    readonly score?: readonly number[];
  };
  /** What a game with a friend waits for. */
  readonly awaits?: 'yourTurn' | 'sending' | 'friendsTurn';
  readonly live?: Live;
  readonly annotated?: boolean;
}

export type Summary =
  | GameSummary
  | ReviewSummary
  | ({ readonly kind: 'rules' } & NamedDesign)
  /** Damaged, or written by a newer version. Its text is kept as it is. */
  | { readonly kind: 'unreadable' };

/** Null if the text cannot be read. */
export function parseContent(kind: ItemKind, text: string): Content | null {
  if (kind === 'review') return parseReview(text);
  if (kind === 'rules') {
    const set = parseDesignText(text);
    return set && { kind, ...set };
  }
  const saved = parseSavedGame(GAMES, text);
  return saved.ok ? saved.value : null;
}

export function kindOf({ kind }: Pick<Content, 'kind'>): ItemKind {
  return kind === 'rules' || kind === 'review' ? kind : 'game';
}

export function makeContent(content: Content): string {
  if (content.kind === 'review') return JSON.stringify(content);
  return content.kind === 'rules' ? makeDesignText(content) : makeSavedGame(content);
}

/** An id that is the same for the same content, whatever a game's name, date or view. */
export function idFromContent(content: Content): string {
  const unstamped = content.kind === 'rules' ? {} : { name: '', savedAt: '', path: [] };
  return idFromText(makeContent({ ...content, ...unstamped }));
}

/** The seat of the friend in a match, or -1 if there is none. */
function friendsSeat({ players }: SavedMatch): number {
  return players.findIndex(({ kind }) => kind === 'friend');
}

function awaited(match: SavedMatch, turn: Side): GameSummary['awaits'] {
  const { game, fixedPly, finish } = match;
  const friend = GAMES[game.setup.game].sides[friendsSeat(match)];
  if (!friend) return undefined;
  if (!finish && friend !== turn) return 'yourTurn';
  if (fixedPly < game.moves.length) return 'sending';
  return finish ? undefined : 'friendsTurn';
}

export function summariseGame(saved: SavedGame): GameSummary {
  const { kind, game, tags } = saved;
  const rules = GAMES[game.setup.game];
  const end = lastPosition(game);
  const match = kind === 'match' ? saved : undefined;
  const outcome = match?.finish?.outcome ?? rules.outcome(end);
  const score = rules.placesPieces ? rules.sides.map((side) => countPieces(end, side)) : undefined;
  const by = outcome?.ending;
  const how = by === 'time' || by === 'resignation' ? { by } : { score };
  // A recorded result is not true of a variation that has taken the game's place.
  const isRecord = kind === 'match' || startsWith(game.moves, saved.recorded ?? []);
  const recorded = isRecord ? recordedResult(rules, tags) : null;
  const result = outcome ? { winner: outcome.winner, ...how } : recorded;
  const players = (match?.finish ?? match)?.players;
  const people = rules.sides.filter((_, seat) => players?.[seat].kind === 'person');
  return {
    kind,
    game: rules.id,
    setup: makeSetupFields(rules, game.setup),
    moves: makeMoves(game),
    plies: game.moves.length,
    tags,
    players,
    user: kind === 'analysis' ? saved.user : people.length === 1 ? people[0] : undefined,
    result: result ?? undefined,
    live: match?.live,
    awaits: match && awaited(match, end.turn),
    annotated: kind === 'analysis' && !isPlain(saved.tree, game.moves.length),
  };
}

export function summarise(content: Content | null): Summary {
  if (!content) return { kind: 'unreadable' };
  if (content.kind === 'review') return { ...content, values: undefined } as ReviewSummary;
  return content.kind === 'rules' ? content : summariseGame(content);
}

function treeContains(whole: Node, part: Node): boolean {
  return (
    (whole.comment ?? '').includes(part.comment ?? '') &&
    part.branches.every((branch) =>
      whole.branches.some((own) => sameMove(own.move, branch.move) && treeContains(own, branch)),
    )
  );
}

function matchContains(whole: SavedMatch, part: SavedMatch): boolean {
  const [all, some] = [whole, part].map(({ game, undone }) => [...game.moves, ...undone]);
  const seat = friendsSeat(whole);
  const lacks = (field: 'finish' | 'live'): boolean => !whole[field] && !!part[field];
  const isAsFarSent =
    seat < 0 || (whole.fixedPly >= part.fixedPly && !lacks('finish') && !lacks('live'));
  return seat === friendsSeat(part) && isAsFarSent && startsWith(all, some);
}

/** Whether `whole` holds all that the player made in `part`. */
export function contains(whole: Content | null, part: Content | null): boolean {
  if (!whole || !part) return false;
  if (whole.kind === 'review' || part.kind === 'review')
    return whole.kind === 'review' && part.kind === 'review' && outranks(whole, part);
  if (whole.kind === 'rules' || part.kind === 'rules') {
    if (whole.kind !== 'rules' || part.kind !== 'rules') return false;
    return whole.name.startsWith(part.name) && designKey(whole) === designKey(part);
  }
  const hasTags = Object.entries(part.tags).every(([name, value]) => whole.tags[name] === value);
  if (!hasTags || !sameSetup(whole.game.setup, part.game.setup)) return false;
  if (whole.kind === 'match') return part.kind === 'match' && matchContains(whole, part);
  return part.kind === 'analysis' && treeContains(whole.tree, part.tree);
}

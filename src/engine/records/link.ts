import type { Rules, Games } from '../core/rules';
import { fail, ok, type Result } from '../core/result';
import { isGameId, type Game, type GameId } from '../core/types';
import { makeMoves, parseMoves } from './moves';
import type { Problem } from '../core/problem';
import { makeSetupFields, parseSetupFields } from './setup';

/** An address that carries a game. */
export interface GameLink {
  readonly kind: 'game';
  readonly place: 'play' | 'analyse';
  readonly game: Game;
  /** The side to move ran out of time. */
  readonly timedOut?: boolean;
  /** How a record ended where its board does not show it, as PGN's `Result` and `Termination`. */
  readonly result?: string;
  readonly by?: string;
  /** The id of a game that two friends play by sending each other links. */
  readonly friend?: string;
  /** The number of moves that a friend's link was sent with, which shows if it was cut short. */
  readonly plies?: number;
  /** The invitation that a friend's game belongs to. Play reads this field. */
  readonly live?: string;
}

/** What the part of an address from `#` on asks for. */
export type Link =
  | { readonly kind: 'last' }
  | { readonly kind: 'games' }
  | { readonly kind: 'resume'; readonly place: 'play' | 'learn' | 'analyse'; readonly id: GameId }
  | { readonly kind: 'puzzle'; readonly id: GameId; readonly puzzle: string }
  /** `step` counts the lesson's exercises from 1. */
  | {
      readonly kind: 'lesson';
      readonly id: GameId;
      readonly lesson: string;
      readonly step?: number;
    }
  /** The workshop reads its own fields, so that the first screen need not know its cards. */
  | {
      readonly kind: 'workshop';
      readonly id: GameId;
      readonly fields: Readonly<Record<string, string | undefined>>;
    }
  | GameLink;

export const FRIEND_ID = /^[\w-]{1,64}$/;

/** Punctuation that sticks to a link when it ends a sentence in a chat. */
const PUNCTUATION = /[.,;:!?)\]>'"]{1,9}$/;

/** Builds the hash of an address. Spaces become `+`, so that a chat does not cut the link. */
function address(id: GameId, place: string, fields: Record<string, string | undefined>): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) if (value) query.set(name, value);
  return `#/${id}${place === 'play' ? '' : `/${place}`}${String(query) && `?${query}`}`;
}

export function makeLink(games: Games, link: Link): string {
  switch (link.kind) {
    case 'last':
      return '#/';
    case 'games':
      return '#/games';
    case 'resume':
      return address(link.id, link.place, {});
    case 'puzzle':
      return address(link.id, 'play', { puzzle: link.puzzle });
    case 'lesson':
      return address(link.id, 'learn', { lesson: link.lesson, step: link.step?.toString() });
    case 'workshop':
      return address(link.id, link.kind, link.fields);
    case 'game':
      return address(link.game.setup.game, link.place, {
        friend: link.friend,
        plies: link.plies?.toString(),
        ...makeSetupFields(games[link.game.setup.game], link.game.setup),
        live: link.live,
        result: link.result,
        by: link.by,
        timeout: link.timedOut ? '1' : undefined,
        moves: makeMoves(games[link.game.setup.game], link.game),
      });
  }
}

export function parseLink(
  games: Games<Rules & { readonly hasWorkshop?: boolean }>,
  hash: string,
): Result<Link, Problem> {
  const [path, ...query] = hash
    .replace(/^#?\/?/, '')
    .replace(PUNCTUATION, '')
    .split('?');
  const [id, place = 'play', ...rest] = path.replace(/\/$/, '').toLowerCase().split('/');
  const unknown = fail({ code: 'badSetup', text: path.slice(0, 30) });
  if (path === '') return ok({ kind: 'last' });
  if (id === 'games') return ok({ kind: 'games' });
  if (!isGameId(id) || rest.length > 0) return unknown;

  const rules = games[id];
  const parameters = new URLSearchParams(query.join('?'));
  const field = (name: string): string | undefined => parameters.get(name) ?? undefined;
  const puzzle = field('puzzle');
  if (puzzle !== undefined) return ok({ kind: 'puzzle', id, puzzle });
  const lesson = field('lesson');
  if (place === 'learn' && lesson)
    return ok({ kind: 'lesson', id, lesson, step: Number(field('step') ?? 1) });
  if (place === 'workshop' && rules.hasWorkshop)
    return ok({ kind: place, id, fields: Object.fromEntries(parameters) });
  if (place === 'learn') return ok({ kind: 'resume', place, id });
  if (place !== 'play' && place !== 'analyse') return unknown;

  const [moves, size, first, board] = ['moves', 'size', 'first', 'board'].map((name) =>
    field(name)?.trim(),
  );
  const friend = field('friend');
  if ((moves ?? size ?? first ?? board ?? friend) === undefined)
    return ok({ kind: 'resume', place, id });
  if (friend !== undefined && !FRIEND_ID.test(friend))
    return fail({ code: 'badSetup', text: `friend=${friend.slice(0, 20)}` });
  // The `board` field may hold moves after the board itself.
  const { find, parse } = rules.boardText;
  const found = board && find(board);
  const line = found && parse(found).ok && /\d/.test(board.slice(found.length)) ? found : board;
  const setup = parseSetupFields(rules, { size, first, board: line });
  if (!setup.ok) return setup;
  const played = parseMoves(
    rules,
    setup.value,
    `${board?.slice(line?.length) ?? ''} ${moves ?? ''}`,
  );
  if (!played.ok) return played;
  const game = { setup: setup.value, moves: played.value };
  const plies = field('plies');
  const sent = friend && { live: field('live'), plies: plies ? Number(plies) : undefined };
  const ended = { timedOut: field('timeout') === '1', result: field('result'), by: field('by') };
  return ok({ kind: 'game', place, game, ...ended, friend, ...sent });
}

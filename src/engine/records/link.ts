import { isGameId } from '../games';
import { fail, ok, type Result } from '../result';
import type { Game, GameId } from '../types';
import { makeMoves, parseMoves } from './moves';
import type { Problem } from './problem';
import { makeSetupFields, parseSetupFields } from './setup';

/** What the part of an address from `#` on asks for. */
export type Link =
  | { readonly kind: 'last' }
  | { readonly kind: 'home' }
  | { readonly kind: 'resume'; readonly id: GameId }
  | { readonly kind: 'puzzle'; readonly id: GameId; readonly puzzle: string }
  | { readonly kind: 'game'; readonly game: Game };

const HOME = 'games';

export function makeLink(link: Link): string {
  switch (link.kind) {
    case 'last':
      return '#/';
    case 'home':
      return `#/${HOME}`;
    case 'resume':
      return `#/${link.id}`;
    case 'puzzle':
      return `#/${link.id}?puzzle=${encodeURIComponent(link.puzzle)}`;
    case 'game': {
      const fields = Object.entries({
        ...makeSetupFields(link.game.setup),
        moves: makeMoves(link.game),
      });
      const query = fields.map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
      return `#/${link.game.setup.game}?${query.join('&')}`;
    }
  }
}

export function parseLink(hash: string): Result<Link, Problem> {
  const [path, ...query] = hash.replace(/^#?\/?/, '').split('?');
  const id = path.replace(/\/$/, '').toLowerCase();
  if (id === '') return ok({ kind: 'last' });
  if (id === HOME) return ok({ kind: 'home' });
  if (!isGameId(id)) return fail({ code: 'badSetup', text: path.slice(0, 30) });

  const parameters = new URLSearchParams(query.join('?'));
  const [puzzle, moves, size, first, board] = ['puzzle', 'moves', 'size', 'first', 'board'].map(
    (name) => parameters.get(name) ?? undefined,
  );
  if (puzzle !== undefined) return ok({ kind: 'puzzle', id, puzzle });
  if ((moves ?? size ?? first ?? board) === undefined) return ok({ kind: 'resume', id });
  const setup = parseSetupFields(id, { size, first, board });
  if (!setup.ok) return setup;
  const played = parseMoves(setup.value, moves ?? '');
  return played.ok
    ? ok({ kind: 'game', game: { setup: setup.value, moves: played.value } })
    : played;
}

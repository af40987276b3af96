// Finds and stores the games with a friend, whether or not Play shows them.
import type { Live } from '../../engine/core/players';
import { startsWith } from '../../engine/core/rules';
import type { Game, GameId } from '../../engine/core/types';
import { friendItemId, revisionOf } from '../../storage/item';
import { joinEdits, sameEdits } from '../../storage/merge';
import type { Row } from '../../storage/rows';
import { nothing } from '../actions';
import type { App } from '../app';
import { label } from '../games/stored-items';
import { ended, isInView, openMatch, showMatch, storeMatch, withoutHint } from '../play/changes';
import { inPlay } from '../play/place';
import { matchFrom } from '../play/saved-match';
import { gameOf, matchOf, opponentIn, type Match } from '../play/state';
import type { Action } from '../state';
import { rematchOf } from './matches';
import { gameIdOf } from './messages';

/** An invitation, by the last of its games. It has no row until it has been passed on. */
export interface Invitation {
  readonly game: GameId;
  readonly live: Live;
  readonly row?: Row;
}

/** The stored invitations by their ids, the bin included, and the latest change first. */
export async function invitations({ services }: App): Promise<Map<string, Invitation>> {
  const found = new Map<string, Invitation>();
  for (const row of await (await services.repository()).list({ withFriend: true })) {
    if (row.summary.kind !== 'match') continue;
    const { game, live } = row.summary;
    if (live && live.round > (found.get(live.id)?.live.round ?? -1))
      found.set(live.id, { game, live, row });
  }
  return found;
}

/**
 * The game as this device knows it best. Where two tabs hold different unsent moves, the one that
 * agrees with `arrived` stands, and takes the other's place.
 */
export async function knownGame(
  app: App,
  game: GameId,
  gameId: string,
  arrived: Game['moves'] = [],
): Promise<{ row?: Row; match?: Match }> {
  const id = friendItemId(game, gameId);
  const shown = app.store.getState().play.matches[game];
  const rows = await (await app.services.repository()).read(id);
  // A move that was made during the read is not in its result.
  if (shown !== app.store.getState().play.matches[game])
    return knownGame(app, game, gameId, arrived);
  const agrees = (match: Match): number => {
    const own = gameOf(match).moves;
    const isAnswered = own.length > match.fixedPly && startsWith(arrived, own);
    return Number(startsWith(arrived, own.slice(0, match.fixedPly))) + Number(isAnswered);
  };
  const known = rows
    .flatMap(({ row, content }) =>
      content?.kind === 'match'
        ? { row, match: matchFrom(app.services.newId(), revisionOf(row), content) }
        : [],
    )
    .sort(
      ({ match: a }, { match: b }) =>
        b.fixedPly - a.fixedPly || agrees(b) - agrees(a) || b.undoStack.length - a.undoStack.length,
    );
  if (known.length === 0) return shown.live && shown.item.id === id ? { match: shown } : {};
  const [{ row, match: best }] = known;
  const superseded = known.filter(
    ({ match }) =>
      opponentIn(match)?.side === opponentIn(best)?.side &&
      startsWith(gameOf(best).moves, gameOf(match).moves.slice(0, match.fixedPly)),
  );
  const edits = joinEdits(superseded.map(({ match }) => match.item.edits));
  if (shown.item.id === id && sameEdits(shown.item.edits, edits)) return { row, match: shown };
  const live = superseded.find(({ match }) => match.live)?.match.live;
  return { row, match: { ...best, live, item: { ...best.item, edits } } };
}

/** The known game, for the user to open: it leaves the bin if need be. */
export async function gameToOpen(
  ...args: Parameters<typeof knownGame>
): Promise<Match | undefined> {
  const { row, match } = await knownGame(...args);
  if (row?.deletedAt) label(args[0], row, { deleted: false });
  return match;
}

/** Stores `next` unless it is `known`, and updates the board that has it. Returns it as stored. */
export function keepGame(app: App, next: Match, known?: Match): Match {
  let kept = next;
  app.update((state, context) => {
    const date = next.undoStack === known?.undoStack ? 0 : context.date;
    if (next !== known) kept = storeMatch(next, context, date);
    const listed = { ...state, itemChanges: state.itemChanges + Number(next !== known) };
    const before = state.play.matches[next.setup.game];
    if (before.item.id !== kept.item.id || before === kept) return listed;
    kept = { ...kept, id: before.id };
    const shown = showMatch(listed, kept, context);
    if (!isInView(state, kept)) return shown;
    if (kept.finish && !before.finish) return ended({ ...shown, selected: null }, context);
    if (kept.undoStack.length === before.undoStack.length) return shown;
    context.emit({ kind: 'moved' });
    return withoutHint(shown);
  });
  const { live } = next;
  // A rematch keeps the name of the game before it.
  if (!known && live?.round)
    nameOf(app, { ...next, live: { ...live, round: live.round - 1 } })
      .then((name) => (name ? rename(app, next, name) : undefined))
      .catch(console.error);
  return kept;
}

async function rowOf(app: App, { live, setup }: Match): Promise<Row | undefined> {
  return live && (await knownGame(app, setup.game, gameIdOf(live))).row;
}

export async function nameOf(
  app: App,
  match = matchOf(app.store.getState()),
): Promise<string | undefined> {
  return (await rowOf(app, match))?.name;
}

export async function rename(app: App, match: Match, name: string): Promise<void> {
  const row = await rowOf(app, match);
  if (row) label(app, row, { name });
}

/** Opens the invitation's last game, if that is a later one than `live` is of. */
export async function openLater(app: App, live: Live): Promise<Action | undefined> {
  const last = (await invitations(app)).get(live.id);
  if (!last || last.live.round <= live.round) return undefined;
  const match = await gameToOpen(app, last.game, gameIdOf(last.live));
  return match && inPlay(last.game, openMatch(match));
}

/** Opens the game after the one in view, and starts it unless the friend has. */
export async function openRematch(app: App): Promise<Action> {
  const match = matchOf(app.store.getState());
  if (!match.live) return nothing;
  const rematch = rematchOf(app.services.newId(), match, match.live);
  return (await openLater(app, match.live)) ?? openMatch(keepGame(app, rematch));
}

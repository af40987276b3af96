// Changes the games of an invitation, whether or not Play shows them, and starts its rematches.
import type { Live } from '../../engine/core/players';
import type { GameId, Move } from '../../engine/core/types';
import type { Row } from '../../storage/rows';
import { nothing } from '../actions';
import type { App } from '../app';
import { ended, openMatch, showMatch, storeMatch, withoutHint } from '../play/changes';
import { rematchOf } from '../play/friend-matches';
import { gameIdOf } from '../play/friend-messages';
import { inPlay } from '../play/place';
import { matchOf, type Match } from '../play/state';
import type { Action } from '../state';
import { gameToOpen, invitedRows, knownGame, lastRound } from './friend-games';
import { label } from './stored-items';

/** The games of one invitation, by the last of them. */
export interface Series {
  readonly game: GameId;
  readonly live: Live;
}

/** Stores `next` unless it is `known`, and shows it if Play has its item. */
function takeIn(next: Match, known?: Match): Action {
  return (state, context) => {
    const isNews = next.undoStack !== known?.undoStack;
    const match = next === known ? next : storeMatch(next, context, isNews ? context.date : 0);
    const listed = next === known ? state : { ...state, itemChanges: state.itemChanges + 1 };
    const before = state.play.matches[match.setup.game];
    if (before.item.id !== match.item.id || before === match) return listed;
    const shown = showMatch(listed, { ...match, id: before.id }, context);
    if (state.place.scene(state)?.key !== before.id) return shown;
    if (match.finish && !before.finish) return ended({ ...shown, selected: null }, context);
    if (match.undoStack.length === before.undoStack.length) return shown;
    context.emit({ kind: 'moved' });
    return withoutHint(shown);
  };
}

/** Reads one game of a series and stores what `change` makes of it, with no move in between. */
export async function changeGame(
  app: App,
  { game, live }: Series,
  change: (known?: Match) => Match | undefined,
  arrived?: readonly Move[],
): Promise<Match | undefined> {
  const shown = (): Match => app.store.getState().play.matches[game];
  const before = shown();
  const { row, match: known } = await knownGame(app, game, gameIdOf(live), arrived);
  if (shown() !== before) return changeGame(app, { game, live }, change, arrived);
  const next = row?.deletedAt ? undefined : change(known);
  if (next) app.update(takeIn(next, known));
  return next;
}

/** A rematch keeps the name of the game before it. */
export async function inheritName(app: App, { game, live }: Series, next: Live): Promise<void> {
  const name = (await knownGame(app, game, gameIdOf(live))).row?.name;
  const { row } = await knownGame(app, game, gameIdOf(next));
  if (name && row) label(app, row, { name });
}

/** Opens the game after the one in view, and starts it unless the friend has. */
export async function openRematch(app: App): Promise<Action> {
  const match = matchOf(app.store.getState());
  const {
    live,
    setup: { game },
  } = match;
  if (!live) return nothing;
  const last = lastRound(await invitedRows(app), live)?.live ?? live;
  const next = last.round > live.round ? last : { ...live, round: live.round + 1 };
  if (next !== last) {
    const start = (known?: Match): Match => known ?? rematchOf(app.services.newId(), match, live);
    await changeGame(app, { game, live: next }, start);
    await inheritName(app, { game, live }, next);
  }
  const opened = await gameToOpen(app, game, gameIdOf(next));
  return opened ? inPlay(game, openMatch(opened)) : nothing;
}

async function rowInView(app: App): Promise<Row | undefined> {
  const { live, setup } = matchOf(app.store.getState());
  return live && (await knownGame(app, setup.game, gameIdOf(live))).row;
}

export async function nameOfGameInView(app: App): Promise<string | undefined> {
  return (await rowInView(app))?.name;
}

export async function nameGameInView(app: App, name: string): Promise<void> {
  const row = await rowInView(app);
  if (row) label(app, row, { name });
}

// Changes the games of an invitation, whether or not Play shows them: what the relay brings, what
// goes out to it, and rematches.
import type { Live } from '../../engine/core/players';
import type { GameId, Move } from '../../engine/core/types';
import { makeLink, parseLink } from '../../engine/game-records';
import type { GameLink } from '../../engine/records/link';
import { friendItemId } from '../../storage/item';
import type { Row } from '../../storage/rows';
import { nothing, showNotice } from '../actions';
import type { App } from '../app';
import { ended, openMatch, showMatch, stored, withoutHint } from '../play/changes';
import { liveMatch, merged, rematchOf, reseated } from '../play/friend-matches';
import { gameIdOf, moveLink, readMessage, type Message } from '../play/friend-messages';
import { inPlay } from '../play/place';
import { matchOf, type Match } from '../play/state';
import type { Services } from '../services';
import type { Action } from '../state';
import { gameToOpen, knownGame, lastRound, liveRows } from './friend-games';
import { label } from './rows';

/** The games of one invitation, by the last of them. */
export interface Series {
  readonly game: GameId;
  readonly live: Live;
}

const TOKEN_KEY = 'guest-token';

/** Tells this browser from others that open the same invitation. All its tabs share it. */
function ownToken({ device, newSecret }: Services): string {
  const token = device.get(TOKEN_KEY) ?? newSecret();
  device.set(TOKEN_KEY, token);
  return token;
}

/** Stores `next` unless it is `known`, and shows it if Play has its item. */
function takeIn(next: Match, known?: Match): Action {
  return (state, context) => {
    const isNews = next.undoStack !== known?.undoStack;
    const match = next === known ? next : stored(next, context, isNews ? context.date : 0);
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
async function changeGame(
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

/** The game after a message from the relay, or null if the two disagree. */
function afterMessage(
  known: Match,
  own: Live,
  message: Required<Pick<Message, 'live'>> & Message,
  token: string,
): Match | null {
  const { seat: from, guest: named } = message.live;
  const guest = own.guest ?? (own.seat === 'guest' ? token : named);
  if (named && named !== guest) {
    // Of two who opened the invitation, the first is the guest. In a tie, the host has the say.
    const yields = own.seat !== 'host' && (from === 'host' || !own.guest);
    if (yields) return reseated(known, { ...own, seat: 'watcher', guest: named }, message);
    if (from === 'guest') return known;
  }
  // The friend can write to the user's own topic too, so a message from there gets no more trust.
  const next = merged(known, message, own.seat === 'watcher');
  if (!next)
    return own.seat === 'watcher' && from === 'host' ? reseated(known, own, message) : null;
  return named && !own.guest ? { ...next, live: { ...own, guest } } : next;
}

/** A rematch keeps the name of the game before it. */
async function inheritName(app: App, { game, live }: Series, next: Live): Promise<void> {
  const name = (await knownGame(app, game, gameIdOf(live))).row?.name;
  const { row } = await knownGame(app, game, gameIdOf(next));
  if (name && row) label(app, row, { name });
}

/** After a later game has arrived: a watcher goes along, and so does whoever came in late. */
async function moveOn(app: App, series: Series, next: Match, live: Live): Promise<void> {
  await inheritName(app, series, live);
  const { row, match } = await knownGame(app, series.game, gameIdOf(series.live));
  const isUnplayed = match?.undoStack.length === 0 && !match.finish;
  const isShown = app.store.getState().play.matches[series.game].item.id === match?.item.id;
  const current = (await knownGame(app, series.game, gameIdOf(live))).match ?? next;
  if (isShown && (isUnplayed || live.seat === 'watcher')) app.update(openMatch(current));
  if (row && isUnplayed) label(app, row, { deleted: true });
}

async function receiveMessage(
  app: App,
  first: Series,
  link: GameLink,
  from: Live['seat'],
): Promise<void> {
  const { game } = first;
  const message = readMessage(link);
  const told = message?.live;
  // A message may only speak of the games of its own invitation.
  if (told?.id !== first.live.id || told.seat !== from || link.game.setup.game !== game || !message)
    return;
  const series = lastRound(await liveRows(app), told) ?? first;
  const { match: last } = await knownGame(app, game, gameIdOf(series.live));
  const isLater = told.round > series.live.round;

  function startOf(live: Live): Match | undefined {
    const id = app.services.newId();
    if (!last || !isLater) return undefined;
    if (last.finish && live.round === series.live.round + 1)
      return rematchOf(id, last, series.live);
    const { seat, guest, secret } = series.live;
    return liveMatch(id, last.setup, { ...live, seat, guest, secret }, last.options);
  }

  let disagrees = false;
  const change = (known = startOf(told)): Match | undefined => {
    const next =
      known?.live &&
      afterMessage(known, known.live, { ...message, live: told }, ownToken(app.services));
    disagrees = next === null && ![from, 'watcher'].includes(series.live.seat);
    return next ?? undefined;
  };
  const next = await changeGame(app, { game, live: told }, change, link.game.moves);
  if (isLater && next?.live) await moveOn(app, series, next, next.live);
  const inView = app.store.getState().place.item?.(app.store.getState())?.revision.id;
  if (disagrees && inView === friendItemId(game, message.gameId))
    app.update(showNotice({ kind: 'changedLink', link }));
}

/** Takes in a text from a player's topic. It holds a link for each of their last two games. */
export async function receiveText(
  app: App,
  series: Series,
  from: Live['seat'],
  text: string,
): Promise<void> {
  for (const line of text.split('\n').slice(-2)) {
    const link = parseLink(line);
    if (link.ok && link.value.kind === 'game') await receiveMessage(app, series, link.value, from);
  }
}

/**
 * The text for the user's own topic, whose moves can no longer be undone. It has the game before a
 * rematch too, since the friend may not have seen that end. A newcomer takes the guest's seat here.
 */
export async function textToSend(app: App, { game, live: last }: Series): Promise<string> {
  function asSent(match?: Match): Match | undefined {
    const { live, undoStack = [], fixedPly } = match ?? {};
    if (!match || !live || live.seat === 'watcher') return undefined;
    const claims = live.seat === 'guest' && !live.guest;
    if (!claims && fixedPly === undoStack.length) return match;
    const guest = claims ? ownToken(app.services) : live.guest;
    return { ...match, fixedPly: undoStack.length, live: { ...live, guest } };
  }
  const lines = [];
  for (let round = Math.max(0, last.round - 1); round <= last.round; round++) {
    const match = await changeGame(app, { game, live: { ...last, round } }, asSent);
    if (match?.live) lines.push(makeLink(moveLink(match, match.live)));
  }
  return lines.join('\n');
}

/** Opens the game after the one in view, and starts it unless the friend has. */
export async function openRematch(app: App): Promise<Action> {
  const match = matchOf(app.store.getState());
  const {
    live,
    setup: { game },
  } = match;
  if (!live) return nothing;
  const last = lastRound(await liveRows(app), live)?.live ?? live;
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

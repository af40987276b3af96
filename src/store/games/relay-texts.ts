// Takes in the texts that the relay brings, and writes the one that goes out to it.
import type { Live } from '../../engine/core/players';
import { makeLink, parseLink } from '../../engine/game-records';
import type { GameLink } from '../../engine/records/link';
import { friendItemId } from '../../storage/item';
import { showNotice } from '../actions';
import type { App } from '../app';
import { openMatch } from '../play/changes';
import { liveMatch, merged, rematchOf, reseated } from '../play/friend-matches';
import { gameIdOf, moveLink, readMessage, type Message } from '../play/friend-messages';
import type { Match } from '../play/state';
import type { Services } from '../services';
import { invitedRows, knownGame, lastRound } from './friend-games';
import { changeGame, inheritName, type Series } from './live-games';
import { label } from './stored-items';

const TOKEN_KEY = 'guest-token';

/** Tells this browser from others that open the same invitation. All its tabs share it. */
function ownToken({ device, newSecret }: Services): string {
  const token = device.get(TOKEN_KEY) ?? newSecret();
  device.set(TOKEN_KEY, token);
  return token;
}

/** The game after a message from the relay, or null if the two disagree. */
function afterMessage(
  known: Match,
  own: Live,
  message: Message & { live: Live },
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
  const series = lastRound(await invitedRows(app), told) ?? first;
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

// Keeps a connection to the relay for each invitation whose games go on, and tells the page who is
// there and where it is the user's turn. It is loaded only for a game with a friend.
import { makeLink } from '../../engine/game-records';
import type { Channel, Listener } from '../../relay/channel';
import type { Seat } from '../../relay/protocol';
import { editsKey } from '../../storage/merge';
import type { App } from '../app';
import { invitations, keepGame, knownGame, type Invitation } from '../friend/games';
import { claimed, gameIdOf, isAccepted, moveLink } from '../friend/messages';
import { dropOutdatedOffer, receiveLine } from '../friend/receiving';
import { matchOf } from '../play/state';
import type { Friends, State } from '../state';

/** Besides the one in view, so many invitations are followed: running games first, then the latest. */
const MAX_FOLLOWED = 20;
/** A finished game is followed this long, for its last move to get out and a rematch to come in. */
const FINISHED_MS = 14 * 86_400_000;
const RETRY_DOWNLOAD_MS = 10_000;

interface Connection {
  readonly seat: Seat;
  channel?: Channel;
  /** As `Listener.onPresence` gave them. Undefined until the first attempt has an outcome. */
  others?: readonly Seat[] | null;
  /** The text that was last sent, and the version of the game that it was made from. */
  sent?: { readonly text: string; readonly version: string };
}

const started = new WeakSet<App['store']>();

function invitationInView(state: State): Invitation | undefined {
  const { live } = matchOf(state);
  return live && state.place.name === 'play' ? { game: state.game, live } : undefined;
}

function awaits({ row }: Invitation): string | undefined {
  return row?.summary.kind === 'match' ? row.summary.awaits : undefined;
}

function isRunning(invitation: Invitation): boolean {
  return !!awaits(invitation) && isAccepted(invitation.live);
}

/**
 * Sends the last game, whose moves can then no longer be undone. The game before it goes along,
 * since the friend may not have seen its end.
 */
async function send(app: App, { game, live, row }: Invitation, to: Connection): Promise<void> {
  const version = editsKey(row?.edits ?? {});
  if (!to.others || to.sent?.version === version) return;
  const lines = [];
  for (let round = Math.max(0, live.round - 1); round <= live.round; round++) {
    const { row, match } = await knownGame(app, game, gameIdOf({ ...live, round }));
    if (!match?.live || match.live.seat === 'watcher' || row?.deletedAt) continue;
    const sent = {
      ...match,
      fixedPly: match.undoStack.length,
      live: claimed(match.live, app.services),
    };
    if (sent.fixedPly !== match.fixedPly || sent.live !== match.live) keepGame(app, sent, match);
    lines.push(makeLink(moveLink(sent, sent.live)));
  }
  const text = lines.join('\n');
  if (text && text !== to.sent?.text) to.channel?.send(text);
  to.sent = { text, version };
}

/** Starts following this device's invitations. Further calls do nothing. */
export function followInvitations(app: App): void {
  if (started.has(app.store)) return;
  started.add(app.store);
  const connections = new Map<string, Connection>();
  let isDue = false;
  let queue: Promise<unknown> = Promise.resolve();

  /** Steps run one at a time and in order, so nothing is sent before the retained texts are read. */
  const enqueue = (step: () => unknown): void =>
    void (queue = queue.then(step).catch(console.error));

  function wake(): void {
    if (!isDue) enqueue(work);
    isDue = true;
  }

  async function connect(invitation: Invitation, connection: Connection): Promise<void> {
    const { id, secret, seat } = invitation.live;
    const listener: Listener = {
      onText(from, text) {
        for (const line of text.split('\n').slice(-2))
          enqueue(() => receiveLine(app, invitation, from, line));
      },
      onPresence: (others) =>
        enqueue(() => {
          // Whoever comes may lack our text, and so may a relay that has restarted.
          Object.assign(connection, { others, sent: undefined });
          wake();
        }),
    };
    const join = await app.services.relay().catch(() => listener.onPresence(null));
    if (connections.get(id) !== connection) return;
    if (join) connection.channel = join(secret, seat, listener);
    else setTimeout(connect, RETRY_DOWNLOAD_MS, invitation, connection);
  }

  async function work(): Promise<void> {
    isDue = false;
    const stored = await invitations(app);
    const own = [...stored.values()].filter(
      ({ row, live }) => !row?.deletedAt && live.seat !== 'watcher',
    );
    const recent = app.services.date() - FINISHED_MS;
    const wanted = own
      .filter((one) => awaits(one) || (one.row?.changedAt ?? 0) > recent)
      .sort((a, b) => Number(isRunning(b)) - Number(isRunning(a)));
    const followed = new Map(wanted.slice(0, MAX_FOLLOWED).map((one) => [one.live.id, one]));
    const inView = invitationInView(app.store.getState());
    if (inView) followed.set(inView.live.id, stored.get(inView.live.id) ?? inView);

    for (const [id, { seat, channel }] of connections) {
      if (followed.get(id)?.live.seat === seat) continue;
      channel?.close();
      connections.delete(id);
    }
    const rooms: Friends['rooms'] = {};
    for (const [id, invitation] of followed) {
      const connection = connections.get(id) ?? { seat: invitation.live.seat };
      if (!connections.has(id)) void connect(invitation, connection);
      connections.set(id, connection);
      await send(app, invitation, connection);
      rooms[id] = { others: connection.others, lastRound: invitation.live.round };
    }
    const turns = own.flatMap((one) =>
      awaits(one) === 'yourTurn' ? { game: one.game, name: one.row?.name } : [],
    );
    if (JSON.stringify({ rooms, turns }) !== JSON.stringify(app.store.getState().friends))
      app.update((state) => ({ ...state, friends: { rooms, turns } }));
    dropOutdatedOffer(app);
  }

  let seen = '';
  app.addEffect((state, events) => {
    const now = `${state.itemChanges} ${invitationInView(state)?.live.id}`;
    if (now !== seen || events.some(({ kind }) => kind === 'changed')) wake();
    seen = now;
  });
  wake();
}

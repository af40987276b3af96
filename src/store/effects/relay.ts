// Keeps a connection to the relay for each invitation whose games go on, and tells the page who is
// there and where it is the user's turn. It is loaded only for a game with a friend.
import type { Channel } from '../../relay/channel';
import type { Seat } from '../../relay/protocol';
import { editsKey } from '../../storage/merge';
import { showNotice } from '../actions';
import type { App } from '../app';
import { lastRound, invitedRows, type InvitedRow } from '../games/friend-games';
import type { Series } from '../games/live-games';
import { receiveText, textToSend } from '../games/relay-texts';
import { isNoticeOutdated } from '../play/friend-matches';
import { matchOf } from '../play/state';
import type { Friends, State } from '../state';

/** Besides the one in view, so many invitations are followed: those that changed last. */
const MAX_FOLLOWED = 20;
/** A finished game is followed this long, for its last move to get out and a rematch to come in. */
const FINISHED_MS = 14 * 86_400_000;
const RETRY_DOWNLOAD_MS = 10_000;

interface Connection {
  readonly seat: Seat;
  readonly inbox: { from: Seat; text: string }[];
  channel?: Channel;
  /** As `Listener.onPresence` gave them. Undefined until the first attempt has an outcome. */
  others?: readonly Seat[] | null;
  /** The text that was last sent, and the versions of the items that it was made from. */
  sent?: { readonly text: string; readonly versions: string };
}

const started = new WeakSet<App['store']>();

function seriesInView(state: State): Series | undefined {
  const { live } = matchOf(state);
  return live && state.place.name === 'play' ? { game: state.game, live } : undefined;
}

/** The last game of each invitation, unless it is in the bin. */
function lastRounds(rows: readonly InvitedRow[]): InvitedRow[] {
  const firsts = new Map(rows.map(({ live }) => [live.id, live]));
  return [...firsts.values()]
    .flatMap((live) => lastRound(rows, live) ?? [])
    .filter(({ row }) => !row.deletedAt);
}

function seriesToFollow(
  { store, services }: App,
  rows: readonly InvitedRow[],
): Map<string, Series> {
  const goesOn = ({ row: { summary, changedAt }, live }: InvitedRow): boolean =>
    live.seat !== 'watcher' &&
    (('awaits' in summary && !!summary.awaits) || services.date() - changedAt < FINISHED_MS);
  const inView = seriesInView(store.getState());
  const followed: Series[] = lastRounds(rows).filter(goesOn).slice(0, MAX_FOLLOWED);
  if (inView) followed.push(lastRound(rows, inView.live) ?? inView);
  return new Map(followed.map((series) => [series.live.id, series]));
}

/** Starts following this device's invitations. Further calls do nothing. */
export function followInvitations(app: App): void {
  if (started.has(app.store)) return;
  started.add(app.store);
  const connections = new Map<string, Connection>();
  let isDue = false;
  let running = Promise.resolve();

  /** One round of work runs at a time, and a burst of causes during it leads to only one more. */
  function wake(): void {
    if (isDue) return;
    isDue = true;
    running = running.then(work).catch(console.error);
  }

  function connect({ id, secret, seat }: Series['live']): void {
    const connection: Connection = { seat, inbox: [] };
    connections.set(id, connection);
    const onText = (from: Seat, text: string): void => {
      connection.inbox.push({ from, text });
      wake();
    };
    const onPresence = (others: readonly Seat[] | null): void => {
      // Whoever comes may lack our text, and so may a relay that has restarted.
      Object.assign(connection, { others, sent: undefined });
      wake();
    };
    const attempt = (): void =>
      void app.services.relay().then(
        (join) => {
          if (connections.get(id) === connection)
            connection.channel = join(secret, seat, { onText, onPresence });
        },
        () => {
          onPresence(null);
          setTimeout(attempt, RETRY_DOWNLOAD_MS);
        },
      );
    attempt();
  }

  async function send(series: Series, connection: Connection, rows: InvitedRow[]): Promise<void> {
    const own = rows.filter(({ live }) => live.id === series.live.id);
    const versions = own.map(({ row }) => editsKey(row.edits)).join();
    if (!connection.others || connection.sent?.versions === versions) return;
    const text = await textToSend(app, series);
    if (text && text !== connection.sent?.text) connection.channel?.send(text);
    connection.sent = { text, versions };
  }

  function report(rows: readonly InvitedRow[]): void {
    const friends: Friends = {
      rooms: Object.fromEntries(
        [...connections].map(([id, { others }]) => {
          const rounds = rows.flatMap(({ live }) => (live.id === id ? live.round : []));
          return [id, { others, lastRound: Math.max(0, ...rounds) }];
        }),
      ),
      turns: lastRounds(rows).flatMap(({ game, row: { name, summary } }) =>
        'awaits' in summary && summary.awaits === 'yourTurn' ? { game, name } : [],
      ),
    };
    if (JSON.stringify(friends) !== JSON.stringify(app.store.getState().friends))
      app.update((state) => ({ ...state, friends }));
  }

  async function work(): Promise<void> {
    isDue = false;
    const rows = await invitedRows(app);
    const followed = seriesToFollow(app, rows);
    for (const [id, { seat, channel }] of connections) {
      if (followed.get(id)?.live.seat === seat) continue;
      channel?.close();
      connections.delete(id);
    }
    for (const [id, series] of followed) {
      const connection = connections.get(id);
      if (!connection) connect(series.live);
      else if (!connection.others) continue;
      else if (connection.inbox.length === 0) await send(series, connection, rows);
      else {
        for (const { from, text } of connection.inbox.splice(0))
          await receiveText(app, series, from, text);
        wake();
      }
    }
    report(rows);
    if (isNoticeOutdated(app.store.getState())) app.update(showNotice(null));
  }

  let seen = '';
  app.addEffect((state, events) => {
    const now = `${state.itemChanges} ${seriesInView(state)?.live.id}`;
    if (now !== seen || events.some(({ kind }) => kind === 'changed')) wake();
    seen = now;
  });
  wake();
}

// Gets this tab in step with the database: drains the journal into it, and takes in what other
// tabs have changed.
import { GAME_IDS } from '../../engine/core/types';
import { isFriendItem, isStored, type Edits } from '../../storage/item';
import { descends, mergeAchievements, sameEdits } from '../../storage/merge';
import type { Repository } from '../../storage/repository';
import { rowFor } from '../../storage/rows';
import { upgradeShown } from '../../storage/upgrade';
import type { App } from '../app';
import { noteStorage } from '../storing';
import { matchItem, PLAY } from '../play/place';
import type { OpenItem, State } from '../state';

const subscribed = new WeakSet<App>();

/** Brings the stored progress into the state. */
export async function readAchievements(app: App): Promise<void> {
  const stored = await (await app.services.repository()).achievements();
  app.update((state) => {
    const known = state.achievements;
    const news = stored
      .map((one) => mergeAchievements(known[one.key] ?? one, one))
      .filter((one) => one !== known[one.key])
      .map((one) => [one.key, one]);
    return news[0] ? { ...state, achievements: { ...known, ...Object.fromEntries(news) } } : state;
  });
}

/** Shows the latest version of an open item, or closes it if it has gone to the bin. */
async function followItem(
  app: App,
  repository: Repository,
  itemIn: (state: State) => OpenItem | null | undefined,
): Promise<void> {
  const own = itemIn(app.store.getState())?.revision;
  if (!own || !isStored(own)) return;
  const isLater = ({ edits }: { edits: Edits }): boolean =>
    descends(edits, own.edits) && !sameEdits(edits, own.edits);
  // The listing is enough to see that nothing has changed, and saves reading a large item.
  const rows = await repository.list({ id: own.id });
  if (!rows.some((row) => row.deletedAt || isLater(row))) return;
  const full = rowFor(await repository.read(own.id), own.edits);
  const open = itemIn(app.store.getState());
  if (!full || open?.revision !== own) return;
  // A longer game that merely starts with the same moves is not this one, unless it is a friend's.
  const hasNews = full.versions.some(isLater) || (isFriendItem(own) && isLater(full.row));
  if (full.row.deletedAt) app.update(open.close);
  else if (hasNews) app.update(open.catchUp(full));
}

/** The relay's client is loaded only where there is an invitation. */
async function findInvitations(app: App, repository: Repository): Promise<void> {
  if (app.store.getState().friends) return;
  const rows = await repository.list({ withFriend: true });
  if (rows.some(({ summary, deletedAt }) => 'live' in summary && summary.live && !deletedAt))
    (await import('../effects/relay')).followInvitations(app);
}

async function takeInChanges(app: App, repository: Repository): Promise<void> {
  app.update((state) => ({ ...state, itemChanges: state.itemChanges + 1 }));
  await Promise.all([
    readAchievements(app),
    followItem(app, repository, (state) =>
      state.place === PLAY ? null : state.place.item?.(state),
    ),
    ...GAME_IDS.map((game) => followItem(app, repository, (state) => matchItem(state, game))),
  ]);
  await findInvitations(app, repository).catch(console.error);
}

/** To `maintain` is also to take over the saves of earlier versions, and to empty the bin. */
export async function drain(app: App, maintain = false): Promise<void> {
  const { device, date } = app.services;
  const repository = await app.services.repository();
  if (!subscribed.has(app))
    repository.subscribe(() => void takeInChanges(app, repository).catch(console.error));
  subscribed.add(app);
  upgradeShown(app.services);
  try {
    await (maintain ? repository.maintain(date()) : repository.drain());
    if (device.unstored().length === 0) app.update(noteStorage(false));
  } catch {
    app.update(noteStorage(true));
  }
}

/** Drains, and reads again all that this tab shows. */
export async function sync(app: App, maintain = false): Promise<void> {
  await drain(app, maintain);
  await takeInChanges(app, await app.services.repository());
}

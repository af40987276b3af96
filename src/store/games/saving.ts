// Saving, downloading and quitting. They act on what the place in view gives, never on a hidden game.
import { GAMES } from '../../engine/games';
import { startsWith } from '../../engine/core/rules';
import type { Tags } from '../../engine/records/format';
import type { Link } from '../../engine/records/link';
import { linkedResult, resultTags } from '../../engine/records/tags';
import { treeOf, type Path, type Tree } from '../../engine/core/tree';
import type { Game } from '../../engine/core/types';
import { stampAt } from '../../storage/date-name';
import { isFriendItem } from '../../storage/item';
import { JOURNAL } from '../../storage/journal';
import { download, fileName } from '../../storage/download';
import { askToPersist, mayBeWiped } from '../../storage/persistence';
import { showDialog, showNotice } from '../actions';
import { savedText } from '../storing';
import { load } from '../loading';
import { follow } from '../navigation';
import { linkToSend, matchOf } from '../play/state';
import type { SavedGame, Snapshot } from '../../engine/records/saved-text';
import type { Players } from '../../engine/core/players';
import type { App } from '../app';
import { addItem, findEqual } from './stored-items';
import { sync } from './catch-up';

export function snapshotInView({ store, services }: App): Snapshot | null {
  const state = store.getState();
  return state.place.snapshot(state, services.now());
}

/** The snapshot as a game that is saved now. */
function stamped({ services }: App, snapshot: Snapshot): SavedGame {
  return { ...snapshot, ...stampAt(services.date()) };
}

/** Saves the game in view, and says whether that worked. Saving it twice gives one save. */
export async function save(app: App): Promise<boolean> {
  const state = app.store.getState();
  const snapshot = snapshotInView(app);
  if (!snapshot) return false;
  const game = stamped(app, snapshot);
  const open = state.place.item?.(state);
  // The answer comes as a notice, which a dialog would cover.
  app.update(showDialog(null));
  // A game with a friend has to go on as the same item, so its save is a copy.
  if (open && !open.revision.saved && !isFriendItem(open.revision)) app.update(open.save);
  if (!(await load(app, 'database', app.services.repository))) return false;
  const { row } = (await findEqual(app, game, true)) ?? addItem(app, game, true);
  await sync(app);
  const isKept = !app.services.device.unstored().some((key) => key.startsWith(JOURNAL));
  const warns = isKept && askToPersist(app.services.device) && mayBeWiped();
  app.update(showNotice(isKept ? { kind: 'saved', row, warns } : { kind: 'saveFailed' }));
  return isKept;
}

/** Downloads a file that is named by the present time. */
export function downloadText(app: App, content: string | Blob, extension: string): void {
  download(fileName(app.services.date(), extension), content);
}

export function downloadGame(app: App): void {
  const snapshot = snapshotInView(app);
  if (snapshot) downloadText(app, savedText(snapshot, app.services.date()), 'CR');
}

/** What Share gives. The link and every format hold the same moves, also in a side line. */
export interface Shared {
  readonly link: Link;
  readonly record: { readonly tree: Tree; readonly tags: Tags } | null;
  /** Of a match in Play. The formats get them as tags, in the user's language. */
  readonly match?: { readonly players: Players; readonly date: number };
  /** The moves up to the position in view, where that is not the end of the game. */
  readonly part?: Shared;
}

function sharedAnalysis(shown: Game, tree: Tree, given: Tags, recorded: Path): Shared {
  // How the record ended is not true of a part of it, or of a line that was added to it.
  const isRecord = shown.moves.length === recorded.length && startsWith(shown.moves, recorded);
  const tags = Object.fromEntries(
    Object.entries(given).filter(([name]) => isRecord || !/^(Result|Termination)$/.test(name)),
  );
  const result = linkedResult(GAMES[shown.setup.game], shown, tags);
  const link = { kind: 'game', place: 'analyse', game: shown, ...result } as const;
  return { link, record: { tree, tags } };
}

export function sharedInView(app: App): Shared {
  const state = app.store.getState();
  const snapshot = snapshotInView(app);
  if (!snapshot) return { link: state.place.address(state), record: null };
  const { game, tags } = snapshot;
  if (snapshot.kind === 'analysis') {
    const { tree, path, recorded = game.moves } = snapshot;
    const whole = sharedAnalysis(game, tree, tags, recorded);
    if (path.length === game.moves.length && startsWith(path, game.moves)) return whole;
    const shown = { setup: game.setup, moves: path };
    // The record's players did not play a side line.
    const known = startsWith(recorded, path) ? tags : {};
    return { ...whole, part: sharedAnalysis(shown, treeOf(shown), known, recorded) };
  }
  const { winner = null, ending: by } = snapshot.finish?.outcome ?? {};
  const timedOut = by === 'time';
  const result =
    (timedOut || by === 'resignation') && resultTags(GAMES[game.setup.game], { winner, by });
  // A resigned game cannot be played on, so its link opens it as a record.
  const resigned =
    by === 'resignation' && result && sharedAnalysis(game, treeOf(game), result, game.moves).link;
  return {
    link:
      resigned || (linkToSend(matchOf(state)) ?? { kind: 'game', place: 'play', game, timedOut }),
    match: {
      players: (snapshot.finish ?? snapshot).players,
      date: matchOf(state).item.changedAt || app.services.date(),
    },
    record: { tree: treeOf(game), tags: { ...tags, ...result } },
  };
}

/** Goes to the choice of game, but first asks about moves that are not saved. */
export async function quit(app: App): Promise<void> {
  const snapshot = snapshotInView(app);
  const hasMoves = snapshot?.kind === 'match' && snapshot.game.moves.length > 0;
  if (hasMoves && !(await findEqual(app, stamped(app, snapshot), true)))
    app.update(showDialog('quit'));
  else await follow(app, { kind: 'games' });
}

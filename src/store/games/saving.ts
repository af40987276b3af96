// Saving, downloading and quitting. They act on what the place in view gives, never on a hidden game.
import { GAMES } from '../../engine/games';
import { sameSetup, startsWith } from '../../engine/core/rules';
import type { Tags } from '../../engine/records/format';
import type { Link } from '../../engine/records/link';
import { makeMoves } from '../../engine/game-records';
import { parseSavedGame } from '../../engine/records/saved-game';
import { recordedResult, timeForfeitTags } from '../../engine/records/tags';
import { treeOf, type Path, type Tree } from '../../engine/core/tree';
import type { Game } from '../../engine/core/types';
import { localTime } from '../../storage/autosave';
import { download, fileName } from '../../storage/download';
import { askToPersist, mayBeWiped } from '../../storage/persistence';
import { showDialog, showNotice } from '../actions';
import { savedText } from '../effects/persist';
import { load } from '../loading';
import { follow } from '../navigation';
import { linkToSend, matchOf } from '../play/state';
import type { Snapshot } from '../../engine/records/saved-text';
import type { App } from '../app';

export function snapshotInView({ store, services }: App): Snapshot | null {
  const state = store.getState();
  return state.place.snapshot(state, services.now());
}

/** Adds the game in view to the saved list, and says whether that worked. */
export async function save(app: App): Promise<boolean> {
  const { savedList, newId } = app.services;
  const snapshot = snapshotInView(app);
  const date = app.services.date();
  if (!snapshot || !(await load(app, 'database', () => import('idb-keyval')))) return false;
  // The answer comes as a notice, which a dialog would cover.
  app.update(showDialog(null));
  try {
    await savedList.put([{ id: newId(), text: savedText(snapshot, date) }]);
    const warns = askToPersist(app.services.storage) && mayBeWiped();
    app.update(showNotice({ kind: 'saved', name: localTime(date), warns }));
    return true;
  } catch {
    app.update(showNotice({ kind: 'saveFailed' }));
    return false;
  }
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
  readonly record: { readonly shown: Game; readonly tree: Tree; readonly tags: Tags } | null;
  /** Set where the position in view is not the end of the game. */
  readonly whole?: Shared;
}

function sharedAnalysis(shown: Game, tree: Tree, given: Tags, recorded: Path): Shared {
  // How the record ended is not true of a part of it, or of a line that was added to it.
  const isRecord = shown.moves.length === recorded.length && startsWith(shown.moves, recorded);
  const tags = Object.fromEntries(
    Object.entries(given).filter(([name]) => isRecord || !/^(Result|Termination)$/.test(name)),
  );
  const timedOut = recordedResult(GAMES[shown.setup.game], tags)?.by === 'time';
  const link = { kind: 'game', place: 'analyse', game: shown, timedOut } as const;
  return { link, record: { shown, tree, tags } };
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
    return { ...sharedAnalysis(shown, treeOf(shown), tags, recorded), whole };
  }
  const timedOut = snapshot.finish?.outcome.ending === 'time';
  return {
    link: linkToSend(matchOf(state)) ?? { kind: 'game', place: 'play', game, timedOut },
    record: {
      shown: game,
      tree: treeOf(game),
      tags: { ...tags, ...(timedOut && timeForfeitTags(GAMES[game.setup.game], game)) },
    },
  };
}

async function isSaved({ services: { savedList } }: App, game: Game): Promise<boolean> {
  const moves = makeMoves(game);
  return (await savedList.read(await savedList.ids())).some((text) => {
    const saved = text.includes(moves) && parseSavedGame(GAMES, text);
    if (!saved || !saved.ok) return false;
    const { setup, moves: all } = saved.value.game;
    return sameSetup(setup, game.setup) && startsWith(all, game.moves);
  });
}

/** Goes to the choice of game, but first asks about moves that are not in the saved list. */
export async function quit(app: App): Promise<void> {
  const snapshot = snapshotInView(app);
  const game = snapshot?.kind === 'match' && snapshot.game.moves.length > 0 && snapshot.game;
  const isSafe = !game || (await isSaved(app, game).catch(() => false));
  if (isSafe) await follow(app, { kind: 'games' });
  else app.update(showDialog('quit'));
}

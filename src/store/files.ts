// Saving, downloading and quitting. They act on what the place in view gives, never on a hidden game.
import { sameSetup, startsWith } from '../engine/games';
import type { Tags } from '../engine/records/format';
import type { Link } from '../engine/records/link';
import type { ListedGame as FoundGame } from '../engine/records/listing';
import { makeMoves, parseMoves } from '../engine/records/moves';
import { parseSavedGame } from '../engine/records/saved-game';
import { recordedResult, timeForfeitTags } from '../engine/records/tags';
import { treeOf, type Tree } from '../engine/tree';
import type { Game } from '../engine/types';
import { download, fileName, localTime } from '../storage/files';
import type { Answers } from '../worker/protocol';
import { showDialog, showNotice } from './actions';
import { savedText } from './effects/autosave';
import { analyse, follow, openSaved } from './navigation';
import { linkToSend, matchOf } from './play/state';
import type { Snapshot } from './state';
import type { App } from './store';

export function snapshotInView({ store, services }: App): Snapshot | null {
  const state = store.getState();
  return state.place.snapshot(state, services.now());
}

/** Adds the game in view to the saved list, and says whether that worked. */
export async function save(app: App): Promise<boolean> {
  const { library, newId } = app.services;
  const [snapshot, date] = [snapshotInView(app), app.services.date()];
  if (!snapshot) return false;
  // The answer comes as a notice, which a dialog would cover.
  app.update(showDialog(null));
  try {
    await library.put(newId(), savedText(snapshot, date));
    app.update(showNotice({ kind: 'saved', name: localTime(date) }));
    return true;
  } catch {
    app.update(showNotice({ kind: 'saveFailed' }));
    return false;
  }
}

/** Downloads a file that is named by its date. */
export function downloadText(
  app: App,
  text: string,
  extension: string,
  date = app.services.date(),
): void {
  download(fileName(date, extension), text);
}

export function downloadGame(app: App): void {
  const snapshot = snapshotInView(app);
  if (snapshot) downloadText(app, savedText(snapshot, app.services.date()), 'CR');
}

/** What Share gives. The link and the board are the same position, also in a side line. */
export interface Shared {
  readonly link: Link;
  readonly record: { readonly shown: Game; readonly tree: Tree; readonly tags: Tags } | null;
}

export function sharedInView(app: App): Shared {
  const state = app.store.getState();
  const snapshot = snapshotInView(app);
  if (!snapshot) return { link: state.place.address(state), record: null };
  const { game, tags } = snapshot;
  if (snapshot.kind === 'analysis') {
    const shown = { setup: game.setup, moves: snapshot.path };
    const isEnd = shown.moves.length === game.moves.length && startsWith(game.moves, shown.moves);
    const timedOut = isEnd && recordedResult(game.setup.game, tags)?.by === 'time';
    const link = { kind: 'game', place: 'analyse', game: shown, timedOut } as const;
    return { link, record: { shown, tree: snapshot.tree, tags } };
  }
  const timedOut = snapshot.finish?.outcome.ending === 'time';
  return {
    link: linkToSend(matchOf(state)) ?? { kind: 'game', place: 'play', game, timedOut },
    record: {
      shown: game,
      tree: treeOf(game),
      tags: { ...tags, ...(timedOut && timeForfeitTags(game)) },
    },
  };
}

export type { FoundGame };

export function readGames(
  app: App,
  input: Uint8Array | string,
  signal: AbortSignal,
): Promise<Answers['read']> {
  return app.services.reader.ask({ kind: 'read', inputs: [input] }, { signal });
}

/** Someone else's record is shown in Analyse, and gets no place among the recent games. */
export async function openFound(app: App, { setup, moves, tags, saved }: FoundGame): Promise<void> {
  if (saved) return openSaved(app, saved);
  const played = parseMoves(setup, moves);
  if (played.ok) await analyse(app, { game: { setup, moves: played.value }, tags });
}

async function isInLibrary({ services: { library } }: App, game: Game): Promise<boolean> {
  const moves = makeMoves(game);
  return (await library.read(await library.ids())).some((text) => {
    const saved = text.includes(moves) && parseSavedGame(text);
    if (!saved || !saved.ok) return false;
    const { setup, moves: all } = saved.value.game;
    return sameSetup(setup, game.setup) && startsWith(all, game.moves);
  });
}

/** Goes to the choice of game, but first asks about moves that are not in the saved list. */
export async function quit(app: App): Promise<void> {
  const snapshot = snapshotInView(app);
  const game = snapshot?.kind === 'match' && snapshot.game.moves.length > 0 && snapshot.game;
  const isSafe = !game || (await isInLibrary(app, game).catch(() => false));
  if (isSafe) await follow(app, { kind: 'games' });
  else app.update(showDialog('quit'));
}

// The ways into Analyse: as it was left, on Play's match, on a stored analysis, or on a record.
import { sameSetup, startsWith } from '../../engine/core/rules';
import { continued, promoted, treeOf, withPath, type Tree } from '../../engine/core/tree';
import type { Game, GameId } from '../../engine/core/types';
import { makeMoves } from '../../engine/game-records';
import { GAMES } from '../../engine/games';
import type { Tags } from '../../engine/records/format';
import type { SavedAnalysis } from '../../engine/records/saved-text';
import { endingTags } from '../../engine/records/tags';
import { idFromContent, parseContent } from '../../storage/contents';
import { isStored, newRevision, stemsFrom, type ItemRef, type Revision } from '../../storage/item';
import type { FullRow } from '../../storage/rows';
import { readShown } from '../../storage/schema';
import { enter, inOrder, nothing } from '../actions';
import type { App } from '../app';
import { readView } from './restore';
import { keepReviews, reviewedOf } from './reviews';
import { arrive, findArrived, isDeleted, liveRows, readRow } from './stored-items';
import { PLAY } from '../play/place';
import { matchFrom } from '../play/saved-match';
import { gameOf, type Match } from '../play/state';
import type { Action } from '../state';
import { slotOf, storeAnalysis, walk } from '../analyse/actions';
import { ANALYSE, begin, workOf } from '../analyse/place';
import { startReview } from '../analyse/review';
import type { Work } from '../analyse/state';
import { restoreView, View } from '../analyse/view';

/** The start of the key that holds Play's match as it was when Analyse was last opened. */
const ANALYSED = 'analysed.';

function markOf(match: Match): string {
  return `${match.item.id} ${makeMoves(gameOf(match))}`;
}

/** Enters Analyse, and notes that Play's moves so far are no news to it. */
function entering(app: App, game: GameId, ...actions: Action[]): Action {
  const { services, store } = app;
  keepReviews(app);
  const mark = markOf(store.getState().play.matches[game]);
  for (const storage of [services.tab, services.device]) storage.set(ANALYSED + game, mark);
  return inOrder(enter(ANALYSE, game), ...actions);
}

function workIn({ services }: App, full: FullRow | undefined): Work | undefined {
  if (full?.content?.kind !== 'analysis' || full.row.deletedAt) return undefined;
  return workOf(services.newId(), full.row, full.content);
}

/** The work that Analyse was left with: on this page, or else before it was loaded. */
async function lastWork(app: App, game: GameId): Promise<Work | undefined> {
  const open = app.store.getState().analyse[game];
  if (open) {
    const isKept = !isStored(open.item) || !(await isDeleted(app, open.item));
    return isKept ? open : undefined;
  }
  const shown = readShown(app.services, slotOf(game));
  if (!shown) return undefined;
  const full = isStored(shown.revision) ? await readRow(app, shown.revision) : undefined;
  if (full) return workIn(app, full);
  const saved = parseContent('game', shown.text ?? '');
  return saved?.kind === 'analysis'
    ? workOf(app.services.newId(), shown.revision, saved)
    : undefined;
}

/** Shows the work with another tree, which is an edit only if it is another. */
function withTree(work: Work, tree: Tree): Action {
  const isSame = tree === work.tree || JSON.stringify(tree) === JSON.stringify(work.tree);
  return inOrder(begin({ ...work, tree }), isSame ? nothing : storeAnalysis());
}

/** Shows a match as the main game of its own analysis, which keeps any earlier variations. */
async function ownAnalysis(app: App, match: Match, last: Work | undefined): Promise<Action> {
  const { tree: played, ...facts } = reviewedOf(match);
  const [source, path] = [match.item.id, facts.recorded];
  const record = { ...facts, path, source };
  const id = `${source}.analysis`;
  const known =
    last?.source === source && isStored(last.item)
      ? last
      : workIn(app, (await liveRows(app, id))[0]);
  if (known?.source === source && sameSetup(known.tree.setup, match.setup)) {
    // A game that was lost on time may have gone on after Undo.
    const tree = {
      ...known.tree,
      end: endingTags(GAMES[match.setup.game], match.finish?.outcome) ? path : undefined,
    };
    return withTree({ ...known, ...record }, promoted(withPath(tree, path), path));
  }
  return begin({ ...record, id: app.services.newId(), item: newRevision(id), tree: played });
}

/** Joins a match that was started from a study to that study, as a variation. */
async function inStudy(
  app: App,
  match: Match,
  last: Work | undefined,
): Promise<Action | undefined> {
  if (!match.study) return undefined;
  const study =
    last && stemsFrom(last.item, match.study)
      ? last
      : workIn(app, (await liveRows(app, match.study))[0]);
  const path = gameOf(match).moves;
  if (!study || !sameSetup(study.tree.setup, match.setup)) return undefined;
  // Moves that go on from the study's last one are a variation too: its players did not make them.
  const end = continued(study.tree);
  const goesOn = end.length > 0 && path.length > end.length && startsWith(path, end);
  return withTree({ ...study, path }, withPath(goesOn ? { ...study.tree, end } : study.tree, path));
}

/** Opens Analyse on Play's match if the user comes from there with new moves, else as it was left. */
export async function inAnalyse(app: App, game: GameId): Promise<Action> {
  const { tab, device } = app.services;
  const last = await lastWork(app, game);
  const state = app.store.getState();
  const match = state.play.matches[game];
  const fromPlay = state.place === PLAY && state.game === game && app.navigations.count > 1;
  const hasNews =
    (tab.get(ANALYSED + game) ?? device.get(ANALYSED + game)) !== markOf(match) &&
    (match.undoStack.length > 0 || match.setup.cells);
  if (!last || (fromPlay && hasNews))
    return entering(
      app,
      game,
      (await inStudy(app, match, last)) ?? (await ownAnalysis(app, match, last)),
    );
  if (state.analyse[game]) return entering(app, game);
  return entering(app, game, begin(last), restoreView(readView(app.services, slotOf(game), View)));
}

export async function reviewMatch(app: App): Promise<Action> {
  const { play, game } = app.store.getState();
  const shown = await ownAnalysis(app, play.matches[game], await lastWork(app, game));
  return entering(app, game, shown, startReview());
}

/** Opens a row of My games in Analyse, also if it is a match. */
export async function analyseRow(app: App, item: ItemRef): Promise<Action> {
  const { row, content } = (await readRow(app, item)) ?? {};
  if (row && content?.kind === 'analysis') return openAnalysis(app, row, content);
  if (!row || content?.kind !== 'match') return nothing;
  const { game } = content.game.setup;
  const match = matchFrom(app.services.newId(), row, content);
  return entering(app, game, await ownAnalysis(app, match, await lastWork(app, game)));
}

export function openAnalysis(
  app: App,
  item: Revision,
  saved: SavedAnalysis,
  listed = false,
): Action {
  const work = workOf(app.services.newId(), item, saved);
  return entering(app, saved.game.setup.game, begin({ ...work, listed }));
}

/** Opens a game from a link, a file or a paste. One from a list or the explorer is only looked at. */
export async function openRecord(
  app: App,
  { game, tags, tree = treeOf(game) }: { game: Game; tags: Tags; tree?: Tree },
  listed: boolean | 'explored' = false,
): Promise<Action> {
  const path = game.moves;
  const savedAt = new Date(app.services.date()).toISOString();
  const record: SavedAnalysis = { kind: 'analysis', name: '', savedAt, game, tags, tree, path };
  const isBlank = !game.setup.cells && tree.branches.length === 0 && !tree.comment;
  const known = await (listed || isBlank ? findArrived : arrive)(app, record);
  if (known?.content?.kind !== 'analysis')
    return openAnalysis(app, newRevision(idFromContent(record)), record, listed === true);
  return openAnalysis(app, known.row, { ...known.content, path }, listed === true);
}

/** Opens a game at the position after `ply` moves. */
export async function openAt(app: App, game: Game, ply: number): Promise<Action> {
  return inOrder(await openRecord(app, { game, tags: {} }), walk(ply - game.moves.length));
}

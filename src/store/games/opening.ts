// The ways between places that need stored games, or Analyse. `navigation.ts` loads this on demand.
import { GAMES } from '../../engine/games';
import { startsWith } from '../../engine/core/rules';
import type { GameLink } from '../../engine/records/link';
import { makeMoves, parseMoves } from '../../engine/game-records';
import type { SavedGame } from '../../engine/records/saved-text';
import { parseSavedGame } from '../../engine/records/saved-game';
import { timeForfeitTags } from '../../engine/records/tags';
import { nodeAt } from '../../engine/core/tree';
import type { GameId, Move } from '../../engine/core/types';
import type { Entry } from '../../storage/autosave';
import { recentEntries } from '../../storage/recent';
import { boardChanged, inOrder, nothing } from '../actions';
import type { Handover } from '../analyse/state';
import { replaceMatch, withMatch, withoutHint } from '../play/changes';
import { openFriendLink } from '../play/friend-links';
import { inPlay, PLAY } from '../play/place';
import { friendOf, gameOf, isLostOnTime, opponentIn, userSide, type Match } from '../play/state';
import { fromSaved, restore, type Resumable } from './restore';
import type { Action } from '../state';
import type { App, Effect } from '../app';

const PATH = 'path.';

export function handoverOf(match: Match): Handover {
  const game = gameOf(match);
  const played = { ...match, players: match.finish?.players ?? match.players };
  const tags = {
    ...match.tags,
    ...(isLostOnTime(match) && timeForfeitTags(GAMES[game.setup.game], game)),
  };
  return { game, tags, source: match.id, user: opponentIn(played) ? userSide(played) : undefined };
}

/** Where one stands in a tree is this tab's own affair, and is kept apart from the tree. */
function keepPath({ services }: App): Effect {
  return (_, events) => {
    for (const event of events)
      if (event.kind === 'walked') services.autosave.tab.set(PATH + event.slot, event.moves);
  };
}

function storedAnalysis({ services }: App, slot: string, game: GameId): Resumable | undefined {
  const { found } = restore(services, slot, game);
  const walked = services.autosave.tab.get(PATH + slot);
  if (found?.saved.kind !== 'analysis' || walked === null) return found;
  const { tree } = found.saved;
  const path = parseMoves(tree.setup, walked);
  if (!path.ok || !nodeAt(tree, path.value)) return found;
  return { ...found, saved: { ...found.saved, path: path.value } };
}

/** With no game given it resumes, unless the user comes from Play with moves that are new to it. */
export async function inAnalyse(app: App, id: GameId, given?: Handover): Promise<Action> {
  const { openAnalysis, resumeAnalysis, slotOf } = await import('../analyse/place');
  const state = app.store.getState();
  const own = handoverOf(state.play.matches[id]);
  const mark = `${own.source} ${makeMoves(own.game)}`;
  const fromPlay = state.place === PLAY && state.game === id && app.visits.count > 1;
  const isNew =
    app.visits.analysed[id] !== mark && (own.game.moves.length > 0 || own.game.setup.cells);
  const isFirstVisit = Object.keys(app.visits.analysed).length === 0;
  if (isFirstVisit) app.addEffect(keepPath(app));
  app.visits.analysed[id] = mark;
  const stored = state.analyse[id] ? undefined : storedAnalysis(app, slotOf(id), id);
  const handover = given ?? (fromPlay && isNew ? own : undefined);
  return inOrder(resumeAnalysis(id, stored, own), handover ? openAnalysis(handover) : nothing);
}

/**
 * A game by link as this device knows it best, in storage or in this tab alone: by the moves that
 * the friend has seen, then by agreeing with `moves`, and only then by a move that is still unsent.
 */
function findFriendGame(
  { services, store }: App,
  game: GameId,
  gameId: string,
  moves: readonly Move[] = [],
): { match: Match; entry: Entry | null } | undefined {
  const stored = recentEntries(services.autosave).flatMap((entry) => {
    const saved = entry.text.includes(gameId) && parseSavedGame(GAMES, entry.text);
    if (!saved || !saved.ok || saved.value.kind !== 'match') return [];
    return { match: fromSaved(entry.id, saved.value), entry };
  });
  const agrees = (match: Match): number => {
    const own = gameOf(match).moves;
    const isAnswered = own.length > match.fixedPly && startsWith(moves, own);
    return Number(startsWith(moves, own.slice(0, match.fixedPly))) + Number(isAnswered);
  };
  return [...stored, { match: store.getState().play.matches[game], entry: null }]
    .filter(({ match }) => friendOf(match) === gameId && match.setup.game === game)
    .sort(
      ({ match: a }, { match: b }) =>
        b.fixedPly - a.fixedPly || agrees(b) - agrees(a) || b.undoStack.length - a.undoStack.length,
    )[0];
}

/** A game by link, if another tab has sent or received more of it. It then goes on in that entry. */
function furtherThan(app: App, own: Match): Match | undefined {
  const gameId = friendOf(own);
  const known = gameId && findFriendGame(app, own.setup.game, gameId);
  if (!known || known.match.fixedPly <= own.fixedPly) return undefined;
  if (known.entry) app.services.autosave.adopt(own.setup.game, known.entry);
  return known.match;
}

/** Brings the games by link on this tab's boards up to date. */
export function catchUp(app: App): void {
  for (const own of Object.values(app.store.getState().play.matches)) {
    const further = furtherThan(app, own);
    if (further) app.update((state) => withoutHint(boardChanged(withMatch(state, further))));
  }
}

/** Takes in a link to Analyse, or a friend's. */
export async function takeIn(app: App, link: GameLink): Promise<Action> {
  const { game, friend, timedOut } = link;
  const id = game.setup.game;
  if (link.place === 'play' && friend) {
    const known = findFriendGame(app, id, friend, game.moves);
    if (known?.entry) app.services.autosave.adopt(id, known.entry);
    return inPlay(id, openFriendLink(link, friend, known?.match));
  }
  return inAnalyse(app, id, {
    game,
    tags: timedOut ? timeForfeitTags(GAMES[game.setup.game], game) : {},
  });
}

export async function inItsPlace(
  app: App,
  saved: SavedGame,
  entry?: Entry,
  id = entry?.id,
): Promise<Action> {
  const { game } = saved.game.setup;
  const { autosave, newId } = app.services;
  if (saved.kind === 'match') {
    if (entry) autosave.adopt(game, entry, id);
    const match = fromSaved(id ?? newId(), saved);
    return inPlay(game, replaceMatch((entry && furtherThan(app, match)) ?? match));
  }
  const resume = await inAnalyse(app, game);
  const { loadAnalysis, slotOf } = await import('../analyse/place');
  if (entry) autosave.adopt(slotOf(game), entry, id);
  return inOrder(resume, loadAnalysis(id ?? newId(), saved));
}

export async function reopened(app: App, entry: Entry, id: string): Promise<Action> {
  const saved = parseSavedGame(GAMES, entry.text);
  return saved.ok ? inItsPlace(app, saved.value, entry, id) : nothing;
}

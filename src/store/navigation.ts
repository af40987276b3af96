// Going from one place to another. This is the only module that knows all three, and what it
// hands from one to the next is a plain game.
import { PERSON } from '../engine/players';
import type { GameLink, Link } from '../engine/records/link';
import { makeMoves } from '../engine/records/moves';
import { parseSavedGame, type SavedGame } from '../engine/records/saved-game';
import { timeForfeitTags } from '../engine/records/tags';
import type { Game, GameId, Side } from '../engine/types';
import type { Entry } from '../storage/autosave';
import { enter, inTurn, nothing, showNotice } from './actions';
import type { Handover } from './analyse/state';
import { restore } from './effects/autosave';
import { startMatch } from './play/actions';
import { replaceMatch } from './play/changes';
import { openFriendLink, openLink } from './play/links';
import { PLAY } from './play/place';
import {
  friendOf,
  fromSaved,
  gameOf,
  isLostOnTime,
  opponentIn,
  seated,
  userSide,
  type Match,
} from './play/state';
import type { Action, Place } from './state';
import type { App } from './store';

/** What navigation remembers of a visit. */
export interface Travels {
  /** The first is to the address that the page opened on. */
  count: number;
  /** For each game, Play's match as it was when Analyse was last opened. */
  readonly analysed: Partial<Record<GameId, string>>;
}

/** The screen for choosing a game. It has no board, so nothing acts on one. */
const GAMES_SCREEN: Place = {
  name: 'games',
  scene: () => null,
  move: () => nothing,
  tasks: () => [],
  address: () => ({ kind: 'games' }),
  snapshot: () => null,
};

/** Goes where `prepare` leads once that has loaded, unless the user has gone elsewhere since. */
async function travel(app: App, prepare: () => Action | Promise<Action>): Promise<void> {
  const journey = ++app.travels.count;
  try {
    const prepared = prepare();
    const action = prepared instanceof Promise ? await prepared : prepared;
    if (app.travels.count === journey) app.update(inTurn(dropLinkNotice, action));
  } catch (error) {
    console.error(error);
    app.update(showNotice({ kind: 'loadFailed' }));
  }
}

const dropLinkNotice: Action = (state) =>
  /Link$|^noSuchPuzzle$/.test(state.notice?.kind ?? '') ? { ...state, notice: null } : state;

function inPlay(game: GameId, action: Action = nothing): Action {
  return inTurn(enter(PLAY, game), action);
}

function handoverOf(match: Match): Handover {
  const game = gameOf(match);
  const played = { ...match, players: match.finish?.players ?? match.players };
  const tags = { ...match.tags, ...(isLostOnTime(match) && timeForfeitTags(game)) };
  return { game, tags, source: match.id, user: opponentIn(played) ? userSide(played) : undefined };
}

/** With no game given it resumes, unless the user comes from Play with moves that are new to it. */
async function inAnalyse(app: App, id: GameId, given?: Handover): Promise<Action> {
  const { openAnalysis, resumeAnalysis, slotOf } = await import('./analyse/actions');
  const state = app.store.getState();
  const own = handoverOf(state.play.matches[id]);
  const mark = `${own.source} ${makeMoves(own.game)}`;
  const fromPlay = state.place === PLAY && state.game === id && app.travels.count > 1;
  const isNew =
    app.travels.analysed[id] !== mark && (own.game.moves.length > 0 || own.game.setup.cells);
  app.travels.analysed[id] = mark;
  const stored = state.analyse[id] ? undefined : restore(app.services, slotOf(id), id).found;
  const handover = given ?? (fromPlay && isNew ? own : undefined);
  return inTurn(resumeAnalysis(id, stored, own), handover ? openAnalysis(handover) : nothing);
}

/** The furthest that this device knows a game by link: in storage, or in this tab alone. */
async function findFriendGame(
  { services, store }: App,
  game: GameId,
  gameId: string,
): Promise<Match | undefined> {
  const { autosave } = services;
  const ids = await autosave.ids();
  const stored = (await autosave.read(ids)).flatMap((text, index) => {
    const saved = text.includes(gameId) && parseSavedGame(text);
    if (!saved || !saved.ok || saved.value.kind !== 'match') return [];
    return { match: fromSaved(ids[index], saved.value), entry: { id: ids[index], text } };
  });
  const [furthest] = [...stored, { match: store.getState().play.matches[game], entry: null }]
    .filter(({ match }) => friendOf(match) === gameId && match.setup.game === game)
    .sort((a, b) => b.match.undoStack.length - a.match.undoStack.length);
  if (furthest?.entry) autosave.adopt(game, furthest.entry);
  return furthest?.match;
}

function gameAction(app: App, link: GameLink): Action | Promise<Action> {
  const { game, friend, timedOut } = link;
  const id = game.setup.game;
  if (link.place === 'analyse')
    return inAnalyse(app, id, { game, tags: timedOut ? timeForfeitTags(game) : {} });
  if (!friend) return inPlay(id, openLink(link));
  return findFriendGame(app, id, friend).then((known) =>
    inPlay(id, openFriendLink(link, friend, known)),
  );
}

export function follow(app: App, link: Link): Promise<void> {
  const { game } = app.store.getState();
  return travel(app, () => {
    if (link.kind === 'last') return inPlay(game);
    if (link.kind === 'games') return enter(GAMES_SCREEN, game);
    if (link.kind === 'game') return gameAction(app, link);
    if (link.kind === 'resume' && link.place === 'play') return inPlay(link.id);
    if (link.kind === 'resume' && link.place === 'analyse') return inAnalyse(app, link.id);
    return import('./learn/actions').then(({ openInLearn }) => openInLearn(link));
  });
}

/** Opens a game in Analyse. */
export function analyse(app: App, handover: Handover): Promise<void> {
  return travel(app, () => inAnalyse(app, handover.game.setup.game, handover));
}

/** Hands a copy of Play's match to Analyse, to be reviewed if asked. */
export function analyseMatch(app: App, review = false): Promise<void> {
  const { play, game } = app.store.getState();
  return analyse(app, { ...handoverOf(play.matches[game]), review });
}

/** Takes a position to Play: as `side` against the last computer, or for two people. */
export function playFrom(game: Game, side: Side | 'both', practice = false): Action {
  const id = game.setup.game;
  return (state, context) => {
    const { computer } = state.play.matches[id].options;
    const players = side === 'both' ? ([PERSON, PERSON] as const) : seated(id, side, computer);
    return inPlay(id, startMatch(game, players, practice))(state, context);
  };
}

/** Opens a saved game in its place. Given its `entry` among the recent ones, it goes on in that. */
export function openSaved(
  app: App,
  saved: SavedGame,
  entry?: Entry,
  id = entry?.id,
): Promise<void> {
  const { game } = saved.game.setup;
  const { autosave, newId } = app.services;
  return travel(app, () => {
    if (saved.kind === 'match') {
      if (entry) autosave.adopt(game, entry, id);
      return inPlay(game, replaceMatch(fromSaved(id ?? newId(), saved)));
    }
    return Promise.all([inAnalyse(app, game), import('./analyse/actions')]).then(
      ([resume, { loadAnalysis, slotOf }]) => {
        if (entry) autosave.adopt(slotOf(game), entry, id);
        return inTurn(resume, loadAnalysis(id ?? newId(), saved));
      },
    );
  });
}

/** Goes back to a game that this tab has had on the board. */
export async function reopen(app: App, id: string): Promise<void> {
  const state = app.store.getState();
  const entry = id === state.place.scene(state)?.key ? null : app.services.autosave.find(id);
  const saved = entry && parseSavedGame(entry.text);
  if (entry && saved?.ok) await openSaved(app, saved.value, entry, id);
}

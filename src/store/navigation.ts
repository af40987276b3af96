// Going from one place to another. Only this module and `handover.ts`, which it loads on demand,
// know all three places, and what they hand from one to the next is a plain game.
import { PERSON } from '../engine/core/players';
import type { Link } from '../engine/records/link';
import type { SavedGame } from '../engine/records/saved-text';
import type { Game, Side } from '../engine/core/types';
import type { Entry } from '../storage/autosave';
import { enter, inOrder, nothing } from './actions';
import type { Handover } from './analyse/state';
import { cancelLoad, load } from './loading';
import { openLink, startMatch } from './play/actions';
import { inPlay } from './play/place';
import { friendOf, seated } from './play/state';
import type { Action, Notice, Place } from './state';
import type { App } from './app';

/** The screen for choosing a game. It has no board, so nothing acts on one. */
const GAMES_SCREEN: Place = {
  name: 'games',
  scene: () => null,
  move: () => nothing,
  tasks: () => [],
  address: () => ({ kind: 'games' }),
  snapshot: () => null,
};

/** Goes to a place whose code is already there, and stops waiting for any other. */
async function goAtOnce(app: App, action: Action): Promise<boolean> {
  app.visits.count++;
  cancelLoad(app, 'place');
  app.update(inOrder(dropLinkNotice, action));
  return true;
}

/** Goes where `prepare` leads once that has loaded. False if the user cancels or goes elsewhere. */
async function goTo(app: App, prepare: () => Promise<Action>): Promise<boolean> {
  app.visits.count++;
  const action = await load(app, 'place', prepare);
  if (action) app.update(inOrder(dropLinkNotice, action));
  return action !== undefined;
}

const ABOUT_LINKS: Notice['kind'][] = [
  'badLink',
  'ownLink',
  'oldLink',
  'changedLink',
  'noSuchPuzzle',
];

const dropLinkNotice: Action = (state) =>
  state.notice && ABOUT_LINKS.includes(state.notice.kind) ? { ...state, notice: null } : state;

const handover = (): Promise<typeof import('./games/opening')> => import('./games/opening');

export function follow(app: App, link: Link): Promise<boolean> {
  const { game } = app.store.getState();
  if (link.kind === 'last') return goAtOnce(app, inPlay(game));
  if (link.kind === 'games') return goAtOnce(app, enter(GAMES_SCREEN, game));
  if (link.kind === 'game' && link.place === 'play' && !link.friend)
    return goAtOnce(app, inPlay(link.game.setup.game, openLink(link)));
  if (link.kind === 'resume' && link.place === 'play') return goAtOnce(app, inPlay(link.id));
  return goTo(app, () => {
    if (link.kind === 'game') return handover().then(({ takeIn }) => takeIn(app, link));
    if (link.kind === 'resume' && link.place === 'analyse')
      return handover().then(({ inAnalyse }) => inAnalyse(app, link.id));
    if (link.kind === 'workshop')
      return import('./workshop/place').then(({ openWorkshop }) => openWorkshop(link.fields));
    return import('./learn/actions').then(({ openInLearn }) => openInLearn(link));
  });
}

/** A link is often opened twice, and the tab that was left behind must not offer a second move. */
export async function followOtherTabs(app: App): Promise<void> {
  if (Object.values(app.store.getState().play.matches).some(friendOf))
    await handover().then(({ catchUp }) => catchUp(app), console.error);
}

/** Opens a game in Analyse. */
export function analyse(app: App, given: Handover): Promise<boolean> {
  return goTo(app, async () => (await handover()).inAnalyse(app, given.game.setup.game, given));
}

/** Hands a copy of Play's match to Analyse, for a review. */
export function reviewMatch(app: App): Promise<boolean> {
  const { play, game } = app.store.getState();
  return goTo(app, async () => {
    const { inAnalyse, handoverOf } = await handover();
    return inAnalyse(app, game, { ...handoverOf(play.matches[game]), review: true });
  });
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
export function openSaved(app: App, saved: SavedGame, entry?: Entry): Promise<boolean> {
  return goTo(app, async () => (await handover()).inItsPlace(app, saved, entry));
}

/** Goes back to a game that this tab has had on the board. */
export function reopen(app: App, id: string): Promise<boolean> {
  const state = app.store.getState();
  const entry = id === state.place.scene(state)?.key ? null : app.services.autosave.find(id);
  return goTo(app, async () => (entry ? (await handover()).reopened(app, entry, id) : nothing));
}

// Going from one place to another. Only this module and `games/open-item.ts`, which it loads on
// demand, know all the places.
import { PERSON } from '../engine/core/players';
import type { Link } from '../engine/records/link';
import type { Game, Side } from '../engine/core/types';
import { isStored, type ItemRef } from '../storage/item';
import { enter, inOrder, nothing } from './actions';
import { cancelLoad, load } from './loading';
import { openLink, startMatch } from './play/actions';
import { inPlay } from './play/place';
import { seated } from './play/state';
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

function arrive(app: App, action: Action): void {
  app.navigations.arrived++;
  app.update(inOrder(dropLinkNotice, action));
}

/** Goes to a place whose code is already there, and stops waiting for any other. */
async function goAtOnce(app: App, action: Action): Promise<boolean> {
  app.navigations.count++;
  cancelLoad(app, 'place');
  arrive(app, action);
  return true;
}

/** Goes where `prepare` leads once that has loaded. False if the user cancels or goes elsewhere. */
export async function goTo(app: App, prepare: () => Promise<Action>): Promise<boolean> {
  app.navigations.count++;
  const action = await load(app, 'place', prepare);
  if (action) arrive(app, action);
  return action !== undefined;
}

const ABOUT_LINKS: Notice['kind'][] = [
  'badLink',
  'ownLink',
  'oldLink',
  'cutLink',
  'changedLink',
  'noSuchPuzzle',
];

const dropLinkNotice: Action = (state) =>
  state.notice && ABOUT_LINKS.includes(state.notice.kind) ? { ...state, notice: null } : state;

const opening = (): Promise<typeof import('./games/open-item')> => import('./games/open-item');

export function follow(app: App, link: Link): Promise<boolean> {
  const { game } = app.store.getState();
  if (link.kind === 'last') return goAtOnce(app, inPlay(game));
  if (link.kind === 'games') return goAtOnce(app, enter(GAMES_SCREEN, game));
  if (link.kind === 'game' && link.place === 'play' && !link.friend)
    return goAtOnce(app, inPlay(link.game.setup.game, openLink(link)));
  if (link.kind === 'resume' && link.place === 'play') return goAtOnce(app, inPlay(link.id));
  return goTo(app, () => {
    if (link.kind === 'game') return opening().then(({ openGameLink }) => openGameLink(app, link));
    if (link.kind === 'resume' && link.place === 'analyse')
      return import('./games/open-in-analyse').then(({ inAnalyse }) => inAnalyse(app, link.id));
    if (link.kind === 'workshop')
      return import('./workshop/open-workshop').then(({ openWorkshop }) =>
        openWorkshop(app, link.fields),
      );
    return import('./learn/actions').then(({ openInLearn }) => openInLearn(app, link));
  });
}

/** Opens an item in its place, as it is now. */
export function openItem(app: App, item: ItemRef): Promise<boolean> {
  return goTo(app, async () => (await (await opening()).openStored(app, item)) ?? nothing);
}

/** Follows Back or Forward to an address at which `item` was in view. */
export async function goBack(app: App, link: Link, item: ItemRef): Promise<boolean> {
  const { play, analyse, workshop } = app.store.getState();
  const isOpen = [...Object.values(play.matches), ...Object.values(analyse), workshop].some(
    (open) => open?.item.id === item.id,
  );
  if (isOpen || !isStored(item)) return follow(app, link);
  let isGone = false;
  const arrived = await goTo(app, async () => {
    const action = await (await opening()).openStored(app, item);
    isGone = !action;
    return action ?? nothing;
  });
  return arrived && isGone ? follow(app, link) : arrived;
}

/** Opens Play's match in Analyse, and starts a review. */
export function reviewMatch(app: App): Promise<boolean> {
  return goTo(app, async () => (await import('./games/open-in-analyse')).reviewMatch(app));
}

/** Opens a game in Analyse, at the position after `ply` moves. */
export function analyseAt(app: App, game: Game, ply: number): Promise<boolean> {
  return goTo(app, async () => (await import('./games/open-in-analyse')).openAt(app, game, ply));
}

/** Takes a position from Analyse to Play: as `side` against the last computer, or for two people. */
export function playFrom(game: Game, side: Side | 'both', practice = false): Action {
  const id = game.setup.game;
  return (state, context) => {
    const { computer } = state.play.matches[id].options;
    const players = side === 'both' ? ([PERSON, PERSON] as const) : seated(id, side, computer);
    const study = state.analyse[id]?.item.id;
    return inPlay(id, startMatch(game, players, { practice, study }))(state, context);
  };
}

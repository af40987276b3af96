// The ways in which a match gets into the state. Each tells the effects what happened.
import { edited, isStored } from '../../storage/item';
import { boardChanged } from '../actions';
import { emitVersion, savedText } from '../storing';
import type { Action, Context, State } from '../state';
import { awardStars } from './stars';
import { snapshotOf } from './saved-match';
import { hasContent, looksBack, matchOf, opponentIn, type Match } from './state';

function textOf(match: Match, { now, date }: Context): string {
  const whole = { ...snapshotOf(match, now), live: match.live };
  return savedText(whole, match.item.changedAt || date);
}

/** Has a reload bring the match back, without changing its item. */
export function emitShown(match: Match, context: Context, inBackground = false): void {
  const shown = { revision: match.item, text: textOf(match, context) };
  context.emit({ kind: 'shown', slot: match.setup.game, shown, inBackground });
}

/** Stores the match as the next version of its item. With no `date`, it keeps its place in lists. */
export function storeMatch(match: Match, context: Context, date = 0, saved?: true): Match {
  const item = edited(match.item, context.newId, isStored(match.item) ? date : context.date);
  const next = { ...match, item: { ...item, saved }, follows: false, isJustSaved: saved };
  emitVersion(context, 'game', next.item, () => textOf(next, context));
  return next;
}

/** Stores a changed match, unless it is empty, or a save or a finished game that is looked at. */
export function storeUnlessEmpty(match: Match, context: Context, date = 0): Match {
  const isLookedAt = match.item.saved || looksBack(match);
  const isItem = !isLookedAt && (isStored(match.item) || hasContent(match));
  return isItem ? storeMatch(match, context, date) : { ...match, follows: false };
}

export function withMatch(state: State, match: Match): State {
  const matches = { ...state.play.matches, [match.setup.game]: match };
  return { ...state, play: { ...state.play, matches } };
}

/** Puts a match in the state as it is, and has a reload bring it back. */
export function showMatch(state: State, match: Match, context: Context): State {
  emitShown(match, context);
  return withMatch({ ...state, objection: null }, match);
}

/** Stores and shows a change that leaves the board as it is, such as other options. */
export function changeMatch(state: State, match: Match, context: Context): State {
  return showMatch(state, storeUnlessEmpty(match, context), context);
}

export function withoutHint(state: State): State {
  return { ...state, play: { ...state.play, hint: 'none' } };
}

export function withoutGuide(state: State): State {
  return { ...state, play: { ...state.play, guide: undefined } };
}

/** Stores and shows a change of the position, which also brings the game to the top of lists. */
export function changeBoard(state: State, match: Match, context: Context): State {
  return boardChanged(
    showMatch(withoutHint(state), storeUnlessEmpty(match, context, context.date), context),
  );
}

export function isInView({ place, game }: State, { setup }: Match): boolean {
  return place.name === 'play' && game === setup.game;
}

/**
 * Shows another match, and changes no item. An unfinished match that it replaces is offered back.
 * A match for a board that is out of view waits there, and disturbs nothing that is in view.
 */
export function openMatch(match: Match): Action {
  return (state, context) => {
    if (!isInView(state, match)) {
      emitShown(match, context);
      return withMatch(state, match);
    }
    const replaced = state.play.matches[match.setup.game];
    const offered = !hasContent(replaced) ? state.play.previous : replaced.finish ? null : replaced;
    const previous = offered?.item.id === match.item.id ? null : offered;
    const play = { ...state.play, previous, hint: 'none' as const };
    return boardChanged(showMatch({ ...state, play }, match, context));
  };
}

/** Shows a match that is new, or has new moves, and stores it. */
export function replaceMatch(match: Match): Action {
  return (state, context) =>
    openMatch(storeUnlessEmpty(match, context, context.date))(state, context);
}

/** Announces the end of the match, and gives the stars for it. */
export const ended: Action = (state, context) => {
  const match = matchOf(state);
  if (!match.finish) return state;
  const { outcome } = match.finish;
  const opponent = opponentIn(match);
  const verdict = !outcome.winner ? 'draw' : outcome.winner === opponent?.side ? 'loss' : 'win';
  context.emit({ kind: 'ended', as: outcome.ending === 'time' ? 'timeout' : verdict });
  return awardStars(match)(withoutGuide(state), context);
};

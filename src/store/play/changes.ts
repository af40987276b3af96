// The ways in which a match gets into the state. Each tells the effects what happened.
import { isComputer } from '../../engine/core/players';
import { boardChanged, changeSettings } from '../actions';
import type { Action, Context, State } from '../state';
import { winKey } from './ladder';
import { hasContent, matchOf, opponentIn, snapshotOf, userSide, type Match } from './state';

export function emitStore(match: Match, kind: 'played' | 'ran', { emit, now }: Context): void {
  emit({ kind, slot: match.setup.game, id: match.id, snapshot: snapshotOf(match, now) });
}

export function withMatch(state: State, match: Match): State {
  const matches = { ...state.play.matches, [match.setup.game]: match };
  return { ...state, play: { ...state.play, matches } };
}

/** For a change by the user or the opponent that leaves the board as it is. */
export function changed(state: State, match: Match, context: Context): State {
  emitStore(match, 'played', context);
  return withMatch({ ...state, objection: null }, match);
}

export function withoutHint(state: State): State {
  return { ...state, play: { ...state.play, hint: 'none' } };
}

export function withBoard(state: State, match: Match, context: Context): State {
  return boardChanged(changed(withoutHint(state), match, context));
}

/** Puts another match on the board. The one that it replaces stays among the recent games. */
export function replaceMatch(match: Match): Action {
  return (state, context) => {
    const replaced = state.play.matches[match.setup.game];
    const isEmpty = !hasContent(replaced);
    if (isEmpty && replaced.id !== match.id) context.emit({ kind: 'abandoned', id: replaced.id });
    const offered = isEmpty ? state.play.previous : replaced.finish ? null : replaced;
    const previous = offered?.id === match.id ? null : offered;
    return withBoard({ ...state, play: { ...state.play, previous } }, match, context);
  };
}

/** Announces the end of the match, and remembers a win over the computer. */
export const ended: Action = (state, context) => {
  const match = matchOf(state);
  if (!match.finish) return state;
  const { outcome, whole } = match.finish;
  const opponent = opponentIn(match);
  const verdict = !outcome.winner ? 'draw' : outcome.winner === opponent?.side ? 'loss' : 'win';
  context.emit({ kind: 'ended', as: outcome.ending === 'time' ? 'timeout' : verdict });
  if (verdict !== 'win' || !whole || !opponent || !isComputer(opponent.player)) return state;
  const wins = new Set(state.settings.wins).add(
    winKey(state.game, userSide(match), opponent.player),
  );
  return changeSettings({ wins: [...wins] })(state, context);
};

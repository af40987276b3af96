// Show me: goes back to the last position that could be won, and shows the way from move to move.
import type { Move } from '../../engine/core/types';
import { positionKey } from '../board/values';
import type { Action, State, Task } from '../state';
import { goBackTo } from './actions';
import { rungOf } from './ladder';
import { rivalIn } from './stars';
import { matchOf, type Guide, type Match } from './state';

function withGuide(state: State, guide: Guide): State {
  return { ...state, play: { ...state.play, guide } };
}

export const showMe: Action = (state) => withGuide(state, { match: matchOf(state).id });

function questionOf(match: Match): string {
  const rival = rivalIn(match);
  return `${rival && rungOf(rival.computer)} ${positionKey(match.board)}`;
}

/** The way from the position on the board. Null if there is none, undefined if Show me is off. */
export function wayOf(state: State): readonly Move[] | 'looking' | null | undefined {
  const [{ guide }, match] = [state.play, matchOf(state)];
  if (guide?.match !== match.id || !rivalIn(match)) return undefined;
  return guide.question === questionOf(match) ? guide.line : 'looking';
}

/** The search for the way: from the board, or after a loss from ever earlier positions. */
export function guideTasks(state: State): Task[] {
  const match = matchOf(state);
  const rival = rivalIn(match);
  const { undoStack, board, finish, fixedPly } = match;
  if (!rival || wayOf(state) !== 'looking' || (!finish && board.turn !== rival.user)) return [];
  const { game, user, computer } = rival;
  const against = computer.kind === 'engine' ? computer.level : null;

  const run: Task['run'] = async ({ ask }) => {
    const [latest, earliest] = finish
      ? [undoStack.length - 1, fixedPly]
      : [undoStack.length, undoStack.length];
    let [ply, line]: [number, Guide['line']] = [latest + 1, null];
    while (!line && --ply >= earliest) {
      const position = undoStack[ply]?.before ?? board;
      if (position.turn !== user) continue;
      ({ line } = await ask(
        { kind: 'findWin', game, position, against, seed: 0 },
        (progress) => (now) => (progress.kind === 'solving' ? { ...now, progress } : now),
      ));
    }
    return (now, context) => {
      const back = line && finish ? goBackTo(ply)(now, context) : now;
      return withGuide(back, { match: match.id, question: questionOf(matchOf(back)), line });
    };
  };
  return [{ key: `way ${match.id} ${questionOf(match)}`, run }];
}

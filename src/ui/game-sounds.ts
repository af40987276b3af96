import { outcomeOf } from '../store/match';
import { matchOf, shownComputer, shownLine, shownOutcome, type State } from '../store/state';
import { playSound } from './sound';

export function soundChange(state: State, before: State): void {
  if (!state.settings.sound || matchOf(state).id !== matchOf(before).id) return;
  const moved = shownLine(state).undoStack.at(-1)?.before === shownLine(before).board;
  const timedOut = outcomeOf(matchOf(state))?.ending === 'time' && !matchOf(before).timedOut;
  if (timedOut) return playSound('timeout');
  if (!moved) return;
  const outcome = shownOutcome(state);
  if (!outcome) playSound('move');
  else if (!outcome.winner) playSound('draw');
  else playSound(outcome.winner === shownComputer(state) ? 'loss' : 'win');
}

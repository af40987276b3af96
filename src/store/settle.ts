import { runClock, timeLeft } from './clock';
import { allowanceMs, computerSide, outcomeOf, type Match } from './match';
import { matchOf, shownBoard, shownComputer, withMatch, type State } from './state';

/** Ends the game if its time is up. Runs before every change, so that a late move cannot land. */
export function flagFall(state: State, now: number): State {
  const match = matchOf(state);
  const allowance = allowanceMs(match);
  if (match.clock.runningSince === null || allowance === null) return state;
  return timeLeft(match.clock, allowance, now) > 0
    ? state
    : withMatch(state, { ...match, timedOut: true });
}

function clockShouldRun(state: State, match: Match): boolean {
  const onScreen =
    state.screen === 'game' && match === matchOf(state) && !state.dialog && !state.study;
  const counts =
    match.clock.armed && allowanceMs(match) !== null && match.board.turn !== computerSide(match);
  return onScreen && counts && !outcomeOf(match);
}

function settleClocks(state: State, now: number): State {
  return Object.values(state.matches).reduce((settled, match) => {
    const clock = runClock(match.clock, clockShouldRun(state, match), allowanceMs(match) ?? 0, now);
    return clock === match.clock ? settled : withMatch(settled, { ...match, clock });
  }, state);
}

function dropStale(before: State, state: State): State {
  const sameGame = matchOf(state).undoStack === matchOf(before).undoStack;
  const review = sameGame ? state.review : null;
  const board = shownBoard(state);
  if (board === shownBoard(before)) return review === state.review ? state : { ...state, review };
  // A quick player may pick up their piece while the computer is still answering.
  const computerMoved =
    shownBoard(before).turn === shownComputer(before) && board.turn !== shownComputer(state);
  const stillPicked =
    computerMoved && state.selected !== null && board.cells[state.selected] === board.turn;
  const selected = stillPicked ? state.selected : null;
  return {
    ...state,
    review,
    selected,
    objection: null,
    analysis: null,
    showHint: false,
    stalled: false,
  };
}

function countLosses(before: State, state: State): State {
  const [was, match] = [matchOf(before), matchOf(state)];
  if (was.options !== match.options) return state.losses === 0 ? state : { ...state, losses: 0 };
  const outcome = was.id === match.id && was.board !== match.board ? outcomeOf(match) : null;
  if (!outcome) return state;
  return { ...state, losses: outcome.winner === computerSide(match) ? state.losses + 1 : 0 };
}

/** What follows from any change, in one place, so that no action can forget it. */
export function settle(before: State, after: State, now: number): State {
  return settleClocks(countLosses(before, dropStale(before, after)), now);
}

// Has the worker make puzzles: the one that the user waits for, or else the one that comes next.
import { lastPosition, GAMES } from '../../engine/games';
import type { MadePuzzle } from '../../engine/learn/generator';
import { parseEndless } from '../../engine/learn/orders';
import { gameFromStart, type Order } from '../../engine/learn/puzzles';
import { boardChanged, inOrder } from '../actions';
import { remember } from '../board/values';
import type { Action, State, Task } from '../state';
import { start } from './attempt';
import { behaviourOf } from './series';
import type { AwaitedPuzzle } from './state';
import { restoreView } from './view';

function keyOf({ game }: State, { id }: Order): string {
  return `puzzle ${game} ${id}`;
}

/** Opens a puzzle at once if it has been made, and otherwise waits for it. */
export function awaitPuzzle(awaited: AwaitedPuzzle): Action {
  return (state, context) => {
    const { made } = state.learn;
    const found = made?.[keyOf(state, awaited.order)];
    if (!found) return boardChanged({ ...state, learn: { made, awaited } });
    const position = lastPosition(gameFromStart(GAMES[state.game], found.puzzle.moves));
    const proven = remember(position, found.values, Infinity);
    const started = start(awaited.seriesOf(found.puzzle));
    return inOrder(proven, started, restoreView(awaited.view))(state, context);
  };
}

function receive(key: string, found: MadePuzzle | null): Action {
  return (state, context) => {
    const { awaited, made } = state.learn;
    const next = { ...state, learn: { ...state.learn, made: { ...made, [key]: found } } };
    if (!awaited) return next;
    return found ? awaitPuzzle(awaited)(next, context) : { ...next, stalled: true };
  };
}

/** The order for the puzzle after the one in play, unless that has been tried already. */
function orderAhead(state: State): Order | undefined {
  const { attempt, made } = state.learn;
  const link = attempt && behaviourOf(state.game, attempt.series).next(state.achievements, attempt);
  const order = link?.kind === 'puzzle' ? parseEndless(link.puzzle) : undefined;
  return order && made?.[keyOf(state, order)] === undefined ? order : undefined;
}

/** The task keeps its key when the user starts to wait for it, so that no work is lost. */
export function makingTasks(state: State): Task[] {
  const order = state.learn.awaited?.order ?? orderAhead(state);
  if (!order) return [];
  const key = keyOf(state, order);
  // A failure is an answer too, since one that nobody waits for must not stop the puzzle in play.
  const run: Task['run'] = ({ ask }) =>
    ask({ kind: 'puzzle', game: state.game, order }).then(
      ({ made }) => receive(key, made),
      () => receive(key, null),
    );
  return [{ key, run }];
}

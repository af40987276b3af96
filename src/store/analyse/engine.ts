// The engine's search of the position on the board.
import { GAMES } from '../../engine/games';
import { DEFAULT_SIZE, sameSize } from '../../engine/notation';
import { namedContinuations, type Continuation } from '../../engine/reversi/openings';
import type { GameId, Position } from '../../engine/types';
import { inTurn } from '../actions';
import { outcomeAt } from '../board';
import type { Action, State, Task } from '../state';
import { finalValues, USUAL_EFFORT, valuing, type Effort } from '../values';
import { adjust } from './actions';
import { isGuessing, type Analysis } from './state';

/** Ends before a cancelled worker would be replaced, so that quick stepping stays quick. */
const FIRST_LOOK: Effort = { timeMs: 200 };
export const DEEPEST: Effort = { timeMs: 20_000 };
const TO_THE_END: Effort = { timeMs: Infinity };
/** With more empty squares, proving every move would take hours. */
const SOLVABLE_EMPTIES = { kernel: 30, plain: 20 };

export function setEngine(engine: Analysis['engine']): Action {
  return adjust(() => ({ engine }));
}

export function rest(resting: boolean): Action {
  return adjust(() => ({ resting }));
}

/** A Cat and Mouse board is solved by whatever first needs it, so all of that has to stop. */
export const cancelSolving: Action = adjust(({ engine }) =>
  engine === 'solving' ? { engine: 'on' } : { engine: 'off', review: null },
);

export function canSolve(state: State, position: Position): boolean {
  const hasKernel = sameSize(position.size, DEFAULT_SIZE) && !state.standIn[state.game];
  const empties = position.cells.filter((cell) => !cell).length;
  return (
    GAMES[state.game].scoresDiscs &&
    empties <= SOLVABLE_EMPTIES[hasKernel ? 'kernel' : 'plain'] &&
    !finalValues(state, position, TO_THE_END)
  );
}

const continuations = new WeakMap<Position, readonly Continuation[]>();

/** The moves that lead to a named opening. */
export function continuationsAt(game: GameId, position: Position): readonly Continuation[] {
  const hasNames = game === 'reversi' && sameSize(position.size, DEFAULT_SIZE);
  const named = continuations.get(position) ?? (hasNames ? namedContinuations(position) : []);
  continuations.set(position, named);
  return named;
}

export function engineTasks(state: State, analysis: Analysis): Task[] {
  const { engine, resting, board } = analysis;
  const { game } = state;
  if (resting || isGuessing(analysis) || outcomeAt(board, game)) return [];
  if (engine === 'off')
    return continuationsAt(game, board).length > 0 ? valuing(state, game, board, FIRST_LOOK) : [];
  if (engine === 'solving') {
    return valuing(state, game, board, TO_THE_END).map(({ key, run }) => ({
      key,
      run: async (tools) => inTurn(await run(tools), setEngine('on')),
    }));
  }
  const efforts = [FIRST_LOOK, USUAL_EFFORT, DEEPEST];
  return efforts.flatMap((effort) => valuing(state, game, board, effort)).slice(0, 1);
}

// The engine's search of the position on the board.
import { ANALYSIS } from '../../engine/analysis-definitions';
import type { Continuation } from '../../engine/definition';
import { countPieces, type GameId, type Position } from '../../engine/core/types';
import { inOrder, nothing } from '../actions';
import { outcomeAt } from '../board/input';
import type { Action, State, Task } from '../state';
import { analysisTasks, type Effort } from '../board/values';
import { adjust, withAnalysis } from './actions';
import { hidesValues, isEngineOn, type Analysis } from './state';

const TO_THE_END: Effort = { timeMs: Infinity };

export function longestLookMs(game: GameId): number {
  return Math.max(...ANALYSIS[game].searchMs);
}

export function setEngine(engine: Analysis['engine']): Action {
  return adjust(() => ({ engine, solved: null }));
}

/** In a retry the engine is off until it is asked for again. */
export const toggleEngine: Action = withAnalysis((analysis) =>
  inOrder(
    setEngine(isEngineOn(analysis) ? 'off' : 'on'),
    adjust(({ retry }) => ({ retry: retry && { ...retry, peeks: true } })),
  ),
);

export function rest(resting: boolean): Action {
  return adjust(() => ({ resting }));
}

/** A Cat and Mouse board is solved by whatever first needs it, so all of that has to stop. */
export const cancelSolving: Action = adjust(({ engine }) => ({
  solved: null,
  ...(engine === 'solving' ? { engine: 'on' } : { engine: 'off', review: null }),
}));

/** From how many empty squares Solve is offered. */
export function solvableEmpties(state: State, { size }: Position): number {
  return ANALYSIS[state.game].solvableEmpties(size, !!state.standIn[state.game]);
}

export function isWithinReach(state: State, position: Position): boolean {
  return countPieces(position, null) <= solvableEmpties(state, position);
}

const continuations = new WeakMap<Position, readonly Continuation[]>();

/** The moves that lead to a named opening. */
export function continuationsAt(game: GameId, position: Position): readonly Continuation[] {
  const named = continuations.get(position) ?? ANALYSIS[game].continuations?.(position) ?? [];
  continuations.set(position, named);
  return named;
}

/** The shared `progress` would take the place of Try again and Back to game, so this is kept apart. */
function withOwnProgress({ key, run }: Task): Task {
  return {
    key,
    async run({ ask, ...tools }) {
      const answered = await run({
        ...tools,
        ask: (request, onProgress) =>
          ask(request, (progress) =>
            progress.kind === 'solving'
              ? adjust(() => ({ solved: progress.fraction }))
              : (onProgress?.(progress) ?? nothing),
          ),
      });
      return inOrder(answered, setEngine('on'));
    },
  };
}

export function engineTasks(state: State, analysis: Analysis): Task[] {
  const { engine, resting, board } = analysis;
  const { game } = state;
  if (resting || hidesValues(analysis) || outcomeAt(board, game)) return [];
  const looks = ANALYSIS[game].searchMs.map((timeMs) => ({ timeMs }));
  if (engine === 'off')
    return analysis.tab === 'games' && continuationsAt(game, board).length > 0
      ? analysisTasks(state, game, board, looks[0])
      : [];
  return (engine === 'solving' ? [TO_THE_END] : looks)
    .flatMap((effort) => analysisTasks(state, game, board, effort))
    .slice(0, 1)
    .map(withOwnProgress);
}

// The engine's search of the position on the board.
import { GAMES } from '../../engine/games';
import { DEFAULT_SIZE, sameSize } from '../../engine/core/notation';
import { countEmpties } from '../../engine/reversi/computer/search';
import { namedContinuations, type Continuation } from '../../engine/reversi/openings/openings';
import type { GameId, Position } from '../../engine/core/types';
import { inOrder, nothing } from '../actions';
import { outcomeAt } from '../board/input';
import type { Action, State, Task } from '../state';
import { analysisTasks, type Effort } from '../board/values';
import { adjust, withAnalysis } from './actions';
import { hidesValues, isEngineOn, type Analysis } from './state';

const TO_THE_END: Effort = { timeMs: Infinity };
/** With more empty squares, proving every move would take hours. */
const SOLVABLE_EMPTIES = { kernel: 30, plain: 20 };

export function longestLookMs(game: GameId): number {
  return Math.max(...GAMES[game].analysisMs);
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
  if (!GAMES[state.game].scoresDiscs) return Infinity;
  const hasKernel = sameSize(size, DEFAULT_SIZE) && !state.standIn[state.game];
  return SOLVABLE_EMPTIES[hasKernel ? 'kernel' : 'plain'];
}

export function isWithinReach(state: State, position: Position): boolean {
  return countEmpties(position) <= solvableEmpties(state, position);
}

const continuations = new WeakMap<Position, readonly Continuation[]>();

/** The moves that lead to a named opening. */
export function continuationsAt(game: GameId, position: Position): readonly Continuation[] {
  const hasNames = game === 'reversi' && sameSize(position.size, DEFAULT_SIZE);
  const named = continuations.get(position) ?? (hasNames ? namedContinuations(position) : []);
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
  const looks = GAMES[game].analysisMs.map((timeMs) => ({ timeMs }));
  if (engine === 'off')
    return continuationsAt(game, board).length > 0
      ? analysisTasks(state, game, board, looks[0])
      : [];
  return (engine === 'solving' ? [TO_THE_END] : looks)
    .flatMap((effort) => analysisTasks(state, game, board, effort))
    .slice(0, 1)
    .map(withOwnProgress);
}

// An attempt at a lesson exercise or a puzzle: the user moves, it is judged, the computer replies.
import { GAMES, positionsOf } from '../../engine/games';
import {
  intentionOf,
  isAccepted,
  ruleStepsIn,
  type Intention,
  type RuleStep,
} from '../../engine/learn/lessons';
import type { MoveValue } from '../../engine/core/engine';
import { sameMove } from '../../engine/core/notation';
import type { Game, Move, Position } from '../../engine/core/types';
import { boardChanged, inOrder, nothing } from '../actions';
import { outcomeAt } from '../board/input';
import type { Action, State, Task } from '../state';
import { finalValues, positionKey, analysisTasks } from '../board/values';
import { exerciseAfter } from './progress';
import { behaviourOf } from './series';
import type { ExerciseAttempt, Series } from './state';

const REPLY_PAUSE_MS = 450;
/** A longer pause before the reply to a wrong move, so the user can see what was wrong. */
const SLIP_PAUSE_MS = 1200;
/** The search time for a reply: enough for the top level to solve any exercise's endgame. */
const REPLY_TIME_MS = 400;

export function show(attempt?: ExerciseAttempt): Action {
  return (state) => boardChanged({ ...state, learn: { made: state.learn.made, attempt } });
}

function withAttempt(change: (attempt: ExerciseAttempt, state: State) => Action): Action {
  return (state, context) =>
    state.learn.attempt ? change(state.learn.attempt, state)(state, context) : state;
}

export function start(series: Series, isReplay = false): Action {
  return (state, context) => {
    const exercise = behaviourOf(state.game, series).exercise();
    const [board, before] = positionsOf(exercise.game).reverse();
    const move = exercise.game.moves.at(-1);
    return show({
      series,
      exercise,
      side: board.turn,
      board,
      leadIn: move ? { before, move } : null,
      steps: [],
      stage: 'trying',
      latest: -1,
      hint: 'none',
      clean: true,
      isReplay,
    })(state, context);
  };
}

/** The game so far, from the start that the exercise's position came from. */
export function gameOf({ exercise: { game }, steps }: ExerciseAttempt): Game {
  return { setup: game.setup, moves: [...game.moves, ...steps.map(({ move }) => move)] };
}

/** The values that the user's move in a position is judged by. Null until the engine has them. */
export function valuesAt(
  state: State,
  { series, exercise }: ExerciseAttempt,
  position: Position,
): readonly MoveValue[] | null {
  if (exercise.answers) return [];
  return finalValues(state, position, behaviourOf(state.game, series).effort);
}

export function ruleStepsAt({ series }: ExerciseAttempt, position: Position): readonly RuleStep[] {
  return series.kind === 'lesson' ? ruleStepsIn(series.course, series.lesson, position) : [];
}

/** The moves that the exercise wants the user to play. Null until the engine has the values. */
export function intentionAt(
  state: State,
  attempt: ExerciseAttempt,
  position: Position,
): Intention | null {
  const values = valuesAt(state, attempt, position);
  return values && intentionOf(attempt.exercise, values, ruleStepsAt(attempt, position));
}

function recordMiss({ series, isReplay }: ExerciseAttempt, how: 'slip' | 'hint'): Action {
  if (isReplay) return nothing;
  return (state, context) => behaviourOf(state.game, series).miss(how)(state, context);
}

function solve(attempt: ExerciseAttempt): Action {
  const { series, clean, isReplay } = attempt;
  return (state, context) => {
    const record = isReplay ? nothing : behaviourOf(state.game, series).solve(clean);
    context.emit({ kind: 'ended', as: 'win' });
    const following =
      series.kind === 'lesson'
        ? exerciseAfter(state.achievements, state.game, series.lesson, series.index)
        : undefined;
    return inOrder(show({ ...attempt, stage: 'solved', following }), record)(state, context);
  };
}

/** Accepts or rejects the user's latest move. Does nothing until the engine has the values. */
const judge: Action = withAttempt((attempt, state) => {
  const { exercise, steps, board, side, latest } = attempt;
  const { before, move } = steps[latest];
  const values = valuesAt(state, attempt, before);
  if (!values) return nothing;
  const isAsked = (): boolean =>
    intentionOf(exercise, values, ruleStepsAt(attempt, before)).moves.some((one) =>
      sameMove(one, move),
    );
  if (!isAccepted(exercise, move, values) || (exercise.isStrict && !isAsked())) {
    return inOrder(
      show({ ...attempt, stage: 'slipped', clean: false }),
      recordMiss(attempt, 'slip'),
    );
  }
  const played = steps.filter((step) => step.before.turn === side).length;
  const isDone = exercise.answers || played === exercise.length || outcomeAt(board, state.game);
  return isDone ? solve(attempt) : show({ ...attempt, stage: 'trying' });
});

function appendMove(
  move: Move,
  change?: (attempt: ExerciseAttempt) => Partial<ExerciseAttempt>,
): Action {
  return withAttempt((attempt) => (state, context) => {
    const { board: before, steps } = attempt;
    const board = GAMES[state.game].play(before, move);
    context.emit({ kind: 'moved' });
    const moved = { ...attempt, board, steps: [...steps, { before, move }], ...change?.(attempt) };
    return show(moved)(state, context);
  });
}

export function playMove(move: Move): Action {
  return inOrder(
    appendMove(move, ({ steps }) => ({ stage: 'judging', latest: steps.length, hint: 'none' })),
    judge,
  );
}

function playReply(move: Move): Action {
  const finish = withAttempt((attempt, { game }) =>
    attempt.stage === 'trying' && outcomeAt(attempt.board, game) ? solve(attempt) : nothing,
  );
  return inOrder(appendMove(move), finish);
}

/** Takes back the wrong move. An exercise whose `help` is 'none' starts over instead. */
export const tryAgain: Action = withAttempt((attempt) => {
  const { exercise, steps, side, stage } = attempt;
  if (stage !== 'slipped') return nothing;
  const kept = steps.slice(0, exercise.help === 'none' ? 0 : attempt.latest);
  const latest = kept.findLastIndex(({ before }) => before.turn === side);
  return show({
    ...attempt,
    board: steps[kept.length].before,
    steps: kept,
    latest,
    stage: 'trying',
  });
});

/** Starts a solved exercise again. */
export const replay: Action = withAttempt(({ series, stage }) =>
  stage === 'solved' ? start(series, true) : nothing,
);

/** Steps back or forward through the moves of a solved exercise. */
export function stepBy(plies: number): Action {
  return withAttempt((attempt) => {
    const { stage, steps, viewed = steps.length } = attempt;
    const ply = Math.max(0, viewed + plies);
    if (stage !== 'solved') return nothing;
    return show({ ...attempt, viewed: ply < steps.length ? ply : undefined });
  });
}

export function canHint({ exercise, stage, board, side }: ExerciseAttempt): boolean {
  return !exercise.help && stage === 'trying' && board.turn === side;
}

/** The first hint gives the idea. The second gives the move, and counts as a miss. */
export const nextHint: Action = withAttempt((attempt) => {
  if (!canHint(attempt) || attempt.hint === 'move') return nothing;
  if (attempt.hint === 'none') return show({ ...attempt, hint: 'idea' });
  return inOrder(show({ ...attempt, hint: 'move', clean: false }), recordMiss(attempt, 'hint'));
});

/** Whether the user's latest move was refused only because it is not the one that was asked for. */
export function isHarmless(state: State, attempt: ExerciseAttempt): boolean {
  const { exercise, steps, latest } = attempt;
  const values = exercise.isStrict && valuesAt(state, attempt, steps[latest].before);
  return !!values && isAccepted(exercise, steps[latest].move, values);
}

/**
 * Whether the engine moves next. After a mistake it shows the harm with one reply or, where the
 * cats erred, by playing both sides to the end, since a gap in their line pays off late.
 */
function isEnginesTurn({ stage, side, board, steps, latest }: ExerciseAttempt): boolean {
  if (stage !== 'slipped') return stage === 'trying' && board.turn !== side;
  return side === 'cats' || (steps.length === latest + 1 && board.turn !== side);
}

function reply({ game }: State, { board: position, stage, steps, latest }: ExerciseAttempt): Task {
  const { levels } = GAMES[game];
  const level = levels[levels.length - 1];
  const pauseMs =
    stage === 'slipped' && steps.length === latest + 1 ? SLIP_PAUSE_MS : REPLY_PAUSE_MS;
  const run: Task['run'] = async ({ ask, random }) => {
    const paced = new Promise((resolve) => setTimeout(resolve, pauseMs));
    const seed = Math.floor(random() * 2 ** 32);
    const timeMs = REPLY_TIME_MS;
    const { choice } = await ask({ kind: 'choose', game, position, level, seed, timeMs });
    await paced;
    return playReply(choice.move);
  };
  return { key: `reply ${stage} ${positionKey(position)}`, run };
}

/** Analyses without progress reports: a progress bar would briefly replace the Hint button. */
function quietAnalysisTasks(state: State, { series }: ExerciseAttempt, position: Position): Task[] {
  const { effort } = behaviourOf(state.game, series);
  return analysisTasks(state, state.game, position, effort).map(({ key, run }) => ({
    key,
    run: (tools) => run({ ...tools, ask: (request) => tools.ask(request) }),
  }));
}

export function tasks(state: State): Task[] {
  const { game, learn } = state;
  const { attempt } = learn;
  if (!attempt) return [];
  const { exercise, stage, board, steps, latest } = attempt;
  if (stage === 'slipped' && exercise.isStrict) {
    // The values are missing after a reload, and tell whether there is any harm to show.
    const missing = quietAnalysisTasks(state, attempt, steps[latest].before);
    if (missing.length > 0 || isHarmless(state, attempt)) return missing;
  }
  if (stage === 'judging') {
    const [values] = quietAnalysisTasks(state, attempt, steps[latest].before);
    return [values ?? { key: `judge ${positionKey(board)}`, run: async () => judge }];
  }
  if (outcomeAt(board, game)) return [];
  if (isEnginesTurn(attempt)) return [reply(state, attempt)];
  // The values are worked out while the user thinks, so that the verdict comes at once.
  return stage === 'trying' && !exercise.answers ? quietAnalysisTasks(state, attempt, board) : [];
}

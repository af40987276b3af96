import type { Choice, MoveValue, Progress, Level } from '../engine/brain';
import { pick } from '../engine/random';
import { REVIEW_EFFORT } from '../engine/review';
import type { Position } from '../engine/types';
import type { Listener } from '../worker/client';
import { judge, unjudgedPly, withAttempt } from './attempt';
import { advance, followsPass } from './line';
import { withLine } from './match';
import { PROFILES } from './profiles';
import type { Context } from './services';
import {
  isUsersTurn,
  matchOf,
  reviewedValues,
  rulesOf,
  shownBoard,
  shownLine,
  shownOutcome,
  withMatch,
  type Notice,
  type State,
} from './state';

/** Long enough to read that one had to pass. */
const PASS_PAUSE_MS = 1800;

interface Task {
  readonly kind: 'move' | 'defence' | 'judge' | 'review' | 'values';
  readonly position: Position;
  /** Null for Random. */
  readonly level?: Level | null;
  readonly ply?: number;
}

/** What the engine should be working on. It follows from the state; no action starts or stops it. */
function wantedTask(state: State): Task | null {
  if (state.screen !== 'game' || state.stalled) return null;
  const { options, undoStack } = matchOf(state);
  const position = shownBoard(state);
  const ply = state.review?.values.lastIndexOf(null) ?? -1;
  if (ply >= 0) return { kind: 'review', position: undoStack[ply].before, ply };
  if (state.study?.kind === 'puzzle') {
    const ply = unjudgedPly(state.study);
    if (ply >= 0) return { kind: 'judge', position: state.study.line.undoStack[ply].before, ply };
  }
  if (shownOutcome(state)) return null;
  if (!isUsersTurn(state)) {
    // Arrow keys pass through each choice of side on the way to the wanted one.
    if (state.dialog === 'options') return null;
    return state.study
      ? { kind: 'defence', position }
      : { kind: 'move', position, level: options.strategy ? options.level : null };
  }
  const wantsValues =
    (state.showHint || state.showValues) && !state.analysis?.final && !reviewedValues(state);
  return wantsValues ? { kind: 'values', position } : null;
}

function sameTask(a: Task | null, b: Task | null): boolean {
  return (
    a?.kind === b?.kind && a?.position === b?.position && a?.ply === b?.ply && a?.level === b?.level
  );
}

/** Even a pause of nothing lets the user's own move be drawn first. */
function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

function playChoice(state: State, { move, reason }: Choice): State {
  const match = matchOf(state);
  if (rulesOf(state).refusal(match.board, move))
    throw new Error('The engine chose an illegal move.');
  return withMatch(state, withLine(match, advance(rulesOf(state), match, move, reason)));
}

function takeValues(state: State, { kind, ply = 0 }: Task, values: readonly MoveValue[]): State {
  const { study, review } = state;
  if (kind === 'review' && review)
    return { ...state, review: { values: review.values.with(ply, values) } };
  if (kind === 'values' || study?.kind !== 'puzzle')
    return { ...state, analysis: { values, final: true } };
  if (kind === 'judge') return { ...state, study: judge(study, ply, values) };
  return withAttempt(state, {
    ...study,
    line: advance(rulesOf(state), study.line, values[0].move),
  });
}

function showProgress(state: State, task: Task, progress: Progress): State {
  if (progress.kind !== 'values') return { ...state, progress };
  return task.kind === 'values'
    ? { ...state, progress: null, analysis: { values: progress.values, final: false } }
    : state;
}

/**
 * The one place where the computer is asked. Call the result after each change: an answer belongs
 * to its task, and is cancelled and dropped as soon as the state wants another.
 */
export function createThinker({ engine, random, get, update }: Context): () => void {
  let current: { task: Task | null; controller: AbortController } = {
    task: null,
    controller: new AbortController(),
  };
  const told = new Set<Notice['kind']>();

  // A lasting fault would otherwise be reported again on every move.
  function tellOnce(kind: 'engineDegraded' | 'engineRestarted'): void {
    if (told.has(kind)) return;
    told.add(kind);
    update((state) => ({ ...state, notice: { kind } }));
  }

  async function perform(task: Task, listener: Listener): Promise<(state: State) => State> {
    const asked = get();
    const question = {
      game: asked.game,
      position: task.position,
      seed: Math.floor(random() * 2 ** 32),
    };
    const replies = task.kind === 'move' || task.kind === 'defence';
    const paced =
      replies &&
      pause(followsPass(shownLine(asked)) ? PASS_PAUSE_MS : PROFILES[asked.game].replyMs);

    function noted<T extends { degraded: boolean }>(answer: T): T {
      if (answer.degraded) tellOnce('engineDegraded');
      return answer;
    }

    if (task.kind === 'move') {
      const { choice } = task.level
        ? noted(await engine.ask({ ...question, kind: 'choose', level: task.level }, listener))
        : { choice: { move: pick(rulesOf(asked).legalMoves(task.position), random) } };
      await paced;
      return (state) => playChoice(state, choice);
    }

    const effort = task.kind === 'review' && REVIEW_EFFORT;
    const { values } = noted(
      await engine.ask({ ...question, kind: 'analyse', ...effort }, listener),
    );
    await paced;
    return (state) => takeValues(state, task, values);
  }

  function start(task: Task, signal: AbortSignal): void {
    function deliver(change: (state: State) => State): void {
      if (!signal.aborted) update((state) => (signal.aborted ? state : change(state)));
    }
    perform(task, {
      signal,
      onProgress: (progress) => deliver((state) => showProgress(state, task, progress)),
      onTrouble: () => tellOnce('engineRestarted'),
    })
      .then(deliver)
      .catch(() => deliver((state) => ({ ...state, stalled: true })));
  }

  return () => {
    const task = wantedTask(get());
    if (sameTask(task, current.task)) return;
    current.controller.abort();
    const { controller } = (current = { task, controller: new AbortController() });
    if (get().progress) update((state) => ({ ...state, progress: null }));
    if (task) start(task, controller.signal);
  };
}

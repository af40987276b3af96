// The review of the main game, and trying a move of it again.
import type { MoveValue } from '../../engine/core/engine';
import { opponentOf, startsWith } from '../../engine/core/rules';
import { GAMES, positionsOf } from '../../engine/games';
import { recordedResult } from '../../engine/records/tags';
import {
  assessGame,
  judgeRetry,
  REVIEW_EFFORT,
  summariseReview,
  type Assessment,
  type Summary,
} from '../../engine/review';
import { continued, mainGame, type Tree } from '../../engine/core/tree';
import type { Game, GameId, Move, Position, Side } from '../../engine/core/types';
import { isStored } from '../../storage/item';
import { boardChanged, inOrder } from '../actions';
import { outcomeAt } from '../board/input';
import type { Action, Task } from '../state';
import { positionKey, remember, type Effort } from '../board/values';
import { adjust, goTo, playLine, storeAnalysis, withAnalysis } from './actions';
import type { Analysis, Retry, Review, Reviewed } from './state';

/** Fills the graph at once. */
const SKETCH: Effort = { timeMs: 6, repeatable: true };
export const DEEP: Effort = { timeMs: 1200, repeatable: true };
/** Drawing the screen for every position would take a core from the search. */
const BATCH = 10;
/** Enough to keep every worker busy. */
const BATCHES_AT_ONCE = 2;

export interface Report {
  readonly game: Game;
  /** For each move, once it has been looked at. */
  readonly assessments: readonly (Assessment | undefined)[];
  /** How far the search has come, from 0 to 1. */
  readonly fraction: number;
  /** A deeper search has nothing to add. */
  readonly isProven: boolean;
  /** Who is addressed: the user, or else the loser. */
  readonly side: Side;
  /** Null until the search is done. */
  readonly summary: Summary | null;
}

const unfinished = new WeakMap<Tree, Position[]>();

/** Those of the main game that have a move to value. */
export function positionsToValue(tree: Tree): Position[] {
  const positions =
    unfinished.get(tree) ??
    positionsOf(mainGame(tree)).filter((position) => !outcomeAt(position, tree.setup.game));
  unfinished.set(tree, positions);
  return positions;
}

function lacking(positions: readonly Position[], { found }: Review, effort: Effort): Position[] {
  return positions.filter(
    (position) => (found.get(positionKey(position))?.timeMs ?? 0) < effort.timeMs,
  );
}

function keep(position: Position, moves: readonly MoveValue[], effort: Effort): Action {
  const timeMs = moves.every(({ proven }) => proven) ? Infinity : effort.timeMs;
  const inReview = adjust(({ review }) => ({
    review: review && {
      ...review,
      found: new Map(review.found).set(positionKey(position), { moves, timeMs }),
    },
  }));
  // Values without lines would keep the engine from ever looking for those.
  return moves[0].line ? inOrder(inReview, remember(position, moves, timeMs)) : inReview;
}

function valuingBatch(game: GameId, positions: readonly Position[], effort: Effort): Task {
  const run: Task['run'] = async ({ ask }) => {
    const actions = positions.map(async (position) => {
      const { values } = await ask(
        { kind: 'analyse', game, position, seed: 0, ...effort },
        (progress) => (state) => (progress.kind === 'solving' ? { ...state, progress } : state),
      );
      return keep(position, values, effort);
    });
    return inOrder(...(await Promise.all(actions)));
  };
  return { key: `review ${effort.timeMs} ${positions.map(positionKey).join()}`, run };
}

/** Each batch goes through the passes in order, and the shallowest work comes first. */
export function reviewTasks({ untyped: tree, review }: Analysis): Task[] {
  if (!review) return [];
  const passes = [SKETCH, REVIEW_EFFORT, ...(review.deep ? [DEEP] : [])];
  const all = positionsToValue(tree);
  const next: { positions: Position[]; effort: Effort }[] = [];
  for (let start = 0; start < all.length; start += BATCH) {
    const batch = all.slice(start, start + BATCH);
    const effort = passes.find((pass) => lacking(batch, review, pass).length > 0);
    if (effort) next.push({ positions: lacking(batch, review, effort), effort });
  }
  return next
    .sort((a, b) => a.effort.timeMs - b.effort.timeMs)
    .slice(0, BATCHES_AT_ONCE)
    .map(({ positions, effort }) => valuingBatch(tree.setup.game, positions, effort));
}

/** Undefined where the game has no result. */
function winnerOf({ tags, recorded }: Reviewed, game: Game): Side | null | undefined {
  const id = game.setup.game;
  const onBoard = outcomeAt(positionsOf(game)[game.moves.length], id);
  const onRecord = startsWith(game.moves, recorded) ? recordedResult(GAMES[id], tags) : null;
  return (onBoard ?? onRecord)?.winner;
}

export function makeReport(analysis: Reviewed, review: Review): Report {
  const { tree, user, givenPlies = 0 } = analysis;
  const game = mainGame(tree);
  const rules = GAMES[tree.setup.game];
  const positions = positionsToValue(tree);
  const known = positions.map((position) => review.found.get(positionKey(position))?.moves);
  const assessments = assessGame(game, known);
  const left = lacking(positions, review, review.deep ? DEEP : REVIEW_EFFORT).length;
  const all = assessments.filter((one) => one !== undefined);

  const winner = winnerOf(analysis, game);
  const last = all.at(-1);
  const behind = last && (last.played.score < 0 ? last.side : opponentOf(rules, last.side));
  const side = user ?? (winner ? opponentOf(rules, winner) : (behind ?? rules.sides[0]));
  const endsOnBoard = positions.length === game.moves.length;
  const length = endsOnBoard ? all.length : analysis.recorded.length;
  const played = all.slice(givenPlies);
  const summary =
    left === 0 ? summariseReview(rules.id, played, side, winner, length - givenPlies) : null;
  // The move that the summary names is marked, however little it cost.
  const marked = assessments.map((one) =>
    one && one === summary?.at ? { ...one, grade: one.grade ?? 'slip' } : one,
  );
  const fraction = left === 0 ? 1 : 1 - left / positions.length;
  const isProven = lacking(positions, review, { timeMs: Infinity }).length === 0;
  return { game, assessments: marked, fraction, isProven, side, summary };
}

const reports = new WeakMap<Review, { tree: Tree; report: Report }>();

/** The same object for as long as the tree and the review stay as they are. */
export function reportOf(analysis: Analysis): Report | null {
  const { untyped: tree, review } = analysis;
  if (!review || tree.branches.length === 0) return null;
  const kept = reports.get(review);
  const report = kept?.tree === tree ? kept.report : makeReport(analysis, review);
  reports.set(review, { tree, report });
  return report;
}

export function startReview(deep = false): Action {
  return adjust(({ review, path }) => ({
    review: { found: review?.found ?? new Map(), deep, askedAt: path },
  }));
}

/** Says which side the user played. A game that is not from Play thereby joins My games as theirs. */
export function claimSide(user: Side): Action {
  return inOrder(
    // The review is a new object, so that its report is made again.
    adjust(({ review }) => ({ user, review: review && { ...review } })),
    withAnalysis(({ source, item }) => (source && !isStored(item) ? null : storeAnalysis())),
  );
}

export const closeReview: Action = adjust(() => ({ review: null, retry: null }));

/** Of a deeper look, what it has found so far stays. */
export const cancelReview: Action = withAnalysis(({ review }) =>
  review?.deep ? startReview() : closeReview,
);

/** Goes to the position after so many moves of the main game. */
export function goToMove(number: number): Action {
  const leaveSummary = adjust(({ review }) =>
    review?.askedAt ? { review: { ...review, askedAt: null } } : {},
  );
  return withAnalysis(({ tree }) => inOrder(leaveSummary, goTo(continued(tree).slice(0, number))));
}

export const revealAnswer: Action = adjust(() => ({ revealed: true }));

export function tryAgain(at: Assessment): Action {
  return inOrder(
    goToMove(at.number - 1),
    adjust(() => ({ retry: { at, tried: null } })),
  );
}

/** A move that earns credit is played. Any other is only judged, and leaves the tree as it is. */
export function guess(retry: Retry, tried: Move): Action {
  return (state, context) => {
    const verdict = judgeRetry(state.game, retry.at, tried);
    const isFound = verdict === 'best' || verdict === 'restores';
    const judged = adjust(() => ({ retry: { ...retry, tried } }));
    return inOrder(isFound ? playLine([tried]) : boardChanged, judged)(state, context);
  };
}

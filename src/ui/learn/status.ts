// What the message box says, and the board shows, during an exercise.
import type { LessonRule } from '../../engine/learn/lessons';
import { opponentOf } from '../../engine/core/rules';
import { GAMES } from '../../engine/games';
import { makeMove, sameMove } from '../../engine/core/notation';
import { valueOf } from '../../engine/core/engine';
import type { Move, Side } from '../../engine/core/types';
import { outcomeAt } from '../../store/board/input';
import { intentionAt, isHarmless, ruleStepsAt, valuesAt } from '../../store/learn/attempt';
import type { ExerciseAttempt } from '../../store/learn/state';
import type { State } from '../../store/state';
import { shapesOfHint, shapesOfMove, type Shape } from '../board/Overlay';
import type { Message } from '../MessageBox';
import type { Explain } from '../text/explanations';
import { endingText, playedText, sentences } from '../text/phrases';
import type { Translate } from '../text/translate';
import type { SeriesText } from './series-text';

interface Context {
  readonly t: Translate<'learn'>;
  readonly state: State;
  readonly attempt: ExerciseAttempt;
  readonly text: SeriesText;
  readonly explain: Explain | null;
}

interface Guidance {
  readonly message: Message;
  readonly shapes: readonly Shape[];
  /** Whether to draw the cats' lanes on the board, because the message mentions them. */
  readonly hasLanes?: boolean;
}

export function isAboutLanes(rule?: LessonRule): boolean {
  return rule === 'spare' || rule === 'lane';
}

/** The mouse is the child's side. Its messages point at the board, and name squares only aloud. */
function isPictured(side: Side): boolean {
  return side === 'mouse';
}

function isAmong(move: Move, moves: readonly Move[]): boolean {
  return moves.some((other) => sameMove(other, move));
}

/** A remark for when the user's latest move is sound but differs from the lesson's rules. */
function deviation({ t, state, attempt }: Context): string | undefined {
  const { steps, latest, exercise } = attempt;
  if (latest < 0 || exercise.help === 'none') return undefined;
  const { before, move } = steps[latest];
  const intention = intentionAt(state, attempt, before);
  if (!intention?.ruleSteps.length || isAmong(move, intention.moves)) return undefined;
  return t('holdsToo', { move: makeMove(before.size, intention.moves[0]) });
}

function hintGuidance(context: Context): Guidance {
  const { t, state, attempt, explain } = context;
  const { board, side, hint } = attempt;
  const plain = { headline: t('hint'), tone: 'advice', side } as const;
  const intention = intentionAt(state, attempt, board);
  if (!intention || !explain)
    return { message: { ...plain, detail: t('hint.looking') }, shapes: [] };
  const [move] = intention.moves;
  const [decider, earlier] = intention.ruleSteps.toReversed();
  const merit = explain('merit', board, move);
  const own = decider ? t(`rule.${decider.rule}`) : context.text.hint;
  const hasLanes = isAboutLanes(decider?.rule);
  if (hint === 'move') {
    const named = t('hint.move', { move: makeMove(board.size, move) });
    const [lead, spoken] = isPictured(side) ? [t('hint.move.arrow'), named] : [named];
    const detail = sentences(lead, own || merit?.said);
    const shapes = shapesOfHint(move, own ? [] : merit?.marks);
    return { message: { ...plain, detail, spoken }, shapes, hasLanes };
  }
  const detail = sentences(own || merit?.idea || t('hint.compare'), t('hint.again'));
  if (!earlier) return { message: { ...plain, detail }, shapes: [], hasLanes };
  // Show the moves that the earlier rules left: among all moves, this rule might pick a losing one.
  const spoken = earlier.moves.map((one) => makeMove(board.size, one)).join(', ');
  return {
    message: { ...plain, headline: t('hint.among'), detail, spoken },
    shapes: earlier.moves.map((one) => ({ kind: 'arrow', ...one })),
    hasLanes,
  };
}

function tryingGuidance(context: Context): Guidance {
  const { t, state, attempt } = context;
  const { exercise, board, side, steps, stage } = attempt;
  const last = steps.at(-1);
  const isOwnTurn = board.turn === side;
  const headline = t(isOwnTurn ? `yourTurn.${side}` : `thinking.${board.turn}`);
  const other = t(`side.${opponentOf(GAMES[state.game], side)}`);
  const isPass = isOwnTurn && last?.before.turn === side;
  const news = last && sentences(playedText(t, last), isPass && t('passes', { side: other }));
  const isShown = exercise.help === 'shown';
  const aside = stage === 'trying' && deviation(context);
  const task = last && !isShown ? t(`goal.${side}`) : context.text.task;
  const message =
    news && !isPictured(side) && (!isShown || aside)
      ? { headline, detail: sentences(news, aside), side }
      : { headline, detail: task, spoken: news, side };

  const shown = isShown && isOwnTurn && intentionAt(state, attempt, board)?.moves[0];
  const marks = last ? [] : (exercise.marks ?? []);
  return { message, shapes: shown ? [...marks, ...shapesOfMove(shown)] : marks };
}

function slippedGuidance(context: Context): Guidance {
  const { t, state, attempt, explain } = context;
  const { exercise, side, steps, latest } = attempt;
  const { before, move } = steps[latest];
  const name = makeMove(before.size, move);
  const found = explain?.('fault', before, move);
  // An exercise with set answers asks for one thing, and remarks on other things would mislead.
  const isOnTopic = !exercise.answers || exercise.warnsOf?.some((one) => one === found?.reason);
  const fault = isOnTopic ? found : null;
  const answers = steps.slice(latest + 1).filter((step) => step.before.turn !== side);
  const squares = [answers[0]?.move.from ?? [], ...answers.map((step) => step.move.to)].flat();
  const shapes: readonly Shape[] =
    answers.length === 0
      ? (fault?.marks ?? [])
      : side === 'cats'
        ? [{ kind: 'path', squares }]
        : [];
  const say = (headline: string, ...parts: (string | undefined)[]): Guidance => ({
    message: { headline, detail: sentences(...parts), tone: 'warning', side },
    shapes,
  });

  // A review may only have an estimate, so nothing is claimed about how the move ends.
  if (attempt.series.kind === 'mistake') return say(t('slip'), t('mistakes.slip', { move: name }));
  if (side === 'cats') {
    const broken = intentionAt(state, attempt, before)?.ruleSteps.find(
      ({ moves }) => !isAmong(move, moves),
    );
    const isByRules = isAmong(move, ruleStepsAt(attempt, before).at(-1)?.moves ?? []);
    const advice = broken ? t(`rule.${broken.rule}`) : isByRules ? t('slip.byRules') : undefined;
    const view = say(
      t(isHarmless(state, attempt) ? 'slip' : 'slip.cats'),
      t('slip.move', { move: name }),
      advice ?? fault?.said,
    );
    return { ...view, hasLanes: isAboutLanes(broken?.rule) };
  }
  const values = !exercise.answers && valuesAt(state, attempt, before);
  const score = values ? valueOf(move, values).score : null;
  const verdict =
    score === null
      ? t('slip.move', { move: name })
      : side === 'mouse'
        ? t('slip.mouse')
        : t(score === 0 ? 'slip.tie' : 'slip.discs', { move: name, count: -score });
  const asked =
    exercise.answers && !fault
      ? context.text.hint || explain?.('merit', before, exercise.answers[0])?.idea
      : undefined;
  const reply = answers[0] && playedText(t, answers[0]);
  const { message } = say(t('slip'), verdict, asked ?? fault?.said, isPictured(side) ? '' : reply);
  return { message: isPictured(side) ? { ...message, spoken: reply } : message, shapes };
}

function solvedGuidance(context: Context): Guidance {
  const { t, state, attempt, explain } = context;
  const { exercise, board, side, steps, latest } = attempt;
  const { before, move } = steps[latest];
  const outcome = outcomeAt(board, state.game);
  const merit = outcome ? null : explain?.('merit', before, move);
  const isLast = attempt.following === undefined;
  const own = context.text.done;
  const aside = outcome ? undefined : deviation(context);
  const headline = context.text.solved ?? t(aside ? 'alsoRight' : 'right');
  const detail = outcome
    ? sentences(endingText(t, state.game, board, outcome), own)
    : (aside ?? (own || (merit?.said ?? '')));
  // Draw the marks of the move's merit only if the text shown is about that merit.
  const isMeant = !own || merit?.reason === exercise.shows;
  const marks = exercise.reveals ?? (isMeant ? merit?.marks : undefined);
  return {
    message: { headline, detail, tone: isLast ? 'won' : 'advice', side },
    shapes: (!aside && marks) || [],
  };
}

/** While the user steps through a solved exercise: the move just made, and an arrow for the next. */
function steppingGuidance({ t, attempt, text, explain }: Context, viewed: number): Guidance {
  const { steps, side } = attempt;
  const last = steps[viewed - 1];
  const headline = last ? t('step', { number: viewed, total: steps.length }) : t('step.start');
  const reason = last?.before.turn === side && explain?.('merit', last.before, last.move)?.said;
  const detail = last ? sentences(playedText(t, last), reason) : text.task;
  return { message: { headline, detail, side }, shapes: shapesOfMove(steps[viewed].move) };
}

export function guidanceOf(context: Context): Guidance {
  const { stage, hint, viewed } = context.attempt;
  if (viewed !== undefined) return steppingGuidance(context, viewed);
  if (stage === 'slipped') return slippedGuidance(context);
  if (stage === 'solved') return solvedGuidance(context);
  return hint === 'none' ? tryingGuidance(context) : hintGuidance(context);
}

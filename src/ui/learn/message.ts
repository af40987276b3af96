// What the message box says, and the board shows, during an exercise.
import { GAMES, opponentOf } from '../../engine/games';
import { makeMove, sameMove } from '../../engine/notation';
import { valueOf } from '../../engine/review';
import { outcomeAt } from '../../store/board';
import { intentionsAt } from '../../store/learn/attempt';
import { isMissed } from '../../store/learn/progress';
import type { Attempt } from '../../store/learn/state';
import type { State } from '../../store/state';
import { finalValues } from '../../store/values';
import { shapesOfMove, type Shape } from '../board/Overlay';
import type { Message } from '../MessageBox';
import type { Explain } from '../messages/explanations';
import { endingText, playedText } from '../messages/phrases';
import type { Translate } from '../messages/text';
import { lessonText } from './lesson-messages';
import type { MESSAGES } from './messages';

type Text = Translate<typeof MESSAGES.en>;

interface View {
  readonly message: Message;
  readonly shapes: readonly Shape[];
}

function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** The exercise's own words: what it asks, or with `.done` what it says when solved. */
function ownText(t: Text, { game, settings }: State, attempt: Attempt, suffix = ''): string {
  const { source, exercise, clean } = attempt;
  if (source.kind === 'lesson')
    return lessonText(t, game, `${source.lesson.id}.${exercise.id}${suffix}`);
  const puzzle = source.puzzles[source.index];
  if (suffix) return clean ? '' : t('puzzle.returns');
  const isBack = clean && isMissed(settings, game, puzzle);
  return sentences(isBack && t('puzzle.back'), t(`puzzle.${puzzle.theme}`));
}

/** Where the user's latest move is sound, but not the one that the lesson's rules give. */
function deviation(t: Text, state: State, attempt: Attempt): string | undefined {
  const { steps, latest, exercise } = attempt;
  if (latest < 0 || exercise.help === 'none') return undefined;
  const { before, move } = steps[latest];
  const intentions = intentionsAt(state, attempt, before);
  if (!intentions?.[0].rule || intentions.some((one) => sameMove(one.move, move))) return undefined;
  return t('holdsToo', { move: makeMove(before.size, intentions[0].move) });
}

function hintView(t: Text, state: State, attempt: Attempt, explain: Explain | null): View {
  const { board, side, hint } = attempt;
  const say = (detail: string, shapes: readonly Shape[] = []): View => ({
    message: { headline: t('hint'), detail, tone: 'hints', side },
    shapes,
  });
  const intention = intentionsAt(state, attempt, board)?.[0];
  if (!intention || !explain) return say(t('hint.looking'));
  const { move, rule } = intention;
  const merit = explain('merit', board, move);
  const idea = rule ? t(`rule.${rule}`) : merit?.idea;
  if (hint === 'idea') return say(sentences(idea ?? t('hint.compare'), t('hint.again')));
  const lead = t('hint.move', { move: makeMove(board.size, move) });
  return say(sentences(lead, rule ? idea : merit?.said), shapesOfMove(move));
}

function tryingView(t: Text, state: State, attempt: Attempt): View {
  const { exercise, board, side, steps, stage } = attempt;
  const last = steps.at(-1);
  const isOwnTurn = board.turn === side;
  const headline = t(isOwnTurn ? `yourTurn.${side}` : `thinking.${board.turn}`);
  const other = t(`side.${opponentOf(GAMES[state.game], side)}`);
  const isPass = isOwnTurn && last?.before.turn === side;
  const news = last && sentences(playedText(t, last), isPass && t('passes', { side: other }));
  const isShown = exercise.help === 'shown';
  const aside = stage === 'trying' && deviation(t, state, attempt);
  const message =
    news && (!isShown || aside)
      ? { headline, detail: sentences(news, aside), side }
      : { headline, detail: ownText(t, state, attempt), spoken: news, side };

  const shown = isShown && isOwnTurn && intentionsAt(state, attempt, board)?.[0];
  const marks = last ? [] : (exercise.marks ?? []);
  return { message, shapes: shown ? [...marks, ...shapesOfMove(shown.move)] : marks };
}

function slippedView(t: Text, state: State, attempt: Attempt, explain: Explain | null): View {
  const { exercise, side, steps, latest } = attempt;
  const { before, move } = steps[latest];
  const name = makeMove(before.size, move);
  const fault = explain?.('fault', before, move);
  const answers = steps.slice(latest + 1).filter((step) => step.before.turn !== side);
  const squares = [answers[0]?.move.from ?? [], ...answers.map((step) => step.move.to)].flat();
  const shapes: readonly Shape[] =
    answers.length === 0
      ? (fault?.marks ?? [])
      : side === 'cats'
        ? [{ kind: 'path', squares }]
        : [];
  const say = (headline: string, ...parts: (string | false | undefined)[]): View => ({
    message: { headline, detail: sentences(...parts), tone: 'objects', side },
    shapes,
  });

  if (side === 'cats') {
    const rule = intentionsAt(state, attempt, before)?.[0].rule;
    return say(
      t('slip.cats'),
      t('slip.move', { move: name }),
      fault?.said,
      rule && t(`rule.${rule}`),
    );
  }
  const values = !exercise.answers && finalValues(state, before);
  const score = values ? valueOf(move, values).score : null;
  const verdict =
    score === null
      ? t('slip.move', { move: name })
      : side === 'mouse'
        ? t('slip.mouse', { move: name })
        : t(score === 0 ? 'slip.tie' : 'slip.discs', { move: name, count: -score });
  return say(t('slip'), verdict, fault?.said, answers[0] && playedText(t, answers[0]));
}

function solvedView(t: Text, state: State, attempt: Attempt, explain: Explain | null): View {
  const { source, exercise, board, side, steps, latest } = attempt;
  const { before, move } = steps[latest];
  const outcome = outcomeAt(board, state.game);
  const merit = outcome ? null : explain?.('merit', before, move);
  const isLast = source.kind === 'puzzle' || source.index === source.lesson.exercises.length - 1;
  const headline = t(source.kind === 'puzzle' ? 'puzzle.solved' : isLast ? 'lesson.done' : 'right');
  const own = ownText(t, state, attempt, '.done');
  const aside = outcome ? undefined : deviation(t, state, attempt);
  const detail = outcome
    ? sentences(endingText(t, state.game, board, outcome), own)
    : (aside ?? (own || (merit?.said ?? '')));
  // A merit's marks go with its own sentence, or with one that the lesson has about it.
  const isMeant = !own || merit?.reason === exercise.shows;
  const marks = exercise.reveals ?? (isMeant ? merit?.marks : undefined);
  return {
    message: { headline, detail, tone: isLast ? 'won' : 'hints', side },
    shapes: (!aside && marks) || [],
  };
}

export function viewOf(t: Text, state: State, attempt: Attempt, explain: Explain | null): View {
  if (attempt.stage === 'slipped') return slippedView(t, state, attempt, explain);
  if (attempt.stage === 'solved') return solvedView(t, state, attempt, explain);
  return attempt.hint === 'none'
    ? tryingView(t, state, attempt)
    : hintView(t, state, attempt, explain);
}

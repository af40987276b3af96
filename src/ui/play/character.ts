// What Play says about a computer opponent: its habit, its stars, and the way that Show me found.
import type { Move, Position, Square } from '../../engine/core/types';
import { isFromStart, STARS, type Match, type Star } from '../../store/play/state';
import { rungOf } from '../../store/play/ladder';
import {
  cannotLose,
  movesForPar,
  parOf,
  RUN,
  runOf,
  starsOf,
  type Rival,
} from '../../store/play/stars';
import type { Achievements } from '../../store/state';
import { makeMove } from '../../engine/core/notation';
import { shapesOfMove, type Shape } from '../board/Overlay';
import type { Message } from '../MessageBox';
import { playerText, sentences } from '../text/phrases';
import { textsOf, translator, type Translate } from '../text/translate';

/** One true sentence about how the opponent plays, if it has a habit. */
export function habitOf(t: Translate, { user, computer }: Rival): string | undefined {
  const own = textsOf(t.language, 'opponents')[`against.${user}.${rungOf(computer)}`];
  return computer.kind === 'random' ? t('habit.random') : (own as string | undefined);
}

/** What to do for a star. */
export function starGoal({ language }: Translate, star: Star, rival: Rival): string {
  const t = translator(language, 'opponents');
  const par = parOf(rival);
  if (star !== 'master') return t(`goal.${star}`);
  return par ? t('goal.par', { count: par }) : t('goal.run', { count: RUN });
}

/** What a win has earned, or why it has earned nothing. */
export function starsText(
  { language }: Translate,
  match: Match,
  rival: Rival,
  achievements: Achievements,
  fresh: readonly Star[],
): string {
  const t = translator(language, 'opponents');
  const name = playerText(t, rival.computer);
  if (!isFromStart(match.setup)) return t('noStar.setUp');
  if (!match.finish?.whole) return t('noStar.tookOver', { name });
  if (cannotLose(match, rival)) return t('noStar.cannotLose');

  const earned = starsOf(achievements, rival);
  const [par, moves] = [parOf(rival), movesForPar(match, rival)];
  const lead = fresh.length > 0 ? t('newStars', { count: fresh.length }) : t('noStar');
  if (earned.length === STARS.length) return sentences(lead, t('next.none'));
  if (match.helped) return sentences(lead, t('next.alone'));
  if (!par && match.replayed) return sentences(lead, t('next.fresh'));
  if (!par)
    return sentences(lead, t('next.run', { count: runOf(achievements, rival), total: RUN }));
  return sentences(lead, moves === null ? t('next.parBoard') : t('next.par', { moves, par }));
}

/**
 * The mouse's steps along the way, as far as they can be drawn on this board: up to a square that a
 * cat has yet to leave, or on which the mouse has been before.
 */
function openStretch({ cells }: Position, way: readonly Move[]): Square[] {
  const steps = way.filter((_, ply) => ply % 2 === 0).map(({ to }) => to);
  const end = steps.findIndex((square, at) => cells[square] || steps.indexOf(square) < at);
  return end < 0 ? steps : steps.slice(0, end);
}

/** The words and shapes of Show me. */
export function guidance(
  { language }: Translate,
  board: Position,
  way: readonly Move[] | 'looking' | null,
  isOver: boolean,
): { message: Partial<Message>; shapes?: Shape[] } {
  const t = translator(language, 'opponents');
  if (way === 'looking') return { message: { detail: t('way.looking') } };
  if (!way) return { message: { detail: t(isOver ? 'way.none' : 'way.left') } };
  const asMouse = board.turn === 'mouse';
  // The cats' later moves are by different cats, so only their first is drawn.
  const squares = asMouse ? openStretch(board, way) : [];
  const path: Shape[] = squares.length > 1 ? [{ kind: 'path', squares }] : [];
  const spoken = t('hint.move', { move: makeMove(board.size, way[0]) });
  const waits = asMouse && way[2]?.to === way[0].from;
  return {
    message: {
      detail: t(waits ? 'way.wait' : asMouse ? 'way.mouse' : 'way.cats'),
      spoken,
      tone: 'advice',
    },
    shapes: [...path, ...shapesOfMove(way[0])],
  };
}

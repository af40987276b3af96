import { useEffect, type ReactElement } from 'react';
import { GAMES } from '../../engine/games';
import { placeOf } from '../../engine/learn/puzzles';
import type { Link } from '../../engine/records/link';
import { countPieces, type GameId, type Position } from '../../engine/core/types';
import { linkTo } from '../../store/learn/actions';
import { canHint, nextHint, tryAgain } from '../../store/learn/attempt';
import { nextPuzzle } from '../../store/learn/progress';
import type { ExerciseAttempt } from '../../store/learn/state';
import { follow } from '../../store/navigation';
import type { State } from '../../store/state';
import { useApp, useAppState } from '../app-context';
import { BoardScreen } from '../board/BoardScreen';
import { Button } from '../Button';
import { Piece } from '../pieces/Piece';
import { focusBoard } from '../keyboard';
import { MessageBox, OfferBar, type Offer } from '../MessageBox';
import type { Key } from '../locales/types';
import { useExplain } from '../text/explanations';
import { useText } from '../text/translate';
import { lessonText } from './lesson-text';
import { guidanceOf } from './status';
import { RuleCard } from './RuleCard';

/** The label and link of the button after a solved exercise. No link leads to the overview. */
function nextStepOf(
  { game, achievements }: State,
  { series, following }: ExerciseAttempt,
): [Key<'learn'>, Link?] {
  if (series.kind === 'puzzle') {
    const puzzle = nextPuzzle(achievements, game, series.puzzles, series.index);
    return puzzle ? ['puzzle.next', { kind: 'puzzle', id: game, puzzle: puzzle.id }] : ['continue'];
  }
  if (following !== undefined) return ['continue', linkTo(game, series, following)];
  const { lessons } = series.course;
  const lesson = lessons[lessons.indexOf(series.lesson) + 1];
  return lesson ? ['lesson.next', { kind: 'lesson', id: game, lesson: lesson.id }] : ['continue'];
}

/** Each side's number of discs, which a player needs to count out an endgame. */
function DiscCounts({ game, board }: { game: GameId; board: Position }): ReactElement {
  const t = useText();
  return (
    <div className="disc-counts">
      {GAMES[game].sides.map((side) => (
        <p key={side} className="row">
          <Piece side={side} onBoard />
          <span className="visually-hidden">{t(`side.${side}`)}</span>{' '}
          <b>{countPieces(board, side)}</b>
        </p>
      ))}
    </div>
  );
}

export function ExerciseScreen({ attempt }: { attempt: ExerciseAttempt }): ReactElement {
  const t = useText('learn');
  const app = useApp();
  const state = useAppState((whole) => whole);
  const { game } = state;
  const { series, exercise, stage } = attempt;
  const { message, shapes, hasLanes } = guidanceOf({
    t,
    state,
    attempt,
    explain: useExplain(game),
  });
  const go = (link: Link = { kind: 'resume', place: 'learn', id: game }): void =>
    void follow(app, link);

  // The link that opened this screen is gone, so the board takes the focus, unless on page load.
  useEffect(() => {
    if (navigator.userActivation?.hasBeenActive) focusBoard();
  }, []);

  const offers: Offer[] = [];
  if (stage === 'slipped')
    offers.push({ label: t('tryAgain'), onPress: () => app.update(tryAgain) });
  if (stage === 'solved') {
    const [label, link] = nextStepOf(state, attempt);
    offers.push({ label: t(label), onPress: () => go(link) });
  }
  const [title, place] =
    series.kind === 'lesson'
      ? [
          lessonText(t, game, series.lesson.id),
          { number: series.index + 1, total: series.lesson.exercises.length },
        ]
      : [
          t(`puzzle.title.${series.puzzles[series.index].difficulty}`),
          placeOf(series.puzzles[series.index], series.puzzles),
        ];
  const isWholeGame = exercise.game.setup.cells === undefined && !exercise.length;
  const hasRules = series.kind === 'lesson' && series.course.coach && isWholeGame;

  const neighbour = (name: 'previous' | 'next', by: number): ReactElement => {
    const link = linkTo(game, series, series.index + by);
    return (
      <Button
        className="quiet"
        icon={name}
        label={t(`exercise.${name}`)}
        disabled={!link}
        onClick={() => go(link)}
      />
    );
  };

  return (
    <BoardScreen
      className={hasLanes || exercise.teaches === 'lane' ? 'learn lanes' : 'learn'}
      shapes={shapes}
      message={
        <MessageBox message={message}>
          {GAMES[game].placesPieces && <DiscCounts game={game} board={attempt.board} />}
        </MessageBox>
      }
    >
      <div className="exercise-help">
        <OfferBar offers={offers}>
          {!exercise.help && (
            <Button icon="bulb" disabled={!canHint(attempt)} action={nextHint}>
              {t('hint')}
            </Button>
          )}
        </OfferBar>
        {hasRules && !exercise.help && <RuleCard course={series.course} />}
      </div>
      <div className="exercise-nav">
        <Button className="quiet" icon="learn" label={t('overview')} onClick={() => go()} />
        <h2>
          {title} <small className="aside">{t('place', place)}</small>
        </h2>
        {neighbour('previous', -1)}
        {neighbour('next', 1)}
      </div>
    </BoardScreen>
  );
}

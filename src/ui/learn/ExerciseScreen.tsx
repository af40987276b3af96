import { useEffect, useState, type ReactElement } from 'react';
import { GAMES } from '../../engine/games';
import type { Link } from '../../engine/records/link';
import { countPieces, type GameId, type Position } from '../../engine/core/types';
import { canHint, nextHint, tryAgain } from '../../store/learn/attempt';
import { behaviourOf } from '../../store/learn/series';
import type { ExerciseAttempt } from '../../store/learn/state';
import { follow } from '../../store/navigation';
import { useApp, useAppState, useScene } from '../app-context';
import { BoardScreen } from '../board/BoardScreen';
import { Button } from '../Button';
import { Piece } from '../pieces/Piece';
import { focusBoard } from '../keyboard';
import { MessageBox, OfferBar, type Offer } from '../MessageBox';
import { Stage } from '../Stage';
import { useExplain } from '../text/explanations';
import { useText } from '../text/translate';
import { seriesText } from './series-text';
import { guidanceOf, isAboutLanes } from './status';
import { RuleCard } from './RuleCard';
import { ShareResult } from './ShareResult';
import { SolvedControls } from './SolvedControls';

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
  const board = useScene()?.position ?? attempt.board;
  const { series, exercise, stage } = attempt;
  const behaviour = behaviourOf(game, series);
  const text = seriesText(t, state, attempt);
  const { message, shapes, hasLanes } = guidanceOf({
    t,
    state,
    attempt,
    text,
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
    const link = behaviour.next(state.achievements, attempt);
    offers.push({ label: link ? text.next : t('continue'), onPress: () => go(link) });
  }
  const isWholeGame = exercise.game.setup.cells === undefined && !exercise.length;
  const hasRules = series.kind === 'lesson' && series.course.coach && isWholeGame && !exercise.help;
  const [wantsRules, setWantsRules] = useState(false);
  const showsRules = hasRules && wantsRules;
  const showsLanes = hasLanes || isAboutLanes(exercise.teaches);

  const neighbour = (name: 'previous' | 'next', by: number): ReactElement => {
    const link = behaviour.link(by);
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
      className={showsRules ? 'learn lanes' : `learn staged${showsLanes ? ' lanes' : ''}`}
      shapes={shapes}
      message={
        <>
          <Stage />{' '}
          <MessageBox message={message}>
            {GAMES[game].placesPieces && <DiscCounts game={game} board={board} />}
          </MessageBox>
        </>
      }
    >
      <div className="exercise-help">
        {stage === 'solved' && series.kind !== 'lesson' && <SolvedControls attempt={attempt} />}
        {stage === 'solved' && series.kind === 'daily' ? (
          <ShareResult day={series.day} primary />
        ) : (
          <OfferBar offers={offers}>
            {!exercise.help && (
              <Button icon="bulb" disabled={!canHint(attempt)} action={nextHint}>
                {t('hint')}
              </Button>
            )}
          </OfferBar>
        )}
        {hasRules && (
          <Button
            className="rules-toggle"
            aria-expanded={wantsRules}
            onClick={() => setWantsRules(!wantsRules)}
          >
            {t('rules')}
          </Button>
        )}
      </div>
      {showsRules && <RuleCard course={series.course} />}
      <div className="exercise-nav">
        <Button className="quiet" icon="learn" label={t('overview')} onClick={() => go()} />
        <h2>
          {text.title} <small className="aside">{text.place}</small>
        </h2>
        {neighbour('previous', -1)}
        {neighbour('next', 1)}
      </div>
    </BoardScreen>
  );
}

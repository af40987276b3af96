import { memo, useDeferredValue, type KeyboardEvent, type ReactElement } from 'react';
import { makeMoves } from '../../engine/records/moves';
import { movesOf } from '../../store/line';
import { matchOf, shownLine, type State } from '../../store/state';
import { useApp, useStateExcept } from '../app-context';
import { Button } from '../Button';
import { useText } from '../messages/text-context';
import { onDemand } from '../on-demand';
import { WALKS, type WalkName } from '../walks';
import { MoveList } from './MoveList';

const ReviewGraph = onDemand(async () => (await import('./ReviewGraph')).ReviewGraph);

const LIST_KEYS: Record<string, WalkName | undefined> = {
  Home: 'first',
  ArrowLeft: 'previous',
  ArrowUp: 'previous',
  ArrowRight: 'next',
  ArrowDown: 'next',
  End: 'last',
};

const GameRecord = memo(function GameRecord({ state }: { state: State }): ReactElement {
  const t = useText();
  const { actions } = useApp();
  const { study } = state;
  const line = shownLine(state);
  const moveCount = matchOf(state).undoStack.length;
  const walks = study?.kind !== 'puzzle';
  const branch = study?.kind === 'walk' ? study.branch : null;
  const possible: Record<WalkName, boolean> = {
    first: line.undoStack.length > 0,
    previous: line.undoStack.length > 0,
    next: study !== null && line.redoStack.length > 0,
    last: study !== null && (branch !== null || line.redoStack.length > 0),
  };

  function onKeyDown(event: KeyboardEvent): void {
    const walk = LIST_KEYS[event.key];
    if (!walk || event.altKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    WALKS[walk](actions);
  }

  return (
    <section className="history" aria-label={t('moves')} onKeyDown={onKeyDown}>
      {walks && (
        <div className="walks">
          {(Object.keys(WALKS) as WalkName[]).map((walk) => (
            <Button
              key={walk}
              className="quiet"
              icon={walk}
              label={t(`walk.${walk}`)}
              disabled={!possible[walk]}
              onClick={() => WALKS[walk](actions)}
            />
          ))}
          <Button
            className="quiet"
            icon="graph"
            label={t('review.start')}
            disabled={moveCount === 0 || state.review !== null}
            onClick={actions.startReview}
          />
        </div>
      )}
      {state.review && (
        <div className="graph">
          <ReviewGraph state={state} />
        </div>
      )}
      <MoveList state={state} />
      {branch !== null && (
        <p className="variation">
          {t('moves.variation', {
            number: branch + 1,
            moves: makeMoves({
              setup: matchOf(state).setup,
              moves: movesOf(line.undoStack.slice(branch)),
            }),
          })}
        </p>
      )}
    </section>
  );
});

/** The game so far, and the ways to walk through it. The board is drawn first. */
export function History(): ReactElement {
  return (
    <GameRecord
      state={useDeferredValue(useStateExcept('progress', 'analysis', 'selected', 'objection'))}
    />
  );
}

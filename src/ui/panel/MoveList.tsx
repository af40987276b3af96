import { memo, useEffect, useRef, type ReactElement } from 'react';
import { makeMove } from '../../engine/notation';
import type { Step } from '../../store/line';
import { assessmentsOf } from '../../store/reviewing';
import { matchOf, shownLine, type State } from '../../store/state';
import { useApp } from '../app-context';
import { Piece } from '../games/Piece';
import { useText } from '../messages/text-context';

interface ItemProps {
  readonly step: Step;
  readonly number: number;
  readonly current: boolean;
  readonly tabStop: boolean;
  readonly disabled: boolean;
  readonly mistake: boolean;
  readonly better: string | null;
}

const Item = memo(function Item(props: ItemProps): ReactElement {
  const { step, number, current, tabStop, disabled, mistake, better } = props;
  const t = useText();
  const { actions } = useApp();
  const { size, turn } = step.before;
  return (
    <li>
      <button
        type="button"
        className={mistake ? 'mistake' : undefined}
        aria-disabled={disabled || undefined}
        aria-current={current ? 'step' : undefined}
        tabIndex={tabStop ? 0 : -1}
        onClick={() => actions.walkTo(number)}
      >
        <span className="number">{number}</span>
        <Piece side={turn} />
        <span className="unseen">{` ${t(`side.${turn}`)} `}</span>
        {makeMove(size, step.move)}
        {mistake && <b aria-hidden="true">?</b>}
        {better && (
          <small>
            <span className="unseen">, {t('moves.better')} </span>
            {better}
          </small>
        )}
      </button>
    </li>
  );
});

export function MoveList({ state }: { state: State }): ReactElement {
  const t = useText();
  const list = useRef<HTMLOListElement>(null);
  const { study } = state;
  const line = shownLine(state);
  const inPuzzle = study?.kind === 'puzzle';
  const steps = inPuzzle ? line.undoStack.slice(study.startPly) : matchOf(state).undoStack;
  const current = inPuzzle ? steps.length : (study?.branch ?? line.undoStack.length);
  const reviewing = state.review !== null;
  const assessments = reviewing ? assessmentsOf(state) : [];
  const hidesAnswers = study?.kind === 'walk' && study.retry === 'asked';

  // Only the list scrolls: on a phone, scrollIntoView would drag the board off the screen.
  useEffect(() => {
    const frame = requestAnimationFrame(() => {
      const item = list.current?.querySelector<HTMLElement>('[aria-current]');
      if (!list.current || !item) return;
      list.current.scrollTop = item.offsetTop - list.current.clientHeight / 2;
      if (list.current.contains(document.activeElement)) item.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  }, [current, reviewing]);

  if (steps.length === 0) return <p className="moves empty">{t('moves.none')}</p>;
  return (
    <ol className="moves" ref={list} aria-label={t('moves')}>
      {steps.map((step, ply) => {
        const mistake = assessments[ply]?.mistake ? assessments[ply] : null;
        return (
          <Item
            key={ply}
            step={step}
            number={ply + 1}
            current={ply + 1 === current}
            tabStop={ply + 1 === Math.max(current, 1)}
            disabled={inPuzzle}
            mistake={mistake !== null}
            better={mistake && !hidesAnswers ? makeMove(line.board.size, mistake.best.move) : null}
          />
        );
      })}
    </ol>
  );
}

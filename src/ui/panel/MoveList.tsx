import { useEffect, useRef, type ReactElement } from 'react';
import { makeMove } from '../../engine/notation';
import type { Move } from '../../engine/types';
import { assessmentsOf } from '../../store/reviewing';
import { matchOf, shownLine } from '../../store/state';
import { useApp, useWholeState } from '../app-context';
import { Piece } from '../games/Piece';
import { useText } from '../messages/text-context';

export function MoveList(): ReactElement {
  const t = useText();
  const { actions } = useApp();
  const state = useWholeState();
  const list = useRef<HTMLOListElement>(null);
  const { study } = state;
  const line = shownLine(state);
  const name = (move: Move): string => makeMove(line.board.size, move);
  const steps =
    study?.kind === 'puzzle' ? line.undoStack.slice(study.startPly) : matchOf(state).undoStack;
  const branch = study?.kind === 'walk' ? study.branch : null;
  const current = study?.kind === 'puzzle' ? steps.length : (branch ?? line.undoStack.length);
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
      {steps.map(({ before, move }, ply) => {
        const assessment = assessments[ply];
        const better = assessment?.mistake && !hidesAnswers ? name(assessment.best.move) : null;
        return (
          <li key={ply}>
            <button
              type="button"
              className={assessment?.mistake ? 'mistake' : undefined}
              aria-disabled={study?.kind === 'puzzle' || undefined}
              aria-current={ply + 1 === current ? 'step' : undefined}
              tabIndex={ply + 1 === Math.max(current, 1) ? 0 : -1}
              onClick={() => actions.walkTo(ply + 1)}
            >
              <span className="number">{ply + 1}</span>
              <Piece side={before.turn} />
              <span className="unseen"> {t(`side.${before.turn}`)} </span>
              {name(move)}
              {assessment?.mistake && <b aria-hidden="true">?</b>}
              {better && (
                <small>
                  <span className="unseen">, {t('moves.better')} </span>
                  {better}
                </small>
              )}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

// What the engine and the list of openings say of the position on the board.
import type { ReactElement } from 'react';
import type { MoveValue } from '../../engine/brain';
import { makeMove, sameMove } from '../../engine/notation';
import { playLine } from '../../store/analyse/actions';
import { canSolve, continuationsAt, DEEPEST, setEngine } from '../../store/analyse/engine';
import type { Analysis } from '../../store/analyse/state';
import { valuationOf } from '../../store/values';
import { useApp, useAppState } from '../app-context';
import { Button } from '../Button';
import { useText } from '../messages/text';
import { MESSAGES, type Text } from './messages';
import { valueLabel, valueText } from './values';

const LINES = 3;
/** More than fit in a row. */
const SHOWN_PLIES = 16;

function depthText(t: Text, { proven, book, depth }: MoveValue): string {
  if (proven) return t('depth.proven');
  if (book) return t('depth.book');
  return depth === undefined ? t('depth.estimate') : t('depth', { depth });
}

export function Lines({ analysis }: { analysis: Analysis }): ReactElement {
  const t = useText(MESSAGES);
  const { update } = useApp();
  const { tree, board, engine } = analysis;
  const { game } = tree.setup;
  const valuation = useAppState((state) => valuationOf(state, board));
  const solvable = useAppState((state) => engine === 'on' && canSolve(state, board));
  const isDone = (valuation?.timeMs ?? 0) >= DEEPEST.timeMs;
  const state =
    valuation?.timeMs === Infinity ? 'proven' : isDone && engine === 'on' ? 'stopped' : 'searching';

  return (
    <div className="lines" role="group" aria-label={t('lines')}>
      {valuation?.moves.slice(0, LINES).map((value, rank) => {
        const line = value.line ?? [value.move];
        const moves = line.slice(0, SHOWN_PLIES).map((move) => makeMove(board.size, move));
        return (
          <Button key={rank} className="quiet line" onClick={() => update(playLine(line))}>
            <b aria-hidden="true">{valueLabel(game, value)}</b>
            <span>{moves.join(' ')}</span>
            <span className="unseen">, {valueText(t, game, value)}, </span>
            <small>{depthText(t, value)}</small>
          </Button>
        );
      })}
      <p className="aside">
        <span>
          {t(`engine.${state}`, { seconds: DEEPEST.timeMs / 1000 })} {t(`legend.${game}`)}
        </span>
        {solvable && <Button onClick={() => update(setEngine('solving'))}>{t('solve')}</Button>}
      </p>
    </div>
  );
}

export function Openings({ analysis }: { analysis: Analysis }): ReactElement | null {
  const t = useText(MESSAGES);
  const { update } = useApp();
  const { tree, board } = analysis;
  const { game } = tree.setup;
  const values = useAppState((state) => valuationOf(state, board)?.moves);
  const continuations = continuationsAt(game, board);
  if (continuations.length === 0) return null;
  return (
    <div className="openings" role="group" aria-label={t('openings')}>
      {continuations.map(({ move, name, movesLeft }) => {
        const value = values?.find((one) => sameMove(one.move, move));
        return (
          <Button key={move.to} className="quiet line" onClick={() => update(playLine([move]))}>
            <b>{makeMove(board.size, move)}</b>
            <span>{movesLeft > 0 ? t('openings.toward', { name }) : name}</span>
            {value && <small aria-hidden="true">{valueLabel(game, value)}</small>}
            {value && <span className="unseen">, {valueText(t, game, value)}</span>}
          </Button>
        );
      })}
    </div>
  );
}

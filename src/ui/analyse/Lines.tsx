// What the engine and the list of openings say of the position on the board.
import type { ReactElement } from 'react';
import type { MoveValue } from '../../engine/brain';
import { makeMove, makeSquare, sameMove } from '../../engine/notation';
import type { GameId, Position } from '../../engine/types';
import { playLine } from '../../store/analyse/actions';
import { canSolve, continuationsAt, DEEPEST, setEngine } from '../../store/analyse/engine';
import type { Analysis } from '../../store/analyse/state';
import { valuationOf } from '../../store/values';
import { useApp, useAppState } from '../app-context';
import type { Shape } from '../board/Overlay';
import { Button } from '../Button';
import { LOOKS } from '../games/looks';
import { useText } from '../messages/text';
import { MESSAGES, type Text } from './messages';

const LINES = 3;
/** More than fit in a row. */
const SHOWN_PLIES = 16;

/** A plate for each move, joined to the piece that would make it. */
export function valueShapes(
  t: Text,
  game: GameId,
  { size }: Position,
  values: readonly MoveValue[],
): Shape[] {
  const look = LOOKS[game];
  const [best] = values;
  return values.flatMap((value): Shape[] => {
    const { move, proven } = value;
    const text = look.valueLabel(value);
    const isBest = value === best || (proven && best.proven && text === look.valueLabel(best));
    const worth = look.valueText(t, value) + (isBest ? `, ${t('value.best')}` : '');
    const className = `${proven ? 'proven' : 'estimate'}${isBest ? ' best' : ''}`;
    if (move.from === null) return [{ kind: 'label', move, text, className, said: worth }];
    const said = t('value.from', { square: makeSquare(size, move.from), value: worth });
    return [
      { kind: 'path', squares: [move.from, move.to] },
      { kind: 'label', move, text, className, said },
    ];
  });
}

function depthText(t: Text, { proven, book, depth }: MoveValue): string {
  if (proven) return t('depth.proven');
  if (book) return t('depth.book');
  return depth === undefined ? t('depth.estimate') : t('depth', { depth });
}

export function Lines({ analysis }: { analysis: Analysis }): ReactElement {
  const t = useText(MESSAGES);
  const { update } = useApp();
  const { tree, board, engine } = analysis;
  const look = LOOKS[tree.setup.game];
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
            <b aria-hidden="true">{look.valueLabel(value)}</b>
            <span>{moves.join(' ')}</span>
            <span className="unseen">, {look.valueText(t, value)}, </span>
            <small>{depthText(t, value)}</small>
          </Button>
        );
      })}
      <p className="aside">
        <span>
          {t(`engine.${state}`, { seconds: DEEPEST.timeMs / 1000 })}{' '}
          {t(`legend.${tree.setup.game}`)}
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
  const look = LOOKS[tree.setup.game];
  const values = useAppState((state) => valuationOf(state, board)?.moves);
  const continuations = continuationsAt(tree.setup.game, board);
  if (continuations.length === 0) return null;
  return (
    <div className="openings" role="group" aria-label={t('openings')}>
      {continuations.map(({ move, name, movesLeft }) => {
        const value = values?.find((one) => sameMove(one.move, move));
        return (
          <Button key={move.to} className="quiet line" onClick={() => update(playLine([move]))}>
            <b>{makeMove(board.size, move)}</b>
            <span>{movesLeft > 0 ? t('openings.toward', { name }) : name}</span>
            {value && <small aria-hidden="true">{look.valueLabel(value)}</small>}
            {value && <span className="unseen">, {look.valueText(t, value)}</span>}
          </Button>
        );
      })}
    </div>
  );
}

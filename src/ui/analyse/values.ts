// Formats a move's value as words, as a short label, or as shapes on the board.
import type { MoveValue, Value } from '../../engine/core/engine';
import { GAMES } from '../../engine/games';
import { makeSquare } from '../../engine/core/notation';
import { pointsOf } from '../../engine/review';
import type { GameId, Position } from '../../engine/core/types';
import type { Shape } from '../board/Overlay';
import type { Translate } from '../text/translate';

/** When two pieces can reach one square, each label shifts this far back toward its piece. */
const SHARED_SHIFT = 0.45;

function ownMoves(plies: number): number {
  return Math.ceil(plies / 2);
}

export function valueLabel(game: GameId, value: Value): string {
  const { proven, plies } = value;
  const points = pointsOf(game, value);
  if (GAMES[game].scoresDiscs)
    return `${points > 0 ? '+' : points < 0 ? '−' : ''}${Math.abs(points)}`;
  const arrow = points > 0 ? '▲' : '▼';
  return proven ? `${arrow}${plies === undefined ? '' : ownMoves(plies)}` : `${arrow}?`;
}

export function valueText(t: Translate<'analyse'>, game: GameId, value: Value): string {
  const { proven, plies } = value;
  const points = pointsOf(game, value);
  if (GAMES[game].scoresDiscs) {
    const count = Math.abs(points);
    if (count === 0) return t(proven ? 'value.draws' : 'value.even');
    if (proven) return t(points > 0 ? 'value.winsBy' : 'value.losesBy', { count });
    return t(points > 0 ? 'value.ahead' : 'value.behind', { count });
  }
  if (!proven) return t(points > 0 ? 'value.looksGood' : 'value.looksBad');
  const result = points > 0 ? 'wins' : 'loses';
  return plies === undefined
    ? t(`value.${result}`)
    : t(`value.${result}In`, { count: ownMoves(plies) });
}

/** A value label for each move, with a line from the piece that would make it. */
export function valueShapes(
  t: Translate<'analyse'>,
  game: GameId,
  { size }: Position,
  values: readonly MoveValue[],
): Shape[] {
  const [best] = values;
  return values.flatMap((value): Shape[] => {
    const { move, proven } = value;
    const text = valueLabel(game, value);
    const isBest = value === best || (proven && best.proven && text === valueLabel(game, best));
    const spoken = valueText(t, game, value) + (isBest ? `, ${t('value.best')}` : '');
    const className = `${proven ? 'proven' : 'estimate'}${isBest ? ' best' : ''}`;
    const label = { kind: 'label', move, text, spoken, className, shift: 0 } as const;
    if (move.from === null) return [label];
    const isShared = values.some((other) => other !== value && other.move.to === move.to);
    return [
      { kind: 'path', squares: [move.from, move.to] },
      {
        ...label,
        spoken: t('value.from', { square: makeSquare(size, move.from), value: spoken }),
        shift: isShared ? SHARED_SHIFT : 0,
      },
    ];
  });
}

// What a move is worth: in words, in a few characters, and on the board.
import type { MoveValue, Value } from '../../engine/core/engine';
import { GAMES } from '../../engine/games';
import { makeSquare } from '../../engine/core/notation';
import { pointsOf } from '../../engine/review';
import type { GameId, Position } from '../../engine/core/types';
import type { Shape } from '../board/Overlay';
import type { Translate } from '../text/translate';

/** Where two pieces can reach one square, each label stands so far back toward its own piece. */
const SHARED_LEAN = 0.45;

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

/** A plate for each move, joined to the piece that would make it. */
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
    const said = valueText(t, game, value) + (isBest ? `, ${t('value.best')}` : '');
    const className = `${proven ? 'proven' : 'estimate'}${isBest ? ' best' : ''}`;
    const label = { kind: 'label', move, text, said, className, lean: 0 } as const;
    if (move.from === null) return [label];
    const isShared = values.some((other) => other !== value && other.move.to === move.to);
    return [
      { kind: 'path', squares: [move.from, move.to] },
      {
        ...label,
        said: t('value.from', { square: makeSquare(size, move.from), value: said }),
        lean: isShared ? SHARED_LEAN : 0,
      },
    ];
  });
}

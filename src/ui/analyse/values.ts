// Formats a move's value as words, as a short label, or as shapes on the board.
import type { MoveValue, Value } from '../../engine/core/engine';
import { ANALYSIS } from '../../engine/analysis-definitions';
import type { Games } from '../../engine/core/rules';
import { makeSquare } from '../../engine/core/notation';
import type { Assessment } from '../../engine/review';
import type { GameId, Position } from '../../engine/core/types';
import type { Shape } from '../board/Overlay';
import type { Translate } from '../text/translate';

/** When two pieces can reach one square, each label shifts this far back toward its piece. */
const SHARED_SHIFT = 0.45;

/** How Analyse puts one game's values into words and figures. */
interface ValueStyle {
  label(points: number, value: Value): string;
  text(t: Translate<'analyse'>, points: number, value: Value): string;
  /** What a move cost, as the start of a sentence about it. */
  costText(t: Translate<'analyse'>, at: Assessment): string;
  /** What a move cost, as a figure to put beside it. */
  costLabel?(cost: number): string;
  /** What all moves of one side cost. */
  totalText(t: Translate<'analyse'>, count: number): string;
  /** How to read the labels of these moves. */
  legend(t: Translate<'analyse'>, moves: readonly MoveValue[]): string;
  /** The score at the top of a graph whose largest lead is `peak`, and its caption. */
  graphTop(t: Translate<'analyse'>, peak: number): readonly [score: number, caption: string];
}

const ownMoves = (plies: number): number => Math.ceil(plies / 2);

const AS_RESULTS: ValueStyle = {
  label(points, { proven, plies }) {
    const arrow = points > 0 ? '▲' : '▼';
    return proven ? `${arrow}${plies === undefined ? '' : ownMoves(plies)}` : `${arrow}?`;
  },
  text(t, points, { proven, plies }) {
    if (!proven) return t(points > 0 ? 'value.looksGood' : 'value.looksBad');
    const result = points > 0 ? 'wins' : 'loses';
    return plies === undefined
      ? t(`value.${result}`)
      : t(`value.${result}In`, { count: ownMoves(plies) });
  },
  costText: (t, { cost, played }) =>
    t(cost === 0 ? 'cost.lead' : played.proven ? 'cost.win' : 'cost.proof'),
  totalText: (t, count) => t(count > 0 ? 'total.wins' : 'total.noWins', { count }),
  legend: (t, moves) =>
    t(moves.some(({ plies }) => plies !== undefined) ? 'legend.lengths' : 'legend.results'),
  graphTop: (t) => [1, t('graph.wins')],
};

const AS_DISCS: ValueStyle = {
  label: (points) => `${points > 0 ? '+' : points < 0 ? '−' : ''}${Math.abs(points)}`,
  text(t, points, { proven }) {
    const count = Math.abs(points);
    if (count === 0) return t(proven ? 'value.draws' : 'value.even');
    if (proven) return t(points > 0 ? 'value.winsBy' : 'value.losesBy', { count });
    return t(points > 0 ? 'value.ahead' : 'value.behind', { count });
  },
  costText: (t, { best, played, cost }) =>
    t(best.proven && played.proven ? 'cost.discs' : 'cost.about', { count: cost }),
  costLabel: (cost) => `−${cost}`,
  totalText: (t, count) => t('total.discs', { count }),
  legend: (t) => t('legend.discs'),
  graphTop(_, peak) {
    // The scale grows by 8 discs and ends at 32, a decisive lead, so that small leads still show.
    const top = Math.min(32, 8 * Math.ceil(peak / 8));
    return [top, `+${top}`];
  },
};

export const VALUE_STYLES: Games<ValueStyle> = { 'cat-and-mouse': AS_RESULTS, reversi: AS_DISCS };

export function valueLabel(game: GameId, value: Value): string {
  return VALUE_STYLES[game].label(ANALYSIS[game].points(value), value);
}

export function valueText(t: Translate<'analyse'>, game: GameId, value: Value): string {
  return VALUE_STYLES[game].text(t, ANALYSIS[game].points(value), value);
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

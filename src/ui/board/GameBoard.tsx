import type { ReactElement } from 'react';
import { makeSquare } from '../../engine/notation';
import type { Position, Side, Square } from '../../engine/types';
import { canPickUp } from '../../store/play-actions';
import {
  hasSplitKeys,
  isUsersTurn,
  matchOf,
  rulesOf,
  shownComputer,
  shownGameKey,
  shownLine,
  shownValues,
} from '../../store/state';
import { shownMistake } from '../../store/reviewing';
import { useApp, useWholeState } from '../app-context';
import { LOOKS } from '../games/looks';
import { useText } from '../messages/text-context';
import { Board } from './Board';
import type { Mark } from './BoardSquare';

function homeOf({ cells }: Position, side: Side): Square {
  return Math.max(0, cells.indexOf(side));
}

/** Hands the store's board to the board component. */
export function GameBoard(): ReactElement {
  const t = useText();
  const { actions } = useApp();
  const state = useWholeState();
  const [rules, look, match] = [rulesOf(state), LOOKS[state.game], matchOf(state)];
  const { board, undoStack } = shownLine(state);
  const last = undoStack.at(-1)?.move;
  const legal = isUsersTurn(state) ? rules.legalMoves(board) : [];
  const targets = state.settings.showTargets
    ? legal.filter((move) => move.from === state.selected)
    : [];
  const values = shownValues(state) ?? [];
  const shown = state.showValues ? values : [];
  const mistake = shownMistake(state);
  const better = mistake?.number === undoStack.length ? mistake.best : undefined;
  const hint = (state.showHint ? values[0] : better)?.move ?? null;
  const puzzle = state.study?.kind === 'puzzle' ? state.study : null;
  const start = puzzle
    ? (undoStack[puzzle.startPly]?.before ?? board)
    : (undoStack[0]?.before ?? board);
  const [first, second] = rules.sides;

  function marksOf(square: Square): Mark[] {
    const marks: (Mark | false)[] = [
      canPickUp(state, square) && 'movable',
      square === state.selected && 'selected',
      targets.some((move) => move.to === square) && 'target',
      square === last?.from && 'last-from',
      square === last?.to && 'last-to',
      square === hint?.to && 'hint',
    ];
    return marks.filter((mark) => mark !== false);
  }

  function labelOf(square: Square): string {
    const piece = board.cells[square];
    const spoken = marksOf(square).filter((mark) => mark !== 'movable' && mark !== 'last-from');
    const worth = shown
      .filter(({ move }) => move.to === square)
      .map((value) => {
        const words = look.valueText(t, value);
        return value.move.from === null
          ? words
          : t('square.valueFrom', {
              square: makeSquare(board.size, value.move.from),
              value: words,
            });
      });
    const marks = spoken.map((mark) => t(`square.${mark}`));
    return [
      makeSquare(board.size, square),
      t(`square.${piece ?? 'empty'}`),
      ...marks,
      ...worth,
    ].join(', ');
  }

  return (
    <Board
      name={t('board', { game: t(`game.${state.game}`) })}
      view={{ size: board.size, flipped: look.canFlip && match.options.flipped && !puzzle }}
      cells={board.cells}
      lastSquare={last?.to ?? null}
      hint={hint}
      badges={shown.map((value) => ({
        move: value.move,
        text: look.badge(value),
        proven: value.proven,
        best: value.score === shown[0].score && value.plies === shown[0].plies,
        losing: value.score < 0,
      }))}
      hands={rules.sides}
      cursors={{
        gameKey: shownGameKey(state),
        homes: [
          homeOf(start, shownComputer(state) === first ? second : first),
          homeOf(start, second),
        ],
        split: hasSplitKeys(state),
      }}
      marksOf={marksOf}
      labelOf={labelOf}
      onPress={actions.press}
    />
  );
}

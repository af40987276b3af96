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
import { useApp, useStateExcept } from '../app-context';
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
  const state = useStateExcept('progress', 'objection');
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

  const marked: [Mark, (Square | null | undefined)[]][] = [
    [
      'movable',
      board.cells.flatMap((piece, square) => (piece && canPickUp(state, square) ? square : [])),
    ],
    ['selected', [state.selected]],
    ['target', targets.map((move) => move.to)],
    ['last-from', [last?.from]],
    ['last-to', [last?.to]],
    ['hint', [hint?.to]],
  ];
  const squares = board.cells.map((piece, square) => ({
    marks: '',
    label: `${makeSquare(board.size, square)}, ${t(`square.${piece ?? 'empty'}`)}`,
  }));
  for (const [mark, places] of marked) {
    for (const square of places.filter((place) => typeof place === 'number')) {
      squares[square].marks += ` ${mark}`;
      if (mark !== 'movable' && mark !== 'last-from')
        squares[square].label += `, ${t(`square.${mark}`)}`;
    }
  }
  for (const { move, ...worth } of shown) {
    const value = look.valueText(t, worth);
    const words =
      move.from === null
        ? value
        : t('square.valueFrom', { square: makeSquare(board.size, move.from), value });
    squares[move.to].label += `, ${words}`;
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
      squares={squares}
      onPress={actions.press}
    />
  );
}

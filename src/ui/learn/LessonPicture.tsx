import type { ReactElement } from 'react';
import { countPieces, type GameId } from '../../engine/core/types';
import { lastPosition } from '../../engine/games';
import type { Exercise } from '../../engine/learn/lessons';
import { MiniBoard } from '../board/MiniBoard';

const LENGTH = 4;

/** The few squares of an exercise's board on which most is going on. */
export function LessonPicture(props: { game: GameId; exercise: Exercise }): ReactElement {
  const position = lastPosition(props.exercise.game);
  const { cells, size } = position;
  const answer = props.exercise.answers?.[0]?.to;
  // A side counts as a whole, however many pieces it has, and the side to move counts double.
  const weights = cells.map((cell, square) =>
    cell
      ? (cell === position.turn ? 2 : 1) / countPieces(position, cell)
      : square === answer
        ? 2
        : 0,
  );
  let [best, most] = [[0], -1];
  for (let top = 0; top + LENGTH <= size.rows; top++) {
    // A crop starts on a dark square, as a board does.
    for (let left = top % 2; left + LENGTH <= size.columns; left += 2) {
      const squares = Array.from(
        { length: LENGTH ** 2 },
        (_, at) => (top + Math.floor(at / LENGTH)) * size.columns + left + (at % LENGTH),
      );
      const weight = squares.reduce((sum, square) => sum + weights[square], 0);
      if (weight > most) [best, most] = [squares, weight];
    }
  }
  const crop = { size: { rows: LENGTH, columns: LENGTH }, cells: best.map((at) => cells[at]) };
  return <MiniBoard game={props.game} position={crop} dots={[best.indexOf(answer ?? -1)]} />;
}

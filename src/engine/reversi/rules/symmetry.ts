// Turning or mirroring a Reversi position does not change its value, so books store only one image.
import { DEFAULT_SIZE, makeSquare, sameSize } from '../../core/notation';
import { SYMMETRIES, symmetriesOf, turnMove, turnSquare, type Symmetry } from '../../core/symmetry';
import type { Game, Position, Square } from '../../core/types';
import { makeBoardLine, makeMark } from './board-line';
import { reversi } from './rules';

/** A cache of where each symmetry puts each square, indexed by the board's width. */
const imagesByWidth: Square[][][] = [];

/** A key that a position shares with its turned and mirrored images, and with no other. */
export function canonicalKey({ size, cells, turn }: Position): string {
  const images = (imagesByWidth[size.columns] ??= SYMMETRIES.map((symmetry) =>
    cells.map((_, square) => turnSquare(size, square, symmetry)),
  ));
  const least = images.reduce((best, image) => {
    const at = image.findIndex((square, index) => cells[square] !== cells[best[index]]);
    return at >= 0 && makeMark(cells[image[at]]) < makeMark(cells[best[at]]) ? image : best;
  });
  return makeBoardLine({ cells: least.map((square) => cells[square]), turn });
}

/** The symmetry that makes f5 a game's first move. Undefined if it is f5 already, or cannot be. */
export function symmetryToF5({ setup, moves }: Game): Symmetry | undefined {
  if (moves.length === 0 || !sameSize(setup.size, DEFAULT_SIZE)) return undefined;
  const symmetry = symmetriesOf(reversi.start(setup)).find(
    (candidate) => makeSquare(setup.size, turnSquare(setup.size, moves[0].to, candidate)) === 'f5',
  );
  return symmetry === SYMMETRIES[0] ? undefined : symmetry;
}

/** Turns a game so that it opens with f5, as books print it, if that is possible. */
export function turnedToF5(game: Game): Game {
  const symmetry = symmetryToF5(game);
  if (!symmetry) return game;
  return { ...game, moves: game.moves.map((move) => turnMove(game.setup.size, move, symmetry)) };
}

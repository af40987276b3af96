// The rules for callers from outside, who may pass anything. This imports nothing that is large.
import * as catBoard from '../cat-and-mouse/rules/board-line';
import { catAndMouse } from '../cat-and-mouse/rules/rules';
import { DEFAULT_SIZE, makeMove, makeSize, sameSize } from '../core/notation';
import type { Problem } from '../records/problem';
import { plainText } from '../records/scan';
import { ok, type Result } from '../core/result';
import * as reversiBoard from '../reversi/rules/board-line';
import { reversi } from '../reversi/rules/rules';
import type { Game, GameId, Move, Outcome, Position, Rules, Size, Square } from '../core/types';

export function rulesOf({ turn }: Position): Rules {
  return turn === 'mouse' || turn === 'cats' ? catAndMouse : reversi;
}

/** The usual start. Throws a RangeError for a game or a size that does not exist. */
export function startPosition(game: GameId, size: Size = DEFAULT_SIZE): Position {
  const rules = [catAndMouse, reversi].find(({ id }) => id === game);
  if (!rules) throw new RangeError(`There is no game "${game}": use cat-and-mouse or reversi.`);
  if (!rules.sizes.some((offered) => sameSize(offered, size)))
    throw new RangeError(`${game} has no board of ${makeSize(size)}. A size is { rows, columns }.`);
  return rules.start({ game, size, first: rules.sides[0] });
}

/** Empty exactly when the game is over. */
export function legalMoves(position: Position): Move[] {
  return rulesOf(position).legalMoves(position);
}

function isOn({ cells }: Position, square: Square): boolean {
  return Number.isInteger(square) && cells[square] !== undefined;
}

/** Throws a RangeError for an illegal move. If the other side must pass, the turn stays. */
export function play(position: Position, move: Move): Position {
  const rules = rulesOf(position);
  const hasSquares =
    move && isOn(position, move.to) && (move.from === null || isOn(position, move.from));
  if (hasSquares && !rules.refusal(position, move)) return rules.play(position, move);
  const name = Number.isInteger(move?.to) ? makeMove(position.size, move) : JSON.stringify(move);
  throw new RangeError(`${name} is not a legal move in ${makeBoardLine(position)}.`);
}

/** The first position, then the one after each move. Throws as `startPosition` and `play` do. */
export function positionsOf({ setup, moves }: Game): Position[] {
  const positions = [rulesOf(startPosition(setup.game, setup.size)).start(setup)];
  for (const move of moves) positions.push(play(positions[positions.length - 1], move));
  return positions;
}

/** Null while the game goes on. */
export function outcome(position: Position): Outcome | null {
  return rulesOf(position).outcome(position);
}

export function makeBoardLine(position: Position): string {
  return (rulesOf(position) === reversi ? reversiBoard : catBoard).makeBoardLine(position);
}

/** Reads a board line of either game. */
export function parseBoardLine(text: string): Result<Position, Problem> {
  const setup = (
    catBoard.findBoardLine(plainText(text).trim()) ? catBoard : reversiBoard
  ).parseBoardLine(text);
  if (!setup.ok) return setup;
  return ok((setup.value.game === reversi.id ? reversi : catAndMouse).start(setup.value));
}

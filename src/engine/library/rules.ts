// The rules as the package exports them, with their arguments checked. To keep a caller's bundle
// small, this does not import games.ts, which reaches the computer players.
import { hasSize, usualSetup, type Rules, type Games } from '../core/rules';
import { catAndMouse } from '../cat-and-mouse/rules/rules';
import { DEFAULT_SIZE, makeMove, makeSize } from '../core/notation';
import type { Problem } from '../core/problem';
import { plainText } from '../records/scan';
import { ok, type Result } from '../core/result';
import { reversi } from '../reversi/rules/rules';
import {
  isGameId,
  type Game,
  type GameId,
  type Move,
  type Outcome as AnyOutcome,
  type Position,
  type Size,
  type Square,
} from '../core/types';

export const RULES: Games = { 'cat-and-mouse': catAndMouse, reversi };

export function rulesOf({ turn }: Position): Rules {
  return catAndMouse.sides.includes(turn) ? catAndMouse : reversi;
}

/** The usual start. Throws a RangeError for a game or a size that does not exist. */
export function startPosition(game: GameId, size: Size = DEFAULT_SIZE): Position {
  if (!isGameId(game))
    throw new RangeError(`There is no game "${game}": use cat-and-mouse or reversi.`);
  if (!hasSize(RULES[game], size))
    throw new RangeError(`${game} has no board of ${makeSize(size)}. A size is { rows, columns }.`);
  return RULES[game].start(usualSetup(RULES[game], size));
}

/** The legal moves. There are none if, and only if, the game is over. */
export function legalMoves(position: Position): Move[] {
  return rulesOf(position).legalMoves(position);
}

function isOn({ cells }: Position, square: Square): boolean {
  return Number.isInteger(square) && cells[square] !== undefined;
}

/** Plays a move, or throws a RangeError. If the other side must pass, the mover keeps the turn. */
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

export interface Outcome extends AnyOutcome {
  readonly ending: Exclude<AnyOutcome['ending'], 'resignation'>;
}

/** How the game ended, or null while it goes on. */
export function outcome(position: Position): Outcome | null {
  return rulesOf(position).outcome(position) as Outcome | null;
}

export function makeBoardLine(position: Position): string {
  return rulesOf(position).boardText.make(position);
}

/** Reads a board line of either game. */
export function parseBoardLine(text: string): Result<Position, Problem> {
  const rules = catAndMouse.boardText.find(plainText(text).trim()) ? catAndMouse : reversi;
  const setup = rules.boardText.parse(text);
  return setup.ok ? ok(rules.start(setup.value)) : setup;
}

// The rules as the package exports them, with their arguments checked. To keep a caller's bundle
// small, this does not import games.ts, which reaches the computer players.
import { hasSize, usualSetup, type Rules, type Games } from '../core/rules';
import { catAndMouse } from '../cat-and-mouse/rules/rules';
import * as notation from '../core/notation';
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

const RULES: Games = { 'cat-and-mouse': catAndMouse, reversi };

/** The error for an argument that is not what a function takes. */
export function wrongArgument(expected: string, given: unknown): RangeError {
  const shown =
    typeof given === 'object' || typeof given === 'string' ? JSON.stringify(given) : String(given);
  return new RangeError(
    `${expected}, not ${shown.length > 60 ? `${shown.slice(0, 60)}…` : shown}.`,
  );
}

function checkSize(size: Size): void {
  if (![size?.rows, size?.columns].every((count) => Number.isInteger(count) && count > 0))
    throw wrongArgument('A size is { rows, columns }', size);
}

export function checkText(text: string): void {
  if (typeof text !== 'string') throw wrongArgument('The text is a string', text);
}

function rulesFor(game: GameId, size: Size): Rules {
  if (!isGameId(game)) throw wrongArgument('The game is "cat-and-mouse" or "reversi"', game);
  checkSize(size);
  if (hasSize(RULES[game], size)) return RULES[game];
  throw new RangeError(`${game} has no board of ${notation.makeSize(size)}.`);
}

/** The rules that a position is played by. Throws a RangeError if it is no position. */
export function rulesOf(position: Position): Rules {
  if (!Array.isArray(position?.cells))
    throw wrongArgument('A position is { size, cells, turn }', position);
  const { size, cells, turn } = position;
  const rules = catAndMouse.sides.includes(turn) ? catAndMouse : reversi;
  if (!rules.sides.includes(turn))
    throw wrongArgument('The turn is "mouse", "cats", "black" or "white"', turn);
  checkSize(size);
  if (cells.length !== size.rows * size.columns)
    throw wrongArgument(`The board has ${size.rows * size.columns} cells`, cells.length);
  const [one, other] = rules.sides;
  for (const cell of cells)
    if (cell !== null && cell !== one && cell !== other)
      throw wrongArgument(`A cell is "${one}", "${other}" or null`, cell);
  return rules;
}

/** The usual start. Throws a RangeError for a game or a size that does not exist. */
export function startPosition(game: GameId, size: Size = notation.DEFAULT_SIZE): Position {
  const rules = rulesFor(game, size);
  return rules.start(usualSetup(rules, size));
}

/** The rules of a game. Throws a RangeError if it has no proper setup. */
export function rulesOfGame(game: Game): Rules {
  if (!game?.setup || !Array.isArray(game.moves))
    throw wrongArgument('A game is { setup, moves }', game);
  const rules = rulesFor(game.setup.game, game.setup.size);
  if (rules.sides.includes(game.setup.first)) return rules;
  throw wrongArgument(`The first mover is "${rules.sides.join('" or "')}"`, game.setup.first);
}

function isOn({ rows, columns }: Size, move: Move): boolean {
  const has = (square: Square): boolean =>
    Number.isInteger(square) && square >= 0 && square < rows * columns;
  return has(move?.to) && (move.from === null || has(move.from));
}

/** Writes `d8-c7` or `f5`. Throws a RangeError for a square that is not on the board. */
export function makeMove(size: Size, move: Move): string {
  checkSize(size);
  if (isOn(size, move)) return notation.makeMove(size, move);
  throw wrongArgument(
    `A move is { from, to } with squares from 0 to ${size.rows * size.columns - 1}`,
    move,
  );
}

/** Reads `d8-c7` or `f5`, without checking legality. Null if a square is off the board. */
export function parseMove(size: Size, text: string): Move | null {
  checkSize(size);
  checkText(text);
  return notation.parseMove(size, text);
}

/** The legal moves. There are none if, and only if, the game is over. */
export function legalMoves(position: Position): Move[] {
  return rulesOf(position).legalMoves(position);
}

/** Plays a move, or throws a RangeError. If the other side must pass, the mover keeps the turn. */
export function play(position: Position, move: Move): Position {
  const rules = rulesOf(position);
  if (isOn(position.size, move) && !rules.refusal(position, move))
    return rules.play(position, move);
  const name = makeMove(position.size, move);
  throw new RangeError(`${name} is not a legal move in ${makeBoardLine(position)}.`);
}

/** The first position, then the one after each move. Throws as `startPosition` and `play` do. */
export function positionsOf(game: Game): Position[] {
  const positions = [rulesOfGame(game).start(game.setup)];
  for (const move of game.moves) positions.push(play(positions[positions.length - 1], move));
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
  checkText(text);
  const rules = catAndMouse.boardText.find(plainText(text).trim()) ? catAndMouse : reversi;
  const setup = rules.boardText.parse(text);
  return setup.ok ? ok(rules.start(setup.value)) : setup;
}

/** Refuses `null`, which a parameter's default value lets through. */
export function checkedOptions<Options>(options: Options): Options {
  if (options === null) throw wrongArgument('The options are an object', options);
  return options;
}

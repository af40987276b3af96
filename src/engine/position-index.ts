// An index of every position in many games. It has a column for each stage of the game (see
// `AnalysisDefinition.stageOf`), with the hash of each game's position at that stage. So looking a
// position up reads two columns: one for the games that had it, and the next for what they played.
import { ANALYSIS } from './analysis-definitions';
import { makeSize } from './core/notation';
import { seededRandom } from './core/random';
import { SYMMETRIES, turnSquare } from './core/symmetry';
import type { GameId, Move, Position, Setup, Side, Size } from './core/types';
import { GAMES } from './games';
import type { ListedGame } from './records/listing';
import { recordedResult } from './records/tags';

/** How a game ended, as an index into `Tally.results`. */
const RESULTS = { firstWins: 0, draw: 1, secondWins: 2, unknown: 3 } as const;

/** Stored indexes depend on the hashes that this seed gives. */
const SEED = 1;
const SECOND_TO_MOVE = 0x5bd1e995;
const [CODE_OF_A, CODE_OF_0] = [97, 48];

/** One game, as the index sees it. */
export interface Trace {
  readonly firstStage: number;
  /** Of the start, and of the position after each move. None is 0. */
  readonly hashes: readonly number[];
  readonly result: number;
}

/** Games on the same board. Each array has an entry for each game. */
export interface PositionIndex {
  /** By stage. A game that had no position at that stage has 0. */
  readonly columns: Map<number, Int32Array>;
  readonly results: Uint8Array;
}

const keysByBoard = new Map<string, Int32Array>();

/** Games can share a position only if they have the same board name. */
export function boardName({ game, size }: Pick<Setup, 'game' | 'size'>): string {
  return `${game} ${makeSize(size)}`;
}

/** A random number for each square and side, as each of the game's symmetries sees that square. */
function keysOf(game: GameId, size: Size): Int32Array {
  const known = keysByBoard.get(boardName({ game, size }));
  if (known) return known;
  const symmetries = GAMES[game].isSymmetric ? SYMMETRIES : [null];
  const random = seededRandom(SEED);
  const squares = Array.from({ length: size.rows * size.columns }, (_, square) => square);
  const numbers = squares.map(() => [random() * 2 ** 32, random() * 2 ** 32]);
  const keys = Int32Array.from(
    squares.flatMap((square) =>
      [0, 1].flatMap((seat) =>
        symmetries.map((one) => numbers[one ? turnSquare(size, square, one) : square][seat]),
      ),
    ),
  );
  keysByBoard.set(boardName({ game, size }), keys);
  return keys;
}

/** Hashes boards alike in all their turned and mirrored images. It only hashes what has changed since the last. */
class Hasher {
  private readonly keys: Int32Array;
  private readonly images: Int32Array;
  private readonly before: Int8Array;

  constructor(game: GameId, size: Size) {
    this.keys = keysOf(game, size);
    this.before = new Int8Array(size.rows * size.columns);
    this.images = new Int32Array(this.keys.length / this.before.length / 2);
  }

  private toggle(square: number, side: number): void {
    const { images, keys } = this;
    const at = (2 * square + (side > 0 ? 0 : 1)) * images.length;
    for (let image = 0; image < images.length; image++) images[image] ^= keys[at + image];
  }

  hash(board: Int8Array): number {
    const { images, before } = this;
    for (let square = 0; square < board.length; square++) {
      if (board[square] === before[square]) continue;
      if (before[square] !== 0) this.toggle(square, before[square]);
      if (board[square] !== 0) this.toggle(square, board[square]);
      before[square] = board[square];
    }
    let least = images[0];
    for (let image = 1; image < images.length; image++)
      if (images[image] < least) least = images[image];
    return least;
  }
}

function withTurn(hash: number, side: number): number {
  return (side > 0 ? hash : hash ^ SECOND_TO_MOVE) || 1;
}

/** 1 for the side that usually moves first, -1 for the other, and 0 for none. */
function signOf(game: GameId, side: Side | null): number {
  return side === null ? 0 : side === GAMES[game].sides[0] ? 1 : -1;
}

function boardOf(game: GameId, { cells }: Position): Int8Array {
  const board = new Int8Array(cells.length);
  cells.forEach((cell, square) => (board[square] = signOf(game, cell)));
  return board;
}

/** The squares in a move list as the app writes it. */
function squaresIn({ columns }: Size, text: string): number[] {
  const squares: number[] = [];
  for (let at = 0; at < text.length;) {
    const column = text.charCodeAt(at++) - CODE_OF_A;
    if (column < 0) continue;
    let row = 0;
    for (; at < text.length; at++) {
      const digit = text.charCodeAt(at) - CODE_OF_0;
      if (digit < 0 || digit > 9) break;
      row = 10 * row + digit;
    }
    squares.push((row - 1) * columns + column);
  }
  return squares;
}

/** Replays a game whose moves have been checked before. */
export function traceOf({ setup, moves, tags }: ListedGame): Trace {
  const { game, size } = setup;
  const rules = GAMES[game];
  const { playInPlace, stageOf } = ANALYSIS[game];
  const start = rules.start(setup);
  const [board, hasher] = [boardOf(game, start), new Hasher(game, size)];
  const squares = squaresIn(size, moves);
  const hashes: number[] = [];
  const move = { from: null as number | null, to: 0 };
  let side = signOf(game, start.turn);
  for (let at = 0; at < squares.length; side = -side) {
    const hash = hasher.hash(board);
    if (!rules.placesPieces) move.from = squares[at++];
    move.to = squares[at++];
    side = playInPlace(size, board, move, side);
    hashes.push(withTurn(hash, side));
  }
  const sideOf = (sign: number): Side => rules.sides[sign > 0 ? 0 : 1];
  const cells = start.cells.map((_, square) => (board[square] ? sideOf(board[square]) : null));
  const end = rules.start({ ...setup, cells, first: sideOf(side) });
  hashes.push(withTurn(hasher.hash(board), signOf(game, end.turn)));

  const recorded = recordedResult(rules, tags);
  const ending = recorded?.by ? recorded : (rules.outcome(end) ?? recorded);
  const result = ending ? RESULTS.draw - signOf(game, ending.winner) : RESULTS.unknown;
  return { firstStage: stageOf(start), hashes, result };
}

/** An index with room for `count` games. */
export function createIndex(count: number): PositionIndex {
  return { columns: new Map(), results: new Uint8Array(count) };
}

export function addTrace({ columns, results }: PositionIndex, game: number, trace: Trace): void {
  const { firstStage, hashes, result } = trace;
  results[game] = result;
  for (let ply = 0; ply < hashes.length; ply++) {
    let column = columns.get(firstStage + ply);
    if (!column) columns.set(firstStage + ply, (column = new Int32Array(results.length)));
    column[game] = hashes[ply];
  }
}

/** What to look for in an index. */
export interface Lookup {
  readonly stage: number;
  readonly hash: number;
  /** The moves, by the hash that they lead to. Of moves that lead to images of one position, the first. */
  readonly moves: ReadonlyMap<number, Move>;
}

export function lookupOf(game: GameId, position: Position, moves: readonly Move[]): Lookup {
  const hasher = new Hasher(game, position.size);
  const hashOf = (one: Position): number =>
    withTurn(hasher.hash(boardOf(game, one)), signOf(game, one.turn));
  const entries = moves.map((move) => [hashOf(GAMES[game].play(position, move)), move] as const);
  return {
    stage: ANALYSIS[game].stageOf(position),
    hash: hashOf(position),
    moves: new Map(entries.reverse()),
  };
}

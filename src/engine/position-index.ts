// An index of every position in many games. It has a column for each stage of the game (see
// `AnalysisDefinition.stageOf`), with the hash of each game's position at that stage. So looking a
// position up reads two columns: one for the games that had it, and the next for what they played.
import { ANALYSIS } from './analysis-definitions';
import { makeSize, makeSquare } from './core/notation';
import { seededRandom } from './core/random';
import { SYMMETRIES, turnSquare } from './core/symmetry';
import type { Cell, GameId, Move, Position, Setup, Size } from './core/types';
import { GAMES } from './games';
import type { ListedGame } from './records/listing';
import { recordedResult } from './records/tags';

/** How a game ended, as an index into `Tally.results`. */
export const RESULTS = { firstWins: 0, draw: 1, secondWins: 2, unknown: 3 } as const;

/** Stored indexes depend on the hashes that this seed gives. */
const SEED = 1;
const SECOND_TO_MOVE = 0x5bd1e995;
const SQUARE = /[a-p]\d+/g;

/** One game, as the index sees it. */
export interface Trace {
  readonly firstStage: number;
  /** Of the start, and of the position after each move. None is 0. */
  readonly hashes: Uint32Array;
  readonly result: number;
}

/** Games on the same board. Each array has an entry for each game. */
export interface PositionIndex {
  /** By stage. A game that had no position at that stage has 0. */
  readonly columns: ReadonlyMap<number, Uint32Array>;
  readonly results: Uint8Array;
}

interface Board {
  /** A random number for each side and square, as each symmetry sees that square. */
  readonly keys: Int32Array;
  readonly images: number;
  readonly squares: ReadonlyMap<string, number>;
}

const boards = new Map<string, Board>();

/** Games can share a position only if they have the same board name. */
export function boardName({ game, size }: Pick<Setup, 'game' | 'size'>): string {
  return `${game} ${makeSize(size)}`;
}

function boardOf(game: GameId, size: Size): Board {
  const known = boards.get(boardName({ game, size }));
  if (known) return known;
  const symmetries = GAMES[game].isSymmetric ? SYMMETRIES : [null];
  const random = seededRandom(SEED);
  const squares = Array.from({ length: size.rows * size.columns }, (_, square) => square);
  const numbers = squares.map(() => [random() * 2 ** 32, random() * 2 ** 32]);
  const keys = squares.flatMap((square) =>
    [0, 1].flatMap((seat) =>
      symmetries.map((one) => numbers[one ? turnSquare(size, square, one) : square][seat]),
    ),
  );
  const board = {
    keys: Int32Array.from(keys),
    images: symmetries.length,
    squares: new Map(squares.map((square) => [makeSquare(size, square), square])),
  };
  boards.set(boardName({ game, size }), board);
  return board;
}

/**
 * Gives a function that hashes positions, alike for all turned and mirrored images of one. It is
 * quick for the positions of a game in turn, since it only hashes what has changed.
 */
function createHasher(game: GameId, size: Size): (position: Position) => number {
  const { keys, images } = boardOf(game, size);
  const [first] = GAMES[game].sides;
  const hashes = new Int32Array(images);
  let before: readonly Cell[] = new Array<Cell>(size.rows * size.columns).fill(null);

  function toggle(square: number, cell: Cell): void {
    if (cell === null) return;
    const at = (2 * square + (cell === first ? 0 : 1)) * images;
    for (let image = 0; image < images; image++) hashes[image] ^= keys[at + image];
  }

  return ({ cells, turn }) => {
    for (let square = 0; square < cells.length; square++) {
      if (cells[square] === before[square]) continue;
      toggle(square, before[square]);
      toggle(square, cells[square]);
    }
    before = cells;
    let least = hashes[0];
    for (let image = 1; image < images; image++) least = Math.min(least, hashes[image]);
    return (turn === first ? least : least ^ SECOND_TO_MOVE) >>> 0 || 1;
  };
}

/** Replays a game whose moves have been checked before. */
export function traceOf({ setup, moves, tags }: ListedGame): Trace {
  const rules = GAMES[setup.game];
  const { squares } = boardOf(setup.game, setup.size);
  const hashOf = createHasher(setup.game, setup.size);
  const names = moves.match(SQUARE) ?? [];
  const squareAt = (at: number): number => squares.get(names[at]) ?? 0;
  const hashes = new Uint32Array(1 + names.length / (rules.placesPieces ? 1 : 2));
  let position = rules.start(setup);
  const firstStage = ANALYSIS[setup.game].stageOf(position);
  hashes[0] = hashOf(position);
  for (let ply = 1, at = 0; ply < hashes.length; ply++) {
    const from = rules.placesPieces ? null : squareAt(at++);
    position = rules.play(position, { from, to: squareAt(at++) });
    hashes[ply] = hashOf(position);
  }
  const recorded = recordedResult(rules, tags);
  const ending = recorded?.by ? recorded : (rules.outcome(position) ?? recorded);
  const won = ending?.winner === rules.sides[0] ? RESULTS.firstWins : RESULTS.secondWins;
  const result = !ending ? RESULTS.unknown : ending.winner ? won : RESULTS.draw;
  return { firstStage, hashes, result };
}

/** Indexes `count` games, asking for one trace at a time. */
export function indexGames(count: number, traceAt: (game: number) => Trace): PositionIndex {
  const columns = new Map<number, Uint32Array>();
  const results = new Uint8Array(count);
  for (let game = 0; game < count; game++) {
    const { firstStage, hashes, result } = traceAt(game);
    results[game] = result;
    for (let ply = 0; ply < hashes.length; ply++) {
      let column = columns.get(firstStage + ply);
      if (!column) columns.set(firstStage + ply, (column = new Uint32Array(count)));
      column[game] = hashes[ply];
    }
  }
  return { columns, results };
}

/** What to look for in an index. */
export interface Lookup {
  readonly stage: number;
  readonly hash: number;
  /** The moves, by the hash that they lead to. Of moves that lead to images of one position, the first. */
  readonly moves: ReadonlyMap<number, Move>;
}

export function lookupOf(game: GameId, position: Position, moves: readonly Move[]): Lookup {
  const hashOf = createHasher(game, position.size);
  const entries = moves.map((move) => [hashOf(GAMES[game].play(position, move)), move] as const);
  return {
    stage: ANALYSIS[game].stageOf(position),
    hash: hashOf(position),
    moves: new Map(entries.reverse()),
  };
}

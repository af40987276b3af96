// Iterative deepening for the one best move.
import type { Choice, SearchOptions, Value } from '../../core/engine';
import { countPieces, type Move, type Position, type Square } from '../../core/types';
import { reversi } from '../rules/rules';
import { startDeadline } from './deadline';
import { CERTAIN, countEmpties, DISC, isExact, type Round, type Search } from './search';
import { aspirationSearch, INFINITE } from './aspiration';

export interface SearchedChoice extends Choice {
  readonly value: Value;
  readonly nodes: number;
}

/** A search of one ply, which is always done, however little time there is. */
export const ONE_PLY: Round = { depth: 1, certainty: CERTAIN };

function moveTo(to: Square): Move {
  return { from: null, to };
}

export function asValue(score: number, proven: boolean): Value {
  // Adding zero turns a negative zero into the usual one.
  return { score: (proven ? score / DISC : Math.round((100 * score) / DISC) / 100) + 0, proven };
}

/** The mover's final score, if the move ends the game. The empty squares go to the winner. */
export function endingScore(position: Position, square: Square): number | null {
  const next = reversi.play(position, moveTo(square));
  if (!reversi.outcome(next)) return null;
  const empties = countEmpties(next);
  const lead = 2 * countPieces(next, position.turn) - (next.cells.length - empties);
  return (lead + Math.sign(lead) * empties) * DISC;
}

/** One alpha-beta search over the root moves. It moves the best one to the front of `squares`. */
function searchSquares(
  search: Search,
  squares: Square[],
  alpha: number,
  beta: number,
  round: Round,
): number {
  let best = search.scoreMove(squares[0], alpha, beta, round);
  for (let index = 1; index < squares.length && best < beta; index++) {
    const floor = Math.max(alpha, best);
    let score = search.scoreMove(squares[index], floor, floor + 1, round);
    if (score > floor && score < beta) score = search.scoreMove(squares[index], floor, beta, round);
    if (score > floor) squares.unshift(...squares.splice(index, 1));
    best = Math.max(best, score);
  }
  return best;
}

export function bestLine(search: Search, position: Position, first: Square, depth: number): Move[] {
  const line: Move[] = [];
  for (let square: Square | null = first; square !== null && line.length < depth;) {
    const move = moveTo(square);
    if (reversi.refusal(position, move)) break;
    line.push(move);
    position = reversi.play(position, move);
    const replies = reversi.legalMoves(position);
    square = replies.length === 1 ? replies[0].to : search.rememberedMove(position);
  }
  return line;
}

/** Searches round by round until the last is done or time is up. One ply is always searched. */
export function findBestMove(
  search: Search,
  position: Position,
  rounds: readonly Round[],
  options: Omit<SearchOptions, 'random'>,
): SearchedChoice {
  const deadline = startDeadline(options, options.timeMs ?? Infinity);
  const empties = countEmpties(position);
  search.begin(position, deadline.check);
  const shallow = reversi
    .legalMoves(position)
    .map(({ to }) => ({ to, score: search.scoreMove(to, -INFINITE, INFINITE, ONE_PLY) }))
    .sort((a, b) => b.score - a.score);
  const squares = shallow.map(({ to }) => to);
  let { score } = shallow[0];
  let proven = false;

  const wipeOut = position.cells.length * DISC;
  const decisive = squares.find((square) => endingScore(position, square) === wipeOut);
  if (decisive !== undefined) {
    return { move: moveTo(decisive), value: asValue(wipeOut, true), nodes: search.nodes() };
  }

  for (const round of rounds) {
    const finished = deadline.run(() => {
      score = aspirationSearch(score, round, empties, (alpha, beta) =>
        searchSquares(search, squares, alpha, beta, round),
      );
    });
    if (!finished) break;
    proven = isExact(round, empties);
    options.onProgress?.({
      kind: 'search',
      depth: round.depth,
      value: asValue(score, proven),
      line: bestLine(search, position, squares[0], round.depth),
    });
  }
  return { move: moveTo(squares[0]), value: asValue(score, proven), nodes: search.nodes() };
}

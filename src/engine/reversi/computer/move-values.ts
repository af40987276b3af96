// Iterative deepening for the value of every move.
import type { MoveValue, SearchOptions } from '../../core/engine';
import type { Move, Position } from '../../core/types';
import { reversi } from '../rules/rules';
import { bestLine, endingScore, ONE_PLY, asValue } from './best-move';
import { startDeadline } from './deadline';
import { countEmpties, isExact, type Round, type Search } from './search';
import { aspirationSearch, INFINITE } from './aspiration';

/** To estimate progress: proving a move takes about this many nodes, doubling per empty square. */
const TYPICAL_PROOF = { empties: 20, nodes: 1e7 };

export interface SearchedValue extends MoveValue {
  readonly depth: number;
  readonly line: readonly Move[];
}

interface ValueOptions extends Pick<SearchOptions, 'now' | 'only'> {
  readonly timeMs: number;
  /** Called after each finished round, and after each move that is proven. */
  onValues?(values: readonly SearchedValue[]): void;
  /** Called with the estimated progress of proving all moves, from 0 to 1 in steps of 0.01. */
  onFraction?(fraction: number): void;
}

interface Candidate {
  readonly move: Move;
  score: number;
  proven: boolean;
  depth: number;
  line: readonly Move[];
}

function searchOnePly(search: Search, position: Position, move: Move): Candidate {
  const ending = endingScore(position, move.to);
  return {
    move,
    score: ending ?? search.scoreMove(move.to, -INFINITE, INFINITE, ONE_PLY),
    proven: ending !== null,
    depth: ONE_PLY.depth,
    line: [move],
  };
}

/** Returns a function that reports progress: proven moves, plus a guess for the current one. */
function watchProof(
  search: Search,
  empties: number,
  moves: readonly Candidate[],
  onFraction: (fraction: number) => void,
): () => void {
  const typical = TYPICAL_PROOF.nodes * 2 ** (empties - TYPICAL_PROOF.empties);
  let [proven, nodesBefore, told] = [0, 0, -1];
  return () => {
    const provenNow = moves.filter((move) => move.proven).length;
    if (provenNow > proven) [proven, nodesBefore] = [provenNow, search.nodes()];
    const spent = search.nodes() - nodesBefore;
    const percent = Math.floor((100 * (proven + spent / (spent + typical))) / moves.length);
    if (percent > told) onFraction((told = percent) / 100);
  };
}

/** Searches round by round until the last is done or time is up. One ply is always searched. */
export function valueMoves(
  search: Search,
  position: Position,
  rounds: readonly Round[],
  analysis: ValueOptions,
): SearchedValue[] {
  const empties = countEmpties(position);
  const moves: Candidate[] = [];
  const watch = analysis.onFraction && watchProof(search, empties, moves, analysis.onFraction);
  // `begin` resets the node count, which may serve as the clock, so it precedes the deadline.
  search.begin(position, () => {
    deadline.check();
    if (moves.length > 0) watch?.();
  });
  const deadline = startDeadline(analysis, analysis.timeMs);
  const wanted = analysis.only ? [analysis.only] : reversi.legalMoves(position);
  moves.push(...wanted.map((move) => searchOnePly(search, position, move)));
  const bestFirst = (): Candidate[] => moves.toSorted((a, b) => b.score - a.score);
  const values = (): SearchedValue[] =>
    bestFirst().map(({ score, proven, ...rest }) => ({ ...rest, ...asValue(score, proven) }));

  for (const round of rounds) {
    // The results of an interrupted round are kept, so the best moves are searched first.
    const finished = deadline.run(() => {
      for (const one of bestFirst().filter(({ proven }) => !proven)) {
        one.score = aspirationSearch(one.score, round, empties, (alpha, beta) =>
          search.scoreMove(one.move.to, alpha, beta, round),
        );
        one.proven = isExact(round, empties);
        one.depth = round.depth;
        one.line = bestLine(search, position, one.move.to, round.depth);
        if (one.proven && moves.some(({ proven }) => !proven)) analysis.onValues?.(values());
      }
    });
    if (!finished) break;
    watch?.();
    analysis.onValues?.(values());
  }
  return values();
}

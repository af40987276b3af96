// Iterative deepening for the value of every move.
import type { MoveValue, Thought } from '../../brain';
import type { Position } from '../../types';
import { reversi } from '../rules';
import { GLANCE, placing, valueOf } from './best-move';
import { startDeadline } from './deadline';
import { countEmpties, isExact, type Round, type Search } from './search';
import { homeIn, INFINITE } from './window';

interface Analysis extends Pick<Thought, 'now'> {
  readonly timeMs: number;
  /** Hears of each finished round. */
  onValues(values: readonly MoveValue[], round: Round): void;
}

/** Goes through the rounds until they or the time run out. One ply is searched in any case. */
export function valueMoves(
  search: Search,
  position: Position,
  rounds: readonly Round[],
  analysis: Analysis,
): MoveValue[] {
  const empties = countEmpties(position);
  // Begun first, since the time may be counted in this search's nodes.
  search.begin(position, () => deadline.check());
  const deadline = startDeadline(analysis, analysis.timeMs);
  const moves = reversi.legalMoves(position).map(({ to }) => ({
    to,
    score: search.scoreMove(to, -INFINITE, INFINITE, GLANCE),
    proven: isExact(GLANCE, empties),
  }));
  const bestFirst = (): MoveValue[] =>
    moves
      .sort((a, b) => b.score - a.score)
      .map(({ to, score, proven }) => ({ move: placing(to), ...valueOf(score, proven) }));

  let values = bestFirst();
  for (const round of rounds) {
    // What a broken-off round found still counts, and it began with the moves that matter most.
    const finished = deadline.run(() => {
      for (const move of moves) {
        move.score = homeIn(move.score, round, empties, (alpha, beta) =>
          search.scoreMove(move.to, alpha, beta, round),
        );
        move.proven = isExact(round, empties);
      }
    });
    values = bestFirst();
    if (!finished) break;
    analysis.onValues(values, round);
  }
  return values;
}

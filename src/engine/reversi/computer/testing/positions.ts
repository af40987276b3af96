import { usualSetup } from '../../../games';
import { DEFAULT_SIZE } from '../../../core/notation';
import { pick, type Random } from '../../../core/random';
import { countPieces, type Move, type Position, type Side, type Size } from '../../../core/types';
import { reversi } from '../../rules/rules';
import { countEmpties } from '../search';

/** A position of a random game that has not ended. */
export function playedPosition(
  empties: number,
  random: Random,
  size: Size = DEFAULT_SIZE,
): Position {
  let position = reversi.start(usualSetup('reversi', size));
  while (countEmpties(position) > empties) {
    position = reversi.play(position, pick(reversi.legalMoves(position), random));
    if (reversi.outcome(position)) return playedPosition(empties, random, size);
  }
  return position;
}

/** Discs anywhere, often nearly all of one colour, so that passes and early ends are common. */
export function scatteredPosition(empties: number, random: Random): Position {
  const blackShare = pick([0.03, 0.1, 0.3, 0.5, 0.7, 0.9, 0.97], random);
  const cells = Array.from({ length: 64 }, (): Side | null =>
    random() < blackShare ? 'black' : 'white',
  );
  while (cells.filter((cell) => !cell).length < empties) cells[Math.floor(random() * 64)] = null;
  const position = reversi.start({ ...usualSetup('reversi'), cells });
  return reversi.outcome(position) ? scatteredPosition(empties, random) : position;
}

/** A move's exact score by the plain rules, with no pruning. `seen` collects passes and endings. */
export function trueScore(position: Position, move: Move, seen = new Set<string>()): number {
  const next = reversi.play(position, move);
  const outcome = reversi.outcome(next);
  if (outcome) {
    seen.add(outcome.ending);
    const lead = 2 * countPieces(next, position.turn) - (next.cells.length - countEmpties(next));
    return lead + Math.sign(lead) * countEmpties(next);
  }
  const best = Math.max(...reversi.legalMoves(next).map((reply) => trueScore(next, reply, seen)));
  if (next.turn !== position.turn) return 0 - best;
  seen.add('pass');
  return best;
}

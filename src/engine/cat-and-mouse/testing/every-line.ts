import { piecesOf } from '../rules/board';
import { catAndMouse } from '../rules/rules';
import { usualSetup } from '../../games';
import type { Move, Position, Size } from '../../core/types';

interface Verdict {
  readonly unbeatable: boolean;
  /** The positions, with the cats to move, that were walked. The first escape ends the walk. */
  readonly positions: number;
}

function keyOf(position: Position): string {
  const { cats, mouse } = piecesOf(position);
  return String.fromCharCode(mouse, ...cats);
}

/** Plays every line of the mouse, by the plain rules, against cats that leave nothing to chance. */
export function walkEveryLine(size: Size, cats: (position: Position) => Move): Verdict {
  const seen = new Set<string>();
  const pending = [catAndMouse.start(usualSetup('cat-and-mouse', size))];
  for (let position = pending.pop(); position; position = pending.pop()) {
    for (const move of catAndMouse.legalMoves(position)) {
      const next = catAndMouse.play(position, move);
      if (catAndMouse.outcome(next)) return { unbeatable: false, positions: seen.size };
      const key = keyOf(next);
      if (seen.has(key)) continue;
      seen.add(key);
      pending.push(catAndMouse.play(next, cats(next)));
    }
  }
  return { unbeatable: true, positions: seen.size };
}

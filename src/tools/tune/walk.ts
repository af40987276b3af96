import {
  afterStep,
  catSteps,
  createBoard,
  mouseSteps,
  piecesOf,
  type Board,
  type Pieces,
} from '../../engine/cat-and-mouse/board';
import { allFormations } from '../../engine/cat-and-mouse/formations';
import { freePathLength, UNSTOPPABLE_STEPS } from '../../engine/cat-and-mouse/paths';
import type { Reason } from '../../engine/cat-and-mouse/reasons';
import { catAndMouse } from '../../engine/cat-and-mouse/rules';
import { catsWin, solve, type Solution } from '../../engine/cat-and-mouse/solver';
import { measureCatStep } from '../../engine/cat-and-mouse/strategy';
import { usualSetup } from '../../engine/games';
import type { Size } from '../../engine/types';

/** A position with the cats to move. Its moves are measured once, when a walk first gets there. */
interface Node {
  readonly pieces: Pieces;
  options?: Option[];
  lastWalk: number;
}

interface Option {
  readonly after: Pieces;
  readonly measures: readonly number[];
  readonly loses: boolean;
  replies?: Node[];
}

/** Counts the mistakes that weights make along every line of the mouse, giving up past `limit`. */
export type MistakeCounter = (weights: readonly number[], limit: number) => number;

/** Without an exact solution, a move is only known to lose once the mouse cannot be stopped. */
function loses(board: Board, solution: Solution | null, after: Pieces): boolean {
  const lastPly = solution?.lastPly(after) ?? null;
  return lastPly === null ? freePathLength(board, after) <= UNSTOPPABLE_STEPS : !catsWin(lastPly);
}

/** `weights` in the counter's calls belong to `rules`, in order. */
export function createMistakeCounter(size: Size, rules: readonly Reason[]): MistakeCounter {
  const board = createBoard(size);
  const solution = size.columns <= 8 ? solve(board) : null;
  const formations = allFormations(board);
  const nodes = new Map<number, Node>();
  let walks = 0;

  function repliesTo(position: Pieces): Node[] {
    return mouseSteps(board, position).map((step) => {
      const pieces = afterStep(position, step);
      const key = formations.indexOf(pieces.cats) * board.row.length + pieces.mouse;
      const node = nodes.get(key) ?? { pieces, lastWalk: 0 };
      nodes.set(key, node);
      return node;
    });
  }

  function optionsOf({ pieces }: Node): Option[] {
    return catSteps(board, pieces).map((step) => {
      const [after, measures] = [afterStep(pieces, step), measureCatStep(board, pieces, step)];
      return {
        after,
        measures: rules.map((rule) => measures[rule] ?? 0),
        loses: loses(board, solution, after),
      };
    });
  }

  const openings = repliesTo(piecesOf(catAndMouse.start(usualSetup('cat-and-mouse', size))));
  return (weights, limit) => {
    const walk = ++walks;
    const pending = [...openings];
    let mistakes = 0;
    for (let node = pending.pop(); node && mistakes <= limit; node = pending.pop()) {
      let [best, bestSound]: (Option | undefined)[] = [];
      let [most, mostSound] = [-Infinity, -Infinity];
      for (const option of (node.options ??= optionsOf(node))) {
        let total = 0;
        for (let rule = 0; rule < weights.length; rule++)
          total += weights[rule] * option.measures[rule];
        if (total > most) [best, most] = [option, total];
        if (total > mostSound && !option.loses) [bestSound, mostSound] = [option, total];
      }
      if (!best || best.loses) mistakes++;
      // Going on with a sound move keeps one early mistake from hiding all the later ones.
      if (!bestSound) continue;
      for (const reply of (bestSound.replies ??= repliesTo(bestSound.after))) {
        if (reply.lastWalk !== walk) pending.push(reply);
        reply.lastWalk = walk;
      }
    }
    return mistakes;
  };
}

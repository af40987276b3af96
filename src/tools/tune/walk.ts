import {
  afterMouseMoves,
  catMoves,
  createBoard,
  type Pieces,
} from '../../engine/cat-and-mouse/rules/board';
import { measureOf, trialOf, type Card } from '../../engine/cat-and-mouse/workshop/cards';
import {
  sampleOf,
  scrambledStarts,
  totalOf,
  startingPieces,
} from '../../engine/cat-and-mouse/workshop/distribution';
import { createKeys } from '../../engine/cat-and-mouse/computer/formations';
import { freePathLength, UNSTOPPABLE_STEPS } from '../../engine/cat-and-mouse/rules/paths';
import { catsWin, solve } from '../../engine/cat-and-mouse/computer/solver';
import type { Random } from '../../engine/core/random';
import type { Size } from '../../engine/core/types';

/** A position with the cats to move. Its moves are measured once, when a walk first gets there. */
interface Node {
  readonly pieces: Pieces;
  options?: Option[];
  /** Every card's score for the first option, then for the second, and so on. */
  measures?: Int16Array;
  lastWalk: number;
  holds: boolean;
}

interface Option {
  readonly after: Pieces;
  readonly loses: boolean;
  replies?: Node[];
}

/** Tries many sets of points on one board, much faster than the judge would. */
interface Walker {
  /** Counts the losing moves along every line of the mouse, giving up past `limit`. */
  mistakes(points: readonly number[], limit: number): number;
  /** Samples scrambled starts. The result measures the share of them that some points recover. */
  sampleStarts(count: number, random: Random): (points: readonly number[]) => number;
}

/** Creates a walker whose `points` are the weights of `cards`, in the same order. */
export function createWalker(size: Size, cards: readonly Card[]): Walker {
  const board = createBoard(size);
  const solution = solve(board);
  const keyOf = createKeys(board);
  const nodes = new Map<number, Node>();
  let walk = 0;

  function nodeOf(pieces: Pieces): Node {
    const node = nodes.get(keyOf(pieces)) ?? { pieces, lastWalk: 0, holds: false };
    nodes.set(keyOf(pieces), node);
    return node;
  }

  const repliesTo = (pieces: Pieces): Node[] => afterMouseMoves(board, pieces).map(nodeOf);

  /** Without an exact solution, a move is only known to lose once the mouse cannot be stopped. */
  function loses(after: Pieces): boolean {
    const lastPly = solution.lastPly(after);
    return lastPly === null ? freePathLength(board, after) <= UNSTOPPABLE_STEPS : !catsWin(lastPly);
  }

  function choose(node: Node, points: readonly number[], soundOnly: boolean): Option | undefined {
    if (!node.options || !node.measures) {
      const trials = catMoves(board, node.pieces).map((move) => trialOf(board, node.pieces, move));
      node.options = trials.map(({ after }) => ({ after, loses: loses(after) }));
      node.measures = Int16Array.from(
        trials.flatMap((trial) => cards.map((card) => measureOf(card)(trial))),
      );
    }
    const { options, measures } = node;
    let best: Option | undefined;
    let most = -Infinity;
    for (let index = 0, at = 0; index < options.length; index++) {
      let total = 0;
      for (let card = 0; card < points.length; card++) total += points[card] * measures[at++];
      if (total <= most || (soundOnly && options[index].loses)) continue;
      best = options[index];
      most = total;
    }
    return best;
  }

  function holds(node: Node, points: readonly number[]): boolean {
    if (node.lastWalk === walk) return node.holds;
    node.lastWalk = walk;
    const best = choose(node, points, false);
    if (!best || best.loses) return (node.holds = false);
    best.replies ??= repliesTo(best.after);
    return (node.holds = best.replies.every((reply) => holds(reply, points)));
  }

  const openings = repliesTo(startingPieces(board));
  return {
    mistakes(points, limit) {
      walk++;
      const pending = [...openings];
      let mistakes = 0;
      for (let node = pending.pop(); node && mistakes <= limit; node = pending.pop()) {
        let best = choose(node, points, false);
        if (!best || best.loses) {
          mistakes++;
          // Going on with a sound move keeps one early mistake from hiding all the later ones.
          best = choose(node, points, true);
        }
        if (!best) continue;
        for (const reply of (best.replies ??= repliesTo(best.after))) {
          if (reply.lastWalk !== walk) pending.push(reply);
          reply.lastWalk = walk;
        }
      }
      return mistakes;
    },

    sampleStarts(count, random) {
      const sample = sampleOf(scrambledStarts(board, solution), count, random);
      const starts = sample.map(({ pieces }) => nodeOf(pieces));
      return (points) => {
        walk++;
        return totalOf(sample.filter((_, at) => holds(starts[at], points))) / totalOf(sample);
      };
    },
  };
}

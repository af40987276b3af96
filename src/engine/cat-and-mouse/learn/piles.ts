// Every position on 8×8 that cats reach by sound moves, or by one slip, dealt into piles. There are
// few enough to list, so puzzles can be handed out in turn and none comes again by chance.
import { DEFAULT_SIZE } from '../../core/notation';
import { seededRandom } from '../../core/random';
import { usualSetup } from '../../core/rules';
import type { Side } from '../../core/types';
import type { Proposal } from '../../learn/recipe';
import { createKeys } from '../computer/formations';
import { catsWin, solve } from '../computer/solver';
import {
  applyMove,
  createBoard,
  piecesOf,
  positionOf,
  sideMoves,
  type Pieces,
} from '../rules/board';
import { catAndMouse } from '../rules/rules';
import { movesOf, type Trail } from '../workshop/mouse-lines';

export const PILES = 37;

/** A position, and the way to it from the start. */
interface Visit extends Trail {
  readonly turn: Side;
}

const board = createBoard(DEFAULT_SIZE);
let visits: Visit[] | undefined;

/** The positions in which the cats can hold, and those just after they have slipped. */
function visitAll(): Visit[] {
  const [solution, keyOf] = [solve(board), createKeys(board)];
  const start = piecesOf(catAndMouse.start(usualSetup(catAndMouse)));
  const held: Visit[] = [{ pieces: start, turn: 'mouse' }];
  const [seen, slips] = [new Set<number>(), [] as Visit[]];
  for (const from of held) {
    for (const move of sideMoves(board, from.pieces, from.turn === 'cats')) {
      const pieces = applyMove(from.pieces, move);
      // The pieces alone tell whose turn it is, since every move changes a row by one.
      if (seen.has(keyOf(pieces))) continue;
      seen.add(keyOf(pieces));
      const turn = from.turn === 'cats' ? 'mouse' : 'cats';
      const isHeld = turn === 'cats' || catsWin(solution.lastPly(pieces) ?? 1);
      (isHeld ? held : slips).push({ pieces, turn, last: { move, before: from } });
    }
  }
  return [...held.filter(({ turn }) => turn === 'cats'), ...slips];
}

/** The pile of a position. Its shifted and mirrored copies land in the same one. */
function pileOf({ cats, mouse }: Pieces): number {
  const { row, column } = board;
  const offsets = cats.map(
    (cat) => 8 * (row[cat] - row[mouse]) + Math.abs(column[cat] - column[mouse]),
  );
  return offsets.reduce((sum, offset) => sum + offset ** 4, 0) % PILES;
}

/** The positions in a pile in which `side` is to move, always shuffled the same way. */
export function positionsInPile(pile: number, side: Side): Proposal[] {
  const random = seededRandom(pile);
  return (visits ??= visitAll())
    .filter(({ pieces, turn }) => turn === side && pileOf(pieces) === pile)
    .map((visit) => ({ visit, rank: random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ visit }) => ({
      position: positionOf(DEFAULT_SIZE, visit.pieces, side),
      moves: movesOf(visit),
    }));
}

// The plain search's evaluation: rules of thumb for any board size, each weighted in discs.
import { EMPTY, type PlainBoard } from './plain-board';
import { DISC } from './search';

const CORNER = 10 * DISC;
const EDGE_FROM_CORNER = 2 * DISC;
const DIAGONAL_TO_EMPTY_CORNER = -8 * DISC;
const BESIDE_EMPTY_CORNER = -3 * DISC;
const MOVE = 1.5 * DISC;
/** For each disc that touches an empty square, where it may give the opponent a move later. */
const CONTACT = -DISC / 4;
/** The disc count starts to matter this many squares from the end. */
const COUNTING_EMPTIES = 12;

/** Discs in a row from a taken corner can never be flipped. */
function runLength(cells: Int8Array, corner: number, step: number): number {
  let length = 0;
  while (cells[corner + (length + 1) * step] === cells[corner]) length++;
  return length;
}

function scoreCorner(cells: Int8Array, corner: number, across: number, down: number): number {
  if (cells[corner] === EMPTY) {
    const beside = cells[corner + across] + cells[corner + down];
    return beside * BESIDE_EMPTY_CORNER + cells[corner + across + down] * DIAGONAL_TO_EMPTY_CORNER;
  }
  const edges = runLength(cells, corner, across) + runLength(cells, corner, down);
  return cells[corner] * (CORNER + edges * EDGE_FROM_CORNER);
}

/** The score of a finished game. The empty squares go to the winner. */
export function finalScore(board: PlainBoard, side: number): number {
  const lead = board.lead(side);
  return (lead + Math.sign(lead) * board.empties) * DISC;
}

/** The likely final score for `side`. */
export function evaluate(board: PlainBoard, side: number): number {
  const { cells, places, steps, width, empties } = board;
  let ownMoves = 0;
  let otherMoves = 0;
  let contacts = 0;
  for (const place of board.openPlaces) {
    if (cells[place] !== EMPTY) continue;
    let ownMove = 0;
    let otherMove = 0;
    for (const step of steps) {
      const neighbour = cells[place + step];
      if (neighbour !== side && neighbour !== -side) continue;
      contacts += neighbour;
      let end = place + 2 * step;
      while (cells[end] === neighbour) end += step;
      if (cells[end] !== -neighbour) continue;
      if (neighbour === side) otherMove = 1;
      else ownMove = 1;
    }
    ownMoves += ownMove;
    otherMoves += otherMove;
  }
  if (ownMoves + otherMoves === 0) return finalScore(board, side);

  const first = places[0];
  const last = places[places.length - 1];
  const corners =
    scoreCorner(cells, first, 1, width) +
    scoreCorner(cells, first + width - 2, -1, width) +
    scoreCorner(cells, last - width + 2, 1, -width) +
    scoreCorner(cells, last, -1, -width);
  const counted =
    empties < COUNTING_EMPTIES ? board.lead(side) * (1 - empties / COUNTING_EMPTIES) * DISC : 0;
  const score = side * (corners + contacts * CONTACT) + (ownMoves - otherMoves) * MOVE + counted;
  const limit = (places.length - 1) * DISC;
  return Math.max(-limit, Math.min(limit, Math.round(score)));
}

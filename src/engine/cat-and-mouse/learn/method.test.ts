import { expect, it } from 'vitest';
import { DEFAULT_SIZE } from '../../core/notation';
import { applyMove, catMoves, createBoard, mouseMoves } from '../rules/board';
import { freePathLength } from '../rules/paths';
import { METHOD, patternOf } from './method';

const board = createBoard(DEFAULT_SIZE);
const { row, column } = board;
const lane = (square) => column[square] >> 1;

function isFence(cats) {
  const rear = row[cats[0]];
  const fromWall = (square) => (rear % 2 ? 7 - column[square] : column[square]);
  const inTurn = cats.toSorted((a, b) => fromWall(a) - fromWall(b));
  const ahead = cats.filter((cat) => row[cat] > rear).length;
  return inTurn.every(
    (cat, at) => fromWall(cat) >> 1 === at && row[cat] === rear + Number(at < ahead),
  );
}

/** The moves of a learner who has only the Rules card, and reads it in one of the possible ways. */
function movesByTheCard(pieces, reading) {
  const { cats, mouse } = pieces;
  let left = catMoves(board, pieces);
  const roof = left.filter((move) => METHOD.patterns.includes(patternOf(board, pieces, move)));
  if (roof.length > 0) return roof;
  const columnsAway = (square) => Math.abs(column[square] - column[mouse]);
  const offLane = (cat, place) => Math.abs(lane(cat) - place);
  const rules = [
    (after) => mouseMoves(board, after).length === 0,
    (after) =>
      isFence(after.cats) &&
      (reading === 'a fence may have a gap' || freePathLength(board, after) === Infinity),
    (after) => freePathLength(board, after) === Infinity,
    (after) => freePathLength(board, after) > 2,
    (_, { from }) =>
      reading === 'back is the very last row' ? row[from] === row[cats[0]] : -row[from],
    (_, { from, to }) =>
      cats.some((cat) => board.below[cat].includes(mouse) && lane(cat) === lane(mouse)) &&
      (reading === 'most columns away of those left' ? left.map((move) => move.from) : cats).every(
        (cat) => columnsAway(cat) <= columnsAway(from),
      ) &&
      columnsAway(to) < columnsAway(from),
    (after) =>
      -after.cats
        .toSorted((a, b) => column[a] - column[b])
        .reduce((sum, cat, place) => sum + offLane(cat, place), 0),
    (_, { from }) => -columnsAway(from),
  ];
  for (const rule of rules) {
    const fits = left.map((move) => Number(rule(applyMove(pieces, move), move)));
    left = left.filter((_, index) => fits[index] === Math.max(...fits));
  }
  return left;
}

it.each([
  'as meant',
  'a fence may have a gap',
  'back is the very last row',
  'most columns away of those left',
])('lets no mouse past a learner who reads the Rules card so: %s', (reading) => {
  const met = new Map([['start', { cats: [0, 2, 4, 6], mouse: 59 }]]);
  const escapes = [];
  for (const pieces of met.values()) {
    for (const run of mouseMoves(board, pieces).map((move) => applyMove(pieces, move))) {
      const answers = movesByTheCard(run, reading).map((move) => applyMove(run, move));
      if (answers.length === 0 || row[run.mouse] <= row[run.cats[0]]) escapes.push(run);
      else for (const next of answers) met.set(`${next.cats} ${next.mouse}`, next);
    }
  }
  expect(escapes).toEqual([]);
  expect(met.size).toBeGreaterThan(200);
});

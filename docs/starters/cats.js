// Judge it in the workshop, or with: cat-and-mouse judge cat-and-mouse cats.js

// The cats call this on each of their turns. Return one of position.moves.
function chooseMove(position) {
  return bestMove(position.moves, (move) => score(position, move));
}

// Gives a move points. The move with the most points is played.
// A move is { from, to }. A square is { row, column }, from 0 at the top left.
function score(position, move) {
  let points = 0;
  // Move a cat that has stayed behind.
  points -= 3 * move.from.row;
  // Keep each cat in its own two columns.
  if (Math.floor(move.to.column / 2) === Math.floor(move.from.column / 2)) points += 2;
  return points;
}

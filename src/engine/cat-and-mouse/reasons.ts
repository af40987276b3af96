/** Why the rules of thumb chose a move. */
export const REASONS = [
  'onlyMove', // Either side: there was no other move.
  'anyMove', // Either side: the rules saw no difference between the moves.
  'blockEscape', // Cats: stops the mouse from slipping through at once.
  'closeGap', // Cats: leaves the mouse no free path, or the longest one.
  'blockAhead', // Cats: stands right in front of the mouse, so it has fewer steps upward.
  'keepLine', // Cats: a cat from the back moves, to keep the line level.
  'keepLanes', // Cats: keeps each cat in its own two columns.
  'farFromMouse', // Cats: advances where the mouse is not.
  'nearMouse', // Cats: advances on the mouse's side of the board.
  'avoidEdge', // Cats: stays off the edge of the board.
  'runForGap', // Mouse: takes the shortest free path to the top.
  'keepRoom', // Mouse: stays out of a dead end.
  'pressForward', // Mouse: goes up, toward the cats.
  'stayCentral', // Mouse: keeps to the middle, where both sides are in reach.
] as const;

export type Reason = (typeof REASONS)[number];

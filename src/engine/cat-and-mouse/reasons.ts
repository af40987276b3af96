/** Why the rules of thumb chose a move. */
export const REASONS = [
  'onlyMove', // There was no other move.
  'closeGap', // Cats: leaves the mouse no free path, or the longest one.
  'keepLine', // Cats: the cat farthest back moves up, to keep the line level.
  'runForGap', // Mouse: takes the shortest free path past the cats.
  'pressForward', // Mouse: goes as far up as it can.
] as const;

export type Reason = (typeof REASONS)[number];

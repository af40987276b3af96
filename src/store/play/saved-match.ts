// Converts a match to what a save holds of it, and back.
import type { SavedMatch, Snapshot } from '../../engine/records/saved-text';
import type { Revision } from '../../storage/item';
import { atPly, createMatch, gameOf, type Match } from './state';

export function snapshotOf(match: Match, now: number): Snapshot {
  const { players, options, finish, seatedPly, fixedPly, practice, tags } = match;
  const { bankMs, usedMs, runningSince } = match.clock;
  const earlierMs = [...match.undoStack, ...match.redoStack.toReversed()].map((step) =>
    step.bankMs === undefined ? bankMs : step.bankMs,
  );
  return {
    kind: 'match',
    game: gameOf(match),
    undone: match.redoStack.map((step) => step.move).reverse(),
    clock: {
      bankMs,
      usedMs: Math.round(usedMs + now - (runningSince ?? now)),
      ...([bankMs, ...earlierMs].some(Boolean) && { earlierMs }),
    },
    players,
    options,
    finish,
    seatedPly,
    fixedPly,
    practice,
    givenPlies: match.givenPlies || undefined,
    helped: match.helped,
    replayed: match.replayed,
    source: match.study,
    tags,
  };
}

/** The match that a snapshot was taken of. */
export function matchFrom(id: string, item: Revision, saved: SavedMatch): Match {
  const { game, undone, players, options, finish, seatedPly, fixedPly, practice, tags } = saved;
  const whole = createMatch(id, { ...game, moves: [...game.moves, ...undone] }, players, options);
  const { earlierMs, ...clock } = saved.clock;
  const undoStack = whole.undoStack.map((step, ply) => ({ ...step, bankMs: earlierMs?.[ply] }));
  return {
    ...atPly({ ...whole, undoStack }, game.moves.length),
    ...{ item, live: saved.live, study: saved.source, finish, seatedPly, fixedPly, practice, tags },
    // Saves of earlier versions do not say, but they tell where a study or a practice began.
    givenPlies: saved.givenPlies ?? (practice || saved.source ? seatedPly : 0),
    clock: { ...whole.clock, ...clock },
    ...{ helped: saved.helped, replayed: saved.replayed },
  };
}

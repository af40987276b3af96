// The computer opponents in order of strength, and the advice that follows from a finished game.
import { GAMES, opponentOf } from '../../engine/games';
import { isComputer, RANDOM, type Computer } from '../../engine/core/players';
import type { GameId, Setup, Side } from '../../engine/core/types';
import { isLostOnTime, opponentIn, type Match } from './state';

export function rungOf(computer: Computer): 'random' | (Computer & { kind: 'engine' })['level'] {
  return computer.kind === 'engine' ? computer.level : computer.kind;
}

/** How the settings remember that the user, playing `side`, has beaten an opponent. */
export function winKey(game: GameId, side: Side, computer: Computer): string {
  return `${game}/${side}/${rungOf(computer)}`;
}

/** The computers that can play `side`, the weakest first. */
export function ladderOf(game: GameId, side: Side): Computer[] {
  return [RANDOM, ...GAMES[game].ladder(side).map((level) => ({ kind: 'engine' as const, level }))];
}

export function isUnbeatable({ game, size }: Setup, side: Side, computer: Computer): boolean {
  // Random cannot lose only where no level can, because there is no way to go wrong.
  const level = computer.kind === 'engine' ? computer.level : GAMES[game].ladder(side)[0];
  return GAMES[game].neverLoses(size, level, side);
}

type Advice =
  /** The board is over before it starts, or no opponent can lose on it. */
  | { readonly kind: 'otherSize' }
  /** `user` is the side that the user played. */
  | { readonly kind: 'harder' | 'unbeatable'; readonly computer: Computer; readonly user: Side };

/** Whether the user lost on the board to a computer that had played from the start, and cannot lose. */
export function lostToUnbeatable({ setup, finish }: Match): boolean {
  const opponent = finish && opponentIn({ setup, players: finish.players });
  if (!opponent || !isComputer(opponent.player) || !finish.whole) return false;
  const { winner, ending } = finish.outcome;
  return (
    winner === opponent.side && ending !== 'time' && isUnbeatable(setup, winner, opponent.player)
  );
}

/** Drawn from the record of the game, so that nothing pressed afterwards changes it. */
export function adviceAfter(match: Match): Advice | null {
  const { setup, finish, undoStack } = match;
  if (!finish) return null;
  if (undoStack.length === 0 && !setup.cells && !isLostOnTime(match)) return { kind: 'otherSize' };
  const opponent = opponentIn({ setup, players: finish.players });
  if (!opponent || !isComputer(opponent.player)) return null;
  const { side, player } = opponent;
  const user = opponentOf(GAMES[setup.game], side);
  const ladder = ladderOf(setup.game, side);

  if (finish.outcome.winner === user) {
    // A win from a set-up position, or one that was lost already, is no step on the ladder.
    if (setup.cells || isUnbeatable(setup, side, player)) return null;
    const next = ladder[ladder.findIndex((rung) => rungOf(rung) === rungOf(player)) + 1];
    return next ? { kind: 'harder', computer: next, user } : null;
  }
  if (!lostToUnbeatable(match)) return null;
  const easy = ladder.find((rung) => rungOf(rung) === 'easy');
  return easy && !isUnbeatable(setup, side, easy)
    ? { kind: 'unbeatable', computer: easy, user }
    : { kind: 'otherSize' };
}

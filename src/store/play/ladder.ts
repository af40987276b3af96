// The computer opponents in order of strength, and the advice that follows from a finished game.
import { opponentOf } from '../../engine/core/rules';
import { GAMES } from '../../engine/games';
import { isComputer, RANDOM, type Computer } from '../../engine/core/players';
import type { GameId, Setup, Side } from '../../engine/core/types';
import { isFromStart, isLostOnTime, opponentIn, type Match } from './state';

export function rungOf(computer: Computer): 'random' | (Computer & { kind: 'engine' })['level'] {
  return computer.kind === 'engine' ? computer.level : computer.kind;
}

/** The computers that can play `side`, the weakest first. */
export function ladderOf(game: GameId, side: Side): Computer[] {
  return [RANDOM, ...GAMES[game].ladder(side).map((level) => ({ kind: 'engine' as const, level }))];
}

export function isUnbeatable(setup: Setup, side: Side, computer: Computer): boolean {
  const { game } = setup;
  // Random is judged like the weakest level: if that cannot lose, no move on this board can.
  const level = computer.kind === 'engine' ? computer.level : GAMES[game].ladder(side)[0];
  return GAMES[game].neverLoses(setup, level, side);
}

type Advice =
  /** Try another size: the game is over before it starts, or even Easy cannot lose on it. */
  | { readonly kind: 'otherSize' }
  /** `user` is the side that the user played. */
  | { readonly kind: 'harder' | 'unbeatable'; readonly computer: Computer; readonly user: Side };

/** Whether the user lost, not on time, to an unbeatable computer that played the whole game. */
export function lostToUnbeatable({ setup, finish }: Match): boolean {
  const opponent = finish && opponentIn({ setup, players: finish.players });
  if (!opponent || !isComputer(opponent.player) || !finish.whole) return false;
  const { winner, ending } = finish.outcome;
  return (
    winner === opponent.side && ending !== 'time' && isUnbeatable(setup, winner, opponent.player)
  );
}

/** What to suggest after a game. It reads `finish`, so later changes of player do not alter it. */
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
    // A win from a set-up position, or one that an unbeatable level inherited, earns no promotion.
    if (!isFromStart(setup) || isUnbeatable(setup, side, player)) return null;
    const next = ladder[ladder.findIndex((rung) => rungOf(rung) === rungOf(player)) + 1];
    return next ? { kind: 'harder', computer: next, user } : null;
  }
  if (!lostToUnbeatable(match)) return null;
  const easy = ladder.find((rung) => rungOf(rung) === 'easy');
  return easy && !isUnbeatable(setup, side, easy)
    ? { kind: 'unbeatable', computer: easy, user }
    : { kind: 'otherSize' };
}

// The three stars of each computer opponent. They are achievements: `STAR/GAME/SIDE/LEVEL`.
import { isComputer, RANDOM, type Computer, type Players } from '../../engine/core/players';
import { opponentOf, sameSetup } from '../../engine/core/rules';
import type { GameId, Side } from '../../engine/core/types';
import { GAMES, usualSetup } from '../../engine/games';
import { achieve } from '../storing';
import type { Achievements, Action } from '../state';
import { isUnbeatable, rungOf } from './ladder';
import { isWhole, opponentIn, STARS, type Match, type Star } from './state';

/** The wins in a row that earn the third star from an opponent that has no par. */
export const RUN = 3;

/** A computer opponent, and the side that the user plays against it. */
export interface Rival {
  readonly game: GameId;
  readonly user: Side;
  readonly computer: Computer;
}

export function rivalIn({ setup, players }: Match, seats: Players = players): Rival | null {
  const opponent = opponentIn({ setup, players: seats });
  if (!opponent || !isComputer(opponent.player)) return null;
  const { game } = setup;
  return { game, user: opponentOf(GAMES[game], opponent.side), computer: opponent.player };
}

function keyOf(what: Star | 'run', { game, user, computer }: Rival): string {
  return `${what}/${game}/${user}/${rungOf(computer)}`;
}

export function starsOf(achievements: Achievements, rival: Rival): Star[] {
  return STARS.filter((star) => achievements[keyOf(star, rival)]);
}

/** How many games in a row the user has won against the rival, not counting those with help. */
export function runOf(achievements: Achievements, rival: Rival): number {
  return achievements[keyOf('run', rival)]?.value ?? 0;
}

export function parOf({ game, user, computer }: Rival): number | undefined {
  if (computer.kind === 'engine')
    return GAMES[game].par?.(computer.level, opponentOf(GAMES[game], user));
}

/** How many moves the user has made, or null if par does not hold for this board and start. */
export function movesForPar({ setup, undoStack }: Match, { game, user }: Rival): number | null {
  const own = undoStack.filter((step) => step.before.turn === user);
  return sameSetup(setup, usualSetup(game)) ? own.length : null;
}

/** Ends the run of wins against the match's opponent. A game that is given up does so too. */
export function endRun(match: Match): Action {
  return (state, context) => {
    // Bringing in another opponent does not dodge a loss.
    const played = { ...match, ...match.replaced };
    const rival = rivalIn(played);
    if (!rival || !isWhole(played) || match.replayed || runOf(state.achievements, rival) === 0)
      return state;
    return achieve({ [keyOf('run', rival)]: 0 })(state, context);
  };
}

/** Whether the board is so small that any moves win for the user. */
export function cannotLose({ setup }: Match, { user }: Rival): boolean {
  return isUnbeatable(setup, user, RANDOM);
}

/** Gives the stars for a match that has just ended. A win with help earns only the first. */
export function awardStars(match: Match): Action {
  return (state, context) => {
    const { finish, helped, replayed } = match;
    const rival = rivalIn(match);
    if (!finish?.whole || !rival || cannotLose(match, rival)) return state;
    if (finish.outcome.winner !== rival.user) return endRun(match)(state, context);

    const par = parOf(rival);
    const run = runOf(state.achievements, rival) + (helped || replayed ? 0 : 1);
    const master = par ? (movesForPar(match, rival) ?? Infinity) <= par : run >= RUN;
    const had = starsOf(state.achievements, rival);
    const deserved = { win: true, alone: !helped, master: master && !helped };
    const stars = STARS.filter((star) => deserved[star] && !had.includes(star));
    const values = Object.fromEntries(stars.map((star) => [keyOf(star, rival), 1]));
    if (!par) values[keyOf('run', rival)] = run;
    return achieve(values)(
      { ...state, play: { ...state.play, earned: { finish, stars } } },
      context,
    );
  };
}

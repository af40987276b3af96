// The players that benchmarks and tests pit against each other.
import type { Engine } from '../engine/core/engine';
import {
  casualCats,
  mouseAgainstCats,
  simpleMouse,
  TIE_BREAKS,
  type TieBreak,
} from '../engine/cat-and-mouse/computer/casual-players';
import { GAMES, outcomeOf, usualSetup } from '../engine/games';
import { legalMoves } from '../engine/library/rules';
import { levelPlayer, playOut as playOutBy, stoppedClock, type Mover } from '../engine/core/movers';
import { pick, seededRandom, type Random } from '../engine/core/random';
import type { Game, Size } from '../engine/core/types';

export { casualCats, levelPlayer, mouseAgainstCats, simpleMouse, stoppedClock, TIE_BREAKS };
export type { Mover, TieBreak };

export const randomPlayer: Mover = (position, random) => pick(legalMoves(position), random);

/** A player that wins fastest and loses slowest, but lays no traps. */
export function perfectPlayer(engine: Engine, tieBreak: TieBreak): Mover {
  return (position, random) => {
    const values = engine.analyse(position, { random, now: stoppedClock, repeatable: true });
    const best = values
      .filter(({ score, plies }) => score === values[0].score && plies === values[0].plies)
      .map(({ move }) => move);
    return TIE_BREAKS[tieBreak](best, random);
  };
}

/** Continues a game until it ends or has `length` moves. `mover` plays both sides. */
export function playOut(game: Game, mover: Mover, random: Random, length = Infinity): Game {
  return playOutBy(GAMES[game.setup.game], game, mover, random, length);
}

export function playGame(size: Size, mouse: Mover, cats: Mover, seed: number): Game {
  const start = { setup: usualSetup('cat-and-mouse', size), moves: [] };
  return playOut(start, mouseAgainstCats(mouse, cats), seededRandom(seed));
}

/** The share of `games` games, seeded from 1 upward, that the mouse wins. */
export function mouseWinRate(size: Size, mouse: Mover, cats: Mover, games: number): number {
  const played = Array.from({ length: games }, (_, at) => playGame(size, mouse, cats, at + 1));
  return played.filter((game) => outcomeOf(game)?.winner === 'mouse').length / games;
}

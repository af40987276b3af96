// Players as plain functions, for games that a program plays against itself.
import type { Engine, Level } from './engine';
import type { Random } from './random';
import { lastPosition, type Rules } from './rules';
import type { Game, Move, Position } from './types';

export type Mover = (position: Position, random: Random) => Move;

/** A clock that stands still. Searches then end by node count, alike on every machine. */
export const stoppedClock = (): number => 0;

export function levelPlayer(engine: Engine, level: Level): Mover {
  return (position, random) => engine.choose(position, level, { random, now: stoppedClock }).move;
}

/** Continues a game until it ends or has `length` moves. `mover` plays both sides. */
export function playOut(
  rules: Rules,
  game: Game,
  mover: Mover,
  random: Random,
  length = Infinity,
): Game {
  const moves = [...game.moves];
  for (
    let position = lastPosition(rules, game);
    moves.length < length && !rules.outcome(position);
  ) {
    moves.push(mover(position, random));
    position = rules.play(position, moves[moves.length - 1]);
  }
  return { setup: game.setup, moves };
}

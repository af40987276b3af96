// The list of games, and the helpers of core/rules.ts with a game's rules filled in.
import { definition as catAndMouse } from './cat-and-mouse/definition';
import * as core from './core/rules';
import type { Game, GameId, Outcome, Position, Setup, Size } from './core/types';
import type { Definition } from './definition';
import { definition as reversi } from './reversi/definition';

export const GAMES: core.Games<Definition> = { 'cat-and-mouse': catAndMouse, reversi };

export const usualSetup = (id: GameId, size?: Size): Setup => core.usualSetup(GAMES[id], size);
export const positionsOf = (game: Game): Position[] =>
  core.positionsOf(GAMES[game.setup.game], game);
export const lastPosition = (game: Game): Position =>
  core.lastPosition(GAMES[game.setup.game], game);
export const outcomeOf = (game: Game, timedOut?: boolean): Outcome | null =>
  core.outcomeOf(GAMES[game.setup.game], game, timedOut);

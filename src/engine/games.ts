import { definition as catAndMouse } from './cat-and-mouse/definition';
import type { Definition } from './definition';
import { DEFAULT_SIZE, sameMove, sameSize } from './core/notation';
import { definition as reversi } from './reversi/definition';
import {
  GAME_IDS,
  type Game,
  type GameId,
  type Move,
  type Outcome,
  type Position,
  type Rules,
  type Setup,
  type Side,
  type Size,
} from './core/types';

export const GAMES: Readonly<Record<GameId, Definition>> = {
  'cat-and-mouse': catAndMouse,
  reversi,
};

export function isGameId(text: string): text is GameId {
  return (GAME_IDS as readonly string[]).includes(text);
}

export function hasSize(rules: Rules, size: Size): boolean {
  return rules.sizes.some((offered) => sameSize(offered, size));
}

export function opponentOf(rules: Rules, side: Side): Side {
  return rules.sides[0] === side ? rules.sides[1] : rules.sides[0];
}

export function usualSetup(game: GameId, size: Size = DEFAULT_SIZE): Setup {
  return { game, size, first: GAMES[game].sides[0] };
}

/** The first position, then the one after each move. The moves must be legal. */
export function positionsOf({ setup, moves }: Game): Position[] {
  const rules = GAMES[setup.game];
  const positions = [rules.start(setup)];
  for (const move of moves) positions.push(rules.play(positions[positions.length - 1], move));
  return positions;
}

export function lastPosition({ setup, moves }: Game): Position {
  const rules = GAMES[setup.game];
  return moves.reduce((position, move) => rules.play(position, move), rules.start(setup));
}

/** How the game ended, if it did: on the board, or because the side to move ran out of time. */
export function outcomeOf(game: Game, timedOut = false): Outcome | null {
  const [rules, position] = [GAMES[game.setup.game], lastPosition(game)];
  const onTime: Outcome = { winner: opponentOf(rules, position.turn), ending: 'time' };
  return rules.outcome(position) ?? (timedOut ? onTime : null);
}

/** Whether `moves` begin with all of `start`. */
export function startsWith(moves: readonly Move[], start: readonly Move[]): boolean {
  return start.length <= moves.length && start.every((move, ply) => sameMove(move, moves[ply]));
}

export function sameSetup(a: Setup, b: Setup): boolean {
  const sameBoard = sameSize(a.size, b.size) && a.cells?.join() === b.cells?.join();
  return a.game === b.game && a.first === b.first && sameBoard;
}

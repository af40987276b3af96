import { lastPosition, type Games, type Rules } from '../core/rules';
import { DEFAULT_SIZE, makeSize, sameSize } from '../core/notation';
import { mainGame } from '../core/tree';
import type { Game } from '../core/types';
import type { Writer } from './format';
import { makeMoves, parseMoves } from './moves';
import { makeSetupFields } from './setup';

/** The moves, after whatever is not the default. A game without moves needs its name and a `*`. */
export function makeMoveList(rules: Rules, game: Game): string {
  const { setup, moves } = game;
  const words = [];
  const { board } = makeSetupFields(rules, setup);
  if (board) {
    words.push(board);
  } else {
    if (moves.length === 0) words.push(setup.game);
    if (!sameSize(setup.size, DEFAULT_SIZE)) words.push(makeSize(setup.size));
    if (setup.first !== rules.sides[0]) words.push(`first=${setup.first}`);
    if (moves.length === 0) words.push('*');
  }
  if (moves.length > 0) words.push(makeMoves(rules, game));
  return words.join(' ');
}

/** A move list for the line below another game's. It is named if it could pass for more of that. */
export function makeNextMoveList(games: Games, previous: Game | undefined, game: Game): string {
  const rules = games[game.setup.game];
  const list = makeMoveList(rules, game);
  if (!previous || list !== makeMoves(rules, game)) return list;
  const taken = game.moves[0].from === null && previous.moves.includes(game.moves[0]);
  const above = games[previous.setup.game];
  const continues =
    !taken && parseMoves(above, previous.setup, `${makeMoves(above, previous)} ${list}`).ok;
  return continues ? `${game.setup.game} ${list}` : list;
}

/** The writers that every game has: the move list, and the last position as a board line. */
export function plainWriters(rules: Rules): Writer[] {
  return [
    { id: 'moveList', extension: 'txt', make: (tree) => makeMoveList(rules, mainGame(tree)) },
    {
      id: 'boardLine',
      extension: 'txt',
      make: (tree) => rules.boardText.make(lastPosition(rules, mainGame(tree))),
    },
  ];
}

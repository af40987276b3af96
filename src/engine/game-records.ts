// The small readers and writers of records/, with the games' rules filled in. The large ones
// (`readRecords`, `parseSavedGame`) take `GAMES` as an argument, to stay off the first screen.
import type { Problem } from './core/problem';
import type { Result } from './core/result';
import type { Game, Move, Setup } from './core/types';
import { GAMES } from './games';
import * as links from './records/link';
import * as moves from './records/moves';
import * as saves from './records/saved-text';

export const makeMoves = (game: Game): string => moves.makeMoves(GAMES[game.setup.game], game);
export const parseMoves = (setup: Setup, text: string): Result<Move[], Problem> =>
  moves.parseMoves(GAMES[setup.game], setup, text);
export const makeLink = (link: links.Link): string => links.makeLink(GAMES, link);
export const parseLink = (hash: string): Result<links.Link, Problem> =>
  links.parseLink(GAMES, hash);
export const makeSavedGame = (saved: saves.SavedGame): string =>
  saves.makeSavedGame(GAMES[saved.game.setup.game], saved);

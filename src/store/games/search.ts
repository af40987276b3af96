// Finds games by their players and other words, and by their first moves.
import { GAMES } from '../../engine/games';
import { makeMove, parseMove } from '../../engine/core/notation';
import { movesAt, type GameList } from '../../engine/records/listing';
import { SYMMETRIES, turnMove } from '../../engine/core/symmetry';
import type { Setup } from '../../engine/core/types';

const SQUARE = /[a-p]\d\d?/g;
const MOVES = new RegExp(`^(?:\\d+\\.)?(?:${SQUARE.source}-?)+$`);
const MOVE_NUMBER = /^\d+\.+$/;
const PLAIN: Record<string, string> = { đ: 'd', ø: 'o', ł: 'l', ß: 'ss', '–': '-', '×': 'x' };

type Board = Pick<Setup, 'game' | 'size'>;

interface Query {
  /** Folded. A game must have each of them, and the opening. */
  readonly words: readonly string[];
  /** The moves as they were typed, since `b2` may also be a part of a name. Empty if there are none. */
  readonly moveWords: readonly string[];
  opens(setup: Board, moves: string): boolean;
}

/** Lower case without accents, and with the keyboard's own apostrophe, dash and x. */
export function folded(text: string): string {
  return text
    .toLowerCase()
    .replace(/[’‘ʼ`´′]/g, "'")
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[đøłß–×]/g, (sign) => PLAIN[sign]);
}

/** The typed squares as a move list begins, in each orientation that the game has. */
function openingsOf({ game, size }: Board, squares: readonly string[]): string[] {
  const { isSymmetric, moveSeparator, placesPieces } = GAMES[game];
  const typed = placesPieces ? squares : (squares.join('-').match(/\w+(?:-\w+)?/g) ?? []);
  const moves = typed.flatMap((text) => parseMove(size, text) ?? []);
  if (moves.length < typed.length) return [];
  const images = isSymmetric
    ? SYMMETRIES.map((symmetry) => moves.map((move) => turnMove(size, move, symmetry)))
    : [moves];
  return images.map((image) => image.map((move) => makeMove(size, move)).join(moveSeparator));
}

export function parseQuery(text: string): Query {
  const parts = (text.match(/[^\s,–·]+/g) ?? []).map(folded);
  const moveWords = parts.filter((part) => MOVES.test(part));
  const typed = moveWords.flatMap((part) => part.match(SQUARE) ?? []);
  const isNumbering = (part: string): boolean => typed.length > 0 && MOVE_NUMBER.test(part);
  const known = new Map<string, string[]>();
  return {
    words: parts.filter((part) => !MOVES.test(part) && !isNumbering(part) && part !== '-'),
    moveWords,
    opens(setup, moves) {
      const key = setup.game + setup.size.rows + 'x' + setup.size.columns;
      const openings = known.get(key) ?? openingsOf(setup, typed);
      known.set(key, openings);
      // a1 does not open a game that starts with a10.
      return openings.some((start) => moves.startsWith(start) && !/\d/.test(moves[start.length]));
    },
  };
}

/** `mentions` says whether a folded word is anywhere in the game's texts. */
export function matches(
  { words, moveWords, opens }: Query,
  game: { readonly setup: Board | null; readonly moves: string },
  mentions: (word: string) => boolean,
): boolean {
  if (!words.every(mentions)) return false;
  return moveWords.every(mentions) || (game.setup !== null && opens(game.setup, game.moves));
}

const foldedWords = new WeakMap<GameList, string[]>();

/** The indices of the games that match. A number also finds the game of that number. */
export function searchList(list: GameList, text: string): number[] {
  const { tags, tagStarts, setups } = list;
  const query = parseQuery(text);
  const all = [...setups.keys()];
  if (query.words.length + query.moveWords.length === 0) return all;
  const texts = foldedWords.get(list) ?? list.words.map(folded);
  foldedWords.set(list, texts);
  const hits = new Map(
    [...query.words, ...query.moveWords].map((word) => [
      word,
      texts.map((one) => one.includes(word)),
    ]),
  );

  function mentions(index: number, word: string): boolean {
    const hit = hits.get(word) ?? [];
    for (let at = tagStarts[index] + 1; at < tagStarts[index + 1]; at += 2)
      if (hit[tags[at]]) return true;
    return false;
  }

  // Turned or spaced otherwise, the typed moves take at most twice as many characters.
  const reach = 2 * query.moveWords.join(' ').length;
  const numbered = /^\s*\d+\s*$/.test(text) ? Number(text) - 1 : -1;
  const others = all.filter(
    (index) =>
      index !== numbered &&
      matches(query, { setup: setups[index], moves: movesAt(list, index, reach) }, (word) =>
        mentions(index, word),
      ),
  );
  return numbered in setups ? [numbered, ...others] : others;
}

import type { Games } from '../core/rules';
import { fail, ok, type Result } from '../core/result';
import type { Setup } from '../core/types';
import type { GameRecord } from './format';
import { makeMoves } from './moves';
import type { Problem } from '../core/problem';

/** The most games in one list. The whole WTHOR database, about 138,000 games, fits. */
export const MAX_LISTED_GAMES = 200_000;

/** A record whose moves are still text, for `parseMoves`. */
export interface ListedGame extends Omit<GameRecord, 'game'> {
  readonly setup: Setup;
  readonly moves: string;
}

/** Many games in a few arrays, which take little memory and pass from a worker without a copy. */
export interface GameList {
  /** Each game's setup, or null if the game has a problem. */
  readonly setups: readonly (Setup | null)[];
  /** All move lists in ASCII. Game `i` runs from `moveStarts[i]` to `moveStarts[i + 1]`. */
  readonly moves: Uint8Array;
  readonly moveStarts: Uint32Array;
  /** The distinct names and values of all tags. */
  readonly words: readonly string[];
  /** All tags, as name and value indices into `words`. `tagStarts` says where each game's begin. */
  readonly tags: Uint32Array;
  readonly tagStarts: Uint32Array;
  /** Problems and extras are rare, so they are in maps, keyed by the game's index. */
  readonly problems: ReadonlyMap<number, Problem>;
  readonly extras: ReadonlyMap<number, Pick<GameRecord, 'tree' | 'saved'>>;
  /** What is wrong with the files that gave no game. */
  readonly unread: readonly Problem[];
}

/** A typed array that is filled from the front, and grows. */
class Packed<Numbers extends Uint8Array | Uint32Array> {
  length = 0;
  private numbers: Numbers;

  constructor(private readonly Kind: new (length: number) => Numbers) {
    this.numbers = new Kind(1024);
  }

  push(number: number): void {
    if (this.length === this.numbers.length) {
      const larger = new this.Kind(4 * this.length);
      larger.set(this.numbers);
      this.numbers = larger;
    }
    this.numbers[this.length++] = number;
  }

  filled(): Numbers {
    return this.numbers.slice(0, this.length) as Numbers;
  }
}

/** Packs games into a `GameList`. A bad game is listed; only a fault of the whole input fails. */
export function listGames(
  games: Games,
  entries: Iterable<Result<GameRecord | ListedGame, Problem>>,
): Result<GameList, Problem> {
  const setups: (Setup | null)[] = [];
  const moves = new Packed(Uint8Array);
  const [moveStarts, tags, tagStarts] = [0, 1, 2].map(() => new Packed(Uint32Array));
  const words = new Map<string, number>();
  const problems = new Map<number, Problem>();
  const extras = new Map<number, Pick<GameRecord, 'tree' | 'saved'>>();
  const unread: Problem[] = [];

  function add(record: GameRecord | ListedGame): void {
    const { tags: given, tree, saved } = record;
    const { setup } = 'game' in record ? record.game : record;
    const text = 'game' in record ? makeMoves(games[setup.game], record.game) : record.moves;
    for (let at = 0; at < text.length; at++) moves.push(text.charCodeAt(at));
    for (const name of Object.keys(given))
      for (const word of [name, given[name]])
        tags.push(words.get(word) ?? words.set(word, words.size).size - 1);
    if (tree ?? saved) extras.set(setups.length, { tree, saved });
    setups.push(setup);
  }

  for (const entry of entries) {
    if (!entry.ok && entry.error.game === undefined) {
      if (setups.length === 0 || entry.error.code === 'tooManyGames') return entry;
      unread.push(entry.error);
      continue;
    }
    moveStarts.push(moves.length);
    tagStarts.push(tags.length);
    if (entry.ok) add(entry.value);
    else problems.set(setups.push(null) - 1, entry.error);
  }
  moveStarts.push(moves.length);
  tagStarts.push(tags.length);
  return ok({
    setups,
    problems,
    extras,
    unread,
    moves: moves.filled(),
    moveStarts: moveStarts.filled(),
    words: [...words.keys()],
    tags: tags.filled(),
    tagStarts: tagStarts.filled(),
  });
}

/** The list's buffers, for `postMessage` to transfer without copying. */
export function buffersOf({ moves, moveStarts, tags, tagStarts }: GameList): ArrayBufferLike[] {
  return [moves, moveStarts, tags, tagStarts].map(({ buffer }) => buffer);
}

/** A game's move list, or its first `length` characters. */
export function movesAt({ moves, moveStarts }: GameList, index: number, length = Infinity): string {
  const end = Math.min(moveStarts[index + 1], moveStarts[index] + length);
  return Reflect.apply(String.fromCharCode, null, moves.subarray(moveStarts[index], end));
}

export function gameAt(list: GameList, index: number): Result<ListedGame, Problem> {
  const setup = list.setups[index];
  if (!setup) return fail(list.problems.get(index) ?? { code: 'noGames' });
  const tags: Record<string, string> = {};
  for (let at = list.tagStarts[index]; at < list.tagStarts[index + 1]; at += 2)
    tags[list.words[list.tags[at]]] = list.words[list.tags[at + 1]];
  return ok({ setup, moves: movesAt(list, index), tags, ...list.extras.get(index) });
}

import { fail, ok, type Result } from '../result';
import type { Setup } from '../types';
import type { GameRecord, RecordEntry } from './format';
import { makeMoves } from './moves';
import type { Problem } from './problem';

/** Above the whole WTHOR base, which has about 138,000. */
export const MAX_LISTED_GAMES = 200_000;

/** A record whose moves are still text, for `parseMoves`. */
export interface ListedGame extends Omit<GameRecord, 'game'> {
  readonly setup: Setup;
  readonly moves: string;
}

/** Many games in a few arrays, which take little memory and are quick to copy from a worker. */
export interface GameList {
  /** One for each game; empty for one with a problem. */
  readonly moves: readonly string[];
  /** One for each game. */
  readonly setups: readonly (Setup | null)[];
  /** Every name and value of a tag, once. */
  readonly words: readonly string[];
  /** Pairs of indices in `words`. A game's run from its `tagStarts` to the next game's. */
  readonly tags: Uint32Array;
  readonly tagStarts: Uint32Array;
  /** What few games have, by their index. */
  readonly problems: ReadonlyMap<number, Problem>;
  readonly extras: ReadonlyMap<number, Pick<GameRecord, 'tree' | 'saved'>>;
  /** What is wrong with the files that gave no game. */
  readonly unread: readonly Problem[];
}

/** Fails only with a problem that is about all the input. */
export function listGames(entries: Iterable<RecordEntry>): Result<GameList, Problem> {
  const moves: string[] = [];
  const setups: (Setup | null)[] = [];
  const words = new Map<string, number>();
  const tags: number[] = [];
  const tagStarts = [0];
  const problems = new Map<number, Problem>();
  const extras = new Map<number, Pick<GameRecord, 'tree' | 'saved'>>();
  const unread: Problem[] = [];
  const indexOf = (word: string): number => words.get(word) ?? words.set(word, words.size).size - 1;

  for (const entry of entries) {
    if (entry.ok) {
      const { tags: given, tree, saved } = entry.value;
      for (const name of Object.keys(given)) tags.push(indexOf(name), indexOf(given[name]));
      if (tree ?? saved) extras.set(moves.length, { tree, saved });
    } else if (entry.error.game !== undefined) problems.set(moves.length, entry.error);
    else if (moves.length === 0 || entry.error.code === 'tooManyGames') return entry;
    else {
      unread.push(entry.error);
      continue;
    }
    moves.push(entry.ok ? makeMoves(entry.value.game) : '');
    setups.push(entry.ok ? entry.value.game.setup : null);
    tagStarts.push(tags.length);
  }
  return ok({
    moves,
    setups,
    words: [...words.keys()],
    tags: new Uint32Array(tags),
    tagStarts: new Uint32Array(tagStarts),
    problems,
    extras,
    unread,
  });
}

export function gameAt(list: GameList, index: number): Result<ListedGame, Problem> {
  const setup = list.setups[index];
  if (!setup) return fail(list.problems.get(index) ?? { code: 'noGames' });
  const tags: Record<string, string> = {};
  for (let at = list.tagStarts[index]; at < list.tagStarts[index + 1]; at += 2)
    tags[list.words[list.tags[at]]] = list.words[list.tags[at + 1]];
  return ok({ setup, moves: list.moves[index], tags, ...list.extras.get(index) });
}

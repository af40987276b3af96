import type { Games } from '../core/rules';
import { fail, ok } from '../core/result';
import { isPlain } from '../core/tree';
import type { Reader, RecordEntry } from './format';
import { parseSavedGame } from './saved-game';
import { limitedTags } from './tags';

const OBJECT_START = /\{\s{0,99}"[^"\n]{1,40}"\s{0,9}:/g;

/** The index just past the JSON object that opens at `from`, or the text's end if it is cut off. */
function endOfObject(text: string, from: number): number {
  let depth = 0;
  let inString = false;
  for (let at = from; at < text.length; at++) {
    const mark = text[at];
    if (mark === '\\') at++;
    else if (mark === '"') inString = !inString;
    else if (!inString && mark === '{') depth++;
    else if (!inString && mark === '}' && --depth === 0) return at + 1;
  }
  return text.length;
}

/** A reader for JSON that matches `mark`. Objects may stand alone, in an array or in a row. */
export function jsonReader(
  mark: RegExp,
  readObject: (json: string, games: Games) => Iterable<RecordEntry>,
): Reader {
  return {
    find: ({ text }) => (mark.test(text) ? text.search(OBJECT_START) : -1),
    *read({ games, text, around, reached }) {
      for (let at = 0; at < text.length; reached(at / text.length)) {
        OBJECT_START.lastIndex = at;
        const start = OBJECT_START.exec(text)?.index ?? text.length;
        yield* around(text.slice(at, start));
        at = endOfObject(text, start);
        if (at > start) yield* readObject(text.slice(start, at), games);
      }
    },
  };
}

export const SAVED_GAME: Reader = jsonReader(
  /"format"\s{0,9}:\s{0,9}"cat-and-mouse"|"savedAt"/,
  (json, games) => {
    const parsed = parseSavedGame(games, json);
    if (!parsed.ok) return [parsed];
    const saved = { ...parsed.value, tags: limitedTags(parsed.value.tags) };
    const hasTree = saved.kind === 'analysis' && !isPlain(saved.tree, saved.game.moves.length);
    return [
      ok({ game: saved.game, tags: saved.tags, saved, ...(hasTree && { tree: saved.tree }) }),
    ];
  },
);

/** Rejects any other JSON as an unknown format, so that it is not searched for moves. */
export const OTHER_JSON: Reader = {
  find: ({ text }) => text.search(OBJECT_START),
  read: () => [fail({ code: 'unknownFormat' })],
};

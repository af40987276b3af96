import { useEffect, useMemo } from 'react';
import { DEFAULT_SIZE, parseSize } from '../../engine/core/notation';
import type { Row } from '../../store/games/my-games';
import { folded, matches, parseQuery } from '../../store/games/search';
import { useText, type Translate } from '../text/translate';
import { describeRow } from './describe';

/** So many rows are put into words between two looks at the user's input. */
const BATCH = 500;

/** A function that gives a row's words and tags in searchable form, and remembers them. */
function createWording(t: Translate<'games'>): (row: Row) => string {
  const known = new WeakMap<Row, string>();
  return (row) => {
    const tags = 'tags' in row.summary && row.summary.tags;
    const words =
      known.get(row) ?? folded(Object.values({ ...tags, ...describeRow(t, row) }).join('\n'));
    known.set(row, words);
    return words;
  };
}

/** The rows that match the text, by what they show or by their first moves. */
export function useSearch(rows: readonly Row[], text: string): readonly Row[] {
  const t = useText('games');
  const wordsOf = useMemo(() => createWording(t), [t]);

  // Wording a long list takes longer than searching it, so that is done before the first key.
  useEffect(() => {
    let done = 0;
    const timer = setInterval(() => {
      rows.slice(done, (done += BATCH)).forEach(wordsOf);
      if (done >= rows.length) clearInterval(timer);
    });
    return () => clearInterval(timer);
  }, [rows, wordsOf]);

  return useMemo(() => {
    if (text.trim() === '') return rows;
    const query = parseQuery(text);
    return rows.filter((row) => {
      const game = 'moves' in row.summary ? row.summary : null;
      const size = parseSize(game?.setup.size ?? '') ?? DEFAULT_SIZE;
      const played = { setup: game && { game: game.game, size }, moves: game?.moves ?? '' };
      return matches(query, played, (word) => wordsOf(row).includes(word));
    });
  }, [rows, text, wordsOf]);
}

import { usualSetup } from '../core/rules';
import { fail, ok } from '../core/result';
import { GAME_IDS } from '../core/types';
import { ANYWHERE, type Reader, type RecordEntry, type Source } from './format';
import { parseLink } from './link';
import { readMoveLists } from './move-list';
import { parseMoves } from './moves';
import { excerpt } from '../core/problem';
import { tagsOfLink } from './tags';

const REST = /[^\s<>"“”*[\]()]{0,9999}/.source;
/** A link copied from an address bar may have real spaces in its board or between its moves. */
const SPACED_BOARD = /(?<=board=\S{1,300})(?: [-cm]{4,256})? [xocm](?=&|\s|$)/.source;
const SPACED_MOVES = /(?<=moves=\S{1,9})(?: [a-p]\d\d?(?:-[a-p]\d\d?)?){1,300}(?=&|\W{0,9}$)/
  .source;
const LINK = new RegExp(
  `#/(?:(?:${GAME_IDS.join('|')}|games)\\b|(?!\\S))${REST}(?:${SPACED_BOARD}${REST})?(?:${SPACED_MOVES}${REST})?`,
  'gim',
);

/** Mail programs wrap a long link, but not before its line has this many characters. */
const WRAPPED_LENGTH = 60;
const WRAPPED = /(?:\r?\n {0,9}[a-p\d+-]{1,200}(?=[\r\n>]|$)){1,20}/y;

function entryOfLink(hash: string, { games, puzzles }: Source): RecordEntry | undefined {
  const parsed = parseLink(games, hash.replaceAll('&amp;', '&'));
  if (!parsed.ok) return hash.includes('?') ? parsed : undefined;
  const link = parsed.value;
  if (link.kind === 'game')
    return ok({
      game: link.game,
      tags: tagsOfLink(games[link.game.setup.game], link),
    });
  if (link.kind !== 'puzzle') return undefined;
  // A puzzle that the device makes is named by its date or number, so its link holds no moves.
  if (/-\d+$|^today$/.test(link.puzzle))
    return fail({ code: 'madePuzzle', text: excerpt(link.puzzle) });
  const puzzle = puzzles.get(link.id)?.find(({ id }) => id === link.puzzle);
  if (!puzzle) return fail({ code: 'unknownPuzzle', text: excerpt(link.puzzle) });
  const setup = usualSetup(games[link.id]);
  const moves = parseMoves(games[link.id], setup, puzzle.moves);
  return moves.ok ? ok({ game: { setup, moves: moves.value }, tags: {} }) : moves;
}

/** The lines below a link that hold the rest of its moves. */
function wrappedEnd({ games, text }: Source, hash: string, end: number): string {
  WRAPPED.lastIndex = end;
  const lines = WRAPPED.exec(text)?.[0] ?? '';
  const isLong = end >= WRAPPED_LENGTH && !/\n/.test(text.slice(end - WRAPPED_LENGTH, end));
  return lines && isLong && parseLink(games, hash + lines.replace(/\s/g, '')).ok ? lines : '';
}

function* entriesIn(source: Source): Generator<RecordEntry> {
  const { text, around, reached } = source;
  let at = 0;
  let previous = '';
  for (const { 0: hash, index } of text.matchAll(LINK)) {
    const before = text.slice(at, index);
    yield* around(before.replace(/\S{0,200}$/, ''));
    // Markdown and mail write a link twice, as its label and as its target. Count it once.
    const isEcho = hash === previous && /^ ?(?:\]\(|<)/.test(before);
    const end = wrappedEnd(source, hash, index + hash.length);
    const entry = !isEcho && entryOfLink(hash + end.replace(/\s/g, ''), source);
    if (entry) yield entry;
    [previous, at] = [hash, index + hash.length + end.length];
    reached(at / text.length);
  }
  yield* around(text.slice(at));
}

function* readLinks(source: Source): Generator<RecordEntry> {
  let isEmpty = true;
  for (const entry of entriesIn(source)) {
    isEmpty = false;
    yield entry;
  }
  if (!isEmpty) return;
  // No link held a game, but the text around the links may hold move lists.
  const [first] = readMoveLists(source, []);
  yield* first?.ok ? readMoveLists(source, []) : [fail({ code: 'emptyLink' } as const)];
}

/** Reads this app's own links, pasted alone or inside other text. */
export const PASTED_LINKS: Reader = {
  find: ({ text }) => (text.search(LINK) >= 0 ? ANYWHERE : -1),
  read: readLinks,
};

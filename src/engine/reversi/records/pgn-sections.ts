// Splits PGN into games by the tokens of its standard: tags, comments, variations and a terminator.
import { excerpt, type Problem } from '../../core/problem';
import type { RecordEntry, Source } from '../../records/format';
import { TAG_NAME } from '../../records/title';
import { tokenizer } from '../../records/tokenizer';

/** A curly quote from a file that is not Unicode arrives as U+FFFD. */
export const TAG_START = /\[\s{0,9}[a-z]\w{0,39}\s{0,9}["“”\ufffd]/i;
const TERMINATOR = /(?<![^\s)}\]])(?:1\/2-1\/2|½-½|\d{1,3}-\d{1,3})(?![^\s[{;])|\*/;
const NEXT_GAME = /\n\r?\n\[\w{1,40} "/.source;
const MARKUP = /[;{(]|\$\d/;
const upTo = (...ends: RegExp[]): RegExp =>
  RegExp(`.+?(?=${[TAG_START, ...ends].map(({ source }) => source).join('|')}|(?!.))`);
const ANYWHERE = {
  space: /\s+/,
  skipped: /(?<!.)%.*|\$\d+/,
  // Braces that run through the next game into one of its comments have not been closed.
  comment: RegExp(`;.*|\\{(?:(?![^{}]*?${NEXT_GAME})[^{}]*?\\{){0,20}[^{}]*?\\}`),
  // A quote that no bracket follows is one that the writer failed to escape.
  tag: /\[\s*\w+\s*(?:"(?:\\.|[^\\\r\n])*?"|[“”\ufffd].*?[“”\ufffd])\s*\]/,
  brokenTag: RegExp(
    `${TAG_START.source}.*|(?<=[\\r\\n])\\[(?:(?![a-j]\\d)[a-z]\\w*(?: .*|(?!.))|$)`,
  ),
};
const IN_MOVES = { ...ANYWHERE, unclosed: RegExp(`\\{[^]*?(?=${NEXT_GAME}|$)`), '(': /\(/ };
const inGame = tokenizer({ ...IN_MOVES, terminator: TERMINATOR, moves: upTo(MARKUP, TERMINATOR) });
const inVariation = tokenizer({ ...IN_MOVES, ')': /\)/, moves: upTo(MARKUP, /\)/) });
const betweenGames = tokenizer({
  // Lines of SGF, JSON and score sheets may look like comments and tags.
  otherFormat: RegExp(`(?:;[a-z]{1,2}\\[|\\{(?=\\s*")|${TAG_NAME.source}:).*`),
  ...ANYWHERE,
  firstMove: /(?=1\. ?[a-j]\d(?!-))/,
  words: upTo(),
});
const LINE_END = /\r{0,2}\n|[\r\u2028\u2029]/;
const MAX_PARTS = 500_000;

/** A piece of what follows a game's tags. Moves stop at the end of their line. */
export interface Part {
  readonly kind: 'moves' | 'comment' | '(' | ')';
  readonly text: string;
  readonly line: number;
}

/** One game as it is written. */
export interface Section {
  readonly line: number;
  tags: Map<string, string>;
  readonly parts: Part[];
  hasMoves?: boolean;
  terminator?: string;
  problem?: Problem;
  isLast?: boolean;
}

function commentIn(written: string): string {
  const lines = written.slice(1, written[0] === '{' ? -1 : undefined).split(LINE_END);
  return lines.flatMap((line) => line.trim() || []).join(' ');
}

/** Gives each game as it is written, and the records of other formats between them as read. */
export function* splitPgn({ text, around, reached }: Source): Generator<Section | RecordEntry> {
  let game: Section | undefined;
  /** The text since the game's terminator that is not PGN. */
  let between = '';
  /** The lines on which the open variations start. */
  let variations: number[] = [];
  let [line, lastTagLine] = [1, 0];

  for (let at = 0; at < text.length; reached(at / text.length)) {
    const isBetween = !game || game.terminator !== undefined;
    const next = isBetween ? betweenGames : variations.length > 0 ? inVariation : inGame;
    const { kind, text: written } = next(text, at);
    at += written.length;
    const isTag = kind === 'tag' || (kind === 'brokenTag' && (game || TAG_START.test(written)));
    const [, name, value] = kind === 'tag' ? written.split(/^\W+(\w+)\s*.([^]*)\S\s*\]$/) : [];
    // A game may be tags alone. A tag that is only repeated, as Edax's `Date`, starts no other.
    const isRepeat = name && line > lastTagLine + 1 && game?.tags.keys().next().value === name;
    if (kind === 'firstMove' || (isTag && (isBetween || isRepeat || game?.hasMoves))) {
      if (game && variations[0])
        game.problem ??= { code: 'unreadable', line: variations[0], text: '(' };
      if (game) yield game;
      yield* around(between);
      [game, between, variations] = [{ line, tags: new Map(), parts: [] }, '', []];
    }

    if (!game || (game.terminator && kind !== 'comment')) {
      if (kind !== 'comment' && kind !== 'skipped') between += written;
    } else if (kind === 'tag') {
      if (['', '?', '*'].includes(game.tags.get(name) ?? ''))
        game.tags.set(name, value.replace(/\\(["\\])/g, '$1'));
      while (game.parts.at(-1)?.kind === 'moves') game.parts.pop();
      lastTagLine = line;
    } else if (kind === 'terminator') {
      // A score with no move above it may stand in front of the moves.
      if (game.hasMoves || written === '*' || !/^\s*1\./.test(text.slice(at, at + 20)))
        game.terminator = written;
    } else if (kind === 'brokenTag' || kind === 'unclosed' || game.parts.length >= MAX_PARTS) {
      game.problem ??= /\S/.test(text.slice(at))
        ? { code: 'unreadable', line, text: excerpt(written) }
        : { code: 'truncated' };
    } else if (kind === 'comment' || kind === 'moves' || kind === '(' || kind === ')') {
      if (kind === '(') variations.push(line);
      if (kind === ')') variations.pop();
      game.hasMoves ||= kind === 'moves' && /[a-j]\d/i.test(written);
      game.parts.push({
        kind,
        text: kind === 'comment' ? commentIn(written) : written.trim(),
        line,
      });
    }
    // What follows a comment that was never closed is the next game.
    if (game && kind === 'unclosed') game.terminator = '*';
    if (kind !== 'moves') line += written.split(LINE_END).length - 1;
  }
  if (game && variations.length > 0) game.problem ??= { code: 'truncated' };
  if (game) yield { ...game, isLast: true };
  yield* around(between);
}

// Splits PGN into games by the tokens of its standard: tags, comments, variations and a terminator.
import type { RecordEntry, Source } from '../../records/format';
import { plainText } from '../../records/scan';
import { tokenizer } from '../../records/tokenizer';
import { TAG_NAME } from '../../records/words';

/** A curly quote from a file that is not Unicode arrives as U+FFFD. */
export const TAG_START = /\[\s{0,9}[a-z]\w{0,39}\s{0,9}["“”\ufffd]/i;
const LINE_END = /\r{0,2}\n|[\r\u2028\u2029]/;
const TERMINATOR = /(?<![^\s)}\]])(?:1\/2-1\/2|½-½|\d{1,3}-\d{1,3})(?![^\s[{;])|\*/;
const MARKUP = /[;{(]|\$\d/;
const upTo = (...ends: RegExp[]): RegExp =>
  RegExp(`.+?(?=${[TAG_START, ...ends].map(({ source }) => source).join('|')}|(?!.))`);
const NEXT_GAME = /\n\r?\n\[\w{1,40} "/.source;
// Time is linear: a form that fails stops at the next brace or line, or one below takes all that it saw.
const ANYWHERE = {
  skipped: /\s+|(?<!.)%.*|\$\d+/,
  comment: /;.*|\{[^{}]*?\}/,
  // A quote that no bracket follows is one that the writer failed to escape.
  tag: /\[\s*\w+\s*(?:"(?:\\.|[^\\\r\n])*?"|[“”\ufffd].*?[“”\ufffd])\s*\]/,
  brokenTag: RegExp(`${TAG_START.source}.*`),
};
const IN_GAME = {
  ...ANYWHERE,
  // Braces that run through the next game into one of its comments have not been closed.
  comment: RegExp(`${ANYWHERE.comment.source}|\\{(?:(?!${NEXT_GAME})[^}])*?\\}`),
  brokenTag: RegExp(
    `${TAG_START.source}.*|(?<=[\\r\\n])\\[(?:(?![a-j]\\d)[a-z]\\w*(?: .*|(?!.))|$)`,
  ),
  unclosed: RegExp(`\\{[^]*?(?=${NEXT_GAME}|$)`),
  '(': /\(/,
};
const inGame = tokenizer({ ...IN_GAME, terminator: TERMINATOR, moves: upTo(MARKUP, TERMINATOR) });
const inVariation = tokenizer({ ...IN_GAME, ')': /\)/, moves: upTo(MARKUP, /\)/) });
const betweenGames = tokenizer({
  // Lines of SGF, JSON and score sheets may look like comments and tags.
  otherFormat: RegExp(`(?:;[a-z]{1,2}\\[|\\{(?=\\s*")|${TAG_NAME.source}:).*`),
  ...ANYWHERE,
  firstMove: /(?=1\. ?[a-j]\d(?!-))/,
  words: upTo(),
});
const MAX_PARTS = 500_000;

/** A piece of what follows a game's tags. Moves stop at the end of their line. */
export interface Part {
  readonly kind: 'moves' | 'comment' | '(' | ')' | 'broken';
  readonly text: string;
  readonly line: number;
}

/** One game as it is written. */
export interface Section {
  readonly line: number;
  readonly tags: Map<string, string>;
  readonly parts: Part[];
  hasMoves?: boolean;
  terminator?: string;
  isLast?: boolean;
}

/** A comment's lines are joined. It holds what PGN cannot by number, as in `&#125;`. */
function commentIn(written: string): string {
  const lines = written.slice(1, written[0] === '{' ? -1 : undefined).split(LINE_END);
  const text = lines.flatMap((line) => line.trim() || []).join(' ');
  return text.replace(/&#(\d{1,5});/g, (_, code: string) => String.fromCharCode(Number(code)));
}

/** Gives each game as it is written, and the records of other formats between them as read. */
export function* splitPgn({ text, around, reached }: Source): Generator<Section | RecordEntry> {
  let game: Section | undefined;
  /** The text since the game's terminator that is not PGN. */
  let between = '';
  /** The tags since the last gap between lines. */
  let block = new Map<string, string>();
  let [line, lastTagLine, depth] = [1, 0, 0];

  for (let at = 0; at < text.length; reached(at / text.length)) {
    const next = !game || game.terminator ? betweenGames : depth > 0 ? inVariation : inGame;
    const { kind, text: written } = next(text, at);
    at += written.length;
    const isTag = kind === 'tag' || kind === 'brokenTag';
    const [, name, quoted] = kind === 'tag' ? written.split(/^\W+(\w+)\s*.([^]*)\S\s*\]$/) : [];
    const value = quoted?.replace(/\\(["\\])/g, '$1');
    if (isTag && (line > lastTagLine + 1 || game?.hasMoves || game?.terminator)) block = new Map();
    // A game may be tags alone, so a block of tags that contradicts the one above is another game.
    const isOther = name && !block.has(name) && (game?.tags.get(name) ?? value) !== value;
    if (kind === 'firstMove' || (isTag && (next === betweenGames || isOther || game?.hasMoves))) {
      if (game) yield game;
      yield* around(between);
      [game, between, depth] = [{ line, tags: new Map(isOther ? block : []), parts: [] }, '', 0];
    }

    if (!game || (game.terminator && kind !== 'comment')) {
      if (kind !== 'comment' && written[0] !== '%') between += written;
    } else if (kind === 'tag') {
      if (['', '?', '*'].includes(game.tags.get(name) ?? '')) game.tags.set(name, value);
      block.set(name, value);
      lastTagLine = line;
      while (game.parts.at(-1)?.kind === 'moves') game.parts.pop();
    } else if (kind === 'terminator') game.terminator = written;
    else if (kind === 'brokenTag' || kind === 'unclosed' || game.parts.length === MAX_PARTS) {
      game.parts.push({ kind: 'broken', text: written, line });
      game.hasMoves ||= kind === 'unclosed';
    } else if (game.parts.length < MAX_PARTS && kind !== 'skipped' && kind !== 'firstMove') {
      game.parts.push({
        kind: kind as Part['kind'],
        text: kind === 'comment' ? commentIn(written) : written,
        line,
      });
      game.hasMoves ||= kind === 'moves' && /[a-j]\d/i.test(plainText(written));
      depth += kind === '(' ? 1 : kind === ')' ? -1 : 0;
    }
    if (kind !== 'moves') line += written.split(LINE_END).length - 1;
  }
  if (game) yield { ...game, isLast: true };
  yield* around(between);
}

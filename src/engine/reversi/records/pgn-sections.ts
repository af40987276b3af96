// Splits PGN into games by the tokens of its standard: tags, comments, variations and a terminator.
import { excerpt, type Problem } from '../../core/problem';
import type { RecordEntry, Source } from '../../records/format';
import { tagIn } from '../../records/title';

/** A curly quote from a file that is not Unicode arrives as U+FFFD. */
export const TAG_START = /\[\s{0,9}[a-z]\w{0,39}\s{0,9}["“”\ufffd]/i;
/** A quote that no bracket follows is one that the writer failed to escape. */
const TAG = /\[\s*(\w+)\s*(?:"((?:\\.|[^\\\r\n])*?)"|[“”\ufffd](.*?)[“”\ufffd])\s*\]/y;
const TERMINATOR = /(?<![^\s)}\]])(?:1\/2-1\/2|½-½|\d{1,3}-\d{1,3})(?![^\s[{;])|\*/.source;
/** Matches markup, or else the text up to the next markup in its line. */
const tokenizer = (markup: string): RegExp =>
  RegExp(`\\s+|(?<!.)%.*|(?:${markup})|(.+?)(?=${markup}|(?!.))`, 'iy');
const MARKUP = `;|\\{|\\(|\\$\\d+|${TAG_START.source}`;
const IN_GAME = tokenizer(`${MARKUP}|${TERMINATOR}`);
const IN_VARIATION = tokenizer(`${MARKUP}|\\)`);
/** Other formats may stand between games, so there a comment must lead, and not be SGF or JSON. */
const BETWEEN_GAMES = RegExp(
  `\\s+|(?<!.)%.*|;(?![a-z]{1,2}\\[)|\\{(?!\\s{0,99}")|${TAG_START.source}|(.+?)(?=${TAG_START.source}|(?!.))`,
  'iy',
);
const FIRST_MOVE = /^1\. ?[a-j]\d(?!-)/i;
const BROKEN_TAG = /^\[\s*(?:(?![a-j]\d)[a-z]\w*(?:\s|$)|$)/i;
/** A comment that runs over the end of a game into a later comment has lost its closing brace. */
const RUNAWAY = /[\d*]\s{0,9}\n\r?\n\[\w{1,40} "/;
const LINE_END = /\r{0,2}\n|[\r\u2028\u2029]/;
const REST_OF_LINE = /.*/y;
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

type Token =
  | { readonly kind: 'tag'; readonly name: string; readonly value: string; readonly text: string }
  | {
      readonly kind: 'space' | 'text' | 'comment' | '(' | ')' | 'terminator' | 'broken' | 'skipped';
      readonly text: string;
    };

function matchAt(form: RegExp, text: string, at: number): string[] {
  form.lastIndex = at;
  return form.exec(text) ?? [];
}

function tokenAt(text: string, at: number, form: RegExp, lastBrace: number): Token {
  const [written, words] = matchAt(form, text, at);
  const toLineEnd = (kind: 'text' | 'comment' | 'broken'): Token => ({
    kind,
    text: matchAt(REST_OF_LINE, text, at)[0],
  });
  // The value in a score sheet's line, such as `Event: Club [A "team"]`, is no tag.
  if (words)
    return form === BETWEEN_GAMES && tagIn(words)
      ? toLineEnd('text')
      : { kind: 'text', text: words };
  if (written === ';') return toLineEnd('comment');
  if (written === '(' || written === ')') return { kind: written, text: written };
  if (written === '{') {
    const comment = at < lastBrace ? text.slice(at, text.indexOf('}', at) + 1) : '';
    const isClosed = comment && !RUNAWAY.test(comment.slice(0, comment.lastIndexOf('{')));
    return isClosed ? { kind: 'comment', text: comment } : { kind: 'broken', text: written };
  }
  if (written[0] !== '[') {
    const kind = /^\s/.test(written) ? 'space' : /^[%$]/.test(written) ? 'skipped' : 'terminator';
    return { kind, text: written };
  }
  const [tag, name, value, curled] = matchAt(TAG, text, at);
  if (!tag) return toLineEnd('broken');
  return { kind: 'tag', name, value: (value ?? curled).replace(/\\(["\\])/g, '$1'), text: tag };
}

function commentIn(written: string): string {
  const lines = written.slice(1, written[0] === '{' ? -1 : undefined).split(LINE_END);
  return lines.flatMap((line) => line.trim() || []).join(' ');
}

/** Gives each game as it is written, and the records of other formats between them as read. */
export function* splitPgn({ text, around, reached }: Source): Generator<Section | RecordEntry> {
  const lastBrace = text.lastIndexOf('}');
  let game: Section | undefined;
  /** The text since the game's terminator that is not PGN. */
  let between = '';
  /** The lines on which the open variations start. */
  let variations: number[] = [];
  let [line, lastTagLine] = [1, 0];
  const unreadable = (text: string, at = line): Problem => ({
    code: 'unreadable',
    line: at,
    text: excerpt(text),
  });

  for (let at = 0; at < text.length; reached(at / text.length)) {
    const isBetween = !game || game.terminator !== undefined;
    const form = isBetween ? BETWEEN_GAMES : variations.length > 0 ? IN_VARIATION : IN_GAME;
    const token = tokenAt(text, at, form, lastBrace);
    const { kind, text: written } = token;
    const isBrokenTag =
      game && kind === 'text' && BROKEN_TAG.test(written) && /[\r\n]/.test(text[at - 1]);
    const isTag = kind === 'tag' || isBrokenTag || (kind === 'broken' && written !== '{');
    // A game may be tags alone. A tag that is only repeated, as Edax's `Date`, starts no other.
    const isRepeat =
      token.kind === 'tag' &&
      line > lastTagLine + 1 &&
      game?.tags.keys().next().value === token.name;
    const startsMoves = isBetween && kind === 'text' && FIRST_MOVE.test(written);
    if (startsMoves || (isTag && (isBetween || isRepeat || game?.hasMoves))) {
      if (game && variations.length > 0) game.problem ??= unreadable('(', variations[0]);
      if (game) yield game;
      yield* around(between);
      [game, between, variations] = [{ line, tags: new Map(), parts: [] }, '', []];
      if (startsMoves) continue;
    }
    at += written.length;

    if (!game || (game.terminator !== undefined && kind !== 'comment')) {
      if (kind === 'text' || kind === 'space') between += written;
    } else if (token.kind === 'tag') {
      if (['', '?', '*'].includes(game.tags.get(token.name) ?? ''))
        game.tags.set(token.name, token.value);
      while (game.parts.at(-1)?.kind === 'moves') game.parts.pop();
      lastTagLine = line;
    } else if (kind === 'broken' || isBrokenTag) {
      const isCut = (): boolean => !(written === '{' ? TAG_START : /\S/).test(text.slice(at));
      game.problem ??= isCut() ? { code: 'truncated' } : unreadable(written);
    } else if (kind === 'terminator') {
      // A score among the tags, with no move above it, may be followed by the moves.
      if (game.hasMoves || written === '*' || !/^\s*1\./.test(text.slice(at, at + 20)))
        game.terminator = written;
    } else if (kind !== 'space' && kind !== 'skipped' && kind !== 'tag') {
      if (kind === '(') variations.push(line);
      if (kind === ')') variations.pop();
      game.hasMoves ||= kind === 'text' && /[a-j]\d/i.test(written);
      const said = kind === 'comment' ? commentIn(written) : written.trim();
      if (game.parts.length >= MAX_PARTS) game.problem ??= unreadable(written);
      else game.parts.push({ kind: kind === 'text' ? 'moves' : kind, text: said, line });
    }
    if (kind !== 'text') line += written.split(LINE_END).length - 1;
  }
  if (game && variations.length > 0) game.problem ??= { code: 'truncated' };
  if (game) yield { ...game, isLast: true };
  yield* around(between);
}

// Splits PGN into games by the tokens of its standard: tags, comments, variations and a terminator.
import type { RecordEntry, Source } from '../../records/format';
import { tokenizer } from '../../records/tokenizer';
import { TAG_NAME } from '../../records/words';

/** A curly quote from a file that is not Unicode arrives as U+FFFD. */
export const TAG_START = /\[\s{0,9}[a-z]\w{0,39}\s{0,9}["“”\ufffd]/i;
const LINE_END = /\r{0,2}\n|[\r\u2028\u2029]/;
const TERMINATOR = /(?<![^\s)}\]])(?:1\/2-1\/2|½-½|\d{1,3}-\d{1,3})(?![^\s[{;])|\*/;
const MARKUP = /[;{(]|\$\d/;
const upTo = (...ends: RegExp[]): RegExp =>
  RegExp(`.+?(?=${[TAG_START, ...ends].map(({ source }) => source).join('|')}|(?!.))`);
// Each form stops where the next one of its kind starts, or takes all that it looked at. So time is linear.
const ANYWHERE = {
  space: /\s+/,
  skipped: /(?<!.)%.*|\$\d+/,
  comment: /;.*|\{[^{}]*?\}/,
  // A quote that no bracket follows is one that the writer failed to escape.
  tag: /\[\s*\w+\s*(?:"(?:\\.|[^\\\r\n])*?"|[“”\ufffd].*?[“”\ufffd])\s*\]/,
  brokenTag: RegExp(`${TAG_START.source}.*`),
};
const IN_GAME = {
  ...ANYWHERE,
  cutTag: /(?<=[\r\n])\[(?:(?![a-j]\d)[a-z]\w*(?: .*|(?!.))|$)/,
  // Braces that reach the next game without closing must not swallow it.
  brace: /\{[^}]*?(?:\}|(?=\n\r?\n\[\w{1,40} ")|$)/,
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

function partOf(kind: string, text: string, line: number): Part {
  if (kind === 'moves' || kind === '(' || kind === ')') return { kind, text: text.trim(), line };
  if (kind !== 'comment' && !(kind === 'brace' && text.endsWith('}')))
    return { kind: 'broken', text, line };
  const lines = text.slice(1, text[0] === '{' ? -1 : undefined).split(LINE_END);
  return { kind: 'comment', text: lines.flatMap((words) => words.trim() || []).join(' '), line };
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
    const isTag = kind === 'tag' || kind === 'brokenTag' || kind === 'cutTag';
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
      if (kind !== 'comment' && kind !== 'skipped') between += written;
    } else if (kind === 'tag') {
      if (['', '?', '*'].includes(game.tags.get(name) ?? '')) game.tags.set(name, value);
      block.set(name, value);
      lastTagLine = line;
    } else if (kind === 'terminator') {
      // A score with no move above it may stand in front of the moves.
      if (game.hasMoves || written === '*' || !/^\s*1\./.test(text.slice(at, at + 20)))
        game.terminator = written;
    } else if (
      !['space', 'skipped', 'firstMove'].includes(kind) &&
      game.parts.length <= MAX_PARTS
    ) {
      const part = partOf(game.parts.length < MAX_PARTS ? kind : 'broken', written, line);
      game.parts.push(part);
      game.hasMoves ||=
        kind === 'brace' ? part.kind === 'broken' : kind === 'moves' && /[a-j]\d/i.test(written);
      depth += kind === '(' ? 1 : kind === ')' ? -1 : 0;
    }
    if (kind !== 'moves') line += written.split(LINE_END).length - 1;
  }
  if (game) yield { ...game, isLast: true };
  yield* around(between);
}

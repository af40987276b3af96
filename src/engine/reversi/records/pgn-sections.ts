import type { RecordEntry, Source } from '../../records/format';
import { BETWEEN_GAMES } from '../../records/move-list';
import { excerpt, type Problem } from '../../core/problem';
import { TextCursor } from '../../records/text-cursor';

/** A curly quote from a file that is not Unicode arrives as U+FFFD. */
export const PGN_TAG = /\[ ?([a-z]\w{0,39})\s{1,9}(["“”\ufffd])/i;

const TAG_START = new RegExp(`\\s*${PGN_TAG.source}`, 'iy');
const BROKEN_TAG = /\s*\[(?![a-j]\d|%)/iy;
/** A semicolon opens a comment, unless it only stands between moves. */
const SIGN = /[{()]|\$\d{1,3}|;(?!\s{0,9}(?:\d{1,3}\.{0,3}\s{0,9})?[a-j]\d)/;
const MARKUP = new RegExp(
  [SIGN, PGN_TAG, BETWEEN_GAMES].map(({ source }) => source).join('|'),
  'gi',
);
const SQUARE = /[a-j]\d/i;
const RESULT = /(?:^|\s)(\*|1\/2-1\/2|½-½|\d{1,3}-\d{1,3})$/;
/** Numbered moves and comments are PGN's own, also without tags. */
const MOVETEXT = /^ {0,99}(?:1\. ?[a-j]\d|;(?![a-j]\d)|\{(?!\s{0,99}"))/im;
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
  readonly tags: Map<string, string>;
  readonly parts: Part[];
  problem?: Problem;
  isLast: boolean;
}

/** The tag that starts at `from`, and the place after its closing bracket. */
function readTag(line: string, from: number): { name: string; value: string; end: number } | null {
  TAG_START.lastIndex = from;
  const [, name, quote] = TAG_START.exec(line) ?? [];
  const start = TAG_START.lastIndex;
  const quotes = quote === '"' ? '"' : '“”\ufffd';
  for (let at = start; name && at < line.length; at++) {
    if (line[at] === '\\') at++;
    else if (quotes.includes(line[at])) {
      // A quote that no bracket follows is one that the writer failed to escape.
      const close = /^\s*\]/.exec(line.slice(at + 1, at + 9));
      if (!close) continue;
      const value = line.slice(start, at).replace(/\\(["\\])/g, '$1');
      return { name, value, end: at + 1 + close[0].length };
    }
  }
  return null;
}

/** Takes a file line by line, and hands over each game when the next one starts. */
class Splitter {
  private section: Section = { line: 1, tags: new Map(), parts: [], isLast: false };
  /** How far the game has got after its tags. Mere words may stand among the tags too. */
  private stage: 'tags' | 'words' | 'moves' | 'ended' = 'tags';
  private afterBlank = false;
  /** The lines of the comment that is open. */
  private comment?: string[];
  private variations = 0;
  /** The line of an open comment or variation, which the end of the game must not find open. */
  private unclosed?: Problem;

  constructor(private readonly cursor: TextCursor) {}

  get isBetweenGames(): boolean {
    return this.cursor.at === 0 || (this.stage === 'ended' && !this.unclosed);
  }

  *take(line: string): Generator<Section> {
    if (line.trim() === '') {
      this.afterBlank = true;
      return;
    }
    for (let at = 0, tagsEnd = 0; at < line.length;) {
      const tag = this.comment && at > 0 ? null : readTag(line, at);
      BROKEN_TAG.lastIndex = at;
      if (tag) {
        if (this.startsOver(tag.name)) yield this.next();
        else if (this.stage === 'words') this.dropWords();
        const { tags } = this.section;
        if (['', '?', '*'].includes(tags.get(tag.name) ?? '')) tags.set(tag.name, tag.value);
        at = tagsEnd = tag.end;
      } else if (
        at === tagsEnd &&
        !this.comment &&
        this.section.tags.size > 0 &&
        BROKEN_TAG.test(line)
      ) {
        if (this.stage !== 'tags') yield this.next();
        const isCut = this.cursor.peek() === null;
        this.section.problem ??= isCut ? { code: 'truncated' } : this.unreadable(line.slice(at));
        at = line.length;
      } else {
        at = this.comment
          ? this.takeComment(line, at, this.comment)
          : yield* this.takeMoves(line, at);
      }
      this.afterBlank = false;
    }
    const isOpen = this.comment !== undefined || this.variations > 0;
    this.unclosed = isOpen ? (this.unclosed ?? this.unreadable(line)) : undefined;
  }

  finish(): Section {
    const problem = this.section.problem ?? (this.unclosed && { code: 'truncated' });
    return { ...this.section, isLast: true, problem };
  }

  /** A game may be tags alone. A tag that is only repeated, as Edax's `Date`, starts no other. */
  private startsOver(name: string): boolean {
    const { tags } = this.section;
    const [first] = tags.keys();
    if (this.unclosed) return true;
    if (this.stage === 'tags') return this.afterBlank && name === first && tags.size > 1;
    return this.stage !== 'words' || tags.size === 0 || tags.has(name);
  }

  private dropWords(): void {
    const { parts } = this.section;
    while (parts.at(-1)?.kind === 'moves') parts.pop();
    this.stage = 'tags';
  }

  next(): Section {
    const isOpen = this.comment !== undefined || this.variations > 0;
    const unclosed = isOpen ? (this.unclosed ?? this.unreadable('(')) : undefined;
    const done = { ...this.section, problem: this.section.problem ?? unclosed };
    this.section = { line: this.cursor.number, tags: new Map(), parts: [], isLast: false };
    this.stage = 'tags';
    this.variations = 0;
    this.comment = this.unclosed = undefined;
    return done;
  }

  private unreadable(text: string): Problem {
    return { code: 'unreadable', line: this.cursor.number, text: excerpt(text) };
  }

  private add(kind: Part['kind'], text: string): void {
    const { parts } = this.section;
    if (parts.length < MAX_PARTS) parts.push({ kind, text, line: this.cursor.number });
    else this.section.problem ??= this.unreadable(text);
  }

  private takeComment(line: string, from: number, comment: string[]): number {
    const close = line.indexOf('}', from);
    comment.push(line.slice(from, close < 0 ? undefined : close).trim());
    if (close < 0) return line.length;
    this.add('comment', comment.join(' ').trim());
    this.comment = undefined;
    return close + 1;
  }

  /** Moves below a game's result are another game. */
  private *noteText(text: string): Generator<Section> {
    const hasSquare = SQUARE.test(text);
    if (hasSquare && this.stage === 'ended') yield this.next();
    const result = RESULT.exec(text.slice(-9))?.[1];
    if (hasSquare || this.stage === 'moves') this.stage = result ? 'ended' : 'moves';
    else if (this.stage !== 'ended') this.stage = text === result ? 'moves' : 'words';
  }

  private *takeMoves(line: string, from: number): Generator<Section, number> {
    MARKUP.lastIndex = from;
    let found = MARKUP.exec(line);
    // Outside a variation, a bracket closes a move number.
    while (found?.[0] === ')' && this.variations === 0) found = MARKUP.exec(line);
    const { 0: mark = '', index = line.length } = found ?? {};
    // What only looks like a tag is part of a title.
    const end = mark.startsWith('[') && line.slice(from, index).trim() === '' ? line.length : index;
    const text = line.slice(from, end).trim();
    if (text !== '' && this.variations === 0) yield* this.noteText(text);
    if (text !== '') this.add('moves', text);
    if (mark.startsWith('[')) return end;
    if (mark === ';') {
      this.add('comment', line.slice(end + 1).trim());
      return line.length;
    }
    if (mark === '{') this.comment = [];
    else if (mark === '(' || mark === ')') {
      this.variations += mark === '(' ? 1 : -1;
      this.add(mark, mark);
    } else if (/^\s$/.test(mark) && this.variations === 0) yield this.next();
    return end + mark.length;
  }
}

/** The lines from here to the next one with a tag. */
function linesBeforeTag(text: string, from: number): string {
  const rest = text.slice(from);
  const tag = rest.search(PGN_TAG);
  const before = rest.slice(0, Math.max(tag, 0));
  return tag < 0
    ? rest
    : before.slice(0, Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1);
}

/** Gives each game as it is written, and the records of other formats between them as read. */
export function* splitPgn({ text, around, reached }: Source): Generator<Section | RecordEntry> {
  const cursor = new TextCursor(text);
  const splitter = new Splitter(cursor);
  for (let searched = 0; cursor.at < text.length; reached(cursor.fraction)) {
    if (cursor.at >= searched && splitter.isBetweenGames) {
      const between = linesBeforeTag(text, cursor.at);
      searched = cursor.at + between.length;
      let isOther = false;
      for (const entry of MOVETEXT.test(between) ? [] : around(between)) {
        if (!isOther) yield splitter.next();
        isOther = true;
        yield entry;
      }
      while (isOther && cursor.at < searched) cursor.take();
    }
    yield* splitter.take(cursor.take() ?? '');
  }
  yield splitter.finish();
}

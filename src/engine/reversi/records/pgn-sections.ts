import { excerpt, type Problem } from '../../records/problem';
import { TextCursor } from '../../records/text';

export const PGN_TAG = /\[ ?[a-z]\w{0,39}\s{1,9}["“”]/i;

const TAG_START = /\s*\[ ?([a-z]\w{0,39})\s+(["“”])/iy;
/** A semicolon opens a comment, unless it only stands between moves. */
const MARKUP = /[{}()]|\$\d{1,3}|;(?!\s{0,9}(?:\d{1,3}\.{0,3}\s{0,9})?[a-j]\d)/gi;

/** One game's tags, and its other lines without comments and variations. */
export interface Section {
  readonly line: number;
  readonly tags: Map<string, string>;
  readonly lines: string[];
  readonly lineNumbers: number[];
  problem?: Problem;
  isLast: boolean;
}

/** Where the reading stands in text that is to be skipped. */
interface Nesting {
  inComment: boolean;
  variations: number;
}

/** The value that starts at `from`, and the place after the tag's closing bracket. */
function readValue(line: string, from: number, quotes: string): [string, number] | null {
  for (let at = from; at < line.length; at++) {
    if (line[at] === '\\') at++;
    else if (quotes.includes(line[at])) {
      // A quote that no bracket follows is one that the writer failed to escape.
      const close = /^\s*\]/.exec(line.slice(at + 1, at + 9));
      if (close)
        return [line.slice(from, at).replace(/\\(["\\])/g, '$1'), at + 1 + close[0].length];
    }
  }
  return null;
}

/** Hands over each tag at the start of the line, and gives what follows them. */
function* readTags(line: string): Generator<[string, string], string> {
  for (let at = 0; ;) {
    TAG_START.lastIndex = at;
    const start = TAG_START.exec(line);
    const value = start && readValue(line, TAG_START.lastIndex, start[2] === '"' ? '"' : '“”');
    if (!start || !value) return line.slice(at).trim();
    yield [start[1], value[0]];
    at = value[1];
  }
}

function stripMarkup(line: string, nesting: Nesting): string {
  let kept = '';
  let from = 0;
  const isSkipping = (): boolean => nesting.inComment || nesting.variations > 0;
  for (const { 0: mark, index } of line.matchAll(MARKUP)) {
    if (!isSkipping() && index > from) kept += `${line.slice(from, index)} `;
    from = index + mark.length;
    if (nesting.inComment) nesting.inComment = mark !== '}';
    else if (mark === ';') return kept;
    else if (mark === '{') nesting.inComment = true;
    else if (mark === '(') nesting.variations++;
    else if (mark === ')' && nesting.variations > 0) nesting.variations--;
    else if (mark === '}') kept += mark;
  }
  return isSkipping() ? kept : kept + line.slice(from);
}

function emptySection(line: number): Section {
  return { line, tags: new Map(), lines: [], lineNumbers: [], isLast: false };
}

export function* splitPgn(text: string): Generator<Section> {
  const lines = new TextCursor(text);
  let section = emptySection(1);
  let nesting: Nesting = { inComment: false, variations: 0 };
  /** An open comment, variation or tag, which the end of the game must not find still open. */
  let unclosed: Problem | undefined;

  for (let line; (line = lines.take()) !== null;) {
    const tags = readTags(line);
    let next = tags.next();
    for (; !next.done; next = tags.next()) {
      const [name, value] = next.value;
      if (section.lines.length > 0 || section.tags.has(name)) {
        yield { ...section, problem: section.problem ?? unclosed };
        section = emptySection(lines.number);
        nesting = { inComment: false, variations: 0 };
        unclosed = undefined;
      }
      section.tags.set(name, value);
    }
    const rest = next.value;
    if (rest === '') continue;
    const problem: Problem = { code: 'unreadable', line: lines.number, text: excerpt(rest) };
    if (/^\[(?![a-j]\d|%)/i.test(rest) && !nesting.inComment && section.tags.size > 0) {
      if (section.lines.length > 0) {
        yield { ...section, problem: section.problem ?? unclosed };
        section = emptySection(lines.number);
        unclosed = undefined;
      }
      section.problem ??= lines.peek() === null ? { code: 'truncated' } : problem;
      continue;
    }
    const moves = stripMarkup(rest, nesting).trim();
    const isOpen = nesting.inComment || nesting.variations > 0;
    unclosed = isOpen ? (unclosed ?? problem) : undefined;
    if (moves === '') continue;
    section.lines.push(moves);
    section.lineNumbers.push(lines.number);
  }
  yield {
    ...section,
    isLast: true,
    problem: section.problem ?? (unclosed && { code: 'truncated' }),
  };
}

import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import type { Reader, RecordEntry, Source, Tags } from '../../records/format';
import { excerpt, type Problem } from '../../core/problem';
import type { Replay } from '../../records/replay';
import { PASS, type Token } from '../../records/scan';
import { parseSetupFields } from '../../records/setup';
import { TreeBuilder } from '../../records/tree-builder';
import { fail, type Result } from '../../core/result';
import type { Cell, Setup, Side } from '../../core/types';
import { makeBoardLine, parseBoardLine } from '../rules/board-line';
import { reversi } from '../rules/rules';

const START = /\(\s{0,99};[\s;(]{0,99}(?=[a-z]{1,20}\s{0,9}\[)/gi;
/** GGF opens the same way, but names its game in words, and has no `FF`, no `SZ` and no nodes. */
const OWN_MARK = /(?:GM|GaMe|\bFF|\bSZ)\s?\[\s?\d|\]\s{0,9};\s{0,9}[BW]\[|^\(\s*;\s*[;(]/;
const GGF_END = /\]\s{0,9};\s{0,9}\)/;
const MARK = /\s*(?:([();])|([a-z]{1,20})\s*(?=\[))/iy;
const NEXT_VALUE = /\s*\[/y;
const TAG_NAMES = {
  EV: 'Event',
  PC: 'Site',
  DT: 'Date',
  RO: 'Round',
  PB: 'Black',
  PW: 'White',
  RE: 'Result',
};
/** The properties that hold a move, in SGF and in GGF. */
export const MOVERS = new Map<string, Side>([
  ['B', 'black'],
  ['W', 'white'],
]);
const PLACERS = new Map<string, Cell>([
  ['AB', 'black'],
  ['AW', 'white'],
  ['AE', null],
]);
const MAX_PARTS = 500_000;
const CHARSET = /(?<=[\];]\s{0,9})CA\s{0,9}\[\s{0,9}([\w.:-]{1,30})\s{0,9}\]/g;
/** The properties that make a variation a game of its own, where games are merged in one tree. */
const GAME_MARKS = ['GM', 'PB', 'PW'];
/** The most parts that merged games may share, since each of the games repeats them. */
const MAX_SHARED_PARTS = 1000;

/** One value of a property, or a round bracket, which is a name without a value. */
type Part = readonly [name: string, value: string];

/** The parts that lead to a place in a tree, from the last one back. */
type Link = { readonly part: Part; readonly before: Link; readonly length: number } | undefined;

/** The parts of the game that opens at `from`, and where it stops. */
function splitGame(text: string, from: number): { parts: Part[]; end: number; isWhole: boolean } {
  const parts: Part[] = [];
  let [end, depth] = [from, 0];
  do {
    MARK.lastIndex = end;
    const [, bracket, written] = MARK.exec(text) ?? [];
    if ((!bracket && !written) || parts.length > MAX_PARTS) break;
    end = MARK.lastIndex;
    if (bracket === '(' || bracket === ')') {
      depth += bracket === '(' ? 1 : -1;
      parts.push([bracket, '']);
    }
    // Old files spell names out, as in `AddBlack`.
    const name = written && (written.replace(/[a-z]/g, '') || written.toUpperCase());
    for (NEXT_VALUE.lastIndex = end; name && NEXT_VALUE.test(text); NEXT_VALUE.lastIndex = end) {
      const open = NEXT_VALUE.lastIndex;
      for (end = open; end < text.length && text[end] !== ']'; end++) if (text[end] === '\\') end++;
      parts.push([
        name,
        text
          .slice(open, end++)
          .replace(/\\(?:\r?\n|([^]))/g, '$1')
          .trim(),
      ]);
    }
  } while (depth > 0);
  return { parts, end, isWhole: depth === 0 };
}

/** `f5` as Edax writes it, or `fe`. */
function tokenOf(written: string): Token | undefined {
  const value = written.toLowerCase();
  if (['', 'tt', 'pa', 'pass', '--'].includes(value)) return PASS;
  const [, column, row, letter] = /^([a-z])(?:(\d\d?)|([a-z]))$/.exec(value) ?? [];
  return column
    ? 100 * (parseInt(column, 36) - 10) + (row ? Number(row) : parseInt(letter, 36) - 9)
    : undefined;
}

/** One square, or the rectangle between two, as in `aa:cc`. Null if it is not on the board. */
function squaresOf(value: string, width: number): number[] | null {
  const corners = value.split(':').map((corner) => tokenOf(corner) ?? PASS);
  const columns = corners.map((token) => Math.floor(token / 100));
  const rows = corners.map((token) => (token % 100) - 1);
  if (corners.length > 2 || [...columns, ...rows].some((at) => at < 0 || at >= width)) return null;
  const squares = [];
  for (let row = Math.min(...rows); row <= Math.max(...rows); row++)
    for (let column = Math.min(...columns); column <= Math.max(...columns); column++)
      squares.push(row * width + column);
  return squares;
}

/** `opening` is all that comes before the first move. */
function setupOf(opening: readonly Part[], firstMover: Side): Result<Setup, Problem> {
  const { GM = '2', SZ = '8', PL = '' } = Object.fromEntries(opening) as Partial<Tags>;
  if (!/^(?:2|othello|reversi)$/i.test(GM))
    return fail({ code: 'otherGame', text: GM === '1' ? 'Go' : `GM[${excerpt(GM)}]` });
  const first = /^[w2]/i.test(PL) ? 'white' : /^[b1]/i.test(PL) ? 'black' : firstMover;
  const usual = parseSetupFields(reversi, {
    size: SZ.replace(/^\d+$/, '$&x$&').replace(':', 'x'),
    first,
  });
  const placed = opening.filter(([name, value]) => PLACERS.has(name) && value !== '');
  if (!usual.ok || placed.length === 0) return usual;

  const { size, cells: centre } = reversi.start(usual.value);
  const given = new Map<number, Cell>();
  for (const [name, value] of placed) {
    const squares = squaresOf(value, size.columns);
    if (!squares) return fail({ code: 'badSetup', text: `${name}[${excerpt(value)}]` });
    for (const square of squares) given.set(square, PLACERS.get(name) ?? null);
  }
  // Discs that leave the whole centre alone, such as a handicap, are added to the usual start.
  const isAdded = centre.every((cell, square) => cell === null || !given.has(square));
  const cells = centre.map((cell, square) => given.get(square) ?? (isAdded ? cell : null));
  return parseBoardLine(makeBoardLine({ cells, turn: first }));
}

/** The tags on the main line, which ends at the first closing bracket. */
function tagsOf(all: readonly Part[]): Tags {
  const parts = all.slice(
    0,
    all.findIndex(([name]) => name === ')'),
  );
  const tags: Record<string, string> = {};
  for (const [property, tag] of Object.entries(TAG_NAMES)) {
    const value = parts.findLast(([name]) => name === property)?.[1];
    if (value && !['?', 'Void'].includes(value)) tags[tag] = value;
  }
  return tags;
}

/**
 * The games in a tree. The first has all that the others leave; each other one is a variation that
 * names its players, behind the moves that lead to it.
 */
function* gamesIn(parts: readonly Part[]): Generator<readonly Part[]> {
  const first: Part[] = [];
  const others: [shared: Link, own: Part[]][] = [];
  const open: { start: number; shared: Link; isGame?: boolean; lostGame?: boolean }[] = [];
  let path: Link;
  let isMainLine = true;
  for (const part of parts) {
    const [name] = part;
    if (name === '(') open.push({ start: first.length, shared: path });
    else if (name !== ')') path = { part, before: path, length: (path?.length ?? 0) + 1 };
    const variation = open[open.length - 1];
    variation.isGame ||= !isMainLine && GAME_MARKS.includes(name);
    const isEmptied = variation.lostGame && first[first.length - 1][0] !== ')';
    first.push(part);
    if (name !== ')') continue;
    open.pop();
    [path, isMainLine] = [variation.shared, false];
    const isOwn = variation.isGame && (path?.length ?? 0) <= MAX_SHARED_PARTS;
    if (open.length === 0 || !(isOwn || isEmptied)) continue;
    const own = first.splice(variation.start);
    if (isOwn) others.push([path, own]);
    open[open.length - 1].lostGame = true;
  }
  yield first;
  for (const [last, own] of others) {
    const shared = [];
    for (let link = last; link; link = link.before)
      if (!['PB', 'PW', 'RE'].includes(link.part[0])) shared.unshift(link.part);
    yield [['(', ''], ...shared, ...own, [')', '']];
  }
}

function readGame(parts: readonly Part[]): RecordEntry {
  const firstMove = parts.findIndex(([name]) => MOVERS.has(name) || name === ')');
  const setup = setupOf(parts.slice(0, firstMove), MOVERS.get(parts[firstMove][0]) ?? 'black');
  if (!setup.ok) return setup;
  const builder = new TreeBuilder(reversi, setup.value);
  /** The main game ends at the first closing bracket. */
  let main: Replay | undefined;
  let ending: Tags = {};
  for (const [index, [name, value]] of parts.entries()) {
    if (name === '(' && index > 0) builder.open('here');
    else if (name === 'C' || name === 'GC') builder.comment(value.replace(/\r\n?/g, '\n'));
    else if (name === ')') {
      main ??= builder.replay;
      builder.close();
    } else if (MOVERS.has(name) && value === 'resign') {
      if (!main) ending = { Result: name === 'B' ? 'W+R' : 'B+R' };
    } else if (MOVERS.has(name) || (PLACERS.has(name) && index > firstMove)) {
      const text = `${name}[${value}]`;
      const token = MOVERS.has(name) && !builder.isAbandoned ? tokenOf(value) : undefined;
      const problem: Problem | undefined =
        token === undefined
          ? { code: 'unreadable', move: builder.replay.moves.length + 1, text: excerpt(text) }
          : builder.play(token, MOVERS.get(name));
      if (problem && !main) return fail(problem);
      if (problem) builder.abandon(text);
    }
  }
  return builder.finish(main ?? builder.replay, { ...ending, ...tagsOf(parts) });
}

function nextStart(text: string, from: number): number {
  START.lastIndex = from;
  return START.exec(text)?.index ?? text.length;
}

/** After a damaged game, only a `GM` tells the next game from a variation. */
function nextGame(text: string, from: number): number {
  let at = nextStart(text, from);
  while (at < text.length && !/^[^)]{0,99}GM\[/.test(text.slice(at, at + 110)))
    at = nextStart(text, at + 1);
  return at;
}

function* readSgf({ text, around, reached }: Source): Generator<RecordEntry> {
  for (let at = 0; at < text.length; reached(at / text.length)) {
    const start = nextStart(text, at);
    const between = text.slice(at, start);
    if (/\b[BW]\[/.test(between)) yield fail({ code: 'unreadable', text: excerpt(between) });
    else if (start === text.length && /\((?:;[a-z]{0,3})?$/i.test(between.trimEnd().slice(-9)))
      yield fail({ code: 'truncated' });
    else yield* around(between);
    if (start === text.length) return;

    const { parts, end, isWhole } = splitGame(text, start);
    at = isWhole ? end : nextGame(text, end);
    const label = parts.find(([name]) => name === 'CA')?.[1];
    // Without its charset a game's letters are lost, and one of them may have swallowed a move.
    if (label && !normalizeEncoding(label) && text.slice(start, at).includes('\ufffd'))
      yield fail({ code: 'unknownCharset', text: excerpt(label) });
    else if (isWhole) for (const game of gamesIn(parts)) yield readGame(game);
    else if (at === text.length && !text.includes(')', end)) yield fail({ code: 'truncated' });
    else yield fail({ code: 'unreadable', text: excerpt(text.slice(end, end + 99)) });
  }
}

/** Decodes each game in the charset that its `CA` names. A byte-order mark overrules that. */
function decode(bytes: Uint8Array): string {
  const byByte = legacyHookDecode(bytes, 'windows-1252');
  if (byByte.length !== bytes.length) return byByte;
  let [text, from, seen, charset] = ['', 0, 0, 'utf-8'];
  for (const { 1: label, index } of byByte.matchAll(CHARSET)) {
    const opening = byByte.slice(seen, index).lastIndexOf('(;');
    const start = opening >= 0 ? seen + opening : seen && index;
    seen = index;
    text += legacyHookDecode(bytes.subarray(from, start), charset);
    const named = normalizeEncoding(label) ?? '';
    // A `CA` that could be read byte by byte is not in UTF-16.
    [from, charset] = [start, /^(?:|replacement|utf-16..)$/.test(named) ? 'utf-8' : named];
  }
  return text + legacyHookDecode(bytes.subarray(from), charset);
}

export const SGF: Reader = {
  decode,
  find({ text }) {
    const start = text.search(START);
    if (start < 0) return -1;
    const [firstGame] = text.slice(start).split(GGF_END, 1);
    return OWN_MARK.test(firstGame) ? start : -1;
  },
  read: readSgf,
};

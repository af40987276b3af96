import { makeColumn } from '../../notation';
import {
  entryOf,
  ANYWHERE,
  type Reader,
  type RecordEntry,
  type Source,
  type Tags,
} from '../../records/format';
import { readAround } from '../../records/move-list';
import { excerpt } from '../../records/problem';
import { playTokens, startReplay } from '../../records/replay';
import { plainText, type Token } from '../../records/scan';
import { fail } from '../../result';
import type { Cell, Setup, Side } from '../../types';
import { makeBoardLine, parseBoardLine } from '../board-line';
import { reversi } from '../rules';

/** A line without letters, other than those that stand for a disc. */
const ROW = /^(?:[^\p{L}\r\n]|[xobwnzs白黒]){7,160}$/gimu;
/** A frame, a score or a date beside a sheet. */
const NO_ROW = /^[^\d]*(?:[-=]\+|\+[-=]|===|[─━═])[^\d]*$|^\s*\d+ ?[-–:] ?\d+\s*$|^\W*\d{4}\D/;
const RULED = /^[-|:\s]*(?:---|\|:?--)[-|:\s]*$/;
const BETWEEN_ROWS = /^[-+=|:\s\u2500-\u257f]{0,999}$/;
const BLACK = /^(?:##?|xx?|b|\*\*?|@@?|[●⚫■]\ufe0f?)$/i;
const WHITE = /^(?:\(\)|oo?|w|[○◯⚪□]\ufe0f?)$/i;
const TAG_LINE = /^ *(Event|Date|Black|White|Result|Termination) *: *(\S.*)$/gim;
const WHITE_FIRST = /^ *(?:first[=:] ?white|white moves first)/im;
const LETTERS = /^[a-j]{4,10}$/;
const WIDTHS = [8, 10, 6, 4];
/** Characters enough for a line of letters and a frame. */
const NEARBY = 400;

/** Rows that follow each other, and where they stand in the text. */
interface Block {
  readonly start: number;
  end: number;
  readonly lines: string[];
  readonly rows: string[][];
}

/** Blank squares count where a sign separates them, but not between spaces. */
function splitRow(written: string): string[] {
  const line = plainText(written)
    .replace(/[│┃║¦]|\] ?\[/g, '|')
    .replace(/["[\]]/g, '');
  const separator =
    ['|', '\t', ';', ','].find((sign) => line.split(sign).length > 3) ??
    ['/', '!'].find((sign) => line.split(sign).length > 7);
  if (!separator)
    return line
      .replace(/\( \)/g, '()')
      .split(/[\s|:]+/)
      .filter(Boolean);
  const cells = line.split(separator).map((cell) => cell.replace(/[\s:]/g, ''));
  if (!'|/!'.includes(separator)) return cells;
  return cells.slice(cells[0] === '' ? 1 : 0, cells.at(-1) === '' ? -1 : undefined);
}

function* blocksIn(text: string): Generator<Block> {
  let block: Block | undefined;
  for (const { 0: line, index } of text.matchAll(ROW)) {
    const row = RULED.test(line) || NO_ROW.test(line) ? [] : splitRow(line);
    if (row.length < 2) continue;
    if (block && !BETWEEN_ROWS.test(text.slice(block.end, index))) {
      yield block;
      block = undefined;
    }
    block ??= { start: index, end: index, lines: [], rows: [] };
    block.lines.push(line);
    block.rows.push(row);
    block.end = index + line.length;
  }
  if (block) yield block;
}

/** The squares of a sheet of this width, without the numbers of its rows. */
function squaresIn(written: readonly string[][], width: number): string[] | undefined {
  if (written.length < width) return undefined;
  let rows = written;
  const isUpturned = (end: 0 | -1): boolean =>
    rows.every((row, at) => parseInt(row.at(end) ?? '') === width - at);
  if (isUpturned(0) || isUpturned(-1)) rows = rows.toReversed();
  if (rows.every((row, at) => parseInt(row[0]) === at + 1)) rows = rows.map((row) => row.slice(1));
  if (rows.every((row, at) => Number(row.at(-1)) === at + 1))
    rows = rows.map((row) => row.slice(0, -1));
  const half = width / 2;
  const squares = rows.map((row, at) => {
    const lacksCentre = row.length === width - 2 && (at === half - 1 || at === half);
    if (lacksCentre) return [...row.slice(0, half - 1), '', '', ...row.slice(half - 1)];
    return row.length === width + 1 && row[width] === '' ? row.slice(0, -1) : row;
  });
  return squares.every((row) => row.length === width) ? squares.flat() : undefined;
}

function isNumber(mark: string): boolean {
  return /^\d\d?$/.test(mark) && Number(mark) > 0;
}

/** The sheets in these rows. One that is clearly meant as a sheet, but has a wrong shape, is null. */
function sheetsOf(rows: readonly string[][]): (string[] | null)[] {
  const sheets = [];
  for (let at = 0; at < rows.length;) {
    const squares = WIDTHS.map((width) => squaresIn(rows.slice(at, at + width), width)).find(
      Boolean,
    );
    if (!squares) {
      const numbers = rows
        .slice(at, at + 10)
        .flat()
        .filter(isNumber);
      return new Set(numbers).size > (sheets.length > 0 ? 9 : 40) ? [...sheets, null] : sheets;
    }
    // Without numbers it is a board, and without a low one some other table.
    const isSheet = squares.some((mark) => /^0?[12]$/.test(mark) || mark === '##');
    if (!isSheet) return sheets;
    sheets.push(squares);
    at += Math.sqrt(squares.length);
  }
  return sheets;
}

/** Cuts lines where all of them have a space, so that a blank square between spaces counts. */
function alignedRows(lines: readonly string[]): string[][] {
  if (lines.length > Math.max(...WIDTHS)) return [];
  const length = Math.max(...lines.map((line) => line.length));
  const used = Array.from({ length }, (_, at) =>
    lines.some((line) => line[at]?.trim()) ? '#' : ' ',
  );
  const columns = [...used.join('').matchAll(/#+/g)];
  if (columns.some(([column]) => column.length > 2)) return [];
  return lines.map((line) =>
    columns.map(({ 0: column, index }) => line.slice(index, index + column.length).trim()),
  );
}

/** An empty row is a gap between rows, unless the sheet needs it. */
function sheetsIn({ rows, lines }: Block): (string[] | null)[] {
  const isWhole = (sheets: (string[] | null)[]): boolean =>
    sheets.length > 0 && sheets.every(Boolean);
  const filled = sheetsOf(rows.filter((row) => row.some(Boolean)));
  if (isWhole(filled)) return filled;
  const all = sheetsOf(rows);
  const aligned = all.includes(null) ? sheetsOf(alignedRows(lines)) : [];
  return isWhole(aligned) ? aligned : all;
}

/** The column letters in the nearest of these lines that is not part of a frame. */
function lettersIn(lines: readonly string[]): string | undefined {
  const letters = lines
    .find((line) => !BETWEEN_ROWS.test(line))
    ?.toLowerCase()
    .replace(/[^\p{L}\d]/gu, '');
  return letters && LETTERS.test(letters) ? letters : undefined;
}

/** Puts the columns in the order of their letters, as on a sheet drawn from White's side. */
function byColumnLetter(squares: readonly string[], letters = ''): readonly string[] {
  const width = Math.sqrt(squares.length);
  const columns = Array.from({ length: width }, (_, at) => letters.indexOf(makeColumn(at)));
  if (letters.length !== width || columns.includes(-1)) return squares;
  return squares.map((_, at) => squares[at - (at % width) + columns[at % width]]);
}

/** The starts that a sheet may mean, the likeliest first. Marks in the centre vary too much to bind. */
function setupsOf(squares: readonly string[], named?: Side): Setup[] {
  const width = Math.sqrt(squares.length);
  const size = { rows: width, columns: width };
  const usual = reversi.start({ game: 'reversi', size, first: 'black' }).cells;
  const marked = squares.map((mark): Cell =>
    BLACK.test(mark) ? 'black' : WHITE.test(mark) ? 'white' : null,
  );
  const isOwn = squares.includes('##') || squares.includes('()');
  const isOther = marked.some((cell, at) => (usual[at] ? isNumber(squares[at]) : cell !== null));
  const boards = isOwn || isOther ? [marked, usual] : [usual, marked];
  return boards.slice(0, isOther ? 1 : 2).flatMap((cells) =>
    (named ? [named] : reversi.sides).flatMap((turn) => {
      const setup = parseBoardLine(makeBoardLine({ cells, turn }));
      return setup.ok ? [setup.value] : [];
    }),
  );
}

function readSheet(squares: readonly string[], heading: string): RecordEntry {
  const width = Math.sqrt(squares.length);
  const tokens: Token[] = [];
  for (const [square, mark] of squares.entries()) {
    if (/\d/.test(mark) && Number(mark) !== 0 && !isNumber(mark))
      return fail({ code: 'unreadable', text: excerpt(mark) });
    if (!isNumber(mark)) continue;
    if (Number(mark) - 1 in tokens) return fail({ code: 'repeatedNumber', text: mark });
    tokens[Number(mark) - 1] = 100 * (square % width) + Math.floor(square / width) + 1;
  }
  const missing = tokens.findIndex((token) => token === undefined);
  if (missing >= 0) return fail({ code: 'missingNumber', text: String(missing + 1) });

  const replays = setupsOf(squares, WHITE_FIRST.test(heading) ? 'white' : undefined).map((setup) =>
    playTokens(startReplay(setup), { tokens }),
  );
  const reach = ({ moves, problem }: (typeof replays)[number]): number =>
    moves.length + (problem ? 0 : 1);
  const best = replays.reduce((most, next) => (reach(next) > reach(most) ? next : most));
  const tags: Tags = Object.fromEntries(
    [...heading.matchAll(TAG_LINE)].map(([, name, value]) => [
      name[0].toUpperCase() + name.slice(1).toLowerCase(),
      value.trim(),
    ]),
  );
  return entryOf(best, tags);
}

function* readSheets({ text, reached }: Source): Generator<RecordEntry> {
  let at = 0;
  for (const block of blocksIn(text)) {
    const sheets = sheetsIn(block);
    if (sheets.length === 0) continue;
    const heading = text.slice(at, block.start);
    yield* readAround(heading.replace(TAG_LINE, ''));
    const letters =
      lettersIn(
        heading
          .slice(-NEARBY)
          .split(/[\r\n]/)
          .reverse(),
      ) ?? lettersIn(text.slice(block.end, block.end + NEARBY).split(/[\r\n]/));
    for (const [index, squares] of sheets.entries())
      yield squares
        ? readSheet(byColumnLetter(squares, letters), index === 0 ? heading : '')
        : fail({ code: 'badSheet' });
    reached((at = block.end) / text.length);
  }
  yield* readAround(text.slice(at));
}

/** The paper form on which each square holds the number of the move played there. */
export const SCORE_SHEET: Reader = {
  find({ text }) {
    for (const block of blocksIn(text)) if (sheetsIn(block).length > 0) return ANYWHERE;
    return -1;
  },
  read: readSheets,
};

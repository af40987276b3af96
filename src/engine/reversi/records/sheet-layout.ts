import { makeColumn } from '../../core/notation';
import { plainText } from '../../records/scan';

/** A line without letters, other than those that stand for a disc, up to any column of remarks. */
const ROW = /^((?:[^\p{L}\r\n]|[xobwnzs白黒]){7,160})(?:$|(?<=[|,;\t]).+)/gimu;
/** A frame, a score, a date or the columns' numbers beside a sheet. */
const NO_ROW =
  /^[^\d]*(?:[-=]\+|\+[-=]|===|[─━═])[^\d]*$|^\s*\d+ ?[-–:] ?\d+\s*$|^\W*\d{4}\D|^\W*1\W+2\W+3\W+4\W+5\W+6\W+7\W+8\W*$/;
const RULED = /^[-|:\s]*(?:---|\|:?--)[-|:\s]*$/;
const BETWEEN_ROWS = /^[-+=|:\s\u2500-\u257f]{0,999}$/;
const LETTERS = /^[a-j]{4,10}$/;
const DASHED_ROW = /^\s*(?:[^\s-]{1,2} ?- ?){7,10}[^\s-]{1,2}\s*$/;
/** A remark or, as Japanese sheets have it, a player's name beside a row with spaces. */
const NAME_BESIDE =
  /^((?: {0,9}(?:\d\d?|[^\s\d]{1,2})(?=\s)){8,9})[\p{Zs}\t]{1,20}(?:[●○] ?)?(?![xoXO]{2})\p{L}{2}.*/gmu;
/** Where blank squares stand between spaces, the centre's marks or the letters show the columns. */
const CENTRE_ROW = /^([\d ]{4,40} )([^\s\d|]{1,3} {1,4})([^\s\d|]{1,3})(?: [\d ]{0,40})?$/m;
const LETTER_ROW = /^( {0,40})(a {1,5})(b)(?: {1,5}[c-j]){2,8} {0,40}$/im;
/** A no-break space, except in a line such as `Black: Ann`. */
const HARD_SPACE = /^([A-Z][a-z]+: .*)|\xa0/gm;
const WIDTHS = [8, 10, 6, 4];
/** Characters enough for a line of letters and a frame. */
const NEARBY = 400;

/** A sheet's squares from a1 on, or null if it has a wrong shape. */
type Sheet = readonly string[] | null;

interface Passage {
  /** The text since the last sheet. */
  readonly before: string;
  readonly sheets: readonly Sheet[];
  /** The paragraph below. */
  readonly after: string;
}

/** Rows that follow each other, and where they stand in the text. */
interface Block {
  readonly start: number;
  end: number;
  readonly lines: string[];
  readonly rows: string[][];
}

/** Blank squares count where a sign separates them, but not between spaces. */
function splitRow(written: string, isFramed = true): string[] {
  const line = plainText(written)
    .replace(/[│┃║¦]|\] ?\[/g, '|')
    .replace(/["[\]]/g, '')
    .replace(DASHED_ROW, (row) => row.replaceAll('-', '|'));
  const separator =
    ['|', '\t', ';', ','].find((sign) => line.split(sign).length > 3) ??
    ['/', '!'].find((sign) => line.split(sign).length > 7);
  if (!separator)
    return line
      .replace(/\( \)/g, '()')
      .split(/[\s|:]+/)
      .filter(Boolean);
  const cells = line.split(separator).map((cell) => cell.replace(/[\s:]/g, ''));
  if (!isFramed || !'|/!'.includes(separator)) return cells;
  return cells.slice(cells[0] === '' ? 1 : 0, cells.at(-1) === '' ? -1 : undefined);
}

/** A blank line ends a whole sheet, so that what follows is not taken for more of its rows. */
function goesOn(block: Block, gap: string): boolean {
  if (!BETWEEN_ROWS.test(gap)) return false;
  return !(WIDTHS.includes(block.rows.length) && /\n\s*\n/.test(gap) && sheetsIn(block)[0]);
}

function* blocksIn(text: string): Generator<Block> {
  let block: Block | undefined;
  for (const { 0: whole, 1: line, index } of text.matchAll(ROW)) {
    // A rule with bars may also be a row of unplayed squares.
    const row = NO_ROW.test(line)
      ? []
      : splitRow(RULED.test(line) ? line.replace(/[-:]/g, '') : line);
    if (row.length < (whole === line ? 2 : 4)) continue;
    if (block && !goesOn(block, text.slice(block.end, index))) {
      yield block;
      block = undefined;
    }
    block ??= { start: index, end: index, lines: [], rows: [] };
    block.lines.push(line);
    block.rows.push(row);
    block.end = index + whole.length;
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
    return row.length === width + 1 && !isNumber(row[width]) ? row.slice(0, -1) : row;
  });
  return squares.every((row) => row.length === width) ? squares.flat() : undefined;
}

export function isNumber(mark: string): boolean {
  return /^\d\d?$/.test(mark) && Number(mark) > 0;
}

/** Without numbers it is a board. Without a low one, or with mostly repeats, it is some other table. */
function isSheet(squares: readonly string[]): boolean {
  const numbers = squares.filter(isNumber);
  const hasLow = squares.some((mark) => /^0?[12]$/.test(mark) || ['##', '()'].includes(mark));
  return hasLow && 2 * new Set(numbers).size >= numbers.length;
}

/** The sheets in these rows. One that is clearly meant as a sheet, but has a wrong shape, is null. */
function sheetsOf(rows: readonly string[][]): Sheet[] {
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
    if (!isSheet(squares)) return sheets;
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

/** Without a frame, a bar at the end of a line stands beside a blank square. */
function unframedSheet(lines: readonly string[]): string[] | undefined {
  const rows = WIDTHS.includes(lines.length) ? lines.map((line) => splitRow(line, false)) : [];
  const squares =
    rows.every(({ length }) => length === rows[0].length) && squaresIn(rows, rows.length);
  return squares && isSheet(squares) ? squares : undefined;
}

/** An empty row is a gap between rows, unless the sheet needs it. */
function sheetsIn({ rows, lines }: Block): Sheet[] {
  const isWhole = (sheets: Sheet[]): boolean => sheets.length > 0 && sheets.every(Boolean);
  const unframed = unframedSheet(lines);
  if (unframed) return [unframed];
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
    .replace(/\b(?![a-j]+\b)\p{L}{3}.*|[^\p{L}\d]/gu, '');
  return letters && LETTERS.test(letters) ? letters : undefined;
}

/** Puts the columns in the order of their letters, as on a sheet drawn from White's side. */
function byColumnLetter(squares: readonly string[], letters = ''): readonly string[] {
  const width = Math.sqrt(squares.length);
  const columns = Array.from({ length: width }, (_, at) => letters.indexOf(makeColumn(at)));
  if (letters.length !== width || columns.includes(-1)) return squares;
  return squares.map((_, at) => squares[at - (at % width) + columns[at % width]]);
}

/** One row's squares, by their place in the line. Undefined unless it is numbers and a centre. */
function placedRow(
  line: string,
  row: number,
  width: number,
  columnAt: (place: number) => number,
): string[] | undefined {
  const squares = Array<string>(width).fill('');
  for (const { 0: mark, index } of line.matchAll(/\S+/g)) {
    const column = columnAt(index + mark.length / 2);
    if (!(column in squares) && mark === String(row + 1)) continue;
    const isCentre = [row, column].every((at) => Math.abs(2 * at + 1 - width) === 1);
    if (squares[column] !== '' || isNumber(mark) === isCentre) return undefined;
    squares[column] = mark;
  }
  return squares;
}

/** Draws bars between the squares of each sheet that leaves its unplayed squares blank. */
function withBars(text: string): string {
  if (!CENTRE_ROW.test(text) && !LETTER_ROW.test(text)) return text;
  const lines = text.split(/\r?\n|\r/);
  let width = 8;
  for (let at = 0; at < lines.length; at++) {
    const letters = LETTER_ROW.exec(lines[at]);
    const [, before, first, second] = letters ?? CENTRE_ROW.exec(lines[at]) ?? [];
    if (!first) continue;
    if (letters) width = lines[at].replaceAll(' ', '').length;
    const anchor = letters ? 0 : width / 2 - 1;
    const top = letters ? at + 1 : at - anchor;
    const origin = before.length + first.trimEnd().length / 2;
    const pitch = before.length + first.length + second.length / 2 - origin;
    const columnAt = (place: number): number => anchor + Math.round((place - origin) / pitch);
    const rows = Array.from({ length: width }, (_, row) =>
      placedRow(lines[top + row] ?? '', row, width, columnAt),
    );
    if (!rows.every((row) => row !== undefined) || !rows.flat().some(isNumber)) continue;
    if (!letters && rows.flat().filter((mark) => /\D/.test(mark)).length < 4) continue;
    const drawn = rows.map((row) => `|${row.map((mark) => mark.padStart(2)).join('|')}|`);
    // The text may start or end without its empty rows.
    const start = Math.max(top, 0);
    lines.fill('', start, top + width)[start] = drawn.join('\n');
  }
  return lines.join('\n');
}

/** Gives each run of sheets, and last a passage without any for the rest of the text. */
export function* splitSheets(
  written: string,
  reached?: (fraction: number) => void,
): Generator<Passage> {
  const text = withBars(
    written.replace(HARD_SPACE, (_, tagLine?: string) => tagLine ?? ' '),
  ).replace(NAME_BESIDE, '$1');
  let at = 0;
  for (const block of blocksIn(text)) {
    const sheets = sheetsIn(block);
    if (sheets.length === 0) continue;
    const before = text.slice(at, block.start);
    const after = text.slice(block.end, block.end + NEARBY);
    const letters =
      lettersIn(
        before
          .slice(-NEARBY)
          .split(/[\r\n]/)
          .reverse(),
      ) ?? lettersIn(after.split(/[\r\n]/));
    yield {
      before,
      sheets: sheets.map((squares) => squares && byColumnLetter(squares, letters)),
      after: after.trimStart().split(/\n\s*\n/, 1)[0],
    };
    at = block.end;
    reached?.(at / text.length);
  }
  yield { before: text.slice(at), sheets: [], after: '' };
}

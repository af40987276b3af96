import {
  entryOf,
  ANYWHERE,
  type Reader,
  type RecordEntry,
  type Source,
  type Tags,
} from '../../records/format';
import { excerpt } from '../../core/problem';
import { playTokens, startReplay } from '../../records/replay';
import type { Token } from '../../records/scan';
import { tagIn, tagsOfLine } from '../../records/words';
import { fail } from '../../core/result';
import type { Cell, Setup, Side } from '../../core/types';
import { makeBoardLine, parseBoardLine } from '../rules/board-line';
import { reversi } from '../rules/rules';
import { isNumber, splitSheets } from './sheet-layout';

const BLACK = /^(?:##?|xx?|b|\*\*?|@@?|[●⚫■]\ufe0f?)$/i;
const WHITE = /^(?:\(\)|oo?|w|[○◯⚪□]\ufe0f?)$/i;
const LINE = /^.+$/gm;
const WHITE_FIRST = /^ *(?:first[=:] ?white|white moves first)/im;

const ABOVE_ROWS = /^(?:[-+|\sa-j]*|white moves first\s*)$/i;

/** The starts that a sheet may mean, the likeliest first. Marks in the centre vary too much to bind. */
function setupsOf(squares: readonly string[], named?: Side): Setup[] {
  const width = Math.sqrt(squares.length);
  const size = { rows: width, columns: width };
  const usual = reversi.start({ game: 'reversi', size, first: 'black' }).cells;
  const centre = squares.filter((_, at) => usual[at]);
  // Elsewhere, a sign that the centre does not tell from another stands for an unplayed square.
  const discs = ['##', '()', ...(new Set(centre).size > 1 ? centre : [])];
  const marked = squares.map((mark): Cell =>
    !discs.includes(mark) ? null : BLACK.test(mark) ? 'black' : WHITE.test(mark) ? 'white' : null,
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

export function readSheet(squares: readonly string[], first?: Side, tags?: Tags): RecordEntry {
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

  const replays = setupsOf(squares, first).map((setup) =>
    playTokens(startReplay(reversi, setup), { tokens }),
  );
  const reach = ({ moves, problem }: (typeof replays)[number]): number =>
    moves.length + (problem ? 0 : 1);
  const best = replays.reduce((most, next) => (reach(next) > reach(most) ? next : most));
  return entryOf(best, tags);
}

function tagsIn(text: string): Tags | undefined {
  let tags: Tags | undefined;
  // Where White has a line of its own, Black's line is one name, whatever it looks like.
  const isLinePerTag = /^White:/m.test(text);
  for (const [line] of text.matchAll(LINE)) {
    const said = (isLinePerTag && tagIn(line)) || tagsOfLine(line);
    if (said) tags = { ...tags, ...said };
  }
  return tags;
}

function* readSheets({ text, around, reached }: Source): Generator<RecordEntry> {
  /** The players stand above every sheet if they do above the first, and else below. */
  let isTitled: boolean | undefined;
  for (const { before, sheets, after } of splitSheets(text, reached)) {
    isTitled ??= tagsIn(before) !== undefined;
    yield* around(before.replace(LINE, (line) => (tagIn(line) ? '' : line)));
    const first = WHITE_FIRST.test(before) ? 'white' : undefined;
    const tags = tagsIn(isTitled ? before : after);
    for (const [index, sheet] of sheets.entries())
      if (!sheet) yield fail({ code: 'badSheet' });
      else yield index === 0 ? readSheet(sheet, first, tags) : readSheet(sheet);
  }
}

/** The paper form on which each square holds the number of the move played there. */
export const SCORE_SHEET: Reader = {
  find({ text }) {
    const [{ before, sheets }] = splitSheets(text);
    if (sheets.length === 0) return -1;
    // The sheet starts at its own tags, so that no other format is seen in their values.
    const lines = before.split('\n');
    const top = lines.findLastIndex((line) => !tagIn(line) && !ABOVE_ROWS.test(line)) + 1;
    return lines.slice(top).some(tagIn) ? lines.slice(0, top).join('\n').length : ANYWHERE;
  },
  read: readSheets,
};

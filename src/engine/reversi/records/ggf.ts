import { reversi } from '../rules/rules';
import { usualSetup } from '../../core/rules';
import { entryOf, type Reader, type RecordEntry, type Source } from '../../records/format';
import { excerpt, type Problem } from '../../core/problem';
import { playTokens, startReplay, type Replay } from '../../records/replay';
import { plainText, scanMoves } from '../../records/scan';
import { parseSetupFields } from '../../records/setup';
import { fail, ok, type Result } from '../../core/result';
import type { Setup, Side } from '../../core/types';
import { parseBoardLine } from '../rules/board-line';
import { MOVERS } from './sgf';

const GGF_START = /\(\s{0,9};\s{0,9}(?=[a-z]{1,3}\s{0,9}\[)/i;

const NAME = /\s*([a-z]{1,3})\s*\[/iy;
const END = /\s*(?:;\s*)?\)/y;
/** GGS's archives say in front of each line how many games it holds. */
const GAME_COUNT = /(?<!\S)[12] $/;
const MOVE = /\b[BW]\[/i;
/** Edax gives an unfinished game the result -127. */
const UNKNOWN = /^(?:\?|-127\.0+)$/;
const TAG_NAMES = new Map(
  Object.entries({ PC: 'Event', DT: 'Date', PB: 'Black', PW: 'White', RE: 'Result' }),
);

type Property = readonly [name: string, value: string];

function closingBracket(text: string, from: number): number {
  let at = text.indexOf(']', from);
  while (at > 0 && text[at - 1] === '\\') at = text.indexOf(']', at + 1);
  return at;
}

/** The properties of one game, and where they stop. */
function splitProperties(text: string): [Property[], number] {
  const properties: Property[] = [];
  for (let at = 0; ;) {
    NAME.lastIndex = at;
    const name = NAME.exec(text)?.[1];
    const close = name ? closingBracket(text, NAME.lastIndex) : -1;
    if (!name || close < 0) return [properties, at];
    properties.push([name.toUpperCase(), text.slice(NAME.lastIndex, close)]);
    at = close + 1;
  }
}

function setupOf(fields: ReadonlyMap<string, string>): Result<Setup, Problem> {
  const [game, type, board] = ['GM', 'TY', 'BO'].map((name) => fields.get(name)?.trim());
  if (game && !/^(othello|reversi)$/i.test(game))
    return fail({ code: 'otherGame', text: excerpt(game) });
  // An `a` in the type is the game in which fewer discs win.
  if (type && /a/i.test(type)) return fail({ code: 'otherGame', text: `TY[${excerpt(type)}]` });
  const width = /\d{1,3}/.exec(board ?? type ?? '')?.[0];
  if (!width) return board ? parseBoardLine(board) : ok(usualSetup(reversi));
  const squares = board?.replace(width, '').replace(/\s/g, '');
  return parseSetupFields(reversi, {
    size: `${width}x${width}`,
    board: squares && `${squares.slice(0, -1)} ${squares.slice(-1)}`,
  });
}

function play(replay: Replay, side: Side, value: string): Replay {
  const written = value.split('/', 1)[0];
  const { tokens, rest } = scanMoves(plainText(written).trim());
  if (tokens.length !== 1) return playTokens(replay, { tokens: [], rest: written.trim() || '[]' });
  return playTokens(replay, { tokens, sides: [side], rest });
}

/** Older games have their date in seconds since 1970. */
function dateOfSeconds(seconds: number): string {
  // eslint-disable-next-line no-restricted-globals -- This only converts, and reads no clock.
  return new Date(1000 * seconds).toISOString().slice(0, 10).replaceAll('-', '.');
}

function readGame(properties: readonly Property[]): RecordEntry {
  const fields = new Map(properties);
  const setup = setupOf(fields);
  if (!setup.ok) return setup;
  let replay = startReplay(reversi, setup.value);
  for (const [name, value] of properties) {
    const side = MOVERS.get(name);
    if (side && !replay.problem) replay = play(replay, side, value);
  }
  const tags: Record<string, string> = {};
  for (const [name, tag] of TAG_NAMES) {
    const value = fields.get(name);
    if (value && !UNKNOWN.test(value)) tags[tag] = value.replaceAll('\\]', ']');
  }
  if (/^\d{9,10}$/.test(tags.Date ?? '')) tags.Date = dateOfSeconds(Number(tags.Date));
  return entryOf(replay, tags);
}

/** Moves between games belong to one whose opening bracket is damaged. */
function* reportStray(text: string, around: Source['around']): Generator<RecordEntry> {
  if (MOVE.test(text) || text.includes(';)'))
    yield fail({ code: 'unreadable', text: excerpt(text) });
  else yield* around(text.replace(GAME_COUNT, ''));
}

function* readGgf({ text, around, reached }: Source): Generator<RecordEntry> {
  const [before, ...games] = text.split(GGF_START);
  yield* reportStray(before, around);
  for (const [index, game] of games.entries()) {
    reached(index / games.length);
    const isLast = index === games.length - 1;
    const [properties, stop] = splitProperties(game);
    END.lastIndex = stop;
    if (END.test(game)) {
      const after = game.slice(END.lastIndex);
      yield readGame(properties);
      if (isLast && /\((?:;[a-z]{0,3})?$/i.test(after.trimEnd())) yield fail({ code: 'truncated' });
      else yield* reportStray(after, around);
    } else if (isLast && !game.includes(';)', stop)) {
      yield fail({ code: 'truncated' });
    } else {
      yield fail({
        code: 'unreadable',
        text: excerpt(game.slice(stop)) || excerpt(game.trimEnd().slice(-20)),
      });
    }
  }
}

export const GGF: Reader = { find: ({ text }) => text.search(GGF_START), read: readGgf };

import { lastPosition } from '../../games';
import { DEFAULT_SIZE, makeMove, makeSize, sameSize } from '../../notation';
import { countPieces } from '../../pieces';
import {
  entryOf,
  type Reader,
  type RecordEntry,
  type Source,
  type Tags,
  type Writer,
} from '../../records/format';
import { parseStatement } from '../../records/statement';
import { excerpt, type Problem } from '../../records/problem';
import { playTokens, isOver, startReplay, type Replay } from '../../records/replay';
import { parseSetupFields } from '../../records/setup';
import { fail, type Result } from '../../result';
import { mainGame } from '../../tree';
import type { Game, Setup } from '../../types';
import { makeBoardLine } from '../board-line';
import { reversi } from '../rules';
import { PGN_TAG, splitPgn, type Section } from './pgn-sections';

const ROSTER = ['Event', 'Date', 'Black', 'White', 'Result'];
/** Tags that say how the game starts. They go into its setup and are written from it. */
const SETUP_TAGS = ['size', 'first', 'fen', 'setup', 'variant', 'game'];
const DISC_COUNT = /^(\d{1,3}) ?[-–:] ?(\d{1,3})$/;
const RESULT = /^(?:\d{1,3}-\d{1,3}|1\/2-1\/2)$/;

function isSetupTag(name: string): boolean {
  return SETUP_TAGS.includes(name.toLowerCase());
}

function setupOf(tags: ReadonlyMap<string, string>): Result<Setup, Problem> {
  const fields = new Map([...tags].map(([name, value]) => [name.toLowerCase(), value]));
  const variant = fields.get('variant');
  if (variant && !/^(?:othello|reversi|standard)$/i.test(variant)) {
    return fail({ code: 'otherGame', text: excerpt(variant) });
  }
  const size = fields.get('size')?.replace(/^\d+$/, '$&x$&');
  return parseSetupFields('reversi', {
    size,
    first: fields.get('first'),
    board: fields.get('fen'),
  });
}

function tagsOf({ tags }: Section): Tags {
  const spelling = (name: string): string =>
    ROSTER.find((known) => known.toLowerCase() === name.toLowerCase()) ?? name;
  const kept = [...tags].filter(
    ([name, value]) => !isSetupTag(name) && !['?', '*'].includes(value),
  );
  return Object.fromEntries(kept.map(([name, value]) => [spelling(name), value]));
}

/** Without a closing result, only a missing or unreached ending shows that a file was cut. */
function looksCut(replay: Replay, { Result: result = '' }: Tags): boolean {
  const [, black, white] = DISC_COUNT.exec(result) ?? [];
  return (replay.moves.length === 0 || Number(black) + Number(white) > 2) && !isOver(replay);
}

function readGame(section: Section): RecordEntry {
  if (section.problem) return fail(section.problem);
  const setup = setupOf(section.tags);
  if (!setup.ok) return fail({ ...setup.error, line: section.line });
  const tags = tagsOf(section);
  let replay = startReplay(setup.value);
  let ended = false;
  for (const [index, text] of section.lines.entries()) {
    const line = parseStatement(text, true);
    if (line.kind === 'prose' && replay.moves.length > 0) ended = true;
    if (line.kind !== 'moves') continue;
    const { tokens, rest } = line.scan;
    const isForeign = line.header?.board !== undefined || (line.header && tokens.length > 0);
    const next = isForeign ? playTokens(replay, [], text) : playTokens(replay, tokens, rest);
    if (next.problem) {
      const cut =
        section.isLast && index === section.lines.length - 1 && /^(?:[a-z]|\d+)$/i.test(rest);
      const problem = { ...next.problem, line: section.lineNumbers[index] };
      return fail(cut && problem.code === 'unreadable' ? { code: 'truncated' } : problem);
    }
    ended = line.scan.ended || (ended && tokens.length === 0);
    replay = next;
  }
  return section.isLast && !ended && looksCut(replay, tags)
    ? fail({ code: 'truncated' })
    : entryOf(replay, tags);
}

function* readPgn({ text }: Source): Generator<RecordEntry> {
  for (const section of splitPgn(text)) {
    const isTitle =
      section.tags.size === 0 &&
      !section.problem &&
      section.lines.every((written) => {
        const line = parseStatement(written, false);
        return line.kind !== 'moves' || line.scan.tokens.length === 0;
      });
    if (!isTitle) yield readGame(section);
  }
}

/** The final count, with the empty squares given to the winner. */
function finalScore(game: Game): string | undefined {
  const position = lastPosition(game);
  if (!reversi.outcome(position)) return undefined;
  const squares = position.cells.length;
  const [black, white] = reversi.sides.map((side) => countPieces(position, side));
  const score = black > white ? squares - white : black < white ? black : squares / 2;
  return `${score}-${squares - score}`;
}

function makeTag([name, value]: readonly [string, string]): string {
  return `[${name} "${value.replace(/[\p{Cc}\u2028\u2029]/gu, ' ').replace(/["\\]/g, '\\$&')}"]`;
}

export function makePgn(game: Game, given: Tags): string {
  const { size, first, cells } = game.setup;
  const result = finalScore(game) ?? given.Result ?? '*';
  const tags = new Map(ROSTER.map((name) => [name, '?']));
  for (const [name, value] of Object.entries(given)) {
    if (/^[a-z]\w{0,39}$/i.test(name) && !isSetupTag(name)) tags.set(name, value);
  }
  tags.set('Result', result);
  if (cells) tags.set('FEN', makeBoardLine({ cells, turn: first }));
  if (!sameSize(size, DEFAULT_SIZE)) tags.set('Size', makeSize(size));
  if (first !== reversi.sides[0]) tags.set('First', first);

  const moves = game.moves.map((move) => makeMove(size, move).toUpperCase());
  const pairs = [];
  for (let at = 0; at < moves.length; at += 2) {
    pairs.push(`${at / 2 + 1}. ${moves.slice(at, at + 2).join(' ')}`);
  }
  return [...[...tags].map(makeTag), '', ...pairs, RESULT.test(result) ? result : '*', ''].join(
    '\n',
  );
}

export const PGN: Reader = { find: ({ text }) => text.search(PGN_TAG), read: readPgn };

export const PGN_WRITER: Writer = {
  id: 'pgn',
  extension: 'pgn',
  make: (tree, tags) => makePgn(mainGame(tree), tags),
};

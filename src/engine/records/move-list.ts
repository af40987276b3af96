// Puts the lines of a text together into games. line.ts reads each line.
import { excerpt } from '../core/problem';
import { fail } from '../core/result';
import { usualSetup, type Games, type Rules } from '../core/rules';
import { entryOf, type Formats, type RecordEntry, type Source, type Tags } from './format';
import { parseLine, type Header, type Line } from './line';
import { isOver, playTokens, startReplay, type Replay } from './replay';
import type { Scan } from './scan';
import { parseSetupFields } from './setup';
import { TextCursor } from './text-cursor';
import { mayHideMove, namesSquare, STUB, tagsOfLine, TWO_SQUARES } from './words';

/** So many legal moves from the start are no accident. */
const CONVINCING_MOVES = 4;
/** On one line, a game ends where move number 1 follows a result. */
const BETWEEN_GAMES = /(?<=(?<![\d-])\d{1,3}-\d{1,3}|1\/2|\*)\s(?=\s{0,9}1\. ?[a-p]\d)/i;
/** A remark may name an opening, but thirteen squares in a row are a game. */
const LONG_RUN = /(?:[a-p]\d\d?\W{0,9}(?:\d\d?\W{1,9})?){13}/i;

/** A game that later lines may add to. */
interface OpenGame {
  readonly replay: Replay;
  readonly tags?: Tags;
  /** The line last read, or the one with the problem. */
  readonly line: number;
  readonly isOneLine?: boolean;
}

/** Starts a game. Unless the header names it, it is the game in which the moves get furthest. */
function begin(games: Games, header: Header, scan: Scan, text: string): Replay {
  const replayAs = (rules: Rules): Replay => {
    const named = header.board ? undefined : scan.sides?.[0];
    const first = header.first ?? rules.firstMovers.find((side) => side === named);
    const setup = parseSetupFields(rules, { ...header, first });
    if (setup.ok) return playTokens(startReplay(rules, setup.value), scan);
    return { ...startReplay(rules, usualSetup(rules)), problem: setup.error };
  };
  if (header.game) return replayAs(games[header.game]);
  // Where no game gets further than another, the notation tells whose rules should say why.
  const isDashed = /[a-z]\d\d? ?--? ?[a-z]\d/i.test(text);
  const all = Object.values(games);
  const likeliest = replayAs(all.find(({ placesPieces }) => placesPieces !== isDashed) as Rules);
  const reach = ({ problem }: Replay): number => (problem ? (problem.move ?? 0) : Infinity);
  const others = likeliest.problem ? all.map(replayAs) : [];
  return others.reduce((best, next) => (reach(next) > reach(best) ? next : best), likeliest);
}

function finish({ replay, line, tags }: OpenGame, closing?: Tags): RecordEntry {
  if (replay.problem) return fail({ ...replay.problem, line });
  return entryOf(replay, closing ? { ...closing, ...tags } : tags);
}

/** Whether a line that cannot continue the open game is another game, rather than a mistake in it. */
function isNext(open: OpenGame, more: Replay, fresh: Replay, isApart: boolean): boolean {
  const [played, opening] = [open.replay.moves.length, fresh.moves.length];
  if (opening === 0 || (fresh.problem && opening <= more.moves.length - played))
    return !!open.isOneLine && isOver(open.replay);
  return opening >= CONVINCING_MOVES || open.isOneLine || isApart || isOver(open.replay);
}

function* linesOf(cursor: TextCursor, formats: readonly Formats[]): Generator<string> {
  for (let line; (line = cursor.take()) !== null;) {
    let board: string | undefined;
    for (const game of formats) board ??= game.joinRows?.(line, cursor);
    const joined = board ?? line;
    if (joined.includes('1.')) yield* joined.split(BETWEEN_GAMES);
    else yield joined;
  }
}

/** What lines without moves say about the games below them. */
class Heading {
  private header: Header = {};
  private tags?: Tags;
  private isUsed = false;
  /** Unless the first game has its tags above it, such lines may be about the game before them. */
  private givesTags?: boolean;

  add({ kind, header }: Line, text: string): void {
    if (header || kind === 'remark')
      [this.header, this.isUsed] = [{ ...(!this.isUsed && this.header), ...header }, false];
    const said = this.givesTags !== false && tagsOfLine(text);
    // A result is about the game above, unless it follows other tags of the next one.
    if (said && (this.tags || said.Black || !(said.Result ?? said.Termination)))
      this.tags = { ...this.tags, ...said };
  }

  /** The start holds for every game up to the next heading, and the tags only for the first. */
  take({ header, tags }: Line): [Header, Tags | undefined] {
    const start = header && this.isUsed ? header : { ...this.header, ...header };
    const known = this.tags ? { ...this.tags, ...tags } : tags;
    [this.givesTags, this.tags, this.isUsed] = [this.givesTags ?? !!this.tags, undefined, true];
    return [start, known];
  }
}

/** Whether a line below a game's moves is words that could be, or speak of, more of them. */
function isDoubtful({ kind, title, scan }: Line, open: OpenGame, isApart: boolean): boolean {
  if (kind === 'remark') return mayHideMove(scan.rest, !isApart);
  const isShort = scan.tokens.length < CONVINCING_MOVES;
  return title === 'sentence' && isShort && !isApart && !open.tags?.Title;
}

const isAmongWords = ({ title, scan, header }: Line): boolean =>
  !header?.board && (title === 'sentence' || scan.rest !== '');

/** Reads move lists and boards, which may stand beside the games of another format. */
export function* readMoveLists(
  { games, text: whole, reached }: Pick<Source, 'games' | 'text' | 'reached'>,
  formats: readonly Formats[],
  isBeside = false,
): Generator<RecordEntry> {
  const [cursor, heading] = [new TextCursor(whole), new Heading()];
  let open: OpenGame | undefined;
  let previous: Line['kind'] = 'blank';

  for (const text of linesOf(cursor, formats)) {
    reached(cursor.fraction);
    let line = parseLine(games, text);
    const isApart = previous === 'blank';
    previous = line.kind;
    if (line.kind === 'blank') continue;
    const played = open?.replay.moves.length ?? 0;
    if (open && played > 0 && isDoubtful(line, open, isApart))
      line = { kind: 'moves', scan: { tokens: [], rest: text } };
    else if (isBeside && (!open || isApart) && isAmongWords(line) && !LONG_RUN.test(text)) {
      const leftOut = TWO_SQUARES.test(text) ? text.slice(text.search(TWO_SQUARES)) : undefined;
      line = { ...line, kind: 'remark', leftOut };
    } else if (line.kind === 'remark' && (namesSquare(line.scan.rest) || (open && STUB.test(text))))
      line = { ...line, leftOut: text };

    const { kind, header, title, scan, tags, ends } = line;
    if (line.leftOut) yield fail({ code: 'leftOut', text: excerpt(line.leftOut) });
    // "1. White d6" goes on from "1. Black f5", and so may moves behind a label.
    const restarts = scan.number === 1 && played > (scan.sides ? 1 : 0);
    if (open && (kind === 'remark' || header || (title && title !== 'label') || restarts)) {
      yield finish(open);
      open = undefined;
    }
    if (
      kind === 'remark' ||
      !(scan.tokens.length || scan.rest || header?.board || (header && ends))
    )
      heading.add(line, text);
    else {
      const [start, known] = heading.take(line);
      const more = open && playTokens(open.replay, scan);
      const replay = more && !more.problem ? more : begin(games, start, scan, text);
      if (open && more && (replay === more || !isNext(open, more, replay, isApart))) {
        const at: number = open.replay.problem ? open.line : cursor.number;
        open = { replay: more, tags: open.tags, line: at };
      } else {
        if (open) yield finish(open);
        open = { replay, tags: known, line: cursor.number, isOneLine: true };
      }
    }
    if (open && ends) {
      yield finish(open, tags);
      open = undefined;
    }
  }
  if (open) yield finish(open);
}

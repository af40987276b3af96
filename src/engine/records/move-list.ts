// Puts the lines of a text together into games. line.ts reads each line.
import { excerpt, type Problem } from '../core/problem';
import { fail, ok, type Result } from '../core/result';
import type { Games, Rules } from '../core/rules';
import { entryOf, type Formats, type RecordEntry, type Source, type Tags } from './format';
import { LABEL_END, mayHideMove, parseLine, TWO_SQUARES } from './line';
import type { Header, Line } from './line';
import { makeMoves } from './moves';
import { isOver, playTokens, startReplay, type Replay } from './replay';
import type { Scan } from './scan';
import { parseSetupFields } from './setup';
import { TextCursor } from './text-cursor';
import { tagIn, tagsOfLine } from './title';

/** So many legal moves from the start are no accident. */
const CONVINCING_MOVES = 4;
/** On one line, a game ends where move number 1 follows a result. */
const BETWEEN_GAMES = /(?<=(?<![\d-])\d{1,3}-\d{1,3}|1\/2|\*)\s(?=\s{0,9}1\. ?[a-p]\d)/i;
/** A remark may name an opening, but more moves than this are a game. */
const LONGEST_REMARK = 12;
const LONG_RUN = /(?:[a-p]\d\d?\W{0,9}(?:\d\d?\W{1,9})?){13}/i;
/** Words alone, the last one in small letters. */
const SENTENCE = /^[\p{L}\s,']+ \p{Ll}+$/u;

type Attempt = Result<Replay, Problem>;

/** A game that later lines may add to. */
interface OpenGame {
  readonly replay: Attempt;
  readonly lineCount: number;
  /** The line last read, or the one with the problem. */
  readonly line: number;
  readonly tags?: Tags;
}

const isSound = (replay: Attempt): boolean => replay.ok && !replay.value.problem;
const countMoves = (replay?: Attempt): number => (replay?.ok ? replay.value.moves.length : 0);

/** Starts a game. Unless the header names it, it is the game in which the moves get furthest. */
function begin(games: Games, header: Header, scan: Scan, text: string): Attempt {
  const replayAs = (rules: Rules): Attempt => {
    const named = header.board ? undefined : scan.sides?.[0];
    const first = header.first ?? rules.firstMovers.find((side) => side === named);
    const setup = parseSetupFields(rules, { ...header, first });
    return setup.ok ? ok(playTokens(startReplay(rules, setup.value), scan)) : setup;
  };
  if (header.game) return replayAs(games[header.game]);
  const attempts = [];
  for (const rules of Object.values(games).reverse()) {
    const replay = replayAs(rules);
    // No game gets further than a move for each token.
    if (isSound(replay) && countMoves(replay) === scan.tokens.length) return replay;
    attempts.push(replay);
  }
  // Where no move is legal, the notation tells which game's rules should say why.
  const isDashed = /[a-z]\d\d? ?--? ?[a-z]\d/i.test(text);
  const merit = (replay: Attempt): number =>
    replay.ok ? countMoves(replay) + (replay.value.rules.placesPieces === isDashed ? 0 : 0.5) : -1;
  return attempts.reduce((best, next) => (merit(next) > merit(best) ? next : best));
}

function extend(open: OpenGame, scan: Scan, line: number): OpenGame {
  if (!open.replay.ok || open.replay.value.problem) return { ...open, lineCount: Infinity };
  const replay = ok(playTokens(open.replay.value, scan));
  return { ...open, replay, lineCount: open.lineCount + 1, line };
}

function finish({ replay, line, tags }: OpenGame, closing?: Tags): RecordEntry {
  const entry = replay.ok
    ? entryOf(replay.value, closing ? { ...closing, ...tags } : tags)
    : replay;
  return entry.ok ? entry : fail({ ...entry.error, line });
}

/** Whether a line that does not continue the open game is another game, rather than a mistake in it. */
function isAnotherGame(
  open: OpenGame,
  extended: OpenGame,
  fresh: Attempt,
  apart: boolean,
): boolean {
  const [played, opening] = [countMoves(open.replay), countMoves(fresh)];
  const over = open.replay.ok && isOver(open.replay.value);
  if (opening === 0 || (!isSound(fresh) && opening <= countMoves(extended.replay) - played))
    return open.lineCount === 1 && over && played > 0;
  return opening >= CONVINCING_MOVES || over || open.lineCount === 1 || apart;
}

/** Whether a line below an open game is words that could be, or speak of, more of its moves. */
function isDoubtful(line: Line, text: string, open: OpenGame, apart: boolean): boolean {
  if (line.kind === 'words')
    return line.scan.rest !== '' && !tagIn(text) && mayHideMove(text, !apart);
  const isLoose = line.title && !/[\t|:=,;][\s"]*$/.test(line.title) && !line.tags?.Black;
  return !!isLoose && !apart && !open.tags?.Title && line.scan.tokens.length < CONVINCING_MOVES;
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

/** Reads move lists and boards: one game a line, or games that run over several lines. */
export function* readMoveLists(
  { games, text: whole, reached }: Pick<Source, 'games' | 'text' | 'reached'>,
  formats: readonly Formats[],
): Generator<RecordEntry> {
  const cursor = new TextCursor(whole);
  let open: OpenGame | undefined;
  /** The start that lines without moves have given to all games below them. */
  let heading: Header = {};
  let isHeadingUsed = false;
  /** The tags that such lines have given to the next game. */
  let above: Tags | undefined;
  /** Unless the first game has its tags above it, such lines may be about the game before them. */
  let hasTagsAbove: boolean | undefined;
  let previous: Line['kind'] = 'blank';

  for (const text of linesOf(cursor, formats)) {
    reached(cursor.fraction);
    let line = parseLine(games, text);
    const apart = previous === 'blank';
    previous = line.kind;
    if (line.kind === 'blank') continue;
    const played = countMoves(open?.replay);
    if (open && played > 0 && isDoubtful(line, text, open, apart))
      line = { kind: 'moves', scan: { tokens: [], rest: text } };
    const { kind, header, title, scan, tags, ends } = line;

    // "1. White d6" goes on from "1. Black f5", and so may moves behind a label.
    const restarts = scan.number === 1 && played > (scan.sides ? 1 : 0);
    const isTitled = title && (tags?.Black || !LABEL_END.test(title));
    if (open && (kind === 'words' || header || isTitled || restarts)) {
      yield finish(open);
      open = undefined;
    }

    if (
      kind === 'words' ||
      !(scan.tokens.length || scan.rest || header?.board || (header && ends))
    ) {
      if (header || kind === 'words') heading = { ...(!isHeadingUsed && heading), ...header };
      if (header || kind === 'words') isHeadingUsed = false;
      const said = hasTagsAbove !== false && tagsOfLine(text);
      // A result alone is about the game above, unless it follows other tags of the next one.
      const isLate =
        said && hasTagsAbove && !above && !said.Black && (said.Result ?? said.Termination);
      if (said && !isLate) above = { ...above, ...said };
    } else {
      const extended = open && extend(open, scan, cursor.number);
      if (extended && isSound(extended.replay)) open = extended;
      else {
        const start = header && isHeadingUsed ? header : { ...heading, ...header };
        const replay = begin(games, start, scan, text);
        const isNew = !open || !extended || isAnotherGame(open, extended, replay, apart);
        if (open && isNew) yield finish(open);
        const known = above ? { ...above, ...tags } : tags;
        open = isNew ? { replay, lineCount: 1, line: cursor.number, tags: known } : extended;
        hasTagsAbove ??= above !== undefined;
        [above, isHeadingUsed] = [undefined, true];
      }
    }
    if (open && ends) {
      yield finish(open, tags);
      open = undefined;
    }
  }
  if (open) yield finish(open);
}

/**
 * The move lists and boards around another format's games. A few moves in a sentence, or that make
 * no game, are a remark, and are reported as `leftOut`.
 */
export function* readAround(
  { games, text }: Pick<Source, 'games' | 'text'>,
  formats: readonly Formats[],
): Generator<RecordEntry> {
  const [holdsMoves, holdsGame] = [TWO_SQUARES, LONG_RUN].map((run) => run.test(text));
  const moves = text.slice(Math.max(0, text.search(TWO_SQUARES))).trimStart();
  const labels = new Set(text.match(/^.{1,200}?(?=[:=|\t])/gm)?.map((label) => label.trim()));
  const leftOut = (said: string): RecordEntry => fail({ code: 'leftOut', text: excerpt(said) });
  for (const entry of readMoveLists({ games, text, reached: () => {} }, formats)) {
    if (entry.ok) {
      const { game, tags } = entry.value;
      const isSentence = SENTENCE.test(tags.Title ?? '') && !labels.has(tags.Title) && !tags.Black;
      const longestRemark = isSentence ? LONGEST_REMARK : 1;
      if (game.moves.length > longestRemark || game.setup.cells) yield entry;
      else if (game.moves.length > 0) yield leftOut(makeMoves(games[game.setup.game], game));
    } else if (
      holdsGame ||
      (entry.error.code !== 'unreadable' && (entry.error.move ?? 0) >= CONVINCING_MOVES)
    )
      yield fail({ ...entry.error, line: undefined });
    else if (holdsMoves) yield leftOut(moves.slice(0, 99).replace(/[\r\n][^]*/, ''));
  }
}

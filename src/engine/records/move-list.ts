import { GAMES, lastPosition } from '../games';
import { DEFAULT_SIZE, makeSize, sameSize } from '../notation';
import { fail, ok, type Result } from '../result';
import { mainGame } from '../tree';
import { GAME_IDS, type Game, type GameId } from '../types';
import { entryOf, type Formats, type RecordEntry, type Source, type Writer } from './format';
import { parseStatement, type Header } from './statement';
import { makeMoves, parseMoves } from './moves';
import type { Problem } from './problem';
import { playTokens, isOver, startReplay, type Replay } from './replay';
import type { Scan } from './scan';
import { makeSetupFields, parseSetupFields } from './setup';
import { TextCursor } from './text';

/** So many legal moves from the start are no accident. */
const CONVINCING_MOVES = 4;

/** A game that later lines may add to. */
interface Draft {
  readonly replay: Result<Replay, Problem>;
  readonly lineCount: number;
  /** The line last read, or the one with the problem. */
  readonly line: number;
}

/** Starts a game. Unless the header names it, it is the game in which the moves get furthest. */
function begin(header: Header, { tokens, rest, dashed }: Scan): Result<Replay, Problem> {
  const attempt = (game: GameId): Result<Replay, Problem> => {
    const setup = parseSetupFields(game, header);
    return setup.ok ? ok(playTokens(startReplay(setup.value), tokens, rest)) : setup;
  };
  if (header.game) return attempt(header.game);
  const attempts = GAME_IDS.map(attempt);
  const merit = (replay: Result<Replay, Problem>): number => {
    if (!replay.ok) return -1;
    const { moves, setup } = replay.value;
    // Where no move is legal, the notation tells which game's rules should say why.
    return moves.length + (GAMES[setup.game].placesPieces === dashed ? 0 : 0.5);
  };
  return attempts.reduce((best, next) => (merit(next) >= merit(best) ? next : best));
}

function finish({ replay, line }: Draft): RecordEntry {
  const entry = replay.ok ? entryOf(replay.value) : replay;
  return entry.ok ? entry : fail({ ...entry.error, line });
}

function isSound(replay: Result<Replay, Problem>): boolean {
  return replay.ok && !replay.value.problem;
}

function countMoves(replay: Result<Replay, Problem>): number {
  return replay.ok ? replay.value.moves.length : 0;
}

function extend(draft: Draft, { tokens, rest }: Scan, line: number): Draft {
  if (!draft.replay.ok || draft.replay.value.problem) return { ...draft, lineCount: Infinity };
  const replay = ok(playTokens(draft.replay.value, tokens, rest));
  return { replay, lineCount: draft.lineCount + 1, line };
}

/** Whether a line that does not continue the draft is another game, rather than a mistake in it. */
function isAnotherGame(draft: Draft, extended: Draft, fresh: Draft, apart: boolean): boolean {
  const opening = countMoves(fresh.replay);
  const over = draft.replay.ok && isOver(draft.replay.value);
  const continuing = countMoves(extended.replay) - countMoves(draft.replay);
  if (opening === 0 || (opening <= continuing && !isSound(fresh.replay))) {
    return draft.lineCount === 1 && over && countMoves(draft.replay) > 0;
  }
  return opening >= CONVINCING_MOVES || over || draft.lineCount === 1 || apart;
}

function joinRows(line: string, below: TextCursor, formats: readonly Formats[]): string {
  for (const game of formats) {
    const board = game.joinRows?.(line, below);
    if (board !== undefined) return board;
  }
  return line;
}

/** Reads move lists and boards: one game a line, or games that run over several lines. */
export function* readMoveLists(
  { text }: Source,
  formats: readonly Formats[],
): Generator<RecordEntry> {
  const lines = new TextCursor(text);
  let draft: Draft | undefined;
  /** What lines without moves have said about the games below them. */
  let heading: Header = {};
  let headingUsed = false;
  let afterBlank = false;

  for (let written; (written = lines.take()) !== null;) {
    const line = parseStatement(
      joinRows(written, lines, formats),
      draft !== undefined && countMoves(draft.replay) > 0,
    );
    if (line.kind === 'blank') {
      afterBlank = true;
      continue;
    }
    const apart = afterBlank;
    afterBlank = false;
    const scan = line.kind === 'moves' ? line.scan : undefined;
    const header =
      line.kind === 'moves' ? line.header : line.size ? { size: line.size } : undefined;
    const hasMoves = scan !== undefined && (scan.tokens.length > 0 || scan.rest !== '');
    const restarts = scan?.number === 1 && draft !== undefined && countMoves(draft.replay) > 0;
    if (draft && (!scan || header || restarts)) {
      yield finish(draft);
      draft = undefined;
    }

    const isGame = hasMoves || header?.board !== undefined || (header && scan?.ended);
    if (!scan || !isGame) {
      if (header || !scan) heading = { ...(!headingUsed && heading), ...header };
      if (header || !scan) headingUsed = false;
    } else {
      const extended = draft && extend(draft, scan, lines.number);
      if (extended && isSound(extended.replay)) {
        draft = extended;
      } else {
        const start = header && headingUsed ? header : { ...heading, ...header };
        const fresh = { replay: begin(start, scan), lineCount: 1, line: lines.number };
        const another = !draft || !extended || isAnotherGame(draft, extended, fresh, apart);
        if (draft && another) yield finish(draft);
        draft = another ? fresh : extended;
        headingUsed = true;
      }
    }
    if (draft && scan?.ended) {
      yield finish(draft);
      draft = undefined;
    }
  }
  if (draft) yield finish(draft);
}

/** The moves, after whatever is not the default. A game without moves needs its name and a `*`. */
export function makeMoveList(game: Game): string {
  const { setup, moves } = game;
  const words = [];
  const { board } = makeSetupFields(setup);
  if (board) {
    words.push(board);
  } else {
    if (moves.length === 0) words.push(setup.game);
    if (!sameSize(setup.size, DEFAULT_SIZE)) words.push(makeSize(setup.size));
    if (setup.first !== GAMES[setup.game].sides[0]) words.push(`first=${setup.first}`);
    if (moves.length === 0) words.push('*');
  }
  if (moves.length > 0) words.push(makeMoves(game));
  return words.join(' ');
}

/** A move list for the line below another game's. It is named if it could pass for more of that. */
export function makeNextMoveList(previous: Game | undefined, game: Game): string {
  const list = makeMoveList(game);
  if (!previous || list !== makeMoves(game)) return list;
  const taken = game.moves[0].from === null && previous.moves.includes(game.moves[0]);
  const continues = !taken && parseMoves(previous.setup, `${makeMoves(previous)} ${list}`).ok;
  return continues ? `${game.setup.game} ${list}` : list;
}

export const MOVE_LIST: Writer = {
  id: 'moveList',
  extension: 'txt',
  make: (tree) => makeMoveList(mainGame(tree)),
};

export const BOARD_LINE: Writer = {
  id: 'boardLine',
  extension: 'txt',
  make: (tree) => GAMES[tree.setup.game].boardText.make(lastPosition(mainGame(tree))),
};

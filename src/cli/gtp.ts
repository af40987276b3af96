// The Go Text Protocol, version 2, for Reversi. Its texts are the protocol's, and not translated.
import { version } from '../../package.json';
import { hasSize } from '../engine/core/rules';
import { usualSetup } from '../engine/games';
import { DEFAULT_SIZE, makeSquare, parseSquare } from '../engine/core/notation';
import { makeMark } from '../engine/reversi/rules/board-line';
import { countEmpties } from '../engine/reversi/computer/search';
import { definition as reversi } from '../engine/reversi/definition';
import { countPieces, type Position, type Size } from '../engine/core/types';
import { levelsOf, oneOf, parseCall, seedOption } from './arguments';
import { createTimedChooser, chooserAtLevel, type TimedChooser } from './computer';
import { afterThinking, NO_LIMIT, startClock, timeForMove, type GtpClock } from './gtp-clock';
import { MAX_LINE_LENGTH, type Command } from './terminal';

type Colour = 'black' | 'white';

/** A command that fails with this message, and changes nothing. */
class CommandFailure extends Error {}

interface Table {
  readonly computer: TimedChooser;
  position: Position;
  /** The position before each move or pass. */
  history: Position[];
  timeSettings: GtpClock;
  clocks: Record<Colour, GtpClock>;
}

type Reply = string | undefined;
type Handler = (table: Table, ...args: string[]) => Reply | Promise<Reply>;

const GAME_NAMES = ['Othello', 'Reversi'];

function fail(message: string): never {
  throw new CommandFailure(message);
}

function matching(pattern: RegExp, text = ''): string {
  return pattern.test(text) ? text.toLowerCase() : fail('syntax error');
}

const wholeNumber = (text: string): number => Number(matching(/^\d+$/, text));
const decimal = (text: string): number => Number(matching(/^[+-]?(\d+\.?\d*|\.\d+)$/, text));
const colourOf = (text: string): Colour =>
  matching(/^(b|w|black|white)$/i, text).startsWith('b') ? 'black' : 'white';

function resetClocks(table: Table): undefined {
  table.clocks = { black: table.timeSettings, white: table.timeSettings };
}

function clearBoard(table: Table, size: Size): undefined {
  table.position = reversi.start(usualSetup('reversi', size));
  table.history = [];
  resetClocks(table);
}

function hasMove(position: Position, turn: Colour): boolean {
  return reversi.legalMoves({ ...position, turn }).length > 0;
}

/** The rules pass by themselves, so a pass that is sent only goes on record, for `undo`. */
function play(table: Table, colour: Colour, vertex: string): undefined {
  const { position } = table;
  if (vertex === 'pass') {
    if (hasMove(position, colour)) fail('illegal move');
  } else {
    const move = { from: null, to: parseSquare(position.size, vertex) ?? fail('illegal move') };
    if (colour !== position.turn || reversi.refusal(position, move)) fail('illegal move');
    table.position = reversi.play(position, move);
  }
  table.history.push(position);
}

async function chooseVertex(
  { position, clocks, computer }: Table,
  colour: Colour,
): Promise<string> {
  if (!hasMove(position, colour)) return 'pass';
  if (colour !== position.turn) fail(`${position.turn} is to move`);
  const { move } = await computer(position, timeForMove(clocks[colour], countEmpties(position)));
  return makeSquare(position.size, move.to);
}

async function generateMove(table: Table, colour: Colour): Promise<string> {
  const started = performance.now();
  const vertex = await chooseVertex(table, colour);
  play(table, colour, vertex);
  table.clocks[colour] = afterThinking(table.clocks[colour], performance.now() - started);
  return vertex;
}

function finalScore({ position }: Table): string {
  if (!reversi.outcome(position)) fail('cannot score');
  const lead = countPieces(position, 'black') - countPieces(position, 'white');
  return lead === 0 ? '0' : `${lead > 0 ? 'B' : 'W'}+${Math.abs(lead) + countEmpties(position)}`;
}

function showBoard({ position: { size, cells } }: Table): string {
  const rows = Array.from({ length: size.rows }, (_, row) => {
    const marks = cells.slice(row * size.columns, (row + 1) * size.columns).map(makeMark);
    return `${String(row + 1).padStart(2)} ${marks.join(' ')}`;
  });
  return ['', `   ${[...'abcdefghij'.slice(0, size.columns)].join(' ')}`, ...rows].join('\n');
}

const HANDLERS: Readonly<Record<string, Handler>> = {
  protocol_version: () => '2',
  name: () => 'Cat and Mouse',
  version: () => version,
  known_command: (_, name) => String(Object.hasOwn(HANDLERS, name ?? fail('syntax error'))),
  list_commands: () => Object.keys(HANDLERS).join('\n'),
  quit: () => undefined,
  list_games: () => GAME_NAMES.join('\n'),
  set_game(_, text): undefined {
    const name = matching(/./, text);
    if (!GAME_NAMES.some((known) => known.toLowerCase() === name)) fail('unsupported game');
  },
  boardsize(table, text) {
    const size = { rows: wholeNumber(text), columns: wholeNumber(text) };
    return hasSize(reversi, size) ? clearBoard(table, size) : fail('unacceptable size');
  },
  clear_board: (table) => clearBoard(table, table.position.size),
  komi: (_, text) => void decimal(text),
  play: (table, colour, vertex) =>
    play(table, colourOf(colour), matching(/^(pass|[a-z]\d{1,2})$/i, vertex)),
  genmove: (table, colour) => generateMove(table, colourOf(colour)),
  reg_genmove: (table, colour) => chooseVertex(table, colourOf(colour)),
  undo(table): undefined {
    table.position = table.history.pop() ?? fail('cannot undo');
  },
  time_settings(table, main, period, moves) {
    const [mainMs, periodMs] = [main, period].map((seconds) => 1000 * wholeNumber(seconds));
    table.timeSettings = startClock(mainMs, periodMs, wholeNumber(moves));
    return resetClocks(table);
  },
  time_left(table, text, seconds, moves): undefined {
    const [colour, leftMs, movesDue] = [
      colourOf(text),
      1000 * decimal(seconds),
      wholeNumber(moves),
    ];
    table.clocks[colour] = { ...table.clocks[colour], leftMs, movesDue };
  },
  final_score: finalScore,
  showboard: showBoard,
};

/** Without comments and control characters, as the protocol asks. */
function wordsOf(line: string): string[] {
  const [text] = line.split('#', 1);
  return text.replace(/(?!\t)\p{Cc}/gu, '').match(/\S+/g) ?? [];
}

export const gtp: Command = async (args, terminal) => {
  const { options } = parseCall(args, { options: ['level', 'seed'] });
  const level = oneOf('--level', options.level ?? '8', levelsOf(reversi));
  const table: Table = {
    computer: createTimedChooser(
      chooserAtLevel(reversi, level),
      seedOption(options.seed),
      terminal,
    ),
    position: reversi.start(usualSetup('reversi', DEFAULT_SIZE)),
    history: [],
    timeSettings: NO_LIMIT,
    clocks: { black: NO_LIMIT, white: NO_LIMIT },
  };
  for (let line; (line = await terminal.readLine()) !== null;) {
    const words = wordsOf(line);
    if (words.length === 0) continue;
    const id = /^\d+$/.test(words[0]) ? words.shift() : '';
    const name = words[0] ?? '';
    try {
      if (line.length > MAX_LINE_LENGTH) fail('line too long');
      if (!Object.hasOwn(HANDLERS, name)) fail('unknown command');
      const reply = await HANDLERS[name](table, ...words.slice(1, 4));
      await terminal.write(`=${id} ${reply ?? ''}\n\n`);
      if (name === 'quit') break;
    } catch (error) {
      if (!(error instanceof CommandFailure)) throw error;
      await terminal.write(`?${id} ${error.message}\n\n`);
    }
  }
  return 0;
};

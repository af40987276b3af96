// The Go Text Protocol, version 2, for Reversi. Its texts are the protocol's, and not translated.
import { version } from '../../package.json';
import { hasSize } from '../engine/core/rules';
import { usualSetup } from '../engine/games';
import { makeSquare, parseSquare } from '../engine/core/notation';
import { makeMark } from '../engine/reversi/rules/board-line';
import { countEmpties } from '../engine/reversi/computer/search';
import { definition as reversi } from '../engine/reversi/definition';
import { countPieces, type Position, type Size } from '../engine/core/types';
import { parseCall, seedOption } from './arguments';
import { drawGrid } from './board';
import { createTimedChooser, chooserAtLevel, type TimedChooser } from './computer';
import { afterThinking, NO_LIMIT, startClock, timeForMove, type GtpClock } from './gtp-clock';
import { MAX_LINE_LENGTH, type Command } from './terminal';

type Colour = 'black' | 'white';

/** A command that fails with this message, and changes nothing. */
class CommandFailure extends Error {}

interface GtpState {
  readonly computer: TimedChooser;
  position: Position;
  /** The position before each move or pass. */
  history: Position[];
  timeSettings: GtpClock;
  clocks: Record<Colour, GtpClock>;
}

type Reply = string | undefined;
type Handler = (state: GtpState, ...args: string[]) => Reply | Promise<Reply>;

const GAME_NAMES = ['Othello', 'Reversi'];

function fail(message: string): never {
  throw new CommandFailure(message);
}

function matching(pattern: RegExp, text = ''): string {
  return pattern.test(text) ? text.toLowerCase() : fail('syntax error');
}

const wholeNumber = (text: string): number => Number(matching(/^\d+$/, text));
const decimal = (text: string): number => Number(matching(/^[+-]?(\d+(\.\d*)?|\.\d+)$/, text));
const colourOf = (text: string): Colour =>
  matching(/^(b|w|black|white)$/i, text).startsWith('b') ? 'black' : 'white';

function resetClocks(state: GtpState): undefined {
  state.clocks = { black: state.timeSettings, white: state.timeSettings };
}

function clearBoard(state: GtpState, size: Size): undefined {
  state.position = reversi.start(usualSetup('reversi', size));
  state.history = [];
  resetClocks(state);
}

function hasMove(position: Position, turn: Colour): boolean {
  return reversi.legalMoves({ ...position, turn }).length > 0;
}

/** Plays a move. The rules pass automatically, so a client's pass is only recorded for `undo`. */
function play(state: GtpState, colour: Colour, vertex: string): undefined {
  const { position } = state;
  if (vertex === 'pass') {
    if (hasMove(position, colour)) fail('illegal move');
  } else {
    const move = { from: null, to: parseSquare(position.size, vertex) ?? fail('illegal move') };
    if (colour !== position.turn || reversi.refusal(position, move)) fail('illegal move');
    state.position = reversi.play(position, move);
  }
  state.history.push(position);
}

async function chooseVertex(
  { position, clocks, computer }: GtpState,
  colour: Colour,
): Promise<string> {
  if (!hasMove(position, colour)) return 'pass';
  if (colour !== position.turn) fail(`${position.turn} is to move`);
  const { move } = await computer(position, timeForMove(clocks[colour], countEmpties(position)));
  return makeSquare(position.size, move.to);
}

async function generateMove(state: GtpState, colour: Colour): Promise<string> {
  const started = performance.now();
  const vertex = await chooseVertex(state, colour);
  play(state, colour, vertex);
  state.clocks[colour] = afterThinking(state.clocks[colour], performance.now() - started);
  return vertex;
}

function finalScore({ position }: GtpState): string {
  if (!reversi.outcome(position)) fail('cannot score');
  const lead = countPieces(position, 'black') - countPieces(position, 'white');
  return lead === 0 ? '0' : `${lead > 0 ? 'B' : 'W'}+${Math.abs(lead) + countEmpties(position)}`;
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
  boardsize(state, text) {
    const size = { rows: wholeNumber(text), columns: wholeNumber(text) };
    return hasSize(reversi, size) ? clearBoard(state, size) : fail('unacceptable size');
  },
  clear_board: (state) => clearBoard(state, state.position.size),
  komi: (_, text) => void decimal(text),
  play: (state, colour, vertex) =>
    play(state, colourOf(colour), matching(/^(pass|[a-z]\d{1,2})$/i, vertex)),
  genmove: (state, colour) => generateMove(state, colourOf(colour)),
  reg_genmove: (state, colour) => chooseVertex(state, colourOf(colour)),
  undo(state): undefined {
    state.position = state.history.pop() ?? fail('cannot undo');
  },
  time_settings(state, main, period, moves) {
    const [mainMs, periodMs] = [main, period].map((seconds) => 1000 * wholeNumber(seconds));
    state.timeSettings = startClock(mainMs, periodMs, wholeNumber(moves));
    return resetClocks(state);
  },
  time_left(state, text, seconds, moves): undefined {
    const colour = colourOf(text);
    const left = { leftMs: 1000 * decimal(seconds), movesDue: wholeNumber(moves) };
    state.clocks[colour] = { ...state.clocks[colour], ...left };
  },
  final_score: finalScore,
  showboard: ({ position: { size, cells } }) => `\n${drawGrid(size, (at) => makeMark(cells[at]))}`,
};

/** Splits a command line into words, dropping comments and control characters as GTP asks. */
function wordsOf(line: string): string[] {
  const [text] = line.split('#', 1);
  return text.replace(/(?!\t)\p{Cc}/gu, '').match(/\S+/g) ?? [];
}

export const gtp: Command = async (args, terminal) => {
  const { options } = parseCall(args, { options: ['level', 'seed'] });
  const chooser = chooserAtLevel(reversi, options.level ?? '8', false);
  const state: GtpState = {
    computer: createTimedChooser(chooser, seedOption(options.seed), terminal),
    position: reversi.start(usualSetup('reversi')),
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
      const reply = await HANDLERS[name](state, ...words.slice(1, 4));
      await terminal.write(`=${id} ${reply ?? ''}\n\n`);
      if (name === 'quit') break;
    } catch (error) {
      if (!(error instanceof CommandFailure)) throw error;
      await terminal.write(`?${id} ${error.message}\n\n`);
    }
  }
  return 0;
};

import { GAMES } from '../engine/games';
import { makeMove, outcome, type Problem, type Result, type Size } from '../engine';
import type { Definition } from '../engine/definition';
import { excerpt } from '../engine/core/problem';
import { makeSize } from '../engine/core/notation';
import { parseLine } from '../engine/records/line';
import { playTokens, startReplay, type Replay } from '../engine/records/replay';
import { plainText } from '../engine/records/scan';
import { parseSetupFields } from '../engine/records/setup';
import { fail, ok } from '../engine/core/result';
import { opponentOf, type Rules } from '../engine/core/rules';
import { parseGameCall, seedOption, UsageError, wholeNumber, type Options } from './arguments';
import {
  chooserAtLevel,
  createTimedChooser,
  type ChooserLoader,
  type TimedChooser,
} from './computer';
import { TERMINAL_GAMES } from './games';
import { describeProblem, TEXT } from './messages';
import { escapeControls, MAX_LINE_LENGTH, type Command } from './terminal';

const MAX_DEPTH = 60;
const MAX_TIME_MS = 24 * 60 * 60 * 1000;
/** A semicolon starts a comment, unless a move follows it: then it only separates moves. */
const COMMENT = /;(?!\s?[a-p]\d)/i;

function chooserFor(rules: Definition, { level, depth, time, exact }: Options): ChooserLoader {
  if ([level, depth, time, exact].filter((given) => given !== undefined).length > 1) {
    throw new UsageError(TEXT.exclusive);
  }
  const { searcher } = TERMINAL_GAMES[rules.id];
  if (!searcher && (depth ?? time) !== undefined)
    throw new UsageError(TEXT.noSearch(rules.id, depth === undefined ? 'time' : 'depth'));
  if (searcher && depth !== undefined)
    return searcher({ depth: wholeNumber('--depth', depth, 1, MAX_DEPTH) });
  if (searcher && time !== undefined)
    return searcher({ timeMs: wholeNumber('--time', time, 1, MAX_TIME_MS) });
  if (exact !== undefined && searcher) return searcher({ depth: Infinity });
  const usual = exact === undefined ? 'strategy' : rules.levels[rules.levels.length - 1];
  return chooserAtLevel(rules, level ?? usual);
}

function parsePosition(rules: Definition, size: Size, line: string): Result<Replay, Problem> {
  if (line.length > MAX_LINE_LENGTH) return fail({ code: 'tooLarge', text: TEXT.lineLimit });
  const [text] = plainText(line).split(COMMENT, 1);
  const { kind, header = {}, scan } = parseLine(GAMES, text);
  if (kind === 'remark')
    return fail({ code: 'unreadable', move: 1, text: excerpt(scan.rest || text) });
  if (header.game && header.game !== rules.id) return fail({ code: 'badSetup', text: header.game });
  // A board that tells its own size overrules --size.
  const tellsSize = header.board && rules.boardText.parse(header.board).ok;
  const setup = parseSetupFields(rules, tellsSize ? header : { size: makeSize(size), ...header });
  if (!setup.ok) return setup;
  const replay = playTokens(startReplay(rules, setup.value), scan);
  return replay.problem ? fail(replay.problem) : ok(replay);
}

async function answer(
  rules: Rules,
  computer: TimedChooser,
  { position, moves, passed }: Replay,
): Promise<object> {
  const ended = outcome(position);
  if (ended) return { move: null, winner: ended.winner };
  const { move, ms, ...choice } = await computer(position);
  const { details } = TERMINAL_GAMES[rules.id];
  const [mover, opponent] = [position.turn, opponentOf(rules, position.turn)];
  // If a board line names a side that must pass, the answer is that pass, scored for that side.
  if (passed && moves.length === 0) {
    const value = choice.value && { ...choice.value, score: -choice.value.score };
    return { move: 'pass', ...details({ ...choice, value }, opponent, mover, ms) };
  }
  return { move: makeMove(position.size, move), ...details(choice, mover, opponent, ms) };
}

export const best: Command = async (args, terminal) => {
  const syntax = { options: ['level', 'depth', 'time', 'seed'], switches: ['exact'] };
  const { rules, size, options } = parseGameCall(args, syntax);
  const chooser = chooserFor(rules, options);
  const computer = createTimedChooser(chooser, seedOption(options.seed), terminal);
  for (let line; (line = await terminal.readLine()) !== null;) {
    const replay = parsePosition(rules, size, line);
    const reply = replay.ok
      ? await answer(rules, computer, replay.value)
      : { error: describeProblem(replay.error) };
    await terminal.write(`${escapeControls(JSON.stringify(reply))}\n`);
  }
  return 0;
};

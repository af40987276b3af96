import { makeMove, type Move, type Position, type Problem, type Side, type Size } from '../engine';
import type { Definition } from '../engine/definition';
import { usualSetup } from '../engine/games';
import { DEFAULT_SIZE, parseSquare } from '../engine/core/notation';
import { playTokens, startReplay } from '../engine/records/replay';
import { plainText, scanMoves } from '../engine/records/scan';
import { fail, ok, type Result } from '../engine/core/result';
import { opponentOf, type Rules } from '../engine/core/rules';
import { findSize, oneOf, parseGameCall, seedOption, UsageError } from './arguments';
import { drawBoard } from './board';
import { chooserAtLevel, createTimedChooser, levelsOf, type TimedChooser } from './computer';
import { Dialogue, Quit } from './dialogue';
import { TERMINAL_GAMES } from './games';
import { TEXT } from './messages';
import type { Command } from './terminal';

interface Settings {
  readonly rules: Rules;
  readonly size: Size;
  /** The computer and its side. Absent when two people play. */
  readonly opponent?: { readonly side: Side; readonly computer: TimedChooser };
}

/** Reads one move. Its target alone is enough where only one piece can be meant. */
function parseTypedMove(rules: Rules, position: Position, answer: string): Result<Move, Problem> {
  const { size, cells, turn } = position;
  const target = parseSquare(size, answer);
  const reaching = rules.legalMoves(position).filter(({ to }) => to === target);
  if (reaching.length === 1) return ok(reaching[0]);
  const from = cells.indexOf(turn);
  const isLonePiece = !rules.placesPieces && from === cells.lastIndexOf(turn);
  const written = target !== null && isLonePiece ? makeMove(size, { from, to: target }) : answer;

  const here = { ...startReplay(rules, usualSetup(rules.id, size)), position };
  const { moves, problem } = playTokens(here, scanMoves(plainText(written)));
  if (problem) return fail(problem);
  return moves.length === 1 ? ok(moves[0]) : fail({ code: 'unreadable' });
}

/** Plays one game, and tells whether another is wanted. */
async function playGame({ rules, size, opponent }: Settings, dialogue: Dialogue): Promise<boolean> {
  let position = rules.start(usualSetup(rules.id, size));
  /** The positions in which a person moved, so that undo skips replies and passes. */
  const undoStack: Position[] = [];
  let drawn: Position | undefined;

  const playMove = async (move: Move): Promise<void> => {
    const mover = position.turn;
    position = rules.play(position, move);
    if (position.turn === mover) await dialogue.say(TEXT.passes(opponentOf(rules, mover)));
  };

  for (;;) {
    const outcome = rules.outcome(position);
    if (!outcome && position.turn === opponent?.side) {
      const { move, reason } = await opponent.computer(position);
      await dialogue.say(TEXT.played(position.turn, makeMove(size, move), reason));
      await playMove(move);
      continue;
    }
    if (position !== drawn) {
      drawn = position;
      await dialogue.say(`\n${drawBoard(rules, position)}\n`);
      if (outcome) await dialogue.say(TEXT.outcome(outcome));
    }

    const answer = await dialogue.ask(outcome ? TEXT.askAgain : TEXT.askMove(position.turn));
    if (answer === 'undo' || answer === 'u') {
      if (undoStack.length === 0) await dialogue.say(TEXT.nothingToUndo);
      position = undoStack.pop() ?? position;
    } else if (answer === 'help' || answer === '?') {
      await dialogue.say(TEXT.howToPlay(rules.id));
    } else if (outcome) {
      if (/^(?:y|yes|n|no)$/.test(answer)) return answer.startsWith('y');
    } else {
      const move = parseTypedMove(rules, position, answer);
      if (move.ok) undoStack.push(position);
      await (move.ok ? playMove(move.value) : dialogue.say(TEXT.refused(move.error)));
    }
  }
}

function askSize(rules: Rules, dialogue: Dialogue): Promise<Size> {
  const parse = (answer: string): Size | null => findSize(rules, answer);
  return dialogue.choose(TEXT.askSize, DEFAULT_SIZE, parse, TEXT.notASize(rules.id));
}

function askLevel(rules: Definition, dialogue: Dialogue): Promise<string> {
  const levels = levelsOf(rules);
  const { usualLevel } = TERMINAL_GAMES[rules.id];
  const parse = (answer: string): string | undefined =>
    levels.find((level) => level.startsWith(answer));
  return dialogue.choose(TEXT.askLevel(levels, usualLevel), usualLevel, parse, TEXT.notALevel);
}

export const play: Command = async (args, terminal) => {
  const syntax = { options: ['level', 'players', 'side', 'seed'] };
  const { rules, size: givenSize, options } = parseGameCall(args, syntax);
  const givenLevel =
    options.level === undefined ? undefined : oneOf('--level', options.level, levelsOf(rules));
  const isAlone = oneOf('--players', options.players ?? '1', ['1', '2']) === '1';
  if (!isAlone && options.side !== undefined) throw new UsageError(TEXT.noComputer);
  const side = opponentOf(rules, oneOf('--side', options.side ?? rules.sides[0], rules.sides));
  const random = seedOption(options.seed);

  const dialogue = new Dialogue(terminal);
  try {
    const size = options.size ? givenSize : await askSize(rules, dialogue);
    const level = isAlone ? (givenLevel ?? (await askLevel(rules, dialogue))) : undefined;
    const opponent = level
      ? { side, computer: createTimedChooser(chooserAtLevel(rules, level), random, terminal) }
      : undefined;
    await dialogue.say(`\n${TEXT.howToPlay(rules.id)}`);
    while (await playGame({ rules, size, opponent }, dialogue));
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
  }
  await dialogue.say(`\n${TEXT.goodbye}`);
  return 0;
};

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { createReadStream } from 'node:fs';
import { judge as judgeStrategy, makeBoardLine, makeMove, parseRules } from '../engine';
import type { JudgeProgress, Move, Position, Size, Strategy, Verdict } from '../engine';
import { definition } from '../engine/cat-and-mouse/definition';
import { MAX_RULE_FILE_BYTES } from '../engine/cat-and-mouse/workshop/rule-file';
import { positionsOf, usualSetup } from '../engine/games';
import { makeSize } from '../engine/core/notation';
import type { Random } from '../engine/core/random';
import { parseGameCall, readOperand, seedOption, UsageError, wholeNumber } from './arguments';
import { drawBoard } from './board';
import { chooserAtLevel } from './computer';
import { JUDGE_TEXT } from './judge-messages';
import { startProgram } from './judge-program';
import type { Command, Terminal } from './terminal';

const DEFAULT_SECONDS = '10';
const MAX_SECONDS = 3600;
const PROGRESS_MS = 250;

async function levelStrategy(text: string, size: Size, random: Random): Promise<Strategy> {
  const chooser = await chooserAtLevel(definition, text, false)(size);
  return (position) => chooser.choose(position, { random, now: () => performance.now() }).move;
}

async function rulesStrategy(path: string): Promise<Strategy> {
  const bytes = await readOperand(path, createReadStream(path), MAX_RULE_FILE_BYTES);
  if (bytes.length > MAX_RULE_FILE_BYTES)
    throw new UsageError(JUDGE_TEXT.rulesTooLarge(path, MAX_RULE_FILE_BYTES));
  const strategy = parseRules(legacyHookDecode(bytes));
  if (!strategy.ok) throw new UsageError(JUDGE_TEXT.badRules(path, strategy.error));
  return strategy.value;
}

async function judgeWithProgress(size: Size, cats: Strategy, terminal: Terminal): Promise<Verdict> {
  let shownAt = performance.now();
  const onProgress = (progress: JudgeProgress): void => {
    if (performance.now() - shownAt < PROGRESS_MS) return;
    shownAt = performance.now();
    terminal.showProgress?.(JUDGE_TEXT.progress(progress));
  };
  return judgeStrategy(cats, { size, onProgress }).finally(() => terminal.showProgress?.(''));
}

function positionsAfter(size: Size, moves: readonly Move[]): Position[] {
  return positionsOf({ setup: usualSetup(definition.id, size), moves });
}

function asJson(size: Size, verdict: Verdict): string {
  const { unbeatable, escape, mistake, againstRandom, recovers, noStarts, estimated } = verdict;
  const write = (move: Move): string => makeMove(size, move);
  return JSON.stringify({
    unbeatable,
    escape: escape?.map(write).join(' '),
    againstRandom,
    recovers,
    noStarts,
    estimated,
    mistake: escape &&
      mistake && {
        board: makeBoardLine(positionsAfter(size, escape)[mistake.ply]),
        move: write(escape[mistake.ply]),
        holds: mistake.holds.map(write),
        proven: mistake.proven,
      },
  });
}

function asReport(size: Size, verdict: Verdict): string {
  const { escape, mistake } = verdict;
  const write = (move: Move): string => makeMove(size, move);
  const shares = JUDGE_TEXT.shares(verdict);
  if (!escape) return `${JUDGE_TEXT.unbeatable(makeSize(size))}\n${shares}`;
  const position = positionsAfter(size, escape)[mistake?.ply ?? escape.length];
  return [
    `${JUDGE_TEXT.beatable(makeSize(size), (escape.length + 1) / 2)}\n${shares}`,
    JUDGE_TEXT.escape(escape.map(write).join(' ')),
    mistake
      ? JUDGE_TEXT.mistake(
          (mistake.ply + 1) / 2,
          write(escape[mistake.ply]),
          mistake.holds.map(write),
          mistake.proven,
        )
      : JUDGE_TEXT.neverWon,
    drawBoard(definition, position),
    makeBoardLine(position),
  ].join('\n\n');
}

export const judge: Command = async (args, terminal) => {
  const syntax = { options: ['level', 'rules', 'program', 'timeout', 'seed'] };
  const { rules: game, size, options } = parseGameCall(args, syntax);
  if (!game.hasWorkshop) throw new UsageError(JUDGE_TEXT.onlyCatAndMouse);
  const { level, rules, program: command, timeout = DEFAULT_SECONDS, seed = '1' } = options;
  if ([level, rules, command].filter((given) => given !== undefined).length !== 1)
    throw new UsageError(JUDGE_TEXT.oneStrategy);
  if (command?.trim() === '') throw new UsageError(JUDGE_TEXT.emptyCommand);
  const seconds = wholeNumber('--timeout', timeout, 1, MAX_SECONDS);
  const random = seedOption(seed);

  const program = command === undefined ? undefined : startProgram(command, seconds);
  const cats =
    rules === undefined
      ? (program?.ask ?? (await levelStrategy(level ?? '', size, random)))
      : await rulesStrategy(rules);
  const verdict = await judgeWithProgress(size, cats, terminal).finally(program?.stop);
  await terminal.write(`${(terminal.isScreen ? asReport : asJson)(size, verdict)}\n`);
  return 0;
};

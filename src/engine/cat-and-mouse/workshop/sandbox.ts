// Runs a player's script in QuickJS, a JavaScript engine of its own in WebAssembly. The script can
// call nothing outside it but the four functions that are handed to `SCRIPT_HELPERS`.
import variant from '@jitl/quickjs-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant } from 'quickjs-emscripten-core';
import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';
import type { AssetLoader } from '../../core/engine';
import { makeMove, sameMove } from '../../core/notation';
import { seededRandom, type Random } from '../../core/random';
import { catMoves, positionOf, type Board, type Pieces } from '../rules/board';
import { freePath } from '../rules/paths';
import { CARDS, measureOf, trialOf } from './cards';
import type { InstantCats } from './mouse-lines';
import { MEMORY_MEGABYTES, MOVE_SECONDS, ScriptError, type ScriptFault } from './script-fault';
import { SCRIPT_HELPERS, SQUARES, ZERO } from './script-helpers';

const PAGES_IN_A_MEGABYTE = 16;
const FIRST_MEGABYTES = 16;
/** Room for some 1,000 nested calls. More could overflow the host's own stack first. */
const STACK_BYTES = 200_000;
/** Memory that is freed after a failure, so that the error can be read even when all else is full. */
const RESERVE_BYTES = 200_000;
const MAX_TEXT_LENGTH = 300;
const FILE = 'script.js';
const LINE_IN_STACK = /script\.js:(\d+)/;
const MEASURES = CARDS.map(measureOf);

export interface SandboxOptions {
  /** From `loadQuickJs`. */
  readonly quickJs: WebAssembly.Module;
  /** Milliseconds from any origin. */
  readonly now: () => number;
  /** Gets each line of `console.log`. Without it, logging costs nothing. */
  readonly onLog?: (line: string) => void;
}

let compiled: WebAssembly.Module | undefined;

export async function loadQuickJs(loadAsset: AssetLoader): Promise<WebAssembly.Module> {
  return (compiled ??= await WebAssembly.compile(await loadAsset('quickjs.wasm')));
}

/** Each script gets its own instance and memory, which the garbage collector drops as a whole. */
async function createContext(wasmModule: WebAssembly.Module): Promise<QuickJSContext> {
  // QuickJS's own memory limit miscounts in WebAssembly, so the memory itself is bounded.
  const wasmMemory = new WebAssembly.Memory({
    initial: FIRST_MEGABYTES * PAGES_IN_A_MEGABYTE,
    maximum: MEMORY_MEGABYTES * PAGES_IN_A_MEGABYTE,
  });
  const own = newVariant(variant, { wasmModule, wasmMemory });
  const context = (await newQuickJSWASMModuleFromVariant(own)).newContext();
  context.runtime.setMaxStackSize(STACK_BYTES);
  return context;
}

/** Reads `[mouse, ...cats]` as a script passed it to a helper. */
function decodePieces(board: Board, text: string): Pieces {
  const squares: number[] = [];
  for (let at = 0; at < text.length; at++) squares.push(text.charCodeAt(at) - ZERO);
  const mouse = squares[0];
  const isSound = squares.length > 1 && squares.length <= board.laneCount + 1;
  if (!isSound || squares.some((square) => board.row[square] === undefined))
    throw new TypeError('the pieces of this position do not fit on the board');
  return { mouse, cats: squares.slice(1).sort((a, b) => a - b) };
}

/**
 * A position as numbers: rows, columns, `withMeasures`, the number of cats, and the row and column of
 * the mouse and of each cat. Then an entry for each cat move: its number, which cat moves, the row and
 * column that it moves to, and each card's measure.
 */
function describe(board: Board, pieces: Pieces, withMeasures: boolean): ArrayBuffer {
  const { rows, columns, row, column } = board;
  const { mouse, cats } = pieces;
  const moves = catMoves(board, pieces);
  const all = [rows, columns, Number(withMeasures), cats.length, row[mouse], column[mouse]];
  for (const cat of cats) all.push(row[cat], column[cat]);
  for (const move of moves) {
    const { from, to } = move;
    const trial = withMeasures && trialOf(board, pieces, move);
    all.push(from * SQUARES + to, cats.indexOf(from), row[to], column[to]);
    for (const measure of MEASURES) all.push(trial ? measure(trial) : 0);
  }
  return new Int32Array(all).buffer;
}

/** The row and column of each square of a path, after the first. */
function describeSteps({ row, column }: Board, path: readonly number[]): ArrayBuffer {
  const all: number[] = [];
  for (const square of path.slice(1)) all.push(row[square], column[square]);
  return new Int32Array(all).buffer;
}

function faultOf(thrown: unknown): ScriptFault {
  const { name, message, stack } = Object(thrown) as Partial<Error>;
  const line = Number(LINE_IN_STACK.exec(String(stack))?.[1]) || undefined;
  // QuickJS throws null when there is no room left even for an error.
  if (thrown === null || (name === 'InternalError' && /memory|too long/.test(String(message))))
    return { code: 'outOfMemory', line };
  if (message === 'stack overflow') return { code: 'tooDeep', line };
  if (name === 'SyntaxError' && String(message).endsWith(": ''"))
    return { code: 'unfinished', line };
  const plain = typeof thrown === 'object' ? JSON.stringify(thrown) : String(thrown);
  const text = name && message !== undefined ? `${name}: ${message}` : plain;
  return { code: 'thrown', line, text: text.slice(0, MAX_TEXT_LENGTH) };
}

/** Starts a script, and returns it as a strategy. Both throw a `ScriptError` when the script fails. */
export async function startScript(
  code: string,
  { quickJs, now, onLog }: SandboxOptions,
): Promise<InstantCats> {
  const context = await createContext(quickJs);
  const reserve = context.newArrayBuffer(new ArrayBuffer(RESERVE_BYTES));
  let asked: { board: Board; pieces: Pieces } | undefined;
  let random: Random | undefined;
  let deadline = Infinity;
  /** A script that has once asked for measures gets them with each position, which saves it a call. */
  let usesMeasures = false;
  let functionLine: number | undefined = undefined;
  context.runtime.setInterruptHandler(() => now() > deadline);

  function fail(fault: ScriptFault): never {
    const position = asked && positionOf(asked.board, asked.pieces, 'cats');
    // A thrown text has no line, and the function's first would be taken for the exact one.
    const line = fault.line ?? (fault.code === 'thrown' ? undefined : functionLine);
    throw new ScriptError({ ...fault, line, position });
  }

  /** Runs the player's code against the clock. */
  function run(call: () => ReturnType<QuickJSContext['evalCode']>): QuickJSHandle {
    deadline = now() + MOVE_SECONDS * 1000;
    let fault: ScriptFault;
    try {
      const result = call();
      if (!result.error) return result.value;
      const isLate = now() > deadline;
      reserve.dispose();
      fault = faultOf(context.dump(result.error));
      if (isLate && fault.code === 'thrown') fault = { code: 'tooSlow', line: fault.line };
    } catch (error) {
      // QuickJS itself has broken down: the host's stack or its own memory ran out.
      fault = { code: error instanceof WebAssembly.RuntimeError ? 'outOfMemory' : 'tooDeep' };
    }
    return fail(fault);
  }

  function aboutPieces(answer: (board: Board, pieces: Pieces) => QuickJSHandle): QuickJSHandle {
    return context.newFunction('', (text) => {
      if (!asked) throw new TypeError('the helpers work only while chooseMove runs');
      const pieces = decodePieces(asked.board, context.getString(text));
      return answer(asked.board, pieces);
    });
  }

  /** Chance is seeded by the position, so a game against the script repeats the judged moves. */
  function nextRandom(): QuickJSHandle {
    const squares = asked ? [asked.pieces.mouse, ...asked.pieces.cats] : [];
    random ??= seededRandom(squares.reduce((seed, square) => (seed * 257 + square) % 2 ** 43, 0));
    return context.newNumber(random());
  }

  const hostFunctions = [
    aboutPieces((board, pieces) => {
      usesMeasures = true;
      return context.newArrayBuffer(describe(board, pieces, true));
    }),
    aboutPieces((board, pieces) => {
      const path = freePath(board, pieces);
      return path ? context.newArrayBuffer(describeSteps(board, path)) : context.null;
    }),
    context.newFunction('random', nextRandom),
    onLog
      ? context.newFunction('', (line) => void onLog(context.getString(line)))
      : context.undefined,
  ];
  const evaluate = (source: string, file: string): QuickJSHandle =>
    run(() => context.evalCode(source, file, { type: 'global' }));
  const defineHelpers = evaluate(SCRIPT_HELPERS, 'helpers');
  const ask = run(() => context.callFunction(defineHelpers, context.undefined, hostFunctions));
  evaluate(code, FILE);
  const chooseMove = evaluate('typeof chooseMove === "function" && chooseMove', 'helpers');
  if (context.typeof(chooseMove) !== 'function') fail({ code: 'noFunction' });
  functionLine =
    context.getNumber(evaluate('Number(chooseMove.lineNumber)', 'helpers')) || undefined;

  return (board, pieces) => {
    [asked, random] = [{ board, pieces }, undefined];
    const answer = run(() =>
      context
        .newArrayBuffer(describe(board, pieces, usesMeasures))
        .consume((numbers) => context.callFunction(ask, context.undefined, chooseMove, numbers)),
    );
    if (context.typeof(answer) !== 'number')
      fail({ code: 'notAMove', text: context.getString(answer).slice(0, MAX_TEXT_LENGTH) });
    const squares = answer.consume((number) => context.getNumber(number));
    const move = { from: Math.floor(squares / SQUARES), to: squares % SQUARES };
    const isLegal = catMoves(board, pieces).some((legal) => sameMove(legal, move));
    return isLegal ? move : fail({ code: 'illegalMove', text: makeMove(board, move) });
  };
}

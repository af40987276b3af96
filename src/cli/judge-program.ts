import { spawn } from 'node:child_process';
import { isAbsolute } from 'node:path';
import { makeBoardLine, parseMove, type Move, type Position } from '../engine';
import { catAndMouse } from '../engine/cat-and-mouse/rules/rules';
import { excerpt } from '../engine/core/problem';
import { JUDGE_TEXT } from './judge-messages';

const MAX_ANSWER_LENGTH = 100_000;
/** So much of the end of standard error is kept, to say why a program crashed. */
const KEPT_ERRORS_LENGTH = 200;
/** How long a program may take to exit after its input is closed, before it is killed. */
const GRACE_MS = 500;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

interface Program {
  /** Asks for the program's move. Rejects with a message that says what it did wrong. */
  ask(position: Position): Promise<Move>;
  /** Closes the program's input and stops it, with all that it started. */
  stop(): Promise<void>;
}

function moveIn(answer: string): string {
  try {
    const { move } = JSON.parse(answer) as { move?: unknown };
    return typeof move === 'string' ? move : answer;
  } catch {
    return answer;
  }
}

function parseAnswer(position: Position, answer: string): Move | string {
  const written = moveIn(answer).trim();
  const move = parseMove(position.size, written.replace(/(?<=\d)\s*-?\s*(?=[a-z])/i, '-'));
  if (!move || move.from === null) return JUDGE_TEXT.noMove(excerpt(answer));
  const refusal = catAndMouse.refusal(position, move);
  return refusal ? JUDGE_TEXT.illegal(written, refusal) : move;
}

/**
 * Starts a user's strategy program in the shell. Its standard error is passed through. A `file` is
 * added as the last argument by way of a variable, so that the shell never reads its name as code.
 */
export function startProgram(command: string, seconds: number, file?: string): Program {
  // In a process group of its own, the shell and its children can be stopped as one.
  const grouped = process.platform !== 'win32';
  const argument = grouped ? '"$CAT_AND_MOUSE_FILE"' : '"%CAT_AND_MOUSE_FILE%"';
  const child = spawn(file === undefined ? command : `${command} ${argument}`, {
    // Without `./`, a name could be taken for an option, or `exec` would look for it on PATH.
    env: { ...process.env, CAT_AND_MOUSE_FILE: !file || isAbsolute(file) ? file : `./${file}` },
    shell: true,
    detached: grouped,
  });
  let waiting: { resolve(line: string): void; reject(error: Error): void } | undefined;
  let fault: string | undefined;
  let output = '';
  let lastErrors = '';
  let previous: { position: Position; answer: string } | undefined;

  function kill(): void {
    try {
      if (child.pid) process.kill(grouped ? -child.pid : child.pid, 'SIGKILL');
    } catch {
      // It has already ended.
    }
  }

  function onSignal(signal: NodeJS.Signals): void {
    kill();
    process.kill(process.pid, signal);
  }

  function failWith(what: string): void {
    fault ??= what;
    waiting?.reject(new Error(fault));
    kill();
  }

  process.once('exit', kill);
  for (const signal of SIGNALS) process.once(signal, onSignal);
  // Write errors need no report: such a program also ends or times out, and that is reported.
  child.stdin.on('error', () => {});
  child.on('error', ({ message }) => failWith(JUDGE_TEXT.notStarted(message)));
  // Children that outlive a crash would hold the output open, and 'close' would never come.
  child.on('exit', (code) => code === 0 || kill());
  const closed = new Promise<void>((resolve) => {
    child.on('close', (code, signal) => {
      failWith(JUDGE_TEXT.ended(code, signal, lastErrors.trim().split('\n').at(-1)));
      resolve();
    });
  });
  child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
    lastErrors = (lastErrors + chunk).slice(-KEPT_ERRORS_LENGTH);
    process.stderr.write(chunk);
  });
  child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
    output = (output + chunk).trimStart();
    const end = output.indexOf('\n');
    if (end < 0) {
      if (output.length > MAX_ANSWER_LENGTH) failWith(JUDGE_TEXT.endlessLine);
      return;
    }
    const [line, rest] = [output.slice(0, end).trim(), output.slice(end).trim()];
    output = '';
    if (waiting && rest === '') waiting.resolve(line);
    else failWith(JUDGE_TEXT.chatter([line, ...rest.split('\n', 1)].filter(Boolean).map(excerpt)));
  });

  return {
    async ask(position) {
      if (fault) throw new Error(fault);
      const timer = setTimeout(() => failWith(JUDGE_TEXT.silent(seconds)), seconds * 1000);
      const answer = await new Promise<string>((resolve, reject) => {
        waiting = { resolve, reject };
        child.stdin.write(`${makeBoardLine(position)}\n`);
      }).finally(() => {
        clearTimeout(timer);
        waiting = undefined;
      });
      const move = parseAnswer(position, answer);
      if (typeof move !== 'string') {
        previous = { position, answer };
        return move;
      }
      // The bad answer may be a late second line for the previous position, so the message says so.
      if (previous && (answer === previous.answer || !/\d-[a-z]/i.test(answer)))
        throw new Error(JUDGE_TEXT.orLate(move, makeBoardLine(previous.position)));
      throw new Error(move);
    },

    async stop() {
      child.stdin.end();
      const timer = setTimeout(() => {
        kill();
        child.stdout.destroy();
        child.stderr.destroy();
      }, GRACE_MS);
      await closed;
      clearTimeout(timer);
      process.off('exit', kill);
      for (const signal of SIGNALS) process.off(signal, onSignal);
    },
  };
}

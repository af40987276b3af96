#!/usr/bin/env node
import { createWriteStream, fstatSync } from 'node:fs';
import type { Writable } from 'node:stream';
import { TEXT } from './messages';
import { runCli } from './run';
import { linesOf, type Terminal } from './terminal';

// A file gets its own stream, since `process.stdout` misses a write that a full disk cuts short.
const output: Writable = fstatSync(1).isFile() ? createWriteStream('', { fd: 1 }) : process.stdout;
let lines: AsyncIterator<string, undefined> | undefined;

const terminal: Terminal = {
  async readLine() {
    lines ??= linesOf(process.stdin.setEncoding('utf8'));
    return (await lines.next()).value ?? null;
  },
  readBytes: () => process.stdin,
  write: (text) => new Promise((resolve) => output.write(text, (error) => error || resolve())),
  warn: (line) => void process.stderr.write(`${line}\n`),
  isScreen: process.stdout.isTTY,
  showProgress: process.stderr.isTTY
    ? (line) => void process.stderr.write(`\r${line}\x1b[K`)
    : undefined,
};

output.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, closes the pipe. That is a normal end.
  if (error.code === 'EPIPE') process.exit(0);
  terminal.warn(`cat-and-mouse: ${TEXT.unwritable(error)}`);
  process.exit(1);
});
// A closed standard error must not stop the results on standard output.
process.stderr.on('error', () => {});

process.exitCode = await runCli(process.argv.slice(2), terminal);
// After `quit`, an open input would keep the process alive.
if (lines) process.stdin.destroy();

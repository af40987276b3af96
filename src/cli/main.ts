#!/usr/bin/env node
import { createInterface } from 'node:readline';
import { runCli } from './run';
import type { Terminal } from './terminal';

// A reader that has seen enough, such as `head`, closes the pipe. That is a normal end.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });
}

let lines: AsyncIterator<string, undefined> | undefined;

const terminal: Terminal = {
  async readLine() {
    lines ??= createInterface({ input: process.stdin, crlfDelay: Infinity })[
      Symbol.asyncIterator
    ]();
    return (await lines.next()).value ?? null;
  },
  readBytes: () => process.stdin,
  write: (text) => new Promise((resolve) => process.stdout.write(text, () => resolve())),
  warn: (line) => void process.stderr.write(`${line}\n`),
};

process.exitCode = await runCli(process.argv.slice(2), terminal);
// After `quit`, an open input would keep the process alive.
if (lines) process.stdin.destroy();

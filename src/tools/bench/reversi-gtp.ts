import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

/** Another program, spoken to in the Go Text Protocol. */
export interface GtpProgram {
  ask(command: string): Promise<string>;
  close(): void;
}

export function startGtp(commandLine: string): GtpProgram {
  const child = spawn(commandLine, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
  // A program that has gone is noticed, and reported, by the end of its output.
  child.stdin.on('error', () => {});
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async ask(command) {
      child.stdin.write(`${command}\n`);
      for (;;) {
        const { done, value } = await lines.next();
        if (done) throw new Error(`The opponent stopped before answering "${command}".`);
        if (value.startsWith('?')) throw new Error(`The opponent refused "${command}": ${value}`);
        if (value.startsWith('=')) return value.slice(1).trim();
      }
    },
    close: () => void child.stdin.end('quit\n'),
  };
}

import { Readable } from 'node:stream';
import { runCli } from '../run';

/** Runs a command in this process, with the given lines as its input. */
export async function call(command: string | string[], ...input: string[]) {
  let out = '';
  const warnings: string[] = [];
  const code = await runCli(typeof command === 'string' ? command.split(' ') : command, {
    readLine: async () => input.shift() ?? null,
    readBytes: () => Readable.from([Buffer.from(input.join('\n'))]),
    write: async (text) => void (out += text),
    warn: (line) => warnings.push(line),
  });
  return { code, out, warnings };
}

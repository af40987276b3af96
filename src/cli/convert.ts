import { createReadStream } from 'node:fs';
import { readGames, type Game } from '../engine';
import { makeNextMoveList } from '../engine/records/move-list';
import { MAX_INPUT_BYTES } from '../engine/records/format';
import { parseCall, UsageError } from './arguments';
import { describeProblem, TEXT } from './messages';
import { harmless, type Command } from './terminal';

const BATCH_LENGTH = 1 << 16;

/** Stops just past the limit, which is enough to have the input refused, however long it is. */
async function readLimited(source: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of source) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > MAX_INPUT_BYTES) break;
  }
  return Buffer.concat(chunks);
}

export const convert: Command = async (args, terminal) => {
  const [path] = parseCall(args, { operands: ['FILE'] }).operands;
  const input = await readLimited(
    path === '-' ? terminal.readBytes() : createReadStream(path),
  ).catch((error) => {
    throw new UsageError(TEXT.unreadableFile(path, error));
  });

  let exitCode = 0;
  let previous: Game | undefined;
  let batch = '';
  for (const entry of await readGames(input)) {
    if (entry.ok) {
      batch += `${makeNextMoveList(previous, entry.value.game)}\n`;
      previous = entry.value.game;
    }
    if (!entry.ok || batch.length > BATCH_LENGTH) {
      await terminal.write(batch);
      batch = '';
    }
    if (!entry.ok) {
      terminal.warn(harmless(describeProblem(entry.error)));
      exitCode = 1;
    }
  }
  await terminal.write(batch);
  return exitCode;
};

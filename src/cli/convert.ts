import { createReadStream } from 'node:fs';
import { GAMES } from '../engine/games';
import { makeNextMoveList } from '../engine/records/move-list';
import { MAX_INPUT_BYTES, type Input } from '../engine/records/format';
import { readRecords } from '../engine/records/read';
import type { Game } from '../engine/core/types';
import { parseCall, UsageError } from './arguments';
import { describeProblem, TEXT } from './messages';
import { harmless, type Command } from './terminal';

const BATCH_LENGTH = 1 << 16;

/** Stops just past `room`, which is enough to have the input refused, however long it is. */
async function readLimited(source: AsyncIterable<Uint8Array>, room: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of source) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > room) break;
  }
  return Buffer.concat(chunks);
}

export const convert: Command = async (args, terminal) => {
  const inputs: Input[] = [];
  let room = MAX_INPUT_BYTES;
  for (const name of parseCall(args, { operands: ['FILE'], repeats: true }).operands) {
    const source = name === '-' ? terminal.readBytes() : createReadStream(name);
    const content = await readLimited(source, room).catch((error) => {
      throw new UsageError(TEXT.unreadableFile(name, error));
    });
    inputs.push({ name, content });
    room -= content.length;
  }

  let exitCode = 0;
  let previous: Game | undefined;
  let batch = '';
  for (const entry of await readRecords(GAMES, inputs)) {
    if (entry.ok) {
      batch += `${makeNextMoveList(GAMES, previous, entry.value.game)}\n`;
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
